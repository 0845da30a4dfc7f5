/* Scratch: device memory that one launch needs only while it runs. Whoever runs the launch owns it, so a
 * kernel never frees anything, and cannot leak on a failure. A GPU runs everything in one order, so its
 * blocks may be given back as soon as the kernels that use them are queued. */
#ifndef CORE_SCRATCH_H
#define CORE_SCRATCH_H

#include "core/layout.h"
#include "core/storage.h"

#include <assert.h>

enum { MAX_SCRATCH_BLOCKS = MAX_RANK + 8 };

/* A stack of blocks. */
typedef struct {
    device *place;
    void *packed; /* what a planned launch keeps between its runs; see launch/backend.h */
    int count;
    storage *blocks[MAX_SCRATCH_BLOCKS];
} scratch;

static inline void scratch_begin(scratch *self, device *place) {
    self->place = place;
    self->packed = NULL;
    self->count = 0;
}

/* One more block, or NULL with a failure. */
static inline storage *scratch_take(scratch *self, int64_t bytes) {
    assert(self->count < MAX_SCRATCH_BLOCKS);
    storage *block = storage_new(self->place, bytes);
    if (block) self->blocks[self->count++] = block;
    return block;
}

/* Gives back all but the first `count` blocks. Work in stages does this, so that they do not add up. */
static inline void scratch_rewind(scratch *self, int count) {
    while (self->count > count) release(self->blocks[--self->count]);
}

#endif
