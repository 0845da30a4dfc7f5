/* The ops whose index has a position for each element that moves. */
#include "ops/ops.h"

/* `index` may be smaller than `x`, but not larger, in every dimension other than `dim`. */
static bool expect_index_within(const ct_tensor *index, const ct_tensor *x, int dim, const char *argument) {
    bool fits = max64(rank_of(index), 1) == max64(rank_of(x), 1);
    for (int d = 0; fits && d < max64(rank_of(x), 1); d++)
        fits = d == dim || size_of(index, d) <= size_of(x, d);
    return fits || !numel_of(index) ||
           fail_false(CT_ERR_SHAPE, "an index of shape %s does not fit within `%s`, %s",
                      show_shape(index).text, argument, show_shape(x).text);
}

const ct_tensor *op_gather(const ct_tensor *input, int64_t dim, const ct_tensor *index) {
    int along = wrap_dim(dim, rank_of(input));
    if (along < 0 || !expect_positions(index, "index") || !expect_index_within(index, input, along, "input"))
        return NULL;
    picks how = picks_along(along, shape_of(index));
    return take(input, &how, TENSORS(index));
}

const ct_tensor *op_take_along_dim(const ct_tensor *input, const ct_tensor *indices,
                                   const ct_take_along_dim_options *o) {
    if (o->dim == CT_NO_INT) return ct_take(input, ct_flatten(indices));
    int dim = wrap_dim(o->dim, rank_of(input));
    if (dim < 0 || !expect_positions(indices, "indices") ||
        !expect_rank(indices, rank_of(input), rank_of(input), "indices"))
        return NULL;
    layout wide;
    get_layout(tensor_of(input), &wide);
    wide.shape[dim] = 1;
    if (!layout_broadcast(&wide, shape_of(indices)))
        return fail_null(CT_ERR_SHAPE, "%s and the indices %s must broadcast but for dimension %d",
                         show_shape(input).text, show_shape(indices).text, dim);
    picks how = picks_along(dim, layout_shape(&wide));
    how.allow_negative = true;
    wide.shape[dim] = size_of(input, dim);
    return take(ct_expand(input, layout_shape(&wide)), &how, TENSORS(indices));
}

/* Gives the part of `src` that is used. */
static const ct_tensor *plan_scatter(picks *how, const ct_tensor *x, int64_t dim, const ct_tensor *index,
                                     const ct_tensor *src) {
    int along = wrap_dim(dim, rank_of(x));
    if (along < 0 || !expect_positions(index, "index") || !expect_index_within(index, x, along, "input"))
        return NULL;
    *how = picks_along(along, shape_of(index));
    if (tensor_of(src)->weak) return expect_scalar_fit(src, dtype_of(x)) ? to_dtype_of(x, src) : NULL;
    if (!expect_same_dtype(x, src) || !expect_index_within(index, src, -1, "src")) return NULL;
    if (!numel_of(index)) return ct_view(ct_narrow(ct_flatten(src), 0, 0, 0), shape_of(index));
    for (int d = 0; src && d < rank_of(src); d++) src = ct_narrow(src, d, 0, size_of(index, d));
    return ct_reshape(src, shape_of(index));
}

static const ct_tensor *scatter(const ct_tensor *x, int64_t dim, const ct_tensor *index, const ct_tensor *src,
                                map_function combine) {
    picks how;
    src = plan_scatter(&how, x, dim, index, src);
    return src ? put(x, &how, TENSORS(index), src, combine) : NULL;
}

const ct_tensor *op_scatter(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                            const ct_tensor *src) {
    return scatter(input, dim, index, src, MAP_REPLACE);
}

const ct_tensor *op_scatter_add(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                                const ct_tensor *src) {
    return scatter(input, dim, index, src, MAP_ADD);
}

enum { START_SLOT, SOURCE_SLOT, INDEX_SLOT, RESULT_SLOT };

typedef struct {
    picks how;
    map_function combine;
} combining;

/* Ties share the gradient of an extreme. */
static const ct_tensor *combined_gradient(const gradient_step *step) {
    const combining *way = step->attributes;
    const ct_tensor *start = saved(step, START_SLOT), *source = saved(step, SOURCE_SLOT),
                    *result = saved(step, RESULT_SLOT);
    tensors index = TENSORS(saved(step, INDEX_SLOT));
    if (way->combine == MAP_MUL) {
        ct_tensor *whole = ct_mul(step->grad, result);
        return step->wrt == START_SLOT ? ct_div(whole, start) : ct_div(take(whole, &way->how, index), source);
    }
    ct_tensor *start_ties = apply(&is_extreme_formula, TENSORS(start, result));
    ct_tensor *source_ties = apply(&is_extreme_formula, TENSORS(source, take(result, &way->how, index)));
    ct_tensor *ties = put(ct_to(start_ties, .dtype = CT_I32), &way->how, index,
                          ct_to(source_ties, .dtype = CT_I32), MAP_ADD);
    ct_tensor *share = ct_div(step->grad, ties);
    return step->wrt == START_SLOT ? ct_where(start_ties, share, ct_int(0))
                                   : ct_where(source_ties, take(share, &way->how, index), ct_int(0));
}

/* For MAP_MUL under autograd, no factor may be 0. */
static ct_tensor *combined(const ct_tensor *start, const picks *how, const ct_tensor *index,
                           const ct_tensor *source, map_function combine) {
    ct_tensor *result = new_copy(start);
    if (launch_scatter_to_new(result, how, TENSORS(index), source, combine)) return NULL;
    combining way = {*how, combine};
    return record(result, &(recipe){combined_gradient, TENSORS(start, source, index, result), ~(uint64_t)0,
                                    ATTRIBUTES(way)});
}

/* A lone zero is multiplied in last, as the sum of the zeros, so that it gets the others' product as its
 * gradient. */
static const ct_tensor *multiplied(const ct_tensor *start, const picks *how, const ct_tensor *index,
                                   const ct_tensor *source) {
    if (!start || !is_recording(TENSORS(start, source))) return combined(start, how, index, source, MAP_MUL);
    ct_tensor *zero = ct_int(0), *one = ct_int(1), *start_is_zero = ct_eq(start, zero),
              *source_is_zero = ct_eq(source, zero);
    ct_tensor *others = combined(ct_where(start_is_zero, one, start), how, index,
                                 ct_where(source_is_zero, one, source), MAP_MUL);
    ct_tensor *count = put(ct_to(start_is_zero, .dtype = CT_I32), how, TENSORS(index),
                           ct_to(source_is_zero, .dtype = CT_I32), MAP_ADD);
    ct_tensor *zeros = put(ct_where(start_is_zero, start, zero), how, TENSORS(index),
                           ct_where(source_is_zero, source, zero), MAP_ADD);
    return ct_mul(others, ct_where(ct_eq(count, one), zeros, ct_eq(count, zero)));
}

const ct_tensor *op_scatter_reduce(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                                   const ct_tensor *src, const char *reduce,
                                   const ct_scatter_reduce_options *o) {
    picks how;
    const ct_tensor *source = widened(plan_scatter(&how, input, dim, index, src));
    const ct_tensor *start = source ? ct_view(widened(input), shape_of(input)) : NULL;
    if (!start) return NULL;
    map_function combine = is_named(reduce, "prod")   ? MAP_MUL
                           : is_named(reduce, "amax") ? MAP_MAXIMUM
                           : is_named(reduce, "amin") ? MAP_MINIMUM
                                                      : MAP_ADD;
    if (!o->include_self)
        start = put(start, &how, TENSORS(index), to_dtype_of(source, identity_of(combine, dtype_of(source))),
                    MAP_REPLACE);
    const ct_tensor *result = combine == MAP_ADD   ? put(start, &how, TENSORS(index), source, MAP_ADD)
                              : combine == MAP_MUL ? multiplied(start, &how, index, source)
                                                   : combined(start, &how, index, source, combine);
    if (is_named(reduce, "mean")) {
        ct_tensor *counts = put(ct_full_like(input, ct_int(o->include_self), CT_I64), &how, TENSORS(index),
                                ct_int(1), MAP_ADD);
        result = ct_div(result, ct_clamp(counts, ct_int(1)), is_floating(dtype_of(input)) ? NULL : "floor");
    }
    return to_dtype_of(input, result);
}
