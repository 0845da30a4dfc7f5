/* A correlation in which each filter sees one channel of its own, with the lanes along the channels. An input
 * or an output that lies as pixels is used where it is. Any other is transposed through a thread's room, a
 * few channels at a time, which pays if its rows are too short or too strided for lanes of their own.
 *
 * The outputs are taken in strips of a few columns, from the top of a band of rows to its bottom, so that
 * each row of the input is still in the level 1 cache when it is next read. A table has the address of each
 * pixel that a strip reads, as [taps in depth, rows, columns]. It takes a phase at a time. */
#include "core/memory.h"
#include "device/cpu/convolution/convolution_kernels.h"
#include "device/cpu/convolution/pixels.h"
#include "device/cpu/gemm/product.h"
#include "device/cpu/threads/parallel.h"

#include <string.h>

enum { STAGED_CHANNELS = 2 * WIDEST_VECTOR };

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
    int64_t pixel_pitch; /* of the staged input, or 0 if there is none */
    int64_t step_count, step_bytes, table_bytes, staged_bytes, room_bytes;

    const char *weights; /* [taps, channels], and then a pixel of zeros */
    gemm_step *steps;
    char *rooms; /* each thread's table, staged input and sums */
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

/* Where a band's channels of the input are. Its row `first_row` begins at `data`. Pitches count bytes. */
typedef struct {
    const char *data;
    int64_t first_row;
    int64_t pitches[SPATIAL_RANK];
} input_pixels;

static bool is_inside(const window_axis *axis, int64_t position) {
    return position >= 0 && position < axis->size;
}

static int64_t first_row_read(const pixels_job *job, const output_band *band) {
    return band->row * job->phase.axes[1].stride + job->phase.axes[1].first;
}

static int64_t rows_read(const pixels_job *job, const output_band *band) {
    return job->band_rows - (job->band - band->rows) * job->phase.axes[1].stride;
}

static input_pixels find_input(const pixels_job *job, const output_band *band, char *staged) {
    const correlation *problem = job->problem;
    const int64_t *strides = problem->source->strides;
    const int64_t size = dtype_size(problem->lane);
    const int64_t offset = band->image * strides[0] + band->begin * strides[1];
    if (!job->pixel_pitch)
        return (input_pixels){.data = element_at(problem->source, offset),
                              .pitches = {strides[2] * size, strides[3] * size, strides[4] * size}};

    const int64_t cols = job->phase.axes[2].size;
    const int64_t first = max64(first_row_read(job, band), 0);
    const int64_t end = min64(first_row_read(job, band) + rows_read(job, band), job->phase.axes[1].size);
    const int64_t joined = strides[3] == cols * strides[4] ? end - first : 1;
    const block to = plain_block(staged, problem->lane, job->pixel_pitch);
    for (int64_t row = first; row < end; row += joined)
        pack_block(block_from(to, (row - first) * cols, 0),
                   block_of(problem->source, offset + row * strides[3], 4, 1), joined * cols,
                   band->end - band->begin);
    return (input_pixels){.data = staged,
                          .first_row = first,
                          .pitches = {0, cols * job->pixel_pitch * size, job->pixel_pitch * size}};
}

/* In bytes from the start of a row, or -1 for padding. Without a form, each tap has a strip of columns. */
static void list_columns(const pixels_job *job, int64_t col, int64_t pitch, int64_t *offsets) {
    const window_axis *axis = &job->phase.axes[2];
    for (int64_t i = 0; i < job->columns; i++) {
        int64_t position = col * axis->stride + axis->first;
        position += job->has_form ? i : i % job->strip * axis->stride + i / job->strip * axis->step;
        offsets[i] = is_inside(axis, position) ? position * pitch : -1;
    }
}

static void list_pixels(const pixels_job *job, const output_band *band, const input_pixels *input,
                        const int64_t *restrict offsets, const void **restrict table) {
    const window_axis *axes = job->phase.axes;
    const char *zeros = job->weights + job->problem->taps * pixel_bytes(job->problem);
    const int64_t columns = job->columns;
    const int64_t first = first_row_read(job, band);
    const int64_t rows = rows_read(job, band);
    for (int64_t tap = 0; tap < axes[0].taps; tap++) {
        int64_t plane = band->plane * axes[0].stride + axes[0].first + tap * axes[0].step;
        for (int64_t i = 0; i < rows; i++) {
            const void **line = table + (tap * job->band_rows + i) * columns;
            if (!is_inside(&axes[0], plane) || !is_inside(&axes[1], first + i)) {
                for (int64_t j = 0; j < columns; j++) line[j] = zeros;
                continue;
            }
            const char *start =
                input->data + plane * input->pitches[0] + (first + i - input->first_row) * input->pitches[1];
            for (int64_t j = 0; j < columns; j++) line[j] = offsets[j] < 0 ? zeros : start + offsets[j];
        }
    }
}

/* The kernel fetches whole pixels ahead, so that is only for one that takes all their channels. The address
 * may lie outside the input. */
static uintptr_t upcoming_pixels(const pixels_job *job, const output_band *band, const input_pixels *input,
                                 int64_t col) {
    const window_axis *axes = job->phase.axes;
    if (!job->has_form || job->pixel_pitch || job->channel_blocks > 1 || axes[0].size > 1 || band->rows == 1)
        return 0;
    int64_t row = first_row_read(job, band) + (axes[1].taps - 1) * axes[1].step + 1;
    return (uintptr_t)input->data + row * input->pitches[1] +
           (col * axes[2].stride + axes[2].first) * input->pitches[2];
}

/* With several phases, the output lies as pixels, and a phase has only some of those of its patch. */
static void store_band(const pixels_job *job, const pixel_patch *patch, const pixel_sums *sums) {
    const correlation *problem = job->problem;
    if (problem->phase_count == 1) {
        store_pixels(problem, patch, sums);
        return;
    }
    output_block pixels = {.corner = {patch->image, sums->first},
                           .dims = {4, 1},
                           .steps = {problem->phases[2], 1},
                           .rows = patch->places[2],
                           .cols = sums->count};
    for (int d = 0; d < SPATIAL_RANK; d++)
        pixels.corner[2 + d] = patch->origin[d] * problem->phases[d] + job->phase.remainders[d];
    for (int64_t row = 0; problem->ending->has_rest && row < patch->places[1]; row++) {
        store_outputs(problem, &pixels, block_in(problem, 0, &pixels));
        pixels.corner[3] += problem->phases[1];
    }
}

static void filter_band(const pixels_job *job, const output_band *band, char *room) {
    const correlation *problem = job->problem;
    const window_axis *cols = &job->phase.axes[2];
    const int64_t size = dtype_size(problem->lane);
    int64_t *offsets = (int64_t *)room;
    const void **table = (const void **)(offsets + job->columns);
    char *staged = room + job->table_bytes;
    const input_pixels input = find_input(job, band, staged);

    pixel_patch patch = {
        .image = band->image, .origin = {band->plane, band->row}, .places = {1, band->rows, cols->count}};
    count_outputs(problem, &patch);
    const pixel_sums sums =
        place_sums(problem, &patch, band->begin, band->end - band->begin, staged + job->staged_bytes);
    finishing finish = sums.finish;
    depthwise_strip strip = {.width = job->strip,
                             .across = job->has_form ? (int)cols->taps : 1,
                             .stride = job->has_form ? (int)cols->stride : 1,
                             .rows = band->rows,
                             .channels = sums.count,
                             .pixels = table,
                             .table_pitch = job->phase.axes[1].stride * job->columns,
                             .steps = job->steps,
                             .step_count = job->step_count,
                             .weights = job->weights + band->begin * size,
                             .tap_pitch = job->phase.tap_steps[2] * problem->groups,
                             .row_pitch = problem->phases[1] * sums.pitches[1],
                             .col_pitch = problem->phases[2] * sums.pitches[2],
                             .finish = &finish,
                             .input_row_bytes = input.pitches[1]};
    int64_t first_output = 0;
    for (int d = 0; d < SPATIAL_RANK; d++) first_output += job->phase.remainders[d] * sums.pitches[d];
    for (int64_t col = 0; col < cols->count; col += job->strip) {
        list_columns(job, col, input.pitches[2], offsets);
        list_pixels(job, band, &input, offsets, table);
        int64_t start = (first_output + col * strip.col_pitch) * size;
        if (finish.residual) finish.residual = (const char *)sums.finish.residual + start;
        strip.out = sums.data + start;
        strip.cols = min64(job->strip, cols->count - col);
        strip.upcoming = upcoming_pixels(job, band, &input, col);
        kernels()->convolution[problem->lane]->filter_strip(&strip);
    }
    store_band(job, &patch, &sums);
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
        filter_band(job, &band, job->rooms + seat * job->room_bytes);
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
    enum { MOST_BAND = 32, STAGED_PIXELS = 512, FEWEST_STAGED_ROWS = 4, WIDEST_SPREAD = 64 };
    *job = (pixels_job){.problem = problem, .phase = phase_of(problem, number)};
    const window_axis *axes = job->phase.axes;
    if (max64(axes[1].stride, axes[1].step) > WIDEST_SPREAD) return false;
    job->strip = choose_strip(axes[2].count);
    job->has_form = axes[2].step == 1 && axes[2].stride <= 2 && (axes[2].taps == 3 || axes[2].taps == 5) &&
                    kernels()->convolution[problem->lane]->has_strip_forms;
    job->columns =
        job->has_form ? (job->strip - 1) * axes[2].stride + axes[2].taps : job->strip * axes[2].taps;
    bool is_transposed = !has_plain_pixels(problem) || problem->layout != IN_PIXELS;
    int64_t row_pixels = max64(axes[2].size * axes[1].stride, axes[2].count);
    job->band = min64(axes[1].count,
                      is_transposed ? min64(max64(STAGED_PIXELS / row_pixels, FEWEST_STAGED_ROWS), MOST_BAND)
                                    : MOST_BAND);
    job->band_rows = (job->band - 1) * axes[1].stride + max64(axes[1].taps - 1, 0) * axes[1].step + 1;
    job->step_count = job->has_form ? job->phase.taps / axes[2].taps : job->phase.taps;

    int64_t rows = problem->images * axes[0].count * axes[1].count;
    int64_t most_blocks = max64(problem->groups / STAGED_CHANNELS, 1);
    int64_t cost = axes[2].count * (problem->groups / most_blocks) * (job->phase.taps / 4 + 2);
    job->width = width_among(problem->threads, rows * most_blocks, cost);
    job->channel_blocks =
        is_transposed ? most_blocks : min64(most_blocks, pieces_for_threads(rows, job->width));
    job->units = rows * job->channel_blocks;
    job->step_bytes = round_up(job->step_count * (int64_t)sizeof(gemm_step), CACHE_LINE);
    int64_t entries = (1 + axes[0].taps * job->band_rows) * job->columns;
    job->table_bytes = round_up(entries * (int64_t)sizeof(int64_t), CACHE_LINE);

    /* A block has under twice as many channels as it aims for. */
    int64_t widest = 2 * (int64_t)STAGED_CHANNELS;
    if (!has_plain_pixels(problem))
        job->pixel_pitch = problem->groups % STAGED_CHANNELS
                               ? uncrowded_pitch(widest, problem->lane)
                               : uncrowded_pitch(STAGED_CHANNELS, problem->lane);
    job->staged_bytes = job->band_rows * axes[2].size * job->pixel_pitch * dtype_size(problem->lane);
    job->room_bytes =
        job->table_bytes + job->staged_bytes + bytes_for_sums(problem, job->band * axes[2].count, widest);
    return true;
}

/* Lanes along the rows are faster if those are long, and lie in order in both the input and the output. */
static bool is_suited(const correlation *problem) {
    enum { WIDEST_STAGED = 256 };
    const int64_t vector = kernels()->gemm[problem->lane]->vector_length;
    const int64_t *shape = source_shape(problem);
    const convolution_window *window = &problem->whole->window;
    if (problem->channels > 1 || problem->filters > 1 || problem->groups < vector) return false;
    if (has_plain_pixels(problem) && problem->layout == IN_PIXELS) return true;
    if (problem->phase_count > 1 || shape[2] > 1 || shape[4] > WIDEST_STAGED) return false;
    if (problem->source->strides[1] == 1 || problem->layout == IN_PIXELS) return true;
    if (window->stride[2] > 1) return shape[4] < 8 * vector;
    bool has_form = problem->whole->shapes[CONVOLVED_WEIGHT][4] <= 5;
    return shape[4] < (has_form ? 2 : 1) * vector;
}

/* There may be any number of phases, so only the first one's plan is kept. */
static bool plan_phases(void *first_job, const correlation *problem, form_needs *needs) {
    if (!is_suited(problem)) return false;
    *needs = (form_needs){.scratch_bytes = CACHE_LINE,
                          .packed_bytes = (problem->taps + 1) * pixel_bytes(problem),
                          .makes_pixels = true};
    for (int64_t phase = 0; phase < problem->phase_count; phase++) {
        pixels_job job;
        if (!plan_phase(&job, problem, phase)) return false;
        needs->scratch_bytes = max64(needs->scratch_bytes, job.step_bytes + job.width * job.room_bytes);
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
        job.rooms = scratch_start + job.step_bytes;
        list_steps(&job);
        parallel_for(job.width, job.units, run_units, &job);
    }
    return true;
}

const correlation_form depthwise_pixels_form = {
    .plan = plan_phases, .pack = pack_taps, .run = correlate_pixels};
