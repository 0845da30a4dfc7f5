/* The functions that have a vector form only for their usual arguments. Each is a pair: NAME_is_usual gives
 * the mask of such lanes, and NAME_usual the results in those. The C library computes the others. */
#ifndef DEVICE_CPU_KERNELS_MATH_USUAL_H
#define DEVICE_CPU_KERNELS_MATH_USUAL_H

#include "device/cpu/kernels/math.h"

#define NO_LANES ((vi32){0})

/* ---- Angles ---- */

INLINE vi32 sin_is_usual(lanes x, lanes unused) { return ~(vi32)(abs_lanes(x) > JOIN(LARGEST_ANGLE, LANE)); }
INLINE vi32 cos_is_usual(lanes x, lanes unused) { return sin_is_usual(x, x); }
INLINE lanes sin_usual(lanes x, lanes unused) { return JOIN(sine_with_phase, LANE)(x, 0); }
INLINE lanes cos_usual(lanes x, lanes unused) { return JOIN(sine_with_phase, LANE)(x, 0.5); }

INLINE vi32 atan2_is_usual(lanes y, lanes x) { return (vi32)(abs_lanes(y) + abs_lanes(x) < INFINITY); }

/* The angle is a whole number of eighths of a turn, plus or minus the arc tangent of at most 1/2. */
INLINE lanes atan2_usual(lanes y, lanes x) {
    /* (atan(t) - t) / t^3 in t^2 for |t| <= 1/2 */
#ifdef LANE_F32
    static const float fit[] = {-0.33333236f, 0.19994296f, -0.1417588f, 0.10164247f, -0.051396485f};
#else
    static const double fit[] = {-0.33333333333332993, 0.19999999999905638,   -0.1428571427658758,
                                 0.11111110667695893,  -0.0909089643235367,   0.07692076663786697,
                                 -0.06663837078469663, 0.05858468302906828,   -0.05122720820903186,
                                 0.041884161861514606, -0.027464289710145542, 0.010136532560183981};
#endif
    const lanes zero = every_lane(0);
    lanes small = lesser_lanes(abs_lanes(y), abs_lanes(x));
    lanes large = greater_lanes(abs_lanes(y), abs_lanes(x));
    vi32 is_diagonal = (vi32)(small + small > large);
    lanes divisor = IF_LANES(large == 0, every_lane(1), large + IF_LANES(is_diagonal, small, zero));
    lanes t = (small - IF_LANES(is_diagonal, large, zero)) / divisor;
    lanes rest = fma_lanes(LANE_POLYNOMIAL(t * t, fit) * (t * t), t, t);
    lanes eighths = IF_LANES(is_diagonal, every_lane(1), zero);

    vi32 is_steep = (vi32)(abs_lanes(y) > abs_lanes(x));
    vi32 is_behind = (vi32)(sign_bits(x) != 0);
    eighths = IF_LANES(is_steep, 2 - eighths, eighths);
    eighths = IF_LANES(is_behind, 4 - eighths, eighths);
    rest = flipped_by(rest, (lanes)(is_steep ^ is_behind));
    rest = fma_lanes(eighths, every_lane(BY_PRECISION(-0x1.777a5cp-26, 0x1.1a62633145c07p-55)), rest);
    return flipped_by(fma_lanes(eighths, every_lane(M_PI_4), rest), y);
}

/* The larger square neither overflows nor loses digits. */
INLINE vi32 hypot_is_usual(lanes a, lanes b) {
    lanes size = abs_lanes(a) + abs_lanes(b);
    return (vi32)((size < BY_PRECISION(0x1p63f, 0x1p511)) &
                  ((size > BY_PRECISION(0x1p-48f, 0x1p-480)) | (size == 0)));
}

INLINE lanes hypot_usual(lanes a, lanes b) {
    lanes small = lesser_lanes(abs_lanes(a), abs_lanes(b));
    lanes large = greater_lanes(abs_lanes(a), abs_lanes(b));
    return sqrt_lanes(fma_lanes(large, large, small * small));
}

/* ---- Remainders ---- */

#define LARGEST_QUOTIENT BY_PRECISION(0x1p22f, 0x1p51)

/* For a magnitude below LARGEST_QUOTIENT. */
INLINE lanes nearest_whole(lanes x) { return (x + 3 * LARGEST_QUOTIENT) - 3 * LARGEST_QUOTIENT; }

INLINE vi32 fmod_is_usual(lanes a, lanes b) {
    if (!HAS_FMA) return NO_LANES;
    return (vi32)((abs_lanes(a) < abs_lanes(b) * LARGEST_QUOTIENT) & (abs_lanes(b) < INFINITY));
}

/* Of two magnitudes. The nearest whole quotient leaves an exact remainder, and is at most 1 too large. */
INLINE lanes divide_exactly(lanes a, lanes b, lanes *quotient) {
    lanes nearest = nearest_whole(a / b);
    lanes leftover = fma_lanes(-nearest, b, a);
    *quotient = nearest - IF_LANES(leftover < 0, every_lane(1), every_lane(0));
    return leftover + IF_LANES(leftover < 0, b, every_lane(0));
}

INLINE lanes fmod_usual(lanes a, lanes b) {
    lanes quotient;
    return flipped_by(divide_exactly(abs_lanes(a), abs_lanes(b), &quotient), a);
}

INLINE vi32 remainder_is_usual(lanes a, lanes b) { return fmod_is_usual(a, b); }
INLINE vi32 floor_div_is_usual(lanes a, lanes b) { return fmod_is_usual(a, b); }

INLINE lanes remainder_usual(lanes a, lanes b) {
    lanes leftover = fmod_usual(a, b);
    return IF_LANES((leftover != 0) & ((a < 0) ^ (b < 0)), leftover + b, leftover);
}

INLINE lanes floor_div_usual(lanes a, lanes b) {
    lanes quotient;
    lanes leftover = divide_exactly(abs_lanes(a), abs_lanes(b), &quotient);
    quotient += IF_LANES((leftover != 0) & ((a < 0) ^ (b < 0)), every_lane(1), every_lane(0));
    return flipped_by(flipped_by(quotient, a), b);
}

/* ---- Powers, and logarithms to other bases ----
 * They go through a logarithm with spare digits, so that a result which can be exact is. */

#ifdef LANE_F32
#define LEAST_BASE FLT_TRUE_MIN

/* For any positive, finite f32. It is good to 38 bits. */
INLINE vf64 precise_log2(vf64 x) {
    /* 2 atanh(s) / (s ln 2) in s^2 for |s| <= 0.1716 */
    static const double fit[] = {2.8853900817901463, 0.9617966732765256, 0.5770835960241529,
                                 0.4116721193048845, 0.3407402701911228};
    vf64 n;
    vf64 mantissa = split_mantissa_f64(x, &n);
    vf64 s = (mantissa - 1) / (mantissa + 1);
    return fma_f64(POLYNOMIAL_F64(s * s, fit), s, n);
}

INLINE vf64 precise_power(vf64 base, vf64 exponent) {
    /* (2^r - 1) / r for |r| <= 1/2 */
    static const double fit[] = {0.693147202859043,   0.2402264791392551,    0.055503324670675876,
                                 0.00961843729554755, 0.0013398875408220058, 0.0001535338327766212};
    vf64 t = exponent * precise_log2(base);
    t = greater_or_last_f64(splat_f64(-200), lesser_or_last_f64(splat_f64(200), t));
    vf64 rounded = t + ROUNDER_F64;
    vf64 r = t - (rounded - ROUNDER_F64);
    vf64 mantissa = fma_f64(POLYNOMIAL_F64(r, fit), r, splat_f64(1));
    return (vf64)((vu64)mantissa + ((vu64)rounded << 52));
}

INLINE lanes positive_power(lanes base, lanes exponent) {
    return narrow_both(precise_power(widen_half(base, 0), widen_half(exponent, 0)),
                       precise_power(widen_half(base, 1), widen_half(exponent, 1)));
}

INLINE lanes log2_times(lanes x, double factor) {
    return narrow_both(precise_log2(widen_half(x, 0)) * factor, precise_log2(widen_half(x, 1)) * factor);
}

INLINE lanes log2_usual(lanes x, lanes unused) { return log2_times(x, 1); }
INLINE lanes log10_usual(lanes x, lanes unused) { return log2_times(x, 0.30102999566398120); }
#else
#define LEAST_BASE (HAS_FMA ? DBL_MIN : INFINITY)

/* A number with more digits than one f64 has. */
typedef struct {
    vf64 high, low;
} two_parts;

/* `large` is 0, or at least as large as `small`. */
INLINE two_parts exact_sum(vf64 large, vf64 small) {
    vf64 high = large + small;
    return (two_parts){.high = high, .low = (large - high) + small};
}

INLINE two_parts precise_product(two_parts a, vf64 b) {
    vf64 high = a.high * b;
    return (two_parts){.high = high, .low = fma_f64(a.low, b, fma_f64(a.high, b, -high))};
}

/* n ln 2 + 2 s + 2 s^3 / 3 + ..., where s = f / (2 + f). The terms shown are kept in two parts, for 63 bits.
 */
INLINE two_parts precise_log(vf64 x) {
    /* (2 atanh(s) - 2 s - 2 s^3 / 3) / s^5 in s^2 for |s| <= 0.1716 */
    static const double fit[] = {0.3999999999999998,  0.2857142857144384, 0.22222222217789714,
                                 0.18181818844000722, 0.1538455842762162, 0.13336264550380492,
                                 0.11675779331050971, 0.11981767746427006};
    vf64 n;
    vf64 f = split_mantissa_f64(x, &n) - 1;
    vf64 inverse = 1 / (f + 2);
    vf64 s = f * inverse;
    vf64 lost = fma_f64(-s, f, multiply_add_f64(s, -2, f)) * inverse; /* what the true s has beyond it */

    vf64 square = s * s;
    two_parts cube = precise_product((two_parts){.high = square, .low = fma_f64(s, s, -square)}, s);
    two_parts third = precise_product(cube, splat_f64(2.0 / 3));
    vf64 rest = fma_f64(fma_f64(POLYNOMIAL_F64(square, fit), square, splat_f64(0x1.5555555555555p-55)),
                        cube.high, third.low);
    vf64 slope = fma_f64(fma_f64(square, square, square), splat_f64(2), splat_f64(2));
    rest = fma_f64(lost, slope, multiply_add_f64(n, LN2_LOW_F64, rest));

    two_parts series = exact_sum(s + s, third.high);
    two_parts total = exact_sum(n * LN2_HIGH_F64, series.high);
    return exact_sum(total.high, total.low + (series.low + rest));
}

INLINE lanes positive_power(lanes base, lanes exponent) {
    two_parts t = precise_product(precise_log(base), exponent);
    vf64 low = IF_LANES(abs_lanes(t.high) < 800, t.low, every_lane(0));
    vf64 high = greater_lanes(every_lane(-800), lesser_lanes(every_lane(800), t.high));
    vf64 n = nearest_whole(high * M_LOG2E);
    vf64 r_high = multiply_add_f64(n, -LN2_HIGH_F64, high);
    vf64 r_low = multiply_add_f64(n, -LN2_LOW_F64, low);
    vf64 r = r_high + r_low;
    two_parts start = exact_sum(splat_f64(1), r_high);
    vf64 rest = fma_f64(exponential_tail_f64(r), r * r, start.low + r_low);
    return scale_by_power_f64(start.high + rest, n);
}

INLINE lanes log_times(lanes x, double high, double low) {
    two_parts logarithm = precise_log(x);
    return multiply_add_f64(logarithm.high, high,
                            multiply_add_f64(logarithm.low, high, logarithm.high * low));
}

INLINE lanes log2_usual(lanes x, lanes unused) { return log_times(x, M_LOG2E, 0x1.777d0ffda0d24p-56); }
INLINE lanes log10_usual(lanes x, lanes unused) { return log_times(x, M_LOG10E, 0x1.95355baaafad3p-57); }
#endif

INLINE vi32 log2_is_usual(lanes x, lanes unused) { return (vi32)((x >= LEAST_BASE) & (x < INFINITY)); }
INLINE vi32 log10_is_usual(lanes x, lanes unused) { return log2_is_usual(x, x); }

INLINE vi32 pow_is_usual(lanes base, lanes exponent) {
    vi32 is_moderate = (vi32)(abs_lanes(exponent) < LARGEST_QUOTIENT);
    return is_moderate & (log2_is_usual(abs_lanes(base), base) | (vi32)((base == 0) & (exponent > 0)));
}

INLINE lanes pow_usual(lanes base, lanes exponent) {
    lanes size = IF_LANES(base == 0, every_lane(0), positive_power(abs_lanes(base), exponent));
    lanes rounded = exponent + 3 * LARGEST_QUOTIENT; /* its lowest bit is the parity */
    lane_bits is_whole = (lane_bits)(rounded - 3 * LARGEST_QUOTIENT == exponent);
    lane_bits sign = (lane_bits)rounded << (8 * sizeof(element) - 1) & (lane_bits)base & is_whole;
    lane_bits is_undefined = (lane_bits)(base < 0) & ~is_whole;
    return (lanes)((lane_bits)size | sign | is_undefined);
}

/* ---- Others ---- */

INLINE vi32 erfc_is_usual(lanes x, lanes unused) { return HAS_FMA ? ~NO_LANES : NO_LANES; }
INLINE lanes erfc_usual(lanes x, lanes unused) { return erfc_lanes(x); }

#endif
