/* Chooses what to pack, packs it, and walks the register tiles. */
#include "device/cpu/gemm/product.h"

#include "device/cpu/gemm/gemm_kernels.h"

#include "core/memory.h"
#include "platform/processor.h"

#include <math.h>
#include <string.h>

enum {
    SMALL_OPERAND_BYTES = 32 << 10,
    STREAMED_DEPTH = 16, /* rows of an unpacked b that the prefetcher can follow at once */
    MAX_DOT_COLS = 16,
    MIN_DOT_DEPTH = 2 * WIDEST_VECTOR,
    DOT_DEPTH = 8192,
    DOT_STEPS = 256, /* that one lane adds up in a row, which bounds its rounding error */
};

void pack_block(block to, block from, int64_t rows, int64_t cols) {
    const gemm_kernels *gemm = kernels()->gemm[to.dtype];
    bool is_done = false;
    if (gemm && to.col_stride == 1)
        is_done = gemm->pack(to, from, rows, cols);
    else if (gemm)
        is_done = gemm->pack(block_transposed(to), block_transposed(from), cols, rows);
    if (!is_done) copy_block(to, from, rows, cols);
}

/* ---- Choosing a method ---- */

static const double cycles_to_transpose = 0.3; /* one element */

/* Each sum ends with adding across its lanes. */
static double cycles_by_dots(const product *p, double vector) {
    if (p->n > MAX_DOT_COLS || p->k < MIN_DOT_DEPTH || p->a.col_stride != 1) return INFINITY;
    double m = (double)round_up(p->m, GEMM_DOT_ROWS), n = (double)p->n, k = (double)p->k;
    return m * n * (0.6 * ceil(k / vector) + 3) + (p->b.row_stride != 1 && !p->keeps_b) * k * n;
}

/* A tile of one vector waits for its sums. */
static double cycles_by_tiles(const product *p, double vector) {
    double m = (double)p->m, n = (double)p->n, k = (double)p->k;
    double transposed_elements =
        (p->a.col_stride != 1 && !p->keeps_a) * m * k + (p->b.col_stride != 1 && !p->keeps_b) * k * n;
    return m * k * fmax(0.5 * ceil(n / vector), 0.7) + cycles_to_transpose * transposed_elements;
}

bool is_small_operand(block operand, int64_t rows, int64_t cols) {
    int64_t extent = (rows - 1) * operand.row_stride + (cols - 1) * operand.col_stride;
    return extent * dtype_size(operand.dtype) < SMALL_OPERAND_BYTES;
}

double estimate_cycles(const product *p, ct_dtype lane) {
    double vector = (double)kernels()->gemm[lane]->vector_length;
    double storing = (p->c.col_stride != 1) * cycles_to_transpose * (double)p->m * (double)p->n;
    return fmin(cycles_by_dots(p, vector), cycles_by_tiles(p, vector)) + storing;
}

product_method choose_method(const product *p, ct_dtype lane) {
    product_method how = {.gemm = kernels()->gemm[lane], .lane = lane};
    double vector = (double)how.gemm->vector_length;
    double by_dots = cycles_by_dots(p, vector);
    how.by_dots = by_dots < INFINITY && by_dots < cycles_by_tiles(p, vector);
    if (how.by_dots) {
        how.packs_a = p->a.dtype != lane && p->a.dtype != CT_BF16;
        how.packs_b = !has_plain_rows(block_transposed(p->b), lane, p->k);
        how.depth = even_piece(p->k, DOT_DEPTH, 1);
        return how;
    }
    bool is_plain = has_plain_rows(p->b, lane, p->n);
    bool is_small = is_small_operand(p->b, p->k, p->n);
    bool widens_b = has_plain_rows(p->b, CT_BF16, p->n) && p->m <= GEMM_BF16_ROWS;
    how.streams_b = !p->keeps_b && !is_small && (widens_b || (is_plain && p->m <= GEMM_TILE_ROWS));
    how.packs_b = p->keeps_b || (!how.streams_b && !(is_plain && is_small));
    bool can_stride = !how.packs_b && p->a.dtype == lane && is_small_operand(p->a, p->m, p->k);
    how.packs_a = !has_plain_rows(p->a, lane, p->k) && !can_stride;
    /* One or two rows have so little to store that they are best with the fewest streams. */
    int64_t streams = p->m <= 2 ? STREAMED_DEPTH / 2 : STREAMED_DEPTH;
    how.depth = even_piece(p->k, how.streams_b ? streams : how.gemm->depth_block, 1);
    return how;
}

/* A little over half of the level 2 cache, which leaves the rest for a and c. More gains nothing. */
static int64_t bytes_for_packed_b(const gemm_kernels *gemm) {
    enum { LEAST = 128 << 10, MOST = 512 << 10 };
    static _Atomic int64_t known;
    int64_t bytes = atomic_load_explicit(&known, memory_order_relaxed);
    if (bytes) return bytes;
    int64_t cache = level_2_cache_bytes();
    bytes = cache > 0 ? min64(max64(cache * 5 / 8, LEAST), MOST) : gemm->packed_bytes;
    atomic_store_explicit(&known, bytes, memory_order_relaxed);
    return bytes;
}

int64_t most_block_cols(const product_method *how) {
    enum { STREAMED_COLS = 4096, SHALLOWEST = 128 }; /* a wider block would save no more */
    if (how->streams_b) return STREAMED_COLS;
    int64_t cols = bytes_for_packed_b(how->gemm) / (max64(how->depth, SHALLOWEST) * dtype_size(how->lane));
    return max64(cols - cols % how->gemm->tile_cols, how->gemm->tile_cols);
}

/* ---- Packing and multiplying ---- */

/* The extra cache line keeps the rows from all falling in one cache set. */
int64_t packed_a_pitch(const product_method *how, int64_t depth) {
    int64_t line = CACHE_LINE / dtype_size(how->lane);
    return (divide_up(depth, line) | 1) * line;
}

/* The panel that begins at column `col`, as [depth, columns]. */
static block packed_panel(const product_method *how, packed_panels packed, int64_t col) {
    char *first = panels_from(how, packed, 0, col).data;
    if (how->by_dots) return block_transposed(plain_block(first, how->lane, packed.depth));
    return plain_block(first, how->lane, how->gemm->tile_cols);
}

void pack_b(const product_method *how, packed_panels packed, block b, int64_t depth, int64_t cols) {
    enum { BAND = 16 }; /* rows of b that are read together, so that memory is walked along them */
    int64_t width = how->by_dots ? cols : panel_cols(how);
    int64_t band = b.col_stride == 1 && !how->by_dots ? BAND : depth;
    if (cols % width)
        memset(packed_panel(how, packed, cols - cols % width).data, 0, depth * width * dtype_size(how->lane));
    /* The blocks are made afresh, since changing a field and then copying one would stall the processor. */
    const int64_t size = dtype_size(b.dtype);
    const block panel = packed_panel(how, packed, 0);
    for (int64_t row = 0; row < depth; row += band)
        for (int64_t col = 0; col < cols; col += width) {
            int64_t packed_at = row * panel.row_stride + col * packed.depth;
            pack_block((block){.data = panel.data + packed_at * dtype_size(how->lane),
                               .dtype = how->lane,
                               .row_stride = panel.row_stride,
                               .col_stride = panel.col_stride},
                       (block){.data = b.data + (row * b.row_stride + col * b.col_stride) * size,
                               .dtype = b.dtype,
                               .row_stride = b.row_stride,
                               .col_stride = b.col_stride},
                       min64(band, depth - row), min64(width, cols - col));
        }
}

static const void *moved_by(const void *numbers, int64_t bytes) {
    return numbers ? (const char *)numbers + bytes : NULL;
}

finishing finishing_from(const finishing *whole, ct_dtype lane, int64_t row, int64_t col) {
    finishing part = *whole;
    int64_t size = dtype_size(lane);
    int64_t channel = whole->by_rows ? row : col;
    part.before = moved_by(whole->before, channel * size);
    part.scale = moved_by(whole->scale, channel * size);
    part.after = moved_by(whole->after, channel * size);
    part.residual = moved_by(whole->residual, (row * whole->residual_pitch + col) * size);
    return part;
}

static gemm_tile tile_of(const product *p) {
    return (gemm_tile){.rows = p->m,
                       .cols = p->n,
                       .depth = p->k,
                       .a = p->a.data,
                       .b = p->b.data,
                       .addend = p->addend.data,
                       .c = p->c.data,
                       .a_row_stride = p->a.row_stride,
                       .a_col_stride = p->a.col_stride,
                       .b_pitch = p->b.row_stride,
                       .c_pitch = p->c.row_stride,
                       .addend_pitch = p->addend.row_stride};
}

void multiply_in_place(const gemm_kernels *gemm, const product *p) {
    gemm_tile tile = tile_of(p);
    if (p->b.dtype == CT_BF16)
        gemm->multiply_by_bf16(&tile);
    else
        gemm->multiply_tile(&tile);
}

void multiply_by_dots(const gemm_kernels *gemm, const product *p) {
    gemm->multiply_by_dots(&(gemm_dots){.rows = p->m,
                                        .cols = p->n,
                                        .depth = p->k,
                                        .a = p->a.data,
                                        .b = p->b.data,
                                        .addend = p->addend.data,
                                        .c = p->c.data,
                                        .a_pitch = p->a.row_stride,
                                        .b_pitch = p->b.col_stride,
                                        .c_row_stride = p->c.row_stride,
                                        .c_col_stride = p->c.col_stride,
                                        .addend_pitch = p->addend.row_stride,
                                        .a_is_bf16 = p->a.dtype == CT_BF16});
}

/* A b that is near is met by a few rows at a time, so that a and c are walked in order. One that is far is
 * met by as many as stay in the cache, so that it is seldom read. */
static int64_t rows_in_band(const product_method *how, const product *p, bool is_far) {
    enum { NEAR_BYTES = 20 << 10, FAR_BYTES = 160 << 10, FEWEST = 48, MOST = 192 };
    int64_t rows = (is_far ? FAR_BYTES : NEAR_BYTES) / (p->k * dtype_size(how->lane));
    rows = min64(max64(rows, FEWEST), MOST);
    return p->m <= rows ? p->m : even_piece(p->m, rows, GEMM_TILE_ROWS);
}

static void multiply_panels(const product_method *how, const product *p, packed_panels packed) {
    int64_t size = dtype_size(how->lane);
    enum { SMALL_B_BYTES = 64 << 10 }; /* which is near once one band has met it */
    bool is_small = p->k * p->n * size <= SMALL_B_BYTES;
    int64_t band = rows_in_band(how, p, packed.is_far && !is_small);
    gemm_panels panels = {.cols = p->n,
                          .depth = p->k,
                          .b = packed.data,
                          .a_pitch = p->a.row_stride,
                          .c_pitch = p->c.row_stride,
                          .panel_step = packed.depth * panel_cols(how),
                          .adds = p->addend.data == p->c.data,
                          .fetched_bytes = packed.is_far ? p->k * panel_cols(how) * size : 0};
    const finishing addition = {.residual = p->addend.data, .residual_pitch = p->addend.row_stride};
    const finishing *whole = p->addend.data && !panels.adds ? &addition : p->finish;
    finishing finish;
    for (int64_t row = 0; row < p->m; row += band) {
        panels.rows = min64(band, p->m - row);
        panels.a = block_from(p->a, row, 0).data;
        panels.c = block_from(p->c, row, 0).data;
        panels.upcoming = row + band < p->m ? packed.data : packed.upcoming;
        if (whole) finish = finishing_from(whole, how->lane, row, 0);
        panels.finish = whole ? &finish : NULL;
        how->gemm->multiply_panels(&panels);
        if (is_small) panels.fetched_bytes = 0;
    }
}

/* Long rows are summed in pieces. A few rows take all of theirs in turn, so that a is read in order. */
static void multiply_long_dots(const product_method *how, const product *p) {
    int64_t piece = even_piece(p->k, DOT_STEPS * how->gemm->vector_length, 1);
    int64_t height = piece < p->k ? GEMM_DOT_ROWS : p->m;
    for (int64_t row = 0; row < p->m; row += height) {
        product part = {.m = min64(height, p->m - row), .n = p->n, .c = block_from(p->c, row, 0)};
        if (p->addend.data) part.addend = block_from(p->addend, row, 0);
        for (int64_t done = 0; done < p->k; done += piece) {
            part.k = min64(piece, p->k - done);
            part.a = block_from(p->a, row, done);
            part.b = block_from(p->b, done, 0);
            multiply_by_dots(how->gemm, &part);
            part.addend = part.c;
        }
    }
}

/* As multiply_slice, with a ready for the kernel. */
static void multiply_tiles(const product_method *how, const product *p, packed_panels packed) {
    if (how->by_dots) {
        product dots = *p;
        if (packed.data) dots.b = packed_panel(how, packed, 0);
        multiply_long_dots(how, &dots);
    } else if (packed.data) {
        multiply_panels(how, p, packed);
        return;
    } else {
        multiply_in_place(how->gemm, p);
    }
    if (p->finish) how->gemm->finish_block(p->finish, p->c, p->c, p->m, p->n);
}

void multiply_slice(const product_method *how, const product *slice, packed_panels packed, char *a_room) {
    if (!a_room) {
        multiply_tiles(how, slice, packed);
        return;
    }
    product rows = *slice;
    finishing finish;
    if (slice->finish) rows.finish = &finish;
    rows.a = plain_block(a_room, how->lane, packed_a_pitch(how, how->depth));
    for (int64_t row = 0; row < slice->m; row += A_BLOCK_ROWS) {
        rows.m = min64(A_BLOCK_ROWS, slice->m - row);
        rows.c = block_from(slice->c, row, 0);
        if (slice->addend.data) rows.addend = block_from(slice->addend, row, 0);
        if (slice->finish) finish = finishing_from(slice->finish, how->lane, row, 0);
        pack_block(rows.a, block_from(slice->a, row, 0), rows.m, slice->k);
        multiply_tiles(how, &rows, packed);
    }
}
