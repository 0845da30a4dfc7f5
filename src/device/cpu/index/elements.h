/* Gathering and scattering single elements, a tile at a time. */
#ifndef DEVICE_CPU_INDEX_ELEMENTS_H
#define DEVICE_CPU_INDEX_ELEMENTS_H

#include "device/cpu/kernels.h"

/* Each position of `dense` is paired with the element index * step past the same position of `indexed`. */
typedef struct {
    int64_t rows, cols;
    block indexed, dense, index;
    int64_t size, step;  /* of the dimension that the index picks in */
    int64_t wrap;        /* is added to a negative index: `size`, or 0 if there may be none */
    bool rows_are_apart; /* no two write one element */
} picked_tile;

/* Each element sees its writes in row-major order. It stops at an index that is out of range, and then
 * returns false. */
typedef bool (*element_mover)(const picked_tile *tile);

element_mover find_element_mover(ct_dtype dtype, bool gathers, map_function combine);

#endif
