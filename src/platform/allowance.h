/* How much of the machine there is, and how much the system lets this process use. */
#ifndef PLATFORM_ALLOWANCE_H
#define PLATFORM_ALLOWANCE_H

#include <stdint.h>

/* By its affinity and its control groups' quotas. */
int64_t allowed_cores(void);
/* In bytes, by `ulimit` as it is now and its control groups as they first were, or by its job object on
 * Windows. INT64_MAX if unlimited. */
int64_t allowed_memory(void);
int64_t physical_memory(void);

#endif
