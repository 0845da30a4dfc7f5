/* Reading and writing elements that other tensors choose: gather and scatter by indices, and compaction by a
 * mask. */
#include "dispatch/operands.h"

static bool expect_same_device(const ct_tensor *indexed, const ct_tensor *other) {
    return device_of(other) == device_of(indexed) || is_host_scalar(other) ||
           fail_false(CT_ERR_DEVICE, "the indexed tensor is on %s and another on %s; move one with ct_to",
                      device_of(indexed)->name, device_of(other)->name);
}

/* A uint64 past INT64_MAX must stay out of range, not wrap round and count from the end. */
static const ct_tensor *as_positions(const ct_tensor *index) {
    static const map_step lesser = {.function = MAP_MINIMUM, .arguments = {0, 1, 0}};
    static const map_program limited = {
        .input_count = 2, .step_count = 1, .output_count = 1, .steps = &lesser, .outputs = {2}};
    return dtype_of(index) == CT_U64 ? map_new(&limited, CT_U64, CT_I64, TENSORS(index, ct_int(INT64_MAX)))
                                     : converted(index, CT_I64, device_of(index));
}

/* Which way the elements go. */
typedef struct {
    launch_kind kind;
    map_function combine;
    bool is_new; /* as in `indexing_rules` */
} indexed_move;

static const indexed_move gathering = {.kind = LAUNCH_GATHER, .combine = MAP_REPLACE};

static indexed_move scattering(map_function combine) {
    return (indexed_move){.kind = LAUNCH_SCATTER, .combine = combine};
}

/* The tensors are real, and the positions are int64. */
static ct_status submit_indexed(indexed_move move, const ct_tensor *indexed, const picks *how,
                                tensors positions, const ct_tensor *dense) {
    ct_ints dense_shape = ct_ints_of(how->shape, how->ndim);
    if (!product_of_sizes(dense_shape) || device_of(indexed) == &meta_device) return CT_OK;
    launch_attributes attributes = {.indexing = {.combine = move.combine,
                                                 .trailing = (uint8_t)how->trailing,
                                                 .is_new = move.is_new,
                                                 .allow_negative = how->allow_negative,
                                                 .has_spare = how->has_spare}};

    /* The indexed tensor as the launch sees it: the dense one's dimensions, and then one for each index. */
    int64_t shape[2 * MAX_RANK], strides[2 * MAX_RANK];
    for (int d = 0; d < how->ndim; d++) {
        bool walks = how->walks[d] != NO_WALK && how->walks[d] < rank_of(indexed);
        shape[d] = how->shape[d];
        strides[d] = walks ? stride_of(indexed, how->walks[d]) : 0;
    }
    launch_operand operands[MAX_OPERANDS];
    for (int k = 0; k < positions.count; k++) {
        int dim = how->dims[k];
        if (!size_of(indexed, dim))
            return fail(CT_ERR_INDEX, "every index is out of range for dimension %d of size 0", dim);
        shape[how->ndim + k] = size_of(indexed, dim);
        strides[how->ndim + k] = stride_of(indexed, dim);
        attributes.indexing.dims[k] = (uint8_t)dim;
        operands[FIRST_INDEX_OPERAND + k] = operand_of(positions.items[k]);
    }
    operands[INDEXED_OPERAND] = operand_laid_out(indexed, how->ndim + positions.count, shape, strides);
    operands[DENSE_OPERAND] = operand_of(dense);

    return submit(
        &(launch){.kind = move.kind,
                  .place = device_of(indexed),
                  .shape = dense_shape,
                  .operands = operands,
                  .operand_count = FIRST_INDEX_OPERAND + positions.count,
                  .written = only_operand(move.kind == LAUNCH_GATHER ? DENSE_OPERAND : INDEXED_OPERAND),
                  .attributes = &attributes});
}

static ct_status launch_indexed(indexed_move move, const ct_tensor *indexed, const picks *how,
                                tensors indices, const ct_tensor *dense) {
    if (!indexed || !dense || any_is_null(indices) || !expect_same_device(indexed, dense)) return failed();
    bool works_by_parts = move.combine == MAP_ADD || move.combine == MAP_REPLACE;
    if (!works_by_parts && !expect_real(dtype_of(indexed))) return CT_ERR_DTYPE;

    const ct_tensor *positions[MAX_RANK];
    for (int k = 0; k < indices.count; k++) {
        const ct_tensor *index = as_positions(indices.items[k]);
        if (index && device_of(index) == &cpu_device && !is_host_scalar(index) && how->takes_host_indices)
            index = converted(index, CT_I64, device_of(indexed));
        if (!index || !expect_same_device(indexed, index)) return failed();
        positions[k] = index;
    }

    ct_status status = CT_OK;
    int parts = holds_complex(indexed) ? PARTS : 1;
    lent_alias indexed_room, dense_room;
    for (int part = 0; !status && part < parts; part++)
        status = submit_indexed(move, lend_part(&indexed_room, indexed, part), how,
                                (tensors){positions, indices.count}, lend_part(&dense_room, dense, part));
    return status;
}

/* Whether whole rows are picked, whose elements lie apart, and each is picked several times over. */
static bool rereads_scattered_rows(const ct_tensor *indexed, const picks *how) {
    enum { FEWEST_READS = 3 };
    if (!how->trailing || stride_of(indexed, rank_of(indexed) - 1) <= 1) return false;
    return product_of_sizes(ct_ints_of(how->shape, how->ndim)) / FEWEST_READS >= numel_of(indexed);
}

ct_tensor *gather_new(const ct_tensor *indexed, const picks *how, tensors indices) {
    if (!indexed) return NULL;
    ct_tensor *result =
        new_contiguous((ct_ints){how->shape, how->ndim}, dtype_of(indexed), device_of(indexed));
    if (result && rereads_scattered_rows(indexed, how))
        indexed =
            copied_into(new_contiguous(shape_of(indexed), dtype_of(indexed), device_of(indexed)), indexed);
    return launch_indexed(gathering, indexed, how, indices, result) ? NULL : result;
}

/* Combines in the lane dtype, but converts only the elements that are hit. The rest of `sums` is never
 * touched. */
static ct_status scatter_to_few(const ct_tensor *indexed, const picks *how, tensors indices,
                                const ct_tensor *dense, map_function combine) {
    ct_dtype lane = lane_of(dtype_of(indexed));
    device *place = device_of(indexed);
    ct_tensor *sums = new_contiguous(shape_of(indexed), lane, place);
    const ct_tensor *before = converted(gather_new(indexed, how, indices), lane, place);
    if (launch_indexed(scattering(MAP_REPLACE), sums, how, indices, before)) return failed();
    if (launch_indexed(scattering(combine), sums, how, indices, converted(dense, lane, place)))
        return failed();
    const ct_tensor *after = converted(gather_new(sums, how, indices), dtype_of(indexed), place);
    return launch_indexed(scattering(MAP_REPLACE), indexed, how, indices, after);
}

/* Kernels combine only in lane dtypes, so a narrower tensor is widened for them, and rounded once. */
static ct_status scatter_in_any_dtype(indexed_move move, const ct_tensor *indexed, const picks *how,
                                      tensors indices, const ct_tensor *dense) {
    if (!indexed || !dense) return failed();
    ct_dtype lane = lane_of(dtype_of(indexed));
    if (move.combine == MAP_REPLACE || lane == dtype_of(indexed))
        return launch_indexed(move, indexed, how, indices, dense);
    if (checked_numel((ct_ints){how->shape, how->ndim}) < numel_of(indexed) / 8)
        return scatter_to_few(indexed, how, indices, dense, move.combine);
    const ct_tensor *sums = converted(indexed, lane, device_of(indexed));
    const ct_tensor *terms = converted(dense, lane, device_of(dense));
    move.is_new = true;
    ct_status status = launch_indexed(move, sums, how, indices, terms);
    return status ? status : launch_copy(indexed, sums);
}

ct_status launch_scatter(const ct_tensor *indexed, const picks *how, tensors indices, const ct_tensor *dense,
                         map_function combine) {
    return scatter_in_any_dtype(scattering(combine), indexed, how, indices, dense);
}

ct_status launch_scatter_to_new(const ct_tensor *indexed, const picks *how, tensors indices,
                                const ct_tensor *dense, map_function combine) {
    indexed_move move = {.kind = LAUNCH_SCATTER, .combine = combine, .is_new = true};
    return scatter_in_any_dtype(move, indexed, how, indices, dense);
}

/* The result's size depends on the values, so the host reads the count between two launches. It is
 * [count], or with a `rank` of 2, [count, the mask's rank]. */
static ct_tensor *compact(const ct_tensor *values, const ct_tensor *mask, int rank) {
    enum { MOST_CHUNKS = 256, SHORTEST_CHUNK = 1 << 14 };
    if (!values || !mask) return NULL;
    device *place = device_of(mask);
    ct_dtype dtype = values == CT_NONE ? CT_I64 : dtype_of(values);
    int64_t shape[] = {0, rank_of(mask)};
    if (!numel_of(mask)) return new_contiguous(ct_ints_of(shape, rank), dtype, place);

    int64_t chunks = min64(divide_up(numel_of(mask), SHORTEST_CHUNK), MOST_CHUNKS);
    ct_tensor *starts = new_contiguous(CT_INTS(chunks + 1), CT_I64, place);
    launch counting = {.kind = LAUNCH_COUNT_CHOSEN, .shape = shape_of(mask)};
    if (!starts || submit_writing(&counting, TENSORS(starts), TENSORS(mask))) return NULL;
    const ct_tensor *host_starts = settled(converted(starts, CT_I64, &cpu_device), FOR_READING);
    if (!host_starts) return NULL;
    shape[0] = ((const int64_t *)first_element(host_starts))[chunks];

    ct_tensor *kept = new_contiguous(ct_ints_of(shape, rank), dtype, place);
    if (!kept || !numel_of(kept)) return kept;
    launch keeping = {.kind = LAUNCH_COMPACT, .shape = shape_of(mask)};
    tensors inputs = values == CT_NONE ? TENSORS(starts, mask) : TENSORS(starts, mask, values);
    return submit_writing(&keeping, TENSORS(kept), inputs) ? NULL : kept;
}

ct_tensor *compacted_new(const ct_tensor *values, const ct_tensor *mask) { return compact(values, mask, 1); }

ct_tensor *coordinates_new(const ct_tensor *mask) { return compact(CT_NONE, mask, 2); }
