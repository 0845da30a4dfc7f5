/* Arranging the loop of a gather or a scatter, and walking its tiles. */
#include "device/cpu/index/moves.h"

#include "core/memory.h"
#include "device/cpu/index/index_kernels.h"

enum { BATCH = 256 }; /* offsets that are found at once */

/* ---- Arranging ---- */

static int64_t stride_along(const loop *work, int position, int dim) {
    return work->operands[position].strides[dim];
}

static int64_t element_size(const loop *work) { return dtype_size(work->operands[DENSE_OPERAND].dtype); }

static bool indices_vary_along(const loop *work, int dim) {
    for (int i = FIRST_INDEX_OPERAND; i < work->operand_count; i++)
        if (stride_along(work, i, dim)) return true;
    return false;
}

static bool makes_runs(const loop *work, int dim) {
    return !indices_vary_along(work, dim) && stride_along(work, INDEXED_OPERAND, dim) == 1 &&
           stride_along(work, DENSE_OPERAND, dim) <= 1 &&
           work->shape[dim] * element_size(work) >= SHORTEST_RUN_BYTES;
}

/* Roughly the new bytes that one step along `dim` brings in, and something for starting each short row. */
static int64_t cost_of_columns(const loop *work, const lookup *by, int dim) {
    enum { COST_OF_ROW = 512 };
    if (makes_runs(work, dim)) return 0;
    int64_t cost = 1 + COST_OF_ROW / work->shape[dim];
    for (int i = 0; i < work->operand_count; i++) {
        int64_t stride = stride_along(work, i, dim);
        if (i == INDEXED_OPERAND && !stride) stride = by->steps[0];
        cost += min64(stride * dtype_size(work->operands[i].dtype), CACHE_LINE);
    }
    return cost;
}

/* Rows should use the rest of the cache lines that the columns bring in. Those that pick again among the same
 * elements do, and so do those along which an operand lies closely. */
static int64_t cost_of_rows(const loop *work, const lookup *by, int dim) {
    int64_t cost = stride_along(work, INDEXED_OPERAND, dim) ? 1 : 0;
    for (int i = 0; i < work->operand_count; i++) {
        int64_t bytes = stride_along(work, i, dim) * dtype_size(work->operands[i].dtype);
        if (bytes && bytes < CACHE_LINE &&
            bytes < stride_along(work, i, work->ndim - 1) * dtype_size(work->operands[i].dtype))
            cost -= 2;
    }
    return cost;
}

/* The dimensions that may change places with any other, and no element see its writes in another order. */
static dim_set free_dims(const move_plan *plan, const loop *work) {
    return plan->gathers ? first_dims(work->ndim) : disjoint_dims(work, &plan->by);
}

/* Moves the cheapest of the dimensions up to `place` there. One that is not free passes only free ones. */
static void bring_cheapest_to(const move_plan *plan, loop *work, int place,
                              int64_t (*cost)(const loop *work, const lookup *by, int dim)) {
    if (!place) return;
    dim_set free = free_dims(plan, work);
    int best = place;
    bool passes_only_free = has_dim(free, place);
    for (int d = place - 1; d >= 0; d--) {
        bool may_move = has_dim(free, d) || passes_only_free;
        if (may_move && cost(work, &plan->by, d) < cost(work, &plan->by, best)) best = d;
        passes_only_free = passes_only_free && has_dim(free, d);
    }
    for (int d = best; d < place; d++) loop_swap_dims(work, d, d + 1);
}

static void add_leading_dim(loop *work) {
    work->shape[1] = 1;
    for (int i = 0; i < work->operand_count; i++) work->operands[i].strides[1] = 0;
    work->ndim = 2;
    loop_swap_dims(work, 0, 1);
}

static picked_unit find_unit(const move_plan *plan, const loop *work) {
    enum { SMALLEST_TILE = 256 };
    int col = work->ndim - 1;
    int row = col - 1;
    if (makes_runs(work, col)) return PICKS_RUNS;
    bool is_one_copy =
        plan->combine == MAP_REPLACE && !indices_vary_along(work, row) && !indices_vary_along(work, col);
    return is_one_copy && work->shape[row] * work->shape[col] >= SMALLEST_TILE ? PICKS_TILES : PICKS_ELEMENTS;
}

/* A strip is narrow enough that what its first rows bring into the cache is still there for the later ones.
 */
static int64_t find_strip(const move_plan *plan, const loop *work) {
    enum { CACHED_BYTES = 16 << 10, LARGER_CACHE = 1 << 20, NARROWEST = 64, TRANSPOSED = 128 };
    int col = work->ndim - 1;
    int row = col - 1;
    int64_t strip = work->shape[col];
    dim_set free = free_dims(plan, work);
    if (plan->unit != PICKS_ELEMENTS || !(has_dim(free, row) || has_dim(free, col))) return strip;

    if (!stride_along(work, INDEXED_OPERAND, row) && stride_along(work, INDEXED_OPERAND, col) &&
        work->shape[row] > 1) {
        int64_t column_bytes = plan->by.sizes[0] * element_size(work);
        if (column_bytes <= LARGER_CACHE / NARROWEST) strip = max64(CACHED_BYTES / column_bytes, NARROWEST);
    }
    for (int i = 0; i < work->operand_count; i++)
        if (stride_along(work, i, row) && stride_along(work, i, row) < stride_along(work, i, col))
            strip = min64(strip, TRANSPOSED);
    return even_piece(work->shape[col], strip, 16);
}

void plan_moves(move_plan *plan, loop *work, const launch *what) {
    plan->gathers = what->kind == LAUNCH_GATHER;
    plan->combine = what->attributes->indexing.combine;
    plan->move_elements =
        find_element_mover(what->operands[DENSE_OPERAND].dtype, plan->gathers, plan->combine);
    lookup_start(&plan->by, work, what);
    if (!plan->by.count) { /* as with one index that is always 0 */
        plan->by.sizes[0] = 1;
        plan->by.steps[0] = 0;
    }
    bool last_write_wins = !plan->gathers && plan->combine == MAP_REPLACE;
    loop_simplify_outer(work, last_write_wins ? KEEP_ORDER : DENSE_OPERAND);
    bring_cheapest_to(plan, work, work->ndim - 1, cost_of_columns);
    if (work->ndim == 1) add_leading_dim(work);
    bring_cheapest_to(plan, work, work->ndim - 2, cost_of_rows);
    plan->unit = find_unit(plan, work);
    plan->rows_are_apart = has_dim(free_dims(plan, work), work->ndim - 2);
    plan->strip = find_strip(plan, work);
}

/* ---- Walking. Each function takes the offsets at which a tile starts in the operands. ---- */

bool find_picked(const loop *work, const lookup *by, const int64_t *offsets, int dim, int64_t first,
                 int64_t count, int64_t *restrict picked) {
    int64_t walk = stride_along(work, INDEXED_OPERAND, dim);
    int64_t start = offsets[INDEXED_OPERAND] + first * walk;
    for (int64_t i = 0; !by->count && i < count; i++) picked[i] = start + i * walk;
    for (int k = 0; k < by->count; k++) {
        const operand *index = &work->operands[FIRST_INDEX_OPERAND + k];
        int64_t stride = index->strides[dim];
        int64_t size = by->sizes[k];
        int64_t step = by->steps[k];
        int64_t wrap = by->allow_negative ? size : 0;
        const int64_t *indices =
            (const int64_t *)element_at(index, offsets[FIRST_INDEX_OPERAND + k] + first * stride);
        for (int64_t i = 0; i < count; i++) {
            int64_t position = indices[i * stride];
            position += position >> 63 & wrap;
            if ((uint64_t)position >= (uint64_t)size) return false;
            picked[i] = (k ? picked[i] : start + i * walk) + position * step;
        }
    }
    return true;
}

static block tile_of(const loop *work, const int64_t *offsets, int position) {
    return block_of(&work->operands[position], offsets[position], work->ndim - 2, work->ndim - 1);
}

static bool move_by_one_index(const move_plan *plan, const loop *work, const int64_t *offsets) {
    static const int64_t zero = 0;
    block index = plan->by.count ? tile_of(work, offsets, FIRST_INDEX_OPERAND) : filled_block(&zero, CT_I64);
    int64_t cols = work->shape[work->ndim - 1];
    for (int64_t col = 0; col < cols; col += plan->strip) {
        picked_tile strip = {.rows = work->shape[work->ndim - 2],
                             .cols = min64(plan->strip, cols - col),
                             .indexed = block_from(tile_of(work, offsets, INDEXED_OPERAND), 0, col),
                             .dense = block_from(tile_of(work, offsets, DENSE_OPERAND), 0, col),
                             .index = block_from(index, 0, col),
                             .size = plan->by.sizes[0],
                             .step = plan->by.steps[0],
                             .wrap = plan->by.allow_negative ? plan->by.sizes[0] : 0,
                             .rows_are_apart = plan->rows_are_apart};
        if (!plan->move_elements(&strip)) return false;
    }
    return true;
}

/* The indices are first made into one, which picks in all of the indexed operand. */
static bool move_by_several_indices(const move_plan *plan, const loop *work, const int64_t *offsets) {
    int last = work->ndim - 1;
    const operand *indexed = &work->operands[INDEXED_OPERAND];
    int64_t picked[BATCH];
    int64_t row_offsets[MAX_OPERANDS];
    for (int64_t row = 0; row < work->shape[last - 1]; row++) {
        for (int i = 0; i < work->operand_count; i++)
            row_offsets[i] = offsets[i] + row * stride_along(work, i, last - 1);
        for (int64_t col = 0; col < work->shape[last]; col += BATCH) {
            picked_tile batch = {.rows = 1,
                                 .cols = min64(BATCH, work->shape[last] - col),
                                 .indexed = filled_block(element_at(indexed, 0), indexed->dtype),
                                 .dense = block_from(tile_of(work, row_offsets, DENSE_OPERAND), 0, col),
                                 .index = plain_block(picked, CT_I64, 0),
                                 .size = INT64_MAX,
                                 .step = 1};
            if (!find_picked(work, &plan->by, row_offsets, last, col, batch.cols, picked)) return false;
            plan->move_elements(&batch);
        }
    }
    return true;
}

static bool move_whole_tile(const move_plan *plan, const loop *work, const int64_t *offsets) {
    int last = work->ndim - 1;
    int64_t picked = 0;
    if (!find_picked(work, &plan->by, offsets, last, 0, 1, &picked)) return false;
    block indexed = block_of(&work->operands[INDEXED_OPERAND], picked, last - 1, last);
    block dense = tile_of(work, offsets, DENSE_OPERAND);
    copy_block(plan->gathers ? dense : indexed, plan->gathers ? indexed : dense, work->shape[last - 1],
               work->shape[last]);
    return true;
}

/* Neighbouring short runs have one owner, so that few cache lines are shared. */
static bool owns(run_owner owner, int64_t offset) {
    uint32_t hash = (uint32_t)(offset >> 9) * 0x9E3779B9;
    return (int)((uint64_t)hash * (uint64_t)owner.count >> 32) == owner.number;
}

static bool move_runs(const move_plan *plan, const loop *work, const int64_t *offsets, run_owner owner) {
    int last = work->ndim - 1;
    char *indexed = element_at(&work->operands[INDEXED_OPERAND], 0);
    block dense = tile_of(work, offsets, DENSE_OPERAND);
    int64_t picked[BATCH];
    int64_t walked[BATCH];
    run_list runs = {.length = work->shape[last],
                     .size = element_size(work),
                     .to = plan->gathers ? dense.data : indexed,
                     .from = plan->gathers ? indexed : dense.data,
                     .to_offsets = plan->gathers ? walked : picked,
                     .from_offsets = plan->gathers ? picked : walked,
                     .repeats = !dense.col_stride};
    for (int64_t row = 0; row < work->shape[last - 1]; row += BATCH) {
        int64_t count = min64(BATCH, work->shape[last - 1] - row);
        if (!find_picked(work, &plan->by, offsets, last - 1, row, count, picked)) return false;
        runs.count = 0;
        for (int64_t i = 0; i < count; i++) {
            int64_t offset = picked[i];
            picked[runs.count] = offset;
            walked[runs.count] = (row + i) * dense.row_stride;
            runs.count += owner.count == 1 || owns(owner, offset);
        }
        if (plan->combine == MAP_REPLACE)
            kernels()->index->copy_runs(&runs);
        else
            kernels()->scatters[dense.dtype]->combine_runs(&runs, plan->combine);
    }
    return true;
}

static bool move_tile(const move_plan *plan, const loop *work, const int64_t *offsets, run_owner owner) {
    if (plan->unit == PICKS_RUNS) return move_runs(plan, work, offsets, owner);
    if (plan->unit == PICKS_TILES) return move_whole_tile(plan, work, offsets);
    if (plan->by.count <= 1) return move_by_one_index(plan, work, offsets);
    return move_by_several_indices(plan, work, offsets);
}

bool move_all(const move_plan *plan, const loop *work, run_owner owner) {
    cursor at;
    cursor_seek(&at, work, 0, work->ndim - 2, 0);
    for (int64_t left = loop_count(work, 0, work->ndim - 2); left; left--) {
        if (!move_tile(plan, work, at.offsets, owner)) return false;
        cursor_next(&at);
    }
    return true;
}
