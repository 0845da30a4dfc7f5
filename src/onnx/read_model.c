/* Reads a model: its functions, its graph, and what it says of its inputs and outputs. */
#include "core/memory.h"
#include "onnx/read_graph.h"
#include "onnx/types.h"

/* ---- Inputs and outputs ---- */

static bool read_tensor_type(model_reader *self, onnx_port *into, const Wire__TensorType *given) {
    const element_type type = element_type_of(given->element);
    if (given->element && (!type.dtype || type.bits))
        return note_lack(self, scoped_text("inputs or outputs of %s", type.name));
    into->dtype = type.dtype;
    if (!given->shape) return true;
    const size_t rank = given->shape->n_dimensions;
    int64_t *sizes = expect_rank_within_limit((int64_t)rank) ? model_zeros(self, rank, sizeof *sizes) : NULL;
    into->labels = sizes ? model_zeros(self, rank, sizeof *into->labels) : NULL;
    into->shape = (ct_ints){sizes, (int64_t)rank};
    for (size_t d = 0; into->labels && d < rank; d++) {
        const Wire__Dimension *each = given->shape->dimensions[d];
        sizes[d] = each->has_size && each->size >= 0 ? each->size : -1;
        into->labels[d] = model_string(self, or_empty(each->label));
        if (!into->labels[d]) return false;
    }
    return into->labels != NULL;
}

static bool read_port_type(model_reader *self, onnx_port *into, const Wire__Type *given) {
    if (!given) return true;
    if (given->tensor) return read_tensor_type(self, into, given->tensor);
    if (!given->optional || into->is_optional)
        return note_lack(self, "inputs or outputs that are not tensors");
    into->is_optional = true;
    const ProtobufCBinaryData bytes = given->optional->type;
    Wire__Type *inner = parse_message(&wire__type__descriptor, bytes.data, bytes.len, &self->source.budget);
    bool is_read = inner && read_port_type(self, into, inner);
    free_message(inner);
    return is_read;
}

/* `given` may have others among those of `values`, but they are in the same order. */
static onnx_port *read_ports(model_reader *self, Wire__Port *const *given, value_list values) {
    onnx_port *ports = model_zeros(self, (size_t)values.count, sizeof *ports);
    for (int i = 0; ports && i < values.count; i++) {
        ports[i] = (onnx_port){.name = self->model->values[values.items[i]].name, .shape = CT_NO_INTS};
        while (!is_named(or_empty((*given)->name), ports[i].name)) given++;
        if (!read_port_type(self, &ports[i], (*given++)->type)) return NULL;
    }
    return ports;
}

/* ---- The model ---- */

static bool list_functions(model_reader *self) {
    for (size_t i = 0; i < self->file->n_functions; i++) {
        const Wire__Function *each = self->file->functions[i];
        table_entry *entry =
            table_set(&self->functions, function_key(each->domain, each->name, each->overload), CT_NONE);
        if (!entry) return false;
        entry->tag = (int)i;
    }
    return true;
}

static bool read_metadata(model_reader *self) {
    for (size_t i = 0; i < self->file->n_metadata; i++) {
        const char *text = or_empty(self->file->metadata[i]->value);
        const ct_tensor *bytes = spend(&self->source.budget, 512) ? new_bytes(text, strlen(text) + 1) : NULL;
        if (!table_set(&self->model->metadata, or_empty(self->file->metadata[i]->key), bytes)) return false;
    }
    return true;
}

static bool expect_nothing_lacking(const table *lacking) {
    enum { MOST_LISTED = 200, ROOM = MOST_LISTED * (sizeof(short_text) + 2) };
    if (!lacking->count) return true;
    text_writer list = {.buffer = scoped_array(ROOM, CT_U8), .size = ROOM};
    for (int64_t i = 0; list.buffer && i < min64(lacking->count, MOST_LISTED); i++)
        text_add(&list, "%s%s", i ? ", " : "", show_name(lacking->entries[i]->name).text);
    return list.buffer && fail_unsupported("it uses what Corten does not have: %s%s", list.buffer,
                                           lacking->count > MOST_LISTED ? ", and more" : "");
}

static bool read_parsed(model_reader *self) {
    enum { MOST_OPSETS = 256 };
    onnx_model *model = self->model;
    const Wire__Model *file = self->file;
    if (!file->graph || !file->n_opsets) return fail_format("it is not an ONNX model, or is truncated");
    size_t opsets = file->n_opsets;
    for (size_t i = 0; i < file->n_functions; i++)
        opsets = (size_t)max64((int64_t)opsets, (int64_t)file->functions[i]->n_opsets);
    if (opsets > MOST_OPSETS) return fail_unsupported("it imports more than %d operator sets", MOST_OPSETS);
    if (!memory_grow(&model->values, 0, sizeof *model->values)) return false;
    model->values[model->value_count++] = (onnx_value){.name = ""}; /* ABSENT */

    model->main = list_functions(self) && read_metadata(self) ? read_main_graph(self) : NULL;
    if (!model->main) return false;
    model->inputs = read_ports(self, file->graph->inputs, model->main->inputs);
    model->outputs = read_ports(self, file->graph->outputs, model->main->outputs);
    return model->inputs && model->outputs && expect_nothing_lacking(&self->lacking) &&
           classify_values(model);
}

bool read_onnx_model(onnx_model *model, ct_tensor *bytes, const char *path, const char *folder) {
    enum { ALLOWED_TO_ANY = 256 << 20 };
    model_reader reader = {.model = model,
                           .source = {.budget.left = ALLOWED_TO_ANY + MOST_GROWTH * bytes_in(bytes),
                                      .path = path,
                                      .folder = folder},
                           .last_link = &model->first_graph};
    Wire__Model *parsed = parse_message(&wire__model__descriptor, first_element(bytes),
                                        (size_t)bytes_in(bytes), &reader.source.budget);
    ct_free(bytes);
    reader.file = parsed;
    bool is_read = parsed && read_parsed(&reader);
    free_message(parsed);
    table_clear(&reader.functions);
    table_clear(&reader.lacking);
    table_clear(&reader.source.opened);
    return is_read;
}
