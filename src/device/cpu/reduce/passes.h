/* Turns a row program into passes over a bundle of lines. Each pass finds every fold that needs
 * only those of earlier passes, and an output is written by the first pass that can. For softmax:
 *
 *     pass 0:  top = amax(x)                                    a fold_loop
 *     pass 1:  power = exp(x - top), kept; total = sum(power)   code
 *     between: share = 1 / total                                on columns, which have a value for each line
 *     pass 2:  power * share, stored                            code
 *
 * The code is machine code where there can be any (pass_code.h), and otherwise strip code (strip_code.h). */
#ifndef DEVICE_CPU_REDUCE_PASSES_H
#define DEVICE_CPU_REDUCE_PASSES_H

#include "device/cpu/reduce/bundles.h"

/* A longer program is declined. */
enum { MOST_VALUES = 127, MOST_PASSES = 6 };

/* Bit i stands for value i. */
__extension__ typedef unsigned __int128 value_set;

static inline value_set only_value(int value) { return (value_set)1 << value; }
static inline value_set values_below(int value) { return only_value(value) - 1; }
static inline bool has_value(value_set set, int value) { return set >> value & 1; }

static inline int count_values(value_set set) {
    return __builtin_popcountll((uint64_t)set) + __builtin_popcountll((uint64_t)(set >> 64));
}

/* These two are for a set that is not empty. */
static inline int lowest_value(value_set set) {
    return (uint64_t)set ? __builtin_ctzll((uint64_t)set) : 64 + __builtin_ctzll((uint64_t)(set >> 64));
}

static inline int take_value(value_set *set) {
    int value = lowest_value(*set);
    *set &= *set - 1;
    return value;
}

/* The numbers of the places that code reads and writes. A value's own number is its home: an input's tile, a
 * column, or the tile that keeps it between passes. */
enum {
    FIRST_SLOT = MOST_VALUES,                /* a strip for each value, for when it cannot be held */
    FIRST_RESULT = FIRST_SLOT + MOST_VALUES, /* where each fold leaves what it finds in one tile */
    FIRST_OUTPUT = FIRST_RESULT + MOST_VALUES,
    FIRST_FETCHED = FIRST_OUTPUT + MAX_PROGRAM_OUTPUTS, /* what a later tile will want of each operand */
    PLACE_COUNT = FIRST_FETCHED + MAX_OPERANDS
};

typedef struct {
    value_set before; /* steps on columns that come before it */
    value_set folds;
    value_set steps;  /* that it makes in tiles */
    value_set inputs; /* those that it reads in tiles */
    value_set kept;   /* those whose tiles it writes, if they are among its steps, or else reads */
    uint64_t stored;  /* the outputs that it writes in tiles */
    uint64_t fetched; /* the operands that it brings to the cache */
    fold_loop plain;  /* or NULL; it takes the place of the code */
} pass;

typedef struct {
    const map_program *program;
    ct_dtype lane;
    value_set per_line; /* the values that have columns */
    value_set uniform;  /* of those, the inputs and constants that are the same for all lines */
    value_set kept;     /* values that are slow to compute, and that more than one pass needs */
    value_set folds;
    unsigned tiled_outputs;      /* bit i: output i is written in tiles, and not as a column */
    uint8_t levels[MOST_VALUES]; /* how many passes must come before each value */
    int fold_passes;
    int count; /* of the passes, which is one more if some output needs the last folds */
    pass passes[MOST_PASSES + 1];
    map_program folded; /* room for with_fold */
    map_step folded_steps[MOST_VALUES];
} row_passes;

static inline map_step step_of(const map_program *program, int value) {
    return program->steps[value - first_step_value(program)];
}

static inline int operand_of_input(const row_passes *self, int value) {
    return self->program->output_count + value;
}

static inline value_set arguments_of(map_step step) {
    return only_value(step.arguments[0]) | only_value(step.arguments[1]) | only_value(step.arguments[2]);
}

/* The row program that a reduction is. The prologue has fewer than MOST_VALUES. */
const map_program *with_fold(row_passes *room, const map_program *prologue, map_function combine);

/* The bundles have been started. Gives false if there would be too many values or passes. */
bool find_passes(row_passes *self, const map_program *program, ct_dtype lane, const bundle_plan *bundles);

/* Changes the wishes of some code, and returns true, if the program is one plain fold and needs none. */
bool wish_for_plain_fold(const row_passes *self, const bundle_plan *bundles, bundle_wishes *wishes);

/* The values that are slow, and that a later pass would have to make again. */
value_set worth_keeping(const row_passes *self);

/* Once the bundles are planned, finds what each pass makes, reads, keeps and fetches. */
void fill_passes(row_passes *self, const bundle_plan *bundles, bool may_keep);

#endif
