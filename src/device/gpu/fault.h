/* Bad indices. A kernel skips one and notes it in a small buffer, which the host reads when it next waits for
 * the GPU anyway. The device stays usable. */
#ifndef DEVICE_GPU_FAULT_H
#define DEVICE_GPU_FAULT_H

#include "device/gpu/call.h"

/* Both need the GPU's lock, held from this call until the kernel that follows the indices is queued. */

/* A number for one op's kernels, by which the later ones can tell that the first met a bad index. 0
 * with a failure. */
uint32_t new_ticket(gpu *self);
void call_fault(kernel_call *call, uint32_t ticket);

/* Reports, and forgets, the first bad index since the last check. */
ct_status check_fault(gpu *self);

#endif
