/* A row program's passes as strip code, which reduce_kernels.h describes. */
#ifndef DEVICE_CPU_REDUCE_STRIP_CODE_H
#define DEVICE_CPU_REDUCE_STRIP_CODE_H

#include "device/cpu/reduce/passes.h"

enum { MOST_INSTRUCTIONS = 360 };

typedef struct {
    value_set slotted;           /* the values that need their slots */
    int starts[MOST_PASSES + 1]; /* each pass's first instruction */
    int count;
    strip_instruction instructions[MOST_INSTRUCTIONS];
} strip_code;

/* Sets the sizes and the dtypes that it wants. */
void wish_for_strips(const row_passes *passes, const bundle_plan *bundles, bundle_wishes *wishes);

/* The passes have been filled. Gives false if the code would be too long. */
bool write_strips(strip_code *code, const row_passes *passes, const bundle_plan *bundles);

#endif
