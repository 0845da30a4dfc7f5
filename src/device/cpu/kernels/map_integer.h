/* The loops of lanes/map.c that only integer lanes have, or that differ there. */
#include "device/cpu/kernels/lane.h"

INLINE bool is_negative(element a) { return IS_SIGNED && a < 1 && a != 0; }

/* The hardware traps on a divisor of 0, and on the lowest value divided by -1. */
INLINE element quotient(element a, element b) {
    return b == 0 ? 0 : IS_SIGNED && b == (element)-1 ? (element) - (wrapping)a : a / b;
}

/* No vector instruction divides integers, but the truncated f64 quotient of two that fit in 51 bits is exact.
 * 64-bit ones pass through the low bits of MAGIC, since not every instruction set converts them. */
#define MAGIC 0x1.8p52
#define MAGIC_BITS UINT64_C(0x4338000000000000)

typedef union {
    double real;
    uint64_t bits;
} pun;

INLINE double as_real(element a) {
    return sizeof a == 4 ? (double)a : (pun){.bits = (uint64_t)a + MAGIC_BITS}.real - MAGIC;
}

/* For what fit_in_f64 accepts. */
INLINE element small_quotient(element a, element b) {
    double real = as_real(a) / as_real(b);
    return sizeof a == 4 ? (element)real : (element)((pun){.real = trunc(real) + MAGIC}.bits - MAGIC_BITS);
}

/* It also refuses a divisor of 0, and a quotient that the lane does not hold. */
static bool fit_in_f64(int64_t n, const element *a, const element *b) {
    wrapping refused = 0;
    for (int64_t i = 0; i < n; i++) {
        refused |= b[i] == 0;
        if (sizeof(element) == 4) {
            refused |= (wrapping)a[i] == (wrapping)INT32_MIN;
        } else {
            const uint64_t lift = IS_SIGNED ? (uint64_t)1 << 50 : 0;
            refused |= (wrapping)((((uint64_t)a[i] + lift) | ((uint64_t)b[i] + lift)) >> 51);
        }
    }
    return !refused;
}

/* The expression sees b, the truncated quotient `whole`, its `leftover`, and whether it `was_rounded_up`. */
#define DIVISION_LOOP(name, expression)                                                                      \
    INLINE element name##_from(element a, element b, element whole) {                                        \
        element leftover = b ? (element)((wrapping)a - (wrapping)mul(whole, b)) : 0;                         \
        wrapping was_rounded_up = (leftover != 0) & is_negative(a ^ b);                                      \
        (void)was_rounded_up;                                                                                \
        return (element)(expression);                                                                        \
    }                                                                                                        \
    static void map_##name(int64_t n, void *out, const void *as, const void *bs, const void *cs) {           \
        const element *a = as, *b = bs;                                                                      \
        element *results = out;                                                                              \
        if (fit_in_f64(n, a, b)) {                                                                           \
            INDEPENDENT for (int64_t i = 0; i < n; i++) results[i] =                                         \
                name##_from(a[i], b[i], small_quotient(a[i], b[i]));                                         \
        } else {                                                                                             \
            for (int64_t i = 0; i < n; i++) results[i] = name##_from(a[i], b[i], quotient(a[i], b[i]));      \
        }                                                                                                    \
    }

INLINE element power(element base, element exponent) {
    if (is_negative(exponent)) return base == 1 || base == (element)-1 ? (exponent & 1 ? base : 1) : 0;
    element result = 1;
    for (; exponent; exponent >>= 1, base = mul(base, base))
        if (exponent & 1) result = mul(result, base);
    return result;
}

DIVISION_LOOP(div, whole)
DIVISION_LOOP(fmod, leftover)
DIVISION_LOOP(floor_div, (wrapping)whole - was_rounded_up)
DIVISION_LOOP(remainder, (wrapping)leftover + (was_rounded_up ? (wrapping)b : 0))
MAP_LOOP(pow, power(a, b))
MAP_LOOP(abs, is_negative(a) ? -(wrapping)a : (wrapping)a)
MAP_LOOP(unchanged, a)
MAP_LOOP(bits_and, (a & b))
MAP_LOOP(bits_or, a | b)
MAP_LOOP(bits_xor, a ^ b)

enum { BITS = 8 * sizeof(element) };

MAP_LOOP(shift_left, (wrapping)b < BITS ? (wrapping)a << b : 0)
MAP_LOOP(shift_right, (wrapping)b < BITS ? a >> b : (element) - (wrapping)is_negative(a))
