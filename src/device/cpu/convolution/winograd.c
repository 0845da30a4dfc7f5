/* A 3x3 correlation by Winograd's F(2x2, 3x3): 16 products for each 2x2 outputs, in place of 36. It rounds
 * about as well as the direct sum does, which the forms with larger squares do not.
 *
 * The input is staged as for a 4x4 window of stride 2. A run of those windows is transformed into 16 terms,
 * each [channels, run]. Each term is multiplied by the filters' own, [filters, channels], and the 16 products
 * are transformed into outputs.
 *
 * As a rule one thread does all this for a run. When the runs are too few, the threads first transform all
 * the input together, and then each takes some filters of one run. */
#include "core/memory.h"
#include "device/cpu/convolution/correlation.h"
#include "device/cpu/convolution/winograd_kernels.h"
#include "device/cpu/gemm/gemm_kernels.h"
#include "device/cpu/threads/parallel.h"

#include <math.h>
#include <string.h>

enum {
    LEAST_CHANNELS = 16, /* for the products to outweigh the transforms of the input and the output */
    LEAST_WINDOWS = 128, /* and that of the filters */
    FILTER_GROUP = 4 * GEMM_TILE_ROWS,
    LINE = CACHE_LINE / sizeof(float),
    /* Each pitch between terms has an extra line, so that they do not all fall in one cache set. */
    PRODUCT_PITCH = FILTER_GROUP * WINOGRAD_RUN + LINE
};

/* It begins each thread's room. A patch is one tile of one image. */
typedef struct {
    stage_room stage;
    int64_t staged_patch; /* or -1 */
    float *products;      /* [terms, FILTER_GROUP, run]; or while the filters are transformed, one's taps */
    float *input_terms;   /* [terms, channels, run], unless they are shared */
} winograd_room;

typedef struct {
    const correlation *problem;
    staging plan;
    int64_t offsets[WINOGRAD_TERMS]; /* of a window's elements in the staged input */
    int64_t patches, runs;           /* runs in a patch */
    int64_t padded_channels, filter_pitch, input_pitch;
    int width;
    bool shares_terms;
    int64_t filter_block, filter_blocks;
    int64_t product_bytes, staged_bytes, room_bytes;

    char *rooms;
    float *filter_terms;  /* [terms, filters, padded channels] */
    float *shared_terms;  /* each run's input terms */
    atomic_bool is_unfit; /* the weights or the results have shown that the direct form is better */
} winograd_job;

bool suits_winograd(const correlation *problem) {
    const window_axis *axes = problem->axes;
    const operand *output = &problem->results[0];
    for (int d = 1; d < SPATIAL_RANK; d++)
        if (axes[d].taps != 3 || axes[d].stride != 1 || axes[d].step != 1 || axes[d].count < 2) return false;
    int64_t windows = problem->images * axes[0].count * (axes[1].count / 2) * (axes[2].count / 2);
    return output->dtype == CT_F32 && output->strides[4] == 1 && axes[0].taps == 1 && problem->groups == 1 &&
           !problem->epilogue && min64(problem->channels, problem->filters) >= LEAST_CHANNELS &&
           windows >= LEAST_WINDOWS;
}

static winograd_room *room_of(const winograd_job *job, int seat) {
    return (winograd_room *)(job->rooms + seat * job->room_bytes);
}

/* ---- The filters ---- */

/* The method adds taps up and takes them apart again, so each output has the rounding error of its largest
 * taps. That is as good as a direct sum only if no tap is 0 or next to nothing, and the direct sum too has
 * terms that cancel. */
static bool is_fit(const float *taps, int64_t channels, int64_t pitch) {
    float faintest = INFINITY;
    float strongest = 0;
    /* As bits, sizes have the same order, and their extremes vectorise. */
    int32_t least = INT32_MAX;
    int32_t most = 0;
    int32_t negatives = 0;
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

/* A unit is one filter. */
static void transform_filters(void *context, int64_t begin, int64_t end, int seat) {
    winograd_job *job = context;
    const correlation *problem = job->problem;
    float *taps = room_of(job, seat)->products; /* [9, padded channels] */
    memset(taps, 0, 9 * job->padded_channels * sizeof *taps);
    for (int64_t filter = begin; filter < end; filter++) {
        for (int64_t row = 0; row < 3; row++) {
            int64_t offset = filter * problem->filter_stride + row * problem->tap_strides[1];
            block from = {.data = element_at(&problem->weights, offset),
                          .dtype = CT_F32,
                          .row_stride = problem->tap_strides[2],
                          .col_stride = problem->channel_stride};
            block to = plain_block(taps + 3 * row * job->padded_channels, CT_F32, job->padded_channels);
            copy_block(to, from, 3, problem->channels);
        }
        if (!is_fit(taps, problem->channels, job->padded_channels)) job->is_unfit = true;
        kernels()->winograd->filter(job->padded_channels, job->filter_terms + filter * job->padded_channels,
                                    job->filter_pitch, taps);
    }
}

/* ---- One run ---- */

typedef struct {
    int64_t image, tile_number;
    window_tile tile;
    int64_t first, count; /* of its windows, in the tile. The last tiles have empty runs. */
    int64_t length;       /* the count, in whole vectors */
} window_run;

static window_run run_at(const winograd_job *job, int64_t patch, int64_t number) {
    window_run run = {.tile_number = patch, .first = number * WINOGRAD_RUN};
    run.image = split_off(&run.tile_number, job->problem->images);
    run.tile = tile_at(&job->plan, run.tile_number);
    run.count = max64(0, min64(WINOGRAD_RUN, run.tile.length - run.first));
    run.length = round_up(run.count, kernels()->gemm[CT_F32]->vector_length);
    return run;
}

static void stage_channels(const winograd_job *job, stage_room *stage, const window_run *run, int64_t first,
                           int64_t count) {
    const operand *source = job->problem->source;
    int64_t offset = run->image * source->strides[0] + first * source->strides[1];
    stage_tile(&job->plan, stage, run->tile_number, source, offset, count, 0);
}

/* `terms` leads to the first of the staged channels. */
static void transform_input(const winograd_job *job, const window_run *run, float *terms, const char *staged,
                            int64_t channels) {
    for (int64_t c = 0; c < channels; c++)
        kernels()->winograd->input(run->length, terms + c * WINOGRAD_RUN, job->input_pitch,
                                   (const float *)staged + c * job->plan.channel + run->first, job->offsets);
}

/* Where the run's windows go in a channel of the output. A run may span several rows of its tile. */
static int64_t list_parts(const winograd_job *job, const window_run *run, winograd_part *parts) {
    const window_axis *axes = job->problem->axes;
    const int64_t *strides = job->problem->results[0].strides;
    const window_tile *tile = &run->tile;
    int64_t listed = 0;
    int64_t row = run->first;
    int64_t col = split_off(&row, job->plan.pitch);
    for (int64_t at = 0; at < run->count; row++) {
        int64_t top = 2 * (tile->origin[1] + row);
        int64_t left = 2 * (tile->origin[2] + col);
        int64_t width = min64(2 * min64(tile->cols - col, run->count - at), axes[2].count - left);
        if (width > 0)
            parts[listed++] = (winograd_part){.first = 2 * at,
                                              .to = tile->origin[0] * strides[2] + top * strides[3] + left,
                                              .count = width,
                                              .has_second_row = top + 1 < axes[1].count};
        at += job->plan.pitch - col;
        col = 0;
    }
    return listed;
}

static void multiply_terms(const winograd_job *job, float *products, const float *terms, int64_t first,
                           int64_t filters, int64_t length) {
    gemm_tile part = {.cols = length,
                      .depth = job->problem->channels,
                      .a_row_stride = job->padded_channels,
                      .a_col_stride = 1,
                      .b_pitch = WINOGRAD_RUN,
                      .c_pitch = WINOGRAD_RUN};
    for (int64_t term = 0; term < WINOGRAD_TERMS; term++)
        for (int64_t row = 0; row < filters; row += GEMM_TILE_ROWS) {
            part.rows = min64(GEMM_TILE_ROWS, filters - row);
            part.a = job->filter_terms + term * job->filter_pitch + (first + row) * job->padded_channels;
            part.b = terms + term * job->input_pitch;
            part.c = products + term * PRODUCT_PITCH + row * WINOGRAD_RUN;
            kernels()->gemm[CT_F32]->multiply_tile(&part);
        }
}

/* Makes the outputs of filters [begin, end). An infinity, or a sum that overflows, would come out as NaN or
 * in the wrong places, so any output that is not finite makes the form unfit. */
static void finish_run(winograd_job *job, const window_run *run, const float *terms, float *products,
                       int64_t begin, int64_t end) {
    const correlation *problem = job->problem;
    const operand *output = &problem->results[0];
    winograd_part parts[WINOGRAD_RUN];
    int64_t listed = list_parts(job, run, parts);
    float spoilt[LINE] = {0};
    for (int64_t first = begin; first < end; first += FILTER_GROUP) {
        int64_t count = min64(FILTER_GROUP, end - first);
        multiply_terms(job, products, terms, first, count, run->length);
        for (int64_t filter = first; filter < first + count; filter++) {
            float bias = problem->has_bias ? ((const float *)problem->bias)[filter] : -0.0f;
            char *channel = element_at(output, run->image * output->strides[0] + filter * output->strides[1]);
            kernels()->winograd->output(run->length, products + (filter - first) * WINOGRAD_RUN,
                                        PRODUCT_PITCH, bias, (float *)channel, output->strides[3], parts,
                                        listed, spoilt);
        }
    }
    for (int i = 0; i < LINE; i++)
        if (isnan(spoilt[i])) job->is_unfit = true;
}

/* ---- Sharing the runs ---- */

/* A unit is one run. */
static void run_whole_runs(void *context, int64_t begin, int64_t end, int seat) {
    winograd_job *job = context;
    const correlation *problem = job->problem;
    winograd_room *room = room_of(job, seat);
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t patch = unit;
        int64_t number = split_off(&patch, job->runs);
        window_run run = run_at(job, patch, number);
        if (!run.count) continue;
        if (room->staged_patch != patch) stage_channels(job, &room->stage, &run, 0, problem->channels);
        room->staged_patch = patch;
        transform_input(job, &run, room->input_terms, room->stage.data, problem->channels);
        finish_run(job, &run, room->input_terms, room->products, 0, problem->filters);
    }
}

static float *shared_terms_of(const winograd_job *job, int64_t patch, int64_t number) {
    return job->shared_terms + (patch * job->runs + number) * WINOGRAD_TERMS * job->input_pitch;
}

/* A unit is STAGED_CHANNEL_BLOCK channels of one patch. */
static void transform_together(void *context, int64_t begin, int64_t end, int seat) {
    const winograd_job *job = context;
    int64_t channels = job->problem->channels;
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t patch = unit;
        int64_t first = split_off(&patch, divide_up(channels, STAGED_CHANNEL_BLOCK)) * STAGED_CHANNEL_BLOCK;
        int64_t count = min64(STAGED_CHANNEL_BLOCK, channels - first);
        stage_room stage = {.data = room_of(job, seat)->stage.data, .padded_tile = -1};
        for (int64_t number = 0; number < job->runs; number++) {
            window_run run = run_at(job, patch, number);
            if (!number) stage_channels(job, &stage, &run, first, count);
            transform_input(job, &run, shared_terms_of(job, patch, number) + first * WINOGRAD_RUN, stage.data,
                            count);
        }
    }
}

/* A unit is one block of filters for one run. */
static void finish_filter_blocks(void *context, int64_t begin, int64_t end, int seat) {
    winograd_job *job = context;
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t patch = unit;
        int64_t first = split_off(&patch, job->filter_blocks) * job->filter_block;
        int64_t number = split_off(&patch, job->runs);
        window_run run = run_at(job, patch, number);
        if (!run.count) continue;
        finish_run(job, &run, shared_terms_of(job, patch, number), room_of(job, seat)->products, first,
                   min64(first + job->filter_block, job->problem->filters));
    }
}

/* ---- Planning ---- */

static int64_t bytes_of_terms(int64_t pitch) { return WINOGRAD_TERMS * pitch * (int64_t)sizeof(float); }

static void plan_winograd(winograd_job *job, const correlation *problem) {
    *job = (winograd_job){.problem = problem};
    staging *plan = &job->plan;
    plan->axes[0] = problem->axes[0];
    for (int d = 1; d < SPATIAL_RANK; d++) {
        plan->axes[d] = problem->axes[d];
        plan->axes[d].count = divide_up(problem->axes[d].count, 2);
        plan->axes[d].stride = 2;
        plan->axes[d].taps = 4;
    }
    plan_staging(plan, CT_F32, problem->channels);
    job->patches = plan->tiles * problem->images;
    job->runs = divide_up(tile_at(plan, 0).length, WINOGRAD_RUN);
    job->padded_channels = round_up(problem->channels, LINE);
    job->filter_pitch = problem->filters * job->padded_channels + LINE;
    job->input_pitch = problem->channels * WINOGRAD_RUN + LINE;

    int64_t runs = job->patches * job->runs;
    int64_t panels = divide_up(problem->filters, GEMM_TILE_ROWS);
    job->width = width_among(problem->threads, runs * panels, GEMM_TILE_ROWS * job->input_pitch);
    job->shares_terms = job->width > 2 ? job->patches < 2 * job->width : runs < job->width;
    job->filter_block = divide_up(panels, divide_up(CHUNKS_PER_THREAD * job->width, runs)) * GEMM_TILE_ROWS;
    job->filter_blocks = divide_up(problem->filters, job->filter_block);

    job->product_bytes =
        max64(bytes_of_terms(PRODUCT_PITCH), 9 * job->padded_channels * (int64_t)sizeof(float));
    job->staged_bytes = staged_bytes(plan, job->shares_terms ? STAGED_CHANNEL_BLOCK : problem->channels);
    job->room_bytes = CACHE_LINE + job->product_bytes + job->staged_bytes;
    if (!job->shares_terms) job->room_bytes += bytes_of_terms(job->input_pitch);
}

int64_t winograd_scratch_bytes(const correlation *problem) {
    winograd_job job;
    plan_winograd(&job, problem);
    int64_t shared_runs = job.shares_terms ? job.patches * job.runs : 0;
    return job.width * job.room_bytes + bytes_of_terms(job.filter_pitch + shared_runs * job.input_pitch);
}

static void lay_out_scratch(winograd_job *job, char *start) {
    job->rooms = start;
    job->filter_terms = (float *)(start + job->width * job->room_bytes);
    job->shared_terms = job->filter_terms + WINOGRAD_TERMS * job->filter_pitch;
    for (int seat = 0; seat < job->width; seat++) {
        char *products = (char *)room_of(job, seat) + CACHE_LINE;
        char *staged = products + job->product_bytes;
        *room_of(job, seat) = (winograd_room){.stage = {.data = staged, .padded_tile = -1},
                                              .staged_patch = -1,
                                              .products = (float *)products,
                                              .input_terms = (float *)(staged + job->staged_bytes)};
    }
}

bool correlate_by_winograd(const correlation *problem, char *scratch_start) {
    winograd_job job;
    plan_winograd(&job, problem);
    lay_out_scratch(&job, scratch_start);
    for (int term = 0; term < WINOGRAD_TERMS; term++) job.offsets[term] = tap_offset(&job.plan, term);
    parallel_for(job.width, problem->filters, transform_filters, &job);
    if (job.is_unfit) return false;
    if (job.shares_terms) {
        parallel_for(job.width, job.patches * divide_up(problem->channels, STAGED_CHANNEL_BLOCK),
                     transform_together, &job);
        parallel_for(job.width, job.patches * job.runs * job.filter_blocks, finish_filter_blocks, &job);
    } else {
        parallel_for(job.width, job.patches * job.runs, run_whole_runs, &job);
    }
    return !job.is_unfit;
}
