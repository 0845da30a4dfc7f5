/* The machine that runs strip code; see reduce_kernels.h. `held` stays in registers from one instruction to
 * the next, so the only call in the loop is the one after which nothing is held. */
#include "device/cpu/kernels/fold_lanes.h"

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

/* ---- The machine ---- */

/* The two cases of an action that reads its place. The expression sees `own`, which is held, and `other`. */
#define READING(action, expression)                                                                          \
    case action:                                                                                             \
        EACH(i) {                                                                                            \
            lanes own = held[i], other = lanes_at(at + i * VECTOR_BYTES);                                    \
            (void)own;                                                                                       \
            held[i] = expression;                                                                            \
        }                                                                                                    \
        break;                                                                                               \
    case action + 1:                                                                                         \
        EACH(i) {                                                                                            \
            lanes own = held[i], other = all_lanes(*(const element *)at);                                    \
            (void)own;                                                                                       \
            held[i] = expression;                                                                            \
        }                                                                                                    \
        break;

#define FOLDING(combine)                                                                                     \
    case STRIP_FOLD_ALONG + combine:                                                                         \
        fold_along(combine, held, at, places[step->arguments[0]].data, now);                                 \
        break;                                                                                               \
    case STRIP_FOLD_ACROSS + combine: fold_across(combine, held, &places[step->place], now); break;

INLINE void run_strip(const strip_run *what, position now) {
    const strip_place *places = what->places;
    lanes held[STRIP_VECTORS];
    EACH(i) held[i] = (lanes){0};
    for (const strip_instruction *step = what->code;; step++) {
        char *at = address_of(&places[step->place], now);
        switch (step->action) {
            READING(STRIP_LOAD, other)
            READING(STRIP_ADD, add_lanes(own, other))
            READING(STRIP_MUL, mul_lanes(own, other))
            READING(STRIP_SUB, difference(own, other))
            READING(STRIP_SUB_FROM, difference(other, own))
            READING(STRIP_MAXIMUM, combined(MAP_MAXIMUM, own, other))
            READING(STRIP_NE, (lanes)(are_unequal(own, other) & (vi32)all_lanes(1)))
            FOLDING(MAP_ADD)
            FOLDING(MAP_MUL)
            FOLDING(MAP_MAXIMUM)
            FOLDING(MAP_MINIMUM)
#if IS_FLOATING
            READING(STRIP_DIV, own / other)
        case STRIP_ABS: EACH(i) held[i] = (lanes)((vi32)held[i] & ~(vi32)all_lanes((element)-0.0)); break;
#endif
        case STRIP_SQUARE: EACH(i) held[i] = mul_lanes(held[i], held[i]); break;
        case STRIP_STORE: EACH(i) put_lanes(at + i * VECTOR_BYTES, held[i]); break;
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
        case STRIP_END: return;
        default: __builtin_unreachable();
        }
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
