/* What AMX does for a strip, in vectors, for processors that have AVX-512 BF16 but no AMX.
 *
 * The file that includes this first defines PAIRS_FUNCTION, which begins a function, and then defines
 * add_pair_products. So a test can stand in for the one instruction on a processor that lacks it. */
#ifndef DEVICE_CPU_KERNELS_PAIR_PRODUCTS_H
#define DEVICE_CPU_KERNELS_PAIR_PRODUCTS_H

#include "device/cpu/gemm/gemm_kernels.h"

#include <string.h>

enum { PAIRED_BYTES = 64, PAIRED_VECTORS = AMX_SIDE * 4 / PAIRED_BYTES, PAIRED_ROWS = 8 };

typedef float paired_sums __attribute__((vector_size(PAIRED_BYTES)));
typedef uint32_t paired_words __attribute__((vector_size(PAIRED_BYTES))); /* two bfloat16 each */

/* Each sum gains the dot product of the pair `a` and its own pair of `b`. */
PAIRS_FUNCTION void add_pair_products(paired_sums *sums, uint32_t a, const paired_words *b);

#define EACH_PAIRED(i, count) _Pragma("GCC unroll 8") for (int64_t i = 0; (i) < (count); (i)++)

/* PAIRED_ROWS rows of the strip, by one panel. An odd depth ends with a zero in both operands. */
PAIRS_FUNCTION void multiply_paired_rows(const amx_strip *strip, int64_t row, int64_t panel) {
    const int64_t a_pitch = strip->a_pitch;
    const int64_t sums_pitch = strip->sums_pitch;
    const char *a = strip->a + row * a_pitch;
    const char *b = strip->b + panel * strip->b_pitch;
    char *kept = strip->sums + row * sums_pitch + panel * PAIRED_VECTORS * PAIRED_BYTES;
    paired_sums sums[PAIRED_ROWS][PAIRED_VECTORS];
    EACH_PAIRED(i, PAIRED_ROWS) {
        EACH_PAIRED(j, PAIRED_VECTORS) {
            paired_sums before = {0};
            if (strip->adds) memcpy(&before, kept + i * sums_pitch + j * PAIRED_BYTES, PAIRED_BYTES);
            sums[i][j] = before;
        }
    }
    for (int64_t pair = 0; 2 * pair < strip->depth; pair++) {
        EACH_PAIRED(i, PAIRED_ROWS) {
            uint32_t word;
            memcpy(&word, a + i * a_pitch + pair * sizeof word, sizeof word);
            EACH_PAIRED(j, PAIRED_VECTORS) {
                paired_words terms;
                memcpy(&terms, b + (pair * PAIRED_VECTORS + j) * PAIRED_BYTES, PAIRED_BYTES);
                add_pair_products(&sums[i][j], word, &terms);
            }
        }
    }
    EACH_PAIRED(i, PAIRED_ROWS) {
        EACH_PAIRED(j, PAIRED_VECTORS) {
            paired_sums after = sums[i][j];
            memcpy(kept + i * sums_pitch + j * PAIRED_BYTES, &after, PAIRED_BYTES);
        }
    }
}

PAIRS_FUNCTION void multiply_by_pairs(const amx_strip *strip) {
    for (int64_t panel = 0; panel * AMX_SIDE < strip->cols; panel++)
        for (int64_t row = 0; row < AMX_SIDE; row += PAIRED_ROWS) multiply_paired_rows(strip, row, panel);
}

#endif
