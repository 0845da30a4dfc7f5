/* One matrix product, on one thread, by the vector kernels.
 *
 * It is taken a slice of k at a time. The slice of b is packed into panels, each as wide as a register tile,
 * which meet the rows of a in bands that stay in the level 2 cache. An operand that a kernel can use where
 * it lies is not packed. */
#ifndef DEVICE_CPU_GEMM_PRODUCT_H
#define DEVICE_CPU_GEMM_PRODUCT_H

#include "device/cpu/block.h"
#include "device/cpu/gemm/gemm_kernels.h"

/* c[m, n] = a[m, k] b[k, n] + addend. */
typedef struct {
    int64_t m, n, k;
    block a, b, c, addend;   /* addend.data is NULL if there is none */
    const finishing *finish; /* or NULL. Only multiply_slice takes one, and then the addend is c or none */
    bool keeps_a, keeps_b;   /* it would be packed once for many runs, so that costs nothing */
} product;

enum { A_BLOCK_ROWS = 8 * GEMM_TILE_ROWS }; /* that are packed at a time */

/* How a product is carried out. Each element's order of summation depends only on `by_dots` and `depth`. */
typedef struct {
    const gemm_kernels *gemm;
    ct_dtype lane;
    bool by_dots; /* b has a few columns, and each element of c is a dot product along k */
    bool packs_a, packs_b;
    bool streams_b; /* it is read once, where it lies, in thin slices */
    int64_t depth;  /* of a slice */
} product_method;

/* As copy_block, for blocks that do not overlap. It is the faster at short rows and at transposing. */
void pack_block(block to, block from, int64_t rows, int64_t cols);

/* The same product by the register tiles, in one call. The rows of b and c are plain, and b may be bf16 if
 * there are at most GEMM_BF16_ROWS rows. */
void multiply_in_place(const gemm_kernels *gemm, const product *p);
/* The same by dot products. The rows of a and the columns of b are plain, and a may be bf16. */
void multiply_by_dots(const gemm_kernels *gemm, const product *p);

/* It needs only the sizes, dtypes and strides. */
product_method choose_method(const product *p, ct_dtype lane);
/* Roughly the cycles that `p` takes this way round: multiplying whole vectors, and transposing operands. */
double estimate_cycles(const product *p, ct_dtype lane);
/* Of a block of c, for its part of b to stay in the cache. This changes no sum. */
int64_t most_block_cols(const product_method *how);
/* Whether an operand stays in the level 1 cache however it is read. */
bool is_small_operand(block operand, int64_t rows, int64_t cols);

/* The columns of a panel, and the rows that a block is best made of. */
static inline int64_t panel_cols(const product_method *how) {
    return how->by_dots ? 1 : how->gemm->tile_cols;
}
static inline int64_t tile_rows(const product_method *how) {
    return how->by_dots ? GEMM_DOT_ROWS : how->packs_b ? 2 : GEMM_TILE_ROWS;
}

/* The elements from one packed row of a to the next, if they are `depth` long. */
int64_t packed_a_pitch(const product_method *how, int64_t depth);

/* Panels of b. That of column j begins j * depth elements on, of which a slice may take fewer. */
typedef struct {
    char *data;
    int64_t depth;
    bool is_far;          /* it is not in this core's cache, so each panel is fetched ahead */
    const char *upcoming; /* the panel that will follow these, if that is known */
} packed_panels;

static inline packed_panels panels_from(const product_method *how, packed_panels whole, int64_t row,
                                        int64_t col) {
    whole.data += (row * panel_cols(how) + col * whole.depth) * dtype_size(how->lane);
    return whole;
}

void pack_b(const product_method *how, packed_panels packed, block b, int64_t depth, int64_t cols);

/* Computes a product that is one slice deep, and whose c and addend have plain rows in the lane dtype.
 * `packed` has no data if b is to be used where it is. Likewise `a_room`, which has room for A_BLOCK_ROWS. */
void multiply_slice(const product_method *how, const product *slice, packed_panels packed, char *a_room);

/* For the sums from (row, col) on. */
finishing finishing_from(const finishing *whole, ct_dtype lane, int64_t row, int64_t col);

#endif
