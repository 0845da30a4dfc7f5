/* The plain reductions: sums, products, extremes and truths, and those that are written in them. The back end
 * folds the elements, and a gradient rule spreads the gradient back over the dimensions that were folded. */
#include "ops/reduce/reduce.h"

ct_tensor *without_dims(ct_tensor *result, dim_set dims, bool keepdim) {
    if (!result || keepdim) return result;
    layout shaped;
    get_layout(tensor_of(result), &shaped);
    for (int d = shaped.ndim - 1; d >= 0; d--)
        if (has_dim(dims, d)) layout_remove_dim(&shaped, d);
    return new_alias(result, &shaped);
}

/* Neither loop stops early, and each counts in its own type, so that both are vectorised. */
bool lies_between(const ct_tensor *x, double low, double high) {
    int64_t count = numel_of(x);
    if (dtype_of(x) == CT_F32) {
        const float *values = (const float *)first_element(x);
        int inside = -1;
        for (int64_t i = 0; i < count; i++) inside &= -(values[i] > (float)low) & -(values[i] < (float)high);
        return inside != 0;
    }
    const double *values = (const double *)first_element(x);
    int64_t inside = 0;
    for (int64_t i = 0; i < count; i++) inside += (values[i] > low) & (values[i] < high);
    return inside == count;
}

/* Truth values are counted in int32, which fills more lanes, wherever the count must fit. */
static bool counts_in_int32(const ct_tensor *x, dim_set dims) {
    return dtype_of(x) == CT_BOOL && count_over(x, dims) <= INT32_MAX;
}

static const ct_tensor *sum_gradient(const gradient_step *step) {
    double divisor = ((const reduced *)step->attributes)->divisor;
    const ct_tensor *share = divisor == 1 ? step->grad : ct_div(step->grad, ct_float(divisor));
    return ct_expand(with_dims_kept(step, share), shape_of(saved(step, 0)));
}

const ct_tensor *op_sum(const ct_tensor *input, const ct_sum_options *o) {
    reduction how = {MAP_ADD, .keepdim = o->keepdim, .dtype = accumulated_dtype(input, o->dtype)};
    if (!wrap_dims(o->dim, rank_of(input), &how.dims)) return NULL;
    reduced over = {how.dims, 1};
    if (how.dtype == CT_I64 && counts_in_int32(input, how.dims)) how.lane = CT_I32;
    const ct_tensor *x = ready_for(input, how.dtype);
    return record(reduce_new(&how, TENSORS(x)), &(recipe){sum_gradient, TENSORS(x), ATTRIBUTES(over)});
}

const ct_tensor *op_sum_to_size(const ct_tensor *input, ct_ints size) {
    const ct_tensor *model = new_contiguous(size, dtype_of(input), &meta_device);
    if (!model || !expect_broadcast_to(model, shape_of(input))) return NULL;
    if (same_ints(size, shape_of(input))) return input;
    int64_t room[MAX_RANK], added = rank_of(input) - size.count;
    ct_ints dims = {room, 0};
    for (int d = 0; d < rank_of(input); d++)
        if (d < added || size.items[d - added] != size_of(input, d)) room[dims.count++] = d;
    return ct_reshape(ct_sum(input, dims, true), size);
}

const ct_tensor *op_trace(const ct_tensor *input) {
    return expect_rank(input, 2, 2, "input") ? ct_sum(ct_diagonal(input)) : NULL;
}

/* The CPU divides each sum while it still has it. */
static ct_tensor *mean_new(const reduction *how, const ct_tensor *x, double count, ct_dtype dtype) {
    if (!x || device_of(x) != &cpu_device || !numel_of(x) || !is_floating(dtype_of(x)) ||
        lane_of(dtype_of(x)) != how->dtype)
        return divided(reduce_new(how, TENSORS(x)), count, dtype);
    ct_tensor *mean = new_per_row_in(dtype, x, how->dims);
    if (launch_rows(&row_mean_formula.program, how->dims, TENSORS(mean), TENSORS(x, ct_float(count))))
        return NULL;
    return without_dims(mean, how->dims, how->keepdim);
}

const ct_tensor *op_mean(const ct_tensor *input, const ct_mean_options *o) {
    ct_dtype dtype = dtype_or(o->dtype, dtype_of(input));
    reduction how = {MAP_ADD, .keepdim = o->keepdim, .dtype = lane_of(dtype)};
    if (!is_inexact(dtype))
        return fail_null(CT_ERR_DTYPE, "the mean of %s needs a floating `dtype`", dtype_name(dtype));
    if (!wrap_dims(o->dim, rank_of(input), &how.dims)) return NULL;
    reduced over = {how.dims, count_over(input, how.dims)};
    const ct_tensor *x = ready_for(input, dtype);
    return record(mean_new(&how, x, over.divisor, dtype),
                  &(recipe){sum_gradient, TENSORS(x), ATTRIBUTES(over)});
}

/* What comes before each element times what comes after, which is exact to any order where there are zeros.
 */
static ct_tensor *products_around(const ct_tensor *x, ct_ints dims) {
    int64_t last[MAX_RANK];
    for (int64_t i = 0; i < dims.count; i++) last[i] = i - dims.count;
    ct_tensor *moved = ct_movedim(x, dims, ct_ints_of(last, dims.count)),
              *lines = ct_flatten(moved, -dims.count);
    ct_tensor *before = ct_cumprod(ct_pad(lines, CT_INTS(1, -1), .value = ct_int(1)), -1);
    ct_tensor *after =
        ct_cumprod(ct_pad(ct_flip(lines, CT_INTS(-1)), CT_INTS(1, -1), .value = ct_int(1)), -1);
    ct_tensor *others = ct_mul(before, ct_flip(after, CT_INTS(-1)));
    return others ? ct_movedim(ct_reshape(others, shape_of(moved)), ct_ints_of(last, dims.count), dims)
                  : NULL;
}

/* The product of the others, found without dividing by zero. */
static const ct_tensor *prod_gradient(const gradient_step *step) {
    int64_t room[MAX_RANK];
    ct_ints dims = reduced_dims(step, room);
    if (!rank_of(saved(step, 0))) return step->grad;
    if (grad_is_enabled())
        return ct_mul(with_dims_kept(step, step->grad), products_around(saved(step, 0), dims));
    const ct_tensor *x = saved(step, 0), *is_zero = ct_eq(x, ct_int(0)),
                    *factors = ct_where(is_zero, ct_int(1), x);
    ct_tensor *no_other_zero = ct_eq(ct_sum(is_zero, dims, true), is_zero);
    ct_tensor *others = ct_where(no_other_zero, ct_div(ct_prod(factors, dims, true), factors), ct_int(0));
    return ct_mul(with_dims_kept(step, step->grad), others);
}

const ct_tensor *op_prod(const ct_tensor *input, const ct_prod_options *o) {
    reduction how = {MAP_MUL, .keepdim = o->keepdim, .dtype = accumulated_dtype(input, o->dtype)};
    if (!wrap_dims(o->dim, rank_of(input), &how.dims)) return NULL;
    reduced over = {how.dims, 1};
    const ct_tensor *x = ready_for(input, how.dtype);
    return record(reduce_new(&how, TENSORS(x)),
                  &(recipe){prod_gradient, TENSORS(x), KEEP(0), ATTRIBUTES(over)});
}

static const ct_tensor *extreme_gradient(const gradient_step *step) {
    int64_t room[MAX_RANK];
    ct_tensor *ties =
        apply(&is_extreme_formula, TENSORS(saved(step, 0), with_dims_kept(step, saved(step, 1))));
    return ct_where(ties,
                    ct_div(with_dims_kept(step, step->grad), ct_sum(ties, reduced_dims(step, room), true)),
                    ct_int(0));
}

static const ct_tensor *extreme(map_function combine, const ct_tensor *x, ct_ints dim, bool keepdim) {
    reduction how = {combine, .keepdim = keepdim, .dtype = dtype_of(x)};
    if (!wrap_dims(dim, rank_of(x), &how.dims)) return NULL;
    if (!count_over(x, how.dims))
        return fail_null(CT_ERR_INDEX, "there is no extreme of no elements, and the shape is %s",
                         show_shape(x).text);
    reduced over = {how.dims, 1};
    ct_tensor *result = reduce_new(&how, TENSORS(x));
    return record(result,
                  &(recipe){extreme_gradient, TENSORS(x, result), KEEP(0) | KEEP(1), ATTRIBUTES(over)});
}

const ct_tensor *op_amax(const ct_tensor *input, const ct_amax_options *o) {
    return extreme(MAP_MAXIMUM, input, o->dim, o->keepdim);
}

const ct_tensor *op_amin(const ct_tensor *input, const ct_amin_options *o) {
    return extreme(MAP_MINIMUM, input, o->dim, o->keepdim);
}

ct_aminmax_result op_aminmax(const ct_tensor *input, const ct_aminmax_options *o) {
    ct_ints dims = o->dim == CT_NO_INT ? CT_INTS() : CT_INTS(o->dim);
    return (ct_aminmax_result){.min = ct_amin(input, dims, o->keepdim),
                               .max = ct_amax(input, dims, o->keepdim)};
}

/* Truth values are multiplied for `all` and added for `any`, in f32, where a sum of ones never returns to
 * zero. */
static const ct_tensor *truth_over(map_function combine, const ct_tensor *x, ct_ints dim, bool keepdim) {
    reduction how = {combine, .keepdim = keepdim, .dtype = CT_BOOL,
                     .lane = dtype_of(x) == CT_F64 ? CT_F64 : CT_F32, &is_nonzero_formula.program};
    if (!wrap_dims(dim, rank_of(x), &how.dims)) return NULL;
    if (!dim.count) how.dims = 0; /* unlike the other reductions, as in PyTorch */
    if (counts_in_int32(x, how.dims)) {
        how.combine = combine == MAP_ADD ? MAP_ADD : MAP_MINIMUM;
        how.lane = CT_I32;
        how.prologue = NULL;
    }
    return ct_to(reduce_new(&how, TENSORS(x)), .dtype = dtype_of(x) == CT_U8 ? CT_U8 : CT_BOOL);
}

const ct_tensor *op_all(const ct_tensor *input, const ct_all_options *o) {
    return truth_over(MAP_MUL, input, o->dim, o->keepdim);
}

const ct_tensor *op_any(const ct_tensor *input, const ct_any_options *o) {
    return truth_over(MAP_ADD, input, o->dim, o->keepdim);
}

const ct_tensor *op_count_nonzero(const ct_tensor *input, const ct_count_nonzero_options *o) {
    reduction how = {.combine = MAP_ADD,
                     .dtype = CT_I64,
                     .lane = lane_of(dtype_of(input)),
                     .prologue = &is_nonzero_formula.program};
    if (!wrap_dims(o->dim, rank_of(input), &how.dims)) return NULL;
    /* It counts in the input's own lane, if that is exact. */
    double exact_up_to = how.lane == CT_F32 ? 0x1p24 : INT32_MAX;
    bool is_plain =
        dtype_of(input) != CT_BOOL && dtype_of(input) <= CT_F64 && !is_accelerator(device_of(input));
    if (is_plain && count_over(input, how.dims) <= exact_up_to) return reduce_new(&how, TENSORS(input));
    return ct_sum(ct_to(input, .dtype = CT_BOOL), o->dim);
}

const ct_tensor *op_nansum(const ct_tensor *input, const ct_nansum_options *o) {
    return ct_sum(ct_masked_fill(input, ct_isnan(input), ct_int(0)), o->dim, o->keepdim, o->dtype);
}

const ct_tensor *op_nanmean(const ct_tensor *input, const ct_nanmean_options *o) {
    ct_dtype dtype = dtype_or(o->dtype, dtype_of(input));
    if (!expect_floats(input) || !expect_accepted(dtype, ACCEPTS_FLOATS)) return NULL;
    ct_tensor *sum = ct_nansum(input, o->dim, o->keepdim, lane_of(dtype));
    return ct_to(ct_div(sum, ct_sum(ct_eq(input, input), o->dim, o->keepdim)), .dtype = dtype);
}

/* The slots are the input, what was taken from each row of it, and each row's sum of powers. */
static const ct_tensor *logsumexp_gradient(const gradient_step *step) {
    int64_t room[MAX_RANK];
    const ct_tensor *x = saved(step, 0);
    const ct_tensor *shift = saved(step, 1);
    const ct_tensor *total = saved(step, 2);
    if (grad_is_enabled()) /* it needs its history */
        total = ct_sum(ct_exp(ct_sub(widened(x), shift)), reduced_dims(step, room), true);
    const ct_tensor *share = evaluate(&share_of_total_formula, 0, dtype_of(total),
                                      TENSORS(with_dims_kept(step, step->grad), total));
    return evaluate(&scaled_power_formula, 0, dtype_of(x), TENSORS(x, shift, share));
}

static const ct_tensor *logsumexp_of_rows(const ct_tensor *x, ct_ints dim, bool keepdim) {
    reduced over = {.divisor = 1};
    if (!wrap_dims(dim, rank_of(x), &over.dims)) return NULL;
    ct_tensor *result = new_per_row_in(dtype_of(x), x, over.dims);
    if (!is_recording(TENSORS(x))) {
        ct_status status =
            launch_rows(&row_logsumexp_formula.program, over.dims, TENSORS(result), TENSORS(x));
        return status ? NULL : without_dims(result, over.dims, keepdim);
    }
    ct_tensor *shift = new_per_row(x, over.dims);
    ct_tensor *total = new_per_row(x, over.dims);
    if (launch_rows(&row_logsumexp_with_parts_formula.program, over.dims, TENSORS(result, shift, total),
                    TENSORS(x)))
        return NULL;
    return record(without_dims(result, over.dims, keepdim),
                  &(recipe){logsumexp_gradient, TENSORS(x, shift, total), KEEP(0) | KEEP(1) | KEEP(2),
                            ATTRIBUTES(over)});
}

const ct_tensor *op_logsumexp(const ct_tensor *input, ct_ints dim, const ct_logsumexp_options *o) {
    if (is_floating(dtype_of(input)) && numel_of(input)) return logsumexp_of_rows(input, dim, o->keepdim);
    ct_dtype dtype = inexact_dtype_of(input);
    const ct_tensor *x = ct_to(input, .dtype = lane_of(dtype));
    const ct_tensor *top =
        numel_of(input) ? apply(&finite_or_zero_formula, TENSORS(ct_amax(ct_real(ct_detach(x)), dim, true)))
                        : ct_int(0);
    ct_tensor *total = ct_sum(ct_exp(ct_sub(x, top)), dim, true);
    ct_tensor *result =
        ct_add(is_complex(dtype) ? ct_log(total) : pointwise_new(&log_of_total_formula, TENSORS(total)), top);
    return ct_to(o->keepdim ? result : ct_squeeze(result, dim.count ? dim : CT_NO_INTS), .dtype = dtype);
}
