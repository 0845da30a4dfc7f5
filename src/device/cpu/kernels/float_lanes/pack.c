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

/* One direction through a transposition. It is taken `piece` elements at a time, and the last piece steps
 * back. The pitches are for one element. */
typedef struct {
    int64_t size, piece;
    int64_t in_bytes, out_pitch;
} direction;

/* Elements [begin, end) along a direction. */
INLINE void turn_run(bool is_bf16, element *out, int64_t pitch, const char *in, int64_t gap, direction along,
                     int64_t begin, int64_t end) {
    const int64_t in_step = along.piece * along.in_bytes;
    const int64_t out_step = along.piece * along.out_pitch;
    in += begin * along.in_bytes;
    out += begin * along.out_pitch;
    for (int64_t left = end - begin; left > 0; left -= along.piece) {
        if (__builtin_expect(left < along.piece, 0)) {
            in -= (along.piece - left) * along.in_bytes;
            out -= (along.piece - left) * along.out_pitch;
        }
        OPAQUE(in);
        OPAQUE(out);
        turn_pieces(is_bf16, out, pitch, in, gap);
        in += in_step;
        out += out_step;
    }
}

/* The columns of `from` are contiguous. `cols` is at least LANES, and `rows` at least a piece. The side whose
 * lines lie further apart is walked along them, in runs so short that the other side's stay in the cache. */
INLINE void pack_turned(bool is_bf16, block to, block from, int64_t rows, int64_t cols) {
    enum { RUN = 256, CROWDED_BYTES = 256 };
    const int64_t size = is_bf16 ? 2 : ELEMENT_BYTES;
    const int64_t gap = from.col_stride * size;
    const direction down = {
        .size = rows, .piece = PIECE_BYTES / size, .in_bytes = size, .out_pitch = to.row_stride};
    const direction across = {.size = cols, .piece = LANES, .in_bytes = gap, .out_pitch = 1};
    const bool goes_across = to.row_stride * ELEMENT_BYTES > gap && gap % CROWDED_BYTES;
    const direction inner = goes_across ? across : down;
    const direction outer = goes_across ? down : across;
    for (int64_t begin = 0; begin < inner.size; begin += RUN)
        for (int64_t next = 0; next < outer.size; next += outer.piece) {
            int64_t at = min64(next, outer.size - outer.piece);
            turn_run(is_bf16, (element *)to.data + at * outer.out_pitch, to.row_stride,
                     from.data + at * outer.in_bytes, gap, inner, begin, min64(begin + RUN, inner.size));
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
