/* The kinds of launch, with the operands and the attributes of each. Every op is written in these.
 *
 * Attributes are the numbers that choose a kernel. Those that change from call to call, such as a rate or a
 * Philox counter, are operands. No struct here has padding, since launches are compared as bytes. */
#ifndef LAUNCH_KINDS_H
#define LAUNCH_KINDS_H

#include "core/block_format.h"
#include "core/layout.h"
#include "launch/program.h"

typedef enum {
    /* ---- Every device has these. Operands broadcast to the launch's shape unless more is said. ---- */

    /* The program's outputs, then its inputs. */
    LAUNCH_MAP,
    /* Output, then the inputs of the program, whose results are combined `along` some dimensions. A long
     * program may be declined. */
    LAUNCH_REDUCE,
    /* int64 output, input. The first position of the MAP_MAXIMUM or MAP_MINIMUM `along` a dimension. */
    LAUNCH_ARG_REDUCE,
    /* Output, input. The running combination `along` a dimension, in the output's lane dtype. */
    LAUNCH_SCAN,
    /* int64 output, input. The first positions of a stable sort `along` a dimension. NaN is largest. */
    LAUNCH_SORT,
    /* dense = indexed[indices]; see `indexing`. */
    LAUNCH_GATHER,
    /* indexed[indices] = dense, or the two combined in a lane dtype. An element may be hit more than once:
     * the last write in row-major order stays, and combinations come in an order that the shapes fix. */
    LAUNCH_SCATTER,
    /* product[..., m, n] = left[..., m, k] right[..., k, n]. The shape is [..., m, n, k]. */
    LAUNCH_MATMUL,
    /* Output [blocks, 16 bytes], and two uint64 host scalars: Philox-4x32-10's key and its first counter. */
    LAUNCH_RANDOM_BITS,

    /* ---- A device may lack these, and their ops then take a composite form. ---- */

    /* As a map, for a program with steps that fold `along` some dimensions. An output may be one value a
     * row, and none is an input. It may be declined. */
    LAUNCH_ROWS,
    /* int64 positions, values, input. An arg-reduction that also gives the elements that it finds. */
    LAUNCH_EXTREMES,
    /* Values, int64 positions, input. A scan of extremes that also gives the last position of each. */
    LAUNCH_RUNNING_EXTREMES,
    /* Output, terms and perhaps factors, in floating dtypes. From the end of a dimension to its start,
     * output[i] = terms[i] + factors[i] * output[i + 1]. With no factors, it is the sums from the end. */
    LAUNCH_CARRY_BACK,
    /* A matmul of two matrices, with a fourth operand [m] for the sum of each row of the left one. May be
     * declined. */
    LAUNCH_MATMUL_WITH_SUMS,
    /* f32 product [m, n] = f32 left [m, k] times the transpose of the [n, k] weights whose blocks are the
     * third operand, uint8 [n, bytes]. The shape is [m, n, k], all rows are dense, and it takes an epilogue.
     * With quantised weights, each block of the left may be rounded to 8 bits. */
    LAUNCH_BLOCK_PRODUCT,
    /* f32 [rows, k] and the uint8 [rows, bytes] of its blocks, both contiguous. The first is written. */
    LAUNCH_UNPACK_BLOCKS,
    /* The same, with the second written, for a format that can be made. The numbers are finite. */
    LAUNCH_PACK_BLOCKS,
    /* input [N, C, ...], weight [K, C / groups, ...] and output [N, K, ...], in one floating dtype. Any one
     * of them is written, from the other two. The shape is that one's. */
    LAUNCH_CONVOLVE,
    /* input [N, C, ...], values [N, C, ...] and perhaps positions, in a dtype that computes in f32. A
     * position is int32, counts within a channel of the input, and lies as its value does. The first of equal
     * elements wins, or the first NaN. The CPU also takes f64, and a kernel of 0 along an axis whose windows
     * are adaptive. */
    LAUNCH_MAX_POOL,
    /* The same operands, for a `pooling_task`. The input and the values may have different dtypes. */
    LAUNCH_SUM_POOL,
    /* SPREAD_TO_POSITIONS alone, in f32 or f64, for a device without LAUNCH_SUM_POOL. It has no attributes.
     * The input and the positions are dense and lie alike, and the values are dense. */
    LAUNCH_UNPOOL,
    /* Each element of the output is a weighted sum of a few rows and columns of the input; see
       `resampling_rules`. */
    LAUNCH_RESAMPLE,
    /* Samples images at the points of a grid, or finds a gradient of that; see `grid_rules`. */
    LAUNCH_GRID_SAMPLE,
    /* Output, input, contiguous [images, three axes, channels] of any one dtype. The input is copied into the
       output, whose margins then repeat parts of it; see `padding_rules`. */
    LAUNCH_PAD,
    /* coarse [N, C r r, H, W] and fine [N, C, H r, W r], of any one real dtype, dense. Either is written from
       the other. */
    LAUNCH_SHUFFLE_PIXELS,
    /* images [..., H, W] and windows [..., kernel rows, kernel cols, rows, cols], contiguous, in f32 or f64.
       Either is written from the other: the images get the sums of the windows' taps. */
    LAUNCH_UNFOLD,
    /* softmax(scale query key^T + mask) value, in tiles, for dtypes that compute in f32, or see
     * ATTENDS_IN_F64. The shape is that of the totals. */
    LAUNCH_ATTEND,
    /* The same on tensor cores, with weights rounded to 16 bits. It drops other weights than LAUNCH_ATTEND
     * does, but the same ones whenever the launch is the same. May be declined. */
    LAUNCH_ATTEND_HEADS,
    /* Attention on the first part of a cache, which the queries' positions tell; see `cache_rules`. */
    LAUNCH_ATTEND_CACHE,
    /* Writes 1, 2, and so on to a dense int64 vector. */
    LAUNCH_COUNT_UP,
    /* Output [rows, cols], then pieces [rows, any] that fill it side by side. A few long rows may be
     * declined.
     */
    LAUNCH_JOIN,
    /* int64 positions, input, and perhaps values. A sort that gives any stretch of its ranks, and the
     * elements that have them; see `ranking_rules`. The two outputs lie alike. */
    LAUNCH_RANK,
    /* int64 places [rows, count], sequences [rows, length] and values [rows, count], all contiguous, and the
     * last two in one lane dtype. Where each value would go to keep its row's sequence sorted. NaN is last.
     * The length is below 2^32. */
    LAUNCH_SEARCH,
    /* int64 starts [chunks + 1], and a dense bool mask, which is cut into that many equal chunks. Each start
     * is the count of true elements before its chunk, so the last is that of all. */
    LAUNCH_COUNT_CHOSEN,
    /* Output, those starts, that mask, and perhaps dense values. Keeps the values that the mask chooses, or
     * with none, their int64 positions. An output [count, rank] gets their coordinates in the mask. */
    LAUNCH_COMPACT,
    /* Output, input, both dense and complex. The discrete Fourier transform along one dimension. */
    LAUNCH_FOURIER,
    /* product [rows, cols] = CSR [rows, k] dense [k, cols], in f32 or f64, all contiguous. */
    LAUNCH_SPARSE_PRODUCT,
    /* A batch of dense column-major matrices and what a `decomposition_kind` takes, then the defects. It has
     * no composite form, so a device without it refuses the ops that need it. */
    LAUNCH_DECOMPOSE,

    LAUNCH_KINDS
} launch_kind;

/* ---- Along dimensions ---- */

typedef struct {
    dim_set dims;
    map_function combine; /* of a reduction, an arg-reduction or a scan */
    uint32_t descends;    /* a sort puts the largest first */
} along_dims;

/* ---- Sorting and searching ---- */

enum { RANKED_POSITIONS_OPERAND, RANKED_OPERAND, RANKED_VALUES_OPERAND };

/* The outputs' size along the dimension says how many ranks are wanted. */
typedef struct {
    int64_t first; /* rank, from 0 */
    int32_t dim;
    uint16_t descends;
    uint16_t nan_wins; /* for one rank, in rising order: a line with a NaN gives its first NaN */
} ranking_rules;

enum { PLACES_OPERAND, SEQUENCES_OPERAND, SOUGHT_OPERAND };

typedef struct {
    int64_t after_equals;
} search_rules;

/* ---- Gather and scatter ---- */

/* The first two have one dtype, and the indices are int64. The launch's shape is the dense operand's. The
 * indexed one has those dimensions, and then one for each index, which picks a position in it. */
enum { INDEXED_OPERAND, DENSE_OPERAND, FIRST_INDEX_OPERAND };

typedef struct {
    map_function combine;   /* of a scatter, or MAP_REPLACE */
    uint8_t trailing;       /* the indices broadcast against the dimensions before this many last ones */
    bool is_new;            /* the op made what a scatter writes, so a failure may leave that half done */
    bool allow_negative;    /* they count from the end */
    bool has_spare;         /* of one index: writes to its last place may be left out, and no others meet */
    uint8_t dims[MAX_RANK]; /* the user's number for each index's dimension, for messages */
} indexing_rules;

/* ---- Products and windows ---- */

enum { PRODUCT_OPERAND, LEFT_OPERAND, RIGHT_OPERAND, LEFT_SUMS_OPERAND };

enum { UNPACKED_OPERAND, BLOCKS_OPERAND };

typedef struct {
    int64_t format; /* a block_format */
} block_rules;

/* Any one of these follows from the other two: the output, and the gradients of the input and the weight. */
typedef enum { CONVOLVED_INPUT, CONVOLVED_WEIGHT, CONVOLVED_OUTPUT, CONVOLVED_COUNT } convolved;

/* A product and a convolution both have three operands. Those from here on are their epilogue's. */
enum { FIRST_EPILOGUE_OPERAND = 3 };

enum { SPATIAL_RANK = 3 };

/* How a window slides. With fewer spatial dimensions than SPATIAL_RANK, the first ones have size 1. */
typedef struct {
    int64_t groups, stride[SPATIAL_RANK], padding[SPATIAL_RANK], dilation[SPATIAL_RANK];
} convolution_window;

enum { POOLED_OPERAND, VALUES_OPERAND, POSITIONS_OPERAND };

/* The last two write the input, from values that stand for gradients. */
typedef enum {
    SUM_WINDOWS,
    SPREAD_OVER_WINDOWS, /* each element gets the sum of the values of the windows that it is in */
    SPREAD_TO_POSITIONS  /* the same, but only of those whose position is its own */
} pooling_task;

typedef struct {
    convolution_window window;
    int64_t kernel[SPATIAL_RANK];
    double divisor; /* of each sum */
    int64_t task;   /* a pooling_task, for LAUNCH_SUM_POOL */
} pooling_windows;

/* The output and the input are contiguous [images, rows, cols, channels], of one dtype that is a lane's or a
 * 16-bit float. A table of taps for the rows follows, and then one for the columns. */
enum { RESAMPLED_OPERAND, ORIGINAL_OPERAND, ROW_TAPS_OPERAND, COL_TAPS_OPERAND = ROW_TAPS_OPERAND + 3 };

/* A table is a CSR matrix [new size, old size], as three dense vectors: int64 starts, int64 positions and f64
 * weights. The last two may have spare elements at their end. No weight is 0. */
enum { TAP_STARTS, TAP_POSITIONS, TAP_WEIGHTS, TAP_ARRAYS };

typedef struct {
    double divisor;     /* of each sum */
    int64_t only_picks; /* each sum has one term, whose bits are kept. Integers need this. */
} resampling_rules;

/* images [N, C, axes...], grid [N, points, axes] and samples [N, C, points]. Images that are read are in a
 * lane dtype, dense, with their channels last. Whichever of the three is written decides the task: for the
 * first two it is their gradient, from that of the samples. The grid's also needs the grid itself, as a
 * fourth. An image has under 2^31 elements, even with its channels rounded up to 16. */
enum { IMAGES_OPERAND, GRID_OPERAND, SAMPLES_OPERAND, KNOWN_GRID_OPERAND };

typedef enum { OUTSIDE_IS_ZERO, OUTSIDE_IS_BORDER, OUTSIDE_IS_REFLECTED } grid_padding;

typedef struct {
    int32_t taps; /* along each axis: 1 for the nearest, 2 for a line and 4 for a cubic */
    grid_padding padding;
    int32_t aligns_corners;
} grid_rules;

typedef enum { REFLECTS, REPLICATES, WRAPS } padding_mode;

/* No margin reaches further than one reflection, or once round. */
typedef struct {
    int64_t mode; /* a padding_mode */
    int64_t before[SPATIAL_RANK];
} padding_rules;

/* The position that a padded one repeats. `place` counts from the first that is not padding. */
static inline int64_t repeated_position(padding_mode mode, int64_t place, int64_t size) {
    if (place < 0) return mode == REFLECTS ? -place : mode == WRAPS ? place + size : 0;
    if (place < size) return place;
    return mode == REFLECTS ? 2 * (size - 1) - place : mode == WRAPS ? place - size : size - 1;
}

enum { COARSE_OPERAND, FINE_OPERAND }; /* of LAUNCH_SHUFFLE_PIXELS */

typedef struct {
    int64_t factor;
    int64_t channels_last; /* or else both are contiguous */
} shuffling_rules;

enum { FOLDED_OPERAND, UNFOLDED_OPERAND }; /* of LAUNCH_UNFOLD, whose attributes are a `window` */

/* ---- Attention ---- */

enum { MAX_ATTENTION_DEPTH = 256 };

/* The operands of LAUNCH_ATTEND, each a batch of matrices. A forward pass writes the output and ends there. A
 * backward one is given the output's gradient in its place. With dropout, two uint64 host scalars follow all
 * the others: the key of Philox, which gives each weight a word, and its first counter. */
enum {
    QUERY_OPERAND, /* [queries, depth] */
    KEY_OPERAND,   /* [keys, depth] */
    VALUE_OPERAND, /* [keys, value_depth] */
    MASK_OPERAND,  /* [queries, keys], added to the scores; zeros unless it `has_mask` */
    /* [queries, 3] in the lane: the highest score; the log of the sum of the weights, were that score's 1;
     * and for a backward pass, the dot product of the output and its gradient. A huge score would swallow
     * the log. */
    TOTALS_OPERAND,
    ATTENDED_OPERAND,      /* [queries, value_depth] */
    FIRST_GRADIENT_OPERAND /* of the first three, in the lane dtype with plain rows */
};

/* The operands of LAUNCH_ATTEND_HEADS are the same as far as the output, and for a backward pass these. Each
 * is [batch, heads, rows, cols], or lacks some of the first. Keys and values may have fewer heads than the
 * queries. The totals are dense f32 with one column, and all the rest have the query's dtype. */
enum {
    OUTPUT_GRADIENT_OPERAND = ATTENDED_OPERAND + 1,
    QUERY_GRADIENT_OPERAND,
    KEY_GRADIENT_OPERAND,
    VALUE_GRADIENT_OPERAND,
    HEADED_OPERANDS
};
enum { HEADED_RANK = 4 };

/* f32 output and query [batch, heads, queries, depth]; keys and values [batch, fewer heads, room, depth], in
 * f32 or a 16-bit float; and int64 positions [batch, queries], each below the room. All have dense rows. */
enum {
    CACHE_OUTPUT_OPERAND,
    CACHE_QUERY_OPERAND,
    CACHE_KEY_OPERAND,
    CACHE_VALUE_OPERAND,
    CACHE_POSITIONS_OPERAND
};

/* A query sees the keys up to its position, but at most `window` of them. */
typedef struct {
    double scale;
    int64_t window;
} cache_rules;

/* The weights take their words in row-major order, but for this many queries of every head at a time. */
enum { DROPOUT_BLOCK_QUERIES = 128 };

typedef struct {
    double scale;
    double dropout; /* the chance that a weight is dropped, below 1 */
    uint16_t is_causal, has_mask;
    uint32_t is_backward;
} attention_rules;

/* The same with its sizes and its random bits, as ops and kernels both think of it. */
typedef struct {
    int64_t queries, keys, depth, value_depth;
    double scale, dropout;
    bool is_causal, has_mask;
    uint64_t seed, first_block;
} attention;

/* ---- Numerics ---- */

enum { KEPT_OPERAND, STARTS_OPERAND, CHOOSING_OPERAND, CHOSEN_OPERAND }; /* of LAUNCH_COMPACT */

typedef struct {
    double scale;
    int32_t dim, is_inverse;
} fourier_rules;

/* The row starts are int64 and the columns int32. */
enum { SPARSE_PRODUCT_OPERAND, ROW_STARTS_OPERAND, COLUMNS_OPERAND, ELEMENTS_OPERAND, FACTOR_OPERAND };

/* What each takes after the matrices [rows, cols], which it may overwrite. k is the lesser of the two sizes.
 * The last operand is int32, and gets LAPACK's `info` for each matrix: 0, or where it found a defect. */
typedef enum {
    FACTOR_CHOLESKY,        /* nothing; the matrix becomes L */
    FACTOR_LU,              /* int32 swaps [k], counted from 1, and the int64 order of the rows [rows] */
    FACTOR_QR,              /* Q [rows, width], if width is not 0; the upper triangle becomes R */
    FACTOR_SINGULAR,        /* real values [k], then U [rows, width] and V^H, if width is not 0 */
    FACTOR_HERMITIAN_EIGEN, /* real values [k]; the matrix becomes the vectors, if width is not 0 */
    FACTOR_EIGEN,           /* complex values [k], then complex vectors [k, k], if width is not 0 */
    SOLVE_LU, /* B [k, width], which becomes the solution, and the swaps; the matrix is from FACTOR_LU */
    SOLVE_TRIANGULAR /* B likewise */
} decomposition_kind;

enum { MAX_DECOMPOSITION_ARRAYS = 4 };

typedef struct {
    decomposition_kind kind;
    uint16_t is_upper;
    bool has_unit_diagonal;
    bool is_full; /* U and V^H are square */
    int64_t width;
} decomposition;

/* Only the member of the launch's kind is set. */
typedef union {
    along_dims along;
    ranking_rules ranking;
    search_rules search;
    indexing_rules indexing;
    block_rules blocks;
    convolution_window window;
    pooling_windows pooling;
    resampling_rules resampling;
    grid_rules grid;
    padding_rules padding;
    shuffling_rules shuffling;
    attention_rules attention;
    cache_rules cache;
    fourier_rules fourier;
    decomposition decomposition;
} launch_attributes;

#endif
