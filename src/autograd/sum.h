/* The two sums of backward: over the dimensions along which an input was broadcast, and over the ops that
 * used one tensor. fit_to and gradient_sum are recorded if their arguments would be. */
#ifndef AUTOGRAD_SUM_H
#define AUTOGRAD_SUM_H

#include "autograd/graph.h"

/* Undoes the broadcasting and conversion that took `input` into an op. */
const ct_tensor *fit_to(const ct_tensor *input, const ct_tensor *grad);

/* For gradients of one shape and dtype. It may be written over `so_far`, if nothing else has that. */
const ct_tensor *gradient_sum(const ct_tensor *so_far, const ct_tensor *grad);
/* total = a + b, never recorded. */
ct_status add_gradients(const ct_tensor *total, const ct_tensor *a, const ct_tensor *b);

#endif
