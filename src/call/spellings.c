/* The aliases of the op table that take more than an expression. Each rewrites one of PyTorch's other
 * spellings in the ops, or looks into a tensor for a binding. */
#include "call/spellings.h"

#include "autograd/leaf.h"
#include "autograd/view.h"
#include "core/sparse.h"
#include "core/table.h"
#include "ops/support/entry.h"

ct_status copy_to_out(ct_tensor *out, const ct_tensor *result) {
    ct_scope scope;
    op_begin(&scope, "out");
    if (result && aim_at_outs(1, &out)) write_outs(1, &out, &result);
    return op_end_status(&scope) || !result ? failed() : CT_OK;
}

ct_list *split_by_tensor(const ct_tensor *x, const ct_tensor *cuts, int64_t dim) {
    if (rank_of(cuts) > 1 || !is_integer(dtype_of(cuts)))
        return record_failure("tensor_split", CT_ERR_ARGUMENT,
                              "needs at most a vector of integers, not %s of %s", show_shape(cuts).text,
                              dtype_name(dtype_of(cuts))),
               NULL;
    int64_t *positions = scoped_array(numel_of(cuts), CT_I64);
    if (!positions || ct_read(cuts, CT_SPAN(positions, numel_of(cuts)))) return NULL;
    return rank_of(cuts) ? ct_tensor_split_indices(x, ct_ints_of(positions, numel_of(cuts)), dim)
                         : ct_tensor_split(x, *positions, dim);
}

ct_tensor *tensordot_of_ends(const ct_tensor *a, const ct_tensor *b, int64_t count) {
    if (count < 0 || count > min64(rank_of(a), rank_of(b)))
        return record_failure("tensordot", CT_ERR_ARGUMENT,
                              "cannot sum over %" PRId64 " dimensions of %s and %s", count,
                              show_shape(a).text, show_shape(b).text),
               NULL;
    int64_t dims[2 * MAX_RANK];
    for (int64_t i = 0; i < count; i++) dims[i] = (dims[count + i] = i) - count;
    return tensordot_of_pair(a, b, ct_ints_of(dims, 2 * count));
}

ct_tensor *tensordot_of_pair(const ct_tensor *a, const ct_tensor *b, ct_ints dims) {
    int64_t count = dims.count / 2;
    return ct_tensordot(a, b, ct_ints_of(dims.items, count), ct_ints_of(dims.items + count, count));
}

ct_tensor *median_of_all(const ct_tensor *x) {
    if (!x) return NULL;
    if (!numel_of(x) && is_inexact(dtype_of(x))) return ct_mean(x);
    ct_tensor *middle = ct_median(ct_flatten(ct_detach(x)), 0).values;
    if (!middle || !is_recording(TENSORS(x))) return middle;
    return ct_amax(ct_where(apply(&is_extreme_formula, TENSORS(x, middle)), x, ct_float(-INFINITY)));
}

bool has_layout(const ct_tensor *x, const char *name) {
    const char *own = ct_layout_of(x);
    return own && is_named(own, name);
}

ct_ints padding_named(const char *name) {
    static const int64_t amounts[] = {0, CT_NO_INT};
    return check_choice(name, "padding", "valid same") ? ct_ints_of(&amounts[is_named(name, "same")], 1)
                                                       : CT_NO_INTS;
}

ct_list *each_of(unary_op function, const ct_list *all) {
    ct_list *results = expect_list_of(all, KIND_TENSOR, "tensors") ? list_new(count_of(all)) : NULL;
    for (int64_t i = 0; results && i < count_of(all); i++) list_append(results, function(item_of(all, i)));
    return results;
}

ct_list *split_evenly(const ct_tensor *x, int64_t sections, int64_t dim) {
    int64_t size = ct_size(x, dim);
    if (size < 0 || sections < 1 || size % sections == 0) return ct_tensor_split(x, sections, dim);
    record_failure("split", CT_ERR_SHAPE, "a size of %" PRId64 " has no %" PRId64 " equal parts", size,
                   sections);
    return NULL;
}

ct_tensor *unchecked_alias(const ct_tensor *x) {
    ct_tensor *alias = ct_detach(x);
    if (alias) tensor_of(alias)->is_unchecked = true;
    return alias;
}

const char *maker_of(const ct_tensor *x) {
    return is_leaf(values_of(x)) ? NULL : name_of_maker(values_of(x));
}

static void admit_edges(table *seen, const ct_list *tensors) {
    for (int64_t i = 0; i < count_of(tensors); i++) {
        const void *edge = needs_grad(item_of(tensors, i)) ? handle_new(edge_of(item_of(tensors, i))) : NULL;
        if (edge) table_admit(seen, edge);
    }
}

/* The table is both the set of nodes that have been met and the queue of those to look at. */
bool reaches_other_leaves(const ct_list *outputs, const ct_list *leaves) {
    table seen = {0};
    admit_edges(&seen, leaves);
    int64_t next = seen.count;
    admit_edges(&seen, outputs);
    bool has_found = false;
    for (; !has_found && next < seen.count; next++) {
        const node *at = target_of(value_in(seen.entries[next]));
        has_found = !at->rule && !at->frozen;
        for (int i = 0; i < at->count; i++)
            if (at->slots[i].edge) table_admit(&seen, &(handle){.target = &at->slots[i].edge->object});
    }
    table_clear(&seen);
    return has_found;
}
