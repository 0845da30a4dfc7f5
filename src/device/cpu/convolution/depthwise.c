/* A correlation in which each filter sees one channel of its own, a phase and a plane at a time.
 *
 * There is little arithmetic for each byte, so the kernel reads the input and writes the output where they
 * lie if it can. Otherwise a few channels of a tile are staged, or the sums go through a thread's room. */
#include "core/memory.h"
#include "device/cpu/convolution/convolution_kernels.h"
#include "device/cpu/convolution/correlation.h"
#include "device/cpu/gemm/product.h"
#include "device/cpu/threads/parallel.h"

/* A unit is one block of channels, for one tile of one image. */
typedef struct {
    const correlation *problem;
    correlation_phase phase;
    staging plan;
    bool stages_input, stages_output;
    int64_t channel_block, channel_blocks, units;
    int width;
    int64_t step_bytes, staged_bytes, room_bytes;

    gemm_step *steps;
    int64_t triples;
    char *rooms; /* each thread's staged input, and then its sums */
} depthwise_job;

static void filter_channel(const depthwise_job *job, const window_tile *tile, int64_t image, int64_t channel,
                           block input, char *sums) {
    const correlation *problem = job->problem;
    output_block outputs = plane_of_phase(problem, &job->phase, image, channel, tile);
    block written =
        job->stages_output ? plain_block(sums, problem->lane, tile->cols) : block_in(problem, 0, &outputs);
    finishing finish = finishing_from(&problem->ending->finish, problem->lane, channel, channel);
    depthwise_plane plane = {.rows = tile->rows,
                             .cols = tile->cols,
                             .in = input.data,
                             .weights = element_at(&problem->weights, channel * problem->group_stride),
                             .finish = finish,
                             .out = written.data,
                             .in_pitch = input.row_stride,
                             .out_pitch = written.row_stride,
                             .steps = job->steps,
                             .step_count = job->phase.taps,
                             .triples = job->triples};
    kernels()->convolution[problem->lane]->filter_plane(&plane);
    if (job->stages_output || problem->ending->has_rest) store_outputs(problem, &outputs, written);
}

static void run_units(void *context, int64_t begin, int64_t end, int seat) {
    const depthwise_job *job = context;
    const correlation *problem = job->problem;
    const operand *source = problem->source;
    stage_room room = {.data = job->rooms + seat * job->room_bytes, .padded_tile = -1};
    int64_t padded_channels = 0;
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t number = unit;
        int64_t first = split_off(&number, job->channel_blocks) * job->channel_block;
        int64_t image = split_off(&number, problem->images);
        int64_t count = min64(job->channel_block, problem->groups - first);
        int64_t offset = image * source->strides[0] + first * source->strides[1];
        window_tile tile = tile_at(&job->plan, number);
        if (job->stages_input) {
            if (count > padded_channels) room.padded_tile = -1;
            if (room.padded_tile != number) padded_channels = count;
            stage_tile(&job->plan, &room, number, source, offset, count);
        }
        for (int64_t c = 0; c < count; c++) {
            block input = job->stages_input
                              ? block_from(plain_block(room.data, problem->lane, job->plan.pitch), 0,
                                           c * job->plan.channel)
                              : tile_in(source, offset + c * source->strides[1], &tile);
            filter_channel(job, &tile, image, first + c, input, room.data + job->staged_bytes);
        }
    }
}

static gemm_step step_of_tap(const depthwise_job *job, int64_t tap) {
    const correlation *problem = job->problem;
    int64_t in_source[SPATIAL_RANK];
    for (int d = 0; d < SPATIAL_RANK; d++)
        in_source[d] = job->plan.axes[d].step * problem->source->strides[2 + d];
    int64_t number = job->phase.first_tap + tap_times(&job->plan, tap, job->phase.tap_steps);
    return (gemm_step){.a = number * problem->tap_stride,
                       .b = job->stages_input ? tap_offset(&job->plan, tap)
                                              : tap_times(&job->plan, tap, in_source)};
}

/* First the taps that make triples down a column, and then the rest. */
static void list_steps(depthwise_job *job) {
    const window_axis *rows = &job->plan.axes[1];
    int64_t across = job->plan.axes[2].taps;
    bool are_neighbours = rows->stride == 1 && rows->step == 1 && !rows->is_unfolded;
    int64_t tripled_rows = are_neighbours ? rows->taps - rows->taps % 3 : 0;
    job->triples = job->plan.axes[0].taps * tripled_rows / 3 * across;
    gemm_step *tripled = job->steps;
    gemm_step *single = job->steps + 3 * job->triples;
    for (int64_t tap = 0; tap < job->phase.taps; tap++) {
        int64_t row = tap / across % rows->taps;
        if (row >= tripled_rows)
            *single++ = step_of_tap(job, tap);
        else if (row % 3 == 0)
            for (int64_t i = 0; i < 3; i++) *tripled++ = step_of_tap(job, tap + i * across);
    }
}

static bool can_read_in_place(const depthwise_job *job) {
    const correlation *problem = job->problem;
    for (int d = 0; d < SPATIAL_RANK; d++) {
        const window_axis *axis = &job->plan.axes[d];
        if (axis->stride != 1 || axis->first || axis->count + (axis->taps - 1) * axis->step > axis->size)
            return false;
    }
    int64_t narrowest = tile_at(&job->plan, job->plan.tiles - 1).cols;
    return problem->source->dtype == problem->lane && problem->source->strides[4] == 1 &&
           narrowest >= kernels()->gemm[problem->lane]->vector_length;
}

static void plan_depthwise(depthwise_job *job, const correlation *problem, int64_t phase) {
    enum { BLOCK_PLACES = 2048 };
    *job = (depthwise_job){.problem = problem, .phase = phase_of(problem, phase)};
    staging *plan = &job->plan;
    int64_t size = dtype_size(problem->lane);
    /* Where channels are neighbours in memory, a block takes a whole cache line of them. */
    int64_t fewest = problem->source->strides[1] == 1 ? CACHE_LINE / size : 1;
    for (int d = 0; d < SPATIAL_RANK; d++) plan->axes[d] = job->phase.axes[d];
    plan_staging(plan, problem->lane, fewest);
    job->stages_input = !can_read_in_place(job);
    job->stages_output = problem->results[0].dtype != problem->lane ||
                         problem->results[0].strides[4] * problem->phases[2] != 1;

    job->channel_block = min64(problem->groups, fewest * max64(1, BLOCK_PLACES / (fewest * plan->length)));
    job->channel_blocks = divide_up(problem->groups, job->channel_block);
    job->units = plan->tiles * problem->images * job->channel_blocks;
    job->width =
        width_among(problem->threads, job->units, job->channel_block * plan->length * (plan->taps / 2 + 2));
    job->step_bytes = round_up(plan->taps * (int64_t)sizeof(gemm_step), CACHE_LINE);
    job->staged_bytes = job->stages_input ? staged_bytes(plan, job->channel_block) : 0;
    job->room_bytes = job->staged_bytes + (job->stages_output ? plan->length * size : 0);
}

/* There may be any number of phases, so only the first one's plan is kept. */
static bool plan_phases(void *first_job, const correlation *problem, form_needs *needs) {
    if (problem->channels > 1 || problem->filters > 1) return false;
    needs->scratch_bytes = CACHE_LINE;
    for (int64_t phase = 0; phase < problem->phase_count; phase++) {
        depthwise_job job;
        plan_depthwise(&job, problem, phase);
        needs->scratch_bytes = max64(needs->scratch_bytes, job.step_bytes + job.width * job.room_bytes);
        if (!phase) *FORM_JOB(first_job, depthwise_job) = job;
    }
    return true;
}

static bool correlate_depthwise(void *first_job, const correlation *problem, const char *packed,
                                char *scratch_start) {
    for (int64_t phase = 0; phase < problem->phase_count; phase++) {
        depthwise_job job = *(depthwise_job *)first_job;
        if (phase) plan_depthwise(&job, problem, phase);
        job.problem = problem;
        job.steps = (gemm_step *)scratch_start;
        job.rooms = scratch_start + job.step_bytes;
        list_steps(&job);
        parallel_for(job.width, job.units, run_units, &job);
    }
    return true;
}

const correlation_form depthwise_form = {.plan = plan_phases, .run = correlate_depthwise};
