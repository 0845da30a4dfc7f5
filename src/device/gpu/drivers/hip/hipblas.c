/* hipBLASLt, as a dialect of gpu/blas_lt.h. The constants are those of ROCm 6 and 7. */
#include "device/gpu/drivers/hip/hipblas.h"

#include "device/gpu/blas_lt.h"
#include "device/gpu/search.h"

static lt_dialect dialect = {
    .algorithm_bytes = 24,
    .status = {.no_memory = 2, .unsupported = 7},
    .compute = {.in_f32 = 2, .in_tf32 = 2}, /* only some of AMD's GPUs have anything like TensorFloat-32 */
    .turn = {.as_is = 111, .transposed = 112},
    .operation = {.turn_a = 0, .turn_b = 1, .epilogue = 2, .bias = 3},
    .epilogue = {.bias = 4, .sums_of_b = 512},
    .layout = {.batch_count = 0, .batch_stride = 1},
    .preference = {.workspace = 1},
};

static int hip_release;

void hipblas_match_runtime(int release) { hip_release = release; }

/* The library must be the runtime's own, or it would load a second runtime that knows none of our streams. */
static ct_status start(gpu *self, void **handle, text_writer *about) {
    if (hip_release < 6) return fail(CT_ERR_DEVICE, "it needs HIP 6 or later, not %d", hip_release);
    const char *file = hip_release == 6 ? "libhipblaslt.so.0" : "libhipblaslt.so.1";
    return lt_start(&dialect, FILE_NAMES(file), LT_FUNCTION_NAMES("hipblasLt"), handle, about);
}

const vendor_library hipblas_library = {
    .name = "hipBLASLt",
    .start = start,
    .stop = lt_stop,
    .discard_plan = lt_discard_plan,
    .gemm = lt_gemm,
};
