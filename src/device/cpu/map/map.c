/* LAUNCH_MAP. Two dimensions are covered with tiles, and the program is run on each, unless dense.c or
 * direct.c can do without. No map takes scratch. */
#include "device/cpu/map/dense.h"
#include "device/cpu/map/direct.h"
#include "device/cpu/map/tile.h"
#include "device/cpu/threads/parallel.h"

/* A transposed tile is wide, so that the operands which lie along it are read in long runs. Any other that is
 * staged is small, so that its buffers outlast the operands' passing through the cache. */
enum { TRANSPOSED_TILE_COLS = 256, MOST_STAGED = 2048 };

/* A unit is one tile, in each of the layers. */
typedef struct {
    const loop *work;
    tile_method method;
    bool is_planned;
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
        evaluate_tile(tiles, blocks, rows, cols);
}

static void run_tiles(void *context, int64_t begin, int64_t end, int seat) {
    const tiling *plan = context;
    evaluator tiles;
    alignas(CACHE_LINE) char room[TRANSPOSED_TILE_BYTES];
    if (!plan->is_copy) evaluator_start(&tiles, room, &plan->method, plan->tile_rows, plan->tile_cols);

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
    const operand *given = plan->work->operands;
    plan->is_copy = program == &identity_program &&
                    (given[0].dtype == given[1].dtype || !given[1].strides[plan->col_dim]);
    if (!plan->is_copy) {
        (plan->is_planned ? choose_lasting_tile_method : choose_tile_method)(&plan->method, program, lane,
                                                                             layouts, plan->rows, plan->cols);
        plan->is_copy = program == &identity_program && (!plan->method.translated || plan->method.staged);
    }
    if (plan->is_copy) return bytes / max64(dtype_size(given[0].dtype), dtype_size(given[1].dtype));
    return tile_capacity(&plan->method, bytes);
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
 * but one, and the tiles have several rows, so that both are read in whole cache lines. */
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
    if (!is_transposed && !plan->is_copy && plan->method.staged) capacity = min64(capacity, MOST_STAGED);
    int64_t widest = capacity;
    if (is_transposed)
        widest = min64(capacity, max64(TRANSPOSED_TILE_COLS, capacity / plan->rows & -CACHE_LINE));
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
    plan.is_planned = false;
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

static __attribute__((noinline)) void prepare_tiled(const launch *what, prepared_launch *made) {
    tiled_job *job = JOB_IN(made, tiled_job);
    loop_start(&job->work, what);
    loop_simplify_outer(&job->work, 0);
    bool is_copy = what->program == &identity_program && what->operands[0].dtype == what->operands[1].dtype;
    /* Machine code takes longer to find than a compiled loop does, but less time to run. */
    bool is_direct_first = what->is_planned && machine_code_is_widest();
    if (!is_direct_first && prepare_dense_once_merged(what, &job->work, made)) return;
    if ((what->is_planned || !is_copy) && prepare_direct(what, &job->work, made)) return;
    if (is_direct_first && prepare_dense_once_merged(what, &job->work, made)) return;
    job->plan.is_planned = what->is_planned;
    plan_tiles(&job->plan, &job->work, what->program, what->lane);
    made->run = run_tiled;
}

ct_status cpu_prepare_map(const launch *what, prepared_launch *made) {
    if (what->is_planned || !prepare_dense_as_given(what, made)) prepare_tiled(what, made);
    return CT_OK;
}
