/* Chooses what to pack, packs it, and walks the register tiles. */
#include "device/cpu/gemm/product.h"

#include "device/cpu/gemm/gemm_kernels.h"

#include "core/memory.h"

#include <math.h>

enum {
    SMALL_OPERAND_BYTES = 32 << 10,
    STREAMED_DEPTH = 16, /* rows of an unpacked b that the prefetcher can follow at once */
    MAX_DOT_COLS = 4,
    MIN_DOT_DEPTH = 32,
    DOT_DEPTH = 4096,
};

/* A matrix times a few vectors is bound by reading the matrix, which dot products do in order. */
static bool suits_dots(const product *p) {
    return p->n <= MAX_DOT_COLS && p->k >= MIN_DOT_DEPTH && p->a.col_stride == 1;
}

bool is_small_operand(block operand, int64_t rows, int64_t cols) {
    int64_t extent = (rows - 1) * operand.row_stride + (cols - 1) * operand.col_stride;
    return extent * dtype_size(operand.dtype) < SMALL_OPERAND_BYTES;
}

double estimate_cycles(const product *p, ct_dtype lane) {
    double m = (double)p->m, n = (double)p->n, k = (double)p->k;
    double vector = (double)kernels()->gemm[lane]->vector_length;
    if (suits_dots(p)) return m * n * k / vector;
    double transposed_elements =
        (p->a.col_stride != 1) * m * k + (p->b.col_stride != 1) * k * n + (p->c.col_stride != 1) * m * n;
    return m * k * ceil(n / vector) + transposed_elements;
}

product_method choose_method(const product *p, ct_dtype lane) {
    product_method how = {.gemm = kernels()->gemm[lane], .lane = lane, .by_dots = suits_dots(p)};
    how.packs_a = p->a.dtype != lane || !(p->a.col_stride == 1 || is_small_operand(p->a, p->m, p->k));
    int64_t deepest = how.gemm->depth_block;
    if (how.by_dots) {
        how.packs_b = !has_plain_rows(block_transposed(p->b), lane, p->k);
        deepest = DOT_DEPTH;
    } else {
        bool is_plain = has_plain_rows(p->b, lane, p->n);
        bool is_small = is_small_operand(p->b, p->k, p->n);
        how.streams_b = is_plain && !is_small && p->m <= GEMM_TILE_ROWS;
        how.packs_b = !is_plain || !(is_small || how.streams_b);
        if (how.streams_b) deepest = STREAMED_DEPTH;
    }
    how.depth = even_piece(p->k, deepest, 1);
    return how;
}

/* The extra cache line keeps the rows from all falling in one cache set. */
int64_t packed_a_pitch(const product_method *how, int64_t depth) {
    int64_t line = CACHE_LINE / dtype_size(how->lane);
    return (divide_up(depth, line) | 1) * line;
}

/* The panel that begins at column `col`, as [depth, columns]. */
static block packed_panel(const product_method *how, const char *packed, int64_t col, int64_t depth) {
    char *first = (char *)packed + col * depth * dtype_size(how->lane);
    if (how->by_dots) return block_transposed(plain_block(first, how->lane, depth));
    return plain_block(first, how->lane, how->gemm->tile_cols);
}

void pack_b(const product_method *how, char *packed, block b, int64_t depth, int64_t cols) {
    enum { BAND = 16 }; /* rows of b that are read together, so that memory is walked along them */
    int64_t width = panel_cols(how);
    int64_t band = b.col_stride == 1 && !how->by_dots ? BAND : depth;
    for (int64_t row = 0; row < depth; row += band)
        for (int64_t col = 0; col < cols; col += width) {
            block to = block_from(packed_panel(how, packed, col, depth), row, 0);
            copy_block(to, block_from(b, row, col), min64(band, depth - row), min64(width, cols - col));
        }
}

/* As multiply_slice, with a ready for the kernel. */
static void multiply_tiles(const product_method *how, const product *p, const char *packed_b) {
    int64_t height = tile_rows(how);
    int64_t width = panel_cols(how);
    void (*multiply)(const gemm_tile *) = how->by_dots ? how->gemm->dot_rows : how->gemm->multiply_tile;
    gemm_tile tile = {.depth = p->k,
                      .a_row_stride = p->a.row_stride,
                      .a_col_stride = p->a.col_stride,
                      .c_pitch = p->c.row_stride,
                      .addend_pitch = p->addend.row_stride};
    for (int64_t row = 0; row < p->m; row += height) {
        tile.rows = min64(height, p->m - row);
        tile.a = block_from(p->a, row, 0).data;
        for (int64_t col = 0; col < p->n; col += width) {
            block panel = packed_b ? packed_panel(how, packed_b, col, p->k) : block_from(p->b, 0, col);
            tile.cols = min64(width, p->n - col);
            tile.b = panel.data;
            tile.b_pitch = panel.row_stride;
            tile.c = block_from(p->c, row, col).data;
            tile.addend = p->addend.data ? block_from(p->addend, row, col).data : NULL;
            multiply(&tile);
        }
    }
}

void multiply_slice(const product_method *how, const product *slice, const char *packed_b, char *a_room) {
    if (!a_room) {
        multiply_tiles(how, slice, packed_b);
        return;
    }
    product rows = *slice;
    rows.a = plain_block(a_room, how->lane, packed_a_pitch(how, how->depth));
    for (int64_t row = 0; row < slice->m; row += A_BLOCK_ROWS) {
        rows.m = min64(A_BLOCK_ROWS, slice->m - row);
        rows.c = block_from(slice->c, row, 0);
        if (slice->addend.data) rows.addend = block_from(slice->addend, row, 0);
        copy_block(rows.a, block_from(slice->a, row, 0), rows.m, slice->k);
        multiply_tiles(how, &rows, packed_b);
    }
}
