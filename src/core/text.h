/* Numbers, shapes and names as text, for messages and files. The text is the same in any locale, and goes to
 * a buffer of the caller's, so nothing here can fail. */
#ifndef CORE_TEXT_H
#define CORE_TEXT_H

#include "platform/format.h"

#include <corten/types.h>

#include <stdarg.h>

/* Appends to a fixed buffer as snprintf does: `length` also counts what did not fit. */
typedef struct {
    char *buffer;
    size_t size, length;
} text_writer;

void text_add(text_writer *writer, const char *format, ...) PRINTF_LIKE(2, 3);
/* `length` bytes, as they are. */
void text_append(text_writer *writer, const char *text, size_t length);
void text_add_list(text_writer *writer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Returned by value, so that `show_ints(shape).text` can stand in an argument list. */
typedef struct {
    char text[120];
} short_text;

/* "[2, 3]" */
short_text show_ints(ct_ints ints);
/* A name that a user or a file gave, with control characters escaped. A long one loses its middle. */
short_text show_name(const char *name);

#endif
