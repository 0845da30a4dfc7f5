/* Copies. Between devices only dense runs of bytes cross; a kernel on either side does the rest. */
#include "dispatch/operands.h"

enum { WORD_BYTES = 4 };

static int64_t first_byte(const ct_tensor *x) { return tensor_of(x)->offset * dtype_size(dtype_of(x)); }

static bool is_dense(const ct_tensor *x) {
    return strides_extent(shape_of(x), strides_of(x)) == numel_of(x) &&
           !strides_may_overlap(shape_of(x), strides_of(x));
}

static bool lie_alike(const ct_tensor *a, const ct_tensor *b) {
    bool alike = dtype_of(a) == dtype_of(b) && same_ints(shape_of(a), shape_of(b));
    for (int d = 0; alike && d < rank_of(a); d++)
        alike = size_of(a, d) == 1 || stride_of(a, d) == stride_of(b, d);
    return alike;
}

/* The values of `from`, with no gaps, in the narrower of the two dtypes that both devices hold. */
static const ct_tensor *packed_for(const ct_tensor *to, const ct_tensor *from) {
    bool narrows = dtype_size(dtype_of(to)) <= dtype_size(dtype_of(from));
    ct_dtype dtype = narrows && holds_dtype(device_of(from), dtype_of(to)) ? dtype_of(to) : dtype_of(from);
    if (dtype == dtype_of(from) && is_dense(from)) return from;
    return copied_into(new_like(from, dtype, device_of(from)), from);
}

/* Whether an upload would touch nothing of the storage but `to`. */
static bool takes_whole_words(const ct_tensor *to) {
    return first_byte(to) % WORD_BYTES == 0 && bytes_in(to) % WORD_BYTES == 0;
}

/* An export knows no devices, and runs nothing. To it, a transfer is a copy like any other. */
static ct_status describe_transfer(const ct_tensor *to, const ct_tensor *from) {
    launch_operand operands[] = {operand_of(to), operand_of(from)};
    launch copy = {.kind = LAUNCH_MAP,
                   .lane = lane_of(dtype_of(from)),
                   .place = device_of(to),
                   .shape = shape_of(to),
                   .operands = operands,
                   .operand_count = 2,
                   .written = only_operand(0),
                   .program = &identity_program};
    return submit(&copy);
}

/* Packs on the source, moves the bytes, and unpacks on the destination. Either end may be skipped. */
static ct_status transfer(const ct_tensor *to, const ct_tensor *from, bool non_blocking) {
    device *source = device_of(from), *destination = device_of(to);
    if (!numel_of(to)) return CT_OK;
    if (is_accelerator(source) && is_accelerator(destination)) {
        from = converted(from, dtype_of(from), &cpu_device);
        return from ? transfer(to, from, non_blocking) : failed();
    }
    const ct_tensor *packed = packed_for(to, from);
    if (!packed) return failed();
    bool lands_directly = lie_alike(to, packed) && (!is_accelerator(destination) || takes_whole_words(to));
    const ct_tensor *landing = lands_directly ? to : new_like(packed, dtype_of(packed), destination);
    if (this_thread.launch_kinds)
        return !landing || describe_transfer(landing, packed) ? failed() : launch_copy(to, landing);
    if (!settled(packed, FOR_READING) || !settled(landing, FOR_WRITING)) return failed();
    ct_status status;
    if (is_accelerator(source))
        status = download_bytes(first_element(landing), tensor_of(packed)->storage, first_byte(packed),
                                bytes_in(packed));
    else
        status = upload_bytes(tensor_of(landing)->storage, first_byte(landing), first_element(packed),
                              bytes_in(packed), non_blocking);
    return status ? status : launch_copy(to, landing);
}

static bool has_same_elements(const ct_tensor *a, const ct_tensor *b) {
    return tensor_of(a)->storage == tensor_of(b)->storage && dtype_of(a) == dtype_of(b) &&
           tensor_of(a)->offset == tensor_of(b)->offset && same_ints(shape_of(a), shape_of(b)) &&
           same_ints(ct_strides(a), ct_strides(b));
}

const ct_tensor *apart_from(const ct_tensor *output, const ct_tensor *input) {
    if (!input || !may_share_memory(output, input) || has_same_elements(output, input)) return input;
    return new_copy(input);
}

/* A real destination takes the real part, and a bool one whether either part is nonzero. */
static ct_status copy_parts(const ct_tensor *to, const ct_tensor *from) {
    static const map_step magnitude = {.function = MAP_HYPOT, .arguments = {0, 1, 0}};
    static const map_program either = {
        .input_count = 2, .step_count = 1, .output_count = 1, .steps = &magnitude, .outputs = {2}};
    lent_alias rooms[3];
    if (holds_complex(to) && holds_complex(from) && rank_of(from) && rank_of(to) < MAX_RANK)
        return launch_copy(lend_pairs(rooms, to), lend_pairs(rooms + 1, from));
    const ct_tensor *real = lend_part(rooms + 1, from, REAL_PART);
    const ct_tensor *imaginary = lend_part(rooms + 2, from, IMAGINARY_PART);
    if (dtype_of(to) == CT_BOOL)
        real = map_new(&either, part_dtype(dtype_of(from)), CT_BOOL, TENSORS(real, imaginary));
    ct_status status = launch_copy(lend_part(rooms, to, REAL_PART), real);
    if (status || !holds_complex(to)) return status;
    return launch_copy(lend_part(rooms, to, IMAGINARY_PART), imaginary);
}

static ct_status copy(const ct_tensor *to, const ct_tensor *from, bool non_blocking) {
    if (!to || !from) return failed();
    if (!expect_broadcast_to(from, shape_of(to))) return CT_ERR_SHAPE;
    if (device_of(to) == &meta_device || has_same_elements(to, from)) return CT_OK;
    if (device_of(from) == &meta_device)
        return fail(CT_ERR_DEVICE, "a tensor on meta has a shape but no values");
    if (holds_complex(to) || holds_complex(from)) return copy_parts(to, from);
    if (device_of(to) != device_of(from) && !is_host_scalar(from)) return transfer(to, from, non_blocking);
    return launch_map(&identity_program, lane_of(dtype_of(from)), TENSORS(to), TENSORS(from));
}

ct_status launch_copy(const ct_tensor *to, const ct_tensor *from) { return copy(to, from, false); }

ct_status launch_copy_non_blocking(const ct_tensor *to, const ct_tensor *from) {
    return copy(to, from, true);
}

ct_tensor *copied_into(ct_tensor *to, const ct_tensor *from) { return launch_copy(to, from) ? NULL : to; }

ct_tensor *new_copy(const ct_tensor *x) {
    return x ? copied_into(new_like(x, dtype_of(x), device_of(x)), x) : NULL;
}

ct_tensor *zeroed(ct_tensor *to) { return copied_into(to, ct_int(0)); }

const ct_tensor *converted(const ct_tensor *x, ct_dtype dtype, device *place) {
    if (!x || (dtype_of(x) == dtype && device_of(x) == place)) return x;
    return copied_into(new_like(x, dtype, place), x);
}

ct_tensor *new_reversed(const ct_tensor *x, dim_set dims) {
    ct_tensor *result = new_like(x, dtype_of(x), device_of(x));
    if (!result) return NULL;
    layout backwards;
    get_layout(tensor_of(x), &backwards);
    for (int d = 0; d < backwards.ndim; d++) {
        if (!has_dim(dims, d)) continue;
        backwards.offset += (backwards.shape[d] - 1) * backwards.strides[d];
        backwards.strides[d] = -backwards.strides[d];
    }
    launch_operand operands[] = {operand_of(result),
                                 operand_laid_out(x, backwards.ndim, backwards.shape, backwards.strides)};
    operands[1].offset = backwards.offset;
    launch copy = {.kind = LAUNCH_MAP,
                   .lane = lane_of(dtype_of(x)),
                   .place = device_of(x),
                   .shape = shape_of(x),
                   .operands = operands,
                   .operand_count = 2,
                   .written = only_operand(0),
                   .program = &identity_program};
    return submit(&copy) ? NULL : result;
}
