/* wgpu reports errors through callbacks, which leave them in the adapter's state until the next check. */
#include "device/gpu/drivers/webgpu/state.h"

wgpu_api wgpu;

static webgpu_state states[MAX_DRIVER_GPUS];

webgpu_state *state_of(const gpu *self) { return &states[self->ordinal]; }

ct_status webgpu_check(const gpu *self) {
    webgpu_state *state = state_of(self);
    ct_status status = state->error.status;
    state->error.status = CT_OK;
    if (state->is_lost) return fail(CT_ERR_DEVICE, "%s has been lost, and its memory with it", self->name);
    return status ? fail(status, "%s reports: %s", self->name, state->error.message) : CT_OK;
}
