/* Finds the call's kernel, puts the buffers after the arguments, and gives both to the driver. */
#include "device/gpu/queue.h"

#include "core/profile.h"
#include "device/gpu/access.h"
#include "device/gpu/kernel_cache.h"

#include <string.h>

enum { LONGEST_QUEUE = 4096 }; /* some drivers would let it grow until memory ran out */

ct_status queue_kernel(const kernel_call *call, kernel_run *run, void *const *buffers) {
    gpu *place = call->gpu;
    size_t first_buffer = round_up((int64_t)run->argument_bytes, sizeof(void *));
    size_t buffer_bytes = run->buffer_count * sizeof(void *);
    run->buffers = (void **)((char *)run->block + first_buffer);
    memcpy(run->buffers, buffers, buffer_bytes);
    run->block_bytes = first_buffer + buffer_bytes;

    if (is_profiling()) profile_note("%s: %s by Corten's kernels", place->name, call->kernel);
    ct_status status = find_kernel(call, &run->kernel);
    if (!status) status = place->driver->queue(place, run);
    if (status) return status;
    place->unwaited_runs++;
    return place->unwaited_runs < LONGEST_QUEUE ? CT_OK : gpu_drain(place);
}
