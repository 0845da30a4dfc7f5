/* Ops whose gradient a user writes, as with PyTorch's autograd.Function. The user computes the outputs, and
 * gives a function that turns their gradients into those of the inputs. */
#ifndef AUTOGRAD_CUSTOM_H
#define AUTOGRAD_CUSTOM_H

#include "autograd/graph.h"
#include "core/function.h"

/* Records an op that a user has computed, as ct_autograd_record describes. */
ct_list *record_custom(const ct_list *outputs, const ct_list *inputs, const ct_function *backward,
                       const ct_list *saved, const char *name);

#endif
