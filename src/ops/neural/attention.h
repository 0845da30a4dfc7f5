/* The forms of attention. Their inputs are in the order of the kernels' operands, and the mask is one to add.
 */
#ifndef OPS_NEURAL_ATTENTION_H
#define OPS_NEURAL_ATTENTION_H

#include "ops/ops.h"

enum { ATTENTION_INPUTS = MASK_OPERAND + 1 };

/* ---- attention_composite.c ---- */

/* The softmax of each row of scores, or zeros for a query that sees no key. */
ct_tensor *attention_weights(const ct_tensor *scores);
/* For any problem. It takes the queries a block at a time, under a checkpoint, so it keeps no whole matrix of
 * scores. */
const ct_tensor *attend_in_blocks(const attention *problem, const ct_tensor *const *inputs);
/* All at once, with each weight multiplied by its element of `shares`, or by nothing if that is CT_NONE. */
ct_tensor *attend_with_shares(const attention *problem, const ct_tensor *const *inputs,
                              const ct_tensor *shares);

/* ---- attention_fused.c ---- */

/* The fused kernels have no gradient for the mask, and not all have dropout or float64. */
bool can_fuse_attention(const attention *problem, const ct_tensor *const *inputs);
/* `scores` is the shape that the scores would have. If the heads `are_grouped`, they have been split in two
 * dimensions. */
const ct_tensor *attend_fused(attention problem, const ct_tensor *const *inputs, ct_ints scores,
                              bool are_grouped);

/* ---- attention_cache.c ---- */

/* Each query of [N, G H, L, E] sees the keys of [N, H, S, E] up to its int64 position, in [L] or [N, L].
 * Gives CT_NONE if no kernel takes that. */
const ct_tensor *try_attending_up_to(const ct_tensor *query, const ct_tensor *keys, const ct_tensor *values,
                                     const ct_tensor *positions, cache_rules rules);
/* The same as a bool mask, [..., L, keys]. */
ct_tensor *keys_in_sight(const ct_tensor *positions, int64_t keys, int64_t window);

#endif
