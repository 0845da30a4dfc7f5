/* The launches that are more than a loop, restated as the CPU's and the GPUs' kernels both want them. As with
 * a loop, `start` reads only the structure, and the buffers are bound when the launch runs. */
#ifndef DEVICE_PROBLEMS_H
#define DEVICE_PROBLEMS_H

#include "device/loop.h"

/* ---- Gather and scatter ---- */

/* How the indices address the indexed operand: index k, checked against sizes[k], moves it by steps[k] each.
 * The flags are those of `indexing_rules`. */
typedef struct {
    int count;
    bool allow_negative, has_spare;
    int dims[MAX_RANK]; /* for messages */
    int64_t sizes[MAX_RANK], steps[MAX_RANK];
} lookup;

void lookup_start(lookup *by, loop *work, const launch *what);

/* The dimensions of a scatter whose position can be read off the address written: going down from the largest
 * stride, those that step further than all the rest together can reach. */
dim_set disjoint_dims(const loop *work, const lookup *by);

/* ---- Products ---- */

/* With `addend_program` as the epilogue, its one operand. */
enum { ADDEND_OPERAND = FIRST_EPILOGUE_OPERAND };

/* The loop's three inner dimensions are m, n and k. */
void product_loop_start(loop *work, const launch *what);

/* ---- Windows ---- */

enum { IMAGE_RANK = 2 + SPATIAL_RANK };

/* Restates x[N, C, ...] with SPATIAL_RANK dimensions after the first two. It broadcasts to `ndim`. */
void images_start(operand *self, int64_t *shape, const launch_operand *given, int ndim);

typedef struct {
    convolved wanted;
    convolution_window window;
    int64_t shapes[CONVOLVED_COUNT][IMAGE_RANK];
    operand operands[CONVOLVED_COUNT];
} convolution;

void convolution_start(convolution *self, const launch *what);
void convolution_bind(convolution *self, const launch *what);

typedef struct {
    convolution_window window;
    int64_t kernel[SPATIAL_RANK], input_shape[IMAGE_RANK], output_shape[IMAGE_RANK];
    operand input, values, positions;
    bool finds_positions;
} max_pooling;

void pooling_start(max_pooling *self, const launch *what);
void pooling_bind(max_pooling *self, const launch *what);

/* ---- Attention ---- */

/* The loop's two inner dimensions stand for each operand's own rows and columns. */
void attention_start(attention *problem, loop *work, const launch *what);
void attention_bind(attention *problem, loop *work, const launch *what);

typedef struct {
    attention problem;
    bool is_backward;
    int64_t shapes[HEADED_OPERANDS][HEADED_RANK];
    operand operands[HEADED_OPERANDS];
} headed_attention;

void headed_attention_start(headed_attention *self, const launch *what);
void headed_attention_bind(headed_attention *self, const launch *what);

#endif
