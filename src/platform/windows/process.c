/* The process through Windows. */
#include "platform/process.h"

#include "platform/windows/common.h"

#include <stdlib.h>

int process_number(void) { return (int)GetCurrentProcessId(); }

int64_t now_in_nanoseconds(void) {
    enum { SECOND = 1000000000 };
    LARGE_INTEGER ticks, rate;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    int64_t seconds = ticks.QuadPart / rate.QuadPart; /* apart, since ticks * SECOND would overflow */
    return seconds * SECOND + ticks.QuadPart % rate.QuadPart * SECOND / rate.QuadPart;
}

bool read_path_variable(const char *name, char value[LONGEST_PATH]) {
    wchar_t wide_name[LONGEST_PATH];
    const wchar_t *found = widen(name, wide_name) ? _wgetenv(wide_name) : NULL;
    if (found && !narrow(found, value)) *value = '\0';
    return found;
}

bool find_user_caches(char folder[LONGEST_PATH]) {
    return read_path_variable("LOCALAPPDATA", folder) && *folder;
}
