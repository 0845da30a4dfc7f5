/* The launches of gather and scatter, and of random bits. */
#include "dispatch/operands.h"

static bool expect_same_device(const ct_tensor *indexed, const ct_tensor *other) {
    return device_of(other) == device_of(indexed) || is_host_scalar(other) ||
           fail_false(CT_ERR_DEVICE, "the indexed tensor is on %s and another on %s; move one with ct_to",
                      device_of(indexed)->name, device_of(other)->name);
}

/* A uint64 past INT64_MAX must stay out of range, not wrap round and count from the end. */
static const ct_tensor *as_positions(const ct_tensor *index) {
    static const map_step lesser = {MAP_MINIMUM, .arguments = {0, 1, 0}};
    static const map_program limited = {
        .input_count = 2, .step_count = 1, .output_count = 1, .steps = &lesser, .outputs = {2}};
    return dtype_of(index) == CT_U64 ? map_new(&limited, CT_U64, CT_I64, TENSORS(index, ct_int(INT64_MAX)))
                                     : converted(index, CT_I64, device_of(index));
}

/* The tensors are real, and the positions are int64. */
static ct_status run_indexed(const ct_tensor *indexed, const picks *how, tensors positions,
                             const ct_tensor *dense, bool is_gather, map_function combine) {
    loop work;
    loop_start(&work, (ct_ints){how->shape, how->ndim});
    operand *addressed = add_operand(&work, indexed, 0);
    for (int d = 0; d < how->ndim; d++)
        addressed->strides[d] = how->walks[d] == NO_WALK || how->walks[d] >= rank_of(indexed)
                                    ? 0
                                    : stride_of(indexed, how->walks[d]);
    add_operand(&work, dense, how->ndim);

    lookup by = {
        .count = positions.count, .allow_negative = how->allow_negative, .has_spare = how->has_spare};
    for (int k = 0; k < positions.count; k++) {
        add_operand(&work, positions.items[k], how->ndim - how->trailing);
        by.dims[k] = how->dims[k];
        by.sizes[k] = size_of(indexed, how->dims[k]);
        by.steps[k] = stride_of(indexed, how->dims[k]);
    }
    device *place = device_of(indexed);
    if (!needs_kernel(place, &work, 4)) return CT_OK;
    for (int k = 0; k < by.count; k++)
        if (!by.sizes[k])
            return fail(CT_ERR_INDEX, "every index is out of range for dimension %d of size 0", by.dims[k]);
    return is_gather ? place->backend->gather(place, &work, &by)
                     : place->backend->scatter(place, &work, &by, combine);
}

static ct_status launch_indexed(const ct_tensor *indexed, const picks *how, tensors indices,
                                const ct_tensor *dense, bool is_gather, map_function combine) {
    if (!indexed || !dense || any_is_null(indices) || !expect_same_device(indexed, dense)) return failed();
    if (combine != MAP_ADD && combine != MAP_REPLACE && !expect_real(dtype_of(indexed))) return CT_ERR_DTYPE;
    const ct_tensor *positions[MAX_RANK];
    for (int k = 0; k < indices.count; k++) {
        const ct_tensor *index = as_positions(indices.items[k]);
        if (index && device_of(index) == &cpu_device && !is_host_scalar(index) && how->takes_host_indices)
            index = converted(index, CT_I64, device_of(indexed));
        if (!index || !expect_same_device(indexed, index)) return failed();
        positions[k] = index;
    }
    ct_status status = CT_OK;
    lent_alias rooms[2];
    for (int part = 0; !status && part < (holds_complex(indexed) ? PARTS : 1); part++)
        status = run_indexed(lend_part(rooms, indexed, part), how, (tensors){positions, indices.count},
                             lend_part(rooms + 1, dense, part), is_gather, combine);
    return status;
}

ct_tensor *gather_new(const ct_tensor *indexed, const picks *how, tensors indices) {
    if (!indexed) return NULL;
    ct_tensor *result =
        new_contiguous((ct_ints){how->shape, how->ndim}, dtype_of(indexed), device_of(indexed));
    return launch_indexed(indexed, how, indices, result, true, MAP_REPLACE) ? NULL : result;
}

/* Combines in the lane dtype, but converts only the elements that are hit. The rest of `sums` is never
 * touched. */
static ct_status scatter_to_few(const ct_tensor *indexed, const picks *how, tensors indices,
                                const ct_tensor *dense, map_function combine) {
    ct_dtype lane = lane_of(dtype_of(indexed));
    device *place = device_of(indexed);
    ct_tensor *sums = new_contiguous(shape_of(indexed), lane, place);
    if (launch_indexed(sums, how, indices, converted(gather_new(indexed, how, indices), lane, place), false,
                       MAP_REPLACE) ||
        launch_indexed(sums, how, indices, converted(dense, lane, place), false, combine))
        return failed();
    const ct_tensor *rounded = converted(gather_new(sums, how, indices), dtype_of(indexed), place);
    return launch_indexed(indexed, how, indices, rounded, false, MAP_REPLACE);
}

ct_status launch_scatter(const ct_tensor *indexed, const picks *how, tensors indices, const ct_tensor *dense,
                         map_function combine) {
    if (!indexed || !dense) return failed();
    ct_dtype lane = lane_of(dtype_of(indexed));
    if (combine == MAP_REPLACE || lane == dtype_of(indexed))
        return launch_indexed(indexed, how, indices, dense, false, combine);
    if (checked_numel((ct_ints){how->shape, how->ndim}) < numel_of(indexed) / 8)
        return scatter_to_few(indexed, how, indices, dense, combine);
    const ct_tensor *sums = converted(indexed, lane, device_of(indexed));
    ct_status status =
        launch_indexed(sums, how, indices, converted(dense, lane, device_of(dense)), false, combine);
    return status ? status : launch_copy(indexed, sums);
}

typedef struct {
    ct_dtype dtype;
    device *place;
    ct_tensor *made;
} kept_elements;

static void *allocate_kept(void *context, int64_t count) {
    kept_elements *kept = context;
    return (kept->made = new_contiguous(CT_INTS(count), kept->dtype, kept->place)) ? first_element(kept->made)
                                                                                   : NULL;
}

ct_tensor *compacted_new(const ct_tensor *values, const ct_tensor *mask) {
    if (!values || !mask) return NULL;
    kept_elements kept = {values == CT_NONE ? CT_I64 : dtype_of(values), .place = device_of(mask)};
    count_work(numel_of(mask));
    compaction problem = {numel_of(mask),      dtype_size(kept.dtype),
                          first_element(mask), values == CT_NONE ? NULL : first_element(values),
                          allocate_kept,       &kept};
    return kept.place->backend->compact(kept.place, &problem) ? NULL : kept.made;
}

ct_tensor *random_bits_new(ct_ints shape, ct_dtype dtype, device *place, uint64_t seed, uint64_t first) {
    enum { BLOCK_BYTES = 16 };
    layout dense;
    if (!layout_contiguous(&dense, shape)) return NULL;
    int64_t per_block = BLOCK_BYTES / dtype_size(dtype), blocks = divide_up(checked_numel(shape), per_block);
    ct_tensor *words = new_contiguous(CT_INTS(blocks, per_block), dtype, place);
    if (!words) return NULL;
    loop work;
    loop_start(&work, shape_of(words));
    if (needs_kernel(place, &work, 8) &&
        place->backend->random_bits(place, tensor_of(words)->storage->buffer, blocks, seed, first))
        return NULL;
    return new_alias(words, &dense);
}
