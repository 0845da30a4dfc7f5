/* The values that a node has kept, from when its rule needs them until they are freed. */
#ifndef AUTOGRAD_SAVED_H
#define AUTOGRAD_SAVED_H

#include "autograd/recompute.h"

/* A pass calls these around a node's rule. The first fails if the values have been freed, or another pass is
 * about to. */
bool begin_reading(node *self, bool will_free);
void end_reading(node *self, bool meant_to_free, bool has_succeeded);

/* The slots as a rule reads them, or NULL if values have been changed. `with_history`, each kept
 * tensor leads to the node that its original did. */
const slot *open_slots(node *self, bool with_history, replay **replays);
void close_slots(const node *self, const slot *opened);
ct_list *list_of_slots(const slot *slots, int begin, int end);

#endif
