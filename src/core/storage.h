/* Storage: a block of one device's memory, which tensors share. It is either the library's own, and goes
 * back to the device's cache or heap with its last reference, or the caller's, which it only wraps.
 *
 * In a fused scope, a storage starts with no buffer, and may never need one. So whoever wants its values must
 * first *settle* it, which runs the launches that are waiting to use it. */
#ifndef CORE_STORAGE_H
#define CORE_STORAGE_H

#include "core/device.h"
#include "core/kept.h"
#include "core/scope.h"

#include <corten/runtime.h>

typedef struct storage storage;

typedef struct {
    storage *previous, *next;
} storage_links;

/* What may have to be seen to before a storage is used. As a rule, nothing. */
enum {
    IS_UNBACKED = 1, /* it has no buffer yet */
    IS_SPOILT = 2,   /* and never will, since the launches that were to fill it have failed */
    IS_AWAITED = 4,  /* a queue is to write it */
    IS_WATCHED = 8,  /* something has been made from its values, and is kept until they change */
    ONE_QUEUE = 16,  /* the higher bits count the queues that hold it */
    NEEDS_OF_READING = IS_UNBACKED | IS_SPOILT | IS_AWAITED
};

struct storage {
    object object;
    device *device;
    void *buffer;
    int64_t bytes, length;    /* that it has room for, and that were asked for */
    _Atomic uint64_t version; /* counts in-place writes, so that autograd notices a saved value changing */
    _Atomic uint64_t unchecked_writes; /* those that autograd is not to notice, as through `.data` */
    /* Elements that ct_dict_append has filled, if it made this. No one sees the rest. */
    _Atomic int64_t appended;
    bool read_only;
    atomic_bool is_unfilled; /* see buffer_of */
    bool is_literal;         /* the library made it from host values, as for a Scalar */
    bool is_quantized;       /* it only carries blocks; see quantized.h */
    atomic_uint needs;
    _Atomic int64_t exposures; /* how many times over the host has its address, and so may write unnoticed */
    unsigned capture;          /* the number of the one that it was made in, or 0 */
    _Atomic uint64_t changes;  /* counts the writes that found it watched */
    keepsake_list derived;     /* from its values */
    union {
        struct { /* the caller's memory */
            ct_destructor give_back;
            void *context;
            void (*fill)(void *context);
            storage *next_to_give_back;
        };
        struct piece *piece; /* of a heap */
        storage *backing;    /* of one that began with no buffer */
        struct {             /* an idle block in the cache */
            storage_links in_class, by_age;
        };
    };
};

/* Uninitialised memory, aligned to a cache line on the CPU. */
storage *storage_new(device *place, int64_t bytes);
/* The same, but with no buffer until it is settled. */
storage *storage_unbacked(device *place, int64_t bytes);
/* The caller's memory. Set `give_back` once nothing else can fail. */
storage *storage_wrap(device *place, void *buffer, int64_t bytes, bool read_only);

/* Between these two, wrapped memory that this thread frees is not yet given back, so no user's code runs. The
 * second takes what the first returned. */
bool put_off_giving_back(void);
void resume_giving_back(bool was_putting_off);

void storage_fill(storage *self);

/* The buffer of a settled storage. A wrapped one may have put off getting its values until now. */
static inline void *buffer_of(storage *self) {
    if (__builtin_expect(atomic_load_explicit(&self->is_unfilled, memory_order_acquire), 0))
        storage_fill(self);
    return self->buffer;
}

/* ---- Settling ---- */

static inline unsigned storage_needs(const storage *self) {
    return atomic_load_explicit(&self->needs, memory_order_acquire);
}

static inline bool is_settled(const storage *self, purpose why) {
    return !(storage_needs(self) & (why == FOR_WRITING ? ~0u : NEEDS_OF_READING));
}

bool storage_settle(storage *self, purpose why);

/* Makes it ready to be read or written at once. False after a failure. A capture must hear of every use. */
static inline bool settle_on(const thread_state *thread, storage *self, purpose why) {
    return __builtin_expect(is_settled(self, why) && !thread->capture, 1) || storage_settle(self, why);
}

static inline bool settle(storage *self, purpose why) { return settle_on(&this_thread, self, why); }

/* The parts of settling, for the queue itself. Each does nothing if there is no need. */
bool expect_unspoilt(const storage *self);
bool storage_back(storage *self);
void storage_note_change(storage *self);

/* ---- Who can see it ---- */

/* The references that are not a queue's. */
static inline int64_t storage_holders(const storage *self) {
    int64_t references = atomic_load(&self->object.references);
    return references - (int64_t)(storage_needs(self) / ONE_QUEUE);
}

/* Whether the library allocated it, so that no one outside can see the memory. */
bool storage_is_owned(const storage *self);

#endif
