/* A correlation as a matrix product, [filters, channels x taps] by [channels x taps, places], which reads
 * staged input through a table of offsets. No matrix of windows is ever made.
 *
 * Each output is one sum in one order, so the filters may be divided to suit the threads. If many threads
 * would then each stage the same tile, they first stage all the tiles together. */
#include "core/memory.h"
#include "device/cpu/convolution/correlation.h"
#include "device/cpu/gemm/gemm_kernels.h"
#include "device/cpu/map/tile.h"
#include "device/cpu/threads/parallel.h"

/* A patch is one tile of one group of one image. A unit is one block of filters for one patch. */
typedef struct {
    const correlation *problem;
    staging plan;
    int64_t patches, filter_block, filter_blocks;
    int width;
    bool shares_staging;
    int64_t step_bytes, staged_bytes, sums_bytes;

    gemm_step *steps;
    char *sums;   /* each thread's */
    char *staged; /* each thread's, or each patch's */
} direct_job;

typedef struct {
    int64_t tile, image, group;
} patch;

static patch patch_at(const direct_job *job, int64_t number) {
    patch found;
    found.group = split_off(&number, job->problem->groups);
    found.image = split_off(&number, job->problem->images);
    found.tile = number;
    return found;
}

static void stage_patch(const direct_job *job, stage_room *room, patch which, int64_t first, int64_t count) {
    const operand *source = job->problem->source;
    int64_t channel = which.group * job->problem->channels + first;
    int64_t offset = which.image * source->strides[0] + channel * source->strides[1];
    stage_tile(&job->plan, room, which.tile, source, offset, count, 0);
}

/* A unit is STAGED_CHANNEL_BLOCK channels of one patch. */
static void stage_together(void *context, int64_t begin, int64_t end, int seat) {
    const direct_job *job = context;
    int64_t channels = job->problem->channels;
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t number = unit;
        int64_t first = split_off(&number, divide_up(channels, STAGED_CHANNEL_BLOCK)) * STAGED_CHANNEL_BLOCK;
        int64_t first_byte = first * job->plan.channel * dtype_size(job->plan.lane);
        stage_room room = {.data = job->staged + number * job->staged_bytes + first_byte, .padded_tile = -1};
        stage_patch(job, &room, patch_at(job, number), first, min64(STAGED_CHANNEL_BLOCK, channels - first));
    }
}

/* `sums` is one filter's part of a tile, with the spare places still in its rows. */
static void store_sums(const correlation *problem, const window_tile *tile, int64_t image, int64_t filter,
                       block sums) {
    block blocks[MAX_OPERANDS];
    for (int i = 0; i < problem->result_count; i++) {
        const operand *result = &problem->results[i];
        blocks[i ? i + 1 : 0] =
            tile_in(result, image * result->strides[0] + filter * result->strides[1], tile);
    }
    blocks[1] = sums;
    if (problem->epilogue)
        map_blocks(problem->epilogue, problem->lane, blocks, tile->rows, tile->cols);
    else
        copy_block(blocks[0], sums, tile->rows, tile->cols);
}

/* For at most GEMM_TILE_ROWS filters, from `first` on in the group. */
static void correlate_filters(const direct_job *job, patch which, const window_tile *tile, const char *staged,
                              char *sums, int64_t first, int64_t count) {
    const correlation *problem = job->problem;
    const staging *plan = &job->plan;
    const gemm_kernels *gemm = kernels()->gemm[plan->lane];
    int64_t size = dtype_size(plan->lane);
    int64_t filter = which.group * problem->filters + first;
    gemm_tile part = {.rows = count,
                      .cols = round_up(tile->length, gemm->vector_length),
                      .depth = problem->channels * plan->taps,
                      .a = element_at(&problem->weights,
                                      which.group * problem->group_stride + first * problem->filter_stride),
                      .b = staged,
                      .row_addends = problem->has_bias ? problem->bias + filter * size : NULL,
                      .c = sums,
                      .a_row_stride = problem->filter_stride,
                      .c_pitch = plan->length,
                      .steps = job->steps};
    gemm->multiply_by_steps(&part);
    for (int64_t i = 0; i < count; i++)
        store_sums(problem, tile, which.image, filter + i,
                   plain_block(sums + i * plan->length * size, plan->lane, plan->pitch));
}

static void run_units(void *context, int64_t begin, int64_t end, int seat) {
    const direct_job *job = context;
    stage_room room = {.padded_tile = -1};
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t number = unit;
        int64_t first = split_off(&number, job->filter_blocks) * job->filter_block;
        patch which = patch_at(job, number);
        room.data = job->staged + (job->shares_staging ? number : seat) * job->staged_bytes;
        bool is_new_patch = unit == begin || !first;
        if (is_new_patch && !job->shares_staging) stage_patch(job, &room, which, 0, job->problem->channels);

        window_tile tile = tile_at(&job->plan, which.tile);
        int64_t last = min64(first + job->filter_block, job->problem->filters);
        for (; first < last; first += GEMM_TILE_ROWS)
            correlate_filters(job, which, &tile, room.data, job->sums + seat * job->sums_bytes, first,
                              min64(GEMM_TILE_ROWS, last - first));
    }
}

/* Where each tap of each channel lies, among the weights and in the staged input. */
static void list_steps(const direct_job *job) {
    const staging *plan = &job->plan;
    gemm_step *steps = job->steps;
    for (int64_t tap = 0; tap < plan->taps; tap++)
        steps[tap] =
            (gemm_step){.a = tap_times(plan, tap, job->problem->tap_strides), .b = tap_offset(plan, tap)};
    for (int64_t at = plan->taps; at < job->problem->channels * plan->taps; at++) {
        gemm_step channel_before = steps[at - plan->taps];
        steps[at] = (gemm_step){.a = channel_before.a + job->problem->channel_stride,
                                .b = channel_before.b + plan->channel};
    }
}

static direct_job plan_direct(const correlation *problem) {
    direct_job job = {.problem = problem};
    staging *plan = &job.plan;
    for (int d = 0; d < SPATIAL_RANK; d++) plan->axes[d] = problem->axes[d];
    plan_staging(plan, problem->lane, problem->channels);
    int64_t depth = problem->channels * plan->taps;
    int64_t panels = divide_up(problem->filters, GEMM_TILE_ROWS);
    job.patches = plan->tiles * problem->images * problem->groups;
    job.width =
        width_among(problem->threads, job.patches * panels, plan->length * (depth / 2 + GEMM_TILE_ROWS));
    job.filter_block = divide_up(panels, pieces_for_threads(job.patches, job.width)) * GEMM_TILE_ROWS;
    job.filter_blocks = divide_up(problem->filters, job.filter_block);
    job.shares_staging = job.filter_blocks > 2;

    job.step_bytes = round_up(depth * (int64_t)sizeof(gemm_step), CACHE_LINE);
    job.sums_bytes = GEMM_TILE_ROWS * plan->length * dtype_size(problem->lane);
    job.staged_bytes = staged_bytes(plan, problem->channels);
    return job;
}

int64_t direct_scratch_bytes(const correlation *problem) {
    direct_job job = plan_direct(problem);
    int64_t stages = job.shares_staging ? job.patches : job.width;
    return job.step_bytes + job.width * job.sums_bytes + stages * job.staged_bytes;
}

void correlate_directly(const correlation *problem, char *scratch_start) {
    direct_job job = plan_direct(problem);
    job.steps = (gemm_step *)scratch_start;
    job.sums = scratch_start + job.step_bytes;
    job.staged = job.sums + job.width * job.sums_bytes;
    list_steps(&job);
    if (job.shares_staging)
        parallel_for(job.width, job.patches * divide_up(problem->channels, STAGED_CHANNEL_BLOCK),
                     stage_together, &job);
    parallel_for(job.width, job.patches * job.filter_blocks, run_units, &job);
}
