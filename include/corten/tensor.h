/* Looking at a tensor, and getting numbers in and out. The ops are in <corten/ops.h>. */
#ifndef CORTEN_TENSOR_H
#define CORTEN_TENSOR_H

#include <corten/handle.h>

/* ---- Scalars: weak 0-d tensors, for wherever PyTorch takes a number. They are exact in 64 bits, are valid
 *      on any device, and do not widen the dtype of the tensor they meet. So is ct_complex of two. ---- */

CT_API ct_tensor *ct_float(double value);
CT_API ct_tensor *ct_int(int64_t value);
CT_API ct_tensor *ct_uint(uint64_t value);
CT_API ct_tensor *ct_bool(bool value);

/* ---- Layout ---- */

CT_API int64_t ct_ndim(const ct_tensor *tensor);
CT_API int64_t ct_numel(const ct_tensor *tensor);
CT_API int64_t ct_size(const ct_tensor *tensor, int64_t dim);
/* Sizes, and strides in elements; `items` is NULL on failure. Valid until the tensor is freed, or an in-place
 * op such as ct_reshape_ or ct_to_ gives it another layout. */
CT_API ct_ints ct_shape(const ct_tensor *tensor);
CT_API ct_ints ct_strides(const ct_tensor *tensor);
CT_API int64_t ct_storage_offset(const ct_tensor *tensor);
CT_API bool ct_is_contiguous(const ct_tensor *tensor);
CT_API ct_dtype ct_dtype_of(const ct_tensor *tensor);

/* ---- Device ---- */

/* A static string, such as "cpu" or "cuda:0". */
CT_API const char *ct_device_of(const ct_tensor *tensor);
CT_API bool ct_is_cpu(const ct_tensor *tensor);
CT_API bool ct_is_gpu(const ct_tensor *tensor);
/* A guard for your own functions: fails, in the name of `caller`, unless the tensor is on `device`. */
CT_API ct_status ct_require_device(const ct_tensor *tensor, const char *device, const char *caller);

/* ---- Values ---- */

/* Copies the elements out in row-major order, converting them. The counts must be equal. If a value does not
 * fit (300 in a uint8_t, 2.5 in an int), nothing is written. */
CT_API ct_status ct_read(const ct_tensor *tensor, ct_span destination);

/* The only element of a tensor. ct_item_int is exact, and fails on what an int64_t cannot hold. These and the
 * next two fail on an imaginary part other than 0. */
CT_API double ct_item(const ct_tensor *tensor);
CT_API int64_t ct_item_int(const ct_tensor *tensor);

/* One element, by its position in each dimension or in row-major order. Negative ones count from the end. */
CT_API double ct_get(const ct_tensor *tensor, ct_ints position);
CT_API double ct_get_flat(const ct_tensor *tensor, int64_t position);
#ifdef __cplusplus
extern "C++" template <class Position> double ct_get(const ct_tensor *tensor, const Position &position) {
    return ct_get(tensor, ct_private_view<ct_ints>(position));
}
#endif

/* The first element of a CPU tensor; ct_strides leads to the others. Valid while the tensor or a view of it
 * keeps this storage. Autograd does not see writes through it. */
CT_API void *ct_data(const ct_tensor *tensor);

/* Writes the tensor as PyTorch prints it, in any locale, eliding the middle past 1,000 elements. Like
 * snprintf, it writes at most `size` bytes, terminator included, and returns the length of the whole text. */
CT_API int64_t ct_format(char *buffer, size_t size, const ct_tensor *tensor);

/* ---- Autograd state ---- */

CT_API bool ct_requires_grad(const ct_tensor *tensor);
/* Whether no recorded op made the tensor. Gradients accumulate in leaves, and after ct_retain_grad. */
CT_API bool ct_is_leaf(const ct_tensor *tensor);
/* A new handle to the accumulated gradient, or CT_NONE. */
CT_API ct_tensor *ct_grad(const ct_tensor *tensor);
/* Makes `grad` the gradient of a leaf, sharing its memory. CT_NONE drops the gradient. */
CT_API ct_status ct_set_grad_(ct_tensor *tensor, const ct_tensor *grad);

/* ---- DLPack 1.x, without copies, on the CPU, CUDA and HIP. <corten/dlpack.h> or DLPack's own header defines
 *      the struct. On a GPU, the other side's work is in order if it is on the legacy default stream or on
 *      ct_stream; with any other stream, synchronise first. ---- */

struct DLManagedTensorVersioned;

/* Shares a tensor that does not require grad. The receiver calls the struct's deleter. */
CT_API struct DLManagedTensorVersioned *ct_to_dlpack(const ct_tensor *tensor);
/* On success the library owns `managed`, and calls its deleter when the memory is no longer used. */
CT_API ct_tensor *ct_from_dlpack(struct DLManagedTensorVersioned *managed);

#endif
