/* The constructors that need no data: tensors of one value, ranges and the identity. A range is a program
 * over its positions, so it is made on its own device where that can be done. */
#include "autograd/leaf.h"
#include "ops/ops.h"

/* The options that every constructor ends with. */
typedef struct {
    ct_dtype_option dtype;
    const char *device;
    bool requires_grad;
} making;

#define MAKING(o) ((making){(o)->dtype, (o)->device, (o)->requires_grad})

ct_tensor *as_created(ct_tensor *result, bool requires_grad) {
    return result && requires_grad && set_requires_grad(result, true) ? NULL : result;
}

/* `value` is CT_NONE to leave the memory as it is. */
static ct_tensor *filled(ct_tensor *result, const ct_tensor *value, making how) {
    if (result && value != CT_NONE)
        result = expect_scalar_fit(value, dtype_of(result)) ? copied_into(result, value) : NULL;
    return as_created(result, how.requires_grad);
}

static ct_tensor *make(ct_ints size, const ct_tensor *value, ct_dtype dtype, making how) {
    return filled(new_contiguous(size, dtype_or(how.dtype, dtype), find_device(how.device)), value, how);
}

static device *device_or(const char *name, const ct_tensor *model) {
    return name ? find_device(name) : device_of(model);
}

static ct_tensor *make_like(const ct_tensor *model, const ct_tensor *value, making how) {
    return filled(new_like(model, dtype_or(how.dtype, dtype_of(model)), device_or(how.device, model)), value,
                  how);
}

static ct_tensor *make_beside(const ct_tensor *model, ct_ints size, const ct_tensor *value, making how) {
    return filled(new_contiguous(size, dtype_or(how.dtype, dtype_of(model)), device_or(how.device, model)),
                  value, how);
}

const ct_tensor *op_empty(ct_ints size, const ct_empty_options *o) {
    return make(size, CT_NONE, default_float, MAKING(o));
}
const ct_tensor *op_zeros(ct_ints size, const ct_zeros_options *o) {
    return make(size, ct_int(0), default_float, MAKING(o));
}
const ct_tensor *op_ones(ct_ints size, const ct_ones_options *o) {
    return make(size, ct_int(1), default_float, MAKING(o));
}

const ct_tensor *op_full(ct_ints size, const ct_tensor *fill_value, const ct_full_options *o) {
    ct_dtype natural = holds_complex(fill_value)           ? default_complex()
                       : is_floating(dtype_of(fill_value)) ? default_float
                       : dtype_of(fill_value) == CT_BOOL   ? CT_BOOL
                                                           : CT_I64;
    return make(size, fill_value, natural, MAKING(o));
}

const ct_tensor *op_empty_like(const ct_tensor *input, const ct_empty_like_options *o) {
    return make_like(input, CT_NONE, MAKING(o));
}
const ct_tensor *op_zeros_like(const ct_tensor *input, const ct_zeros_like_options *o) {
    return make_like(input, ct_int(0), MAKING(o));
}
const ct_tensor *op_ones_like(const ct_tensor *input, const ct_ones_like_options *o) {
    return make_like(input, ct_int(1), MAKING(o));
}
const ct_tensor *op_full_like(const ct_tensor *input, const ct_tensor *fill_value,
                              const ct_full_like_options *o) {
    return make_like(input, fill_value, MAKING(o));
}

const ct_tensor *op_new_empty(const ct_tensor *input, ct_ints size, const ct_new_empty_options *o) {
    return make_beside(input, size, CT_NONE, MAKING(o));
}
const ct_tensor *op_new_zeros(const ct_tensor *input, ct_ints size, const ct_new_zeros_options *o) {
    return make_beside(input, size, ct_int(0), MAKING(o));
}
const ct_tensor *op_new_ones(const ct_tensor *input, ct_ints size, const ct_new_ones_options *o) {
    return make_beside(input, size, ct_int(1), MAKING(o));
}
const ct_tensor *op_new_full(const ct_tensor *input, ct_ints size, const ct_tensor *fill_value,
                             const ct_new_full_options *o) {
    return make_beside(input, size, fill_value, MAKING(o));
}

ct_tensor *new_ordinals(int64_t count, device *place) {
    ct_tensor *ordinals = new_contiguous(CT_INTS(count), CT_I64, place);
    return launch_count_up(ordinals) ? NULL : ordinals;
}

ct_tensor *new_positions(int64_t count, int trailing, device *place) {
    ct_tensor *positions = ct_sub(new_ordinals(count, place), ct_int(1));
    while (trailing-- > 0) positions = ct_unsqueeze(positions, -1);
    return positions;
}

/* A program of the positions and some numbers. It takes each position as the sum of two, so that a long range
 * is a matrix made from a column and a row, and no input is as large as the result. A device with no such
 * lane gets the values from the CPU. */
static ct_tensor *from_positions(const map_program *program, ct_dtype lane, ct_dtype dtype, device *place,
                                 int64_t count, const ct_tensor *first, const ct_tensor *second) {
    enum { LONGEST_ROW = 1024, LEAST_ROWS = 16 };
    if (!place) return NULL;
    device *maker = holds_dtype(place, lane) ? place : &cpu_device;
    ct_tensor *values = new_contiguous(CT_INTS(count), part_dtype(dtype), maker);
    if (!values) return NULL;
    int64_t rows = count / LONGEST_ROW >= LEAST_ROWS ? count / LONGEST_ROW : 0;
    int64_t done = rows * LONGEST_ROW;
    ct_tensor *fine = new_ordinals(rows ? LONGEST_ROW : count, maker); /* which start at 1 */
    const ct_tensor *inputs[] = {ct_int(done - 1), fine, first, second, ct_int(count)};
    if (rows) inputs[1] = ct_narrow(fine, 0, 0, count - done);
    launch_map(program, lane, TENSORS(rows ? ct_narrow(values, 0, done, count - done) : values),
               (tensors){inputs, program->input_count});
    if (rows) {
        inputs[0] = ct_add(ct_int(-1), new_positions(rows, 1, maker), ct_int(LONGEST_ROW));
        inputs[1] = fine;
        ct_tensor *matrix = ct_view(ct_narrow(values, 0, 0, done), CT_INTS(rows, LONGEST_ROW));
        launch_map(program, lane, TENSORS(matrix), (tensors){inputs, program->input_count});
    }
    return maker == place && !is_complex(dtype) ? values
                                                : copied_into(new_like(values, dtype, place), values);
}

/* How many steps fit between two numbers, or -1 with a failure. Integers are counted exactly. */
static int64_t count_steps(number start, number end, number step) {
    double from = number_to_double(start), to = number_to_double(end), by = number_to_double(step);
    if (!isfinite(from) || !isfinite(to) || !isfinite(by) || by == 0)
        return fail_with(-1, CT_ERR_ARGUMENT, "cannot step from %g to %g by %g", from, to, by);
    bool is_exact = start.dtype == CT_I64 && end.dtype == CT_I64 && step.dtype == CT_I64;
    int direction =
        is_exact ? (end.integer > start.integer) - (end.integer < start.integer) : (to > from) - (to < from);
    if (direction * by < 0)
        return fail_with(-1, CT_ERR_ARGUMENT, "a step of %g leads away from %g to %g", by, from, to);
    double rough = ceil((to - from) / by);
    if (rough >= 0x1p62) return fail_with(-1, CT_ERR_SHAPE, "%g elements are too many", rough);
    if (!is_exact || !direction) return (int64_t)rough;
    uint64_t distance = by > 0 ? end.natural - start.natural : start.natural - end.natural;
    return (int64_t)((distance - 1) / (by > 0 ? step.natural : -step.natural)) + 1;
}

const ct_tensor *op_arange(const ct_tensor *start, const ct_tensor *end, const ct_arange_options *o) {
    const ct_tensor *step = on_host(or_int(o->step, 1));
    start = on_host(start);
    end = on_host(end);
    number first, limit, stride;
    if (!read_number(start, &first) || !read_number(end, &limit) || !read_number(step, &stride)) return NULL;
    int64_t count =
        expect_real(result_dtype(TENSORS(start, end, step), 0)) ? count_steps(first, limit, stride) : -1;
    if (count < 0) return NULL;
    bool is_whole = first.dtype != CT_F64 && limit.dtype != CT_F64 && stride.dtype != CT_F64;
    ct_dtype dtype = dtype_or(o->dtype, is_whole ? CT_I64 : default_float);
    ct_dtype lane = !is_whole ? CT_F64 : first.dtype == CT_U64 || limit.dtype == CT_U64 ? CT_U64 : CT_I64;
    const map_program *program = &progression_formula.program;
    ct_tensor *last = map_new(program, lane, lane, TENSORS(ct_int(-1), ct_int(count), start, step));
    if (!last || !expect_accepted(dtype, ACCEPTS_NUMBERS)) return NULL;
    tensor_of(last)->weak = true;
    if (count && (!expect_scalar_fit(start, dtype) || !expect_scalar_fit(last, dtype))) return NULL;
    device *place = find_device(o->device);
    /* Few processors convert int64 to a float in vectors, and float64 is as exact up to 2^52. */
    bool fits_f64 = fabs(number_to_double(first)) < 0x1p52 && fabs(number_to_double(limit)) < 0x1p52;
    if (place == &cpu_device && is_floating(dtype) && fits_f64) lane = CT_F64;
    return as_created(from_positions(program, lane, dtype, place, count, start, step), o->requires_grad);
}

const ct_tensor *op_linspace(const ct_tensor *start, const ct_tensor *end, int64_t steps,
                             const ct_linspace_options *o) {
    ct_dtype dtype = dtype_or(o->dtype, default_float);
    start = on_host(start);
    end = on_host(end);
    if (!expect_at_least(steps, 0, "steps") || !expect_scalar_fit(start, dtype) ||
        !expect_scalar_fit(end, dtype))
        return NULL;
    return as_created(
        from_positions(&spaced_formula.program, CT_F64, dtype, find_device(o->device), steps, start, end),
        o->requires_grad);
}

const ct_tensor *op_logspace(const ct_tensor *start, const ct_tensor *end, int64_t steps,
                             const ct_logspace_options *o) {
    device *place = find_device(o->device);
    if (!place) return NULL;
    bool is_real = !holds_complex(start) && !holds_complex(end);
    ct_dtype dtype = dtype_or(o->dtype, is_real ? default_float : default_complex());
    if (!is_real && !is_complex(dtype))
        return fail_null(CT_ERR_DTYPE, "complex ends do not fit in %s", dtype_name(dtype));
    ct_tensor *exponents = ct_linspace(start, end, steps, is_real ? CT_F64 : CT_C128,
                                       holds_dtype(place, CT_F64) ? place->name : "cpu");
    return as_created(ct_to(ct_pow(ct_float(o->base), exponents), place->name, dtype), o->requires_grad);
}

const ct_tensor *op_eye(int64_t n, const ct_eye_options *o) {
    ct_tensor *result =
        ct_zeros(CT_INTS(n, o->m == CT_NO_INT ? n : o->m), .dtype = o->dtype, .device = o->device);
    return ct_fill_(ct_diagonal(result), ct_int(1)) ? NULL : as_created(result, o->requires_grad);
}

ct_status op_set_default_dtype(ct_dtype dtype) {
    if (!is_floating(dtype)) return fail(CT_ERR_DTYPE, "needs a floating dtype, not %s", dtype_name(dtype));
    default_float = dtype;
    return CT_OK;
}

ct_dtype ct_get_default_dtype(void) { return default_float; }
