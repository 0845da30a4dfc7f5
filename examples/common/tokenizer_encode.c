/* Turns text into tokens in four steps: find the added tokens, compose the accents of the text between them,
 * cut that into words, and merge the bytes of each word. The steps are below from the last to the first. */
#include "tokenizer_tables.h"

/* One token of a word, in a list that is linked by position. */
typedef struct {
    int32_t id; /* NO_TOKEN once it has merged into the one before */
    int32_t previous, next;
} symbol;

/* A merge that could apply to the symbol at `position` and the next. */
typedef struct {
    int32_t rank, position;
} candidate;

typedef struct {
    const tokenizer *tokenizer;
    GArray *ids; /* the result */
    pcre2_match_data *match;
    GString *name;   /* this and the rest are scratch space for one word */
    GArray *symbols; /* of symbol */
    GArray *heap;    /* of candidate, with the first to apply on top */
} encoder;

static void append_id(GArray *ids, int64_t id) { g_array_append_val(ids, id); }

/* ---- Merging. The heap makes a word of n bytes take n log n steps. ---- */

static bool goes_before(candidate a, candidate b) {
    return a.rank != b.rank ? a.rank < b.rank : a.position < b.position;
}

static void push(GArray *heap, candidate item) {
    size_t hole = heap->len;
    candidate *items = (candidate *)g_array_set_size(heap, heap->len + 1)->data;
    for (; hole > 0 && goes_before(item, items[(hole - 1) / 2]); hole = (hole - 1) / 2)
        items[hole] = items[(hole - 1) / 2];
    items[hole] = item;
}

static candidate pop(GArray *heap) {
    candidate *items = (candidate *)heap->data;
    size_t count = heap->len - 1, hole = 0;
    candidate first = items[0], last = items[count];
    for (size_t child = 1; child < count; child = 2 * hole + 1) {
        if (child + 1 < count && goes_before(items[child + 1], items[child])) child++;
        if (!goes_before(items[child], last)) break;
        items[hole] = items[child];
        hole = child;
    }
    items[hole] = last;
    g_array_set_size(heap, count);
    return first;
}

static void offer_merge(encoder *self, int32_t position) {
    const symbol *symbols = (const symbol *)self->symbols->data;
    if (position < 0 || symbols[position].next < 0) return;
    merge pair = {.left = symbols[position].id, .right = symbols[symbols[position].next].id};
    const merge *found = g_hash_table_lookup(self->tokenizer->merge_set, &pair);
    if (!found) return;
    int32_t rank = (int32_t)(found - (const merge *)self->tokenizer->merges->data);
    push(self->heap, (candidate){.rank = rank, .position = position});
}

static void merge_symbols(encoder *self) {
    symbol *symbols = (symbol *)self->symbols->data;
    for (guint position = 0; position < self->symbols->len; position++) offer_merge(self, (int32_t)position);
    while (self->heap->len) {
        candidate best = pop(self->heap);
        const merge *rule = &g_array_index(self->tokenizer->merges, merge, best.rank);
        symbol *left = &symbols[best.position];
        bool is_stale = left->id != rule->left || left->next < 0 || symbols[left->next].id != rule->right;
        if (is_stale) continue;
        symbol *right = &symbols[left->next];
        left->id = rule->joined;
        left->next = right->next;
        right->id = NO_TOKEN;
        if (left->next >= 0) symbols[left->next].previous = best.position;
        offer_merge(self, left->previous);
        offer_merge(self, best.position);
    }
}

static bool encode_as_one_token(encoder *self, const unsigned char *word, size_t length) {
    g_string_truncate(self->name, 0);
    for (size_t i = 0; i < length; i++) g_string_append_unichar(self->name, letter_for_byte(word[i]));
    int32_t id = token_named(self->tokenizer, self->name->str);
    if (kind_of_token(self->tokenizer, id) != TOKEN_MERGED) return false;
    append_id(self->ids, id);
    return true;
}

static void encode_word(encoder *self, const unsigned char *word, size_t length) {
    if (self->tokenizer->ignores_merges && encode_as_one_token(self, word, length)) return;
    symbol *symbols = (symbol *)g_array_set_size(self->symbols, length)->data;
    int32_t count = 0;
    for (size_t i = 0; i < length; i++) {
        int32_t id = self->tokenizer->byte_tokens[word[i]];
        if (id == NO_TOKEN)
            continue; /* SmolLM2 lacks a few control characters, and was trained without them */
        symbols[count] = (symbol){.id = id, .previous = count - 1, .next = count + 1};
        count++;
    }
    if (!count) return;
    symbols[count - 1].next = -1;
    g_array_set_size(self->symbols, count);
    merge_symbols(self);
    for (int32_t at = 0; at >= 0; at = symbols[at].next) append_id(self->ids, symbols[at].id);
}

/* ---- Cutting into words ---- */

/* Each match of this step's pattern is a piece for the next step, and so is each stretch between matches. */
// NOLINTNEXTLINE(misc-no-recursion): it is at most MAX_CUTS deep
static void encode_pieces(encoder *self, int step, const unsigned char *piece, size_t length) {
    if (step == self->tokenizer->cut_count) {
        if (length) encode_word(self, piece, length);
        return;
    }
    for (size_t done = 0; done < length;) {
        int result = pcre2_match(self->tokenizer->cuts[step], piece, length, done, PCRE2_NO_UTF_CHECK,
                                 self->match, NULL);
        if (result < 0 && result != PCRE2_ERROR_NOMATCH) {
            fail("PCRE2 cannot cut the text into words: error %d", result);
            return;
        }
        const size_t *found = pcre2_get_ovector_pointer(self->match);
        size_t begin = result < 0 ? length : found[0], end = result < 0 ? length : found[1];
        encode_pieces(self, step + 1, piece + done, begin - done);
        encode_pieces(self, step + 1, piece + begin, end - begin);
        done = end;
    }
}

/* ---- Composing accents ---- */

static bool may_join_previous(gunichar character) {
    bool is_hangul_vowel_or_final = character >= 0x1160 && character <= 0x11ff;
    return g_unichar_ismark(character) || is_hangul_vowel_or_final;
}

/* GLib takes quadratic time over this, so it gets short stretches that cannot affect each other. Only
 * a pile of hundreds of accents on one letter is cut regardless, and so is put in order a part at a time. */
static GString *composed(const char *begin, const char *end) {
    enum { SHORTEST = 128, LONGEST = 1024 };
    GString *result = g_string_sized_new(end - begin);
    while (begin < end) {
        const char *cut = begin;
        while (cut < end && cut - begin < LONGEST &&
               (cut - begin < SHORTEST || may_join_previous(g_utf8_get_char(cut))))
            cut = g_utf8_next_char(cut);
        g_autofree char *stretch = g_utf8_normalize(begin, cut - begin, G_NORMALIZE_NFC);
        g_string_append(result, stretch);
        begin = cut;
    }
    return result;
}

static void encode_plain(encoder *self, const char *begin, const char *end) {
    g_autoptr(GString) normal = self->tokenizer->composes ? composed(begin, end) : NULL;
    if (normal)
        encode_pieces(self, 0, (const unsigned char *)normal->str, normal->len);
    else
        encode_pieces(self, 0, (const unsigned char *)begin, end - begin);
}

/* ---- Finding added tokens ---- */

/* The length of the longest one that `at` begins with, or 0. */
static size_t match_added(const tokenizer *self, const char *at, int32_t *id) {
    if (!self->starts_added[(unsigned char)*at]) return 0;
    size_t longest = 0;
    for (guint i = 0; i < self->added->len; i++) {
        int32_t each = g_array_index(self->added, int32_t, i);
        const char *name = g_array_index(self->tokens, token, each).name;
        size_t length = strlen(name);
        if (length <= longest || strncmp(at, name, length) != 0) continue;
        longest = length;
        *id = each;
    }
    return longest;
}

static void encode(const tokenizer *tables, const char *text, bool finds_controls, GArray *ids) {
    if (!tables || !text || !is_utf8(text, strlen(text), "the text")) return;
    if (strlen(text) > INT32_MAX / 4) { /* positions are 32-bit, and composing can triple a text */
        fail("the text is longer than 512 MiB");
        return;
    }
    g_autoptr(GString) name = g_string_new("");
    g_autoptr(GArray) symbols = g_array_new(false, false, sizeof(symbol));
    g_autoptr(GArray) heap = g_array_new(false, false, sizeof(candidate));
    encoder self = {.tokenizer = tables,
                    .ids = ids,
                    .match = pcre2_match_data_create(1, NULL),
                    .name = name,
                    .symbols = symbols,
                    .heap = heap};
    const char *plain = text, *at = text;
    while (*at) {
        int32_t id = NO_TOKEN;
        size_t length = match_added(tables, at, &id);
        if (length && (finds_controls || kind_of_token(tables, id) == TOKEN_ADDED)) {
            encode_plain(&self, plain, at);
            append_id(ids, id);
            plain = at + length;
        }
        at += MAX(length, 1);
    }
    encode_plain(&self, plain, at);
    pcre2_match_data_free(self.match);
}

void encode_text(const tokenizer *self, const char *text, GArray *ids) { encode(self, text, false, ids); }

void encode_with_controls(const tokenizer *self, const char *text, GArray *ids) {
    encode(self, text, true, ids);
}

void begin_text(const tokenizer *self, GArray *ids) {
    if (self && self->adds_beginning) append_id(ids, self->beginning);
}
