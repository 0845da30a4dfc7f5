/* The storages are in an array, in the order of their first use, with a hash table over it. */
#include "fusion/bindings.h"

#include "core/memory.h"

#include <string.h>

enum { FIRST_ROOM = 256 };

/* The bucket that has this storage, or else the empty one where it belongs. */
static int bucket_of(const bindings *self, const storage *memory) {
    unsigned mask = 2 * (unsigned)self->room - 1;
    unsigned at = (unsigned)((uint64_t)(uintptr_t)memory * 0x9E3779B97F4A7C15 >> 40) & mask;
    while (self->buckets[at] && self->items[self->buckets[at] - 1].memory != memory) at = (at + 1) & mask;
    return (int)at;
}

static bool grow_items(bindings *self) {
    int room = self->room ? 2 * self->room : FIRST_ROOM;
    binding *items = memory_new(room * (sizeof *items + 2 * sizeof(int)));
    if (!items) return false;
    if (self->count) memcpy(items, self->items, self->count * sizeof *items);
    memory_free(self->items);
    self->items = items;
    self->room = room;
    self->buckets = memset(items + room, 0, room * (2 * sizeof(int)));
    for (int i = 0; i < self->count; i++) {
        items[i].bucket = bucket_of(self, items[i].memory);
        self->buckets[items[i].bucket] = 1 + i;
    }
    return true;
}

static bool grow_numbers(bindings *self) {
    int room = self->number_room ? 2 * self->number_room : FIRST_ROOM;
    uint64_t *numbers = memory_new(room * sizeof *numbers);
    if (!numbers) return false;
    numbers[0] = 0;
    if (self->numbers) memcpy(numbers, self->numbers, self->number_count * sizeof *numbers);
    if (!self->numbers) self->number_count = 1;
    memory_free(self->numbers);
    self->numbers = numbers;
    self->number_room = room;
    return true;
}

bool make_room_to_bind(bindings *self) {
    return (self->count + MAX_OPERANDS <= self->room || grow_items(self)) &&
           (self->number_count + MAX_OPERANDS <= self->number_room || grow_numbers(self));
}

binding *find_binding(const bindings *self, const storage *memory) {
    int found = self->count ? self->buckets[bucket_of(self, memory)] : 0;
    return found ? &self->items[found - 1] : NULL;
}

binding *bind_storage(bindings *self, const launch_operand *used) {
    storage *memory = used->storage;
    int bucket = bucket_of(self, memory);
    if (self->buckets[bucket]) return &self->items[self->buckets[bucket] - 1];

    retain(memory);
    bool is_fresh = atomic_fetch_add(&memory->needs, ONE_QUEUE) & IS_UNBACKED;
    int64_t first_byte = is_fresh ? 0 : used->offset * dtype_size(used->dtype);
    binding *added = &self->items[self->count++];
    *added = (binding){.memory = memory, .base = first_byte & -BASE_ALIGNMENT, .bucket = bucket};
    self->buckets[bucket] = self->count;
    return added;
}

int bind_number(bindings *self, const launch_operand *scalar) {
    uint64_t *word = &self->numbers[self->number_count];
    if (dtype_size(scalar->dtype) == sizeof *word)
        memcpy(word, operand_address(scalar), sizeof *word);
    else
        memcpy(word, operand_address(scalar), (size_t)dtype_size(scalar->dtype));
    return self->number_count++;
}

/* The count of queues falls before the count of references, so that no one takes the storage for unshared. */
void let_go(binding *self, bool is_spoilt) {
    storage *memory = self->memory;
    self->memory = NULL;
    if (is_unshared(memory)) {
        atomic_store_explicit(&memory->needs, storage_needs(memory) & IS_WATCHED, memory_order_relaxed);
    } else {
        if (is_spoilt && self->is_written) atomic_fetch_or(&memory->needs, IS_SPOILT);
        unsigned awaited = self->is_written ? storage_needs(memory) & IS_AWAITED : 0;
        atomic_fetch_sub(&memory->needs, ONE_QUEUE + awaited);
    }
    release(memory);
}

void unbind_all(bindings *self, bool has_failed) {
    for (binding *each = self->items; self->count; each++, self->count--) {
        self->buckets[each->bucket] = 0;
        if (each->memory) let_go(each, has_failed && storage_needs(each->memory) & IS_UNBACKED);
    }
    self->number_count = self->numbers != NULL;
}

void free_bindings(bindings *self) {
    memory_free(self->items);
    memory_free(self->numbers);
}
