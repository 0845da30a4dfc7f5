/* Sorts a row program's values into passes, and decides what each pass computes again and what it finds kept.
 */
#include "device/cpu/reduce/passes.h"

/* ---- Levels ---- */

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
        for (int i = 0; i < 3; i++) level = (int)max64(level, self->levels[step.arguments[i]]);
        if (step.folds && level == MOST_PASSES) return false;
        self->levels[value] = (uint8_t)(level + step.folds);
        if (step.folds) {
            self->folds |= only_value(value);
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

bool find_passes(row_passes *self, const map_program *program, ct_dtype lane, const bundle_plan *bundles) {
    if (value_count(program) > MOST_VALUES) return false;
    self->program = program;
    self->lane = lane;
    self->per_line = 0;
    self->uniform = 0;
    self->folds = 0;
    self->tiled_outputs = 0;
    self->fold_passes = 0;
    for (int i = 0; i <= MOST_PASSES; i++) {
        self->passes[i].before = 0;
        self->passes[i].folds = 0;
        self->passes[i].stored = 0;
    }
    sort_given_values(self, bundles);
    if (!sort_steps(self)) return false;
    for (int i = 0; i < program->output_count; i++) {
        if (is_one_per_line(bundles, i)) continue;
        self->tiled_outputs |= 1U << i;
        self->passes[self->levels[program->outputs[i]]].stored |= only_operand(i);
    }
    self->count = self->fold_passes + (self->passes[self->fold_passes].stored != 0);
    return true;
}

/* ---- Plain folds ---- */

/* If a pass only folds an input, or its squares, gives the kernels for that, and sets `input`. */
static const fold_loops *plain_loops(const row_passes *self, const pass *given, bool is_small, int *input) {
    const map_program *program = self->program;
    if (count_values(given->folds) != 1 || given->stored) return NULL;
    map_step fold = step_of(program, lowest_value(given->folds));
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

/* A program that is one plain fold needs no code, so it takes lines and groups of nearly any size. */
bool wish_for_plain_fold(const row_passes *self, const bundle_plan *bundles, bundle_wishes *wishes) {
    enum { LONGEST = 1 << 15 };
    const fold_kernels *folds = kernels()->folds[self->lane];
    int input;
    if (self->fold_passes != 1 || self->tiled_outputs) return false;
    bool has_small = plain_loops(self, self->passes, true, &input) != NULL;
    if (!plain_loops(self, self->passes, false, &input)) return false;
    int which = operand_of_input(self, input);
    const operand *given = &bundles->work.operands[which];
    int dim = given->strides[bundles->last_dim] == 1 ? bundles->last_dim : bundles->line_dim;
    bool has_short_rows = dim == bundles->last_dim && bundles->work.shape[dim] < folds->lanes;
    bool reads_small = has_small && given->dtype == folds->small_dtype && !has_short_rows;
    /* Code reads a 16-bit float for itself, which is better than staging it. */
    if (!reads_small && wishes->dtypes[which] != self->lane && bundles->work.shape[dim] >= wishes->narrowest)
        return false;
    wishes->dtypes[which] = reads_small ? given->dtype : self->lane;
    wishes->takes_any_patch = true;
    wishes->fewest_cols = reads_small ? folds->lanes : 1;
    wishes->takes_flat = false;
    wishes->shortest_along = folds->lanes;
    wishes->longest = LONGEST;
    wishes->cost = 1;
    return true;
}

/* Gives the pass a fold_loop, if one can do all its work. */
static void find_plain(const row_passes *self, const bundle_plan *bundles, pass *own) {
    int input;
    const fold_loops *loops = plain_loops(self, own, false, &input);
    own->plain = NULL;
    if (!loops) return;
    const sight *seen = &bundles->sights[operand_of_input(self, input)];
    bool is_small = seen->dtype == kernels()->folds[self->lane]->small_dtype;
    if (seen->dtype != self->lane) loops = is_small ? plain_loops(self, own, true, &input) : NULL;
    if (loops && !seen->is_flat) own->plain = bundles->is_across ? loops->across : loops->along;
}

/* ---- What each pass does ---- */

/* What a pass folds or stores, and all that leads to those, as far back as values that are `known`. */
static value_set needs_of(const row_passes *self, const pass *own, value_set known) {
    const map_program *program = self->program;
    value_set needed = 0;
    for (value_set left = own->folds; left;) needed |= arguments_of(step_of(program, take_value(&left)));
    for (value_set left = own->stored; left;) needed |= only_value(program->outputs[take_value(&left)]);
    value_set unknown = ~known;
    for (int value = value_count(program) - 1; value >= first_step_value(program); value--)
        if (has_value(needed & unknown, value)) needed |= arguments_of(step_of(program, value));
    return needed;
}

/* The steps that take longer to make again from the inputs than to store and load. */
static value_set slow_steps(const row_passes *self) {
    enum { COST_OF_KEEPING = 4 };
    const map_program *program = self->program;
    uint8_t costs[MOST_VALUES] = {0};
    value_set slow = 0;
    for (int value = first_step_value(program); value < value_count(program); value++) {
        if (has_value(self->per_line, value)) continue;
        map_step step = step_of(program, value);
        bool is_slow = step.function >= MAP_SQRT || (step.function >= MAP_DIV && step.function <= MAP_POW);
        int cost = is_slow ? COST_OF_KEEPING : 1;
        for (value_set left = arguments_of(step); left;) cost += costs[take_value(&left)];
        costs[value] = cost < COST_OF_KEEPING ? (uint8_t)cost : 0;
        if (cost >= COST_OF_KEEPING) slow |= only_value(value);
    }
    return slow;
}

value_set worth_keeping(const row_passes *self) {
    value_set slow = slow_steps(self);
    value_set made = 0;
    value_set kept = 0;
    for (int i = 0; slow && i < self->count; i++) {
        value_set needed = needs_of(self, &self->passes[i], self->per_line | made);
        kept |= needed & made;
        made |= needed & slow;
    }
    return kept;
}

static bool is_worth_fetching(const bundle_plan *plan, int which) {
    const int64_t *strides = plan->work.operands[which].strides;
    const sight *seen = &plan->sights[which];
    bool has_rows = strides[plan->is_across ? plan->last_dim : plan->line_dim] || plan->tiles > 1;
    return !is_one_per_line(plan, which) && !seen->is_staged && !seen->is_flat && has_rows;
}

/* A bundle of one tile is in the cache after its first pass. So the second fetches the next bundle's inputs,
 * and each its own outputs. With more tiles, each pass fetches ahead for itself. */
static void plan_fetching(row_passes *self, const bundle_plan *bundles) {
    enum { CACHED_BYTES = 1 << 20 }; /* of an operand that the op before has likely left near */
    bool is_large = loop_count(&bundles->work, 0, bundles->work.ndim) > CACHED_BYTES / dtype_size(self->lane);
    uint64_t wanted = 0;
    for (int i = 0; is_large && i < bundles->work.operand_count; i++)
        wanted |= (uint64_t)is_worth_fetching(bundles, i) << i;
    int outputs = self->program->output_count;
    for (int at = 0; at < self->count; at++) {
        pass *own = &self->passes[at];
        uint64_t inputs = at == min64(1, self->count - 1) ? ~first_operands(outputs) : 0;
        if (bundles->tiles > 1) inputs = (uint64_t)own->inputs << outputs;
        own->fetched = wanted & (inputs | own->stored);
    }
}

void fill_passes(row_passes *self, const bundle_plan *bundles, bool may_keep) {
    const map_program *program = self->program;
    self->kept = may_keep && self->count > 1 ? worth_keeping(self) : 0;
    value_set known = self->per_line;
    for (int i = 0; i < self->count; i++) {
        pass *own = &self->passes[i];
        value_set needed = needs_of(self, own, known);
        own->steps = needed & ~known & ~values_below(first_step_value(program));
        own->inputs = needed & ~self->per_line & values_below(program->input_count);
        own->kept = needed & self->kept;
        known |= own->kept;
        find_plain(self, bundles, own);
    }
    plan_fetching(self, bundles);
}
