/* hipBLASLt, by translating its constants to those of cublas.c. Its own header is C++ and is not in Debian,
 * so the numbers here are from its source, as the driver's are. */
#include "simulator.h"

#include <cublasLt.h>

enum { COMPUTE_32F = 2, OP_N = 111, OP_T = 112, WORKSPACE_BYTES = 4096 };
enum { DESC_TRANSA, DESC_TRANSB, DESC_EPILOGUE, DESC_BIAS_POINTER };
enum { LAYOUT_BATCH_COUNT, LAYOUT_STRIDED_BATCH_OFFSET };
enum { PREF_MAX_WORKSPACE_BYTES = 1 };

typedef struct {
    uint8_t algorithm[16];
    size_t largest_workspace, workspace_bytes;
} heuristic_result;

int hipblasLtCreate(void **handle) {
    *handle = current_hip_stream();
    return is_broken(__func__);
}

int hipblasLtDestroy(void *handle) { return 0; }

int hipblasLtMatmulDescCreate(void **made, int compute, int scale) {
    REQUIRE(compute == COMPUTE_32F);
    return cublasLtMatmulDescCreate((cublasLtMatmulDesc_t *)made, CUBLAS_COMPUTE_32F, scale);
}

/* The epilogues have the same numbers in both. */
int hipblasLtMatmulDescSetAttribute(void *self, int attribute, const void *value, size_t size) {
    static const int names[] = {CUBLASLT_MATMUL_DESC_TRANSA, CUBLASLT_MATMUL_DESC_TRANSB,
                                CUBLASLT_MATMUL_DESC_EPILOGUE, CUBLASLT_MATMUL_DESC_BIAS_POINTER};
    REQUIRE(attribute >= DESC_TRANSA && attribute <= DESC_BIAS_POINTER);
    if (attribute > DESC_TRANSB) return cublasLtMatmulDescSetAttribute(self, names[attribute], value, size);
    int32_t turn = *(const int32_t *)value - OP_N;
    REQUIRE(turn == 0 || turn == OP_T - OP_N);
    return cublasLtMatmulDescSetAttribute(self, names[attribute], &turn, size);
}

int hipblasLtMatrixLayoutCreate(void **made, int type, uint64_t rows, uint64_t cols, int64_t pitch) {
    return cublasLtMatrixLayoutCreate((cublasLtMatrixLayout_t *)made, type, rows, cols, pitch);
}

int hipblasLtMatrixLayoutSetAttribute(void *self, int attribute, const void *value, size_t size) {
    static const int names[] = {CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT,
                                CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET};
    REQUIRE(attribute == LAYOUT_BATCH_COUNT || attribute == LAYOUT_STRIDED_BATCH_OFFSET);
    return cublasLtMatrixLayoutSetAttribute(self, names[attribute], value, size);
}

int hipblasLtMatmulPreferenceCreate(void **made) {
    return cublasLtMatmulPreferenceCreate((cublasLtMatmulPreference_t *)made);
}

int hipblasLtMatmulPreferenceSetAttribute(void *self, int attribute, const void *value, size_t size) {
    REQUIRE(attribute == PREF_MAX_WORKSPACE_BYTES && size == sizeof(uint64_t));
    return 0;
}

int hipblasLtMatmulDescDestroy(void *self) { return cublasLtMatmulDescDestroy(self); }
int hipblasLtMatrixLayoutDestroy(void *self) { return cublasLtMatrixLayoutDestroy(self); }
int hipblasLtMatmulPreferenceDestroy(void *self) { return cublasLtMatmulPreferenceDestroy(self); }

int hipblasLtMatmulAlgoGetHeuristic(void *handle, void *how, void *a, void *b, void *c, void *d, void *wishes,
                                    int room, heuristic_result *results, int *found) {
    *results = (heuristic_result){.workspace_bytes = WORKSPACE_BYTES};
    *found = 1;
    return 0;
}

int hipblasLtMatmul(void *handle, void *how, const void *alpha, const void *a, void *a_layout, const void *b,
                    void *b_layout, const void *beta, const void *c, void *c_layout, void *d, void *d_layout,
                    const void *algorithm, void *workspace, size_t workspace_bytes, void *stream) {
    REQUIRE(handle == current_hip_stream() && stream == current_hip_stream());
    REQUIRE(workspace && workspace_bytes == WORKSPACE_BYTES);
    run_lt_matmul(how, alpha, a, a_layout, b, b_layout, beta, c, c_layout, d, d_layout);
    return 0;
}
