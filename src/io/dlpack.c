/* Sharing memory with other libraries through DLPack, with no copy. An export keeps the storage alive until
 * its deleter is called. An import wraps the owner's memory, and calls the owner's deleter when the storage
 * is freed. */
#include "core/memory.h"
#include "device/gpu/access.h"
#include "ops/support/entry.h"

#include <corten/dlpack.h>

#include <stdio.h>

/* The devices whose buffers are addresses. Host memory that CUDA has pinned is the CPU's. */
static const struct {
    const char *kind;
    int32_t type;
} shared_kinds[] = {{"cpu", kDLCPU}, {"cpu", kDLCUDAHost}, {"cuda", kDLCUDA}, {"hip", kDLROCM}};

enum { SHARED_KINDS = sizeof shared_kinds / sizeof *shared_kinds };

static bool find_dlpack_device(DLDevice *found, const device *place) {
    for (int i = 0; i < SHARED_KINDS; i++) {
        size_t length = strcspn(place->name, ":");
        if (strlen(shared_kinds[i].kind) != length || strncmp(place->name, shared_kinds[i].kind, length) != 0)
            continue;
        *found = (DLDevice){shared_kinds[i].type, is_accelerator(place) ? ((const gpu *)place)->ordinal : 0};
        return true;
    }
    return fail_false(CT_ERR_DEVICE, "cannot share a tensor on %s; move it to the CPU", place->name);
}

static device *device_from_dlpack(DLDevice given) {
    for (int i = 0; i < SHARED_KINDS; i++) {
        if (shared_kinds[i].type != given.device_type) continue;
        char name[32];
        snprintf(name, sizeof name, "%s:%d", shared_kinds[i].kind,
                 is_named(shared_kinds[i].kind, "cpu") ? 0 : given.device_id);
        return find_device(name);
    }
    return fail_null(CT_ERR_DEVICE, "cannot use memory on DLPack's device type %d", given.device_type);
}

static DLDataType dlpack_type(ct_dtype dtype) {
    uint8_t code = dtype == CT_BOOL           ? kDLBool
                   : dtype == CT_BF16         ? kDLBfloat
                   : dtype == CT_F8_E4M3      ? kDLFloat8_e4m3fn
                   : dtype == CT_F8_E5M2      ? kDLFloat8_e5m2
                   : is_complex(dtype)        ? kDLComplex
                   : is_floating(dtype)       ? kDLFloat
                   : is_signed_integer(dtype) ? kDLInt
                                              : kDLUInt;
    return (DLDataType){code, (uint8_t)(8 * dtype_size(dtype)), 1};
}

static void delete_export(DLManagedTensorVersioned *managed) {
    end_exposure(managed->manager_ctx);
    ct_free(managed->manager_ctx);
    memory_free(managed);
}

static DLManagedTensorVersioned *export_tensor(const ct_tensor *x) {
    if (needs_grad(x))
        return fail_null(CT_ERR_AUTOGRAD, "cannot share a tensor that requires grad; detach it first");
    DLDevice place;
    if (!find_dlpack_device(&place, device_of(x))) return NULL;
    ct_tensor *alias = exposed(new_detached(x)); /* its layout stays put, whatever happens to `x` */
    DLManagedTensorVersioned *managed = alias ? memory_new(sizeof *managed) : NULL;
    if (!managed) return NULL;
    const tensor *shared = tensor_of(alias);
    *managed = (DLManagedTensorVersioned){
        .version = {1, 0},
        .manager_ctx = ct_hold(alias),
        .deleter = delete_export,
        .flags = shared->storage->read_only ? DLPACK_FLAG_BITMASK_READ_ONLY : 0,
        .dl_tensor = {first_element(alias), place, shared->ndim, dlpack_type(shared->dtype), shared->shape,
                      shared->strides, 0},
    };
    return managed;
}

struct DLManagedTensorVersioned *ct_to_dlpack(const ct_tensor *x) {
    ct_scope scope;
    op_begin(&scope, "to_dlpack");
    DLManagedTensorVersioned *managed = check_tensor(x, "tensor", ANY_DTYPE) ? export_tensor(x) : NULL;
    op_end_status(&scope);
    return managed;
}

static void delete_import(void *context) {
    DLManagedTensorVersioned *managed = context;
    if (managed->deleter) managed->deleter(managed);
}

/* The owner may reuse the memory at once, so the kernels that use it must have run. */
static void delete_gpu_import(void *context) {
    ct_scope scope;
    op_begin_quietly(&scope);
    device *place = device_from_dlpack(((DLManagedTensorVersioned *)context)->dl_tensor.device);
    if (place && !gpu_enter((gpu *)place)) gpu_leave((gpu *)place, gpu_drain((gpu *)place));
    op_end_status(&scope);
    delete_import(context);
}

static ct_dtype dtype_from_dlpack(DLDataType type) {
    for (ct_dtype dtype = CT_BOOL; is_dtype(dtype); dtype++)
        if (dlpack_type(dtype).code == type.code && dlpack_type(dtype).bits == type.bits && type.lanes == 1)
            return dtype;
    return fail_with(CT_NO_DTYPE, CT_ERR_DTYPE,
                     "there is no dtype for DLPack's code %d with %d bits and %d lanes", type.code, type.bits,
                     type.lanes);
}

static ct_tensor *import_tensor(DLManagedTensorVersioned *managed) {
    if (!managed) return fail_on_null(NULL, "managed"), NULL;
    if (managed->version.major != 1)
        return fail_null(CT_ERR_UNSUPPORTED, "needs DLPack 1.x, not %u.%u", managed->version.major,
                         managed->version.minor);
    const DLTensor *given = &managed->dl_tensor;
    device *place = device_from_dlpack(given->device);
    if (!place) return NULL;
    ct_dtype dtype = dtype_from_dlpack(given->dtype);
    ct_ints shape = ct_ints_of(given->shape, given->ndim),
            strides = given->strides ? ct_ints_of(given->strides, given->ndim) : CT_NO_INTS;
    int64_t count = dtype && check_ints(shape, "shape") ? checked_numel(shape) : -1;
    if (count < 0) return NULL;
    if (given->strides) count = max64(strides_extent(shape, given->strides), 0);
    void *data = given->data ? (char *)given->data + given->byte_offset : NULL;
    ct_span span = ct_span_of(data, count, dtype, managed->flags & DLPACK_FLAG_BITMASK_READ_ONLY);
    return check_span(span, "data")
               ? new_wrapped(place, span, shape, strides,
                             is_accelerator(place) ? delete_gpu_import : delete_import, managed)
               : NULL;
}

ct_tensor *ct_from_dlpack(struct DLManagedTensorVersioned *managed) {
    ct_scope scope;
    op_begin(&scope, "from_dlpack");
    return op_end(&scope, import_tensor(managed));
}
