/* The mathematical functions that choose a formula, or work out its settings. */
#include "ops/ops.h"

const ct_tensor *op_erfinv(const ct_tensor *input) {
    bool is_wide = inexact_dtype_of(input) == CT_F64 || tensor_of(input)->weak;
    return pointwise(is_wide ? &erfinv_f64_formula : &erfinv_f32_formula, TENSORS(input));
}

const ct_tensor *op_logit(const ct_tensor *input, const ct_logit_options *o) {
    bool clamps = o->eps >= 0;
    double low = clamps ? o->eps : -INFINITY;
    return pointwise(&log_odds_formula,
                     TENSORS(input, ct_float(low), ct_float(1 - low), ct_float(clamps ? 0 : NAN)));
}
