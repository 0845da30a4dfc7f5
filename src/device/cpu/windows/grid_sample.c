/* LAUNCH_GRID_SAMPLE. Samples pass through a tile that has its channels last, as the images do.
 *
 * For the samples and the grid's gradient, a unit is a batch of one image's points. For the images' gradient
 * it is a run of one image's channels, which takes all the points in order, so no two threads add to one
 * pixel. */
#include "device/cpu/block.h"
#include "device/cpu/cpu.h"
#include "device/cpu/threads/parallel.h"
#include "device/cpu/windows/grid_kernels.h"

#include <string.h>

typedef struct {
    grid_problem problem;
    const grid_kernels *kernel;
    ct_dtype lane;
    const launch_operand *images, *grid, *samples, *grid_gradient;
    int64_t channels, pixels, points;
    int64_t run, pitch; /* the channels of a tile, and its pitch */
    int64_t parts;      /* the units of an image */
    int width;
    /* Each thread's. The sums are a run of channels of a whole image, or a batch's slopes. */
    rooms coordinates, tap_offsets, tap_weights, tile, gradient_tile, sums;
} grid_job;

/* One image's part of an operand, from two of its dimensions. */
static block part_of(const launch_operand *whole, int64_t image, int row_dim, int col_dim) {
    return (block){.data = operand_address(whole) + image * whole->strides[0] * dtype_size(whole->dtype),
                   .dtype = whole->dtype,
                   .row_stride = whole->strides[row_dim],
                   .col_stride = whole->strides[col_dim]};
}

/* [points, channels], from this corner on. */
static block samples_from(const grid_job *job, int64_t image, int64_t point, int64_t channel) {
    return block_from(part_of(job->samples, image, 2, 1), point, channel);
}

static const void *image_from(const grid_job *job, int64_t image, int64_t channel) {
    int64_t offset = image * job->pixels * job->channels + channel;
    return operand_address(job->images) + offset * dtype_size(job->lane);
}

static channel_runs runs_in(const grid_job *job, const rooms *each, int seat) {
    return (channel_runs){.data = room_at(each, seat), .pitch = job->pitch};
}

static block as_block(const grid_job *job, channel_runs runs) {
    return plain_block(runs.data, job->lane, runs.pitch);
}

static point_batch load_points(const grid_job *job, int64_t image, int64_t first, int seat) {
    point_batch batch = {.count = min64(BATCH_POINTS, job->points - first),
                         .coordinates = room_at(&job->coordinates, seat),
                         .offsets = room_at(&job->tap_offsets, seat),
                         .weights = room_at(&job->tap_weights, seat)};
    copy_block(plain_block(batch.coordinates, job->lane, BATCH_POINTS),
               block_from(part_of(job->grid, image, 2, 1), 0, first), job->problem.axes, batch.count);
    return batch;
}

static void find_samples(void *context, int64_t begin, int64_t end, int seat) {
    const grid_job *job = context;
    channel_runs tile = runs_in(job, &job->tile, seat);
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t image = unit;
        int64_t first = split_off(&image, job->parts) * BATCH_POINTS;
        point_batch batch = load_points(job, image, first, seat);
        job->kernel->find_taps(&job->problem, &batch, NO_SLOPE);
        for (int64_t channel = 0; channel < job->channels; channel += job->run) {
            int64_t count = min64(job->run, job->channels - channel);
            job->kernel->sample(&job->problem, &batch, tile, image_from(job, image, channel), count);
            copy_block(block_transposed(samples_from(job, image, first, channel)),
                       block_transposed(as_block(job, tile)), count, batch.count);
        }
    }
}

/* Along each axis, it samples with the weights' slopes, and multiplies that by the samples' gradient. */
static void find_grid_gradient(void *context, int64_t begin, int64_t end, int seat) {
    const grid_job *job = context;
    channel_runs slopes = runs_in(job, &job->tile, seat);
    channel_runs gradients = runs_in(job, &job->gradient_tile, seat);
    block sums = plain_block(room_at(&job->sums, seat), job->lane, BATCH_POINTS); /* [axes, points] */
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t image = unit;
        int64_t first = split_off(&image, job->parts) * BATCH_POINTS;
        point_batch batch = load_points(job, image, first, seat);
        memset(sums.data, 0, job->sums.bytes);
        for (int64_t channel = 0; channel < job->channels; channel += job->run) {
            int64_t count = min64(job->run, job->channels - channel);
            copy_block(as_block(job, gradients), samples_from(job, image, first, channel), batch.count,
                       count);
            for (int axis = 0; axis < job->problem.axes; axis++) {
                job->kernel->find_taps(&job->problem, &batch, axis);
                job->kernel->sample(&job->problem, &batch, slopes, image_from(job, image, channel), count);
                job->kernel->add_products(batch.count, block_from(sums, axis, 0).data, slopes, gradients,
                                          count);
            }
        }
        copy_block(block_from(part_of(job->grid_gradient, image, 2, 1), 0, first), sums, job->problem.axes,
                   batch.count);
    }
}

static void find_images_gradient(void *context, int64_t begin, int64_t end, int seat) {
    const grid_job *job = context;
    channel_runs gradients = runs_in(job, &job->tile, seat);
    channel_runs sums = runs_in(job, &job->sums, seat);
    memset(gradients.data, 0, job->tile.bytes); /* its spare channels are added too */
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t image = unit;
        int64_t channel = split_off(&image, job->parts) * job->run;
        int64_t count = min64(job->run, job->channels - channel);
        memset(sums.data, 0, job->sums.bytes);
        for (int64_t first = 0; first < job->points; first += BATCH_POINTS) {
            point_batch batch = load_points(job, image, first, seat);
            job->kernel->find_taps(&job->problem, &batch, NO_SLOPE);
            copy_block(as_block(job, gradients), samples_from(job, image, first, channel), batch.count,
                       count);
            job->kernel->spread(&job->problem, &batch, gradients, sums.data);
        }
        block pixels = part_of(job->images, image, job->images->ndim - 1, 1);
        copy_block(block_from(pixels, 0, channel), as_block(job, sums), job->pixels, count);
    }
}

static ct_status run_grid_sample(const launch *what, void *plan, scratch *room) {
    static const parallel_body bodies[] = {[IMAGES_OPERAND] = find_images_gradient,
                                           [GRID_OPERAND] = find_grid_gradient,
                                           [SAMPLES_OPERAND] = find_samples};
    grid_job *job = plan;
    int written = first_written(what);
    job->images = &what->operands[IMAGES_OPERAND];
    job->grid = &what->operands[written == GRID_OPERAND ? KNOWN_GRID_OPERAND : GRID_OPERAND];
    job->samples = &what->operands[SAMPLES_OPERAND];
    job->grid_gradient = &what->operands[GRID_OPERAND];
    rooms *all[] = {&job->coordinates, &job->tap_offsets,   &job->tap_weights,
                    &job->tile,        &job->gradient_tile, &job->sums};
    for (size_t i = 0; i < sizeof all / sizeof all[0]; i++) bind_rooms(all[i], room);
    parallel_for(job->width, what->shape.items[0] * job->parts, bodies[written], job);
    return CT_OK;
}

static grid_problem problem_in(const launch *what) {
    const launch_operand *images = &what->operands[IMAGES_OPERAND];
    grid_problem problem = {.rules = what->attributes->grid, .axes = images->ndim - 2, .taps = 1};
    for (int axis = 0; axis < problem.axes; axis++) {
        problem.sizes[axis] = images->shape[images->ndim - 1 - axis];
        problem.taps *= problem.rules.taps;
    }
    return problem;
}

ct_status cpu_prepare_grid_sample(const launch *what, prepared_launch *made) {
    enum { VECTORS_IN_RUN = 4, COST_OF_TAP = 4, FEW_CHANNELS = 2 };
    grid_job *job = JOB_IN(made, grid_job);
    const launch_operand *images = &what->operands[IMAGES_OPERAND];
    int written = first_written(what);
    job->problem = problem_in(what);
    job->lane = lane_of(images->dtype);
    job->kernel = kernels()->grids[job->lane];
    job->channels = images->shape[1];
    job->pixels = product_of_sizes((ct_ints){job->problem.sizes, job->problem.axes});
    job->points = what->operands[GRID_OPERAND].shape[1];

    int64_t size = dtype_size(job->lane);
    int64_t lanes = job->kernel->lanes;
    int64_t cost = (job->problem.taps + 2) * (job->channels * size / 4 + COST_OF_TAP);
    job->width = parallel_width(images->shape[0] * job->points, cost);
    job->run = min64(job->channels, VECTORS_IN_RUN * lanes);
    job->pitch = round_up(job->run, lanes);
    job->parts = divide_up(job->points, BATCH_POINTS);
    int64_t sums = written == GRID_OPERAND ? job->problem.axes * BATCH_POINTS : 0;
    if (written == IMAGES_OPERAND) {
        /* Two vectors of channels, or one if threads would be idle. Each channel's sums stay the same. */
        bool has_units = images->shape[0] * divide_up(job->channels, 2 * lanes) >= job->width;
        job->run = min64(job->channels, has_units ? 2 * lanes : lanes);
        job->pitch = job->channels <= FEW_CHANNELS ? job->channels : round_up(job->run, lanes);
        job->parts = divide_up(job->channels, job->run);
        sums = job->pixels * job->pitch;
    }
    job->problem.pixel_pitch = written == IMAGES_OPERAND ? job->pitch : job->channels;
    job->width = (int)min64(job->width, images->shape[0] * job->parts);

    int64_t row_bytes = BATCH_POINTS * size;
    job->coordinates = reserve_rooms(made, job->width, job->problem.axes * row_bytes);
    job->tap_offsets =
        reserve_rooms(made, job->width, job->problem.taps * BATCH_POINTS * (int64_t)sizeof(int32_t));
    job->tap_weights = reserve_rooms(made, job->width, job->problem.taps * row_bytes);
    job->tile = reserve_rooms(made, job->width, job->pitch * row_bytes);
    job->gradient_tile =
        reserve_rooms(made, job->width, written == GRID_OPERAND ? job->pitch * row_bytes : 0);
    job->sums = reserve_rooms(made, job->width, sums * size);
    made->run = run_grid_sample;
    return CT_OK;
}
