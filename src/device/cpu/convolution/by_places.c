/* A correlation as a matrix product, [filters, channels x taps] by [channels x taps, places], which reads
 * staged input through a table of offsets. No matrix of windows is ever made. The lanes run along the places,
 * so it suits any count of filters. It takes a phase at a time.
 *
 * Each output is one sum in one order, so the filters may be divided to suit the threads. If many threads
 * would then each stage the same tile, they first stage all the tiles together. */
#include "core/memory.h"
#include "device/cpu/convolution/correlation.h"
#include "device/cpu/gemm/product.h"
#include "device/cpu/threads/parallel.h"

/* Units in which the threads stage a whole input together. */
enum { STAGED_CHANNEL_BLOCK = 8 };

/* A patch is one tile of one group of one image. A unit is one block of filters for one patch. */
typedef struct {
    const correlation *problem;
    correlation_phase phase;
    staging plan;
    int64_t patches, filter_block, filter_blocks;
    int width;
    bool shares_staging;
    int64_t step_bytes, staged_bytes, sums_bytes;

    gemm_step *steps;
    char *sums;   /* each thread's */
    char *staged; /* each thread's, or each patch's */
} places_job;

typedef struct {
    int64_t tile, image, group;
} patch;

static patch patch_at(const places_job *job, int64_t number) {
    patch found;
    found.group = split_off(&number, job->problem->groups);
    found.image = split_off(&number, job->problem->images);
    found.tile = number;
    return found;
}

static void stage_patch(const places_job *job, stage_room *room, patch which, int64_t first, int64_t count) {
    const operand *source = job->problem->source;
    int64_t channel = which.group * job->problem->channels + first;
    int64_t offset = which.image * source->strides[0] + channel * source->strides[1];
    stage_tile(&job->plan, room, which.tile, source, offset, count);
}

/* A unit is STAGED_CHANNEL_BLOCK channels of one patch. */
static void stage_together(void *context, int64_t begin, int64_t end, int seat) {
    const places_job *job = context;
    int64_t channels = job->problem->channels;
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t number = unit;
        int64_t first = split_off(&number, divide_up(channels, STAGED_CHANNEL_BLOCK)) * STAGED_CHANNEL_BLOCK;
        int64_t first_byte = first * job->plan.channel * dtype_size(job->plan.lane);
        stage_room room = {.data = job->staged + number * job->staged_bytes + first_byte, .padded_tile = -1};
        stage_patch(job, &room, patch_at(job, number), first, min64(STAGED_CHANNEL_BLOCK, channels - first));
    }
}

/* For at most GEMM_TILE_ROWS filters, from `first` on in the group. */
static void correlate_filters(const places_job *job, patch which, const window_tile *tile, const char *staged,
                              char *sums, int64_t first, int64_t count) {
    const correlation *problem = job->problem;
    const staging *plan = &job->plan;
    const gemm_kernels *gemm = kernels()->gemm[plan->lane];
    int64_t size = dtype_size(plan->lane);
    int64_t filter = which.group * problem->filters + first;
    gemm_row starts[GEMM_TILE_ROWS];
    for (int64_t i = 0; i < count; i++)
        starts[i] = (gemm_row){.a = i * problem->filter_stride, .c = i * plan->length};
    finishing finish = finishing_from(&problem->ending->finish, plan->lane, filter, filter);
    finish.by_rows = true;
    gemm_panels part = {.rows = count,
                        .cols = round_up(tile->length, gemm->vector_length),
                        .depth = problem->channels * plan->taps,
                        .a = element_at(&problem->weights,
                                        which.group * problem->group_stride + first * problem->filter_stride),
                        .b = staged,
                        .c = sums,
                        .panel_step = gemm->tile_cols,
                        .finish = &finish,
                        .steps = job->steps,
                        .starts = starts};
    gemm->multiply_panels(&part);
    /* The spare places are still in the rows of the sums. */
    for (int64_t i = 0; i < count; i++) {
        output_block plane = plane_of_phase(problem, &job->phase, which.image, filter + i, tile);
        store_outputs(problem, &plane, plain_block(sums + i * plan->length * size, plan->lane, plan->pitch));
    }
}

static void run_units(void *context, int64_t begin, int64_t end, int seat) {
    const places_job *job = context;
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
        while (first < last) {
            /* Two strips of four are faster than one of six and one of two. */
            int64_t left = last - first;
            int64_t count = left > GEMM_TILE_ROWS && left < 2 * GEMM_TILE_ROWS ? (left + 1) / 2 : left;
            count = min64(count, GEMM_TILE_ROWS);
            correlate_filters(job, which, &tile, room.data, job->sums + seat * job->sums_bytes, first, count);
            first += count;
        }
    }
}

/* Where each tap of each channel lies, among the weights and in the staged input. */
static void list_steps(const places_job *job) {
    const staging *plan = &job->plan;
    gemm_step *steps = job->steps;
    for (int64_t tap = 0; tap < plan->taps; tap++) {
        int64_t number = job->phase.first_tap + tap_times(plan, tap, job->phase.tap_steps);
        steps[tap] = (gemm_step){.a = number * job->problem->tap_stride, .b = tap_offset(plan, tap)};
    }
    for (int64_t at = plan->taps; at < job->problem->channels * plan->taps; at++) {
        gemm_step channel_before = steps[at - plan->taps];
        steps[at] = (gemm_step){.a = channel_before.a + job->problem->channel_stride,
                                .b = channel_before.b + plan->channel};
    }
}

static places_job plan_by_places(const correlation *problem, int64_t phase) {
    places_job job = {.problem = problem, .phase = phase_of(problem, phase)};
    staging *plan = &job.plan;
    for (int d = 0; d < SPATIAL_RANK; d++) plan->axes[d] = job.phase.axes[d];
    plan_staging(plan, problem->lane, problem->channels);
    int64_t depth = problem->channels * plan->taps;
    int64_t panels = divide_up(problem->filters, GEMM_TILE_ROWS);
    job.patches = plan->tiles * problem->images * problem->groups;
    job.width =
        width_among(problem->threads, job.patches * panels, plan->length * (depth / 2 + GEMM_TILE_ROWS));
    job.filter_block = divide_up(problem->filters, min64(panels, pieces_for_threads(job.patches, job.width)));
    job.filter_blocks = divide_up(problem->filters, job.filter_block);
    job.shares_staging = job.filter_blocks > 2;

    job.step_bytes = round_up(depth * (int64_t)sizeof(gemm_step), CACHE_LINE);
    job.sums_bytes = GEMM_TILE_ROWS * plan->length * dtype_size(problem->lane);
    job.staged_bytes = staged_bytes(plan, problem->channels);
    return job;
}

/* There may be any number of phases, so only the first one's plan is kept. */
static bool plan_phases(void *first_job, const correlation *problem, form_needs *needs) {
    for (int64_t phase = 0; phase < problem->phase_count; phase++) {
        places_job job = plan_by_places(problem, phase);
        int64_t stages = job.shares_staging ? job.patches : job.width;
        int64_t bytes = job.step_bytes + job.width * job.sums_bytes + stages * job.staged_bytes;
        needs->scratch_bytes = max64(needs->scratch_bytes, bytes);
        if (!phase) *FORM_JOB(first_job, places_job) = job;
    }
    return true;
}

static bool correlate_by_places(void *first_job, const correlation *problem, const char *packed,
                                char *scratch_start) {
    for (int64_t phase = 0; phase < problem->phase_count; phase++) {
        places_job job = phase ? plan_by_places(problem, phase) : *(places_job *)first_job;
        job.problem = problem;
        job.steps = (gemm_step *)scratch_start;
        job.sums = scratch_start + job.step_bytes;
        job.staged = job.sums + job.width * job.sums_bytes;
        list_steps(&job);
        if (job.shares_staging)
            parallel_for(job.width, job.patches * divide_up(problem->channels, STAGED_CHANNEL_BLOCK),
                         stage_together, &job);
        parallel_for(job.width, job.patches * job.filter_blocks, run_units, &job);
    }
    return true;
}

const correlation_form by_places_form = {.plan = plan_phases, .run = correlate_by_places};
