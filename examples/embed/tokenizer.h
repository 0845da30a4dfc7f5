/* BERT's WordPiece. */
#ifndef EMBED_TOKENIZER_H
#define EMBED_TOKENIZER_H

#include "common/common.h"

typedef struct {
    bool lowers, strips_accents;
} casing;

/* As the model's folder asks. BERT's default is both. */
casing read_casing(const char *folder);

/* The ids, as an int64 vector from [CLS] to [SEP]. It warns if it must leave some out to keep to `most`. */
ct_tensor *tokenize(const json_t *vocabulary, casing style, const char *sentence, guint most);

#endif
