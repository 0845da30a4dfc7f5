#include "launch/backend.h"

dim_set disjoint_dims(const loop *work, const lookup *by) {
    int64_t sizes[MAX_LOOP_RANK + MAX_RANK], strides[MAX_LOOP_RANK + MAX_RANK] = {0}, reach = 0;
    int count = work->ndim + by->count, order[MAX_LOOP_RANK + MAX_RANK];
    for (int d = 0; d < count; d++) {
        sizes[d] = d < work->ndim ? work->shape[d] : by->sizes[d - work->ndim];
        strides[d] = d < work->ndim ? work->operands[INDEXED_OPERAND].strides[d] : by->steps[d - work->ndim];
        reach += (sizes[d] - 1) * strides[d];
    }
    order_by_stride(count, strides, order);
    dim_set disjoint = 0;
    for (int i = 0; i < count; i++) {
        int d = order[i];
        reach -= (sizes[d] - 1) * strides[d];
        if (sizes[d] > 1 && strides[d] <= reach) break;
        if (d < work->ndim && strides[d]) disjoint |= only_dim(d);
    }
    return disjoint;
}
