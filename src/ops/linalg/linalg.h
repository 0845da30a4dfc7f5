/* What the ops of `linalg` share. A matrix is the last two dimensions, and the others are its batch. */
#ifndef OPS_LINALG_LINALG_H
#define OPS_LINALG_LINALG_H

#include "ops/elementwise/complex.h"

static inline int64_t rows_of(const ct_tensor *a) { return size_of(a, rank_of(a) - 2); }
static inline int64_t cols_of(const ct_tensor *a) { return last_size_of(a); }
static inline int64_t short_side_of(const ct_tensor *a) { return min64(rows_of(a), cols_of(a)); }
static inline ct_ints batch_of(const ct_tensor *a) { return sizes_of(a, 0, rank_of(a) - 2); }

static inline ct_tensor *diagonal_of(const ct_tensor *a) { return ct_diagonal(a, 0, -2, -1); }
/* One number for each matrix, to broadcast against them. */
static inline ct_tensor *per_matrix(const ct_tensor *x) { return ct_unsqueeze(ct_unsqueeze(x, -1), -1); }
static inline ct_tensor *identity_like(const ct_tensor *a, int64_t size) {
    return ct_eye(size, .dtype = dtype_of(a), .device = device_of(a)->name);
}

bool expect_square(const ct_tensor *a);
/* Matrices in a dtype and on a device that LAPACK can work with. */
bool expect_factorable(const ct_tensor *a);

/* Uninitialised, and on the device of `a`. The matrices are column-major, as LAPACK's are. */
ct_tensor *new_matrices(const ct_tensor *a, ct_ints batch, int64_t rows, int64_t cols, ct_dtype dtype);
ct_tensor *new_vectors(const ct_tensor *a, int64_t length, ct_dtype dtype);
/* A column-major copy, unknown to autograd, broadcast to `batch`. */
ct_tensor *working_copy(const ct_tensor *a, ct_ints batch);

/* Runs it. If LAPACK finds a defect, it fails with a message that says which matrix `is` so, unless that is
 * NULL. */
bool decompose(decomposition problem, tensors arrays, const char *is);

typedef struct {
    ct_tensor *factors, *swaps, *order; /* those of FACTOR_LU; all NULL after a failure */
} packed_lu;

packed_lu factor_lu(const ct_tensor *a, bool must_be_regular);

/* For each row of truths, as int32: the position of the first, counted from 1, or else 0. */
ct_tensor *first_among(const ct_tensor *truths);

#endif
