/* A correlation as a matrix product, [outputs, channels x taps] by [channels x taps, filters], which reads
 * staged pixels through two tables: where each output's window begins, and where each tap lies in a window.
 * So strides, dilation and phases cost nothing, and no lane is spent on the spaces between rows.
 *
 * The depth is taken in slices that fit the level 1 cache. Those follow the shape alone, so the filters may
 * be divided to suit the threads. */
#include "core/memory.h"
#include "device/cpu/convolution/pixels.h"
#include "device/cpu/gemm/gemm_kernels.h"
#include "device/cpu/threads/parallel.h"

enum { MOST_PHASES = 16, PACKED_CHANNELS = 32, SLICE_BYTES = 20 << 10 };

/* A unit is one block of panels for one patch. */
typedef struct {
    const correlation *problem;
    pixel_plan plan;
    int64_t panel_block, panel_blocks;
    int width;
    int64_t step_bytes, panel_bytes, start_bytes, sums_bytes, room_bytes;

    /* What the patches of each phase need. */
    struct {
        int64_t remainders[SPATIAL_RANK];
        const gemm_step *steps;
        int64_t depth;
    } phases[MOST_PHASES];
    char *panels; /* each is its bias, and then [channels, taps, panel] */
    char *rooms;  /* each thread's staged pixels, sums and starts */
} filters_job;

static char *panel_at(const filters_job *job, int64_t group, int64_t panel) {
    return job->panels + (group * job->plan.panels + panel) * job->panel_bytes;
}

/* A unit is PACKED_CHANNELS of one panel. */
static void pack_panels(void *context, int64_t begin, int64_t end, int seat) {
    const filters_job *job = context;
    const correlation *problem = job->problem;
    int64_t row_bytes = job->plan.panel * dtype_size(problem->lane);
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t group = unit;
        int64_t first = split_off(&group, divide_up(problem->channels, PACKED_CHANNELS)) * PACKED_CHANNELS;
        int64_t panel = split_off(&group, job->plan.panels);
        char *packed = panel_at(job, group, panel);
        if (!first) pack_bias(&job->plan, packed, group, panel);
        pack_weights(&job->plan, packed + (1 + first * problem->taps) * row_bytes, group, panel, first,
                     min64(PACKED_CHANNELS, problem->channels - first));
    }
}

/* Where each output of one phase of a patch finds its window and puts its sums. Gives their count. */
static int64_t list_starts(const filters_job *job, const pixel_patch *patch, int64_t phase,
                           gemm_row *starts) {
    const pixel_axis *axes = job->plan.axes;
    const int64_t *phases = job->problem->phases;
    const int64_t *remainders = job->phases[phase].remainders;
    if (remainders[0] >= patch->outputs[0]) return 0;
    int64_t count = 0;
    int64_t row_start = 0;
    for (int64_t row = remainders[1]; row < patch->outputs[1]; row += phases[1]) {
        int64_t outputs_before = (remainders[0] * patch->outputs[1] + row) * patch->outputs[2];
        int64_t window = row_start;
        for (int64_t col = remainders[2]; col < patch->outputs[2]; col += phases[2]) {
            starts[count++] = (gemm_row){.a = window, .c = (outputs_before + col) * job->plan.panel};
            window += axes[2].stride * axes[2].pitch;
        }
        row_start += axes[1].stride * axes[1].pitch;
    }
    return count;
}

/* `part` has the rows of one phase, and where its operands are. */
static void multiply_phase(const filters_job *job, int64_t phase, gemm_tile part) {
    const gemm_kernels *gemm = kernels()->gemm[job->problem->lane];
    int64_t depth = job->phases[phase].depth;
    int64_t deepest = SLICE_BYTES / (job->plan.panel * dtype_size(job->problem->lane));
    int64_t slice = even_piece(max64(depth, 1), deepest, 1);
    /* A phase with no taps still gets its bias. */
    for (int64_t done = 0; done < max64(depth, 1); done += slice) {
        part.depth = min64(slice, depth - done);
        part.steps = job->phases[phase].steps + done;
        gemm->multiply_by_steps(&part);
        part.addend = part.c;
    }
}

static void run_units(void *context, int64_t begin, int64_t end, int seat) {
    const filters_job *job = context;
    const correlation *problem = job->problem;
    const pixel_plan *plan = &job->plan;
    int64_t vector = kernels()->gemm[problem->lane]->vector_length;
    char *staged = job->rooms + seat * job->room_bytes;
    char *sums = staged + plan->staged_bytes;
    gemm_row *starts = (gemm_row *)(sums + job->sums_bytes);
    int64_t counts[MOST_PHASES] = {0};
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t number = unit;
        int64_t first = split_off(&number, job->panel_blocks) * job->panel_block;
        pixel_patch patch = pixel_patch_at(plan, number);
        if (unit == begin || !first) {
            stage_pixels(plan, &patch, staged, 0, problem->channels);
            for (int64_t phase = 0; phase < problem->phase_count; phase++)
                counts[phase] = list_starts(job, &patch, phase, starts + phase * plan->most_places);
        }
        for (int64_t panel = first; panel < min64(first + job->panel_block, plan->panels); panel++) {
            const char *packed = panel_at(job, patch.group, panel);
            gemm_tile part = {.cols = round_up(filters_in_panel(plan, panel), vector),
                              .a = staged,
                              .b = packed + plan->panel * dtype_size(problem->lane),
                              .addend = problem->has_bias ? packed : NULL,
                              .c = sums};
            for (int64_t phase = 0; phase < problem->phase_count; phase++) {
                part.rows = counts[phase];
                part.starts = starts + phase * plan->most_places;
                multiply_phase(job, phase, part);
            }
            store_pixels(plan, &patch, sums, panel);
        }
    }
}

/* Where each tap of each channel lies, in a window and in a panel. Each tap belongs to at most one phase. */
static void list_steps(filters_job *job, gemm_step *steps) {
    const correlation *problem = job->problem;
    for (int64_t number = 0; number < problem->phase_count; number++) {
        correlation_phase phase = phase_of(problem, number);
        for (int64_t tap = 0; tap < phase.taps; tap++) {
            gemm_step step = {.b = phase.first_tap * job->plan.panel};
            int64_t rest = tap;
            for (int d = SPATIAL_RANK - 1; d >= 0; d--) {
                const window_axis *own = &phase.axes[d];
                int64_t along = split_off(&rest, own->taps);
                step.a +=
                    (own->first - job->plan.axes[d].first + along * own->step) * job->plan.axes[d].pitch;
                step.b += along * phase.tap_steps[d] * job->plan.panel;
            }
            steps[tap] = step;
        }
        int64_t depth = problem->channels * phase.taps;
        for (int64_t at = phase.taps; at < depth; at++) {
            gemm_step channel_before = steps[at - phase.taps];
            steps[at] = (gemm_step){.a = channel_before.a + 1,
                                    .b = channel_before.b + problem->taps * job->plan.panel};
        }
        for (int d = 0; d < SPATIAL_RANK; d++) job->phases[number].remainders[d] = phase.remainders[d];
        job->phases[number].steps = steps;
        job->phases[number].depth = depth;
        steps += depth;
    }
}

static void plan_by_filters(filters_job *job, const correlation *problem) {
    enum { MOST_PLACES = 384, FEWEST_PLACES = 48, STAGED_BYTES = 128 << 10 };
    const int64_t grains[SPATIAL_RANK] = {1, 1, 1};
    pixel_plan *plan = &job->plan;
    job->problem = problem;
    int64_t places = problem->phase_count > 1 ? MOST_PLACES / 2 : MOST_PLACES;
    do {
        *plan = plan_pixels(problem, places, grains);
        places /= 2;
    } while (plan->staged_bytes > STAGED_BYTES && places >= FEWEST_PLACES);

    int64_t depth = problem->channels * problem->taps;
    int64_t row_bytes = plan->panel * dtype_size(problem->lane);
    job->width =
        width_among(problem->threads, plan->patches * plan->panels, plan->most_places * (depth + 16));
    job->panel_block = divide_up(plan->panels, pieces_for_threads(plan->patches, job->width));
    job->panel_blocks = divide_up(plan->panels, job->panel_block);

    int64_t outputs = plan->most_places * problem->phase_count;
    job->step_bytes = round_up(depth * (int64_t)sizeof(gemm_step), CACHE_LINE);
    job->panel_bytes = round_up((1 + depth) * row_bytes, CACHE_LINE);
    job->sums_bytes = round_up(outputs * row_bytes, CACHE_LINE);
    job->start_bytes = round_up(outputs * (int64_t)sizeof(gemm_row), CACHE_LINE);
    job->room_bytes = plan->staged_bytes + job->sums_bytes + job->start_bytes;
}

/* The filters must fill most of two vectors, and the sums must be deep enough to be worth transposing. But
 * the form by places is slow to split a stride and to interleave phases, so for those less will do. */
static bool is_worth_trying(const correlation *problem) {
    enum { FEWEST_CHANNELS = 8, SHALLOWEST = 64 };
    int64_t vector = kernels()->gemm[problem->lane]->vector_length;
    if (problem->epilogue || problem->phase_count > MOST_PHASES) return false;
    if (problem->phase_count > 1) return problem->filters >= vector;
    if (problem->channels * problem->taps < SHALLOWEST) return false;
    if (problem->whole->window.stride[2] > 1) return problem->filters >= vector;
    return 2 * problem->filters > 3 * vector && problem->channels >= FEWEST_CHANNELS;
}

static int64_t by_filters_scratch_bytes(const correlation *problem) {
    if (!is_worth_trying(problem)) return UNSUITED;
    filters_job job;
    plan_by_filters(&job, problem);
    /* With a wide stride or dilation, most of what is staged is never read. */
    int64_t reads = job.plan.most_places * problem->taps * job.plan.panels;
    if (job.plan.staged_pixels > reads) return UNSUITED;
    return job.step_bytes + problem->groups * job.plan.panels * job.panel_bytes + job.width * job.room_bytes;
}

static bool correlate_by_filters(const correlation *problem, char *scratch_start) {
    filters_job job;
    plan_by_filters(&job, problem);
    int64_t panels = problem->groups * job.plan.panels;
    job.panels = scratch_start + job.step_bytes;
    job.rooms = job.panels + panels * job.panel_bytes;
    list_steps(&job, (gemm_step *)scratch_start);
    int64_t pieces = panels * divide_up(problem->channels, PACKED_CHANNELS);
    int64_t cost = 2 * PACKED_CHANNELS * problem->taps * job.plan.panel;
    parallel_for(width_among(job.width, pieces, cost), pieces, pack_panels, &job);
    parallel_for(job.width, job.plan.patches * job.panel_blocks, run_units, &job);
    return true;
}

const correlation_form by_filters_form = {.scratch_bytes = by_filters_scratch_bytes,
                                          .run = correlate_by_filters};
