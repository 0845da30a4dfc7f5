/* What is worked out once about a model: an order for its nodes, how long each value lives, which
 * initialisers are weights, and which values need not be computed anew for each call. Nothing here recurses.
 */
#include "onnx/operators/operator.h"

/* ---- Order and lifetimes ---- */

static value_list new_values(onnx_model *model, int64_t room) {
    return (value_list){.items = arena_take(&model->memory, (size_t)room * sizeof(int))};
}

static bool list_needs(onnx_model *model, onnx_node *node) {
    int64_t count = node->inputs.count;
    for (int i = 0; i < node->attribute_count; i++)
        if (node->attributes[i].type == GRAPH_ATTRIBUTE) count += node->attributes[i].graph->borrowed.count;
    node->needed = count == node->inputs.count ? node->inputs : new_values(model, count);
    if (!node->needed.items || node->needed.count) return node->needed.items != NULL;
    for (int i = -1; i < node->attribute_count; i++) {
        if (i >= 0 && node->attributes[i].type != GRAPH_ATTRIBUTE) continue;
        value_list more = i < 0 ? node->inputs : node->attributes[i].graph->borrowed;
        for (int j = 0; j < more.count; j++) node->needed.items[node->needed.count++] = more.items[j];
    }
    return true;
}

static void mark_values(onnx_model *model, value_list values, int mark) {
    for (int i = 0; i < values.count; i++) model->values[values.items[i]].mark = mark;
}

/* A depth-first walk from each node in turn, which leaves an order that was right as it was. A value's mark
 * is 1 more than the position of the node that makes it. */
static bool sort_nodes(onnx_model *model, onnx_graph *graph) {
    enum { UNSEEN = -1, PLACED = INT32_MAX };
    const int count = graph->node_count;
    int *stack = scoped_array(count, CT_I32);
    int *progress = scoped_array(count, CT_I32); /* how many of its needs have been seen to */
    onnx_node *given = scoped_array(count * (int64_t)sizeof *given, CT_U8);
    if (!stack || !progress || !given) return false;
    for (int i = 0; i < count; i++) {
        given[i] = graph->nodes[i];
        progress[i] = UNSEEN;
        mark_values(model, given[i].outputs, i + 1);
    }
    model->values[ABSENT].mark = 0;

    int placed = 0;
    for (int first = 0; first < count; first++) {
        int depth = progress[first] == UNSEEN;
        stack[0] = first;
        if (depth) progress[first] = 0;
        while (depth) {
            const int at = stack[depth - 1];
            if (progress[at] == given[at].needed.count) {
                graph->nodes[placed++] = given[at];
                progress[at] = PLACED;
                depth--;
                continue;
            }
            const onnx_value *wanted = &model->values[given[at].needed.items[progress[at]++]];
            const int maker = wanted->owner == graph ? wanted->mark - 1 : -1;
            if (maker < 0 || progress[maker] == PLACED) continue;
            if (progress[maker] != UNSEEN)
                return fail_format("its graph has a cycle through \"%s\"", show_name(wanted->name).text);
            progress[maker] = 0;
            stack[depth++] = maker;
        }
    }
    for (int i = 0; i < count; i++) mark_values(model, graph->nodes[i].outputs, 0);
    return true;
}

/* Marks those that have no mark, and lists them: the graph's own in `own`, if that is given, and the rest as
 * borrowed. */
static void meet_values(onnx_model *model, onnx_graph *graph, value_list values, value_list *own) {
    for (int i = 0; i < values.count; i++) {
        onnx_value *each = &model->values[values.items[i]];
        if (values.items[i] == ABSENT || each->mark) continue;
        each->mark = 1;
        value_list *to = each->owner == graph ? own : &graph->borrowed;
        if (to) to->items[to->count++] = values.items[i];
    }
}

/* Going backwards, the first meeting with a value is its last use. */
static bool find_last_uses(onnx_model *model, onnx_graph *graph) {
    int64_t uses = graph->outputs.count;
    for (int i = 0; i < graph->node_count; i++) uses += graph->nodes[i].needed.count;
    graph->borrowed = new_values(model, uses);
    if (!graph->borrowed.items) return false;
    meet_values(model, graph, graph->outputs, NULL);
    for (int i = graph->node_count - 1; i >= 0; i--) {
        onnx_node *node = &graph->nodes[i];
        node->spent = new_values(model, (int64_t)node->needed.count + node->outputs.count);
        if (!node->spent.items) return false;
        meet_values(model, graph, node->outputs, &node->spent);
        meet_values(model, graph, node->needed, &node->spent);
    }
    mark_values(model, graph->outputs, 0);
    mark_values(model, graph->borrowed, 0);
    for (int i = 0; i < graph->node_count; i++) mark_values(model, graph->nodes[i].spent, 0);
    return true;
}

bool arrange_graph(onnx_model *model, onnx_graph *graph) {
    for (int i = 0; i < graph->node_count; i++)
        if (!list_needs(model, &graph->nodes[i])) return false;
    return sort_nodes(model, graph) && find_last_uses(model, graph);
}

/* ---- What values follow from ---- */

/* The graphs from the last to the first, so that each comes before its subgraphs. */
typedef struct {
    onnx_graph **items;
    int count;
} graph_list;

static graph_list outermost_first(const onnx_model *model) {
    graph_list all = {.count = 0};
    for (const onnx_graph *each = model->first_graph; each; each = each->next) all.count++;
    all.items = scoped_array(all.count * (int64_t)sizeof(onnx_graph *), CT_U8);
    int at = all.count;
    for (onnx_graph *each = model->first_graph; all.items && each; each = each->next) all.items[--at] = each;
    return all;
}

/* Whatever is not yet known is taken to follow from the data, which is always safe. */
static void find_dependence(onnx_model *model, graph_list graphs) {
    for (int i = ABSENT + 1; i < model->value_count; i++) {
        onnx_value *each = &model->values[i];
        each->depends = each->is_weight ? ON_WEIGHTS : target_of(&each->constant) ? 0 : ON_DATA;
    }
    for (int g = 0; g < graphs.count; g++)
        for (int i = 0; i < graphs.items[g]->node_count; i++) {
            onnx_node *node = &graphs.items[g]->nodes[i];
            node->depends = node->op->traits & IS_RUN_EACH_TIME ? ON_DATA : 0;
            for (int j = 0; j < node->needed.count; j++)
                node->depends |= model->values[node->needed.items[j]].depends;
            if (node->op->traits & READS_ONLY_SHAPES) node->depends = ON_SHAPES;
            for (int j = 0; j < node->outputs.count; j++)
                if (node->outputs.items[j] != ABSENT)
                    model->values[node->outputs.items[j]].depends = node->depends;
        }
}

static void find_uses(onnx_model *model, const onnx_graph *graph) {
    for (int i = 0; i < graph->outputs.count; i++) model->values[graph->outputs.items[i]].is_trained = true;
    for (int i = graph->node_count - 1; i >= 0; i--) {
        const onnx_node *node = &graph->nodes[i];
        bool steers = false;
        for (int j = 0; j < node->outputs.count; j++)
            steers |= node->outputs.items[j] != ABSENT && model->values[node->outputs.items[j]].steers;
        steers &= !(node->depends & ON_DATA) && !(node->op->traits & READS_ONLY_SHAPES);
        for (int j = 0; j < node->inputs.count; j++) {
            onnx_value *read = &model->values[node->inputs.items[j]];
            read->steers |= steers || has_input(node->op->on_host, j);
            read->is_trained |= !has_input(node->op->untrained, j);
        }
    }
}

static bool should_be_weight(const onnx_value *value) {
    enum { FEW = 64 }; /* so few integers are sizes, positions or zero points */
    if (!value->is_initializer || value->steers) return false;
    return is_inexact(dtype_of(&value->constant)) || numel_of(&value->constant) > FEW;
}

bool classify_values(onnx_model *model) {
    graph_list graphs = outermost_first(model);
    model->weights = arena_take(&model->memory, (size_t)model->value_count * sizeof *model->weights);
    if (!graphs.items || !model->weights) return false;
    find_dependence(model, graphs);
    for (const onnx_graph *each = model->first_graph; each; each = each->next) find_uses(model, each);
    for (int i = 0; i < model->value_count; i++) {
        onnx_value *each = &model->values[i];
        each->is_weight = should_be_weight(each);
        if (each->is_weight)
            model->weights[model->weight_count++] =
                (onnx_weight){.value = i, .dtype = dtype_of(&each->constant)};
    }
    find_dependence(model, graphs);
    return true;
}
