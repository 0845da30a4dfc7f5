/* Runs a batch of products that matmul.c has planned. product.h multiplies each thread's share. */
#include "device/cpu/gemm/matmul_job.h"

#include "device/cpu/gemm/amx_product.h"
#include "device/cpu/threads/parallel.h"

/* ---- Finding the matrices ---- */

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

ct_status run_small_products(const launch *what, void *plan, scratch *room) {
    matmul_job *job = plan;
    loop_bind(&job->work, what);
    parallel_for(job->width, job->batch, multiply_small, job);
    return CT_OK;
}

/* ---- Packing a whole operand together ---- */

int64_t matrix_count(const matmul_job *job, int position) {
    int64_t count = 1;
    for (int d = 0; d < m_dim(job); d++)
        if (job->work.operands[position].strides[d]) count *= job->work.shape[d];
    return count;
}

/* Which of an operand's matrices a pair has. */
static int64_t matrix_number(const matmul_job *job, int position, const cursor *pair) {
    int64_t number = 0;
    for (int d = 0; d < m_dim(job); d++)
        if (job->work.operands[position].strides[d]) number = number * job->work.shape[d] + pair->position[d];
    return number;
}

static char *matrix_address(const matmul_job *job, int position, int64_t number) {
    const operand *all = &job->work.operands[position];
    int64_t offset = 0;
    for (int d = m_dim(job) - 1; d >= 0; d--)
        if (all->strides[d]) offset += split_off(&number, job->work.shape[d]) * all->strides[d];
    return element_at(all, offset);
}

static int64_t slice_count(const matmul_job *job) { return divide_up(job->whole.k, job->how.depth); }

static block shared_a_of(const matmul_job *job, int64_t number) {
    return plain_block(room_at(&job->shared_a, number), job->how.lane,
                       packed_a_pitch(&job->how, job->whole.k));
}

static packed_panels shared_b_of(const matmul_job *job, int64_t number) {
    return (packed_panels){.data = room_at(&job->shared_b, number), .depth = job->whole.k};
}

/* A unit is A_BLOCK_ROWS of one slice. */
static void pack_shared_a(void *context, int64_t begin, int64_t end, int seat) {
    const matmul_job *job = context;
    product p = job->whole;
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t number = unit;
        int64_t row = split_off(&number, divide_up(p.m, A_BLOCK_ROWS)) * A_BLOCK_ROWS;
        int64_t done = split_off(&number, slice_count(job)) * job->how.depth;
        p.a.data = matrix_address(job, job->roles.a, number);
        pack_block(block_from(shared_a_of(job, number), row, done), block_from(p.a, row, done),
                   min64(A_BLOCK_ROWS, p.m - row), min64(job->how.depth, p.k - done));
    }
}

/* A unit is one panel of one slice. */
static void pack_shared_b(void *context, int64_t begin, int64_t end, int seat) {
    const matmul_job *job = context;
    product p = job->whole;
    int64_t width = panel_cols(&job->how);
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t number = unit;
        int64_t col = split_off(&number, divide_up(p.n, width)) * width;
        int64_t done = split_off(&number, slice_count(job)) * job->how.depth;
        p.b.data = matrix_address(job, job->roles.b, number);
        pack_b(&job->how, panels_from(&job->how, shared_b_of(job, number), done, col),
               block_from(p.b, done, col), min64(job->how.depth, p.k - done), min64(width, p.n - col));
    }
}

static void share_a(matmul_job *job) {
    int64_t slices = matrix_count(job, job->roles.a) * slice_count(job);
    parallel_for(job->width, slices * divide_up(job->whole.m, A_BLOCK_ROWS), pack_shared_a, job);
}

static void share_b(matmul_job *job) {
    int64_t slices = matrix_count(job, job->roles.b) * slice_count(job);
    parallel_for(job->width, slices * divide_up(job->whole.n, panel_cols(&job->how)), pack_shared_b, job);
}

static void bind_job(matmul_job *job, const launch *what, const scratch *room) {
    loop_bind(&job->work, what);
    rooms *all[] = {&job->own_a, &job->own_b, &job->own_c, &job->shared_a, &job->shared_b, &job->partials};
    for (size_t i = 0; i < sizeof all / sizeof *all; i++) bind_rooms(all[i], room);
    if (job->whole.keeps_a) job->shared_a.first = room->packed;
    if (job->whole.keeps_b) job->shared_b.first = room->packed;
}

void pack_kept_factor(const launch *what, void *plan, scratch *room) {
    matmul_job *job = plan;
    bind_job(job, what, room);
    if (job->whole.keeps_a)
        share_a(job);
    else
        share_b(job);
}

/* ---- Blocks ---- */

/* Where a unit lies in the whole. */
typedef struct {
    cursor at;
    int64_t pair, row, col, first_k;
} block_place;

/* A unit's part of the output, or of an operand of the epilogue. */
static block block_at(const matmul_job *job, const block_place *place, int position) {
    int m = m_dim(job);
    block whole = block_of(&job->work.operands[position], place->at.offsets[position], m, m + 1);
    return block_from(whole, place->row, place->col);
}

static finishing finishing_at(const matmul_job *job, const block_place *place) {
    const epilogue *ending = &job->ending;
    finishing finish = finishing_from(&ending->finish, job->how.lane, place->row, place->col);
    if (ending->residual == NO_RESIDUAL) return finish;
    block residual = block_at(job, place, FIRST_EPILOGUE_OPERAND + ending->residual);
    finish.residual = residual.data;
    finish.residual_pitch = residual.row_stride;
    return finish;
}

/* Takes sums that have had the epilogue's prefix through the rest of it, to their place in c. */
static void store_sums(const matmul_job *job, const block_place *place, block sums, int64_t rows,
                       int64_t cols) {
    const epilogue *ending = &job->ending;
    block blocks[MAX_OPERANDS];
    blocks[0] = block_at(job, place, job->roles.c);
    blocks[1] = sums;
    if (!ending->has_rest) {
        if (blocks[0].data != sums.data) pack_block(blocks[0], sums, rows, cols);
        return;
    }
    for (int i = 0; i < rest_input_count(ending); i++)
        blocks[2 + i] = block_at(job, place, FIRST_EPILOGUE_OPERAND + ending->rest_inputs[i]);
    run_rest(ending, blocks, rows, cols);
}

/* `p` is the unit's own product, and its c and addend have plain rows. */
static void multiply_slices(const matmul_job *job, const block_place *place, const product *p, int seat) {
    const product_method *how = &job->how;
    product slice = *p;
    char *a_room = how->packs_a && !job->shares_a ? room_at(&job->own_a, seat) : NULL;
    packed_panels shared = {0};
    const char *next_block = NULL;
    if (job->shares_b) {
        packed_panels whole = shared_b_of(job, matrix_number(job, job->roles.b, &place->at));
        shared = panels_from(how, whole, place->first_k, place->col);
        int64_t next_col = place->col + p->n < job->whole.n ? place->col + p->n : 0;
        next_block = panels_from(how, whole, place->first_k, next_col).data;
    }
    for (int64_t done = 0; done < p->k; done += how->depth) {
        slice.k = min64(how->depth, p->k - done);
        slice.a = block_from(p->a, 0, done);
        slice.b = block_from(p->b, done, 0);
        bool is_last = done + slice.k == p->k;
        slice.finish = is_last ? p->finish : NULL;
        packed_panels packed = {0};
        if (job->shares_b) {
            packed = panels_from(how, shared, done, 0);
            packed.is_far = true;
            packed.upcoming = is_last ? next_block : panels_from(how, packed, slice.k, 0).data;
        } else if (how->packs_b) {
            packed = (packed_panels){.data = room_at(&job->own_b, seat), .depth = slice.k};
            pack_b(how, packed, slice.b, slice.k, slice.n);
        }
        multiply_slice(how, &slice, packed, a_room);
        slice.addend = p->c;
    }
}

static block partials_of(const matmul_job *job, int64_t pair, int64_t part) {
    return plain_block(room_at(&job->partials, pair * job->parts + part), job->how.lane, job->whole.n);
}

static void multiply_block(const matmul_job *job, const block_place *place, int seat) {
    product whole = product_at(job, &place->at);
    if (job->shares_a) whole.a = shared_a_of(job, matrix_number(job, job->roles.a, &place->at));
    if (job->parts > 1) whole.c = partials_of(job, place->pair, place->first_k / job->part_depth);
    product p = {.m = min64(job->block_rows, whole.m - place->row),
                 .n = min64(job->block_cols, whole.n - place->col),
                 .k = min64(job->part_depth, whole.k - place->first_k),
                 .a = block_from(whole.a, place->row, place->first_k),
                 .b = block_from(whole.b, place->first_k, place->col),
                 .c = block_from(whole.c, place->row, place->col)};
    if (job->adds) p.addend = block_from(whole.addend, place->row, place->col);
    if (job->on_amx) {
        multiply_on_amx(&p, room_at(&job->own_c, seat));
        return;
    }
    if (job->stages_c) p.c = plain_block(room_at(&job->own_c, seat), job->how.lane, p.n);
    finishing finish;
    if (job->ending.prefix_count && job->parts == 1) {
        finish = finishing_at(job, place);
        p.finish = &finish;
    }
    multiply_slices(job, place, &p, seat);
    if (job->parts == 1 && (job->ending.has_rest || job->stages_c)) store_sums(job, place, p.c, p.m, p.n);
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
        if (job->ending.prefix_count) {
            finishing finish = finishing_at(job, &place);
            job->how.gemm->finish_block(&finish, sums, sums, rows, job->whole.n);
        }
        store_sums(job, &place, sums, rows, job->whole.n);
        unit += rows;
    }
}

ct_status run_product_blocks(const launch *what, void *plan, scratch *room) {
    matmul_job *job = plan;
    const product *p = &job->whole;
    bind_job(job, what, room);
    bind_epilogue(&job->ending, what->epilogue, &job->work.operands[FIRST_EPILOGUE_OPERAND], room);
    if (job->shares_a && !p->keeps_a) share_a(job);
    if (job->shares_b && !p->keeps_b) share_b(job);
    parallel_for(job->width, job->batch * job->parts * job->blocks_down * job->blocks_across, multiply_blocks,
                 job);
    if (job->parts == 1) return CT_OK;
    int64_t rows = job->batch * p->m;
    parallel_for(width_among(job->width, rows, p->n * job->parts), rows, join_parts, job);
    return CT_OK;
}
