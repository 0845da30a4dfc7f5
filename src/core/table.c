/* A hash table with chaining, beside an array that keeps the entries in order. Each entry is an allocation of
 * its own, with its name at its end, so growing moves only pointers. Finding and adding take constant time.
 * Removing closes the gap in the array, and so is quickest for the newest. */
#include "core/table.h"

#include "core/memory.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

/* FNV-1a. It starts from an address, so that a file cannot hold names that are known to collide. */
static table_entry **bucket_for(const table *self, const char *name, size_t length) {
    uint64_t hash = (uintptr_t)self->buckets;
    for (size_t i = 0; i < length; i++) hash = (hash ^ (unsigned char)name[i]) * 0x100000001b3;
    return &self->buckets[(hash ^ hash >> 32) & (self->bucket_count - 1)];
}

table_entry *table_find_part(const table *self, const char *name, size_t length) {
    table_entry *entry = self->count ? *bucket_for(self, name, length) : NULL;
    while (entry && (strncmp(entry->name, name, length) != 0 || entry->name[length]))
        entry = entry->next_in_bucket;
    return entry;
}

table_entry *table_find(const table *self, const char *name) {
    return table_find_part(self, name, strlen(name));
}

static void join_bucket(table *self, table_entry *entry) {
    table_entry **bucket = bucket_for(self, entry->name, strlen(entry->name));
    entry->next_in_bucket = *bucket;
    *bucket = entry;
}

/* The entries and the buckets share one block, with as much room for each. */
static bool grow_table(table *self) {
    if (self->count < self->bucket_count) return true;
    int64_t room = self->count ? 2 * self->count : 4;
    assert(!(room & (room - 1))); /* bucket_for masks with it */
    table_entry **block = memory_new(2 * room * sizeof(table_entry *));
    if (!block) return false;
    table old = *self;
    *self = (table){.entries = block, .buckets = block + room, .count = old.count, .bucket_count = room};
    for (int64_t i = 0; i < room; i++) self->buckets[i] = NULL;
    for (int64_t i = 0; i < old.count; i++) {
        self->entries[i] = old.entries[i];
        join_bucket(self, old.entries[i]);
    }
    memory_free(old.entries);
    return true;
}

static table_entry *add_entry(table *self, const char *name) {
    if (!grow_table(self)) return NULL;
    size_t size = strlen(name) + 1;
    table_entry *entry = memory_new(sizeof *entry + size);
    if (!entry) return NULL;
    *entry = (table_entry){0};
    memcpy(entry->name, name, size);
    join_bucket(self, entry);
    self->entries[self->count] = entry;
    self->count++;
    return entry;
}

table_entry *table_set(table *self, const char *name, const void *value) {
    if (!name || !value) return NULL;
    table_entry *entry = table_find(self, name);
    if (!entry) entry = add_entry(self, name);
    if (!entry) return NULL;
    object *old = entry->value.target;
    entry->value.target = value == CT_NONE ? NULL : retain(target_of(value));
    release(old);
    return entry;
}

static void free_entry(table_entry *entry) {
    release(entry->value.target);
    memory_free(entry);
}

void table_remove(table *self, const char *name) {
    table_entry *entry = table_find(self, name);
    if (!entry) return;
    table_entry **link = bucket_for(self, name, strlen(name));
    while (*link != entry) link = &(*link)->next_in_bucket;
    *link = entry->next_in_bucket;
    self->count--;
    int64_t at = self->count;
    while (self->entries[at] != entry) at--;
    memmove(self->entries + at, self->entries + at + 1, (self->count - at) * sizeof(table_entry *));
    free_entry(entry);
}

void table_clear(table *self) {
    for (int64_t i = 0; i < self->count; i++) free_entry(self->entries[i]);
    memory_free(self->entries);
    *self = (table){0};
}

/* In a set, an object's name is its address, which no other can have while the table holds it. */
static short_text address_of(const void *value) {
    short_text address;
    snprintf(address.text, sizeof address.text, "%p", target_of(value));
    return address;
}

bool table_holds(const table *self, const void *value) { return table_find(self, address_of(value).text); }

bool table_admit(table *self, const void *value) {
    return !table_holds(self, value) && table_set(self, address_of(value).text, value);
}

const table_entry *table_at(const table *self, int64_t position) {
    if (position >= -self->count && position < self->count)
        return self->entries[position < 0 ? position + self->count : position];
    return fail_null(CT_ERR_INDEX, "position %" PRId64 " is out of range for %" PRId64 " names", position,
                     self->count);
}
