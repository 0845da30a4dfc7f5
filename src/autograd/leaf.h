/* Leaves: where gradients collect. A leaf is a tensor that no recorded op made. One that has ever required
 * grad has a node with no rule, and that node, not the tensor, holds its gradient, so that the graph need not
 * hold the tensor. */
#ifndef AUTOGRAD_LEAF_H
#define AUTOGRAD_LEAF_H

#include "autograd/graph.h"

bool is_leaf(const ct_tensor *x);
ct_status set_requires_grad(ct_tensor *x, bool requires_grad);
/* All of that but the change itself, which then cannot fail. */
bool prepare_requires_grad(ct_tensor *x, bool requires_grad);

/* The name of the op that made a tensor that is not a leaf. */
const char *name_of_maker(const ct_tensor *x);

/* ---- For the rest of this folder ---- */

static inline node *leaf_node_of(const tensor *self) {
    return self->node && !self->node->rule ? self->node : NULL;
}
/* A new handle, or CT_NONE. */
ct_tensor *grad_in(node *leaf);
/* Replaces the copy in another dtype that the leaf keeps; see cast.h. `version` is its count of writes. */
void keep_cast(node *leaf, object *cast, uint64_t version);
void forget_cast(node *leaf);
/* Makes a view an ordinary tensor, which still shares the storage. */
void forget_base(tensor *self);

/* `grad` as a tensor that the leaf can own, laid out as the leaf is now. Both of these also take a
 * node that retains its gradient. */
ct_tensor *prepare_for_leaf(node *leaf, const ct_tensor *grad);
/* Takes what prepare_for_leaf made. Allocates nothing. */
ct_status add_to_leaf(node *leaf, const ct_tensor *prepared);

#endif
