/* The innermost loops of LAUNCH_GRID_SAMPLE. They work on a batch of points, and a *tile* holds a run of
 * channels for each of those: [points, pitch] in the lane dtype. */
#ifndef DEVICE_CPU_WINDOWS_GRID_KERNELS_H
#define DEVICE_CPU_WINDOWS_GRID_KERNELS_H

#include "device/cpu/kernels.h"
#include "launch/kinds.h"

enum { BATCH_POINTS = 128, NO_SLOPE = -1 };

/* Axes are in the grid's order, so the first is the images' last. */
typedef struct {
    grid_rules rules;
    int axes;
    int64_t sizes[SPATIAL_RANK];
    int64_t pixel_pitch; /* in the image that is read or added to */
    int64_t taps;        /* of a point, along all the axes together */
} grid_problem;

/* A tap that lies outside the image has offset 0 and weight 0. */
typedef struct {
    int64_t count;
    void *coordinates; /* [axes, BATCH_POINTS] */
    int32_t *offsets;  /* [taps, BATCH_POINTS] */
    void *weights;     /* likewise */
} point_batch;

/* A run of channels of each point. */
typedef struct {
    void *data;
    int64_t pitch;
} channel_runs;

struct grid_kernels {
    int lanes;
    /* Sets the offsets and the weights, or in their place their derivatives along `slope_axis`. */
    void (*find_taps)(const grid_problem *problem, const point_batch *batch, int slope_axis);
    /* The weighted sums of the taps. The tile's pitch is whole vectors. */
    void (*sample)(const grid_problem *problem, const point_batch *batch, channel_runs tile,
                   const void *image, int64_t channels);
    /* The reverse, which adds to the image. Both have one pitch, of at most two vectors, and all of it is
     * added. */
    void (*spread)(const grid_problem *problem, const point_batch *batch, channel_runs tile, void *image);
    /* Adds to each sum the dot product of that point's channels in two tiles. */
    void (*add_products)(int64_t count, void *sums, channel_runs a, channel_runs b, int64_t channels);
};

#endif
