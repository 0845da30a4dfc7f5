/* float16 and bfloat16, as bit patterns. Narrowing rounds to nearest, ties to even, and keeps NaN. */
#ifndef CORE_HALF_H
#define CORE_HALF_H

#include <stdint.h>
#include <string.h>

static inline float float_from_bits(uint32_t bits) {
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline uint32_t bits_of_float(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

/* A bfloat16 is the upper half of a float. */
static inline float bf16_to_float(uint16_t half) { return float_from_bits((uint32_t)half << 16); }

static inline uint16_t float_to_bf16(float value) {
    uint32_t bits = bits_of_float(value);
    uint32_t rounded = bits + 0x7fff + (bits >> 16 & 1);
    /* Rounding or cutting a NaN could leave an infinity, so it gets a fraction bit that will be kept. */
    return (uint16_t)(((bits & 0x7fffffff) > 0x7f800000 ? bits | 0x400000 : rounded) >> 16);
}

static inline float f16_to_float(uint16_t half) {
    uint32_t sign = (uint32_t)(half & 0x8000) << 16;
    uint32_t magnitude = half & 0x7fff;
    uint32_t rebias = magnitude >= 0x7c00 ? 255 - 31 : 127 - 15; /* infinity and NaN keep the top exponent */
    uint32_t normal = (magnitude << 13) + (rebias << 23);
    return float_from_bits(sign | (magnitude < 0x400 ? bits_of_float((float)magnitude * 0x1p-24f) : normal));
}

static inline uint16_t float_to_f16(float value) {
    uint32_t bits = bits_of_float(value);
    uint32_t magnitude = bits & 0x7fffffff;
    uint32_t half;
    if (magnitude > 0x7f800000)
        half = 0x7e00; /* NaN */
    else if (magnitude >= bits_of_float(0x1p16f))
        half = 0x7c00;                            /* infinity */
    else if (magnitude < bits_of_float(0x1p-14f)) /* floats near 0.5 are spaced like float16's subnormals */
        half = bits_of_float(float_from_bits(magnitude) + 0.5f) - bits_of_float(0.5f);
    else
        half = (magnitude - ((127u - 15) << 23) + 0xfff + (magnitude >> 13 & 1)) >> 13;
    return (uint16_t)((bits >> 16 & 0x8000) | half);
}

#endif
