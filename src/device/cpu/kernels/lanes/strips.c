/* The machine that runs strip code; see reduce_kernels.h. `held` stays in registers from one instruction to
 * the next, so the only call in the loop is the one after which nothing is held. */
#include "device/cpu/kernels/fold_lanes.h"
#if IS_FLOATING
#include "device/cpu/kernels/math.h"
#endif

enum { STRIP = STRIP_VECTORS * LANES, STRIP_BYTES = STRIP_VECTORS * VECTOR_BYTES };

#define ROLLED _Pragma("GCC unroll 1")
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

/* Joins a vector to a row's running result, which after the row's last strip becomes one element. */
INLINE void join_along(map_function combine, lanes terms, char *result, char *running, position now) {
    lanes total = now.done ? combined(combine, lanes_at(running), terms) : terms;
    if (now.done + STRIP < now.cols)
        put_lanes(running, total);
    else
        *(element *)result = lanes_combined(combine, total);
}

INLINE lanes new_terms(map_function combine, lanes x, int vector, position now) {
    return counted_once(combine, x, lanes_from(now.done - now.col - vector * LANES));
}

INLINE void add_along(const lanes *held, char *result, char *running, position now) {
    lanes terms[STRIP_VECTORS];
    EACH(i) terms[i] = held[i];
    if (now.done != now.col) EACH(i) terms[i] = new_terms(MAP_ADD, held[i], i, now);
    UNROLL for (int half = STRIP_VECTORS / 2; half; half /= 2) {
        UNROLL for (int i = 0; i < half; i++) terms[i] = add_lanes(terms[i], terms[half + i]);
    }
    join_along(MAP_ADD, terms[0], result, running, now);
}

/* A strip that overlaps has results of its own, after the others, until `close_up` moves them. */
INLINE void add_across(const lanes *held, char *column, position now) {
    element *results = (element *)column + now.done;
    if (now.row) {
        EACH(i) put_lanes(results + i * LANES, add_lanes(lanes_at(results + i * LANES), held[i]));
    } else {
        EACH(i) put_lanes(results + i * LANES, held[i]);
    }
}

INLINE void fold_rolled(map_function combine, const element *terms, char *result, char *running,
                        position now) {
    lanes total = new_terms(combine, lanes_at(terms), 0, now);
    ROLLED for (int i = 1; i < STRIP_VECTORS; i++) total =
        combined(combine, total, new_terms(combine, lanes_at(terms + i * LANES), i, now));
    join_along(combine, total, result, running, now);
}

/* The folds that are not sums are rare, so they work from memory and take little code. */
static __attribute__((noinline)) void fold_otherwise(const strip_run *what, const strip_instruction *step,
                                                     const element *terms, position now) {
    char *result = address_of(&what->places[step->place], now);
    char *running = what->places[step->arguments[0]].data;
    element *results = (element *)what->places[step->place].data + now.done;
    if (step->action == STRIP_FOLD_ALONG + MAP_MUL)
        fold_rolled(MAP_MUL, terms, result, running, now);
    else if (step->action == STRIP_FOLD_ALONG + MAP_MAXIMUM)
        fold_rolled(MAP_MAXIMUM, terms, result, running, now);
    else if (step->action == STRIP_FOLD_ALONG + MAP_MINIMUM)
        fold_rolled(MAP_MINIMUM, terms, result, running, now);
    else if (now.row)
        what->maps[step->action - STRIP_FOLD_ACROSS](STRIP, results, results, terms, terms);
    else
        memcpy(results, terms, STRIP_BYTES);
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

INLINE void exponentiate(lanes *held, const strip_run *what) {
    const element limit = BY_PRECISION(86, 700);
    vi32 are_moderate = (vi32)(abs_lanes(held[0]) < limit);
    EACH(i) if (i) are_moderate &= (vi32)(abs_lanes(held[i]) < limit);
    if (__builtin_expect(!bits_of_mask(~are_moderate), 1)) {
        EACH(i) held[i] = exp_of_moderate(held[i]);
        return;
    }
    element spilled[STRIP];
    EACH(i) put_lanes(spilled + i * LANES, held[i]);
    what->maps[MAP_EXP](STRIP, spilled, spilled, spilled, spilled);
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
#if IS_FLOATING
    case STRIP_DIV: return own / other;
#endif
    default: return (lanes)(are_unequal(own, other) & (vi32)all_lanes(1));
    }
}

/* `family` is that of the step, as a constant. */
INLINE void act(int family, lanes *held, strip_instruction step, const strip_place *place,
                const strip_run *what, position now) {
    char *at = address_of(place, now);
#ifdef LANE_F32
    if (family == STRIP_LOAD && step.action == STRIP_LOAD_BF16) {
        EACH(i) held[i] = lanes_from_bf16(at + i * VECTOR_BYTES / 2);
        return;
    }
    if (family == STRIP_STORE && step.action == STRIP_STORE_BF16) {
        EACH(i) if (i % 2) put_two_as_bf16(at + i / 2 * VECTOR_BYTES, held[i - 1], held[i]);
        return;
    }
#endif
    if (family < STRIP_SQUARE && family != STRIP_LOAD && step.action & 1) {
        EACH(i) held[i] = result_of(family & ~1, held[i], all_lanes(*(const element *)at));
    } else if (family < STRIP_SQUARE) {
        EACH(i) held[i] = result_of(family & ~1, held[i], lanes_at(at + i * VECTOR_BYTES));
    } else if (family == STRIP_SQUARE) {
        EACH(i) held[i] = mul_lanes(held[i], held[i]);
    } else if (family == STRIP_STORE) {
        EACH(i) put_lanes(at + i * VECTOR_BYTES, held[i]);
    } else if (family == STRIP_FOLD_ALONG && step.action == STRIP_FOLD_ALONG) {
        add_along(held, at, what->places[step.arguments[0]].data, now);
    } else if (family == STRIP_FOLD_ALONG) {
        add_across(held, place->data, now);
    }
#if IS_FLOATING
    if (family == STRIP_EXP) exponentiate(held, what);
#endif
}

INLINE void fetch_for(const strip_run *what, position now) {
    for (int i = 0; i < what->fetched_count; i++) {
        const char *wanted = address_of(&what->fetched[i], now);
        UNROLL for (int at = 0; at < STRIP_BYTES; at += LINE_BYTES) prefetch_at(wanted, at);
    }
}

/* Moves to the next strip, and says whether there is one. */
INLINE bool advance(position *now, int64_t rows) {
    now->done += STRIP;
    if (now->done >= now->cols) {
        now->done = 0;
        now->row++;
    }
    now->col = min64(now->done, now->cols - STRIP);
    return now->row < rows;
}

/* ---- Any code ---- */

INLINE void act_rarely(lanes *held, const strip_instruction *step, const strip_run *what, position now) {
    const strip_place *places = what->places;
    const strip_place *place = &places[step->place];
    char *at = address_of(place, now);
    element spilled[STRIP];
    switch (step->action) {
    case STRIP_LOAD + 1: act(STRIP_LOAD + 1, held, *step, place, what, now); break;
    case STRIP_NE:
    case STRIP_NE + 1: act(STRIP_NE, held, *step, place, what, now); break;
#if IS_FLOATING
    case STRIP_SUB_FROM:
    case STRIP_SUB_FROM + 1: act(STRIP_SUB_FROM, held, *step, place, what, now); break;
    case STRIP_DIV:
    case STRIP_DIV + 1: act(STRIP_DIV, held, *step, place, what, now); break;
    case STRIP_ABS: EACH(i) held[i] = abs_lanes(held[i]); break;
    case STRIP_EXP:
        EACH(i) put_lanes(spilled + i * LANES, held[i]);
        what->maps[MAP_EXP](STRIP, spilled, spilled, spilled, spilled);
        EACH(i) held[i] = lanes_at(spilled + i * LANES);
        break;
#endif
#if defined(LANE_F32) && HAS_F16
    case STRIP_LOAD_F16: EACH(i) held[i] = load_f16(at + i * VECTOR_BYTES / 2); break;
    case STRIP_STORE_F16: EACH(i) store_f16(at + i * VECTOR_BYTES / 2, held[i]); break;
#endif
    case STRIP_CALL:
        what->maps[step->function](STRIP, at, address_of(&places[step->arguments[0]], now),
                                   address_of(&places[step->arguments[1]], now),
                                   address_of(&places[step->arguments[2]], now));
        EACH(i) held[i] = (lanes){0};
        break;
    default:
        EACH(i) put_lanes(spilled + i * LANES, held[i]);
        fold_otherwise(what, step, spilled, now);
        EACH(i) held[i] = lanes_at(spilled + i * LANES);
    }
}

/* Takes the next step if it is of this family. */
#define MAYBE(wanted)                                                                                        \
    if (step->family == (wanted)) {                                                                          \
        act(wanted, held, *step, &what->places[step->place], what, now);                                     \
        step++;                                                                                              \
    }

/* A jump through a table costs more than most actions do, and a test that goes the same way for every strip
 * costs little. So the common families are tried in the order in which programs tend to have them. */
static void run_any_code(const strip_run *what) {
    position now = {.cols = what->cols};
    lanes held[STRIP_VECTORS];
    EACH(i) held[i] = (lanes){0};
    do {
        fetch_for(what, now);
        for (const strip_instruction *step = what->code; step->action != STRIP_END;) {
            const strip_instruction *first = step;
            MAYBE(STRIP_LOAD)
#if IS_FLOATING
            MAYBE(STRIP_SUB)
            MAYBE(STRIP_MUL)
            MAYBE(STRIP_ADD)
            MAYBE(STRIP_SQUARE)
#endif
            MAYBE(STRIP_STORE)
            MAYBE(STRIP_FOLD_ALONG)
            if (step == first) act_rarely(held, step++, what, now);
        }
    } while (advance(&now, what->rows));
}

/* ---- Common code ---- */

enum { LONGEST_COMMON = 7 };

/* If the code has just these families, which are constants and end in STRIP_END, runs it with no tests of
 * them. */
INLINE bool run_if_it_is(const strip_run *what, const int *families) {
    strip_instruction steps[LONGEST_COMMON];
    strip_place places[LONGEST_COMMON];
    int count = 0;
    UNROLL for (; count < LONGEST_COMMON; count++) {
        if (what->code[count].family != families[count]) return false;
        if (families[count] == STRIP_END) break;
        steps[count] = what->code[count];
        places[count] = what->places[steps[count].place];
    }
    position now = {.cols = what->cols};
    do {
        lanes held[STRIP_VECTORS];
        EACH(i) held[i] = (lanes){0};
        fetch_for(what, now);
        UNROLL for (int i = 0; i < LONGEST_COMMON; i++) if (i < count)
            act(families[i], held, steps[i], &places[i], what, now);
    } while (advance(&now, what->rows));
    return true;
}

#define RUN_IF(...) run_if_it_is(what, (const int[LONGEST_COMMON]){STRIP_LOAD, __VA_ARGS__, STRIP_END})

/* The passes of counts, norms and softmax. The baseline instruction set goes without, to save space. */
static bool run_common_code(const strip_run *what) {
    if (!HAS_FMA) return false;
#if IS_FLOATING
    if (RUN_IF(STRIP_SUB, STRIP_SQUARE, STRIP_FOLD_ALONG)) return true;
    if (RUN_IF(STRIP_SUB, STRIP_MUL, STRIP_MUL, STRIP_ADD, STRIP_STORE)) return true;
    if (RUN_IF(STRIP_MUL, STRIP_MUL, STRIP_STORE)) return true;
    if (RUN_IF(STRIP_MUL, STRIP_STORE)) return true;
    if (RUN_IF(STRIP_MUL, STRIP_FOLD_ALONG)) return true;
    if (RUN_IF(STRIP_SUB, STRIP_MUL, STRIP_STORE)) return true;
    if (IS_F32 && RUN_IF(STRIP_SQUARE, STRIP_FOLD_ALONG)) return true;
    if (RUN_IF(STRIP_SUB, STRIP_SUB, STRIP_STORE)) return true;
    if (RUN_IF(STRIP_SUB, STRIP_EXP, STRIP_STORE, STRIP_FOLD_ALONG)) return true;
#endif
    return IS_SIGNED && RUN_IF(STRIP_NE, STRIP_FOLD_ALONG);
}

static void run_strips(const strip_run *what) {
    if (!run_common_code(what)) run_any_code(what);
    if (what->cols % STRIP) close_up(what);
}

const strip_kernels PER_LANE(strips) = {.takes_f16 = HAS_F16, .run = run_strips};
