#include "common.h"

bool has_file(const char *folder, const char *name) {
    return g_file_test(text("%s/%s", folder, name), G_FILE_TEST_EXISTS);
}

bool is_utf8(const char *bytes, size_t length, const char *what) {
    const char *bad = NULL;
    if (g_utf8_validate_len(bytes, length, &bad)) return true;
    size_t line = 1;
    for (const char *at = bytes; at < bad; at++) line += *at == '\n';
    return fail("%s is not UTF-8: line %zu has the byte 0x%02x", what, line, (unsigned char)*bad);
}

char *read_utf8(const char *folder, const char *name) {
    const char *path = text("%s%s%s", folder, *folder ? "/" : "", name);
    g_autofree char *contents = NULL;
    g_autoptr(GError) error = NULL;
    size_t length = 0;
    if (!g_file_get_contents(path, &contents, &length, &error)) return fail("%s", error->message);
    if (!is_utf8(contents, length, path)) return NULL;
    char *end = contents;
    for (const char *at = contents + (g_str_has_prefix(contents, "\xef\xbb\xbf") ? 3 : 0); *at; at++)
        if (at[0] != '\r' || at[1] != '\n') *end++ = *at;
    *end = '\0';
    return g_steal_pointer(&contents);
}

json_t *read_json(const char *folder, const char *name) {
    g_autofree char *contents = read_utf8(folder, name);
    json_error_t error;
    json_t *root = contents ? json_loads(contents, 0, &error) : NULL;
    /* transformers writes 10^30 in full, for a length that has no limit. */
    if (contents && !root && json_error_code(&error) == json_error_numeric_overflow)
        root = json_loads(contents, JSON_DECODE_INT_AS_REAL, &error);
    return root || !contents ? root : fail("%s, line %d: %s", name, error.line, error.text);
}

double number_in(const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    if (!json_is_number(value))
        fail("the model's configuration has no number \"%s\"; is it the right kind of model?", key);
    return json_number_value(value);
}

json_t *read_vocabulary(const char *folder) {
    if (!has_file(folder, "vocab.txt")) {
        g_autoptr(json_t) tokenizer = read_json(folder, "tokenizer.json");
        json_t *vocabulary = json_object_get(json_object_get(tokenizer, "model"), "vocab");
        return json_is_object(vocabulary) ? json_incref(vocabulary)
                                          : fail("tokenizer.json has no vocabulary");
    }
    g_autofree char *contents = read_utf8(folder, "vocab.txt");
    g_auto(GStrv) lines = g_strsplit(contents ? contents : "", "\n", -1);
    json_t *vocabulary = json_object();
    for (int id = 0; lines[id]; id++)
        json_object_set_new(vocabulary, g_strchomp(lines[id]), json_integer(id));
    return vocabulary;
}

ct_dict *read_weights(const char *folder, const char *prefix) {
    ct_dict *weights = ct_load(folder, .mmap = true), *inner = ct_dict_under(weights, prefix);
    if (ct_dict_count(inner) > 0) weights = inner;
    for (int64_t i = 0; i < ct_dict_count(weights); i++) {
        const char *name = ct_dict_name_at(weights, i);
        const ct_tensor *x = ct_dict_get(weights, name);
        if (ct_dtype_is_floating_point(ct_dtype_of(x))) ct_dict_set(weights, name, ct_to(x, .dtype = CT_F32));
    }
    return weights;
}

ct_dict *renamed(const ct_dict *weights, const char *const *pairs) {
    ct_dict *state = ct_dict_new();
    for (; *pairs; pairs += 2) ct_dict_update(state, ct_dict_under(weights, pairs[0]), pairs[1]);
    return state;
}

void save_if_asked(const ct_tensor *result, const char *path) {
    if (path) ct_save_tensor(result, path);
}
