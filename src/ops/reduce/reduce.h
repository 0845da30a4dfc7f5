/* What the reductions share. */
#ifndef OPS_REDUCE_REDUCE_H
#define OPS_REDUCE_REDUCE_H

#include "ops/ops.h"

/* A gradient rule's attributes. Its first slot is the input. */
typedef struct {
    dim_set dims;
    double divisor; /* or a norm's order */
} reduced;

static inline double count_over(const ct_tensor *x, dim_set dims) {
    double count = 1;
    for (int d = 0; d < rank_of(x); d++) count *= has_dim(dims, d) ? (double)size_of(x, d) : 1;
    return count;
}

/* A result or its gradient, with the reduced dimensions put back as size 1. */
static inline ct_tensor *with_dims_kept(const gradient_step *step, const ct_tensor *x) {
    layout kept;
    get_layout(tensor_of(saved(step, 0)), &kept);
    for (int d = 0; d < kept.ndim; d++)
        if (has_dim(((const reduced *)step->attributes)->dims, d)) kept.shape[d] = 1;
    return ct_reshape(x, layout_shape(&kept));
}

static inline ct_ints reduced_dims(const gradient_step *step, int64_t *room) {
    return dims_in(((const reduced *)step->attributes)->dims, room);
}

static inline ct_dtype accumulated_dtype(const ct_tensor *x, ct_dtype_option asked) {
    ct_dtype dtype = dtype_of(x);
    return dtype_or(asked, is_inexact(dtype)                                       ? dtype
                           : dtype == CT_U16 || dtype == CT_U32 || dtype == CT_U64 ? CT_U64
                                                                                   : CT_I64);
}

/* PyTorch converts to `dtype` before accumulating. Where that is a lane dtype, loading the values does it. */
static inline const ct_tensor *ready_for(const ct_tensor *x, ct_dtype dtype) {
    return lane_of(dtype) == dtype ? x : ct_to(x, .dtype = dtype);
}

/* A sum stays in the lane dtype until it is divided, so that 16-bit floats do not overflow. */
static inline ct_tensor *divided(const ct_tensor *sum, double divisor, ct_dtype dtype) {
    if (is_complex(dtype)) return complex_alias(divided(pairs_alias(sum), divisor, part_dtype(dtype)));
    return map_new(&quotient_formula.program, lane_of(dtype), dtype, TENSORS(sum, ct_float(divisor)));
}

/* Squares of numbers from 1 / limit to limit can be summed in a lane. Larger ones can once they are
 * multiplied by `shrink`, and smaller ones once they are divided by it, both of which are exact.
 *
 * The CPU first tries the plain formula, and takes the safe one only if the result shows that it must. A GPU
 * cannot look without waiting, and has time to spare for the arithmetic, so it always takes the safe one. */
typedef struct {
    double limit, shrink;
} safe_range;

static inline safe_range safe_range_of(ct_dtype lane) {
    return lane == CT_F64 ? (safe_range){.limit = 0x1p480, .shrink = 0x1p-600}
                          : (safe_range){.limit = 0x1p46, .shrink = 0x1p-84};
}

/* Whether every element of a dense f32 or f64 tensor on the CPU is above `low` and below `high`. */
bool lies_between(const ct_tensor *x, double low, double high);

/* Whether sums of squares, just made on the CPU, have lost nothing to the ends of their range, and are those
 * of lengths above `shortest`. */
static inline bool are_safe(const ct_tensor *squares, double shortest) {
    double limit = safe_range_of(dtype_of(squares)).limit;
    double least = fmax(shortest, 1 / limit);
    return lies_between(squares, least * least, limit * limit);
}

/* Whether the host can read what a launch on `x` gives without having to wait for it. */
static inline bool can_look_at_results(const ct_tensor *x) {
    return device_of(x) == &cpu_device && !is_fusing();
}

/* Whether an op may try a plain formula on `x`, and look at the result. */
static inline bool may_try_plainly(const ct_tensor *x) {
    return can_look_at_results(x) && numel_of(x) && is_floating(dtype_of(x));
}

/* A fresh tensor that is one value a row, with its dimensions of size 1 dropped unless they are kept. */
ct_tensor *without_dims(ct_tensor *result, dim_set dims, bool keepdim);

/* The same as new_per_row, in any dtype. */
static inline ct_tensor *new_per_row_in(ct_dtype dtype, const ct_tensor *x, dim_set dims) {
    int64_t shape[MAX_RANK];
    for (int d = 0; d < rank_of(x); d++) shape[d] = has_dim(dims, d) ? 1 : size_of(x, d);
    return new_contiguous(ct_ints_of(shape, rank_of(x)), dtype, device_of(x));
}

#endif
