/* Objects by name, in the order in which they were added, as in a Python dict. A table holds a reference to
 * each object and a copy of each name. All zeros is an empty table. It has no lock. */
#ifndef CORE_TABLE_H
#define CORE_TABLE_H

#include "core/handle.h"

/* It stays where it is until it is removed. */
typedef struct table_entry {
    handle value; /* unscoped, as in a list */
    struct table_entry *next_in_bucket;
    int tag; /* the owner's; 0 at first */
    char name[];
} table_entry;

typedef struct {
    table_entry **entries; /* [count], oldest first */
    table_entry **buckets; /* [bucket_count], which is a power of two */
    int64_t count, bucket_count;
} table;

/* The name is the first `length` bytes. Neither records a failure. */
table_entry *table_find_part(const table *self, const char *name, size_t length);
table_entry *table_find(const table *self, const char *name);

/* Shares the object behind `value`, which may be CT_NONE. A name that is there already keeps its place. */
table_entry *table_set(table *self, const char *name, const void *value);
void table_remove(table *self, const char *name);
void table_clear(table *self);

/* For a table that is a set of objects: adds this one, and tells whether it is new. False after a failure. */
bool table_admit(table *self, const void *value);
bool table_holds(const table *self, const void *value);

/* Counts a negative position from the end. NULL, with a failure, if it is out of range. */
const table_entry *table_at(const table *self, int64_t position);

/* A borrowed handle, or CT_NONE. `entry` may be NULL. */
static inline void *value_in(const table_entry *entry) {
    return entry && entry->value.target ? (void *)&entry->value : ct_none();
}

#endif
