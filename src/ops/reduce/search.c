/* Searching and counting. */
#include "ops/ops.h"

/* Every value takes one step of a binary search at a time. */
static ct_tensor *search(const ct_tensor *sorted, const ct_tensor *values, bool right) {
    if (!sorted || !values) return NULL;
    int64_t length = last_size_of(sorted);
    ct_tensor *found = zeroed(new_contiguous(shape_of(values), CT_I64, device_of(sorted)));
    for (int64_t step = length ? (int64_t)1 << (63 - __builtin_clzll(length)) : 0; found && step; step /= 2) {
        ct_scope temporaries;
        op_begin(&temporaries, NULL);
        ct_tensor *places = apply(&probed_formula, TENSORS(found, ct_int(step), ct_int(length)));
        ct_tensor *probes = rank_of(sorted) == 1 ? ct_take(sorted, places) : ct_gather(sorted, -1, places);
        ct_tensor *goes_on = apply(&goes_after_formula, TENSORS(probes, values, ct_bool(right)));
        launch_map(&advanced_formula.program, CT_I64, TENSORS(found),
                   TENSORS(found, goes_on, ct_int(step), ct_int(length)));
        if (op_end_status(&temporaries)) return NULL;
    }
    return found;
}

const ct_tensor *op_searchsorted(const ct_tensor *sorted_sequence, const ct_tensor *values,
                                 const ct_searchsorted_options *o) {
    int leading = rank_of(sorted_sequence) - 1;
    if (!expect_rank(sorted_sequence, 1, MAX_RANK, "sorted_sequence") ||
        !expect_shape(o->sorter, shape_of(sorted_sequence), "sorter"))
        return NULL;
    if (leading && (rank_of(values) != leading + 1 ||
                    !same_ints(sizes_of(values, 0, leading), sizes_of(sorted_sequence, 0, leading))))
        return fail_null(CT_ERR_SHAPE,
                         "the sequences %s and the values %s must agree in all sizes but the last",
                         show_shape(sorted_sequence).text, show_shape(values).text);
    if (o->right && o->side && is_named(o->side, "left"))
        return fail_null(CT_ERR_ARGUMENT, "`side` is \"left\", but `right` is true");
    scope_set_grad(false);
    const ct_tensor *sorted =
        o->sorter == CT_NONE ? sorted_sequence : ct_gather(sorted_sequence, -1, o->sorter);
    return ct_to(search(sorted, values, o->right || (o->side && is_named(o->side, "right"))),
                 .dtype = o->out_int32 ? CT_I32 : CT_I64);
}

const ct_tensor *op_isin(const ct_tensor *elements, const ct_tensor *test_elements,
                         const ct_isin_options *o) {
    scope_set_grad(false);
    if (!expect_accepted(result_dtype(TENSORS(elements, test_elements), 0), ACCEPTS_NUMBERS)) return NULL;
    const ct_tensor *is_among;
    if (!rank_of(test_elements)) {
        is_among = ct_eq(elements, test_elements);
    } else if (!numel_of(test_elements)) {
        is_among = ct_new_zeros(test_elements, shape_of(elements), CT_BOOL);
    } else {
        ct_tensor *sorted = ct_sort(ct_flatten(test_elements)).values;
        ct_tensor *places =
            ct_clamp(search(sorted, elements, false), .max = ct_int(numel_of(test_elements) - 1));
        is_among = ct_eq(ct_take(sorted, places), elements);
    }
    return o->invert ? ct_logical_not(is_among) : is_among;
}

/* The order of a matrix's rows, from a stable sort by each column in turn, the last first. */
static ct_tensor *order_of_rows(const ct_tensor *rows) {
    if (!size_of(rows, 1)) return new_positions(size_of(rows, 0), 0, device_of(rows));
    ct_tensor *order = ct_argsort(ct_select(rows, 1, -1));
    for (int64_t col = size_of(rows, 1) - 2; order && col >= 0; col--) {
        ct_scope temporaries;
        op_begin(&temporaries, NULL);
        ct_tensor *earlier = order;
        order = op_end(&temporaries, ct_take(order, ct_argsort(ct_take(ct_select(rows, 1, col), order))));
        ct_free(earlier);
    }
    return order;
}

ct_unique_result op_unique(const ct_tensor *input, const ct_unique_options *o) {
    const ct_tensor *x =
        o->dim == CT_NO_INT || !rank_of(input) ? ct_flatten(ct_detach(input)) : ct_detach(input);
    int dim = x ? wrap_dim(o->dim == CT_NO_INT ? 0 : o->dim, rank_of(x)) : -1;
    const ct_tensor *rows =
        dim < 0 ? NULL : ct_flatten(ct_unsqueeze(ct_movedim(x, CT_INTS(dim), CT_INTS(0)), -1), 1);
    if (!rows) return (ct_unique_result){0};
    int64_t count = size_of(rows, 0);
    ct_tensor *order = order_of_rows(rows), *sorted = ct_index_select(rows, 0, order);
    ct_tensor *differs = ct_any(
        ct_ne(ct_index(sorted, CT_INDEX(CT_RANGE(1, CT_END))), ct_index(sorted, CT_INDEX(CT_RANGE(0, -1)))),
        CT_INTS(1));
    ct_tensor *is_new = ct_pad(differs, CT_INTS(count > 0, 0), .value = ct_bool(true)),
              *starts = ct_flatten(ct_nonzero(is_new));
    ct_unique_result found = {ct_index_select(x, dim, ct_take(order, starts)), CT_NONE, CT_NONE};
    if (o->return_inverse) {
        ct_tensor *inverse = ct_scatter(order, 0, order, ct_sub(ct_cumsum(is_new, 0), ct_int(1)));
        found.inverse_indices = o->dim == CT_NO_INT ? ct_view(inverse, shape_of(input)) : inverse;
    }
    if (o->return_counts) found.counts = ct_diff(ct_pad(starts, CT_INTS(0, 1), .value = ct_int(count)));
    return found;
}

ct_unique_result op_unique_consecutive(const ct_tensor *input, const ct_unique_consecutive_options *o) {
    bool is_flat = o->dim == CT_NO_INT;
    int64_t dim = is_flat ? 0 : o->dim;
    const ct_tensor *x = is_flat ? ct_flatten(input) : ct_atleast_1d(input),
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

const ct_tensor *op_bincount(const ct_tensor *input, const ct_bincount_options *o) {
    if (!expect_rank(input, 1, 1, "input") || !expect_accepted(dtype_of(input), ACCEPTS_INTEGERS) ||
        !expect_at_least(o->minlength, 0, "minlength") ||
        !expect_shape(o->weights, shape_of(input), "weights") ||
        !expect_everywhere(ct_ge(input, ct_int(0)), "`input` must not be negative"))
        return NULL;
    int64_t highest = numel_of(input) ? ct_item_int(ct_amax(input)) : -1;
    if (highest == INT64_MIN) return NULL;
    ct_dtype dtype = o->weights == CT_NONE || !numel_of(input) ? CT_I64
                     : dtype_of(o->weights) == CT_F32          ? CT_F32
                                                               : widest_float_on(device_of(input));
    /* A bin may take more terms than a running float32 sum can tell apart. */
    ct_dtype wide = dtype == CT_F32 ? widest_float_on(device_of(input)) : dtype;
    ct_tensor *bins =
        ct_new_zeros(input, CT_INTS(max64(min64(highest, INT64_MAX - 1) + 1, o->minlength)), wide);
    if (ct_scatter_add_(bins, 0, input, o->weights == CT_NONE ? ct_int(1) : ct_to(o->weights, .dtype = wide)))
        return NULL;
    return ct_to(bins, .dtype = dtype);
}
