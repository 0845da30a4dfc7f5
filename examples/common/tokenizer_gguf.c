/* Reads a tokeniser from a GGUF file's metadata. The file holds the vocabulary and the merges, but gives only
 * a name for the rest, so each name that is known stands for what that family's tokenizer.json says. */
#include "tokenizer_tables.h"

typedef struct {
    const char *names[4];
    const char *cuts[3];
    bool composes, ignores_merges, adds_beginning;
} family;

static const family families[] = {
    {.names = {"gpt-2"}, .cuts = {GPT2_WORDS}},
    {.names = {"smollm"}, .cuts = {SINGLE_DIGITS, GPT2_WORDS}},
    {.names = {"llama-bpe", "llama3", "llama-v3"},
     .cuts = {LLAMA3_WORDS},
     .ignores_merges = true,
     .adds_beginning = true},
    {.names = {"qwen2"}, .cuts = {QWEN2_WORDS}, .composes = true},
};

static void read_family(tokenizer *self, const ct_dict *file) {
    const char *model = ct_dict_metadata(file, "tokenizer.ggml.model");
    const char *name = ct_dict_metadata(file, "tokenizer.ggml.pre");
    if (!model)
        fail("the file has no tokeniser: \"tokenizer.ggml.model\" is missing");
    else if (!g_str_equal(model, "gpt2"))
        fail("the tokeniser model \"%s\" is not supported; only byte-level BPE (\"gpt2\") is", model);
    else if (!name)
        fail("the file does not name its pre-tokeniser in \"tokenizer.ggml.pre\"; convert it again");
    if (ct_last_status()) return;
    for (const family *each = families; each < families + G_N_ELEMENTS(families); each++) {
        if (!g_strv_contains(each->names, name)) continue;
        for (int i = 0; each->cuts[i]; i++) add_cut(self, each->cuts[i]);
        self->composes = each->composes;
        self->ignores_merges = each->ignores_merges;
        self->adds_beginning = each->adds_beginning;
        return;
    }
    fail("the pre-tokeniser \"%s\" is not supported; only gpt-2, smollm, llama-bpe and qwen2 are", name);
}

/* The strings of an array, which point into the file. Where there is no such array it fails, and gives none.
 */
static GPtrArray *strings_in(const ct_dict *file, const char *key) {
    GPtrArray *strings = g_ptr_array_new();
    const char *offsets_key = text("%s:offsets", key);
    if (!ct_dict_has(file, offsets_key) || ct_dtype_of(ct_dict_get(file, key)) != CT_U8) {
        fail("the file has no array of strings \"%s\"", key);
        return strings;
    }
    ct_tensor *bytes = ct_dict_get(file, key);
    int64_t length = ct_numel(bytes);
    char *begin = length > 0 ? ct_data(bytes) : NULL;
    for (int64_t at = 0, start = 0; begin && at < length; at++) {
        if (begin[at]) continue;
        g_ptr_array_add(strings, begin + start);
        start = at + 1;
    }
    if (strings->len != ct_numel(ct_dict_get(file, offsets_key)) - 1)
        fail("a string in \"%s\" holds a zero", key);
    return strings;
}

static token_kind kind_of_type(int32_t type) {
    enum { UNKNOWN = 2, CONTROL = 3, USER_DEFINED = 4, UNUSED = 5 };
    if (type == UNKNOWN || type == CONTROL) return TOKEN_CONTROL;
    if (type == USER_DEFINED) return TOKEN_ADDED;
    return type == UNUSED ? TOKEN_ABSENT : TOKEN_MERGED;
}

static void read_tokens(tokenizer *self, const ct_dict *file) {
    g_autoptr(GPtrArray) names = strings_in(file, "tokenizer.ggml.tokens");
    int32_t *types = g_new0(int32_t, names->len);
    if (ct_dict_has(file, "tokenizer.ggml.token_type")) {
        const ct_tensor *listed = ct_dict_get(file, "tokenizer.ggml.token_type");
        if (ct_numel(listed) == names->len)
            ct_read(listed, CT_SPAN(types, names->len));
        else
            fail("the file has %u tokens, and types for %" PRId64, names->len, ct_numel(listed));
    }
    for (guint id = 0; id < names->len && !ct_last_status(); id++)
        if (kind_of_type(types[id]) != TOKEN_ABSENT)
            add_token(self, id, names->pdata[id], kind_of_type(types[id]));
    g_free(types);
    g_autoptr(GPtrArray) merges = strings_in(file, "tokenizer.ggml.merges");
    for (guint i = 0; i < merges->len && !ct_last_status(); i++) add_merge(self, merges->pdata[i]);
}

static int64_t setting(const ct_dict *file, const char *name, int64_t otherwise) {
    const char *key = text("tokenizer.ggml.%s", name);
    return ct_dict_has(file, key) ? ct_item_int(ct_dict_get(file, key)) : otherwise;
}

tokenizer *tokenizer_from_gguf(const ct_dict *file) {
    tokenizer *self = tokenizer_new();
    read_family(self, file);
    if (!ct_last_status()) read_tokens(self, file);
    int64_t beginning = setting(file, "bos_token_id", NO_TOKEN);
    if (kind_of_token(self, beginning) != TOKEN_ABSENT) self->beginning = (int32_t)beginning;
    self->adds_beginning = setting(file, "add_bos_token", self->adds_beginning);
    if (setting(file, "add_space_prefix", false))
        fail("the tokeniser sets \"add_space_prefix\", which is not supported");
    if (setting(file, "add_eos_token", false))
        fail("the tokeniser sets \"add_eos_token\", which is not supported");
    mark_end_of_turn(self, setting(file, "eos_token_id", NO_TOKEN));
    mark_end_of_turn(self, setting(file, "eot_token_id", NO_TOKEN));
    mark_end_of_turn(self, setting(file, "eom_token_id", NO_TOKEN));
    self->chat_template = g_strdup(ct_dict_metadata(file, "tokenizer.chat_template"));
    return finish_tokenizer(self);
}
