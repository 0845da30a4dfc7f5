/* Lays out a conversation as a model's chat template does. */
#ifndef EXAMPLES_TEMPLATE_H
#define EXAMPLES_TEMPLATE_H

#include "tokenizer.h"

typedef struct {
    const char *role; /* "system", "user" or "assistant" */
    const char *text;
} message;

/* Appends the whole conversation, with its beginning-of-text token, and the opening of the assistant's turn.
 * The last message is the user's. It fails if the model has no template, or one that is not known. */
void encode_chat(const tokenizer *self, const message *messages, int count, GArray *ids);

#endif
