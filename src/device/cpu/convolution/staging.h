/* Lays out the input of a sliding window so that each tap is one offset for every output.
 *
 * A tile of outputs is numbered row by row, with a pitch that leaves spare places at the end of each row. Its
 * input is padded, and split into one plane for each phase of the stride, with that same pitch. */
#ifndef DEVICE_CPU_CONVOLUTION_STAGING_H
#define DEVICE_CPU_CONVOLUTION_STAGING_H

#include "device/cpu/block.h"

/* Tap j of output i reads position i * stride + first + j * step, of `size`. */
typedef struct {
    int64_t count, stride, first, step, taps, size;
    /* The rest are set by plan_staging. */
    int64_t tile, tiles;  /* outputs in a tile, and tiles */
    int64_t phases, span; /* planes, and the places in each */
    bool is_unfolded;     /* each tap has a plane of its own */
} window_axis;

typedef struct {
    window_axis axes[SPATIAL_RANK];
    ct_dtype lane;
    int64_t pitch, plane, channel; /* in elements */
    int64_t taps, tiles;
    int64_t length; /* of a whole tile's numbering, in whole vectors */
} staging;

typedef struct {
    int64_t origin[SPATIAL_RANK], rows, cols;
    int64_t length; /* up to its last output, and no further */
} window_tile;

/* The axes of a convolution or a pooling, from shapes that begin with the spatial sizes. */
void set_axes(window_axis *axes, const convolution_window *window, const int64_t *input,
              const int64_t *kernel, const int64_t *output);
void plan_staging(staging *self, ct_dtype lane, int64_t channels);
/* With room to read whole vectors past the end. */
int64_t staged_bytes(const staging *self, int64_t channels);

window_tile tile_at(const staging *self, int64_t index);
/* Taps are numbered in row-major order. */
int64_t tap_offset(const staging *self, int64_t tap);
/* The sum of the tap's place along each axis times these strides. */
int64_t tap_times(const staging *self, int64_t tap, const int64_t *strides);

/* Room for staged input. The padding stays from one tile to the next at the same place. */
typedef struct {
    char *data;
    int64_t padded_tile; /* -1 at first */
} stage_room;

/* `source` is [N, C, axes...]. `offset` leads to the first of the channels. */
void stage_tile(const staging *self, stage_room *room, int64_t tile, const operand *source, int64_t offset,
                int64_t channels);

/* A tile's part of one channel of an operand that is [N, C, axes...]. */
static inline block tile_in(const operand *whole, int64_t offset, const window_tile *tile) {
    block plane = block_of(whole, offset + tile->origin[0] * whole->strides[2], 3, 4);
    return block_from(plane, tile->origin[1], tile->origin[2]);
}

#endif
