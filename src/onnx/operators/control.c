/* Operators that run subgraphs. A condition is read on the host, so the ops before it run first. */
#include "onnx/operators/tables.h"
#include "onnx/run.h"

static const onnx_graph *graph_attribute(const onnx_call *call, const char *name) {
    return attribute_of(call, name)->graph;
}

static const void *give_all(const onnx_call *call, const ct_list *results) {
    if (!results || has_failed()) return NULL;
    if (count_of(results) < max64(call->node->outputs.count, 1))
        return fail_null(CT_ERR_FORMAT, "it has more outputs than its graph");
    for (int i = 1; i < count_of(results); i++) give(call, i, item_of(results, i));
    return item_of(results, 0);
}

static const void *run_if(const onnx_call *call) {
    const onnx_graph *chosen = graph_attribute(call, int_input(call, 0, 0) ? "then_branch" : "else_branch");
    return give_all(call, run_subgraph(call->run, chosen, list_new(0)));
}

/* ---- Loops ---- */

/* What a loop carries from turn to turn, and what each turn gave besides. */
typedef struct {
    ct_list *carried;
    ct_dict *turns; /* a growing list of lists */
} loop_state;

/* Runs the body on `before`, what is carried and `after`. It gives `skipped` results, what is carried, and
 * the rest. Gives its first result. */
static const void *take_turn(const onnx_call *call, loop_state *self, const ct_list *before,
                             const ct_list *after, int64_t skipped) {
    const int64_t end = skipped + count_of(self->carried);
    const ct_list *results = before && after
                                 ? run_subgraph(call->run, graph_attribute(call, "body"),
                                                list_joined(list_joined(before, self->carried), after))
                                 : NULL;
    if (!results) return NULL;
    if (count_of(results) < max64(end, 1)) return fail_null(CT_ERR_FORMAT, "its body has too few outputs");
    for (int64_t i = skipped; i < end; i++) list_set(self->carried, i - skipped, item_of(results, i));
    table *turns = tensors_of(self->turns);
    if (count_of(results) > end)
        table_set(turns, scoped_text("%" PRId64, turns->count), list_slice(results, end, count_of(results)));
    return item_of(results, 0);
}

static int64_t item_or_zero(ct_ints list, int64_t at) { return at < list.count ? list.items[at] : 0; }

/* What is carried, and then each of the others from all the turns. After no turns, their shape cannot be
 * known. */
static const ct_list *results_of_loop(const onnx_call *call, const loop_state *self, int64_t skipped) {
    const table *turns = tensors_of(self->turns);
    const int64_t count = graph_attribute(call, "body")->outputs.count - skipped - count_of(self->carried);
    ct_list *stacks = list_new(max64(count, 0));
    for (int64_t i = 0; i < count && !has_failed(); i++) {
        const bool goes_back = item_or_zero(ints_attribute(call, "scan_output_directions"), i);
        ct_list *pieces = list_new(turns->count);
        for (int64_t at = 0; at < turns->count; at++)
            list_append(pieces, item_of(value_in(turns->entries[goes_back ? turns->count - 1 - at : at]), i));
        list_append(stacks, turns->count
                                ? ct_stack(pieces, item_or_zero(ints_attribute(call, "scan_output_axes"), i))
                                : ct_zeros(CT_INTS(0), CT_F32));
    }
    return has_failed() ? NULL : list_joined(self->carried, stacks);
}

static const void *run_loop(const onnx_call *call) {
    if (is_sequence(input(call, 0)) || is_sequence(input(call, 1)))
        return fail_null(CT_ERR_FORMAT, "its count or condition is a sequence");
    const int64_t most = int_input(call, 0, INT64_MAX);
    bool goes_on = int_input(call, 1, 1);
    loop_state state = {.carried = inputs_from(call, 2), .turns = ct_dict_new()};
    for (int64_t turn = 0; goes_on && turn < most && !has_failed(); turn++) {
        ct_scope temporaries;
        op_begin(&temporaries, NULL);
        const ct_tensor *number = ints_as_tensor(CT_INTS(turn), false),
                        *truth = ct_from(CT_SPAN(&goes_on, 1), CT_INTS(), .device = "cpu");
        const ct_tensor *condition = take_turn(call, &state, CT_LIST(number, truth), list_new(0), 1);
        if (has(call, 1) || !has(call, 0)) goes_on = ct_item_int(condition) > 0;
        op_end_status(&temporaries);
    }
    return has_failed() ? NULL : give_all(call, results_of_loop(call, &state, 1));
}

static const void *run_scan(const onnx_call *call) {
    const int64_t scanned = int_attribute(call, "num_scan_inputs", 0),
                  first = call->node->inputs.count - scanned;
    if (scanned < 1 || first < 0)
        return fail_null(CT_ERR_FORMAT, "it cannot scan %" PRId64 " inputs", scanned);
    if (call->node->version < 9)
        return fail_null(CT_ERR_UNSUPPORTED, "its form before operator set 9 is not supported");
    const ct_ints axes = ints_attribute(call, "scan_input_axes"),
                  directions = ints_attribute(call, "scan_input_directions");
    const int64_t length = size_at(input(call, (int)first), item_or_zero(axes, 0));
    const ct_list *all = inputs_from(call, 0);
    loop_state state = {.carried = all ? list_slice(all, 0, first) : NULL, .turns = ct_dict_new()};
    for (int64_t turn = 0; turn < length && !has_failed(); turn++) {
        ct_scope temporaries;
        op_begin(&temporaries, NULL);
        ct_list *slices = list_new(scanned);
        for (int64_t i = 0; i < scanned; i++)
            list_append(slices, ct_select(item_of(all, first + i), item_or_zero(axes, i),
                                          item_or_zero(directions, i) ? length - 1 - turn : turn));
        take_turn(call, &state, list_new(0), slices, 0);
        op_end_status(&temporaries);
    }
    return has_failed() ? NULL : give_all(call, results_of_loop(call, &state, 0));
}

/* An input that is a tensor goes whole to each turn. */
static const void *run_sequence_map(const onnx_call *call) {
    const onnx_graph *body = graph_attribute(call, "body");
    if (!is_sequence(input(call, 0))) return fail_null(CT_ERR_FORMAT, "its first input is not a sequence");
    const int64_t length = count_of(call->inputs[0]);
    ct_list *sequences = list_new(body->outputs.count);
    for (int i = 0; i < body->outputs.count; i++) list_append(sequences, list_of_none(length));
    for (int64_t at = 0; at < length && !has_failed(); at++) {
        ct_list *items = list_new(call->node->inputs.count);
        for (int i = 0; i < call->node->inputs.count; i++)
            list_append(items,
                        is_sequence(call->inputs[i]) ? ct_list_get(call->inputs[i], at) : call->inputs[i]);
        const ct_list *results = run_subgraph(call->run, body, items);
        if (!results || !expect_list_of(results, KIND_TENSOR, "the results of its body")) return NULL;
        for (int i = 0; i < body->outputs.count; i++)
            list_set(item_of(sequences, i), at, item_of(results, i));
    }
    return give_all(call, sequences);
}

#define RUNS_GRAPHS .most_outputs = ANY_COUNT, .traits = IS_RUN_EACH_TIME

const onnx_operator control_operators[] = {
    {OPERATOR("If", 1, 1, run_if), .attributes = "graph then_branch!, graph else_branch!",
     .on_host = INPUT(0), RUNS_GRAPHS},
    {OPERATOR("Loop", 0, ANY_COUNT, run_loop), .attributes = "graph body!", .on_host = INPUT(0) | INPUT(1),
     RUNS_GRAPHS | TAKES_ANY_VALUE},
    {OPERATOR("Scan", 1, ANY_COUNT, run_scan),
     .attributes = "graph body!, int num_scan_inputs!, ints scan_input_axes, ints scan_input_directions, "
                   "ints scan_output_axes, ints scan_output_directions",
     RUNS_GRAPHS},
    {OPERATOR("SequenceMap", 1, ANY_COUNT, run_sequence_map), .attributes = "graph body!",
     RUNS_GRAPHS | TAKES_ANY_VALUE},
    {.name = NULL},
};
