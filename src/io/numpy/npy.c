/* NumPy's .npy: a magic string, a version, and a Python dict that describes the elements after it. */
#include "io/pickle.h"
#include "io/writing.h"

enum { PREFIX_BYTES = 8, MAX_NPY_HEADER = 1 << 16 };

static const char *const codes[DTYPE_END] = {
    [CT_BOOL] = "b1", [CT_I8] = "i1",  [CT_I16] = "i2", [CT_I32] = "i4",  [CT_I64] = "i8",
    [CT_U8] = "u1",   [CT_U16] = "u2", [CT_U32] = "u4", [CT_U64] = "u8",  [CT_F16] = "f2",
    [CT_F32] = "f4",  [CT_F64] = "f8", [CT_C64] = "c8", [CT_C128] = "c16"};

typedef struct {
    const char *at;
    numpy_array array;
    bool has_order, has_shape;
} header;

/* Steps over `word` and any space before it, if it comes next. */
static bool takes(header *self, const char *word) {
    self->at += strspn(self->at, " \t\r\n");
    return !strncmp(self->at, word, strlen(word)) && (self->at += strlen(word));
}

static bool read_string(header *self, short_text *found) {
    if (!takes(self, "'") && !takes(self, "\"")) return false;
    const char *end = strchr(self->at, self->at[-1]);
    if (!end) return false;
    text_append(&(text_writer){memset(found->text, 0, 1), sizeof found->text, 0}, self->at, end - self->at);
    return (self->at = end + 1);
}

/* A list of fields is kept as it is written, as far as it fits. */
static bool read_descr(header *self) {
    if (!takes(self, "[")) return read_string(self, &self->array.descr);
    const char *start = self->at - 1;
    short_text skipped;
    for (int depth = 1; depth;) {
        if (read_string(self, &skipped)) continue;
        if (!*self->at) return false;
        depth += (*self->at == '[') - (*self->at == ']');
        self->at++;
    }
    text_append(&(text_writer){self->array.descr.text, sizeof self->array.descr.text, 0}, start,
                self->at - start);
    return true;
}

static bool read_shape(header *self) {
    numpy_array *array = &self->array;
    if (!takes(self, "(")) return false;
    for (array->ndim = 0; !takes(self, ")"); takes(self, "L"), takes(self, ",")) {
        size_t digits = strspn(self->at, "0123456789");
        if (!digits || digits > 18 || !expect_rank_within_limit(array->ndim + 1)) return false;
        int64_t size = 0;
        while (digits--) size = 10 * size + *self->at++ - '0';
        array->shape[array->ndim++] = size;
    }
    return self->has_shape = true;
}

static bool read_field(header *self) {
    short_text key;
    if (!read_string(self, &key) || !takes(self, ":")) return false;
    if (is_named(key.text, "descr")) return read_descr(self);
    if (is_named(key.text, "shape")) return read_shape(self);
    if (!is_named(key.text, "fortran_order")) return false;
    self->array.is_fortran = takes(self, "True");
    return self->has_order = self->array.is_fortran || takes(self, "False");
}

static bool read_header(header *self, stream *from) {
    uint8_t prefix[PREFIX_BYTES];
    uint32_t length = 0;
    if (!read_bytes(from, prefix, sizeof prefix)) return false;
    if (memcmp(prefix, "\x93NUMPY", 6) != 0) return fail_format("it is not a .npy file");
    if (prefix[6] < 1 || prefix[6] > 3)
        return fail_unsupported("it has version %d of .npy; 1 to 3 are supported", prefix[6]);
    if (!read_bytes(from, &length, prefix[6] == 1 ? 2 : 4)) return false;
    if (length > MAX_NPY_HEADER)
        return fail_unsupported("its header has %u bytes, past the limit of %d", length, MAX_NPY_HEADER);
    char *text = scoped_array(length + 1, CT_U8);
    if (!text || !read_bytes(from, text, length)) return false;
    text[length] = '\0';
    *self = (header){.at = text};
    bool is_valid = takes(self, "{");
    for (; is_valid && !takes(self, "}"); takes(self, ",")) is_valid = read_field(self);
    if (is_valid && *self->array.descr.text && self->has_order && self->has_shape) return true;
    return !innermost_scope()->first.status && fail_format("its header is damaged: %s", show_name(text).text);
}

ct_dtype dtype_of_numpy(const numpy_array *array) {
    const char *code = array->descr.text + strspn(array->descr.text, "<>|=");
    for (ct_dtype dtype = CT_BOOL; is_dtype(dtype); dtype++)
        if (codes[dtype] && is_named(code, codes[dtype])) return dtype;
    return CT_NO_DTYPE;
}

ct_tensor *read_numpy_numbers(const numpy_array *array, stream *from) {
    int64_t order[MAX_RANK], stored[MAX_RANK];
    for (int d = 0; d < array->ndim; d++) {
        order[d] = array->is_fortran ? array->ndim - 1 - d : d;
        stored[d] = array->shape[order[d]];
    }
    ct_tensor *values =
        read_array(from, dtype_of_numpy(array), ct_ints_of(stored, array->ndim), *array->descr.text == '>');
    return values && expect_end(from) ? new_detached(ct_permute(values, ct_ints_of(order, array->ndim)))
                                      : NULL;
}

ct_tensor *read_npy(stream *from) {
    header found;
    if (!read_header(&found, from)) return NULL;
    if (dtype_of_numpy(&found.array)) return read_numpy_numbers(&found.array, from);
    char kind = numpy_kind(&found.array);
    return fail_null(CT_ERR_UNSUPPORTED,
                     "its dtype '%s' %s, which no tensor can be; save it with numpy.savez",
                     show_name(found.array.descr.text).text,
                     kind == 'O'   ? "holds Python objects"
                     : kind == '[' ? "is structured"
                                   : "is not of numbers");
}

bool add_npy(ct_dict *found, const char *name, stream *from, load_settings how) {
    header about;
    if (!read_header(&about, from)) return false;
    if (dtype_of_numpy(&about.array)) return add_loaded(found, name, read_numpy_numbers(&about.array, from));
    if (numpy_kind(&about.array) != 'O') return add_numpy_foreign(found, name, &about.array, from);
    const ct_tensor *bytes = read_array(from, CT_U8, CT_INTS(from->left), false);
    return bytes && expect_end(from) && add_pickle(found, name, bytes, &(storage_source){0}, how);
}

ct_tensor *npy_header_for(const ct_tensor *x) {
    enum { START = PREFIX_BYTES + 2, ALIGNMENT = 64 };
    if (!codes[dtype_of(x)])
        return fail_null(CT_ERR_DTYPE, "NumPy has no %s; convert to float32, or save as safetensors",
                         dtype_name(dtype_of(x)));
    char bytes[1024] = "\x93NUMPY\1";
    text_writer out = {bytes, sizeof bytes, START};
    text_add(&out, "{'descr': '%c%s', 'fortran_order': False, 'shape': (",
             dtype_size(dtype_of(x)) == 1 ? '|' : '<', codes[dtype_of(x)]);
    for (int d = 0; d < rank_of(x); d++) text_add(&out, "%" PRId64 ", ", size_of(x, d));
    text_add(&out, ")}%*s\n", (int)(-(out.length + 3) % ALIGNMENT), "");
    memcpy(bytes + PREFIX_BYTES, &(uint16_t){(uint16_t)(out.length - START)}, 2);
    return ct_from(ct_span_of(bytes, (int64_t)out.length, CT_U8, true), CT_INTS((int64_t)out.length),
                   .device = "cpu");
}

bool write_npy(draft *file, const ct_dict *tensors) {
    if (tensors_of(tensors)->count != 1)
        return fail_false(CT_ERR_ARGUMENT,
                          "a .npy file holds one tensor, not %" PRId64 "; use .npz or .safetensors",
                          tensors_of(tensors)->count);
    const ct_tensor *x = value_in(tensors_of(tensors)->entries[0]), *start = npy_header_for(x);
    return start && write_elements(file, start) && write_elements(file, x);
}
