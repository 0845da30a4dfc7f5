/* The map family, and the kernels that make values from nothing. A thread takes one pack of each operand, in
 * the order in which the output lies. Where an input lies the other way, a copy goes through tiles in shared
 * memory, and any other map takes its rows in bands. See map.kernel. */
#include "device/gpu/access.h"
#include "device/gpu/families.h"
#include "device/gpu/run.h"

enum { TILE = 32, BAND_SHIFT = 3 };

/* The last two dimensions of a copy, in which the two sides lie opposite ways. */
static ct_status transpose(gpu *self, const loop *work, ct_dtype lane) {
    int row = work->ndim - 2;
    int col = row + 1;
    int64_t down = divide_up(work->shape[row], TILE);
    int64_t across = divide_up(work->shape[col], TILE);
    kernel_call call;
    call_begin(&call, self, "transpose", CT_NO_DTYPE, 4);
    call_constant(&call, "TILE", TILE);
    call_operand(&call, "copy", UNNUMBERED, &work->operands[0], lane, ACCESS_WRITE);
    call_operand(&call, "source", UNNUMBERED, &work->operands[1], lane, ACCESS_READ);
    call_walk(&call, "outer", work, 0, row);
    call_strides(&call, "down", work, row);
    call_strides(&call, "across", work, col);
    call_size(&call, "rows", work->shape[row]);
    call_size(&call, "cols", work->shape[col]);
    call_size(&call, "tiles_down", down);
    call_size(&call, "tiles_across", across);
    return call_run(&call, loop_count(work, 0, row) * down * across);
}

ct_status gpu_map(gpu *self, loop *work, const map_program *program, ct_dtype lane) {
    operand *output = &work->operands[0];
    operand *input = &work->operands[1];
    /* A fill is converted on the host, and is then a copy. Copies of one size share a kernel. */
    uint64_t filler;
    if (program == &identity_program && input->is_host_scalar) {
        filler = bits_in_dtype(output->dtype, element_at(input, 0), input->dtype);
        *input = (operand){.buffer = &filler, .dtype = output->dtype, .is_host_scalar = true};
    }
    bool is_copy = program == &identity_program && input->dtype == output->dtype;
    if (is_copy) {
        treat_as_bits(input);
        lane = treat_as_bits(output);
    }

    loop_simplify_outer(work, 0);
    int last = work->ndim - 1;
    int transposed = loop_transposed_dim(work);
    if (transposed >= 0) loop_swap_dims(work, transposed, last - 1);
    if (is_copy && transposed >= 0 && min64(work->shape[last - 1], work->shape[last]) >= TILE / 2)
        return transpose(self, work, lane);
    kernel_call call;
    call_begin(&call, self, "map", lane, pack_width(work));
    call.can_join = is_batching(self);
    call_program(&call, work, program);
    return call_run_on_packs(&call, work, transposed >= 0 ? BAND_SHIFT : 0);
}

ct_status gpu_copy(gpu *self, const int64_t *shape, int ndim, const operand *to, const operand *from) {
    loop work;
    work.ndim = ndim;
    work.inner = 0;
    work.operand_count = 2;
    work.operands[0] = *to;
    work.operands[1] = *from;
    for (int d = 0; d < ndim; d++) work.shape[d] = shape[d];
    return gpu_map(self, &work, &identity_program, lane_of(from->dtype));
}

ct_status gpu_random_bits(gpu *self, void *buffer, int64_t blocks, uint64_t seed, uint64_t first) {
    kernel_call call;
    call_begin(&call, self, "random_bits", CT_NO_DTYPE, 4);
    operand words = {.buffer = buffer, .buffer_bytes = 16 * blocks, .dtype = CT_I32}; /* [blocks, 4] */
    call_operand(&call, "words", UNNUMBERED, &words, CT_I32, ACCESS_WRITE);
    call_size(&call, "blocks", blocks);
    call_u64(&call, "seed", seed);
    call_u64(&call, "first", first);
    return call_run(&call, divide_up(blocks, GROUP_SIZE));
}

ct_status gpu_count_up(gpu *self, const operand *output, int64_t count) {
    kernel_call call;
    call_begin(&call, self, "count_up", CT_NO_DTYPE, 4);
    call_operand(&call, "numbers", UNNUMBERED, output, CT_I64, ACCESS_WRITE);
    call_size(&call, "count", count);
    return call_run(&call, divide_up(count, GROUP_SIZE));
}
