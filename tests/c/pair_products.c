/* The kernel for AVX-512 BF16, with plain arithmetic in place of its one instruction, so that its walk over
 * the packed operands is checked on any processor. */
#define PAIRS_FUNCTION static inline
#include "device/cpu/kernels/pair_products.h"

#include "core/half.h"

/* cmocka.h needs these first. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

PAIRS_FUNCTION void add_pair_products(paired_sums *sums, uint32_t a, const paired_words *b) {
    for (int lane = 0; lane < PAIRED_BYTES / 4; lane++)
        for (int shift = 16; shift >= 0; shift -= 16)
            (*sums)[lane] +=
                bf16_to_float((uint16_t)(a >> shift)) * bf16_to_float((uint16_t)((*b)[lane] >> shift));
}

enum { PANELS = 3, COLS = PANELS * AMX_SIDE, DEEPEST = 2 * AMX_SIDE, SPARE = 16, BEFORE = 5 };

static int of_a(int row, int k) { return (row * 7 + k * 3) % 11 - 5; }
static int of_b(int k, int col) { return (k * 5 + col * 2) % 13 - 6; }

static void check_strip(int depth, int cols, bool adds) {
    static uint16_t a[AMX_SIDE][DEEPEST + SPARE];
    static uint16_t b[PANELS][DEEPEST / 2 + 1][AMX_SIDE][2];
    static float sums[AMX_SIDE][COLS + SPARE];
    for (int k = 0; k < DEEPEST; k++) {
        for (int row = 0; row < AMX_SIDE; row++)
            a[row][k] = float_to_bf16(k < depth ? (float)of_a(row, k) : 0);
        for (int col = 0; col < COLS; col++)
            b[col / AMX_SIDE][k / 2][col % AMX_SIDE][k % 2] =
                float_to_bf16(k < depth ? (float)of_b(k, col) : 0);
    }
    for (int row = 0; row < AMX_SIDE; row++)
        for (int col = 0; col < COLS + SPARE; col++) sums[row][col] = BEFORE;

    multiply_by_pairs(&(amx_strip){.cols = cols,
                                   .depth = depth,
                                   .a = (const char *)a,
                                   .b = (const char *)b,
                                   .sums = (char *)sums,
                                   .a_pitch = sizeof *a,
                                   .b_pitch = sizeof *b,
                                   .sums_pitch = sizeof *sums,
                                   .adds = adds});
    for (int row = 0; row < AMX_SIDE; row++)
        for (int col = 0; col < COLS + SPARE; col++) {
            bool is_written = col < round_up(cols, AMX_SIDE);
            int expected = adds || !is_written ? BEFORE : 0;
            for (int k = 0; is_written && k < depth; k++) expected += of_a(row, k) * of_b(k, col);
            assert_true(sums[row][col] == (float)expected);
        }
}

static void a_strip_is_the_product_of_its_panels(void **state) {
    check_strip(DEEPEST, COLS, false);
    check_strip(37, 33, true);
    check_strip(1, 1, false);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_strip_is_the_product_of_its_panels)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
