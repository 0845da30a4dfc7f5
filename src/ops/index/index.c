/* x[indices]. Integers, slices and new axes make a view; index tensors and masks then pick from that view. */
#include "autograd/view.h"
#include "ops/ops.h"

typedef struct {
    ct_indices given;
    int skipped; /* the dimensions that an ellipsis stands for */
    /* The tensors among the indices, and the first dimension of the view that each addresses. */
    int tensor_count;
    const ct_tensor *tensors[MAX_RANK];
    int dims[MAX_RANK];
} indexing;

static bool is_mask(const ct_tensor *index) { return dtype_of(index) == CT_BOOL || dtype_of(index) == CT_U8; }

static int dims_consumed(const ct_index_item *item) {
    if (item->kind == CT_INDEX_BY) return is_mask(item->tensor) ? rank_of(item->tensor) : 1;
    return item->kind == CT_INDEX_AT || item->kind == CT_INDEX_SLICE;
}

static int64_t clamp_position(int64_t position, int64_t size) {
    return position < 0 ? max64(position + size, 0) : min64(position, size);
}

static bool slice_dim(layout *shaped, int dim, const ct_index_item *item) {
    if (item->step < 1)
        return fail_false(CT_ERR_ARGUMENT,
                          "a slice's step must be positive, not %" PRId64 "; ct_flip reverses", item->step);
    int64_t size = shaped->shape[dim], start = clamp_position(item->start, size),
            stop = clamp_position(item->stop, size);
    shaped->offset += start * shaped->strides[dim];
    shaped->shape[dim] = divide_up(max64(stop - start, 0), item->step);
    shaped->strides[dim] *= min64(item->step, max64(size, 1));
    return true;
}

static bool select_dim(layout *shaped, int dim, int64_t position, int source_dim) {
    if (!wrap_position(&position, shaped->shape[dim], source_dim)) return false;
    shaped->offset += position * shaped->strides[dim];
    layout_remove_dim(shaped, dim);
    return true;
}

/* Notes an index tensor and steps over its dimensions. A 0-d mask gets a new one, and a 0-d integer is a
 * position. */
static bool note_tensor(indexing *plan, layout *shaped, int *dim, int source_dim, const ct_tensor *index) {
    if (is_inexact(dtype_of(index)))
        return fail_false(CT_ERR_INDEX, "a tensor of indices must be integer or bool, not %s",
                          dtype_name(dtype_of(index)));
    if (!is_mask(index) && is_host_scalar(index)) {
        number position = number_in(index);
        return expect_fit(position, CT_I64) && select_dim(shaped, *dim, position.integer, source_dim);
    }
    int count = is_mask(index) ? rank_of(index) : 1;
    if (!count && !layout_insert_unit_dim(shaped, *dim)) return false;
    if (is_mask(index) && !same_ints(shape_of(index), (ct_ints){shaped->shape + *dim, count}))
        return fail_false(CT_ERR_INDEX, "a mask of shape %s does not match the sizes %s from dimension %d",
                          show_shape(index).text, show_ints((ct_ints){shaped->shape + *dim, count}).text,
                          source_dim);
    plan->tensors[plan->tensor_count] = index;
    plan->dims[plan->tensor_count++] = *dim;
    *dim += count ? count : 1;
    return true;
}

static bool index_layout(layout *shaped, void *arguments) {
    indexing *plan = arguments;
    plan->tensor_count = 0;
    bool is_valid = true;
    for (int i = 0, dim = 0, source_dim = 0; is_valid && i < plan->given.count; i++) {
        const ct_index_item *item = &plan->given.items[i];
        switch (item->kind) {
        case CT_INDEX_AT: is_valid = select_dim(shaped, dim, item->start, source_dim); break;
        case CT_INDEX_SLICE: is_valid = slice_dim(shaped, dim++, item); break;
        case CT_INDEX_NEWAXIS: is_valid = layout_insert_unit_dim(shaped, dim++); break;
        case CT_INDEX_BY: is_valid = note_tensor(plan, shaped, &dim, source_dim, item->tensor); break;
        default: dim += plan->skipped, source_dim += plan->skipped; break;
        }
        source_dim += dims_consumed(item);
    }
    return is_valid;
}

static ct_tensor *indexed_view(indexing *plan, const ct_tensor *x, ct_indices given) {
    int64_t consumed = 0, ellipses = 0;
    for (int64_t i = 0; i < given.count; i++) {
        consumed += dims_consumed(&given.items[i]);
        ellipses += given.items[i].kind == CT_INDEX_ELLIPSIS;
    }
    if (consumed > rank_of(x))
        return fail_null(CT_ERR_INDEX, "%" PRId64 " indices are too many for the shape %s", consumed,
                         show_shape(x).text);
    if (ellipses > 1) return fail_null(CT_ERR_INDEX, "the indices may have only one ellipsis");
    plan->given = given;
    plan->skipped = rank_of(x) - (int)consumed;
    return new_region_view(x, index_layout, plan);
}

/* One integer tensor per addressed dimension, with masks turned into coordinates. Returns their count, or -1.
 */
static int list_positions(const indexing *plan, picks *how, const ct_tensor **positions) {
    int count = 0;
    for (int i = 0; i < plan->tensor_count; i++) {
        const ct_tensor *index = plan->tensors[i];
        const ct_list *parts = is_mask(index) ? ct_nonzero_coordinates(index) : CT_LIST(index);
        if (!parts) return -1;
        for (int part = 0; part < count_of(parts); part++) {
            positions[count] = item_of(parts, part);
            how->dims[count++] = plan->dims[i] + part;
        }
    }
    return count;
}

/* The index tensors' broadcast shape replaces their dimensions if those are adjacent, and otherwise comes
 * first. */
static bool plan_picks(picks *how, const ct_tensor *view, tensors positions) {
    layout together;
    together.ndim = 0;
    dim_set addressed = 0;
    for (int i = 0; i < positions.count; i++) {
        if (!layout_broadcast(&together, shape_of(positions.items[i])))
            return fail_false(CT_ERR_INDEX, "index tensors of shapes %s and %s do not broadcast",
                              show_ints(layout_shape(&together)).text, show_shape(positions.items[i]).text);
        addressed |= only_dim(how->dims[i]);
    }
    if (!expect_rank_within_limit(rank_of(view) - positions.count + together.ndim)) return false;
    int place = addressed == first_dims(positions.count) << how->dims[0] ? how->dims[0] : 0;
    for (int d = 0; d < rank_of(view); d++) {
        for (int i = 0; d == place && i < together.ndim; i++) {
            how->shape[how->ndim] = together.shape[i];
            how->walks[how->ndim++] = NO_WALK;
        }
        if (has_dim(addressed, d)) continue;
        how->shape[how->ndim] = size_of(view, d);
        how->walks[how->ndim++] = d;
    }
    how->trailing = how->ndim - place - together.ndim;
    return checked_numel((ct_ints){how->shape, how->ndim}) >= 0;
}

/* An assigned value may have more dimensions than its place, if the extra ones have size 1. */
static const ct_tensor *without_leading_ones(const ct_tensor *x, int ndim) {
    while (x && rank_of(x) > ndim && size_of(x, 0) == 1) x = ct_squeeze(x, CT_INTS(0));
    return x;
}

/* `values` is CT_NONE to read. */
static ct_tensor *pick(const indexing *plan, const ct_tensor *view, const ct_tensor *values,
                       map_function combine) {
    picks how = {.allow_negative = true, .takes_host_indices = true};
    const ct_tensor *room[MAX_RANK];
    tensors positions = {room, list_positions(plan, &how, room)};
    if (positions.count < 0 || !plan_picks(&how, view, positions)) return NULL;
    if (values == CT_NONE) return take(view, &how, positions);
    values = without_leading_ones(values, how.ndim);
    if (!values || !expect_broadcast_to(values, (ct_ints){how.shape, how.ndim})) return NULL;
    return put(view, &how, positions, ct_to(values, .dtype = dtype_of(view)), combine);
}

const ct_tensor *op_index(const ct_tensor *input, ct_indices indices) {
    indexing plan;
    const ct_tensor *view = indexed_view(&plan, input, indices);
    const ct_tensor *only = view && plan.tensor_count == 1 ? plan.tensors[0] : NULL;
    if (only && dtype_of(only) == CT_BOOL && rank_of(only) == rank_of(view) &&
        device_of(only) == device_of(view))
        return ct_masked_select(view, only);
    return view && plan.tensor_count ? pick(&plan, view, CT_NONE, MAP_REPLACE) : view;
}

ct_status op_index_set_(ct_tensor *input, ct_indices indices, const ct_tensor *value) {
    indexing plan;
    ct_tensor *view = indexed_view(&plan, input, indices);
    if (!view || !expect_scalar_fit(value, dtype_of(input)) ||
        (tensor_of(input)->weak && !expect_writable(input)))
        return failed();
    if (plan.tensor_count)
        return aim_at(view) ? write_result(view, pick(&plan, view, value, MAP_REPLACE)) : failed();
    return write_values(view, without_leading_ones(value, rank_of(view)));
}

const ct_tensor *op_index_put(const ct_tensor *input, const ct_list *indices, const ct_tensor *values,
                              const ct_index_put_options *o) {
    ct_index_item items[MAX_RANK];
    if (!expect_at_least(count_of(indices), 1, "the count of indices") ||
        !expect_rank_within_limit(count_of(indices)) || !expect_same_dtype(input, values))
        return NULL;
    for (int i = 0; i < count_of(indices); i++) {
        const ct_tensor *index =
            item_of(indices, i); /* a 0-d position stays a tensor, so that no dimension is dropped */
        if (!(items[i] = CT_BY(rank_of(index) || is_mask(index) ? index : ct_flatten(index))).tensor)
            return NULL;
    }
    indexing plan;
    const ct_tensor *view = indexed_view(&plan, input, (ct_indices){items, count_of(indices)});
    if (!view) return NULL;
    map_function combine = o->accumulate ? MAP_ADD : MAP_REPLACE;
    return rank_of(view) == rank_of(input) ? pick(&plan, input, values, combine)
                                           : ct_reshape(pick(&plan, view, values, combine), shape_of(input));
}
