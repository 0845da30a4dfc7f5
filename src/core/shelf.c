/* The shelves are a fixed array, so finding one allocates nothing. A thread claims one when it first counts a
 * handle, and a pthread key's destructor gives it up when the thread exits. A handle may be made on one
 * thread and freed on another, so one shelf's count can be negative, and only the sum of them all
 * means anything. */
#include "core/shelf.h"

#include <pthread.h>

/* Threads beyond this many do without. A shelf outlives its thread, and goes to the next as it is. */
enum { SHELVES = 64 };

static shelf shelves[SHELVES];
static _Atomic int64_t other_handles;
static pthread_key_t owner_key;
static bool has_owner_key;

static void leave_shelf(void *own) {
    this_thread.shelf = NULL;
    atomic_store(&((shelf *)own)->is_taken, false);
}

__attribute__((constructor)) static void make_owner_key(void) {
    has_owner_key = !pthread_key_create(&owner_key, leave_shelf);
}

__attribute__((destructor)) static void delete_owner_key(void) {
    if (has_owner_key) pthread_key_delete(owner_key);
}

void count_handle_without_shelf(int64_t change) {
    atomic_fetch_add_explicit(&other_handles, change, memory_order_relaxed);
    if (this_thread.has_sought_shelf || !has_owner_key) return;
    this_thread.has_sought_shelf = true;
    for (shelf *free_one = shelves; free_one < shelves + SHELVES; free_one++) {
        if (atomic_exchange(&free_one->is_taken, true)) continue;
        this_thread.shelf = free_one;
        if (pthread_setspecific(owner_key, free_one)) leave_shelf(free_one);
        return;
    }
}

int64_t ct_live_handles(void) {
    int64_t total = atomic_load_explicit(&other_handles, memory_order_relaxed);
    for (int i = 0; i < SHELVES; i++)
        total += atomic_load_explicit(&shelves[i].handles, memory_order_relaxed);
    return total;
}

void empty_shelves(void) {
    for (shelf *each = shelves; each < shelves + SHELVES; each++) {
        each->places = NULL; /* free_all_places frees them, a slab at a time */
        each->place_count = 0;
        for (int at = 0; at < SHELF_SIZES; at++) {
            while (each->sizes[at].first) {
                spare *block = each->sizes[at].first;
                each->sizes[at].first = block->next;
                each->sizes[at].count--;
                memory_free(block);
            }
        }
    }
}
