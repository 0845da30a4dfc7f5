/* An idle block is in two lists: that of its size class, where requests look, and the device's list by age,
 * from whose old end blocks are given back. Each device has its own lists and its own lock. */
#include "core/cache.h"

#include "core/error.h"
#include "core/heap.h"
#include "core/layout.h"
#include "core/memory.h"

/* What ct_set_cache_limit was given. Until then it is negative, and each device has its own. */
static _Atomic int64_t chosen_limit = -1;

int64_t cache_limit_of(const device *place) {
    int64_t chosen = atomic_load_explicit(&chosen_limit, memory_order_relaxed);
    return chosen < 0 ? place->cache_limit : chosen;
}

static int64_t idle_bytes(const device *place) {
    return atomic_load_explicit(&place->cached, memory_order_relaxed);
}

/* This and the next need the device's lock. */
static void link_idle(storage *block) {
    device *place = block->device;

    storage **first_in_class = &place->idle[size_class_of(block->bytes)];
    block->in_class = (storage_links){.next = *first_in_class};
    if (*first_in_class) (*first_in_class)->in_class.previous = block;
    *first_in_class = block;

    block->by_age = (storage_links){.next = place->newest};
    if (place->newest)
        place->newest->by_age.previous = block;
    else
        place->oldest = block;
    place->newest = block;

    atomic_fetch_add_explicit(&place->cached, block->bytes, memory_order_relaxed);
}

static void unlink_idle(storage *block) {
    device *place = block->device;

    storage_links peers = block->in_class;
    if (peers.previous)
        peers.previous->in_class.next = peers.next;
    else
        place->idle[size_class_of(block->bytes)] = peers.next;
    if (peers.next) peers.next->in_class.previous = peers.previous;

    storage_links age = block->by_age;
    if (age.previous)
        age.previous->by_age.next = age.next;
    else
        place->newest = age.next;
    if (age.next)
        age.next->by_age.previous = age.previous;
    else
        place->oldest = age.previous;

    atomic_fetch_sub_explicit(&place->cached, block->bytes, memory_order_relaxed);
}

static void give_up_block(storage *block) {
    block->device->release(block->device, block->buffer);
    memory_free(block);
}

storage *cache_take(device *place, int64_t bytes) {
    lock_memory(place);
    storage *block = place->idle[size_class_of(bytes)];
    if (block) unlink_idle(block);
    unlock_memory(place);
    return block;
}

void cache_give(storage *block) {
    device *place = block->device;
    /* One that could never fit would only push all the others out. */
    if (block->bytes > cache_limit_of(place)) {
        give_up_block(block);
        return;
    }
    lock_memory(place);
    link_idle(block);
    unlock_memory(place);
    cache_keep_to_limit(place);
}

void cache_shrink(device *place, int64_t limit) {
    if (idle_bytes(place) <= limit) return;
    if (place->heap) {
        heap_shrink(place, limit);
        return;
    }
    storage *evicted = NULL; /* linked by age, to be given back once the lock is free */
    lock_memory(place);
    while (idle_bytes(place) > limit) {
        storage *block = place->oldest;
        unlink_idle(block);
        block->by_age.next = evicted;
        evicted = block;
    }
    unlock_memory(place);
    while (evicted) {
        storage *block = evicted;
        evicted = block->by_age.next;
        give_up_block(block);
    }
}

/* An idle block is cheaper to get again than a keepsake is to make, so the blocks go first. */
static void shrink_to(device *place, int64_t limit) {
    if (place == &cpu_device) {
        shrink_kept(limit);
        limit = max64(limit - kept_bytes(), 0);
    }
    cache_shrink(place, limit);
}

void cache_keep_to_limit(device *place) { shrink_to(place, cache_limit_of(place)); }

int64_t cached_bytes(const device *place) {
    return idle_bytes(place) + (place == &cpu_device ? kept_bytes() : 0);
}

bool release_idle_memory(void) {
    bool has_any = cached_bytes(&cpu_device) > 0;
    shrink_to(&cpu_device, 0);
    return has_any;
}

static void shrink_all_caches(int64_t limit) {
    for (device *place = newest_device(); place; place = place->next) shrink_to(place, limit);
}

void ct_empty_cache(void) {
    cpu_device.forget();
    shrink_all_caches(0);
}

ct_status ct_set_cache_limit(int64_t bytes) {
    if (bytes < 0)
        return fail_in("set_cache_limit", CT_ERR_ARGUMENT, "the limit %" PRId64 " is negative", bytes);
    atomic_store(&chosen_limit, bytes);
    shrink_all_caches(bytes);
    return CT_OK;
}
