/* A plan is what the passes have made of a tape: a list of prepared launches, its *steps*, over *buffers*.
 * Running it binds each buffer to memory just before its first step, and frees that just after its last. It
 * serves any tape with the same words, but only one run at a time. */
#ifndef FUSION_PLAN_H
#define FUSION_PLAN_H

#include "fusion/arena.h"
#include "fusion/tape.h"
#include "launch/backend.h"

typedef struct {
    storage stand_in; /* what the steps' operands point to. It borrows the memory that is bound. */
    int binding;      /* or less than 0 */
    int64_t bytes;    /* if it is fresh */
    bool is_fresh, escapes, is_written;

    /* During a run. */
    storage *memory; /* its own reference, if it is a temporary */
    int64_t base;
    bool is_tainted; /* a step that was to write it has failed, or has read one that is tainted */
} plan_buffer;

typedef struct {
    launch what;
    launch_operand *operands; /* those of `what` */
    int64_t *offsets;         /* of each from its buffer's base */
    uint64_t first_uses;      /* bit i: no earlier operand is in the buffer of operand i */
    uint64_t last_uses;
    const char *name; /* of all its ops */
    const char *op;   /* that a failure names */
    int threads;
    bool is_backward;
    bool joins_previous; /* the two are independent, and can be one batch on a GPU */
    void *packed;        /* unless that is kept with a constant operand */
    prepared_launch *prepared;
} plan_step;

typedef struct plan {
    keepsake kept;
    arena memory;
    const uint64_t *words; /* of its tape */
    int launch_count;      /* on that */
    plan_buffer *buffers;  /* the first holds the numbers */
    plan_step *steps;
    int buffer_count, step_count;
} plan;

/* For a sealed tape. Each gives a new reference, which no one else is running, or NULL after a failure. */
plan *new_plan(const tape *recorded);
plan *find_or_make_plan(const tape *recorded);

/* Runs every step that does not depend on one that fails, and lets go of the bindings that it uses. */
ct_status run_plan(plan *self, bindings *bound);

/* ---- The parts of a run, which a capture also uses ---- */

static inline plan_buffer *buffer_in(const launch_operand *operand) {
    return (plan_buffer *)operand->storage;
}
static inline int constant_operand(const plan_step *self) { return __builtin_ctzll(self->what.constant); }

void lend_memory(plan_buffer *self, storage *memory, int64_t base);
/* Sets the thread and the innermost scope as they were when it was submitted, and places its operands. */
void enter_step(plan_step *self);
/* Host memory for what it packs, or NULL after a failure. */
void *new_room_to_pack(const plan_step *self);
ct_status run_prepared(plan_step *self, scratch *room);

#endif
