/* The numbers that GGUF gives to the types of values and of tensors, and the key that changes its layout. */
#include "io/gguf/gguf.h"

const ct_dtype gguf_value_dtypes[GGUF_VALUE_TYPES] = {
    [0] = CT_U8,  [1] = CT_I8,   [2] = CT_U16,  [3] = CT_I16,  [4] = CT_U32, [5] = CT_I32,
    [6] = CT_F32, [7] = CT_BOOL, [10] = CT_U64, [11] = CT_I64, [12] = CT_F64};

#define AS_DTYPE(type)                                                                                       \
    { .name = #type, .dtype = CT_##type }
#define IN_BLOCKS(type)                                                                                      \
    { .name = #type, .dtype = CT_U8, .format = BLOCKS_##type }
#define LACKED(type)                                                                                         \
    { .name = #type }

static const gguf_type tensor_types[] = {
    [0] = AS_DTYPE(F32),    [1] = AS_DTYPE(F16),      [2] = IN_BLOCKS(Q4_0),    [3] = IN_BLOCKS(Q4_1),
    [6] = IN_BLOCKS(Q5_0),  [7] = IN_BLOCKS(Q5_1),    [8] = IN_BLOCKS(Q8_0),    [9] = LACKED(Q8_1),
    [10] = IN_BLOCKS(Q2_K), [11] = IN_BLOCKS(Q3_K),   [12] = IN_BLOCKS(Q4_K),   [13] = IN_BLOCKS(Q5_K),
    [14] = IN_BLOCKS(Q6_K), [15] = LACKED(Q8_K),      [16] = LACKED(IQ2_XXS),   [17] = LACKED(IQ2_XS),
    [18] = LACKED(IQ3_XXS), [19] = LACKED(IQ1_S),     [20] = IN_BLOCKS(IQ4_NL), [21] = LACKED(IQ3_S),
    [22] = LACKED(IQ2_S),   [23] = IN_BLOCKS(IQ4_XS), [24] = AS_DTYPE(I8),      [25] = AS_DTYPE(I16),
    [26] = AS_DTYPE(I32),   [27] = AS_DTYPE(I64),     [28] = AS_DTYPE(F64),     [29] = LACKED(IQ1_M),
    [30] = AS_DTYPE(BF16),  [34] = LACKED(TQ1_0),     [35] = LACKED(TQ2_0),     [39] = IN_BLOCKS(MXFP4),
    [40] = LACKED(NVFP4),   [41] = LACKED(Q1_0)};
enum { TENSOR_TYPES = sizeof tensor_types / sizeof *tensor_types };

const gguf_type *gguf_type_numbered(uint32_t number) {
    if (number >= TENSOR_TYPES || !tensor_types[number].name)
        return fail_null(CT_ERR_UNSUPPORTED, "its type, number %" PRIu32 ", is not known", number);
    if (!tensor_types[number].dtype)
        return fail_null(CT_ERR_UNSUPPORTED,
                         "its type %s is not supported; use a file in another, such as Q4_K or Q8_0",
                         tensor_types[number].name);
    return &tensor_types[number];
}

int gguf_number_for(const ct_tensor *x) {
    for (int number = 0; number < TENSOR_TYPES; number++) {
        const gguf_type *type = &tensor_types[number];
        if (is_quantized(x) ? is_in_blocks(type) && type->format == quantized_of(x)->format
                            : !is_in_blocks(type) && type->dtype == dtype_of(x))
            return number;
    }
    return -1;
}

int64_t gguf_alignment(const ct_dict *values) {
    enum { DEFAULT_ALIGNMENT = 32 };
    static const char key[] = "general.alignment";
    const table_entry *entry = table_find(tensors_of(values), key);
    if (!entry && !table_find(metadata_of(values), key)) return DEFAULT_ALIGNMENT;
    bool is_number = entry && entry->tag == PLAIN_VALUE && !rank_of(value_in(entry));
    int64_t alignment = is_number && dtype_of(value_in(entry)) == CT_U32 ? ct_item_int(value_in(entry)) : 0;
    if (alignment > 0 && !(alignment & (alignment - 1))) return alignment;
    return fail_with(0, CT_ERR_FORMAT, "%s must be a plain uint32 that is a power of two", key);
}
