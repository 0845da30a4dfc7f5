/* Formatting into a buffer that may be too short, and names made safe to print. */
#include "core/text.h"

#include <inttypes.h>
#include <string.h>

void text_add_list(text_writer *writer, const char *format, va_list arguments) {
    size_t room = writer->length < writer->size ? writer->size - writer->length : 0;
    int length = format_plainly(room ? writer->buffer + writer->length : NULL, room, format, arguments);
    if (length > 0) writer->length += (size_t)length;
}

void text_append(text_writer *writer, const char *text, size_t length) {
    if (length && writer->length < writer->size) {
        size_t room = writer->size - writer->length - 1;
        size_t taken = length < room ? length : room;
        memcpy(writer->buffer + writer->length, text, taken);
        writer->buffer[writer->length + taken] = '\0';
    }
    writer->length += length;
}

void text_add(text_writer *writer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_add_list(writer, format, arguments);
    va_end(arguments);
}

short_text show_ints(ct_ints ints) {
    enum { LONGEST_ITEM_AND_END = 30 };
    short_text shown;
    text_writer writer = {.buffer = shown.text, .size = sizeof shown.text};
    text_add(&writer, "[");
    int64_t i = 0;
    for (; i < ints.count && writer.length + LONGEST_ITEM_AND_END < writer.size; i++)
        text_add(&writer, "%s%" PRId64, i ? ", " : "", ints.items[i]);
    text_add(&writer, "%s]", i < ints.count ? ", ..." : "");
    return shown;
}

static void add_escaped(text_writer *out, const unsigned char *at, const unsigned char *end) {
    for (; at < end; at++) {
        bool is_wide_control = at[0] == 0xc2 && at[1] >= 0x80 && at[1] < 0xa0; /* U+0080 to U+009F */
        if (is_wide_control) at++;
        bool is_control = is_wide_control || *at < ' ' || *at == 0x7f;
        text_add(out, is_control ? "\\x%02x" : "%c", *at);
    }
}

/* So that a cut does not fall inside a character of UTF-8. */
static const unsigned char *start_of_character(const unsigned char *at) {
    for (int back = 0; back < 3 && (*at & 0xc0) == 0x80; back++) at--;
    return at;
}

short_text show_name(const char *name) {
    enum { HEAD = 30, TAIL = 76 };
    short_text shown = {""};
    text_writer out = {.buffer = shown.text, .size = sizeof shown.text};
    const unsigned char *at = (const unsigned char *)name;
    const unsigned char *end = at + strlen(name);
    if (end - at > HEAD + TAIL + 6) {
        add_escaped(&out, at, start_of_character(at + HEAD));
        text_add(&out, "...");
        at = start_of_character(end - TAIL);
    }
    add_escaped(&out, at, end);
    return shown;
}
