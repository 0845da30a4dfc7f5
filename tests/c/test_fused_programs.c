/* Seeded random programs, fused and eager. Two arguments give other seeds: the first, and how many. */
#include "check.h"
#include "random_programs.h"

static long first_seed = 0, seed_count = 1500;

static void fusing_changes_no_result(void **state) {
    for (long seed = first_seed; seed < first_seed + seed_count; seed++) {
        uint8_t bytes[256];
        uint64_t bits = (uint64_t)seed * 0x9E3779B97F4A7C15 + 1;
        for (size_t i = 0; i < sizeof bytes; i++) {
            bits = bits * 6364136223846793005 + 1442695040888963407;
            bytes[i] = (uint8_t)(bits >> 56);
        }
        ct_scope *scope = ct_scope_begin();
        if (!fused_program_agrees(bytes, 32 + (size_t)seed % 224))
            fail_msg("seed %ld: %s", seed, ct_last_error());
        ct_scope_end(scope);
    }
}

int main(int count, char **arguments) {
    if (count == 3) {
        first_seed = strtol(arguments[1], NULL, 10);
        seed_count = strtol(arguments[2], NULL, 10);
    }
    const struct CMUnitTest tests[] = {SCOPED(fusing_changes_no_result)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
