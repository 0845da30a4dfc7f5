/* Roots of unity, for the CPU's FFT and the composite one. */
#ifndef DEVICE_ROOTS_H
#define DEVICE_ROOTS_H

#include "core/dtype.h"
#include "core/layout.h"

/* Stores exp(-2 pi i power / order) as element `at` of pairs of `dtype`. Quarter turns are exact. */
static inline void store_root(void *pairs, ct_dtype dtype, int64_t at, int64_t power, int64_t order) {
    int64_t quarters = (4 * power + order / 2) / order;
    double rest = M_PI_2 * (double)(4 * power - quarters * order) / (double)order;
    double cycle[] = {cos(rest), -sin(rest), -cos(rest), sin(rest)};
    for (int part = 0; part < 2; part++) {
        double value = cycle[(quarters + part) % 4];
        if (dtype == CT_F32)
            ((float *)pairs)[2 * at + part] = (float)value;
        else
            ((double *)pairs)[2 * at + part] = value;
    }
}

/* Bluestein's exp(-pi i j^2 / count), for each j below `count`. */
static inline void store_chirp(void *pairs, ct_dtype dtype, int64_t count) {
    for (int64_t j = 0, square = 0; j < count; square = (square + 2 * j++ + 1) % (2 * count))
        store_root(pairs, dtype, j, square, 2 * count);
}

/* The length of the convolution that stands for a transform of `count`: 8 times a product of 2s, 3s and 5s.
 */
static inline int64_t convolution_length(int64_t count) {
    int64_t best = INT64_MAX;
    for (int64_t fives = 8; fives < 4 * count; fives *= 5)
        for (int64_t threes = fives; threes < 4 * count; threes *= 3) {
            int64_t length = threes;
            while (length < 2 * count - 1) length *= 2;
            best = min64(best, length);
        }
    return best;
}

#endif
