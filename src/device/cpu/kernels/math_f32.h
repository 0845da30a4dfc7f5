/* The f32 functions that kernels inline. Each lane's result depends on that lane alone. The polynomials are
 * minimax fits of relative error on the stated interval; tests/c/test_math.c holds the error bounds. */
#ifndef DEVICE_CPU_KERNELS_MATH_F32_H
#define DEVICE_CPU_KERNELS_MATH_F32_H

#include "device/cpu/fits_f32.h"
#include "device/cpu/kernels/vector.h"

INLINE vf32 multiply_add(vf32 a, float b, vf32 c) { return fma_f32(a, splat_f32(b), c); }
INLINE vf32 magnitude_of(vf32 x) { return (vf32)((vu32)x & 0x7fffffff); }
INLINE vf32 times_sign_of(vf32 value, vf32 x) { return (vf32)((vu32)value ^ ((vu32)x & 0x80000000)); }
/* It keeps NaN. */
INLINE vf32 at_most(vf32 x, float limit) { return lesser_or_last(splat_f32(limit), x); }

/* Coefficients run from the constant term up. */
INLINE vf32 horner(vf32 x, const float *coefficients, int count) {
    vf32 sum = splat_f32(coefficients[count - 1]);
    UNROLL for (int i = count - 2; i >= 0; i--) sum = fma_f32(sum, x, splat_f32(coefficients[i]));
    return sum;
}
#define POLYNOMIAL(x, coefficients) horner(x, coefficients, (int)(sizeof(coefficients) / sizeof(float)))

/* Finds n and returns p such that e^x = 2^n (1 + p). */
INLINE vf32 split_exponential(vf32 x, vf32 *n) {
    static const float fit[] = EXPONENTIAL_FIT;
    *n = multiply_add(x, (float)M_LOG2E, splat_f32(ROUNDER)) - ROUNDER;
    vf32 r = multiply_add(*n, -LN2_LOW, multiply_add(*n, -LN2_HIGH, x));
    return fma_f32(POLYNOMIAL(r, fit), r * r, r);
}

INLINE vf32 exp_f32(vf32 x) {
    /* A result that underflows takes the processor a hundred cycles, so those that would be 0 are made apart.
     */
    const vf32 zero = {0}, least = splat_f32(-104);
    vf32 n, p = split_exponential(less_select(x, least, zero, at_most(x, 89)), &n);
    return less_select(x, least, zero, scale_by_power(p + 1, n));
}

INLINE vf32 log_of_parts_f32(vf32 f, vf32 n) {
    static const float fit[] = LOGARITHM_FIT;
    return multiply_add(n, LN2_HIGH, f + fma_f32(POLYNOMIAL(f, fit), f * f, n * LN2_LOW));
}

INLINE vf32 log_f32(vf32 x) {
    const vf32 zero = {0}, least_normal = splat_f32(0x1p-126f), infinity = splat_f32(INFINITY);
    vu32 bits = (vu32)less_select(x, least_normal, x * 0x1p23f, x);
    vi32 exponent = (vi32)(bits - (vu32)splat_f32(LEAST_MANTISSA_f32)) >> 23;
    vf32 f = (vf32)(bits - ((vu32)exponent << 23)) - 1;
    vf32 n = __builtin_convertvector(exponent, vf32) - less_select(x, least_normal, splat_f32(23), zero);
    vf32 y = log_of_parts_f32(f, n);
    vf32 not_positive = less_select(x, zero, splat_f32(NAN), x - infinity);
    return less_select(zero, x, less_select(x, infinity, y, x), not_positive);
}

INLINE vf32 tanh_f32(vf32 x) {
    vf32 n, p = split_exponential(2 * at_most(magnitude_of(x), 10), &n);
    vf32 power = (vf32)((vu32)(n + (ROUNDER + 127)) << 23);
    vf32 t = fma_f32(power, p, power - 1); /* e^2|x| - 1, without cancellation near 0 */
    return times_sign_of(t / (t + 2), x);
}

#if VECTOR_BYTES == 64
/* A vector holds one coefficient for each of 16 pieces, which are fitted about multiples of 4/15.
 * The first is of erf(a) - a, which rounds better. */
INLINE vf32 erf_f32(vf32 x) {
    static const float fits[][F32_LANES] = {
        {0, 0.293918282f, 0.54929924f, 0.742101014f, 0.868571997f, 0.940653563f, 0.9763484f, 0.991706133f,
         0.997447014f, 0.999311507f, 0.999837577f, 0.999966502f, 0.99999398f, 0.999999046f, 0.999999881f, 1},
        {0.128379166f, 1.05092561f, 0.849028885f, 0.594985723f, 0.361679941f, 0.190711066f, 0.0872290358f,
         0.034608271f, 0.0119105661f, 0.00355564663f, 0.000920742983f, 0.000206819706f, 4.02975929e-05f,
         6.81082838e-06f, 9.98514679e-07f, 5.32399054e-06f},
        {3.43228521e-07f, -0.280243665f, -0.452808261f, -0.475995719f, -0.385792881f, -0.254280299f,
         -0.139572755f, -0.0646148995f, -0.0254105814f, -0.00854190439f, -0.00246289605f, -0.000601589389f,
         -0.000131389854f, -2.01149724e-05f, -8.17773343e-06f, 0.00030377318f},
        {-0.376144618f, -0.300525457f, -0.12204174f, 0.0555321015f, 0.15377523f, 0.162457943f, 0.119795173f,
         0.0688584894f, 0.0321676955f, 0.0124684172f, 0.00405798014f, 0.00111736706f, 0.000261632376f,
         5.22861592e-05f, 8.94232926e-06f, 0.0063159382f},
        {0.00032671899f, 0.13256681f, 0.182256848f, 0.136482999f, 0.0468243025f, -0.0232096892f,
         -0.048686102f, -0.041940853f, -0.0257996656f, -0.0117068766f, -0.00420622667f, -0.00173687981f,
         -0.000245670788f, -0.000279388041f, 0.000232305349f, 0.0537163503f},
        {0.110797524f, 0.0772747397f, -0.000898891245f, -0.0599173866f, -0.0655360594f, -0.0361891054f,
         -0.00452088239f, 0.0111146206f, 0.0123513946f, 0.00789909344f, 0.00369941373f, 0.00136282982f,
         0.000407906802f, 0.000100926671f, 2.08778129e-05f, 0.160268083f}};
    vf32 a = at_most(magnitude_of(x), 4), piece = multiply_add(a, 15.0f / 4, splat_f32(ROUNDER));
    vf32 t = multiply_add(piece - ROUNDER, -4.0f / 15, a), sum = permute32(load(fits[5]), (vi32)piece);
    UNROLL for (int i = 4; i; i--) sum = fma_f32(sum, t, permute32(load(fits[i]), (vi32)piece));
    vf32 base = less_select(piece, splat_f32(ROUNDER + 1), a, permute32(load(fits[0]), (vi32)piece));
    return times_sign_of(fma_f32(sum, t, base), x);
}
#else
INLINE vf32 erf_f32(vf32 x) {
    static const float near[] = NEAR_ERF_FIT;
    static const float far[] = FAR_ERF_FIT;
    static const float power[] = POWER_OF_2_FIT;
    vf32 a = at_most(magnitude_of(x), 4);
    vf32 exponent = POLYNOMIAL(a - 1, far);
    vf32 rounded = exponent + (ROUNDER + 127);
    vf32 r = exponent - (rounded - (ROUNDER + 127));
    vf32 mantissa = fma_f32(POLYNOMIAL(r, power), r, splat_f32(1));
    vf32 large = fma_f32(-mantissa, (vf32)((vu32)rounded << 23), splat_f32(1));
    vf32 small = fma_f32(POLYNOMIAL(a * a, near), a, a);
    return times_sign_of(less_select(a, splat_f32(1), small, large), x);
}
#endif

/* The reduction of an angle is exact only if it is fused, and only up to here. */
#define LARGEST_ANGLE_f32 (HAS_FMA ? 32768.0f : 0)

/* sin(x + phase pi), for a phase of 0 or 1/2. */
INLINE vf32 sine_with_phase_f32(vf32 x, float phase) {
    /* (sin(r) - r) / r^3 in r^2 for |r| <= 1.59 */
    static const float fit[] = {-0.166666672f, 0.00833335053f, -0.000198430847f, 2.76260926e-06f,
                                -2.54773376e-08f};
    vf32 a = magnitude_of(x), rounded = multiply_add(a, (float)M_1_PI, splat_f32(phase)) + ROUNDER;
    vf32 turns = rounded - ROUNDER - phase;
    vf32 r = multiply_add(turns, 0x1.ee59dap-49f,
                          multiply_add(turns, 0x1.777a5cp-24f, multiply_add(turns, -0x1.921fb6p+1f, a)));
    r = (vf32)((vu32)r ^ (vu32)rounded << 31); /* an odd number of half turns flips the sign */
    vf32 y = fma_f32(POLYNOMIAL(r * r, fit) * (r * r), r, r);
    return phase == 0 ? times_sign_of(y, x) : y;
}

/* Larger angles go to the C library's `exact`. */
INLINE vf32 sine_of_any(vf32 x, float phase, float (*exact)(float)) {
    vf32 y = sine_with_phase_f32(x, phase);
    if (__builtin_expect(!any_greater(magnitude_of(x), splat_f32(LARGEST_ANGLE_f32)), 1)) return y;
    float angles[F32_LANES], results[F32_LANES];
    store(angles, x);
    store(results, y);
    for (int i = 0; i < F32_LANES; i++)
        if (fabsf(angles[i]) > LARGEST_ANGLE_f32) results[i] = exact(angles[i]);
    return load(results);
}

INLINE vf32 sin_f32(vf32 x) { return sine_of_any(x, 0, sinf); }
INLINE vf32 cos_f32(vf32 x) { return sine_of_any(x, 0.5f, cosf); }

#endif
