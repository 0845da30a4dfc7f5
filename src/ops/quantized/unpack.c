/* What the bytes of each format mean, in ops. This runs on a device that has no LAUNCH_UNPACK_BLOCKS, and is
 * the oracle for one that has.
 *
 * Each element is scale * code - least, where a block has one scale, or one for each of its parts. All
 * that comes before the last subtraction or multiplication is exact, so there is one right answer. */
#include "dispatch/operands.h"
#include "fusion/queue.h"
#include "ops/quantized/quantized.h"

/* In this file, `blocks` is uint8 [count, bytes of one]. */

/* The numbers of `width` bits in some of its bytes, as int32 [count, numbers]. They lie in runs: the lowest
 * bits of `run` bytes come first, then the next bits of the same bytes, and so on, and then the next run. */
static ct_tensor *fields(const ct_tensor *blocks, int64_t first, int64_t bytes, int64_t width, int64_t run) {
    ct_tensor *runs =
        ct_unflatten(ct_to(ct_narrow(blocks, 1, first, bytes), .dtype = CT_I32), 1, CT_INTS(-1, 1, run));
    ct_tensor *shifts =
        ct_arange(ct_int(0), ct_int(8), ct_int(width), .dtype = CT_I32, .device = device_of(blocks)->name);
    ct_tensor *shifted = ct_bitwise_right_shift(runs, ct_unsqueeze(shifts, 1));
    return ct_flatten(ct_bitwise_and(shifted, ct_int((1 << width) - 1)), 1);
}

static ct_tensor *joined(const ct_tensor *low, const ct_tensor *high, int64_t low_width) {
    return ct_bitwise_or(low, ct_bitwise_left_shift(high, ct_int(low_width)));
}

static ct_tensor *less(const ct_tensor *x, int64_t amount) { return ct_sub(x, ct_int(amount)); }

/* [count, bytes] */
static ct_tensor *signed_bytes(const ct_tensor *blocks, int64_t first, int64_t bytes) {
    return less(ct_bitwise_xor(fields(blocks, first, bytes, 8, bytes), ct_int(128)), 128);
}

/* f32 [count, 1] */
static ct_tensor *half_at(const ct_tensor *blocks, int64_t first) {
    return ct_to(ct_view_dtype(ct_contiguous(ct_clone(ct_narrow(blocks, 1, first, 2))), CT_F16),
                 .dtype = CT_F32);
}

static ct_tensor *looked_up(const int8_t levels[16], const ct_tensor *codes) {
    if (!codes) return NULL;
    ct_tensor *table =
        ct_from(ct_span_of(levels, 16, CT_I8, true), CT_INTS(16), CT_F32, device_of(codes)->name);
    return ct_view(ct_index_select(table, 0, ct_flatten(codes)), shape_of(codes));
}

/* 2^(byte - 128), from the bits of a float, of which the two least are subnormal. */
static ct_tensor *halved_power(const ct_tensor *blocks) {
    ct_tensor *exponent = fields(blocks, 0, 1, 8, 1);
    ct_tensor *subnormal = ct_bitwise_left_shift(ct_add(exponent, ct_int(1)), ct_int(21));
    ct_tensor *bits =
        ct_where(ct_lt(exponent, ct_int(2)), subnormal, ct_bitwise_left_shift(less(exponent, 1), ct_int(23)));
    return ct_view_dtype(bits, CT_F32);
}

/* `scales` and `least` are [count, parts], and the latter may be CT_NONE. */
static ct_tensor *scaled_codes(const ct_tensor *codes, const ct_tensor *scales, const ct_tensor *least) {
    if (!scales) return NULL;
    ct_tensor *values =
        ct_mul(ct_unflatten(codes, 1, CT_INTS(size_of(scales, 1), -1)), ct_unsqueeze(scales, 2));
    return least == CT_NONE ? values : ct_sub(values, ct_unsqueeze(least, 2));
}

/* Q4_K and Q5_K have eight scales and eight least values of 6 bits, in bytes 4 to 15. The first four of each
 * have a byte to themselves, whose top bits go to one of the others, with half of one of the last four bytes.
 */
static ct_tensor *six_bit_factors(const ct_tensor *blocks, int64_t which) {
    ct_tensor *own = fields(blocks, 4 + 4 * which, 4, 8, 4);
    ct_tensor *halves = ct_narrow(fields(blocks, 12, 4, 4, 4), 1, 4 * which, 4);
    ct_tensor *later = joined(halves, ct_bitwise_right_shift(own, ct_int(6)), 4);
    return ct_mul(half_at(blocks, 2 * which), ct_cat(CT_LIST(ct_bitwise_and(own, ct_int(63)), later), 1));
}

static ct_tensor *of_small_blocks(const ct_tensor *blocks, block_format format) {
    ct_tensor *nibbles = fields(blocks, block_table[format].bytes - 16, 16, 4, 16);
    if (format == BLOCKS_MXFP4)
        return scaled_codes(looked_up(mxfp4_levels, nibbles), halved_power(blocks), CT_NONE);
    ct_tensor *scale = half_at(blocks, 0);
    switch (format) {
    case BLOCKS_Q4_0: return scaled_codes(less(nibbles, 8), scale, CT_NONE);
    case BLOCKS_Q4_1: return scaled_codes(nibbles, scale, ct_neg(half_at(blocks, 2)));
    case BLOCKS_Q5_0:
        return scaled_codes(less(joined(nibbles, fields(blocks, 2, 4, 1, 1), 4), 16), scale, CT_NONE);
    case BLOCKS_Q5_1:
        return scaled_codes(joined(nibbles, fields(blocks, 4, 4, 1, 1), 4), scale,
                            ct_neg(half_at(blocks, 2)));
    case BLOCKS_Q8_0: return scaled_codes(signed_bytes(blocks, 2, 32), scale, CT_NONE);
    default: return scaled_codes(looked_up(iq4_levels, nibbles), scale, CT_NONE);
    }
}

static ct_tensor *of_large_blocks(const ct_tensor *blocks, block_format format) {
    switch (format) {
    case BLOCKS_Q2_K: {
        ct_tensor *both = fields(blocks, 0, 16, 4, 16);
        return scaled_codes(fields(blocks, 16, 64, 2, 32),
                            ct_mul(half_at(blocks, 80), ct_narrow(both, 1, 0, 16)),
                            ct_mul(half_at(blocks, 82), ct_narrow(both, 1, 16, 16)));
    }
    case BLOCKS_Q3_K: {
        ct_tensor *codes = less(joined(fields(blocks, 32, 64, 2, 32), fields(blocks, 0, 32, 1, 32), 2), 4);
        ct_tensor *scales = less(joined(fields(blocks, 96, 8, 4, 8), fields(blocks, 104, 4, 2, 4), 4), 32);
        return scaled_codes(codes, ct_mul(half_at(blocks, 108), scales), CT_NONE);
    }
    case BLOCKS_Q4_K:
        return scaled_codes(fields(blocks, 16, 128, 4, 32), six_bit_factors(blocks, 0),
                            six_bit_factors(blocks, 1));
    case BLOCKS_Q5_K: {
        ct_tensor *codes = joined(fields(blocks, 48, 128, 4, 32), fields(blocks, 16, 32, 1, 32), 4);
        return scaled_codes(codes, six_bit_factors(blocks, 0), six_bit_factors(blocks, 1));
    }
    case BLOCKS_Q6_K: {
        ct_tensor *codes = less(joined(fields(blocks, 0, 128, 4, 64), fields(blocks, 128, 64, 2, 32), 4), 32);
        return scaled_codes(codes, ct_mul(half_at(blocks, 208), signed_bytes(blocks, 192, 16)), CT_NONE);
    }
    default: {
        ct_tensor *scales = less(joined(fields(blocks, 4, 4, 4, 1), fields(blocks, 2, 2, 2, 1), 4), 32);
        return scaled_codes(looked_up(iq4_levels, fields(blocks, 8, 128, 4, 16)),
                            ct_mul(half_at(blocks, 0), scales), CT_NONE);
    }
    }
}

static ct_tensor *unpacked_in_ops(const ct_tensor *blocks, block_format format) {
    if (format >= QUANTIZED_FORMATS)
        return ct_to(ct_view_dtype(blocks, format == BLOCKS_F16 ? CT_F16 : CT_BF16), .dtype = CT_F32);
    ct_tensor *each = ct_view(blocks, CT_INTS(-1, block_table[format].bytes));
    if (!each) return NULL;
    return block_table[format].length == 32 ? of_small_blocks(each, format) : of_large_blocks(each, format);
}

ct_tensor *unpacked(const ct_tensor *blocks, block_format format) {
    if (!blocks) return NULL;
    layout shaped;
    get_layout(tensor_of(blocks), &shaped);
    int64_t length = last_size_of(blocks) / block_table[format].bytes * block_table[format].length;
    shaped.shape[shaped.ndim - 1] = length;
    device *place = device_of(blocks);
    if (!numel_of(blocks) || place == &meta_device)
        return new_contiguous(layout_shape(&shaped), CT_F32, place);

    ct_scope scope;
    op_begin(&scope, NULL);
    scope_set_autocast(CT_NO_DTYPE);
    if (!has_kernel(place, LAUNCH_UNPACK_BLOCKS)) {
        scope_start_fusing(); /* or its temporaries would be several times the result */
        return op_end(&scope,
                      dense_alias(ct_contiguous(unpacked_in_ops(blocks, format)), layout_shape(&shaped)));
    }
    ct_tensor *rows = ct_view(blocks, CT_INTS(-1, last_size_of(blocks)));
    ct_tensor *values = rows ? new_contiguous(CT_INTS(size_of(rows, 0), length), CT_F32, place) : NULL;
    if (values) {
        launch unpacking = {.kind = LAUNCH_UNPACK_BLOCKS,
                            .shape = shape_of(values),
                            .attributes = &(launch_attributes){.blocks = {.format = format}}};
        submit_writing(&unpacking, TENSORS(values), TENSORS(rows));
    }
    return op_end(&scope, dense_alias(values, layout_shape(&shaped)));
}
