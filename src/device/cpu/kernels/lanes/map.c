/* One loop for each function of a map program. */
#include "device/cpu/kernels/lane.h"
#include "device/cpu/kernels/math_f32.h"

/* A loop of exact operations, which the compiler vectorises. The expression sees the elements a, b and c. */
#define MAP_LOOP(name, expression)                                                                           \
    static void map_##name(int64_t n, void *out, const void *as, const void *bs, const void *cs) {           \
        for (int64_t first = 0, end; first < n; first = end) {                                               \
            end = begin_burst(n, first, out, as, bs);                                                        \
            INDEPENDENT for (int64_t i = first; i < end; i++) {                                              \
                element a = ((const element *)as)[i], b = ((const element *)bs)[i],                          \
                        c = ((const element *)cs)[i];                                                        \
                (void)b, (void)c;                                                                            \
                ((element *)out)[i] = (element)(expression);                                                 \
            }                                                                                                \
        }                                                                                                    \
    }

/* Gives where it ends. A short loop is a tile, which is in the cache already. */
static int64_t begin_burst(int64_t n, int64_t first, const void *out, const void *a, const void *b) {
    if (n * (int64_t)sizeof(element) <= 2 * (int64_t)PREFETCH_BYTES) return n;
    if (out != a) prefetch_burst(out, first, sizeof(element));
    prefetch_burst(a, first, sizeof(element));
    if (b != a) prefetch_burst(b, first, sizeof(element));
    return min64(n, first + BURST);
}

MAP_LOOP(add, add(a, b))
MAP_LOOP(mul, mul(a, b))
MAP_LOOP(maximum, maximum(a, b))
MAP_LOOP(minimum, minimum(a, b))
MAP_LOOP(sub, (wrapping)a - (wrapping)b)
MAP_LOOP(neg, -(wrapping)a)
MAP_LOOP(eq, a == b ? (element)1 : 0)
MAP_LOOP(ne, a != b ? (element)1 : 0)
MAP_LOOP(lt, a < b ? (element)1 : 0)
MAP_LOOP(le, a <= b ? (element)1 : 0)
MAP_LOOP(where, a != 0 ? b : c)

#if IS_FLOATING
/* A loop of a vector function. The tail is one masked vector, so that position never changes a result. */
#define VECTOR_LOOP(name, expression)                                                                        \
    INLINE vf32 vector_##name(vf32 a, vf32 b) { return (vf32)(expression); }                                 \
    static void map_##name(int64_t n, void *out, const void *as, const void *bs, const void *cs) {           \
        apply_to_vectors(n *(int64_t)sizeof(element), out, as, bs, vector_##name);                           \
    }

INLINE void apply_to_vectors(int64_t bytes, char *out, const char *a, const char *b,
                             vf32 (*function)(vf32, vf32)) {
    int64_t at = 0;
    for (; at + VECTOR_BYTES <= bytes; at += VECTOR_BYTES)
        store(out + at, function(load(a + at), load(b + at)));
    if (at < bytes)
        store_part(out + at, function(load_part(a + at, bytes - at), load_part(b + at, bytes - at)),
                   bytes - at);
}

/* The long tail of functions comes from SLEEF, in the forms whose lanes are independent, or from the C
 * library. */
#if defined(CORTEN_WITH_SLEEF) && defined(SLEEF_F32)
#include <sleef.h>
#ifdef LANE_F32
#define SLEEF SLEEF_F32
#else
#define SLEEF SLEEF_F64
#endif
#define LIBRARY_LOOP(name) VECTOR_LOOP(name, SLEEF(name)((lanes)a))
#define BINARY_LIBRARY_LOOP(name) VECTOR_LOOP(name, SLEEF(name)((lanes)a, (lanes)b))
#else
#define LIBRARY_LOOP(name) MAP_LOOP(name, LIBM(name)(a))
#define BINARY_LIBRARY_LOOP(name) MAP_LOOP(name, LIBM(name)(a, b))
#endif

/* As Python's % and //, which keep a == (a // b) * b + a % b as nearly as rounding allows. */
INLINE element floored_remainder(element a, element b) {
    element leftover = LIBM(fmod)(a, b);
    return leftover != 0 && (leftover < 0) != (b < 0) ? leftover + b : leftover;
}

INLINE element floored_quotient(element a, element b) {
    if (b == 0) return a / b;
    element leftover = LIBM(fmod)(a, b);
    element whole = LIBM(round)((a - leftover) / b) - (element)(leftover != 0 && (leftover < 0) != (b < 0));
    return whole == 0 ? LIBM(copysign)(0, a / b) : whole;
}

MAP_LOOP(div, a / b)
MAP_LOOP(floor_div, floored_quotient(a, b))
MAP_LOOP(remainder, floored_remainder(a, b))
MAP_LOOP(abs, LIBM(fabs)(a))
MAP_LOOP(floor, LIBM(floor)(a))
MAP_LOOP(ceil, LIBM(ceil)(a))
MAP_LOOP(round, LIBM(nearbyint)(a))
MAP_LOOP(trunc, LIBM(trunc)(a))
MAP_LOOP(sqrt, LIBM(sqrt)(a))
/* Not from SLEEF, whose log1p is infinite past 1e38 in f32 and 1e307 in f64. */
MAP_LOOP(log1p, LIBM(log1p)(a))
MAP_LOOP(fmod, LIBM(fmod)(a, b))
MAP_LOOP(erfc, LIBM(erfc)(a))
MAP_LOOP(hypot, LIBM(hypot)(a, b))
MAP_LOOP(copysign, LIBM(copysign)(a, b))
LIBRARY_LOOP(expm1)
LIBRARY_LOOP(log2)
LIBRARY_LOOP(log10)
BINARY_LIBRARY_LOOP(pow)
BINARY_LIBRARY_LOOP(atan2)

#ifdef LANE_F32
VECTOR_LOOP(exp, exp_f32(a))
VECTOR_LOOP(log, log_f32(a))
VECTOR_LOOP(sin, sin_f32(a))
VECTOR_LOOP(cos, cos_f32(a))
VECTOR_LOOP(tanh, tanh_f32(a))
VECTOR_LOOP(erf, erf_f32(a))
#else
LIBRARY_LOOP(exp)
LIBRARY_LOOP(log)
LIBRARY_LOOP(sin)
LIBRARY_LOOP(cos)
LIBRARY_LOOP(tanh)
LIBRARY_LOOP(erf)
#endif
#else
INLINE bool is_negative(element a) { return IS_SIGNED && a < 1 && a != 0; }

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

#endif

const map_loop PER_LANE(maps)[MAP_FUNCTION_COUNT] = {
    [MAP_ADD] = map_add,
    [MAP_MUL] = map_mul,
    [MAP_MAXIMUM] = map_maximum,
    [MAP_MINIMUM] = map_minimum,
    [MAP_SUB] = map_sub,
    [MAP_DIV] = map_div,
    [MAP_FLOOR_DIV] = map_floor_div,
    [MAP_REMAINDER] = map_remainder,
    [MAP_FMOD] = map_fmod,
    [MAP_POW] = map_pow,
    [MAP_EQ] = map_eq,
    [MAP_NE] = map_ne,
    [MAP_LT] = map_lt,
    [MAP_LE] = map_le,
    [MAP_WHERE] = map_where,
    [MAP_NEG] = map_neg,
    [MAP_ABS] = map_abs,
#if IS_FLOATING
    [MAP_FLOOR] = map_floor,
    [MAP_CEIL] = map_ceil,
    [MAP_ROUND] = map_round,
    [MAP_TRUNC] = map_trunc,
    [MAP_SQRT] = map_sqrt,
    [MAP_EXP] = map_exp,
    [MAP_EXPM1] = map_expm1,
    [MAP_LOG] = map_log,
    [MAP_LOG1P] = map_log1p,
    [MAP_SIN] = map_sin,
    [MAP_COS] = map_cos,
    [MAP_TANH] = map_tanh,
    [MAP_ERF] = map_erf,
    [MAP_ERFC] = map_erfc,
    [MAP_LOG2] = map_log2,
    [MAP_LOG10] = map_log10,
    [MAP_ATAN2] = map_atan2,
    [MAP_HYPOT] = map_hypot,
    [MAP_COPYSIGN] = map_copysign,
#else
    [MAP_FLOOR] = map_unchanged,
    [MAP_CEIL] = map_unchanged,
    [MAP_ROUND] = map_unchanged,
    [MAP_TRUNC] = map_unchanged,
    [MAP_AND] = map_bits_and,
    [MAP_OR] = map_bits_or,
    [MAP_XOR] = map_bits_xor,
    [MAP_SHIFT_LEFT] = map_shift_left,
    [MAP_SHIFT_RIGHT] = map_shift_right,
#endif
};
