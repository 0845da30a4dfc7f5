/* The setting of how many threads an op may use. <corten/runtime.h> has its public half. */
#ifndef DEVICE_CPU_THREADS_THREAD_COUNT_H
#define DEVICE_CPU_THREADS_THREAD_COUNT_H

#include "core/scope.h"

/* Divides the usual thread count among this many processes. One that was asked for stays. */
void share_cores(int processes);

/* CORTEN_NUM_THREADS: 0 if it is unset, -1 if it is invalid. */
int threads_in_environment(void);
bool expect_thread_count(const char *op, int64_t count);

#endif
