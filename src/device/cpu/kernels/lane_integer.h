/* The kernels of an integer lane. The including file defines `element`, `wrapping` and LANE. */
#include "device/cpu/kernels/vector.h"

enum { IS_SIGNED = (element)-1 < 1 };

INLINE bool is_nan(element a) { return false; }
INLINE bool is_negative(element a) { return IS_SIGNED && a < 1 && a != 0; }
INLINE wrapping ordered_key(element a) { return (wrapping)a ^ (wrapping)IS_SIGNED << (8 * sizeof a - 1); }

#include "device/cpu/kernels/lane_common.h"

/* The hardware traps on a divisor of 0, and on the lowest value divided by -1. */
INLINE element quotient(element a, element b) {
    return b == 0 ? 0 : IS_SIGNED && b == (element)-1 ? (element) - (wrapping)a : a / b;
}
INLINE element leftover(element a, element b) {
    return b == 0 ? 0 : (element)((wrapping)a - (wrapping)mul(quotient(a, b), b));
}
INLINE bool rounded_up(element a, element b) { return leftover(a, b) && is_negative(a) != is_negative(b); }

INLINE element power(element base, element exponent) {
    if (is_negative(exponent)) return base == 1 || base == (element)-1 ? (exponent & 1 ? base : 1) : 0;
    element result = 1;
    for (; exponent; exponent >>= 1, base = mul(base, base))
        if (exponent & 1) result = mul(result, base);
    return result;
}

MAP_LOOP(div, quotient(a, b))
MAP_LOOP(floor_div, quotient(a, b) - rounded_up(a, b))
MAP_LOOP(remainder, leftover(a, b) + (rounded_up(a, b) ? b : 0))
MAP_LOOP(pow, power(a, b))
MAP_LOOP(abs, is_negative(a) ? -(wrapping)a : (wrapping)a)
MAP_LOOP(unchanged, a)
MAP_LOOP(bits_and, (a & b))
MAP_LOOP(bits_or, a | b)
MAP_LOOP(bits_xor, a ^ b)
MAP_LOOP(fmod, leftover(a, b))

enum { BITS = 8 * sizeof(element) };

MAP_LOOP(shift_left, (wrapping)b < BITS ? (wrapping)a << b : 0)
MAP_LOOP(shift_right, (wrapping)b < BITS ? a >> b : (element) - (wrapping)is_negative(a))

static void scan_add(int64_t n, void *out, const void *in) { scan_serially(n, out, in, add); }

static void scan_from(int64_t n, void *out, const void *in, wide_sum start) {
    element total = (element)start.whole;
    for (int64_t i = 0; i < n; i++) {
        total = add(total, ((const element *)in)[i]);
        ((element *)out)[i] = total;
    }
}

static wide_sum sum_widely(int64_t n, const void *in) { return (wide_sum){.whole = (uint64_t)sum_of(n, in)}; }

static void scan_mul(int64_t n, void *out, const void *in) { scan_serially(n, out, in, mul); }

const lane_kernels PER_ISA(LANE) = {
    COMMON_KERNELS,
    .map[MAP_FLOOR] = map_unchanged,
    .map[MAP_CEIL] = map_unchanged,
    .map[MAP_ROUND] = map_unchanged,
    .map[MAP_TRUNC] = map_unchanged,
    .map[MAP_AND] = map_bits_and,
    .map[MAP_OR] = map_bits_or,
    .map[MAP_XOR] = map_bits_xor,
    .map[MAP_SHIFT_LEFT] = map_shift_left,
    .map[MAP_SHIFT_RIGHT] = map_shift_right,
};
