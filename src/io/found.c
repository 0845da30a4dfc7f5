/* Adding what a file holds to the dict that ct_load gives. */
#include "io/reading.h"

bool expect_entries_within_limit(int64_t count) {
    return count <= MAX_ENTRIES || fail_unsupported("it is past the limit of %d entries", MAX_ENTRIES);
}

static table_entry *add_new(table *to, const char *name, const ct_tensor *x, const char *kind) {
    if (!x || !name || !expect_entries_within_limit(to->count + 1)) return NULL;
    if (table_find(to, name))
        return fail_null(CT_ERR_FORMAT, "two %s are named \"%s\"", kind, show_name(name).text);
    return table_set(to, name, x);
}

bool add_loaded(ct_dict *found, const char *name, const ct_tensor *x) {
    return add_new(tensors_of(found), name, x, "tensors");
}

bool add_plain(ct_dict *found, const char *name, const ct_tensor *x) {
    table_entry *entry = add_new(tensors_of(found), name, x, "values");
    if (!entry) return false;
    entry->tag = PLAIN_VALUE;
    tensor_of(x)->weak = false; /* a binding would round a Scalar to float32 */
    return true;
}

bool add_text(ct_dict *found, const char *name, const char *text, int64_t length) {
    ct_tensor *copy = new_literal(CT_INTS(length + 1), CT_U8);
    if (!copy) return false;
    char *letters = memcpy(first_element(copy), text, length);
    letters[length] = '\0';
    return add_new(metadata_of(found), name, copy, "texts");
}

bool describe_foreign(ct_dict *found, const char *name, const char *dtype, ct_ints shape) {
    char sizes[24 * MAX_RANK];
    text_writer out = {sizes, sizeof sizes, 0};
    text_add(&out, "[");
    for (int d = 0; d < shape.count; d++) text_add(&out, "%s%" PRId64, d ? ", " : "", shape.items[d]);
    text_add(&out, "]");
    return name && add_text(found, scoped_text("%s.dtype", name), dtype, (int64_t)strlen(dtype)) &&
           add_text(found, scoped_text("%s.shape", name), sizes, (int64_t)out.length);
}
