/* One Fourier transform: its gradient, and its composite form, which is matrix products. */
#include "ops/fft/fourier.h"

#include "device/roots.h"

enum { LARGEST_MATRIX = 64 };

static ct_tensor *transformed_rows(const ct_tensor *z);

/* [rows, cols] of exp(-2 pi i row col / order), found on the host, with the dtype and device of `model`. */
static ct_tensor *root_table(const ct_tensor *model, int64_t rows, int64_t cols, int64_t order) {
    ct_tensor *table = new_literal(CT_INTS(rows, cols), dtype_of(model));
    for (int64_t at = 0; table && at < rows * cols; at++)
        store_root(first_element(table), part_dtype(dtype_of(model)), at, at / cols * (at % cols) % order,
                   order);
    return ct_to(table, device_of(model)->name);
}

/* Bluestein: the chirp, times the convolution of its conjugate with the input times the chirp. */
static ct_tensor *by_convolution(const ct_tensor *z) {
    int64_t length = last_size_of(z), padded = convolution_length(length);
    ct_tensor *chirp = new_literal(CT_INTS(1, length), dtype_of(z));
    if (!chirp) return NULL;
    store_chirp(first_element(chirp), part_dtype(dtype_of(z)), length);
    ct_tensor *wrapped = ct_cat(CT_LIST(ct_pad(chirp, CT_INTS(0, padded - 2 * length + 1)),
                                        ct_flip(ct_narrow(chirp, 1, 1, length - 1), CT_INTS(1))),
                                1);
    ct_tensor *filter = ct_to(fourier(ct_conj(wrapped), 1, false, 1 / (double)padded), device_of(z)->name);
    chirp = ct_to(chirp, device_of(z)->name);
    ct_tensor *spectrum =
        ct_mul(transformed_rows(ct_pad(ct_mul(z, chirp), CT_INTS(0, padded - length))), filter);
    return ct_mul(ct_conj(ct_narrow(transformed_rows(ct_conj(spectrum)), 1, 0, length)), chirp);
}

/* Forward, on [lines, length]. As Cooley and Tukey do, a line becomes [radix, rest]; its columns are
 * transformed and twiddled, and then its rows, whose results interleave. */
static ct_tensor *transformed_rows(const ct_tensor *z) {
    if (!z) return NULL;
    int64_t lines = size_of(z, 0), length = size_of(z, 1), radix = LARGEST_MATRIX;
    if (length <= LARGEST_MATRIX) return ct_mm(z, root_table(z, length, length, length));
    while (length % radix) radix--;
    if (radix == 1) return by_convolution(z);
    int64_t rest = length / radix;
    ct_tensor *columns =
        ct_reshape(ct_transpose(ct_reshape(z, CT_INTS(lines, radix, rest)), 1, 2), CT_INTS(-1, radix));
    ct_tensor *twiddled = ct_mul(ct_view(transformed_rows(columns), CT_INTS(lines, rest, radix)),
                                 root_table(z, rest, radix, length));
    ct_tensor *rows = transformed_rows(ct_reshape(ct_transpose(twiddled, 1, 2), CT_INTS(-1, rest)));
    return ct_reshape(ct_transpose(ct_view(rows, CT_INTS(lines, radix, rest)), 1, 2), shape_of(z));
}

static ct_tensor *composite_transform(const ct_tensor *z, int dim, bool is_inverse, double scale) {
    ct_scope temporaries;
    op_begin(&temporaries, NULL);
    const ct_tensor *lines = ct_transpose(is_inverse ? ct_conj(ct_detach(z)) : ct_detach(z), dim, -1);
    ct_tensor *result =
        lines ? ct_view(transformed_rows(ct_reshape(lines, CT_INTS(-1, size_of(z, dim)))), shape_of(lines))
              : NULL;
    result = ct_mul(is_inverse ? ct_conj(result) : result, ct_float(scale));
    return op_end(&temporaries, new_detached(ct_transpose(result, dim, -1)));
}

typedef struct {
    int dim;
    bool is_inverse;
    double scale;
} transforming;

static const ct_tensor *fourier_gradient(const gradient_step *step) {
    const transforming *how = step->attributes;
    return fourier(step->grad, how->dim, !how->is_inverse, how->scale);
}

ct_tensor *fourier(const ct_tensor *z, int dim, bool is_inverse, double scale) {
    if (!z) return NULL;
    bool has_values = numel_of(z) && device_of(z) != &meta_device;
    ct_tensor *result = has_values && !has_kernel(device_of(z), LAUNCH_FOURIER)
                            ? composite_transform(z, dim, is_inverse, scale)
                            : fourier_new(ct_contiguous(z), dim, is_inverse, scale);
    transforming how = {dim, is_inverse, scale};
    return record(result, &(recipe){fourier_gradient, TENSORS(z), ATTRIBUTES(how)});
}
