/* Making and destroying storage. There are five classes of it, by where the buffer comes from:
 *   inline    a small one on the CPU, in the same allocation as its record
 *   cached    a whole block from the device, which waits in cache.h when it is free
 *   piece     part of a segment in a GPU's heap.h
 *   wrapped   the caller's
 *   deferred  that of another storage, its backing, which it gets only when it needs one */
#include "core/storage.h"

#include "core/cache.h"
#include "core/heap.h"
#include "core/layout.h"
#include "core/shelf.h"

enum { MAX_INLINE_BYTES = 768 };

static void count_allocated(device *place, int64_t change) {
    int64_t now = atomic_fetch_add_explicit(&place->allocated, change, memory_order_relaxed) + change;
    int64_t peak = atomic_load_explicit(&place->peak, memory_order_relaxed);
    while (now > peak && !atomic_compare_exchange_weak(&place->peak, &peak, now)) continue;
}

static void destroy_cached(object *self) {
    storage *block = (storage *)self;
    storage_note_change(block);
    count_allocated(block->device, -block->bytes);
    cache_give(block);
}

static void destroy_piece(object *self) {
    storage *block = (storage *)self;
    device *place = block->device;
    storage_note_change(block);
    count_allocated(place, -block->bytes);
    heap_give(place, block->piece);
    memory_free(block);
    cache_keep_to_limit(place);
}

static size_t inline_size(int64_t bytes) { return sizeof(storage) + CACHE_LINE + (size_t)bytes; }
_Static_assert(sizeof(storage) + CACHE_LINE + MAX_INLINE_BYTES <= LARGEST_SMALL, "it must fit a shelf");

static void destroy_inline(object *self) {
    storage *block = (storage *)self;
    storage_note_change(block);
    count_allocated(block->device, -block->bytes);
    small_free(block, inline_size(block->bytes));
}

static void destroy_deferred(object *self) {
    storage *block = (storage *)self;
    storage_note_change(block);
    release(block->backing);
    small_free(block, sizeof *block);
}

bool put_off_giving_back(void) {
    bool was_putting_off = this_thread.is_giving_back;
    this_thread.is_giving_back = true;
    return was_putting_off;
}

void resume_giving_back(bool was_putting_off) {
    thread_state *thread = &this_thread;
    if (was_putting_off) return;
    while (thread->to_give_back) {
        storage *block = thread->to_give_back;
        thread->to_give_back = block->next_to_give_back;
        if (block->give_back) block->give_back(block->context);
        memory_free(block);
    }
    thread->is_giving_back = false;
}

/* Memory that has gone to and fro between two libraries is a chain, in which giving back one link frees the
 * next. Those wait their turn, so that no length of chain can overflow the stack. */
static void destroy_wrapped(object *self) {
    storage *block = (storage *)self;
    storage_note_change(block);
    block->next_to_give_back = this_thread.to_give_back;
    this_thread.to_give_back = block;
    resume_giving_back(put_off_giving_back());
}

static const object_class cached_class = {.kind = KIND_INTERNAL, .destroy = destroy_cached};
static const object_class piece_class = {.kind = KIND_INTERNAL, .destroy = destroy_piece};
static const object_class inline_class = {.kind = KIND_INTERNAL, .destroy = destroy_inline};
static const object_class wrapped_class = {.kind = KIND_INTERNAL, .destroy = destroy_wrapped};
static const object_class deferred_class = {.kind = KIND_INTERNAL, .destroy = destroy_deferred};

static storage *start(storage *self, const object_class *class, device *place, void *buffer, int64_t bytes) {
    object_init(&self->object, class);
    self->device = place;
    self->buffer = buffer;
    self->bytes = self->length = bytes;
    atomic_init(&self->version, 0);
    atomic_init(&self->unchecked_writes, 0);
    atomic_init(&self->appended, 0);
    self->read_only = false;
    atomic_init(&self->exposures, class == &wrapped_class);
    atomic_init(&self->is_unfilled, false);
    self->is_literal = false;
    self->is_quantized = false;
    atomic_init(&self->needs, class == &deferred_class ? IS_UNBACKED : 0);
    self->capture = this_thread.capture;
    atomic_init(&self->changes, 0);
    self->derived.first = NULL;
    if (class == &wrapped_class || class == &deferred_class) return self;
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
    return fail_null(CT_ERR_MEMORY,
                     "out of memory: cannot allocate %" PRId64 " bytes on %s, with %" PRId64 " in use", bytes,
                     place->name, atomic_load(&place->allocated));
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
        if (place == &cpu_device) shrink_kept(0);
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
    if (bytes > PTRDIFF_MAX) return fail_to_allocate(place, bytes); /* a size_t may have only 32 bits */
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

/* What could never be allocated is refused at once. */
storage *storage_unbacked(device *place, int64_t bytes) {
    bool is_too_large = bytes > PTRDIFF_MAX || (place->largest_buffer && bytes > place->largest_buffer);
    if (place == &meta_device || bytes <= 0 || is_too_large) return storage_new(place, bytes);
    storage *self = small_new(sizeof *self);
    if (!self) return NULL;
    self->backing = NULL;
    return start(self, &deferred_class, place, NULL, bytes);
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

/* ---- Settling ---- */

bool expect_unspoilt(const storage *self) {
    if (self->is_quantized)
        return fail_false(CT_ERR_UNSUPPORTED,
                          "has no form for a quantised tensor; convert with ct_dequantize");
    return !(storage_needs(self) & IS_SPOILT) ||
           fail_false(CT_ERR_ARGUMENT,
                      "a tensor has no values, since the fused ops that were to make it failed");
}

/* Two threads may be about to write different parts of it, so the lock lets only one give it a buffer. */
bool storage_back(storage *self) {
    if (!(storage_needs(self) & IS_UNBACKED)) return true;
    storage *made = storage_new(self->device, self->length);
    if (!made) return false;
    lock_memory(&cpu_device);
    bool is_first = storage_needs(self) & IS_UNBACKED;
    if (is_first) {
        self->backing = made;
        self->buffer = made->buffer;
        self->bytes = made->bytes;
        atomic_fetch_and(&self->needs, ~(unsigned)IS_UNBACKED);
    }
    unlock_memory(&cpu_device);
    if (!is_first) release(made);
    return true;
}

void storage_note_change(storage *self) {
    if (!(storage_needs(self) & IS_WATCHED)) return;
    atomic_fetch_and(&self->needs, ~(unsigned)IS_WATCHED);
    atomic_fetch_add(&self->changes, 1);
    forget_kept(&self->derived);
}

bool storage_settle(storage *self, purpose why) {
    unsigned needs = storage_needs(self);
    bool must_wait = why == FOR_WRITING ? needs >= ONE_QUEUE : needs & IS_AWAITED;
    if ((must_wait || this_thread.capture) && !deferral()->catch_up(self, why)) return false;
    if (!expect_unspoilt(self) || !storage_back(self)) return false;
    if (why == FOR_WRITING) storage_note_change(self);
    return true;
}
