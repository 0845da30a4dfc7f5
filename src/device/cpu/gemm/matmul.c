/* The matmul family: c[m, n] = a[m, k] b[k, n] + addend.
 *
 * A unit is one block of c. For each slice of k it packs its part of b into panels that stay in the level 2
 * cache, and runs the rows of a past them. Operands that a kernel can use where they are are not packed. Each
 * element's order of summation depends only on the slices of k, so the blocks may follow the thread count. */
#include "device/cpu/gemm/matmul.h"

#include "core/memory.h"
#include "device/cpu/cpu.h"
#include "device/cpu/threads/parallel.h"

enum {
    A_BLOCK_ROWS = 8 * GEMM_TILE_ROWS,
    MAX_BLOCK_ROWS = 256 * GEMM_TILE_ROWS,
    MAX_STAGED_ROWS = 64 * GEMM_TILE_ROWS,
    SMALL_OPERAND_BYTES = 32 << 10, /* in the level 1 cache however it lies */
    STREAMED_DEPTH = 16,            /* rows of an unpacked b that the prefetcher can follow at once */
    STREAMED_COLS = 4096,
    MAX_DOT_COLS = 4,
    MIN_DOT_DEPTH = 32,
    DOT_DEPTH = 4096,
};

typedef struct {
    const loop *work;
    const gemm_kernels *gemm;
    ct_dtype lane;
    int64_t size;  /* of a lane element */
    product first; /* of the batch */
    int a_operand, b_operand;
    bool on_amx, by_dots, packs_a, packs_b, stages_c;
    int64_t block_rows, block_cols, depth, blocks_down, blocks_across;
    char *rooms;
    int64_t a_bytes, b_bytes, room_bytes; /* a thread's room holds packed a, packed b, then staged c */
} matmul_job;

static product transposed(product p) {
    return (product){p.n,
                     p.m,
                     p.k,
                     block_transposed(p.b),
                     block_transposed(p.a),
                     block_transposed(p.c),
                     block_transposed(p.addend)};
}

/* Columns [col, col + width) of a slice of b, as the kernel reads them. */
static block panel_of(const matmul_job *job, block slice, char *packed, int64_t col, int64_t depth) {
    if (!job->packs_b) return block_from(slice, 0, col);
    char *data = packed + col * depth * job->size;
    return job->by_dots ? (block){data, job->lane, 1, depth}
                        : (block){data, job->lane, job->gemm->tile_cols, 1};
}

/* `p` is at most one slice deep, with its a, c and addend ready for the kernel. */
static void multiply_rows(const matmul_job *job, const product *p, char *packed_b) {
    int64_t height = job->by_dots ? GEMM_DOT_ROWS : GEMM_TILE_ROWS,
            width = job->by_dots ? 1 : job->gemm->tile_cols;
    void (*multiply)(const gemm_tile *) = job->by_dots ? job->gemm->dot_rows : job->gemm->multiply_tile;
    gemm_tile tile = {.depth = p->k,
                      .a_row_stride = p->a.row_stride,
                      .a_col_stride = p->a.col_stride,
                      .c_pitch = p->c.row_stride,
                      .addend_pitch = p->addend.row_stride};
    for (int64_t row = 0; row < p->m; row += height) {
        tile.rows = min64(height, p->m - row);
        tile.a = block_from(p->a, row, 0).data;
        for (int64_t col = 0; col < p->n; col += width) {
            block panel = panel_of(job, p->b, packed_b, col, p->k);
            tile.cols = min64(width, p->n - col);
            tile.b = panel.data;
            tile.b_pitch = panel.row_stride;
            tile.c = block_from(p->c, row, col).data;
            tile.addend = p->addend.data ? block_from(p->addend, row, col).data : NULL;
            multiply(&tile);
        }
    }
}

static void pack_b(const matmul_job *job, const product *slice, char *packed) {
    enum { BAND = 16 }; /* rows of b read together, so that memory is walked along them */
    int64_t width = job->by_dots ? 1 : job->gemm->tile_cols,
            band = slice->b.col_stride == 1 && !job->by_dots ? BAND : slice->k;
    for (int64_t row = 0; row < slice->k; row += band)
        for (int64_t col = 0; col < slice->n; col += width)
            copy_block(block_from(panel_of(job, slice->b, packed, col, slice->k), row, 0),
                       block_from(slice->b, row, col), min64(band, slice->k - row),
                       min64(width, slice->n - col));
}

static void multiply_slice(const matmul_job *job, const product *slice, char *room) {
    char *packed_b = room + job->a_bytes;
    if (job->packs_b) pack_b(job, slice, packed_b);
    if (!job->packs_a) {
        multiply_rows(job, slice, packed_b);
        return;
    }
    product rows = *slice;
    rows.a = (block){room, job->lane, job->a_bytes / A_BLOCK_ROWS / job->size, 1};
    for (int64_t row = 0; row < slice->m; row += A_BLOCK_ROWS) {
        rows.m = min64(A_BLOCK_ROWS, slice->m - row);
        rows.c = block_from(slice->c, row, 0);
        if (slice->addend.data) rows.addend = block_from(slice->addend, row, 0);
        copy_block(rows.a, block_from(slice->a, row, 0), rows.m, slice->k);
        multiply_rows(job, &rows, packed_b);
    }
}

static void multiply_block(const matmul_job *job, const product *whole, char *room) {
    product slice = *whole;
    if (job->stages_c) slice.c = (block){room + job->a_bytes + job->b_bytes, job->lane, whole->n, 1};
    if (whole->addend.data && !has_plain_rows(whole->addend, job->lane, whole->n)) {
        copy_block(slice.c, whole->addend, whole->m, whole->n);
        slice.addend = slice.c;
    }
    for (int64_t done = 0; done < whole->k; done += job->depth) {
        slice.k = min64(job->depth, whole->k - done);
        slice.a = block_from(whole->a, 0, done);
        slice.b = block_from(whole->b, done, 0);
        multiply_slice(job, &slice, room);
        slice.addend = slice.c;
    }
    if (job->stages_c) copy_block(whole->c, slice.c, whole->m, whole->n);
}

static block moved(block whole, int64_t offset, int64_t row, int64_t col) {
    whole.data += offset * dtype_size(whole.dtype);
    return block_from(whole, row, col);
}

static void run_blocks(void *context, int64_t begin, int64_t end, int worker) {
    const matmul_job *job = context;
    const product *first = &job->first;
    cursor batch;
    int64_t rest = begin, col = split_off(&rest, job->blocks_across) * job->block_cols;
    int64_t row = split_off(&rest, job->blocks_down) * job->block_rows;
    cursor_seek(&batch, job->work, 0, outer_rank(job->work), rest);
    for (int64_t unit = begin; unit < end; unit++) {
        product part = {min64(job->block_rows, first->m - row),
                        min64(job->block_cols, first->n - col),
                        first->k,
                        moved(first->a, batch.offsets[job->a_operand], row, 0),
                        moved(first->b, batch.offsets[job->b_operand], 0, col),
                        moved(first->c, batch.offsets[PRODUCT_OPERAND], row, col),
                        first->addend};
        if (first->addend.data) part.addend = moved(first->addend, batch.offsets[ADDEND_OPERAND], row, col);
        char *room = job->rooms + worker * job->room_bytes;
        job->on_amx ? multiply_on_amx(&part, room) : multiply_block(job, &part, room);
        if ((col += job->block_cols) < first->n) continue;
        col = 0;
        if ((row += job->block_rows) < first->m) continue;
        row = 0;
        cursor_next(&batch);
    }
}

/* A matrix times a few vectors is bound by reading the matrix, which dot products do in order. */
static bool suits_dots(const product *p) {
    return p->n <= MAX_DOT_COLS && p->k >= MIN_DOT_DEPTH && p->a.col_stride == 1;
}

/* Roughly the cycles to compute `p` this way round: multiplying whole vectors, and transposing operands.
 * On AMX only the second differs, and a transposed c costs most. */
static double estimate_cycles(const matmul_job *job, const product *p) {
    double m = (double)p->m, n = (double)p->n, k = (double)p->k, vector = (double)job->gemm->vector_length;
    if (!job->on_amx && suits_dots(p)) return m * n * k / vector;
    double transposed_elements =
        (p->a.col_stride != 1) * m * k + (p->b.col_stride != 1) * k * n + (p->c.col_stride != 1) * m * n;
    if (job->on_amx) return transposed_elements + 3 * (p->c.col_stride != 1) * m * n;
    return m * k * ceil(n / vector) + transposed_elements;
}

static bool is_small(block operand, int64_t rows, int64_t cols) {
    return ((rows - 1) * operand.row_stride + (cols - 1) * operand.col_stride) * dtype_size(operand.dtype) <
           SMALL_OPERAND_BYTES;
}

static void plan_packing(matmul_job *job) {
    const product *p = &job->first;
    job->by_dots = suits_dots(p);
    job->stages_c = !has_plain_rows(p->c, job->lane, p->n);
    job->packs_a = p->a.dtype != job->lane || !(p->a.col_stride == 1 || is_small(p->a, p->m, p->k));
    bool b_is_plain = job->by_dots ? has_plain_rows(block_transposed(p->b), job->lane, p->k)
                                   : has_plain_rows(p->b, job->lane, p->n);
    bool b_is_small = is_small(p->b, p->k, p->n);
    bool streams_b =
        b_is_plain && !job->by_dots && !b_is_small && p->m <= GEMM_TILE_ROWS; /* it is read only once */
    job->packs_b = !b_is_plain || !(job->by_dots || b_is_small || streams_b);
    job->depth = even_piece(p->k,
                            job->by_dots ? DOT_DEPTH
                            : streams_b  ? STREAMED_DEPTH
                                         : job->gemm->depth_block,
                            1);
    job->block_rows = job->stages_c ? MAX_STAGED_ROWS : MAX_BLOCK_ROWS;
    job->block_cols = streams_b ? STREAMED_COLS : job->gemm->cols_block;
}

/* Cuts c into blocks that fit the caches, and further until `width` threads can share them evenly. */
static void plan_blocks(matmul_job *job, int64_t batch, int width, int64_t tile_rows, int64_t panel) {
    const product *p = &job->first;
    int64_t panels = divide_up(p->n, panel);
    int64_t across = divide_up(p->n, job->block_cols), down = divide_up(p->m, job->block_rows);
    if (batch * across * down < 8 * (int64_t)width && batch * across * down % width) {
        if (panels >= 4 * (int64_t)width || (panels >= width && p->m < p->n))
            across = round_up(across, width);
        else
            down = round_up(down, width);
    }
    job->block_cols = min64(p->n, divide_up(panels, across) * panel);
    job->block_rows = min64(p->m, round_up(divide_up(p->m, down), tile_rows));
    job->blocks_across = divide_up(p->n, job->block_cols);
    job->blocks_down = divide_up(p->m, job->block_rows);
}

static void plan_for_amx(matmul_job *job, int64_t batch, int width) {
    job->block_rows = AMX_BLOCK_ROWS;
    job->block_cols = AMX_BLOCK_COLS;
    plan_blocks(job, batch, width, AMX_SIDE, AMX_SIDE);
    job->room_bytes = amx_room_bytes(job->block_rows, job->block_cols, job->first.k);
}

static void plan_for_vectors(matmul_job *job, int64_t batch, int width) {
    int64_t panel = job->gemm->tile_cols;
    plan_packing(job);
    plan_blocks(job, batch, width, GEMM_TILE_ROWS, panel);
    /* The extra cache line keeps the rows of packed a from all falling in one cache set. */
    job->a_bytes = job->packs_a * A_BLOCK_ROWS * (round_up(job->depth * job->size, CACHE_LINE) + CACHE_LINE);
    job->b_bytes =
        job->packs_b *
        round_up(round_up(job->block_cols, job->by_dots ? 1 : panel) * job->depth * job->size, CACHE_LINE);
    job->room_bytes = job->a_bytes + job->b_bytes +
                      job->stages_c * round_up(job->block_rows * job->block_cols * job->size, CACHE_LINE);
}

/* Whether the kernel can take the matrices where they are, and they are too small to share among threads. */
static bool needs_no_plan(const matmul_job *job, const product *p) {
    enum { MOST_PRODUCTS = 80 * 80 * 80 };
    return p->k <= job->gemm->depth_block && is_small(p->a, p->m, p->k) && is_small(p->b, p->k, p->n) &&
           !suits_dots(p) && p->m * p->n * p->k <= MOST_PRODUCTS && p->a.dtype == job->lane &&
           has_plain_rows(p->b, job->lane, p->n) && has_plain_rows(p->c, job->lane, p->n) &&
           (!p->addend.data || has_plain_rows(p->addend, job->lane, p->n));
}

static void run_small(void *context, int64_t begin, int64_t end, int worker) {
    const matmul_job *job = context;
    const product *p = &job->first;
    const int64_t size = job->size;
    gemm_tile tile = {.cols = p->n,
                      p->k,
                      .a_row_stride = p->a.row_stride,
                      p->a.col_stride,
                      p->b.row_stride,
                      p->c.row_stride,
                      p->addend.row_stride};
    cursor batch;
    cursor_seek(&batch, job->work, 0, outer_rank(job->work), begin);
    for (const int64_t *at = batch.offsets; begin++ < end; cursor_next(&batch)) {
        tile.b = p->b.data + at[RIGHT_OPERAND] * size;
        for (int64_t row = 0; row < p->m; row += GEMM_TILE_ROWS) {
            tile.rows = min64(GEMM_TILE_ROWS, p->m - row);
            tile.a = p->a.data + (at[LEFT_OPERAND] + row * tile.a_row_stride) * size;
            tile.c = p->c.data + (at[PRODUCT_OPERAND] + row * tile.c_pitch) * size;
            if (p->addend.data)
                tile.addend = p->addend.data + (at[ADDEND_OPERAND] + row * tile.addend_pitch) * size;
            job->gemm->multiply_tile(&tile);
        }
    }
}

ct_status cpu_matmul(device *self, loop *work) {
    loop_simplify_outer(work, PRODUCT_OPERAND);
    int m = work->ndim - 3, n = m + 1, k = m + 2;
    const operand *operands = work->operands;
    product given = {work->shape[m],
                     work->shape[n],
                     work->shape[k],
                     block_of(&operands[LEFT_OPERAND], 0, m, k),
                     block_of(&operands[RIGHT_OPERAND], 0, k, n),
                     .c = block_of(&operands[PRODUCT_OPERAND], 0, m, n)};
    if (work->operand_count > ADDEND_OPERAND) given.addend = block_of(&operands[ADDEND_OPERAND], 0, m, n);

    ct_dtype lane = lane_of(given.c.dtype);
    matmul_job job = {.work = work, .gemm = kernels()->gemm[lane], .lane = lane, .size = dtype_size(lane)};
    int64_t batch = loop_count(work, 0, m);
    if (needs_no_plan(&job, &given)) {
        job.first = given;
        parallel_for(parallel_width(batch, given.m * given.k * (given.n / 8 + 1) + CACHE_LINE), batch,
                     run_small, &job);
        return CT_OK;
    }
    job.on_amx = suits_amx(&given);
    product flipped = transposed(given);
    bool flips = estimate_cycles(&job, &flipped) < estimate_cycles(&job, &given);
    job.first = flips ? flipped : given;
    job.a_operand = flips ? RIGHT_OPERAND : LEFT_OPERAND;
    job.b_operand = flips ? LEFT_OPERAND : RIGHT_OPERAND;

    int width = parallel_width(batch * job.first.m, job.first.k * (job.first.n / 8 + 1) + CACHE_LINE);
    if (job.first.m < job.first.n)
        width = parallel_width(batch * job.first.n, job.first.k * (job.first.m / 8 + 1));
    job.on_amx ? plan_for_amx(&job, batch, width) : plan_for_vectors(&job, batch, width);
    int64_t units = batch * job.blocks_down * job.blocks_across;
    width = (int)min64(width, units);

    storage *rooms = storage_new(self, width * job.room_bytes);
    if (!rooms) return CT_ERR_MEMORY;
    job.rooms = rooms->buffer;
    parallel_for(width, units, run_blocks, &job);
    release(rooms);
    return CT_OK;
}
