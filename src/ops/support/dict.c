/* The ops on dicts, over the container in core/dict.h. */
#include "core/dict.h"
#include "ops/ops.h"

ct_dict *op_dict_new(void) { return dict_new(); }

ct_status op_dict_set(ct_dict *self, const char *name, const ct_tensor *value) {
    return table_set(tensors_of(self), name, value) ? CT_OK : failed();
}

ct_status op_dict_set_plain(ct_dict *self, const char *name, const ct_tensor *value) {
    table_entry *entry = table_set(tensors_of(self), name, value);
    if (!entry) return failed();
    entry->tag = PLAIN_VALUE;
    return CT_OK;
}

bool op_dict_is_plain(const ct_dict *self, const char *name) {
    const table_entry *entry = table_find(tensors_of(self), name);
    return entry && entry->tag == PLAIN_VALUE;
}

const ct_tensor *op_dict_get(const ct_dict *self, const char *name) {
    const ct_tensor *found = lookup_in(self, name);
    return found != CT_NONE ? found
                            : fail_null(CT_ERR_ARGUMENT, "no tensor is named \"%s\"", show_name(name).text);
}

bool op_dict_has(const ct_dict *self, const char *name) { return table_find(tensors_of(self), name); }

ct_status op_dict_remove(ct_dict *self, const char *name) {
    return table_remove(tensors_of(self), name), CT_OK;
}

int64_t op_dict_count(const ct_dict *self) { return tensors_of(self)->count; }

static const char *name_at(const table *names, int64_t position) {
    const table_entry *entry = table_at(names, position);
    return entry ? entry->name : NULL;
}

const char *op_dict_name_at(const ct_dict *self, int64_t position) {
    return name_at(tensors_of(self), position);
}

ct_status op_dict_update(ct_dict *self, const ct_dict *other, const ct_dict_update_options *o) {
    ct_dict *merged = dict_new(); /* so that a failure changes nothing */
    if (!dict_copy_renamed(merged, self, "", "") || !dict_copy_renamed(merged, other, "", o->prefix))
        return failed();
    dict_swap(self, merged);
    return CT_OK;
}

ct_dict *op_dict_under(const ct_dict *self, const char *prefix) {
    ct_dict *part = dict_new();
    return dict_copy_renamed(part, self, prefix, "") ? part : NULL;
}

ct_status op_dict_set_metadata(ct_dict *self, const char *key, const char *value) {
    return dict_set_text(self, key, value) ? CT_OK : failed();
}

const char *op_dict_metadata(const ct_dict *self, const char *key) {
    const table_entry *entry = table_find(metadata_of(self), key);
    return entry ? text_in(entry) : NULL;
}

int64_t op_dict_metadata_count(const ct_dict *self) { return metadata_of(self)->count; }

const char *op_dict_metadata_key_at(const ct_dict *self, int64_t position) {
    return name_at(metadata_of(self), position);
}
