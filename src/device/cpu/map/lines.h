/* For kernels that work on one whole line at a time: hands them each line of the loop's inner dimension,
 * contiguous and in the dtype they want, copying bundles of lines in and out where the operands are not. */
#ifndef DEVICE_CPU_MAP_LINES_H
#define DEVICE_CPU_MAP_LINES_H

#include "launch/backend.h"

enum { MAX_LINE_OPERANDS = 2 };

typedef struct {
    ct_dtype output_dtype, input_dtype; /* operand 0 is the only output */
    int64_t output_length;
    int64_t scratch_bytes; /* private to each thread, and aligned to a cache line */
    int64_t cost;          /* per input element, as for parallel_width */
    void (*run)(const void *context, int64_t length, void *const *lines, void *scratch);
    const void *context;
} line_kernel;

static inline int64_t line_length(const loop *work) { return work->shape[work->ndim - 1]; }

ct_status for_each_line(device *self, loop *work, const line_kernel *kernel);

#endif
