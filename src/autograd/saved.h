/* The values that a node has kept, from when its rule needs them until they are freed. A pass runs a rule so:
 *
 *     begin_reading, open_slots, the rule, close_slots, end_reading
 *
 * Unless the graph is retained, the last step frees the values, so memory falls as backward goes. */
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
/* The tensors of slots [begin, end), with CT_NONE for those that are empty. */
ct_list *list_of_slots(const slot *slots, int begin, int end);

#endif
