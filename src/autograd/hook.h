/* Hooks: a user's functions that see, and may replace, the gradient that has been summed at a node. They run
 * in the order in which they were added, before the node's rule does. Any thread, and any hook, may add or
 * remove one while backward is running. */
#ifndef AUTOGRAD_HOOK_H
#define AUTOGRAD_HOOK_H

#include "autograd/graph.h"
#include "core/function.h"

ct_hook *add_hook(node *target, const ct_function *function);
void remove_hook(const ct_hook *added);

/* What the node's hooks make of `grad`, in turn. */
const ct_tensor *run_hooks(node *target, const ct_tensor *grad);

#endif
