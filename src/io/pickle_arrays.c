/* The values in a pickle that stand for arrays: PyTorch's tensors and storages, and NumPy's arrays and
 * scalars. Each is a call that would have rebuilt it, and is made here from that call's arguments. */
#include "io/pickle.h"

const char *const storage_classes[DTYPE_END] = {
    [CT_BOOL] = "BoolStorage",  [CT_I8] = "CharStorage",          [CT_I16] = "ShortStorage",
    [CT_I32] = "IntStorage",    [CT_I64] = "LongStorage",         [CT_U8] = "ByteStorage",
    [CT_F16] = "HalfStorage",   [CT_BF16] = "BFloat16Storage",    [CT_F32] = "FloatStorage",
    [CT_F64] = "DoubleStorage", [CT_C64] = "ComplexFloatStorage", [CT_C128] = "ComplexDoubleStorage"};

static bool read_sizes(int64_t *sizes, const pickled *tuple) {
    if (is_call_of(tuple, "torch", "Size")) tuple = argument_of(tuple, 0);
    if (!expect_rank_within_limit(tuple->count)) return false;
    bool are_sizes = tuple->kind == PICKLED_TUPLE || tuple->kind == PICKLED_LIST;
    for (int64_t d = 0; d < tuple->count; d++) {
        sizes[d] = item_in(tuple, d)->number;
        are_sizes &= item_in(tuple, d)->kind == PICKLED_INT && sizes[d] >= 0;
    }
    return are_sizes || fail_format("its shape or its strides are damaged");
}

/* `room` has MAX_RANK items. The count is -1 after a failure. */
static ct_ints sizes_in(const pickled *tuple, int64_t *room) {
    int64_t count = (is_call_of(tuple, "torch", "Size") ? argument_of(tuple, 0) : tuple)->count;
    return read_sizes(room, tuple) ? ct_ints_of(room, count) : CT_NO_INTS;
}

/* ---- NumPy ---- */

const ct_tensor *bytes_of_pickled(const pickled *value) {
    if (value->kind == PICKLED_BYTES) return new_bytes(value->text, value->number);
    if (is_call_of(value, "", "bytes") && !item_in(value, ARGUMENTS)->count) return new_bytes("", 0);
    const pickled *letters = argument_of(value, 0);
    if (!is_call_of(value, "_codecs", "encode") || letters->kind != PICKLED_TEXT) return CT_NONE;

    /* Protocol 2 has no bytes, and writes the UTF-8 of text that has a letter for each. */
    ct_tensor *bytes = new_contiguous(CT_INTS(letters->number), CT_U8, &cpu_device);
    if (!bytes) return NULL;
    uint8_t *to = first_element(bytes);
    int64_t count = 0;
    for (int64_t at = 0; at < letters->number; at++) {
        uint8_t first = letters->text[at];
        bool has_second = first >= 0xc0 && at + 1 < letters->number;
        to[count++] = has_second ? first << 6 | (letters->text[++at] & 0x3f) : first;
    }
    return new_detached(ct_narrow(bytes, 0, 0, count));
}

typedef struct {
    const pickled *dtype, *shape, *data; /* the shape is NULL for a scalar */
    bool is_fortran;
} numpy_parts;

/* The dtype is NULL if the value is none of NumPy's. */
static numpy_parts parts_in_numpy(const pickled *value) {
    if (is_call_of(value, "numpy", "scalar"))
        return (numpy_parts){.dtype = argument_of(value, 0), .data = argument_of(value, 1)};
    if (is_call_of(value, "numpy", "_frombuffer") && item_in(value, ARGUMENTS)->count == 4)
        return (numpy_parts){.dtype = argument_of(value, 1),
                             .shape = argument_of(value, 2),
                             .data = argument_of(value, 0),
                             .is_fortran = is_text(argument_of(value, 3), "F")};
    const pickled *state = value->state; /* a version, and then these */
    if (!is_call_of(value, "numpy", "_reconstruct") || !state || state->count != 5) return (numpy_parts){0};
    return (numpy_parts){.dtype = item_in(state, 2),
                         .shape = item_in(state, 1),
                         .data = item_in(state, 4),
                         .is_fortran = item_in(state, 3)->number};
}

/* A dtype is a call with its code, such as "f4". Its byte order is in its state. */
static bool describe_numpy(numpy_array *array, numpy_parts parts) {
    const char *order = text_of_pickled(item_in(parts.dtype->state, 1)),
               *code = text_of_pickled(argument_of(parts.dtype, 0));
    ct_ints shape = parts.shape ? sizes_in(parts.shape, array->shape) : CT_INTS();
    if (!order || !code || shape.count < 0) return false;
    text_add(&(text_writer){array->descr.text, sizeof array->descr.text, 0}, "%s%s", order, code);
    array->ndim = (int)shape.count;
    array->is_fortran = parts.is_fortran;
    return true;
}

/* Gives its numbers. If it is of anything else, that is added to `found` under `name`, and it gives CT_NONE.
 */
static const ct_tensor *numpy_values(const pickled *value, ct_dict *found, const char *name) {
    numpy_parts parts = parts_in_numpy(value);
    numpy_array array;
    bool is_python_2 = parts.data->kind == PICKLED_TEXT;
    const ct_tensor *bytes =
        is_python_2 ? new_bytes(parts.data->text, parts.data->number) : bytes_of_pickled(parts.data);
    if (bytes == CT_NONE) return fail_null(CT_ERR_FORMAT, "its array is damaged");
    if (!bytes || !describe_numpy(&array, parts)) return NULL;
    open_file file = file_in_memory(first_element(bytes), numel_of(bytes));
    stream from = stream_of_file(&file, 0);
    if (dtype_of_numpy(&array)) return read_numpy_numbers(&array, &from);
    return add_numpy_foreign(found, name, &array, &from) ? CT_NONE : NULL;
}

/* ---- PyTorch ---- */

/* The dtypes of one byte that Corten lacks are loaded as uint8. */
static bool is_foreign_byte(const pickled *dtype) {
    static const char *const names[] = {"float8_e4m3fnuz",  "float8_e5m2fnuz", "float8_e8m0fnu",
                                        "float4_e2m1fn_x2", "bits8",           NULL};
    for (const char *const *name = names; *name; name++)
        if (is_name(dtype, "torch", *name)) return true;
    return false;
}

/* It also takes a dtype itself. */
ct_dtype dtype_of_storage(const pickled *class) {
    if (is_name(class, "torch", "UntypedStorage") || is_foreign_byte(class)) return CT_U8;
    for (ct_dtype dtype = CT_BOOL; is_dtype(dtype); dtype++)
        if (is_name(class, "torch", dtype_name(dtype)) ||
            (storage_classes[dtype] && is_name(class, "torch", storage_classes[dtype])))
            return dtype;
    const char *name = text_of_pickled(item_in(class, 1));
    return fail_with(CT_NO_DTYPE, CT_ERR_UNSUPPORTED,
                     "its dtype, torch.%s, is not supported; convert it before saving",
                     show_name(name ? name : "").text);
}

/* A storage that has been read as one dtype, as another. */
static const ct_tensor *reinterpreted(const ct_tensor *values, ct_dtype dtype) {
    if (dtype_of(values) == dtype) return values;
    if (dtype_of(values) == CT_BOOL || dtype == CT_BOOL ||
        (uintptr_t)first_element(values) % dtype_size(dtype))
        return fail_null(CT_ERR_UNSUPPORTED, "tensors of %s and %s share a storage", dtype_name(dtype),
                         dtype_name(dtype_of(values)));
    layout vector;
    layout_contiguous(&vector, CT_INTS(bytes_in(values) / dtype_size(dtype)));
    return handle_new(tensor_new(retain(tensor_of(values)->storage), &cpu_device, dtype, &vector));
}

/* A storage's id is ("storage", class, key, device, count). In old files a view (key, offset, count) may
 * follow. Its elements are of `dtype`, or with CT_NO_DTYPE of its class's. */
static const ct_tensor *storage_values(const pickled *value, ct_dtype dtype, storage_source *storages) {
    const pickled *id = item_in(value, 0), *count = item_in(id, 4), *view = item_in(id, 5);
    if (value->kind != PICKLED_PERSISTENT || !storages->read || !is_text(item_in(id, 0), "storage") ||
        item_in(id, 2)->kind != PICKLED_TEXT || count->kind != PICKLED_INT || count->number < 0)
        return fail_null(CT_ERR_FORMAT, "its description is damaged");
    ct_dtype own = dtype_of_storage(item_in(id, 1));
    const char *key = text_of_pickled(item_in(id, 2));
    if (!own || !key || checked_numel(CT_INTS(count->number)) < 0) return NULL;
    dtype = dtype_or(dtype, own);
    const ct_tensor *values = value_in(table_find(&storages->known, key));
    if (values == CT_NONE)
        values = storages->read(storages->context, key, dtype,
                                count->number * dtype_size(own) / dtype_size(dtype));
    if (values == CT_NONE)
        return fail_null(CT_ERR_FORMAT, "it lacks the storage \"%s\"", show_name(key).text);
    if (!table_set(&storages->known, key, values)) return NULL;
    values = reinterpreted(values, dtype);
    return view->count ? ct_narrow(values, 0, item_in(view, 1)->number, item_in(view, 2)->number) : values;
}

/* PyTorch saves a conjugated or negated view as its base, with a dict that names what is still to be done. */
static const ct_tensor *with_flags_applied(const ct_tensor *x, const pickled *flags) {
    for (int64_t at = 0; x && at < flags->count; at += 2) {
        bool conjugates = is_text(item_in(flags, at), "conj");
        if (at > 2 || !(conjugates || is_text(item_in(flags, at), "neg")))
            return fail_null(CT_ERR_UNSUPPORTED, "it has flags that are not supported");
        if (strides_may_overlap(shape_of(x), strides_of(x)))
            return fail_null(CT_ERR_UNSUPPORTED,
                             "it is an expanded view of a conjugate; clone it before saving");
        x = conjugates ? ct_conj(x) : ct_neg(x);
    }
    return x;
}

/* The function that makes a tensor, and its arguments. */
typedef struct {
    const pickled *maker, *arguments;
} rebuilding;

/* A subclass, or a tensor with attributes, wraps them in a call of its own. */
static rebuilding rebuilding_of(const pickled *call) {
    if (is_call_of(call, "torch", "_rebuild_from_type_v2") || is_call_of(call, "torch", "_rebuild_from_type"))
        return (rebuilding){argument_of(call, 0), argument_of(call, 2)};
    return (rebuilding){item_in(call, CALLEE), item_in(call, ARGUMENTS)};
}

static bool names_dtype(rebuilding how) { return is_name(how.maker, "torch", "_rebuild_tensor_v3"); }

static bool is_dense(rebuilding how) {
    return names_dtype(how) || is_name(how.maker, "torch", "_rebuild_tensor_v2") ||
           is_name(how.maker, "torch", "_rebuild_tensor");
}

/* The arguments are the storage, offset, shape, strides, requires_grad, hooks, in version 3 the dtype, and
 * flags. */
static ct_tensor *dense_tensor(rebuilding how, storage_source *storages) {
    const pickled *offset = item_in(how.arguments, 1);
    if (!is_dense(how) || offset->kind != PICKLED_INT || offset->number < 0)
        return fail_null(CT_ERR_FORMAT, "its description is damaged");
    int64_t shape_room[MAX_RANK], strides_room[MAX_RANK];
    ct_ints shape = sizes_in(item_in(how.arguments, 2), shape_room),
            strides = sizes_in(item_in(how.arguments, 3), strides_room);
    ct_dtype dtype = names_dtype(how) ? dtype_of_storage(item_in(how.arguments, 6)) : CT_NO_DTYPE;
    if (innermost_scope()->first.status) return NULL;
    const ct_tensor *values = storage_values(item_in(how.arguments, 0), dtype, storages);
    values = values ? ct_as_strided(values, shape, strides,
                                    tensor_of(values)->offset + min64(offset->number, INT64_MAX / 2))
                    : NULL;
    return new_detached(with_flags_applied(values, item_in(how.arguments, 6 + names_dtype(how))));
}

/* The arguments are the layout, and its tensors followed by the shape. */
static const ct_tensor *sparse_tensor(const pickled *arguments, storage_source *storages) {
    const pickled *layout_name = argument_of(item_in(arguments, 0), 0), *parts = item_in(arguments, 1);
    bool is_coo = is_text(layout_name, "torch.sparse_coo"),
         is_by_columns = is_text(layout_name, "torch.sparse_csc");
    if (!is_coo && !is_by_columns && !is_text(layout_name, "torch.sparse_csr"))
        return fail_null(CT_ERR_UNSUPPORTED, "its sparse layout is not supported; save its to_sparse_coo()");
    int count = is_coo ? 2 : 3;
    const ct_tensor *dense[3];
    for (int i = 0; i < count; i++)
        if (!(dense[i] = dense_tensor(rebuilding_of(item_in(parts, i)), storages))) return NULL;
    if (rank_of(dense[count - 1]) != 1)
        return fail_null(CT_ERR_UNSUPPORTED,
                         "it is sparse in only some dimensions; save its to_dense().to_sparse()");
    int64_t room[MAX_RANK];
    ct_ints shape = sizes_in(item_in(parts, count), room);
    if (shape.count < 0) return NULL;
    if (is_coo) {
        ct_tensor *x = ct_sparse_coo_tensor(dense[0], dense[1], shape);
        return item_in(parts, 3)->number ? ct_coalesce(x) : x;
    }
    if (!is_by_columns || shape.count != 2) return ct_sparse_csr_tensor(dense[0], dense[1], dense[2], shape);
    return ct_t(ct_sparse_csr_tensor(dense[0], dense[1], dense[2], CT_INTS(room[1], room[0])));
}

/* The arguments are the dtype, the shape, the strides and requires_grad. */
static const ct_tensor *meta_tensor(const pickled *arguments) {
    int64_t room[MAX_RANK];
    ct_ints shape = sizes_in(item_in(arguments, 1), room);
    ct_dtype dtype = dtype_of_storage(item_in(arguments, 0));
    return dtype && shape.count >= 0 ? new_contiguous(shape, dtype, &meta_device) : NULL;
}

static const ct_tensor *torch_values(const pickled *value, storage_source *storages) {
    if (value->kind == PICKLED_PERSISTENT) return new_detached(storage_values(value, CT_NO_DTYPE, storages));
    rebuilding how = rebuilding_of(value);
    if (is_dense(how)) return dense_tensor(how, storages);
    if (is_name(how.maker, "torch", "_rebuild_sparse_tensor")) return sparse_tensor(how.arguments, storages);
    if (is_name(how.maker, "torch", "_rebuild_meta_tensor_no_storage")) return meta_tensor(how.arguments);
    if (is_name(how.maker, "torch", "_rebuild_device_tensor_from_cpu_tensor"))
        return dense_tensor(rebuilding_of(item_in(how.arguments, 0)), storages);
    if (is_name(how.maker, "torch", "_rebuild_qtensor"))
        return fail_null(CT_ERR_UNSUPPORTED,
                         "it is quantised, which is not supported; save its dequantize()");
    const char *maker = text_of_pickled(item_in(how.maker, 1));
    return fail_null(CT_ERR_UNSUPPORTED, "it is a kind of tensor that needs %s; save a plain one, on the CPU",
                     show_name(maker ? maker : "").text);
}

/* ---- Either ---- */

array_kind array_kind_of(const pickled *value) {
    if (value->kind == PICKLED_PERSISTENT)
        return is_text(item_in(item_in(value, 0), 0), "storage") ? TORCH_ARRAY : NO_ARRAY;
    if (value->kind != PICKLED_CALL) return NO_ARRAY;
    numpy_parts parts = parts_in_numpy(value);
    if (parts.dtype) {
        bool holds_objects = parts.data->kind == PICKLED_LIST || is_text(argument_of(parts.dtype, 0), "O8");
        return holds_objects ? NO_ARRAY : parts.shape ? NUMPY_ARRAY : NUMPY_SCALAR;
    }
    /* Every maker of tensors is called _rebuild_ and something. A parameter only wraps a tensor. */
    const pickled *maker = item_in(value, CALLEE), *module = item_in(maker, 0), *name = item_in(maker, 1);
    bool is_maker = maker->kind == PICKLED_NAME &&
                    (is_text(module, "torch._utils") || is_text(module, "torch._tensor")) &&
                    name->number > 12 && !memcmp(name->text, "_rebuild_", 9);
    return is_maker && memcmp(name->text + 9, "par", 3) != 0 ? TORCH_ARRAY : NO_ARRAY;
}

bool requires_grad_when_saved(const pickled *array) {
    rebuilding how = rebuilding_of(array);
    return is_dense(how) && item_in(how.arguments, 4)->number;
}

static bool add_made(ct_dict *found, const char *name, pickled *value, storage_source *storages) {
    array_kind kind = array_kind_of(value);
    const ct_tensor *x = value->made           ? handle_new(retain(value->made))
                         : kind == TORCH_ARRAY ? torch_values(value, storages)
                                               : numpy_values(value, found, name);
    if (!x || x == CT_NONE) return x;
    if (!value->made) value->made = retain(target_of(x));
    if (kind == NUMPY_SCALAR) return add_plain(found, name, x);
    const pickled *dtype = item_in(rebuilding_of(value).arguments, 6);
    const char *foreign = is_foreign_byte(dtype) ? text_of_pickled(item_in(dtype, 1)) : NULL;
    return add_loaded(found, name, x) && (!foreign || describe_foreign(found, name, foreign, shape_of(x)));
}

bool add_array(ct_dict *found, const char *name, pickled *value, storage_source *storages) {
    ct_scope temporaries;
    op_begin(&temporaries, NULL);
    if (name) add_made(found, name, value, storages);
    return !op_end_status(&temporaries) && name;
}
