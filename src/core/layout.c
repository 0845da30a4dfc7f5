/* Arithmetic on shapes and strides. Nothing here allocates or touches an element.
 *
 * A new shape passes checked_numel once, which bounds the product of its sizes, so that other code can
 * multiply them without checking. Two cases recur: a dimension of size 1 is never stepped along, so its
 * stride means nothing; and a size of 0 counts as 1 when strides are made, as in PyTorch. */
#include "core/layout.h"

#include <assert.h>

/* Leaves room to count any tensor's bytes, and to add two offsets, in an int64_t. */
static const int64_t MAX_ELEMENTS = (int64_t)1 << 58;

bool expect_rank_within_limit(int64_t ndim) {
    if (ndim <= MAX_RANK) return true;
    return fail_false(CT_ERR_UNSUPPORTED, "%" PRId64 " dimensions are more than the limit of %d", ndim,
                      MAX_RANK);
}

int64_t checked_numel(ct_ints shape) {
    if (!expect_rank_within_limit(shape.count)) return -1;
    int64_t product = 1; /* of the sizes other than 0, which strides are made of */
    bool empty = false;
    for (int64_t d = 0; d < shape.count; d++) {
        int64_t size = shape.items[d];
        if (size < 0)
            return fail_with(-1, CT_ERR_SHAPE, "the shape %s has a negative size", show_ints(shape).text);
        bool overflows = __builtin_mul_overflow(product, max64(size, 1), &product);
        if (overflows || product > MAX_ELEMENTS)
            return fail_with(-1, CT_ERR_SHAPE, "the shape %s has more than 2^58 elements",
                             show_ints(shape).text);
        empty |= size == 0;
    }
    return empty ? 0 : product;
}

int wrap_dim(int64_t dim, int ndim) {
    int bound = ndim ? ndim : 1;
    if (dim >= -bound && dim < bound) return (int)(dim < 0 ? dim + bound : dim);
    return fail_with(-1, CT_ERR_INDEX, "dimension %" PRId64 " is out of range: expected %d to %d", dim,
                     -bound, bound - 1);
}

bool wrap_dims(ct_ints dims, int ndim, dim_set *wrapped) {
    dim_set seen = 0;
    for (int64_t i = 0; i < dims.count; i++) {
        int dim = wrap_dim(dims.items[i], ndim);
        if (dim < 0) return false;
        if (has_dim(seen, dim))
            return fail_false(CT_ERR_ARGUMENT, "dimension %d appears twice in %s", dim, show_ints(dims).text);
        seen |= only_dim(dim);
    }
    /* The mask also drops the dimension 0 that a 0-d tensor may be given. */
    *wrapped = first_dims(ndim) & (seen ? seen : ~seen);
    return true;
}

bool wrap_position(int64_t *position, int64_t size, int dim) {
    if (*position < -size || *position >= size)
        return fail_false(CT_ERR_INDEX, "index %" PRId64 " is out of range for dimension %d of size %" PRId64,
                          *position, dim, size);
    if (*position < 0) *position += size;
    return true;
}

bool layout_contiguous(layout *self, ct_ints shape) {
    if (checked_numel(shape) < 0) return false;
    self->ndim = (int)shape.count;
    self->offset = 0;
    int64_t stride = 1;
    for (int d = self->ndim - 1; d >= 0; d--) {
        self->shape[d] = shape.items[d];
        self->strides[d] = stride;
        stride *= max64(self->shape[d], 1);
    }
    return true;
}

/* An insertion sort, which is stable, and quick for a few dimensions that are usually in order. */
void order_by_stride(int ndim, const int64_t *strides, int *order) {
    for (int d = 0; d < ndim; d++) {
        int at = d;
        for (; at > 0 && strides[order[at - 1]] < strides[d]; at--) order[at] = order[at - 1];
        order[at] = d;
    }
}

void layout_order_like(layout *self, const int64_t *model) {
    /* A dimension that the model does not step along says nothing, so it stays behind its left neighbour. */
    int64_t keys[MAX_RANK];
    for (int d = 0; d < self->ndim; d++) {
        if (model[d] && self->shape[d] > 1)
            keys[d] = model[d];
        else
            keys[d] = d ? keys[d - 1] : INT64_MAX;
    }
    int order[MAX_RANK];
    order_by_stride(self->ndim, keys, order);
    int64_t stride = 1;
    for (int i = self->ndim - 1; i >= 0; i--) {
        self->strides[order[i]] = stride;
        stride *= max64(self->shape[order[i]], 1);
    }
}

/* A run is some neighbouring old dimensions that lie evenly in memory, and so act as one. Working from the
 * back, each new dimension is cut from the current run, which takes in more old dimensions until the new size
 * divides it. If the next one does not continue the run, no stride could step along the new dimension.
 *
 *   shape [2, 3, 4], strides [24, 4, 1]: the runs are [2] and [3, 4]
 *   -> [2, 6, 2] has strides [24, 2, 1]
 *   -> [6, 4] needs a copy */
bool layout_reshape(layout *self, ct_ints shape) {
    int64_t strides[MAX_RANK];
    bool empty = strides_extent(layout_shape(self), self->strides) == 0;
    int old = self->ndim - 1; /* the next dimension to take in */
    int64_t run = 1;          /* how many elements of the run are left */
    int64_t stride = 1;       /* between them */
    for (int d = (int)shape.count - 1; d >= 0; d--) {
        int64_t size = max64(shape.items[d], 1);
        for (; !empty && run % size; old--) {
            assert(old >= 0); /* the shapes have equally many elements */
            if (self->shape[old] == 1) continue;
            if (run == 1) stride = self->strides[old];
            if (self->strides[old] != stride * run) return false;
            run *= self->shape[old];
        }
        strides[d] = stride;
        stride *= size;
        run /= size;
    }
    self->ndim = (int)shape.count;
    for (int d = 0; d < self->ndim; d++) {
        self->shape[d] = shape.items[d];
        self->strides[d] = strides[d];
    }
    return true;
}

void layout_remove_dim(layout *self, int dim) {
    self->ndim--;
    for (int d = dim; d < self->ndim; d++) {
        self->shape[d] = self->shape[d + 1];
        self->strides[d] = self->strides[d + 1];
    }
}

bool layout_insert_dim(layout *self, int dim, int64_t size, int64_t stride) {
    if (!expect_rank_within_limit(self->ndim + 1)) return false;
    for (int d = self->ndim; d > dim; d--) {
        self->shape[d] = self->shape[d - 1];
        self->strides[d] = self->strides[d - 1];
    }
    self->ndim++;
    self->shape[dim] = size;
    self->strides[dim] = stride;
    return true;
}

bool layout_insert_unit_dim(layout *self, int dim) {
    return layout_insert_dim(self, dim, 1, dim < self->ndim ? self->shape[dim] * self->strides[dim] : 1);
}

/* Shapes are lined up at their ends, and a missing size counts as 1: [5, 1, 3] and [4, 1] give [5, 4, 3]. */
bool layout_broadcast(layout *self, ct_ints other) {
    int ndim = (int)max64(self->ndim, other.count);
    /* All is checked first, so that the caller's message can show the shape as it was. */
    for (int back = 1; back <= self->ndim && back <= other.count; back++) {
        int64_t ours = self->shape[self->ndim - back];
        int64_t theirs = other.items[other.count - back];
        if (ours != theirs && ours != 1 && theirs != 1) return false;
    }
    /* Sizes can only move right, so going from the back reads each before it is overwritten. */
    for (int back = 1; back <= ndim; back++) {
        int64_t ours = back <= self->ndim ? self->shape[self->ndim - back] : 1;
        self->shape[ndim - back] = ours == 1 && back <= other.count ? other.items[other.count - back] : ours;
    }
    self->ndim = ndim;
    return true;
}

bool strides_are_contiguous(ct_ints shape, const int64_t *strides) {
    int64_t expected = 1;
    bool in_order = true;
    for (int64_t d = shape.count - 1; d >= 0; d--) {
        in_order &= shape.items[d] == 1 || strides[d] == expected;
        expected *= shape.items[d];
    }
    return in_order || expected == 0; /* with no elements, any strides will do */
}

int64_t strides_extent(ct_ints shape, const int64_t *strides) {
    for (int64_t d = 0; d < shape.count; d++)
        if (shape.items[d] == 0) return 0;
    int64_t extent = 1;
    for (int64_t d = 0; d < shape.count; d++) {
        int64_t reach;
        if (__builtin_mul_overflow(shape.items[d] - 1, strides[d], &reach)) return INT64_MAX;
        if (__builtin_add_overflow(extent, reach, &extent)) return INT64_MAX;
    }
    return extent;
}

/* Positions are distinct if, from the smallest stride up, each steps past all that the smaller ones reach.
 * Layouts that interleave without meeting fail this test too, but the exact question is a
 * subset-sum problem. */
bool strides_may_overlap(ct_ints shape, const int64_t *strides) {
    if (strides_are_contiguous(shape, strides)) return false;
    int order[MAX_RANK];
    order_by_stride((int)shape.count, strides, order);
    int64_t reach = 0;
    for (int64_t i = shape.count - 1; i >= 0; i--) {
        int d = order[i];
        if (shape.items[d] > 1 && strides[d] <= reach) return true;
        reach += (shape.items[d] - 1) * strides[d];
    }
    return false;
}
