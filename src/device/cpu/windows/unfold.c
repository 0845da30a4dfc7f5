/* LAUNCH_UNFOLD, in either direction. A unit is a band of one plane's rows: rows of windows when unfolding,
 * and rows of the image when folding. It takes the kernel's taps in order, while that part of the image is in
 * the cache. */
#include "device/cpu/cpu.h"
#include "device/cpu/threads/parallel.h"
#include "device/cpu/windows/unfold_kernels.h"

#include <string.h>

/* Tap j of window i, of `count`, reads position i * stride - padding + j * dilation, of `size`. */
typedef struct {
    int64_t size, count, taps, stride, padding, dilation;
} unfolded_axis;

typedef struct {
    unfolded_axis rows, cols;
    const unfold_kernels *kernel;
    char *images, *windows;
    int64_t size; /* of an element */
    bool folds;
    int64_t planes, band, bands; /* rows in a band, and bands in a plane */
    int width;
} unfold_job;

typedef struct {
    int64_t first, end;
} range;

/* The windows whose tap reads one of these positions. */
static range windows_reading(const unfolded_axis *axis, int64_t tap, range positions) {
    int64_t shift = axis->padding - tap * axis->dilation;
    return (range){.first = divide_up(max64(positions.first + shift, 0), axis->stride),
                   .end = min64(divide_up(max64(positions.end + shift, 0), axis->stride), axis->count)};
}

static int64_t position_of(const unfolded_axis *axis, int64_t window, int64_t tap) {
    return window * axis->stride - axis->padding + tap * axis->dilation;
}

static void move_tap(const unfold_job *job, int64_t plane, range band, int64_t row_tap, int64_t col_tap) {
    const unfolded_axis *down = &job->rows;
    const unfolded_axis *across = &job->cols;
    range rows = windows_reading(down, row_tap, job->folds ? band : (range){.end = down->size});
    range cols = windows_reading(across, col_tap, (range){.end = across->size});
    int64_t row_bytes = across->count * job->size;
    char *windows =
        job->windows + ((plane * down->taps + row_tap) * across->taps + col_tap) * down->count * row_bytes;
    if (!job->folds) {
        rows = (range){.first = max64(rows.first, band.first), .end = min64(rows.end, band.end)};
        bool has_padding =
            rows.end - rows.first < band.end - band.first || cols.end - cols.first < across->count;
        if (has_padding) memset(windows + band.first * row_bytes, 0, (band.end - band.first) * row_bytes);
    }
    if (rows.end <= rows.first || cols.end <= cols.first) return;
    int64_t image_row = plane * down->size + position_of(down, rows.first, row_tap);
    int64_t corner = image_row * across->size + position_of(across, cols.first, col_tap);
    tap_block block = {.windows = windows + rows.first * row_bytes + cols.first * job->size,
                       .image = job->images + corner * job->size,
                       .rows = rows.end - rows.first,
                       .cols = cols.end - cols.first,
                       .window_pitch = across->count,
                       .image_pitch = min64(down->stride, down->size) * across->size,
                       .image_stride = across->stride};
    (job->folds ? job->kernel->add_to_image : job->kernel->copy_to_windows)(&block);
}

static int64_t banded_rows(const unfold_job *job) { return job->folds ? job->rows.size : job->rows.count; }

static void run_units(void *context, int64_t begin, int64_t end, int seat) {
    const unfold_job *job = context;
    int64_t row_bytes = job->cols.size * job->size;
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t plane = unit;
        int64_t first = split_off(&plane, job->bands) * job->band;
        range band = {.first = first, .end = min64(first + job->band, banded_rows(job))};
        if (job->folds)
            memset(job->images + (plane * job->rows.size + first) * row_bytes, 0,
                   (band.end - first) * row_bytes);
        for (int64_t row_tap = 0; row_tap < job->rows.taps; row_tap++)
            for (int64_t col_tap = 0; col_tap < job->cols.taps; col_tap++)
                move_tap(job, plane, band, row_tap, col_tap);
    }
}

static ct_status run_unfold(const launch *what, void *plan, scratch *room) {
    unfold_job *job = plan;
    job->images = operand_address(&what->operands[FOLDED_OPERAND]);
    job->windows = operand_address(&what->operands[UNFOLDED_OPERAND]);
    parallel_for(job->width, job->planes * job->bands, run_units, job);
    return CT_OK;
}

/* `back` is 2 for the rows and 1 for the columns. */
static unfolded_axis axis_of(const launch *what, int back) {
    const launch_operand *images = &what->operands[FOLDED_OPERAND];
    const launch_operand *windows = &what->operands[UNFOLDED_OPERAND];
    const convolution_window *window = &what->attributes->window;
    return (unfolded_axis){.size = images->shape[images->ndim - back],
                           .count = windows->shape[windows->ndim - back],
                           .taps = windows->shape[windows->ndim - 2 - back],
                           .stride = window->stride[SPATIAL_RANK - back],
                           .padding = window->padding[SPATIAL_RANK - back],
                           .dilation = window->dilation[SPATIAL_RANK - back]};
}

ct_status cpu_prepare_unfold(const launch *what, prepared_launch *made) {
    enum { BAND_BYTES = 96 << 10, COST_OF_ELEMENT = 3 };
    unfold_job *job = JOB_IN(made, unfold_job);
    const launch_operand *images = &what->operands[FOLDED_OPERAND];
    *job = (unfold_job){.rows = axis_of(what, 2),
                        .cols = axis_of(what, 1),
                        .kernel = kernels()->unfolders[images->dtype],
                        .size = dtype_size(images->dtype),
                        .folds = first_written(what) == FOLDED_OPERAND,
                        .planes = product_of_sizes((ct_ints){images->shape, images->ndim - 2})};
    job->bands = min64(divide_up(job->rows.size * job->cols.size * job->size, BAND_BYTES), banded_rows(job));
    job->band = divide_up(banded_rows(job), job->bands);
    job->bands = divide_up(banded_rows(job), job->band);
    int64_t units = job->planes * job->bands;
    job->width =
        parallel_width(units, operand_numel(&what->operands[UNFOLDED_OPERAND]) / units * COST_OF_ELEMENT);
    made->run = run_unfold;
    return CT_OK;
}
