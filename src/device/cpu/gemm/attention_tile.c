/* The scores are made a tile at a time, with a running softmax, so they are never all in memory. A tile is
 * [keys, queries]: the keys and values are then multiplied where they lie, and the softmax works down
 * columns, with no sum across a vector. */
#include "device/cpu/gemm/attention_tile.h"

#include "device/cpu/gemm/gemm_kernels.h"

#include <float.h>
#include <math.h>
#include <string.h>

static block plain(float *data, int64_t pitch) { return plain_block(data, CT_F32, pitch); }

/* c[m, n] = a[m, k] b[k, n], or += if it `adds`. The rows of b and c are plain. */
static void multiply(block c, block a, block b, int64_t m, int64_t n, int64_t k, bool adds) {
    const gemm_kernels *gemm = kernels()->gemm[CT_F32];
    gemm_tile tile = {.cols = n,
                      .depth = k,
                      .b = b.data,
                      .a_row_stride = a.row_stride,
                      .a_col_stride = a.col_stride,
                      .b_pitch = b.row_stride,
                      .c_pitch = c.row_stride,
                      .addend_pitch = c.row_stride};
    for (int64_t row = 0; row < m; row += GEMM_TILE_ROWS) {
        tile.rows = min64(GEMM_TILE_ROWS, m - row);
        tile.a = block_from(a, row, 0).data;
        tile.c = block_from(c, row, 0).data;
        tile.addend = adds ? tile.c : NULL;
        gemm->multiply_tile(&tile);
    }
}

static block own_rows(const query_tile *self, int operand) {
    return block_from(self->operands[operand], self->first, 0);
}

/* The tile's rows of an operand, as columns. The spare columns are zeros. */
static block turn(const query_tile *self, float *place, block rows, int64_t width) {
    if (self->count < self->cols) memset(place, 0, width * self->cols * sizeof *place);
    copy_block(plain(place, self->cols), block_transposed(rows), width, self->count);
    return plain(place, self->cols);
}

static void turn_back(const query_tile *self, int operand, float *turned, int64_t width) {
    copy_block(own_rows(self, operand), block_transposed(plain(turned, self->cols)), self->count, width);
}

/* Some rows of the keys or the values, in f32. */
static block key_rows(const query_tile *self, int operand, int64_t first, int64_t count) {
    block rows = block_from(self->operands[operand], first, 0);
    if (rows.dtype == CT_F32) return rows;
    int64_t width = operand == KEY_OPERAND ? self->problem->depth : self->problem->value_depth;
    block staged = plain(operand == KEY_OPERAND ? self->room->keys : self->room->values, width);
    copy_block(staged, rows, count, width);
    return staged;
}

static int64_t visible_keys(const query_tile *self) {
    return self->problem->is_causal ? min64(self->problem->keys, self->first + self->count)
                                    : self->problem->keys;
}

void begin_tile(query_tile *self, int64_t first) {
    self->first = first;
    self->count = min64(TILE_QUERIES, self->problem->queries - first);
    self->cols = round_up(self->count, kernels()->gemm[CT_F32]->vector_length);
    attention_room *room = self->room;
    for (int i = 0; i < TILE_QUERIES; i++) room->scales[i] = (float)self->problem->scale;
    turn(self, room->turned_queries, own_rows(self, QUERY_OPERAND), self->problem->depth);
    kernels()->attention->scale_columns(self->problem->depth, self->cols, room->turned_queries, room->scales);
}

/* [count, queries], for the keys from `first` on. */
static block find_scores(const query_tile *self, block keys, int64_t first, int64_t count) {
    const attention *problem = self->problem;
    float *scores = self->room->scores;
    if (problem->has_mask) turn(self, scores, block_from(own_rows(self, MASK_OPERAND), 0, first), count);
    multiply(plain(scores, self->cols), keys, plain(self->room->turned_queries, self->cols), count,
             self->cols, problem->depth, problem->has_mask);
    for (int64_t row = 0; problem->is_causal && row < count; row++)
        for (int64_t col = 0; col < min64(first + row - self->first, self->cols); col++)
            scores[row * self->cols + col] = -INFINITY;
    return plain(scores, self->cols);
}

void attend_forward(query_tile *self, int64_t first_key, int64_t end_key) {
    const attention_kernels *loops = kernels()->attention;
    attention_room *room = self->room;
    float *top = room->totals[0];
    float *total = room->totals[1];
    int64_t cols = self->cols;
    int64_t width = self->problem->value_depth;
    for (int i = 0; i < TILE_QUERIES; i++) {
        top[i] = -FLT_MAX; /* finite, so that a score of -inf has weight 0 even where all are */
        total[i] = 0;
    }

    /* sums[width, queries] += values^T[width, keys] weights[keys, queries] */
    block sums = plain(room->turned_sums, cols);
    end_key = min64(end_key, visible_keys(self));
    for (int64_t first = first_key; first < end_key; first += TILE_KEYS) {
        int64_t count = min64(TILE_KEYS, end_key - first);
        bool adds = first > first_key;
        block weights = find_scores(self, key_rows(self, KEY_OPERAND, first, count), first, count);
        loops->weigh(count, cols, room->scores, top, total, room->factors);
        if (adds) loops->scale_columns(width, cols, room->turned_sums, room->factors);
        block values = key_rows(self, VALUE_OPERAND, first, count);
        multiply(sums, block_transposed(values), weights, width, cols, count, adds);
    }

    for (int64_t i = 0; i < cols; i++) {
        room->factors[i] = total[i] == 0 ? 0 : 1 / total[i];
        total[i] = total[i] == 0 ? 0 : logf(total[i]);
    }
    loops->scale_columns(width, cols, room->turned_sums, room->factors);
    turn_back(self, ATTENDED_OPERAND, room->turned_sums, width);
    block totals = block_transposed(plain(top, TILE_QUERIES));
    copy_block(own_rows(self, TOTALS_OPERAND), totals, self->count, 2);
}

static void clear_rows(block matrix, int64_t first, int64_t end, int64_t cols) {
    static const float zero = 0;
    if (first < end) copy_block(block_from(matrix, first, 0), filled_block(&zero, CT_F32), end - first, cols);
}

void attend_backward(query_tile *self, bool adds) {
    attention_room *room = self->room;
    int64_t cols = self->cols;
    int64_t depth = self->problem->depth;
    int64_t width = self->problem->value_depth;
    block key_grads = self->operands[FIRST_GRADIENT_OPERAND + KEY_OPERAND];
    block value_grads = self->operands[FIRST_GRADIENT_OPERAND + VALUE_OPERAND];

    /* The scaled queries and the output's gradient are needed both ways round. */
    block queries = plain(room->queries, depth);
    block grads = plain(room->grads, width);
    block turned_grads = turn(self, room->turned_grads, own_rows(self, ATTENDED_OPERAND), width);
    copy_block(queries, block_transposed(plain(room->turned_queries, cols)), self->count, depth);
    copy_block(grads, own_rows(self, ATTENDED_OPERAND), self->count, width);
    for (int i = 0; i < 3; i++)
        turn(self, room->totals[i], block_from(own_rows(self, TOTALS_OPERAND), 0, i), 1);

    block score_grads = plain(room->score_grads, cols);
    int64_t end = visible_keys(self);
    for (int64_t first = 0; first < end; first += TILE_KEYS) {
        int64_t count = min64(TILE_KEYS, end - first);
        block keys = key_rows(self, KEY_OPERAND, first, count);
        block values = key_rows(self, VALUE_OPERAND, first, count);
        block weights = find_scores(self, keys, first, count);
        /* The weights' gradients, [keys, queries], which then become the scores'. */
        multiply(score_grads, values, turned_grads, count, cols, width, false);
        kernels()->attention->weigh_back(count, cols, room->scores, room->score_grads, room->totals[0],
                                         room->totals[1], room->totals[2]);
        multiply(block_from(value_grads, first, 0), weights, grads, count, width, self->count, adds);
        multiply(block_from(key_grads, first, 0), score_grads, queries, count, depth, self->count, adds);
        multiply(plain(room->turned_sums, cols), block_transposed(keys), score_grads, depth, cols, count,
                 first > 0);
    }
    if (!adds) {
        clear_rows(key_grads, end, self->problem->keys, depth);
        clear_rows(value_grads, end, self->problem->keys, width);
    }
    kernels()->attention->scale_columns(depth, cols, room->turned_sums, room->scales);
    turn_back(self, FIRST_GRADIENT_OPERAND + QUERY_OPERAND, room->turned_sums, depth);
}
