/* Each follows its namesake in kernels/math_f32.h, and gives the same bits as that does in AVX2. */
#include "device/cpu/machine/functions.h"

#include "device/cpu/fits_f32.h"
#include "device/cpu/kernels.h"

#include <math.h>
#include <string.h>

enum { FRACTION_BITS = 23, EXPONENT_BIAS = 127 };

static int number(listing *body, float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return listing_repeat(body, bits, sizeof bits);
}

static int with_number(listing *body, x86_op op, int x, float value) {
    return listing_op(body, op, x, number(body, value));
}

static int shifted(listing *body, x86_op op, int x, int count) {
    return listing_op_with(body, op, x, NO_NODE, count);
}

static int is_less(listing *body, int a, int b) { return listing_op_with(body, VCMPPS, a, b, X86_LESS); }

static int multiply_add(listing *body, int a, float b, int c) {
    return listing_fma(body, a, number(body, b), c);
}

static int magnitude_of(listing *body, int x) {
    return listing_op(body, VPAND, x, listing_repeat(body, INT32_MAX, sizeof(float)));
}

static int times_sign_of(listing *body, int value, int x) {
    return listing_op(body, VPXOR, value, with_number(body, VPAND, x, -0.0f));
}

static int at_most(listing *body, int x, float limit) {
    return listing_op(body, VMINPS, number(body, limit), x);
}

static int horner(listing *body, int x, const float *coefficients, int count) {
    int sum = number(body, coefficients[count - 1]);
    for (int i = count - 2; i >= 0; i--) sum = listing_fma(body, sum, x, number(body, coefficients[i]));
    return sum;
}
#define POLYNOMIAL(body, x, fit) horner(body, x, fit, (int)(sizeof(fit) / sizeof(float)))

/* e^x = 2^n (1 + rest). The low bits of `rounded` are n + bias, for an even bias. */
typedef struct {
    int rounded, rest;
} exponential;

static exponential split_exponential(listing *body, int x, int bias) {
    static const float fit[] = EXPONENTIAL_FIT;
    const float rounder = ROUNDER + (float)bias;
    int rounded = multiply_add(body, x, (float)M_LOG2E, number(body, rounder));
    int n = with_number(body, VSUBPS, rounded, rounder);
    int r = multiply_add(body, n, -LN2_LOW, multiply_add(body, n, -LN2_HIGH, x));
    int tail = POLYNOMIAL(body, r, fit);
    return (exponential){.rounded = rounded,
                         .rest = listing_fma(body, tail, listing_op(body, VMULPS, r, r), r)};
}

/* An argument whose result is 0 is raised to where the second factor of 2^n has no bits, so it needs no
 * mask, and nothing underflows. */
static int lower_exp(listing *body, int x) {
    int is_zero = is_less(body, x, number(body, -104));
    int bounded =
        listing_choose(body, is_zero, number(body, -2 * EXPONENT_BIAS * (float)M_LN2), at_most(body, x, 89));
    exponential parts = split_exponential(body, bounded, 2 * EXPONENT_BIAS);
    int mantissa = with_number(body, VADDPS, parts.rest, 1);
    int half = shifted(body, VPSRLD, parts.rounded, 1);
    int other_half = listing_op(body, VPSUBD, parts.rounded, half);
    int scaled = listing_op(body, VMULPS, mantissa, shifted(body, VPSLLD, half, FRACTION_BITS));
    return listing_op(body, VMULPS, scaled, shifted(body, VPSLLD, other_half, FRACTION_BITS));
}

static int lower_log(listing *body, int x) {
    static const float fit[] = LOGARITHM_FIT;
    int is_subnormal = is_less(body, x, number(body, 0x1p-126f));
    int bits = listing_choose(body, is_subnormal, with_number(body, VMULPS, x, 0x1p23f), x);
    int exponent = shifted(body, VPSRAD, with_number(body, VPSUBD, bits, LEAST_MANTISSA_f32), FRACTION_BITS);
    int mantissa = listing_op(body, VPSUBD, bits, shifted(body, VPSLLD, exponent, FRACTION_BITS));
    int f = with_number(body, VSUBPS, mantissa, 1);
    int n = listing_op(body, VCVTDQ2PS, exponent, NO_NODE);
    n = listing_op(body, VSUBPS, n, with_number(body, VPAND, is_subnormal, FRACTION_BITS));

    int tail = POLYNOMIAL(body, f, fit);
    int square = listing_op(body, VMULPS, f, f);
    int small_part = listing_fma(body, tail, square, with_number(body, VMULPS, n, LN2_LOW));
    int y = multiply_add(body, n, LN2_HIGH, listing_op(body, VADDPS, f, small_part));

    int if_positive = listing_choose(body, is_less(body, x, number(body, INFINITY)), y, x);
    int if_not = with_number(body, VSUBPS, x, INFINITY);
    if_not = listing_choose(body, is_less(body, x, number(body, 0)), number(body, NAN), if_not);
    return listing_choose(body, is_less(body, number(body, 0), x), if_positive, if_not);
}

static int lower_tanh(listing *body, int x) {
    int a = at_most(body, magnitude_of(body, x), 10);
    exponential parts = split_exponential(body, listing_op(body, VADDPS, a, a), 0);
    int power = with_number(body, VPADDD, shifted(body, VPSLLD, parts.rounded, FRACTION_BITS), 1);
    int t = listing_fma(body, power, parts.rest, with_number(body, VSUBPS, power, 1));
    return times_sign_of(body, listing_op(body, VDIVPS, t, with_number(body, VADDPS, t, 2)), x);
}

static int lower_erf(listing *body, int x) {
    static const float near[] = NEAR_ERF_FIT;
    static const float far[] = FAR_ERF_FIT;
    static const float power[] = POWER_OF_2_FIT;
    int a = at_most(body, magnitude_of(body, x), 4);
    int exponent = POLYNOMIAL(body, with_number(body, VSUBPS, a, 1), far);
    int rounded = with_number(body, VADDPS, exponent, ROUNDER + EXPONENT_BIAS);
    int r = listing_op(body, VSUBPS, exponent, with_number(body, VSUBPS, rounded, ROUNDER + EXPONENT_BIAS));
    int tail = POLYNOMIAL(body, r, power);
    int mantissa = listing_fma(body, tail, r, number(body, 1));
    int minus_power = with_number(body, VPXOR, shifted(body, VPSLLD, rounded, FRACTION_BITS), -0.0f);
    int large = listing_fma(body, mantissa, minus_power, number(body, 1));
    int small = listing_fma(body, POLYNOMIAL(body, listing_op(body, VMULPS, a, a), near), a, a);
    return times_sign_of(body, listing_choose(body, is_less(body, a, number(body, 1)), small, large), x);
}

/* With wider vectors, the kernels find erf in another way. */
bool has_f32_function(map_function function) {
    if (function == MAP_ERF) return machine_code_is_widest();
    return function == MAP_EXP || function == MAP_LOG || function == MAP_TANH;
}

int lower_f32_function(listing *body, map_function function, int x) {
    switch (function) {
    case MAP_EXP: return lower_exp(body, x);
    case MAP_LOG: return lower_log(body, x);
    case MAP_TANH: return lower_tanh(body, x);
    default: return lower_erf(body, x);
    }
}
