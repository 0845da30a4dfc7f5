/* A correlation by Winograd's F(2, 3), which makes two outputs of three taps with 4 products in place of 6.
 * Along two axes that is 16 in place of 36. It rounds about as well as the direct sum does, which the forms
 * with larger windows do not, and no output depends on anything outside its own taps.
 *
 * It takes the rows, the columns or both, where they have a stride of 1 and their taps come in threes. The
 * two outputs of a *window* are one dilation apart. A *chunk* is three taps along those axes, and one along
 * the others. The chunks are summed as more channels would be.
 *
 * A tile's windows are transformed into terms, each [windows, chunks x channels]. Each term is multiplied by
 * the filters' own, a panel at a time, and the products are transformed into outputs. As a rule one thread
 * does all this for a tile. When the tiles are too few, the threads first transform all the input together,
 * and then each takes some panels of one tile. */
#include "core/memory.h"
#include "device/cpu/convolution/convolution_kernels.h"
#include "device/cpu/convolution/pixels.h"
#include "device/cpu/threads/parallel.h"

enum {
    LEAST_CHANNELS =
        WIDEST_VECTOR,  /* for the products to outweigh the transforms of the input and the output */
    LEAST_WINDOWS = 32, /* and that of the filters */
    CHANNEL_BLOCK = 64, /* whose filters are transformed, and judged, together */
};

typedef struct {
    const correlation *problem;
    correlation_phase phase;
    pixel_plan plan;
    int64_t grains[SPATIAL_RANK]; /* two dilations along an axis that is transformed, and otherwise 1 */
    int axes;                     /* that are transformed */
    int64_t terms, chunks, depth;
    int64_t most_windows; /* in a tile */
    int64_t channel_block, channel_blocks, panel_block, panel_blocks;
    int width;
    bool shares_terms;

    /* In elements: from one window to the next among the input's terms, and from one term to the next. */
    int64_t input_row, input_pitch, filter_pitch, product_pitch;
    int64_t panel_bytes, input_bytes, product_bytes, sums_bytes, start_bytes, room_bytes;

    char *panels;       /* each is its bias, and then [terms, depth, panel] */
    char *shared_terms; /* each patch's input terms */
    char *rooms;
    atomic_bool is_unfit; /* the weights or the results have shown that a direct sum is better */
} winograd_job;

typedef struct {
    int64_t *input_starts, *output_starts; /* of each window */
    char *staged, *sums;
    char *products;    /* [terms, windows, panel]; or while the filters are transformed, their taps */
    char *input_terms; /* unless they are shared */
} winograd_room;

static winograd_room room_of(const winograd_job *job, int seat) {
    char *start = job->rooms + seat * job->room_bytes;
    winograd_room room = {.input_starts = (int64_t *)start, .staged = start + job->start_bytes};
    room.output_starts = room.input_starts + job->most_windows;
    room.sums = room.staged + job->plan.staged_bytes;
    room.products = room.sums + job->sums_bytes;
    room.input_terms = room.products + job->product_bytes;
    return room;
}

static int64_t bytes_of(const winograd_job *job, int64_t elements) {
    return elements * dtype_size(job->problem->lane);
}

static char *panel_at(const winograd_job *job, int64_t group, int64_t panel) {
    return job->panels + (group * job->plan.panels + panel) * job->panel_bytes;
}

static bool is_transformed(const winograd_job *job, int d) { return job->grains[d] > 1; }

/* Given how far one tap is from the next along each axis, aims the windows at a chunk, and gives its start.
 */
static int64_t aim_at_chunk(const winograd_job *job, winograd_windows *windows, int64_t chunk,
                            const int64_t *tap_steps) {
    windows->axes = job->axes;
    windows->steps[0] = tap_steps[1];
    windows->steps[1] = tap_steps[is_transformed(job, 2) ? 2 : 1];
    int64_t start = 0;
    for (int d = SPATIAL_RANK - 1; d >= 0; d--) {
        int64_t taps = is_transformed(job, d) ? 3 : 1;
        start += split_off(&chunk, job->phase.axes[d].taps / taps) * taps * tap_steps[d];
    }
    return start;
}

/* A unit is one block of channels of one panel. */
static void transform_filters(void *context, int64_t begin, int64_t end, int seat) {
    winograd_job *job = context;
    const correlation *problem = job->problem;
    const pixel_plan *plan = &job->plan;
    char *taps = room_of(job, seat).products;
    int64_t starts[CHANNEL_BLOCK];
    int64_t tap_steps[SPATIAL_RANK];
    for (int64_t c = 0; c < CHANNEL_BLOCK; c++)
        starts[c] = (c * problem->taps + job->phase.first_tap) * plan->panel;
    for (int d = 0; d < SPATIAL_RANK; d++) tap_steps[d] = job->phase.tap_steps[d] * plan->panel;

    for (int64_t unit = begin; unit < end && !job->is_unfit; unit++) {
        int64_t group = unit;
        int64_t block_number = split_off(&group, job->channel_blocks);
        int64_t panel = split_off(&group, plan->panels);
        int64_t first = problem->channels * block_number / job->channel_blocks;
        int64_t count = problem->channels * (block_number + 1) / job->channel_blocks - first;
        char *packed = panel_at(job, group, panel);
        if (!first) pack_bias(plan, packed, group, panel);
        pack_weights(plan, taps, group, panel, first, count);
        winograd_windows windows = {.count = count,
                                    .width = plan->panel,
                                    .starts = starts,
                                    .term_row = plan->panel,
                                    .term_pitch = job->filter_pitch};
        for (int64_t chunk = 0; chunk < job->chunks; chunk++) {
            windows.values = taps + bytes_of(job, aim_at_chunk(job, &windows, chunk, tap_steps));
            windows.terms = packed + bytes_of(job, (1 + chunk * problem->channels + first) * plan->panel);
            if (!kernels()->convolution[problem->lane]->transform_filters(&windows,
                                                                          filters_in_panel(plan, panel)))
                job->is_unfit = true;
        }
    }
}

/* ---- One tile ---- */

/* The first half of each grain begins the windows. */
static int64_t windows_among(const winograd_job *job, int d, int64_t places) {
    if (!is_transformed(job, d)) return places;
    int64_t dilation = job->grains[d] / 2;
    return places / job->grains[d] * dilation + min64(places % job->grains[d], dilation);
}

/* The first output of a window. One whose second output would lie outside the tile steps back instead. */
static int64_t place_of_window(const winograd_job *job, int d, int64_t window, int64_t places) {
    if (!is_transformed(job, d)) return window;
    int64_t dilation = job->grains[d] / 2;
    int64_t place = split_off(&window, dilation);
    place += window * job->grains[d];
    return place + dilation < places ? place : place - dilation;
}

/* Gives their count. */
static int64_t list_windows(const winograd_job *job, const pixel_patch *patch, const winograd_room *room) {
    const pixel_axis *axes = job->plan.axes;
    int64_t down = windows_among(job, 1, patch->places[1]);
    int64_t across = windows_among(job, 2, patch->places[2]);
    for (int64_t i = 0; i < down; i++) {
        int64_t row = place_of_window(job, 1, i, patch->places[1]);
        for (int64_t j = 0; j < across; j++) {
            int64_t col = place_of_window(job, 2, j, patch->places[2]);
            room->input_starts[i * across + j] =
                row * axes[1].stride * axes[1].pitch + col * axes[2].stride * axes[2].pitch;
            room->output_starts[i * across + j] = (row * patch->places[2] + col) * job->plan.panel;
        }
    }
    return down * across;
}

/* For channels [first, first + count), of windows that have been listed. */
static void transform_input(const winograd_job *job, const pixel_patch *patch, const winograd_room *room,
                            winograd_windows windows, int64_t first, int64_t count) {
    int64_t tap_steps[SPATIAL_RANK];
    for (int d = 0; d < SPATIAL_RANK; d++) tap_steps[d] = job->phase.axes[d].step * job->plan.axes[d].pitch;
    stage_pixels(&job->plan, patch, room->staged, first, count);
    char *terms = windows.terms;
    windows.width = count;
    windows.starts = room->input_starts;
    windows.term_row = job->input_row;
    windows.term_pitch = job->input_pitch;
    for (int64_t chunk = 0; chunk < job->chunks; chunk++) {
        windows.values = room->staged + bytes_of(job, aim_at_chunk(job, &windows, chunk, tap_steps) + first);
        windows.terms = terms + bytes_of(job, chunk * job->problem->channels + first);
        kernels()->convolution[job->problem->lane]->transform_input(&windows);
    }
}

/* Makes the outputs of one panel. An infinity, or a sum that overflows, would come out as NaN or in the wrong
 * places, so any output that is not finite makes the form unfit. */
static void finish_panel(winograd_job *job, const pixel_patch *patch, const winograd_room *room,
                         const winograd_windows *input, int64_t panel) {
    const pixel_plan *plan = &job->plan;
    ct_dtype lane = job->problem->lane;
    const char *packed = panel_at(job, patch->group, panel);
    gemm_tile part = {.rows = input->count,
                      .cols = round_up(filters_in_panel(plan, panel), kernels()->gemm[lane]->vector_length),
                      .depth = job->depth,
                      .a_row_stride = job->input_row,
                      .a_col_stride = 1,
                      .b_pitch = plan->panel,
                      .c_pitch = plan->panel};
    for (int64_t term = 0; term < job->terms; term++) {
        part.a = (const char *)input->terms + bytes_of(job, term * job->input_pitch);
        part.b = packed + bytes_of(job, plan->panel + term * job->filter_pitch);
        part.c = room->products + bytes_of(job, term * job->product_pitch);
        kernels()->gemm[lane]->multiply_tile(&part);
    }

    winograd_windows output = {.count = input->count,
                               .width = part.cols,
                               .values = room->sums,
                               .terms = room->products,
                               .starts = room->output_starts,
                               .term_row = plan->panel,
                               .term_pitch = job->product_pitch};
    const int64_t steps[SPATIAL_RANK] = {0, job->phase.axes[1].step * patch->places[2] * plan->panel,
                                         job->phase.axes[2].step * plan->panel};
    aim_at_chunk(job, &output, 0, steps);
    if (!kernels()->convolution[lane]->transform_output(&output, packed)) job->is_unfit = true;
    store_pixels(plan, patch, room->sums, panel);
}

/* ---- Sharing the tiles ---- */

static int64_t shared_blocks(const winograd_job *job) { return job->problem->channels / LEAST_CHANNELS; }

/* A unit is a few channels of one patch. */
static void transform_together(void *context, int64_t begin, int64_t end, int seat) {
    const winograd_job *job = context;
    winograd_room room = room_of(job, seat);
    for (int64_t unit = begin; unit < end;) {
        int64_t number = unit;
        int64_t first_block = split_off(&number, shared_blocks(job));
        int64_t end_block = min64(shared_blocks(job), first_block + end - unit);
        int64_t first = first_block * LEAST_CHANNELS;
        int64_t last = end_block == shared_blocks(job) ? job->problem->channels : end_block * LEAST_CHANNELS;
        pixel_patch patch = pixel_patch_at(&job->plan, number);
        winograd_windows input = {.count = list_windows(job, &patch, &room),
                                  .terms = job->shared_terms + number * job->input_bytes};
        transform_input(job, &patch, &room, input, first, last - first);
        unit += end_block - first_block;
    }
}

/* A unit is one block of panels for one patch. */
static void run_units(void *context, int64_t begin, int64_t end, int seat) {
    winograd_job *job = context;
    winograd_room room = room_of(job, seat);
    winograd_windows input = {0};
    for (int64_t unit = begin; unit < end && !job->is_unfit; unit++) {
        int64_t number = unit;
        int64_t first = split_off(&number, job->panel_blocks) * job->panel_block;
        pixel_patch patch = pixel_patch_at(&job->plan, number);
        if (unit == begin || !first) {
            input.count = list_windows(job, &patch, &room);
            input.terms =
                job->shares_terms ? job->shared_terms + number * job->input_bytes : room.input_terms;
            if (!job->shares_terms) transform_input(job, &patch, &room, input, 0, job->problem->channels);
        }
        for (int64_t panel = first; panel < min64(first + job->panel_block, job->plan.panels); panel++)
            finish_panel(job, &patch, &room, &input, panel);
    }
}

/* ---- Planning ---- */

/* False if no axis suits the method, or there is too little work to pay for the transforms. */
static bool choose_axes(winograd_job *job) {
    const correlation *problem = job->problem;
    int64_t windows = problem->images;
    job->terms = 1;
    job->chunks = job->phase.taps;
    for (int d = 0; d < SPATIAL_RANK; d++) {
        const window_axis *axis = &job->phase.axes[d];
        bool suits = d > 0 && axis->stride == 1 && axis->taps % 3 == 0 && axis->count / 2 >= axis->step;
        job->grains[d] = suits ? 2 * axis->step : 1;
        windows *= windows_among(job, d, axis->count);
        if (!suits) continue;
        job->axes++;
        job->terms *= 4;
        job->chunks /= 3;
    }
    job->depth = job->chunks * problem->channels;
    return job->axes && job->chunks && windows >= LEAST_WINDOWS;
}

/* An odd count of cache lines, so that the terms do not all fall in one cache set. */
static int64_t odd_lines(const winograd_job *job, int64_t elements) {
    int64_t line = CACHE_LINE / dtype_size(job->problem->lane);
    return (divide_up(elements, line) | 1) * line;
}

static void plan_rooms(winograd_job *job) {
    const pixel_plan *plan = &job->plan;
    job->input_row = uncrowded_pitch(job->depth, job->problem->lane);
    job->input_pitch = odd_lines(job, job->most_windows * job->input_row);
    job->filter_pitch = odd_lines(job, job->depth * plan->panel);
    job->product_pitch = odd_lines(job, job->most_windows * plan->panel);

    int64_t packed_taps = job->channel_block * job->problem->taps * plan->panel;
    job->panel_bytes = round_up(bytes_of(job, plan->panel + job->terms * job->filter_pitch), CACHE_LINE);
    job->input_bytes = bytes_of(job, job->terms * job->input_pitch);
    job->product_bytes =
        round_up(bytes_of(job, max64(job->terms * job->product_pitch, packed_taps)), CACHE_LINE);
    job->sums_bytes = round_up(bytes_of(job, plan->most_places * plan->panel), CACHE_LINE);
    job->start_bytes = round_up(2 * job->most_windows * (int64_t)sizeof(int64_t), CACHE_LINE);
    job->room_bytes = job->start_bytes + plan->staged_bytes + job->sums_bytes + job->product_bytes;
    if (!job->shares_terms) job->room_bytes += job->input_bytes;
}

static bool plan_winograd(winograd_job *job, const correlation *problem) {
    enum { TERM_BYTES = 128 << 10, FEWEST_WINDOWS = 30, MOST_WINDOWS = 36 };
    if (problem->epilogue || problem->phase_count > 1 ||
        min64(problem->channels, problem->filters) < LEAST_CHANNELS)
        return false;
    *job = (winograd_job){.problem = problem, .phase = phase_of(problem, 0)};
    if (!choose_axes(job)) return false;
    pixel_plan *plan = &job->plan;
    int64_t windows =
        min64(max64(TERM_BYTES / bytes_of(job, job->terms * job->depth), FEWEST_WINDOWS), MOST_WINDOWS);
    *plan = plan_pixels(problem, windows << job->axes, job->grains);
    job->most_windows =
        windows_among(job, 1, plan->axes[1].longest) * windows_among(job, 2, plan->axes[2].longest);
    /* A wide dilation makes for huge tiles, of which little is read. */
    if (job->most_windows > 16 * windows ||
        plan->staged_pixels > job->most_windows * job->terms * job->chunks)
        return false;

    job->channel_blocks = divide_up(problem->channels, CHANNEL_BLOCK);
    job->channel_block = divide_up(problem->channels, job->channel_blocks);
    job->width = width_among(problem->threads, plan->patches * plan->panels,
                             job->most_windows * job->terms * job->depth);
    job->shares_terms = job->width > 2 && plan->patches < 4 * job->width;
    int64_t pieces = job->shares_terms ? plan->panels : pieces_for_threads(plan->patches, job->width);
    job->panel_block = divide_up(plan->panels, pieces);
    job->panel_blocks = divide_up(plan->panels, job->panel_block);
    plan_rooms(job);
    return true;
}

static int64_t winograd_scratch_bytes(const correlation *problem) {
    winograd_job job;
    if (!plan_winograd(&job, problem)) return UNSUITED;
    return job.width * job.room_bytes + problem->groups * job.plan.panels * job.panel_bytes +
           (job.shares_terms ? job.plan.patches * job.input_bytes : 0);
}

static bool correlate_by_winograd(const correlation *problem, char *scratch_start) {
    winograd_job job;
    if (!plan_winograd(&job, problem)) return false;
    int64_t panels = problem->groups * job.plan.panels;
    job.rooms = scratch_start;
    job.panels = job.rooms + job.width * job.room_bytes;
    job.shared_terms = job.panels + panels * job.panel_bytes;
    parallel_for(job.width, panels * job.channel_blocks, transform_filters, &job);
    if (job.is_unfit) return false;
    if (job.shares_terms)
        parallel_for(job.width, job.plan.patches * shared_blocks(&job), transform_together, &job);
    parallel_for(job.width, job.plan.patches * job.panel_blocks, run_units, &job);
    return !job.is_unfit;
}

const correlation_form winograd_form = {.scratch_bytes = winograd_scratch_bytes,
                                        .run = correlate_by_winograd};
