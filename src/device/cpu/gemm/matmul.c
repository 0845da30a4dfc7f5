/* LAUNCH_MATMUL: sharing a batch of products among threads. product.h multiplies each thread's share.
 *
 * A unit is one block of c, for one part of k. Blocks do not change any sum, so they follow the thread count.
 * Parts do, so they follow the shape alone: only a deep product with few results has more than one, and their
 * sums are joined at the end. Each unit packs its own operands, unless the blocks are so small that this
 * would be much of the work. Then the threads first pack the whole operand together. */
#include "device/cpu/gemm/matmul.h"

#include "device/cpu/gemm/amx_product.h"
#include "device/cpu/gemm/gemm_kernels.h"
#include "device/cpu/map/tile.h"
#include "device/cpu/threads/parallel.h"

#include <math.h>

enum {
    MAX_BLOCK_ROWS = 256 * GEMM_TILE_ROWS,
    MAX_STAGED_ROWS = 64 * GEMM_TILE_ROWS,
};

typedef struct {
    product whole; /* of one pair of matrices, with no addresses */
    int64_t batch;
    product_operands roles; /* a and b are exchanged if the transposed product is the faster */
    const map_program *epilogue;
    bool adds; /* the epilogue is an addend, which the kernel takes as it goes */

    product_method how;
    bool on_amx;
    bool stages_c; /* the sums are made in a thread's room, and then stored */
    int64_t part_depth, parts;
    int64_t block_rows, block_cols, blocks_down, blocks_across;
    bool shares_a, shares_b;
    int width;

    rooms own_a, own_b, own_c; /* each thread's. On AMX, the last is all of its room. */
    rooms shared_a, shared_b;  /* each pair's */
    rooms partials;            /* [m, n] for each part of each pair */
    loop work;
} matmul_job;

/* ---- Finding the matrices ---- */

static int m_dim(const matmul_job *job) { return job->work.ndim - 3; }

static product product_layout(const matmul_job *job) {
    const operand *operands = job->work.operands;
    int m = m_dim(job), n = m + 1, k = m + 2;
    product p = {.m = job->work.shape[m],
                 .n = job->work.shape[n],
                 .k = job->work.shape[k],
                 .a = block_layout(&operands[job->roles.a], m, k),
                 .b = block_layout(&operands[job->roles.b], k, n),
                 .c = block_layout(&operands[job->roles.c], m, n)};
    if (job->adds) p.addend = block_layout(&operands[ADDEND_OPERAND], m, n);
    return p;
}

/* The product of the pair that the cursor is at. */
static product product_at(const matmul_job *job, const cursor *pair) {
    const operand *operands = job->work.operands;
    product p = job->whole;
    p.a.data = element_at(&operands[job->roles.a], pair->offsets[job->roles.a]);
    p.b.data = element_at(&operands[job->roles.b], pair->offsets[job->roles.b]);
    p.c.data = element_at(&operands[job->roles.c], pair->offsets[job->roles.c]);
    if (job->adds) p.addend.data = element_at(&operands[ADDEND_OPERAND], pair->offsets[ADDEND_OPERAND]);
    return p;
}

static product product_of_pair(const matmul_job *job, cursor *at, int64_t pair) {
    cursor_seek(at, &job->work, 0, m_dim(job), pair);
    return product_at(job, at);
}

/* ---- Small products, which the kernel takes where they lie. A unit is one pair. ---- */

static bool needs_no_plan(const matmul_job *job, ct_dtype lane) {
    enum { MOST_PRODUCTS = 80 * 80 * 80 };
    const product *p = &job->whole;
    if (job->how.by_dots || job->how.packs_a || job->how.packs_b || (job->epilogue && !job->adds))
        return false;
    return p->k <= job->how.gemm->depth_block && is_small_operand(p->a, p->m, p->k) &&
           is_small_operand(p->b, p->k, p->n) && p->m * p->n * p->k <= MOST_PRODUCTS &&
           has_plain_rows(p->c, lane, p->n) && (!job->adds || has_plain_rows(p->addend, lane, p->n));
}

static bool is_dense(block matrix, int64_t rows, int64_t cols) {
    return (cols == 1 || matrix.col_stride == 1) && (rows == 1 || matrix.row_stride == cols);
}

static bool is_tiny(const matmul_job *job) {
    const product *p = &job->whole;
    return max64(p->n, p->k) <= TINY_SIDE && !job->adds && is_dense(p->a, p->m, p->k) &&
           is_dense(p->b, p->k, p->n) && is_dense(p->c, p->m, p->n);
}

/* The kernel takes all the pairs along the batch's last dimension at once. */
static void multiply_tiny(const matmul_job *job, int64_t begin, int64_t end) {
    const operand *operands = job->work.operands;
    int last = m_dim(job) - 1;
    for (int64_t unit = begin; unit < end;) {
        cursor pair;
        product p = product_of_pair(job, &pair, unit);
        gemm_batch batch = {.count = min64(end - unit, job->work.shape[last] - pair.position[last]),
                            .m = p.m,
                            .n = p.n,
                            .k = p.k,
                            .a = p.a.data,
                            .b = p.b.data,
                            .c = p.c.data,
                            .a_step = operands[job->roles.a].strides[last],
                            .b_step = operands[job->roles.b].strides[last],
                            .c_step = operands[job->roles.c].strides[last]};
        job->how.gemm->multiply_tiny(&batch);
        unit += batch.count;
    }
}

static void multiply_small(void *context, int64_t begin, int64_t end, int seat) {
    const matmul_job *job = context;
    if (is_tiny(job)) {
        multiply_tiny(job, begin, end);
        return;
    }
    cursor pair;
    cursor_seek(&pair, &job->work, 0, m_dim(job), begin);
    for (int64_t unit = begin; unit < end; unit++, cursor_next(&pair)) {
        product p = product_at(job, &pair);
        multiply_in_place(job->how.gemm, &p);
    }
}

static ct_status run_small(const launch *what, void *plan, scratch *room) {
    matmul_job *job = plan;
    loop_bind(&job->work, what);
    parallel_for(job->width, job->batch, multiply_small, job);
    return CT_OK;
}

/* ---- Packing a whole operand together ---- */

static int64_t slice_count(const matmul_job *job) { return divide_up(job->whole.k, job->how.depth); }

static block shared_a_of(const matmul_job *job, int64_t pair) {
    return plain_block(room_at(&job->shared_a, pair), job->how.lane, packed_a_pitch(&job->how, job->whole.k));
}

/* Where the panels of the slice from `done` on, which is `depth` deep, reach column `col`. */
static char *shared_b_at(const matmul_job *job, int64_t pair, int64_t done, int64_t depth, int64_t col) {
    int64_t padded_cols = round_up(job->whole.n, panel_cols(&job->how));
    return (char *)room_at(&job->shared_b, pair) +
           (done * padded_cols + col * depth) * dtype_size(job->how.lane);
}

/* A unit is A_BLOCK_ROWS of one slice. */
static void pack_shared_a(void *context, int64_t begin, int64_t end, int seat) {
    const matmul_job *job = context;
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t pair = unit;
        int64_t row = split_off(&pair, divide_up(job->whole.m, A_BLOCK_ROWS)) * A_BLOCK_ROWS;
        int64_t done = split_off(&pair, slice_count(job)) * job->how.depth;
        cursor at;
        product p = product_of_pair(job, &at, pair);
        pack_block(block_from(shared_a_of(job, pair), row, done), block_from(p.a, row, done),
                   min64(A_BLOCK_ROWS, p.m - row), min64(job->how.depth, p.k - done));
    }
}

/* A unit is one panel of one slice. */
static void pack_shared_b(void *context, int64_t begin, int64_t end, int seat) {
    const matmul_job *job = context;
    int64_t width = panel_cols(&job->how);
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t pair = unit;
        int64_t col = split_off(&pair, divide_up(job->whole.n, width)) * width;
        int64_t done = split_off(&pair, slice_count(job)) * job->how.depth;
        cursor at;
        product p = product_of_pair(job, &at, pair);
        int64_t depth = min64(job->how.depth, p.k - done);
        pack_b(&job->how, shared_b_at(job, pair, done, depth, col), block_from(p.b, done, col), depth,
               min64(width, p.n - col));
    }
}

/* ---- Blocks ---- */

/* Where a unit lies in the whole. */
typedef struct {
    cursor at;
    int64_t pair, row, col, first_k;
} block_place;

/* Runs the epilogue, if there is one, from the finished sums to their place in c. */
static void finish_sums(const matmul_job *job, const map_program *epilogue, const block_place *place,
                        block sums, int64_t rows, int64_t cols) {
    block blocks[MAX_OPERANDS];
    int m = m_dim(job);
    const operand *operands = job->work.operands;
    block c = block_of(&operands[job->roles.c], place->at.offsets[job->roles.c], m, m + 1);
    blocks[0] = block_from(c, place->row, place->col);
    blocks[1] = sums;
    for (int i = FIRST_EPILOGUE_OPERAND; i < job->work.operand_count; i++) {
        block whole = block_of(&operands[i], place->at.offsets[i], m, m + 1);
        blocks[2 + i - FIRST_EPILOGUE_OPERAND] = block_from(whole, place->row, place->col);
    }
    if (epilogue)
        map_blocks(epilogue, job->how.lane, blocks, rows, cols);
    else if (blocks[0].data != sums.data)
        pack_block(blocks[0], sums, rows, cols);
}

/* `p` is the unit's own product, and its c has plain rows. */
static void multiply_slices(const matmul_job *job, const block_place *place, const product *p, int seat) {
    const product_method *how = &job->how;
    product slice = *p;
    if (p->addend.data && !has_plain_rows(p->addend, how->lane, p->n)) {
        copy_block(p->c, p->addend, p->m, p->n);
        slice.addend = p->c;
    }
    char *a_room = how->packs_a && !job->shares_a ? room_at(&job->own_a, seat) : NULL;
    for (int64_t done = 0; done < p->k; done += how->depth) {
        slice.k = min64(how->depth, p->k - done);
        slice.a = block_from(p->a, 0, done);
        slice.b = block_from(p->b, done, 0);
        char *packed_b = NULL;
        if (job->shares_b) {
            packed_b = shared_b_at(job, place->pair, place->first_k + done, slice.k, place->col);
        } else if (how->packs_b) {
            packed_b = room_at(&job->own_b, seat);
            pack_b(how, packed_b, slice.b, slice.k, slice.n);
        }
        multiply_slice(how, &slice, packed_b, a_room);
        slice.addend = p->c;
    }
}

static block partials_of(const matmul_job *job, int64_t pair, int64_t part) {
    return plain_block(room_at(&job->partials, pair * job->parts + part), job->how.lane, job->whole.n);
}

static void multiply_block(const matmul_job *job, const block_place *place, int seat) {
    product whole = product_at(job, &place->at);
    if (job->shares_a) whole.a = shared_a_of(job, place->pair);
    if (job->parts > 1) whole.c = partials_of(job, place->pair, place->first_k / job->part_depth);
    product p = {.m = min64(job->block_rows, whole.m - place->row),
                 .n = min64(job->block_cols, whole.n - place->col),
                 .k = min64(job->part_depth, whole.k - place->first_k),
                 .a = block_from(whole.a, place->row, place->first_k),
                 .b = block_from(whole.b, place->first_k, place->col),
                 .c = block_from(whole.c, place->row, place->col)};
    if (job->adds && job->parts == 1) p.addend = block_from(whole.addend, place->row, place->col);
    if (job->on_amx) {
        multiply_on_amx(&p, room_at(&job->own_c, seat));
        return;
    }
    if (job->stages_c) p.c = plain_block(room_at(&job->own_c, seat), job->how.lane, p.n);
    multiply_slices(job, place, &p, seat);
    const map_program *rest = job->adds ? NULL : job->epilogue;
    if (job->parts == 1 && (rest || job->stages_c)) finish_sums(job, rest, place, p.c, p.m, p.n);
}

static void multiply_blocks(void *context, int64_t begin, int64_t end, int seat) {
    const matmul_job *job = context;
    for (int64_t unit = begin; unit < end; unit++) {
        block_place place;
        place.pair = unit;
        place.col = split_off(&place.pair, job->blocks_across) * job->block_cols;
        place.row = split_off(&place.pair, job->blocks_down) * job->block_rows;
        place.first_k = split_off(&place.pair, job->parts) * job->part_depth;
        cursor_seek(&place.at, &job->work, 0, m_dim(job), place.pair);
        multiply_block(job, &place, seat);
    }
}

/* A unit is one row. Its parts are added in order, into the first. */
static void join_parts(void *context, int64_t begin, int64_t end, int seat) {
    const matmul_job *job = context;
    map_loop add = kernels()->maps[job->how.lane][MAP_ADD];
    for (int64_t unit = begin; unit < end;) {
        block_place place = {.pair = unit};
        place.row = split_off(&place.pair, job->whole.m);
        int64_t rows = min64(min64(job->whole.m - place.row, end - unit), A_BLOCK_ROWS);
        block sums = block_from(partials_of(job, place.pair, 0), place.row, 0);
        for (int64_t part = 1; part < job->parts; part++) {
            block terms = block_from(partials_of(job, place.pair, part), place.row, 0);
            add(rows * job->whole.n, sums.data, sums.data, terms.data, sums.data);
        }
        cursor_seek(&place.at, &job->work, 0, m_dim(job), place.pair);
        finish_sums(job, job->epilogue, &place, sums, rows, job->whole.n);
        unit += rows;
    }
}

static ct_status run_blocks(const launch *what, void *plan, scratch *room) {
    matmul_job *job = plan;
    const product *p = &job->whole;
    loop_bind(&job->work, what);
    rooms *all[] = {&job->own_a, &job->own_b, &job->own_c, &job->shared_a, &job->shared_b, &job->partials};
    for (size_t i = 0; i < sizeof all / sizeof *all; i++) bind_rooms(all[i], room);

    int64_t slices = job->batch * slice_count(job);
    if (job->shares_a) parallel_for(job->width, slices * divide_up(p->m, A_BLOCK_ROWS), pack_shared_a, job);
    if (job->shares_b)
        parallel_for(job->width, slices * divide_up(p->n, panel_cols(&job->how)), pack_shared_b, job);
    parallel_for(job->width, job->batch * job->parts * job->blocks_down * job->blocks_across, multiply_blocks,
                 job);
    if (job->parts == 1) return CT_OK;
    int64_t rows = job->batch * p->m;
    parallel_for(width_among(job->width, rows, p->n * job->parts), rows, join_parts, job);
    return CT_OK;
}

/* ---- Planning ---- */

/* c^T = b^T a^T is the same product, and may read its operands in a better order. */
static void transpose_product(matmul_job *job) {
    int a_operand = job->roles.a;
    job->roles.a = job->roles.b;
    job->roles.b = a_operand;
    loop_swap_dims(&job->work, m_dim(job), m_dim(job) + 1);
    job->whole = product_layout(job);
}

static double cycles_as_it_is(const matmul_job *job, ct_dtype lane) {
    return job->on_amx ? estimate_amx_cycles(&job->whole) : estimate_cycles(&job->whole, lane);
}

static void choose_way_round(matmul_job *job, ct_dtype lane) {
    double as_given = cycles_as_it_is(job, lane);
    transpose_product(job);
    if (cycles_as_it_is(job, lane) >= as_given) transpose_product(job);
    job->how = choose_method(&job->whole, lane);
}

/* Enough parts for a large machine, if c alone has too few blocks of a good size. Each part is whole slices,
 * and deep enough that storing and joining its sums costs next to nothing. */
static void plan_parts(matmul_job *job) {
    enum { ENOUGH_UNITS = 64, GOOD_ROWS = 96, GOOD_COLS = 128, SHALLOWEST = 1024, FEWEST_PRODUCTS = 1 << 18 };
    const product *p = &job->whole;
    job->parts = 1;
    job->part_depth = p->k;
    if (p->k < 2 * SHALLOWEST) return;
    int64_t slice = job->on_amx ? AMX_DEPTH : job->how.depth;
    int64_t blocks = job->batch * divide_up(p->m, GOOD_ROWS) * divide_up(p->n, GOOD_COLS);
    int64_t shallowest = max64(max64(SHALLOWEST, slice), FEWEST_PRODUCTS / (p->m * p->n));
    int64_t parts = min64(divide_up(ENOUGH_UNITS, blocks), p->k / shallowest);
    if (parts < 2) return;
    job->part_depth = round_up(divide_up(p->k, parts), slice);
    job->parts = divide_up(p->k, job->part_depth);
}

/* What blocks are made of, and what a block costs for each step of k, in cycles. */
typedef struct {
    int64_t row_step, col_step, most_rows, most_cols;
    double per_element, per_row, per_col;
} block_costs;

static double cycles_to_read(block operand, bool is_packed) {
    if (!is_packed) return 0.15;
    return operand.col_stride == 1 ? 0.35 : 0.7;
}

static block_costs costs_of(const matmul_job *job) {
    const product_method *how = &job->how;
    if (job->on_amx)
        return (block_costs){.row_step = AMX_SIDE,
                             .col_step = AMX_SIDE,
                             .most_rows = AMX_BLOCK_ROWS,
                             .most_cols = AMX_BLOCK_COLS,
                             .per_element = 1.0 / 512,
                             .per_row = 0.1,
                             .per_col = 0.2};
    return (block_costs){.row_step = tile_rows(how),
                         .col_step = panel_cols(how),
                         .most_rows = job->stages_c ? MAX_STAGED_ROWS : MAX_BLOCK_ROWS,
                         .most_cols = most_block_cols(how),
                         .per_element = 0.5 / (double)how->gemm->vector_length,
                         .per_row = cycles_to_read(job->whole.a, how->packs_a),
                         .per_col = cycles_to_read(job->whole.b, how->packs_b)};
}

static int64_t piece_of(int64_t total, int64_t pieces, int64_t step) {
    return min64(total, round_up(divide_up(total, pieces), step));
}

/* Starts from the largest blocks that fit the caches. If those are too few to share evenly, it tries the
 * finer grids that fill the threads a few times over, and keeps the one whose last thread would finish first.
 */
static void plan_blocks(matmul_job *job) {
    enum { PLENTY_PER_THREAD = 12 * CHUNKS_PER_THREAD, MOST_ROUNDS = 4 };
    const product *p = &job->whole;
    block_costs costs = costs_of(job);
    int64_t copies = job->batch * job->parts;
    int64_t least_across = divide_up(p->n, costs.most_cols);
    int64_t least_down = divide_up(p->m, costs.most_rows);
    job->block_cols = piece_of(p->n, least_across, costs.col_step);
    job->block_rows = piece_of(p->m, least_down, costs.row_step);

    int64_t fewest_units = copies * least_across * least_down;
    bool is_even = fewest_units >= PLENTY_PER_THREAD * job->width || job->width == 1;
    int64_t finest = least_across + job->width + CHUNKS_PER_THREAD;
    int64_t most_across = is_even ? 0 : min64(divide_up(p->n, costs.col_step), finest);
    double best = INFINITY;
    for (int64_t across = least_across; across <= most_across; across++) {
        int64_t cols = piece_of(p->n, across, costs.col_step);
        int64_t stripes = copies * divide_up(p->n, cols);
        int64_t least_rounds = divide_up(stripes * least_down, job->width);
        for (int64_t rounds = least_rounds; rounds < least_rounds + MOST_ROUNDS; rounds++) {
            int64_t rows = piece_of(p->m, rounds * job->width / stripes, costs.row_step);
            double each = (double)(rows * cols) * costs.per_element + (double)rows * costs.per_row +
                          (double)cols * costs.per_col;
            double cycles = each * (double)divide_up(stripes * divide_up(p->m, rows), job->width);
            if (cycles >= best) continue;
            best = cycles;
            job->block_rows = rows;
            job->block_cols = cols;
        }
    }
    job->blocks_across = divide_up(p->n, job->block_cols);
    job->blocks_down = divide_up(p->m, job->block_rows);
    job->width = (int)min64(job->width, copies * job->blocks_across * job->blocks_down);
}

static void plan_rooms(matmul_job *job, prepared_launch *made) {
    enum { ROWS_WORTH_PACKING_FOR = 256, COLS_WORTH_PACKING_FOR = 256 };
    const product *p = &job->whole;
    const product_method *how = &job->how;
    bool packs_a = how->packs_a && !job->on_amx;
    bool packs_b = how->packs_b && !job->on_amx;
    bool is_slow_to_pack = p->a.col_stride != 1 && p->a.row_stride != 1;
    job->shares_a = packs_a && !how->by_dots && job->blocks_across > 2 &&
                    (job->block_cols <= COLS_WORTH_PACKING_FOR || is_slow_to_pack);
    job->shares_b = packs_b && job->blocks_down > 2 && job->block_rows < ROWS_WORTH_PACKING_FOR;

    int64_t size = dtype_size(how->lane);
    int64_t own_c = job->stages_c ? job->block_rows * job->block_cols * size : 0;
    if (job->on_amx) own_c = amx_room_bytes(job->block_rows, job->block_cols, job->part_depth);
    job->own_c = reserve_rooms(made, job->width, own_c);
    job->own_a = reserve_rooms(made, packs_a && !job->shares_a ? job->width : 0,
                               A_BLOCK_ROWS * packed_a_pitch(how, how->depth) * size);
    job->own_b = reserve_rooms(made, packs_b && !job->shares_b ? job->width : 0,
                               round_up(job->block_cols, panel_cols(how)) * how->depth * size);
    job->shared_a =
        reserve_rooms(made, job->batch, job->shares_a ? p->m * packed_a_pitch(how, p->k) * size : 0);
    job->shared_b =
        reserve_rooms(made, job->batch, job->shares_b ? round_up(p->n, panel_cols(how)) * p->k * size : 0);
    job->partials = reserve_rooms(made, job->batch * job->parts, job->parts > 1 ? p->m * p->n * size : 0);
}

loop *loop_of_products(prepared_launch *made) { return &JOB_IN(made, matmul_job)->work; }

ct_status prepare_products(const launch *what, product_operands roles, prepared_launch *made) {
    matmul_job *job = JOB_IN(made, matmul_job);
    const product *p = &job->whole;
    loop_simplify_outer(&job->work, roles.c);
    job->batch = loop_count(&job->work, 0, m_dim(job));
    job->roles = roles;
    job->epilogue = what->epilogue;
    job->adds = what->epilogue == &addend_program;
    job->whole = product_layout(job);
    job->how = choose_method(p, what->lane);
    if (needs_no_plan(job, what->lane)) {
        job->width = parallel_width(job->batch, p->m * p->k * (p->n / 8 + 1) + CACHE_LINE);
        made->run = run_small;
        return CT_OK;
    }

    job->on_amx = suits_amx(p);
    if (job->on_amx && job->epilogue && !job->adds) return DECLINED;
    choose_way_round(job, what->lane);
    plan_parts(job);
    job->stages_c = job->parts == 1 && !has_plain_rows(p->c, what->lane, p->n);
    int64_t longer = max64(p->m, p->n);
    int64_t shorter = min64(p->m, p->n);
    job->width =
        parallel_width(job->batch * job->parts * longer, job->part_depth * (shorter / 8 + 1) + CACHE_LINE);
    plan_blocks(job);
    plan_rooms(job, made);
    made->run = run_blocks;
    return CT_OK;
}

ct_status cpu_prepare_matmul(const launch *what, prepared_launch *made) {
    product_loop_start(loop_of_products(made), what);
    product_operands roles = {.a = LEFT_OPERAND, .b = RIGHT_OPERAND, .c = PRODUCT_OPERAND};
    return prepare_products(what, roles, made);
}
