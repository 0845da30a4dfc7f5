/* The plain values that cross the API: dtypes, counted arrays, spans, indices and options. */
#ifndef CORTEN_TYPES_H
#define CORTEN_TYPES_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define CT_VERSION_MAJOR 0
#define CT_VERSION_MINOR 1
#define CT_VERSION_PATCH 0

/* On Windows only the library's own build marks what it exports, and a program needs no mark. */
#if !defined(_WIN32)
#define CT_VISIBLE_ __attribute__((visibility("default")))
#elif defined(CT_EXPORTING)
#define CT_VISIBLE_ __declspec(dllexport)
#else
#define CT_VISIBLE_
#endif

#ifdef __cplusplus
#define CT_API extern "C" CT_VISIBLE_
#else
#define CT_API CT_VISIBLE_
/* A keyword argument overrides a default in the same initialiser, which is legal C but draws a warning. */
#pragma GCC diagnostic ignored "-Woverride-init"
#ifndef __clang__
#pragma GCC diagnostic ignored "-Woverride-init-side-effects"
#endif
#endif

/* Handles. <corten/handle.h> says who frees them. */
typedef struct ct_tensor ct_tensor;
typedef struct ct_list ct_list;
typedef struct ct_dict ct_dict;
typedef struct ct_module ct_module;
typedef struct ct_optimizer ct_optimizer;
typedef struct ct_scheduler ct_scheduler;
typedef struct ct_plan ct_plan;
typedef struct ct_generator ct_generator;
typedef struct ct_function ct_function;
typedef struct ct_hook ct_hook;

/* ---- Several results. Every field is a new handle, or after a failure every one is NULL. ---- */

typedef struct ct_values_indices {
    ct_tensor *values;
    ct_tensor *indices;
} ct_values_indices;

typedef struct ct_var_mean_result {
    ct_tensor *var;
    ct_tensor *mean;
} ct_var_mean_result;

typedef struct ct_std_mean_result {
    ct_tensor *std, *mean;
} ct_std_mean_result;

typedef struct ct_aminmax_result {
    ct_tensor *min, *max;
} ct_aminmax_result;

typedef struct ct_histogram_result {
    ct_tensor *hist, *bin_edges;
} ct_histogram_result;

typedef struct ct_frexp_result {
    ct_tensor *mantissa, *exponent;
} ct_frexp_result;

typedef struct ct_lu_factor_result {
    ct_tensor *LU, *pivots;
} ct_lu_factor_result;

typedef struct ct_cholesky_ex_result {
    ct_tensor *L, *info;
} ct_cholesky_ex_result;

typedef struct ct_inv_ex_result {
    ct_tensor *inverse, *info;
} ct_inv_ex_result;

typedef struct ct_solve_ex_result {
    ct_tensor *result, *info;
} ct_solve_ex_result;

typedef struct ct_unique_result {
    ct_tensor *output;
    ct_tensor *inverse_indices; /* this and `counts` are CT_NONE unless they were asked for */
    ct_tensor *counts;
} ct_unique_result;

typedef struct ct_lu_result {
    ct_tensor *P, *L, *U;
} ct_lu_result;

typedef struct ct_qr_result {
    ct_tensor *Q, *R;
} ct_qr_result;

typedef struct ct_svd_result {
    ct_tensor *U, *S, *Vh;
} ct_svd_result;

typedef struct ct_eig_result {
    ct_tensor *eigenvalues, *eigenvectors;
} ct_eig_result;

typedef struct ct_slogdet_result {
    ct_tensor *sign, *logabsdet;
} ct_slogdet_result;

typedef struct ct_lstsq_result {
    ct_tensor *solution, *residuals, *rank, *singular_values;
} ct_lstsq_result;

/* What a function gave, and the products of its derivatives with some vectors. */
typedef struct ct_outputs_products {
    ct_list *outputs;
    ct_list *products;
} ct_outputs_products;

typedef struct ct_attention_result {
    ct_tensor *output;
    ct_tensor *weights; /* CT_NONE unless they were asked for */
} ct_attention_result;

typedef struct ct_recurrent_result {
    ct_tensor *output;
    ct_tensor *h_n;
    ct_tensor *c_n; /* CT_NONE for a GRU */
} ct_recurrent_result;

/* ---- Dtypes. Later versions add values and never renumber. ---- */

typedef enum ct_dtype {
    CT_NO_DTYPE = 0, /* as an option: let the op choose */
    CT_BOOL = 1,
    CT_I8 = 2,
    CT_I16 = 3,
    CT_I32 = 4,
    CT_I64 = 5,
    CT_U8 = 6,
    CT_U16 = 7,
    CT_U32 = 8,
    CT_U64 = 9,
    CT_F16 = 10,
    CT_BF16 = 11,
    CT_F32 = 12,
    CT_F64 = 13,
    CT_C64 = 14,     /* a pair of float32, laid out as `float _Complex` */
    CT_C128 = 15,    /* a pair of float64 */
    CT_F8_E4M3 = 16, /* only for storage, as is the next; it reaches 448 and has no infinity */
    CT_F8_E5M2 = 17
} ct_dtype;

/* PyTorch's name, such as "float32": a static string, or NULL for a value that is no dtype. */
CT_API const char *ct_dtype_name(ct_dtype dtype);
/* Bytes per element, or -1 for a value that is no dtype. */
CT_API int64_t ct_dtype_size(ct_dtype dtype);
/* False for the complex dtypes, as in PyTorch. */
CT_API bool ct_dtype_is_floating_point(ct_dtype dtype);
CT_API bool ct_dtype_is_complex(ct_dtype dtype);
/* See ct_set_default_dtype. */
CT_API ct_dtype ct_get_default_dtype(void);

/* ---- Counted arrays. They borrow their items. A count of -1 with NULL items means "none". ---- */

typedef struct ct_ints {
    const int64_t *items;
    int64_t count;
} ct_ints;

typedef struct ct_floats {
    const double *items;
    int64_t count;
} ct_floats;

CT_API ct_ints ct_ints_of(const int64_t *items, int64_t count);
CT_API ct_floats ct_floats_of(const double *items, int64_t count);

#ifndef __cplusplus
/* The items and the count of a literal array that may be empty. It lives to the end of its block. */
#define CT_COUNTED_(type, filler, ...)                                                                       \
    (type const[]){filler, __VA_ARGS__} + 1,                                                                 \
        (int64_t)(sizeof((type const[]){filler, __VA_ARGS__}) / sizeof(type)) - 1

#define CT_STRUCT_(type, ...) ((type){__VA_ARGS__})
#define CT_INT64_(value) (value)
#define CT_INTS(...) ((ct_ints){CT_COUNTED_(int64_t, 0, __VA_ARGS__)})
#define CT_FLOATS(...) ((ct_floats){CT_COUNTED_(double, 0, __VA_ARGS__)})
#else
/* C++ has no array that lives so long. <corten/cpp/literals.hpp> says what takes its place. */
#define CT_LITERAL_(view, item, ...)                                                                         \
    (ct_private_literal_of<view, item, __builtin_constant_p(ct_private_takes(__VA_ARGS__))>(__VA_ARGS__))

#define CT_STRUCT_(type, ...) (type{__VA_ARGS__})
#define CT_INT64_(value) static_cast<int64_t>(value)
#define CT_INTS(...) CT_LITERAL_(ct_ints, int64_t, __VA_ARGS__)
#define CT_FLOATS(...) CT_LITERAL_(ct_floats, double, __VA_ARGS__)
#endif

/* "None" for an optional integer or array. It is NAN for a double and NULL for a string. */
#define CT_NO_INT INT64_MIN
#define CT_NO_INTS CT_STRUCT_(ct_ints, NULL, -1)
#define CT_NO_FLOATS CT_STRUCT_(ct_floats, NULL, -1)
/* As a convolution's padding: as much as keeps the input's size. */
#define CT_SAME_PADDING CT_INTS(CT_NO_INT)

/* ---- Spans: the caller's memory, with enough said about it to check and convert every copy. ---- */

typedef struct ct_span {
    const void *data;
    int64_t count; /* elements */
    ct_dtype dtype;
    int32_t is_const; /* nonzero: the library never writes through `data` */
} ct_span;

/* For element types that C lacks (the 16-bit and 8-bit floats) and for callers without _Generic. */
CT_API ct_span ct_span_of(const void *data, int64_t count, ct_dtype dtype, bool is_const);

#ifndef __cplusplus
// clang-format off
#define CT_ELEMENT_DTYPE_(pointer) _Generic(*(pointer),                                                      \
    bool: CT_BOOL, float: CT_F32, double: CT_F64, float _Complex: CT_C64, double _Complex: CT_C128,          \
    signed char: CT_I8, short: CT_I16, int: CT_I32, long long: CT_I64,                                       \
    unsigned char: CT_U8, unsigned short: CT_U16, unsigned: CT_U32, unsigned long long: CT_U64,              \
    long: sizeof(long) == 8 ? CT_I64 : CT_I32, unsigned long: sizeof(long) == 8 ? CT_U64 : CT_U32)
#define CT_POINTS_TO_CONST_(pointer)                                                                         \
    __builtin_types_compatible_p(__typeof__(&*(pointer)), const __typeof__(*(pointer)) *)
#define CT_ARRAY_LENGTH_(array) (sizeof(array) / sizeof((array)[0]) + 0 * sizeof(struct {                    \
    _Static_assert(!__builtin_types_compatible_p(__typeof__(array), __typeof__(&(array)[0])),                \
                   "CT_ARRAY needs an array; use CT_SPAN for a pointer");                                    \
    int unused; }))
// clang-format on

#define CT_SPAN(pointer, count)                                                                              \
    ((ct_span){(pointer), (int64_t)(count), CT_ELEMENT_DTYPE_(pointer), CT_POINTS_TO_CONST_(pointer)})
/* Variadic, since the commas of a compound literal would divide it. */
#define CT_ARRAY(...) CT_SPAN((__VA_ARGS__), CT_ARRAY_LENGTH_((__VA_ARGS__)))
#else
#include <corten/cpp/literals.hpp>

#define CT_SPAN(pointer, count) ct_private_span(pointer, CT_INT64_(count))
#define CT_ARRAY(...) ct_private_array(__VA_ARGS__)
#endif

/* ---- Indices: x[1, 2:8:2, ..., None, mask] is
 *      CT_INDEX(CT_AT(1), CT_SLICE(2, 8, 2), CT_ELLIPSIS, CT_NEWAXIS, CT_BY(mask)). ---- */

typedef enum ct_index_kind {
    CT_INDEX_AT = 1,
    CT_INDEX_SLICE = 2,
    CT_INDEX_ELLIPSIS = 3,
    CT_INDEX_NEWAXIS = 4,
    CT_INDEX_BY = 5
} ct_index_kind;

typedef struct ct_index_item {
    int64_t kind;              /* a ct_index_kind */
    int64_t start, stop, step; /* CT_INDEX_AT reads only `start`; negative positions count from the end */
    const ct_tensor *tensor;   /* CT_INDEX_BY: integer positions, or a bool mask */
} ct_index_item;

typedef struct ct_indices {
    const ct_index_item *items;
    int64_t count;
} ct_indices;

#define CT_END INT64_MAX
#define CT_AT(position) CT_STRUCT_(ct_index_item, CT_INDEX_AT, CT_INT64_(position), 0, 0, NULL)
#define CT_SLICE(start, stop, step)                                                                          \
    CT_STRUCT_(ct_index_item, CT_INDEX_SLICE, CT_INT64_(start), CT_INT64_(stop), CT_INT64_(step), NULL)
#define CT_RANGE(start, stop) CT_SLICE(start, stop, 1)
#define CT_ALL CT_SLICE(0, CT_END, 1)
#define CT_ELLIPSIS CT_STRUCT_(ct_index_item, CT_INDEX_ELLIPSIS, 0, 0, 0, NULL)
#define CT_NEWAXIS CT_STRUCT_(ct_index_item, CT_INDEX_NEWAXIS, 0, 0, 0, NULL)
#define CT_BY(tensor) CT_STRUCT_(ct_index_item, CT_INDEX_BY, 0, 0, 0, (tensor))
#ifndef __cplusplus
#define CT_INDEX(...) ((ct_indices){CT_COUNTED_(ct_index_item, CT_ELLIPSIS, __VA_ARGS__)})
#else
#define CT_INDEX(...) (ct_private_literal_of<ct_indices, ct_index_item, false>(__VA_ARGS__))
#endif

/* ---- Options.
 * An op with options is exported twice: ct_sum(x) uses the defaults, and ct_sum_with(x, &options) reads a
 * struct. In C, ct_sum is also a macro that takes keywords: ct_sum(x, .keepdim = true).
 *
 * Every struct begins with its own size and only ever grows at the end, so a program keeps working with
 * later libraries. All fields are multiples of 8 bytes wide, which leaves no padding. ---- */

typedef int64_t ct_flag;         /* false or true */
typedef int64_t ct_dtype_option; /* a ct_dtype */

/* Gives back what the library borrowed. It may run on any thread. */
typedef void (*ct_destructor)(void *context);

/* What a module of your own does. It runs in a scope of its own, and returns a handle, or NULL on failure.
 * `self` is borrowed, and valid for as long as the module lives. */
typedef ct_tensor *(*ct_forward_function)(void *context, const ct_module *self, const ct_tensor *input);

#endif
