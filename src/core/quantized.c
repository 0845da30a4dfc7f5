/* Makes quantised tensors, and has the table of their formats. */
#include "core/quantized.h"

#include "core/memory.h"

#include <strings.h>

const block_traits block_table[BLOCK_FORMATS] = {
    [BLOCKS_Q4_0] = {.name = "q4_0", .length = 32, .bytes = 18, .can_be_made = true},
    [BLOCKS_Q4_1] = {.name = "q4_1", .length = 32, .bytes = 20},
    [BLOCKS_Q5_0] = {.name = "q5_0", .length = 32, .bytes = 22},
    [BLOCKS_Q5_1] = {.name = "q5_1", .length = 32, .bytes = 24},
    [BLOCKS_Q8_0] = {.name = "q8_0", .length = 32, .bytes = 34, .can_be_made = true},
    [BLOCKS_Q2_K] = {.name = "q2_k", .length = 256, .bytes = 84},
    [BLOCKS_Q3_K] = {.name = "q3_k", .length = 256, .bytes = 110},
    [BLOCKS_Q4_K] = {.name = "q4_k", .length = 256, .bytes = 144, .can_be_made = true},
    [BLOCKS_Q5_K] = {.name = "q5_k", .length = 256, .bytes = 176},
    [BLOCKS_Q6_K] = {.name = "q6_k", .length = 256, .bytes = 210, .can_be_made = true},
    [BLOCKS_IQ4_NL] = {.name = "iq4_nl", .length = 32, .bytes = 18},
    [BLOCKS_IQ4_XS] = {.name = "iq4_xs", .length = 256, .bytes = 136},
    [BLOCKS_MXFP4] = {.name = "mxfp4", .length = 32, .bytes = 17},
    [BLOCKS_F16] = {.name = "float16", .length = 1, .bytes = 2},
    [BLOCKS_BF16] = {.name = "bfloat16", .length = 1, .bytes = 2}};

const int8_t iq4_levels[16] = {-127, -104, -83, -65, -49, -35, -22, -10, 1, 13, 25, 38, 53, 69, 89, 113};
const int8_t mxfp4_levels[16] = {0, 1, 2, 3, 4, 6, 8, 12, 0, -1, -2, -3, -4, -6, -8, -12};

bool find_block_format(const char *name, block_format *found) {
    for (*found = 0; *found < QUANTIZED_FORMATS; ++*found)
        if (!strcasecmp(name, block_table[*found].name)) return true;
    char names[QUANTIZED_FORMATS * 8];
    text_writer list = {.buffer = names, .size = sizeof names};
    for (int i = 0; i < QUANTIZED_FORMATS; i++) text_add(&list, " %s", block_table[i].name);
    return fail_false(CT_ERR_ARGUMENT, "there is no format \"%s\"; there are:%s", show_name(name).text,
                      names);
}

static void free_quantized(void *context) {
    release(target_of(&((quantized *)context)->blocks));
    memory_free(context);
}

ct_tensor *new_quantized(const ct_tensor *blocks, block_format format, bool is_transposed) {
    if (!blocks) return NULL;
    assert(rank_of(blocks) && is_contiguous(blocks) && (!is_transposed || rank_of(blocks) == 2));
    layout shaped;
    get_layout(tensor_of(blocks), &shaped);
    int last = shaped.ndim - 1;
    int64_t length = shaped.shape[last] / block_table[format].bytes * block_table[format].length;
    if (is_transposed) shaped.shape[last] = shaped.shape[0];
    shaped.shape[is_transposed ? 0 : last] = length;
    if (!layout_contiguous(&shaped, layout_shape(&shaped))) return NULL;
    for (int d = 0; d < shaped.ndim; d++) shaped.strides[d] = 0;

    quantized *self = memory_new(sizeof *self);
    storage *carrier = self ? storage_wrap(device_of(blocks), NULL, 0, true) : NULL;
    if (!carrier) {
        memory_free(self);
        return NULL;
    }
    *self = (quantized){.format = format, .is_transposed = is_transposed};
    self->blocks.handle.target = retain(target_of(blocks));
    carrier->is_quantized = true;
    carrier->exposures = 0;
    carrier->needs = IS_SPOILT; /* so that nothing can read it as elements */
    carrier->context = self;
    carrier->give_back = free_quantized;
    return handle_new(tensor_new(carrier, device_of(blocks), CT_F32, &shaped));
}
