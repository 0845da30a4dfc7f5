/* The scores are made a tile at a time, with a running softmax, so they are never all in memory. The keys and
 * the values are multiplied where they lie.
 *
 * The tile's own matrices have a row for each query, and lie in one of two ways. With many queries they are
 * transposed, so that the lanes run along the queries and the softmax needs no sum across a vector. With a
 * few they are not, and the scores are dot products.
 *
 * Under a causal mask, the tile that holds the diagonal is a staircase, and each product is made stair by
 * stair.
 */
#include "device/cpu/gemm/attention_tile.h"

#include "core/memory.h"
#include "device/cpu/gemm/product.h"

#include <float.h>
#include <math.h>
#include <string.h>

/* ---- The room ---- */

/* Gives the bytes that it takes. With no `start`, it only counts them. */
static int64_t lay_out_room(attention_room *room, char *start, const attention *problem, ct_dtype lane) {
    int64_t width = round_up(max64(problem->depth, problem->value_depth), WIDEST_VECTOR);
    int64_t queries = round_up(min64(problem->queries, TILE_QUERIES), WIDEST_VECTOR);
    const struct {
        char **part;
        int64_t elements;
    } parts[] = {
        {&room->top, TILE_QUERIES},
        {&room->total, TILE_QUERIES},
        {&room->mean_grad, TILE_QUERIES},
        {&room->decay, TILE_QUERIES},
        {&room->scales, TILE_QUERIES},
        {&room->scores, queries * TILE_KEYS},
        {&room->queries, queries * width},
        {&room->sums, queries * width},
        {&room->score_grads, queries * TILE_KEYS},
        {&room->shares, queries * TILE_KEYS},
        {&room->grads, queries * width},
        {&room->plain_queries, queries * width},
        {&room->plain_grads, queries * width},
        {&room->keys, TILE_KEYS * width},
        {&room->values, TILE_KEYS * width},
    };
    int64_t bytes = 0;
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (start) *parts[i].part = start + bytes;
        bytes += parts[i].elements * dtype_size(lane);
    }
    return bytes;
}

int64_t attention_room_bytes(const attention *problem, ct_dtype lane) {
    attention_room unused;
    return lay_out_room(&unused, NULL, problem, lane);
}

static void fill_numbers(const query_tile *self, char *to, int64_t count, double value) {
    if (self->lane == CT_F32)
        for (int64_t i = 0; i < count; i++) ((float *)to)[i] = (float)value;
    else
        for (int64_t i = 0; i < count; i++) ((double *)to)[i] = value;
}

query_tile new_query_tile(const attention *problem, ct_dtype lane, int64_t heads, char *room) {
    query_tile self = {.problem = problem,
                       .lane = lane,
                       .gemm = kernels()->gemm[lane],
                       .loops = kernels()->attention[lane],
                       .heads = heads};
    lay_out_room(&self.room, room, problem, lane);
    fill_numbers(&self, self.room.scales, TILE_QUERIES, problem->scale);
    return self;
}

/* ---- The tile's own matrices, which are [queries, width] ---- */

static int64_t whole_vectors(const query_tile *self, int64_t count) {
    return (count + self->gemm->vector_length - 1) & -self->gemm->vector_length;
}

static block own_matrix(const query_tile *self, char *data, int64_t width) {
    if (self->has_few) return plain_block(data, self->lane, whole_vectors(self, width));
    return block_transposed(plain_block(data, self->lane, self->padded));
}

/* The places that only fill up the vectors are zeros. */
static block load_own(const query_tile *self, char *data, block from, int64_t width) {
    block own = own_matrix(self, data, width);
    int64_t elements = self->has_few ? self->count * own.row_stride : width * self->padded;
    if (elements > self->count * width) memset(data, 0, elements * dtype_size(self->lane));
    pack_block(own, from, self->count, width);
    return own;
}

/* Multiplies each query's row by its factor. */
static void scale_own(const query_tile *self, block own, int64_t width, const char *factors) {
    if (self->has_few)
        self->loops->scale_rows(self->count, own.row_stride, own.data, factors);
    else
        self->loops->scale_columns(width, self->padded, own.data, factors);
}

static block own_rows(const query_tile *self, int operand) {
    return block_from(self->operands[operand], self->first, 0);
}

/* Copies one number for each query. */
static void copy_numbers(const query_tile *self, block to, block from) {
    if (self->lane == CT_F32)
        for (int64_t i = 0; i < self->count; i++)
            ((float *)to.data)[i * to.row_stride] = ((const float *)from.data)[i * from.row_stride];
    else
        for (int64_t i = 0; i < self->count; i++)
            ((double *)to.data)[i * to.row_stride] = ((const double *)from.data)[i * from.row_stride];
}

static query_totals totals_in_room(const query_tile *self) {
    const attention_room *room = &self->room;
    return (query_totals){
        .top = room->top, .total = room->total, .decay = room->decay, .mean_grad = room->mean_grad};
}

void begin_tile(query_tile *self, int64_t first) {
    int64_t depth = self->problem->depth;
    self->first = first;
    self->count = min64(TILE_QUERIES, self->problem->queries - first);
    self->padded = whole_vectors(self, self->count);
    self->has_few = 4 * self->count <= 3 * self->gemm->vector_length;
    block queries = load_own(self, self->room.queries, own_rows(self, QUERY_OPERAND), depth);
    scale_own(self, queries, depth, self->room.scales);
}

/* ---- Products with a run of the keys or of the values ---- */

typedef struct {
    block rows; /* [count, width] */
    int64_t first, count, width;
    score_tile stairs; /* the shape of its scores */
} key_run;

/* A stair is as wide as a register tile. If every query sees every key, one stair covers them all. */
static score_tile stairs_of(const query_tile *self, int64_t first_key, int64_t keys) {
    int64_t lead = first_key - self->first;
    if (self->has_few)
        return (score_tile){.rows = self->count,
                            .cols = whole_vectors(self, keys),
                            .stair_cols = TILE_QUERIES,
                            .first_stair_rows = keys};
    int64_t cols = self->gemm->tile_cols;
    bool is_flat = !self->problem->is_causal || cols - lead >= keys || (cols & (cols - 1));
    return (score_tile){.rows = keys,
                        .cols = self->padded,
                        .stair_cols = is_flat ? TILE_QUERIES : cols,
                        .first_stair_rows = is_flat ? keys : cols - lead};
}

/* They are copied only if the kernels cannot read them where they are. */
static key_run key_run_of(const query_tile *self, int operand, int64_t first, int64_t end) {
    bool are_keys = operand == KEY_OPERAND;
    key_run run = {.rows = block_from(self->operands[operand], first, 0),
                   .first = first,
                   .count = min64(TILE_KEYS, end - first),
                   .width = are_keys ? self->problem->depth : self->problem->value_depth};
    run.stairs = stairs_of(self, first, run.count);
    bool is_readable = run.rows.dtype == self->lane;
    if (self->has_few) {
        is_readable |=
            run.rows.dtype == CT_BF16 && self->count <= GEMM_BF16_ROWS && run.width >= WIDEST_VECTOR;
        is_readable &= run.rows.col_stride == 1;
    }
    if (is_readable) return run;
    block staged = plain_block(are_keys ? self->room.keys : self->room.values, self->lane, run.width);
    pack_block(staged, run.rows, run.count, run.width);
    run.rows = staged;
    return run;
}

/* [queries, keys] = own[queries, width] run^T. The places past the last key get `filler`. */
static block meet_keys(const query_tile *self, char *data, block own, const key_run *run, double filler) {
    block met = own_matrix(self, data, run->count);
    product p = {.m = run->count,
                 .n = self->has_few ? self->count : self->padded,
                 .k = run->width,
                 .a = run->rows,
                 .b = block_transposed(own),
                 .c = block_transposed(met)};
    if (!self->has_few) {
        for (int64_t col = 0; col < self->padded; col += run->stairs.stair_cols) {
            p.m = rows_in_stair(&run->stairs, col);
            p.n = min64(run->stairs.stair_cols, self->padded - col);
            p.b = block_transposed(block_from(own, col, 0));
            p.c = block_transposed(block_from(met, col, 0));
            if (p.m) multiply_in_place(self->gemm, &p);
        }
        return met;
    }
    multiply_by_dots(self->gemm, &p);
    for (int64_t i = 0; i < self->count; i++)
        fill_numbers(self, block_from(met, i, run->count).data, met.row_stride - run->count, filler);
    return met;
}

/* sums[queries, width] = weights[queries, keys] run, or += if it `adds`. */
static void sum_over_keys(const query_tile *self, block sums, block weights, const key_run *run, bool adds) {
    if (self->has_few) {
        product p = {
            .m = self->count, .n = run->width, .k = run->count, .a = weights, .b = run->rows, .c = sums};
        if (adds) p.addend = p.c;
        multiply_in_place(self->gemm, &p);
        return;
    }
    for (int64_t col = 0; col < self->padded; col += run->stairs.stair_cols) {
        product p = {.m = run->width,
                     .n = min64(run->stairs.stair_cols, self->padded - col),
                     .k = rows_in_stair(&run->stairs, col),
                     .a = block_transposed(run->rows),
                     .b = block_transposed(block_from(weights, col, 0)),
                     .c = block_transposed(block_from(sums, col, 0))};
        if (adds) p.addend = p.c;
        if (p.k) multiply_in_place(self->gemm, &p); /* every query sees some of the first run */
    }
}

/* The run's rows of a gradient = weights[queries, keys]^T plain[queries, width], or += if it `adds`. The keys
 * that a stair is the first to see get terms from its queries and the later ones. */
static void sum_over_queries(const query_tile *self, block gradient, block weights, block plain,
                             const key_run *run, bool adds) {
    int64_t done = 0;
    for (int64_t query = 0; done < run->count; query += run->stairs.stair_cols) {
        int64_t end = self->has_few ? run->count : rows_in_stair(&run->stairs, query);
        product p = {.m = end - done,
                     .n = run->width,
                     .k = self->count - query,
                     .a = block_transposed(block_from(weights, query, done)),
                     .b = block_from(plain, query, 0),
                     .c = block_from(gradient, run->first + done, 0)};
        if (adds) p.addend = p.c;
        if (p.m) multiply_in_place(self->gemm, &p);
        done = end;
    }
}

/* ---- Scores ---- */

static int64_t visible_keys(const query_tile *self) {
    return self->problem->is_causal ? min64(self->problem->keys, self->first + self->count)
                                    : self->problem->keys;
}

/* What dropout multiplies the weights by. launch/kinds.h gives the order of the words. */
static const char *draw_shares(const query_tile *self, const key_run *keys) {
    enum { BLOCKS_AT_ONCE = 8, BLOCK_WORDS = 4 };
    _Static_assert(DROPOUT_BLOCK_QUERIES % TILE_QUERIES == 0, "a tile lies in one block");
    const attention *problem = self->problem;
    int64_t block_start = self->first - self->first % DROPOUT_BLOCK_QUERIES;
    int64_t block_queries = min64(DROPOUT_BLOCK_QUERIES, problem->queries - block_start);
    int64_t rows_before = block_start * self->heads + self->head * block_queries + self->first - block_start;
    block drawn = plain_block(self->room.score_grads, self->lane, TILE_KEYS);
    for (int64_t i = 0; i < self->count; i++) {
        uint32_t words[TILE_KEYS + BLOCKS_AT_ONCE * BLOCK_WORDS];
        int64_t place = (rows_before + i) * problem->keys + keys->first;
        int64_t skipped = place % BLOCK_WORDS;
        int64_t blocks = round_up(skipped + keys->count, BLOCKS_AT_ONCE * BLOCK_WORDS) / BLOCK_WORDS;
        kernels()->philox(words, blocks, problem->seed,
                          problem->first_block + (uint64_t)(place / BLOCK_WORDS));
        self->loops->find_shares(keys->count, block_from(drawn, i, 0).data, words + skipped,
                                 (float)problem->dropout, 1 / (1 - problem->dropout));
    }
    return load_own(self, self->room.shares, drawn, keys->count).data;
}

static void hide_later_keys(const query_tile *self, const score_tile *tile, const key_run *keys) {
    if (!self->has_few) {
        self->loops->hide_corner(tile, keys->first - self->first);
        return;
    }
    block scores = own_matrix(self, tile->scores, keys->count);
    for (int64_t i = 0; i < self->count; i++) {
        int64_t seen = min64(max64(self->first + i + 1 - keys->first, 0), keys->count);
        fill_numbers(self, block_from(scores, i, seen).data, keys->count - seen, -INFINITY);
    }
}

/* Of float32 scores. */
static void hide_outside_windows(const query_tile *self, block scores, const key_run *keys) {
    for (int64_t i = 0; i < self->count; i++) {
        int64_t end = self->last_keys[i] + 1 - keys->first;
        float *row = (float *)block_from(scores, i, 0).data;
        for (int64_t key = 0; key < min64(end - self->window, keys->count); key++)
            row[key * scores.col_stride] = -INFINITY;
        for (int64_t key = max64(end, 0); key < keys->count; key++) row[key * scores.col_stride] = -INFINITY;
    }
}

/* Leaves them in the room. It uses the room of their gradients meanwhile. */
static score_tile find_scores(const query_tile *self, const key_run *keys) {
    const attention *problem = self->problem;
    const attention_room *room = &self->room;
    block scores =
        meet_keys(self, room->scores, own_matrix(self, room->queries, keys->width), keys, -INFINITY);
    score_tile tile = keys->stairs;
    tile.scores = scores.data;
    tile.grads = room->score_grads;
    if (problem->has_mask) {
        block given = block_from(own_rows(self, MASK_OPERAND), 0, keys->first);
        block mask = load_own(self, room->score_grads, given, keys->count);
        kernels()->maps[self->lane][MAP_ADD](tile.rows * tile.cols, scores.data, scores.data, mask.data,
                                             scores.data);
    }
    if (problem->is_causal) hide_later_keys(self, &tile, keys);
    if (self->last_keys) hide_outside_windows(self, own_matrix(self, tile.scores, keys->count), keys);
    if (problem->dropout > 0) tile.shares = draw_shares(self, keys);
    return tile;
}

/* ---- The two passes ---- */

void attend_forward(query_tile *self, int64_t first_key, int64_t end_key) {
    const attention_room *room = &self->room;
    const query_totals totals = totals_in_room(self);
    int64_t width = self->problem->value_depth;
    /* The top is finite, so that a score of -inf has weight 0 even where all are. */
    fill_numbers(self, room->top, self->padded, self->lane == CT_F32 ? -FLT_MAX : -DBL_MAX);
    fill_numbers(self, room->total, self->padded, 0);

    block sums = own_matrix(self, room->sums, width);
    if (self->has_few) memset(sums.data, 0, self->count * sums.row_stride * dtype_size(self->lane));
    end_key = min64(end_key, visible_keys(self));
    for (int64_t first = first_key; first < end_key; first += TILE_KEYS) {
        bool adds = first > first_key;
        key_run keys = key_run_of(self, KEY_OPERAND, first, end_key);
        score_tile tile = find_scores(self, &keys);
        (self->has_few ? self->loops->weigh_rows : self->loops->weigh_columns)(&tile, &totals);
        if (adds) scale_own(self, sums, width, room->decay);
        key_run values = key_run_of(self, VALUE_OPERAND, first, end_key);
        sum_over_keys(self, sums, own_matrix(self, room->scores, keys.count), &values, adds);
    }

    self->loops->finish_totals(self->padded, &totals);
    scale_own(self, sums, width, room->decay);
    pack_block(own_rows(self, ATTENDED_OPERAND), sums, self->count, width);
    block kept = own_rows(self, TOTALS_OPERAND);
    copy_numbers(self, kept, plain_block(room->top, self->lane, 1));
    copy_numbers(self, block_from(kept, 0, 1), plain_block(room->total, self->lane, 1));
}

static void clear_rows(block matrix, int64_t first, int64_t end, int64_t cols) {
    static const double zero = 0;
    if (first >= end) return;
    copy_block(block_from(matrix, first, 0), filled_block(&zero, matrix.dtype), end - first, cols);
}

static block with_plain_rows(const query_tile *self, char *data, block from, int64_t width) {
    block plain = plain_block(data, self->lane, whole_vectors(self, width));
    pack_block(plain, from, self->count, width);
    return plain;
}

void attend_backward(query_tile *self, bool adds) {
    const attention_room *room = &self->room;
    const query_totals totals = totals_in_room(self);
    int64_t depth = self->problem->depth;
    int64_t width = self->problem->value_depth;
    block key_grads = self->operands[FIRST_GRADIENT_OPERAND + KEY_OPERAND];
    block value_grads = self->operands[FIRST_GRADIENT_OPERAND + VALUE_OPERAND];

    block grads = load_own(self, room->grads, own_rows(self, ATTENDED_OPERAND), width);
    block plain_grads = with_plain_rows(self, room->plain_grads, own_rows(self, ATTENDED_OPERAND), width);
    block plain_queries =
        with_plain_rows(self, room->plain_queries, own_matrix(self, room->queries, depth), depth);
    char *const known[] = {room->top, room->total, room->mean_grad};
    for (int i = 0; i < 3; i++) {
        fill_numbers(self, known[i], self->padded, 0);
        copy_numbers(self, plain_block(known[i], self->lane, 1),
                     block_from(own_rows(self, TOTALS_OPERAND), 0, i));
    }

    block query_grads = own_matrix(self, room->sums, depth);
    if (self->has_few) memset(room->sums, 0, self->count * query_grads.row_stride * dtype_size(self->lane));
    int64_t end = visible_keys(self);
    for (int64_t first = 0; first < end; first += TILE_KEYS) {
        key_run keys = key_run_of(self, KEY_OPERAND, first, end);
        key_run values = key_run_of(self, VALUE_OPERAND, first, end);
        score_tile tile = find_scores(self, &keys);
        /* These are first the weights' gradients, and then the scores'. */
        block score_grads = meet_keys(self, room->score_grads, grads, &values, 0);
        (self->has_few ? self->loops->weigh_rows_back : self->loops->weigh_columns_back)(&tile, &totals);
        block weights = own_matrix(self, room->scores, keys.count);
        sum_over_queries(self, value_grads, weights, plain_grads, &values, adds);
        sum_over_queries(self, key_grads, score_grads, plain_queries, &keys, adds);
        sum_over_keys(self, query_grads, score_grads, &keys, first > 0);
    }
    if (!adds) {
        clear_rows(key_grads, end, self->problem->keys, depth);
        clear_rows(value_grads, end, self->problem->keys, width);
    }
    scale_own(self, query_grads, depth, room->scales);
    pack_block(own_rows(self, FIRST_GRADIENT_OPERAND + QUERY_OPERAND), query_grads, self->count, depth);
}
