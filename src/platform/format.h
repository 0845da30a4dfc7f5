/* printf's formats, apart from the host program's locale, which may write 1.5 as "1,5". */
#ifndef PLATFORM_FORMAT_H
#define PLATFORM_FORMAT_H

#include <stdarg.h>
#include <stddef.h>

/* To MinGW's GCC, plain `printf` means Microsoft's, which lacks %zu and is not the one that is called. */
#if defined(_WIN32) && !defined(__clang__)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#endif

/* vsnprintf, as it is in the C locale. */
int format_plainly(char *buffer, size_t size, const char *format, va_list arguments) PRINTF_LIKE(3, 0);

#endif
