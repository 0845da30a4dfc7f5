/* Generated from the op table by `make generate`. Do not edit. */
/* The ops, with PyTorch's names and meaning. <corten/types.h> explains options. A name that ends in an
 * underscore writes the result of the op above it to its first argument. One that ends in _out writes
 * it to `out`, which has the result's shape, or else no elements and then takes that shape. */
#ifndef CORTEN_OPS_H
#define CORTEN_OPS_H

#include <corten/handle.h>

/* ---- Making tensors ---- */

/* Copies row-major values, whose count must match the shape. The dtype is the span's unless one is given; a
 * value that does not fit it is an error. */
typedef struct ct_from_options {
    size_t size;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_from_options;
#define CT_FROM_DEFAULTS                                                                                     \
    .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false, .size = sizeof(ct_from_options)
CT_API ct_tensor *ct_from(ct_span data, ct_ints shape);
CT_API ct_tensor *ct_from_with(ct_span data, ct_ints shape, const ct_from_options *options);

/* A CPU tensor over the caller's memory, without a copy; read-only if the span is const. Once nothing uses
 * the memory, release(context) is called. If wrapping fails, it is not. */
typedef struct ct_wrap_options {
    size_t size;
    ct_ints strides;
    ct_destructor release;
    void *context;
} ct_wrap_options;
#define CT_WRAP_DEFAULTS                                                                                     \
    .strides = CT_NO_INTS, .release = NULL, .context = NULL, .size = sizeof(ct_wrap_options)
CT_API ct_tensor *ct_wrap(ct_span data, ct_ints shape);
CT_API ct_tensor *ct_wrap_with(ct_span data, ct_ints shape, const ct_wrap_options *options);

/* Uninitialised values, float32 by default. */
typedef struct ct_empty_options {
    size_t size;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_empty_options;
#define CT_EMPTY_DEFAULTS                                                                                    \
    .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false, .size = sizeof(ct_empty_options)
CT_API ct_tensor *ct_empty(ct_ints size);
CT_API ct_tensor *ct_empty_with(ct_ints size, const ct_empty_options *options);
CT_API ct_status ct_empty_out(ct_tensor *out, ct_ints size);
CT_API ct_status ct_empty_out_with(ct_tensor *out, ct_ints size, const ct_empty_options *options);

/* Zeros, float32 by default. */
typedef struct ct_zeros_options {
    size_t size;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_zeros_options;
#define CT_ZEROS_DEFAULTS                                                                                    \
    .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false, .size = sizeof(ct_zeros_options)
CT_API ct_tensor *ct_zeros(ct_ints size);
CT_API ct_tensor *ct_zeros_with(ct_ints size, const ct_zeros_options *options);
CT_API ct_status ct_zeros_out(ct_tensor *out, ct_ints size);
CT_API ct_status ct_zeros_out_with(ct_tensor *out, ct_ints size, const ct_zeros_options *options);

/* Ones, float32 by default. */
typedef struct ct_ones_options {
    size_t size;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_ones_options;
#define CT_ONES_DEFAULTS                                                                                     \
    .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false, .size = sizeof(ct_ones_options)
CT_API ct_tensor *ct_ones(ct_ints size);
CT_API ct_tensor *ct_ones_with(ct_ints size, const ct_ones_options *options);
CT_API ct_status ct_ones_out(ct_tensor *out, ct_ints size);
CT_API ct_status ct_ones_out_with(ct_tensor *out, ct_ints size, const ct_ones_options *options);

/* One value throughout: bool, int64 or float32 by default, as the value is. */
typedef struct ct_full_options {
    size_t size;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_full_options;
#define CT_FULL_DEFAULTS                                                                                     \
    .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false, .size = sizeof(ct_full_options)
CT_API ct_tensor *ct_full(ct_ints size, const ct_tensor *fill_value);
CT_API ct_tensor *ct_full_with(ct_ints size, const ct_tensor *fill_value, const ct_full_options *options);
CT_API ct_status ct_full_out(ct_tensor *out, ct_ints size, const ct_tensor *fill_value);
CT_API ct_status ct_full_out_with(ct_tensor *out, ct_ints size, const ct_tensor *fill_value,
                                  const ct_full_options *options);

/* As empty, with the shape, memory order, dtype and device of `input`. */
typedef struct ct_empty_like_options {
    size_t size;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_empty_like_options;
#define CT_EMPTY_LIKE_DEFAULTS                                                                               \
    .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false, .size = sizeof(ct_empty_like_options)
CT_API ct_tensor *ct_empty_like(const ct_tensor *input);
CT_API ct_tensor *ct_empty_like_with(const ct_tensor *input, const ct_empty_like_options *options);

/* As zeros, with the shape, memory order, dtype and device of `input`. */
typedef struct ct_zeros_like_options {
    size_t size;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_zeros_like_options;
#define CT_ZEROS_LIKE_DEFAULTS                                                                               \
    .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false, .size = sizeof(ct_zeros_like_options)
CT_API ct_tensor *ct_zeros_like(const ct_tensor *input);
CT_API ct_tensor *ct_zeros_like_with(const ct_tensor *input, const ct_zeros_like_options *options);

/* As ones, with the shape, memory order, dtype and device of `input`. */
typedef struct ct_ones_like_options {
    size_t size;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_ones_like_options;
#define CT_ONES_LIKE_DEFAULTS                                                                                \
    .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false, .size = sizeof(ct_ones_like_options)
CT_API ct_tensor *ct_ones_like(const ct_tensor *input);
CT_API ct_tensor *ct_ones_like_with(const ct_tensor *input, const ct_ones_like_options *options);

/* As full, with the shape, memory order, dtype and device of `input`. */
typedef struct ct_full_like_options {
    size_t size;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_full_like_options;
#define CT_FULL_LIKE_DEFAULTS                                                                                \
    .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false, .size = sizeof(ct_full_like_options)
CT_API ct_tensor *ct_full_like(const ct_tensor *input, const ct_tensor *fill_value);
CT_API ct_tensor *ct_full_like_with(const ct_tensor *input, const ct_tensor *fill_value,
                                    const ct_full_like_options *options);

/* As empty, with the dtype and device of `input`. */
typedef struct ct_new_empty_options {
    size_t size;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_new_empty_options;
#define CT_NEW_EMPTY_DEFAULTS                                                                                \
    .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false, .size = sizeof(ct_new_empty_options)
CT_API ct_tensor *ct_new_empty(const ct_tensor *input, ct_ints size);
CT_API ct_tensor *ct_new_empty_with(const ct_tensor *input, ct_ints size,
                                    const ct_new_empty_options *options);

/* As zeros, with the dtype and device of `input`. */
typedef struct ct_new_zeros_options {
    size_t size;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_new_zeros_options;
#define CT_NEW_ZEROS_DEFAULTS                                                                                \
    .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false, .size = sizeof(ct_new_zeros_options)
CT_API ct_tensor *ct_new_zeros(const ct_tensor *input, ct_ints size);
CT_API ct_tensor *ct_new_zeros_with(const ct_tensor *input, ct_ints size,
                                    const ct_new_zeros_options *options);

/* As ones, with the dtype and device of `input`. */
typedef struct ct_new_ones_options {
    size_t size;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_new_ones_options;
#define CT_NEW_ONES_DEFAULTS                                                                                 \
    .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false, .size = sizeof(ct_new_ones_options)
CT_API ct_tensor *ct_new_ones(const ct_tensor *input, ct_ints size);
CT_API ct_tensor *ct_new_ones_with(const ct_tensor *input, ct_ints size, const ct_new_ones_options *options);

/* As full, with the dtype and device of `input`. */
typedef struct ct_new_full_options {
    size_t size;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_new_full_options;
#define CT_NEW_FULL_DEFAULTS                                                                                 \
    .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false, .size = sizeof(ct_new_full_options)
CT_API ct_tensor *ct_new_full(const ct_tensor *input, ct_ints size, const ct_tensor *fill_value);
CT_API ct_tensor *ct_new_full_with(const ct_tensor *input, ct_ints size, const ct_tensor *fill_value,
                                   const ct_new_full_options *options);

/* From `start` up to but not including `end`, by `step` or 1. int64 if all three are integers, else float32.
 */
typedef struct ct_arange_options {
    size_t size;
    const ct_tensor *step;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_arange_options;
#define CT_ARANGE_DEFAULTS                                                                                   \
    .step = CT_NONE, .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false,                           \
    .size = sizeof(ct_arange_options)
CT_API ct_tensor *ct_arange(const ct_tensor *start, const ct_tensor *end);
CT_API ct_tensor *ct_arange_with(const ct_tensor *start, const ct_tensor *end,
                                 const ct_arange_options *options);
CT_API ct_status ct_arange_out(ct_tensor *out, const ct_tensor *start, const ct_tensor *end);
CT_API ct_status ct_arange_out_with(ct_tensor *out, const ct_tensor *start, const ct_tensor *end,
                                    const ct_arange_options *options);

/* Evenly spaced values that include both ends exactly. */
typedef struct ct_linspace_options {
    size_t size;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_linspace_options;
#define CT_LINSPACE_DEFAULTS                                                                                 \
    .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false, .size = sizeof(ct_linspace_options)
CT_API ct_tensor *ct_linspace(const ct_tensor *start, const ct_tensor *end, int64_t steps);
CT_API ct_tensor *ct_linspace_with(const ct_tensor *start, const ct_tensor *end, int64_t steps,
                                   const ct_linspace_options *options);
CT_API ct_status ct_linspace_out(ct_tensor *out, const ct_tensor *start, const ct_tensor *end, int64_t steps);
CT_API ct_status ct_linspace_out_with(ct_tensor *out, const ct_tensor *start, const ct_tensor *end,
                                      int64_t steps, const ct_linspace_options *options);

/* An n by m (or n) matrix with ones on its diagonal. */
typedef struct ct_eye_options {
    size_t size;
    int64_t m;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_eye_options;
#define CT_EYE_DEFAULTS                                                                                      \
    .m = CT_NO_INT, .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false,                            \
    .size = sizeof(ct_eye_options)
CT_API ct_tensor *ct_eye(int64_t n);
CT_API ct_tensor *ct_eye_with(int64_t n, const ct_eye_options *options);
CT_API ct_status ct_eye_out(ct_tensor *out, int64_t n);
CT_API ct_status ct_eye_out_with(ct_tensor *out, int64_t n, const ct_eye_options *options);

/* `base` to the power of each value of linspace. */
typedef struct ct_logspace_options {
    size_t size;
    double base;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_logspace_options;
#define CT_LOGSPACE_DEFAULTS                                                                                 \
    .base = 10.0, .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false,                              \
    .size = sizeof(ct_logspace_options)
CT_API ct_tensor *ct_logspace(const ct_tensor *start, const ct_tensor *end, int64_t steps);
CT_API ct_tensor *ct_logspace_with(const ct_tensor *start, const ct_tensor *end, int64_t steps,
                                   const ct_logspace_options *options);
CT_API ct_status ct_logspace_out(ct_tensor *out, const ct_tensor *start, const ct_tensor *end, int64_t steps);
CT_API ct_status ct_logspace_out_with(ct_tensor *out, const ct_tensor *start, const ct_tensor *end,
                                      int64_t steps, const ct_logspace_options *options);

/* Sets the floating dtype of new tensors and layers, and of functions of integers, for every thread. It
 * starts as float32. */
CT_API ct_status ct_set_default_dtype(ct_dtype dtype);

/* ---- Random numbers ---- */

/* A stream of random numbers of its own. It serves every device, whichever is named. */
typedef struct ct_generator_new_options {
    size_t size;
    const char *device;
    uint64_t seed;
} ct_generator_new_options;
#define CT_GENERATOR_NEW_DEFAULTS .device = NULL, .seed = 0, .size = sizeof(ct_generator_new_options)
CT_API ct_generator *ct_generator_new(void);
CT_API ct_generator *ct_generator_new_with(const ct_generator_new_options *options);

/* The one that ops use when they are given none. */
CT_API ct_generator *ct_default_generator(void);

/* Restarts the stream. */
CT_API ct_status ct_generator_manual_seed_(ct_generator *generator, uint64_t seed);

/* The seed that the stream started from. */
CT_API uint64_t ct_generator_initial_seed(const ct_generator *generator);

/* Where the stream has reached, as uint8 on the CPU, which any later version accepts. */
CT_API ct_tensor *ct_generator_get_state(const ct_generator *generator);

/* Goes back to a saved state. */
CT_API ct_status ct_generator_set_state_(ct_generator *generator, const ct_tensor *new_state);

/* Uniform on [0, 1). */
typedef struct ct_rand_options {
    size_t size;
    ct_generator *generator;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_rand_options;
#define CT_RAND_DEFAULTS                                                                                     \
    .generator = CT_NONE, .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false,                      \
    .size = sizeof(ct_rand_options)
CT_API ct_tensor *ct_rand(ct_ints size);
CT_API ct_tensor *ct_rand_with(ct_ints size, const ct_rand_options *options);
CT_API ct_status ct_rand_out(ct_tensor *out, ct_ints size);
CT_API ct_status ct_rand_out_with(ct_tensor *out, ct_ints size, const ct_rand_options *options);

/* Normal, with mean 0 and variance 1. */
typedef struct ct_randn_options {
    size_t size;
    ct_generator *generator;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_randn_options;
#define CT_RANDN_DEFAULTS                                                                                    \
    .generator = CT_NONE, .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false,                      \
    .size = sizeof(ct_randn_options)
CT_API ct_tensor *ct_randn(ct_ints size);
CT_API ct_tensor *ct_randn_with(ct_ints size, const ct_randn_options *options);
CT_API ct_status ct_randn_out(ct_tensor *out, ct_ints size);
CT_API ct_status ct_randn_out_with(ct_tensor *out, ct_ints size, const ct_randn_options *options);

/* Uniform whole numbers from `low` up to but not including `high`, int64 by default. */
typedef struct ct_randint_options {
    size_t size;
    ct_generator *generator;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_randint_options;
#define CT_RANDINT_DEFAULTS                                                                                  \
    .generator = CT_NONE, .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false,                      \
    .size = sizeof(ct_randint_options)
CT_API ct_tensor *ct_randint(int64_t low, int64_t high, ct_ints size);
CT_API ct_tensor *ct_randint_with(int64_t low, int64_t high, ct_ints size, const ct_randint_options *options);
CT_API ct_status ct_randint_out(ct_tensor *out, int64_t low, int64_t high, ct_ints size);
CT_API ct_status ct_randint_out_with(ct_tensor *out, int64_t low, int64_t high, ct_ints size,
                                     const ct_randint_options *options);

/* 0 to n - 1 in random order, int64 by default. */
typedef struct ct_randperm_options {
    size_t size;
    ct_generator *generator;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_randperm_options;
#define CT_RANDPERM_DEFAULTS                                                                                 \
    .generator = CT_NONE, .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false,                      \
    .size = sizeof(ct_randperm_options)
CT_API ct_tensor *ct_randperm(int64_t n);
CT_API ct_tensor *ct_randperm_with(int64_t n, const ct_randperm_options *options);
CT_API ct_status ct_randperm_out(ct_tensor *out, int64_t n);
CT_API ct_status ct_randperm_out_with(ct_tensor *out, int64_t n, const ct_randperm_options *options);

/* As rand, with the shape, dtype and device of `input`. */
typedef struct ct_rand_like_options {
    size_t size;
    ct_generator *generator;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_rand_like_options;
#define CT_RAND_LIKE_DEFAULTS                                                                                \
    .generator = CT_NONE, .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false,                      \
    .size = sizeof(ct_rand_like_options)
CT_API ct_tensor *ct_rand_like(const ct_tensor *input);
CT_API ct_tensor *ct_rand_like_with(const ct_tensor *input, const ct_rand_like_options *options);

/* As randn, with the shape, dtype and device of `input`. */
typedef struct ct_randn_like_options {
    size_t size;
    ct_generator *generator;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_randn_like_options;
#define CT_RANDN_LIKE_DEFAULTS                                                                               \
    .generator = CT_NONE, .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false,                      \
    .size = sizeof(ct_randn_like_options)
CT_API ct_tensor *ct_randn_like(const ct_tensor *input);
CT_API ct_tensor *ct_randn_like_with(const ct_tensor *input, const ct_randn_like_options *options);

/* Normal values, in the shape that `mean`, `std` and `size` broadcast to. No gradient passes through. */
typedef struct ct_normal_options {
    size_t size;
    ct_ints output_size;
    ct_generator *generator;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_normal_options;
#define CT_NORMAL_DEFAULTS                                                                                   \
    .output_size = CT_NO_INTS, .generator = CT_NONE, .dtype = CT_NO_DTYPE, .device = NULL,                   \
    .requires_grad = false, .size = sizeof(ct_normal_options)
CT_API ct_tensor *ct_normal(const ct_tensor *mean, const ct_tensor *std);
CT_API ct_tensor *ct_normal_with(const ct_tensor *mean, const ct_tensor *std,
                                 const ct_normal_options *options);
CT_API ct_status ct_normal_out(ct_tensor *out, const ct_tensor *mean, const ct_tensor *std);
CT_API ct_status ct_normal_out_with(ct_tensor *out, const ct_tensor *mean, const ct_tensor *std,
                                    const ct_normal_options *options);

/* 1 with the probability that each element gives, else 0. */
typedef struct ct_bernoulli_options {
    size_t size;
    ct_generator *generator;
} ct_bernoulli_options;
#define CT_BERNOULLI_DEFAULTS .generator = CT_NONE, .size = sizeof(ct_bernoulli_options)
CT_API ct_tensor *ct_bernoulli(const ct_tensor *input);
CT_API ct_tensor *ct_bernoulli_with(const ct_tensor *input, const ct_bernoulli_options *options);
CT_API ct_status ct_bernoulli_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_bernoulli_out_with(ct_tensor *out, const ct_tensor *input,
                                       const ct_bernoulli_options *options);

/* Positions in a vector of weights, or in each row of a matrix, drawn in proportion to them. */
typedef struct ct_multinomial_options {
    size_t size;
    ct_flag replacement;
    ct_generator *generator;
} ct_multinomial_options;
#define CT_MULTINOMIAL_DEFAULTS                                                                              \
    .replacement = false, .generator = CT_NONE, .size = sizeof(ct_multinomial_options)
CT_API ct_tensor *ct_multinomial(const ct_tensor *input, int64_t num_samples);
CT_API ct_tensor *ct_multinomial_with(const ct_tensor *input, int64_t num_samples,
                                      const ct_multinomial_options *options);
CT_API ct_status ct_multinomial_out(ct_tensor *out, const ct_tensor *input, int64_t num_samples);
CT_API ct_status ct_multinomial_out_with(ct_tensor *out, const ct_tensor *input, int64_t num_samples,
                                         const ct_multinomial_options *options);

/* Fills with values uniform on [from, to). */
typedef struct ct_uniform_inplace_options {
    size_t size;
    double from;
    double to;
    ct_generator *generator;
} ct_uniform_inplace_options;
#define CT_UNIFORM_INPLACE_DEFAULTS                                                                          \
    .from = 0.0, .to = 1.0, .generator = CT_NONE, .size = sizeof(ct_uniform_inplace_options)
CT_API ct_status ct_uniform_(ct_tensor *input);
CT_API ct_status ct_uniform_with_(ct_tensor *input, const ct_uniform_inplace_options *options);

/* Fills with normal values. */
typedef struct ct_normal_inplace_options {
    size_t size;
    double mean;
    double std;
    ct_generator *generator;
} ct_normal_inplace_options;
#define CT_NORMAL_INPLACE_DEFAULTS                                                                           \
    .mean = 0.0, .std = 1.0, .generator = CT_NONE, .size = sizeof(ct_normal_inplace_options)
CT_API ct_status ct_normal_(ct_tensor *input);
CT_API ct_status ct_normal_with_(ct_tensor *input, const ct_normal_inplace_options *options);

/* Fills with normal values that lie in [a, b]. It is never recorded, so it can initialise a parameter. */
typedef struct ct_trunc_normal_inplace_options {
    size_t size;
    double mean;
    double std;
    double a;
    double b;
    ct_generator *generator;
} ct_trunc_normal_inplace_options;
#define CT_TRUNC_NORMAL_INPLACE_DEFAULTS                                                                     \
    .mean = 0.0, .std = 1.0, .a = -2.0, .b = 2.0, .generator = CT_NONE,                                      \
    .size = sizeof(ct_trunc_normal_inplace_options)
CT_API ct_status ct_trunc_normal_(ct_tensor *tensor);
CT_API ct_status ct_trunc_normal_with_(ct_tensor *tensor, const ct_trunc_normal_inplace_options *options);

/* Fills with 1 with probability `p`, or a half, and else with 0. */
typedef struct ct_bernoulli_inplace_options {
    size_t size;
    const ct_tensor *p;
    ct_generator *generator;
} ct_bernoulli_inplace_options;
#define CT_BERNOULLI_INPLACE_DEFAULTS                                                                        \
    .p = CT_NONE, .generator = CT_NONE, .size = sizeof(ct_bernoulli_inplace_options)
CT_API ct_status ct_bernoulli_(ct_tensor *input);
CT_API ct_status ct_bernoulli_with_(ct_tensor *input, const ct_bernoulli_inplace_options *options);

/* Fills with exponential values, whose mean is 1 / lambd. */
typedef struct ct_exponential_inplace_options {
    size_t size;
    double lambd;
    ct_generator *generator;
} ct_exponential_inplace_options;
#define CT_EXPONENTIAL_INPLACE_DEFAULTS                                                                      \
    .lambd = 1.0, .generator = CT_NONE, .size = sizeof(ct_exponential_inplace_options)
CT_API ct_status ct_exponential_(ct_tensor *input);
CT_API ct_status ct_exponential_with_(ct_tensor *input, const ct_exponential_inplace_options *options);

/* Fills with whole numbers from `from` up to `to`. One number alone is `to`, and by default that is as far as
 * the dtype is exact. */
typedef struct ct_random_inplace_options {
    size_t size;
    int64_t from;
    int64_t to;
    ct_generator *generator;
} ct_random_inplace_options;
#define CT_RANDOM_INPLACE_DEFAULTS                                                                           \
    .from = CT_NO_INT, .to = CT_NO_INT, .generator = CT_NONE, .size = sizeof(ct_random_inplace_options)
CT_API ct_status ct_random_(ct_tensor *input);
CT_API ct_status ct_random_with_(ct_tensor *input, const ct_random_inplace_options *options);

/* Fills with the exponentials of normal numbers. */
typedef struct ct_log_normal_inplace_options {
    size_t size;
    double mean;
    double std;
    ct_generator *generator;
} ct_log_normal_inplace_options;
#define CT_LOG_NORMAL_INPLACE_DEFAULTS                                                                       \
    .mean = 1.0, .std = 2.0, .generator = CT_NONE, .size = sizeof(ct_log_normal_inplace_options)
CT_API ct_status ct_log_normal_(ct_tensor *input);
CT_API ct_status ct_log_normal_with_(ct_tensor *input, const ct_log_normal_inplace_options *options);

/* Fills with numbers from Cauchy's distribution. */
typedef struct ct_cauchy_inplace_options {
    size_t size;
    double median;
    double sigma;
    ct_generator *generator;
} ct_cauchy_inplace_options;
#define CT_CAUCHY_INPLACE_DEFAULTS                                                                           \
    .median = 0.0, .sigma = 1.0, .generator = CT_NONE, .size = sizeof(ct_cauchy_inplace_options)
CT_API ct_status ct_cauchy_(ct_tensor *input);
CT_API ct_status ct_cauchy_with_(ct_tensor *input, const ct_cauchy_inplace_options *options);

/* Fills with the count of trials up to the first success. */
typedef struct ct_geometric_inplace_options {
    size_t size;
    ct_generator *generator;
} ct_geometric_inplace_options;
#define CT_GEOMETRIC_INPLACE_DEFAULTS .generator = CT_NONE, .size = sizeof(ct_geometric_inplace_options)
CT_API ct_status ct_geometric_(ct_tensor *input, double p);
CT_API ct_status ct_geometric_with_(ct_tensor *input, double p, const ct_geometric_inplace_options *options);

/* In training, zeroes each element with probability `p`, and scales the rest by 1 / (1 - p). */
typedef struct ct_dropout_options {
    size_t size;
    double p;
    ct_flag training;
    ct_generator *generator;
} ct_dropout_options;
#define CT_DROPOUT_DEFAULTS                                                                                  \
    .p = 0.5, .training = true, .generator = CT_NONE, .size = sizeof(ct_dropout_options)
CT_API ct_tensor *ct_dropout(const ct_tensor *input);
CT_API ct_tensor *ct_dropout_with(const ct_tensor *input, const ct_dropout_options *options);
CT_API ct_status ct_dropout_(ct_tensor *input);
CT_API ct_status ct_dropout_with_(ct_tensor *input, const ct_dropout_options *options);

/* As dropout, for whole channels of an input with 1 dimensions after them. */
typedef struct ct_dropout1d_options {
    size_t size;
    double p;
    ct_flag training;
} ct_dropout1d_options;
#define CT_DROPOUT1D_DEFAULTS .p = 0.5, .training = true, .size = sizeof(ct_dropout1d_options)
CT_API ct_tensor *ct_dropout1d(const ct_tensor *input);
CT_API ct_tensor *ct_dropout1d_with(const ct_tensor *input, const ct_dropout1d_options *options);
CT_API ct_status ct_dropout1d_(ct_tensor *input);
CT_API ct_status ct_dropout1d_with_(ct_tensor *input, const ct_dropout1d_options *options);

/* As dropout, for whole channels of an input with 2 dimensions after them. */
typedef struct ct_dropout2d_options {
    size_t size;
    double p;
    ct_flag training;
} ct_dropout2d_options;
#define CT_DROPOUT2D_DEFAULTS .p = 0.5, .training = true, .size = sizeof(ct_dropout2d_options)
CT_API ct_tensor *ct_dropout2d(const ct_tensor *input);
CT_API ct_tensor *ct_dropout2d_with(const ct_tensor *input, const ct_dropout2d_options *options);
CT_API ct_status ct_dropout2d_(ct_tensor *input);
CT_API ct_status ct_dropout2d_with_(ct_tensor *input, const ct_dropout2d_options *options);

/* As dropout, for whole channels of an input with 3 dimensions after them. */
typedef struct ct_dropout3d_options {
    size_t size;
    double p;
    ct_flag training;
} ct_dropout3d_options;
#define CT_DROPOUT3D_DEFAULTS .p = 0.5, .training = true, .size = sizeof(ct_dropout3d_options)
CT_API ct_tensor *ct_dropout3d(const ct_tensor *input);
CT_API ct_tensor *ct_dropout3d_with(const ct_tensor *input, const ct_dropout3d_options *options);
CT_API ct_status ct_dropout3d_(ct_tensor *input);
CT_API ct_status ct_dropout3d_with_(ct_tensor *input, const ct_dropout3d_options *options);

/* Dropout that keeps the mean and variance of selu's results. */
typedef struct ct_alpha_dropout_options {
    size_t size;
    double p;
    ct_flag training;
} ct_alpha_dropout_options;
#define CT_ALPHA_DROPOUT_DEFAULTS .p = 0.5, .training = false, .size = sizeof(ct_alpha_dropout_options)
CT_API ct_tensor *ct_alpha_dropout(const ct_tensor *input);
CT_API ct_tensor *ct_alpha_dropout_with(const ct_tensor *input, const ct_alpha_dropout_options *options);
CT_API ct_status ct_alpha_dropout_(ct_tensor *input);
CT_API ct_status ct_alpha_dropout_with_(ct_tensor *input, const ct_alpha_dropout_options *options);

/* ---- Sampling from distributions ---- */

/* A Poisson count for each rate. */
typedef struct ct_poisson_options {
    size_t size;
    ct_generator *generator;
} ct_poisson_options;
#define CT_POISSON_DEFAULTS .generator = CT_NONE, .size = sizeof(ct_poisson_options)
CT_API ct_tensor *ct_poisson(const ct_tensor *input);
CT_API ct_tensor *ct_poisson_with(const ct_tensor *input, const ct_poisson_options *options);

/* The successes in `count` trials, each with chance `prob`. */
typedef struct ct_binomial_options {
    size_t size;
    ct_generator *generator;
} ct_binomial_options;
#define CT_BINOMIAL_DEFAULTS .generator = CT_NONE, .size = sizeof(ct_binomial_options)
CT_API ct_tensor *ct_binomial(const ct_tensor *count, const ct_tensor *prob);
CT_API ct_tensor *ct_binomial_with(const ct_tensor *count, const ct_tensor *prob,
                                   const ct_binomial_options *options);

/* A gamma variable for each concentration, with rate 1 by default. It has gradients. */
typedef struct ct_rand_gamma_options {
    size_t size;
    const ct_tensor *rate;
    ct_generator *generator;
} ct_rand_gamma_options;
#define CT_RAND_GAMMA_DEFAULTS .rate = CT_NONE, .generator = CT_NONE, .size = sizeof(ct_rand_gamma_options)
CT_API ct_tensor *ct_rand_gamma(const ct_tensor *concentration);
CT_API ct_tensor *ct_rand_gamma_with(const ct_tensor *concentration, const ct_rand_gamma_options *options);

/* A beta variable for each pair, with mean concentration1 over their sum. It has gradients. */
typedef struct ct_rand_beta_options {
    size_t size;
    ct_generator *generator;
} ct_rand_beta_options;
#define CT_RAND_BETA_DEFAULTS .generator = CT_NONE, .size = sizeof(ct_rand_beta_options)
CT_API ct_tensor *ct_rand_beta(const ct_tensor *concentration1, const ct_tensor *concentration0);
CT_API ct_tensor *ct_rand_beta_with(const ct_tensor *concentration1, const ct_tensor *concentration0,
                                    const ct_rand_beta_options *options);

/* Normal vectors, [sample_shape..., batch..., n], from their mean and either their covariance or its Cholesky
 * factor. A GPU takes only the factor. It has gradients. */
typedef struct ct_multivariate_normal_options {
    size_t size;
    const ct_tensor *covariance_matrix;
    const ct_tensor *scale_tril;
    ct_ints sample_shape;
    ct_generator *generator;
} ct_multivariate_normal_options;
#define CT_MULTIVARIATE_NORMAL_DEFAULTS                                                                      \
    .covariance_matrix = CT_NONE, .scale_tril = CT_NONE, .sample_shape = CT_NO_INTS, .generator = CT_NONE,   \
    .size = sizeof(ct_multivariate_normal_options)
CT_API ct_tensor *ct_multivariate_normal(const ct_tensor *loc);
CT_API ct_tensor *ct_multivariate_normal_with(const ct_tensor *loc,
                                              const ct_multivariate_normal_options *options);

/* ---- Copying and converting ---- */

/* On another device, or in another dtype, where integers wrap. The same tensor if nothing changes, unless
 * `copy`. With `non_blocking`, a copy to a GPU does not wait for it. */
typedef struct ct_to_options {
    size_t size;
    const char *device;
    ct_dtype_option dtype;
    ct_flag non_blocking;
    ct_flag copy;
} ct_to_options;
#define CT_TO_DEFAULTS                                                                                       \
    .device = NULL, .dtype = CT_NO_DTYPE, .non_blocking = false, .copy = false, .size = sizeof(ct_to_options)
CT_API ct_tensor *ct_to(const ct_tensor *input);
CT_API ct_tensor *ct_to_with(const ct_tensor *input, const ct_to_options *options);

/* Moves or converts the tensor itself, with its gradient, so that all its handles see the change. Earlier
 * views keep the old storage. */
typedef struct ct_to_inplace_options {
    size_t size;
    const char *device;
    ct_dtype_option dtype;
    ct_flag non_blocking;
} ct_to_inplace_options;
#define CT_TO_INPLACE_DEFAULTS                                                                               \
    .device = NULL, .dtype = CT_NO_DTYPE, .non_blocking = false, .size = sizeof(ct_to_inplace_options)
CT_API ct_status ct_to_(ct_tensor *input);
CT_API ct_status ct_to_with_(ct_tensor *input, const ct_to_inplace_options *options);

/* A copy, with the dimensions in the same order in memory. */
CT_API ct_tensor *ct_clone(const ct_tensor *input);

/* The same tensor if it is row-major without gaps; otherwise such a copy. */
CT_API ct_tensor *ct_contiguous(const ct_tensor *input);

/* Overwrites with `src`, which is broadcast and may have any dtype and device. */
typedef struct ct_copy_inplace_options {
    size_t size;
    ct_flag non_blocking;
} ct_copy_inplace_options;
#define CT_COPY_INPLACE_DEFAULTS .non_blocking = false, .size = sizeof(ct_copy_inplace_options)
CT_API ct_status ct_copy_(ct_tensor *input, const ct_tensor *src);
CT_API ct_status ct_copy_with_(ct_tensor *input, const ct_tensor *src,
                               const ct_copy_inplace_options *options);

/* Overwrites with one value, which must fit the dtype. */
CT_API ct_status ct_fill_(ct_tensor *input, const ct_tensor *value);

/* Overwrites with zeros. */
CT_API ct_status ct_zero_(ct_tensor *input);

/* ---- Views ---- */

/* The same elements in another shape, of which one size may be -1. Fails if that needs a copy. */
CT_API ct_tensor *ct_view(const ct_tensor *input, ct_ints shape);

/* As view, but copies if it must. */
CT_API ct_tensor *ct_reshape(const ct_tensor *input, ct_ints shape);

/* Reshapes the tensor itself, with its gradient, so that all its handles see the change. */
CT_API ct_status ct_reshape_(ct_tensor *input, ct_ints shape);

/* Merges a range of dimensions, both ends included. Copies if it must. */
typedef struct ct_flatten_options {
    size_t size;
    int64_t start_dim;
    int64_t end_dim;
} ct_flatten_options;
#define CT_FLATTEN_DEFAULTS .start_dim = 0, .end_dim = -1, .size = sizeof(ct_flatten_options)
CT_API ct_tensor *ct_flatten(const ct_tensor *input);
CT_API ct_tensor *ct_flatten_with(const ct_tensor *input, const ct_flatten_options *options);

/* Drops the dimensions of size 1, or those of them in `dim`. */
typedef struct ct_squeeze_options {
    size_t size;
    ct_ints dim;
} ct_squeeze_options;
#define CT_SQUEEZE_DEFAULTS .dim = CT_NO_INTS, .size = sizeof(ct_squeeze_options)
CT_API ct_tensor *ct_squeeze(const ct_tensor *input);
CT_API ct_tensor *ct_squeeze_with(const ct_tensor *input, const ct_squeeze_options *options);

/* Inserts a dimension of size 1. */
CT_API ct_tensor *ct_unsqueeze(const ct_tensor *input, int64_t dim);

/* Swaps two dimensions. */
CT_API ct_tensor *ct_transpose(const ct_tensor *input, int64_t dim0, int64_t dim1);

/* Transposes a matrix; leaves a vector or a 0-d tensor as it is. */
CT_API ct_tensor *ct_t(const ct_tensor *input);

/* Reorders the dimensions. */
CT_API ct_tensor *ct_permute(const ct_tensor *input, ct_ints dims);

/* Broadcasts without copying. A size of -1 stays as it is. */
CT_API ct_tensor *ct_expand(const ct_tensor *input, ct_ints size);

/* Splits a dimension into several, of which one size may be -1. */
CT_API ct_tensor *ct_unflatten(const ct_tensor *input, int64_t dim, ct_ints sizes);

/* Moves some dimensions, and keeps the order of the rest. */
CT_API ct_tensor *ct_movedim(const ct_tensor *input, ct_ints source, ct_ints destination);

/* Each, expanded to the shape that all broadcast to. */
CT_API ct_list *ct_broadcast_tensors(const ct_list *tensors);

/* Each vector, expanded along the dimensions of the others. 'xy' swaps the first two dimensions. */
typedef struct ct_meshgrid_options {
    size_t size;
    const char *indexing; /* "ij" | "xy" */
} ct_meshgrid_options;
#define CT_MESHGRID_DEFAULTS .indexing = "ij", .size = sizeof(ct_meshgrid_options)
CT_API ct_list *ct_meshgrid(const ct_list *tensors);
CT_API ct_list *ct_meshgrid_with(const ct_list *tensors, const ct_meshgrid_options *options);

/* As squeeze, in the way of reshape_. */
typedef struct ct_squeeze_inplace_options {
    size_t size;
    ct_ints dim;
} ct_squeeze_inplace_options;
#define CT_SQUEEZE_INPLACE_DEFAULTS .dim = CT_NO_INTS, .size = sizeof(ct_squeeze_inplace_options)
CT_API ct_status ct_squeeze_(ct_tensor *input);
CT_API ct_status ct_squeeze_with_(ct_tensor *input, const ct_squeeze_inplace_options *options);

/* As unsqueeze, in the way of reshape_. */
CT_API ct_status ct_unsqueeze_(ct_tensor *input, int64_t dim);

/* Swaps two dimensions of the tensor itself, which must not be a leaf that requires grad. */
CT_API ct_status ct_transpose_(ct_tensor *input, int64_t dim0, int64_t dim1);

/* As t, in the way of transpose_. */
CT_API ct_status ct_t_(ct_tensor *input);

/* The same bytes as another dtype. If its size differs, so does that of the last dimension. No gradient
 * passes. */
CT_API ct_tensor *ct_view_dtype(const ct_tensor *input, ct_dtype dtype);

/* One position of a dimension, which is dropped. */
CT_API ct_tensor *ct_select(const ct_tensor *input, int64_t dim, int64_t index);

/* A range of a dimension. */
CT_API ct_tensor *ct_narrow(const ct_tensor *input, int64_t dim, int64_t start, int64_t length);

/* Sliding windows along a dimension. Their elements become a new last dimension. */
CT_API ct_tensor *ct_unfold(const ct_tensor *input, int64_t dimension, int64_t size, int64_t step);

/* Replaces two dimensions with their diagonal, as the last. A positive offset is above the main one. */
typedef struct ct_diagonal_options {
    size_t size;
    int64_t offset;
    int64_t dim1;
    int64_t dim2;
} ct_diagonal_options;
#define CT_DIAGONAL_DEFAULTS .offset = 0, .dim1 = 0, .dim2 = 1, .size = sizeof(ct_diagonal_options)
CT_API ct_tensor *ct_diagonal(const ct_tensor *input);
CT_API ct_tensor *ct_diagonal_with(const ct_tensor *input, const ct_diagonal_options *options);

/* Pieces of one size; the last may be smaller. */
typedef struct ct_split_options {
    size_t size;
    int64_t dim;
} ct_split_options;
#define CT_SPLIT_DEFAULTS .dim = 0, .size = sizeof(ct_split_options)
CT_API ct_list *ct_split(const ct_tensor *input, int64_t split_size);
CT_API ct_list *ct_split_with(const ct_tensor *input, int64_t split_size, const ct_split_options *options);

/* Pieces of the given sizes, which must add up to the whole. */
typedef struct ct_split_with_sizes_options {
    size_t size;
    int64_t dim;
} ct_split_with_sizes_options;
#define CT_SPLIT_WITH_SIZES_DEFAULTS .dim = 0, .size = sizeof(ct_split_with_sizes_options)
CT_API ct_list *ct_split_with_sizes(const ct_tensor *input, ct_ints split_sizes);
CT_API ct_list *ct_split_with_sizes_with(const ct_tensor *input, ct_ints split_sizes,
                                         const ct_split_with_sizes_options *options);

/* At most `chunks` pieces of one size; the last may be smaller. */
typedef struct ct_chunk_options {
    size_t size;
    int64_t dim;
} ct_chunk_options;
#define CT_CHUNK_DEFAULTS .dim = 0, .size = sizeof(ct_chunk_options)
CT_API ct_list *ct_chunk(const ct_tensor *input, int64_t chunks);
CT_API ct_list *ct_chunk_with(const ct_tensor *input, int64_t chunks, const ct_chunk_options *options);

/* Exactly `sections` pieces, whose sizes differ by at most 1. */
typedef struct ct_tensor_split_options {
    size_t size;
    int64_t dim;
} ct_tensor_split_options;
#define CT_TENSOR_SPLIT_DEFAULTS .dim = 0, .size = sizeof(ct_tensor_split_options)
CT_API ct_list *ct_tensor_split(const ct_tensor *input, int64_t sections);
CT_API ct_list *ct_tensor_split_with(const ct_tensor *input, int64_t sections,
                                     const ct_tensor_split_options *options);

/* Every position of a dimension, which is dropped. */
typedef struct ct_unbind_options {
    size_t size;
    int64_t dim;
} ct_unbind_options;
#define CT_UNBIND_DEFAULTS .dim = 0, .size = sizeof(ct_unbind_options)
CT_API ct_list *ct_unbind(const ct_tensor *input);
CT_API ct_list *ct_unbind_with(const ct_tensor *input, const ct_unbind_options *options);

/* Any layout over the same storage. The offset counts from the storage's start, and by default is that of
 * `input`. */
typedef struct ct_as_strided_options {
    size_t size;
    int64_t storage_offset;
} ct_as_strided_options;
#define CT_AS_STRIDED_DEFAULTS .storage_offset = CT_NO_INT, .size = sizeof(ct_as_strided_options)
CT_API ct_tensor *ct_as_strided(const ct_tensor *input, ct_ints size, ct_ints stride);
CT_API ct_tensor *ct_as_strided_with(const ct_tensor *input, ct_ints size, ct_ints stride,
                                     const ct_as_strided_options *options);

/* The slices between neighbouring positions, and those at both ends. */
typedef struct ct_tensor_split_indices_options {
    size_t size;
    int64_t dim;
} ct_tensor_split_indices_options;
#define CT_TENSOR_SPLIT_INDICES_DEFAULTS .dim = 0, .size = sizeof(ct_tensor_split_indices_options)
CT_API ct_list *ct_tensor_split_indices(const ct_tensor *input, ct_ints indices);
CT_API ct_list *ct_tensor_split_indices_with(const ct_tensor *input, ct_ints indices,
                                             const ct_tensor_split_indices_options *options);

/* ---- Assembling and taking apart ---- */

/* A view with sizes of 1 added, if it has fewer than 1 dimensions. */
CT_API ct_tensor *ct_atleast_1d(const ct_tensor *input);

/* A view with sizes of 1 added, if it has fewer than 2 dimensions. */
CT_API ct_tensor *ct_atleast_2d(const ct_tensor *input);

/* A view with sizes of 1 added, if it has fewer than 3 dimensions. */
CT_API ct_tensor *ct_atleast_3d(const ct_tensor *input);

/* Joins along dimension 1, taking vectors as columns. */
CT_API ct_tensor *ct_column_stack(const ct_list *tensors);

/* Joins along dimension 2, after atleast_3d. */
CT_API ct_tensor *ct_dstack(const ct_list *tensors);

/* A matrix with these along its diagonal. A vector is a row. */
CT_API ct_tensor *ct_block_diag(const ct_list *tensors);

/* A row for each way to take one element from each vector. */
CT_API ct_tensor *ct_cartesian_prod(const ct_list *tensors);

/* A row for each choice of `r` of a vector's elements. */
typedef struct ct_combinations_options {
    size_t size;
    int64_t r;
    ct_flag with_replacement;
} ct_combinations_options;
#define CT_COMBINATIONS_DEFAULTS .r = 2, .with_replacement = false, .size = sizeof(ct_combinations_options)
CT_API ct_tensor *ct_combinations(const ct_tensor *input);
CT_API ct_tensor *ct_combinations_with(const ct_tensor *input, const ct_combinations_options *options);

/* A copy with `src` on that diagonal. */
typedef struct ct_diagonal_scatter_options {
    size_t size;
    int64_t offset;
    int64_t dim1;
    int64_t dim2;
} ct_diagonal_scatter_options;
#define CT_DIAGONAL_SCATTER_DEFAULTS                                                                         \
    .offset = 0, .dim1 = 0, .dim2 = 1, .size = sizeof(ct_diagonal_scatter_options)
CT_API ct_tensor *ct_diagonal_scatter(const ct_tensor *input, const ct_tensor *src);
CT_API ct_tensor *ct_diagonal_scatter_with(const ct_tensor *input, const ct_tensor *src,
                                           const ct_diagonal_scatter_options *options);

/* A copy with `src` in place of that slice. */
CT_API ct_tensor *ct_select_scatter(const ct_tensor *input, const ct_tensor *src, int64_t dim, int64_t index);

/* A copy with `src` in place of that range. */
typedef struct ct_slice_scatter_options {
    size_t size;
    int64_t dim;
    int64_t start;
    int64_t end;
    int64_t step;
} ct_slice_scatter_options;
#define CT_SLICE_SCATTER_DEFAULTS                                                                            \
    .dim = 0, .start = CT_NO_INT, .end = CT_NO_INT, .step = 1, .size = sizeof(ct_slice_scatter_options)
CT_API ct_tensor *ct_slice_scatter(const ct_tensor *input, const ct_tensor *src);
CT_API ct_tensor *ct_slice_scatter_with(const ct_tensor *input, const ct_tensor *src,
                                        const ct_slice_scatter_options *options);

/* ---- Joining and rearranging ---- */

/* Joins along an existing dimension, in the common dtype. */
typedef struct ct_cat_options {
    size_t size;
    int64_t dim;
} ct_cat_options;
#define CT_CAT_DEFAULTS .dim = 0, .size = sizeof(ct_cat_options)
CT_API ct_tensor *ct_cat(const ct_list *tensors);
CT_API ct_tensor *ct_cat_with(const ct_list *tensors, const ct_cat_options *options);
CT_API ct_status ct_cat_out(ct_tensor *out, const ct_list *tensors);
CT_API ct_status ct_cat_out_with(ct_tensor *out, const ct_list *tensors, const ct_cat_options *options);

/* Joins tensors of one shape along a new dimension. */
typedef struct ct_stack_options {
    size_t size;
    int64_t dim;
} ct_stack_options;
#define CT_STACK_DEFAULTS .dim = 0, .size = sizeof(ct_stack_options)
CT_API ct_tensor *ct_stack(const ct_list *tensors);
CT_API ct_tensor *ct_stack_with(const ct_list *tensors, const ct_stack_options *options);
CT_API ct_status ct_stack_out(ct_tensor *out, const ct_list *tensors);
CT_API ct_status ct_stack_out_with(ct_tensor *out, const ct_list *tensors, const ct_stack_options *options);

/* Joins vectors end to end, and others along dimension 1. */
CT_API ct_tensor *ct_hstack(const ct_list *tensors);
CT_API ct_status ct_hstack_out(ct_tensor *out, const ct_list *tensors);

/* Joins along dimension 0, with vectors as rows. */
CT_API ct_tensor *ct_vstack(const ct_list *tensors);
CT_API ct_status ct_vstack_out(ct_tensor *out, const ct_list *tensors);

/* Tiles the whole tensor so many times along each dimension. */
CT_API ct_tensor *ct_repeat(const ct_tensor *input, ct_ints repeats);

/* Repeats each position of `dim`, or of the flattened tensor, by one count or by its own. `output_size` is
 * checked. */
typedef struct ct_repeat_interleave_options {
    size_t size;
    int64_t dim;
    int64_t output_size;
} ct_repeat_interleave_options;
#define CT_REPEAT_INTERLEAVE_DEFAULTS                                                                        \
    .dim = CT_NO_INT, .output_size = CT_NO_INT, .size = sizeof(ct_repeat_interleave_options)
CT_API ct_tensor *ct_repeat_interleave(const ct_tensor *input, const ct_tensor *repeats);
CT_API ct_tensor *ct_repeat_interleave_with(const ct_tensor *input, const ct_tensor *repeats,
                                            const ct_repeat_interleave_options *options);

/* Rotates along `dims`, or through the flattened tensor. */
typedef struct ct_roll_options {
    size_t size;
    ct_ints dims;
} ct_roll_options;
#define CT_ROLL_DEFAULTS .dims = CT_NO_INTS, .size = sizeof(ct_roll_options)
CT_API ct_tensor *ct_roll(const ct_tensor *input, ct_ints shifts);
CT_API ct_tensor *ct_roll_with(const ct_tensor *input, ct_ints shifts, const ct_roll_options *options);

/* A copy, reversed along `dims`. */
CT_API ct_tensor *ct_flip(const ct_tensor *input, ct_ints dims);

/* As repeat, where missing counts at the front are 1. */
CT_API ct_tensor *ct_tile(const ct_tensor *input, ct_ints dims);

/* Turns by `k` right angles, from the first of `dims` towards the second. */
typedef struct ct_rot90_options {
    size_t size;
    int64_t k;
    ct_ints dims;
} ct_rot90_options;
#define CT_ROT90_DEFAULTS .k = 1, .dims = CT_INTS(0, 1), .size = sizeof(ct_rot90_options)
CT_API ct_tensor *ct_rot90(const ct_tensor *input);
CT_API ct_tensor *ct_rot90_with(const ct_tensor *input, const ct_rot90_options *options);

/* [..., C r r, H, W] to [..., C, H r, W r]. */
CT_API ct_tensor *ct_pixel_shuffle(const ct_tensor *input, int64_t upscale_factor);

/* The inverse of pixel_shuffle. */
CT_API ct_tensor *ct_pixel_unshuffle(const ct_tensor *input, int64_t downscale_factor);

/* Deals out the channels of [N, C, ...] from each group in turn. */
CT_API ct_tensor *ct_channel_shuffle(const ct_tensor *input, int64_t groups);

/* Adds elements before and after each of the last dimensions, last first: `value` or 0, or copies. A negative
 * amount removes. */
typedef struct ct_pad_options {
    size_t size;
    const char *mode; /* "constant" | "reflect" | "replicate" | "circular" */
    const ct_tensor *value;
} ct_pad_options;
#define CT_PAD_DEFAULTS .mode = "constant", .value = CT_NONE, .size = sizeof(ct_pad_options)
CT_API ct_tensor *ct_pad(const ct_tensor *input, ct_ints pad);
CT_API ct_tensor *ct_pad_with(const ct_tensor *input, ct_ints pad, const ct_pad_options *options);

/* A matrix with a vector on a diagonal, or a copy of a diagonal of a matrix. */
typedef struct ct_diag_options {
    size_t size;
    int64_t diagonal;
} ct_diag_options;
#define CT_DIAG_DEFAULTS .diagonal = 0, .size = sizeof(ct_diag_options)
CT_API ct_tensor *ct_diag(const ct_tensor *input);
CT_API ct_tensor *ct_diag_with(const ct_tensor *input, const ct_diag_options *options);
CT_API ct_status ct_diag_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_diag_out_with(ct_tensor *out, const ct_tensor *input, const ct_diag_options *options);

/* Zeroes what lies above a diagonal of the last two dimensions. */
typedef struct ct_tril_options {
    size_t size;
    int64_t diagonal;
} ct_tril_options;
#define CT_TRIL_DEFAULTS .diagonal = 0, .size = sizeof(ct_tril_options)
CT_API ct_tensor *ct_tril(const ct_tensor *input);
CT_API ct_tensor *ct_tril_with(const ct_tensor *input, const ct_tril_options *options);
CT_API ct_status ct_tril_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_tril_out_with(ct_tensor *out, const ct_tensor *input, const ct_tril_options *options);
CT_API ct_status ct_tril_(ct_tensor *input);
CT_API ct_status ct_tril_with_(ct_tensor *input, const ct_tril_options *options);

/* Zeroes what lies below a diagonal of the last two dimensions. */
typedef struct ct_triu_options {
    size_t size;
    int64_t diagonal;
} ct_triu_options;
#define CT_TRIU_DEFAULTS .diagonal = 0, .size = sizeof(ct_triu_options)
CT_API ct_tensor *ct_triu(const ct_tensor *input);
CT_API ct_tensor *ct_triu_with(const ct_tensor *input, const ct_triu_options *options);
CT_API ct_status ct_triu_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_triu_out_with(ct_tensor *out, const ct_tensor *input, const ct_triu_options *options);
CT_API ct_status ct_triu_(ct_tensor *input);
CT_API ct_status ct_triu_with_(ct_tensor *input, const ct_triu_options *options);

/* Replaces the last dimension with two, which have it on a diagonal. */
typedef struct ct_diag_embed_options {
    size_t size;
    int64_t offset;
    int64_t dim1;
    int64_t dim2;
} ct_diag_embed_options;
#define CT_DIAG_EMBED_DEFAULTS .offset = 0, .dim1 = -2, .dim2 = -1, .size = sizeof(ct_diag_embed_options)
CT_API ct_tensor *ct_diag_embed(const ct_tensor *input);
CT_API ct_tensor *ct_diag_embed_with(const ct_tensor *input, const ct_diag_embed_options *options);

/* The rows and columns, [2, count], of what tril keeps. */
typedef struct ct_tril_indices_options {
    size_t size;
    int64_t offset;
    ct_dtype_option dtype;
    const char *device;
} ct_tril_indices_options;
#define CT_TRIL_INDICES_DEFAULTS                                                                             \
    .offset = 0, .dtype = CT_NO_DTYPE, .device = NULL, .size = sizeof(ct_tril_indices_options)
CT_API ct_tensor *ct_tril_indices(int64_t row, int64_t col);
CT_API ct_tensor *ct_tril_indices_with(int64_t row, int64_t col, const ct_tril_indices_options *options);

/* The rows and columns, [2, count], of what triu keeps. */
typedef struct ct_triu_indices_options {
    size_t size;
    int64_t offset;
    ct_dtype_option dtype;
    const char *device;
} ct_triu_indices_options;
#define CT_TRIU_INDICES_DEFAULTS                                                                             \
    .offset = 0, .dtype = CT_NO_DTYPE, .device = NULL, .size = sizeof(ct_triu_indices_options)
CT_API ct_tensor *ct_triu_indices(int64_t row, int64_t col);
CT_API ct_tensor *ct_triu_indices_with(int64_t row, int64_t col, const ct_triu_indices_options *options);

/* ---- Indexing ---- */

/* input[indices]: a view, or a copy if any index is a tensor of positions or a mask. */
CT_API ct_tensor *ct_index(const ct_tensor *input, ct_indices indices);

/* input[indices] = value, which is broadcast. Where positions repeat, the last one stays. */
CT_API ct_status ct_index_set_(ct_tensor *input, ct_indices indices, const ct_tensor *value);

/* A copy with result[indices] = values, or += if it accumulates. */
typedef struct ct_index_put_options {
    size_t size;
    ct_flag accumulate;
} ct_index_put_options;
#define CT_INDEX_PUT_DEFAULTS .accumulate = false, .size = sizeof(ct_index_put_options)
CT_API ct_tensor *ct_index_put(const ct_tensor *input, const ct_list *indices, const ct_tensor *values);
CT_API ct_tensor *ct_index_put_with(const ct_tensor *input, const ct_list *indices, const ct_tensor *values,
                                    const ct_index_put_options *options);
CT_API ct_status ct_index_put_(ct_tensor *input, const ct_list *indices, const ct_tensor *values);
CT_API ct_status ct_index_put_with_(ct_tensor *input, const ct_list *indices, const ct_tensor *values,
                                    const ct_index_put_options *options);

/* Sets one element, by its position in each dimension. */
CT_API ct_status ct_set_at_(ct_tensor *input, ct_ints position, const ct_tensor *value);

/* Sets one element, by its position in row-major order. */
CT_API ct_status ct_set_flat_(ct_tensor *input, int64_t position, const ct_tensor *value);

/* The positions of `dim` that a vector lists. */
CT_API ct_tensor *ct_index_select(const ct_tensor *input, int64_t dim, const ct_tensor *index);
CT_API ct_status ct_index_select_out(ct_tensor *out, const ct_tensor *input, int64_t dim,
                                     const ct_tensor *index);

/* A copy with alpha * source added at the positions of `dim` that a vector lists. */
typedef struct ct_index_add_options {
    size_t size;
    const ct_tensor *alpha;
} ct_index_add_options;
#define CT_INDEX_ADD_DEFAULTS .alpha = CT_NONE, .size = sizeof(ct_index_add_options)
CT_API ct_tensor *ct_index_add(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                               const ct_tensor *source);
CT_API ct_tensor *ct_index_add_with(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                                    const ct_tensor *source, const ct_index_add_options *options);
CT_API ct_status ct_index_add_out(ct_tensor *out, const ct_tensor *input, int64_t dim, const ct_tensor *index,
                                  const ct_tensor *source);
CT_API ct_status ct_index_add_out_with(ct_tensor *out, const ct_tensor *input, int64_t dim,
                                       const ct_tensor *index, const ct_tensor *source,
                                       const ct_index_add_options *options);
CT_API ct_status ct_index_add_(ct_tensor *input, int64_t dim, const ct_tensor *index,
                               const ct_tensor *source);
CT_API ct_status ct_index_add_with_(ct_tensor *input, int64_t dim, const ct_tensor *index,
                                    const ct_tensor *source, const ct_index_add_options *options);

/* A copy with `source` at the positions of `dim` that a vector lists. */
CT_API ct_tensor *ct_index_copy(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                                const ct_tensor *source);
CT_API ct_status ct_index_copy_out(ct_tensor *out, const ct_tensor *input, int64_t dim,
                                   const ct_tensor *index, const ct_tensor *source);
CT_API ct_status ct_index_copy_(ct_tensor *input, int64_t dim, const ct_tensor *index,
                                const ct_tensor *source);

/* A copy with `value` at the positions of `dim` that a vector lists. */
CT_API ct_tensor *ct_index_fill(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                                const ct_tensor *value);
CT_API ct_status ct_index_fill_(ct_tensor *input, int64_t dim, const ct_tensor *index,
                                const ct_tensor *value);

/* The elements at row-major positions, in the shape of `index`. */
CT_API ct_tensor *ct_take(const ct_tensor *input, const ct_tensor *index);
CT_API ct_status ct_take_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *index);

/* A copy with `source` written, or added, at row-major positions. */
typedef struct ct_put_options {
    size_t size;
    ct_flag accumulate;
} ct_put_options;
#define CT_PUT_DEFAULTS .accumulate = false, .size = sizeof(ct_put_options)
CT_API ct_tensor *ct_put(const ct_tensor *input, const ct_tensor *index, const ct_tensor *source);
CT_API ct_tensor *ct_put_with(const ct_tensor *input, const ct_tensor *index, const ct_tensor *source,
                              const ct_put_options *options);
CT_API ct_status ct_put_(ct_tensor *input, const ct_tensor *index, const ct_tensor *source);
CT_API ct_status ct_put_with_(ct_tensor *input, const ct_tensor *index, const ct_tensor *source,
                              const ct_put_options *options);

/* As index_add, combining in another way. */
typedef struct ct_index_reduce_options {
    size_t size;
    ct_flag include_self;
} ct_index_reduce_options;
#define CT_INDEX_REDUCE_DEFAULTS .include_self = true, .size = sizeof(ct_index_reduce_options)
CT_API ct_tensor *ct_index_reduce(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                                  const ct_tensor *source, const char *reduce);
CT_API ct_tensor *ct_index_reduce_with(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                                       const ct_tensor *source, const char *reduce,
                                       const ct_index_reduce_options *options);
CT_API ct_status ct_index_reduce_(ct_tensor *input, int64_t dim, const ct_tensor *index,
                                  const ct_tensor *source, const char *reduce);
CT_API ct_status ct_index_reduce_with_(ct_tensor *input, int64_t dim, const ct_tensor *index,
                                       const ct_tensor *source, const char *reduce,
                                       const ct_index_reduce_options *options);

/* The coordinates of row-major positions in a shape. */
CT_API ct_list *ct_unravel_index(const ct_tensor *indices, ct_ints shape);

/* For dim 0: result[i][j] = input[index[i][j]][j]. */
CT_API ct_tensor *ct_gather(const ct_tensor *input, int64_t dim, const ct_tensor *index);
CT_API ct_status ct_gather_out(ct_tensor *out, const ct_tensor *input, int64_t dim, const ct_tensor *index);

/* A copy in which, for dim 0, result[index[i][j]][j] = src[i][j]. */
CT_API ct_tensor *ct_scatter(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                             const ct_tensor *src);
CT_API ct_status ct_scatter_out(ct_tensor *out, const ct_tensor *input, int64_t dim, const ct_tensor *index,
                                const ct_tensor *src);
CT_API ct_status ct_scatter_(ct_tensor *input, int64_t dim, const ct_tensor *index, const ct_tensor *src);

/* As scatter, but adds, in a fixed order. */
CT_API ct_tensor *ct_scatter_add(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                                 const ct_tensor *src);
CT_API ct_status ct_scatter_add_out(ct_tensor *out, const ct_tensor *input, int64_t dim,
                                    const ct_tensor *index, const ct_tensor *src);
CT_API ct_status ct_scatter_add_(ct_tensor *input, int64_t dim, const ct_tensor *index, const ct_tensor *src);

/* As scatter, but combines the values that meet, and with `include_self` the one already there. */
typedef struct ct_scatter_reduce_options {
    size_t size;
    ct_flag include_self;
} ct_scatter_reduce_options;
#define CT_SCATTER_REDUCE_DEFAULTS .include_self = true, .size = sizeof(ct_scatter_reduce_options)
CT_API ct_tensor *ct_scatter_reduce(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                                    const ct_tensor *src, const char *reduce);
CT_API ct_tensor *ct_scatter_reduce_with(const ct_tensor *input, int64_t dim, const ct_tensor *index,
                                         const ct_tensor *src, const char *reduce,
                                         const ct_scatter_reduce_options *options);
CT_API ct_status ct_scatter_reduce_out(ct_tensor *out, const ct_tensor *input, int64_t dim,
                                       const ct_tensor *index, const ct_tensor *src, const char *reduce);
CT_API ct_status ct_scatter_reduce_out_with(ct_tensor *out, const ct_tensor *input, int64_t dim,
                                            const ct_tensor *index, const ct_tensor *src, const char *reduce,
                                            const ct_scatter_reduce_options *options);
CT_API ct_status ct_scatter_reduce_(ct_tensor *input, int64_t dim, const ct_tensor *index,
                                    const ct_tensor *src, const char *reduce);
CT_API ct_status ct_scatter_reduce_with_(ct_tensor *input, int64_t dim, const ct_tensor *index,
                                         const ct_tensor *src, const char *reduce,
                                         const ct_scatter_reduce_options *options);

/* As gather, but the other dimensions broadcast. With no `dim`, both are flattened. */
typedef struct ct_take_along_dim_options {
    size_t size;
    int64_t dim;
} ct_take_along_dim_options;
#define CT_TAKE_ALONG_DIM_DEFAULTS .dim = CT_NO_INT, .size = sizeof(ct_take_along_dim_options)
CT_API ct_tensor *ct_take_along_dim(const ct_tensor *input, const ct_tensor *indices);
CT_API ct_tensor *ct_take_along_dim_with(const ct_tensor *input, const ct_tensor *indices,
                                         const ct_take_along_dim_options *options);
CT_API ct_status ct_take_along_dim_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *indices);
CT_API ct_status ct_take_along_dim_out_with(ct_tensor *out, const ct_tensor *input, const ct_tensor *indices,
                                            const ct_take_along_dim_options *options);

/* The elements where the broadcast mask is true, as a vector. */
CT_API ct_tensor *ct_masked_select(const ct_tensor *input, const ct_tensor *mask);
CT_API ct_status ct_masked_select_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *mask);

/* The positions of the nonzero elements, one per row. */
CT_API ct_tensor *ct_nonzero(const ct_tensor *input);
CT_API ct_status ct_nonzero_out(ct_tensor *out, const ct_tensor *input);

/* `input` where the bool condition holds, else `other`. */
CT_API ct_tensor *ct_where(const ct_tensor *condition, const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_where_out(ct_tensor *out, const ct_tensor *condition, const ct_tensor *input,
                              const ct_tensor *other);

/* `value` where the bool mask holds, else `input`, in the dtype of `input`. */
CT_API ct_tensor *ct_masked_fill(const ct_tensor *input, const ct_tensor *mask, const ct_tensor *value);
CT_API ct_status ct_masked_fill_(ct_tensor *input, const ct_tensor *mask, const ct_tensor *value);

/* A copy with the first elements of `source`, in order, where the mask is true. */
CT_API ct_tensor *ct_masked_scatter(const ct_tensor *input, const ct_tensor *mask, const ct_tensor *source);
CT_API ct_status ct_masked_scatter_(ct_tensor *input, const ct_tensor *mask, const ct_tensor *source);

/* The columns of nonzero: a vector for each dimension. */
CT_API ct_list *ct_nonzero_coordinates(const ct_tensor *input);

/* The rows of weight[V, D] that `input` lists. Row `padding_idx` gets no gradient. Rows past `max_norm` are
 * first scaled down to it in place. `sparse` must be false. */
typedef struct ct_embedding_options {
    size_t size;
    int64_t padding_idx;
    double max_norm;
    double norm_type;
    ct_flag scale_grad_by_freq;
    ct_flag sparse;
} ct_embedding_options;
#define CT_EMBEDDING_DEFAULTS                                                                                \
    .padding_idx = CT_NO_INT, .max_norm = NAN, .norm_type = 2.0, .scale_grad_by_freq = false,                \
    .sparse = false, .size = sizeof(ct_embedding_options)
CT_API ct_tensor *ct_embedding(const ct_tensor *input, const ct_tensor *weight);
CT_API ct_tensor *ct_embedding_with(const ct_tensor *input, const ct_tensor *weight,
                                    const ct_embedding_options *options);

/* A new last dimension of int64 with a 1 at each class, and by default just long enough. */
typedef struct ct_one_hot_options {
    size_t size;
    int64_t num_classes;
} ct_one_hot_options;
#define CT_ONE_HOT_DEFAULTS .num_classes = -1, .size = sizeof(ct_one_hot_options)
CT_API ct_tensor *ct_one_hot(const ct_tensor *input);
CT_API ct_tensor *ct_one_hot_with(const ct_tensor *input, const ct_one_hot_options *options);

/* Combines the embeddings of each row of a matrix, or of each stretch of a vector that starts at one of
 * `offsets`. */
typedef struct ct_embedding_bag_options {
    size_t size;
    const ct_tensor *offsets;
    double max_norm;
    double norm_type;
    ct_flag scale_grad_by_freq;
    const char *mode; /* "sum" | "mean" | "max" */
    ct_flag sparse;
    const ct_tensor *per_sample_weights;
    ct_flag include_last_offset;
    int64_t padding_idx;
} ct_embedding_bag_options;
#define CT_EMBEDDING_BAG_DEFAULTS                                                                            \
    .offsets = CT_NONE, .max_norm = NAN, .norm_type = 2.0, .scale_grad_by_freq = false, .mode = "mean",      \
    .sparse = false, .per_sample_weights = CT_NONE, .include_last_offset = false, .padding_idx = CT_NO_INT,  \
    .size = sizeof(ct_embedding_bag_options)
CT_API ct_tensor *ct_embedding_bag(const ct_tensor *input, const ct_tensor *weight);
CT_API ct_tensor *ct_embedding_bag_with(const ct_tensor *input, const ct_tensor *weight,
                                        const ct_embedding_bag_options *options);

/* ---- Arithmetic ---- */

/* input + alpha * other, with alpha 1 by default. */
typedef struct ct_add_options {
    size_t size;
    const ct_tensor *alpha;
} ct_add_options;
#define CT_ADD_DEFAULTS .alpha = CT_NONE, .size = sizeof(ct_add_options)
CT_API ct_tensor *ct_add(const ct_tensor *input, const ct_tensor *other);
CT_API ct_tensor *ct_add_with(const ct_tensor *input, const ct_tensor *other, const ct_add_options *options);
CT_API ct_status ct_add_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_add_out_with(ct_tensor *out, const ct_tensor *input, const ct_tensor *other,
                                 const ct_add_options *options);
CT_API ct_status ct_add_(ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_add_with_(ct_tensor *input, const ct_tensor *other, const ct_add_options *options);

/* input - alpha * other, with alpha 1 by default. */
typedef struct ct_sub_options {
    size_t size;
    const ct_tensor *alpha;
} ct_sub_options;
#define CT_SUB_DEFAULTS .alpha = CT_NONE, .size = sizeof(ct_sub_options)
CT_API ct_tensor *ct_sub(const ct_tensor *input, const ct_tensor *other);
CT_API ct_tensor *ct_sub_with(const ct_tensor *input, const ct_tensor *other, const ct_sub_options *options);
CT_API ct_status ct_sub_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_sub_out_with(ct_tensor *out, const ct_tensor *input, const ct_tensor *other,
                                 const ct_sub_options *options);
CT_API ct_status ct_sub_(ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_sub_with_(ct_tensor *input, const ct_tensor *other, const ct_sub_options *options);

/* input * other. */
CT_API ct_tensor *ct_mul(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_mul_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_mul_(ct_tensor *input, const ct_tensor *other);

/* True division, or with a rounding mode whole division, where an integer divisor of 0 is an error. */
typedef struct ct_div_options {
    size_t size;
    const char *rounding_mode; /* "trunc" | "floor" */
} ct_div_options;
#define CT_DIV_DEFAULTS .rounding_mode = NULL, .size = sizeof(ct_div_options)
CT_API ct_tensor *ct_div(const ct_tensor *input, const ct_tensor *other);
CT_API ct_tensor *ct_div_with(const ct_tensor *input, const ct_tensor *other, const ct_div_options *options);
CT_API ct_status ct_div_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_div_out_with(ct_tensor *out, const ct_tensor *input, const ct_tensor *other,
                                 const ct_div_options *options);
CT_API ct_status ct_div_(ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_div_with_(ct_tensor *input, const ct_tensor *other, const ct_div_options *options);

/* What floored division leaves, with the sign of `other`. */
CT_API ct_tensor *ct_remainder(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_remainder_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_remainder_(ct_tensor *input, const ct_tensor *other);

/* input to the power of exponent. */
CT_API ct_tensor *ct_pow(const ct_tensor *input, const ct_tensor *exponent);
CT_API ct_status ct_pow_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *exponent);
CT_API ct_status ct_pow_(ct_tensor *input, const ct_tensor *exponent);

/* -input. */
CT_API ct_tensor *ct_neg(const ct_tensor *input);
CT_API ct_status ct_neg_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_neg_(ct_tensor *input);

/* The magnitude. */
CT_API ct_tensor *ct_abs(const ct_tensor *input);
CT_API ct_status ct_abs_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_abs_(ct_tensor *input);

/* -1, 0 or 1. */
CT_API ct_tensor *ct_sign(const ct_tensor *input);
CT_API ct_status ct_sign_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_sign_(ct_tensor *input);

/* 1 / input. */
CT_API ct_tensor *ct_reciprocal(const ct_tensor *input);
CT_API ct_status ct_reciprocal_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_reciprocal_(ct_tensor *input);

/* Rounds down. */
CT_API ct_tensor *ct_floor(const ct_tensor *input);
CT_API ct_status ct_floor_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_floor_(ct_tensor *input);

/* Rounds up. */
CT_API ct_tensor *ct_ceil(const ct_tensor *input);
CT_API ct_status ct_ceil_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_ceil_(ct_tensor *input);

/* Rounds towards zero. */
CT_API ct_tensor *ct_trunc(const ct_tensor *input);
CT_API ct_status ct_trunc_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_trunc_(ct_tensor *input);

/* The larger of each pair, or NaN if either is. A tie shares the gradient. */
CT_API ct_tensor *ct_maximum(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_maximum_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);

/* The smaller of each pair, or NaN if either is. A tie shares the gradient. */
CT_API ct_tensor *ct_minimum(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_minimum_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);

/* Limits to a range, of which at least one end must be given. */
typedef struct ct_clamp_options {
    size_t size;
    const ct_tensor *min;
    const ct_tensor *max;
} ct_clamp_options;
#define CT_CLAMP_DEFAULTS .min = CT_NONE, .max = CT_NONE, .size = sizeof(ct_clamp_options)
CT_API ct_tensor *ct_clamp(const ct_tensor *input);
CT_API ct_tensor *ct_clamp_with(const ct_tensor *input, const ct_clamp_options *options);
CT_API ct_status ct_clamp_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_clamp_out_with(ct_tensor *out, const ct_tensor *input, const ct_clamp_options *options);
CT_API ct_status ct_clamp_(ct_tensor *input);
CT_API ct_status ct_clamp_with_(ct_tensor *input, const ct_clamp_options *options);

/* Rounds to so many decimal places, ties to even. */
typedef struct ct_round_options {
    size_t size;
    int64_t decimals;
} ct_round_options;
#define CT_ROUND_DEFAULTS .decimals = 0, .size = sizeof(ct_round_options)
CT_API ct_tensor *ct_round(const ct_tensor *input);
CT_API ct_tensor *ct_round_with(const ct_tensor *input, const ct_round_options *options);
CT_API ct_status ct_round_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_round_out_with(ct_tensor *out, const ct_tensor *input, const ct_round_options *options);
CT_API ct_status ct_round_(ct_tensor *input);
CT_API ct_status ct_round_with_(ct_tensor *input, const ct_round_options *options);

/* What lies after the point, with the sign of input. */
CT_API ct_tensor *ct_frac(const ct_tensor *input);
CT_API ct_status ct_frac_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_frac_(ct_tensor *input);

/* What truncated division leaves, with the sign of `input`. */
CT_API ct_tensor *ct_fmod(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_fmod_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_fmod_(ct_tensor *input, const ct_tensor *other);

/* The magnitude of `input` with the sign bit of `other`. */
CT_API ct_tensor *ct_copysign(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_copysign_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_copysign_(ct_tensor *input, const ct_tensor *other);

/* input + weight * (end - input), exact at both ends. */
CT_API ct_tensor *ct_lerp(const ct_tensor *input, const ct_tensor *end, const ct_tensor *weight);
CT_API ct_status ct_lerp_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *end,
                             const ct_tensor *weight);
CT_API ct_status ct_lerp_(ct_tensor *input, const ct_tensor *end, const ct_tensor *weight);

/* input + value * tensor1 * tensor2, with value 1 by default. */
typedef struct ct_addcmul_options {
    size_t size;
    const ct_tensor *value;
} ct_addcmul_options;
#define CT_ADDCMUL_DEFAULTS .value = CT_NONE, .size = sizeof(ct_addcmul_options)
CT_API ct_tensor *ct_addcmul(const ct_tensor *input, const ct_tensor *tensor1, const ct_tensor *tensor2);
CT_API ct_tensor *ct_addcmul_with(const ct_tensor *input, const ct_tensor *tensor1, const ct_tensor *tensor2,
                                  const ct_addcmul_options *options);
CT_API ct_status ct_addcmul_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *tensor1,
                                const ct_tensor *tensor2);
CT_API ct_status ct_addcmul_out_with(ct_tensor *out, const ct_tensor *input, const ct_tensor *tensor1,
                                     const ct_tensor *tensor2, const ct_addcmul_options *options);
CT_API ct_status ct_addcmul_(ct_tensor *input, const ct_tensor *tensor1, const ct_tensor *tensor2);
CT_API ct_status ct_addcmul_with_(ct_tensor *input, const ct_tensor *tensor1, const ct_tensor *tensor2,
                                  const ct_addcmul_options *options);

/* input + value * tensor1 / tensor2, with value 1 by default. */
typedef struct ct_addcdiv_options {
    size_t size;
    const ct_tensor *value;
} ct_addcdiv_options;
#define CT_ADDCDIV_DEFAULTS .value = CT_NONE, .size = sizeof(ct_addcdiv_options)
CT_API ct_tensor *ct_addcdiv(const ct_tensor *input, const ct_tensor *tensor1, const ct_tensor *tensor2);
CT_API ct_tensor *ct_addcdiv_with(const ct_tensor *input, const ct_tensor *tensor1, const ct_tensor *tensor2,
                                  const ct_addcdiv_options *options);
CT_API ct_status ct_addcdiv_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *tensor1,
                                const ct_tensor *tensor2);
CT_API ct_status ct_addcdiv_out_with(ct_tensor *out, const ct_tensor *input, const ct_tensor *tensor1,
                                     const ct_tensor *tensor2, const ct_addcdiv_options *options);
CT_API ct_status ct_addcdiv_(ct_tensor *input, const ct_tensor *tensor1, const ct_tensor *tensor2);
CT_API ct_status ct_addcdiv_with_(ct_tensor *input, const ct_tensor *tensor1, const ct_tensor *tensor2,
                                  const ct_addcdiv_options *options);

/* Replaces NaN, and each infinity, by default with the dtype's largest number of that sign. */
typedef struct ct_nan_to_num_options {
    size_t size;
    double nan;
    double posinf;
    double neginf;
} ct_nan_to_num_options;
#define CT_NAN_TO_NUM_DEFAULTS .nan = 0.0, .posinf = NAN, .neginf = NAN, .size = sizeof(ct_nan_to_num_options)
CT_API ct_tensor *ct_nan_to_num(const ct_tensor *input);
CT_API ct_tensor *ct_nan_to_num_with(const ct_tensor *input, const ct_nan_to_num_options *options);
CT_API ct_status ct_nan_to_num_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_nan_to_num_out_with(ct_tensor *out, const ct_tensor *input,
                                        const ct_nan_to_num_options *options);
CT_API ct_status ct_nan_to_num_(ct_tensor *input);
CT_API ct_status ct_nan_to_num_with_(ct_tensor *input, const ct_nan_to_num_options *options);

/* input * input. */
CT_API ct_tensor *ct_square(const ct_tensor *input);
CT_API ct_status ct_square_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_square_(ct_tensor *input);

/* The larger of each pair, and not NaN unless both are. */
CT_API ct_tensor *ct_fmax(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_fmax_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);

/* The smaller of each pair, and not NaN unless both are. */
CT_API ct_tensor *ct_fmin(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_fmin_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);

/* ---- Mathematical functions ---- */

/* The square root. */
CT_API ct_tensor *ct_sqrt(const ct_tensor *input);
CT_API ct_status ct_sqrt_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_sqrt_(ct_tensor *input);

/* 1 / sqrt(input). */
CT_API ct_tensor *ct_rsqrt(const ct_tensor *input);
CT_API ct_status ct_rsqrt_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_rsqrt_(ct_tensor *input);

/* e to the power of input. */
CT_API ct_tensor *ct_exp(const ct_tensor *input);
CT_API ct_status ct_exp_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_exp_(ct_tensor *input);

/* exp(input) - 1, accurate near 0. */
CT_API ct_tensor *ct_expm1(const ct_tensor *input);
CT_API ct_status ct_expm1_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_expm1_(ct_tensor *input);

/* The natural logarithm. */
CT_API ct_tensor *ct_log(const ct_tensor *input);
CT_API ct_status ct_log_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_log_(ct_tensor *input);

/* log(1 + input), accurate near 0. */
CT_API ct_tensor *ct_log1p(const ct_tensor *input);
CT_API ct_status ct_log1p_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_log1p_(ct_tensor *input);

/* The sine of an angle in radians. */
CT_API ct_tensor *ct_sin(const ct_tensor *input);
CT_API ct_status ct_sin_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_sin_(ct_tensor *input);

/* The cosine of an angle in radians. */
CT_API ct_tensor *ct_cos(const ct_tensor *input);
CT_API ct_status ct_cos_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_cos_(ct_tensor *input);

/* The hyperbolic tangent. */
CT_API ct_tensor *ct_tanh(const ct_tensor *input);
CT_API ct_status ct_tanh_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_tanh_(ct_tensor *input);

/* The error function. */
CT_API ct_tensor *ct_erf(const ct_tensor *input);
CT_API ct_status ct_erf_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_erf_(ct_tensor *input);

/* 1 / (1 + exp(-input)). */
CT_API ct_tensor *ct_sigmoid(const ct_tensor *input);
CT_API ct_status ct_sigmoid_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_sigmoid_(ct_tensor *input);

/* 2 to the power of input. */
CT_API ct_tensor *ct_exp2(const ct_tensor *input);
CT_API ct_status ct_exp2_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_exp2_(ct_tensor *input);

/* The logarithm to base 2. */
CT_API ct_tensor *ct_log2(const ct_tensor *input);
CT_API ct_status ct_log2_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_log2_(ct_tensor *input);

/* The logarithm to base 10. */
CT_API ct_tensor *ct_log10(const ct_tensor *input);
CT_API ct_status ct_log10_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_log10_(ct_tensor *input);

/* The tangent of an angle in radians. */
CT_API ct_tensor *ct_tan(const ct_tensor *input);
CT_API ct_status ct_tan_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_tan_(ct_tensor *input);

/* The angle with this sine. */
CT_API ct_tensor *ct_asin(const ct_tensor *input);
CT_API ct_status ct_asin_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_asin_(ct_tensor *input);

/* The angle with this cosine. */
CT_API ct_tensor *ct_acos(const ct_tensor *input);
CT_API ct_status ct_acos_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_acos_(ct_tensor *input);

/* The angle with this tangent. */
CT_API ct_tensor *ct_atan(const ct_tensor *input);
CT_API ct_status ct_atan_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_atan_(ct_tensor *input);

/* The hyperbolic sine. */
CT_API ct_tensor *ct_sinh(const ct_tensor *input);
CT_API ct_status ct_sinh_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_sinh_(ct_tensor *input);

/* The hyperbolic cosine. */
CT_API ct_tensor *ct_cosh(const ct_tensor *input);
CT_API ct_status ct_cosh_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_cosh_(ct_tensor *input);

/* The inverse of sinh. */
CT_API ct_tensor *ct_asinh(const ct_tensor *input);
CT_API ct_status ct_asinh_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_asinh_(ct_tensor *input);

/* The inverse of cosh. */
CT_API ct_tensor *ct_acosh(const ct_tensor *input);
CT_API ct_status ct_acosh_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_acosh_(ct_tensor *input);

/* The inverse of tanh. */
CT_API ct_tensor *ct_atanh(const ct_tensor *input);
CT_API ct_status ct_atanh_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_atanh_(ct_tensor *input);

/* 1 - erf(input), accurate where that is small. */
CT_API ct_tensor *ct_erfc(const ct_tensor *input);
CT_API ct_status ct_erfc_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_erfc_(ct_tensor *input);

/* The inverse of erf. */
CT_API ct_tensor *ct_erfinv(const ct_tensor *input);
CT_API ct_status ct_erfinv_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_erfinv_(ct_tensor *input);

/* The inverse of sigmoid, of input clamped to [eps, 1 - eps] if `eps` is given. */
typedef struct ct_logit_options {
    size_t size;
    double eps;
} ct_logit_options;
#define CT_LOGIT_DEFAULTS .eps = NAN, .size = sizeof(ct_logit_options)
CT_API ct_tensor *ct_logit(const ct_tensor *input);
CT_API ct_tensor *ct_logit_with(const ct_tensor *input, const ct_logit_options *options);
CT_API ct_status ct_logit_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_logit_out_with(ct_tensor *out, const ct_tensor *input, const ct_logit_options *options);
CT_API ct_status ct_logit_(ct_tensor *input);
CT_API ct_status ct_logit_with_(ct_tensor *input, const ct_logit_options *options);

/* The angle of the point (other, input), from -pi to pi. */
CT_API ct_tensor *ct_atan2(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_atan2_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_atan2_(ct_tensor *input, const ct_tensor *other);

/* sqrt(input^2 + other^2), without overflow. */
CT_API ct_tensor *ct_hypot(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_hypot_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_hypot_(ct_tensor *input, const ct_tensor *other);

/* log(exp(input) + exp(other)), without overflow. */
CT_API ct_tensor *ct_logaddexp(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_logaddexp_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);

/* input * log(other), and 0 where input is 0. */
CT_API ct_tensor *ct_xlogy(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_xlogy_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_xlogy_(ct_tensor *input, const ct_tensor *other);

/* Degrees as radians. */
CT_API ct_tensor *ct_deg2rad(const ct_tensor *input);
CT_API ct_status ct_deg2rad_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_deg2rad_(ct_tensor *input);

/* Radians as degrees. */
CT_API ct_tensor *ct_rad2deg(const ct_tensor *input);
CT_API ct_status ct_rad2deg_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_rad2deg_(ct_tensor *input);

/* log2(2^input + 2^other), without overflow. */
CT_API ct_tensor *ct_logaddexp2(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_logaddexp2_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);

/* 0 below 0, 1 above it, and `values` at it. */
CT_API ct_tensor *ct_heaviside(const ct_tensor *input, const ct_tensor *values);
CT_API ct_status ct_heaviside_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *values);

/* As pow, in float64 or complex128. */
CT_API ct_tensor *ct_float_power(const ct_tensor *input, const ct_tensor *exponent);
CT_API ct_status ct_float_power_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *exponent);

/* input * 2^other. */
CT_API ct_tensor *ct_ldexp(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_ldexp_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);

/* A mantissa whose magnitude is in [0.5, 1), and the int32 power of 2 that it is multiplied by. */
CT_API ct_frexp_result ct_frexp(const ct_tensor *input);

/* The number next to `input`, towards `other`. */
CT_API ct_tensor *ct_nextafter(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_nextafter_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);

/* The greatest common divisor of integers. */
CT_API ct_tensor *ct_gcd(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_gcd_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);

/* Their least common multiple. */
CT_API ct_tensor *ct_lcm(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_lcm_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);

/* ---- Special functions ---- */

/* The logarithm of the magnitude of the gamma function. */
CT_API ct_tensor *ct_lgamma(const ct_tensor *input);
CT_API ct_status ct_lgamma_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_lgamma_(ct_tensor *input);

/* The derivative of lgamma. */
CT_API ct_tensor *ct_digamma(const ct_tensor *input);
CT_API ct_status ct_digamma_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_digamma_(ct_tensor *input);

/* Derivative `n` of digamma. */
CT_API ct_tensor *ct_polygamma(int64_t n, const ct_tensor *input);
CT_API ct_status ct_polygamma_out(ct_tensor *out, int64_t n, const ct_tensor *input);

/* The regularised lower incomplete gamma function, P(input, other). Only `other` has a gradient. */
CT_API ct_tensor *ct_igamma(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_igamma_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_igamma_(ct_tensor *input, const ct_tensor *other);

/* 1 - igamma, accurate where that is small. */
CT_API ct_tensor *ct_igammac(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_igammac_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_igammac_(ct_tensor *input, const ct_tensor *other);

/* The Hurwitz zeta function: the sum of (other + k)^-input over k from 0. Only `other` has a gradient. */
CT_API ct_tensor *ct_special_zeta(const ct_tensor *input, const ct_tensor *other);

/* The logarithm of the multivariate gamma function of dimension `p`. */
CT_API ct_tensor *ct_mvlgamma(const ct_tensor *input, int64_t p);
CT_API ct_status ct_mvlgamma_out(ct_tensor *out, const ct_tensor *input, int64_t p);

/* The modified Bessel function of the first kind, of order 0. */
CT_API ct_tensor *ct_i0(const ct_tensor *input);
CT_API ct_status ct_i0_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_i0_(ct_tensor *input);

/* The same, of order 1. */
CT_API ct_tensor *ct_special_i1(const ct_tensor *input);

/* i0 times exp(-|input|). */
CT_API ct_tensor *ct_special_i0e(const ct_tensor *input);

/* i1 times exp(-|input|). */
CT_API ct_tensor *ct_special_i1e(const ct_tensor *input);

/* The Bessel function of the first kind, of order 0. */
CT_API ct_tensor *ct_special_bessel_j0(const ct_tensor *input);

/* The Bessel function of the first kind, of order 1. */
CT_API ct_tensor *ct_special_bessel_j1(const ct_tensor *input);

/* The Bessel function of the second kind, of order 0. */
CT_API ct_tensor *ct_special_bessel_y0(const ct_tensor *input);

/* The Bessel function of the second kind, of order 1. */
CT_API ct_tensor *ct_special_bessel_y1(const ct_tensor *input);

/* sin(pi input) / (pi input), and 1 at 0. */
CT_API ct_tensor *ct_sinc(const ct_tensor *input);
CT_API ct_status ct_sinc_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_sinc_(ct_tensor *input);

/* exp(input^2) erfc(input), without overflow for a large input. */
CT_API ct_tensor *ct_special_erfcx(const ct_tensor *input);

/* The chance that a standard normal variable is below input. */
CT_API ct_tensor *ct_special_ndtr(const ct_tensor *input);

/* The logarithm of ndtr, accurate in both tails. */
CT_API ct_tensor *ct_special_log_ndtr(const ct_tensor *input);

/* The inverse of ndtr. */
CT_API ct_tensor *ct_special_ndtri(const ct_tensor *input);

/* -input * log(input): 0 at 0, and -infinity below it. */
CT_API ct_tensor *ct_special_entr(const ct_tensor *input);

/* input * log1p(other), and 0 where input is 0. */
CT_API ct_tensor *ct_special_xlog1py(const ct_tensor *input, const ct_tensor *other);

/* ---- Comparison and logic ---- */

/* input == other. */
CT_API ct_tensor *ct_eq(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_eq_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_eq_(ct_tensor *input, const ct_tensor *other);

/* input != other. */
CT_API ct_tensor *ct_ne(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_ne_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_ne_(ct_tensor *input, const ct_tensor *other);

/* input < other. */
CT_API ct_tensor *ct_lt(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_lt_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_lt_(ct_tensor *input, const ct_tensor *other);

/* input <= other. */
CT_API ct_tensor *ct_le(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_le_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_le_(ct_tensor *input, const ct_tensor *other);

/* input > other. */
CT_API ct_tensor *ct_gt(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_gt_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_gt_(ct_tensor *input, const ct_tensor *other);

/* input >= other. */
CT_API ct_tensor *ct_ge(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_ge_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_ge_(ct_tensor *input, const ct_tensor *other);

/* Whether the shapes and all the elements are equal. False after a failure. */
CT_API bool ct_equal(const ct_tensor *input, const ct_tensor *other);

/* Which elements are NaN. */
CT_API ct_tensor *ct_isnan(const ct_tensor *input);

/* Which elements are infinite. */
CT_API ct_tensor *ct_isinf(const ct_tensor *input);

/* Which elements are neither NaN nor infinite. */
CT_API ct_tensor *ct_isfinite(const ct_tensor *input);

/* Which elements are zero. */
CT_API ct_tensor *ct_logical_not(const ct_tensor *input);
CT_API ct_status ct_logical_not_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_logical_not_(ct_tensor *input);

/* Where both are nonzero. */
CT_API ct_tensor *ct_logical_and(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_logical_and_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_logical_and_(ct_tensor *input, const ct_tensor *other);

/* Where either is nonzero. */
CT_API ct_tensor *ct_logical_or(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_logical_or_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_logical_or_(ct_tensor *input, const ct_tensor *other);

/* Where exactly one is nonzero. */
CT_API ct_tensor *ct_logical_xor(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_logical_xor_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_logical_xor_(ct_tensor *input, const ct_tensor *other);

/* ~input; for bool, logical not. */
CT_API ct_tensor *ct_bitwise_not(const ct_tensor *input);
CT_API ct_status ct_bitwise_not_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_bitwise_not_(ct_tensor *input);

/* input & other. */
CT_API ct_tensor *ct_bitwise_and(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_bitwise_and_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_bitwise_and_(ct_tensor *input, const ct_tensor *other);

/* input | other. */
CT_API ct_tensor *ct_bitwise_or(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_bitwise_or_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_bitwise_or_(ct_tensor *input, const ct_tensor *other);

/* input ^ other. */
CT_API ct_tensor *ct_bitwise_xor(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_bitwise_xor_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_bitwise_xor_(ct_tensor *input, const ct_tensor *other);

/* Where |input - other| <= atol + rtol * |other|. */
typedef struct ct_isclose_options {
    size_t size;
    double rtol;
    double atol;
    ct_flag equal_nan;
} ct_isclose_options;
#define CT_ISCLOSE_DEFAULTS                                                                                  \
    .rtol = 1e-05, .atol = 1e-08, .equal_nan = false, .size = sizeof(ct_isclose_options)
CT_API ct_tensor *ct_isclose(const ct_tensor *input, const ct_tensor *other);
CT_API ct_tensor *ct_isclose_with(const ct_tensor *input, const ct_tensor *other,
                                  const ct_isclose_options *options);

/* Whether isclose holds everywhere. False after a failure. */
typedef struct ct_allclose_options {
    size_t size;
    double rtol;
    double atol;
    ct_flag equal_nan;
} ct_allclose_options;
#define CT_ALLCLOSE_DEFAULTS                                                                                 \
    .rtol = 1e-05, .atol = 1e-08, .equal_nan = false, .size = sizeof(ct_allclose_options)
CT_API bool ct_allclose(const ct_tensor *input, const ct_tensor *other);
CT_API bool ct_allclose_with(const ct_tensor *input, const ct_tensor *other,
                             const ct_allclose_options *options);

/* Which elements are negative, -0.0 included. */
CT_API ct_tensor *ct_signbit(const ct_tensor *input);
CT_API ct_status ct_signbit_out(ct_tensor *out, const ct_tensor *input);

/* input << other. A count that is negative or too large shifts every bit out. */
CT_API ct_tensor *ct_bitwise_left_shift(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_bitwise_left_shift_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_bitwise_left_shift_(ct_tensor *input, const ct_tensor *other);

/* input >> other, keeping the sign. */
CT_API ct_tensor *ct_bitwise_right_shift(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_bitwise_right_shift_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_bitwise_right_shift_(ct_tensor *input, const ct_tensor *other);

/* Whether each element is infinity. */
CT_API ct_tensor *ct_isposinf(const ct_tensor *input);

/* Whether each element is -infinity. */
CT_API ct_tensor *ct_isneginf(const ct_tensor *input);

/* Whether each element has no imaginary part. */
CT_API ct_tensor *ct_isreal(const ct_tensor *input);

/* ---- Reductions ---- */

/* The sum over `dim`, or over everything. Integers and bool give int64 (uint16 to uint64 give uint64). */
typedef struct ct_sum_options {
    size_t size;
    ct_ints dim;
    ct_flag keepdim;
    ct_dtype_option dtype;
} ct_sum_options;
#define CT_SUM_DEFAULTS                                                                                      \
    .dim = CT_NO_INTS, .keepdim = false, .dtype = CT_NO_DTYPE, .size = sizeof(ct_sum_options)
CT_API ct_tensor *ct_sum(const ct_tensor *input);
CT_API ct_tensor *ct_sum_with(const ct_tensor *input, const ct_sum_options *options);
CT_API ct_status ct_sum_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_sum_out_with(ct_tensor *out, const ct_tensor *input, const ct_sum_options *options);

/* The mean over `dim`, or over everything. Integers need a floating `dtype`. */
typedef struct ct_mean_options {
    size_t size;
    ct_ints dim;
    ct_flag keepdim;
    ct_dtype_option dtype;
} ct_mean_options;
#define CT_MEAN_DEFAULTS                                                                                     \
    .dim = CT_NO_INTS, .keepdim = false, .dtype = CT_NO_DTYPE, .size = sizeof(ct_mean_options)
CT_API ct_tensor *ct_mean(const ct_tensor *input);
CT_API ct_tensor *ct_mean_with(const ct_tensor *input, const ct_mean_options *options);
CT_API ct_status ct_mean_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_mean_out_with(ct_tensor *out, const ct_tensor *input, const ct_mean_options *options);

/* The product over `dim`, or over everything, with the dtypes of sum. */
typedef struct ct_prod_options {
    size_t size;
    ct_ints dim;
    ct_flag keepdim;
    ct_dtype_option dtype;
} ct_prod_options;
#define CT_PROD_DEFAULTS                                                                                     \
    .dim = CT_NO_INTS, .keepdim = false, .dtype = CT_NO_DTYPE, .size = sizeof(ct_prod_options)
CT_API ct_tensor *ct_prod(const ct_tensor *input);
CT_API ct_tensor *ct_prod_with(const ct_tensor *input, const ct_prod_options *options);
CT_API ct_status ct_prod_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_prod_out_with(ct_tensor *out, const ct_tensor *input, const ct_prod_options *options);

/* The largest value over `dim`, or over everything; NaN if there is one. Ties share the gradient. */
typedef struct ct_amax_options {
    size_t size;
    ct_ints dim;
    ct_flag keepdim;
} ct_amax_options;
#define CT_AMAX_DEFAULTS .dim = CT_NO_INTS, .keepdim = false, .size = sizeof(ct_amax_options)
CT_API ct_tensor *ct_amax(const ct_tensor *input);
CT_API ct_tensor *ct_amax_with(const ct_tensor *input, const ct_amax_options *options);
CT_API ct_status ct_amax_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_amax_out_with(ct_tensor *out, const ct_tensor *input, const ct_amax_options *options);

/* The smallest value, as amax finds the largest. */
typedef struct ct_amin_options {
    size_t size;
    ct_ints dim;
    ct_flag keepdim;
} ct_amin_options;
#define CT_AMIN_DEFAULTS .dim = CT_NO_INTS, .keepdim = false, .size = sizeof(ct_amin_options)
CT_API ct_tensor *ct_amin(const ct_tensor *input);
CT_API ct_tensor *ct_amin_with(const ct_tensor *input, const ct_amin_options *options);
CT_API ct_status ct_amin_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_amin_out_with(ct_tensor *out, const ct_tensor *input, const ct_amin_options *options);

/* Whether all the elements over `dim` are nonzero. */
typedef struct ct_all_options {
    size_t size;
    ct_ints dim;
    ct_flag keepdim;
} ct_all_options;
#define CT_ALL_DEFAULTS .dim = CT_NO_INTS, .keepdim = false, .size = sizeof(ct_all_options)
CT_API ct_tensor *ct_all(const ct_tensor *input);
CT_API ct_tensor *ct_all_with(const ct_tensor *input, const ct_all_options *options);
CT_API ct_status ct_all_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_all_out_with(ct_tensor *out, const ct_tensor *input, const ct_all_options *options);

/* Whether any element over `dim` is nonzero. */
typedef struct ct_any_options {
    size_t size;
    ct_ints dim;
    ct_flag keepdim;
} ct_any_options;
#define CT_ANY_DEFAULTS .dim = CT_NO_INTS, .keepdim = false, .size = sizeof(ct_any_options)
CT_API ct_tensor *ct_any(const ct_tensor *input);
CT_API ct_tensor *ct_any_with(const ct_tensor *input, const ct_any_options *options);
CT_API ct_status ct_any_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_any_out_with(ct_tensor *out, const ct_tensor *input, const ct_any_options *options);

/* As sum, with 0 for NaN. */
typedef struct ct_nansum_options {
    size_t size;
    ct_ints dim;
    ct_flag keepdim;
    ct_dtype_option dtype;
} ct_nansum_options;
#define CT_NANSUM_DEFAULTS                                                                                   \
    .dim = CT_NO_INTS, .keepdim = false, .dtype = CT_NO_DTYPE, .size = sizeof(ct_nansum_options)
CT_API ct_tensor *ct_nansum(const ct_tensor *input);
CT_API ct_tensor *ct_nansum_with(const ct_tensor *input, const ct_nansum_options *options);
CT_API ct_status ct_nansum_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_nansum_out_with(ct_tensor *out, const ct_tensor *input, const ct_nansum_options *options);

/* The mean of the elements that are not NaN. */
typedef struct ct_nanmean_options {
    size_t size;
    ct_ints dim;
    ct_flag keepdim;
    ct_dtype_option dtype;
} ct_nanmean_options;
#define CT_NANMEAN_DEFAULTS                                                                                  \
    .dim = CT_NO_INTS, .keepdim = false, .dtype = CT_NO_DTYPE, .size = sizeof(ct_nanmean_options)
CT_API ct_tensor *ct_nanmean(const ct_tensor *input);
CT_API ct_tensor *ct_nanmean_with(const ct_tensor *input, const ct_nanmean_options *options);
CT_API ct_status ct_nanmean_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_nanmean_out_with(ct_tensor *out, const ct_tensor *input,
                                     const ct_nanmean_options *options);

/* How many elements over `dim` are nonzero. */
typedef struct ct_count_nonzero_options {
    size_t size;
    ct_ints dim;
} ct_count_nonzero_options;
#define CT_COUNT_NONZERO_DEFAULTS .dim = CT_NO_INTS, .size = sizeof(ct_count_nonzero_options)
CT_API ct_tensor *ct_count_nonzero(const ct_tensor *input);
CT_API ct_tensor *ct_count_nonzero_with(const ct_tensor *input, const ct_count_nonzero_options *options);

/* log(sum(exp(input))) over `dim`, without overflow. */
typedef struct ct_logsumexp_options {
    size_t size;
    ct_flag keepdim;
} ct_logsumexp_options;
#define CT_LOGSUMEXP_DEFAULTS .keepdim = false, .size = sizeof(ct_logsumexp_options)
CT_API ct_tensor *ct_logsumexp(const ct_tensor *input, ct_ints dim);
CT_API ct_tensor *ct_logsumexp_with(const ct_tensor *input, ct_ints dim, const ct_logsumexp_options *options);
CT_API ct_status ct_logsumexp_out(ct_tensor *out, const ct_tensor *input, ct_ints dim);
CT_API ct_status ct_logsumexp_out_with(ct_tensor *out, const ct_tensor *input, ct_ints dim,
                                       const ct_logsumexp_options *options);

/* The sum of a matrix's diagonal. */
CT_API ct_tensor *ct_trace(const ct_tensor *input);

/* Sums over the dimensions that `size` would be broadcast along. */
CT_API ct_tensor *ct_sum_to_size(const ct_tensor *input, ct_ints size);

/* Both amin and amax. */
typedef struct ct_aminmax_options {
    size_t size;
    int64_t dim;
    ct_flag keepdim;
} ct_aminmax_options;
#define CT_AMINMAX_DEFAULTS .dim = CT_NO_INT, .keepdim = false, .size = sizeof(ct_aminmax_options)
CT_API ct_aminmax_result ct_aminmax(const ct_tensor *input);
CT_API ct_aminmax_result ct_aminmax_with(const ct_tensor *input, const ct_aminmax_options *options);

/* The variance over `dim`: the squared deviations over (count - correction). */
typedef struct ct_var_options {
    size_t size;
    ct_ints dim;
    double correction;
    ct_flag keepdim;
} ct_var_options;
#define CT_VAR_DEFAULTS .dim = CT_NO_INTS, .correction = 1.0, .keepdim = false, .size = sizeof(ct_var_options)
CT_API ct_tensor *ct_var(const ct_tensor *input);
CT_API ct_tensor *ct_var_with(const ct_tensor *input, const ct_var_options *options);
CT_API ct_status ct_var_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_var_out_with(ct_tensor *out, const ct_tensor *input, const ct_var_options *options);

/* The square root of var. */
typedef struct ct_std_options {
    size_t size;
    ct_ints dim;
    double correction;
    ct_flag keepdim;
} ct_std_options;
#define CT_STD_DEFAULTS .dim = CT_NO_INTS, .correction = 1.0, .keepdim = false, .size = sizeof(ct_std_options)
CT_API ct_tensor *ct_std(const ct_tensor *input);
CT_API ct_tensor *ct_std_with(const ct_tensor *input, const ct_std_options *options);
CT_API ct_status ct_std_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_std_out_with(ct_tensor *out, const ct_tensor *input, const ct_std_options *options);

/* Both var and mean. */
typedef struct ct_var_mean_options {
    size_t size;
    ct_ints dim;
    double correction;
    ct_flag keepdim;
} ct_var_mean_options;
#define CT_VAR_MEAN_DEFAULTS                                                                                 \
    .dim = CT_NO_INTS, .correction = 1.0, .keepdim = false, .size = sizeof(ct_var_mean_options)
CT_API ct_var_mean_result ct_var_mean(const ct_tensor *input);
CT_API ct_var_mean_result ct_var_mean_with(const ct_tensor *input, const ct_var_mean_options *options);

/* sum(|x|^ord)^(1 / ord) over `dim`. An infinite `ord` takes the extreme magnitude, and 0 counts the nonzero
 * ones. */
typedef struct ct_linalg_vector_norm_options {
    size_t size;
    double ord;
    ct_ints dim;
    ct_flag keepdim;
    ct_dtype_option dtype;
} ct_linalg_vector_norm_options;
#define CT_LINALG_VECTOR_NORM_DEFAULTS                                                                       \
    .ord = 2.0, .dim = CT_NO_INTS, .keepdim = false, .dtype = CT_NO_DTYPE,                                   \
    .size = sizeof(ct_linalg_vector_norm_options)
CT_API ct_tensor *ct_linalg_vector_norm(const ct_tensor *x);
CT_API ct_tensor *ct_linalg_vector_norm_with(const ct_tensor *x,
                                             const ct_linalg_vector_norm_options *options);
CT_API ct_status ct_linalg_vector_norm_out(ct_tensor *out, const ct_tensor *x);
CT_API ct_status ct_linalg_vector_norm_out_with(ct_tensor *out, const ct_tensor *x,
                                                const ct_linalg_vector_norm_options *options);

/* ---- Running results ---- */

/* The running sum along `dim`, with the dtypes of sum. */
typedef struct ct_cumsum_options {
    size_t size;
    ct_dtype_option dtype;
} ct_cumsum_options;
#define CT_CUMSUM_DEFAULTS .dtype = CT_NO_DTYPE, .size = sizeof(ct_cumsum_options)
CT_API ct_tensor *ct_cumsum(const ct_tensor *input, int64_t dim);
CT_API ct_tensor *ct_cumsum_with(const ct_tensor *input, int64_t dim, const ct_cumsum_options *options);
CT_API ct_status ct_cumsum_out(ct_tensor *out, const ct_tensor *input, int64_t dim);
CT_API ct_status ct_cumsum_out_with(ct_tensor *out, const ct_tensor *input, int64_t dim,
                                    const ct_cumsum_options *options);
CT_API ct_status ct_cumsum_(ct_tensor *input, int64_t dim);
CT_API ct_status ct_cumsum_with_(ct_tensor *input, int64_t dim, const ct_cumsum_options *options);

/* The running product along `dim`, with the dtypes of sum. */
typedef struct ct_cumprod_options {
    size_t size;
    ct_dtype_option dtype;
} ct_cumprod_options;
#define CT_CUMPROD_DEFAULTS .dtype = CT_NO_DTYPE, .size = sizeof(ct_cumprod_options)
CT_API ct_tensor *ct_cumprod(const ct_tensor *input, int64_t dim);
CT_API ct_tensor *ct_cumprod_with(const ct_tensor *input, int64_t dim, const ct_cumprod_options *options);
CT_API ct_status ct_cumprod_out(ct_tensor *out, const ct_tensor *input, int64_t dim);
CT_API ct_status ct_cumprod_out_with(ct_tensor *out, const ct_tensor *input, int64_t dim,
                                     const ct_cumprod_options *options);
CT_API ct_status ct_cumprod_(ct_tensor *input, int64_t dim);
CT_API ct_status ct_cumprod_with_(ct_tensor *input, int64_t dim, const ct_cumprod_options *options);

/* The running maximum along `dim`, and its last position so far. */
CT_API ct_values_indices ct_cummax(const ct_tensor *input, int64_t dim);
CT_API ct_status ct_cummax_out(ct_values_indices out, const ct_tensor *input, int64_t dim);

/* The running minimum along `dim`, and its last position so far. */
CT_API ct_values_indices ct_cummin(const ct_tensor *input, int64_t dim);
CT_API ct_status ct_cummin_out(ct_values_indices out, const ct_tensor *input, int64_t dim);

/* log(cumsum(exp(input))), without overflow. */
CT_API ct_tensor *ct_logcumsumexp(const ct_tensor *input, int64_t dim);
CT_API ct_status ct_logcumsumexp_out(ct_tensor *out, const ct_tensor *input, int64_t dim);

/* Each element less the one before it along `dim`, `n` times over. */
typedef struct ct_diff_options {
    size_t size;
    int64_t n;
    int64_t dim;
    const ct_tensor *prepend;
    const ct_tensor *append;
} ct_diff_options;
#define CT_DIFF_DEFAULTS                                                                                     \
    .n = 1, .dim = -1, .prepend = CT_NONE, .append = CT_NONE, .size = sizeof(ct_diff_options)
CT_API ct_tensor *ct_diff(const ct_tensor *input);
CT_API ct_tensor *ct_diff_with(const ct_tensor *input, const ct_diff_options *options);
CT_API ct_status ct_diff_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_diff_out_with(ct_tensor *out, const ct_tensor *input, const ct_diff_options *options);

/* ---- Extremes and sorting ---- */

/* The first position of the largest value or of NaN, along `dim` or in the flattened tensor. */
typedef struct ct_argmax_options {
    size_t size;
    int64_t dim;
    ct_flag keepdim;
} ct_argmax_options;
#define CT_ARGMAX_DEFAULTS .dim = CT_NO_INT, .keepdim = false, .size = sizeof(ct_argmax_options)
CT_API ct_tensor *ct_argmax(const ct_tensor *input);
CT_API ct_tensor *ct_argmax_with(const ct_tensor *input, const ct_argmax_options *options);
CT_API ct_status ct_argmax_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_argmax_out_with(ct_tensor *out, const ct_tensor *input, const ct_argmax_options *options);

/* The first position of the smallest value or of NaN, along `dim` or in the flattened tensor. */
typedef struct ct_argmin_options {
    size_t size;
    int64_t dim;
    ct_flag keepdim;
} ct_argmin_options;
#define CT_ARGMIN_DEFAULTS .dim = CT_NO_INT, .keepdim = false, .size = sizeof(ct_argmin_options)
CT_API ct_tensor *ct_argmin(const ct_tensor *input);
CT_API ct_tensor *ct_argmin_with(const ct_tensor *input, const ct_argmin_options *options);
CT_API ct_status ct_argmin_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_argmin_out_with(ct_tensor *out, const ct_tensor *input, const ct_argmin_options *options);

/* The largest values along `dim`, and their first positions. */
typedef struct ct_max_options {
    size_t size;
    ct_flag keepdim;
} ct_max_options;
#define CT_MAX_DEFAULTS .keepdim = false, .size = sizeof(ct_max_options)
CT_API ct_values_indices ct_max(const ct_tensor *input, int64_t dim);
CT_API ct_values_indices ct_max_with(const ct_tensor *input, int64_t dim, const ct_max_options *options);
CT_API ct_status ct_max_out(ct_values_indices out, const ct_tensor *input, int64_t dim);
CT_API ct_status ct_max_out_with(ct_values_indices out, const ct_tensor *input, int64_t dim,
                                 const ct_max_options *options);

/* The smallest values along `dim`, and their first positions. */
typedef struct ct_min_options {
    size_t size;
    ct_flag keepdim;
} ct_min_options;
#define CT_MIN_DEFAULTS .keepdim = false, .size = sizeof(ct_min_options)
CT_API ct_values_indices ct_min(const ct_tensor *input, int64_t dim);
CT_API ct_values_indices ct_min_with(const ct_tensor *input, int64_t dim, const ct_min_options *options);
CT_API ct_status ct_min_out(ct_values_indices out, const ct_tensor *input, int64_t dim);
CT_API ct_status ct_min_out_with(ct_values_indices out, const ct_tensor *input, int64_t dim,
                                 const ct_min_options *options);

/* Sorts along `dim`, always stably, with NaN as the largest. */
typedef struct ct_sort_options {
    size_t size;
    int64_t dim;
    ct_flag descending;
    ct_flag stable;
} ct_sort_options;
#define CT_SORT_DEFAULTS .dim = -1, .descending = false, .stable = false, .size = sizeof(ct_sort_options)
CT_API ct_values_indices ct_sort(const ct_tensor *input);
CT_API ct_values_indices ct_sort_with(const ct_tensor *input, const ct_sort_options *options);
CT_API ct_status ct_sort_out(ct_values_indices out, const ct_tensor *input);
CT_API ct_status ct_sort_out_with(ct_values_indices out, const ct_tensor *input,
                                  const ct_sort_options *options);

/* The indices of sort. */
typedef struct ct_argsort_options {
    size_t size;
    int64_t dim;
    ct_flag descending;
    ct_flag stable;
} ct_argsort_options;
#define CT_ARGSORT_DEFAULTS                                                                                  \
    .dim = -1, .descending = false, .stable = false, .size = sizeof(ct_argsort_options)
CT_API ct_tensor *ct_argsort(const ct_tensor *input);
CT_API ct_tensor *ct_argsort_with(const ct_tensor *input, const ct_argsort_options *options);

/* The k largest or smallest along `dim`, always in order, with ties by position. */
typedef struct ct_topk_options {
    size_t size;
    int64_t dim;
    ct_flag largest;
    ct_flag sorted;
} ct_topk_options;
#define CT_TOPK_DEFAULTS .dim = -1, .largest = true, .sorted = true, .size = sizeof(ct_topk_options)
CT_API ct_values_indices ct_topk(const ct_tensor *input, int64_t k);
CT_API ct_values_indices ct_topk_with(const ct_tensor *input, int64_t k, const ct_topk_options *options);
CT_API ct_status ct_topk_out(ct_values_indices out, const ct_tensor *input, int64_t k);
CT_API ct_status ct_topk_out_with(ct_values_indices out, const ct_tensor *input, int64_t k,
                                  const ct_topk_options *options);

/* The k-th smallest along `dim`, counting from 1. */
typedef struct ct_kthvalue_options {
    size_t size;
    int64_t dim;
    ct_flag keepdim;
} ct_kthvalue_options;
#define CT_KTHVALUE_DEFAULTS .dim = -1, .keepdim = false, .size = sizeof(ct_kthvalue_options)
CT_API ct_values_indices ct_kthvalue(const ct_tensor *input, int64_t k);
CT_API ct_values_indices ct_kthvalue_with(const ct_tensor *input, int64_t k,
                                          const ct_kthvalue_options *options);
CT_API ct_status ct_kthvalue_out(ct_values_indices out, const ct_tensor *input, int64_t k);
CT_API ct_status ct_kthvalue_out_with(ct_values_indices out, const ct_tensor *input, int64_t k,
                                      const ct_kthvalue_options *options);

/* The middle value along `dim`, or the lower of the two, or the first NaN. */
typedef struct ct_median_options {
    size_t size;
    ct_flag keepdim;
} ct_median_options;
#define CT_MEDIAN_DEFAULTS .keepdim = false, .size = sizeof(ct_median_options)
CT_API ct_values_indices ct_median(const ct_tensor *input, int64_t dim);
CT_API ct_values_indices ct_median_with(const ct_tensor *input, int64_t dim,
                                        const ct_median_options *options);
CT_API ct_status ct_median_out(ct_values_indices out, const ct_tensor *input, int64_t dim);
CT_API ct_status ct_median_out_with(ct_values_indices out, const ct_tensor *input, int64_t dim,
                                    const ct_median_options *options);

/* Where each value would go in the last dimension to keep it sorted: before its equals, or on the `right` of
 * them. */
typedef struct ct_searchsorted_options {
    size_t size;
    ct_flag out_int32;
    ct_flag right;
    const char *side; /* "left" | "right" */
    const ct_tensor *sorter;
} ct_searchsorted_options;
#define CT_SEARCHSORTED_DEFAULTS                                                                             \
    .out_int32 = false, .right = false, .side = NULL, .sorter = CT_NONE,                                     \
    .size = sizeof(ct_searchsorted_options)
CT_API ct_tensor *ct_searchsorted(const ct_tensor *sorted_sequence, const ct_tensor *values);
CT_API ct_tensor *ct_searchsorted_with(const ct_tensor *sorted_sequence, const ct_tensor *values,
                                       const ct_searchsorted_options *options);
CT_API ct_status ct_searchsorted_out(ct_tensor *out, const ct_tensor *sorted_sequence,
                                     const ct_tensor *values);
CT_API ct_status ct_searchsorted_out_with(ct_tensor *out, const ct_tensor *sorted_sequence,
                                          const ct_tensor *values, const ct_searchsorted_options *options);

/* Which elements are among the test elements. */
typedef struct ct_isin_options {
    size_t size;
    ct_flag assume_unique;
    ct_flag invert;
} ct_isin_options;
#define CT_ISIN_DEFAULTS .assume_unique = false, .invert = false, .size = sizeof(ct_isin_options)
CT_API ct_tensor *ct_isin(const ct_tensor *elements, const ct_tensor *test_elements);
CT_API ct_tensor *ct_isin_with(const ct_tensor *elements, const ct_tensor *test_elements,
                               const ct_isin_options *options);
CT_API ct_status ct_isin_out(ct_tensor *out, const ct_tensor *elements, const ct_tensor *test_elements);
CT_API ct_status ct_isin_out_with(ct_tensor *out, const ct_tensor *elements, const ct_tensor *test_elements,
                                  const ct_isin_options *options);

/* The distinct elements, or slices along `dim`, always sorted; and if asked, which each one is and how often
 * each occurs. */
typedef struct ct_unique_options {
    size_t size;
    ct_flag sorted;
    ct_flag return_inverse;
    ct_flag return_counts;
    int64_t dim;
} ct_unique_options;
#define CT_UNIQUE_DEFAULTS                                                                                   \
    .sorted = true, .return_inverse = false, .return_counts = false, .dim = CT_NO_INT,                       \
    .size = sizeof(ct_unique_options)
CT_API ct_unique_result ct_unique(const ct_tensor *input);
CT_API ct_unique_result ct_unique_with(const ct_tensor *input, const ct_unique_options *options);

/* How often each whole number from 0 up occurs in a vector, or the sum of its weights. */
typedef struct ct_bincount_options {
    size_t size;
    const ct_tensor *weights;
    int64_t minlength;
} ct_bincount_options;
#define CT_BINCOUNT_DEFAULTS .weights = CT_NONE, .minlength = 0, .size = sizeof(ct_bincount_options)
CT_API ct_tensor *ct_bincount(const ct_tensor *input);
CT_API ct_tensor *ct_bincount_with(const ct_tensor *input, const ct_bincount_options *options);

/* The first of each run of equal elements or slices, and if asked which run each is in and how long each run
 * is. */
typedef struct ct_unique_consecutive_options {
    size_t size;
    ct_flag return_inverse;
    ct_flag return_counts;
    int64_t dim;
} ct_unique_consecutive_options;
#define CT_UNIQUE_CONSECUTIVE_DEFAULTS                                                                       \
    .return_inverse = false, .return_counts = false, .dim = CT_NO_INT,                                       \
    .size = sizeof(ct_unique_consecutive_options)
CT_API ct_unique_result ct_unique_consecutive(const ct_tensor *input);
CT_API ct_unique_result ct_unique_consecutive_with(const ct_tensor *input,
                                                   const ct_unique_consecutive_options *options);

/* ---- Statistics ---- */

/* The values that fractions `q` of the way through the sorted elements have, or NaN if any element is. A
 * vector `q` becomes the first dimension. */
typedef struct ct_quantile_options {
    size_t size;
    int64_t dim;
    ct_flag keepdim;
    const char *interpolation; /* "linear" | "lower" | "higher" | "midpoint" | "nearest" */
} ct_quantile_options;
#define CT_QUANTILE_DEFAULTS                                                                                 \
    .dim = CT_NO_INT, .keepdim = false, .interpolation = "linear", .size = sizeof(ct_quantile_options)
CT_API ct_tensor *ct_quantile(const ct_tensor *input, const ct_tensor *q);
CT_API ct_tensor *ct_quantile_with(const ct_tensor *input, const ct_tensor *q,
                                   const ct_quantile_options *options);

/* As median, of the elements that are not NaN. */
typedef struct ct_nanmedian_options {
    size_t size;
    ct_flag keepdim;
} ct_nanmedian_options;
#define CT_NANMEDIAN_DEFAULTS .keepdim = false, .size = sizeof(ct_nanmedian_options)
CT_API ct_values_indices ct_nanmedian(const ct_tensor *input, int64_t dim);
CT_API ct_values_indices ct_nanmedian_with(const ct_tensor *input, int64_t dim,
                                           const ct_nanmedian_options *options);

/* As quantile, of the elements that are not NaN. */
typedef struct ct_nanquantile_options {
    size_t size;
    int64_t dim;
    ct_flag keepdim;
    const char *interpolation; /* "linear" | "lower" | "higher" | "midpoint" | "nearest" */
} ct_nanquantile_options;
#define CT_NANQUANTILE_DEFAULTS                                                                              \
    .dim = CT_NO_INT, .keepdim = false, .interpolation = "linear", .size = sizeof(ct_nanquantile_options)
CT_API ct_tensor *ct_nanquantile(const ct_tensor *input, const ct_tensor *q);
CT_API ct_tensor *ct_nanquantile_with(const ct_tensor *input, const ct_tensor *q,
                                      const ct_nanquantile_options *options);

/* The least of the commonest values, and its last position. */
typedef struct ct_mode_options {
    size_t size;
    int64_t dim;
    ct_flag keepdim;
} ct_mode_options;
#define CT_MODE_DEFAULTS .dim = -1, .keepdim = false, .size = sizeof(ct_mode_options)
CT_API ct_values_indices ct_mode(const ct_tensor *input);
CT_API ct_values_indices ct_mode_with(const ct_tensor *input, const ct_mode_options *options);

/* The covariances of the rows. Each column is an observation, repeated `fweights` times and weighted by
 * `aweights`. */
typedef struct ct_cov_options {
    size_t size;
    int64_t correction;
    const ct_tensor *fweights;
    const ct_tensor *aweights;
} ct_cov_options;
#define CT_COV_DEFAULTS                                                                                      \
    .correction = 1, .fweights = CT_NONE, .aweights = CT_NONE, .size = sizeof(ct_cov_options)
CT_API ct_tensor *ct_cov(const ct_tensor *input);
CT_API ct_tensor *ct_cov_with(const ct_tensor *input, const ct_cov_options *options);

/* Pearson's correlations of the rows. */
CT_API ct_tensor *ct_corrcoef(const ct_tensor *input);

/* Both std and mean. */
typedef struct ct_std_mean_options {
    size_t size;
    ct_ints dim;
    double correction;
    ct_flag keepdim;
} ct_std_mean_options;
#define CT_STD_MEAN_DEFAULTS                                                                                 \
    .dim = CT_NO_INTS, .correction = 1.0, .keepdim = false, .size = sizeof(ct_std_mean_options)
CT_API ct_std_mean_result ct_std_mean(const ct_tensor *input);
CT_API ct_std_mean_result ct_std_mean_with(const ct_tensor *input, const ct_std_mean_options *options);

/* Counts in equal bins from `min` to `max`, or if those are equal over the elements' range. Others are not
 * counted. */
typedef struct ct_histc_options {
    size_t size;
    int64_t bins;
    double min;
    double max;
} ct_histc_options;
#define CT_HISTC_DEFAULTS .bins = 100, .min = 0.0, .max = 0.0, .size = sizeof(ct_histc_options)
CT_API ct_tensor *ct_histc(const ct_tensor *input);
CT_API ct_tensor *ct_histc_with(const ct_tensor *input, const ct_histc_options *options);

/* The counts or summed weights in equal bins over `range`, or between `edges`, and the edges. The last bin
 * has its upper edge. */
typedef struct ct_histogram_options {
    size_t size;
    int64_t bins;
    ct_floats range;
    const ct_tensor *weight;
    ct_flag density;
    const ct_tensor *edges;
} ct_histogram_options;
#define CT_HISTOGRAM_DEFAULTS                                                                                \
    .bins = 100, .range = CT_NO_FLOATS, .weight = CT_NONE, .density = false, .edges = CT_NONE,               \
    .size = sizeof(ct_histogram_options)
CT_API ct_histogram_result ct_histogram(const ct_tensor *input);
CT_API ct_histogram_result ct_histogram_with(const ct_tensor *input, const ct_histogram_options *options);

/* The p-norm distance from each row of `x1` to each of `x2`. A matrix product is quicker for p = 2 but less
 * exact for near points, and by default is used past 25 rows. */
typedef struct ct_cdist_options {
    size_t size;
    double p;
    const char *compute_mode; /* "use_mm_for_euclid_dist_if_necessary" | "use_mm_for_euclid_dist" |
                                 "donot_use_mm_for_euclid_dist" */
} ct_cdist_options;
#define CT_CDIST_DEFAULTS                                                                                    \
    .p = 2.0, .compute_mode = "use_mm_for_euclid_dist_if_necessary", .size = sizeof(ct_cdist_options)
CT_API ct_tensor *ct_cdist(const ct_tensor *x1, const ct_tensor *x2);
CT_API ct_tensor *ct_cdist_with(const ct_tensor *x1, const ct_tensor *x2, const ct_cdist_options *options);

/* The norm of the difference. */
typedef struct ct_dist_options {
    size_t size;
    double p;
} ct_dist_options;
#define CT_DIST_DEFAULTS .p = 2.0, .size = sizeof(ct_dist_options)
CT_API ct_tensor *ct_dist(const ct_tensor *input, const ct_tensor *other);
CT_API ct_tensor *ct_dist_with(const ct_tensor *input, const ct_tensor *other,
                               const ct_dist_options *options);

/* The norm of x1 - x2 + eps along the last dimension. */
typedef struct ct_pairwise_distance_options {
    size_t size;
    double p;
    double eps;
    ct_flag keepdim;
} ct_pairwise_distance_options;
#define CT_PAIRWISE_DISTANCE_DEFAULTS                                                                        \
    .p = 2.0, .eps = 1e-06, .keepdim = false, .size = sizeof(ct_pairwise_distance_options)
CT_API ct_tensor *ct_pairwise_distance(const ct_tensor *x1, const ct_tensor *x2);
CT_API ct_tensor *ct_pairwise_distance_with(const ct_tensor *x1, const ct_tensor *x2,
                                            const ct_pairwise_distance_options *options);

/* The distance between each two of a matrix's rows, in the order of triu_indices. */
typedef struct ct_pdist_options {
    size_t size;
    double p;
} ct_pdist_options;
#define CT_PDIST_DEFAULTS .p = 2.0, .size = sizeof(ct_pdist_options)
CT_API ct_tensor *ct_pdist(const ct_tensor *input);
CT_API ct_tensor *ct_pdist_with(const ct_tensor *input, const ct_pdist_options *options);

/* Scales down each slice along `dim` whose norm is above `maxnorm`. */
CT_API ct_tensor *ct_renorm(const ct_tensor *input, double p, int64_t dim, double maxnorm);
CT_API ct_status ct_renorm_(ct_tensor *input, double p, int64_t dim, double maxnorm);

/* The integral by the trapezoid rule, over points at `x`, or `dx` apart, by default 1. */
typedef struct ct_trapezoid_options {
    size_t size;
    const ct_tensor *x;
    const ct_tensor *dx;
    int64_t dim;
} ct_trapezoid_options;
#define CT_TRAPEZOID_DEFAULTS .x = CT_NONE, .dx = CT_NONE, .dim = -1, .size = sizeof(ct_trapezoid_options)
CT_API ct_tensor *ct_trapezoid(const ct_tensor *y);
CT_API ct_tensor *ct_trapezoid_with(const ct_tensor *y, const ct_trapezoid_options *options);

/* Estimates the derivative along `dim` by central differences. `spacing` is one step, or a vector of
 * coordinates. */
typedef struct ct_gradient_options {
    size_t size;
    const ct_tensor *spacing;
    int64_t edge_order;
} ct_gradient_options;
#define CT_GRADIENT_DEFAULTS .spacing = CT_NONE, .edge_order = 1, .size = sizeof(ct_gradient_options)
CT_API ct_tensor *ct_gradient(const ct_tensor *input, int64_t dim);
CT_API ct_tensor *ct_gradient_with(const ct_tensor *input, int64_t dim, const ct_gradient_options *options);

/* The running sums of trapezoid. */
typedef struct ct_cumulative_trapezoid_options {
    size_t size;
    const ct_tensor *x;
    const ct_tensor *dx;
    int64_t dim;
} ct_cumulative_trapezoid_options;
#define CT_CUMULATIVE_TRAPEZOID_DEFAULTS                                                                     \
    .x = CT_NONE, .dx = CT_NONE, .dim = -1, .size = sizeof(ct_cumulative_trapezoid_options)
CT_API ct_tensor *ct_cumulative_trapezoid(const ct_tensor *y);
CT_API ct_tensor *ct_cumulative_trapezoid_with(const ct_tensor *y,
                                               const ct_cumulative_trapezoid_options *options);

/* ---- Matrix products ---- */

/* The matrix product over the last two dimensions, broadcasting the rest. A vector acts as a row on the left
 * and a column on the right. */
CT_API ct_tensor *ct_matmul(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_matmul_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);

/* The product of two matrices. */
CT_API ct_tensor *ct_mm(const ct_tensor *input, const ct_tensor *mat2);
CT_API ct_status ct_mm_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *mat2);

/* The products of two equally long batches of matrices. */
CT_API ct_tensor *ct_bmm(const ct_tensor *input, const ct_tensor *mat2);
CT_API ct_status ct_bmm_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *mat2);

/* input[..., in] times the transpose of weight[out, in], plus bias[out]. With a float32 input, the weight may
 * be quantised or 16-bit. */
typedef struct ct_linear_options {
    size_t size;
    const ct_tensor *bias;
} ct_linear_options;
#define CT_LINEAR_DEFAULTS .bias = CT_NONE, .size = sizeof(ct_linear_options)
CT_API ct_tensor *ct_linear(const ct_tensor *input, const ct_tensor *weight);
CT_API ct_tensor *ct_linear_with(const ct_tensor *input, const ct_tensor *weight,
                                 const ct_linear_options *options);

/* A matrix times a vector. */
CT_API ct_tensor *ct_mv(const ct_tensor *input, const ct_tensor *vec);
CT_API ct_status ct_mv_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *vec);

/* The sum of the products of two vectors' elements. */
CT_API ct_tensor *ct_dot(const ct_tensor *input, const ct_tensor *tensor);
CT_API ct_status ct_dot_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *tensor);

/* beta * input + alpha * mm(mat1, mat2). Both factors are 1 by default, and with beta 0 the input is not
 * read. */
typedef struct ct_addmm_options {
    size_t size;
    const ct_tensor *beta;
    const ct_tensor *alpha;
} ct_addmm_options;
#define CT_ADDMM_DEFAULTS .beta = CT_NONE, .alpha = CT_NONE, .size = sizeof(ct_addmm_options)
CT_API ct_tensor *ct_addmm(const ct_tensor *input, const ct_tensor *mat1, const ct_tensor *mat2);
CT_API ct_tensor *ct_addmm_with(const ct_tensor *input, const ct_tensor *mat1, const ct_tensor *mat2,
                                const ct_addmm_options *options);
CT_API ct_status ct_addmm_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *mat1,
                              const ct_tensor *mat2);
CT_API ct_status ct_addmm_out_with(ct_tensor *out, const ct_tensor *input, const ct_tensor *mat1,
                                   const ct_tensor *mat2, const ct_addmm_options *options);
CT_API ct_status ct_addmm_(ct_tensor *input, const ct_tensor *mat1, const ct_tensor *mat2);
CT_API ct_status ct_addmm_with_(ct_tensor *input, const ct_tensor *mat1, const ct_tensor *mat2,
                                const ct_addmm_options *options);

/* As addmm, with bmm. */
typedef struct ct_baddbmm_options {
    size_t size;
    const ct_tensor *beta;
    const ct_tensor *alpha;
} ct_baddbmm_options;
#define CT_BADDBMM_DEFAULTS .beta = CT_NONE, .alpha = CT_NONE, .size = sizeof(ct_baddbmm_options)
CT_API ct_tensor *ct_baddbmm(const ct_tensor *input, const ct_tensor *batch1, const ct_tensor *batch2);
CT_API ct_tensor *ct_baddbmm_with(const ct_tensor *input, const ct_tensor *batch1, const ct_tensor *batch2,
                                  const ct_baddbmm_options *options);
CT_API ct_status ct_baddbmm_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *batch1,
                                const ct_tensor *batch2);
CT_API ct_status ct_baddbmm_out_with(ct_tensor *out, const ct_tensor *input, const ct_tensor *batch1,
                                     const ct_tensor *batch2, const ct_baddbmm_options *options);
CT_API ct_status ct_baddbmm_(ct_tensor *input, const ct_tensor *batch1, const ct_tensor *batch2);
CT_API ct_status ct_baddbmm_with_(ct_tensor *input, const ct_tensor *batch1, const ct_tensor *batch2,
                                  const ct_baddbmm_options *options);

/* The matrix of every product of two vectors' elements. */
CT_API ct_tensor *ct_outer(const ct_tensor *input, const ct_tensor *vec2);
CT_API ct_status ct_outer_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *vec2);

/* input1[..., i] weight[o, i, j] input2[..., j], summed over i and j, plus bias[o]. */
typedef struct ct_bilinear_options {
    size_t size;
    const ct_tensor *bias;
} ct_bilinear_options;
#define CT_BILINEAR_DEFAULTS .bias = CT_NONE, .size = sizeof(ct_bilinear_options)
CT_API ct_tensor *ct_bilinear(const ct_tensor *input1, const ct_tensor *input2, const ct_tensor *weight);
CT_API ct_tensor *ct_bilinear_with(const ct_tensor *input1, const ct_tensor *input2, const ct_tensor *weight,
                                   const ct_bilinear_options *options);

/* The Kronecker product: a block of `other` times each element of `input`. */
CT_API ct_tensor *ct_kron(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_kron_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);

/* The vector product along `dim`, or the first dimension of size 3. */
typedef struct ct_cross_options {
    size_t size;
    int64_t dim;
} ct_cross_options;
#define CT_CROSS_DEFAULTS .dim = CT_NO_INT, .size = sizeof(ct_cross_options)
CT_API ct_tensor *ct_cross(const ct_tensor *input, const ct_tensor *other);
CT_API ct_tensor *ct_cross_with(const ct_tensor *input, const ct_tensor *other,
                                const ct_cross_options *options);
CT_API ct_status ct_cross_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_cross_out_with(ct_tensor *out, const ct_tensor *input, const ct_tensor *other,
                                   const ct_cross_options *options);

/* beta * input + alpha * (mat @ vec). */
typedef struct ct_addmv_options {
    size_t size;
    const ct_tensor *beta;
    const ct_tensor *alpha;
} ct_addmv_options;
#define CT_ADDMV_DEFAULTS .beta = CT_NONE, .alpha = CT_NONE, .size = sizeof(ct_addmv_options)
CT_API ct_tensor *ct_addmv(const ct_tensor *input, const ct_tensor *mat, const ct_tensor *vec);
CT_API ct_tensor *ct_addmv_with(const ct_tensor *input, const ct_tensor *mat, const ct_tensor *vec,
                                const ct_addmv_options *options);
CT_API ct_status ct_addmv_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *mat,
                              const ct_tensor *vec);
CT_API ct_status ct_addmv_out_with(ct_tensor *out, const ct_tensor *input, const ct_tensor *mat,
                                   const ct_tensor *vec, const ct_addmv_options *options);

/* beta * input + alpha * the sum of the batches' products. */
typedef struct ct_addbmm_options {
    size_t size;
    const ct_tensor *beta;
    const ct_tensor *alpha;
} ct_addbmm_options;
#define CT_ADDBMM_DEFAULTS .beta = CT_NONE, .alpha = CT_NONE, .size = sizeof(ct_addbmm_options)
CT_API ct_tensor *ct_addbmm(const ct_tensor *input, const ct_tensor *batch1, const ct_tensor *batch2);
CT_API ct_tensor *ct_addbmm_with(const ct_tensor *input, const ct_tensor *batch1, const ct_tensor *batch2,
                                 const ct_addbmm_options *options);
CT_API ct_status ct_addbmm_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *batch1,
                               const ct_tensor *batch2);
CT_API ct_status ct_addbmm_out_with(ct_tensor *out, const ct_tensor *input, const ct_tensor *batch1,
                                    const ct_tensor *batch2, const ct_addbmm_options *options);

/* beta * input + alpha * outer(vec1, vec2). */
typedef struct ct_addr_options {
    size_t size;
    const ct_tensor *beta;
    const ct_tensor *alpha;
} ct_addr_options;
#define CT_ADDR_DEFAULTS .beta = CT_NONE, .alpha = CT_NONE, .size = sizeof(ct_addr_options)
CT_API ct_tensor *ct_addr(const ct_tensor *input, const ct_tensor *vec1, const ct_tensor *vec2);
CT_API ct_tensor *ct_addr_with(const ct_tensor *input, const ct_tensor *vec1, const ct_tensor *vec2,
                               const ct_addr_options *options);
CT_API ct_status ct_addr_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *vec1,
                             const ct_tensor *vec2);
CT_API ct_status ct_addr_out_with(ct_tensor *out, const ct_tensor *input, const ct_tensor *vec1,
                                  const ct_tensor *vec2, const ct_addr_options *options);

/* As dot, with `input` conjugated. */
CT_API ct_tensor *ct_vdot(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_vdot_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);

/* Sums products over the last dimension of each. */
CT_API ct_tensor *ct_inner(const ct_tensor *input, const ct_tensor *other);
CT_API ct_status ct_inner_out(ct_tensor *out, const ct_tensor *input, const ct_tensor *other);

/* The sum of conj(x) * y along `dim`. */
typedef struct ct_linalg_vecdot_options {
    size_t size;
    int64_t dim;
} ct_linalg_vecdot_options;
#define CT_LINALG_VECDOT_DEFAULTS .dim = -1, .size = sizeof(ct_linalg_vecdot_options)
CT_API ct_tensor *ct_linalg_vecdot(const ct_tensor *x, const ct_tensor *y);
CT_API ct_tensor *ct_linalg_vecdot_with(const ct_tensor *x, const ct_tensor *y,
                                        const ct_linalg_vecdot_options *options);

/* The product of matrices, in the order that costs least. The first and the last may be vectors. */
CT_API ct_tensor *ct_linalg_multi_dot(const ct_list *tensors);

/* A sum of products in index notation, such as "ij,jk->ik". The operands are taken from left to right. */
CT_API ct_tensor *ct_einsum(const char *equation, const ct_list *operands);

/* Sums products over pairs of dimensions. The result has the rest of those of `a`, and then of `b`. */
CT_API ct_tensor *ct_tensordot(const ct_tensor *a, const ct_tensor *b, ct_ints dims_a, ct_ints dims_b);
CT_API ct_status ct_tensordot_out(ct_tensor *out, const ct_tensor *a, const ct_tensor *b, ct_ints dims_a,
                                  ct_ints dims_b);

/* ---- Activations ---- */

/* max(input, 0). */
CT_API ct_tensor *ct_relu(const ct_tensor *input);
CT_API ct_status ct_relu_(ct_tensor *input);

/* input * sigmoid(input). */
CT_API ct_tensor *ct_silu(const ct_tensor *input);
CT_API ct_status ct_silu_(ct_tensor *input);

/* input times the normal distribution function of input. */
typedef struct ct_gelu_options {
    size_t size;
    const char *approximate; /* "none" | "tanh" */
} ct_gelu_options;
#define CT_GELU_DEFAULTS .approximate = "none", .size = sizeof(ct_gelu_options)
CT_API ct_tensor *ct_gelu(const ct_tensor *input);
CT_API ct_tensor *ct_gelu_with(const ct_tensor *input, const ct_gelu_options *options);

/* exp(input), scaled to sum to 1 along `dim`. */
typedef struct ct_softmax_options {
    size_t size;
    ct_dtype_option dtype;
} ct_softmax_options;
#define CT_SOFTMAX_DEFAULTS .dtype = CT_NO_DTYPE, .size = sizeof(ct_softmax_options)
CT_API ct_tensor *ct_softmax(const ct_tensor *input, int64_t dim);
CT_API ct_tensor *ct_softmax_with(const ct_tensor *input, int64_t dim, const ct_softmax_options *options);

/* The logarithm of softmax, computed without overflow. */
typedef struct ct_log_softmax_options {
    size_t size;
    ct_dtype_option dtype;
} ct_log_softmax_options;
#define CT_LOG_SOFTMAX_DEFAULTS .dtype = CT_NO_DTYPE, .size = sizeof(ct_log_softmax_options)
CT_API ct_tensor *ct_log_softmax(const ct_tensor *input, int64_t dim);
CT_API ct_tensor *ct_log_softmax_with(const ct_tensor *input, int64_t dim,
                                      const ct_log_softmax_options *options);

/* input if it is positive, else input * negative_slope. */
typedef struct ct_leaky_relu_options {
    size_t size;
    double negative_slope;
} ct_leaky_relu_options;
#define CT_LEAKY_RELU_DEFAULTS .negative_slope = 0.01, .size = sizeof(ct_leaky_relu_options)
CT_API ct_tensor *ct_leaky_relu(const ct_tensor *input);
CT_API ct_tensor *ct_leaky_relu_with(const ct_tensor *input, const ct_leaky_relu_options *options);
CT_API ct_status ct_leaky_relu_(ct_tensor *input);
CT_API ct_status ct_leaky_relu_with_(ct_tensor *input, const ct_leaky_relu_options *options);

/* input clamped to [0, 6]. */
CT_API ct_tensor *ct_relu6(const ct_tensor *input);
CT_API ct_status ct_relu6_(ct_tensor *input);

/* input if it is positive, else alpha * (exp(input) - 1). */
typedef struct ct_elu_options {
    size_t size;
    double alpha;
} ct_elu_options;
#define CT_ELU_DEFAULTS .alpha = 1.0, .size = sizeof(ct_elu_options)
CT_API ct_tensor *ct_elu(const ct_tensor *input);
CT_API ct_tensor *ct_elu_with(const ct_tensor *input, const ct_elu_options *options);
CT_API ct_status ct_elu_(ct_tensor *input);
CT_API ct_status ct_elu_with_(ct_tensor *input, const ct_elu_options *options);

/* elu, with the constants that keep a network's activations standardised. */
CT_API ct_tensor *ct_selu(const ct_tensor *input);
CT_API ct_status ct_selu_(ct_tensor *input);

/* input * tanh(softplus(input)). */
CT_API ct_tensor *ct_mish(const ct_tensor *input);
CT_API ct_status ct_mish_(ct_tensor *input);

/* log(1 + exp(beta * input)) / beta, or input where beta * input passes `threshold`. */
typedef struct ct_softplus_options {
    size_t size;
    double beta;
    double threshold;
} ct_softplus_options;
#define CT_SOFTPLUS_DEFAULTS .beta = 1.0, .threshold = 20.0, .size = sizeof(ct_softplus_options)
CT_API ct_tensor *ct_softplus(const ct_tensor *input);
CT_API ct_tensor *ct_softplus_with(const ct_tensor *input, const ct_softplus_options *options);

/* log(sigmoid(input)), without overflow. */
CT_API ct_tensor *ct_logsigmoid(const ct_tensor *input);

/* input / 6 + 1 / 2, clamped to [0, 1]. */
CT_API ct_tensor *ct_hardsigmoid(const ct_tensor *input);
CT_API ct_status ct_hardsigmoid_(ct_tensor *input);

/* input * hardsigmoid(input). */
CT_API ct_tensor *ct_hardswish(const ct_tensor *input);
CT_API ct_status ct_hardswish_(ct_tensor *input);

/* As clamp, with no gradient at either end. */
typedef struct ct_hardtanh_options {
    size_t size;
    double min_val;
    double max_val;
} ct_hardtanh_options;
#define CT_HARDTANH_DEFAULTS .min_val = -1.0, .max_val = 1.0, .size = sizeof(ct_hardtanh_options)
CT_API ct_tensor *ct_hardtanh(const ct_tensor *input);
CT_API ct_tensor *ct_hardtanh_with(const ct_tensor *input, const ct_hardtanh_options *options);
CT_API ct_status ct_hardtanh_(ct_tensor *input);
CT_API ct_status ct_hardtanh_with_(ct_tensor *input, const ct_hardtanh_options *options);

/* As leaky_relu, with one slope, or one for each position of dimension 1. */
CT_API ct_tensor *ct_prelu(const ct_tensor *input, const ct_tensor *weight);

/* The first half along `dim`, times the sigmoid of the second. */
typedef struct ct_glu_options {
    size_t size;
    int64_t dim;
} ct_glu_options;
#define CT_GLU_DEFAULTS .dim = -1, .size = sizeof(ct_glu_options)
CT_API ct_tensor *ct_glu(const ct_tensor *input);
CT_API ct_tensor *ct_glu_with(const ct_tensor *input, const ct_glu_options *options);

/* input if it is positive, else alpha * (exp(input / alpha) - 1). */
typedef struct ct_celu_options {
    size_t size;
    double alpha;
} ct_celu_options;
#define CT_CELU_DEFAULTS .alpha = 1.0, .size = sizeof(ct_celu_options)
CT_API ct_tensor *ct_celu(const ct_tensor *input);
CT_API ct_tensor *ct_celu_with(const ct_tensor *input, const ct_celu_options *options);
CT_API ct_status ct_celu_(ct_tensor *input);
CT_API ct_status ct_celu_with_(ct_tensor *input, const ct_celu_options *options);

/* input / (1 + |input|). */
CT_API ct_tensor *ct_softsign(const ct_tensor *input);

/* input - tanh(input). */
CT_API ct_tensor *ct_tanhshrink(const ct_tensor *input);

/* input where it is above `threshold`, and else `value`. */
CT_API ct_tensor *ct_threshold(const ct_tensor *input, double threshold, double value);
CT_API ct_status ct_threshold_(ct_tensor *input, double threshold, double value);

/* input moved towards 0 by `lambd`, and no further. */
typedef struct ct_softshrink_options {
    size_t size;
    double lambd;
} ct_softshrink_options;
#define CT_SOFTSHRINK_DEFAULTS .lambd = 0.5, .size = sizeof(ct_softshrink_options)
CT_API ct_tensor *ct_softshrink(const ct_tensor *input);
CT_API ct_tensor *ct_softshrink_with(const ct_tensor *input, const ct_softshrink_options *options);

/* input, or 0 where it is within `lambd` of that. */
typedef struct ct_hardshrink_options {
    size_t size;
    double lambd;
} ct_hardshrink_options;
#define CT_HARDSHRINK_DEFAULTS .lambd = 0.5, .size = sizeof(ct_hardshrink_options)
CT_API ct_tensor *ct_hardshrink(const ct_tensor *input);
CT_API ct_tensor *ct_hardshrink_with(const ct_tensor *input, const ct_hardshrink_options *options);

/* softmax of -input. */
typedef struct ct_softmin_options {
    size_t size;
    ct_dtype_option dtype;
} ct_softmin_options;
#define CT_SOFTMIN_DEFAULTS .dtype = CT_NO_DTYPE, .size = sizeof(ct_softmin_options)
CT_API ct_tensor *ct_softmin(const ct_tensor *input, int64_t dim);
CT_API ct_tensor *ct_softmin_with(const ct_tensor *input, int64_t dim, const ct_softmin_options *options);

/* leaky_relu with a random slope for each element, or out of training the mean slope. */
typedef struct ct_rrelu_options {
    size_t size;
    double lower;
    double upper;
    ct_flag training;
} ct_rrelu_options;
#define CT_RRELU_DEFAULTS                                                                                    \
    .lower = 0.125, .upper = 0.3333333333333333, .training = false, .size = sizeof(ct_rrelu_options)
CT_API ct_tensor *ct_rrelu(const ct_tensor *input);
CT_API ct_tensor *ct_rrelu_with(const ct_tensor *input, const ct_rrelu_options *options);
CT_API ct_status ct_rrelu_(ct_tensor *input);
CT_API ct_status ct_rrelu_with_(ct_tensor *input, const ct_rrelu_options *options);

/* softmax of the logits plus Gumbel's noise, over `tau`. If `hard`, its values are one-hot and its gradient
 * is the soft one's. */
typedef struct ct_gumbel_softmax_options {
    size_t size;
    double tau;
    ct_flag hard;
    int64_t dim;
} ct_gumbel_softmax_options;
#define CT_GUMBEL_SOFTMAX_DEFAULTS                                                                           \
    .tau = 1.0, .hard = false, .dim = -1, .size = sizeof(ct_gumbel_softmax_options)
CT_API ct_tensor *ct_gumbel_softmax(const ct_tensor *logits);
CT_API ct_tensor *ct_gumbel_softmax_with(const ct_tensor *logits, const ct_gumbel_softmax_options *options);

/* ---- Normalisation and attention ---- */

/* Standardises over the last dimensions, whose sizes are `normalized_shape`, then scales and shifts. */
typedef struct ct_layer_norm_options {
    size_t size;
    const ct_tensor *weight;
    const ct_tensor *bias;
    double eps;
} ct_layer_norm_options;
#define CT_LAYER_NORM_DEFAULTS                                                                               \
    .weight = CT_NONE, .bias = CT_NONE, .eps = 1e-05, .size = sizeof(ct_layer_norm_options)
CT_API ct_tensor *ct_layer_norm(const ct_tensor *input, ct_ints normalized_shape);
CT_API ct_tensor *ct_layer_norm_with(const ct_tensor *input, ct_ints normalized_shape,
                                     const ct_layer_norm_options *options);

/* Divides by the root mean square over the last dimensions, then scales. `eps` is by default that of the
 * dtype computed in. */
typedef struct ct_rms_norm_options {
    size_t size;
    const ct_tensor *weight;
    double eps;
} ct_rms_norm_options;
#define CT_RMS_NORM_DEFAULTS .weight = CT_NONE, .eps = NAN, .size = sizeof(ct_rms_norm_options)
CT_API ct_tensor *ct_rms_norm(const ct_tensor *input, ct_ints normalized_shape);
CT_API ct_tensor *ct_rms_norm_with(const ct_tensor *input, ct_ints normalized_shape,
                                   const ct_rms_norm_options *options);

/* Standardises each sample of input[N, C, ...] over each group of channels, then scales and shifts each
 * channel. */
typedef struct ct_group_norm_options {
    size_t size;
    const ct_tensor *weight;
    const ct_tensor *bias;
    double eps;
} ct_group_norm_options;
#define CT_GROUP_NORM_DEFAULTS                                                                               \
    .weight = CT_NONE, .bias = CT_NONE, .eps = 1e-05, .size = sizeof(ct_group_norm_options)
CT_API ct_tensor *ct_group_norm(const ct_tensor *input, int64_t num_groups);
CT_API ct_tensor *ct_group_norm_with(const ct_tensor *input, int64_t num_groups,
                                     const ct_group_norm_options *options);

/* Standardises each channel of input[N, C, ...] by the running statistics. In training it uses the batch's,
 * and moves the running ones towards them in place. */
typedef struct ct_batch_norm_options {
    size_t size;
    const ct_tensor *weight;
    const ct_tensor *bias;
    ct_flag training;
    double momentum;
    double eps;
} ct_batch_norm_options;
#define CT_BATCH_NORM_DEFAULTS                                                                               \
    .weight = CT_NONE, .bias = CT_NONE, .training = false, .momentum = 0.1, .eps = 1e-05,                    \
    .size = sizeof(ct_batch_norm_options)
CT_API ct_tensor *ct_batch_norm(const ct_tensor *input, const ct_tensor *running_mean,
                                const ct_tensor *running_var);
CT_API ct_tensor *ct_batch_norm_with(const ct_tensor *input, const ct_tensor *running_mean,
                                     const ct_tensor *running_var, const ct_batch_norm_options *options);

/* As batch_norm, with statistics for each sample. */
typedef struct ct_instance_norm_options {
    size_t size;
    const ct_tensor *running_mean;
    const ct_tensor *running_var;
    const ct_tensor *weight;
    const ct_tensor *bias;
    ct_flag use_input_stats;
    double momentum;
    double eps;
} ct_instance_norm_options;
#define CT_INSTANCE_NORM_DEFAULTS                                                                            \
    .running_mean = CT_NONE, .running_var = CT_NONE, .weight = CT_NONE, .bias = CT_NONE,                     \
    .use_input_stats = true, .momentum = 0.1, .eps = 1e-05, .size = sizeof(ct_instance_norm_options)
CT_API ct_tensor *ct_instance_norm(const ct_tensor *input);
CT_API ct_tensor *ct_instance_norm_with(const ct_tensor *input, const ct_instance_norm_options *options);

/* Divides by the norm over `dim`, or by `eps` if that is more. */
typedef struct ct_normalize_options {
    size_t size;
    double p;
    ct_ints dim;
    double eps;
} ct_normalize_options;
#define CT_NORMALIZE_DEFAULTS .p = 2.0, .dim = CT_INTS(1), .eps = 1e-12, .size = sizeof(ct_normalize_options)
CT_API ct_tensor *ct_normalize(const ct_tensor *input);
CT_API ct_tensor *ct_normalize_with(const ct_tensor *input, const ct_normalize_options *options);
CT_API ct_status ct_normalize_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_normalize_out_with(ct_tensor *out, const ct_tensor *input,
                                       const ct_normalize_options *options);

/* The dot product along `dim` over both lengths, each at least `eps`. */
typedef struct ct_cosine_similarity_options {
    size_t size;
    int64_t dim;
    double eps;
} ct_cosine_similarity_options;
#define CT_COSINE_SIMILARITY_DEFAULTS .dim = 1, .eps = 1e-08, .size = sizeof(ct_cosine_similarity_options)
CT_API ct_tensor *ct_cosine_similarity(const ct_tensor *x1, const ct_tensor *x2);
CT_API ct_tensor *ct_cosine_similarity_with(const ct_tensor *x1, const ct_tensor *x2,
                                            const ct_cosine_similarity_options *options);

/* softmax(scale query[..., L, E] key[..., S, E]^T + mask) value[..., S, V], with no [L, S] matrix in memory.
 * A bool mask is true where a key is seen, and a query that sees none gives 0. With `enable_gqa`,
 * neighbouring heads share keys and values. With `is_causal`, the first query lines up with the first key, as
 * in PyTorch, or the last with the last if `align_to_last_key`; and a query sees at most `window` keys. Those
 * two need an [L, S] mask, except in float32 inference on the CPU. */
typedef struct ct_scaled_dot_product_attention_options {
    size_t size;
    const ct_tensor *attn_mask;
    double dropout_p;
    ct_flag is_causal;
    double scale;
    ct_flag enable_gqa;
    ct_flag align_to_last_key;
    int64_t window;
} ct_scaled_dot_product_attention_options;
#define CT_SCALED_DOT_PRODUCT_ATTENTION_DEFAULTS                                                             \
    .attn_mask = CT_NONE, .dropout_p = 0.0, .is_causal = false, .scale = NAN, .enable_gqa = false,           \
    .align_to_last_key = false, .window = CT_NO_INT, .size = sizeof(ct_scaled_dot_product_attention_options)
CT_API ct_tensor *ct_scaled_dot_product_attention(const ct_tensor *query, const ct_tensor *key,
                                                  const ct_tensor *value);
CT_API ct_tensor *
ct_scaled_dot_product_attention_with(const ct_tensor *query, const ct_tensor *key, const ct_tensor *value,
                                     const ct_scaled_dot_product_attention_options *options);

/* A decoder's attention. Writes key and value [N, H, L, E] into the caches [N, H, room, E] at `positions`,
 * [L] or [N, L]. Each query then sees the keys up to its position, or the last `window` of them. Neighbouring
 * heads of the query may share keys. The caches begin as zeros, and may be 16-bit. To cut one back, go on
 * from an earlier position. */
typedef struct ct_cached_attention_options {
    size_t size;
    int64_t window;
    double scale;
} ct_cached_attention_options;
#define CT_CACHED_ATTENTION_DEFAULTS                                                                         \
    .window = CT_NO_INT, .scale = NAN, .size = sizeof(ct_cached_attention_options)
CT_API ct_tensor *ct_cached_attention(const ct_tensor *query, const ct_tensor *key, const ct_tensor *value,
                                      const ct_tensor *key_cache, const ct_tensor *value_cache,
                                      const ct_tensor *positions);
CT_API ct_tensor *ct_cached_attention_with(const ct_tensor *query, const ct_tensor *key,
                                           const ct_tensor *value, const ct_tensor *key_cache,
                                           const ct_tensor *value_cache, const ct_tensor *positions,
                                           const ct_cached_attention_options *options);

/* Divides by (k + alpha * the mean square over `size` neighbouring channels)^beta. */
typedef struct ct_local_response_norm_options {
    size_t size;
    double alpha;
    double beta;
    double k;
} ct_local_response_norm_options;
#define CT_LOCAL_RESPONSE_NORM_DEFAULTS                                                                      \
    .alpha = 0.0001, .beta = 0.75, .k = 1.0, .size = sizeof(ct_local_response_norm_options)
CT_API ct_tensor *ct_local_response_norm(const ct_tensor *input, int64_t size);
CT_API ct_tensor *ct_local_response_norm_with(const ct_tensor *input, int64_t size,
                                              const ct_local_response_norm_options *options);

/* ---- Convolution, pooling and resampling ---- */

/* Cross-correlates input[N, C, ...] or [C, ...] with weight[O, C / groups, ...]. Each list has one value, or
 * one for each axis. The padding may be CT_SAME_PADDING. */
typedef struct ct_conv1d_options {
    size_t size;
    const ct_tensor *bias;
    ct_ints stride;
    ct_ints padding;
    ct_ints dilation;
    int64_t groups;
} ct_conv1d_options;
#define CT_CONV1D_DEFAULTS                                                                                   \
    .bias = CT_NONE, .stride = CT_INTS(1), .padding = CT_INTS(0), .dilation = CT_INTS(1), .groups = 1,       \
    .size = sizeof(ct_conv1d_options)
CT_API ct_tensor *ct_conv1d(const ct_tensor *input, const ct_tensor *weight);
CT_API ct_tensor *ct_conv1d_with(const ct_tensor *input, const ct_tensor *weight,
                                 const ct_conv1d_options *options);

/* Cross-correlates input[N, C, ...] or [C, ...] with weight[O, C / groups, ...]. Each list has one value, or
 * one for each axis. The padding may be CT_SAME_PADDING. */
typedef struct ct_conv2d_options {
    size_t size;
    const ct_tensor *bias;
    ct_ints stride;
    ct_ints padding;
    ct_ints dilation;
    int64_t groups;
} ct_conv2d_options;
#define CT_CONV2D_DEFAULTS                                                                                   \
    .bias = CT_NONE, .stride = CT_INTS(1), .padding = CT_INTS(0), .dilation = CT_INTS(1), .groups = 1,       \
    .size = sizeof(ct_conv2d_options)
CT_API ct_tensor *ct_conv2d(const ct_tensor *input, const ct_tensor *weight);
CT_API ct_tensor *ct_conv2d_with(const ct_tensor *input, const ct_tensor *weight,
                                 const ct_conv2d_options *options);

/* Cross-correlates input[N, C, ...] or [C, ...] with weight[O, C / groups, ...]. Each list has one value, or
 * one for each axis. The padding may be CT_SAME_PADDING. */
typedef struct ct_conv3d_options {
    size_t size;
    const ct_tensor *bias;
    ct_ints stride;
    ct_ints padding;
    ct_ints dilation;
    int64_t groups;
} ct_conv3d_options;
#define CT_CONV3D_DEFAULTS                                                                                   \
    .bias = CT_NONE, .stride = CT_INTS(1), .padding = CT_INTS(0), .dilation = CT_INTS(1), .groups = 1,       \
    .size = sizeof(ct_conv3d_options)
CT_API ct_tensor *ct_conv3d(const ct_tensor *input, const ct_tensor *weight);
CT_API ct_tensor *ct_conv3d_with(const ct_tensor *input, const ct_tensor *weight,
                                 const ct_conv3d_options *options);

/* The gradient of conv1d by its input, for weight[C, O / groups, ...]. `output_padding` lengthens each axis.
 */
typedef struct ct_conv_transpose1d_options {
    size_t size;
    const ct_tensor *bias;
    ct_ints stride;
    ct_ints padding;
    ct_ints output_padding;
    int64_t groups;
    ct_ints dilation;
} ct_conv_transpose1d_options;
#define CT_CONV_TRANSPOSE1D_DEFAULTS                                                                         \
    .bias = CT_NONE, .stride = CT_INTS(1), .padding = CT_INTS(0), .output_padding = CT_INTS(0), .groups = 1, \
    .dilation = CT_INTS(1), .size = sizeof(ct_conv_transpose1d_options)
CT_API ct_tensor *ct_conv_transpose1d(const ct_tensor *input, const ct_tensor *weight);
CT_API ct_tensor *ct_conv_transpose1d_with(const ct_tensor *input, const ct_tensor *weight,
                                           const ct_conv_transpose1d_options *options);

/* The gradient of conv2d by its input, for weight[C, O / groups, ...]. `output_padding` lengthens each axis.
 */
typedef struct ct_conv_transpose2d_options {
    size_t size;
    const ct_tensor *bias;
    ct_ints stride;
    ct_ints padding;
    ct_ints output_padding;
    int64_t groups;
    ct_ints dilation;
} ct_conv_transpose2d_options;
#define CT_CONV_TRANSPOSE2D_DEFAULTS                                                                         \
    .bias = CT_NONE, .stride = CT_INTS(1), .padding = CT_INTS(0), .output_padding = CT_INTS(0), .groups = 1, \
    .dilation = CT_INTS(1), .size = sizeof(ct_conv_transpose2d_options)
CT_API ct_tensor *ct_conv_transpose2d(const ct_tensor *input, const ct_tensor *weight);
CT_API ct_tensor *ct_conv_transpose2d_with(const ct_tensor *input, const ct_tensor *weight,
                                           const ct_conv_transpose2d_options *options);

/* The gradient of conv3d by its input, for weight[C, O / groups, ...]. `output_padding` lengthens each axis.
 */
typedef struct ct_conv_transpose3d_options {
    size_t size;
    const ct_tensor *bias;
    ct_ints stride;
    ct_ints padding;
    ct_ints output_padding;
    int64_t groups;
    ct_ints dilation;
} ct_conv_transpose3d_options;
#define CT_CONV_TRANSPOSE3D_DEFAULTS                                                                         \
    .bias = CT_NONE, .stride = CT_INTS(1), .padding = CT_INTS(0), .output_padding = CT_INTS(0), .groups = 1, \
    .dilation = CT_INTS(1), .size = sizeof(ct_conv_transpose3d_options)
CT_API ct_tensor *ct_conv_transpose3d(const ct_tensor *input, const ct_tensor *weight);
CT_API ct_tensor *ct_conv_transpose3d_with(const ct_tensor *input, const ct_tensor *weight,
                                           const ct_conv_transpose3d_options *options);

/* The largest value in each window of input[N, C, ...] or [C, ...]. The stride is the kernel size by default.
 */
typedef struct ct_max_pool1d_options {
    size_t size;
    ct_ints stride;
    ct_ints padding;
    ct_ints dilation;
    ct_flag ceil_mode;
} ct_max_pool1d_options;
#define CT_MAX_POOL1D_DEFAULTS                                                                               \
    .stride = CT_NO_INTS, .padding = CT_INTS(0), .dilation = CT_INTS(1), .ceil_mode = false,                 \
    .size = sizeof(ct_max_pool1d_options)
CT_API ct_tensor *ct_max_pool1d(const ct_tensor *input, ct_ints kernel_size);
CT_API ct_tensor *ct_max_pool1d_with(const ct_tensor *input, ct_ints kernel_size,
                                     const ct_max_pool1d_options *options);

/* The largest value in each window of input[N, C, ...] or [C, ...]. The stride is the kernel size by default.
 */
typedef struct ct_max_pool2d_options {
    size_t size;
    ct_ints stride;
    ct_ints padding;
    ct_ints dilation;
    ct_flag ceil_mode;
} ct_max_pool2d_options;
#define CT_MAX_POOL2D_DEFAULTS                                                                               \
    .stride = CT_NO_INTS, .padding = CT_INTS(0), .dilation = CT_INTS(1), .ceil_mode = false,                 \
    .size = sizeof(ct_max_pool2d_options)
CT_API ct_tensor *ct_max_pool2d(const ct_tensor *input, ct_ints kernel_size);
CT_API ct_tensor *ct_max_pool2d_with(const ct_tensor *input, ct_ints kernel_size,
                                     const ct_max_pool2d_options *options);

/* The largest value in each window of input[N, C, ...] or [C, ...]. The stride is the kernel size by default.
 */
typedef struct ct_max_pool3d_options {
    size_t size;
    ct_ints stride;
    ct_ints padding;
    ct_ints dilation;
    ct_flag ceil_mode;
} ct_max_pool3d_options;
#define CT_MAX_POOL3D_DEFAULTS                                                                               \
    .stride = CT_NO_INTS, .padding = CT_INTS(0), .dilation = CT_INTS(1), .ceil_mode = false,                 \
    .size = sizeof(ct_max_pool3d_options)
CT_API ct_tensor *ct_max_pool3d(const ct_tensor *input, ct_ints kernel_size);
CT_API ct_tensor *ct_max_pool3d_with(const ct_tensor *input, ct_ints kernel_size,
                                     const ct_max_pool3d_options *options);

/* As max_pool1d, with each value's row-major position in its channel. */
typedef struct ct_max_pool1d_with_indices_options {
    size_t size;
    ct_ints stride;
    ct_ints padding;
    ct_ints dilation;
    ct_flag ceil_mode;
} ct_max_pool1d_with_indices_options;
#define CT_MAX_POOL1D_WITH_INDICES_DEFAULTS                                                                  \
    .stride = CT_NO_INTS, .padding = CT_INTS(0), .dilation = CT_INTS(1), .ceil_mode = false,                 \
    .size = sizeof(ct_max_pool1d_with_indices_options)
CT_API ct_values_indices ct_max_pool1d_with_indices(const ct_tensor *input, ct_ints kernel_size);
CT_API ct_values_indices ct_max_pool1d_with_indices_with(const ct_tensor *input, ct_ints kernel_size,
                                                         const ct_max_pool1d_with_indices_options *options);

/* As max_pool2d, with each value's row-major position in its channel. */
typedef struct ct_max_pool2d_with_indices_options {
    size_t size;
    ct_ints stride;
    ct_ints padding;
    ct_ints dilation;
    ct_flag ceil_mode;
} ct_max_pool2d_with_indices_options;
#define CT_MAX_POOL2D_WITH_INDICES_DEFAULTS                                                                  \
    .stride = CT_NO_INTS, .padding = CT_INTS(0), .dilation = CT_INTS(1), .ceil_mode = false,                 \
    .size = sizeof(ct_max_pool2d_with_indices_options)
CT_API ct_values_indices ct_max_pool2d_with_indices(const ct_tensor *input, ct_ints kernel_size);
CT_API ct_values_indices ct_max_pool2d_with_indices_with(const ct_tensor *input, ct_ints kernel_size,
                                                         const ct_max_pool2d_with_indices_options *options);

/* As max_pool3d, with each value's row-major position in its channel. */
typedef struct ct_max_pool3d_with_indices_options {
    size_t size;
    ct_ints stride;
    ct_ints padding;
    ct_ints dilation;
    ct_flag ceil_mode;
} ct_max_pool3d_with_indices_options;
#define CT_MAX_POOL3D_WITH_INDICES_DEFAULTS                                                                  \
    .stride = CT_NO_INTS, .padding = CT_INTS(0), .dilation = CT_INTS(1), .ceil_mode = false,                 \
    .size = sizeof(ct_max_pool3d_with_indices_options)
CT_API ct_values_indices ct_max_pool3d_with_indices(const ct_tensor *input, ct_ints kernel_size);
CT_API ct_values_indices ct_max_pool3d_with_indices_with(const ct_tensor *input, ct_ints kernel_size,
                                                         const ct_max_pool3d_with_indices_options *options);

/* The mean of each window, or its sum over `divisor_override`. */
typedef struct ct_avg_pool1d_options {
    size_t size;
    ct_ints stride;
    ct_ints padding;
    ct_flag ceil_mode;
    ct_flag count_include_pad;
    int64_t divisor_override;
} ct_avg_pool1d_options;
#define CT_AVG_POOL1D_DEFAULTS                                                                               \
    .stride = CT_NO_INTS, .padding = CT_INTS(0), .ceil_mode = false, .count_include_pad = true,              \
    .divisor_override = CT_NO_INT, .size = sizeof(ct_avg_pool1d_options)
CT_API ct_tensor *ct_avg_pool1d(const ct_tensor *input, ct_ints kernel_size);
CT_API ct_tensor *ct_avg_pool1d_with(const ct_tensor *input, ct_ints kernel_size,
                                     const ct_avg_pool1d_options *options);

/* The mean of each window, or its sum over `divisor_override`. */
typedef struct ct_avg_pool2d_options {
    size_t size;
    ct_ints stride;
    ct_ints padding;
    ct_flag ceil_mode;
    ct_flag count_include_pad;
    int64_t divisor_override;
} ct_avg_pool2d_options;
#define CT_AVG_POOL2D_DEFAULTS                                                                               \
    .stride = CT_NO_INTS, .padding = CT_INTS(0), .ceil_mode = false, .count_include_pad = true,              \
    .divisor_override = CT_NO_INT, .size = sizeof(ct_avg_pool2d_options)
CT_API ct_tensor *ct_avg_pool2d(const ct_tensor *input, ct_ints kernel_size);
CT_API ct_tensor *ct_avg_pool2d_with(const ct_tensor *input, ct_ints kernel_size,
                                     const ct_avg_pool2d_options *options);

/* The mean of each window, or its sum over `divisor_override`. */
typedef struct ct_avg_pool3d_options {
    size_t size;
    ct_ints stride;
    ct_ints padding;
    ct_flag ceil_mode;
    ct_flag count_include_pad;
    int64_t divisor_override;
} ct_avg_pool3d_options;
#define CT_AVG_POOL3D_DEFAULTS                                                                               \
    .stride = CT_NO_INTS, .padding = CT_INTS(0), .ceil_mode = false, .count_include_pad = true,              \
    .divisor_override = CT_NO_INT, .size = sizeof(ct_avg_pool3d_options)
CT_API ct_tensor *ct_avg_pool3d(const ct_tensor *input, ct_ints kernel_size);
CT_API ct_tensor *ct_avg_pool3d_with(const ct_tensor *input, ct_ints kernel_size,
                                     const ct_avg_pool3d_options *options);

/* The means of evenly spread windows, so many along each axis. An absent size stays as it is. */
CT_API ct_tensor *ct_adaptive_avg_pool1d(const ct_tensor *input, ct_ints output_size);

/* The means of evenly spread windows, so many along each axis. An absent size stays as it is. */
CT_API ct_tensor *ct_adaptive_avg_pool2d(const ct_tensor *input, ct_ints output_size);

/* The means of evenly spread windows, so many along each axis. An absent size stays as it is. */
CT_API ct_tensor *ct_adaptive_avg_pool3d(const ct_tensor *input, ct_ints output_size);

/* As adaptive_avg_pool1d, with the largest values. */
CT_API ct_tensor *ct_adaptive_max_pool1d(const ct_tensor *input, ct_ints output_size);

/* As adaptive_avg_pool2d, with the largest values. */
CT_API ct_tensor *ct_adaptive_max_pool2d(const ct_tensor *input, ct_ints output_size);

/* As adaptive_avg_pool3d, with the largest values. */
CT_API ct_tensor *ct_adaptive_max_pool3d(const ct_tensor *input, ct_ints output_size);

/* The same, with each value's row-major position in its channel. */
CT_API ct_values_indices ct_adaptive_max_pool1d_with_indices(const ct_tensor *input, ct_ints output_size);

/* The same, with each value's row-major position in its channel. */
CT_API ct_values_indices ct_adaptive_max_pool2d_with_indices(const ct_tensor *input, ct_ints output_size);

/* The same, with each value's row-major position in its channel. */
CT_API ct_values_indices ct_adaptive_max_pool3d_with_indices(const ct_tensor *input, ct_ints output_size);

/* Resizes the axes of input[N, C, ...] to `size`, or by `scale_factor`. */
typedef struct ct_interpolate_options {
    size_t size;
    ct_ints output_size;
    ct_floats scale_factor;
    const char *mode; /* "nearest" | "nearest-exact" | "linear" | "bilinear" | "trilinear" | "bicubic" |
                         "lanczos" | "area" | "inter-area" */
    ct_flag align_corners;
    ct_flag recompute_scale_factor;
    ct_flag antialias;
} ct_interpolate_options;
#define CT_INTERPOLATE_DEFAULTS                                                                              \
    .output_size = CT_NO_INTS, .scale_factor = CT_NO_FLOATS, .mode = "nearest", .align_corners = CT_NO_INT,  \
    .recompute_scale_factor = false, .antialias = false, .size = sizeof(ct_interpolate_options)
CT_API ct_tensor *ct_interpolate(const ct_tensor *input);
CT_API ct_tensor *ct_interpolate_with(const ct_tensor *input, const ct_interpolate_options *options);

/* Each window of input[N, C, H, W] or [C, H, W] as a column: [N, C kH kW, windows]. */
typedef struct ct_im2col_options {
    size_t size;
    ct_ints dilation;
    ct_ints padding;
    ct_ints stride;
} ct_im2col_options;
#define CT_IM2COL_DEFAULTS                                                                                   \
    .dilation = CT_INTS(1), .padding = CT_INTS(0), .stride = CT_INTS(1), .size = sizeof(ct_im2col_options)
CT_API ct_tensor *ct_im2col(const ct_tensor *input, ct_ints kernel_size);
CT_API ct_tensor *ct_im2col_with(const ct_tensor *input, ct_ints kernel_size,
                                 const ct_im2col_options *options);

/* Adds each column of im2col's form back into its window. */
typedef struct ct_col2im_options {
    size_t size;
    ct_ints dilation;
    ct_ints padding;
    ct_ints stride;
} ct_col2im_options;
#define CT_COL2IM_DEFAULTS                                                                                   \
    .dilation = CT_INTS(1), .padding = CT_INTS(0), .stride = CT_INTS(1), .size = sizeof(ct_col2im_options)
CT_API ct_tensor *ct_col2im(const ct_tensor *input, ct_ints output_size, ct_ints kernel_size);
CT_API ct_tensor *ct_col2im_with(const ct_tensor *input, ct_ints output_size, ct_ints kernel_size,
                                 const ct_col2im_options *options);

/* Samples input[N, C, ...] at the points of grid[N, ..., 2 or 3], whose coordinates run from -1 to 1, the
 * last axis first. */
typedef struct ct_grid_sample_options {
    size_t size;
    const char *mode;         /* "bilinear" | "nearest" | "bicubic" */
    const char *padding_mode; /* "zeros" | "border" | "reflection" */
    ct_flag align_corners;
} ct_grid_sample_options;
#define CT_GRID_SAMPLE_DEFAULTS                                                                              \
    .mode = "bilinear", .padding_mode = "zeros", .align_corners = false,                                     \
    .size = sizeof(ct_grid_sample_options)
CT_API ct_tensor *ct_grid_sample(const ct_tensor *input, const ct_tensor *grid);
CT_API ct_tensor *ct_grid_sample_with(const ct_tensor *input, const ct_tensor *grid,
                                      const ct_grid_sample_options *options);

/* The grid for grid_sample that affine maps [N, 2, 3] or [N, 3, 4] make. */
typedef struct ct_affine_grid_options {
    size_t size;
    ct_flag align_corners;
} ct_affine_grid_options;
#define CT_AFFINE_GRID_DEFAULTS .align_corners = false, .size = sizeof(ct_affine_grid_options)
CT_API ct_tensor *ct_affine_grid(const ct_tensor *theta, ct_ints size);
CT_API ct_tensor *ct_affine_grid_with(const ct_tensor *theta, ct_ints size,
                                      const ct_affine_grid_options *options);

/* Puts each maximum back where max_pool1d found it, among zeros. */
typedef struct ct_max_unpool1d_options {
    size_t size;
    ct_ints stride;
    ct_ints padding;
    ct_ints output_size;
} ct_max_unpool1d_options;
#define CT_MAX_UNPOOL1D_DEFAULTS                                                                             \
    .stride = CT_NO_INTS, .padding = CT_INTS(0), .output_size = CT_NO_INTS,                                  \
    .size = sizeof(ct_max_unpool1d_options)
CT_API ct_tensor *ct_max_unpool1d(const ct_tensor *input, const ct_tensor *indices, ct_ints kernel_size);
CT_API ct_tensor *ct_max_unpool1d_with(const ct_tensor *input, const ct_tensor *indices, ct_ints kernel_size,
                                       const ct_max_unpool1d_options *options);

/* Puts each maximum back where max_pool2d found it, among zeros. */
typedef struct ct_max_unpool2d_options {
    size_t size;
    ct_ints stride;
    ct_ints padding;
    ct_ints output_size;
} ct_max_unpool2d_options;
#define CT_MAX_UNPOOL2D_DEFAULTS                                                                             \
    .stride = CT_NO_INTS, .padding = CT_INTS(0), .output_size = CT_NO_INTS,                                  \
    .size = sizeof(ct_max_unpool2d_options)
CT_API ct_tensor *ct_max_unpool2d(const ct_tensor *input, const ct_tensor *indices, ct_ints kernel_size);
CT_API ct_tensor *ct_max_unpool2d_with(const ct_tensor *input, const ct_tensor *indices, ct_ints kernel_size,
                                       const ct_max_unpool2d_options *options);

/* Puts each maximum back where max_pool3d found it, among zeros. */
typedef struct ct_max_unpool3d_options {
    size_t size;
    ct_ints stride;
    ct_ints padding;
    ct_ints output_size;
} ct_max_unpool3d_options;
#define CT_MAX_UNPOOL3D_DEFAULTS                                                                             \
    .stride = CT_NO_INTS, .padding = CT_INTS(0), .output_size = CT_NO_INTS,                                  \
    .size = sizeof(ct_max_unpool3d_options)
CT_API ct_tensor *ct_max_unpool3d(const ct_tensor *input, const ct_tensor *indices, ct_ints kernel_size);
CT_API ct_tensor *ct_max_unpool3d_with(const ct_tensor *input, const ct_tensor *indices, ct_ints kernel_size,
                                       const ct_max_unpool3d_options *options);

/* The root of the sum of each window's powers. */
typedef struct ct_lp_pool1d_options {
    size_t size;
    ct_ints stride;
    ct_flag ceil_mode;
} ct_lp_pool1d_options;
#define CT_LP_POOL1D_DEFAULTS .stride = CT_NO_INTS, .ceil_mode = false, .size = sizeof(ct_lp_pool1d_options)
CT_API ct_tensor *ct_lp_pool1d(const ct_tensor *input, double norm_type, ct_ints kernel_size);
CT_API ct_tensor *ct_lp_pool1d_with(const ct_tensor *input, double norm_type, ct_ints kernel_size,
                                    const ct_lp_pool1d_options *options);

/* The root of the sum of each window's powers. */
typedef struct ct_lp_pool2d_options {
    size_t size;
    ct_ints stride;
    ct_flag ceil_mode;
} ct_lp_pool2d_options;
#define CT_LP_POOL2D_DEFAULTS .stride = CT_NO_INTS, .ceil_mode = false, .size = sizeof(ct_lp_pool2d_options)
CT_API ct_tensor *ct_lp_pool2d(const ct_tensor *input, double norm_type, ct_ints kernel_size);
CT_API ct_tensor *ct_lp_pool2d_with(const ct_tensor *input, double norm_type, ct_ints kernel_size,
                                    const ct_lp_pool2d_options *options);

/* The root of the sum of each window's powers. */
typedef struct ct_lp_pool3d_options {
    size_t size;
    ct_ints stride;
    ct_flag ceil_mode;
} ct_lp_pool3d_options;
#define CT_LP_POOL3D_DEFAULTS .stride = CT_NO_INTS, .ceil_mode = false, .size = sizeof(ct_lp_pool3d_options)
CT_API ct_tensor *ct_lp_pool3d(const ct_tensor *input, double norm_type, ct_ints kernel_size);
CT_API ct_tensor *ct_lp_pool3d_with(const ct_tensor *input, double norm_type, ct_ints kernel_size,
                                    const ct_lp_pool3d_options *options);

/* ---- Detection ---- */

/* The positions of the boxes [count, 4] that overlap no better one by more than the threshold, best first,
 * and at most `limit`. A box is two corners, the lesser first. It runs on the host. */
typedef struct ct_nms_options {
    size_t size;
    int64_t limit;
} ct_nms_options;
#define CT_NMS_DEFAULTS .limit = CT_NO_INT, .size = sizeof(ct_nms_options)
CT_API ct_tensor *ct_nms(const ct_tensor *boxes, const ct_tensor *scores, double iou_threshold);
CT_API ct_tensor *ct_nms_with(const ct_tensor *boxes, const ct_tensor *scores, double iou_threshold,
                              const ct_nms_options *options);

/* Pools bilinear samples from each box, which is a row of its image's position, x1, y1, x2 and y2. As in
 * ONNX, `max` takes the largest weighted neighbour of any sample. The boxes are read on the host, and have no
 * gradient. */
typedef struct ct_roi_align_options {
    size_t size;
    double spatial_scale;
    int64_t sampling_ratio;
    ct_flag aligned;
    const char *mode; /* "avg" | "max" */
} ct_roi_align_options;
#define CT_ROI_ALIGN_DEFAULTS                                                                                \
    .spatial_scale = 1.0, .sampling_ratio = -1, .aligned = false, .mode = "avg",                             \
    .size = sizeof(ct_roi_align_options)
CT_API ct_tensor *ct_roi_align(const ct_tensor *input, const ct_tensor *boxes, ct_ints output_size);
CT_API ct_tensor *ct_roi_align_with(const ct_tensor *input, const ct_tensor *boxes, ct_ints output_size,
                                    const ct_roi_align_options *options);

/* A convolution whose taps are each moved by offset[N, groups * taps * 2, H, W], down and then across, and
 * perhaps scaled by mask[N, groups * taps, H, W]. */
typedef struct ct_deform_conv2d_options {
    size_t size;
    const ct_tensor *bias;
    ct_ints stride;
    ct_ints padding;
    ct_ints dilation;
    const ct_tensor *mask;
} ct_deform_conv2d_options;
#define CT_DEFORM_CONV2D_DEFAULTS                                                                            \
    .bias = CT_NONE, .stride = CT_INTS(1), .padding = CT_INTS(0), .dilation = CT_INTS(1), .mask = CT_NONE,   \
    .size = sizeof(ct_deform_conv2d_options)
CT_API ct_tensor *ct_deform_conv2d(const ct_tensor *input, const ct_tensor *offset, const ct_tensor *weight);
CT_API ct_tensor *ct_deform_conv2d_with(const ct_tensor *input, const ct_tensor *offset,
                                        const ct_tensor *weight, const ct_deform_conv2d_options *options);

/* ---- Losses ---- */

/* The loss of logits [N, C, ...] or [C] against int64 classes [N, ...], or against probabilities shaped as
 * the logits. */
typedef struct ct_cross_entropy_options {
    size_t size;
    const ct_tensor *weight;
    int64_t ignore_index;
    const char *reduction; /* "none" | "mean" | "sum" */
    double label_smoothing;
} ct_cross_entropy_options;
#define CT_CROSS_ENTROPY_DEFAULTS                                                                            \
    .weight = CT_NONE, .ignore_index = -100, .reduction = "mean", .label_smoothing = 0.0,                    \
    .size = sizeof(ct_cross_entropy_options)
CT_API ct_tensor *ct_cross_entropy(const ct_tensor *input, const ct_tensor *target);
CT_API ct_tensor *ct_cross_entropy_with(const ct_tensor *input, const ct_tensor *target,
                                        const ct_cross_entropy_options *options);

/* As cross_entropy with classes, for an input of log-probabilities. */
typedef struct ct_nll_loss_options {
    size_t size;
    const ct_tensor *weight;
    int64_t ignore_index;
    const char *reduction; /* "none" | "mean" | "sum" */
} ct_nll_loss_options;
#define CT_NLL_LOSS_DEFAULTS                                                                                 \
    .weight = CT_NONE, .ignore_index = -100, .reduction = "mean", .size = sizeof(ct_nll_loss_options)
CT_API ct_tensor *ct_nll_loss(const ct_tensor *input, const ct_tensor *target);
CT_API ct_tensor *ct_nll_loss_with(const ct_tensor *input, const ct_tensor *target,
                                   const ct_nll_loss_options *options);

/* The squared difference. With `weight`, the mean is a weighted one. */
typedef struct ct_mse_loss_options {
    size_t size;
    const char *reduction; /* "none" | "mean" | "sum" */
    const ct_tensor *weight;
} ct_mse_loss_options;
#define CT_MSE_LOSS_DEFAULTS .reduction = "mean", .weight = CT_NONE, .size = sizeof(ct_mse_loss_options)
CT_API ct_tensor *ct_mse_loss(const ct_tensor *input, const ct_tensor *target);
CT_API ct_tensor *ct_mse_loss_with(const ct_tensor *input, const ct_tensor *target,
                                   const ct_mse_loss_options *options);

/* The magnitude of the difference. With `weight`, the mean is a weighted one. */
typedef struct ct_l1_loss_options {
    size_t size;
    const char *reduction; /* "none" | "mean" | "sum" */
    const ct_tensor *weight;
} ct_l1_loss_options;
#define CT_L1_LOSS_DEFAULTS .reduction = "mean", .weight = CT_NONE, .size = sizeof(ct_l1_loss_options)
CT_API ct_tensor *ct_l1_loss(const ct_tensor *input, const ct_tensor *target);
CT_API ct_tensor *ct_l1_loss_with(const ct_tensor *input, const ct_tensor *target,
                                  const ct_l1_loss_options *options);

/* huber_loss with `beta` for delta, over `beta`. */
typedef struct ct_smooth_l1_loss_options {
    size_t size;
    const char *reduction; /* "none" | "mean" | "sum" */
    double beta;
} ct_smooth_l1_loss_options;
#define CT_SMOOTH_L1_LOSS_DEFAULTS .reduction = "mean", .beta = 1.0, .size = sizeof(ct_smooth_l1_loss_options)
CT_API ct_tensor *ct_smooth_l1_loss(const ct_tensor *input, const ct_tensor *target);
CT_API ct_tensor *ct_smooth_l1_loss_with(const ct_tensor *input, const ct_tensor *target,
                                         const ct_smooth_l1_loss_options *options);

/* Half the squared difference, which from `delta` on grows in a straight line. */
typedef struct ct_huber_loss_options {
    size_t size;
    const char *reduction; /* "none" | "mean" | "sum" */
    double delta;
    const ct_tensor *weight;
} ct_huber_loss_options;
#define CT_HUBER_LOSS_DEFAULTS                                                                               \
    .reduction = "mean", .delta = 1.0, .weight = CT_NONE, .size = sizeof(ct_huber_loss_options)
CT_API ct_tensor *ct_huber_loss(const ct_tensor *input, const ct_tensor *target);
CT_API ct_tensor *ct_huber_loss_with(const ct_tensor *input, const ct_tensor *target,
                                     const ct_huber_loss_options *options);

/* target * (log(target) - input), for an input of log-probabilities. */
typedef struct ct_kl_div_options {
    size_t size;
    const char *reduction; /* "none" | "mean" | "batchmean" | "sum" */
    ct_flag log_target;
} ct_kl_div_options;
#define CT_KL_DIV_DEFAULTS .reduction = "mean", .log_target = false, .size = sizeof(ct_kl_div_options)
CT_API ct_tensor *ct_kl_div(const ct_tensor *input, const ct_tensor *target);
CT_API ct_tensor *ct_kl_div_with(const ct_tensor *input, const ct_tensor *target,
                                 const ct_kl_div_options *options);

/* The loss of probabilities against others, with no logarithm below -100. */
typedef struct ct_binary_cross_entropy_options {
    size_t size;
    const ct_tensor *weight;
    const char *reduction; /* "none" | "mean" | "sum" */
} ct_binary_cross_entropy_options;
#define CT_BINARY_CROSS_ENTROPY_DEFAULTS                                                                     \
    .weight = CT_NONE, .reduction = "mean", .size = sizeof(ct_binary_cross_entropy_options)
CT_API ct_tensor *ct_binary_cross_entropy(const ct_tensor *input, const ct_tensor *target);
CT_API ct_tensor *ct_binary_cross_entropy_with(const ct_tensor *input, const ct_tensor *target,
                                               const ct_binary_cross_entropy_options *options);

/* binary_cross_entropy of sigmoid(input), without overflow. `pos_weight` scales the term for a true target.
 */
typedef struct ct_binary_cross_entropy_with_logits_options {
    size_t size;
    const ct_tensor *weight;
    const char *reduction; /* "none" | "mean" | "sum" */
    const ct_tensor *pos_weight;
} ct_binary_cross_entropy_with_logits_options;
#define CT_BINARY_CROSS_ENTROPY_WITH_LOGITS_DEFAULTS                                                         \
    .weight = CT_NONE, .reduction = "mean", .pos_weight = CT_NONE,                                           \
    .size = sizeof(ct_binary_cross_entropy_with_logits_options)
CT_API ct_tensor *ct_binary_cross_entropy_with_logits(const ct_tensor *input, const ct_tensor *target);
CT_API ct_tensor *
ct_binary_cross_entropy_with_logits_with(const ct_tensor *input, const ct_tensor *target,
                                         const ct_binary_cross_entropy_with_logits_options *options);

/* log(1 + exp(-target * input)). */
typedef struct ct_soft_margin_loss_options {
    size_t size;
    const char *reduction; /* "none" | "mean" | "sum" */
} ct_soft_margin_loss_options;
#define CT_SOFT_MARGIN_LOSS_DEFAULTS .reduction = "mean", .size = sizeof(ct_soft_margin_loss_options)
CT_API ct_tensor *ct_soft_margin_loss(const ct_tensor *input, const ct_tensor *target);
CT_API ct_tensor *ct_soft_margin_loss_with(const ct_tensor *input, const ct_tensor *target,
                                           const ct_soft_margin_loss_options *options);

/* max(0, margin - target * (input1 - input2)). */
typedef struct ct_margin_ranking_loss_options {
    size_t size;
    double margin;
    const char *reduction; /* "none" | "mean" | "sum" */
} ct_margin_ranking_loss_options;
#define CT_MARGIN_RANKING_LOSS_DEFAULTS                                                                      \
    .margin = 0.0, .reduction = "mean", .size = sizeof(ct_margin_ranking_loss_options)
CT_API ct_tensor *ct_margin_ranking_loss(const ct_tensor *input1, const ct_tensor *input2,
                                         const ct_tensor *target);
CT_API ct_tensor *ct_margin_ranking_loss_with(const ct_tensor *input1, const ct_tensor *input2,
                                              const ct_tensor *target,
                                              const ct_margin_ranking_loss_options *options);

/* input where the target is 1, and max(0, margin - input) where it is -1. */
typedef struct ct_hinge_embedding_loss_options {
    size_t size;
    double margin;
    const char *reduction; /* "none" | "mean" | "sum" */
} ct_hinge_embedding_loss_options;
#define CT_HINGE_EMBEDDING_LOSS_DEFAULTS                                                                     \
    .margin = 1.0, .reduction = "mean", .size = sizeof(ct_hinge_embedding_loss_options)
CT_API ct_tensor *ct_hinge_embedding_loss(const ct_tensor *input, const ct_tensor *target);
CT_API ct_tensor *ct_hinge_embedding_loss_with(const ct_tensor *input, const ct_tensor *target,
                                               const ct_hinge_embedding_loss_options *options);

/* 1 - cosine where the target is 1, and max(0, cosine - margin) where it is -1. */
typedef struct ct_cosine_embedding_loss_options {
    size_t size;
    double margin;
    const char *reduction; /* "none" | "mean" | "sum" */
} ct_cosine_embedding_loss_options;
#define CT_COSINE_EMBEDDING_LOSS_DEFAULTS                                                                    \
    .margin = 0.0, .reduction = "mean", .size = sizeof(ct_cosine_embedding_loss_options)
CT_API ct_tensor *ct_cosine_embedding_loss(const ct_tensor *input1, const ct_tensor *input2,
                                           const ct_tensor *target);
CT_API ct_tensor *ct_cosine_embedding_loss_with(const ct_tensor *input1, const ct_tensor *input2,
                                                const ct_tensor *target,
                                                const ct_cosine_embedding_loss_options *options);

/* The mean over the classes of max(0, margin - the target's score + another's)^p. */
typedef struct ct_multi_margin_loss_options {
    size_t size;
    int64_t p;
    double margin;
    const ct_tensor *weight;
    const char *reduction; /* "none" | "mean" | "sum" */
} ct_multi_margin_loss_options;
#define CT_MULTI_MARGIN_LOSS_DEFAULTS                                                                        \
    .p = 1, .margin = 1.0, .weight = CT_NONE, .reduction = "mean",                                           \
    .size = sizeof(ct_multi_margin_loss_options)
CT_API ct_tensor *ct_multi_margin_loss(const ct_tensor *input, const ct_tensor *target);
CT_API ct_tensor *ct_multi_margin_loss_with(const ct_tensor *input, const ct_tensor *target,
                                            const ct_multi_margin_loss_options *options);

/* The same with a margin of 1, for each of several classes. A row of `target` lists them up to its first
 * negative number. */
typedef struct ct_multilabel_margin_loss_options {
    size_t size;
    const char *reduction; /* "none" | "mean" | "sum" */
} ct_multilabel_margin_loss_options;
#define CT_MULTILABEL_MARGIN_LOSS_DEFAULTS                                                                   \
    .reduction = "mean", .size = sizeof(ct_multilabel_margin_loss_options)
CT_API ct_tensor *ct_multilabel_margin_loss(const ct_tensor *input, const ct_tensor *target);
CT_API ct_tensor *ct_multilabel_margin_loss_with(const ct_tensor *input, const ct_tensor *target,
                                                 const ct_multilabel_margin_loss_options *options);

/* The mean of binary_cross_entropy_with_logits over the last dimension. */
typedef struct ct_multilabel_soft_margin_loss_options {
    size_t size;
    const ct_tensor *weight;
    const char *reduction; /* "none" | "mean" | "sum" */
} ct_multilabel_soft_margin_loss_options;
#define CT_MULTILABEL_SOFT_MARGIN_LOSS_DEFAULTS                                                              \
    .weight = CT_NONE, .reduction = "mean", .size = sizeof(ct_multilabel_soft_margin_loss_options)
CT_API ct_tensor *ct_multilabel_soft_margin_loss(const ct_tensor *input, const ct_tensor *target);
CT_API ct_tensor *ct_multilabel_soft_margin_loss_with(const ct_tensor *input, const ct_tensor *target,
                                                      const ct_multilabel_soft_margin_loss_options *options);

/* max(0, margin + the distance to the positive - that to the negative). */
typedef struct ct_triplet_margin_loss_options {
    size_t size;
    double margin;
    double p;
    double eps;
    ct_flag swap;
    const char *reduction; /* "none" | "mean" | "sum" */
} ct_triplet_margin_loss_options;
#define CT_TRIPLET_MARGIN_LOSS_DEFAULTS                                                                      \
    .margin = 1.0, .p = 2.0, .eps = 1e-06, .swap = false, .reduction = "mean",                               \
    .size = sizeof(ct_triplet_margin_loss_options)
CT_API ct_tensor *ct_triplet_margin_loss(const ct_tensor *anchor, const ct_tensor *positive,
                                         const ct_tensor *negative);
CT_API ct_tensor *ct_triplet_margin_loss_with(const ct_tensor *anchor, const ct_tensor *positive,
                                              const ct_tensor *negative,
                                              const ct_triplet_margin_loss_options *options);

/* The negative log-likelihood of counts, from their rates or those's logarithms. `full` adds Stirling's term.
 */
typedef struct ct_poisson_nll_loss_options {
    size_t size;
    ct_flag log_input;
    ct_flag full;
    double eps;
    const char *reduction; /* "none" | "mean" | "sum" */
} ct_poisson_nll_loss_options;
#define CT_POISSON_NLL_LOSS_DEFAULTS                                                                         \
    .log_input = true, .full = false, .eps = 1e-08, .reduction = "mean",                                     \
    .size = sizeof(ct_poisson_nll_loss_options)
CT_API ct_tensor *ct_poisson_nll_loss(const ct_tensor *input, const ct_tensor *target);
CT_API ct_tensor *ct_poisson_nll_loss_with(const ct_tensor *input, const ct_tensor *target,
                                           const ct_poisson_nll_loss_options *options);

/* The negative log-likelihood under normal distributions with these means and variances. */
typedef struct ct_gaussian_nll_loss_options {
    size_t size;
    ct_flag full;
    double eps;
    const char *reduction; /* "none" | "mean" | "sum" */
} ct_gaussian_nll_loss_options;
#define CT_GAUSSIAN_NLL_LOSS_DEFAULTS                                                                        \
    .full = false, .eps = 1e-06, .reduction = "mean", .size = sizeof(ct_gaussian_nll_loss_options)
CT_API ct_tensor *ct_gaussian_nll_loss(const ct_tensor *input, const ct_tensor *target, const ct_tensor *var);
CT_API ct_tensor *ct_gaussian_nll_loss_with(const ct_tensor *input, const ct_tensor *target,
                                            const ct_tensor *var,
                                            const ct_gaussian_nll_loss_options *options);

/* Connectionist temporal classification of [T, N, C] or [T, C]. The targets are [N, S], or all in one vector.
 * As in PyTorch, the gradient takes `log_probs` to come from log_softmax. */
typedef struct ct_ctc_loss_options {
    size_t size;
    int64_t blank;
    const char *reduction; /* "none" | "mean" | "sum" */
    ct_flag zero_infinity;
} ct_ctc_loss_options;
#define CT_CTC_LOSS_DEFAULTS                                                                                 \
    .blank = 0, .reduction = "mean", .zero_infinity = false, .size = sizeof(ct_ctc_loss_options)
CT_API ct_tensor *ct_ctc_loss(const ct_tensor *log_probs, const ct_tensor *targets, ct_ints input_lengths,
                              ct_ints target_lengths);
CT_API ct_tensor *ct_ctc_loss_with(const ct_tensor *log_probs, const ct_tensor *targets,
                                   ct_ints input_lengths, ct_ints target_lengths,
                                   const ct_ctc_loss_options *options);

/* ---- Autograd ---- */

/* A new leaf that shares the memory of `data`. */
typedef struct ct_parameter_options {
    size_t size;
    ct_flag requires_grad;
} ct_parameter_options;
#define CT_PARAMETER_DEFAULTS .requires_grad = true, .size = sizeof(ct_parameter_options)
CT_API ct_tensor *ct_parameter(const ct_tensor *data);
CT_API ct_tensor *ct_parameter_with(const ct_tensor *data, const ct_parameter_options *options);

/* Whether `parameter` made it, or a module has had it as one. */
CT_API bool ct_is_parameter(const ct_tensor *input);

/* Makes a leaf itself share the memory of `data`, and take its shape, dtype and device. */
CT_API ct_status ct_set_data_(ct_tensor *input, const ct_tensor *data);

/* Starts or stops gathering gradients in a floating leaf. */
typedef struct ct_requires_grad_inplace_options {
    size_t size;
    ct_flag requires_grad;
} ct_requires_grad_inplace_options;
#define CT_REQUIRES_GRAD_INPLACE_DEFAULTS                                                                    \
    .requires_grad = true, .size = sizeof(ct_requires_grad_inplace_options)
CT_API ct_status ct_requires_grad_(ct_tensor *input);
CT_API ct_status ct_requires_grad_with_(ct_tensor *input, const ct_requires_grad_inplace_options *options);

/* The same memory with no history. */
CT_API ct_tensor *ct_detach(const ct_tensor *input);

/* Adds the gradient of `input` to every leaf that it depends on, or only to `inputs`, or on failure to none.
 * `gradient` weights the elements, and may be left out if there is one. Saved values are freed unless
 * `retain_graph`. */
typedef struct ct_backward_options {
    size_t size;
    const ct_tensor *gradient;
    ct_flag retain_graph;
    const ct_list *inputs;
} ct_backward_options;
#define CT_BACKWARD_DEFAULTS                                                                                 \
    .gradient = CT_NONE, .retain_graph = false, .inputs = CT_NONE, .size = sizeof(ct_backward_options)
CT_API ct_status ct_backward(const ct_tensor *input);
CT_API ct_status ct_backward_with(const ct_tensor *input, const ct_backward_options *options);

/* As backward, from several tensors at once. */
typedef struct ct_autograd_backward_options {
    size_t size;
    const ct_list *grad_tensors;
    ct_flag retain_graph;
    const ct_list *inputs;
} ct_autograd_backward_options;
#define CT_AUTOGRAD_BACKWARD_DEFAULTS                                                                        \
    .grad_tensors = CT_NONE, .retain_graph = false, .inputs = CT_NONE,                                       \
    .size = sizeof(ct_autograd_backward_options)
CT_API ct_status ct_autograd_backward(const ct_list *tensors);
CT_API ct_status ct_autograd_backward_with(const ct_list *tensors,
                                           const ct_autograd_backward_options *options);

/* Gives the gradient of each input, and changes none. With `create_graph` they are recorded in turn, and the
 * graph is kept. An input that is not reached is an error, unless it is allowed (none) or materialised
 * (zeros). */
typedef struct ct_autograd_grad_options {
    size_t size;
    const ct_list *grad_outputs;
    ct_flag retain_graph;
    ct_flag create_graph;
    ct_flag allow_unused;
    ct_flag materialize_grads;
} ct_autograd_grad_options;
#define CT_AUTOGRAD_GRAD_DEFAULTS                                                                            \
    .grad_outputs = CT_NONE, .retain_graph = CT_NO_INT, .create_graph = false, .allow_unused = false,        \
    .materialize_grads = false, .size = sizeof(ct_autograd_grad_options)
CT_API ct_list *ct_autograd_grad(const ct_list *outputs, const ct_list *inputs);
CT_API ct_list *ct_autograd_grad_with(const ct_list *outputs, const ct_list *inputs,
                                      const ct_autograd_grad_options *options);

/* Makes backward keep the gradient of a tensor that is no leaf. */
CT_API ct_status ct_retain_grad(const ct_tensor *input);

/* Makes the tensor itself forget its history. */
CT_API ct_status ct_detach_(ct_tensor *input);

/* Calls `hook` with the tensor's gradient each time backward has found it. The hook gives another in its
 * place, or nothing. */
CT_API ct_hook *ct_register_hook(const ct_tensor *input, const ct_function *hook);

/* Stops the calls, and lets go of the function. Freeing the handle does not. */
CT_API ct_status ct_remove_hook(ct_hook *hook);

/* Makes an op of your own: gives back `outputs`, which you computed from `inputs`, with a history. `backward`
 * gets each output's gradient and then the `saved` tensors, and gives a gradient or none for each input. */
typedef struct ct_autograd_record_options {
    size_t size;
    const ct_list *saved;
    const char *name;
} ct_autograd_record_options;
#define CT_AUTOGRAD_RECORD_DEFAULTS                                                                          \
    .saved = CT_NONE, .name = "function", .size = sizeof(ct_autograd_record_options)
CT_API ct_list *ct_autograd_record(const ct_list *outputs, const ct_list *inputs,
                                   const ct_function *backward);
CT_API ct_list *ct_autograd_record_with(const ct_list *outputs, const ct_list *inputs,
                                        const ct_function *backward,
                                        const ct_autograd_record_options *options);

/* Runs `function` and keeps none of its intermediate values. Backward runs it again, with the same random
 * numbers. */
CT_API ct_list *ct_checkpoint(const ct_function *function, const ct_list *inputs);

/* func(inputs), and for each input its gradient, with `v` weighting the outputs. Without `v`, each has one
 * element. */
typedef struct ct_vjp_options {
    size_t size;
    const ct_list *v;
    ct_flag create_graph;
} ct_vjp_options;
#define CT_VJP_DEFAULTS .v = CT_NONE, .create_graph = false, .size = sizeof(ct_vjp_options)
CT_API ct_outputs_products ct_vjp(const ct_function *func, const ct_list *inputs);
CT_API ct_outputs_products ct_vjp_with(const ct_function *func, const ct_list *inputs,
                                       const ct_vjp_options *options);

/* func(inputs), and how fast each output changes as the inputs move along `v`. */
typedef struct ct_jvp_options {
    size_t size;
    const ct_list *v;
    ct_flag create_graph;
} ct_jvp_options;
#define CT_JVP_DEFAULTS .v = CT_NONE, .create_graph = false, .size = sizeof(ct_jvp_options)
CT_API ct_outputs_products ct_jvp(const ct_function *func, const ct_list *inputs);
CT_API ct_outputs_products ct_jvp_with(const ct_function *func, const ct_list *inputs,
                                       const ct_jvp_options *options);

/* func(inputs), which is one number, and its Hessian times `v`. */
typedef struct ct_hvp_options {
    size_t size;
    const ct_list *v;
    ct_flag create_graph;
} ct_hvp_options;
#define CT_HVP_DEFAULTS .v = CT_NONE, .create_graph = false, .size = sizeof(ct_hvp_options)
CT_API ct_outputs_products ct_hvp(const ct_function *func, const ct_list *inputs);
CT_API ct_outputs_products ct_hvp_with(const ct_function *func, const ct_list *inputs,
                                       const ct_hvp_options *options);

/* For each output in turn, its derivatives by each input, shaped as the output and then the input. */
typedef struct ct_jacobian_options {
    size_t size;
    ct_flag create_graph;
} ct_jacobian_options;
#define CT_JACOBIAN_DEFAULTS .create_graph = false, .size = sizeof(ct_jacobian_options)
CT_API ct_list *ct_jacobian(const ct_function *func, const ct_list *inputs);
CT_API ct_list *ct_jacobian_with(const ct_function *func, const ct_list *inputs,
                                 const ct_jacobian_options *options);

/* The jacobian of the gradient of a function that gives one number. */
typedef struct ct_hessian_options {
    size_t size;
    ct_flag create_graph;
} ct_hessian_options;
#define CT_HESSIAN_DEFAULTS .create_graph = false, .size = sizeof(ct_hessian_options)
CT_API ct_list *ct_hessian(const ct_function *func, const ct_list *inputs);
CT_API ct_list *ct_hessian_with(const ct_function *func, const ct_list *inputs,
                                const ct_hessian_options *options);

/* Fails, naming an element, unless the gradients by the inputs that require grad match finite differences. It
 * moves each element in turn and puts it back. The defaults suit float64. */
typedef struct ct_gradcheck_options {
    size_t size;
    double eps;
    double atol;
    double rtol;
} ct_gradcheck_options;
#define CT_GRADCHECK_DEFAULTS .eps = 1e-06, .atol = 1e-05, .rtol = 0.001, .size = sizeof(ct_gradcheck_options)
CT_API ct_status ct_gradcheck(const ct_function *func, const ct_list *inputs);
CT_API ct_status ct_gradcheck_with(const ct_function *func, const ct_list *inputs,
                                   const ct_gradcheck_options *options);

/* As gradcheck, for the gradients of the gradients. */
typedef struct ct_gradgradcheck_options {
    size_t size;
    double eps;
    double atol;
    double rtol;
} ct_gradgradcheck_options;
#define CT_GRADGRADCHECK_DEFAULTS                                                                            \
    .eps = 1e-06, .atol = 1e-05, .rtol = 0.001, .size = sizeof(ct_gradgradcheck_options)
CT_API ct_status ct_gradgradcheck(const ct_function *func, const ct_list *inputs);
CT_API ct_status ct_gradgradcheck_with(const ct_function *func, const ct_list *inputs,
                                       const ct_gradgradcheck_options *options);

/* ---- Complex numbers ---- */

/* real + i imag, from float32 or float64. Two Scalars give a Scalar. */
CT_API ct_tensor *ct_complex(const ct_tensor *real, const ct_tensor *imag);
CT_API ct_status ct_complex_out(ct_tensor *out, const ct_tensor *real, const ct_tensor *imag);

/* abs * exp(i angle). */
CT_API ct_tensor *ct_polar(const ct_tensor *abs, const ct_tensor *angle);
CT_API ct_status ct_polar_out(ct_tensor *out, const ct_tensor *abs, const ct_tensor *angle);

/* A view of the real parts. A real tensor is its own. */
CT_API ct_tensor *ct_real(const ct_tensor *input);

/* A view of the imaginary parts of a complex tensor. */
CT_API ct_tensor *ct_imag(const ct_tensor *input);

/* The conjugate, in new memory. A real tensor is its own. */
CT_API ct_tensor *ct_conj(const ct_tensor *input);

/* The argument, from -pi to pi. */
CT_API ct_tensor *ct_angle(const ct_tensor *input);
CT_API ct_status ct_angle_out(ct_tensor *out, const ct_tensor *input);

/* input / |input|, and 0 at 0. */
CT_API ct_tensor *ct_sgn(const ct_tensor *input);

/* A view of a complex tensor with its parts along a new last dimension. */
CT_API ct_tensor *ct_view_as_real(const ct_tensor *input);

/* The reverse of view_as_real. The last dimension must have size 2 and stride 1, and the other strides and
 * the offset must be even. */
CT_API ct_tensor *ct_view_as_complex(const ct_tensor *input);

/* ---- Fourier transforms ---- */

/* The discrete Fourier transform along `dim`, cut or padded with zeros to `n` first. `norm` says which
 * direction divides by n, by default the backward one; with "ortho" both divide by its root. */
typedef struct ct_fft_fft_options {
    size_t size;
    int64_t n;
    int64_t dim;
    const char *norm; /* "backward" | "forward" | "ortho" */
} ct_fft_fft_options;
#define CT_FFT_FFT_DEFAULTS .n = CT_NO_INT, .dim = -1, .norm = NULL, .size = sizeof(ct_fft_fft_options)
CT_API ct_tensor *ct_fft_fft(const ct_tensor *input);
CT_API ct_tensor *ct_fft_fft_with(const ct_tensor *input, const ct_fft_fft_options *options);
CT_API ct_status ct_fft_fft_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_fft_fft_out_with(ct_tensor *out, const ct_tensor *input,
                                     const ct_fft_fft_options *options);

/* The inverse of fft. */
typedef struct ct_fft_ifft_options {
    size_t size;
    int64_t n;
    int64_t dim;
    const char *norm; /* "backward" | "forward" | "ortho" */
} ct_fft_ifft_options;
#define CT_FFT_IFFT_DEFAULTS .n = CT_NO_INT, .dim = -1, .norm = NULL, .size = sizeof(ct_fft_ifft_options)
CT_API ct_tensor *ct_fft_ifft(const ct_tensor *input);
CT_API ct_tensor *ct_fft_ifft_with(const ct_tensor *input, const ct_fft_ifft_options *options);
CT_API ct_status ct_fft_ifft_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_fft_ifft_out_with(ct_tensor *out, const ct_tensor *input,
                                      const ct_fft_ifft_options *options);

/* The first n / 2 + 1 terms of the fft of real numbers, which determine the rest. */
typedef struct ct_fft_rfft_options {
    size_t size;
    int64_t n;
    int64_t dim;
    const char *norm; /* "backward" | "forward" | "ortho" */
} ct_fft_rfft_options;
#define CT_FFT_RFFT_DEFAULTS .n = CT_NO_INT, .dim = -1, .norm = NULL, .size = sizeof(ct_fft_rfft_options)
CT_API ct_tensor *ct_fft_rfft(const ct_tensor *input);
CT_API ct_tensor *ct_fft_rfft_with(const ct_tensor *input, const ct_fft_rfft_options *options);
CT_API ct_status ct_fft_rfft_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_fft_rfft_out_with(ct_tensor *out, const ct_tensor *input,
                                      const ct_fft_rfft_options *options);

/* The inverse of rfft, with `n` results: by default twice one less than the terms. */
typedef struct ct_fft_irfft_options {
    size_t size;
    int64_t n;
    int64_t dim;
    const char *norm; /* "backward" | "forward" | "ortho" */
} ct_fft_irfft_options;
#define CT_FFT_IRFFT_DEFAULTS .n = CT_NO_INT, .dim = -1, .norm = NULL, .size = sizeof(ct_fft_irfft_options)
CT_API ct_tensor *ct_fft_irfft(const ct_tensor *input);
CT_API ct_tensor *ct_fft_irfft_with(const ct_tensor *input, const ct_fft_irfft_options *options);
CT_API ct_status ct_fft_irfft_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_fft_irfft_out_with(ct_tensor *out, const ct_tensor *input,
                                       const ct_fft_irfft_options *options);

/* As fft_fftn, by default over the last two dimensions. */
typedef struct ct_fft_fft2_options {
    size_t size;
    ct_ints s;
    ct_ints dim;
    const char *norm; /* "backward" | "forward" | "ortho" */
} ct_fft_fft2_options;
#define CT_FFT_FFT2_DEFAULTS                                                                                 \
    .s = CT_NO_INTS, .dim = CT_INTS(-2, -1), .norm = NULL, .size = sizeof(ct_fft_fft2_options)
CT_API ct_tensor *ct_fft_fft2(const ct_tensor *input);
CT_API ct_tensor *ct_fft_fft2_with(const ct_tensor *input, const ct_fft_fft2_options *options);
CT_API ct_status ct_fft_fft2_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_fft_fft2_out_with(ct_tensor *out, const ct_tensor *input,
                                      const ct_fft_fft2_options *options);

/* As fft_ifftn, by default over the last two dimensions. */
typedef struct ct_fft_ifft2_options {
    size_t size;
    ct_ints s;
    ct_ints dim;
    const char *norm; /* "backward" | "forward" | "ortho" */
} ct_fft_ifft2_options;
#define CT_FFT_IFFT2_DEFAULTS                                                                                \
    .s = CT_NO_INTS, .dim = CT_INTS(-2, -1), .norm = NULL, .size = sizeof(ct_fft_ifft2_options)
CT_API ct_tensor *ct_fft_ifft2(const ct_tensor *input);
CT_API ct_tensor *ct_fft_ifft2_with(const ct_tensor *input, const ct_fft_ifft2_options *options);
CT_API ct_status ct_fft_ifft2_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_fft_ifft2_out_with(ct_tensor *out, const ct_tensor *input,
                                       const ct_fft_ifft2_options *options);

/* As fft_rfftn, by default over the last two dimensions. */
typedef struct ct_fft_rfft2_options {
    size_t size;
    ct_ints s;
    ct_ints dim;
    const char *norm; /* "backward" | "forward" | "ortho" */
} ct_fft_rfft2_options;
#define CT_FFT_RFFT2_DEFAULTS                                                                                \
    .s = CT_NO_INTS, .dim = CT_INTS(-2, -1), .norm = NULL, .size = sizeof(ct_fft_rfft2_options)
CT_API ct_tensor *ct_fft_rfft2(const ct_tensor *input);
CT_API ct_tensor *ct_fft_rfft2_with(const ct_tensor *input, const ct_fft_rfft2_options *options);
CT_API ct_status ct_fft_rfft2_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_fft_rfft2_out_with(ct_tensor *out, const ct_tensor *input,
                                       const ct_fft_rfft2_options *options);

/* As fft_irfftn, by default over the last two dimensions. */
typedef struct ct_fft_irfft2_options {
    size_t size;
    ct_ints s;
    ct_ints dim;
    const char *norm; /* "backward" | "forward" | "ortho" */
} ct_fft_irfft2_options;
#define CT_FFT_IRFFT2_DEFAULTS                                                                               \
    .s = CT_NO_INTS, .dim = CT_INTS(-2, -1), .norm = NULL, .size = sizeof(ct_fft_irfft2_options)
CT_API ct_tensor *ct_fft_irfft2(const ct_tensor *input);
CT_API ct_tensor *ct_fft_irfft2_with(const ct_tensor *input, const ct_fft_irfft2_options *options);
CT_API ct_status ct_fft_irfft2_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_fft_irfft2_out_with(ct_tensor *out, const ct_tensor *input,
                                        const ct_fft_irfft2_options *options);

/* fft_fft over several dimensions: by default all, or as many last ones as `s` has sizes. A size of -1 is the
 * input's own. A real transform halves only the last. */
typedef struct ct_fft_fftn_options {
    size_t size;
    ct_ints s;
    ct_ints dim;
    const char *norm; /* "backward" | "forward" | "ortho" */
} ct_fft_fftn_options;
#define CT_FFT_FFTN_DEFAULTS                                                                                 \
    .s = CT_NO_INTS, .dim = CT_NO_INTS, .norm = NULL, .size = sizeof(ct_fft_fftn_options)
CT_API ct_tensor *ct_fft_fftn(const ct_tensor *input);
CT_API ct_tensor *ct_fft_fftn_with(const ct_tensor *input, const ct_fft_fftn_options *options);
CT_API ct_status ct_fft_fftn_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_fft_fftn_out_with(ct_tensor *out, const ct_tensor *input,
                                      const ct_fft_fftn_options *options);

/* fft_ifft over several dimensions: by default all, or as many last ones as `s` has sizes. A size of -1 is
 * the input's own. A real transform halves only the last. */
typedef struct ct_fft_ifftn_options {
    size_t size;
    ct_ints s;
    ct_ints dim;
    const char *norm; /* "backward" | "forward" | "ortho" */
} ct_fft_ifftn_options;
#define CT_FFT_IFFTN_DEFAULTS                                                                                \
    .s = CT_NO_INTS, .dim = CT_NO_INTS, .norm = NULL, .size = sizeof(ct_fft_ifftn_options)
CT_API ct_tensor *ct_fft_ifftn(const ct_tensor *input);
CT_API ct_tensor *ct_fft_ifftn_with(const ct_tensor *input, const ct_fft_ifftn_options *options);
CT_API ct_status ct_fft_ifftn_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_fft_ifftn_out_with(ct_tensor *out, const ct_tensor *input,
                                       const ct_fft_ifftn_options *options);

/* fft_rfft over several dimensions: by default all, or as many last ones as `s` has sizes. A size of -1 is
 * the input's own. A real transform halves only the last. */
typedef struct ct_fft_rfftn_options {
    size_t size;
    ct_ints s;
    ct_ints dim;
    const char *norm; /* "backward" | "forward" | "ortho" */
} ct_fft_rfftn_options;
#define CT_FFT_RFFTN_DEFAULTS                                                                                \
    .s = CT_NO_INTS, .dim = CT_NO_INTS, .norm = NULL, .size = sizeof(ct_fft_rfftn_options)
CT_API ct_tensor *ct_fft_rfftn(const ct_tensor *input);
CT_API ct_tensor *ct_fft_rfftn_with(const ct_tensor *input, const ct_fft_rfftn_options *options);
CT_API ct_status ct_fft_rfftn_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_fft_rfftn_out_with(ct_tensor *out, const ct_tensor *input,
                                       const ct_fft_rfftn_options *options);

/* fft_irfft over several dimensions: by default all, or as many last ones as `s` has sizes. A size of -1 is
 * the input's own. A real transform halves only the last. */
typedef struct ct_fft_irfftn_options {
    size_t size;
    ct_ints s;
    ct_ints dim;
    const char *norm; /* "backward" | "forward" | "ortho" */
} ct_fft_irfftn_options;
#define CT_FFT_IRFFTN_DEFAULTS                                                                               \
    .s = CT_NO_INTS, .dim = CT_NO_INTS, .norm = NULL, .size = sizeof(ct_fft_irfftn_options)
CT_API ct_tensor *ct_fft_irfftn(const ct_tensor *input);
CT_API ct_tensor *ct_fft_irfftn_with(const ct_tensor *input, const ct_fft_irfftn_options *options);
CT_API ct_status ct_fft_irfftn_out(ct_tensor *out, const ct_tensor *input);
CT_API ct_status ct_fft_irfftn_out_with(ct_tensor *out, const ct_tensor *input,
                                        const ct_fft_irfftn_options *options);

/* Moves the term of frequency 0 to the middle. */
typedef struct ct_fft_fftshift_options {
    size_t size;
    ct_ints dim;
} ct_fft_fftshift_options;
#define CT_FFT_FFTSHIFT_DEFAULTS .dim = CT_NO_INTS, .size = sizeof(ct_fft_fftshift_options)
CT_API ct_tensor *ct_fft_fftshift(const ct_tensor *input);
CT_API ct_tensor *ct_fft_fftshift_with(const ct_tensor *input, const ct_fft_fftshift_options *options);

/* The inverse of fftshift. */
typedef struct ct_fft_ifftshift_options {
    size_t size;
    ct_ints dim;
} ct_fft_ifftshift_options;
#define CT_FFT_IFFTSHIFT_DEFAULTS .dim = CT_NO_INTS, .size = sizeof(ct_fft_ifftshift_options)
CT_API ct_tensor *ct_fft_ifftshift(const ct_tensor *input);
CT_API ct_tensor *ct_fft_ifftshift_with(const ct_tensor *input, const ct_fft_ifftshift_options *options);

/* The frequency of each term of fft, for `n` samples that are `d` apart. */
typedef struct ct_fft_fftfreq_options {
    size_t size;
    double d;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_fft_fftfreq_options;
#define CT_FFT_FFTFREQ_DEFAULTS                                                                              \
    .d = 1.0, .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false,                                  \
    .size = sizeof(ct_fft_fftfreq_options)
CT_API ct_tensor *ct_fft_fftfreq(int64_t n);
CT_API ct_tensor *ct_fft_fftfreq_with(int64_t n, const ct_fft_fftfreq_options *options);

/* The frequency of each term of rfft, for `n` samples that are `d` apart. */
typedef struct ct_fft_rfftfreq_options {
    size_t size;
    double d;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_fft_rfftfreq_options;
#define CT_FFT_RFFTFREQ_DEFAULTS                                                                             \
    .d = 1.0, .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false,                                  \
    .size = sizeof(ct_fft_rfftfreq_options)
CT_API ct_tensor *ct_fft_rfftfreq(int64_t n);
CT_API ct_tensor *ct_fft_rfftfreq_with(int64_t n, const ct_fft_rfftfreq_options *options);

/* The real spectrum of a Hermitian signal, from its first half. */
typedef struct ct_fft_hfft_options {
    size_t size;
    int64_t n;
    int64_t dim;
    const char *norm; /* "forward" | "backward" | "ortho" */
} ct_fft_hfft_options;
#define CT_FFT_HFFT_DEFAULTS .n = CT_NO_INT, .dim = -1, .norm = NULL, .size = sizeof(ct_fft_hfft_options)
CT_API ct_tensor *ct_fft_hfft(const ct_tensor *input);
CT_API ct_tensor *ct_fft_hfft_with(const ct_tensor *input, const ct_fft_hfft_options *options);

/* The inverse of hfft. */
typedef struct ct_fft_ihfft_options {
    size_t size;
    int64_t n;
    int64_t dim;
    const char *norm; /* "forward" | "backward" | "ortho" */
} ct_fft_ihfft_options;
#define CT_FFT_IHFFT_DEFAULTS .n = CT_NO_INT, .dim = -1, .norm = NULL, .size = sizeof(ct_fft_ihfft_options)
CT_API ct_tensor *ct_fft_ihfft(const ct_tensor *input);
CT_API ct_tensor *ct_fft_ihfft_with(const ct_tensor *input, const ct_fft_ihfft_options *options);

/* The transforms of windowed frames of [length] or [batch, length], as [..., frequencies, frames]. The hop is
 * n_fft / 4 by default. */
typedef struct ct_stft_options {
    size_t size;
    int64_t hop_length;
    int64_t win_length;
    const ct_tensor *window;
    ct_flag center;
    const char *pad_mode; /* "constant" | "reflect" | "replicate" | "circular" */
    ct_flag normalized;
    ct_flag onesided;
    ct_flag return_complex;
} ct_stft_options;
#define CT_STFT_DEFAULTS                                                                                     \
    .hop_length = CT_NO_INT, .win_length = CT_NO_INT, .window = CT_NONE, .center = true,                     \
    .pad_mode = "reflect", .normalized = false, .onesided = CT_NO_INT, .return_complex = CT_NO_INT,          \
    .size = sizeof(ct_stft_options)
CT_API ct_tensor *ct_stft(const ct_tensor *input, int64_t n_fft);
CT_API ct_tensor *ct_stft_with(const ct_tensor *input, int64_t n_fft, const ct_stft_options *options);

/* The inverse of stft. */
typedef struct ct_istft_options {
    size_t size;
    int64_t hop_length;
    int64_t win_length;
    const ct_tensor *window;
    ct_flag center;
    ct_flag normalized;
    ct_flag onesided;
    int64_t length;
    ct_flag return_complex;
} ct_istft_options;
#define CT_ISTFT_DEFAULTS                                                                                    \
    .hop_length = CT_NO_INT, .win_length = CT_NO_INT, .window = CT_NONE, .center = true,                     \
    .normalized = false, .onesided = CT_NO_INT, .length = CT_NO_INT, .return_complex = false,                \
    .size = sizeof(ct_istft_options)
CT_API ct_tensor *ct_istft(const ct_tensor *input, int64_t n_fft);
CT_API ct_tensor *ct_istft_with(const ct_tensor *input, int64_t n_fft, const ct_istft_options *options);

/* A raised cosine. A periodic one, as stft wants, lacks the last point of a symmetric one. */
typedef struct ct_hann_window_options {
    size_t size;
    ct_flag periodic;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_hann_window_options;
#define CT_HANN_WINDOW_DEFAULTS                                                                              \
    .periodic = true, .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false,                          \
    .size = sizeof(ct_hann_window_options)
CT_API ct_tensor *ct_hann_window(int64_t window_length);
CT_API ct_tensor *ct_hann_window_with(int64_t window_length, const ct_hann_window_options *options);

/* A raised cosine. A periodic one, as stft wants, lacks the last point of a symmetric one. */
typedef struct ct_hamming_window_options {
    size_t size;
    ct_flag periodic;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_hamming_window_options;
#define CT_HAMMING_WINDOW_DEFAULTS                                                                           \
    .periodic = true, .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false,                          \
    .size = sizeof(ct_hamming_window_options)
CT_API ct_tensor *ct_hamming_window(int64_t window_length);
CT_API ct_tensor *ct_hamming_window_with(int64_t window_length, const ct_hamming_window_options *options);

/* The blackman window. */
typedef struct ct_blackman_window_options {
    size_t size;
    ct_flag periodic;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_blackman_window_options;
#define CT_BLACKMAN_WINDOW_DEFAULTS                                                                          \
    .periodic = true, .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false,                          \
    .size = sizeof(ct_blackman_window_options)
CT_API ct_tensor *ct_blackman_window(int64_t window_length);
CT_API ct_tensor *ct_blackman_window_with(int64_t window_length, const ct_blackman_window_options *options);

/* The bartlett window. */
typedef struct ct_bartlett_window_options {
    size_t size;
    ct_flag periodic;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_bartlett_window_options;
#define CT_BARTLETT_WINDOW_DEFAULTS                                                                          \
    .periodic = true, .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false,                          \
    .size = sizeof(ct_bartlett_window_options)
CT_API ct_tensor *ct_bartlett_window(int64_t window_length);
CT_API ct_tensor *ct_bartlett_window_with(int64_t window_length, const ct_bartlett_window_options *options);

/* Kaiser's window. */
typedef struct ct_kaiser_window_options {
    size_t size;
    ct_flag periodic;
    double beta;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_kaiser_window_options;
#define CT_KAISER_WINDOW_DEFAULTS                                                                            \
    .periodic = true, .beta = 12.0, .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false,            \
    .size = sizeof(ct_kaiser_window_options)
CT_API ct_tensor *ct_kaiser_window(int64_t window_length);
CT_API ct_tensor *ct_kaiser_window_with(int64_t window_length, const ct_kaiser_window_options *options);

/* ---- Linear algebra ---- */

/* The lower triangular L with A = L L^H, from the lower triangle of a positive-definite A. With `upper`, L^H,
 * from the upper. */
typedef struct ct_linalg_cholesky_options {
    size_t size;
    ct_flag upper;
} ct_linalg_cholesky_options;
#define CT_LINALG_CHOLESKY_DEFAULTS .upper = false, .size = sizeof(ct_linalg_cholesky_options)
CT_API ct_tensor *ct_linalg_cholesky(const ct_tensor *A);
CT_API ct_tensor *ct_linalg_cholesky_with(const ct_tensor *A, const ct_linalg_cholesky_options *options);

/* A = P L U, by partial pivoting, which cannot be turned off. */
typedef struct ct_linalg_lu_options {
    size_t size;
    ct_flag pivot;
} ct_linalg_lu_options;
#define CT_LINALG_LU_DEFAULTS .pivot = true, .size = sizeof(ct_linalg_lu_options)
CT_API ct_lu_result ct_linalg_lu(const ct_tensor *A);
CT_API ct_lu_result ct_linalg_lu_with(const ct_tensor *A, const ct_linalg_lu_options *options);

/* A = Q R, with orthonormal columns in Q. "complete" makes Q square, and "r" leaves it empty. */
typedef struct ct_linalg_qr_options {
    size_t size;
    const char *mode; /* "reduced" | "complete" | "r" */
} ct_linalg_qr_options;
#define CT_LINALG_QR_DEFAULTS .mode = "reduced", .size = sizeof(ct_linalg_qr_options)
CT_API ct_qr_result ct_linalg_qr(const ct_tensor *A);
CT_API ct_qr_result ct_linalg_qr_with(const ct_tensor *A, const ct_linalg_qr_options *options);

/* L and U in one matrix, and LAPACK's swaps of rows, counted from 1. */
typedef struct ct_linalg_lu_factor_options {
    size_t size;
    ct_flag pivot;
} ct_linalg_lu_factor_options;
#define CT_LINALG_LU_FACTOR_DEFAULTS .pivot = true, .size = sizeof(ct_linalg_lu_factor_options)
CT_API ct_lu_factor_result ct_linalg_lu_factor(const ct_tensor *A);
CT_API ct_lu_factor_result ct_linalg_lu_factor_with(const ct_tensor *A,
                                                    const ct_linalg_lu_factor_options *options);

/* As solve, from what lu_factor gave. */
typedef struct ct_linalg_lu_solve_options {
    size_t size;
    ct_flag left;
    ct_flag adjoint;
} ct_linalg_lu_solve_options;
#define CT_LINALG_LU_SOLVE_DEFAULTS .left = true, .adjoint = false, .size = sizeof(ct_linalg_lu_solve_options)
CT_API ct_tensor *ct_linalg_lu_solve(const ct_tensor *LU, const ct_tensor *pivots, const ct_tensor *B);
CT_API ct_tensor *ct_linalg_lu_solve_with(const ct_tensor *LU, const ct_tensor *pivots, const ct_tensor *B,
                                          const ct_linalg_lu_solve_options *options);

/* As cholesky, but a matrix that is not positive-definite is no failure: its `info` is the order of its first
 * minor that is not. */
typedef struct ct_linalg_cholesky_ex_options {
    size_t size;
    ct_flag upper;
    ct_flag check_errors;
} ct_linalg_cholesky_ex_options;
#define CT_LINALG_CHOLESKY_EX_DEFAULTS                                                                       \
    .upper = false, .check_errors = false, .size = sizeof(ct_linalg_cholesky_ex_options)
CT_API ct_cholesky_ex_result ct_linalg_cholesky_ex(const ct_tensor *A);
CT_API ct_cholesky_ex_result ct_linalg_cholesky_ex_with(const ct_tensor *A,
                                                        const ct_linalg_cholesky_ex_options *options);

/* A = U diag(S) Vh, with S in descending order. With `full_matrices`, U and Vh are square. */
typedef struct ct_linalg_svd_options {
    size_t size;
    ct_flag full_matrices;
} ct_linalg_svd_options;
#define CT_LINALG_SVD_DEFAULTS .full_matrices = true, .size = sizeof(ct_linalg_svd_options)
CT_API ct_svd_result ct_linalg_svd(const ct_tensor *A);
CT_API ct_svd_result ct_linalg_svd_with(const ct_tensor *A, const ct_linalg_svd_options *options);

/* The singular values, in descending order. */
CT_API ct_tensor *ct_linalg_svdvals(const ct_tensor *A);

/* The ascending eigenvalues of a Hermitian matrix, of which one triangle is read, and its eigenvectors as
 * columns. */
typedef struct ct_linalg_eigh_options {
    size_t size;
    const char *UPLO; /* "L" | "U" */
} ct_linalg_eigh_options;
#define CT_LINALG_EIGH_DEFAULTS .UPLO = "L", .size = sizeof(ct_linalg_eigh_options)
CT_API ct_eig_result ct_linalg_eigh(const ct_tensor *A);
CT_API ct_eig_result ct_linalg_eigh_with(const ct_tensor *A, const ct_linalg_eigh_options *options);

/* The eigenvalues of eigh. */
typedef struct ct_linalg_eigvalsh_options {
    size_t size;
    const char *UPLO; /* "L" | "U" */
} ct_linalg_eigvalsh_options;
#define CT_LINALG_EIGVALSH_DEFAULTS .UPLO = "L", .size = sizeof(ct_linalg_eigvalsh_options)
CT_API ct_tensor *ct_linalg_eigvalsh(const ct_tensor *A);
CT_API ct_tensor *ct_linalg_eigvalsh_with(const ct_tensor *A, const ct_linalg_eigvalsh_options *options);

/* The complex eigenvalues of a square matrix, and its eigenvectors as columns of norm 1. */
CT_API ct_eig_result ct_linalg_eig(const ct_tensor *A);

/* The eigenvalues of eig. */
CT_API ct_tensor *ct_linalg_eigvals(const ct_tensor *A);

/* X with A X = B, or without `left` X A = B. B is a vector for each matrix if it has one dimension, or the
 * shape of A without its last. */
typedef struct ct_linalg_solve_options {
    size_t size;
    ct_flag left;
} ct_linalg_solve_options;
#define CT_LINALG_SOLVE_DEFAULTS .left = true, .size = sizeof(ct_linalg_solve_options)
CT_API ct_tensor *ct_linalg_solve(const ct_tensor *A, const ct_tensor *B);
CT_API ct_tensor *ct_linalg_solve_with(const ct_tensor *A, const ct_tensor *B,
                                       const ct_linalg_solve_options *options);

/* As solve, for matrices B, reading one triangle of A. `unitriangular` takes its diagonal to be 1. */
typedef struct ct_linalg_solve_triangular_options {
    size_t size;
    ct_flag left;
    ct_flag unitriangular;
} ct_linalg_solve_triangular_options;
#define CT_LINALG_SOLVE_TRIANGULAR_DEFAULTS                                                                  \
    .left = true, .unitriangular = false, .size = sizeof(ct_linalg_solve_triangular_options)
CT_API ct_tensor *ct_linalg_solve_triangular(const ct_tensor *A, const ct_tensor *B, bool upper);
CT_API ct_tensor *ct_linalg_solve_triangular_with(const ct_tensor *A, const ct_tensor *B, bool upper,
                                                  const ct_linalg_solve_triangular_options *options);

/* X with A X = B, from the Cholesky factor of A. */
typedef struct ct_cholesky_solve_options {
    size_t size;
    ct_flag upper;
} ct_cholesky_solve_options;
#define CT_CHOLESKY_SOLVE_DEFAULTS .upper = false, .size = sizeof(ct_cholesky_solve_options)
CT_API ct_tensor *ct_cholesky_solve(const ct_tensor *B, const ct_tensor *L);
CT_API ct_tensor *ct_cholesky_solve_with(const ct_tensor *B, const ct_tensor *L,
                                         const ct_cholesky_solve_options *options);

/* The X of least norm among those that minimise the norm of A X - B, by the SVD whatever the `driver`.
 * Singular values up to `rcond` times the largest count as 0; by default it is the precision times the longer
 * side, but for a very tall or wide A grows only as its root. The residuals are empty unless each A is tall
 * and of full rank. */
typedef struct ct_linalg_lstsq_options {
    size_t size;
    double rcond;
    const char *driver; /* "gels" | "gelsy" | "gelsd" | "gelss" */
} ct_linalg_lstsq_options;
#define CT_LINALG_LSTSQ_DEFAULTS .rcond = NAN, .driver = NULL, .size = sizeof(ct_linalg_lstsq_options)
CT_API ct_lstsq_result ct_linalg_lstsq(const ct_tensor *A, const ct_tensor *B);
CT_API ct_lstsq_result ct_linalg_lstsq_with(const ct_tensor *A, const ct_tensor *B,
                                            const ct_linalg_lstsq_options *options);

/* The inverse. */
CT_API ct_tensor *ct_linalg_inv(const ct_tensor *A);

/* The pseudo-inverse. Singular values up to max(atol, rtol times the largest) count as 0; by default rtol is
 * the longer side times the precision. */
typedef struct ct_linalg_pinv_options {
    size_t size;
    const ct_tensor *atol;
    const ct_tensor *rtol;
    ct_flag hermitian;
} ct_linalg_pinv_options;
#define CT_LINALG_PINV_DEFAULTS                                                                              \
    .atol = CT_NONE, .rtol = CT_NONE, .hermitian = false, .size = sizeof(ct_linalg_pinv_options)
CT_API ct_tensor *ct_linalg_pinv(const ct_tensor *A);
CT_API ct_tensor *ct_linalg_pinv_with(const ct_tensor *A, const ct_linalg_pinv_options *options);

/* How many singular values pinv would keep. */
typedef struct ct_linalg_matrix_rank_options {
    size_t size;
    const ct_tensor *atol;
    const ct_tensor *rtol;
    ct_flag hermitian;
} ct_linalg_matrix_rank_options;
#define CT_LINALG_MATRIX_RANK_DEFAULTS                                                                       \
    .atol = CT_NONE, .rtol = CT_NONE, .hermitian = false, .size = sizeof(ct_linalg_matrix_rank_options)
CT_API ct_tensor *ct_linalg_matrix_rank(const ct_tensor *A);
CT_API ct_tensor *ct_linalg_matrix_rank_with(const ct_tensor *A,
                                             const ct_linalg_matrix_rank_options *options);

/* The inverse of the matrix whose Cholesky factor this is. */
typedef struct ct_cholesky_inverse_options {
    size_t size;
    ct_flag upper;
} ct_cholesky_inverse_options;
#define CT_CHOLESKY_INVERSE_DEFAULTS .upper = false, .size = sizeof(ct_cholesky_inverse_options)
CT_API ct_tensor *ct_cholesky_inverse(const ct_tensor *L);
CT_API ct_tensor *ct_cholesky_inverse_with(const ct_tensor *L, const ct_cholesky_inverse_options *options);

/* As inv, but a singular matrix gives NaN, and as `info` the first zero pivot, counted from 1. */
typedef struct ct_linalg_inv_ex_options {
    size_t size;
    ct_flag check_errors;
} ct_linalg_inv_ex_options;
#define CT_LINALG_INV_EX_DEFAULTS .check_errors = false, .size = sizeof(ct_linalg_inv_ex_options)
CT_API ct_inv_ex_result ct_linalg_inv_ex(const ct_tensor *A);
CT_API ct_inv_ex_result ct_linalg_inv_ex_with(const ct_tensor *A, const ct_linalg_inv_ex_options *options);

/* The same for solve. */
typedef struct ct_linalg_solve_ex_options {
    size_t size;
    ct_flag left;
    ct_flag check_errors;
} ct_linalg_solve_ex_options;
#define CT_LINALG_SOLVE_EX_DEFAULTS                                                                          \
    .left = true, .check_errors = false, .size = sizeof(ct_linalg_solve_ex_options)
CT_API ct_solve_ex_result ct_linalg_solve_ex(const ct_tensor *A, const ct_tensor *B);
CT_API ct_solve_ex_result ct_linalg_solve_ex_with(const ct_tensor *A, const ct_tensor *B,
                                                  const ct_linalg_solve_ex_options *options);

/* The inverse under tensordot, of the matrix whose rows are the first `ind` dimensions. */
typedef struct ct_linalg_tensorinv_options {
    size_t size;
    int64_t ind;
} ct_linalg_tensorinv_options;
#define CT_LINALG_TENSORINV_DEFAULTS .ind = 2, .size = sizeof(ct_linalg_tensorinv_options)
CT_API ct_tensor *ct_linalg_tensorinv(const ct_tensor *A);
CT_API ct_tensor *ct_linalg_tensorinv_with(const ct_tensor *A, const ct_linalg_tensorinv_options *options);

/* X such that tensordot(A, X) is B, after moving `dims` of A to the end. */
typedef struct ct_linalg_tensorsolve_options {
    size_t size;
    ct_ints dims;
} ct_linalg_tensorsolve_options;
#define CT_LINALG_TENSORSOLVE_DEFAULTS .dims = CT_NO_INTS, .size = sizeof(ct_linalg_tensorsolve_options)
CT_API ct_tensor *ct_linalg_tensorsolve(const ct_tensor *A, const ct_tensor *B);
CT_API ct_tensor *ct_linalg_tensorsolve_with(const ct_tensor *A, const ct_tensor *B,
                                             const ct_linalg_tensorsolve_options *options);

/* The determinant. */
CT_API ct_tensor *ct_linalg_det(const ct_tensor *A);

/* The determinant's sign, and the logarithm of its magnitude. */
CT_API ct_slogdet_result ct_linalg_slogdet(const ct_tensor *A);

/* With `ord` 1, 2 or infinity, the largest column sum, singular value or row sum; with its negative, the
 * least. Otherwise the Frobenius norm, or the one `named`. */
typedef struct ct_linalg_matrix_norm_options {
    size_t size;
    double ord;
    ct_ints dim;
    ct_flag keepdim;
    ct_dtype_option dtype;
    const char *named; /* "fro" | "nuc" */
} ct_linalg_matrix_norm_options;
#define CT_LINALG_MATRIX_NORM_DEFAULTS                                                                       \
    .ord = NAN, .dim = CT_INTS(-2, -1), .keepdim = false, .dtype = CT_NO_DTYPE, .named = NULL,               \
    .size = sizeof(ct_linalg_matrix_norm_options)
CT_API ct_tensor *ct_linalg_matrix_norm(const ct_tensor *A);
CT_API ct_tensor *ct_linalg_matrix_norm_with(const ct_tensor *A,
                                             const ct_linalg_matrix_norm_options *options);

/* matrix_norm over two dimensions, or vector_norm over one. With neither `ord` nor `dim`, the 2-norm of all
 * the elements. */
typedef struct ct_linalg_norm_options {
    size_t size;
    double ord;
    ct_ints dim;
    ct_flag keepdim;
    ct_dtype_option dtype;
    const char *named; /* "fro" | "nuc" */
} ct_linalg_norm_options;
#define CT_LINALG_NORM_DEFAULTS                                                                              \
    .ord = NAN, .dim = CT_NO_INTS, .keepdim = false, .dtype = CT_NO_DTYPE, .named = NULL,                    \
    .size = sizeof(ct_linalg_norm_options)
CT_API ct_tensor *ct_linalg_norm(const ct_tensor *A);
CT_API ct_tensor *ct_linalg_norm_with(const ct_tensor *A, const ct_linalg_norm_options *options);

/* The condition number: a matrix's norm times its inverse's, by default in the 2-norm. */
typedef struct ct_linalg_cond_options {
    size_t size;
    double p;
    const char *named; /* "fro" | "nuc" */
} ct_linalg_cond_options;
#define CT_LINALG_COND_DEFAULTS .p = NAN, .named = NULL, .size = sizeof(ct_linalg_cond_options)
CT_API ct_tensor *ct_linalg_cond(const ct_tensor *A);
CT_API ct_tensor *ct_linalg_cond_with(const ct_tensor *A, const ct_linalg_cond_options *options);

/* The product of `n` copies, of the inverse if `n` is negative. */
CT_API ct_tensor *ct_linalg_matrix_power(const ct_tensor *A, int64_t n);

/* The sum of A^k / k!. */
CT_API ct_tensor *ct_linalg_matrix_exp(const ct_tensor *A);

/* The logarithm of the determinant, which is NaN if that is negative. */
CT_API ct_tensor *ct_logdet(const ct_tensor *input);

/* The powers 0 to N - 1 of each element, along a new last dimension. */
typedef struct ct_linalg_vander_options {
    size_t size;
    int64_t N;
} ct_linalg_vander_options;
#define CT_LINALG_VANDER_DEFAULTS .N = CT_NO_INT, .size = sizeof(ct_linalg_vander_options)
CT_API ct_tensor *ct_linalg_vander(const ct_tensor *x);
CT_API ct_tensor *ct_linalg_vander_with(const ct_tensor *x, const ct_linalg_vander_options *options);

/* ---- Sparse tensors ---- */

/* From indices [rank, count], which are checked and copied, and values [count], which are shared. Values at
 * one position add up. With no `size`, it is the least that holds them. */
typedef struct ct_sparse_coo_tensor_options {
    size_t size;
    ct_ints output_size;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_sparse_coo_tensor_options;
#define CT_SPARSE_COO_TENSOR_DEFAULTS                                                                        \
    .output_size = CT_NO_INTS, .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false,                 \
    .size = sizeof(ct_sparse_coo_tensor_options)
CT_API ct_tensor *ct_sparse_coo_tensor(const ct_tensor *indices, const ct_tensor *values);
CT_API ct_tensor *ct_sparse_coo_tensor_with(const ct_tensor *indices, const ct_tensor *values,
                                            const ct_sparse_coo_tensor_options *options);

/* A matrix whose row i has the elements from crow_indices[i] up to crow_indices[i + 1]. Columns that are out
 * of order or repeated are sorted and added up. */
typedef struct ct_sparse_csr_tensor_options {
    size_t size;
    ct_ints output_size;
    ct_dtype_option dtype;
    const char *device;
    ct_flag requires_grad;
} ct_sparse_csr_tensor_options;
#define CT_SPARSE_CSR_TENSOR_DEFAULTS                                                                        \
    .output_size = CT_NO_INTS, .dtype = CT_NO_DTYPE, .device = NULL, .requires_grad = false,                 \
    .size = sizeof(ct_sparse_csr_tensor_options)
CT_API ct_tensor *ct_sparse_csr_tensor(const ct_tensor *crow_indices, const ct_tensor *col_indices,
                                       const ct_tensor *values);
CT_API ct_tensor *ct_sparse_csr_tensor_with(const ct_tensor *crow_indices, const ct_tensor *col_indices,
                                            const ct_tensor *values,
                                            const ct_sparse_csr_tensor_options *options);

/* As COO. Of a dense tensor, it keeps the elements that are not 0. */
CT_API ct_tensor *ct_to_sparse(const ct_tensor *input);

/* A matrix as CSR. */
CT_API ct_tensor *ct_to_sparse_csr(const ct_tensor *input);

/* With its zeros stored. A dense tensor is given back. */
CT_API ct_tensor *ct_to_dense(const ct_tensor *input);

/* A sparse tensor with its elements in row-major order, and those at one position added up. */
CT_API ct_tensor *ct_coalesce(const ct_tensor *input);

/* Whether a sparse tensor is known to be as coalesce would make it. */
CT_API bool ct_is_coalesced(const ct_tensor *input);

/* A static string: "strided", "sparse_coo", "sparse_csr", or a quantised format such as "q4_0". */
CT_API const char *ct_layout_of(const ct_tensor *input);

/* How many elements a sparse tensor stores. */
CT_API int64_t ct_nnz(const ct_tensor *input);

/* A view of the elements that a sparse tensor stores. */
CT_API ct_tensor *ct_values(const ct_tensor *input);

/* A copy of their positions, [rank, count]. */
CT_API ct_tensor *ct_coo_indices(const ct_tensor *input);

/* A copy of where each row of a CSR matrix starts, and of where the last ends. */
CT_API ct_tensor *ct_crow_indices(const ct_tensor *input);

/* A copy of the columns of a CSR matrix's elements. */
CT_API ct_tensor *ct_col_indices(const ct_tensor *input);

/* Solves A x = b by conjugate gradients, for a Hermitian positive-definite matrix of any layout and b [n] or
 * [n, k]. Fails unless each residual's norm falls to max(rtol |b|, atol) within `maxiter` steps, by default
 * 10 n. */
typedef struct ct_sparse_cg_options {
    size_t size;
    const ct_tensor *x0;
    double rtol;
    double atol;
    int64_t maxiter;
} ct_sparse_cg_options;
#define CT_SPARSE_CG_DEFAULTS                                                                                \
    .x0 = CT_NONE, .rtol = 1e-05, .atol = 0.0, .maxiter = CT_NO_INT, .size = sizeof(ct_sparse_cg_options)
CT_API ct_tensor *ct_sparse_cg(const ct_tensor *A, const ct_tensor *b);
CT_API ct_tensor *ct_sparse_cg_with(const ct_tensor *A, const ct_tensor *b,
                                    const ct_sparse_cg_options *options);

/* ---- Quantised weights ---- */

/* A float32 tensor that is stored in blocks along its last dimension, as "q8_0", "q4_0", "q4_k" or "q6_k". It
 * has no gradient. */
CT_API ct_tensor *ct_quantize(const ct_tensor *input, const char *format);

/* Quantises the tensor itself, so that all its handles see the change. It then no longer requires grad. */
CT_API ct_status ct_quantize_(ct_tensor *input, const char *format);

/* The numbers that a quantised tensor stands for, in float32. Any other tensor is converted to that. */
CT_API ct_tensor *ct_dequantize(const ct_tensor *input);

/* Whether it is stored in blocks. */
CT_API bool ct_is_quantized(const ct_tensor *input);

/* The blocks of a quantised tensor, as uint8 [..., bytes of a row]. They share its memory. */
CT_API ct_tensor *ct_quantized_bytes(const ct_tensor *input);

/* A quantised tensor over uint8 [..., bytes of a row], in any format that GGUF files are read in. It shares
 * them if they are contiguous. */
CT_API ct_tensor *ct_from_quantized_bytes(const ct_tensor *bytes, const char *format);

/* The product of two int8 matrices, summed in int32. */
CT_API ct_tensor *ct_int_mm(const ct_tensor *input, const ct_tensor *mat2);

/* ---- Fusion and plans ---- */

/* Whether this thread's ops are put off, to be run together. */
CT_API bool ct_is_fusion_enabled(void);

/* Starts or stops fusing on this thread. Stopping runs what is waiting, and reports its first failure. */
CT_API ct_status ct_set_fusion_enabled(bool enabled);

/* Calls `function` once, with none of its ops run, and gives a plan that does their work on the same tensors.
 */
CT_API ct_plan *ct_capture(const ct_function *function, const ct_list *inputs);

/* Does the captured work on what its tensors now hold. On one CPU thread it makes no allocation, takes no
 * lock and makes no system call. */
CT_API ct_status ct_plan_run(ct_plan *plan);

/* What the captured function gave. Each run overwrites these. */
CT_API ct_list *ct_plan_outputs(const ct_plan *plan);

/* Runs `function` in a fused scope, and gives the plans that did its work, to be shown. */
CT_API ct_plan *ct_explain(const ct_function *function, const ct_list *inputs);

/* A line for each launch, with the ops in it, and the memory that they need. Valid while the plan is. */
CT_API const char *ct_plan_text(const ct_plan *plan);

/* The launches as a graph in Graphviz's language. Valid while the plan is. */
CT_API const char *ct_plan_graphviz(const ct_plan *plan);

/* ---- Dicts ---- */

/* An empty dict: tensors by name, in the order in which they were added, and metadata, which is text by key.
 */
CT_API ct_dict *ct_dict_new(void);

/* Shares a tensor under a name, in place of any that had it. */
CT_API ct_status ct_dict_set(ct_dict *dict, const char *name, const ct_tensor *tensor);

/* The same for a number or a vector that a file is to hold as a plain value, such as GGUF's metadata. The
 * name stays plain until it is removed. */
CT_API ct_status ct_dict_set_plain(ct_dict *dict, const char *name, const ct_tensor *value);

/* Whether a plain value has the name. */
CT_API bool ct_dict_is_plain(const ct_dict *dict, const char *name);

/* Fails if no tensor has the name. */
CT_API ct_tensor *ct_dict_get(const ct_dict *dict, const char *name);

/* Whether a tensor has the name. */
CT_API bool ct_dict_has(const ct_dict *dict, const char *name);

/* Drops the tensor with this name, if there is one. */
CT_API ct_status ct_dict_remove(ct_dict *dict, const char *name);

/* How many tensors it has. */
CT_API int64_t ct_dict_count(const ct_dict *dict);

/* A tensor's name, valid until the dict is changed or freed. */
CT_API const char *ct_dict_name_at(const ct_dict *dict, int64_t position);

/* Sets all the tensors and metadata of `other`, with `prefix` before each name. */
typedef struct ct_dict_update_options {
    size_t size;
    const char *prefix;
} ct_dict_update_options;
#define CT_DICT_UPDATE_DEFAULTS .prefix = "", .size = sizeof(ct_dict_update_options)
CT_API ct_status ct_dict_update(ct_dict *dict, const ct_dict *other);
CT_API ct_status ct_dict_update_with(ct_dict *dict, const ct_dict *other,
                                     const ct_dict_update_options *options);

/* The tensors and metadata whose names begin with `prefix`, without it. */
CT_API ct_dict *ct_dict_under(const ct_dict *dict, const char *prefix);

/* Copies the text. With none, it drops the key. */
CT_API ct_status ct_dict_set_metadata(ct_dict *dict, const char *key, const char *value);

/* The text, valid until the dict is changed or freed; or none, with no failure. */
CT_API const char *ct_dict_metadata(const ct_dict *dict, const char *key);

/* How many keys the metadata has. */
CT_API int64_t ct_dict_metadata_count(const ct_dict *dict);

/* A key, valid until the dict is changed or freed. */
CT_API const char *ct_dict_metadata_key_at(const ct_dict *dict, int64_t position);

/* ---- Modules ---- */

/* Runs a module, in a scope of its own. */
CT_API ct_tensor *ct_forward(const ct_module *module, const ct_tensor *input);

/* A module of your own, with no members yet. Without `forward` it only holds them. Once it is freed,
 * release(context) is called; if this fails, it is not. */
typedef struct ct_nn_module_options {
    size_t size;
    ct_forward_function forward;
    void *context;
    ct_destructor release;
    const char *name;
} ct_nn_module_options;
#define CT_NN_MODULE_DEFAULTS                                                                                \
    .forward = NULL, .context = NULL, .release = NULL, .name = "Module", .size = sizeof(ct_nn_module_options)
CT_API ct_module *ct_nn_module(void);
CT_API ct_module *ct_nn_module_with(const ct_nn_module_options *options);

/* A module that runs a function from one tensor to one tensor. */
typedef struct ct_nn_function_options {
    size_t size;
    const char *name;
} ct_nn_function_options;
#define CT_NN_FUNCTION_DEFAULTS .name = "Module", .size = sizeof(ct_nn_function_options)
CT_API ct_module *ct_nn_function(const ct_function *function);
CT_API ct_module *ct_nn_function_with(const ct_function *function, const ct_nn_function_options *options);

/* Runs its children in turn, freeing each result once the next has used it. */
CT_API ct_module *ct_nn_sequential(const ct_list *modules);

/* The call that makes such a layer, in Python's syntax, or the name of a module of your own. Valid while the
 * module is. */
CT_API const char *ct_module_description(const ct_module *module);

/* Makes a leaf a member, in place of any that had the name. */
CT_API ct_status ct_register_parameter(ct_module *module, const char *name, const ct_tensor *param);

/* The same for a tensor that is not trained. Only a persistent one is in the state dict. */
typedef struct ct_register_buffer_options {
    size_t size;
    ct_flag persistent;
} ct_register_buffer_options;
#define CT_REGISTER_BUFFER_DEFAULTS .persistent = true, .size = sizeof(ct_register_buffer_options)
CT_API ct_status ct_register_buffer(ct_module *module, const char *name, const ct_tensor *tensor);
CT_API ct_status ct_register_buffer_with(ct_module *module, const char *name, const ct_tensor *tensor,
                                         const ct_register_buffer_options *options);

/* The same for a child. */
CT_API ct_status ct_register_module(ct_module *module, const char *name, const ct_module *child);

/* Drops the member with this name, if there is one. */
CT_API ct_status ct_unregister(ct_module *module, const char *name);

/* A parameter by its dotted name, such as "0.weight". One that was turned off, such as a bias, is none. */
CT_API ct_tensor *ct_get_parameter(const ct_module *module, const char *target);

/* A buffer by its dotted name. */
CT_API ct_tensor *ct_get_buffer(const ct_module *module, const char *target);

/* A child by its dotted name. */
CT_API ct_module *ct_get_submodule(const ct_module *module, const char *target);

/* How many parameters, buffers and children it has of its own. */
CT_API int64_t ct_member_count(const ct_module *module);

/* Valid while that is a member. */
CT_API const char *ct_member_name_at(const ct_module *module, int64_t position);

/* A static string: "parameter", "buffer", "transient" for a buffer that is not persistent, or "module"; or
 * none, with no failure. */
CT_API const char *ct_member_kind(const ct_module *module, const char *target);

/* Turns dropout and the gathering of batch statistics on or off. They start on. */
typedef struct ct_train_options {
    size_t size;
    ct_flag mode;
    ct_flag recurse;
} ct_train_options;
#define CT_TRAIN_DEFAULTS .mode = true, .recurse = true, .size = sizeof(ct_train_options)
CT_API ct_status ct_train(ct_module *module);
CT_API ct_status ct_train_with(ct_module *module, const ct_train_options *options);

/* Turns them off. */
CT_API ct_status ct_eval(ct_module *module);

/* Whether they are on. */
CT_API bool ct_is_training(const ct_module *module);

/* The parameters of a module and its children, each once, in PyTorch's order. */
typedef struct ct_parameters_options {
    size_t size;
    ct_flag recurse;
} ct_parameters_options;
#define CT_PARAMETERS_DEFAULTS .recurse = true, .size = sizeof(ct_parameters_options)
CT_API ct_list *ct_parameters(const ct_module *module);
CT_API ct_list *ct_parameters_with(const ct_module *module, const ct_parameters_options *options);

/* The parameters of a module and its children, each once, by their dotted names. */
typedef struct ct_named_parameters_options {
    size_t size;
    ct_flag recurse;
} ct_named_parameters_options;
#define CT_NAMED_PARAMETERS_DEFAULTS .recurse = true, .size = sizeof(ct_named_parameters_options)
CT_API ct_dict *ct_named_parameters(const ct_module *module);
CT_API ct_dict *ct_named_parameters_with(const ct_module *module, const ct_named_parameters_options *options);

/* The buffers of a module and its children, each once, by their dotted names. */
typedef struct ct_named_buffers_options {
    size_t size;
    ct_flag recurse;
} ct_named_buffers_options;
#define CT_NAMED_BUFFERS_DEFAULTS .recurse = true, .size = sizeof(ct_named_buffers_options)
CT_API ct_dict *ct_named_buffers(const ct_module *module);
CT_API ct_dict *ct_named_buffers_with(const ct_module *module, const ct_named_buffers_options *options);

/* The parameters and persistent buffers, by all their dotted names. They share the module's memory, and have
 * no history. */
CT_API ct_dict *ct_state_dict(const ct_module *module);

/* As to_ on each parameter and buffer, of which only the floating ones change dtype. All move or none does,
 * so the old and the new must fit in memory together. */
typedef struct ct_module_to_inplace_options {
    size_t size;
    const char *device;
    ct_dtype_option dtype;
} ct_module_to_inplace_options;
#define CT_MODULE_TO_INPLACE_DEFAULTS                                                                        \
    .device = NULL, .dtype = CT_NO_DTYPE, .size = sizeof(ct_module_to_inplace_options)
CT_API ct_status ct_module_to_(ct_module *module);
CT_API ct_status ct_module_to_with_(ct_module *module, const ct_module_to_inplace_options *options);

/* Thaws or freezes every parameter. */
typedef struct ct_module_requires_grad_inplace_options {
    size_t size;
    ct_flag requires_grad;
} ct_module_requires_grad_inplace_options;
#define CT_MODULE_REQUIRES_GRAD_INPLACE_DEFAULTS                                                             \
    .requires_grad = true, .size = sizeof(ct_module_requires_grad_inplace_options)
CT_API ct_status ct_module_requires_grad_(ct_module *module);
CT_API ct_status ct_module_requires_grad_with_(ct_module *module,
                                               const ct_module_requires_grad_inplace_options *options);

/* Copies the values in. With `assign` the module's tensors share their memory instead, and take their dtypes
 * and devices. A mismatch changes nothing, and the message lists every misshapen name, and if `strict` every
 * missing and unexpected one. */
typedef struct ct_load_state_dict_options {
    size_t size;
    ct_flag strict;
    ct_flag assign;
} ct_load_state_dict_options;
#define CT_LOAD_STATE_DICT_DEFAULTS                                                                          \
    .strict = true, .assign = false, .size = sizeof(ct_load_state_dict_options)
CT_API ct_status ct_load_state_dict(ct_module *module, const ct_dict *state_dict);
CT_API ct_status ct_load_state_dict_with(ct_module *module, const ct_dict *state_dict,
                                         const ct_load_state_dict_options *options);

/* As quantize_ on the weight of each Linear and Embedding in it whose rows are whole blocks. Gives how many
 * those are, and fails if there are none. */
CT_API int64_t ct_module_quantize(ct_module *module, const char *format);

/* The factor that makes up for an activation's effect on the variance. */
typedef struct ct_calculate_gain_options {
    size_t size;
    double param;
} ct_calculate_gain_options;
#define CT_CALCULATE_GAIN_DEFAULTS .param = NAN, .size = sizeof(ct_calculate_gain_options)
CT_API double ct_calculate_gain(const char *nonlinearity);
CT_API double ct_calculate_gain_with(const char *nonlinearity, const ct_calculate_gain_options *options);

/* Fills a weight with uniform values of variance gain^2 * 2 / (fan in + fan out). It is never recorded. */
typedef struct ct_xavier_uniform_inplace_options {
    size_t size;
    double gain;
    ct_generator *generator;
} ct_xavier_uniform_inplace_options;
#define CT_XAVIER_UNIFORM_INPLACE_DEFAULTS                                                                   \
    .gain = 1.0, .generator = CT_NONE, .size = sizeof(ct_xavier_uniform_inplace_options)
CT_API ct_status ct_xavier_uniform_(ct_tensor *tensor);
CT_API ct_status ct_xavier_uniform_with_(ct_tensor *tensor, const ct_xavier_uniform_inplace_options *options);

/* Fills a weight with normal values of variance gain^2 * 2 / (fan in + fan out). It is never recorded. */
typedef struct ct_xavier_normal_inplace_options {
    size_t size;
    double gain;
    ct_generator *generator;
} ct_xavier_normal_inplace_options;
#define CT_XAVIER_NORMAL_INPLACE_DEFAULTS                                                                    \
    .gain = 1.0, .generator = CT_NONE, .size = sizeof(ct_xavier_normal_inplace_options)
CT_API ct_status ct_xavier_normal_(ct_tensor *tensor);
CT_API ct_status ct_xavier_normal_with_(ct_tensor *tensor, const ct_xavier_normal_inplace_options *options);

/* Fills a weight with uniform values of variance gain^2 / fan. It is never recorded. */
typedef struct ct_kaiming_uniform_inplace_options {
    size_t size;
    double a;
    const char *mode; /* "fan_in" | "fan_out" */
    const char *nonlinearity;
    ct_generator *generator;
} ct_kaiming_uniform_inplace_options;
#define CT_KAIMING_UNIFORM_INPLACE_DEFAULTS                                                                  \
    .a = 0.0, .mode = "fan_in", .nonlinearity = "leaky_relu", .generator = CT_NONE,                          \
    .size = sizeof(ct_kaiming_uniform_inplace_options)
CT_API ct_status ct_kaiming_uniform_(ct_tensor *tensor);
CT_API ct_status ct_kaiming_uniform_with_(ct_tensor *tensor,
                                          const ct_kaiming_uniform_inplace_options *options);

/* Fills a weight with normal values of variance gain^2 / fan. It is never recorded. */
typedef struct ct_kaiming_normal_inplace_options {
    size_t size;
    double a;
    const char *mode; /* "fan_in" | "fan_out" */
    const char *nonlinearity;
    ct_generator *generator;
} ct_kaiming_normal_inplace_options;
#define CT_KAIMING_NORMAL_INPLACE_DEFAULTS                                                                   \
    .a = 0.0, .mode = "fan_in", .nonlinearity = "leaky_relu", .generator = CT_NONE,                          \
    .size = sizeof(ct_kaiming_normal_inplace_options)
CT_API ct_status ct_kaiming_normal_(ct_tensor *tensor);
CT_API ct_status ct_kaiming_normal_with_(ct_tensor *tensor, const ct_kaiming_normal_inplace_options *options);

/* Fills a weight, taken as a matrix of its first dimension by the rest, with random orthonormal rows or
 * columns. It is never recorded. */
typedef struct ct_orthogonal_inplace_options {
    size_t size;
    double gain;
    ct_generator *generator;
} ct_orthogonal_inplace_options;
#define CT_ORTHOGONAL_INPLACE_DEFAULTS                                                                       \
    .gain = 1.0, .generator = CT_NONE, .size = sizeof(ct_orthogonal_inplace_options)
CT_API ct_status ct_orthogonal_(ct_tensor *tensor);
CT_API ct_status ct_orthogonal_with_(ct_tensor *tensor, const ct_orthogonal_inplace_options *options);

/* ---- Layers ---- */

/* linear, with a weight and a bias. */
typedef struct ct_nn_linear_options {
    size_t size;
    ct_flag bias;
    const char *device;
    ct_dtype_option dtype;
} ct_nn_linear_options;
#define CT_NN_LINEAR_DEFAULTS                                                                                \
    .bias = true, .device = NULL, .dtype = CT_NO_DTYPE, .size = sizeof(ct_nn_linear_options)
CT_API ct_module *ct_nn_linear(int64_t in_features, int64_t out_features);
CT_API ct_module *ct_nn_linear_with(int64_t in_features, int64_t out_features,
                                    const ct_nn_linear_options *options);

/* embedding, with a weight. */
typedef struct ct_nn_embedding_options {
    size_t size;
    int64_t padding_idx;
    double max_norm;
    double norm_type;
    ct_flag scale_grad_by_freq;
    const char *device;
    ct_dtype_option dtype;
} ct_nn_embedding_options;
#define CT_NN_EMBEDDING_DEFAULTS                                                                             \
    .padding_idx = CT_NO_INT, .max_norm = NAN, .norm_type = 2.0, .scale_grad_by_freq = false,                \
    .device = NULL, .dtype = CT_NO_DTYPE, .size = sizeof(ct_nn_embedding_options)
CT_API ct_module *ct_nn_embedding(int64_t num_embeddings, int64_t embedding_dim);
CT_API ct_module *ct_nn_embedding_with(int64_t num_embeddings, int64_t embedding_dim,
                                       const ct_nn_embedding_options *options);

/* conv1d, with a weight and a bias. */
typedef struct ct_nn_conv1d_options {
    size_t size;
    ct_ints stride;
    ct_ints padding;
    ct_ints dilation;
    int64_t groups;
    ct_flag bias;
    const char *padding_mode; /* "zeros" | "reflect" | "replicate" | "circular" */
    const char *device;
    ct_dtype_option dtype;
} ct_nn_conv1d_options;
#define CT_NN_CONV1D_DEFAULTS                                                                                \
    .stride = CT_INTS(1), .padding = CT_INTS(0), .dilation = CT_INTS(1), .groups = 1, .bias = true,          \
    .padding_mode = "zeros", .device = NULL, .dtype = CT_NO_DTYPE, .size = sizeof(ct_nn_conv1d_options)
CT_API ct_module *ct_nn_conv1d(int64_t in_channels, int64_t out_channels, ct_ints kernel_size);
CT_API ct_module *ct_nn_conv1d_with(int64_t in_channels, int64_t out_channels, ct_ints kernel_size,
                                    const ct_nn_conv1d_options *options);

/* conv2d, with a weight and a bias. */
typedef struct ct_nn_conv2d_options {
    size_t size;
    ct_ints stride;
    ct_ints padding;
    ct_ints dilation;
    int64_t groups;
    ct_flag bias;
    const char *padding_mode; /* "zeros" | "reflect" | "replicate" | "circular" */
    const char *device;
    ct_dtype_option dtype;
} ct_nn_conv2d_options;
#define CT_NN_CONV2D_DEFAULTS                                                                                \
    .stride = CT_INTS(1), .padding = CT_INTS(0), .dilation = CT_INTS(1), .groups = 1, .bias = true,          \
    .padding_mode = "zeros", .device = NULL, .dtype = CT_NO_DTYPE, .size = sizeof(ct_nn_conv2d_options)
CT_API ct_module *ct_nn_conv2d(int64_t in_channels, int64_t out_channels, ct_ints kernel_size);
CT_API ct_module *ct_nn_conv2d_with(int64_t in_channels, int64_t out_channels, ct_ints kernel_size,
                                    const ct_nn_conv2d_options *options);

/* conv3d, with a weight and a bias. */
typedef struct ct_nn_conv3d_options {
    size_t size;
    ct_ints stride;
    ct_ints padding;
    ct_ints dilation;
    int64_t groups;
    ct_flag bias;
    const char *padding_mode; /* "zeros" | "reflect" | "replicate" | "circular" */
    const char *device;
    ct_dtype_option dtype;
} ct_nn_conv3d_options;
#define CT_NN_CONV3D_DEFAULTS                                                                                \
    .stride = CT_INTS(1), .padding = CT_INTS(0), .dilation = CT_INTS(1), .groups = 1, .bias = true,          \
    .padding_mode = "zeros", .device = NULL, .dtype = CT_NO_DTYPE, .size = sizeof(ct_nn_conv3d_options)
CT_API ct_module *ct_nn_conv3d(int64_t in_channels, int64_t out_channels, ct_ints kernel_size);
CT_API ct_module *ct_nn_conv3d_with(int64_t in_channels, int64_t out_channels, ct_ints kernel_size,
                                    const ct_nn_conv3d_options *options);

/* conv_transpose1d, with a weight and a bias. */
typedef struct ct_nn_conv_transpose1d_options {
    size_t size;
    ct_ints stride;
    ct_ints padding;
    ct_ints output_padding;
    int64_t groups;
    ct_flag bias;
    ct_ints dilation;
    const char *device;
    ct_dtype_option dtype;
} ct_nn_conv_transpose1d_options;
#define CT_NN_CONV_TRANSPOSE1D_DEFAULTS                                                                      \
    .stride = CT_INTS(1), .padding = CT_INTS(0), .output_padding = CT_INTS(0), .groups = 1, .bias = true,    \
    .dilation = CT_INTS(1), .device = NULL, .dtype = CT_NO_DTYPE,                                            \
    .size = sizeof(ct_nn_conv_transpose1d_options)
CT_API ct_module *ct_nn_conv_transpose1d(int64_t in_channels, int64_t out_channels, ct_ints kernel_size);
CT_API ct_module *ct_nn_conv_transpose1d_with(int64_t in_channels, int64_t out_channels, ct_ints kernel_size,
                                              const ct_nn_conv_transpose1d_options *options);

/* conv_transpose2d, with a weight and a bias. */
typedef struct ct_nn_conv_transpose2d_options {
    size_t size;
    ct_ints stride;
    ct_ints padding;
    ct_ints output_padding;
    int64_t groups;
    ct_flag bias;
    ct_ints dilation;
    const char *device;
    ct_dtype_option dtype;
} ct_nn_conv_transpose2d_options;
#define CT_NN_CONV_TRANSPOSE2D_DEFAULTS                                                                      \
    .stride = CT_INTS(1), .padding = CT_INTS(0), .output_padding = CT_INTS(0), .groups = 1, .bias = true,    \
    .dilation = CT_INTS(1), .device = NULL, .dtype = CT_NO_DTYPE,                                            \
    .size = sizeof(ct_nn_conv_transpose2d_options)
CT_API ct_module *ct_nn_conv_transpose2d(int64_t in_channels, int64_t out_channels, ct_ints kernel_size);
CT_API ct_module *ct_nn_conv_transpose2d_with(int64_t in_channels, int64_t out_channels, ct_ints kernel_size,
                                              const ct_nn_conv_transpose2d_options *options);

/* conv_transpose3d, with a weight and a bias. */
typedef struct ct_nn_conv_transpose3d_options {
    size_t size;
    ct_ints stride;
    ct_ints padding;
    ct_ints output_padding;
    int64_t groups;
    ct_flag bias;
    ct_ints dilation;
    const char *device;
    ct_dtype_option dtype;
} ct_nn_conv_transpose3d_options;
#define CT_NN_CONV_TRANSPOSE3D_DEFAULTS                                                                      \
    .stride = CT_INTS(1), .padding = CT_INTS(0), .output_padding = CT_INTS(0), .groups = 1, .bias = true,    \
    .dilation = CT_INTS(1), .device = NULL, .dtype = CT_NO_DTYPE,                                            \
    .size = sizeof(ct_nn_conv_transpose3d_options)
CT_API ct_module *ct_nn_conv_transpose3d(int64_t in_channels, int64_t out_channels, ct_ints kernel_size);
CT_API ct_module *ct_nn_conv_transpose3d_with(int64_t in_channels, int64_t out_channels, ct_ints kernel_size,
                                              const ct_nn_conv_transpose3d_options *options);

/* max_pool1d as a layer. */
typedef struct ct_nn_max_pool1d_options {
    size_t size;
    ct_ints stride;
    ct_ints padding;
    ct_ints dilation;
    ct_flag ceil_mode;
} ct_nn_max_pool1d_options;
#define CT_NN_MAX_POOL1D_DEFAULTS                                                                            \
    .stride = CT_NO_INTS, .padding = CT_INTS(0), .dilation = CT_INTS(1), .ceil_mode = false,                 \
    .size = sizeof(ct_nn_max_pool1d_options)
CT_API ct_module *ct_nn_max_pool1d(ct_ints kernel_size);
CT_API ct_module *ct_nn_max_pool1d_with(ct_ints kernel_size, const ct_nn_max_pool1d_options *options);

/* max_pool2d as a layer. */
typedef struct ct_nn_max_pool2d_options {
    size_t size;
    ct_ints stride;
    ct_ints padding;
    ct_ints dilation;
    ct_flag ceil_mode;
} ct_nn_max_pool2d_options;
#define CT_NN_MAX_POOL2D_DEFAULTS                                                                            \
    .stride = CT_NO_INTS, .padding = CT_INTS(0), .dilation = CT_INTS(1), .ceil_mode = false,                 \
    .size = sizeof(ct_nn_max_pool2d_options)
CT_API ct_module *ct_nn_max_pool2d(ct_ints kernel_size);
CT_API ct_module *ct_nn_max_pool2d_with(ct_ints kernel_size, const ct_nn_max_pool2d_options *options);

/* max_pool3d as a layer. */
typedef struct ct_nn_max_pool3d_options {
    size_t size;
    ct_ints stride;
    ct_ints padding;
    ct_ints dilation;
    ct_flag ceil_mode;
} ct_nn_max_pool3d_options;
#define CT_NN_MAX_POOL3D_DEFAULTS                                                                            \
    .stride = CT_NO_INTS, .padding = CT_INTS(0), .dilation = CT_INTS(1), .ceil_mode = false,                 \
    .size = sizeof(ct_nn_max_pool3d_options)
CT_API ct_module *ct_nn_max_pool3d(ct_ints kernel_size);
CT_API ct_module *ct_nn_max_pool3d_with(ct_ints kernel_size, const ct_nn_max_pool3d_options *options);

/* avg_pool1d as a layer. */
typedef struct ct_nn_avg_pool1d_options {
    size_t size;
    ct_ints stride;
    ct_ints padding;
    ct_flag ceil_mode;
    ct_flag count_include_pad;
    int64_t divisor_override;
} ct_nn_avg_pool1d_options;
#define CT_NN_AVG_POOL1D_DEFAULTS                                                                            \
    .stride = CT_NO_INTS, .padding = CT_INTS(0), .ceil_mode = false, .count_include_pad = true,              \
    .divisor_override = CT_NO_INT, .size = sizeof(ct_nn_avg_pool1d_options)
CT_API ct_module *ct_nn_avg_pool1d(ct_ints kernel_size);
CT_API ct_module *ct_nn_avg_pool1d_with(ct_ints kernel_size, const ct_nn_avg_pool1d_options *options);

/* avg_pool2d as a layer. */
typedef struct ct_nn_avg_pool2d_options {
    size_t size;
    ct_ints stride;
    ct_ints padding;
    ct_flag ceil_mode;
    ct_flag count_include_pad;
    int64_t divisor_override;
} ct_nn_avg_pool2d_options;
#define CT_NN_AVG_POOL2D_DEFAULTS                                                                            \
    .stride = CT_NO_INTS, .padding = CT_INTS(0), .ceil_mode = false, .count_include_pad = true,              \
    .divisor_override = CT_NO_INT, .size = sizeof(ct_nn_avg_pool2d_options)
CT_API ct_module *ct_nn_avg_pool2d(ct_ints kernel_size);
CT_API ct_module *ct_nn_avg_pool2d_with(ct_ints kernel_size, const ct_nn_avg_pool2d_options *options);

/* avg_pool3d as a layer. */
typedef struct ct_nn_avg_pool3d_options {
    size_t size;
    ct_ints stride;
    ct_ints padding;
    ct_flag ceil_mode;
    ct_flag count_include_pad;
    int64_t divisor_override;
} ct_nn_avg_pool3d_options;
#define CT_NN_AVG_POOL3D_DEFAULTS                                                                            \
    .stride = CT_NO_INTS, .padding = CT_INTS(0), .ceil_mode = false, .count_include_pad = true,              \
    .divisor_override = CT_NO_INT, .size = sizeof(ct_nn_avg_pool3d_options)
CT_API ct_module *ct_nn_avg_pool3d(ct_ints kernel_size);
CT_API ct_module *ct_nn_avg_pool3d_with(ct_ints kernel_size, const ct_nn_avg_pool3d_options *options);

/* adaptive_avg_pool1d as a layer. */
CT_API ct_module *ct_nn_adaptive_avg_pool1d(ct_ints output_size);

/* adaptive_avg_pool2d as a layer. */
CT_API ct_module *ct_nn_adaptive_avg_pool2d(ct_ints output_size);

/* adaptive_avg_pool3d as a layer. */
CT_API ct_module *ct_nn_adaptive_avg_pool3d(ct_ints output_size);

/* adaptive_max_pool1d as a layer. */
CT_API ct_module *ct_nn_adaptive_max_pool1d(ct_ints output_size);

/* adaptive_max_pool2d as a layer. */
CT_API ct_module *ct_nn_adaptive_max_pool2d(ct_ints output_size);

/* adaptive_max_pool3d as a layer. */
CT_API ct_module *ct_nn_adaptive_max_pool3d(ct_ints output_size);

/* interpolate as a layer. */
typedef struct ct_nn_upsample_options {
    size_t size;
    ct_ints output_size;
    ct_floats scale_factor;
    const char *mode; /* "nearest" | "nearest-exact" | "linear" | "bilinear" | "trilinear" | "bicubic" */
    ct_flag align_corners;
} ct_nn_upsample_options;
#define CT_NN_UPSAMPLE_DEFAULTS                                                                              \
    .output_size = CT_NO_INTS, .scale_factor = CT_NO_FLOATS, .mode = "nearest", .align_corners = CT_NO_INT,  \
    .size = sizeof(ct_nn_upsample_options)
CT_API ct_module *ct_nn_upsample(void);
CT_API ct_module *ct_nn_upsample_with(const ct_nn_upsample_options *options);

/* batch_norm, with a weight, a bias and running statistics. With no momentum, those are the mean over all
 * batches. */
typedef struct ct_nn_batch_norm1d_options {
    size_t size;
    double eps;
    double momentum;
    ct_flag affine;
    ct_flag track_running_stats;
    const char *device;
    ct_dtype_option dtype;
} ct_nn_batch_norm1d_options;
#define CT_NN_BATCH_NORM1D_DEFAULTS                                                                          \
    .eps = 1e-05, .momentum = 0.1, .affine = true, .track_running_stats = true, .device = NULL,              \
    .dtype = CT_NO_DTYPE, .size = sizeof(ct_nn_batch_norm1d_options)
CT_API ct_module *ct_nn_batch_norm1d(int64_t num_features);
CT_API ct_module *ct_nn_batch_norm1d_with(int64_t num_features, const ct_nn_batch_norm1d_options *options);

/* batch_norm, with a weight, a bias and running statistics. With no momentum, those are the mean over all
 * batches. */
typedef struct ct_nn_batch_norm2d_options {
    size_t size;
    double eps;
    double momentum;
    ct_flag affine;
    ct_flag track_running_stats;
    const char *device;
    ct_dtype_option dtype;
} ct_nn_batch_norm2d_options;
#define CT_NN_BATCH_NORM2D_DEFAULTS                                                                          \
    .eps = 1e-05, .momentum = 0.1, .affine = true, .track_running_stats = true, .device = NULL,              \
    .dtype = CT_NO_DTYPE, .size = sizeof(ct_nn_batch_norm2d_options)
CT_API ct_module *ct_nn_batch_norm2d(int64_t num_features);
CT_API ct_module *ct_nn_batch_norm2d_with(int64_t num_features, const ct_nn_batch_norm2d_options *options);

/* batch_norm, with a weight, a bias and running statistics. With no momentum, those are the mean over all
 * batches. */
typedef struct ct_nn_batch_norm3d_options {
    size_t size;
    double eps;
    double momentum;
    ct_flag affine;
    ct_flag track_running_stats;
    const char *device;
    ct_dtype_option dtype;
} ct_nn_batch_norm3d_options;
#define CT_NN_BATCH_NORM3D_DEFAULTS                                                                          \
    .eps = 1e-05, .momentum = 0.1, .affine = true, .track_running_stats = true, .device = NULL,              \
    .dtype = CT_NO_DTYPE, .size = sizeof(ct_nn_batch_norm3d_options)
CT_API ct_module *ct_nn_batch_norm3d(int64_t num_features);
CT_API ct_module *ct_nn_batch_norm3d_with(int64_t num_features, const ct_nn_batch_norm3d_options *options);

/* layer_norm, with a weight and a bias. */
typedef struct ct_nn_layer_norm_options {
    size_t size;
    double eps;
    ct_flag elementwise_affine;
    ct_flag bias;
    const char *device;
    ct_dtype_option dtype;
} ct_nn_layer_norm_options;
#define CT_NN_LAYER_NORM_DEFAULTS                                                                            \
    .eps = 1e-05, .elementwise_affine = true, .bias = true, .device = NULL, .dtype = CT_NO_DTYPE,            \
    .size = sizeof(ct_nn_layer_norm_options)
CT_API ct_module *ct_nn_layer_norm(ct_ints normalized_shape);
CT_API ct_module *ct_nn_layer_norm_with(ct_ints normalized_shape, const ct_nn_layer_norm_options *options);

/* group_norm, with a weight and a bias. */
typedef struct ct_nn_group_norm_options {
    size_t size;
    double eps;
    ct_flag affine;
    const char *device;
    ct_dtype_option dtype;
} ct_nn_group_norm_options;
#define CT_NN_GROUP_NORM_DEFAULTS                                                                            \
    .eps = 1e-05, .affine = true, .device = NULL, .dtype = CT_NO_DTYPE,                                      \
    .size = sizeof(ct_nn_group_norm_options)
CT_API ct_module *ct_nn_group_norm(int64_t num_groups, int64_t num_channels);
CT_API ct_module *ct_nn_group_norm_with(int64_t num_groups, int64_t num_channels,
                                        const ct_nn_group_norm_options *options);

/* rms_norm, with a weight. */
typedef struct ct_nn_rms_norm_options {
    size_t size;
    double eps;
    ct_flag elementwise_affine;
    const char *device;
    ct_dtype_option dtype;
} ct_nn_rms_norm_options;
#define CT_NN_RMS_NORM_DEFAULTS                                                                              \
    .eps = NAN, .elementwise_affine = true, .device = NULL, .dtype = CT_NO_DTYPE,                            \
    .size = sizeof(ct_nn_rms_norm_options)
CT_API ct_module *ct_nn_rms_norm(ct_ints normalized_shape);
CT_API ct_module *ct_nn_rms_norm_with(ct_ints normalized_shape, const ct_nn_rms_norm_options *options);

/* dropout, while the module is in training. */
typedef struct ct_nn_dropout_options {
    size_t size;
    double p;
    ct_flag inplace;
} ct_nn_dropout_options;
#define CT_NN_DROPOUT_DEFAULTS .p = 0.5, .inplace = false, .size = sizeof(ct_nn_dropout_options)
CT_API ct_module *ct_nn_dropout(void);
CT_API ct_module *ct_nn_dropout_with(const ct_nn_dropout_options *options);

/* The same, for whole channels of an input with 1 dimensions after them. */
typedef struct ct_nn_dropout1d_options {
    size_t size;
    double p;
} ct_nn_dropout1d_options;
#define CT_NN_DROPOUT1D_DEFAULTS .p = 0.5, .size = sizeof(ct_nn_dropout1d_options)
CT_API ct_module *ct_nn_dropout1d(void);
CT_API ct_module *ct_nn_dropout1d_with(const ct_nn_dropout1d_options *options);

/* The same, for whole channels of an input with 2 dimensions after them. */
typedef struct ct_nn_dropout2d_options {
    size_t size;
    double p;
} ct_nn_dropout2d_options;
#define CT_NN_DROPOUT2D_DEFAULTS .p = 0.5, .size = sizeof(ct_nn_dropout2d_options)
CT_API ct_module *ct_nn_dropout2d(void);
CT_API ct_module *ct_nn_dropout2d_with(const ct_nn_dropout2d_options *options);

/* The same, for whole channels of an input with 3 dimensions after them. */
typedef struct ct_nn_dropout3d_options {
    size_t size;
    double p;
} ct_nn_dropout3d_options;
#define CT_NN_DROPOUT3D_DEFAULTS .p = 0.5, .size = sizeof(ct_nn_dropout3d_options)
CT_API ct_module *ct_nn_dropout3d(void);
CT_API ct_module *ct_nn_dropout3d_with(const ct_nn_dropout3d_options *options);

/* Gives its input. */
CT_API ct_module *ct_nn_identity(void);

/* flatten as a layer. */
typedef struct ct_nn_flatten_options {
    size_t size;
    int64_t start_dim;
    int64_t end_dim;
} ct_nn_flatten_options;
#define CT_NN_FLATTEN_DEFAULTS .start_dim = 1, .end_dim = -1, .size = sizeof(ct_nn_flatten_options)
CT_API ct_module *ct_nn_flatten(void);
CT_API ct_module *ct_nn_flatten_with(const ct_nn_flatten_options *options);

/* unflatten as a layer. */
CT_API ct_module *ct_nn_unflatten(int64_t dim, ct_ints unflattened_size);

/* relu as a layer. */
typedef struct ct_nn_relu_options {
    size_t size;
    ct_flag inplace;
} ct_nn_relu_options;
#define CT_NN_RELU_DEFAULTS .inplace = false, .size = sizeof(ct_nn_relu_options)
CT_API ct_module *ct_nn_relu(void);
CT_API ct_module *ct_nn_relu_with(const ct_nn_relu_options *options);

/* relu6 as a layer. */
typedef struct ct_nn_relu6_options {
    size_t size;
    ct_flag inplace;
} ct_nn_relu6_options;
#define CT_NN_RELU6_DEFAULTS .inplace = false, .size = sizeof(ct_nn_relu6_options)
CT_API ct_module *ct_nn_relu6(void);
CT_API ct_module *ct_nn_relu6_with(const ct_nn_relu6_options *options);

/* silu as a layer. */
typedef struct ct_nn_silu_options {
    size_t size;
    ct_flag inplace;
} ct_nn_silu_options;
#define CT_NN_SILU_DEFAULTS .inplace = false, .size = sizeof(ct_nn_silu_options)
CT_API ct_module *ct_nn_silu(void);
CT_API ct_module *ct_nn_silu_with(const ct_nn_silu_options *options);

/* selu as a layer. */
typedef struct ct_nn_selu_options {
    size_t size;
    ct_flag inplace;
} ct_nn_selu_options;
#define CT_NN_SELU_DEFAULTS .inplace = false, .size = sizeof(ct_nn_selu_options)
CT_API ct_module *ct_nn_selu(void);
CT_API ct_module *ct_nn_selu_with(const ct_nn_selu_options *options);

/* mish as a layer. */
typedef struct ct_nn_mish_options {
    size_t size;
    ct_flag inplace;
} ct_nn_mish_options;
#define CT_NN_MISH_DEFAULTS .inplace = false, .size = sizeof(ct_nn_mish_options)
CT_API ct_module *ct_nn_mish(void);
CT_API ct_module *ct_nn_mish_with(const ct_nn_mish_options *options);

/* hardsigmoid as a layer. */
typedef struct ct_nn_hardsigmoid_options {
    size_t size;
    ct_flag inplace;
} ct_nn_hardsigmoid_options;
#define CT_NN_HARDSIGMOID_DEFAULTS .inplace = false, .size = sizeof(ct_nn_hardsigmoid_options)
CT_API ct_module *ct_nn_hardsigmoid(void);
CT_API ct_module *ct_nn_hardsigmoid_with(const ct_nn_hardsigmoid_options *options);

/* hardswish as a layer. */
typedef struct ct_nn_hardswish_options {
    size_t size;
    ct_flag inplace;
} ct_nn_hardswish_options;
#define CT_NN_HARDSWISH_DEFAULTS .inplace = false, .size = sizeof(ct_nn_hardswish_options)
CT_API ct_module *ct_nn_hardswish(void);
CT_API ct_module *ct_nn_hardswish_with(const ct_nn_hardswish_options *options);

/* tanh as a layer. */
CT_API ct_module *ct_nn_tanh(void);

/* sigmoid as a layer. */
CT_API ct_module *ct_nn_sigmoid(void);

/* leaky_relu as a layer. */
typedef struct ct_nn_leaky_relu_options {
    size_t size;
    double negative_slope;
    ct_flag inplace;
} ct_nn_leaky_relu_options;
#define CT_NN_LEAKY_RELU_DEFAULTS                                                                            \
    .negative_slope = 0.01, .inplace = false, .size = sizeof(ct_nn_leaky_relu_options)
CT_API ct_module *ct_nn_leaky_relu(void);
CT_API ct_module *ct_nn_leaky_relu_with(const ct_nn_leaky_relu_options *options);

/* elu as a layer. */
typedef struct ct_nn_elu_options {
    size_t size;
    double alpha;
    ct_flag inplace;
} ct_nn_elu_options;
#define CT_NN_ELU_DEFAULTS .alpha = 1.0, .inplace = false, .size = sizeof(ct_nn_elu_options)
CT_API ct_module *ct_nn_elu(void);
CT_API ct_module *ct_nn_elu_with(const ct_nn_elu_options *options);

/* hardtanh as a layer. */
typedef struct ct_nn_hardtanh_options {
    size_t size;
    double min_val;
    double max_val;
    ct_flag inplace;
} ct_nn_hardtanh_options;
#define CT_NN_HARDTANH_DEFAULTS                                                                              \
    .min_val = -1.0, .max_val = 1.0, .inplace = false, .size = sizeof(ct_nn_hardtanh_options)
CT_API ct_module *ct_nn_hardtanh(void);
CT_API ct_module *ct_nn_hardtanh_with(const ct_nn_hardtanh_options *options);

/* gelu as a layer. */
typedef struct ct_nn_gelu_options {
    size_t size;
    const char *approximate; /* "none" | "tanh" */
} ct_nn_gelu_options;
#define CT_NN_GELU_DEFAULTS .approximate = "none", .size = sizeof(ct_nn_gelu_options)
CT_API ct_module *ct_nn_gelu(void);
CT_API ct_module *ct_nn_gelu_with(const ct_nn_gelu_options *options);

/* softplus as a layer. */
typedef struct ct_nn_softplus_options {
    size_t size;
    double beta;
    double threshold;
} ct_nn_softplus_options;
#define CT_NN_SOFTPLUS_DEFAULTS .beta = 1.0, .threshold = 20.0, .size = sizeof(ct_nn_softplus_options)
CT_API ct_module *ct_nn_softplus(void);
CT_API ct_module *ct_nn_softplus_with(const ct_nn_softplus_options *options);

/* glu as a layer. */
typedef struct ct_nn_glu_options {
    size_t size;
    int64_t dim;
} ct_nn_glu_options;
#define CT_NN_GLU_DEFAULTS .dim = -1, .size = sizeof(ct_nn_glu_options)
CT_API ct_module *ct_nn_glu(void);
CT_API ct_module *ct_nn_glu_with(const ct_nn_glu_options *options);

/* softmax as a layer. */
CT_API ct_module *ct_nn_softmax(int64_t dim);

/* log_softmax as a layer. */
CT_API ct_module *ct_nn_log_softmax(int64_t dim);

/* prelu, with a weight. */
typedef struct ct_nn_prelu_options {
    size_t size;
    int64_t num_parameters;
    double init;
    const char *device;
    ct_dtype_option dtype;
} ct_nn_prelu_options;
#define CT_NN_PRELU_DEFAULTS                                                                                 \
    .num_parameters = 1, .init = 0.25, .device = NULL, .dtype = CT_NO_DTYPE,                                 \
    .size = sizeof(ct_nn_prelu_options)
CT_API ct_module *ct_nn_prelu(void);
CT_API ct_module *ct_nn_prelu_with(const ct_nn_prelu_options *options);

/* instance_norm, with a weight, a bias and running statistics if asked. */
typedef struct ct_nn_instance_norm1d_options {
    size_t size;
    double eps;
    double momentum;
    ct_flag affine;
    ct_flag track_running_stats;
    const char *device;
    ct_dtype_option dtype;
} ct_nn_instance_norm1d_options;
#define CT_NN_INSTANCE_NORM1D_DEFAULTS                                                                       \
    .eps = 1e-05, .momentum = 0.1, .affine = false, .track_running_stats = false, .device = NULL,            \
    .dtype = CT_NO_DTYPE, .size = sizeof(ct_nn_instance_norm1d_options)
CT_API ct_module *ct_nn_instance_norm1d(int64_t num_features);
CT_API ct_module *ct_nn_instance_norm1d_with(int64_t num_features,
                                             const ct_nn_instance_norm1d_options *options);

/* instance_norm, with a weight, a bias and running statistics if asked. */
typedef struct ct_nn_instance_norm2d_options {
    size_t size;
    double eps;
    double momentum;
    ct_flag affine;
    ct_flag track_running_stats;
    const char *device;
    ct_dtype_option dtype;
} ct_nn_instance_norm2d_options;
#define CT_NN_INSTANCE_NORM2D_DEFAULTS                                                                       \
    .eps = 1e-05, .momentum = 0.1, .affine = false, .track_running_stats = false, .device = NULL,            \
    .dtype = CT_NO_DTYPE, .size = sizeof(ct_nn_instance_norm2d_options)
CT_API ct_module *ct_nn_instance_norm2d(int64_t num_features);
CT_API ct_module *ct_nn_instance_norm2d_with(int64_t num_features,
                                             const ct_nn_instance_norm2d_options *options);

/* instance_norm, with a weight, a bias and running statistics if asked. */
typedef struct ct_nn_instance_norm3d_options {
    size_t size;
    double eps;
    double momentum;
    ct_flag affine;
    ct_flag track_running_stats;
    const char *device;
    ct_dtype_option dtype;
} ct_nn_instance_norm3d_options;
#define CT_NN_INSTANCE_NORM3D_DEFAULTS                                                                       \
    .eps = 1e-05, .momentum = 0.1, .affine = false, .track_running_stats = false, .device = NULL,            \
    .dtype = CT_NO_DTYPE, .size = sizeof(ct_nn_instance_norm3d_options)
CT_API ct_module *ct_nn_instance_norm3d(int64_t num_features);
CT_API ct_module *ct_nn_instance_norm3d_with(int64_t num_features,
                                             const ct_nn_instance_norm3d_options *options);

/* pad, by one amount or one for each side. */
typedef struct ct_nn_constant_pad1d_options {
    size_t size;
    double value;
} ct_nn_constant_pad1d_options;
#define CT_NN_CONSTANT_PAD1D_DEFAULTS .value = 0.0, .size = sizeof(ct_nn_constant_pad1d_options)
CT_API ct_module *ct_nn_constant_pad1d(ct_ints padding);
CT_API ct_module *ct_nn_constant_pad1d_with(ct_ints padding, const ct_nn_constant_pad1d_options *options);

/* pad, by one amount or one for each side. */
typedef struct ct_nn_constant_pad2d_options {
    size_t size;
    double value;
} ct_nn_constant_pad2d_options;
#define CT_NN_CONSTANT_PAD2D_DEFAULTS .value = 0.0, .size = sizeof(ct_nn_constant_pad2d_options)
CT_API ct_module *ct_nn_constant_pad2d(ct_ints padding);
CT_API ct_module *ct_nn_constant_pad2d_with(ct_ints padding, const ct_nn_constant_pad2d_options *options);

/* pad, by one amount or one for each side. */
typedef struct ct_nn_constant_pad3d_options {
    size_t size;
    double value;
} ct_nn_constant_pad3d_options;
#define CT_NN_CONSTANT_PAD3D_DEFAULTS .value = 0.0, .size = sizeof(ct_nn_constant_pad3d_options)
CT_API ct_module *ct_nn_constant_pad3d(ct_ints padding);
CT_API ct_module *ct_nn_constant_pad3d_with(ct_ints padding, const ct_nn_constant_pad3d_options *options);

/* The same in the mode "reflect". */
CT_API ct_module *ct_nn_reflection_pad1d(ct_ints padding);

/* The same in the mode "reflect". */
CT_API ct_module *ct_nn_reflection_pad2d(ct_ints padding);

/* The same in the mode "reflect". */
CT_API ct_module *ct_nn_reflection_pad3d(ct_ints padding);

/* The same in the mode "replicate". */
CT_API ct_module *ct_nn_replication_pad1d(ct_ints padding);

/* The same in the mode "replicate". */
CT_API ct_module *ct_nn_replication_pad2d(ct_ints padding);

/* The same in the mode "replicate". */
CT_API ct_module *ct_nn_replication_pad3d(ct_ints padding);

/* The same in the mode "circular". */
CT_API ct_module *ct_nn_circular_pad1d(ct_ints padding);

/* The same in the mode "circular". */
CT_API ct_module *ct_nn_circular_pad2d(ct_ints padding);

/* The same in the mode "circular". */
CT_API ct_module *ct_nn_circular_pad3d(ct_ints padding);

/* celu as a layer. */
typedef struct ct_nn_celu_options {
    size_t size;
    double alpha;
} ct_nn_celu_options;
#define CT_NN_CELU_DEFAULTS .alpha = 1.0, .size = sizeof(ct_nn_celu_options)
CT_API ct_module *ct_nn_celu(void);
CT_API ct_module *ct_nn_celu_with(const ct_nn_celu_options *options);

/* softsign as a layer. */
CT_API ct_module *ct_nn_softsign(void);

/* tanhshrink as a layer. */
CT_API ct_module *ct_nn_tanhshrink(void);

/* softshrink as a layer. */
typedef struct ct_nn_softshrink_options {
    size_t size;
    double lambd;
} ct_nn_softshrink_options;
#define CT_NN_SOFTSHRINK_DEFAULTS .lambd = 0.5, .size = sizeof(ct_nn_softshrink_options)
CT_API ct_module *ct_nn_softshrink(void);
CT_API ct_module *ct_nn_softshrink_with(const ct_nn_softshrink_options *options);

/* hardshrink as a layer. */
typedef struct ct_nn_hardshrink_options {
    size_t size;
    double lambd;
} ct_nn_hardshrink_options;
#define CT_NN_HARDSHRINK_DEFAULTS .lambd = 0.5, .size = sizeof(ct_nn_hardshrink_options)
CT_API ct_module *ct_nn_hardshrink(void);
CT_API ct_module *ct_nn_hardshrink_with(const ct_nn_hardshrink_options *options);

/* threshold as a layer. */
CT_API ct_module *ct_nn_threshold(double threshold, double value);

/* softmin as a layer. */
CT_API ct_module *ct_nn_softmin(int64_t dim);

/* pixel_shuffle as a layer. */
CT_API ct_module *ct_nn_pixel_shuffle(int64_t upscale_factor);

/* pixel_unshuffle as a layer. */
CT_API ct_module *ct_nn_pixel_unshuffle(int64_t downscale_factor);

/* channel_shuffle as a layer. */
CT_API ct_module *ct_nn_channel_shuffle(int64_t groups);

/* local_response_norm as a layer. */
typedef struct ct_nn_local_response_norm_options {
    size_t size;
    double alpha;
    double beta;
    double k;
} ct_nn_local_response_norm_options;
#define CT_NN_LOCAL_RESPONSE_NORM_DEFAULTS                                                                   \
    .alpha = 0.0001, .beta = 0.75, .k = 1.0, .size = sizeof(ct_nn_local_response_norm_options)
CT_API ct_module *ct_nn_local_response_norm(int64_t size);
CT_API ct_module *ct_nn_local_response_norm_with(int64_t size,
                                                 const ct_nn_local_response_norm_options *options);

/* logsigmoid as a layer. */
CT_API ct_module *ct_nn_log_sigmoid(void);

/* ---- Layers for sequences ---- */

/* Runs an attention layer. The key is the query by default, and the value the key. In a mask, true hides a
 * key. `cache` starts as an empty dict, and gathers "key" and "value" as [batch, heads, positions, features];
 * the queries follow those positions. */
typedef struct ct_forward_attention_options {
    size_t size;
    const ct_tensor *key;
    const ct_tensor *value;
    const ct_tensor *key_padding_mask;
    ct_flag need_weights;
    const ct_tensor *attn_mask;
    ct_flag average_attn_weights;
    ct_flag is_causal;
    ct_dict *cache;
} ct_forward_attention_options;
#define CT_FORWARD_ATTENTION_DEFAULTS                                                                        \
    .key = CT_NONE, .value = CT_NONE, .key_padding_mask = CT_NONE, .need_weights = true,                     \
    .attn_mask = CT_NONE, .average_attn_weights = true, .is_causal = false, .cache = CT_NONE,                \
    .size = sizeof(ct_forward_attention_options)
CT_API ct_attention_result ct_forward_attention(const ct_module *module, const ct_tensor *query);
CT_API ct_attention_result ct_forward_attention_with(const ct_module *module, const ct_tensor *query,
                                                     const ct_forward_attention_options *options);

/* Attention between projections. Groups of heads share keys and values if `num_kv_heads` is smaller. With
 * `rotary_base`, queries and keys pass through rotary_embedding. forward gives self-attention. */
typedef struct ct_nn_multihead_attention_options {
    size_t size;
    double dropout;
    ct_flag bias;
    ct_flag add_bias_kv;
    ct_flag add_zero_attn;
    int64_t kdim;
    int64_t vdim;
    ct_flag batch_first;
    const char *device;
    ct_dtype_option dtype;
    int64_t num_kv_heads;
    double rotary_base;
} ct_nn_multihead_attention_options;
#define CT_NN_MULTIHEAD_ATTENTION_DEFAULTS                                                                   \
    .dropout = 0.0, .bias = true, .add_bias_kv = false, .add_zero_attn = false, .kdim = CT_NO_INT,           \
    .vdim = CT_NO_INT, .batch_first = false, .device = NULL, .dtype = CT_NO_DTYPE,                           \
    .num_kv_heads = CT_NO_INT, .rotary_base = NAN, .size = sizeof(ct_nn_multihead_attention_options)
CT_API ct_module *ct_nn_multihead_attention(int64_t embed_dim, int64_t num_heads);
CT_API ct_module *ct_nn_multihead_attention_with(int64_t embed_dim, int64_t num_heads,
                                                 const ct_nn_multihead_attention_options *options);

/* Runs an encoder layer, with the options of forward_attention. */
typedef struct ct_forward_encoder_options {
    size_t size;
    const ct_tensor *src_mask;
    const ct_tensor *src_key_padding_mask;
    ct_flag is_causal;
    ct_dict *cache;
} ct_forward_encoder_options;
#define CT_FORWARD_ENCODER_DEFAULTS                                                                          \
    .src_mask = CT_NONE, .src_key_padding_mask = CT_NONE, .is_causal = false, .cache = CT_NONE,              \
    .size = sizeof(ct_forward_encoder_options)
CT_API ct_tensor *ct_forward_encoder(const ct_module *module, const ct_tensor *src);
CT_API ct_tensor *ct_forward_encoder_with(const ct_module *module, const ct_tensor *src,
                                          const ct_forward_encoder_options *options);

/* Runs a decoder layer, with the options of forward_attention. The cache is that of its self-attention. */
typedef struct ct_forward_decoder_options {
    size_t size;
    const ct_tensor *tgt_mask;
    const ct_tensor *memory_mask;
    const ct_tensor *tgt_key_padding_mask;
    const ct_tensor *memory_key_padding_mask;
    ct_flag tgt_is_causal;
    ct_flag memory_is_causal;
    ct_dict *cache;
} ct_forward_decoder_options;
#define CT_FORWARD_DECODER_DEFAULTS                                                                          \
    .tgt_mask = CT_NONE, .memory_mask = CT_NONE, .tgt_key_padding_mask = CT_NONE,                            \
    .memory_key_padding_mask = CT_NONE, .tgt_is_causal = false, .memory_is_causal = false, .cache = CT_NONE, \
    .size = sizeof(ct_forward_decoder_options)
CT_API ct_tensor *ct_forward_decoder(const ct_module *module, const ct_tensor *tgt, const ct_tensor *memory);
CT_API ct_tensor *ct_forward_decoder_with(const ct_module *module, const ct_tensor *tgt,
                                          const ct_tensor *memory, const ct_forward_decoder_options *options);

/* Self-attention and then two linear layers, each half with a residual and a layer norm. */
typedef struct ct_nn_transformer_encoder_layer_options {
    size_t size;
    int64_t dim_feedforward;
    double dropout;
    const char *activation; /* "relu" | "gelu" | "gelu_tanh" */
    double layer_norm_eps;
    ct_flag batch_first;
    ct_flag norm_first;
    ct_flag bias;
    const char *device;
    ct_dtype_option dtype;
    int64_t num_kv_heads;
    double rotary_base;
} ct_nn_transformer_encoder_layer_options;
#define CT_NN_TRANSFORMER_ENCODER_LAYER_DEFAULTS                                                             \
    .dim_feedforward = 2048, .dropout = 0.1, .activation = "relu", .layer_norm_eps = 1e-05,                  \
    .batch_first = false, .norm_first = false, .bias = true, .device = NULL, .dtype = CT_NO_DTYPE,           \
    .num_kv_heads = CT_NO_INT, .rotary_base = NAN, .size = sizeof(ct_nn_transformer_encoder_layer_options)
CT_API ct_module *ct_nn_transformer_encoder_layer(int64_t d_model, int64_t nhead);
CT_API ct_module *
ct_nn_transformer_encoder_layer_with(int64_t d_model, int64_t nhead,
                                     const ct_nn_transformer_encoder_layer_options *options);

/* Self-attention, attention to a memory, and two linear layers. forward takes its input as the memory too. */
typedef struct ct_nn_transformer_decoder_layer_options {
    size_t size;
    int64_t dim_feedforward;
    double dropout;
    const char *activation; /* "relu" | "gelu" | "gelu_tanh" */
    double layer_norm_eps;
    ct_flag batch_first;
    ct_flag norm_first;
    ct_flag bias;
    const char *device;
    ct_dtype_option dtype;
    int64_t num_kv_heads;
    double rotary_base;
} ct_nn_transformer_decoder_layer_options;
#define CT_NN_TRANSFORMER_DECODER_LAYER_DEFAULTS                                                             \
    .dim_feedforward = 2048, .dropout = 0.1, .activation = "relu", .layer_norm_eps = 1e-05,                  \
    .batch_first = false, .norm_first = false, .bias = true, .device = NULL, .dtype = CT_NO_DTYPE,           \
    .num_kv_heads = CT_NO_INT, .rotary_base = NAN, .size = sizeof(ct_nn_transformer_decoder_layer_options)
CT_API ct_module *ct_nn_transformer_decoder_layer(int64_t d_model, int64_t nhead);
CT_API ct_module *
ct_nn_transformer_decoder_layer_with(int64_t d_model, int64_t nhead,
                                     const ct_nn_transformer_decoder_layer_options *options);

/* Runs a recurrent layer or a cell from a state, and also gives the last state. */
typedef struct ct_forward_recurrent_options {
    size_t size;
    const ct_tensor *h_0;
    const ct_tensor *c_0;
} ct_forward_recurrent_options;
#define CT_FORWARD_RECURRENT_DEFAULTS                                                                        \
    .h_0 = CT_NONE, .c_0 = CT_NONE, .size = sizeof(ct_forward_recurrent_options)
CT_API ct_recurrent_result ct_forward_recurrent(const ct_module *module, const ct_tensor *input);
CT_API ct_recurrent_result ct_forward_recurrent_with(const ct_module *module, const ct_tensor *input,
                                                     const ct_forward_recurrent_options *options);

/* Long short-term memory. forward starts from zeros, and gives the output at each step. */
typedef struct ct_nn_lstm_options {
    size_t size;
    int64_t num_layers;
    ct_flag bias;
    ct_flag batch_first;
    double dropout;
    ct_flag bidirectional;
    int64_t proj_size;
    const char *device;
    ct_dtype_option dtype;
} ct_nn_lstm_options;
#define CT_NN_LSTM_DEFAULTS                                                                                  \
    .num_layers = 1, .bias = true, .batch_first = false, .dropout = 0.0, .bidirectional = false,             \
    .proj_size = 0, .device = NULL, .dtype = CT_NO_DTYPE, .size = sizeof(ct_nn_lstm_options)
CT_API ct_module *ct_nn_lstm(int64_t input_size, int64_t hidden_size);
CT_API ct_module *ct_nn_lstm_with(int64_t input_size, int64_t hidden_size, const ct_nn_lstm_options *options);

/* Gated recurrent units. forward starts from zeros, and gives the output at each step. */
typedef struct ct_nn_gru_options {
    size_t size;
    int64_t num_layers;
    ct_flag bias;
    ct_flag batch_first;
    double dropout;
    ct_flag bidirectional;
    const char *device;
    ct_dtype_option dtype;
} ct_nn_gru_options;
#define CT_NN_GRU_DEFAULTS                                                                                   \
    .num_layers = 1, .bias = true, .batch_first = false, .dropout = 0.0, .bidirectional = false,             \
    .device = NULL, .dtype = CT_NO_DTYPE, .size = sizeof(ct_nn_gru_options)
CT_API ct_module *ct_nn_gru(int64_t input_size, int64_t hidden_size);
CT_API ct_module *ct_nn_gru_with(int64_t input_size, int64_t hidden_size, const ct_nn_gru_options *options);

/* Elman's recurrence. forward starts from zeros, and gives the output at each step. */
typedef struct ct_nn_rnn_options {
    size_t size;
    int64_t num_layers;
    const char *nonlinearity; /* "tanh" | "relu" */
    ct_flag bias;
    ct_flag batch_first;
    double dropout;
    ct_flag bidirectional;
    const char *device;
    ct_dtype_option dtype;
} ct_nn_rnn_options;
#define CT_NN_RNN_DEFAULTS                                                                                   \
    .num_layers = 1, .nonlinearity = "tanh", .bias = true, .batch_first = false, .dropout = 0.0,             \
    .bidirectional = false, .device = NULL, .dtype = CT_NO_DTYPE, .size = sizeof(ct_nn_rnn_options)
CT_API ct_module *ct_nn_rnn(int64_t input_size, int64_t hidden_size);
CT_API ct_module *ct_nn_rnn_with(int64_t input_size, int64_t hidden_size, const ct_nn_rnn_options *options);

/* One step of RNN. forward starts from zeros. */
typedef struct ct_nn_rnn_cell_options {
    size_t size;
    ct_flag bias;
    const char *nonlinearity; /* "tanh" | "relu" */
    const char *device;
    ct_dtype_option dtype;
} ct_nn_rnn_cell_options;
#define CT_NN_RNN_CELL_DEFAULTS                                                                              \
    .bias = true, .nonlinearity = "tanh", .device = NULL, .dtype = CT_NO_DTYPE,                              \
    .size = sizeof(ct_nn_rnn_cell_options)
CT_API ct_module *ct_nn_rnn_cell(int64_t input_size, int64_t hidden_size);
CT_API ct_module *ct_nn_rnn_cell_with(int64_t input_size, int64_t hidden_size,
                                      const ct_nn_rnn_cell_options *options);

/* One step of LSTM. forward starts from zeros. */
typedef struct ct_nn_lstm_cell_options {
    size_t size;
    ct_flag bias;
    const char *device;
    ct_dtype_option dtype;
} ct_nn_lstm_cell_options;
#define CT_NN_LSTM_CELL_DEFAULTS                                                                             \
    .bias = true, .device = NULL, .dtype = CT_NO_DTYPE, .size = sizeof(ct_nn_lstm_cell_options)
CT_API ct_module *ct_nn_lstm_cell(int64_t input_size, int64_t hidden_size);
CT_API ct_module *ct_nn_lstm_cell_with(int64_t input_size, int64_t hidden_size,
                                       const ct_nn_lstm_cell_options *options);

/* One step of GRU. forward starts from zeros. */
typedef struct ct_nn_gru_cell_options {
    size_t size;
    ct_flag bias;
    const char *device;
    ct_dtype_option dtype;
} ct_nn_gru_cell_options;
#define CT_NN_GRU_CELL_DEFAULTS                                                                              \
    .bias = true, .device = NULL, .dtype = CT_NO_DTYPE, .size = sizeof(ct_nn_gru_cell_options)
CT_API ct_module *ct_nn_gru_cell(int64_t input_size, int64_t hidden_size);
CT_API ct_module *ct_nn_gru_cell_with(int64_t input_size, int64_t hidden_size,
                                      const ct_nn_gru_cell_options *options);

/* Turns each pair of features of input[..., positions, features] by an angle that grows with the position,
 * which starts at `offset`. A pair is one from each half, or if `interleaved` two neighbours. `positions`
 * broadcasts to all but the last dimension, and is added to `offset` in place of a count. `frequencies` has
 * an angle per position for each pair, in place of the powers of `base`; if it has fewer, the later features
 * stay as they are. */
typedef struct ct_rotary_embedding_options {
    size_t size;
    int64_t offset;
    double base;
    ct_flag interleaved;
    const ct_tensor *positions;
    const ct_tensor *frequencies;
} ct_rotary_embedding_options;
#define CT_ROTARY_EMBEDDING_DEFAULTS                                                                         \
    .offset = 0, .base = 10000.0, .interleaved = false, .positions = CT_NONE, .frequencies = CT_NONE,        \
    .size = sizeof(ct_rotary_embedding_options)
CT_API ct_tensor *ct_rotary_embedding(const ct_tensor *input);
CT_API ct_tensor *ct_rotary_embedding_with(const ct_tensor *input,
                                           const ct_rotary_embedding_options *options);

/* Joins `input` to the tensor with this name, if there is one, and gives the whole. It keeps room to spare,
 * so it seldom copies the old part: what it gave before may be a view of the start of the whole. */
CT_API ct_tensor *ct_dict_append(ct_dict *dict, const char *name, const ct_tensor *input, int64_t dim);

/* What an attention layer does before its last projection. The weights are one for all, or those of the
 * query, the key and the value. */
typedef struct ct_multi_head_attention_options {
    size_t size;
    const ct_tensor *in_proj_bias;
    const ct_tensor *bias_k;
    const ct_tensor *bias_v;
    ct_flag add_zero_attn;
    double dropout_p;
    ct_flag batch_first;
    const ct_tensor *key_padding_mask;
    ct_flag need_weights;
    const ct_tensor *attn_mask;
    ct_flag average_attn_weights;
    ct_flag is_causal;
    double rotary_base;
    ct_dict *cache;
} ct_multi_head_attention_options;
#define CT_MULTI_HEAD_ATTENTION_DEFAULTS                                                                     \
    .in_proj_bias = CT_NONE, .bias_k = CT_NONE, .bias_v = CT_NONE, .add_zero_attn = false, .dropout_p = 0.0, \
    .batch_first = false, .key_padding_mask = CT_NONE, .need_weights = true, .attn_mask = CT_NONE,           \
    .average_attn_weights = true, .is_causal = false, .rotary_base = NAN, .cache = CT_NONE,                  \
    .size = sizeof(ct_multi_head_attention_options)
CT_API ct_attention_result ct_multi_head_attention(const ct_tensor *query, const ct_tensor *key,
                                                   const ct_tensor *value, const ct_list *in_proj_weights,
                                                   int64_t num_heads);
CT_API ct_attention_result ct_multi_head_attention_with(const ct_tensor *query, const ct_tensor *key,
                                                        const ct_tensor *value,
                                                        const ct_list *in_proj_weights, int64_t num_heads,
                                                        const ct_multi_head_attention_options *options);

/* What a recurrent layer does, with its parameters in their order. With `batch_sizes` the input is packed:
 * each step's rows follow the last's, longest sequence first. */
typedef struct ct_recurrence_options {
    size_t size;
    const ct_tensor *h_0;
    const ct_tensor *c_0;
    int64_t num_layers;
    double dropout;
    ct_flag bidirectional;
    ct_flag batch_first;
    ct_ints batch_sizes;
} ct_recurrence_options;
#define CT_RECURRENCE_DEFAULTS                                                                               \
    .h_0 = CT_NONE, .c_0 = CT_NONE, .num_layers = 1, .dropout = 0.0, .bidirectional = false,                 \
    .batch_first = false, .batch_sizes = CT_NO_INTS, .size = sizeof(ct_recurrence_options)
CT_API ct_recurrent_result ct_recurrence(const ct_tensor *input, const ct_list *weights, const char *mode);
CT_API ct_recurrent_result ct_recurrence_with(const ct_tensor *input, const ct_list *weights,
                                              const char *mode, const ct_recurrence_options *options);

/* What a cell does. The output is the new h. */
typedef struct ct_recurrence_step_options {
    size_t size;
    const ct_tensor *h;
    const ct_tensor *c;
} ct_recurrence_step_options;
#define CT_RECURRENCE_STEP_DEFAULTS .h = CT_NONE, .c = CT_NONE, .size = sizeof(ct_recurrence_step_options)
CT_API ct_recurrent_result ct_recurrence_step(const ct_tensor *input, const ct_list *weights,
                                              const char *mode);
CT_API ct_recurrent_result ct_recurrence_step_with(const ct_tensor *input, const ct_list *weights,
                                                   const char *mode,
                                                   const ct_recurrence_step_options *options);

/* ---- Optimisers ---- */

/* Stochastic gradient descent. */
typedef struct ct_optim_sgd_options {
    size_t size;
    double lr;
    double momentum;
    double dampening;
    double weight_decay;
    ct_flag nesterov;
    ct_flag maximize;
} ct_optim_sgd_options;
#define CT_OPTIM_SGD_DEFAULTS                                                                                \
    .lr = 0.001, .momentum = 0.0, .dampening = 0.0, .weight_decay = 0.0, .nesterov = false,                  \
    .maximize = false, .size = sizeof(ct_optim_sgd_options)
CT_API ct_optimizer *ct_optim_sgd(const ct_list *params);
CT_API ct_optimizer *ct_optim_sgd_with(const ct_list *params, const ct_optim_sgd_options *options);

/* Adam, whose weight decay adds to the gradient. */
typedef struct ct_optim_adam_options {
    size_t size;
    double lr;
    ct_floats betas;
    double eps;
    double weight_decay;
    ct_flag amsgrad;
    ct_flag maximize;
    ct_flag decoupled_weight_decay;
} ct_optim_adam_options;
#define CT_OPTIM_ADAM_DEFAULTS                                                                               \
    .lr = 0.001, .betas = CT_FLOATS(0.9, 0.999), .eps = 1e-08, .weight_decay = 0.0, .amsgrad = false,        \
    .maximize = false, .decoupled_weight_decay = false, .size = sizeof(ct_optim_adam_options)
CT_API ct_optimizer *ct_optim_adam(const ct_list *params);
CT_API ct_optimizer *ct_optim_adam_with(const ct_list *params, const ct_optim_adam_options *options);

/* Adam with decoupled weight decay. */
typedef struct ct_optim_adamw_options {
    size_t size;
    double lr;
    ct_floats betas;
    double eps;
    double weight_decay;
    ct_flag amsgrad;
    ct_flag maximize;
} ct_optim_adamw_options;
#define CT_OPTIM_ADAMW_DEFAULTS                                                                              \
    .lr = 0.001, .betas = CT_FLOATS(0.9, 0.999), .eps = 1e-08, .weight_decay = 0.01, .amsgrad = false,       \
    .maximize = false, .size = sizeof(ct_optim_adamw_options)
CT_API ct_optimizer *ct_optim_adamw(const ct_list *params);
CT_API ct_optimizer *ct_optim_adamw_with(const ct_list *params, const ct_optim_adamw_options *options);

/* Divides each gradient by the root of a moving mean of its squares. */
typedef struct ct_optim_rmsprop_options {
    size_t size;
    double lr;
    double alpha;
    double eps;
    double weight_decay;
    double momentum;
    ct_flag centered;
    ct_flag maximize;
} ct_optim_rmsprop_options;
#define CT_OPTIM_RMSPROP_DEFAULTS                                                                            \
    .lr = 0.01, .alpha = 0.99, .eps = 1e-08, .weight_decay = 0.0, .momentum = 0.0, .centered = false,        \
    .maximize = false, .size = sizeof(ct_optim_rmsprop_options)
CT_API ct_optimizer *ct_optim_rmsprop(const ct_list *params);
CT_API ct_optimizer *ct_optim_rmsprop_with(const ct_list *params, const ct_optim_rmsprop_options *options);

/* Divides each gradient by the root of the sum of its squares. */
typedef struct ct_optim_adagrad_options {
    size_t size;
    double lr;
    double lr_decay;
    double weight_decay;
    double initial_accumulator_value;
    double eps;
    ct_flag maximize;
} ct_optim_adagrad_options;
#define CT_OPTIM_ADAGRAD_DEFAULTS                                                                            \
    .lr = 0.01, .lr_decay = 0.0, .weight_decay = 0.0, .initial_accumulator_value = 0.0, .eps = 1e-10,        \
    .maximize = false, .size = sizeof(ct_optim_adagrad_options)
CT_API ct_optimizer *ct_optim_adagrad(const ct_list *params);
CT_API ct_optimizer *ct_optim_adagrad_with(const ct_list *params, const ct_optim_adagrad_options *options);

/* Scales each gradient by the ratio of the recent steps to the recent gradients. */
typedef struct ct_optim_adadelta_options {
    size_t size;
    double lr;
    double rho;
    double eps;
    double weight_decay;
    ct_flag maximize;
} ct_optim_adadelta_options;
#define CT_OPTIM_ADADELTA_DEFAULTS                                                                           \
    .lr = 1.0, .rho = 0.9, .eps = 1e-06, .weight_decay = 0.0, .maximize = false,                             \
    .size = sizeof(ct_optim_adadelta_options)
CT_API ct_optimizer *ct_optim_adadelta(const ct_list *params);
CT_API ct_optimizer *ct_optim_adadelta_with(const ct_list *params, const ct_optim_adadelta_options *options);

/* Adam with a decaying maximum in place of the root mean square. */
typedef struct ct_optim_adamax_options {
    size_t size;
    double lr;
    ct_floats betas;
    double eps;
    double weight_decay;
    ct_flag maximize;
} ct_optim_adamax_options;
#define CT_OPTIM_ADAMAX_DEFAULTS                                                                             \
    .lr = 0.002, .betas = CT_FLOATS(0.9, 0.999), .eps = 1e-08, .weight_decay = 0.0, .maximize = false,       \
    .size = sizeof(ct_optim_adamax_options)
CT_API ct_optimizer *ct_optim_adamax(const ct_list *params);
CT_API ct_optimizer *ct_optim_adamax_with(const ct_list *params, const ct_optim_adamax_options *options);

/* Adam with Nesterov's momentum. */
typedef struct ct_optim_nadam_options {
    size_t size;
    double lr;
    ct_floats betas;
    double eps;
    double weight_decay;
    double momentum_decay;
    ct_flag decoupled_weight_decay;
    ct_flag maximize;
} ct_optim_nadam_options;
#define CT_OPTIM_NADAM_DEFAULTS                                                                              \
    .lr = 0.002, .betas = CT_FLOATS(0.9, 0.999), .eps = 1e-08, .weight_decay = 0.0, .momentum_decay = 0.004, \
    .decoupled_weight_decay = false, .maximize = false, .size = sizeof(ct_optim_nadam_options)
CT_API ct_optimizer *ct_optim_nadam(const ct_list *params);
CT_API ct_optimizer *ct_optim_nadam_with(const ct_list *params, const ct_optim_nadam_options *options);

/* Adam that needs no warm-up. */
typedef struct ct_optim_radam_options {
    size_t size;
    double lr;
    ct_floats betas;
    double eps;
    double weight_decay;
    ct_flag decoupled_weight_decay;
    ct_flag maximize;
} ct_optim_radam_options;
#define CT_OPTIM_RADAM_DEFAULTS                                                                              \
    .lr = 0.001, .betas = CT_FLOATS(0.9, 0.999), .eps = 1e-08, .weight_decay = 0.0,                          \
    .decoupled_weight_decay = false, .maximize = false, .size = sizeof(ct_optim_radam_options)
CT_API ct_optimizer *ct_optim_radam(const ct_list *params);
CT_API ct_optimizer *ct_optim_radam_with(const ct_list *params, const ct_optim_radam_options *options);

/* Follows each gradient's sign, by a step that grows while that stays the same. */
typedef struct ct_optim_rprop_options {
    size_t size;
    double lr;
    ct_floats etas;
    ct_floats step_sizes;
    ct_flag maximize;
} ct_optim_rprop_options;
#define CT_OPTIM_RPROP_DEFAULTS                                                                              \
    .lr = 0.01, .etas = CT_FLOATS(0.5, 1.2), .step_sizes = CT_FLOATS(1e-06, 50.0), .maximize = false,        \
    .size = sizeof(ct_optim_rprop_options)
CT_API ct_optimizer *ct_optim_rprop(const ct_list *params);
CT_API ct_optimizer *ct_optim_rprop_with(const ct_list *params, const ct_optim_rprop_options *options);

/* Gradient descent that keeps the mean of the parameters from step `t0` on, as the state "ax". */
typedef struct ct_optim_asgd_options {
    size_t size;
    double lr;
    double lambd;
    double alpha;
    double t0;
    double weight_decay;
    ct_flag maximize;
} ct_optim_asgd_options;
#define CT_OPTIM_ASGD_DEFAULTS                                                                               \
    .lr = 0.01, .lambd = 0.0001, .alpha = 0.75, .t0 = 1000000.0, .weight_decay = 0.0, .maximize = false,     \
    .size = sizeof(ct_optim_asgd_options)
CT_API ct_optimizer *ct_optim_asgd(const ct_list *params);
CT_API ct_optimizer *ct_optim_asgd_with(const ct_list *params, const ct_optim_asgd_options *options);

/* Keeps a matrix's mean squares only by row and by column. `eps1` is by default the dtype's epsilon. */
typedef struct ct_optim_adafactor_options {
    size_t size;
    double lr;
    double beta2_decay;
    double eps1;
    double eps2;
    double d;
    double weight_decay;
    ct_flag maximize;
} ct_optim_adafactor_options;
#define CT_OPTIM_ADAFACTOR_DEFAULTS                                                                          \
    .lr = 0.01, .beta2_decay = -0.8, .eps1 = NAN, .eps2 = 0.001, .d = 1.0, .weight_decay = 0.0,              \
    .maximize = false, .size = sizeof(ct_optim_adafactor_options)
CT_API ct_optimizer *ct_optim_adafactor(const ct_list *params);
CT_API ct_optimizer *ct_optim_adafactor_with(const ct_list *params,
                                             const ct_optim_adafactor_options *options);

/* Moves each matrix along its momentum, made orthogonal. */
typedef struct ct_optim_muon_options {
    size_t size;
    double lr;
    double weight_decay;
    double momentum;
    ct_flag nesterov;
    ct_floats ns_coefficients;
    double eps;
    int64_t ns_steps;
    const char *adjust_lr_fn; /* "original" | "match_rms_adamw" */
} ct_optim_muon_options;
#define CT_OPTIM_MUON_DEFAULTS                                                                               \
    .lr = 0.001, .weight_decay = 0.1, .momentum = 0.95, .nesterov = true,                                    \
    .ns_coefficients = CT_FLOATS(3.4445, -4.775, 2.0315), .eps = 1e-07, .ns_steps = 5,                       \
    .adjust_lr_fn = "original", .size = sizeof(ct_optim_muon_options)
CT_API ct_optimizer *ct_optim_muon(const ct_list *params);
CT_API ct_optimizer *ct_optim_muon_with(const ct_list *params, const ct_optim_muon_options *options);

/* Up to `max_iter` moves of L-BFGS. `closure` drops the gradients, runs backward and gives the loss. `state`
 * starts as an empty dict. Gives the first loss. If it fails, the parameters stay where the last evaluation
 * put them. */
typedef struct ct_optim_lbfgs_step_options {
    size_t size;
    double lr;
    int64_t max_iter;
    int64_t max_eval;
    double tolerance_grad;
    double tolerance_change;
    int64_t history_size;
    const char *line_search_fn; /* "strong_wolfe" */
    ct_flag maximize;
} ct_optim_lbfgs_step_options;
#define CT_OPTIM_LBFGS_STEP_DEFAULTS                                                                         \
    .lr = 1.0, .max_iter = 20, .max_eval = CT_NO_INT, .tolerance_grad = 1e-07, .tolerance_change = 1e-09,    \
    .history_size = 100, .line_search_fn = NULL, .maximize = false,                                          \
    .size = sizeof(ct_optim_lbfgs_step_options)
CT_API ct_tensor *ct_optim_lbfgs_step(const ct_list *params, const ct_function *closure, ct_dict *state);
CT_API ct_tensor *ct_optim_lbfgs_step_with(const ct_list *params, const ct_function *closure, ct_dict *state,
                                           const ct_optim_lbfgs_step_options *options);

/* Drops the parameters' gradients, or zeroes them. */
typedef struct ct_optim_zero_grad_options {
    size_t size;
    ct_flag set_to_none;
} ct_optim_zero_grad_options;
#define CT_OPTIM_ZERO_GRAD_DEFAULTS .set_to_none = true, .size = sizeof(ct_optim_zero_grad_options)
CT_API ct_status ct_optim_zero_grad(ct_optimizer *optimizer);
CT_API ct_status ct_optim_zero_grad_with(ct_optimizer *optimizer, const ct_optim_zero_grad_options *options);

/* Scales the gradients down until their joint norm is at most `max_norm`. Gives the norm that they had. */
typedef struct ct_clip_grad_norm_inplace_options {
    size_t size;
    double norm_type;
    ct_flag error_if_nonfinite;
} ct_clip_grad_norm_inplace_options;
#define CT_CLIP_GRAD_NORM_INPLACE_DEFAULTS                                                                   \
    .norm_type = 2.0, .error_if_nonfinite = false, .size = sizeof(ct_clip_grad_norm_inplace_options)
CT_API ct_tensor *ct_clip_grad_norm_(const ct_list *parameters, double max_norm);
CT_API ct_tensor *ct_clip_grad_norm_with_(const ct_list *parameters, double max_norm,
                                          const ct_clip_grad_norm_inplace_options *options);

/* Clamps each element of the gradients to [-clip_value, clip_value]. */
CT_API ct_status ct_clip_grad_value_(const ct_list *parameters, double clip_value);

/* Updates every parameter that has a gradient, or on failure none. Refuses while the caller's scope has a
 * failure pending. */
CT_API ct_status ct_optim_step(ct_optimizer *optimizer);

/* Adds parameters with settings of their own, which start as the optimiser's did. Gives the group's number;
 * the first parameters are group 0. */
typedef struct ct_optim_add_param_group_options {
    size_t size;
    double lr;
    double weight_decay;
} ct_optim_add_param_group_options;
#define CT_OPTIM_ADD_PARAM_GROUP_DEFAULTS                                                                    \
    .lr = NAN, .weight_decay = NAN, .size = sizeof(ct_optim_add_param_group_options)
CT_API int64_t ct_optim_add_param_group(ct_optimizer *optimizer, const ct_list *params);
CT_API int64_t ct_optim_add_param_group_with(ct_optimizer *optimizer, const ct_list *params,
                                             const ct_optim_add_param_group_options *options);

/* How many groups it has. */
CT_API int64_t ct_optim_group_count(const ct_optimizer *optimizer);

/* Those of one group, or all. */
typedef struct ct_optim_parameters_options {
    size_t size;
    int64_t group;
} ct_optim_parameters_options;
#define CT_OPTIM_PARAMETERS_DEFAULTS .group = CT_NO_INT, .size = sizeof(ct_optim_parameters_options)
CT_API ct_list *ct_optim_parameters(const ct_optimizer *optimizer);
CT_API ct_list *ct_optim_parameters_with(const ct_optimizer *optimizer,
                                         const ct_optim_parameters_options *options);

/* A setting, by the name of its option. `betas` is "beta1" and "beta2". "initial_lr" is what schedules start
 * from, or NaN before there is one. */
typedef struct ct_optim_get_options {
    size_t size;
    int64_t group;
} ct_optim_get_options;
#define CT_OPTIM_GET_DEFAULTS .group = 0, .size = sizeof(ct_optim_get_options)
CT_API double ct_optim_get(const ct_optimizer *optimizer, const char *name);
CT_API double ct_optim_get_with(const ct_optimizer *optimizer, const char *name,
                                const ct_optim_get_options *options);

/* Changes a setting in one group, or in all. */
typedef struct ct_optim_set_options {
    size_t size;
    int64_t group;
} ct_optim_set_options;
#define CT_OPTIM_SET_DEFAULTS .group = CT_NO_INT, .size = sizeof(ct_optim_set_options)
CT_API ct_status ct_optim_set(ct_optimizer *optimizer, const char *name, double value);
CT_API ct_status ct_optim_set_with(ct_optimizer *optimizer, const char *name, double value,
                                   const ct_optim_set_options *options);

/* PyTorch's, with dots for its nesting: "state.0.exp_avg", "param_groups.0.lr". It shares the optimiser's
 * memory. */
CT_API ct_dict *ct_optim_state_dict(const ct_optimizer *optimizer);

/* Takes a copy of the state, and such settings as are there. A mismatch changes nothing. */
CT_API ct_status ct_optim_load_state_dict(ct_optimizer *optimizer, const ct_dict *state_dict);

/* The positions 0 to count - 1, cut into batches for index_select. A generator seeded with the epoch gives an
 * order that a resumed run finds again. Replicas take the positions in turn, and to end evenly start over
 * from the first. */
typedef struct ct_batches_options {
    size_t size;
    ct_flag shuffle;
    ct_flag drop_last;
    ct_generator *generator;
    const char *device;
    int64_t num_replicas;
    int64_t rank;
} ct_batches_options;
#define CT_BATCHES_DEFAULTS                                                                                  \
    .shuffle = false, .drop_last = false, .generator = CT_NONE, .device = NULL, .num_replicas = 1,           \
    .rank = 0, .size = sizeof(ct_batches_options)
CT_API ct_list *ct_batches(int64_t count, int64_t batch_size);
CT_API ct_list *ct_batches_with(int64_t count, int64_t batch_size, const ct_batches_options *options);

/* ---- Learning-rate schedules ---- */

/* Multiplies the learning rates by `gamma` every `step_size` steps. Any schedule can begin with `warmup` more
 * steps, over which they rise evenly to where it starts. */
typedef struct ct_scheduler_step_lr_options {
    size_t size;
    double gamma;
    int64_t warmup;
} ct_scheduler_step_lr_options;
#define CT_SCHEDULER_STEP_LR_DEFAULTS .gamma = 0.1, .warmup = 0, .size = sizeof(ct_scheduler_step_lr_options)
CT_API ct_scheduler *ct_scheduler_step_lr(ct_optimizer *optimizer, int64_t step_size);
CT_API ct_scheduler *ct_scheduler_step_lr_with(ct_optimizer *optimizer, int64_t step_size,
                                               const ct_scheduler_step_lr_options *options);

/* Multiplies them by `gamma` at every step. */
typedef struct ct_scheduler_exponential_lr_options {
    size_t size;
    int64_t warmup;
} ct_scheduler_exponential_lr_options;
#define CT_SCHEDULER_EXPONENTIAL_LR_DEFAULTS .warmup = 0, .size = sizeof(ct_scheduler_exponential_lr_options)
CT_API ct_scheduler *ct_scheduler_exponential_lr(ct_optimizer *optimizer, double gamma);
CT_API ct_scheduler *ct_scheduler_exponential_lr_with(ct_optimizer *optimizer, double gamma,
                                                      const ct_scheduler_exponential_lr_options *options);

/* Takes them down to `eta_min` along half a cosine of `T_max` steps. */
typedef struct ct_scheduler_cosine_annealing_lr_options {
    size_t size;
    double eta_min;
    int64_t warmup;
} ct_scheduler_cosine_annealing_lr_options;
#define CT_SCHEDULER_COSINE_ANNEALING_LR_DEFAULTS                                                            \
    .eta_min = 0.0, .warmup = 0, .size = sizeof(ct_scheduler_cosine_annealing_lr_options)
CT_API ct_scheduler *ct_scheduler_cosine_annealing_lr(ct_optimizer *optimizer, int64_t T_max);
CT_API ct_scheduler *
ct_scheduler_cosine_annealing_lr_with(ct_optimizer *optimizer, int64_t T_max,
                                      const ct_scheduler_cosine_annealing_lr_options *options);

/* Multiplies them by a factor that moves evenly from start to end, and stays there. */
typedef struct ct_scheduler_linear_lr_options {
    size_t size;
    double start_factor;
    double end_factor;
    int64_t total_iters;
    int64_t warmup;
} ct_scheduler_linear_lr_options;
#define CT_SCHEDULER_LINEAR_LR_DEFAULTS                                                                      \
    .start_factor = 0.3333333333333333, .end_factor = 1.0, .total_iters = 5, .warmup = 0,                    \
    .size = sizeof(ct_scheduler_linear_lr_options)
CT_API ct_scheduler *ct_scheduler_linear_lr(ct_optimizer *optimizer);
CT_API ct_scheduler *ct_scheduler_linear_lr_with(ct_optimizer *optimizer,
                                                 const ct_scheduler_linear_lr_options *options);

/* Goes on by one step. It changes the rates as they are, so the factors of several schedules multiply. */
CT_API ct_status ct_scheduler_step(ct_scheduler *scheduler);

/* Goes to a step, and sets the rates that this schedule alone gives there. */
CT_API ct_status ct_scheduler_seek(ct_scheduler *scheduler, int64_t epoch);

/* "last_epoch", the steps that it has taken. The rates are in the optimiser's state. */
CT_API ct_dict *ct_scheduler_state_dict(const ct_scheduler *scheduler);

/* Goes back to a saved state. */
CT_API ct_status ct_scheduler_load_state_dict(ct_scheduler *scheduler, const ct_dict *state_dict);

/* Multiplies the rates by `gamma` at each of up to 64 milestones. */
typedef struct ct_scheduler_multi_step_lr_options {
    size_t size;
    double gamma;
    int64_t warmup;
} ct_scheduler_multi_step_lr_options;
#define CT_SCHEDULER_MULTI_STEP_LR_DEFAULTS                                                                  \
    .gamma = 0.1, .warmup = 0, .size = sizeof(ct_scheduler_multi_step_lr_options)
CT_API ct_scheduler *ct_scheduler_multi_step_lr(ct_optimizer *optimizer, ct_ints milestones);
CT_API ct_scheduler *ct_scheduler_multi_step_lr_with(ct_optimizer *optimizer, ct_ints milestones,
                                                     const ct_scheduler_multi_step_lr_options *options);

/* Multiplies them by `factor` for the first steps. */
typedef struct ct_scheduler_constant_lr_options {
    size_t size;
    double factor;
    int64_t total_iters;
} ct_scheduler_constant_lr_options;
#define CT_SCHEDULER_CONSTANT_LR_DEFAULTS                                                                    \
    .factor = 0.3333333333333333, .total_iters = 5, .size = sizeof(ct_scheduler_constant_lr_options)
CT_API ct_scheduler *ct_scheduler_constant_lr(ct_optimizer *optimizer);
CT_API ct_scheduler *ct_scheduler_constant_lr_with(ct_optimizer *optimizer,
                                                   const ct_scheduler_constant_lr_options *options);

/* Takes them down to 0 along a power of the steps that are left. */
typedef struct ct_scheduler_polynomial_lr_options {
    size_t size;
    int64_t total_iters;
    double power;
    int64_t warmup;
} ct_scheduler_polynomial_lr_options;
#define CT_SCHEDULER_POLYNOMIAL_LR_DEFAULTS                                                                  \
    .total_iters = 5, .power = 1.0, .warmup = 0, .size = sizeof(ct_scheduler_polynomial_lr_options)
CT_API ct_scheduler *ct_scheduler_polynomial_lr(ct_optimizer *optimizer);
CT_API ct_scheduler *ct_scheduler_polynomial_lr_with(ct_optimizer *optimizer,
                                                     const ct_scheduler_polynomial_lr_options *options);

/* Half a cosine again and again, each `T_mult` times as long as the last. */
typedef struct ct_scheduler_cosine_annealing_warm_restarts_options {
    size_t size;
    int64_t T_mult;
    double eta_min;
    int64_t warmup;
} ct_scheduler_cosine_annealing_warm_restarts_options;
#define CT_SCHEDULER_COSINE_ANNEALING_WARM_RESTARTS_DEFAULTS                                                 \
    .T_mult = 1, .eta_min = 0.0, .warmup = 0,                                                                \
    .size = sizeof(ct_scheduler_cosine_annealing_warm_restarts_options)
CT_API ct_scheduler *ct_scheduler_cosine_annealing_warm_restarts(ct_optimizer *optimizer, int64_t T_0);
CT_API ct_scheduler *ct_scheduler_cosine_annealing_warm_restarts_with(
    ct_optimizer *optimizer, int64_t T_0, const ct_scheduler_cosine_annealing_warm_restarts_options *options);

/* Rises to the optimiser's rates and falls far below them, along cosines. It leaves the momentum alone. */
typedef struct ct_scheduler_one_cycle_lr_options {
    size_t size;
    double pct_start;
    double div_factor;
    double final_div_factor;
} ct_scheduler_one_cycle_lr_options;
#define CT_SCHEDULER_ONE_CYCLE_LR_DEFAULTS                                                                   \
    .pct_start = 0.3, .div_factor = 25.0, .final_div_factor = 10000.0,                                       \
    .size = sizeof(ct_scheduler_one_cycle_lr_options)
CT_API ct_scheduler *ct_scheduler_one_cycle_lr(ct_optimizer *optimizer, int64_t total_steps);
CT_API ct_scheduler *ct_scheduler_one_cycle_lr_with(ct_optimizer *optimizer, int64_t total_steps,
                                                    const ct_scheduler_one_cycle_lr_options *options);

/* Triangles between `base_lr` and the optimiser's rates. It leaves the momentum alone. */
typedef struct ct_scheduler_cyclic_lr_options {
    size_t size;
    int64_t step_size_up;
    int64_t step_size_down;
} ct_scheduler_cyclic_lr_options;
#define CT_SCHEDULER_CYCLIC_LR_DEFAULTS                                                                      \
    .step_size_up = 2000, .step_size_down = CT_NO_INT, .size = sizeof(ct_scheduler_cyclic_lr_options)
CT_API ct_scheduler *ct_scheduler_cyclic_lr(ct_optimizer *optimizer, double base_lr);
CT_API ct_scheduler *ct_scheduler_cyclic_lr_with(ct_optimizer *optimizer, double base_lr,
                                                 const ct_scheduler_cyclic_lr_options *options);

/* ---- Files ---- */

/* Reads safetensors or its index of shards, GGUF, .npy, .npz, PyTorch's files or IDX, by their content; or
 * the weights in a model's folder. A lone tensor with no name is named "". With `mmap`, the tensors follow
 * their file, so it must not be rewritten in place. */
typedef struct ct_load_options {
    size_t size;
    const char *device;
    ct_flag mmap;
} ct_load_options;
#define CT_LOAD_DEFAULTS .device = NULL, .mmap = false, .size = sizeof(ct_load_options)
CT_API ct_dict *ct_load(const char *path);
CT_API ct_dict *ct_load_with(const char *path, const ct_load_options *options);

/* The same from a file's bytes, which it copies. */
typedef struct ct_load_from_memory_options {
    size_t size;
    const char *device;
} ct_load_from_memory_options;
#define CT_LOAD_FROM_MEMORY_DEFAULTS .device = NULL, .size = sizeof(ct_load_from_memory_options)
CT_API ct_dict *ct_load_from_memory(ct_span data);
CT_API ct_dict *ct_load_from_memory_with(ct_span data, const ct_load_from_memory_options *options);

/* The same, for a file that holds one tensor. */
typedef struct ct_load_tensor_options {
    size_t size;
    const char *device;
} ct_load_tensor_options;
#define CT_LOAD_TENSOR_DEFAULTS .device = NULL, .size = sizeof(ct_load_tensor_options)
CT_API ct_tensor *ct_load_tensor(const char *path);
CT_API ct_tensor *ct_load_tensor_with(const char *path, const ct_load_tensor_options *options);

/* Writes the format that the path's extension names. The old file stays whole until the new one is on disk.
 * Only GGUF holds quantised tensors. NumPy's formats keep no metadata and no bfloat16. It refuses while its
 * scope has a failure pending, as do the other saves. */
typedef struct ct_save_options {
    size_t size;
    const char *format; /* "safetensors" | "npy" | "npz" | "pt" | "gguf" */
} ct_save_options;
#define CT_SAVE_DEFAULTS .format = NULL, .size = sizeof(ct_save_options)
CT_API ct_status ct_save(const ct_dict *tensors, const char *path);
CT_API ct_status ct_save_with(const ct_dict *tensors, const char *path, const ct_save_options *options);

/* The bytes of such a file, as a uint8 vector on the CPU. */
typedef struct ct_save_to_memory_options {
    size_t size;
    const char *format; /* "safetensors" | "npy" | "npz" | "pt" | "gguf" */
} ct_save_to_memory_options;
#define CT_SAVE_TO_MEMORY_DEFAULTS .format = "safetensors", .size = sizeof(ct_save_to_memory_options)
CT_API ct_tensor *ct_save_to_memory(const ct_dict *tensors);
CT_API ct_tensor *ct_save_to_memory_with(const ct_dict *tensors, const ct_save_to_memory_options *options);

/* The same, for one tensor with no name. */
CT_API ct_status ct_save_tensor(const ct_tensor *tensor, const char *path);

/* Saves all that training needs to go on as if it had never stopped, with the default generator's state and
 * any tensors of your own, as safetensors. */
typedef struct ct_save_checkpoint_options {
    size_t size;
    const ct_optimizer *optimizer;
    const ct_scheduler *scheduler;
    const ct_generator *generator;
    const ct_dict *extra;
} ct_save_checkpoint_options;
#define CT_SAVE_CHECKPOINT_DEFAULTS                                                                          \
    .optimizer = CT_NONE, .scheduler = CT_NONE, .generator = CT_NONE, .extra = CT_NONE,                      \
    .size = sizeof(ct_save_checkpoint_options)
CT_API ct_status ct_save_checkpoint(const ct_module *model, const char *path);
CT_API ct_status ct_save_checkpoint_with(const ct_module *model, const char *path,
                                         const ct_save_checkpoint_options *options);

/* Restores those that are given, and the default generator. A mismatch changes none. Gives what was `extra`.
 */
typedef struct ct_load_checkpoint_options {
    size_t size;
    ct_optimizer *optimizer;
    ct_scheduler *scheduler;
    ct_generator *generator;
} ct_load_checkpoint_options;
#define CT_LOAD_CHECKPOINT_DEFAULTS                                                                          \
    .optimizer = CT_NONE, .scheduler = CT_NONE, .generator = CT_NONE,                                        \
    .size = sizeof(ct_load_checkpoint_options)
CT_API ct_dict *ct_load_checkpoint(ct_module *model, const char *path);
CT_API ct_dict *ct_load_checkpoint_with(ct_module *model, const char *path,
                                        const ct_load_checkpoint_options *options);

/* ---- ONNX ---- */

/* An ONNX model as a module, whose floating initialisers are its parameters. With `dtype`, it computes in
 * that. */
typedef struct ct_onnx_load_options {
    size_t size;
    const char *device;
    ct_dtype_option dtype;
} ct_onnx_load_options;
#define CT_ONNX_LOAD_DEFAULTS .device = NULL, .dtype = CT_NO_DTYPE, .size = sizeof(ct_onnx_load_options)
CT_API ct_module *ct_onnx_load(const char *path);
CT_API ct_module *ct_onnx_load_with(const char *path, const ct_onnx_load_options *options);

/* The same from a file's bytes. Any external data is in `folder`. */
typedef struct ct_onnx_load_from_memory_options {
    size_t size;
    const char *device;
    ct_dtype_option dtype;
    const char *folder;
} ct_onnx_load_from_memory_options;
#define CT_ONNX_LOAD_FROM_MEMORY_DEFAULTS                                                                    \
    .device = NULL, .dtype = CT_NO_DTYPE, .folder = NULL, .size = sizeof(ct_onnx_load_from_memory_options)
CT_API ct_module *ct_onnx_load_from_memory(ct_span data);
CT_API ct_module *ct_onnx_load_from_memory_with(ct_span data,
                                                const ct_onnx_load_from_memory_options *options);

/* Runs an imported model on its inputs by name, and gives its outputs by name. With one of each, `forward`
 * does too. */
CT_API ct_dict *ct_onnx_run(const ct_module *module, const ct_dict *inputs);

/* Each input as a tensor on "meta", in order. A free size is 1, and has its label in the metadata as
 * NAME.DIM. */
CT_API ct_dict *ct_onnx_inputs(const ct_module *module);

/* The same for the outputs. Where the file gives no shape or no dtype, the metadata has NAME.shape or
 * NAME.dtype. */
CT_API ct_dict *ct_onnx_outputs(const ct_module *module);

/* The texts that the file keeps beside the model, as a dict's metadata. */
CT_API ct_dict *ct_onnx_metadata(const ct_module *module);

/* Writes what the module does to inputs like this one as an ONNX file. The first size is free if the module
 * allows it, unless `free_batch` insists either way. Weights past 2 GiB, or with `external_data`, go in
 * PATH.data. */
typedef struct ct_onnx_export_options {
    size_t size;
    ct_flag free_batch;
    int64_t opset;
    ct_flag external_data;
} ct_onnx_export_options;
#define CT_ONNX_EXPORT_DEFAULTS                                                                              \
    .free_batch = CT_NO_INT, .opset = 20, .external_data = false, .size = sizeof(ct_onnx_export_options)
CT_API ct_status ct_onnx_export(const ct_module *module, const ct_tensor *input, const char *path);
CT_API ct_status ct_onnx_export_with(const ct_module *module, const ct_tensor *input, const char *path,
                                     const ct_onnx_export_options *options);

/* The same for a function of several tensors. The metadata NAME.DIM of `inputs` frees a size and labels it,
 * and that of `output_names` names outputs by their positions. Tensors in `weights` keep their names. */
typedef struct ct_onnx_export_function_options {
    size_t size;
    const ct_dict *weights;
    const ct_dict *output_names;
    ct_flag free_batch;
    int64_t opset;
    ct_flag external_data;
} ct_onnx_export_function_options;
#define CT_ONNX_EXPORT_FUNCTION_DEFAULTS                                                                     \
    .weights = CT_NONE, .output_names = CT_NONE, .free_batch = CT_NO_INT, .opset = 20,                       \
    .external_data = false, .size = sizeof(ct_onnx_export_function_options)
CT_API ct_status ct_onnx_export_function(const ct_function *function, const ct_dict *inputs,
                                         const char *path);
CT_API ct_status ct_onnx_export_function_with(const ct_function *function, const ct_dict *inputs,
                                              const char *path,
                                              const ct_onnx_export_function_options *options);

/* ---- Distributed training ---- */

/* Joins the ranks that an MPI launcher started; with no launcher this process is the only rank. The other
 * calls here do so too, at first use. */
CT_API ct_status ct_dist_init(void);

/* Waits for the other ranks to do the same, and leaves the job for good. A process that exits with status 0
 * does so by itself. */
CT_API ct_status ct_dist_finalize(void);

/* This process's number, from 0. */
CT_API int64_t ct_dist_rank(void);

/* How many ranks there are. */
CT_API int64_t ct_dist_world_size(void);

/* Waits until every rank has called it. */
CT_API ct_status ct_dist_barrier(void);

/* Combines the ranks' tensors, element by element, and overwrites each with the result. */
typedef struct ct_dist_all_reduce_inplace_options {
    size_t size;
    const char *op; /* "sum" | "avg" | "product" | "min" | "max" */
} ct_dist_all_reduce_inplace_options;
#define CT_DIST_ALL_REDUCE_INPLACE_DEFAULTS .op = "sum", .size = sizeof(ct_dist_all_reduce_inplace_options)
CT_API ct_status ct_dist_all_reduce_(ct_tensor *tensor);
CT_API ct_status ct_dist_all_reduce_with_(ct_tensor *tensor,
                                          const ct_dist_all_reduce_inplace_options *options);

/* Overwrites each rank's tensor with that of rank `src`. */
typedef struct ct_dist_broadcast_inplace_options {
    size_t size;
    int64_t src;
} ct_dist_broadcast_inplace_options;
#define CT_DIST_BROADCAST_INPLACE_DEFAULTS .src = 0, .size = sizeof(ct_dist_broadcast_inplace_options)
CT_API ct_status ct_dist_broadcast_(ct_tensor *tensor);
CT_API ct_status ct_dist_broadcast_with_(ct_tensor *tensor, const ct_dist_broadcast_inplace_options *options);

/* The ranks' tensors, stacked along a new first dimension. */
CT_API ct_tensor *ct_dist_all_gather(const ct_tensor *input);

/* Combines the ranks' tensors, cuts the first dimension into equal parts, and gives each rank its own. */
typedef struct ct_dist_reduce_scatter_options {
    size_t size;
    const char *op; /* "sum" | "avg" | "product" | "min" | "max" */
} ct_dist_reduce_scatter_options;
#define CT_DIST_REDUCE_SCATTER_DEFAULTS .op = "sum", .size = sizeof(ct_dist_reduce_scatter_options)
CT_API ct_tensor *ct_dist_reduce_scatter(const ct_tensor *input);
CT_API ct_tensor *ct_dist_reduce_scatter_with(const ct_tensor *input,
                                              const ct_dist_reduce_scatter_options *options);

/* Sends a tensor to rank `dst`. It may wait until that rank receives it. */
CT_API ct_status ct_dist_send(const ct_tensor *tensor, int64_t dst);

/* Overwrites the tensor with the next one that rank `src` sends, which must have its shape and dtype. */
CT_API ct_status ct_dist_recv_(ct_tensor *tensor, int64_t src);

/* Gives every rank the parameters and buffers of rank 0. While the wrapper lives, each backward averages the
 * parameters' gradients over the ranks. Its one child is named "module". */
typedef struct ct_dist_data_parallel_options {
    size_t size;
    double bucket_cap_mb;
} ct_dist_data_parallel_options;
#define CT_DIST_DATA_PARALLEL_DEFAULTS .bucket_cap_mb = 25.0, .size = sizeof(ct_dist_data_parallel_options)
CT_API ct_module *ct_dist_data_parallel(const ct_module *module);
CT_API ct_module *ct_dist_data_parallel_with(const ct_module *module,
                                             const ct_dist_data_parallel_options *options);

/* While it is off, gradients gather on each rank alone. The next backward with it on averages them all. */
CT_API ct_status ct_dist_set_sync(ct_module *wrapper, bool enabled);

/* As data_parallel, for tensors that are in no module. The wrapper has no child. */
typedef struct ct_dist_average_gradients_options {
    size_t size;
    double bucket_cap_mb;
} ct_dist_average_gradients_options;
#define CT_DIST_AVERAGE_GRADIENTS_DEFAULTS                                                                   \
    .bucket_cap_mb = 25.0, .size = sizeof(ct_dist_average_gradients_options)
CT_API ct_module *ct_dist_average_gradients(const ct_list *parameters, const ct_list *buffers);
CT_API ct_module *ct_dist_average_gradients_with(const ct_list *parameters, const ct_list *buffers,
                                                 const ct_dist_average_gradients_options *options);

/* ---- Devices ---- */

/* ---- Keyword arguments ---- */

#ifndef __cplusplus
#define ct_from(...) CT_FROM_(__VA_ARGS__, )
#define CT_FROM_(data_, shape_, ...)                                                                         \
    ct_from_with(data_, shape_, &(ct_from_options){CT_FROM_DEFAULTS, __VA_ARGS__})
#define ct_wrap(...) CT_WRAP_(__VA_ARGS__, )
#define CT_WRAP_(data_, shape_, ...)                                                                         \
    ct_wrap_with(data_, shape_, &(ct_wrap_options){CT_WRAP_DEFAULTS, __VA_ARGS__})
#define ct_empty(...) CT_EMPTY_(__VA_ARGS__, )
#define CT_EMPTY_(size_, ...) ct_empty_with(size_, &(ct_empty_options){CT_EMPTY_DEFAULTS, __VA_ARGS__})
#define ct_empty_out(...) CT_EMPTY_OUT_(__VA_ARGS__, )
#define CT_EMPTY_OUT_(out_, size_, ...)                                                                      \
    ct_empty_out_with(out_, size_, &(ct_empty_options){CT_EMPTY_DEFAULTS, __VA_ARGS__})
#define ct_zeros(...) CT_ZEROS_(__VA_ARGS__, )
#define CT_ZEROS_(size_, ...) ct_zeros_with(size_, &(ct_zeros_options){CT_ZEROS_DEFAULTS, __VA_ARGS__})
#define ct_zeros_out(...) CT_ZEROS_OUT_(__VA_ARGS__, )
#define CT_ZEROS_OUT_(out_, size_, ...)                                                                      \
    ct_zeros_out_with(out_, size_, &(ct_zeros_options){CT_ZEROS_DEFAULTS, __VA_ARGS__})
#define ct_ones(...) CT_ONES_(__VA_ARGS__, )
#define CT_ONES_(size_, ...) ct_ones_with(size_, &(ct_ones_options){CT_ONES_DEFAULTS, __VA_ARGS__})
#define ct_ones_out(...) CT_ONES_OUT_(__VA_ARGS__, )
#define CT_ONES_OUT_(out_, size_, ...)                                                                       \
    ct_ones_out_with(out_, size_, &(ct_ones_options){CT_ONES_DEFAULTS, __VA_ARGS__})
#define ct_full(...) CT_FULL_(__VA_ARGS__, )
#define CT_FULL_(size_, fill_value_, ...)                                                                    \
    ct_full_with(size_, fill_value_, &(ct_full_options){CT_FULL_DEFAULTS, __VA_ARGS__})
#define ct_full_out(...) CT_FULL_OUT_(__VA_ARGS__, )
#define CT_FULL_OUT_(out_, size_, fill_value_, ...)                                                          \
    ct_full_out_with(out_, size_, fill_value_, &(ct_full_options){CT_FULL_DEFAULTS, __VA_ARGS__})
#define ct_empty_like(...) CT_EMPTY_LIKE_(__VA_ARGS__, )
#define CT_EMPTY_LIKE_(input_, ...)                                                                          \
    ct_empty_like_with(input_, &(ct_empty_like_options){CT_EMPTY_LIKE_DEFAULTS, __VA_ARGS__})
#define ct_zeros_like(...) CT_ZEROS_LIKE_(__VA_ARGS__, )
#define CT_ZEROS_LIKE_(input_, ...)                                                                          \
    ct_zeros_like_with(input_, &(ct_zeros_like_options){CT_ZEROS_LIKE_DEFAULTS, __VA_ARGS__})
#define ct_ones_like(...) CT_ONES_LIKE_(__VA_ARGS__, )
#define CT_ONES_LIKE_(input_, ...)                                                                           \
    ct_ones_like_with(input_, &(ct_ones_like_options){CT_ONES_LIKE_DEFAULTS, __VA_ARGS__})
#define ct_full_like(...) CT_FULL_LIKE_(__VA_ARGS__, )
#define CT_FULL_LIKE_(input_, fill_value_, ...)                                                              \
    ct_full_like_with(input_, fill_value_, &(ct_full_like_options){CT_FULL_LIKE_DEFAULTS, __VA_ARGS__})
#define ct_new_empty(...) CT_NEW_EMPTY_(__VA_ARGS__, )
#define CT_NEW_EMPTY_(input_, size_, ...)                                                                    \
    ct_new_empty_with(input_, size_, &(ct_new_empty_options){CT_NEW_EMPTY_DEFAULTS, __VA_ARGS__})
#define ct_new_zeros(...) CT_NEW_ZEROS_(__VA_ARGS__, )
#define CT_NEW_ZEROS_(input_, size_, ...)                                                                    \
    ct_new_zeros_with(input_, size_, &(ct_new_zeros_options){CT_NEW_ZEROS_DEFAULTS, __VA_ARGS__})
#define ct_new_ones(...) CT_NEW_ONES_(__VA_ARGS__, )
#define CT_NEW_ONES_(input_, size_, ...)                                                                     \
    ct_new_ones_with(input_, size_, &(ct_new_ones_options){CT_NEW_ONES_DEFAULTS, __VA_ARGS__})
#define ct_new_full(...) CT_NEW_FULL_(__VA_ARGS__, )
#define CT_NEW_FULL_(input_, size_, fill_value_, ...)                                                        \
    ct_new_full_with(input_, size_, fill_value_, &(ct_new_full_options){CT_NEW_FULL_DEFAULTS, __VA_ARGS__})
#define ct_arange(...) CT_ARANGE_(__VA_ARGS__, )
#define CT_ARANGE_(start_, end_, ...)                                                                        \
    ct_arange_with(start_, end_, &(ct_arange_options){CT_ARANGE_DEFAULTS, __VA_ARGS__})
#define ct_arange_out(...) CT_ARANGE_OUT_(__VA_ARGS__, )
#define CT_ARANGE_OUT_(out_, start_, end_, ...)                                                              \
    ct_arange_out_with(out_, start_, end_, &(ct_arange_options){CT_ARANGE_DEFAULTS, __VA_ARGS__})
#define ct_linspace(...) CT_LINSPACE_(__VA_ARGS__, )
#define CT_LINSPACE_(start_, end_, steps_, ...)                                                              \
    ct_linspace_with(start_, end_, steps_, &(ct_linspace_options){CT_LINSPACE_DEFAULTS, __VA_ARGS__})
#define ct_linspace_out(...) CT_LINSPACE_OUT_(__VA_ARGS__, )
#define CT_LINSPACE_OUT_(out_, start_, end_, steps_, ...)                                                    \
    ct_linspace_out_with(out_, start_, end_, steps_,                                                         \
                         &(ct_linspace_options){CT_LINSPACE_DEFAULTS, __VA_ARGS__})
#define ct_eye(...) CT_EYE_(__VA_ARGS__, )
#define CT_EYE_(n_, ...) ct_eye_with(n_, &(ct_eye_options){CT_EYE_DEFAULTS, __VA_ARGS__})
#define ct_eye_out(...) CT_EYE_OUT_(__VA_ARGS__, )
#define CT_EYE_OUT_(out_, n_, ...) ct_eye_out_with(out_, n_, &(ct_eye_options){CT_EYE_DEFAULTS, __VA_ARGS__})
#define ct_logspace(...) CT_LOGSPACE_(__VA_ARGS__, )
#define CT_LOGSPACE_(start_, end_, steps_, ...)                                                              \
    ct_logspace_with(start_, end_, steps_, &(ct_logspace_options){CT_LOGSPACE_DEFAULTS, __VA_ARGS__})
#define ct_logspace_out(...) CT_LOGSPACE_OUT_(__VA_ARGS__, )
#define CT_LOGSPACE_OUT_(out_, start_, end_, steps_, ...)                                                    \
    ct_logspace_out_with(out_, start_, end_, steps_,                                                         \
                         &(ct_logspace_options){CT_LOGSPACE_DEFAULTS, __VA_ARGS__})
#define ct_generator_new(...)                                                                                \
    ct_generator_new_with(&(ct_generator_new_options){CT_GENERATOR_NEW_DEFAULTS, __VA_ARGS__})
#define ct_rand(...) CT_RAND_(__VA_ARGS__, )
#define CT_RAND_(size_, ...) ct_rand_with(size_, &(ct_rand_options){CT_RAND_DEFAULTS, __VA_ARGS__})
#define ct_rand_out(...) CT_RAND_OUT_(__VA_ARGS__, )
#define CT_RAND_OUT_(out_, size_, ...)                                                                       \
    ct_rand_out_with(out_, size_, &(ct_rand_options){CT_RAND_DEFAULTS, __VA_ARGS__})
#define ct_randn(...) CT_RANDN_(__VA_ARGS__, )
#define CT_RANDN_(size_, ...) ct_randn_with(size_, &(ct_randn_options){CT_RANDN_DEFAULTS, __VA_ARGS__})
#define ct_randn_out(...) CT_RANDN_OUT_(__VA_ARGS__, )
#define CT_RANDN_OUT_(out_, size_, ...)                                                                      \
    ct_randn_out_with(out_, size_, &(ct_randn_options){CT_RANDN_DEFAULTS, __VA_ARGS__})
#define ct_randint(...) CT_RANDINT_(__VA_ARGS__, )
#define CT_RANDINT_(low_, high_, size_, ...)                                                                 \
    ct_randint_with(low_, high_, size_, &(ct_randint_options){CT_RANDINT_DEFAULTS, __VA_ARGS__})
#define ct_randint_out(...) CT_RANDINT_OUT_(__VA_ARGS__, )
#define CT_RANDINT_OUT_(out_, low_, high_, size_, ...)                                                       \
    ct_randint_out_with(out_, low_, high_, size_, &(ct_randint_options){CT_RANDINT_DEFAULTS, __VA_ARGS__})
#define ct_randperm(...) CT_RANDPERM_(__VA_ARGS__, )
#define CT_RANDPERM_(n_, ...) ct_randperm_with(n_, &(ct_randperm_options){CT_RANDPERM_DEFAULTS, __VA_ARGS__})
#define ct_randperm_out(...) CT_RANDPERM_OUT_(__VA_ARGS__, )
#define CT_RANDPERM_OUT_(out_, n_, ...)                                                                      \
    ct_randperm_out_with(out_, n_, &(ct_randperm_options){CT_RANDPERM_DEFAULTS, __VA_ARGS__})
#define ct_rand_like(...) CT_RAND_LIKE_(__VA_ARGS__, )
#define CT_RAND_LIKE_(input_, ...)                                                                           \
    ct_rand_like_with(input_, &(ct_rand_like_options){CT_RAND_LIKE_DEFAULTS, __VA_ARGS__})
#define ct_randn_like(...) CT_RANDN_LIKE_(__VA_ARGS__, )
#define CT_RANDN_LIKE_(input_, ...)                                                                          \
    ct_randn_like_with(input_, &(ct_randn_like_options){CT_RANDN_LIKE_DEFAULTS, __VA_ARGS__})
#define ct_normal(...) CT_NORMAL_(__VA_ARGS__, )
#define CT_NORMAL_(mean_, std_, ...)                                                                         \
    ct_normal_with(mean_, std_, &(ct_normal_options){CT_NORMAL_DEFAULTS, __VA_ARGS__})
#define ct_normal_out(...) CT_NORMAL_OUT_(__VA_ARGS__, )
#define CT_NORMAL_OUT_(out_, mean_, std_, ...)                                                               \
    ct_normal_out_with(out_, mean_, std_, &(ct_normal_options){CT_NORMAL_DEFAULTS, __VA_ARGS__})
#define ct_bernoulli(...) CT_BERNOULLI_(__VA_ARGS__, )
#define CT_BERNOULLI_(input_, ...)                                                                           \
    ct_bernoulli_with(input_, &(ct_bernoulli_options){CT_BERNOULLI_DEFAULTS, __VA_ARGS__})
#define ct_bernoulli_out(...) CT_BERNOULLI_OUT_(__VA_ARGS__, )
#define CT_BERNOULLI_OUT_(out_, input_, ...)                                                                 \
    ct_bernoulli_out_with(out_, input_, &(ct_bernoulli_options){CT_BERNOULLI_DEFAULTS, __VA_ARGS__})
#define ct_multinomial(...) CT_MULTINOMIAL_(__VA_ARGS__, )
#define CT_MULTINOMIAL_(input_, num_samples_, ...)                                                           \
    ct_multinomial_with(input_, num_samples_, &(ct_multinomial_options){CT_MULTINOMIAL_DEFAULTS, __VA_ARGS__})
#define ct_multinomial_out(...) CT_MULTINOMIAL_OUT_(__VA_ARGS__, )
#define CT_MULTINOMIAL_OUT_(out_, input_, num_samples_, ...)                                                 \
    ct_multinomial_out_with(out_, input_, num_samples_,                                                      \
                            &(ct_multinomial_options){CT_MULTINOMIAL_DEFAULTS, __VA_ARGS__})
#define ct_uniform_(...) CT_UNIFORM_INPLACE_(__VA_ARGS__, )
#define CT_UNIFORM_INPLACE_(input_, ...)                                                                     \
    ct_uniform_with_(input_, &(ct_uniform_inplace_options){CT_UNIFORM_INPLACE_DEFAULTS, __VA_ARGS__})
#define ct_normal_(...) CT_NORMAL_INPLACE_(__VA_ARGS__, )
#define CT_NORMAL_INPLACE_(input_, ...)                                                                      \
    ct_normal_with_(input_, &(ct_normal_inplace_options){CT_NORMAL_INPLACE_DEFAULTS, __VA_ARGS__})
#define ct_trunc_normal_(...) CT_TRUNC_NORMAL_INPLACE_(__VA_ARGS__, )
#define CT_TRUNC_NORMAL_INPLACE_(tensor_, ...)                                                               \
    ct_trunc_normal_with_(tensor_,                                                                           \
                          &(ct_trunc_normal_inplace_options){CT_TRUNC_NORMAL_INPLACE_DEFAULTS, __VA_ARGS__})
#define ct_bernoulli_(...) CT_BERNOULLI_INPLACE_(__VA_ARGS__, )
#define CT_BERNOULLI_INPLACE_(input_, ...)                                                                   \
    ct_bernoulli_with_(input_, &(ct_bernoulli_inplace_options){CT_BERNOULLI_INPLACE_DEFAULTS, __VA_ARGS__})
#define ct_exponential_(...) CT_EXPONENTIAL_INPLACE_(__VA_ARGS__, )
#define CT_EXPONENTIAL_INPLACE_(input_, ...)                                                                 \
    ct_exponential_with_(input_,                                                                             \
                         &(ct_exponential_inplace_options){CT_EXPONENTIAL_INPLACE_DEFAULTS, __VA_ARGS__})
#define ct_random_(...) CT_RANDOM_INPLACE_(__VA_ARGS__, )
#define CT_RANDOM_INPLACE_(input_, ...)                                                                      \
    ct_random_with_(input_, &(ct_random_inplace_options){CT_RANDOM_INPLACE_DEFAULTS, __VA_ARGS__})
#define ct_log_normal_(...) CT_LOG_NORMAL_INPLACE_(__VA_ARGS__, )
#define CT_LOG_NORMAL_INPLACE_(input_, ...)                                                                  \
    ct_log_normal_with_(input_, &(ct_log_normal_inplace_options){CT_LOG_NORMAL_INPLACE_DEFAULTS, __VA_ARGS__})
#define ct_cauchy_(...) CT_CAUCHY_INPLACE_(__VA_ARGS__, )
#define CT_CAUCHY_INPLACE_(input_, ...)                                                                      \
    ct_cauchy_with_(input_, &(ct_cauchy_inplace_options){CT_CAUCHY_INPLACE_DEFAULTS, __VA_ARGS__})
#define ct_geometric_(...) CT_GEOMETRIC_INPLACE_(__VA_ARGS__, )
#define CT_GEOMETRIC_INPLACE_(input_, p_, ...)                                                               \
    ct_geometric_with_(input_, p_,                                                                           \
                       &(ct_geometric_inplace_options){CT_GEOMETRIC_INPLACE_DEFAULTS, __VA_ARGS__})
#define ct_dropout(...) CT_DROPOUT_(__VA_ARGS__, )
#define CT_DROPOUT_(input_, ...)                                                                             \
    ct_dropout_with(input_, &(ct_dropout_options){CT_DROPOUT_DEFAULTS, __VA_ARGS__})
#define ct_dropout_(...) CT_DROPOUT_INPLACE_(__VA_ARGS__, )
#define CT_DROPOUT_INPLACE_(input_, ...)                                                                     \
    ct_dropout_with_(input_, &(ct_dropout_options){CT_DROPOUT_DEFAULTS, __VA_ARGS__})
#define ct_dropout1d(...) CT_DROPOUT1D_(__VA_ARGS__, )
#define CT_DROPOUT1D_(input_, ...)                                                                           \
    ct_dropout1d_with(input_, &(ct_dropout1d_options){CT_DROPOUT1D_DEFAULTS, __VA_ARGS__})
#define ct_dropout1d_(...) CT_DROPOUT1D_INPLACE_(__VA_ARGS__, )
#define CT_DROPOUT1D_INPLACE_(input_, ...)                                                                   \
    ct_dropout1d_with_(input_, &(ct_dropout1d_options){CT_DROPOUT1D_DEFAULTS, __VA_ARGS__})
#define ct_dropout2d(...) CT_DROPOUT2D_(__VA_ARGS__, )
#define CT_DROPOUT2D_(input_, ...)                                                                           \
    ct_dropout2d_with(input_, &(ct_dropout2d_options){CT_DROPOUT2D_DEFAULTS, __VA_ARGS__})
#define ct_dropout2d_(...) CT_DROPOUT2D_INPLACE_(__VA_ARGS__, )
#define CT_DROPOUT2D_INPLACE_(input_, ...)                                                                   \
    ct_dropout2d_with_(input_, &(ct_dropout2d_options){CT_DROPOUT2D_DEFAULTS, __VA_ARGS__})
#define ct_dropout3d(...) CT_DROPOUT3D_(__VA_ARGS__, )
#define CT_DROPOUT3D_(input_, ...)                                                                           \
    ct_dropout3d_with(input_, &(ct_dropout3d_options){CT_DROPOUT3D_DEFAULTS, __VA_ARGS__})
#define ct_dropout3d_(...) CT_DROPOUT3D_INPLACE_(__VA_ARGS__, )
#define CT_DROPOUT3D_INPLACE_(input_, ...)                                                                   \
    ct_dropout3d_with_(input_, &(ct_dropout3d_options){CT_DROPOUT3D_DEFAULTS, __VA_ARGS__})
#define ct_alpha_dropout(...) CT_ALPHA_DROPOUT_(__VA_ARGS__, )
#define CT_ALPHA_DROPOUT_(input_, ...)                                                                       \
    ct_alpha_dropout_with(input_, &(ct_alpha_dropout_options){CT_ALPHA_DROPOUT_DEFAULTS, __VA_ARGS__})
#define ct_alpha_dropout_(...) CT_ALPHA_DROPOUT_INPLACE_(__VA_ARGS__, )
#define CT_ALPHA_DROPOUT_INPLACE_(input_, ...)                                                               \
    ct_alpha_dropout_with_(input_, &(ct_alpha_dropout_options){CT_ALPHA_DROPOUT_DEFAULTS, __VA_ARGS__})
#define ct_poisson(...) CT_POISSON_(__VA_ARGS__, )
#define CT_POISSON_(input_, ...)                                                                             \
    ct_poisson_with(input_, &(ct_poisson_options){CT_POISSON_DEFAULTS, __VA_ARGS__})
#define ct_binomial(...) CT_BINOMIAL_(__VA_ARGS__, )
#define CT_BINOMIAL_(count_, prob_, ...)                                                                     \
    ct_binomial_with(count_, prob_, &(ct_binomial_options){CT_BINOMIAL_DEFAULTS, __VA_ARGS__})
#define ct_rand_gamma(...) CT_RAND_GAMMA_(__VA_ARGS__, )
#define CT_RAND_GAMMA_(concentration_, ...)                                                                  \
    ct_rand_gamma_with(concentration_, &(ct_rand_gamma_options){CT_RAND_GAMMA_DEFAULTS, __VA_ARGS__})
#define ct_rand_beta(...) CT_RAND_BETA_(__VA_ARGS__, )
#define CT_RAND_BETA_(concentration1_, concentration0_, ...)                                                 \
    ct_rand_beta_with(concentration1_, concentration0_,                                                      \
                      &(ct_rand_beta_options){CT_RAND_BETA_DEFAULTS, __VA_ARGS__})
#define ct_multivariate_normal(...) CT_MULTIVARIATE_NORMAL_(__VA_ARGS__, )
#define CT_MULTIVARIATE_NORMAL_(loc_, ...)                                                                   \
    ct_multivariate_normal_with(                                                                             \
        loc_, &(ct_multivariate_normal_options){CT_MULTIVARIATE_NORMAL_DEFAULTS, __VA_ARGS__})
#define ct_to(...) CT_TO_(__VA_ARGS__, )
#define CT_TO_(input_, ...) ct_to_with(input_, &(ct_to_options){CT_TO_DEFAULTS, __VA_ARGS__})
#define ct_to_(...) CT_TO_INPLACE_(__VA_ARGS__, )
#define CT_TO_INPLACE_(input_, ...)                                                                          \
    ct_to_with_(input_, &(ct_to_inplace_options){CT_TO_INPLACE_DEFAULTS, __VA_ARGS__})
#define ct_copy_(...) CT_COPY_INPLACE_(__VA_ARGS__, )
#define CT_COPY_INPLACE_(input_, src_, ...)                                                                  \
    ct_copy_with_(input_, src_, &(ct_copy_inplace_options){CT_COPY_INPLACE_DEFAULTS, __VA_ARGS__})
#define ct_flatten(...) CT_FLATTEN_(__VA_ARGS__, )
#define CT_FLATTEN_(input_, ...)                                                                             \
    ct_flatten_with(input_, &(ct_flatten_options){CT_FLATTEN_DEFAULTS, __VA_ARGS__})
#define ct_squeeze(...) CT_SQUEEZE_(__VA_ARGS__, )
#define CT_SQUEEZE_(input_, ...)                                                                             \
    ct_squeeze_with(input_, &(ct_squeeze_options){CT_SQUEEZE_DEFAULTS, __VA_ARGS__})
#define ct_meshgrid(...) CT_MESHGRID_(__VA_ARGS__, )
#define CT_MESHGRID_(tensors_, ...)                                                                          \
    ct_meshgrid_with(tensors_, &(ct_meshgrid_options){CT_MESHGRID_DEFAULTS, __VA_ARGS__})
#define ct_squeeze_(...) CT_SQUEEZE_INPLACE_(__VA_ARGS__, )
#define CT_SQUEEZE_INPLACE_(input_, ...)                                                                     \
    ct_squeeze_with_(input_, &(ct_squeeze_inplace_options){CT_SQUEEZE_INPLACE_DEFAULTS, __VA_ARGS__})
#define ct_diagonal(...) CT_DIAGONAL_(__VA_ARGS__, )
#define CT_DIAGONAL_(input_, ...)                                                                            \
    ct_diagonal_with(input_, &(ct_diagonal_options){CT_DIAGONAL_DEFAULTS, __VA_ARGS__})
#define ct_split(...) CT_SPLIT_(__VA_ARGS__, )
#define CT_SPLIT_(input_, split_size_, ...)                                                                  \
    ct_split_with(input_, split_size_, &(ct_split_options){CT_SPLIT_DEFAULTS, __VA_ARGS__})
#define ct_split_with_sizes(...) CT_SPLIT_WITH_SIZES_(__VA_ARGS__, )
#define CT_SPLIT_WITH_SIZES_(input_, split_sizes_, ...)                                                      \
    ct_split_with_sizes_with(input_, split_sizes_,                                                           \
                             &(ct_split_with_sizes_options){CT_SPLIT_WITH_SIZES_DEFAULTS, __VA_ARGS__})
#define ct_chunk(...) CT_CHUNK_(__VA_ARGS__, )
#define CT_CHUNK_(input_, chunks_, ...)                                                                      \
    ct_chunk_with(input_, chunks_, &(ct_chunk_options){CT_CHUNK_DEFAULTS, __VA_ARGS__})
#define ct_tensor_split(...) CT_TENSOR_SPLIT_(__VA_ARGS__, )
#define CT_TENSOR_SPLIT_(input_, sections_, ...)                                                             \
    ct_tensor_split_with(input_, sections_, &(ct_tensor_split_options){CT_TENSOR_SPLIT_DEFAULTS, __VA_ARGS__})
#define ct_unbind(...) CT_UNBIND_(__VA_ARGS__, )
#define CT_UNBIND_(input_, ...) ct_unbind_with(input_, &(ct_unbind_options){CT_UNBIND_DEFAULTS, __VA_ARGS__})
#define ct_as_strided(...) CT_AS_STRIDED_(__VA_ARGS__, )
#define CT_AS_STRIDED_(input_, size_, stride_, ...)                                                          \
    ct_as_strided_with(input_, size_, stride_, &(ct_as_strided_options){CT_AS_STRIDED_DEFAULTS, __VA_ARGS__})
#define ct_tensor_split_indices(...) CT_TENSOR_SPLIT_INDICES_(__VA_ARGS__, )
#define CT_TENSOR_SPLIT_INDICES_(input_, indices_, ...)                                                      \
    ct_tensor_split_indices_with(                                                                            \
        input_, indices_, &(ct_tensor_split_indices_options){CT_TENSOR_SPLIT_INDICES_DEFAULTS, __VA_ARGS__})
#define ct_combinations(...) CT_COMBINATIONS_(__VA_ARGS__, )
#define CT_COMBINATIONS_(input_, ...)                                                                        \
    ct_combinations_with(input_, &(ct_combinations_options){CT_COMBINATIONS_DEFAULTS, __VA_ARGS__})
#define ct_diagonal_scatter(...) CT_DIAGONAL_SCATTER_(__VA_ARGS__, )
#define CT_DIAGONAL_SCATTER_(input_, src_, ...)                                                              \
    ct_diagonal_scatter_with(input_, src_,                                                                   \
                             &(ct_diagonal_scatter_options){CT_DIAGONAL_SCATTER_DEFAULTS, __VA_ARGS__})
#define ct_slice_scatter(...) CT_SLICE_SCATTER_(__VA_ARGS__, )
#define CT_SLICE_SCATTER_(input_, src_, ...)                                                                 \
    ct_slice_scatter_with(input_, src_, &(ct_slice_scatter_options){CT_SLICE_SCATTER_DEFAULTS, __VA_ARGS__})
#define ct_cat(...) CT_CAT_(__VA_ARGS__, )
#define CT_CAT_(tensors_, ...) ct_cat_with(tensors_, &(ct_cat_options){CT_CAT_DEFAULTS, __VA_ARGS__})
#define ct_cat_out(...) CT_CAT_OUT_(__VA_ARGS__, )
#define CT_CAT_OUT_(out_, tensors_, ...)                                                                     \
    ct_cat_out_with(out_, tensors_, &(ct_cat_options){CT_CAT_DEFAULTS, __VA_ARGS__})
#define ct_stack(...) CT_STACK_(__VA_ARGS__, )
#define CT_STACK_(tensors_, ...) ct_stack_with(tensors_, &(ct_stack_options){CT_STACK_DEFAULTS, __VA_ARGS__})
#define ct_stack_out(...) CT_STACK_OUT_(__VA_ARGS__, )
#define CT_STACK_OUT_(out_, tensors_, ...)                                                                   \
    ct_stack_out_with(out_, tensors_, &(ct_stack_options){CT_STACK_DEFAULTS, __VA_ARGS__})
#define ct_repeat_interleave(...) CT_REPEAT_INTERLEAVE_(__VA_ARGS__, )
#define CT_REPEAT_INTERLEAVE_(input_, repeats_, ...)                                                         \
    ct_repeat_interleave_with(input_, repeats_,                                                              \
                              &(ct_repeat_interleave_options){CT_REPEAT_INTERLEAVE_DEFAULTS, __VA_ARGS__})
#define ct_roll(...) CT_ROLL_(__VA_ARGS__, )
#define CT_ROLL_(input_, shifts_, ...)                                                                       \
    ct_roll_with(input_, shifts_, &(ct_roll_options){CT_ROLL_DEFAULTS, __VA_ARGS__})
#define ct_rot90(...) CT_ROT90_(__VA_ARGS__, )
#define CT_ROT90_(input_, ...) ct_rot90_with(input_, &(ct_rot90_options){CT_ROT90_DEFAULTS, __VA_ARGS__})
#define ct_pad(...) CT_PAD_(__VA_ARGS__, )
#define CT_PAD_(input_, pad_, ...) ct_pad_with(input_, pad_, &(ct_pad_options){CT_PAD_DEFAULTS, __VA_ARGS__})
#define ct_diag(...) CT_DIAG_(__VA_ARGS__, )
#define CT_DIAG_(input_, ...) ct_diag_with(input_, &(ct_diag_options){CT_DIAG_DEFAULTS, __VA_ARGS__})
#define ct_diag_out(...) CT_DIAG_OUT_(__VA_ARGS__, )
#define CT_DIAG_OUT_(out_, input_, ...)                                                                      \
    ct_diag_out_with(out_, input_, &(ct_diag_options){CT_DIAG_DEFAULTS, __VA_ARGS__})
#define ct_tril(...) CT_TRIL_(__VA_ARGS__, )
#define CT_TRIL_(input_, ...) ct_tril_with(input_, &(ct_tril_options){CT_TRIL_DEFAULTS, __VA_ARGS__})
#define ct_tril_out(...) CT_TRIL_OUT_(__VA_ARGS__, )
#define CT_TRIL_OUT_(out_, input_, ...)                                                                      \
    ct_tril_out_with(out_, input_, &(ct_tril_options){CT_TRIL_DEFAULTS, __VA_ARGS__})
#define ct_tril_(...) CT_TRIL_INPLACE_(__VA_ARGS__, )
#define CT_TRIL_INPLACE_(input_, ...) ct_tril_with_(input_, &(ct_tril_options){CT_TRIL_DEFAULTS, __VA_ARGS__})
#define ct_triu(...) CT_TRIU_(__VA_ARGS__, )
#define CT_TRIU_(input_, ...) ct_triu_with(input_, &(ct_triu_options){CT_TRIU_DEFAULTS, __VA_ARGS__})
#define ct_triu_out(...) CT_TRIU_OUT_(__VA_ARGS__, )
#define CT_TRIU_OUT_(out_, input_, ...)                                                                      \
    ct_triu_out_with(out_, input_, &(ct_triu_options){CT_TRIU_DEFAULTS, __VA_ARGS__})
#define ct_triu_(...) CT_TRIU_INPLACE_(__VA_ARGS__, )
#define CT_TRIU_INPLACE_(input_, ...) ct_triu_with_(input_, &(ct_triu_options){CT_TRIU_DEFAULTS, __VA_ARGS__})
#define ct_diag_embed(...) CT_DIAG_EMBED_(__VA_ARGS__, )
#define CT_DIAG_EMBED_(input_, ...)                                                                          \
    ct_diag_embed_with(input_, &(ct_diag_embed_options){CT_DIAG_EMBED_DEFAULTS, __VA_ARGS__})
#define ct_tril_indices(...) CT_TRIL_INDICES_(__VA_ARGS__, )
#define CT_TRIL_INDICES_(row_, col_, ...)                                                                    \
    ct_tril_indices_with(row_, col_, &(ct_tril_indices_options){CT_TRIL_INDICES_DEFAULTS, __VA_ARGS__})
#define ct_triu_indices(...) CT_TRIU_INDICES_(__VA_ARGS__, )
#define CT_TRIU_INDICES_(row_, col_, ...)                                                                    \
    ct_triu_indices_with(row_, col_, &(ct_triu_indices_options){CT_TRIU_INDICES_DEFAULTS, __VA_ARGS__})
#define ct_index_put(...) CT_INDEX_PUT_(__VA_ARGS__, )
#define CT_INDEX_PUT_(input_, indices_, values_, ...)                                                        \
    ct_index_put_with(input_, indices_, values_, &(ct_index_put_options){CT_INDEX_PUT_DEFAULTS, __VA_ARGS__})
#define ct_index_put_(...) CT_INDEX_PUT_INPLACE_(__VA_ARGS__, )
#define CT_INDEX_PUT_INPLACE_(input_, indices_, values_, ...)                                                \
    ct_index_put_with_(input_, indices_, values_, &(ct_index_put_options){CT_INDEX_PUT_DEFAULTS, __VA_ARGS__})
#define ct_index_add(...) CT_INDEX_ADD_(__VA_ARGS__, )
#define CT_INDEX_ADD_(input_, dim_, index_, source_, ...)                                                    \
    ct_index_add_with(input_, dim_, index_, source_,                                                         \
                      &(ct_index_add_options){CT_INDEX_ADD_DEFAULTS, __VA_ARGS__})
#define ct_index_add_out(...) CT_INDEX_ADD_OUT_(__VA_ARGS__, )
#define CT_INDEX_ADD_OUT_(out_, input_, dim_, index_, source_, ...)                                          \
    ct_index_add_out_with(out_, input_, dim_, index_, source_,                                               \
                          &(ct_index_add_options){CT_INDEX_ADD_DEFAULTS, __VA_ARGS__})
#define ct_index_add_(...) CT_INDEX_ADD_INPLACE_(__VA_ARGS__, )
#define CT_INDEX_ADD_INPLACE_(input_, dim_, index_, source_, ...)                                            \
    ct_index_add_with_(input_, dim_, index_, source_,                                                        \
                       &(ct_index_add_options){CT_INDEX_ADD_DEFAULTS, __VA_ARGS__})
#define ct_put(...) CT_PUT_(__VA_ARGS__, )
#define CT_PUT_(input_, index_, source_, ...)                                                                \
    ct_put_with(input_, index_, source_, &(ct_put_options){CT_PUT_DEFAULTS, __VA_ARGS__})
#define ct_put_(...) CT_PUT_INPLACE_(__VA_ARGS__, )
#define CT_PUT_INPLACE_(input_, index_, source_, ...)                                                        \
    ct_put_with_(input_, index_, source_, &(ct_put_options){CT_PUT_DEFAULTS, __VA_ARGS__})
#define ct_index_reduce(...) CT_INDEX_REDUCE_(__VA_ARGS__, )
#define CT_INDEX_REDUCE_(input_, dim_, index_, source_, reduce_, ...)                                        \
    ct_index_reduce_with(input_, dim_, index_, source_, reduce_,                                             \
                         &(ct_index_reduce_options){CT_INDEX_REDUCE_DEFAULTS, __VA_ARGS__})
#define ct_index_reduce_(...) CT_INDEX_REDUCE_INPLACE_(__VA_ARGS__, )
#define CT_INDEX_REDUCE_INPLACE_(input_, dim_, index_, source_, reduce_, ...)                                \
    ct_index_reduce_with_(input_, dim_, index_, source_, reduce_,                                            \
                          &(ct_index_reduce_options){CT_INDEX_REDUCE_DEFAULTS, __VA_ARGS__})
#define ct_scatter_reduce(...) CT_SCATTER_REDUCE_(__VA_ARGS__, )
#define CT_SCATTER_REDUCE_(input_, dim_, index_, src_, reduce_, ...)                                         \
    ct_scatter_reduce_with(input_, dim_, index_, src_, reduce_,                                              \
                           &(ct_scatter_reduce_options){CT_SCATTER_REDUCE_DEFAULTS, __VA_ARGS__})
#define ct_scatter_reduce_out(...) CT_SCATTER_REDUCE_OUT_(__VA_ARGS__, )
#define CT_SCATTER_REDUCE_OUT_(out_, input_, dim_, index_, src_, reduce_, ...)                               \
    ct_scatter_reduce_out_with(out_, input_, dim_, index_, src_, reduce_,                                    \
                               &(ct_scatter_reduce_options){CT_SCATTER_REDUCE_DEFAULTS, __VA_ARGS__})
#define ct_scatter_reduce_(...) CT_SCATTER_REDUCE_INPLACE_(__VA_ARGS__, )
#define CT_SCATTER_REDUCE_INPLACE_(input_, dim_, index_, src_, reduce_, ...)                                 \
    ct_scatter_reduce_with_(input_, dim_, index_, src_, reduce_,                                             \
                            &(ct_scatter_reduce_options){CT_SCATTER_REDUCE_DEFAULTS, __VA_ARGS__})
#define ct_take_along_dim(...) CT_TAKE_ALONG_DIM_(__VA_ARGS__, )
#define CT_TAKE_ALONG_DIM_(input_, indices_, ...)                                                            \
    ct_take_along_dim_with(input_, indices_,                                                                 \
                           &(ct_take_along_dim_options){CT_TAKE_ALONG_DIM_DEFAULTS, __VA_ARGS__})
#define ct_take_along_dim_out(...) CT_TAKE_ALONG_DIM_OUT_(__VA_ARGS__, )
#define CT_TAKE_ALONG_DIM_OUT_(out_, input_, indices_, ...)                                                  \
    ct_take_along_dim_out_with(out_, input_, indices_,                                                       \
                               &(ct_take_along_dim_options){CT_TAKE_ALONG_DIM_DEFAULTS, __VA_ARGS__})
#define ct_embedding(...) CT_EMBEDDING_(__VA_ARGS__, )
#define CT_EMBEDDING_(input_, weight_, ...)                                                                  \
    ct_embedding_with(input_, weight_, &(ct_embedding_options){CT_EMBEDDING_DEFAULTS, __VA_ARGS__})
#define ct_one_hot(...) CT_ONE_HOT_(__VA_ARGS__, )
#define CT_ONE_HOT_(input_, ...)                                                                             \
    ct_one_hot_with(input_, &(ct_one_hot_options){CT_ONE_HOT_DEFAULTS, __VA_ARGS__})
#define ct_embedding_bag(...) CT_EMBEDDING_BAG_(__VA_ARGS__, )
#define CT_EMBEDDING_BAG_(input_, weight_, ...)                                                              \
    ct_embedding_bag_with(input_, weight_,                                                                   \
                          &(ct_embedding_bag_options){CT_EMBEDDING_BAG_DEFAULTS, __VA_ARGS__})
#define ct_add(...) CT_ADD_(__VA_ARGS__, )
#define CT_ADD_(input_, other_, ...)                                                                         \
    ct_add_with(input_, other_, &(ct_add_options){CT_ADD_DEFAULTS, __VA_ARGS__})
#define ct_add_out(...) CT_ADD_OUT_(__VA_ARGS__, )
#define CT_ADD_OUT_(out_, input_, other_, ...)                                                               \
    ct_add_out_with(out_, input_, other_, &(ct_add_options){CT_ADD_DEFAULTS, __VA_ARGS__})
#define ct_add_(...) CT_ADD_INPLACE_(__VA_ARGS__, )
#define CT_ADD_INPLACE_(input_, other_, ...)                                                                 \
    ct_add_with_(input_, other_, &(ct_add_options){CT_ADD_DEFAULTS, __VA_ARGS__})
#define ct_sub(...) CT_SUB_(__VA_ARGS__, )
#define CT_SUB_(input_, other_, ...)                                                                         \
    ct_sub_with(input_, other_, &(ct_sub_options){CT_SUB_DEFAULTS, __VA_ARGS__})
#define ct_sub_out(...) CT_SUB_OUT_(__VA_ARGS__, )
#define CT_SUB_OUT_(out_, input_, other_, ...)                                                               \
    ct_sub_out_with(out_, input_, other_, &(ct_sub_options){CT_SUB_DEFAULTS, __VA_ARGS__})
#define ct_sub_(...) CT_SUB_INPLACE_(__VA_ARGS__, )
#define CT_SUB_INPLACE_(input_, other_, ...)                                                                 \
    ct_sub_with_(input_, other_, &(ct_sub_options){CT_SUB_DEFAULTS, __VA_ARGS__})
#define ct_div(...) CT_DIV_(__VA_ARGS__, )
#define CT_DIV_(input_, other_, ...)                                                                         \
    ct_div_with(input_, other_, &(ct_div_options){CT_DIV_DEFAULTS, __VA_ARGS__})
#define ct_div_out(...) CT_DIV_OUT_(__VA_ARGS__, )
#define CT_DIV_OUT_(out_, input_, other_, ...)                                                               \
    ct_div_out_with(out_, input_, other_, &(ct_div_options){CT_DIV_DEFAULTS, __VA_ARGS__})
#define ct_div_(...) CT_DIV_INPLACE_(__VA_ARGS__, )
#define CT_DIV_INPLACE_(input_, other_, ...)                                                                 \
    ct_div_with_(input_, other_, &(ct_div_options){CT_DIV_DEFAULTS, __VA_ARGS__})
#define ct_clamp(...) CT_CLAMP_(__VA_ARGS__, )
#define CT_CLAMP_(input_, ...) ct_clamp_with(input_, &(ct_clamp_options){CT_CLAMP_DEFAULTS, __VA_ARGS__})
#define ct_clamp_out(...) CT_CLAMP_OUT_(__VA_ARGS__, )
#define CT_CLAMP_OUT_(out_, input_, ...)                                                                     \
    ct_clamp_out_with(out_, input_, &(ct_clamp_options){CT_CLAMP_DEFAULTS, __VA_ARGS__})
#define ct_clamp_(...) CT_CLAMP_INPLACE_(__VA_ARGS__, )
#define CT_CLAMP_INPLACE_(input_, ...)                                                                       \
    ct_clamp_with_(input_, &(ct_clamp_options){CT_CLAMP_DEFAULTS, __VA_ARGS__})
#define ct_round(...) CT_ROUND_(__VA_ARGS__, )
#define CT_ROUND_(input_, ...) ct_round_with(input_, &(ct_round_options){CT_ROUND_DEFAULTS, __VA_ARGS__})
#define ct_round_out(...) CT_ROUND_OUT_(__VA_ARGS__, )
#define CT_ROUND_OUT_(out_, input_, ...)                                                                     \
    ct_round_out_with(out_, input_, &(ct_round_options){CT_ROUND_DEFAULTS, __VA_ARGS__})
#define ct_round_(...) CT_ROUND_INPLACE_(__VA_ARGS__, )
#define CT_ROUND_INPLACE_(input_, ...)                                                                       \
    ct_round_with_(input_, &(ct_round_options){CT_ROUND_DEFAULTS, __VA_ARGS__})
#define ct_addcmul(...) CT_ADDCMUL_(__VA_ARGS__, )
#define CT_ADDCMUL_(input_, tensor1_, tensor2_, ...)                                                         \
    ct_addcmul_with(input_, tensor1_, tensor2_, &(ct_addcmul_options){CT_ADDCMUL_DEFAULTS, __VA_ARGS__})
#define ct_addcmul_out(...) CT_ADDCMUL_OUT_(__VA_ARGS__, )
#define CT_ADDCMUL_OUT_(out_, input_, tensor1_, tensor2_, ...)                                               \
    ct_addcmul_out_with(out_, input_, tensor1_, tensor2_,                                                    \
                        &(ct_addcmul_options){CT_ADDCMUL_DEFAULTS, __VA_ARGS__})
#define ct_addcmul_(...) CT_ADDCMUL_INPLACE_(__VA_ARGS__, )
#define CT_ADDCMUL_INPLACE_(input_, tensor1_, tensor2_, ...)                                                 \
    ct_addcmul_with_(input_, tensor1_, tensor2_, &(ct_addcmul_options){CT_ADDCMUL_DEFAULTS, __VA_ARGS__})
#define ct_addcdiv(...) CT_ADDCDIV_(__VA_ARGS__, )
#define CT_ADDCDIV_(input_, tensor1_, tensor2_, ...)                                                         \
    ct_addcdiv_with(input_, tensor1_, tensor2_, &(ct_addcdiv_options){CT_ADDCDIV_DEFAULTS, __VA_ARGS__})
#define ct_addcdiv_out(...) CT_ADDCDIV_OUT_(__VA_ARGS__, )
#define CT_ADDCDIV_OUT_(out_, input_, tensor1_, tensor2_, ...)                                               \
    ct_addcdiv_out_with(out_, input_, tensor1_, tensor2_,                                                    \
                        &(ct_addcdiv_options){CT_ADDCDIV_DEFAULTS, __VA_ARGS__})
#define ct_addcdiv_(...) CT_ADDCDIV_INPLACE_(__VA_ARGS__, )
#define CT_ADDCDIV_INPLACE_(input_, tensor1_, tensor2_, ...)                                                 \
    ct_addcdiv_with_(input_, tensor1_, tensor2_, &(ct_addcdiv_options){CT_ADDCDIV_DEFAULTS, __VA_ARGS__})
#define ct_nan_to_num(...) CT_NAN_TO_NUM_(__VA_ARGS__, )
#define CT_NAN_TO_NUM_(input_, ...)                                                                          \
    ct_nan_to_num_with(input_, &(ct_nan_to_num_options){CT_NAN_TO_NUM_DEFAULTS, __VA_ARGS__})
#define ct_nan_to_num_out(...) CT_NAN_TO_NUM_OUT_(__VA_ARGS__, )
#define CT_NAN_TO_NUM_OUT_(out_, input_, ...)                                                                \
    ct_nan_to_num_out_with(out_, input_, &(ct_nan_to_num_options){CT_NAN_TO_NUM_DEFAULTS, __VA_ARGS__})
#define ct_nan_to_num_(...) CT_NAN_TO_NUM_INPLACE_(__VA_ARGS__, )
#define CT_NAN_TO_NUM_INPLACE_(input_, ...)                                                                  \
    ct_nan_to_num_with_(input_, &(ct_nan_to_num_options){CT_NAN_TO_NUM_DEFAULTS, __VA_ARGS__})
#define ct_logit(...) CT_LOGIT_(__VA_ARGS__, )
#define CT_LOGIT_(input_, ...) ct_logit_with(input_, &(ct_logit_options){CT_LOGIT_DEFAULTS, __VA_ARGS__})
#define ct_logit_out(...) CT_LOGIT_OUT_(__VA_ARGS__, )
#define CT_LOGIT_OUT_(out_, input_, ...)                                                                     \
    ct_logit_out_with(out_, input_, &(ct_logit_options){CT_LOGIT_DEFAULTS, __VA_ARGS__})
#define ct_logit_(...) CT_LOGIT_INPLACE_(__VA_ARGS__, )
#define CT_LOGIT_INPLACE_(input_, ...)                                                                       \
    ct_logit_with_(input_, &(ct_logit_options){CT_LOGIT_DEFAULTS, __VA_ARGS__})
#define ct_isclose(...) CT_ISCLOSE_(__VA_ARGS__, )
#define CT_ISCLOSE_(input_, other_, ...)                                                                     \
    ct_isclose_with(input_, other_, &(ct_isclose_options){CT_ISCLOSE_DEFAULTS, __VA_ARGS__})
#define ct_allclose(...) CT_ALLCLOSE_(__VA_ARGS__, )
#define CT_ALLCLOSE_(input_, other_, ...)                                                                    \
    ct_allclose_with(input_, other_, &(ct_allclose_options){CT_ALLCLOSE_DEFAULTS, __VA_ARGS__})
#define ct_sum(...) CT_SUM_(__VA_ARGS__, )
#define CT_SUM_(input_, ...) ct_sum_with(input_, &(ct_sum_options){CT_SUM_DEFAULTS, __VA_ARGS__})
#define ct_sum_out(...) CT_SUM_OUT_(__VA_ARGS__, )
#define CT_SUM_OUT_(out_, input_, ...)                                                                       \
    ct_sum_out_with(out_, input_, &(ct_sum_options){CT_SUM_DEFAULTS, __VA_ARGS__})
#define ct_mean(...) CT_MEAN_(__VA_ARGS__, )
#define CT_MEAN_(input_, ...) ct_mean_with(input_, &(ct_mean_options){CT_MEAN_DEFAULTS, __VA_ARGS__})
#define ct_mean_out(...) CT_MEAN_OUT_(__VA_ARGS__, )
#define CT_MEAN_OUT_(out_, input_, ...)                                                                      \
    ct_mean_out_with(out_, input_, &(ct_mean_options){CT_MEAN_DEFAULTS, __VA_ARGS__})
#define ct_prod(...) CT_PROD_(__VA_ARGS__, )
#define CT_PROD_(input_, ...) ct_prod_with(input_, &(ct_prod_options){CT_PROD_DEFAULTS, __VA_ARGS__})
#define ct_prod_out(...) CT_PROD_OUT_(__VA_ARGS__, )
#define CT_PROD_OUT_(out_, input_, ...)                                                                      \
    ct_prod_out_with(out_, input_, &(ct_prod_options){CT_PROD_DEFAULTS, __VA_ARGS__})
#define ct_amax(...) CT_AMAX_(__VA_ARGS__, )
#define CT_AMAX_(input_, ...) ct_amax_with(input_, &(ct_amax_options){CT_AMAX_DEFAULTS, __VA_ARGS__})
#define ct_amax_out(...) CT_AMAX_OUT_(__VA_ARGS__, )
#define CT_AMAX_OUT_(out_, input_, ...)                                                                      \
    ct_amax_out_with(out_, input_, &(ct_amax_options){CT_AMAX_DEFAULTS, __VA_ARGS__})
#define ct_amin(...) CT_AMIN_(__VA_ARGS__, )
#define CT_AMIN_(input_, ...) ct_amin_with(input_, &(ct_amin_options){CT_AMIN_DEFAULTS, __VA_ARGS__})
#define ct_amin_out(...) CT_AMIN_OUT_(__VA_ARGS__, )
#define CT_AMIN_OUT_(out_, input_, ...)                                                                      \
    ct_amin_out_with(out_, input_, &(ct_amin_options){CT_AMIN_DEFAULTS, __VA_ARGS__})
#define ct_all(...) CT_ALL_(__VA_ARGS__, )
#define CT_ALL_(input_, ...) ct_all_with(input_, &(ct_all_options){CT_ALL_DEFAULTS, __VA_ARGS__})
#define ct_all_out(...) CT_ALL_OUT_(__VA_ARGS__, )
#define CT_ALL_OUT_(out_, input_, ...)                                                                       \
    ct_all_out_with(out_, input_, &(ct_all_options){CT_ALL_DEFAULTS, __VA_ARGS__})
#define ct_any(...) CT_ANY_(__VA_ARGS__, )
#define CT_ANY_(input_, ...) ct_any_with(input_, &(ct_any_options){CT_ANY_DEFAULTS, __VA_ARGS__})
#define ct_any_out(...) CT_ANY_OUT_(__VA_ARGS__, )
#define CT_ANY_OUT_(out_, input_, ...)                                                                       \
    ct_any_out_with(out_, input_, &(ct_any_options){CT_ANY_DEFAULTS, __VA_ARGS__})
#define ct_nansum(...) CT_NANSUM_(__VA_ARGS__, )
#define CT_NANSUM_(input_, ...) ct_nansum_with(input_, &(ct_nansum_options){CT_NANSUM_DEFAULTS, __VA_ARGS__})
#define ct_nansum_out(...) CT_NANSUM_OUT_(__VA_ARGS__, )
#define CT_NANSUM_OUT_(out_, input_, ...)                                                                    \
    ct_nansum_out_with(out_, input_, &(ct_nansum_options){CT_NANSUM_DEFAULTS, __VA_ARGS__})
#define ct_nanmean(...) CT_NANMEAN_(__VA_ARGS__, )
#define CT_NANMEAN_(input_, ...)                                                                             \
    ct_nanmean_with(input_, &(ct_nanmean_options){CT_NANMEAN_DEFAULTS, __VA_ARGS__})
#define ct_nanmean_out(...) CT_NANMEAN_OUT_(__VA_ARGS__, )
#define CT_NANMEAN_OUT_(out_, input_, ...)                                                                   \
    ct_nanmean_out_with(out_, input_, &(ct_nanmean_options){CT_NANMEAN_DEFAULTS, __VA_ARGS__})
#define ct_count_nonzero(...) CT_COUNT_NONZERO_(__VA_ARGS__, )
#define CT_COUNT_NONZERO_(input_, ...)                                                                       \
    ct_count_nonzero_with(input_, &(ct_count_nonzero_options){CT_COUNT_NONZERO_DEFAULTS, __VA_ARGS__})
#define ct_logsumexp(...) CT_LOGSUMEXP_(__VA_ARGS__, )
#define CT_LOGSUMEXP_(input_, dim_, ...)                                                                     \
    ct_logsumexp_with(input_, dim_, &(ct_logsumexp_options){CT_LOGSUMEXP_DEFAULTS, __VA_ARGS__})
#define ct_logsumexp_out(...) CT_LOGSUMEXP_OUT_(__VA_ARGS__, )
#define CT_LOGSUMEXP_OUT_(out_, input_, dim_, ...)                                                           \
    ct_logsumexp_out_with(out_, input_, dim_, &(ct_logsumexp_options){CT_LOGSUMEXP_DEFAULTS, __VA_ARGS__})
#define ct_aminmax(...) CT_AMINMAX_(__VA_ARGS__, )
#define CT_AMINMAX_(input_, ...)                                                                             \
    ct_aminmax_with(input_, &(ct_aminmax_options){CT_AMINMAX_DEFAULTS, __VA_ARGS__})
#define ct_var(...) CT_VAR_(__VA_ARGS__, )
#define CT_VAR_(input_, ...) ct_var_with(input_, &(ct_var_options){CT_VAR_DEFAULTS, __VA_ARGS__})
#define ct_var_out(...) CT_VAR_OUT_(__VA_ARGS__, )
#define CT_VAR_OUT_(out_, input_, ...)                                                                       \
    ct_var_out_with(out_, input_, &(ct_var_options){CT_VAR_DEFAULTS, __VA_ARGS__})
#define ct_std(...) CT_STD_(__VA_ARGS__, )
#define CT_STD_(input_, ...) ct_std_with(input_, &(ct_std_options){CT_STD_DEFAULTS, __VA_ARGS__})
#define ct_std_out(...) CT_STD_OUT_(__VA_ARGS__, )
#define CT_STD_OUT_(out_, input_, ...)                                                                       \
    ct_std_out_with(out_, input_, &(ct_std_options){CT_STD_DEFAULTS, __VA_ARGS__})
#define ct_var_mean(...) CT_VAR_MEAN_(__VA_ARGS__, )
#define CT_VAR_MEAN_(input_, ...)                                                                            \
    ct_var_mean_with(input_, &(ct_var_mean_options){CT_VAR_MEAN_DEFAULTS, __VA_ARGS__})
#define ct_linalg_vector_norm(...) CT_LINALG_VECTOR_NORM_(__VA_ARGS__, )
#define CT_LINALG_VECTOR_NORM_(x_, ...)                                                                      \
    ct_linalg_vector_norm_with(                                                                              \
        x_, &(ct_linalg_vector_norm_options){CT_LINALG_VECTOR_NORM_DEFAULTS, __VA_ARGS__})
#define ct_linalg_vector_norm_out(...) CT_LINALG_VECTOR_NORM_OUT_(__VA_ARGS__, )
#define CT_LINALG_VECTOR_NORM_OUT_(out_, x_, ...)                                                            \
    ct_linalg_vector_norm_out_with(                                                                          \
        out_, x_, &(ct_linalg_vector_norm_options){CT_LINALG_VECTOR_NORM_DEFAULTS, __VA_ARGS__})
#define ct_cumsum(...) CT_CUMSUM_(__VA_ARGS__, )
#define CT_CUMSUM_(input_, dim_, ...)                                                                        \
    ct_cumsum_with(input_, dim_, &(ct_cumsum_options){CT_CUMSUM_DEFAULTS, __VA_ARGS__})
#define ct_cumsum_out(...) CT_CUMSUM_OUT_(__VA_ARGS__, )
#define CT_CUMSUM_OUT_(out_, input_, dim_, ...)                                                              \
    ct_cumsum_out_with(out_, input_, dim_, &(ct_cumsum_options){CT_CUMSUM_DEFAULTS, __VA_ARGS__})
#define ct_cumsum_(...) CT_CUMSUM_INPLACE_(__VA_ARGS__, )
#define CT_CUMSUM_INPLACE_(input_, dim_, ...)                                                                \
    ct_cumsum_with_(input_, dim_, &(ct_cumsum_options){CT_CUMSUM_DEFAULTS, __VA_ARGS__})
#define ct_cumprod(...) CT_CUMPROD_(__VA_ARGS__, )
#define CT_CUMPROD_(input_, dim_, ...)                                                                       \
    ct_cumprod_with(input_, dim_, &(ct_cumprod_options){CT_CUMPROD_DEFAULTS, __VA_ARGS__})
#define ct_cumprod_out(...) CT_CUMPROD_OUT_(__VA_ARGS__, )
#define CT_CUMPROD_OUT_(out_, input_, dim_, ...)                                                             \
    ct_cumprod_out_with(out_, input_, dim_, &(ct_cumprod_options){CT_CUMPROD_DEFAULTS, __VA_ARGS__})
#define ct_cumprod_(...) CT_CUMPROD_INPLACE_(__VA_ARGS__, )
#define CT_CUMPROD_INPLACE_(input_, dim_, ...)                                                               \
    ct_cumprod_with_(input_, dim_, &(ct_cumprod_options){CT_CUMPROD_DEFAULTS, __VA_ARGS__})
#define ct_diff(...) CT_DIFF_(__VA_ARGS__, )
#define CT_DIFF_(input_, ...) ct_diff_with(input_, &(ct_diff_options){CT_DIFF_DEFAULTS, __VA_ARGS__})
#define ct_diff_out(...) CT_DIFF_OUT_(__VA_ARGS__, )
#define CT_DIFF_OUT_(out_, input_, ...)                                                                      \
    ct_diff_out_with(out_, input_, &(ct_diff_options){CT_DIFF_DEFAULTS, __VA_ARGS__})
#define ct_argmax(...) CT_ARGMAX_(__VA_ARGS__, )
#define CT_ARGMAX_(input_, ...) ct_argmax_with(input_, &(ct_argmax_options){CT_ARGMAX_DEFAULTS, __VA_ARGS__})
#define ct_argmax_out(...) CT_ARGMAX_OUT_(__VA_ARGS__, )
#define CT_ARGMAX_OUT_(out_, input_, ...)                                                                    \
    ct_argmax_out_with(out_, input_, &(ct_argmax_options){CT_ARGMAX_DEFAULTS, __VA_ARGS__})
#define ct_argmin(...) CT_ARGMIN_(__VA_ARGS__, )
#define CT_ARGMIN_(input_, ...) ct_argmin_with(input_, &(ct_argmin_options){CT_ARGMIN_DEFAULTS, __VA_ARGS__})
#define ct_argmin_out(...) CT_ARGMIN_OUT_(__VA_ARGS__, )
#define CT_ARGMIN_OUT_(out_, input_, ...)                                                                    \
    ct_argmin_out_with(out_, input_, &(ct_argmin_options){CT_ARGMIN_DEFAULTS, __VA_ARGS__})
#define ct_max(...) CT_MAX_(__VA_ARGS__, )
#define CT_MAX_(input_, dim_, ...) ct_max_with(input_, dim_, &(ct_max_options){CT_MAX_DEFAULTS, __VA_ARGS__})
#define ct_max_out(...) CT_MAX_OUT_(__VA_ARGS__, )
#define CT_MAX_OUT_(out_, input_, dim_, ...)                                                                 \
    ct_max_out_with(out_, input_, dim_, &(ct_max_options){CT_MAX_DEFAULTS, __VA_ARGS__})
#define ct_min(...) CT_MIN_(__VA_ARGS__, )
#define CT_MIN_(input_, dim_, ...) ct_min_with(input_, dim_, &(ct_min_options){CT_MIN_DEFAULTS, __VA_ARGS__})
#define ct_min_out(...) CT_MIN_OUT_(__VA_ARGS__, )
#define CT_MIN_OUT_(out_, input_, dim_, ...)                                                                 \
    ct_min_out_with(out_, input_, dim_, &(ct_min_options){CT_MIN_DEFAULTS, __VA_ARGS__})
#define ct_sort(...) CT_SORT_(__VA_ARGS__, )
#define CT_SORT_(input_, ...) ct_sort_with(input_, &(ct_sort_options){CT_SORT_DEFAULTS, __VA_ARGS__})
#define ct_sort_out(...) CT_SORT_OUT_(__VA_ARGS__, )
#define CT_SORT_OUT_(out_, input_, ...)                                                                      \
    ct_sort_out_with(out_, input_, &(ct_sort_options){CT_SORT_DEFAULTS, __VA_ARGS__})
#define ct_argsort(...) CT_ARGSORT_(__VA_ARGS__, )
#define CT_ARGSORT_(input_, ...)                                                                             \
    ct_argsort_with(input_, &(ct_argsort_options){CT_ARGSORT_DEFAULTS, __VA_ARGS__})
#define ct_topk(...) CT_TOPK_(__VA_ARGS__, )
#define CT_TOPK_(input_, k_, ...) ct_topk_with(input_, k_, &(ct_topk_options){CT_TOPK_DEFAULTS, __VA_ARGS__})
#define ct_topk_out(...) CT_TOPK_OUT_(__VA_ARGS__, )
#define CT_TOPK_OUT_(out_, input_, k_, ...)                                                                  \
    ct_topk_out_with(out_, input_, k_, &(ct_topk_options){CT_TOPK_DEFAULTS, __VA_ARGS__})
#define ct_kthvalue(...) CT_KTHVALUE_(__VA_ARGS__, )
#define CT_KTHVALUE_(input_, k_, ...)                                                                        \
    ct_kthvalue_with(input_, k_, &(ct_kthvalue_options){CT_KTHVALUE_DEFAULTS, __VA_ARGS__})
#define ct_kthvalue_out(...) CT_KTHVALUE_OUT_(__VA_ARGS__, )
#define CT_KTHVALUE_OUT_(out_, input_, k_, ...)                                                              \
    ct_kthvalue_out_with(out_, input_, k_, &(ct_kthvalue_options){CT_KTHVALUE_DEFAULTS, __VA_ARGS__})
#define ct_median(...) CT_MEDIAN_(__VA_ARGS__, )
#define CT_MEDIAN_(input_, dim_, ...)                                                                        \
    ct_median_with(input_, dim_, &(ct_median_options){CT_MEDIAN_DEFAULTS, __VA_ARGS__})
#define ct_median_out(...) CT_MEDIAN_OUT_(__VA_ARGS__, )
#define CT_MEDIAN_OUT_(out_, input_, dim_, ...)                                                              \
    ct_median_out_with(out_, input_, dim_, &(ct_median_options){CT_MEDIAN_DEFAULTS, __VA_ARGS__})
#define ct_searchsorted(...) CT_SEARCHSORTED_(__VA_ARGS__, )
#define CT_SEARCHSORTED_(sorted_sequence_, values_, ...)                                                     \
    ct_searchsorted_with(sorted_sequence_, values_,                                                          \
                         &(ct_searchsorted_options){CT_SEARCHSORTED_DEFAULTS, __VA_ARGS__})
#define ct_searchsorted_out(...) CT_SEARCHSORTED_OUT_(__VA_ARGS__, )
#define CT_SEARCHSORTED_OUT_(out_, sorted_sequence_, values_, ...)                                           \
    ct_searchsorted_out_with(out_, sorted_sequence_, values_,                                                \
                             &(ct_searchsorted_options){CT_SEARCHSORTED_DEFAULTS, __VA_ARGS__})
#define ct_isin(...) CT_ISIN_(__VA_ARGS__, )
#define CT_ISIN_(elements_, test_elements_, ...)                                                             \
    ct_isin_with(elements_, test_elements_, &(ct_isin_options){CT_ISIN_DEFAULTS, __VA_ARGS__})
#define ct_isin_out(...) CT_ISIN_OUT_(__VA_ARGS__, )
#define CT_ISIN_OUT_(out_, elements_, test_elements_, ...)                                                   \
    ct_isin_out_with(out_, elements_, test_elements_, &(ct_isin_options){CT_ISIN_DEFAULTS, __VA_ARGS__})
#define ct_unique(...) CT_UNIQUE_(__VA_ARGS__, )
#define CT_UNIQUE_(input_, ...) ct_unique_with(input_, &(ct_unique_options){CT_UNIQUE_DEFAULTS, __VA_ARGS__})
#define ct_bincount(...) CT_BINCOUNT_(__VA_ARGS__, )
#define CT_BINCOUNT_(input_, ...)                                                                            \
    ct_bincount_with(input_, &(ct_bincount_options){CT_BINCOUNT_DEFAULTS, __VA_ARGS__})
#define ct_unique_consecutive(...) CT_UNIQUE_CONSECUTIVE_(__VA_ARGS__, )
#define CT_UNIQUE_CONSECUTIVE_(input_, ...)                                                                  \
    ct_unique_consecutive_with(                                                                              \
        input_, &(ct_unique_consecutive_options){CT_UNIQUE_CONSECUTIVE_DEFAULTS, __VA_ARGS__})
#define ct_quantile(...) CT_QUANTILE_(__VA_ARGS__, )
#define CT_QUANTILE_(input_, q_, ...)                                                                        \
    ct_quantile_with(input_, q_, &(ct_quantile_options){CT_QUANTILE_DEFAULTS, __VA_ARGS__})
#define ct_nanmedian(...) CT_NANMEDIAN_(__VA_ARGS__, )
#define CT_NANMEDIAN_(input_, dim_, ...)                                                                     \
    ct_nanmedian_with(input_, dim_, &(ct_nanmedian_options){CT_NANMEDIAN_DEFAULTS, __VA_ARGS__})
#define ct_nanquantile(...) CT_NANQUANTILE_(__VA_ARGS__, )
#define CT_NANQUANTILE_(input_, q_, ...)                                                                     \
    ct_nanquantile_with(input_, q_, &(ct_nanquantile_options){CT_NANQUANTILE_DEFAULTS, __VA_ARGS__})
#define ct_mode(...) CT_MODE_(__VA_ARGS__, )
#define CT_MODE_(input_, ...) ct_mode_with(input_, &(ct_mode_options){CT_MODE_DEFAULTS, __VA_ARGS__})
#define ct_cov(...) CT_COV_(__VA_ARGS__, )
#define CT_COV_(input_, ...) ct_cov_with(input_, &(ct_cov_options){CT_COV_DEFAULTS, __VA_ARGS__})
#define ct_std_mean(...) CT_STD_MEAN_(__VA_ARGS__, )
#define CT_STD_MEAN_(input_, ...)                                                                            \
    ct_std_mean_with(input_, &(ct_std_mean_options){CT_STD_MEAN_DEFAULTS, __VA_ARGS__})
#define ct_histc(...) CT_HISTC_(__VA_ARGS__, )
#define CT_HISTC_(input_, ...) ct_histc_with(input_, &(ct_histc_options){CT_HISTC_DEFAULTS, __VA_ARGS__})
#define ct_histogram(...) CT_HISTOGRAM_(__VA_ARGS__, )
#define CT_HISTOGRAM_(input_, ...)                                                                           \
    ct_histogram_with(input_, &(ct_histogram_options){CT_HISTOGRAM_DEFAULTS, __VA_ARGS__})
#define ct_cdist(...) CT_CDIST_(__VA_ARGS__, )
#define CT_CDIST_(x1_, x2_, ...) ct_cdist_with(x1_, x2_, &(ct_cdist_options){CT_CDIST_DEFAULTS, __VA_ARGS__})
#define ct_dist(...) CT_DIST_(__VA_ARGS__, )
#define CT_DIST_(input_, other_, ...)                                                                        \
    ct_dist_with(input_, other_, &(ct_dist_options){CT_DIST_DEFAULTS, __VA_ARGS__})
#define ct_pairwise_distance(...) CT_PAIRWISE_DISTANCE_(__VA_ARGS__, )
#define CT_PAIRWISE_DISTANCE_(x1_, x2_, ...)                                                                 \
    ct_pairwise_distance_with(x1_, x2_,                                                                      \
                              &(ct_pairwise_distance_options){CT_PAIRWISE_DISTANCE_DEFAULTS, __VA_ARGS__})
#define ct_pdist(...) CT_PDIST_(__VA_ARGS__, )
#define CT_PDIST_(input_, ...) ct_pdist_with(input_, &(ct_pdist_options){CT_PDIST_DEFAULTS, __VA_ARGS__})
#define ct_trapezoid(...) CT_TRAPEZOID_(__VA_ARGS__, )
#define CT_TRAPEZOID_(y_, ...)                                                                               \
    ct_trapezoid_with(y_, &(ct_trapezoid_options){CT_TRAPEZOID_DEFAULTS, __VA_ARGS__})
#define ct_gradient(...) CT_GRADIENT_(__VA_ARGS__, )
#define CT_GRADIENT_(input_, dim_, ...)                                                                      \
    ct_gradient_with(input_, dim_, &(ct_gradient_options){CT_GRADIENT_DEFAULTS, __VA_ARGS__})
#define ct_cumulative_trapezoid(...) CT_CUMULATIVE_TRAPEZOID_(__VA_ARGS__, )
#define CT_CUMULATIVE_TRAPEZOID_(y_, ...)                                                                    \
    ct_cumulative_trapezoid_with(                                                                            \
        y_, &(ct_cumulative_trapezoid_options){CT_CUMULATIVE_TRAPEZOID_DEFAULTS, __VA_ARGS__})
#define ct_linear(...) CT_LINEAR_(__VA_ARGS__, )
#define CT_LINEAR_(input_, weight_, ...)                                                                     \
    ct_linear_with(input_, weight_, &(ct_linear_options){CT_LINEAR_DEFAULTS, __VA_ARGS__})
#define ct_addmm(...) CT_ADDMM_(__VA_ARGS__, )
#define CT_ADDMM_(input_, mat1_, mat2_, ...)                                                                 \
    ct_addmm_with(input_, mat1_, mat2_, &(ct_addmm_options){CT_ADDMM_DEFAULTS, __VA_ARGS__})
#define ct_addmm_out(...) CT_ADDMM_OUT_(__VA_ARGS__, )
#define CT_ADDMM_OUT_(out_, input_, mat1_, mat2_, ...)                                                       \
    ct_addmm_out_with(out_, input_, mat1_, mat2_, &(ct_addmm_options){CT_ADDMM_DEFAULTS, __VA_ARGS__})
#define ct_addmm_(...) CT_ADDMM_INPLACE_(__VA_ARGS__, )
#define CT_ADDMM_INPLACE_(input_, mat1_, mat2_, ...)                                                         \
    ct_addmm_with_(input_, mat1_, mat2_, &(ct_addmm_options){CT_ADDMM_DEFAULTS, __VA_ARGS__})
#define ct_baddbmm(...) CT_BADDBMM_(__VA_ARGS__, )
#define CT_BADDBMM_(input_, batch1_, batch2_, ...)                                                           \
    ct_baddbmm_with(input_, batch1_, batch2_, &(ct_baddbmm_options){CT_BADDBMM_DEFAULTS, __VA_ARGS__})
#define ct_baddbmm_out(...) CT_BADDBMM_OUT_(__VA_ARGS__, )
#define CT_BADDBMM_OUT_(out_, input_, batch1_, batch2_, ...)                                                 \
    ct_baddbmm_out_with(out_, input_, batch1_, batch2_,                                                      \
                        &(ct_baddbmm_options){CT_BADDBMM_DEFAULTS, __VA_ARGS__})
#define ct_baddbmm_(...) CT_BADDBMM_INPLACE_(__VA_ARGS__, )
#define CT_BADDBMM_INPLACE_(input_, batch1_, batch2_, ...)                                                   \
    ct_baddbmm_with_(input_, batch1_, batch2_, &(ct_baddbmm_options){CT_BADDBMM_DEFAULTS, __VA_ARGS__})
#define ct_bilinear(...) CT_BILINEAR_(__VA_ARGS__, )
#define CT_BILINEAR_(input1_, input2_, weight_, ...)                                                         \
    ct_bilinear_with(input1_, input2_, weight_, &(ct_bilinear_options){CT_BILINEAR_DEFAULTS, __VA_ARGS__})
#define ct_cross(...) CT_CROSS_(__VA_ARGS__, )
#define CT_CROSS_(input_, other_, ...)                                                                       \
    ct_cross_with(input_, other_, &(ct_cross_options){CT_CROSS_DEFAULTS, __VA_ARGS__})
#define ct_cross_out(...) CT_CROSS_OUT_(__VA_ARGS__, )
#define CT_CROSS_OUT_(out_, input_, other_, ...)                                                             \
    ct_cross_out_with(out_, input_, other_, &(ct_cross_options){CT_CROSS_DEFAULTS, __VA_ARGS__})
#define ct_addmv(...) CT_ADDMV_(__VA_ARGS__, )
#define CT_ADDMV_(input_, mat_, vec_, ...)                                                                   \
    ct_addmv_with(input_, mat_, vec_, &(ct_addmv_options){CT_ADDMV_DEFAULTS, __VA_ARGS__})
#define ct_addmv_out(...) CT_ADDMV_OUT_(__VA_ARGS__, )
#define CT_ADDMV_OUT_(out_, input_, mat_, vec_, ...)                                                         \
    ct_addmv_out_with(out_, input_, mat_, vec_, &(ct_addmv_options){CT_ADDMV_DEFAULTS, __VA_ARGS__})
#define ct_addbmm(...) CT_ADDBMM_(__VA_ARGS__, )
#define CT_ADDBMM_(input_, batch1_, batch2_, ...)                                                            \
    ct_addbmm_with(input_, batch1_, batch2_, &(ct_addbmm_options){CT_ADDBMM_DEFAULTS, __VA_ARGS__})
#define ct_addbmm_out(...) CT_ADDBMM_OUT_(__VA_ARGS__, )
#define CT_ADDBMM_OUT_(out_, input_, batch1_, batch2_, ...)                                                  \
    ct_addbmm_out_with(out_, input_, batch1_, batch2_, &(ct_addbmm_options){CT_ADDBMM_DEFAULTS, __VA_ARGS__})
#define ct_addr(...) CT_ADDR_(__VA_ARGS__, )
#define CT_ADDR_(input_, vec1_, vec2_, ...)                                                                  \
    ct_addr_with(input_, vec1_, vec2_, &(ct_addr_options){CT_ADDR_DEFAULTS, __VA_ARGS__})
#define ct_addr_out(...) CT_ADDR_OUT_(__VA_ARGS__, )
#define CT_ADDR_OUT_(out_, input_, vec1_, vec2_, ...)                                                        \
    ct_addr_out_with(out_, input_, vec1_, vec2_, &(ct_addr_options){CT_ADDR_DEFAULTS, __VA_ARGS__})
#define ct_linalg_vecdot(...) CT_LINALG_VECDOT_(__VA_ARGS__, )
#define CT_LINALG_VECDOT_(x_, y_, ...)                                                                       \
    ct_linalg_vecdot_with(x_, y_, &(ct_linalg_vecdot_options){CT_LINALG_VECDOT_DEFAULTS, __VA_ARGS__})
#define ct_gelu(...) CT_GELU_(__VA_ARGS__, )
#define CT_GELU_(input_, ...) ct_gelu_with(input_, &(ct_gelu_options){CT_GELU_DEFAULTS, __VA_ARGS__})
#define ct_softmax(...) CT_SOFTMAX_(__VA_ARGS__, )
#define CT_SOFTMAX_(input_, dim_, ...)                                                                       \
    ct_softmax_with(input_, dim_, &(ct_softmax_options){CT_SOFTMAX_DEFAULTS, __VA_ARGS__})
#define ct_log_softmax(...) CT_LOG_SOFTMAX_(__VA_ARGS__, )
#define CT_LOG_SOFTMAX_(input_, dim_, ...)                                                                   \
    ct_log_softmax_with(input_, dim_, &(ct_log_softmax_options){CT_LOG_SOFTMAX_DEFAULTS, __VA_ARGS__})
#define ct_leaky_relu(...) CT_LEAKY_RELU_(__VA_ARGS__, )
#define CT_LEAKY_RELU_(input_, ...)                                                                          \
    ct_leaky_relu_with(input_, &(ct_leaky_relu_options){CT_LEAKY_RELU_DEFAULTS, __VA_ARGS__})
#define ct_leaky_relu_(...) CT_LEAKY_RELU_INPLACE_(__VA_ARGS__, )
#define CT_LEAKY_RELU_INPLACE_(input_, ...)                                                                  \
    ct_leaky_relu_with_(input_, &(ct_leaky_relu_options){CT_LEAKY_RELU_DEFAULTS, __VA_ARGS__})
#define ct_elu(...) CT_ELU_(__VA_ARGS__, )
#define CT_ELU_(input_, ...) ct_elu_with(input_, &(ct_elu_options){CT_ELU_DEFAULTS, __VA_ARGS__})
#define ct_elu_(...) CT_ELU_INPLACE_(__VA_ARGS__, )
#define CT_ELU_INPLACE_(input_, ...) ct_elu_with_(input_, &(ct_elu_options){CT_ELU_DEFAULTS, __VA_ARGS__})
#define ct_softplus(...) CT_SOFTPLUS_(__VA_ARGS__, )
#define CT_SOFTPLUS_(input_, ...)                                                                            \
    ct_softplus_with(input_, &(ct_softplus_options){CT_SOFTPLUS_DEFAULTS, __VA_ARGS__})
#define ct_hardtanh(...) CT_HARDTANH_(__VA_ARGS__, )
#define CT_HARDTANH_(input_, ...)                                                                            \
    ct_hardtanh_with(input_, &(ct_hardtanh_options){CT_HARDTANH_DEFAULTS, __VA_ARGS__})
#define ct_hardtanh_(...) CT_HARDTANH_INPLACE_(__VA_ARGS__, )
#define CT_HARDTANH_INPLACE_(input_, ...)                                                                    \
    ct_hardtanh_with_(input_, &(ct_hardtanh_options){CT_HARDTANH_DEFAULTS, __VA_ARGS__})
#define ct_glu(...) CT_GLU_(__VA_ARGS__, )
#define CT_GLU_(input_, ...) ct_glu_with(input_, &(ct_glu_options){CT_GLU_DEFAULTS, __VA_ARGS__})
#define ct_celu(...) CT_CELU_(__VA_ARGS__, )
#define CT_CELU_(input_, ...) ct_celu_with(input_, &(ct_celu_options){CT_CELU_DEFAULTS, __VA_ARGS__})
#define ct_celu_(...) CT_CELU_INPLACE_(__VA_ARGS__, )
#define CT_CELU_INPLACE_(input_, ...) ct_celu_with_(input_, &(ct_celu_options){CT_CELU_DEFAULTS, __VA_ARGS__})
#define ct_softshrink(...) CT_SOFTSHRINK_(__VA_ARGS__, )
#define CT_SOFTSHRINK_(input_, ...)                                                                          \
    ct_softshrink_with(input_, &(ct_softshrink_options){CT_SOFTSHRINK_DEFAULTS, __VA_ARGS__})
#define ct_hardshrink(...) CT_HARDSHRINK_(__VA_ARGS__, )
#define CT_HARDSHRINK_(input_, ...)                                                                          \
    ct_hardshrink_with(input_, &(ct_hardshrink_options){CT_HARDSHRINK_DEFAULTS, __VA_ARGS__})
#define ct_softmin(...) CT_SOFTMIN_(__VA_ARGS__, )
#define CT_SOFTMIN_(input_, dim_, ...)                                                                       \
    ct_softmin_with(input_, dim_, &(ct_softmin_options){CT_SOFTMIN_DEFAULTS, __VA_ARGS__})
#define ct_rrelu(...) CT_RRELU_(__VA_ARGS__, )
#define CT_RRELU_(input_, ...) ct_rrelu_with(input_, &(ct_rrelu_options){CT_RRELU_DEFAULTS, __VA_ARGS__})
#define ct_rrelu_(...) CT_RRELU_INPLACE_(__VA_ARGS__, )
#define CT_RRELU_INPLACE_(input_, ...)                                                                       \
    ct_rrelu_with_(input_, &(ct_rrelu_options){CT_RRELU_DEFAULTS, __VA_ARGS__})
#define ct_gumbel_softmax(...) CT_GUMBEL_SOFTMAX_(__VA_ARGS__, )
#define CT_GUMBEL_SOFTMAX_(logits_, ...)                                                                     \
    ct_gumbel_softmax_with(logits_, &(ct_gumbel_softmax_options){CT_GUMBEL_SOFTMAX_DEFAULTS, __VA_ARGS__})
#define ct_layer_norm(...) CT_LAYER_NORM_(__VA_ARGS__, )
#define CT_LAYER_NORM_(input_, normalized_shape_, ...)                                                       \
    ct_layer_norm_with(input_, normalized_shape_,                                                            \
                       &(ct_layer_norm_options){CT_LAYER_NORM_DEFAULTS, __VA_ARGS__})
#define ct_rms_norm(...) CT_RMS_NORM_(__VA_ARGS__, )
#define CT_RMS_NORM_(input_, normalized_shape_, ...)                                                         \
    ct_rms_norm_with(input_, normalized_shape_, &(ct_rms_norm_options){CT_RMS_NORM_DEFAULTS, __VA_ARGS__})
#define ct_group_norm(...) CT_GROUP_NORM_(__VA_ARGS__, )
#define CT_GROUP_NORM_(input_, num_groups_, ...)                                                             \
    ct_group_norm_with(input_, num_groups_, &(ct_group_norm_options){CT_GROUP_NORM_DEFAULTS, __VA_ARGS__})
#define ct_batch_norm(...) CT_BATCH_NORM_(__VA_ARGS__, )
#define CT_BATCH_NORM_(input_, running_mean_, running_var_, ...)                                             \
    ct_batch_norm_with(input_, running_mean_, running_var_,                                                  \
                       &(ct_batch_norm_options){CT_BATCH_NORM_DEFAULTS, __VA_ARGS__})
#define ct_instance_norm(...) CT_INSTANCE_NORM_(__VA_ARGS__, )
#define CT_INSTANCE_NORM_(input_, ...)                                                                       \
    ct_instance_norm_with(input_, &(ct_instance_norm_options){CT_INSTANCE_NORM_DEFAULTS, __VA_ARGS__})
#define ct_normalize(...) CT_NORMALIZE_(__VA_ARGS__, )
#define CT_NORMALIZE_(input_, ...)                                                                           \
    ct_normalize_with(input_, &(ct_normalize_options){CT_NORMALIZE_DEFAULTS, __VA_ARGS__})
#define ct_normalize_out(...) CT_NORMALIZE_OUT_(__VA_ARGS__, )
#define CT_NORMALIZE_OUT_(out_, input_, ...)                                                                 \
    ct_normalize_out_with(out_, input_, &(ct_normalize_options){CT_NORMALIZE_DEFAULTS, __VA_ARGS__})
#define ct_cosine_similarity(...) CT_COSINE_SIMILARITY_(__VA_ARGS__, )
#define CT_COSINE_SIMILARITY_(x1_, x2_, ...)                                                                 \
    ct_cosine_similarity_with(x1_, x2_,                                                                      \
                              &(ct_cosine_similarity_options){CT_COSINE_SIMILARITY_DEFAULTS, __VA_ARGS__})
#define ct_scaled_dot_product_attention(...) CT_SCALED_DOT_PRODUCT_ATTENTION_(__VA_ARGS__, )
#define CT_SCALED_DOT_PRODUCT_ATTENTION_(query_, key_, value_, ...)                                          \
    ct_scaled_dot_product_attention_with(                                                                    \
        query_, key_, value_,                                                                                \
        &(ct_scaled_dot_product_attention_options){CT_SCALED_DOT_PRODUCT_ATTENTION_DEFAULTS, __VA_ARGS__})
#define ct_cached_attention(...) CT_CACHED_ATTENTION_(__VA_ARGS__, )
#define CT_CACHED_ATTENTION_(query_, key_, value_, key_cache_, value_cache_, positions_, ...)                \
    ct_cached_attention_with(query_, key_, value_, key_cache_, value_cache_, positions_,                     \
                             &(ct_cached_attention_options){CT_CACHED_ATTENTION_DEFAULTS, __VA_ARGS__})
#define ct_local_response_norm(...) CT_LOCAL_RESPONSE_NORM_(__VA_ARGS__, )
#define CT_LOCAL_RESPONSE_NORM_(input_, size_, ...)                                                          \
    ct_local_response_norm_with(                                                                             \
        input_, size_, &(ct_local_response_norm_options){CT_LOCAL_RESPONSE_NORM_DEFAULTS, __VA_ARGS__})
#define ct_conv1d(...) CT_CONV1D_(__VA_ARGS__, )
#define CT_CONV1D_(input_, weight_, ...)                                                                     \
    ct_conv1d_with(input_, weight_, &(ct_conv1d_options){CT_CONV1D_DEFAULTS, __VA_ARGS__})
#define ct_conv2d(...) CT_CONV2D_(__VA_ARGS__, )
#define CT_CONV2D_(input_, weight_, ...)                                                                     \
    ct_conv2d_with(input_, weight_, &(ct_conv2d_options){CT_CONV2D_DEFAULTS, __VA_ARGS__})
#define ct_conv3d(...) CT_CONV3D_(__VA_ARGS__, )
#define CT_CONV3D_(input_, weight_, ...)                                                                     \
    ct_conv3d_with(input_, weight_, &(ct_conv3d_options){CT_CONV3D_DEFAULTS, __VA_ARGS__})
#define ct_conv_transpose1d(...) CT_CONV_TRANSPOSE1D_(__VA_ARGS__, )
#define CT_CONV_TRANSPOSE1D_(input_, weight_, ...)                                                           \
    ct_conv_transpose1d_with(input_, weight_,                                                                \
                             &(ct_conv_transpose1d_options){CT_CONV_TRANSPOSE1D_DEFAULTS, __VA_ARGS__})
#define ct_conv_transpose2d(...) CT_CONV_TRANSPOSE2D_(__VA_ARGS__, )
#define CT_CONV_TRANSPOSE2D_(input_, weight_, ...)                                                           \
    ct_conv_transpose2d_with(input_, weight_,                                                                \
                             &(ct_conv_transpose2d_options){CT_CONV_TRANSPOSE2D_DEFAULTS, __VA_ARGS__})
#define ct_conv_transpose3d(...) CT_CONV_TRANSPOSE3D_(__VA_ARGS__, )
#define CT_CONV_TRANSPOSE3D_(input_, weight_, ...)                                                           \
    ct_conv_transpose3d_with(input_, weight_,                                                                \
                             &(ct_conv_transpose3d_options){CT_CONV_TRANSPOSE3D_DEFAULTS, __VA_ARGS__})
#define ct_max_pool1d(...) CT_MAX_POOL1D_(__VA_ARGS__, )
#define CT_MAX_POOL1D_(input_, kernel_size_, ...)                                                            \
    ct_max_pool1d_with(input_, kernel_size_, &(ct_max_pool1d_options){CT_MAX_POOL1D_DEFAULTS, __VA_ARGS__})
#define ct_max_pool2d(...) CT_MAX_POOL2D_(__VA_ARGS__, )
#define CT_MAX_POOL2D_(input_, kernel_size_, ...)                                                            \
    ct_max_pool2d_with(input_, kernel_size_, &(ct_max_pool2d_options){CT_MAX_POOL2D_DEFAULTS, __VA_ARGS__})
#define ct_max_pool3d(...) CT_MAX_POOL3D_(__VA_ARGS__, )
#define CT_MAX_POOL3D_(input_, kernel_size_, ...)                                                            \
    ct_max_pool3d_with(input_, kernel_size_, &(ct_max_pool3d_options){CT_MAX_POOL3D_DEFAULTS, __VA_ARGS__})
#define ct_max_pool1d_with_indices(...) CT_MAX_POOL1D_WITH_INDICES_(__VA_ARGS__, )
#define CT_MAX_POOL1D_WITH_INDICES_(input_, kernel_size_, ...)                                               \
    ct_max_pool1d_with_indices_with(                                                                         \
        input_, kernel_size_,                                                                                \
        &(ct_max_pool1d_with_indices_options){CT_MAX_POOL1D_WITH_INDICES_DEFAULTS, __VA_ARGS__})
#define ct_max_pool2d_with_indices(...) CT_MAX_POOL2D_WITH_INDICES_(__VA_ARGS__, )
#define CT_MAX_POOL2D_WITH_INDICES_(input_, kernel_size_, ...)                                               \
    ct_max_pool2d_with_indices_with(                                                                         \
        input_, kernel_size_,                                                                                \
        &(ct_max_pool2d_with_indices_options){CT_MAX_POOL2D_WITH_INDICES_DEFAULTS, __VA_ARGS__})
#define ct_max_pool3d_with_indices(...) CT_MAX_POOL3D_WITH_INDICES_(__VA_ARGS__, )
#define CT_MAX_POOL3D_WITH_INDICES_(input_, kernel_size_, ...)                                               \
    ct_max_pool3d_with_indices_with(                                                                         \
        input_, kernel_size_,                                                                                \
        &(ct_max_pool3d_with_indices_options){CT_MAX_POOL3D_WITH_INDICES_DEFAULTS, __VA_ARGS__})
#define ct_avg_pool1d(...) CT_AVG_POOL1D_(__VA_ARGS__, )
#define CT_AVG_POOL1D_(input_, kernel_size_, ...)                                                            \
    ct_avg_pool1d_with(input_, kernel_size_, &(ct_avg_pool1d_options){CT_AVG_POOL1D_DEFAULTS, __VA_ARGS__})
#define ct_avg_pool2d(...) CT_AVG_POOL2D_(__VA_ARGS__, )
#define CT_AVG_POOL2D_(input_, kernel_size_, ...)                                                            \
    ct_avg_pool2d_with(input_, kernel_size_, &(ct_avg_pool2d_options){CT_AVG_POOL2D_DEFAULTS, __VA_ARGS__})
#define ct_avg_pool3d(...) CT_AVG_POOL3D_(__VA_ARGS__, )
#define CT_AVG_POOL3D_(input_, kernel_size_, ...)                                                            \
    ct_avg_pool3d_with(input_, kernel_size_, &(ct_avg_pool3d_options){CT_AVG_POOL3D_DEFAULTS, __VA_ARGS__})
#define ct_interpolate(...) CT_INTERPOLATE_(__VA_ARGS__, )
#define CT_INTERPOLATE_(input_, ...)                                                                         \
    ct_interpolate_with(input_, &(ct_interpolate_options){CT_INTERPOLATE_DEFAULTS, __VA_ARGS__})
#define ct_im2col(...) CT_IM2COL_(__VA_ARGS__, )
#define CT_IM2COL_(input_, kernel_size_, ...)                                                                \
    ct_im2col_with(input_, kernel_size_, &(ct_im2col_options){CT_IM2COL_DEFAULTS, __VA_ARGS__})
#define ct_col2im(...) CT_COL2IM_(__VA_ARGS__, )
#define CT_COL2IM_(input_, output_size_, kernel_size_, ...)                                                  \
    ct_col2im_with(input_, output_size_, kernel_size_, &(ct_col2im_options){CT_COL2IM_DEFAULTS, __VA_ARGS__})
#define ct_grid_sample(...) CT_GRID_SAMPLE_(__VA_ARGS__, )
#define CT_GRID_SAMPLE_(input_, grid_, ...)                                                                  \
    ct_grid_sample_with(input_, grid_, &(ct_grid_sample_options){CT_GRID_SAMPLE_DEFAULTS, __VA_ARGS__})
#define ct_affine_grid(...) CT_AFFINE_GRID_(__VA_ARGS__, )
#define CT_AFFINE_GRID_(theta_, size_, ...)                                                                  \
    ct_affine_grid_with(theta_, size_, &(ct_affine_grid_options){CT_AFFINE_GRID_DEFAULTS, __VA_ARGS__})
#define ct_max_unpool1d(...) CT_MAX_UNPOOL1D_(__VA_ARGS__, )
#define CT_MAX_UNPOOL1D_(input_, indices_, kernel_size_, ...)                                                \
    ct_max_unpool1d_with(input_, indices_, kernel_size_,                                                     \
                         &(ct_max_unpool1d_options){CT_MAX_UNPOOL1D_DEFAULTS, __VA_ARGS__})
#define ct_max_unpool2d(...) CT_MAX_UNPOOL2D_(__VA_ARGS__, )
#define CT_MAX_UNPOOL2D_(input_, indices_, kernel_size_, ...)                                                \
    ct_max_unpool2d_with(input_, indices_, kernel_size_,                                                     \
                         &(ct_max_unpool2d_options){CT_MAX_UNPOOL2D_DEFAULTS, __VA_ARGS__})
#define ct_max_unpool3d(...) CT_MAX_UNPOOL3D_(__VA_ARGS__, )
#define CT_MAX_UNPOOL3D_(input_, indices_, kernel_size_, ...)                                                \
    ct_max_unpool3d_with(input_, indices_, kernel_size_,                                                     \
                         &(ct_max_unpool3d_options){CT_MAX_UNPOOL3D_DEFAULTS, __VA_ARGS__})
#define ct_lp_pool1d(...) CT_LP_POOL1D_(__VA_ARGS__, )
#define CT_LP_POOL1D_(input_, norm_type_, kernel_size_, ...)                                                 \
    ct_lp_pool1d_with(input_, norm_type_, kernel_size_,                                                      \
                      &(ct_lp_pool1d_options){CT_LP_POOL1D_DEFAULTS, __VA_ARGS__})
#define ct_lp_pool2d(...) CT_LP_POOL2D_(__VA_ARGS__, )
#define CT_LP_POOL2D_(input_, norm_type_, kernel_size_, ...)                                                 \
    ct_lp_pool2d_with(input_, norm_type_, kernel_size_,                                                      \
                      &(ct_lp_pool2d_options){CT_LP_POOL2D_DEFAULTS, __VA_ARGS__})
#define ct_lp_pool3d(...) CT_LP_POOL3D_(__VA_ARGS__, )
#define CT_LP_POOL3D_(input_, norm_type_, kernel_size_, ...)                                                 \
    ct_lp_pool3d_with(input_, norm_type_, kernel_size_,                                                      \
                      &(ct_lp_pool3d_options){CT_LP_POOL3D_DEFAULTS, __VA_ARGS__})
#define ct_nms(...) CT_NMS_(__VA_ARGS__, )
#define CT_NMS_(boxes_, scores_, iou_threshold_, ...)                                                        \
    ct_nms_with(boxes_, scores_, iou_threshold_, &(ct_nms_options){CT_NMS_DEFAULTS, __VA_ARGS__})
#define ct_roi_align(...) CT_ROI_ALIGN_(__VA_ARGS__, )
#define CT_ROI_ALIGN_(input_, boxes_, output_size_, ...)                                                     \
    ct_roi_align_with(input_, boxes_, output_size_,                                                          \
                      &(ct_roi_align_options){CT_ROI_ALIGN_DEFAULTS, __VA_ARGS__})
#define ct_deform_conv2d(...) CT_DEFORM_CONV2D_(__VA_ARGS__, )
#define CT_DEFORM_CONV2D_(input_, offset_, weight_, ...)                                                     \
    ct_deform_conv2d_with(input_, offset_, weight_,                                                          \
                          &(ct_deform_conv2d_options){CT_DEFORM_CONV2D_DEFAULTS, __VA_ARGS__})
#define ct_cross_entropy(...) CT_CROSS_ENTROPY_(__VA_ARGS__, )
#define CT_CROSS_ENTROPY_(input_, target_, ...)                                                              \
    ct_cross_entropy_with(input_, target_,                                                                   \
                          &(ct_cross_entropy_options){CT_CROSS_ENTROPY_DEFAULTS, __VA_ARGS__})
#define ct_nll_loss(...) CT_NLL_LOSS_(__VA_ARGS__, )
#define CT_NLL_LOSS_(input_, target_, ...)                                                                   \
    ct_nll_loss_with(input_, target_, &(ct_nll_loss_options){CT_NLL_LOSS_DEFAULTS, __VA_ARGS__})
#define ct_mse_loss(...) CT_MSE_LOSS_(__VA_ARGS__, )
#define CT_MSE_LOSS_(input_, target_, ...)                                                                   \
    ct_mse_loss_with(input_, target_, &(ct_mse_loss_options){CT_MSE_LOSS_DEFAULTS, __VA_ARGS__})
#define ct_l1_loss(...) CT_L1_LOSS_(__VA_ARGS__, )
#define CT_L1_LOSS_(input_, target_, ...)                                                                    \
    ct_l1_loss_with(input_, target_, &(ct_l1_loss_options){CT_L1_LOSS_DEFAULTS, __VA_ARGS__})
#define ct_smooth_l1_loss(...) CT_SMOOTH_L1_LOSS_(__VA_ARGS__, )
#define CT_SMOOTH_L1_LOSS_(input_, target_, ...)                                                             \
    ct_smooth_l1_loss_with(input_, target_,                                                                  \
                           &(ct_smooth_l1_loss_options){CT_SMOOTH_L1_LOSS_DEFAULTS, __VA_ARGS__})
#define ct_huber_loss(...) CT_HUBER_LOSS_(__VA_ARGS__, )
#define CT_HUBER_LOSS_(input_, target_, ...)                                                                 \
    ct_huber_loss_with(input_, target_, &(ct_huber_loss_options){CT_HUBER_LOSS_DEFAULTS, __VA_ARGS__})
#define ct_kl_div(...) CT_KL_DIV_(__VA_ARGS__, )
#define CT_KL_DIV_(input_, target_, ...)                                                                     \
    ct_kl_div_with(input_, target_, &(ct_kl_div_options){CT_KL_DIV_DEFAULTS, __VA_ARGS__})
#define ct_binary_cross_entropy(...) CT_BINARY_CROSS_ENTROPY_(__VA_ARGS__, )
#define CT_BINARY_CROSS_ENTROPY_(input_, target_, ...)                                                       \
    ct_binary_cross_entropy_with(                                                                            \
        input_, target_, &(ct_binary_cross_entropy_options){CT_BINARY_CROSS_ENTROPY_DEFAULTS, __VA_ARGS__})
#define ct_binary_cross_entropy_with_logits(...) CT_BINARY_CROSS_ENTROPY_WITH_LOGITS_(__VA_ARGS__, )
#define CT_BINARY_CROSS_ENTROPY_WITH_LOGITS_(input_, target_, ...)                                           \
    ct_binary_cross_entropy_with_logits_with(input_, target_,                                                \
                                             &(ct_binary_cross_entropy_with_logits_options){                 \
                                                 CT_BINARY_CROSS_ENTROPY_WITH_LOGITS_DEFAULTS, __VA_ARGS__})
#define ct_soft_margin_loss(...) CT_SOFT_MARGIN_LOSS_(__VA_ARGS__, )
#define CT_SOFT_MARGIN_LOSS_(input_, target_, ...)                                                           \
    ct_soft_margin_loss_with(input_, target_,                                                                \
                             &(ct_soft_margin_loss_options){CT_SOFT_MARGIN_LOSS_DEFAULTS, __VA_ARGS__})
#define ct_margin_ranking_loss(...) CT_MARGIN_RANKING_LOSS_(__VA_ARGS__, )
#define CT_MARGIN_RANKING_LOSS_(input1_, input2_, target_, ...)                                              \
    ct_margin_ranking_loss_with(                                                                             \
        input1_, input2_, target_,                                                                           \
        &(ct_margin_ranking_loss_options){CT_MARGIN_RANKING_LOSS_DEFAULTS, __VA_ARGS__})
#define ct_hinge_embedding_loss(...) CT_HINGE_EMBEDDING_LOSS_(__VA_ARGS__, )
#define CT_HINGE_EMBEDDING_LOSS_(input_, target_, ...)                                                       \
    ct_hinge_embedding_loss_with(                                                                            \
        input_, target_, &(ct_hinge_embedding_loss_options){CT_HINGE_EMBEDDING_LOSS_DEFAULTS, __VA_ARGS__})
#define ct_cosine_embedding_loss(...) CT_COSINE_EMBEDDING_LOSS_(__VA_ARGS__, )
#define CT_COSINE_EMBEDDING_LOSS_(input1_, input2_, target_, ...)                                            \
    ct_cosine_embedding_loss_with(                                                                           \
        input1_, input2_, target_,                                                                           \
        &(ct_cosine_embedding_loss_options){CT_COSINE_EMBEDDING_LOSS_DEFAULTS, __VA_ARGS__})
#define ct_multi_margin_loss(...) CT_MULTI_MARGIN_LOSS_(__VA_ARGS__, )
#define CT_MULTI_MARGIN_LOSS_(input_, target_, ...)                                                          \
    ct_multi_margin_loss_with(input_, target_,                                                               \
                              &(ct_multi_margin_loss_options){CT_MULTI_MARGIN_LOSS_DEFAULTS, __VA_ARGS__})
#define ct_multilabel_margin_loss(...) CT_MULTILABEL_MARGIN_LOSS_(__VA_ARGS__, )
#define CT_MULTILABEL_MARGIN_LOSS_(input_, target_, ...)                                                     \
    ct_multilabel_margin_loss_with(                                                                          \
        input_, target_,                                                                                     \
        &(ct_multilabel_margin_loss_options){CT_MULTILABEL_MARGIN_LOSS_DEFAULTS, __VA_ARGS__})
#define ct_multilabel_soft_margin_loss(...) CT_MULTILABEL_SOFT_MARGIN_LOSS_(__VA_ARGS__, )
#define CT_MULTILABEL_SOFT_MARGIN_LOSS_(input_, target_, ...)                                                \
    ct_multilabel_soft_margin_loss_with(                                                                     \
        input_, target_,                                                                                     \
        &(ct_multilabel_soft_margin_loss_options){CT_MULTILABEL_SOFT_MARGIN_LOSS_DEFAULTS, __VA_ARGS__})
#define ct_triplet_margin_loss(...) CT_TRIPLET_MARGIN_LOSS_(__VA_ARGS__, )
#define CT_TRIPLET_MARGIN_LOSS_(anchor_, positive_, negative_, ...)                                          \
    ct_triplet_margin_loss_with(                                                                             \
        anchor_, positive_, negative_,                                                                       \
        &(ct_triplet_margin_loss_options){CT_TRIPLET_MARGIN_LOSS_DEFAULTS, __VA_ARGS__})
#define ct_poisson_nll_loss(...) CT_POISSON_NLL_LOSS_(__VA_ARGS__, )
#define CT_POISSON_NLL_LOSS_(input_, target_, ...)                                                           \
    ct_poisson_nll_loss_with(input_, target_,                                                                \
                             &(ct_poisson_nll_loss_options){CT_POISSON_NLL_LOSS_DEFAULTS, __VA_ARGS__})
#define ct_gaussian_nll_loss(...) CT_GAUSSIAN_NLL_LOSS_(__VA_ARGS__, )
#define CT_GAUSSIAN_NLL_LOSS_(input_, target_, var_, ...)                                                    \
    ct_gaussian_nll_loss_with(input_, target_, var_,                                                         \
                              &(ct_gaussian_nll_loss_options){CT_GAUSSIAN_NLL_LOSS_DEFAULTS, __VA_ARGS__})
#define ct_ctc_loss(...) CT_CTC_LOSS_(__VA_ARGS__, )
#define CT_CTC_LOSS_(log_probs_, targets_, input_lengths_, target_lengths_, ...)                             \
    ct_ctc_loss_with(log_probs_, targets_, input_lengths_, target_lengths_,                                  \
                     &(ct_ctc_loss_options){CT_CTC_LOSS_DEFAULTS, __VA_ARGS__})
#define ct_parameter(...) CT_PARAMETER_(__VA_ARGS__, )
#define CT_PARAMETER_(data_, ...)                                                                            \
    ct_parameter_with(data_, &(ct_parameter_options){CT_PARAMETER_DEFAULTS, __VA_ARGS__})
#define ct_requires_grad_(...) CT_REQUIRES_GRAD_INPLACE_(__VA_ARGS__, )
#define CT_REQUIRES_GRAD_INPLACE_(input_, ...)                                                               \
    ct_requires_grad_with_(                                                                                  \
        input_, &(ct_requires_grad_inplace_options){CT_REQUIRES_GRAD_INPLACE_DEFAULTS, __VA_ARGS__})
#define ct_backward(...) CT_BACKWARD_(__VA_ARGS__, )
#define CT_BACKWARD_(input_, ...)                                                                            \
    ct_backward_with(input_, &(ct_backward_options){CT_BACKWARD_DEFAULTS, __VA_ARGS__})
#define ct_autograd_backward(...) CT_AUTOGRAD_BACKWARD_(__VA_ARGS__, )
#define CT_AUTOGRAD_BACKWARD_(tensors_, ...)                                                                 \
    ct_autograd_backward_with(tensors_,                                                                      \
                              &(ct_autograd_backward_options){CT_AUTOGRAD_BACKWARD_DEFAULTS, __VA_ARGS__})
#define ct_autograd_grad(...) CT_AUTOGRAD_GRAD_(__VA_ARGS__, )
#define CT_AUTOGRAD_GRAD_(outputs_, inputs_, ...)                                                            \
    ct_autograd_grad_with(outputs_, inputs_,                                                                 \
                          &(ct_autograd_grad_options){CT_AUTOGRAD_GRAD_DEFAULTS, __VA_ARGS__})
#define ct_autograd_record(...) CT_AUTOGRAD_RECORD_(__VA_ARGS__, )
#define CT_AUTOGRAD_RECORD_(outputs_, inputs_, backward_, ...)                                               \
    ct_autograd_record_with(outputs_, inputs_, backward_,                                                    \
                            &(ct_autograd_record_options){CT_AUTOGRAD_RECORD_DEFAULTS, __VA_ARGS__})
#define ct_vjp(...) CT_VJP_(__VA_ARGS__, )
#define CT_VJP_(func_, inputs_, ...)                                                                         \
    ct_vjp_with(func_, inputs_, &(ct_vjp_options){CT_VJP_DEFAULTS, __VA_ARGS__})
#define ct_jvp(...) CT_JVP_(__VA_ARGS__, )
#define CT_JVP_(func_, inputs_, ...)                                                                         \
    ct_jvp_with(func_, inputs_, &(ct_jvp_options){CT_JVP_DEFAULTS, __VA_ARGS__})
#define ct_hvp(...) CT_HVP_(__VA_ARGS__, )
#define CT_HVP_(func_, inputs_, ...)                                                                         \
    ct_hvp_with(func_, inputs_, &(ct_hvp_options){CT_HVP_DEFAULTS, __VA_ARGS__})
#define ct_jacobian(...) CT_JACOBIAN_(__VA_ARGS__, )
#define CT_JACOBIAN_(func_, inputs_, ...)                                                                    \
    ct_jacobian_with(func_, inputs_, &(ct_jacobian_options){CT_JACOBIAN_DEFAULTS, __VA_ARGS__})
#define ct_hessian(...) CT_HESSIAN_(__VA_ARGS__, )
#define CT_HESSIAN_(func_, inputs_, ...)                                                                     \
    ct_hessian_with(func_, inputs_, &(ct_hessian_options){CT_HESSIAN_DEFAULTS, __VA_ARGS__})
#define ct_gradcheck(...) CT_GRADCHECK_(__VA_ARGS__, )
#define CT_GRADCHECK_(func_, inputs_, ...)                                                                   \
    ct_gradcheck_with(func_, inputs_, &(ct_gradcheck_options){CT_GRADCHECK_DEFAULTS, __VA_ARGS__})
#define ct_gradgradcheck(...) CT_GRADGRADCHECK_(__VA_ARGS__, )
#define CT_GRADGRADCHECK_(func_, inputs_, ...)                                                               \
    ct_gradgradcheck_with(func_, inputs_, &(ct_gradgradcheck_options){CT_GRADGRADCHECK_DEFAULTS, __VA_ARGS__})
#define ct_fft_fft(...) CT_FFT_FFT_(__VA_ARGS__, )
#define CT_FFT_FFT_(input_, ...)                                                                             \
    ct_fft_fft_with(input_, &(ct_fft_fft_options){CT_FFT_FFT_DEFAULTS, __VA_ARGS__})
#define ct_fft_fft_out(...) CT_FFT_FFT_OUT_(__VA_ARGS__, )
#define CT_FFT_FFT_OUT_(out_, input_, ...)                                                                   \
    ct_fft_fft_out_with(out_, input_, &(ct_fft_fft_options){CT_FFT_FFT_DEFAULTS, __VA_ARGS__})
#define ct_fft_ifft(...) CT_FFT_IFFT_(__VA_ARGS__, )
#define CT_FFT_IFFT_(input_, ...)                                                                            \
    ct_fft_ifft_with(input_, &(ct_fft_ifft_options){CT_FFT_IFFT_DEFAULTS, __VA_ARGS__})
#define ct_fft_ifft_out(...) CT_FFT_IFFT_OUT_(__VA_ARGS__, )
#define CT_FFT_IFFT_OUT_(out_, input_, ...)                                                                  \
    ct_fft_ifft_out_with(out_, input_, &(ct_fft_ifft_options){CT_FFT_IFFT_DEFAULTS, __VA_ARGS__})
#define ct_fft_rfft(...) CT_FFT_RFFT_(__VA_ARGS__, )
#define CT_FFT_RFFT_(input_, ...)                                                                            \
    ct_fft_rfft_with(input_, &(ct_fft_rfft_options){CT_FFT_RFFT_DEFAULTS, __VA_ARGS__})
#define ct_fft_rfft_out(...) CT_FFT_RFFT_OUT_(__VA_ARGS__, )
#define CT_FFT_RFFT_OUT_(out_, input_, ...)                                                                  \
    ct_fft_rfft_out_with(out_, input_, &(ct_fft_rfft_options){CT_FFT_RFFT_DEFAULTS, __VA_ARGS__})
#define ct_fft_irfft(...) CT_FFT_IRFFT_(__VA_ARGS__, )
#define CT_FFT_IRFFT_(input_, ...)                                                                           \
    ct_fft_irfft_with(input_, &(ct_fft_irfft_options){CT_FFT_IRFFT_DEFAULTS, __VA_ARGS__})
#define ct_fft_irfft_out(...) CT_FFT_IRFFT_OUT_(__VA_ARGS__, )
#define CT_FFT_IRFFT_OUT_(out_, input_, ...)                                                                 \
    ct_fft_irfft_out_with(out_, input_, &(ct_fft_irfft_options){CT_FFT_IRFFT_DEFAULTS, __VA_ARGS__})
#define ct_fft_fft2(...) CT_FFT_FFT2_(__VA_ARGS__, )
#define CT_FFT_FFT2_(input_, ...)                                                                            \
    ct_fft_fft2_with(input_, &(ct_fft_fft2_options){CT_FFT_FFT2_DEFAULTS, __VA_ARGS__})
#define ct_fft_fft2_out(...) CT_FFT_FFT2_OUT_(__VA_ARGS__, )
#define CT_FFT_FFT2_OUT_(out_, input_, ...)                                                                  \
    ct_fft_fft2_out_with(out_, input_, &(ct_fft_fft2_options){CT_FFT_FFT2_DEFAULTS, __VA_ARGS__})
#define ct_fft_ifft2(...) CT_FFT_IFFT2_(__VA_ARGS__, )
#define CT_FFT_IFFT2_(input_, ...)                                                                           \
    ct_fft_ifft2_with(input_, &(ct_fft_ifft2_options){CT_FFT_IFFT2_DEFAULTS, __VA_ARGS__})
#define ct_fft_ifft2_out(...) CT_FFT_IFFT2_OUT_(__VA_ARGS__, )
#define CT_FFT_IFFT2_OUT_(out_, input_, ...)                                                                 \
    ct_fft_ifft2_out_with(out_, input_, &(ct_fft_ifft2_options){CT_FFT_IFFT2_DEFAULTS, __VA_ARGS__})
#define ct_fft_rfft2(...) CT_FFT_RFFT2_(__VA_ARGS__, )
#define CT_FFT_RFFT2_(input_, ...)                                                                           \
    ct_fft_rfft2_with(input_, &(ct_fft_rfft2_options){CT_FFT_RFFT2_DEFAULTS, __VA_ARGS__})
#define ct_fft_rfft2_out(...) CT_FFT_RFFT2_OUT_(__VA_ARGS__, )
#define CT_FFT_RFFT2_OUT_(out_, input_, ...)                                                                 \
    ct_fft_rfft2_out_with(out_, input_, &(ct_fft_rfft2_options){CT_FFT_RFFT2_DEFAULTS, __VA_ARGS__})
#define ct_fft_irfft2(...) CT_FFT_IRFFT2_(__VA_ARGS__, )
#define CT_FFT_IRFFT2_(input_, ...)                                                                          \
    ct_fft_irfft2_with(input_, &(ct_fft_irfft2_options){CT_FFT_IRFFT2_DEFAULTS, __VA_ARGS__})
#define ct_fft_irfft2_out(...) CT_FFT_IRFFT2_OUT_(__VA_ARGS__, )
#define CT_FFT_IRFFT2_OUT_(out_, input_, ...)                                                                \
    ct_fft_irfft2_out_with(out_, input_, &(ct_fft_irfft2_options){CT_FFT_IRFFT2_DEFAULTS, __VA_ARGS__})
#define ct_fft_fftn(...) CT_FFT_FFTN_(__VA_ARGS__, )
#define CT_FFT_FFTN_(input_, ...)                                                                            \
    ct_fft_fftn_with(input_, &(ct_fft_fftn_options){CT_FFT_FFTN_DEFAULTS, __VA_ARGS__})
#define ct_fft_fftn_out(...) CT_FFT_FFTN_OUT_(__VA_ARGS__, )
#define CT_FFT_FFTN_OUT_(out_, input_, ...)                                                                  \
    ct_fft_fftn_out_with(out_, input_, &(ct_fft_fftn_options){CT_FFT_FFTN_DEFAULTS, __VA_ARGS__})
#define ct_fft_ifftn(...) CT_FFT_IFFTN_(__VA_ARGS__, )
#define CT_FFT_IFFTN_(input_, ...)                                                                           \
    ct_fft_ifftn_with(input_, &(ct_fft_ifftn_options){CT_FFT_IFFTN_DEFAULTS, __VA_ARGS__})
#define ct_fft_ifftn_out(...) CT_FFT_IFFTN_OUT_(__VA_ARGS__, )
#define CT_FFT_IFFTN_OUT_(out_, input_, ...)                                                                 \
    ct_fft_ifftn_out_with(out_, input_, &(ct_fft_ifftn_options){CT_FFT_IFFTN_DEFAULTS, __VA_ARGS__})
#define ct_fft_rfftn(...) CT_FFT_RFFTN_(__VA_ARGS__, )
#define CT_FFT_RFFTN_(input_, ...)                                                                           \
    ct_fft_rfftn_with(input_, &(ct_fft_rfftn_options){CT_FFT_RFFTN_DEFAULTS, __VA_ARGS__})
#define ct_fft_rfftn_out(...) CT_FFT_RFFTN_OUT_(__VA_ARGS__, )
#define CT_FFT_RFFTN_OUT_(out_, input_, ...)                                                                 \
    ct_fft_rfftn_out_with(out_, input_, &(ct_fft_rfftn_options){CT_FFT_RFFTN_DEFAULTS, __VA_ARGS__})
#define ct_fft_irfftn(...) CT_FFT_IRFFTN_(__VA_ARGS__, )
#define CT_FFT_IRFFTN_(input_, ...)                                                                          \
    ct_fft_irfftn_with(input_, &(ct_fft_irfftn_options){CT_FFT_IRFFTN_DEFAULTS, __VA_ARGS__})
#define ct_fft_irfftn_out(...) CT_FFT_IRFFTN_OUT_(__VA_ARGS__, )
#define CT_FFT_IRFFTN_OUT_(out_, input_, ...)                                                                \
    ct_fft_irfftn_out_with(out_, input_, &(ct_fft_irfftn_options){CT_FFT_IRFFTN_DEFAULTS, __VA_ARGS__})
#define ct_fft_fftshift(...) CT_FFT_FFTSHIFT_(__VA_ARGS__, )
#define CT_FFT_FFTSHIFT_(input_, ...)                                                                        \
    ct_fft_fftshift_with(input_, &(ct_fft_fftshift_options){CT_FFT_FFTSHIFT_DEFAULTS, __VA_ARGS__})
#define ct_fft_ifftshift(...) CT_FFT_IFFTSHIFT_(__VA_ARGS__, )
#define CT_FFT_IFFTSHIFT_(input_, ...)                                                                       \
    ct_fft_ifftshift_with(input_, &(ct_fft_ifftshift_options){CT_FFT_IFFTSHIFT_DEFAULTS, __VA_ARGS__})
#define ct_fft_fftfreq(...) CT_FFT_FFTFREQ_(__VA_ARGS__, )
#define CT_FFT_FFTFREQ_(n_, ...)                                                                             \
    ct_fft_fftfreq_with(n_, &(ct_fft_fftfreq_options){CT_FFT_FFTFREQ_DEFAULTS, __VA_ARGS__})
#define ct_fft_rfftfreq(...) CT_FFT_RFFTFREQ_(__VA_ARGS__, )
#define CT_FFT_RFFTFREQ_(n_, ...)                                                                            \
    ct_fft_rfftfreq_with(n_, &(ct_fft_rfftfreq_options){CT_FFT_RFFTFREQ_DEFAULTS, __VA_ARGS__})
#define ct_fft_hfft(...) CT_FFT_HFFT_(__VA_ARGS__, )
#define CT_FFT_HFFT_(input_, ...)                                                                            \
    ct_fft_hfft_with(input_, &(ct_fft_hfft_options){CT_FFT_HFFT_DEFAULTS, __VA_ARGS__})
#define ct_fft_ihfft(...) CT_FFT_IHFFT_(__VA_ARGS__, )
#define CT_FFT_IHFFT_(input_, ...)                                                                           \
    ct_fft_ihfft_with(input_, &(ct_fft_ihfft_options){CT_FFT_IHFFT_DEFAULTS, __VA_ARGS__})
#define ct_stft(...) CT_STFT_(__VA_ARGS__, )
#define CT_STFT_(input_, n_fft_, ...)                                                                        \
    ct_stft_with(input_, n_fft_, &(ct_stft_options){CT_STFT_DEFAULTS, __VA_ARGS__})
#define ct_istft(...) CT_ISTFT_(__VA_ARGS__, )
#define CT_ISTFT_(input_, n_fft_, ...)                                                                       \
    ct_istft_with(input_, n_fft_, &(ct_istft_options){CT_ISTFT_DEFAULTS, __VA_ARGS__})
#define ct_hann_window(...) CT_HANN_WINDOW_(__VA_ARGS__, )
#define CT_HANN_WINDOW_(window_length_, ...)                                                                 \
    ct_hann_window_with(window_length_, &(ct_hann_window_options){CT_HANN_WINDOW_DEFAULTS, __VA_ARGS__})
#define ct_hamming_window(...) CT_HAMMING_WINDOW_(__VA_ARGS__, )
#define CT_HAMMING_WINDOW_(window_length_, ...)                                                              \
    ct_hamming_window_with(window_length_,                                                                   \
                           &(ct_hamming_window_options){CT_HAMMING_WINDOW_DEFAULTS, __VA_ARGS__})
#define ct_blackman_window(...) CT_BLACKMAN_WINDOW_(__VA_ARGS__, )
#define CT_BLACKMAN_WINDOW_(window_length_, ...)                                                             \
    ct_blackman_window_with(window_length_,                                                                  \
                            &(ct_blackman_window_options){CT_BLACKMAN_WINDOW_DEFAULTS, __VA_ARGS__})
#define ct_bartlett_window(...) CT_BARTLETT_WINDOW_(__VA_ARGS__, )
#define CT_BARTLETT_WINDOW_(window_length_, ...)                                                             \
    ct_bartlett_window_with(window_length_,                                                                  \
                            &(ct_bartlett_window_options){CT_BARTLETT_WINDOW_DEFAULTS, __VA_ARGS__})
#define ct_kaiser_window(...) CT_KAISER_WINDOW_(__VA_ARGS__, )
#define CT_KAISER_WINDOW_(window_length_, ...)                                                               \
    ct_kaiser_window_with(window_length_, &(ct_kaiser_window_options){CT_KAISER_WINDOW_DEFAULTS, __VA_ARGS__})
#define ct_linalg_cholesky(...) CT_LINALG_CHOLESKY_(__VA_ARGS__, )
#define CT_LINALG_CHOLESKY_(A_, ...)                                                                         \
    ct_linalg_cholesky_with(A_, &(ct_linalg_cholesky_options){CT_LINALG_CHOLESKY_DEFAULTS, __VA_ARGS__})
#define ct_linalg_lu(...) CT_LINALG_LU_(__VA_ARGS__, )
#define CT_LINALG_LU_(A_, ...)                                                                               \
    ct_linalg_lu_with(A_, &(ct_linalg_lu_options){CT_LINALG_LU_DEFAULTS, __VA_ARGS__})
#define ct_linalg_qr(...) CT_LINALG_QR_(__VA_ARGS__, )
#define CT_LINALG_QR_(A_, ...)                                                                               \
    ct_linalg_qr_with(A_, &(ct_linalg_qr_options){CT_LINALG_QR_DEFAULTS, __VA_ARGS__})
#define ct_linalg_lu_factor(...) CT_LINALG_LU_FACTOR_(__VA_ARGS__, )
#define CT_LINALG_LU_FACTOR_(A_, ...)                                                                        \
    ct_linalg_lu_factor_with(A_, &(ct_linalg_lu_factor_options){CT_LINALG_LU_FACTOR_DEFAULTS, __VA_ARGS__})
#define ct_linalg_lu_solve(...) CT_LINALG_LU_SOLVE_(__VA_ARGS__, )
#define CT_LINALG_LU_SOLVE_(LU_, pivots_, B_, ...)                                                           \
    ct_linalg_lu_solve_with(LU_, pivots_, B_,                                                                \
                            &(ct_linalg_lu_solve_options){CT_LINALG_LU_SOLVE_DEFAULTS, __VA_ARGS__})
#define ct_linalg_cholesky_ex(...) CT_LINALG_CHOLESKY_EX_(__VA_ARGS__, )
#define CT_LINALG_CHOLESKY_EX_(A_, ...)                                                                      \
    ct_linalg_cholesky_ex_with(                                                                              \
        A_, &(ct_linalg_cholesky_ex_options){CT_LINALG_CHOLESKY_EX_DEFAULTS, __VA_ARGS__})
#define ct_linalg_svd(...) CT_LINALG_SVD_(__VA_ARGS__, )
#define CT_LINALG_SVD_(A_, ...)                                                                              \
    ct_linalg_svd_with(A_, &(ct_linalg_svd_options){CT_LINALG_SVD_DEFAULTS, __VA_ARGS__})
#define ct_linalg_eigh(...) CT_LINALG_EIGH_(__VA_ARGS__, )
#define CT_LINALG_EIGH_(A_, ...)                                                                             \
    ct_linalg_eigh_with(A_, &(ct_linalg_eigh_options){CT_LINALG_EIGH_DEFAULTS, __VA_ARGS__})
#define ct_linalg_eigvalsh(...) CT_LINALG_EIGVALSH_(__VA_ARGS__, )
#define CT_LINALG_EIGVALSH_(A_, ...)                                                                         \
    ct_linalg_eigvalsh_with(A_, &(ct_linalg_eigvalsh_options){CT_LINALG_EIGVALSH_DEFAULTS, __VA_ARGS__})
#define ct_linalg_solve(...) CT_LINALG_SOLVE_(__VA_ARGS__, )
#define CT_LINALG_SOLVE_(A_, B_, ...)                                                                        \
    ct_linalg_solve_with(A_, B_, &(ct_linalg_solve_options){CT_LINALG_SOLVE_DEFAULTS, __VA_ARGS__})
#define ct_linalg_solve_triangular(...) CT_LINALG_SOLVE_TRIANGULAR_(__VA_ARGS__, )
#define CT_LINALG_SOLVE_TRIANGULAR_(A_, B_, upper_, ...)                                                     \
    ct_linalg_solve_triangular_with(                                                                         \
        A_, B_, upper_,                                                                                      \
        &(ct_linalg_solve_triangular_options){CT_LINALG_SOLVE_TRIANGULAR_DEFAULTS, __VA_ARGS__})
#define ct_cholesky_solve(...) CT_CHOLESKY_SOLVE_(__VA_ARGS__, )
#define CT_CHOLESKY_SOLVE_(B_, L_, ...)                                                                      \
    ct_cholesky_solve_with(B_, L_, &(ct_cholesky_solve_options){CT_CHOLESKY_SOLVE_DEFAULTS, __VA_ARGS__})
#define ct_linalg_lstsq(...) CT_LINALG_LSTSQ_(__VA_ARGS__, )
#define CT_LINALG_LSTSQ_(A_, B_, ...)                                                                        \
    ct_linalg_lstsq_with(A_, B_, &(ct_linalg_lstsq_options){CT_LINALG_LSTSQ_DEFAULTS, __VA_ARGS__})
#define ct_linalg_pinv(...) CT_LINALG_PINV_(__VA_ARGS__, )
#define CT_LINALG_PINV_(A_, ...)                                                                             \
    ct_linalg_pinv_with(A_, &(ct_linalg_pinv_options){CT_LINALG_PINV_DEFAULTS, __VA_ARGS__})
#define ct_linalg_matrix_rank(...) CT_LINALG_MATRIX_RANK_(__VA_ARGS__, )
#define CT_LINALG_MATRIX_RANK_(A_, ...)                                                                      \
    ct_linalg_matrix_rank_with(                                                                              \
        A_, &(ct_linalg_matrix_rank_options){CT_LINALG_MATRIX_RANK_DEFAULTS, __VA_ARGS__})
#define ct_cholesky_inverse(...) CT_CHOLESKY_INVERSE_(__VA_ARGS__, )
#define CT_CHOLESKY_INVERSE_(L_, ...)                                                                        \
    ct_cholesky_inverse_with(L_, &(ct_cholesky_inverse_options){CT_CHOLESKY_INVERSE_DEFAULTS, __VA_ARGS__})
#define ct_linalg_inv_ex(...) CT_LINALG_INV_EX_(__VA_ARGS__, )
#define CT_LINALG_INV_EX_(A_, ...)                                                                           \
    ct_linalg_inv_ex_with(A_, &(ct_linalg_inv_ex_options){CT_LINALG_INV_EX_DEFAULTS, __VA_ARGS__})
#define ct_linalg_solve_ex(...) CT_LINALG_SOLVE_EX_(__VA_ARGS__, )
#define CT_LINALG_SOLVE_EX_(A_, B_, ...)                                                                     \
    ct_linalg_solve_ex_with(A_, B_, &(ct_linalg_solve_ex_options){CT_LINALG_SOLVE_EX_DEFAULTS, __VA_ARGS__})
#define ct_linalg_tensorinv(...) CT_LINALG_TENSORINV_(__VA_ARGS__, )
#define CT_LINALG_TENSORINV_(A_, ...)                                                                        \
    ct_linalg_tensorinv_with(A_, &(ct_linalg_tensorinv_options){CT_LINALG_TENSORINV_DEFAULTS, __VA_ARGS__})
#define ct_linalg_tensorsolve(...) CT_LINALG_TENSORSOLVE_(__VA_ARGS__, )
#define CT_LINALG_TENSORSOLVE_(A_, B_, ...)                                                                  \
    ct_linalg_tensorsolve_with(                                                                              \
        A_, B_, &(ct_linalg_tensorsolve_options){CT_LINALG_TENSORSOLVE_DEFAULTS, __VA_ARGS__})
#define ct_linalg_matrix_norm(...) CT_LINALG_MATRIX_NORM_(__VA_ARGS__, )
#define CT_LINALG_MATRIX_NORM_(A_, ...)                                                                      \
    ct_linalg_matrix_norm_with(                                                                              \
        A_, &(ct_linalg_matrix_norm_options){CT_LINALG_MATRIX_NORM_DEFAULTS, __VA_ARGS__})
#define ct_linalg_norm(...) CT_LINALG_NORM_(__VA_ARGS__, )
#define CT_LINALG_NORM_(A_, ...)                                                                             \
    ct_linalg_norm_with(A_, &(ct_linalg_norm_options){CT_LINALG_NORM_DEFAULTS, __VA_ARGS__})
#define ct_linalg_cond(...) CT_LINALG_COND_(__VA_ARGS__, )
#define CT_LINALG_COND_(A_, ...)                                                                             \
    ct_linalg_cond_with(A_, &(ct_linalg_cond_options){CT_LINALG_COND_DEFAULTS, __VA_ARGS__})
#define ct_linalg_vander(...) CT_LINALG_VANDER_(__VA_ARGS__, )
#define CT_LINALG_VANDER_(x_, ...)                                                                           \
    ct_linalg_vander_with(x_, &(ct_linalg_vander_options){CT_LINALG_VANDER_DEFAULTS, __VA_ARGS__})
#define ct_sparse_coo_tensor(...) CT_SPARSE_COO_TENSOR_(__VA_ARGS__, )
#define CT_SPARSE_COO_TENSOR_(indices_, values_, ...)                                                        \
    ct_sparse_coo_tensor_with(indices_, values_,                                                             \
                              &(ct_sparse_coo_tensor_options){CT_SPARSE_COO_TENSOR_DEFAULTS, __VA_ARGS__})
#define ct_sparse_csr_tensor(...) CT_SPARSE_CSR_TENSOR_(__VA_ARGS__, )
#define CT_SPARSE_CSR_TENSOR_(crow_indices_, col_indices_, values_, ...)                                     \
    ct_sparse_csr_tensor_with(crow_indices_, col_indices_, values_,                                          \
                              &(ct_sparse_csr_tensor_options){CT_SPARSE_CSR_TENSOR_DEFAULTS, __VA_ARGS__})
#define ct_sparse_cg(...) CT_SPARSE_CG_(__VA_ARGS__, )
#define CT_SPARSE_CG_(A_, b_, ...)                                                                           \
    ct_sparse_cg_with(A_, b_, &(ct_sparse_cg_options){CT_SPARSE_CG_DEFAULTS, __VA_ARGS__})
#define ct_dict_update(...) CT_DICT_UPDATE_(__VA_ARGS__, )
#define CT_DICT_UPDATE_(dict_, other_, ...)                                                                  \
    ct_dict_update_with(dict_, other_, &(ct_dict_update_options){CT_DICT_UPDATE_DEFAULTS, __VA_ARGS__})
#define ct_nn_module(...) ct_nn_module_with(&(ct_nn_module_options){CT_NN_MODULE_DEFAULTS, __VA_ARGS__})
#define ct_nn_function(...) CT_NN_FUNCTION_(__VA_ARGS__, )
#define CT_NN_FUNCTION_(function_, ...)                                                                      \
    ct_nn_function_with(function_, &(ct_nn_function_options){CT_NN_FUNCTION_DEFAULTS, __VA_ARGS__})
#define ct_register_buffer(...) CT_REGISTER_BUFFER_(__VA_ARGS__, )
#define CT_REGISTER_BUFFER_(module_, name_, tensor_, ...)                                                    \
    ct_register_buffer_with(module_, name_, tensor_,                                                         \
                            &(ct_register_buffer_options){CT_REGISTER_BUFFER_DEFAULTS, __VA_ARGS__})
#define ct_train(...) CT_TRAIN_(__VA_ARGS__, )
#define CT_TRAIN_(module_, ...) ct_train_with(module_, &(ct_train_options){CT_TRAIN_DEFAULTS, __VA_ARGS__})
#define ct_parameters(...) CT_PARAMETERS_(__VA_ARGS__, )
#define CT_PARAMETERS_(module_, ...)                                                                         \
    ct_parameters_with(module_, &(ct_parameters_options){CT_PARAMETERS_DEFAULTS, __VA_ARGS__})
#define ct_named_parameters(...) CT_NAMED_PARAMETERS_(__VA_ARGS__, )
#define CT_NAMED_PARAMETERS_(module_, ...)                                                                   \
    ct_named_parameters_with(module_,                                                                        \
                             &(ct_named_parameters_options){CT_NAMED_PARAMETERS_DEFAULTS, __VA_ARGS__})
#define ct_named_buffers(...) CT_NAMED_BUFFERS_(__VA_ARGS__, )
#define CT_NAMED_BUFFERS_(module_, ...)                                                                      \
    ct_named_buffers_with(module_, &(ct_named_buffers_options){CT_NAMED_BUFFERS_DEFAULTS, __VA_ARGS__})
#define ct_module_to_(...) CT_MODULE_TO_INPLACE_(__VA_ARGS__, )
#define CT_MODULE_TO_INPLACE_(module_, ...)                                                                  \
    ct_module_to_with_(module_, &(ct_module_to_inplace_options){CT_MODULE_TO_INPLACE_DEFAULTS, __VA_ARGS__})
#define ct_module_requires_grad_(...) CT_MODULE_REQUIRES_GRAD_INPLACE_(__VA_ARGS__, )
#define CT_MODULE_REQUIRES_GRAD_INPLACE_(module_, ...)                                                       \
    ct_module_requires_grad_with_(module_, &(ct_module_requires_grad_inplace_options){                       \
                                               CT_MODULE_REQUIRES_GRAD_INPLACE_DEFAULTS, __VA_ARGS__})
#define ct_load_state_dict(...) CT_LOAD_STATE_DICT_(__VA_ARGS__, )
#define CT_LOAD_STATE_DICT_(module_, state_dict_, ...)                                                       \
    ct_load_state_dict_with(module_, state_dict_,                                                            \
                            &(ct_load_state_dict_options){CT_LOAD_STATE_DICT_DEFAULTS, __VA_ARGS__})
#define ct_calculate_gain(...) CT_CALCULATE_GAIN_(__VA_ARGS__, )
#define CT_CALCULATE_GAIN_(nonlinearity_, ...)                                                               \
    ct_calculate_gain_with(nonlinearity_,                                                                    \
                           &(ct_calculate_gain_options){CT_CALCULATE_GAIN_DEFAULTS, __VA_ARGS__})
#define ct_xavier_uniform_(...) CT_XAVIER_UNIFORM_INPLACE_(__VA_ARGS__, )
#define CT_XAVIER_UNIFORM_INPLACE_(tensor_, ...)                                                             \
    ct_xavier_uniform_with_(                                                                                 \
        tensor_, &(ct_xavier_uniform_inplace_options){CT_XAVIER_UNIFORM_INPLACE_DEFAULTS, __VA_ARGS__})
#define ct_xavier_normal_(...) CT_XAVIER_NORMAL_INPLACE_(__VA_ARGS__, )
#define CT_XAVIER_NORMAL_INPLACE_(tensor_, ...)                                                              \
    ct_xavier_normal_with_(                                                                                  \
        tensor_, &(ct_xavier_normal_inplace_options){CT_XAVIER_NORMAL_INPLACE_DEFAULTS, __VA_ARGS__})
#define ct_kaiming_uniform_(...) CT_KAIMING_UNIFORM_INPLACE_(__VA_ARGS__, )
#define CT_KAIMING_UNIFORM_INPLACE_(tensor_, ...)                                                            \
    ct_kaiming_uniform_with_(                                                                                \
        tensor_, &(ct_kaiming_uniform_inplace_options){CT_KAIMING_UNIFORM_INPLACE_DEFAULTS, __VA_ARGS__})
#define ct_kaiming_normal_(...) CT_KAIMING_NORMAL_INPLACE_(__VA_ARGS__, )
#define CT_KAIMING_NORMAL_INPLACE_(tensor_, ...)                                                             \
    ct_kaiming_normal_with_(                                                                                 \
        tensor_, &(ct_kaiming_normal_inplace_options){CT_KAIMING_NORMAL_INPLACE_DEFAULTS, __VA_ARGS__})
#define ct_orthogonal_(...) CT_ORTHOGONAL_INPLACE_(__VA_ARGS__, )
#define CT_ORTHOGONAL_INPLACE_(tensor_, ...)                                                                 \
    ct_orthogonal_with_(tensor_,                                                                             \
                        &(ct_orthogonal_inplace_options){CT_ORTHOGONAL_INPLACE_DEFAULTS, __VA_ARGS__})
#define ct_nn_linear(...) CT_NN_LINEAR_(__VA_ARGS__, )
#define CT_NN_LINEAR_(in_features_, out_features_, ...)                                                      \
    ct_nn_linear_with(in_features_, out_features_,                                                           \
                      &(ct_nn_linear_options){CT_NN_LINEAR_DEFAULTS, __VA_ARGS__})
#define ct_nn_embedding(...) CT_NN_EMBEDDING_(__VA_ARGS__, )
#define CT_NN_EMBEDDING_(num_embeddings_, embedding_dim_, ...)                                               \
    ct_nn_embedding_with(num_embeddings_, embedding_dim_,                                                    \
                         &(ct_nn_embedding_options){CT_NN_EMBEDDING_DEFAULTS, __VA_ARGS__})
#define ct_nn_conv1d(...) CT_NN_CONV1D_(__VA_ARGS__, )
#define CT_NN_CONV1D_(in_channels_, out_channels_, kernel_size_, ...)                                        \
    ct_nn_conv1d_with(in_channels_, out_channels_, kernel_size_,                                             \
                      &(ct_nn_conv1d_options){CT_NN_CONV1D_DEFAULTS, __VA_ARGS__})
#define ct_nn_conv2d(...) CT_NN_CONV2D_(__VA_ARGS__, )
#define CT_NN_CONV2D_(in_channels_, out_channels_, kernel_size_, ...)                                        \
    ct_nn_conv2d_with(in_channels_, out_channels_, kernel_size_,                                             \
                      &(ct_nn_conv2d_options){CT_NN_CONV2D_DEFAULTS, __VA_ARGS__})
#define ct_nn_conv3d(...) CT_NN_CONV3D_(__VA_ARGS__, )
#define CT_NN_CONV3D_(in_channels_, out_channels_, kernel_size_, ...)                                        \
    ct_nn_conv3d_with(in_channels_, out_channels_, kernel_size_,                                             \
                      &(ct_nn_conv3d_options){CT_NN_CONV3D_DEFAULTS, __VA_ARGS__})
#define ct_nn_conv_transpose1d(...) CT_NN_CONV_TRANSPOSE1D_(__VA_ARGS__, )
#define CT_NN_CONV_TRANSPOSE1D_(in_channels_, out_channels_, kernel_size_, ...)                              \
    ct_nn_conv_transpose1d_with(                                                                             \
        in_channels_, out_channels_, kernel_size_,                                                           \
        &(ct_nn_conv_transpose1d_options){CT_NN_CONV_TRANSPOSE1D_DEFAULTS, __VA_ARGS__})
#define ct_nn_conv_transpose2d(...) CT_NN_CONV_TRANSPOSE2D_(__VA_ARGS__, )
#define CT_NN_CONV_TRANSPOSE2D_(in_channels_, out_channels_, kernel_size_, ...)                              \
    ct_nn_conv_transpose2d_with(                                                                             \
        in_channels_, out_channels_, kernel_size_,                                                           \
        &(ct_nn_conv_transpose2d_options){CT_NN_CONV_TRANSPOSE2D_DEFAULTS, __VA_ARGS__})
#define ct_nn_conv_transpose3d(...) CT_NN_CONV_TRANSPOSE3D_(__VA_ARGS__, )
#define CT_NN_CONV_TRANSPOSE3D_(in_channels_, out_channels_, kernel_size_, ...)                              \
    ct_nn_conv_transpose3d_with(                                                                             \
        in_channels_, out_channels_, kernel_size_,                                                           \
        &(ct_nn_conv_transpose3d_options){CT_NN_CONV_TRANSPOSE3D_DEFAULTS, __VA_ARGS__})
#define ct_nn_max_pool1d(...) CT_NN_MAX_POOL1D_(__VA_ARGS__, )
#define CT_NN_MAX_POOL1D_(kernel_size_, ...)                                                                 \
    ct_nn_max_pool1d_with(kernel_size_, &(ct_nn_max_pool1d_options){CT_NN_MAX_POOL1D_DEFAULTS, __VA_ARGS__})
#define ct_nn_max_pool2d(...) CT_NN_MAX_POOL2D_(__VA_ARGS__, )
#define CT_NN_MAX_POOL2D_(kernel_size_, ...)                                                                 \
    ct_nn_max_pool2d_with(kernel_size_, &(ct_nn_max_pool2d_options){CT_NN_MAX_POOL2D_DEFAULTS, __VA_ARGS__})
#define ct_nn_max_pool3d(...) CT_NN_MAX_POOL3D_(__VA_ARGS__, )
#define CT_NN_MAX_POOL3D_(kernel_size_, ...)                                                                 \
    ct_nn_max_pool3d_with(kernel_size_, &(ct_nn_max_pool3d_options){CT_NN_MAX_POOL3D_DEFAULTS, __VA_ARGS__})
#define ct_nn_avg_pool1d(...) CT_NN_AVG_POOL1D_(__VA_ARGS__, )
#define CT_NN_AVG_POOL1D_(kernel_size_, ...)                                                                 \
    ct_nn_avg_pool1d_with(kernel_size_, &(ct_nn_avg_pool1d_options){CT_NN_AVG_POOL1D_DEFAULTS, __VA_ARGS__})
#define ct_nn_avg_pool2d(...) CT_NN_AVG_POOL2D_(__VA_ARGS__, )
#define CT_NN_AVG_POOL2D_(kernel_size_, ...)                                                                 \
    ct_nn_avg_pool2d_with(kernel_size_, &(ct_nn_avg_pool2d_options){CT_NN_AVG_POOL2D_DEFAULTS, __VA_ARGS__})
#define ct_nn_avg_pool3d(...) CT_NN_AVG_POOL3D_(__VA_ARGS__, )
#define CT_NN_AVG_POOL3D_(kernel_size_, ...)                                                                 \
    ct_nn_avg_pool3d_with(kernel_size_, &(ct_nn_avg_pool3d_options){CT_NN_AVG_POOL3D_DEFAULTS, __VA_ARGS__})
#define ct_nn_upsample(...)                                                                                  \
    ct_nn_upsample_with(&(ct_nn_upsample_options){CT_NN_UPSAMPLE_DEFAULTS, __VA_ARGS__})
#define ct_nn_batch_norm1d(...) CT_NN_BATCH_NORM1D_(__VA_ARGS__, )
#define CT_NN_BATCH_NORM1D_(num_features_, ...)                                                              \
    ct_nn_batch_norm1d_with(num_features_,                                                                   \
                            &(ct_nn_batch_norm1d_options){CT_NN_BATCH_NORM1D_DEFAULTS, __VA_ARGS__})
#define ct_nn_batch_norm2d(...) CT_NN_BATCH_NORM2D_(__VA_ARGS__, )
#define CT_NN_BATCH_NORM2D_(num_features_, ...)                                                              \
    ct_nn_batch_norm2d_with(num_features_,                                                                   \
                            &(ct_nn_batch_norm2d_options){CT_NN_BATCH_NORM2D_DEFAULTS, __VA_ARGS__})
#define ct_nn_batch_norm3d(...) CT_NN_BATCH_NORM3D_(__VA_ARGS__, )
#define CT_NN_BATCH_NORM3D_(num_features_, ...)                                                              \
    ct_nn_batch_norm3d_with(num_features_,                                                                   \
                            &(ct_nn_batch_norm3d_options){CT_NN_BATCH_NORM3D_DEFAULTS, __VA_ARGS__})
#define ct_nn_layer_norm(...) CT_NN_LAYER_NORM_(__VA_ARGS__, )
#define CT_NN_LAYER_NORM_(normalized_shape_, ...)                                                            \
    ct_nn_layer_norm_with(normalized_shape_,                                                                 \
                          &(ct_nn_layer_norm_options){CT_NN_LAYER_NORM_DEFAULTS, __VA_ARGS__})
#define ct_nn_group_norm(...) CT_NN_GROUP_NORM_(__VA_ARGS__, )
#define CT_NN_GROUP_NORM_(num_groups_, num_channels_, ...)                                                   \
    ct_nn_group_norm_with(num_groups_, num_channels_,                                                        \
                          &(ct_nn_group_norm_options){CT_NN_GROUP_NORM_DEFAULTS, __VA_ARGS__})
#define ct_nn_rms_norm(...) CT_NN_RMS_NORM_(__VA_ARGS__, )
#define CT_NN_RMS_NORM_(normalized_shape_, ...)                                                              \
    ct_nn_rms_norm_with(normalized_shape_, &(ct_nn_rms_norm_options){CT_NN_RMS_NORM_DEFAULTS, __VA_ARGS__})
#define ct_nn_dropout(...) ct_nn_dropout_with(&(ct_nn_dropout_options){CT_NN_DROPOUT_DEFAULTS, __VA_ARGS__})
#define ct_nn_dropout1d(...)                                                                                 \
    ct_nn_dropout1d_with(&(ct_nn_dropout1d_options){CT_NN_DROPOUT1D_DEFAULTS, __VA_ARGS__})
#define ct_nn_dropout2d(...)                                                                                 \
    ct_nn_dropout2d_with(&(ct_nn_dropout2d_options){CT_NN_DROPOUT2D_DEFAULTS, __VA_ARGS__})
#define ct_nn_dropout3d(...)                                                                                 \
    ct_nn_dropout3d_with(&(ct_nn_dropout3d_options){CT_NN_DROPOUT3D_DEFAULTS, __VA_ARGS__})
#define ct_nn_flatten(...) ct_nn_flatten_with(&(ct_nn_flatten_options){CT_NN_FLATTEN_DEFAULTS, __VA_ARGS__})
#define ct_nn_relu(...) ct_nn_relu_with(&(ct_nn_relu_options){CT_NN_RELU_DEFAULTS, __VA_ARGS__})
#define ct_nn_relu6(...) ct_nn_relu6_with(&(ct_nn_relu6_options){CT_NN_RELU6_DEFAULTS, __VA_ARGS__})
#define ct_nn_silu(...) ct_nn_silu_with(&(ct_nn_silu_options){CT_NN_SILU_DEFAULTS, __VA_ARGS__})
#define ct_nn_selu(...) ct_nn_selu_with(&(ct_nn_selu_options){CT_NN_SELU_DEFAULTS, __VA_ARGS__})
#define ct_nn_mish(...) ct_nn_mish_with(&(ct_nn_mish_options){CT_NN_MISH_DEFAULTS, __VA_ARGS__})
#define ct_nn_hardsigmoid(...)                                                                               \
    ct_nn_hardsigmoid_with(&(ct_nn_hardsigmoid_options){CT_NN_HARDSIGMOID_DEFAULTS, __VA_ARGS__})
#define ct_nn_hardswish(...)                                                                                 \
    ct_nn_hardswish_with(&(ct_nn_hardswish_options){CT_NN_HARDSWISH_DEFAULTS, __VA_ARGS__})
#define ct_nn_leaky_relu(...)                                                                                \
    ct_nn_leaky_relu_with(&(ct_nn_leaky_relu_options){CT_NN_LEAKY_RELU_DEFAULTS, __VA_ARGS__})
#define ct_nn_elu(...) ct_nn_elu_with(&(ct_nn_elu_options){CT_NN_ELU_DEFAULTS, __VA_ARGS__})
#define ct_nn_hardtanh(...)                                                                                  \
    ct_nn_hardtanh_with(&(ct_nn_hardtanh_options){CT_NN_HARDTANH_DEFAULTS, __VA_ARGS__})
#define ct_nn_gelu(...) ct_nn_gelu_with(&(ct_nn_gelu_options){CT_NN_GELU_DEFAULTS, __VA_ARGS__})
#define ct_nn_softplus(...)                                                                                  \
    ct_nn_softplus_with(&(ct_nn_softplus_options){CT_NN_SOFTPLUS_DEFAULTS, __VA_ARGS__})
#define ct_nn_glu(...) ct_nn_glu_with(&(ct_nn_glu_options){CT_NN_GLU_DEFAULTS, __VA_ARGS__})
#define ct_nn_prelu(...) ct_nn_prelu_with(&(ct_nn_prelu_options){CT_NN_PRELU_DEFAULTS, __VA_ARGS__})
#define ct_nn_instance_norm1d(...) CT_NN_INSTANCE_NORM1D_(__VA_ARGS__, )
#define CT_NN_INSTANCE_NORM1D_(num_features_, ...)                                                           \
    ct_nn_instance_norm1d_with(                                                                              \
        num_features_, &(ct_nn_instance_norm1d_options){CT_NN_INSTANCE_NORM1D_DEFAULTS, __VA_ARGS__})
#define ct_nn_instance_norm2d(...) CT_NN_INSTANCE_NORM2D_(__VA_ARGS__, )
#define CT_NN_INSTANCE_NORM2D_(num_features_, ...)                                                           \
    ct_nn_instance_norm2d_with(                                                                              \
        num_features_, &(ct_nn_instance_norm2d_options){CT_NN_INSTANCE_NORM2D_DEFAULTS, __VA_ARGS__})
#define ct_nn_instance_norm3d(...) CT_NN_INSTANCE_NORM3D_(__VA_ARGS__, )
#define CT_NN_INSTANCE_NORM3D_(num_features_, ...)                                                           \
    ct_nn_instance_norm3d_with(                                                                              \
        num_features_, &(ct_nn_instance_norm3d_options){CT_NN_INSTANCE_NORM3D_DEFAULTS, __VA_ARGS__})
#define ct_nn_constant_pad1d(...) CT_NN_CONSTANT_PAD1D_(__VA_ARGS__, )
#define CT_NN_CONSTANT_PAD1D_(padding_, ...)                                                                 \
    ct_nn_constant_pad1d_with(padding_,                                                                      \
                              &(ct_nn_constant_pad1d_options){CT_NN_CONSTANT_PAD1D_DEFAULTS, __VA_ARGS__})
#define ct_nn_constant_pad2d(...) CT_NN_CONSTANT_PAD2D_(__VA_ARGS__, )
#define CT_NN_CONSTANT_PAD2D_(padding_, ...)                                                                 \
    ct_nn_constant_pad2d_with(padding_,                                                                      \
                              &(ct_nn_constant_pad2d_options){CT_NN_CONSTANT_PAD2D_DEFAULTS, __VA_ARGS__})
#define ct_nn_constant_pad3d(...) CT_NN_CONSTANT_PAD3D_(__VA_ARGS__, )
#define CT_NN_CONSTANT_PAD3D_(padding_, ...)                                                                 \
    ct_nn_constant_pad3d_with(padding_,                                                                      \
                              &(ct_nn_constant_pad3d_options){CT_NN_CONSTANT_PAD3D_DEFAULTS, __VA_ARGS__})
#define ct_nn_celu(...) ct_nn_celu_with(&(ct_nn_celu_options){CT_NN_CELU_DEFAULTS, __VA_ARGS__})
#define ct_nn_softshrink(...)                                                                                \
    ct_nn_softshrink_with(&(ct_nn_softshrink_options){CT_NN_SOFTSHRINK_DEFAULTS, __VA_ARGS__})
#define ct_nn_hardshrink(...)                                                                                \
    ct_nn_hardshrink_with(&(ct_nn_hardshrink_options){CT_NN_HARDSHRINK_DEFAULTS, __VA_ARGS__})
#define ct_nn_local_response_norm(...) CT_NN_LOCAL_RESPONSE_NORM_(__VA_ARGS__, )
#define CT_NN_LOCAL_RESPONSE_NORM_(size_, ...)                                                               \
    ct_nn_local_response_norm_with(                                                                          \
        size_, &(ct_nn_local_response_norm_options){CT_NN_LOCAL_RESPONSE_NORM_DEFAULTS, __VA_ARGS__})
#define ct_forward_attention(...) CT_FORWARD_ATTENTION_(__VA_ARGS__, )
#define CT_FORWARD_ATTENTION_(module_, query_, ...)                                                          \
    ct_forward_attention_with(module_, query_,                                                               \
                              &(ct_forward_attention_options){CT_FORWARD_ATTENTION_DEFAULTS, __VA_ARGS__})
#define ct_nn_multihead_attention(...) CT_NN_MULTIHEAD_ATTENTION_(__VA_ARGS__, )
#define CT_NN_MULTIHEAD_ATTENTION_(embed_dim_, num_heads_, ...)                                              \
    ct_nn_multihead_attention_with(                                                                          \
        embed_dim_, num_heads_,                                                                              \
        &(ct_nn_multihead_attention_options){CT_NN_MULTIHEAD_ATTENTION_DEFAULTS, __VA_ARGS__})
#define ct_forward_encoder(...) CT_FORWARD_ENCODER_(__VA_ARGS__, )
#define CT_FORWARD_ENCODER_(module_, src_, ...)                                                              \
    ct_forward_encoder_with(module_, src_,                                                                   \
                            &(ct_forward_encoder_options){CT_FORWARD_ENCODER_DEFAULTS, __VA_ARGS__})
#define ct_forward_decoder(...) CT_FORWARD_DECODER_(__VA_ARGS__, )
#define CT_FORWARD_DECODER_(module_, tgt_, memory_, ...)                                                     \
    ct_forward_decoder_with(module_, tgt_, memory_,                                                          \
                            &(ct_forward_decoder_options){CT_FORWARD_DECODER_DEFAULTS, __VA_ARGS__})
#define ct_nn_transformer_encoder_layer(...) CT_NN_TRANSFORMER_ENCODER_LAYER_(__VA_ARGS__, )
#define CT_NN_TRANSFORMER_ENCODER_LAYER_(d_model_, nhead_, ...)                                              \
    ct_nn_transformer_encoder_layer_with(                                                                    \
        d_model_, nhead_,                                                                                    \
        &(ct_nn_transformer_encoder_layer_options){CT_NN_TRANSFORMER_ENCODER_LAYER_DEFAULTS, __VA_ARGS__})
#define ct_nn_transformer_decoder_layer(...) CT_NN_TRANSFORMER_DECODER_LAYER_(__VA_ARGS__, )
#define CT_NN_TRANSFORMER_DECODER_LAYER_(d_model_, nhead_, ...)                                              \
    ct_nn_transformer_decoder_layer_with(                                                                    \
        d_model_, nhead_,                                                                                    \
        &(ct_nn_transformer_decoder_layer_options){CT_NN_TRANSFORMER_DECODER_LAYER_DEFAULTS, __VA_ARGS__})
#define ct_forward_recurrent(...) CT_FORWARD_RECURRENT_(__VA_ARGS__, )
#define CT_FORWARD_RECURRENT_(module_, input_, ...)                                                          \
    ct_forward_recurrent_with(module_, input_,                                                               \
                              &(ct_forward_recurrent_options){CT_FORWARD_RECURRENT_DEFAULTS, __VA_ARGS__})
#define ct_nn_lstm(...) CT_NN_LSTM_(__VA_ARGS__, )
#define CT_NN_LSTM_(input_size_, hidden_size_, ...)                                                          \
    ct_nn_lstm_with(input_size_, hidden_size_, &(ct_nn_lstm_options){CT_NN_LSTM_DEFAULTS, __VA_ARGS__})
#define ct_nn_gru(...) CT_NN_GRU_(__VA_ARGS__, )
#define CT_NN_GRU_(input_size_, hidden_size_, ...)                                                           \
    ct_nn_gru_with(input_size_, hidden_size_, &(ct_nn_gru_options){CT_NN_GRU_DEFAULTS, __VA_ARGS__})
#define ct_nn_rnn(...) CT_NN_RNN_(__VA_ARGS__, )
#define CT_NN_RNN_(input_size_, hidden_size_, ...)                                                           \
    ct_nn_rnn_with(input_size_, hidden_size_, &(ct_nn_rnn_options){CT_NN_RNN_DEFAULTS, __VA_ARGS__})
#define ct_nn_rnn_cell(...) CT_NN_RNN_CELL_(__VA_ARGS__, )
#define CT_NN_RNN_CELL_(input_size_, hidden_size_, ...)                                                      \
    ct_nn_rnn_cell_with(input_size_, hidden_size_,                                                           \
                        &(ct_nn_rnn_cell_options){CT_NN_RNN_CELL_DEFAULTS, __VA_ARGS__})
#define ct_nn_lstm_cell(...) CT_NN_LSTM_CELL_(__VA_ARGS__, )
#define CT_NN_LSTM_CELL_(input_size_, hidden_size_, ...)                                                     \
    ct_nn_lstm_cell_with(input_size_, hidden_size_,                                                          \
                         &(ct_nn_lstm_cell_options){CT_NN_LSTM_CELL_DEFAULTS, __VA_ARGS__})
#define ct_nn_gru_cell(...) CT_NN_GRU_CELL_(__VA_ARGS__, )
#define CT_NN_GRU_CELL_(input_size_, hidden_size_, ...)                                                      \
    ct_nn_gru_cell_with(input_size_, hidden_size_,                                                           \
                        &(ct_nn_gru_cell_options){CT_NN_GRU_CELL_DEFAULTS, __VA_ARGS__})
#define ct_rotary_embedding(...) CT_ROTARY_EMBEDDING_(__VA_ARGS__, )
#define CT_ROTARY_EMBEDDING_(input_, ...)                                                                    \
    ct_rotary_embedding_with(input_,                                                                         \
                             &(ct_rotary_embedding_options){CT_ROTARY_EMBEDDING_DEFAULTS, __VA_ARGS__})
#define ct_multi_head_attention(...) CT_MULTI_HEAD_ATTENTION_(__VA_ARGS__, )
#define CT_MULTI_HEAD_ATTENTION_(query_, key_, value_, in_proj_weights_, num_heads_, ...)                    \
    ct_multi_head_attention_with(                                                                            \
        query_, key_, value_, in_proj_weights_, num_heads_,                                                  \
        &(ct_multi_head_attention_options){CT_MULTI_HEAD_ATTENTION_DEFAULTS, __VA_ARGS__})
#define ct_recurrence(...) CT_RECURRENCE_(__VA_ARGS__, )
#define CT_RECURRENCE_(input_, weights_, mode_, ...)                                                         \
    ct_recurrence_with(input_, weights_, mode_, &(ct_recurrence_options){CT_RECURRENCE_DEFAULTS, __VA_ARGS__})
#define ct_recurrence_step(...) CT_RECURRENCE_STEP_(__VA_ARGS__, )
#define CT_RECURRENCE_STEP_(input_, weights_, mode_, ...)                                                    \
    ct_recurrence_step_with(input_, weights_, mode_,                                                         \
                            &(ct_recurrence_step_options){CT_RECURRENCE_STEP_DEFAULTS, __VA_ARGS__})
#define ct_optim_sgd(...) CT_OPTIM_SGD_(__VA_ARGS__, )
#define CT_OPTIM_SGD_(params_, ...)                                                                          \
    ct_optim_sgd_with(params_, &(ct_optim_sgd_options){CT_OPTIM_SGD_DEFAULTS, __VA_ARGS__})
#define ct_optim_adam(...) CT_OPTIM_ADAM_(__VA_ARGS__, )
#define CT_OPTIM_ADAM_(params_, ...)                                                                         \
    ct_optim_adam_with(params_, &(ct_optim_adam_options){CT_OPTIM_ADAM_DEFAULTS, __VA_ARGS__})
#define ct_optim_adamw(...) CT_OPTIM_ADAMW_(__VA_ARGS__, )
#define CT_OPTIM_ADAMW_(params_, ...)                                                                        \
    ct_optim_adamw_with(params_, &(ct_optim_adamw_options){CT_OPTIM_ADAMW_DEFAULTS, __VA_ARGS__})
#define ct_optim_rmsprop(...) CT_OPTIM_RMSPROP_(__VA_ARGS__, )
#define CT_OPTIM_RMSPROP_(params_, ...)                                                                      \
    ct_optim_rmsprop_with(params_, &(ct_optim_rmsprop_options){CT_OPTIM_RMSPROP_DEFAULTS, __VA_ARGS__})
#define ct_optim_adagrad(...) CT_OPTIM_ADAGRAD_(__VA_ARGS__, )
#define CT_OPTIM_ADAGRAD_(params_, ...)                                                                      \
    ct_optim_adagrad_with(params_, &(ct_optim_adagrad_options){CT_OPTIM_ADAGRAD_DEFAULTS, __VA_ARGS__})
#define ct_optim_adadelta(...) CT_OPTIM_ADADELTA_(__VA_ARGS__, )
#define CT_OPTIM_ADADELTA_(params_, ...)                                                                     \
    ct_optim_adadelta_with(params_, &(ct_optim_adadelta_options){CT_OPTIM_ADADELTA_DEFAULTS, __VA_ARGS__})
#define ct_optim_adamax(...) CT_OPTIM_ADAMAX_(__VA_ARGS__, )
#define CT_OPTIM_ADAMAX_(params_, ...)                                                                       \
    ct_optim_adamax_with(params_, &(ct_optim_adamax_options){CT_OPTIM_ADAMAX_DEFAULTS, __VA_ARGS__})
#define ct_optim_nadam(...) CT_OPTIM_NADAM_(__VA_ARGS__, )
#define CT_OPTIM_NADAM_(params_, ...)                                                                        \
    ct_optim_nadam_with(params_, &(ct_optim_nadam_options){CT_OPTIM_NADAM_DEFAULTS, __VA_ARGS__})
#define ct_optim_radam(...) CT_OPTIM_RADAM_(__VA_ARGS__, )
#define CT_OPTIM_RADAM_(params_, ...)                                                                        \
    ct_optim_radam_with(params_, &(ct_optim_radam_options){CT_OPTIM_RADAM_DEFAULTS, __VA_ARGS__})
#define ct_optim_rprop(...) CT_OPTIM_RPROP_(__VA_ARGS__, )
#define CT_OPTIM_RPROP_(params_, ...)                                                                        \
    ct_optim_rprop_with(params_, &(ct_optim_rprop_options){CT_OPTIM_RPROP_DEFAULTS, __VA_ARGS__})
#define ct_optim_asgd(...) CT_OPTIM_ASGD_(__VA_ARGS__, )
#define CT_OPTIM_ASGD_(params_, ...)                                                                         \
    ct_optim_asgd_with(params_, &(ct_optim_asgd_options){CT_OPTIM_ASGD_DEFAULTS, __VA_ARGS__})
#define ct_optim_adafactor(...) CT_OPTIM_ADAFACTOR_(__VA_ARGS__, )
#define CT_OPTIM_ADAFACTOR_(params_, ...)                                                                    \
    ct_optim_adafactor_with(params_, &(ct_optim_adafactor_options){CT_OPTIM_ADAFACTOR_DEFAULTS, __VA_ARGS__})
#define ct_optim_muon(...) CT_OPTIM_MUON_(__VA_ARGS__, )
#define CT_OPTIM_MUON_(params_, ...)                                                                         \
    ct_optim_muon_with(params_, &(ct_optim_muon_options){CT_OPTIM_MUON_DEFAULTS, __VA_ARGS__})
#define ct_optim_lbfgs_step(...) CT_OPTIM_LBFGS_STEP_(__VA_ARGS__, )
#define CT_OPTIM_LBFGS_STEP_(params_, closure_, state_, ...)                                                 \
    ct_optim_lbfgs_step_with(params_, closure_, state_,                                                      \
                             &(ct_optim_lbfgs_step_options){CT_OPTIM_LBFGS_STEP_DEFAULTS, __VA_ARGS__})
#define ct_optim_zero_grad(...) CT_OPTIM_ZERO_GRAD_(__VA_ARGS__, )
#define CT_OPTIM_ZERO_GRAD_(optimizer_, ...)                                                                 \
    ct_optim_zero_grad_with(optimizer_,                                                                      \
                            &(ct_optim_zero_grad_options){CT_OPTIM_ZERO_GRAD_DEFAULTS, __VA_ARGS__})
#define ct_clip_grad_norm_(...) CT_CLIP_GRAD_NORM_INPLACE_(__VA_ARGS__, )
#define CT_CLIP_GRAD_NORM_INPLACE_(parameters_, max_norm_, ...)                                              \
    ct_clip_grad_norm_with_(                                                                                 \
        parameters_, max_norm_,                                                                              \
        &(ct_clip_grad_norm_inplace_options){CT_CLIP_GRAD_NORM_INPLACE_DEFAULTS, __VA_ARGS__})
#define ct_optim_add_param_group(...) CT_OPTIM_ADD_PARAM_GROUP_(__VA_ARGS__, )
#define CT_OPTIM_ADD_PARAM_GROUP_(optimizer_, params_, ...)                                                  \
    ct_optim_add_param_group_with(                                                                           \
        optimizer_, params_,                                                                                 \
        &(ct_optim_add_param_group_options){CT_OPTIM_ADD_PARAM_GROUP_DEFAULTS, __VA_ARGS__})
#define ct_optim_parameters(...) CT_OPTIM_PARAMETERS_(__VA_ARGS__, )
#define CT_OPTIM_PARAMETERS_(optimizer_, ...)                                                                \
    ct_optim_parameters_with(optimizer_,                                                                     \
                             &(ct_optim_parameters_options){CT_OPTIM_PARAMETERS_DEFAULTS, __VA_ARGS__})
#define ct_optim_get(...) CT_OPTIM_GET_(__VA_ARGS__, )
#define CT_OPTIM_GET_(optimizer_, name_, ...)                                                                \
    ct_optim_get_with(optimizer_, name_, &(ct_optim_get_options){CT_OPTIM_GET_DEFAULTS, __VA_ARGS__})
#define ct_optim_set(...) CT_OPTIM_SET_(__VA_ARGS__, )
#define CT_OPTIM_SET_(optimizer_, name_, value_, ...)                                                        \
    ct_optim_set_with(optimizer_, name_, value_, &(ct_optim_set_options){CT_OPTIM_SET_DEFAULTS, __VA_ARGS__})
#define ct_batches(...) CT_BATCHES_(__VA_ARGS__, )
#define CT_BATCHES_(count_, batch_size_, ...)                                                                \
    ct_batches_with(count_, batch_size_, &(ct_batches_options){CT_BATCHES_DEFAULTS, __VA_ARGS__})
#define ct_scheduler_step_lr(...) CT_SCHEDULER_STEP_LR_(__VA_ARGS__, )
#define CT_SCHEDULER_STEP_LR_(optimizer_, step_size_, ...)                                                   \
    ct_scheduler_step_lr_with(optimizer_, step_size_,                                                        \
                              &(ct_scheduler_step_lr_options){CT_SCHEDULER_STEP_LR_DEFAULTS, __VA_ARGS__})
#define ct_scheduler_exponential_lr(...) CT_SCHEDULER_EXPONENTIAL_LR_(__VA_ARGS__, )
#define CT_SCHEDULER_EXPONENTIAL_LR_(optimizer_, gamma_, ...)                                                \
    ct_scheduler_exponential_lr_with(                                                                        \
        optimizer_, gamma_,                                                                                  \
        &(ct_scheduler_exponential_lr_options){CT_SCHEDULER_EXPONENTIAL_LR_DEFAULTS, __VA_ARGS__})
#define ct_scheduler_cosine_annealing_lr(...) CT_SCHEDULER_COSINE_ANNEALING_LR_(__VA_ARGS__, )
#define CT_SCHEDULER_COSINE_ANNEALING_LR_(optimizer_, T_max_, ...)                                           \
    ct_scheduler_cosine_annealing_lr_with(                                                                   \
        optimizer_, T_max_,                                                                                  \
        &(ct_scheduler_cosine_annealing_lr_options){CT_SCHEDULER_COSINE_ANNEALING_LR_DEFAULTS, __VA_ARGS__})
#define ct_scheduler_linear_lr(...) CT_SCHEDULER_LINEAR_LR_(__VA_ARGS__, )
#define CT_SCHEDULER_LINEAR_LR_(optimizer_, ...)                                                             \
    ct_scheduler_linear_lr_with(                                                                             \
        optimizer_, &(ct_scheduler_linear_lr_options){CT_SCHEDULER_LINEAR_LR_DEFAULTS, __VA_ARGS__})
#define ct_scheduler_multi_step_lr(...) CT_SCHEDULER_MULTI_STEP_LR_(__VA_ARGS__, )
#define CT_SCHEDULER_MULTI_STEP_LR_(optimizer_, milestones_, ...)                                            \
    ct_scheduler_multi_step_lr_with(                                                                         \
        optimizer_, milestones_,                                                                             \
        &(ct_scheduler_multi_step_lr_options){CT_SCHEDULER_MULTI_STEP_LR_DEFAULTS, __VA_ARGS__})
#define ct_scheduler_constant_lr(...) CT_SCHEDULER_CONSTANT_LR_(__VA_ARGS__, )
#define CT_SCHEDULER_CONSTANT_LR_(optimizer_, ...)                                                           \
    ct_scheduler_constant_lr_with(                                                                           \
        optimizer_, &(ct_scheduler_constant_lr_options){CT_SCHEDULER_CONSTANT_LR_DEFAULTS, __VA_ARGS__})
#define ct_scheduler_polynomial_lr(...) CT_SCHEDULER_POLYNOMIAL_LR_(__VA_ARGS__, )
#define CT_SCHEDULER_POLYNOMIAL_LR_(optimizer_, ...)                                                         \
    ct_scheduler_polynomial_lr_with(                                                                         \
        optimizer_, &(ct_scheduler_polynomial_lr_options){CT_SCHEDULER_POLYNOMIAL_LR_DEFAULTS, __VA_ARGS__})
#define ct_scheduler_cosine_annealing_warm_restarts(...)                                                     \
    CT_SCHEDULER_COSINE_ANNEALING_WARM_RESTARTS_(__VA_ARGS__, )
#define CT_SCHEDULER_COSINE_ANNEALING_WARM_RESTARTS_(optimizer_, T_0_, ...)                                  \
    ct_scheduler_cosine_annealing_warm_restarts_with(                                                        \
        optimizer_, T_0_,                                                                                    \
        &(ct_scheduler_cosine_annealing_warm_restarts_options){                                              \
            CT_SCHEDULER_COSINE_ANNEALING_WARM_RESTARTS_DEFAULTS, __VA_ARGS__})
#define ct_scheduler_one_cycle_lr(...) CT_SCHEDULER_ONE_CYCLE_LR_(__VA_ARGS__, )
#define CT_SCHEDULER_ONE_CYCLE_LR_(optimizer_, total_steps_, ...)                                            \
    ct_scheduler_one_cycle_lr_with(                                                                          \
        optimizer_, total_steps_,                                                                            \
        &(ct_scheduler_one_cycle_lr_options){CT_SCHEDULER_ONE_CYCLE_LR_DEFAULTS, __VA_ARGS__})
#define ct_scheduler_cyclic_lr(...) CT_SCHEDULER_CYCLIC_LR_(__VA_ARGS__, )
#define CT_SCHEDULER_CYCLIC_LR_(optimizer_, base_lr_, ...)                                                   \
    ct_scheduler_cyclic_lr_with(                                                                             \
        optimizer_, base_lr_,                                                                                \
        &(ct_scheduler_cyclic_lr_options){CT_SCHEDULER_CYCLIC_LR_DEFAULTS, __VA_ARGS__})
#define ct_load(...) CT_LOAD_(__VA_ARGS__, )
#define CT_LOAD_(path_, ...) ct_load_with(path_, &(ct_load_options){CT_LOAD_DEFAULTS, __VA_ARGS__})
#define ct_load_from_memory(...) CT_LOAD_FROM_MEMORY_(__VA_ARGS__, )
#define CT_LOAD_FROM_MEMORY_(data_, ...)                                                                     \
    ct_load_from_memory_with(data_, &(ct_load_from_memory_options){CT_LOAD_FROM_MEMORY_DEFAULTS, __VA_ARGS__})
#define ct_load_tensor(...) CT_LOAD_TENSOR_(__VA_ARGS__, )
#define CT_LOAD_TENSOR_(path_, ...)                                                                          \
    ct_load_tensor_with(path_, &(ct_load_tensor_options){CT_LOAD_TENSOR_DEFAULTS, __VA_ARGS__})
#define ct_save(...) CT_SAVE_(__VA_ARGS__, )
#define CT_SAVE_(tensors_, path_, ...)                                                                       \
    ct_save_with(tensors_, path_, &(ct_save_options){CT_SAVE_DEFAULTS, __VA_ARGS__})
#define ct_save_to_memory(...) CT_SAVE_TO_MEMORY_(__VA_ARGS__, )
#define CT_SAVE_TO_MEMORY_(tensors_, ...)                                                                    \
    ct_save_to_memory_with(tensors_, &(ct_save_to_memory_options){CT_SAVE_TO_MEMORY_DEFAULTS, __VA_ARGS__})
#define ct_save_checkpoint(...) CT_SAVE_CHECKPOINT_(__VA_ARGS__, )
#define CT_SAVE_CHECKPOINT_(model_, path_, ...)                                                              \
    ct_save_checkpoint_with(model_, path_,                                                                   \
                            &(ct_save_checkpoint_options){CT_SAVE_CHECKPOINT_DEFAULTS, __VA_ARGS__})
#define ct_load_checkpoint(...) CT_LOAD_CHECKPOINT_(__VA_ARGS__, )
#define CT_LOAD_CHECKPOINT_(model_, path_, ...)                                                              \
    ct_load_checkpoint_with(model_, path_,                                                                   \
                            &(ct_load_checkpoint_options){CT_LOAD_CHECKPOINT_DEFAULTS, __VA_ARGS__})
#define ct_onnx_load(...) CT_ONNX_LOAD_(__VA_ARGS__, )
#define CT_ONNX_LOAD_(path_, ...)                                                                            \
    ct_onnx_load_with(path_, &(ct_onnx_load_options){CT_ONNX_LOAD_DEFAULTS, __VA_ARGS__})
#define ct_onnx_load_from_memory(...) CT_ONNX_LOAD_FROM_MEMORY_(__VA_ARGS__, )
#define CT_ONNX_LOAD_FROM_MEMORY_(data_, ...)                                                                \
    ct_onnx_load_from_memory_with(                                                                           \
        data_, &(ct_onnx_load_from_memory_options){CT_ONNX_LOAD_FROM_MEMORY_DEFAULTS, __VA_ARGS__})
#define ct_onnx_export(...) CT_ONNX_EXPORT_(__VA_ARGS__, )
#define CT_ONNX_EXPORT_(module_, input_, path_, ...)                                                         \
    ct_onnx_export_with(module_, input_, path_,                                                              \
                        &(ct_onnx_export_options){CT_ONNX_EXPORT_DEFAULTS, __VA_ARGS__})
#define ct_onnx_export_function(...) CT_ONNX_EXPORT_FUNCTION_(__VA_ARGS__, )
#define CT_ONNX_EXPORT_FUNCTION_(function_, inputs_, path_, ...)                                             \
    ct_onnx_export_function_with(                                                                            \
        function_, inputs_, path_,                                                                           \
        &(ct_onnx_export_function_options){CT_ONNX_EXPORT_FUNCTION_DEFAULTS, __VA_ARGS__})
#define ct_dist_all_reduce_(...) CT_DIST_ALL_REDUCE_INPLACE_(__VA_ARGS__, )
#define CT_DIST_ALL_REDUCE_INPLACE_(tensor_, ...)                                                            \
    ct_dist_all_reduce_with_(                                                                                \
        tensor_, &(ct_dist_all_reduce_inplace_options){CT_DIST_ALL_REDUCE_INPLACE_DEFAULTS, __VA_ARGS__})
#define ct_dist_broadcast_(...) CT_DIST_BROADCAST_INPLACE_(__VA_ARGS__, )
#define CT_DIST_BROADCAST_INPLACE_(tensor_, ...)                                                             \
    ct_dist_broadcast_with_(                                                                                 \
        tensor_, &(ct_dist_broadcast_inplace_options){CT_DIST_BROADCAST_INPLACE_DEFAULTS, __VA_ARGS__})
#define ct_dist_reduce_scatter(...) CT_DIST_REDUCE_SCATTER_(__VA_ARGS__, )
#define CT_DIST_REDUCE_SCATTER_(input_, ...)                                                                 \
    ct_dist_reduce_scatter_with(                                                                             \
        input_, &(ct_dist_reduce_scatter_options){CT_DIST_REDUCE_SCATTER_DEFAULTS, __VA_ARGS__})
#define ct_dist_data_parallel(...) CT_DIST_DATA_PARALLEL_(__VA_ARGS__, )
#define CT_DIST_DATA_PARALLEL_(module_, ...)                                                                 \
    ct_dist_data_parallel_with(                                                                              \
        module_, &(ct_dist_data_parallel_options){CT_DIST_DATA_PARALLEL_DEFAULTS, __VA_ARGS__})
#define ct_dist_average_gradients(...) CT_DIST_AVERAGE_GRADIENTS_(__VA_ARGS__, )
#define CT_DIST_AVERAGE_GRADIENTS_(parameters_, buffers_, ...)                                               \
    ct_dist_average_gradients_with(                                                                          \
        parameters_, buffers_,                                                                               \
        &(ct_dist_average_gradients_options){CT_DIST_AVERAGE_GRADIENTS_DEFAULTS, __VA_ARGS__})
#endif

/* ---- Literal arrays as arguments in C++; see <corten/cpp/literals.hpp> ---- */

#ifdef __cplusplus
extern "C++" {
template <class Array0> ct_tensor *ct_from(ct_span data, const Array0 &shape) {
    return ct_from(data, ct_private_view<ct_ints>(shape));
}
template <class Array0>
ct_tensor *ct_from_with(ct_span data, const Array0 &shape, const ct_from_options *options) {
    return ct_from_with(data, ct_private_view<ct_ints>(shape), options);
}
template <class Array0> ct_tensor *ct_wrap(ct_span data, const Array0 &shape) {
    return ct_wrap(data, ct_private_view<ct_ints>(shape));
}
template <class Array0>
ct_tensor *ct_wrap_with(ct_span data, const Array0 &shape, const ct_wrap_options *options) {
    return ct_wrap_with(data, ct_private_view<ct_ints>(shape), options);
}
template <class Array0> ct_tensor *ct_empty(const Array0 &size) {
    return ct_empty(ct_private_view<ct_ints>(size));
}
template <class Array0> ct_tensor *ct_empty_with(const Array0 &size, const ct_empty_options *options) {
    return ct_empty_with(ct_private_view<ct_ints>(size), options);
}
template <class Array0> ct_status ct_empty_out(ct_tensor *out, const Array0 &size) {
    return ct_empty_out(out, ct_private_view<ct_ints>(size));
}
template <class Array0>
ct_status ct_empty_out_with(ct_tensor *out, const Array0 &size, const ct_empty_options *options) {
    return ct_empty_out_with(out, ct_private_view<ct_ints>(size), options);
}
template <class Array0> ct_tensor *ct_zeros(const Array0 &size) {
    return ct_zeros(ct_private_view<ct_ints>(size));
}
template <class Array0> ct_tensor *ct_zeros_with(const Array0 &size, const ct_zeros_options *options) {
    return ct_zeros_with(ct_private_view<ct_ints>(size), options);
}
template <class Array0> ct_status ct_zeros_out(ct_tensor *out, const Array0 &size) {
    return ct_zeros_out(out, ct_private_view<ct_ints>(size));
}
template <class Array0>
ct_status ct_zeros_out_with(ct_tensor *out, const Array0 &size, const ct_zeros_options *options) {
    return ct_zeros_out_with(out, ct_private_view<ct_ints>(size), options);
}
template <class Array0> ct_tensor *ct_ones(const Array0 &size) {
    return ct_ones(ct_private_view<ct_ints>(size));
}
template <class Array0> ct_tensor *ct_ones_with(const Array0 &size, const ct_ones_options *options) {
    return ct_ones_with(ct_private_view<ct_ints>(size), options);
}
template <class Array0> ct_status ct_ones_out(ct_tensor *out, const Array0 &size) {
    return ct_ones_out(out, ct_private_view<ct_ints>(size));
}
template <class Array0>
ct_status ct_ones_out_with(ct_tensor *out, const Array0 &size, const ct_ones_options *options) {
    return ct_ones_out_with(out, ct_private_view<ct_ints>(size), options);
}
template <class Array0> ct_tensor *ct_full(const Array0 &size, const ct_tensor *fill_value) {
    return ct_full(ct_private_view<ct_ints>(size), fill_value);
}
template <class Array0>
ct_tensor *ct_full_with(const Array0 &size, const ct_tensor *fill_value, const ct_full_options *options) {
    return ct_full_with(ct_private_view<ct_ints>(size), fill_value, options);
}
template <class Array0>
ct_status ct_full_out(ct_tensor *out, const Array0 &size, const ct_tensor *fill_value) {
    return ct_full_out(out, ct_private_view<ct_ints>(size), fill_value);
}
template <class Array0>
ct_status ct_full_out_with(ct_tensor *out, const Array0 &size, const ct_tensor *fill_value,
                           const ct_full_options *options) {
    return ct_full_out_with(out, ct_private_view<ct_ints>(size), fill_value, options);
}
template <class Array0> ct_tensor *ct_new_empty(const ct_tensor *input, const Array0 &size) {
    return ct_new_empty(input, ct_private_view<ct_ints>(size));
}
template <class Array0>
ct_tensor *ct_new_empty_with(const ct_tensor *input, const Array0 &size,
                             const ct_new_empty_options *options) {
    return ct_new_empty_with(input, ct_private_view<ct_ints>(size), options);
}
template <class Array0> ct_tensor *ct_new_zeros(const ct_tensor *input, const Array0 &size) {
    return ct_new_zeros(input, ct_private_view<ct_ints>(size));
}
template <class Array0>
ct_tensor *ct_new_zeros_with(const ct_tensor *input, const Array0 &size,
                             const ct_new_zeros_options *options) {
    return ct_new_zeros_with(input, ct_private_view<ct_ints>(size), options);
}
template <class Array0> ct_tensor *ct_new_ones(const ct_tensor *input, const Array0 &size) {
    return ct_new_ones(input, ct_private_view<ct_ints>(size));
}
template <class Array0>
ct_tensor *ct_new_ones_with(const ct_tensor *input, const Array0 &size, const ct_new_ones_options *options) {
    return ct_new_ones_with(input, ct_private_view<ct_ints>(size), options);
}
template <class Array0>
ct_tensor *ct_new_full(const ct_tensor *input, const Array0 &size, const ct_tensor *fill_value) {
    return ct_new_full(input, ct_private_view<ct_ints>(size), fill_value);
}
template <class Array0>
ct_tensor *ct_new_full_with(const ct_tensor *input, const Array0 &size, const ct_tensor *fill_value,
                            const ct_new_full_options *options) {
    return ct_new_full_with(input, ct_private_view<ct_ints>(size), fill_value, options);
}
template <class Array0> ct_tensor *ct_rand(const Array0 &size) {
    return ct_rand(ct_private_view<ct_ints>(size));
}
template <class Array0> ct_tensor *ct_rand_with(const Array0 &size, const ct_rand_options *options) {
    return ct_rand_with(ct_private_view<ct_ints>(size), options);
}
template <class Array0> ct_status ct_rand_out(ct_tensor *out, const Array0 &size) {
    return ct_rand_out(out, ct_private_view<ct_ints>(size));
}
template <class Array0>
ct_status ct_rand_out_with(ct_tensor *out, const Array0 &size, const ct_rand_options *options) {
    return ct_rand_out_with(out, ct_private_view<ct_ints>(size), options);
}
template <class Array0> ct_tensor *ct_randn(const Array0 &size) {
    return ct_randn(ct_private_view<ct_ints>(size));
}
template <class Array0> ct_tensor *ct_randn_with(const Array0 &size, const ct_randn_options *options) {
    return ct_randn_with(ct_private_view<ct_ints>(size), options);
}
template <class Array0> ct_status ct_randn_out(ct_tensor *out, const Array0 &size) {
    return ct_randn_out(out, ct_private_view<ct_ints>(size));
}
template <class Array0>
ct_status ct_randn_out_with(ct_tensor *out, const Array0 &size, const ct_randn_options *options) {
    return ct_randn_out_with(out, ct_private_view<ct_ints>(size), options);
}
template <class Array0> ct_tensor *ct_randint(int64_t low, int64_t high, const Array0 &size) {
    return ct_randint(low, high, ct_private_view<ct_ints>(size));
}
template <class Array0>
ct_tensor *ct_randint_with(int64_t low, int64_t high, const Array0 &size, const ct_randint_options *options) {
    return ct_randint_with(low, high, ct_private_view<ct_ints>(size), options);
}
template <class Array0>
ct_status ct_randint_out(ct_tensor *out, int64_t low, int64_t high, const Array0 &size) {
    return ct_randint_out(out, low, high, ct_private_view<ct_ints>(size));
}
template <class Array0>
ct_status ct_randint_out_with(ct_tensor *out, int64_t low, int64_t high, const Array0 &size,
                              const ct_randint_options *options) {
    return ct_randint_out_with(out, low, high, ct_private_view<ct_ints>(size), options);
}
template <class Array0> ct_tensor *ct_view(const ct_tensor *input, const Array0 &shape) {
    return ct_view(input, ct_private_view<ct_ints>(shape));
}
template <class Array0> ct_tensor *ct_reshape(const ct_tensor *input, const Array0 &shape) {
    return ct_reshape(input, ct_private_view<ct_ints>(shape));
}
template <class Array0> ct_status ct_reshape_(ct_tensor *input, const Array0 &shape) {
    return ct_reshape_(input, ct_private_view<ct_ints>(shape));
}
template <class Array0> ct_tensor *ct_permute(const ct_tensor *input, const Array0 &dims) {
    return ct_permute(input, ct_private_view<ct_ints>(dims));
}
template <class Array0> ct_tensor *ct_expand(const ct_tensor *input, const Array0 &size) {
    return ct_expand(input, ct_private_view<ct_ints>(size));
}
template <class Array0> ct_tensor *ct_unflatten(const ct_tensor *input, int64_t dim, const Array0 &sizes) {
    return ct_unflatten(input, dim, ct_private_view<ct_ints>(sizes));
}
template <class Array0, class Array1>
ct_tensor *ct_movedim(const ct_tensor *input, const Array0 &source, const Array1 &destination) {
    return ct_movedim(input, ct_private_view<ct_ints>(source), ct_private_view<ct_ints>(destination));
}
template <class Array0> ct_list *ct_split_with_sizes(const ct_tensor *input, const Array0 &split_sizes) {
    return ct_split_with_sizes(input, ct_private_view<ct_ints>(split_sizes));
}
template <class Array0>
ct_list *ct_split_with_sizes_with(const ct_tensor *input, const Array0 &split_sizes,
                                  const ct_split_with_sizes_options *options) {
    return ct_split_with_sizes_with(input, ct_private_view<ct_ints>(split_sizes), options);
}
template <class Array0, class Array1>
ct_tensor *ct_as_strided(const ct_tensor *input, const Array0 &size, const Array1 &stride) {
    return ct_as_strided(input, ct_private_view<ct_ints>(size), ct_private_view<ct_ints>(stride));
}
template <class Array0, class Array1>
ct_tensor *ct_as_strided_with(const ct_tensor *input, const Array0 &size, const Array1 &stride,
                              const ct_as_strided_options *options) {
    return ct_as_strided_with(input, ct_private_view<ct_ints>(size), ct_private_view<ct_ints>(stride),
                              options);
}
template <class Array0> ct_list *ct_tensor_split_indices(const ct_tensor *input, const Array0 &indices) {
    return ct_tensor_split_indices(input, ct_private_view<ct_ints>(indices));
}
template <class Array0>
ct_list *ct_tensor_split_indices_with(const ct_tensor *input, const Array0 &indices,
                                      const ct_tensor_split_indices_options *options) {
    return ct_tensor_split_indices_with(input, ct_private_view<ct_ints>(indices), options);
}
template <class Array0> ct_tensor *ct_repeat(const ct_tensor *input, const Array0 &repeats) {
    return ct_repeat(input, ct_private_view<ct_ints>(repeats));
}
template <class Array0> ct_tensor *ct_roll(const ct_tensor *input, const Array0 &shifts) {
    return ct_roll(input, ct_private_view<ct_ints>(shifts));
}
template <class Array0>
ct_tensor *ct_roll_with(const ct_tensor *input, const Array0 &shifts, const ct_roll_options *options) {
    return ct_roll_with(input, ct_private_view<ct_ints>(shifts), options);
}
template <class Array0> ct_tensor *ct_flip(const ct_tensor *input, const Array0 &dims) {
    return ct_flip(input, ct_private_view<ct_ints>(dims));
}
template <class Array0> ct_tensor *ct_tile(const ct_tensor *input, const Array0 &dims) {
    return ct_tile(input, ct_private_view<ct_ints>(dims));
}
template <class Array0> ct_tensor *ct_pad(const ct_tensor *input, const Array0 &pad) {
    return ct_pad(input, ct_private_view<ct_ints>(pad));
}
template <class Array0>
ct_tensor *ct_pad_with(const ct_tensor *input, const Array0 &pad, const ct_pad_options *options) {
    return ct_pad_with(input, ct_private_view<ct_ints>(pad), options);
}
template <class Array0> ct_tensor *ct_index(const ct_tensor *input, const Array0 &indices) {
    return ct_index(input, ct_private_view<ct_indices>(indices));
}
template <class Array0>
ct_status ct_index_set_(ct_tensor *input, const Array0 &indices, const ct_tensor *value) {
    return ct_index_set_(input, ct_private_view<ct_indices>(indices), value);
}
template <class Array0>
ct_status ct_set_at_(ct_tensor *input, const Array0 &position, const ct_tensor *value) {
    return ct_set_at_(input, ct_private_view<ct_ints>(position), value);
}
template <class Array0> ct_list *ct_unravel_index(const ct_tensor *indices, const Array0 &shape) {
    return ct_unravel_index(indices, ct_private_view<ct_ints>(shape));
}
template <class Array0> ct_tensor *ct_logsumexp(const ct_tensor *input, const Array0 &dim) {
    return ct_logsumexp(input, ct_private_view<ct_ints>(dim));
}
template <class Array0>
ct_tensor *ct_logsumexp_with(const ct_tensor *input, const Array0 &dim, const ct_logsumexp_options *options) {
    return ct_logsumexp_with(input, ct_private_view<ct_ints>(dim), options);
}
template <class Array0>
ct_status ct_logsumexp_out(ct_tensor *out, const ct_tensor *input, const Array0 &dim) {
    return ct_logsumexp_out(out, input, ct_private_view<ct_ints>(dim));
}
template <class Array0>
ct_status ct_logsumexp_out_with(ct_tensor *out, const ct_tensor *input, const Array0 &dim,
                                const ct_logsumexp_options *options) {
    return ct_logsumexp_out_with(out, input, ct_private_view<ct_ints>(dim), options);
}
template <class Array0> ct_tensor *ct_sum_to_size(const ct_tensor *input, const Array0 &size) {
    return ct_sum_to_size(input, ct_private_view<ct_ints>(size));
}
template <class Array0, class Array1>
ct_tensor *ct_tensordot(const ct_tensor *a, const ct_tensor *b, const Array0 &dims_a, const Array1 &dims_b) {
    return ct_tensordot(a, b, ct_private_view<ct_ints>(dims_a), ct_private_view<ct_ints>(dims_b));
}
template <class Array0, class Array1>
ct_status ct_tensordot_out(ct_tensor *out, const ct_tensor *a, const ct_tensor *b, const Array0 &dims_a,
                           const Array1 &dims_b) {
    return ct_tensordot_out(out, a, b, ct_private_view<ct_ints>(dims_a), ct_private_view<ct_ints>(dims_b));
}
template <class Array0> ct_tensor *ct_layer_norm(const ct_tensor *input, const Array0 &normalized_shape) {
    return ct_layer_norm(input, ct_private_view<ct_ints>(normalized_shape));
}
template <class Array0>
ct_tensor *ct_layer_norm_with(const ct_tensor *input, const Array0 &normalized_shape,
                              const ct_layer_norm_options *options) {
    return ct_layer_norm_with(input, ct_private_view<ct_ints>(normalized_shape), options);
}
template <class Array0> ct_tensor *ct_rms_norm(const ct_tensor *input, const Array0 &normalized_shape) {
    return ct_rms_norm(input, ct_private_view<ct_ints>(normalized_shape));
}
template <class Array0>
ct_tensor *ct_rms_norm_with(const ct_tensor *input, const Array0 &normalized_shape,
                            const ct_rms_norm_options *options) {
    return ct_rms_norm_with(input, ct_private_view<ct_ints>(normalized_shape), options);
}
template <class Array0> ct_tensor *ct_max_pool1d(const ct_tensor *input, const Array0 &kernel_size) {
    return ct_max_pool1d(input, ct_private_view<ct_ints>(kernel_size));
}
template <class Array0>
ct_tensor *ct_max_pool1d_with(const ct_tensor *input, const Array0 &kernel_size,
                              const ct_max_pool1d_options *options) {
    return ct_max_pool1d_with(input, ct_private_view<ct_ints>(kernel_size), options);
}
template <class Array0> ct_tensor *ct_max_pool2d(const ct_tensor *input, const Array0 &kernel_size) {
    return ct_max_pool2d(input, ct_private_view<ct_ints>(kernel_size));
}
template <class Array0>
ct_tensor *ct_max_pool2d_with(const ct_tensor *input, const Array0 &kernel_size,
                              const ct_max_pool2d_options *options) {
    return ct_max_pool2d_with(input, ct_private_view<ct_ints>(kernel_size), options);
}
template <class Array0> ct_tensor *ct_max_pool3d(const ct_tensor *input, const Array0 &kernel_size) {
    return ct_max_pool3d(input, ct_private_view<ct_ints>(kernel_size));
}
template <class Array0>
ct_tensor *ct_max_pool3d_with(const ct_tensor *input, const Array0 &kernel_size,
                              const ct_max_pool3d_options *options) {
    return ct_max_pool3d_with(input, ct_private_view<ct_ints>(kernel_size), options);
}
template <class Array0>
ct_values_indices ct_max_pool1d_with_indices(const ct_tensor *input, const Array0 &kernel_size) {
    return ct_max_pool1d_with_indices(input, ct_private_view<ct_ints>(kernel_size));
}
template <class Array0>
ct_values_indices ct_max_pool1d_with_indices_with(const ct_tensor *input, const Array0 &kernel_size,
                                                  const ct_max_pool1d_with_indices_options *options) {
    return ct_max_pool1d_with_indices_with(input, ct_private_view<ct_ints>(kernel_size), options);
}
template <class Array0>
ct_values_indices ct_max_pool2d_with_indices(const ct_tensor *input, const Array0 &kernel_size) {
    return ct_max_pool2d_with_indices(input, ct_private_view<ct_ints>(kernel_size));
}
template <class Array0>
ct_values_indices ct_max_pool2d_with_indices_with(const ct_tensor *input, const Array0 &kernel_size,
                                                  const ct_max_pool2d_with_indices_options *options) {
    return ct_max_pool2d_with_indices_with(input, ct_private_view<ct_ints>(kernel_size), options);
}
template <class Array0>
ct_values_indices ct_max_pool3d_with_indices(const ct_tensor *input, const Array0 &kernel_size) {
    return ct_max_pool3d_with_indices(input, ct_private_view<ct_ints>(kernel_size));
}
template <class Array0>
ct_values_indices ct_max_pool3d_with_indices_with(const ct_tensor *input, const Array0 &kernel_size,
                                                  const ct_max_pool3d_with_indices_options *options) {
    return ct_max_pool3d_with_indices_with(input, ct_private_view<ct_ints>(kernel_size), options);
}
template <class Array0> ct_tensor *ct_avg_pool1d(const ct_tensor *input, const Array0 &kernel_size) {
    return ct_avg_pool1d(input, ct_private_view<ct_ints>(kernel_size));
}
template <class Array0>
ct_tensor *ct_avg_pool1d_with(const ct_tensor *input, const Array0 &kernel_size,
                              const ct_avg_pool1d_options *options) {
    return ct_avg_pool1d_with(input, ct_private_view<ct_ints>(kernel_size), options);
}
template <class Array0> ct_tensor *ct_avg_pool2d(const ct_tensor *input, const Array0 &kernel_size) {
    return ct_avg_pool2d(input, ct_private_view<ct_ints>(kernel_size));
}
template <class Array0>
ct_tensor *ct_avg_pool2d_with(const ct_tensor *input, const Array0 &kernel_size,
                              const ct_avg_pool2d_options *options) {
    return ct_avg_pool2d_with(input, ct_private_view<ct_ints>(kernel_size), options);
}
template <class Array0> ct_tensor *ct_avg_pool3d(const ct_tensor *input, const Array0 &kernel_size) {
    return ct_avg_pool3d(input, ct_private_view<ct_ints>(kernel_size));
}
template <class Array0>
ct_tensor *ct_avg_pool3d_with(const ct_tensor *input, const Array0 &kernel_size,
                              const ct_avg_pool3d_options *options) {
    return ct_avg_pool3d_with(input, ct_private_view<ct_ints>(kernel_size), options);
}
template <class Array0> ct_tensor *ct_adaptive_avg_pool1d(const ct_tensor *input, const Array0 &output_size) {
    return ct_adaptive_avg_pool1d(input, ct_private_view<ct_ints>(output_size));
}
template <class Array0> ct_tensor *ct_adaptive_avg_pool2d(const ct_tensor *input, const Array0 &output_size) {
    return ct_adaptive_avg_pool2d(input, ct_private_view<ct_ints>(output_size));
}
template <class Array0> ct_tensor *ct_adaptive_avg_pool3d(const ct_tensor *input, const Array0 &output_size) {
    return ct_adaptive_avg_pool3d(input, ct_private_view<ct_ints>(output_size));
}
template <class Array0> ct_tensor *ct_adaptive_max_pool1d(const ct_tensor *input, const Array0 &output_size) {
    return ct_adaptive_max_pool1d(input, ct_private_view<ct_ints>(output_size));
}
template <class Array0> ct_tensor *ct_adaptive_max_pool2d(const ct_tensor *input, const Array0 &output_size) {
    return ct_adaptive_max_pool2d(input, ct_private_view<ct_ints>(output_size));
}
template <class Array0> ct_tensor *ct_adaptive_max_pool3d(const ct_tensor *input, const Array0 &output_size) {
    return ct_adaptive_max_pool3d(input, ct_private_view<ct_ints>(output_size));
}
template <class Array0>
ct_values_indices ct_adaptive_max_pool1d_with_indices(const ct_tensor *input, const Array0 &output_size) {
    return ct_adaptive_max_pool1d_with_indices(input, ct_private_view<ct_ints>(output_size));
}
template <class Array0>
ct_values_indices ct_adaptive_max_pool2d_with_indices(const ct_tensor *input, const Array0 &output_size) {
    return ct_adaptive_max_pool2d_with_indices(input, ct_private_view<ct_ints>(output_size));
}
template <class Array0>
ct_values_indices ct_adaptive_max_pool3d_with_indices(const ct_tensor *input, const Array0 &output_size) {
    return ct_adaptive_max_pool3d_with_indices(input, ct_private_view<ct_ints>(output_size));
}
template <class Array0> ct_tensor *ct_im2col(const ct_tensor *input, const Array0 &kernel_size) {
    return ct_im2col(input, ct_private_view<ct_ints>(kernel_size));
}
template <class Array0>
ct_tensor *ct_im2col_with(const ct_tensor *input, const Array0 &kernel_size,
                          const ct_im2col_options *options) {
    return ct_im2col_with(input, ct_private_view<ct_ints>(kernel_size), options);
}
template <class Array0, class Array1>
ct_tensor *ct_col2im(const ct_tensor *input, const Array0 &output_size, const Array1 &kernel_size) {
    return ct_col2im(input, ct_private_view<ct_ints>(output_size), ct_private_view<ct_ints>(kernel_size));
}
template <class Array0, class Array1>
ct_tensor *ct_col2im_with(const ct_tensor *input, const Array0 &output_size, const Array1 &kernel_size,
                          const ct_col2im_options *options) {
    return ct_col2im_with(input, ct_private_view<ct_ints>(output_size), ct_private_view<ct_ints>(kernel_size),
                          options);
}
template <class Array0> ct_tensor *ct_affine_grid(const ct_tensor *theta, const Array0 &size) {
    return ct_affine_grid(theta, ct_private_view<ct_ints>(size));
}
template <class Array0>
ct_tensor *ct_affine_grid_with(const ct_tensor *theta, const Array0 &size,
                               const ct_affine_grid_options *options) {
    return ct_affine_grid_with(theta, ct_private_view<ct_ints>(size), options);
}
template <class Array0>
ct_tensor *ct_max_unpool1d(const ct_tensor *input, const ct_tensor *indices, const Array0 &kernel_size) {
    return ct_max_unpool1d(input, indices, ct_private_view<ct_ints>(kernel_size));
}
template <class Array0>
ct_tensor *ct_max_unpool1d_with(const ct_tensor *input, const ct_tensor *indices, const Array0 &kernel_size,
                                const ct_max_unpool1d_options *options) {
    return ct_max_unpool1d_with(input, indices, ct_private_view<ct_ints>(kernel_size), options);
}
template <class Array0>
ct_tensor *ct_max_unpool2d(const ct_tensor *input, const ct_tensor *indices, const Array0 &kernel_size) {
    return ct_max_unpool2d(input, indices, ct_private_view<ct_ints>(kernel_size));
}
template <class Array0>
ct_tensor *ct_max_unpool2d_with(const ct_tensor *input, const ct_tensor *indices, const Array0 &kernel_size,
                                const ct_max_unpool2d_options *options) {
    return ct_max_unpool2d_with(input, indices, ct_private_view<ct_ints>(kernel_size), options);
}
template <class Array0>
ct_tensor *ct_max_unpool3d(const ct_tensor *input, const ct_tensor *indices, const Array0 &kernel_size) {
    return ct_max_unpool3d(input, indices, ct_private_view<ct_ints>(kernel_size));
}
template <class Array0>
ct_tensor *ct_max_unpool3d_with(const ct_tensor *input, const ct_tensor *indices, const Array0 &kernel_size,
                                const ct_max_unpool3d_options *options) {
    return ct_max_unpool3d_with(input, indices, ct_private_view<ct_ints>(kernel_size), options);
}
template <class Array0>
ct_tensor *ct_lp_pool1d(const ct_tensor *input, double norm_type, const Array0 &kernel_size) {
    return ct_lp_pool1d(input, norm_type, ct_private_view<ct_ints>(kernel_size));
}
template <class Array0>
ct_tensor *ct_lp_pool1d_with(const ct_tensor *input, double norm_type, const Array0 &kernel_size,
                             const ct_lp_pool1d_options *options) {
    return ct_lp_pool1d_with(input, norm_type, ct_private_view<ct_ints>(kernel_size), options);
}
template <class Array0>
ct_tensor *ct_lp_pool2d(const ct_tensor *input, double norm_type, const Array0 &kernel_size) {
    return ct_lp_pool2d(input, norm_type, ct_private_view<ct_ints>(kernel_size));
}
template <class Array0>
ct_tensor *ct_lp_pool2d_with(const ct_tensor *input, double norm_type, const Array0 &kernel_size,
                             const ct_lp_pool2d_options *options) {
    return ct_lp_pool2d_with(input, norm_type, ct_private_view<ct_ints>(kernel_size), options);
}
template <class Array0>
ct_tensor *ct_lp_pool3d(const ct_tensor *input, double norm_type, const Array0 &kernel_size) {
    return ct_lp_pool3d(input, norm_type, ct_private_view<ct_ints>(kernel_size));
}
template <class Array0>
ct_tensor *ct_lp_pool3d_with(const ct_tensor *input, double norm_type, const Array0 &kernel_size,
                             const ct_lp_pool3d_options *options) {
    return ct_lp_pool3d_with(input, norm_type, ct_private_view<ct_ints>(kernel_size), options);
}
template <class Array0>
ct_tensor *ct_roi_align(const ct_tensor *input, const ct_tensor *boxes, const Array0 &output_size) {
    return ct_roi_align(input, boxes, ct_private_view<ct_ints>(output_size));
}
template <class Array0>
ct_tensor *ct_roi_align_with(const ct_tensor *input, const ct_tensor *boxes, const Array0 &output_size,
                             const ct_roi_align_options *options) {
    return ct_roi_align_with(input, boxes, ct_private_view<ct_ints>(output_size), options);
}
template <class Array0, class Array1>
ct_tensor *ct_ctc_loss(const ct_tensor *log_probs, const ct_tensor *targets, const Array0 &input_lengths,
                       const Array1 &target_lengths) {
    return ct_ctc_loss(log_probs, targets, ct_private_view<ct_ints>(input_lengths),
                       ct_private_view<ct_ints>(target_lengths));
}
template <class Array0, class Array1>
ct_tensor *ct_ctc_loss_with(const ct_tensor *log_probs, const ct_tensor *targets, const Array0 &input_lengths,
                            const Array1 &target_lengths, const ct_ctc_loss_options *options) {
    return ct_ctc_loss_with(log_probs, targets, ct_private_view<ct_ints>(input_lengths),
                            ct_private_view<ct_ints>(target_lengths), options);
}
template <class Array0>
ct_module *ct_nn_conv1d(int64_t in_channels, int64_t out_channels, const Array0 &kernel_size) {
    return ct_nn_conv1d(in_channels, out_channels, ct_private_view<ct_ints>(kernel_size));
}
template <class Array0>
ct_module *ct_nn_conv1d_with(int64_t in_channels, int64_t out_channels, const Array0 &kernel_size,
                             const ct_nn_conv1d_options *options) {
    return ct_nn_conv1d_with(in_channels, out_channels, ct_private_view<ct_ints>(kernel_size), options);
}
template <class Array0>
ct_module *ct_nn_conv2d(int64_t in_channels, int64_t out_channels, const Array0 &kernel_size) {
    return ct_nn_conv2d(in_channels, out_channels, ct_private_view<ct_ints>(kernel_size));
}
template <class Array0>
ct_module *ct_nn_conv2d_with(int64_t in_channels, int64_t out_channels, const Array0 &kernel_size,
                             const ct_nn_conv2d_options *options) {
    return ct_nn_conv2d_with(in_channels, out_channels, ct_private_view<ct_ints>(kernel_size), options);
}
template <class Array0>
ct_module *ct_nn_conv3d(int64_t in_channels, int64_t out_channels, const Array0 &kernel_size) {
    return ct_nn_conv3d(in_channels, out_channels, ct_private_view<ct_ints>(kernel_size));
}
template <class Array0>
ct_module *ct_nn_conv3d_with(int64_t in_channels, int64_t out_channels, const Array0 &kernel_size,
                             const ct_nn_conv3d_options *options) {
    return ct_nn_conv3d_with(in_channels, out_channels, ct_private_view<ct_ints>(kernel_size), options);
}
template <class Array0>
ct_module *ct_nn_conv_transpose1d(int64_t in_channels, int64_t out_channels, const Array0 &kernel_size) {
    return ct_nn_conv_transpose1d(in_channels, out_channels, ct_private_view<ct_ints>(kernel_size));
}
template <class Array0>
ct_module *ct_nn_conv_transpose1d_with(int64_t in_channels, int64_t out_channels, const Array0 &kernel_size,
                                       const ct_nn_conv_transpose1d_options *options) {
    return ct_nn_conv_transpose1d_with(in_channels, out_channels, ct_private_view<ct_ints>(kernel_size),
                                       options);
}
template <class Array0>
ct_module *ct_nn_conv_transpose2d(int64_t in_channels, int64_t out_channels, const Array0 &kernel_size) {
    return ct_nn_conv_transpose2d(in_channels, out_channels, ct_private_view<ct_ints>(kernel_size));
}
template <class Array0>
ct_module *ct_nn_conv_transpose2d_with(int64_t in_channels, int64_t out_channels, const Array0 &kernel_size,
                                       const ct_nn_conv_transpose2d_options *options) {
    return ct_nn_conv_transpose2d_with(in_channels, out_channels, ct_private_view<ct_ints>(kernel_size),
                                       options);
}
template <class Array0>
ct_module *ct_nn_conv_transpose3d(int64_t in_channels, int64_t out_channels, const Array0 &kernel_size) {
    return ct_nn_conv_transpose3d(in_channels, out_channels, ct_private_view<ct_ints>(kernel_size));
}
template <class Array0>
ct_module *ct_nn_conv_transpose3d_with(int64_t in_channels, int64_t out_channels, const Array0 &kernel_size,
                                       const ct_nn_conv_transpose3d_options *options) {
    return ct_nn_conv_transpose3d_with(in_channels, out_channels, ct_private_view<ct_ints>(kernel_size),
                                       options);
}
template <class Array0> ct_module *ct_nn_max_pool1d(const Array0 &kernel_size) {
    return ct_nn_max_pool1d(ct_private_view<ct_ints>(kernel_size));
}
template <class Array0>
ct_module *ct_nn_max_pool1d_with(const Array0 &kernel_size, const ct_nn_max_pool1d_options *options) {
    return ct_nn_max_pool1d_with(ct_private_view<ct_ints>(kernel_size), options);
}
template <class Array0> ct_module *ct_nn_max_pool2d(const Array0 &kernel_size) {
    return ct_nn_max_pool2d(ct_private_view<ct_ints>(kernel_size));
}
template <class Array0>
ct_module *ct_nn_max_pool2d_with(const Array0 &kernel_size, const ct_nn_max_pool2d_options *options) {
    return ct_nn_max_pool2d_with(ct_private_view<ct_ints>(kernel_size), options);
}
template <class Array0> ct_module *ct_nn_max_pool3d(const Array0 &kernel_size) {
    return ct_nn_max_pool3d(ct_private_view<ct_ints>(kernel_size));
}
template <class Array0>
ct_module *ct_nn_max_pool3d_with(const Array0 &kernel_size, const ct_nn_max_pool3d_options *options) {
    return ct_nn_max_pool3d_with(ct_private_view<ct_ints>(kernel_size), options);
}
template <class Array0> ct_module *ct_nn_avg_pool1d(const Array0 &kernel_size) {
    return ct_nn_avg_pool1d(ct_private_view<ct_ints>(kernel_size));
}
template <class Array0>
ct_module *ct_nn_avg_pool1d_with(const Array0 &kernel_size, const ct_nn_avg_pool1d_options *options) {
    return ct_nn_avg_pool1d_with(ct_private_view<ct_ints>(kernel_size), options);
}
template <class Array0> ct_module *ct_nn_avg_pool2d(const Array0 &kernel_size) {
    return ct_nn_avg_pool2d(ct_private_view<ct_ints>(kernel_size));
}
template <class Array0>
ct_module *ct_nn_avg_pool2d_with(const Array0 &kernel_size, const ct_nn_avg_pool2d_options *options) {
    return ct_nn_avg_pool2d_with(ct_private_view<ct_ints>(kernel_size), options);
}
template <class Array0> ct_module *ct_nn_avg_pool3d(const Array0 &kernel_size) {
    return ct_nn_avg_pool3d(ct_private_view<ct_ints>(kernel_size));
}
template <class Array0>
ct_module *ct_nn_avg_pool3d_with(const Array0 &kernel_size, const ct_nn_avg_pool3d_options *options) {
    return ct_nn_avg_pool3d_with(ct_private_view<ct_ints>(kernel_size), options);
}
template <class Array0> ct_module *ct_nn_adaptive_avg_pool1d(const Array0 &output_size) {
    return ct_nn_adaptive_avg_pool1d(ct_private_view<ct_ints>(output_size));
}
template <class Array0> ct_module *ct_nn_adaptive_avg_pool2d(const Array0 &output_size) {
    return ct_nn_adaptive_avg_pool2d(ct_private_view<ct_ints>(output_size));
}
template <class Array0> ct_module *ct_nn_adaptive_avg_pool3d(const Array0 &output_size) {
    return ct_nn_adaptive_avg_pool3d(ct_private_view<ct_ints>(output_size));
}
template <class Array0> ct_module *ct_nn_adaptive_max_pool1d(const Array0 &output_size) {
    return ct_nn_adaptive_max_pool1d(ct_private_view<ct_ints>(output_size));
}
template <class Array0> ct_module *ct_nn_adaptive_max_pool2d(const Array0 &output_size) {
    return ct_nn_adaptive_max_pool2d(ct_private_view<ct_ints>(output_size));
}
template <class Array0> ct_module *ct_nn_adaptive_max_pool3d(const Array0 &output_size) {
    return ct_nn_adaptive_max_pool3d(ct_private_view<ct_ints>(output_size));
}
template <class Array0> ct_module *ct_nn_layer_norm(const Array0 &normalized_shape) {
    return ct_nn_layer_norm(ct_private_view<ct_ints>(normalized_shape));
}
template <class Array0>
ct_module *ct_nn_layer_norm_with(const Array0 &normalized_shape, const ct_nn_layer_norm_options *options) {
    return ct_nn_layer_norm_with(ct_private_view<ct_ints>(normalized_shape), options);
}
template <class Array0> ct_module *ct_nn_rms_norm(const Array0 &normalized_shape) {
    return ct_nn_rms_norm(ct_private_view<ct_ints>(normalized_shape));
}
template <class Array0>
ct_module *ct_nn_rms_norm_with(const Array0 &normalized_shape, const ct_nn_rms_norm_options *options) {
    return ct_nn_rms_norm_with(ct_private_view<ct_ints>(normalized_shape), options);
}
template <class Array0> ct_module *ct_nn_unflatten(int64_t dim, const Array0 &unflattened_size) {
    return ct_nn_unflatten(dim, ct_private_view<ct_ints>(unflattened_size));
}
template <class Array0> ct_module *ct_nn_constant_pad1d(const Array0 &padding) {
    return ct_nn_constant_pad1d(ct_private_view<ct_ints>(padding));
}
template <class Array0>
ct_module *ct_nn_constant_pad1d_with(const Array0 &padding, const ct_nn_constant_pad1d_options *options) {
    return ct_nn_constant_pad1d_with(ct_private_view<ct_ints>(padding), options);
}
template <class Array0> ct_module *ct_nn_constant_pad2d(const Array0 &padding) {
    return ct_nn_constant_pad2d(ct_private_view<ct_ints>(padding));
}
template <class Array0>
ct_module *ct_nn_constant_pad2d_with(const Array0 &padding, const ct_nn_constant_pad2d_options *options) {
    return ct_nn_constant_pad2d_with(ct_private_view<ct_ints>(padding), options);
}
template <class Array0> ct_module *ct_nn_constant_pad3d(const Array0 &padding) {
    return ct_nn_constant_pad3d(ct_private_view<ct_ints>(padding));
}
template <class Array0>
ct_module *ct_nn_constant_pad3d_with(const Array0 &padding, const ct_nn_constant_pad3d_options *options) {
    return ct_nn_constant_pad3d_with(ct_private_view<ct_ints>(padding), options);
}
template <class Array0> ct_module *ct_nn_reflection_pad1d(const Array0 &padding) {
    return ct_nn_reflection_pad1d(ct_private_view<ct_ints>(padding));
}
template <class Array0> ct_module *ct_nn_reflection_pad2d(const Array0 &padding) {
    return ct_nn_reflection_pad2d(ct_private_view<ct_ints>(padding));
}
template <class Array0> ct_module *ct_nn_reflection_pad3d(const Array0 &padding) {
    return ct_nn_reflection_pad3d(ct_private_view<ct_ints>(padding));
}
template <class Array0> ct_module *ct_nn_replication_pad1d(const Array0 &padding) {
    return ct_nn_replication_pad1d(ct_private_view<ct_ints>(padding));
}
template <class Array0> ct_module *ct_nn_replication_pad2d(const Array0 &padding) {
    return ct_nn_replication_pad2d(ct_private_view<ct_ints>(padding));
}
template <class Array0> ct_module *ct_nn_replication_pad3d(const Array0 &padding) {
    return ct_nn_replication_pad3d(ct_private_view<ct_ints>(padding));
}
template <class Array0> ct_module *ct_nn_circular_pad1d(const Array0 &padding) {
    return ct_nn_circular_pad1d(ct_private_view<ct_ints>(padding));
}
template <class Array0> ct_module *ct_nn_circular_pad2d(const Array0 &padding) {
    return ct_nn_circular_pad2d(ct_private_view<ct_ints>(padding));
}
template <class Array0> ct_module *ct_nn_circular_pad3d(const Array0 &padding) {
    return ct_nn_circular_pad3d(ct_private_view<ct_ints>(padding));
}
template <class Array0>
ct_scheduler *ct_scheduler_multi_step_lr(ct_optimizer *optimizer, const Array0 &milestones) {
    return ct_scheduler_multi_step_lr(optimizer, ct_private_view<ct_ints>(milestones));
}
template <class Array0>
ct_scheduler *ct_scheduler_multi_step_lr_with(ct_optimizer *optimizer, const Array0 &milestones,
                                              const ct_scheduler_multi_step_lr_options *options) {
    return ct_scheduler_multi_step_lr_with(optimizer, ct_private_view<ct_ints>(milestones), options);
}
}
#endif

#endif
