/* The map family: covers the two fastest dimensions with tiles, and runs the program on each. */
#include "device/cpu/cpu.h"
#include "device/cpu/map/tile.h"
#include "device/cpu/threads/parallel.h"

enum { TRANSPOSED_TILE_SIDE = 64 };

typedef struct {
    const loop *work;
    const map_program *program;
    ct_dtype lane;
    int row_dim, col_dim; /* the same dimension if there is only one */
    int64_t rows, cols, tile_rows, tile_cols, tiles_down, tiles_across;
    bool writes_directly; /* the last step stores straight into the only output */
} map_job;

static void run_tiles(void *context, int64_t begin, int64_t end, int worker) {
    const map_job *job = context;
    const loop *work = job->work;
    const map_program *program = job->program;
    bool is_copy = program == &identity_program;
    evaluator tiles;
    alignas(CACHE_LINE) char room[TRANSPOSED_TILE_BYTES];
    if (!is_copy) evaluator_start(&tiles, room, program, job->lane, job->tile_rows, job->tile_cols);

    cursor plane;
    int64_t rest = begin, col = split_off(&rest, job->tiles_across) * job->tile_cols;
    int64_t row = split_off(&rest, job->tiles_down) * job->tile_rows;
    cursor_seek(&plane, work, 0, job->row_dim, rest);
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t rows = min64(job->tile_rows, job->rows - row), cols = min64(job->tile_cols, job->cols - col);
        block blocks[MAX_OPERANDS];
        for (int i = 0; i < work->operand_count; i++)
            blocks[i] = block_from(block_of(&work->operands[i], plane.offsets[i], job->row_dim, job->col_dim),
                                   row, col);
        if (is_copy) {
            copy_block(blocks[0], blocks[1], rows, cols);
        } else {
            evaluate_tile(&tiles, blocks + program->output_count, rows, cols,
                          job->writes_directly ? blocks : NULL);
            for (int i = 0; !job->writes_directly && i < program->output_count; i++)
                copy_block(blocks[i], tile_output(&tiles, i), rows, cols);
        }
        if ((col += job->tile_cols) < job->cols) continue;
        col = 0;
        if ((row += job->tile_rows) < job->rows) continue;
        row = 0;
        cursor_next(&plane);
    }
}

static bool ends_in_its_output(const map_program *program) {
    return program->output_count == 1 && program->step_count &&
           program->outputs[0] == value_count(program) - 1;
}

enum { DENSE_UNIT = 1024 };

typedef struct {
    compiled_loop run;
    int64_t count;
    int operand_count;
    float *const *operands;
    uint64_t fixed;
} dense_job;

static void run_dense(void *context, int64_t begin, int64_t end, int worker) {
    const dense_job *job = context;
    float *operands[MAX_OPERANDS], numbers[MAX_OPERANDS][WIDEST_VECTOR];
    for (int i = 0; i < job->operand_count; i++) {
        bool is_fixed = job->fixed >> i & 1;
        operands[i] = is_fixed ? numbers[i] : job->operands[i] + begin * DENSE_UNIT;
        for (int lane = 0; is_fixed && lane < WIDEST_VECTOR; lane++) numbers[i][lane] = *job->operands[i];
    }
    job->run(min64(job->count, end * DENSE_UNIT) - begin * DENSE_UNIT, operands, job->fixed);
}

void cpu_map_dense(const map_program *program, int64_t count, float *const *operands, uint64_t fixed) {
    dense_job job = {kernels()->compiled[program->compiled], count,
                     program->output_count + program->input_count, operands, fixed};
    int64_t units = divide_up(count, DENSE_UNIT);
    if (units > 1)
        parallel_for(parallel_width(units, DENSE_UNIT * program_cost(program)), units, run_dense, &job);
    else
        fixed ? run_dense(&job, 0, 1, 0) : job.run(count, operands, 0);
}

/* A compiled program needs no tiles if each operand is dense f32, or one number. */
static bool run_if_dense(const loop *work, const map_program *program, ct_dtype lane) {
    if (work->ndim > 1 || !program->compiled || lane != CT_F32) return false;
    float *data[MAX_OPERANDS], numbers[MAX_OPERANDS];
    uint64_t fixed = 0;
    for (int i = 0; i < work->operand_count; i++) {
        block whole = block_of(&work->operands[i], 0, 0, 0);
        data[i] = (float *)whole.data;
        if (has_plain_rows(whole, lane, work->shape[0])) continue;
        if (whole.col_stride || i < program->output_count) return false;
        copy_block((block){(char *)(data[i] = &numbers[i]), lane, 0, 1}, whole, 1, 1);
        fixed |= (uint64_t)1 << i;
    }
    cpu_map_dense(program, work->shape[0], data, fixed);
    return true;
}

ct_status cpu_map(device *self, loop *work, const map_program *program, ct_dtype lane) {
    loop_simplify_outer(work, 0);
    if (run_if_dense(work, program, lane)) return CT_OK;

    map_job job = {.work = work, .program = program, .lane = lane, .col_dim = work->ndim - 1};
    job.row_dim = job.col_dim ? job.col_dim - 1 : 0;
    int transposed_dim = loop_transposed_dim(work);
    bool is_transposed = transposed_dim >= 0;
    if (is_transposed) loop_swap_dims(work, transposed_dim, job.row_dim);
    job.rows = job.col_dim ? work->shape[job.row_dim] : 1;
    job.cols = work->shape[job.col_dim];

    int64_t capacity = tile_capacity(program, lane, is_transposed ? TRANSPOSED_TILE_BYTES : TILE_BYTES);
    int64_t widest =
        is_transposed ? max64(TRANSPOSED_TILE_SIDE, capacity / job.rows & -CACHE_LINE) : capacity;
    job.tile_cols = min64(job.cols, widest);
    job.tile_rows = min64(job.rows, capacity / job.tile_cols);
    job.tiles_down = divide_up(job.rows, job.tile_rows);
    job.tiles_across = divide_up(job.cols, job.tile_cols);
    job.writes_directly =
        ends_in_its_output(program) &&
        has_plain_rows(block_of(work->operands, 0, job.row_dim, job.col_dim), lane, job.cols);

    int64_t units = loop_count(work, 0, job.row_dim) * job.tiles_down * job.tiles_across;
    int64_t cost = job.tile_rows * job.tile_cols * (program_cost(program) + is_transposed);
    parallel_for(parallel_width(units, cost), units, run_tiles, &job);
    return CT_OK;
}
