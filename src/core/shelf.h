/* Each thread keeps some small freed blocks on a shelf of its own, because an op on a small tensor would
 * spend a third of its time in malloc and free. The shelf also has the thread's free places for handles, and
 * its count of handles. Only its owner changes a shelf, so none of this takes a lock. A thread that has no
 * shelf still works, more slowly. */
#ifndef CORE_SHELF_H
#define CORE_SHELF_H

#include "core/memory.h"
#include "core/scope.h"

#include <assert.h>
#include <stdalign.h>

enum { SHELF_STEP = 64, SHELF_SIZES = 16, LARGEST_SMALL = SHELF_STEP * SHELF_SIZES };

typedef struct spare {
    struct spare *next;
} spare;

typedef struct shelf {
    alignas(CACHE_LINE) atomic_bool is_taken;
    _Atomic int64_t handles; /* made less freed; only the owner writes it */
    handle_place *places;    /* free ones; see places.h */
    int place_count;
    struct {
        spare *first;
        int count;
    } sizes[SHELF_SIZES]; /* list i has blocks of (i + 1) * SHELF_STEP bytes */
} shelf;

/* The slow path of count_handle. The first time, it also looks for a shelf for the thread. */
void count_handle_without_shelf(int64_t change);
/* No other thread may be inside the library. */
void empty_shelves(void);

/* As memory_new, for 1 to LARGEST_SMALL bytes. small_free must be given the same size. */
static inline void *small_new(size_t size) {
    assert(size >= 1 && size <= LARGEST_SMALL);
    size_t at = (size - 1) / SHELF_STEP;
    shelf *own = this_thread.shelf;
    spare *block = own ? own->sizes[at].first : NULL;
    if (!block) return memory_new((at + 1) * SHELF_STEP);
    own->sizes[at].first = block->next;
    own->sizes[at].count--;
    return block;
}

static inline void small_free(void *block, size_t size) {
    size_t at = (size - 1) / SHELF_STEP;
    shelf *own = this_thread.shelf;
    if (!own || own->sizes[at].count >= most_spares) {
        memory_free(block);
        return;
    }
    ((spare *)block)->next = own->sizes[at].first;
    own->sizes[at].first = block;
    own->sizes[at].count++;
}

/* For ct_live_handles. With one writer, a load and a store will do, and they cost less than an atomic add. */
static inline void count_handle(shelf *own, int64_t change) {
    if (own) {
        int64_t count = atomic_load_explicit(&own->handles, memory_order_relaxed);
        atomic_store_explicit(&own->handles, count + change, memory_order_relaxed);
    } else {
        count_handle_without_shelf(change);
    }
}

#endif
