/* LAUNCH_MAP. The two fastest dimensions are covered with tiles, and the program is run on each. A compiled
 * program on dense float32 needs no tiles, and runs straight along its operands. No map takes scratch. */
#include "device/cpu/cpu.h"
#include "device/cpu/map/tile.h"
#include "device/cpu/threads/parallel.h"

/* ---- Dense ---- */

enum { DENSE_UNIT = 1024 };

/* Each operand is a dense f32 vector, or one number. */
typedef struct {
    compiled_loop run;
    int64_t count;
    int width, operand_count;
    uint64_t fixed; /* bit i: operand i is one number */
    float *data[MAX_OPERANDS];
    float numbers[MAX_OPERANDS][WIDEST_VECTOR];
} dense_job;

static void run_dense_units(void *context, int64_t begin, int64_t end, int seat) {
    const dense_job *job = context;
    int64_t first = begin * DENSE_UNIT;
    float *data[MAX_OPERANDS];
    for (int i = 0; i < job->operand_count; i++) data[i] = job->data[i] + (job->fixed >> i & 1 ? 0 : first);
    job->run(min64(job->count, end * DENSE_UNIT) - first, data, job->fixed);
}

static float number_as_f32(const char *element, ct_dtype dtype) {
    if (dtype == CT_F64) return (float)*(const double *)element;
    if (dtype == CT_I64) return (float)*(const int64_t *)element;
    float converted;
    copy_block(plain_block(&converted, CT_F32, 1), filled_block(element, dtype), 1, 1);
    return converted;
}

static ct_status run_dense(const launch *what, void *plan, scratch *room) {
    dense_job *job = plan;
    for (int i = 0; i < job->operand_count; i++) {
        char *first = operand_address(&what->operands[i]);
        job->data[i] = (float *)first;
        if (!(job->fixed >> i & 1)) continue;
        float number = number_as_f32(first, what->operands[i].dtype);
        for (int lane = 0; lane < WIDEST_VECTOR; lane++) job->numbers[i][lane] = number;
        job->data[i] = job->numbers[i];
    }
    if (job->width > 1)
        parallel_for(job->width, divide_up(job->count, DENSE_UNIT), run_dense_units, job);
    else
        job->run(job->count, job->data, job->fixed);
    return CT_OK;
}

static ct_status prepare_dense(const launch *what, prepared_launch *made, int64_t count, uint64_t fixed) {
    dense_job *job = JOB_IN(made, dense_job);
    job->run = kernels()->compiled[what->program->compiled];
    job->count = count;
    job->operand_count = what->operand_count;
    job->fixed = fixed;
    job->width = 1;
    if (count > DENSE_UNIT)
        job->width = parallel_width(divide_up(count, DENSE_UNIT), DENSE_UNIT * program_cost(what->program));
    made->run = run_dense;
    return CT_OK;
}

/* Whether operand i, with this stride along the only dimension, suits a dense job. Notes it if it is fixed.
 */
static bool suits_dense(const launch *what, int i, int64_t count, int64_t stride, uint64_t *fixed) {
    if (what->operands[i].dtype == CT_F32 && (stride == 1 || count == 1)) return true;
    *fixed |= only_operand(i);
    return !stride && i >= what->program->output_count;
}

static bool is_dense_as_given(const launch *what, uint64_t *fixed) {
    if (what->shape.count != 1) return false;
    for (int i = 0; i < what->operand_count; i++) {
        const launch_operand *each = &what->operands[i];
        int64_t stride = each->ndim && each->shape[0] > 1 ? each->strides[0] : 0;
        if (!suits_dense(what, i, what->shape.items[0], stride, fixed)) return false;
    }
    return true;
}

static bool is_dense_once_merged(const launch *what, const loop *work, uint64_t *fixed) {
    if (work->ndim != 1) return false;
    for (int i = 0; i < work->operand_count; i++)
        if (!suits_dense(what, i, work->shape[0], work->operands[i].strides[0], fixed)) return false;
    return true;
}

/* ---- In tiles ---- */

enum { TRANSPOSED_TILE_SIDE = 64 };

/* A unit is one tile, in each of the layers. */
typedef struct {
    const loop *work;
    tile_method method;
    bool is_copy;         /* so that copy_block does all of it */
    int row_dim, col_dim; /* the same dimension if there is only one */
    int64_t layers;       /* positions in the dimensions between those two */
    int64_t rows, cols, tile_rows, tile_cols, tiles_down, tiles_across;
    int64_t units;
    int width;
} tiling;

static void run_tile(const tiling *plan, evaluator *tiles, const cursor *plane, const cursor *layer,
                     int64_t row, int64_t col) {
    const loop *work = plan->work;
    int64_t rows = min64(plan->tile_rows, plan->rows - row);
    int64_t cols = min64(plan->tile_cols, plan->cols - col);
    block blocks[MAX_OPERANDS];
    for (int i = 0; i < work->operand_count; i++) {
        block whole =
            block_of(&work->operands[i], plane->offsets[i] + layer->offsets[i], plan->row_dim, plan->col_dim);
        blocks[i] = block_from(whole, row, col);
    }
    if (plan->is_copy)
        copy_block(blocks[0], blocks[1], rows, cols);
    else
        evaluate_tile(tiles, blocks + plan->method.program->output_count, rows, cols, blocks);
}

static void run_tiles(void *context, int64_t begin, int64_t end, int seat) {
    const tiling *plan = context;
    evaluator tiles;
    alignas(CACHE_LINE) char room[TRANSPOSED_TILE_BYTES];
    if (!plan->is_copy) evaluator_start_with(&tiles, room, &plan->method, plan->tile_rows, plan->tile_cols);

    int64_t rest = begin;
    int64_t col = split_off(&rest, plan->tiles_across) * plan->tile_cols;
    int64_t row = split_off(&rest, plan->tiles_down) * plan->tile_rows;
    cursor plane;
    cursor_seek(&plane, plan->work, 0, plan->row_dim, rest);
    cursor layer; /* it comes round to its start again after each unit */
    cursor_seek(&layer, plan->work, plan->row_dim + 1, plan->col_dim, 0);
    for (int64_t unit = begin; unit < end; unit++) {
        for (int64_t i = 0; i < plan->layers; i++) {
            run_tile(plan, &tiles, &plane, &layer, row, col);
            cursor_next(&layer);
        }
        if (next_tile(&row, &col, plan->rows, plan->cols, plan->tile_rows, plan->tile_cols))
            cursor_next(&plane);
    }
}

/* Gives the most elements that a tile may have. A cast is left to copy_block unless machine code does all of
 * it. */
static int64_t choose_method(tiling *plan, const map_program *program, ct_dtype lane, int64_t bytes) {
    block layouts[MAX_OPERANDS];
    for (int i = 0; i < plan->work->operand_count; i++)
        layouts[i] = block_layout(&plan->work->operands[i], plan->row_dim, plan->col_dim);
    plan->is_copy =
        program == &identity_program && (layouts[0].dtype == layouts[1].dtype || !layouts[1].col_stride);
    if (!plan->is_copy) {
        choose_tile_method(&plan->method, program, lane, layouts, layouts + program->output_count, plan->rows,
                           plan->cols);
        plan->is_copy = program == &identity_program && (!plan->method.translated || plan->method.staged);
    }
    if (plan->is_copy) return bytes / max64(dtype_size(layouts[0].dtype), dtype_size(layouts[1].dtype));
    return method_capacity(&plan->method, bytes);
}

/* If the last two dimensions would make a tiny tile, a longer one takes the place of the first. The tiles of
 * the layers between then share their cache lines. */
static int choose_row_dim(const loop *work) {
    enum { SMALL_TILE = 128 };
    int last = work->ndim - 1;
    int best = last ? last - 1 : 0;
    for (int d = best - 1; d >= 0 && loop_count(work, d + 1, work->ndim) < SMALL_TILE; d--)
        if (work->shape[d] > work->shape[best]) best = d;
    return best;
}

/* The loop is simplified. If an operand lies across the last dimension, its own fastest one is made the last
 * but one, and the tiles are nearly square, so that both are read in whole cache lines. */
static void plan_tiles(tiling *plan, loop *work, const map_program *program, ct_dtype lane) {
    plan->work = work;
    plan->col_dim = work->ndim - 1;
    int transposed_dim = loop_transposed_dim(work);
    bool is_transposed = transposed_dim >= 0;
    if (is_transposed) loop_swap_dims(work, transposed_dim, plan->col_dim - 1);
    plan->row_dim = choose_row_dim(work);
    plan->layers = loop_count(work, plan->row_dim + 1, plan->col_dim);
    plan->rows = plan->col_dim ? work->shape[plan->row_dim] : 1;
    plan->cols = work->shape[plan->col_dim];

    int64_t capacity = choose_method(plan, program, lane, is_transposed ? TRANSPOSED_TILE_BYTES : TILE_BYTES);
    int64_t widest = capacity;
    if (is_transposed)
        widest = min64(capacity, max64(TRANSPOSED_TILE_SIDE, capacity / plan->rows & -CACHE_LINE));
    plan->tile_cols = min64(plan->cols, widest);
    plan->tile_rows = min64(plan->rows, divide_up(capacity / plan->tile_cols, plan->layers));
    plan->tiles_down = divide_up(plan->rows, plan->tile_rows);
    plan->tiles_across = divide_up(plan->cols, plan->tile_cols);

    plan->units = loop_count(work, 0, plan->row_dim) * plan->tiles_down * plan->tiles_across;
    int64_t element_cost =
        (program_cost(program) + is_transposed) * dtype_size(lane) / (int64_t)sizeof(float);
    int64_t cost = plan->layers * plan->tile_rows * plan->tile_cols * element_cost;
    plan->width = parallel_width(plan->units, cost);
}

void map_loop_now(loop *work, const map_program *program, ct_dtype lane) {
    loop_simplify_outer(work, 0);
    tiling plan;
    plan_tiles(&plan, work, program, lane);
    parallel_for(plan.width, plan.units, run_tiles, &plan);
}

typedef struct {
    tiling plan;
    loop work;
} tiled_job;

static ct_status run_tiled(const launch *what, void *plan, scratch *room) {
    tiled_job *job = plan;
    loop_bind(&job->work, what);
    parallel_for(job->plan.width, job->plan.units, run_tiles, &job->plan);
    return CT_OK;
}

ct_status cpu_prepare_map(const launch *what, prepared_launch *made) {
    bool is_compiled = what->program->compiled && what->lane == CT_F32;
    uint64_t fixed = 0;
    if (is_compiled && is_dense_as_given(what, &fixed))
        return prepare_dense(what, made, what->shape.items[0], fixed);

    tiled_job *job = JOB_IN(made, tiled_job);
    loop_start(&job->work, what);
    loop_simplify_outer(&job->work, 0);
    fixed = 0;
    if (is_compiled && is_dense_once_merged(what, &job->work, &fixed))
        return prepare_dense(what, made, product_of_sizes(what->shape), fixed);
    plan_tiles(&job->plan, &job->work, what->program, what->lane);
    made->run = run_tiled;
    return CT_OK;
}
