/* Reading and writing by position. A position may count from the end. */
#include "onnx/operators/tables.h"

/* ---- Reading ---- */

const ct_tensor *gathered(const ct_tensor *x, int64_t axis, const ct_tensor *indices) {
    const int dim = axis_in(x, axis);
    if (dim < 0 || !indices || !expect_positions(indices, "indices")) return NULL;
    const ct_tensor *picked = ct_to(ct_atleast_1d(indices), .dtype = CT_I64);
    ct_index_item items[MAX_RANK];
    for (int d = 0; d <= dim; d++) items[d] = d < dim ? CT_ALL : CT_BY(picked);
    ct_tensor *found = ct_index(x, (ct_indices){items, dim + 1});
    return rank_of(indices) ? found : ct_select(found, dim, 0);
}

static const void *run_gather(const onnx_call *call) {
    const int64_t axis = int_attribute(call, "axis", 0);
    if (is_known(call, 1) && !rank_of(input(call, 1)))
        return ct_select(input(call, 0), axis, int_input(call, 1, 0));
    return gathered(input(call, 0), axis, input(call, 1));
}

static ct_tensor *from_front(const ct_tensor *indices, int64_t size) {
    indices = ct_to(indices, .dtype = CT_I64);
    return ct_where(ct_lt(indices, ct_int(0)), ct_add(indices, ct_int(size)), indices);
}

static const void *run_gather_elements(const onnx_call *call) {
    const int64_t axis = int_attribute(call, "axis", 0);
    return ct_gather(input(call, 0), axis, from_front(input(call, 1), size_at(input(call, 0), axis)));
}

static const void *run_gather_nd(const onnx_call *call) {
    const ct_tensor *x = input(call, 0), *indices = ct_unsqueeze(ct_to(input(call, 1), .dtype = CT_I64), 0);
    const int64_t batch = int_attribute(call, "batch_dims", 0), depth = size_at(input(call, 1), -1);
    if (has_failed() || batch < 0 || batch >= rank_of(input(call, 1)) || depth < 1 ||
        batch + depth > rank_of(x))
        return fail_null(CT_ERR_SHAPE, "the indices %s do not suit %s", show_shape(input(call, 1)).text,
                         show_shape(x).text);
    ct_index_item items[MAX_RANK];
    for (int d = 0; d < batch; d++)
        items[d] = CT_BY(positions_for(x, size_of(x, d), rank_of(indices) - 3 - d));
    for (int d = 0; d < depth; d++) items[batch + d] = CT_BY(ct_select(indices, -1, d));
    return ct_select(ct_index(x, (ct_indices){items, batch + depth}), 0, 0);
}

static const void *run_compress(const onnx_call *call) {
    const int64_t axis = int_attribute(call, "axis", CT_NO_INT);
    const ct_tensor *chosen = ct_flatten(ct_nonzero(ct_flatten(input(call, 1))));
    return axis == CT_NO_INT ? ct_index_select(ct_flatten(input(call, 0)), 0, chosen)
                             : ct_index_select(input(call, 0), axis, chosen);
}

static const void *run_non_zero(const onnx_call *call) { return ct_t(ct_nonzero(input(call, 0))); }

/* [batch, time] */
static const void *run_reverse_sequence(const onnx_call *call) {
    const int64_t time_axis = int_attribute(call, "time_axis", 0);
    if (int_attribute(call, "batch_axis", 1) == time_axis)
        return fail_null(CT_ERR_FORMAT, "its two axes are the same");
    const ct_tensor *x = ct_transpose(input(call, 0), time_axis, 1);
    const ct_tensor *lengths = ct_reshape(input(call, 1), CT_INTS(-1, 1)),
                    *steps = positions_for(x, size_at(x, 1), 0);
    const ct_tensor *sources =
        ct_where(ct_lt(steps, lengths), ct_sub(ct_sub(lengths, ct_int(1)), steps), steps);
    return ct_transpose(ct_index(x, CT_INDEX(CT_BY(positions_for(x, size_at(x, 0), 1)), CT_BY(sources))),
                        time_axis, 1);
}

static const void *run_one_hot(const onnx_call *call) {
    const int64_t depth = int_input(call, 1, 0), axis = int_attribute(call, "axis", -1);
    const ct_tensor *indices = ct_unsqueeze(from_front(input(call, 0), depth), axis),
                    *values = input(call, 2);
    const int dim = axis_in(indices, axis);
    const ct_tensor *classes = dim < 0 ? NULL : positions_for(indices, depth, rank_of(indices) - 1 - dim);
    return ct_where(ct_eq(indices, classes), ct_select(values, 0, 1), ct_select(values, 0, 0));
}

/* ---- Writing ---- */

static const ct_tensor *scattered(const onnx_call *call, const ct_tensor *x, int64_t axis,
                                  const ct_tensor *indices, const ct_tensor *updates) {
    const char *how = text_attribute(call, "reduction", "none");
    if (is_named(how, "none")) return ct_scatter(x, axis, indices, updates);
    if (is_named(how, "add")) return ct_scatter_add(x, axis, indices, updates);
    if (is_named(how, "mean")) return ct_scatter_reduce(x, axis, indices, updates, "mean");
    return ct_scatter_reduce(x, axis, indices, updates,
                             is_named(how, "mul")   ? "prod"
                             : is_named(how, "max") ? "amax"
                                                    : "amin");
}

static const void *run_scatter_elements(const onnx_call *call) {
    const int64_t axis = int_attribute(call, "axis", 0);
    return scattered(call, input(call, 0), axis, from_front(input(call, 1), size_at(input(call, 0), axis)),
                     input(call, 2));
}

/* The indexed dimensions become the rows of a matrix. Looking the rows' numbers up checks each index by
 * itself. */
static const void *run_scatter_nd(const onnx_call *call) {
    const ct_tensor *x = input(call, 0);
    const int64_t depth = size_at(input(call, 1), -1);
    if (has_failed() || depth < 1 || depth > rank_of(x))
        return fail_null(CT_ERR_SHAPE, "the indices %s do not suit %s", show_shape(input(call, 1)).text,
                         show_shape(x).text);
    const int64_t count = numel_of(input(call, 1)) / depth,
                  width = checked_numel(sizes_of(x, (int)depth, rank_of(x)));
    const ct_tensor *indices = ct_reshape(input(call, 1), CT_INTS(count, depth)), *rows = ct_int(0);
    for (int d = 0; d < depth; d++)
        rows = ct_add(ct_mul(rows, ct_int(size_of(x, d))),
                      gathered(positions_for(x, size_of(x, d), 0), 0, ct_select(indices, 1, d)));
    const ct_tensor *matrix = ct_reshape(x, CT_INTS(checked_numel(sizes_of(x, 0, (int)depth)), width));
    const ct_tensor *places = ct_expand(ct_unsqueeze(rows, 1), CT_INTS(count, width));
    return ct_reshape(scattered(call, matrix, 0, places, ct_reshape(input(call, 2), CT_INTS(count, width))),
                      shape_of(x));
}

static const void *run_tensor_scatter(const onnx_call *call) {
    const ct_tensor *cache = input(call, 0), *update = input(call, 1);
    const int axis = axis_in(update, int_attribute(call, "axis", -2));
    if (axis < 0) return NULL;
    const ct_tensor *places = plus(positions_for(update, size_of(update, axis), rank_of(update) - 1 - axis),
                                   along(input(call, 2), update, 0));
    if (says(call, "mode", "circular")) places = ct_remainder(places, ct_int(max64(size_at(cache, axis), 1)));
    return ct_scatter(cache, axis, ct_expand(places, shape_of(update)), update);
}

/* ---- Sorting ---- */

static const void *run_top_k(const onnx_call *call) {
    const int64_t count = int_input(call, 1, int_attribute(call, "k", -1));
    ct_values_indices found = ct_topk(input(call, 0), count, int_attribute(call, "axis", -1),
                                      int_attribute(call, "largest", 1) != 0);
    give(call, 1, found.indices);
    return found.values;
}

static const void *run_unique(const onnx_call *call) {
    const bool is_flat = !attribute_of(call, "axis");
    const int64_t axis = int_attribute(call, "axis", 0);
    const ct_tensor *x = is_flat ? ct_flatten(input(call, 0)) : input(call, 0);
    ct_unique_result found =
        ct_unique(x, .return_inverse = true, .return_counts = true, .dim = is_flat ? CT_NO_INT : axis);
    const int64_t length = size_at(x, axis);
    ct_tensor *firsts = ct_scatter_reduce(ct_full_like(found.counts, ct_int(length)), 0,
                                          found.inverse_indices, positions_for(x, length, 0), "amin");
    if (!int_attribute(call, "sorted", 1)) {
        const ct_tensor *order = ct_argsort(firsts);
        firsts = ct_index_select(firsts, 0, order);
        found = (ct_unique_result){.output = ct_index_select(found.output, axis, order),
                                   .inverse_indices =
                                       ct_index_select(ct_argsort(order), 0, found.inverse_indices),
                                   .counts = ct_index_select(found.counts, 0, order)};
    }
    give(call, 1, firsts);
    give(call, 2, found.inverse_indices);
    give(call, 3, found.counts);
    return found.output;
}

#define REDUCTION "text reduction=none|add|mul|mean|max|min"

const onnx_operator index_operators[] = {
    {OPERATOR("Gather", 2, 2, run_gather), .attributes = "int axis"},
    {OPERATOR("GatherElements", 2, 2, run_gather_elements), .attributes = "int axis"},
    {OPERATOR("GatherND", 2, 2, run_gather_nd), .attributes = "int batch_dims"},
    {OPERATOR("Compress", 2, 2, run_compress), .attributes = "int axis"},
    {OPERATOR("NonZero", 1, 1, run_non_zero)},
    {OPERATOR("ReverseSequence", 2, 2, run_reverse_sequence),
     .attributes = "int batch_axis=0|1, int time_axis=0|1"},
    {OPERATOR("OneHot", 3, 3, run_one_hot), .attributes = "int axis", .on_host = INPUT(1),
     .untrained = INPUT(2)},
    {OPERATOR("Scatter", 3, 3, run_scatter_elements), .attributes = "int axis"},
    {OPERATOR("ScatterElements", 3, 3, run_scatter_elements), .attributes = "int axis, " REDUCTION},
    {OPERATOR("ScatterND", 3, 3, run_scatter_nd), .attributes = REDUCTION},
    {OPERATOR("TensorScatter", 2, 3, run_tensor_scatter),
     .attributes = "int axis, text mode=linear|circular"},
    {OPERATOR("TopK", 1, 2, run_top_k), .attributes = "int axis, int k, int largest, int sorted",
     .most_outputs = 2, .on_host = INPUT(1)},
    {OPERATOR("Unique", 1, 1, run_unique), .attributes = "int axis, int sorted", .most_outputs = 4},
    {.name = NULL},
};
