/* Where a tensor's elements lie in its storage. Element [i, j, ...] is at
 *
 *     offset + i * strides[0] + j * strides[1] + ...
 *
 * Offsets and strides count elements and are never negative. A stride of 0 repeats an element, which is how a
 * tensor is broadcast. A `layout` is a working copy on the C stack: a view op takes its input's with
 * get_layout, edits it with the functions here, and makes a tensor from the result. */
#ifndef CORE_LAYOUT_H
#define CORE_LAYOUT_H

#include "core/error.h"

enum { MAX_RANK = 32 };

typedef struct {
    int ndim;
    int64_t offset;
    int64_t shape[MAX_RANK], strides[MAX_RANK];
} layout;

/* Bit d stands for dimension d. */
typedef uint64_t dim_set;

static inline bool has_dim(dim_set dims, int dim) { return dims >> dim & 1; }
static inline dim_set only_dim(int dim) { return (dim_set)1 << dim; }
static inline dim_set first_dims(int count) { return only_dim(count) - 1; }

static inline int64_t min64(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t max64(int64_t a, int64_t b) { return a > b ? a : b; }

/* These are for counts that are not negative and sizes that are positive. Small ops spend much of their time
 * in 64-bit division, so they avoid it where they can. */

/* Divides `count` by `size`, and gives the remainder. */
static inline int64_t split_off(int64_t *count, int64_t size) {
    int64_t whole = *count;
    if (size == 1)
        *count = whole;
    else if (whole < size)
        *count = 0;
    else if (whole >> 32)
        *count = whole / size;
    else
        *count = (uint32_t)whole / (uint32_t)size;
    return whole - *count * size;
}
static inline int64_t divide_up(int64_t count, int64_t size) {
    int64_t rest = split_off(&count, size);
    return count + (rest != 0);
}
static inline int64_t greatest_common_divisor(int64_t a, int64_t b) {
    while (b) {
        int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}
static inline int64_t round_up(int64_t count, int64_t size) { return divide_up(count, size) * size; }

static inline ct_ints layout_shape(const layout *self) { return (ct_ints){self->shape, self->ndim}; }

static inline bool same_ints(ct_ints a, ct_ints b) {
    if (a.count != b.count) return false;
    for (int64_t i = 0; i < a.count; i++)
        if (a.items[i] != b.items[i]) return false;
    return true;
}

/* The number of elements, or -1 with a failure if a size is negative or the shape is past the limits. */
int64_t checked_numel(ct_ints shape);
bool expect_rank_within_limit(int64_t ndim);

/* `dim` counted from the front, or -1 with a failure. A 0-d tensor has dimensions 0 and -1, as in PyTorch. */
int wrap_dim(int64_t dim, int ndim);
/* The same for a list without repeats. No list, or an empty one, means every dimension. */
bool wrap_dims(ct_ints dims, int ndim, dim_set *wrapped);
/* Counts a negative position from the end of `size`; fails if it is out of range. */
bool wrap_position(int64_t *position, int64_t size, int dim);

/* Row-major at offset 0. Fails as checked_numel does. */
bool layout_contiguous(layout *self, ct_ints shape);
/* Makes the strides dense, with the dimensions in the same order in memory as under `model` strides. */
void layout_order_like(layout *self, const int64_t *model);
/* Changes the shape to one with as many elements, unless that would need a copy. Records no failure. */
bool layout_reshape(layout *self, ct_ints shape);

void layout_remove_dim(layout *self, int dim);
bool layout_insert_dim(layout *self, int dim, int64_t size, int64_t stride);
/* A dimension of size 1, with the stride that keeps a contiguous layout so. */
bool layout_insert_unit_dim(layout *self, int dim);

/* Widens the shape so that `other` broadcasts to it. Strides are left unset. Records no failure. */
bool layout_broadcast(layout *self, ct_ints other);

bool strides_are_contiguous(ct_ints shape, const int64_t *strides);
/* How many elements the layout reaches over, from its first to its last. INT64_MAX if that overflows. */
int64_t strides_extent(ct_ints shape, const int64_t *strides);
/* False only if no two positions share an element. */
bool strides_may_overlap(ct_ints shape, const int64_t *strides);
/* Lists the dimensions from the largest stride to the smallest; ties keep their order. */
void order_by_stride(int ndim, const int64_t *strides, int *order);

#endif
