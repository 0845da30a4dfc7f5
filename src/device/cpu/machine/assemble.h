/* From a listing to a function. */
#ifndef DEVICE_CPU_MACHINE_ASSEMBLE_H
#define DEVICE_CPU_MACHINE_ASSEMBLE_H

#include "device/cpu/machine/listing.h"

/* Runs the listing on `n` elements of each stream. `spills` has SPILL_BYTES. */
typedef void (*machine_loop)(int64_t n, char *const *streams, void *spills);

static inline machine_loop machine_loop_at(const uint8_t *code) {
    union {
        const uint8_t *code;
        machine_loop function;
    } address = {.code = code};
    return address.function;
}

/* Appends a machine_loop to the code. Returns false if it does not fit, there or in the spills. */
bool assemble(x86_code *code, const listing *body);

#endif
