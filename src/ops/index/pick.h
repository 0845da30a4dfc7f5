/* For an op whose own kernel has already fetched the elements that its indices pick. */
#ifndef OPS_INDEX_PICK_H
#define OPS_INDEX_PICK_H

#include "ops/ops.h"

/* Gives the fresh `result` the gradient that take(x, how, indices) has, and returns it. */
ct_tensor *as_taken(ct_tensor *result, const ct_tensor *x, const picks *how, tensors indices);

#endif
