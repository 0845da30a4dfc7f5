/* The names and ranges of the optimisers' settings. */
#include "optim/rule.h"

#include <float.h>

#define ANY -INFINITY, INFINITY
#define NOT_NEGATIVE 0, INFINITY

const hyperparameter_info hyperparameter_table[HYPERPARAMETER_COUNT] = {
    [LR] = {"lr", .lowest = NOT_NEGATIVE},
    [INITIAL_LR] = {"initial_lr", .lowest = NOT_NEGATIVE},
    [WEIGHT_DECAY] = {"weight_decay", .lowest = NOT_NEGATIVE},
    [MAXIMIZE] = {"maximize", .lowest = ANY},
    [MOMENTUM] = {"momentum", .lowest = NOT_NEGATIVE},
    [DAMPENING] = {"dampening", .lowest = ANY},
    [NESTEROV] = {"nesterov", .lowest = ANY},
    [BETA1] = {"beta1", .lowest = 0, 1, .tuple = "betas", .position = 0},
    [BETA2] = {"beta2", .lowest = 0, 1, .tuple = "betas", .position = 1},
    [EPS] = {"eps", .lowest = NOT_NEGATIVE},
    [AMSGRAD] = {"amsgrad", .lowest = ANY},
    [DECOUPLED] = {"decoupled_weight_decay", .lowest = ANY},
    [ALPHA] = {"alpha", .lowest = NOT_NEGATIVE},
    [CENTERED] = {"centered", .lowest = ANY},
    [LR_DECAY] = {"lr_decay", .lowest = NOT_NEGATIVE},
    [INITIAL_ACCUMULATOR] = {"initial_accumulator_value", .lowest = NOT_NEGATIVE},
    [RHO] = {"rho", .lowest = 0, 1 + DBL_EPSILON},
    [MOMENTUM_DECAY] = {"momentum_decay", .lowest = NOT_NEGATIVE},
    [ETA_MINUS] = {"eta_minus", .lowest = 0, 1, .tuple = "etas", .position = 0},
    [ETA_PLUS] = {"eta_plus", .lowest = 1, INFINITY, .tuple = "etas", .position = 1},
    [LEAST_STEP] = {"least_step", .lowest = NOT_NEGATIVE, .tuple = "step_sizes", .position = 0},
    [GREATEST_STEP] = {"greatest_step", .lowest = NOT_NEGATIVE, .tuple = "step_sizes", .position = 1},
    [LAMBD] = {"lambd", .lowest = ANY},
    [T0] = {"t0", .lowest = ANY},
    [BETA2_DECAY] = {"beta2_decay", .lowest = -INFINITY, DBL_MIN},
    [EPS1] = {"eps1", .lowest = NOT_NEGATIVE, .tuple = "eps", .position = 0},
    [EPS2] = {"eps2", .lowest = NOT_NEGATIVE, .tuple = "eps", .position = 1},
    [CLIP_THRESHOLD] = {"d", .lowest = 1, INFINITY},
    [NS_A] = {"ns_a", .lowest = ANY, .tuple = "ns_coefficients", .position = 0},
    [NS_B] = {"ns_b", .lowest = ANY, .tuple = "ns_coefficients", .position = 1},
    [NS_C] = {"ns_c", .lowest = ANY, .tuple = "ns_coefficients", .position = 2},
    [NS_STEPS] = {"ns_steps", .lowest = 0, 100},
    [MATCH_RMS] = {"match_rms_adamw", .lowest = ANY},
};

/* A setting that a rule lacks is 0. NaN stands for none, where that is allowed. */
bool expect_hyperparameters(const hyperparameters *given) {
    for (hyperparameter h = 0; h < HYPERPARAMETER_COUNT; h++) {
        const hyperparameter_info *known = &hyperparameter_table[h];
        double value = given->values[h];
        if (value == 0 || (value >= known->lowest && value < known->limit) ||
            (isnan(value) && (h == INITIAL_LR || h == EPS1)))
            continue;
        return fail_false(CT_ERR_ARGUMENT, "`%s` is %g, but must be in [%g, %g)", known->name, value,
                          known->lowest, known->limit);
    }
    return true;
}

const char *slot_name(const update_rule *rule, int slot) {
    if (slot < MASTER_SLOT) return rule->tensor_names[slot];
    return slot == MASTER_SLOT ? "float32_param"
           : slot == STEP_SLOT ? "step"
                               : rule->number_names[slot - FIRST_NUMBER_SLOT];
}
