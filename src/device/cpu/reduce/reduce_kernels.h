/* The innermost loops of what works along a line. bundles.h says what "along" and "across" mean. */
#ifndef DEVICE_CPU_REDUCE_REDUCE_KERNELS_H
#define DEVICE_CPU_REDUCE_REDUCE_KERNELS_H

#include "device/cpu/kernels.h"

/* The size of a tile. Each of its rows is some groups of `cols`, side by side. */
typedef struct {
    int64_t rows, groups, cols;
} extent;

/* One operand's elements in a tile. Strides count elements. */
typedef struct {
    char *data;
    ct_dtype dtype;
    int64_t row_stride, group_stride, col_stride;
} patch;

/* ---- Folds of an operand as it is ---- */

typedef enum { FOLD_SUM, FOLD_SQUARES, FOLD_MAXIMUM, FOLD_MINIMUM, PLAIN_FOLDS } plain_fold;

/* For any combiner but MAP_MUL. */
static inline plain_fold plain_fold_of(map_function combine) {
    return combine == MAP_ADD ? FOLD_SUM : combine == MAP_MAXIMUM ? FOLD_MAXIMUM : FOLD_MINIMUM;
}

/* Writes one result for each row if it works along, and otherwise for each column of each group. It may write
 * on to a multiple of WIDEST_VECTOR, and across, a vector further. The columns of `in` are contiguous. */
typedef void (*fold_loop)(void *results, const patch *in, const extent *size);

typedef struct {
    fold_loop along, across;
} fold_loops;

struct fold_kernels {
    int64_t lanes; /* in a vector */
    fold_loops plain[PLAIN_FOLDS];
    /* The same straight from a smaller dtype, for at least `lanes` columns. Any may be NULL. */
    ct_dtype small_dtype;
    fold_loops small[PLAIN_FOLDS];
};

/* ---- Extremes and their positions ---- */

/* The best element so far of each line, and where it is. A position is an integer of the lane's size. */
typedef struct {
    char *values, *positions;
} leaders;

/* One tile's part in a search. NaN wins, and of equals the first. */
typedef struct {
    patch in;
    int64_t rows, cols;  /* across, at least SEARCHED_VECTORS of columns */
    int64_t first, step; /* the position of the tile's start, and how far on each row is across */
    bool is_first, finds_lowest;
    const void *extremes; /* along, of each row */
} search;

enum { SEARCHED_VECTORS = 2 };

struct search_kernels {
    void (*along)(leaders best, const search *what);
    void (*across)(leaders best, const search *what);
    void (*join)(leaders best, leaders others, int64_t count, bool finds_lowest);
};

/* ---- Scans ---- */

typedef enum {
    SCAN_SUMS,
    SCAN_PRODUCTS,
    SCAN_EXTREMES,
    SCAN_LOG_SUMS,   /* in f64 only */
    SCAN_RECURRENCE, /* total = in + factor * total, in floating lanes */
    SCAN_KINDS
} scan_kind;

/* One tile's part in a scan. Across, it has at least a vector of columns, and no output is an input. */
typedef struct {
    patch out, in;
    patch factors;   /* of a recurrence */
    patch positions; /* int64, of the last of equal extremes; its data may be NULL */
    int64_t rows, cols;
    int64_t first; /* the position of the tile's start */
    /* What each line carries from tile to tile: two arrays, with 8 bytes for a line and a vector to spare. */
    char *carried[2];
    bool is_first, finds_lowest;
    bool is_backward; /* along, for sums. A recurrence along always is. */
} scan_step;

typedef void (*scan_loop)(const scan_step *what);

/* A running sum as the kernels carry it: floats in f64, and integers in the lane. */
typedef union {
    double real;
    uint64_t whole;
} wide_sum;

struct scan_kernels {
    scan_loop along[SCAN_KINDS], across[SCAN_KINDS];
    void (*add_widely)(wide_sum *total, int64_t n, const void *in);
};

/* ---- Strip code ----
 *
 * A strip is STRIP_VECTORS neighbouring vectors. Strip code is for a machine that *holds* one strip in
 * registers, and it is run once for each strip of a tile. So a step of a program costs one jump for many
 * vectors, and most values never reach memory. */

enum { STRIP_VECTORS = 8 };

/* Where an instruction finds or leaves a strip. Both steps count bytes, and either may be 0. */
typedef struct {
    char *data;
    int64_t row_step, col_step;
} strip_place;

/* Integer lanes have no arithmetic but STRIP_NE. Those that read their place come in pairs. The second of
 * each reads one element, which stands for a strip.
 */
typedef enum {
    STRIP_LOAD,
    STRIP_ADD = STRIP_LOAD + 2,
    STRIP_MUL = STRIP_ADD + 2,
    STRIP_SUB = STRIP_MUL + 2,
    STRIP_SUB_FROM = STRIP_SUB + 2,
    STRIP_DIV = STRIP_SUB_FROM + 2,
    STRIP_NE = STRIP_DIV + 2,

    STRIP_SQUARE = STRIP_NE + 2,
    STRIP_ABS,
    STRIP_EXP,
    STRIP_STORE,
    STRIP_LOAD_BF16, /* these four in f32 only */
    STRIP_LOAD_F16,
    STRIP_STORE_BF16,
    STRIP_STORE_F16,
    /* Writes to its place a map's `function` of three others. What was held is lost. */
    STRIP_CALL,
    /* Each is followed by one for every other map_function that a reduction combines with. They leave results
     * as a fold_loop does. Along, the first argument is a place for the running result. */
    STRIP_FOLD_ALONG,
    STRIP_FOLD_ACROSS = STRIP_FOLD_ALONG + MAP_LOGADDEXP,
    STRIP_END = STRIP_FOLD_ACROSS + MAP_LOGADDEXP
} strip_action;

/* Actions that differ only in where their strip is, or in its dtype, are a family. It is named for the first.
 */
static inline int family_of(int action) {
    if (action == STRIP_LOAD_BF16) return STRIP_LOAD;
    if (action == STRIP_STORE_BF16) return STRIP_STORE;
    if (action == STRIP_FOLD_ACROSS) return STRIP_FOLD_ALONG;
    return action < STRIP_SQUARE && action != STRIP_LOAD + 1 ? action & ~1 : action;
}

typedef struct {
    uint8_t action, family, function;
    uint16_t place, arguments[3];
} strip_instruction;

typedef struct {
    const strip_instruction *code;
    const strip_place *places;
    const strip_place *fetched; /* these are brought to the cache as it goes */
    int fetched_count;
    const map_loop *maps;
    /* There are at least a strip of columns. If they are not whole strips, the last one overlaps the one
     * before, so no output may be an input. */
    int64_t rows, cols;
} strip_run;

struct strip_kernels {
    bool takes_f16;
    void (*run)(const strip_run *what);
};

#endif
