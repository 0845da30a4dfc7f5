/* What adaptive pooling borrows from pooling with a fixed window. */
#ifndef OPS_NEURAL_POOLING_H
#define OPS_NEURAL_POOLING_H

#include "ops/ops.h"

/* For floats on the CPU, with under 2^31 elements in a channel. There is a size for each axis, and nothing is
 * empty. */
ct_values_indices adaptive_max_pool_on_cpu(const ct_tensor *x, ct_ints sizes, bool finds_positions);

#endif
