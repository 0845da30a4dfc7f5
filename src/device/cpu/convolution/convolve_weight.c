/* The gradient of a convolution's weight. For each tap it is a product [channels, places] by [places,
 * filters]. The places are cut into chunks by shape alone, and the chunks' sums are added at the end. */
#include "core/memory.h"
#include "device/cpu/convolution/staging.h"
#include "device/cpu/cpu.h"
#include "device/cpu/threads/parallel.h"

#include <string.h>

enum { CHANNEL_BLOCK = 8 * GEMM_TILE_ROWS, ENOUGH_UNITS = 16, MAX_DOT_FILTERS = 4, DEPTH_BLOCK = 256 };

typedef struct {
    staging plan;
    const operand *input, *grad;
    int64_t images, groups, filters, channels; /* the last two in one group */
    int64_t channel_block, channel_blocks, chunks;
    int64_t grad_pitch, grad_bytes, room_bytes;
    char *partials; /* [chunks, groups, taps, channels, filters] */
    char *rooms;
} weight_job;

/* Too few filters to fill a vector take dot products along the places instead. */
static bool is_by_dots(const weight_job *job) { return job->filters <= MAX_DOT_FILTERS; }

/* As [filters, places] with zeros in the spare places, or else as [outputs, filters] with a step for each. */
static void stage_grad(const weight_job *job, const window_tile *tile, int64_t offset, char *room,
                       gemm_step *steps) {
    const staging *plan = &job->plan;
    int64_t size = dtype_size(plan->lane), filter_stride = job->grad->strides[1];
    block from = tile_in(job->grad, offset, tile);
    if (is_by_dots(job)) {
        memset(room, 0, job->grad_bytes);
        for (int64_t f = 0; f < job->filters; f++, from.data += filter_stride * dtype_size(from.dtype))
            copy_block((block){room + f * plan->length * size, plan->lane, plan->pitch, 1}, from, tile->rows,
                       tile->cols);
        return;
    }
    int64_t run = from.row_stride == tile->cols * from.col_stride ? tile->rows : 1;
    for (int64_t row = 0; row < tile->rows; row += run)
        copy_block((block){room + row * tile->cols * job->grad_pitch * size, plan->lane, job->grad_pitch, 1},
                   (block){block_from(from, row, 0).data, from.dtype, from.col_stride, filter_stride},
                   run * tile->cols, job->filters);
    for (int64_t row = 0, at = 0; row < tile->rows; row++)
        for (int64_t col = 0; col < tile->cols; col++, at++)
            steps[at] = (gemm_step){row * plan->pitch + col, at * job->grad_pitch};
}

/* sums[channels, filters] += what one tap sees, times the gradient. */
static void add_tap(const weight_job *job, gemm_tile part, block seen, int64_t channels, const char *grad,
                    block sums) {
    const gemm_kernels *gemm = kernels()->gemm[job->plan.lane];
    bool by_dots = is_by_dots(job);
    int64_t height = by_dots ? GEMM_DOT_ROWS : GEMM_TILE_ROWS, width = by_dots ? 1 : gemm->tile_cols;
    for (int64_t f = 0; f < job->filters; f += width)
        for (int64_t c = 0; c < channels; c += height) {
            part.rows = min64(height, channels - c);
            part.cols = min64(width, job->filters - f);
            part.a = block_from(seen, c, 0).data;
            part.b = grad + f * (by_dots ? job->plan.length : 1) * dtype_size(sums.dtype);
            part.addend = part.c = block_from(sums, c, f).data;
            (by_dots ? gemm->dot_rows : gemm->multiply_by_steps)(&part);
        }
}

static void add_tile(const weight_job *job, const window_tile *tile, char *staged, int64_t channels,
                     const char *grad, const gemm_step *steps, block sums) {
    const staging *plan = &job->plan;
    int64_t depth = is_by_dots(job) ? tile->length : tile->rows * tile->cols;
    int64_t slice = is_by_dots(job) ? depth : even_piece(depth, DEPTH_BLOCK, 1);
    for (int64_t done = 0; done < depth; done += slice)
        for (int64_t tap = 0; tap < plan->taps; tap++) {
            gemm_tile part = {.depth = min64(slice, depth - done),
                              .a_row_stride = plan->channel,
                              .c_pitch = job->filters,
                              .addend_pitch = job->filters,
                              .steps = steps + done};
            add_tap(job, part,
                    block_from((block){staged, plan->lane, plan->channel, 1}, 0, tap_offset(plan, tap)),
                    channels, grad, block_from(sums, tap * job->channels, 0));
        }
}

static void run_units(void *context, int64_t begin, int64_t end, int worker) {
    const weight_job *job = context;
    const staging *plan = &job->plan;
    stage_room room = {job->rooms + worker * job->room_bytes, -1};
    char *grad = room.data + staged_bytes(plan, job->channel_block);
    gemm_step *steps = (gemm_step *)(grad + job->grad_bytes);
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t chunk = unit, first = split_off(&chunk, job->channel_blocks) * job->channel_block;
        block sums = block_from((block){job->partials, plan->lane, job->filters, 1},
                                chunk * plan->taps * job->channels + first, 0);
        int64_t group = split_off(&chunk, job->groups),
                channels = min64(job->channel_block, job->channels - first);
        for (int64_t tap = 0; tap < plan->taps; tap++)
            memset(block_from(sums, tap * job->channels, 0).data, 0,
                   channels * job->filters * dtype_size(plan->lane));
        if (job->channel_blocks > 1) room.padded_tile = -1; /* the last block pads fewer channels */
        int64_t parts = plan->tiles * job->images;
        for (int64_t part = parts * chunk / job->chunks, last = parts * (chunk + 1) / job->chunks;
             part < last; part++) {
            int64_t index = part, image = split_off(&index, job->images);
            window_tile tile = tile_at(plan, index);
            stage_tile(plan, &room, index, job->input,
                       image * job->input->strides[0] +
                           (group * job->channels + first) * job->input->strides[1],
                       channels, 0);
            stage_grad(job, &tile,
                       image * job->grad->strides[0] + group * job->filters * job->grad->strides[1], grad,
                       steps);
            add_tile(job, &tile, room.data, channels, grad, steps, sums);
        }
    }
}

static ct_status add_chunks(device *self, const weight_job *job, const convolution *problem) {
    const int64_t *kernel = problem->shapes[CONVOLVED_WEIGHT],
                  *own = problem->operands[CONVOLVED_WEIGHT].strides;
    int64_t tap = job->channels * job->filters, group = job->plan.taps * tap;
    /* The weight is dense, so its taps are one dimension. */
    loop work = {5,
                 1,
                 {job->groups, job->plan.taps, job->channels, job->filters, job->chunks},
                 2,
                 {problem->operands[CONVOLVED_WEIGHT],
                  {job->partials, .dtype = job->plan.lane,
                   .strides = {group, tap, job->filters, 1, job->groups * group}}}};
    memcpy(work.operands[0].strides,
           (const int64_t[]){kernel[0] / job->groups * own[0], 1, own[1], own[0], 0}, 5 * sizeof *own);
    return cpu_reduce(self, &work, &identity_program, job->plan.lane, MAP_ADD);
}

ct_status cpu_convolve_for_weight(device *self, const convolution *problem) {
    const int64_t *kernel = problem->shapes[CONVOLVED_WEIGHT];
    weight_job job = {.input = &problem->operands[CONVOLVED_INPUT],
                      &problem->operands[CONVOLVED_OUTPUT],
                      problem->shapes[CONVOLVED_INPUT][0],
                      problem->window.groups,
                      kernel[0] / problem->window.groups,
                      kernel[1]};
    ct_dtype lane = lane_of(job.input->dtype);
    int64_t size = dtype_size(lane);
    job.channel_block = min64(job.channels, even_piece(job.channels, CHANNEL_BLOCK, GEMM_TILE_ROWS));
    job.channel_blocks = divide_up(job.channels, job.channel_block);
    set_axes(&job.plan, &problem->window, problem->shapes[CONVOLVED_INPUT] + 2, kernel + 2,
             problem->shapes[CONVOLVED_OUTPUT] + 2);
    plan_staging(&job.plan, lane, job.channel_block + job.filters);
    int64_t units = job.groups * job.channel_blocks, parts = job.plan.tiles * job.images;
    units *= job.chunks = min64(parts, divide_up(ENOUGH_UNITS, units));
    job.grad_pitch = is_by_dots(&job) ? job.filters : round_up(job.filters, CACHE_LINE / size);
    if (job.grad_pitch * size % 512 == 0)
        job.grad_pitch += CACHE_LINE / size; /* to spread over the cache's sets */
    job.grad_bytes = job.grad_pitch * job.plan.length * size;
    job.room_bytes = staged_bytes(&job.plan, job.channel_block) + job.grad_bytes +
                     job.plan.length * (int64_t)sizeof(gemm_step);

    int64_t products = job.plan.length * job.plan.taps * job.channel_block * divide_up(job.filters, 8);
    int width = parallel_width(units, parts / job.chunks * products);
    storage *rooms = storage_new(self, width * job.room_bytes +
                                           job.chunks * kernel[0] * job.channels * job.plan.taps * size);
    if (!rooms) return CT_ERR_MEMORY;
    job.rooms = rooms->buffer;
    job.partials = job.rooms + width * job.room_bytes;
    parallel_for(width, units, run_units, &job);
    ct_status status = add_chunks(self, &job, problem);
    release(rooms);
    return status;
}
