/* Loading a library at run time, so that one binary runs with or without it. */
#ifndef CORE_LIBRARY_H
#define CORE_LIBRARY_H

#include "platform/libraries.h"

#include <stdbool.h>
#include <stddef.h>

/* A user of one lists the functions that it calls as FUNCTIONS(X), and then has
 *     static struct { FUNCTIONS(FUNCTION_POINTER) } api;
 * The types thus come from the functions' prototypes. */
#define FUNCTION_POINTER(name) __typeof__(name) *name;
#define FUNCTION_NAME(name) TEXT_OF(name),
#define TEXT_OF(name) TEXT_OF_EXPANDED(name)
#define TEXT_OF_EXPANDED(name) #name
#define FUNCTION_NAMES(functions) ((const char *const[]){functions(FUNCTION_NAME) NULL})

/* Looks for `file` as the system does, and then in `folder`, where the build found it. Fills `pointers` with
 * the address of each of `names`, which end in a NULL. The library stays loaded. */
bool load_library(const char *file, const char *folder, const char *const *names, void *pointers);

/* One that is loaded when it is first wanted, and may be missing. */
typedef struct {
    const char *const *files; /* the names that its versions go by, up to a NULL */
    const char *folder;       /* these three are as for load_library */
    const char *const *names;
    void *pointers;
    bool was_tried, is_loaded;
} optional_library;

/* Loads it the first time. Records no failure. */
bool has_library(optional_library *self);

#endif
