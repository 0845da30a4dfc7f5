/* Attention for one tile of queries of one head, on one thread. */
#ifndef DEVICE_CPU_GEMM_ATTENTION_TILE_H
#define DEVICE_CPU_GEMM_ATTENTION_TILE_H

#include "device/cpu/block.h"
#include "device/cpu/gemm/gemm_kernels.h"

enum { TILE_QUERIES = 64, TILE_KEYS = 16 * GEMM_TILE_ROWS, TILE_SCORES = TILE_KEYS * TILE_QUERIES };
enum { QUERY_ELEMENTS = MAX_ATTENTION_DEPTH * TILE_QUERIES, KEY_ELEMENTS = MAX_ATTENTION_DEPTH * TILE_KEYS };

/* One thread's memory. What is "turned" has a column for each query. */
typedef struct {
    float scores[TILE_SCORES], score_grads[TILE_SCORES];
    float turned_queries[QUERY_ELEMENTS], turned_sums[QUERY_ELEMENTS], turned_grads[QUERY_ELEMENTS];
    float queries[QUERY_ELEMENTS], grads[QUERY_ELEMENTS], keys[KEY_ELEMENTS], values[KEY_ELEMENTS];
    float totals[3][TILE_QUERIES], factors[TILE_QUERIES], scales[TILE_QUERIES];
} attention_room;

typedef struct {
    const attention *problem;
    attention_room *room;
    block operands[FIRST_GRADIENT_OPERAND + 3]; /* the whole head's */
    int64_t first, count;                       /* of the queries */
    int64_t cols;                               /* their count, rounded up to whole vectors */
} query_tile;

/* The first three fields are set. */
void begin_tile(query_tile *self, int64_t first);

/* Writes the tile's rows of the output and of the totals, from keys [first_key, end_key) alone. */
void attend_forward(query_tile *self, int64_t first_key, int64_t end_key);

/* Writes the gradient of the tile's queries. It writes those of all the keys and the values too, or `adds`.
 */
void attend_backward(query_tile *self, bool adds);

#endif
