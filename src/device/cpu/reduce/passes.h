/* Turns a row program into passes over a bundle of lines. Each pass but the last finds every fold that needs
 * only those of earlier passes, and the last writes the outputs. For softmax:
 *
 *     pass 0:  top = amax(x)                                    a fold_loop
 *     pass 1:  power = exp(x - top), kept; total = sum(power)   strip code
 *     between: share = 1 / total                                on columns, which have one value for each
 * line pass 2:  power * share, stored                            strip code
 */
#ifndef DEVICE_CPU_REDUCE_PASSES_H
#define DEVICE_CPU_REDUCE_PASSES_H

#include "device/cpu/reduce/bundles.h"

/* A longer program is declined. */
enum { MOST_VALUES = 50, MOST_PASSES = 6, MOST_INSTRUCTIONS = 208 };

/* Bit i stands for value i. */
typedef uint64_t value_set;

static inline value_set only_value(int value) { return (value_set)1 << value; }

/* Takes the lowest out of a set that is not empty. */
static inline int take_value(value_set *set) {
    int value = __builtin_ctzll(*set);
    *set &= *set - 1;
    return value;
}

/* The numbers of strip code's places. A value's own number is its home: an input's tile, a column, or the
 * tile that keeps it between passes. */
enum {
    FIRST_SLOT = MOST_VALUES,                /* a strip for each value, for when it cannot be held */
    FIRST_RESULT = FIRST_SLOT + MOST_VALUES, /* where each fold leaves what it finds in one tile */
    FIRST_OUTPUT = FIRST_RESULT + MOST_VALUES,
    PLACE_COUNT = FIRST_OUTPUT + MAX_PROGRAM_OUTPUTS
};

typedef struct {
    value_set before; /* steps on columns that come before it */
    value_set folds;
    value_set inputs; /* those that it reads in tiles */
    value_set kept;   /* those whose tiles it writes or reads */
    uint64_t fetched; /* the operands that it brings to the cache */
    int code;         /* its first instruction */
    fold_loop plain;  /* or NULL; it takes the place of the code */
} pass;

typedef struct {
    const map_program *program;
    ct_dtype lane;
    value_set per_line; /* the values that have columns */
    value_set uniform;  /* of those, the inputs and constants that are the same for all lines */
    value_set kept;     /* values that are slow to compute, and that more than one pass needs */
    value_set slotted;
    unsigned tiled_outputs;      /* bit i: output i is written in tiles, and not as a column */
    uint8_t levels[MOST_VALUES]; /* how many passes must come before each value */
    int fold_passes;
    pass passes[MOST_PASSES + 1];
    int instruction_count;
    strip_instruction code[MOST_INSTRUCTIONS];
    map_program folded; /* room for with_fold */
    map_step folded_steps[MOST_VALUES];
} row_passes;

static inline map_step step_of(const map_program *program, int value) {
    return program->steps[value - first_step_value(program)];
}

/* The row program that a reduction is. The prologue has fewer than MOST_VALUES. */
const map_program *with_fold(row_passes *room, const map_program *prologue, map_function combine);

/* The bundles have been started. Says what the passes wish of them, or false if there would be too many
 * passes. */
bool find_passes(row_passes *self, const map_program *program, ct_dtype lane, const bundle_plan *bundles,
                 bundle_wishes *wishes);
/* Once they are planned. Gives false if the code would be too long. */
bool write_passes(row_passes *self, const bundle_plan *bundles, bool may_keep);

#endif
