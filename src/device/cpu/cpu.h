/* The CPU back end's drivers. They plan tiles and threads, and leave the arithmetic to kernels.h. */
#ifndef DEVICE_CPU_CPU_H
#define DEVICE_CPU_CPU_H

#include "launch/backend.h"

/* Fails if CORTEN_ISA or CORTEN_NUM_THREADS holds something that means nothing. */
ct_status cpu_check_environment(void);

ct_status cpu_map(device *self, loop *work, const map_program *program, ct_dtype lane);
ct_status cpu_reduce(device *self, loop *work, const map_program *prologue, ct_dtype lane,
                     map_function combine);
ct_status cpu_arg_reduce(device *self, loop *work, map_function extreme);
ct_status cpu_scan(device *self, loop *work, map_function combine);
ct_status cpu_gather(device *self, loop *work, const lookup *by);
ct_status cpu_scatter(device *self, loop *work, const lookup *by, map_function combine);
ct_status cpu_sort(device *self, loop *work, int64_t keep, bool descending);
ct_status cpu_matmul(device *self, loop *work);
ct_status cpu_rows(device *self, loop *work, const map_program *program, ct_dtype lane);
ct_status cpu_attend(device *self, loop *work, const attention *problem);
ct_status cpu_convolve(device *self, const convolution *problem);
ct_status cpu_convolve_for_weight(device *self, const convolution *problem);
ct_status cpu_max_pool(device *self, const max_pooling *problem);
ct_status cpu_join(const joining *problem);
ct_status cpu_compact(device *self, const compaction *problem);
void cpu_map_dense(const map_program *program, int64_t count, float *const *operands, uint64_t fixed);
ct_status cpu_softmax(device *self, loop *work, bool logarithm);
ct_status cpu_fourier(device *self, const fourier_transform *problem);
void cpu_multiply_sparse(const sparse_multiplication *problem);
ct_status cpu_decompose(device *self, decomposition *problem);

void forget_fourier_plans(void);

#endif
