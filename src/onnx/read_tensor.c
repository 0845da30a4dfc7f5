/* A tensor's elements are raw bytes, a list of numbers of a wider type, or a stretch of another file. Each
 * way first gives the raw bytes. */
#include "onnx/read_tensor.h"

#include "onnx/types.h"

#include <errno.h>
#include <stdlib.h>

/* ---- External data ---- */

static const char *external_field(const Wire__Tensor *given, const char *key) {
    for (size_t i = 0; i < given->n_external; i++)
        if (is_named(or_empty(given->external[i]->key), key)) return or_empty(given->external[i]->value);
    return NULL;
}

/* -1, with a failure, if it is no count. */
static int64_t external_count(const Wire__Tensor *given, const char *key, int64_t otherwise) {
    const char *text = external_field(given, key);
    if (!text) return otherwise;
    char *end;
    errno = 0;
    int64_t count = strtoll(text, &end, 10);
    if (!errno && end != text && !*end && count >= 0) return count;
    return fail_with(-1, CT_ERR_FORMAT, "its %s is \"%s\"", key, show_name(text).text);
}

static bool lies_in(const char *folder, const char *path) {
    size_t length = folder ? strlen(folder) : 0;
    return length && !strncmp(path, folder, length) && (path[length] == '/' || folder[length - 1] == '/');
}

/* A download cache makes both the model and its data links into one other folder, so that counts as the
 * model's too. */
static const char *external_path(const tensor_source *from, const char *location) {
    if (!from->folder)
        return fail_null(CT_ERR_ARGUMENT,
                         "it is in the file \"%s\"; give `folder`, or load the model by its path",
                         show_name(location).text);
    const char *steps = scoped_text("/%s/", location);
    if (!steps) return NULL;
    if (*location != '/' && !strstr(steps, "/../")) {
        const char *path = resolved_path(scoped_text("%s/%s", from->folder, location));
        if (!path) return NULL;
        if (lies_in(resolved_path(from->folder), path)) return path;
        if (from->path && lies_in(folder_of(resolved_path(from->path)), path)) return path;
    }
    return fail_null(CT_ERR_FORMAT, "its data \"%s\" is outside the model's folder",
                     show_name(location).text);
}

static ct_tensor *read_stretch(tensor_source *from, const open_file *file, int64_t offset, ct_dtype dtype,
                               ct_ints shape) {
    if (!table_find(&from->opened, file->path)) {
        if (!table_set(&from->opened, file->path, CT_NONE)) return NULL;
        from->budget.left += MOST_GROWTH * min64(file->size, INT64_C(1) << 40);
    }
    stream bytes = stream_of_file(file, min64(offset, file->size));
    ct_tensor *read = read_array(&bytes, dtype, shape, false);
    return read && spend(&from->budget, bytes_in(read)) ? read : NULL;
}

static ct_tensor *read_external(tensor_source *from, const Wire__Tensor *given, ct_dtype dtype,
                                ct_ints shape) {
    const int64_t bytes = checked_numel(shape) * dtype_size(dtype);
    const int64_t offset = external_count(given, "offset", 0),
                  length = external_count(given, "length", bytes);
    if (offset < 0 || length < 0) return NULL;
    if (length && length != bytes)
        return fail_null(CT_ERR_FORMAT, "it has %" PRId64 " bytes, and its shape needs %" PRId64, length,
                         bytes);
    const char *path = external_path(from, or_empty(external_field(given, "location")));
    if (!path) return NULL;
    labelled_scope labelled;
    begin_labelled(&labelled, path);
    open_file file;
    ct_tensor *read = open_regular_file(&file, path) ? read_stretch(from, &file, offset, dtype, shape) : NULL;
    close_file(&file);
    return op_end(&labelled.scope, read);
}

/* ---- Data in the model ---- */

/* Where the elements are. Each is the low bytes of an item, since both are little-endian. */
typedef struct {
    const void *items;
    size_t count, item_bytes, kept_bytes;
} listed_elements;

static listed_elements list_elements(const Wire__Tensor *given, ct_dtype dtype) {
    const size_t size = (size_t)dtype_size(dtype);
    if (given->has_raw) return (listed_elements){given->raw.data, given->raw.len, 1, 1};
    switch (part_dtype(dtype)) {
    case CT_F32: return (listed_elements){given->floats, given->n_floats, sizeof(float), sizeof(float)};
    case CT_F64: return (listed_elements){given->doubles, given->n_doubles, sizeof(double), sizeof(double)};
    case CT_I64: return (listed_elements){given->integers, given->n_integers, sizeof(int64_t), size};
    case CT_U32:
    case CT_U64: return (listed_elements){given->naturals, given->n_naturals, sizeof(uint64_t), size};
    default: return (listed_elements){given->words, given->n_words, sizeof(int32_t), size};
    }
}

static ct_tensor *read_inline(tensor_source *from, const Wire__Tensor *given, ct_dtype dtype, ct_ints shape) {
    const listed_elements list = list_elements(given, dtype);
    const int64_t bytes = checked_numel(shape) * dtype_size(dtype),
                  found = (int64_t)(list.count * list.kept_bytes);
    if (found != bytes)
        return fail_null(CT_ERR_FORMAT, "it has %" PRId64 " bytes, and its shape %s needs %" PRId64, found,
                         show_ints(shape).text, bytes);
    ct_tensor *made = spend(&from->budget, bytes) ? new_literal(shape, dtype) : NULL;
    if (!made || !bytes) return made;
    char *to = first_element(made);
    if (list.kept_bytes == list.item_bytes) memcpy(to, list.items, (size_t)bytes);
    for (size_t i = 0; list.kept_bytes < list.item_bytes && i < list.count; i++)
        memcpy(to + i * list.kept_bytes, (const char *)list.items + i * list.item_bytes, list.kept_bytes);
    return made;
}

/* Gives each integer of a few bits a byte. The first is in the low bits. */
static ct_tensor *spread_out(const ct_tensor *packed, element_type type, ct_ints shape) {
    ct_tensor *made = packed ? new_literal(shape, type.dtype) : NULL;
    if (!made) return NULL;
    const uint8_t *from = first_element(packed);
    int8_t *to = first_element(made);
    const int sign_bit = is_signed_integer(type.dtype) << (type.bits - 1);
    for (int64_t i = 0; i < numel_of(made); i++) {
        int code = from[i * type.bits / 8] >> (i * type.bits % 8) & ((1 << type.bits) - 1);
        to[i] = (int8_t)((code ^ sign_bit) - sign_bit);
    }
    return made;
}

static ct_tensor *read_elements(tensor_source *from, const Wire__Tensor *given) {
    enum { BYTES_BESIDE_ELEMENTS = 512 };
    const element_type type = element_type_of(given->type);
    const ct_ints shape = {given->sizes, (int64_t)given->n_sizes};
    const int64_t count = checked_numel(shape);
    if (count < 0 || !spend(&from->budget, BYTES_BESIDE_ELEMENTS)) return NULL;
    if (!type.dtype) return fail_null(CT_ERR_UNSUPPORTED, "it holds %s, which is not supported", type.name);
    const ct_dtype stored = type.bits || type.dtype == CT_BOOL ? CT_U8 : type.dtype;
    const ct_ints packed = CT_INTS(type.bits ? divide_up(count, 8 / type.bits) : 0);
    ct_tensor *read =
        (given->is_external ? read_external : read_inline)(from, given, stored, type.bits ? packed : shape);
    if (type.bits) return spread_out(read, type, shape);
    return type.dtype == CT_BOOL ? as_truths(read) : read;
}

ct_tensor *read_onnx_tensor(tensor_source *from, const Wire__Tensor *given) {
    labelled_scope labelled;
    begin_labelled(&labelled, given->name ? given->name : "a tensor");
    ct_tensor *read = read_elements(from, given);
    if (read) tensor_of(read)->storage->is_literal = true;
    return op_end(&labelled.scope, read);
}

/* The indices count through the flattened tensor, or are [count, rank]. */
ct_tensor *read_sparse_onnx_tensor(tensor_source *from, const Wire__SparseTensor *given) {
    if (!given->values || !given->indices)
        return fail_null(CT_ERR_FORMAT, "a sparse tensor lacks its values or indices");
    const ct_tensor *values = read_onnx_tensor(from, given->values),
                    *indices = read_onnx_tensor(from, given->indices);
    const ct_ints shape = {given->sizes, (int64_t)given->n_sizes};
    const int64_t count = values && indices ? checked_numel(shape) : -1;
    if (count < 0 || !spend(&from->budget, count * dtype_size(dtype_of(values)))) return NULL;
    ct_tensor *dense = ct_new_zeros(values, shape);
    if (rank_of(indices) == 1)
        return ct_index_put_(ct_view(dense, CT_INTS(count)), CT_LIST(indices), values) ? NULL : dense;
    return ct_index_put_(dense, ct_unbind(indices, -1), values) ? NULL : dense;
}
