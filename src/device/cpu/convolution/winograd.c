/* A correlation by Winograd's method. F(2, 3) makes two outputs of three taps with 4 products in place of 6.
 * Along two axes that is 16 in place of 36. It rounds about as well as the direct sum does, and no output
 * depends on anything outside its own taps. F(4, 3) needs 36 in place of 144, but its errors are some
 * millionths of the largest result nearby, so only constant float32 weights take it.
 *
 * A block's windows are transformed into terms, each [windows, chunks x channels]. Each term is multiplied by
 * the filters' own, and the products are transformed into outputs. A term's products take the place of the
 * term before it, which halves the room, unless the terms are to be used for other filters too. No result
 * depends on the blocks, so they follow the threads. */
#include "core/hash.h"
#include "core/memory.h"
#include "device/cpu/convolution/winograd_cells.h"
#include "device/cpu/gemm/product.h"
#include "device/cpu/threads/parallel.h"

#include <math.h>
#include <string.h>

enum {
    LEAST_CHANNELS =
        WIDEST_VECTOR,  /* for the products to outweigh the transforms of the input and the output */
    LEAST_WINDOWS = 32, /* and that of the filters, if it is done at each run */
    CHANNEL_BLOCK = 64, /* whose filters are transformed, and judged, together */
};

/* A unit is one block of cells, for one block of a group's filters. */
typedef struct {
    cell_grid grid;
    int64_t depth;
    int64_t cell_blocks, filter_blocks, channel_blocks;
    int width;

    /* In elements. Those of the input's terms and the products are as in window_terms. */
    int64_t term_row, term_pitch, product_row, product_pitch, panel_step, filter_pitch;
    int64_t term_start; /* past the products */
    int64_t pixel_bytes, sums_bytes, room_bytes;

    char *filters; /* [groups, terms, panels, depth, panel] */
    char *rooms;
    atomic_bool is_unfit; /* the weights or the results have shown that a direct sum is better */
} winograd_job;

static int64_t bytes_of(const winograd_job *job, int64_t elements) {
    return elements * dtype_size(job->grid.plan.problem->lane);
}

static char *filters_at(const winograd_job *job, int64_t group, int64_t term, int64_t panel) {
    int64_t offset = (group * job->grid.terms + term) * job->filter_pitch + panel * job->panel_step;
    return job->filters + bytes_of(job, offset);
}

static void start_job(winograd_job *job, const correlation *problem, const char *packed,
                      char *scratch_start) {
    job->grid.plan.problem = problem;
    job->filters = (char *)packed;
    job->rooms = scratch_start;
    atomic_store_explicit(&job->is_unfit, false, memory_order_relaxed);
}

/* ---- The filters ---- */

/* A unit is one block of channels of one panel. */
static void transform_filters(void *context, int64_t begin, int64_t end, int seat) {
    winograd_job *job = context;
    const pixel_plan *plan = &job->grid.plan;
    const correlation *problem = plan->problem;
    char *weights = job->rooms + seat * job->room_bytes;
    char *pixels[3 * 3];
    for (int64_t unit = begin; unit < end && !job->is_unfit; unit++) {
        int64_t group = unit;
        int64_t block_number = split_off(&group, job->channel_blocks);
        int64_t panel = split_off(&group, plan->panels);
        int64_t first = problem->channels * block_number / job->channel_blocks;
        int64_t count = problem->channels * (block_number + 1) / job->channel_blocks - first;
        int64_t filters = filters_in_panel(plan, panel);
        pack_weights(plan, weights, group, panel, first, count);
        winograd_windows windows = {.method = job->grid.method,
                                    .count = count,
                                    .width = round_up(filters, kernels()->gemm[problem->lane]->vector_length),
                                    .pixels = pixels,
                                    .step = problem->taps * plan->panel,
                                    .term_row = plan->panel,
                                    .term_pitch = job->filter_pitch};
        for (int64_t chunk = 0; chunk < job->grid.chunks; chunk++) {
            list_chunk_taps(&job->grid, chunk, weights, bytes_of(job, plan->panel), pixels);
            windows.terms = filters_at(job, group, 0, panel) +
                            bytes_of(job, (chunk * problem->channels + first) * plan->panel);
            if (!kernels()->convolution[problem->lane]->transform_filters(&windows, filters))
                job->is_unfit = true;
        }
    }
}

static bool pack_winograd(void *plan, const correlation *problem, char *packed, char *scratch_start) {
    winograd_job *job = plan;
    start_job(job, problem, packed, scratch_start);
    parallel_for(job->width, problem->groups * job->grid.plan.panels * job->channel_blocks, transform_filters,
                 job);
    return !job->is_unfit;
}

/* ---- One block ---- */

typedef struct {
    int64_t group;
    int64_t begin, end;   /* of its cells */
    int64_t first, count; /* of its filters */
    int64_t number;       /* of its cells, among those of all the groups */
    int64_t *latest;      /* the number of the cells whose terms the room holds */
    char *zeros, *spare, *staged, *sums, *products, *terms;
} winograd_block;

/* A last panel that is not full joins the block before it, so each has at least a vector of filters. */
static int64_t start_of_filters(const winograd_job *job, int64_t number) {
    const pixel_plan *plan = &job->grid.plan;
    if (number == job->filter_blocks) return plan->problem->filters;
    return plan->problem->filters / plan->panel * number / job->filter_blocks * plan->panel;
}

static winograd_block block_at(const winograd_job *job, int64_t unit, int seat) {
    winograd_block made = {.group = unit};
    int64_t filter_block = split_off(&made.group, job->filter_blocks);
    made.number = made.group;
    int64_t cell_block = split_off(&made.group, job->cell_blocks);
    made.begin = start_of_piece(job->grid.cells, job->cell_blocks, cell_block);
    made.end = start_of_piece(job->grid.cells, job->cell_blocks, cell_block + 1);
    made.first = start_of_filters(job, filter_block);
    made.count = start_of_filters(job, filter_block + 1) - made.first;
    made.latest = (int64_t *)(job->rooms + seat * job->room_bytes);
    made.zeros = (char *)made.latest + CACHE_LINE;
    made.spare = made.zeros + job->pixel_bytes;
    made.staged = made.spare + job->pixel_bytes;
    made.sums = made.staged; /* the two take turns */
    made.products = made.staged + max64(job->grid.plan.staged_bytes, job->sums_bytes);
    made.terms = made.products + bytes_of(job, job->term_start);
    return made;
}

static void transform_input(const winograd_job *job, const winograd_block *own) {
    window_terms terms = {.data = own->terms, .row = job->term_row, .pitch = job->term_pitch};
    memset(own->zeros, 0, 2 * job->pixel_bytes);
    for (int64_t next = own->begin; next < own->end;) {
        pixel_patch patch = next_cell_patch(&job->grid, own->group, &next, own->end);
        transform_patch_input(&job->grid, &patch, &terms, own->staged, own->zeros);
    }
    *own->latest = own->number;
}

static void multiply_terms(const winograd_job *job, const winograd_block *own) {
    const pixel_plan *plan = &job->grid.plan;
    const gemm_kernels *gemm = kernels()->gemm[plan->problem->lane];
    const int64_t panel = own->first / plan->panel;
    const int64_t next_panel =
        own->first + own->count < plan->problem->filters ? panel + own->count / plan->panel : 0;
    gemm_panels part = {.rows = (own->end - own->begin) * job->grid.cell_windows,
                        .cols = round_up(own->count, gemm->vector_length),
                        .depth = job->depth,
                        .a_pitch = job->term_row,
                        .c_pitch = job->product_row,
                        .panel_step = job->panel_step,
                        .fetched_bytes = bytes_of(job, job->panel_step)};
    for (int64_t term = 0; term < job->grid.terms; term++) {
        bool is_last = term + 1 == job->grid.terms;
        part.a = own->terms + bytes_of(job, term * job->term_pitch);
        part.b = filters_at(job, own->group, term, panel);
        part.c = own->products + bytes_of(job, term * job->product_pitch);
        part.upcoming = filters_at(job, own->group, is_last ? 0 : term + 1, is_last ? next_panel : panel);
        gemm->multiply_panels(&part);
    }
}

/* An infinity, or a sum that overflows, would come out as NaN or in the wrong places, so any sum that is not
 * finite makes the form unfit. */
static void transform_output(winograd_job *job, const winograd_block *own) {
    const correlation *problem = job->grid.plan.problem;
    window_terms products = {.data = own->products, .row = job->product_row, .pitch = job->product_pitch};
    for (int64_t next = own->begin; next < own->end;) {
        pixel_patch patch = next_cell_patch(&job->grid, own->group, &next, own->end);
        pixel_sums sums = place_sums(problem, &patch, own->first, own->count, own->sums);
        if (!transform_patch_output(&job->grid, &patch, &products, &sums, own->spare)) job->is_unfit = true;
        store_pixels(problem, &patch, &sums);
    }
}

static void run_units(void *context, int64_t begin, int64_t end, int seat) {
    winograd_job *job = context;
    for (int64_t unit = begin; unit < end && !job->is_unfit; unit++) {
        winograd_block own = block_at(job, unit, seat);
        if (job->filter_blocks == 1 || *own.latest != own.number) transform_input(job, &own);
        multiply_terms(job, &own);
        transform_output(job, &own);
    }
}

static bool correlate_by_winograd(void *plan, const correlation *problem, const char *packed,
                                  char *scratch_start) {
    winograd_job *job = plan;
    start_job(job, problem, packed, scratch_start);
    for (int64_t seat = 0; job->filter_blocks > 1 && seat < job->width; seat++)
        *(int64_t *)(job->rooms + seat * job->room_bytes) = -1;
    parallel_for(job->width, problem->groups * job->filter_blocks * job->cell_blocks, run_units, job);
    return !job->is_unfit;
}

/* ---- Planning ---- */

/* Roughly the cycles for `terms` products of [windows, depth] by [depth, filters], on one core of a busy
 * machine. Large filters come from memory, and then a few windows wait for them. Reading and multiplying
 * mostly overlap. */
static double cycles_to_multiply(const correlation *problem, double terms, double windows, double depth,
                                 double filters) {
    enum { LARGE_BYTES = 1 << 20, FAR_BYTES_PER_CYCLE = 5, NEAR_BYTES_PER_CYCLE = 16, LATENCY_ROWS = 4 };
    double vector = (double)kernels()->gemm[problem->lane]->vector_length;
    double size = (double)dtype_size(problem->lane);
    bool is_large = terms * depth * (double)problem->filters * size > LARGE_BYTES;
    double multiplying = fmax(windows, LATENCY_ROWS) / (2 * vector);
    double reading = size / (is_large ? FAR_BYTES_PER_CYCLE : NEAR_BYTES_PER_CYCLE);
    return terms * depth * filters * (fmax(multiplying, reading) + 0.2 * fmin(multiplying, reading));
}

static double cycles_of_block(const cell_grid *grid, int64_t cells, int64_t filters) {
    const correlation *problem = grid->plan.problem;
    double vector = (double)kernels()->gemm[problem->lane]->vector_length;
    double windows = (double)(cells * grid->cell_windows);
    double depth = (double)(grid->chunks * problem->channels);
    double per_term = grid->method.outputs == 4 || grid->stages_input ? 3 : 2;
    return cycles_to_multiply(problem, (double)grid->terms, windows, depth, (double)filters) +
           windows * (double)grid->terms * per_term * (depth + (double)filters) / vector;
}

/* From the shape alone. False if the direct sum would be as fast. */
static bool choose_method_for(cell_grid *grid, const correlation *problem) {
    if (!start_cell_grid(grid, problem, 2)) return false;
    double cycles = cycles_of_block(grid, grid->cells, problem->filters);
    const window_axis *axes = grid->phase.axes;
    double places = (double)(problem->images * axes[0].count * axes[1].count * axes[2].count);
    double direct = cycles_to_multiply(problem, (double)problem->taps, places, (double)problem->channels,
                                       (double)problem->filters);
    /* The direct form would have to pack the weights and stage the input too. */
    if (!problem->keeps_weights)
        return grid->cells * grid->cell_windows >= LEAST_WINDOWS && cycles < 1.25 * direct;
    if (problem->lane == CT_F32 && grid->method.axes == 2) {
        cell_grid larger;
        start_cell_grid(&larger, problem, 4);
        double with_larger = cycles_of_block(&larger, larger.cells, problem->filters);
        if (with_larger < cycles) *grid = larger;
        cycles = fmin(cycles, with_larger);
    }
    return cycles < direct;
}

/* The terms should stay in the level 2 cache, but the filters must be worth reading. Blocks that are staged
 * overlap by two rows, so they are better larger. */
static int64_t most_cells_in_block(const winograd_job *job) {
    enum { TERM_BYTES = 144 << 10, FEWEST_WINDOWS = 30, MOST_WINDOWS = 36 };
    const cell_grid *grid = &job->grid;
    int64_t factor = grid->stages_input ? 2 : 1;
    int64_t window_bytes = bytes_of(job, grid->terms * max64(job->depth, grid->plan.problem->filters));
    int64_t windows = min64(max64(factor * TERM_BYTES / window_bytes, FEWEST_WINDOWS), factor * MOST_WINDOWS);
    return max64(windows / grid->cell_windows, 1);
}

/* Threads that divide the filters each transform the input, and each block of cells reads the filters again.
 * It keeps the grid of blocks whose last thread would finish first. */
static void plan_blocks(winograd_job *job) {
    const cell_grid *grid = &job->grid;
    const correlation *problem = grid->plan.problem;
    int64_t whole_panels = max64(problem->filters / grid->plan.panel, 1);
    int64_t fewest = divide_up(grid->cells, most_cells_in_block(job));
    job->width = width_among(problem->threads, problem->groups * grid->cells * grid->plan.panels,
                             grid->cell_windows * grid->terms * job->depth);
    double best = INFINITY;
    for (int64_t across = 1; across <= min64(whole_panels, job->width); across++) {
        int64_t stripes = problem->groups * across;
        int64_t rounds = divide_up(stripes * fewest, job->width);
        int64_t down = min64(grid->cells, rounds * job->width / stripes);
        int64_t filters = divide_up(grid->plan.panels, across) * grid->plan.panel;
        double cycles = (double)rounds * cycles_of_block(grid, divide_up(grid->cells, down), filters);
        if (cycles >= best) continue;
        best = cycles;
        job->cell_blocks = down;
        job->filter_blocks = across;
    }
    /* A thread keeps its terms from one block of filters to the next, so more of those cost little, and let
     * one that is ahead take from one that is held up. */
    int64_t units = problem->groups * job->cell_blocks * job->filter_blocks;
    int64_t pieces =
        min64(CHUNKS_PER_THREAD * (int64_t)job->width / units, whole_panels / job->filter_blocks / 2);
    if (job->width > 1 && pieces > 1) job->filter_blocks *= pieces;
}

static void plan_rooms(winograd_job *job) {
    cell_grid *grid = &job->grid;
    const pixel_plan *plan = &grid->plan;
    const correlation *problem = plan->problem;
    int64_t cells = divide_up(grid->cells, job->cell_blocks);
    plan_cell_blocks(grid, cells);
    int64_t filters = 0;
    for (int64_t i = 0; i < job->filter_blocks; i++)
        filters = max64(filters, start_of_filters(job, i + 1) - start_of_filters(job, i));
    int64_t pixel = round_up(max64(job->depth, filters), CACHE_LINE / bytes_of(job, 1));
    int64_t windows = cells * grid->cell_windows;
    job->term_row = uncrowded_pitch(pixel, problem->lane);
    job->term_pitch = odd_lines(windows * job->term_row, problem->lane);
    bool are_apart = job->filter_blocks > 1;
    job->product_row = are_apart
                           ? uncrowded_pitch(round_up(filters, CACHE_LINE / bytes_of(job, 1)), problem->lane)
                           : job->term_row;
    job->product_pitch = odd_lines(windows * job->product_row, problem->lane);
    job->term_start = (are_apart ? grid->terms : 1) * job->product_pitch;
    int64_t term_bytes = bytes_of(job, job->term_start + grid->terms * job->term_pitch);
    job->panel_step = job->depth * plan->panel;
    job->filter_pitch = odd_lines(plan->panels * job->panel_step, problem->lane);

    job->pixel_bytes = bytes_of(job, pixel);
    job->sums_bytes = bytes_for_sums(problem, plan->axes[1].tile * plan->axes[2].tile, filters);
    int64_t to_run =
        CACHE_LINE + 2 * job->pixel_bytes + max64(plan->staged_bytes, job->sums_bytes) + term_bytes;
    int64_t to_pack = bytes_of(job, CHANNEL_BLOCK * problem->taps * plan->panel);
    job->room_bytes = round_up(max64(to_run, to_pack), CACHE_LINE);
}

/* Which taps are transformed, and how. */
static uint64_t packing_of(const cell_grid *grid) {
    uint64_t hash = (uint64_t)grid->phase.first_tap;
    for (int d = 0; d < SPATIAL_RANK; d++) {
        const int64_t key[] = {grid->axes[d].values, grid->phase.axes[d].taps, grid->phase.tap_steps[d]};
        hash = hash_bytes(hash, key, sizeof key);
    }
    return hash;
}

static bool plan_winograd(void *room, const correlation *problem, form_needs *needs) {
    enum { MOST_CELL_WINDOWS = 576 };
    winograd_job *job = FORM_JOB(room, winograd_job);
    cell_grid *grid = &job->grid;
    if (problem->phase_count > 1 || min64(problem->channels, problem->filters) < LEAST_CHANNELS) return false;
    if (!choose_method_for(grid, problem) || grid->cell_windows > MOST_CELL_WINDOWS) return false;
    job->depth = grid->chunks * problem->channels;
    /* With a wide stride or dilation along another axis, most of what is staged is never read. */
    int64_t cells = min64(most_cells_in_block(job), grid->cells);
    if (!plan_cell_blocks(grid, cells) ||
        grid->plan.staged_pixels > cells * grid->cell_windows * grid->terms * grid->chunks)
        return false;

    job->channel_blocks = divide_up(problem->channels, CHANNEL_BLOCK);
    plan_blocks(job);
    plan_rooms(job);
    *needs = (form_needs){.scratch_bytes = job->width * job->room_bytes,
                          .packed_bytes = bytes_of(job, problem->groups * grid->terms * job->filter_pitch),
                          .packing = packing_of(grid),
                          .makes_pixels = true};
    return true;
}

const correlation_form winograd_form = {
    .plan = plan_winograd, .pack = pack_winograd, .run = correlate_by_winograd};
