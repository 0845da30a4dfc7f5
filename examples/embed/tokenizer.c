#include "tokenizer.h"

/* Punctuation and Chinese characters are words by themselves. */
#define ALONE                                                                                                \
    "\\p{P}!-/:-@\\[-`{-~\\x{3400}-\\x{4dbf}\\x{4e00}-\\x{9fff}\\x{f900}-\\x{faff}\\x{20000}-\\x{2fa1f}"
static const char words[] = "[" ALONE "]|[^\\s" ALONE "]+";
#define CONTROLS "[\\p{Cf}\\p{Co}\\x{fffd}]|(?![\\t\\n\\r])\\p{Cc}"

casing read_casing(const char *folder) {
    const char *name = "tokenizer_config.json", *outer_name = "sentence_bert_config.json";
    g_autoptr(json_t) own = has_file(folder, name) ? read_json(folder, name) : NULL;
    g_autoptr(json_t) outer = has_file(folder, outer_name) ? read_json(folder, outer_name) : NULL;
    bool lowers = !json_is_false(json_object_get(own, "do_lower_case"));
    const json_t *strips = json_object_get(own, "strip_accents");
    return (casing){.lowers = lowers || json_is_true(json_object_get(outer, "do_lower_case")),
                    .strips_accents = json_is_boolean(strips) ? json_is_true(strips) : lowers};
}

static bool add_token(GArray *ids, const json_t *vocabulary, const char *token) {
    const json_t *id = json_object_get(vocabulary, token);
    return id && g_array_append_vals(ids, &(int64_t){json_integer_value(id)}, 1);
}

/* Takes the longest token that it can, again and again. */
static void add_word(GArray *ids, const json_t *vocabulary, const char *word) {
    enum { LONGEST_WORD = 100 };
    guint first = ids->len;
    const char *rest = word;
    for (int length = (int)strlen(word); length && g_utf8_strlen(word, -1) <= LONGEST_WORD;) {
        g_autofree char *token = g_strdup_printf("%s%.*s", rest == word ? "" : "##", length, rest);
        length = add_token(ids, vocabulary, token) ? (int)strlen(rest += length) : length - 1;
    }
    if (*rest) add_token(g_array_set_size(ids, first), vocabulary, "[UNK]");
}

ct_tensor *tokenize(const json_t *vocabulary, casing style, const char *sentence, guint most) {
    if (!g_utf8_validate(sentence, -1, NULL)) return fail("a text is not UTF-8");
    g_autoptr(GRegex) noise = g_regex_new(style.strips_accents ? "\\p{Mn}|" CONTROLS : CONTROLS, 0, 0, NULL);
    g_autoptr(GRegex) pattern = g_regex_new(words, 0, 0, NULL);
    g_autofree char *apart =
        style.strips_accents ? g_utf8_normalize(sentence, -1, G_NORMALIZE_NFD) : g_strdup(sentence);
    g_autofree char *clean = g_regex_replace_literal(noise, apart, -1, 0, "", 0, NULL);
    g_autoptr(GString) cased = g_string_new("");
    for (const char *at = clean; *at; at = g_utf8_next_char(at))
        g_string_append_unichar(cased,
                                style.lowers ? g_unichar_tolower(g_utf8_get_char(at)) : g_utf8_get_char(at));

    g_autoptr(GMatchInfo) match = NULL;
    g_autoptr(GArray) ids = g_array_new(false, false, sizeof(int64_t));
    add_token(ids, vocabulary, "[CLS]");
    for (g_regex_match(pattern, cased->str, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *word = g_match_info_fetch(match, 0);
        add_word(ids, vocabulary, word);
    }
    if (ids->len >= most) {
        fprintf(stderr, "a text has %u tokens, and only the first %u are read\n", ids->len + 1, most);
        g_array_set_size(ids, most - 1);
    }
    if (!add_token(ids, vocabulary, "[SEP]")) return fail("the vocabulary is not BERT's: it has no [SEP]");
    return ct_from(CT_SPAN((const int64_t *)ids->data, ids->len), CT_INTS(ids->len));
}
