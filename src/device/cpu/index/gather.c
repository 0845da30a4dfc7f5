/* The gather and scatter families. Both walk the dense operand row by row. Threads divide a dimension in
 * which they cannot write to the same element, so each element sees its writes in the serial order. */
#include "device/cpu/block.h"
#include "device/cpu/cpu.h"
#include "device/cpu/threads/parallel.h"

#include <string.h>

enum { BATCH = 512, COST_OF_ELEMENT = 4 };

typedef struct {
    bool gathers;
    map_function combine; /* of a scatter */
} transfer;

typedef struct {
    const loop *work;
    const lookup *by;
    transfer kind;
    int divided_dim;
} transfer_job;

static bool indices_are_valid(const loop *work, const lookup *by, int k) {
    loop alone;
    alone.ndim = work->ndim;
    alone.inner = 0;
    alone.operand_count = 1;
    alone.operands[0] = work->operands[FIRST_INDEX_OPERAND + k];
    for (int d = 0; d < work->ndim; d++) alone.shape[d] = alone.operands[0].strides[d] ? work->shape[d] : 1;
    loop_simplify_outer(&alone, 0);
    int last = alone.ndim - 1;
    int64_t lowest = by->allow_negative ? -by->sizes[k] : 0, stride = alone.operands[0].strides[last];
    cursor row;
    cursor_seek(&row, &alone, 0, last, 0);
    for (int64_t rows = loop_count(&alone, 0, last); rows--; cursor_next(&row)) {
        const int64_t *indices = (const int64_t *)element_at(alone.operands, row.offsets[0]);
        for (int64_t i = 0; i < alone.shape[last]; i++)
            if (indices[i * stride] < lowest || indices[i * stride] >= by->sizes[k])
                return fail_false(CT_ERR_INDEX,
                                  "index %" PRId64 " is out of range for dimension %d of size %" PRId64,
                                  indices[i * stride], by->dims[k], by->sizes[k]);
    }
    return true;
}

/* Where elements [first, first + count) along `dim` lie in the indexed operand. */
static void find_offsets(const loop *work, const lookup *by, const cursor *row, int dim, int64_t first,
                         int64_t count, int64_t *offsets) {
    for (int64_t i = 0; i < count; i++)
        offsets[i] = (first + i) * work->operands[INDEXED_OPERAND].strides[dim];
    for (int k = 0; k < by->count; k++) {
        const operand *index = &work->operands[FIRST_INDEX_OPERAND + k];
        int64_t stride = index->strides[dim], size = by->sizes[k], step = by->steps[k];
        const int64_t *indices =
            (const int64_t *)element_at(index, row->offsets[FIRST_INDEX_OPERAND + k] + first * stride);
        for (int64_t i = 0; i < count; i++)
            offsets[i] += (indices[i * stride] + (indices[i * stride] < 0 ? size : 0)) * step;
    }
}

static inline __attribute__((always_inline)) void
copy_each(size_t size, transfer kind, char *indexed, const int64_t *offsets, block dense, int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        char *far = indexed + offsets[i] * size, *near = dense.data + i * dense.col_stride * size;
        memcpy(kind.gathers ? near : far, kind.gathers ? far : near, size);
    }
}

#define ADD_EACH(type)                                                                                       \
    for (int64_t i = 0; i < count; i++)                                                                      \
    ((type *)indexed)[offsets[i]] += ((const type *)dense.data)[i * dense.col_stride]

static void transfer_each(transfer kind, char *indexed, const int64_t *offsets, block dense, int64_t count) {
    if (kind.combine != MAP_REPLACE && kind.combine != MAP_ADD) {
        map_loop combine = kernels()->lanes[dense.dtype]->map[kind.combine];
        for (int64_t i = 0; i < count; i++) {
            char *far = indexed + offsets[i] * dtype_size(dense.dtype);
            combine(1, far, far, block_from(dense, 0, i).data, far);
        }
        return;
    }
    if (kind.combine == MAP_ADD) {
        switch (dense.dtype) {
        case CT_F32: ADD_EACH(float); return;
        case CT_F64: ADD_EACH(double); return;
        case CT_I32: ADD_EACH(uint32_t); return;
        default: ADD_EACH(uint64_t); return;
        }
    }
    switch (dtype_size(dense.dtype)) {
    case 1: copy_each(1, kind, indexed, offsets, dense, count); return;
    case 2: copy_each(2, kind, indexed, offsets, dense, count); return;
    case 4: copy_each(4, kind, indexed, offsets, dense, count); return;
    default: copy_each(8, kind, indexed, offsets, dense, count); return;
    }
}

/* Whether each row is one contiguous run on both sides, as when whole rows are picked. */
static bool rows_are_runs(const loop *work) {
    for (int i = 0; i < work->operand_count; i++)
        if (work->operands[i].strides[work->ndim - 1] != (i < FIRST_INDEX_OPERAND)) return false;
    return true;
}

static void transfer_runs(transfer kind, char *indexed, const int64_t *offsets, block dense, int64_t rows,
                          int64_t cols) {
    if (kind.combine == MAP_REPLACE) {
        kernels()->copy->move_runs(indexed, offsets, dense, rows, cols, kind.gathers);
        return;
    }
    for (int64_t row = 0; row < rows; row++) {
        char *far = indexed + offsets[row] * dtype_size(dense.dtype);
        kernels()->lanes[dense.dtype]->map[kind.combine](cols, far, far, block_from(dense, row, 0).data, far);
    }
}

static void transfer_part(void *context, int64_t begin, int64_t end, int worker) {
    const transfer_job *job = context;
    loop part;
    loop_copy(&part, job->work);
    part.shape[job->divided_dim] = end - begin;
    for (int i = 0; i < part.operand_count; i++)
        part.operands[i].offset += begin * part.operands[i].strides[job->divided_dim];

    bool in_runs = rows_are_runs(&part);
    int last = part.ndim - 1, dim = last - (in_runs && last);
    int64_t length = in_runs && !last ? 1 : part.shape[dim], offsets[BATCH];
    cursor row;
    cursor_seek(&row, &part, 0, dim, 0);
    for (int64_t rows = loop_count(&part, 0, dim); rows--; cursor_next(&row)) {
        char *indexed = element_at(&part.operands[INDEXED_OPERAND], row.offsets[INDEXED_OPERAND]);
        block dense = block_of(&part.operands[DENSE_OPERAND], row.offsets[DENSE_OPERAND], dim, last);
        for (int64_t first = 0; first < length; first += BATCH) {
            int64_t count = min64(BATCH, length - first);
            find_offsets(&part, job->by, &row, dim, first, count, offsets);
            if (in_runs)
                transfer_runs(job->kind, indexed, offsets, block_from(dense, first, 0), count,
                              part.shape[last]);
            else
                transfer_each(job->kind, indexed, offsets, block_from(dense, first, 0), count);
        }
    }
}

static ct_status run_transfer(loop *work, const lookup *by, transfer kind) {
    enum { ENOUGH_TO_DIVIDE = 32 };
    loop_simplify_outer(work, !kind.gathers && kind.combine == MAP_REPLACE ? KEEP_ORDER : DENSE_OPERAND);
    for (int k = 0; k < by->count; k++)
        if (!indices_are_valid(work, by, k)) return CT_ERR_INDEX;

    dim_set dividable = kind.gathers ? first_dims(work->ndim) : disjoint_dims(work, by);
    transfer_job job = {work, by, kind, 0};
    int64_t parts = 1;
    for (int d = 0; d < work->ndim && parts < ENOUGH_TO_DIVIDE; d++) {
        if (!has_dim(dividable, d) || work->shape[d] <= parts) continue;
        job.divided_dim = d;
        parts = work->shape[d];
    }
    int width = parallel_width(parts, loop_count(work, 0, work->ndim) / parts * COST_OF_ELEMENT);
    parallel_for(width, work->shape[job.divided_dim], transfer_part, &job);
    return CT_OK;
}

ct_status cpu_gather(device *self, loop *work, const lookup *by) {
    return run_transfer(work, by, (transfer){true, MAP_REPLACE});
}

ct_status cpu_scatter(device *self, loop *work, const lookup *by, map_function combine) {
    return run_transfer(work, by, (transfer){false, combine});
}
