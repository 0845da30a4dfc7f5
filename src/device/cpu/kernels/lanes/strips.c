/* The machine that runs strip code; see reduce_kernels.h. `held` stays in registers from one instruction to
 * the next, so the only call in the loop is the one after which nothing is held. */
#include "device/cpu/kernels/fold_lanes.h"
#if IS_FLOATING
#include "device/cpu/kernels/math.h"
#endif

enum { STRIP = STRIP_VECTORS * LANES, STRIP_BYTES = STRIP_VECTORS * VECTOR_BYTES };

#define EACH(i) UNROLL for (int i = 0; i < STRIP_VECTORS; i++)

/* Where the machine is in its tile. */
typedef struct {
    int64_t row, col; /* of the strip's first element */
    int64_t
        done; /* columns that earlier strips have covered, which is more than `col` for one that overlaps */
    int64_t cols;
} position;

INLINE char *address_of(const strip_place *place, position now) {
    return place->data + now.row * place->row_step + now.col * place->col_step;
}

INLINE lanes difference(lanes a, lanes b) { return (lanes)((wrapping_lanes)a - (wrapping_lanes)b); }

/* ---- Folds ---- */

INLINE void fold_along(map_function combine, const lanes *held, char *result, char *running, position now) {
    lanes terms[STRIP_VECTORS];
    EACH(i) terms[i] = held[i];
    if (now.done != now.col)
        EACH(i) terms[i] = counted_once(combine, held[i], lanes_from(now.done - now.col - i * LANES));
    UNROLL for (int half = STRIP_VECTORS / 2; half; half /= 2) {
        UNROLL for (int i = 0; i < half; i++) terms[i] = combined(combine, terms[i], terms[half + i]);
    }
    lanes total = now.done ? combined(combine, lanes_at(running), terms[0]) : terms[0];
    if (now.done + STRIP < now.cols)
        put_lanes(running, total);
    else
        *(element *)result = lanes_combined(combine, total);
}

/* A strip that overlaps has results of its own, after the others, until `close_up` moves them. */
INLINE void fold_across(map_function combine, const lanes *held, const strip_place *place, position now) {
    char *results = place->data + now.done * ELEMENT_BYTES;
    if (now.row) {
        EACH(i)
        put_lanes(results + i * VECTOR_BYTES,
                  combined(combine, lanes_at(results + i * VECTOR_BYTES), held[i]));
    } else {
        EACH(i) put_lanes(results + i * VECTOR_BYTES, held[i]);
    }
}

static void close_up(const strip_run *what) {
    for (const strip_instruction *step = what->code; step->action != STRIP_END; step++) {
        if (step->action < STRIP_FOLD_ACROSS) continue;
        element *results = (element *)what->places[step->place].data;
        memmove(results + what->cols - STRIP, results + what->cols / STRIP * STRIP, STRIP_BYTES);
    }
}

/* ---- 16-bit floats ---- */

#ifdef LANE_F32
/* As float_to_bf16 does it, in the low half of each word. */
INLINE vu32 rounded_to_bf16(lanes x) {
    vu32 bits = (vu32)x;
    vu32 rounded = bits + 0x7fff + (bits >> 16 & 1);
    return (vu32)either(are_unequal(x, x), (lanes)(bits | 0x400000), (lanes)rounded) >> 16;
}

INLINE void put_two_as_bf16(char *to, lanes first, lanes second) {
#if defined(__AVX2__) && VECTOR_BYTES == 32
    __m256i packed = _mm256_packus_epi32((__m256i)rounded_to_bf16(first), (__m256i)rounded_to_bf16(second));
    store(to, (vf32)_mm256_permute4x64_epi64(packed, 0xd8));
#else
    typedef uint16_t halves __attribute__((vector_size(VECTOR_BYTES / 2)));
    halves both[] = {__builtin_convertvector(rounded_to_bf16(first), halves),
                     __builtin_convertvector(rounded_to_bf16(second), halves)};
    memcpy(to, both, sizeof both);
#endif
}
#endif

/* ---- Exponentials ---- */

#if IS_FLOATING
/* The bits of exp_lanes in fewer steps, for a result that is a normal number. */
INLINE lanes exp_of_moderate(lanes x) {
    const lanes rounder = every_lane(BY_PRECISION(ROUNDER, ROUNDER_F64));
    lanes rounded = fma_lanes(x, every_lane(M_LOG2E), rounder); /* its low bits are the power of 2 */
    lanes n = rounded - rounder;
#ifdef LANE_F32
    lanes mantissa = split_exponential(x, &n) + 1;
#else
    lanes r = multiply_add_f64(n, -LN2_LOW_F64, multiply_add_f64(n, -LN2_HIGH_F64, x));
    lanes mantissa = fma_f64(exponential_tail_f64(r), r * r, r) + 1;
#endif
    return (lanes)((lane_bits)mantissa + ((lane_bits)rounded << FRACTION_BITS));
}

INLINE void exponentiate(lanes *held) {
    const element limit = BY_PRECISION(86, 700);
    vi32 are_moderate = (vi32)(abs_lanes(held[0]) < limit);
    EACH(i) if (i) are_moderate &= (vi32)(abs_lanes(held[i]) < limit);
    if (__builtin_expect(!bits_of_mask(~are_moderate), 1)) {
        EACH(i) held[i] = exp_of_moderate(held[i]);
        return;
    }
    element spilled[STRIP];
    EACH(i) put_lanes(spilled + i * LANES, held[i]);
    _Pragma("GCC unroll 2") for (int64_t at = 0; at < STRIP; at += LANES)
        put_lanes(spilled + at, exp_lanes(lanes_at(spilled + at)));
    EACH(i) held[i] = lanes_at(spilled + i * LANES);
}
#endif

/* ---- The machine ---- */

/* For an action that reads its place. */
INLINE lanes result_of(int action, lanes own, lanes other) {
    switch (action) {
    case STRIP_LOAD: return other;
    case STRIP_ADD: return add_lanes(own, other);
    case STRIP_MUL: return mul_lanes(own, other);
    case STRIP_SUB: return difference(own, other);
    case STRIP_SUB_FROM: return difference(other, own);
    case STRIP_MAXIMUM: return combined(MAP_MAXIMUM, own, other);
#if IS_FLOATING
    case STRIP_DIV: return own / other;
#endif
    default: return (lanes)(are_unequal(own, other) & (vi32)all_lanes(1));
    }
}

/* `action` is the step's own, as a constant. */
INLINE void act(int action, lanes *held, const strip_instruction *step, const strip_run *what, position now) {
    const strip_place *places = what->places;
    char *at = address_of(&places[step->place], now);
    if (action < STRIP_SQUARE) {
        EACH(i)
        held[i] = result_of(action & ~1, held[i],
                            action & 1 ? all_lanes(*(const element *)at) : lanes_at(at + i * VECTOR_BYTES));
        return;
    }
    if (action >= STRIP_FOLD_ALONG) {
        if (action < STRIP_FOLD_ACROSS)
            fold_along(action - STRIP_FOLD_ALONG, held, at, places[step->arguments[0]].data, now);
        else
            fold_across(action - STRIP_FOLD_ACROSS, held, &places[step->place], now);
        return;
    }
    switch (action) {
    case STRIP_SQUARE: EACH(i) held[i] = mul_lanes(held[i], held[i]); break;
    case STRIP_STORE: EACH(i) put_lanes(at + i * VECTOR_BYTES, held[i]); break;
#if IS_FLOATING
    case STRIP_ABS: EACH(i) held[i] = (lanes)((vi32)held[i] & ~(vi32)all_lanes((element)-0.0)); break;
    case STRIP_EXP: exponentiate(held); break;
#endif
#ifdef LANE_F32
    case STRIP_LOAD_BF16: EACH(i) held[i] = lanes_from_bf16(at + i * VECTOR_BYTES / 2); break;
    case STRIP_STORE_BF16:
        EACH(i) if (i % 2) put_two_as_bf16(at + i / 2 * VECTOR_BYTES, held[i - 1], held[i]);
        break;
#if HAS_F16
    case STRIP_LOAD_F16: EACH(i) held[i] = load_f16(at + i * VECTOR_BYTES / 2); break;
    case STRIP_STORE_F16: EACH(i) store_f16(at + i * VECTOR_BYTES / 2, held[i]); break;
#endif
#endif
    case STRIP_CALL:
        what->maps[step->function](STRIP, at, address_of(&places[step->arguments[0]], now),
                                   address_of(&places[step->arguments[1]], now),
                                   address_of(&places[step->arguments[2]], now));
        EACH(i) held[i] = (lanes){0};
        break;
    default: break;
    }
}

/* Each takes the next step if it has this action, or one of these two. */
#define MAYBE(wanted)                                                                                        \
    if (step->action == (wanted)) {                                                                          \
        act(wanted, held, step, what, now);                                                                  \
        step++;                                                                                              \
    }
#define MAYBE_PAIR(first)                                                                                    \
    if ((step->action & ~1) == (first)) {                                                                    \
        if (step->action & 1)                                                                                \
            act((first) + 1, held, step, what, now);                                                         \
        else                                                                                                 \
            act(first, held, step, what, now);                                                               \
        step++;                                                                                              \
    }
#define CASE(wanted)                                                                                         \
    case wanted: act(wanted, held, step, what, now); break;

/* A jump through a table costs more than most actions do, and a test that goes the same way for every strip
 * costs almost nothing. So the common actions are tried in the order in which programs tend to have them. */
INLINE void run_strip(const strip_run *what, position now) {
    lanes held[STRIP_VECTORS];
    EACH(i) held[i] = (lanes){0};
    for (const strip_instruction *step = what->code;;) {
        MAYBE(STRIP_LOAD)
#ifdef LANE_F32
        MAYBE(STRIP_LOAD_BF16)
#endif
#if IS_FLOATING
        MAYBE_PAIR(STRIP_SUB)
        MAYBE(STRIP_EXP)
        MAYBE_PAIR(STRIP_MUL)
        MAYBE_PAIR(STRIP_MUL)
        MAYBE_PAIR(STRIP_ADD)
#endif
        MAYBE(STRIP_STORE)
        if (step->action == STRIP_END) return;
        MAYBE(STRIP_SQUARE)
        MAYBE(STRIP_NE + 1)
        MAYBE(STRIP_FOLD_ALONG + MAP_ADD)
        MAYBE(STRIP_FOLD_ACROSS + MAP_ADD)
        if (step->action == STRIP_END) return;
        if (step->action == STRIP_LOAD || step->action == STRIP_LOAD_BF16) continue;
        switch (step->action) {
            CASE(STRIP_LOAD + 1)
            CASE(STRIP_SUB_FROM)
            CASE(STRIP_SUB_FROM + 1)
            CASE(STRIP_MAXIMUM)
            CASE(STRIP_MAXIMUM + 1)
            CASE(STRIP_NE)
            CASE(STRIP_CALL)
            CASE(STRIP_FOLD_ALONG + MAP_MUL)
            CASE(STRIP_FOLD_ALONG + MAP_MAXIMUM)
            CASE(STRIP_FOLD_ALONG + MAP_MINIMUM)
            CASE(STRIP_FOLD_ACROSS + MAP_MUL)
            CASE(STRIP_FOLD_ACROSS + MAP_MAXIMUM)
            CASE(STRIP_FOLD_ACROSS + MAP_MINIMUM)
#if IS_FLOATING
            CASE(STRIP_DIV)
            CASE(STRIP_DIV + 1)
            CASE(STRIP_ABS)
#endif
#ifdef LANE_F32
            CASE(STRIP_STORE_BF16)
            CASE(STRIP_LOAD_F16)
            CASE(STRIP_STORE_F16)
#endif
        default: continue; /* it is one of those above */
        }
        step++;
        if (step->action == STRIP_END) return;
    }
}

static void run_strips(const strip_run *what) {
    position now = {.cols = what->cols};
    for (now.row = 0; now.row < what->rows; now.row++) {
        for (now.done = 0; now.done < now.cols; now.done += STRIP) {
            now.col = min64(now.done, now.cols - STRIP);
            for (int i = 0; i < what->fetched_count; i++) {
                const char *wanted = address_of(&what->fetched[i], now);
                UNROLL for (int at = 0; at < STRIP_BYTES; at += LINE_BYTES) prefetch_at(wanted, at);
            }
            run_strip(what, now);
        }
    }
    if (what->cols % STRIP) close_up(what);
}

const strip_kernels PER_LANE(strips) = {.takes_f16 = HAS_F16, .run = run_strips};
