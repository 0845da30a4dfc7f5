/* The process through POSIX. Caches go where the XDG specification says, or else where the system has them.
 */
#include "platform/process.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

int process_number(void) { return getpid(); }

int64_t now_in_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

static const char *trusted_variable(const char *name) {
#if defined(__linux__)
    return secure_getenv(name);
#elif defined(__APPLE__)
    return issetugid() ? NULL : getenv(name);
#else
    return getuid() != geteuid() || getgid() != getegid() ? NULL : getenv(name);
#endif
}

static bool join(char path[LONGEST_PATH], const char *start, const char *rest) {
    if (snprintf(path, LONGEST_PATH, "%s%s", start, rest) >= LONGEST_PATH) *path = '\0';
    return *path;
}

bool read_path_variable(const char *name, char value[LONGEST_PATH]) {
    const char *found = trusted_variable(name);
    if (found) join(value, found, "");
    return found;
}

bool find_user_caches(char folder[LONGEST_PATH]) {
    const char *chosen = trusted_variable("XDG_CACHE_HOME");
    if (chosen && *chosen) return join(folder, chosen, "");
    const char *home = trusted_variable("HOME");
#ifdef __APPLE__
    return home && *home && join(folder, home, "/Library/Caches");
#else
    return home && *home && join(folder, home, "/.cache");
#endif
}
