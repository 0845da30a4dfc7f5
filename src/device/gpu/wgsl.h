/* WGSL from the part of C that the kernel templates are written in. */
#ifndef DEVICE_GPU_WGSL_H
#define DEVICE_GPU_WGSL_H

#include "core/text.h"

/* Respells the declarations of an expanded kernel as WGSL. Its statements are WGSL already, and so is
 * whatever else passes through unchanged. */
void respell_as_wgsl(text_writer *out, const char *source);

#endif
