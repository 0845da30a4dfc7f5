/* The 8-bit floats of the OCP specification, as bit patterns. Narrowing rounds to nearest, ties to even. E4M3
 * has no infinity, so what is too large becomes its largest number. */
#ifndef CORE_FLOAT8_H
#define CORE_FLOAT8_H

#include "core/half.h"

/* E5M2 is the upper byte of a float16. */
static inline float e5m2_to_float(uint8_t byte) { return f16_to_float((uint16_t)(byte << 8)); }

/* As a float16, the same bits are 256 times smaller. */
static inline float e4m3_to_float(uint8_t byte) {
    int sign = (byte & 0x80) << 8;
    int magnitude = byte & 0x7f;
    int widened = magnitude == 0x7f ? 0x7e00 : magnitude << 7; /* all ones is the only NaN */
    return 256 * f16_to_float((uint16_t)(sign | widened));
}

/* `highest` is the pattern of all that is too large. Every case is computed and then one is chosen, so that a
 * loop over this can be vectorised. */
static inline uint8_t float_to_float8(float value, uint32_t fraction_bits, uint32_t bias, uint32_t highest) {
    uint32_t sign = bits_of_float(value) >> 24 & 0x80;
    uint32_t magnitude = bits_of_float(value) & 0x7fffffff;
    uint32_t dropped = 23 - fraction_bits;

    /* Floats near `anchor` are spaced as the subnormals are, so adding it does the rounding. */
    uint32_t anchor = (128 - bias + dropped) << 23;
    uint32_t tiny = bits_of_float(float_from_bits(magnitude) + float_from_bits(anchor)) - anchor;

    /* Just under half of the last kept bit is added, and one more if that bit is odd. */
    uint32_t rebiased = magnitude - ((127 - bias) << 23);
    uint32_t normal = (rebiased + (1u << (dropped - 1)) - 1 + (magnitude >> dropped & 1)) >> dropped;

    uint32_t byte = normal < highest ? normal : highest;
    if (magnitude < (128 - bias) << 23) byte = tiny;
    if (magnitude > 0x7f800000) byte = 0x7f; /* NaN */
    return (uint8_t)(sign | byte);
}

static inline uint8_t float_to_e4m3(float value) { return float_to_float8(value, 3, 7, 0x7e); }
static inline uint8_t float_to_e5m2(float value) { return float_to_float8(value, 2, 15, 0x7c); }

#endif
