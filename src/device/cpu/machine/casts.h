/* Loads and stores that convert between a stream's dtype and the lane, as kernels/convert.c does. */
#ifndef DEVICE_CPU_MACHINE_CASTS_H
#define DEVICE_CPU_MACHINE_CASTS_H

#include "device/cpu/machine/lower.h"

/* No stream is wider than the lane. */
bool can_load(ct_dtype dtype, ct_dtype lane);
bool can_store(ct_dtype dtype, ct_dtype lane);

lowered lower_load(const lowering *self, int stream, ct_dtype dtype);
/* Gives the node whose first bytes are the elements in `dtype`, ready for a store. */
int lower_for_store(const lowering *self, lowered value, ct_dtype dtype);

#endif
