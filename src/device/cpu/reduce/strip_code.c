/* Writes each pass's strip code. The steps are taken in their own order. A result stays held until something
 * else must be, and is stored only if it is still needed then. */
#include "device/cpu/reduce/strip_code.h"

enum { NOTHING = -1 };

/* The dtype in which strip code reads or writes an operand. Any that it cannot convert is staged. */
static ct_dtype dtype_for_strips(const row_passes *self, const bundle_plan *bundles, int which) {
    const operand *given = &bundles->work.operands[which];
    bool is_half =
        given->dtype == CT_BF16 || (given->dtype == CT_F16 && kernels()->strips[CT_F32]->takes_f16);
    bool may_be_flat = !given->strides[bundles->last_dim];
    return self->lane == CT_F32 && is_half && !may_be_flat ? given->dtype : self->lane;
}

void wish_for_strips(const row_passes *passes, const bundle_plan *bundles, bundle_wishes *wishes) {
    enum { LONGEST_STRIPS = 64 };
    int64_t strip = STRIP_VECTORS * kernels()->folds[passes->lane]->lanes;
    wishes->shortest_along = strip;
    wishes->narrowest = strip;
    wishes->fewest_cols = strip;
    wishes->longest = LONGEST_STRIPS * strip;
    for (int which = 0; which < bundles->work.operand_count; which++)
        if (!is_one_per_line(bundles, which))
            wishes->dtypes[which] = dtype_for_strips(passes, bundles, which);
}

typedef struct {
    strip_code *made;
    const row_passes *passes;
    const bundle_plan *bundles;
    int held;                  /* the value, or NOTHING */
    int places[MOST_VALUES];   /* where each lies in the lane's dtype, or NOTHING */
    uint8_t uses[MOST_VALUES]; /* by steps that are still to come */
    value_set flat;            /* those whose place has one element for a whole strip */
} writer;

static void emit_whole(writer *self, strip_instruction instruction) {
    strip_code *made = self->made;
    instruction.family = (uint8_t)family_of(instruction.action);
    if (made->count < MOST_INSTRUCTIONS) made->instructions[made->count] = instruction;
    made->count++;
}

static void emit(writer *self, int action, int place) {
    emit_whole(self, (strip_instruction){.action = (uint8_t)action, .place = (uint16_t)place});
}

static void emit_reading(writer *self, strip_action action, int value) {
    emit(self, (int)action + has_value(self->flat, value), self->places[value]);
}

static int slot_for(writer *self, int value) {
    self->made->slotted |= only_value(value);
    return FIRST_SLOT + value;
}

static void store_held(writer *self) {
    self->places[self->held] = slot_for(self, self->held);
    self->flat &= ~only_value(self->held);
    emit(self, STRIP_STORE, self->places[self->held]);
}

/* Before an instruction that changes what is held. */
static void let_go(writer *self) {
    if (self->held != NOTHING && self->uses[self->held] && self->places[self->held] == NOTHING)
        store_held(self);
    self->held = NOTHING;
}

/* Only a 16-bit input is neither held nor anywhere in the lane's dtype. */
static void hold(writer *self, int value) {
    if (self->held == value) return;
    let_go(self);
    if (self->places[value] != NOTHING) {
        emit_reading(self, STRIP_LOAD, value);
    } else {
        ct_dtype dtype = self->bundles->sights[operand_of_input(self->passes, value)].dtype;
        emit(self, dtype == CT_BF16 ? STRIP_LOAD_BF16 : STRIP_LOAD_F16, value);
    }
    self->held = value;
}

static void put_in_memory(writer *self, int value, bool may_be_flat) {
    if (self->places[value] != NOTHING && (may_be_flat || !has_value(self->flat, value))) return;
    hold(self, value);
    store_held(self);
}

static void use_up(writer *self, map_step step) {
    for (int i = 0; i < argument_count(step); i++) self->uses[step.arguments[i]]--;
}

/* The action for a step whose first argument is held, or NOTHING. */
static int action_for(map_step step, ct_dtype lane) {
    if (step.function == MAP_NE) return STRIP_NE;
    if (!is_floating(lane)) return NOTHING;
    switch (step.function) {
    case MAP_ADD: return STRIP_ADD;
    case MAP_MUL: return step.arguments[0] == step.arguments[1] ? STRIP_SQUARE : STRIP_MUL;
    case MAP_SUB: return STRIP_SUB;
    case MAP_DIV: return STRIP_DIV;
    case MAP_ABS: return STRIP_ABS;
    case MAP_EXP: return STRIP_EXP;
    default: return NOTHING;
    }
}

static void write_call(writer *self, int value, map_step step) {
    strip_instruction call = {.action = STRIP_CALL, .function = step.function};
    for (int i = 0; i < argument_count(step); i++) put_in_memory(self, step.arguments[i], false);
    for (int i = 0; i < 3; i++)
        call.arguments[i] = (uint16_t)self->places[step.arguments[i < argument_count(step) ? i : 0]];
    use_up(self, step);
    let_go(self);
    self->places[value] = has_value(self->passes->kept, value) ? value : slot_for(self, value);
    call.place = (uint16_t)self->places[value];
    emit_whole(self, call);
}

static void write_step(writer *self, int value) {
    map_step step = step_of(self->passes->program, value);
    int action = action_for(step, self->passes->lane);
    if (action == NOTHING) {
        write_call(self, value, step);
        return;
    }
    int own = step.arguments[0];
    int other = step.arguments[1];
    bool reads = action < STRIP_SQUARE;
    bool prefers_other = self->held == other || (self->held != own && self->places[other] == NOTHING);
    if (reads && prefers_other && action != STRIP_DIV) {
        own = step.arguments[1];
        other = step.arguments[0];
        if (action == STRIP_SUB) action = STRIP_SUB_FROM;
    }
    if (reads) put_in_memory(self, other, true);
    hold(self, own);
    use_up(self, step);
    let_go(self);
    if (reads)
        emit_reading(self, action, other);
    else
        emit(self, action, FIRST_OUTPUT);
    self->held = value;
    if (action != STRIP_EXP && !has_value(self->passes->kept, value)) return;
    /* An exponential is stored even if it is not kept, which costs little, so that one common code serves
     * both cases. */
    self->places[value] = has_value(self->passes->kept, value) ? value : slot_for(self, value);
    emit(self, STRIP_STORE, self->places[value]);
}

/* Folds a value or stores it, if that is what the pass is for. */
static void write_ends(writer *self, const pass *own, int value) {
    const map_program *program = self->passes->program;
    for (value_set left = own->folds; left;) {
        int fold = take_value(&left);
        map_step step = step_of(program, fold);
        if (step.arguments[0] != value) continue;
        hold(self, value);
        int first = self->bundles->is_across ? STRIP_FOLD_ACROSS : STRIP_FOLD_ALONG;
        emit_whole(self, (strip_instruction){.action = (uint8_t)(first + step.function),
                                             .place = (uint16_t)(FIRST_RESULT + fold),
                                             .arguments = {(uint16_t)slot_for(self, fold)}});
    }
    for (int i = 0; i < program->output_count; i++) {
        if (!(own->stored >> i & 1) || program->outputs[i] != value) continue;
        ct_dtype dtype = self->bundles->sights[i].dtype;
        hold(self, value);
        emit(self,
             dtype == CT_BF16  ? STRIP_STORE_BF16
             : dtype == CT_F16 ? STRIP_STORE_F16
                               : STRIP_STORE,
             FIRST_OUTPUT + i);
    }
}

static void write_pass(strip_code *made, const row_passes *self, const bundle_plan *bundles,
                       const pass *own) {
    const map_program *program = self->program;
    value_set known = self->per_line | (own->kept & ~own->steps);
    writer code = {.made = made, .passes = self, .bundles = bundles, .held = NOTHING};
    code.flat = bundles->is_across ? self->uniform : self->per_line;
    for (int value = 0; value < value_count(program); value++)
        code.places[value] = has_value(known, value) ? value : NOTHING;
    for (value_set left = own->inputs; left;) {
        int input = take_value(&left);
        const sight *seen = &bundles->sights[operand_of_input(self, input)];
        if (seen->dtype == self->lane) code.places[input] = input;
        if (seen->is_flat) code.flat |= only_value(input);
    }
    for (value_set left = own->steps; left;) {
        map_step step = step_of(program, take_value(&left));
        for (int i = 0; i < argument_count(step); i++) code.uses[step.arguments[i]]++;
    }
    for (value_set left = known | own->inputs | own->steps; left;) {
        int value = take_value(&left);
        if (has_value(own->steps, value)) write_step(&code, value);
        write_ends(&code, own, value);
    }
    emit(&code, STRIP_END, FIRST_OUTPUT);
}

bool write_strips(strip_code *code, const row_passes *passes, const bundle_plan *bundles) {
    code->count = 0;
    code->slotted = 0;
    for (int i = 0; i < passes->count; i++) {
        code->starts[i] = code->count;
        if (!passes->passes[i].plain) write_pass(code, passes, bundles, &passes->passes[i]);
    }
    return code->count <= MOST_INSTRUCTIONS;
}
