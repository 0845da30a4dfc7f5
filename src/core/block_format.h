/* The formats in which weights are quantised. ops/quantized/unpack.c spells out what each one's bytes mean.
 */
#ifndef CORE_BLOCK_FORMAT_H
#define CORE_BLOCK_FORMAT_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    BLOCKS_Q4_0,
    BLOCKS_Q4_1,
    BLOCKS_Q5_0,
    BLOCKS_Q5_1,
    BLOCKS_Q8_0,
    BLOCKS_Q2_K,
    BLOCKS_Q3_K,
    BLOCKS_Q4_K,
    BLOCKS_Q5_K,
    BLOCKS_Q6_K,
    BLOCKS_IQ4_NL,
    BLOCKS_IQ4_XS,
    BLOCKS_MXFP4,
    QUANTIZED_FORMATS,
    /* These are dtypes and not layouts, but a product of float32 with such weights is the same launch. */
    BLOCKS_F16 = QUANTIZED_FORMATS,
    BLOCKS_BF16,
    BLOCK_FORMATS
} block_format;

typedef struct {
    const char *name;
    int length, bytes; /* of a block */
    bool can_be_made;  /* from floats; all can be read */
} block_traits;

extern const block_traits block_table[BLOCK_FORMATS];

/* What the 4-bit codes stand for. Those of MXFP4 are doubled, to be whole, and its scale is halved. */
extern const int8_t iq4_levels[16], mxfp4_levels[16];

/* A quantised one, in either case of letters. False with a failure. */
bool find_block_format(const char *name, block_format *found);

static inline int64_t bytes_of_blocks(block_format format, int64_t length) {
    return length / block_table[format].length * block_table[format].bytes;
}

#endif
