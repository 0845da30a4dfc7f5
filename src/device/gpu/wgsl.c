/* The text is copied word by word, and only declarations are respelled:
 *
 *   FUNCTION T f(A a) {    fn f(a: A) -> T {          T x[N];           var x: array<T, N>;
 *   KERNEL {               fn kernel_body() {         const T x = ...   let x: T = ...
 *   SHARED T x[N];         var<workgroup> x: array<T, N>; at the end, outside any function */
#include "device/gpu/wgsl.h"

#include <string.h>

typedef struct {
    const char *text;
    int length;
} word;

/* Empty if something else comes next. */
static word next_word(const char **at) {
    const char *start = *at + strspn(*at, " \n");
    *at = start + strspn(start, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
    return (word){.text = start, .length = (int)(*at - start)};
}

static bool is_among(word name, const char *spaced_words) {
    for (word each = next_word(&spaced_words); each.length; each = next_word(&spaced_words))
        if (each.length == name.length && !memcmp(each.text, name.text, name.length)) return true;
    return false;
}

/* Two words and then one of "=;[" are a declaration, unless the first is a keyword. */
static bool starts_declaration(const char *at) {
    word type = next_word(&at);
    word name = next_word(&at);
    at += strspn(at, " ");
    return name.length && *at && strchr("=;[", *at) && !is_among(type, "return else const let var alias");
}

/* Each of these returns the text after what it has respelled. */
static const char *respell_declaration(text_writer *out, const char *keyword, const char *at) {
    word type = next_word(&at);
    word name = next_word(&at);
    text_add(out, "%s%.*s: ", keyword, name.length, name.text);
    if (*at != '[') {
        text_append(out, type.text, type.length);
        return at;
    }
    int size = (int)strcspn(at + 1, "]");
    text_add(out, "array<%.*s, (%.*s)>", type.length, type.text, size, at + 1);
    return at + size + 2;
}

static const char *respell_function(text_writer *out, const char *at) {
    word result = next_word(&at);
    word name = next_word(&at);
    text_add(out, "fn %.*s(", name.length, name.text);
    const char *separator = "";
    /* `at` is on the opening parenthesis, and then on the comma after each parameter. */
    while (*at != ')') {
        at++;
        if (*at == ')') break;
        at = respell_declaration(out, separator, at);
        separator = ", ";
    }
    text_add(out, ") -> %.*s", result.length, result.text);
    return at + 1;
}

static const char *respell_word(text_writer *out, const char *at) {
    const char *after = at;
    word first = next_word(&after);
    if (is_among(first, "UNROLL")) return after;
    if (is_among(first, "SHARED")) return strchr(after, ';') + 1;
    if (is_among(first, "FUNCTION")) return respell_function(out, after);
    if (is_among(first, "KERNEL")) {
        text_add(out, "fn kernel_body()");
        return after;
    }
    if (is_among(first, "const") && starts_declaration(after)) return respell_declaration(out, "let ", after);
    if (starts_declaration(at)) return respell_declaration(out, "var ", at);
    text_append(out, first.text, first.length);
    return after;
}

/* How much goes through as it is: a comment, or one character that starts no word. 0 at a word. */
static size_t plain_length(const char *at) {
    if (!strncmp(at, "/*", 2)) return (size_t)(strstr(at, "*/") + 2 - at);
    const char *after = at;
    word next = next_word(&after);
    return next.text == at && next.length ? 0 : 1;
}

void respell_as_wgsl(text_writer *out, const char *source) {
    for (const char *at = source; *at;) {
        size_t plain = plain_length(at);
        text_append(out, at, plain);
        at = plain ? at + plain : respell_word(out, at);
    }
    static const char shared[] = "SHARED ";
    for (const char *at = strstr(source, shared); at; at = strstr(at, shared)) {
        at = respell_declaration(out, "var<workgroup> ", at + strlen(shared));
        text_add(out, ";\n");
    }
}
