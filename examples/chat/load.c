/* Reads a model from a GGUF file or a Hugging Face folder. The two differ in their names, and in where they
 * keep the settings. The weights stay mapped, as they are in the file. */
#include "model.h"

#include <math.h>

const char *const projection_names[PROJECTIONS] = {
    [QUERY] = "self_attn.q_proj",  [KEY] = "self_attn.k_proj", [VALUE] = "self_attn.v_proj",
    [OUTPUT] = "self_attn.o_proj", [GATE] = "mlp.gate_proj",   [UP] = "mlp.up_proj",
    [DOWN] = "mlp.down_proj"};

typedef struct {
    const char *embedding, *norm, *head, *layers;
    const char *attention_norm, *feeding_norm, *query_norm, *key_norm;
    const char *const *projections;
} naming;

static const naming folder_names = {.embedding = "model.embed_tokens",
                                    .norm = "model.norm",
                                    .head = "lm_head",
                                    .layers = "model.layers",
                                    .attention_norm = "input_layernorm",
                                    .feeding_norm = "post_attention_layernorm",
                                    .query_norm = "self_attn.q_norm",
                                    .key_norm = "self_attn.k_norm",
                                    .projections = projection_names};

static const naming gguf_names = {.embedding = "token_embd",
                                  .norm = "output_norm",
                                  .head = "output",
                                  .layers = "blk",
                                  .attention_norm = "attn_norm",
                                  .feeding_norm = "ffn_norm",
                                  .query_norm = "attn_q_norm",
                                  .key_norm = "attn_k_norm",
                                  .projections = (const char *const[]){[QUERY] = "attn_q",
                                                                       [KEY] = "attn_k",
                                                                       [VALUE] = "attn_v",
                                                                       [OUTPUT] = "attn_output",
                                                                       [GATE] = "ffn_gate",
                                                                       [UP] = "ffn_up",
                                                                       [DOWN] = "ffn_down"}};

/* ---- Weights ---- */

/* Takes it out of `left`. Matrices stay in their dtype, and vectors become float32. */
static const ct_tensor *take(ct_dict *left, const char *name, bool is_optional) {
    if (is_optional && !ct_dict_has(left, name)) return CT_NONE;
    ct_tensor *found = ct_dict_get(left, name);
    if (!found || ct_dict_remove(left, name)) return NULL;
    return ct_ndim(found) == 1 ? ct_to(found, .dtype = CT_F32) : found;
}

static void read_layer(layer *self, ct_dict *left, const naming *names) {
    self->attention_norm = take(left, text("%s.weight", names->attention_norm), false);
    self->feeding_norm = take(left, text("%s.weight", names->feeding_norm), false);
    self->query_norm = take(left, text("%s.weight", names->query_norm), true);
    self->key_norm = take(left, text("%s.weight", names->key_norm), true);
    for (int role = 0; role < PROJECTIONS; role++)
        self->projections[role] =
            (projection){.weight = take(left, text("%s.weight", names->projections[role]), false),
                         .bias = take(left, text("%s.bias", names->projections[role]), true),
                         .narrowing = CT_NONE,
                         .widening = CT_NONE};
    if (ct_dict_has(left, "self_attn.rotary_emb.inv_freq"))
        take(left, "self_attn.rotary_emb.inv_freq", false);
    if (!ct_last_status() && ct_dict_count(left) > 0)
        fail("a layer has the unknown tensor \"%s\"", ct_dict_name_at(left, 0));
}

static void read_weights_into(model *self, const ct_dict *file, const naming *names) {
    if (self->depth < 1 || self->depth > MOST_LAYERS || self->head_size < 2 || self->context < 2) {
        if (!ct_last_status())
            fail("the model's sizes make no sense, or it has more than %d layers", MOST_LAYERS);
        self->depth = 0;
        return;
    }
    ct_dict *left = ct_dict_under(file, "");
    const char *further = text("%s.%d.", names->layers, (int)self->depth);
    if (ct_dict_count(ct_dict_under(file, further)) > 0)
        fail("the weights under %s are past the model's last layer", further);
    self->embedding = take(left, text("%s.weight", names->embedding), false);
    self->norm = take(left, text("%s.weight", names->norm), false);
    self->head = take(left, text("%s.weight", names->head), true);
    if (self->head == CT_NONE) self->head = self->embedding;
    for (int i = 0; i < self->depth && !ct_last_status(); i++)
        read_layer(&self->layers[i], ct_dict_under(file, text("%s.%d.", names->layers, i)), names);
}

static bool is_known(const char *architecture) {
    const char *const known[] = {"llama", "qwen2", "qwen3", NULL};
    return (architecture && g_strv_contains(known, architecture)) ||
           fail("the architecture \"%s\" is not one of llama, qwen2 and qwen3",
                architecture ? architecture : "");
}

/* The angle that each pair turns by at each position, in float32 as the models were trained with. */
static ct_tensor *plain_frequencies(int64_t features, double base) {
    ct_tensor *exponents = ct_arange(ct_int(0), ct_int(features), ct_int(2), .dtype = CT_F32);
    return ct_pow(ct_float(base), ct_div(exponents, ct_int(-features)));
}

/* ---- GGUF ---- */

/* `otherwise` is NaN for one that must be there. */
static double setting_in(const ct_dict *settings, const char *key, double otherwise) {
    if (!isnan(otherwise) && !ct_dict_has(settings, key)) return otherwise;
    double value = ct_item(ct_dict_get(settings, key));
    return fabs(value) < 1e15 ? value : 0;
}

static void read_gguf(model *self, const ct_dict *file) {
    const char *architecture = ct_dict_metadata(file, "general.architecture");
    if (!is_known(architecture)) return;
    const ct_dict *settings = ct_dict_under(file, text("%s.", architecture));
    const char *scaling = ct_dict_metadata(file, text("%s.rope.scaling.type", architecture));
    if (scaling && !g_str_equal(scaling, "none")) fail("the rotary scaling \"%s\" is not supported", scaling);
    if (setting_in(settings, "expert_count", 0) > 0) fail("a mixture of experts is not supported");

    double usual_size = setting_in(settings, "embedding_length", NAN) /
                        fmax(setting_in(settings, "attention.head_count", NAN), 1);
    self->depth = (int64_t)setting_in(settings, "block_count", NAN);
    self->context = (int64_t)setting_in(settings, "context_length", NAN);
    self->head_size = (int64_t)setting_in(settings, "attention.key_length", usual_size);
    self->eps = setting_in(settings, "attention.layer_norm_rms_epsilon", NAN);
    self->pairs_neighbours = g_str_equal(architecture, "llama");
    self->cache_dtype = CT_F16;
    self->frequencies =
        plain_frequencies((int64_t)setting_in(settings, "rope.dimension_count", (double)self->head_size),
                          setting_in(settings, "rope.freq_base", 10000));
    if (ct_dict_has(file, "rope_freqs.weight"))
        self->frequencies = ct_div(self->frequencies, ct_dict_get(file, "rope_freqs.weight"));
    read_weights_into(self, file, &gguf_names);
}

/* ---- Hugging Face ---- */

static const char *string_in(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

static double number_or(const json_t *object, const char *key, double otherwise) {
    return json_is_number(json_object_get(object, key)) ? number_in(object, key) : otherwise;
}

/* Llama 3.1 slows the pairs that turn only a few times in its first context, and blends those between. */
static ct_tensor *slowed(const ct_tensor *frequencies, const json_t *rope) {
    double few = number_in(rope, "low_freq_factor"), many = number_in(rope, "high_freq_factor");
    ct_tensor *turns =
        ct_mul(frequencies, ct_float(number_in(rope, "original_max_position_embeddings") / (2 * G_PI)));
    ct_tensor *share =
        ct_clamp(ct_div(ct_sub(turns, ct_float(few)), ct_float(many - few)), ct_int(0), ct_int(1));
    return ct_lerp(ct_div(frequencies, ct_float(number_in(rope, "factor"))), frequencies, share);
}

static ct_tensor *frequencies_in(const json_t *config, int64_t head_size) {
    const json_t *rope = json_object_get(config, "rope_parameters");
    if (!json_is_object(rope)) rope = json_object_get(config, "rope_scaling");
    const char *kind = string_in(rope, "rope_type") ? string_in(rope, "rope_type") : string_in(rope, "type");
    ct_tensor *plain =
        plain_frequencies(head_size, number_or(rope, "rope_theta", number_or(config, "rope_theta", 10000)));
    if (!kind || g_str_equal(kind, "default")) return plain;
    return g_str_equal(kind, "llama3") ? slowed(plain, rope)
                                       : fail("the rotary scaling \"%s\" is not supported", kind);
}

static void read_folder(model *self, const ct_dict *file, const json_t *config) {
    if (!is_known(string_in(config, "model_type"))) return;
    const char *activation = string_in(config, "hidden_act");
    if (activation && !g_str_equal(activation, "silu"))
        fail("the activation \"%s\" is not supported", activation);
    if (json_is_true(json_object_get(config, "use_sliding_window")))
        fail("use_sliding_window is not supported");

    double usual_size = number_in(config, "hidden_size") / fmax(number_in(config, "num_attention_heads"), 1);
    self->depth = (int64_t)number_in(config, "num_hidden_layers");
    self->context = (int64_t)number_in(config, "max_position_embeddings");
    self->head_size = (int64_t)number_or(config, "head_dim", usual_size);
    self->eps = number_in(config, "rms_norm_eps");
    self->cache_dtype = CT_F32;
    self->frequencies = frequencies_in(config, self->head_size);
    read_weights_into(self, file, &folder_names);
}

const ct_dict *read_model(model *self, const char *path) {
    *self = (model){.adapter_scale = 1};
    bool is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
    g_autoptr(json_t) config = is_folder ? read_json(path, "config.json") : NULL;
    const ct_dict *file = ct_last_status() ? NULL : ct_load(path, .mmap = true);
    if (!file) return NULL;
    if (is_folder)
        read_folder(self, file, config);
    else if (ct_dict_metadata(file, "general.architecture"))
        read_gguf(self, file);
    else
        fail("%s is neither a GGUF model nor a Hugging Face folder", path);
    return ct_last_status() ? NULL : file;
}

/* ---- Adapters ---- */

/* A head's rows are [2, pairs] for Hugging Face, and [pairs, 2] where neighbours rotate. */
ct_tensor *reordered_rows(const model *self, projection_role role, const ct_tensor *rows, bool inwards) {
    if (!self->pairs_neighbours || (role != QUERY && role != KEY)) return ct_ref(rows);
    int64_t pairs = self->head_size / 2;
    ct_tensor *heads = ct_unflatten(rows, 0, inwards ? CT_INTS(-1, 2, pairs) : CT_INTS(-1, pairs, 2));
    return ct_flatten(ct_transpose(heads, 1, 2), 0, 2);
}

static double scale_of_adapter(const char *folder) {
    g_autoptr(json_t) config = read_json(folder, "adapter_config.json");
    if (!config) return NAN;
    if (g_strcmp0(string_in(config, "peft_type"), "LORA") != 0) fail("the adapter's peft_type is not LORA");
    const char *const unsupported[] = {"rank_pattern", "alpha_pattern", "use_dora", "fan_in_fan_out", NULL};
    for (const char *const *key = unsupported; *key; key++)
        if (json_is_true(json_object_get(config, *key)) || json_object_size(json_object_get(config, *key)))
            fail("an adapter with %s is not supported", *key);
    double rank = number_in(config, "r");
    return number_in(config, "lora_alpha") /
           (json_is_true(json_object_get(config, "use_rslora")) ? sqrt(rank) : rank);
}

void read_adapter(model *self, const char *folder) {
    self->adapter_scale = scale_of_adapter(folder);
    ct_dict *left = ct_last_status() ? NULL : ct_load(text("%s/adapter_model.safetensors", folder));
    for (int i = 0; left && i < self->depth; i++)
        for (int role = 0; role < PROJECTIONS; role++) {
            const char *name = text("base_model.model.model.layers.%d.%s.lora_", i, projection_names[role]);
            if (!ct_dict_has(left, text("%sA.weight", name))) continue;
            projection *adapted = &self->layers[i].projections[role];
            adapted->narrowing = ct_to(take(left, text("%sA.weight", name), false), .dtype = CT_F32);
            ct_tensor *widening = ct_to(take(left, text("%sB.weight", name), false), .dtype = CT_F32);
            adapted->widening = reordered_rows(self, role, widening, true);
        }
    if (!ct_last_status() && ct_dict_count(left) > 0)
        fail("the model has no place for the adapter's \"%s\"", ct_dict_name_at(left, 0));
}
