/* Running parallel work on the host program's threads; see ct_set_parallel_for. */
#ifndef DEVICE_CPU_THREADS_HOST_THREADS_H
#define DEVICE_CPU_THREADS_HOST_THREADS_H

#include "device/cpu/threads/chunks.h"

/* False, with nothing done, if the host has not offered its threads. */
bool run_on_host_threads(const chunked_work *work, int width);

#endif
