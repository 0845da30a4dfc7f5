/* Devices as places that hold memory, and the blocks of it that tensors share. */
#ifndef CORE_STORAGE_H
#define CORE_STORAGE_H

#include "core/dtype.h"
#include "core/heap.h"
#include "core/object.h"

#include <corten/device.h>
#include <corten/runtime.h>

enum { SIZE_CLASSES = 512, USUAL_CACHE_LIMIT = 1 << 30 };

typedef struct storage storage;

typedef struct device {
    const char *name;
    const struct backend *backend; /* NULL for "meta", which has shapes but no memory and no kernels */
    void *(*allocate)(struct device *self, size_t bytes); /* NULL when full; records no failure */
    void (*release)(struct device *self, void *buffer);
    ct_status (*check)(struct device *self); /* optional: waits for it, and fails if it is broken */
    void (*forget)(void);                    /* the CPU's: frees what its kernels keep between calls */
    unsigned missing_dtypes;                 /* bit d: it cannot hold dtype d */
    int64_t largest_buffer;                  /* in bytes; 0 if only its memory limits that */
    _Atomic int64_t cache_limit;             /* until ct_set_cache_limit is called */
    heap *heap; /* a GPU's, which has its free memory. The host's is in the lists below. */

    /* The allocator's own. */
    atomic_long allocated, peak, cached;
    storage *newest, *oldest, *idle[SIZE_CLASSES];
    bool has_cache;
    struct device *next_with_cache;
} device;

extern device cpu_device, meta_device;

static inline bool is_gpu(const device *place) { return place != &cpu_device && place != &meta_device; }
static inline bool holds_dtype(const device *place, ct_dtype dtype) {
    return !(place->missing_dtypes >> part_dtype(dtype) & 1);
}

typedef struct {
    storage *previous, *next;
} storage_links;

struct storage {
    object object;
    device *device;
    void *buffer;
    int64_t bytes, length; /* that it has room for, and that were asked for */
    atomic_ulong version;  /* counts in-place writes, so that autograd notices a saved value changing */
    atomic_ulong unchecked_writes; /* those that autograd is not to notice, as through `.data` */
    _Atomic int64_t
        appended; /* elements that ct_dict_append has filled, if it made this; no one sees the rest */
    bool read_only;
    atomic_bool is_exposed;  /* the host has its address, so `version` may miss a write */
    atomic_bool is_unfilled; /* see buffer_of */
    union {
        struct { /* the caller's memory */
            ct_destructor give_back;
            void *context;
            void (*fill)(void *context);
            storage *next_to_give_back;
        };
        piece *piece; /* of a heap */
        struct {      /* an idle block in the cache */
            storage_links in_class, by_age;
        };
    };
};

/* Uninitialised memory, aligned to a cache line on the CPU. */
storage *storage_new(device *place, int64_t bytes);
/* The caller's memory. Set `give_back` once nothing else can fail. */
storage *storage_wrap(device *place, void *buffer, int64_t bytes, bool read_only);

/* Returns the CPU's idle blocks to the system, and gives whether there were any. */
bool storage_release_idle(void);

void storage_fill(storage *self);

/* The buffer, for reading or writing. A wrapped one may have put off getting its values until now. */
static inline void *buffer_of(storage *self) {
    if (__builtin_expect(atomic_load_explicit(&self->is_unfilled, memory_order_acquire), 0))
        storage_fill(self);
    return self->buffer;
}

/* Whether the library allocated it, so that no one outside can see the memory. */
bool storage_is_owned(const storage *self);

#endif
