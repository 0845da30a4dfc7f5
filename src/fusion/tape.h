/* A tape is a run of launches written out as words, with no address and no Scalar's value in it: those are in
 * its bindings. So equal tapes can share a plan, and comparing two is one memcmp. */
#ifndef FUSION_TAPE_H
#define FUSION_TAPE_H

#include "fusion/bindings.h"

/* What stands for a binding in an operand that is one of the numbers. */
enum { AMONG_NUMBERS = -1, OP_NAME_BYTES = 32 };

/* All zeros is an empty one. */
typedef struct {
    uint64_t *words;
    int64_t length, room;
    int launch_count;
    bindings bound;
} tape;

/* How things stood when a launch was submitted. */
typedef struct {
    char op[OP_NAME_BYTES]; /* the user's op, or in backward, the one whose gradient is being found */
    uint16_t threads;
    bool is_backward;
    bool is_without_grad;
} launch_setting;

/* Both give false after a failure, and leave the tape as it was. */
bool append_launch(tape *self, const launch *what);
/* Ends it with the facts about each binding. */
bool seal_tape(tape *self);

uint64_t hash_tape(const tape *self);
/* Empties it, and lets go of what is still bound. */
void clear_tape(tape *self, bool has_failed);
void free_tape(tape *self);

/* ---- Reading a sealed one ---- */

typedef struct {
    device *place;
    int64_t bytes;   /* only if it is fresh */
    bool is_fresh;   /* it has no values yet */
    bool escapes;    /* something besides the tape can reach it */
    bool is_exposed; /* the host has its address, so another storage may be the same memory */
} binding_facts;

binding_facts facts_of_binding(const tape *self, int position);

/* It borrows from the tape. The operands have no storage, and their offsets count from their bases. */
typedef struct {
    launch what;
    const launch_setting *setting;
    int bindings[MAX_OPERANDS];
    launch_operand operands[MAX_OPERANDS];
    map_program program, epilogue;
    launch_attributes attributes;
} taped_launch;

/* Returns where the next one begins. */
const uint64_t *read_launch(taped_launch *into, const uint64_t *at);

#endif
