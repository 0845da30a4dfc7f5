/* LAUNCH_MATMUL: plans how a batch of products is packed and shared among threads. See matmul_job.h. */
#include "device/cpu/gemm/matmul.h"

#include "core/hash.h"
#include "device/cpu/gemm/amx_product.h"
#include "device/cpu/threads/parallel.h"

#include <math.h>

enum {
    MAX_BLOCK_ROWS = 256 * GEMM_TILE_ROWS,
    MAX_STAGED_ROWS = 64 * GEMM_TILE_ROWS,
};

/* ---- The method ---- */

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

/* A batch that shares one factor is one product with more rows or columns, if the rest lie evenly. */
static void fold_batch(loop *work) {
    int m = work->ndim - 3;
    for (int dim = m; dim <= m + 1 && work->shape[m - 1] > 1; dim++) {
        bool is_even = true;
        for (int i = 0; i < work->operand_count; i++)
            is_even &= work->operands[i].strides[m - 1] == work->shape[dim] * work->operands[i].strides[dim];
        if (!is_even) continue;
        work->shape[dim] *= work->shape[m - 1];
        work->shape[m - 1] = 1;
    }
}

/* A few rows or columns are bound by reading the other factor. If that is large or has narrow elements, a
 * packed copy would gain nothing. */
static bool is_worth_keeping(const launch *what, block factor, int64_t elements, int64_t uses) {
    enum { LARGE = 1 << 18 };
    return uses > GEMM_BF16_ROWS || (factor.dtype == what->lane && elements < LARGE);
}

static void choose_kept_factor(matmul_job *job, const launch *what) {
    product *p = &job->whole;
    uint64_t constant = what->is_planned && !job->on_amx ? what->constant : 0;
    p->keeps_b = (constant & only_operand(job->roles.b)) && is_worth_keeping(what, p->b, p->k * p->n, p->m);
    p->keeps_a = (constant & only_operand(job->roles.a)) && !p->keeps_b &&
                 is_worth_keeping(what, p->a, p->m * p->k, p->n);
}

static bool needs_no_plan(const matmul_job *job, const launch *what) {
    enum { MOST_PRODUCTS = 80 * 80 * 80 };
    const product *p = &job->whole;
    ct_dtype lane = what->lane;
    if (job->how.by_dots || job->how.packs_a || job->how.packs_b || (what->epilogue && !job->adds))
        return false;
    return p->k <= job->how.gemm->depth_block && is_small_operand(p->a, p->m, p->k) &&
           is_small_operand(p->b, p->k, p->n) && p->m * p->n * p->k <= MOST_PRODUCTS &&
           has_plain_rows(p->c, lane, p->n) && (!job->adds || has_plain_rows(p->addend, lane, p->n));
}

/* c^T = b^T a^T is the same product, and may read its operands in a better order. */
static void transpose_product(matmul_job *job, const launch *what) {
    int a_operand = job->roles.a;
    job->roles.a = job->roles.b;
    job->roles.b = a_operand;
    job->roles.has_channels_in_rows = !job->roles.has_channels_in_rows;
    loop_swap_dims(&job->work, m_dim(job), m_dim(job) + 1);
    job->whole = product_layout(job);
    choose_kept_factor(job, what);
}

static double cycles_as_it_is(const matmul_job *job, ct_dtype lane) {
    return job->on_amx ? estimate_amx_cycles(&job->whole) : estimate_cycles(&job->whole, lane);
}

static void choose_way_round(matmul_job *job, const launch *what) {
    double as_given = cycles_as_it_is(job, what->lane);
    transpose_product(job, what);
    if (cycles_as_it_is(job, what->lane) >= as_given) transpose_product(job, what);
    job->how = choose_method(&job->whole, what->lane);
    job->whole.keeps_a &= job->how.packs_a;
    job->whole.keeps_b &= job->how.packs_b;
}

/* ---- Parts and blocks ---- */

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
    block_costs costs = {.row_step = tile_rows(how),
                         .col_step = panel_cols(how),
                         .most_rows = job->stages_c ? MAX_STAGED_ROWS : MAX_BLOCK_ROWS,
                         .most_cols = most_block_cols(how),
                         .per_element = 0.5 / (double)how->gemm->vector_length,
                         .per_row = cycles_to_read(job->whole.a, how->packs_a && !job->whole.keeps_a),
                         .per_col = cycles_to_read(job->whole.b, how->packs_b)};
    if (job->whole.keeps_b && !how->by_dots) {
        enum { MOST_KEPT_COLS = 4096 };
        if (!job->stages_c) costs.most_cols = MOST_KEPT_COLS;
        /* A thread that keeps to its own rows from one layer to the next finds them in its cache. */
        costs.per_row = 1;
        costs.per_col = 0.3;
    }
    /* The rest of an epilogue is to find the block in the cache. */
    if (job->ending.has_rest) {
        enum { MOST_SUMS = 1 << 15, MOST_COLS = 256 };
        if (job->whole.keeps_b) costs.most_cols = max64(MOST_COLS, MOST_SUMS / job->whole.m);
        costs.most_rows = max64(MOST_SUMS / min64(job->whole.n, costs.most_cols), A_BLOCK_ROWS * 2);
    }
    return costs;
}

static int64_t piece_of(int64_t total, int64_t pieces, int64_t step) {
    return min64(total, round_up(divide_up(total, pieces), step));
}

/* With b already packed, smaller blocks cost nothing, and let a thread that is ahead take from one that is
 * held up. They are cut along the side that already divides the threads. */
static void refine_blocks(matmul_job *job, const block_costs *costs) {
    enum { FEWEST_ROWS = 4 * GEMM_TILE_ROWS, FEWEST_PRODUCTS = 1 << 18 };
    const product *p = &job->whole;
    int64_t units =
        job->batch * job->parts * divide_up(p->n, job->block_cols) * divide_up(p->m, job->block_rows);
    int64_t pieces = min64((int64_t)CHUNKS_PER_THREAD * job->width / units,
                           job->block_rows * job->block_cols * job->part_depth / FEWEST_PRODUCTS);
    bool cuts_rows = job->block_cols == p->n || job->block_rows < p->m;
    int64_t *side = cuts_rows ? &job->block_rows : &job->block_cols;
    int64_t step = cuts_rows ? 1 : costs->col_step;
    if (cuts_rows) pieces = min64(pieces, *side / FEWEST_ROWS);
    /* Columns are cut only into equal pieces, which keep the shares even. */
    while (pieces > 1 && !cuts_rows && *side % (pieces * step)) pieces--;
    if (pieces > 1) *side = piece_of(*side, pieces, step);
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
    if (p->keeps_b && job->width > 1) refine_blocks(job, &costs);
    job->blocks_across = divide_up(p->n, job->block_cols);
    job->blocks_down = divide_up(p->m, job->block_rows);
    job->width = (int)min64(job->width, copies * job->blocks_across * job->blocks_down);
}

/* ---- Memory ---- */

/* Room for each matrix of a factor, in what is packed. The key has all that its layout depends on. */
static rooms reserve_kept(const matmul_job *job, prepared_launch *made, int position, int64_t bytes) {
    const product *p = &job->whole;
    bool is_a = position == job->roles.a;
    block factor = is_a ? p->a : p->b;
    const int64_t key[] = {is_a, job->how.by_dots,  job->how.lane,    is_a ? p->m : p->n,
                           p->k, factor.row_stride, factor.col_stride};
    made->packing = hash_bytes(LAUNCH_MATMUL, key, sizeof key);
    for (int d = 0; d < m_dim(job); d++) {
        const int64_t along[] = {job->work.shape[d], job->work.operands[position].strides[d]};
        if (along[0] > 1 && along[1]) made->packing = hash_bytes(made->packing, along, sizeof along);
    }
    rooms kept = {.bytes = round_up(bytes, CACHE_LINE)};
    made->packed_bytes = matrix_count(job, position) * kept.bytes;
    made->pack = pack_kept_factor;
    return kept;
}

static rooms reserve_shared(const matmul_job *job, prepared_launch *made, int position, bool is_kept,
                            int64_t bytes) {
    if (is_kept) return reserve_kept(job, made, position, bytes);
    return reserve_rooms(made, matrix_count(job, position), bytes);
}

static void plan_rooms(matmul_job *job, prepared_launch *made) {
    enum { ROWS_WORTH_PACKING_FOR = 256, COLS_WORTH_PACKING_FOR = 256 };
    const product *p = &job->whole;
    const product_method *how = &job->how;
    bool packs_a = how->packs_a && !job->on_amx;
    bool packs_b = how->packs_b && !job->on_amx;
    bool is_slow_to_pack = p->a.col_stride != 1 && p->a.row_stride != 1;
    job->shares_a = p->keeps_a || (packs_a && !how->by_dots && job->blocks_across > 2 &&
                                   (job->block_cols <= COLS_WORTH_PACKING_FOR || is_slow_to_pack));
    job->shares_b =
        p->keeps_b || (packs_b && job->blocks_down > 2 && job->block_rows < ROWS_WORTH_PACKING_FOR);

    int64_t size = dtype_size(how->lane);
    int64_t own_c = job->stages_c ? job->block_rows * job->block_cols * size : 0;
    if (job->on_amx) own_c = amx_room_bytes(job->block_rows, job->block_cols, job->part_depth);
    job->own_c = reserve_rooms(made, job->width, own_c);
    job->own_a = reserve_rooms(made, packs_a && !job->shares_a ? job->width : 0,
                               A_BLOCK_ROWS * packed_a_pitch(how, how->depth) * size);
    job->own_b = reserve_rooms(made, packs_b && !job->shares_b ? job->width : 0,
                               round_up(job->block_cols, panel_cols(how)) * how->depth * size);
    job->shared_a = reserve_shared(job, made, job->roles.a, p->keeps_a,
                                   job->shares_a ? p->m * packed_a_pitch(how, p->k) * size : 0);
    job->shared_b = reserve_shared(job, made, job->roles.b, p->keeps_b,
                                   job->shares_b ? round_up(p->n, panel_cols(how)) * p->k * size : 0);
    job->partials = reserve_rooms(made, job->batch * job->parts, job->parts > 1 ? p->m * p->n * size : 0);
}

/* ---- The whole ---- */

static epilogue_use use_of_epilogue(const matmul_job *job) {
    int m = m_dim(job);
    int channel_dim = job->roles.has_channels_in_rows ? m : m + 1;
    epilogue_use use = {.inputs = &job->work.operands[FIRST_EPILOGUE_OPERAND],
                        .output = job->whole.c,
                        .ndim = m + 2,
                        .row_dim = m,
                        .col_dim = m + 1,
                        .col_step = 1,
                        .channel_dim = channel_dim,
                        .channels = job->work.shape[channel_dim]};
    for (int i = 0; i < job->work.operand_count - FIRST_EPILOGUE_OPERAND; i++)
        if (has_plain_rows(block_layout(&use.inputs[i], m, m + 1), job->how.lane, job->whole.n))
            use.may_be_residual |= only_operand(i);
    return use;
}

static int count_threads(const matmul_job *job) {
    const product *p = &job->whole;
    int64_t longer = max64(p->m, p->n);
    int64_t shorter = min64(p->m, p->n);
    int64_t cost = job->part_depth * (shorter / 8 + 1) + CACHE_LINE;
    if (p->keeps_b && !job->how.by_dots) cost = (job->part_depth + 8) * (shorter + 2) / 8;
    if (job->ending.has_rest) cost += shorter * program_cost(&job->ending.rest) / 2;
    return parallel_width(job->batch * job->parts * longer, cost);
}

loop *loop_of_products(prepared_launch *made) { return &JOB_IN(made, matmul_job)->work; }

ct_status prepare_products(const launch *what, product_operands roles, prepared_launch *made) {
    matmul_job *job = JOB_IN(made, matmul_job);
    const product *p = &job->whole;
    loop_simplify_outer(&job->work, roles.c);
    fold_batch(&job->work);
    job->batch = loop_count(&job->work, 0, m_dim(job));
    job->roles = roles;
    job->adds = what->epilogue == &addend_program;
    job->whole = product_layout(job);
    job->how = choose_method(p, what->lane);
    if (needs_no_plan(job, what)) {
        job->width = parallel_width(job->batch, p->m * p->k * (p->n / 8 + 1) + CACHE_LINE);
        made->run = run_small_products;
        return CT_OK;
    }

    job->on_amx = suits_amx(p);
    if (job->on_amx && what->epilogue && !job->adds) return DECLINED;
    choose_kept_factor(job, what);
    choose_way_round(job, what);
    plan_parts(job);
    job->stages_c = job->parts == 1 && !has_plain_rows(p->c, what->lane, p->n);
    job->adds &= job->parts == 1 && (job->on_amx || has_plain_rows(p->addend, what->lane, p->n));
    epilogue_use use = use_of_epilogue(job);
    plan_prefix(&job->ending, job->adds ? NULL : what->epilogue, what->lane, &use);
    job->width = count_threads(job);
    plan_blocks(job);
    plan_rooms(job, made);
    use.rows = job->parts > 1 ? min64(p->m, A_BLOCK_ROWS) : job->block_rows;
    use.cols = job->parts > 1 ? p->n : job->block_cols;
    use.is_lasting = what->is_planned;
    plan_rest(&job->ending, &use, made);
    made->run = run_product_blocks;
    return CT_OK;
}

ct_status cpu_prepare_matmul(const launch *what, prepared_launch *made) {
    product_loop_start(loop_of_products(made), what);
    product_operands roles = {.a = LEFT_OPERAND, .b = RIGHT_OPERAND, .c = PRODUCT_OPERAND};
    return prepare_products(what, roles, made);
}
