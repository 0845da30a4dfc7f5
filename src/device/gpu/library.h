/* What a driver provides for each of its vendor's libraries, and the problems that those are given. The
 * shared code calls them by way of vendor.h. */
#ifndef DEVICE_GPU_LIBRARY_H
#define DEVICE_GPU_LIBRARY_H

#include "device/gpu/plan_cache.h"
#include "device/problems.h"
#include "launch/backend.h"

struct gpu;

/* A batch of matrices with neighbouring elements along each row, or if `is_transposed`, down each column. */
typedef struct {
    void *first;
    int64_t pitch, batch_stride;
    bool is_transposed;
} gemm_operand;

/* product[m, n] = left[m, k] right[k, n], plus addend[m, n] or bias[n] unless they are NULL. */
typedef struct {
    ct_dtype dtype;         /* of the factors */
    ct_dtype product_dtype; /* of the rest: the same, or f32 for 16-bit factors */
    int64_t batch, m, n, k;
    gemm_operand product, left, right, addend; /* the product and the addend are not transposed */
    void *bias;
    void *left_sums; /* or NULL: gets the sum of each row of `left` */
} gemm;

/* A library does products, or convolutions and attention. */
typedef enum { VENDOR_PRODUCTS, VENDOR_NETWORKS, VENDOR_ROLES } vendor_role;

/* What one GPU keeps of one library. */
typedef struct {
    atomic_bool
        was_started; /* once it is set, the next two fields stay as they are until the GPU is closed */
    failure why_unused;
    void *handle;
    plan_cache *plans;
    char report[640]; /* for ct_device_library_at */
} vendor_state;

/* All are called with the GPU entered. The last three take their workspaces from `room`, and give
 * `vendor_ran`, `vendor_decline` or a failure. */
typedef struct {
    const char *name;
    /* Loads it and makes a handle. `about` gets its version and its file. */
    ct_status (*start)(struct gpu *place, void **handle, text_writer *about);
    void (*stop)(void *handle);
    void (*discard_plan)(void *plan);
    ct_status (*gemm)(struct gpu *place, scratch *room, const gemm *problem);
    /* The operands are dense, and all have their channels first or all have them last. */
    ct_status (*convolve)(struct gpu *place, scratch *room, const convolution *problem);
    ct_status (*attend)(struct gpu *place, scratch *room, const headed_attention *problem);
} vendor_library;

#endif
