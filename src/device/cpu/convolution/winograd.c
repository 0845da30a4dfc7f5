/* A 3x3 convolution by Winograd's F(2x2, 3x3): 16 products for each 2x2 outputs, in place of 36. It rounds
 * about as well as the direct sum does, which the forms with larger squares do not.
 *
 * The input is staged as for a 4x4 window of stride 2. A unit is one run of those windows: it transforms
 * them, takes 16 products [filters, channels] by [channels, run], and transforms those into outputs. */
#include "core/memory.h"
#include "device/cpu/convolution/convolve.h"
#include "device/cpu/threads/parallel.h"

#include <math.h>
#include <string.h>

enum {
    LEAST_CHANNELS = 16, /* for the products to outweigh the transforms of the input and the output */
    LEAST_WINDOWS = 128, /* and that of the filters */
    FILTER_GROUP = 4 * GEMM_TILE_ROWS,
    LINE = CACHE_LINE / sizeof(float)
};

typedef struct {
    stage_room stage;
    int64_t staged_part; /* a tile of an image, or -1 */
} room_head;

typedef struct {
    const correlation *problem;
    staging plan;
    int64_t offsets[WINOGRAD_TERMS], runs; /* in a tile */
    float *filter_terms;                   /* [terms, filters, padded channels] */
    int64_t padded_channels, filter_pitch, input_pitch, room_bytes;
    atomic_bool is_unfit; /* the weights or the results have shown that the direct method is better */
    char *rooms;          /* each has its head, the staged input, its terms, and a group's products */
} winograd_job;

/* Each pitch has an extra line, so that the terms do not all fall in one cache set. */
enum { PRODUCT_PITCH = FILTER_GROUP * WINOGRAD_RUN + LINE };

bool suits_winograd(const correlation *job) {
    const window_axis *axes = job->plan.axes;
    for (int d = 1; d < SPATIAL_RANK; d++)
        if (axes[d].taps != 3 || axes[d].stride != 1 || axes[d].step != 1 || axes[d].count < 2) return false;
    return job->output.dtype == CT_F32 && job->output.strides[4] == 1 && axes[0].taps == 1 &&
           job->groups == 1 && min64(job->channels, job->filters) >= LEAST_CHANNELS &&
           job->images * axes[0].count * (axes[1].count / 2) * (axes[2].count / 2) >= LEAST_WINDOWS;
}

static room_head *room_of(const winograd_job *job, int worker) {
    return (room_head *)(job->rooms + worker * job->room_bytes);
}

static float *terms_in(const winograd_job *job, const room_head *room) {
    return (float *)(room->stage.data + staged_bytes(&job->plan, job->problem->channels));
}

/* The method adds taps up and takes them apart again, so each output has the rounding error of its largest
 * taps. That is as good as a direct sum only if no tap is 0 or next to nothing, and the direct sum too has
 * terms that cancel. */
static bool is_fit(const float *taps, int64_t channels, int64_t pitch) {
    float faintest = INFINITY, strongest = 0;
    /* As bits, sizes have the same order, and their extremes vectorise. */
    int32_t least = INT32_MAX, most = 0, negatives = 0;
    for (const float *tap = taps; tap < taps + 9 * pitch; tap += pitch) {
        int32_t largest = 0;
        for (int64_t c = 0; c < channels; c++) {
            int32_t bits;
            memcpy(&bits, tap + c, sizeof bits);
            negatives += bits < 0;
            bits &= INT32_MAX;
            least = bits < least ? bits : least;
            largest = bits > largest ? bits : largest;
        }
        float size;
        memcpy(&size, &largest, sizeof size);
        faintest = fminf(faintest, size);
        strongest = fmaxf(strongest, size);
        most = largest > most ? largest : most;
    }
    enum { WIDEST_RANGE = 30 << 23, /* a factor of 2^30 */ };
    return least && most - least < WIDEST_RANGE && strongest <= 64 * faintest && negatives &&
           negatives < 9 * channels;
}

static void transform_filters(void *context, int64_t begin, int64_t end, int worker) {
    winograd_job *job = context;
    const correlation *problem = job->problem;
    float *taps = terms_in(job, room_of(job, worker));
    memset(taps, 0, 9 * job->padded_channels * sizeof *taps);
    for (int64_t filter = begin; filter < end; filter++) {
        for (int64_t row = 0; row < 3; row++) {
            const float *first = (const float *)problem->weights + filter * problem->filter_stride +
                                 row * problem->tap_strides[1];
            copy_block(
                (block){(char *)(taps + 3 * row * job->padded_channels), CT_F32, job->padded_channels, 1},
                (block){(char *)first, CT_F32, problem->tap_strides[2], problem->channel_stride}, 3,
                problem->channels);
        }
        if (!is_fit(taps, problem->channels, job->padded_channels)) job->is_unfit = true;
        kernels()->winograd->filter(job->padded_channels, job->filter_terms + filter * job->padded_channels,
                                    job->filter_pitch, taps);
    }
}

/* Where the windows [first, first + count) of a tile go in a channel of the output. */
static int64_t list_parts(const winograd_job *job, const window_tile *tile, int64_t first, int64_t count,
                          winograd_part *parts) {
    const window_axis *axes = job->problem->plan.axes;
    const int64_t *strides = job->problem->output.strides;
    int64_t listed = 0, row = first;
    for (int64_t col = split_off(&row, job->plan.pitch), at = 0; at < count;
         at += job->plan.pitch - col, col = 0, row++) {
        int64_t top = 2 * (tile->origin[1] + row), left = 2 * (tile->origin[2] + col);
        int64_t width = min64(2 * min64(tile->cols - col, count - at), axes[2].count - left);
        if (width > 0)
            parts[listed++] = (winograd_part){2 * at, tile->origin[0] * strides[2] + top * strides[3] + left,
                                              width, top + 1 < axes[1].count};
    }
    return listed;
}

static void multiply_terms(const winograd_job *job, float *products, const float *terms, int64_t first,
                           int64_t filters, int64_t length) {
    gemm_tile part = {.cols = length,
                      job->problem->channels,
                      .a_row_stride = job->padded_channels,
                      1,
                      WINOGRAD_RUN,
                      WINOGRAD_RUN};
    for (int64_t term = 0; term < WINOGRAD_TERMS; term++)
        for (int64_t row = 0; row < filters; row += GEMM_TILE_ROWS) {
            part.rows = min64(GEMM_TILE_ROWS, filters - row);
            part.a = job->filter_terms + term * job->filter_pitch + (first + row) * job->padded_channels;
            part.b = terms + term * job->input_pitch;
            part.c = products + term * PRODUCT_PITCH + row * WINOGRAD_RUN;
            kernels()->gemm[CT_F32]->multiply_tile(&part);
        }
}

/* An infinity, or a sum that overflows, comes out as NaN or in the wrong places. */
static void correlate_run(winograd_job *job, const room_head *room, const window_tile *tile, int64_t image,
                          int64_t first) {
    const correlation *problem = job->problem;
    const winograd_kernels *transform = kernels()->winograd;
    winograd_part parts[WINOGRAD_RUN];
    int64_t count = min64(WINOGRAD_RUN, tile->length - first),
            listed = list_parts(job, tile, first, count, parts);
    int64_t length = round_up(count, kernels()->gemm[CT_F32]->vector_length);
    float *terms = terms_in(job, room), *products = terms + WINOGRAD_TERMS * job->input_pitch;
    for (int64_t c = 0; c < problem->channels; c++)
        transform->input(length, terms + c * WINOGRAD_RUN, job->input_pitch,
                         (const float *)room->stage.data + c * job->plan.channel + first, job->offsets);
    const int64_t *strides = problem->output.strides;
    float spoilt[LINE] = {0};
    for (int64_t group = 0; group < problem->filters; group += FILTER_GROUP) {
        int64_t filters = min64(FILTER_GROUP, problem->filters - group);
        multiply_terms(job, products, terms, group, filters, length);
        for (int64_t f = 0; f < filters; f++)
            transform->output(
                length, products + f * WINOGRAD_RUN, PRODUCT_PITCH,
                (float *)element_at(&problem->output, image * strides[0] + (group + f) * strides[1]),
                strides[3], parts, listed, spoilt);
    }
    for (int i = 0; i < LINE; i++)
        if (isnan(spoilt[i])) job->is_unfit = true;
}

static void run_units(void *context, int64_t begin, int64_t end, int worker) {
    winograd_job *job = context;
    const correlation *problem = job->problem;
    room_head *room = room_of(job, worker);
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t part = unit, first = split_off(&part, job->runs) * WINOGRAD_RUN;
        int64_t index = part, image = split_off(&index, problem->images);
        window_tile tile = tile_at(&job->plan, index);
        if (first >= tile.length) continue;
        if (room->staged_part != part)
            stage_tile(&job->plan, &room->stage, index, problem->source, image * problem->source->strides[0],
                       problem->channels, 0);
        room->staged_part = part;
        correlate_run(job, room, &tile, image, first);
    }
}

ct_status correlate_by_winograd(device *self, const correlation *problem) {
    winograd_job job = {problem, .plan = problem->plan};
    for (window_axis *axis = job.plan.axes + 1; axis < job.plan.axes + SPATIAL_RANK; axis++)
        axis->count = divide_up(axis->count, 2), axis->stride = 2, axis->taps = 4;
    plan_staging(&job.plan, CT_F32, problem->channels);
    for (int term = 0; term < WINOGRAD_TERMS; term++) job.offsets[term] = tap_offset(&job.plan, term);
    job.runs = divide_up(tile_at(&job.plan, 0).length, WINOGRAD_RUN);
    job.padded_channels = round_up(problem->channels, LINE);
    job.filter_pitch = problem->filters * job.padded_channels + LINE;
    job.input_pitch = problem->channels * WINOGRAD_RUN + LINE;
    job.room_bytes = CACHE_LINE + staged_bytes(&job.plan, problem->channels) +
                     WINOGRAD_TERMS * (job.input_pitch + PRODUCT_PITCH) * (int64_t)sizeof(float);
    int64_t units = job.plan.tiles * problem->images * job.runs;
    int width = parallel_width(units, job.filter_pitch * WINOGRAD_RUN);
    storage *rooms = storage_new(self, width * job.room_bytes +
                                           WINOGRAD_TERMS * job.filter_pitch * (int64_t)sizeof(float));
    if (!rooms) return CT_ERR_MEMORY;
    job.rooms = rooms->buffer;
    job.filter_terms = (float *)(job.rooms + width * job.room_bytes);
    for (int i = 0; i < width; i++)
        *room_of(&job, i) = (room_head){{(char *)room_of(&job, i) + CACHE_LINE, -1}, -1};
    parallel_for(width, problem->filters, transform_filters, &job);
    if (!job.is_unfit) parallel_for(width, units, run_units, &job);
    release(rooms);
    return job.is_unfit ? DECLINED : CT_OK;
}
