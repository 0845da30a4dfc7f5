/* Rotary positions. */
#include "ops/ops.h"

/* The cosines or the sines, [count, pairs]. The angles are large, so they are found in f64. */
static const ct_tensor *rotations(const ct_tensor *x, const ct_rotary_embedding_options *o, bool are_sines) {
    int64_t count = size_of(x, rank_of(x) - 2), pairs = last_size_of(x) / 2;
    ct_tensor *exponents = ct_div(ct_arange(ct_int(0), ct_int(pairs), .dtype = CT_F64, .device = "cpu"),
                                  ct_int(-max64(pairs, 1)));
    ct_tensor *positions =
        ct_add(ct_arange(ct_int(0), ct_int(count), .dtype = CT_F64, .device = "cpu"), ct_int(o->offset));
    ct_tensor *angles = ct_outer(positions, ct_pow(ct_float(o->base), exponents));
    return ct_to(are_sines ? ct_sin(angles) : ct_cos(angles), device_of(x)->name, lane_of(dtype_of(x)));
}

const ct_tensor *op_rotary_embedding(const ct_tensor *input, const ct_rotary_embedding_options *o) {
    if (!expect_rank(input, 2, MAX_RANK, "input") || !expect_floats(input)) return NULL;
    if (last_size_of(input) % 2)
        return fail_null(CT_ERR_SHAPE, "features turn in pairs, but the input is %s", show_shape(input).text);
    if (!(o->base > 0)) return fail_null(CT_ERR_ARGUMENT, "`base` must be positive, not %g", o->base);
    int64_t pairs = last_size_of(input) / 2, dim = o->interleaved ? -1 : -2;
    ct_list *halves =
        ct_unbind(ct_unflatten(input, -1, o->interleaved ? CT_INTS(pairs, 2) : CT_INTS(2, pairs)), dim);
    const ct_tensor *a = ct_list_get(halves, 0), *b = ct_list_get(halves, 1);
    const ct_tensor *cosines = rotations(input, o, false), *sines = rotations(input, o, true);
    ct_tensor *first = pointwise_new(&turned_formula, TENSORS(a, b, cosines, ct_neg(sines)));
    ct_tensor *second = pointwise_new(&turned_formula, TENSORS(b, a, cosines, sines));
    return to_dtype_of(input, ct_flatten(ct_stack(CT_LIST(first, second), dim), -2));
}
