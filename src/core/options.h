/* Reading an options struct that may come from an older header. Every such struct starts with its own size,
 * and only ever gains fields at its end, so the size tells which fields the caller knows of. */
#ifndef CORE_OPTIONS_H
#define CORE_OPTIONS_H

#include <stddef.h>

/* The slow path of read_options, for sizes that differ. */
const void *widen_options(const void *given, const void *defaults, void *room);

/* A full struct to read: `given`, `defaults`, or a mix of both in `room`. NULL after a failure. */
static inline const void *read_options(const void *given, const void *defaults, void *room) {
    if (!given) return defaults;
    return *(const size_t *)given == *(const size_t *)defaults ? given : widen_options(given, defaults, room);
}

#endif
