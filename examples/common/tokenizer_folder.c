/* Reads a tokeniser from a Hugging Face folder, and refuses whatever in it would change the tokens in a way
 * that tokenizer_encode.c does not follow. */
#include "tokenizer_tables.h"

static const char *string_in(const json_t *object, const char *key) {
    const char *value = json_string_value(json_object_get(object, key));
    return value ? value : "";
}

static bool is_a(const json_t *part, const char *type) { return g_str_equal(string_in(part, "type"), type); }

/* Whether an option is there, and is not null, false, zero or "". */
static bool is_set(const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    return json_is_true(value) || json_number_value(value) != 0 || json_string_length(value) > 0;
}

static void refuse_options(const json_t *object, const char *owner, const char *const *keys) {
    for (; *keys; keys++)
        if (is_set(object, *keys)) fail("%s sets \"%s\", which is not supported", owner, *keys);
}

static int64_t id_from(const json_t *value) {
    return json_is_integer(value) ? json_integer_value(value) : NO_TOKEN;
}

static json_t *read_json_if_present(const char *folder, const char *name) {
    return has_file(folder, name) ? read_json(folder, name) : NULL;
}

/* ---- tokenizer.json. As one tree, Llama 3's takes 100 MB, so jansson gets one entry at a time. ---- */

typedef struct {
    const char *begin, *at, *end;
    tokenizer *tokenizer;
    GString *merges; /* a line each, as in merges.txt, since they may come before the vocabulary */
} json_reader;

static bool take(json_reader *self, char mark) {
    self->at += strspn(self->at, " \t\r\n");
    if (*self->at != mark) return false;
    self->at++;
    return true;
}

static void expect(json_reader *self, char mark) {
    if (!ct_last_status() && !take(self, mark))
        fail("tokenizer.json, byte %td: '%c' expected", self->at - self->begin, mark);
}

static json_t *take_value(json_reader *self) {
    if (ct_last_status()) return NULL;
    json_error_t error;
    json_t *value =
        json_loadb(self->at, self->end - self->at, JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &error);
    if (!value) return fail("tokenizer.json, byte %td: %s", self->at - self->begin, error.text);
    self->at += error.position;
    return value;
}

/* Moves to entry number `count` of an array or an object, whose `brackets` are "[]" or "{}". */
static bool has_entry(json_reader *self, const char *brackets, int64_t count) {
    if (count == 0) expect(self, brackets[0]);
    if (take(self, brackets[1])) return false;
    if (count > 0) expect(self, ',');
    return !ct_last_status();
}

/* `take_member` reads each value, and may keep it in `kept`. */
static void take_object(json_reader *self, void (*take_member)(json_reader *, const char *key, json_t *kept),
                        json_t *kept) {
    for (int64_t count = 0; has_entry(self, "{}", count); count++) {
        g_autoptr(json_t) key = take_value(self);
        if (key && !json_is_string(key))
            fail("tokenizer.json, byte %td: a key expected", self->at - self->begin);
        expect(self, ':');
        if (!ct_last_status()) take_member(self, json_string_value(key), kept);
    }
}

static void take_token(json_reader *self, const char *name, json_t *kept G_GNUC_UNUSED) {
    g_autoptr(json_t) id = take_value(self);
    if (id) add_token(self->tokenizer, id_from(id), name, TOKEN_MERGED);
}

/* Each is "left right" or ["left", "right"]. */
static void take_merges(json_reader *self) {
    for (int64_t count = 0; has_entry(self, "[]", count); count++) {
        g_autoptr(json_t) entry = take_value(self);
        const char *left = json_string_value(json_array_get(entry, 0));
        const char *right = json_string_value(json_array_get(entry, 1));
        if (left && right)
            g_string_append(g_string_append_c(g_string_append(self->merges, left), ' '), right);
        else if (json_is_string(entry))
            g_string_append(self->merges, json_string_value(entry));
        else if (entry)
            fail("tokenizer.json: merge %" PRId64 " is not a pair of tokens", count);
        g_string_append_c(self->merges, '\n');
    }
}

static void take_model_member(json_reader *self, const char *key, json_t *model) {
    bool is_byte_pair = !json_object_get(model, "type") || is_a(model, "BPE");
    if (is_byte_pair && g_str_equal(key, "vocab"))
        take_object(self, take_token, NULL);
    else if (g_str_equal(key, "merges"))
        take_merges(self);
    else
        json_object_set_new(model, key, take_value(self));
}

static void take_part(json_reader *self, const char *key, json_t *root) {
    bool is_model = g_str_equal(key, "model");
    json_object_set_new(root, key, is_model ? json_object() : take_value(self));
    if (is_model) take_object(self, take_model_member, json_object_get(root, key));
}

/* ---- The parts of tokenizer.json ---- */

static void read_model(tokenizer *self, const json_t *model) {
    if (json_object_get(model, "type") && !is_a(model, "BPE"))
        fail("the tokeniser model \"%s\" is not supported; only byte-level BPE is", string_in(model, "type"));
    static const char *const options[] = {"byte_fallback", "dropout", "continuing_subword_prefix",
                                          "end_of_word_suffix", NULL};
    refuse_options(model, "the tokeniser's model", options);
    self->ignores_merges = is_set(model, "ignore_merges");
}

/* Calls `read_step` on a part, or on each step of a sequence, which lists them under `key`. */
static void read_steps(tokenizer *self, const json_t *part, const char *key,
                       void (*read_step)(tokenizer *, const json_t *)) {
    const json_t *steps = json_object_get(part, key);
    if (json_is_object(part) && !is_a(part, "Sequence")) read_step(self, part);
    for (size_t i = 0; i < json_array_size(steps); i++) read_step(self, json_array_get(steps, i));
}

static void read_normalizer(tokenizer *self, const json_t *step) {
    if (is_a(step, "NFC"))
        self->composes = true;
    else
        fail("the normaliser \"%s\" is not supported; only NFC is", string_in(step, "type"));
}

static void read_pre_tokenizer(tokenizer *self, const json_t *step) {
    if (self->reads_bytes) {
        fail("the pre-tokeniser \"%s\" is not supported after ByteLevel", string_in(step, "type"));
    } else if (is_a(step, "ByteLevel")) {
        refuse_options(step, "the pre-tokeniser", (const char *[]){"add_prefix_space", NULL});
        if (!json_is_false(json_object_get(step, "use_regex"))) add_cut(self, GPT2_WORDS);
        self->reads_bytes = true;
    } else if (is_a(step, "Digits")) {
        add_cut(self, is_set(step, "individual_digits") ? SINGLE_DIGITS : "\\p{N}+");
    } else if (is_a(step, "Split")) {
        /* Other patterns are refused because Hugging Face's dialect of them is not quite PCRE2's. */
        const char *pattern = string_in(json_object_get(step, "pattern"), "Regex");
        const char *behavior = string_in(step, "behavior");
        refuse_options(step, "the pre-tokeniser", (const char *[]){"invert", NULL});
        if (g_str_equal(behavior, "Isolated") &&
            g_strv_contains((const char *[]){GPT2_WORDS, LLAMA3_WORDS, QWEN2_WORDS, NULL}, pattern))
            add_cut(self, pattern);
        else
            fail("the pre-tokeniser \"Split\" is not supported as \"%s\" at \"%s\"", behavior, pattern);
    } else {
        fail("the pre-tokeniser \"%s\" is not supported", string_in(step, "type"));
    }
}

/* The only thing that it may do is to put one token before the text. */
static void read_post_processor(tokenizer *self, const json_t *step) {
    if (is_a(step, "ByteLevel")) return;
    const json_t *pieces = json_object_get(step, "single");
    size_t count = json_array_size(pieces);
    bool ends_with_text = json_object_get(json_array_get(pieces, count - 1), "Sequence");
    if (!is_a(step, "TemplateProcessing") || count > 2 || !ends_with_text) {
        fail("the post-processor \"%s\" adds tokens in a way that is not supported", string_in(step, "type"));
    } else if (count == 2) {
        const json_t *first = json_object_get(json_array_get(pieces, 0), "SpecialToken");
        self->beginning = token_named(self, string_in(first, "id"));
        self->adds_beginning = true;
    }
}

static void read_added_token(tokenizer *self, int64_t id, const json_t *added) {
    const char *name = string_in(added, "content");
    refuse_options(added, text("the token \"%s\"", name),
                   (const char *[]){"lstrip", "rstrip", "single_word", NULL});
    add_token(self, id, name, is_set(added, "special") ? TOKEN_CONTROL : TOKEN_ADDED);
}

static void read_tokenizer_json(tokenizer *self, const char *folder, GString *merges) {
    g_autofree char *contents = read_utf8(folder, "tokenizer.json");
    if (!contents) return;
    json_reader reader = {.begin = contents,
                          .at = contents,
                          .end = contents + strlen(contents),
                          .tokenizer = self,
                          .merges = merges};
    g_autoptr(json_t) root = json_object();
    take_object(&reader, take_part, root);
    if (ct_last_status()) return;
    if (!take(&reader, '\0')) fail("tokenizer.json, byte %td: the end expected", reader.at - reader.begin);
    read_model(self, json_object_get(root, "model"));
    const json_t *added = json_object_get(root, "added_tokens");
    for (size_t i = 0; i < json_array_size(added); i++)
        read_added_token(self, id_from(json_object_get(json_array_get(added, i), "id")),
                         json_array_get(added, i));
    read_steps(self, json_object_get(root, "normalizer"), "normalizers", read_normalizer);
    read_steps(self, json_object_get(root, "pre_tokenizer"), "pretokenizers", read_pre_tokenizer);
    read_steps(self, json_object_get(root, "post_processor"), "processors", read_post_processor);
    if (!self->reads_bytes)
        fail("the tokeniser has no \"ByteLevel\" pre-tokeniser; only byte-level BPE is supported");
}

/* ---- The other files ---- */

/* These two files leave the rest to the class that the configuration names. */
static void read_vocab_and_merges(tokenizer *self, const char *folder, const json_t *config,
                                  GString *merges) {
    const char *class = string_in(config, "tokenizer_class");
    bool is_qwen = g_str_has_prefix(class, "Qwen2Tokenizer");
    if (*class && !is_qwen && !g_str_has_prefix(class, "GPT2Tokenizer"))
        fail("the tokeniser \"%s\" is not supported without tokenizer.json", class);
    refuse_options(config, "tokenizer_config.json", (const char *[]){"add_prefix_space", NULL});
    self->composes = is_qwen;
    self->adds_beginning = is_set(config, "add_bos_token");
    add_cut(self, is_qwen ? QWEN2_WORDS : GPT2_WORDS);

    g_autoptr(json_t) vocabulary = read_json(folder, "vocab.json");
    const char *name;
    json_t *id;
    json_object_foreach(vocabulary, name, id) {
        add_token(self, id_from(id), name, g_str_equal(name, "<|endoftext|>") ? TOKEN_CONTROL : TOKEN_MERGED);
    }
    g_autofree char *lines = read_utf8(folder, "merges.txt");
    if (lines)
        g_string_append(merges, lines + (g_str_has_prefix(lines, "#version") ? strcspn(lines, "\n") : 0));
}

/* The configuration gives a token by its name, or as an object that holds the name. */
static int32_t token_in(const tokenizer *self, const json_t *config, const char *key) {
    const json_t *value = json_object_get(config, key);
    return token_named(self, json_is_object(value) ? string_in(value, "content") : json_string_value(value));
}

static void read_special_tokens(tokenizer *self, const char *folder, const json_t *config) {
    const char *number;
    json_t *added;
    json_object_foreach(json_object_get(config, "added_tokens_decoder"), number, added) {
        gint64 id = NO_TOKEN;
        g_ascii_string_to_signed(number, 10, 0, MAX_TOKENS, &id, NULL);
        read_added_token(self, id, added);
    }
    if (self->beginning == NO_TOKEN) self->beginning = token_in(self, config, "bos_token");
    mark_end_of_turn(self, token_in(self, config, "eos_token"));
    g_autoptr(json_t) generation = read_json_if_present(folder, "generation_config.json");
    const json_t *ends = json_object_get(generation, "eos_token_id"); /* one id, or a list */
    mark_end_of_turn(self, id_from(ends));
    for (size_t i = 0; i < json_array_size(ends); i++)
        mark_end_of_turn(self, id_from(json_array_get(ends, i)));
}

static char *read_chat_template(const char *folder, const json_t *config) {
    if (has_file(folder, "chat_template.jinja")) return read_utf8(folder, "chat_template.jinja");
    const json_t *value =
        json_object_get(config, "chat_template"); /* one template, or a list of named ones */
    for (size_t i = 0; i < json_array_size(value); i++)
        if (g_str_equal(string_in(json_array_get(value, i), "name"), "default"))
            return g_strdup(string_in(json_array_get(value, i), "template"));
    return g_strdup(json_string_value(value));
}

tokenizer *tokenizer_from_folder(const char *folder) {
    tokenizer *self = tokenizer_new();
    g_autoptr(json_t) config = read_json_if_present(folder, "tokenizer_config.json");
    g_autoptr(GString) merges = g_string_new("");
    if (has_file(folder, "tokenizer.json"))
        read_tokenizer_json(self, folder, merges);
    else if (has_file(folder, "vocab.json"))
        read_vocab_and_merges(self, folder, config, merges);
    else if (has_file(folder, "tokenizer.model"))
        fail("%s has a SentencePiece tokeniser; only byte-level BPE is supported", folder);
    else
        fail("%s has no tokenizer.json, nor vocab.json and merges.txt", folder);
    read_special_tokens(self, folder, config);
    for (char *line = merges->str; *line && !ct_last_status();) {
        char *end = line + strcspn(line, "\n"), *next = *end ? end + 1 : end;
        *end = '\0';
        if (*line) add_merge(self, line);
        line = next;
    }
    self->chat_template = read_chat_template(folder, config);
    return finish_tokenizer(self);
}
