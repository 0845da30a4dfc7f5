/* The vendors' libraries, which are many times faster than the portable kernels where they apply. Each is
 * started at its first use. What it ran, and why it did not, is noted for the profiler, so no slow path is
 * silent. */
#ifndef DEVICE_GPU_VENDOR_H
#define DEVICE_GPU_VENDOR_H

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

typedef enum { VENDOR_PRODUCTS, VENDOR_NETWORKS, VENDOR_ROLES } vendor_role;

typedef struct {
    bool was_started;
    failure why_unused;
    void *handle;
    plan_cache *plans;
    char report[640]; /* for ct_device_library_at */
} vendor_state;

/* All are called with the GPU entered. The last three give `vendor_ran`, `vendor_decline` or a failure. */
typedef struct {
    const char *name;
    /* Loads it and makes a handle. `about` gets its version and its file. */
    ct_status (*start)(struct gpu *place, void **handle, text_writer *about);
    void (*stop)(void *handle);
    void (*discard_plan)(void *plan);
    ct_status (*gemm)(struct gpu *place, const gemm *problem);
    /* The operands are dense, and all have their channels first or all have them last. */
    ct_status (*convolve)(struct gpu *place, const convolution *problem);
    ct_status (*attend)(struct gpu *place, const headed_attention *problem);
} vendor_library;

/* Starts the library if need be. If the driver has one that cannot be used, the `task` is noted as declined.
 */
bool vendor_is_ready(struct gpu *place, vendor_role role, const char *task);
/* Notes that a portable kernel will do the task, and why. Returns DECLINED. */
ct_status vendor_decline(struct gpu *place, vendor_role role, const char *task, const char *reason);
/* Notes that the library has queued the task. */
ct_status vendor_ran(struct gpu *place, vendor_role role, const char *task);

/* The plan that is kept under `key`, which is compared as bytes, or NULL. */
void *vendor_find_plan(struct gpu *place, vendor_role role, const void *key, size_t key_bytes);
/* Takes over the plan, even if it fails. */
ct_status vendor_keep_plan(struct gpu *place, vendor_role role, const void *key, size_t key_bytes,
                           void *plan);

/* Its name, and then its version and file or why it is not in use. NULL with a failure. */
const char *vendor_report(struct gpu *place, vendor_role role);
void vendors_stop(struct gpu *place);

/* Whether vendors' libraries may round float32 factors to TensorFloat-32. */
bool allows_tf32(void);

#endif
