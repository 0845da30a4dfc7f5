/* Chooses a schedule, and runs its stages on each tile. An operand that does not lie as the stages want it is
 * copied through a buffer. */
#include "device/cpu/map/tile.h"

#include "device/cpu/machine/frame.h"
#include "device/cpu/machine/translate.h"

/* Rows narrower than the first are packed together, so that one loop covers the whole tile. A row that is
 * repeated is packed up to the second, since that is done only once. */
enum { NARROW_COLS = 32, REPEATED_COLS = 256 };

/* ---- The method ---- */

int64_t step_cost(map_function function) {
    bool is_slow =
        (function >= MAP_FLOOR_DIV && function <= MAP_POW) || (function >= MAP_SQRT && function <= MAP_HYPOT);
    return is_slow ? 4 : 1;
}

int64_t program_cost(const map_program *program) {
    int64_t cost = program->step_count == 0;
    for (int i = 0; i < program->step_count; i++) cost += step_cost(program->steps[i].function);
    return cost;
}

int64_t machine_cost(int64_t cost_of_steps, int moving_operands, ct_dtype lane) {
    return max64(1, max64(cost_of_steps / 2, moving_operands - 1)) * dtype_size(lane) /
           (int64_t)sizeof(float);
}

static operand_form form_of_input(block input, int64_t rows, int64_t cols) {
    bool has_long_runs = rows == 1 || !input.row_stride || cols >= NARROW_COLS;
    bool is_uniform = !input.col_stride && cols > 1 && has_long_runs;
    return (operand_form){
        .dtype = input.dtype, .is_uniform = is_uniform, .is_fixed = is_uniform && !input.row_stride};
}

static bool needs_buffer(block given, operand_form wanted, int64_t rows, int64_t cols) {
    if (given.dtype != wanted.dtype) return true;
    if (wanted.is_uniform) return false;
    if (given.col_stride != 1 && cols > 1) return true;
    return rows > 1 && given.row_stride != cols && cols < (given.row_stride ? NARROW_COLS : REPEATED_COLS);
}

static const schedule *schedule_of(const tile_method *method) {
    return method->translated ? method->translated : &method->own;
}

/* An output that the stages leave in another slot needs no buffer of its own. */
static void find_staged(tile_method *made, const block *operands, int64_t rows, int64_t cols) {
    const schedule *plan = schedule_of(made);
    made->staged = 0;
    for (int i = 0; i < plan->operand_count; i++) {
        if (i < made->program->output_count && plan->results[i] != i) continue;
        if (needs_buffer(operands[i], plan->forms[i], rows, cols)) made->staged |= only_operand(i);
    }
}

static void choose_method(tile_method *made, const map_program *program, ct_dtype lane, const block *operands,
                          int64_t rows, int64_t cols, bool may_translate) {
    operand_form forms[MAX_OPERANDS];
    bool is_all_plain = true;
    for (int i = 0; i < program->output_count + program->input_count; i++) {
        bool is_output = i < program->output_count;
        forms[i] =
            is_output ? (operand_form){.dtype = operands[i].dtype} : form_of_input(operands[i], rows, cols);
        is_all_plain &= forms[i].dtype == lane && !forms[i].is_uniform;
    }
    bool is_compiled = lane == CT_F32 && program->compiled;
    made->program = program;
    made->lane = lane;
    made->translated = NULL;
    if (!(is_compiled && is_all_plain) && may_translate)
        made->translated = translated_schedule(program, lane, forms);
    if (!made->translated && is_compiled) compiled_schedule(&made->own, program);
    if (!made->translated && !is_compiled) interpreted_schedule(&made->own, program, lane);
    find_staged(made, operands, rows, cols);
}

void choose_tile_method(tile_method *made, const map_program *program, ct_dtype lane, const block *operands,
                        int64_t rows, int64_t cols) {
    choose_method(made, program, lane, operands, rows, cols, rows * cols >= LEAST_TRANSLATED);
}

void choose_lasting_tile_method(tile_method *made, const map_program *program, ct_dtype lane,
                                const block *operands, int64_t rows, int64_t cols) {
    choose_method(made, program, lane, operands, rows, cols, true);
}

/* A single stage streams through its operands. Several need them to stay in the cache, as the buffers do. */
int64_t tile_capacity(const tile_method *method, int64_t bytes) {
    enum { MOST = 1 << 13 };
    const schedule *plan = schedule_of(method);
    int count = plan->buffer_count +
                (plan->stage_count > 1 ? plan->operand_count : __builtin_popcountll(method->staged));
    if (!count) return MOST;
    int64_t bytes_each = (uint32_t)bytes / (uint32_t)count & -CACHE_LINE;
    return min64(MOST, bytes_each >> __builtin_ctzll(dtype_size(method->lane)));
}

/* ---- Running ---- */

void evaluator_start(evaluator *self, char *room, const tile_method *method, int64_t rows, int64_t cols) {
    const schedule *plan = schedule_of(method);
    self->method = method;
    self->plan = plan;
    int64_t bytes = round_up(rows * cols * dtype_size(method->lane), CACHE_LINE);
    for (int i = 0; i < plan->operand_count + plan->buffer_count; i++) {
        if (i < plan->operand_count && !(method->staged >> i & 1)) continue;
        if (i < plan->operand_count) self->loaded[i].from = NULL;
        self->slots[i] = (tile_slot){.data = room, .pitch = cols};
        room += bytes;
    }
    for (int i = 0; plan->fills_constants && i < method->program->constant_count; i++)
        copy_block(plain_block(self->slots[plan->operand_count + i].data, method->lane, 0),
                   filled_block(&method->program->constants[i], CT_F64), 1, rows * cols);
}

static void load(evaluator *self, int number, block input, int64_t rows, int64_t cols) {
    operand_form form = self->plan->forms[number];
    tile_slot *slot = &self->slots[number];
    if (form.is_uniform) {
        cols = 1;
        rows = input.row_stride ? rows : 1;
        slot->pitch = input.row_stride != 0;
    }
    loaded_part *loaded = &self->loaded[number];
    if (loaded->from == input.data && rows <= loaded->rows && cols <= loaded->cols) return;
    copy_block(plain_block(slot->data, form.dtype, slot->pitch), input, rows, cols);
    *loaded = (loaded_part){.from = input.data, .rows = rows, .cols = cols};
}

static void run_stage(const evaluator *self, stage each, int64_t rows, int64_t cols) {
    const schedule *plan = self->plan;
    const tile_method *method = self->method;
    machine_frame frame;
    bool is_one_run = true;
    for (int i = 0; i < each.use_count; i++) {
        int number = plan->uses[each.first_use + i];
        operand_form form =
            number < plan->operand_count ? plan->forms[number] : (operand_form){.dtype = method->lane};
        const tile_slot *slot = &self->slots[number];
        frame.streams[i] = (stream_rows){.data = slot->data, .pitch = slot->pitch * dtype_size(form.dtype)};
        is_one_run &= slot->pitch == (form.is_uniform ? 0 : cols);
    }
    frame.rows = is_one_run ? 1 : rows;
    frame.cols = is_one_run ? rows * cols : cols;
    if (each.kind == STAGE_MACHINE) {
        call_machine_code(plan->code + each.code_offset, &frame);
        return;
    }
    for (int64_t row = 0; row < frame.rows; row++) {
        char *data[MAX_OPERANDS];
        for (int i = 0; i < each.use_count; i++)
            data[i] = frame.streams[i].data + row * frame.streams[i].pitch;
        if (each.kind == STAGE_COMPILED)
            kernels()->compiled[method->program->compiled](frame.cols, (float *const *)data, 0);
        else
            kernels()->maps[method->lane][each.kind](frame.cols, data[0], data[1], data[2], data[3]);
    }
}

/* Whether it stored the two outputs together, because they are the parts of one complex tensor. */
static bool store_as_pairs(const evaluator *self, const block *outputs, int64_t rows, int64_t cols) {
    const schedule *plan = self->plan;
    int64_t size = dtype_size(outputs[0].dtype);
    if (self->method->program->output_count != 2 || outputs[1].data != outputs[0].data + size) return false;
    block results[2];
    for (int i = 0; i < 2; i++) {
        const tile_slot *slot = &self->slots[plan->results[i]];
        results[i] = plain_block(slot->data, plan->forms[i].dtype, slot->pitch);
        bool lies_alike = outputs[i].col_stride == 2 && outputs[i].row_stride == outputs[0].row_stride;
        if (!lies_alike || cols < NARROW_COLS || results[i].dtype != outputs[i].dtype ||
            outputs[i].dtype != outputs[0].dtype)
            return false;
    }
    for (int64_t row = 0; row < rows; row++) {
        const char *const lines[] = {block_from(results[0], row, 0).data,
                                     block_from(results[1], row, 0).data};
        kernels()->copy->interleave(size, 2, block_from(outputs[0], row, 0).data, lines, cols);
    }
    return true;
}

void evaluate_tile(evaluator *self, const block *operands, int64_t rows, int64_t cols) {
    const schedule *plan = self->plan;
    uint64_t staged = self->method->staged;
    int output_count = self->method->program->output_count;
    for (int i = 0; i < plan->operand_count; i++) {
        if (!(staged >> i & 1))
            self->slots[i] = (tile_slot){.data = operands[i].data, .pitch = operands[i].row_stride};
        else if (i >= output_count)
            load(self, i, operands[i], rows, cols);
    }
    for (int i = 0; i < plan->stage_count; i++) run_stage(self, plan->stages[i], rows, cols);
    if (store_as_pairs(self, operands, rows, cols)) return;
    for (int i = 0; i < output_count; i++) {
        if (plan->results[i] == i && !(staged >> i & 1)) continue;
        const tile_slot *result = &self->slots[plan->results[i]];
        copy_block(operands[i], plain_block(result->data, plan->forms[i].dtype, result->pitch), rows, cols);
    }
}

void map_blocks(const map_program *program, ct_dtype lane, const block *operands, int64_t rows,
                int64_t cols) {
    tile_method method;
    choose_tile_method(&method, program, lane, operands, rows, cols);
    int64_t capacity = tile_capacity(&method, TILE_BYTES);
    int64_t tile_cols = min64(cols, capacity);
    int64_t tile_rows = min64(rows, capacity / tile_cols);
    evaluator tiles;
    alignas(CACHE_LINE) char room[TILE_BYTES];
    evaluator_start(&tiles, room, &method, tile_rows, tile_cols);
    for (int64_t row = 0; row < rows; row += tile_rows)
        for (int64_t col = 0; col < cols; col += tile_cols) {
            block parts[MAX_OPERANDS];
            for (int i = 0; i < program->output_count + program->input_count; i++)
                parts[i] = block_from(operands[i], row, col);
            evaluate_tile(&tiles, parts, min64(tile_rows, rows - row), min64(tile_cols, cols - col));
        }
}
