/* Summaries and distances that are a few lines over the reductions and the sorts. */
#include "ops/ops.h"

ct_aminmax_result op_aminmax(const ct_tensor *input, const ct_aminmax_options *o) {
    ct_ints dims = o->dim == CT_NO_INT ? CT_INTS() : CT_INTS(o->dim);
    return (ct_aminmax_result){.min = ct_amin(input, dims, o->keepdim),
                               .max = ct_amax(input, dims, o->keepdim)};
}

ct_std_mean_result op_std_mean(const ct_tensor *input, const ct_std_mean_options *o) {
    return (ct_std_mean_result){.std = ct_std(input, o->dim, o->correction, o->keepdim),
                                .mean = ct_mean(input, o->dim, o->keepdim)};
}

/* The position of the last element that is not NaN, once they are sorted; or 0 if all are. */
static ct_tensor *last_number(const ct_tensor *x, int64_t dim) {
    return ct_clamp(ct_sub(ct_sum(ct_eq(x, x), CT_INTS(dim), true), ct_int(1)), ct_int(0));
}

ct_values_indices op_nanmedian(const ct_tensor *input, int64_t dim, const ct_nanmedian_options *o) {
    ct_tensor *indices = ct_gather(ct_argsort(input, dim, .stable = true), dim,
                                   ct_div(last_number(input, dim), ct_int(2), "floor"));
    ct_tensor *values = ct_gather(input, dim, indices);
    if (o->keepdim) return (ct_values_indices){values, indices};
    return (ct_values_indices){ct_squeeze(values, CT_INTS(dim)), ct_squeeze(indices, CT_INTS(dim))};
}

const ct_tensor *op_nanquantile(const ct_tensor *input, const ct_tensor *q, const ct_nanquantile_options *o) {
    if (!expect_floats(input) || !expect_rank(q, 0, 1, "q") ||
        !expect_everywhere(ct_logical_and(ct_ge(q, ct_int(0)), ct_le(q, ct_int(1))),
                           "`q` must be from 0 to 1"))
        return NULL;
    bool is_flat = o->dim == CT_NO_INT || !rank_of(input);
    const ct_tensor *lines = is_flat ? ct_flatten(input) : ct_movedim(input, CT_INTS(o->dim), CT_INTS(-1));
    const ct_tensor *sorted = widened(ct_sort(lines).values);
    ct_dtype exact = dtype_of(q) == CT_F32 ? CT_F32 : widest_float_on(device_of(input));
    const ct_tensor *rank = ct_mul(ct_to(ct_flatten(q), device_of(input)->name, exact),
                                   last_number(lines, -1)); /* [..., quantiles] */
    if (is_named(o->interpolation, "lower")) rank = ct_floor(rank);
    if (is_named(o->interpolation, "higher")) rank = ct_ceil(rank);
    if (is_named(o->interpolation, "nearest")) rank = ct_round(rank);
    ct_tensor *below = ct_gather(sorted, -1, ct_to(ct_floor(rank), .dtype = CT_I64));
    ct_tensor *above = ct_gather(sorted, -1, ct_to(ct_ceil(rank), .dtype = CT_I64));
    if (!below) return NULL;
    const ct_tensor *share =
        is_named(o->interpolation, "midpoint") ? ct_float(0.5) : to_dtype_of(below, ct_frac(rank));
    const ct_tensor *found = ct_movedim(
        ct_where(ct_logical_and(ct_isinf(below), ct_eq(below, above)), below, ct_lerp(below, above, share)),
        CT_INTS(-1), CT_INTS(0));
    for (int d = 0; o->keepdim && d < (is_flat ? rank_of(input) : 1); d++)
        found = ct_unsqueeze(found, is_flat ? -1 : o->dim < 0 ? o->dim : o->dim + 1);
    return to_dtype_of(input, rank_of(q) ? found : ct_select(found, 0, 0));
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

const ct_tensor *op_dist(const ct_tensor *input, const ct_tensor *other, const ct_dist_options *o) {
    return ct_linalg_vector_norm(ct_sub(input, other), o->p);
}

const ct_tensor *op_pairwise_distance(const ct_tensor *x1, const ct_tensor *x2,
                                      const ct_pairwise_distance_options *o) {
    return ct_linalg_vector_norm(ct_add(ct_sub(x1, x2), ct_float(o->eps)), o->p, CT_INTS(-1), o->keepdim);
}

const ct_tensor *op_pdist(const ct_tensor *input, const ct_pdist_options *o) {
    if (!expect_rank(input, 2, 2, "input")) return NULL;
    ct_tensor *all = ct_cdist(input, input, o->p);
    return ct_masked_select(all, ct_triu(ct_ones_like(all, CT_BOOL), 1));
}

const ct_tensor *op_renorm(const ct_tensor *input, double p, int64_t dim, double maxnorm) {
    int kept = expect_rank(input, 2, MAX_RANK, "input") ? wrap_dim(dim, rank_of(input)) : -1;
    if (kept < 0) return NULL;
    if (!(p > 0 && maxnorm >= 0))
        return fail_null(CT_ERR_ARGUMENT, "`p` must be positive, and `maxnorm` not negative");
    int64_t room[MAX_RANK];
    ct_tensor *norms = ct_linalg_vector_norm(
        widened(input), p, dims_in(first_dims(rank_of(input)) & ~only_dim(kept), room), true);
    ct_tensor *scales = ct_where(ct_gt(norms, ct_float(maxnorm)),
                                 ct_div(ct_float(maxnorm), ct_add(norms, ct_float(1e-7))), ct_int(1));
    return to_dtype_of(input, ct_mul(input, scales));
}

/* ---- Differences along the last dimension ---- */

static ct_tensor *between(const ct_tensor *x, int64_t start, int64_t stop) {
    return ct_index(x, CT_INDEX(CT_ELLIPSIS, CT_RANGE(start, stop)));
}

/* The slope at a point is that of the parabola through it and two neighbours. With the slopes of the two
 * chords, that is a chord's slope plus the `bend` times the distance from that chord's middle, doubled. */
const ct_tensor *op_gradient(const ct_tensor *input, int64_t dim, const ct_gradient_options *o) {
    const ct_tensor *y =
        ct_movedim(ct_to(input, .dtype = inexact_dtype_of(input)), CT_INTS(dim), CT_INTS(-1));
    if (o->edge_order != 1 && o->edge_order != 2)
        return fail_null(CT_ERR_ARGUMENT, "`edge_order` must be 1 or 2");
    if (!y || !expect_at_least(last_size_of(y), o->edge_order + 1, "the size of the dimension")) return NULL;
    const ct_tensor *spacing = or_int(o->spacing, 1);
    if (rank_of(spacing) && !expect_shape(spacing, CT_INTS(last_size_of(y)), "spacing")) return NULL;
    ct_tensor *steps =
        rank_of(spacing) ? ct_diff(spacing) : ct_mul(ct_new_ones(y, CT_INTS(last_size_of(y) - 1)), spacing);
    ct_tensor *chords = ct_div(ct_diff(y), steps);
    ct_tensor *bends = ct_div(ct_diff(chords), ct_add(between(steps, 0, -1), between(steps, 1, CT_END)));
    ct_tensor *inner = ct_addcmul(between(chords, 0, -1), bends, between(steps, 0, -1));
    ct_tensor *first = between(chords, 0, 1), *last = between(chords, -1, CT_END);
    if (o->edge_order == 2) {
        first = ct_sub(first, ct_mul(between(bends, 0, 1), between(steps, 0, 1)));
        last = ct_addcmul(last, between(bends, -1, CT_END), between(steps, -1, CT_END));
    }
    return ct_movedim(ct_cat(CT_LIST(first, inner, last), -1), CT_INTS(-1), CT_INTS(dim));
}

/* Each two neighbours, as a last dimension of their own, are one trapezoid. */
const ct_tensor *op_cumulative_trapezoid(const ct_tensor *y, const ct_cumulative_trapezoid_options *o) {
    int dim = expect_rank(y, 1, MAX_RANK, "y") ? wrap_dim(o->dim, rank_of(y)) : -1;
    if (dim < 0) return NULL;
    if (size_of(y, dim) < 2) return ct_to(ct_narrow(y, dim, 0, 0), .dtype = inexact_dtype_of(y));
    const ct_tensor *x = o->x;
    if (x != CT_NONE && rank_of(x) == 1)
        for (int d = dim + 1; d < rank_of(y); d++) x = ct_unsqueeze(x, -1);
    int64_t from_end = dim - rank_of(y);
    x = x == CT_NONE ? x : ct_unfold(x, from_end, 2, 1);
    return ct_cumsum(ct_trapezoid(ct_unfold(y, dim, 2, 1), x, o->dx), from_end);
}
