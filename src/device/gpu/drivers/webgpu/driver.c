/* Finding and opening WebGPU's adapters. Each is opened with all the limits that it has, and one that runs on
 * the CPU is then tried on a long loop. */
#include "device/gpu/drivers/webgpu/driver.h"

#include "device/gpu/drivers/webgpu/commands.h"
#include "device/gpu/drivers/webgpu/state.h"
#include "device/gpu/template.h"

#include <stdio.h>

enum { WGPU_MAJOR_VERSION = 27, MAX_ADAPTERS = 64 };

static void note_error(webgpu_state *state, ct_status status, WGPUStringView message) {
    if (state->error.status) return;
    state->error.status = status;
    snprintf(state->error.message, sizeof state->error.message, "%.*s", (int)message.length,
             message.data ? message.data : "");
}

static void on_error(const WGPUDevice *device, WGPUErrorType type, WGPUStringView message, void *state,
                     void *unused) {
    note_error(state, type == WGPUErrorType_OutOfMemory ? CT_ERR_MEMORY : CT_ERR_DEVICE, message);
}

static void on_loss(const WGPUDevice *device, WGPUDeviceLostReason reason, WGPUStringView message,
                    void *state, void *unused) {
    ((webgpu_state *)state)->is_lost = true;
}

static void on_device(WGPURequestDeviceStatus status, WGPUDevice device, WGPUStringView message, void *self,
                      void *unused) {
    ((gpu *)self)->context = device;
    if (status != WGPURequestDeviceStatus_Success) note_error(state_of(self), CT_ERR_DEVICE, message);
}

static bool describe(gpu *self, WGPUAdapter adapter, int ordinal) {
    self->ordinal = ordinal;
    WGPULimits *limits = &state_of(self)->limits;
    WGPUAdapterInfo info = {0};
    if (!wgpu.wgpuAdapterHasFeature(adapter, WGPUNativeFeature_ShaderInt64) ||
        wgpu.wgpuAdapterGetLimits(adapter, limits) != WGPUStatus_Success ||
        limits->maxComputeInvocationsPerWorkgroup < GROUP_SIZE ||
        wgpu.wgpuAdapterGetInfo(adapter, &info) != WGPUStatus_Success)
        return false;
    state_of(self)->adapter = adapter;
    snprintf(self->description, sizeof self->description, "%.*s", (int)info.device.length,
             info.device.data ? info.device.data : "");
    self->is_emulated = info.adapterType == WGPUAdapterType_CPU;
    self->shared_bytes = (int)min64(limits->maxComputeWorkgroupStorageSize, INT32_MAX);
    self->parameter_bytes = HELD_ARGUMENT_BYTES / 4;
    self->divides_roughly = true;
    /* One binding has the arguments. */
    self->max_buffers = (int)min64(limits->maxStorageBuffersPerShaderStage, INT32_MAX) - 1;
    int64_t largest =
        min64((int64_t)limits->maxStorageBufferBindingSize, (int64_t)(limits->maxBufferSize & INT64_MAX));
    self->device.largest_buffer = largest & -16; /* a whole number of packs */
    self->device.missing_dtypes = 1u << CT_F64;  /* where WGSL has the type, it has no exp or log for it */
    wgpu.wgpuAdapterInfoFreeMembers(info);
    return true;
}

static int discover(gpu *found) {
    const char *file = LIBRARY_NAME("libwgpu_native.so", "libwgpu_native.dylib", "wgpu_native.dll");
    if (!load_vendor_library(FILE_NAMES(file), FUNCTION_NAMES(WGPU_FUNCTIONS), &wgpu)) return 0;
    unsigned major = wgpu.wgpuGetVersion() >> 24; /* 0 in a build that was not given its version */
    if (major && major != WGPU_MAJOR_VERSION)
        return fail_with(0, CT_ERR_DEVICE, "it needs wgpu-native %d, not %u", WGPU_MAJOR_VERSION, major);
    WGPUInstanceExtras extras = {.chain = {.sType = WGPUSType_InstanceExtras},
                                 .backends = WGPUInstanceBackend_Primary};
    WGPUInstance instance = wgpu.wgpuCreateInstance(&(WGPUInstanceDescriptor){.nextInChain = &extras.chain});
    size_t adapter_count = instance ? wgpu.wgpuInstanceEnumerateAdapters(instance, NULL, NULL) : 0;
    if (!adapter_count || adapter_count > MAX_ADAPTERS)
        return fail_with(0, CT_ERR_DEVICE, "wgpu finds %zu adapters; is a Vulkan driver installed?",
                         adapter_count);
    WGPUAdapter adapters[MAX_ADAPTERS];
    wgpu.wgpuInstanceEnumerateAdapters(instance, NULL, adapters);
    int count = 0;
    for (size_t i = 0; i < adapter_count; i++) {
        if (count < MAX_DRIVER_GPUS && describe(&found[count], adapters[i], count))
            count++;
        else
            wgpu.wgpuAdapterRelease(adapters[i]);
    }
    return count ? count
                 : fail_with(0, CT_ERR_DEVICE, "no adapter has 64-bit integers and workgroups of %d",
                             GROUP_SIZE);
}

/* Some builds of lavapipe end every loop after 65,535 turns, and say nothing. */
static ct_status expect_long_loops(gpu *self) {
    char text[1024];
    expand_template(&(text_writer){.buffer = text, .size = sizeof text}, "wgsl_long_loop", "");
    uint32_t turns = 100000;
    uint32_t done = 0;
    void *buffer = webgpu_allocate(self, sizeof done);
    if (!buffer) return fail(CT_ERR_MEMORY, "out of memory: cannot open %s", self->name);
    kernel_run probe = {
        .groups = 1, .block = &turns, .argument_bytes = sizeof turns, .buffers = &buffer, .buffer_count = 1};
    kernel_source source = {.entry = "long_loop", .text = text, .buffer_count = 1};
    ct_status status = webgpu_compile(self, &source, &probe.kernel, NULL);
    if (!status) {
        status = webgpu_queue(self, &probe);
        if (!status) status = webgpu_download(self, &done, buffer, 0, sizeof done);
        webgpu_unload(self, probe.kernel);
    }
    webgpu_release(self, buffer);
    if (status || done == turns) return status;
    return fail(CT_ERR_DEVICE,
                "%s, %s, ends loops after %" PRIu32
                " turns and would give wrong results; use a newer lavapipe",
                self->name, self->description, done);
}

static void close_gpu(gpu *self) {
    webgpu_flush(self); /* which ends what a failed probe left open */
    if (state_of(self)->arguments) wgpu.wgpuBufferRelease(state_of(self)->arguments);
    wgpu.wgpuQueueRelease(self->stream);
    wgpu.wgpuDeviceRelease(self->context);
}

static ct_status open_gpu(gpu *self) {
    webgpu_state *state = state_of(self);
    WGPUDeviceDescriptor wanted = {
        .requiredFeatureCount = 1,
        .requiredFeatures = &(WGPUFeatureName){WGPUNativeFeature_ShaderInt64},
        .requiredLimits = &state->limits,
        .deviceLostCallbackInfo = {.mode = WGPUCallbackMode_AllowSpontaneous,
                                   .callback = on_loss,
                                   .userdata1 = state},
        .uncapturedErrorCallbackInfo = {.callback = on_error, .userdata1 = state},
    };
    state->is_lost = false;
    /* wgpu answers before it returns. */
    wgpu.wgpuAdapterRequestDevice(state->adapter, &wanted,
                                  (WGPURequestDeviceCallbackInfo){.mode = WGPUCallbackMode_AllowSpontaneous,
                                                                  .callback = on_device,
                                                                  .userdata1 = self});
    if (webgpu_check(self)) return failed();
    self->stream = wgpu.wgpuDeviceGetQueue(self->context);
    state->arguments = webgpu_allocate(self, HELD_ARGUMENT_BYTES);
    ct_status status = CT_OK;
    if (!state->arguments)
        status = fail(CT_ERR_MEMORY, "out of memory: cannot open %s", self->name);
    else if (self->is_emulated)
        status = expect_long_loops(self);
    if (status) close_gpu(self);
    return status;
}

const gpu_driver webgpu_driver = {
    .dialect = "wgsl",
    .discover = discover,
    .open = open_gpu,
    .close = close_gpu,
    .allocate = webgpu_allocate,
    .release = webgpu_release,
    .upload = webgpu_upload,
    .download = webgpu_download,
    .synchronize = webgpu_synchronize,
    .flush = webgpu_flush,
    .compile = webgpu_compile,
    .unload = webgpu_unload,
    .queue = webgpu_queue,
};
