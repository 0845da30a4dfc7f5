/* Ranking many short lines at once, one in each lane of a vector. */
#ifndef DEVICE_CPU_INDEX_RANK_TILE_H
#define DEVICE_CPU_INDEX_RANK_TILE_H

#include "device/cpu/index/rank_line.h"
#include "device/loop.h"

enum { LONGEST_IN_TILE = 128 };

int64_t lines_in_tile(const ranking *wanted);
int64_t tile_room_bytes(const ranking *wanted);

/* Ranks `count` lines from number `first` on, which are at most a tile's. They lie along the last dimension
 * of the loop, whose operands are those of LAUNCH_RANK. */
void rank_tile(const ranking *wanted, const loop *work, int64_t first, int64_t count, char *room);

#endif
