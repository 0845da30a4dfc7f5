/* Runs nodes in turn, and lets go of each value after its last use, so that a fused scope need not store it.
 *
 * Shapes and constants stay on the host, in the file's own dtypes. They move to the model's device and dtype
 * only where they meet weights or data. */
#include "onnx/run.h"

#include "core/memory.h"
#include "fusion/queue.h"
#include "onnx/kept_results.h"
#include "onnx/operators/operator.h"

static const void *value_at(const onnx_run *run, int value) {
    if (run->slots[value].held.target) return &run->slots[value].held;
    const ct_tensor *constant = &run->model->values[value].constant;
    return target_of(constant) ? constant : CT_NONE;
}

static void set_value(const onnx_run *run, int value, const void *given, uint64_t stamp) {
    if (value == ABSENT) return;
    object *old = run->slots[value].held.target;
    run->slots[value].held.target = given == CT_NONE ? NULL : retain(target_of(given));
    run->slots[value].stamp = stamp;
    release(old);
}

/* ---- One node ---- */

static const ct_tensor *in_working_form(const onnx_run *run, const ct_tensor *x) {
    const bool converts = run->floats && is_floating(dtype_of(x)) && !is_float8(dtype_of(x));
    const bool moves = device_of(x) != run->place;
    return converts || moves ? ct_to(x, run->place->name, converts ? run->floats : CT_NO_DTYPE) : x;
}

static bool expect_inputs(const onnx_call *call) {
    const onnx_operator *op = call->node->op;
    for (int i = 0; i < call->node->inputs.count && !(op->traits & TAKES_ANY_VALUE); i++) {
        if (call->inputs[i] == CT_NONE && (i < op->least_inputs || op->most_inputs == ANY_COUNT))
            return fail_format("its input %d is missing", i);
        if (is_sequence(call->inputs[i])) return fail_format("its input %d is a sequence", i);
    }
    return true;
}

static const void *apply_operator(const onnx_call *given) {
    const onnx_node *node = given->node;
    const onnx_operator *op = node->op;
    const onnx_run *run = given->run;
    onnx_call call = *given;
    if (node->depends > ON_SHAPES && (run->floats || run->place != &cpu_device)) {
        const void **inputs = scoped_array(node->inputs.count * (int64_t)sizeof *inputs, CT_U8);
        for (int i = 0; inputs && i < node->inputs.count; i++) {
            inputs[i] = given->inputs[i];
            if (inputs[i] == CT_NONE || is_sequence(inputs[i]) || has_input(op->on_host, i)) continue;
            if (run->model->values[node->inputs.items[i]].depends <= ON_SHAPES ||
                device_of(inputs[i]) != run->place)
                inputs[i] = in_working_form(run, inputs[i]);
            if (!inputs[i]) return NULL;
        }
        if (!inputs) return NULL;
        call.inputs = inputs;
    }
    if (op->unary) return op->unary(call.inputs[0]);
    return op->binary ? op->binary(call.inputs[0], call.inputs[1]) : op->run(&call);
}

static ct_list *all_results(const onnx_call *given) {
    onnx_call call = *given;
    call.outputs = list_of_none(max64(call.node->outputs.count, 1));
    const void *first = call.outputs ? apply_operator(&call) : NULL;
    if (first) list_set(call.outputs, 0, first);
    return first ? call.outputs : NULL;
}

static void run_call(const onnx_call *call) {
    const onnx_node *node = call->node;
    if (node->depends & ON_DATA && node->outputs.count == 1) {
        const void *result = apply_operator(call);
        if (result) set_value(call->run, node->outputs.items[0], result, 0);
        return;
    }
    uint64_t stamp = 0;
    const ct_list *results =
        node->depends & ON_DATA ? all_results(call) : kept_or_made(call, EVERY_INPUT, all_results, &stamp);
    for (int i = 0; results && i < node->outputs.count; i++)
        set_value(call->run, node->outputs.items[i], item_of(results, i),
                  stamp ? stamp + ((uint64_t)i << 48) : 0);
}

static bool run_node(const onnx_run *run, onnx_node *node) {
    enum { FEW = 8 };
    ct_scope scope;
    op_begin(&scope, NULL);
    scope.op = node->label;
    const void *few[FEW];
    const void **inputs =
        node->inputs.count <= FEW ? few : scoped_array(node->inputs.count * (int64_t)sizeof *few, CT_U8);
    for (int i = 0; inputs && i < node->inputs.count; i++) inputs[i] = value_at(run, node->inputs.items[i]);
    const onnx_call call = {.node = node, .run = run, .inputs = inputs};
    if (inputs && expect_inputs(&call)) run_call(&call);
    if (op_end_status(&scope)) return false;

    /* What may be kept stays to the end, when the outputs are checked against it. */
    for (int i = 0; i < node->spent.count; i++)
        if (run->model->values[node->spent.items[i]].depends & ON_DATA)
            set_value(run, node->spent.items[i], CT_NONE, 0);
    return true;
}

/* ---- Graphs ---- */

ct_list *run_subgraph(const onnx_run *run, const onnx_graph *graph, const ct_list *inputs) {
    if (!inputs || innermost_scope()->first.status) return NULL;
    if (count_of(inputs) != graph->inputs.count)
        return fail_null(CT_ERR_FORMAT, "its graph takes %d inputs, and not %" PRId64, graph->inputs.count,
                         count_of(inputs));
    for (int i = 0; i < graph->inputs.count; i++)
        set_value(run, graph->inputs.items[i], item_of(inputs, i), 0);
    for (int i = 0; i < graph->node_count; i++)
        if (!run_node(run, &graph->nodes[i])) return NULL;
    ct_list *outputs = list_new(graph->outputs.count);
    for (int i = 0; i < graph->outputs.count; i++)
        list_append(outputs, value_at(run, graph->outputs.items[i]));
    for (int i = 0; i < graph->outputs.count; i++) {
        const onnx_value *each = &run->model->values[graph->outputs.items[i]];
        if (each->owner == graph && each->depends & ON_DATA)
            set_value(run, graph->outputs.items[i], CT_NONE, 0);
    }
    return outputs;
}

/* ---- The model ---- */

static bool expect_fitting_input(const onnx_run *run, const onnx_port *port, const ct_tensor *x) {
    if (x == CT_NONE)
        return port->is_optional ||
               fail_false(CT_ERR_ARGUMENT, "the input \"%s\" is missing", show_name(port->name).text);
    const bool is_float = port->dtype && is_floating(port->dtype) && !is_float8(port->dtype);
    const ct_dtype dtype = is_float && run->floats ? run->floats : port->dtype;
    const bool is_cast = is_float && this_thread.settings.autocast && is_floating(dtype_of(x));
    if (dtype && dtype_of(x) != dtype && !is_cast)
        return fail_false(CT_ERR_DTYPE, "the input \"%s\" must be %s, not %s; convert it with ct_to",
                          show_name(port->name).text, dtype_name(dtype), dtype_name(dtype_of(x)));
    if (device_of(x) != run->place && !is_host_scalar(x))
        return fail_false(CT_ERR_DEVICE,
                          "the input \"%s\" is on %s, and the model on %s; move one with ct_to",
                          show_name(port->name).text, device_of(x)->name, run->place->name);
    bool fits = is_no_ints(port->shape) || port->shape.count == rank_of(x);
    for (int d = 0; fits && d < port->shape.count; d++)
        fits = port->shape.items[d] < 0 || port->shape.items[d] == size_of(x, d);
    return expect_dense(x) &&
           (fits || fail_false(CT_ERR_SHAPE, "the input \"%s\" must have shape %s, where -1 is free, not %s",
                               show_name(port->name).text, show_ints(port->shape).text, show_shape(x).text));
}

/* The module has been converted if any floating weight is not as it was in the file. */
static void take_weights(onnx_run *run, const ct_list *weights, bool are_stamped) {
    const onnx_model *model = run->model;
    for (int i = 0; i < model->weight_count; i++) {
        const ct_tensor *weight = item_of(weights, i);
        set_value(run, model->weights[i].value, weight, are_stamped ? stamp_of_weight(weight) : 0);
        if (!run->place || rank_of(weight)) run->place = device_of(weight);
        if (is_floating(dtype_of(weight)) && dtype_of(weight) != model->weights[i].dtype)
            run->floats = dtype_of(weight);
    }
}

/* The caller may write to an output, so it must share nothing with the inputs or with what the model keeps.
 */
static bool is_shared(const onnx_run *run, const ct_list *inputs, const ct_tensor *output) {
    const storage *memory = tensor_of(output)->storage;
    if (memory->is_literal) return true;
    for (int i = -(int)count_of(inputs); i < run->model->value_count; i++) {
        const void *other = i < 0                       ? item_of(inputs, -i - 1)
                            : run->slots[i].held.target ? &run->slots[i].held
                                                        : CT_NONE;
        if (i >= 0 && run->model->values[i].depends & ON_DATA) continue;
        if (other != CT_NONE && (is_sequence(other) || tensor_of(other)->storage == memory)) return true;
    }
    return false;
}

static ct_list *run_main_graph(onnx_run *run, const ct_list *inputs) {
    const onnx_model *model = run->model;
    for (int i = 0; !run->place && i < count_of(inputs); i++)
        if (item_of(inputs, i) != CT_NONE && rank_of(item_of(inputs, i)))
            run->place = device_of(item_of(inputs, i));
    if (!run->place) run->place = find_device(NULL);
    for (int i = 0; i < count_of(inputs); i++)
        if (!run->place || !expect_fitting_input(run, &model->inputs[i], item_of(inputs, i))) return NULL;
    if (!run->place) return NULL;
    scope_set_device(run->place);

    ct_list *outputs = run_subgraph(run, model->main, inputs);
    for (int i = 0; outputs && i < count_of(outputs); i++) {
        const ct_tensor *x = item_of(outputs, i);
        if (is_sequence(x) || x == CT_NONE)
            return fail_null(CT_ERR_UNSUPPORTED, "the output \"%s\" is not a tensor",
                             show_name(model->outputs[i].name).text);
        x = in_working_form(run, x);
        if (x && (!is_contiguous(x) || is_shared(run, inputs, x))) x = ct_clone(ct_contiguous(x));
        if (!x) return NULL;
        list_set(outputs, i, x);
    }
    return outputs;
}

ct_list *run_onnx_model(const onnx_model *model, const ct_list *inputs, const ct_list *weights,
                        bool fixes_weights) {
    assert(count_of(inputs) == model->main->inputs.count && count_of(weights) == model->weight_count);
    onnx_run run = {
        .model = model, .slots = memory_new(model->value_count * sizeof *run.slots), .floats = model->floats};
    if (!run.slots) return NULL;
    memset(run.slots, 0, model->value_count * sizeof *run.slots);
    ct_scope scope;
    op_begin(&scope, NULL);
    scope_start_fusing();
    take_weights(&run, weights, fixes_weights || !this_thread.capture);
    ct_list *outputs = run_main_graph(&run, inputs);
    for (int i = 0; i < model->value_count; i++) release(run.slots[i].held.target);
    memory_free(run.slots);

    /* The waiting ops run as the scope ends, and may fail then. */
    outputs = ct_keep(outputs);
    return op_end_status(&scope) ? NULL : outputs;
}
