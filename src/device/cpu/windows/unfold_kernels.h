/* The innermost loops of LAUNCH_UNFOLD. */
#ifndef DEVICE_CPU_WINDOWS_UNFOLD_KERNELS_H
#define DEVICE_CPU_WINDOWS_UNFOLD_KERNELS_H

#include "device/cpu/kernels.h"

/* The windows whose tap at one place in the kernel is not in the padding, and the image's elements that it
 * reads. */
typedef struct {
    void *windows, *image; /* the first of each */
    int64_t rows, cols;
    int64_t window_pitch, image_pitch; /* between rows */
    int64_t image_stride;              /* between columns */
} tap_block;

struct unfold_kernels {
    void (*copy_to_windows)(const tap_block *block);
    void (*add_to_image)(const tap_block *block);
};

#endif
