/* cat, and the stacks, which give their pieces a dimension and then are a cat. The gradient of a piece is its
 * part of the gradient of the whole. */
#include "core/memory.h"
#include "ops/ops.h"

/* PyTorch lets a tensor of shape [0] stand among tensors of any rank. */
static bool is_placeholder(const ct_tensor *x) { return rank_of(x) == 1 && !numel_of(x); }

/* The attributes are the dimension, then where each piece starts. */
static const ct_tensor *cat_gradient(const gradient_step *step) {
    const int64_t *attributes = step->attributes;
    const ct_tensor *piece = saved(step, step->wrt);
    if (is_placeholder(piece)) return ct_zeros_like(piece);
    return ct_narrow(step->grad, attributes[0], attributes[1 + step->wrt],
                     size_of(piece, (int)attributes[0]));
}

/* `attributes` has room for one more number than there are pieces. */
static ct_tensor *concatenate(tensors pieces, int64_t given_dim, int64_t *attributes) {
    const ct_tensor *model = pieces.items[0];
    for (int i = 0; i < pieces.count && is_placeholder(model); i++) model = pieces.items[i];
    int dim = expect_rank(model, 1, MAX_RANK, "tensors")
                  ? wrap_dim(is_placeholder(model) ? 0 : given_dim, rank_of(model))
                  : -1;
    if (dim < 0) return NULL;
    layout shaped;
    get_layout(tensor_of(model), &shaped);
    shaped.shape[dim] = 0;
    attributes[0] = dim;
    for (int i = 0; i < pieces.count; i++) {
        attributes[1 + i] = shaped.shape[dim];
        if (is_placeholder(pieces.items[i])) continue;
        if (!agree_but_for(model, pieces.items[i], dim))
            return fail_null(
                CT_ERR_SHAPE,
                "cannot join %s and %s (tensor %d) along dimension %d: the other sizes must be equal",
                show_shape(model).text, show_shape(pieces.items[i]).text, i, dim);
        shaped.shape[dim] += size_of(pieces.items[i], dim);
        if (checked_numel(layout_shape(&shaped)) < 0) return NULL;
    }
    ct_tensor *result = new_contiguous(layout_shape(&shaped), result_dtype(pieces, 0), common_device(pieces));
    if (!result || launch_join(result, pieces, dim)) return NULL;
    return record(result, &(recipe){cat_gradient, pieces, .attributes = attributes,
                                    (1 + pieces.count) * sizeof *attributes});
}

static bool expect_some(const ct_list *pieces) {
    return count_of(pieces) || fail_false(CT_ERR_ARGUMENT, "needs at least one tensor");
}

const ct_tensor *op_cat(const ct_list *pieces, const ct_cat_options *o) {
    int count = (int)count_of(pieces);
    int64_t *attributes =
        expect_some(pieces) ? memory_new((1 + 2 * (int64_t)count) * sizeof *attributes) : NULL;
    if (!attributes) return NULL;
    const ct_tensor **items = (const ct_tensor **)(attributes + 1 + count);
    for (int i = 0; i < count; i++) items[i] = item_of(pieces, i);
    ct_tensor *result = concatenate((tensors){items, count}, o->dim, attributes);
    memory_free(attributes);
    return result;
}

const ct_tensor *op_stack(const ct_list *pieces, const ct_stack_options *o) {
    ct_list *layers = expect_some(pieces) ? list_new(count_of(pieces)) : NULL;
    for (int64_t i = 0; layers && i < count_of(pieces); i++) {
        const ct_tensor *first = item_of(pieces, 0), *piece = item_of(pieces, i);
        if (!same_ints(shape_of(first), shape_of(piece)))
            return fail_null(CT_ERR_SHAPE,
                             "the shapes must be equal, but tensor 0 is %s and tensor %" PRId64 " is %s",
                             show_shape(first).text, i, show_shape(piece).text);
        const ct_tensor *layer = ct_unsqueeze(piece, o->dim);
        if (!layer) return NULL;
        list_append(layers, layer);
    }
    return ct_cat(layers, o->dim);
}

/* Gives each piece at least `rank` dimensions. They are joined along `dim`, or 0 if they have no more. */
static const ct_tensor *join_with_rank(const ct_list *pieces, int rank, int dim) {
    ct_list *raised = expect_some(pieces) ? list_new(count_of(pieces)) : NULL;
    for (int64_t i = 0; raised && i < count_of(pieces); i++) {
        const ct_tensor *piece = item_of(pieces, i);
        while (piece && rank_of(piece) < rank) piece = ct_unsqueeze(piece, 0);
        list_append(raised, piece);
    }
    return raised ? ct_cat(raised, rank_of(item_of(pieces, 0)) > dim ? dim : 0) : NULL;
}

const ct_tensor *op_hstack(const ct_list *pieces) { return join_with_rank(pieces, 1, 1); }

const ct_tensor *op_vstack(const ct_list *pieces) { return join_with_rank(pieces, 2, 0); }
