/* Tensors put together from others, and copies with a part replaced. Each is a few other ops. */
#include "ops/ops.h"

const ct_tensor *op_atleast_1d(const ct_tensor *input) {
    return rank_of(input) ? input : ct_unsqueeze(input, 0);
}

const ct_tensor *op_atleast_2d(const ct_tensor *input) {
    return rank_of(input) > 1 ? input : ct_unsqueeze(op_atleast_1d(input), 0);
}

const ct_tensor *op_atleast_3d(const ct_tensor *input) {
    return rank_of(input) > 2 ? input : ct_unsqueeze(op_atleast_2d(input), 2);
}

const ct_tensor *op_column_stack(const ct_list *tensors) {
    ct_list *columns = list_new(count_of(tensors));
    for (int64_t i = 0; columns && i < count_of(tensors); i++) {
        const ct_tensor *x = item_of(tensors, i);
        list_append(columns, rank_of(x) > 1 ? x : ct_unsqueeze(op_atleast_1d(x), 1));
    }
    return ct_cat(columns, 1);
}

const ct_tensor *op_dstack(const ct_list *tensors) {
    ct_list *layers = list_new(count_of(tensors));
    for (int64_t i = 0; layers && i < count_of(tensors); i++)
        list_append(layers, op_atleast_3d(item_of(tensors, i)));
    return ct_cat(layers, 2);
}

const ct_tensor *op_block_diag(const ct_list *tensors) {
    if (!count_of(tensors)) return ct_empty(CT_INTS(1, 0));
    int64_t width = 0;
    for (int64_t i = 0; i < count_of(tensors); i++) {
        if (!expect_rank(item_of(tensors, i), 0, 2, "a block")) return NULL;
        width = min64(width + last_size_of(item_of(tensors, i)), INT64_MAX / 2);
    }
    ct_list *bands = list_new(count_of(tensors));
    for (int64_t i = 0, before = 0; bands && i < count_of(tensors) && !innermost_scope()->first.status; i++) {
        int64_t own = last_size_of(item_of(tensors, i));
        list_append(bands, ct_pad(op_atleast_2d(item_of(tensors, i)), CT_INTS(before, width - before - own)));
        before += own;
    }
    return ct_cat(bands);
}

const ct_tensor *op_cartesian_prod(const ct_list *tensors) {
    for (int64_t i = 0; i < count_of(tensors); i++)
        if (!expect_rank(item_of(tensors, i), 1, 1, "each tensor")) return NULL;
    if (count_of(tensors) == 1) return item_of(tensors, 0);
    return ct_flatten(ct_stack(ct_meshgrid(tensors), -1), 0, -2);
}

/* Each choice so far, [count, taken], is followed by every position that may come next. */
const ct_tensor *op_combinations(const ct_tensor *input, const ct_combinations_options *o) {
    if (!expect_rank(input, 1, 1, "input") || !expect_at_least(o->r, 0, "r")) return NULL;
    int64_t size = numel_of(input);
    if (!o->r) return ct_new_empty(input, CT_INTS(0));
    if (!size || (o->r > size && !o->with_replacement))
        return ct_expand(ct_unsqueeze(ct_narrow(input, 0, 0, 0), 1), CT_INTS(0, o->r));
    if (size == 1) return ct_repeat(input, CT_INTS(1, o->r));
    const ct_tensor *positions = new_positions(size, 0, device_of(input));
    const ct_tensor *chosen =
        new_positions(o->with_replacement ? size : size - o->r + 1, 1, device_of(input));
    for (int64_t taken = 1; chosen && taken < o->r; taken++) {
        ct_scope temporaries;
        op_begin(&temporaries, NULL);
        const ct_tensor *last = ct_narrow(chosen, 1, taken - 1, 1);
        /* Without replacement, it must leave enough positions for the rest. */
        ct_tensor *may_follow =
            o->with_replacement
                ? ct_ge(positions, last)
                : ct_logical_and(ct_gt(positions, last), ct_le(positions, ct_int(size - o->r + taken)));
        ct_tensor *pairs = ct_nonzero(may_follow);
        const ct_tensor *shorter = chosen;
        chosen = op_end(&temporaries, ct_cat(CT_LIST(ct_index_select(chosen, 0, ct_select(pairs, 1, 0)),
                                                     ct_narrow(pairs, 1, 1, 1)),
                                             1));
        ct_free((ct_tensor *)shorter);
    }
    return ct_take(input, chosen);
}

const ct_tensor *op_sum_to_size(const ct_tensor *input, ct_ints size) {
    const ct_tensor *model = new_contiguous(size, dtype_of(input), &meta_device);
    if (!model || !expect_broadcast_to(model, shape_of(input))) return NULL;
    if (same_ints(size, shape_of(input))) return input;
    int64_t room[MAX_RANK], added = rank_of(input) - size.count;
    ct_ints dims = {room, 0};
    for (int d = 0; d < rank_of(input); d++)
        if (d < added || size.items[d - added] != size_of(input, d)) room[dims.count++] = d;
    return ct_reshape(ct_sum(input, dims, true), size);
}

/* Gives `whole`, once its view `part` holds `src`. */
static const ct_tensor *with_part(const ct_tensor *whole, ct_tensor *part, const ct_tensor *src) {
    return part && expect_shape(src, shape_of(part), "src") && !ct_copy_(part, src) ? whole : NULL;
}

const ct_tensor *op_diagonal_scatter(const ct_tensor *input, const ct_tensor *src,
                                     const ct_diagonal_scatter_options *o) {
    ct_tensor *copy = ct_clone(input);
    return with_part(copy, ct_diagonal(copy, o->offset, o->dim1, o->dim2), src);
}

const ct_tensor *op_select_scatter(const ct_tensor *input, const ct_tensor *src, int64_t dim, int64_t index) {
    ct_tensor *copy = ct_clone(input);
    return with_part(copy, ct_select(copy, dim, index), src);
}

const ct_tensor *op_slice_scatter(const ct_tensor *input, const ct_tensor *src,
                                  const ct_slice_scatter_options *o) {
    ct_tensor *copy = ct_clone(input);
    ct_index_item range =
        CT_SLICE(o->start == CT_NO_INT ? 0 : o->start, o->end == CT_NO_INT ? CT_END : o->end, o->step);
    return with_part(copy, ct_transpose(ct_index(ct_transpose(copy, 0, o->dim), CT_INDEX(range)), 0, o->dim),
                     src);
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

ct_unique_result op_unique_consecutive(const ct_tensor *input, const ct_unique_consecutive_options *o) {
    bool is_flat = o->dim == CT_NO_INT;
    int64_t dim = is_flat ? 0 : o->dim;
    const ct_tensor *x = is_flat ? ct_flatten(input) : op_atleast_1d(input),
                    *slices = ct_movedim(x, CT_INTS(dim), CT_INTS(0));
    if (!slices) return (ct_unique_result){0};
    int64_t count = size_of(slices, 0), pairs = max64(count - 1, 0);
    ct_tensor *differs = ct_ne(ct_narrow(slices, 0, count - pairs, pairs), ct_narrow(slices, 0, 0, pairs));
    ct_tensor *starts_run = ct_pad(ct_any(ct_flatten(ct_unsqueeze(differs, -1), 1), CT_INTS(1)),
                                   CT_INTS(count - pairs, 0), .value = ct_bool(true));
    ct_tensor *starts = ct_flatten(ct_nonzero(starts_run)),
              *runs = ct_sub(ct_cumsum(starts_run, 0), ct_int(1));
    return (ct_unique_result){
        .output = ct_index_select(x, dim, starts),
        .inverse_indices = !o->return_inverse ? CT_NONE
                           : is_flat          ? ct_reshape(runs, shape_of(input))
                                              : runs,
        .counts = o->return_counts ? ct_diff(ct_pad(starts, CT_INTS(0, 1), .value = ct_int(count))) : CT_NONE,
    };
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

static const ct_tensor *positions_in(const ct_tensor *mask, ct_dtype_option dtype) {
    return ct_contiguous(ct_to(ct_t(ct_nonzero(mask)), .dtype = dtype));
}

const ct_tensor *op_tril_indices(int64_t row, int64_t col, const ct_tril_indices_options *o) {
    return positions_in(ct_tril(ct_ones(CT_INTS(row, col), CT_BOOL, o->device), o->offset), o->dtype);
}

const ct_tensor *op_triu_indices(int64_t row, int64_t col, const ct_triu_indices_options *o) {
    return positions_in(ct_triu(ct_ones(CT_INTS(row, col), CT_BOOL, o->device), o->offset), o->dtype);
}

const ct_tensor *op_channel_shuffle(const ct_tensor *input, int64_t groups) {
    if (!expect_rank(input, 3, MAX_RANK, "input") || !expect_at_least(groups, 1, "groups")) return NULL;
    ct_tensor *dealt =
        ct_transpose(ct_unflatten(input, 1, CT_INTS(groups, size_of(input, 1) / groups)), 1, 2);
    return as_copy_of(input, ct_flatten(dealt, 1, 2));
}

/* Whether the layout can be counted in elements of another size, which it then is. */
static bool recount(layout *shaped, int64_t from, int64_t to) {
    int last = shaped->ndim - 1;
    if (from == to) return true;
    if (last < 0 || (shaped->strides[last] != 1 && shaped->shape[last] != 1)) return false;
    bool divides = shaped->offset * from % to == 0 && shaped->shape[last] * from % to == 0;
    shaped->offset = shaped->offset * from / to;
    shaped->shape[last] = shaped->shape[last] * from / to;
    shaped->strides[last] = 1;
    for (int d = 0; d < last; d++) {
        if (shaped->shape[d] < 2) continue;
        divides &= shaped->strides[d] * from % to == 0;
        shaped->strides[d] = shaped->strides[d] * from / to;
    }
    return divides;
}

const ct_tensor *op_view_dtype(const ct_tensor *input, ct_dtype dtype) {
    if (dtype == dtype_of(input)) return ct_view(input, shape_of(input));
    const tensor *self = tensor_of(input);
    /* Kernels rely on a bool being 0 or 1, which a write through either view could undo. */
    if (dtype == CT_BOOL || self->dtype == CT_BOOL)
        return fail_null(CT_ERR_DTYPE, "bool has no view as another dtype; convert with ct_to");
    if (!holds_dtype(self->device, dtype))
        return fail_null(CT_ERR_DTYPE, "%s cannot hold %s", self->device->name, dtype_name(dtype));
    layout shaped;
    get_layout(self, &shaped);
    bool is_aligned =
        self->device != &cpu_device || (uintptr_t)self->storage->buffer % dtype_size(part_dtype(dtype)) == 0;
    if (!is_aligned || !recount(&shaped, dtype_size(self->dtype), dtype_size(dtype)) ||
        checked_numel(layout_shape(&shaped)) < 0)
        return fail_null(CT_ERR_SHAPE, "the last dimension of %s is not a contiguous, aligned run of %s",
                         show_shape(input).text, dtype_name(dtype));
    return handle_new(tensor_new(retain(self->storage), self->device, dtype, &shaped));
}
