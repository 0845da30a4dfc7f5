/* What a translator works in, which is too large for a stack. */
#ifndef DEVICE_CPU_MACHINE_WORKBENCH_H
#define DEVICE_CPU_MACHINE_WORKBENCH_H

#include "device/cpu/machine/listing.h"

#include <stdalign.h>
#include <stddef.h>

enum { MAX_SUMMARY_BYTES = 3 << 10, MAX_CODE_BYTES = 256 << 10 };

/* It starts as zeros, but for `code`. */
typedef struct translation {
    /* A struct that tells its user how to call the functions. Its first field is a `const uint8_t *`, which
     * comes to point to the code. */
    alignas(max_align_t) char summary[MAX_SUMMARY_BYTES];
    x86_code code;
    listing body; /* its patterns are those of all the functions */
    uint8_t bytes[MAX_CODE_BYTES];
} translation;

#endif
