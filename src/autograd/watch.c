/* The process has one list of watchers, and while it is empty backward pays one load for it. Otherwise a pass
 * first maps its graph, to learn which node is the last to send to each leaf. The watched leaves are sorted
 * by that, so the engine need only look at the next of them between turns. A leaf that nothing sends to is
 * complete from the start. */
#include "autograd/watch.h"

#include "autograd/route.h"
#include "core/memory.h"

#include <pthread.h>
#include <stdlib.h>

static pthread_mutex_t watchers_lock = PTHREAD_MUTEX_INITIALIZER;
static watcher *_Atomic first_watcher;

/* A running backward keeps the watcher alive, so its place in the list has an object of its own. */
typedef struct {
    object object;
    watcher *listed;
} listing;

static void stop_watching(object *dying) {
    watcher *self = ((listing *)dying)->listed;
    pthread_mutex_lock(&watchers_lock);
    if (first_watcher == self) first_watcher = self->next;
    for (watcher *each = first_watcher; each; each = each->next)
        if (each->next == self) each->next = self->next;
    pthread_mutex_unlock(&watchers_lock);
    release(self);
    memory_free(dying);
}

void *start_watching(watcher *self) {
    static const object_class listing_class = {.kind = KIND_INTERNAL, .destroy = stop_watching};
    listing *made = memory_new(sizeof *made);
    if (!made) {
        release(self);
        return NULL;
    }
    object_init(&made->object, &listing_class);
    made->listed = self;
    pthread_mutex_lock(&watchers_lock);
    self->next = first_watcher;
    first_watcher = self;
    pthread_mutex_unlock(&watchers_lock);
    return handle_new(made);
}

watcher *watcher_behind(const void *watching) { return ((const listing *)target_of(watching))->listed; }

/* NULL if the leaf does not require grad. */
static node *watched_node(const watcher *self, int64_t position) {
    return own_edge(tensor_of(item_of(&self->leaves, position)));
}

/* Adds the watcher and all its leaves, if the graph leads to any of them. */
static bool add_watcher(watch_plan *plan, watcher *self, const route *graph) {
    bool is_reached = false;
    for (int64_t i = 0; i < count_of(&self->leaves); i++)
        is_reached |= stop_at(graph, watched_node(self, i)).is_wanted;
    if (!is_reached) return true;

    if (!memory_grow(&plan->watchers, plan->watcher_count, sizeof *plan->watchers)) return false;
    bool was_busy = atomic_exchange(&self->is_busy, true);
    if (was_busy)
        return fail_false(CT_ERR_AUTOGRAD,
                          "another backward is still running through this data-parallel module");
    plan->watchers[plan->watcher_count] = retain(self);
    plan->watcher_count++;

    for (int64_t i = 0; i < count_of(&self->leaves); i++) {
        if (!memory_grow(&plan->leaves, plan->leaf_count, sizeof *plan->leaves)) return false;
        node *leaf = watched_node(self, i);
        stop found = stop_at(graph, leaf);
        plan->leaves[plan->leaf_count] =
            (watched_leaf){.after = found.last_sender ? found.last_sender : INT64_MAX,
                           .leaf = found.is_wanted ? leaf : NULL,
                           .by = self,
                           .position = i};
        plan->leaf_count++;
    }
    return true;
}

static int latest_first(const void *a, const void *b) {
    int64_t left = ((const watched_leaf *)a)->after;
    int64_t right = ((const watched_leaf *)b)->after;
    return (left < right) - (left > right);
}

bool plan_watching(watch_plan *plan, node *const *roots, int64_t root_count) {
    if (!first_watcher) return true;
    route graph = {0};
    bool is_going = map_graph(&graph, roots, root_count);
    pthread_mutex_lock(&watchers_lock);
    for (watcher *each = first_watcher; is_going && each; each = each->next)
        if (!each->is_paused) is_going = add_watcher(plan, each, &graph);
    pthread_mutex_unlock(&watchers_lock);
    memory_free(graph.stops);
    if (plan->leaf_count) qsort(plan->leaves, plan->leaf_count, sizeof *plan->leaves, latest_first);
    return is_going;
}

void end_watching(watch_plan *plan) {
    for (int64_t i = 0; i < plan->watcher_count; i++) {
        plan->watchers[i]->is_busy = false;
        release(plan->watchers[i]);
    }
    memory_free(plan->watchers);
    memory_free(plan->leaves);
}
