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
    for (int d = 0; d < SPATIAL_RANK; d++) axes[d].reach = max64(axes[d].reach, 1);
}

/* Into equal tiles, as near to `wanted` places as they can be. */
static void cut_axis(pixel_axis *axis, int64_t grain, int64_t wanted) {
    int64_t grains = axis->count / grain;
    int64_t pieces = max64(1, (axis->count + wanted / 2) / max64(wanted, 1));
    int64_t grains_in_tile = divide_up(grains, pieces);
    axis->grain = grain;
    axis->tile = grains_in_tile * grain;
    axis->tiles = divide_up(grains, grains_in_tile);
    axis->longest = max64(axis->tile, axis->count - (axis->tiles - 1) * axis->tile);
}

static int64_t span_of(const pixel_axis *axis, int64_t places) {
    return (places - 1) * axis->stride + axis->reach;
}

pixel_plan plan_pixels(const correlation *problem, int64_t places, const int64_t *grains) {
    pixel_plan plan = {.problem = problem, .most_places = 1, .staged_pixels = 1};
    pixel_axis *axes = plan.axes;
    cover_phases(axes, problem);
    cut_axis(&axes[0], 1, 1);
    cut_axis(&axes[2], grains[2], places / grains[1]);
    cut_axis(&axes[1], grains[1], places / axes[2].tile);

    /* Two vectors keep the multipliers busy, and a slice of so narrow a panel fits the level 1 cache. */
    int64_t size = dtype_size(problem->lane);
    int64_t vector = kernels()->gemm[problem->lane]->vector_length;
    plan.panel = min64(max64(2 * vector, CACHE_LINE / size), round_up(problem->filters, vector));
    plan.panels = divide_up(problem->filters, plan.panel);

    enum { MOST_STAGED_PIXELS = 1 << 20 };
    int64_t pixel = uncrowded_pitch(problem->channels, problem->lane);
    plan.patches = problem->images * problem->groups;
    for (int d = SPATIAL_RANK - 1; d >= 0; d--) {
        int64_t span = span_of(&axes[d], axes[d].longest);
        if (max64(span, axes[d].stride) > MOST_STAGED_PIXELS / plan.staged_pixels) {
            plan.staged_pixels = INT64_MAX;
            return plan;
        }
        axes[d].pitch = plan.staged_pixels * pixel;
        plan.staged_pixels *= span;
        plan.most_places *= axes[d].longest;
        plan.patches *= axes[d].tiles;
    }
    plan.staged_bytes = round_up(plan.staged_pixels * pixel * size, CACHE_LINE);
    return plan;
}

pixel_patch pixel_patch_at(const pixel_plan *plan, int64_t number) {
    const correlation *problem = plan->problem;
    const int64_t *sizes = problem->whole->shapes[problem->whole->wanted] + 2;
    pixel_patch patch;
    for (int d = SPATIAL_RANK - 1; d >= 0; d--) {
        const pixel_axis *axis = &plan->axes[d];
        int64_t tile = split_off(&number, axis->tiles);
        patch.origin[d] = tile * axis->tile;
        patch.places[d] = tile + 1 < axis->tiles ? axis->tile : axis->count - patch.origin[d];
        patch.outputs[d] =
            min64(patch.places[d] * problem->phases[d], sizes[d] - patch.origin[d] * problem->phases[d]);
    }
    patch.group = split_off(&number, problem->groups);
    patch.image = number;
    return patch;
}

/* ---- The input ---- */

/* The staged positions along an axis, of which [begin, end) are not padding. The first reads `start`. */
typedef struct {
    int64_t span, begin, end, start;
} staged_range;

static staged_range range_along(const pixel_plan *plan, const pixel_patch *patch, int d) {
    const convolution *whole = plan->problem->whole;
    const pixel_axis *axis = &plan->axes[d];
    int64_t size =
        whole->shapes[whole->wanted == CONVOLVED_INPUT ? CONVOLVED_OUTPUT : CONVOLVED_INPUT][2 + d];
    staged_range range = {.span = span_of(axis, patch->places[d]),
                          .start = patch->origin[d] * axis->stride + axis->first};
    range.begin = min64(max64(-range.start, 0), range.span);
    range.end = max64(min64(size - range.start, range.span), range.begin);
    return range;
}

static void clear_pixels(block pixels, int64_t begin, int64_t end, int64_t channels) {
    for (int64_t at = begin; at < end; at++)
        memset(block_from(pixels, at, 0).data, 0, channels * dtype_size(pixels.dtype));
}

void stage_pixels(const pixel_plan *plan, const pixel_patch *patch, char *staged, int64_t first,
                  int64_t count) {
    const correlation *problem = plan->problem;
    const int64_t *strides = problem->source->strides;
    staged_range planes = range_along(plan, patch, 0);
    staged_range rows = range_along(plan, patch, 1);
    staged_range cols = range_along(plan, patch, 2);
    int64_t channel = patch->group * problem->channels + first;
    int64_t offset =
        patch->image * strides[0] + channel * strides[1] + (cols.start + cols.begin) * strides[4];
    block all = plain_block(staged, problem->lane, plan->axes[2].pitch);

    /* Whole rows with no padding between them are copied as one. */
    int64_t inside = cols.end - cols.begin;
    bool are_joined =
        inside * plan->axes[2].pitch == plan->axes[1].pitch && inside * strides[4] == strides[3];
    for (int64_t plane = 0; plane < planes.span; plane++)
        for (int64_t row = 0; row < rows.span; row++) {
            block to = block_from(all, 0, plane * plan->axes[0].pitch + row * plan->axes[1].pitch + first);
            if (plane < planes.begin || plane >= planes.end || row < rows.begin || row >= rows.end ||
                !inside) {
                clear_pixels(to, 0, cols.span, count);
                continue;
            }
            clear_pixels(to, 0, cols.begin, count);
            clear_pixels(to, cols.end, cols.span, count);
            int64_t row_offset = (planes.start + plane) * strides[2] + (rows.start + row) * strides[3];
            int64_t joined = are_joined ? rows.end - row : 1;
            pack_block(block_from(to, cols.begin, 0), block_of(problem->source, offset + row_offset, 4, 1),
                       joined * inside, count);
            row += joined - 1;
        }
}

/* ---- The output ---- */

void store_pixels(const pixel_plan *plan, const pixel_patch *patch, char *sums, int64_t panel) {
    const correlation *problem = plan->problem;
    const operand *output = &problem->results[0];
    const int64_t *strides = output->strides;
    int64_t filter = patch->group * problem->filters + panel * plan->panel;
    int64_t offset = patch->image * strides[0] + filter * strides[1];
    for (int d = 0; d < SPATIAL_RANK; d++) offset += patch->origin[d] * problem->phases[d] * strides[2 + d];

    int64_t rows = patch->outputs[1];
    int64_t cols = patch->outputs[2];
    int64_t joined = cols * strides[4] == strides[3] ? rows : 1;
    block pixels = plain_block(sums, problem->lane, plan->panel);
    for (int64_t plane = 0; plane < patch->outputs[0]; plane++)
        for (int64_t row = 0; row < rows; row += joined) {
            block to = block_of(output, offset + plane * strides[2] + row * strides[3], 1, 4);
            block from = block_transposed(block_from(pixels, (plane * rows + row) * cols, 0));
            pack_block(to, from, filters_in_panel(plan, panel), joined * cols);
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

void pack_bias(const pixel_plan *plan, char *to, int64_t group, int64_t panel) {
    const correlation *problem = plan->problem;
    int64_t size = dtype_size(problem->lane);
    int64_t filter = group * problem->filters + panel * plan->panel;
    memset(to, 0, plan->panel * size);
    if (problem->has_bias) memcpy(to, problem->bias + filter * size, filters_in_panel(plan, panel) * size);
}
