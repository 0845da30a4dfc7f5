/* Applying gradients to their parameters. */
#include "optim/optimizer.h"

/* State follows its parameter through ct_to_ and ct_reshape_, and is kept in f32 for 16-bit ones. */
static bool ready_state(ct_tensor *state, const ct_tensor *parameter, double first_value) {
    ct_dtype lane = lane_of(dtype_of(parameter));
    const ct_tensor *ready = state;
    if (!target_of(state))
        ready = ct_full_like(parameter, ct_float(first_value), lane);
    else if (dtype_of(state) != lane || device_of(state) != device_of(parameter) ||
             !same_ints(shape_of(state), shape_of(parameter)))
        ready = ct_reshape(ct_to(state, device_of(parameter)->name, lane), shape_of(parameter));
    if (!ready || ready == state) return ready;
    release(target_of(state));
    state->handle.target = retain(target_of(ready));
    return true;
}

typedef struct {
    const map_program *program; /* NULL if there is no gradient */
    const ct_tensor *inputs[2 + MAX_STATE_TENSORS + MAX_UPDATE_NUMBERS];
} prepared_update;

static bool prepare_update(prepared_update *made, const optimizer *self, parameter_record *record) {
    const ct_tensor *parameter = &record->parameter, *grad = ct_grad(parameter), **inputs = made->inputs;
    made->program = NULL;
    if (!grad || grad == CT_NONE) return grad;
    if (!expect_writable(parameter) || !expect_shape(grad, shape_of(parameter), "grad") ||
        !common_device(TENSORS(parameter, grad)))
        return false;
    const double *given = self->groups[record->group].values;
    update planned = self->rule->plan(given, record->steps + 1);
    const map_program *program = made->program = &planned.function->program;
    int count = 0;
    inputs[count++] = parameter;
    inputs[count++] = apart_from(parameter, grad);
    for (int s = 0; s < program->output_count - 1; s++)
        inputs[count++] =
            ready_state(&record->state[s], parameter, given[INITIAL_ACCUMULATOR]) ? &record->state[s] : NULL;
    /* The parts of a complex parameter are updated as two real ones. */
    for (int i = 0; i < count; i++) inputs[i] = pairs_alias(inputs[i]);
    for (int n = 0; count < program->input_count; n++) inputs[count++] = ct_float(planned.numbers[n]);
    return !any_is_null((tensors){inputs, count});
}

static ct_status apply_update(const prepared_update *update, parameter_record *record) {
    const map_program *program = update->program;
    if (!program) return CT_OK;
    const ct_tensor *outputs[MAX_PROGRAM_OUTPUTS] = {update->inputs[0]};
    for (int s = 1; s < program->output_count; s++) outputs[s] = update->inputs[1 + s];
    if (launch_map(program, lane_of(dtype_of(*outputs)), (tensors){outputs, program->output_count},
                   (tensors){update->inputs, program->input_count}))
        return failed();
    note_write(*outputs);
    record->steps++;
    return CT_OK;
}

/* Everything that can fail is done for all the parameters before any is changed. */
ct_status op_optim_step(ct_optimizer *handle) {
    if (caller_has_failed()) return failed();
    optimizer *self = optimizer_of(handle);
    if (!self->record_count) return CT_OK;
    scope_set_grad(false);
    prepared_update *updates = scoped_array(self->record_count * (int64_t)sizeof *updates, CT_U8);
    for (int64_t i = 0; i < self->record_count; i++)
        if (!updates || !prepare_update(&updates[i], self, &self->records[i])) return failed();
    device *batch = begin_batch(device_of(&self->records->parameter), false);
    ct_status status = innermost_scope()->first.status;
    for (int64_t i = 0; !status && i < self->record_count; i++)
        status = apply_update(&updates[i], &self->records[i]);
    return end_batch(batch) ? failed() : status;
}
