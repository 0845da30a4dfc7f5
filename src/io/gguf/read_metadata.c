/* Reading GGUF's metadata into a dict: a string as text, and anything else as plain values. */
#include "io/gguf/gguf.h"

/* A count of things that each take at least `least_bytes`, so that the rest of the file bounds it. Or -1. */
static int64_t read_count(stream *from, int64_t least_bytes) {
    uint64_t count;
    if (!read_bytes(from, &count, sizeof count)) return -1;
    if (count <= (uint64_t)(from->left / least_bytes)) return (int64_t)count;
    return fail_with(-1, CT_ERR_FORMAT,
                     "it is truncated or damaged: a length is %" PRIu64 ", and %" PRId64 " bytes remain",
                     count, from->left);
}

const char *read_gguf_name(stream *from) {
    int64_t length = read_count(from, 1);
    char *name = length >= 0 && expect_name_within_limit(length) ? scoped_array(length + 1, CT_U8) : NULL;
    if (!name || !read_bytes(from, name, length)) return NULL;
    name[length] = '\0';
    return (int64_t)strlen(name) == length ? name : fail_null(CT_ERR_FORMAT, "a name has a null character");
}

static bool read_type(stream *from, uint32_t *type) {
    return read_bytes(from, type, sizeof *type) &&
           (*type < GGUF_VALUE_TYPES || fail_format("its type, number %" PRIu32 ", is not known", *type));
}

static bool read_text(ct_dict *found, const char *key, stream *from) {
    int64_t length = read_count(from, 1);
    const ct_tensor *text = length < 0 ? NULL : read_array(from, CT_U8, CT_INTS(length), false);
    return text && add_text(found, key, length ? first_element(text) : "", length);
}

/* Passes over the strings once for their lengths, and again for their bytes. */
static bool read_strings(ct_dict *found, const char *key, stream *from) {
    int64_t count = read_count(from, sizeof(uint64_t));
    ct_tensor *offsets = count < 0 ? NULL : new_contiguous(CT_INTS(count + 1), CT_I64, &cpu_device);
    if (!offsets) return false;
    int64_t *starts = first_element(offsets);
    stream ahead = *from;
    starts[0] = 0;
    for (int64_t i = 0; i < count; i++) {
        int64_t length = read_count(&ahead, 1);
        if (length < 0) return false;
        skip_bytes(&ahead, length);
        starts[i + 1] = starts[i] + length + 1;
    }

    ct_tensor *bytes = new_contiguous(CT_INTS(starts[count]), CT_U8, &cpu_device);
    for (int64_t i = 0; bytes && i < count; i++) {
        char *text = (char *)first_element(bytes) + starts[i];
        int64_t length = starts[i + 1] - starts[i] - 1;
        skip_bytes(from, sizeof(uint64_t));
        if (!read_bytes(from, text, length)) return false;
        text[length] = '\0';
    }
    return add_plain(found, key, bytes) && add_plain(found, scoped_text("%s" OFFSETS_ENDING, key), offsets);
}

static bool read_items(ct_dict *found, const char *key, stream *from, int depth);

static bool read_arrays(ct_dict *found, const char *key, stream *from, int depth) {
    if (!expect_nesting_within_limits(key, depth)) return false;
    int64_t count = read_count(from, sizeof(uint32_t) + sizeof(uint64_t));
    if (count < 0 || !expect_values_within_limit(tensors_of(found)->count + count)) return false;
    if (!add_plain(found, scoped_text("%s" COUNT_ENDING, key), ct_int(count))) return false;
    for (int64_t i = 0; i < count; i++) {
        const char *name = scoped_text("%s:%" PRId64, key, i);
        if (!name || !read_items(found, name, from, depth + 1)) return false;
    }
    return true;
}

/* An array is the type of its items, their count, and the items. */
static bool read_items(ct_dict *found, const char *key, stream *from, int depth) {
    uint32_t type;
    if (!read_type(from, &type)) return false;
    if (type == GGUF_STRING) return read_strings(found, key, from);
    if (type == GGUF_ARRAY) return read_arrays(found, key, from, depth);
    int64_t count = read_count(from, dtype_size(gguf_value_dtypes[type]));
    return count >= 0 &&
           add_plain(found, key, read_array(from, gguf_value_dtypes[type], CT_INTS(count), false));
}

static bool read_value(ct_dict *found, const char *key, stream *from) {
    uint32_t type;
    const char *as_nested = scoped_text("%s" COUNT_ENDING, key);
    if (!as_nested || !expect_usable_key(key)) return false;
    if (table_find(tensors_of(found), key) || table_find(tensors_of(found), as_nested) ||
        table_find(metadata_of(found), key))
        return fail_format("the key occurs twice");
    if (!read_type(from, &type)) return false;
    if (type == GGUF_STRING) return read_text(found, key, from);
    if (type == GGUF_ARRAY) return read_items(found, key, from, 0);
    return add_plain(found, key, read_array(from, gguf_value_dtypes[type], CT_INTS(), false));
}

bool read_gguf_metadata(ct_dict *found, stream *from, uint64_t keys) {
    for (uint64_t i = 0; i < keys; i++) {
        const char *key = read_gguf_name(from);
        if (!key) return false;
        labelled_scope labelled;
        begin_labelled(&labelled, key);
        read_value(found, key, from);
        if (op_end_status(&labelled.scope)) return false;
    }
    return true;
}
