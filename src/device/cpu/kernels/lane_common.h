/* The kernels that every lane dtype has. The including file defines:
 *   element     the lane's type
 *   wrapping    the type that its arithmetic is done in: unsigned for integers, so that overflow is defined
 *   is_nan      and ordered_key, which maps an element to an unsigned integer that sorts the same way */
#include "device/cpu/kernels/vector.h"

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

INLINE element add(element a, element b) { return (element)((wrapping)a + (wrapping)b); }
INLINE element mul(element a, element b) { return (element)((wrapping)a * (wrapping)b); }
INLINE element maximum(element a, element b) { return is_nan(a) ? a : a > b ? a : b; }
INLINE element minimum(element a, element b) { return is_nan(a) ? a : a < b ? a : b; }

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

typedef element (*combiner)(element, element);

typedef element lanes __attribute__((vector_size(VECTOR_BYTES)));
typedef wrapping wrapping_lanes __attribute__((vector_size(VECTOR_BYTES)));
typedef lanes (*lane_combiner)(lanes, lanes);

INLINE lanes add_lanes(lanes a, lanes b) { return (lanes)((wrapping_lanes)a + (wrapping_lanes)b); }
INLINE lanes mul_lanes(lanes a, lanes b) { return (lanes)((wrapping_lanes)a * (wrapping_lanes)b); }
INLINE vi32 are_unequal(lanes a, lanes b) { return (vi32)(a != b); }

#define IS_F32 _Generic((element)0, float : true, default : false)

INLINE lanes maximum_lanes(lanes a, lanes b) {
    return (lanes)(IS_F32 ? maximum_f32((vf32)a, (vf32)b)
                          : choose((vi32)(a > b) | are_unequal(a, a), (vf32)a, (vf32)b));
}

INLINE lanes minimum_lanes(lanes a, lanes b) {
    return (lanes)(IS_F32 ? minimum_f32((vf32)a, (vf32)b)
                          : choose((vi32)(a < b) | are_unequal(a, a), (vf32)a, (vf32)b));
}

/* Keeps four vectors of running results, and then halves them down to one element. */
INLINE element fold_with(int64_t n, const element *x, combiner combine, lane_combiner combine_lanes) {
    enum { LANES = VECTOR_BYTES / sizeof(element), WAYS = 4, WIDE = WAYS * LANES };
    if (n < LANES) {
        element total = x[0];
        for (int64_t i = 1; i < n; i++) total = combine(total, x[i]);
        return total;
    }
    lanes total = (lanes)load(x);
    int64_t done = LANES;
    if (n >= WIDE) {
        lanes totals[WAYS];
        UNROLL for (int64_t i = 0; i < WAYS; i++) prefetch_at(x + i * LANES, 2 * (int64_t)PREFETCH_BYTES),
            totals[i] = (lanes)load(x + i * LANES);
        for (done = WIDE; done + WIDE <= n; done += WIDE) {
            UNROLL for (int64_t i = 0; i < WAYS; i++) {
                prefetch_at(x + done + i * LANES, 2 * (int64_t)PREFETCH_BYTES);
                totals[i] = combine_lanes(totals[i], (lanes)load(x + done + i * LANES));
            }
        }
        total = combine_lanes(combine_lanes(totals[0], totals[1]), combine_lanes(totals[2], totals[3]));
    }
    for (; done + LANES <= n; done += LANES) total = combine_lanes(total, (lanes)load(x + done));
    const int32_t words = (int32_t)((n - done) * (int64_t)sizeof(element) / 4);
    if (words)
        total = (lanes)choose(lane_numbers() < words,
                              (vf32)combine_lanes(total, (lanes)load_part(x + done, 4 * (int64_t)words)),
                              (vf32)total);
    UNROLL for (int half = F32_LANES / 2; half >= (int)sizeof(element) / 4; half /= 2) total =
        combine_lanes(total, (lanes)permute32((vf32)total, lane_numbers() ^ half));
    return total[0];
}

#define fold(n, x, combine) fold_with(n, x, combine, combine##_lanes)

/* In halves until no running sum takes more than 32 terms, so that narrow vectors round no worse. */
static element sum_of(int64_t n, const element *x) {
    enum { LONGEST = 32 * 4 * (VECTOR_BYTES / sizeof(element)) };
    return n <= LONGEST ? fold(n, x, add) : add(sum_of(n / 2, x), sum_of(n - n / 2, x + n / 2));
}

static void fold_add(int64_t n, void *out, const void *in) { *(element *)out = sum_of(n, in); }
static void fold_mul(int64_t n, void *out, const void *in) { *(element *)out = fold(n, in, mul); }
static void fold_maximum(int64_t n, void *out, const void *in) { *(element *)out = fold(n, in, maximum); }
static void fold_minimum(int64_t n, void *out, const void *in) { *(element *)out = fold(n, in, minimum); }

INLINE bool is_same(element a, element b) { return is_nan(b) ? is_nan(a) : a == b; }

/* Finds the extreme value block by block, then its first position in the first block that has it. */
INLINE int64_t find_extreme(int64_t n, const element *x, combiner combine, line_loop fold_block) {
    enum { BLOCK = 512 };
    element best = x[0], candidate;
    int64_t start = 0;
    for (int64_t first = 0; first < n; first += BLOCK) {
        fold_block(min64(BLOCK, n - first), &candidate, x + first);
        if (is_same(combine(best, candidate), best)) continue;
        best = candidate;
        start = first;
    }
    int32_t count = (int32_t)min64(BLOCK, n - start), found = count - 1;
    for (int32_t i = 0; i < count; i++) {
        int32_t match = is_same(x[start + i], best) ? i : BLOCK;
        found = match < found ? match : found;
    }
    return start + found;
}

static void arg_maximum(int64_t n, void *out, const void *in) {
    *(int64_t *)out = find_extreme(n, in, maximum, fold_maximum);
}
static void arg_minimum(int64_t n, void *out, const void *in) {
    *(int64_t *)out = find_extreme(n, in, minimum, fold_minimum);
}

static uint32_t sort_keys(int64_t n, uint32_t *restrict keys, const void *in, int word, uint32_t flip) {
    int shift = sizeof(element) > sizeof *keys ? 32 * word : 0;
    uint32_t least = UINT32_MAX;
    for (int64_t at = 0; at < min64(n * (int64_t)sizeof(element), PREFETCH_BYTES); at += LINE_BYTES)
        prefetch_at(in, at + PREFETCH_BYTES);
    for (int64_t i = 0; i < n; i++) {
        keys[i] = (uint32_t)(ordered_key(((const element *)in)[i]) >> shift) ^ flip;
        least = keys[i] < least ? keys[i] : least;
    }
    return least;
}

INLINE void scan_serially(int64_t n, element *out, const element *in, combiner combine) {
    element total = out[0] = in[0];
    for (int64_t i = 1; i < n; i++) out[i] = total = combine(total, in[i]);
}

static void scan_maximum(int64_t n, void *out, const void *in) { scan_serially(n, out, in, maximum); }
static void scan_minimum(int64_t n, void *out, const void *in) { scan_serially(n, out, in, minimum); }

/* The entries of lane_kernels that are named alike for every lane. */
#define COMMON_KERNELS                                                                                       \
    .map[MAP_ADD] = map_add, .map[MAP_MUL] = map_mul, .map[MAP_MAXIMUM] = map_maximum,                       \
    .map[MAP_MINIMUM] = map_minimum, .map[MAP_SUB] = map_sub, .map[MAP_DIV] = map_div,                       \
    .map[MAP_FLOOR_DIV] = map_floor_div, .map[MAP_REMAINDER] = map_remainder, .map[MAP_POW] = map_pow,       \
    .map[MAP_EQ] = map_eq, .map[MAP_NE] = map_ne, .map[MAP_LT] = map_lt, .map[MAP_LE] = map_le,              \
    .map[MAP_WHERE] = map_where, .map[MAP_NEG] = map_neg, .map[MAP_ABS] = map_abs,                           \
    .fold = {fold_add, fold_mul, fold_maximum, fold_minimum},                                                \
    .arg_fold = {[MAP_MAXIMUM] = arg_maximum, [MAP_MINIMUM] = arg_minimum}, .scan[MAP_ADD] = scan_add,       \
    .scan[MAP_MUL] = scan_mul, .scan[MAP_MAXIMUM] = scan_maximum, .scan[MAP_MINIMUM] = scan_minimum,         \
    .map[MAP_FMOD] = map_fmod, .sort_keys = sort_keys, .sum_widely = sum_widely, .scan_from = scan_from
