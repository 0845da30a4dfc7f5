/* Dicts: tensors by name, with text beside them. */
#ifndef CORE_DICT_H
#define CORE_DICT_H

#include "core/table.h"
#include "core/tensor.h"

struct ct_dict {
    handle handle;
};

typedef struct {
    object object;
    table tensors, metadata;
} dict;

/* The tag of an entry that a file holds as numbers or bytes, and not as a tensor. Loading leaves it on the
 * CPU. */
enum { PLAIN_VALUE = 1 };

ct_dict *dict_new(void);

static inline table *tensors_of(const ct_dict *self) { return &((dict *)target_of(self))->tensors; }
static inline table *metadata_of(const ct_dict *self) { return &((dict *)target_of(self))->metadata; }

/* A tensor that the dict lends, or CT_NONE. */
static inline ct_tensor *lookup_in(const ct_dict *self, const char *name) {
    return name ? value_in(table_find(tensors_of(self), name)) : NULL;
}

/* The value of an entry of the metadata. */
static inline const char *text_in(const table_entry *entry) { return first_element(value_in(entry)); }

/* The text is copied. NULL removes the entry. */
bool dict_set_text(ct_dict *self, const char *key, const char *text);

/* Shares the tensors and the metadata whose names begin with `old_prefix`, which `new_prefix` replaces. A
 * failure may leave some of them in `to`. If that is NULL, it fails. */
bool dict_copy_renamed(ct_dict *to, const ct_dict *from, const char *old_prefix, const char *new_prefix);
/* Exchanges all that they hold, which cannot fail. */
void dict_swap(ct_dict *a, ct_dict *b);

#endif
