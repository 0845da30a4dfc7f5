/* A file's metadata as JSON. docs/files.md says how GGUF's arrays of strings and of arrays lie in a dict. */
#include "values.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

json_t *number_in(const ct_tensor *x) {
    double value = ct_item(x);
    if (!ct_dtype_is_floating_point(ct_dtype_of(x)) && value < 0x1p63) return json_integer(ct_item_int(x));
    return isnan(value)   ? json_null()
           : isinf(value) ? json_string(value > 0 ? "inf" : "-inf")
                          : json_real(value);
}

/* JSON holds only UTF-8. In any other text, each byte past ASCII is spelled as <0xFF>. */
static json_t *text_value(const char *text, size_t length) {
    enum { SPELLED_BYTES = sizeof "<0xFF>" };
    json_t *value = json_stringn(text, length);
    char *spelled = value ? NULL : malloc(length * SPELLED_BYTES + 1);
    if (!spelled) return value;
    size_t used = 0;
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)text[i];
        used += snprintf(spelled + used, SPELLED_BYTES, byte < 0x80 ? "%c" : "<0x%02X>", byte);
    }
    value = json_stringn(spelled, used);
    free(spelled);
    return value;
}

static void append(json_t *array, json_t *item) {
    if (json_array_append_new(array, item)) ct_fail(CT_ERR_MEMORY, "out of memory");
}

/* A number, or lists of them. A complex one is its two parts. */
static json_t *numbers_in(const ct_tensor *x) {
    if (ct_dtype_is_complex(ct_dtype_of(x))) x = ct_view_as_real(x);
    if (ct_ndim(x) <= 0) return ct_dtype_of(x) == CT_BOOL ? json_boolean(ct_item_int(x)) : number_in(x);
    json_t *items = json_array();
    for (int64_t i = 0; i < ct_size(x, 0); i++) {
        ct_scope *temporaries = ct_scope_begin();
        append(items, numbers_in(ct_select(x, 0, i)));
        ct_scope_end(temporaries);
    }
    return items;
}

/* NULL if they are not strings, as a pickle's values with such names need not be. */
static json_t *strings_in(const ct_tensor *bytes, const ct_tensor *offsets) {
    if (ct_dtype_of(bytes) != CT_U8 || ct_dtype_of(offsets) != CT_I64) return NULL;
    const char *letters = ct_data(ct_contiguous(bytes));
    const int64_t *starts = ct_data(ct_contiguous(offsets));
    int64_t count = ct_numel(offsets) - 1, total = ct_numel(bytes);
    if (ct_last_status()) return NULL;
    for (int64_t i = 0; i < count; i++)
        if (starts[i] < 0 || starts[i] >= starts[i + 1] || starts[i + 1] > total) return NULL;
    json_t *items = json_array();
    for (int64_t i = 0; i < count; i++)
        append(items, text_value(letters + starts[i], starts[i + 1] - starts[i] - 1));
    return items;
}

/* The plain values are read from the file, and `shown` has the names of those that an array has shown. */
typedef struct {
    const ct_dict *file;
    json_t *shown;
} reader;

/* The plain value whose name is `key` and then `ending`, or NULL if there is none that is still to be shown.
 */
static const ct_tensor *take(reader *self, const char *key, const char *ending) {
    char *name;
    if (asprintf(&name, "%s%s", key, ending) < 0) {
        ct_fail(CT_ERR_MEMORY, "out of memory");
        return NULL;
    }
    bool is_there = ct_dict_is_plain(self->file, name) && !json_object_get(self->shown, name);
    if (is_there) json_object_set_new_nocheck(self->shown, name, json_true());
    const ct_tensor *value = is_there ? ct_dict_get(self->file, name) : NULL;
    free(name);
    return value;
}

/* NULL if it has been shown. */
static json_t *take_value(reader *self, const char *key) {
    const ct_tensor *value = take(self, key, "");
    if (value) {
        const ct_tensor *offsets = take(self, key, ":offsets");
        json_t *strings = offsets ? strings_in(value, offsets) : NULL;
        return strings ? strings : numbers_in(value);
    }
    if (!take(self, key, ":count")) return NULL;
    json_t *arrays = json_array();
    for (size_t i = 0;; i++) {
        char *name;
        if (asprintf(&name, "%s:%zu", key, i) < 0) break;
        json_t *array = take_value(self, name);
        free(name);
        if (!array) break;
        append(arrays, array);
    }
    return arrays;
}

static void set_key(json_t *object, const char *key, json_t *value) {
    json_t *spelled = text_value(key, strlen(key));
    if (json_object_set_new(object, json_string_value(spelled), value))
        ct_fail(CT_ERR_MEMORY, "out of memory");
    json_decref(spelled);
}

json_t *metadata_in(const ct_dict *file) {
    json_t *all = json_object();
    for (int64_t i = 0; i < ct_dict_metadata_count(file); i++) {
        const char *key = ct_dict_metadata_key_at(file, i), *text = ct_dict_metadata(file, key);
        set_key(all, key, text_value(text, strlen(text)));
    }
    reader values = {.file = file, .shown = json_object()};
    for (int64_t i = 0; i < ct_dict_count(file); i++) {
        const char *name = ct_dict_name_at(file, i), *colon = strrchr(name, ':');
        if (!ct_dict_is_plain(file, name)) continue;
        char *key = strdup(name);
        if (key && colon && !strcmp(colon, ":count")) key[colon - name] = '\0';
        json_t *value = key ? take_value(&values, key) : NULL;
        if (value) set_key(all, key, value);
        free(key);
    }
    json_decref(values.shown);
    return all;
}
