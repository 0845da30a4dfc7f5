/* The views that show some of the elements. Each is an edit of a layout, from which its gradient follows. */
#include "autograd/view.h"
#include "ops/ops.h"

/* A run of a dimension; for select, one position. */
typedef struct {
    int dim;
    int64_t start, length;
} run;

static int wrap_real_dim(const ct_tensor *x, int64_t dim) {
    return rank_of(x) ? wrap_dim(dim, rank_of(x))
                      : fail_with(-1, CT_ERR_INDEX, "a 0-d tensor has no dimension %" PRId64, dim);
}

static bool narrow_layout(layout *shaped, void *arguments) {
    const run *part = arguments;
    shaped->offset += part->start * shaped->strides[part->dim];
    shaped->shape[part->dim] = part->length;
    return true;
}

static bool select_layout(layout *shaped, void *arguments) {
    narrow_layout(shaped, arguments);
    layout_remove_dim(shaped, ((const run *)arguments)->dim);
    return true;
}

const ct_tensor *op_select(const ct_tensor *input, int64_t dim, int64_t index) {
    run part = {wrap_real_dim(input, dim), index, 1};
    if (part.dim < 0 || !wrap_position(&part.start, size_of(input, part.dim), part.dim)) return NULL;
    return new_region_view(input, select_layout, &part);
}

const ct_tensor *op_narrow(const ct_tensor *input, int64_t dim, int64_t start, int64_t length) {
    run part = {wrap_real_dim(input, dim), start, length};
    if (part.dim < 0 || !expect_at_least(length, 0, "length")) return NULL;
    int64_t size = size_of(input, part.dim);
    if (start != size && !wrap_position(&part.start, size, part.dim)) return NULL;
    if (length > size - part.start)
        return fail_null(CT_ERR_SHAPE,
                         "%" PRId64 " elements from %" PRId64 " pass the end of dimension %d of %s", length,
                         part.start, part.dim, show_shape(input).text);
    return new_region_view(input, narrow_layout, &part);
}

typedef struct {
    int dim;
    int64_t size, step;
} sliding;

static bool unfold_layout(layout *shaped, void *arguments) {
    const sliding *windows = arguments;
    if (!shaped->ndim) return layout_insert_dim(shaped, 0, windows->size, 1);
    int64_t length = shaped->shape[windows->dim], stride = shaped->strides[windows->dim];
    shaped->shape[windows->dim] = (length - windows->size) / windows->step + 1;
    shaped->strides[windows->dim] *= min64(windows->step, max64(length, 1));
    return layout_insert_dim(shaped, shaped->ndim, windows->size, stride) &&
           checked_numel(layout_shape(shaped)) >= 0;
}

const ct_tensor *op_unfold(const ct_tensor *input, int64_t dimension, int64_t size, int64_t step) {
    sliding windows = {wrap_dim(dimension, rank_of(input)), size, step};
    if (windows.dim < 0 || !expect_at_least(size, 0, "size") || !expect_at_least(step, 1, "step"))
        return NULL;
    if (size > size_of(input, windows.dim))
        return fail_null(CT_ERR_SHAPE, "a window of %" PRId64 " is longer than dimension %d of %s", size,
                         windows.dim, show_shape(input).text);
    return new_region_view(input, unfold_layout, &windows);
}

typedef struct {
    int row_dim, col_dim;
    int64_t offset;
} slant;

static bool diagonal_layout(layout *shaped, void *arguments) {
    const slant *line = arguments;
    int64_t rows = shaped->shape[line->row_dim], cols = shaped->shape[line->col_dim];
    int64_t row_stride = shaped->strides[line->row_dim], col_stride = shaped->strides[line->col_dim];
    int64_t offset = max64(-rows, min64(line->offset, cols)), row = max64(-offset, 0), col = max64(offset, 0);
    int64_t length = min64(rows - row, cols - col);
    if (length) shaped->offset += row * row_stride + col * col_stride;
    layout_remove_dim(shaped, (int)max64(line->row_dim, line->col_dim));
    layout_remove_dim(shaped, (int)min64(line->row_dim, line->col_dim));
    return layout_insert_dim(shaped, shaped->ndim, length, row_stride + col_stride);
}

const ct_tensor *op_diagonal(const ct_tensor *input, const ct_diagonal_options *o) {
    dim_set distinct;
    if (!wrap_dims(CT_INTS(o->dim1, o->dim2), rank_of(input), &distinct)) return NULL;
    return new_region_view(
        input, diagonal_layout,
        &(slant){wrap_dim(o->dim1, rank_of(input)), wrap_dim(o->dim2, rank_of(input)), o->offset});
}

typedef struct {
    int64_t dim, length, longer;
    layout_edit edit;
} cutting;

static run piece_at(const cutting *how, int64_t size, int64_t at) {
    int64_t start = min64(at * how->length + min64(at, how->longer), size);
    return (run){(int)how->dim, start, min64(how->length + (at < how->longer), size - start)};
}

/* Whether the parts already lie side by side along `dim`, as one contiguous tensor. It is then in `joined`.
 */
static bool lie_joined(layout *joined, const ct_list *parts, int dim, ct_ints shape) {
    if (!layout_contiguous(joined, shape)) return false;
    const tensor *first = tensor_of(item_of(parts, 0));
    int64_t offset = joined->offset = first->offset;
    for (int64_t i = 0; i < count_of(parts); i++) {
        const tensor *part = tensor_of(item_of(parts, i));
        if (part->storage != first->storage || part->dtype != first->dtype || part->offset != offset)
            return false;
        for (int d = 0; d < part->ndim; d++)
            if (part->shape[d] != 1 && part->strides[d] != joined->strides[d]) return false;
        offset += part->shape[dim] * joined->strides[dim];
    }
    return true;
}

/* The pieces share a node, so that their gradients are joined once and not each spread over the whole. */
static const ct_tensor *pieces_gradient(const gradient_step *step) {
    const cutting *how = step->attributes;
    const ct_tensor *whole = saved(step, 0);
    const ct_tensor *zero = NULL;
    layout shaped;
    get_layout(tensor_of(whole), &shaped);
    ct_list *parts = list_new(count_of(step->grads));
    for (int64_t i = 0; i < count_of(step->grads); i++) {
        const ct_tensor *grad = item_of(step->grads, i);
        if (grad == CT_NONE && !zero)
            zero = zeroed(new_contiguous(CT_INTS(), dtype_of(whole), device_of(whole)));
        shaped.shape[how->dim] = piece_at(how, size_of(whole, (int)how->dim), i).length;
        list_append(parts, grad == CT_NONE              ? ct_expand(zero, layout_shape(&shaped))
                           : how->edit == select_layout ? ct_unsqueeze(grad, how->dim)
                                                        : grad);
    }
    if (!parts || innermost_scope()->first.status) return NULL;
    bool is_joined = !grad_is_enabled() && lie_joined(&shaped, parts, (int)how->dim, shape_of(whole));
    return is_joined ? new_alias(item_of(parts, 0), &shaped) : ct_cat(parts, how->dim);
}

/* `count` consecutive pieces of `length`, the first `longer` of them one more, and none past the end. */
static ct_list *cut(const ct_tensor *x, int dim, int64_t count, int64_t length, int64_t longer,
                    layout_edit edit) {
    cutting how = {dim, length, longer, edit};
    ct_list *pieces = list_new(count);
    node *owner = pieces && is_recording(TENSORS(x))
                      ? node_new(&(recipe){pieces_gradient, TENSORS(x), ATTRIBUTES(how)})
                      : NULL;
    if (owner) owner->result_count = (int)count;
    for (int64_t i = 0; pieces && i < count && !innermost_scope()->first.status; i++) {
        run part = piece_at(&how, size_of(x, dim), i);
        layout shaped;
        get_layout(tensor_of(x), &shaped);
        ct_tensor *piece = edit(&shaped, &part) ? new_view(x, &shaped) : NULL;
        if (piece && owner) tensor_of(piece)->node = result_node_new(owner, (int)i, tensor_of(piece));
        list_append(pieces, piece);
    }
    release(owner);
    return pieces;
}

ct_list *op_split(const ct_tensor *input, int64_t split_size, const ct_split_options *o) {
    int dim = wrap_real_dim(input, o->dim);
    if (dim < 0 || !expect_at_least(split_size, size_of(input, dim) > 0, "split_size")) return NULL;
    return cut(input, dim, size_of(input, dim) ? divide_up(size_of(input, dim), split_size) : 1, split_size,
               0, narrow_layout);
}

ct_list *op_split_with_sizes(const ct_tensor *input, ct_ints split_sizes,
                             const ct_split_with_sizes_options *o) {
    run part = {wrap_real_dim(input, o->dim), 0, 0};
    ct_list *pieces = part.dim < 0 ? NULL : list_new(split_sizes.count);
    if (!pieces) return NULL;
    for (int64_t i = 0; i < split_sizes.count; i++, part.start += part.length) {
        part.length = split_sizes.items[i];
        if (part.length < 0 || part.length > size_of(input, part.dim) - part.start) break;
        list_append(pieces, new_region_view(input, narrow_layout, &part));
    }
    if (innermost_scope()->first.status ||
        (count_of(pieces) == split_sizes.count && part.start == size_of(input, part.dim)))
        return pieces;
    return fail_null(CT_ERR_SHAPE, "the sizes %s do not add up to dimension %d of %s",
                     show_ints(split_sizes).text, part.dim, show_shape(input).text);
}

ct_list *op_chunk(const ct_tensor *input, int64_t chunks, const ct_chunk_options *o) {
    int dim = wrap_real_dim(input, o->dim);
    if (dim < 0 || !expect_at_least(chunks, 1, "chunks")) return NULL;
    int64_t length = divide_up(size_of(input, dim), chunks);
    return cut(input, dim, length ? divide_up(size_of(input, dim), length) : chunks, length, 0,
               narrow_layout);
}

ct_list *op_tensor_split(const ct_tensor *input, int64_t sections, const ct_tensor_split_options *o) {
    int dim = wrap_real_dim(input, o->dim);
    if (dim < 0 || !expect_at_least(sections, 1, "sections")) return NULL;
    return cut(input, dim, sections, size_of(input, dim) / sections, size_of(input, dim) % sections,
               narrow_layout);
}

ct_list *op_tensor_split_indices(const ct_tensor *input, ct_ints indices,
                                 const ct_tensor_split_indices_options *o) {
    int dim = wrap_real_dim(input, o->dim);
    ct_list *pieces = dim < 0 ? NULL : list_new(indices.count + 1);
    ct_index_item items[MAX_RANK];
    for (int d = 0; d < dim; d++) items[d] = CT_ALL;
    for (int64_t i = 0; pieces && i <= indices.count; i++) {
        items[dim] = CT_RANGE(i ? indices.items[i - 1] : 0, i < indices.count ? indices.items[i] : CT_END);
        list_append(pieces, ct_index(input, (ct_indices){items, dim + 1}));
    }
    return pieces;
}

ct_list *op_unbind(const ct_tensor *input, const ct_unbind_options *o) {
    int dim = wrap_real_dim(input, o->dim);
    return dim < 0 ? NULL : cut(input, dim, size_of(input, dim), 1, 0, select_layout);
}

const ct_tensor *op_as_strided(const ct_tensor *input, ct_ints size, ct_ints stride,
                               const ct_as_strided_options *o) {
    const tensor *source = tensor_of(input);
    layout shaped;
    if (!layout_contiguous(&shaped, size)) return NULL;
    if (stride.count != size.count)
        return fail_null(CT_ERR_SHAPE, "the shape %s and the strides %s differ in length",
                         show_ints(size).text, show_ints(stride).text);
    shaped.offset = o->storage_offset == CT_NO_INT ? source->offset : o->storage_offset;
    if (!expect_at_least(shaped.offset, 0, "storage_offset")) return NULL;
    for (int d = 0; d < shaped.ndim; d++)
        if (!expect_at_least(shaped.strides[d] = stride.items[d], 0, "stride")) return NULL;
    int64_t held = source->storage->length / dtype_size(source->dtype),
            reach = strides_extent(size, shaped.strides);
    if (reach && reach > held - shaped.offset)
        return fail_null(CT_ERR_SHAPE,
                         "the shape %s with strides %s from %" PRId64 " reaches past the storage's %" PRId64
                         " elements",
                         show_ints(size).text, show_ints(stride).text, shaped.offset, held);
    if (!reach && layout_contiguous(&shaped, size)) shaped.offset = source->offset;
    for (int d = 0; d < shaped.ndim; d++) shaped.strides[d] = min64(shaped.strides[d], max64(held, 1));
    ct_tensor *view = new_view(input, &shaped);
    if (!view || !is_recording(TENSORS(input))) return view;
    /* The view may show elements of the base that `input` does not. */
    const tensor *whole = source->base && !source->untracked && !is_orphan(source) ? source->base : source;
    region over = {0};
    if (!region_between(&over, whole, tensor_of(view))) return NULL;
    return recorded_region(view, &(ct_tensor){{.target = (object *)&whole->object}}, &over);
}
