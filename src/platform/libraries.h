/* The system's loader of shared libraries. */
#ifndef PLATFORM_LIBRARIES_H
#define PLATFORM_LIBRARIES_H

#include "platform/files.h"

/* Chooses among the names that a library has on each system. */
#if defined(_WIN32)
#define LIBRARY_NAME(on_linux, on_macos, on_windows) on_windows
#elif defined(__APPLE__)
#define LIBRARY_NAME(on_linux, on_macos, on_windows) on_macos
#else
#define LIBRARY_NAME(on_linux, on_macos, on_windows) on_linux
#endif

/* A bare name is sought as the system seeks it. The library stays loaded. NULL on failure. */
void *open_library(const char *file);
/* The file and the cause of this thread's last such failure. It is good until the next call. */
const char *loader_complaint(void);
/* NULL if there is none by that name. */
void *find_in_library(void *library, const char *name);

/* The path of the library or program that holds `address`, or "". It is good until the next call. */
const char *file_holding(const void *address);

/* Calls `attempt` with each folder where toolkits and package managers put GPUs' libraries, until it gives
 * true. */
bool try_usual_library_folders(bool (*attempt)(void *context, const char *folder), void *context);

#endif
