/* A correlation in which each filter sees one channel of its own, for an input and an output that both lie as
 * pixels. Nothing is staged.
 *
 * The outputs are taken in strips of a few columns, from the top of a band of rows to its bottom, so that
 * each row of the input is still in the level 1 cache when it is next read. A table has the address of each
 * pixel that a strip reads, as [taps in depth, rows, columns]. It takes a phase at a time. */
#include "core/memory.h"
#include "device/cpu/convolution/convolution_kernels.h"
#include "device/cpu/convolution/correlation.h"
#include "device/cpu/gemm/product.h"
#include "device/cpu/threads/parallel.h"

#include <string.h>

/* A unit is one row of outputs, for one block of channels. */
typedef struct {
    const correlation *problem;
    correlation_phase phase;
    int strip;               /* its width */
    bool has_form;           /* the kernel takes a whole row of taps as one step */
    int64_t columns;         /* in the table */
    int64_t band, band_rows; /* of outputs, and of the input that they read */
    int64_t channel_blocks, units;
    int width;
    int64_t step_count, step_bytes, table_bytes;

    const char *weights; /* [taps, channels], and then a pixel of zeros */
    gemm_step *steps;
    char *tables; /* each thread's */
} pixels_job;

static int64_t pixel_bytes(const correlation *problem) { return problem->groups * dtype_size(problem->lane); }

static bool pack_taps(void *plan, const correlation *problem, char *packed, char *scratch_start) {
    block taps = {.data = element_at(&problem->weights, 0),
                  .dtype = problem->lane,
                  .row_stride = problem->tap_stride,
                  .col_stride = problem->group_stride};
    pack_block(plain_block(packed, problem->lane, problem->groups), taps, problem->taps, problem->groups);
    memset(packed + problem->taps * pixel_bytes(problem), 0, pixel_bytes(problem));
    return true;
}

/* ---- Running ---- */

/* Some rows of outputs, which are numbered within the phase. */
typedef struct {
    int64_t image, plane, row, rows;
    int64_t begin, end; /* of the channels */
} output_band;

static bool is_inside(const window_axis *axis, int64_t position) {
    return position >= 0 && position < axis->size;
}

/* In bytes from the start of a row, or -1 for padding. Without a form, each tap has a strip of columns. */
static void list_columns(const pixels_job *job, int64_t col, int64_t *offsets) {
    const window_axis *axis = &job->phase.axes[2];
    int64_t pitch = job->problem->source->strides[4] * dtype_size(job->problem->lane);
    for (int64_t i = 0; i < job->columns; i++) {
        int64_t position = col * axis->stride + axis->first;
        position += job->has_form ? i : i % job->strip * axis->stride + i / job->strip * axis->step;
        offsets[i] = is_inside(axis, position) ? position * pitch : -1;
    }
}

static void list_pixels(const pixels_job *job, const output_band *band, const int64_t *restrict offsets,
                        const void **restrict table) {
    const correlation *problem = job->problem;
    const window_axis *axes = job->phase.axes;
    const int64_t *strides = problem->source->strides;
    const char *zeros = job->weights + problem->taps * pixel_bytes(problem);
    const int64_t columns = job->columns;
    const int64_t rows = job->band_rows - (job->band - band->rows) * axes[1].stride;
    for (int64_t tap = 0; tap < axes[0].taps; tap++) {
        int64_t plane = band->plane * axes[0].stride + axes[0].first + tap * axes[0].step;
        for (int64_t i = 0; i < rows; i++) {
            int64_t row = band->row * axes[1].stride + axes[1].first + i;
            const void **line = table + (tap * job->band_rows + i) * columns;
            if (!is_inside(&axes[0], plane) || !is_inside(&axes[1], row)) {
                for (int64_t j = 0; j < columns; j++) line[j] = zeros;
                continue;
            }
            const char *start =
                element_at(problem->source, band->image * strides[0] + plane * strides[2] + row * strides[3]);
            for (int64_t j = 0; j < columns; j++) line[j] = offsets[j] < 0 ? zeros : start + offsets[j];
        }
    }
}

static output_block row_of_band(const pixels_job *job, const output_band *band, int64_t row, int64_t col) {
    const int64_t *phases = job->problem->phases;
    const int64_t places[SPATIAL_RANK] = {band->plane, band->row + row, col};
    output_block pixels = {.corner = {band->image}, .dims = {4, 1}, .steps = {phases[2], 1}};
    for (int d = 0; d < SPATIAL_RANK; d++)
        pixels.corner[2 + d] = places[d] * phases[d] + job->phase.remainders[d];
    return pixels;
}

/* The kernel fetches whole pixels ahead, so that is only for one that takes all their channels. The address
 * may lie outside the input. */
static uintptr_t upcoming_pixels(const pixels_job *job, const output_band *band, int64_t col) {
    const correlation *problem = job->problem;
    const window_axis *axes = job->phase.axes;
    const int64_t *strides = problem->source->strides;
    if (!job->has_form || job->channel_blocks > 1 || axes[0].size > 1 || band->rows == 1) return 0;
    int64_t row = band->row * axes[1].stride + axes[1].first + (axes[1].taps - 1) * axes[1].step + 1;
    int64_t offset = row * strides[3] + (col * axes[2].stride + axes[2].first) * strides[4];
    return (uintptr_t)element_at(problem->source, band->image * strides[0]) +
           offset * dtype_size(problem->lane);
}

static void filter_band(const pixels_job *job, const output_band *band, char *room) {
    const correlation *problem = job->problem;
    const window_axis *cols = &job->phase.axes[2];
    int64_t *offsets = (int64_t *)room;
    const void **table = (const void **)(offsets + job->columns);
    finishing finish = problem->ending->finish;
    depthwise_strip strip = {.width = job->strip,
                             .across = job->has_form ? (int)cols->taps : 1,
                             .stride = job->has_form ? (int)cols->stride : 1,
                             .rows = band->rows,
                             .begin = band->begin,
                             .end = band->end,
                             .pixels = table,
                             .table_pitch = job->phase.axes[1].stride * job->columns,
                             .steps = job->steps,
                             .step_count = job->step_count,
                             .weights = job->weights,
                             .tap_pitch = job->phase.tap_steps[2] * problem->groups,
                             .row_pitch = problem->phases[1] * problem->results[0].strides[3],
                             .col_pitch = problem->phases[2] * problem->results[0].strides[4],
                             .finish = &finish,
                             .input_row_bytes = problem->source->strides[3] * dtype_size(problem->lane)};
    for (int64_t col = 0; col < cols->count; col += job->strip) {
        list_columns(job, col, offsets);
        list_pixels(job, band, offsets, table);
        output_block corner = row_of_band(job, band, 0, col);
        if (residual_of(problem)) finish.residual = block_in(problem, residual_of(problem), &corner).data;
        strip.out = block_in(problem, 0, &corner).data;
        strip.cols = min64(job->strip, cols->count - col);
        strip.upcoming = upcoming_pixels(job, band, col);
        kernels()->convolution[problem->lane]->filter_strip(&strip);
    }
    for (int64_t row = 0; problem->ending->has_rest && row < band->rows; row++) {
        output_block pixels = row_of_band(job, band, row, 0);
        pixels.corner[1] = band->begin;
        pixels.rows = cols->count;
        pixels.cols = band->end - band->begin;
        store_outputs(problem, &pixels, block_in(problem, 0, &pixels));
    }
}

static int64_t start_of_block(const pixels_job *job, int64_t block_number) {
    int64_t channels = job->problem->groups;
    if (block_number == job->channel_blocks) return channels;
    return channels / WIDEST_VECTOR * block_number / job->channel_blocks * WIDEST_VECTOR;
}

static void run_units(void *context, int64_t begin, int64_t end, int seat) {
    const pixels_job *job = context;
    const window_axis *axes = job->phase.axes;
    for (int64_t unit = begin; unit < end;) {
        int64_t number = unit;
        output_band band = {.row = split_off(&number, axes[1].count)};
        band.plane = split_off(&number, axes[0].count);
        band.image = split_off(&number, job->problem->images);
        band.begin = start_of_block(job, number);
        band.end = start_of_block(job, number + 1);
        band.rows = min64(min64(job->band, axes[1].count - band.row), end - unit);
        filter_band(job, &band, job->tables + seat * job->table_bytes);
        unit += band.rows;
    }
}

static void list_steps(const pixels_job *job) {
    const correlation_phase *phase = &job->phase;
    for (int64_t step = 0; step < job->step_count; step++) {
        int64_t plane = step;
        int64_t col = job->has_form ? 0 : split_off(&plane, phase->axes[2].taps);
        int64_t row = split_off(&plane, phase->axes[1].taps);
        int64_t tap = phase->first_tap + plane * phase->tap_steps[0] + row * phase->tap_steps[1] +
                      col * phase->tap_steps[2];
        int64_t line = plane * job->band_rows + row * phase->axes[1].step;
        job->steps[step] =
            (gemm_step){.a = line * job->columns + col * job->strip, .b = tap * job->problem->groups};
    }
}

/* ---- Planning ---- */

/* The one that wastes the least, where each strip costs about two more columns. */
static int choose_strip(int64_t cols) {
    const int widths[] = {WIDE_STRIP, MIDDLING_STRIP, NARROW_STRIP};
    int best = widths[0];
    for (size_t i = 1; i < sizeof widths / sizeof *widths; i++)
        if (divide_up(cols, widths[i]) * (widths[i] + 2) < divide_up(cols, best) * (best + 2))
            best = widths[i];
    return best;
}

/* False if the windows are spread so widely that most of the table would go unread. */
static bool plan_phase(pixels_job *job, const correlation *problem, int64_t number) {
    enum { MOST_BAND = 32, WIDEST_SPREAD = 64 };
    *job = (pixels_job){.problem = problem, .phase = phase_of(problem, number)};
    const window_axis *axes = job->phase.axes;
    if (max64(axes[1].stride, axes[1].step) > WIDEST_SPREAD) return false;
    job->strip = choose_strip(axes[2].count);
    job->has_form = axes[2].step == 1 && axes[2].stride <= 2 && (axes[2].taps == 3 || axes[2].taps == 5) &&
                    kernels()->convolution[problem->lane]->has_strip_forms;
    job->columns =
        job->has_form ? (job->strip - 1) * axes[2].stride + axes[2].taps : job->strip * axes[2].taps;
    job->band = min64(axes[1].count, MOST_BAND);
    job->band_rows = (job->band - 1) * axes[1].stride + max64(axes[1].taps - 1, 0) * axes[1].step + 1;
    job->step_count = job->has_form ? job->phase.taps / axes[2].taps : job->phase.taps;

    int64_t rows = problem->images * axes[0].count * axes[1].count;
    int64_t most_blocks = max64(problem->groups / (2 * (int64_t)WIDEST_VECTOR), 1);
    int64_t cost = axes[2].count * (problem->groups / most_blocks) * (job->phase.taps / 4 + 2);
    job->width = width_among(problem->threads, rows * most_blocks, cost);
    job->channel_blocks = min64(most_blocks, pieces_for_threads(rows, job->width));
    job->units = rows * job->channel_blocks;
    job->step_bytes = round_up(job->step_count * (int64_t)sizeof(gemm_step), CACHE_LINE);
    int64_t entries = (1 + axes[0].taps * job->band_rows) * job->columns;
    job->table_bytes = round_up(entries * (int64_t)sizeof(int64_t), CACHE_LINE);
    return true;
}

/* There may be any number of phases, so only the first one's plan is kept. */
static bool plan_phases(void *first_job, const correlation *problem, form_needs *needs) {
    if (problem->channels > 1 || problem->filters > 1 || problem->layout != IN_PIXELS ||
        !has_plain_pixels(problem) || problem->groups < kernels()->gemm[problem->lane]->vector_length)
        return false;
    *needs = (form_needs){.scratch_bytes = CACHE_LINE,
                          .packed_bytes = (problem->taps + 1) * pixel_bytes(problem),
                          .makes_pixels = true};
    for (int64_t phase = 0; phase < problem->phase_count; phase++) {
        pixels_job job;
        if (!plan_phase(&job, problem, phase)) return false;
        needs->scratch_bytes = max64(needs->scratch_bytes, job.step_bytes + job.width * job.table_bytes);
        if (!phase) *FORM_JOB(first_job, pixels_job) = job;
    }
    return true;
}

static bool correlate_pixels(void *first_job, const correlation *problem, const char *packed,
                             char *scratch_start) {
    for (int64_t phase = 0; phase < problem->phase_count; phase++) {
        pixels_job job = *(pixels_job *)first_job;
        if (phase) plan_phase(&job, problem, phase);
        job.problem = problem;
        job.weights = packed;
        job.steps = (gemm_step *)scratch_start;
        job.tables = scratch_start + job.step_bytes;
        list_steps(&job);
        parallel_for(job.width, job.units, run_units, &job);
    }
    return true;
}

const correlation_form depthwise_pixels_form = {
    .plan = plan_phases, .pack = pack_taps, .run = correlate_pixels};
