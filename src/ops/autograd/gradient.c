/* The ops that drive autograd: leaves, backward, hooks, the user's own gradient rules and checkpoints. Each
 * checks its arguments and hands the work to src/autograd. */
#include "autograd/change.h"
#include "autograd/custom.h"
#include "autograd/engine.h"
#include "autograd/hook.h"
#include "autograd/leaf.h"
#include "autograd/recompute.h"
#include "autograd/view.h"
#include "ops/ops.h"

const ct_tensor *op_parameter(const ct_tensor *data, const ct_parameter_options *o) {
    ct_tensor *leaf = as_created(new_detached(data), o->requires_grad);
    if (leaf) tensor_of(leaf)->is_parameter = true;
    return leaf;
}

bool op_is_parameter(const ct_tensor *input) { return tensor_of(input)->is_parameter; }

ct_status op_set_data_(ct_tensor *input, const ct_tensor *data) {
    planned_change plan;
    return plan_replacement(&plan, input, data) ? commit_change(&plan), CT_OK : failed();
}

ct_status op_requires_grad_(ct_tensor *input, const ct_requires_grad_inplace_options *o) {
    return set_requires_grad(input, o->requires_grad);
}

const ct_tensor *op_detach(const ct_tensor *input) { return new_detached(input); }

ct_status op_detach_(ct_tensor *input) {
    if (is_leaf(input)) return set_requires_grad(input, false);
    ct_tensor *alias = new_detached(input);
    if (alias) tensor_swap(tensor_of(input), tensor_of(alias));
    return alias ? CT_OK : failed();
}

static bool expect_gradient_flow(const ct_tensor *x, const char *role) {
    return needs_grad(x) ||
           fail_false(CT_ERR_AUTOGRAD,
                      "%s does not require grad: it depends on no parameter, or was made under no_grad",
                      role);
}

static const ct_tensor *gradient_to_start(const ct_tensor *root, const ct_tensor *given) {
    if (!expect_gradient_flow(root, "the tensor") || !expect_shape(given, shape_of(root), "gradient"))
        return NULL;
    if (given != CT_NONE) return given;
    if (holds_complex(root))
        return fail_null(CT_ERR_AUTOGRAD,
                         "a complex tensor needs a `gradient`; or reduce it to a real number first");
    if (numel_of(root) == 1) return ct_ones_like(root);
    return fail_null(CT_ERR_SHAPE,
                     "a tensor of shape %s needs a `gradient`; or reduce it to one element first",
                     show_shape(root).text);
}

/* `grads` and `inputs` may be CT_NONE. */
static bool fill_request(backward_request *request, const ct_list *roots, const ct_list *grads,
                         const ct_list *inputs) {
    if (grads != CT_NONE && count_of(grads) != count_of(roots))
        return fail_false(CT_ERR_ARGUMENT, "there are %" PRId64 " tensors, but gradients for %" PRId64,
                          count_of(roots), count_of(grads));
    if (inputs != CT_NONE && !expect_at_least(count_of(inputs), 1, "the count of inputs")) return false;
    ct_list *starts = list_new(count_of(roots));
    for (int64_t i = 0; i < count_of(roots); i++)
        list_append(starts,
                    gradient_to_start(item_of(roots, i), grads == CT_NONE ? CT_NONE : item_of(grads, i)));
    request->roots = tensors_in(roots);
    request->grads = tensors_in(starts);
    if (inputs != CT_NONE) request->inputs = tensors_in(inputs);
    for (int i = 0; i < request->inputs.count; i++)
        expect_gradient_flow(request->inputs.items[i], "one of `inputs`");
    return !innermost_scope()->first.status;
}

ct_status op_autograd_backward(const ct_list *roots, const ct_autograd_backward_options *o) {
    backward_request request = {.retain_graph = o->retain_graph > 0};
    return fill_request(&request, roots, o->grad_tensors, o->inputs) ? accumulate_gradients(&request)
                                                                     : failed();
}

ct_status op_backward(const ct_tensor *input, const ct_backward_options *o) {
    return ct_autograd_backward(CT_LIST(input), CT_LIST(o->gradient), o->retain_graph, o->inputs);
}

ct_list *op_autograd_grad(const ct_list *outputs, const ct_list *inputs, const ct_autograd_grad_options *o) {
    backward_request request = {
        .retain_graph = o->retain_graph == CT_NO_INT ? o->create_graph : o->retain_graph, o->create_graph};
    ct_list *grads =
        fill_request(&request, outputs, o->grad_outputs, inputs) ? find_gradients(&request) : NULL;
    for (int64_t i = 0; grads && i < count_of(grads); i++) {
        if (item_of(grads, i) != CT_NONE) continue;
        if (o->materialize_grads)
            list_set(grads, i, ct_zeros_like(item_of(inputs, i), .requires_grad = o->create_graph));
        else if (o->allow_unused <= 0)
            return fail_null(
                CT_ERR_AUTOGRAD,
                "the outputs do not depend on input %" PRId64 "; set allow_unused if that is intended", i);
    }
    return grads;
}

ct_status op_retain_grad(const ct_tensor *input) {
    node *maker = expect_gradient_flow(input, "the tensor") ? edge_of(input) : NULL;
    if (!maker) return failed();
    maker->retains_grad = maker->rule;
    tensor_of(input)->has_grad_place = true;
    release(maker);
    return CT_OK;
}

ct_hook *op_register_hook(const ct_tensor *input, const ct_function *hook) {
    node *maker = expect_gradient_flow(input, "the tensor") ? edge_of(input) : NULL;
    ct_hook *added = add_hook(maker, hook);
    release(maker);
    return added;
}

ct_status op_remove_hook(ct_hook *hook) { return remove_hook(hook), CT_OK; }

ct_list *op_autograd_record(const ct_list *outputs, const ct_list *inputs, const ct_function *backward,
                            const ct_autograd_record_options *o) {
    const ct_list *saved = o->saved == CT_NONE ? list_new(0) : o->saved;
    return saved ? record_custom(outputs, inputs, backward, saved, o->name) : NULL;
}

ct_list *op_checkpoint(const ct_function *function, const ct_list *inputs) {
    return call_with_recomputation(function, inputs);
}
