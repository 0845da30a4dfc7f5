/* A quantised tensor is a float32 one whose last dimension is stored in *blocks*, each a few small integers
 * with their scales. The formats are those of GGUF, byte for byte. It cannot be written, and has no gradient.
 *
 * Its own storage has no elements, and carries the blocks. So every alias of it is quantised too, and
 * questions about shape, dtype and device need no case for it. */
#ifndef CORE_QUANTIZED_H
#define CORE_QUANTIZED_H

#include "core/block_format.h"
#include "core/tensor.h"

typedef struct {
    block_format format;
    bool is_transposed; /* a matrix whose blocks run down its columns */
    ct_tensor blocks; /* uint8 [..., bytes of a row], contiguous. If transposed, they are the transpose's. */
} quantized;

static inline const quantized *quantized_of(const ct_tensor *x) { return tensor_of(x)->storage->context; }
static inline const ct_tensor *blocks_of(const ct_tensor *x) { return &quantized_of(x)->blocks; }

/* Over `blocks`, whose last size is a multiple of the format's bytes. */
ct_tensor *new_quantized(const ct_tensor *blocks, block_format format, bool is_transposed);

/* The same format over other blocks. */
static inline ct_tensor *with_blocks(const ct_tensor *x, const ct_tensor *blocks) {
    return new_quantized(blocks, quantized_of(x)->format, quantized_of(x)->is_transposed);
}

#endif
