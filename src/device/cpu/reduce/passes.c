/* Sorts a row program's values into passes, and writes each pass's strip code. The steps are taken in their
 * own order. A result stays held until something else must be, and is stored only if it is still needed then.
 */
#include "device/cpu/reduce/passes.h"

enum { NOTHING = -1 };

static bool has_value(value_set set, int value) { return set >> value & 1; }

static int operand_of_input(const row_passes *self, int value) { return self->program->output_count + value; }

static value_set arguments_of(map_step step) {
    value_set read = 0;
    for (int i = 0; i < argument_count(step); i++) read |= only_value(step.arguments[i]);
    return read;
}

/* ---- Passes ---- */

const map_program *with_fold(row_passes *room, const map_program *prologue, map_function combine) {
    uint8_t term = prologue->outputs[0];
    for (int i = 0; i < prologue->step_count; i++) room->folded_steps[i] = prologue->steps[i];
    room->folded_steps[prologue->step_count] =
        (map_step){.function = combine, .arguments = {term, term, term}, .folds = true};
    room->folded = (map_program){.input_count = prologue->input_count,
                                 .constant_count = prologue->constant_count,
                                 .step_count = prologue->step_count + 1,
                                 .output_count = 1,
                                 .constants = prologue->constants,
                                 .steps = room->folded_steps,
                                 .outputs = {(uint8_t)value_count(prologue)}};
    return &room->folded;
}

static bool is_uniform(const loop *work, int which) {
    for (int d = 0; d < work->ndim; d++)
        if (work->operands[which].strides[d]) return false;
    return true;
}

static void sort_given_values(row_passes *self, const bundle_plan *bundles) {
    const map_program *program = self->program;
    for (int value = 0; value < first_step_value(program); value++) {
        bool is_constant = value >= program->input_count;
        int which = operand_of_input(self, value);
        self->levels[value] = 0;
        if (is_constant || is_one_per_line(bundles, which)) self->per_line |= only_value(value);
        if (is_constant || is_uniform(&bundles->work, which)) self->uniform |= only_value(value);
    }
}

static bool sort_steps(row_passes *self) {
    const map_program *program = self->program;
    for (int value = first_step_value(program); value < value_count(program); value++) {
        map_step step = step_of(program, value);
        int level = 0;
        for (value_set left = arguments_of(step); left;)
            level = (int)max64(level, self->levels[take_value(&left)]);
        if (step.folds && level == MOST_PASSES) return false;
        self->levels[value] = (uint8_t)(level + step.folds);
        if (step.folds) {
            self->passes[level].folds |= only_value(value);
            self->fold_passes = (int)max64(self->fold_passes, level + 1);
        } else if (arguments_of(step) & ~self->per_line) {
            continue;
        } else {
            self->passes[level].before |= only_value(value);
        }
        self->per_line |= only_value(value);
    }
    return true;
}

/* If a pass only folds an input, or its squares, gives the kernels for that, and sets `input`. */
static const fold_loops *plain_loops(const row_passes *self, const pass *given, bool is_small, int *input) {
    const map_program *program = self->program;
    if (__builtin_popcountll(given->folds) != 1) return NULL;
    map_step fold = step_of(program, __builtin_ctzll(given->folds));
    plain_fold kind = plain_fold_of(fold.function);
    *input = fold.arguments[0];
    if (fold.function == MAP_MUL || has_value(self->per_line, *input)) return NULL;
    if (*input >= program->input_count) {
        map_step term = step_of(program, *input);
        bool is_square = term.function == MAP_MUL && term.arguments[0] == term.arguments[1];
        if (kind != FOLD_SUM || !is_square || term.arguments[0] >= program->input_count) return NULL;
        kind = FOLD_SQUARES;
        *input = term.arguments[0];
    }
    const fold_kernels *folds = kernels()->folds[self->lane];
    const fold_loops *loops = is_small ? &folds->small[kind] : &folds->plain[kind];
    return loops->along ? loops : NULL;
}

/* The dtype in which strip code reads or writes an operand. Any that it cannot convert is staged. */
static ct_dtype dtype_for_strips(const row_passes *self, const bundle_plan *bundles, int which) {
    const operand *given = &bundles->work.operands[which];
    bool is_half =
        given->dtype == CT_BF16 || (given->dtype == CT_F16 && kernels()->strips[CT_F32]->takes_f16);
    bool may_be_flat = !given->strides[bundles->last_dim];
    return self->lane == CT_F32 && is_half && !may_be_flat ? given->dtype : self->lane;
}

/* A program that is one plain fold needs no strips, so it takes lines and groups of nearly any size. */
static void wish_for_plain_fold(const row_passes *self, const bundle_plan *bundles, bundle_wishes *wishes) {
    enum { LONGEST = 1 << 15 };
    const fold_kernels *folds = kernels()->folds[self->lane];
    int input;
    if (self->fold_passes != 1 || self->tiled_outputs) return;
    bool has_small = plain_loops(self, self->passes, true, &input) != NULL;
    if (!plain_loops(self, self->passes, false, &input)) return;
    int which = operand_of_input(self, input);
    const operand *given = &bundles->work.operands[which];
    int dim = given->strides[bundles->last_dim] == 1 ? bundles->last_dim : bundles->line_dim;
    bool has_short_rows = dim == bundles->last_dim && bundles->work.shape[dim] < folds->lanes;
    bool reads_small = has_small && given->dtype == folds->small_dtype && !has_short_rows;
    /* Strip code reads a 16-bit float for itself, which is better than staging it. */
    if (!reads_small && wishes->dtypes[which] != self->lane && bundles->work.shape[dim] >= wishes->narrowest)
        return;
    wishes->dtypes[which] = reads_small ? given->dtype : self->lane;
    wishes->takes_any_patch = true;
    wishes->fewest_cols = reads_small ? folds->lanes : 1;
    wishes->takes_flat = false;
    wishes->shortest_along = folds->lanes;
    wishes->longest = LONGEST;
    wishes->cost = 1;
}

bool find_passes(row_passes *self, const map_program *program, ct_dtype lane, const bundle_plan *bundles,
                 bundle_wishes *wishes) {
    enum { USUAL_BYTES = 16384, LONGEST_STRIPS = 64 };
    if (value_count(program) > MOST_VALUES) return false;
    self->program = program;
    self->lane = lane;
    self->per_line = 0;
    self->uniform = 0;
    self->tiled_outputs = 0;
    self->fold_passes = 0;
    for (int i = 0; i <= MOST_PASSES; i++) self->passes[i] = (pass){.plain = NULL};
    sort_given_values(self, bundles);
    if (!sort_steps(self)) return false;

    int64_t strip = STRIP_VECTORS * kernels()->folds[lane]->lanes;
    *wishes = (bundle_wishes){.shortest_along = strip,
                              .narrowest = strip,
                              .fewest_cols = strip,
                              .longest = LONGEST_STRIPS * strip,
                              .usual = USUAL_BYTES / dtype_size(lane),
                              .cost = program->step_count,
                              .may_split = true,
                              .takes_flat = true};
    for (int which = 0; which < bundles->work.operand_count; which++) {
        if (is_one_per_line(bundles, which)) continue;
        wishes->dtypes[which] = dtype_for_strips(self, bundles, which);
        if (which < program->output_count) self->tiled_outputs |= 1U << which;
    }
    wishes->revisits = self->fold_passes + (self->tiled_outputs != 0) > 1;
    wish_for_plain_fold(self, bundles, wishes);
    return true;
}

/* ---- Strip code ---- */

typedef struct {
    row_passes *passes;
    const bundle_plan *bundles;
    int held;                  /* the value, or NOTHING */
    int places[MOST_VALUES];   /* where each lies in the lane's dtype, or NOTHING */
    uint8_t uses[MOST_VALUES]; /* by steps that are still to come */
    value_set flat;            /* those whose place has one element for a whole strip */
} writer;

static void emit_whole(writer *self, strip_instruction instruction) {
    row_passes *passes = self->passes;
    instruction.family = (uint8_t)family_of(instruction.action);
    if (passes->instruction_count < MOST_INSTRUCTIONS) passes->code[passes->instruction_count] = instruction;
    passes->instruction_count++;
}

static void emit(writer *self, int action, int place) {
    emit_whole(self, (strip_instruction){.action = (uint8_t)action, .place = (uint8_t)place});
}

static void emit_reading(writer *self, strip_action action, int value) {
    emit(self, (int)action + has_value(self->flat, value), self->places[value]);
}

static int slot_for(writer *self, int value) {
    self->passes->slotted |= only_value(value);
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
        call.arguments[i] = (uint8_t)self->places[step.arguments[i < argument_count(step) ? i : 0]];
    use_up(self, step);
    let_go(self);
    self->places[value] = has_value(self->passes->kept, value) ? value : slot_for(self, value);
    call.place = (uint8_t)self->places[value];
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
    if (action != STRIP_EXP) return;
    /* It is stored even if it is not kept, which costs little, so that one common code serves both cases. */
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
                                             .place = (uint8_t)(FIRST_RESULT + fold),
                                             .arguments = {(uint8_t)slot_for(self, fold)}});
    }
    for (int i = 0; !own->folds && i < program->output_count; i++) {
        if (!(self->passes->tiled_outputs >> i & 1) || program->outputs[i] != value) continue;
        ct_dtype dtype = self->bundles->sights[i].dtype;
        hold(self, value);
        emit(self,
             dtype == CT_BF16  ? STRIP_STORE_BF16
             : dtype == CT_F16 ? STRIP_STORE_F16
                               : STRIP_STORE,
             FIRST_OUTPUT + i);
    }
}

/* What a pass folds or stores, and all that leads to those, as far back as values that are `known`. */
static value_set needs_of(const row_passes *self, const pass *own, value_set known) {
    const map_program *program = self->program;
    value_set needed = 0;
    for (value_set left = own->folds; left;) needed |= arguments_of(step_of(program, take_value(&left)));
    for (int i = 0; !own->folds && i < program->output_count; i++)
        if (self->tiled_outputs >> i & 1) needed |= only_value(program->outputs[i]);
    for (int value = value_count(program) - 1; value >= first_step_value(program); value--)
        if (has_value(needed & ~known, value)) needed |= arguments_of(step_of(program, value));
    return needed;
}

/* `known` has the steps that are in columns, or that an earlier pass has kept. */
static void write_pass(row_passes *self, const bundle_plan *bundles, pass *own, value_set known) {
    const map_program *program = self->program;
    value_set needed = needs_of(self, own, known);
    value_set steps = needed & ~known & ~(only_value(first_step_value(program)) - 1);
    own->inputs = needed & ~self->per_line & (only_value(program->input_count) - 1);
    own->kept = needed & self->kept;
    own->code = self->instruction_count;

    writer code = {.passes = self, .bundles = bundles, .held = NOTHING};
    code.flat = bundles->is_across ? self->uniform : self->per_line;
    for (int value = 0; value < value_count(program); value++)
        code.places[value] = has_value(known, value) ? value : NOTHING;
    for (value_set left = own->inputs; left;) {
        int input = take_value(&left);
        const sight *seen = &bundles->sights[operand_of_input(self, input)];
        if (seen->dtype == self->lane) code.places[input] = input;
        if (seen->is_flat) code.flat |= only_value(input);
    }
    for (value_set left = steps; left;) {
        map_step step = step_of(program, take_value(&left));
        for (int i = 0; i < argument_count(step); i++) code.uses[step.arguments[i]]++;
    }
    for (value_set left = needed; left;) {
        int value = take_value(&left);
        if (has_value(steps, value)) write_step(&code, value);
        write_ends(&code, own, value);
    }
    emit(&code, STRIP_END, FIRST_OUTPUT);
}

/* Those that are slow, and that a later pass would have to make again. */
static value_set worth_keeping(const row_passes *self, int pass_count) {
    const map_program *program = self->program;
    value_set made = 0;
    value_set kept = 0;
    for (int i = 0; i < pass_count; i++) {
        value_set needed = needs_of(self, &self->passes[i], self->per_line | made);
        kept |= needed & made;
        for (value_set left = needed & ~self->per_line; left;) {
            int value = take_value(&left);
            bool is_step = value >= first_step_value(program);
            if (is_step && step_of(program, value).function >= MAP_SQRT) made |= only_value(value);
        }
    }
    return kept;
}

bool write_passes(row_passes *self, const bundle_plan *bundles, bool may_keep) {
    int pass_count = self->fold_passes + (self->tiled_outputs != 0);
    self->instruction_count = 0;
    self->slotted = 0;
    self->kept = may_keep && pass_count > 1 ? worth_keeping(self, pass_count) : 0;
    value_set known = self->per_line;
    for (int i = 0; i < pass_count; i++) {
        pass *own = &self->passes[i];
        int input;
        const fold_loops *loops = plain_loops(self, own, false, &input);
        const sight *seen = loops ? &bundles->sights[operand_of_input(self, input)] : NULL;
        if (seen && seen->dtype != self->lane)
            loops = seen->dtype == kernels()->folds[self->lane]->small_dtype
                        ? plain_loops(self, own, true, &input)
                        : NULL;
        if (seen && loops && !seen->is_flat) {
            own->plain = bundles->is_across ? loops->across : loops->along;
            own->inputs = only_value(input);
            continue;
        }
        write_pass(self, bundles, own, known);
        known |= own->kept;
    }
    return self->instruction_count <= MOST_INSTRUCTIONS;
}
