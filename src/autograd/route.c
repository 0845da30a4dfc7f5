/* A route is found in two sweeps, neither of which recurses.
 *
 * The first goes from the roots, in the order that backward would, and lists each node that it meets. It ends
 * at the earliest wanted node, since edges only lead to earlier nodes and nothing beyond can lead back. The
 * second goes through the list the other way, so that it comes to a node after all those that its edges lead
 * to, and marks it if any of them is wanted or marked.
 *
 * The list is sorted by sequence, so a node's stop is found by binary search, and the nodes themselves are
 * not marked. Other threads may thus use the graph meanwhile. */
#include "autograd/route.h"

#include "autograd/agenda.h"
#include "core/memory.h"

#include <assert.h>
#include <stdlib.h>

static int compare_with_stop(const void *wanted, const void *candidate) {
    int64_t left = ((const node *)wanted)->sequence;
    int64_t right = ((const stop *)candidate)->at->sequence;
    return (left < right) - (left > right);
}

static stop *find_stop(const route *self, const node *at) {
    if (!at || !self->count) return NULL;
    return bsearch(at, self->stops, self->count, sizeof(stop), compare_with_stop);
}

stop stop_at(const route *self, const node *at) {
    const stop *found = find_stop(self, at);
    return found ? *found : (stop){.at = at};
}

/* Moves the latest node of `ahead` to the route, and adds to `ahead` those that it leads to. */
static bool list_next_stop(route *found, agenda *ahead) {
    if (!memory_grow(&found->stops, found->count, sizeof(stop))) return false;
    const node *latest = agenda_pop(ahead);
    assert(!found->count || found->stops[found->count - 1].at->sequence > latest->sequence);
    found->stops[found->count] = (stop){.at = latest};
    found->count++;
    for (int i = 0; i < latest->count; i++)
        if (latest->slots[i].edge && !agenda_add(ahead, latest->slots[i].edge)) return false;
    return true;
}

/* Lists what the roots lead to, down to `earliest`. The agenda serves only as a queue without repeats. */
static bool list_stops(route *found, node *const *roots, int64_t root_count, int64_t earliest) {
    agenda ahead = {0};
    bool is_going = true;
    for (int64_t i = 0; is_going && i < root_count; i++) is_going = agenda_add(&ahead, roots[i]) != NULL;
    while (is_going && ahead.waiting_count && ahead.waiting[0]->sequence >= earliest)
        is_going = list_next_stop(found, &ahead);
    agenda_free(&ahead);
    return is_going;
}

bool find_route(route *found, node *const *roots, int64_t root_count, node *const *wanted,
                int64_t wanted_count) {
    int64_t earliest = INT64_MAX;
    for (int64_t i = 0; i < wanted_count; i++) earliest = min64(earliest, wanted[i]->sequence);
    if (!list_stops(found, roots, root_count, earliest)) return false;
    for (int64_t i = 0; i < wanted_count; i++) {
        stop *reached = find_stop(found, wanted[i]);
        if (reached) reached->is_wanted = true;
    }
    for (int64_t at = found->count - 1; at >= 0; at--) {
        stop *each = &found->stops[at];
        for (int i = 0; !each->leads_on && i < each->at->count; i++) {
            stop next = stop_at(found, each->at->slots[i].edge);
            each->leads_on = next.is_wanted || next.leads_on;
        }
    }
    return true;
}

bool map_graph(route *found, node *const *roots, int64_t root_count) {
    if (!list_stops(found, roots, root_count, INT64_MIN)) return false;
    for (stop *each = found->stops; each < found->stops + found->count; each++) {
        each->is_wanted = true;
        for (int i = 0; i < each->at->count; i++) {
            stop *next = find_stop(found, each->at->slots[i].edge);
            if (next) next->last_sender = each->at->sequence; /* the earliest sender writes last */
        }
    }
    return true;
}
