/* Small codes that are packed into words. A *group* of them is a number in some radix, whose bits follow
 * those of the group before it. */
#include "onnx/operators/tables.h"

typedef struct {
    int64_t radix, group_size, group_bits;
} code_packing;

static bool read_packing(code_packing *self, const onnx_call *call) {
    const int64_t bits = int_attribute(call, "bits", 0);
    self->radix = bits ? 1 << bits : int_attribute(call, "radix", 0);
    self->group_size = bits ? 1 : int_attribute(call, "group_size", 0);
    int64_t numbers = 1;
    bool fits = self->radix >= 2 && self->radix <= 256 && self->group_size >= 1;
    for (int64_t i = 0; fits && i < self->group_size; i++)
        fits = !__builtin_mul_overflow(numbers, self->radix, &numbers);
    self->group_bits = fits ? 64 - __builtin_clzll((uint64_t)numbers - 1) : 1;
    return fits || fail_format("it needs `bits`, or a `radix` and a `group_size` that fit 63 bits");
}

static ct_tensor *place_values(const ct_tensor *model, int64_t radix, int64_t count) {
    return ct_pow(ct_int(radix), positions_for(model, count, 0));
}

/* Each number of the last dimension becomes `count` digits, the least first. */
static ct_tensor *digits_of(const ct_tensor *numbers, int64_t radix, int64_t count) {
    ct_tensor *shifted = ct_div(ct_unsqueeze(numbers, -1), place_values(numbers, radix, count), "floor");
    return ct_flatten(ct_remainder(shifted, ct_int(radix)), -2);
}

/* The other way. The last number's missing digits are zeros. */
static ct_tensor *numbers_of(const ct_tensor *digits, int64_t radix, int64_t count) {
    const int64_t length = size_at(digits, -1), numbers = divide_up(length, count);
    ct_tensor *grouped =
        ct_unflatten(padded(digits, -1, 0, numbers * count - length, CT_NONE), -1, CT_INTS(numbers, count));
    return ct_sum(ct_mul(grouped, place_values(digits, radix, count)), CT_INTS(-1));
}

static const void *run_pack(const onnx_call *call) {
    code_packing how;
    const ct_dtype dtype = dtype_attribute(call, "output_type", CT_U8);
    const int64_t axis = int_attribute(call, "axis", -1);
    if (!dtype || !read_packing(&how, call)) return NULL;
    const ct_tensor *groups =
        numbers_of(ct_to(ct_transpose(input(call, 0), axis, -1), .dtype = CT_I64), how.radix, how.group_size);
    return ct_to(
        ct_transpose(numbers_of(digits_of(groups, 2, how.group_bits), 2, 8 * dtype_size(dtype)), axis, -1),
        .dtype = dtype);
}

static const void *run_unpack(const onnx_call *call) {
    code_packing how;
    const int64_t axis = int_attribute(call, "axis", -1), count = int_input(call, 1, 0);
    if (!read_packing(&how, call) || !expect_at_least(count, 0, "count")) return NULL;
    const ct_tensor *words = ct_to(ct_transpose(input(call, 0), axis, -1), .dtype = CT_I64);
    const ct_tensor *bits = ct_narrow(digits_of(words, 2, 8 * dtype_size(dtype_of(input(call, 0)))), -1, 0,
                                      divide_up(count, how.group_size) * how.group_bits);
    const ct_tensor *codes =
        ct_narrow(digits_of(numbers_of(bits, 2, how.group_bits), how.radix, how.group_size), -1, 0, count);
    return ct_to(ct_transpose(codes, axis, -1), .dtype = CT_U8);
}

static const void *run_dequantize_packed(const onnx_call *call) {
    const char *format = text_attribute(call, "format", "") + strlen("gguf:");
    const ct_tensor *values = ct_dequantize(ct_from_quantized_bytes(ct_contiguous(input(call, 0)), format));
    return ct_to(ct_reshape(values, ints_attribute(call, "shape")),
                 .dtype = dtype_attribute(call, "output_dtype", CT_F32));
}

#define PACKING "int axis, int bits=1|2|3|4|5|6|7|8, int radix, int group_size"

const onnx_operator packing_operators[] = {
    {OPERATOR("Pack", 1, 1, run_pack), .attributes = PACKING ", int output_type=2|12"},
    {OPERATOR("Unpack", 2, 2, run_unpack), .attributes = PACKING, .on_host = INPUT(1)},
    {OPERATOR("DequantizePacked", 1, 1, run_dequantize_packed),
     .attributes = "ints shape!, dtype output_dtype, text "
                   "format!=gguf:q4_0|gguf:q4_1|gguf:q5_0|gguf:q5_1|gguf:q8_0|gguf:q2_k|gguf:q3_k|"
                   "gguf:q4_k|gguf:q5_k|gguf:q6_k|gguf:iq4_nl|gguf:iq4_xs|gguf:mxfp4"},
    {.name = NULL},
};
