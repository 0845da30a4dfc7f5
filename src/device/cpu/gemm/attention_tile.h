/* Attention for one tile of queries of one head, on one thread. */
#ifndef DEVICE_CPU_GEMM_ATTENTION_TILE_H
#define DEVICE_CPU_GEMM_ATTENTION_TILE_H

#include "device/cpu/block.h"
#include "device/cpu/gemm/gemm_kernels.h"

enum { TILE_QUERIES = 64, TILE_KEYS = 16 * GEMM_TILE_ROWS };

/* One thread's memory, in the lane dtype. */
typedef struct {
    char *top, *total, *mean_grad, *decay, *scales; /* [queries] */
    char *scores, *score_grads, *shares;            /* [queries, keys] */
    char *queries, *sums, *grads;                   /* [queries, depth or value_depth] */
    char *plain_queries, *plain_grads;              /* the same, always with plain rows */
    char *keys, *values;                            /* [keys, depth or value_depth] */
} attention_room;

typedef struct {
    const attention *problem;
    ct_dtype lane;
    const gemm_kernels *gemm;
    const attention_kernels *loops;
    attention_room room;
    int64_t heads;

    /* The caller sets these for each head. */
    int64_t head;
    block operands[FIRST_GRADIENT_OPERAND + 3];

    /* Or NULL. For a problem that is not causal: the last key that each of the tile's queries sees, and how
     * many it sees at most. The caller sets these for each tile. */
    const int64_t *last_keys;
    int64_t window;

    /* begin_tile sets these. */
    int64_t first, count; /* of the queries */
    int64_t padded;       /* their count, rounded up to whole vectors */
    bool has_few;         /* too few to fill the lanes */
} query_tile;

int64_t attention_room_bytes(const attention *problem, ct_dtype lane);
query_tile new_query_tile(const attention *problem, ct_dtype lane, int64_t heads, char *room);

void begin_tile(query_tile *self, int64_t first);

/* Writes the tile's rows of the output and of the totals, from keys [first_key, end_key) alone. */
void attend_forward(query_tile *self, int64_t first_key, int64_t end_key);

/* Writes the gradient of the tile's queries. It writes those of all the keys and the values too, or `adds`.
 */
void attend_backward(query_tile *self, bool adds);

#endif
