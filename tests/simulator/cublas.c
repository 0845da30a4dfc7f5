/* cuBLASLt: D = alpha op(A) op(B) + beta C, with an epilogue, on column-major matrices. */
#include "simulator.h"

#include <cublasLt.h>

typedef struct {
    number_type type;
    int64_t rows, cols, pitch, batch_stride;
    int32_t batch;
} matrices;

typedef struct {
    int32_t turns[2]; /* of A and B */
    bool is_double;
    uint32_t epilogue;
    void *vector; /* the bias, or its gradient */
} operation;

typedef struct {
    uint64_t workspace;
    uint32_t alignments[4];
} preference;

#define SET(field) (REQUIRE(size == sizeof(field)), memcpy(&(field), value, size), CUBLAS_STATUS_SUCCESS)

cublasStatus_t cublasLtCreate(cublasLtHandle_t *handle) {
    *handle = current_stream();
    return is_broken(__func__) ? CUBLAS_STATUS_NOT_INITIALIZED : CUBLAS_STATUS_SUCCESS;
}
cublasStatus_t cublasLtDestroy(cublasLtHandle_t handle) { return CUBLAS_STATUS_SUCCESS; }

cublasStatus_t cublasLtMatmulDescCreate(cublasLtMatmulDesc_t *made, cublasComputeType_t compute,
                                        cudaDataType_t scale) {
    REQUIRE(scale == (compute == CUBLAS_COMPUTE_64F ? CUDA_R_64F : CUDA_R_32F));
    return *made =
               copy_of(&(operation){.is_double = scale == CUDA_R_64F, .epilogue = CUBLASLT_EPILOGUE_DEFAULT},
                       sizeof(operation)),
           CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasLtMatmulDescSetAttribute(cublasLtMatmulDesc_t self,
                                              cublasLtMatmulDescAttributes_t attribute, const void *value,
                                              size_t size) {
    if (attribute == CUBLASLT_MATMUL_DESC_EPILOGUE) return SET(((operation *)self)->epilogue);
    if (attribute == CUBLASLT_MATMUL_DESC_BIAS_POINTER) return SET(((operation *)self)->vector);
    REQUIRE(attribute == CUBLASLT_MATMUL_DESC_TRANSA || attribute == CUBLASLT_MATMUL_DESC_TRANSB);
    return SET(((operation *)self)->turns[attribute == CUBLASLT_MATMUL_DESC_TRANSB]);
}

cublasStatus_t cublasLtMatrixLayoutCreate(cublasLtMatrixLayout_t *made, cudaDataType type, uint64_t rows,
                                          uint64_t cols, int64_t pitch) {
    REQUIRE(rows && cols && pitch >= (int64_t)rows);
    number_type own = type == CUDA_R_16F    ? HALF
                      : type == CUDA_R_16BF ? BRAIN
                      : type == CUDA_R_32F  ? SINGLE
                                            : DOUBLE;
    return *made = copy_of(&(matrices){own, (int64_t)rows, (int64_t)cols, pitch, 0, 1}, sizeof(matrices)),
           CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasLtMatrixLayoutSetAttribute(cublasLtMatrixLayout_t self,
                                                cublasLtMatrixLayoutAttribute_t attribute, const void *value,
                                                size_t size) {
    if (attribute == CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT) return SET(((matrices *)self)->batch);
    REQUIRE(attribute == CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET);
    return SET(((matrices *)self)->batch_stride);
}

cublasStatus_t cublasLtMatmulPreferenceCreate(cublasLtMatmulPreference_t *made) {
    return *made = copy_of(&(preference){0, {256, 256, 256, 256}}, sizeof(preference)), CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasLtMatmulPreferenceSetAttribute(cublasLtMatmulPreference_t self,
                                                    cublasLtMatmulPreferenceAttributes_t attribute,
                                                    const void *value, size_t size) {
    uint32_t schemes;
    if (attribute == CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK) return SET(schemes);
    if (attribute == CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES) return SET(((preference *)self)->workspace);
    REQUIRE(attribute >= CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES &&
            attribute <= CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES);
    return SET(((preference *)self)->alignments[attribute - CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES]);
}

cublasStatus_t cublasLtMatmulDescDestroy(cublasLtMatmulDesc_t self) {
    return free(self), CUBLAS_STATUS_SUCCESS;
}
cublasStatus_t cublasLtMatrixLayoutDestroy(cublasLtMatrixLayout_t self) {
    return free(self), CUBLAS_STATUS_SUCCESS;
}
cublasStatus_t cublasLtMatmulPreferenceDestroy(cublasLtMatmulPreference_t self) {
    return free(self), CUBLAS_STATUS_SUCCESS;
}

/* The algorithm remembers the alignments that it was promised. There is none for an A on an odd pair of
 * bytes, or for an epilogue in float64. */
cublasStatus_t cublasLtMatmulAlgoGetHeuristic(cublasLtHandle_t handle, cublasLtMatmulDesc_t how,
                                              cublasLtMatrixLayout_t a, cublasLtMatrixLayout_t b,
                                              cublasLtMatrixLayout_t c, cublasLtMatrixLayout_t d,
                                              cublasLtMatmulPreference_t wishes, int room,
                                              cublasLtMatmulHeuristicResult_t results[], int *found) {
    const preference *wished = (preference *)wishes;
    *results = (cublasLtMatmulHeuristicResult_t){
        .workspaceSize = ((matrices *)a)->rows % 2 ? 0 : wished->workspace / 1024};
    memcpy(&results->algo, wished, sizeof *wished);
    const operation *asked = (operation *)how;
    *found = wished->alignments[0] > 2 && !(asked->is_double && asked->vector);
    return CUBLAS_STATUS_SUCCESS;
}

static int64_t place_in(const matrices *self, bool is_turned, int64_t batch, int64_t row, int64_t col) {
    REQUIRE((is_turned ? col : row) < self->rows && (is_turned ? row : col) < self->cols &&
            batch < self->batch);
    return batch * self->batch_stride + (is_turned ? row * self->pitch + col : col * self->pitch + row);
}

static double product_at(const operation *asked, const void *a, const matrices *left, const void *b,
                         const matrices *right, int64_t batch, int64_t row, int64_t col) {
    double total = 0;
    for (int64_t k = 0; k < (asked->turns[0] ? left->rows : left->cols); k++)
        total += read_number(a, left->type, place_in(left, asked->turns[0], batch, row, k)) *
                 read_number(b, left->type, place_in(right, asked->turns[1], batch, k, col));
    return total;
}

/* The manual allows it only for a B that is transposed. */
static void sum_b_over_depth(const operation *asked, const void *b, const matrices *right,
                             const matrices *sum) {
    REQUIRE(asked->turns[1] && sum->batch == 1);
    for (int64_t col = 0; col < sum->cols; col++) {
        double total = 0;
        for (int64_t k = 0; k < right->cols; k++)
            total += read_number(b, right->type, place_in(right, true, 0, k, col));
        write_number(asked->vector, sum->type, col, total);
    }
}

void run_lt_matmul(void *how, const void *alpha, const void *a, void *a_layout, const void *b, void *b_layout,
                   const void *beta, const void *c, void *c_layout, void *d, void *d_layout) {
    const matrices *left = a_layout, *right = b_layout, *addend = c_layout, *sum = d_layout;
    const operation *asked = how;
    number_type type = sum->type;
    REQUIRE(left->type == right->type && addend->type == type && asked->is_double == (type == DOUBLE));
    REQUIRE(left->type == type || (left->type < SINGLE && type == SINGLE));
    REQUIRE((asked->turns[0] ? left->rows : left->cols) == (asked->turns[1] ? right->cols : right->rows));
    REQUIRE(sum->batch <= 65535 && (asked->epilogue == CUBLASLT_EPILOGUE_DEFAULT) == !asked->vector);
    simulator_counts.launches++;
    if (is_dry()) return;
    for (int64_t i = 0; i < sum->batch * sum->cols * sum->rows; i++) {
        int64_t row = i % sum->rows, col = i / sum->rows % sum->cols, batch = i / sum->rows / sum->cols;
        double total = read_scale(alpha, type) * product_at(asked, a, left, b, right, batch, row, col);
        if (read_scale(beta, type) != 0)
            total += read_scale(beta, type) * read_number(c, type, place_in(addend, false, batch, row, col));
        if (asked->epilogue == CUBLASLT_EPILOGUE_BIAS) total += read_number(asked->vector, type, row);
        write_number(d, type, place_in(sum, false, batch, row, col), total);
    }
    if (asked->epilogue == CUBLASLT_EPILOGUE_BGRADB) sum_b_over_depth(asked, b, right, sum);
    log_event("matmul", asked->epilogue == CUBLASLT_EPILOGUE_BIAS ? "with bias"
                        : asked->vector                           ? "with sums"
                                                                  : "plain");
}

cublasStatus_t cublasLtMatmul(cublasLtHandle_t handle, cublasLtMatmulDesc_t how, const void *alpha,
                              const void *a, cublasLtMatrixLayout_t a_layout, const void *b,
                              cublasLtMatrixLayout_t b_layout, const void *beta, const void *c,
                              cublasLtMatrixLayout_t c_layout, void *d, cublasLtMatrixLayout_t d_layout,
                              const cublasLtMatmulAlgo_t *algorithm, void *workspace, size_t workspace_bytes,
                              cudaStream_t stream) {
    preference promised;
    memcpy(&promised, algorithm, sizeof promised);
    const void *const firsts[] = {a, b, c, d};
    for (int i = 0; i < 4; i++) REQUIRE((uintptr_t)firsts[i] % promised.alignments[i] == 0);
    REQUIRE((void *)handle == current_stream() && stream == current_stream());
    REQUIRE(!workspace_bytes || (workspace && (uintptr_t)workspace % 256 == 0));
    run_lt_matmul(how, alpha, a, a_layout, b, b_layout, beta, c, c_layout, d, d_layout);
    return CUBLAS_STATUS_SUCCESS;
}
