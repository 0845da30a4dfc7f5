/* LAUNCH_CONVOLVE, for the weight. It is a product, [channels x taps, places] by [places, filters].
 *
 * A patch is one tile of one image. The patches are cut into parts by shape alone, and the parts' sums are
 * added at the end. The channels are cut into blocks to suit the threads. If that makes the blocks so thin
 * that staging the output's gradient would be much of their work, the threads first stage all of it together.
 *
 * A planned launch first tries to make its parts by Winograd's method. */
#include "device/cpu/convolution/winograd_gradient.h"
#include "device/cpu/cpu.h"
#include "device/cpu/gemm/product.h"
#include "device/cpu/threads/parallel.h"

#include <string.h>

enum { CHANNEL_BLOCK = 8 * GEMM_TILE_ROWS, MAX_DOT_FILTERS = 4, DEPTH_BLOCK = 256, JOINED_ROWS = 32 };

/* A unit is one block of channels, for one part of one group. */
typedef struct {
    convolution problem;
    staging plan;
    int64_t images, groups, filters, channels; /* the last two in one group */
    int64_t patches, parts;
    int64_t channel_block, channel_blocks;
    int64_t grad_pitch;
    bool shares_grads;
    int width;
    rooms starts;        /* of each tap of each channel in a block */
    rooms inputs, steps; /* each thread's */
    rooms grads;         /* each thread's, or each patch's of each group */
    rooms partials;      /* each part's: [groups, channels, taps, filters] */

    bool tries_winograd;
    winograd_gradient winograd;
    rooms winograd_rooms, winograd_partials; /* which lie over the rooms above */

    const rooms *made_partials; /* in this run */
    int64_t made_parts;
} weight_job;

/* Too few filters to fill a vector take dot products along the places instead. */
static bool is_by_dots(const weight_job *job) { return job->filters <= MAX_DOT_FILTERS; }

/* For dots, as [filters, places] with zeros in the spare places. Otherwise as [outputs, filters]. */
static void stage_grad(const weight_job *job, int64_t patch, int64_t group, char *room) {
    const staging *plan = &job->plan;
    const operand *grad = &job->problem.operands[CONVOLVED_OUTPUT];
    int64_t image = split_off(&patch, job->images);
    window_tile tile = tile_at(plan, patch);
    int64_t size = dtype_size(plan->lane);
    int64_t offset = image * grad->strides[0] + group * job->filters * grad->strides[1];
    if (is_by_dots(job)) {
        memset(room, 0, job->grads.bytes);
        for (int64_t f = 0; f < job->filters; f++)
            copy_block(plain_block(room + f * plan->length * size, plan->lane, plan->pitch),
                       tile_in(grad, offset + f * grad->strides[1], &tile), tile.rows, tile.cols);
        return;
    }
    /* The kernel reads a last panel that is narrower than a vector as a whole one, and is slow on some of
     * what the spare lanes might hold. */
    const gemm_kernels *gemm = kernels()->gemm[plan->lane];
    if ((job->filters - 1) % gemm->tile_cols + 1 < gemm->vector_length)
        memset(room, 0, tile.rows * tile.cols * job->grad_pitch * size);
    block plane = tile_in(grad, offset, &tile);
    int64_t rows_at_once = plane.row_stride == tile.cols * plane.col_stride ? tile.rows : 1;
    for (int64_t row = 0; row < tile.rows; row += rows_at_once) {
        block from = {.data = block_from(plane, row, 0).data,
                      .dtype = grad->dtype,
                      .row_stride = plane.col_stride,
                      .col_stride = grad->strides[1]};
        block to = block_from(plain_block(room, plan->lane, job->grad_pitch), row * tile.cols, 0);
        pack_block(to, from, rows_at_once * tile.cols, job->filters);
    }
}

/* A unit is one patch of one group. */
static void stage_grads_together(void *context, int64_t begin, int64_t end, int seat) {
    const weight_job *job = context;
    for (int64_t unit = begin; unit < end; unit++)
        stage_grad(job, unit / job->groups, unit % job->groups, room_at(&job->grads, unit));
}

/* Where each output of a tile lies, in the staged input and in the staged gradient. */
static void list_steps(const weight_job *job, const window_tile *tile, gemm_step *steps) {
    for (int64_t row = 0; row < tile->rows; row++)
        for (int64_t col = 0; col < tile->cols; col++) {
            int64_t at = row * tile->cols + col;
            steps[at] = (gemm_step){.a = row * job->plan.pitch + col, .b = at * job->grad_pitch};
        }
}

/* Where each tap of each channel begins, in the staged input and in the sums. */
static void list_starts(const weight_job *job, gemm_row *starts) {
    const staging *plan = &job->plan;
    for (int64_t at = 0; at < job->channel_block * plan->taps; at++) {
        int64_t in_input = at < plan->taps ? tap_offset(plan, at) : starts[at - plan->taps].a + plan->channel;
        starts[at] = (gemm_row){.a = in_input, .c = at * job->filters};
    }
}

/* The kernel takes evenly spaced rows: the channels of one tap, or a run of the taps of a lone channel. */
static void add_by_dots(const weight_job *job, const window_tile *tile, char *staged, int64_t channels,
                        char *grad, block sums) {
    const staging *plan = &job->plan;
    const gemm_row *starts = room_at(&job->starts, 0);
    product p = {.n = job->filters,
                 .k = tile->length,
                 .b = block_transposed(plain_block(grad, plan->lane, plan->length))};
    for (int64_t tap = 0; tap < plan->taps;) {
        p.m = channels;
        p.a = block_from(plain_block(staged, plan->lane, plan->channel), 0, starts[tap].a);
        p.c = block_from(sums, 0, starts[tap].c);
        if (channels == 1 && tap + 1 < plan->taps) {
            p.a.row_stride = starts[tap + 1].a - starts[tap].a;
            p.c.row_stride = job->filters;
            while (tap + p.m < plan->taps && starts[tap + p.m].a == starts[tap].a + p.m * p.a.row_stride)
                p.m++;
        }
        p.addend = p.c;
        multiply_by_dots(kernels()->gemm[plan->lane], &p);
        tap += channels == 1 ? p.m : 1;
    }
}

/* A slice of a few vectors of the gradient stays in the level 1 cache while it meets every tap. */
static void add_by_tiles(const weight_job *job, const window_tile *tile, const char *staged, int64_t channels,
                         const char *grad, const gemm_step *steps, block sums) {
    const gemm_kernels *gemm = kernels()->gemm[job->plan.lane];
    int64_t depth = tile->rows * tile->cols;
    int64_t slice = even_piece(depth, DEPTH_BLOCK, 1);
    gemm_panels part = {.rows = channels * job->plan.taps,
                        .cols = job->filters,
                        .a = staged,
                        .b = grad,
                        .c = sums.data,
                        .panel_step = gemm->tile_cols,
                        .adds = true,
                        .starts = room_at(&job->starts, 0)};
    for (int64_t done = 0; done < depth; done += slice) {
        part.depth = min64(slice, depth - done);
        part.steps = steps + done;
        gemm->multiply_panels(&part);
    }
}

static void run_unit(const weight_job *job, int64_t part, int64_t group, int64_t first, stage_room *room,
                     int seat) {
    const staging *plan = &job->plan;
    const operand *input = &job->problem.operands[CONVOLVED_INPUT];
    int64_t channel = group * job->channels + first;
    int64_t channels = min64(job->channel_block, job->channels - first);
    block all_sums = plain_block(room_at(&job->partials, part), plan->lane, plan->taps * job->filters);
    block sums = block_from(all_sums, channel, 0);
    memset(sums.data, 0, channels * sums.row_stride * dtype_size(plan->lane));

    gemm_step *steps = room_at(&job->steps, seat);
    int64_t begin = job->patches * part / job->parts;
    for (int64_t patch = begin; patch < job->patches * (part + 1) / job->parts; patch++) {
        int64_t number = patch;
        int64_t image = split_off(&number, job->images);
        window_tile tile = tile_at(plan, number);
        if (!is_by_dots(job) && (patch == begin || !image)) list_steps(job, &tile, steps);
        stage_tile(plan, room, number, input, image * input->strides[0] + channel * input->strides[1],
                   channels);
        char *grad = room_at(&job->grads, job->shares_grads ? patch * job->groups + group : seat);
        if (!job->shares_grads) stage_grad(job, patch, group, grad);
        if (is_by_dots(job))
            add_by_dots(job, &tile, room->data, channels, grad, sums);
        else
            add_by_tiles(job, &tile, room->data, channels, grad, steps, sums);
    }
}

static void run_units(void *context, int64_t begin, int64_t end, int seat) {
    const weight_job *job = context;
    stage_room room = {.data = room_at(&job->inputs, seat), .padded_tile = -1};
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t part = unit;
        int64_t first = split_off(&part, job->channel_blocks) * job->channel_block;
        int64_t group = split_off(&part, job->groups);
        if (job->channel_blocks > 1) room.padded_tile = -1; /* the last block pads fewer channels */
        run_unit(job, part, group, first, &room, seat);
    }
}

/* A group's sums are [channels x taps, filters], and its weight, which is dense, is their transpose. A unit
 * is JOINED_ROWS of those sums, whose parts are added in order into the first. */
static void join_parts(void *context, int64_t begin, int64_t end, int seat) {
    const weight_job *job = context;
    const operand *weight = &job->problem.operands[CONVOLVED_WEIGHT];
    ct_dtype lane = job->plan.lane;
    int64_t rows = job->channels * job->plan.taps;
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t group = unit;
        int64_t first = split_off(&group, divide_up(rows, JOINED_ROWS)) * JOINED_ROWS;
        int64_t count = min64(JOINED_ROWS, rows - first);
        int64_t first_byte = (group * rows + first) * job->filters * dtype_size(lane);
        char *sums = (char *)room_at(job->made_partials, 0) + first_byte;
        for (int64_t part = 1; part < job->made_parts; part++) {
            const char *terms = (const char *)room_at(job->made_partials, part) + first_byte;
            kernels()->maps[lane][MAP_ADD](count * job->filters, sums, sums, terms, sums);
        }
        block to = plain_block(element_at(weight, group * job->filters * rows + first), weight->dtype, rows);
        pack_block(to, block_transposed(plain_block(sums, lane, job->filters)), job->filters, count);
    }
}

static void sum_directly(weight_job *job, const scratch *room) {
    bind_rooms(&job->inputs, room);
    bind_rooms(&job->steps, room);
    bind_rooms(&job->grads, room);
    bind_rooms(&job->starts, room);
    bind_rooms(&job->partials, room);
    list_starts(job, room_at(&job->starts, 0));
    if (job->shares_grads) parallel_for(job->width, job->patches * job->groups, stage_grads_together, job);
    parallel_for(job->width, job->parts * job->groups * job->channel_blocks, run_units, job);
}

static ct_status run_weight_gradient(const launch *what, void *plan, scratch *room) {
    weight_job *job = plan;
    convolution_bind(&job->problem, what);
    bind_rooms(&job->winograd_partials, room);
    bind_rooms(&job->winograd_rooms, room);
    bool is_summed =
        job->tries_winograd &&
        sum_by_winograd(&job->winograd, &job->problem, job->winograd_rooms.first, &job->winograd_partials);
    if (!is_summed) sum_directly(job, room);
    job->made_partials = is_summed ? &job->winograd_partials : &job->partials;
    job->made_parts = is_summed ? job->winograd.parts : job->parts;
    int64_t units = job->groups * divide_up(job->channels * job->plan.taps, JOINED_ROWS);
    int64_t cost = JOINED_ROWS * job->filters * (job->made_parts + 2);
    parallel_for(width_among(job->width, units, cost), units, join_parts, job);
    return CT_OK;
}

/* Enough for a small machine with the widest blocks of channels. And if each part still has so many places
 * that joining it costs next to nothing, enough for a large one with the thinnest. */
static int64_t count_parts(const weight_job *job, int64_t widest_block) {
    enum { FEW_UNITS = 16, MANY_UNITS = 256, FEWEST_PLACES = 2048 };
    int64_t for_small = divide_up(FEW_UNITS, job->groups * divide_up(job->channels, widest_block));
    int64_t for_large = divide_up(MANY_UNITS, job->groups * divide_up(job->channels, GEMM_TILE_ROWS));
    int64_t worthwhile = job->patches * job->plan.length / FEWEST_PLACES;
    return min64(job->patches, max64(for_small, min64(for_large, worthwhile)));
}

static void plan_threads(weight_job *job, int64_t widest_block) {
    enum { UNITS_PER_THREAD = 4 };
    const staging *plan = &job->plan;
    int64_t stripes = job->groups * job->parts;
    int64_t thinnest = min64(job->channels, GEMM_TILE_ROWS);
    int64_t cost =
        job->patches / job->parts * plan->length * plan->taps * thinnest * divide_up(job->filters, 8);
    job->width = parallel_width(stripes * divide_up(job->channels, thinnest), cost);
    int64_t blocks = job->width > 1 ? divide_up(UNITS_PER_THREAD * job->width, stripes) : 1;
    job->channel_block = min64(widest_block, round_up(divide_up(job->channels, blocks), GEMM_TILE_ROWS));
    job->channel_blocks = divide_up(job->channels, job->channel_block);
    job->shares_grads = 2 * job->channel_block <= widest_block && job->width > 2;
}

/* The two ways take turns, so each lays out the scratch from its start. */
static void plan_winograd_try(weight_job *job, const launch *what, prepared_launch *made) {
    winograd_gradient *winograd = &job->winograd;
    job->tries_winograd = what->is_planned && plan_winograd_gradient(winograd, &job->problem, what->lane);
    job->winograd_rooms = (rooms){0};
    job->winograd_partials = (rooms){0};
    if (!job->tries_winograd) return;
    int64_t direct_bytes = made->scratch_bytes;
    made->scratch_bytes = 0;
    job->winograd_rooms = reserve_rooms(made, winograd->width, winograd->room_bytes);
    job->winograd_partials = reserve_rooms(made, winograd->parts, job->partials.bytes);
    made->scratch_bytes = max64(made->scratch_bytes, direct_bytes);
}

ct_status cpu_prepare_weight_gradient(const launch *what, prepared_launch *made) {
    if (what->epilogue) return DECLINED;
    weight_job *job = JOB_IN(made, weight_job);
    const convolution *problem = &job->problem;
    staging *plan = &job->plan;
    convolution_start(&job->problem, what);
    const int64_t *kernel = problem->shapes[CONVOLVED_WEIGHT];
    job->images = problem->shapes[CONVOLVED_INPUT][0];
    job->groups = problem->window.groups;
    job->filters = kernel[0] / job->groups;
    job->channels = kernel[1];

    int64_t widest_block = min64(job->channels, even_piece(job->channels, CHANNEL_BLOCK, GEMM_TILE_ROWS));
    set_axes(plan->axes, &problem->window, problem->shapes[CONVOLVED_INPUT] + 2, kernel + 2,
             problem->shapes[CONVOLVED_OUTPUT] + 2);
    plan_staging(plan, what->lane, widest_block + job->filters);
    job->patches = plan->tiles * job->images;
    job->parts = count_parts(job, widest_block);
    plan_threads(job, widest_block);

    int64_t size = dtype_size(what->lane);
    job->grad_pitch = is_by_dots(job) ? job->filters : round_up(job->filters, CACHE_LINE / size);
    /* Rows a multiple of 512 bytes apart would crowd into a few of the cache's sets. */
    if (job->grad_pitch * size % 512 == 0) job->grad_pitch += CACHE_LINE / size;
    job->starts = reserve_rooms(made, 1, job->channel_block * plan->taps * (int64_t)sizeof(gemm_row));
    job->inputs = reserve_rooms(made, job->width, staged_bytes(plan, job->channel_block));
    job->steps = reserve_rooms(made, job->width, plan->length * (int64_t)sizeof(gemm_step));
    job->grads = reserve_rooms(made, job->shares_grads ? job->patches * job->groups : job->width,
                               job->grad_pitch * plan->length * size);
    job->partials = reserve_rooms(made, job->parts, kernel[0] * job->channels * plan->taps * size);
    plan_winograd_try(job, what, made);
    made->run = run_weight_gradient;
    return CT_OK;
}
