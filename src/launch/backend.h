/* What a device must be able to do: nine kernel families. Every op is written in these.
 *
 * A kernel may rewrite its loop. Its outputs overlap neither themselves nor, unless they are laid out
 * identically, an input. If it fails, it has written nothing that existed before the op. */
#ifndef LAUNCH_BACKEND_H
#define LAUNCH_BACKEND_H

#include "core/storage.h"
#include "device/loop.h"
#include "launch/program.h"

/* How index operands address the indexed one: index k, checked against sizes[k], moves it by steps[k] each.
 */
typedef struct {
    int count;
    bool allow_negative; /* counts from the end */
    bool has_spare;      /* of one index: writes to its last place may be left out, and no others meet */
    int dims[MAX_RANK];  /* for messages */
    int64_t sizes[MAX_RANK], steps[MAX_RANK];
} lookup;

/* The dimensions of a scatter whose position can be read off the address written: going down from the largest
 * stride, those that step further than all the rest together can reach. */
dim_set disjoint_dims(const loop *work, const lookup *by);

/* The operands of `gather` and `scatter`. The first two have one dtype; the indices are int64. */
enum { INDEXED_OPERAND, DENSE_OPERAND, FIRST_INDEX_OPERAND };
/* The operands of `matmul`, all of one floating dtype. The addend is optional. */
enum { PRODUCT_OPERAND, LEFT_OPERAND, RIGHT_OPERAND, ADDEND_OPERAND };

enum { SPATIAL_RANK = 3, MAX_ATTENTION_DEPTH = 256 };

/* Any one of these follows from the other two: the output, and the gradients of the input and the weight. */
typedef enum { CONVOLVED_INPUT, CONVOLVED_WEIGHT, CONVOLVED_OUTPUT, CONVOLVED_COUNT } convolved;

/* How a window slides. With fewer spatial dimensions than SPATIAL_RANK, the first ones have size 1. */
typedef struct {
    int64_t groups, stride[SPATIAL_RANK], padding[SPATIAL_RANK], dilation[SPATIAL_RANK];
} convolution_window;

/* input [N, C, ...], weight [K, C / groups, ...] and output [N, K, ...], all of one floating dtype. */
typedef struct {
    convolved wanted;
    convolution_window window;
    int64_t shapes[CONVOLVED_COUNT][2 + SPATIAL_RANK];
    operand operands[CONVOLVED_COUNT];
} convolution;

/* input [N, C, ...] and values [N, C, ...], in a dtype that computes in f32. A position is int32, counts
 * within a channel of the input, and is laid out as the values are. The first of equal elements wins, or the
 * first NaN. */
typedef struct {
    convolution_window window;
    int64_t kernel[SPATIAL_RANK], input_shape[2 + SPATIAL_RANK], output_shape[2 + SPATIAL_RANK];
    operand input, values, positions;
    bool finds_positions;
} max_pooling;

/* What else can be done with such windows. The last two write the input, from values that stand for
 * gradients. */
typedef enum {
    SUM_WINDOWS,
    SPREAD_OVER_WINDOWS, /* each element gets the sum of the values of the windows that it is in */
    SPREAD_TO_POSITIONS  /* the same, but only of those whose position is its own */
} pooling_task;

/* Of `count` dense elements of `size` bytes in host memory, those whose byte in the mask is not 0. With no
 * values, their int64 positions. */
typedef struct {
    int64_t count, size;
    const uint8_t *mask;
    const char *values;
    void *(*make_room)(void *context, int64_t kept); /* NULL after a failure */
    void *context;
} compaction;

/* Matrices in host memory that have `rows` rows each, to be put side by side in a dense one. */
typedef struct {
    char *data;
    ct_dtype dtype;
    int64_t row_stride, col_stride, cols;
} joined_piece;

typedef struct {
    char *result;
    ct_dtype dtype;
    int64_t rows, cols, count;
    const joined_piece *pieces;
} joining;

/* The operands of `attend`, each a batch of matrices. The inner strides are those of its own rows and
 * columns. A forward pass writes the output and ends there; a backward one is given the output's gradient
 * instead. */
enum {
    QUERY_OPERAND, /* [queries, depth] */
    KEY_OPERAND,   /* [keys, depth] */
    VALUE_OPERAND, /* [keys, value_depth] */
    MASK_OPERAND,  /* [queries, keys], added to the scores; zeros unless the problem `has_mask` */
    /* [queries, 3] in f32: the highest score; the log of the sum of the weights, were that score's 1; and for
     * a backward pass, the dot product of the output and its gradient. A huge score would swallow the log. */
    TOTALS_OPERAND,
    ATTENDED_OPERAND,      /* [queries, value_depth] */
    FIRST_GRADIENT_OPERAND /* of the first three, in f32 with plain rows */
};

typedef struct {
    int64_t queries, keys, depth, value_depth;
    double scale;
    bool is_causal, has_mask;
    double dropout;             /* the chance that a weight is dropped, below 1 */
    uint64_t seed, first_block; /* of Philox, which gives each weight a word */
} attention;

/* The weights take their words in row-major order, but for this many queries of every head at a time. */
enum { DROPOUT_BLOCK_QUERIES = 128 };

/* The operands of `attend_heads` are those of `attend` as far as the output, and for a backward pass these.
 */
enum {
    OUTPUT_GRADIENT_OPERAND = ATTENDED_OPERAND + 1,
    QUERY_GRADIENT_OPERAND,
    KEY_GRADIENT_OPERAND,
    VALUE_GRADIENT_OPERAND,
    HEADED_OPERANDS
};
enum { HEADED_RANK = 4 };

/* Each operand is [batch, heads, rows, cols]. Keys and values may have fewer heads than the queries, and the
 * mask size 1 anywhere. The totals are dense f32 with one column; all the rest have the query's dtype. */
typedef struct {
    attention problem;
    bool is_backward;
    int64_t shapes[HEADED_OPERANDS][HEADED_RANK];
    operand operands[HEADED_OPERANDS];
} headed_attention;

/* The discrete Fourier transform along the middle of dense complex [outer, length, inner] in host memory. */
typedef struct {
    ct_dtype dtype; /* of the parts */
    int64_t outer, length, inner;
    bool is_inverse;
    double scale;
    char *output;
    const char *input;
} fourier_transform;

/* product[rows, cols] = CSR[rows, k] dense[k, cols], all contiguous in host memory, in f32 or f64. */
typedef struct {
    ct_dtype dtype;
    int64_t rows, cols;
    const int64_t *row_starts;
    const int32_t *columns;
    const void *values, *dense;
    void *product;
} sparse_multiplication;

/* What each takes after the matrix, [rows, cols], which it may overwrite. k is the lesser of the two sizes.
 */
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

/* A batch of dense column-major matrices in host memory, in f32, f64 or a complex dtype. No size is 0. */
typedef struct {
    decomposition_kind kind;
    int64_t width;
    bool is_upper, has_unit_diagonal, is_full; /* is_full: U and V^H are square */
    ct_dtype dtype;
    int64_t count, rows, cols;
    char *arrays[MAX_DECOMPOSITION_ARRAYS];
    int64_t pitches[MAX_DECOMPOSITION_ARRAYS]; /* bytes from one member of the batch to the next */
    int64_t first_defect, defect; /* results: which matrix first gave LAPACK a positive `info`, and that */
} decomposition;

/* What an optional kernel gives, with no failure recorded, for a problem that it leaves to another. */
#define DECLINED ((ct_status)0x7f)

typedef struct backend {
    /* The program's outputs, then its inputs. No inner dimensions. */
    ct_status (*map)(device *self, loop *work, const map_program *program, ct_dtype lane);
    /* Output, then the inputs of `prologue`, whose results are combined over the inner dimensions. */
    ct_status (*reduce)(device *self, loop *work, const map_program *prologue, ct_dtype lane,
                        map_function combine);
    /* int64 output, input. The first position of the inner dimension's MAP_MAXIMUM or MAP_MINIMUM. */
    ct_status (*arg_reduce)(device *self, loop *work, map_function extreme);
    /* Output, input. The running combination along the inner dimension, in the output's lane dtype. */
    ct_status (*scan)(device *self, loop *work, map_function combine);
    /* dense = indexed[indices] */
    ct_status (*gather)(device *self, loop *work, const lookup *by);
    /* indexed[indices] = dense, or the two combined, in a lane dtype. Here the output may be hit more than
     * once: the last write in row-major order stays, and combinations come in a fixed order. */
    ct_status (*scatter)(device *self, loop *work, const lookup *by, map_function combine);
    /* int64 output, input. The first `keep` positions of a stable sort of the inner dimension; NaN is
     * largest. */
    ct_status (*sort)(device *self, loop *work, int64_t keep, bool descending);
    /* The inner dimensions are m, n, k: product[m, n] = left[m, k] right[k, n] + addend[m, n]. */
    ct_status (*matmul)(device *self, loop *work);
    /* Fills a buffer with `blocks` 16-byte blocks of Philox-4x32-10, for the counters from `first` on. */
    ct_status (*random_bits)(device *self, void *buffer, int64_t blocks, uint64_t seed, uint64_t first);

    /* Fused ops. Each may be NULL, and its op then takes a composite form. */

    /* As `map`, for a program with steps that fold the inner dimensions. An output may be one value a row.
     * Rows that lie badly for it may be DECLINED. */
    ct_status (*rows)(device *self, loop *work, const map_program *program, ct_dtype lane);
    bool splits_rows; /* it shares a long row among its threads, and takes rows that lie any way */
    /* As `matmul` for one pair of matrices and no addend, which also writes the sum of each row of the left
     * one, densely and in the product's dtype. May be DECLINED. */
    ct_status (*matmul_with_sums)(device *self, loop *work, const operand *left_sums);
    bool widens_products; /* the product of 16-bit factors, with its addend, may be f32 */
    /* A row program by hand, which keeps its exponentials, for dtypes that compute in f32. */
    ct_status (*softmax)(device *self, loop *work, bool logarithm); /* output, input */
    ct_status (*convolve)(device *self, const convolution *problem);
    bool keeps_channels_last; /* convolution, pooling and batch norm keep the layout of such tensors */
    ct_status (*max_pool)(device *self, const max_pooling *problem);
    /* Each sum is divided by `divisor`. The input and the values may have different dtypes. */
    ct_status (*pool)(device *self, const max_pooling *problem, pooling_task task, double divisor);
    /* Writes 1, 2, ..., count to a dense int64 operand. */
    ct_status (*count_up)(device *self, const operand *output, int64_t count);
    ct_status (*compact)(device *self, const compaction *problem);
    ct_status (*join)(const joining *problem); /* a few long rows may be DECLINED */
    /* `map` with no plan, on `count` elements of f32 in host memory. Bit i of `fixed`: operand i is one
     * number. */
    void (*map_dense)(const map_program *program, int64_t count, float *const *operands, uint64_t fixed);
    /* softmax(scale query key^T + mask) value, in tiles, for dtypes that compute in f32. */
    ct_status (*attend)(device *self, loop *work, const attention *problem);
    bool attends_with_dropout;
    /* The same on tensor cores, with weights rounded to 16 bits. It drops other weights than `attend` does,
     * but the same ones whenever the problem is the same. May be DECLINED. */
    ct_status (*attend_heads)(device *self, const headed_attention *problem);
    ct_status (*fourier)(device *self, const fourier_transform *problem);
    void (*multiply_sparse)(const sparse_multiplication *problem);

    /* It has no composite form, so a device without it refuses the ops of linalg that need it. */
    ct_status (*decompose)(device *self, decomposition *problem);

    /* Optional. Between these, launches may be held back, so that those of one kernel go as one. They nest,
     * and come on one thread. `writes_apart` promises that no two of the launches write the same element. */
    ct_status (*begin_batch)(device *self, bool writes_apart);
    ct_status (*end_batch)(device *self);

    /* For a device with memory of its own, whose kernels may run after the call has returned. */

    /* Writes whole 4-byte words from a multiple of 4 on. `from` may be reused once it returns. */
    ct_status (*upload)(device *self, void *buffer, int64_t offset, const void *from, int64_t bytes,
                        bool non_blocking);
    /* Waits for the kernels, and reports what went wrong in them. */
    ct_status (*download)(device *self, void *to, void *buffer, int64_t offset, int64_t bytes);
} backend;

/* The device with this name, or the default one for NULL. NULL with a failure if there is none. */
device *find_device(const char *name);

#endif
