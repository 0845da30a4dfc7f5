/* Integrals and slopes of a function that is known by its samples along a dimension: the trapezoid rule, and
 * finite differences. */
#include "ops/ops.h"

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
