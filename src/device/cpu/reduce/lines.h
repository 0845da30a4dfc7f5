/* For kernels that work along one dimension. They are handed each line, or each segment of a long one,
 * contiguous and in the dtype that they want. Where an operand is not so, it is copied through a thread's
 * room.
 */
#ifndef DEVICE_CPU_REDUCE_LINES_H
#define DEVICE_CPU_REDUCE_LINES_H

#include "device/cpu/cpu.h"

enum { LINE_OUTPUT, LINE_INPUT, LINE_OPERANDS };

/* The launch's loop, with its lines along the last dimension and the others simplified. */
void line_loop_start(loop *work, const launch *what);

static inline int64_t line_length(const loop *work) { return work->shape[work->ndim - 1]; }
static inline int64_t line_count(const loop *work) { return loop_count(work, 0, work->ndim - 1); }

/* ---- Whole lines ---- */

typedef struct {
    ct_dtype dtypes[LINE_OPERANDS];
    int64_t output_length;
    int64_t private_bytes; /* that each thread needs, aligned to a cache line */
    int64_t cost;          /* of an input element, as for parallel_width. 0 keeps to one thread. */
    void (*run)(const void *context, int64_t length, void *output, const void *input, void *private_room);
    const void *context;
} line_kernel;

/* A unit is a bundle of neighbouring lines. */
typedef struct {
    const loop *work;
    line_kernel kernel;
    int64_t bundle, bundles; /* lines in one, and bundles along the last outer dimension */
    int64_t units;
    int width;
    int64_t staged_at[LINE_OPERANDS]; /* in a thread's room; -1 for an operand that is used where it is */
    rooms rooms;
} line_plan;

void plan_whole_lines(line_plan *plan, const loop *work, const line_kernel *kernel, prepared_launch *made);
void for_each_line(line_plan *plan, const scratch *room);

/* ---- Segments of long lines ---- */

enum { SEGMENT_LENGTH = 1 << 14 };

/* Whether the lines are too few to share among many threads, and long enough to be cut. It follows from the
 * shape alone. */
bool has_few_long_lines(const loop *work);

typedef struct {
    int64_t number; /* among the segments of all the lines */
    int64_t first, length;
    void *output;
    const void *input;
    bool is_output_staged; /* so what an earlier pass wrote there is gone */
} segment;

typedef struct {
    const loop *work;
    ct_dtype lane;
    int64_t per_line, count; /* segments */
    int width;
    rooms rooms;
} segment_plan;

/* Both operands are seen in `lane`. */
void plan_segments(segment_plan *plan, const loop *work, ct_dtype lane, int64_t cost, prepared_launch *made);

typedef struct {
    void (*run)(void *context, const segment *part);
    void *context;
    bool has_output; /* it is given one, of the input's length */
    bool stores;     /* and what it leaves there is kept */
} segment_pass;

/* Runs the pass on segments [first, end). The plan's rooms must have been bound. */
void for_each_segment(const segment_plan *plan, const segment_pass *pass, int64_t first, int64_t end);

/* A prepare_function for the running sums of few long lines. It declines any others. */
ct_status prepare_long_sums(const launch *what, prepared_launch *made);

#endif
