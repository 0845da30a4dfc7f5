/* Builds protobuf's messages in the first recording's arena, and saves them. Weights are initialisers, and
 * other constants are nodes, so that only the weights are trained once the file is imported. */
#include "onnx/export/write.h"

#include "onnx/protobuf.h"
#include "onnx/types.h"

typedef struct {
    const recording *all;
    const free_sizes *sizes;
    arena memory;
    table names;           /* that are taken */
    char **value_names;    /* by the terms' numbers */
    const char *data_name; /* of the second file, or NULL */
    int64_t data_bytes;
} model_writer;

enum { DATA_ALIGNMENT = 64 };

static void *new_items(model_writer *self, size_t count, size_t size) {
    return arena_zeros(&self->memory, count * size + 1);
}

static void *new_message(model_writer *self, const ProtobufCMessageDescriptor *kind) {
    ProtobufCMessage *made = new_items(self, 1, kind->sizeof_message);
    if (made) kind->message_init(made);
    return made;
}

static char *kept_text(model_writer *self, const char *text) {
    return text ? arena_copy(&self->memory, text, strlen(text) + 1) : NULL;
}

static char *unused_name(model_writer *self, const char *stem) {
    const char *name = scoped_text("%s_%" PRId64, stem, self->names.count);
    while (name && table_find(&self->names, name)) name = scoped_text("%s_", name);
    return table_set(&self->names, name, CT_NONE) ? kept_text(self, name) : NULL;
}

static bool name_values(model_writer *self) {
    const term_list *list = &self->all->list;
    self->value_names = new_items(self, (size_t)list->count, sizeof(char *));
    for (int i = 0; self->value_names && i < list->count; i++) {
        const char *name = list->items[i]->name;
        if (!name) continue;
        if (!*name || table_find(&self->names, name))
            return fail_false(CT_ERR_ARGUMENT, "the name \"%s\" is empty, or is used twice",
                              show_name(name).text);
        self->value_names[i] = table_set(&self->names, name, CT_NONE) ? kept_text(self, name) : NULL;
    }
    for (int i = 0; self->value_names && i < list->count; i++)
        if (!list->items[i]->name)
            self->value_names[i] = unused_name(self, list->items[i]->op ? list->items[i]->op : "Constant");
    return !innermost_scope()->first.status;
}

/* ---- Messages ---- */

static Wire__Pair *new_pair(model_writer *self, const char *key, const char *value) {
    Wire__Pair *made = new_message(self, &wire__pair__descriptor);
    if (!made) return NULL;
    made->key = kept_text(self, key);
    made->value = kept_text(self, value);
    return made;
}

static Wire__Tensor *tensor_message(model_writer *self, const term *x) {
    Wire__Tensor *made = new_message(self, &wire__tensor__descriptor);
    if (!made) return NULL;
    made->name = x->name ? self->value_names[x->number] : NULL;
    made->sizes = (int64_t *)x->shape.items;
    made->n_sizes = (size_t)x->shape.count;
    made->has_type = true;
    made->type = code_of_dtype(x->dtype);
    if (!x->name || !self->data_name) {
        const ct_tensor *values = packed_on_host(x->constant);
        made->has_raw = true;
        made->raw = (ProtobufCBinaryData){.data = values ? first_element(values) : NULL,
                                          .len = (size_t)bytes_in(x->constant)};
        return made;
    }
    made->external = new_items(self, 3, sizeof(Wire__Pair *));
    if (!made->external) return NULL;
    made->has_is_external = made->is_external = true;
    made->external[made->n_external++] = new_pair(self, "location", self->data_name);
    made->external[made->n_external++] = new_pair(self, "offset", scoped_text("%" PRId64, self->data_bytes));
    made->external[made->n_external++] =
        new_pair(self, "length", scoped_text("%" PRId64, bytes_in(x->constant)));
    self->data_bytes += round_up(bytes_in(x->constant), DATA_ALIGNMENT);
    return made;
}

static Wire__Attribute *attribute_message(model_writer *self, const onnx_attribute *given) {
    Wire__Attribute *made = new_message(self, &wire__attribute__descriptor);
    if (!made) return NULL;
    made->name = (char *)given->name;
    made->has_type = true;
    made->type = (int32_t)given->type;
    made->has_integer = given->type == INT_ATTRIBUTE;
    made->has_real = given->type == FLOAT_ATTRIBUTE;
    made->has_text = given->type == TEXT_ATTRIBUTE;
    if (made->has_integer) made->integer = given->integer;
    if (made->has_real) made->real = (float)given->real;
    if (made->has_text)
        made->text = (ProtobufCBinaryData){.data = (uint8_t *)given->text, .len = strlen(given->text)};
    if (given->type != INTS_ATTRIBUTE) return made;
    made->integers = (int64_t *)given->integers.items;
    made->n_integers = (size_t)given->integers.count;
    return made;
}

static Wire__Node *node_message(model_writer *self, const term *x) {
    Wire__Node *made = new_message(self, &wire__node__descriptor);
    if (!made) return NULL;
    made->op = (char *)(x->op ? x->op : "Constant");
    made->inputs = new_items(self, (size_t)x->input_count, sizeof(char *));
    made->outputs = new_items(self, 2, sizeof(char *));
    made->attributes = new_items(self, MOST_TERM_ATTRIBUTES, sizeof(Wire__Attribute *));
    if (!made->inputs || !made->outputs || !made->attributes) return NULL;
    for (int i = 0; i < x->input_count; i++)
        made->inputs[made->n_inputs++] = self->value_names[x->inputs[i]->number];
    if (x->is_second) made->outputs[made->n_outputs++] = unused_name(self, x->op);
    made->outputs[made->n_outputs++] = self->value_names[x->number];
    for (int i = 0; i < x->attribute_count; i++)
        made->attributes[made->n_attributes++] = attribute_message(self, &x->attributes[i]);
    if (x->op) return made;
    made->attributes[made->n_attributes++] =
        attribute_message(self, &(onnx_attribute){.name = "value", .type = TENSOR_ATTRIBUTE});
    if (made->attributes[0]) made->attributes[0]->tensor = tensor_message(self, x);
    return made;
}

/* `position` counts from the end for an output. */
static const term *port_in(const recording *self, int position) {
    return self->list.items[position < 0 ? self->list.count + position : position];
}

/* A size that is neither fixed nor one of the free ones is left unsaid. */
static Wire__Dimension *dimension_message(model_writer *self, int position, int dim) {
    Wire__Dimension *made = new_message(self, &wire__dimension__descriptor);
    if (!made) return NULL;
    made->size = port_in(self->all, position)->shape.items[dim];
    for (int which = -1; which < self->sizes->count; which++) {
        bool follows = true;
        for (int r = 0; r < recordings_for(self->sizes); r++)
            follows &= port_in(&self->all[r], position)->shape.items[dim] ==
                       (which < 0 ? made->size : size_in_recording(self->sizes, which, r));
        if (which < 0) made->has_size = follows;
        if (which >= 0 && follows) made->label = (char *)self->sizes->items[which].label;
    }
    return made;
}

static Wire__Port *port_message(model_writer *self, int position) {
    const term *x = port_in(self->all, position);
    Wire__Port *made = new_message(self, &wire__port__descriptor);
    Wire__Type *type = new_message(self, &wire__type__descriptor);
    Wire__TensorType *tensor = new_message(self, &wire__tensor_type__descriptor);
    Wire__Shape *shape = new_message(self, &wire__shape__descriptor);
    Wire__Dimension **dimensions = new_items(self, (size_t)x->shape.count, sizeof(Wire__Dimension *));
    if (!made || !type || !tensor || !shape || !dimensions) return NULL;
    for (int d = 0; d < x->shape.count; d++)
        dimensions[shape->n_dimensions++] = dimension_message(self, position, d);
    shape->dimensions = dimensions;
    tensor->shape = shape;
    tensor->has_element = true;
    tensor->element = code_of_dtype(x->dtype);
    type->tensor = tensor;
    made->type = type;
    made->name = self->value_names[x->number];
    return made;
}

static Wire__Graph *graph_message(model_writer *self) {
    const recording *own = self->all;
    Wire__Graph *made = new_message(self, &wire__graph__descriptor);
    if (!made) return NULL;
    made->name = (char *)"main";
    made->nodes = new_items(self, (size_t)own->list.count, sizeof(Wire__Node *));
    made->initializers = new_items(self, (size_t)own->list.count, sizeof(Wire__Tensor *));
    made->inputs = new_items(self, (size_t)own->input_count, sizeof(Wire__Port *));
    made->outputs = new_items(self, (size_t)own->output_count, sizeof(Wire__Port *));
    if (!made->nodes || !made->initializers || !made->inputs || !made->outputs) return NULL;
    for (int i = 0; i < own->list.count; i++) {
        const term *each = own->list.items[i];
        if (i < own->input_count)
            made->inputs[made->n_inputs++] = port_message(self, i);
        else if (each->constant && each->name)
            made->initializers[made->n_initializers++] = tensor_message(self, each);
        else
            made->nodes[made->n_nodes++] = node_message(self, each);
    }
    for (int i = -own->output_count; i < 0; i++) made->outputs[made->n_outputs++] = port_message(self, i);
    return made;
}

/* ---- Files ---- */

static bool write_weights(draft *file, const void *terms_in_order) {
    const term_list *list = terms_in_order;
    for (int i = 0; i < list->count; i++) {
        const term *each = list->items[i];
        if (!each->constant || !each->name) continue;
        const int64_t spare = round_up(bytes_in(each->constant), DATA_ALIGNMENT) - bytes_in(each->constant);
        if (!write_elements(file, each->constant) ||
            !write_bytes(file, (const char[DATA_ALIGNMENT]){0}, spare))
            return false;
    }
    return true;
}

/* The oldest version of the format that has the operator set. */
static int64_t format_version(int opset) {
    return opset <= 14 ? 7 : opset <= 18 ? 8 : opset <= 20 ? 9 : opset <= 22 ? 10 : min64(opset - 12, 14);
}

static bool write_model(model_writer *self, const char *path, bool apart) {
    enum { MOST_BYTES = INT32_MAX - (64 << 20) }; /* which leaves room for the nodes */
    const term_list *list = &self->all->list;
    int64_t bytes[2] = {0}; /* of the other constants, and of the weights */
    for (int i = 0; i < list->count; i++)
        bytes[list->items[i]->name != NULL] +=
            list->items[i]->constant ? bytes_in(list->items[i]->constant) : 0;
    if (bytes[0] > MOST_BYTES)
        return fail_unsupported("its constants take over 2 GiB; give them names, as weights");
    const char *data_path =
        bytes[1] && (apart || bytes[0] + bytes[1] > MOST_BYTES) ? scoped_text("%s.data", path) : NULL;
    if (data_path) self->data_name = name_in_path(data_path);

    Wire__Opset opset = WIRE__OPSET__INIT, *opsets[] = {&opset};
    opset.domain = (char *)"";
    opset.has_version = true;
    opset.version = list->opset;
    Wire__Model model = WIRE__MODEL__INIT;
    model.has_ir_version = true;
    model.ir_version = format_version(list->opset);
    model.producer = (char *)"corten";
    model.producer_version = (char *)ct_version();
    model.opsets = opsets;
    model.n_opsets = 1;
    model.graph = name_values(self) ? graph_message(self) : NULL;
    if (innermost_scope()->first.status) return false;
    return (!data_path || save_by(data_path, write_weights, list)) && save_by(path, write_message_to, &model);
}

bool write_onnx(const char *path, const recording *all, const free_sizes *sizes, bool apart) {
    model_writer writer = {.all = all, .sizes = sizes};
    const bool is_written = write_model(&writer, path, apart);
    table_clear(&writer.names);
    arena_free(&writer.memory);
    return is_written;
}
