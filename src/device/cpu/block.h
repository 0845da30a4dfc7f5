/* Copying between strided blocks of any dtypes: how every planner loads, packs and stores. */
#ifndef DEVICE_CPU_BLOCK_H
#define DEVICE_CPU_BLOCK_H

#include "device/cpu/kernels.h"
#include "device/loop.h"

#include <string.h>

/* Two of an operand's dimensions, starting `offset` elements in. */
static inline block block_of(const operand *of, int64_t offset, int row_dim, int col_dim) {
    return (block){.data = element_at(of, offset),
                   .dtype = of->dtype,
                   .row_stride = of->strides[row_dim],
                   .col_stride = of->strides[col_dim]};
}

/* The same with no address, for planning. */
static inline block block_layout(const operand *of, int row_dim, int col_dim) {
    return (block){
        .dtype = of->dtype, .row_stride = of->strides[row_dim], .col_stride = of->strides[col_dim]};
}

/* Rows that are each contiguous, and `pitch` elements apart. */
static inline block plain_block(void *data, ct_dtype dtype, int64_t pitch) {
    return (block){.data = data, .dtype = dtype, .row_stride = pitch, .col_stride = 1};
}

/* One value at every position. */
static inline block filled_block(const void *value, ct_dtype dtype) {
    return (block){.data = (char *)value, .dtype = dtype};
}

static inline block block_from(block whole, int64_t row, int64_t col) {
    whole.data += (row * whole.row_stride + col * whole.col_stride) * dtype_size(whole.dtype);
    return whole;
}

static inline block block_transposed(block whole) {
    return (block){.data = whole.data,
                   .dtype = whole.dtype,
                   .row_stride = whole.col_stride,
                   .col_stride = whole.row_stride};
}

/* Whether a kernel for `dtype` can work on the block's rows where they are. */
static inline bool has_plain_rows(block whole, ct_dtype dtype, int64_t cols) {
    return whole.dtype == dtype && (whole.col_stride == 1 || cols == 1);
}

/* The size of the fewest equal pieces of `total` that are at most `limit`, as a multiple of `unit`. */
static inline int64_t even_piece(int64_t total, int64_t limit, int64_t unit) {
    return round_up(divide_up(total, divide_up(total, limit)), unit);
}

/* Steps to the corner of the next tile, row by row. After the last it starts again, and returns true. */
static inline bool next_tile(int64_t *row, int64_t *col, int64_t rows, int64_t cols, int64_t tile_rows,
                             int64_t tile_cols) {
    *col += tile_cols;
    if (*col < cols) return false;
    *col = 0;
    *row += tile_rows;
    if (*row < rows) return false;
    *row = 0;
    return true;
}

void copy_block(block to, block from, int64_t rows, int64_t cols);

/* The same for one element. Most that need it are Scalars. */
static inline void convert_number(void *to, ct_dtype to_dtype, const void *from, ct_dtype from_dtype) {
    float single;
    double real;
    int64_t whole;
    if (to_dtype == CT_F32 && from_dtype == CT_F64) {
        memcpy(&real, from, sizeof real);
        single = (float)real;
    } else if (to_dtype == CT_F32 && from_dtype == CT_I64) {
        memcpy(&whole, from, sizeof whole);
        single = (float)whole;
    } else {
        copy_block(plain_block(to, to_dtype, 1), filled_block(from, from_dtype), 1, 1);
        return;
    }
    memcpy(to, &single, sizeof single);
}

#endif
