/* The kernel families. */
#ifndef DEVICE_GPU_FAMILIES_H
#define DEVICE_GPU_FAMILIES_H

#include "device/gpu/driver.h"

ct_status gpu_map(device *self, loop *work, const map_program *program, ct_dtype lane);
ct_status gpu_reduce(device *self, loop *work, const map_program *prologue, ct_dtype lane,
                     map_function combine);
ct_status gpu_arg_reduce(device *self, loop *work, map_function extreme);
ct_status gpu_scan(device *self, loop *work, map_function combine);
ct_status gpu_gather(device *self, loop *work, const lookup *by);
ct_status gpu_scatter(device *self, loop *work, const lookup *by, map_function combine);
ct_status gpu_sort(device *self, loop *work, int64_t keep, bool descending);
/* The same where the keys differ only in their lowest `key_bytes`. */
ct_status gpu_sort_keys(gpu *self, loop *work, int64_t keep, bool descending, int key_bytes);
/* Its way with long lines, of fewer than 2^31 elements. The loop is simplified. */
ct_status gpu_radix_sort(gpu *self, const loop *work, int64_t keep, bool descending, int key_bytes);
ct_status gpu_matmul(device *self, loop *work);
ct_status gpu_matmul_with_sums(device *self, loop *work, const operand *left_sums);
ct_status gpu_random_bits(device *self, void *buffer, int64_t blocks, uint64_t seed, uint64_t first);
ct_status gpu_count_up(device *self, const operand *output, int64_t count);
ct_status gpu_rows(device *self, loop *work, const map_program *program, ct_dtype lane);
/* That its kernel needs. The others keep within the 16 KiB that every GPU has. */
enum { ATTENTION_SHARED_BYTES = 25 << 10 };
ct_status gpu_attend(device *self, loop *work, const attention *problem);
/* Its forward pass, without dropout, for at most so many queries. The loop is simplified. */
enum { MOST_DECODED_QUERIES = 8 };
ct_status gpu_decode(gpu *self, const loop *work, const attention *problem);
ct_status gpu_attend_heads(device *self, const headed_attention *problem);
ct_status gpu_convolve(device *self, const convolution *problem);
ct_status gpu_max_pool(device *self, const max_pooling *problem);
ct_status gpu_pool(device *self, const max_pooling *problem, pooling_task task, double divisor);

/* Copies between two operands of `ndim` dimensions. */
ct_status gpu_copy(gpu *self, const int64_t *shape, int ndim, const operand *to, const operand *from);

/* Combines the results of the parts of lines.h into `output`. */
ct_status reduce_partials(gpu *self, const loop *work, int outer, int64_t parts, const operand *output,
                          const operand *partials, map_function combine);

#endif
