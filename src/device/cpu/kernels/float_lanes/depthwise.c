/* Depthwise filtering. The lanes run along the rows of a plane, or along the channels of pixels. */
#include "device/cpu/convolution/convolution_kernels.h"
#include "device/cpu/kernels/finishing_lanes.h"

#include <math.h>

/* ---- Planes ---- */

enum { MOST_SUMS = 8 };

INLINE lanes number_or(const void *number, element otherwise) {
    return everywhere(number ? *(const element *)number : otherwise);
}

/* `count` vectors of sums, which are `gap` apart in the input. If that is the pitch, the taps of a triple
 * share the rows that they read. Either way, each sum takes its taps in the same order. */
INLINE void filter_vectors(const depthwise_plane *plane, lanes *sums, int count, const element *in,
                           int64_t gap, bool goes_down) {
    const element *weights = plane->weights;
    const gemm_step *step = plane->steps;
    const finishing *finish = &plane->finish;
    lanes bias = number_or(finish->before, 0);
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
    if (finish->scale) {
        lanes scale = number_or(finish->scale, 1);
        lanes after = number_or(finish->after, 0);
        UNROLL for (int i = 0; i < count; i++) sums[i] = fma_lanes(sums[i], scale, after);
    }
    if (finish->low || finish->high) {
        lanes low = number_or(finish->low, -INFINITY);
        lanes high = number_or(finish->high, INFINITY);
        UNROLL for (int i = 0; i < count; i++) sums[i] = lesser_lanes(high, greater_lanes(low, sums[i]));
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

void PER_LANE(filter_plane)(const depthwise_plane *given) {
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

/* ---- Pixels ---- */

enum { MOST_ACROSS = 5 };

/* One vector of channels, for one row of a strip. Each pixel is read once for all the taps of a step. */
INLINE void filter_pixels(const depthwise_strip *strip, register_tile tile, int across, int stride,
                          const void *const *table, tile_row *sums) {
    EACH_SUM(tile) sums[i][j] = everywhere(0);
    for (const gemm_step *step = strip->steps; step < strip->steps + strip->step_count; step++) {
        const element *weights = (const element *)strip->weights + step->b;
        const void *const *pixels = table + step->a;
        OPAQUE(pixels);
        lanes taps[MOST_ACROSS];
        UNROLL for (int t = 0; t < across; t++) {
            taps[t] = read_in_row(tile, weights, 0);
            weights += strip->tap_pitch;
        }
        _Pragma("GCC unroll 32") for (int place = 0; place < (tile.rows - 1) * stride + across; place++) {
            lanes values = read_in_row(tile, pixels[place], 0);
            UNROLL for (int t = 0; t < across; t++) {
                int i = (place - t) / stride;
                if (place >= t && (place - t) % stride == 0 && i < tile.rows)
                    sums[i][0] = fma_lanes(taps[t], values, sums[i][0]);
            }
        }
    }
}

INLINE void fetch_lines(uintptr_t first, int count) {
    UNROLL for (int64_t i = 0; i < count; i++) prefetch_at((const void *)first, i * LINE_BYTES);
}

/* The last vector of channels overlaps the one before it. */
INLINE void filter_strip_in(const depthwise_strip *given, int width, int across, int stride) {
    const depthwise_strip strip = *given;
    const finishing finish = *given->finish;
    const int lines = (((width - 1) * stride + across) * VECTOR_BYTES + LINE_BYTES - 1) / LINE_BYTES;
    for (int64_t row = 0; row < strip.rows; row++) {
        uintptr_t fetched = strip.upcoming + row * stride * strip.input_row_bytes;
        for (int64_t next = 0; next < strip.channels; next += LANES) {
            const register_tile tile = {
                .rows = width, .vectors = 1, .col = min64(next, strip.channels - LANES)};
            const int64_t start = row * strip.row_pitch + tile.col;
            if (strip.upcoming) fetch_lines(fetched, lines);
            if (strip.upcoming && stride == 2) fetch_lines(fetched + strip.input_row_bytes, lines);
            fetched += (uintptr_t)lines * LINE_BYTES;
            tile_row sums[WIDE_STRIP];
            filter_pixels(&strip, tile, across, stride, strip.pixels + row * strip.table_pitch, sums);
            finish_by_columns(&finish, tile, sums);
            if (finish.residual) {
                const element *residual = (const element *)finish.residual + start;
                EACH_SUM(tile) if (i < strip.cols) sums[i][j] += read_lanes(residual + i * strip.col_pitch);
            }
            clamp_sums(&finish, tile, sums);
            element *out = (element *)strip.out + start;
            EACH_SUM(tile) {
                if (__builtin_expect(i < strip.cols, 1)) write_lanes(out, sums[i][j]);
                out += strip.col_pitch;
            }
        }
    }
}

typedef void (*strip_function)(const depthwise_strip *strip);

#define STRIP(width, across, stride)                                                                         \
    APART void strip_##width##_##across##_##stride(const depthwise_strip *strip) {                           \
        filter_strip_in(strip, width, across, stride);                                                       \
    }
#define STRIP_NAME(width, across, stride)                                                                    \
    [(across) / 2][(stride)-1][(width)-NARROW_STRIP] = strip_##width##_##across##_##stride,
#define EACH_WIDTH(X, across, stride) X(5, across, stride) X(7, across, stride) X(8, across, stride)
#if defined(LANE_F32) && HAS_FMA
#define EACH_FORM(X)                                                                                         \
    EACH_WIDTH(X, 1, 1) EACH_WIDTH(X, 3, 1) EACH_WIDTH(X, 3, 2) EACH_WIDTH(X, 5, 1) EACH_WIDTH(X, 5, 2)
#else
#define EACH_FORM(X) EACH_WIDTH(X, 1, 1)
#endif

EACH_FORM(STRIP)

void PER_LANE(filter_strip)(const depthwise_strip *strip) {
    static const strip_function forms[3][2][WIDE_STRIP - NARROW_STRIP + 1] = {EACH_FORM(STRIP_NAME)};
    forms[strip->across / 2][strip->stride - 1][strip->width - NARROW_STRIP](strip);
}
