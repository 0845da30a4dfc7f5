/* What changes from one run of a plan to the next: the storages that its launches use, and the numbers that
 * they read. A tape refers to both by position, so that it can be the same though they differ. */
#ifndef FUSION_BINDINGS_H
#define FUSION_BINDINGS_H

#include "launch/launch.h"

/* Offsets count from a base that is a multiple of this, and so of every dtype's size. */
enum { BASE_ALIGNMENT = 16 };

typedef struct {
    storage *memory; /* NULL once it has been let go */
    int64_t base;    /* in bytes: about where it was first used, so that a moving window keeps its tape */
    int bucket;
    bool is_written;
} binding;

/* All zeros is an empty one. */
typedef struct {
    binding *items;
    int count, room;
    int *buckets;      /* 2 * room of them, each 0 or 1 + the position of an item */
    uint64_t *numbers; /* the first is always 0, for the passes' use */
    int number_count, number_room;
} bindings;

/* For the operands of one more launch. False after a failure. */
bool make_room_to_bind(bindings *self);

/* NULL if it is not bound. */
binding *find_binding(const bindings *self, const storage *memory);
/* Finds or adds it. The storage then counts one more queue among its holders. */
binding *bind_storage(bindings *self, const launch_operand *used);
/* Copies the value of a host scalar, and gives its position. */
int bind_number(bindings *self, const launch_operand *scalar);

/* Once no launch is left to use it. If its launches have not all run, and it had no values before them, it is
 * marked as spoilt. */
void let_go(binding *self, bool is_spoilt);
/* Lets go of the rest, and empties it. */
void unbind_all(bindings *self, bool has_failed);
void free_bindings(bindings *self);

#endif
