/* Derivatives of whole functions. Whatever does not depend on an input has zeros for it. */
#ifndef OPS_AUTOGRAD_DERIVATIVES_H
#define OPS_AUTOGRAD_DERIVATIVES_H

#include "core/function.h"
#include "ops/ops.h"

/* The function's results, which must all be tensors. */
ct_list *outputs_of(const ct_function *function, const ct_list *inputs);

/* The gradient of each input, with `weights` on the outputs. Both of these keep the graph. */
ct_list *pull_back(const ct_list *outputs, const ct_list *inputs, const ct_list *weights, bool create_graph);
/* For each output, a block for each input. */
ct_list *jacobian_of(const ct_list *outputs, const ct_list *inputs, bool create_graph);

#endif
