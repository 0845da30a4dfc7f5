/* Copies with the elements repeated or in another order. */
#include "ops/ops.h"

/* Along `dim`, `inner` copies of each element, and `outer` copies of that whole; and `above` copies along the
 * dimension before it. A view if all are 1. */
static const ct_tensor *repeated(const ct_tensor *x, int dim, int64_t above, int64_t outer, int64_t inner) {
    if (!x || (above == 1 && outer == 1 && inner == 1)) return x;
    int64_t before = checked_numel(sizes_of(x, 0, dim ? dim - 1 : 0)), rows = dim ? size_of(x, dim - 1) : 1;
    int64_t size = size_of(x, dim), after = checked_numel(sizes_of(x, dim + 1, rank_of(x)));
    layout shaped;
    get_layout(tensor_of(x), &shaped);
    if ((shaped.shape[dim] = checked_numel(CT_INTS(outer, size, inner))) < 0 ||
        (dim && (shaped.shape[dim - 1] = checked_numel(CT_INTS(above, rows))) < 0))
        return NULL;
    const ct_tensor *copies = ct_expand(ct_reshape(x, CT_INTS(before, 1, rows, 1, size, 1, after)),
                                        CT_INTS(before, above, rows, outer, size, inner, after));
    return ct_view(ct_contiguous(copies), layout_shape(&shaped));
}

const ct_tensor *as_copy_of(const ct_tensor *x, const ct_tensor *result) {
    if (!result || tensor_of(result)->storage != tensor_of(x)->storage) return result;
    return is_contiguous(result) ? ct_clone(result) : ct_contiguous(result);
}

const ct_tensor *op_repeat(const ct_tensor *input, ct_ints repeats) {
    if (repeats.count < rank_of(input))
        return fail_null(CT_ERR_SHAPE, "the repeats %s must cover every dimension of %s",
                         show_ints(repeats).text, show_shape(input).text);
    if (checked_numel(repeats) < 0) return NULL;
    const ct_tensor *result = input;
    while (result && rank_of(result) < repeats.count) result = ct_unsqueeze(result, 0);
    /* Two dimensions to a copy, which is all that most calls need. */
    for (int d = (int)repeats.count - 1; result && d >= 0; d -= 2)
        result = repeated(result, d, d ? repeats.items[d - 1] : 1, repeats.items[d], 1);
    return as_copy_of(input, result);
}

const ct_tensor *op_tile(const ct_tensor *input, ct_ints dims) {
    int64_t repeats[MAX_RANK], missing = rank_of(input) - dims.count;
    for (int d = 0; d < rank_of(input); d++) repeats[d] = d < missing ? 1 : dims.items[d - missing];
    return op_repeat(input, missing > 0 ? ct_ints_of(repeats, rank_of(input)) : dims);
}

static bool expect_output_size(int64_t total, int64_t promised) {
    return promised == CT_NO_INT || promised == total ||
           fail_false(CT_ERR_SHAPE, "`output_size` is %" PRId64 ", but the repeats make %" PRId64, promised,
                      total);
}

const ct_tensor *op_repeat_interleave(const ct_tensor *input, const ct_tensor *repeats,
                                      const ct_repeat_interleave_options *o) {
    const ct_tensor *x = o->dim == CT_NO_INT || !rank_of(input) ? ct_flatten(input) : input;
    int dim = x ? wrap_dim(o->dim == CT_NO_INT ? 0 : o->dim, rank_of(x)) : -1;
    if (dim < 0 || !expect_rank(repeats, 0, 1, "repeats")) return NULL;
    if (!is_integer(dtype_of(repeats)))
        return fail_null(CT_ERR_DTYPE, "`repeats` must hold integers, not %s", dtype_name(dtype_of(repeats)));
    int64_t least = numel_of(repeats) ? ct_item_int(ct_amin(repeats)) : 0;
    if (innermost_scope()->first.status || !expect_at_least(least, 0, "repeats")) return NULL;
    if (numel_of(repeats) == 1) {
        const ct_tensor *result = as_copy_of(input, repeated(x, dim, 1, 1, least));
        return result && expect_output_size(size_of(result, dim), o->output_size) ? result : NULL;
    }
    if (!expect_shape(repeats, CT_INTS(size_of(x, dim)), "repeats")) return NULL;

    /* Counting the runs that have ended by each output position tells which run it is in. */
    double rough_total = ct_item(ct_sum(repeats, .dtype = CT_F32));
    int64_t total = rough_total < 0x1p62 ? ct_item_int(ct_sum(repeats)) : (int64_t)1 << 62;
    if (isnan(rough_total) || total < 0 || !expect_output_size(total, o->output_size)) return NULL;
    ct_tensor *ends = ct_cumsum(repeats, 0, .dtype = CT_I64), *ended = ct_new_zeros(ends, CT_INTS(total + 1));
    ct_scatter_add_(ended, 0, ends, ct_ones_like(ends));
    return ct_index_select(x, dim, ct_index(ct_cumsum(ended, 0), CT_INDEX(CT_RANGE(0, -1))));
}

const ct_tensor *op_roll(const ct_tensor *input, ct_ints shifts, const ct_roll_options *o) {
    if (o->dims.count <= 0 && shifts.count == 1)
        return ct_reshape(ct_roll(ct_flatten(input), shifts, CT_INTS(0)), shape_of(input));
    if (shifts.count != o->dims.count || !shifts.count)
        return fail_null(CT_ERR_ARGUMENT, "the shifts %s need one dimension each, but `dims` is %s",
                         show_ints(shifts).text, show_ints(o->dims).text);
    const ct_tensor *result = expect_rank(input, 1, MAX_RANK, "input") ? input : NULL;
    for (int64_t i = 0; result && i < shifts.count; i++) {
        int dim = wrap_dim(o->dims.items[i], rank_of(input));
        if (dim < 0) return NULL;
        int64_t size = size_of(input, dim), shift = size ? (shifts.items[i] % size + size) % size : 0;
        if (shift)
            result = ct_cat(
                CT_LIST(ct_narrow(result, dim, size - shift, shift), ct_narrow(result, dim, 0, size - shift)),
                dim);
    }
    return as_copy_of(input, result);
}

static const ct_tensor *flip_gradient(const gradient_step *step) {
    int64_t room[MAX_RANK];
    return ct_flip(step->grad, dims_in(*(const dim_set *)step->attributes, room));
}

const ct_tensor *op_flip(const ct_tensor *input, ct_ints dims) {
    dim_set flipped;
    if (!wrap_dims(dims, rank_of(input), &flipped)) return NULL;
    if (dims.count && rank_of(input) && !holds_complex(input) && has_trait(device_of(input), READS_BACKWARDS))
        return record(new_reversed(input, flipped),
                      &(recipe){flip_gradient, TENSORS(input), ATTRIBUTES(flipped)});
    const ct_tensor *result = input;
    for (int d = 0; dims.count && d < rank_of(input); d++)
        if (has_dim(flipped, d))
            result = ct_index_select(
                result, d,
                ct_sub(ct_int(size_of(input, d)), new_ordinals(size_of(input, d), device_of(input))));
    return as_copy_of(input, result);
}

const ct_tensor *op_rot90(const ct_tensor *input, const ct_rot90_options *o) {
    dim_set plane;
    if (o->dims.count != 2)
        return fail_null(CT_ERR_ARGUMENT, "`dims` must be two dimensions, not %s", show_ints(o->dims).text);
    if (!expect_rank(input, 2, MAX_RANK, "input") || !wrap_dims(o->dims, rank_of(input), &plane)) return NULL;
    const int64_t *dims = o->dims.items, turns = o->k & 3;
    if (turns % 2 == 0) return turns ? ct_flip(input, o->dims) : ct_clone(input);
    return ct_transpose(ct_flip(input, CT_INTS(dims[turns == 1])), dims[0], dims[1]);
}

/* `written` is the operand of LAUNCH_SHUFFLE_PIXELS that the result is. */
typedef struct {
    int64_t factor, written;
} pixel_shuffling;

static const ct_tensor *shuffle_gradient(const gradient_step *step) {
    const pixel_shuffling *how = step->attributes;
    return how->written == FINE_OPERAND ? ct_pixel_unshuffle(step->grad, how->factor)
                                        : ct_pixel_shuffle(step->grad, how->factor);
}

static bool can_fuse_shuffle(const ct_tensor *x) {
    return has_kernel(device_of(x), LAUNCH_SHUFFLE_PIXELS) && rank_of(x) == 4 && numel_of(x) &&
           !holds_complex(x);
}

static const ct_tensor *fused_shuffle(const ct_tensor *x, pixel_shuffling how) {
    const int64_t *sizes = shape_of(x).items;
    int64_t r = how.factor;
    bool refines = how.written == FINE_OPERAND;
    shuffling_rules rules = {.factor = r, .channels_last = lies_channels_last(x)};
    ct_ints shape = refines ? CT_INTS(sizes[0], sizes[1] / r / r, sizes[2] * r, sizes[3] * r)
                            : CT_INTS(sizes[0], sizes[1] * r * r, sizes[2] / r, sizes[3] / r);
    ct_tensor *result = new_images_on(device_of(x), shape, dtype_of(x), rules.channels_last);
    const ct_tensor *dense = as_dense_images(x, dtype_of(x), rules.channels_last);
    tensors operands = refines ? TENSORS(dense, result) : TENSORS(result, dense);
    if (launch_on_images(LAUNCH_SHUFFLE_PIXELS, &(launch_attributes){.shuffling = rules}, (int)how.written,
                         operands))
        return NULL;
    return record(result, &(recipe){.rule = shuffle_gradient, .slots = TENSORS(x), ATTRIBUTES(how)});
}

const ct_tensor *op_pixel_shuffle(const ct_tensor *input, int64_t factor) {
    if (!expect_rank(input, 3, MAX_RANK, "input") || !expect_at_least(factor, 1, "upscale_factor"))
        return NULL;
    int64_t channels = size_of(input, rank_of(input) - 3);
    if (channels % factor || channels / factor % factor)
        return fail_null(CT_ERR_SHAPE, "the square of %" PRId64 " must divide the channels of %s", factor,
                         show_shape(input).text);
    if (can_fuse_shuffle(input))
        return fused_shuffle(input, (pixel_shuffling){.factor = factor, .written = FINE_OPERAND});
    ct_tensor *parts =
        ct_unflatten(input, -3, CT_INTS(channels / factor / factor, factor, factor)); /* [C, r, r, H, W] */
    return as_copy_of(
        input, ct_flatten(ct_flatten(ct_movedim(parts, CT_INTS(-4, -3), CT_INTS(-3, -1)), -2), -3, -2));
}

const ct_tensor *op_pixel_unshuffle(const ct_tensor *input, int64_t factor) {
    if (!expect_rank(input, 3, MAX_RANK, "input") || !expect_at_least(factor, 1, "downscale_factor"))
        return NULL;
    int64_t height = size_of(input, rank_of(input) - 2), width = last_size_of(input);
    if (height % factor || width % factor)
        return fail_null(CT_ERR_SHAPE, "%" PRId64 " must divide the last two sizes of %s", factor,
                         show_shape(input).text);
    if (can_fuse_shuffle(input))
        return fused_shuffle(input, (pixel_shuffling){.factor = factor, .written = COARSE_OPERAND});
    ct_tensor *parts = ct_unflatten(ct_unflatten(input, -2, CT_INTS(height / factor, factor)), -1,
                                    CT_INTS(width / factor, factor)); /* [C, H, r, W, r] */
    return as_copy_of(input, ct_flatten(ct_movedim(parts, CT_INTS(-3, -1), CT_INTS(-4, -3)), -5, -3));
}

const ct_tensor *op_channel_shuffle(const ct_tensor *input, int64_t groups) {
    if (!expect_rank(input, 3, MAX_RANK, "input") || !expect_at_least(groups, 1, "groups")) return NULL;
    ct_tensor *dealt =
        ct_transpose(ct_unflatten(input, 1, CT_INTS(groups, size_of(input, 1) / groups)), 1, 2);
    return as_copy_of(input, ct_flatten(dealt, 1, 2));
}
