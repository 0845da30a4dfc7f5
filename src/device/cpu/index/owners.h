/* Sharing among many threads a scatter of single elements, any two of which may go to one place. */
#ifndef DEVICE_CPU_INDEX_OWNERS_H
#define DEVICE_CPU_INDEX_OWNERS_H

#include "device/cpu/cpu.h"
#include "device/cpu/index/moves.h"

typedef struct {
    const move_plan *moves;
    const loop *work;
    int width;
    int owner_bits, stretch_bits; /* there are 2^the first owners, of stretches of 2^the second elements */
    int64_t writes, extent;
    bool is_narrow;              /* an offset and an element have 32 bits each, at most */
    int64_t first_block, blocks; /* that are in hand */
    rooms unsorted, sorted, starts;
    atomic_bool met_bad_index;
} owner_plan;

/* The writes can reach over `extent` elements. */
void plan_owners(owner_plan *plan, const move_plan *moves, const loop *work, int64_t extent, int width,
                 prepared_launch *made);
/* Whether it sees every index before it writes anything. */
bool checks_before_writing(const owner_plan *plan);
/* The loop is bound. Returns false if an index is out of range. */
bool scatter_by_owners(owner_plan *plan, const scratch *room);

#endif
