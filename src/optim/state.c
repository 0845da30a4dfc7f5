/* An optimiser's state as a dict, and back. */
#include "optim/optimizer.h"

static const char *state_key(int64_t at, const char *name) {
    return scoped_text("state.%" PRId64 ".%s", at, name);
}

static const char *group_key(int64_t at, const char *name) {
    return scoped_text("param_groups.%" PRId64 ".%s", at, name);
}

static void write_group(ct_dict *state, const optimizer *self, int64_t at) {
    const parameter_group *group = &self->groups[at];
    ct_dict_set(state, group_key(at, "params"),
                ct_arange(ct_int(group->begin), ct_int(group->end), .device = "cpu"));
    for (hyperparameter h = 0; h < HYPERPARAMETER_COUNT; h++) {
        double value = group->settings.values[h];
        if (has_hyperparameter(self->rule, h) && !isnan(value))
            ct_dict_set(state, group_key(at, hyperparameter_table[h].name),
                        ct_to(ct_float(value), .dtype = CT_F64));
    }
}

ct_dict *op_optim_state_dict(const ct_optimizer *handle) {
    const optimizer *self = optimizer_of(handle);
    ct_dict *state = ct_dict_new();
    for (int64_t i = 0; i < count_of(&self->parameters); i++) {
        const ct_tensor *steps = item_of(&self->state, i * STATE_SLOTS + STEP_SLOT);
        if (steps == CT_NONE || ct_item(steps) == 0) continue;
        for (int slot = 0; slot < STATE_SLOTS; slot++) {
            const ct_tensor *value = item_of(&self->state, i * STATE_SLOTS + slot);
            if (value == CT_NONE) continue;
            value = slot == STEP_SLOT  ? ct_to(value, .dtype = CT_I64)
                    : slot > STEP_SLOT ? ct_clone(value)
                                       : new_detached(value);
            ct_dict_set(state, state_key(i, slot_name(self->rule, slot)), value);
        }
    }
    for (int64_t group = 0; group < self->group_count; group++) write_group(state, self, group);
    return state;
}

/* What a state has been read into. `read` gains each name that has a place. */
typedef struct {
    const optimizer *self;
    const ct_dict *state;
    ct_dict *read;
    hyperparameters *groups;
    ct_list *slots;
} loading;

static const ct_tensor *take_named(loading *into, const char *name) {
    const ct_tensor *found = lookup_in(into->state, name);
    if (is_given(found)) ct_dict_set(into->read, name, found);
    return found && expect_dense(found) ? found : CT_NONE;
}

/* Under its own name, or in PyTorch's tuple, which is a vector unless it has a None. CT_NONE if it is not
 * there. */
static const ct_tensor *take_setting(loading *into, int64_t group, const hyperparameter_info *known) {
    const ct_tensor *value = take_named(into, group_key(group, known->name));
    if (value != CT_NONE || !known->tuple) return value;
    const ct_tensor *tuple = take_named(into, group_key(group, known->tuple));
    if (tuple != CT_NONE) return ct_select(tuple, 0, known->position);
    return take_named(into,
                      scoped_text("param_groups.%" PRId64 ".%s.%d", group, known->tuple, known->position));
}

static void read_group(loading *into, int64_t at) {
    static const char *const ways_to_run[] = {"foreach", "fused", "capturable", "differentiable",
                                              NULL}; /* PyTorch's */
    for (const char *const *name = ways_to_run; *name; name++) take_named(into, group_key(at, *name));
    const parameter_group *group = &into->self->groups[at];
    const ct_tensor *positions = take_named(into, group_key(at, "params"));
    if (positions != CT_NONE && numel_of(positions) != group->end - group->begin)
        record_failure(NULL, CT_ERR_SHAPE,
                       "group %" PRId64 " has %" PRId64 " parameters, but its state is for %" PRId64, at,
                       group->end - group->begin, numel_of(positions));
    into->groups[at] = group->settings;
    for (hyperparameter h = 0; h < HYPERPARAMETER_COUNT; h++) {
        const ct_tensor *value = has_hyperparameter(into->self->rule, h)
                                     ? take_setting(into, at, &hyperparameter_table[h])
                                     : CT_NONE;
        if (value != CT_NONE) into->groups[at].values[h] = ct_item(value);
    }
    expect_hyperparameters(&into->groups[at]);
}

static const ct_tensor *copy_for_slot(const loading *into, int slot, const ct_tensor *values,
                                      const ct_tensor *parameter, const char *key) {
    if (slot == STEP_SLOT && !expect_step_count(ct_item_int(values), "step")) return NULL;
    if (slot >= STEP_SLOT) return ct_to(ct_float(ct_item(values)), "cpu", CT_F64);
    ct_dtype lane = lane_of(dtype_of(parameter));
    bool is_factor =
        !into->self->rule->plan && slot != MASTER_SLOT; /* which may have size 1 in some dimensions */
    if (is_factor ? !expect_broadcast_to(values, shape_of(parameter))
                  : !expect_shape(values, shape_of(parameter), key))
        return NULL;
    return copied_into(new_like(is_factor ? values : parameter, lane, device_of(parameter)), values);
}

static void read_slots(loading *into, int64_t at) {
    for (int slot = 0; slot < STATE_SLOTS; slot++) {
        const char *name = slot_name(into->self->rule, slot), *key = name ? state_key(at, name) : NULL;
        const ct_tensor *values = take_named(into, key);
        if (values != CT_NONE)
            list_set(into->slots, at * STATE_SLOTS + slot,
                     copy_for_slot(into, slot, values, item_of(&into->self->parameters, at), key));
    }
    if (item_of(into->slots, at * STATE_SLOTS + STEP_SLOT) == CT_NONE &&
        item_of(into->slots, at * STATE_SLOTS) != CT_NONE)
        list_set(into->slots, at * STATE_SLOTS + STEP_SLOT,
                 ct_ones(CT_INTS(), CT_F64, "cpu")); /* PyTorch's SGD keeps no count */
}

ct_status op_optim_load_state_dict(ct_optimizer *handle, const ct_dict *state) {
    optimizer *self = optimizer_of(handle);
    loading into = {.self = self,
                    .state = state,
                    .read = ct_dict_new(),
                    .groups = scoped_array(self->group_count * HYPERPARAMETER_COUNT, CT_F64),
                    .slots = list_of_none(count_of(&self->state))};
    if (!into.read || !into.groups || !into.slots) return failed();
    for (int64_t group = 0; group < self->group_count; group++) read_group(&into, group);
    for (int64_t i = 0; i < count_of(&self->parameters); i++) read_slots(&into, i);
    if (innermost_scope()->first.status) return failed();
    for (int64_t i = 0; i < tensors_of(state)->count; i++) {
        const char *name = tensors_of(state)->entries[i]->name;
        if (lookup_in(into.read, name) == CT_NONE)
            return fail(CT_ERR_ARGUMENT, "this optimiser has no place for \"%s\"", show_name(name).text);
    }
    for (int64_t group = 0; group < self->group_count; group++)
        self->groups[group].settings = into.groups[group];
    replace_list(&self->state, into.slots);
    return CT_OK;
}
