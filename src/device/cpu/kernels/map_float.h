/* The loops of lanes/map.c that only floating lanes have, or that differ there. */
#include "device/cpu/kernels/math_usual.h"

typedef struct {
    lanes (*usual)(lanes, lanes);
    vi32 (*is_usual)(lanes, lanes);     /* NULL if every argument is */
    element (*other)(element, element); /* for the rest */
    int ways; /* vectors to work on at once, so that the processor need not wait for each result */
} vector_function;

/* The plain instruction set takes one vector at a time, which keeps it small. */
enum { MOST_WAYS = 4, IS_TUNED = HAS_FMA };

/* `out` may be one of the inputs, so they are passed in vectors. */
static __attribute__((noinline, cold)) vf32 mend(lanes results, lanes a, lanes b, vi32 is_usual,
                                                 element (*other)(element, element)) {
    for (int i = 0; i < LANES; i++)
        if (!((lane_bits)is_usual)[i]) results[i] = other(a[i], b[i]);
    return (vf32)results;
}

/* For at most one vector. It is masked, so that position never changes a result. */
INLINE void apply_to_one(vector_function function, int64_t bytes, char *out, const char *as, const char *bs) {
    lanes a = (lanes)load_up_to(as, bytes);
    lanes b = (lanes)load_up_to(bs, bytes);
    vf32 results = (vf32)function.usual(a, b);
    if (function.is_usual) {
        vi32 is_usual = function.is_usual(a, b) | (lane_numbers() * 4 >= (int32_t)bytes);
        if (any_lane(~is_usual)) results = mend((lanes)results, a, b, is_usual, function.other);
    }
    store_up_to(out, results, bytes);
}

/* Returns false, and stores nothing, if some argument is not usual. */
INLINE bool apply_to_several(vector_function function, char *out, const char *as, const char *bs) {
    lanes results[MOST_WAYS];
    if (function.is_usual) {
        vi32 are_usual = ~NO_LANES;
        UNROLL for (int64_t way = 0; way < function.ways; way++) are_usual &=
            function.is_usual((lanes)load(as + way * VECTOR_BYTES), (lanes)load(bs + way * VECTOR_BYTES));
        if (any_lane(~are_usual)) return false;
    }
    UNROLL for (int64_t at = 0; at < function.ways * (int64_t)VECTOR_BYTES; at += LINE_BYTES) {
        prefetch_ahead(as + at);
        prefetch_ahead(out + at);
    }
    UNROLL for (int64_t way = 0; way < function.ways; way++) results[way] =
        function.usual((lanes)load(as + way * VECTOR_BYTES), (lanes)load(bs + way * VECTOR_BYTES));
    UNROLL for (int64_t way = 0; way < function.ways; way++)
        store(out + way * VECTOR_BYTES, (vf32)results[way]);
    return true;
}

INLINE void apply_to_all(vector_function function, int64_t bytes, char *out, const char *a, const char *b) {
    const int64_t step = function.ways * (int64_t)VECTOR_BYTES;
    for (int64_t at = 0; at < bytes;) {
        while (IS_TUNED && at + step <= bytes && apply_to_several(function, out + at, a + at, b + at))
            at += step;
        for (int64_t end = min64(at + step, bytes); at < end; at += VECTOR_BYTES)
            apply_to_one(function, min64(VECTOR_BYTES, end - at), out + at, a + at, b + at);
    }
}

#define VECTOR_LOOP(name, ...)                                                                               \
    static void map_##name(int64_t n, void *out, const void *as, const void *bs, const void *cs) {           \
        apply_to_all((vector_function){.usual = name##_usual, __VA_ARGS__}, n *(int64_t)sizeof(element),     \
                     out, as, bs);                                                                           \
    }

/* For a function of math.h. */
#define WHOLE_LOOP(name, count)                                                                              \
    INLINE lanes name##_usual(lanes a, lanes b) { return name##_lanes(a); }                                  \
    VECTOR_LOOP(name, .ways = (count))

/* For one of math_usual.h. The expression, of the elements a and b, is for the other arguments. */
#define USUAL_LOOP(name, count, expression)                                                                  \
    static element name##_other(element a, element b) { return expression; }                                 \
    VECTOR_LOOP(name, .is_usual = name##_is_usual, .other = name##_other, .ways = (count))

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
MAP_LOOP(abs, LIBM(fabs)(a))
MAP_LOOP(floor, LIBM(floor)(a))
MAP_LOOP(ceil, LIBM(ceil)(a))
MAP_LOOP(round, LIBM(nearbyint)(a))
MAP_LOOP(trunc, LIBM(trunc)(a))
MAP_LOOP(sqrt, LIBM(sqrt)(a))
MAP_LOOP(copysign, LIBM(copysign)(a, b))

WHOLE_LOOP(exp, 4)
WHOLE_LOOP(exp2, 4)
WHOLE_LOOP(expm1, 4)
WHOLE_LOOP(log, 4)
WHOLE_LOOP(log1p, 4)
WHOLE_LOOP(tanh, 4)
WHOLE_LOOP(erf, 4)

USUAL_LOOP(erfc, 2, LIBM(erfc)(a))
USUAL_LOOP(sin, 4, LIBM(sin)(a))
USUAL_LOOP(cos, 4, LIBM(cos)(a))
USUAL_LOOP(atan2, 4, LIBM(atan2)(a, b))
USUAL_LOOP(hypot, 2, LIBM(hypot)(a, b))
USUAL_LOOP(fmod, 2, LIBM(fmod)(a, b))
USUAL_LOOP(remainder, 2, floored_remainder(a, b))
USUAL_LOOP(floor_div, 2, floored_quotient(a, b))
USUAL_LOOP(log2, 2, LIBM(log2)(a))
USUAL_LOOP(log10, 2, LIBM(log10)(a))
USUAL_LOOP(pow, 2, LIBM(pow)(a, b))
