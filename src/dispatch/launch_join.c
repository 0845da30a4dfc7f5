/* Concatenation: one launch on a back end with `join`, and otherwise a copy for each piece. */
#include "core/memory.h"
#include "dispatch/operands.h"

/* Whether dimensions [begin, end) of `x` step as one does. */
static bool find_one_stride(const ct_tensor *x, int begin, int end, int64_t *stride) {
    int64_t count = 1;
    *stride = 1;
    for (int d = end - 1; d >= begin; count *= size_of(x, d--)) {
        if (size_of(x, d) == 1) continue;
        if (count == 1) *stride = strides_of(x)[d];
        if (strides_of(x)[d] != count * *stride) return false;
    }
    return true;
}

static bool describe_pieces(joining *problem, joined_piece *described, tensors pieces, int dim) {
    for (int i = 0; i < pieces.count; i++) {
        const ct_tensor *piece = pieces.items[i];
        if (!numel_of(piece)) continue;
        joined_piece *next = &described[problem->count++];
        *next =
            (joined_piece){first_element(piece), dtype_of(piece), .cols = numel_of(piece) / problem->rows};
        if (!find_one_stride(piece, 0, dim, &next->row_stride) ||
            !find_one_stride(piece, dim, rank_of(piece), &next->col_stride))
            return false;
    }
    return true;
}

static ct_status join_at_once(const ct_tensor *result, tensors pieces, int dim) {
    const backend *kernels = device_of(result)->backend;
    int64_t rows = checked_numel(sizes_of(result, 0, dim));
    if (!kernels || !kernels->join || !numel_of(result) || holds_complex(result)) return DECLINED;
    joined_piece *described = memory_new(pieces.count * sizeof *described);
    if (!described) return CT_ERR_MEMORY;
    joining problem = {first_element(result), dtype_of(result), rows, numel_of(result) / rows,
                       .pieces = described};
    count_work(min64(numel_of(result), INT32_MAX));
    ct_status status = describe_pieces(&problem, described, pieces, dim) ? kernels->join(&problem) : DECLINED;
    memory_free(described);
    return status;
}

static ct_status copy_each(const ct_tensor *result, tensors pieces, int dim) {
    layout part;
    get_layout(tensor_of(result), &part);
    for (int i = 0; i < pieces.count; i++) {
        if (!numel_of(pieces.items[i])) continue;
        part.shape[dim] = size_of(pieces.items[i], dim);
        if (launch_copy(new_alias(result, &part), pieces.items[i])) return failed();
        part.offset += part.shape[dim] * part.strides[dim];
    }
    return CT_OK;
}

ct_status launch_join(const ct_tensor *result, tensors pieces, int dim) {
    ct_status status = join_at_once(result, pieces, dim);
    if (status != DECLINED) return status;
    device *batch = begin_batch(device_of(result), true);
    status = copy_each(result, pieces, dim);
    return end_batch(batch) ? failed() : status;
}
