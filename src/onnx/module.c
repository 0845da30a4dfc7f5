/* An imported model as a module. Its weights are members, under their names in the file, so "fc.weight" is
 * the parameter "weight" of a child "fc". A run looks them up anew, and so sees any that were replaced. */
#include "onnx/module.h"

#include "io/reading.h"
#include "nn/module.h"
#include "onnx/frozen.h"

static const ct_tensor *run_forward(const module *self, const ct_tensor *input);

static const layer_class imported_class = {.name = "OnnxModel", .forward = run_forward};

static const onnx_model *model_in(const ct_module *imported) {
    const module *self = expect_handle(NULL, imported, KIND_MODULE, "module")
                             ? expect_layer(imported, &imported_class, NULL)
                             : NULL;
    return self ? target_of(item_of(&self->kept, 0)) : NULL;
}

/* ---- Loading ---- */

/* The module that is to have the last part of `name`, which is left in `name`. The children on the way are
 * made as they are needed. CT_NONE if the name cannot be a path. */
static const ct_module *make_way(const ct_module *owner, const char **name) {
    enum { MOST_PARTS = 32 };
    for (int parts = 0; parts < MOST_PARTS; parts++) {
        const size_t length = strcspn(*name, ".");
        const table_entry *found = table_find_part(&module_of(owner)->members, *name, length);
        if (!length || (found && (found->tag != CHILD || !(*name)[length]))) break;
        if (!(*name)[length]) return owner;
        const ct_module *child = found ? value_in(found) : ct_nn_module();
        if (!found && ct_register_module((ct_module *)owner, scoped_text("%.*s", (int)length, *name), child))
            return NULL;
        owner = child;
        *name += length + 1;
    }
    return CT_NONE;
}

/* A scalar is more often a constant of a formula than a thing to learn, so it starts frozen. */
static bool add_weight(ct_module *owner, onnx_model *model, onnx_weight *weight) {
    onnx_value *value = &model->values[weight->value];
    const char *path = value->name, *last = path;
    const ct_module *holder = make_way(owner, &last);
    for (int number = weight->value; holder == CT_NONE; number += model->value_count) {
        char *flat = (char *)scoped_text("%s_%d", value->name, number);
        if (!flat) return false;
        for (char *dot = strchr(flat, '.'); dot; dot = strchr(dot, '.')) *dot = '_';
        path = last = flat;
        holder = make_way(owner, &last);
    }
    weight->path = arena_copy(&model->memory, path, strlen(path) + 1);
    ct_tensor *values = ct_detach(&value->constant);
    release(target_of(&value->constant));
    value->constant.handle.target = NULL;
    if (!holder || !weight->path || !values) return false;
    if (!value->is_trained || !is_inexact(weight->dtype) || is_float8(weight->dtype))
        return !ct_register_buffer((ct_module *)holder, last, values);
    return !ct_register_parameter((ct_module *)holder, last, ct_parameter(values, rank_of(values) > 0));
}

static ct_module *new_imported(void *held, ct_dtype_option dtype) {
    onnx_model *model = target_of(held);
    ct_module *made = layer_new(&imported_class, NULL, NULL, CT_NO_DTYPE);
    if (!made) return NULL;
    list_append(&module_of(made)->kept, held);
    bool has_floats = false;
    for (int i = 0; i < model->weight_count; i++) {
        ct_scope temporaries;
        op_begin(&temporaries, NULL);
        add_weight(made, model, &model->weights[i]);
        if (op_end_status(&temporaries)) return NULL;
        has_floats |= is_floating(model->weights[i].dtype);
    }
    if (!has_floats) model->floats = (ct_dtype)dtype; /* otherwise the weights tell */
    return ct_eval(made) ? NULL : made;
}

typedef struct {
    const char *path, *folder, *place;
    ct_dtype_option dtype;
} loading;

static ct_module *load_file(const open_file *file, loading how) {
    device *place = find_device(how.place);
    if (!place) return NULL;
    if (how.dtype && (!is_floating((ct_dtype)how.dtype) || is_float8((ct_dtype)how.dtype)))
        return fail_null(CT_ERR_DTYPE, "a model cannot compute in %s", dtype_name((ct_dtype)how.dtype));
    if (file->size > INT32_MAX)
        return fail_null(CT_ERR_FORMAT, "it is over 2 GiB, which no ONNX file can be");
    char head[HEAD_BYTES] = {0};
    if (read_at(file, 0, head, sizeof head - 1) < 0 || !expect_no_other_format(head, file->size)) return NULL;

    scope_set_device(&cpu_device);
    stream from = stream_of_file(file, 0);
    ct_tensor *bytes = read_array(&from, CT_U8, CT_INTS(file->size), false);
    void *held = bytes ? new_onnx_model() : NULL;
    ct_module *made = held && read_onnx_model(target_of(held), bytes, how.path, how.folder)
                          ? new_imported(held, how.dtype)
                          : NULL;
    return made && !ct_module_to_(made, place->name, how.dtype) ? made : NULL;
}

ct_module *op_onnx_load(const char *path, const ct_onnx_load_options *o) {
    labelled_scope labelled;
    begin_labelled(&labelled, path);
    open_file file;
    const loading how = {.path = path, .folder = folder_of(path), .place = o->device, .dtype = o->dtype};
    ct_module *made = open_regular_file(&file, path) && how.folder ? load_file(&file, how) : NULL;
    close_file(&file);
    return op_end(&labelled.scope, made);
}

ct_module *op_onnx_load_from_memory(ct_span data, const ct_onnx_load_from_memory_options *o) {
    labelled_scope labelled;
    begin_labelled(&labelled, "the data");
    const open_file file = file_in_memory(data.data, data.count * dtype_size(data.dtype));
    return op_end(&labelled.scope,
                  load_file(&file, (loading){.folder = o->folder, .place = o->device, .dtype = o->dtype}));
}

ct_module *load_onnx_bytes(const ct_tensor *bytes, const char *place, ct_dtype_option dtype,
                           const char *folder) {
    bytes = settled(ct_contiguous(ct_to(bytes, "cpu")), FOR_READING);
    if (!bytes || !expect_dense(bytes)) return NULL;
    return ct_onnx_load_from_memory(ct_span_of(first_element(bytes), bytes_in(bytes), CT_U8, true), place,
                                    dtype, folder);
}

/* ---- Running ---- */

static ct_list *own_weights(const module *self, const onnx_model *model) {
    ct_list *weights = list_new(model->weight_count);
    for (int i = 0; weights && i < model->weight_count; i++) {
        const table_entry *entry = member_by_path(self, model->weights[i].path);
        if (!entry || !(entry->tag & ANY_TENSOR) || value_in(entry) == CT_NONE)
            return fail_null(CT_ERR_ARGUMENT, "the module has lost its weight \"%s\"",
                             show_name(model->weights[i].path).text);
        list_append(weights, entry);
    }
    return weights;
}

static ct_list *run_in_order(const module *self, const ct_list *inputs, const ct_list *weights) {
    onnx_model *model = target_of(item_of(&self->kept, 0));
    if (weights == CT_NONE) weights = own_weights(self, model);
    if (!inputs || !weights || !expect_gradients(inputs, "inputs") ||
        !expect_list_of(weights, KIND_TENSOR, "weights"))
        return NULL;
    if (count_of(inputs) != model->main->inputs.count || count_of(weights) != model->weight_count)
        return fail_null(CT_ERR_ARGUMENT, "the model takes %d inputs and %d weights",
                         model->main->inputs.count, model->weight_count);
    return run_onnx_quickly(model, inputs, weights);
}

static const ct_tensor *run_forward(const module *self, const ct_tensor *input) {
    const onnx_graph *graph = ((const onnx_model *)target_of(item_of(&self->kept, 0)))->main;
    if (graph->inputs.count != 1 || graph->outputs.count != 1)
        return fail_null(CT_ERR_ARGUMENT, "forward: the model has %d inputs and %d outputs; use ct_onnx_run",
                         graph->inputs.count, graph->outputs.count);
    const ct_list *outputs = run_in_order(self, CT_LIST(input), CT_NONE);
    return outputs ? item_of(outputs, 0) : NULL;
}

ct_list *run_onnx_in_order(const ct_module *imported, const ct_list *inputs, const ct_list *weights) {
    ct_scope scope;
    op_begin(&scope, "onnx_run");
    return op_end(&scope, model_in(imported) ? run_in_order(module_of(imported), inputs, weights) : NULL);
}

ct_dict *op_onnx_run(const ct_module *imported, const ct_dict *inputs) {
    const onnx_model *model = model_in(imported);
    ct_dict *unused = model ? ct_dict_new() : NULL;
    ct_list *ordered = unused && !ct_dict_update(unused, inputs) ? list_new(model->main->inputs.count) : NULL;
    if (!ordered) return NULL;
    for (int i = model->main->inputs.count - 1; i >= 0; i--)
        table_remove(tensors_of(unused), model->inputs[i].name);
    if (tensors_of(unused)->count)
        return fail_null(CT_ERR_ARGUMENT, "the model has no input \"%s\"",
                         show_name(tensors_of(unused)->entries[0]->name).text);
    for (int i = 0; i < model->main->inputs.count; i++)
        list_append(ordered, lookup_in(inputs, model->inputs[i].name));

    const ct_list *outputs = run_in_order(module_of(imported), ordered, CT_NONE);
    ct_dict *named = outputs ? ct_dict_new() : NULL;
    for (int i = 0; named && i < count_of(outputs); i++)
        ct_dict_set(named, model->outputs[i].name, item_of(outputs, i));
    return named;
}

ct_dict *take_onnx_weights(ct_module *imported) {
    ct_scope scope;
    op_begin(&scope, "onnx_load");
    const onnx_model *model = model_in(imported);
    const ct_list *weights = model ? own_weights(module_of(imported), model) : NULL;
    ct_dict *named = weights ? ct_dict_new() : NULL;
    for (int i = 0; named && i < model->weight_count; i++)
        ct_dict_set(named, model->weights[i].path, item_of(weights, i));
    if (!scope.first.status) table_clear(&module_of(imported)->members);
    return op_end(&scope, named);
}

/* ---- Describing ---- */

static ct_dict *describe_ports(const onnx_port *ports, int count) {
    ct_dict *all = ct_dict_new();
    for (const onnx_port *each = ports; all && each < ports + count; each++) {
        int64_t sizes[MAX_RANK];
        for (int d = 0; d < each->shape.count; d++) {
            sizes[d] = each->shape.items[d] < 0 ? 1 : each->shape.items[d];
            if (each->shape.items[d] < 0)
                ct_dict_set_metadata(all, scoped_text("%s.%d", each->name, d), each->labels[d]);
        }
        if (is_no_ints(each->shape))
            ct_dict_set_metadata(all, scoped_text("%s.shape", each->name), "unknown");
        if (!each->dtype) ct_dict_set_metadata(all, scoped_text("%s.dtype", each->name), "unknown");
        ct_dict_set(
            all, each->name,
            ct_empty(ct_ints_of(sizes, max64(each->shape.count, 0)), dtype_or(each->dtype, CT_F32), "meta"));
    }
    return all;
}

ct_dict *op_onnx_inputs(const ct_module *imported) {
    const onnx_model *model = model_in(imported);
    return model ? describe_ports(model->inputs, model->main->inputs.count) : NULL;
}

ct_dict *op_onnx_outputs(const ct_module *imported) {
    const onnx_model *model = model_in(imported);
    return model ? describe_ports(model->outputs, model->main->outputs.count) : NULL;
}

ct_dict *op_onnx_metadata(const ct_module *imported) {
    const onnx_model *model = model_in(imported);
    ct_dict *all = model ? ct_dict_new() : NULL;
    for (int64_t i = 0; all && i < model->metadata.count; i++)
        dict_set_text(all, model->metadata.entries[i]->name, text_in(model->metadata.entries[i]));
    return all;
}
