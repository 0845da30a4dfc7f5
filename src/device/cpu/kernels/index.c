/* Checking indices, copying the runs that they choose, and listing what a mask chooses, with no branch on any
 * index or truth. */
#include "device/cpu/kernels/runs.h"

/* ---- Indices ---- */

/* An index is outside if either difference is negative. */
static bool are_within(int64_t n, const int64_t *indices, int64_t lowest, int64_t highest) {
    uint64_t signs = 0;
    for (int64_t i = 0; i < n; i++)
        signs |= ((uint64_t)indices[i] - (uint64_t)lowest) | ((uint64_t)highest - (uint64_t)indices[i]);
    return !(signs >> 63);
}

/* A vector of copies of one element. */
INLINE vf32 repeated(const char *from, int64_t size) {
    typedef uint64_t words __attribute__((vector_size(VECTOR_BYTES)));
    uint64_t word = 0;
    switch (size) {
    case 1: memcpy(&word, from, 1); break;
    case 2: memcpy(&word, from, 2); break;
    case 4: memcpy(&word, from, 4); break;
    default: memcpy(&word, from, 8); break;
    }
    for (int64_t bits = 8 * size; bits < 64; bits *= 2) word |= word << bits;
    return (vf32)(word + (words){0});
}

/* A run goes in pieces of `piece` bytes, a constant. The last overlaps the one before, so none is partial. */
INLINE void copy_in_pieces(run_list runs, int64_t piece, bool repeats) {
    int64_t last = runs.length * runs.size - piece;
    int64_t ahead = runs_ahead(&runs);
    for (int64_t i = 0; i < runs.count; i++) {
        listed_run run = run_at(&runs, i, ahead);
        vf32 filling = repeats ? repeated(run.from, runs.size) : (vf32){0};
        for (int64_t at = 0; at < last; at += piece) {
            prefetch_at(run.to, at + run.to_lead);
            if (!repeats) prefetch_at(run.from, at + run.from_lead);
            memcpy(run.to + at, repeats ? (const char *)&filling : run.from + at, piece);
        }
        prefetch_run(run, last + piece - 1);
        memcpy(run.to + last, repeats ? (const char *)&filling : run.from + last, piece);
    }
}

static void copy_runs(const run_list *runs) {
    bool is_short = runs->length * runs->size < VECTOR_BYTES;
    if (is_short)
        copy_in_pieces(*runs, SHORTEST_RUN_BYTES, runs->repeats);
    else if (runs->repeats)
        copy_in_pieces(*runs, VECTOR_BYTES, true);
    else
        copy_in_pieces(*runs, VECTOR_BYTES, false);
}

/* ---- Masks ---- */

static int64_t count_chosen(int64_t n, const uint8_t *mask) {
    enum { MOST = 1 << 15 };
    int64_t total = 0;
    for (int64_t first = 0; first < n; first += MOST) {
        uint16_t count = 0;
        for (int64_t i = first; i < min64(n, first + MOST); i++) count += mask[i] != 0;
        total += count;
    }
    return total;
}

/* For each four truths, taken as bits, the positions of the true ones. */
static const uint16_t true_among_four[16][4] = {{0},    {0},       {1},       {0, 1},      {2},    {0, 2},
                                                {1, 2}, {0, 1, 2}, {3},       {0, 3},      {1, 3}, {0, 1, 3},
                                                {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};

/* Four positions are written at once, as one word, and the next four overwrite those that were not wanted. */
static int64_t list_chosen(int64_t n, uint16_t *positions, const uint8_t *mask) {
    const uint64_t each_position = 0x0001000100010001;
    /* For each four truths: their bits, and above those their count. The product gathers both. */
    uint8_t truths[MOST_LISTED];
    uint8_t summaries[MOST_LISTED / 4];
    int64_t fours = n / 32 * 8;
    for (int64_t i = 0; i < 4 * fours; i++) truths[i] = mask[i] != 0;
    for (int64_t i = 0; i < fours; i++) {
        uint32_t four;
        memcpy(&four, truths + 4 * i, sizeof four);
        summaries[i] = (uint8_t)(four * 0x11121418 >> 24);
    }

    int64_t count = 0;
    for (int64_t first = 0; first < fours; first += 8) {
        /* Eight at a time are loaded before any store, which a later load might have to wait for. */
        uint64_t eight;
        memcpy(&eight, summaries + first, sizeof eight);
        uint64_t listed[8];
        UNROLL for (int i = 0; i < 8; i++)
            memcpy(&listed[i], true_among_four[eight >> 8 * i & 15], sizeof *listed);
        UNROLL for (int i = 0; i < 8; i++) {
            listed[i] += (uint64_t)(first + i) * 4 * each_position;
            memcpy(positions + count, &listed[i], sizeof *listed);
            count += (int64_t)(eight >> (8 * i + 4) & 15);
        }
    }
    for (int64_t i = 4 * fours; i < n; i++) {
        positions[count] = (uint16_t)i;
        count += mask[i] != 0;
    }
    return count;
}

const index_kernels PER_ISA(index) = {
    .copy_runs = copy_runs,
    .are_within = are_within,
    .count_chosen = count_chosen,
    .list_chosen = list_chosen,
};
