/* The innermost loops of convolutions, other than products. Arrays are in the lane dtype, and distances
 * count elements. */
#ifndef DEVICE_CPU_CONVOLUTION_CONVOLUTION_KERNELS_H
#define DEVICE_CPU_CONVOLUTION_CONVOLUTION_KERNELS_H

#include "device/cpu/gemm/gemm_kernels.h"

/* One of Winograd's transforms, for `count` windows of `width` lanes, which is at least a vector. A window
 * has one or two axes. Its values begin at `starts[window]`, and its terms at `window * term_row`. */
typedef struct {
    int axes;
    int64_t count, width;
    void *values, *terms;
    const int64_t *starts;
    int64_t steps[2]; /* from a value to the next along each axis. With one axis, that is the last */
    int64_t term_row, term_pitch;
} winograd_windows;

/* One channel under one filter. Output (row, col) is the bias, plus the sum over the steps of
 * weights[step.a] in[step.b + row * in_pitch + col]. The rows of `in` can be read for a whole vector. */
typedef struct {
    int64_t rows, cols;
    const void *in, *weights;
    const void *bias; /* or NULL */
    void *out;
    int64_t in_pitch, out_pitch;
    const gemm_step *steps;
    int64_t step_count;
    int64_t triples; /* the steps begin with so many threes, each of taps that lie one below another */
} depthwise_plane;

struct convolution_kernels {
    /* From 3 taps along each axis to 4 terms. The width is whole vectors. False if one of the first `filters`
     * lanes has taps, over all these windows, for which the method would round worse than a direct sum. */
    bool (*transform_filters)(const winograd_windows *taps, int64_t filters);
    /* From 4 values along each axis to 4 terms. */
    void (*transform_input)(const winograd_windows *input);
    /* From 4 terms along each axis to 2 values, plus the bias. False if one is not finite. */
    bool (*transform_output)(const winograd_windows *output, const void *bias);

    void (*filter_plane)(const depthwise_plane *plane);
};

#endif
