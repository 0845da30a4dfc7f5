/* cuBLASLt, as a dialect of gpu/blas_lt.h. */
#include "device/gpu/drivers/cuda/cublas.h"

#include "device/gpu/blas_lt.h"
#include "device/gpu/drivers/cuda/compiler.h"
#include "device/gpu/drivers/cuda/cublas_api.h"
#include "device/gpu/search.h"

static lt_dialect dialect = {
    .algorithm_bytes = sizeof(cublasLtMatmulAlgo_t),
    .status = {.no_memory = CUBLAS_STATUS_ALLOC_FAILED, .unsupported = CUBLAS_STATUS_NOT_SUPPORTED},
    .compute = {.in_f32 = CUBLAS_COMPUTE_32F,
                .in_tf32 = CUBLAS_COMPUTE_32F_FAST_TF32,
                .in_f64 = CUBLAS_COMPUTE_64F},
    .turn = {.as_is = CUBLAS_OP_N, .transposed = CUBLAS_OP_T},
    .operation = {.turn_a = CUBLASLT_MATMUL_DESC_TRANSA,
                  .turn_b = CUBLASLT_MATMUL_DESC_TRANSB,
                  .epilogue = CUBLASLT_MATMUL_DESC_EPILOGUE,
                  .bias = CUBLASLT_MATMUL_DESC_BIAS_POINTER},
    .epilogue = {.bias = CUBLASLT_EPILOGUE_BIAS, .sums_of_b = CUBLASLT_EPILOGUE_BGRADB},
    .layout = {.batch_count = CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT,
               .batch_stride = CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET},
    .preference = {.workspace = CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES,
                   .reduction_schemes = CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK,
                   .first_alignment = CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES},
    .reduction_in_compute_type = CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE,
};

static ct_status start(gpu *self, void **handle, text_writer *about) {
    static const char *const files[] = {"libcublasLt.so.13", "libcublasLt.so.12", NULL};
    const char *const *usable = cuda_release() < 13 ? files + 1 : files; /* none newer than the compiler */
    return lt_start(&dialect, usable, LT_FUNCTION_NAMES("cublasLt"), handle, about);
}

const vendor_library cublas_library = {
    .name = "cuBLASLt",
    .start = start,
    .stop = lt_stop,
    .discard_plan = lt_discard_plan,
    .gemm = lt_gemm,
};
