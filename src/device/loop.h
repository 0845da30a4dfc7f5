/* A loop is how a back end plans a launch: all the operands strided over one shape, whose dimensions can then
 * be merged, reordered and walked. It is the back end's own copy, so the launch never changes. */
#ifndef DEVICE_LOOP_H
#define DEVICE_LOOP_H

#include "launch/launch.h"

enum { MAX_LOOP_RANK = MAX_RANK + 3 };

typedef struct {
    void *buffer; /* the device's handle; host memory if `is_host_scalar` */
    int64_t buffer_bytes, offset;
    ct_dtype dtype;
    bool is_host_scalar;
    int64_t strides[MAX_LOOP_RANK]; /* 0 where it is broadcast, or where an output is reduced */
} operand;

/* The address `offset` elements past an operand's first. */
static inline char *element_at(const operand *of, int64_t offset) {
    return (char *)of->buffer + (of->offset + offset) * dtype_size(of->dtype);
}

/* Row-major strides over dimensions [begin, end), from `stride` up. Returns the next stride. */
static inline int64_t lay_densely(operand *laid, const int64_t *shape, int begin, int end, int64_t stride) {
    for (int d = end - 1; d >= begin; d--) {
        laid->strides[d] = stride;
        stride *= shape[d];
    }
    return stride;
}

/* The outer dimensions are independent of one another. The last `inner` ones are those that the kernel
 * consumes: reduces, scans, sorts or multiplies over. No size is 0. */
typedef struct {
    int ndim, inner;
    int64_t shape[MAX_LOOP_RANK];
    int operand_count;
    operand operands[MAX_OPERANDS]; /* in the launch's order */
} loop;

/* The launch's operands, broadcast to its shape. If it works `along` dimensions, those are the inner ones.
 * The operands have no buffers yet. */
void loop_start(loop *self, const launch *what);
/* Gives them their buffers and offsets, when the launch runs. */
void loop_bind(loop *self, const launch *what);

/* The same two steps for one operand, which is broadcast against the first `ndim` of `rank` dimensions. */
void operand_start(operand *self, const launch_operand *given, int ndim, int rank);
void operand_bind(operand *self, const launch_operand *given);

static inline int outer_rank(const loop *self) { return self->ndim - self->inner; }

/* The product of the sizes of dimensions [begin, end). */
static inline int64_t loop_count(const loop *self, int begin, int end) {
    int64_t count = 1;
    for (int d = begin; d < end; d++) count *= self->shape[d];
    return count;
}

enum { KEEP_ORDER = -1 };

/* Each rewrites its dimensions as few as possible, and at least one. They are put in the order in which
 * operand `leader` lies in memory, unless it is KEEP_ORDER. */
void loop_simplify_outer(loop *self, int leader);
void loop_simplify_inner(loop *self, int leader);
/* The same for dimensions [begin, end). Returns how many are left of them, and does not change `inner`. */
int loop_simplify(loop *self, int begin, int end, int leader);

/* Makes `dims` inner dimensions, keeping the order within each kind. */
void loop_consume_dims(loop *self, dim_set dims);
/* A dimension along which some operand lies closer in memory than along the last, or -1. */
int loop_transposed_dim(const loop *self);

void loop_swap_dims(loop *self, int a, int b);
/* The dimension in [begin, end) with the most elements. */
int loop_largest_dim(const loop *self, int begin, int end);
/* Copies only the part in use. */
void loop_copy(loop *copy, const loop *self);

/* A position among dimensions [begin, end) in row-major order, and how far it moves each operand. */
typedef struct {
    const loop *loop;
    int begin, end;
    int64_t position[MAX_LOOP_RANK];
    int64_t offsets[MAX_OPERANDS];
} cursor;

void cursor_seek(cursor *self, const loop *walked, int begin, int end, int64_t position);

static inline void cursor_next(cursor *self) {
    const loop *walked = self->loop;
    for (int d = self->end - 1; d >= self->begin; d--) {
        self->position[d]++;
        bool wraps = self->position[d] == walked->shape[d];
        int64_t steps = wraps ? 1 - walked->shape[d] : 1;
        for (int i = 0; i < walked->operand_count; i++)
            self->offsets[i] += steps * walked->operands[i].strides[d];
        if (!wraps) return;
        self->position[d] = 0;
    }
}

#endif
