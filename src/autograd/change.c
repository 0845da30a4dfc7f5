/* A plan makes the changed tensor as a new one. The commit swaps the two tensors' contents, so that the old
 * handles lead to the new contents, and the scope frees the old.
 *
 * A tensor with a history is changed by a recorded op, and takes that op's node. A leaf is changed outside
 * the graph, and keeps its node, since graphs that are already recorded lead there. The node is told the new
 * layout, and prepare_for_leaf fits those graphs' gradients to it. */
#include "autograd/change.h"

#include "autograd/leaf.h"

static bool expect_changeable(const ct_tensor *x) {
    if (!tensor_of(x)->weak) return true;
    return fail_false(CT_ERR_ARGUMENT, "cannot change a Scalar; make a tensor with ct_full");
}

/* `changed` is fresh and has no history. */
static bool plan_for_leaf(planned_change *plan, ct_tensor *x, const ct_tensor *changed) {
    *plan = (planned_change){.x = x, .changed = changed};
    if (!changed) return false;
    const node *leaf = leaf_node_of(tensor_of(x));
    if (!leaf) return true;
    if (is_inexact(dtype_of(changed))) {
        plan->model = handle_new(snapshot(tensor_of(changed), false));
        return plan->model != NULL;
    }
    if (leaf->frozen && !target_of(&leaf->grad)) return true; /* its node is of no use, and is dropped */
    return fail_false(CT_ERR_DTYPE, "a tensor with gradients cannot become %s",
                      dtype_name(dtype_of(changed)));
}

bool plan_change(planned_change *plan, ct_tensor *x, tensor_change change, const void *arguments) {
    if (!expect_changeable(x)) return false;
    scope_set_grad(true); /* the tensor keeps its history, whatever the mode */
    node *leaf = leaf_node_of(tensor_of(x));
    if (!leaf) {
        *plan = (planned_change){.x = x, .changed = change(x, arguments)};
        return plan->changed != NULL;
    }
    const ct_tensor *grad = grad_in(leaf);
    if (!grad || !plan_for_leaf(plan, x, change(new_detached(x), arguments))) return false;
    if (grad == CT_NONE) return true;
    plan->grad = grad;
    plan->changed_grad = change(new_detached(grad), arguments);
    return plan->changed_grad != NULL;
}

bool plan_replacement(planned_change *plan, ct_tensor *x, const ct_tensor *values) {
    if (!is_leaf(x)) return fail_false(CT_ERR_AUTOGRAD, "only a leaf can take other data; use ct_copy_");
    if (!expect_changeable(x)) return false;
    if (is_quantized(values) && needs_grad(x))
        return fail_false(CT_ERR_AUTOGRAD,
                          "a tensor that requires grad cannot become quantised; freeze it first");
    ct_tensor *alias = new_detached(values);
    if (!alias) return false;
    tensor_of(alias)->weak = false;
    return plan_for_leaf(plan, x, alias);
}

/* Moves the contents of `changed`, a fresh tensor, into `x`. */
static void become(const ct_tensor *x, const ct_tensor *changed) {
    if (ct_is_same(x, changed)) return;
    /* If `changed` is a view of `x`, then `x` would become its own base. */
    if (!tensor_of(x)->base) forget_base(tensor_of(changed));
    tensor_swap(tensor_of(x), tensor_of(changed));
}

void commit_change(const planned_change *plan) {
    if (plan->model) {
        node *leaf = leaf_node_of(tensor_of(plan->x));
        forget_cast(leaf);
        release(target_of(&leaf->slots[0].saved));
        leaf->slots[0].saved.handle.target = retain(target_of(plan->model));
        tensor_of(plan->changed)->node = retain(leaf);
    }
    become(plan->x, plan->changed);
    if (plan->grad) become(plan->grad, plan->changed_grad);
}
