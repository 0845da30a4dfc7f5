/* Row programs: map programs with steps that fold a whole row. They are one launch on a device that has
 * LAUNCH_ROWS. Their composite form is a reduction for each fold, and then a map for each output. */
#include "dispatch/operands.h"

/* The part of a program that computes one value from others that are already in tensors. */
typedef struct {
    map_program program;
    const ct_tensor *inputs[MAX_PROGRAM_VALUES];
    map_step steps[MAX_PROGRAM_VALUES];
} slice;

/* Marks `wanted` and the values that lead to it, going no further back than those that are known. */
static void mark_needed(bool *is_needed, const map_program *whole, const ct_tensor *const *known,
                        int wanted) {
    int first_step = first_step_value(whole);
    is_needed[wanted] = true;
    for (int value = wanted; value >= first_step; value--) {
        if (!is_needed[value] || known[value]) continue;
        for (int i = 0; i < 3; i++) is_needed[whole->steps[value - first_step].arguments[i]] = true;
    }
}

/* `known` has the tensor of each value that has one, and NULL for the rest. Those become the slice's inputs.
 */
static void slice_program(slice *part, const map_program *whole, const ct_tensor *const *known, int wanted) {
    bool is_needed[MAX_PROGRAM_VALUES] = {false};
    mark_needed(is_needed, whole, known, wanted);

    map_program *program = &part->program;
    *program = (map_program){.constant_count = whole->constant_count,
                             .output_count = 1,
                             .constants = whole->constants,
                             .steps = part->steps};
    uint8_t numbers[MAX_PROGRAM_VALUES] = {0}; /* of each of the whole's values, in the slice */
    for (int value = 0; value <= wanted; value++) {
        if (!is_needed[value] || !known[value]) continue;
        numbers[value] = program->input_count;
        part->inputs[program->input_count++] = known[value];
    }
    for (int i = 0; i < whole->constant_count; i++)
        numbers[whole->input_count + i] = program->input_count + i;

    int first_step = first_step_value(whole);
    for (int value = first_step; value <= wanted; value++) {
        if (!is_needed[value] || known[value]) continue;
        map_step step = whole->steps[value - first_step];
        for (int i = 0; i < 3; i++) step.arguments[i] = numbers[step.arguments[i]];
        numbers[value] = value_count(program);
        part->steps[program->step_count++] = step;
    }
    program->outputs[0] = numbers[wanted];
}

static tensors inputs_of(const slice *part) { return (tensors){part->inputs, part->program.input_count}; }

/* Whether a step that is no fold reads only constants and tensors that are smaller than the whole. */
static bool is_per_row(const map_program *program, map_step step, const ct_tensor *const *known) {
    bool reads_a_tensor = false;
    for (int i = 0; i < 3; i++) {
        int value = step.arguments[i];
        bool is_constant = value >= program->input_count && value < first_step_value(program);
        if (is_constant) continue;
        if (!known[value] || numel_of(known[value]) >= numel_of(known[0])) return false;
        reads_a_tensor = true;
    }
    return reads_a_tensor;
}

static ct_status run_in_passes(const map_program *program, ct_dtype lane, dim_set dims, tensors outputs,
                               tensors inputs) {
    const ct_tensor *known[MAX_PROGRAM_VALUES] = {NULL};
    for (int i = 0; i < inputs.count; i++) known[i] = inputs.items[i];
    slice part;
    for (int i = 0; i < program->step_count; i++) {
        int value = first_step_value(program) + i;
        map_step step = program->steps[i];
        if (!step.folds && !is_per_row(program, step, known)) continue;
        slice_program(&part, program, known, step.folds ? step.arguments[0] : value);
        reduction how = {.combine = step.function,
                         .dims = dims,
                         .keepdim = true,
                         .dtype = lane,
                         .prologue = part.program.step_count ? &part.program : NULL};
        known[value] = step.folds ? reduce_new(&how, inputs_of(&part))
                                  : map_new(&part.program, lane, lane, inputs_of(&part));
        if (!known[value]) return failed();
    }
    ct_status status = CT_OK;
    for (int i = 0; !status && i < outputs.count; i++) {
        slice_program(&part, program, known, program->outputs[i]);
        status = launch_map(&part.program, lane, TENSORS(outputs.items[i]), inputs_of(&part));
    }
    return status;
}

ct_status launch_rows(const map_program *program, dim_set dims, tensors outputs, tensors inputs) {
    device *place = any_is_null(outputs) || any_is_null(inputs) ? NULL : common_device(inputs);
    if (!place || !expect_all_real(inputs)) return failed();
    const ct_tensor *full = inputs.items[0];
    if (place == &meta_device || !numel_of(outputs.items[0])) return CT_OK;
    ct_dtype lane = lane_of(dtype_of(full));

    ct_status status = DECLINED;
    if (has_kernel(place, LAUNCH_ROWS) && numel_of(full)) {
        launch_attributes attributes = {.along = {.dims = dims}};
        launch rows = {.kind = LAUNCH_ROWS,
                       .lane = lane,
                       .shape = shape_of(full),
                       .program = program,
                       .attributes = &attributes};
        status = submit_writing(&rows, outputs, inputs);
    }
    return status == DECLINED ? run_in_passes(program, lane, dims, outputs, inputs) : status;
}

ct_tensor *rows_new(const map_program *program, dim_set dims, ct_dtype dtype, tensors inputs) {
    if (any_is_null(inputs)) return NULL;
    ct_tensor *result = new_contiguous(shape_of(inputs.items[0]), dtype, common_device(inputs));
    return launch_rows(program, dims, TENSORS(result), inputs) ? NULL : result;
}

ct_tensor *new_per_row(const ct_tensor *x, dim_set dims) {
    int64_t shape[MAX_RANK];
    for (int d = 0; d < rank_of(x); d++) shape[d] = has_dim(dims, d) ? 1 : size_of(x, d);
    return new_contiguous(ct_ints_of(shape, rank_of(x)), lane_of(dtype_of(x)), device_of(x));
}
