/* Corten's own threads. They are not OpenMP's, which hangs after `fork` and clashes with a host's copy. */
#ifndef DEVICE_CPU_THREADS_WORKERS_H
#define DEVICE_CPU_THREADS_WORKERS_H

#include "device/cpu/threads/chunks.h"

/* The caller takes part, and does it all if no worker is free or none can start. Any number of threads may
 * call this at once, and they share the workers. */
void run_on_workers(const chunked_work *work, int width);

/* Joins the workers. The next job starts them again. */
void stop_workers(void);

#endif
