/* Counting values by bin. Each op finds every element's bin, and then totals the bins. */
#include "ops/ops.h"

const ct_tensor *op_histc(const ct_tensor *input, const ct_histc_options *o) {
    scope_set_grad(false);
    if (!expect_at_least(o->bins, 1, "bins") || checked_numel(CT_INTS(o->bins)) < 0) return NULL;
    double low = o->min, high = o->max;
    if (low == high && numel_of(input)) low = ct_item(ct_amin(input)), high = ct_item(ct_amax(input));
    if (low == high) low--, high++;
    if (innermost_scope()->first.status) return NULL;
    if (!(low < high && isfinite(high - low)))
        return fail_null(CT_ERR_ARGUMENT, "cannot divide the range from %g to %g into bins", low, high);
    ct_dtype lane = is_floating(dtype_of(input)) && o->bins < 1 << 24 ? lane_of(dtype_of(input))
                                                                      : widest_float_on(device_of(input));
    ct_tensor *bins = map_new(&bin_of_formula.program, lane, CT_I64,
                              TENSORS(ct_flatten(input), ct_float(low), ct_float(high), ct_int(o->bins)));
    return to_dtype_of(input, ct_narrow(ct_bincount(bins, .minlength = o->bins + 1), 0, 0, o->bins));
}

static const ct_tensor *equal_edges(const ct_tensor *input, const ct_histogram_options *o) {
    if (!expect_at_least(o->bins, 1, "bins")) return NULL;
    bool has_range = !is_no_floats(o->range);
    if (has_range && o->range.count != 2) return fail_null(CT_ERR_ARGUMENT, "`range` must have two values");
    double low = has_range ? o->range.items[0] : numel_of(input) ? ct_item(ct_amin(input)) : 0;
    double high = has_range ? o->range.items[1] : numel_of(input) ? ct_item(ct_amax(input)) : 1;
    if (!isfinite(high - low) || high < low)
        return fail_null(CT_ERR_ARGUMENT, "[%g, %g] is not a finite range", low, high);
    double margin = low == high ? 0.5 : 0;
    return ct_linspace(ct_float(low - margin), ct_float(high + margin), min64(o->bins, INT64_MAX - 1) + 1,
                       dtype_of(input), device_of(input)->name);
}

ct_histogram_result op_histogram(const ct_tensor *input, const ct_histogram_options *o) {
    scope_set_grad(false);
    if (!expect_floats(input) || !expect_shape(o->weight, shape_of(input), "weight"))
        return (ct_histogram_result){0};
    const ct_tensor *edges = o->edges == CT_NONE ? equal_edges(input, o) : ct_clone(o->edges),
                    *x = ct_flatten(input);
    if (!edges || !expect_rank(edges, 1, 1, "edges") ||
        !expect_at_least(numel_of(edges), 2, "the count of edges"))
        return (ct_histogram_result){0};
    /* What is below the first edge goes to bin 0, and what is above the last, or NaN, to the one past the
     * end. */
    int64_t count = numel_of(edges) - 1;
    ct_tensor *bins =
        ct_where(ct_eq(x, ct_select(edges, 0, -1)), ct_int(count), ct_searchsorted(edges, x, .right = true));
    ct_tensor *totals = ct_bincount(bins, o->weight == CT_NONE ? CT_NONE : ct_flatten(o->weight), count + 2);
    const ct_tensor *hist = ct_narrow(totals, 0, 1, count);
    if (o->density)
        hist = ct_div(ct_div(ct_to(hist, .dtype = lane_of(dtype_of(input))), ct_sum(hist)), ct_diff(edges));
    return (ct_histogram_result){.hist = to_dtype_of(input, hist), .bin_edges = (ct_tensor *)edges};
}
