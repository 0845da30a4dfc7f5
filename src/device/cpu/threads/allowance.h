/* How much of the machine the system lets this process use. */
#ifndef DEVICE_CPU_THREADS_ALLOWANCE_H
#define DEVICE_CPU_THREADS_ALLOWANCE_H

#include <stdint.h>

/* By its affinity and its control groups' quotas. */
int64_t allowed_cores(void);
/* In bytes, by `ulimit` as it is now and its control groups as they first were. INT64_MAX if unlimited. */
int64_t allowed_memory(void);

#endif
