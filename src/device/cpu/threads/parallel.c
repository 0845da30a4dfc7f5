/* Decides how many threads a job gets, and whose: Corten's own workers, or the host program's. */
#include "device/cpu/threads/parallel.h"

#include "device/cpu/threads/host_threads.h"
#include "device/cpu/threads/workers.h"

#include <corten/runtime.h>

#include <math.h>

/* A few microseconds: what handing work over can cost. */
static const double least_work_per_thread = 24000;

int width_among(int threads, int64_t count, int64_t cost) {
    double deserved = (double)count * (double)cost / least_work_per_thread;
    if (count < 2 || deserved < 2) return 1;
    return (int)fmin(deserved, (double)min64(count, threads));
}

int parallel_width(int64_t count, int64_t cost) {
    int deserved = width_among(MAX_THREADS, count, cost);
    return deserved == 1 ? 1 : (int)min64(deserved, ct_get_num_threads());
}

void parallel_for(int width, int64_t count, parallel_body body, void *context) {
    if (width < 2 || count < 2) {
        body(context, 0, count, 0);
        return;
    }
    chunked_work work = {.body = body,
                         .context = context,
                         .count = count,
                         .chunks = min64(count, (int64_t)width * CHUNKS_PER_THREAD),
                         .float_mode = get_float_mode()};
    width = (int)min64(width, count);
    if (!run_on_host_threads(&work, width)) run_on_workers(&work, width);
}
