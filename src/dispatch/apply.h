/* Elementwise formulas on tensors: promote, broadcast, allocate, launch. */
#ifndef DISPATCH_APPLY_H
#define DISPATCH_APPLY_H

#include "dispatch/dispatch.h"

typedef enum {
    PROMOTE_COMMON,  /* the result has the inputs' common dtype */
    PROMOTE_FLOAT,   /* the same, but integers become float32 */
    PROMOTE_COMPARE, /* computed in the common dtype, with a bool result */
    PROMOTE_SELECT   /* as PROMOTE_COMMON; the result may be an input, so a Scalar must fit */
} promotion;

typedef enum { ACCEPTS_ANY, ACCEPTS_NUMBERS, ACCEPTS_FLOATS, ACCEPTS_BITS, ACCEPTS_INTEGERS } accepted_dtypes;

enum { MAX_FORMULA_INPUTS = 8 };

/* A program whose inputs are taken from a longer list. */
typedef struct {
    map_program program;
    uint8_t reads[MAX_FORMULA_INPUTS + 2];
} selective_program;

/* A row of the op table, compiled. */
typedef struct {
    map_program program;
    promotion promotion;
    accepted_dtypes accepts;
    unsigned conditions; /* bit i: input i must be bool, and takes no part in promotion */
    unsigned settings;   /* bit i: input i takes no part in promotion */
    const selective_program
        *slopes[MAX_FORMULA_INPUTS];   /* each input's gradient, from: inputs..., result, grad */
    const selective_program *by_parts; /* or NULL; for complex inputs, from the two parts of each in turn */
    bool is_analytic;                  /* its steps mean the same for complex numbers */
    bool is_partwise;                  /* `by_parts` is its own program, on each part */
} formula;

/* PyTorch's result type: 0-d tensors, and after them Scalars, count only if they raise the category. */
ct_dtype result_dtype(tensors inputs, unsigned ignored);
bool expect_accepted(ct_dtype dtype, accepted_dtypes accepts);

/* Whether a Scalar can be stored in `dtype`, where integers drop a fraction. Other tensors pass. */
bool expect_scalar_fit(const ct_tensor *value, ct_dtype dtype);

/* Makes a new tensor; or, if `destination` is not NULL and has the result's shape and dtype, fills and
 * returns it. */
ct_tensor *apply_into(const ct_tensor *destination, const formula *function, tensors inputs);

static inline ct_tensor *apply(const formula *function, tensors inputs) {
    return apply_into(NULL, function, inputs);
}

#endif
