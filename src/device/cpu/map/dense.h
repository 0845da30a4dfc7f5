/* The maps that need no tiles: a compiled program, whose operands are each a dense f32 vector or one number.
 */
#ifndef DEVICE_CPU_MAP_DENSE_H
#define DEVICE_CPU_MAP_DENSE_H

#include "device/cpu/cpu.h"

/* Each prepares the launch and returns true, if it is such a map. The first is for a launch of one dimension.
 * The second takes its simplified loop, which it may overwrite. */
bool prepare_dense_as_given(const launch *what, prepared_launch *made);
bool prepare_dense_once_merged(const launch *what, const loop *work, prepared_launch *made);

#endif
