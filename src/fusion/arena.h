/* An arena hands out memory in pieces that are all freed together. All zeros is an empty one. */
#ifndef FUSION_ARENA_H
#define FUSION_ARENA_H

#include "launch/launch.h"

typedef struct {
    struct arena_chunk *newest;
    char *next, *end;
    int64_t bytes; /* of all its chunks */
} arena;

/* Each gives NULL, with a failure, when memory runs out. */
void *arena_take(arena *self, size_t size);
void *arena_zeros(arena *self, size_t size);
void *arena_copy(arena *self, const void *bytes, size_t size);

/* Copies all that a launch borrows. Returns the copy's operands, which may be changed. */
launch_operand *arena_copy_launch(arena *self, launch *copy, const launch *original);

/* Frees all that was taken since `earlier` was copied from it. */
void arena_rewind(arena *self, arena earlier);
static inline void arena_free(arena *self) { arena_rewind(self, (arena){.newest = NULL}); }

#endif
