/* The inside of a tokeniser, for the files that read one, encode with it and lay out conversations. */
#ifndef EXAMPLES_TOKENIZER_TABLES_H
#define EXAMPLES_TOKENIZER_TABLES_H

#include "tokenizer.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <inttypes.h>
#include <pcre2.h>

enum { NO_TOKEN = -1, MAX_TOKENS = 1 << 24, MAX_CUTS = 4 };

typedef enum {
    TOKEN_ABSENT,  /* a gap among the ids */
    TOKEN_MERGED,  /* what merges make; its name has one visible letter for each byte */
    TOKEN_ADDED,   /* found in a text before it is cut into words, as <think> is; its name is plain text */
    TOKEN_CONTROL, /* like an added token, but only where the program asks for it */
} token_kind;

typedef struct {
    const char *name;
    token_kind kind;
    bool ends_turn;
} token;

/* Two neighbours that become one token. The earlier a merge is in its array, the sooner it applies. */
typedef struct {
    int32_t left, right, joined;
} merge;

struct tokenizer {
    GStringChunk *names;
    GArray *tokens;           /* of token, by id */
    GHashTable *ids;          /* from a name to its id */
    GArray *merges;           /* of merge */
    GHashTable *merge_set;    /* finds one of those by its left and right */
    GArray *added;            /* the int32_t ids of added and control tokens */
    bool starts_added[256];   /* whether one of those begins with this byte */
    int32_t byte_tokens[256]; /* NO_TOKEN where the vocabulary lacks the byte */

    bool composes;              /* whether text is first brought to Unicode's form NFC */
    pcre2_code *cuts[MAX_CUTS]; /* each pattern cuts the pieces that the one before it left */
    int cut_count;
    bool reads_bytes;    /* whether tokenizer.json has come to its ByteLevel step */
    bool ignores_merges; /* whether a word that is in the vocabulary is one token, whatever the merges say */

    int32_t beginning;   /* the beginning-of-text token, or NO_TOKEN */
    bool adds_beginning; /* whether it goes before every text */
    char *chat_template; /* in Jinja, or NULL */
};

/* The ways to cut a text into words. */
extern const char GPT2_WORDS[], LLAMA3_WORDS[], QWEN2_WORDS[], SINGLE_DIGITS[];

/* A reader calls these in this order. Merges come after every token, each as "left right". */
tokenizer *tokenizer_new(void);
void add_cut(tokenizer *self, const char *pattern);
void add_token(tokenizer *self, int64_t id, const char *name, token_kind kind);
void add_merge(tokenizer *self, const char *pair);
void mark_end_of_turn(tokenizer *self, int64_t id);
/* Gives `self`, or frees it and gives NULL if anything has failed. */
tokenizer *finish_tokenizer(tokenizer *self);

/* NO_TOKEN if there is none. */
int32_t token_named(const tokenizer *self, const char *name);
/* TOKEN_ABSENT for any id that is out of range. */
token_kind kind_of_token(const tokenizer *self, int64_t id);
/* The letter that stands for a byte in the names of merged tokens. */
gunichar letter_for_byte(unsigned char byte);

#endif
