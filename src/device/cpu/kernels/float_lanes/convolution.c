/* The transforms of Winograd's F(2, 3) and F(4, 3).
 *
 * Each transform is one rule along an axis. A window with two axes takes it along one and then the other. The
 * lanes run along channels or filters, so no transform moves anything between lanes.
 *
 * The terms are a polynomial's values at a few points. F(2, 3) has 0, 1, -1 and infinity. F(4, 3) has 0, P,
 * -P, Q, -Q and infinity, with a P and a Q that round several times better than the usual 1 and 2. */
#include "device/cpu/kernels/finishing_lanes.h"

#include <math.h>

#define P 0.625
#define Q 1.5

/* A window is kept as [side, side], or with one axis as [1, side]. */
enum { SIDE = 6 };

INLINE element *value_at(const winograd_windows *all, int64_t window, int place) {
    return (element *)all->pixels[place] + window * all->step;
}

INLINE element *term_at(const winograd_windows *all, int64_t window, int64_t term) {
    return (element *)all->terms + window * all->term_row + term * all->term_pitch;
}

INLINE lanes plus_times(lanes x, double factor, lanes y) { return fma_lanes(every_lane(factor), y, x); }

/* Calls a function whose first two arguments are the method's, as constants. */
#define BY_METHOD(method, function, ...)                                                                     \
    (IS_F32 && (method).outputs == 4 ? function(2, 4, __VA_ARGS__)                                           \
     : (method).axes == 2            ? function(2, 2, __VA_ARGS__)                                           \
                                     : function(1, 2, __VA_ARGS__))

/* ---- The filters ---- */

/* The method adds taps up and takes them apart again, so each output has the rounding error of its largest
 * taps. That is as good as a direct sum if the taps are all of much the same size. Otherwise no tap may be 0
 * or next to nothing, and the direct sum too must have terms that cancel. Each lane is a filter. */
INLINE vi32 are_fit(const winograd_windows *all, int rows, int64_t lane) {
    const lanes zero = everywhere(0);
    lanes least = everywhere(INFINITY);    /* in size, of all the taps */
    lanes faintest = everywhere(INFINITY); /* of the places in a window, by its largest tap */
    lanes most = zero;
    vi32 some_signs = {0};
    vi32 all_signs = ~some_signs;
    for (int place = 0; place < 3 * rows; place++) {
        lanes largest = zero;
        for (int64_t window = 0; window < all->count; window++) {
            lanes tap = read_lanes(value_at(all, window, place) + lane);
            some_signs |= (vi32)tap;
            all_signs &= (vi32)tap;
            least = lesser_lanes(least, abs_lanes(tap));
            largest = greater_lanes(largest, abs_lanes(tap));
        }
        faintest = lesser_lanes(faintest, largest);
        most = greater_lanes(most, largest);
    }
    lanes mixed = (lanes)(((some_signs ^ all_signs) & (vi32)everywhere(-0.0f)) | (vi32)everywhere(1));
    vi32 are_even = (vi32)(most <= least * 16);
    vi32 can_cancel = (vi32)(mixed < zero) & (vi32)(most <= faintest * 64) & (vi32)(most < least * 0x1p30f);
    return (vi32)(least > zero) & (are_even | can_cancel);
}

/* Two terms: the taps' polynomial at a point and at its negative, times a factor. */
INLINE void evaluate_taps(lanes *terms, int64_t step, const lanes *taps, double point, double factor) {
    lanes even = plus_times(taps[0], point * point, taps[2]);
    terms[0] = plus_times(even, point, taps[1]) * (element)factor;
    terms[step] = plus_times(even, -point, taps[1]) * (element)factor;
}

INLINE void widen_taps(int outputs, lanes *x, int64_t step) {
    const lanes taps[3] = {x[0], x[step], x[2 * step]};
    x[(outputs + 1) * step] = taps[2];
    if (outputs == 2) {
        evaluate_taps(x + step, step, taps, 1, 0.5);
        return;
    }
    x[0] = taps[0] * (element)(1 / (P * P * Q * Q));
    evaluate_taps(x + step, step, taps, P, 1 / (2 * P * P * (P * P - Q * Q)));
    evaluate_taps(x + 3 * step, step, taps, Q, 1 / (2 * Q * Q * (Q * Q - P * P)));
}

INLINE bool transform_filters_in(int axes, int outputs, const winograd_windows *given, int64_t filters) {
    const winograd_windows all = *given;
    const int side = outputs + 2;
    const int rows = axes == 2 ? 3 : 1;
    const int term_rows = axes == 2 ? side : 1;
    for (int64_t lane = 0; lane < all.width; lane += LANES) {
        vi32 fit = are_fit(&all, rows, lane);
        for (int64_t i = 0; i < min64(LANES, filters - lane); i++)
            if (!fit[i * ELEMENT_BYTES / 4]) return false;
    }
    for (int64_t window = 0; window < all.count; window++)
        for (int64_t lane = 0; lane < all.width; lane += LANES) {
            lanes x[SIDE * SIDE];
            UNROLL for (int j = 0; j < 3; j++) {
                UNROLL for (int i = 0; i < rows; i++) x[i * SIDE + j] =
                    read_lanes(value_at(&all, window, i * 3 + j) + lane);
                if (axes == 2) widen_taps(outputs, x + j, SIDE);
            }
            element *out = term_at(&all, window, 0) + lane;
            UNROLL for (int64_t i = 0; i < term_rows; i++) {
                widen_taps(outputs, x + i * SIDE, 1);
                UNROLL for (int j = 0; j < side; j++) {
                    write_lanes(out, x[i * SIDE + j]);
                    out += all.term_pitch;
                }
            }
        }
    return true;
}

static bool transform_filters(const winograd_windows *taps, int64_t filters) {
    return BY_METHOD(taps->method, transform_filters_in, taps, filters);
}

/* ---- The input ---- */

INLINE void mix(int outputs, lanes *terms, int64_t step, const lanes *x) {
    if (outputs == 2) {
        terms[0] = x[0] - x[2];
        terms[step] = x[1] + x[2];
        terms[2 * step] = x[2] - x[1];
        terms[3 * step] = x[1] - x[3];
        return;
    }
    lanes even_at_p = plus_times(x[4], -Q * Q, x[2]);
    lanes odd_at_p = plus_times(x[3], -Q * Q, x[1]);
    lanes even_at_q = plus_times(x[4], -P * P, x[2]);
    lanes odd_at_q = plus_times(x[3], -P * P, x[1]);
    terms[0] = plus_times(even_at_p, -P * P, plus_times(x[2], -Q * Q, x[0]));
    terms[step] = plus_times(even_at_p, P, odd_at_p);
    terms[2 * step] = plus_times(even_at_p, -P, odd_at_p);
    terms[3 * step] = plus_times(even_at_q, Q, odd_at_q);
    terms[4 * step] = plus_times(even_at_q, -Q, odd_at_q);
    terms[5 * step] = plus_times(plus_times(x[5], -Q * Q, x[3]), -P * P, odd_at_p);
}

/* The last vector of lanes overlaps the one before it. */
INLINE void transform_input_in(int axes, int outputs, const winograd_windows *given) {
    const winograd_windows all = *given;
    const int side = outputs + 2;
    const int rows = axes == 2 ? side : 1;
    for (int64_t window = 0; window < all.count; window++)
        for (int64_t next = 0; next < all.width; next += LANES) {
            int64_t lane = min64(next, all.width - LANES);
            int64_t offset = window * all.step + lane;
            lanes x[SIDE * SIDE], line[SIDE];
            UNROLL for (int j = 0; j < side; j++) {
                UNROLL for (int i = 0; i < rows; i++) line[i] =
                    read_lanes((const element *)all.pixels[i * side + j] + offset);
                if (axes == 2)
                    mix(outputs, x + j, SIDE, line);
                else
                    x[j] = line[0];
            }
            element *out = term_at(&all, window, 0) + lane;
            UNROLL for (int64_t i = 0; i < rows; i++) {
                mix(outputs, line, 1, x + i * SIDE);
                UNROLL for (int j = 0; j < side; j++) {
                    write_lanes(out, line[j]);
                    out += all.term_pitch;
                }
            }
        }
}

static void transform_input(const winograd_windows *input) {
    BY_METHOD(input->method, transform_input_in, input);
}

/* ---- The output ---- */

INLINE void unmix(int outputs, lanes *values, int64_t step, const lanes *x) {
    lanes even_at_p = x[1] + x[2];
    lanes odd_at_p = x[1] - x[2];
    if (outputs == 2) {
        values[0] = x[0] + even_at_p;
        values[step] = odd_at_p - x[3];
        return;
    }
    lanes even_at_q = x[3] + x[4];
    lanes odd_at_q = x[3] - x[4];
    values[0] = x[0] + even_at_p + even_at_q;
    values[step] = plus_times(odd_at_p * (element)P, Q, odd_at_q);
    values[2 * step] = plus_times(even_at_p * (element)(P * P), Q * Q, even_at_q);
    values[3 * step] = plus_times(plus_times(x[5], P * P * P, odd_at_p), Q * Q * Q, odd_at_q);
}

INLINE bool transform_output_in(int axes, int outputs, const winograd_windows *given, const finishing *wanted,
                                char *const *residuals) {
    const winograd_windows all = *given;
    const finishing finish = *wanted;
    const int side = outputs + 2;
    const int term_rows = axes == 2 ? side : 1;
    lanes spoilt = everywhere(0); /* only a finite number times 0 is 0 */
    for (int64_t window = 0; window < all.count; window++)
        for (int64_t next = 0; next < all.width; next += LANES) {
            const register_tile tile = {
                .rows = axes == 2 ? outputs : 1, .vectors = 1, .col = min64(next, all.width - LANES)};
            const element *in = term_at(&all, window, 0) + tile.col;
            lanes x[SIDE * SIDE], line[SIDE]; /* x is transposed */
            UNROLL for (int i = 0; i < term_rows; i++) {
                UNROLL for (int j = 0; j < side; j++) {
                    line[j] = read_lanes(in);
                    in += all.term_pitch;
                }
                unmix(outputs, x + i, SIDE, line);
            }
            const int64_t offset = window * all.step + tile.col;
            UNROLL for (int64_t col = 0; col < outputs; col++) {
                tile_row sums[MOST_TILE_VECTORS];
                if (axes == 2) unmix(outputs, line, 1, x + col * SIDE);
                EACH_SUM(tile) sums[i][j] = axes == 2 ? line[i] : x[col * SIDE];
                lanes total = sums[0][0];
                UNROLL for (int i = 1; i < tile.rows; i++) total += sums[i][0];
                spoilt = plus_times(spoilt, 0, total);
                finish_by_columns(&finish, tile, sums);
                if (finish.residual) EACH_SUM(tile)
                sums[i][j] += read_lanes((const element *)residuals[(int64_t)i * outputs + col] + offset);
                clamp_sums(&finish, tile, sums);
                EACH_SUM(tile)
                write_lanes((element *)all.pixels[(int64_t)i * outputs + col] + offset, sums[i][j]);
            }
        }
    return !any_lane(are_unequal(spoilt, spoilt));
}

static bool transform_output(const winograd_windows *output, const finishing *finish,
                             char *const *residuals) {
    return BY_METHOD(output->method, transform_output_in, output, finish, residuals);
}

/* ---- Going back ---- */

INLINE void spread(lanes *x, int64_t step) {
    lanes second = x[step];
    x[step] = x[0] + second;
    x[2 * step] = x[0] - second;
    x[3 * step] = -second;
}

INLINE void spread_outputs_in(int axes, const winograd_windows *given) {
    const winograd_windows all = *given;
    const int term_rows = axes == 2 ? 4 : 1;
    for (int64_t window = 0; window < all.count; window++)
        for (int64_t next = 0; next < all.width; next += LANES) {
            int64_t lane = min64(next, all.width - LANES);
            lanes x[SIDE * SIDE];
            UNROLL for (int j = 0; j < 2; j++) {
                UNROLL for (int i = 0; i < axes; i++) x[i * SIDE + j] =
                    read_lanes(value_at(&all, window, i * 2 + j) + lane);
                if (axes == 2) spread(x + j, SIDE);
            }
            element *out = term_at(&all, window, 0) + lane;
            UNROLL for (int64_t i = 0; i < term_rows; i++) {
                spread(x + i * SIDE, 1);
                UNROLL for (int j = 0; j < 4; j++) {
                    write_lanes(out, x[i * SIDE + j]);
                    out += all.term_pitch;
                }
            }
        }
}

static void spread_outputs(const winograd_windows *grads) {
    if (grads->method.axes == 2)
        spread_outputs_in(2, grads);
    else
        spread_outputs_in(1, grads);
}

INLINE void gather(lanes *x, int64_t step) {
    lanes mean = (x[step] + x[2 * step]) * (element)0.5;
    x[0] += mean;
    x[step] = (x[step] - x[2 * step]) * (element)0.5;
    x[2 * step] = mean + x[3 * step];
}

INLINE bool gather_taps_in(int axes, const winograd_windows *given) {
    const winograd_windows all = *given;
    const int term_rows = axes == 2 ? 4 : 1;
    const int rows = axes == 2 ? 3 : 1;
    lanes spoilt = everywhere(0);
    for (int64_t window = 0; window < all.count; window++)
        for (int64_t next = 0; next < all.width; next += LANES) {
            int64_t lane = min64(next, all.width - LANES);
            lanes x[SIDE * SIDE];
            UNROLL for (int64_t i = 0; i < term_rows; i++) {
                UNROLL for (int j = 0; j < 4; j++) x[i * SIDE + j] =
                    read_lanes(term_at(&all, window, i * 4 + j) + lane);
                gather(x + i * SIDE, 1);
            }
            lanes total = everywhere(0);
            UNROLL for (int j = 0; j < 3; j++) {
                if (axes == 2) gather(x + j, SIDE);
                UNROLL for (int i = 0; i < rows; i++) {
                    total += x[i * SIDE + j];
                    write_lanes(value_at(&all, window, i * 3 + j) + lane, x[i * SIDE + j]);
                }
            }
            spoilt = plus_times(spoilt, 0, total);
        }
    return !any_lane(are_unequal(spoilt, spoilt));
}

static bool gather_taps(const winograd_windows *grads) {
    return grads->method.axes == 2 ? gather_taps_in(2, grads) : gather_taps_in(1, grads);
}

const convolution_kernels PER_LANE(convolution) = {
    .transform_filters = transform_filters,
    .transform_input = transform_input,
    .transform_output = transform_output,
    .spread_outputs = spread_outputs,
    .gather_taps = gather_taps,
    .filter_plane = PER_LANE(filter_plane),
    .filter_strip = PER_LANE(filter_strip),
    .has_strip_forms = IS_F32 && HAS_FMA,
};
