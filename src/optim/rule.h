/* An optimiser's rule, apart from whoever keeps its settings and state. C's optimisers and Python's both call
 * update_parameters. */
#ifndef OPTIM_RULE_H
#define OPTIM_RULE_H

#include "core/dict.h"
#include "ops/ops.h"

typedef enum {
    LR,
    INITIAL_LR,
    WEIGHT_DECAY,
    MAXIMIZE,
    MOMENTUM,
    DAMPENING,
    NESTEROV,
    BETA1,
    BETA2,
    EPS,
    AMSGRAD,
    DECOUPLED,
    ALPHA,
    CENTERED,
    LR_DECAY,
    INITIAL_ACCUMULATOR,
    RHO,
    MOMENTUM_DECAY,
    ETA_MINUS,
    ETA_PLUS,
    LEAST_STEP,
    GREATEST_STEP,
    LAMBD,
    T0,
    BETA2_DECAY,
    EPS1,
    EPS2,
    CLIP_THRESHOLD,
    NS_A,
    NS_B,
    NS_C,
    NS_STEPS,
    MATCH_RMS,
    HYPERPARAMETER_COUNT
} hyperparameter;

typedef struct {
    double values[HYPERPARAMETER_COUNT];
} hyperparameters;

typedef struct {
    const char *name;
    double lowest, limit; /* it must be below the limit */
    const char *tuple;    /* PyTorch's name for the tuple that it is an item of, or NULL */
    int position;         /* in that */
} hyperparameter_info;

extern const hyperparameter_info hyperparameter_table[HYPERPARAMETER_COUNT];
bool expect_hyperparameters(const hyperparameters *given);

enum { MAX_STATE_TENSORS = 3, MAX_STATE_NUMBERS = 2, MAX_UPDATE_NUMBERS = 10 };

/* The slots of one parameter's state. Each is CT_NONE until it is needed. */
enum {
    FIRST_TENSOR_SLOT = 0, /* in the parameter's lane dtype, on its device */
    MASTER_SLOT =
        MAX_STATE_TENSORS, /* a 16-bit parameter in float32, which small steps do not round away from */
    STEP_SLOT,             /* this and the rest are 0-d, on the CPU */
    FIRST_NUMBER_SLOT,
    STATE_SLOTS = FIRST_NUMBER_SLOT + MAX_STATE_NUMBERS
};

/* What a rule is told of one step for one parameter. */
typedef struct {
    const double *settings;            /* by hyperparameter */
    double count;                      /* of steps, with this one */
    double numbers[MAX_STATE_NUMBERS]; /* of its state, which the rule brings up to date; NaN at first */
} step_facts;

/* The formula maps (parameter, gradient, state..., numbers...) to (parameter, state...). */
typedef struct {
    const formula *function;
    double numbers[MAX_UPDATE_NUMBERS];
    double first_values[MAX_STATE_TENSORS]; /* of state that is new */
} update;

#define USES(which) ((uint64_t)1 << (which))

typedef struct {
    const char *name;
    uint64_t uses; /* the hyperparameters that it has, besides lr and initial_lr */
    const char *tensor_names[MAX_STATE_TENSORS], *number_names[MAX_STATE_NUMBERS];
    /* A rule has one of these two. The first is elementwise, and runs as one map. The second is written in
     * ops: it gives the new parameter, and replaces the tensors in `state` without writing to them. */
    update (*plan)(step_facts *step);
    const ct_tensor *(*compute)(const step_facts *step, const ct_tensor *parameter, const ct_tensor *grad,
                                const ct_tensor **state);
} update_rule;

static inline bool has_hyperparameter(const update_rule *rule, hyperparameter which) {
    return which <= INITIAL_LR || rule->uses & USES(which);
}

/* ---- rules.c, matrix_rules.c ---- */

extern const update_rule sgd_rule, adam_rule, rmsprop_rule, adagrad_rule, adadelta_rule, adamax_rule,
    nadam_rule, radam_rule, rprop_rule, asgd_rule, adafactor_rule, muon_rule;

/* PyTorch's name for what a slot holds, or NULL if the rule has no use for it. */
const char *slot_name(const update_rule *rule, int slot);

/* ---- step.c ---- */

/* Updates each of the parameters that has a gradient, or on failure none. `settings` has a pointer for each
 * parameter, and `state` has STATE_SLOTS items, which it replaces where they are missing or no longer suit.
 * Gives whether it did. */
bool update_parameters(const update_rule *rule, const ct_list *parameters,
                       const hyperparameters *const *settings, ct_list *state);

#endif
