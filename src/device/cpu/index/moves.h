/* What one thread does for a gather or a scatter. The last two dimensions of the loop make a tile, and are
 * chosen so that the tile's operands lie close together. */
#ifndef DEVICE_CPU_INDEX_MOVES_H
#define DEVICE_CPU_INDEX_MOVES_H

#include "device/cpu/block.h"
#include "device/cpu/index/elements.h"
#include "device/problems.h"

/* What an index picks in a tile. */
typedef enum {
    PICKS_ELEMENTS,
    PICKS_RUNS, /* a row, which is contiguous */
    PICKS_TILES /* the whole tile, which is transposed on the way */
} picked_unit;

typedef struct {
    bool gathers;
    map_function combine; /* of a scatter */
    picked_unit unit;
    element_mover move_elements;
    int64_t strip;       /* a tile is cut into strips of so many columns, which stay in the cache */
    bool rows_are_apart; /* as in `picked_tile` */
    lookup by;
} move_plan;

/* Starts the loop and arranges its dimensions, of which it leaves at least two. The writes to any one element
 * keep their order. */
void plan_moves(move_plan *plan, loop *work, const launch *what);

/* Threads that all walk one loop of runs each write only those of their own number. */
typedef struct {
    int number, count;
} run_owner;

/* Moves all of a bound loop. It stops at an index that is out of range, and then returns false. */
bool move_all(const move_plan *plan, const loop *work, run_owner owner);

/* Where `count` positions lie in the indexed operand, going along `dim` from `first` on. `offsets` says where
 * each operand's line starts. Returns false if an index is out of range. */
bool find_picked(const loop *work, const lookup *by, const int64_t *offsets, int dim, int64_t first,
                 int64_t count, int64_t *picked);

/* Fails, naming the first index that is out of range. */
ct_status check_index_ranges(const loop *work, const lookup *by);

#endif
