/* The views that show every element once, in another shape or order, and expand. */
#include "autograd/change.h"
#include "autograd/leaf.h"
#include "autograd/view.h"
#include "ops/ops.h"

static const ct_tensor *reshape_gradient(const gradient_step *step) {
    return ct_reshape(step->grad, shape_of(saved(step, 0)));
}

static ct_tensor *reshaped_view(const ct_tensor *x, const layout *shaped) {
    return record(new_view(x, shaped), &(recipe){reshape_gradient, .slots = TENSORS(x)});
}

/* Fills in a size of -1, and checks that the count is that of `old`. */
static bool resolve_shape(ct_ints old, ct_ints shape, int64_t *sizes) {
    if (!expect_rank_within_limit(shape.count)) return false;
    int unknown = -1;
    bool is_valid = true;
    for (int d = 0; d < shape.count; d++) {
        if (shape.items[d] == -1 && unknown < 0) unknown = d;
        sizes[d] = d == unknown ? 1 : shape.items[d];
        is_valid &= sizes[d] >= 0;
    }
    if (!is_valid)
        return fail_false(CT_ERR_SHAPE, "the shape %s may have one size of -1 and no other negative size",
                          show_ints(shape).text);
    int64_t known = checked_numel((ct_ints){sizes, shape.count});
    if (known < 0) return false;
    int64_t count = checked_numel(old);
    if (unknown < 0 ? known != count : !known || count % known)
        return fail_false(CT_ERR_SHAPE, "cannot give the %" PRId64 " elements of %s the shape %s", count,
                          show_ints(old).text, show_ints(shape).text);
    if (unknown >= 0) sizes[unknown] = count / known;
    return true;
}

static ct_tensor *reshape(const ct_tensor *x, ct_ints shape, bool may_copy) {
    int64_t sizes[MAX_RANK];
    if (!resolve_shape(shape_of(x), shape, sizes)) return NULL;
    shape.items = sizes;
    layout shaped;
    get_layout(tensor_of(x), &shaped);
    if (layout_reshape(&shaped, shape)) return reshaped_view(x, &shaped);
    if (!may_copy)
        return fail_null(CT_ERR_SHAPE,
                         "%s with strides %s cannot be seen as %s without a copy; use ct_reshape",
                         show_shape(x).text, show_ints(ct_strides(x)).text, show_ints(shape).text);
    layout_contiguous(&shaped, shape);
    ct_tensor *copy = copied_into(new_contiguous(shape_of(x), dtype_of(x), device_of(x)), x);
    return record(new_alias(copy, &shaped), &(recipe){reshape_gradient, .slots = TENSORS(x)});
}

const ct_tensor *op_view(const ct_tensor *input, ct_ints shape) { return reshape(input, shape, false); }

const ct_tensor *op_reshape(const ct_tensor *input, ct_ints shape) { return reshape(input, shape, true); }

static ct_tensor *reshape_to(const ct_tensor *x, const void *shape) {
    return ct_reshape(x, *(const ct_ints *)shape);
}

ct_status op_reshape_(ct_tensor *input, ct_ints shape) { return change_in_place(input, reshape_to, &shape); }

const ct_tensor *op_flatten(const ct_tensor *input, const ct_flatten_options *o) {
    int first = wrap_dim(o->start_dim, rank_of(input)),
        last = first < 0 ? -1 : wrap_dim(o->end_dim, rank_of(input));
    if (last < 0) return NULL;
    if (first > last)
        return fail_null(CT_ERR_ARGUMENT, "`start_dim` is %d, which comes after `end_dim`, %d", first, last);
    if (!rank_of(input)) return reshape(input, CT_INTS(1), true);
    if (first == last) return input;
    layout merged;
    get_layout(tensor_of(input), &merged);
    for (int d = last; d > first; d--) {
        merged.shape[first] *= merged.shape[d];
        layout_remove_dim(&merged, d);
    }
    return reshape(input, layout_shape(&merged), true);
}

const ct_tensor *op_unflatten(const ct_tensor *input, int64_t given_dim, ct_ints sizes) {
    int dim = expect_rank(input, 1, MAX_RANK, "input") ? wrap_dim(given_dim, rank_of(input)) : -1;
    if (dim < 0 || !expect_at_least(sizes.count, 1, "the length of sizes")) return NULL;
    int64_t resolved[MAX_RANK];
    if (!resolve_shape(sizes_of(input, dim, dim + 1), sizes, resolved)) return NULL;
    layout shaped;
    get_layout(tensor_of(input), &shaped);
    layout_remove_dim(&shaped, dim);
    for (int i = 0; i < sizes.count; i++)
        if (!layout_insert_dim(&shaped, dim + i, resolved[i], 0)) return NULL;
    return reshape(input, layout_shape(&shaped), false);
}

const ct_tensor *op_squeeze(const ct_tensor *input, const ct_squeeze_options *o) {
    dim_set dims;
    if (!wrap_dims(o->dim, rank_of(input), &dims)) return NULL;
    layout shaped;
    get_layout(tensor_of(input), &shaped);
    for (int d = shaped.ndim - 1; d >= 0 && o->dim.count; d--)
        if (has_dim(dims, d) && shaped.shape[d] == 1) layout_remove_dim(&shaped, d);
    return reshaped_view(input, &shaped);
}

const ct_tensor *op_unsqueeze(const ct_tensor *input, int64_t dim) {
    layout shaped;
    get_layout(tensor_of(input), &shaped);
    int at = wrap_dim(dim, shaped.ndim + 1);
    return at >= 0 && layout_insert_unit_dim(&shaped, at) ? reshaped_view(input, &shaped) : NULL;
}

static ct_status take_shape_of(ct_tensor *x, const ct_tensor *model) {
    return model ? op_reshape_(x, shape_of(model)) : failed();
}

ct_status op_squeeze_(ct_tensor *input, const ct_squeeze_inplace_options *o) {
    return take_shape_of(input, ct_squeeze(new_detached(input), o->dim));
}

ct_status op_unsqueeze_(ct_tensor *input, int64_t dim) {
    return take_shape_of(input, ct_unsqueeze(new_detached(input), dim));
}

static const ct_tensor *permute_gradient(const gradient_step *step) {
    return ct_permute(step->grad, ct_ints_of(step->attributes, rank_of(step->grad)));
}

/* Dimension d of the result is dimension order[d] of `x`. */
static ct_tensor *permuted(const ct_tensor *x, const int *order) {
    layout shaped;
    int64_t inverse[MAX_RANK];
    get_layout(tensor_of(x), &shaped);
    for (int d = 0; d < shaped.ndim; d++) {
        shaped.shape[d] = size_of(x, order[d]);
        shaped.strides[d] = stride_of(x, order[d]);
        inverse[order[d]] = d;
    }
    return record(new_view(x, &shaped), &(recipe){permute_gradient, TENSORS(x), .attributes = inverse,
                                                  shaped.ndim * sizeof *inverse});
}

const ct_tensor *op_permute(const ct_tensor *input, ct_ints dims) {
    dim_set distinct;
    if (dims.count != rank_of(input))
        return fail_null(CT_ERR_SHAPE, "%s does not name every dimension of %s once", show_ints(dims).text,
                         show_shape(input).text);
    if (!wrap_dims(dims, rank_of(input), &distinct)) return NULL;
    int order[MAX_RANK];
    for (int d = 0; d < rank_of(input); d++) order[d] = wrap_dim(dims.items[d], rank_of(input));
    return permuted(input, order);
}

const ct_tensor *op_transpose(const ct_tensor *input, int64_t dim0, int64_t dim1) {
    int a = wrap_dim(dim0, rank_of(input)), b = a < 0 ? -1 : wrap_dim(dim1, rank_of(input)), order[MAX_RANK];
    if (b < 0) return NULL;
    for (int d = 0; d < rank_of(input); d++) order[d] = d == a ? b : d == b ? a : d;
    return permuted(input, order);
}

const ct_tensor *op_t(const ct_tensor *input) {
    return expect_rank(input, 0, 2, "input") ? op_transpose(input, 0, -1) : NULL;
}

static ct_tensor *swap_dims(const ct_tensor *x, const void *dims) {
    return ct_transpose(x, ((const int64_t *)dims)[0], ((const int64_t *)dims)[1]);
}

/* A graph recorded before the change could not tell a square leaf's gradient to turn. */
ct_status op_transpose_(ct_tensor *input, int64_t dim0, int64_t dim1) {
    if (needs_grad(input) && is_leaf(input))
        return fail(CT_ERR_AUTOGRAD, "cannot transpose a leaf that requires grad in place");
    return change_in_place(input, swap_dims, (const int64_t[]){dim0, dim1});
}

ct_status op_t_(ct_tensor *input) {
    return expect_rank(input, 0, 2, "input") ? op_transpose_(input, 0, -1) : failed();
}

const ct_tensor *op_movedim(const ct_tensor *input, ct_ints source, ct_ints destination) {
    dim_set moved, taken;
    int rank = rank_of(input), order[MAX_RANK];
    if (source.count != destination.count)
        return fail_null(CT_ERR_ARGUMENT, "the dimensions %s need one destination each, not %s",
                         show_ints(source).text, show_ints(destination).text);
    if (!wrap_dims(source, rank, &moved) || !wrap_dims(destination, rank, &taken)) return NULL;
    if (!source.count) moved = taken = 0;
    for (int64_t i = 0; i < source.count; i++)
        order[wrap_dim(destination.items[i], rank)] = wrap_dim(source.items[i], rank);
    for (int d = 0, next = 0; d < rank; d++) {
        while (has_dim(moved, next)) next++;
        if (!has_dim(taken, d)) order[d] = next++;
    }
    return permuted(input, order);
}

const ct_tensor *op_expand(const ct_tensor *input, ct_ints size) {
    if (!expect_rank_within_limit(size.count)) return NULL;
    layout shaped = {.ndim = (int)size.count, .offset = tensor_of(input)->offset};
    for (int d = 0, own = rank_of(input) - shaped.ndim; d < shaped.ndim; d++, own++) {
        shaped.shape[d] = size.items[d] == -1 && own >= 0 ? size_of(input, own) : size.items[d];
        shaped.strides[d] = own >= 0 && size_of(input, own) == shaped.shape[d] ? stride_of(input, own) : 0;
    }
    if (checked_numel(layout_shape(&shaped)) < 0 || !expect_broadcast_to(input, layout_shape(&shaped)))
        return NULL;
    return record(new_view(input, &shaped), &(recipe){pass_gradient, .slots = TENSORS(input)});
}

ct_list *op_broadcast_tensors(const ct_list *given) {
    tensors all = tensors_in(given);
    layout together;
    ct_list *expanded = !any_is_null(all) && broadcast_shapes(&together, all) ? list_new(all.count) : NULL;
    for (int i = 0; expanded && i < all.count; i++)
        list_append(expanded, ct_expand(all.items[i], layout_shape(&together)));
    return expanded;
}

ct_list *op_meshgrid(const ct_list *vectors, const ct_meshgrid_options *o) {
    int64_t count = count_of(vectors);
    if (!expect_at_least(count, 1, "the count of tensors") || !expect_rank_within_limit(count)) return NULL;
    bool swaps = o->indexing && is_named(o->indexing, "xy") && count > 1;
    ct_list *axes = list_new(count);
    for (int64_t i = 0; i < count; i++) {
        const ct_tensor *first = item_of(vectors, 0), *vector = item_of(vectors, i);
        if (!expect_rank(vector, 0, 1, "tensors") || !expect_same_dtype(first, vector) ||
            !common_device(TENSORS(first, vector)))
            return NULL;
        int64_t shape[MAX_RANK];
        for (int64_t d = 0; d < count; d++)
            shape[d] = d == (swaps && i < 2 ? 1 - i : i) ? numel_of(vector) : 1;
        list_append(axes, ct_view(vector, ct_ints_of(shape, count)));
    }
    return ct_broadcast_tensors(axes);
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
