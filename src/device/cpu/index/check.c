/* Looking for an index that is out of range: before a scatter writes what must not be left half done, or for
 * the message, once any move has met one. */
#include "device/cpu/index/index_kernels.h"
#include "device/cpu/index/moves.h"
#include "device/cpu/threads/parallel.h"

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
        bool are_good =
            stride == 1 && kernels()->index->are_within(count, indices, self->lowest, self->size - 1);
        for (int64_t i = 0; !are_good && i < count; i++) {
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
