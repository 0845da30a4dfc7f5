/* The innermost loops of convolutions, other than products. Arrays are in the lane dtype, and distances
 * count elements. */
#ifndef DEVICE_CPU_CONVOLUTION_CONVOLUTION_KERNELS_H
#define DEVICE_CPU_CONVOLUTION_CONVOLUTION_KERNELS_H

#include "device/cpu/gemm/gemm_kernels.h"

/* Winograd's F(m, 3) makes m outputs along an axis from m + 2 values, which become as many terms. */
typedef struct {
    int axes;    /* that are transformed: 1 or 2 */
    int outputs; /* m, which is 2, or along two axes in f32 may be 4 */
} winograd_method;

enum { MOST_WINDOW_TERMS = 6 * 6, MOST_WINDOW_OUTPUTS = 4 * 4 };

/* A run of windows of `width` lanes, which is at least a vector. The first window's values lie at `pixels`,
 * in row-major order, and each window lies `step` past the one before. */
typedef struct {
    winograd_method method;
    int64_t count, width;
    char *const *pixels;
    int64_t step;
    void *terms;
    int64_t term_row, term_pitch; /* from a window's terms to the next one's, and from a term to the next */
} winograd_windows;

/* One channel under one filter. Output (row, col) is the sum over the steps of
 * weights[step.a] in[step.b + row * in_pitch + col]. The rows of `in` can be read for a whole vector. */
typedef struct {
    int64_t rows, cols;
    const void *in, *weights;
    finishing finish; /* for that channel, with no residual */
    void *out;
    int64_t in_pitch, out_pitch;
    const gemm_step *steps;
    int64_t step_count;
    int64_t triples; /* the steps begin with so many threes, each of taps that lie one below another */
} depthwise_plane;

/* A strip of outputs whose channels lie side by side, each under a filter of its own. The input is read
 * through a table of addresses, in which padding is a pixel of zeros. A step is `across` taps along a row:
 * the addresses from step.a on, and the weights from step.b on. So output i of a row takes, for tap t of a
 * step, pixels[step.a + i * stride + t] and weights[step.b + t * tap_pitch]. */
typedef struct {
    int width, across, stride; /* see `has_strip_forms` */
    int64_t rows, cols;        /* the table covers `width` columns, of which these are stored */
    int64_t channels;          /* at least a vector */
    const void *const *pixels;
    int64_t table_pitch; /* from one row of outputs to the next */
    const gemm_step *steps;
    int64_t step_count;
    const void *weights;
    int64_t tap_pitch;
    void *out;
    int64_t row_pitch, col_pitch;
    const finishing *finish; /* its residual lies as `out` does */

    /* Or 0. The pixels of the first row of the input that only the second row of outputs reads. */
    uintptr_t upcoming;
    int64_t input_row_bytes;
} depthwise_strip;

enum { NARROW_STRIP = 5, MIDDLING_STRIP = 7, WIDE_STRIP = 8 };

struct convolution_kernels {
    /* From 3 taps along each axis to the terms. The width is whole vectors. False if one of the first
     * `filters` lanes has taps, over all these windows, for which the method would round worse than a direct
     * sum. */
    bool (*transform_filters)(const winograd_windows *taps, int64_t filters);
    void (*transform_input)(const winograd_windows *input);
    /* From the terms to finished outputs, whose residuals lie as they do. False if a sum is not finite. */
    bool (*transform_output)(const winograd_windows *output, const finishing *finish, char *const *residuals);
    /* The gradients of the last and the first, for F(2, 3) alone: from those of the outputs to the terms',
     * and from the terms' to those of the taps. False if one is not finite. */
    void (*spread_outputs)(const winograd_windows *grads);
    bool (*gather_taps)(const winograd_windows *grads);

    void (*filter_plane)(const depthwise_plane *plane);
    void (*filter_strip)(const depthwise_strip *strip);
    bool has_strip_forms; /* it takes steps of 3 or 5 taps, with a stride of 1 or 2, as well as single taps */
};

#endif
