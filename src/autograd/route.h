/* The part of a graph that lies between some roots and some wanted nodes. When only some gradients are asked
 * for, backward follows this and does nothing else. */
#ifndef AUTOGRAD_ROUTE_H
#define AUTOGRAD_ROUTE_H

#include "autograd/graph.h"

/* A node, and what a pass has to do there. */
typedef struct {
    const node *at;
    bool is_wanted;      /* its gradient is a result of the pass */
    bool leads_on;       /* a wanted node lies beyond it, so its rule must run */
    int64_t last_sender; /* the sequence of the earliest node that leads straight here; only from map_graph */
} stop;

/* Starts as all zeros. The caller frees `stops`. */
typedef struct {
    stop *stops; /* latest first */
    int64_t count;
} route;

bool find_route(route *found, node *const *roots, int64_t root_count, node *const *wanted,
                int64_t wanted_count);
/* Lists every node that the roots lead to, as wanted. */
bool map_graph(route *found, node *const *roots, int64_t root_count);
/* Both flags are false for a node that is off the route. */
stop stop_at(const route *self, const node *at);

#endif
