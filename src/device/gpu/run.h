/* Running a call, which is the last step of every kernel family. */
#ifndef DEVICE_GPU_RUN_H
#define DEVICE_GPU_RUN_H

#include "device/gpu/call.h"

/* Compiles the kernel if it is new, and queues it, or holds it back in a batch. */
ct_status call_run(kernel_call *call, int64_t groups);
/* Runs a thread for each pack, as `find_pack` in walk.kernel expects; 2^band_shift rows go together. */
ct_status call_run_on_packs(kernel_call *call, const loop *work, int band_shift);

/* Memory between kernels, described in all but its strides. It may be released as soon as they are launched.
 */
storage *scratch_new(gpu *self, operand *described, ct_dtype dtype, int64_t count);

#endif
