/* The parts of the f64 functions that differ from those of f32; math.h puts them together. Each lane's result
 * depends on that lane alone. The polynomials are minimax fits on the stated interval. */
#ifndef DEVICE_CPU_KERNELS_MATH_F64_H
#define DEVICE_CPU_KERNELS_MATH_F64_H

#include "device/cpu/kernels/vector.h"

/* Adding and subtracting this rounds to a whole number, and leaves it in the sum's low bits. */
#define ROUNDER_F64 0x1.8p52
/* ln 2 in two parts. The first is short enough that its product with any exponent is exact. */
#define LN2_HIGH_F64 0x1.62e42fefa38p-1
#define LN2_LOW_F64 0x1.ef35793c7673p-45

INLINE vf64 multiply_add_f64(vf64 a, double b, vf64 c) { return fma_f64(a, splat_f64(b), c); }

/* Coefficients run from the constant term up. The even and the odd ones of the higher terms are summed apart,
 * which halves the wait for each result. The first two are added last, so it rounds as Horner's rule does. */
INLINE vf64 horner_f64(vf64 x, const double *coefficients, int count) {
    vf64 square = x * x;
    vf64 sums[2] = {splat_f64(coefficients[(count - 1) & ~1]), splat_f64(coefficients[(count - 2) | 1])};
    _Pragma("GCC unroll 32") for (int i = count - 3; i >= 2; i--) sums[i & 1] =
        fma_f64(sums[i & 1], square, splat_f64(coefficients[i]));
    vf64 higher = fma_f64(sums[1], x, sums[0]);
    return fma_f64(fma_f64(higher, x, splat_f64(coefficients[1])), x, splat_f64(coefficients[0]));
}
#define POLYNOMIAL_F64(x, coefficients)                                                                      \
    horner_f64(x, coefficients, (int)(sizeof(coefficients) / sizeof(double)))

/* (e^r - 1 - r) / r^2 for |r| <= ln(2) / 2 */
INLINE vf64 exponential_tail_f64(vf64 r) {
    static const double fit[] = {0.5,
                                 0.16666666666666677,
                                 0.041666666666666685,
                                 0.00833333333332179,
                                 0.0013888888888893582,
                                 0.00019841269885373361,
                                 2.4801587279413307e-05,
                                 2.7557245103483206e-06,
                                 2.755732897668399e-07,
                                 2.510870972136145e-08,
                                 2.0894143762459903e-09};
    return POLYNOMIAL_F64(r, fit);
}

/* a 2^n, for whole n from -2040 to 2040. Two factors, so that the result may be subnormal. */
INLINE vf64 scale_by_power_f64(vf64 a, vf64 n) {
    vu64 both = (vu64)(n + (ROUNDER_F64 + 2 * 1023)); /* its low bits are the sum of their biased exponents */
    vu64 first = both >> 1;
    return a * (vf64)(first << 52) * (vf64)((both - first) << 52);
}

INLINE vf64 exp_f64(vf64 x) {
    /* A result that underflows takes the processor a hundred cycles, so those that would be 0 are made apart.
     */
    vu64 is_kept = ~(vu64)(x < -746);
    x = (vf64)((vu64)lesser_or_last_f64(splat_f64(710), x) & is_kept);
    vf64 n = multiply_add_f64(x, M_LOG2E, splat_f64(ROUNDER_F64)) - ROUNDER_F64;
    vf64 r = multiply_add_f64(n, -LN2_LOW_F64, multiply_add_f64(n, -LN2_HIGH_F64, x));
    vf64 mantissa = fma_f64(exponential_tail_f64(r), r * r, r) + 1;
    return (vf64)((vu64)scale_by_power_f64(mantissa, n) & is_kept);
}

/* A logarithm's argument is split as 2^n (1 + f), where 1 + f is from this to twice this. */
#define LEAST_MANTISSA_f64 M_SQRT1_2

/* For a positive, normal x. Gives 1 + f. */
INLINE vf64 split_mantissa_f64(vf64 x, vf64 *n) {
    const vu64 one = (vu64)splat_f64(1);
    vu64 biased = ((vu64)x + (one - (vu64)splat_f64(LEAST_MANTISSA_f64))) >> 52;
    *n = (vf64)(biased | (vu64)splat_f64(0x1p52)) - (0x1p52 + 1023);
    return (vf64)((vu64)x + one - (biased << 52));
}

/* log(1 + f) is 2 atanh(s) for s = f / (2 + f). Since 2 s = f - s f, it is f less a small correction. */
INLINE vf64 log_of_parts_f64(vf64 f, vf64 n) {
    /* (2 atanh(s) - 2 s) / s^3 in s^2 for |s| <= 0.1716 */
    static const double fit[] = {0.6666666666666734,  0.39999999999416647, 0.28571428742032745,
                                 0.22222198603799645, 0.1818356295938085,  0.15314080994806228,
                                 0.14795682275196362};
    vf64 s = f / (f + 2);
    vf64 correction = fma_f64(s, fma_f64(POLYNOMIAL_F64(s * s, fit), s * s, -f), n * LN2_LOW_F64);
    return multiply_add_f64(n, LN2_HIGH_F64, f + correction);
}

/* The reduction of an angle is exact only if it is fused, and only up to here. */
#define LARGEST_ANGLE_f64 (HAS_FMA ? 0x1p30 : 0)

/* sin(x + phase pi), for a phase of 0 or 1/2. */
INLINE vf64 sine_with_phase_f64(vf64 x, double phase) {
    /* (sin(r) - r) / r^3 and (cos(r) - 1 + r^2 / 2) / r^4, in r^2 for |r| <= pi / 4 */
    static const double odd[] = {-0.16666666666666632,  0.008333333333322457,   -0.00019841269829815245,
                                 2.755731368825689e-06, -2.505075682275698e-08, 1.5896688052873594e-10};
    static const double even[] = {0.041666666666666595,    -0.0013888888888873307, 2.48015872889652e-05,
                                  -2.7557314203061583e-07, 2.087570313624506e-09,  -1.135861680887591e-11};
    const vu64 sign = (vu64)splat_f64(-0.0);
    vf64 a = (vf64)((vu64)x & ~sign);
    vf64 rounded = multiply_add_f64(a, M_2_PI, splat_f64(ROUNDER_F64));
    vf64 quarters = rounded - ROUNDER_F64;
    vf64 r = multiply_add_f64(quarters, -M_PI_2, a);
    r = multiply_add_f64(quarters, -0x1.1a62633145c07p-54, r);
    r = multiply_add_f64(quarters, 0x1.f1976b7ed8fbcp-110, r);

    vf64 square = r * r;
    vf64 sine = fma_f64(POLYNOMIAL_F64(square, odd) * square, r, r);
    vf64 cosine =
        fma_f64(fma_f64(POLYNOMIAL_F64(square, even), square, splat_f64(-0.5)), square, splat_f64(1));
    vu64 quadrant = (vu64)rounded + (phase != 0);
    vu64 y = (vu64)choose((vi32)((quadrant & 1) == 1), (vf32)cosine, (vf32)sine);
    vu64 flips = phase == 0 ? (quadrant << 62) ^ (vu64)x : quadrant << 62;
    return (vf64)(y ^ (flips & sign));
}

#endif
