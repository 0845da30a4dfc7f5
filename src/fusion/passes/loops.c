/* The loops of nests. Except for narrowing, nothing here changes what a nest does: only how it counts. */
#include "fusion/passes/nest.h"

#include <string.h>

bool lie_alike(const nest_access *a, const nest_access *b) {
    return a->dtype == b->dtype && !memcmp(a->strides, b->strides, sizeof a->strides);
}

bool is_same_access(const nest_access *a, const nest_access *b) {
    return a->block == b->block && a->offset == b->offset && lie_alike(a, b);
}

const nest_access *only_read_of(const nest *self, const block *sought) {
    const nest_access *found = NULL;
    for (const nest_access *read = self->reads; read < self->reads + self->read_count; read++) {
        if (read->block != sought) continue;
        if (found) return NULL;
        found = read;
    }
    return found;
}

dim_set span_of(const nest_access *self) {
    dim_set span = 0;
    for (int d = 0; d < NEST_RANK; d++)
        if (self->strides[d]) span |= only_dim(d);
    return span;
}

int64_t count_over_dims(const nest *self, dim_set dims) {
    int64_t count = 1;
    for (int d = 0; d < self->rank; d++)
        if (has_dim(dims, d)) count *= self->shape[d];
    return count;
}

void rearrange_loops(nest *self, int rank, const int *order, const int64_t *shape) {
    for (int i = 0; i < access_count(self); i++) {
        int64_t *strides = access_at(self, i)->strides;
        int64_t moved[NEST_RANK] = {0};
        for (int d = 0; d < rank; d++) moved[d] = order[d] < 0 ? 0 : strides[order[d]];
        memcpy(strides, moved, sizeof moved);
    }
    int64_t sizes[NEST_RANK] = {0};
    dim_set folded = 0;
    for (int d = 0; d < rank; d++) {
        sizes[d] = order[d] < 0 ? shape[d] : self->shape[order[d]];
        if (order[d] >= 0 && has_dim(self->folded, order[d])) folded |= only_dim(d);
    }
    memcpy(self->shape, sizes, sizeof sizes);
    self->rank = rank;
    self->folded = folded;
}

bool split_loop(nest *self, int dim, int64_t inner) {
    if (self->rank == NEST_RANK || self->shape[dim] % inner) return false;
    int added = self->rank++;
    self->shape[added] = inner;
    self->shape[dim] /= inner;
    if (has_dim(self->folded, dim)) self->folded |= only_dim(added);
    for (int i = 0; i < access_count(self); i++) {
        int64_t *strides = access_at(self, i)->strides;
        strides[added] = strides[dim];
        strides[dim] *= inner;
    }
    return true;
}

void narrow_loop(nest *self, int dim, int64_t begin, int64_t end) {
    self->shape[dim] = end - begin;
    for (int i = 0; i < access_count(self); i++)
        access_at(self, i)->offset += begin * access_at(self, i)->strides[dim];
}

/* ---- Simplifying ---- */

static bool step_as_one(const nest *self, int outer, int inner) {
    if (has_dim(self->folded, outer) != has_dim(self->folded, inner)) return false;
    for (int i = 0; i < access_count(self); i++) {
        const int64_t *strides = access_at(self, i)->strides;
        if (strides[outer] != strides[inner] * self->shape[inner]) return false;
    }
    return true;
}

/* The first access that steps in both decides. */
static bool lies_outside(const nest *self, int a, int b) {
    for (int i = 0; i < access_count(self); i++) {
        const int64_t *strides = access_at(self, i)->strides;
        if (strides[a] && strides[b] && strides[a] != strides[b]) return strides[a] > strides[b];
    }
    return false;
}

static bool join_two_loops(nest *self) {
    for (int outer = 0; outer < self->rank; outer++)
        for (int inner = 0; inner < self->rank; inner++) {
            if (outer == inner || self->shape[outer] == 1 || self->shape[inner] == 1) continue;
            if (!step_as_one(self, outer, inner)) continue;
            self->shape[inner] *= self->shape[outer];
            self->shape[outer] = 1;
            return true;
        }
    return false;
}

void simplify_loops(nest *self) {
    while (join_two_loops(self)) continue;
    int order[NEST_RANK];
    int rank = 0;
    for (int d = 0; d < self->rank; d++) {
        if (self->shape[d] == 1) continue;
        int at = rank++;
        for (; at && lies_outside(self, d, order[at - 1]); at--) order[at] = order[at - 1];
        order[at] = d;
    }
    rearrange_loops(self, rank, order, NULL);
}

/* ---- Aligning ---- */

/* One of the two nests, and its loops that have been paired so far, from the innermost. */
typedef struct {
    nest *nest;
    const nest_access *shared;
    dim_set taken;
    int paired[NEST_RANK];
} side;

/* Of those not yet taken: the one in which the access steps least, or if it `stands still`, the last in which
 * it does not step. -1 if there is none. */
static int next_loop(const side *self, bool stands_still) {
    const int64_t *strides = self->shared->strides;
    int found = -1;
    for (int d = 0; d < self->nest->rank; d++)
        if (!has_dim(self->taken, d) && (strides[d] == 0) == stands_still &&
            (found < 0 || strides[d] <= strides[found]))
            found = d;
    return found;
}

/* Takes the innermost `size` turns of a loop. */
static bool take_loop(side *self, int dim, int64_t size, int place) {
    if (self->nest->shape[dim] != size) {
        if (!split_loop(self->nest, dim, size)) return false;
        dim = self->nest->rank - 1;
    }
    self->taken |= only_dim(dim);
    self->paired[place] = dim;
    return true;
}

/* Goes on until either side has no such loop left. */
static bool pair_loops(side *a, side *b, bool stands_still, int *count) {
    for (;;) {
        int of_a = next_loop(a, stands_still), of_b = next_loop(b, stands_still);
        if (of_a < 0 || of_b < 0) return stands_still || of_a == of_b;
        if (a->shared->strides[of_a] != b->shared->strides[of_b]) return false;
        int64_t size = min64(a->nest->shape[of_a], b->nest->shape[of_b]);
        if (!take_loop(a, of_a, size, *count) || !take_loop(b, of_b, size, *count)) return false;
        ++*count;
    }
}

/* Gives `lacking` the loops that `having` has left. */
static bool lend_loops(side *having, side *lacking, int *count) {
    dim_set left = first_dims(having->nest->rank) & ~having->taken;
    if (left && (left != having->nest->folded || lacking->nest->folded)) return false;
    for (int d = 0; d < having->nest->rank; d++) {
        if (!has_dim(left, d)) continue;
        having->paired[*count] = d;
        lacking->paired[*count] = -1;
        ++*count;
    }
    having->taken |= left;
    return true;
}

static dim_set folded_pairs(const side *self, int count) {
    dim_set folded = 0;
    for (int i = 0; i < count; i++)
        if (self->paired[i] >= 0 && has_dim(self->nest->folded, self->paired[i])) folded |= only_dim(i);
    return folded;
}

bool align_loops(nest *a, const nest_access *of_a, nest *b, const nest_access *of_b) {
    if (of_a->block != of_b->block || of_a->offset != of_b->offset || of_a->dtype != of_b->dtype)
        return false;
    side first = {.nest = a, .shared = of_a}, second = {.nest = b, .shared = of_b};
    int count = 0;
    if (!pair_loops(&first, &second, false, &count) || !pair_loops(&first, &second, true, &count))
        return false;
    if (!lend_loops(&first, &second, &count) || !lend_loops(&second, &first, &count)) return false;
    if (a->folded && b->folded && folded_pairs(&first, count) != folded_pairs(&second, count)) return false;

    /* The first's loops keep their numbers. */
    int of_first[NEST_RANK], of_second[NEST_RANK];
    int64_t shape[NEST_RANK];
    for (int i = 0; i < count; i++) {
        int d = first.paired[i] < 0 ? i : first.paired[i];
        of_first[d] = first.paired[i];
        of_second[d] = second.paired[i];
        shape[d] = first.paired[i] < 0 ? b->shape[second.paired[i]] : a->shape[first.paired[i]];
    }
    rearrange_loops(a, count, of_first, shape);
    rearrange_loops(b, count, of_second, shape);
    a->folded |= b->folded;
    b->folded = a->folded;
    return true;
}

bool adopt_loops(nest *self, const nest_access *own, const launch_operand *model) {
    if (model->ndim > NEST_RANK) return false;
    nest frame;
    begin_nest_over(&frame, operand_shape(model), self->place, self->lane);
    nest_access whole = access_of(model, operand_shape(model));
    add_write(&frame, &whole, 0);
    int order[NEST_RANK];
    int rank = 0;
    for (int d = 0; d < model->ndim; d++)
        if (model->shape[d] > 1) order[rank++] = d;
    rearrange_loops(&frame, rank, order, NULL);
    if (!align_loops(&frame, frame.writes, self, own) || frame.rank != rank) return false;

    rank = 0;
    for (int d = 0; d < model->ndim; d++) order[d] = model->shape[d] > 1 ? rank++ : -1;
    rearrange_loops(self, model->ndim, order, model->shape);
    return true;
}
