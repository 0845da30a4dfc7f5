/* Plans the tiles of one axis at a time, and copies each phase of a tile with one strided block. */
#include "device/cpu/convolution/staging.h"

#include "core/memory.h"
#include "device/cpu/gemm/product.h"

#include <string.h>

enum { STAGED_BYTES = 256 << 10, SHORTEST_TILE = 256, LONGEST_TILE = 4096 };

void set_axes(window_axis *axes, const convolution_window *window, const int64_t *input,
              const int64_t *kernel, const int64_t *output) {
    for (int d = 0; d < SPATIAL_RANK; d++)
        axes[d] = (window_axis){.count = output[d],
                                .stride = window->stride[d],
                                .first = -window->padding[d],
                                .step = window->dilation[d],
                                .taps = kernel[d],
                                .size = input[d]};
}

static void plan_axis(window_axis *axis, int64_t longest) {
    axis->tiles = divide_up(axis->count, max64(longest, 1));
    axis->tile = divide_up(axis->count, axis->tiles);
    axis->phases = min64(axis->taps, axis->stride / greatest_common_divisor(axis->stride, axis->step));
    axis->span = axis->tile + max64(axis->taps - 1, 0) * axis->step / axis->stride;
    /* Where the taps reach far beyond a tile, a plane for each takes less room than a plane for each phase.
     */
    axis->is_unfolded = axis->tile == 1 || axis->taps * axis->tile < axis->phases * axis->span;
    if (!axis->is_unfolded) return;
    axis->phases = axis->taps;
    axis->span = axis->tile;
}

void plan_staging(staging *self, ct_dtype lane, int64_t channels) {
    window_axis *depth = &self->axes[0];
    window_axis *rows = &self->axes[1];
    window_axis *cols = &self->axes[2];
    self->lane = lane;
    self->taps = depth->taps * rows->taps * cols->taps;
    int64_t planes = depth->taps * min64(rows->taps, rows->stride) * min64(cols->taps, cols->stride);
    int64_t places = STAGED_BYTES / max64(channels * planes * dtype_size(lane), 1);
    places = min64(max64(places, SHORTEST_TILE), LONGEST_TILE);
    plan_axis(depth, 1);
    plan_axis(cols, places);
    plan_axis(rows, places / cols->span);
    self->tiles = depth->tiles * rows->tiles * cols->tiles;
    self->pitch = cols->span;
    self->plane = rows->span * self->pitch;
    /* An odd count of cache lines, so that the channels do not fall in the same cache sets. */
    int64_t line = CACHE_LINE / dtype_size(lane);
    self->channel = (divide_up(depth->phases * rows->phases * cols->phases * self->plane, line) | 1) * line;
    self->length = round_up(rows->tile * self->pitch, line);
}

int64_t staged_bytes(const staging *self, int64_t channels) {
    return channels * self->channel * dtype_size(self->lane) + CACHE_LINE;
}

window_tile tile_at(const staging *self, int64_t index) {
    window_tile tile;
    for (int d = SPATIAL_RANK - 1; d >= 0; d--)
        tile.origin[d] = split_off(&index, self->axes[d].tiles) * self->axes[d].tile;
    tile.rows = min64(self->axes[1].tile, self->axes[1].count - tile.origin[1]);
    tile.cols = min64(self->axes[2].tile, self->axes[2].count - tile.origin[2]);
    tile.length = (tile.rows - 1) * self->pitch + tile.cols;
    return tile;
}

int64_t tap_offset(const staging *self, int64_t tap) {
    int64_t offset = 0;
    int64_t plane_step = self->plane;
    int64_t place_step = 1;
    for (int d = SPATIAL_RANK - 1; d >= 0; d--) {
        const window_axis *axis = &self->axes[d];
        int64_t own = split_off(&tap, axis->taps);
        offset += own % axis->phases * plane_step +
                  (axis->is_unfolded ? 0 : own * axis->step / axis->stride * place_step);
        plane_step *= axis->phases;
        place_step *= axis->span;
    }
    return offset;
}

int64_t tap_times(const staging *self, int64_t tap, const int64_t *strides) {
    int64_t sum = 0;
    for (int d = SPATIAL_RANK - 1; d >= 0; d--) sum += split_off(&tap, self->axes[d].taps) * strides[d];
    return sum;
}

/* The places of a plane that are not padding, and the position that the first of them reads. */
typedef struct {
    int64_t begin, count, position;
} inside;

static inside find_inside(const window_axis *axis, int64_t origin, int64_t phase) {
    int64_t reach = phase * axis->step;
    int64_t shift = axis->is_unfolded ? reach : reach % axis->stride;
    int64_t start = origin * axis->stride + axis->first + shift;
    int64_t begin = divide_up(max64(-start, 0), axis->stride);
    int64_t end = min64(axis->span, divide_up(max64(axis->size - start, 0), axis->stride));
    return (inside){.begin = begin, .count = end - begin, .position = start + begin * axis->stride};
}

void stage_tile(const staging *self, stage_room *room, int64_t tile, const operand *source, int64_t offset,
                int64_t channels) {
    const window_axis *axes = self->axes;
    block to = plain_block(room->data, self->lane, self->pitch);
    if (room->padded_tile != tile) memset(room->data, 0, channels * self->channel * dtype_size(self->lane));
    room->padded_tile = tile;
    window_tile place = tile_at(self, tile);
    const int64_t *strides = source->strides;
    for (int64_t plane = 0; plane < axes[0].phases * axes[1].phases * axes[2].phases; plane++) {
        inside part[SPATIAL_RANK];
        int64_t phases = plane;
        int64_t first = offset;
        int64_t least = 1; /* of the counts, so that a plane that is all padding is skipped */
        for (int d = SPATIAL_RANK - 1; d >= 0; d--) {
            part[d] = find_inside(&axes[d], place.origin[d], split_off(&phases, axes[d].phases));
            least = min64(least, part[d].count);
            first += part[d].position * strides[2 + d];
        }
        if (least <= 0) continue;
        block corner = block_from(to, part[1].begin, plane * self->plane + part[2].begin);
        block from = {.data = element_at(source, first),
                      .dtype = source->dtype,
                      .row_stride = strides[3] * axes[1].stride,
                      .col_stride = strides[4] * axes[2].stride};
        /* Where the channels are neighbours in memory, a row of them all is one transposition. */
        bool by_rows = strides[1] == 1 && channels > 1;
        for (int64_t i = 0; i < (by_rows ? part[1].count : channels); i++) {
            block to_part = by_rows ? block_from(corner, i, 0) : block_from(corner, 0, i * self->channel);
            block from_part = from;
            from_part.data += i * (by_rows ? from.row_stride : strides[1]) * dtype_size(from.dtype);
            if (by_rows) {
                to_part.row_stride = self->channel;
                from_part.row_stride = 1;
            }
            pack_block(to_part, from_part, by_rows ? channels : part[1].count, part[2].count);
        }
    }
}
