#include <stdint.h>

#define LANE u64
typedef uint64_t element;
typedef uint64_t wrapping;

#include "device/cpu/kernels/lane_integer.h"
