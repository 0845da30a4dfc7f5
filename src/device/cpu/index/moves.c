/* The dense operand is walked a row at a time. The offsets of a batch of items are found first, in loops with
 * no branch, so that the moves that follow can all be in flight at once. */
#include "device/cpu/index/moves.h"

#include "device/cpu/index/index_kernels.h"
#include "device/cpu/threads/parallel.h"

#include <string.h>

/* ---- Checking ---- */

typedef struct {
    int64_t lowest, size;
    _Atomic int64_t first_bad; /* its position in the loop, or INT64_MAX */
    loop alone;                /* of the index, without the dimensions that it is broadcast along */
} index_check;

static int64_t index_at(const loop *alone, int64_t position) {
    cursor at;
    cursor_seek(&at, alone, 0, alone->ndim, position);
    return *(const int64_t *)element_at(alone->operands, at.offsets[0]);
}

static void note_bad_index(index_check *self, int64_t position) {
    int64_t known = atomic_load(&self->first_bad);
    while (position < known && !atomic_compare_exchange_weak(&self->first_bad, &known, position)) continue;
}

static void check_range(void *context, int64_t begin, int64_t end, int seat) {
    index_check *self = context;
    const loop *alone = &self->alone;
    int last = alone->ndim - 1;
    int64_t stride = alone->operands[0].strides[last];
    uint64_t lowest = (uint64_t)self->lowest;
    uint64_t span = (uint64_t)self->size - lowest;
    int64_t first_row = begin;
    int64_t col = split_off(&first_row, alone->shape[last]);
    cursor row;
    cursor_seek(&row, alone, 0, last, first_row);
    for (int64_t position = begin; position < end; cursor_next(&row)) {
        const int64_t *indices = (const int64_t *)element_at(alone->operands, row.offsets[0] + col * stride);
        int64_t count = min64(alone->shape[last] - col, end - position);
        for (int64_t i = 0; i < count; i++) {
            if ((uint64_t)indices[i * stride] - lowest < span) continue;
            note_bad_index(self, position + i);
            return;
        }
        position += count;
        col = 0;
    }
}

static ct_status check_index(const loop *work, const lookup *by, int k) {
    index_check check;
    check.lowest = by->allow_negative ? -by->sizes[k] : 0;
    check.size = by->sizes[k];
    atomic_init(&check.first_bad, INT64_MAX);
    loop *alone = &check.alone;
    alone->ndim = work->ndim;
    alone->inner = 0;
    alone->operand_count = 1;
    alone->operands[0] = work->operands[FIRST_INDEX_OPERAND + k];
    for (int d = 0; d < work->ndim; d++) alone->shape[d] = alone->operands[0].strides[d] ? work->shape[d] : 1;
    loop_simplify_outer(alone, 0);

    int64_t count = loop_count(alone, 0, alone->ndim);
    parallel_for(parallel_width(count, 2), count, check_range, &check);
    if (check.first_bad == INT64_MAX) return CT_OK;
    return fail(CT_ERR_INDEX, "index %" PRId64 " is out of range for dimension %d of size %" PRId64,
                index_at(alone, check.first_bad), by->dims[k], by->sizes[k]);
}

ct_status check_index_ranges(const loop *work, const lookup *by) {
    ct_status status = CT_OK;
    for (int k = 0; !status && k < by->count; k++) status = check_index(work, by, k);
    return status;
}

/* ---- Walking ---- */

/* Whether the last dimension is contiguous on both sides, and no index varies along it. */
static bool rows_are_runs(const loop *work) {
    for (int i = 0; i < work->operand_count; i++)
        if (work->operands[i].strides[work->ndim - 1] != (i < FIRST_INDEX_OPERAND)) return false;
    return true;
}

int64_t item_length(const loop *work) { return rows_are_runs(work) ? work->shape[work->ndim - 1] : 1; }

/* Where items [first, first + count) along `dim` lie in the indexed operand. */
static void find_offsets(const loop *work, const lookup *by, const cursor *row, int dim, int64_t first,
                         int64_t count, int64_t *offsets) {
    int64_t walk = work->operands[INDEXED_OPERAND].strides[dim];
    for (int64_t i = 0; i < count; i++) offsets[i] = row->offsets[INDEXED_OPERAND] + (first + i) * walk;
    for (int k = 0; k < by->count; k++) {
        const operand *index = &work->operands[FIRST_INDEX_OPERAND + k];
        int64_t stride = index->strides[dim];
        int64_t size = by->sizes[k];
        int64_t step = by->steps[k];
        const int64_t *indices =
            (const int64_t *)element_at(index, row->offsets[FIRST_INDEX_OPERAND + k] + first * stride);
        for (int64_t i = 0; i < count; i++) {
            int64_t position = indices[i * stride];
            offsets[i] += (position < 0 ? position + size : position) * step;
        }
    }
}

void walk_items(const loop *work, const lookup *by, int64_t begin, int64_t end, batch_visitor visit,
                void *context) {
    int last = work->ndim - 1;
    bool in_runs = rows_are_runs(work);
    int dim = in_runs && last ? last - 1 : last; /* along which a batch's items follow each other */
    int64_t items_in_row = in_runs && !last ? 1 : work->shape[dim];
    int64_t offsets[MOST_ITEMS_IN_BATCH];
    item_batch batch = {.length = in_runs ? work->shape[last] : 1, .offsets = offsets};

    int64_t first_row = begin;
    int64_t first = split_off(&first_row, items_in_row);
    cursor row;
    cursor_seek(&row, work, 0, dim, first_row);
    for (int64_t item = begin; item < end; item += batch.count) {
        batch.count = min64(MOST_ITEMS_IN_BATCH, min64(items_in_row - first, end - item));
        block dense = block_of(&work->operands[DENSE_OPERAND], row.offsets[DENSE_OPERAND], dim, last);
        batch.dense = block_from(dense, first, 0);
        find_offsets(work, by, &row, dim, first, batch.count, offsets);
        visit(context, &batch);
        first += batch.count;
        if (first < items_in_row) continue;
        first = 0;
        cursor_next(&row);
    }
}

/* ---- Moving ---- */

/* `size` is a constant, so each copy is one instruction. */
static inline __attribute__((always_inline)) void copy_elements(size_t size, item_move how,
                                                                item_batch batch) {
    for (int64_t i = 0; i < batch.count; i++) {
        char *far = how.indexed + batch.offsets[i] * size;
        char *near = batch.dense.data + i * batch.dense.row_stride * size;
        memcpy(how.gathers ? near : far, how.gathers ? far : near, size);
    }
}

static void replace_elements(item_move how, item_batch batch) {
    switch (dtype_size(batch.dense.dtype)) {
    case 1: copy_elements(1, how, batch); break;
    case 2: copy_elements(2, how, batch); break;
    case 4: copy_elements(4, how, batch); break;
    default: copy_elements(8, how, batch); break;
    }
}

#define ADD_ELEMENTS(type)                                                                                   \
    for (int64_t i = 0; i < batch.count; i++)                                                                \
    ((type *)indexed)[batch.offsets[i]] += ((const type *)batch.dense.data)[i * batch.dense.row_stride]

/* Integers are added unsigned, so that they wrap. */
static void add_elements(char *indexed, item_batch batch) {
    switch (batch.dense.dtype) {
    case CT_F32: ADD_ELEMENTS(float); break;
    case CT_F64: ADD_ELEMENTS(double); break;
    case CT_I32: ADD_ELEMENTS(uint32_t); break;
    default: ADD_ELEMENTS(uint64_t); break;
    }
}

static void combine_items(item_move how, item_batch batch) {
    map_loop combine = kernels()->maps[batch.dense.dtype][how.combine];
    for (int64_t i = 0; i < batch.count; i++) {
        char *far = how.indexed + batch.offsets[i] * dtype_size(batch.dense.dtype);
        combine(batch.length, far, far, block_from(batch.dense, i, 0).data, far);
    }
}

void move_items(void *context, const item_batch *batch) {
    const item_move *how = context;
    bool in_runs = batch->length > 1;
    if (how->combine == MAP_REPLACE && in_runs)
        kernels()->index->move_runs(how->indexed, batch->offsets, batch->dense, batch->count, batch->length,
                                    how->gathers);
    else if (how->combine == MAP_REPLACE)
        replace_elements(*how, *batch);
    else if (how->combine == MAP_ADD && !in_runs)
        add_elements(how->indexed, *batch);
    else
        combine_items(*how, *batch);
}
