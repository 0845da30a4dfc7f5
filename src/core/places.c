/* The stock of places for handles, which threads share under one lock. It grows by a slab at a time. No slab
 * is freed before ct_shutdown, because a freed handle's pointer must still lead to a generation that can be
 * read. A place is always in one of four states:
 *
 *     in use    it holds a handle
 *     shelved   free, on a thread's shelf; most handles come from there and go back there
 *     free      in the stock
 *     resting   in a queue, because its generation has wrapped round */
#include "core/places.h"

#include "platform/threads.h"

#include <assert.h>
#include <stdalign.h>

/* A place that has counted through every generation is worn: its next handle would look like its first. It
 * rests until this many others are worn too, by when a billion handles have come and gone, or half a million
 * where pointers have 32 bits. */
enum { RESTING_PLACES = 1 << 14, SLAB_PLACES = 64 };

typedef struct slab {
    struct slab *older;
    handle_place places[SLAB_PLACES];
} slab;

static struct stock {
    slab *newest;
    handle_place *free;
    handle_place *first_resting, *last_resting;
    int resting_count;
} stock;

static pthread_mutex_t stock_lock = PTHREAD_MUTEX_INITIALIZER;

static void lock_stock(void) { pthread_mutex_lock(&stock_lock); }
static void unlock_stock(void) { pthread_mutex_unlock(&stock_lock); }

__attribute__((constructor)) static void keep_stock_usable_after_fork(void) {
    around_fork(lock_stock, unlock_stock, unlock_stock);
}

static void push_free(handle_place *place) {
    place->next_free = stock.free;
    stock.free = place;
}

handle_place *take_shared_place(void) {
    lock_stock();
    handle_place *place = stock.free;
    if (place) stock.free = place->next_free;
    unlock_stock();
    if (place) return place;

    /* Outside the lock, since a host's allocator may do anything. */
    slab *fresh = memory_new_aligned(sizeof *fresh, alignof(slab));
    if (!fresh) return NULL;
    for (int i = 0; i < SLAB_PLACES; i++) fresh->places[i].generation = 1;
    lock_stock();
    fresh->older = stock.newest;
    stock.newest = fresh;
    for (int i = 1; i < SLAB_PLACES; i++) push_free(&fresh->places[i]); /* the first is the caller's */
    unlock_stock();
    return fresh->places;
}

/* Puts a place at the end of the queue, and frees the one at its head if it is full. */
static void let_rest(handle_place *worn) {
    worn->next_free = NULL;
    if (stock.first_resting)
        stock.last_resting->next_free = worn;
    else
        stock.first_resting = worn;
    stock.last_resting = worn;
    if (stock.resting_count < RESTING_PLACES) {
        stock.resting_count++;
        return;
    }
    handle_place *rested = stock.first_resting;
    assert(rested != worn && !rested->generation);
    stock.first_resting = rested->next_free;
    rested->generation = 1;
    push_free(rested);
}

void give_shared_place(handle_place *place) {
    lock_stock();
    if (place->generation)
        push_free(place);
    else
        let_rest(place);
    unlock_stock();
}

void free_all_places(void) {
    while (stock.newest) {
        slab *dying = stock.newest;
        stock.newest = dying->older;
        memory_free(dying);
    }
    stock = (struct stock){0};
}
