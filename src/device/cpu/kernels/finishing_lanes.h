/* Applies a `finishing` to a tile of sums that is still in registers. Each of its parts is tested once for
 * the whole tile. */
#ifndef DEVICE_CPU_KERNELS_FINISHING_LANES_H
#define DEVICE_CPU_KERNELS_FINISHING_LANES_H

#include "device/cpu/kernels/product_lanes.h"

enum { MOST_TILE_VECTORS = 4 };

typedef lanes tile_row[MOST_TILE_VECTORS];

/* The first three are known at compile time. */
typedef struct {
    int rows, vectors;
    bool is_narrow; /* its one vector has only `width` lanes */
    int64_t width;
    int64_t overlap;  /* the lanes that the last of several vectors shares with the one before */
    int64_t row, col; /* of its corner */
} register_tile;

#define EACH_SUM(tile)                                                                                       \
    UNROLL for (int j = 0; j < (tile).vectors; j++) UNROLL for (int i = 0; i < (tile).rows; i++)
#define EACH_SUM_BY_ROWS(tile)                                                                               \
    UNROLL for (int i = 0; i < (tile).rows; i++) UNROLL for (int j = 0; j < (tile).vectors; j++)

INLINE int64_t start_of_vector(register_tile tile, int64_t j) {
    return j && j == tile.vectors - 1 ? j * LANES - tile.overlap : j * LANES;
}

/* Vector j of a row that is given from the tile's first column. */
INLINE lanes read_vector(register_tile tile, const element *row, int64_t j) {
    return tile.is_narrow ? read_few(row, tile.width) : read_lanes(row + start_of_vector(tile, j));
}

INLINE void write_vector(register_tile tile, element *row, int64_t j, lanes value) {
    if (tile.is_narrow)
        write_few(row, value, tile.width);
    else
        write_lanes(row + start_of_vector(tile, j), value);
}

/* The same for one that is given from its column 0. */
INLINE lanes read_in_row(register_tile tile, const void *row, int64_t j) {
    return read_vector(tile, (const element *)row + tile.col, j);
}

INLINE lanes read_for_row(register_tile tile, const void *numbers, int i) {
    return everywhere(((const element *)numbers)[tile.row + i]);
}

INLINE void finish_by_columns(const finishing *finish, register_tile tile, tile_row *sums) {
    const void *before = finish->before;
    const void *scale = finish->scale;
    const void *after = finish->after;
    if (before) EACH_SUM(tile) sums[i][j] += read_in_row(tile, before, j);
    if (scale) EACH_SUM(tile)
    sums[i][j] = fma_lanes(sums[i][j], read_in_row(tile, scale, j), read_in_row(tile, after, j));
}

INLINE void finish_by_rows(const finishing *finish, register_tile tile, tile_row *sums) {
    const void *before = finish->before;
    const void *scale = finish->scale;
    const void *after = finish->after;
    if (before) EACH_SUM_BY_ROWS(tile) sums[i][j] += read_for_row(tile, before, i);
    if (scale) EACH_SUM_BY_ROWS(tile)
    sums[i][j] = fma_lanes(sums[i][j], read_for_row(tile, scale, i), read_for_row(tile, after, i));
}

/* With the sum as their last argument, these two keep a NaN. */
INLINE void clamp_sums(const finishing *finish, register_tile tile, tile_row *sums) {
    if (finish->low) {
        lanes low = everywhere(*(const element *)finish->low);
        EACH_SUM(tile) sums[i][j] = greater_lanes(low, sums[i][j]);
    }
    if (finish->high) {
        lanes high = everywhere(*(const element *)finish->high);
        EACH_SUM(tile) sums[i][j] = lesser_lanes(high, sums[i][j]);
    }
}

#endif
