/* A window that slides over a tensor's last dimensions, which are its axes. */
#ifndef OPS_NEURAL_SLIDING_H
#define OPS_NEURAL_SLIDING_H

#include "ops/ops.h"

typedef struct {
    int axes;
    int64_t kernel[SPATIAL_RANK], stride[SPATIAL_RANK], padding[SPATIAL_RANK], dilation[SPATIAL_RANK];
    int64_t counts[SPATIAL_RANK]; /* of the places that it takes; see count_windows */
} sliding_window;

/* A list has one value for all the axes, or one for each. */
bool read_axes(int64_t *values, int axes, ct_ints given, int64_t lowest, const char *argument);
/* With no stride, windows do not overlap. */
bool read_sliding_window(sliding_window *window, int axes, ct_ints kernel, ct_ints stride, ct_ints padding,
                         ct_ints dilation);

/* As a back end takes it. */
convolution_window as_spatial(const sliding_window *window, int64_t groups);

static inline int64_t reach_of(const sliding_window *window, int axis) {
    return window->dilation[axis] * (window->kernel[axis] - 1) + 1;
}

static inline ct_ints axis_sizes(const ct_tensor *x, int axes) {
    return sizes_of(x, rank_of(x) - axes, rank_of(x));
}

/* Whether `x` is [N, C, axes...] or [C, axes...]. */
static inline bool expect_channels(const ct_tensor *x, int axes) {
    return expect_rank(x, axes + 1, axes + 2, "input");
}

/* With `overhangs`, a last window may run past the padding, as long as it starts before the far padding does.
 */
bool count_windows(sliding_window *window, ct_ints sizes, bool overhangs);

/* [..., axes...] as [..., kernel..., counts...]: a view of `x`, padded with `filler`. */
ct_tensor *windows_of(const ct_tensor *x, const sliding_window *window, const ct_tensor *filler);
/* The reverse, to axes of `sizes`. What meets is added, and the padding is dropped. */
ct_tensor *summed_windows(const ct_tensor *windows, const sliding_window *window, ct_ints sizes);

#endif
