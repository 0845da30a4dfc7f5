/* The ops that pick by one list of positions: along a dimension, or in row-major order. */
#include "ops/ops.h"

static bool plan_slices(picks *how, const ct_tensor *x, int64_t given_dim, const ct_tensor *index) {
    int dim = wrap_dim(given_dim, rank_of(x));
    if (dim < 0 || !expect_rank(index, 0, 1, "index") || !expect_positions(index, "index")) return false;
    *how = picks_along(dim, rank_of(x) ? shape_of(x) : CT_INTS(1));
    how->shape[dim] = numel_of(index);
    how->trailing = how->ndim - 1 - dim;
    return true;
}

const ct_tensor *op_index_select(const ct_tensor *input, int64_t dim, const ct_tensor *index) {
    picks how;
    if (!plan_slices(&how, input, dim, index)) return NULL;
    ct_tensor *slices = take(input, &how, TENSORS(index));
    return rank_of(input) ? slices : ct_reshape(slices, CT_INTS());
}

static const ct_tensor *put_slices(const ct_tensor *x, int64_t dim, const ct_tensor *index,
                                   const ct_tensor *source, map_function combine) {
    picks how;
    if (!source || !plan_slices(&how, x, dim, index) || !expect_same_dtype(x, source)) return NULL;
    ct_ints shape = {how.shape, how.ndim};
    bool is_single = !rank_of(source) && same_ints(shape, CT_INTS(1));
    return is_single || expect_shape(source, shape, "source") ? put(x, &how, TENSORS(index), source, combine)
                                                              : NULL;
}

const ct_tensor *op_index_add(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                              const ct_tensor *source, const ct_index_add_options *o) {
    if (o->alpha != CT_NONE)
        source = expect_scalar_fit(o->alpha, dtype_of(source)) ? ct_mul(source, to_dtype_of(source, o->alpha))
                                                               : NULL;
    return put_slices(input, dim, index, source, MAP_ADD);
}

const ct_tensor *op_index_copy(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                               const ct_tensor *source) {
    return put_slices(input, dim, index, source, MAP_REPLACE);
}

const ct_tensor *op_index_fill(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                               const ct_tensor *value) {
    picks how;
    if (!plan_slices(&how, input, dim, index) || !expect_scalar_fit(value, dtype_of(input))) return NULL;
    how.allow_negative = true;
    return put(input, &how, TENSORS(index), to_dtype_of(input, value), MAP_REPLACE);
}

static picks plan_elements(const ct_tensor *index) {
    picks how = {rank_of(index), .allow_negative = true};
    for (int d = 0; d < how.ndim; d++) {
        how.shape[d] = size_of(index, d);
        how.walks[d] = NO_WALK;
    }
    return how;
}

const ct_tensor *op_take(const ct_tensor *input, const ct_tensor *index) {
    picks how = plan_elements(index);
    return expect_positions(index, "index") ? take(ct_flatten(input), &how, TENSORS(index)) : NULL;
}

const ct_tensor *op_put(const ct_tensor *input, const ct_tensor *index, const ct_tensor *source,
                        const ct_put_options *o) {
    if (!expect_positions(index, "index") || !expect_same_dtype(input, source)) return NULL;
    if (numel_of(source) != numel_of(index))
        return fail_null(CT_ERR_INDEX, "the index %s and the source %s must have as many elements",
                         show_shape(index).text, show_shape(source).text);
    picks how = plan_elements(index);
    return ct_view(put(ct_flatten(input), &how, TENSORS(index), ct_reshape(source, shape_of(index)),
                       o->accumulate ? MAP_ADD : MAP_REPLACE),
                   shape_of(input));
}

const ct_tensor *op_index_reduce(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                                 const ct_tensor *source, const char *reduce,
                                 const ct_index_reduce_options *o) {
    int along = wrap_dim(dim, rank_of(source));
    if (along < 0 || !expect_rank(index, 0, 1, "index")) return NULL;
    if (rank_of(source) != rank_of(input) || !agree_but_for(input, source, along) ||
        numel_of(index) != size_of(source, along))
        return fail_null(CT_ERR_SHAPE, "`source` is %s, which does not suit %s and %" PRId64 " indices",
                         show_shape(source).text, show_shape(input).text, numel_of(index));
    int64_t sizes[MAX_RANK];
    for (int d = 0; d < rank_of(source); d++) sizes[d] = d == along ? numel_of(index) : 1;
    ct_tensor *each = ct_expand(ct_reshape(index, ct_ints_of(sizes, rank_of(source))), shape_of(source));
    return ct_scatter_reduce(input, dim, each, source, reduce, o->include_self);
}

ct_list *op_unravel_index(const ct_tensor *indices, ct_ints shape) {
    if (!expect_accepted(dtype_of(indices), ACCEPTS_INTEGERS) || checked_numel(shape) < 0) return NULL;
    ct_list *coordinates = list_of_none(shape.count);
    const ct_tensor *rest = ct_to(indices, .dtype = CT_I64);
    for (int64_t d = shape.count - 1; d >= 0; d--) {
        list_set(coordinates, d, ct_remainder(rest, ct_int(shape.items[d])));
        rest = ct_div(rest, ct_int(shape.items[d]), "floor");
    }
    return coordinates;
}
