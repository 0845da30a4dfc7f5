/* Searching and counting. */
#include "ops/ops.h"

/* Every value takes one step of a binary search at a time. */
static ct_tensor *search_by_steps(const ct_tensor *sorted, const ct_tensor *values, bool right) {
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

/* The dtype in which the device's kernel can compare the two, or CT_NO_DTYPE. */
static ct_dtype searchable_dtype(const ct_tensor *sorted, const ct_tensor *values) {
    if (!has_kernel(device_of(sorted), LAUNCH_SEARCH) || device_of(values) != device_of(sorted))
        return CT_NO_DTYPE;
    ct_dtype common = result_dtype(TENSORS(sorted, values), 0);
    if (is_complex(common) || last_size_of(sorted) > UINT32_MAX) return CT_NO_DTYPE;
    if (is_host_scalar(values)) return number_fits(number_in(values), common) ? common : CT_NO_DTYPE;
    bool holds_both = dtype_covers(common, dtype_of(sorted)) && dtype_covers(common, dtype_of(values));
    return holds_both || (is_floating(common) && rank_of(values)) ? common : CT_NO_DTYPE;
}

/* Contiguous, rounded to `dtype`, and then in its lane. */
static const ct_tensor *ready_to_compare(const ct_tensor *x, ct_dtype dtype) {
    return ct_contiguous(ct_to(ct_to(x, .dtype = dtype), .dtype = lane_of(dtype)));
}

static ct_tensor *search(const ct_tensor *sorted, const ct_tensor *values, bool right) {
    enum { MOST_COPIED_PER_VALUE = 1 << 14 };
    if (!sorted || !values) return NULL;
    ct_dtype dtype = searchable_dtype(sorted, values);
    /* A few values are not worth a copy of a long sequence. */
    bool is_ready = dtype && dtype_of(sorted) == lane_of(dtype) && is_contiguous(sorted);
    if (!dtype || (!is_ready && numel_of(sorted) / MOST_COPIED_PER_VALUE > numel_of(values)))
        return search_by_steps(sorted, values, right);
    return searched_new(ready_to_compare(sorted, dtype), ready_to_compare(values, dtype), right);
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

/* The largest of some int64 values in one pass, or -1 if any is negative, or INT64_MIN after a failure. */
static int64_t highest_unless_negative(const ct_tensor *whole) {
    ct_tensor *highest = ct_amax(ct_view_dtype(whole, CT_U64));
    number found;
    if (!highest || !read_number(ct_view_dtype(highest, CT_I64), &found)) return INT64_MIN;
    return max64(found.integer, -1);
}

/* How often each number below `count` is among the int64 `bins`, or the sum of their weights. */
static ct_tensor *totals_by_bin(const ct_tensor *bins, int64_t count, const ct_tensor *weights,
                                ct_dtype dtype) {
    if (!bins || !weights) return NULL;
    picks how = picks_along(0, shape_of(bins));
    ct_tensor *totals = ct_new_zeros(bins, CT_INTS(count), dtype);
    if (is_recording(TENSORS(weights))) return put(totals, &how, TENSORS(bins), weights, MAP_ADD);
    return launch_scatter_to_new(totals, &how, TENSORS(bins), weights, MAP_ADD) ? NULL : totals;
}

/* Small whole numbers, such as labels, are counted rather than sorted. Returns false for any others. */
static bool count_distinct(ct_unique_result *found, const ct_tensor *input, const ct_unique_options *o) {
    enum { FEWEST = 1024 };
    if (!is_integer(dtype_of(input)) || numel_of(input) < FEWEST || device_of(input) != &cpu_device)
        return false;
    /* Without the inverse, the order of the elements does not matter. */
    int64_t order[MAX_RANK];
    int by_stride[MAX_RANK];
    order_by_stride(rank_of(input), strides_of(input), by_stride);
    for (int d = 0; d < rank_of(input); d++) order[d] = o->return_inverse ? d : by_stride[d];
    ct_tensor *whole =
        ct_flatten(ct_to(ct_permute(input, ct_ints_of(order, rank_of(input))), .dtype = CT_I64));
    int64_t highest = highest_unless_negative(whole);
    if (highest < 0 || highest >= numel_of(input)) return false;

    ct_tensor *counts = totals_by_bin(whole, highest + 1, ct_int(1), CT_I64);
    ct_tensor *occurs = ct_to(counts, .dtype = CT_BOOL);
    found->output = to_dtype_of(input, ct_flatten(ct_nonzero(occurs)));
    if (o->return_counts) found->counts = ct_masked_select(counts, occurs);
    if (o->return_inverse)
        found->inverse_indices =
            ct_view(ct_take(ct_sub(ct_cumsum(occurs, 0), ct_int(1)), whole), shape_of(input));
    return true;
}

/* Which of the sorted elements of a vector, or rows of a matrix, differ from the one before. */
static ct_tensor *starts_of_runs(const ct_tensor *sorted) {
    if (!sorted) return NULL;
    ct_tensor *differs =
        ct_ne(ct_index(sorted, CT_INDEX(CT_RANGE(1, CT_END))), ct_index(sorted, CT_INDEX(CT_RANGE(0, -1))));
    if (rank_of(sorted) > 1) differs = ct_any(differs, CT_INTS(1));
    return ct_pad(differs, CT_INTS(size_of(sorted, 0) > 0, 0), .value = ct_bool(true));
}

ct_unique_result op_unique(const ct_tensor *input, const ct_unique_options *o) {
    ct_unique_result found = {.inverse_indices = CT_NONE, .counts = CT_NONE};
    if (o->dim == CT_NO_INT && count_distinct(&found, input, o)) return found;
    const ct_tensor *x =
        o->dim == CT_NO_INT || !rank_of(input) ? ct_flatten(ct_detach(input)) : ct_detach(input);
    int dim = x ? wrap_dim(o->dim == CT_NO_INT ? 0 : o->dim, rank_of(x)) : -1;
    if (dim < 0) return (ct_unique_result){0};

    ct_tensor *order, *is_new;
    if (rank_of(x) == 1) {
        ct_values_indices sorted = ct_sort(x);
        order = sorted.indices;
        is_new = starts_of_runs(sorted.values);
        found.output = ct_masked_select(sorted.values, is_new);
    } else {
        const ct_tensor *rows = ct_flatten(ct_movedim(x, CT_INTS(dim), CT_INTS(0)), 1);
        order = rows ? order_of_rows(rows) : NULL;
        is_new = starts_of_runs(ct_index_select(rows, 0, order));
        found.output = ct_index_select(x, dim, ct_masked_select(order, is_new));
    }
    if (o->return_inverse) {
        ct_tensor *inverse = ct_scatter(order, 0, order, ct_sub(ct_cumsum(is_new, 0), ct_int(1)));
        found.inverse_indices = o->dim == CT_NO_INT ? ct_view(inverse, shape_of(input)) : inverse;
    }
    if (o->return_counts)
        found.counts =
            ct_diff(ct_pad(ct_flatten(ct_nonzero(is_new)), CT_INTS(0, 1), .value = ct_int(size_of(x, dim))));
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
        !expect_shape(o->weights, shape_of(input), "weights"))
        return NULL;
    const ct_tensor *bins = ct_to(input, .dtype = CT_I64);
    int64_t highest = numel_of(input) ? highest_unless_negative(bins) : -1;
    if (highest == INT64_MIN) return NULL;
    if (highest < 0 && numel_of(input))
        return fail_null(CT_ERR_ARGUMENT, "`input` must not be %s",
                         dtype_of(input) == CT_U64 ? "above 2^63 - 1" : "negative");
    ct_dtype dtype = o->weights == CT_NONE || !numel_of(input) ? CT_I64
                     : dtype_of(o->weights) == CT_F32          ? CT_F32
                                                               : widest_float_on(device_of(input));
    /* A bin may take more terms than a running float32 sum can tell apart. */
    ct_dtype wide = dtype == CT_F32 ? widest_float_on(device_of(input)) : dtype;
    int64_t count = max64(min64(highest, INT64_MAX - 1) + 1, o->minlength);
    const ct_tensor *weights = o->weights == CT_NONE ? ct_int(1) : ct_to(o->weights, .dtype = wide);
    return ct_to(totals_by_bin(bins, count, weights, wide), .dtype = dtype);
}
