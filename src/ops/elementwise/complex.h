/* The bodies that the op table's rows choose for complex arguments. They are written in real ops on the
 * parts, whose gradients, taken together, are PyTorch's: that of the real part, plus i times that of the
 * imaginary. */
#ifndef OPS_ELEMENTWISE_COMPLEX_H
#define OPS_ELEMENTWISE_COMPLEX_H

#include "ops/ops.h"

ct_tensor *times_i(const ct_tensor *z);
/* function(i z) / i, which leads from the circular functions to the hyperbolic ones, and back. */
ct_tensor *turned_through(unary_op function, const ct_tensor *z);
/* The conjugate transpose of the last two dimensions. */
static inline ct_tensor *adjoint(const ct_tensor *x) { return ct_conj(ct_transpose(x, -2, -1)); }

ct_tensor *complex_asin(const ct_tensor *z);
ct_tensor *complex_acos(const ct_tensor *z);
ct_tensor *complex_acosh(const ct_tensor *z);
const ct_tensor *complex_power(const ct_tensor *base, const ct_tensor *exponent);
ct_tensor *complex_logaddexp(const ct_tensor *a, const ct_tensor *b);
ct_tensor *complex_isclose(const ct_tensor *a, const ct_tensor *b, const ct_isclose_options *o);
ct_tensor *complex_linspace(const ct_tensor *start, const ct_tensor *end, int64_t steps,
                            const ct_linspace_options *o);

const ct_tensor *complex_product(const ct_tensor *z, const ct_prod_options *o);
const ct_tensor *complex_running_product(const ct_tensor *z, int64_t dim, const ct_cumprod_options *o);
const ct_tensor *complex_logcumsumexp(const ct_tensor *z, int64_t dim);

#endif
