/* Running a call, which is the last step of every kernel family. */
#ifndef DEVICE_GPU_RUN_H
#define DEVICE_GPU_RUN_H

#include "device/gpu/call.h"

/* Compiles the kernel if it is new, and queues it, or holds it back in a batch. */
ct_status call_run(kernel_call *call, int64_t groups);
/* Runs a thread for each pack, as `find_pack` in walk.kernel expects; 2^band_shift rows go together. */
ct_status call_run_on_packs(kernel_call *call, const loop *work, int band_shift);

/* Takes a block of `count` elements for use between kernels, and describes it in all but its strides. Each is
 * a buffer of its own, since WebGPU cannot bind one for both reading and writing. False with a failure. */
bool take_operand(scratch *room, operand *described, ct_dtype dtype, int64_t count);

#endif
