/* Exponentials, logarithms and error functions on the `lanes` of either floating dtype. They take any
 * argument, with no branch, and each lane's result depends on that lane alone. The polynomials are minimax
 * fits on the stated interval; tests/c/test_math.c holds the error bounds. */
#ifndef DEVICE_CPU_KERNELS_MATH_H
#define DEVICE_CPU_KERNELS_MATH_H

#include "device/cpu/kernels/lane.h"
#include "device/cpu/kernels/math_f32.h"
#include "device/cpu/kernels/math_f64.h"

#include <float.h>

#ifdef LANE_F32
#define BY_PRECISION(for_f32, for_f64) for_f32
#else
#define BY_PRECISION(for_f32, for_f64) for_f64
#endif

typedef element_bits lane_bits __attribute__((vector_size(VECTOR_BYTES)));

enum { FRACTION_BITS = BY_PRECISION(23, 52), EXPONENT_BIAS = BY_PRECISION(127, 1023) };

#define LANE_POLYNOMIAL BY_PRECISION(POLYNOMIAL, POLYNOMIAL_F64)
/* The test is a comparison, or several that are joined by & and |. */
#define IF_LANES(test, x, y) ((lanes)choose((vi32)(test), (vf32)(x), (vf32)(y)))

INLINE lanes every_lane(double value) { return JOIN(splat, LANE)((element)value); }
INLINE lanes fma_lanes(lanes a, lanes b, lanes c) { return JOIN(fma, LANE)(a, b, c); }
INLINE lanes sqrt_lanes(lanes x) { return JOIN(sqrt, LANE)(x); }
INLINE lane_bits sign_bits(lanes x) { return (lane_bits)x & (lane_bits)every_lane(-0.0); }
INLINE lanes abs_lanes(lanes x) { return (lanes)((lane_bits)x & ~(lane_bits)every_lane(-0.0)); }
INLINE lanes flipped_by(lanes value, lanes x) { return (lanes)((lane_bits)value ^ sign_bits(x)); }

/* If either is NaN, these give `b`. */
INLINE lanes lesser_lanes(lanes a, lanes b) { return BY_PRECISION(lesser_or_last, lesser_or_last_f64)(a, b); }
INLINE lanes greater_lanes(lanes a, lanes b) {
    return BY_PRECISION(greater_or_last, greater_or_last_f64)(a, b);
}

/* ---- Exponentials ---- */

INLINE lanes exp_lanes(lanes x) { return JOIN(exp, LANE)(x); }

/* (e^r - 1 - r) / r^2 for |r| <= ln(2) / 2 */
INLINE lanes exponential_tail(lanes r) {
#ifdef LANE_F32
    static const float fit[] = {0.5f, 0.16666666f, 0.041666493f, 0.008333543f, 0.0013932342f, 0.00019764244f};
    return POLYNOMIAL(r, fit);
#else
    return exponential_tail_f64(r);
#endif
}

INLINE lanes exp2_lanes(lanes x) {
    const element rounder = BY_PRECISION(ROUNDER, ROUNDER_F64);
    lane_bits is_kept = ~(lane_bits)(x < BY_PRECISION(-151, -1076)); /* as in exp */
    x = (lanes)((lane_bits)lesser_lanes(every_lane(EXPONENT_BIAS + 2), x) & is_kept);
    lanes n = (x + rounder) - rounder;
    lanes r = (x - n) * (element)M_LN2;
    lanes mantissa = fma_lanes(exponential_tail(r), r * r, r) + 1;
    return (lanes)((lane_bits)BY_PRECISION(scale_by_power, scale_by_power_f64)(mantissa, n) & is_kept);
}

/* With e^x = 2^n (1 + r + tail), the exact r is taken in before the rounded tail, since 2^n - 1 may cancel
 * it. */
INLINE lanes expm1_lanes(lanes x) {
    const element rounder = BY_PRECISION(ROUNDER, ROUNDER_F64) + (EXPONENT_BIAS - 1);
    lanes bounded = greater_lanes(every_lane(-50), lesser_lanes(every_lane(BY_PRECISION(88.9, 709.9)), x));
    lanes rounded = fma_lanes(bounded, every_lane(M_LOG2E), every_lane(rounder));
    lanes n = rounded - rounder;
    lanes r = fma_lanes(n, every_lane(-BY_PRECISION(LN2_HIGH, LN2_HIGH_F64)), bounded);
    lanes low = n * -BY_PRECISION(LN2_LOW, LN2_LOW_F64);
    lanes whole = r + low;
    lanes tail = fma_lanes(exponential_tail(whole), whole * whole, low);
    lanes half_power = (lanes)((lane_bits)rounded << FRACTION_BITS); /* 2^n itself may overflow */
    lanes half = fma_lanes(half_power, tail, fma_lanes(half_power, r, half_power - (element)0.5));
    return IF_LANES(abs_lanes(x) < (element)0x1p-60, x, half + half);
}

INLINE lanes tanh_lanes(lanes x) {
#ifdef LANE_F32
    return tanh_f32(x);
#else
    lanes t = expm1_lanes(2 * lesser_lanes(every_lane(20), abs_lanes(x)));
    return flipped_by(t / (t + 2), x);
#endif
}

/* ---- Logarithms ---- */

/* `y` where `x` is positive and finite, and otherwise the logarithm of `x`. */
INLINE lanes with_log_limits(lanes x, lanes y) {
    lanes limit = IF_LANES(x == 0, every_lane(-INFINITY), (lane_bits)x | (lane_bits)(x < 0));
    return IF_LANES((x > 0) & (x < INFINITY), y, limit);
}

INLINE lanes log_lanes(lanes x) {
#ifdef LANE_F32
    return log_f32(x);
#else
    lanes n;
    lanes mantissa = split_mantissa_f64(x * IF_LANES(x < DBL_MIN, every_lane(0x1p52), every_lane(1)), &n);
    n -= IF_LANES(x < DBL_MIN, every_lane(52), every_lane(0));
    return with_log_limits(x, log_of_parts_f64(mantissa - 1, n));
#endif
}

/* The rounded 1 + x gives only n. Then f is x 2^-n + (2^-n - 1), which keeps every digit of a small x. */
INLINE lanes log1p_lanes(lanes x) {
    const lane_bits one = (lane_bits)every_lane(1);
    const element whole = (element)((element_bits)1 << FRACTION_BITS);
    lanes sum = x + 1;
    lane_bits biased =
        ((lane_bits)sum + (one - (lane_bits)every_lane(JOIN(LEAST_MANTISSA, LANE)))) >> FRACTION_BITS;
    lanes n = (lanes)(biased | (lane_bits)every_lane(whole)) - (whole + EXPONENT_BIAS);
    lane_bits exponent = (biased << FRACTION_BITS) - one;
    lanes four_over_power = (lanes)((lane_bits)every_lane(4) - exponent); /* 2^-n itself may be subnormal */
    lanes f = (lanes)((lane_bits)x - exponent) + fma_lanes(four_over_power, every_lane(0.25), every_lane(-1));
    lanes y = JOIN(log_of_parts, LANE)(f, n);
    return with_log_limits(sum, (lanes)((lane_bits)y | sign_bits(x))); /* which keeps -0 */
}

/* ---- Error functions ---- */

/* erfc(a), for a from 1/2 on. It loses digits of a small result unless HAS_FMA. */
INLINE lanes erfc_far(lanes a) {
    /* erfc(a) e^(a^2) (a + 3), in (a - 3) / (a + 3) */
#ifdef LANE_F32
    static const float fit[] = {1.0740069f,   -0.8833943f,    0.59022707f,   -0.3104723f,    0.11955118f,
                                -0.02677855f, -0.0013446965f, 0.0028432696f, -0.00029089418f};
#else
    static const double fit[] = {
        1.0740069070883398,     -0.8833944531698837,     0.590228357104069,       -0.3104672619005339,
        0.1195277612893088,     -0.02682723462645274,    -0.0012124166751568525,  0.003034062047645018,
        -0.000548309115003797,  -0.0002767784065509941,  0.00010755751325409838,  3.040205644515457e-05,
        -1.745395036344546e-05, -4.7657016890940965e-06, 2.7225296396922536e-06,  1.0419868838281391e-06,
        -3.414762698589188e-07, -3.013662984636979e-07,  -1.0446062603778339e-08, 1.0915007997818367e-07,
        1.853533971703664e-08,  -2.900446911556253e-08};
#endif
    a = lesser_lanes(every_lane(BY_PRECISION(10.2, 27.5)), a);
    lanes scaled = LANE_POLYNOMIAL((a - 3) / (a + 3), fit) / (a + 3);
    lanes square = a * a;
    lanes lost = fma_lanes(-a, a, square); /* what rounding added to the square */
    return exp_lanes(-square) * fma_lanes(scaled, lost, scaled);
}

INLINE lanes erf_lanes(lanes x) {
#ifdef LANE_F32
    return erf_f32(x);
#else
    /* erf(a) / a - 1 in a^2 for a <= 1 */
    static const double fit[] = {0.12837916709551256,     -0.37612638903183343,    0.11283791670936749,
                                 -0.026866170641892426,   0.005223977595911874,    -0.0008548325432890184,
                                 0.00012055278582318032,  -1.4924422425942245e-05, 1.6443542482519342e-06,
                                 -1.6178792971585491e-07, 1.3592002958501428e-08,  -7.557808978228165e-10};
    lanes a = abs_lanes(x);
    lanes y = fma_lanes(POLYNOMIAL_F64(a * a, fit), a, a);
    /* The one branch of this file saves three quarters of the work, and changes no result. */
    if (any_lane((vi32)(a > 1))) y = IF_LANES(a > 1, 1 - erfc_far(lesser_lanes(every_lane(6), a)), y);
    return flipped_by(y, x);
#endif
}

INLINE lanes erfc_lanes(lanes x) {
    const lanes half = every_lane(0.5);
    lanes near = 1 - erf_lanes(greater_lanes(-half, lesser_lanes(half, x)));
    lanes far = erfc_far(abs_lanes(x));
    return IF_LANES(abs_lanes(x) < half, near, IF_LANES(x < 0, 2 - far, far));
}

#endif
