/* The three transforms of Winograd's F(2, 3), and depthwise filtering.
 *
 * Each transform is one rule along an axis. A window with two axes takes it down and then across. The lanes
 * run along channels or filters, so no transform moves anything between lanes. */
#include "device/cpu/convolution/convolution_kernels.h"
#include "device/cpu/kernels/product_lanes.h"

#include <math.h>

enum { SIDE = 4 }; /* of a window's terms, which are kept as [SIDE, SIDE] or [1, SIDE] */

INLINE element *value_at(const winograd_windows *all, int64_t window, int64_t i, int64_t j) {
    return (element *)all->values + all->starts[window] + i * all->steps[0] + j * all->steps[1];
}

INLINE element *term_at(const winograd_windows *all, int64_t window, int64_t term) {
    return (element *)all->terms + window * all->term_row + term * all->term_pitch;
}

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
            lanes tap = read_lanes(value_at(all, window, place / 3, place % 3) + lane);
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

INLINE void widen_taps(lanes *x, int64_t step) {
    lanes ends = x[0] + x[2 * step];
    lanes middle = x[step];
    x[3 * step] = x[2 * step];
    x[step] = (ends + middle) * 0.5f;
    x[2 * step] = (ends - middle) * 0.5f;
}

INLINE bool transform_filters_in(const winograd_windows *given, int axes, int64_t filters) {
    const winograd_windows all = *given;
    const int rows = axes == 2 ? 3 : 1;
    const int term_rows = axes == 2 ? SIDE : 1;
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
                    read_lanes(value_at(&all, window, i, j) + lane);
                if (axes == 2) widen_taps(x + j, SIDE);
            }
            UNROLL for (int i = 0; i < term_rows; i++) widen_taps(x + i * SIDE, 1);
            UNROLL for (int t = 0; t < term_rows * SIDE; t++)
                write_lanes(term_at(&all, window, t) + lane, x[t]);
        }
    return true;
}

static bool transform_filters(const winograd_windows *taps, int64_t filters) {
    return taps->axes == 2 ? transform_filters_in(taps, 2, filters) : transform_filters_in(taps, 1, filters);
}

/* ---- The input ---- */

INLINE void mix(lanes *x, int64_t step) {
    lanes second = x[step];
    lanes third = x[2 * step];
    x[0] -= third;
    x[step] = second + third;
    x[2 * step] = third - second;
    x[3 * step] = second - x[3 * step];
}

INLINE void transform_input_in(const winograd_windows *given, int axes) {
    const winograd_windows all = *given;
    const int rows = axes == 2 ? SIDE : 1;
    for (int64_t window = 0; window < all.count; window++)
        for (int64_t next = 0; next < all.width; next += LANES) {
            int64_t lane = min64(next, all.width - LANES);
            const element *in = value_at(&all, window, 0, 0) + lane;
            element *out = term_at(&all, window, 0) + lane;
            lanes x[SIDE * SIDE];
            UNROLL for (int i = 0; i < rows; i++) {
                UNROLL for (int j = 0; j < SIDE; j++) x[i * SIDE + j] = read_lanes(in + j * all.steps[1]);
                mix(x + i * SIDE, 1);
                in += all.steps[0];
            }
            UNROLL for (int j = 0; j < SIDE; j++) {
                if (axes == 2) mix(x + j, SIDE);
                UNROLL for (int i = 0; i < rows; i++)
                    write_lanes(out + i * SIDE * all.term_pitch, x[i * SIDE + j]);
                out += all.term_pitch;
            }
        }
}

static void transform_input(const winograd_windows *input) {
    if (input->axes == 2)
        transform_input_in(input, 2);
    else
        transform_input_in(input, 1);
}

/* ---- The output ---- */

INLINE void unmix(lanes *x, int64_t step) {
    x[0] += x[step] + x[2 * step];
    x[step] = (x[step] - x[2 * step]) - x[3 * step];
}

INLINE bool transform_output_in(const winograd_windows *given, int axes, const element *bias) {
    const winograd_windows all = *given;
    const int rows = axes == 2 ? SIDE : 1;
    vi32 spoilt = {0}; /* a finite number less itself is 0, or -0 when rounding down */
    for (int64_t window = 0; window < all.count; window++)
        for (int64_t lane = 0; lane < all.width; lane += LANES) {
            const element *in = term_at(&all, window, 0) + lane;
            lanes x[SIDE * SIDE];
            UNROLL for (int i = 0; i < rows; i++) {
                UNROLL for (int j = 0; j < SIDE; j++) x[i * SIDE + j] = read_lanes(in + j * all.term_pitch);
                unmix(x + i * SIDE, 1);
                in += SIDE * all.term_pitch;
            }
            element *out = value_at(&all, window, 0, 0) + lane;
            lanes added = read_lanes(bias + lane);
            UNROLL for (int j = 0; j < 2; j++) {
                if (axes == 2) unmix(x + j, SIDE);
                UNROLL for (int i = 0; i < axes; i++) {
                    lanes value = x[i * SIDE + j];
                    spoilt |= (vi32)(value + -value);
                    write_lanes(out + i * all.steps[0] + j * all.steps[1], value + added);
                }
            }
        }
    return !any_greater(__builtin_convertvector(spoilt & INT32_MAX, vf32), splat_f32(0));
}

static bool transform_output(const winograd_windows *output, const void *bias) {
    return output->axes == 2 ? transform_output_in(output, 2, bias) : transform_output_in(output, 1, bias);
}

/* ---- Depthwise filtering ---- */

enum { MOST_SUMS = 8 };

/* `count` vectors of sums, which are `gap` apart in the input. If that is the pitch, the taps of a triple
 * share the rows that they read. Either way, each sum takes its taps in the same order. */
INLINE void filter_vectors(const depthwise_plane *plane, lanes *sums, int count, const element *in,
                           int64_t gap, bool goes_down) {
    const element *weights = plane->weights;
    const gemm_step *step = plane->steps;
    lanes bias = everywhere(plane->bias ? *(const element *)plane->bias : 0);
    UNROLL for (int i = 0; i < count; i++) sums[i] = bias;
    for (; goes_down && step < plane->steps + 3 * plane->triples; step += 3) {
        lanes taps[3];
        UNROLL for (int t = 0; t < 3; t++) taps[t] = everywhere(weights[step[t].a]);
        const element *at = in + step->b;
        UNROLL for (int i = 0; i < count + 2; i++) {
            lanes values = read_lanes(at);
            at += gap;
            UNROLL for (int t = 0; t < 3; t++) if (i - t >= 0 && i - t < count) sums[i - t] =
                fma_lanes(taps[t], values, sums[i - t]);
        }
    }
    for (; step < plane->steps + plane->step_count; step++) {
        lanes tap = everywhere(weights[step->a]);
        const element *at = in + step->b;
        UNROLL for (int i = 0; i < count; i++) sums[i] = fma_lanes(tap, read_lanes(at + i * gap), sums[i]);
    }
}

/* In bands of `height` rows. The last band, and the last vector of each, overlap those before. */
INLINE void filter_in_bands(const depthwise_plane *plane, int height) {
    const int64_t cols = plane->cols;
    for (int64_t next_row = 0; next_row < plane->rows; next_row += height) {
        int64_t row = min64(next_row, plane->rows - height);
        for (int64_t next = 0; next < cols; next += LANES) {
            int64_t col = max64(min64(next, cols - LANES), 0);
            const element *in = (const element *)plane->in + row * plane->in_pitch + col;
            element *out = (element *)plane->out + row * plane->out_pitch + col;
            /* The next band, a part of it at a time. */
            UNROLL for (int64_t at = 0; at < (int64_t)height * VECTOR_BYTES; at += LINE_BYTES) {
                prefetch_at(in + (height + 2) * plane->in_pitch + (height - 1) * col, at);
                prefetch_at(out + height * plane->out_pitch + (height - 1) * col, at);
            }
            lanes sums[MOST_SUMS];
            filter_vectors(plane, sums, height, in, plane->in_pitch, true);
            if (cols < LANES) {
                UNROLL for (int i = 0; i < height; i++) write_few(out + i * plane->out_pitch, sums[i], cols);
            } else {
                UNROLL for (int i = 0; i < height; i++) write_lanes(out + i * plane->out_pitch, sums[i]);
            }
        }
    }
}

INLINE void filter_along_rows(const depthwise_plane *plane) {
    const int64_t width = (int64_t)MOST_SUMS * LANES;
    for (int64_t row = 0; row < plane->rows; row++)
        for (int64_t next = 0; next < plane->cols; next += width) {
            int64_t col = min64(next, plane->cols - width);
            element *out = (element *)plane->out + row * plane->out_pitch + col;
            lanes sums[MOST_SUMS];
            filter_vectors(plane, sums, MOST_SUMS, (const element *)plane->in + row * plane->in_pitch + col,
                           LANES, false);
            UNROLL for (int64_t i = 0; i < MOST_SUMS; i++) write_lanes(out + i * LANES, sums[i]);
        }
}

static void filter_plane(const depthwise_plane *given) {
    const depthwise_plane plane = *given;
    if (plane.rows >= 2 * (int64_t)MOST_SUMS - 2)
        filter_in_bands(&plane, MOST_SUMS);
    else if (plane.rows >= MOST_SUMS / 2)
        filter_in_bands(&plane, MOST_SUMS / 2);
    else if (plane.cols >= (int64_t)MOST_SUMS * LANES)
        filter_along_rows(&plane);
    else
        filter_in_bands(&plane, 1);
}

const convolution_kernels PER_LANE(convolution) = {
    .transform_filters = transform_filters,
    .transform_input = transform_input,
    .transform_output = transform_output,
    .filter_plane = filter_plane,
};
