#include "ops/support/dict.h"

#include "core/memory.h"

static void dict_destroy(object *dying) {
    dict *self = (dict *)dying;
    table_clear(&self->tensors);
    table_clear(&self->metadata);
    memory_free(self);
}

ct_dict *op_dict_new(void) {
    static const object_class dict_class = {KIND_DICT, .destroy = dict_destroy};
    dict *self = memory_new(sizeof *self);
    if (!self) return NULL;
    memset(self, 0, sizeof *self);
    object_init(&self->object, &dict_class);
    return handle_new(self);
}

ct_status op_dict_set(ct_dict *self, const char *name, const ct_tensor *value) {
    return table_set(tensors_of(self), name, value) ? CT_OK : failed();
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

/* Takes the names that begin with `old`, and puts `new` in its place. */
static bool copy_renamed(table *to, const table *from, const char *old, const char *new) {
    size_t length = strlen(old);
    for (int64_t i = 0; i < from->count; i++) {
        const table_entry *entry = from->entries[i];
        if (strncmp(entry->name, old, length) != 0) continue;
        if (!table_set(to, scoped_text("%s%s", new, entry->name + length), value_in(entry))) return false;
    }
    return true;
}

static bool copy_both(ct_dict *to, const ct_dict *from, const char *old, const char *new) {
    return to && copy_renamed(tensors_of(to), tensors_of(from), old, new) &&
           copy_renamed(metadata_of(to), metadata_of(from), old, new);
}

ct_status op_dict_update(ct_dict *self, const ct_dict *other, const ct_dict_update_options *o) {
    ct_dict *merged = op_dict_new(); /* so that a failure changes nothing */
    if (!copy_both(merged, self, "", "") || !copy_both(merged, other, "", o->prefix)) return failed();
    dict old = *(dict *)target_of(self);
    *tensors_of(self) = *tensors_of(merged), *metadata_of(self) = *metadata_of(merged);
    *tensors_of(merged) = old.tensors, *metadata_of(merged) = old.metadata;
    return CT_OK;
}

ct_dict *op_dict_under(const ct_dict *self, const char *prefix) {
    ct_dict *part = op_dict_new();
    return copy_both(part, self, prefix, "") ? part : NULL;
}

ct_status op_dict_set_metadata(ct_dict *self, const char *key, const char *value) {
    if (!value) return table_remove(metadata_of(self), key), CT_OK;
    return table_set(metadata_of(self), key, new_bytes(value, strlen(value) + 1)) ? CT_OK : failed();
}

const char *op_dict_metadata(const ct_dict *self, const char *key) {
    const table_entry *entry = table_find(metadata_of(self), key);
    return entry ? text_in(entry) : NULL;
}

int64_t op_dict_metadata_count(const ct_dict *self) { return metadata_of(self)->count; }

const char *op_dict_metadata_key_at(const ct_dict *self, int64_t position) {
    return name_at(metadata_of(self), position);
}
