/* The vendors' libraries, which are many times faster than the portable kernels where they apply. Each
 * is started at its first use. What it ran, and why it did not, is noted for the profiler, so no slow
 * path is silent. */
#ifndef DEVICE_GPU_VENDOR_H
#define DEVICE_GPU_VENDOR_H

#include "device/gpu/driver.h"

/* Starts the library if need be. If the driver has one that cannot be used, notes `task` as declined. */
bool vendor_is_ready(gpu *place, vendor_role role, const char *task);
/* Notes that a portable kernel will do the task, and why. Returns DECLINED. */
ct_status vendor_decline(gpu *place, vendor_role role, const char *task, const char *reason);
/* Notes that the library has queued the task. */
ct_status vendor_ran(gpu *place, vendor_role role, const char *task);

/* The plan that is kept under `key`, which is compared as bytes, or NULL. */
void *vendor_find_plan(gpu *place, vendor_role role, const void *key, size_t key_bytes);
/* Takes over the plan, even if it fails. */
ct_status vendor_keep_plan(gpu *place, vendor_role role, const void *key, size_t key_bytes, void *plan);

/* Its name, and then its version and file or why it is not in use. NULL with a failure. */
const char *vendor_report(gpu *place, vendor_role role);
/* Discards their plans and handles, with the GPU entered. Each starts again at its next use. */
void vendors_stop(gpu *place);

#endif
