/* Compiling a kernel with NVRTC or hipRTC, which take the same steps. */
#ifndef DEVICE_GPU_DRIVERS_RTC_H
#define DEVICE_GPU_DRIVERS_RTC_H

#include "device/gpu/driver.h"

/* Each but the first returns 0 for success. The prototypes are NVRTC's. */
typedef struct {
    const char *(*error_text)(int code);
    int (*create)(void **program, const char *source, const char *name, int header_count,
                  const char *const *headers, const char *const *header_names);
    int (*compile)(void *program, int option_count, const char *const *options);
    int (*get_log_size)(void *program, size_t *size);
    int (*get_log)(void *program, char *log);
    int (*get_code_size)(void *program, size_t *size);
    int (*get_code)(void *program, char *code);
    int (*destroy)(void **program);
} rtc_functions;

/* Fills `made`, which the caller frees even after a failure. */
ct_status rtc_compile(const gpu *self, const rtc_functions *rtc, const kernel_source *source,
                      const char *const *options, int option_count, kernel_binary *made);

#endif
