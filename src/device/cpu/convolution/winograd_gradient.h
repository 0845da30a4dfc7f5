/* The parts of a weight's gradient, by Winograd's method. weight_gradient.c joins them. */
#ifndef DEVICE_CPU_CONVOLUTION_WINOGRAD_GRADIENT_H
#define DEVICE_CPU_CONVOLUTION_WINOGRAD_GRADIENT_H

#include "device/cpu/convolution/winograd_cells.h"

/* The input or the output's gradient, as the source of a correlation of its own. */
typedef struct {
    convolution whole;
    correlation problem;
    cell_grid grid;
} window_source;

/* A unit is one block of the depth, which is [chunks, channels], for one part of one group. */
typedef struct {
    window_source input, grad;
    int64_t parts; /* of the cells, by shape alone */
    int64_t block_cells, depth, depth_blocks;
    int width;

    /* In elements. A window's row has the input's terms, and from `grad_start` on the gradient's. */
    int64_t grad_start, term_row, term_pitch, sums_row, sums_pitch;
    int64_t table_bytes, pixel_bytes, staged_bytes, room_bytes;

    char *rooms;
    const rooms *partials;
    atomic_bool is_unfit;
} winograd_gradient;

/* False if it does not suit. Otherwise it needs `width` rooms of `room_bytes`. */
bool plan_winograd_gradient(winograd_gradient *job, const convolution *whole, ct_dtype lane);

/* Fills each part's [groups, channels, taps, filters]. False if a sum is not finite, since the method would
 * put that in the wrong places. */
bool sum_by_winograd(winograd_gradient *job, const convolution *bound, char *own_rooms,
                     const rooms *partials);

#endif
