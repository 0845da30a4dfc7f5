/* What operators share: reading attributes and inputs, and a few ways with tensors. */
#include "onnx/kept_results.h"
#include "onnx/operators/operator.h"
#include "onnx/types.h"

/* ---- Attributes. Their types were checked as the model was read. ---- */

const onnx_attribute *find_attribute(const onnx_attribute *all, int count, const char *name) {
    for (int i = 0; i < count; i++)
        if (is_named(all[i].name, name)) return &all[i];
    return NULL;
}

int64_t int_attribute(const onnx_call *call, const char *name, int64_t otherwise) {
    const onnx_attribute *found = attribute_of(call, name);
    return found ? found->integer : otherwise;
}

double float_attribute(const onnx_call *call, const char *name, double otherwise) {
    const onnx_attribute *found = attribute_of(call, name);
    return found ? found->real : otherwise;
}

const char *text_attribute(const onnx_call *call, const char *name, const char *otherwise) {
    const onnx_attribute *found = attribute_of(call, name);
    return found ? found->text : otherwise;
}

ct_ints ints_attribute(const onnx_call *call, const char *name) {
    const onnx_attribute *found = attribute_of(call, name);
    return found ? found->integers : CT_NO_INTS;
}

ct_dtype dtype_attribute(const onnx_call *call, const char *name, ct_dtype otherwise) {
    const int64_t code = int_attribute(call, name, 0);
    const element_type type = code || !otherwise ? element_type_of(code) : (element_type){.dtype = otherwise};
    if (!type.dtype || type.bits)
        return fail_with(CT_NO_DTYPE, CT_ERR_UNSUPPORTED, "%s is not supported", type.name);
    const bool follows = call->run->floats && call->node->depends > ON_SHAPES;
    return follows && is_floating(type.dtype) && !is_float8(type.dtype) ? call->run->floats : type.dtype;
}

/* ---- Inputs and outputs ---- */

bool is_known(const onnx_call *call, int position) {
    const ct_tensor *x = input(call, position);
    if (x == CT_NONE || device_of(x) != &cpu_device || is_recording(TENSORS(x))) return false;
    const int number = call->node->inputs.items[position];
    const onnx_value *value = &call->run->model->values[number];
    return value->depends <= ON_SHAPES ||
           (value->is_weight && (call->run->slots[number].stamp || !this_thread.capture));
}

ct_list *inputs_from(const onnx_call *call, int first) {
    ct_list *all = list_new(max64(call->node->inputs.count - first, 0));
    for (int i = first; i < call->node->inputs.count; i++) list_append(all, call->inputs[i]);
    return all;
}

/* Its elements as int64 or as double. */
static void *host_elements(const onnx_call *call, int position, ct_dtype dtype) {
    const ct_tensor *x = input(call, position);
    if (x == CT_NONE) return NULL;
    x = on_host(rank_of(x) > 1 ? ct_flatten(x) : x);
    if (!x) return NULL;
    if (dtype_of(x) == dtype && is_contiguous(x) && numel_of(x)) return first_element(x);
    int64_t *elements = scoped_array(numel_of(x) + 1, dtype);
    for (int64_t i = 0; elements && i < numel_of(x); i++) {
        const number each = number_at(first_element(x), dtype_of(x), i * stride_of(x, 0));
        const double real = number_to_double(each);
        if (dtype == CT_F64)
            ((double *)elements)[i] = real;
        else if (each.dtype == CT_I64)
            elements[i] = each.integer;
        else
            elements[i] = (int64_t)fmax(fmin(real, 0x1p62), -0x1p62);
    }
    return elements;
}

ct_ints ints_input(const onnx_call *call, int position) {
    const int64_t *items = host_elements(call, position, CT_I64);
    return items ? (ct_ints){items, numel_of(input(call, position))} : CT_NO_INTS;
}

ct_floats floats_input(const onnx_call *call, int position) {
    const double *items = host_elements(call, position, CT_F64);
    return items ? (ct_floats){items, numel_of(input(call, position))} : CT_NO_FLOATS;
}

/* An empty tensor stands for an input that is left out. */
static bool is_one_number(const onnx_call *call, int position) {
    if (!has(call, position) || !numel_of(input(call, position))) return false;
    return numel_of(input(call, position)) == 1 || fail_format("its input %d must be one number", position);
}

int64_t int_input(const onnx_call *call, int position, int64_t otherwise) {
    const int64_t *item = is_one_number(call, position) ? host_elements(call, position, CT_I64) : NULL;
    return item ? *item : otherwise;
}

double float_input(const onnx_call *call, int position, double otherwise) {
    const double *item = is_one_number(call, position) ? host_elements(call, position, CT_F64) : NULL;
    return item ? *item : otherwise;
}

ct_ints ints_either_way(const onnx_call *call, int position, const char *name) {
    return has(call, position) ? ints_input(call, position) : ints_attribute(call, name);
}

void give(const onnx_call *call, int position, const void *value) {
    if (wants(call, position)) list_set(call->outputs, position, value);
}

const ct_tensor *made_from(const onnx_call *call, uint32_t used, ct_list *(*make)(const onnx_call *call)) {
    uint64_t stamp;
    const ct_list *made = call->node->depends & ON_DATA ? kept_or_made(call, used, make, &stamp) : make(call);
    return made && !has_failed() ? item_of(made, 0) : NULL;
}

/* ---- Tensors ---- */

int axis_in(const ct_tensor *x, int64_t dim) {
    if (!expect_handle(NULL, x, KIND_TENSOR, "an input") || !expect_rank(x, 1, MAX_RANK, "an input"))
        return -1;
    return wrap_dim(dim, rank_of(x));
}

int64_t size_at(const ct_tensor *x, int64_t dim) {
    int axis = axis_in(x, dim);
    return axis < 0 ? 1 : size_of(x, axis);
}

ct_tensor *ints_as_tensor(ct_ints values, bool is_vector) {
    ct_tensor *made = new_literal(ct_ints_of(&values.count, is_vector), CT_I64);
    if (made && values.count) memcpy(first_element(made), values.items, (size_t)bytes_in(made));
    return made;
}

ct_tensor *positions_for(const ct_tensor *model, int64_t count, int64_t trailing) {
    if (!model || !expect_at_least(count, 0, "a length") || !expect_rank_within_limit(trailing + 1))
        return NULL;
    return new_positions(count, (int)trailing, device_of(model));
}

ct_tensor *sliced(const ct_tensor *x, int64_t dim, int64_t start, int64_t stop, int64_t step) {
    const int axis = axis_in(x, dim);
    ct_index_item items[MAX_RANK];
    for (int d = 0; d <= axis; d++) items[d] = d < axis ? CT_ALL : CT_SLICE(start, stop, step);
    return axis < 0 ? NULL : ct_index(x, (ct_indices){items, axis + 1});
}

const ct_tensor *padded(const ct_tensor *x, int64_t dim, int64_t before, int64_t after,
                        const ct_tensor *filler) {
    const int axis = axis_in(x, dim);
    if (axis < 0 || (!before && !after)) return axis < 0 ? NULL : x;
    int64_t amounts[2 * MAX_RANK] = {0};
    const int64_t count = 2 * (int64_t)(rank_of(x) - axis);
    amounts[count - 2] = before;
    amounts[count - 1] = after;
    return ct_pad(x, ct_ints_of(amounts, count), .value = filler);
}

const ct_tensor *along(const ct_tensor *vector, const ct_tensor *model, int64_t dim) {
    if (!is_given(vector)) return vector;
    if (numel_of(vector) == 1) return rank_of(vector) ? ct_reshape(vector, CT_INTS()) : vector;
    const int axis = axis_in(model, dim);
    if (axis < 0) return NULL;
    int64_t shape[MAX_RANK];
    for (int d = axis; d < rank_of(model); d++) shape[d - axis] = d == axis ? size_of(model, axis) : 1;
    return ct_reshape(vector, ct_ints_of(shape, rank_of(model) - axis));
}
