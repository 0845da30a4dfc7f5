/* What the direct and the Winograd forms of a convolution both compute:
 *     output[n, filter, i] = the sum over channels and taps of weight[filter, channel, tap] source[n,
 * channel, ...] A convolution's output is one such correlation, and its input's gradient is one for each
 * phase of the stride.
 *
 * Each form plans itself from the correlation alone, once to say how much scratch it needs, and again to run.
 */
#ifndef DEVICE_CPU_CONVOLUTION_CORRELATION_H
#define DEVICE_CPU_CONVOLUTION_CORRELATION_H

#include "device/cpu/convolution/staging.h"

typedef struct {
    window_axis axes[SPATIAL_RANK];
    ct_dtype lane;
    int threads;                               /* that it may use */
    int64_t images, groups, filters, channels; /* the last two in one group */
    const operand *source;

    /* The weights are in the lane dtype. Their offset leads to the first tap. */
    operand weights;
    int64_t group_stride, filter_stride, channel_stride, tap_strides[SPATIAL_RANK];

    bool has_bias;               /* one number for each filter is added as the sums are stored */
    const char *bias;            /* in the lane dtype */
    const map_program *epilogue; /* any other, or NULL */
    int result_count;
    operand *results; /* the output, and then that epilogue's operands */
} correlation;

/* Units in which the threads stage a whole input together. */
enum { STAGED_CHANNEL_BLOCK = 8 };

/* Into how many pieces to cut each of so many units, for the threads to share them evenly. */
static inline int64_t pieces_for_threads(int64_t units, int width) {
    enum { PLENTY_PER_THREAD = 4 };
    int64_t plenty = divide_up((int64_t)PLENTY_PER_THREAD * width, units);
    return min64(width / greatest_common_divisor(units, width), plenty);
}

int64_t direct_scratch_bytes(const correlation *problem);
void correlate_directly(const correlation *problem, char *scratch_start);

bool suits_winograd(const correlation *problem);
int64_t winograd_scratch_bytes(const correlation *problem);
/* False, perhaps after writing the output, where the values make it worse than the direct form. */
bool correlate_by_winograd(const correlation *problem, char *scratch_start);

#endif
