/* An optimiser: a rule, groups of parameters with their settings, and the rule's state for each parameter. */
#ifndef OPTIM_OPTIMIZER_H
#define OPTIM_OPTIMIZER_H

#include "optim/rule.h"

typedef struct {
    hyperparameters settings;
    int64_t begin, end; /* of its parameters among all */
} parameter_group;

typedef struct {
    object object;
    const update_rule *rule;
    hyperparameters defaults;
    parameter_group *groups;
    int64_t group_count;
    ct_list parameters, state; /* the latter has STATE_SLOTS items for each of the former */
} optimizer;

struct ct_optimizer {
    handle handle;
};

static inline optimizer *optimizer_of(const ct_optimizer *handle) { return target_of(handle); }

ct_optimizer *optimizer_new(const ct_list *parameters, const update_rule *rule, hyperparameters given);

/* Takes the place of a list that the optimiser holds. */
void replace_list(ct_list *held, const ct_list *other);

/* It must leave room to count on. */
static inline bool expect_step_count(int64_t count, const char *argument) {
    return expect_at_least(count, 0, argument) &&
           (count <= INT64_MAX / 2 ||
            fail_false(CT_ERR_ARGUMENT, "`%s` is %" PRId64 ", past 2^62", argument, count));
}

/* ---- schedule.c ---- */

/* The step count in a scheduler's state, or -1 with a failure. */
int64_t epoch_in(const ct_dict *state);
void set_epoch(ct_scheduler *handle, int64_t epoch);

#endif
