/* The ranks that a launcher started together, or else this process alone. */
#ifndef DIST_JOB_H
#define DIST_JOB_H

#include "core/dict.h"
#include "dist/transport.h"
#include "ops/ops.h"

typedef struct {
    job_place place;
    const transport *link; /* NULL for one rank */
} job;

/* Joins it at first use. NULL with a failure. */
const job *current_job(void);

/* Records what the transport said, if anything. */
static inline bool went_well(const char *error) {
    return !error || fail_false(CT_ERR_DISTRIBUTED, "MPI failed: %s", error);
}

/* `action`, followed by the dtype and the shape of `x` unless that is CT_NONE. */
intent intent_of(const char *action, const ct_tensor *x);
bool is_same_intent(const intent *a, const intent *b);
/* Waits for every rank, and fails on them all unless they intend the same. Gives their intents. */
const intent *agree(const job *ranks, intent own);

/* Overwrites `x` on every rank with that of `root`. */
bool broadcast_from(const job *ranks, const ct_tensor *x, int root);

#endif
