/* Where the handles that ops give out live. A place stays a place until ct_shutdown, and counts the handles
 * that it has held. A handle's pointer has that count in bits that no address uses, so one that
 * has been freed no longer matches its place, whoever has the place now. */
#ifndef CORE_PLACES_H
#define CORE_PLACES_H

#include "core/shelf.h"

/* One from the stock that threads share. NULL with a failure if memory has run out. */
handle_place *take_shared_place(void);
/* For a place that is worn, or that the thread's shelf has no room for. */
void give_shared_place(handle_place *place);
/* No handle may be live, and no other thread may be inside the library. */
void free_all_places(void);

enum { MOST_SHELVED_PLACES = 1024 };

/* The thread's own shelf comes first, since that needs no lock. */
static inline handle_place *take_place(shelf *own) {
    handle_place *place = own ? own->places : NULL;
    if (!place) return take_shared_place();
    own->places = place->next_free;
    own->place_count--;
    return place;
}

/* Ends the handle in it. A generation of 0 means that the count has gone all the way round. */
static inline void give_place(shelf *own, handle_place *place) {
    place->generation = (place->generation + 1) & LAST_GENERATION;
    if (!place->generation || !own || own->place_count == MOST_SHELVED_PLACES) {
        give_shared_place(place);
        return;
    }
    place->next_free = own->places;
    own->places = place;
    own->place_count++;
}

#endif
