/* The lines are copied into the columns of a tile, from wherever they lie. Their digits span the keys of the
 * whole tile, and a network sorts all the columns. The few columns in which digits tie are then put right by
 * their keys. */
#include "device/cpu/index/rank_tile.h"

#include "device/cpu/block.h"

#include <string.h>

#define INLINE static inline __attribute__((always_inline))

enum { TILE_ELEMENTS = 2048, MOST_LINES = TILE_ELEMENTS / SHORTEST_NETWORK };

typedef struct {
    int64_t lines, pitch;                     /* the columns in use, and all of them */
    uint32_t mask;                            /* of the bits of a word that are its position */
    int64_t from[MOST_LINES], to[MOST_LINES]; /* where each line starts, in the input and in the outputs */
    uint32_t ties[MOST_LINES];
    uint32_t words[TILE_ELEMENTS];
    uint64_t elements[TILE_ELEMENTS], widened[TILE_ELEMENTS]; /* in the input's dtype, and in its lane */
} line_tile;

int64_t lines_in_tile(const ranking *wanted) { return TILE_ELEMENTS / network_rows(wanted->length); }

int64_t tile_room_bytes(const ranking *wanted) { return sizeof(line_tile); }

/* The spare columns repeat the last line. Returns whether all the columns are evenly spaced. */
static bool find_lines(line_tile *tile, const loop *work, int64_t first) {
    int across = work->ndim - 2;
    int64_t from_stride = work->operands[RANKED_OPERAND].strides[across];
    int64_t to_stride = work->operands[RANKED_POSITIONS_OPERAND].strides[across];
    int64_t start = split_off(&first, work->shape[across]);
    bool is_even = start + tile->pitch <= work->shape[across];
    cursor at;
    cursor_seek(&at, work, 0, across, first);
    for (int64_t line = 0; line < tile->lines; cursor_next(&at)) {
        int64_t count = min64(tile->lines - line, work->shape[across] - start);
        int64_t from = at.offsets[RANKED_OPERAND] + start * from_stride;
        int64_t to = at.offsets[RANKED_POSITIONS_OPERAND] + start * to_stride;
        for (int64_t i = 0; i < count; i++) {
            tile->from[line + i] = from + i * from_stride;
            tile->to[line + i] = to + i * to_stride;
        }
        line += count;
        start = 0;
    }
    for (int64_t line = tile->lines; line < tile->pitch; line++) tile->from[line] = tile->from[line - 1];
    return is_even;
}

/* `size` is a constant, here and below. */
INLINE void load_columns(int64_t size, line_tile *restrict tile, const char *input, int64_t length,
                         int64_t stride) {
    int64_t pitch = tile->pitch;
    for (int64_t row = 0; row < length; row++) {
        char *to = (char *)tile->elements + row * pitch * size;
        const char *from = input + row * stride * size;
        _Pragma("GCC unroll 4") for (int64_t line = 0; line < pitch; line++)
            memcpy(to + line * size, from + tile->from[line] * size, size);
    }
}

static void load_tile(line_tile *tile, const loop *work, int64_t first) {
    const operand *input = &work->operands[RANKED_OPERAND];
    int last = work->ndim - 1;
    int64_t length = work->shape[last];
    if (find_lines(tile, work, first)) {
        copy_block(plain_block(tile->elements, input->dtype, tile->pitch),
                   block_of(input, tile->from[0], last, last - 1), length, tile->pitch);
        return;
    }
    switch (dtype_size(input->dtype)) {
    case 1: load_columns(1, tile, element_at(input, 0), length, input->strides[last]); break;
    case 2: load_columns(2, tile, element_at(input, 0), length, input->strides[last]); break;
    case 4: load_columns(4, tile, element_at(input, 0), length, input->strides[last]); break;
    default: load_columns(8, tile, element_at(input, 0), length, input->strides[last]); break;
    }
}

/* NaNs are last in a sorted column, in the order of their positions. The first takes the wanted rank's place.
 */
static void prefer_nans(line_tile *tile, const ranking *wanted, const char *elements) {
    const sort_kernels *lane = kernels()->sorts[wanted->lane];
    for (int64_t line = 0; line < tile->lines; line++) {
        uint32_t *words = tile->words + line;
        uint32_t chosen = words[wanted->first * tile->pitch];
        for (int64_t row = wanted->length - 1; row >= 0; row--) {
            int64_t at = (words[row * tile->pitch] & tile->mask) * tile->pitch + line;
            if (lane->find_range(1, elements + at * dtype_size(wanted->lane), 0).most != lane->nan_key) break;
            chosen = words[row * tile->pitch];
        }
        words[wanted->first * tile->pitch] = chosen;
    }
}

static void sort_tile(line_tile *tile, const ranking *wanted, ct_dtype dtype) {
    const sort_kernels *lane = kernels()->sorts[wanted->lane];
    int64_t count = wanted->length * tile->pitch;
    char *elements = (char *)(dtype == wanted->lane ? tile->elements : tile->widened);
    if (dtype != wanted->lane)
        copy_block(plain_block(elements, wanted->lane, 0), plain_block(tile->elements, dtype, 0), 1, count);

    int bits = bit_length((uint64_t)wanted->length - 1);
    key_range range = lane->find_range(count, elements, wanted->flip);
    digit_rule rule = digits_within(range, wanted->flip, 32 - bits);
    tile->mask = ((uint32_t)1 << bits) - 1;
    lane->make_digits(count, tile->words, elements, rule);
    kernels()->network->sort_columns(wanted->length, tile->pitch, tile->words, bits, tile->ties);
    for (int64_t line = 0; rule.shift && line < tile->lines; line++)
        if (tile->ties[line])
            lane->settle_column(wanted->length, tile->words + line,
                                elements + line * dtype_size(wanted->lane), tile->pitch, tile->mask,
                                wanted->flip);
    if (wanted->nan_wins && range.most == lane->nan_key) prefer_nans(tile, wanted, elements);
}

typedef struct {
    int64_t *positions;
    char *values;
    int64_t stride;        /* of both, along a line */
    const uint32_t *words; /* the row of the first wanted rank */
    int64_t ranks, lines, pitch;
    uint32_t mask;
} tile_results;

/* With a `size` of 0 there are no values. */
INLINE void write_result(int64_t size, const line_tile *tile, tile_results out, int64_t line, int64_t start,
                         int64_t rank) {
    int64_t position = out.words[rank * out.pitch + line] & out.mask;
    int64_t at = start + rank * out.stride;
    out.positions[at] = position;
    if (size)
        memcpy(out.values + at * size, (const char *)tile->elements + (position * out.pitch + line) * size,
               size);
}

INLINE void write_results(int64_t size, const line_tile *tile, tile_results out) {
    enum { FEWEST_IN_LOOP = 5 };
    if (out.stride == 1 && out.ranks >= FEWEST_IN_LOOP) {
        out.stride = 1;
        for (int64_t line = 0; line < out.lines; line++) {
            int64_t start = tile->to[line];
            for (int64_t rank = 0; rank < out.ranks; rank++) write_result(size, tile, out, line, start, rank);
        }
        return;
    }
    for (int64_t rank = 0; rank < out.ranks; rank++)
        for (int64_t line = 0; line < out.lines; line++)
            write_result(size, tile, out, line, tile->to[line], rank);
}

void rank_tile(const ranking *wanted, const loop *work, int64_t first, int64_t count, char *room) {
    line_tile *tile = (line_tile *)room;
    ct_dtype dtype = work->operands[RANKED_OPERAND].dtype;
    tile->lines = count;
    tile->pitch = round_up(count, WIDEST_VECTOR);
    load_tile(tile, work, first);
    sort_tile(tile, wanted, dtype);

    const operand *positions = &work->operands[RANKED_POSITIONS_OPERAND];
    bool has_values = work->operand_count > RANKED_VALUES_OPERAND;
    tile_results out = {.positions = (int64_t *)element_at(positions, 0),
                        .values = has_values ? element_at(&work->operands[RANKED_VALUES_OPERAND], 0) : NULL,
                        .stride = positions->strides[work->ndim - 1],
                        .words = tile->words + wanted->first * tile->pitch,
                        .ranks = wanted->count,
                        .lines = count,
                        .pitch = tile->pitch,
                        .mask = tile->mask};
    switch (has_values ? dtype_size(dtype) : 0) {
    case 0: write_results(0, tile, out); break;
    case 1: write_results(1, tile, out); break;
    case 2: write_results(2, tile, out); break;
    case 4: write_results(4, tile, out); break;
    default: write_results(8, tile, out); break;
    }
}
