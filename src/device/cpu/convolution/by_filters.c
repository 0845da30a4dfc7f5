/* A correlation as a matrix product, [outputs, channels x taps] by [channels x taps, filters], which reads
 * staged pixels through two tables: where each output's window begins, and where each tap lies in a window.
 * So strides, dilation and phases cost nothing, and no lane is spent on the spaces between rows.
 *
 * The depth is taken in slices of whole channels, which all use one table. Those follow the shape alone, so
 * the places and the filters may be divided to suit the threads. */
#include "core/memory.h"
#include "device/cpu/convolution/pixels.h"
#include "device/cpu/gemm/product.h"
#include "device/cpu/threads/parallel.h"

enum { MOST_PHASES = 16, PACKED_CHANNELS = 32, SLICE_BYTES = 32 << 10 };

/* A unit is one block of panels for one patch, and for the groups that are staged with it. */
typedef struct {
    pixel_plan plan;
    int64_t tiles[SPATIAL_RANK], group_blocks, patches;
    int64_t most_places; /* in a tile */
    int64_t slice;       /* of the channels */
    int64_t panel_block, panel_blocks;
    int width;
    int64_t step_bytes, panel_bytes, sums_bytes, room_bytes;

    /* What the patches of each phase need. */
    struct {
        int32_t remainders[SPATIAL_RANK];
        int64_t taps;
        const gemm_step *steps;
    } phases[MOST_PHASES];
    char *panels; /* each is [channels, taps, panel] */
    char *rooms;  /* each thread's: the number of its patch, and its staged pixels, sums and starts */
} filters_job;

static char *panel_at(const filters_job *job, int64_t group, int64_t panel, int64_t channel) {
    const correlation *problem = job->plan.problem;
    int64_t within = channel * problem->taps * job->plan.panel * dtype_size(problem->lane);
    return job->panels + (group * job->plan.panels + panel) * job->panel_bytes + within;
}

/* ---- Packing ---- */

/* A unit is PACKED_CHANNELS of one panel. */
static void pack_panels(void *context, int64_t begin, int64_t end, int seat) {
    const filters_job *job = context;
    const correlation *problem = job->plan.problem;
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t group = unit;
        int64_t first = split_off(&group, divide_up(problem->channels, PACKED_CHANNELS)) * PACKED_CHANNELS;
        int64_t panel = split_off(&group, job->plan.panels);
        pack_weights(&job->plan, panel_at(job, group, panel, first), group, panel, first,
                     min64(PACKED_CHANNELS, problem->channels - first));
    }
}

static bool pack_by_filters(void *plan, const correlation *problem, char *packed, char *scratch_start) {
    filters_job *job = plan;
    job->plan.problem = problem;
    job->panels = packed;
    int64_t pieces = problem->groups * job->plan.panels * divide_up(problem->channels, PACKED_CHANNELS);
    int64_t cost = 2 * min64(PACKED_CHANNELS, problem->channels) * problem->taps * job->plan.panel;
    parallel_for(width_among(job->width, pieces, cost), pieces, pack_panels, job);
    return true;
}

/* ---- Running ---- */

static pixel_patch patch_at(const filters_job *job, int64_t number) {
    const correlation *problem = job->plan.problem;
    pixel_patch patch;
    for (int d = SPATIAL_RANK - 1; d >= 0; d--) {
        int64_t count = job->plan.axes[d].count;
        int64_t tile = split_off(&number, job->tiles[d]);
        patch.origin[d] = start_of_piece(count, job->tiles[d], tile);
        patch.places[d] = start_of_piece(count, job->tiles[d], tile + 1) - patch.origin[d];
    }
    patch.group = split_off(&number, job->group_blocks) * job->plan.staged_groups;
    patch.image = number;
    count_outputs(problem, &patch);
    return patch;
}

/* Where each output of one phase of a patch finds its window and puts its sums. Gives their count. */
static int64_t list_starts(const filters_job *job, const pixel_patch *patch, int64_t phase,
                           const int64_t *pitches, gemm_row *starts) {
    const pixel_axis *axes = job->plan.axes;
    const int64_t *phases = job->plan.problem->phases;
    const int32_t *remainders = job->phases[phase].remainders;
    if (remainders[0] >= patch->outputs[0]) return 0;
    const int64_t cols = divide_up(max64(patch->outputs[2] - remainders[2], 0), phases[2]);
    const gemm_row step = {.a = axes[2].stride * axes[2].pitch, .c = phases[2] * pitches[2]};
    int64_t count = 0;
    int64_t row_start = 0;
    for (int64_t row = remainders[1]; row < patch->outputs[1]; row += phases[1]) {
        gemm_row start = {.a = row_start,
                          .c = remainders[0] * pitches[0] + row * pitches[1] + remainders[2] * pitches[2]};
        for (int64_t col = 0; col < cols; col++) {
            starts[count++] = start;
            start.a += step.a;
            start.c += step.c;
        }
        row_start += axes[1].stride * axes[1].pitch;
    }
    return count;
}

/* `part` has the rows of one phase, and where its operands begin. The panels follow one another in memory, so
 * what to fetch is always what lies next. A phase with no taps still gets its epilogue. */
static void multiply_phase(const filters_job *job, int64_t phase, gemm_panels part) {
    const correlation *problem = job->plan.problem;
    const int64_t size = dtype_size(problem->lane);
    const finishing *finish = part.finish;
    part.steps = job->phases[phase].steps;
    for (int64_t done = 0; done < problem->channels; done += job->slice) {
        int64_t channels = min64(job->slice, problem->channels - done);
        int64_t bytes = channels * problem->taps * job->plan.panel * size;
        part.depth = channels * job->phases[phase].taps;
        part.upcoming = (const char *)part.b + bytes;
        part.fetched_bytes = phase == problem->phase_count - 1 ? bytes : 0;
        part.finish = done + channels == problem->channels ? finish : NULL;
        if (part.depth || !done || part.finish) kernels()->gemm[problem->lane]->multiply_panels(&part);
        part.a = (const char *)part.a + channels * size;
        part.b = part.upcoming;
        part.adds = true;
    }
}

/* For panels [first, end) of a patch that has been staged. */
static void multiply_patch(const filters_job *job, pixel_patch patch, char *room, int64_t first,
                           int64_t end) {
    const pixel_plan *plan = &job->plan;
    const correlation *problem = plan->problem;
    const int64_t last_group = min64(patch.group + plan->staged_groups, problem->groups);
    char *sums_room = room + plan->staged_bytes;
    gemm_row *starts = (gemm_row *)(sums_room + job->sums_bytes);
    int64_t counts[MOST_PHASES] = {0};
    int64_t listed_pitch = -1;
    for (const char *staged = room; patch.group < last_group; patch.group++) {
        for (int64_t panel = first; panel < end; panel++) {
            pixel_sums sums =
                place_sums(problem, &patch, panel * plan->panel, filters_in_panel(plan, panel), sums_room);
            gemm_panels part = {.cols = sums.count,
                                .a = staged,
                                .b = panel_at(job, patch.group, panel, 0),
                                .c = sums.data,
                                .finish = &sums.finish};
            for (int64_t phase = 0; phase < problem->phase_count; phase++) {
                gemm_row *own = starts + phase * job->most_places;
                if (listed_pitch != sums.pitches[2])
                    counts[phase] = list_starts(job, &patch, phase, sums.pitches, own);
                part.rows = counts[phase];
                part.starts = own;
                multiply_phase(job, phase, part);
            }
            listed_pitch = sums.pitches[2];
            store_pixels(problem, &patch, &sums);
        }
        staged += problem->channels * dtype_size(problem->lane);
    }
}

static void run_units(void *context, int64_t begin, int64_t end, int seat) {
    const filters_job *job = context;
    int64_t *staged_patch = (int64_t *)(job->rooms + seat * job->room_bytes);
    char *room = (char *)staged_patch + CACHE_LINE;
    for (int64_t unit = begin; unit < end;) {
        int64_t number = unit;
        int64_t first = split_off(&number, job->panel_blocks);
        int64_t blocks = min64(job->panel_blocks - first, end - unit);
        pixel_patch patch = patch_at(job, number);
        if (job->panel_blocks == 1 || *staged_patch != number) stage_pixels(&job->plan, &patch, room);
        *staged_patch = number;
        multiply_patch(job, patch, room, first * job->panel_block,
                       min64((first + blocks) * job->panel_block, job->plan.panels));
        unit += blocks;
    }
}

/* Where each tap of a slice's channels lies, in a window and in a panel. No two phases share a tap. */
static void list_steps(filters_job *job, gemm_step *steps) {
    const correlation *problem = job->plan.problem;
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
        int64_t depth = job->slice * phase.taps;
        for (int64_t at = phase.taps; at < depth; at++) {
            gemm_step channel_before = steps[at - phase.taps];
            steps[at] = (gemm_step){.a = channel_before.a + 1,
                                    .b = channel_before.b + problem->taps * job->plan.panel};
        }
        for (int d = 0; d < SPATIAL_RANK; d++)
            job->phases[number].remainders[d] = (int32_t)phase.remainders[d];
        job->phases[number].steps = steps;
        job->phases[number].taps = phase.taps;
        steps += depth;
    }
}

static bool correlate_by_filters(void *plan, const correlation *problem, const char *packed,
                                 char *scratch_start) {
    filters_job *job = plan;
    job->plan.problem = problem;
    job->panels = (char *)packed;
    job->rooms = scratch_start + job->step_bytes;
    list_steps(job, (gemm_step *)scratch_start);
    for (int64_t seat = 0; job->panel_blocks > 1 && seat < job->width; seat++)
        *(int64_t *)(job->rooms + seat * job->room_bytes) = -1;
    parallel_for(job->width, job->patches * job->panel_blocks, run_units, job);
    return true;
}

/* ---- Planning ---- */

/* Into tiles of about so many places. Where it costs little, the threads can share them evenly. */
static bool cut_tiles(filters_job *job, int64_t places) {
    const correlation *problem = job->plan.problem;
    const pixel_axis *axes = job->plan.axes;
    job->tiles[0] = axes[0].count;
    job->tiles[2] = max64(1, (axes[2].count + places / 2) / places);
    int64_t cols = divide_up(axes[2].count, job->tiles[2]);
    int64_t wanted_rows = max64(places / cols, 1);
    job->tiles[1] = max64(1, (axes[1].count + wanted_rows / 2) / wanted_rows);
    int64_t columns_of_tiles = problem->images * job->group_blocks * job->tiles[0] * job->tiles[2];
    int64_t even =
        round_up(job->tiles[1], job->width / greatest_common_divisor(columns_of_tiles, job->width));
    if (2 * even <= 3 * job->tiles[1] && even <= axes[1].count) job->tiles[1] = even;
    int64_t rows = divide_up(axes[1].count, job->tiles[1]);
    job->patches = columns_of_tiles * job->tiles[1];
    job->most_places = rows * cols;
    return plan_pixel_tiles(&job->plan, rows, cols);
}

/* For an output in planes, the filters must fill most of two vectors, and the sums must be deep enough to be
 * worth transposing. But the form by places is slow to split a stride and to interleave phases, so for those
 * less will do. For an output in pixels, it is that form that would transpose. */
static bool is_worth_trying(const correlation *problem) {
    enum { FEWEST_FILTERS = 4, FEWEST_CHANNELS = 8, SHALLOWEST = 64 };
    int64_t vector = kernels()->gemm[problem->lane]->vector_length;
    if (problem->layout == IN_PIXELS) return problem->filters >= FEWEST_FILTERS;
    if (problem->phase_count > 1) return problem->filters >= vector;
    if (problem->channels * problem->taps < SHALLOWEST) return false;
    if (problem->whole->window.stride[2] > 1) return problem->filters >= vector;
    return 2 * problem->filters > 3 * vector && problem->channels >= FEWEST_CHANNELS;
}

static bool plan_by_filters(void *room, const correlation *problem, form_needs *needs) {
    enum { MOST_PLACES = 384, FEWEST_PLACES = 48, STAGED_CHANNELS = 32, STAGED_BYTES = 128 << 10 };
    if (problem->phase_count > MOST_PHASES || !(problem->is_last_resort || is_worth_trying(problem)))
        return false;
    filters_job *job = FORM_JOB(room, filters_job);
    pixel_plan *plan = &job->plan;
    start_pixel_plan(plan, problem);
    const gemm_kernels *gemm = kernels()->gemm[problem->lane];
    plan->panel = min64(plan->panel, round_up(problem->filters, gemm->vector_length));
    /* Pixels of a few channels are slow to stage one group at a time. */
    plan->staged_groups = min64(problem->groups, max64(STAGED_CHANNELS / problem->channels, 1));
    job->group_blocks = divide_up(problem->groups, plan->staged_groups);

    /* The choice of form must not follow the threads, so it is judged by the tiles of one. */
    int64_t places = problem->phase_count > 1 ? MOST_PLACES / 2 : MOST_PLACES;
    job->width = 1;
    while (!cut_tiles(job, places) || plan->staged_bytes > STAGED_BYTES) {
        if (places < 2 * (int64_t)FEWEST_PLACES) break;
        places /= 2;
    }
    if (!cut_tiles(job, places)) return false;
    /* With a wide stride or dilation, most of what is staged is never read. */
    if (!problem->is_last_resort && plan->staged_pixels > job->most_places * problem->taps * plan->panels)
        return false;

    int64_t depth = problem->channels * problem->taps;
    job->width = width_among(problem->threads, job->patches * plan->panels,
                             plan->staged_groups * job->most_places * (depth + 16));
    cut_tiles(job, places);
    bool are_few = job->width > 1 && job->patches < 4 * (int64_t)CHUNKS_PER_THREAD * job->width;
    job->panel_block = are_few ? 1 : plan->panels;
    job->panel_blocks = divide_up(plan->panels, job->panel_block);
    int64_t deepest = SLICE_BYTES / (plan->panel * dtype_size(problem->lane)) * problem->phase_count;
    job->slice = even_piece(problem->channels, max64(deepest / problem->taps, 1), 1);

    int64_t outputs = job->most_places * problem->phase_count;
    job->step_bytes = round_up(job->slice * problem->taps * (int64_t)sizeof(gemm_step), CACHE_LINE);
    job->panel_bytes = depth * plan->panel * dtype_size(problem->lane);
    job->sums_bytes = bytes_for_sums(problem, outputs, plan->panel);
    job->room_bytes = CACHE_LINE + plan->staged_bytes + job->sums_bytes +
                      round_up(outputs * (int64_t)sizeof(gemm_row), CACHE_LINE);
    *needs = (form_needs){.scratch_bytes = job->step_bytes + job->width * job->room_bytes,
                          .packed_bytes = problem->groups * plan->panels * job->panel_bytes,
                          .makes_pixels = true};
    return true;
}

const correlation_form by_filters_form = {
    .plan = plan_by_filters, .pack = pack_by_filters, .run = correlate_by_filters};
