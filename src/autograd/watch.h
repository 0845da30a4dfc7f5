/* Watchers hear of some leaves' gradients while backward is still running, each as soon as it is complete.
 * The data-parallel wrapper is one: it sends the last layers' gradients to other ranks while the first
 * layers' are being computed. */
#ifndef AUTOGRAD_WATCH_H
#define AUTOGRAD_WATCH_H

#include "autograd/graph.h"

/* It takes part in each backward that reaches one of its leaves. Its functions record their failures. */
typedef struct watcher {
    object object;
    ct_list leaves;
    atomic_bool is_paused, is_busy;
    /* Once for each leaf, unless backward fails first. `grad` is CT_NONE if there is none. */
    void (*take)(struct watcher *self, int64_t position, const ct_tensor *grad);
    /* Always, before any gradient is added to its leaf. */
    void (*settle)(struct watcher *self, bool has_failed);
    /* After they all have been. */
    void (*finish)(struct watcher *self);
    struct watcher *next;
} watcher;

/* It watches until the returned handle's object is freed. Takes over a reference, even if it fails. */
void *start_watching(watcher *self);
watcher *watcher_behind(const void *watching);

/* ---- For the engine ---- */

typedef struct {
    int64_t after; /* the gradient is complete once the node with this sequence has had its turn */
    node *leaf;    /* NULL if the graph does not lead to it */
    watcher *by;
    int64_t position;
} watched_leaf;

/* Starts as all zeros. */
typedef struct {
    watcher **watchers;
    watched_leaf *leaves; /* in the order in which they are complete */
    int64_t watcher_count, leaf_count;
} watch_plan;

/* Finds the watchers that the roots lead to, and keeps them busy until end_watching, which must follow even
 * if this fails. */
bool plan_watching(watch_plan *plan, node *const *roots, int64_t root_count);
void end_watching(watch_plan *plan);

#endif
