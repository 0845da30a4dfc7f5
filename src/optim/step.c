/* Applying gradients to their parameters. Everything that can fail is done for all of them before any is
 * changed. */
#include "optim/rule.h"

/* One parameter's part of the work. */
typedef struct {
    const ct_tensor *parameter; /* NULL if it has no gradient */
    const ct_tensor *wide;      /* the parameter itself, or its float32 master */
    ct_list *state;
    int64_t first_slot;
    step_facts facts;
    const map_program *program; /* of an elementwise rule */
    /* That program's inputs. Otherwise the new parameter, and then the new state. */
    const ct_tensor *operands[2 + MAX_STATE_TENSORS + MAX_UPDATE_NUMBERS];
    bool has_replaced_state;
} prepared_update;

static const ct_tensor *in_slot(const prepared_update *self, int slot) {
    return item_of(self->state, self->first_slot + slot);
}

static const ct_tensor *put_in_slot(prepared_update *self, int slot, const ct_tensor *value) {
    if (!value) return NULL;
    if (!ct_is_same(value, in_slot(self, slot))) {
        list_set(self->state, self->first_slot + slot, value);
        self->has_replaced_state = true;
    }
    return in_slot(self, slot);
}

/* State follows its parameter through ct_to_ and ct_reshape_. `start` is what it begins as. */
static const ct_tensor *ready_tensor(prepared_update *self, int slot, const ct_tensor *start) {
    const ct_tensor *state = in_slot(self, slot), *parameter = self->parameter;
    ct_dtype lane = lane_of(dtype_of(parameter));
    if (state == CT_NONE)
        return put_in_slot(self, slot, copied_into(new_like(parameter, lane, device_of(parameter)), start));
    if (numel_of(state) != numel_of(parameter))
        return fail_null(CT_ERR_SHAPE, "a parameter of shape %s has state of shape %s",
                         show_shape(parameter).text, show_shape(state).text);
    if (dtype_of(state) != lane || device_of(state) != device_of(parameter) ||
        !same_ints(shape_of(state), shape_of(parameter)))
        state = put_in_slot(self, slot,
                            ct_reshape(ct_to(state, device_of(parameter)->name, lane), shape_of(parameter)));
    return state && expect_writable(state) ? state : NULL;
}

/* Gives its value. */
static double ready_number(prepared_update *self, int slot, double start) {
    const ct_tensor *state = in_slot(self, slot);
    if (state != CT_NONE && is_host_scalar(state) && is_floating(dtype_of(state)) &&
        dtype_size(dtype_of(state)) >= 4 && !tensor_of(state)->weak && !tensor_of(state)->storage->read_only)
        return number_to_double(number_in(state));
    double value = state == CT_NONE ? start : ct_item(state);
    put_in_slot(self, slot, ct_to(ct_float(value), "cpu", CT_F64));
    return value;
}

static void write_number(const prepared_update *self, int slot, double value) {
    const ct_tensor *state = settled(in_slot(self, slot), FOR_WRITING);
    if (!state) return;
    if (dtype_of(state) == CT_F64)
        *(double *)first_element(state) = value;
    else
        *(float *)first_element(state) = (float)value;
}

/* Where the master no longer rounds to the parameter, someone has changed that, and the master follows. */
static const ct_tensor *ready_master(prepared_update *self) {
    const ct_tensor *master = ready_tensor(self, MASTER_SLOT, self->parameter);
    ct_scope temporaries;
    op_begin(&temporaries, NULL);
    const ct_tensor *rounded = master ? to_dtype_of(self->parameter, master) : NULL;
    launch_map(&unless_edited_formula.program, CT_F32, TENSORS(master),
               TENSORS(master, rounded, self->parameter));
    return op_end_status(&temporaries) ? NULL : master;
}

static bool prepare_map(prepared_update *self, const update_rule *rule, const ct_tensor *grad) {
    update planned = rule->plan(&self->facts);
    const map_program *program = self->program = &planned.function->program;
    const ct_tensor **inputs = self->operands;
    int count = 0;
    inputs[count++] = self->wide;
    inputs[count++] = apart_from(self->wide, grad);
    for (int slot = 0; slot < program->output_count - 1; slot++)
        inputs[count++] = ready_tensor(
            self, slot, in_slot(self, slot) == CT_NONE ? ct_float(planned.first_values[slot]) : NULL);
    /* The parts of a complex parameter are updated as two real ones. */
    for (int i = 0; i < count; i++) inputs[i] = pairs_alias(inputs[i]);
    for (int n = 0; count < program->input_count; n++) inputs[count++] = ct_float(planned.numbers[n]);
    return !any_is_null((tensors){inputs, count});
}

static bool prepare_in_ops(prepared_update *self, const update_rule *rule, const ct_tensor *grad) {
    if (!expect_real(dtype_of(grad))) return false;
    const ct_tensor **results = self->operands;
    ct_scope temporaries;
    op_begin(&temporaries, NULL);
    for (int slot = 0; slot < MAX_STATE_TENSORS; slot++) {
        const ct_tensor *state = in_slot(self, slot);
        results[1 + slot] =
            state == CT_NONE ? state : ct_to(state, device_of(self->wide)->name, dtype_of(self->wide));
    }
    results[0] = rule->compute(&self->facts, self->wide, widened(grad), results + 1);
    if (results[0]) expect_shape(results[0], shape_of(self->wide), "the state");
    op_end_each(&temporaries, results, (1 + MAX_STATE_TENSORS) * sizeof(const ct_tensor *));
    return results[0];
}

static bool prepare(prepared_update *self, const update_rule *rule) {
    const ct_tensor *parameter = self->parameter, *grad = ct_grad(parameter);
    if (!grad || grad == CT_NONE) {
        self->parameter = NULL;
        return grad;
    }
    if (!expect_writable(parameter) || !expect_shape(grad, shape_of(parameter), "grad") ||
        !common_device(TENSORS(parameter, grad)))
        return false;
    /* PyTorch's SGD keeps no count, so state that has none has had a step. */
    self->facts.count = 1 + ready_number(self, STEP_SLOT, in_slot(self, FIRST_TENSOR_SLOT) != CT_NONE);
    for (int i = 0; i < MAX_STATE_NUMBERS && rule->number_names[i]; i++)
        self->facts.numbers[i] = ready_number(self, FIRST_NUMBER_SLOT + i, NAN);
    self->wide = lane_of(dtype_of(parameter)) == dtype_of(parameter) ? parameter : ready_master(self);
    return self->wide && (rule->plan ? prepare_map : prepare_in_ops)(self, rule, grad);
}

static ct_status apply_update(prepared_update *self, const update_rule *rule) {
    const map_program *program = self->program;
    if (program) {
        const ct_tensor *outputs[MAX_PROGRAM_OUTPUTS] = {self->operands[0]};
        for (int i = 1; i < program->output_count; i++) outputs[i] = self->operands[1 + i];
        if (launch_map(program, dtype_of(*outputs), (tensors){outputs, program->output_count},
                       (tensors){self->operands, program->input_count}))
            return failed();
    } else {
        if (launch_copy(self->wide, self->operands[0])) return failed();
        for (int slot = 0; slot < MAX_STATE_TENSORS; slot++)
            if (self->operands[1 + slot] != CT_NONE) put_in_slot(self, slot, self->operands[1 + slot]);
    }
    if (self->wide != self->parameter && launch_copy(self->parameter, self->wide)) return failed();
    note_write(self->parameter);
    write_number(self, STEP_SLOT, self->facts.count);
    for (int i = 0; i < MAX_STATE_NUMBERS && rule->number_names[i]; i++)
        write_number(self, FIRST_NUMBER_SLOT + i, self->facts.numbers[i]);
    return CT_OK;
}

bool update_parameters(const update_rule *rule, const ct_list *parameters,
                       const hyperparameters *const *settings, ct_list *state) {
    int64_t count = count_of(parameters);
    prepared_update *updates = count ? scoped_array(count * (int64_t)sizeof *updates, CT_U8) : NULL;
    if (!updates || !expect_no_capture("counts its steps on the host")) return false;
    scope_set_grad(false);
    for (int64_t i = 0; i < count; i++) {
        updates[i] = (prepared_update){.parameter = item_of(parameters, i),
                                       .state = state,
                                       .first_slot = i * STATE_SLOTS,
                                       .facts.settings = settings[i]->values};
        if (!prepare(&updates[i], rule)) return false;
    }
    device *batch = begin_batch(device_of(item_of(parameters, 0)), false);
    bool has_replaced_state = false;
    for (int64_t i = 0; i < count && !innermost_scope()->first.status; i++) {
        if (updates[i].parameter) apply_update(&updates[i], rule);
        has_replaced_state |= updates[i].has_replaced_state;
    }
    end_batch(batch);
    return has_replaced_state;
}
