/* A sum of products, which matmul and each part of a convolution are:
 *     product[batch, row, col] = sum over depth of left[batch, row, depth] right[batch, depth, col]
 * Each of the four may be several dimensions. A convolution's `right` is never unfolded in memory; guards
 * follow its spatial positions, so that it is read in place, and as zero in the padding. */
#ifndef DEVICE_GPU_PRODUCT_H
#define DEVICE_GPU_PRODUCT_H

#include "device/gpu/driver.h"

typedef enum { BATCH_DIMS, ROW_DIMS, COL_DIMS, DEPTH_DIMS, DIM_KINDS } dim_kind;

/* A position p, which is an operand's offset, is inside if 0 <= p < limit and `spacing` divides it. It then
 * moves `right` by p / spacing * pitch. */
typedef struct {
    int64_t limit, spacing, pitch;
} guard;

typedef struct {
    loop *work; /* the operands of LAUNCH_MATMUL, and then one for each guard */
    int ranks[DIM_KINDS];
    int guard_count;
    guard guards[SPATIAL_RANK];
} sum_of_products;

ct_status run_product(gpu *self, scratch *room, sum_of_products *problem);

#endif
