/* Bitonic sorting networks (Batcher, 1968) on 32-bit words. A word is as many leading bits of a digit as fit,
 * and then its own number, so one minimum and one maximum exchange both, with no branch.
 *
 * Each lane sorts a column of its own. Eight rows at a time stay in registers for three steps. Rows past the
 * last hold the largest word, which never moves, so blocks that have nothing else are passed over. */
#include "device/cpu/index/sort_kernels.h"
#include "device/cpu/kernels/vector.h"

enum { HELD = 8 }; /* rows in registers */

#if VECTOR_BYTES == 64
INLINE vu32 lesser(vu32 a, vu32 b) { return (vu32)_mm512_min_epu32((__m512i)a, (__m512i)b); }
INLINE vu32 greater(vu32 a, vu32 b) { return (vu32)_mm512_max_epu32((__m512i)a, (__m512i)b); }
#elif VECTOR_BYTES == 32
INLINE vu32 lesser(vu32 a, vu32 b) { return (vu32)_mm256_min_epu32((__m256i)a, (__m256i)b); }
INLINE vu32 greater(vu32 a, vu32 b) { return (vu32)_mm256_max_epu32((__m256i)a, (__m256i)b); }
#else
INLINE vu32 lesser(vu32 a, vu32 b) { return b ^ ((a ^ b) & (vu32)(a < b)); }
INLINE vu32 greater(vu32 a, vu32 b) { return a ^ ((a ^ b) & (vu32)(a < b)); }
#endif

/* Lane i gets lane i ^ `mask`, a constant. gcc finds the cheapest shuffle only through its builtin. */
INLINE vu32 swap_lanes(vu32 x, int mask) {
#ifdef __clang__
    return (vu32)permute32((vf32)x, lane_numbers() ^ mask);
#else
    return __builtin_shuffle(x, lane_numbers() ^ mask);
#endif
}

/* `high` in the lanes whose numbers have this bit. */
INLINE vu32 by_lane_bit(int bit, vu32 low, vu32 high) {
#ifdef __clang__
    return (vu32)choose((lane_numbers() & bit) != 0, (vf32)high, (vf32)low);
#else
    return __builtin_shuffle(low, high, lane_numbers() + (((lane_numbers() & bit) != 0) & F32_LANES));
#endif
}

/* A vector of columns. */
typedef struct {
    uint32_t *words;
    int64_t pitch;
} columns;

INLINE vu32 load_row(columns of, int64_t row) { return (vu32)load(of.words + row * of.pitch); }
INLINE void store_row(columns of, int64_t row, vu32 x) { store(of.words + row * of.pitch, (vf32)x); }

INLINE void exchange(vu32 *held, int low, int high) {
    vu32 least = lesser(held[low], held[high]);
    held[high] = greater(held[low], held[high]);
    held[low] = least;
}

/* Exchanges each held row with the one whose number differs by `mask`. */
INLINE void exchange_all(vu32 *held, int mask) {
    UNROLL for (int i = 0; i < HELD; i++) if (i < (i ^ mask)) exchange(held, i, i ^ mask);
}

/* ---- Down the columns ---- */

static void sort_eights(columns of, int64_t filled) {
    static const uint8_t pairs[][2] = {{0, 1}, {2, 3}, {4, 5}, {6, 7}, {0, 2}, {1, 3}, {4, 6},
                                       {5, 7}, {1, 2}, {5, 6}, {0, 4}, {1, 5}, {2, 6}, {3, 7},
                                       {2, 4}, {3, 5}, {1, 2}, {3, 4}, {5, 6}};
    for (int64_t row = 0; row < filled; row += HELD) {
        vu32 held[HELD];
        UNROLL for (int i = 0; i < HELD; i++) held[i] = load_row(of, row + i);
        _Pragma("GCC unroll 19") for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++)
            exchange(held, pairs[i][0], pairs[i][1]);
        UNROLL for (int i = 0; i < HELD; i++) store_row(of, row + i, held[i]);
    }
}

/* The last `steps` of three, on each eight rows that lie `gap` apart. The first three of a merge are
 * `mirrored`: they take the upper half of each block backwards. Both are constants. */
INLINE void take_steps(columns of, int64_t filled, int64_t gap, int steps, bool mirrored) {
    for (int64_t start = 0; start < filled; start += HELD * gap) {
        for (int64_t row = 0; row < gap; row++) {
            int64_t lower = start + row;
            int64_t upper = start + (mirrored ? gap - 1 - row : row);
            vu32 held[HELD];
            UNROLL for (int i = 0; i < HELD; i++) held[i] =
                load_row(of, (i < HELD / 2 ? lower : upper) + i * gap);
            if (steps > 2) exchange_all(held, mirrored ? 7 : 4);
            if (steps > 1) exchange_all(held, 2);
            exchange_all(held, 1);
            UNROLL for (int i = 0; i < HELD; i++)
                store_row(of, (i < HELD / 2 ? lower : upper) + i * gap, held[i]);
        }
    }
}

/* Sorts each block of `size` rows, which rises and then falls, or is a rotation of such a one. */
static void finish_merge(columns of, int64_t filled, int64_t size) {
    for (; size >= HELD; size /= HELD) take_steps(of, filled, size / HELD, 3, false);
    if (size == 4) take_steps(of, filled, 1, 2, false);
    if (size == 2) take_steps(of, filled, 1, 1, false);
}

static void sort_down(columns of, int64_t filled) {
    sort_eights(of, filled);
    for (int64_t size = 2 * HELD; size / 2 < filled; size *= 2) {
        /* A last block that is at most half filled is sorted already. */
        int64_t merged = ((filled - 1) & (size / 2)) ? filled : (filled - 1) & -size;
        take_steps(of, merged, size / HELD, 3, true);
        finish_merge(of, merged, size / HELD);
    }
}

static void sort_columns(int64_t rows, int64_t cols, uint32_t *words, int bits, uint32_t *ties) {
    int64_t padded = network_rows(rows);
    for (int64_t col = 0; col < cols; col += F32_LANES) {
        columns of = {.words = words + col, .pitch = cols};
        for (int64_t row = 0; row < rows; row++)
            store_row(of, row, load_row(of, row) << bits | (uint32_t)row);
        for (int64_t row = rows; row < padded; row++) store_row(of, row, ~(vu32){0});
        sort_down(of, rows);
        vi32 tied = {0};
        for (int64_t row = 1; row < rows; row++)
            tied |= (load_row(of, row) ^ load_row(of, row - 1)) >> bits == 0;
        store(ties + col, (vf32)tied);
    }
}

/* ---- One line, which is its columns laid end to end ---- */

/* The first step of a merge of three times a power of two of rows. Returns the size of what is left to merge.
 */
static int64_t sort_thirds(columns of, int64_t third) {
    for (int64_t row = 0; row < third; row++) {
        vu32 held[3];
        UNROLL for (int i = 0; i < 3; i++) held[i] = load_row(of, row + i * third);
        exchange(held, 0, 2);
        exchange(held, 0, 1);
        exchange(held, 1, 2);
        UNROLL for (int i = 0; i < 3; i++) store_row(of, row + i * third, held[i]);
    }
    return third;
}

/* Merges sorted stretches of `span` / 2 columns in pairs. `span` is a constant. */
INLINE void merge_across(columns of, int64_t rows, int span) {
    for (int64_t row = 0; row < rows / 2; row++) {
        vu32 top = load_row(of, row);
        vu32 bottom = swap_lanes(load_row(of, rows - 1 - row), span - 1);
        vu32 least = lesser(top, bottom);
        vu32 most = greater(top, bottom);
        vu32 pair[2] = {by_lane_bit(span / 2, least, most),
                        swap_lanes(by_lane_bit(span / 2, most, least), span - 1)};
        UNROLL for (int bit = 4; bit; bit /= 2) {
            UNROLL for (int i = 0; i < 2; i++) {
                if (bit > span / 4) continue;
                vu32 other = swap_lanes(pair[i], bit);
                pair[i] = by_lane_bit(bit, lesser(pair[i], other), greater(pair[i], other));
            }
        }
        store_row(of, row, pair[0]);
        store_row(of, rows - 1 - row, pair[1]);
    }
    finish_merge(of, rows, rows % 3 ? rows : sort_thirds(of, rows / 3));
}

static key_range find_digit_range(int64_t n, const uint64_t *items) {
    uint32_t least = UINT32_MAX;
    uint32_t most = 0;
    for (int64_t i = 0; i < n; i++) {
        uint32_t digit = digit_of_item(items[i]);
        least = digit < least ? digit : least;
        most = digit > most ? digit : most;
    }
    return (key_range){.least = least, .most = most};
}

/* Fetches the items in the order of their words. Those whose words tied may be out of order, and are put
 * right by insertion, unless that proves long. */
static bool fetch_in_order(int64_t n, uint64_t *to, const uint64_t *from, const uint32_t *words, int64_t rows,
                           uint32_t mask) {
    enum { MOVES_PER_ITEM = 8 };
    int64_t moves_left = MOVES_PER_ITEM * n;
    uint64_t largest = 0;
    for (int64_t first = 0; first < n; first += rows) {
        const uint32_t *column = words + first / rows;
        int64_t count = min64(rows, n - first);
        _Pragma("GCC unroll 4") for (int64_t row = 0; row < count; row++) {
            uint64_t item = from[column[row * F32_LANES] & mask];
            int64_t at = first + row;
            if (__builtin_expect(item >= largest, 1)) {
                to[at] = item;
                largest = item;
                continue;
            }
            for (; at > 0 && to[at - 1] > item; at--) to[at] = to[at - 1];
            to[at] = item;
            moves_left -= first + row - at;
            if (moves_left < 0) return false;
        }
    }
    return true;
}

static bool sort_items(int64_t n, uint64_t *to, const uint64_t *from, key_range digits) {
    _Alignas(VECTOR_BYTES) uint32_t words[LONGEST_NETWORK];
    int64_t filled = divide_up(n, F32_LANES);
    int64_t rows = network_rows(filled);
    int bits = bit_length((uint64_t)n - 1);
    digit_rule rule = digits_within(digits, 0, 32 - bits);
    for (int32_t i = 0; i < (int32_t)n; i++)
        words[i] = (digit_of_item(from[i]) - (uint32_t)rule.least) >> rule.shift << bits | (uint32_t)i;
    memset(words + n, 0xff, (rows * F32_LANES - n) * sizeof *words);

    columns of = {.words = words, .pitch = F32_LANES};
    sort_down(of, filled);
    if (rows >= 4 * HELD && filled <= rows / 4 * 3) rows = rows / 4 * 3;
    merge_across(of, rows, 2);
    merge_across(of, rows, 4);
    if (F32_LANES >= 8) merge_across(of, rows, 8);
    if (F32_LANES >= 16) merge_across(of, rows, 16);
    return fetch_in_order(n, to, from, words, rows, ((uint32_t)1 << bits) - 1);
}

const network_kernels PER_ISA(network) = {
    .find_digit_range = find_digit_range,
    .sort_items = sort_items,
    .sort_columns = sort_columns,
};
