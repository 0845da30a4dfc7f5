/* What every op body includes. A body reads like its formula: NULL propagates, and its scope cleans up. */
#ifndef OPS_OPS_H
#define OPS_OPS_H

#include "autograd/inplace.h"
#include "core/list.h"
#include "generated/bodies.h"
#include "generated/formulas.h"

#include <corten/corten.h>

#include <string.h>

typedef ct_tensor *(*unary_op)(const ct_tensor *input);

/* Applies a formula and records its slopes. Under an in-place op it may write the destination directly, so a
 * body calls it only for its own result. */
ct_tensor *pointwise(const formula *function, tensors inputs);
/* The same for any other value. */
ct_tensor *pointwise_new(const formula *function, tensors inputs);

/* Runs a formula that has no slopes, as a gradient rule may need to: in one kernel, or if it must be
 * recorded, a step at a time. Its folds run over `dims`, and then its first input has the full shape. */
ct_tensor *evaluate(const formula *function, dim_set dims, ct_dtype dtype, tensors inputs);

/* 1, 2, ..., count as int64. */
ct_tensor *new_ordinals(int64_t count, device *place);
/* 0, 1, ..., count - 1, with `trailing` dimensions of size 1 after them. */
ct_tensor *new_positions(int64_t count, int trailing, device *place);
/* Makes a fresh tensor a leaf that requires grad, if asked to. */
ct_tensor *as_created(ct_tensor *result, bool requires_grad);

/* ct_wrap, on any device whose buffers are addresses. */
ct_tensor *new_wrapped(device *place, ct_span data, ct_ints shape, ct_ints strides, ct_destructor release,
                       void *context);

/* Its values, where the host can read them now. */
static inline const ct_tensor *on_host(const ct_tensor *x) {
    return x ? settled(converted(x, dtype_of(x), &cpu_device), FOR_READING) : NULL;
}
/* The value of a tensor with one element. */
bool read_number(const ct_tensor *x, number *value);

/* Differentiable gather and scatter. `put` takes MAP_REPLACE or MAP_ADD, and may write an in-place op's
 * destination directly, as `pointwise` does. */
ct_tensor *take(const ct_tensor *x, const picks *how, tensors indices);
ct_tensor *put(const ct_tensor *x, const picks *how, tensors indices, const ct_tensor *values,
               map_function combine);
/* Picks that address `dim` by one index tensor and walk the other dimensions of `shape`. */
picks picks_along(int dim, ct_ints shape);
bool expect_positions(const ct_tensor *index, const char *argument);

/* Differentiable [..., m, k] by [..., k, n], plus a broadcast addend or CT_NONE. The sizes have been checked.
 */
ct_tensor *matrix_product(const ct_tensor *left, const ct_tensor *right, const ct_tensor *addend);
bool expect_multipliable(const ct_tensor *a, const ct_tensor *b, int inner_dim_of_b);

/* For an op that has just begun while autocast is on: the dtype to cast its tensors to, if any. */
ct_dtype begin_autocast(bool narrows);
/* Casts a tensor that autocast applies to. CT_NONE and the others pass. */
bool autocast_tensor(const ct_tensor **x, ct_dtype dtype);
/* For a body that sees to autocast itself. CT_NO_DTYPE if it is off. */
static inline ct_dtype own_autocast(bool narrows) {
    return this_thread.settings.autocast ? begin_autocast(narrows) : CT_NO_DTYPE;
}

/* `result`, which was made from `x`, as a contiguous tensor of its own. */
const ct_tensor *as_copy_of(const ct_tensor *x, const ct_tensor *result);
/* The inverse error function of magnitudes, given also 1 less each, which is the more exact near 1. */
ct_tensor *inverse_erf(const ct_tensor *magnitude, const ct_tensor *complement);

/* Of the gamma distribution with concentration `a` and rate 1. */
ct_tensor *gamma_density(const ct_tensor *a, const ct_tensor *x);

/* The Scalar that changes nothing when it is combined with a value of `dtype`. */
static inline ct_tensor *identity_of(map_function combine, ct_dtype dtype) {
    if (combine == MAP_ADD || combine == MAP_MUL) return ct_int(combine == MAP_MUL);
    if (is_floating(dtype)) return ct_float(combine == MAP_MINIMUM ? INFINITY : -INFINITY);
    return combine == MAP_MINIMUM ? ct_uint(dtype_table[dtype].highest) : ct_int(dtype_table[dtype].lowest);
}

/* A composite op of 16-bit floats works on this, so that it rounds only once. CT_NONE passes. */
static inline const ct_tensor *widened(const ct_tensor *x) {
    return is_given(x) && is_floating(dtype_of(x)) && dtype_size(dtype_of(x)) == 2 ? ct_to(x, .dtype = CT_F32)
                                                                                   : x;
}

/* The dtype of a mathematical function of `x`: its own, or the default for integers. */
static inline ct_dtype inexact_dtype_of(const ct_tensor *x) {
    return is_inexact(dtype_of(x)) ? dtype_of(x) : default_float;
}

static inline ct_tensor *to_dtype_of(const ct_tensor *model, const ct_tensor *x) {
    return ct_to(x, .dtype = dtype_of(model));
}

static inline int64_t last_size_of(const ct_tensor *x) { return size_of(x, rank_of(x) - 1); }

static inline ct_tensor *flipped(const ct_tensor *matrix) { return ct_transpose(matrix, -2, -1); }

/* `room` has MAX_RANK items. */
static inline ct_ints dims_in(dim_set dims, int64_t *room) {
    ct_ints listed = {room, 0};
    for (int d = 0; d < MAX_RANK; d++)
        if (has_dim(dims, d)) room[listed.count++] = d;
    return listed;
}

static inline bool is_no_ints(ct_ints x) { return x.count == -1 && !x.items; }
static inline bool is_no_floats(ct_floats x) { return x.count == -1 && !x.items; }

/* 1 or 0, or -1 after a failure. It waits for a GPU. With no values to look at, it is 1. */
static inline int holds_everywhere(const ct_tensor *truths) {
    return truths && device_of(truths) == &meta_device ? 1 : (int)max64(ct_item_int(ct_all(truths)), -1);
}

static inline bool expect_everywhere(const ct_tensor *truths, const char *complaint) {
    int holds = holds_everywhere(truths);
    return holds ? holds > 0 : fail_false(CT_ERR_ARGUMENT, "%s", complaint);
}

static inline bool expect_probability(double value, const char *argument) {
    return (value >= 0 && value <= 1) ||
           fail_false(CT_ERR_ARGUMENT, "`%s` must be from 0 to 1, not %g", argument, value);
}

/* Complex ones pass, if the op `takes` them. */
static inline bool expect_floats(const ct_tensor *x) { return expect_accepted(dtype_of(x), ACCEPTS_FLOATS); }

static inline bool is_named(const char *choice, const char *name) { return !strcmp(choice, name); }

/* `x`, or a Scalar in its place if it is absent. */
static inline const ct_tensor *or_int(const ct_tensor *x, int64_t otherwise) {
    return x == CT_NONE ? ct_int(otherwise) : x;
}

static inline bool expect_rank(const ct_tensor *x, int lowest, int highest, const char *argument) {
    if (rank_of(x) >= lowest && rank_of(x) <= highest) return true;
    if (lowest == highest || highest == MAX_RANK)
        return fail_false(CT_ERR_SHAPE, "`%s` must have %s%d dimensions, but its shape is %s", argument,
                          lowest == highest ? "" : "at least ", lowest, show_shape(x).text);
    return fail_false(CT_ERR_SHAPE, "`%s` must have %d to %d dimensions, but its shape is %s", argument,
                      lowest, highest, show_shape(x).text);
}

static inline bool expect_at_least(int64_t value, int64_t lowest, const char *argument) {
    return value >= lowest || fail_false(CT_ERR_ARGUMENT, "`%s` must be at least %" PRId64 ", not %" PRId64,
                                         argument, lowest, value);
}

static inline bool expect_same_dtype(const ct_tensor *a, const ct_tensor *b) {
    return b == CT_NONE || dtype_of(a) == dtype_of(b) ||
           fail_false(CT_ERR_DTYPE, "the dtypes %s and %s differ; convert one with ct_to",
                      dtype_name(dtype_of(a)), dtype_name(dtype_of(b)));
}

static inline bool expect_shape(const ct_tensor *x, ct_ints shape, const char *argument) {
    return x == CT_NONE || same_ints(shape_of(x), shape) ||
           fail_false(CT_ERR_SHAPE, "`%s` must have shape %s, not %s", argument, show_ints(shape).text,
                      show_shape(x).text);
}

#endif
