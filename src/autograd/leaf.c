/* A leaf's node is made when it first requires grad or is given a gradient. Ceasing to require grad only
 * freezes the node, so the gradient stays, and graphs that are already recorded see the change.
 *
 * The gradient is read and replaced under the node's lock, since passes on several threads may reach one
 * leaf. The first gradient to arrive becomes the leaf's own, with no copy if nothing else has its memory and
 * it is laid out as the leaf is. Later ones are added to it in place.
 *
 * The public functions take a sparse tensor too, whose history is that of its values. */
#include "autograd/leaf.h"

#include "autograd/inplace.h"
#include "autograd/sum.h"
#include "autograd/view.h"
#include "core/sparse.h"

ct_tensor *grad_in(node *leaf) {
    lock_node(leaf);
    object *grad = retain(leaf->grad.handle.target);
    unlock_node(leaf);
    return grad ? handle_new(grad) : CT_NONE;
}

void keep_cast(node *leaf, object *cast, uint64_t version) {
    lock_node(leaf);
    object *old = leaf->cast.handle.target;
    leaf->cast.handle.target = retain(cast);
    leaf->cast_version = version;
    unlock_node(leaf);
    release(old);
}

void forget_cast(node *leaf) { keep_cast(leaf, NULL, 0); }

bool is_leaf(const ct_tensor *x) { return !needs_grad(x) || leaf_node_of(tensor_of(x)); }

const char *name_of_maker(const ct_tensor *x) {
    return is_stale_view(tensor_of(x)) ? "view" : tensor_of(x)->node->name;
}

void forget_base(tensor *self) {
    release(self->base_node);
    release(self->base);
    self->base = NULL;
    self->base_node = NULL;
    self->untracked = false;
}

/* Gives a leaf its node if it has none. A view then has a history of its own, so it stops following
 * its base. */
static node *leaf_node_for(ct_tensor *x) {
    tensor *self = tensor_of(x);
    if (leaf_node_of(self)) return self->node;
    if (self->weak)
        return fail_null(CT_ERR_AUTOGRAD, "a Scalar cannot have a gradient; make a tensor with ct_full");
    if (!is_inexact(self->dtype))
        return fail_null(CT_ERR_DTYPE,
                         "only floating and complex tensors can have gradients, and this one is %s",
                         dtype_name(self->dtype));
    node *leaf = node_like(self, NULL, NULL, NULL, 0);
    if (!leaf) return NULL;
    leaf->frozen = true; /* until set_requires_grad says otherwise */
    self->has_grad_place = true;
    release(self->node);
    forget_base(self);
    self->node = leaf;
    return leaf;
}

bool prepare_requires_grad(ct_tensor *x, bool requires_grad) {
    if (requires_grad && is_quantized(x))
        return fail_false(CT_ERR_AUTOGRAD,
                          "a quantised tensor cannot require grad; convert with ct_dequantize");
    if (needs_grad(x) == requires_grad) return true;
    if (!is_leaf(x)) return fail_false(CT_ERR_AUTOGRAD, "only a leaf can stop requiring grad; use ct_detach");
    return leaf_node_for(x);
}

ct_status set_requires_grad(ct_tensor *x, bool requires_grad) {
    if (!prepare_requires_grad(x, requires_grad)) return failed();
    if (needs_grad(x) != requires_grad) tensor_of(x)->node->frozen = !requires_grad;
    return CT_OK;
}

static bool expect_gradient_for(const ct_tensor *x, const ct_tensor *grad) {
    if (same_ints(shape_of(x), shape_of(grad)) && dtype_of(x) == dtype_of(grad) &&
        device_of(x) == device_of(grad))
        return expect_writable(grad);
    return fail_false(CT_ERR_AUTOGRAD, "a %s %s tensor on %s cannot have a %s %s gradient on %s",
                      show_shape(x).text, dtype_name(dtype_of(x)), device_of(x)->name, show_shape(grad).text,
                      dtype_name(dtype_of(grad)), device_of(grad)->name);
}

/* Takes over a reference to `grad`, which may be NULL. */
static void replace_grad(node *leaf, object *grad) {
    lock_node(leaf);
    object *old = leaf->grad.handle.target;
    leaf->grad.handle.target = grad;
    unlock_node(leaf);
    release(old);
}

static void set_grad(ct_tensor *x, const ct_tensor *grad) {
    if (grad == CT_NONE) {
        if (tensor_of(x)->node) replace_grad(tensor_of(x)->node, NULL);
        return;
    }
    if (!is_leaf(x)) {
        record_failure(NULL, CT_ERR_AUTOGRAD,
                       "only a leaf has a gradient, and this tensor is the result of %s", name_of_maker(x));
        return;
    }
    /* A gradient with a history or a base could lead back to this leaf, and then neither would be freed. */
    if (tensor_of(grad)->node || tensor_of(grad)->base || ct_is_same(x, grad)) grad = new_detached(grad);
    if (!grad || !expect_gradient_for(x, grad)) return;
    node *leaf = leaf_node_for(x);
    if (leaf) replace_grad(leaf, retain(target_of(grad)));
}

ct_status ct_set_grad_(ct_tensor *x, const ct_tensor *grad) {
    ct_scope scope;
    op_begin(&scope, "set_grad_");
    bool is_valid = expect_handle(NULL, x, KIND_TENSOR, "tensor");
    if (is_valid && grad != CT_NONE)
        is_valid = expect_handle(NULL, grad, KIND_TENSOR, "grad") && expect_dense(x) && expect_dense(grad);
    if (is_valid) set_grad(values_of(x), grad);
    return op_end_status(&scope);
}

ct_tensor *ct_grad(const ct_tensor *x) {
    if (!expect_handle("grad", x, KIND_TENSOR, "tensor")) return NULL;
    node *owner = tensor_of(values_of(x))->node;
    if (!owner) return CT_NONE;
    if (!is_sparse(x)) return grad_in(owner);
    ct_scope scope;
    op_begin(&scope, "grad");
    ct_tensor *grad = grad_in(owner);
    return op_end(&scope, is_given(grad) ? with_values(x, grad) : grad);
}

bool ct_requires_grad(const ct_tensor *x) {
    return expect_handle("requires_grad", x, KIND_TENSOR, "tensor") && needs_grad(values_of(x));
}

bool ct_is_leaf(const ct_tensor *x) {
    return expect_handle("is_leaf", x, KIND_TENSOR, "tensor") && is_leaf(values_of(x));
}

/* Whether `grad` can itself become the gradient of `model`, which is to be laid out as `wanted`. */
static bool can_adopt(const ct_tensor *grad, const ct_tensor *model, const layout *wanted) {
    if (!is_exclusive(grad) || dtype_of(grad) != dtype_of(model) || device_of(grad) != device_of(model))
        return false;
    for (int d = 0; d < wanted->ndim; d++)
        if (wanted->shape[d] != 1 && wanted->strides[d] != strides_of(grad)[d]) return false;
    return true;
}

ct_tensor *prepare_for_leaf(node *leaf, const ct_tensor *grad) {
    const ct_tensor *model = leaf->rule ? grad : &leaf->slots[0].saved;
    ct_tensor *earlier = grad_in(leaf);
    if (!earlier || (earlier != CT_NONE && !expect_gradient_for(model, earlier))) return NULL;
    if (numel_of(grad) != numel_of(model))
        return fail_null(CT_ERR_AUTOGRAD,
                         "a leaf was %s when it was used, and has since taken data of shape %s",
                         show_shape(grad).text, show_shape(model).text);
    layout wanted;
    layout_contiguous(&wanted, shape_of(model));
    if (!same_ints(shape_of(grad), shape_of(model))) { /* reshaped since the graph was recorded */
        ct_tensor *in_order = new_contiguous(shape_of(grad), dtype_of(grad), device_of(grad));
        grad = new_alias(copied_into(in_order, grad), &wanted);
        if (!grad) return NULL;
    }
    /* With the leaf's order in memory, an optimiser's step runs through both in one direction. */
    layout_order_like(&wanted, strides_of(model));
    if (can_adopt(grad, model, &wanted)) return new_detached(grad);
    return copied_into(new_dense(&wanted, dtype_of(model), device_of(model)), grad);
}

ct_status add_to_leaf(node *leaf, const ct_tensor *prepared) {
    ct_status status = CT_OK;
    forget_cast(leaf);
    lock_node(leaf);
    if (leaf->grad.handle.target) {
        status = add_gradients(&leaf->grad, &leaf->grad, prepared);
        if (!status) note_write(&leaf->grad);
    } else {
        leaf->grad.handle.target = retain(target_of(prepared));
    }
    unlock_node(leaf);
    return status;
}
