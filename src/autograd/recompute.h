/* Activation checkpointing. A checkpointed function is recorded as usual, except that its nodes keep no
 * values. When backward needs one, the function runs again, and what it would keep is collected in order. */
#ifndef AUTOGRAD_RECOMPUTE_H
#define AUTOGRAD_RECOMPUTE_H

#include "autograd/graph.h"
#include "core/function.h"

ct_list *call_with_recomputation(const ct_function *function, const ct_list *inputs);

/* Whether a function is running again. What it did besides computing its results must then not be done twice.
 */
bool is_running_again(void);

/* A stretch of a random stream. */
typedef struct {
    uint64_t seed, first;
} random_draw;

/* Calls `draw`; or, while a function is running again, gives what that call gave the first time. */
bool draw_repeatably(random_draw *drawn, random_draw (*draw)(void *context), void *context);

/* ---- For the rest of this folder ---- */

/* Fills the slot of a node that is recorded while a recomputation's function runs. */
bool leave_to_recomputation(slot *self, const ct_tensor *x);

/* The values computed again during one backward pass: a list, which starts as NULL. */
typedef struct replay replay;

/* Gives a copy of a slot the values that it is owed. Each can be taken once in a pass. */
bool collect_debt(slot *copy, replay **replays);
void replays_free(replay *first);

#endif
