/* Copying between strided blocks of any dtypes: how every driver loads, packs and stores. */
#ifndef DEVICE_CPU_BLOCK_H
#define DEVICE_CPU_BLOCK_H

#include "device/cpu/kernels.h"
#include "device/loop.h"

/* Two of an operand's dimensions, starting `offset` elements in. */
static inline block block_of(const operand *of, int64_t offset, int row_dim, int col_dim) {
    return (block){element_at(of, offset), of->dtype, of->strides[row_dim], of->strides[col_dim]};
}

static inline block block_from(block whole, int64_t row, int64_t col) {
    whole.data += (row * whole.row_stride + col * whole.col_stride) * dtype_size(whole.dtype);
    return whole;
}

static inline block block_transposed(block whole) {
    return (block){whole.data, whole.dtype, whole.col_stride, whole.row_stride};
}

/* Whether a kernel for `dtype` can work on the block's rows where they are. */
static inline bool has_plain_rows(block whole, ct_dtype dtype, int64_t cols) {
    return whole.dtype == dtype && (whole.col_stride == 1 || cols == 1);
}

/* The size of the fewest equal pieces of `total` that are at most `limit`, as a multiple of `unit`. */
static inline int64_t even_piece(int64_t total, int64_t limit, int64_t unit) {
    return round_up(divide_up(total, divide_up(total, limit)), unit);
}

void copy_block(block to, block from, int64_t rows, int64_t cols);

#endif
