/* The kernels of a floating lane. The including file defines `element`, `element_bits`, LANE, LIBM (the name
 * of a C library function for this type) and SLEEF, and then the loops that are only declared here. */
#include "device/cpu/kernels/vector.h"

typedef element wrapping;

INLINE bool is_nan(element a) { return a != a; }

INLINE element_bits ordered_key(element a) {
    const element_bits sign = (element_bits)1 << (8 * sizeof a - 1);
    element_bits bits;
    memcpy(&bits, &a, sizeof bits);
    return is_nan(a) ? ~(element_bits)0 : a < 0 ? ~bits : bits | sign; /* -0 ties with 0 */
}

#include "device/cpu/kernels/lane_common.h"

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

typedef void map_loop_function(int64_t n, void *out, const void *as, const void *bs, const void *cs);
static map_loop_function map_exp, map_log, map_sin, map_cos, map_tanh, map_erf;

const lane_kernels PER_ISA(LANE) = {
    COMMON_KERNELS,
    .map[MAP_FLOOR] = map_floor,
    .map[MAP_CEIL] = map_ceil,
    .map[MAP_ROUND] = map_round,
    .map[MAP_TRUNC] = map_trunc,
    .map[MAP_SQRT] = map_sqrt,
    .map[MAP_EXP] = map_exp,
    .map[MAP_EXPM1] = map_expm1,
    .map[MAP_LOG] = map_log,
    .map[MAP_LOG1P] = map_log1p,
    .map[MAP_SIN] = map_sin,
    .map[MAP_COS] = map_cos,
    .map[MAP_TANH] = map_tanh,
    .map[MAP_ERF] = map_erf,
    .map[MAP_ERFC] = map_erfc,
    .map[MAP_LOG2] = map_log2,
    .map[MAP_LOG10] = map_log10,
    .map[MAP_ATAN2] = map_atan2,
    .map[MAP_HYPOT] = map_hypot,
    .map[MAP_COPYSIGN] = map_copysign,
    .scan[MAP_LOGADDEXP] = scan_logaddexp,
};
