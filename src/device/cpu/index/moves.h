/* What gather and scatter share: checking the indices, turning them into offsets, and moving the items. An
 * item is one element, or where whole rows are picked, one contiguous run. */
#ifndef DEVICE_CPU_INDEX_MOVES_H
#define DEVICE_CPU_INDEX_MOVES_H

#include "device/cpu/block.h"
#include "device/problems.h"

enum { MOST_ITEMS_IN_BATCH = 512, COST_OF_MOVE = 4 };

/* Fails, naming the first index that is out of range. */
ct_status check_index_ranges(const loop *work, const lookup *by);

/* The elements in an item. */
int64_t item_length(const loop *work);

static inline int64_t item_count(const loop *work) {
    return loop_count(work, 0, work->ndim) / item_length(work);
}

typedef struct {
    int64_t count, length;  /* items, and the elements in each */
    const int64_t *offsets; /* of each in the indexed operand, in elements */
    block dense;            /* has a row for each */
} item_batch;

typedef void (*batch_visitor)(void *context, const item_batch *batch);

/* Visits items [begin, end) in row-major order. The indices have been checked. */
void walk_items(const loop *work, const lookup *by, int64_t begin, int64_t end, batch_visitor visit,
                void *context);

typedef struct {
    char *indexed; /* the indexed operand's first element */
    bool gathers;
    map_function combine; /* of a scatter */
} item_move;

/* A visitor whose context is an item_move. */
void move_items(void *context, const item_batch *batch);

#endif
