/* What attention does to a tile of scores between its products.
 *
 * Many queries each have a column of the tile, so that their softmaxes run side by side in the lanes. A few
 * queries each have a row, and their lanes run along the keys. */
#include "device/cpu/kernels/product_lanes.h"

#include <math.h>

/* e^x for x that is not much over 0, which is cheaper than for any x: there is no overflow, and a weight
 * that would be subnormal may be 0. It is 2^n e^r, with |r| <= ln(2) / 2. */
INLINE lanes weight_of(lanes x) {
#ifdef LANE_F32
    static const element fit[] = {
        1, 1, 0.49999997f, 0.166665465f, 0.041667439f, 0.00836625323f, 0.00138702837f};
#else
    static const element fit[] = {
        1,          1,           1.0 / 2,      1.0 / 6,       1.0 / 24,       1.0 / 120,      1.0 / 720,
        1.0 / 5040, 1.0 / 40320, 1.0 / 362880, 1.0 / 3628800, 1.0 / 39916800, 1.0 / 479001600};
#endif
    enum { TERMS = sizeof fit / sizeof *fit };
    /* Adding this rounds to a whole number, and leaves it in the low bits as a biased exponent. */
    const lanes rounder = everywhere((element)(3ULL << (FRACTION_BITS - 1)) + EXPONENT_BIAS);
    x = greater_lanes(everywhere((element)(-EXPONENT_BIAS * M_LN2)), x); /* there the exponent is that of 0 */
    lanes rounded = fma_lanes(x, everywhere((element)M_LOG2E), rounder);
    lanes r = fma_lanes(rounded - rounder, everywhere((element)-M_LN2), x);
    lanes sum = everywhere(fit[TERMS - 1]);
    UNROLL for (int i = TERMS - 2; i >= 0; i--) sum = fma_lanes(sum, r, everywhere(fit[i]));
    return sum * (lanes)((lane_bits)rounded << FRACTION_BITS);
}

static void scale_columns(int64_t rows, int64_t cols, void *data, const void *factors) {
    element *x = data;
    for (int64_t col = 0; col < cols; col += LANES) {
        lanes factor = read_lanes((const element *)factors + col);
        for (int64_t at = col; at < rows * cols; at += cols) write_lanes(x + at, read_lanes(x + at) * factor);
    }
}

static void scale_rows(int64_t rows, int64_t cols, void *data, const void *factors) {
    element *x = data;
    for (int64_t row = 0; row < rows; row++) {
        lanes factor = everywhere(((const element *)factors)[row]);
        for (int64_t at = row * cols; at < (row + 1) * cols; at += LANES)
            write_lanes(x + at, read_lanes(x + at) * factor);
    }
}

static void hide_corner(const score_tile *tile, int64_t lead) {
    const vf32 hidden = (vf32)everywhere(-INFINITY);
    for (int64_t row = max64(1 - lead, 0); row < tile->rows; row++) {
        element *scores = (element *)tile->scores + row * tile->cols;
        int64_t count = min64(lead + row, tile->cols);
        for (int64_t col = (lead + row) & -tile->stair_cols; col < count; col += LANES)
            store(scores + col, first_lanes_or(hidden, (count - col) * ELEMENT_BYTES, load(scores + col)));
    }
}

/* ---- Forward. A line is the vectors from `first` to `end`, which are `step` apart. ---- */

typedef struct {
    int64_t first, end, step;
} line;

/* It works from both ends, which halves the chain of comparisons. */
INLINE lanes highest_in(const element *scores, line along, lanes peak) {
    for (int64_t at = along.first, back = along.end - along.step; at <= back; at += along.step) {
        peak = greater_lanes(greater_lanes(read_lanes(scores + at), read_lanes(scores + back)), peak);
        back -= along.step;
    }
    return peak;
}

/* Gives the sum of the weights, which dropout does not change. */
INLINE lanes weigh_line(const score_tile *tile, line along, lanes peak) {
    element *scores = tile->scores;
    const element *shares = tile->shares;
    lanes sum = everywhere(0);
    for (int64_t at = along.first; at < along.end; at += along.step) {
        lanes weight = weight_of(read_lanes(scores + at) - peak);
        sum += weight;
        write_lanes(scores + at, shares ? weight * read_lanes(shares + at) : weight);
    }
    return sum;
}

INLINE line column_at(const score_tile *tile, int64_t col) {
    return (line){.first = col, .end = col + rows_in_stair(tile, col) * tile->cols, .step = tile->cols};
}

INLINE line row_at(const score_tile *tile, int64_t row) {
    return (line){.first = row * tile->cols, .end = (row + 1) * tile->cols, .step = LANES};
}

static void weigh_columns(const score_tile *tile, const query_totals *totals) {
    element *top = totals->top;
    element *total = totals->total;
    for (int64_t col = 0; col < tile->cols; col += LANES) {
        lanes before = read_lanes(top + col);
        lanes peak = highest_in(tile->scores, column_at(tile, col), before);
        lanes sum = weigh_line(tile, column_at(tile, col), peak);
        lanes decay = weight_of(before - peak);
        write_lanes(top + col, peak);
        write_lanes(total + col, fma_lanes(read_lanes(total + col), decay, sum));
        write_lanes((element *)totals->decay + col, decay);
    }
}

/* Each lane's partner, for folding a vector in half. */
INLINE lanes exchanged(lanes x, int distance) {
    return (lanes)permute32((vf32)x, lane_numbers() ^ (distance * ELEMENT_BYTES / 4));
}

static void weigh_rows(const score_tile *tile, const query_totals *totals) {
    element *top = totals->top;
    element *total = totals->total;
    for (int64_t row = 0; row < tile->rows; row++) {
        lanes before = everywhere(top[row]);
        lanes peak = highest_in(tile->scores, row_at(tile, row), before);
        UNROLL for (int half = LANES / 2; half; half /= 2) peak = greater_lanes(exchanged(peak, half), peak);
        lanes sum = weigh_line(tile, row_at(tile, row), peak);
        UNROLL for (int half = LANES / 2; half; half /= 2) sum += exchanged(sum, half);
        element decay = weight_of(before - peak)[0];
        top[row] = peak[0];
        total[row] = total[row] * decay + sum[0];
        ((element *)totals->decay)[row] = decay;
    }
}

static void finish_totals(int64_t queries, const query_totals *totals) {
    for (int64_t at = 0; at < queries; at += LANES) {
        lanes total = read_lanes((element *)totals->total + at);
        vi32 saw_any = are_unequal(total, everywhere(0));
        store((element *)totals->decay + at, (vf32)((vi32)(1 / total) & saw_any));
        store((element *)totals->total + at, (vf32)((vi32)log_lanes(total) & saw_any));
    }
}

/* ---- Backward ---- */

INLINE void weigh_line_back(const score_tile *tile, line along, lanes top, lanes log_total, lanes mean) {
    element *scores = tile->scores;
    element *grads = tile->grads;
    const element *shares = tile->shares;
    for (int64_t at = along.first; at < along.end; at += along.step) {
        lanes weight = weight_of(read_lanes(scores + at) - top - log_total);
        lanes grad = read_lanes(grads + at);
        if (shares) grad *= read_lanes(shares + at);
        write_lanes(scores + at, shares ? weight * read_lanes(shares + at) : weight);
        write_lanes(grads + at, weight * (grad - mean));
    }
}

static void weigh_columns_back(const score_tile *tile, const query_totals *totals) {
    const element *top = totals->top;
    const element *log_total = totals->total;
    const element *mean = totals->mean_grad;
    for (int64_t col = 0; col < tile->cols; col += LANES)
        weigh_line_back(tile, column_at(tile, col), read_lanes(top + col), read_lanes(log_total + col),
                        read_lanes(mean + col));
}

static void weigh_rows_back(const score_tile *tile, const query_totals *totals) {
    const element *top = totals->top;
    const element *log_total = totals->total;
    const element *mean = totals->mean_grad;
    for (int64_t row = 0; row < tile->rows; row++)
        weigh_line_back(tile, row_at(tile, row), everywhere(top[row]), everywhere(log_total[row]),
                        everywhere(mean[row]));
}

/* By the rule of `dropout`: the low 24 bits of a word are a number in [0, 1). */
static void find_shares(int64_t n, void *shares, const uint32_t *words, float chance, double share) {
    const element kept = (element)share;
    const int32_t least = (int32_t)ceilf(chance * 0x1p24f);
    for (int64_t i = 0; i < n; i++)
        ((element *)shares)[i] = (int32_t)(words[i] & 0xffffff) >= least ? kept : 0;
}

const attention_kernels PER_LANE(attention) = {
    .scale_columns = scale_columns,
    .scale_rows = scale_rows,
    .hide_corner = hide_corner,
    .weigh_columns = weigh_columns,
    .weigh_rows = weigh_rows,
    .finish_totals = finish_totals,
    .weigh_columns_back = weigh_columns_back,
    .weigh_rows_back = weigh_rows_back,
    .find_shares = find_shares,
};
