/* What matmul.c plans for a batch of products, and matmul_job.c carries out.
 *
 * A unit is one block of c, for one part of k. Blocks do not change any sum, so they follow the thread count.
 * Parts do, so they follow the shape alone: only a deep product with few results has more than one, and their
 * sums are joined at the end. Each unit packs its own operands, unless the blocks are so small that this
 * would be much of the work. Then the threads first pack the whole operand together, and *share* it. A
 * constant operand is shared too, and is *kept* from run to run. */
#ifndef DEVICE_CPU_GEMM_MATMUL_JOB_H
#define DEVICE_CPU_GEMM_MATMUL_JOB_H

#include "device/cpu/gemm/epilogue.h"
#include "device/cpu/gemm/product.h"

/* Which of the launch's first three operands have these parts in c = a b. */
typedef struct {
    int a, b, c;
    bool has_channels_in_rows; /* a bias is likely to have a number for each row of c, and not each column */
} product_operands;

typedef struct {
    product whole; /* of one pair of matrices, with no addresses */
    int64_t batch;
    product_operands roles; /* a and b are exchanged if the transposed product is the faster */
    bool adds;              /* the epilogue is an addend, which the kernel takes as it goes */

    product_method how;
    bool on_amx;
    bool stages_c; /* the sums are made in a thread's room, and then stored */
    int64_t part_depth, parts;
    int64_t block_rows, block_cols, blocks_down, blocks_across;
    bool shares_a, shares_b;
    int width;

    rooms own_a, own_b, own_c; /* each thread's. On AMX, the last is all of its room. */
    rooms shared_a, shared_b;  /* each matrix's */
    rooms partials;            /* [m, n] for each part of each pair */
    epilogue ending;           /* any but one that `adds` */
    loop work;
} matmul_job;

static inline int m_dim(const matmul_job *job) { return job->work.ndim - 3; }

/* How many different matrices an operand has. It may be broadcast over the batch. */
int64_t matrix_count(const matmul_job *job, int position);

/* For small products, which the kernel takes where they lie. */
ct_status run_small_products(const launch *what, void *plan, scratch *room);
ct_status run_product_blocks(const launch *what, void *plan, scratch *room);
void pack_kept_factor(const launch *what, void *plan, scratch *room);

#endif
