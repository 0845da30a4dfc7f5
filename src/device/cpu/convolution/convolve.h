/* What the direct and the Winograd forms of a convolution both compute. */
#ifndef DEVICE_CPU_CONVOLUTION_CONVOLVE_H
#define DEVICE_CPU_CONVOLUTION_CONVOLVE_H

#include "device/cpu/convolution/staging.h"

/* output[n, filter, i] = the sum over channels and taps of weight[filter, channel, tap] source[n, channel,
 * ...] */
typedef struct {
    staging plan;
    const operand *source;
    operand output;
    int64_t images, groups, filters, channels; /* the last two in one group */
    const char *weights;
    int64_t group_stride, filter_stride, channel_stride, tap_strides[SPATIAL_RANK]; /* of the weights */

    int64_t filter_block, filter_blocks, room_bytes;
    const gemm_step *steps;
    char *rooms;
} correlation;

bool suits_winograd(const correlation *job);
/* DECLINED, perhaps after writing the output, where the values make it worse than the direct form. */
ct_status correlate_by_winograd(device *self, const correlation *job);

#endif
