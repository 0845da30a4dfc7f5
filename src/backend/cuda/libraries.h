/* NVIDIA's libraries. */
#ifndef BACKEND_CUDA_LIBRARIES_H
#define BACKEND_CUDA_LIBRARIES_H

#include "backend/gpu/driver.h"

extern const vendor_library cublas_library, cudnn_library;

#endif
