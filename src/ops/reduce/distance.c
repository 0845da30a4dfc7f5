/* Distances between points, and renorm, which limits their distance from 0. All are p-norms; cdist may find
 * Euclidean ones by a matrix product, and then works again the pairs in which that cancelled. */
#include "ops/ops.h"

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

/* The median of a few of the points, which no far one can move. */
static ct_tensor *centre_of(const ct_tensor *points) {
    enum { MOST_SAMPLED = 7 };
    int64_t count = size_of(points, rank_of(points) - 2);
    ct_tensor *sample = ct_unfold(ct_detach(points), -2, 1, divide_up(count, MOST_SAMPLED));
    return ct_nan_to_num(ct_median(ct_squeeze(sample, CT_INTS(-1)), -2, true).values, 0, 0, 0);
}

/* [..., points, 1], unrecorded. */
static ct_tensor *squared_lengths(const ct_tensor *points) {
    reduction how = {MAP_ADD, only_dim(rank_of(points) - 1), true, dtype_of(points),
                     .prologue = &mul_formula.program};
    return reduce_new(&how, TENSORS(points, points));
}

enum { LEFT_SLOT, RIGHT_SLOT, DISTANCES_SLOT };

/* A point's gradient sums its gaps to the others, each times the pair's gradient over its distance. */
static const ct_tensor *distance_gradient(const gradient_step *step) {
    if (step->wrt == DISTANCES_SLOT) return CT_NONE;
    const ct_tensor *shares =
        pointwise_new(&per_distance_formula, TENSORS(step->grad, saved(step, DISTANCES_SLOT)));
    if (step->wrt == RIGHT_SLOT) shares = flipped(shares);
    ct_tensor *own = ct_mul(saved(step, step->wrt), ct_sum(shares, CT_INTS(-1), true));
    return ct_sub(own, ct_matmul(shares, saved(step, !step->wrt)));
}

/* |a|^2 + |b|^2 - 2 a b, about a centre. Where the terms cancel or overflow, the gaps are taken instead: of
 * those pairs, or if there are too many to hold, of all. */
static ct_tensor *distances_by_product(const ct_tensor *a, const ct_tensor *b) {
    ct_tensor *centre = centre_of(b);
    ct_tensor *near_a = ct_sub(a, centre);
    ct_tensor *near_b = ct_sub(b, centre);
    if (!near_a || !near_b) return NULL;
    ct_tensor *distances = ct_matmul(ct_detach(near_a), flipped(ct_detach(near_b)));
    tensors terms = TENSORS(distances, squared_lengths(near_a), flipped(squared_lengths(near_b)));
    if (any_is_null(terms)) return NULL;
    ct_dtype dtype = dtype_of(distances);
    if (launch_map(&distance_from_product_formula.program, dtype, TENSORS(distances), terms)) return NULL;
    distances = ct_detach(distances);
    recipe how = {distance_gradient, TENSORS(near_a, near_b, distances), .keep = ~(uint64_t)0};
    if (!distances || !record(distances, &how)) return NULL;
    if (device_of(distances) == &meta_device) return distances;
    ct_tensor *is_spoilt = map_new(&has_cancelled_formula.program, dtype, CT_BOOL, terms);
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
