/* What each dtype is, and PyTorch's rules for mixing them. Every question is a look-up in one table. Only
 * is_dtype checks its argument, so a dtype from a user must pass that first. */
#ifndef CORE_DTYPE_H
#define CORE_DTYPE_H

#include <corten/types.h>

enum { DTYPE_END = CT_F8_E5M2 + 1 };

/* A result never has a lower category than an operand. */
typedef enum { CATEGORY_BOOL, CATEGORY_INTEGER, CATEGORY_FLOAT, CATEGORY_COMPLEX } dtype_category;

typedef struct {
    const char *name;
    int size;
    dtype_category category;
    int digits;     /* bits of precision, without the sign */
    ct_dtype lane;  /* what kernels compute in: f32, f64, i32, i64 or u64. A complex dtype has itself. */
    int64_t lowest; /* of an integer dtype */
    uint64_t highest;
    double overflow; /* of a floating dtype: the least magnitude that rounds past its largest number */
} dtype_traits;

extern const dtype_traits dtype_table[DTYPE_END];

static inline bool is_dtype(int64_t value) { return value > CT_NO_DTYPE && value < DTYPE_END; }
static inline const char *dtype_name(ct_dtype dtype) { return dtype_table[dtype].name; }
static inline int64_t dtype_size(ct_dtype dtype) { return dtype_table[dtype].size; }
static inline dtype_category category_of(ct_dtype dtype) { return dtype_table[dtype].category; }
static inline bool is_floating(ct_dtype dtype) { return category_of(dtype) == CATEGORY_FLOAT; }
static inline bool is_complex(ct_dtype dtype) { return category_of(dtype) == CATEGORY_COMPLEX; }
/* Floating or complex: the dtypes that have gradients. */
static inline bool is_inexact(ct_dtype dtype) { return category_of(dtype) >= CATEGORY_FLOAT; }
static inline bool is_float8(ct_dtype dtype) { return dtype == CT_F8_E4M3 || dtype == CT_F8_E5M2; }
/* The dtype of a complex one's parts. Any other is its own. */
static inline ct_dtype part_dtype(ct_dtype dtype) {
    if (dtype == CT_C64) return CT_F32;
    return dtype == CT_C128 ? CT_F64 : dtype;
}
/* The narrowest complex dtype whose parts hold a floating one. */
static inline ct_dtype complex_dtype(ct_dtype dtype) {
    return part_dtype(dtype) == CT_F64 ? CT_C128 : CT_C64;
}
static inline bool is_integer(ct_dtype dtype) { return category_of(dtype) == CATEGORY_INTEGER; }
static inline bool is_signed_integer(ct_dtype dtype) { return dtype_table[dtype].lowest < 0; }
static inline ct_dtype lane_of(ct_dtype dtype) { return dtype_table[dtype].lane; }
static inline ct_dtype dtype_or(ct_dtype_option option, ct_dtype otherwise) {
    return option ? (ct_dtype)option : otherwise;
}

/* The dtype of a result of `a` and `b`, either of which may be CT_NO_DTYPE. */
ct_dtype promote_dtypes(ct_dtype a, ct_dtype b);
/* Whether every value of `inner` lies in the range of `outer`. */
bool dtype_covers(ct_dtype outer, ct_dtype inner);

/* Of new tensors and of functions of integers, unless one is asked for. See ct_set_default_dtype. */
extern _Atomic ct_dtype default_float;
static inline ct_dtype default_complex(void) { return default_float == CT_F64 ? CT_C128 : CT_C64; }

#endif
