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

/* How a program is run on operands that lie in given ways. */
typedef struct {
    const map_program *program;
    ct_dtype lane;
    const schedule *translated; /* or NULL, for `own` */
    uint64_t staged;            /* bit i: operand i passes through a buffer */
    int buffer_count;           /* theirs and the schedule's */
    schedule own;
} tile_method;

/* For `rows` by `cols` in all. Only the blocks' dtypes and strides matter. With no outputs, the results are
 * kept for tile_output. */
void choose_tile_method(tile_method *made, const map_program *program, ct_dtype lane, const block *outputs,
                        const block *inputs, int64_t rows, int64_t cols);

/* The most elements that a tile may have if its values are to fit in `bytes`: by this method, and by any. */
int64_t method_capacity(const tile_method *method, int64_t bytes);
int64_t tile_capacity(const map_program *program, ct_dtype lane, int64_t bytes);
/* Roughly the time per element, in the units of parallel_width. */
int64_t program_cost(const map_program *program);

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
    const tile_method *method; /* NULL until the first tile, if it is `chosen` then */
    const schedule *plan;
    const map_loop *loops;
    char *room;
    int64_t rows, cols;
    tile_slot slots[MAX_SLOTS];
    loaded_part loaded[MAX_OPERANDS];
    tile_method chosen;
} evaluator;

/* Each prepares for tiles of at most `rows` by `cols`. `room` is aligned to a cache line, and has the bytes
 * that method_capacity or tile_capacity was given. The second takes its method from the first tile, so each
 * operand must have the same strides in all of them. */
void evaluator_start_with(evaluator *self, char *room, const tile_method *method, int64_t rows, int64_t cols);
void evaluator_start(evaluator *self, char *room, const map_program *program, ct_dtype lane, int64_t rows,
                     int64_t cols);
/* Computes one tile, and stores its results in the outputs, if there are any. */
void evaluate_tile(evaluator *self, const block *inputs, int64_t rows, int64_t cols, const block *outputs);

/* In the lane dtype, with plain rows. */
static inline block tile_output(const evaluator *self, int output) {
    const tile_slot *slot = &self->slots[self->plan->results[output]];
    return plain_block(slot->data, self->method->lane, slot->pitch);
}

/* Runs a program over whole blocks, on this thread. They are its outputs and then its inputs. */
void map_blocks(const map_program *program, ct_dtype lane, const block *operands, int64_t rows, int64_t cols);

#endif
