/* An agenda is two structures in one allocation: a hash table from each node to its gradient, and a binary
 * max-heap of the nodes that are waiting. Ordering by sequence needs no count of each node's dependencies, so
 * backward need not walk the graph before it starts.
 *
 * Nothing is ever deleted from the table, which keeps linear probing simple. Instead it is rebuilt from the
 * heap whenever it is half full, so its size follows the width of the graph and not its depth. */
#include "autograd/agenda.h"

#include "core/memory.h"

#include <assert.h>
#include <string.h>

/* The entry of `target`, or the empty one where it would go. The multiplier is 2^64 over the golden ratio. */
static agenda_entry *probe(const agenda *self, const node *target) {
    assert(self->entries < self->capacity); /* so there is an empty entry to stop at */
    uint64_t at = (uintptr_t)target * 0x9E3779B97F4A7C15 >> 32;
    for (;; at++) {
        agenda_entry *entry = &self->table[at & (self->capacity - 1)];
        if (!entry->target || entry->target == target) return entry;
    }
}

/* Rebuilds the table a quarter full, without the nodes that have had their turn. */
static bool make_room(agenda *self) {
    agenda old = *self;
    int64_t capacity = 64;
    while (capacity < 4 * old.waiting_count) capacity *= 2;
    agenda_entry *table = memory_new(capacity * (sizeof(agenda_entry) + sizeof(node *)));
    if (!table) return false;
    memset(table, 0, capacity * sizeof *table);
    *self = (agenda){.table = table,
                     .waiting = (node **)(table + capacity),
                     .capacity = capacity,
                     .entries = old.waiting_count,
                     .waiting_count = old.waiting_count};
    for (int64_t i = 0; i < old.waiting_count; i++) {
        self->waiting[i] = old.waiting[i];
        *probe(self, old.waiting[i]) = *probe(&old, old.waiting[i]);
    }
    memory_free(old.table);
    return true;
}

void **agenda_find(const agenda *self, const node *target) { return &probe(self, target)->grad; }

void **agenda_add(agenda *self, node *target) {
    if (2 * self->entries >= self->capacity && !make_room(self)) return NULL;
    agenda_entry *entry = probe(self, target);
    if (entry->target) return &entry->grad;
    entry->target = target;
    self->entries++;

    /* It rises from the end of the heap, past every earlier node. */
    node **heap = self->waiting;
    int64_t at = self->waiting_count;
    self->waiting_count++;
    while (at) {
        int64_t parent = (at - 1) / 2;
        if (heap[parent]->sequence >= target->sequence) break;
        heap[at] = heap[parent];
        at = parent;
    }
    heap[at] = target;
    return &entry->grad;
}

node *agenda_pop(agenda *self) {
    assert(self->waiting_count > 0);
    node **heap = self->waiting;
    node *latest = heap[0];
    self->waiting_count--;

    /* The heap's last node sinks from the top, past every later one. */
    node *moved = heap[self->waiting_count];
    int64_t at = 0;
    while (2 * at + 1 < self->waiting_count) {
        int64_t child = 2 * at + 1;
        if (child + 1 < self->waiting_count && heap[child + 1]->sequence > heap[child]->sequence) child++;
        if (heap[child]->sequence <= moved->sequence) break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = moved;
    return latest;
}

void agenda_free(agenda *self) {
    for (int64_t i = 0; i < self->waiting_count; i++) ct_free(*agenda_find(self, self->waiting[i]));
    memory_free(self->table);
}
