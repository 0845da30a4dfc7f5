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
#include "device/cpu/gemm/epilogue.h"

/* How the output lies, if it has the lane dtype: with its channels side by side, or its columns. */
typedef enum { IN_PIXELS, IN_PLANES, OTHERWISE } output_layout;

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

    bool keeps_weights;  /* they are packed once for many runs */
    bool is_last_resort; /* a form is not to decline only because another might be faster */

    output_layout layout;
    const epilogue *ending;
    int result_count;
    const operand *results; /* the output, and then the epilogue's operands */
} correlation;

typedef struct {
    int64_t remainders[SPATIAL_RANK];
    window_axis axes[SPATIAL_RANK];
    /* Its tap (i, j, k) is the weights' tap first_tap + i * tap_steps[0] + j * tap_steps[1] + and so on. */
    int64_t first_tap, tap_steps[SPATIAL_RANK];
    int64_t taps;
} correlation_phase;

correlation_phase phase_of(const correlation *problem, int64_t number);

/* A block of outputs. Its rows and its columns each take `steps` along one dimension of the results. */
typedef struct {
    int64_t corner[IMAGE_RANK];
    int dims[2];
    int64_t steps[2];
    int64_t rows, cols;
} output_block;

/* Where it lies in one of the results. */
block block_in(const correlation *problem, int result, const output_block *outputs);
/* One channel of a phase's tile. */
output_block plane_of_phase(const correlation *problem, const correlation_phase *phase, int64_t image,
                            int64_t filter, const window_tile *tile);
/* Takes sums that have had the epilogue's prefix through the rest of it, to the output. They may be there. */
void store_outputs(const correlation *problem, const output_block *outputs, block sums);

/* Which of the results the prefix adds, or 0. */
static inline int residual_of(const correlation *problem) { return problem->ending->residual + 1; }

static inline const int64_t *source_shape(const correlation *problem) {
    const convolution *whole = problem->whole;
    return whole->shapes[whole->wanted == CONVOLVED_INPUT ? CONVOLVED_OUTPUT : CONVOLVED_INPUT];
}

/* Whether a kernel can read the source's channels, side by side, where they lie. */
static inline bool has_plain_pixels(const correlation *problem) {
    return problem->source->dtype == problem->lane && problem->source->strides[1] == 1;
}

/* The pieces differ by at most one, and the longer ones are spread evenly, as a thread's share should be. */
static inline int64_t start_of_piece(int64_t total, int64_t pieces, int64_t piece) {
    int64_t longer = split_off(&total, pieces);
    return piece * total + (longer ? piece * longer / pieces : 0);
}

/* Into how many pieces to cut each of so many units, for the threads to share them evenly. */
static inline int64_t pieces_for_threads(int64_t units, int width) {
    enum { PLENTY_PER_THREAD = 4 };
    int64_t plenty = divide_up((int64_t)PLENTY_PER_THREAD * width, units);
    return min64(width / greatest_common_divisor(units, width), plenty);
}

/* What a form asks for. */
typedef struct {
    int64_t scratch_bytes, packed_bytes;
    uint64_t packing;  /* tells apart the ways in which it packs one weight */
    bool makes_pixels; /* its sums have their channels side by side, and are not planes of one channel */
} form_needs;

/* Each form keeps its plan in a job of its own. The correlation may move, so each call is given it. */
enum { FORM_JOB_BYTES = 1280 };
#define FORM_JOB(job, type) ((type *)(job) + 0 * sizeof(char[sizeof(type) <= FORM_JOB_BYTES ? 1 : -1]))

typedef struct {
    bool (*plan)(void *job, const correlation *problem, form_needs *needs); /* false if it does not suit */
    /* These two give false, perhaps after writing, where the values make it worse than a direct sum. A form
     * with no `pack` reads the weights where they lie. */
    bool (*pack)(void *job, const correlation *problem, char *packed, char *scratch_start);
    bool (*run)(void *job, const correlation *problem, const char *packed, char *scratch_start);
} correlation_form;

extern const correlation_form depthwise_pixels_form, depthwise_form, winograd_form, by_filters_form,
    by_places_form;

#endif
