/* Summaries of samples. */
#include "ops/elementwise/complex.h"

const ct_tensor *op_quantile(const ct_tensor *input, const ct_tensor *q, const ct_quantile_options *o) {
    bool is_whole = o->dim == CT_NO_INT;
    if (!expect_floats(input) || !expect_rank(q, 0, 1, "q") ||
        (!is_whole && wrap_dim(o->dim, rank_of(input)) < 0) ||
        !expect_everywhere(ct_logical_and(ct_ge(q, ct_int(0)), ct_le(q, ct_int(1))),
                           "`q` must be from 0 to 1"))
        return NULL;
    const ct_tensor *sorted =
        ct_sort(is_whole || !rank_of(input) ? ct_flatten(input)
                                            : ct_movedim(input, CT_INTS(o->dim), CT_INTS(-1)))
            .values;
    if (!sorted || !expect_at_least(last_size_of(sorted), 1, "the count of elements")) return NULL;
    /* A float32 0.7 of 10 steps is 7 only if the product is rounded as it was. */
    bool is_narrow = dtype_of(q) == CT_F32 && last_size_of(sorted) <= 1 << 24;
    ct_tensor *last = ct_int(last_size_of(sorted) - 1),
              *fractions = ct_flatten(
                  ct_to(q, device_of(input)->name, is_narrow ? CT_F32 : widest_float_on(device_of(input))));
    ct_tensor *ranks = ct_minimum(ct_mul(fractions, last), last);
    bool is_linear = is_named(o->interpolation, "linear");
    if (!is_linear && !is_named(o->interpolation, "midpoint"))
        ranks = (is_named(o->interpolation, "lower")    ? ct_floor
                 : is_named(o->interpolation, "higher") ? ct_ceil
                                                        : ct_round)(ct_detach(ranks));
    ct_tensor *low = ct_index_select(sorted, -1, ct_to(ranks, .dtype = CT_I64)),
              *high = ct_index_select(sorted, -1, ct_to(ct_ceil(ranks), .dtype = CT_I64));
    ct_tensor *between = ct_lerp(low, high, is_linear ? to_dtype_of(input, ct_frac(ranks)) : ct_float(0.5)),
              *top = ct_narrow(sorted, -1, -1, 1);
    between = ct_where(ct_logical_or(ct_isinf(low), ct_isinf(high)), ct_add(low, high), between);
    ct_tensor *found = ct_movedim(ct_where(ct_isnan(top), top, between), CT_INTS(-1), CT_INTS(0));
    for (int d = 0; o->keepdim && d < rank_of(input); d++)
        if (is_whole || d == wrap_dim(o->dim, rank_of(input))) found = ct_unsqueeze(found, 1 + d);
    return ct_contiguous(rank_of(q) ? found : ct_squeeze(found, CT_INTS(0)));
}

/* In a stable sort, the last of each run of equal values is the one furthest from the run's start. */
ct_values_indices op_mode(const ct_tensor *input, const ct_mode_options *o) {
    int dim = wrap_dim(o->dim, rank_of(input));
    if (dim < 0 || !rank_of(input)) return dim < 0 ? (ct_values_indices){0} : ct_max(input, 0);
    ct_values_indices sorted = ct_sort(ct_detach(input), dim);
    ct_tensor *positions = new_positions(size_of(input, dim), rank_of(input) - 1 - dim, device_of(input));
    ct_tensor *starts =
        ct_cummax(ct_mul(ct_ne(sorted.values, ct_roll(sorted.values, CT_INTS(1), CT_INTS(dim))), positions),
                  dim)
            .values;
    ct_tensor *indices = ct_gather(sorted.indices, dim, ct_argmax(ct_sub(positions, starts), dim, true)),
              *values = ct_gather(input, dim, indices);
    return o->keepdim
               ? (ct_values_indices){values, indices}
               : (ct_values_indices){ct_squeeze(values, CT_INTS(dim)), ct_squeeze(indices, CT_INTS(dim))};
}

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

static bool expect_weights(const ct_tensor *weights, int64_t count, accepted_dtypes accepts,
                           const char *argument) {
    return weights == CT_NONE ||
           (expect_shape(weights, CT_INTS(count), argument) && expect_real(dtype_of(weights)) &&
            expect_accepted(dtype_of(weights), accepts) &&
            expect_everywhere(ct_ge(weights, ct_int(0)), "the weights must not be negative"));
}

const ct_tensor *op_cov(const ct_tensor *input, const ct_cov_options *o) {
    if (!expect_rank(input, 0, 2, "input") || !expect_accepted(dtype_of(input), ACCEPTS_NUMBERS)) return NULL;
    ct_dtype dtype = inexact_dtype_of(input);
    const ct_tensor *x = ct_to(rank_of(input) == 2 ? input : ct_reshape(input, CT_INTS(1, numel_of(input))),
                               .dtype = lane_of(dtype));
    if (!x || !expect_weights(o->fweights, size_of(x, 1), ACCEPTS_INTEGERS, "fweights") ||
        !expect_weights(o->aweights, size_of(x, 1), ACCEPTS_FLOATS, "aweights"))
        return NULL;
    ct_tensor *ones = ct_new_ones(x, CT_INTS(size_of(x, 1)), part_dtype(dtype_of(x)));
    ct_tensor *weights = ones ? to_dtype_of(ones, ct_mul(ct_mul(ones, or_int(o->fweights, 1)),
                                                         or_int(o->aweights, 1)))
                              : NULL,
              *total = ct_sum(weights);
    if (size_of(x, 1) && !expect_everywhere(total, "the weights must not all be 0")) return NULL;
    ct_tensor *centred = ct_sub(x, ct_div(ct_sum(ct_mul(x, weights), CT_INTS(1), true), total));
    ct_tensor *freedom =
        ct_sub(total, ct_div(ct_sum(ct_mul(weights, or_int(o->aweights, 1))), total), ct_int(o->correction));
    return ct_to(
        ct_squeeze(ct_div(ct_mm(ct_mul(centred, weights), adjoint(centred)), ct_clamp(freedom, ct_int(0)))),
        .dtype = dtype);
}

/* Rounding can take a coefficient past 1. The gradient is that of the exact one. */
const ct_tensor *op_corrcoef(const ct_tensor *input) {
    const ct_tensor *covariances = ct_cov(widened(input));
    if (!covariances) return NULL;
    ct_tensor *spreads = ct_sqrt(ct_real(rank_of(covariances) ? ct_diagonal(covariances) : covariances));
    ct_tensor *ratios =
        ct_div(ct_div(covariances, spreads), rank_of(covariances) ? ct_unsqueeze(spreads, -1) : spreads);
    const ct_tensor *parts = ratios ? pairs_alias(new_detached(ratios)) : NULL;
    launch_copy(parts, ct_clamp(parts, ct_int(-1), ct_int(1)));
    return ct_to(ratios, .dtype = inexact_dtype_of(input));
}

/* Unless it is recorded, the differences are never stored. */
static ct_tensor *distances_by_gaps(const ct_tensor *a, const ct_tensor *b, double order) {
    if (!a || !b) return NULL;
    if (is_recording(TENSORS(a, b))) return ct_linalg_vector_norm(ct_sub(a, b), order, CT_INTS(-1));
    const formula *term = order == 2                   ? &squared_gap_formula
                          : order == 1 || isinf(order) ? &gap_formula
                                                       : &powered_gap_formula;
    reduction how = {isinf(order) ? MAP_MAXIMUM : MAP_ADD, only_dim((int)max64(rank_of(a), rank_of(b)) - 1),
                     .dtype = dtype_of(a), .prologue = &term->program};
    ct_tensor *sums =
        reduce_new(&how, (tensors){TENSORS(a, b, ct_float(order)).items, term->program.input_count});
    return order == 2                                 ? ct_sqrt(sums)
           : order == 0 || order == 1 || isinf(order) ? sums
                                                      : ct_pow(sums, ct_float(1 / order));
}

static ct_tensor *all_distances_by_gaps(const ct_tensor *a, const ct_tensor *b, double order) {
    return distances_by_gaps(ct_unsqueeze(a, -2), ct_unsqueeze(b, -3), order);
}

/* The points of `x` for every member of the batch of `pairs`, as the rows of one matrix. */
static ct_tensor *points_in_batch(const ct_tensor *x, const ct_tensor *pairs) {
    layout shaped;
    get_layout(tensor_of(pairs), &shaped);
    shaped.shape[shaped.ndim - 2] = size_of(x, rank_of(x) - 2);
    shaped.shape[shaped.ndim - 1] = last_size_of(x);
    return ct_flatten(ct_expand(x, layout_shape(&shaped)), 0, -2);
}

/* Finds again, from their gaps, the distances at these row-major `places`. */
static ct_tensor *with_pairs_redone(const ct_tensor *distances, const ct_tensor *places, const ct_tensor *a,
                                    const ct_tensor *b) {
    ct_tensor *rows = ct_int(size_of(a, rank_of(a) - 2)), *cols = ct_int(last_size_of(distances));
    ct_tensor *of_a = ct_div(places, cols, "floor");
    ct_tensor *of_b = ct_add(ct_mul(ct_div(of_a, rows, "floor"), cols), ct_remainder(places, cols));
    ct_tensor *exact = distances_by_gaps(ct_index_select(points_in_batch(a, distances), 0, of_a),
                                         ct_index_select(points_in_batch(b, distances), 0, of_b), 2);
    return ct_view(ct_index_copy(ct_flatten(distances), 0, places, exact), shape_of(distances));
}

/* |a|^2 + |b|^2 - 2 a b, about a centre that no far point can move. Where the terms cancel or overflow, the
 * gaps are taken instead: of those pairs, or if there are too many to hold, of all. */
static ct_tensor *distances_by_product(const ct_tensor *a, const ct_tensor *b) {
    enum { MOST_SAMPLED = 63 };
    int64_t count = size_of(b, rank_of(b) - 2);
    ct_tensor *sample = ct_unfold(ct_detach(b), -2, 1, divide_up(count, MOST_SAMPLED));
    ct_tensor *centre = ct_nan_to_num(ct_median(ct_squeeze(sample, CT_INTS(-1)), -2, true).values, 0, 0, 0);
    ct_tensor *near_a = ct_sub(a, centre), *near_b = flipped(ct_sub(b, centre));
    ct_tensor *lengths =
        ct_add(ct_sum(ct_square(near_a), CT_INTS(-1), true), ct_sum(ct_square(near_b), CT_INTS(-2), true));
    ct_tensor *squares = ct_sub(lengths, ct_matmul(near_a, near_b), ct_int(2));
    ct_tensor *distances = pointwise_new(&distance_from_square_formula, TENSORS(squares));
    if (!distances || device_of(distances) == &meta_device) return distances;
    ct_tensor *is_spoilt =
        map_new(&has_cancelled_formula.program, dtype_of(squares), CT_BOOL, TENSORS(squares, lengths));
    ct_tensor *places = ct_flatten(ct_nonzero(ct_flatten(is_spoilt)));
    if (!places || !numel_of(places)) return places ? distances : NULL;
    bool are_few =
        numel_of(places) <= 4 * (numel_of(distances) + numel_of(a) + numel_of(b)) / last_size_of(a);
    return are_few ? with_pairs_redone(distances, places, a, b) : all_distances_by_gaps(a, b, 2);
}

const ct_tensor *op_cdist(const ct_tensor *x1, const ct_tensor *x2, const ct_cdist_options *o) {
    enum { FEW_ROWS = 25 };
    if (!expect_rank(x1, 2, MAX_RANK, "x1") || !expect_rank(x2, 2, MAX_RANK, "x2") || !expect_floats(x1) ||
        !expect_same_dtype(x1, x2))
        return NULL;
    if (last_size_of(x1) != last_size_of(x2))
        return fail_null(CT_ERR_SHAPE, "the points %s and %s must end in the same size", show_shape(x1).text,
                         show_shape(x2).text);
    if (!(o->p >= 0)) return fail_null(CT_ERR_ARGUMENT, "`p` must not be negative, and is %g", o->p);
    bool has_many = max64(size_of(x1, rank_of(x1) - 2), size_of(x2, rank_of(x2) - 2)) > FEW_ROWS;
    bool multiplies = is_named(o->compute_mode, "use_mm_for_euclid_dist") ||
                      (has_many && !is_named(o->compute_mode, "donot_use_mm_for_euclid_dist"));
    const ct_tensor *a = widened(x1), *b = widened(x2);
    if (o->p == 2 && multiplies && numel_of(x1) && numel_of(x2))
        return to_dtype_of(x1, distances_by_product(a, b));
    return to_dtype_of(x1, all_distances_by_gaps(a, b, last_size_of(x1) ? o->p : 1));
}

const ct_tensor *op_trapezoid(const ct_tensor *y, const ct_trapezoid_options *o) {
    int dim = expect_rank(y, 1, MAX_RANK, "y") && expect_accepted(dtype_of(y), ACCEPTS_NUMBERS)
                  ? wrap_dim(o->dim, rank_of(y))
                  : -1;
    if (dim < 0) return NULL;
    if (o->x != CT_NONE && o->dx != CT_NONE) return fail_null(CT_ERR_ARGUMENT, "give `x` or `dx`, not both");
    int64_t from_end = dim - rank_of(y), count = max64(size_of(y, dim) - 1, 0);
    const ct_tensor *widths = or_int(o->dx, 1), *heights = ct_to(y, .dtype = inexact_dtype_of(y));
    if (o->x != CT_NONE) {
        widths = o->x;
        for (int64_t d = from_end; rank_of(o->x) == 1 && d < -1; d++) widths = ct_unsqueeze(widths, -1);
        if (ct_size(widths, from_end) != size_of(y, dim))
            return widths ? fail_null(CT_ERR_SHAPE, "`x`, %s, must have a point for each of `y`, %s",
                                      show_shape(o->x).text, show_shape(y).text)
                          : NULL;
        widths = ct_diff(widths, 1, from_end);
    }
    ct_tensor *sums =
        ct_add(ct_narrow(heights, dim, 0, count), ct_narrow(heights, dim, size_of(y, dim) - count, count));
    return ct_mul(ct_sum(ct_mul(sums, widths), CT_INTS(from_end)), ct_float(0.5));
}
