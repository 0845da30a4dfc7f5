/* The checks that the generated entry points make before a body runs. */
#ifndef OPS_SUPPORT_ENTRY_H
#define OPS_SUPPORT_ENTRY_H

#include "ops/ops.h"

/* What an op refuses unless its row `takes` it. */
enum {
    FORM_COMPLEX = 1,
    FORM_FLOAT8 = 2,
    FORM_SPARSE = 4,
    FORM_QUANTIZED = 8,
    ANY_DTYPE = FORM_COMPLEX | FORM_FLOAT8
};

bool check_dtype(int64_t x, const char *name, int forms);
COLD bool check_form(const ct_tensor *x, const char *name, int forms);

static inline bool check_tensor(const ct_tensor *x, const char *name, int forms) {
    return expect_handle(NULL, x, KIND_TENSOR, name) &&
           ((dtype_of(x) <= CT_F64 && !is_sparse(x) && !is_quantized(x)) || check_form(x, name, forms));
}
bool check_scalar(const ct_tensor *x, const char *name, int forms);
bool check_tensors(const ct_list *x, const char *name, int forms);
static inline bool check_modules(const ct_list *x, const char *name) {
    return expect_list_of(x, KIND_MODULE, name);
}

bool check_array(const void *items, int64_t count, const char *name, const char *macro);
static inline bool check_ints(ct_ints x, const char *name) {
    return check_array(x.items, x.count, name, "CT_INTS");
}
static inline bool check_floats(ct_floats x, const char *name) {
    return check_array(x.items, x.count, name, "CT_FLOATS");
}

bool check_span(ct_span x, const char *name);
bool check_indices(ct_indices x, const char *name);
bool check_string(const char *x, const char *name);
/* `choices` are separated by spaces. */
bool check_choice(const char *x, const char *name, const char *choices);

/* `x` in the dtype of `out`, if that is wider. If this fails, so does the op. */
const ct_tensor *as_wide_as(const ct_tensor *out, const ct_tensor *x);

/* ---- autocast.c ---- */

bool expect_autocast_dtype(const char *op, int64_t dtype);
bool autocast_tensors(const ct_list **all, ct_dtype dtype);

#endif
