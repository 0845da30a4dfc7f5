/* Memory from the system: blocks of the C library's heap, pages for machine code, and mapped files. */
#ifndef PLATFORM_MEMORY_H
#define PLATFORM_MEMORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* `alignment` is a power of two. */
void *system_allocate(size_t size, size_t alignment);
void system_release(void *block);

/* Whole pages that may be read and written, or NULL. */
void *map_zeros(size_t bytes);
/* Makes those executable, and no longer writable. If it fails, `errno` is ENOMEM unless it always will. */
bool seal_as_code(void *pages, size_t bytes);
void unmap_zeros(void *pages, size_t bytes);

/* The first `bytes` of a file, which are copied when they are written. NULL, with `errno`, on failure. */
void *map_descriptor(int descriptor, int64_t bytes);
void unmap_descriptor(void *start, int64_t bytes);
/* Says that this part of a mapped file will not be read again. Its whole pages may then leave memory. */
void let_pages_go(void *start, int64_t bytes);

#endif
