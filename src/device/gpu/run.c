/* Packs a call's arguments, checks them against the GPU's limits, and hands the kernel to the batch
 * or the queue. */
#include "device/gpu/run.h"

#include "device/gpu/access.h"
#include "device/gpu/batch.h"
#include "device/gpu/queue.h"

#include <stdalign.h>
#include <string.h>

ct_status call_run(kernel_call *call, int64_t groups) {
    gpu *place = call->gpu;
    call_u32(call, "group_count", (uint32_t)groups);
    call->is_wide |= groups >= NARROW_LIMIT / GROUP_SIZE;
    alignas(uint64_t) char block[MAX_ARGUMENT_BYTES + sizeof call->buffers];
    size_t argument_bytes = call->is_too_large ? 0 : pack_arguments(call, block);
    kernel_run run = {.groups = (uint32_t)groups,
                      .block = block,
                      .argument_bytes = argument_bytes,
                      .buffer_count = call->buffer_count};
    if (!run.argument_bytes || (place->max_buffers && call->buffer_count > place->max_buffers))
        return fail(CT_ERR_UNSUPPORTED,
                    "%d tensors with so many dimensions are too many for one kernel on %s",
                    call->operand_count, place->name);
    if (groups > INT32_MAX || (call->is_wide && !strcmp(place->driver->dialect, "wgsl")))
        return fail(CT_ERR_UNSUPPORTED, "there are too many elements for one kernel on %s", place->name);
    if (call->can_join) return batch_hold(call, &run);
    if (gpu_enter(place)) return failed();
    return gpu_leave(place, queue_kernel(call, &run, call->buffers));
}

ct_status call_run_on_packs(kernel_call *call, const loop *work, int band_shift) {
    int last = work->ndim - 1;
    call_walk(call, "outer", work, 0, last);
    call_u32(call, "band_shift", band_shift);
    int64_t rows = round_up(loop_count(work, 0, last), 1 << band_shift);
    int64_t packs = call_packs(call, work);
    return call_run(call, divide_up(rows * packs, GROUP_SIZE));
}

bool take_operand(scratch *room, operand *described, ct_dtype dtype, int64_t count) {
    const storage *block = scratch_take(room, count * dtype_size(dtype));
    if (!block) return false;
    *described = (operand){.buffer = block->buffer, .buffer_bytes = block->bytes, .dtype = dtype};
    return true;
}
