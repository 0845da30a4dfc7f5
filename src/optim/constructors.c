/* Each optimiser's options, as the settings of its rule. */
#include "optim/optimizer.h"

static bool expect_count(ct_floats values, int count, const char *argument) {
    return values.count == count || fail_false(CT_ERR_ARGUMENT, "`%s` must have %s values, not %" PRId64,
                                               argument, count == 2 ? "two" : "three", values.count);
}

ct_optimizer *op_optim_sgd(const ct_list *params, const ct_optim_sgd_options *o) {
    if (o->nesterov && (o->momentum == 0 || o->dampening != 0))
        return fail_null(CT_ERR_ARGUMENT, "`nesterov` needs a momentum and no dampening");
    return optimizer_new(params, &sgd_rule,
                         (hyperparameters){{[LR] = o->lr,
                                            [WEIGHT_DECAY] = o->weight_decay,
                                            [MAXIMIZE] = !!o->maximize,
                                            [MOMENTUM] = o->momentum,
                                            [DAMPENING] = o->dampening,
                                            [NESTEROV] = !!o->nesterov}});
}

ct_optimizer *op_optim_adam(const ct_list *params, const ct_optim_adam_options *o) {
    if (!expect_count(o->betas, 2, "betas")) return NULL;
    return optimizer_new(params, &adam_rule,
                         (hyperparameters){{[LR] = o->lr,
                                            [WEIGHT_DECAY] = o->weight_decay,
                                            [MAXIMIZE] = !!o->maximize,
                                            [BETA1] = o->betas.items[0],
                                            [BETA2] = o->betas.items[1],
                                            [EPS] = o->eps,
                                            [AMSGRAD] = !!o->amsgrad,
                                            [DECOUPLED] = !!o->decoupled_weight_decay}});
}

ct_optimizer *op_optim_adamw(const ct_list *params, const ct_optim_adamw_options *o) {
    return ct_optim_adam(params, o->lr, o->betas, o->eps, o->weight_decay, o->amsgrad, o->maximize,
                         .decoupled_weight_decay = true);
}

ct_optimizer *op_optim_rmsprop(const ct_list *params, const ct_optim_rmsprop_options *o) {
    return optimizer_new(params, &rmsprop_rule,
                         (hyperparameters){{[LR] = o->lr,
                                            [WEIGHT_DECAY] = o->weight_decay,
                                            [MAXIMIZE] = !!o->maximize,
                                            [ALPHA] = o->alpha,
                                            [EPS] = o->eps,
                                            [MOMENTUM] = o->momentum,
                                            [CENTERED] = !!o->centered}});
}

ct_optimizer *op_optim_adagrad(const ct_list *params, const ct_optim_adagrad_options *o) {
    return optimizer_new(params, &adagrad_rule,
                         (hyperparameters){{[LR] = o->lr,
                                            [WEIGHT_DECAY] = o->weight_decay,
                                            [MAXIMIZE] = !!o->maximize,
                                            [LR_DECAY] = o->lr_decay,
                                            [INITIAL_ACCUMULATOR] = o->initial_accumulator_value,
                                            [EPS] = o->eps}});
}

ct_optimizer *op_optim_adadelta(const ct_list *params, const ct_optim_adadelta_options *o) {
    return optimizer_new(params, &adadelta_rule,
                         (hyperparameters){{[LR] = o->lr,
                                            [WEIGHT_DECAY] = o->weight_decay,
                                            [MAXIMIZE] = !!o->maximize,
                                            [RHO] = o->rho,
                                            [EPS] = o->eps}});
}

ct_optimizer *op_optim_adamax(const ct_list *params, const ct_optim_adamax_options *o) {
    if (!expect_count(o->betas, 2, "betas")) return NULL;
    return optimizer_new(params, &adamax_rule,
                         (hyperparameters){{[LR] = o->lr,
                                            [WEIGHT_DECAY] = o->weight_decay,
                                            [MAXIMIZE] = !!o->maximize,
                                            [BETA1] = o->betas.items[0],
                                            [BETA2] = o->betas.items[1],
                                            [EPS] = o->eps}});
}

ct_optimizer *op_optim_nadam(const ct_list *params, const ct_optim_nadam_options *o) {
    if (!expect_count(o->betas, 2, "betas")) return NULL;
    return optimizer_new(params, &nadam_rule,
                         (hyperparameters){{[LR] = o->lr,
                                            [WEIGHT_DECAY] = o->weight_decay,
                                            [MAXIMIZE] = !!o->maximize,
                                            [BETA1] = o->betas.items[0],
                                            [BETA2] = o->betas.items[1],
                                            [EPS] = o->eps,
                                            [MOMENTUM_DECAY] = o->momentum_decay,
                                            [DECOUPLED] = !!o->decoupled_weight_decay}});
}

ct_optimizer *op_optim_radam(const ct_list *params, const ct_optim_radam_options *o) {
    if (!expect_count(o->betas, 2, "betas")) return NULL;
    return optimizer_new(params, &radam_rule,
                         (hyperparameters){{[LR] = o->lr,
                                            [WEIGHT_DECAY] = o->weight_decay,
                                            [MAXIMIZE] = !!o->maximize,
                                            [BETA1] = o->betas.items[0],
                                            [BETA2] = o->betas.items[1],
                                            [EPS] = o->eps,
                                            [DECOUPLED] = !!o->decoupled_weight_decay}});
}

ct_optimizer *op_optim_rprop(const ct_list *params, const ct_optim_rprop_options *o) {
    if (!expect_count(o->etas, 2, "etas") || !expect_count(o->step_sizes, 2, "step_sizes")) return NULL;
    return optimizer_new(params, &rprop_rule,
                         (hyperparameters){{[LR] = o->lr,
                                            [MAXIMIZE] = !!o->maximize,
                                            [ETA_MINUS] = o->etas.items[0],
                                            [ETA_PLUS] = o->etas.items[1],
                                            [LEAST_STEP] = o->step_sizes.items[0],
                                            [GREATEST_STEP] = o->step_sizes.items[1]}});
}

ct_optimizer *op_optim_asgd(const ct_list *params, const ct_optim_asgd_options *o) {
    return optimizer_new(params, &asgd_rule,
                         (hyperparameters){{[LR] = o->lr,
                                            [WEIGHT_DECAY] = o->weight_decay,
                                            [MAXIMIZE] = !!o->maximize,
                                            [LAMBD] = o->lambd,
                                            [ALPHA] = o->alpha,
                                            [T0] = o->t0}});
}

ct_optimizer *op_optim_adafactor(const ct_list *params, const ct_optim_adafactor_options *o) {
    return optimizer_new(params, &adafactor_rule,
                         (hyperparameters){{[LR] = o->lr,
                                            [WEIGHT_DECAY] = o->weight_decay,
                                            [MAXIMIZE] = !!o->maximize,
                                            [BETA2_DECAY] = o->beta2_decay,
                                            [EPS1] = o->eps1,
                                            [EPS2] = o->eps2,
                                            [CLIP_THRESHOLD] = o->d}});
}

ct_optimizer *op_optim_muon(const ct_list *params, const ct_optim_muon_options *o) {
    if (!expect_count(o->ns_coefficients, 3, "ns_coefficients")) return NULL;
    return optimizer_new(params, &muon_rule,
                         (hyperparameters){{[LR] = o->lr,
                                            [WEIGHT_DECAY] = o->weight_decay,
                                            [MOMENTUM] = o->momentum,
                                            [NESTEROV] = !!o->nesterov,
                                            [NS_A] = o->ns_coefficients.items[0],
                                            [NS_B] = o->ns_coefficients.items[1],
                                            [NS_C] = o->ns_coefficients.items[2],
                                            [EPS] = o->eps,
                                            [NS_STEPS] = (double)o->ns_steps,
                                            [MATCH_RMS] = is_named(o->adjust_lr_fn, "match_rms_adamw")}});
}
