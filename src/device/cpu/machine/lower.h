/* From a program's steps, and the conversions at its ends, to the nodes of a listing. The results have the
 * bits that the loops of kernels/ give. */
#ifndef DEVICE_CPU_MACHINE_LOWER_H
#define DEVICE_CPU_MACHINE_LOWER_H

#include "core/dtype.h"
#include "device/cpu/machine/listing.h"
#include "launch/program.h"

typedef struct {
    listing *body;
    ct_dtype lane; /* a lane dtype; or bool, where every value is a truth */
} lowering;

/* A truth is known to be 0 or 1. It is kept as a mask, with every bit of the lane alike. */
typedef struct {
    int node;
    bool is_truth;
} lowered;

/* Any step can be lowered. This says whether it is then as fast as its loop in kernels/ is on a whole tile.
 */
bool lowers_well(map_function function, ct_dtype lane);
/* Whether it gives a truth if its arguments are truths. */
bool keeps_truths(map_function function);

lowered lower_step(const lowering *self, map_function function, const lowered arguments[3]);
lowered lower_constant(const lowering *self, double value);

/* The node that is a value's 0 or 1, or other number; and the one that is its mask. */
int as_number(const lowering *self, lowered value);
int as_mask(const lowering *self, lowered value);

#endif
