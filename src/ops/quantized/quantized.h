/* What the ops that take quantised tensors do with them. */
#ifndef OPS_QUANTIZED_QUANTIZED_H
#define OPS_QUANTIZED_QUANTIZED_H

#include "core/quantized.h"
#include "ops/ops.h"

/* unpack.c: f32 [..., k] from uint8 [..., bytes]. */
ct_tensor *unpacked(const ct_tensor *blocks, block_format format);

/* quantized.c */
const ct_tensor *quantized_converted(const ct_tensor *input, const ct_to_options *o);
const ct_tensor *quantized_embedding(const ct_tensor *input, const ct_tensor *weight,
                                     const ct_embedding_options *o);
const ct_tensor *quantized_transposed(const ct_tensor *input);

/* products.c */
const ct_tensor *quantized_linear(const ct_tensor *input, const ct_tensor *weight, const ct_tensor *bias);
const ct_tensor *quantized_matmul(const ct_tensor *input, const ct_tensor *other);
/* Of a float32 input and a 16-bit matrix. */
const ct_tensor *linear_with_narrow_weight(const ct_tensor *input, const ct_tensor *weight,
                                           const ct_tensor *bias);

#endif
