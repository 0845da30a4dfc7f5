/* What every form of a convolution computes:
 *
 *     output[n, filter, i] = the sum over channels and taps of
 *                            weight[filter, channel, tap] source[n, channel, i * stride + first + tap * step]
 *
 * A convolution's output is one such correlation. Its input's gradient has a *phase* for each remainder of
 * the stride, whose outputs are interleaved with the others', and which has taps of its own. */
#ifndef DEVICE_CPU_CONVOLUTION_CORRELATION_H
#define DEVICE_CPU_CONVOLUTION_CORRELATION_H

#include "device/cpu/convolution/staging.h"
#include "device/problems.h"

typedef struct {
    const convolution *whole;
    ct_dtype lane;
    int threads;                               /* that it may use */
    int64_t images, groups, filters, channels; /* the last two in one group */
    int64_t phases[SPATIAL_RANK], phase_count;
    const operand *source;

    /* The weights are in the lane dtype. Their taps are evenly spaced, in row-major order. */
    operand weights;
    int64_t taps;
    int64_t group_stride, filter_stride, channel_stride, tap_stride;

    bool has_bias;               /* one number for each filter is added as the sums are stored */
    const char *bias;            /* in the lane dtype */
    const map_program *epilogue; /* any other, or NULL */
    int result_count;
    const operand *results; /* the output, and then that epilogue's operands */
} correlation;

typedef struct {
    int64_t remainders[SPATIAL_RANK];
    window_axis axes[SPATIAL_RANK];
    /* Its tap (i, j, k) is the weights' tap first_tap + i * tap_steps[0] + j * tap_steps[1] + and so on. */
    int64_t first_tap, tap_steps[SPATIAL_RANK];
    int64_t taps;
} correlation_phase;

correlation_phase phase_of(const correlation *problem, int64_t number);

/* One channel of one of the results, where a phase's tile lies in it. */
block phase_in(const correlation *problem, int result, const correlation_phase *phase, int64_t image,
               int64_t filter, const window_tile *tile);

/* Into how many pieces to cut each of so many units, for the threads to share them evenly. */
static inline int64_t pieces_for_threads(int64_t units, int width) {
    enum { PLENTY_PER_THREAD = 4 };
    int64_t plenty = divide_up((int64_t)PLENTY_PER_THREAD * width, units);
    return min64(width / greatest_common_divisor(units, width), plenty);
}

/* A form plans itself from the correlation alone, once to say how much scratch it needs, and again to run. */
enum { UNSUITED = -1 };

typedef struct {
    int64_t (*scratch_bytes)(const correlation *problem); /* or UNSUITED */
    /* False, perhaps after writing the output, where the values make it worse than a direct sum. */
    bool (*run)(const correlation *problem, char *scratch_start);
} correlation_form;

extern const correlation_form depthwise_form, winograd_form, by_filters_form, by_places_form;

#endif
