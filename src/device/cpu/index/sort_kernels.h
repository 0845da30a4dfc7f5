/* The innermost loops of sorting and searching, and the three forms that an element takes in them:
 *   - Its key is a signed integer that orders as it does. -0 ties with 0, and NaN is largest.
 *   - Its digit is the leading bits, 32 at most, of how far its key is above the least one.
 *   - Its item is its digit and then its position, in 64 bits. No two are equal, so any sort is stable. */
#ifndef DEVICE_CPU_INDEX_SORT_KERNELS_H
#define DEVICE_CPU_INDEX_SORT_KERNELS_H

#include "device/cpu/kernels.h"

typedef struct {
    int64_t least, most;
} key_range;

typedef struct {
    int64_t flip; /* -1 reverses the order of the keys, and 0 keeps it */
    int64_t least;
    int shift; /* the bits that a digit drops. If there are any, unequal keys may have equal digits. */
} digit_rule;

static inline int bit_length(uint64_t value) { return value ? 64 - __builtin_clzll(value) : 0; }

static inline int bits_of_range(key_range range) {
    return bit_length((uint64_t)range.most - (uint64_t)range.least);
}

static inline digit_rule digits_within(key_range range, int64_t flip, int bits) {
    return (digit_rule){
        .flip = flip, .least = range.least, .shift = (int)max64(bits_of_range(range) - bits, 0)};
}

static inline uint64_t sort_item(uint32_t digit, int64_t position) {
    return (uint64_t)digit << 32 | (uint32_t)position;
}
static inline uint32_t digit_of_item(uint64_t item) { return (uint32_t)(item >> 32); }
static inline uint32_t position_of_item(uint64_t item) { return (uint32_t)item; }

/* A sorted sequence. For a guide, its span is cut into equal cells, and values beyond it count as in the
 * first or the last. A value's cell then tells where a short window begins that has its place. */
typedef struct {
    const void *elements;
    int64_t length;
    bool after_equals;
    const uint32_t *guide; /* or NULL */
    int64_t window;        /* the length, if there is no guide */
    /* The cells of integers are their digits. */
    key_range range;
    int shift;
    /* Those of floats are (value - low) * scale. */
    double low, high, scale;
} searched_sequence;

/* `in` is contiguous elements of the lane. */
struct sort_kernels {
    int64_t nan_key; /* unflipped, in a floating lane */
    key_range (*find_range)(int64_t n, const void *in, int64_t flip);
    void (*make_digits)(int64_t n, uint32_t *digits, const void *in, digit_rule rule);
    /* Their positions count from `first`. */
    void (*make_items)(int64_t n, uint64_t *items, const void *in, digit_rule rule, int64_t first);
    /* Gives each item a new digit, from the element at its position. */
    void (*remake_items)(int64_t n, uint64_t *items, const void *in, digit_rule rule);
    /* Sorts a column of words by insertion. The bits of `mask` in each are a row of the column `in`. */
    void (*settle_column)(int64_t n, uint32_t *words, const void *in, int64_t pitch, uint32_t mask,
                          int64_t flip);

    /* The least key of each `batch` elements, of which the last may have fewer. */
    void (*find_bests)(int64_t n, int64_t batch, int64_t *bests, const void *in, int64_t flip);
    /* Lists the keys of elements [first, end) that are at most `limit`, and their positions. Returns how
     * many. */
    int64_t (*keep_best)(int64_t first, int64_t end, int64_t *keys, uint32_t *positions, const void *in,
                         int64_t flip, int64_t limit);

    /* Makes at most 2^bits cells. */
    void (*cut_cells)(searched_sequence *sequence, int bits);
    void (*find_cells)(int64_t n, uint32_t *cells, const void *in, const searched_sequence *sequence);
    void (*search)(int64_t n, int64_t *places, const void *in, const searched_sequence *sequence);
};

enum { LONGEST_NETWORK = 4096, SHORTEST_NETWORK = 8 };

/* A network sorts a power of two of rows. */
static inline int64_t network_rows(int64_t rows) {
    return max64((int64_t)1 << bit_length((uint64_t)rows - 1), SHORTEST_NETWORK);
}

struct network_kernels {
    key_range (*find_digit_range)(int64_t n, const uint64_t *items);
    /* Sorts at most LONGEST_NETWORK items, whose positions rise where their digits are equal. It gives up,
     * and returns false, if most digits are crowded into a tiny part of their range. */
    bool (*sort_items)(int64_t n, uint64_t *to, const uint64_t *from, key_range digits);
    /* `words` is [network_rows(rows), cols], and `cols` is a multiple of WIDEST_VECTOR. The first `rows` rows
     * hold digits. Each gets its row's number as `bits` more bits, and then every column is sorted. A
     * column's `ties` is not 0 if it has equal digits. */
    void (*sort_columns)(int64_t rows, int64_t cols, uint32_t *words, int bits, uint32_t *ties);
};

#endif
