/* Continues a text with GPT-2. Each of its blocks is a causal encoder layer with a cache. */
#include "common/tokenizer.h"

enum { MAX_LAYERS = 96 };

static char *prompt = "", *logits_path;
static int token_count = 50, seed;
static double temperature;

typedef struct {
    int depth;
    const ct_tensor *tokens, *positions; /* [vocabulary, width] and [context, width] */
    ct_module *blocks[MAX_LAYERS], *norm;
    ct_dict *caches[MAX_LAYERS];
    int64_t length; /* of what it has read */
} gpt2;

/* A module made on "meta" has no memory of its own, and then takes that of the weights. */
static ct_module *holding(ct_module *layer, const ct_dict *state) {
    ct_load_state_dict(layer, state, .assign = true);
    ct_eval(layer);
    return layer;
}

static ct_dict *block_state(const ct_dict *weights, int layer) {
    static const char *const names[] = {
        "ln_1.", "norm1.", "attn.c_attn.", "self_attn.in_proj_", "attn.c_proj.", "self_attn.out_proj.",
        "ln_2.", "norm2.", "mlp.c_fc.",    "linear1.",           "mlp.c_proj.",  "linear2.",
        NULL};
    ct_dict *state = renamed(ct_dict_under(weights, text("h.%d.", layer)), names);
    for (int64_t i = 0; i < ct_dict_count(state); i++) { /* GPT-2 keeps its matrices as [in, out] */
        const char *name = ct_dict_name_at(state, i);
        ct_dict_set(state, name, ct_t(ct_dict_get(state, name)));
    }
    return state;
}

static gpt2 read_model(const char *folder, const json_t *config) {
    int64_t width = (int64_t)number_in(config, "n_embd"), heads = (int64_t)number_in(config, "n_head");
    double eps = number_in(config, "layer_norm_epsilon");
    const ct_dict *weights = read_weights(folder, "transformer.");
    gpt2 model = {(int)number_in(config, "n_layer"), ct_dict_get(weights, "wte.weight"),
                  .positions = ct_dict_get(weights, "wpe.weight")};
    if (model.depth > MAX_LAYERS) fail("the model has more than %d layers", MAX_LAYERS);
    for (int layer = 0; layer < model.depth && !ct_last_status(); layer++) {
        ct_module *block =
            ct_nn_transformer_encoder_layer(width, heads, 4 * width, .activation = "gelu_tanh",
                                            .layer_norm_eps = eps, .norm_first = true, .device = "meta");
        model.blocks[layer] = holding(block, block_state(weights, layer));
        model.caches[layer] = ct_dict_new();
    }
    model.norm =
        holding(ct_nn_layer_norm(CT_INTS(width), eps, .device = "meta"), ct_dict_under(weights, "ln_f."));
    return model;
}

/* Reads more tokens, [count], and gives the logits of the one after them, [vocabulary]. */
static ct_tensor *predict(gpt2 *model, const ct_tensor *ids) {
    ct_tensor *x = ct_add(ct_embedding(ids, model->tokens),
                          ct_narrow(model->positions, 0, model->length, ct_numel(ids)));
    model->length += ct_numel(ids);
    for (int layer = 0; layer < model->depth; layer++)
        x = ct_forward_encoder(model->blocks[layer], x, .is_causal = true, .cache = model->caches[layer]);
    return ct_linear(ct_forward(model->norm, ct_select(x, 0, -1)), model->tokens);
}

static ct_tensor *choose(const ct_tensor *logits) {
    if (temperature == 0) return ct_argmax(logits, 0, .keepdim = true);
    return ct_multinomial(ct_softmax(ct_div(ct_sub(logits, ct_amax(logits)), ct_float(temperature)), 0), 1);
}

static void generate(gpt2 *model, const ct_tensor *start, const tokenizer *words) {
    ct_tensor *ids = ct_hold(ct_ref(start));
    double began = 0;
    int count = 0;
    g_autoptr(GString) bytes = g_string_new("");
    fputs(prompt, stdout);
    while (count < token_count) {
        ct_scope *step = ct_scope_begin(.no_grad = true);
        const ct_tensor *logits = predict(model, ids);
        if (!count) save_if_asked(logits, logits_path);
        ct_assign(&ids, choose(logits));
        int64_t id = ct_item_int(ids);
        if (ct_scope_end(step) || ends_turn(words, id)) break;
        spell_token(words, id, bytes);
        print_whole_characters(bytes);
        if (!count++)
            began = seconds(); /* the first also pays for the prompt and for reading the weights in */
    }
    ct_free(ids);
    puts("");
    fflush(stdout);
    if (count > 1)
        fprintf(stderr, "%d tokens, %.1f tokens per second after the first\n", count,
                (count - 1) / (seconds() - began));
}

static void run(char **arguments) {
    if (token_count < 0 || !(temperature >= 0)) fail("--tokens and --temperature must not be negative");
    g_autoptr(json_t) config = read_json(arguments[0], "config.json");
    g_autoptr(tokenizer) words = tokenizer_from_folder(arguments[0]);
    gpt2 model = read_model(arguments[0], config);
    int64_t last_token = (int64_t)number_in(config, "eos_token_id");
    if (ct_last_status()) return;
    g_autoptr(GArray) tokens = g_array_new(false, false, sizeof(int64_t));
    encode_with_controls(words, prompt, tokens);
    if (!tokens->len) g_array_append_val(tokens, last_token);
    const ct_tensor *ids = ct_from(CT_SPAN((const int64_t *)tokens->data, tokens->len), CT_INTS(tokens->len));
    int64_t context = ct_size(model.positions, 0);
    if (ct_numel(ids) + token_count > context)
        fail("the model reads at most %d tokens, and the prompt's %d with --tokens %d are more", (int)context,
             (int)ct_numel(ids), token_count);
    ct_manual_seed(seed ? (uint64_t)seed : g_random_int());
    if (!ct_last_status()) generate(&model, ids, words);
}

int main(int argc, char **argv) {
    const GOptionEntry options[] = {
        {"prompt", 0, 0, G_OPTION_ARG_FILENAME, &prompt, "The text to continue", "TEXT"},
        {"tokens", 0, 0, G_OPTION_ARG_INT, &token_count, "How many tokens to add, at most (50)", "N"},
        {"temperature", 0, 0, G_OPTION_ARG_DOUBLE, &temperature,
         "How freely to choose; 0 takes the likeliest (0)", "T"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &seed, "Makes those choices repeat", "N"},
        {"save", 0, 0, G_OPTION_ARG_FILENAME, &logits_path, "Saves the logits of the first new token",
         "FILE.npy"},
        {0}};
    return run_program(
        &(program){"DIR", "Continues a text. DIR holds openai-community/gpt2.", 1, 1, options, run}, argc,
        argv);
}
