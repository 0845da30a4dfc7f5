/* The copy in another dtype that a leaf keeps from its first use in a graph until backward, so that a loop
 * under autocast saves one copy of a weight and not one for each turn. */
#ifndef AUTOGRAD_CAST_H
#define AUTOGRAD_CAST_H

#include "autograd/graph.h"

/* As ct_to, for a leaf or a view of one. Its result must not be written. CT_NONE if it does not apply. */
ct_tensor *shared_cast(const ct_tensor *x, ct_dtype dtype);

#endif
