/* The common losses, for classes and for regression. Most are a formula and then the reduction that the
 * caller names. Cross-entropy has a fused form, which goes straight from the scores. */
#include "ops/neural/loss.h"

#include "ops/reduce/reduce.h"

const ct_tensor *reduce_losses(const ct_tensor *losses, const char *reduction,
                               const ct_tensor *total_weight) {
    if (!losses || is_named(reduction, "none")) return losses;
    if (is_named(reduction, "sum")) return ct_sum(losses);
    if (total_weight == CT_NONE) return ct_mean(losses);
    return ct_to(ct_div(ct_sum(losses, .dtype = lane_of(dtype_of(losses))), total_weight),
                 .dtype = dtype_of(losses));
}

static int class_dim_of(const ct_tensor *scores) { return rank_of(scores) > 1; }

static bool expect_scores(const ct_tensor *scores, const ct_tensor *weight) {
    return expect_rank(scores, 1, MAX_RANK, "input") && expect_accepted(dtype_of(scores), ACCEPTS_FLOATS) &&
           expect_shape(weight, CT_INTS(size_of(scores, class_dim_of(scores))), "weight") &&
           expect_same_dtype(scores, weight);
}

/* The sum over the classes, each times its weight if there is one. */
static ct_tensor *weighted_sum(const ct_tensor *terms, const ct_tensor *weight) {
    if (!terms) return NULL;
    int dim = class_dim_of(terms);
    if (weight == CT_NONE) return ct_sum(terms, CT_INTS(dim));
    for (int d = dim + 1; d < rank_of(terms); d++) weight = ct_unsqueeze(weight, -1);
    return ct_sum(pointwise_new(&weighted_formula, TENSORS(terms, weight)), CT_INTS(dim));
}

static bool expect_classes(const ct_tensor *scores, const ct_tensor *target) {
    layout expected;
    get_layout(tensor_of(scores), &expected);
    layout_remove_dim(&expected, class_dim_of(scores));
    if (!is_integer(dtype_of(target)))
        return fail_false(CT_ERR_DTYPE, "`target` must hold class numbers, not %s",
                          dtype_name(dtype_of(target)));
    return expect_shape(target, layout_shape(&expected), "target");
}

enum { SCORES_SLOT, TOP_SLOT, TOTAL_SLOT, TARGET_SLOT, COUNTS_SLOT };

/* The gradient of a language model's scores goes to two large products. Tensor cores want its rows to begin
 * on multiples of 16 bytes, whatever the size of the vocabulary, and it would otherwise be copied for each.
 */
static bool wants_padded_rows(const ct_tensor *scores) {
    enum { FEWEST_CLASSES = 256 };
    return is_accelerator(device_of(scores)) && dtype_size(dtype_of(scores)) == 2 && rank_of(scores) == 2 &&
           size_of(scores, 1) >= FEWEST_CLASSES && size_of(scores, 1) % 8;
}

/* The attribute is the label smoothing. */
static const ct_tensor *fused_class_loss_gradient(const gradient_step *step) {
    const ct_tensor *scores = saved(step, SCORES_SLOT);
    int dim = class_dim_of(scores);
    double smoothing = *(const double *)step->attributes;
    ct_tensor *ordinals = new_ordinals(size_of(scores, dim), device_of(scores));
    for (int d = dim + 1; d < rank_of(scores); d++) ordinals = ct_unsqueeze(ordinals, -1);
    const ct_tensor *top = saved(step, TOP_SLOT), *total = saved(step, TOTAL_SLOT);
    if (grad_is_enabled())
        total = ct_sum(ct_exp(ct_sub(scores, top)), CT_INTS(dim), true); /* with its history */
    tensors inputs =
        TENSORS(scores, step->grad, top, total, ordinals, saved(step, TARGET_SLOT), saved(step, COUNTS_SLOT),
                ct_float(1 - smoothing), ct_float(smoothing / (double)size_of(scores, dim)));
    if (grad_is_enabled() || !step->slots[SCORES_SLOT].edge->rule || !wants_padded_rows(scores))
        return evaluate(&class_loss_gradient_formula, 0, dtype_of(scores), inputs);
    ct_tensor *whole = new_contiguous(CT_INTS(size_of(scores, 0), round_up(size_of(scores, 1), 8)),
                                      dtype_of(scores), device_of(scores));
    ct_tensor *grad = ct_narrow(whole, 1, 0, size_of(scores, 1));
    return launch_map(&class_loss_gradient_formula.program, CT_F32, TENSORS(grad), inputs) ? NULL : grad;
}

/* Straight from the scores, with no tensor of log-probabilities. */
static const ct_tensor *fused_class_loss(const ct_tensor *scores, const ct_tensor *target, ct_dtype dtype,
                                         const ct_cross_entropy_options *o) {
    int dim = class_dim_of(scores);
    ct_dtype lane = lane_of(dtype_of(scores));
    target = ct_unsqueeze(target, dim);
    ct_tensor *counts = ct_empty_like(target, CT_BOOL), *classes = ct_empty_like(target, CT_I64);
    if (launch_map(&counted_class_formula.program, CT_I64, TENSORS(counts, classes),
                   TENSORS(target, ct_int(o->ignore_index))))
        return NULL;
    ct_tensor *picked = ct_gather(ct_detach(scores), dim, classes);
    ct_tensor *losses = ct_empty_like(picked, dtype), *top = ct_empty_like(picked, lane),
              *total = ct_empty_like(top);
    double smoothing = o->label_smoothing;
    const map_program *program =
        smoothing > 0 ? &row_smoothed_class_loss_formula.program : &row_class_loss_formula.program;
    const ct_tensor *inputs[] = {scores, picked, counts, ct_float(1 - smoothing),
                                 ct_float(smoothing / (double)size_of(scores, dim))};
    if (launch_rows(program, only_dim(dim), TENSORS(losses, top, total),
                    (tensors){inputs, program->input_count}))
        return NULL;
    losses = record(losses, &(recipe){fused_class_loss_gradient, TENSORS(scores, top, total, target, counts),
                                      ~(uint64_t)0, ATTRIBUTES(smoothing)});
    return reduce_losses(ct_squeeze(losses, CT_INTS(dim)), o->reduction, ct_sum(counts, .dtype = lane));
}

static const ct_tensor *class_loss(const ct_tensor *log_p, const ct_tensor *target,
                                   const ct_cross_entropy_options *o) {
    if (!log_p || !expect_classes(log_p, target)) return NULL;
    int dim = class_dim_of(log_p);
    ct_tensor *counts = ct_ne(target, ct_int(o->ignore_index)),
              *classes = ct_where(counts, target, ct_int(0));
    const ct_tensor *losses =
                        ct_neg(ct_squeeze(ct_gather(log_p, dim, ct_unsqueeze(classes, dim)), CT_INTS(dim))),
                    *weights = counts;
    if (o->weight != CT_NONE) {
        weights = ct_where(
            counts, ct_view(ct_index_select(o->weight, 0, ct_flatten(classes)), shape_of(target)), ct_int(0));
        losses = ct_mul(losses, weights);
    }
    if (o->label_smoothing > 0) {
        double spread = o->label_smoothing / (double)size_of(log_p, dim);
        losses = ct_sub(ct_mul(losses, ct_float(1 - o->label_smoothing)), weighted_sum(log_p, o->weight),
                        .alpha = ct_float(spread));
    }
    return reduce_losses(ct_where(counts, losses, ct_int(0)), o->reduction,
                         ct_sum(weights, .dtype = lane_of(dtype_of(log_p))));
}

const ct_tensor *op_cross_entropy(const ct_tensor *input, const ct_tensor *target,
                                  const ct_cross_entropy_options *given) {
    ct_cross_entropy_options room = *given, *o = &room;
    ct_dtype cast = own_autocast(false);
    if (cast && (!autocast_tensor(&target, cast) || !autocast_tensor(&o->weight, cast))) return NULL;
    bool has_classes = !is_floating(dtype_of(target)) || !same_ints(shape_of(target), shape_of(input));
    bool classes_are_exact =
        rank_of(input) && size_of(input, class_dim_of(input)) <= (int64_t)1 << dtype_table[CT_F32].digits;
    bool is_fused = has_classes && classes_are_exact && o->weight == CT_NONE;
    /* The fused kernels read 16-bit scores as float32, so they need no copy of what may be the largest
     * tensor. */
    bool reads_as_cast = cast && is_fused && (dtype_of(input) == CT_F16 || dtype_of(input) == CT_BF16);
    if (cast && !reads_as_cast && !autocast_tensor(&input, cast)) return NULL;
    double smoothing = o->label_smoothing;
    if (!expect_scores(input, o->weight) || !expect_probability(smoothing, "label_smoothing")) return NULL;
    if (is_fused)
        return expect_classes(input, target)
                   ? fused_class_loss(input, target, reads_as_cast ? cast : dtype_of(input), o)
                   : NULL;
    ct_tensor *log_p = ct_log_softmax(input, class_dim_of(input));
    if (has_classes) return class_loss(log_p, target, o);
    double spread = smoothing / (double)max64(size_of(input, class_dim_of(input)), 1);
    ct_tensor *probabilities = ct_add(ct_mul(target, ct_float(1 - smoothing)), ct_float(spread));
    return reduce_losses(
        ct_neg(weighted_sum(pointwise_new(&weighted_formula, TENSORS(log_p, probabilities)), o->weight)),
        o->reduction, CT_NONE);
}

const ct_tensor *op_nll_loss(const ct_tensor *input, const ct_tensor *target, const ct_nll_loss_options *o) {
    ct_cross_entropy_options unsmoothed = {CT_CROSS_ENTROPY_DEFAULTS, o->weight, o->ignore_index,
                                           o->reduction};
    return expect_scores(input, o->weight) ? class_loss(input, target, &unsmoothed) : NULL;
}

static const ct_tensor *times_weight(const ct_tensor *losses, const ct_tensor *weight) {
    if (!losses || weight == CT_NONE) return losses;
    return expect_broadcast_to(weight, shape_of(losses)) ? to_dtype_of(losses, ct_mul(losses, weight)) : NULL;
}

static const ct_tensor *weighted_losses(const ct_tensor *losses, const ct_tensor *weight,
                                        const char *reduction) {
    if (!losses || !expect_shape(weight, shape_of(losses), "weight")) return NULL;
    return reduce_losses(times_weight(losses, weight), reduction,
                         weight == CT_NONE ? weight : ct_sum(widened(weight)));
}

/* The attribute is what the sum was divided by. */
static const ct_tensor *total_squared_error_gradient(const gradient_step *step) {
    double divisor = *(const double *)step->attributes;
    return evaluate(
        &squared_error_gradient_formula, 0, dtype_of(step->grad),
        TENSORS(saved(step, step->wrt), saved(step, 1 - step->wrt), step->grad, ct_float(2 / divisor)));
}

/* With no tensor of the errors. */
static const ct_tensor *total_squared_error(const ct_tensor *x, const ct_tensor *y, double divisor) {
    reduction how = {.combine = MAP_ADD,
                     .dims = first_dims(rank_of(x)),
                     .dtype = lane_of(dtype_of(x)),
                     .prologue = &squared_error_formula.program};
    return record(
        divided(reduce_new(&how, TENSORS(x, y)), divisor, dtype_of(x)),
        &(recipe){total_squared_error_gradient, TENSORS(x, y), KEEP(0) | KEEP(1), ATTRIBUTES(divisor)});
}

const ct_tensor *op_mse_loss(const ct_tensor *input, const ct_tensor *target, const ct_mse_loss_options *o) {
    bool are_alike = dtype_of(input) == dtype_of(target) && same_ints(shape_of(input), shape_of(target));
    if (are_alike && rank_of(input) && is_floating(dtype_of(input)) && o->weight == CT_NONE &&
        !is_named(o->reduction, "none"))
        return total_squared_error(input, target,
                                   is_named(o->reduction, "mean") ? (double)numel_of(input) : 1);
    return weighted_losses(pointwise_new(&squared_error_formula, TENSORS(input, target)), o->weight,
                           o->reduction);
}

const ct_tensor *op_l1_loss(const ct_tensor *input, const ct_tensor *target, const ct_l1_loss_options *o) {
    bool are_real = is_floating(result_dtype(TENSORS(input, target), 0));
    ct_tensor *errors = are_real ? pointwise_new(&absolute_error_formula, TENSORS(input, target))
                                 : ct_abs(ct_sub(input, target));
    return weighted_losses(errors, o->weight, o->reduction);
}

const ct_tensor *op_smooth_l1_loss(const ct_tensor *input, const ct_tensor *target,
                                   const ct_smooth_l1_loss_options *o) {
    if (!(o->beta >= 0)) return fail_null(CT_ERR_ARGUMENT, "`beta` must not be negative, and is %g", o->beta);
    if (o->beta == 0) return ct_l1_loss(input, target, o->reduction);
    return reduce_losses(
        pointwise_new(&huber_formula, TENSORS(input, target, ct_float(o->beta), ct_float(1 / o->beta))),
        o->reduction, CT_NONE);
}

const ct_tensor *op_huber_loss(const ct_tensor *input, const ct_tensor *target,
                               const ct_huber_loss_options *o) {
    if (!(o->delta > 0)) return fail_null(CT_ERR_ARGUMENT, "`delta` must be positive, not %g", o->delta);
    ct_tensor *losses =
        pointwise_new(&huber_formula, TENSORS(input, target, ct_float(o->delta), ct_float(1)));
    return reduce_losses(times_weight(losses, o->weight), o->reduction, CT_NONE);
}

const ct_tensor *op_kl_div(const ct_tensor *input, const ct_tensor *target, const ct_kl_div_options *o) {
    if (!expect_floats(input) || !expect_floats(target)) return NULL;
    const ct_tensor *x = widened(input), *y = widened(target);
    ct_tensor *losses = o->log_target
                            ? ct_mul(ct_exp(y), ct_sub(y, x))
                            : ct_sub(ct_xlogy(y, y), pointwise_new(&weighted_formula, TENSORS(x, y)));
    const ct_tensor *divisor = is_named(o->reduction, "batchmean") ? ct_int(size_of(input, 0)) : CT_NONE;
    return ct_to(reduce_losses(losses, o->reduction, divisor),
                 .dtype = result_dtype(TENSORS(input, target), 0));
}

const ct_tensor *op_binary_cross_entropy(const ct_tensor *input, const ct_tensor *target,
                                         const ct_binary_cross_entropy_options *o) {
    if (!expect_shape(target, shape_of(input), "target") || !expect_same_dtype(input, target)) return NULL;
    ct_tensor *are_valid = ct_logical_and(ct_ge(ct_minimum(input, target), ct_int(0)),
                                          ct_le(ct_maximum(input, target), ct_int(1)));
    if (!expect_everywhere(are_valid, "`input` and `target` must be from 0 to 1")) return NULL;
    return reduce_losses(times_weight(pointwise_new(&binary_loss_formula, TENSORS(input, target)), o->weight),
                         o->reduction, CT_NONE);
}

const ct_tensor *op_binary_cross_entropy_with_logits(const ct_tensor *input, const ct_tensor *target,
                                                     const ct_binary_cross_entropy_with_logits_options *o) {
    const ct_tensor *boost = or_int(o->pos_weight, 1);
    if (!boost || !expect_shape(target, shape_of(input), "target") ||
        !expect_broadcast_to(boost, shape_of(input)))
        return NULL;
    ct_tensor *losses = pointwise_new(&binary_logit_loss_formula, TENSORS(input, target, boost));
    return reduce_losses(times_weight(losses, o->weight), o->reduction, CT_NONE);
}
