/* The name of a temporary file, which is the same on every system. Only src/platform uses this. */
#ifndef PLATFORM_TEMPORARY_H
#define PLATFORM_TEMPORARY_H

#include "platform/process.h"

#include <errno.h>
#include <stdatomic.h>

/* Each call gives another. */
static inline bool name_temporary(const char *folder, char path[LONGEST_PATH]) {
    static atomic_uint serial;
    int length = snprintf(path, LONGEST_PATH, "%s/.corten-%d-%u.tmp", folder, process_number(), serial++);
    if (length < LONGEST_PATH) return true;
    errno = ENAMETOOLONG;
    return false;
}

#endif
