/* Dicts: tensors by name, with text beside them. */
#ifndef OPS_SUPPORT_DICT_H
#define OPS_SUPPORT_DICT_H

#include "core/table.h"
#include "ops/ops.h"

struct ct_dict {
    handle handle;
};

typedef struct {
    object object;
    table tensors, metadata;
} dict;

static inline table *tensors_of(const ct_dict *self) { return &((dict *)target_of(self))->tensors; }
static inline table *metadata_of(const ct_dict *self) { return &((dict *)target_of(self))->metadata; }

/* A tensor that the dict lends, or CT_NONE. */
static inline ct_tensor *lookup_in(const ct_dict *self, const char *name) {
    return name ? value_in(table_find(tensors_of(self), name)) : NULL;
}

/* The value of an entry of the metadata. */
static inline const char *text_in(const table_entry *entry) { return first_element(value_in(entry)); }

/* ct_dict_append, with the longer tensor put in `to`. What can be seen of `from` does not change. */
const ct_tensor *append_into(ct_dict *to, const ct_dict *from, const char *name, const ct_tensor *input,
                             int64_t dim);

#endif
