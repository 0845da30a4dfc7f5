/* Functions that look at how a number is made up: its binary digits, or its divisors. */
#include "ops/ops.h"

const ct_tensor *op_float_power(const ct_tensor *input, const ct_tensor *exponent) {
    ct_dtype wide = holds_complex(input) || holds_complex(exponent) ? CT_C128 : CT_F64;
    return ct_pow(ct_to(input, .dtype = wide), ct_to(exponent, .dtype = wide));
}

const ct_tensor *op_ldexp(const ct_tensor *input, const ct_tensor *other) {
    ct_dtype dtype = result_dtype(TENSORS(input, other), 0);
    const ct_tensor *power = ct_to(other, .dtype = is_inexact(dtype) ? dtype : default_float);
    if (is_inexact(dtype_of(other)) || is_complex(dtype) || !power)
        return ct_mul(input, ct_pow(ct_int(2), power));
    /* In two halves, since the whole power may be past the dtype's range while the result is not. */
    return pointwise_new(&times_power_of_two_formula,
                         TENSORS(to_dtype_of(power, input), ct_to(other, .dtype = lane_of(dtype_of(power)))));
}

ct_frexp_result op_frexp(const ct_tensor *input) {
    if (!expect_floats(input)) return (ct_frexp_result){0};
    ct_tensor *exponent = apply(&binary_exponent_formula, TENSORS(widened(ct_detach(input))));
    return (ct_frexp_result){.mantissa =
                                 pointwise_new(&times_power_of_two_formula, TENSORS(input, ct_neg(exponent))),
                             .exponent = ct_to(exponent, .dtype = CT_I32)};
}

/* As an integer, a float's bits count up with its magnitude. */
const ct_tensor *op_nextafter(const ct_tensor *input, const ct_tensor *other) {
    ct_dtype dtype = result_dtype(TENSORS(input, other), 0);
    if (!expect_accepted(dtype, ACCEPTS_FLOATS)) return NULL;
    ct_dtype word = dtype_size(dtype) == 2 ? CT_I16 : dtype_size(dtype) == 4 ? CT_I32 : CT_I64;
    const ct_tensor *from = ct_to(input, .dtype = dtype), *to = ct_to(ct_detach(other), .dtype = dtype);
    const ct_tensor *start = ct_where(ct_eq(from, ct_int(0)), ct_copysign(ct_int(0), to), ct_detach(from));
    ct_tensor *grows = ct_ne(ct_gt(to, start), ct_signbit(start)), *bits = ct_view_dtype(start, word);
    ct_tensor *next = ct_view_dtype(ct_where(grows, ct_add(bits, ct_int(1)), ct_sub(bits, ct_int(1))), dtype);
    next = ct_where(ct_logical_or(ct_isnan(start), ct_isnan(to)), ct_float(NAN), next);
    return ct_where(ct_eq(from, to), to, record(next, &(recipe){pass_gradient, .slots = TENSORS(from)}));
}

const ct_tensor *op_gcd(const ct_tensor *input, const ct_tensor *other) {
    ct_dtype dtype = result_dtype(TENSORS(input, other), 0);
    const device *place = common_device(TENSORS(input, other));
    if (!place || !expect_accepted(dtype, ACCEPTS_INTEGERS)) return NULL;
    ct_list *both = ct_broadcast_tensors(CT_LIST(input, other));
    ct_tensor *a = ct_contiguous(ct_to(ct_list_get(both, 0), place->name, dtype, .copy = true));
    ct_tensor *b = ct_contiguous(ct_to(ct_list_get(both, 1), place->name, dtype, .copy = true));
    for (bool is_done = false; a && b && !is_done;) {
        ct_scope temporaries;
        op_begin(&temporaries, NULL);
        launch_map(&euclid_step_formula.program, lane_of(dtype), TENSORS(a, b),
                   TENSORS(ct_clone(a), ct_clone(b)));
        is_done = holds_everywhere(ct_eq(b, ct_int(0)));
        if (op_end_status(&temporaries)) return NULL;
    }
    return ct_abs(a);
}

const ct_tensor *op_lcm(const ct_tensor *input, const ct_tensor *other) {
    ct_tensor *divisor = ct_gcd(input, other);
    return ct_abs(
        ct_mul(ct_div(input, ct_where(ct_eq(divisor, ct_int(0)), ct_int(1), divisor), "trunc"), other));
}
