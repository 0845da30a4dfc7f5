/* Recomputation, which PyTorch calls activation checkpointing, trades time for memory. A function is recorded
 * as usual, except that its nodes keep no values: each is owed them, as a debt. When backward needs one, the
 * function runs again, and what it would have kept pays the debts. The function must therefore do the same
 * ops each time. */
#ifndef AUTOGRAD_RECOMPUTE_H
#define AUTOGRAD_RECOMPUTE_H

#include "autograd/graph.h"
#include "core/function.h"
#include "fusion/capture.h"

/* As call_function. Of all that the function's gradient needs, only the values of `inputs` are kept. */
ct_list *call_with_recomputation(const ct_function *function, const ct_list *inputs);

/* Whether a function is running again. It must then not repeat a side effect, such as updating a
 * running mean. */
bool is_running_again(void);

/* Calls `draw`; or, while a function is running again, gives what that call gave the first time. */
bool draw_repeatably(random_draw *drawn, random_draw (*draw)(void *context), void *context);

/* ---- For the rest of this folder ---- */

/* Fills a slot that would keep the values of `x`, while a recomputation's function is running. */
bool leave_to_recomputation(slot *self, const ct_tensor *x);

/* The values computed again during one backward pass: a list, which starts as NULL. */
typedef struct replay replay;

/* Gives a copy of a slot the values that it is owed. Each can be taken once in a pass. */
bool collect_debt(slot *copy, replay **replays);
void replays_free(replay *first);

#endif
