/* Concatenation. Seen as matrices, whose rows are the dimensions before the joined one, the pieces lie side
 * by side. A device with LAUNCH_JOIN takes many of them at once; otherwise each is a copy of its own. */
#include "dispatch/operands.h"

enum { MOST_PIECES_IN_JOIN = MAX_OPERANDS - 2 };

typedef struct {
    int64_t shape[2], strides[2];
} matrix_layout;

/* Whether dimensions [begin, end) of `x` step as one does. */
static bool find_one_stride(const ct_tensor *x, int begin, int end, int64_t *stride) {
    int64_t count = 1;
    *stride = 1;
    for (int d = end - 1; d >= begin; d--) {
        if (size_of(x, d) == 1) continue;
        if (count == 1) *stride = strides_of(x)[d];
        if (strides_of(x)[d] != count * *stride) return false;
        count *= size_of(x, d);
    }
    return true;
}

/* Fills `target`, a view of the result, with these pieces in one launch. May be DECLINED. */
static ct_status join_at_once(const ct_tensor *result, const layout *target, tensors pieces, int dim) {
    if (!has_kernel(device_of(result), LAUNCH_JOIN) || holds_complex(result)) return DECLINED;
    int64_t rows = product_of_sizes(sizes_of(result, 0, dim));
    matrix_layout layouts[MAX_OPERANDS];
    launch_operand operands[MAX_OPERANDS];
    int count = 1;
    int64_t cols = 0;
    for (int i = 0; i < pieces.count; i++) {
        const ct_tensor *piece = pieces.items[i];
        if (!numel_of(piece)) continue;
        matrix_layout *laid = &layouts[count];
        laid->shape[0] = rows;
        laid->shape[1] = product_of_sizes(sizes_of(piece, dim, rank_of(piece)));
        if (!find_one_stride(piece, 0, dim, &laid->strides[0])) return DECLINED;
        if (!find_one_stride(piece, dim, rank_of(piece), &laid->strides[1])) return DECLINED;
        operands[count++] = operand_laid_out(piece, 2, laid->shape, laid->strides);
        cols += laid->shape[1];
    }
    layouts[0] = (matrix_layout){.shape = {rows, cols}, .strides = {numel_of(result) / rows, 1}};
    operands[0] = operand_laid_out(result, 2, layouts[0].shape, layouts[0].strides);
    operands[0].offset = target->offset;
    return submit(&(launch){.kind = LAUNCH_JOIN,
                            .place = device_of(result),
                            .shape = operand_shape(&operands[0]),
                            .operands = operands,
                            .operand_count = count,
                            .written = only_operand(0)});
}

static ct_status copy_each(const ct_tensor *result, layout target, tensors pieces, int dim) {
    for (int i = 0; i < pieces.count; i++) {
        if (!numel_of(pieces.items[i])) continue;
        target.shape[dim] = size_of(pieces.items[i], dim);
        if (launch_copy(new_alias(result, &target), pieces.items[i])) return failed();
        target.offset += target.shape[dim] * target.strides[dim];
    }
    return CT_OK;
}

static ct_status join_in_groups(const ct_tensor *result, tensors pieces, int dim) {
    layout target; /* its offset is where the next piece goes */
    get_layout(tensor_of(result), &target);
    for (int first = 0; first < pieces.count; first += MOST_PIECES_IN_JOIN) {
        tensors group = {pieces.items + first, (int)min64(MOST_PIECES_IN_JOIN, pieces.count - first)};
        ct_status status = join_at_once(result, &target, group, dim);
        if (status == DECLINED) status = copy_each(result, target, group, dim);
        if (status) return status;
        for (int i = 0; i < group.count; i++)
            if (numel_of(group.items[i])) target.offset += size_of(group.items[i], dim) * target.strides[dim];
    }
    return CT_OK;
}

ct_status launch_join(const ct_tensor *result, tensors pieces, int dim) {
    if (!numel_of(result)) return CT_OK;
    device *batch = begin_batch(device_of(result), true);
    ct_status status = join_in_groups(result, pieces, dim);
    return end_batch(batch) ? failed() : status;
}
