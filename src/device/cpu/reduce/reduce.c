/* LAUNCH_REDUCE. Vector lanes run either along the reduced dimension, giving one partial result per tile,
 * or across the outputs, giving a row of them. Partial results are combined in a cascade, so that rounding
 * error grows with the logarithm of the count. With few outputs, the reduction itself is cut into parts. */
#include "device/cpu/cpu.h"
#include "device/cpu/map/tile.h"
#include "device/cpu/reduce/reduce_kernels.h"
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

/* A running total in levels. When a level has taken CASCADE_RADIX rows, it is handed up as one. */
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

/* A unit is one part of the steps, for up to `group` neighbouring outputs. A step is one tile. */
typedef struct {
    const loop *work;
    const map_program *prologue;
    ct_dtype lane;
    map_function combine;
    bool along;                  /* vector lanes run along the reduced dimension */
    int output_dim, reduced_dim; /* the last of each kind */
    int64_t tile, group, groups, steps, parts;
    int64_t units;
    int width;
    char *partials; /* [parts, outputs], if there is more than one part */
} reduction_plan;

/* `base` is where each operand's part for these outputs starts. */
static const char *load_step(const reduction_plan *job, evaluator *tiles, const int64_t *base,
                             const cursor *at, int lane_dim, int64_t first, int64_t count) {
    block inputs[MAX_OPERANDS];
    for (int i = 1; i < job->work->operand_count; i++)
        inputs[i - 1] = block_from(
            block_of(&job->work->operands[i], base[i] + at->offsets[i], lane_dim, lane_dim), 0, first);
    evaluate_tile(tiles, inputs, 1, count, NULL);
    return tile_output(tiles, 0).data;
}

static char *reduce_across(const reduction_plan *job, evaluator *tiles, cascade *sums, const int64_t *base,
                           int64_t count, int64_t begin, int64_t end) {
    cascade_start(sums, tiles->loops[job->combine], count, job->lane);
    cursor at;
    cursor_seek(&at, job->work, job->output_dim + 1, job->work->ndim, begin);
    for (int64_t step = begin; step < end; step++, cursor_next(&at))
        cascade_add(sums, load_step(job, tiles, base, &at, job->output_dim, 0, count));
    return cascade_total(sums);
}

static void reduce_along(const reduction_plan *job, evaluator *tiles, cascade *sums, const int64_t *base,
                         char *result, int64_t begin, int64_t end) {
    line_loop fold = kernels()->folds[job->lane]->fold[job->combine];
    int64_t length = job->work->shape[job->reduced_dim];
    int64_t tiles_per_row = divide_up(length, job->tile);
    cascade_start(sums, tiles->loops[job->combine], 1, job->lane);
    cursor at;
    int64_t row = begin;
    int64_t first = split_off(&row, tiles_per_row) * job->tile;
    cursor_seek(&at, job->work, job->output_dim + 1, job->reduced_dim, row);
    for (int64_t step = begin; step < end; step++) {
        int64_t count = min64(job->tile, length - first);
        fold(count, result, load_step(job, tiles, base, &at, job->reduced_dim, first, count));
        if (end - begin == 1) return;
        cascade_add(sums, result);
        first += count;
        if (first < length) continue;
        first = 0;
        cursor_next(&at);
    }
    memcpy(result, cascade_total(sums), (size_t)sums->bytes);
}

static void run_units(void *context, int64_t first_unit, int64_t end_unit, int seat) {
    const reduction_plan *job = context;
    const loop *work = job->work;
    int64_t size = dtype_size(job->lane);
    int64_t output_cols = work->shape[job->output_dim];
    int64_t output_rows = loop_count(work, 0, job->output_dim);

    /* A thread may have only 128 KiB of stack. Along the reduced dimension a partial result is one number, so
     * the cascade leaves its last row for the group's results. */
    alignas(CACHE_LINE) char room[TILE_BYTES], rows[CASCADE_LEVELS][ROW_BYTES];
    cascade sums = {.rows = (char *)rows, .pitch = job->along ? CACHE_LINE : ROW_BYTES};
    evaluator tiles;
    evaluator_start(&tiles, room, job->prologue, job->lane, 1, job->tile);

    for (int64_t unit = first_unit; unit < end_unit; unit++) {
        int64_t part = unit;
        int64_t col = split_off(&part, job->groups) * job->group;
        int64_t first_output = split_off(&part, output_rows) * output_cols + col;
        int64_t count = min64(job->group, output_cols - col);
        int64_t begin = job->steps * part / job->parts;
        int64_t end = job->steps * (part + 1) / job->parts;
        cursor outputs;
        cursor_seek(&outputs, work, 0, job->output_dim + 1, first_output);
        block to = block_of(work->operands, outputs.offsets[0], job->output_dim, job->output_dim);
        if (job->partials)
            to = plain_block(job->partials + (part * output_rows * output_cols + first_output) * size,
                             job->lane, 0);

        char *results = rows[CASCADE_LEVELS - 1];
        if (job->along)
            for (int64_t i = 0; i < count; i++, cursor_next(&outputs))
                reduce_along(job, &tiles, &sums, outputs.offsets, results + i * size, begin, end);
        else
            results = reduce_across(job, &tiles, &sums, outputs.offsets, count, begin, end);
        copy_block(to, plain_block(results, job->lane, 0), 1, count);
    }
}

/* Whether lanes should run along the reduced dimension: the first input's closer one, if that is long enough.
 */
static bool choose_direction(loop *work, int output_dim, int reduced_dim) {
    const int64_t *shape = work->shape;
    const int64_t *strides = work->operands[1].strides;
    if (shape[output_dim] < SHORT_DIM && shape[reduced_dim] < SHORT_DIM) {
        loop_swap_dims(work, loop_largest_dim(work, 0, output_dim + 1), output_dim);
        loop_swap_dims(work, loop_largest_dim(work, output_dim + 1, work->ndim), reduced_dim);
    }
    if (shape[output_dim] < SHORT_DIM || shape[reduced_dim] < SHORT_DIM)
        return shape[reduced_dim] >= shape[output_dim];
    return strides[reduced_dim] <= strides[output_dim];
}

/* Sets the tile, the group and the steps. */
static void plan_steps(reduction_plan *plan, loop *work) {
    plan->work = work;
    plan->output_dim = outer_rank(work) - 1;
    plan->reduced_dim = work->ndim - 1;
    plan->along = choose_direction(work, plan->output_dim, plan->reduced_dim);
    int64_t output_cols = work->shape[plan->output_dim];
    int64_t length = work->shape[plan->reduced_dim];
    int64_t reduced = loop_count(work, outer_rank(work), work->ndim);
    int64_t row_limit = ROW_BYTES / dtype_size(plan->lane);
    int64_t largest_tile = min64(row_limit, tile_capacity(plan->prologue, plan->lane, TILE_BYTES));
    if (plan->along) {
        plan->tile = min64(length, largest_tile);
        plan->group = min64(divide_up(UNIT_ELEMENTS / 4, reduced), row_limit);
        plan->steps = reduced / length * divide_up(length, plan->tile);
    } else {
        /* Every step of a short reduction may read the same lines, which should stay in the level 1 cache. */
        if (reduced < SHORT_DIM) largest_tile = min64(largest_tile, row_limit / 2);
        plan->tile = min64(output_cols, largest_tile);
        plan->group = plan->tile;
        plan->steps = reduced;
    }
    plan->groups = divide_up(output_cols, plan->group);
}

/* The parts decide how sums are rounded, so they follow from the shape alone. */
static int64_t count_parts(const reduction_plan *plan) {
    int64_t units = loop_count(plan->work, 0, plan->output_dim) * plan->groups;
    int64_t by_elements = loop_count(plan->work, 0, plan->work->ndim) / units / UNIT_ELEMENTS;
    int64_t by_steps = plan->steps / (plan->along ? 1 : 4 * CASCADE_RADIX);
    return max64(1, min64(ENOUGH_UNITS / units, min64(by_elements, by_steps)));
}

/* Neighbouring outputs do not affect each other, so a group may be narrowed to give each thread one. */
static void plan_threads(reduction_plan *plan) {
    enum { NARROWEST_GROUP = 64 };
    const loop *work = plan->work;
    int64_t output_cols = work->shape[plan->output_dim];
    int64_t stripes = loop_count(work, 0, plan->output_dim) * plan->parts;
    int threads = parallel_width(loop_count(work, 0, work->ndim), program_cost(plan->prologue));
    if (!plan->along && stripes * plan->groups < threads) {
        int64_t even = round_up(divide_up(output_cols, divide_up(threads, stripes)), NARROWEST_GROUP);
        plan->group = min64(plan->group, even);
        plan->groups = divide_up(output_cols, plan->group);
    }
    plan->units = stripes * plan->groups;
    plan->width = (int)min64(threads, plan->units);
}

/* Reduces the [parts, outputs] partial results to the output. */
static void join_parts(const reduction_plan *first) {
    loop work;
    loop_copy(&work, first->work);
    work.ndim = first->output_dim + 2;
    work.inner = 1;
    work.operand_count = 2;
    work.shape[work.ndim - 1] = first->parts;
    operand *input = &work.operands[1];
    *input = (operand){.buffer = first->partials, .dtype = first->lane};
    input->strides[work.ndim - 1] = lay_densely(input, work.shape, 0, first->output_dim + 1, 1);

    reduction_plan second = {
        .prologue = &identity_program, .lane = first->lane, .combine = first->combine, .parts = 1};
    plan_steps(&second, &work);
    plan_threads(&second);
    parallel_for(second.width, second.units, run_units, &second);
}

typedef struct {
    reduction_plan plan;
    rooms partials;
    loop work;
} reduce_job;

static ct_status run_reduction(const launch *what, void *plan, scratch *room) {
    reduce_job *job = plan;
    loop_bind(&job->work, what);
    bind_rooms(&job->partials, room);
    job->plan.partials = job->partials.first;
    parallel_for(job->plan.width, job->plan.units, run_units, &job->plan);
    if (job->plan.parts > 1) join_parts(&job->plan);
    return CT_OK;
}

/* One short plain line is a single call of the kernel. */
static bool is_one_line(const launch *what, const loop *work) {
    if (work->ndim > 2 || work->shape[0] > 1 || work->shape[1] > UNIT_ELEMENTS) return false;
    return what->program == &identity_program && work->operands[0].dtype == what->lane &&
           has_plain_rows(block_layout(&work->operands[1], 0, 1), what->lane, work->shape[1]);
}

static ct_status run_one_line(const launch *what, void *plan, scratch *room) {
    const reduce_job *job = plan;
    line_loop fold = kernels()->folds[what->lane]->fold[what->attributes->along.combine];
    fold(job->work.shape[1], operand_address(&what->operands[0]), operand_address(&what->operands[1]));
    return CT_OK;
}

ct_status cpu_prepare_reduce(const launch *what, prepared_launch *made) {
    reduce_job *job = JOB_IN(made, reduce_job);
    loop *work = &job->work;
    loop_start(work, what);
    loop_simplify_outer(work, 1);
    loop_simplify_inner(work, 1);
    if (is_one_line(what, work)) {
        made->run = run_one_line;
        return CT_OK;
    }
    reduction_plan *plan = &job->plan;
    *plan = (reduction_plan){
        .prologue = what->program, .lane = what->lane, .combine = what->attributes->along.combine};
    plan_steps(plan, work);
    plan->parts = count_parts(plan);
    plan_threads(plan);
    int64_t partials = plan->parts > 1 ? plan->parts * loop_count(work, 0, outer_rank(work)) : 0;
    job->partials = reserve_rooms(made, 1, partials * dtype_size(what->lane));
    made->run = run_reduction;
    return CT_OK;
}
