/* Quantiles, which are read from sorted lines. NaN sorts last, so the forms that pass over it only need the
 * count of the other elements. */
#include "ops/ops.h"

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
