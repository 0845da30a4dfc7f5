/* Gives each name a number, finds each node's operator, and puts the body of a function in the place of each
 * call. Subgraphs and functions are read by recursion, to a limited depth. */
#include "onnx/read_graph.h"

#include "core/hash.h"
#include "core/memory.h"
#include "onnx/operators/operator.h"
#include "onnx/types.h"

/* The nodes of a graph that is being read. */
typedef struct {
    onnx_graph *graph;
    onnx_node *nodes;
} growing_graph;

/* Where a node is: what its names mean, and what it inherits from the function that it is in. */
typedef struct setting_of_nodes {
    table names; /* the tags are values */
    const struct setting_of_nodes *outer;
    growing_graph *into;
    Wire__Opset **opsets;
    size_t opset_count;
    const onnx_attribute *arguments;
    int argument_count;
} node_setting;

static onnx_graph *read_graph(model_reader *self, const Wire__Graph *given, const node_setting *outer);
static bool read_nodes(model_reader *self, node_setting *where, Wire__Node **nodes, size_t count);

static const char *plain_domain(const char *domain) {
    return !domain || is_named(domain, "ai.onnx") ? "" : domain;
}

const char *function_key(const char *domain, const char *name, const char *overload) {
    return scoped_text("%s\n%s\n%s", plain_domain(domain), or_empty(name), or_empty(overload));
}

static bool go_deeper(model_reader *self, int height) {
    return height <= MOST_ONNX_NESTING ||
           fail_unsupported("its graphs and functions are nested more than %d deep", MOST_ONNX_NESTING);
}

/* ---- Names ---- */

static bool bind_name(node_setting *where, const char *name, int value) {
    if (table_find(&where->names, name)) return fail_format("it defines \"%s\" twice", show_name(name).text);
    table_entry *entry = table_set(&where->names, name, CT_NONE);
    if (entry) entry->tag = value;
    return entry != NULL;
}

/* Gives its number, or -1 after a failure. */
static int define_value(model_reader *self, node_setting *where, const char *name) {
    onnx_model *model = self->model;
    if (!name || !*name) return ABSENT;
    const char *kept = spend(&self->source.budget, 2 * sizeof(onnx_value)) ? model_string(self, name) : NULL;
    if (!kept || !memory_grow(&model->values, model->value_count, sizeof *model->values)) return -1;
    model->values[model->value_count] = (onnx_value){.name = kept, .owner = where->into->graph};
    return bind_name(where, name, model->value_count++) ? model->value_count - 1 : -1;
}

static int find_value(const node_setting *where, const char *name) {
    if (!name || !*name) return ABSENT;
    for (; where; where = where->outer) {
        const table_entry *entry = table_find(&where->names, name);
        if (entry) return entry->tag;
    }
    return fail_with(-1, CT_ERR_FORMAT, "nothing defines \"%s\"", show_name(name).text);
}

/* Its items are NULL after a failure. */
static value_list find_values(model_reader *self, const node_setting *where, char *const *names,
                              size_t count) {
    value_list found = {.items = model_zeros(self, count, sizeof(int)), .count = (int)count};
    for (size_t i = 0; found.items && i < count; i++) {
        found.items[i] = find_value(where, names[i]);
        if (found.items[i] < 0) found.items = NULL;
    }
    return found;
}

static void set_constant(onnx_model *model, int value, const ct_tensor *x, int bits) {
    if (value == ABSENT) return;
    model->values[value].constant.handle.target = retain(target_of(x));
    model->values[value].bits = bits;
}

/* A handle that lasts as long as the model. */
static void *held_by(onnx_model *model, const void *given) {
    const table_entry *entry = table_set(&model->held, scoped_text("%" PRId64, model->held.count), given);
    return entry ? value_in(entry) : NULL;
}

/* ---- Attributes ---- */

/* An empty one stands for a tensor of a type that is lacking. */
static ct_tensor *read_tensor(model_reader *self, const Wire__Tensor *dense,
                              const Wire__SparseTensor *sparse) {
    const Wire__Tensor *values = sparse ? sparse->values : dense;
    if (!values) return fail_null(CT_ERR_FORMAT, "a tensor is missing");
    const element_type type = element_type_of(values->type);
    if (!type.dtype)
        return note_lack(self, scoped_text("tensors of %s", type.name)) ? ct_zeros(CT_INTS(0)) : NULL;
    return sparse ? read_sparse_onnx_tensor(&self->source, sparse) : read_onnx_tensor(&self->source, dense);
}

static bool read_tensor_attribute(model_reader *self, onnx_attribute *into, const Wire__Attribute *given) {
    into->type = TENSOR_ATTRIBUTE;
    into->tensor = held_by(self->model, read_tensor(self, given->tensor, given->sparse_tensor));
    into->bits = given->tensor ? element_type_of(given->tensor->type).bits : 0;
    return into->tensor != NULL;
}

static bool read_list_attribute(model_reader *self, onnx_attribute *into, const Wire__Attribute *given) {
    if (into->type == INTS_ATTRIBUTE) {
        int64_t *items = model_zeros(self, given->n_integers, sizeof *items);
        for (size_t i = 0; items && i < given->n_integers; i++) items[i] = given->integers[i];
        into->integers = (ct_ints){items, (int64_t)given->n_integers};
        return items != NULL;
    }
    if (into->type == FLOATS_ATTRIBUTE) {
        double *items = model_zeros(self, given->n_reals, sizeof *items);
        for (size_t i = 0; items && i < given->n_reals; i++) items[i] = given->reals[i];
        into->reals = (ct_floats){items, (int64_t)given->n_reals};
        return items != NULL;
    }
    into->texts = model_zeros(self, given->n_texts + 1, sizeof *into->texts);
    for (size_t i = 0; into->texts && i < given->n_texts; i++) {
        into->texts[i] = model_text(self, given->texts[i].data, given->texts[i].len);
        if (!into->texts[i]) return false;
    }
    return into->texts != NULL;
}

static bool read_attribute(model_reader *self, const node_setting *where, onnx_attribute *into,
                           const Wire__Attribute *given) {
    into->type = (attribute_type)given->type;
    switch (into->type) {
    case FLOAT_ATTRIBUTE: into->real = given->real; return true;
    case INT_ATTRIBUTE: into->integer = given->integer; return true;
    case TEXT_ATTRIBUTE:
        into->text = model_text(self, given->text.data, given->text.len);
        return into->text != NULL;
    case TENSOR_ATTRIBUTE:
    case SPARSE_ATTRIBUTE: return read_tensor_attribute(self, into, given);
    case FLOATS_ATTRIBUTE:
    case INTS_ATTRIBUTE:
    case TEXTS_ATTRIBUTE: return read_list_attribute(self, into, given);
    case GRAPH_ATTRIBUTE: {
        Wire__Graph *parsed = parse_message(&wire__graph__descriptor, given->graph.data, given->graph.len,
                                            &self->source.budget);
        into->graph = parsed ? read_graph(self, parsed, where) : NULL;
        free_message(parsed);
        return into->graph != NULL;
    }
    default: return true; /* no operator takes it, so it will be refused by name */
    }
}

/* Adds them to `all`, which has room. One that refers to an argument which was not given is left out. */
static bool read_attributes(model_reader *self, const node_setting *where, Wire__Attribute **given,
                            size_t count, onnx_attribute *all, int *filled) {
    enum { MOST_ATTRIBUTES = 256 };
    if (count > MOST_ATTRIBUTES)
        return fail_unsupported("a node has more than %d attributes", MOST_ATTRIBUTES);
    for (size_t i = 0; i < count; i++) {
        const char *reference = or_empty(given[i]->reference);
        const onnx_attribute *argument = find_attribute(where->arguments, where->argument_count, reference);
        if (*reference && !argument) continue;
        onnx_attribute *into = &all[(*filled)++];
        if (*reference) *into = *argument;
        into->name = model_string(self, or_empty(given[i]->name));
        if (!into->name || (!*reference && !read_attribute(self, where, into, given[i]))) return false;
    }
    return true;
}

/* ---- Nodes ---- */

static bool add_node(model_reader *self, growing_graph *into, const onnx_node *added) {
    onnx_graph *graph = into->graph;
    int64_t bytes = 3 * sizeof *added;
    for (int i = 0; i < added->attribute_count; i++) {
        if (added->attributes[i].type != GRAPH_ATTRIBUTE) continue;
        const onnx_graph *inner = added->attributes[i].graph;
        graph->height = (int)max64(graph->height, inner->height + 1);
        bytes += 3 * (int64_t)sizeof(int) * inner->borrowed.count;
    }
    if (!go_deeper(self, graph->height) || !spend(&self->source.budget, bytes)) return false;
    if (!memory_grow(&into->nodes, graph->node_count, sizeof *added)) return false;
    into->nodes[graph->node_count++] = *added;
    return true;
}

/* The body has names of its own, and a node that passes each of its results on. */
static bool inline_function(model_reader *self, const node_setting *where, const Wire__Function *function,
                            const onnx_node *call) {
    node_setting body = {.into = where->into,
                         .opsets = function->n_opsets ? function->opsets : where->opsets,
                         .opset_count = function->n_opsets ? function->n_opsets : where->opset_count,
                         .arguments = call->attributes,
                         .argument_count = call->attribute_count};
    if ((size_t)call->inputs.count > function->n_inputs || (size_t)call->outputs.count > function->n_outputs)
        return fail_format("%s has more inputs or outputs than its function", call->label);
    bool goes_well =
        go_deeper(self, ++self->depth) && spend(&self->source.budget, 64 * (int64_t)function->n_inputs);
    for (int i = 0; goes_well && (size_t)i < function->n_inputs; i++)
        goes_well =
            bind_name(&body, function->inputs[i], i < call->inputs.count ? call->inputs.items[i] : ABSENT);
    goes_well = goes_well && read_nodes(self, &body, function->nodes, function->n_nodes);
    for (int i = 0; goes_well && i < call->outputs.count; i++) {
        onnx_node passing = {.op = find_operator("", "Identity"),
                             .label = call->label,
                             .inputs = find_values(self, &body, function->outputs + i, 1),
                             .outputs = {call->outputs.items + i, 1}};
        goes_well = passing.inputs.items && add_node(self, where->into, &passing);
    }
    table_clear(&body.names);
    self->depth--;
    return goes_well;
}

static int version_of_domain(const node_setting *where, const char *domain) {
    for (size_t i = 0; i < where->opset_count; i++)
        if (is_named(plain_domain(where->opsets[i]->domain), domain))
            return (int)max64(min64(where->opsets[i]->version, INT32_MAX), 0);
    return 0;
}

static bool read_constant(model_reader *self, const onnx_node *node) {
    const onnx_attribute *given = node->attributes;
    if (node->attribute_count != 1 || node->outputs.count != 1)
        return fail_format("%s must have one value", node->label);
    const ct_tensor *made = CT_NONE;
    if (given->type == TENSOR_ATTRIBUTE) made = given->tensor;
    if (given->type == INT_ATTRIBUTE) made = ints_as_tensor((ct_ints){&given->integer, 1}, false);
    if (given->type == INTS_ATTRIBUTE) made = ints_as_tensor(given->integers, true);
    if (given->type == FLOAT_ATTRIBUTE) made = ct_from(CT_SPAN(&given->real, 1), CT_INTS(), CT_F32);
    if (given->type == FLOATS_ATTRIBUTE)
        made = ct_from(CT_SPAN(given->reals.items, given->reals.count), CT_INTS(given->reals.count), CT_F32);
    if (made == CT_NONE) return note_lack(self, "tensors of string");
    if (made) set_constant(self->model, node->outputs.items[0], made, given->bits);
    return made && spend(&self->source.budget, bytes_in(made));
}

static ct_generator *generator_for(onnx_model *model, const onnx_attribute *seed) {
    if (!seed) return CT_NONE;
    const uint64_t bits =
        seed->type == INT_ATTRIBUTE ? (uint64_t)seed->integer : hash_bytes(0, &seed->real, sizeof seed->real);
    return held_by(model, ct_generator_new(.seed = bits));
}

static bool read_node(model_reader *self, node_setting *where, const Wire__Node *given) {
    if (++self->node_count > MOST_ONNX_NODES)
        return fail_unsupported("it has more than %d nodes, counting those of each call of a function",
                                MOST_ONNX_NODES);
    const char *domain = plain_domain(given->domain), *name = or_empty(given->op);
    const char *key = function_key(domain, name, given->overload);
    const table_entry *entry = key ? table_find(&self->functions, key) : NULL;
    const Wire__Function *function = entry ? self->file->functions[entry->tag] : NULL;
    const char *own_name = *or_empty(given->name) ? given->name : given->n_outputs ? given->outputs[0] : "";

    /* A function's defaults come after the arguments, where they are found only for lack of one. */
    onnx_attribute *attributes =
        model_zeros(self, given->n_attributes + (function ? function->n_defaults : 0), sizeof *attributes);
    onnx_node node = {
        .op = find_operator(domain, name),
        .label = model_string(self, scoped_text("%s \"%s\"", show_name(name).text, show_name(own_name).text)),
        .version = version_of_domain(where, domain),
        .inputs = find_values(self, where, given->inputs, given->n_inputs),
        .outputs = find_values(self, where, given->outputs, given->n_outputs),
        .attributes = attributes};
    if (!key || !attributes || !node.label || !node.inputs.items || !node.outputs.items) return false;
    if (!read_attributes(self, where, given->attributes, given->n_attributes, attributes,
                         &node.attribute_count))
        return false;
    if (function)
        return read_attributes(self, &(node_setting){.into = where->into}, function->defaults,
                               function->n_defaults, attributes, &node.attribute_count) &&
               inline_function(self, where, function, &node);
    if (!*domain && is_named(name, "Constant")) return read_constant(self, &node);
    if (!node.op) return note_lack(self, scoped_text("%s%s%s", domain, *domain ? "." : "", name));

    const char *lack = NULL;
    if (!check_node(&node, domain, &lack)) return lack && note_lack(self, lack);
    node.generator = generator_for(self->model, find_attribute(attributes, node.attribute_count, "seed"));
    return node.generator && add_node(self, where->into, &node);
}

/* A node may read what a later one makes, so all their outputs are named first. */
static bool read_nodes(model_reader *self, node_setting *where, Wire__Node **nodes, size_t count) {
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < nodes[i]->n_outputs; j++)
            if (define_value(self, where, nodes[i]->outputs[j]) < 0) return false;
    for (size_t i = 0; i < count; i++) {
        ct_scope temporaries;
        op_begin(&temporaries, NULL);
        read_node(self, where, nodes[i]);
        if (op_end_status(&temporaries)) return false;
    }
    return true;
}

/* ---- Graphs ---- */

static bool read_initializer(model_reader *self, node_setting *where, Wire__Tensor *dense,
                             const Wire__SparseTensor *sparse) {
    ct_tensor *read = read_tensor(self, dense, sparse);
    const Wire__Tensor *values = sparse ? sparse->values : dense;
    int value = read ? define_value(self, where, values->name) : -1;
    if (value < 0) return false;
    set_constant(self->model, value, read, element_type_of(values->type).bits);
    self->model->values[value].is_initializer = value != ABSENT;
    if (!dense) return true;
    /* So that the weights are not all in memory twice. */
    memory_free(dense->raw.data);
    dense->raw = (ProtobufCBinaryData){.data = NULL};
    return true;
}

static bool read_contents(model_reader *self, node_setting *where, const Wire__Graph *given) {
    onnx_graph *graph = where->into->graph;
    for (size_t i = 0; i < given->n_initializers; i++)
        if (!read_initializer(self, where, given->initializers[i], NULL)) return false;
    for (size_t i = 0; i < given->n_sparse_initializers; i++)
        if (!read_initializer(self, where, NULL, given->sparse_initializers[i])) return false;

    graph->inputs.items = model_zeros(self, given->n_inputs, sizeof(int));
    graph->outputs.items = model_zeros(self, given->n_outputs, sizeof(int));
    if (!graph->inputs.items || !graph->outputs.items) return false;
    for (size_t i = 0; i < given->n_inputs; i++) {
        const table_entry *known = table_find(&where->names, or_empty(given->inputs[i]->name));
        if (known && self->model->values[known->tag].is_initializer) continue;
        int value = define_value(self, where, given->inputs[i]->name);
        if (value <= ABSENT) return !value && fail_format("an input has no name");
        graph->inputs.items[graph->inputs.count++] = value;
    }
    if (!read_nodes(self, where, given->nodes, given->n_nodes)) return false;
    for (size_t i = 0; i < given->n_outputs; i++) {
        int value = find_value(where, given->outputs[i]->name);
        if (value < 0) return false;
        graph->outputs.items[graph->outputs.count++] = value;
    }
    return true;
}

static onnx_graph *read_graph(model_reader *self, const Wire__Graph *given, const node_setting *outer) {
    growing_graph growing = {.graph = model_zeros(self, 1, sizeof(onnx_graph))};
    onnx_graph *graph = growing.graph;
    if (!graph) return NULL;
    graph->height = 1;
    node_setting where = *outer;
    where.names = (table){.count = 0};
    where.outer = outer;
    where.into = &growing;
    if (go_deeper(self, ++self->depth) && read_contents(self, &where, given))
        graph->nodes = model_zeros(self, (size_t)graph->node_count, sizeof(onnx_node));
    self->depth--;
    if (graph->nodes && growing.nodes)
        memcpy(graph->nodes, growing.nodes, graph->node_count * sizeof(onnx_node));
    memory_free(growing.nodes);
    table_clear(&where.names);
    if (!graph->nodes || !arrange_graph(self->model, graph)) return NULL;
    *self->last_link = graph;
    self->last_link = &graph->next;
    return graph;
}

onnx_graph *read_main_graph(model_reader *self) {
    node_setting outside = {.opsets = self->file->opsets, .opset_count = self->file->n_opsets};
    return read_graph(self, self->file->graph, &outside);
}
