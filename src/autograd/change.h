/* Changing a tensor itself, so that all its handles see the new layout, dtype or device, as ct_to_ does. A
 * leaf stays one. For changing only the elements, see inplace.h.
 *
 * A change has two steps. The plan does all that can fail and changes nothing, and the commit cannot fail.
 * Several tensors can thus change together or not at all. */
#ifndef AUTOGRAD_CHANGE_H
#define AUTOGRAD_CHANGE_H

#include "autograd/graph.h"

typedef ct_tensor *(*tensor_change)(const ct_tensor *x, const void *arguments);

/* Its handles belong to the scope. */
typedef struct {
    const ct_tensor *x, *changed;
    const ct_tensor *model;               /* a leaf's new layout, or NULL */
    const ct_tensor *grad, *changed_grad; /* or NULL */
} planned_change;

/* Into `change(x, arguments)`. A leaf's gradient changes with it. */
bool plan_change(planned_change *plan, ct_tensor *x, tensor_change change, const void *arguments);
/* A leaf takes the memory and the layout of `values`. Its gradient stays as it is. */
bool plan_replacement(planned_change *plan, ct_tensor *x, const ct_tensor *values);
void commit_change(const planned_change *plan);

/* Both steps, for one tensor. */
static inline ct_status change_in_place(ct_tensor *x, tensor_change change, const void *arguments) {
    planned_change plan;
    if (!plan_change(&plan, x, change, arguments)) return failed();
    commit_change(&plan);
    return CT_OK;
}

#endif
