/* Runs a map program on one tile at a time, keeping every intermediate in the level 1 cache. */
#ifndef DEVICE_CPU_MAP_TILE_H
#define DEVICE_CPU_MAP_TILE_H

#include "core/memory.h"
#include "device/cpu/block.h"

#include <stdalign.h>

enum {
    TILE_BYTES = 24 << 10,           /* for all of a program's values */
    TRANSPOSED_TILE_BYTES = 48 << 10 /* larger, so that both sides of a tile span several cache lines */
};

typedef struct {
    char *data;    /* the operand itself where a kernel can read it; otherwise `buffer` */
    int64_t pitch; /* elements between rows */
    char *buffer;
    /* What the buffer holds, so that a broadcast operand is loaded once and not for every tile. */
    const char *loaded_from;
    int64_t loaded_rows, loaded_cols;
} tile_value;

typedef struct {
    const map_program *program;
    const map_loop *loops;
    compiled_loop compiled; /* or NULL; it keeps the intermediates in registers */
    ct_dtype lane;
    int64_t cols;
    tile_value values[MAX_PROGRAM_VALUES];
} evaluator;

/* The most elements that a tile may have if its values are to fit in `bytes`. */
int64_t tile_capacity(const map_program *program, ct_dtype lane, int64_t bytes);
/* Roughly the time per element, in the units of parallel_width. */
int64_t program_cost(const map_program *program);

/* Prepares for tiles of at most `rows` by `cols`. `room` is aligned to a cache line, and has the bytes that
 * tile_capacity was given. */
void evaluator_start(evaluator *self, char *room, const map_program *program, ct_dtype lane, int64_t rows,
                     int64_t cols);
/* Computes one tile. If `last` is given, it has plain rows and receives the last step's result. */
void evaluate_tile(evaluator *self, const block *inputs, int64_t rows, int64_t cols, const block *last);

/* Runs a program over whole blocks, on this thread. They are its outputs and then its inputs. */
void map_blocks(const map_program *program, ct_dtype lane, const block *operands, int64_t rows, int64_t cols);

static inline block tile_output(const evaluator *self, int output) {
    const tile_value *value = &self->values[self->program->outputs[output]];
    return plain_block(value->data, self->lane, value->pitch);
}

#endif
