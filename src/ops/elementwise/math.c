/* The mathematical functions that take more than one formula. */
#include "ops/ops.h"

ct_tensor *inverse_erf(const ct_tensor *magnitude, const ct_tensor *complement) {
    ct_tensor *x = apply(&erfinv_guess_formula, TENSORS(magnitude, complement));
    for (int i = 0; i < 2; i++) x = apply(&erfinv_step_formula, TENSORS(x, magnitude, complement));
    return x;
}

const ct_tensor *op_erfinv(const ct_tensor *input) {
    ct_tensor *magnitude =
        ct_abs(ct_to(ct_detach(input), .dtype = dtype_of(input) == CT_F64 ? CT_F64 : CT_F32));
    return pointwise(&signed_erfinv_formula,
                     TENSORS(input, inverse_erf(magnitude, ct_sub(ct_int(1), magnitude))));
}

const ct_tensor *op_logit(const ct_tensor *input, const ct_logit_options *o) {
    bool clamps = o->eps >= 0;
    double low = clamps ? o->eps : -INFINITY;
    return pointwise(&log_odds_formula,
                     TENSORS(input, ct_float(low), ct_float(1 - low), ct_float(clamps ? 0 : NAN)));
}
