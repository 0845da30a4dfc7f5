/* What the files of this folder share: Windows's header, its wide text, and its errors as `errno`. */
#ifndef PLATFORM_WINDOWS_COMMON_H
#define PLATFORM_WINDOWS_COMMON_H

#include "platform/files.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* Sets `errno` to the nearest match for GetLastError, and gives false. */
bool fail_with_last_error(void);

/* Both fail with `errno` if the text is malformed or does not fit. */
bool widen(const char *text, wchar_t wide[LONGEST_PATH]);
bool narrow(const wchar_t *wide, char text[LONGEST_PATH]);

/* Widens a path into its absolute form, which may be longer than the usual 260 characters. */
bool widen_path(const char *path, wchar_t wide[LONGEST_PATH]);

#endif
