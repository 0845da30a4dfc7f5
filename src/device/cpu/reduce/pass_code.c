/* Each function is one listing, which is written back from what it folds or stores to the places that it
 * loads. Steps that depend on nothing but single numbers are made again in each function that needs them,
 * once for each call, so most programs have no function before their first pass. */
#include "device/cpu/reduce/pass_code.h"

#include "device/cpu/machine/assemble.h"
#include "device/cpu/machine/casts.h"
#include "device/cpu/machine/frame.h"
#include "device/cpu/machine/translations.h"
#include "device/cpu/machine/workbench.h"
#include "device/cpu/map/tile.h"

/* ---- Planning ---- */

static value_set all_steps(const map_program *program) {
    return values_below(value_count(program)) & ~values_below(first_step_value(program));
}

/* Strips take several times as long over each step, but for the few short passes that they know, such as
 * softmax's. They are the faster at those if their vectors are wider, or if machine code would have to call a
 * loop. */
bool suits_pass_code(const row_passes *passes, const launch *what) {
    enum { FEW_STEPS = 4 };
    if (!may_use_machine_code() || !is_floating(passes->lane)) return false;
    value_set steps = all_steps(passes->program) & ~passes->per_line;
    if (count_values(steps) > FEW_STEPS) return true;
    while (steps)
        if (!lowers_well(step_of(passes->program, take_value(&steps)).function, passes->lane)) return false;
    return what->is_planned || machine_code_is_widest();
}

void wish_for_pass_code(const row_passes *passes, const bundle_plan *bundles, bundle_wishes *wishes) {
    enum { VECTORS_IN_ROUND = 4, LONGEST_ROUNDS = 128 };
    int64_t lanes = X86_VECTOR_BYTES / dtype_size(passes->lane);
    wishes->shortest_along = 2 * lanes;
    wishes->narrowest = VECTORS_IN_ROUND * lanes;
    wishes->fewest_cols =
        max64(lanes, kernels()->folds[passes->lane]->lanes); /* which a plain pass may want */
    wishes->longest = LONGEST_ROUNDS * wishes->narrowest;
    int64_t cost_of_steps = count_values(passes->folds);
    for (value_set left = all_steps(passes->program) & ~passes->per_line; left;)
        cost_of_steps += step_cost(step_of(passes->program, take_value(&left)).function);
    wishes->outruns_memory = !worth_keeping(passes);
    int moving = passes->count;
    for (int which = 0; which < bundles->work.operand_count; which++) {
        if (is_one_per_line(bundles, which)) continue;
        moving++;
        const operand *given = &bundles->work.operands[which];
        bool converts = which < passes->program->output_count ? can_store(given->dtype, passes->lane)
                                                              : can_load(given->dtype, passes->lane);
        bool may_be_flat = !given->strides[bundles->last_dim];
        wishes->dtypes[which] = converts && !may_be_flat ? given->dtype : passes->lane;
    }
    wishes->cost = machine_cost(cost_of_steps, moving, passes->lane);
}

/* ---- Values ---- */

typedef struct {
    const row_passes *passes;
    const bundle_plan *bundles;
} rows_source;

typedef struct {
    const row_passes *passes;
    const bundle_plan *bundles;
    pass_code *made;
    x86_code *code;
    lowering target;
    value_set numbers; /* the steps that depend only on uniform values */

    /* Of the function that is being written. */
    value_set steps; /* that it makes for itself */
    period columns_change;
    lowered values[MOST_VALUES];
    uint16_t places[MAX_STREAMS];
} translator;

static int new_stream(translator *self, int place, ct_dtype dtype, period changes) {
    int number =
        listing_stream(self->target.body, (stream){.size = (int)dtype_size(dtype), .changes = changes});
    self->places[number] = (uint16_t)place;
    return number;
}

static lowered load_value(translator *self, int value) {
    const row_passes *passes = self->passes;
    ct_dtype dtype = passes->lane;
    period changes = EACH_ELEMENT;
    if (has_value(passes->per_line, value)) {
        changes = has_value(passes->uniform, value) ? EACH_CALL : self->columns_change;
    } else if (value < passes->program->input_count) {
        const sight *seen = &self->bundles->sights[operand_of_input(passes, value)];
        dtype = seen->dtype;
        if (seen->is_flat) changes = EACH_ROW;
    }
    return lower_load(&self->target, new_stream(self, value, dtype, changes), dtype);
}

/* Depth first, which keeps few values alive at once. */
static lowered lower_value(translator *self, int value) {
    const map_program *program = self->passes->program;
    lowered *known = &self->values[value];
    if (known->node != NO_NODE) return *known;
    if (has_value(self->steps | self->numbers, value)) {
        map_step step = step_of(program, value);
        lowered arguments[3];
        for (int i = 0; i < 3; i++) arguments[i] = lower_value(self, step.arguments[i]);
        *known = lower_step(&self->target, step.function, arguments);
    } else if (value >= program->input_count && value < first_step_value(program)) {
        *known = lower_constant(&self->target, program->constants[value - program->input_count]);
    } else {
        *known = load_value(self, value);
    }
    return *known;
}

static void store_value(translator *self, int value, int place, ct_dtype dtype) {
    int ready = lower_for_store(&self->target, lower_value(self, value), dtype);
    listing_store(self->target.body, new_stream(self, place, dtype, EACH_ELEMENT), ready);
}

/* ---- Folds ---- */

static x86_op combining_op(map_function combine, ct_dtype lane) {
    static const x86_op ops[2][MAP_LOGADDEXP] = {{VADDPS, VMULPS, VMAXPS, VMINPS},
                                                 {VADDPD, VMULPD, VMAXPD, VMINPD}};
    return ops[lane == CT_F64][combine];
}

/* What a fold takes in: a node, or the product of two. */
typedef struct {
    int node, factor; /* which may be NO_NODE */
} fold_term;

/* A sum's terms are not rounded before they are added. No other step may be fused so, since a value that is
 * computed twice must be the same both times. */
static fold_term lower_term(translator *self, map_step fold) {
    const row_passes *passes = self->passes;
    int value = fold.arguments[0];
    bool is_product = fold.function == MAP_ADD && has_value(self->steps, value) &&
                      step_of(passes->program, value).function == MAP_MUL;
    if (!is_product)
        return (fold_term){.node = as_number(&self->target, lower_value(self, value)), .factor = NO_NODE};
    map_step product = step_of(passes->program, value);
    int first = as_number(&self->target, lower_value(self, product.arguments[0]));
    return (fold_term){.node = first,
                       .factor = as_number(&self->target, lower_value(self, product.arguments[1]))};
}

/* Over a row, and then over the lanes, each of which is left with the result. */
static int folded(translator *self, x86_op op, fold_term term, int neutral) {
    enum { OTHER_HALF = 1, OTHER_PAIR = 0x4e, NEIGHBOUR = 0xb1 };
    listing *body = self->target.body;
    int total = listing_add(
        body, (node){.kind = NODE_FOLD, .op = op, .arguments = {term.node, neutral, term.factor}});
    total = listing_op(body, op, total, listing_op_with(body, VPERM2F128, total, total, OTHER_HALF));
    total = listing_op(body, op, total, listing_op_with(body, VPERMILPS, total, NO_NODE, OTHER_PAIR));
    if (self->passes->lane == CT_F64) return total;
    return listing_op(body, op, total, listing_op_with(body, VPERMILPS, total, NO_NODE, NEIGHBOUR));
}

/* The instructions for extremes lose a NaN, so those are looked for apart. A mask that is set is one. */
static void fold_along(translator *self, int fold, map_function combine, fold_term term) {
    listing *body = self->target.body;
    ct_dtype lane = self->passes->lane;
    int neutral = as_number(&self->target, lower_constant(&self->target, neutral_of(combine)));
    int total = folded(self, combining_op(combine, lane), term, neutral);
    if (combine == MAP_MAXIMUM || combine == MAP_MINIMUM) {
        int is_nan =
            listing_op_with(body, lane == CT_F32 ? VCMPPS : VCMPPD, term.node, term.node, X86_UNORDERED);
        total = listing_op(
            body, VPOR, total,
            folded(self, VPOR, (fold_term){.node = is_nan, .factor = NO_NODE}, listing_repeat(body, 0, 1)));
    }
    listing_store(body, new_stream(self, FIRST_RESULT + fold, lane, EACH_ROW), total);
}

static void fold_across(translator *self, int fold, map_function combine, fold_term term) {
    ct_dtype lane = self->passes->lane;
    int results = new_stream(self, FIRST_RESULT + fold, lane, EACH_ELEMENT);
    lowered so_far = lower_load(&self->target, results, lane);
    int total =
        term.factor != NO_NODE
            ? listing_fma(self->target.body, term.node, term.factor, so_far.node)
            : lower_step(&self->target, combine, (lowered[]){so_far, {.node = term.node}, so_far}).node;
    listing_store(self->target.body, results, total);
}

/* ---- Functions ---- */

static void begin_function(translator *self, value_set steps, period columns_change) {
    listing_restart(self->target.body, X86_VECTOR_BYTES / (int)self->made->size);
    self->steps = steps;
    self->columns_change = columns_change;
    for (int value = 0; value < MOST_VALUES; value++) self->values[value].node = NO_NODE;
}

static bool end_function(translator *self, pass_function *written) {
    pass_code *made = self->made;
    int count = self->target.body->stream_count;
    if (made->use_count + count > MOST_PLACE_USES) return false;
    *written = (pass_function){.code_offset = self->code->size,
                               .first_use = (uint16_t)made->use_count,
                               .use_count = (uint16_t)count};
    memcpy(made->uses + made->use_count, self->places, count * sizeof *self->places);
    made->use_count += count;
    return !count || assemble(self->code, self->target.body);
}

/* Each value is folded or stored as soon as it is made, since no output is an input. */
static bool write_pass(translator *self, const pass *own, pass_function *written) {
    const row_passes *passes = self->passes;
    const map_program *program = passes->program;
    const sight *sights = self->bundles->sights;
    begin_function(self, own->steps, self->bundles->is_across ? EACH_ELEMENT : EACH_ROW);
    for (int value = 0; value < value_count(program); value++) {
        if (has_value(own->kept & own->steps, value)) store_value(self, value, value, passes->lane);
        for (value_set left = own->stored; left;) {
            int which = take_value(&left);
            if (program->outputs[which] == value)
                store_value(self, value, FIRST_OUTPUT + which, sights[which].dtype);
        }
        for (value_set left = own->folds; left;) {
            int fold = take_value(&left);
            map_step step = step_of(program, fold);
            if (step.arguments[0] != value) continue;
            (self->bundles->is_across ? fold_across : fold_along)(self, fold, step.function,
                                                                  lower_term(self, step));
        }
    }
    for (value_set left = own->fetched; left;) {
        int which = take_value(&left);
        int number = new_stream(self, FIRST_FETCHED + which, sights[which].dtype, EACH_ELEMENT);
        self->target.body->streams[number].is_far = true;
    }
    return end_function(self, written);
}

static value_set column_outputs(const row_passes *passes) {
    value_set outputs = 0;
    for (int i = 0; i < passes->program->output_count; i++)
        if (!(passes->tiled_outputs >> i & 1)) outputs |= only_value(passes->program->outputs[i]);
    return outputs;
}

/* It stores only the columns that something else reads. */
static bool write_columns(translator *self, value_set steps, pass_function *written) {
    const map_program *program = self->passes->program;
    value_set read = 0;
    for (int i = 0; i < program->output_count; i++) read |= only_value(program->outputs[i]);
    for (value_set left = all_steps(program) & ~steps; left;)
        read |= arguments_of(step_of(program, take_value(&left)));
    begin_function(self, steps, EACH_ELEMENT);
    for (value_set left = steps & ((read & ~self->numbers) | column_outputs(self->passes)); left;) {
        int value = take_value(&left);
        store_value(self, value, value, self->passes->lane);
    }
    return end_function(self, written);
}

static bool translate_rows(translation *result, const void *source) {
    _Static_assert(sizeof(pass_code) <= MAX_SUMMARY_BYTES && !offsetof(pass_code, code), "it is a summary");
    const rows_source *given = source;
    const row_passes *passes = given->passes;
    pass_code *made = (pass_code *)result->summary;
    translator self = {.passes = passes,
                       .bundles = given->bundles,
                       .made = made,
                       .code = &result->code,
                       .target = {.body = &result->body, .lane = passes->lane}};
    value_set column_steps = all_steps(passes->program) & passes->per_line & ~passes->folds;
    made->size = dtype_size(passes->lane);
    made->filled = column_outputs(passes);
    for (value_set left = column_steps; left;) {
        int value = take_value(&left);
        value_set others = arguments_of(step_of(passes->program, value)) & ~(passes->uniform | self.numbers);
        if (!others) self.numbers |= only_value(value);
    }
    for (int at = 0; at <= passes->fold_passes; at++) {
        const pass *own = &passes->passes[at];
        if (!write_columns(&self, own->before, &made->before[at])) return false;
        if (at < passes->count && !own->plain && !write_pass(&self, own, &made->passes[at])) return false;
    }
    return true;
}

const pass_code *find_pass_code(const row_passes *passes, const bundle_plan *bundles) {
    enum { ONE_PER_LINE = 0xff, FLAT = 0x80 };
    program_key key;
    start_key(&key, ROWS_TRANSLATION, passes->program, passes->lane);
    uint8_t forms[MAX_OPERANDS + 1];
    int count = bundles->work.operand_count;
    for (int i = 0; i < count; i++) {
        bool is_tiled = i < passes->program->output_count
                            ? passes->tiled_outputs >> i & 1
                            : !has_value(passes->per_line, i - passes->program->output_count);
        const sight *seen = &bundles->sights[i];
        forms[i] = is_tiled ? (uint8_t)(seen->dtype | (seen->is_flat ? FLAT : 0)) : ONE_PER_LINE;
    }
    forms[count] = bundles->is_across;
    add_to_key(&key, forms, count + 1);
    add_to_key(&key, &passes->uniform, sizeof passes->uniform);
    add_to_key(&key, &passes->kept, sizeof passes->kept);
    for (int at = 0; at < passes->count; at++)
        add_to_key(&key, &passes->passes[at].fetched, sizeof(uint64_t));
    return find_translation(&key, translate_rows, &(rows_source){.passes = passes, .bundles = bundles});
}

void call_pass_function(const pass_code *self, const pass_function *called, const strip_place *places,
                        int64_t rows, int64_t cols) {
    if (!called->use_count) return;
    machine_frame frame;
    frame.rows = rows;
    frame.cols = cols;
    set_overlap(&frame, self->size);
    for (int i = 0; i < called->use_count; i++) {
        const strip_place *place = &places[self->uses[called->first_use + i]];
        frame.streams[i] = (stream_rows){.data = place->data, .pitch = place->row_step};
    }
    call_machine_code(self->code + called->code_offset, &frame);
}
