/* LAUNCH_UNPOOL, the gradient of max pooling. A unit is one channel of an image, or a run of channels if
 * those lie last. It is cleared, and then, while it is still in the cache, each value is added at its
 * position. */
#include "device/cpu/cpu.h"
#include "device/cpu/threads/parallel.h"

#include <string.h>

/* Of dense [N, C, ...], whose other dimensions are taken as one. */
typedef struct {
    int64_t pixels;
    int64_t channel_pitch, pixel_pitch;
} dense_images;

typedef struct {
    dense_images of_sums, of_values, of_positions;
    char *sums;
    const char *values;
    const int32_t *positions;
    int64_t size;                        /* of an element */
    int64_t images, channels, run, runs; /* channels in a unit, and units in an image */
    bool is_planar;                      /* no operand has its channels last */
    int width;
} unpool_job;

static int64_t offset_in(const dense_images *of, int64_t channels, int64_t image, int64_t channel) {
    return image * channels * of->pixels + channel * of->channel_pitch;
}

#define DEFINE_ADD(name, type)                                                                               \
    static void name(const unpool_job *job, type *restrict sums, const type *values,                         \
                     const int32_t *positions, int64_t count) {                                              \
        int64_t pixels = job->of_values.pixels;                                                              \
        if (job->is_planar) {                                                                                \
            for (int64_t i = 0; i < pixels; i++) sums[positions[i]] += values[i];                            \
            return;                                                                                          \
        }                                                                                                    \
        for (int64_t i = 0; i < pixels; i++) {                                                               \
            const int32_t *own = positions + i * job->of_positions.pixel_pitch;                              \
            const type *terms = values + i * job->of_values.pixel_pitch;                                     \
            for (int64_t channel = 0; channel < count; channel++)                                            \
                sums[own[channel] * job->of_sums.pixel_pitch + channel] +=                                   \
                    terms[channel * job->of_values.channel_pitch];                                           \
        }                                                                                                    \
    }

DEFINE_ADD(add_floats, float)
DEFINE_ADD(add_doubles, double)

static void clear(const unpool_job *job, char *sums, int64_t count) {
    const dense_images *of = &job->of_sums;
    if (count == of->pixel_pitch) {
        memset(sums, 0, of->pixels * count * job->size);
        return;
    }
    for (int64_t i = 0; i < of->pixels; i++)
        memset(sums + i * of->pixel_pitch * job->size, 0, count * job->size);
}

static void run_units(void *context, int64_t begin, int64_t end, int seat) {
    const unpool_job *job = context;
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t image = unit;
        int64_t channel = split_off(&image, job->runs) * job->run;
        int64_t count = min64(job->run, job->channels - channel);
        void *sums = job->sums + offset_in(&job->of_sums, job->channels, image, channel) * job->size;
        const void *values =
            job->values + offset_in(&job->of_values, job->channels, image, channel) * job->size;
        const int32_t *positions =
            job->positions + offset_in(&job->of_positions, job->channels, image, channel);
        clear(job, sums, count);
        if (job->size == sizeof(float))
            add_floats(job, sums, values, positions, count);
        else
            add_doubles(job, sums, values, positions, count);
    }
}

static ct_status run_unpool(const launch *what, void *plan, scratch *room) {
    unpool_job *job = plan;
    job->sums = operand_address(&what->operands[POOLED_OPERAND]);
    job->values = operand_address(&what->operands[VALUES_OPERAND]);
    job->positions = (const int32_t *)operand_address(&what->operands[POSITIONS_OPERAND]);
    parallel_for(job->width, job->images * job->runs, run_units, job);
    return CT_OK;
}

static dense_images dense_images_of(const launch_operand *given) {
    int64_t pixels = product_of_sizes((ct_ints){given->shape + 2, given->ndim - 2});
    if (strides_are_contiguous(operand_shape(given), given->strides))
        return (dense_images){.pixels = pixels, .channel_pitch = pixels, .pixel_pitch = 1};
    return (dense_images){.pixels = pixels, .channel_pitch = 1, .pixel_pitch = given->shape[1]};
}

ct_status cpu_prepare_unpool(const launch *what, prepared_launch *made) {
    enum { COST_OF_VALUE = 8 };
    unpool_job *job = JOB_IN(made, unpool_job);
    *job = (unpool_job){.of_sums = dense_images_of(&what->operands[POOLED_OPERAND]),
                        .of_values = dense_images_of(&what->operands[VALUES_OPERAND]),
                        .of_positions = dense_images_of(&what->operands[POSITIONS_OPERAND]),
                        .size = dtype_size(what->operands[POOLED_OPERAND].dtype),
                        .images = what->shape.items[0],
                        .channels = what->shape.items[1],
                        .run = 1};
    job->is_planar = job->of_sums.pixel_pitch == 1 && job->of_values.pixel_pitch == 1 &&
                     job->of_positions.pixel_pitch == 1;
    job->width = parallel_width(job->images * job->channels,
                                job->of_sums.pixels + COST_OF_VALUE * job->of_values.pixels);
    if (job->of_sums.pixel_pitch > 1) { /* as long as leaves work for every thread, in whole cache lines */
        int64_t share = divide_up(job->channels, divide_up(job->width, job->images));
        job->run = round_up(share, CACHE_LINE / job->size);
    }
    job->runs = divide_up(job->channels, job->run);
    made->run = run_unpool;
    return CT_OK;
}
