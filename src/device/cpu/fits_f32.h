/* The constants of the f32 functions that both the kernels and machine code compute, so that the two give the
 * same bits. The polynomials are minimax fits of relative error on the stated interval, from the constant
 * term up; tests/c/test_math.c holds the error bounds. */
#ifndef DEVICE_CPU_FITS_F32_H
#define DEVICE_CPU_FITS_F32_H

/* Adding and subtracting this rounds to a whole number, and leaves it in the sum's low bits. */
#define ROUNDER 0x1.8p23f
/* ln 2 in two parts. The first is short enough that its product with any exponent is exact. */
#define LN2_HIGH 0x1.62e4p-1f
#define LN2_LOW 0x1.7f7d1cp-20f

/* (e^r - 1 - r) / r^2 for |r| <= ln(2) / 2 */
#define EXPONENTIAL_FIT                                                                                      \
    { 0.49999997f, 0.166665465f, 0.041667439f, 0.00836625323f, 0.00138702837f }

/* A logarithm's argument is split as 2^n (1 + f), where 1 + f is from this to twice this. */
#define LEAST_MANTISSA_f32 (2.0f / 3)
/* (log(1 + f) - f) / f^2 for |f| <= 1/3 */
#define LOGARITHM_FIT                                                                                        \
    {                                                                                                        \
        -0.5f, 0.333332151f, -0.249998033f, 0.200104371f, -0.166802883f, 0.140055016f, -0.121865489f,        \
            0.139858559f, -0.128830984f                                                                      \
    }

/* erf(a) / a - 1 in a^2 for a <= 1 */
#define NEAR_ERF_FIT                                                                                         \
    {                                                                                                        \
        0.128379166f, -0.37612626f, 0.112835787f, -0.0268533472f, 0.0051871622f, -0.00079978531f,            \
            7.80690316e-05f                                                                                  \
    }
/* log2(erfc(a)) in a - 1 for 1 <= a <= 4 */
#define FAR_ERF_FIT                                                                                          \
    { -2.6684167f, -3.8072214f, -1.2164016f, -0.059699778f, 0.013948642f, -0.0023792514f, 0.00019628432f }
/* (2^r - 1) / r for |r| <= 1/2 */
#define POWER_OF_2_FIT                                                                                       \
    { 0.693147f, 0.24022245f, 0.055507075f, 0.009671361f, 0.0013271063f }

#endif
