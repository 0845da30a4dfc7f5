/* The interpreter: one vector loop for each step of the program, over a tile. A program that the generator
 * has compiled is one loop for all of its steps. */
#include "device/cpu/map/tile.h"

/* Rows narrower than this are packed together, so that one kernel call covers the whole tile. */
enum { NARROW_COLS = 32 };

static compiled_loop compiled_form(const map_program *program, ct_dtype lane) {
    return lane == CT_F32 ? kernels()->compiled[program->compiled] : NULL;
}

/* A compiled program keeps its intermediates in registers, so only its inputs and outputs need buffers. */
static int count_buffers(const map_program *program, ct_dtype lane) {
    return compiled_form(program, lane) ? program->input_count + program->output_count : value_count(program);
}

int64_t tile_capacity(const map_program *program, ct_dtype lane, int64_t bytes) {
    int64_t bytes_each = (uint32_t)bytes / (uint32_t)count_buffers(program, lane) & -CACHE_LINE;
    return bytes_each >> __builtin_ctzll(dtype_size(lane));
}

int64_t program_cost(const map_program *program) {
    int64_t cost = program->step_count == 0;
    for (int i = 0; i < program->step_count; i++) {
        map_function function = program->steps[i].function;
        bool is_slow = (function >= MAP_FLOOR_DIV && function <= MAP_POW) ||
                       (function >= MAP_SQRT && function <= MAP_HYPOT);
        cost += is_slow ? 4 : 1;
    }
    return cost;
}

void evaluator_start(evaluator *self, char *room, const map_program *program, ct_dtype lane, int64_t rows,
                     int64_t cols) {
    self->program = program;
    self->loops = kernels()->maps[lane];
    self->lane = lane;
    self->cols = cols;
    int64_t bytes = round_up(rows * cols * dtype_size(lane), CACHE_LINE);
    self->compiled = compiled_form(program, lane);
    for (int i = 0; i < count_buffers(program, lane); i++) {
        char *buffer = room + i * bytes;
        int value =
            self->compiled && i >= program->input_count ? program->outputs[i - program->input_count] : i;
        self->values[value] = (tile_value){.data = buffer, .pitch = cols, .buffer = buffer};
    }
    for (int i = 0; !self->compiled && i < program->constant_count; i++)
        copy_block(plain_block(self->values[program->input_count + i].buffer, lane, 0),
                   filled_block(&program->constants[i], CT_F64), 1, rows * cols);
}

static void load(const evaluator *self, tile_value *value, block input, int64_t rows, int64_t cols) {
    bool wants_packing = rows > 1 && cols < NARROW_COLS && input.row_stride != cols;
    if (has_plain_rows(input, self->lane, cols) && !wants_packing) {
        value->data = input.data;
        value->pitch = input.row_stride;
        return;
    }
    value->data = value->buffer;
    value->pitch = self->cols;
    if (value->loaded_from == input.data && rows <= value->loaded_rows && cols <= value->loaded_cols) return;
    copy_block(plain_block(value->buffer, self->lane, self->cols), input, rows, cols);
    value->loaded_from = input.data;
    value->loaded_rows = rows;
    value->loaded_cols = cols;
}

static void run_step(const evaluator *self, map_step step, const tile_value *out, int64_t rows,
                     int64_t cols) {
    const tile_value *a = &self->values[step.arguments[0]];
    const tile_value *b = &self->values[step.arguments[1]];
    const tile_value *c = &self->values[step.arguments[2]];
    map_loop run = self->loops[step.function];
    if (rows == 1 || (out->pitch == cols && a->pitch == cols && b->pitch == cols && c->pitch == cols)) {
        run(rows * cols, out->data, a->data, b->data, c->data);
        return;
    }
    int64_t size = dtype_size(self->lane);
    for (int64_t at = 0; at < rows * size; at += size)
        run(cols, out->data + at * out->pitch, a->data + at * a->pitch, b->data + at * b->pitch,
            c->data + at * c->pitch);
}

static void run_compiled(const evaluator *self, int64_t rows, int64_t cols) {
    const map_program *program = self->program;
    int count = program->output_count + program->input_count;
    float *operands[MAX_OPERANDS];
    int64_t pitches[MAX_OPERANDS];
    bool is_one_run = true;
    for (int i = 0; i < count; i++) {
        const tile_value *value =
            &self->values[i < program->output_count ? program->outputs[i] : i - program->output_count];
        operands[i] = (float *)value->data;
        pitches[i] = value->pitch;
        is_one_run &= value->pitch == cols;
    }
    for (int64_t row = 0; row < (is_one_run ? 1 : rows); row++) {
        for (int i = 0; row && i < count; i++) operands[i] += pitches[i];
        self->compiled(is_one_run ? rows * cols : cols, operands, 0);
    }
}

void evaluate_tile(evaluator *self, const block *inputs, int64_t rows, int64_t cols, const block *last) {
    const map_program *program = self->program;
    for (int i = 0; i < program->input_count; i++) load(self, &self->values[i], inputs[i], rows, cols);
    tile_value *results = &self->values[program->input_count + program->constant_count];
    if (last) {
        results[program->step_count - 1].data = last->data;
        results[program->step_count - 1].pitch = last->row_stride;
    }
    if (self->compiled) run_compiled(self, rows, cols);
    for (int i = 0; !self->compiled && i < program->step_count; i++)
        run_step(self, program->steps[i], &results[i], rows, cols);
}

void map_blocks(const map_program *program, ct_dtype lane, const block *operands, int64_t rows,
                int64_t cols) {
    int64_t capacity = tile_capacity(program, lane, TILE_BYTES);
    int64_t tile_cols = min64(cols, capacity);
    int64_t tile_rows = min64(rows, capacity / tile_cols);
    evaluator tiles;
    alignas(CACHE_LINE) char room[TILE_BYTES];
    evaluator_start(&tiles, room, program, lane, tile_rows, tile_cols);
    for (int64_t row = 0; row < rows; row += tile_rows)
        for (int64_t col = 0; col < cols; col += tile_cols) {
            int64_t height = min64(tile_rows, rows - row);
            int64_t width = min64(tile_cols, cols - col);
            block inputs[MAX_OPERANDS];
            for (int i = 0; i < program->input_count; i++)
                inputs[i] = block_from(operands[program->output_count + i], row, col);
            evaluate_tile(&tiles, inputs, height, width, NULL);
            for (int i = 0; i < program->output_count; i++)
                copy_block(block_from(operands[i], row, col), tile_output(&tiles, i), height, width);
        }
}
