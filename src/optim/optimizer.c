/* Groups and their settings. */
#include "optim/optimizer.h"

#include "autograd/leaf.h"
#include "core/memory.h"

void replace_list(ct_list *held, const ct_list *other) {
    object *old = target_of(held);
    held->handle.target = retain(target_of(other));
    release(old);
}

static void optimizer_destroy(object *dying) {
    optimizer *self = (optimizer *)dying;
    release(target_of(&self->parameters));
    release(target_of(&self->state));
    memory_free(self->groups);
    memory_free(self);
}

static bool expect_optimizable(const optimizer *self, const ct_list *parameters) {
    table seen = {0};
    for (int64_t i = 0; i < count_of(&self->parameters); i++)
        table_admit(&seen, item_of(&self->parameters, i));
    for (int64_t i = 0; i < count_of(parameters) && !innermost_scope()->first.status; i++) {
        if (!is_leaf(item_of(parameters, i)))
            record_failure(NULL, CT_ERR_ARGUMENT,
                           "parameter %" PRId64 " is not a leaf, so it never gets a gradient", i);
        else if (!table_admit(&seen, item_of(parameters, i)) && !innermost_scope()->first.status)
            record_failure(NULL, CT_ERR_ARGUMENT, "parameter %" PRId64 " is listed twice", i);
    }
    table_clear(&seen);
    return !innermost_scope()->first.status;
}

static bool add_group(optimizer *self, const ct_list *parameters, hyperparameters given) {
    if (!expect_hyperparameters(&given) || !expect_optimizable(self, parameters)) return false;
    const ct_list *all = list_joined(&self->parameters, parameters);
    const ct_list *state = list_joined(&self->state, list_of_none(count_of(parameters) * STATE_SLOTS));
    if (!all || !state || !memory_grow(&self->groups, self->group_count, sizeof *self->groups)) return false;
    self->groups[self->group_count++] =
        (parameter_group){given, .begin = count_of(&self->parameters), .end = count_of(all)};
    replace_list(&self->parameters, all);
    replace_list(&self->state, state);
    return true;
}

ct_optimizer *optimizer_new(const ct_list *parameters, const update_rule *rule, hyperparameters given) {
    static const object_class optimizer_class = {KIND_OPTIMIZER, .destroy = optimizer_destroy};
    const ct_list *empty = list_new(0);
    optimizer *self = empty ? memory_new(sizeof *self) : NULL;
    if (!self) return NULL;
    given.values[INITIAL_LR] = NAN;
    *self = (optimizer){.rule = rule, .defaults = given};
    object_init(&self->object, &optimizer_class);
    replace_list(&self->parameters, empty);
    replace_list(&self->state, empty);
    ct_optimizer *made = handle_new(self);
    return made && add_group(self, parameters, given) ? made : NULL;
}

ct_status op_optim_step(ct_optimizer *handle) {
    if (caller_has_failed()) return failed();
    optimizer *self = optimizer_of(handle);
    const hyperparameters **settings = scoped_array(count_of(&self->parameters), CT_I64);
    if (!settings) return failed();
    for (const parameter_group *group = self->groups; group < self->groups + self->group_count; group++)
        for (int64_t i = group->begin; i < group->end; i++) settings[i] = &group->settings;
    update_parameters(self->rule, &self->parameters, settings, &self->state);
    return innermost_scope()->first.status;
}

int64_t op_optim_add_param_group(ct_optimizer *handle, const ct_list *params,
                                 const ct_optim_add_param_group_options *o) {
    optimizer *self = optimizer_of(handle);
    hyperparameters given = self->defaults;
    if (!isnan(o->lr)) given.values[LR] = o->lr;
    if (!isnan(o->weight_decay) && !has_hyperparameter(self->rule, WEIGHT_DECAY))
        return fail_with(-1, CT_ERR_ARGUMENT, "this optimiser has no weight decay");
    if (!isnan(o->weight_decay)) given.values[WEIGHT_DECAY] = o->weight_decay;
    return add_group(self, params, given) ? self->group_count - 1 : -1;
}

int64_t op_optim_group_count(const ct_optimizer *handle) { return optimizer_of(handle)->group_count; }

static bool expect_group(const optimizer *self, int64_t group) {
    return (group >= 0 && group < self->group_count) ||
           fail_false(CT_ERR_INDEX, "group %" PRId64 " is out of range for %" PRId64 " groups", group,
                      self->group_count);
}

ct_list *op_optim_parameters(const ct_optimizer *handle, const ct_optim_parameters_options *o) {
    const optimizer *self = optimizer_of(handle);
    if (o->group == CT_NO_INT) return list_slice(&self->parameters, 0, count_of(&self->parameters));
    if (!expect_group(self, o->group)) return NULL;
    return list_slice(&self->parameters, self->groups[o->group].begin, self->groups[o->group].end);
}

static int find_hyperparameter(const optimizer *self, const char *name) {
    for (hyperparameter h = 0; h < HYPERPARAMETER_COUNT; h++)
        if (has_hyperparameter(self->rule, h) && is_named(name, hyperparameter_table[h].name)) return (int)h;
    return fail_with(-1, CT_ERR_ARGUMENT, "this optimiser has no setting \"%s\"", show_name(name).text);
}

double op_optim_get(const ct_optimizer *handle, const char *name, const ct_optim_get_options *o) {
    const optimizer *self = optimizer_of(handle);
    int which = find_hyperparameter(self, name);
    return which >= 0 && expect_group(self, o->group) ? self->groups[o->group].settings.values[which] : NAN;
}

ct_status op_optim_set(ct_optimizer *handle, const char *name, double value, const ct_optim_set_options *o) {
    optimizer *self = optimizer_of(handle);
    int which = find_hyperparameter(self, name);
    if (which < 0 || (o->group != CT_NO_INT && !expect_group(self, o->group))) return failed();
    hyperparameters trial = self->defaults;
    trial.values[which] = value;
    if (!expect_hyperparameters(&trial)) return failed();
    for (int64_t group = 0; group < self->group_count; group++)
        if (o->group == CT_NO_INT || o->group == group) self->groups[group].settings.values[which] = value;
    return CT_OK;
}
