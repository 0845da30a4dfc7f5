/* Integers that stand for (code - zero) * scale. They are computed with as float32, which holds them exactly.
 */
#ifndef ONNX_OPERATORS_QUANTIZED_H
#define ONNX_OPERATORS_QUANTIZED_H

#include "onnx/operators/operator.h"

/* codes - zero, as float32. The zero broadcasts, and may be CT_NONE. */
const ct_tensor *less_zero(const ct_tensor *codes, const ct_tensor *zero);
/* The nearest codes of `dtype`, or of only `bits` bits of it if that is not 0. */
const ct_tensor *nearest_codes(const ct_tensor *steps, const ct_tensor *zero, ct_dtype dtype, int bits);

/* These take an input with its scale and its zero point after it, which are one number each, or lie along
 * `dim`. */
const ct_tensor *dequantized_input(const onnx_call *call, int position, int64_t dim);
/* The scale is input `position`, and the zero point comes next. Without one, the codes have `dtype`. */
const ct_tensor *requantized(const onnx_call *call, const ct_tensor *x, int position, ct_dtype dtype);

/* The uint8 codes of all of `x`, with a scale and a zero point that reach its extremes. */
typedef struct {
    const ct_tensor *codes, *scale, *zero;
} dynamic_codes;
dynamic_codes quantized_dynamically(const ct_tensor *x);

/* The exact int32 product of `left`, which has had its zero taken off, and the matrix and zero point at these
 * inputs. */
const ct_tensor *integer_matmul(const onnx_call *call, const ct_tensor *left, int right, int right_zero);

/* [..., words] as [..., count] integers of `bits` bits each, the first in the low bits. They lie within a
 * byte. */
const ct_tensor *split_bytes(const ct_tensor *bytes, int64_t bits, int64_t count);
/* Repeats each scale or zero point along `dim` for its block, to meet `model`. CT_NONE passes. */
const ct_tensor *over_blocks(const ct_tensor *x, const ct_tensor *model, int64_t dim, int64_t block_size);

const void *run_quantize_linear(const onnx_call *call);
const void *run_dequantize_linear(const onnx_call *call);

#endif
