/* Putting one kernel on a GPU's stream, for a call by itself or for several that a batch has joined. */
#ifndef DEVICE_GPU_QUEUE_H
#define DEVICE_GPU_QUEUE_H

#include "device/gpu/call.h"

/* The GPU has been entered. `run` needs its groups, its arguments and its count of buffers, and the block
 * must have room for those. */
ct_status queue_kernel(const kernel_call *call, kernel_run *run, void *const *buffers);

#endif
