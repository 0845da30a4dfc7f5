/* Runs a map program on one tile at a time, keeping every intermediate in the level 1 cache. */
#ifndef DEVICE_CPU_MAP_TILE_H
#define DEVICE_CPU_MAP_TILE_H

#include "core/memory.h"
#include "device/cpu/block.h"
#include "device/cpu/map/schedule.h"

#include <stdalign.h>

enum {
    TILE_BYTES = 24 << 10,           /* for all of a program's values */
    TRANSPOSED_TILE_BYTES = 48 << 10 /* larger, so that both sides of a tile span several cache lines */
};

/* With fewer elements, finding the machine code takes longer than it saves in one run. */
enum { LEAST_TRANSLATED = 64 };

/* How a program is run on operands that lie in given ways. */
typedef struct {
    const map_program *program;
    ct_dtype lane;
    const schedule *translated; /* or NULL, for `own` */
    uint64_t staged;            /* bit i: operand i passes through a buffer */
    schedule own;
} tile_method;

/* For `rows` by `cols` in all. The operands are the outputs and then the inputs, and only their dtypes and
 * strides matter. */
void choose_tile_method(tile_method *made, const map_program *program, ct_dtype lane, const block *operands,
                        int64_t rows, int64_t cols);

/* The same for a launch that is run many times, and so is translated however small it is. */
void choose_lasting_tile_method(tile_method *made, const map_program *program, ct_dtype lane,
                                const block *operands, int64_t rows, int64_t cols);

/* The most elements that a tile may have if its values are to fit in `bytes`. */
int64_t tile_capacity(const tile_method *method, int64_t bytes);
/* Roughly the time per element, in the units of parallel_width. */
int64_t program_cost(const map_program *program);
/* The same in machine code, which is bound either by its steps or by the operands that it moves through. */
int64_t machine_cost(int64_t cost_of_steps, int moving_operands, ct_dtype lane);
int64_t step_cost(map_function function);

typedef struct {
    char *data;
    int64_t pitch; /* elements between rows */
} tile_slot;

/* What an input's buffer holds, so that a broadcast one is loaded once and not for every tile. */
typedef struct {
    const char *from;
    int64_t rows, cols;
} loaded_part;

typedef struct {
    const tile_method *method;
    const schedule *plan;
    tile_slot slots[MAX_SLOTS];
    loaded_part loaded[MAX_OPERANDS];
} evaluator;

/* Prepares for tiles of at most `rows` by `cols`. `room` is aligned to a cache line, and has the bytes that
 * tile_capacity was given. */
void evaluator_start(evaluator *self, char *room, const tile_method *method, int64_t rows, int64_t cols);
void evaluate_tile(evaluator *self, const block *operands, int64_t rows, int64_t cols);

/* Runs a program over whole blocks, on this thread. They are its outputs and then its inputs. */
void map_blocks(const map_program *program, ct_dtype lane, const block *operands, int64_t rows, int64_t cols);

#endif
