/* The bytes choose a program, which must give the same fused as eagerly. */
#include "../c/random_programs.h"
#include "harness.h"

void fuzz(const uint8_t *data, size_t size) {
    if (!fused_program_agrees(data, size) && ct_last_status() != CT_ERR_MEMORY)
        report("fusing changed a result", ct_last_error());
}
