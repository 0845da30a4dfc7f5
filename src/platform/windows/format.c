/* MinGW's printf takes its decimal point from the process's locale, and msvcrt.dll has no locale for one
 * thread. So the text is written as it comes, and the point of each floating number is then put right. A
 * number lies between where the format would end without its conversion, and where it would with it. */
#include "platform/format.h"

#include <locale.h>
#include <stdio.h>
#include <string.h>

/* Of what the first `length` bytes of the format give. */
static size_t length_of_start(const char *format, size_t length, va_list arguments) {
    char start[length + 1];
    memcpy(start, format, length);
    start[length] = '\0';
    va_list copy;
    va_copy(copy, arguments);
    int written = vsnprintf(NULL, 0, start, copy);
    va_end(copy);
    return written > 0 ? (size_t)written : 0;
}

int format_plainly(char *buffer, size_t size, const char *format, va_list arguments) {
    va_list copy;
    va_copy(copy, arguments);
    int length = vsnprintf(buffer, size, format, copy);
    va_end(copy);
    char point = *localeconv()->decimal_point;
    if (point == '.' || length < 0) return length;

    for (const char *sign = strchr(format, '%'); sign;) {
        const char *conversion = sign + 1 + strspn(sign + 1, "-+ #0123456789.*hljztLI");
        if (strchr("aAeEfFgG", *conversion)) {
            size_t end = length_of_start(format, conversion + 1 - format, arguments);
            for (size_t at = length_of_start(format, sign - format, arguments); at < end && at < size; at++)
                if (buffer[at] == point) buffer[at] = '.';
        }
        sign = strchr(conversion + 1, '%');
    }
    return length;
}
