/* Rows of a table, by their positions. */
#include "ops/neural/embedding.h"

static bool limit_norms(const ct_tensor *weight, const ct_tensor *index, double limit, double order) {
    ct_tensor *table = ct_detach(weight);
    if (index && numel_of(index) > size_of(weight, 0) && device_of(index) != &meta_device)
        index = ct_unique(index).output;
    const ct_tensor *rows = widened(ct_index_select(table, 0, index));
    ct_tensor *norms = ct_linalg_vector_norm(rows, order, CT_INTS(1), true);
    return !ct_index_copy_(
        table, 0, index,
        to_dtype_of(weight, apply(&shrunk_to_norm_formula, TENSORS(rows, norms, ct_float(limit)))));
}

const ct_tensor *ready_to_embed(const ct_tensor *input, const ct_tensor *weight,
                                const ct_embedding_options *o, int64_t *padding) {
    *padding = o->padding_idx;
    if (!expect_positions(input, "input") || !expect_rank(weight, 2, 2, "weight") ||
        (*padding != CT_NO_INT && !wrap_position(padding, size_of(weight, 0), 0)))
        return NULL;
    if (o->sparse) return fail_null(CT_ERR_UNSUPPORTED, "gradients are always dense; leave `sparse` false");
    const ct_tensor *index = ct_flatten(input);
    return isnan(o->max_norm) || limit_norms(weight, index, o->max_norm, o->norm_type) ? index : NULL;
}

const ct_tensor *op_embedding(const ct_tensor *input, const ct_tensor *weight,
                              const ct_embedding_options *o) {
    int64_t padding;
    const ct_tensor *index = ready_to_embed(input, weight, o, &padding);
    const ct_tensor *rows = ct_index_select(weight, 0, index);
    if (rows && needs_grad(rows) && (padding != CT_NO_INT || o->scale_grad_by_freq)) {
        ct_tensor *scale = ct_ne(index, ct_int(padding));
        if (o->scale_grad_by_freq) scale = ct_div(scale, ct_index_select(ct_bincount(index), 0, index));
        rows = pointwise_new(&with_scaled_gradient_formula, TENSORS(rows, ct_unsqueeze(scale, 1)));
    }
    return rank_of(input) ? ct_unflatten(rows, 0, shape_of(input)) : ct_squeeze(rows, CT_INTS(0));
}

const ct_tensor *op_one_hot(const ct_tensor *input, const ct_one_hot_options *o) {
    int64_t classes = o->num_classes;
    if (!expect_accepted(dtype_of(input), ACCEPTS_INTEGERS) || !expect_at_least(classes, -1, "num_classes"))
        return NULL;
    if (classes == -1) {
        if (!numel_of(input))
            return fail_null(CT_ERR_ARGUMENT, "with no elements, `num_classes` must be given");
        int64_t highest = ct_item_int(ct_amax(input));
        if (innermost_scope()->first.status) return NULL;
        classes = max64(min64(highest, INT64_MAX - 1), 0) + 1;
    }
    layout shaped;
    get_layout(tensor_of(input), &shaped);
    ct_tensor *result = layout_insert_dim(&shaped, shaped.ndim, classes, 0)
                            ? ct_new_zeros(input, layout_shape(&shaped), CT_I64)
                            : NULL;
    return ct_scatter_(result, -1, ct_unsqueeze(input, -1), ct_int(1)) ? NULL : result;
}
