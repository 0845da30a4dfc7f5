/* Complex tensors as real ones. Back ends know no complex dtype, so they are given real aliases of the same
 * memory. A complex tensor of shape [...] has two parts, each of shape [...], and one tensor of pairs, of
 * shape [..., 2]. */
#ifndef CORE_PARTS_H
#define CORE_PARTS_H

#include "core/tensor.h"

enum { REAL_PART, IMAGINARY_PART, PARTS };

/* From the layout of complex elements to that of their parts, with a last dimension of 2; and back, which
 * the caller has checked to be possible. */
bool layout_split_pairs(layout *self);
void layout_join_pairs(layout *self);

/* These are unknown to autograd, and NULL passes through them. */

/* Of a real tensor, they are itself and a Scalar 0. */
const ct_tensor *part_alias(const ct_tensor *x, int part);
/* With a last dimension of 2. A real tensor is given back. */
const ct_tensor *pairs_alias(const ct_tensor *x);
/* The reverse. */
ct_tensor *complex_alias(const ct_tensor *pairs);

/* The first two again, allocating nothing, so that a write of both parts cannot fail between them. The alias
 * lives in `room` and is only for launches. */
typedef struct {
    ct_tensor handle;
    tensor tensor;
    layout shaped;
} lent_alias;
const ct_tensor *lend_part(lent_alias *room, const ct_tensor *x, int part);
const ct_tensor *lend_pairs(lent_alias *room, const ct_tensor *x);

#endif
