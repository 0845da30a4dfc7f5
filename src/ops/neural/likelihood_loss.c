/* The negative log-likelihoods of the Poisson and normal distributions, as their formulas in other ops. */
#include "ops/neural/loss.h"

const ct_tensor *op_poisson_nll_loss(const ct_tensor *input, const ct_tensor *target,
                                     const ct_poisson_nll_loss_options *o) {
    ct_tensor *losses = o->log_input ? ct_sub(ct_exp(input), ct_mul(target, input))
                                     : ct_sub(input, ct_mul(target, ct_log(ct_add(input, ct_float(o->eps)))));
    if (!o->full) return reduce_losses(losses, o->reduction, CT_NONE);
    ct_tensor *counts = ct_clamp(target, ct_int(1));
    ct_tensor *stirling = ct_add(ct_sub(ct_xlogy(counts, counts), counts),
                                 ct_log(ct_mul(counts, ct_float(2 * M_PI))), ct_float(0.5));
    return reduce_losses(ct_add(losses, ct_where(ct_gt(target, ct_int(1)), stirling, ct_int(0))),
                         o->reduction, CT_NONE);
}

const ct_tensor *op_gaussian_nll_loss(const ct_tensor *input, const ct_tensor *target, const ct_tensor *var,
                                      const ct_gaussian_nll_loss_options *o) {
    if (!expect_everywhere(ct_logical_not(ct_lt(var, ct_int(0))), "`var` must not be negative")) return NULL;
    if (rank_of(var) && same_ints(shape_of(var), sizes_of(input, 0, (int)max64(rank_of(input) - 1, 0))))
        var = ct_unsqueeze(var, -1);
    if (!var || !expect_broadcast_to(var, shape_of(input))) return NULL;
    /* The floor does not stop the gradient. */
    ct_tensor *floored =
        record(ct_clamp(ct_detach(var), ct_float(o->eps)), &(recipe){pass_gradient, .slots = TENSORS(var)});
    ct_tensor *doubled = ct_add(ct_div(ct_square(ct_sub(input, target)), floored), ct_log(floored));
    return reduce_losses(ct_add(ct_float(o->full ? log(2 * M_PI) / 2 : 0), doubled, ct_float(0.5)),
                         o->reduction, CT_NONE);
}
