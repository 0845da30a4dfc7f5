/* How far elements lie from their mean, or from 0. */
#include "ops/reduce/reduce.h"

/* `grad` is for half the variance. */
static const ct_tensor *deviation_gradient(const gradient_step *step, const ct_tensor *grad) {
    int64_t room[MAX_RANK];
    const ct_tensor *x = saved(step, 0),
                    *mean = ct_mean(x, reduced_dims(step, room), true, lane_of(dtype_of(x)));
    return ct_mul(ct_div(with_dims_kept(step, grad), ct_float(((const reduced *)step->attributes)->divisor)),
                  ct_sub(x, mean));
}

static const ct_tensor *var_gradient(const gradient_step *step) {
    return deviation_gradient(step, ct_mul(step->grad, ct_int(2)));
}

static const ct_tensor *std_gradient(const gradient_step *step) {
    const ct_tensor *std = saved(step, 1);
    return deviation_gradient(
        step, ct_div(step->grad, ct_masked_fill(std, ct_eq(std, ct_int(0)), ct_float(INFINITY))));
}

/* Whether sums of squares, just made on the CPU, have lost nothing to the ends of their range. */
static bool are_safe(const ct_tensor *squares) {
    double limit = safe_range_of(dtype_of(squares)).limit;
    for (int64_t i = 0; i < numel_of(squares); i++) {
        double sum = host_float_at(squares, i);
        if (!(sum < limit * limit && sum * limit * limit > 1)) return false;
    }
    return true;
}

/* Two passes, the mean and then the squared deviations from it, which keeps a large mean from swamping them.
 */
static ct_tensor *spread_of_rows(const ct_tensor *x, reduced over, bool takes_root) {
    ct_dtype lane = lane_of(dtype_of(x));
    ct_tensor *count = ct_float(count_over(x, over.dims)), *squares = new_per_row(x, over.dims);
    if (!squares) return NULL;
    if (!is_accelerator(device_of(x)) || !numel_of(x)) {
        if (launch_rows(&row_squared_deviations_formula.program, over.dims, TENSORS(squares),
                        TENSORS(x, count)))
            return NULL;
        if (!numel_of(x) || device_of(x) == &meta_device || are_safe(squares))
            return takes_root ? map_new(&sqrt_formula.program, lane, dtype_of(x),
                                        TENSORS(divided(squares, over.divisor, lane)))
                              : (ct_tensor *)divided(squares, over.divisor, dtype_of(x));
    }
    safe_range range = safe_range_of(lane);
    ct_tensor *result = new_like(squares, dtype_of(x), device_of(x));
    tensors inputs = TENSORS(x, count, ct_float(over.divisor), ct_int(takes_root), ct_float(range.limit),
                             ct_float(range.shrink));
    return launch_rows(&row_safe_spread_formula.program, over.dims, TENSORS(result), inputs) ? NULL : result;
}

/* A fresh tensor that is one value a row, with its dimensions of size 1 dropped unless they are kept. */
static ct_tensor *without_dims(ct_tensor *result, dim_set dims, bool keepdim) {
    if (!result || keepdim) return result;
    layout shaped;
    get_layout(tensor_of(result), &shaped);
    for (int d = shaped.ndim - 1; d >= 0; d--)
        if (has_dim(dims, d)) layout_remove_dim(&shaped, d);
    return new_alias(result, &shaped);
}

static const ct_tensor *spread(const ct_tensor *x, ct_ints dim, double correction, bool keepdim,
                               bool takes_root) {
    dim_set dims;
    if (!expect_accepted(dtype_of(x), ACCEPTS_FLOATS) || !wrap_dims(dim, rank_of(x), &dims)) return NULL;
    reduced over = {dims, fmax(count_over(x, dims) - (isnan(correction) ? 1 : correction), 0)};
    ct_tensor *result = without_dims(spread_of_rows(x, over, takes_root), dims, keepdim);
    if (!takes_root) return record(result, &(recipe){var_gradient, TENSORS(x), KEEP(0), ATTRIBUTES(over)});
    return record(result, &(recipe){std_gradient, TENSORS(x, result), KEEP(0) | KEEP(1), ATTRIBUTES(over)});
}

const ct_tensor *op_var(const ct_tensor *input, const ct_var_options *o) {
    return spread(input, o->dim, o->correction, o->keepdim, false);
}

const ct_tensor *op_std(const ct_tensor *input, const ct_std_options *o) {
    return spread(input, o->dim, o->correction, o->keepdim, true);
}

ct_var_mean_result op_var_mean(const ct_tensor *input, const ct_var_mean_options *o) {
    ct_tensor *var = ct_var(input, o->dim, o->correction, o->keepdim);
    return (ct_var_mean_result){var, var ? ct_mean(input, o->dim, o->keepdim) : NULL};
}

/* The slots are the input and the norm. Where the norm is 0, so is its gradient. */
static const ct_tensor *norm_gradient(const gradient_step *step) {
    double order = ((const reduced *)step->attributes)->divisor;
    const formula *function = order == 2 ? &length_gradient_formula : &norm_gradient_formula;
    const ct_tensor *inputs[] = {with_dims_kept(step, step->grad), saved(step, 0),
                                 with_dims_kept(step, saved(step, 1)), ct_float(order)};
    return evaluate(function, 0, dtype_of(step->grad), (tensors){inputs, function->program.input_count});
}

static ct_tensor *length_of_rows(const ct_tensor *x, dim_set dims) {
    ct_dtype lane = lane_of(dtype_of(x));
    if (!is_accelerator(device_of(x)) || !numel_of(x)) {
        reduction how = {.combine = MAP_ADD,
                         .dims = dims,
                         .keepdim = true,
                         .dtype = lane,
                         .prologue = &squared_formula.program};
        ct_tensor *squares = reduce_new(&how, TENSORS(x));
        if (!squares || !numel_of(x) || device_of(x) == &meta_device || are_safe(squares))
            return map_new(&sqrt_formula.program, lane, dtype_of(x), TENSORS(squares));
    }
    safe_range range = safe_range_of(lane);
    ct_tensor *model = new_per_row(x, dims),
              *length = model && lane != dtype_of(x) ? new_like(model, dtype_of(x), device_of(x)) : model;
    tensors inputs = TENSORS(x, ct_float(range.limit), ct_float(range.shrink));
    return launch_rows(&row_safe_length_formula.program, dims, TENSORS(length), inputs) ? NULL : length;
}

/* Powers of ordinary numbers can overflow, so they are taken of each element over the one that counts most.
 */
static ct_tensor *norm_of_rows(const ct_tensor *x, dim_set dims, double order) {
    ct_dtype lane = lane_of(dtype_of(x));
    reduction extreme = {.combine = order > 0 ? MAP_MAXIMUM : MAP_MINIMUM,
                         .dims = dims,
                         .keepdim = true,
                         .dtype = lane,
                         .prologue = &abs_formula.program};
    ct_tensor *unit =
        map_new(&norm_unit_formula.program, lane, lane, TENSORS(reduce_new(&extreme, TENSORS(x))));
    reduction sum = {.combine = MAP_ADD,
                     .dims = dims,
                     .keepdim = true,
                     .dtype = lane,
                     .prologue = &relative_power_formula.program};
    ct_tensor *total = reduce_new(&sum, TENSORS(x, unit, ct_float(order)));
    return map_new(&scaled_root_formula.program, lane, dtype_of(x),
                   TENSORS(total, unit, ct_float(1 / order)));
}

const ct_tensor *op_linalg_vector_norm(const ct_tensor *given, const ct_linalg_vector_norm_options *o) {
    const ct_tensor *x = expect_floats(given) ? ct_to(given, .dtype = o->dtype) : NULL;
    if (x && holds_complex(given) && !holds_complex(x)) return expect_real(dtype_of(given)), NULL;
    if (x && holds_complex(x)) x = ct_abs(x);
    if (!x || !expect_floats(x)) return NULL;
    if (isinf(o->ord))
        return o->ord > 0 ? ct_amax(ct_abs(x), o->dim, o->keepdim) : ct_amin(ct_abs(x), o->dim, o->keepdim);
    if (o->ord == 0 || o->ord == 1) return ct_sum(ct_abs(o->ord == 0 ? ct_sign(x) : x), o->dim, o->keepdim);
    reduced over = {.divisor = o->ord};
    if (!wrap_dims(o->dim, rank_of(x), &over.dims)) return NULL;
    ct_tensor *norm =
        without_dims(o->ord == 2 ? length_of_rows(x, over.dims) : norm_of_rows(x, over.dims, o->ord),
                     over.dims, o->keepdim);
    return record(norm, &(recipe){norm_gradient, TENSORS(x, norm), KEEP(0) | KEEP(1), ATTRIBUTES(over)});
}
