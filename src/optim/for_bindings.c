/* The optimisers' rules by name, for a binding that keeps the settings and the state itself. Its step is the
 * same update_parameters that C's optimisers call. */
#include "optim/for_bindings.h"

#include "optim/rule.h"

static const update_rule *rule_named(const char *name) {
    static const update_rule *const rules[] = {
        &adam_rule,  &sgd_rule,   &rmsprop_rule, &adagrad_rule,   &adadelta_rule, &adamax_rule, &nadam_rule,
        &radam_rule, &rprop_rule, &asgd_rule,    &adafactor_rule, &muon_rule,     NULL};
    for (const update_rule *const *rule = rules; *rule; rule++)
        if (is_named(name, (*rule)->name)) return *rule;
    return fail_null(CT_ERR_ARGUMENT, "there is no rule \"%s\"", show_name(name).text);
}

static bool is_passed(const update_rule *rule, hyperparameter h) {
    return h != INITIAL_LR && has_hyperparameter(rule, h);
}

ct_dict *describe_rule(const char *name) {
    const update_rule *rule = rule_named(name);
    ct_dict *about = rule ? ct_dict_new() : NULL;
    if (!about) return NULL;
    for (hyperparameter h = 0; h < HYPERPARAMETER_COUNT; h++) {
        const hyperparameter_info *known = &hyperparameter_table[h];
        if (is_passed(rule, h))
            ct_dict_set_metadata(about, known->name,
                                 known->tuple ? scoped_text("%s.%d", known->tuple, known->position)
                                              : known->name);
    }
    short_text slots;
    text_writer out = {slots.text, sizeof slots.text, 0};
    for (int slot = 0; slot < STATE_SLOTS; slot++)
        text_add(&out, "%s%s", slot ? "," : "", slot_name(rule, slot) ? slot_name(rule, slot) : "");
    ct_dict_set_metadata(about, "state", slots.text);
    return about;
}

static ct_list *run_step(const update_rule *rule, const ct_list *parameters, const ct_list *given,
                         ct_floats values) {
    if (!rule || !expect_list_of(parameters, KIND_TENSOR, "params") || !expect_gradients(given, "state"))
        return NULL;
    hyperparameters settings = {0};
    int64_t used = 0;
    for (hyperparameter h = 0; h < HYPERPARAMETER_COUNT; h++)
        if (is_passed(rule, h) && used++ < values.count) settings.values[h] = values.items[used - 1];
    if (used != values.count || count_of(given) != count_of(parameters) * STATE_SLOTS)
        return fail_null(CT_ERR_ARGUMENT, "the settings or the state do not suit the rule");
    const hyperparameters **each = scoped_array(count_of(parameters), CT_I64);
    ct_list *state = list_slice(given, 0, count_of(given));
    if (!each || !state || !expect_hyperparameters(&settings)) return NULL;
    for (int64_t i = 0; i < count_of(parameters); i++) each[i] = &settings;
    return update_parameters(rule, parameters, each, state) ? state : list_new(0);
}

ct_list *step_by_rule(const char *rule, const ct_list *parameters, const ct_list *state, ct_floats settings) {
    ct_scope scope;
    op_begin(&scope, "optim_step");
    return op_end(&scope, run_step(rule_named(rule), parameters, state, settings));
}
