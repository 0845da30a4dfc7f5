/* WebGPU's buffers, pipelines and commands. Kernel runs are recorded in one compute pass, which is submitted
 * when the host needs their results, or when the room for their arguments is full. */
#include "device/gpu/drivers/webgpu/commands.h"

#include "device/gpu/drivers/webgpu/state.h"

#include <string.h>

enum { WORD = 4 }; /* copies begin and end on multiples of this */

static WGPUBuffer buffer_new(gpu *self, WGPUBufferUsage usage, size_t bytes) {
    WGPUBuffer buffer =
        wgpu.wgpuDeviceCreateBuffer(self->context, &(WGPUBufferDescriptor){.usage = usage, .size = bytes});
    if (!state_of(self)->error.status && !state_of(self)->is_lost) return buffer;
    wgpu.wgpuBufferRelease(buffer);
    return NULL;
}

void *webgpu_allocate(gpu *self, size_t bytes) {
    if (state_of(self)->error.status) return NULL; /* an earlier one, which must stay to be reported */
    WGPUBuffer buffer =
        buffer_new(self, WGPUBufferUsage_Storage | WGPUBufferUsage_CopySrc | WGPUBufferUsage_CopyDst, bytes);
    state_of(self)->error.status = CT_OK;
    return buffer;
}

/* Commands that use it hold references of their own. */
void webgpu_release(gpu *self, void *buffer) { wgpu.wgpuBufferRelease(buffer); }

static WGPUCommandEncoder open_encoder(gpu *self) {
    webgpu_state *state = state_of(self);
    if (!state->encoder) state->encoder = wgpu.wgpuDeviceCreateCommandEncoder(self->context, NULL);
    return state->encoder;
}

static void end_pass(webgpu_state *state) {
    if (!state->pass) return;
    wgpu.wgpuComputePassEncoderEnd(state->pass);
    wgpu.wgpuComputePassEncoderRelease(state->pass);
    state->pass = NULL;
}

ct_status webgpu_flush(gpu *self) {
    webgpu_state *state = state_of(self);
    if (!state->encoder) return CT_OK;
    end_pass(state);
    WGPUCommandBuffer commands = wgpu.wgpuCommandEncoderFinish(state->encoder, NULL);
    if (state->argument_bytes)
        wgpu.wgpuQueueWriteBuffer(self->stream, state->arguments, 0, state->held_arguments,
                                  state->argument_bytes);
    ct_status status = webgpu_check(self);
    if (status) state->is_lost = true; /* with kernels dropped, no tensor on it can be trusted */
    if (!status) wgpu.wgpuQueueSubmit(self->stream, 1, &commands);
    wgpu.wgpuCommandBufferRelease(commands);
    wgpu.wgpuCommandEncoderRelease(state->encoder);
    state->encoder = NULL;
    state->argument_bytes = 0;
    return status;
}

/* A write takes effect at the start of the next submission, so the kernels before it are submitted first. */
ct_status webgpu_upload(gpu *self, void *buffer, size_t offset, const void *from, size_t bytes) {
    if (state_of(self)->pass && webgpu_flush(self)) return failed();
    size_t whole = bytes / WORD * WORD;
    char last[WORD] = {0};
    memcpy(last, (const char *)from + whole, bytes - whole);
    if (whole) wgpu.wgpuQueueWriteBuffer(self->stream, buffer, offset, from, whole);
    if (whole < bytes) wgpu.wgpuQueueWriteBuffer(self->stream, buffer, offset + whole, last, WORD);
    open_encoder(self); /* so that there is a next submission */
    return webgpu_check(self);
}

/* wgpu aborts if it polls a device that is lost. It finds that out harmlessly when it is asked
 * for an encoder. */
ct_status webgpu_synchronize(gpu *self) {
    open_encoder(self);
    if (webgpu_flush(self)) return failed();
    wgpu.wgpuDevicePoll(self->context, true, NULL);
    return webgpu_check(self);
}

static void on_map(WGPUMapAsyncStatus status, WGPUStringView message, void *outcome, void *unused) {
    *(WGPUMapAsyncStatus *)outcome = status;
}

static ct_status read_mapped(gpu *self, void *to, WGPUBuffer mappable, size_t size, size_t skipped,
                             size_t bytes) {
    WGPUMapAsyncStatus outcome = 0;
    wgpu.wgpuBufferMapAsync(mappable, WGPUMapMode_Read, 0, size,
                            (WGPUBufferMapCallbackInfo){.mode = WGPUCallbackMode_AllowSpontaneous,
                                                        .callback = on_map,
                                                        .userdata1 = &outcome});
    while (!outcome) wgpu.wgpuDevicePoll(self->context, true, NULL);
    if (webgpu_check(self)) return failed();
    if (outcome != WGPUMapAsyncStatus_Success) return fail(CT_ERR_DEVICE, "cannot read from %s", self->name);
    memcpy(to, (const char *)wgpu.wgpuBufferGetConstMappedRange(mappable, 0, size) + skipped, bytes);
    wgpu.wgpuBufferUnmap(mappable);
    return CT_OK;
}

ct_status webgpu_download(gpu *self, void *to, void *buffer, size_t offset, size_t bytes) {
    size_t skipped = offset % WORD;
    size_t size = round_up((int64_t)(skipped + bytes), WORD);
    WGPUBuffer mappable = buffer_new(self, WGPUBufferUsage_MapRead | WGPUBufferUsage_CopyDst, size);
    if (!mappable) return webgpu_check(self);
    end_pass(state_of(self));
    wgpu.wgpuCommandEncoderCopyBufferToBuffer(open_encoder(self), buffer, offset - skipped, mappable, 0,
                                              size);
    ct_status status = webgpu_flush(self);
    if (!status) status = read_mapped(self, to, mappable, size, skipped, bytes);
    wgpu.wgpuBufferRelease(mappable);
    return status;
}

/* Binding 0 has the arguments. A layout inferred from the source would leave out the buffers that
 * it never reads. */
static WGPUBindGroupLayout bindings_new(gpu *self, int buffer_count) {
    WGPUBindGroupLayoutEntry entries[1 + MAX_BOUND_BUFFERS];
    for (int i = 0; i <= buffer_count; i++)
        entries[i] = (WGPUBindGroupLayoutEntry){
            .binding = i,
            .visibility = WGPUShaderStage_Compute,
            .buffer = {.type = i ? WGPUBufferBindingType_Storage : WGPUBufferBindingType_ReadOnlyStorage}};
    return wgpu.wgpuDeviceCreateBindGroupLayout(
        self->context, &(WGPUBindGroupLayoutDescriptor){.entryCount = 1 + buffer_count, .entries = entries});
}

void webgpu_unload(gpu *self, gpu_kernel kernel) {
    wgpu.wgpuComputePipelineRelease(kernel.entry);
    wgpu.wgpuBindGroupLayoutRelease(kernel.program);
}

ct_status webgpu_compile(gpu *self, const kernel_source *source, gpu_kernel *kernel, kernel_binary *saved) {
    WGPUShaderSourceWGSL text = {.chain = {.sType = WGPUSType_ShaderSourceWGSL},
                                 .code = {.data = source->text, .length = WGPU_STRLEN}};
    WGPUShaderModule module = wgpu.wgpuDeviceCreateShaderModule(
        self->context, &(WGPUShaderModuleDescriptor){.nextInChain = &text.chain});
    WGPUBindGroupLayout bindings = bindings_new(self, source->buffer_count);
    WGPUPipelineLayout layout = wgpu.wgpuDeviceCreatePipelineLayout(
        self->context,
        &(WGPUPipelineLayoutDescriptor){.bindGroupLayoutCount = 1, .bindGroupLayouts = &bindings});
    WGPUComputePipelineDescriptor pipeline = {
        .layout = layout,
        .compute = {.module = module, .entryPoint = {.data = source->entry, .length = WGPU_STRLEN}}};
    *kernel = (gpu_kernel){.program = bindings,
                           .entry = wgpu.wgpuDeviceCreateComputePipeline(self->context, &pipeline)};
    wgpu.wgpuPipelineLayoutRelease(layout);
    wgpu.wgpuShaderModuleRelease(module);
    failure *error = &state_of(self)->error;
    if (!error->status) return CT_OK;
    error->status = CT_OK;
    webgpu_unload(self, *kernel);
    return fail_to_compile(self, source, error->message);
}

ct_status webgpu_queue(gpu *self, const kernel_run *run) {
    webgpu_state *state = state_of(self);
    size_t padded_bytes =
        round_up((int64_t)run->argument_bytes, state->limits.minStorageBufferOffsetAlignment);
    if (state->argument_bytes + padded_bytes > HELD_ARGUMENT_BYTES && webgpu_flush(self)) return failed();
    WGPUBindGroupEntry entries[1 + MAX_BOUND_BUFFERS] = {
        {.buffer = state->arguments, .offset = state->argument_bytes, .size = run->argument_bytes}};
    for (int i = 0; i < run->buffer_count; i++)
        entries[1 + i] =
            (WGPUBindGroupEntry){.binding = 1 + i, .buffer = run->buffers[i], .size = WGPU_WHOLE_SIZE};
    WGPUBindGroup group = wgpu.wgpuDeviceCreateBindGroup(
        self->context, &(WGPUBindGroupDescriptor){.layout = run->kernel.program,
                                                  .entryCount = 1 + run->buffer_count,
                                                  .entries = entries});
    ct_status status = webgpu_check(self);
    if (!status) {
        memcpy(state->held_arguments + state->argument_bytes, run->block, run->argument_bytes);
        state->argument_bytes += padded_bytes;
        if (!state->pass) state->pass = wgpu.wgpuCommandEncoderBeginComputePass(open_encoder(self), NULL);
        /* One dimension holds too few groups, so they are laid out in rows. */
        int64_t rows = divide_up(run->groups, state->limits.maxComputeWorkgroupsPerDimension);
        wgpu.wgpuComputePassEncoderSetPipeline(state->pass, run->kernel.entry);
        wgpu.wgpuComputePassEncoderSetBindGroup(state->pass, 0, group, 0, NULL);
        wgpu.wgpuComputePassEncoderDispatchWorkgroups(state->pass, divide_up(run->groups, rows), rows, 1);
    }
    wgpu.wgpuBindGroupRelease(group);
    return status;
}
