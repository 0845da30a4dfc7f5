/* Feeds tokens to a model, and remembers which of them its cache holds. */
#ifndef CHAT_READER_H
#define CHAT_READER_H

#include "model.h"

typedef struct {
    model *model;
    GArray *ids; /* of int64_t */

    /* The step for one token is captured: it reads these two, and writes its one output. */
    ct_plan *step;
    ct_tensor *id, *position;
} reader;

reader new_reader(model *source);
void free_reader(reader *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(reader, free_reader)

/* Reads on, and gives the logits after the last of the tokens, [1, vocabulary], or after `each`. They last
 * until the next call. */
ct_tensor *read_tokens(reader *self, const int64_t *ids, int64_t count, bool each);
/* The same for a whole text. What it shares with the one before is not read again. */
ct_tensor *read_text(reader *self, const GArray *ids);

#endif
