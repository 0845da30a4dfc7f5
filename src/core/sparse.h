/* The elements of a sparse tensor, kept as dense tensors in one of two formats: COO, which lists each
 * element's position, or CSR, which lists a matrix's columns row by row. Its history is that of its values.
 * Its indices were checked when it was made, and are never handed out, so kernels trust them. */
#ifndef CORE_SPARSE_H
#define CORE_SPARSE_H

#include "core/tensor.h"

typedef struct sparse {
    object object;
    bool is_coalesced;    /* in row-major order, with no position twice, as CSR always is */
    ct_tensor values;     /* [count] */
    ct_tensor indices;    /* COO: int64 [rank, count]. CSR: the columns, [count], in int32 if they fit. */
    ct_tensor row_starts; /* CSR: int64 [rows + 1]. Its target is NULL for COO. */
} sparse;

static inline bool is_csr(const ct_tensor *x) {
    return is_sparse(x) && target_of(&tensor_of(x)->sparse->row_starts);
}
static inline bool is_coalesced(const ct_tensor *x) { return tensor_of(x)->sparse->is_coalesced; }
static inline const ct_tensor *indices_of(const ct_tensor *x) { return &tensor_of(x)->sparse->indices; }
static inline const ct_tensor *row_starts_of(const ct_tensor *x) {
    return is_csr(x) ? &tensor_of(x)->sparse->row_starts : CT_NONE;
}
/* A dense tensor is its own. */
static inline ct_tensor *values_of(const ct_tensor *x) {
    return is_sparse(x) ? &tensor_of(x)->sparse->values : (ct_tensor *)x;
}

/* `row_starts` is CT_NONE for COO. All are on one device. */
ct_tensor *new_sparse(ct_ints shape, const ct_tensor *row_starts, const ct_tensor *indices,
                      const ct_tensor *values, bool coalesced);

/* Other values at the same positions. */
static inline ct_tensor *with_values(const ct_tensor *x, const ct_tensor *values) {
    return x ? new_sparse(shape_of(x), row_starts_of(x), indices_of(x), values, is_coalesced(x)) : NULL;
}

#endif
