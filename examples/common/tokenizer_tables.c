/* A tokeniser's tables, and the way back from tokens to text. tokenizer_folder.c and tokenizer_gguf.c fill
 * the tables, and tokenizer_encode.c turns text into tokens with them. */
#include "tokenizer_tables.h"

const char GPT2_WORDS[] =
    "'s|'t|'re|'ve|'m|'ll|'d| ?\\p{L}+| ?\\p{N}+| ?[^\\s\\p{L}\\p{N}]+|\\s+(?!\\S)|\\s+";
const char LLAMA3_WORDS[] = "(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\\r\\n\\p{L}\\p{N}]?\\p{L}+|\\p{N}{1,3}|"
                            " ?[^\\s\\p{L}\\p{N}]+[\\r\\n]*|\\s*[\\r\\n]+|\\s+(?!\\S)|\\s+";
const char QWEN2_WORDS[] = "(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\\r\\n\\p{L}\\p{N}]?\\p{L}+|\\p{N}|"
                           " ?[^\\s\\p{L}\\p{N}]+[\\r\\n]*|\\s*[\\r\\n]+|\\s+(?!\\S)|\\s+";
const char SINGLE_DIGITS[] = "\\p{N}";

/* A visible byte stands for itself, and each of the others for the next letter from U+0100 on. */
gunichar letter_for_byte(unsigned char byte) {
    if (byte <= ' ') return 0x100 + byte;
    if (byte >= 0x7f && byte <= 0xa0) return 0x121 + byte - 0x7f;
    return byte == 0xad ? 0x143 : byte;
}

static char byte_for_letter(gunichar letter) {
    if (letter < 0x100) return (char)letter;
    if (letter < 0x121) return (char)(letter - 0x100);
    return (char)(letter < 0x143 ? letter - 0x121 + 0x7f : 0xad);
}

static token *token_at(const tokenizer *self, int64_t id) { return &g_array_index(self->tokens, token, id); }

token_kind kind_of_token(const tokenizer *self, int64_t id) {
    return self && id >= 0 && id < self->tokens->len ? token_at(self, id)->kind : TOKEN_ABSENT;
}

int32_t token_named(const tokenizer *self, const char *name) {
    void *id = NULL;
    return name && g_hash_table_lookup_extended(self->ids, name, NULL, &id) ? GPOINTER_TO_INT(id) : NO_TOKEN;
}

/* ---- Filling the tables ---- */

static guint hash_of_pair(const void *item) {
    const merge *pair = item;
    return (guint)pair->left * 0x9e3779b1U + (guint)pair->right;
}

static gboolean is_same_pair(const void *first, const void *second) {
    const merge *a = first, *b = second;
    return a->left == b->left && a->right == b->right;
}

tokenizer *tokenizer_new(void) {
    tokenizer *self = g_new0(tokenizer, 1);
    self->names = g_string_chunk_new(1 << 16);
    self->tokens = g_array_new(false, true, sizeof(token));
    self->ids = g_hash_table_new(g_str_hash, g_str_equal);
    self->merges = g_array_new(false, false, sizeof(merge));
    self->merge_set = g_hash_table_new(hash_of_pair, is_same_pair);
    self->added = g_array_new(false, false, sizeof(int32_t));
    self->beginning = NO_TOKEN;
    return self;
}

void tokenizer_free(tokenizer *self) {
    if (!self) return;
    g_string_chunk_free(self->names);
    g_array_unref(self->tokens);
    g_hash_table_unref(self->ids);
    g_array_unref(self->merges);
    g_hash_table_unref(self->merge_set);
    g_array_unref(self->added);
    for (int i = 0; i < self->cut_count; i++) pcre2_code_free(self->cuts[i]);
    g_free(self->chat_template);
    g_free(self);
}

/* This calls PCRE2 itself, since GRegex checks the rest of the text for UTF-8 at every match, which takes
 * quadratic time. */
void add_cut(tokenizer *self, const char *pattern) {
    if (self->cut_count == MAX_CUTS) {
        fail("the pre-tokeniser has more than %d steps", MAX_CUTS);
        return;
    }
    g_autoptr(GString) exact = g_string_new(pattern); /* PCRE2's \s also takes U+180E */
    g_string_replace(exact, "\\s", "\\p{White_Space}", 0);
    g_string_replace(exact, "\\S", "\\P{White_Space}", 0);
    int error = 0;
    size_t where = 0;
    pcre2_code *cut = pcre2_compile((PCRE2_SPTR)exact->str, exact->len, PCRE2_UTF, &error, &where, NULL);
    if (!cut) fail("PCRE2 cannot compile the tokeniser's pattern: error %d", error);
    pcre2_jit_compile(cut, PCRE2_JIT_COMPLETE); /* where this fails, matching is only slower */
    self->cuts[self->cut_count++] = cut;
}

void add_token(tokenizer *self, int64_t id, const char *name, token_kind kind) {
    if (!name || !*name || !g_utf8_validate(name, -1, NULL)) {
        fail("the name of token %" PRId64 " is empty, or is not UTF-8 text", id);
        return;
    }
    if (id < 0 || id >= MAX_TOKENS) {
        fail("the token \"%s\" needs an id from 0 to %d", name, MAX_TOKENS - 1);
        return;
    }
    if (id >= self->tokens->len) g_array_set_size(self->tokens, (guint)id + 1);
    char *kept = g_string_chunk_insert(self->names, name);
    *token_at(self, id) = (token){.name = kept, .kind = kind};
    g_hash_table_insert(self->ids, kept, GINT_TO_POINTER(id));
}

void add_merge(tokenizer *self, const char *pair) {
    g_autofree char *left = g_strdup(pair);
    char *space = strchr(left, ' ');
    merge made = {.left = NO_TOKEN};
    if (space) {
        *space = '\0';
        made.left = token_named(self, left);
        made.right = token_named(self, space + 1);
        memmove(space, space + 1, strlen(space + 1) + 1);
        made.joined = token_named(self, left);
    }
    if (made.left == NO_TOKEN || made.right == NO_TOKEN || made.joined == NO_TOKEN)
        fail("the merge \"%s\" does not join two tokens of the vocabulary into a third", pair);
    else if (kind_of_token(self, made.joined) != TOKEN_CONTROL) /* which no text may turn into */
        g_array_append_val(self->merges, made);
}

void mark_end_of_turn(tokenizer *self, int64_t id) {
    if (kind_of_token(self, id) != TOKEN_ABSENT) token_at(self, id)->ends_turn = true;
}

tokenizer *finish_tokenizer(tokenizer *self) {
    if (!ct_last_status() && !self->tokens->len) fail("the tokeniser has no vocabulary");
    if (!ct_last_status() && self->adds_beginning && kind_of_token(self, self->beginning) == TOKEN_ABSENT)
        fail("the tokeniser's beginning-of-text token is not in its vocabulary");
    if (ct_last_status()) {
        tokenizer_free(self);
        return NULL;
    }
    for (guint i = 0; i < self->merges->len; i++)
        g_hash_table_add(self->merge_set, &g_array_index(self->merges, merge, i));
    for (int byte = 0; byte < 256; byte++) {
        char name[8] = {0};
        g_unichar_to_utf8(letter_for_byte(byte), name);
        self->byte_tokens[byte] = token_named(self, name);
    }
    for (int32_t id = 0; id < (int32_t)self->tokens->len; id++) {
        const token *each = token_at(self, id);
        if (each->kind != TOKEN_ADDED && each->kind != TOKEN_CONTROL) continue;
        g_array_append_val(self->added, id);
        self->starts_added[(unsigned char)each->name[0]] = true;
    }
    /* A file often lists only one of the tokens that its model stops with. */
    static const char *const ends[] = {"<|endoftext|>", "<|im_end|>", "<|end_of_text|>", "<|eot_id|>",
                                       "<|eom_id|>"};
    for (size_t i = 0; i < G_N_ELEMENTS(ends); i++) mark_end_of_turn(self, token_named(self, ends[i]));
    return self;
}

/* ---- From tokens to text ---- */

bool ends_turn(const tokenizer *self, int64_t id) {
    return kind_of_token(self, id) != TOKEN_ABSENT && token_at(self, id)->ends_turn;
}

void spell_token(const tokenizer *self, int64_t id, GString *bytes) {
    token_kind kind = kind_of_token(self, id);
    if (kind == TOKEN_ADDED) g_string_append(bytes, token_at(self, id)->name);
    if (kind != TOKEN_MERGED) return;
    for (const char *at = token_at(self, id)->name; *at; at = g_utf8_next_char(at))
        g_string_append_c(bytes, byte_for_letter(g_utf8_get_char(at)));
}

/* The length of the character that `bytes` begins with: 0 if more may yet finish it, and -1 if none can. */
static int character_length(const char *bytes, size_t count) {
    int length = (int)(g_utf8_next_char(bytes) - bytes);
    for (int i = 1; i < length; i++) {
        if ((size_t)i == count) return 0;
        if ((bytes[i] & 0xc0) != 0x80) return -1;
    }
    return g_utf8_validate_len(bytes, length, NULL) ? length : -1;
}

void print_whole_characters(GString *bytes) {
    size_t done = 0;
    while (done < bytes->len) {
        const char *at = bytes->str + done;
        int length = character_length(at, bytes->len - done);
        if (length == 0) break;
        bool is_harmless =
            length > 0 && (*at == '\n' || *at == '\t' || !g_unichar_iscntrl(g_utf8_get_char(at)));
        if (is_harmless)
            fwrite(at, 1, length, stdout);
        else if (*at != '\r')
            fputs("\xef\xbf\xbd", stdout); /* U+FFFD; a CRLF needs no mark */
        done += MAX(length, 1);
    }
    g_string_erase(bytes, 0, (gssize)done);
    fflush(stdout);
}
