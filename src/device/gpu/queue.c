/* Finds the call's kernel, puts the buffers after the arguments, and gives both to the driver. */
#include "device/gpu/queue.h"

#include "core/profile.h"
#include "device/gpu/access.h"
#include "device/gpu/kernel_cache.h"

#include <string.h>

enum { LONGEST_QUEUE = 4096 }; /* some drivers would let it grow until memory ran out */

ct_status call_launch(const kernel_call *call, gpu_launch *launch, void *const *buffers) {
    gpu *place = call->gpu;
    size_t first_buffer = round_up((int64_t)launch->argument_bytes, sizeof(void *));
    size_t buffer_bytes = launch->buffer_count * sizeof(void *);
    launch->buffers = memcpy((char *)launch->block + first_buffer, buffers, buffer_bytes);
    launch->block_bytes = first_buffer + buffer_bytes;
    if (is_profiling()) profile_note("%s: %s by Corten's kernels", place->name, call->kernel);
    ct_status status = find_kernel(call, &launch->kernel);
    if (!status) status = place->driver->launch(place, launch);
    return status || ++place->unwaited_launches < LONGEST_QUEUE ? status : gpu_drain(place);
}
