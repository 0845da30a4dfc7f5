/* The back end that all GPUs share. */
#ifndef DEVICE_GPU_GPU_H
#define DEVICE_GPU_GPU_H

#include "device/gpu/driver.h"

/* ---- registry.c ---- */

/* The GPU that "cuda", "opencl:1" or "gpu" names. NULL with a failure, whose message includes `source`. */
gpu *find_gpu(const char *name, const char *source);
/* NULL for a device of any other kind. */
gpu *as_gpu(const device *place);
/* The usable ones of every driver in turn; NULL past the last. */
gpu *gpu_at(int64_t position);

/* Locks the GPU, opening it if need be, and launches what a batch holds. Calls nest. */
ct_status gpu_enter(gpu *self);
/* The same for work that is not on the stream, so that a batch goes on holding. */
ct_status gpu_enter_for_memory(gpu *self);
/* Returns `status`. */
ct_status gpu_leave(gpu *self, ct_status status);
/* Closes every GPU, which opens again if it is used. */
void gpus_close(void);

/* ---- memory.c ---- */

/* Gives `device` and `staging` their allocators. */
void gpu_set_up_memory(gpu *self);
/* Gives the cached memory back to the driver, for one of its calls that found too little. False if there was
 * none. */
bool gpu_empty_cache(gpu *self);
/* Waits for the stream, with the lock held. Bad indices stay pending. */
ct_status gpu_drain(gpu *self);
/* Memory between kernels, described in all but its strides. It may be released as soon as they are launched.
 */
storage *scratch_new(gpu *self, operand *described, ct_dtype dtype, int64_t count);

ct_status gpu_upload(device *self, void *buffer, int64_t offset, const void *from, int64_t bytes,
                     bool non_blocking);
ct_status gpu_download(device *self, void *to, void *buffer, int64_t offset, int64_t bytes);
ct_status gpu_synchronize(device *place);

/* ---- The kernel families ---- */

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

static inline int64_t power_of_two_from(int64_t count) {
    return count <= 1 ? 1 : (int64_t)2 << (63 - __builtin_clzll((uint64_t)count - 1));
}

#endif
