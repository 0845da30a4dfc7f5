/* Derivatives of whole functions: vjp, jvp, hvp, the Jacobian and the Hessian. All are made of backward
 * passes: a Jacobian takes one for each element of the outputs, and going forward takes two. */
#include "ops/autograd/derivatives.h"

ct_list *outputs_of(const ct_function *function, const ct_list *inputs) {
    ct_list *outputs = call_function(function, inputs);
    return outputs && expect_list_of(outputs, KIND_TENSOR, "the function's results") &&
                   expect_at_least(count_of(outputs), 1, "the count of the function's results")
               ? outputs
               : NULL;
}

ct_list *pull_back(const ct_list *outputs, const ct_list *inputs, const ct_list *weights, bool create_graph) {
    if (!outputs || !inputs || !weights || innermost_scope()->first.status) return NULL;
    ct_list *roots = list_new(count_of(outputs)), *grads = list_new(count_of(outputs));
    for (int64_t i = 0; i < count_of(outputs); i++) {
        if (!needs_grad(item_of(outputs, i))) continue;
        list_append(roots, item_of(outputs, i));
        list_append(grads, item_of(weights, i));
    }
    return ct_autograd_grad(roots, inputs, grads, true, create_graph, .materialize_grads = true);
}

/* The gradients of one element of an output. */
static ct_list *jacobian_row(const ct_tensor *output, int64_t element, const ct_list *inputs,
                             bool create_graph) {
    ct_scope temporaries;
    op_begin(&temporaries, NULL);
    ct_tensor *choice = ct_new_zeros(output, shape_of(output));
    ct_set_flat_(choice, element, ct_int(1));
    return op_end(&temporaries, pull_back(CT_LIST(output), inputs, CT_LIST(choice), create_graph));
}

static const ct_tensor *jacobian_block(const ct_tensor *output, const ct_tensor *input, const ct_list *rows) {
    layout shaped;
    get_layout(tensor_of(output), &shaped);
    for (int d = 0; d < rank_of(input); d++)
        if (!layout_insert_dim(&shaped, shaped.ndim, size_of(input, d), 0)) return NULL;
    return numel_of(output) ? ct_reshape(ct_stack(rows), layout_shape(&shaped))
                            : ct_new_zeros(input, layout_shape(&shaped));
}

ct_list *jacobian_of(const ct_list *outputs, const ct_list *inputs, bool create_graph) {
    if (!outputs || !inputs || innermost_scope()->first.status) return NULL;
    int64_t input_count = count_of(inputs);
    ct_list *blocks = list_new(count_of(outputs) * input_count),
            **columns = scoped_array(input_count, CT_I64);
    for (int64_t i = 0; blocks && columns && i < count_of(outputs); i++) {
        const ct_tensor *output = item_of(outputs, i);
        for (int64_t j = 0; j < input_count; j++) columns[j] = list_new(numel_of(output));
        for (int64_t element = 0; element < numel_of(output); element++) {
            ct_list *row = jacobian_row(output, element, inputs, create_graph);
            if (!row) return NULL;
            for (int64_t j = 0; j < input_count; j++) list_append(columns[j], item_of(row, j));
        }
        for (int64_t j = 0; j < input_count; j++)
            list_append(blocks, jacobian_block(output, item_of(inputs, j), columns[j]));
    }
    return innermost_scope()->first.status ? NULL : blocks;
}

/* A function, run on stand-ins for its inputs, so that each has a node of its own. */
typedef struct {
    ct_list *inputs, *outputs;
    bool create_graph;
} trace;

static trace trace_of(const ct_function *function, const ct_list *given, bool create_graph) {
    scope_set_grad(true);
    ct_list *inputs =
        expect_at_least(count_of(given), 1, "the count of inputs") ? list_new(count_of(given)) : NULL;
    for (int64_t i = 0; inputs && i < count_of(given); i++) {
        const ct_tensor *input = item_of(given, i);
        list_append(inputs, create_graph && needs_grad(input) ? ct_expand(input, shape_of(input))
                                                              : ct_parameter(input));
    }
    return (trace){inputs, outputs_of(function, inputs), create_graph};
}

static ct_list *results_of(const trace *run, ct_list *results) {
    if (!results || run->create_graph) return results;
    ct_list *detached = list_new(count_of(results));
    for (int64_t i = 0; i < count_of(results); i++) list_append(detached, ct_detach(item_of(results, i)));
    return detached;
}

/* One tensor shaped as each of `models`. If none are given, each must have one element, and gets 1. */
static const ct_list *vectors_for(const ct_list *models, const ct_list *given) {
    if (!models || innermost_scope()->first.status) return NULL;
    if (given != CT_NONE && count_of(given) != count_of(models))
        return fail_null(CT_ERR_ARGUMENT, "`v` must have %" PRId64 " tensors, not %" PRId64, count_of(models),
                         count_of(given));
    ct_list *ones = list_new(count_of(models));
    for (int64_t i = 0; i < count_of(models); i++) {
        const ct_tensor *model = item_of(models, i);
        if (given == CT_NONE && numel_of(model) != 1)
            return fail_null(CT_ERR_SHAPE, "`v` must be given for a tensor of shape %s",
                             show_shape(model).text);
        if (given == CT_NONE)
            list_append(ones, ct_ones_like(model));
        else if (!expect_shape(item_of(given, i), shape_of(model), "v"))
            return NULL;
    }
    return given == CT_NONE ? ones : given;
}

ct_outputs_products op_vjp(const ct_function *func, const ct_list *inputs, const ct_vjp_options *o) {
    trace run = trace_of(func, inputs, o->create_graph);
    ct_list *products = pull_back(run.outputs, run.inputs, vectors_for(run.outputs, o->v), o->create_graph);
    return (ct_outputs_products){results_of(&run, run.outputs), products};
}

/* A gradient is linear in the outputs' weights, so its own gradient by them is the derivative going forward.
 */
ct_outputs_products op_jvp(const ct_function *func, const ct_list *inputs, const ct_jvp_options *o) {
    trace run = trace_of(func, inputs, o->create_graph);
    ct_list *weights = run.outputs ? list_new(count_of(run.outputs)) : NULL;
    for (int64_t i = 0; weights && i < count_of(run.outputs); i++) {
        const ct_tensor *output = item_of(run.outputs, i);
        list_append(weights, ct_zeros_like(output, is_inexact(dtype_of(output)) ? CT_NO_DTYPE : CT_F32,
                                           .requires_grad = true));
    }
    ct_list *grads = pull_back(run.outputs, run.inputs, weights, true);
    ct_list *products = pull_back(grads, weights, vectors_for(run.inputs, o->v), o->create_graph);
    return (ct_outputs_products){results_of(&run, run.outputs), products};
}

static ct_list *recorded_gradient(const trace *run) {
    if (run->outputs && (count_of(run->outputs) != 1 || numel_of(item_of(run->outputs, 0)) != 1))
        return fail_null(CT_ERR_SHAPE, "the function must give one tensor with one element");
    return pull_back(run->outputs, run->inputs, vectors_for(run->outputs, CT_NONE), true);
}

ct_outputs_products op_hvp(const ct_function *func, const ct_list *inputs, const ct_hvp_options *o) {
    trace run = trace_of(func, inputs, o->create_graph);
    ct_list *gradient = recorded_gradient(&run);
    ct_list *products = pull_back(gradient, run.inputs, vectors_for(run.inputs, o->v), o->create_graph);
    return (ct_outputs_products){results_of(&run, run.outputs), products};
}

ct_list *op_jacobian(const ct_function *func, const ct_list *inputs, const ct_jacobian_options *o) {
    trace run = trace_of(func, inputs, o->create_graph);
    return jacobian_of(run.outputs, run.inputs, o->create_graph);
}

ct_list *op_hessian(const ct_function *func, const ct_list *inputs, const ct_hessian_options *o) {
    trace run = trace_of(func, inputs, o->create_graph);
    return jacobian_of(recorded_gradient(&run), run.inputs, o->create_graph);
}
