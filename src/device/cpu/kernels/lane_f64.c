#include <stdint.h>

#define LANE f64
#define LIBM(name) name
#define SLEEF SLEEF_F64
typedef double element;
typedef uint64_t element_bits;

#include "device/cpu/kernels/lane_float.h"

LIBRARY_LOOP(exp)
LIBRARY_LOOP(log)
LIBRARY_LOOP(sin)
LIBRARY_LOOP(cos)
LIBRARY_LOOP(tanh)
LIBRARY_LOOP(erf)
