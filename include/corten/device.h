/* Devices: finding them, waiting for them, and reaching their memory from kernels of your own.
 *
 * A device is named by a string: "cpu"; "meta", which has only shapes; "cuda", "hip", "opencl" or "webgpu",
 * with a number as in "cuda:1" if it is not the first; "gpu" for the best one present; or the name of a
 * plug-in (backend.h). NULL is the default device. The names and descriptions that the library returns are
 * static strings.
 *
 * An op on a GPU returns once it is queued. What goes wrong later, such as an index out of range, fails the
 * next call that waits for that GPU: ct_synchronize, or any that brings values to the CPU. */
#ifndef CORTEN_DEVICE_H
#define CORTEN_DEVICE_H

#include <corten/error.h>

/* Where new tensors are made, for all threads: "cpu", or what CORTEN_DEVICE says, until it is set. A scope's
 * `.device` overrides it. */
CT_API const char *ct_get_default_device(void);
CT_API ct_status ct_set_default_device(const char *device);

/* ---- What there is ---- */

/* Adds an absolute path to the folders in which vendors' libraries, such as NVRTC and cuDNN, are sought. Each
 * is sought once, so call this before a GPU is first named or listed. */
CT_API ct_status ct_add_library_folder(const char *folder);

/* "cpu", every GPU, and then every plug-in. These load all the drivers, which otherwise wait until their
 * names are used. */
CT_API int64_t ct_device_count(void);
CT_API const char *ct_device_at(int64_t position);

/* Whether the device can be used. It records no failure, and takes none of a GPU's memory. */
CT_API bool ct_device_is_available(const char *device);
/* The name that its tensors report: "cuda:0" for "cuda", or perhaps for "gpu". */
CT_API const char *ct_device_name(const char *device);
/* What its maker calls it, such as "NVIDIA H100 PCIe". */
CT_API const char *ct_device_description(const char *device);
/* In bytes. 0 if the driver does not tell. */
CT_API int64_t ct_device_memory(const char *device);
CT_API bool ct_device_has_dtype(const char *device, ct_dtype dtype);
/* Whether it is a GPU driver that runs on the CPU, as PoCL and lavapipe do. */
CT_API bool ct_device_is_emulated(const char *device);

/* The vendors' libraries that the device's driver can use, such as cuBLASLt and cuDNN. Without one, its work
 * falls to portable kernels that can be many times slower. Each is described by its name, and then by the
 * file that it is "from", or by "is not in use: " and the reason. Describing one loads and starts it. */
CT_API int64_t ct_device_library_count(const char *device);
CT_API const char *ct_device_library_at(const char *device, int64_t position);

/* ---- Running ---- */

/* Waits until all the ops queued on the device have run. */
CT_API ct_status ct_synchronize(const char *device);

/* "highest" at first. "high" or "medium" lets float32 matmul and convolution on CUDA round their factors to
 * TensorFloat-32, which keeps 10 bits of the mantissa. For all threads. */
CT_API const char *ct_get_float32_matmul_precision(void);
CT_API ct_status ct_set_float32_matmul_precision(const char *precision);

/* ---- Native handles. All of a GPU's work goes to one stream; add yours to it, and it is in order.
 *
 *                 ct_buffer        ct_stream          ct_device_context
 *     cuda        CUdeviceptr      CUstream           CUcontext (the primary one)
 *     hip         void *           hipStream_t        NULL, with no failure
 *     opencl      cl_mem           cl_command_queue   cl_context
 *     webgpu      WGPUBuffer       WGPUQueue          WGPUDevice
 *     cpu         void *           NULL, with no failure, for both ---- */

/* The tensor's storage. Its first element is ct_storage_offset elements in, and ct_strides leads to the
 * others. Valid while the tensor or a view of it keeps this storage. An empty tensor's may be NULL, with no
 * failure. Autograd does not see writes through it. */
CT_API void *ct_buffer(const ct_tensor *tensor);
/* Both are valid until ct_shutdown. */
CT_API void *ct_stream(const char *device);
CT_API void *ct_device_context(const char *device);

#endif
