#include "autograd/change.h"

#include "autograd/cast.h"
#include "autograd/leaf.h"

static bool expect_changeable(const ct_tensor *x) {
    return !tensor_of(x)->weak ||
           fail_false(CT_ERR_ARGUMENT, "cannot change a Scalar; make a tensor with ct_full");
}

/* `changed` is fresh and has no history. */
static bool plan_for_leaf(planned_change *plan, ct_tensor *x, const ct_tensor *changed) {
    *plan = (planned_change){x, .changed = changed};
    const node *leaf = leaf_node_of(tensor_of(x));
    if (!changed || !leaf) return changed;
    if (is_inexact(dtype_of(changed))) return (plan->model = handle_new(snapshot(tensor_of(changed), false)));
    return (leaf->frozen && !target_of(&leaf->grad)) ||
           fail_false(CT_ERR_DTYPE, "a tensor with gradients cannot become %s",
                      dtype_name(dtype_of(changed)));
}

bool plan_change(planned_change *plan, ct_tensor *x, tensor_change change, const void *arguments) {
    if (!expect_changeable(x)) return false;
    scope_set_grad(true); /* the tensor keeps its history, whatever the mode */
    node *leaf = leaf_node_of(tensor_of(x));
    if (!leaf) return (*plan = (planned_change){x, .changed = change(x, arguments)}).changed;
    const ct_tensor *grad = grad_in(leaf);
    if (!grad || !plan_for_leaf(plan, x, change(new_detached(x), arguments))) return false;
    return grad == CT_NONE || (plan->grad = grad, plan->changed_grad = change(new_detached(grad), arguments));
}

bool plan_replacement(planned_change *plan, ct_tensor *x, const ct_tensor *values) {
    if (!is_leaf(x)) return fail_false(CT_ERR_AUTOGRAD, "only a leaf can take other data; use ct_copy_");
    if (!expect_changeable(x) || !(values = new_detached(values))) return false;
    tensor_of(values)->weak = false;
    return plan_for_leaf(plan, x, values);
}

/* Moves the contents of `changed`, a fresh tensor, into `x`. */
static void become(const ct_tensor *x, const ct_tensor *changed) {
    if (ct_is_same(x, changed)) return;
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
