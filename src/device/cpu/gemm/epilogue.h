/* The epilogue of a product or a convolution, as the CPU runs it.
 *
 * Its program is cut in two. The *prefix* is the first steps, as far as they fit a `finishing`: a bias, a
 * batch norm, a residual and a clamp. Kernels do those in registers. The *rest* is a program of its own,
 * which runs on each block of sums while that is still in the cache.
 *
 * The sums may be stored before the epilogue's operands are read, so none of those may be the output. */
#ifndef DEVICE_CPU_GEMM_EPILOGUE_H
#define DEVICE_CPU_GEMM_EPILOGUE_H

#include "device/cpu/cpu.h"
#include "device/cpu/gemm/gemm_kernels.h"
#include "device/cpu/map/tile.h"

/* How the caller will use it. A block of sums runs along two of the dimensions. */
typedef struct {
    const operand *inputs; /* the program's, but for the sums. Their strides are 0 where they broadcast */
    block output;          /* its dtype and strides */
    int ndim, row_dim, col_dim;
    int64_t col_step; /* along its dimension, from one column to the next */
    int channel_dim;
    int64_t channels;
    int64_t rows, cols;       /* of the largest block */
    bool is_lasting;          /* the launch will run many times */
    uint64_t may_be_residual; /* bit i: the caller's kernel can read input i as one */
} epilogue_use;

typedef enum { BEFORE, SCALE, AFTER, RESIDUAL, LOW, HIGH, PREFIX_PARTS } prefix_part;

/* One step of the prefix: the sums so far, and one of the program's inputs or constants. */
typedef struct {
    uint8_t part, function, value;
} prefix_step;

enum { MOST_PREFIX_STEPS = 10, NO_RESIDUAL = -1 };

typedef struct {
    ct_dtype lane;
    int channel_dim;
    int64_t channels;

    int prefix_count;
    prefix_step prefix[MOST_PREFIX_STEPS];
    int residual;     /* which input */
    rooms numbers;    /* for BEFORE, SCALE and AFTER, and then a spare */
    double bounds[2]; /* each holds one element of the lane dtype */
    finishing finish; /* of this run, for channel 0, and with no residual */

    bool has_rest;
    uint8_t rest_inputs[MAX_OPERANDS]; /* which of the inputs it reads, after the sums */
    map_program rest;
    map_step rest_steps[MAX_PROGRAM_VALUES];
    tile_method method;
} epilogue;

/* Finds the prefix, which needs neither `rows` nor `cols`. The program may be NULL. */
void plan_prefix(epilogue *self, const map_program *program, ct_dtype lane, const epilogue_use *use);
/* Chooses how to run the rest, and reserves the scratch for both. */
void plan_rest(epilogue *self, const epilogue_use *use, prepared_launch *made);

/* Reads the prefix's numbers for this run. The inputs are bound. */
void bind_epilogue(epilogue *self, const map_program *program, const operand *inputs, const scratch *room);

/* `blocks` has the output, the sums after the prefix, and then the block of each of `rest_inputs`. */
void run_rest(const epilogue *self, const block *blocks, int64_t rows, int64_t cols);

static inline int rest_input_count(const epilogue *self) { return self->rest.input_count - 1; }

#endif
