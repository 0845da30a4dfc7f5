/* Making quantised tensors, reading them, and moving them. */
#include "ops/quantized/quantized.h"

#include "dispatch/operands.h"
#include "ops/neural/embedding.h"

static bool expect_whole_blocks(const ct_tensor *x, block_format format, int64_t size, const char *unit) {
    return expect_rank(x, 1, MAX_RANK, "input") &&
           (last_size_of(x) % size == 0 ||
            fail_false(CT_ERR_SHAPE, "%s has blocks of %" PRId64 " %s, which do not fill the rows of %s",
                       block_table[format].name, size, unit, show_shape(x).text));
}

/* Fills some rows of the blocks. The scales are 16-bit floats, so a number can be at most the largest of
 * those times what the format multiplies it by. */
static ct_status pack_rows(const ct_tensor *blocks, const ct_tensor *rows, block_format format) {
    static const int reaches[BLOCK_FORMATS] = {
        [BLOCKS_Q8_0] = 127, [BLOCKS_Q4_0] = 8, [BLOCKS_Q4_K] = 63, [BLOCKS_Q6_K] = 127 * 32};
    int limit = 65504 * reaches[format];
    ct_tensor *values = ct_contiguous(ct_to(ct_dequantize(rows), "cpu"));
    double largest = ct_item(ct_amax(ct_abs(values)));
    if (!blocks || innermost_scope()->first.status) return failed();
    if (!(largest <= limit))
        return fail(CT_ERR_ARGUMENT, "only numbers up to %d can be quantised as %s, but one is %g", limit,
                    block_table[format].name, largest);
    launch packing = {.kind = LAUNCH_PACK_BLOCKS,
                      .place = &cpu_device,
                      .shape = shape_of(values),
                      .written = only_operand(BLOCKS_OPERAND),
                      .attributes = &(launch_attributes){.blocks = {.format = format}}};
    return submit_tensors(&packing, TENSORS(values, blocks), NO_TENSORS);
}

/* [rows, length], a few at a time, so that a large tensor is never in float32 all at once. */
static ct_tensor *packed_rows(const ct_tensor *rows, block_format format) {
    enum { ELEMENTS_AT_ONCE = 1 << 22 };
    if (!rows) return NULL;
    int64_t count = size_of(rows, 0), length = size_of(rows, 1), step = divide_up(ELEMENTS_AT_ONCE, length);
    ct_tensor *blocks = new_contiguous(CT_INTS(count, bytes_of_blocks(format, length)), CT_U8, &cpu_device);
    for (int64_t first = 0; blocks && first < count; first += step) {
        ct_scope temporaries;
        op_begin(&temporaries, NULL);
        int64_t taken = min64(step, count - first);
        const ct_tensor *some = is_quantized(rows)
                                    ? with_blocks(rows, ct_narrow(blocks_of(rows), 0, first, taken))
                                    : ct_narrow(rows, 0, first, taken);
        pack_rows(ct_narrow(blocks, 0, first, taken), some, format);
        if (op_end_status(&temporaries)) return NULL;
    }
    return blocks;
}

const ct_tensor *op_quantize(const ct_tensor *input, const char *format) {
    block_format found;
    if (!find_block_format(format, &found) || !expect_floats(input)) return NULL;
    if (is_quantized(input) && quantized_of(input)->is_transposed) input = ct_dequantize(input);
    if (!input) return NULL;
    if (is_quantized(input) && quantized_of(input)->format == found) return input;
    if (!block_table[found].can_be_made)
        return fail_null(CT_ERR_UNSUPPORTED, "%s can only be read; q8_0, q4_0, q4_k and q6_k can be made",
                         format);
    if (!expect_whole_blocks(input, found, block_table[found].length, "elements")) return NULL;

    scope_set_grad(false);
    scope_stop_fusing();
    layout shaped;
    get_layout(tensor_of(input), &shaped);
    shaped.shape[shaped.ndim - 1] = bytes_of_blocks(found, last_size_of(input));
    if (!numel_of(input) || device_of(input) == &meta_device)
        return new_quantized(new_contiguous(layout_shape(&shaped), CT_U8, device_of(input)), found, false);
    const ct_tensor *source = is_quantized(input) ? blocks_of(input) : input;
    const ct_tensor *rows = ct_reshape(source, CT_INTS(-1, last_size_of(source)));
    ct_tensor *blocks = packed_rows(is_quantized(input) ? with_blocks(input, rows) : rows, found);
    return new_quantized(ct_to(dense_alias(blocks, layout_shape(&shaped)), device_of(input)->name), found,
                         false);
}

ct_status op_quantize_(ct_tensor *input, const char *format) {
    ct_tensor *made = ct_quantize(input, format);
    if (!made || ct_requires_grad_(input, false) ||
        (ct_grad(input) != CT_NONE && ct_set_grad_(input, CT_NONE)))
        return failed();
    return ct_set_data_(input, made);
}

const ct_tensor *op_dequantize(const ct_tensor *input) {
    if (!is_quantized(input)) return ct_to(input, .dtype = CT_F32);
    ct_tensor *values = unpacked(blocks_of(input), quantized_of(input)->format);
    return quantized_of(input)->is_transposed ? ct_t(values) : values;
}

bool op_is_quantized(const ct_tensor *input) { return is_quantized(input); }

const ct_tensor *op_quantized_bytes(const ct_tensor *input) {
    if (!is_quantized(input)) return fail_null(CT_ERR_ARGUMENT, "the tensor is not quantised");
    if (quantized_of(input)->is_transposed)
        return fail_null(CT_ERR_ARGUMENT, "its blocks run down its columns; transpose it back first");
    return new_detached(blocks_of(input));
}

const ct_tensor *op_from_quantized_bytes(const ct_tensor *bytes, const char *format) {
    block_format found;
    if (!find_block_format(format, &found)) return NULL;
    if (dtype_of(bytes) != CT_U8)
        return fail_null(CT_ERR_DTYPE, "needs uint8, not %s", dtype_name(dtype_of(bytes)));
    if (!expect_whole_blocks(bytes, found, block_table[found].bytes, "bytes")) return NULL;
    return new_quantized(ct_detach(ct_contiguous(bytes)), found, false);
}

const ct_tensor *quantized_converted(const ct_tensor *input, const ct_to_options *o) {
    if (dtype_or(o->dtype, CT_F32) != CT_F32) return expect_dense(input) ? input : NULL;
    ct_tensor *blocks = ct_to(blocks_of(input), o->device, CT_U8, o->non_blocking, o->copy);
    return blocks && ct_is_same(blocks, blocks_of(input)) ? input : with_blocks(input, blocks);
}

const ct_tensor *quantized_transposed(const ct_tensor *input) {
    if (rank_of(input) == 1) return input;
    if (!expect_rank(input, 1, 2, "input")) return NULL;
    return new_quantized(blocks_of(input), quantized_of(input)->format, !quantized_of(input)->is_transposed);
}

const ct_tensor *quantized_embedding(const ct_tensor *input, const ct_tensor *weight,
                                     const ct_embedding_options *o) {
    if (!expect_dense(input)) return NULL;
    if (!isnan(o->max_norm) || quantized_of(weight)->is_transposed)
        return expect_dense(weight) ? weight : NULL;
    int64_t padding;
    const ct_tensor *index = ready_to_embed(input, weight, o, &padding);
    ct_tensor *rows = unpacked(ct_index_select(blocks_of(weight), 0, index), quantized_of(weight)->format);
    return rank_of(input) ? ct_unflatten(rows, 0, shape_of(input)) : ct_squeeze(rows, CT_INTS(0));
}
