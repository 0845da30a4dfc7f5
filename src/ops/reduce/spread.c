/* How far elements lie from their mean, or from 0. */
#include "ops/reduce/reduce.h"

/* `grad` is for half the variance. */
static const ct_tensor *deviation_gradient(const gradient_step *step, const ct_tensor *grad) {
    const reduced *over = step->attributes;
    const ct_tensor *x = saved(step, 0);
    return evaluate(
        &row_deviation_gradient_formula, over->dims, dtype_of(x),
        TENSORS(x, with_dims_kept(step, grad), ct_float(count_over(x, over->dims)), ct_float(over->divisor)));
}

static const ct_tensor *var_gradient(const gradient_step *step) {
    return deviation_gradient(step, ct_mul(step->grad, ct_int(2)));
}

static const ct_tensor *std_gradient(const gradient_step *step) {
    const ct_tensor *std = saved(step, 1);
    return deviation_gradient(
        step, ct_div(step->grad, ct_masked_fill(std, ct_eq(std, ct_int(0)), ct_float(INFINITY))));
}

/* Two passes, the mean and then the squared deviations from it, which keeps a large mean from swamping them.
 */
static ct_tensor *spread_of_rows(const ct_tensor *x, reduced over, bool takes_root) {
    ct_dtype lane = lane_of(dtype_of(x));
    ct_tensor *count = ct_float(count_over(x, over.dims));
    ct_tensor *result = new_per_row_in(dtype_of(x), x, over.dims);
    if (can_look_at_results(x) || !numel_of(x)) {
        ct_tensor *squares = new_per_row(x, over.dims);
        if (launch_rows(&row_spread_formula.program, over.dims, TENSORS(result, squares),
                        TENSORS(x, count, ct_float(over.divisor), ct_int(takes_root))))
            return NULL;
        if (!may_try_plainly(x) || are_safe(squares, 0)) return result;
    }
    safe_range range = safe_range_of(lane);
    tensors inputs = TENSORS(x, count, ct_float(over.divisor), ct_int(takes_root), ct_float(range.limit),
                             ct_float(range.shrink));
    return launch_rows(&row_safe_spread_formula.program, over.dims, TENSORS(result), inputs) ? NULL : result;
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
    ct_tensor *length = new_per_row_in(dtype_of(x), x, dims);
    if (can_look_at_results(x) || !numel_of(x)) {
        ct_tensor *squares = new_per_row(x, dims);
        if (launch_rows(&row_length_formula.program, dims, TENSORS(length, squares), TENSORS(x))) return NULL;
        if (!may_try_plainly(x) || are_safe(squares, 0)) return length;
    }
    safe_range range = safe_range_of(lane);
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

static const ct_tensor *magnitudes_gradient(const gradient_step *step) {
    return evaluate(&signed_like_formula, 0, dtype_of(step->grad),
                    TENSORS(with_dims_kept(step, step->grad), saved(step, 0)));
}

static const ct_tensor *sum_of_magnitudes(const ct_tensor *x, reduced over, bool keepdim) {
    reduction sum = {.combine = MAP_ADD,
                     .dims = over.dims,
                     .keepdim = keepdim,
                     .dtype = dtype_of(x),
                     .prologue = &abs_formula.program};
    return record(reduce_new(&sum, TENSORS(x)),
                  &(recipe){magnitudes_gradient, TENSORS(x), KEEP(0), ATTRIBUTES(over)});
}

const ct_tensor *op_linalg_vector_norm(const ct_tensor *given, const ct_linalg_vector_norm_options *o) {
    const ct_tensor *x = expect_floats(given) ? ct_to(given, .dtype = o->dtype) : NULL;
    if (x && holds_complex(given) && !holds_complex(x)) return expect_real(dtype_of(given)), NULL;
    if (x && holds_complex(x)) x = ct_abs(x);
    if (!x || !expect_floats(x)) return NULL;
    if (isinf(o->ord))
        return o->ord > 0 ? ct_amax(ct_abs(x), o->dim, o->keepdim) : ct_amin(ct_abs(x), o->dim, o->keepdim);
    if (o->ord == 0) return ct_sum(ct_abs(ct_sign(x)), o->dim, o->keepdim);
    reduced over = {.divisor = o->ord};
    if (!wrap_dims(o->dim, rank_of(x), &over.dims)) return NULL;
    if (o->ord == 1) return sum_of_magnitudes(x, over, o->keepdim);
    ct_tensor *norm =
        without_dims(o->ord == 2 ? length_of_rows(x, over.dims) : norm_of_rows(x, over.dims, o->ord),
                     over.dims, o->keepdim);
    return record(norm, &(recipe){norm_gradient, TENSORS(x, norm), KEEP(0) | KEEP(1), ATTRIBUTES(over)});
}
