/* Making and destroying storage. There are four classes of it, by where the buffer comes from:
 *   inline    a small one on the CPU, in the same allocation as its record
 *   cached    a whole block from the device, which waits in cache.h when it is free
 *   piece     part of a segment in a GPU's heap.h
 *   wrapped   the caller's */
#include "core/storage.h"

#include "core/cache.h"
#include "core/heap.h"
#include "core/layout.h"
#include "core/shelf.h"

enum { MAX_INLINE_BYTES = 768 };

static void count_allocated(device *place, int64_t change) {
    long now = atomic_fetch_add_explicit(&place->allocated, change, memory_order_relaxed) + change;
    long peak = atomic_load_explicit(&place->peak, memory_order_relaxed);
    while (now > peak && !atomic_compare_exchange_weak(&place->peak, &peak, now)) continue;
}

static void destroy_cached(object *self) {
    storage *block = (storage *)self;
    count_allocated(block->device, -block->bytes);
    cache_give(block);
}

static void destroy_piece(object *self) {
    storage *block = (storage *)self;
    device *place = block->device;
    count_allocated(place, -block->bytes);
    heap_give(place, block->piece);
    memory_free(block);
    cache_keep_to_limit(place);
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
    while (thread->to_give_back) {
        block = thread->to_give_back;
        thread->to_give_back = block->next_to_give_back;
        if (block->give_back) block->give_back(block->context);
        memory_free(block);
    }
    thread->is_giving_back = false;
}

static const object_class cached_class = {.kind = KIND_INTERNAL, .destroy = destroy_cached};
static const object_class piece_class = {.kind = KIND_INTERNAL, .destroy = destroy_piece};
static const object_class inline_class = {.kind = KIND_INTERNAL, .destroy = destroy_inline};
static const object_class wrapped_class = {.kind = KIND_INTERNAL, .destroy = destroy_wrapped};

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
    char *after_record = (char *)(self + 1);
    char *aligned = after_record + -(uintptr_t)after_record % CACHE_LINE;
    /* On an accelerator only an empty storage comes here, and it has no buffer. */
    return start(self, &inline_class, place, is_accelerator(place) ? NULL : aligned, bytes);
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
    piece *taken = heap_take(place, bytes);
    self->piece = taken;
    if (taken) return start(self, &piece_class, place, taken->buffer, taken->bytes);
    memory_free(self);
    return fail_to_allocate(place, bytes);
}

static storage *new_cached(device *place, int64_t bytes) {
    storage *self = cache_take(place, bytes);
    if (self) return start(self, &cached_class, place, self->buffer, bytes);

    self = memory_new(sizeof *self);
    if (!self) return NULL;
    void *buffer = place->allocate(place, (size_t)bytes);
    if (!buffer) {
        cache_shrink(place, 0);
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
    return place->heap ? new_piece(place, bytes) : new_cached(place, round_to_size_class(bytes));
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

/* The buffer is in host memory, so the CPU's lock sees that only one thread fills it. */
void storage_fill(storage *self) {
    lock_memory(&cpu_device);
    if (self->is_unfilled) self->fill(self->context);
    self->is_unfilled = false;
    unlock_memory(&cpu_device);
}

bool storage_is_owned(const storage *self) { return self->object.class != &wrapped_class; }
