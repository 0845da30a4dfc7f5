/* What embedding and embedding_bag share. */
#ifndef OPS_NEURAL_EMBEDDING_H
#define OPS_NEURAL_EMBEDDING_H

#include "ops/ops.h"

/* Checks the arguments, and applies `max_norm` to the rows that will be read. Gives their positions as a
 * vector, and sets `padding` to CT_NO_INT or a row's position. */
const ct_tensor *ready_to_embed(const ct_tensor *input, const ct_tensor *weight,
                                const ct_embedding_options *o, int64_t *padding);

#endif
