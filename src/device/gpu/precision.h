/* The setting of ct_set_float32_matmul_precision. */
#ifndef DEVICE_GPU_PRECISION_H
#define DEVICE_GPU_PRECISION_H

#include <stdbool.h>

/* Whether vendors' libraries may round float32 factors to TensorFloat-32. */
bool allows_tf32(void);

#endif
