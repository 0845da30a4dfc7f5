/* The bodies that the op table's rows choose for sparse arguments. They are dense ops on the indices and the
 * values. */
#ifndef OPS_SPARSE_SPARSE_H
#define OPS_SPARSE_SPARSE_H

#include "core/sparse.h"
#include "ops/ops.h"

/* ---- sparse.c ---- */

/* int64 [rank, count], for either layout. */
const ct_tensor *positions_of(const ct_tensor *x);
/* The row-major position of each element. */
ct_tensor *flat_positions(const ct_tensor *positions, ct_ints shape);
/* The elements of a dense tensor at those positions; and the tensor with `values` added there. */
ct_tensor *elements_at(const ct_tensor *dense, const ct_tensor *positions);
ct_tensor *added_at(const ct_tensor *dense, const ct_tensor *positions, const ct_tensor *values);

const ct_tensor *sparse_converted(const ct_tensor *x, const ct_to_options *o);
ct_status sparse_requires_grad(ct_tensor *x, bool requires_grad);
const ct_tensor *sparse_transposed(const ct_tensor *x, int64_t first, int64_t second);

/* ---- math.c. One argument at least is sparse. ---- */

/* For a function that keeps 0. */
ct_tensor *on_values(unary_op function, const ct_tensor *x);
/* a + alpha b, where `alpha` may be CT_NONE. */
const ct_tensor *sparse_sum(const ct_tensor *a, const ct_tensor *b, const ct_tensor *alpha);
const ct_tensor *sparse_times(const ct_tensor *a, const ct_tensor *b);
ct_tensor *sparse_over(const ct_tensor *a, const ct_tensor *b, const ct_div_options *o);
ct_tensor *sparse_power(const ct_tensor *base, const ct_tensor *exponent);
ct_tensor *sparse_total(const ct_tensor *x, const ct_sum_options *o);
const ct_tensor *sparse_product(const ct_tensor *left, const ct_tensor *right);

#endif
