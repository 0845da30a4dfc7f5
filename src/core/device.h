/* A device is a place that holds memory. This is all that the core knows of one: how to get its memory and
 * give it back, and how much is out. Its kernels are in its back end, which launch/backend.h describes. */
#ifndef CORE_DEVICE_H
#define CORE_DEVICE_H

#include "core/dtype.h"

#include <corten/device.h>

#include <pthread.h>
#include <stdatomic.h>

enum { SIZE_CLASSES = 512, USUAL_CACHE_LIMIT = 1 << 30 };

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

    /* Bytes in use, their most since the last reset, and bytes that are free but not given back. */
    _Atomic int64_t allocated, peak, cached;

    /* Its free memory is in its heap, if it has one, and otherwise in the lists of cache.c. The lock guards
     * either. It is never held while `allocate` or `release` runs, since those may take locks of their own.
     */
    pthread_mutex_t lock;
    struct heap *heap;
    struct storage *newest, *oldest, *idle[SIZE_CLASSES];

    struct device *next; /* in the list of all devices */
} device;

extern device cpu_device, meta_device;

/* Whether it has memory of its own, which the host cannot read: it is a GPU or a plug-in. */
static inline bool is_accelerator(const device *place) {
    return place != &cpu_device && place != &meta_device;
}

static inline bool holds_dtype(const device *place, ct_dtype dtype) {
    return !(place->missing_dtypes >> part_dtype(dtype) & 1);
}

/* Makes its lock and adds it to the list, for good. Call it once, before the device holds any memory. */
void device_enlist(device *place);
/* The head of the list, which may be walked without a lock. The CPU is always in it. */
device *newest_device(void);

static inline void lock_memory(device *place) { pthread_mutex_lock(&place->lock); }
static inline void unlock_memory(device *place) { pthread_mutex_unlock(&place->lock); }

/* Free blocks are sorted into 8 classes of size for each doubling, so that rounding a size up to the start of
 * a class wastes at most an eighth. */
enum { SIZE_CLASS_BITS = 3 };

/* The logarithm of the width of the class that `bytes` falls in. */
static inline int size_class_shift(int64_t bytes) {
    int highest_bit = 63 - __builtin_clzll((uint64_t)bytes | 256);
    return highest_bit - SIZE_CLASS_BITS;
}

static inline int size_class_of(int64_t bytes) {
    int shift = size_class_shift(bytes);
    int place_in_doubling = (int)(bytes >> shift) - (1 << SIZE_CLASS_BITS);
    return (shift << SIZE_CLASS_BITS) + place_in_doubling;
}

/* The least size from `bytes` on that starts a class. */
static inline int64_t round_to_size_class(int64_t bytes) {
    int shift = size_class_shift(bytes);
    return (((bytes - 1) >> shift) + 1) << shift;
}

#endif
