/* Tensors in, launches out: checks devices, broadcasts, allocates results and submits. Nothing here knows of
 * autograd. A NULL tensor is a failure already recorded, and passes through. Copies, gathers, scatters and
 * plain sums take complex tensors, a part at a time; the other functions refuse them.
 *
 * A `launch_x` writes tensors that it is given, and an `x_new` makes its result. */
#ifndef DISPATCH_DISPATCH_H
#define DISPATCH_DISPATCH_H

#include "core/parts.h"
#include "core/scope.h"
#include "device/registry.h"
#include "launch/launch.h"

/* The device that all are on, apart from host scalars. NULL with a failure if there is none. */
device *common_device(tensors all);
/* Sets the shape, though not the strides, to what all broadcast to. */
bool broadcast_shapes(layout *result, tensors all);
bool expect_broadcast_to(const ct_tensor *x, ct_ints shape);

/* The dimensions of `wide` along which `x` was broadcast to it. */
dim_set broadcast_dims(const ct_tensor *x, const ct_tensor *wide);

bool expect_real(ct_dtype dtype);

/* float64 where the device has it, and otherwise float32. */
static inline ct_dtype widest_float_on(const device *place) {
    return holds_dtype(place, CT_F64) ? CT_F64 : CT_F32;
}

/* ---- Map. The outputs have one shape, which the inputs broadcast to. ---- */

ct_status launch_map(const map_program *program, ct_dtype lane, tensors outputs, tensors inputs);
/* The result lies in memory as the first full-sized input does. */
ct_tensor *map_new(const map_program *program, ct_dtype lane, ct_dtype dtype, tensors inputs);
/* `input`, or a copy of it if writing `output` element by element could change it before it is read. */
const ct_tensor *apart_from(const ct_tensor *output, const ct_tensor *input);

/* Converts, broadcasts and crosses devices. On the CPU, it and launch_map allocate nothing, so once one has
 * been checked it cannot fail. */
ct_status launch_copy(const ct_tensor *to, const ct_tensor *from);
/* The same, without waiting for a GPU that `to` is on. */
ct_status launch_copy_non_blocking(const ct_tensor *to, const ct_tensor *from);
/* Both give back `to`, now holding the values. */
ct_tensor *copied_into(ct_tensor *to, const ct_tensor *from);
ct_tensor *zeroed(ct_tensor *to);
ct_tensor *new_copy(const ct_tensor *x);
/* A copy of a real tensor that runs the other way along `dims`, on a device that READS_BACKWARDS. */
ct_tensor *new_reversed(const ct_tensor *x, dim_set dims);
/* `x` itself if it needs no conversion. */
const ct_tensor *converted(const ct_tensor *x, ct_dtype dtype, device *place);

/* ---- Along dimensions ---- */

typedef struct {
    map_function combine;
    dim_set dims;
    bool keepdim;
    ct_dtype dtype;              /* of the result */
    ct_dtype lane;               /* CT_NO_DTYPE: the result's */
    const map_program *prologue; /* NULL: the only input as it is */
} reduction;

/* Over no elements, the sum is 0 and the rest are 1. */
ct_tensor *reduce_new(const reduction *how, tensors inputs);
/* The result keeps `dim`, with size 1. */
ct_tensor *arg_reduce_new(map_function extreme, const ct_tensor *x, int dim);
/* Any kind that works along one dimension of its first input, which the device must have. */
ct_status launch_along(launch_kind kind, map_function combine, int dim, tensors outputs, tensors inputs);
ct_status launch_scan(map_function combine, const ct_tensor *output, const ct_tensor *x, int dim);
ct_tensor *sort_new(const ct_tensor *x, int dim, int64_t keep, bool descending);

/* Runs a row program over `dims`. The first input has the full shape, and each output has that shape or
 * size 1 in `dims`. */
ct_status launch_rows(const map_program *program, dim_set dims, tensors outputs, tensors inputs);
/* The same for one output, with the shape of the first input. */
ct_tensor *rows_new(const map_program *program, dim_set dims, ct_dtype dtype, tensors inputs);
/* For an output that is one value a row, in the lane dtype of `x`. */
ct_tensor *new_per_row(const ct_tensor *x, dim_set dims);

/* Whether the device of `x` has a fused kernel for its dtype. */
static inline bool has_fused(const ct_tensor *x, launch_kind kind) {
    return has_kernel(device_of(x), kind) && lane_of(dtype_of(x)) == CT_F32;
}

/* ---- Gather and scatter ---- */

/* How each position of a dense tensor picks an element of an indexed one. */
typedef struct {
    int ndim;
    int64_t shape[MAX_RANK]; /* of the dense tensor */
    int walks[MAX_RANK];     /* the indexed dimension that each of its dimensions steps along, or NO_WALK */
    int dims[MAX_RANK];      /* the indexed dimension that each index tensor addresses */
    int trailing; /* the indices broadcast against the dense dimensions before this many last ones */
    bool allow_negative, has_spare; /* as in `indexing_rules` */
    bool takes_host_indices;        /* as x[indices] does in PyTorch, whatever the device of `x` */
} picks;

enum { NO_WALK = -1 };

ct_tensor *gather_new(const ct_tensor *indexed, const picks *how, tensors indices);
/* `dense` has the dtype of `indexed`, and broadcasts to the picks' shape. */
ct_status launch_scatter(const ct_tensor *indexed, const picks *how, tensors indices, const ct_tensor *dense,
                         map_function combine);
/* The same into a tensor that the op has just made, which a bad index may leave half written. */
ct_status launch_scatter_to_new(const ct_tensor *indexed, const picks *how, tensors indices,
                                const ct_tensor *dense, map_function combine);
/* The elements that a bool mask of their shape chooses, or with CT_NONE their row-major positions. Both are
 * contiguous, and the device must have the op. */
ct_tensor *compacted_new(const ct_tensor *values, const ct_tensor *mask);
/* The same for their coordinates, as [count, rank]. The mask has fewer than 2^32 elements, and is not 0-d. */
ct_tensor *coordinates_new(const ct_tensor *mask);

/* ---- Sorting and searching. The device must have the kernels. ---- */

/* The positions of `count` ranks of a real `x` that is not 0-d. Unless it is NULL, `values` gets the elements
 * there. */
ct_tensor *ranked_new(const ct_tensor *x, const ranking_rules *how, int64_t count, ct_tensor **values);
/* The tensors are contiguous, in one lane dtype. There is one sequence, or one for each row of the values. */
ct_tensor *searched_new(const ct_tensor *sequences, const ct_tensor *values, bool after_equals);

/* ---- The rest ---- */

/* Fills the dense `result` with the pieces, one after another along `dim`. Empty ones are passed over. */
ct_status launch_join(const ct_tensor *result, tensors pieces, int dim);
/* [..., m, k] by [..., k, n] in a floating dtype, plus an addend that broadcasts to the result, or CT_NONE.
 */
ct_tensor *matmul_new(const ct_tensor *left, const ct_tensor *right, const ct_tensor *addend);
/* The same in `dtype`, which is the factors', or f32 if the device has the trait WIDENS_PRODUCTS. */
ct_tensor *matmul_in(ct_dtype dtype, const ct_tensor *left, const ct_tensor *right, const ct_tensor *addend);
/* The same for two matrices. If the device can find them with it, `left_sums` gets the sum of each row of the
 * left one. Otherwise it is left alone. */
ct_tensor *matmul_with_sums(ct_dtype dtype, const ct_tensor *left, const ct_tensor *right,
                            const ct_tensor **left_sums);
/* [N, C, ...], with its channels last if `model` has, and the device keeps them so. */
ct_tensor *new_images(ct_ints shape, ct_dtype dtype, const ct_tensor *model);
/* The `wanted` part of a convolution, which has `shape`, from the other two, plus an addend that broadcasts
 * to it, or CT_NONE. The device must have the kernel. */
ct_tensor *convolved_new(convolved wanted, ct_ints shape, const ct_tensor *const known[CONVOLVED_COUNT],
                         const convolution_window *window, const ct_tensor *addend);
/* LAUNCH_MAX_POOL or LAUNCH_SUM_POOL, which the device must have. The positions may be CT_NONE. */
ct_status launch_pooling(launch_kind kind, const pooling_windows *how, const ct_tensor *x,
                         const ct_tensor *values, const ct_tensor *positions);
/* Whether x[N, C, ...] has its channels side by side in memory, and is not contiguous. */
bool lies_channels_last(const ct_tensor *x);
/* Whether an op over its last `axes` keeps it so, as PyTorch does for a batch of images or volumes. */
static inline bool stays_channels_last(const ct_tensor *x, int axes) {
    return axes > 1 && rank_of(x) == axes + 2 && lies_channels_last(x);
}
/* The elements of a dense tensor, in the order that they lie in, as a contiguous alias. */
ct_tensor *dense_alias(const ct_tensor *x, ct_ints shape);
/* [N, C, ...], dense, with its channels last or else contiguous. */
ct_tensor *new_images_on(device *place, ct_ints shape, ct_dtype dtype, bool channels_last);
/* `x` if it has that dtype and lies so already, and otherwise a copy. */
const ct_tensor *as_dense_images(const ct_tensor *x, ct_dtype dtype, bool channels_last);
/* For a kind from LAUNCH_UNPOOL to LAUNCH_UNFOLD, which the device must have. It writes one of its operands.
 */
ct_status launch_on_images(launch_kind kind, const launch_attributes *attributes, int written,
                           tensors operands);
/* LAUNCH_ATTEND or LAUNCH_ATTEND_HEADS, with that kind's matrices as operands. */
ct_status launch_attention(launch_kind kind, const attention *problem, tensors matrices);

/* The device must have these three kernels, and the tensors must be dense. */
ct_tensor *fourier_new(const ct_tensor *x, int dim, bool is_inverse, double scale);
ct_tensor *sparse_product_new(const ct_tensor *row_starts, const ct_tensor *columns, const ct_tensor *values,
                              const ct_tensor *dense);
/* Sets `defective` to the position in the batch of the first matrix that has a defect, or to -1. */
ct_status launch_decomposition(const decomposition *problem, tensors arrays, int64_t *defective);

/* Fills a contiguous int64 vector with 1, 2, and so on. */
ct_status launch_count_up(const ct_tensor *output);
/* Random int32 or int64 words from Philox block `first` on. */
ct_tensor *random_bits_new(ct_ints shape, ct_dtype dtype, device *place, uint64_t seed, uint64_t first);

#endif
