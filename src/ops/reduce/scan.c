/* Running results along a dimension. */
#include "ops/reduce/reduce.h"

static int dim_of(const gradient_step *step) { return *(const int *)step->attributes; }

/* LAUNCH_CARRY_BACK, or CT_NONE where it will not do. */
static const ct_tensor *try_carrying_back(tensors inputs, int dim) {
    if (any_is_null(inputs)) return NULL;
    const ct_tensor *terms = inputs.items[0];
    if (!has_kernel(device_of(terms), LAUNCH_CARRY_BACK) || is_recording(inputs) ||
        !is_floating(dtype_of(terms)))
        return CT_NONE;
    ct_tensor *result = new_like(terms, dtype_of(terms), device_of(terms));
    return launch_along(LAUNCH_CARRY_BACK, MAP_ADD, dim, TENSORS(result), inputs) ? NULL : result;
}

static const ct_tensor *sum_from_end(const ct_tensor *x, int dim) {
    const ct_tensor *sums = try_carrying_back(TENSORS(x), dim);
    if (sums != CT_NONE) return sums;
    return ct_flip(ct_cumsum(ct_flip(x, CT_INTS(dim)), dim), CT_INTS(dim));
}

/* Element i of the result is element i + steps along `dim`, or `filler` where there is none. */
static ct_tensor *shifted(const ct_tensor *x, int dim, int64_t steps, int64_t filler) {
    ct_tensor *lines = ct_pad(ct_transpose(x, dim, -1), CT_INTS(-steps, steps), .value = ct_int(filler));
    return ct_transpose(lines, dim, -1);
}

/* Solves r[i] = terms[i] + factors[i] r[i + 1], with no kernel by doubling its reach. It never divides. */
static const ct_tensor *carried_back(const ct_tensor *terms, const ct_tensor *factors, int dim) {
    const ct_tensor *solved = try_carrying_back(TENSORS(terms, factors), dim);
    if (solved != CT_NONE) return solved;
    for (int64_t reach = 1; terms && reach < size_of(terms, dim); reach *= 2) {
        terms = ct_addcmul(terms, factors, shifted(terms, dim, reach, 0));
        factors = ct_mul(factors, shifted(factors, dim, reach, 0));
    }
    return terms;
}

static const ct_tensor *cumsum_gradient(const gradient_step *step) {
    return sum_from_end(step->grad, dim_of(step));
}

/* An element's gradient is the later products over itself. For the first zero they are those with a 1 in its
 * place. That is not smooth at a zero, so a gradient that is being recorded takes a slower way. */
static const ct_tensor *cumprod_gradient(const gradient_step *step) {
    int dim = dim_of(step);
    const ct_tensor *x = saved(step, 0);
    if (!rank_of(x)) return step->grad;
    if (grad_is_enabled())
        return ct_mul(ct_cumprod(shifted(x, dim, -1, 1), dim),
                      carried_back(step->grad, shifted(x, dim, 1, 0), dim));
    const ct_tensor *is_zero = ct_eq(x, ct_int(0)), *zeros = ct_cumsum(is_zero, dim);
    ct_tensor *is_first_zero = ct_logical_and(is_zero, ct_eq(zeros, ct_int(1)));
    ct_tensor *before =
        ct_div(sum_from_end(ct_mul(step->grad, ct_cumprod(x, dim)), dim), ct_where(is_zero, ct_int(1), x));
    const ct_tensor *at_zero =
        sum_from_end(ct_mul(step->grad, ct_cumprod(ct_where(is_first_zero, ct_int(1), x), dim)), dim);
    return ct_where(is_first_zero, at_zero, before);
}

static const ct_tensor *logcumsumexp_gradient(const gradient_step *step) {
    int dim = dim_of(step);
    const ct_tensor *x = widened(saved(step, 0));
    const ct_tensor *totals = x == saved(step, 0) ? saved(step, 1) : ct_logcumsumexp(x, dim);
    if (!rank_of(step->grad) || !numel_of(step->grad)) return step->grad;
    ct_tensor *next = ct_cat(
        CT_LIST(ct_narrow(totals, dim, 1, size_of(step->grad, dim) - 1), ct_narrow(totals, dim, -1, 1)), dim);
    return ct_mul(
        pointwise_new(&share_of_formula, TENSORS(x, totals)),
        carried_back(widened(step->grad), pointwise_new(&share_of_formula, TENSORS(totals, next)), dim));
}

/* Not recorded. */
static ct_tensor *scan_new(map_function combine, const ct_tensor *x, int dim, ct_dtype dtype) {
    ct_tensor *result = x && dim >= 0 ? new_contiguous(shape_of(x), dtype, device_of(x)) : NULL;
    return launch_scan(combine, result, x, dim) ? NULL : result;
}

static const ct_tensor *scan(map_function combine, gradient_rule rule, const ct_tensor *input,
                             int64_t given_dim, ct_dtype_option asked) {
    int dim = wrap_dim(given_dim, rank_of(input));
    ct_dtype dtype = accumulated_dtype(input, asked);
    const ct_tensor *x = ready_for(input, dtype);
    ct_tensor *result = scan_new(combine, x, dim, dtype);
    uint64_t kept = combine == MAP_ADD ? 0 : combine == MAP_MUL ? KEEP(0) : KEEP(0) | KEEP(1);
    return record(result, &(recipe){rule, TENSORS(x, result), kept, ATTRIBUTES(dim)});
}

const ct_tensor *op_cumsum(const ct_tensor *input, int64_t dim, const ct_cumsum_options *o) {
    if (is_complex(accumulated_dtype(input, o->dtype))) {
        ct_tensor *z = ct_to(input, .dtype = o->dtype);
        return ct_complex(ct_cumsum(ct_real(z), dim), ct_cumsum(ct_imag(z), dim));
    }
    if (holds_complex(input) && !(input = ct_real(input))) return NULL;
    return scan(MAP_ADD, cumsum_gradient, input, dim, o->dtype);
}

const ct_tensor *op_cumprod(const ct_tensor *input, int64_t dim, const ct_cumprod_options *o) {
    return scan(MAP_MUL, cumprod_gradient, input, dim, o->dtype);
}

const ct_tensor *op_logcumsumexp(const ct_tensor *input, int64_t dim) {
    return expect_floats(input) ? scan(MAP_LOGADDEXP, logcumsumexp_gradient, input, dim, CT_NO_DTYPE) : NULL;
}

static ct_values_indices running_extreme(map_function extreme, const ct_tensor *x, int64_t given_dim) {
    int dim = wrap_dim(given_dim, rank_of(x));
    if (dim < 0) return (ct_values_indices){0};
    if (has_kernel(device_of(x), LAUNCH_RUNNING_EXTREMES)) {
        ct_tensor *values = new_contiguous(shape_of(x), dtype_of(x), device_of(x));
        ct_tensor *found = new_contiguous(shape_of(x), CT_I64, device_of(x));
        if (launch_along(LAUNCH_RUNNING_EXTREMES, extreme, dim, TENSORS(values, found), TENSORS(x)))
            return (ct_values_indices){0};
        return (ct_values_indices){.values = is_recording(TENSORS(x)) ? ct_gather(x, dim, found) : values,
                                   .indices = found};
    }
    ct_tensor *leads = apply(&is_extreme_formula, TENSORS(x, scan_new(extreme, x, dim, dtype_of(x))));
    ct_tensor *positions =
        rank_of(x) ? new_positions(size_of(x, dim), rank_of(x) - 1 - dim, device_of(x)) : ct_int(0);
    ct_tensor *indices = scan_new(MAP_MAXIMUM, ct_mul(leads, positions), dim, CT_I64);
    return (ct_values_indices){ct_gather(x, dim, indices), indices};
}

ct_values_indices op_cummax(const ct_tensor *input, int64_t dim) {
    return running_extreme(MAP_MAXIMUM, input, dim);
}

ct_values_indices op_cummin(const ct_tensor *input, int64_t dim) {
    return running_extreme(MAP_MINIMUM, input, dim);
}

const ct_tensor *op_diff(const ct_tensor *input, const ct_diff_options *o) {
    int dim = expect_rank(input, 1, MAX_RANK, "input") && expect_at_least(o->n, 0, "n")
                  ? wrap_dim(o->dim, rank_of(input))
                  : -1;
    if (dim < 0) return NULL;
    const ct_tensor *x = input;
    if (o->n && o->prepend != CT_NONE) x = ct_cat(CT_LIST(o->prepend, x), dim);
    if (o->n && o->append != CT_NONE) x = ct_cat(CT_LIST(x, o->append), dim);
    for (int64_t i = 0; x && i < o->n && size_of(x, dim); i++) {
        ct_tensor *later = ct_narrow(x, dim, 1, size_of(x, dim) - 1),
                  *earlier = ct_narrow(x, dim, 0, size_of(x, dim) - 1);
        x = dtype_of(x) == CT_BOOL ? ct_ne(later, earlier) : ct_sub(later, earlier);
    }
    return x == input ? ct_clone(x) : x;
}
