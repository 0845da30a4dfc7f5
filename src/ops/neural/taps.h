/* Resizing one axis. Each new sample is a weighted sum of a few neighbouring old ones, which are its taps.
 * The taps are worked out on the host, since there are only as many as the axis is long. */
#ifndef OPS_NEURAL_TAPS_H
#define OPS_NEURAL_TAPS_H

#include "ops/ops.h"

typedef enum {
    NEAREST,
    NEAREST_EXACT,
    LINEAR,
    CUBIC,
    LANCZOS,
    WHOLE_CELLS,   /* the mean of those that the new sample touches, as in adaptive pooling */
    COVERED_CELLS, /* each in the part that is covered, as OpenCV shrinks */
    BLENDED_CELLS  /* as OpenCV enlarges */
} resampling;

typedef struct {
    resampling kind;
    int64_t old_size, new_size;
    double step; /* between new samples, in old ones */
    bool align_corners, antialias;
} resized_axis;

/* Both are [taps, new_size], on the device of `model`. A spare tap repeats a position, with weight 0. */
typedef struct {
    const ct_tensor *positions, *weights;
} taps;

taps find_taps(const resized_axis *axis, const ct_tensor *model);

#endif
