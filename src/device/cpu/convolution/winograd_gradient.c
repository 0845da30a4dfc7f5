/* F(2, 3) run backwards, with the same saving. The input's windows are transformed as they are going forward,
 * and the output's gradient is spread over as many terms. Each term of the filters then has the gradient
 * [depth, windows] by [windows, filters], and at the end those are gathered into the taps. */
#include "device/cpu/convolution/winograd_gradient.h"

#include "device/cpu/gemm/product.h"
#include "device/cpu/threads/parallel.h"

#include <string.h>

static int64_t bytes_of(const winograd_gradient *job, int64_t elements) {
    return elements * dtype_size(job->input.problem.lane);
}

static void link_source(window_source *self) {
    convolved part = self->whole.wanted == CONVOLVED_INPUT ? CONVOLVED_OUTPUT : CONVOLVED_INPUT;
    self->problem.whole = &self->whole;
    self->problem.source = &self->whole.operands[part];
    self->grid.plan.problem = &self->problem;
}

/* ---- One unit ---- */

typedef struct {
    int64_t part, group;
    int64_t first, count; /* of the depth */
    gemm_step *steps;
    gemm_row *starts;
    char *zeros, *staged, *terms;
    char *sums; /* [terms, count, filters] */
} gradient_unit;

static gradient_unit start_unit(const winograd_gradient *job, int64_t number, int seat) {
    const cell_grid *grid = &job->input.grid;
    const int64_t windows = job->block_cells * grid->cell_windows;
    gradient_unit own = {.part = number};
    int64_t depth_block = split_off(&own.part, job->depth_blocks);
    own.group = split_off(&own.part, job->input.problem.groups);
    own.first = job->depth * depth_block / job->depth_blocks;
    own.count = job->depth * (depth_block + 1) / job->depth_blocks - own.first;

    char *room = job->rooms + seat * job->room_bytes;
    own.steps = (gemm_step *)room;
    own.starts = (gemm_row *)(own.steps + windows);
    own.zeros = room + job->table_bytes;
    own.staged = own.zeros + job->pixel_bytes;
    own.terms = own.staged + job->staged_bytes;
    own.sums = own.terms + bytes_of(job, grid->terms * job->term_pitch);
    for (int64_t i = 0; i < windows; i++)
        own.steps[i] = (gemm_step){.a = i * job->term_row, .b = i * job->term_row};
    for (int64_t i = 0; i < own.count; i++)
        own.starts[i] = (gemm_row){.a = own.first + i, .c = i * job->sums_row};
    memset(own.zeros, 0, job->pixel_bytes);
    /* The kernel reads whole vectors, and is slow on some of what their spare lanes might hold. */
    if (job->input.problem.filters % WIDEST_VECTOR) memset(own.terms, 0, own.sums - own.terms);
    return own;
}

static void transform_block(const winograd_gradient *job, const gradient_unit *own, int64_t begin,
                            int64_t end) {
    window_terms of_input = {.data = own->terms, .row = job->term_row, .pitch = job->term_pitch};
    window_terms of_grad = of_input;
    of_grad.data += bytes_of(job, job->grad_start);
    while (begin < end) {
        pixel_patch patch = next_cell_patch(&job->input.grid, own->group, &begin, end);
        transform_patch_input(&job->input.grid, &patch, &of_input, own->staged, own->zeros);
        transform_patch_input(&job->grad.grid, &patch, &of_grad, own->staged, own->zeros);
    }
}

static void multiply_terms(const winograd_gradient *job, const gradient_unit *own, int64_t cells, bool adds) {
    const cell_grid *grid = &job->input.grid;
    const gemm_kernels *gemm = kernels()->gemm[job->input.problem.lane];
    gemm_panels part = {.rows = own->count,
                        .cols = round_up(job->input.problem.filters, gemm->vector_length),
                        .depth = cells * grid->cell_windows,
                        .panel_step = gemm->tile_cols,
                        .adds = adds,
                        .steps = own->steps,
                        .starts = own->starts};
    for (int64_t term = 0; term < grid->terms; term++) {
        part.a = own->terms + bytes_of(job, term * job->term_pitch);
        part.b = (const char *)part.a + bytes_of(job, job->grad_start);
        part.c = own->sums + bytes_of(job, term * job->sums_pitch);
        gemm->multiply_panels(&part);
    }
}

static bool gather_taps(const winograd_gradient *job, const gradient_unit *own) {
    const correlation *problem = &job->input.problem;
    const int64_t channel_size = problem->taps * problem->filters;
    char *pixels[3 * 3];
    winograd_windows windows = {.method = job->input.grid.method,
                                .width = problem->filters,
                                .pixels = pixels,
                                .step = channel_size,
                                .term_row = job->sums_row,
                                .term_pitch = job->sums_pitch};
    bool is_finite = true;
    for (int64_t done = 0; done < own->count; done += windows.count) {
        int64_t chunk = own->first + done;
        int64_t channel = split_off(&chunk, problem->channels);
        char *taps = (char *)room_at(job->partials, own->part) +
                     bytes_of(job, (own->group * problem->channels + channel) * channel_size);
        list_chunk_taps(&job->input.grid, chunk, taps, bytes_of(job, problem->filters), pixels);
        windows.count = min64(own->count - done, problem->channels - channel);
        windows.terms = own->sums + bytes_of(job, done * job->sums_row);
        is_finite &= kernels()->convolution[problem->lane]->gather_taps(&windows);
    }
    return is_finite;
}

static void run_units(void *context, int64_t begin, int64_t end, int seat) {
    winograd_gradient *job = context;
    const int64_t cells = job->input.grid.cells;
    for (int64_t unit = begin; unit < end && !job->is_unfit; unit++) {
        gradient_unit own = start_unit(job, unit, seat);
        const int64_t first = cells * own.part / job->parts;
        const int64_t last = cells * (own.part + 1) / job->parts;
        for (int64_t cell = first; cell < last; cell += job->block_cells) {
            int64_t next = min64(cell + job->block_cells, last);
            transform_block(job, &own, cell, next);
            multiply_terms(job, &own, next - cell, cell > first);
        }
        if (!gather_taps(job, &own)) job->is_unfit = true;
    }
}

bool sum_by_winograd(winograd_gradient *job, const convolution *bound, char *own_rooms,
                     const rooms *partials) {
    job->input.whole.operands[CONVOLVED_INPUT] = bound->operands[CONVOLVED_INPUT];
    job->grad.whole.operands[CONVOLVED_OUTPUT] = bound->operands[CONVOLVED_OUTPUT];
    link_source(&job->input);
    link_source(&job->grad);
    job->rooms = own_rooms;
    job->partials = partials;
    atomic_store_explicit(&job->is_unfit, false, memory_order_relaxed);
    parallel_for(job->width, job->parts * job->input.problem.groups * job->depth_blocks, run_units, job);
    return !job->is_unfit;
}

/* ---- Planning ---- */

/* The input's is the convolution itself. The gradient's has the same cells, but reads only their outputs. */
static bool start_sources(winograd_gradient *job, const convolution *whole, ct_dtype lane) {
    const int64_t *kernel = whole->shapes[CONVOLVED_WEIGHT];
    window_source *input = &job->input, *grad = &job->grad;
    input->whole = *whole;
    input->whole.wanted = CONVOLVED_OUTPUT;
    input->problem = (correlation){.lane = lane,
                                   .images = whole->shapes[CONVOLVED_INPUT][0],
                                   .groups = whole->window.groups,
                                   .filters = kernel[0] / whole->window.groups,
                                   .channels = kernel[1],
                                   .phases = {1, 1, 1},
                                   .phase_count = 1,
                                   .taps = kernel[2] * kernel[3] * kernel[4]};
    link_source(input);
    if (min64(input->problem.channels, input->problem.filters) < WIDEST_VECTOR ||
        !start_cell_grid(&input->grid, &input->problem, 2))
        return false;
    *grad = *input;
    grad->whole.wanted = CONVOLVED_INPUT;
    grad->problem.channels = input->problem.filters;
    link_source(grad);
    aim_grid_at_outputs(&grad->grid);
    return true;
}

/* With one axis the saving is a third, which a few channels spend on the transforms. */
static bool is_worthwhile(const winograd_gradient *job) {
    enum { FEWEST_WINDOWS = 64, MOST_CELL_WINDOWS = 64 };
    const cell_grid *grid = &job->input.grid;
    const correlation *problem = &job->input.problem;
    const int64_t *shape = job->input.whole.shapes[CONVOLVED_OUTPUT];
    double vector = (double)kernels()->gemm[problem->lane]->vector_length;
    double windows = (double)(grid->cells * grid->cell_windows);
    double depth = (double)job->depth, filters = (double)problem->filters;
    double cycles = windows * (double)grid->terms * (depth * filters / 2 + 3 * (depth + filters)) / vector;
    double places = (double)(shape[0] * shape[2] * shape[3] * shape[4]);
    double direct = places * (double)(problem->taps * problem->channels) * filters / (2 * vector);
    return windows >= FEWEST_WINDOWS && grid->cell_windows <= MOST_CELL_WINDOWS && cycles < 0.9 * direct;
}

/* The blocks cut the sums, so they follow the shape too. False if they are too large to stage. */
static bool plan_parts(winograd_gradient *job) {
    enum { MOST_PARTS = 64, PART_WINDOWS = 256, BLOCK_WINDOWS = 64 };
    cell_grid *grid = &job->input.grid;
    int64_t windows = grid->cells * grid->cell_windows;
    job->parts = 1;
    while (job->parts * job->input.problem.groups < MOST_PARTS && windows >= 2 * job->parts * PART_WINDOWS)
        job->parts *= 2;
    job->block_cells =
        even_piece(divide_up(grid->cells, job->parts), max64(BLOCK_WINDOWS / grid->cell_windows, 1), 1);
    return plan_cell_blocks(grid, job->block_cells) && plan_cell_blocks(&job->grad.grid, job->block_cells) &&
           grid->plan.staged_pixels <= job->block_cells * grid->cell_windows * grid->terms * grid->chunks;
}

static void plan_rooms(winograd_gradient *job) {
    const cell_grid *grid = &job->input.grid;
    const correlation *problem = &job->input.problem;
    const int64_t line = CACHE_LINE / bytes_of(job, 1);
    const int64_t windows = job->block_cells * grid->cell_windows;
    const int64_t rows = divide_up(job->depth, job->depth_blocks);
    job->sums_row = odd_lines(problem->filters, problem->lane);
    job->sums_pitch = odd_lines(rows * job->sums_row, problem->lane);
    job->grad_start = round_up(job->depth, line);
    job->term_row = odd_lines(job->grad_start + problem->filters, problem->lane);
    job->term_pitch = odd_lines(windows * job->term_row, problem->lane);
    job->table_bytes =
        round_up(windows * (int64_t)sizeof(gemm_step) + rows * (int64_t)sizeof(gemm_row), CACHE_LINE);
    job->pixel_bytes = bytes_of(job, job->term_row);
    job->staged_bytes = max64(grid->plan.staged_bytes, job->grad.grid.plan.staged_bytes);
    job->room_bytes = job->table_bytes + job->pixel_bytes + job->staged_bytes +
                      bytes_of(job, grid->terms * (job->term_pitch + job->sums_pitch));
}

bool plan_winograd_gradient(winograd_gradient *job, const convolution *whole, ct_dtype lane) {
    enum { THINNEST = 2 * GEMM_TILE_ROWS, SMALL_BYTES = 2 << 20 };
    if (!start_sources(job, whole, lane)) return false;
    const cell_grid *grid = &job->input.grid;
    const correlation *problem = &job->input.problem;
    job->depth = grid->chunks * problem->channels;
    if (!is_worthwhile(job) || !plan_parts(job)) return false;

    /* Backward begins at a step's peak of memory, with the layers that have many channels and small images.
     * Their terms would raise that peak. The choice changes the sums, so it does not follow the threads. */
    job->depth_blocks = 1;
    plan_rooms(job);
    int64_t elements = grid->cells * grid->cell_windows * (job->depth + problem->filters)
                       << grid->method.axes;
    if (2 * job->room_bytes > max64(bytes_of(job, elements), SMALL_BYTES)) return false;

    /* Each block of the depth makes all the terms again, so there are only as many as the threads need. */
    int64_t stripes = job->parts * problem->groups;
    int64_t most_blocks = job->depth / THINNEST;
    int64_t cost = grid->cells / job->parts * grid->cell_windows * grid->terms * problem->filters;
    job->width = parallel_width(stripes * most_blocks, cost);
    job->depth_blocks = min64(most_blocks, max64(job->width / stripes, 1));
    job->width = (int)min64(job->width, stripes * job->depth_blocks);
    plan_rooms(job);
    return true;
}
