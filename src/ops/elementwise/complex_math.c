/* The functions and reductions that take another way for complex numbers. */
#include "ops/elementwise/complex.h"

ct_tensor *times_i(const ct_tensor *z) { return ct_complex(ct_neg(ct_imag(z)), ct_real(z)); }

ct_tensor *turned_through(unary_op function, const ct_tensor *z) {
    ct_tensor *turned = function(times_i(z));
    return ct_complex(ct_imag(turned), ct_neg(ct_real(turned)));
}

/* The inverse functions follow Kahan's "Branch cuts for complex elementary functions". The sign of an
 * imaginary part of 0 chooses the side of a cut, so a real number is added to the real part alone. */
static ct_tensor *root_of_sum(const ct_tensor *z, int64_t shift) {
    return ct_sqrt(ct_complex(ct_add(ct_real(z), ct_int(shift)), ct_imag(z)));
}

static ct_tensor *twice_the_angle(const ct_tensor *rise, const ct_tensor *run) {
    return ct_mul(ct_atan2(rise, run), ct_int(2));
}

ct_tensor *complex_asin(const ct_tensor *z) {
    ct_tensor *below = root_of_sum(ct_neg(z), 1), *above = root_of_sum(z, 1);
    return ct_complex(ct_atan2(ct_real(z), ct_real(ct_mul(below, above))),
                      ct_asinh(ct_imag(ct_mul(ct_conj(below), above))));
}

ct_tensor *complex_acos(const ct_tensor *z) {
    ct_tensor *below = root_of_sum(ct_neg(z), 1), *above = root_of_sum(z, 1);
    return ct_complex(twice_the_angle(ct_real(below), ct_real(above)),
                      ct_asinh(ct_imag(ct_mul(ct_conj(above), below))));
}

ct_tensor *complex_acosh(const ct_tensor *z) {
    ct_tensor *below = root_of_sum(z, -1), *above = root_of_sum(z, 1);
    return ct_complex(ct_asinh(ct_real(ct_mul(ct_conj(below), above))),
                      twice_the_angle(ct_imag(below), ct_real(above)));
}

static const ct_tensor *whole_power(const ct_tensor *base, int64_t exponent) {
    if (exponent < 0) return ct_reciprocal(whole_power(base, -exponent));
    if (exponent == 1) return ct_clone(base);
    ct_tensor *even = ct_square(whole_power(base, exponent / 2));
    return exponent % 2 ? ct_mul(even, base) : even;
}

/* Small whole exponents multiply, which is exact for small whole bases. */
const ct_tensor *complex_power(const ct_tensor *base, const ct_tensor *exponent) {
    if (tensor_of(exponent)->weak && holds_complex(base) && number_fits(number_in(exponent), CT_I8) &&
        ct_item_int(exponent))
        return whole_power(base, ct_item_int(exponent));
    ct_dtype dtype = result_dtype(TENSORS(base, exponent), 0);
    ct_tensor *zero = ct_int(0),
              *vanishes = ct_logical_and(ct_eq(base, zero), ct_ge(ct_real(exponent), zero));
    ct_tensor *power =
        ct_exp(ct_mul(exponent, ct_log(ct_where(vanishes, ct_int(1), ct_to(base, .dtype = dtype)))));
    return ct_where(vanishes, ct_eq(exponent, zero), power);
}

ct_tensor *complex_logaddexp(const ct_tensor *a, const ct_tensor *b) {
    ct_tensor *b_leads = ct_lt(ct_real(a), ct_real(b)), *high = ct_where(b_leads, b, a),
              *low = ct_where(b_leads, a, b);
    return ct_add(high, ct_log1p(ct_exp(ct_sub(low, ct_where(ct_isinf(ct_real(high)), ct_int(0), high)))));
}

ct_tensor *complex_isclose(const ct_tensor *a, const ct_tensor *b, const ct_isclose_options *o) {
    if (!expect_same_dtype(a, b)) return NULL;
    scope_set_grad(false);
    ct_tensor *gap = ct_abs(ct_sub(a, b)), *size = ct_abs(b);
    ct_tensor *is_near =
        ct_logical_and(ct_isfinite(gap), ct_le(gap, ct_add(ct_float(o->atol), size, ct_float(o->rtol))));
    is_near = ct_logical_or(is_near, ct_eq(a, b));
    return o->equal_nan ? ct_logical_or(is_near, ct_logical_and(ct_isnan(a), ct_isnan(b))) : is_near;
}

static const ct_tensor *imaginary_or_zero(const ct_tensor *x) {
    return holds_complex(x) ? ct_imag(x) : ct_int(0);
}

ct_tensor *complex_linspace(const ct_tensor *start, const ct_tensor *end, int64_t steps,
                            const ct_linspace_options *o) {
    ct_dtype dtype = dtype_or(o->dtype, CT_C64);
    if (!is_complex(dtype))
        return fail_null(CT_ERR_DTYPE, "complex ends do not fit in %s", dtype_name(dtype));
    ct_tensor *real = ct_linspace(ct_real(start), ct_real(end), steps, part_dtype(dtype), o->device);
    ct_tensor *imaginary =
        ct_linspace(imaginary_or_zero(start), imaginary_or_zero(end), steps, part_dtype(dtype), o->device);
    return as_created(ct_complex(real, imaginary), o->requires_grad);
}

/* Multiplies the two halves of `dim` until one element is left. */
static const ct_tensor *product_along(const ct_tensor *z, int dim) {
    while (z && size_of(z, dim) != 1) {
        int64_t half = max64(divide_up(size_of(z, dim), 2), 1);
        z = ct_pad(ct_transpose(z, dim, -1), CT_INTS(0, 2 * half - size_of(z, dim)), .value = ct_int(1));
        z = ct_transpose(ct_mul(ct_narrow(z, -1, 0, half), ct_narrow(z, -1, half, half)), dim, -1);
    }
    return z;
}

const ct_tensor *complex_product(const ct_tensor *z, const ct_prod_options *o) {
    dim_set dims;
    int64_t room[MAX_RANK];
    if (!wrap_dims(o->dim, rank_of(z), &dims) || !(z = ct_to(z, .dtype = o->dtype, .copy = true)))
        return NULL;
    if (!holds_complex(z)) return ct_prod_with(z, o);
    for (int d = 0; d < MAX_RANK; d++)
        if (has_dim(dims, d)) z = product_along(z, d);
    return o->keepdim ? z : ct_squeeze(z, dims_in(dims, room));
}

/* Each round doubles how far back an element's product reaches. */
const ct_tensor *complex_running_product(const ct_tensor *z, int64_t dim, const ct_cumprod_options *o) {
    const ct_tensor *lines = ct_transpose(ct_to(z, .dtype = o->dtype, .copy = true), dim, -1);
    for (int64_t reach = 1; lines && rank_of(lines) && reach < last_size_of(lines); reach *= 2)
        lines = ct_mul(lines, ct_pad(lines, CT_INTS(reach, -reach), .value = ct_int(1)));
    return ct_transpose(lines, dim, -1);
}

/* In order, since the imaginary parts would otherwise differ by whole turns. */
const ct_tensor *complex_logcumsumexp(const ct_tensor *z, int64_t dim) {
    if (wrap_dim(dim, rank_of(z)) < 0) return NULL;
    if (numel_of(z) < 2) return ct_clone(z);
    ct_list *totals = ct_unbind(z, dim);
    for (int64_t i = 1; totals && i < count_of(totals); i++)
        list_set(totals, i, ct_logaddexp(item_of(totals, i), item_of(totals, i - 1)));
    return ct_stack(totals, dim);
}
