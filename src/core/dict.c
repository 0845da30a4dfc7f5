/* A dict is two tables. The metadata's texts are tensors of bytes, so that one kind of table serves both. */
#include "core/dict.h"

#include "core/memory.h"

#include <string.h>

static void dict_destroy(object *dying) {
    dict *self = (dict *)dying;
    table_clear(&self->tensors);
    table_clear(&self->metadata);
    memory_free(self);
}

ct_dict *dict_new(void) {
    static const object_class dict_class = {KIND_DICT, .destroy = dict_destroy};
    dict *self = memory_new(sizeof *self);
    if (!self) return NULL;
    memset(self, 0, sizeof *self);
    object_init(&self->object, &dict_class);
    return handle_new(self);
}

bool dict_set_text(ct_dict *self, const char *key, const char *text) {
    if (text) return table_set(metadata_of(self), key, new_bytes(text, strlen(text) + 1));
    table_remove(metadata_of(self), key);
    return true;
}

static bool copy_renamed(table *to, const table *from, const char *old_prefix, const char *new_prefix) {
    size_t length = strlen(old_prefix);
    for (int64_t i = 0; i < from->count; i++) {
        const table_entry *entry = from->entries[i];
        if (strncmp(entry->name, old_prefix, length) != 0) continue;
        const char *name = scoped_text("%s%s", new_prefix, entry->name + length);
        table_entry *copy = table_set(to, name, value_in(entry));
        if (!copy) return false;
        copy->tag = entry->tag;
    }
    return true;
}

bool dict_copy_renamed(ct_dict *to, const ct_dict *from, const char *old_prefix, const char *new_prefix) {
    return to && copy_renamed(tensors_of(to), tensors_of(from), old_prefix, new_prefix) &&
           copy_renamed(metadata_of(to), metadata_of(from), old_prefix, new_prefix);
}

static void swap_tables(table *a, table *b) {
    table held = *a;
    *a = *b;
    *b = held;
}

void dict_swap(ct_dict *a, ct_dict *b) {
    swap_tables(tensors_of(a), tensors_of(b));
    swap_tables(metadata_of(a), metadata_of(b));
}
