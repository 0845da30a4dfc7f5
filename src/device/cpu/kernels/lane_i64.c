#include <stdint.h>

#define LANE i64
typedef int64_t element;
typedef uint64_t wrapping;

#include "device/cpu/kernels/lane_integer.h"
