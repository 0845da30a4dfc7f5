/* Steps such as exp are left to the loops of kernels/, which use the widest vectors that there are and spend
 * far longer on an element than a trip through the cache takes. Before each of those, a machine stage makes
 * whichever of its arguments are not yet in memory, and a last one makes the outputs. A cheap step is thus
 * made in the first stage that needs it, and is stored only if a later one does too. */
#include "device/cpu/machine/translate.h"

#include "device/cpu/machine/assemble.h"
#include "device/cpu/machine/casts.h"

#include <string.h>

typedef struct {
    scheduler planner;
    lowering target;
    x86_code code;
    ct_dtype lane;
    bool is_made[MAX_PROGRAM_VALUES]; /* by a machine stage; a uniform step is made again in each that needs
                                         it */
    /* Of the stage that is being written. */
    lowered values[MAX_PROGRAM_VALUES];
    uint8_t stream_slots[MAX_STREAMS];
} translator;

operand_form translated_form(operand_form given, bool is_output, ct_dtype lane) {
    bool converts = is_output ? can_store(given.dtype, lane) : can_load(given.dtype, lane);
    return (operand_form){.dtype = converts ? given.dtype : lane, .is_uniform = given.is_uniform};
}

static operand_form form_in(const translator *self, int slot) {
    const schedule *made = self->planner.made;
    return slot < made->operand_count ? made->forms[slot] : (operand_form){.dtype = self->lane};
}

static int new_stream(translator *self, int slot) {
    operand_form form = form_in(self, slot);
    int number =
        listing_stream(self->target.body, (stream){.size = (int)dtype_size(form.dtype),
                                                   .is_uniform = form.is_uniform,
                                                   .is_far = slot < self->planner.made->operand_count});
    self->stream_slots[number] = (uint8_t)slot;
    return number;
}

static lowered load_slot(translator *self, int slot) {
    return lower_load(&self->target, new_stream(self, slot), form_in(self, slot).dtype);
}

/* Depth first, which keeps few values alive at once. */
static lowered lower_value(translator *self, int value) {
    const map_program *program = self->planner.program;
    lowered *known = &self->values[value];
    if (known->node != NO_NODE) return *known;
    if (value < program->input_count) {
        *known = load_slot(self, program->output_count + value);
    } else if (value < first_step_value(program)) {
        *known = lower_constant(&self->target, program->constants[value - program->input_count]);
    } else if (self->planner.slots[value] != NO_SLOT) {
        *known = load_slot(self, self->planner.slots[value]);
    } else {
        map_step step = program->steps[value - first_step_value(program)];
        lowered arguments[3];
        for (int i = 0; i < 3; i++) arguments[i] = lower_value(self, step.arguments[i]);
        *known = lower_step(&self->target, step.function, arguments);
        if (!self->is_made[value]) finish_step(&self->planner, step);
        self->is_made[value] = true;
    }
    return *known;
}

static void begin_stage(translator *self) {
    listing_restart(self->target.body, X86_VECTOR_BYTES / (int)dtype_size(self->target.lane));
    for (int value = 0; value < MAX_PROGRAM_VALUES; value++) self->values[value].node = NO_NODE;
}

/* Stores follow every load, since their memory may be the same. */
static void store_slot(translator *self, int slot, int ready) {
    listing_add(
        self->target.body,
        (node){.kind = NODE_STORE, .detail = new_stream(self, slot), .arguments = {ready, NO_NODE, NO_NODE}});
}

static bool end_stage(translator *self) {
    schedule *made = self->planner.made;
    const listing *body = self->target.body;
    if (made->use_count + body->stream_count > MAX_SLOT_USES || made->stage_count == MAX_PROGRAM_VALUES)
        return false;
    made->stages[made->stage_count++] = (stage){.kind = STAGE_MACHINE,
                                                .use_count = (uint8_t)body->stream_count,
                                                .first_use = (uint16_t)made->use_count,
                                                .code_offset = self->code.size};
    memcpy(made->uses + made->use_count, self->stream_slots, body->stream_count);
    made->use_count += body->stream_count;
    return assemble(&self->code, body);
}

static bool is_worth_storing(const translator *self, int value) {
    return self->is_made[value] && self->values[value].node != NO_NODE && self->planner.readers[value] &&
           !self->target.body->nodes[self->values[value].node].is_uniform;
}

static bool store_arguments(translator *self, map_step step) {
    scheduler *planner = &self->planner;
    bool is_argument[MAX_PROGRAM_VALUES] = {false};
    begin_stage(self);
    for (int i = 0; i < 3; i++) {
        if (planner->slots[step.arguments[i]] != NO_SLOT) continue;
        is_argument[step.arguments[i]] = true;
        lower_value(self, step.arguments[i]);
    }
    if (!self->target.body->node_count) return true;
    for (int value = 0; value < value_count(planner->program); value++) {
        if (planner->slots[value] != NO_SLOT || !(is_argument[value] || is_worth_storing(self, value)))
            continue;
        give_buffer(planner, value);
        store_slot(self, planner->slots[value], as_number(&self->target, self->values[value]));
    }
    return end_stage(self);
}

static bool store_outputs(translator *self) {
    const map_program *program = self->planner.program;
    if (self->planner.slots[program->outputs[0]] == 0) return true;
    begin_stage(self);
    int ready[MAX_PROGRAM_OUTPUTS];
    for (int i = 0; i < program->output_count; i++)
        ready[i] =
            lower_for_store(&self->target, lower_value(self, program->outputs[i]), form_in(self, i).dtype);
    for (int i = 0; i < program->output_count; i++) store_slot(self, i, ready[i]);
    return end_stage(self);
}

/* Such a program runs on bytes. */
static bool has_only_truths(const map_program *program, const operand_form *forms) {
    for (int i = 0; i < program->output_count + program->input_count; i++)
        if (forms[i].dtype != CT_BOOL) return false;
    for (int i = 0; i < program->constant_count; i++)
        if (signbit(program->constants[i]) || (program->constants[i] != 0 && program->constants[i] != 1))
            return false;
    for (int i = 0; i < program->step_count; i++)
        if (!keeps_truths(program->steps[i].function)) return false;
    return true;
}

bool translate(translation *result, const map_program *program, ct_dtype lane, const operand_form *forms) {
    schedule *made = &result->made;
    memcpy(made->forms, forms, (program->output_count + program->input_count) * sizeof *forms);
    translator self = {
        .target = {.body = &result->body, .lane = has_only_truths(program, forms) ? CT_BOOL : lane},
        .code = {.bytes = result->code, .capacity = MAX_CODE_BYTES},
        .lane = lane};
    scheduler_start(&self.planner, made, program, lane);
    for (int i = 0; i < program->step_count; i++) {
        if (can_lower(program->steps[i].function, lane)) continue;
        if (!store_arguments(&self, program->steps[i])) return false;
        if (made->use_count + 4 > MAX_SLOT_USES || made->stage_count == MAX_PROGRAM_VALUES) return false;
        schedule_step(&self.planner, first_step_value(program) + i, lane);
    }
    if (!store_outputs(&self)) return false;
    result->code_size = self.code.size;
    return true;
}
