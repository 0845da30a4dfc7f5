/* Making loops from launches, and rewriting their dimensions. Every rewrite visits the same elements. */
#include "device/loop.h"

#include <stdlib.h>
#include <string.h>

void operand_start(operand *self, const launch_operand *given, int ndim, int rank) {
    self->buffer = NULL;
    self->buffer_bytes = 0;
    self->offset = 0;
    self->dtype = given->dtype;
    self->is_host_scalar = operand_is_host_scalar(given);
    int missing = ndim - given->ndim; /* leading dimensions that it lacks */
    for (int d = 0; d < rank; d++) {
        int own = d - missing;
        bool steps = own >= 0 && d < ndim && given->shape[own] != 1;
        self->strides[d] = steps ? given->strides[own] : 0;
    }
}

void operand_bind(operand *self, const launch_operand *given) {
    self->buffer = buffer_of(given->storage);
    self->buffer_bytes = given->storage->bytes;
    self->offset = given->offset;
}

static bool works_along_dims(launch_kind kind) {
    return kind == LAUNCH_REDUCE || kind == LAUNCH_ARG_REDUCE || kind == LAUNCH_SCAN || kind == LAUNCH_SORT ||
           kind == LAUNCH_ROWS || kind == LAUNCH_EXTREMES || kind == LAUNCH_RUNNING_EXTREMES ||
           kind == LAUNCH_CARRY_BACK;
}

void loop_start(loop *self, const launch *what) {
    self->ndim = (int)what->shape.count;
    self->inner = 0;
    self->operand_count = what->operand_count;
    for (int d = 0; d < self->ndim; d++) self->shape[d] = what->shape.items[d];
    for (int i = 0; i < what->operand_count; i++)
        operand_start(&self->operands[i], &what->operands[i], self->ndim, self->ndim);
    if (works_along_dims(what->kind)) loop_consume_dims(self, what->attributes->along.dims);
}

void loop_bind(loop *self, const launch *what) {
    for (int i = 0; i < self->operand_count; i++) operand_bind(&self->operands[i], &what->operands[i]);
}

static void copy_dim(loop *self, int to, int from) {
    self->shape[to] = self->shape[from];
    for (int i = 0; i < self->operand_count; i++)
        self->operands[i].strides[to] = self->operands[i].strides[from];
}

static void swap(int64_t *values, int a, int b) {
    int64_t first = values[a];
    values[a] = values[b];
    values[b] = first;
}

void loop_swap_dims(loop *self, int a, int b) {
    swap(self->shape, a, b);
    for (int i = 0; i < self->operand_count; i++) swap(self->operands[i].strides, a, b);
}

/* The first operand from `leader` on that steps along both dimensions decides. */
static bool lies_outside(const loop *self, int leader, int a, int b) {
    for (int i = leader; i < self->operand_count; i++) {
        const int64_t *strides = self->operands[i].strides;
        if (strides[a] && strides[b] && strides[a] != strides[b]) return strides[a] > strides[b];
    }
    return false;
}

static bool can_merge(const loop *self, int outer, int inner) {
    for (int i = 0; i < self->operand_count; i++) {
        const int64_t *strides = self->operands[i].strides;
        if (strides[outer] != strides[inner] * self->shape[inner]) return false;
    }
    return true;
}

/* Packs the dimensions of [begin, end) that are longer than 1 at its front, in the leader's order. Returns
 * where they end. */
static int sort_long_dims(loop *self, int begin, int end, int leader) {
    int sorted_end = begin;
    for (int d = begin; d < end; d++) {
        if (self->shape[d] == 1) continue;
        int at = sorted_end;
        copy_dim(self, at, d);
        sorted_end++;
        for (; leader != KEEP_ORDER && at > begin && lies_outside(self, leader, at, at - 1); at--)
            loop_swap_dims(self, at, at - 1);
    }
    return sorted_end;
}

/* Joins the neighbours in [begin, end) that every operand steps through as one. Returns where they end. */
static int merge_dims(loop *self, int begin, int end) {
    int last = begin;
    for (int d = begin + 1; d < end; d++) {
        if (can_merge(self, last, d)) {
            int64_t outer_size = self->shape[last];
            copy_dim(self, last, d);
            self->shape[last] *= outer_size;
        } else {
            last++;
            copy_dim(self, last, d);
        }
    }
    return last + 1;
}

/* Moves the dimensions from `first` on by `shift` places, either way. */
static void shift_dims(loop *self, int first, int shift) {
    if (shift > 0)
        for (int d = self->ndim - 1; d >= first; d--) copy_dim(self, d + shift, d);
    else
        for (int d = first; d < self->ndim; d++) copy_dim(self, d + shift, d);
    self->ndim += shift;
}

int loop_simplify(loop *self, int begin, int end, int leader) {
    if (end - begin == 1) return 1;
    int long_end = sort_long_dims(self, begin, end, leader);
    int new_end = merge_dims(self, begin, long_end);
    shift_dims(self, end, new_end - end);
    if (long_end == begin) { /* none was left, so one of size 1 stands for them */
        self->shape[begin] = 1;
        for (int i = 0; i < self->operand_count; i++) self->operands[i].strides[begin] = 0;
    }
    return new_end - begin;
}

void loop_simplify_outer(loop *self, int leader) { loop_simplify(self, 0, outer_rank(self), leader); }

void loop_simplify_inner(loop *self, int leader) {
    self->inner = loop_simplify(self, outer_rank(self), self->ndim, leader);
}

void loop_consume_dims(loop *self, dim_set dims) {
    for (int d = self->ndim - 1; d >= 0; d--) {
        if (!has_dim(dims, d)) continue;
        for (int at = d; at + 1 < outer_rank(self); at++) loop_swap_dims(self, at, at + 1);
        self->inner++;
    }
}

int loop_transposed_dim(const loop *self) {
    int last = self->ndim - 1;
    for (int i = 0; i < self->operand_count; i++) {
        const int64_t *strides = self->operands[i].strides;
        int closest = last;
        for (int d = 0; d < last; d++)
            if (strides[d] && llabs(strides[d]) < llabs(strides[closest])) closest = d;
        if (closest != last) return closest;
    }
    return -1;
}

int loop_largest_dim(const loop *self, int begin, int end) {
    int largest = begin;
    for (int d = begin; d < end; d++)
        if (self->shape[d] >= self->shape[largest]) largest = d;
    return largest;
}

void loop_copy(loop *copy, const loop *self) {
    memcpy(copy, self, offsetof(loop, operands) + self->operand_count * sizeof(operand));
}

void cursor_seek(cursor *self, const loop *walked, int begin, int end, int64_t position) {
    self->loop = walked;
    self->begin = begin;
    self->end = end;
    for (int i = 0; i < walked->operand_count; i++) self->offsets[i] = 0;
    for (int d = end - 1; d >= begin; d--) {
        self->position[d] = split_off(&position, walked->shape[d]);
        for (int i = 0; i < walked->operand_count; i++)
            self->offsets[i] += self->position[d] * walked->operands[i].strides[d];
    }
}
