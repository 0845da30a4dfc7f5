/* How alike sentences are: the cosine between the means of what a BERT model makes of their tokens. */
#include "tokenizer.h"

static char *vectors_path;

/* BERT keeps the three projections of attention apart, and PyTorch's layer keeps them as one. */
static ct_dict *layer_state(const ct_dict *weights) {
    static const char *const names[] = {"attention.output.dense.",
                                        "self_attn.out_proj.",
                                        "attention.output.LayerNorm.",
                                        "norm1.",
                                        "intermediate.dense.",
                                        "linear1.",
                                        "output.dense.",
                                        "linear2.",
                                        "output.LayerNorm.",
                                        "norm2.",
                                        NULL};
    ct_dict *state = renamed(weights, names), *own = ct_dict_under(weights, "attention.self.");
    for (int i = 0; i < 2; i++) {
        const char *part = i ? "bias" : "weight";
        ct_list *three =
            CT_LIST(ct_dict_get(own, text("query.%s", part)), ct_dict_get(own, text("key.%s", part)),
                    ct_dict_get(own, text("value.%s", part)));
        ct_dict_set(state, text("self_attn.in_proj_%s", part), ct_cat(three));
    }
    return state;
}

/* The norm of the embeddings, and then each layer. */
static ct_module *new_encoder(const ct_dict *weights, const json_t *config) {
    int64_t width = (int64_t)number_in(config, "hidden_size"),
            heads = (int64_t)number_in(config, "num_attention_heads");
    int64_t inner = (int64_t)number_in(config, "intermediate_size");
    double eps = number_in(config, "layer_norm_eps");
    ct_module *encoder = ct_nn_sequential(CT_LIST(ct_nn_layer_norm(CT_INTS(width), eps, .device = "meta")));
    ct_dict *state = renamed(weights, (const char *[]){"embeddings.LayerNorm.", "0.", NULL});
    for (int layer = 0; layer < number_in(config, "num_hidden_layers") && !ct_last_status(); layer++) {
        ct_register_module(encoder, text("%d", layer + 1),
                           ct_nn_transformer_encoder_layer(width, heads, inner, .activation = "gelu",
                                                           .layer_norm_eps = eps, .device = "meta"));
        ct_dict_update(state, layer_state(ct_dict_under(weights, text("encoder.layer.%d.", layer))),
                       text("%d.", layer + 1));
    }
    ct_load_state_dict(encoder, state, .assign = true);
    ct_eval(encoder);
    return encoder;
}

/* [tokens] -> [width], of length 1 */
static ct_tensor *embed(const ct_module *encoder, const ct_dict *tables, const ct_tensor *ids) {
    ct_scope *inference = ct_scope_begin(.no_grad = true, .fuse = true);
    ct_tensor *x = ct_embedding(ids, ct_dict_get(tables, "word_embeddings.weight"));
    ct_add_(x, ct_select(ct_dict_get(tables, "token_type_embeddings.weight"), 0, 0));
    ct_add_(x, ct_narrow(ct_dict_get(tables, "position_embeddings.weight"), 0, 0, ct_numel(ids)));
    ct_tensor *vector = ct_keep(ct_normalize(ct_mean(ct_forward(encoder, x), CT_INTS(0)), .dim = CT_INTS(0)));
    ct_scope_end(inference);
    return vector;
}

static guint longest_text(const char *folder, const json_t *config) {
    const char *name = "sentence_bert_config.json";
    g_autoptr(json_t) own = has_file(folder, name) ? read_json(folder, name) : NULL;
    return (guint)MAX(2,
                      own ? number_in(own, "max_seq_length") : number_in(config, "max_position_embeddings"));
}

static void run(char **arguments) {
    char *folder = arguments[0], **sentences = arguments + 1;
    int count = (int)g_strv_length(sentences);
    g_autoptr(json_t) config = read_json(folder, "config.json");
    g_autoptr(json_t) vocabulary = read_vocabulary(folder);
    const ct_dict *weights = read_weights(folder, "bert."), *tables = ct_dict_under(weights, "embeddings.");
    const ct_module *encoder = new_encoder(weights, config);
    casing style = read_casing(folder);
    guint most = longest_text(folder, config);
    g_autofree const void **each = g_new0(const void *, count);
    for (int i = 0; i < count && !ct_last_status(); i++)
        each[i] = embed(encoder, tables, tokenize(vocabulary, style, sentences[i], most));

    ct_tensor *vectors = ct_stack(ct_list_of(each, count)),
              *cosines = ct_to(ct_linear(vectors, vectors), "cpu");
    save_if_asked(vectors, vectors_path);
    for (int row = 0; row < count && !ct_last_status(); row++) {
        for (int col = 0; col < count; col++) printf("%7.4f ", ct_get(cosines, CT_INTS(row, col)));
        printf(" %s\n", sentences[row]);
    }
}

int main(int argc, char **argv) {
    const GOptionEntry options[] = {
        {"save", 0, 0, G_OPTION_ARG_FILENAME, &vectors_path, "Saves the texts' vectors", "FILE.npy"}, {0}};
    const char *summary = "Prints how alike each two texts are, from -1 to 1. DIR holds "
                          "sentence-transformers/all-MiniLM-L6-v2.";
    return run_program(&(program){"DIR TEXT...", summary, 2, G_MAXINT, options, run}, argc, argv);
}
