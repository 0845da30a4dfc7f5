/* Starting and stopping cuDNN. Each GPU has a handle of its own, which queues on that GPU's stream. */
#include "device/gpu/drivers/cuda/cudnn.h"

#include "core/memory.h"
#include "device/gpu/drivers/cuda/cudnn_attention.h"
#include "device/gpu/drivers/cuda/cudnn_convolution.h"
#include "device/gpu/drivers/cuda/cudnn_plan.h"
#include "device/gpu/search.h"
#include "device/gpu/vendor.h"

/* cuDNN loads NVRTC and cuBLASLt by name, and so finds the copies that are loaded already. */
static ct_status start(gpu *self, void **handle, text_writer *about) {
    if (!vendor_report(self, VENDOR_PRODUCTS) ||
        !load_vendor_library(FILE_NAMES("libcudnn.so.9"), FUNCTION_NAMES(CUDNN_FUNCTIONS), &cudnn))
        return failed();
    cudnn_session *made = memory_new(sizeof *made);
    if (!made) return failed();
    *made = (cudnn_session){.handle = NULL};
    cudnnStatus_t code = cudnn.cudnnCreate(&made->handle);
    if (!code) {
        code = cudnn.cudnnSetStream(made->handle, self->stream);
        if (code) cudnn.cudnnDestroy(made->handle);
    }
    if (code) {
        memory_free(made);
        return fail(code == CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED ? CT_ERR_MEMORY
                                                                                 : CT_ERR_DEVICE,
                    "it does not start: %s", cudnn.cudnnGetErrorString(code));
    }
    size_t version = cudnn.cudnnGetVersion();
    text_add(about, "%zu.%zu.%zu from %s", version / 10000, version / 100 % 100, version % 100,
             file_of_library(&cudnn));
    *handle = made;
    return CT_OK;
}

static void discard_family(void *kernels) { cudnn.cudnnBackendDestroyDescriptor(kernels); }

static void stop(void *handle) {
    cudnn_session *self = handle;
    plan_cache_free(self->families, discard_family);
    cudnn.cudnnDestroy(self->handle);
    memory_free(self);
}

const vendor_library cudnn_library = {
    .name = "cuDNN",
    .start = start,
    .stop = stop,
    .discard_plan = discard_graph_plan,
    .convolve = cudnn_convolve,
    .attend = cudnn_attend,
};
