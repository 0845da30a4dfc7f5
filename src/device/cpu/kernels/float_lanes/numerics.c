/* The table of the Fourier transform's passes and the sparse product's rows. */
#include "device/cpu/kernels/lane.h"
#include "device/cpu/numeric/numeric_kernels.h"

#define splat JOIN(splat, LANE)
#define fused JOIN(fma, LANE)
typedef lanes vector;

#include "device/cpu/kernels/fourier.h"
#include "device/cpu/kernels/sparse.h"

const numeric_kernels PER_LANE(numerics) = {.fourier = run_pass, .sparse_rows = sparse_rows};
