/* A capture is a plan that is tied to one set of tensors, and owns all the memory that it needs. While one is
 * being made, the thread's launches go on its tape and are not run. */
#ifndef FUSION_CAPTURE_H
#define FUSION_CAPTURE_H

#include "launch/launch.h"

typedef struct capture capture;
struct plan;

/* It hears of each launch in turn, and declines none. A failure that it gives is the op's. */
typedef struct {
    ct_status (*hear)(void *context, const launch *what);
    void *context;
} launch_listener;

/* An object, which takes this thread's launches, in fused scopes, until end_capture. NULL after a
 * failure. With a listener, which may be NULL, it makes no plan, and what the launches were to make never has
 * values. */
capture *begin_capture(const launch_listener *listener);
/* Makes the plan, unless the innermost scope has failed. It keeps a reference to `outputs`, a list. Storages
 * that nothing reaches by now become its own. */
void end_capture(capture *self, object *outputs);

ct_status run_capture(capture *self);
object *outputs_of_capture(const capture *self);
const struct plan *plan_of_capture(const capture *self);

/* A stretch of a random stream: Philox's key, and its first counter. */
typedef struct {
    uint64_t seed, first;
} random_draw;

/* Has each run call `draw` again, and gives what stands for its answer in launches. */
random_draw capture_draw(object *source, uint64_t blocks,
                         random_draw (*draw)(object *source, uint64_t blocks));

/* ---- For the queue ---- */

ct_status capture_launch(const launch *what);
/* Fails unless the host's use of it would come to the same on every run. */
bool expect_fixed_in_capture(const storage *used, purpose why);

#endif
