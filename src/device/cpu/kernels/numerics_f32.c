#include "device/cpu/kernels/vector.h"

#define splat splat_f32
#define fused fma_f32
typedef float element;
typedef vf32 vector;

#include "device/cpu/kernels/fourier.h"
#include "device/cpu/kernels/sparse.h"

const numeric_kernels PER_ISA(numerics_f32) = {run_pass, sparse_rows};
