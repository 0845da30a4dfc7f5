#include "device/loop.h"

#include "launch/program.h"

#include <string.h>

const map_program identity_program = {.input_count = 1, .output_count = 1};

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

int loop_simplify(loop *self, int begin, int end, int leader) {
    if (end - begin == 1) return 1;
    int sorted = begin;
    for (int d = begin; d < end; d++) {
        if (self->shape[d] == 1) continue;
        copy_dim(self, sorted, d);
        for (int at = sorted++; leader != KEEP_ORDER && at > begin && lies_outside(self, leader, at, at - 1);
             at--)
            loop_swap_dims(self, at, at - 1);
    }
    int last = begin;
    for (int d = begin + 1; d < sorted; d++) {
        int64_t merged = can_merge(self, last, d) ? self->shape[last] : (last++, 1);
        copy_dim(self, last, d);
        self->shape[last] *= merged;
    }
    int shift = last + 1 - end;
    if (shift > 0)
        for (int d = self->ndim - 1; d >= end; d--) copy_dim(self, d + shift, d);
    else
        for (int d = end; d < self->ndim; d++) copy_dim(self, d + shift, d);
    self->ndim += shift;
    if (sorted == begin) {
        self->shape[begin] = 1;
        for (int i = 0; i < self->operand_count; i++) self->operands[i].strides[begin] = 0;
    }
    return last + 1 - begin;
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
            if (strides[d] && strides[d] < strides[closest]) closest = d;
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
