/* Between complex tensors and their parts. */
#include "ops/elementwise/complex.h"

#include "autograd/view.h"

static const ct_tensor *joined_gradient(const gradient_step *step) {
    return step->wrt == REAL_PART ? ct_real(step->grad) : ct_imag(step->grad);
}

const ct_tensor *op_complex(const ct_tensor *real, const ct_tensor *imag) {
    tensors parts = TENSORS(real, imag);
    if (tensor_of(real)->weak && tensor_of(imag)->weak)
        return new_scalar(
            CT_C128, (const double[]){number_to_double(number_in(real)), number_to_double(number_in(imag))});
    ct_dtype dtype = result_dtype(parts, 0);
    if (dtype != CT_F32 && dtype != CT_F64)
        return fail_null(CT_ERR_DTYPE, "the parts must be float32 or float64, not %s", dtype_name(dtype));
    layout both;
    if (!broadcast_shapes(&both, parts)) return NULL;
    ct_tensor *result = new_contiguous(layout_shape(&both), complex_dtype(dtype), common_device(parts));
    for (int part = 0; part < PARTS; part++) launch_copy(part_alias(result, part), parts.items[part]);
    return record(result, &(recipe){joined_gradient, .slots = parts});
}

const ct_tensor *op_polar(const ct_tensor *magnitude, const ct_tensor *angle) {
    return ct_complex(ct_mul(magnitude, ct_cos(angle)), ct_mul(magnitude, ct_sin(angle)));
}

static ct_tensor *view_in(ct_dtype dtype, const ct_tensor *x, const layout *shaped, gradient_rule rule) {
    ct_tensor *view = new_view(x, shaped);
    if (view) tensor_of(view)->dtype = dtype;
    return record(view, &(recipe){rule, .slots = TENSORS(x)});
}

static const ct_tensor *split_gradient(const gradient_step *step) {
    return ct_complex(ct_select(step->grad, -1, REAL_PART), ct_select(step->grad, -1, IMAGINARY_PART));
}

static const ct_tensor *paired_gradient(const gradient_step *step) { return ct_view_as_real(step->grad); }

const ct_tensor *op_view_as_real(const ct_tensor *input) {
    if (!holds_complex(input))
        return fail_null(CT_ERR_DTYPE, "needs a complex dtype, not %s", dtype_name(dtype_of(input)));
    layout pairs;
    get_layout(tensor_of(input), &pairs);
    return layout_split_pairs(&pairs) ? view_in(part_dtype(dtype_of(input)), input, &pairs, split_gradient)
                                      : NULL;
}

const ct_tensor *op_view_as_complex(const ct_tensor *input) {
    if (dtype_of(input) != CT_F32 && dtype_of(input) != CT_F64)
        return fail_null(CT_ERR_DTYPE, "needs float32 or float64, not %s", dtype_name(dtype_of(input)));
    if (!rank_of(input) || last_size_of(input) != PARTS)
        return fail_null(CT_ERR_SHAPE, "the last size must be 2, but the shape is %s",
                         show_shape(input).text);
    layout pairs;
    get_layout(tensor_of(input), &pairs);
    bool are_pairs = pairs.strides[pairs.ndim - 1] == 1 && pairs.offset % PARTS == 0;
    for (int d = 0; d < pairs.ndim - 1; d++)
        are_pairs &= pairs.shape[d] == 1 || pairs.strides[d] % PARTS == 0;
    if (!are_pairs && numel_of(input))
        return fail_null(CT_ERR_ARGUMENT,
                         "the parts do not lie in memory as complex numbers do; use ct_complex on them");
    layout_join_pairs(&pairs);
    return view_in(complex_dtype(dtype_of(input)), input, &pairs, paired_gradient);
}

/* A Scalar's part is a Scalar. */
static const ct_tensor *view_of_part(const ct_tensor *z, int part) {
    if (!tensor_of(z)->weak || !holds_complex(z)) return ct_select(ct_view_as_real(z), -1, part);
    return ct_float(part == REAL_PART ? number_in(z).real : number_in(z).imaginary);
}

const ct_tensor *op_real(const ct_tensor *input) {
    return holds_complex(input) ? view_of_part(input, REAL_PART) : input;
}

const ct_tensor *op_imag(const ct_tensor *input) { return view_of_part(input, IMAGINARY_PART); }

static const ct_tensor *conjugate_gradient(const gradient_step *step) { return ct_conj(step->grad); }

const ct_tensor *op_conj(const ct_tensor *input) {
    if (!holds_complex(input)) return input;
    return record(apply(&conjugate_formula, TENSORS(input)),
                  &(recipe){conjugate_gradient, .slots = TENSORS(input)});
}

const ct_tensor *op_sgn(const ct_tensor *input) {
    if (!holds_complex(input)) return ct_sign(input);
    ct_tensor *magnitude = ct_abs(input);
    return ct_div(input, ct_masked_fill(magnitude, ct_eq(magnitude, ct_int(0)), ct_float(INFINITY)));
}
