/* Folds of an operand as it is, with the running results in registers. bfloat16 is widened as it is loaded,
 * and so is bool. A row that is not whole vectors ends with one that overlaps, so nothing is read past it. */
#include "device/cpu/kernels/fold_lanes.h"

/* All but the last are constant, so that each kernel is compiled for one. */
typedef struct {
    map_function combine;
    bool squares;
    int64_t bytes; /* of an element in memory */
    vi32 flip;     /* makes a maximum find the minimum, whose results are flipped back afterwards */
} folding;

enum {
    WAYS = 4,                        /* running results, which hide the time that one step takes */
    LONGEST_SUM = 32 * WAYS * LANES, /* so that no running sum takes more than 32 terms */
    SHORT_ROW = 16 * LANES,
    SWEPT_ROWS = 8,
};

INLINE lanes terms_at(folding how, const char *row, int64_t col) {
    const char *at = row + col * how.bytes;
    lanes x = how.bytes == ELEMENT_BYTES ? lanes_at(at)
              : how.bytes == 2           ? lanes_from_bf16(at)
                                         : further((lanes)words_from_bytes(at), all_lanes(1), false);
    return how.squares ? mul_lanes(x, x) : in_order(how.flip, x);
}

/* For fewer than a vector. The other lanes mean nothing. */
INLINE lanes few_terms_at(folding how, const char *row, int64_t count) {
    lanes x = (lanes)load_part(row, count * ELEMENT_BYTES);
    return how.squares ? mul_lanes(x, x) : in_order(how.flip, x);
}

INLINE bool has_few(folding how, int64_t cols) { return how.bytes == ELEMENT_BYTES && cols < LANES; }

/* ---- Along ---- */

/* The last 1 to LANES terms of a row of at least a vector: those that come after its `whole` vectors. */
INLINE lanes last_terms(folding how, const char *row, int64_t cols, int64_t whole) {
    return counted_once(how.combine, terms_at(how, row, cols - LANES), lanes_from(whole + LANES - cols));
}

/* LANES rows at a time, whose vectors of results are then combined into one vector. */
INLINE void fold_short_rows(folding how, element *results, const patch *in, int64_t rows, int64_t cols) {
    const int64_t pitch = in->row_stride * how.bytes;
    const int64_t whole = (cols - 1) / LANES * LANES;
    for (int64_t first = 0; first < rows; first += LANES) {
        const char *row[LANES];
        lanes totals[LANES];
        UNROLL for (int i = 0; i < LANES; i++) row[i] = in->data + min64(first + i, rows - 1) * pitch;
        UNROLL for (int i = 0; i < LANES; i++) totals[i] = last_terms(how, row[i], cols, whole);
        for (int64_t col = 0; col < whole; col += LANES) {
            UNROLL for (int64_t at = 0; at < LANES * LANES * how.bytes; at += LINE_BYTES)
                prefetch_at(row[0], col * LANES * how.bytes + at + 2 * PREFETCH_BYTES);
            UNROLL for (int i = 0; i < LANES; i++) totals[i] =
                combined(how.combine, totals[i], terms_at(how, row[i], col));
        }
        UNROLL for (int apart = 1; apart < LANES; apart *= 2) {
            UNROLL for (int i = 0; i < LANES / apart / 2; i++) totals[i] =
                pairs_combined(how.combine, totals[2 * i], totals[2 * i + 1], apart);
        }
        put_lanes(results + first, totals[0]);
    }
}

/* For a multiple of WAYS vectors. */
INLINE lanes fold_stretch(folding how, const char *row, int64_t begin, int64_t end) {
    lanes totals[WAYS];
    UNROLL for (int i = 0; i < WAYS; i++) totals[i] = terms_at(how, row, begin + i * LANES);
    for (int64_t col = begin + WAYS * LANES; col < end; col += WAYS * LANES) {
        UNROLL for (int64_t at = 0; at < WAYS * LANES * how.bytes; at += LINE_BYTES)
            prefetch_at(row, col * how.bytes + at + PREFETCH_BYTES);
        UNROLL for (int i = 0; i < WAYS; i++) totals[i] =
            combined(how.combine, totals[i], terms_at(how, row, col + i * LANES));
    }
    return combined(how.combine, combined(how.combine, totals[0], totals[1]),
                    combined(how.combine, totals[2], totals[3]));
}

INLINE void fold_along(folding how, element *results, const patch *in, const extent *size) {
    const int64_t cols = size->cols;
    for (int64_t at = 0; has_few(how, cols) && at < size->rows; at++) {
        const char *row = in->data + at * in->row_stride * how.bytes;
        lanes idle = how.combine == MAP_ADD ? all_lanes((element)-0.0)
                                            : in_order(how.flip, all_lanes(*(const element *)row));
        results[at] =
            lanes_combined(how.combine, either(lanes_from(cols), idle, few_terms_at(how, row, cols)));
    }
    if (has_few(how, cols)) return;
    if (cols <= SHORT_ROW) {
        fold_short_rows(how, results, in, size->rows, cols);
        return;
    }
    const int64_t whole = (cols - 1) / LANES * LANES;
    const int64_t stretched = whole / (WAYS * LANES) * (WAYS * LANES);
    for (int64_t at = 0; at < size->rows; at++) {
        const char *row = in->data + at * in->row_stride * how.bytes;
        lanes total = last_terms(how, row, cols, whole);
        for (int64_t col = stretched; col < whole; col += LANES)
            total = combined(how.combine, total, terms_at(how, row, col));
        for (int64_t col = 0; col < stretched; col += LONGEST_SUM)
            total = combined(how.combine, total,
                             fold_stretch(how, row, col, min64(stretched, col + LONGEST_SUM)));
        results[at] = lanes_combined(how.combine, total);
    }
}

/* ---- Across ---- */

/* Folds some rows of `ways` vectors, and joins that to `results` unless these rows are the first. */
INLINE void fold_columns(folding how, int ways, element *results, const char *row, int64_t pitch,
                         int64_t rows, bool is_first, int64_t ahead) {
    lanes totals[WAYS];
    UNROLL for (int i = 0; i < ways; i++) totals[i] = terms_at(how, row, i * LANES);
    for (int64_t left = rows; left; left--) {
        UNROLL for (int64_t at = 0; at < ways * LANES * how.bytes; at += LINE_BYTES)
            prefetch_at(row, at + ahead);
        if (left == 1) break;
        row += pitch;
        UNROLL for (int i = 0; i < ways; i++) totals[i] =
            combined(how.combine, totals[i], terms_at(how, row, i * LANES));
    }
    UNROLL for (int i = 0; i < ways; i++) {
        element *result = results + i * LANES;
        put_lanes(result, is_first ? totals[i] : combined(how.combine, lanes_at(result), totals[i]));
    }
}

/* It sweeps over a few rows at a time, so that memory is read in a few long streams. */
INLINE void fold_group(folding how, element *results, const char *data, int64_t pitch, int64_t rows,
                       int64_t cols) {
    const int64_t whole = cols / LANES * LANES;
    const bool is_wide = cols * how.bytes > PREFETCH_BYTES;
    element last[LANES];
    for (int64_t first = 0; first < rows; first += SWEPT_ROWS) {
        const char *row = data + first * pitch;
        int64_t count = min64(SWEPT_ROWS, rows - first);
        int64_t ahead = is_wide ? PREFETCH_BYTES / 4 : SWEPT_ROWS * pitch;
        int64_t col = 0;
        for (; col + WAYS * LANES <= cols; col += WAYS * LANES)
            fold_columns(how, WAYS, results + col, row + col * how.bytes, pitch, count, !first, ahead);
        for (; col < cols; col += LANES)
            fold_columns(how, 1, col < whole ? results + col : last,
                         row + min64(col, cols - LANES) * how.bytes, pitch, count, !first, ahead);
    }
    if (whole < cols) put_lanes(results + cols - LANES, lanes_at(last));
}

/* In the same order, since the width of a tile may depend on the number of threads. */
INLINE lanes fold_few_columns(folding how, const char *data, int64_t pitch, int64_t rows, int64_t cols) {
    lanes total = {0};
    for (int64_t first = 0; first < rows; first += SWEPT_ROWS) {
        prefetch_ahead(data + first * pitch);
        lanes sweep = few_terms_at(how, data + first * pitch, cols);
        for (int64_t row = first + 1; row < min64(rows, first + SWEPT_ROWS); row++)
            sweep = combined(how.combine, sweep, few_terms_at(how, data + row * pitch, cols));
        total = first ? combined(how.combine, total, sweep) : sweep;
    }
    return total;
}

INLINE void fold_across(folding how, element *results, const patch *in, const extent *size) {
    const int64_t pitch = in->row_stride * how.bytes;
    const bool groups_touch = in->group_stride == size->cols;
    const int64_t groups = groups_touch ? 1 : size->groups;
    const int64_t cols = groups_touch ? size->groups * size->cols : size->cols;
    const int64_t rows = size->rows;
    for (int64_t group = 0; group < groups; group++) {
        const char *data = in->data + group * in->group_stride * how.bytes;
        if (!has_few(how, cols)) {
            fold_group(how, results + group * cols, data, pitch, rows, cols);
            continue;
        }
        put_lanes(results + group * cols, fold_few_columns(how, data, pitch, rows, cols));
    }
}

/* ---- The table ---- */

#define DEFINE_SUM(name, ...)                                                                                \
    static void name##_along(void *results, const patch *in, const extent *size) {                           \
        fold_along((folding){.combine = MAP_ADD, __VA_ARGS__}, results, in, size);                           \
    }                                                                                                        \
    static void name##_across(void *results, const patch *in, const extent *size) {                          \
        fold_across((folding){.combine = MAP_ADD, __VA_ARGS__}, results, in, size);                          \
    }

__attribute__((unused)) INLINE void fold_extremes(folding how, element *results, const patch *in,
                                                  const extent *size, bool is_across, bool finds_lowest) {
    how.flip = order_flip(finds_lowest);
    if (is_across)
        fold_across(how, results, in, size);
    else
        fold_along(how, results, in, size);
    int64_t count = is_across ? size->groups * size->cols : size->rows;
    for (int64_t at = 0; finds_lowest && at < count; at += LANES)
        put_lanes(results + at, in_order(how.flip, lanes_at(results + at)));
}

/* gcc would make a copy for each caller's constants. */
#ifdef __clang__
#define ONE_COPY __attribute__((noinline))
#else
#define ONE_COPY __attribute__((noinline, noclone))
#endif

#define DEFINE_EXTREME(name, either_one, is_across, finds_lowest)                                            \
    static void name(void *results, const patch *in, const extent *size) {                                   \
        either_one(results, in, size, is_across, finds_lowest);                                              \
    }
#define DEFINE_EXTREMES(name, size_in_memory)                                                                \
    static ONE_COPY void name(void *results, const patch *in, const extent *size, bool is_across,            \
                              bool finds_lowest) {                                                           \
        fold_extremes((folding){.combine = MAP_MAXIMUM, .bytes = (size_in_memory)}, results, in, size,       \
                      is_across, finds_lowest);                                                              \
    }                                                                                                        \
    DEFINE_EXTREME(name##_high_along, name, false, false)                                                    \
    DEFINE_EXTREME(name##_high_across, name, true, false)                                                    \
    DEFINE_EXTREME(name##_low_along, name, false, true)                                                      \
    DEFINE_EXTREME(name##_low_across, name, true, true)
#define LOOPS(name)                                                                                          \
    { .along = name##_along, .across = name##_across }

/* Strip code does the rare ones, and more of them for the baseline instruction set, to save space. */
#ifndef LANE_U64
DEFINE_SUM(total, .bytes = ELEMENT_BYTES)
DEFINE_EXTREMES(extreme, ELEMENT_BYTES)
#endif
#if IS_FLOATING && HAS_FMA
DEFINE_SUM(squares, .squares = true, .bytes = ELEMENT_BYTES)
#endif
#if defined(LANE_F32) && HAS_FMA
DEFINE_SUM(small_total, .bytes = 2)
DEFINE_EXTREMES(small_extreme, 2)
#elif defined(LANE_I32) && HAS_FMA
DEFINE_SUM(small_total, .bytes = 1)
#endif

const fold_kernels PER_LANE(folds) = {
    .lanes = LANES,
#ifndef LANE_U64
    .plain[FOLD_SUM] = LOOPS(total),
    .plain[FOLD_MAXIMUM] = LOOPS(extreme_high),
    .plain[FOLD_MINIMUM] = LOOPS(extreme_low),
#endif
#if IS_FLOATING && HAS_FMA
    .plain[FOLD_SQUARES] = LOOPS(squares),
#endif
#if defined(LANE_F32) && HAS_FMA
    .small_dtype = CT_BF16,
    .small[FOLD_SUM] = LOOPS(small_total),
    .small[FOLD_MAXIMUM] = LOOPS(small_extreme_high),
    .small[FOLD_MINIMUM] = LOOPS(small_extreme_low),
#elif defined(LANE_I32) && HAS_FMA
    .small_dtype = CT_BOOL,
    .small[FOLD_SUM] = LOOPS(small_total),
#endif
};
