/* The loops of sorting and searching that look at elements. They are plain C that the compiler vectorises. */
#include "device/cpu/index/sort_kernels.h"
#include "device/cpu/kernels/lane.h"

#if defined(LANE_F32) || defined(LANE_I32)
typedef int32_t key;
#define LARGEST_KEY INT32_MAX
#define NAN_KEY 0x7f800001
#else
typedef int64_t key;
#define LARGEST_KEY INT64_MAX
#define NAN_KEY 0x7ff0000000000001
#endif

/* A float's bits, without the sign, order as its magnitude does. Those of NaN are above infinity's. */
INLINE key key_at(const void *in, int64_t position, int64_t flip) {
    key bits;
    memcpy(&bits, (const element *)in + position, sizeof bits);
    if (IS_FLOATING) {
        key magnitude = bits & LARGEST_KEY;
        key sign = -(key)(bits < 0);
        bits = magnitude >= NAN_KEY ? NAN_KEY : (magnitude ^ sign) - sign;
    }
    return bits ^ (IS_SIGNED ? 0 : ~LARGEST_KEY) ^ (key)flip;
}

INLINE uint32_t digit_of(key of, digit_rule rule) {
    return (uint32_t)(((element_bits)of - (element_bits)rule.least) >> rule.shift);
}

/* ---- Sorting ---- */

static key_range find_range(int64_t n, const void *in, int64_t flip) {
    key least = LARGEST_KEY;
    key most = ~LARGEST_KEY;
    for (int64_t i = 0; i < n; i++) {
        key each = key_at(in, i, 0);
        least = each < least ? each : least;
        most = each > most ? each : most;
    }
    return flip ? (key_range){.least = ~most, .most = ~least} : (key_range){.least = least, .most = most};
}

static void make_digits(int64_t n, uint32_t *restrict digits, const void *in, digit_rule rule) {
    for (int64_t i = 0; i < n; i++) digits[i] = digit_of(key_at(in, i, rule.flip), rule);
}

static void make_items(int64_t n, uint64_t *restrict items, const void *in, digit_rule rule, int64_t first) {
    for (int64_t i = 0; i < n; i++)
        items[i] = (uint64_t)digit_of(key_at(in, i, rule.flip), rule) << 32 | (uint64_t)(first + i);
}

static void remake_items(int64_t n, uint64_t *items, const void *in, digit_rule rule) {
    for (int64_t i = 0; i < n; i++) {
        uint32_t position = position_of_item(items[i]);
        items[i] = sort_item(digit_of(key_at(in, position, rule.flip), rule), position);
    }
}

static void settle_column(int64_t n, uint32_t *words, const void *in, int64_t pitch, uint32_t mask,
                          int64_t flip) {
    for (int64_t i = 1; i < n; i++) {
        uint32_t word = words[i * pitch];
        int64_t at = i;
        for (; at > 0; at--) {
            uint32_t before = words[(at - 1) * pitch];
            if ((before ^ word) > mask) break;
            if (key_at(in, (before & mask) * pitch, flip) <= key_at(in, (word & mask) * pitch, flip)) break;
            words[at * pitch] = before;
        }
        words[at * pitch] = word;
    }
}

/* ---- Keeping the best few ---- */

static void find_bests(int64_t n, int64_t batch, int64_t *bests, const void *in, int64_t flip) {
    for (int64_t first = 0; first < n; first += batch) {
        const element *start = (const element *)in + first;
        int64_t count = min64(batch, n - first);
        for (int64_t at = 0; at < count * (int64_t)sizeof(element); at += LINE_BYTES)
            prefetch_at(start, at + PREFETCH_BYTES);
        key best = LARGEST_KEY;
        for (int64_t i = 0; i < count; i++) {
            key each = key_at(start, i, flip);
            best = each < best ? each : best;
        }
        *bests++ = best;
    }
}

static int64_t keep_best(int64_t first, int64_t end, int64_t *keys, uint32_t *positions, const void *in,
                         int64_t flip, int64_t limit) {
    enum { GROUP = 16 };
    int64_t count = 0;
    for (; first < end; first += GROUP) {
        /* One bit for each element that passes. Few do. */
        static const element_bits bit_of[GROUP] = {1,   2,   4,    8,    16,   32,   64,    128,
                                                   256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
        element_bits passing = 0;
        for (int64_t i = 0; i < min64(GROUP, end - first); i++)
            passing |= bit_of[i] & -(element_bits)(key_at(in, first + i, flip) <= (key)limit);
        for (; passing; passing &= passing - 1) {
            int64_t position = first + __builtin_ctzll(passing);
            keys[count] = key_at(in, position, flip);
            positions[count] = (uint32_t)position;
            count++;
        }
    }
    return count;
}

/* ---- Searching ---- */

enum { SEARCHED_AT_ONCE = 256 };

/* All the binary searches take each step together and with no branch, so that their loads overlap and their
 * comparisons are vectorised. Each begins at its `found`. */
static void search_windows(int64_t n, uint32_t *restrict found, const element *values,
                           const searched_sequence *sequence) {
    element probes[SEARCHED_AT_ONCE];
    for (int64_t choices = sequence->window + 1; choices > 1; choices -= choices / 2) {
        uint32_t half = (uint32_t)(choices / 2);
        const element *middle = (const element *)sequence->elements + half - 1;
        _Pragma("GCC unroll 4") for (int64_t i = 0; i < n; i++) probes[i] = middle[found[i]];
        if (sequence->after_equals)
            for (int64_t i = 0; i < n; i++) found[i] += probes[i] <= values[i] ? half : 0;
        else
            for (int64_t i = 0; i < n; i++) found[i] += probes[i] < values[i] ? half : 0;
    }
}

static int64_t place_of_nan(const searched_sequence *sequence) {
    int64_t low = sequence->after_equals ? sequence->length : 0;
    int64_t high = sequence->length;
    while (low < high) {
        int64_t middle = low + (high - low) / 2;
        if (is_nan(((const element *)sequence->elements)[middle]))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

#if IS_FLOATING
/* The cells span the finite elements. If no scale can do that, there is one cell. */
static void cut_cells(searched_sequence *sequence, int bits) {
    const element *first = sequence->elements;
    const element *last = first + sequence->length - 1;
    while (first < last && !isfinite(*first)) first++;
    while (first < last && !isfinite(*last)) last--;
    element scale = (element)((1 << bits) - 1) / (*last - *first);
    bool has_span = isnormal(scale) && scale > 0;
    sequence->low = has_span ? *first : 0;
    sequence->high = has_span ? *last : 0;
    sequence->scale = has_span ? scale : 0;
}

static void find_cells(int64_t n, uint32_t *restrict cells, const void *in,
                       const searched_sequence *sequence) {
    element low = (element)sequence->low;
    element high = (element)sequence->high;
    element scale = (element)sequence->scale;
    for (int64_t i = 0; i < n; i++) {
        element value = ((const element *)in)[i];
        value = value < high ? value : high; /* NaN too */
        value = value > low ? value : low;
        cells[i] = (uint32_t)(int32_t)((value - low) * scale);
    }
}
#else
static void cut_cells(searched_sequence *sequence, int bits) {
    sequence->range = find_range(sequence->length, sequence->elements, 0);
    sequence->shift = digits_within(sequence->range, 0, bits).shift;
}

static void find_cells(int64_t n, uint32_t *restrict cells, const void *in,
                       const searched_sequence *sequence) {
    key least = (key)sequence->range.least;
    key most = (key)sequence->range.most;
    digit_rule rule = {.least = least, .shift = sequence->shift};
    for (int64_t i = 0; i < n; i++) {
        key each = key_at(in, i, 0);
        each = each < least ? least : each;
        cells[i] = digit_of(each > most ? most : each, rule);
    }
}
#endif

static void follow_guide(int64_t n, uint32_t *restrict starts, const element *values,
                         const searched_sequence *sequence) {
    const uint32_t *guide = sequence->guide;
    find_cells(n, starts, values, sequence);
    _Pragma("GCC unroll 4") for (int64_t i = 0; i < n; i++) starts[i] = guide[starts[i]];
}

static void search(int64_t n, int64_t *places, const void *in, const searched_sequence *sequence) {
    uint32_t found[SEARCHED_AT_ONCE];
    for (int64_t first = 0; first < n; first += SEARCHED_AT_ONCE) {
        const element *values = (const element *)in + first;
        int64_t count = min64(SEARCHED_AT_ONCE, n - first);
        for (int64_t i = 0; i < count; i += LINE_BYTES / (int64_t)sizeof *places) {
            prefetch_ahead(values + i);
            prefetch_ahead(places + first + i);
        }
        if (sequence->guide)
            follow_guide(count, found, values, sequence);
        else
            memset(found, 0, count * sizeof *found);
        search_windows(count, found, values, sequence);
        for (int64_t i = 0; i < count; i++) places[first + i] = found[i];

        element_bits nans = 0;
        for (int64_t i = 0; i < count; i++) nans += is_nan(values[i]);
        for (int64_t i = 0; nans && i < count; i++)
            if (is_nan(values[i])) places[first + i] = place_of_nan(sequence);
    }
}

const sort_kernels PER_LANE(sorts) = {
    .nan_key = NAN_KEY,
    .find_range = find_range,
    .make_digits = make_digits,
    .make_items = make_items,
    .remake_items = remake_items,
    .settle_column = settle_column,
    .find_bests = find_bests,
    .keep_best = keep_best,
    .cut_cells = cut_cells,
    .find_cells = find_cells,
    .search = search,
};
