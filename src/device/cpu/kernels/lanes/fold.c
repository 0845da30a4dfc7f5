/* Combining the elements of one contiguous line: to one value, to a position, or as it runs. */
#include "device/cpu/kernels/lane.h"
#include "device/cpu/reduce/reduce_kernels.h"

typedef element (*combiner)(element, element);
typedef lanes (*lane_combiner)(lanes, lanes);

/* Keeps four vectors of running results, and then halves them down to one element. */
INLINE element fold_with(int64_t n, const element *x, combiner combine, lane_combiner combine_lanes) {
    enum { WAYS = 4, WIDE = WAYS * LANES };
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

INLINE void scan_serially(int64_t n, element *out, const element *in, combiner combine) {
    element total = out[0] = in[0];
    for (int64_t i = 1; i < n; i++) out[i] = total = combine(total, in[i]);
}

static void scan_maximum(int64_t n, void *out, const void *in) { scan_serially(n, out, in, maximum); }
static void scan_minimum(int64_t n, void *out, const void *in) { scan_serially(n, out, in, minimum); }

#if IS_FLOATING
/* A scan runs in f64 whatever the lane: each vector is scanned in log steps, then joined to the running
 * total. */
INLINE void scan(int64_t n, element *out, const element *in, bool multiplies, double start) {
    typedef element narrow __attribute__((vector_size(F64_LANES * sizeof(element))));
    const vf64 identity = splat_f64(multiplies ? 1 : -0.0);
    vf64 total = splat_f64(start);
    int64_t i = 0;
    for (; i + F64_LANES <= n; i += F64_LANES) {
        narrow elements;
        prefetch_ahead(in + i), prefetch_ahead(out + i);
        memcpy(&elements, in + i, sizeof elements);
        vf64 x = __builtin_convertvector(elements, vf64);
        UNROLL for (int shift = 1; shift < F64_LANES; shift *= 2) {
            vf64 earlier = shift_up_f64(x, identity, shift);
            x = multiplies ? x * earlier : x + earlier;
        }
        elements = __builtin_convertvector(multiplies ? total * x : total + x, narrow);
        memcpy(out + i, &elements, sizeof elements);
        total = multiplies ? total * x[F64_LANES - 1] : total + x[F64_LANES - 1];
    }
    for (double last = total[0]; i < n; i++)
        out[i] = (element)(last = multiplies ? last * in[i] : last + in[i]);
}

static void scan_add(int64_t n, void *out, const void *in) { scan(n, out, in, false, -0.0); }
static void scan_mul(int64_t n, void *out, const void *in) { scan(n, out, in, true, 1); }

static void scan_from(int64_t n, void *out, const void *in, wide_sum start) {
    scan(n, out, in, false, start.real);
}

static wide_sum sum_widely(int64_t n, const void *in) {
    enum { WAYS = 4, WIDE = WAYS * F64_LANES };
    typedef element narrow __attribute__((vector_size(F64_LANES * sizeof(element))));
    const element *x = in;
    vf64 sums[WAYS];
    UNROLL for (int way = 0; way < WAYS; way++) sums[way] = splat_f64(-0.0);
    int64_t i = 0;
    for (; i + WIDE <= n; i += WIDE) {
        UNROLL for (int64_t way = 0; way < WAYS; way++) {
            narrow elements;
            prefetch_ahead(x + i + way * F64_LANES);
            memcpy(&elements, x + i + way * F64_LANES, sizeof elements);
            sums[way] += __builtin_convertvector(elements, vf64);
        }
    }
    vf64 joined = (sums[0] + sums[1]) + (sums[2] + sums[3]);
    wide_sum total = {.real = -0.0};
    for (int lane = 0; lane < F64_LANES; lane++) total.real += joined[lane];
    for (; i < n; i++) total.real += x[i];
    return total;
}

static void scan_logaddexp(int64_t n, void *out, const void *in) {
    double total = -INFINITY;
    for (int64_t i = 0; i < n; i++) {
        double next = ((const element *)in)[i];
        total = next == total ? total + M_LN2 : fmax(total, next) + log1p(exp(-fabs(total - next)));
        ((element *)out)[i] = (element)total;
    }
}

#else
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

#endif

const fold_kernels PER_LANE(folds) = {
    .fold = {fold_add, fold_mul, fold_maximum, fold_minimum},
    .arg_fold = {[MAP_MAXIMUM] = arg_maximum, [MAP_MINIMUM] = arg_minimum},
    .scan[MAP_ADD] = scan_add,
    .scan[MAP_MUL] = scan_mul,
    .scan[MAP_MAXIMUM] = scan_maximum,
    .scan[MAP_MINIMUM] = scan_minimum,
#if IS_FLOATING
    .scan[MAP_LOGADDEXP] = scan_logaddexp,
#endif
    .sum_widely = sum_widely,
    .scan_from = scan_from,
};
