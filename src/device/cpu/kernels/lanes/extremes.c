/* Finding where each line's extreme is. The lowest element is the highest once all are flipped, so one kernel
 * finds either. */
#include "device/cpu/kernels/fold_lanes.h"

INLINE bool beats(element next, element best, bool finds_lowest) {
    return (finds_lowest ? next < best : next > best) || (is_nan(next) && !is_nan(best));
}

INLINE vi32 lanes_beat(lanes next, lanes best) { return ~(vi32)(next <= best) & ~are_unequal(best, best); }

/* ---- Along: the extreme is known, and only its first position is looked for ---- */

/* A line that has a NaN has that as its extreme, so an element matches if it is equal or unordered. */
INLINE uint64_t matches_at(const element *x, lanes wanted) {
    lanes given = lanes_at(x);
    return bits_of_mask((vi32)(given == wanted) | are_unequal(given, given));
}

/* The line is in the cache by now, so the memory would be idle. It is asked for what lies `ahead`. */
INLINE int64_t first_match(const element *x, int64_t count, element extreme, int64_t ahead) {
    enum { WAYS = 64 / F32_LANES, STRETCH = WAYS * LANES }; /* their matches fill 64 bits */
    if (count < LANES) {
        int64_t found = 0;
        for (int64_t i = count - 1; i >= 0; i--) found = x[i] == extreme || is_nan(x[i]) ? i : found;
        return found;
    }
    const lanes wanted = all_lanes(extreme);
    int64_t first = 0;
    while (is_nan(extreme) && first + STRETCH < count && !matches_at(x + first, wanted)) first += LANES;
    for (; !is_nan(extreme) && first + STRETCH < count; first += STRETCH) {
        vi32 any = {0};
        UNROLL for (int i = 0; i < WAYS; i++) {
            if (i * VECTOR_BYTES % LINE_BYTES == 0) prefetch_at(x + first + i * LANES, ahead);
            any |= (vi32)(lanes_at(x + first + i * LANES) == wanted);
        }
        if (bits_of_mask(any)) break;
    }
    /* No branch here depends on where the match is. */
    uint64_t bits = 0;
    first = min64(first, count - LANES);
    int64_t last = min64(STRETCH, count - first) - LANES;
    for (int64_t at = 0; at < last; at += LANES)
        bits |= matches_at(x + first + at, wanted) << at * WORDS_IN_LANE;
    bits |= matches_at(x + first + last, wanted) << last * WORDS_IN_LANE;
    return first + (bits ? __builtin_ctzll(bits) / WORDS_IN_LANE : 0);
}

static void search_along(leaders best, const search *what) {
    element *values = (element *)best.values;
    const int64_t tile = what->rows > 1 ? what->rows * what->in.row_stride : what->cols;
    const int64_t ahead = tile * ELEMENT_BYTES + PREFETCH_BYTES;
    for (int64_t row = 0; row < what->rows; row++) {
        element extreme = ((const element *)what->extremes)[row];
        if (!what->is_first && !beats(extreme, values[row], what->finds_lowest)) continue;
        const element *x = (const element *)what->in.data + row * what->in.row_stride;
        int64_t found = first_match(x, what->cols, extreme, ahead);
        values[row] = x[found];
        ((element_bits *)best.positions)[row] = (element_bits)(what->first + found);
    }
}

/* ---- Across ---- */

/* Rows [begin, end) of SEARCHED_VECTORS from `col` on. To do it twice for a column changes nothing. */
INLINE void search_columns(leaders best, const search *what, int64_t col, int64_t begin, int64_t end,
                           int64_t ahead) {
    const vi32 flip = order_flip(what->finds_lowest);
    const int64_t pitch = what->in.row_stride;
    const element *x = (const element *)what->in.data + begin * pitch + col;
    const bool starts = what->is_first && !begin;
    element *values = (element *)best.values + col;
    element *positions = (element *)best.positions + col;
    position_lanes now = all_positions(what->first + begin * what->step);
    const position_lanes step = all_positions(what->step);
    lanes highest[SEARCHED_VECTORS], where[SEARCHED_VECTORS];
    UNROLL for (int i = 0; i < SEARCHED_VECTORS; i++) {
        highest[i] = in_order(flip, lanes_at((starts ? x : values) + i * LANES));
        where[i] = starts ? (lanes)now : lanes_at(positions + i * LANES);
    }
    for (int64_t row = begin; row < end; row++) {
        UNROLL for (int i = 0; i < SEARCHED_VECTORS; i++) {
            if (i * VECTOR_BYTES % LINE_BYTES == 0) prefetch_at(x + i * LANES, ahead);
            lanes next = in_order(flip, lanes_at(x + i * LANES));
            vi32 wins = lanes_beat(next, highest[i]);
            highest[i] = either(wins, next, highest[i]);
            where[i] = either(wins, (lanes)now, where[i]);
        }
        x += pitch;
        now += step;
    }
    UNROLL for (int i = 0; i < SEARCHED_VECTORS; i++) {
        put_lanes(values + i * LANES, in_order(flip, highest[i]));
        put_lanes(positions + i * LANES, where[i]);
    }
}

static void search_across(leaders best, const search *what) {
    enum { SWEPT_ROWS = 8, WIDE = SEARCHED_VECTORS * LANES };
    const int64_t cols = what->cols;
    int64_t ahead = cols * ELEMENT_BYTES > PREFETCH_BYTES ? PREFETCH_BYTES / 4
                                                          : SWEPT_ROWS * what->in.row_stride * ELEMENT_BYTES;
    for (int64_t row = 0; row < what->rows; row += SWEPT_ROWS)
        for (int64_t col = 0; col < cols; col += WIDE)
            search_columns(best, what, min64(col, cols - WIDE), row, min64(what->rows, row + SWEPT_ROWS),
                           ahead);
}

static void join_leaders(leaders best, leaders others, int64_t count, bool finds_lowest) {
    element *values = (element *)best.values;
    element_bits *positions = (element_bits *)best.positions;
    for (int64_t i = 0; i < count; i++) {
        element value = ((const element *)others.values)[i];
        element_bits position = ((const element_bits *)others.positions)[i];
        bool wins = position < positions[i] ? !beats(values[i], value, finds_lowest)
                                            : beats(value, values[i], finds_lowest);
        values[i] = wins ? value : values[i];
        positions[i] = wins ? position : positions[i];
    }
}

const search_kernels PER_LANE(searches) = {
    .along = search_along, .across = search_across, .join = join_leaders};
