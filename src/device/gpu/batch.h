/* One kernel run for many tensors. Inside a batch, calls are held back. When it ends, or anything else
 * needs the GPU, the calls of one kernel that do not depend on each other become the members of one
 * run; see members.kernel. */
#ifndef DEVICE_GPU_BATCH_H
#define DEVICE_GPU_BATCH_H

#include "device/gpu/call.h"

/* The thread holds the GPU's lock from the one to the other. */
ct_status gpu_begin_batch(device *place, bool writes_apart);
ct_status gpu_end_batch(device *place);

/* `run` has the call's groups and arguments. */
ct_status batch_hold(const kernel_call *call, const kernel_run *run);

#endif
