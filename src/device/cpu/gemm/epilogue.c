/* Matches a program's first steps with the parts of a `finishing`, in their order, and renumbers the steps
 * that are left. Numbers that meet in one part, such as a bias and a mean, are combined at each run. */
#include "device/cpu/gemm/epilogue.h"

#include <math.h>
#include <string.h>

enum { SUMS_VALUE = 0, SPARE_NUMBERS = AFTER + 1 };

/* ---- The prefix ---- */

/* The one step that reads a value, or -1. An output counts as another reader. */
static int only_reader(const map_program *program, int value) {
    int found = -1;
    if (program->outputs[0] == value) return -1;
    for (int i = 0; i < program->step_count; i++)
        for (int argument = 0; argument < argument_count(program->steps[i]); argument++) {
            if (program->steps[i].arguments[argument] != value) continue;
            if (found >= 0) return -1;
            found = i;
        }
    return found;
}

/* Whether an input or a constant is the same all along each dimension but `dim`. */
static bool varies_only_along(const map_program *program, const epilogue_use *use, int value, int dim) {
    if (value >= program->input_count) return true;
    for (int d = 0; d < use->ndim; d++)
        if (d != dim && use->inputs[value - 1].strides[d]) return false;
    return true;
}

/* The first part from `earliest` on that can take a step with `value`, or else PREFIX_PARTS. */
static prefix_part part_for(const map_program *program, const epilogue_use *use, map_function function,
                            int value, prefix_part earliest) {
    bool is_by_channel = varies_only_along(program, use, value, use->channel_dim);
    bool is_single = varies_only_along(program, use, value, -1);
    prefix_part part = PREFIX_PARTS;
    if (function == MAP_MAXIMUM && is_single) part = LOW;
    if (function == MAP_MINIMUM && is_single) part = HIGH;
    if (function == MAP_MUL && is_by_channel) part = SCALE;
    if (function == MAP_ADD && !is_by_channel && (use->may_be_residual >> (value - 1) & 1)) part = RESIDUAL;
    if ((function == MAP_ADD || function == MAP_SUB) && is_by_channel)
        part = earliest == BEFORE ? BEFORE : AFTER;
    return part < earliest ? PREFIX_PARTS : part;
}

/* Follows the sums from step to step, and marks those steps. Gives the value that it reaches. */
static int follow_sums(epilogue *self, const map_program *program, const epilogue_use *use, bool *is_taken) {
    int current = SUMS_VALUE;
    prefix_part earliest = BEFORE;
    while (self->prefix_count < MOST_PREFIX_STEPS) {
        int reader = only_reader(program, current);
        if (reader < 0 || argument_count(program->steps[reader]) != 2) break;
        map_step step = program->steps[reader];
        bool comes_first = step.arguments[0] == current;
        int other = step.arguments[comes_first];
        if (other >= first_step_value(program) || (step.function == MAP_SUB && !comes_first)) break;
        prefix_part part = part_for(program, use, step.function, other, earliest);
        if (part == PREFIX_PARTS) break;
        /* Adding a large number and taking it away is a way to round, so single numbers are not combined. */
        bool repeats = self->prefix_count && self->prefix[self->prefix_count - 1].part == part;
        if (repeats && varies_only_along(program, use, other, -1)) break;

        self->prefix[self->prefix_count++] =
            (prefix_step){.part = (uint8_t)part, .function = step.function, .value = (uint8_t)other};
        if (part == RESIDUAL) self->residual = other - 1;
        bool may_repeat = part == BEFORE || part == AFTER;
        earliest = may_repeat ? part : part + 1;
        is_taken[reader] = true;
        current = first_step_value(program) + reader;
    }
    return current;
}

/* The steps that are not taken, with `finished` as their first input, and only the inputs that they read. */
static void keep_rest(epilogue *self, const map_program *program, const bool *is_taken, int finished) {
    bool is_read[MAX_PROGRAM_VALUES] = {false};
    is_read[program->outputs[0]] = true;
    for (int i = 0; i < program->step_count; i++)
        for (int argument = 0; argument < 3 && !is_taken[i]; argument++)
            is_read[program->steps[i].arguments[argument]] = true;

    uint8_t renumbered[MAX_PROGRAM_VALUES] = {0};
    map_program *rest = &self->rest;
    *rest = (map_program){.input_count = 1,
                          .constant_count = program->constant_count,
                          .output_count = 1,
                          .constants = program->constants,
                          .steps = self->rest_steps};
    for (int value = 1; value < program->input_count; value++) {
        if (!is_read[value]) continue;
        self->rest_inputs[rest->input_count - 1] = (uint8_t)(value - 1);
        renumbered[value] = (uint8_t)rest->input_count++;
    }
    for (int i = 0; i < program->constant_count; i++)
        renumbered[program->input_count + i] = (uint8_t)(rest->input_count + i);
    for (int i = 0; i < program->step_count; i++) {
        if (is_taken[i]) continue;
        map_step step = program->steps[i];
        for (int argument = 0; argument < 3; argument++)
            step.arguments[argument] = renumbered[step.arguments[argument]];
        renumbered[first_step_value(program) + i] = (uint8_t)value_count(rest);
        self->rest_steps[rest->step_count++] = step;
    }
    rest->outputs[0] = renumbered[program->outputs[0]];
    if (finished == SUMS_VALUE && rest->input_count == program->input_count)
        rest->compiled = program->compiled;
}

void plan_prefix(epilogue *self, const map_program *program, ct_dtype lane, const epilogue_use *use) {
    self->lane = lane;
    self->channel_dim = use->channel_dim;
    self->channels = use->channels;
    self->prefix_count = 0;
    self->residual = NO_RESIDUAL;
    self->finish = (finishing){.by_rows = use->channel_dim == use->row_dim};
    self->has_rest = false;
    if (!program) return;
    bool is_taken[MAX_PROGRAM_VALUES] = {false};
    int finished = follow_sums(self, program, use, is_taken);
    self->has_rest = finished != program->outputs[0];
    if (self->has_rest) keep_rest(self, program, is_taken, finished);
}

void plan_rest(epilogue *self, const epilogue_use *use, prepared_launch *made) {
    int64_t arrays = self->prefix_count ? SPARE_NUMBERS + 1 : 0;
    self->numbers = reserve_rooms(made, arrays, self->channels * dtype_size(self->lane));
    if (!self->has_rest) return;

    block blocks[MAX_OPERANDS];
    blocks[0] = use->output;
    blocks[1] = plain_block(NULL, self->lane, use->cols);
    for (int i = 0; i < rest_input_count(self); i++)
        blocks[2 + i] = block_layout(&use->inputs[self->rest_inputs[i]], use->row_dim, use->col_dim);
    for (int i = 0; i <= self->rest.input_count; i++)
        if (i != 1) blocks[i].col_stride *= use->col_step;
    if (use->is_lasting)
        choose_lasting_tile_method(&self->method, &self->rest, self->lane, blocks, use->rows, use->cols);
    else
        choose_tile_method(&self->method, &self->rest, self->lane, blocks, use->rows, use->cols);
}

/* ---- Running ---- */

/* One row, with a column for each channel. */
static block numbers_of(const epilogue *self, const map_program *program, const operand *inputs, int value) {
    if (value >= program->input_count)
        return filled_block(&program->constants[value - program->input_count], CT_F64);
    return block_of(&inputs[value - 1], 0, self->channel_dim, self->channel_dim);
}

/* The numbers in the lane dtype, side by side. They are copied to array `spare` if they do not lie so. */
static const char *plain_numbers(const epilogue *self, block numbers, int spare) {
    if (has_plain_rows(numbers, self->lane, self->channels)) return numbers.data;
    block plain = plain_block(room_at(&self->numbers, spare), self->lane, 0);
    numbers.row_stride = 0;
    copy_block(plain, numbers, 1, self->channels);
    return plain.data;
}

/* Adds or subtracts more numbers. `total` is NULL before the first. */
static const char *combined(const epilogue *self, prefix_part part, const char *total, map_function function,
                            block numbers) {
    if (!total && function != MAP_SUB) return plain_numbers(self, numbers, part);
    const char *terms = plain_numbers(self, numbers, SPARE_NUMBERS);
    char *result = room_at(&self->numbers, part);
    const map_loop *maps = kernels()->maps[self->lane];
    if (total)
        maps[function](self->channels, result, total, terms, total);
    else
        maps[MAP_NEG](self->channels, result, terms, terms, terms);
    return result;
}

static double read_bound(epilogue *self, prefix_part part, block number) {
    void *bound = &self->bounds[part - LOW];
    double value = 0;
    if (number.dtype == CT_F64)
        value = *(const double *)number.data;
    else
        copy_block(filled_block(&value, CT_F64), number, 1, 1);
    float narrow = (float)value;
    if (self->lane == CT_F32)
        memcpy(bound, &narrow, sizeof narrow);
    else
        memcpy(bound, &value, sizeof value);
    return value;
}

void bind_epilogue(epilogue *self, const map_program *program, const operand *inputs, const scratch *room) {
    static const double zero = 0, minus_zero = -0.0, not_a_number = NAN;
    const char *parts[PREFIX_PARTS] = {NULL};
    bool meets_zero = false, meets_nan = false;
    if (self->has_rest) {
        self->rest.constants = program->constants;
        self->rest.steps = self->rest_steps;
        self->method.program = &self->rest;
    }
    bind_rooms(&self->numbers, room);
    for (int i = 0; i < self->prefix_count; i++) {
        prefix_step step = self->prefix[i];
        if (step.part == RESIDUAL) continue;
        block numbers = numbers_of(self, program, inputs, step.value);
        if (step.part < RESIDUAL) {
            parts[step.part] = combined(self, step.part, parts[step.part], step.function, numbers);
            continue;
        }
        double bound = read_bound(self, step.part, numbers);
        parts[step.part] = (const char *)&self->bounds[step.part - LOW];
        meets_zero |= bound == 0;
        meets_nan |= isnan(bound);
    }

    /* Adding -0 changes nothing. But a clamp at 0 turns -0 into 0, which the kernels leave to this sum. */
    if (parts[SCALE] && !parts[AFTER])
        parts[AFTER] = plain_numbers(self, filled_block(meets_zero ? &zero : &minus_zero, CT_F64), AFTER);
    if (meets_nan) parts[BEFORE] = plain_numbers(self, filled_block(&not_a_number, CT_F64), BEFORE);
    self->finish.before = parts[BEFORE];
    self->finish.scale = parts[SCALE];
    self->finish.after = parts[AFTER];
    self->finish.low = parts[LOW];
    self->finish.high = parts[HIGH];
}

void run_rest(const epilogue *self, const block *blocks, int64_t rows, int64_t cols) {
    int64_t capacity = tile_capacity(&self->method, TILE_BYTES);
    int64_t tile_cols = min64(cols, capacity);
    int64_t tile_rows = min64(rows, capacity / tile_cols);
    evaluator tiles;
    alignas(CACHE_LINE) char room[TILE_BYTES];
    evaluator_start(&tiles, room, &self->method, tile_rows, tile_cols);
    int64_t row = 0, col = 0;
    do {
        block parts[MAX_OPERANDS];
        for (int i = 0; i <= self->rest.input_count; i++) parts[i] = block_from(blocks[i], row, col);
        evaluate_tile(&tiles, parts, min64(tile_rows, rows - row), min64(tile_cols, cols - col));
    } while (!next_tile(&row, &col, rows, cols, tile_rows, tile_cols));
}
