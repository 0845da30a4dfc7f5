/* In a fused scope, `submit` puts launches in the thread's queue. They run when the outermost such scope
 * ends, or sooner if anything needs what they write, or is to overwrite what they read. */
#ifndef FUSION_QUEUE_H
#define FUSION_QUEUE_H

#include <stdbool.h>

struct plan;

/* Until the innermost scope ends. */
void scope_start_fusing(void);
/* Until it is set again, or a scope that has overridden any setting ends. */
void set_fusing(bool fuses);

/* Is told of each plan that this thread is about to run. */
typedef struct {
    void (*notify)(void *context, const struct plan *running);
    void *context;
} plan_observer;

/* Returns the one before, or NULL. */
const plan_observer *observe_plans(const plan_observer *observer);
bool are_plans_observed(void);

/* For ct_shutdown. */
void free_queues(void);

#endif
