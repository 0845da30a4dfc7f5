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
    BLENDED_CELLS, /* as OpenCV enlarges */

    /* Only list_taps knows these. */
    WINDOW_SUMS,
    PADDED /* with copies */
} resampling;

typedef struct {
    resampling kind;
    int64_t old_size, new_size;
    double step; /* between new samples, in old ones */
    bool align_corners, antialias;
    int64_t padding;   /* before the first old sample */
    padding_mode mode; /* of PADDED */
    /* Of WINDOW_SUMS. A window that passes either end by more than the margin is scaled up to make up for
     * that. */
    int64_t kernel, stride, margin;
} resized_axis;

/* Both are [taps, new_size], on the device of `model`. A spare tap repeats a position, with weight 0. */
typedef struct {
    const ct_tensor *positions, *weights;
} taps;

taps find_taps(const resized_axis *axis, const ct_tensor *model);

/* The same on the host, as LAUNCH_RESAMPLE takes them. After a failure, `starts` is NULL. */
typedef struct {
    int64_t old_size, new_size;
    const ct_tensor *arrays[TAP_ARRAYS];
    int64_t *starts, *positions; /* the arrays' elements */
    double *weights;
} tap_table;

/* With room for `count` taps. Only the first start is set. */
tap_table new_tap_table(int64_t old_size, int64_t new_size, int64_t count);
tap_table list_taps(const resized_axis *axis);
/* No new sample has more. */
int64_t most_taps(const resized_axis *axis);

static inline bool picks_one_sample(const resized_axis *axis) {
    return axis->kind == NEAREST || axis->kind == NEAREST_EXACT || axis->kind == PADDED;
}

#endif
