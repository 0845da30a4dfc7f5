/* Storage: a block of one device's memory, which tensors share. It is either the library's own, and goes
 * back to the device's cache or heap with its last reference, or the caller's, which it only wraps. */
#ifndef CORE_STORAGE_H
#define CORE_STORAGE_H

#include "core/device.h"
#include "core/object.h"

#include <corten/runtime.h>

typedef struct storage storage;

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
    /* Elements that ct_dict_append has filled, if it made this. No one sees the rest. */
    _Atomic int64_t appended;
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
        struct piece *piece; /* of a heap */
        struct {             /* an idle block in the cache */
            storage_links in_class, by_age;
        };
    };
};

/* Uninitialised memory, aligned to a cache line on the CPU. */
storage *storage_new(device *place, int64_t bytes);
/* The caller's memory. Set `give_back` once nothing else can fail. */
storage *storage_wrap(device *place, void *buffer, int64_t bytes, bool read_only);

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
