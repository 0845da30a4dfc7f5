/* The copies that products make of their operands: short rows and transposes, from the lane dtype or from
 * bfloat16. The two blocks never overlap, so a ragged edge is done by stepping back over what is already
 * there, with no masks. */
#include "device/cpu/kernels/product_lanes.h"

/* The rows of an operand are often short and far apart, which the hardware's prefetcher cannot follow. */
enum { ROWS_AHEAD = 16 };

/* `cols` is at least LANES. */
INLINE void pack_rows(bool is_bf16, block to, block from, int64_t rows, int64_t cols) {
    const int64_t size = is_bf16 ? 2 : ELEMENT_BYTES;
    for (int64_t row = 0; row < rows; row++) {
        element *out = (element *)to.data + row * to.row_stride;
        const char *in = from.data + row * from.row_stride * size;
        for (int64_t next = 0; next < cols; next += LANES) {
            int64_t col = min64(next, cols - LANES);
            const char *at = in + col * size;
            prefetch_to_level_2(at, ROWS_AHEAD * from.row_stride * size);
            write_lanes(out + col, is_bf16 ? read_bf16(at) : read_lanes((const element *)at));
        }
    }
}

/* Transposes one piece from each of LANES columns, which are `gap` bytes apart, into rows of one vector. A
 * word of bfloat16 holds two rows. */
INLINE void turn_pieces(bool is_bf16, element *out, int64_t pitch, const char *in, int64_t gap) {
    vf32 square[4];
    UNROLL for (int i = 0; i < PIECE_LANES; i++) square[i] = read_pieces(in + i * gap, PIECE_LANES * gap);
    transpose_pieces(square);
    UNROLL for (int64_t i = 0; i < PIECE_LANES; i++) {
        if (is_bf16) {
            store(out + 2 * i * pitch, (vf32)((vu32)square[i] << 16));
            store(out + (2 * i + 1) * pitch, (vf32)((vu32)square[i] & 0xffff0000));
        } else {
            store(out + i * pitch, square[i]);
        }
    }
}

/* The columns of `from` are contiguous. `cols` is at least LANES, and `rows` at least a piece. It works in
 * bands of one cache line, cut from the side that has the fewer lines, so that the other is walked in order.
 */
INLINE void pack_turned(bool is_bf16, block to, block from, int64_t rows, int64_t cols) {
    const int64_t size = is_bf16 ? 2 : ELEMENT_BYTES;
    const int64_t piece_rows = PIECE_BYTES / size;
    const int64_t gap = from.col_stride * size;
    const int64_t band = rows >= cols ? rows : LINE_BYTES / size;
    for (int64_t first = 0; first < rows; first += band) {
        int64_t end = min64(first + band, rows);
        for (int64_t next_col = 0; next_col < cols; next_col += LANES) {
            int64_t col = min64(next_col, cols - LANES);
            for (int64_t next_row = first; next_row < end; next_row += piece_rows) {
                int64_t row = min64(next_row, rows - piece_rows);
                turn_pieces(is_bf16, (element *)to.data + row * to.row_stride + col, to.row_stride,
                            from.data + col * gap + row * size, gap);
            }
        }
    }
}

bool PER_LANE(pack)(block to, block from, int64_t rows, int64_t cols) {
    const bool is_bf16 = IS_F32 && from.dtype == CT_BF16;
    if (to.col_stride != 1 || cols < LANES || (from.dtype != to.dtype && !is_bf16)) return false;
    if (from.col_stride == 1) {
        if (is_bf16)
            pack_rows(true, to, from, rows, cols);
        else
            pack_rows(false, to, from, rows, cols);
        return true;
    }
    if (from.row_stride != 1 || rows * dtype_size(from.dtype) < PIECE_BYTES) return false;
    if (is_bf16)
        pack_turned(true, to, from, rows, cols);
    else
        pack_turned(false, to, from, rows, cols);
    return true;
}
