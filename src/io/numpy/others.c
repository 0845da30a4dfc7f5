/* What NumPy and SciPy save besides arrays of numbers: text, records and dates, and sparse matrices. */
#include "io/reading.h"

#include <stdlib.h>

/* Gives the count of bytes. */
static int encode_utf8(char *to, uint32_t letter) {
    if (letter > 0x10ffff) letter = 0xfffd;
    int followers = (letter >= 0x80) + (letter >= 0x800) + (letter >= 0x10000);
    static const uint8_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    to[0] = (char)(leads[followers] | letter >> 6 * followers);
    for (int i = 1; i <= followers; i++) to[i] = (char)(0x80 | (letter >> 6 * (followers - i) & 0x3f));
    return 1 + followers;
}

/* `letters` is [texts, width], with zeros after each text: uint8 as they are, or int32 as Unicode. */
static bool add_texts(ct_dict *found, const char *name, const ct_tensor *letters, bool has_positions) {
    int64_t width = size_of(letters, 1), letter_bytes = dtype_size(dtype_of(letters));
    char *text = scoped_array(size_of(letters, 0) ? 4 * width : 0, CT_U8);
    for (int64_t i = 0; text && i < size_of(letters, 0); i++) {
        const char *row = (const char *)first_element(letters) + i * width * letter_bytes;
        int64_t length = 0;
        for (int64_t at = 0; at < width; at++) {
            if (letter_bytes == 1)
                text[length++] = row[at];
            else
                length += encode_utf8(text + length, ((const uint32_t *)row)[at]);
        }
        const char *key = has_positions ? scoped_text("%s.%" PRId64, name, i) : name;
        if (!add_text(found, key, text, (int64_t)strnlen(text, length))) return false;
    }
    return text;
}

bool add_numpy_foreign(ct_dict *found, const char *name, const numpy_array *array, stream *from) {
    ct_ints shape = ct_ints_of(array->shape, array->ndim);
    char kind = numpy_kind(array);
    if (kind != 'U' && kind != 'S') {
        const char *descr =
            scoped_text("%s%s", array->descr.text, array->is_fortran ? ", in Fortran's order" : "");
        const ct_tensor *bytes = read_array(from, CT_U8, CT_INTS(from->left), false);
        return descr && bytes && expect_end(from) && add_plain(found, name, bytes) &&
               describe_foreign(found, name, descr, shape);
    }
    /* It is read as an array of letters, whose own dimension is the innermost in memory. */
    int64_t count = checked_numel(shape), width = strtoll(strchr(array->descr.text, kind) + 1, NULL, 10);
    if (count < 0 || !expect_entries_within_limit(count) || !expect_rank_within_limit(array->ndim + 1))
        return false;
    numpy_array letters = {.is_fortran = array->is_fortran, .ndim = array->ndim + 1};
    text_add(&(text_writer){letters.descr.text, sizeof letters.descr.text, 0}, "%c%s",
             *array->descr.text == '>' ? '>' : '<', kind == 'U' ? "i4" : "u1");
    memcpy(letters.shape + array->is_fortran, array->shape, array->ndim * sizeof *array->shape);
    int letter_dim = array->is_fortran ? 0 : array->ndim;
    letters.shape[letter_dim] = width;
    const ct_tensor *all = ct_movedim(read_numpy_numbers(&letters, from), CT_INTS(letter_dim), CT_INTS(-1));
    all = ct_contiguous(ct_reshape(all, CT_INTS(count, width)));
    return all && add_texts(found, name, all, array->ndim) && describe_foreign(found, name, "text", shape);
}

/* ---- SciPy ---- */

/* A CSR matrix, or with `is_by_columns` the transpose of one. */
static const ct_tensor *compressed_matrix(const ct_dict *found, const int64_t *sizes, bool is_by_columns) {
    ct_tensor *matrix = ct_sparse_csr_tensor(ct_dict_get(found, "indptr"), ct_dict_get(found, "indices"),
                                             ct_dict_get(found, "data"),
                                             CT_INTS(sizes[is_by_columns], sizes[!is_by_columns]));
    return is_by_columns ? ct_t(matrix) : matrix;
}

bool assemble_scipy_matrix(ct_dict *found) {
    const char *format = ct_dict_metadata(found, "format");
    const ct_tensor *shape = lookup_in(found, "shape");
    if (!format || strlen(format) != 3 || !strstr("csr csc coo bsr dia", format) || shape == CT_NONE ||
        lookup_in(found, "data") == CT_NONE || tensors_of(found)->count > 5)
        return true;
    int64_t sizes[MAX_RANK];
    if (!expect_rank_within_limit(numel_of(shape)) || ct_read(shape, CT_SPAN(sizes, numel_of(shape))))
        return false;
    const ct_tensor *matrix;
    if (is_named(format, "coo")) {
        const ct_tensor *positions = lookup_in(found, "coords");
        if (positions == CT_NONE)
            positions = ct_stack(CT_LIST(ct_dict_get(found, "row"), ct_dict_get(found, "col")));
        matrix =
            ct_sparse_coo_tensor(positions, ct_dict_get(found, "data"), ct_ints_of(sizes, numel_of(shape)));
    } else if (*format == 'c' && numel_of(shape) == 2) {
        matrix = compressed_matrix(found, sizes, is_named(format, "csc"));
    } else {
        return fail_unsupported("it is SciPy's sparse %s, which is not supported; save its .tocoo()", format);
    }
    table_clear(tensors_of(found));
    table_clear(metadata_of(found));
    return add_loaded(found, "", matrix);
}
