#include "device/cpu/kernels/vector.h"

#define LANE f64
typedef double element;
typedef vf64 vector;

#include "device/cpu/kernels/gemm.h"
