/* Settings and resources that the host program controls. */
#ifndef CORTEN_RUNTIME_H
#define CORTEN_RUNTIME_H

#include <corten/error.h>

/* The library's version, such as "0.1.0". A static string. */
CT_API const char *ct_version(void);

/* Fills an options struct of `size` bytes with its defaults, for callers that lack the keyword macros.
 * `name` is the middle of the struct's name: "sum" for ct_sum_options. */
CT_API ct_status ct_options_init(const char *name, void *options, size_t size);

/* ---- Settings. A scope's options override them until it ends. ---- */

/* Whether ops on this thread are recorded for autograd. */
CT_API bool ct_is_grad_enabled(void);
CT_API void ct_set_grad_enabled(bool enabled);

/* Whether this thread looks for NaN in every recorded result and every gradient, which is slow. Backward then
 * fails at a NaN, and names the op that made the first one. */
CT_API bool ct_is_anomaly_enabled(void);
CT_API void ct_set_detect_anomaly(bool enabled);

/* With CT_BF16 or CT_F16, this thread's products, convolutions and attention cast their float32 tensors to
 * that dtype, and losses cast theirs to float32. CT_NO_DTYPE stops it. */
CT_API ct_dtype ct_get_autocast_dtype(void);
CT_API ct_status ct_set_autocast_dtype(ct_dtype dtype);

/* How many threads an op may use, 1 to 256, for all threads. Until it is set: CORTEN_NUM_THREADS, or else the
 * cores that the process's affinity and cgroup quota allow. Results do not depend on it. */
CT_API int64_t ct_get_num_threads(void);
CT_API ct_status ct_set_num_threads(int64_t count);

/* Calls `run(tasks, i)` for each i below `count`, in any order and on any threads, and returns when all have
 * returned. No task waits for another, so running them in turn is fine. Several threads may call it at once.
 */
typedef void (*ct_task_function)(void *tasks, int64_t index);
typedef void (*ct_parallel_function)(void *context, int64_t count, ct_task_function run, void *tasks);

/* Runs ops' parallel work through this function, and so on the host's threads, or on Corten's own again if it
 * is NULL. Work is still divided for ct_get_num_threads. Call it while no op is running. */
CT_API ct_status ct_set_parallel_for(ct_parallel_function parallel_for, void *context);

/* The vector kernels in use: "avx512", "avx2", "neon" or "plain". CORTEN_ISA forces a lower one. */
CT_API const char *ct_cpu_isa(void);

/* Restarts the default generator, which all threads and devices share. It starts from seed 0. */
CT_API void ct_manual_seed(uint64_t seed);

/* ---- Memory. A NULL `device` is the default one. ---- */

/* Bytes in live tensors, their most since the last reset, and those plus what the cache holds. */
CT_API int64_t ct_memory_allocated(const char *device);
CT_API int64_t ct_max_memory_allocated(const char *device);
CT_API int64_t ct_memory_reserved(const char *device);
CT_API ct_status ct_reset_peak_memory_stats(const char *device);

/* Freed blocks are kept for reuse, up to this many bytes on each device. Until it is set, the limit is 1 GiB,
 * and a GPU has none. A GPU can give back only those of its blocks that no tensor has a part of. */
CT_API ct_status ct_set_cache_limit(int64_t bytes);
CT_API void ct_empty_cache(void);

/* Both may be called on any thread. `alignment` is a power of two; `allocate` returns NULL to refuse. */
typedef void *(*ct_allocate_function)(void *context, size_t size, size_t alignment);
typedef void (*ct_release_function)(void *context, void *block);

/* Takes all host memory from these functions, or from the C library again if both are NULL.
 * Call it before anything is allocated, or after ct_shutdown. */
CT_API ct_status ct_set_allocator(ct_allocate_function allocate, ct_release_function release, void *context);

/* Stops the worker threads, closes the GPUs, destroys the plug-in back ends and returns all memory, as a
 * module that has the static library must before it is unloaded. No handle or scope may be alive and no other
 * thread inside the library. LAPACK and the GPUs' drivers stay loaded. The library starts again if it is used
 * afterwards. */
CT_API ct_status ct_shutdown(void);

#endif
