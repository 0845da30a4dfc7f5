/* Steps such as sin are left to the loops of kernels/, which use the widest vectors that there are and spend
 * far longer on an element than a trip through the cache takes. Before each of those, a machine stage makes
 * whichever of its arguments are not yet in memory, and a last one makes the outputs. A cheap step is thus
 * made in the first stage that needs it, and is stored only if a later one does too. */
#include "device/cpu/machine/translate.h"

#include "device/cpu/machine/assemble.h"
#include "device/cpu/machine/casts.h"
#include "device/cpu/machine/translations.h"
#include "device/cpu/machine/workbench.h"

#include <string.h>

/* More operands are mostly views of the same memory, and fetching each would cost as much as loading it. */
enum { FETCHED_AHEAD = 1024, MOST_FETCHED = 7 };

typedef struct {
    scheduler planner;
    lowering target;
    x86_code *code;
    ct_dtype lane;
    bool fetches;
    bool is_made[MAX_PROGRAM_VALUES]; /* by a machine stage; a uniform step is made again in each that needs
                                         it */
    /* Of the stage that is being written. */
    lowered values[MAX_PROGRAM_VALUES];
    uint8_t stream_slots[MAX_STREAMS];
} translator;

static operand_form form_in(const translator *self, int slot) {
    const schedule *made = self->planner.made;
    return slot < made->operand_count ? made->forms[slot] : (operand_form){.dtype = self->lane};
}

static int new_stream(translator *self, int slot) {
    operand_form form = form_in(self, slot);
    int number = listing_stream(
        self->target.body, (stream){.size = (int)dtype_size(form.dtype),
                                    .changes = form.is_fixed     ? EACH_CALL
                                               : form.is_uniform ? EACH_ROW
                                                                 : EACH_ELEMENT,
                                    .fetched_ahead = FETCHED_AHEAD,
                                    .is_far = self->fetches && slot < self->planner.made->operand_count});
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
    listing_store(self->target.body, new_stream(self, slot), ready);
}

static bool end_stage(translator *self) {
    schedule *made = self->planner.made;
    const listing *body = self->target.body;
    if (made->use_count + body->stream_count > MAX_SLOT_USES || made->stage_count == MAX_PROGRAM_VALUES)
        return false;
    made->stages[made->stage_count++] = (stage){.kind = STAGE_MACHINE,
                                                .use_count = (uint8_t)body->stream_count,
                                                .first_use = (uint16_t)made->use_count,
                                                .code_offset = self->code->size};
    memcpy(made->uses + made->use_count, self->stream_slots, body->stream_count);
    made->use_count += body->stream_count;
    return assemble(self->code, body);
}

static bool is_worth_storing(const translator *self, int value) {
    return self->is_made[value] && self->values[value].node != NO_NODE && self->planner.readers[value] &&
           self->target.body->nodes[self->values[value].node].when == EACH_ELEMENT;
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

typedef struct {
    const map_program *program;
    ct_dtype lane;
    operand_form forms[MAX_OPERANDS];
} map_source;

static bool translate_map(translation *result, const void *source) {
    _Static_assert(sizeof(schedule) <= MAX_SUMMARY_BYTES && !offsetof(schedule, code), "it is a summary");
    const map_source *given = source;
    const map_program *program = given->program;
    const operand_form *forms = given->forms;
    ct_dtype lane = given->lane;
    schedule *made = (schedule *)result->summary;
    memcpy(made->forms, forms, (program->output_count + program->input_count) * sizeof *forms);
    int moving = 0;
    for (int i = 0; i < program->output_count + program->input_count; i++) moving += !forms[i].is_uniform;
    translator self = {
        .fetches = moving <= MOST_FETCHED,
        .target = {.body = &result->body, .lane = has_only_truths(program, forms) ? CT_BOOL : lane},
        .code = &result->code,
        .lane = lane};
    scheduler_start(&self.planner, made, program, lane);
    for (int i = 0; i < program->step_count; i++) {
        if (lowers_well(program->steps[i].function, lane)) continue;
        if (!store_arguments(&self, program->steps[i])) return false;
        if (made->use_count + 4 > MAX_SLOT_USES || made->stage_count == MAX_PROGRAM_VALUES) return false;
        schedule_step(&self.planner, first_step_value(program) + i, lane);
    }
    return store_outputs(&self);
}

const schedule *translated_schedule(const map_program *program, ct_dtype lane, const operand_form *given) {
    map_source source;
    source.program = program;
    source.lane = lane;
    int count = program->output_count + program->input_count;
    for (int i = 0; i < count; i++) {
        bool converts =
            i < program->output_count ? can_store(given[i].dtype, lane) : can_load(given[i].dtype, lane);
        source.forms[i] = given[i];
        if (!converts) source.forms[i].dtype = lane;
    }
    program_key key;
    start_key(&key, MAP_TRANSLATION, program, lane);
    add_to_key(&key, source.forms, count * sizeof *source.forms);
    return find_translation(&key, translate_map, &source);
}
