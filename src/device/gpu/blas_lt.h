/* Matrix products by cuBLASLt or hipBLASLt, whose functions differ only in their names and constants. */
#ifndef DEVICE_GPU_BLAS_LT_H
#define DEVICE_GPU_BLAS_LT_H

#include "device/gpu/driver.h"

/* Each returns a status, which is 0 for success. The other parameters are as in cuBLASLt's manual. */
typedef struct {
    int (*create)(void **handle);
    int (*destroy)(void *handle);
    int (*create_operation)(void **operation, int compute_type, int scale_type);
    int (*set_operation)(void *operation, int attribute, const void *value, size_t size);
    int (*destroy_operation)(void *operation);
    int (*create_layout)(void **layout, int type, uint64_t rows, uint64_t cols, int64_t pitch);
    int (*set_layout)(void *layout, int attribute, const void *value, size_t size);
    int (*destroy_layout)(void *layout);
    int (*create_preference)(void **preference);
    int (*set_preference)(void *preference, int attribute, const void *value, size_t size);
    int (*destroy_preference)(void *preference);
    int (*choose)(void *handle, void *operation, void *a, void *b, void *c, void *d, void *preference,
                  int room, void *results, int *found);
    int (*multiply)(void *handle, void *operation, const void *alpha, const void *a, void *a_layout,
                    const void *b, void *b_layout, const void *beta, const void *c, void *c_layout, void *d,
                    void *d_layout, const void *algorithm, void *workspace, size_t workspace_bytes,
                    void *stream);
} lt_functions;

// clang-format off
#define LT_FUNCTION_NAMES(prefix)                                                                            \
    ((const char *const[]){                                                                                  \
        prefix "Create", prefix "Destroy", prefix "MatmulDescCreate", prefix "MatmulDescSetAttribute",       \
        prefix "MatmulDescDestroy", prefix "MatrixLayoutCreate", prefix "MatrixLayoutSetAttribute",          \
        prefix "MatrixLayoutDestroy", prefix "MatmulPreferenceCreate", prefix "MatmulPreferenceSetAttribute",\
        prefix "MatmulPreferenceDestroy", prefix "MatmulAlgoGetHeuristic", prefix "Matmul", NULL})
// clang-format on

typedef struct {
    lt_functions api;
    size_t algorithm_bytes; /* a heuristic's result begins with so many, and then the workspace's size */
    struct {
        int no_memory, unsupported;
    } status;
    struct {
        int in_f32, in_tf32, in_f64; /* the last is 0 if it has none */
    } compute;
    struct {
        int as_is, transposed;
    } turn;
    struct {
        int turn_a, turn_b, epilogue, bias;
    } operation;
    struct {
        int bias, sums_of_b;
    } epilogue;
    struct {
        int batch_count, batch_stride;
    } layout;
    struct {
        int workspace;
        int reduction_schemes, first_alignment; /* 0 if it takes neither */
    } preference;
    int reduction_in_compute_type;
} lt_dialect;

/* Loads the first of `files` into the dialect, and makes a handle, as a vendor_library's `start` does. */
ct_status lt_start(lt_dialect *dialect, const char *const *files, const char *const *names, void **handle,
                   text_writer *about);
void lt_stop(void *handle);
void lt_discard_plan(void *plan);
ct_status lt_gemm(gpu *self, scratch *room, const gemm *problem);

#endif
