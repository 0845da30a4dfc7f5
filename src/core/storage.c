/* Storage, and the cache of host memory. Fresh memory costs a page fault per page, so freed blocks wait in
 * size classes for the next request and the longest idle ones are returned first. A GPU's memory is in
 * heap.h. */
#include "core/storage.h"

#include "core/layout.h"
#include "core/shelf.h"

#include <pthread.h>

enum {
    MAX_INLINE_BYTES = 768, /* a smaller CPU buffer shares one allocation with its record */
    CLASS_BITS = 3          /* 8 classes per doubling, so rounding up wastes at most an eighth */
};

static struct {
    pthread_mutex_t lock;
    device *devices; /* those that have ever had an idle block */
    int64_t limit;   /* negative: each device's own */
} cache = {PTHREAD_MUTEX_INITIALIZER, .limit = -1};

static void lock_cache(void) { pthread_mutex_lock(&cache.lock); }
static void unlock_cache(void) { pthread_mutex_unlock(&cache.lock); }

__attribute__((constructor)) static void keep_lock_usable_after_fork(void) {
    pthread_atfork(lock_cache, unlock_cache, unlock_cache);
}

static int class_shift(int64_t bytes) { return 63 - __builtin_clzll((uint64_t)bytes | 256) - CLASS_BITS; }

static int64_t class_bytes(int64_t bytes) {
    return (((bytes - 1) >> class_shift(bytes)) + 1) << class_shift(bytes);
}

static storage **idle_list(device *place, int64_t rounded_bytes) {
    int shift = class_shift(rounded_bytes);
    return &place->idle[((int64_t)shift << CLASS_BITS) + (rounded_bytes >> shift) - (1 << CLASS_BITS)];
}

static void count_allocated(device *place, int64_t change) {
    long now = atomic_fetch_add_explicit(&place->allocated, change, memory_order_relaxed) + change;
    long peak = atomic_load_explicit(&place->peak, memory_order_relaxed);
    while (now > peak && !atomic_compare_exchange_weak(&place->peak, &peak, now)) continue;
}

static int64_t limit_of(const device *place) { return cache.limit < 0 ? place->cache_limit : cache.limit; }

static void enlist(device *place) {
    if (place->has_cache) return;
    place->has_cache = true;
    place->next_with_cache = cache.devices;
    cache.devices = place;
}

static void cache_insert(storage *block) {
    device *place = block->device;
    storage **head = idle_list(place, block->bytes);
    block->in_class = (storage_links){NULL, *head};
    if (*head) (*head)->in_class.previous = block;
    *head = block;
    block->by_age = (storage_links){NULL, place->newest};
    *(place->newest ? &place->newest->by_age.previous : &place->oldest) = block;
    place->newest = block;
    atomic_fetch_add_explicit(&place->cached, block->bytes, memory_order_relaxed);
    enlist(place);
}

static void cache_remove(storage *block) {
    device *place = block->device;
    storage_links peers = block->in_class, age = block->by_age;
    *(peers.previous ? &peers.previous->in_class.next : idle_list(place, block->bytes)) = peers.next;
    if (peers.next) peers.next->in_class.previous = peers.previous;
    *(age.previous ? &age.previous->by_age.next : &place->newest) = age.next;
    *(age.next ? &age.next->by_age.previous : &place->oldest) = age.previous;
    atomic_fetch_sub_explicit(&place->cached, block->bytes, memory_order_relaxed);
}

static void give_up_block(storage *block) {
    block->device->release(block->device, block->buffer);
    memory_free(block);
}

/* Called with the lock held, and releases it: a host's allocator may take locks of its own. */
static void shrink_and_unlock(device *place, int64_t limit) {
    if (place->heap) {
        unlock_cache();
        if (atomic_load_explicit(&place->cached, memory_order_relaxed) > limit) heap_shrink(place, limit);
        return;
    }
    storage *evicted = NULL;
    while (atomic_load_explicit(&place->cached, memory_order_relaxed) > limit) {
        storage *block = place->oldest;
        cache_remove(block);
        block->by_age.next = evicted;
        evicted = block;
    }
    unlock_cache();
    while (evicted) {
        storage *block = evicted;
        evicted = block->by_age.next;
        give_up_block(block);
    }
}

static void destroy_cached(object *self) {
    storage *block = (storage *)self;
    count_allocated(block->device, -block->bytes);
    lock_cache();
    if (block->bytes > limit_of(block->device)) {
        unlock_cache();
        give_up_block(block);
        return;
    }
    cache_insert(block);
    shrink_and_unlock(block->device, limit_of(block->device));
}

static void destroy_piece(object *self) {
    storage *block = (storage *)self;
    device *place = block->device;
    count_allocated(place, -block->bytes);
    heap_give(place, block->piece);
    memory_free(block);
    lock_cache();
    enlist(place);
    shrink_and_unlock(place, limit_of(place));
}

static size_t inline_size(int64_t bytes) { return sizeof(storage) + CACHE_LINE + (size_t)bytes; }
_Static_assert(sizeof(storage) + CACHE_LINE + MAX_INLINE_BYTES <= LARGEST_SMALL, "it must fit a shelf");

static void destroy_inline(object *self) {
    storage *block = (storage *)self;
    count_allocated(block->device, -block->bytes);
    small_free(block, inline_size(block->bytes));
}

/* Memory that has gone to and fro between two libraries is a chain, in which giving back one link frees the
 * next. Those wait their turn, so that no length of chain can overflow the stack. */
static void destroy_wrapped(object *self) {
    thread_state *thread = &this_thread;
    storage *block = (storage *)self;
    block->next_to_give_back = thread->to_give_back;
    thread->to_give_back = block;
    if (thread->is_giving_back) return;
    thread->is_giving_back = true;
    while ((block = thread->to_give_back)) {
        thread->to_give_back = block->next_to_give_back;
        if (block->give_back) block->give_back(block->context);
        memory_free(block);
    }
    thread->is_giving_back = false;
}

static const object_class cached_class = {KIND_INTERNAL, .destroy = destroy_cached};
static const object_class piece_class = {KIND_INTERNAL, .destroy = destroy_piece};
static const object_class inline_class = {KIND_INTERNAL, .destroy = destroy_inline};
static const object_class wrapped_class = {KIND_INTERNAL, .destroy = destroy_wrapped};

static storage *start(storage *self, const object_class *class, device *place, void *buffer, int64_t bytes) {
    object_init(&self->object, class);
    self->device = place;
    self->buffer = buffer;
    self->bytes = self->length = bytes;
    atomic_init(&self->version, 0);
    atomic_init(&self->unchecked_writes, 0);
    atomic_init(&self->appended, 0);
    self->read_only = false;
    atomic_init(&self->is_exposed, class == &wrapped_class);
    atomic_init(&self->is_unfilled, false);
    if (class == &wrapped_class) return self;
    count_allocated(place, bytes);
    if (is_profiling()) timing_note_bytes(bytes);
    return self;
}

static storage *new_inline(device *place, int64_t bytes) {
    storage *self = small_new(inline_size(bytes));
    if (!self) return NULL;
    char *end = (char *)(self + 1);
    return start(self, &inline_class, place, is_gpu(place) ? NULL : end + -(uintptr_t)end % CACHE_LINE,
                 bytes);
}

/* A device that has broken may also refuse memory, and then that is what the user needs to know. */
static storage *fail_to_allocate(device *place, int64_t bytes) {
    if (place->check && place->check(place)) return NULL;
    return fail_null(CT_ERR_MEMORY, "out of memory: cannot allocate %" PRId64 " bytes on %s, with %ld in use",
                     bytes, place->name, atomic_load(&place->allocated));
}

static storage *new_piece(device *place, int64_t bytes) {
    storage *self = memory_new(sizeof *self);
    if (!self) return NULL;
    piece *taken = self->piece = heap_take(place, bytes);
    if (taken) return start(self, &piece_class, place, taken->buffer, taken->bytes);
    memory_free(self);
    return fail_to_allocate(place, bytes);
}

static storage *new_cached(device *place, int64_t bytes) {
    lock_cache();
    storage *self = *idle_list(place, bytes);
    if (self) cache_remove(self);
    unlock_cache();
    if (self) return start(self, &cached_class, place, self->buffer, bytes);

    if (!(self = memory_new(sizeof *self))) return NULL;
    void *buffer = place->allocate(place, (size_t)bytes);
    if (!buffer) {
        lock_cache();
        shrink_and_unlock(place, 0);
        buffer = place->allocate(place, (size_t)bytes);
    }
    if (buffer) return start(self, &cached_class, place, buffer, bytes);
    memory_free(self);
    return fail_to_allocate(place, bytes);
}

static storage *with_room_for(device *place, int64_t bytes) {
    if (bytes < 0) return fail_null(CT_ERR_MEMORY, "out of memory: the size in bytes is past 2^63");
    if (place == &meta_device || bytes == 0) return new_inline(place, 0);
    if (place == &cpu_device && bytes <= MAX_INLINE_BYTES) return new_inline(place, bytes);
    if (place->largest_buffer && bytes > place->largest_buffer)
        return fail_null(CT_ERR_MEMORY,
                         "cannot allocate %" PRId64 " bytes on %s, where a buffer holds at most %" PRId64,
                         bytes, place->name, place->largest_buffer);
    return place->heap ? new_piece(place, bytes) : new_cached(place, class_bytes(bytes));
}

storage *storage_new(device *place, int64_t bytes) {
    storage *self = with_room_for(place, bytes);
    if (self) self->length = bytes;
    return self;
}

storage *storage_wrap(device *place, void *buffer, int64_t bytes, bool read_only) {
    storage *self = memory_new(sizeof *self);
    if (!self) return NULL;
    start(self, &wrapped_class, place, buffer, bytes);
    self->read_only = read_only;
    self->give_back = NULL;
    return self;
}

bool storage_release_idle(void) {
    if (!atomic_load(&cpu_device.cached)) return false;
    lock_cache();
    shrink_and_unlock(&cpu_device, 0);
    return true;
}

void storage_fill(storage *self) {
    lock_cache();
    if (self->is_unfilled) self->fill(self->context);
    self->is_unfilled = false;
    unlock_cache();
}

bool storage_is_owned(const storage *self) { return self->object.class != &wrapped_class; }

/* Devices only ever join the list at its head, so the rest of it can be walked without the lock. */
static void shrink_all_and_unlock(int64_t limit) {
    device *first = cache.devices;
    unlock_cache();
    for (device *place = first; place; place = place->next_with_cache) {
        lock_cache();
        shrink_and_unlock(place, limit);
    }
}

void ct_empty_cache(void) {
    cpu_device.forget();
    lock_cache();
    shrink_all_and_unlock(0);
}

ct_status ct_set_cache_limit(int64_t bytes) {
    if (bytes < 0)
        return fail_in("set_cache_limit", CT_ERR_ARGUMENT, "the limit %" PRId64 " is negative", bytes);
    lock_cache();
    cache.limit = bytes;
    shrink_all_and_unlock(bytes);
    return CT_OK;
}
