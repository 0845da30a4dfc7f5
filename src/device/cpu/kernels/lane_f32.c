#include "device/cpu/kernels/math_f32.h"

#define LANE f32
#define LIBM(name) name##f
#define SLEEF SLEEF_F32
typedef float element;
typedef uint32_t element_bits;

#include "device/cpu/kernels/lane_float.h"

VECTOR_LOOP(exp, exp_f32(a))
VECTOR_LOOP(log, log_f32(a))
VECTOR_LOOP(sin, sin_f32(a))
VECTOR_LOOP(cos, cos_f32(a))
VECTOR_LOOP(tanh, tanh_f32(a))
VECTOR_LOOP(erf, erf_f32(a))
