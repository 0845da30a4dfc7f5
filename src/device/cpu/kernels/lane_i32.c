#include <stdint.h>

#define LANE i32
typedef int32_t element;
typedef uint32_t wrapping;

#include "device/cpu/kernels/lane_integer.h"
