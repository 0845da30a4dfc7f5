/* The comparisons and tests that choose a formula by dtype, or fold its result into one truth. The others are
 * only rows. */
#include "ops/ops.h"

static bool is_signed_against_u64(const ct_tensor *a, const ct_tensor *b) {
    return is_signed_integer(dtype_of(a)) && dtype_of(b) == CT_U64;
}

/* No dtype holds both uint64 and negative integers, so those are settled by their sign alone. */
static const ct_tensor *compare(const formula *relation, const ct_tensor *a, const ct_tensor *b) {
    bool a_is_signed = is_signed_against_u64(a, b);
    if (!a_is_signed && !is_signed_against_u64(b, a)) return pointwise(relation, TENSORS(a, b));
    ct_tensor *as_unsigned = apply(relation, TENSORS(ct_to(a, .dtype = CT_U64), ct_to(b, .dtype = CT_U64)));
    ct_tensor *if_negative =
        apply(relation, TENSORS(ct_int(a_is_signed ? -1 : 0), ct_int(a_is_signed ? 0 : -1)));
    return ct_where(ct_lt(a_is_signed ? a : b, ct_int(0)), if_negative, as_unsigned);
}

const ct_tensor *op_eq(const ct_tensor *input, const ct_tensor *other) {
    return compare(&is_eq_formula, input, other);
}
const ct_tensor *op_ne(const ct_tensor *input, const ct_tensor *other) {
    return compare(&is_ne_formula, input, other);
}
const ct_tensor *op_lt(const ct_tensor *input, const ct_tensor *other) {
    return compare(&is_lt_formula, input, other);
}
const ct_tensor *op_le(const ct_tensor *input, const ct_tensor *other) {
    return compare(&is_le_formula, input, other);
}
const ct_tensor *op_gt(const ct_tensor *input, const ct_tensor *other) {
    return compare(&is_gt_formula, input, other);
}
const ct_tensor *op_ge(const ct_tensor *input, const ct_tensor *other) {
    return compare(&is_ge_formula, input, other);
}

/* Every integer gives the same answer, so none is read. */
static const ct_tensor *classify(const formula *test, const ct_tensor *x, bool holds_for_integers) {
    if (is_inexact(dtype_of(x))) return pointwise(test, TENSORS(x));
    return copied_into(new_like(x, CT_BOOL, device_of(x)), ct_bool(holds_for_integers));
}

const ct_tensor *op_isnan(const ct_tensor *input) { return classify(&is_not_a_number_formula, input, false); }
const ct_tensor *op_isinf(const ct_tensor *input) { return classify(&is_infinite_formula, input, false); }
const ct_tensor *op_isfinite(const ct_tensor *input) { return classify(&is_finite_formula, input, true); }

bool op_equal(const ct_tensor *input, const ct_tensor *other) {
    return same_ints(shape_of(input), shape_of(other)) && ct_item_int(ct_all(ct_eq(input, other))) == 1;
}

const ct_tensor *op_isclose(const ct_tensor *input, const ct_tensor *other, const ct_isclose_options *o) {
    if (!expect_same_dtype(input, other)) return NULL;
    if (!(o->rtol >= 0 && o->atol >= 0))
        return fail_null(CT_ERR_ARGUMENT, "`rtol` and `atol` must not be negative");
    tensors inputs = TENSORS(input, other, ct_float(o->rtol), ct_float(o->atol), ct_bool(o->equal_nan));
    ct_dtype lane =
        is_floating(dtype_of(input)) ? lane_of(dtype_of(input)) : widest_float_on(device_of(input));
    return map_new(&is_close_formula.program, lane, CT_BOOL, inputs);
}

bool op_allclose(const ct_tensor *input, const ct_tensor *other, const ct_allclose_options *o) {
    return ct_item_int(ct_all(ct_isclose(input, other, o->rtol, o->atol, o->equal_nan))) == 1;
}

const ct_tensor *op_signbit(const ct_tensor *input) {
    return is_floating(dtype_of(input)) ? pointwise(&has_sign_bit_formula, TENSORS(input))
                                        : ct_lt(input, ct_int(0));
}

const ct_tensor *op_bitwise_not(const ct_tensor *input) {
    return pointwise(dtype_of(input) == CT_BOOL ? &logical_not_formula : &complement_formula, TENSORS(input));
}

const ct_tensor *op_isreal(const ct_tensor *input) {
    return holds_complex(input) ? ct_eq(ct_imag(input), ct_int(0)) : ct_ones_like(input, CT_BOOL);
}
