/* Compiled kernels on disk, one to a file. The cache only ever saves time: an entry that is damaged, or a
 * folder that cannot be written, means compiling again. */
#ifndef DEVICE_GPU_DISK_CACHE_H
#define DEVICE_GPU_DISK_CACHE_H

#include "device/gpu/driver.h"

/* Its bytes are NULL if there is no sound entry. */
kernel_binary disk_cache_read(const char *target, const char *source);
void disk_cache_write(const char *target, const char *source, kernel_binary binary);

#endif
