/* The schedules that need no machine code, and the dealing out of buffers. */
#include "device/cpu/map/schedule.h"

#include <string.h>

_Static_assert((int)MAX_SLOTS <= (int)NO_SLOT, "a slot's number is a byte");

static void start_schedule(schedule *made, const map_program *program) {
    made->code = NULL;
    made->operand_count = program->output_count + program->input_count;
    made->buffer_count = 0;
    made->stage_count = 0;
    made->use_count = 0;
    made->fills_constants = false;
    for (int i = 0; i < program->output_count; i++) made->results[i] = (uint8_t)i;
}

static void want_all_in(schedule *made, const map_program *program, ct_dtype lane) {
    for (int i = 0; i < program->output_count + program->input_count; i++)
        made->forms[i] = (operand_form){.dtype = lane};
}

void compiled_schedule(schedule *made, const map_program *program) {
    want_all_in(made, program, CT_F32);
    start_schedule(made, program);
    for (int i = 0; i < made->operand_count; i++) made->uses[made->use_count++] = (uint8_t)i;
    made->stages[made->stage_count++] =
        (stage){.kind = STAGE_COMPILED, .use_count = (uint8_t)made->use_count};
}

void scheduler_start(scheduler *self, schedule *made, const map_program *program, ct_dtype lane) {
    start_schedule(made, program);
    self->made = made;
    self->program = program;
    self->idle_count = 0;
    memset(self->slots, NO_SLOT, value_count(program));
    memset(self->readers, 0, value_count(program) * sizeof *self->readers);
    for (int i = 0; i < program->input_count; i++) {
        operand_form form = made->forms[program->output_count + i];
        if (form.dtype == lane && !form.is_uniform) self->slots[i] = (uint8_t)(program->output_count + i);
    }
    for (int i = 0; i < program->output_count; i++) self->readers[program->outputs[i]]++;
    for (int i = 0; i < program->step_count; i++)
        for (int argument = 0; argument < 3; argument++)
            self->readers[program->steps[i].arguments[argument]]++;
}

void give_buffer(scheduler *self, int value) {
    schedule *made = self->made;
    self->slots[value] = self->idle_count ? self->idle[--self->idle_count]
                                          : (uint8_t)(made->operand_count + made->buffer_count++);
}

void finish_step(scheduler *self, map_step step) {
    const schedule *made = self->made;
    int first_reusable = made->operand_count + (made->fills_constants ? self->program->constant_count : 0);
    for (int i = 0; i < 3; i++) {
        int value = step.arguments[i];
        self->readers[value]--;
        if (self->readers[value] || self->slots[value] == NO_SLOT || self->slots[value] < first_reusable)
            continue;
        self->idle[self->idle_count++] = self->slots[value];
        self->slots[value] = NO_SLOT;
    }
}

/* Only the last step writes to an output, which may be an input that the others read. */
void schedule_step(scheduler *self, int value, ct_dtype lane) {
    schedule *made = self->made;
    const map_program *program = self->program;
    map_step step = program->steps[value - first_step_value(program)];
    uint8_t *uses = made->uses + made->use_count;
    for (int i = 0; i < 3; i++) uses[1 + i] = self->slots[step.arguments[i]];
    finish_step(self, step);
    bool is_last =
        value == value_count(program) - 1 && program->output_count == 1 && program->outputs[0] == value;
    if (is_last && made->forms[0].dtype == lane)
        self->slots[value] = 0;
    else
        give_buffer(self, value);
    made->stages[made->stage_count++] =
        (stage){.kind = step.function, .use_count = 4, .first_use = (uint16_t)made->use_count};
    uses[0] = self->slots[value];
    made->use_count += 4;
}

/* An output that is just an input gets a copy of it, since an earlier output may overwrite the input. */
static void copy_input(scheduler *self, int value) {
    schedule *made = self->made;
    uint8_t given = self->slots[value];
    give_buffer(self, value);
    made->stages[made->stage_count++] =
        (stage){.kind = MAP_MAXIMUM, .use_count = 4, .first_use = (uint16_t)made->use_count};
    made->uses[made->use_count++] = self->slots[value];
    for (int i = 0; i < 3; i++) made->uses[made->use_count++] = given;
}

void interpreted_schedule(schedule *made, const map_program *program, ct_dtype lane) {
    want_all_in(made, program, lane);
    scheduler planner;
    scheduler_start(&planner, made, program, lane);
    made->fills_constants = true;
    for (int value = program->input_count; value < first_step_value(program); value++)
        give_buffer(&planner, value);
    for (int value = first_step_value(program); value < value_count(program); value++)
        schedule_step(&planner, value, lane);
    for (int i = 1; i < program->output_count; i++)
        if (planner.slots[program->outputs[i]] < made->operand_count)
            copy_input(&planner, program->outputs[i]);
    for (int i = 0; i < program->output_count; i++) made->results[i] = planner.slots[program->outputs[i]];
}
