/* Cuts a correlation into tiles of pixels, and moves the input, the weights and the sums to and from them. */
#include "device/cpu/convolution/pixels.h"

#include "core/memory.h"
#include "device/cpu/gemm/product.h"

#include <string.h>

/* ---- Planning ---- */

int64_t uncrowded_pitch(int64_t elements, ct_dtype lane) {
    bool is_crowded = elements * dtype_size(lane) % (4 * (int64_t)CACHE_LINE) == 0;
    return is_crowded ? elements + CACHE_LINE / dtype_size(lane) : elements;
}

int64_t odd_lines(int64_t elements, ct_dtype lane) {
    int64_t line = CACHE_LINE / dtype_size(lane);
    return (divide_up(elements, line) | 1) * line;
}

/* Each axis covers the taps of every phase. The first phase has the most places. */
static void cover_phases(pixel_axis *axes, const correlation *problem) {
    int64_t ends[SPATIAL_RANK];
    for (int64_t number = 0; number < problem->phase_count; number++) {
        correlation_phase phase = phase_of(problem, number);
        for (int d = 0; d < SPATIAL_RANK; d++) {
            const window_axis *own = &phase.axes[d];
            if (!number) {
                axes[d] = (pixel_axis){.count = own->count, .stride = own->stride, .first = own->first};
                ends[d] = own->first + 1;
            }
            if (!own->taps) continue;
            axes[d].first = min64(axes[d].first, own->first);
            ends[d] = max64(ends[d], own->first + (own->taps - 1) * own->step + 1);
            axes[d].reach = ends[d] - axes[d].first;
        }
    }
    for (int d = 0; d < SPATIAL_RANK; d++) {
        axes[d].reach = max64(axes[d].reach, 1);
        axes[d].skip = axes[d].reach == 1 ? axes[d].stride : 1;
        axes[d].stride /= axes[d].skip;
    }
}

static int64_t span_of(const pixel_axis *axis, int64_t places) {
    return (places - 1) * axis->stride + axis->reach;
}

void start_pixel_plan(pixel_plan *plan, const correlation *problem) {
    plan->problem = problem;
    plan->staged_groups = 1;
    cover_phases(plan->axes, problem);
    plan->panel = kernels()->gemm[problem->lane]->tile_cols;
    plan->panels = divide_up(problem->filters, plan->panel);
}

bool plan_pixel_tiles(pixel_plan *plan, int64_t rows, int64_t cols) {
    enum { MOST_STAGED_PIXELS = 1 << 20 };
    const correlation *problem = plan->problem;
    const int64_t tiles[SPATIAL_RANK] = {1, rows, cols};
    int64_t pixel = uncrowded_pitch(plan->staged_groups * problem->channels, problem->lane);
    plan->staged_pixels = 1;
    for (int d = SPATIAL_RANK - 1; d >= 0; d--) {
        pixel_axis *axis = &plan->axes[d];
        axis->tile = tiles[d];
        int64_t span = span_of(axis, axis->tile);
        if (max64(span, axis->stride * axis->skip) > MOST_STAGED_PIXELS / plan->staged_pixels) return false;
        axis->pitch = plan->staged_pixels * pixel;
        plan->staged_pixels *= span;
    }
    plan->staged_bytes = round_up(plan->staged_pixels * pixel * dtype_size(problem->lane), CACHE_LINE);
    return true;
}

void count_outputs(const correlation *problem, pixel_patch *patch) {
    const int64_t *sizes = problem->whole->shapes[problem->whole->wanted] + 2;
    for (int d = 0; d < SPATIAL_RANK; d++)
        patch->outputs[d] =
            min64(patch->places[d] * problem->phases[d], sizes[d] - patch->origin[d] * problem->phases[d]);
}

/* ---- The input ---- */

/* The staged positions along an axis, of which [begin, end) are not padding. The first reads `start`. */
typedef struct {
    int64_t span, begin, end, start;
} staged_range;

static staged_range range_along(const pixel_plan *plan, const pixel_patch *patch, int d) {
    const pixel_axis *axis = &plan->axes[d];
    int64_t size = source_shape(plan->problem)[2 + d];
    staged_range range = {.span = span_of(axis, patch->places[d]),
                          .start = patch->origin[d] * axis->stride * axis->skip + axis->first};
    range.begin = min64(divide_up(max64(-range.start, 0), axis->skip), range.span);
    range.end = max64(min64(divide_up(max64(size - range.start, 0), axis->skip), range.span), range.begin);
    return range;
}

static void clear_pixels(block pixels, int64_t begin, int64_t end) {
    if (begin < end)
        memset(block_from(pixels, begin, 0).data, 0,
               (end - begin) * pixels.row_stride * dtype_size(pixels.dtype));
}

void stage_pixels(const pixel_plan *plan, const pixel_patch *patch, char *staged) {
    const correlation *problem = plan->problem;
    const pixel_axis *axes = plan->axes;
    const int64_t *strides = problem->source->strides;
    staged_range planes = range_along(plan, patch, 0);
    staged_range rows = range_along(plan, patch, 1);
    staged_range cols = range_along(plan, patch, 2);
    int64_t offset = patch->image * strides[0] + patch->group * problem->channels * strides[1] +
                     (cols.start + cols.begin * axes[2].skip) * strides[4];
    int64_t channels = min64(plan->staged_groups, problem->groups - patch->group) * problem->channels;
    block all = plain_block(staged, problem->lane, axes[2].pitch);

    /* Whole rows with no padding between them are copied as one. */
    int64_t inside = cols.end - cols.begin;
    bool are_joined = inside * axes[2].pitch == axes[1].pitch &&
                      inside * axes[2].skip * strides[4] == axes[1].skip * strides[3];
    for (int64_t plane = 0; plane < planes.span; plane++)
        for (int64_t row = 0; row < rows.span; row++) {
            block to = block_from(all, 0, plane * axes[0].pitch + row * axes[1].pitch);
            if (plane < planes.begin || plane >= planes.end || row < rows.begin || row >= rows.end ||
                !inside) {
                clear_pixels(to, 0, cols.span);
                continue;
            }
            clear_pixels(to, 0, cols.begin);
            clear_pixels(to, cols.end, cols.span);
            int64_t row_offset = (planes.start + plane * axes[0].skip) * strides[2] +
                                 (rows.start + row * axes[1].skip) * strides[3];
            block from = block_of(problem->source, offset + row_offset, 4, 1);
            from.row_stride *= axes[2].skip;
            int64_t joined = are_joined ? rows.end - row : 1;
            pack_block(block_from(to, cols.begin, 0), from, joined * inside, channels);
            row += joined - 1;
        }
}

/* ---- The output ---- */

static int64_t pitch_of_sums(const correlation *problem, int64_t filters) {
    return uncrowded_pitch(round_up(filters, kernels()->gemm[problem->lane]->vector_length), problem->lane);
}

int64_t bytes_for_sums(const correlation *problem, int64_t outputs, int64_t filters) {
    if (problem->layout == IN_PIXELS) return 0;
    int64_t widest = round_up(filters * dtype_size(problem->lane), CACHE_LINE) + CACHE_LINE;
    return outputs * widest;
}

/* The patch's first row, as pixels. */
static output_block first_row_of(const correlation *problem, const pixel_patch *patch, int64_t first,
                                 int64_t count) {
    output_block row = {.corner = {patch->image, patch->group * problem->filters + first},
                        .dims = {4, 1},
                        .steps = {1, 1},
                        .rows = patch->outputs[2],
                        .cols = count};
    for (int d = 0; d < SPATIAL_RANK; d++) row.corner[2 + d] = patch->origin[d] * problem->phases[d];
    return row;
}

static finishing finishing_at(const correlation *problem, const output_block *outputs) {
    int64_t channel = outputs->corner[1];
    finishing finish = finishing_from(&problem->ending->finish, problem->lane, channel, channel);
    if (!residual_of(problem)) return finish;
    block residual = block_in(problem, residual_of(problem), outputs);
    finish.residual = residual.data;
    finish.residual_pitch = residual.row_stride;
    return finish;
}

/* A residual in planes must wait for the sums to be transposed, and so must what follows it. */
static bool finishes_late(const correlation *problem) {
    return problem->layout == IN_PLANES && residual_of(problem);
}

pixel_sums place_sums(const correlation *problem, const pixel_patch *patch, int64_t first, int64_t count,
                      char *room) {
    pixel_sums sums = {.first = first, .count = count, .data = room};
    output_block row = first_row_of(problem, patch, first, count);
    if (!finishes_late(problem)) sums.finish = finishing_at(problem, &row);
    sums.finish.by_rows = false;
    if (problem->layout == IN_PIXELS) {
        sums.data = block_in(problem, 0, &row).data;
        for (int d = 0; d < SPATIAL_RANK; d++) sums.pitches[d] = problem->results[0].strides[2 + d];
        return sums;
    }
    sums.pitches[2] = pitch_of_sums(problem, count);
    sums.pitches[1] = patch->outputs[2] * sums.pitches[2];
    sums.pitches[0] = patch->outputs[1] * sums.pitches[1];
    return sums;
}

static void store_in_planes(const correlation *problem, const output_block *pixels, block sums) {
    output_block planes = *pixels;
    planes.dims[0] = 1;
    planes.dims[1] = 4;
    planes.rows = pixels->cols;
    planes.cols = pixels->rows;
    block output = block_in(problem, 0, &planes);
    pack_block(output, block_transposed(sums), planes.rows, planes.cols);
    if (finishes_late(problem)) {
        finishing finish = finishing_at(problem, &planes);
        kernels()->gemm[problem->lane]->finish_block(&finish, output, output, planes.rows, planes.cols);
    }
    if (problem->ending->has_rest) store_outputs(problem, &planes, output);
}

void store_pixels(const correlation *problem, const pixel_patch *patch, const pixel_sums *sums) {
    if (problem->layout == IN_PIXELS && !problem->ending->has_rest) return;
    int64_t joined = patch->outputs[1];
    for (int i = 0; i < problem->result_count; i++) {
        const int64_t *strides = problem->results[i].strides;
        if (patch->outputs[2] * strides[4] != strides[3]) joined = 1;
    }
    const output_block first_row = first_row_of(problem, patch, sums->first, sums->count);
    const block all = plain_block(sums->data, problem->lane, sums->pitches[2]);
    for (int64_t plane = 0; plane < patch->outputs[0]; plane++)
        for (int64_t row = 0; row < patch->outputs[1]; row += joined) {
            output_block pixels = first_row;
            pixels.corner[2] += plane;
            pixels.corner[3] += row;
            pixels.rows *= joined;
            block part = block_from(all, 0, plane * sums->pitches[0] + row * sums->pitches[1]);
            if (problem->layout == IN_PLANES)
                store_in_planes(problem, &pixels, part);
            else
                store_outputs(problem, &pixels, part);
        }
}

/* ---- The weights ---- */

void pack_weights(const pixel_plan *plan, char *to, int64_t group, int64_t panel, int64_t first,
                  int64_t count) {
    const correlation *problem = plan->problem;
    int64_t taps = problem->taps;
    int64_t filters = filters_in_panel(plan, panel);
    if (filters < plan->panel) memset(to, 0, count * taps * plan->panel * dtype_size(problem->lane));
    int64_t offset = group * problem->group_stride + panel * plan->panel * problem->filter_stride +
                     first * problem->channel_stride;
    block packed = plain_block(to, problem->lane, plan->panel);
    block by_taps = {.data = element_at(&problem->weights, offset),
                     .dtype = problem->lane,
                     .row_stride = problem->tap_stride,
                     .col_stride = problem->filter_stride};
    block by_channels = by_taps;
    by_channels.row_stride = problem->channel_stride;

    if (problem->channel_stride == taps * problem->tap_stride) {
        pack_block(packed, by_taps, count * taps, filters);
    } else if (problem->tap_stride == 1 && taps > 1) {
        for (int64_t c = 0; c < count; c++) {
            by_taps.data = block_from(by_channels, c, 0).data;
            pack_block(block_from(packed, c * taps, 0), by_taps, taps, filters);
        }
    } else {
        for (int64_t tap = 0; tap < taps; tap++) {
            by_channels.data = block_from(by_taps, tap, 0).data;
            block rows = plain_block(block_from(packed, tap, 0).data, problem->lane, taps * plan->panel);
            pack_block(rows, by_channels, count, filters);
        }
    }
}
