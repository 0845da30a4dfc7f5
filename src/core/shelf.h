/* Each thread keeps some small freed blocks on a shelf of its own, because an op on a small tensor would
 * spend a third of its time in malloc and free. The shelf also has the thread's count of handles. */
#ifndef CORE_SHELF_H
#define CORE_SHELF_H

#include "core/memory.h"
#include "core/scope.h"

#include <stdalign.h>

enum { SHELF_STEP = 64, SHELF_SIZES = 16, LARGEST_SMALL = SHELF_STEP * SHELF_SIZES };

typedef struct spare {
    struct spare *next;
} spare;

typedef struct shelf {
    alignas(CACHE_LINE) atomic_bool is_taken;
    atomic_long handles;  /* made less freed; only the owner writes it */
    handle_place *places; /* free ones; see places.h */
    int place_count;
    struct {
        spare *first;
        int count;
    } sizes[SHELF_SIZES];
} shelf;

void count_handle_without_shelf(long change);
/* No other thread may be inside the library. */
void empty_shelves(void);

/* As memory_new, for 1 to LARGEST_SMALL bytes. small_free must be given the same size. */
static inline void *small_new(size_t size) {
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

static inline void count_handle(long change) {
    shelf *own = this_thread.shelf;
    if (own)
        atomic_store_explicit(&own->handles,
                              atomic_load_explicit(&own->handles, memory_order_relaxed) + change,
                              memory_order_relaxed);
    else
        count_handle_without_shelf(change);
}

#endif
