#include "device/cpu/kernels/vector.h"

#define splat splat_f64
#define fused fma_f64
typedef double element;
typedef vf64 vector;

#include "device/cpu/kernels/fourier.h"
#include "device/cpu/kernels/sparse.h"

const numeric_kernels PER_ISA(numerics_f64) = {run_pass, sparse_rows};
