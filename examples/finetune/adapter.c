/* LoRA adapters: beside each frozen matrix, a trained pair of thin ones whose product is added to it. */
#include "finetune.h"

#include <math.h>

static ct_tensor *new_parameter(ct_module *owner, const char *name, const ct_tensor *values) {
    ct_tensor *parameter = ct_parameter(values);
    ct_register_parameter(owner, name, parameter);
    return parameter;
}

ct_module *add_adapters(model *self, int rank, double alpha) {
    ct_module *all = ct_nn_module();
    self->adapter_scale = alpha / rank;
    for (int i = 0; i < self->depth; i++)
        for (int role = 0; role < PROJECTIONS; role++) {
            projection *each = &self->layers[i].projections[role];
            int64_t out = ct_size(each->weight, 0), in = ct_size(each->weight, 1);
            ct_tensor *random = ct_empty(CT_INTS(rank, in));
            ct_uniform_(random, -1 / sqrt((double)in), 1 / sqrt((double)in)); /* as for a linear layer */
            each->narrowing = new_parameter(all, text("narrowing_%d_%d", i, role), random);
            each->widening =
                new_parameter(all, text("widening_%d_%d", i, role), ct_zeros(CT_INTS(out, rank)));
        }
    return all;
}

static void save_config(const model *self, const char *folder, const char *base) {
    json_t *targets = json_array();
    for (int role = 0; role < PROJECTIONS; role++)
        json_array_append_new(targets, json_string(strchr(projection_names[role], '.') + 1));
    g_autofree char *base_folder =
        g_file_test(base, G_FILE_TEST_IS_DIR) ? g_canonicalize_filename(base, NULL) : NULL;
    int rank = (int)ct_size(self->layers[0].projections[QUERY].narrowing, 0);
    g_autoptr(json_t) config = json_pack("{s:s, s:s}", "peft_type", "LORA", "task_type", "CAUSAL_LM");
    json_object_set_new(config, "r", json_integer(rank));
    json_object_set_new(config, "lora_alpha", json_real(self->adapter_scale * rank));
    json_object_set_new(config, "target_modules", targets);
    if (base_folder) json_object_set_new(config, "base_model_name_or_path", json_string(base_folder));

    g_autofree char *contents = json_dumps(config, JSON_INDENT(2));
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents(text("%s/adapter_config.json", folder), text("%s\n", contents), -1, &error))
        fail("%s", error->message);
}

void save_adapters(const model *self, const char *folder, const char *base) {
    ct_scope *temporaries = ct_scope_begin(.no_grad = true);
    ct_dict *tensors = ct_dict_new();
    ct_dict_set_metadata(tensors, "format", "pt");
    for (int i = 0; i < self->depth; i++)
        for (int role = 0; role < PROJECTIONS; role++) {
            const projection *each = &self->layers[i].projections[role];
            const char *name = text("base_model.model.model.layers.%d.%s", i, projection_names[role]);
            ct_dict_set(tensors, text("%s.lora_A.weight", name), each->narrowing);
            ct_dict_set(tensors, text("%s.lora_B.weight", name),
                        reordered_rows(self, role, each->widening, false));
        }
    if (!ct_save(tensors, text("%s/adapter_model.safetensors", folder))) save_config(self, folder, base);
    ct_scope_end(temporaries);
}
