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
