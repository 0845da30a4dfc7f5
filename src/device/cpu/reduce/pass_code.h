/* A row program's passes as machine code: a function for each pass over a tile, and one for the steps on
 * columns before each. */
#ifndef DEVICE_CPU_REDUCE_PASS_CODE_H
#define DEVICE_CPU_REDUCE_PASS_CODE_H

#include "device/cpu/reduce/passes.h"

#include <math.h>

enum { MOST_PLACE_USES = 1024 };

typedef struct {
    int32_t code_offset;
    uint16_t first_use, use_count; /* its streams. With none, there is no function */
} pass_function;

typedef struct {
    const uint8_t *code;
    int64_t size;     /* of an element of the lane */
    value_set filled; /* the uniform values whose whole columns are read */
    pass_function before[MOST_PASSES + 1], passes[MOST_PASSES + 1];
    int use_count;
    uint16_t uses[MOST_PLACE_USES]; /* the place of each stream */
} pass_code;

/* Whether to try machine code for this launch. */
bool suits_pass_code(const row_passes *passes, const launch *what);
/* Sets the sizes and the dtypes that it wants. */
void wish_for_pass_code(const row_passes *passes, const bundle_plan *bundles, bundle_wishes *wishes);
/* The passes have been filled. It is found or made as by find_translation, so it may be NULL. */
const pass_code *find_pass_code(const row_passes *passes, const bundle_plan *bundles);

/* Along, a fold writes one result for each row. Across, it combines each row with the results that are there.
 */
void call_pass_function(const pass_code *self, const pass_function *called, const strip_place *places,
                        int64_t rows, int64_t cols);

/* What a fold of no elements would give, in a floating lane. */
static inline double neutral_of(map_function combine) {
    if (combine == MAP_ADD) return -0.0;
    if (combine == MAP_MUL) return 1;
    return combine == MAP_MAXIMUM ? -INFINITY : INFINITY;
}

#endif
