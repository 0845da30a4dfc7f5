/* Attention, a tile of scores at a time. A tile is [keys, queries], so that the keys and values are
 * multiplied where they lie and the softmax works down columns, with no sum across a vector. */
#include "device/cpu/block.h"
#include "device/cpu/cpu.h"
#include "device/cpu/threads/parallel.h"

#include <float.h>
#include <string.h>

enum { TILE_QUERIES = 64, TILE_KEYS = 16 * GEMM_TILE_ROWS, TILE = TILE_KEYS * TILE_QUERIES };
enum { TURNED = MAX_ATTENTION_DEPTH * TILE_QUERIES, STAGED = MAX_ATTENTION_DEPTH * TILE_KEYS };

/* One thread's memory. What is "turned" has a column for each query. */
typedef struct {
    float scores[TILE], score_grads[TILE];
    float turned_queries[TURNED], turned_sums[TURNED], turned_grads[TURNED];
    float queries[TURNED], grads[TURNED], keys[STAGED], values[STAGED];
    float totals[3][TILE_QUERIES], factors[TILE_QUERIES], scales[TILE_QUERIES];
} attention_room;

typedef struct {
    const loop *work;
    const attention *problem;
    int64_t query_tiles;
    attention_room *rooms;
} attention_job;

/* Some queries of one head. `cols` is their count, rounded up to whole vectors. */
typedef struct {
    const attention *problem;
    attention_room *room;
    block operands[FIRST_GRADIENT_OPERAND + 3];
    int64_t first, count, cols;
} query_tile;

static block plain(float *data, int64_t pitch) { return (block){(char *)data, CT_F32, pitch, 1}; }

/* c[m, n] = a[m, k] b[k, n], or += if it `adds`. The rows of b and c are plain. */
static void multiply(block c, block a, block b, int64_t m, int64_t n, int64_t k, bool adds) {
    const gemm_kernels *gemm = kernels()->gemm[CT_F32];
    gemm_tile tile = {.cols = n,
                      k,
                      .b = b.data,
                      .a_row_stride = a.row_stride,
                      a.col_stride,
                      b.row_stride,
                      c.row_stride,
                      c.row_stride};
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

static void begin_tile(query_tile *self, int64_t first) {
    self->first = first;
    self->count = min64(TILE_QUERIES, self->problem->queries - first);
    self->cols = round_up(self->count, kernels()->gemm[CT_F32]->vector_length);
    attention_room *room = self->room;
    for (int i = 0; i < TILE_QUERIES; i++) room->scales[i] = (float)self->problem->scale;
    turn(self, room->turned_queries, own_rows(self, QUERY_OPERAND), self->problem->depth);
    kernels()->fused->scale_columns(self->problem->depth, self->cols, room->turned_queries, room->scales);
}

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

static void attend_forward(query_tile *self) {
    const fused_kernels *fused = kernels()->fused;
    attention_room *room = self->room;
    float *top = room->totals[0], *total = room->totals[1];
    int64_t cols = self->cols, width = self->problem->value_depth;
    /* A finite start, so that a score of -inf has weight 0 even where all are. */
    for (int i = 0; i < TILE_QUERIES; i++) top[i] = -FLT_MAX, total[i] = 0;
    for (int64_t first = 0, end = visible_keys(self); first < end; first += TILE_KEYS) {
        int64_t count = min64(TILE_KEYS, end - first);
        block weights = find_scores(self, key_rows(self, KEY_OPERAND, first, count), first, count);
        fused->weigh(count, cols, room->scores, top, total, room->factors);
        if (first) fused->scale_columns(width, cols, room->turned_sums, room->factors);
        multiply(plain(room->turned_sums, cols),
                 block_transposed(key_rows(self, VALUE_OPERAND, first, count)), weights, width, cols, count,
                 first);
    }
    for (int64_t i = 0; i < cols; i++) {
        room->factors[i] = total[i] == 0 ? 0 : 1 / total[i];
        total[i] = total[i] == 0 ? 0 : logf(total[i]);
    }
    fused->scale_columns(width, cols, room->turned_sums, room->factors);
    turn_back(self, ATTENDED_OPERAND, room->turned_sums, width);
    block totals = block_transposed(plain(top, TILE_QUERIES));
    copy_block(own_rows(self, TOTALS_OPERAND), totals, self->count, 2);
}

/* Adds to the gradients of the keys and the values, and writes that of the tile's queries. */
static void attend_backward(query_tile *self) {
    attention_room *room = self->room;
    int64_t cols = self->cols, depth = self->problem->depth, width = self->problem->value_depth;
    block queries = plain(room->queries, depth), grads = plain(room->grads, width);
    block turned_grads = turn(self, room->turned_grads, own_rows(self, ATTENDED_OPERAND), width);
    block score_grads = plain(room->score_grads, cols);
    copy_block(queries, block_transposed(plain(room->turned_queries, cols)), self->count, depth);
    copy_block(grads, own_rows(self, ATTENDED_OPERAND), self->count, width);
    for (int i = 0; i < 3; i++)
        turn(self, room->totals[i], block_from(own_rows(self, TOTALS_OPERAND), 0, i), 1);
    for (int64_t first = 0, end = visible_keys(self); first < end; first += TILE_KEYS) {
        int64_t count = min64(TILE_KEYS, end - first);
        block keys = key_rows(self, KEY_OPERAND, first, count),
              weights = find_scores(self, keys, first, count);
        multiply(score_grads, key_rows(self, VALUE_OPERAND, first, count), turned_grads, count, cols, width,
                 false);
        kernels()->fused->weigh_back(count, cols, room->scores, room->score_grads, room->totals[0],
                                     room->totals[1], room->totals[2]);
        multiply(block_from(self->operands[FIRST_GRADIENT_OPERAND + VALUE_OPERAND], first, 0), weights, grads,
                 count, width, self->count, true);
        multiply(block_from(self->operands[FIRST_GRADIENT_OPERAND + KEY_OPERAND], first, 0), score_grads,
                 queries, count, depth, self->count, true);
        multiply(plain(room->turned_sums, cols), block_transposed(keys), score_grads, depth, cols, count,
                 first);
    }
    kernels()->fused->scale_columns(depth, cols, room->turned_sums, room->scales);
    turn_back(self, FIRST_GRADIENT_OPERAND + QUERY_OPERAND, room->turned_sums, depth);
}

static query_tile begin_head(const attention_job *job, int64_t head, int worker) {
    const loop *work = job->work;
    query_tile tile = {job->problem, .room = &job->rooms[worker]};
    cursor at;
    cursor_seek(&at, work, 0, outer_rank(work), head);
    for (int i = 0; i < work->operand_count; i++)
        tile.operands[i] = block_of(&work->operands[i], at.offsets[i], work->ndim - 2, work->ndim - 1);
    return tile;
}

static void run_forward(void *context, int64_t begin, int64_t end, int worker) {
    const attention_job *job = context;
    for (int64_t unit = begin; unit < end; unit++) {
        query_tile tile = begin_head(job, unit / job->query_tiles, worker);
        begin_tile(&tile, unit % job->query_tiles * TILE_QUERIES);
        attend_forward(&tile);
    }
}

/* All of a head's queries add to its keys' gradients, so one thread takes them all. */
static void run_backward(void *context, int64_t begin, int64_t end, int worker) {
    const attention_job *job = context;
    const attention *problem = job->problem;
    for (int64_t head = begin; head < end; head++) {
        query_tile tile = begin_head(job, head, worker);
        block zero = {(char *)&(float){0}, CT_F32, 0, 0};
        copy_block(tile.operands[FIRST_GRADIENT_OPERAND + KEY_OPERAND], zero, problem->keys, problem->depth);
        copy_block(tile.operands[FIRST_GRADIENT_OPERAND + VALUE_OPERAND], zero, problem->keys,
                   problem->value_depth);
        for (int64_t first = 0; first < problem->queries; first += TILE_QUERIES) {
            begin_tile(&tile, first);
            attend_backward(&tile);
        }
    }
}

ct_status cpu_attend(device *self, loop *work, const attention *problem) {
    bool is_backward = work->operand_count > FIRST_GRADIENT_OPERAND;
    attention_job job = {work, problem, .query_tiles = divide_up(problem->queries, TILE_QUERIES)};
    int64_t units = loop_count(work, 0, outer_rank(work)) * (is_backward ? 1 : job.query_tiles);
    int64_t rows = is_backward ? 2 * problem->queries : min64(problem->queries, TILE_QUERIES);
    int width =
        parallel_width(units, (rows / 8 + 1) * problem->keys * (problem->depth + problem->value_depth));
    storage *rooms = storage_new(self, width * (int64_t)sizeof(attention_room));
    if (!rooms) return CT_ERR_MEMORY;
    job.rooms = rooms->buffer;
    parallel_for(width, units, is_backward ? run_backward : run_forward, &job);
    release(rooms);
    return CT_OK;
}
