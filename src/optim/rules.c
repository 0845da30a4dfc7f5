/* The rules that work an element at a time. Each turns its settings into the numbers of a formula in
 * rules.toml, and these begin with the gradient's sign and the weight decay that adds to it. */
#include "optim/rule.h"

#define USUAL (USES(WEIGHT_DECAY) | USES(MAXIMIZE))
#define MOMENTS (USES(BETA1) | USES(BETA2) | USES(EPS))

static double sign_in(const double *h) { return h[MAXIMIZE] != 0 ? -1 : 1; }

/* Weight decay either adds to the gradient, or shrinks the parameter. */
static double added_decay(const double *h) { return h[DECOUPLED] != 0 ? 0 : h[WEIGHT_DECAY]; }
static double shrinking(const double *h) { return h[DECOUPLED] != 0 ? 1 - h[LR] * h[WEIGHT_DECAY] : 1; }

static update plan_sgd(step_facts *step) {
    const double *h = step->settings;
    double intake = step->count == 1 ? 1 : 1 - h[DAMPENING]; /* the velocity starts as the first gradient */
    return (update){h[MOMENTUM] == 0 ? &sgd_formula : &sgd_momentum_formula,
                    .numbers = {sign_in(h), h[WEIGHT_DECAY], h[LR], h[MOMENTUM], intake, h[NESTEROV]}};
}

const update_rule sgd_rule = {.name = "sgd",
                              .uses = USUAL | USES(MOMENTUM) | USES(DAMPENING) | USES(NESTEROV),
                              .tensor_names = {"momentum_buffer"},
                              .plan = plan_sgd};

/* The parameter moves by (of_mean * mean + of_grad * gradient) / (sqrt(mean square) * correction + eps). */
static update moments_update(const formula *function, const double *h, double of_mean, double correction,
                             double eps, double of_grad) {
    return (update){function, .numbers = {sign_in(h), added_decay(h), shrinking(h), 1 - h[BETA1],
                                          1 - h[BETA2], of_mean, correction, eps, of_grad}};
}

static update plan_adam(step_facts *step) {
    const double *h = step->settings;
    double bias1 = 1 - pow(h[BETA1], step->count), bias2 = 1 - pow(h[BETA2], step->count);
    return moments_update(h[AMSGRAD] != 0 ? &amsgrad_formula : &adam_formula, h, h[LR] / bias1,
                          1 / sqrt(bias2), h[EPS], 0);
}

const update_rule adam_rule = {.name = "adam",
                               .uses = USUAL | MOMENTS | USES(AMSGRAD) | USES(DECOUPLED),
                               .tensor_names = {"exp_avg", "exp_avg_sq", "max_exp_avg_sq"},
                               .plan = plan_adam};

static update plan_nadam(step_facts *step) {
    const double *h = step->settings;
    double mu = h[BETA1] * (1 - 0.5 * pow(0.96, step->count * h[MOMENTUM_DECAY]));
    double next_mu = h[BETA1] * (1 - 0.5 * pow(0.96, (step->count + 1) * h[MOMENTUM_DECAY]));
    double product = step->numbers[0] = mu * (isnan(step->numbers[0]) ? 1 : step->numbers[0]);
    return moments_update(&nadam_formula, h, h[LR] * next_mu / (1 - product * next_mu),
                          1 / sqrt(1 - pow(h[BETA2], step->count)), h[EPS], h[LR] * (1 - mu) / (1 - product));
}

const update_rule nadam_rule = {.name = "nadam",
                                .uses = USUAL | MOMENTS | USES(MOMENTUM_DECAY) | USES(DECOUPLED),
                                .tensor_names = {"exp_avg", "exp_avg_sq"},
                                .number_names = {"mu_product"},
                                .plan = plan_nadam};

/* Until the mean square rests on enough gradients, it is not divided by. */
static update plan_radam(step_facts *step) {
    const double *h = step->settings;
    double bias1 = 1 - pow(h[BETA1], step->count), bias2 = 1 - pow(h[BETA2], step->count);
    double most = 2 / (1 - h[BETA2]) - 1, now = most - 2 * step->count * (1 - bias2) / bias2;
    if (!(now > 5)) return moments_update(&adam_formula, h, h[LR] / bias1, 0, 1, 0);
    double rectifier = sqrt((now - 4) * (now - 2) * most / ((most - 4) * (most - 2) * now));
    return moments_update(&adam_formula, h, h[LR] * rectifier * sqrt(bias2) / bias1, 1, h[EPS], 0);
}

const update_rule radam_rule = {.name = "radam",
                                .uses = USUAL | MOMENTS | USES(DECOUPLED),
                                .tensor_names = {"exp_avg", "exp_avg_sq"},
                                .plan = plan_radam};

static update plan_adamax(step_facts *step) {
    const double *h = step->settings;
    return (update){&adamax_formula, .numbers = {sign_in(h), h[WEIGHT_DECAY], 1 - h[BETA1], h[BETA2],
                                                 h[LR] / (1 - pow(h[BETA1], step->count)), h[EPS]}};
}

const update_rule adamax_rule = {
    .name = "adamax", .uses = USUAL | MOMENTS, .tensor_names = {"exp_avg", "exp_inf"}, .plan = plan_adamax};

static update plan_rmsprop(step_facts *step) {
    const double *h = step->settings;
    return (update){h[MOMENTUM] != 0 || h[CENTERED] != 0 ? &rmsprop_formula : &root_scaled_formula,
                    .numbers = {sign_in(h), h[WEIGHT_DECAY], h[LR], h[ALPHA], 1 - h[ALPHA], h[EPS],
                                h[MOMENTUM], h[CENTERED] != 0 ? 1 - h[ALPHA] : 0}};
}

const update_rule rmsprop_rule = {.name = "rmsprop",
                                  .uses = USUAL | USES(ALPHA) | USES(EPS) | USES(MOMENTUM) | USES(CENTERED),
                                  .tensor_names = {"square_avg", "momentum_buffer", "grad_avg"},
                                  .plan = plan_rmsprop};

static update plan_adagrad(step_facts *step) {
    const double *h = step->settings;
    double lr = h[LR] / (1 + (step->count - 1) * h[LR_DECAY]);
    return (update){&root_scaled_formula, .numbers = {sign_in(h), h[WEIGHT_DECAY], lr, 1, 1, h[EPS]},
                    .first_values = {h[INITIAL_ACCUMULATOR]}};
}

const update_rule adagrad_rule = {.name = "adagrad",
                                  .uses = USUAL | USES(LR_DECAY) | USES(INITIAL_ACCUMULATOR) | USES(EPS),
                                  .tensor_names = {"sum"},
                                  .plan = plan_adagrad};

static update plan_adadelta(step_facts *step) {
    const double *h = step->settings;
    return (update){&adadelta_formula, .numbers = {sign_in(h), h[WEIGHT_DECAY], h[LR], 1 - h[RHO], h[EPS]}};
}

const update_rule adadelta_rule = {.name = "adadelta",
                                   .uses = USUAL | USES(RHO) | USES(EPS),
                                   .tensor_names = {"square_avg", "acc_delta"},
                                   .plan = plan_adadelta};

static update plan_rprop(step_facts *step) {
    const double *h = step->settings;
    return (update){&rprop_formula,
                    .numbers = {sign_in(h), h[ETA_MINUS], h[ETA_PLUS], h[LEAST_STEP], h[GREATEST_STEP]},
                    .first_values = {0, h[LR]}};
}

const update_rule rprop_rule = {.name = "rprop",
                                .uses = USES(MAXIMIZE) | USES(ETA_MINUS) | USES(ETA_PLUS) | USES(LEAST_STEP) |
                                        USES(GREATEST_STEP),
                                .tensor_names = {"prev", "step_size"},
                                .plan = plan_rprop};

/* It uses the rate and the share that the step before left for it. */
static update plan_asgd(step_facts *step) {
    const double *h = step->settings;
    double rate = isnan(step->numbers[0]) ? h[LR] : step->numbers[0],
           share = isnan(step->numbers[1]) ? 1 : step->numbers[1];
    step->numbers[0] = h[LR] / pow(1 + h[LAMBD] * h[LR] * step->count, h[ALPHA]);
    step->numbers[1] = 1 / fmax(1, step->count - h[T0]);
    return (update){&asgd_formula,
                    .numbers = {sign_in(h), h[WEIGHT_DECAY], 1 - h[LAMBD] * rate, rate, share}};
}

const update_rule asgd_rule = {.name = "asgd",
                               .uses = USUAL | USES(LAMBD) | USES(ALPHA) | USES(T0),
                               .tensor_names = {"ax"},
                               .number_names = {"eta", "mu"},
                               .plan = plan_asgd};
