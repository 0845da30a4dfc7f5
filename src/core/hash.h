/* A quick hash of bytes, for tables and for the names of cached files. It is no defence against an attacker.
 */
#ifndef CORE_HASH_H
#define CORE_HASH_H

#include <stdint.h>
#include <string.h>

/* To hash several runs, give each the hash of those before it as its seed. */
static inline uint64_t hash_bytes(uint64_t seed, const void *bytes, size_t size) {
    uint64_t hash = seed ^ size;
    for (size_t at = 0; at < size; at += sizeof hash) {
        uint64_t word = 0;
        if (size - at >= sizeof word)
            memcpy(&word, (const char *)bytes + at, sizeof word);
        else
            memcpy(&word, (const char *)bytes + at, size - at);
        hash = (hash ^ word) * 0x9E3779B97F4A7C15;
        hash ^= hash >> 32;
    }
    return hash;
}

#endif
