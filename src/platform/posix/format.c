/* The thread takes the C locale for the length of each call. */
#include "platform/format.h"

#include <locale.h>
#include <stdio.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

int format_plainly(char *buffer, size_t size, const char *format, va_list arguments) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    locale_t hosts = uselocale(plain);
    int length = vsnprintf(buffer, size, format, arguments);
    uselocale(hosts);
    if (plain) freelocale(plain);
    return length;
}
