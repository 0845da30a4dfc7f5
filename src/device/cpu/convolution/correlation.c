/* The phases of a correlation, and storing blocks of its outputs. */
#include "device/cpu/convolution/correlation.h"

#include "device/cpu/gemm/product.h"

/* Aims axis `d` at the positions of the input that are `remainder` past a multiple of the stride. Only some
 * taps reach those, and they are taken from the last to the first. */
static void aim_back(correlation_phase *phase, const convolution *whole, int d) {
    int64_t remainder = phase->remainders[d];
    int64_t stride = whole->window.stride[d];
    int64_t dilation = whole->window.dilation[d];
    int64_t place = remainder + whole->window.padding[d];
    int64_t common = greatest_common_divisor(stride, dilation);
    int64_t last_tap = whole->shapes[CONVOLVED_WEIGHT][2 + d] - 1;
    while (last_tap >= 0 && (place - last_tap * dilation) % stride) last_tap--;
    phase->axes[d] =
        (window_axis){.count = divide_up(whole->shapes[CONVOLVED_INPUT][2 + d] - remainder, stride),
                      .stride = 1,
                      .first = (place - last_tap * dilation) / stride,
                      .step = dilation / common,
                      .taps = divide_up(last_tap + 1, stride / common),
                      .size = whole->shapes[CONVOLVED_OUTPUT][2 + d]};
    phase->first_tap += max64(last_tap, 0) * phase->tap_steps[d];
    phase->tap_steps[d] *= -(stride / common);
}

correlation_phase phase_of(const correlation *problem, int64_t number) {
    const convolution *whole = problem->whole;
    const int64_t *kernel = whole->shapes[CONVOLVED_WEIGHT] + 2;
    correlation_phase phase = {.tap_steps = {kernel[1] * kernel[2], kernel[2], 1}, .taps = 1};
    set_axes(phase.axes, &whole->window, whole->shapes[CONVOLVED_INPUT] + 2, kernel,
             whole->shapes[CONVOLVED_OUTPUT] + 2);
    for (int d = 0; d < SPATIAL_RANK; d++) {
        phase.remainders[d] = split_off(&number, problem->phases[d]);
        if (whole->wanted == CONVOLVED_INPUT) aim_back(&phase, whole, d);
        phase.taps *= phase.axes[d].taps;
    }
    return phase;
}

block block_in(const correlation *problem, int result, const output_block *outputs) {
    const operand *whole = &problem->results[result];
    int64_t offset = 0;
    for (int d = 0; d < IMAGE_RANK; d++) offset += outputs->corner[d] * whole->strides[d];
    block found = block_of(whole, offset, outputs->dims[0], outputs->dims[1]);
    found.row_stride *= outputs->steps[0];
    found.col_stride *= outputs->steps[1];
    return found;
}

output_block plane_of_phase(const correlation *problem, const correlation_phase *phase, int64_t image,
                            int64_t filter, const window_tile *tile) {
    output_block plane = {.corner = {image, filter},
                          .dims = {3, 4},
                          .steps = {problem->phases[1], problem->phases[2]},
                          .rows = tile->rows,
                          .cols = tile->cols};
    for (int d = 0; d < SPATIAL_RANK; d++)
        plane.corner[2 + d] = tile->origin[d] * problem->phases[d] + phase->remainders[d];
    return plane;
}

void store_outputs(const correlation *problem, const output_block *outputs, block sums) {
    const epilogue *ending = problem->ending;
    block blocks[MAX_OPERANDS];
    blocks[0] = block_in(problem, 0, outputs);
    blocks[1] = sums;
    if (!ending->has_rest) {
        if (blocks[0].data != sums.data) pack_block(blocks[0], sums, outputs->rows, outputs->cols);
        return;
    }
    for (int i = 0; i < rest_input_count(ending); i++)
        blocks[2 + i] = block_in(problem, 1 + ending->rest_inputs[i], outputs);
    run_rest(ending, blocks, outputs->rows, outputs->cols);
}
