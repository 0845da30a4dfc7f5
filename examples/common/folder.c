#include "common.h"

bool has_file(const char *folder, const char *name) {
    return g_file_test(text("%s/%s", folder, name), G_FILE_TEST_EXISTS);
}

/* Without the byte order mark that an editor may have added. */
static const char *read_text(const char *folder, const char *name) {
    g_autofree char *contents = NULL;
    g_autoptr(GError) error = NULL;
    if (!g_file_get_contents(text("%s%s%s", folder, *folder ? "/" : "", name), &contents, NULL, &error))
        return fail("%s", error->message);
    return text("%s", contents + (g_str_has_prefix(contents, "\xef\xbb\xbf") ? 3 : 0));
}

json_t *read_json(const char *folder, const char *name) {
    const char *contents = read_text(folder, name);
    json_error_t error;
    json_t *root = contents ? json_loads(contents, 0, &error) : NULL;
    return root || !contents ? root : fail("%s, line %d: %s", name, error.line, error.text);
}

double number_in(const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    if (!json_is_number(value))
        fail("the model's configuration has no number \"%s\"; is it the right kind of model?", key);
    return json_number_value(value);
}

json_t *read_vocabulary(const char *folder) {
    if (has_file(folder, "vocab.json")) return read_json(folder, "vocab.json");
    if (!has_file(folder, "vocab.txt")) {
        g_autoptr(json_t) tokenizer = read_json(folder, "tokenizer.json");
        json_t *vocabulary = json_object_get(json_object_get(tokenizer, "model"), "vocab");
        return json_is_object(vocabulary) ? json_incref(vocabulary)
                                          : fail("tokenizer.json has no vocabulary");
    }
    const char *contents = read_text(folder, "vocab.txt");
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
