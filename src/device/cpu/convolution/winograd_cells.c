/* Walks a patch's windows in runs along its rows. The kernels get the address of each value of a run's first
 * window. A window that reaches into the padding is a run of its own. One pixel stands for all padding. */
#include "device/cpu/convolution/winograd_cells.h"

bool start_cell_grid(cell_grid *grid, const correlation *problem, int outputs) {
    start_pixel_plan(&grid->plan, problem);
    grid->phase = phase_of(problem, 0);
    grid->method = (winograd_method){.outputs = outputs};
    grid->cells = problem->images;
    grid->cell_windows = 1;
    grid->terms = 1;
    grid->chunks = 1;
    grid->reads_outputs = false;
    grid->stages_input = !has_plain_pixels(problem);
    for (int d = 0; d < SPATIAL_RANK; d++) {
        const window_axis *own = &grid->phase.axes[d];
        cell_axis *axis = &grid->axes[d];
        bool suits = d > 0 && own->stride == 1 && own->taps % 3 == 0 && own->count / 2 >= own->step;
        *axis = (cell_axis){.outputs = 1, .values = 1, .taps = 1, .windows = 1};
        if (suits)
            *axis = (cell_axis){.outputs = outputs, .values = outputs + 2, .taps = 3, .windows = own->step};
        axis->places = axis->outputs * axis->windows;
        axis->cells = divide_up(own->count, axis->places);
        grid->method.axes += suits;
        grid->cells *= axis->cells;
        grid->cell_windows *= axis->windows;
        grid->terms *= axis->values;
        grid->chunks *= own->taps / axis->taps;
    }
    return grid->method.axes && grid->chunks;
}

void aim_grid_at_outputs(cell_grid *grid) {
    grid->reads_outputs = true;
    grid->stages_input = !has_plain_pixels(grid->plan.problem);
    grid->chunks = 1;
    for (int d = 0; d < SPATIAL_RANK; d++) {
        int64_t count = grid->phase.axes[d].count;
        grid->axes[d].values = grid->axes[d].outputs;
        grid->axes[d].taps = 1;
        grid->phase.axes[d] = (window_axis){
            .count = count, .stride = 1, .step = grid->axes[d].windows, .taps = 1, .size = count};
        grid->plan.axes[d] = (pixel_axis){.count = count, .stride = 1, .reach = 1, .skip = 1};
    }
}

bool plan_cell_blocks(cell_grid *grid, int64_t cells) {
    int64_t across = min64(cells, grid->axes[2].cells);
    int64_t down = min64(cells / across, grid->axes[1].cells);
    bool fits = plan_pixel_tiles(&grid->plan, down * grid->axes[1].places, across * grid->axes[2].places);
    if (!grid->stages_input) grid->plan.staged_bytes = 0;
    return fits;
}

pixel_patch next_cell_patch(const cell_grid *grid, int64_t group, int64_t *next, int64_t end) {
    const cell_axis *axes = grid->axes;
    int64_t number = *next;
    int64_t col = split_off(&number, axes[2].cells);
    int64_t row = split_off(&number, axes[1].cells);
    int64_t plane = split_off(&number, axes[0].cells);
    int64_t across = min64(axes[2].cells - col, end - *next);
    int64_t down = across < axes[2].cells ? 1 : min64(axes[1].cells - row, (end - *next) / across);
    *next += down * across;
    pixel_patch patch = {.image = number,
                         .group = group,
                         .origin = {plane, row * axes[1].places, col * axes[2].places},
                         .places = {1, down * axes[1].places, across * axes[2].places}};
    count_outputs(grid->plan.problem, &patch);
    return patch;
}

/* The first of a chunk's taps along each axis. */
static void find_chunk(const cell_grid *grid, int64_t chunk, int64_t *taps) {
    for (int d = SPATIAL_RANK - 1; d >= 0; d--)
        taps[d] =
            split_off(&chunk, divide_up(grid->phase.axes[d].taps, grid->axes[d].taps)) * grid->axes[d].taps;
}

void list_chunk_taps(const cell_grid *grid, int64_t chunk, char *first, int64_t pitch, char **pixels) {
    const int64_t *steps = grid->phase.tap_steps;
    int64_t taps[SPATIAL_RANK];
    find_chunk(grid, chunk, taps);
    for (int64_t row = taps[1]; row < taps[1] + grid->axes[1].taps; row++)
        for (int64_t col = taps[2]; col < taps[2] + grid->axes[2].taps; col++)
            *pixels++ =
                first +
                (grid->phase.first_tap + taps[0] * steps[0] + row * steps[1] + col * steps[2]) * pitch;
}

/* ---- Runs of windows ---- */

/* Along one axis of some pixels, value i of the window at a place is at first + place * stride + i * step. */
typedef struct {
    int64_t first, stride, step, values;
    int64_t size;  /* positions outside [0, size) are padding */
    int64_t pitch; /* in bytes */
} value_axis;

typedef struct {
    char *data; /* or NULL if the whole plane is padding */
    char *padding;
    value_axis rows, cols;
} value_plane;

/* A run begins at (row, col) in the patch, and its windows are a cell apart. A *line* is all the windows of a
 * row that have one remainder of the dilation. The patch's terms are in the order of its runs. */
typedef struct {
    int64_t line, done; /* and the windows of that line before this run */
    int64_t row, col, count;
} window_run;

static bool is_inside(const value_axis *axis, int64_t position) {
    return position >= 0 && position < axis->size;
}

/* Of the `left` windows from `place` on, which are `gap` apart, how many lie wholly inside. */
static int64_t count_inside(const value_axis *axis, int64_t place, int64_t gap, int64_t left) {
    int64_t first = axis->first + place * axis->stride;
    int64_t room = axis->size - first - (axis->values - 1) * axis->step;
    if (first < 0 || room <= 0) return 0;
    return min64(left, divide_up(room, gap * axis->stride));
}

static void list_values(const value_plane *plane, const window_run *run, char **pixels) {
    const value_axis rows = plane->rows, cols = plane->cols;
    for (int64_t i = 0; i < rows.values; i++) {
        int64_t row = rows.first + run->row * rows.stride + i * rows.step;
        int64_t col = cols.first + run->col * cols.stride;
        bool is_row_inside = plane->data && is_inside(&rows, row);
        for (int64_t j = 0; j < cols.values; j++) {
            bool is_real = is_row_inside && is_inside(&cols, col);
            *pixels++ = is_real ? plane->data + row * rows.pitch + col * cols.pitch : plane->padding;
            col += cols.step;
        }
    }
}

/* Steps to a patch's next run, from one that is all zeros. False after the last. */
static bool next_run(const cell_grid *grid, const pixel_patch *patch, const value_plane *plane,
                     window_run *run) {
    const cell_axis *rows = &grid->axes[1], *cols = &grid->axes[2];
    run->done += run->count;
    if (run->done * cols->places == patch->places[2]) {
        run->line++;
        run->done = 0;
    }
    int64_t cell_row = run->line;
    run->col = split_off(&cell_row, cols->windows) + run->done * cols->places;
    run->row = split_off(&cell_row, rows->windows);
    run->row += cell_row * rows->places;
    if (run->row >= patch->places[1]) return false;
    int64_t left = divide_up(patch->places[2] - run->col, cols->places);
    bool has_padded_rows = !plane->data || !count_inside(&plane->rows, run->row, 1, 1);
    run->count = has_padded_rows ? 1 : max64(count_inside(&plane->cols, run->col, cols->places, left), 1);
    return true;
}

/* ---- The input ---- */

static value_axis staged_axis(const cell_grid *grid, int d, int64_t tap) {
    const pixel_axis *staged = &grid->plan.axes[d];
    int64_t step = grid->phase.axes[d].step;
    return (value_axis){.first = tap * step,
                        .stride = staged->stride,
                        .step = step,
                        .values = grid->axes[d].values,
                        .size = INT32_MAX,
                        .pitch = staged->pitch * dtype_size(grid->plan.problem->lane)};
}

static value_axis source_axis(const cell_grid *grid, const pixel_patch *patch, int d, int64_t tap) {
    const correlation *problem = grid->plan.problem;
    const window_axis *own = &grid->phase.axes[d];
    return (value_axis){.first = patch->origin[d] * own->stride + own->first + tap * own->step,
                        .stride = own->stride,
                        .step = own->step,
                        .values = grid->axes[d].values,
                        .size = own->size,
                        .pitch = problem->source->strides[2 + d] * dtype_size(problem->lane)};
}

static value_plane plane_of_chunk(const cell_grid *grid, const pixel_patch *patch, int64_t chunk,
                                  char *staged, char *zeros) {
    const correlation *problem = grid->plan.problem;
    int64_t taps[SPATIAL_RANK];
    value_axis axes[SPATIAL_RANK];
    find_chunk(grid, chunk, taps);
    for (int d = 0; d < SPATIAL_RANK; d++)
        axes[d] = grid->stages_input ? staged_axis(grid, d, taps[d]) : source_axis(grid, patch, d, taps[d]);
    int64_t offset = patch->image * problem->source->strides[0] + patch->group * problem->channels;
    char *first = grid->stages_input ? staged : element_at(problem->source, offset);
    return (value_plane){.data = is_inside(&axes[0], axes[0].first) ? first + axes[0].first * axes[0].pitch
                                                                    : NULL,
                         .padding = zeros,
                         .rows = axes[1],
                         .cols = axes[2]};
}

void transform_patch_input(const cell_grid *grid, const pixel_patch *patch, window_terms *terms, char *staged,
                           char *zeros) {
    const correlation *problem = grid->plan.problem;
    const int64_t size = dtype_size(problem->lane);
    const convolution_kernels *transforms = kernels()->convolution[problem->lane];
    if (grid->stages_input) stage_pixels(&grid->plan, patch, staged);
    char *pixels[MOST_WINDOW_TERMS];
    winograd_windows windows = {.method = grid->method,
                                .width = problem->channels,
                                .pixels = pixels,
                                .term_row = terms->row,
                                .term_pitch = terms->pitch};
    char *first = terms->data;
    for (int64_t chunk = 0; chunk < grid->chunks; chunk++) {
        value_plane plane = plane_of_chunk(grid, patch, chunk, staged, zeros);
        windows.step = grid->axes[2].places * plane.cols.stride * plane.cols.pitch / size;
        terms->data = first;
        for (window_run run = {0}; next_run(grid, patch, &plane, &run);) {
            list_values(&plane, &run, pixels);
            windows.count = run.count;
            windows.terms = terms->data + chunk * problem->channels * size;
            (grid->reads_outputs ? transforms->spread_outputs : transforms->transform_input)(&windows);
            terms->data += run.count * terms->row * size;
        }
    }
}

/* ---- The output ---- */

static value_axis output_axis(const cell_grid *grid, const pixel_patch *patch, const pixel_sums *sums,
                              int d) {
    return (value_axis){.stride = 1,
                        .step = grid->axes[d].windows,
                        .values = grid->axes[d].outputs,
                        .size = patch->outputs[d],
                        .pitch = sums->pitches[d] * dtype_size(grid->plan.problem->lane)};
}

bool transform_patch_output(const cell_grid *grid, const pixel_patch *patch, window_terms *terms,
                            const pixel_sums *sums, char *spare) {
    const ct_dtype lane = grid->plan.problem->lane;
    const value_plane plane = {.data = sums->data,
                               .padding = spare,
                               .rows = output_axis(grid, patch, sums, 1),
                               .cols = output_axis(grid, patch, sums, 2)};
    value_plane added = plane;
    added.data = (char *)sums->finish.residual;
    char *pixels[MOST_WINDOW_OUTPUTS], *residuals[MOST_WINDOW_OUTPUTS];
    winograd_windows windows = {.method = grid->method,
                                .width = sums->count,
                                .pixels = pixels,
                                .step = grid->axes[2].places * sums->pitches[2],
                                .term_row = terms->row,
                                .term_pitch = terms->pitch};
    bool is_finite = true;
    for (window_run run = {0}; next_run(grid, patch, &plane, &run);) {
        list_values(&plane, &run, pixels);
        if (added.data) list_values(&added, &run, residuals);
        windows.count = run.count;
        windows.terms = terms->data;
        is_finite &= kernels()->convolution[lane]->transform_output(&windows, &sums->finish, residuals);
        terms->data += run.count * terms->row * dtype_size(lane);
    }
    return is_finite;
}
