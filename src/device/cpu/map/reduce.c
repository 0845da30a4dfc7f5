/* The reduce family. Vector lanes run either along the reduced dimension, giving one partial result per tile,
 * or across the outputs, giving a row of them. Partial results are combined in a cascade, so that rounding
 * error grows with the logarithm of the count. With few outputs, the reduction itself is cut into chunks. */
#include "device/cpu/cpu.h"
#include "device/cpu/map/tile.h"
#include "device/cpu/threads/parallel.h"

#include <string.h>

enum {
    ROW_BYTES = 8192,
    CASCADE_LEVELS = 4,
    CASCADE_RADIX = 32,
    SHORT_DIM = 16,    /* too short to fill a vector */
    ENOUGH_UNITS = 64, /* to share among any likely number of threads */
    UNIT_ELEMENTS = 32768,
};

typedef struct {
    map_loop combine;
    int64_t count, bytes; /* of a row */
    int filled[CASCADE_LEVELS];
    char *rows;    /* one for each level */
    int64_t pitch; /* bytes between them */
} cascade;

static void cascade_start(cascade *self, map_loop combine, int64_t count, ct_dtype lane) {
    self->combine = combine;
    self->count = count;
    self->bytes = count * dtype_size(lane);
    memset(self->filled, 0, sizeof self->filled);
}

static void combine_into_level(cascade *self, int level, const char *row) {
    char *total = self->rows + level * self->pitch;
    if (self->filled[level])
        self->combine(self->count, total, total, row, row);
    else
        memcpy(total, row, (size_t)self->bytes);
    self->filled[level] += self->filled[level] < CASCADE_RADIX;
}

static void cascade_add(cascade *self, const char *row) {
    combine_into_level(self, 0, row);
    for (int level = 0; level + 1 < CASCADE_LEVELS && self->filled[level] == CASCADE_RADIX; level++) {
        combine_into_level(self, level + 1, self->rows + level * self->pitch);
        self->filled[level] = 0;
    }
}

static char *cascade_total(cascade *self) {
    char *total = NULL;
    for (int level = 0; level < CASCADE_LEVELS; level++) {
        if (!self->filled[level]) continue;
        if (total) combine_into_level(self, level, total);
        total = self->rows + level * self->pitch;
    }
    return total;
}

/* A unit is one chunk of the steps, for up to `group` neighbouring outputs. A step is one tile. */
typedef struct {
    const loop *work;
    const map_program *prologue;
    ct_dtype lane;
    map_function combine;
    bool along;
    int output_dim, reduced_dim; /* the last of each kind */
    int64_t tile, group, groups, steps, chunks;
    char *partials; /* [chunks, outputs], if there is more than one chunk */
} reduce_job;

/* `base` is where each operand's part for these outputs starts. */
static const char *load_step(const reduce_job *job, evaluator *tiles, const int64_t *base, const cursor *at,
                             int lane_dim, int64_t first, int64_t count) {
    block inputs[MAX_OPERANDS];
    for (int i = 1; i < job->work->operand_count; i++)
        inputs[i - 1] = block_from(
            block_of(&job->work->operands[i], base[i] + at->offsets[i], lane_dim, lane_dim), 0, first);
    evaluate_tile(tiles, inputs, 1, count, NULL);
    return tile_output(tiles, 0).data;
}

static char *reduce_across(const reduce_job *job, evaluator *tiles, cascade *sums, const int64_t *base,
                           int64_t count, int64_t begin, int64_t end) {
    cascade_start(sums, tiles->loops[job->combine], count, job->lane);
    cursor at;
    cursor_seek(&at, job->work, job->output_dim + 1, job->work->ndim, begin);
    for (int64_t step = begin; step < end; step++, cursor_next(&at))
        cascade_add(sums, load_step(job, tiles, base, &at, job->output_dim, 0, count));
    return cascade_total(sums);
}

static void reduce_along(const reduce_job *job, evaluator *tiles, cascade *sums, const int64_t *base,
                         char *result, int64_t begin, int64_t end) {
    line_loop fold = kernels()->lanes[job->lane]->fold[job->combine];
    int64_t length = job->work->shape[job->reduced_dim], tiles_per_row = divide_up(length, job->tile);
    cascade_start(sums, tiles->loops[job->combine], 1, job->lane);
    cursor at;
    int64_t row = begin, first = split_off(&row, tiles_per_row) * job->tile;
    cursor_seek(&at, job->work, job->output_dim + 1, job->reduced_dim, row);
    for (int64_t step = begin; step < end; step++) {
        int64_t count = min64(job->tile, length - first);
        fold(count, result, load_step(job, tiles, base, &at, job->reduced_dim, first, count));
        if (end - begin == 1) return;
        cascade_add(sums, result);
        if ((first += count) < length) continue;
        first = 0;
        cursor_next(&at);
    }
    memcpy(result, cascade_total(sums), (size_t)sums->bytes);
}

static void run_units(void *context, int64_t first_unit, int64_t end_unit, int worker) {
    const reduce_job *job = context;
    const loop *work = job->work;
    int64_t size = dtype_size(job->lane), width = work->shape[job->output_dim];
    int64_t output_rows = loop_count(work, 0, job->output_dim);
    evaluator tiles;
    /* A thread may have only 128 KiB of stack. Along the reduced dimension a partial result is one number, so
     * the cascade leaves its last row for the group's results. */
    alignas(CACHE_LINE) char room[TILE_BYTES], rows[CASCADE_LEVELS][ROW_BYTES];
    cascade sums = {.rows = (char *)rows, .pitch = job->along ? CACHE_LINE : ROW_BYTES};
    char *folded = rows[CASCADE_LEVELS - 1];
    evaluator_start(&tiles, room, job->prologue, job->lane, 1, job->tile);
    for (int64_t unit = first_unit; unit < end_unit; unit++) {
        int64_t chunk = unit, col = split_off(&chunk, job->groups) * job->group,
                row = split_off(&chunk, output_rows);
        int64_t count = min64(job->group, width - col);
        int64_t begin = job->steps * chunk / job->chunks, end = job->steps * (chunk + 1) / job->chunks;
        cursor outputs;
        cursor_seek(&outputs, work, 0, job->output_dim + 1, row * width + col);
        block to = block_of(work->operands, outputs.offsets[0], job->output_dim, job->output_dim);
        if (job->partials)
            to = (block){job->partials + ((chunk * output_rows + row) * width + col) * size, job->lane, 0, 1};

        char *results =
            job->along ? folded : reduce_across(job, &tiles, &sums, outputs.offsets, count, begin, end);
        for (int64_t i = 0; job->along && i < count; i++, cursor_next(&outputs))
            reduce_along(job, &tiles, &sums, outputs.offsets, results + i * size, begin, end);
        copy_block(to, (block){results, job->lane, 0, 1}, 1, count);
    }
}

/* Whether lanes should run along the reduced dimension: the first input's closer one, if that is long enough.
 */
static bool choose_direction(loop *work, int output_dim, int reduced_dim) {
    const int64_t *shape = work->shape, *strides = work->operands[1].strides;
    if (shape[output_dim] < SHORT_DIM && shape[reduced_dim] < SHORT_DIM) {
        loop_swap_dims(work, loop_largest_dim(work, 0, output_dim + 1), output_dim);
        loop_swap_dims(work, loop_largest_dim(work, output_dim + 1, work->ndim), reduced_dim);
    }
    if (shape[output_dim] < SHORT_DIM || shape[reduced_dim] < SHORT_DIM)
        return shape[reduced_dim] >= shape[output_dim];
    return strides[reduced_dim] <= strides[output_dim];
}

/* Plans one chunk, and returns its number of units. */
static int64_t plan(reduce_job *job, loop *work) {
    job->work = work;
    job->output_dim = outer_rank(work) - 1;
    job->reduced_dim = work->ndim - 1;
    job->along = choose_direction(work, job->output_dim, job->reduced_dim);
    int64_t width = work->shape[job->output_dim], length = work->shape[job->reduced_dim];
    int64_t reduced = loop_count(work, outer_rank(work), work->ndim),
            row_limit = ROW_BYTES / dtype_size(job->lane);
    job->tile = min64(min64(job->along ? length : width, row_limit),
                      tile_capacity(job->prologue, job->lane, TILE_BYTES));
    /* Every step of a short reduction may read the same lines, which should stay in the level 1 cache. */
    if (!job->along && reduced < SHORT_DIM) job->tile = min64(job->tile, row_limit / 2);
    job->group = job->along ? min64(divide_up(UNIT_ELEMENTS / 4, reduced), row_limit) : job->tile;
    job->groups = divide_up(width, job->group);
    job->steps = job->along ? reduced / length * divide_up(length, job->tile) : reduced;
    job->chunks = 1;
    job->partials = NULL;
    return loop_count(work, 0, job->output_dim) * job->groups;
}

static void run(reduce_job *job, int64_t units) {
    int64_t cost = loop_count(job->work, 0, job->work->ndim) / units * program_cost(job->prologue);
    parallel_for(parallel_width(units, cost), units, run_units, job);
}

/* Rewrites the loop so that it reduces the [chunks, outputs] partial results. */
static void aim_at_partials(loop *work, const reduce_job *job) {
    work->ndim = job->output_dim + 2;
    work->inner = 1;
    work->operand_count = 2;
    work->shape[work->ndim - 1] = job->chunks;
    operand *input = &work->operands[1];
    *input = (operand){.buffer = job->partials, .dtype = job->lane};
    input->strides[work->ndim - 1] = lay_densely(input, work->shape, 0, job->output_dim + 1, 1);
}

/* One short line needs no plan. */
static bool fold_if_one_line(const loop *work, const map_program *prologue, ct_dtype lane,
                             map_function combine) {
    block input = block_of(&work->operands[1], 0, 0, 1);
    if (work->ndim > 2 || work->shape[0] > 1 || work->shape[1] > UNIT_ELEMENTS ||
        prologue != &identity_program || work->operands[0].dtype != lane ||
        !has_plain_rows(input, lane, work->shape[1]))
        return false;
    kernels()->lanes[lane]->fold[combine](work->shape[1], element_at(work->operands, 0), input.data);
    return true;
}

ct_status cpu_reduce(device *self, loop *work, const map_program *prologue, ct_dtype lane,
                     map_function combine) {
    loop_simplify_outer(work, 1);
    loop_simplify_inner(work, 1);
    if (fold_if_one_line(work, prologue, lane, combine)) return CT_OK;
    reduce_job job = {.prologue = prologue, .lane = lane, .combine = combine};
    int64_t units = plan(&job, work);
    int64_t worthwhile = min64(loop_count(work, 0, work->ndim) / units / UNIT_ELEMENTS,
                               job.steps / (job.along ? 1 : 4 * CASCADE_RADIX));
    job.chunks = max64(1, min64(ENOUGH_UNITS / units, worthwhile));
    if (job.chunks == 1) {
        run(&job, units);
        return CT_OK;
    }
    storage *partials =
        storage_new(self, job.chunks * loop_count(work, 0, outer_rank(work)) * dtype_size(lane));
    if (!partials) return CT_ERR_MEMORY;
    job.partials = partials->buffer;
    run(&job, units * job.chunks);
    aim_at_partials(work, &job);
    job.prologue = &identity_program;
    run(&job, plan(&job, work));
    release(partials);
    return CT_OK;
}
