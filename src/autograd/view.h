/* Views under autograd.
 *
 * A view is recorded like any op, and also remembers its base and the node that the base then had. An
 * in-place write to the base, or through any view of it, gives the base a new node. The view is then stale,
 * and its gradient goes to the new node instead, as a region of the base's storage. */
#ifndef AUTOGRAD_VIEW_H
#define AUTOGRAD_VIEW_H

#include "autograd/graph.h"

/* A view of `x`, which the caller then records. */
ct_tensor *new_view(const ct_tensor *x, const layout *shaped);

/* Turns a layout into that of a view, or records a failure. */
typedef bool (*layout_edit)(layout *shaped, void *arguments);
/* A recorded view that selects or repeats elements. Its gradient needs no rule: it follows from the edit. */
ct_tensor *new_region_view(const ct_tensor *x, layout_edit edit, void *arguments);

/* Where a part lies in a whole: two layouts over one stretch of memory. If only one is of complex elements,
 * it is given as their pairs. */
typedef struct region {
    layout whole, part;
    bool whole_is_paired, part_is_paired;
} region;

/* For two tensors over one storage. */
bool region_between(region *found, const tensor *whole, const tensor *part);
/* Records `view` as the part, where `x` is the whole. */
ct_tensor *recorded_region(ct_tensor *view, const ct_tensor *x, const region *over);

/* These are recorded, and never share memory with their argument. The first puts the part's values in a whole
 * of zeros; where elements of the part meet, they are added, and the result has the lane dtype. */
ct_tensor *spread_over(const region *over, const ct_tensor *values);
ct_tensor *part_of(const region *over, const ct_tensor *whole);
/* The whole, with zeros for the part. */
ct_tensor *rest_of(const region *over, const ct_tensor *whole);

/* ---- For the rest of this folder ---- */

/* ct_to_ or ct_reshape_ has since given the base other storage. */
static inline bool is_orphan(const tensor *view) { return view->base->storage != view->storage; }

/* Whether the base has another history than when the view's node was made. An orphan keeps its own history,
 * unless its storage has been written since; it is then stale, and cannot be refreshed. */
static inline bool is_stale_view(const tensor *self) {
    if (!self->base || self->untracked || own_edge(self->base) == self->base_node) return false;
    return !is_orphan(self) || (version_of(self) != self->base_version && own_edge(self->base));
}

/* A reference to the node that the gradient of `x` goes to, which must exist. NULL after a failure. */
node *edge_of(const ct_tensor *x);

/* Where `view` lies in its base. Fails for an orphan. */
bool find_region(region *found, const tensor *view);

#endif
