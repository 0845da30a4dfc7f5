#include "device/cpu/kernels/vector.h"

#define LANE f32
typedef float element;
typedef vf32 vector;

#include "device/cpu/kernels/gemm.h"
