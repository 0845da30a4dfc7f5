/* The templates are interpreted as they stand, line by line, with no tree. A directive expands the lines that
 * it governs by recursion, and finds their end by going over them with no output. They are part of the
 * library, so they are trusted to be well formed. */
#include "device/gpu/template.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_DIRECTIVE = 8192, LONGEST_NAME = 96 };

typedef struct {
    const char *text;
    int length;
} word;

/* A parameter or a loop's word, in a chain from the innermost. */
typedef struct binding {
    word name, value;
    const struct binding *outer;
} binding;

typedef struct {
    text_writer *out; /* NULL while skipping */
    const char *facts;
    const binding *bound;
} context;

static bool same_words(word a, word b) { return a.length == b.length && !memcmp(a.text, b.text, a.length); }

static bool is_word(word a, const char *text) {
    return same_words(a, (word){.text = text, .length = (int)strlen(text)});
}

/* Empty at the end of the line. */
static word next_word(const char **at) {
    const char *start = *at + strspn(*at, " ");
    *at = start + strcspn(start, " \n");
    return (word){.text = start, .length = (int)(*at - start)};
}

static const char *next_line(const char *at) { return strchr(at, '\n') + 1; }

/* Its text is NULL if the name means nothing. */
static word look_up(context where, word name) {
    for (const binding *each = where.bound; each; each = each->outer)
        if (same_words(each->name, name)) return each->value;
    char key[LONGEST_NAME];
    int length = snprintf(key, sizeof key, "\n%.*s ", name.length, name.text);
    const char *fact = strstr(where.facts, key);
    return fact ? (word){.text = fact + length, .length = (int)strcspn(fact + length, "\n")}
                : (word){.text = NULL};
}

static word value_of(context where, word name) {
    const char *dot = memchr(name.text, '.', name.length);
    if (!dot) return look_up(where, name);
    word given = {.text = name.text, .length = (int)(dot - name.text)};
    word owner = look_up(where, given);
    if (!owner.text) owner = given;
    char whole[LONGEST_NAME];
    int length =
        snprintf(whole, sizeof whole, "%.*s%.*s", owner.length, owner.text, name.length - given.length, dot);
    return look_up(where, (word){.text = whole, .length = length});
}

/* Copies one line, with each ${name} replaced by its value. */
static void substitute_line(context where, text_writer *out, const char *line) {
    const char *end = next_line(line);
    for (;;) {
        const char *mark = memchr(line, '$', end - line);
        while (mark && mark[1] != '{') mark = memchr(mark + 1, '$', end - (mark + 1));
        if (!mark) break;
        word name = {.text = mark + 2, .length = (int)strcspn(mark + 2, "}")};
        word value = value_of(where, name);
        text_append(out, line, mark - line);
        text_append(out, value.text, value.length);
        line = name.text + name.length + 1;
    }
    text_append(out, line, end - line);
}

static const char *expand_lines(context where, const char *line);

static const char *skip_lines(const char *line) { return expand_lines((context){.out = NULL}, line); }

/* Binds one parameter at each depth of recursion, so that the chain lives on the stack. The block's body
 * follows the line of parameters. */
static void bind_and_expand(context where, const char *parameters, const char *words) {
    binding next = {.outer = where.bound};
    next.name = next_word(&parameters);
    next.value = next_word(&words);
    if (!next.name.length) {
        expand_lines(where, next_line(parameters));
        return;
    }
    where.bound = &next;
    bind_and_expand(where, parameters, words);
}

/* A block sees its own parameters and the facts, but nothing that its user has bound. */
static void use_block(context where, const char *words) {
    static const char start[] = "\n%define ";
    word name = next_word(&words);
    where.bound = NULL;
    for (const char *header = strstr(kernel_templates, start); header; header = strstr(header, start)) {
        header += strlen(start);
        word defined = next_word(&header);
        if (same_words(defined, name)) bind_and_expand(where, header, words);
    }
}

static void repeat_lines(context where, const char *words, const char *body) {
    binding each = {.name = next_word(&words), .outer = where.bound};
    where.bound = &each;
    next_word(&words); /* "in" */
    for (each.value = next_word(&words); each.value.length; each.value = next_word(&words))
        expand_lines(where, body);
}

/* The condition of an %if. A subject that expanded to nothing leaves "in" first. */
static bool holds(const char *words) {
    word subject = next_word(&words);
    if (!subject.length || is_word(subject, "in")) return false;
    if (!is_word(next_word(&words), "in")) return true;
    for (word other = next_word(&words); other.length; other = next_word(&words))
        if (same_words(subject, other)) return true;
    return false;
}

/* Expands the directive at `line` and all that it governs. Returns the line after that. */
static const char *expand_directive(context where, const char *line) {
    char buffer[LONGEST_DIRECTIVE];
    for (;;) {
        const char *rest = line;
        const char *body = next_line(line);
        word directive = next_word(&rest);
        if (is_word(directive, "%end")) return body;
        text_writer words = {.buffer = buffer, .size = sizeof buffer};
        if (where.out) substitute_line(where, &words, rest);
        if (is_word(directive, "%use")) {
            if (where.out) use_block(where, buffer);
            return body;
        }
        if (where.out && is_word(directive, "%for")) {
            repeat_lines(where, buffer, body);
        } else if (where.out && (is_word(directive, "%else") || holds(buffer))) {
            expand_lines(where, body);
            where.out = NULL; /* the later branches are skipped */
        }
        line = skip_lines(body);
    }
}

/* Returns the %end, %elif or %else that stops it. */
static const char *expand_lines(context where, const char *line) {
    for (;;) {
        const char *first = line + strspn(line, " ");
        if (*first == '%' && first[1] == 'e') return line;
        if (*first != '%' && where.out) substitute_line(where, where.out, line);
        line = *first == '%' ? expand_directive(where, line) : next_line(line);
    }
}

void expand_template(text_writer *out, const char *block, const char *facts) {
    use_block((context){.out = out, .facts = facts}, block);
}
