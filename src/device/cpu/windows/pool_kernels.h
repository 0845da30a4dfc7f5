/* The innermost loops of max pooling. */
#ifndef DEVICE_CPU_WINDOWS_POOL_KERNELS_H
#define DEVICE_CPU_WINDOWS_POOL_KERNELS_H

#include "device/cpu/kernels.h"
#include "launch/kinds.h"

/* Tap j of window i, of `count`, reads position i * stride - padding + j * dilation, of `size`. */
typedef struct {
    int64_t size, count, taps, stride, padding, dilation;
    int64_t pitch; /* between the input's elements */
} pooled_axis;

/* Its windows are instead spread evenly, as in adaptive pooling. */
static inline bool is_adaptive(const pooled_axis *axis) { return !axis->taps; }

/* A row of the output runs along the last axis. It belongs to one channel, or if the output has its channels
 * last, it holds them all. The output is dense, and its rows are numbered as they lie. */
typedef struct {
    pooled_axis axes[SPATIAL_RANK];
    bool channels_last;
    int64_t channels, channel_pitch, image_pitch;
    ct_dtype dtype; /* of the input: the lane's, or a 16-bit float */
    const char *input;
    int64_t extent; /* of the input, in elements */
    int64_t lead;   /* how far ahead to fetch it, in bytes */
} pooler;

static inline int64_t row_length_of(const pooler *self) {
    return self->axes[SPATIAL_RANK - 1].count * (self->channels_last ? self->channels : 1);
}

/* Between the inputs of two outputs that lie side by side. */
static inline int64_t lane_pitch_of(const pooler *self) {
    const pooled_axis *last = &self->axes[SPATIAL_RANK - 1];
    return self->channels_last ? self->channel_pitch : last->stride * last->pitch;
}

struct pool_kernels {
    /* Writes `count` rows from `first` on, in the lane dtype. The positions may be NULL. */
    void (*find_largest)(const pooler *self, int64_t first, int64_t count, void *values, int32_t *positions);
};

#endif
