/* What the tests need of the system, where systems differ. */
#ifndef TESTS_SYSTEM_H
#define TESTS_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>

/* Ends the test as skipped, and says why. */
#define skip_without(is_there, facility)                                                                     \
    do {                                                                                                     \
        if (is_there) break;                                                                                 \
        print_message("Skipped %s: there is no %s here\n", __func__, facility);                              \
        skip();                                                                                              \
    } while (0)

/* NULL if there is no memory. */
void *new_aligned(size_t size, size_t alignment);
void free_aligned(void *block);
/* `size` is whole pages, and what follows them may not be touched, unless the system has no such protection.
 */
char *new_fenced(size_t size);

/* These take UTF-8. */
void make_folder(const char *path);
bool remove_folder(const char *path);
bool remove_named(const char *path);

/* Of the process, or 0 if the system does not tell. */
int count_threads(void);

/* Sets LC_NUMERIC to one that writes 1.5 as "1,5", if there is one. */
bool use_decimal_comma(void);

bool has_fork(void);
/* Whether `work` gives true in a forked child. */
bool holds_in_child(bool (*work)(void *context), void *context);

/* NULL on failure. */
void *load_plugin(const char *path);
bool call_plugin(void *plugin, const char *name);
bool unload_plugin(void *plugin);
bool is_plugin_loaded(const char *path);
/* Whether a library with thread-local variables really goes when it is unloaded. */
bool has_unloading(void);

#endif
