/* Writing GGUF's metadata from a dict's texts and plain values. This undoes read_metadata.c. */
#include "io/gguf/gguf.h"

#include <stdlib.h>

static bool write_gguf_string(draft *out, const char *text, int64_t length) {
    return write_bytes(out, &length, sizeof length) && write_bytes(out, text, length);
}

bool write_gguf_name(draft *out, const char *name) {
    int64_t length = (int64_t)strlen(name);
    return expect_name_within_limit(length) && write_gguf_string(out, name, length);
}

static bool write_type(draft *out, uint32_t type) { return write_bytes(out, &type, sizeof type); }

static bool begin_array(draft *out, uint32_t type, int64_t count) {
    return write_type(out, type) && write_bytes(out, &count, sizeof count);
}

/* The plain value whose name is `key` and then `ending`, on the CPU; or CT_NONE. */
static const ct_tensor *plain_under(const ct_dict *values, const char *key, const char *ending) {
    const char *name = scoped_text("%s%s", key, ending);
    if (!name) return NULL;
    const table_entry *entry = table_find(tensors_of(values), name);
    return entry && entry->tag == PLAIN_VALUE ? packed_on_host(value_in(entry)) : CT_NONE;
}

/* -1 with a failure. */
static int type_of_numbers(const ct_tensor *x) {
    for (int type = 0; type < GGUF_VALUE_TYPES; type++)
        if (gguf_value_dtypes[type] == dtype_of(x)) return type;
    return fail_with(-1, CT_ERR_DTYPE, "GGUF's metadata has no %s", dtype_name(dtype_of(x)));
}

/* ---- Arrays ---- */

static bool are_strings(const ct_tensor *bytes, const ct_tensor *offsets) {
    if (dtype_of(bytes) != CT_U8 || dtype_of(offsets) != CT_I64 || rank_of(offsets) != 1 ||
        !numel_of(offsets))
        return false;
    const char *letters = first_element(bytes);
    const int64_t *starts = first_element(offsets), count = numel_of(offsets) - 1;
    for (int64_t i = 0; i < count; i++) {
        bool is_inside = starts[i] >= 0 && starts[i] < starts[i + 1] && starts[i + 1] <= numel_of(bytes);
        if (!is_inside || letters[starts[i + 1] - 1]) return false;
    }
    return starts[0] == 0 && starts[count] == numel_of(bytes);
}

static bool write_strings(draft *out, const ct_tensor *bytes, const ct_tensor *offsets) {
    if (!are_strings(bytes, offsets))
        return fail_false(CT_ERR_ARGUMENT,
                          "strings must be uint8, with a zero after each, and their " OFFSETS_ENDING
                          " must be int64: where each begins, and then the total");
    const char *letters = first_element(bytes);
    const int64_t *starts = first_element(offsets), count = numel_of(offsets) - 1;
    bool is_written = begin_array(out, GGUF_STRING, count);
    for (int64_t i = 0; is_written && i < count; i++)
        is_written = write_gguf_string(out, letters + starts[i], starts[i + 1] - starts[i] - 1);
    return is_written;
}

/* -1 unless it is one. */
static int64_t count_in(const ct_tensor *count) {
    bool is_count = count && count != CT_NONE && !rank_of(count) && dtype_of(count) == CT_I64;
    return is_count ? *(const int64_t *)first_element(count) : -1;
}

static bool write_items(draft *out, const ct_dict *values, const char *key, int depth);

static bool write_arrays(draft *out, const ct_dict *values, const char *key, int64_t count, int depth) {
    if (count < 0)
        return fail_false(CT_ERR_ARGUMENT, "%s" COUNT_ENDING " must be an int64 from 0 up",
                          show_name(key).text);
    if (!expect_nesting_within_limits(key, depth) || !begin_array(out, GGUF_ARRAY, count)) return false;
    for (int64_t i = 0; i < count; i++) {
        const char *name = scoped_text("%s:%" PRId64, key, i);
        if (!name || !write_items(out, values, name, depth + 1)) return false;
    }
    return true;
}

static bool write_items(draft *out, const ct_dict *values, const char *key, int depth) {
    const ct_tensor *x = plain_under(values, key, ""), *count = plain_under(values, key, COUNT_ENDING);
    const ct_tensor *offsets = plain_under(values, key, OFFSETS_ENDING);
    if (!x || !count || !offsets) return false;
    if (x == CT_NONE && count != CT_NONE) return write_arrays(out, values, key, count_in(count), depth);
    if (x == CT_NONE || rank_of(x) != 1 || count != CT_NONE)
        return fail_false(CT_ERR_ARGUMENT,
                          "%s must be a plain vector, or else have a " COUNT_ENDING " of arrays",
                          show_name(key).text);
    if (offsets != CT_NONE) return write_strings(out, x, offsets);
    int type = type_of_numbers(x);
    return type >= 0 && begin_array(out, type, numel_of(x)) && write_elements(out, x);
}

/* ---- Keys ---- */

static bool write_key(draft *out, const char *key) {
    return expect_usable_key(key) && write_gguf_name(out, key);
}

static bool write_value(draft *out, const ct_dict *values, const char *key) {
    const ct_tensor *x = plain_under(values, key, "");
    if (!x || !write_key(out, key)) return false;
    if (table_find(metadata_of(values), key))
        return fail_false(CT_ERR_ARGUMENT, "it is both text and a value");
    bool is_number = x != CT_NONE && !rank_of(x) && plain_under(values, key, COUNT_ENDING) == CT_NONE &&
                     plain_under(values, key, OFFSETS_ENDING) == CT_NONE;
    if (!is_number) return write_type(out, GGUF_ARRAY) && write_items(out, values, key, 0);
    int type = type_of_numbers(x);
    return type >= 0 && write_type(out, type) && write_elements(out, x);
}

/* Whether it is KEY:0 or the like, and so is written with the array KEY. */
static bool is_item(const ct_dict *values, const char *name) {
    const char *colon = strrchr(name, ':');
    const char *outer = colon ? scoped_text("%.*s", (int)(colon - name), name) : NULL;
    if (!outer) return false;
    int64_t position = strtoll(colon + 1, NULL, 10);
    const char *spelled = scoped_text("%" PRId64, position);
    return spelled && is_named(colon + 1, spelled) && position >= 0 &&
           position < count_in(plain_under(values, outer, COUNT_ENDING));
}

/* Gives how many keys that wrote: none for a value that is written with another. */
static int write_entry(draft *out, const ct_dict *values, const char *name) {
    bool is_offsets = has_ending(name, OFFSETS_ENDING);
    const char *key = name;
    if (is_offsets || has_ending(name, COUNT_ENDING))
        key = scoped_text("%.*s", (int)(strrchr(name, ':') - name), name);
    if (key && is_offsets && plain_under(values, key, "") == CT_NONE)
        return fail_with(0, CT_ERR_ARGUMENT, "the strings that go with it are missing");
    return key && !is_offsets && !is_item(values, key) && write_value(out, values, key);
}

int64_t write_gguf_metadata(draft *out, const ct_dict *values) {
    const table *texts = metadata_of(values), *others = tensors_of(values);
    int64_t keys = texts->count, all = texts->count;
    for (int64_t i = 0; i < others->count; i++) all += others->entries[i]->tag == PLAIN_VALUE;
    if (!expect_values_within_limit(all)) return -1;
    labelled_scope labelled;
    for (int64_t i = 0; i < texts->count; i++) {
        const table_entry *entry = texts->entries[i];
        begin_labelled(&labelled, entry->name);
        if (write_key(out, entry->name) && write_type(out, GGUF_STRING))
            write_gguf_string(out, text_in(entry), numel_of(value_in(entry)) - 1);
        if (op_end_status(&labelled.scope)) return -1;
    }
    for (int64_t i = 0; i < others->count; i++) {
        if (others->entries[i]->tag != PLAIN_VALUE) continue;
        begin_labelled(&labelled, others->entries[i]->name);
        keys += write_entry(out, values, others->entries[i]->name);
        if (op_end_status(&labelled.scope)) return -1;
    }
    return keys;
}
