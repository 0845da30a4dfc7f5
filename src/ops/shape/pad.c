/* Padding. With a constant, the input is copied into the middle of a new tensor. The other modes find the
 * input's position for each of the output's, and pick by those, unless the device has a kernel for them. */
#include "ops/neural/resample.h"

/* The attributes are the padding. */
static const ct_tensor *pad_gradient(const gradient_step *step) {
    const int64_t *pad = step->attributes;
    int64_t undone[2 * MAX_RANK];
    for (int i = 0; i < 2 * rank_of(step->grad); i++) undone[i] = -pad[i];
    return ct_pad(step->grad, ct_ints_of(undone, 2 * (int64_t)rank_of(step->grad)));
}

/* `pad` has a pair for every dimension. */
static const ct_tensor *pad_with_value(const ct_tensor *x, const int64_t *pad, const ct_tensor *value) {
    if (!expect_scalar_fit(value, dtype_of(x))) return NULL;
    layout kept, padded;
    get_layout(tensor_of(x), &kept);
    for (int d = 0, at = 2 * (kept.ndim - 1); d < kept.ndim; d++, at -= 2) {
        padded.shape[d] = kept.shape[d] + pad[at] + pad[at + 1];
        kept.offset += min64(max64(-pad[at], 0), kept.shape[d]) * kept.strides[d];
        kept.shape[d] = max64(kept.shape[d] + min64(pad[at], 0) + min64(pad[at + 1], 0), 0);
    }
    ct_tensor *result = new_contiguous((ct_ints){padded.shape, kept.ndim}, dtype_of(x), device_of(x));
    if (!result) return NULL;
    /* Each dimension in turn fills its two margins and narrows to what lies between them. */
    get_layout(tensor_of(result), &padded);
    device *batch = begin_batch(device_of(x), true);
    for (int d = 0, at = 2 * (kept.ndim - 1); d < kept.ndim; d++, at -= 2) {
        int64_t before = min64(max64(pad[at], 0), padded.shape[d]),
                after = padded.shape[d] - before - kept.shape[d];
        if ((padded.shape[d] = before)) launch_copy(new_alias(result, &padded), value);
        padded.offset += (before + kept.shape[d]) * padded.strides[d];
        if ((padded.shape[d] = after)) launch_copy(new_alias(result, &padded), value);
        padded.offset -= (padded.shape[d] = kept.shape[d]) * padded.strides[d];
    }
    launch_copy(new_alias(result, &padded), new_alias(x, &kept));
    if (end_batch(batch)) return NULL;
    return record(result,
                  &(recipe){pad_gradient, TENSORS(x), .attributes = pad, 2 * sizeof *pad * kept.ndim});
}

static const ct_tensor *pad_with_copies(const ct_tensor *x, int dim, int64_t before, int64_t after,
                                        const char *mode) {
    bool reflects = is_named(mode, "reflect"), replicates = is_named(mode, "replicate");
    if (!reflects && !replicates && min64(before, after) < 0) { /* only what is left wraps round */
        x = ct_narrow(x, dim, max64(-before, 0), size_of(x, dim) + min64(before, 0) + min64(after, 0));
        return x ? pad_with_copies(x, dim, max64(before, 0), max64(after, 0), mode) : NULL;
    }
    int64_t size = size_of(x, dim), reach = replicates && size ? INT64_MAX : size - reflects;
    if (max64(before, after) > reach)
        return fail_null(CT_ERR_SHAPE, "%s padding of %" PRId64 " is too much for dimension %d of %s", mode,
                         max64(before, after), dim, show_shape(x).text);
    const formula *source = reflects     ? &reflected_formula
                            : replicates ? &replicated_formula
                                         : &circular_formula;
    return ct_index_select(x, dim,
                           apply(source, TENSORS(new_ordinals(size + before + after, device_of(x)),
                                                 ct_int(before), ct_int(size))));
}

/* False for amounts that only pad_with_copies takes, or refuses. */
static bool plan_copies(resampling_plan *plan, const ct_tensor *x, const int64_t *pad, int64_t axes,
                        const char *mode) {
    if (axes < 1 || axes > SPATIAL_RANK) return false;
    padding_mode how = is_named(mode, "reflect")     ? REFLECTS
                       : is_named(mode, "replicate") ? REPLICATES
                                                     : WRAPS;
    *plan = (resampling_plan){.axes = (int)axes, .divisor = 1};
    for (int64_t i = 0; i < axes; i++) {
        int64_t size = size_of(x, rank_of(x) - 1 - (int)i);
        int64_t before = pad[2 * i];
        int64_t after = pad[2 * i + 1];
        if (min64(before, after) < 0 ||
            (how != REPLICATES && max64(before, after) > size - (how == REFLECTS)))
            return false;
        plan->along[axes - 1 - i] = (resized_axis){.kind = PADDED,
                                                   .mode = how,
                                                   .old_size = size,
                                                   .new_size = before + size + after,
                                                   .padding = before};
    }
    return true;
}

static const ct_tensor *fused_pad(const ct_tensor *x, const resampling_plan *plan) {
    int rank = rank_of(x);
    padding_rules rules = {.mode = plan->along[0].mode};
    bool channels_last = rules.mode != WRAPS && stays_channels_last(x, plan->axes); /* as in PyTorch */
    int64_t channels = channels_last ? size_of(x, 1) : 1;
    int64_t images = checked_numel(sizes_of(x, 0, rank - plan->axes)) / channels;
    int64_t shape[MAX_RANK];
    int64_t old_sizes[] = {images, 1, 1, 1, channels};
    int64_t new_sizes[] = {images, 1, 1, 1, channels};
    memcpy(shape, shape_of(x).items, rank * sizeof *shape);
    for (int i = 0, axis = SPATIAL_RANK - plan->axes; i < plan->axes; i++, axis++) {
        rules.before[axis] = plan->along[i].padding;
        old_sizes[1 + axis] = plan->along[i].old_size;
        new_sizes[1 + axis] = plan->along[i].new_size;
        shape[rank - plan->axes + i] = plan->along[i].new_size;
    }
    ct_tensor *result = new_images_on(device_of(x), ct_ints_of(shape, rank), dtype_of(x), channels_last);
    tensors operands = TENSORS(
        dense_alias(result, ct_ints_of(new_sizes, 2 + SPATIAL_RANK)),
        dense_alias(as_dense_images(x, dtype_of(x), channels_last), ct_ints_of(old_sizes, 2 + SPATIAL_RANK)));
    if (launch_on_images(LAUNCH_PAD, &(launch_attributes){.padding = rules}, 0, operands)) return NULL;
    return record_resampling(result, x, plan);
}

const ct_tensor *op_pad(const ct_tensor *input, ct_ints pad, const ct_pad_options *o) {
    const int64_t limit = (int64_t)1 << 58;
    if (pad.count % 2 || pad.count > 2 * (int64_t)rank_of(input))
        return fail_null(CT_ERR_SHAPE, "the padding %s must be pairs, for at most the dimensions of %s",
                         show_ints(pad).text, show_shape(input).text);
    int64_t amounts[2 * MAX_RANK] = {0};
    for (int i = 0; i < pad.count; i++)
        amounts[i] = max64(-limit, min64(pad.items[i], limit)); /* beyond any shape either way */
    if (is_named(o->mode, "constant")) {
        if (is_recording(TENSORS(o->value)))
            return fail_null(CT_ERR_AUTOGRAD, "`value` has no gradient; detach it");
        return pad_with_value(input, amounts, or_int(o->value, 0));
    }
    if (o->value != CT_NONE) return fail_null(CT_ERR_ARGUMENT, "`value` goes only with constant padding");
    resampling_plan plan;
    bool can_fuse = has_kernel(device_of(input), LAUNCH_PAD) && numel_of(input) &&
                    plan_copies(&plan, input, amounts, pad.count / 2, o->mode);
    if (can_fuse && (!is_recording(TENSORS(input)) || can_resample(input, &plan)))
        return fused_pad(input, &plan);
    const ct_tensor *result = input;
    for (int i = 0; result && i < pad.count; i += 2)
        if (amounts[i] || amounts[i + 1])
            result = pad_with_copies(result, rank_of(input) - 1 - i / 2, amounts[i], amounts[i + 1], o->mode);
    return as_copy_of(input, result);
}
