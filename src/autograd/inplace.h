/* In-place writes. Every in-place op is three calls in one scope:
 *
 *     aim_at(x);
 *     result = the pure op;
 *     write_result(x, result);
 *
 * When nothing is recorded, an op that can write straight to the destination does. Otherwise its result is
 * copied there, differentiably. So no op needs a gradient rule for its in-place form. */
#ifndef AUTOGRAD_INPLACE_H
#define AUTOGRAD_INPLACE_H

#include "autograd/graph.h"

/* Whether its memory can be written at all, autograd apart. */
bool expect_writable(const ct_tensor *destination);

/* Declares that the running op will overwrite `destination`. What the op saves of it is then copied first. */
bool aim_at(const ct_tensor *destination);
/* The running op's destination if it may write there directly, as its last act; otherwise NULL. */
const ct_tensor *direct_destination(tensors inputs);
/* What an op returns when it has nothing to do, so that its in-place form does not count as a write. */
const ct_tensor *left_unchanged(const ct_tensor *input);
/* Copies `result` into `destination`, unless the op wrote there itself, and counts the write. */
ct_status write_result(ct_tensor *destination, const ct_tensor *result);

enum { MAX_OUTS = 2 };
/* The same pair for the `out` forms. An `out` with no elements takes its result's shape. */
bool aim_at_outs(int count, ct_tensor *const *outs);
ct_status write_outs(int count, ct_tensor *const *outs, const ct_tensor *const *results);

/* Overwrites with values that broadcast, from any dtype and device. */
ct_status write_values(ct_tensor *destination, const ct_tensor *source);

#endif
