/* The innermost loops of sorting, indexing and masking. */
#ifndef DEVICE_CPU_INDEX_INDEX_KERNELS_H
#define DEVICE_CPU_INDEX_INDEX_KERNELS_H

#include "device/cpu/kernels.h"

struct index_kernels {
    /* Between the plain rows of `near` and runs that begin offsets[row] elements past `far`. */
    void (*move_runs)(char *far, const int64_t *offsets, block near, int64_t rows, int64_t cols,
                      bool gathers);
    /* How many bytes of the mask are not 0; and that many elements, from `first` on, or with no
     * values, their positions. */
    int64_t (*count_chosen)(int64_t n, const uint8_t *mask);
    void (*keep_chosen)(int64_t kept, int64_t size, char *out, const char *values, const uint8_t *mask,
                        int64_t first);
};

#endif
