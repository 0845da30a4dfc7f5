/* One loop for each function of a map program. */
#include "device/cpu/kernels/lane.h"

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
#include "device/cpu/kernels/map_float.h"
#else
#include "device/cpu/kernels/map_integer.h"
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
    [MAP_EXP2] = map_exp2,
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
