/* The nodes that backward has reached, each with the gradient summed for it so far. They leave latest first.
 * Gradients only flow from later nodes to earlier ones, so a node's sum is complete by its turn, and the
 * leaves come last. The graph itself is not touched, so several passes may share it. */
#ifndef AUTOGRAD_AGENDA_H
#define AUTOGRAD_AGENDA_H

#include "autograd/graph.h"

typedef struct {
    node *target;
    void *grad; /* held, or NULL: a tensor, or a list for an op with several results */
} agenda_entry;

/* Starts as all zeros. */
typedef struct {
    agenda_entry *table; /* open addressing, by node */
    node **waiting;      /* a heap, by sequence */
    int64_t capacity;    /* of each of those: 0, or a power of two */
    int64_t entries;     /* in the table, where a node stays for a while after its turn */
    int64_t waiting_count;
} agenda;

/* Where the gradient for `target` is summed, until the next call. A new node starts waiting. Gives NULL after
 * a failure. */
void **agenda_add(agenda *self, node *target);
/* The same for any node of an agenda that is not empty. It holds NULL for one that was never added. */
void **agenda_find(const agenda *self, const node *target);
/* Removes waiting[0], the latest. The caller must take its gradient before it adds another node. */
node *agenda_pop(agenda *self);
void agenda_free(agenda *self);

#endif
