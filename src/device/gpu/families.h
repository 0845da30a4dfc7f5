/* The kernel families: one function for each kind of launch, whose operands launch/kinds.h lists. A family
 * plans its kernels and queues them, and may rewrite the loop as it does. One that needs memory between
 * kernels takes it from `room`, and leaves it there for the caller to give back.
 *
 * A file calls only into those that come before it here. */
#ifndef DEVICE_GPU_FAMILIES_H
#define DEVICE_GPU_FAMILIES_H

#include "device/gpu/driver.h"

/* ---- map.c ---- */

ct_status gpu_map(gpu *self, loop *work, const map_program *program, ct_dtype lane);
/* Copies between two operands of `ndim` dimensions. */
ct_status gpu_copy(gpu *self, const int64_t *shape, int ndim, const operand *to, const operand *from);
ct_status gpu_random_bits(gpu *self, void *buffer, int64_t blocks, uint64_t seed, uint64_t first);
ct_status gpu_count_up(gpu *self, const operand *output, int64_t count);

/* ---- reduce.c ---- */

ct_status gpu_reduce(gpu *self, scratch *room, loop *work, const map_program *prologue, ct_dtype lane,
                     map_function combine);
/* Combines the results of a loop's parts, which lie as take_partials in lines.h lays them, into `output`. */
ct_status reduce_partials(gpu *self, scratch *room, const loop *work, int64_t parts, const operand *output,
                          const operand *partials, map_function combine);
ct_status gpu_arg_reduce(gpu *self, scratch *room, loop *work, map_function extreme);
ct_status gpu_scan(gpu *self, scratch *room, loop *work, map_function combine);

/* ---- rows.c ---- */

ct_status gpu_rows(gpu *self, scratch *room, loop *work, const map_program *program, ct_dtype lane);

/* ---- radix_sort.c and sort.c ---- */

/* Which positions of each line a sort writes. */
typedef struct {
    int64_t keep; /* the first so many */
    bool descending;
    int key_bytes; /* the keys differ only in their lowest so many */
} sort_order;

/* For long lines, of fewer than 2^31 elements. The loop is simplified. */
ct_status gpu_radix_sort(gpu *self, scratch *room, const loop *work, sort_order order);
ct_status gpu_sort(gpu *self, scratch *room, loop *work, sort_order order);

/* ---- indexed.c ---- */

ct_status gpu_gather(gpu *self, loop *work, const lookup *by);
ct_status gpu_scatter(gpu *self, scratch *room, loop *work, const lookup *by, map_function combine);

/* ---- matmul.c and convolve.c, which both rest on product.h ---- */

/* `left_sums` is NULL but for LAUNCH_MATMUL_WITH_SUMS, which is DECLINED unless the vendor's
 * library takes it. */
ct_status gpu_matmul(gpu *self, scratch *room, loop *work, const operand *left_sums);
ct_status gpu_convolve(gpu *self, scratch *room, const convolution *problem);

/* ---- pooling.c ---- */

ct_status gpu_max_pool(gpu *self, const max_pooling *problem);
ct_status gpu_sum_pool(gpu *self, const max_pooling *problem, pooling_task task, double divisor);

/* ---- decoding.c, attention.c and attention_heads.c ---- */

enum {
    MOST_DECODED_QUERIES = 8,
    ATTENTION_SHARED_BYTES = 25 << 10 /* for gpu_attend; the others keep within the 16 KiB of every GPU */
};

/* The forward pass of LAUNCH_ATTEND for a few queries, without dropout. The loop is simplified. */
ct_status gpu_decode(gpu *self, scratch *room, const loop *work, const attention *problem);
ct_status gpu_attend(gpu *self, scratch *room, loop *work, const attention *problem);
/* DECLINED unless the vendor's library takes it. */
ct_status gpu_attend_heads(gpu *self, scratch *room, const headed_attention *problem);

#endif
