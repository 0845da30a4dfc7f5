/* What the special functions share. They are chains of formulas, so they run on every device, and they work
 * in its widest float. */
#ifndef OPS_SPECIAL_SPECIAL_H
#define OPS_SPECIAL_SPECIAL_H

#include "ops/ops.h"

/* Detached, and ready to work on. */
ct_tensor *at_widest(const ct_tensor *x);

/* The sum of coefficients[k] t^k. */
ct_tensor *polynomial(const ct_tensor *t, const double *coefficients, int count);

/* One step of a recurrence. The formula's outputs overwrite its first inputs. */
static inline void advance(const formula *step, tensors inputs) {
    if (!any_is_null(inputs))
        launch_map(&step->program, dtype_of(inputs.items[0]),
                   (tensors){inputs.items, step->program.output_count}, inputs);
}

/* A function's derivative, in recorded ops. */
typedef ct_tensor *(*derivative)(const ct_tensor *x, const ct_tensor *result);

/* Rounds `values` to the dtype that a function of `x` has, and records it. */
ct_tensor *as_function_of(const ct_tensor *x, const ct_tensor *values, derivative slope);

#endif
