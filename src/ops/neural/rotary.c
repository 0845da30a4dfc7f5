/* Rotary positions. */
#include "ops/ops.h"

/* [..., count, pairs]. The angles are large, so they are found in f64: on the host, unless their factors are
 * given on a device. */
static ct_tensor *angles_for(const ct_tensor *x, int64_t pairs, const ct_rotary_embedding_options *o) {
    const ct_tensor *positions = o->positions, *frequencies = o->frequencies;
    device *place = positions == CT_NONE && frequencies == CT_NONE ? &cpu_device : device_of(x);
    ct_dtype wide = holds_dtype(place, CT_F64) ? CT_F64 : CT_F32;
    if (frequencies == CT_NONE) {
        ct_tensor *numbers = ct_to(new_positions(pairs, 0, place), .dtype = wide);
        frequencies = ct_pow(ct_float(o->base), ct_div(numbers, ct_int(-max64(pairs, 1))));
    }
    if (positions == CT_NONE) positions = new_positions(size_of(x, rank_of(x) - 2), 0, place);
    ct_tensor *moved = ct_add(ct_to(positions, .dtype = wide), ct_int(o->offset));
    return ct_mul(ct_unsqueeze(moved, -1), ct_to(frequencies, .dtype = wide));
}

/* Gives the count of pairs that turn, or -1. */
static int64_t checked_pairs(const ct_tensor *x, const ct_rotary_embedding_options *o) {
    if (!expect_rank(x, 2, MAX_RANK, "input") || !expect_floats(x)) return -1;
    if (o->positions != CT_NONE && !expect_broadcast_to(o->positions, sizes_of(x, 0, rank_of(x) - 1)))
        return -1;
    if (!(o->base > 0)) return fail_with(-1, CT_ERR_ARGUMENT, "`base` must be positive, not %g", o->base);
    if (o->frequencies == CT_NONE)
        return last_size_of(x) % 2
                   ? fail_with(-1, CT_ERR_SHAPE, "features turn in pairs, but the input is %s",
                               show_shape(x).text)
                   : last_size_of(x) / 2;
    if (o->base != (ct_rotary_embedding_options){CT_ROTARY_EMBEDDING_DEFAULTS}.base)
        return fail_with(-1, CT_ERR_ARGUMENT, "give `base` or `frequencies`, not both");
    if (!expect_rank(o->frequencies, 1, 1, "frequencies")) return -1;
    if (numel_of(o->frequencies) <= last_size_of(x) / 2) return numel_of(o->frequencies);
    return fail_with(-1, CT_ERR_SHAPE, "the frequencies %s are more than the pairs of the input %s",
                     show_shape(o->frequencies).text, show_shape(x).text);
}

const ct_tensor *op_rotary_embedding(const ct_tensor *input, const ct_rotary_embedding_options *o) {
    int64_t pairs = checked_pairs(input, o);
    if (pairs < 0) return NULL;
    int64_t dim = o->interleaved ? -1 : -2, spare = last_size_of(input) - 2 * pairs;
    const ct_tensor *turning = spare ? ct_narrow(input, -1, 0, 2 * pairs) : input;
    ct_list *halves =
        ct_unbind(ct_unflatten(turning, -1, o->interleaved ? CT_INTS(pairs, 2) : CT_INTS(2, pairs)), dim);
    const ct_tensor *a = ct_list_get(halves, 0), *b = ct_list_get(halves, 1);

    ct_tensor *angles = angles_for(input, pairs, o);
    ct_tensor *cosines = ct_to(ct_cos(angles), device_of(input)->name, lane_of(dtype_of(input)));
    ct_tensor *sines = ct_to(ct_sin(angles), device_of(input)->name, lane_of(dtype_of(input)));
    ct_tensor *first = pointwise_new(&turned_formula, TENSORS(a, b, cosines, ct_neg(sines)));
    ct_tensor *second = pointwise_new(&turned_formula, TENSORS(b, a, cosines, sines));
    const ct_tensor *turned = to_dtype_of(input, ct_flatten(ct_stack(CT_LIST(first, second), dim), -2));
    return spare ? ct_cat(CT_LIST(turned, ct_narrow(input, -1, 2 * pairs, spare)), -1) : turned;
}
