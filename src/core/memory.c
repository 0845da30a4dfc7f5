/* Takes host memory from the C library, or from the functions that ct_set_allocator was given. A request that
 * is refused is tried once more, after the idle blocks have been given back. */
#include "core/memory.h"

#include "core/cache.h"
#include "core/error.h"
#include "platform/memory.h"

#include <stdalign.h>
#include <stdatomic.h>
#include <string.h>

static struct {
    ct_allocate_function allocate;
    ct_release_function release;
    void *context;
} custom;

static atomic_bool in_use;

/* A host's allocator sees every block come and go, and so does a sanitiser. */
#ifdef CORTEN_SANITIZED
enum { USUAL_SPARES = 0 };
#else
enum { USUAL_SPARES = 32 };
#endif
int most_spares = USUAL_SPARES;

void *memory_try_aligned(uint64_t size, size_t alignment) {
    if (size != (size_t)size) return NULL;
    if (!atomic_load_explicit(&in_use, memory_order_relaxed)) atomic_store(&in_use, true);
    return custom.allocate ? custom.allocate(custom.context, size, alignment)
                           : system_allocate(size, alignment);
}

void *memory_new_aligned(uint64_t size, size_t alignment) {
    void *block = memory_try_aligned(size ? size : 1, alignment);
    if (!block && release_idle_memory()) block = memory_try_aligned(size ? size : 1, alignment);
    return block ? block : fail_null(CT_ERR_MEMORY, "out of memory: cannot allocate %" PRIu64 " bytes", size);
}

void *memory_new(uint64_t size) { return memory_new_aligned(size, alignof(max_align_t)); }

void memory_free(void *block) {
    if (!custom.release)
        system_release(block);
    else if (block)
        custom.release(custom.context, block);
}

void memory_mark_unused(void) { atomic_store(&in_use, false); }

ct_status ct_set_allocator(ct_allocate_function allocate, ct_release_function release, void *context) {
    if (!allocate != !release)
        return fail_in("set_allocator", CT_ERR_ARGUMENT, "give both `allocate` and `release`, or neither");
    if (atomic_load(&in_use))
        return fail_in("set_allocator", CT_ERR_ARGUMENT,
                       "the library has already allocated memory; call this first, or after ct_shutdown");
    custom.allocate = allocate;
    custom.release = release;
    custom.context = context;
    most_spares = allocate ? 0 : USUAL_SPARES;
    return CT_OK;
}

bool memory_try_grow(void *array, int64_t count, size_t item_size) {
    enum { LEAST_ITEMS = 16 };
    /* The capacity is the next power of two, so only an array of that many items is full. */
    bool is_full = !count || (count >= LEAST_ITEMS && !(count & (count - 1)));
    if (!is_full) return true;
    int64_t capacity = count ? 2 * count : LEAST_ITEMS;
    void *larger = memory_try_aligned(capacity * item_size, CACHE_LINE);
    if (!larger) return false;
    void *old;
    memcpy(&old, array, sizeof old);
    if (count) memcpy(larger, old, count * item_size);
    memory_free(old);
    memcpy(array, &larger, sizeof larger);
    return true;
}

bool memory_grow(void *array, int64_t count, size_t item_size) {
    return memory_try_grow(array, count, item_size) ||
           (release_idle_memory() && memory_try_grow(array, count, item_size)) ||
           fail_false(CT_ERR_MEMORY, "out of memory: cannot extend an array of %" PRId64 " items", count);
}
