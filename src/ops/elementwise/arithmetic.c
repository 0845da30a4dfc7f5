/* The arithmetic ops that choose among formulas, or check values first. */
#include "ops/ops.h"

#include <float.h>

static const ct_tensor *combine_scaled(const formula *plain, const formula *scaled, const ct_tensor *a,
                                       const ct_tensor *b, const ct_tensor *alpha) {
    if (alpha == CT_NONE) return pointwise(plain, TENSORS(a, b));
    ct_dtype dtype = result_dtype(TENSORS(a, b), 0);
    if (is_inexact(dtype_of(alpha)) && category_of(dtype_of(alpha)) > category_of(dtype))
        return fail_null(CT_ERR_DTYPE, "`alpha` must be %s, since the tensors are %s",
                         is_floating(dtype) ? "real" : "an integer", dtype_name(dtype));
    return pointwise(scaled, TENSORS(a, b, dtype == CT_BOOL ? ct_to(alpha, .dtype = CT_BOOL) : alpha));
}

const ct_tensor *op_add(const ct_tensor *input, const ct_tensor *other, const ct_add_options *o) {
    return combine_scaled(&plus_formula, &plus_scaled_formula, input, other, o->alpha);
}

const ct_tensor *op_sub(const ct_tensor *input, const ct_tensor *other, const ct_sub_options *o) {
    return combine_scaled(&minus_formula, &minus_scaled_formula, input, other, o->alpha);
}

/* Integers have no infinity to give, so the divisor is searched before anything is written. */
static const ct_tensor *divide_whole(const formula *division, const ct_tensor *a, const ct_tensor *b) {
    if (numel_of(a) && !is_inexact(result_dtype(TENSORS(a, b), 0)) &&
        !expect_everywhere(b, "integer division by zero"))
        return NULL;
    return pointwise(division, TENSORS(a, b));
}

const ct_tensor *op_div(const ct_tensor *input, const ct_tensor *other, const ct_div_options *o) {
    if (!o->rounding_mode) return pointwise(&quotient_formula, TENSORS(input, other));
    return divide_whole(is_named(o->rounding_mode, "floor") ? &floored_quotient_formula
                                                            : &truncated_quotient_formula,
                        input, other);
}

const ct_tensor *op_remainder(const ct_tensor *input, const ct_tensor *other) {
    return divide_whole(&floored_remainder_formula, input, other);
}

const ct_tensor *op_fmod(const ct_tensor *input, const ct_tensor *other) {
    return divide_whole(&truncated_remainder_formula, input, other);
}

/* Whether an exponent may be an odd number too large for the lane, where it would be rounded to an even one.
 */
static bool may_lose_parity(const ct_tensor *exponent, ct_dtype dtype) {
    if (!is_floating(dtype)) return false;
    if (!tensor_of(exponent)->weak)
        return is_integer(dtype_of(exponent)) && dtype_size(dtype_of(exponent)) >= 4;
    return fabs(number_to_double(number_in(exponent))) >= ldexp(1, dtype_table[lane_of(dtype)].digits);
}

static const ct_tensor *power_with_parity(const ct_tensor *input, const ct_tensor *exponent) {
    ct_tensor *power = pointwise_new(&power_formula, TENSORS(input, exponent));
    ct_tensor *is_odd = ct_eq(ct_remainder(exponent, ct_int(2)), ct_int(1));
    ct_tensor *has_lost_sign = ct_logical_and(is_odd, ct_ne(ct_signbit(input), ct_signbit(power)));
    return ct_where(has_lost_sign, ct_neg(power), power);
}

/* The formula for a constant exponent that needs no logarithm, or NULL. These are the ones that PyTorch has.
 */
static const formula *simple_power(double exponent) {
    static const struct {
        double exponent;
        const formula *function;
    } powers[] = {{2, &squared_formula},  {3, &cubed_formula},       {0.5, &sqrt_formula},
                  {-0.5, &rsqrt_formula}, {-1, &reciprocal_formula}, {-2, &inverse_square_formula}};
    for (size_t i = 0; i < sizeof powers / sizeof *powers; i++)
        if (powers[i].exponent == exponent) return powers[i].function;
    return NULL;
}

const ct_tensor *op_pow(const ct_tensor *input, const ct_tensor *exponent) {
    if (tensor_of(exponent)->weak) {
        double value = number_to_double(number_in(exponent));
        ct_dtype dtype = result_dtype(TENSORS(input, exponent), 0);
        if (value < 0 && !is_floating(dtype))
            return fail_null(CT_ERR_ARGUMENT, "an integer cannot be raised to a negative power");
        const formula *simple = dtype == dtype_of(input) && dtype != CT_BOOL ? simple_power(value) : NULL;
        if (simple) return pointwise(simple, TENSORS(input));
    }
    bool is_of_two = tensor_of(input)->weak && number_to_double(number_in(input)) == 2;
    if (is_of_two && is_floating(dtype_of(exponent)) && !tensor_of(exponent)->weak)
        return pointwise(&exp2_formula, TENSORS(exponent));
    if (may_lose_parity(exponent, result_dtype(TENSORS(input, exponent), 0)))
        return power_with_parity(input, exponent);
    return pointwise(&power_formula, TENSORS(input, exponent));
}

const ct_tensor *op_clamp(const ct_tensor *input, const ct_clamp_options *o) {
    if (o->min == CT_NONE && o->max == CT_NONE)
        return fail_null(CT_ERR_ARGUMENT, "give `min`, `max` or both");
    bool by_numbers =
        (o->min == CT_NONE || tensor_of(o->min)->weak) && (o->max == CT_NONE || tensor_of(o->max)->weak);
    if (o->max == CT_NONE)
        return pointwise(by_numbers ? &clamped_below_formula : &maximum_formula, TENSORS(input, o->min));
    if (o->min == CT_NONE)
        return pointwise(by_numbers ? &clamped_above_formula : &minimum_formula, TENSORS(input, o->max));
    return pointwise(by_numbers ? &clamped_formula : &clamped_by_tensors_formula,
                     TENSORS(input, o->min, o->max));
}

const ct_tensor *op_square(const ct_tensor *input) {
    return pointwise(&squared_formula,
                     TENSORS(dtype_of(input) == CT_BOOL ? ct_to(input, .dtype = CT_I64) : input));
}

const ct_tensor *op_round(const ct_tensor *input, const ct_round_options *o) {
    if (!o->decimals) return pointwise(&rounded_formula, TENSORS(input));
    double scale = fmin(pow(10, fabs((double)o->decimals)), dtype_of(input) == CT_F64 ? DBL_MAX : FLT_MAX);
    return pointwise(&rounded_to_places_formula, TENSORS(input, ct_float(scale), ct_bool(o->decimals < 0)));
}

const ct_tensor *op_addcmul(const ct_tensor *input, const ct_tensor *tensor1, const ct_tensor *tensor2,
                            const ct_addcmul_options *o) {
    const ct_tensor *value = or_int(o->value, 1);
    ct_dtype dtype = result_dtype(TENSORS(input, tensor1, tensor2), 0);
    if (!is_inexact(dtype)) value = expect_scalar_fit(value, dtype) ? ct_to(value, .dtype = dtype) : NULL;
    return pointwise(&plus_product_formula, TENSORS(input, tensor1, tensor2, value));
}

const ct_tensor *op_addcdiv(const ct_tensor *input, const ct_tensor *tensor1, const ct_tensor *tensor2,
                            const ct_addcdiv_options *o) {
    if (!expect_accepted(result_dtype(TENSORS(tensor1, tensor2), 0), ACCEPTS_FLOATS)) return NULL;
    return pointwise(&plus_quotient_formula, TENSORS(input, tensor1, tensor2, or_int(o->value, 1)));
}

const ct_tensor *op_nan_to_num(const ct_tensor *input, const ct_nan_to_num_options *o) {
    static const double largest[DTYPE_END] = {
        [CT_F16] = 65504, [CT_BF16] = 0x1.FEp127, [CT_F32] = FLT_MAX, [CT_F64] = DBL_MAX};
    double limit = largest[dtype_of(input)];
    if (!is_floating(dtype_of(input))) return ct_clone(input);
    return pointwise(&made_finite_formula,
                     TENSORS(input, ct_float(o->nan), ct_float(isnan(o->posinf) ? limit : o->posinf),
                             ct_float(isnan(o->neginf) ? -limit : o->neginf)));
}
