/* The ops of `fft`, which choose lengths and scales for transforms along one dimension. */
#include "ops/fft/fft.h"

#include "ops/fft/fourier.h"

/* Cut, or padded with zeros. */
static const ct_tensor *with_length(const ct_tensor *x, int dim, int64_t length) {
    if (!x || length == size_of(x, dim)) return x;
    int64_t pad[2 * MAX_RANK] = {0}, count = 2 * (int64_t)(rank_of(x) - dim);
    pad[count - 1] = length - size_of(x, dim);
    return ct_pad(x, ct_ints_of(pad, count));
}

/* The terms that rfft leaves out are the conjugates of others, and add as much to the real part of the
 * result. */
static const ct_tensor *with_pairs_doubled(const ct_tensor *z, int dim, int64_t length) {
    ct_tensor *padded =
        z ? ct_clone(with_length(with_length(z, dim, min64(size_of(z, dim), length / 2 + 1)), dim, length))
          : NULL;
    return ct_mul_(ct_view_as_real(ct_narrow(padded, dim, 1, (length - 1) / 2)), ct_int(2)) ? NULL : padded;
}

const ct_tensor *transform_along(const ct_tensor *x, direction way, int64_t given_dim, int64_t length,
                                 const char *norm) {
    int dim = x && expect_rank(x, 1, MAX_RANK, "input") ? wrap_dim(given_dim, rank_of(x)) : -1;
    if (dim < 0 || (way == FORWARD_OF_REALS && !expect_real(dtype_of(x)))) return NULL;
    if (length == CT_NO_INT) length = way == INVERSE_TO_REALS ? 2 * (size_of(x, dim) - 1) : size_of(x, dim);
    if (!expect_at_least(length, 1, "the length of the transform")) return NULL;
    bool is_inverse = way == INVERSE || way == INVERSE_TO_REALS;
    double scale = norm && is_named(norm, "ortho")                     ? 1 / sqrt((double)length)
                   : is_inverse != (norm && is_named(norm, "forward")) ? 1 / (double)length
                                                                       : 1;
    if (!holds_complex(x)) x = ct_to(x, .dtype = complex_dtype(dtype_of(x)));
    x = fourier(way == INVERSE_TO_REALS ? with_pairs_doubled(x, dim, length) : with_length(x, dim, length),
                dim, is_inverse, scale);
    return way == FORWARD_OF_REALS   ? with_length(x, dim, length / 2 + 1)
           : way == INVERSE_TO_REALS ? ct_clone(ct_real(x))
                                     : x;
}

/* The dimension with real numbers is the last one listed. They are consumed first, or made last. */
static const ct_tensor *transform_over(const ct_tensor *x, direction way, ct_ints sizes, ct_ints dims,
                                       const char *norm) {
    int64_t listed[MAX_RANK], count = !is_no_ints(dims)   ? dims.count
                                      : is_no_ints(sizes) ? rank_of(x)
                                                          : sizes.count;
    if (count > rank_of(x) || (!is_no_ints(sizes) && sizes.count != count))
        return fail_null(CT_ERR_SHAPE,
                         "`s` and `dim` must be as long as each other, and name at most the dimensions of %s",
                         show_shape(x).text);
    for (int64_t i = 0; i < count; i++) listed[i] = is_no_ints(dims) ? i - count : dims.items[i];
    if (!expect_at_least(count, 1, "the count of dimensions") ||
        !wrap_dims(ct_ints_of(listed, count), rank_of(x), &(dim_set){0}))
        return NULL;
    for (int64_t turn = 0; x && turn < count; turn++) {
        int64_t i = way == INVERSE_TO_REALS ? turn : count - 1 - turn,
                length = is_no_ints(sizes) ? CT_NO_INT : sizes.items[i];
        if (length == -1) length = size_of(x, wrap_dim(listed[i], rank_of(x)));
        direction own = i == count - 1 ? way : way == FORWARD || way == FORWARD_OF_REALS ? FORWARD : INVERSE;
        x = transform_along(x, own, listed[i], length, norm);
    }
    return x;
}

#define DEFINE_TRANSFORMS(name, way)                                                                         \
    const ct_tensor *op_fft_##name(const ct_tensor *input, const ct_fft_##name##_options *o) {               \
        return transform_along(input, way, o->dim, o->n, o->norm);                                           \
    }                                                                                                        \
    const ct_tensor *op_fft_##name##2(const ct_tensor *input, const ct_fft_##name##2_options * o) {          \
        return transform_over(input, way, o->s, o->dim, o->norm);                                            \
    }                                                                                                        \
    const ct_tensor *op_fft_##name##n(const ct_tensor *input, const ct_fft_##name##n_options *o) {           \
        return transform_over(input, way, o->s, o->dim, o->norm);                                            \
    }

DEFINE_TRANSFORMS(fft, FORWARD)
DEFINE_TRANSFORMS(ifft, INVERSE)
DEFINE_TRANSFORMS(rfft, FORWARD_OF_REALS)
DEFINE_TRANSFORMS(irfft, INVERSE_TO_REALS)

/* The one that scales a transform as `norm` scales its inverse. */
static const char *opposite_norm(const char *norm) {
    return !norm || is_named(norm, "backward") ? "forward" : is_named(norm, "forward") ? "backward" : norm;
}

const ct_tensor *op_fft_hfft(const ct_tensor *input, const ct_fft_hfft_options *o) {
    return ct_fft_irfft(ct_conj(input), o->n, o->dim, opposite_norm(o->norm));
}

const ct_tensor *op_fft_ihfft(const ct_tensor *input, const ct_fft_ihfft_options *o) {
    return ct_conj(ct_fft_rfft(input, o->n, o->dim, opposite_norm(o->norm)));
}

static const ct_tensor *rolled_halfway(const ct_tensor *x, ct_ints given, int sign) {
    dim_set wrapped;
    int64_t room[MAX_RANK], shifts[MAX_RANK];
    if (!wrap_dims(given, rank_of(x), &wrapped)) return NULL;
    ct_ints dims = dims_in(wrapped, room);
    for (int64_t i = 0; i < dims.count; i++) shifts[i] = sign * (size_of(x, (int)dims.items[i]) / 2);
    return dims.count ? ct_roll(x, ct_ints_of(shifts, dims.count), dims) : ct_clone(x);
}

const ct_tensor *op_fft_fftshift(const ct_tensor *input, const ct_fft_fftshift_options *o) {
    return rolled_halfway(input, o->dim, 1);
}

const ct_tensor *op_fft_ifftshift(const ct_tensor *input, const ct_fft_ifftshift_options *o) {
    return rolled_halfway(input, o->dim, -1);
}

ct_tensor *multiples(int64_t first, int64_t end, double unit, ct_dtype dtype, const char *device) {
    if (!expect_accepted(dtype, ACCEPTS_FLOATS)) return NULL;
    return ct_mul(ct_arange(ct_int(first), ct_int(end), .dtype = lane_of(dtype), .device = device),
                  ct_float(unit));
}

const ct_tensor *op_fft_fftfreq(int64_t n, const ct_fft_fftfreq_options *o) {
    ct_dtype dtype = dtype_or(o->dtype, default_float);
    ct_tensor *rising = expect_at_least(n, 0, "n")
                            ? multiples(-(n / 2), n - n / 2, 1 / (o->d * (double)n), dtype, o->device)
                            : NULL;
    return as_created(ct_to(ct_fft_ifftshift(rising), .dtype = dtype), o->requires_grad);
}

const ct_tensor *op_fft_rfftfreq(int64_t n, const ct_fft_rfftfreq_options *o) {
    ct_dtype dtype = dtype_or(o->dtype, default_float);
    ct_tensor *rising =
        expect_at_least(n, 0, "n") ? multiples(0, n / 2 + 1, 1 / (o->d * (double)n), dtype, o->device) : NULL;
    return as_created(ct_to(rising, .dtype = dtype), o->requires_grad);
}
