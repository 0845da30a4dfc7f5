/* Byte-level byte-pair encoding, as in GPT-2, SmolLM2, Llama 3 and Qwen. Ids are int64_t. Like the rest of
 * common.h, these functions leave their failures in the scope, and do nothing with a NULL tokeniser. */
#ifndef EXAMPLES_TOKENIZER_H
#define EXAMPLES_TOKENIZER_H

#include "common.h"

typedef struct tokenizer tokenizer;

/* From tokenizer.json, or from vocab.json and merges.txt. */
tokenizer *tokenizer_from_folder(const char *folder);
/* From the metadata that ct_load has read. The tokeniser keeps nothing of `file`. */
tokenizer *tokenizer_from_gguf(const ct_dict *file);
void tokenizer_free(tokenizer *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(tokenizer, tokenizer_free)

/* Appends the ids of UTF-8 text. The name of a control token, such as <|im_end|>, stays text. */
void encode_text(const tokenizer *self, const char *text, GArray *ids);
/* The same, but such a name becomes its token. */
void encode_with_controls(const tokenizer *self, const char *text, GArray *ids);
/* Appends the beginning-of-text token, if the model puts one before a text. */
void begin_text(const tokenizer *self, GArray *ids);
/* Whether the token ends a text or a turn. */
bool ends_turn(const tokenizer *self, int64_t id);
/* Appends a token's bytes, which may be part of a character. A control token or an unknown id has none. */
void spell_token(const tokenizer *self, int64_t id, GString *bytes);
/* Prints and removes all but an unfinished last character, with nothing that could command a terminal. */
void print_whole_characters(GString *bytes);

#endif
