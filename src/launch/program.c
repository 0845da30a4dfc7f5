/* The programs that the back ends know by their addresses. */
#include "launch/program.h"

const map_program identity_program = {.input_count = 1, .output_count = 1};

static const map_step addition = {.function = MAP_ADD, .arguments = {0, 1, 0}};

const map_program addend_program = {
    .input_count = 2, .step_count = 1, .output_count = 1, .steps = &addition, .outputs = {2}};
