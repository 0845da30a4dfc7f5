/* Summaries of samples, written in the reductions, sorts and products: the mode, covariance, correlation,
 * and the mean with its deviation. */
#include "ops/elementwise/complex.h"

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

ct_std_mean_result op_std_mean(const ct_tensor *input, const ct_std_mean_options *o) {
    return (ct_std_mean_result){.std = ct_std(input, o->dim, o->correction, o->keepdim),
                                .mean = ct_mean(input, o->dim, o->keepdim)};
}
