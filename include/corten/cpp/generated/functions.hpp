/* Generated from the op table by `make generate`. Do not edit. */
/* The structs of several results, the ops as functions, and the bodies of the methods. */
#ifndef CORTEN_CPP_GENERATED_FUNCTIONS_HPP
#define CORTEN_CPP_GENERATED_FUNCTIONS_HPP

#include <corten/corten.h>
#include <corten/cpp/boxed.hpp>
#include <corten/cpp/function.hpp>
#include <corten/cpp/module.hpp>
#include <corten/cpp/objects.hpp>

namespace corten {

struct AttentionResult {
    Tensor output;
    Tensor weights;
};

struct RecurrentResult {
    Tensor output;
    Tensor h_n;
    Tensor c_n;
};

struct ValuesIndicesResult {
    Tensor values;
    Tensor indices;
};

struct VarMeanResult {
    Tensor var;
    Tensor mean;
};

struct StdMeanResult {
    Tensor std;
    Tensor mean;
};

struct AminmaxResult {
    Tensor min;
    Tensor max;
};

struct HistogramResult {
    Tensor hist;
    Tensor bin_edges;
};

struct FrexpResult {
    Tensor mantissa;
    Tensor exponent;
};

struct LuFactorResult {
    Tensor LU;
    Tensor pivots;
};

struct CholeskyExResult {
    Tensor L;
    Tensor info;
};

struct InvExResult {
    Tensor inverse;
    Tensor info;
};

struct SolveExResult {
    Tensor result;
    Tensor info;
};

struct UniqueResult {
    Tensor output;
    Tensor inverse_indices;
    Tensor counts;
};

struct LUResult {
    Tensor P;
    Tensor L;
    Tensor U;
};

struct QRResult {
    Tensor Q;
    Tensor R;
};

struct SVDResult {
    Tensor U;
    Tensor S;
    Tensor Vh;
};

struct EigResult {
    Tensor eigenvalues;
    Tensor eigenvectors;
};

struct SlogdetResult {
    Tensor sign;
    Tensor logabsdet;
};

struct LstsqResult {
    Tensor solution;
    Tensor residuals;
    Tensor rank;
    Tensor singular_values;
};

struct OutputsProductsResult {
    std::vector<Tensor> outputs;
    std::vector<Tensor> products;
};

} // namespace corten

namespace corten::detail {

template <> struct Result<AttentionResult> {
    static AttentionResult from(const ct_attention_result &made) {
        return {Result<Tensor>::from(made.output), Result<Tensor>::from(made.weights)};
    }
};

template <> struct Result<RecurrentResult> {
    static RecurrentResult from(const ct_recurrent_result &made) {
        return {Result<Tensor>::from(made.output), Result<Tensor>::from(made.h_n),
                Result<Tensor>::from(made.c_n)};
    }
};

template <> struct Result<ValuesIndicesResult> {
    static ValuesIndicesResult from(const ct_values_indices &made) {
        return {Result<Tensor>::from(made.values), Result<Tensor>::from(made.indices)};
    }
};

template <> struct Result<VarMeanResult> {
    static VarMeanResult from(const ct_var_mean_result &made) {
        return {Result<Tensor>::from(made.var), Result<Tensor>::from(made.mean)};
    }
};

template <> struct Result<StdMeanResult> {
    static StdMeanResult from(const ct_std_mean_result &made) {
        return {Result<Tensor>::from(made.std), Result<Tensor>::from(made.mean)};
    }
};

template <> struct Result<AminmaxResult> {
    static AminmaxResult from(const ct_aminmax_result &made) {
        return {Result<Tensor>::from(made.min), Result<Tensor>::from(made.max)};
    }
};

template <> struct Result<HistogramResult> {
    static HistogramResult from(const ct_histogram_result &made) {
        return {Result<Tensor>::from(made.hist), Result<Tensor>::from(made.bin_edges)};
    }
};

template <> struct Result<FrexpResult> {
    static FrexpResult from(const ct_frexp_result &made) {
        return {Result<Tensor>::from(made.mantissa), Result<Tensor>::from(made.exponent)};
    }
};

template <> struct Result<LuFactorResult> {
    static LuFactorResult from(const ct_lu_factor_result &made) {
        return {Result<Tensor>::from(made.LU), Result<Tensor>::from(made.pivots)};
    }
};

template <> struct Result<CholeskyExResult> {
    static CholeskyExResult from(const ct_cholesky_ex_result &made) {
        return {Result<Tensor>::from(made.L), Result<Tensor>::from(made.info)};
    }
};

template <> struct Result<InvExResult> {
    static InvExResult from(const ct_inv_ex_result &made) {
        return {Result<Tensor>::from(made.inverse), Result<Tensor>::from(made.info)};
    }
};

template <> struct Result<SolveExResult> {
    static SolveExResult from(const ct_solve_ex_result &made) {
        return {Result<Tensor>::from(made.result), Result<Tensor>::from(made.info)};
    }
};

template <> struct Result<UniqueResult> {
    static UniqueResult from(const ct_unique_result &made) {
        return {Result<Tensor>::from(made.output), Result<Tensor>::from(made.inverse_indices),
                Result<Tensor>::from(made.counts)};
    }
};

template <> struct Result<LUResult> {
    static LUResult from(const ct_lu_result &made) {
        return {Result<Tensor>::from(made.P), Result<Tensor>::from(made.L), Result<Tensor>::from(made.U)};
    }
};

template <> struct Result<QRResult> {
    static QRResult from(const ct_qr_result &made) {
        return {Result<Tensor>::from(made.Q), Result<Tensor>::from(made.R)};
    }
};

template <> struct Result<SVDResult> {
    static SVDResult from(const ct_svd_result &made) {
        return {Result<Tensor>::from(made.U), Result<Tensor>::from(made.S), Result<Tensor>::from(made.Vh)};
    }
};

template <> struct Result<EigResult> {
    static EigResult from(const ct_eig_result &made) {
        return {Result<Tensor>::from(made.eigenvalues), Result<Tensor>::from(made.eigenvectors)};
    }
};

template <> struct Result<SlogdetResult> {
    static SlogdetResult from(const ct_slogdet_result &made) {
        return {Result<Tensor>::from(made.sign), Result<Tensor>::from(made.logabsdet)};
    }
};

template <> struct Result<LstsqResult> {
    static LstsqResult from(const ct_lstsq_result &made) {
        return {Result<Tensor>::from(made.solution), Result<Tensor>::from(made.residuals),
                Result<Tensor>::from(made.rank), Result<Tensor>::from(made.singular_values)};
    }
};

template <> struct Result<OutputsProductsResult> {
    static OutputsProductsResult from(const ct_outputs_products &made) {
        return {Result<std::vector<Tensor>>::from(made.outputs),
                Result<std::vector<Tensor>>::from(made.products)};
    }
};

} // namespace corten::detail

namespace corten {

/* The magnitude. */
inline Tensor abs(const Tensor &input) { return detail::Call().take<Tensor>(ct_abs(input.handle())); }

/* As abs, in place. */
inline Tensor abs_(const Tensor &input) {
    detail::Call().check(ct_abs_(input.handle()));
    return input;
}

/* The magnitude. */
inline Tensor absolute(const Tensor &input) { return detail::Call().take<Tensor>(ct_abs(input.handle())); }

/* The angle with this cosine. */
inline Tensor acos(const Tensor &input) { return detail::Call().take<Tensor>(ct_acos(input.handle())); }

/* As acos, in place. */
inline Tensor acos_(const Tensor &input) {
    detail::Call().check(ct_acos_(input.handle()));
    return input;
}

/* The inverse of cosh. */
inline Tensor acosh(const Tensor &input) { return detail::Call().take<Tensor>(ct_acosh(input.handle())); }

/* As acosh, in place. */
inline Tensor acosh_(const Tensor &input) {
    detail::Call().check(ct_acosh_(input.handle()));
    return input;
}

/* The means of evenly spread windows, so many along each axis. An absent size stays as it is. */
inline Tensor adaptive_avg_pool1d(const Tensor &input, const Ints &output_size) {
    return detail::Call().take<Tensor>(ct_adaptive_avg_pool1d(input.handle(), output_size.c()));
}

/* The means of evenly spread windows, so many along each axis. An absent size stays as it is. */
inline Tensor adaptive_avg_pool2d(const Tensor &input, const Ints &output_size) {
    return detail::Call().take<Tensor>(ct_adaptive_avg_pool2d(input.handle(), output_size.c()));
}

/* The means of evenly spread windows, so many along each axis. An absent size stays as it is. */
inline Tensor adaptive_avg_pool3d(const Tensor &input, const Ints &output_size) {
    return detail::Call().take<Tensor>(ct_adaptive_avg_pool3d(input.handle(), output_size.c()));
}

/* As adaptive_avg_pool1d, with the largest values. */
inline Tensor adaptive_max_pool1d(const Tensor &input, const Ints &output_size) {
    return detail::Call().take<Tensor>(ct_adaptive_max_pool1d(input.handle(), output_size.c()));
}

/* The same, with each value's row-major position in its channel. */
inline ValuesIndicesResult adaptive_max_pool1d_with_indices(const Tensor &input, const Ints &output_size) {
    return detail::Call().take<ValuesIndicesResult>(
        ct_adaptive_max_pool1d_with_indices(input.handle(), output_size.c()));
}

/* As adaptive_avg_pool2d, with the largest values. */
inline Tensor adaptive_max_pool2d(const Tensor &input, const Ints &output_size) {
    return detail::Call().take<Tensor>(ct_adaptive_max_pool2d(input.handle(), output_size.c()));
}

/* The same, with each value's row-major position in its channel. */
inline ValuesIndicesResult adaptive_max_pool2d_with_indices(const Tensor &input, const Ints &output_size) {
    return detail::Call().take<ValuesIndicesResult>(
        ct_adaptive_max_pool2d_with_indices(input.handle(), output_size.c()));
}

/* As adaptive_avg_pool3d, with the largest values. */
inline Tensor adaptive_max_pool3d(const Tensor &input, const Ints &output_size) {
    return detail::Call().take<Tensor>(ct_adaptive_max_pool3d(input.handle(), output_size.c()));
}

/* The same, with each value's row-major position in its channel. */
inline ValuesIndicesResult adaptive_max_pool3d_with_indices(const Tensor &input, const Ints &output_size) {
    return detail::Call().take<ValuesIndicesResult>(
        ct_adaptive_max_pool3d_with_indices(input.handle(), output_size.c()));
}

/* input + alpha * other, with alpha 1 by default. */
inline Tensor add(const Scalar &input, const Scalar &other, const detail::Optional<Scalar> &alpha = {}) {
    const ct_add_options filled = {sizeof(ct_add_options), alpha.c()};
    return detail::Call().take<Tensor>(ct_add_with(input.c(), other.c(), &filled));
}

/* As add, in place. */
inline Tensor add_(const Tensor &input, const Scalar &other, const detail::Optional<Scalar> &alpha = {}) {
    const ct_add_options filled = {sizeof(ct_add_options), alpha.c()};
    detail::Call().check(ct_add_with_(input.handle(), other.c(), &filled));
    return input;
}

/* Adds a folder to those in which GPU vendors' libraries are sought. */
inline void add_library_folder(const detail::Text &folder) {
    detail::Call().check(ct_add_library_folder(folder.c()));
}

/* beta * input + alpha * the sum of the batches' products. */
inline Tensor addbmm(const Tensor &input, const Tensor &batch1, const Tensor &batch2,
                     const detail::Optional<Scalar> &beta = {}) {
    const ct_addbmm_options filled = {sizeof(ct_addbmm_options), beta.c(), CT_NONE};
    return detail::Call().take<Tensor>(
        ct_addbmm_with(input.handle(), batch1.handle(), batch2.handle(), &filled));
}
inline Tensor addbmm(const Tensor &input, const Tensor &batch1, const Tensor &batch2,
                     const AddbmmOptions &options) {
    const ct_addbmm_options filled = options.c_options();
    return detail::Call().take<Tensor>(
        ct_addbmm_with(input.handle(), batch1.handle(), batch2.handle(), &filled));
}

/* input + value * tensor1 / tensor2, with value 1 by default. */
inline Tensor addcdiv(const Tensor &input, const Tensor &tensor1, const Tensor &tensor2,
                      const detail::Optional<Scalar> &value = {}) {
    const ct_addcdiv_options filled = {sizeof(ct_addcdiv_options), value.c()};
    return detail::Call().take<Tensor>(
        ct_addcdiv_with(input.handle(), tensor1.handle(), tensor2.handle(), &filled));
}

/* As addcdiv, in place. */
inline Tensor addcdiv_(const Tensor &input, const Tensor &tensor1, const Tensor &tensor2,
                       const detail::Optional<Scalar> &value = {}) {
    const ct_addcdiv_options filled = {sizeof(ct_addcdiv_options), value.c()};
    detail::Call().check(ct_addcdiv_with_(input.handle(), tensor1.handle(), tensor2.handle(), &filled));
    return input;
}

/* input + value * tensor1 * tensor2, with value 1 by default. */
inline Tensor addcmul(const Tensor &input, const Tensor &tensor1, const Tensor &tensor2,
                      const detail::Optional<Scalar> &value = {}) {
    const ct_addcmul_options filled = {sizeof(ct_addcmul_options), value.c()};
    return detail::Call().take<Tensor>(
        ct_addcmul_with(input.handle(), tensor1.handle(), tensor2.handle(), &filled));
}

/* As addcmul, in place. */
inline Tensor addcmul_(const Tensor &input, const Tensor &tensor1, const Tensor &tensor2,
                       const detail::Optional<Scalar> &value = {}) {
    const ct_addcmul_options filled = {sizeof(ct_addcmul_options), value.c()};
    detail::Call().check(ct_addcmul_with_(input.handle(), tensor1.handle(), tensor2.handle(), &filled));
    return input;
}

/* beta * input + alpha * mm(mat1, mat2). Both factors are 1 by default, and with beta 0 the input is not
 * read. */
inline Tensor addmm(const Tensor &input, const Tensor &mat1, const Tensor &mat2,
                    const detail::Optional<Scalar> &beta = {}) {
    const ct_addmm_options filled = {sizeof(ct_addmm_options), beta.c(), CT_NONE};
    return detail::Call().take<Tensor>(ct_addmm_with(input.handle(), mat1.handle(), mat2.handle(), &filled));
}
inline Tensor addmm(const Tensor &input, const Tensor &mat1, const Tensor &mat2,
                    const AddmmOptions &options) {
    const ct_addmm_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_addmm_with(input.handle(), mat1.handle(), mat2.handle(), &filled));
}

/* As addmm, in place. */
inline Tensor addmm_(const Tensor &input, const Tensor &mat1, const Tensor &mat2,
                     const detail::Optional<Scalar> &beta = {}) {
    const ct_addmm_options filled = {sizeof(ct_addmm_options), beta.c(), CT_NONE};
    detail::Call().check(ct_addmm_with_(input.handle(), mat1.handle(), mat2.handle(), &filled));
    return input;
}
inline Tensor addmm_(const Tensor &input, const Tensor &mat1, const Tensor &mat2,
                     const AddmmOptions &options) {
    const ct_addmm_options filled = options.c_options();
    detail::Call().check(ct_addmm_with_(input.handle(), mat1.handle(), mat2.handle(), &filled));
    return input;
}

/* beta * input + alpha * (mat @ vec). */
inline Tensor addmv(const Tensor &input, const Tensor &mat, const Tensor &vec,
                    const detail::Optional<Scalar> &beta = {}) {
    const ct_addmv_options filled = {sizeof(ct_addmv_options), beta.c(), CT_NONE};
    return detail::Call().take<Tensor>(ct_addmv_with(input.handle(), mat.handle(), vec.handle(), &filled));
}
inline Tensor addmv(const Tensor &input, const Tensor &mat, const Tensor &vec, const AddmvOptions &options) {
    const ct_addmv_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_addmv_with(input.handle(), mat.handle(), vec.handle(), &filled));
}

/* beta * input + alpha * outer(vec1, vec2). */
inline Tensor addr(const Tensor &input, const Tensor &vec1, const Tensor &vec2,
                   const detail::Optional<Scalar> &beta = {}) {
    const ct_addr_options filled = {sizeof(ct_addr_options), beta.c(), CT_NONE};
    return detail::Call().take<Tensor>(ct_addr_with(input.handle(), vec1.handle(), vec2.handle(), &filled));
}
inline Tensor addr(const Tensor &input, const Tensor &vec1, const Tensor &vec2, const AddrOptions &options) {
    const ct_addr_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_addr_with(input.handle(), vec1.handle(), vec2.handle(), &filled));
}

/* As mH. */
inline Tensor adjoint(const Tensor &input) {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>("adjoint", {{"input", input.handle()}}));
}

/* The grid for grid_sample that affine maps [N, 2, 3] or [N, 3, 4] make. */
inline Tensor affine_grid(const Tensor &theta, const Ints &size,
                          const detail::Optional<detail::Flag> &align_corners = false) {
    const ct_affine_grid_options filled = {sizeof(ct_affine_grid_options), align_corners.c()};
    return detail::Call().take<Tensor>(ct_affine_grid_with(theta.handle(), size.c(), &filled));
}

/* Whether all the elements over `dim` are nonzero. */
inline Tensor all(const Tensor &input, const detail::Optional<Ints> &dim = {},
                  const detail::Flag &keepdim = false) {
    const ct_all_options filled = {sizeof(ct_all_options), dim.c(), keepdim.c()};
    return detail::Call().take<Tensor>(ct_all_with(input.handle(), &filled));
}
inline Tensor all(const Tensor &input, const AllOptions &options) {
    const ct_all_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_all_with(input.handle(), &filled));
}

/* Whether isclose holds everywhere. False after a failure. */
inline bool allclose(const Tensor &input, const Tensor &other, double rtol = 1e-05, double atol = 1e-08,
                     const detail::Flag &equal_nan = false) {
    const ct_allclose_options filled = {sizeof(ct_allclose_options), rtol, atol, equal_nan.c()};
    return detail::Call().take<bool>(ct_allclose_with(input.handle(), other.handle(), &filled));
}
inline bool allclose(const Tensor &input, const Tensor &other, const AllcloseOptions &options) {
    const ct_allclose_options filled = options.c_options();
    return detail::Call().take<bool>(ct_allclose_with(input.handle(), other.handle(), &filled));
}

/* Dropout that keeps the mean and variance of selu's results. */
inline Tensor alpha_dropout(const Tensor &input, double p = 0.5, const detail::Flag &training = false) {
    const ct_alpha_dropout_options filled = {sizeof(ct_alpha_dropout_options), p, training.c()};
    return detail::Call().take<Tensor>(ct_alpha_dropout_with(input.handle(), &filled));
}
inline Tensor alpha_dropout(const Tensor &input, const AlphaDropoutOptions &options) {
    const ct_alpha_dropout_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_alpha_dropout_with(input.handle(), &filled));
}

/* As alpha_dropout, in place. */
inline Tensor alpha_dropout_(const Tensor &input, double p = 0.5, const detail::Flag &training = false) {
    const ct_alpha_dropout_options filled = {sizeof(ct_alpha_dropout_options), p, training.c()};
    detail::Call().check(ct_alpha_dropout_with_(input.handle(), &filled));
    return input;
}
inline Tensor alpha_dropout_(const Tensor &input, const AlphaDropoutOptions &options) {
    const ct_alpha_dropout_options filled = options.c_options();
    detail::Call().check(ct_alpha_dropout_with_(input.handle(), &filled));
    return input;
}

/* The largest value over `dim`, or over everything; NaN if there is one. Ties share the gradient. */
inline Tensor amax(const Tensor &input, const detail::Optional<Ints> &dim = {},
                   const detail::Flag &keepdim = false) {
    const ct_amax_options filled = {sizeof(ct_amax_options), dim.c(), keepdim.c()};
    return detail::Call().take<Tensor>(ct_amax_with(input.handle(), &filled));
}
inline Tensor amax(const Tensor &input, const AmaxOptions &options) {
    const ct_amax_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_amax_with(input.handle(), &filled));
}

/* The smallest value, as amax finds the largest. */
inline Tensor amin(const Tensor &input, const detail::Optional<Ints> &dim = {},
                   const detail::Flag &keepdim = false) {
    const ct_amin_options filled = {sizeof(ct_amin_options), dim.c(), keepdim.c()};
    return detail::Call().take<Tensor>(ct_amin_with(input.handle(), &filled));
}
inline Tensor amin(const Tensor &input, const AminOptions &options) {
    const ct_amin_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_amin_with(input.handle(), &filled));
}

/* Both amin and amax. */
inline AminmaxResult aminmax(const Tensor &input, std::optional<int64_t> dim = {}) {
    const ct_aminmax_options filled = {sizeof(ct_aminmax_options), detail::c_int(dim), false};
    return detail::Call().take<AminmaxResult>(ct_aminmax_with(input.handle(), &filled));
}
inline AminmaxResult aminmax(const Tensor &input, const AminmaxOptions &options) {
    const ct_aminmax_options filled = options.c_options();
    return detail::Call().take<AminmaxResult>(ct_aminmax_with(input.handle(), &filled));
}

/* The argument, from -pi to pi. */
inline Tensor angle(const Tensor &input) { return detail::Call().take<Tensor>(ct_angle(input.handle())); }

/* Whether any element over `dim` is nonzero. */
inline Tensor any(const Tensor &input, const detail::Optional<Ints> &dim = {},
                  const detail::Flag &keepdim = false) {
    const ct_any_options filled = {sizeof(ct_any_options), dim.c(), keepdim.c()};
    return detail::Call().take<Tensor>(ct_any_with(input.handle(), &filled));
}
inline Tensor any(const Tensor &input, const AnyOptions &options) {
    const ct_any_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_any_with(input.handle(), &filled));
}

/* From `start` up to but not including `end`, by `step` or 1. int64 if all three are integers, else float32.
 */
/* From 0. */
inline Tensor arange(const Scalar &start, const Scalar &end, const detail::Optional<Scalar> &step = {},
                     const TensorOptions &options = {}) {
    const ct_arange_options filled = {sizeof(ct_arange_options), step.c(), detail::c_dtype(options.dtype_),
                                      options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_arange_with(start.c(), end.c(), &filled));
}
inline Tensor arange(const Scalar &start, const Scalar &end, const TensorOptions &options) {
    const ct_arange_options filled = {sizeof(ct_arange_options), CT_NONE, detail::c_dtype(options.dtype_),
                                      options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_arange_with(start.c(), end.c(), &filled));
}
inline Tensor arange(const Scalar &start, const Scalar &end, const ArangeOptions &options) {
    const ct_arange_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_arange_with(start.c(), end.c(), &filled));
}
inline Tensor arange(const Scalar &end, const TensorOptions &options = {}) {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("arange", {{"end", end.c()},
                                                {"dtype", detail::c_dtype(options.dtype_)},
                                                {"device", options.device_.c()},
                                                {"requires_grad", options.requires_grad_.c() != 0}}));
}

/* The angle with this cosine. */
inline Tensor arccos(const Tensor &input) { return detail::Call().take<Tensor>(ct_acos(input.handle())); }

/* The inverse of cosh. */
inline Tensor arccosh(const Tensor &input) { return detail::Call().take<Tensor>(ct_acosh(input.handle())); }

/* The angle with this sine. */
inline Tensor arcsin(const Tensor &input) { return detail::Call().take<Tensor>(ct_asin(input.handle())); }

/* The inverse of sinh. */
inline Tensor arcsinh(const Tensor &input) { return detail::Call().take<Tensor>(ct_asinh(input.handle())); }

/* The angle with this tangent. */
inline Tensor arctan(const Tensor &input) { return detail::Call().take<Tensor>(ct_atan(input.handle())); }

/* The angle of the point (other, input), from -pi to pi. */
inline Tensor arctan2(const Tensor &input, const Tensor &other) {
    return detail::Call().take<Tensor>(ct_atan2(input.handle(), other.handle()));
}

/* The inverse of tanh. */
inline Tensor arctanh(const Tensor &input) { return detail::Call().take<Tensor>(ct_atanh(input.handle())); }

/* The first position of the largest value or of NaN, along `dim` or in the flattened tensor. */
inline Tensor argmax(const Tensor &input, std::optional<int64_t> dim = {},
                     const detail::Flag &keepdim = false) {
    const ct_argmax_options filled = {sizeof(ct_argmax_options), detail::c_int(dim), keepdim.c()};
    return detail::Call().take<Tensor>(ct_argmax_with(input.handle(), &filled));
}
inline Tensor argmax(const Tensor &input, const ArgmaxOptions &options) {
    const ct_argmax_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_argmax_with(input.handle(), &filled));
}

/* The first position of the smallest value or of NaN, along `dim` or in the flattened tensor. */
inline Tensor argmin(const Tensor &input, std::optional<int64_t> dim = {},
                     const detail::Flag &keepdim = false) {
    const ct_argmin_options filled = {sizeof(ct_argmin_options), detail::c_int(dim), keepdim.c()};
    return detail::Call().take<Tensor>(ct_argmin_with(input.handle(), &filled));
}
inline Tensor argmin(const Tensor &input, const ArgminOptions &options) {
    const ct_argmin_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_argmin_with(input.handle(), &filled));
}

/* The indices of sort. */
inline Tensor argsort(const Tensor &input, int64_t dim = -1, const detail::Flag &descending = false) {
    const ct_argsort_options filled = {sizeof(ct_argsort_options), dim, descending.c(), false};
    return detail::Call().take<Tensor>(ct_argsort_with(input.handle(), &filled));
}
inline Tensor argsort(const Tensor &input, const ArgsortOptions &options) {
    const ct_argsort_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_argsort_with(input.handle(), &filled));
}

/* As nonzero. */
inline Tensor argwhere(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_nonzero(input.handle()));
}

/* Any layout over the same storage. The offset counts from the storage's start, and by default is that of
 * `input`. */
inline Tensor as_strided(const Tensor &input, const Ints &size, const Ints &stride,
                         std::optional<int64_t> storage_offset = {}) {
    const ct_as_strided_options filled = {sizeof(ct_as_strided_options), detail::c_int(storage_offset)};
    return detail::Call().take<Tensor>(ct_as_strided_with(input.handle(), size.c(), stride.c(), &filled));
}

/* The angle with this sine. */
inline Tensor asin(const Tensor &input) { return detail::Call().take<Tensor>(ct_asin(input.handle())); }

/* As asin, in place. */
inline Tensor asin_(const Tensor &input) {
    detail::Call().check(ct_asin_(input.handle()));
    return input;
}

/* The inverse of sinh. */
inline Tensor asinh(const Tensor &input) { return detail::Call().take<Tensor>(ct_asinh(input.handle())); }

/* As asinh, in place. */
inline Tensor asinh_(const Tensor &input) {
    detail::Call().check(ct_asinh_(input.handle()));
    return input;
}

/* The angle with this tangent. */
inline Tensor atan(const Tensor &input) { return detail::Call().take<Tensor>(ct_atan(input.handle())); }

/* The angle of the point (other, input), from -pi to pi. */
inline Tensor atan2(const Tensor &input, const Tensor &other) {
    return detail::Call().take<Tensor>(ct_atan2(input.handle(), other.handle()));
}

/* As atan2, in place. */
inline Tensor atan2_(const Tensor &input, const Tensor &other) {
    detail::Call().check(ct_atan2_(input.handle(), other.handle()));
    return input;
}

/* As atan, in place. */
inline Tensor atan_(const Tensor &input) {
    detail::Call().check(ct_atan_(input.handle()));
    return input;
}

/* The inverse of tanh. */
inline Tensor atanh(const Tensor &input) { return detail::Call().take<Tensor>(ct_atanh(input.handle())); }

/* As atanh, in place. */
inline Tensor atanh_(const Tensor &input) {
    detail::Call().check(ct_atanh_(input.handle()));
    return input;
}

/* A view with sizes of 1 added, if it has fewer than 1 dimensions. */
/* Of each. */
inline Tensor atleast_1d(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_atleast_1d(input.handle()));
}
inline std::vector<Tensor> atleast_1d(const TensorList &tensors) {
    return detail::Call().take<std::vector<Tensor>>(
        detail::by_name<ct_list *>("atleast_1d", {{"tensors", tensors.c()}}));
}

/* A view with sizes of 1 added, if it has fewer than 2 dimensions. */
/* Of each. */
inline Tensor atleast_2d(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_atleast_2d(input.handle()));
}
inline std::vector<Tensor> atleast_2d(const TensorList &tensors) {
    return detail::Call().take<std::vector<Tensor>>(
        detail::by_name<ct_list *>("atleast_2d", {{"tensors", tensors.c()}}));
}

/* A view with sizes of 1 added, if it has fewer than 3 dimensions. */
/* Of each. */
inline Tensor atleast_3d(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_atleast_3d(input.handle()));
}
inline std::vector<Tensor> atleast_3d(const TensorList &tensors) {
    return detail::Call().take<std::vector<Tensor>>(
        detail::by_name<ct_list *>("atleast_3d", {{"tensors", tensors.c()}}));
}

/* The mean of each window, or its sum over `divisor_override`. */
inline Tensor avg_pool1d(const Tensor &input, const Ints &kernel_size,
                         const detail::Optional<Ints> &stride = {}, const Ints &padding = 0,
                         const detail::Flag &ceil_mode = false, const detail::Flag &count_include_pad = true,
                         std::optional<int64_t> divisor_override = {}) {
    const ct_avg_pool1d_options filled = {
        sizeof(ct_avg_pool1d_options),  stride.c(), padding.c(), ceil_mode.c(), count_include_pad.c(),
        detail::c_int(divisor_override)};
    return detail::Call().take<Tensor>(ct_avg_pool1d_with(input.handle(), kernel_size.c(), &filled));
}
inline Tensor avg_pool1d(const Tensor &input, const Ints &kernel_size, const AvgPool1dOptions &options) {
    const ct_avg_pool1d_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_avg_pool1d_with(input.handle(), kernel_size.c(), &filled));
}

/* The mean of each window, or its sum over `divisor_override`. */
inline Tensor avg_pool2d(const Tensor &input, const Ints &kernel_size,
                         const detail::Optional<Ints> &stride = {}, const Ints &padding = 0,
                         const detail::Flag &ceil_mode = false, const detail::Flag &count_include_pad = true,
                         std::optional<int64_t> divisor_override = {}) {
    const ct_avg_pool2d_options filled = {
        sizeof(ct_avg_pool2d_options),  stride.c(), padding.c(), ceil_mode.c(), count_include_pad.c(),
        detail::c_int(divisor_override)};
    return detail::Call().take<Tensor>(ct_avg_pool2d_with(input.handle(), kernel_size.c(), &filled));
}
inline Tensor avg_pool2d(const Tensor &input, const Ints &kernel_size, const AvgPool2dOptions &options) {
    const ct_avg_pool2d_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_avg_pool2d_with(input.handle(), kernel_size.c(), &filled));
}

/* The mean of each window, or its sum over `divisor_override`. */
inline Tensor avg_pool3d(const Tensor &input, const Ints &kernel_size,
                         const detail::Optional<Ints> &stride = {}, const Ints &padding = 0,
                         const detail::Flag &ceil_mode = false, const detail::Flag &count_include_pad = true,
                         std::optional<int64_t> divisor_override = {}) {
    const ct_avg_pool3d_options filled = {
        sizeof(ct_avg_pool3d_options),  stride.c(), padding.c(), ceil_mode.c(), count_include_pad.c(),
        detail::c_int(divisor_override)};
    return detail::Call().take<Tensor>(ct_avg_pool3d_with(input.handle(), kernel_size.c(), &filled));
}
inline Tensor avg_pool3d(const Tensor &input, const Ints &kernel_size, const AvgPool3dOptions &options) {
    const ct_avg_pool3d_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_avg_pool3d_with(input.handle(), kernel_size.c(), &filled));
}

/* Adds the gradient of `input` to every leaf that it depends on, or only to `inputs`, or on failure to none.
 * `gradient` weights the elements, and may be left out if there is one. Saved values are freed unless
 * `retain_graph`. */
inline void backward(const Tensor &input, const detail::Maybe<ct_tensor> &gradient = {},
                     const detail::Optional<detail::Flag> &retain_graph = false) {
    const ct_backward_options filled = {sizeof(ct_backward_options), gradient.handle(), retain_graph.c(),
                                        CT_NONE};
    detail::Call().check(ct_backward_with(input.handle(), &filled));
}
inline void backward(const Tensor &input, const BackwardOptions &options) {
    const ct_backward_options filled = options.c_options();
    detail::Call().check(ct_backward_with(input.handle(), &filled));
}

/* As addmm, with bmm. */
inline Tensor baddbmm(const Tensor &input, const Tensor &batch1, const Tensor &batch2,
                      const detail::Optional<Scalar> &beta = {}) {
    const ct_baddbmm_options filled = {sizeof(ct_baddbmm_options), beta.c(), CT_NONE};
    return detail::Call().take<Tensor>(
        ct_baddbmm_with(input.handle(), batch1.handle(), batch2.handle(), &filled));
}
inline Tensor baddbmm(const Tensor &input, const Tensor &batch1, const Tensor &batch2,
                      const BaddbmmOptions &options) {
    const ct_baddbmm_options filled = options.c_options();
    return detail::Call().take<Tensor>(
        ct_baddbmm_with(input.handle(), batch1.handle(), batch2.handle(), &filled));
}

/* As baddbmm, in place. */
inline Tensor baddbmm_(const Tensor &input, const Tensor &batch1, const Tensor &batch2,
                       const detail::Optional<Scalar> &beta = {}) {
    const ct_baddbmm_options filled = {sizeof(ct_baddbmm_options), beta.c(), CT_NONE};
    detail::Call().check(ct_baddbmm_with_(input.handle(), batch1.handle(), batch2.handle(), &filled));
    return input;
}
inline Tensor baddbmm_(const Tensor &input, const Tensor &batch1, const Tensor &batch2,
                       const BaddbmmOptions &options) {
    const ct_baddbmm_options filled = options.c_options();
    detail::Call().check(ct_baddbmm_with_(input.handle(), batch1.handle(), batch2.handle(), &filled));
    return input;
}

/* The bartlett window. */
inline Tensor bartlett_window(int64_t window_length, const detail::Flag &periodic = true,
                              const TensorOptions &options = {}) {
    const ct_bartlett_window_options filled = {sizeof(ct_bartlett_window_options), periodic.c(),
                                               detail::c_dtype(options.dtype_), options.device_.c(),
                                               options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_bartlett_window_with(window_length, &filled));
}
inline Tensor bartlett_window(int64_t window_length, const TensorOptions &options) {
    const ct_bartlett_window_options filled = {sizeof(ct_bartlett_window_options), true,
                                               detail::c_dtype(options.dtype_), options.device_.c(),
                                               options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_bartlett_window_with(window_length, &filled));
}
inline Tensor bartlett_window(int64_t window_length, const BartlettWindowOptions &options) {
    const ct_bartlett_window_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_bartlett_window_with(window_length, &filled));
}

/* Standardises each channel of input[N, C, ...] by the running statistics. In training it uses the batch's,
 * and moves the running ones towards them in place. */
inline Tensor batch_norm(const Tensor &input, const detail::Maybe<ct_tensor> &running_mean,
                         const detail::Maybe<ct_tensor> &running_var,
                         const detail::Maybe<ct_tensor> &weight = {},
                         const detail::Maybe<ct_tensor> &bias = {}, const detail::Flag &training = false,
                         double momentum = 0.1, double eps = 1e-05) {
    const ct_batch_norm_options filled = {
        sizeof(ct_batch_norm_options), weight.handle(), bias.handle(), training.c(), momentum, eps};
    return detail::Call().take<Tensor>(
        ct_batch_norm_with(input.handle(), running_mean.handle(), running_var.handle(), &filled));
}
inline Tensor batch_norm(const Tensor &input, const detail::Maybe<ct_tensor> &running_mean,
                         const detail::Maybe<ct_tensor> &running_var, const BatchNormOptions &options) {
    const ct_batch_norm_options filled = options.c_options();
    return detail::Call().take<Tensor>(
        ct_batch_norm_with(input.handle(), running_mean.handle(), running_var.handle(), &filled));
}

/* The positions 0 to count - 1, cut into batches for index_select. A generator seeded with the epoch gives an
 * order that a resumed run finds again. Replicas take the positions in turn, and to end evenly start over
 * from the first. */
inline std::vector<Tensor> batches(int64_t count, int64_t batch_size, const detail::Flag &shuffle = false,
                                   const detail::Flag &drop_last = false) {
    const ct_batches_options filled = {
        sizeof(ct_batches_options), shuffle.c(), drop_last.c(), CT_NONE, NULL, 1, 0};
    return detail::Call().take<std::vector<Tensor>>(ct_batches_with(count, batch_size, &filled));
}
inline std::vector<Tensor> batches(int64_t count, int64_t batch_size, const BatchesOptions &options) {
    const ct_batches_options filled = options.c_options();
    return detail::Call().take<std::vector<Tensor>>(ct_batches_with(count, batch_size, &filled));
}

/* 1 with the probability that each element gives, else 0. */
inline Tensor bernoulli(const Tensor &input, const detail::Maybe<ct_generator> &generator = {}) {
    const ct_bernoulli_options filled = {sizeof(ct_bernoulli_options), generator.handle()};
    return detail::Call().take<Tensor>(ct_bernoulli_with(input.handle(), &filled));
}

/* Fills with 1 with probability `p`, or a half, and else with 0. */
inline Tensor bernoulli_(const Tensor &input, const detail::Optional<Scalar> &p = {}) {
    const ct_bernoulli_inplace_options filled = {sizeof(ct_bernoulli_inplace_options), p.c(), CT_NONE};
    detail::Call().check(ct_bernoulli_with_(input.handle(), &filled));
    return input;
}
inline Tensor bernoulli_(const Tensor &input, const BernoulliInplaceOptions &options) {
    const ct_bernoulli_inplace_options filled = options.c_options();
    detail::Call().check(ct_bernoulli_with_(input.handle(), &filled));
    return input;
}

/* input1[..., i] weight[o, i, j] input2[..., j], summed over i and j, plus bias[o]. */
inline Tensor bilinear(const Tensor &input1, const Tensor &input2, const Tensor &weight,
                       const detail::Maybe<ct_tensor> &bias = {}) {
    const ct_bilinear_options filled = {sizeof(ct_bilinear_options), bias.handle()};
    return detail::Call().take<Tensor>(
        ct_bilinear_with(input1.handle(), input2.handle(), weight.handle(), &filled));
}

/* The loss of probabilities against others, with no logarithm below -100. */
inline Tensor binary_cross_entropy(const Tensor &input, const Tensor &target,
                                   const detail::Maybe<ct_tensor> &weight = {},
                                   const detail::Text &reduction = "mean") {
    const ct_binary_cross_entropy_options filled = {sizeof(ct_binary_cross_entropy_options), weight.handle(),
                                                    reduction.c()};
    return detail::Call().take<Tensor>(
        ct_binary_cross_entropy_with(input.handle(), target.handle(), &filled));
}
inline Tensor binary_cross_entropy(const Tensor &input, const Tensor &target,
                                   const BinaryCrossEntropyOptions &options) {
    const ct_binary_cross_entropy_options filled = options.c_options();
    return detail::Call().take<Tensor>(
        ct_binary_cross_entropy_with(input.handle(), target.handle(), &filled));
}

/* binary_cross_entropy of sigmoid(input), without overflow. `pos_weight` scales the term for a true target.
 */
inline Tensor binary_cross_entropy_with_logits(const Tensor &input, const Tensor &target,
                                               const detail::Maybe<ct_tensor> &weight = {},
                                               const detail::Text &reduction = "mean",
                                               const detail::Maybe<ct_tensor> &pos_weight = {}) {
    const ct_binary_cross_entropy_with_logits_options filled = {
        sizeof(ct_binary_cross_entropy_with_logits_options), weight.handle(), reduction.c(),
        pos_weight.handle()};
    return detail::Call().take<Tensor>(
        ct_binary_cross_entropy_with_logits_with(input.handle(), target.handle(), &filled));
}
inline Tensor binary_cross_entropy_with_logits(const Tensor &input, const Tensor &target,
                                               const BinaryCrossEntropyWithLogitsOptions &options) {
    const ct_binary_cross_entropy_with_logits_options filled = options.c_options();
    return detail::Call().take<Tensor>(
        ct_binary_cross_entropy_with_logits_with(input.handle(), target.handle(), &filled));
}

/* How often each whole number from 0 up occurs in a vector, or the sum of its weights. */
inline Tensor bincount(const Tensor &input, const detail::Maybe<ct_tensor> &weights = {},
                       int64_t minlength = 0) {
    const ct_bincount_options filled = {sizeof(ct_bincount_options), weights.handle(), minlength};
    return detail::Call().take<Tensor>(ct_bincount_with(input.handle(), &filled));
}
inline Tensor bincount(const Tensor &input, const BincountOptions &options) {
    const ct_bincount_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_bincount_with(input.handle(), &filled));
}

/* The successes in `count` trials, each with chance `prob`. */
inline Tensor binomial(const Tensor &count, const Tensor &prob,
                       const detail::Maybe<ct_generator> &generator = {}) {
    const ct_binomial_options filled = {sizeof(ct_binomial_options), generator.handle()};
    return detail::Call().take<Tensor>(ct_binomial_with(count.handle(), prob.handle(), &filled));
}

/* input & other. */
inline Tensor bitwise_and(const Scalar &input, const Scalar &other) {
    return detail::Call().take<Tensor>(ct_bitwise_and(input.c(), other.c()));
}

/* As bitwise_and, in place. */
inline Tensor bitwise_and_(const Tensor &input, const Scalar &other) {
    detail::Call().check(ct_bitwise_and_(input.handle(), other.c()));
    return input;
}

/* input << other. A count that is negative or too large shifts every bit out. */
inline Tensor bitwise_left_shift(const Scalar &input, const Scalar &other) {
    return detail::Call().take<Tensor>(ct_bitwise_left_shift(input.c(), other.c()));
}

/* As bitwise_left_shift, in place. */
inline Tensor bitwise_left_shift_(const Tensor &input, const Scalar &other) {
    detail::Call().check(ct_bitwise_left_shift_(input.handle(), other.c()));
    return input;
}

/* ~input; for bool, logical not. */
inline Tensor bitwise_not(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_bitwise_not(input.handle()));
}

/* As bitwise_not, in place. */
inline Tensor bitwise_not_(const Tensor &input) {
    detail::Call().check(ct_bitwise_not_(input.handle()));
    return input;
}

/* input | other. */
inline Tensor bitwise_or(const Scalar &input, const Scalar &other) {
    return detail::Call().take<Tensor>(ct_bitwise_or(input.c(), other.c()));
}

/* As bitwise_or, in place. */
inline Tensor bitwise_or_(const Tensor &input, const Scalar &other) {
    detail::Call().check(ct_bitwise_or_(input.handle(), other.c()));
    return input;
}

/* input >> other, keeping the sign. */
inline Tensor bitwise_right_shift(const Scalar &input, const Scalar &other) {
    return detail::Call().take<Tensor>(ct_bitwise_right_shift(input.c(), other.c()));
}

/* As bitwise_right_shift, in place. */
inline Tensor bitwise_right_shift_(const Tensor &input, const Scalar &other) {
    detail::Call().check(ct_bitwise_right_shift_(input.handle(), other.c()));
    return input;
}

/* input ^ other. */
inline Tensor bitwise_xor(const Scalar &input, const Scalar &other) {
    return detail::Call().take<Tensor>(ct_bitwise_xor(input.c(), other.c()));
}

/* As bitwise_xor, in place. */
inline Tensor bitwise_xor_(const Tensor &input, const Scalar &other) {
    detail::Call().check(ct_bitwise_xor_(input.handle(), other.c()));
    return input;
}

/* The blackman window. */
inline Tensor blackman_window(int64_t window_length, const detail::Flag &periodic = true,
                              const TensorOptions &options = {}) {
    const ct_blackman_window_options filled = {sizeof(ct_blackman_window_options), periodic.c(),
                                               detail::c_dtype(options.dtype_), options.device_.c(),
                                               options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_blackman_window_with(window_length, &filled));
}
inline Tensor blackman_window(int64_t window_length, const TensorOptions &options) {
    const ct_blackman_window_options filled = {sizeof(ct_blackman_window_options), true,
                                               detail::c_dtype(options.dtype_), options.device_.c(),
                                               options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_blackman_window_with(window_length, &filled));
}
inline Tensor blackman_window(int64_t window_length, const BlackmanWindowOptions &options) {
    const ct_blackman_window_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_blackman_window_with(window_length, &filled));
}

/* A matrix with these along its diagonal. A vector is a row. */
inline Tensor block_diag(const TensorList &tensors) {
    return detail::Call().take<Tensor>(ct_block_diag(tensors.c()));
}

/* The products of two equally long batches of matrices. */
inline Tensor bmm(const Tensor &input, const Tensor &mat2) {
    return detail::Call().take<Tensor>(ct_bmm(input.handle(), mat2.handle()));
}

/* Each, expanded to the shape that all broadcast to. */
inline std::vector<Tensor> broadcast_tensors(const TensorList &tensors) {
    return detail::Call().take<std::vector<Tensor>>(ct_broadcast_tensors(tensors.c()));
}

/* As expand. */
inline Tensor broadcast_to(const Tensor &input, const Ints &size) {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("broadcast_to", {{"input", input.handle()}, {"size", size.c()}}));
}

/* As searchsorted. */
inline Tensor bucketize(const Scalar &input, const Tensor &boundaries, const detail::Flag &out_int32 = false,
                        const detail::Flag &right = false) {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("bucketize", {{"input", input.c()},
                                                   {"boundaries", boundaries.handle()},
                                                   {"out_int32", out_int32.c() != 0},
                                                   {"right", right.c() != 0}}));
}

/* A decoder's attention. Writes key and value [N, H, L, E] into the caches [N, H, room, E] at `positions`,
 * [L] or [N, L]. Each query then sees the keys up to its position, or the last `window` of them. Neighbouring
 * heads of the query may share keys. The caches begin as zeros, and may be 16-bit. To cut one back, go on
 * from an earlier position. */
inline Tensor cached_attention(const Tensor &query, const Tensor &key, const Tensor &value,
                               const Tensor &key_cache, const Tensor &value_cache, const Tensor &positions,
                               std::optional<int64_t> window = {}, std::optional<double> scale = {}) {
    const ct_cached_attention_options filled = {sizeof(ct_cached_attention_options), detail::c_int(window),
                                                detail::c_float(scale)};
    return detail::Call().take<Tensor>(ct_cached_attention_with(query.handle(), key.handle(), value.handle(),
                                                                key_cache.handle(), value_cache.handle(),
                                                                positions.handle(), &filled));
}
inline Tensor cached_attention(const Tensor &query, const Tensor &key, const Tensor &value,
                               const Tensor &key_cache, const Tensor &value_cache, const Tensor &positions,
                               const CachedAttentionOptions &options) {
    const ct_cached_attention_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_cached_attention_with(query.handle(), key.handle(), value.handle(),
                                                                key_cache.handle(), value_cache.handle(),
                                                                positions.handle(), &filled));
}

/* A row for each way to take one element from each vector. */
inline Tensor cartesian_prod(const TensorList &tensors) {
    return detail::Call().take<Tensor>(ct_cartesian_prod(tensors.c()));
}

/* Joins along an existing dimension, in the common dtype. */
inline Tensor cat(const TensorList &tensors, int64_t dim = 0) {
    const ct_cat_options filled = {sizeof(ct_cat_options), dim};
    return detail::Call().take<Tensor>(ct_cat_with(tensors.c(), &filled));
}

/* Fills with numbers from Cauchy's distribution. */
inline Tensor cauchy_(const Tensor &input, double median = 0.0, double sigma = 1.0) {
    const ct_cauchy_inplace_options filled = {sizeof(ct_cauchy_inplace_options), median, sigma, CT_NONE};
    detail::Call().check(ct_cauchy_with_(input.handle(), &filled));
    return input;
}
inline Tensor cauchy_(const Tensor &input, const CauchyInplaceOptions &options) {
    const ct_cauchy_inplace_options filled = options.c_options();
    detail::Call().check(ct_cauchy_with_(input.handle(), &filled));
    return input;
}

/* The p-norm distance from each row of `x1` to each of `x2`. A matrix product is quicker for p = 2 but less
 * exact for near points, and by default is used past 25 rows. */
inline Tensor cdist(const Tensor &x1, const Tensor &x2, double p = 2.0,
                    const detail::Text &compute_mode = "use_mm_for_euclid_dist_if_necessary") {
    const ct_cdist_options filled = {sizeof(ct_cdist_options), p, compute_mode.c()};
    return detail::Call().take<Tensor>(ct_cdist_with(x1.handle(), x2.handle(), &filled));
}
inline Tensor cdist(const Tensor &x1, const Tensor &x2, const CdistOptions &options) {
    const ct_cdist_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_cdist_with(x1.handle(), x2.handle(), &filled));
}

/* Rounds up. */
inline Tensor ceil(const Tensor &input) { return detail::Call().take<Tensor>(ct_ceil(input.handle())); }

/* As ceil, in place. */
inline Tensor ceil_(const Tensor &input) {
    detail::Call().check(ct_ceil_(input.handle()));
    return input;
}

/* input if it is positive, else alpha * (exp(input / alpha) - 1). */
inline Tensor celu(const Tensor &input, double alpha = 1.0) {
    const ct_celu_options filled = {sizeof(ct_celu_options), alpha};
    return detail::Call().take<Tensor>(ct_celu_with(input.handle(), &filled));
}

/* As celu, in place. */
inline Tensor celu_(const Tensor &input, double alpha = 1.0) {
    const ct_celu_options filled = {sizeof(ct_celu_options), alpha};
    detail::Call().check(ct_celu_with_(input.handle(), &filled));
    return input;
}

/* Deals out the channels of [N, C, ...] from each group in turn. */
inline Tensor channel_shuffle(const Tensor &input, int64_t groups) {
    return detail::Call().take<Tensor>(ct_channel_shuffle(input.handle(), groups));
}

/* The inverse of the matrix whose Cholesky factor this is. */
inline Tensor cholesky_inverse(const Tensor &L, const detail::Flag &upper = false) {
    const ct_cholesky_inverse_options filled = {sizeof(ct_cholesky_inverse_options), upper.c()};
    return detail::Call().take<Tensor>(ct_cholesky_inverse_with(L.handle(), &filled));
}

/* X with A X = B, from the Cholesky factor of A. */
inline Tensor cholesky_solve(const Tensor &B, const Tensor &L, const detail::Flag &upper = false) {
    const ct_cholesky_solve_options filled = {sizeof(ct_cholesky_solve_options), upper.c()};
    return detail::Call().take<Tensor>(ct_cholesky_solve_with(B.handle(), L.handle(), &filled));
}

/* At most `chunks` pieces of one size; the last may be smaller. */
inline std::vector<Tensor> chunk(const Tensor &input, int64_t chunks, int64_t dim = 0) {
    const ct_chunk_options filled = {sizeof(ct_chunk_options), dim};
    return detail::Call().take<std::vector<Tensor>>(ct_chunk_with(input.handle(), chunks, &filled));
}

/* Limits to a range, of which at least one end must be given. */
inline Tensor clamp(const Tensor &input, const detail::Optional<Scalar> &min = {},
                    const detail::Optional<Scalar> &max = {}) {
    const ct_clamp_options filled = {sizeof(ct_clamp_options), min.c(), max.c()};
    return detail::Call().take<Tensor>(ct_clamp_with(input.handle(), &filled));
}
inline Tensor clamp(const Tensor &input, const ClampOptions &options) {
    const ct_clamp_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_clamp_with(input.handle(), &filled));
}

/* As clamp, in place. */
inline Tensor clamp_(const Tensor &input, const detail::Optional<Scalar> &min = {},
                     const detail::Optional<Scalar> &max = {}) {
    const ct_clamp_options filled = {sizeof(ct_clamp_options), min.c(), max.c()};
    detail::Call().check(ct_clamp_with_(input.handle(), &filled));
    return input;
}
inline Tensor clamp_(const Tensor &input, const ClampOptions &options) {
    const ct_clamp_options filled = options.c_options();
    detail::Call().check(ct_clamp_with_(input.handle(), &filled));
    return input;
}

/* As clamp. */
inline Tensor clamp_max(const Tensor &input, const Scalar &max) {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("clamp_max", {{"input", input.handle()}, {"max", max.c()}}));
}

/* As clamp. */
inline Tensor clamp_min(const Tensor &input, const Scalar &min) {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("clamp_min", {{"input", input.handle()}, {"min", min.c()}}));
}

/* As clamp. */
inline Tensor clip(const Tensor &input, const detail::Optional<Scalar> &min = {},
                   const detail::Optional<Scalar> &max = {}) {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>(
        "clip", {{"input", input.handle()}, {"min", min.c()}, {"max", max.c()}}));
}

/* A copy, with the dimensions in the same order in memory. */
inline Tensor clone(const Tensor &input) { return detail::Call().take<Tensor>(ct_clone(input.handle())); }

/* A sparse tensor with its elements in row-major order, and those at one position added up. */
inline Tensor coalesce(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_coalesce(input.handle()));
}

/* Adds each column of im2col's form back into its window. */
inline Tensor col2im(const Tensor &input, const Ints &output_size, const Ints &kernel_size,
                     const Ints &dilation = 1, const Ints &padding = 0, const Ints &stride = 1) {
    const ct_col2im_options filled = {sizeof(ct_col2im_options), dilation.c(), padding.c(), stride.c()};
    return detail::Call().take<Tensor>(
        ct_col2im_with(input.handle(), output_size.c(), kernel_size.c(), &filled));
}
inline Tensor col2im(const Tensor &input, const Ints &output_size, const Ints &kernel_size,
                     const Col2imOptions &options) {
    const ct_col2im_options filled = options.c_options();
    return detail::Call().take<Tensor>(
        ct_col2im_with(input.handle(), output_size.c(), kernel_size.c(), &filled));
}

/* A copy of the columns of a CSR matrix's elements. */
inline Tensor col_indices(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_col_indices(input.handle()));
}

/* Joins along dimension 1, taking vectors as columns. */
inline Tensor column_stack(const TensorList &tensors) {
    return detail::Call().take<Tensor>(ct_column_stack(tensors.c()));
}

/* A row for each choice of `r` of a vector's elements. */
inline Tensor combinations(const Tensor &input, int64_t r = 2, const detail::Flag &with_replacement = false) {
    const ct_combinations_options filled = {sizeof(ct_combinations_options), r, with_replacement.c()};
    return detail::Call().take<Tensor>(ct_combinations_with(input.handle(), &filled));
}
inline Tensor combinations(const Tensor &input, const CombinationsOptions &options) {
    const ct_combinations_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_combinations_with(input.handle(), &filled));
}

/* real + i imag, from float32 or float64. Two Scalars give a Scalar. */
inline Tensor complex(const Scalar &real, const Scalar &imag) {
    return detail::Call().take<Tensor>(ct_complex(real.c(), imag.c()));
}

/* As cat. */
inline Tensor concat(const TensorList &tensors, int64_t dim = 0) {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("concat", {{"tensors", tensors.c()}, {"dim", dim}}));
}

/* As cat. */
inline Tensor concatenate(const TensorList &tensors, int64_t dim = 0) {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("concatenate", {{"tensors", tensors.c()}, {"dim", dim}}));
}

/* The conjugate, in new memory. A real tensor is its own. */
inline Tensor conj(const Tensor &input) { return detail::Call().take<Tensor>(ct_conj(input.handle())); }

/* As conj. */
inline Tensor conj_physical(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_conj(input.handle()));
}

/* The same tensor if it is row-major without gaps; otherwise such a copy. */
inline Tensor contiguous(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_contiguous(input.handle()));
}

/* Cross-correlates input[N, C, ...] or [C, ...] with weight[O, C / groups, ...]. Each list has one value, or
 * one for each axis. The padding may be CT_SAME_PADDING. */
inline Tensor conv1d(const Tensor &input, const Tensor &weight, const detail::Maybe<ct_tensor> &bias = {},
                     const Ints &stride = 1, const Ints &padding = 0, const Ints &dilation = 1,
                     int64_t groups = 1) {
    const ct_conv1d_options filled = {
        sizeof(ct_conv1d_options), bias.handle(), stride.c(), padding.c(), dilation.c(), groups};
    return detail::Call().take<Tensor>(ct_conv1d_with(input.handle(), weight.handle(), &filled));
}
inline Tensor conv1d(const Tensor &input, const Tensor &weight, const Conv1dOptions &options) {
    const ct_conv1d_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_conv1d_with(input.handle(), weight.handle(), &filled));
}
inline Tensor conv1d(const Tensor &input, const Tensor &weight, const detail::Maybe<ct_tensor> &bias,
                     const Ints &stride, const detail::Text &padding, const Ints &dilation = 1,
                     int64_t groups = 1) {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>("conv1d", {{"input", input.handle()},
                                                                               {"weight", weight.handle()},
                                                                               {"bias", bias.handle()},
                                                                               {"stride", stride.c()},
                                                                               {"padding", padding.c()},
                                                                               {"dilation", dilation.c()},
                                                                               {"groups", groups}}));
}

/* Cross-correlates input[N, C, ...] or [C, ...] with weight[O, C / groups, ...]. Each list has one value, or
 * one for each axis. The padding may be CT_SAME_PADDING. */
inline Tensor conv2d(const Tensor &input, const Tensor &weight, const detail::Maybe<ct_tensor> &bias = {},
                     const Ints &stride = 1, const Ints &padding = 0, const Ints &dilation = 1,
                     int64_t groups = 1) {
    const ct_conv2d_options filled = {
        sizeof(ct_conv2d_options), bias.handle(), stride.c(), padding.c(), dilation.c(), groups};
    return detail::Call().take<Tensor>(ct_conv2d_with(input.handle(), weight.handle(), &filled));
}
inline Tensor conv2d(const Tensor &input, const Tensor &weight, const Conv2dOptions &options) {
    const ct_conv2d_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_conv2d_with(input.handle(), weight.handle(), &filled));
}
inline Tensor conv2d(const Tensor &input, const Tensor &weight, const detail::Maybe<ct_tensor> &bias,
                     const Ints &stride, const detail::Text &padding, const Ints &dilation = 1,
                     int64_t groups = 1) {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>("conv2d", {{"input", input.handle()},
                                                                               {"weight", weight.handle()},
                                                                               {"bias", bias.handle()},
                                                                               {"stride", stride.c()},
                                                                               {"padding", padding.c()},
                                                                               {"dilation", dilation.c()},
                                                                               {"groups", groups}}));
}

/* Cross-correlates input[N, C, ...] or [C, ...] with weight[O, C / groups, ...]. Each list has one value, or
 * one for each axis. The padding may be CT_SAME_PADDING. */
inline Tensor conv3d(const Tensor &input, const Tensor &weight, const detail::Maybe<ct_tensor> &bias = {},
                     const Ints &stride = 1, const Ints &padding = 0, const Ints &dilation = 1,
                     int64_t groups = 1) {
    const ct_conv3d_options filled = {
        sizeof(ct_conv3d_options), bias.handle(), stride.c(), padding.c(), dilation.c(), groups};
    return detail::Call().take<Tensor>(ct_conv3d_with(input.handle(), weight.handle(), &filled));
}
inline Tensor conv3d(const Tensor &input, const Tensor &weight, const Conv3dOptions &options) {
    const ct_conv3d_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_conv3d_with(input.handle(), weight.handle(), &filled));
}
inline Tensor conv3d(const Tensor &input, const Tensor &weight, const detail::Maybe<ct_tensor> &bias,
                     const Ints &stride, const detail::Text &padding, const Ints &dilation = 1,
                     int64_t groups = 1) {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>("conv3d", {{"input", input.handle()},
                                                                               {"weight", weight.handle()},
                                                                               {"bias", bias.handle()},
                                                                               {"stride", stride.c()},
                                                                               {"padding", padding.c()},
                                                                               {"dilation", dilation.c()},
                                                                               {"groups", groups}}));
}

/* The gradient of conv1d by its input, for weight[C, O / groups, ...]. `output_padding` lengthens each axis.
 */
inline Tensor conv_transpose1d(const Tensor &input, const Tensor &weight,
                               const detail::Maybe<ct_tensor> &bias = {}, const Ints &stride = 1,
                               const Ints &padding = 0, const Ints &output_padding = 0, int64_t groups = 1,
                               const Ints &dilation = 1) {
    const ct_conv_transpose1d_options filled = {sizeof(ct_conv_transpose1d_options),
                                                bias.handle(),
                                                stride.c(),
                                                padding.c(),
                                                output_padding.c(),
                                                groups,
                                                dilation.c()};
    return detail::Call().take<Tensor>(ct_conv_transpose1d_with(input.handle(), weight.handle(), &filled));
}
inline Tensor conv_transpose1d(const Tensor &input, const Tensor &weight,
                               const ConvTranspose1dOptions &options) {
    const ct_conv_transpose1d_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_conv_transpose1d_with(input.handle(), weight.handle(), &filled));
}

/* The gradient of conv2d by its input, for weight[C, O / groups, ...]. `output_padding` lengthens each axis.
 */
inline Tensor conv_transpose2d(const Tensor &input, const Tensor &weight,
                               const detail::Maybe<ct_tensor> &bias = {}, const Ints &stride = 1,
                               const Ints &padding = 0, const Ints &output_padding = 0, int64_t groups = 1,
                               const Ints &dilation = 1) {
    const ct_conv_transpose2d_options filled = {sizeof(ct_conv_transpose2d_options),
                                                bias.handle(),
                                                stride.c(),
                                                padding.c(),
                                                output_padding.c(),
                                                groups,
                                                dilation.c()};
    return detail::Call().take<Tensor>(ct_conv_transpose2d_with(input.handle(), weight.handle(), &filled));
}
inline Tensor conv_transpose2d(const Tensor &input, const Tensor &weight,
                               const ConvTranspose2dOptions &options) {
    const ct_conv_transpose2d_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_conv_transpose2d_with(input.handle(), weight.handle(), &filled));
}

/* The gradient of conv3d by its input, for weight[C, O / groups, ...]. `output_padding` lengthens each axis.
 */
inline Tensor conv_transpose3d(const Tensor &input, const Tensor &weight,
                               const detail::Maybe<ct_tensor> &bias = {}, const Ints &stride = 1,
                               const Ints &padding = 0, const Ints &output_padding = 0, int64_t groups = 1,
                               const Ints &dilation = 1) {
    const ct_conv_transpose3d_options filled = {sizeof(ct_conv_transpose3d_options),
                                                bias.handle(),
                                                stride.c(),
                                                padding.c(),
                                                output_padding.c(),
                                                groups,
                                                dilation.c()};
    return detail::Call().take<Tensor>(ct_conv_transpose3d_with(input.handle(), weight.handle(), &filled));
}
inline Tensor conv_transpose3d(const Tensor &input, const Tensor &weight,
                               const ConvTranspose3dOptions &options) {
    const ct_conv_transpose3d_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_conv_transpose3d_with(input.handle(), weight.handle(), &filled));
}

/* A copy of their positions, [rank, count]. */
inline Tensor coo_indices(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_coo_indices(input.handle()));
}

/* Overwrites with `src`, which is broadcast and may have any dtype and device. */
inline Tensor copy_(const Tensor &input, const Scalar &src, const detail::Flag &non_blocking = false) {
    const ct_copy_inplace_options filled = {sizeof(ct_copy_inplace_options), non_blocking.c()};
    detail::Call().check(ct_copy_with_(input.handle(), src.c(), &filled));
    return input;
}

/* The magnitude of `input` with the sign bit of `other`. */
inline Tensor copysign(const Tensor &input, const Scalar &other) {
    return detail::Call().take<Tensor>(ct_copysign(input.handle(), other.c()));
}

/* As copysign, in place. */
inline Tensor copysign_(const Tensor &input, const Scalar &other) {
    detail::Call().check(ct_copysign_(input.handle(), other.c()));
    return input;
}

/* Pearson's correlations of the rows. */
inline Tensor corrcoef(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_corrcoef(input.handle()));
}

/* The cosine of an angle in radians. */
inline Tensor cos(const Tensor &input) { return detail::Call().take<Tensor>(ct_cos(input.handle())); }

/* As cos, in place. */
inline Tensor cos_(const Tensor &input) {
    detail::Call().check(ct_cos_(input.handle()));
    return input;
}

/* The hyperbolic cosine. */
inline Tensor cosh(const Tensor &input) { return detail::Call().take<Tensor>(ct_cosh(input.handle())); }

/* As cosh, in place. */
inline Tensor cosh_(const Tensor &input) {
    detail::Call().check(ct_cosh_(input.handle()));
    return input;
}

/* 1 - cosine where the target is 1, and max(0, cosine - margin) where it is -1. */
inline Tensor cosine_embedding_loss(const Tensor &input1, const Tensor &input2, const Tensor &target,
                                    double margin = 0.0, const detail::Text &reduction = "mean") {
    const ct_cosine_embedding_loss_options filled = {sizeof(ct_cosine_embedding_loss_options), margin,
                                                     reduction.c()};
    return detail::Call().take<Tensor>(
        ct_cosine_embedding_loss_with(input1.handle(), input2.handle(), target.handle(), &filled));
}
inline Tensor cosine_embedding_loss(const Tensor &input1, const Tensor &input2, const Tensor &target,
                                    const CosineEmbeddingLossOptions &options) {
    const ct_cosine_embedding_loss_options filled = options.c_options();
    return detail::Call().take<Tensor>(
        ct_cosine_embedding_loss_with(input1.handle(), input2.handle(), target.handle(), &filled));
}

/* The dot product along `dim` over both lengths, each at least `eps`. */
inline Tensor cosine_similarity(const Tensor &x1, const Tensor &x2, int64_t dim = 1, double eps = 1e-08) {
    const ct_cosine_similarity_options filled = {sizeof(ct_cosine_similarity_options), dim, eps};
    return detail::Call().take<Tensor>(ct_cosine_similarity_with(x1.handle(), x2.handle(), &filled));
}
inline Tensor cosine_similarity(const Tensor &x1, const Tensor &x2, const CosineSimilarityOptions &options) {
    const ct_cosine_similarity_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_cosine_similarity_with(x1.handle(), x2.handle(), &filled));
}

/* How many elements over `dim` are nonzero. */
inline Tensor count_nonzero(const Tensor &input, const detail::Optional<Ints> &dim = {}) {
    const ct_count_nonzero_options filled = {sizeof(ct_count_nonzero_options), dim.c()};
    return detail::Call().take<Tensor>(ct_count_nonzero_with(input.handle(), &filled));
}

/* The covariances of the rows. Each column is an observation, repeated `fweights` times and weighted by
 * `aweights`. */
inline Tensor cov(const Tensor &input, int64_t correction = 1) {
    const ct_cov_options filled = {sizeof(ct_cov_options), correction, CT_NONE, CT_NONE};
    return detail::Call().take<Tensor>(ct_cov_with(input.handle(), &filled));
}
inline Tensor cov(const Tensor &input, const CovOptions &options) {
    const ct_cov_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_cov_with(input.handle(), &filled));
}

/* The vector product along `dim`, or the first dimension of size 3. */
inline Tensor cross(const Tensor &input, const Tensor &other, std::optional<int64_t> dim = {}) {
    const ct_cross_options filled = {sizeof(ct_cross_options), detail::c_int(dim)};
    return detail::Call().take<Tensor>(ct_cross_with(input.handle(), other.handle(), &filled));
}

/* The loss of logits [N, C, ...] or [C] against int64 classes [N, ...], or against probabilities shaped as
 * the logits. */
inline Tensor cross_entropy(const Tensor &input, const Tensor &target,
                            const detail::Maybe<ct_tensor> &weight = {}, int64_t ignore_index = -100,
                            const detail::Text &reduction = "mean", double label_smoothing = 0.0) {
    const ct_cross_entropy_options filled = {sizeof(ct_cross_entropy_options), weight.handle(), ignore_index,
                                             reduction.c(), label_smoothing};
    return detail::Call().take<Tensor>(ct_cross_entropy_with(input.handle(), target.handle(), &filled));
}
inline Tensor cross_entropy(const Tensor &input, const Tensor &target, const CrossEntropyOptions &options) {
    const ct_cross_entropy_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_cross_entropy_with(input.handle(), target.handle(), &filled));
}

/* A copy of where each row of a CSR matrix starts, and of where the last ends. */
inline Tensor crow_indices(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_crow_indices(input.handle()));
}

/* Connectionist temporal classification of [T, N, C] or [T, C]. The targets are [N, S], or all in one vector.
 * As in PyTorch, the gradient takes `log_probs` to come from log_softmax. */
inline Tensor ctc_loss(const Tensor &log_probs, const Tensor &targets, const Ints &input_lengths,
                       const Ints &target_lengths, int64_t blank = 0, const detail::Text &reduction = "mean",
                       const detail::Flag &zero_infinity = false) {
    const ct_ctc_loss_options filled = {sizeof(ct_ctc_loss_options), blank, reduction.c(), zero_infinity.c()};
    return detail::Call().take<Tensor>(ct_ctc_loss_with(log_probs.handle(), targets.handle(),
                                                        input_lengths.c(), target_lengths.c(), &filled));
}
inline Tensor ctc_loss(const Tensor &log_probs, const Tensor &targets, const Ints &input_lengths,
                       const Ints &target_lengths, const CtcLossOptions &options) {
    const ct_ctc_loss_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_ctc_loss_with(log_probs.handle(), targets.handle(),
                                                        input_lengths.c(), target_lengths.c(), &filled));
}

/* The running maximum along `dim`, and its last position so far. */
inline ValuesIndicesResult cummax(const Tensor &input, int64_t dim) {
    return detail::Call().take<ValuesIndicesResult>(ct_cummax(input.handle(), dim));
}

/* The running minimum along `dim`, and its last position so far. */
inline ValuesIndicesResult cummin(const Tensor &input, int64_t dim) {
    return detail::Call().take<ValuesIndicesResult>(ct_cummin(input.handle(), dim));
}

/* The running product along `dim`, with the dtypes of sum. */
inline Tensor cumprod(const Tensor &input, int64_t dim, std::optional<Dtype> dtype = {}) {
    const ct_cumprod_options filled = {sizeof(ct_cumprod_options), detail::c_dtype(dtype)};
    return detail::Call().take<Tensor>(ct_cumprod_with(input.handle(), dim, &filled));
}

/* As cumprod, in place. */
inline Tensor cumprod_(const Tensor &input, int64_t dim, std::optional<Dtype> dtype = {}) {
    const ct_cumprod_options filled = {sizeof(ct_cumprod_options), detail::c_dtype(dtype)};
    detail::Call().check(ct_cumprod_with_(input.handle(), dim, &filled));
    return input;
}

/* The running sum along `dim`, with the dtypes of sum. */
inline Tensor cumsum(const Tensor &input, int64_t dim, std::optional<Dtype> dtype = {}) {
    const ct_cumsum_options filled = {sizeof(ct_cumsum_options), detail::c_dtype(dtype)};
    return detail::Call().take<Tensor>(ct_cumsum_with(input.handle(), dim, &filled));
}

/* As cumsum, in place. */
inline Tensor cumsum_(const Tensor &input, int64_t dim, std::optional<Dtype> dtype = {}) {
    const ct_cumsum_options filled = {sizeof(ct_cumsum_options), detail::c_dtype(dtype)};
    detail::Call().check(ct_cumsum_with_(input.handle(), dim, &filled));
    return input;
}

/* The running sums of trapezoid. */
inline Tensor cumulative_trapezoid(const Tensor &y, const detail::Maybe<ct_tensor> &x = {}) {
    const ct_cumulative_trapezoid_options filled = {sizeof(ct_cumulative_trapezoid_options), x.handle(),
                                                    CT_NONE, -1};
    return detail::Call().take<Tensor>(ct_cumulative_trapezoid_with(y.handle(), &filled));
}
inline Tensor cumulative_trapezoid(const Tensor &y, const CumulativeTrapezoidOptions &options) {
    const ct_cumulative_trapezoid_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_cumulative_trapezoid_with(y.handle(), &filled));
}

/* The one that ops use when they are given none. */
inline Generator default_generator() { return detail::Call().take<Generator>(ct_default_generator()); }

/* A convolution whose taps are each moved by offset[N, groups * taps * 2, H, W], down and then across, and
 * perhaps scaled by mask[N, groups * taps, H, W]. */
inline Tensor deform_conv2d(const Tensor &input, const Tensor &offset, const Tensor &weight,
                            const detail::Maybe<ct_tensor> &bias = {}, const Ints &stride = 1,
                            const Ints &padding = 0, const Ints &dilation = 1,
                            const detail::Maybe<ct_tensor> &mask = {}) {
    const ct_deform_conv2d_options filled = {sizeof(ct_deform_conv2d_options),
                                             bias.handle(),
                                             stride.c(),
                                             padding.c(),
                                             dilation.c(),
                                             mask.handle()};
    return detail::Call().take<Tensor>(
        ct_deform_conv2d_with(input.handle(), offset.handle(), weight.handle(), &filled));
}
inline Tensor deform_conv2d(const Tensor &input, const Tensor &offset, const Tensor &weight,
                            const DeformConv2dOptions &options) {
    const ct_deform_conv2d_options filled = options.c_options();
    return detail::Call().take<Tensor>(
        ct_deform_conv2d_with(input.handle(), offset.handle(), weight.handle(), &filled));
}

/* Degrees as radians. */
inline Tensor deg2rad(const Tensor &input) { return detail::Call().take<Tensor>(ct_deg2rad(input.handle())); }

/* As deg2rad, in place. */
inline Tensor deg2rad_(const Tensor &input) {
    detail::Call().check(ct_deg2rad_(input.handle()));
    return input;
}

/* The numbers that a quantised tensor stands for, in float32. Any other tensor is converted to that. */
inline Tensor dequantize(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_dequantize(input.handle()));
}

/* The determinant. */
inline Tensor det(const Tensor &A) { return detail::Call().take<Tensor>(ct_linalg_det(A.handle())); }

/* The same memory with no history. */
inline Tensor detach(const Tensor &input) { return detail::Call().take<Tensor>(ct_detach(input.handle())); }

/* Makes the tensor itself forget its history. */
inline Tensor detach_(const Tensor &input) {
    detail::Call().check(ct_detach_(input.handle()));
    return input;
}

/* The name of one of them. */
inline std::string device_at(int64_t position) {
    return detail::Call().take<std::string>(ct_device_at(position));
}

/* How many devices there are: the CPU and every GPU. */
inline int64_t device_count() { return detail::Call().take<int64_t>(ct_device_count()); }

/* What its maker calls the device. */
inline std::string device_description(const detail::Optional<detail::Text> &device = {}) {
    return detail::Call().take<std::string>(ct_device_description(device.c()));
}

/* Whether the device can hold the dtype. */
inline bool device_has_dtype(const detail::Text &device, Dtype dtype) {
    return detail::Call().take<bool>(detail::by_name<bool>(
        "device_has_dtype", {{"device", device.c()}, {"dtype", detail::c_dtype(dtype)}}));
}

/* Whether the device can be used. */
inline bool device_is_available(const detail::Text &device) {
    return detail::Call().take<bool>(ct_device_is_available(device.c()));
}

/* Whether it is a GPU driver that runs on the CPU, as PoCL and lavapipe do. */
inline bool device_is_emulated(const detail::Text &device) {
    return detail::Call().take<bool>(ct_device_is_emulated(device.c()));
}

/* The name of one, and its file or why it is not in use. */
inline std::string device_library_at(const detail::Text &device, int64_t position) {
    return detail::Call().take<std::string>(
        detail::by_name<const char *>("device_library_at", {{"device", device.c()}, {"position", position}}));
}

/* How many vendors' libraries the device's driver can use. */
inline int64_t device_library_count(const detail::Optional<detail::Text> &device = {}) {
    return detail::Call().take<int64_t>(ct_device_library_count(device.c()));
}

/* In bytes, or 0 if the driver does not tell. */
inline int64_t device_memory(const detail::Optional<detail::Text> &device = {}) {
    return detail::Call().take<int64_t>(ct_device_memory(device.c()));
}

/* The name that tensors on the device report. */
inline std::string device_name(const detail::Optional<detail::Text> &device = {}) {
    return detail::Call().take<std::string>(ct_device_name(device.c()));
}

/* A matrix with a vector on a diagonal, or a copy of a diagonal of a matrix. */
inline Tensor diag(const Tensor &input, int64_t diagonal = 0) {
    const ct_diag_options filled = {sizeof(ct_diag_options), diagonal};
    return detail::Call().take<Tensor>(ct_diag_with(input.handle(), &filled));
}

/* Replaces the last dimension with two, which have it on a diagonal. */
inline Tensor diag_embed(const Tensor &input, int64_t offset = 0, int64_t dim1 = -2, int64_t dim2 = -1) {
    const ct_diag_embed_options filled = {sizeof(ct_diag_embed_options), offset, dim1, dim2};
    return detail::Call().take<Tensor>(ct_diag_embed_with(input.handle(), &filled));
}
inline Tensor diag_embed(const Tensor &input, const DiagEmbedOptions &options) {
    const ct_diag_embed_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_diag_embed_with(input.handle(), &filled));
}

/* A matrix with all the elements on one diagonal. */
inline Tensor diagflat(const Tensor &input, int64_t offset = 0) {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("diagflat", {{"input", input.handle()}, {"offset", offset}}));
}

/* Replaces two dimensions with their diagonal, as the last. A positive offset is above the main one. */
inline Tensor diagonal(const Tensor &input, int64_t offset = 0, int64_t dim1 = 0, int64_t dim2 = 1) {
    const ct_diagonal_options filled = {sizeof(ct_diagonal_options), offset, dim1, dim2};
    return detail::Call().take<Tensor>(ct_diagonal_with(input.handle(), &filled));
}
inline Tensor diagonal(const Tensor &input, const DiagonalOptions &options) {
    const ct_diagonal_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_diagonal_with(input.handle(), &filled));
}

/* A copy with `src` on that diagonal. */
inline Tensor diagonal_scatter(const Tensor &input, const Tensor &src, int64_t offset = 0, int64_t dim1 = 0,
                               int64_t dim2 = 1) {
    const ct_diagonal_scatter_options filled = {sizeof(ct_diagonal_scatter_options), offset, dim1, dim2};
    return detail::Call().take<Tensor>(ct_diagonal_scatter_with(input.handle(), src.handle(), &filled));
}
inline Tensor diagonal_scatter(const Tensor &input, const Tensor &src,
                               const DiagonalScatterOptions &options) {
    const ct_diagonal_scatter_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_diagonal_scatter_with(input.handle(), src.handle(), &filled));
}

/* Each element less the one before it along `dim`, `n` times over. */
inline Tensor diff(const Tensor &input, int64_t n = 1, int64_t dim = -1,
                   const detail::Maybe<ct_tensor> &prepend = {},
                   const detail::Maybe<ct_tensor> &append = {}) {
    const ct_diff_options filled = {sizeof(ct_diff_options), n, dim, prepend.handle(), append.handle()};
    return detail::Call().take<Tensor>(ct_diff_with(input.handle(), &filled));
}
inline Tensor diff(const Tensor &input, const DiffOptions &options) {
    const ct_diff_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_diff_with(input.handle(), &filled));
}

/* The derivative of lgamma. */
inline Tensor digamma(const Tensor &input) { return detail::Call().take<Tensor>(ct_digamma(input.handle())); }

/* As digamma, in place. */
inline Tensor digamma_(const Tensor &input) {
    detail::Call().check(ct_digamma_(input.handle()));
    return input;
}

/* The norm of the difference. */
inline Tensor dist(const Tensor &input, const Tensor &other, double p = 2.0) {
    const ct_dist_options filled = {sizeof(ct_dist_options), p};
    return detail::Call().take<Tensor>(ct_dist_with(input.handle(), other.handle(), &filled));
}

/* True division, or with a rounding mode whole division, where an integer divisor of 0 is an error. */
inline Tensor div(const Scalar &input, const Scalar &other,
                  const detail::Optional<detail::Text> &rounding_mode = {}) {
    const ct_div_options filled = {sizeof(ct_div_options), rounding_mode.c()};
    return detail::Call().take<Tensor>(ct_div_with(input.c(), other.c(), &filled));
}

/* As div, in place. */
inline Tensor div_(const Tensor &input, const Scalar &other,
                   const detail::Optional<detail::Text> &rounding_mode = {}) {
    const ct_div_options filled = {sizeof(ct_div_options), rounding_mode.c()};
    detail::Call().check(ct_div_with_(input.handle(), other.c(), &filled));
    return input;
}

/* True division, or with a rounding mode whole division, where an integer divisor of 0 is an error. */
inline Tensor divide(const Scalar &input, const Scalar &other,
                     const detail::Optional<detail::Text> &rounding_mode = {}) {
    const ct_div_options filled = {sizeof(ct_div_options), rounding_mode.c()};
    return detail::Call().take<Tensor>(ct_div_with(input.c(), other.c(), &filled));
}

/* The sum of the products of two vectors' elements. */
inline Tensor dot(const Tensor &input, const Tensor &tensor) {
    return detail::Call().take<Tensor>(ct_dot(input.handle(), tensor.handle()));
}

/* In training, zeroes each element with probability `p`, and scales the rest by 1 / (1 - p). */
inline Tensor dropout(const Tensor &input, double p = 0.5, const detail::Flag &training = true) {
    const ct_dropout_options filled = {sizeof(ct_dropout_options), p, training.c(), CT_NONE};
    return detail::Call().take<Tensor>(ct_dropout_with(input.handle(), &filled));
}
inline Tensor dropout(const Tensor &input, const DropoutOptions &options) {
    const ct_dropout_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_dropout_with(input.handle(), &filled));
}

/* As dropout, for whole channels of an input with 1 dimensions after them. */
inline Tensor dropout1d(const Tensor &input, double p = 0.5, const detail::Flag &training = true) {
    const ct_dropout1d_options filled = {sizeof(ct_dropout1d_options), p, training.c()};
    return detail::Call().take<Tensor>(ct_dropout1d_with(input.handle(), &filled));
}
inline Tensor dropout1d(const Tensor &input, const Dropout1dOptions &options) {
    const ct_dropout1d_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_dropout1d_with(input.handle(), &filled));
}

/* As dropout1d, in place. */
inline Tensor dropout1d_(const Tensor &input, double p = 0.5, const detail::Flag &training = true) {
    const ct_dropout1d_options filled = {sizeof(ct_dropout1d_options), p, training.c()};
    detail::Call().check(ct_dropout1d_with_(input.handle(), &filled));
    return input;
}
inline Tensor dropout1d_(const Tensor &input, const Dropout1dOptions &options) {
    const ct_dropout1d_options filled = options.c_options();
    detail::Call().check(ct_dropout1d_with_(input.handle(), &filled));
    return input;
}

/* As dropout, for whole channels of an input with 2 dimensions after them. */
inline Tensor dropout2d(const Tensor &input, double p = 0.5, const detail::Flag &training = true) {
    const ct_dropout2d_options filled = {sizeof(ct_dropout2d_options), p, training.c()};
    return detail::Call().take<Tensor>(ct_dropout2d_with(input.handle(), &filled));
}
inline Tensor dropout2d(const Tensor &input, const Dropout2dOptions &options) {
    const ct_dropout2d_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_dropout2d_with(input.handle(), &filled));
}

/* As dropout2d, in place. */
inline Tensor dropout2d_(const Tensor &input, double p = 0.5, const detail::Flag &training = true) {
    const ct_dropout2d_options filled = {sizeof(ct_dropout2d_options), p, training.c()};
    detail::Call().check(ct_dropout2d_with_(input.handle(), &filled));
    return input;
}
inline Tensor dropout2d_(const Tensor &input, const Dropout2dOptions &options) {
    const ct_dropout2d_options filled = options.c_options();
    detail::Call().check(ct_dropout2d_with_(input.handle(), &filled));
    return input;
}

/* As dropout, for whole channels of an input with 3 dimensions after them. */
inline Tensor dropout3d(const Tensor &input, double p = 0.5, const detail::Flag &training = true) {
    const ct_dropout3d_options filled = {sizeof(ct_dropout3d_options), p, training.c()};
    return detail::Call().take<Tensor>(ct_dropout3d_with(input.handle(), &filled));
}
inline Tensor dropout3d(const Tensor &input, const Dropout3dOptions &options) {
    const ct_dropout3d_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_dropout3d_with(input.handle(), &filled));
}

/* As dropout3d, in place. */
inline Tensor dropout3d_(const Tensor &input, double p = 0.5, const detail::Flag &training = true) {
    const ct_dropout3d_options filled = {sizeof(ct_dropout3d_options), p, training.c()};
    detail::Call().check(ct_dropout3d_with_(input.handle(), &filled));
    return input;
}
inline Tensor dropout3d_(const Tensor &input, const Dropout3dOptions &options) {
    const ct_dropout3d_options filled = options.c_options();
    detail::Call().check(ct_dropout3d_with_(input.handle(), &filled));
    return input;
}

/* As dropout, in place. */
inline Tensor dropout_(const Tensor &input, double p = 0.5, const detail::Flag &training = true) {
    const ct_dropout_options filled = {sizeof(ct_dropout_options), p, training.c(), CT_NONE};
    detail::Call().check(ct_dropout_with_(input.handle(), &filled));
    return input;
}
inline Tensor dropout_(const Tensor &input, const DropoutOptions &options) {
    const ct_dropout_options filled = options.c_options();
    detail::Call().check(ct_dropout_with_(input.handle(), &filled));
    return input;
}

/* Equal parts along dimension 2. */
inline std::vector<Tensor> dsplit(const Tensor &input, int64_t sections) {
    return detail::Call().take<std::vector<Tensor>>(
        detail::by_name<ct_list *>("dsplit", {{"input", input.handle()}, {"sections", sections}}));
}
inline std::vector<Tensor> dsplit(const Tensor &input, const Ints &indices) {
    return detail::Call().take<std::vector<Tensor>>(
        detail::by_name<ct_list *>("dsplit", {{"input", input.handle()}, {"indices", indices.c()}}));
}
inline std::vector<Tensor> dsplit(const Tensor &input, std::initializer_list<int64_t> indices) {
    return detail::Call().take<std::vector<Tensor>>(
        detail::by_name<ct_list *>("dsplit", {{"input", input.handle()}, {"indices", Ints(indices).c()}}));
}

/* Joins along dimension 2, after atleast_3d. */
inline Tensor dstack(const TensorList &tensors) {
    return detail::Call().take<Tensor>(ct_dstack(tensors.c()));
}

/* A sum of products in index notation, such as "ij,jk->ik". The operands are taken from left to right. */
inline Tensor einsum(const detail::Text &equation, const TensorList &operands) {
    return detail::Call().take<Tensor>(ct_einsum(equation.c(), operands.c()));
}

/* input if it is positive, else alpha * (exp(input) - 1). */
inline Tensor elu(const Tensor &input, double alpha = 1.0) {
    const ct_elu_options filled = {sizeof(ct_elu_options), alpha};
    return detail::Call().take<Tensor>(ct_elu_with(input.handle(), &filled));
}

/* As elu, in place. */
inline Tensor elu_(const Tensor &input, double alpha = 1.0) {
    const ct_elu_options filled = {sizeof(ct_elu_options), alpha};
    detail::Call().check(ct_elu_with_(input.handle(), &filled));
    return input;
}

/* The rows of weight[V, D] that `input` lists. Row `padding_idx` gets no gradient. Rows past `max_norm` are
 * first scaled down to it in place. `sparse` must be false. */
inline Tensor embedding(const Tensor &input, const Tensor &weight, std::optional<int64_t> padding_idx = {},
                        std::optional<double> max_norm = {}, double norm_type = 2.0,
                        const detail::Flag &scale_grad_by_freq = false, const detail::Flag &sparse = false) {
    const ct_embedding_options filled = {sizeof(ct_embedding_options), detail::c_int(padding_idx),
                                         detail::c_float(max_norm),    norm_type,
                                         scale_grad_by_freq.c(),       sparse.c()};
    return detail::Call().take<Tensor>(ct_embedding_with(input.handle(), weight.handle(), &filled));
}
inline Tensor embedding(const Tensor &input, const Tensor &weight, const EmbeddingOptions &options) {
    const ct_embedding_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_embedding_with(input.handle(), weight.handle(), &filled));
}

/* Combines the embeddings of each row of a matrix, or of each stretch of a vector that starts at one of
 * `offsets`. */
inline Tensor embedding_bag(const Tensor &input, const Tensor &weight,
                            const detail::Maybe<ct_tensor> &offsets = {}, std::optional<double> max_norm = {},
                            double norm_type = 2.0, const detail::Flag &scale_grad_by_freq = false,
                            const detail::Text &mode = "mean", const detail::Flag &sparse = false,
                            const detail::Maybe<ct_tensor> &per_sample_weights = {},
                            const detail::Flag &include_last_offset = false,
                            std::optional<int64_t> padding_idx = {}) {
    const ct_embedding_bag_options filled = {sizeof(ct_embedding_bag_options),
                                             offsets.handle(),
                                             detail::c_float(max_norm),
                                             norm_type,
                                             scale_grad_by_freq.c(),
                                             mode.c(),
                                             sparse.c(),
                                             per_sample_weights.handle(),
                                             include_last_offset.c(),
                                             detail::c_int(padding_idx)};
    return detail::Call().take<Tensor>(ct_embedding_bag_with(input.handle(), weight.handle(), &filled));
}
inline Tensor embedding_bag(const Tensor &input, const Tensor &weight, const EmbeddingBagOptions &options) {
    const ct_embedding_bag_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_embedding_bag_with(input.handle(), weight.handle(), &filled));
}

/* Uninitialised values, float32 by default. */
inline Tensor empty(const Ints &size, const TensorOptions &options = {}) {
    const ct_empty_options filled = {sizeof(ct_empty_options), detail::c_dtype(options.dtype_),
                                     options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_empty_with(size.c(), &filled));
}

/* As empty, with the shape, memory order, dtype and device of `input`. */
inline Tensor empty_like(const Tensor &input, const TensorOptions &options = {}) {
    const ct_empty_like_options filled = {sizeof(ct_empty_like_options), detail::c_dtype(options.dtype_),
                                          options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_empty_like_with(input.handle(), &filled));
}

/* input == other. */
inline Tensor eq(const Scalar &input, const Scalar &other) {
    return detail::Call().take<Tensor>(ct_eq(input.c(), other.c()));
}

/* As eq, in place. */
inline Tensor eq_(const Tensor &input, const Scalar &other) {
    detail::Call().check(ct_eq_(input.handle(), other.c()));
    return input;
}

/* Whether the shapes and all the elements are equal. False after a failure. */
inline bool equal(const Tensor &input, const Tensor &other) {
    return detail::Call().take<bool>(ct_equal(input.handle(), other.handle()));
}

/* The error function. */
inline Tensor erf(const Tensor &input) { return detail::Call().take<Tensor>(ct_erf(input.handle())); }

/* As erf, in place. */
inline Tensor erf_(const Tensor &input) {
    detail::Call().check(ct_erf_(input.handle()));
    return input;
}

/* 1 - erf(input), accurate where that is small. */
inline Tensor erfc(const Tensor &input) { return detail::Call().take<Tensor>(ct_erfc(input.handle())); }

/* As erfc, in place. */
inline Tensor erfc_(const Tensor &input) {
    detail::Call().check(ct_erfc_(input.handle()));
    return input;
}

/* The inverse of erf. */
inline Tensor erfinv(const Tensor &input) { return detail::Call().take<Tensor>(ct_erfinv(input.handle())); }

/* As erfinv, in place. */
inline Tensor erfinv_(const Tensor &input) {
    detail::Call().check(ct_erfinv_(input.handle()));
    return input;
}

/* e to the power of input. */
inline Tensor exp(const Tensor &input) { return detail::Call().take<Tensor>(ct_exp(input.handle())); }

/* 2 to the power of input. */
inline Tensor exp2(const Tensor &input) { return detail::Call().take<Tensor>(ct_exp2(input.handle())); }

/* As exp2, in place. */
inline Tensor exp2_(const Tensor &input) {
    detail::Call().check(ct_exp2_(input.handle()));
    return input;
}

/* As exp, in place. */
inline Tensor exp_(const Tensor &input) {
    detail::Call().check(ct_exp_(input.handle()));
    return input;
}

/* Broadcasts without copying. A size of -1 stays as it is. */
inline Tensor expand(const Tensor &input, const Ints &size) {
    return detail::Call().take<Tensor>(ct_expand(input.handle(), size.c()));
}

/* exp(input) - 1, accurate near 0. */
inline Tensor expm1(const Tensor &input) { return detail::Call().take<Tensor>(ct_expm1(input.handle())); }

/* As expm1, in place. */
inline Tensor expm1_(const Tensor &input) {
    detail::Call().check(ct_expm1_(input.handle()));
    return input;
}

/* Fills with exponential values, whose mean is 1 / lambd. */
inline Tensor exponential_(const Tensor &input, double lambd = 1.0) {
    const ct_exponential_inplace_options filled = {sizeof(ct_exponential_inplace_options), lambd, CT_NONE};
    detail::Call().check(ct_exponential_with_(input.handle(), &filled));
    return input;
}
inline Tensor exponential_(const Tensor &input, const ExponentialInplaceOptions &options) {
    const ct_exponential_inplace_options filled = options.c_options();
    detail::Call().check(ct_exponential_with_(input.handle(), &filled));
    return input;
}

/* An n by m (or n) matrix with ones on its diagonal. */
inline Tensor eye(int64_t n, std::optional<int64_t> m = {}, const TensorOptions &options = {}) {
    const ct_eye_options filled = {sizeof(ct_eye_options), detail::c_int(m), detail::c_dtype(options.dtype_),
                                   options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_eye_with(n, &filled));
}
inline Tensor eye(int64_t n, const TensorOptions &options) {
    const ct_eye_options filled = {sizeof(ct_eye_options), CT_NO_INT, detail::c_dtype(options.dtype_),
                                   options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_eye_with(n, &filled));
}
inline Tensor eye(int64_t n, const EyeOptions &options) {
    const ct_eye_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_eye_with(n, &filled));
}

/* Overwrites with one value, which must fit the dtype. */
inline Tensor fill_(const Tensor &input, const Scalar &value) {
    detail::Call().check(ct_fill_(input.handle(), value.c()));
    return input;
}

/* Rounds towards zero. */
inline Tensor fix(const Tensor &input) { return detail::Call().take<Tensor>(ct_trunc(input.handle())); }

/* Merges a range of dimensions, both ends included. Copies if it must. */
inline Tensor flatten(const Tensor &input, int64_t start_dim = 0, int64_t end_dim = -1) {
    const ct_flatten_options filled = {sizeof(ct_flatten_options), start_dim, end_dim};
    return detail::Call().take<Tensor>(ct_flatten_with(input.handle(), &filled));
}
inline Tensor flatten(const Tensor &input, const FlattenOptions &options) {
    const ct_flatten_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_flatten_with(input.handle(), &filled));
}

/* A copy, reversed along `dims`. */
inline Tensor flip(const Tensor &input, const Ints &dims) {
    return detail::Call().take<Tensor>(ct_flip(input.handle(), dims.c()));
}

/* Reverses dimension 1. */
inline Tensor fliplr(const Tensor &input) {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>("fliplr", {{"input", input.handle()}}));
}

/* Reverses dimension 0. */
inline Tensor flipud(const Tensor &input) {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>("flipud", {{"input", input.handle()}}));
}

/* As pow, in float64 or complex128. */
inline Tensor float_power(const Scalar &input, const Scalar &exponent) {
    return detail::Call().take<Tensor>(ct_float_power(input.c(), exponent.c()));
}

/* Rounds down. */
inline Tensor floor(const Tensor &input) { return detail::Call().take<Tensor>(ct_floor(input.handle())); }

/* As floor, in place. */
inline Tensor floor_(const Tensor &input) {
    detail::Call().check(ct_floor_(input.handle()));
    return input;
}

/* As div, rounding down. */
inline Tensor floor_divide(const Scalar &input, const Scalar &other) {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("floor_divide", {{"input", input.c()}, {"other", other.c()}}));
}

/* The larger of each pair, and not NaN unless both are. */
inline Tensor fmax(const Tensor &input, const Tensor &other) {
    return detail::Call().take<Tensor>(ct_fmax(input.handle(), other.handle()));
}

/* The smaller of each pair, and not NaN unless both are. */
inline Tensor fmin(const Tensor &input, const Tensor &other) {
    return detail::Call().take<Tensor>(ct_fmin(input.handle(), other.handle()));
}

/* What truncated division leaves, with the sign of `input`. */
inline Tensor fmod(const Scalar &input, const Scalar &other) {
    return detail::Call().take<Tensor>(ct_fmod(input.c(), other.c()));
}

/* As fmod, in place. */
inline Tensor fmod_(const Tensor &input, const Scalar &other) {
    detail::Call().check(ct_fmod_(input.handle(), other.c()));
    return input;
}

/* What lies after the point, with the sign of input. */
inline Tensor frac(const Tensor &input) { return detail::Call().take<Tensor>(ct_frac(input.handle())); }

/* As frac, in place. */
inline Tensor frac_(const Tensor &input) {
    detail::Call().check(ct_frac_(input.handle()));
    return input;
}

/* A mantissa whose magnitude is in [0.5, 1), and the int32 power of 2 that it is multiplied by. */
inline FrexpResult frexp(const Tensor &input) {
    return detail::Call().take<FrexpResult>(ct_frexp(input.handle()));
}

/* Copies row-major values, whose count must match the shape. The dtype is the span's unless one is given; a
 * value that does not fit it is an error. */
inline Tensor from(const Span &data, const Ints &shape, const TensorOptions &options = {}) {
    const ct_from_options filled = {sizeof(ct_from_options), detail::c_dtype(options.dtype_),
                                    options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_from_with(data.c(), shape.c(), &filled));
}

/* A quantised tensor over uint8 [..., bytes of a row], in any format that GGUF files are read in. It shares
 * them if they are contiguous. */
inline Tensor from_quantized_bytes(const Tensor &bytes, const detail::Text &format) {
    return detail::Call().take<Tensor>(ct_from_quantized_bytes(bytes.handle(), format.c()));
}

/* One value throughout: bool, int64 or float32 by default, as the value is. */
inline Tensor full(const Ints &size, const Scalar &fill_value, const TensorOptions &options = {}) {
    const ct_full_options filled = {sizeof(ct_full_options), detail::c_dtype(options.dtype_),
                                    options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_full_with(size.c(), fill_value.c(), &filled));
}

/* As full, with the shape, memory order, dtype and device of `input`. */
inline Tensor full_like(const Tensor &input, const Scalar &fill_value, const TensorOptions &options = {}) {
    const ct_full_like_options filled = {sizeof(ct_full_like_options), detail::c_dtype(options.dtype_),
                                         options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_full_like_with(input.handle(), fill_value.c(), &filled));
}

/* For dim 0: result[i][j] = input[index[i][j]][j]. */
inline Tensor gather(const Tensor &input, int64_t dim, const Tensor &index) {
    return detail::Call().take<Tensor>(ct_gather(input.handle(), dim, index.handle()));
}

/* The negative log-likelihood under normal distributions with these means and variances. */
inline Tensor gaussian_nll_loss(const Tensor &input, const Tensor &target, const Scalar &var,
                                const detail::Flag &full = false, double eps = 1e-06,
                                const detail::Text &reduction = "mean") {
    const ct_gaussian_nll_loss_options filled = {sizeof(ct_gaussian_nll_loss_options), full.c(), eps,
                                                 reduction.c()};
    return detail::Call().take<Tensor>(
        ct_gaussian_nll_loss_with(input.handle(), target.handle(), var.c(), &filled));
}
inline Tensor gaussian_nll_loss(const Tensor &input, const Tensor &target, const Scalar &var,
                                const GaussianNllLossOptions &options) {
    const ct_gaussian_nll_loss_options filled = options.c_options();
    return detail::Call().take<Tensor>(
        ct_gaussian_nll_loss_with(input.handle(), target.handle(), var.c(), &filled));
}

/* The greatest common divisor of integers. */
inline Tensor gcd(const Tensor &input, const Tensor &other) {
    return detail::Call().take<Tensor>(ct_gcd(input.handle(), other.handle()));
}

/* input >= other. */
inline Tensor ge(const Scalar &input, const Scalar &other) {
    return detail::Call().take<Tensor>(ct_ge(input.c(), other.c()));
}

/* As ge, in place. */
inline Tensor ge_(const Tensor &input, const Scalar &other) {
    detail::Call().check(ct_ge_(input.handle(), other.c()));
    return input;
}

/* input times the normal distribution function of input. */
inline Tensor gelu(const Tensor &input, const detail::Text &approximate = "none") {
    const ct_gelu_options filled = {sizeof(ct_gelu_options), approximate.c()};
    return detail::Call().take<Tensor>(ct_gelu_with(input.handle(), &filled));
}

/* Fills with the count of trials up to the first success. */
inline Tensor geometric_(const Tensor &input, double p, const detail::Maybe<ct_generator> &generator = {}) {
    const ct_geometric_inplace_options filled = {sizeof(ct_geometric_inplace_options), generator.handle()};
    detail::Call().check(ct_geometric_with_(input.handle(), p, &filled));
    return input;
}

/* The matrix of every product of two vectors' elements. */
inline Tensor ger(const Tensor &input, const Tensor &vec2) {
    return detail::Call().take<Tensor>(ct_outer(input.handle(), vec2.handle()));
}

/* What set_float32_matmul_precision has set. */
inline std::string get_float32_matmul_precision() {
    return detail::Call().take<std::string>(ct_get_float32_matmul_precision());
}

/* Of the default generator. */
inline Tensor get_rng_state() {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>("get_rng_state", {}));
}

/* The first half along `dim`, times the sigmoid of the second. */
inline Tensor glu(const Tensor &input, int64_t dim = -1) {
    const ct_glu_options filled = {sizeof(ct_glu_options), dim};
    return detail::Call().take<Tensor>(ct_glu_with(input.handle(), &filled));
}

/* Estimates the derivative along `dim` by central differences. `spacing` is one step, or a vector of
 * coordinates. */
inline Tensor gradient(const Tensor &input, int64_t dim, const detail::Optional<Scalar> &spacing = {},
                       int64_t edge_order = 1) {
    const ct_gradient_options filled = {sizeof(ct_gradient_options), spacing.c(), edge_order};
    return detail::Call().take<Tensor>(ct_gradient_with(input.handle(), dim, &filled));
}
inline Tensor gradient(const Tensor &input, int64_t dim, const GradientOptions &options) {
    const ct_gradient_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_gradient_with(input.handle(), dim, &filled));
}

/* input > other. */
inline Tensor greater(const Scalar &input, const Scalar &other) {
    return detail::Call().take<Tensor>(ct_gt(input.c(), other.c()));
}

/* input >= other. */
inline Tensor greater_equal(const Scalar &input, const Scalar &other) {
    return detail::Call().take<Tensor>(ct_ge(input.c(), other.c()));
}

/* Samples input[N, C, ...] at the points of grid[N, ..., 2 or 3], whose coordinates run from -1 to 1, the
 * last axis first. */
inline Tensor grid_sample(const Tensor &input, const Tensor &grid, const detail::Text &mode = "bilinear",
                          const detail::Text &padding_mode = "zeros",
                          const detail::Optional<detail::Flag> &align_corners = false) {
    const ct_grid_sample_options filled = {sizeof(ct_grid_sample_options), mode.c(), padding_mode.c(),
                                           align_corners.c()};
    return detail::Call().take<Tensor>(ct_grid_sample_with(input.handle(), grid.handle(), &filled));
}
inline Tensor grid_sample(const Tensor &input, const Tensor &grid, const GridSampleOptions &options) {
    const ct_grid_sample_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_grid_sample_with(input.handle(), grid.handle(), &filled));
}

/* Standardises each sample of input[N, C, ...] over each group of channels, then scales and shifts each
 * channel. */
inline Tensor group_norm(const Tensor &input, int64_t num_groups, const detail::Maybe<ct_tensor> &weight = {},
                         const detail::Maybe<ct_tensor> &bias = {}, double eps = 1e-05) {
    const ct_group_norm_options filled = {sizeof(ct_group_norm_options), weight.handle(), bias.handle(), eps};
    return detail::Call().take<Tensor>(ct_group_norm_with(input.handle(), num_groups, &filled));
}
inline Tensor group_norm(const Tensor &input, int64_t num_groups, const GroupNormOptions &options) {
    const ct_group_norm_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_group_norm_with(input.handle(), num_groups, &filled));
}

/* input > other. */
inline Tensor gt(const Scalar &input, const Scalar &other) {
    return detail::Call().take<Tensor>(ct_gt(input.c(), other.c()));
}

/* As gt, in place. */
inline Tensor gt_(const Tensor &input, const Scalar &other) {
    detail::Call().check(ct_gt_(input.handle(), other.c()));
    return input;
}

/* softmax of the logits plus Gumbel's noise, over `tau`. If `hard`, its values are one-hot and its gradient
 * is the soft one's. */
inline Tensor gumbel_softmax(const Tensor &logits, double tau = 1.0, const detail::Flag &hard = false) {
    const ct_gumbel_softmax_options filled = {sizeof(ct_gumbel_softmax_options), tau, hard.c(), -1};
    return detail::Call().take<Tensor>(ct_gumbel_softmax_with(logits.handle(), &filled));
}
inline Tensor gumbel_softmax(const Tensor &logits, const GumbelSoftmaxOptions &options) {
    const ct_gumbel_softmax_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_gumbel_softmax_with(logits.handle(), &filled));
}

/* A raised cosine. A periodic one, as stft wants, lacks the last point of a symmetric one. */
inline Tensor hamming_window(int64_t window_length, const detail::Flag &periodic = true,
                             const TensorOptions &options = {}) {
    const ct_hamming_window_options filled = {sizeof(ct_hamming_window_options), periodic.c(),
                                              detail::c_dtype(options.dtype_), options.device_.c(),
                                              options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_hamming_window_with(window_length, &filled));
}
inline Tensor hamming_window(int64_t window_length, const TensorOptions &options) {
    const ct_hamming_window_options filled = {sizeof(ct_hamming_window_options), true,
                                              detail::c_dtype(options.dtype_), options.device_.c(),
                                              options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_hamming_window_with(window_length, &filled));
}
inline Tensor hamming_window(int64_t window_length, const HammingWindowOptions &options) {
    const ct_hamming_window_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_hamming_window_with(window_length, &filled));
}

/* A raised cosine. A periodic one, as stft wants, lacks the last point of a symmetric one. */
inline Tensor hann_window(int64_t window_length, const detail::Flag &periodic = true,
                          const TensorOptions &options = {}) {
    const ct_hann_window_options filled = {sizeof(ct_hann_window_options), periodic.c(),
                                           detail::c_dtype(options.dtype_), options.device_.c(),
                                           options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_hann_window_with(window_length, &filled));
}
inline Tensor hann_window(int64_t window_length, const TensorOptions &options) {
    const ct_hann_window_options filled = {sizeof(ct_hann_window_options), true,
                                           detail::c_dtype(options.dtype_), options.device_.c(),
                                           options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_hann_window_with(window_length, &filled));
}
inline Tensor hann_window(int64_t window_length, const HannWindowOptions &options) {
    const ct_hann_window_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_hann_window_with(window_length, &filled));
}

/* input, or 0 where it is within `lambd` of that. */
inline Tensor hardshrink(const Tensor &input, double lambd = 0.5) {
    const ct_hardshrink_options filled = {sizeof(ct_hardshrink_options), lambd};
    return detail::Call().take<Tensor>(ct_hardshrink_with(input.handle(), &filled));
}

/* input / 6 + 1 / 2, clamped to [0, 1]. */
inline Tensor hardsigmoid(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_hardsigmoid(input.handle()));
}

/* As hardsigmoid, in place. */
inline Tensor hardsigmoid_(const Tensor &input) {
    detail::Call().check(ct_hardsigmoid_(input.handle()));
    return input;
}

/* input * hardsigmoid(input). */
inline Tensor hardswish(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_hardswish(input.handle()));
}

/* As hardswish, in place. */
inline Tensor hardswish_(const Tensor &input) {
    detail::Call().check(ct_hardswish_(input.handle()));
    return input;
}

/* As clamp, with no gradient at either end. */
inline Tensor hardtanh(const Tensor &input, double min_val = -1.0, double max_val = 1.0) {
    const ct_hardtanh_options filled = {sizeof(ct_hardtanh_options), min_val, max_val};
    return detail::Call().take<Tensor>(ct_hardtanh_with(input.handle(), &filled));
}
inline Tensor hardtanh(const Tensor &input, const HardtanhOptions &options) {
    const ct_hardtanh_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_hardtanh_with(input.handle(), &filled));
}

/* As hardtanh, in place. */
inline Tensor hardtanh_(const Tensor &input, double min_val = -1.0, double max_val = 1.0) {
    const ct_hardtanh_options filled = {sizeof(ct_hardtanh_options), min_val, max_val};
    detail::Call().check(ct_hardtanh_with_(input.handle(), &filled));
    return input;
}
inline Tensor hardtanh_(const Tensor &input, const HardtanhOptions &options) {
    const ct_hardtanh_options filled = options.c_options();
    detail::Call().check(ct_hardtanh_with_(input.handle(), &filled));
    return input;
}

/* 0 below 0, 1 above it, and `values` at it. */
inline Tensor heaviside(const Tensor &input, const Tensor &values) {
    return detail::Call().take<Tensor>(ct_heaviside(input.handle(), values.handle()));
}

/* input where the target is 1, and max(0, margin - input) where it is -1. */
inline Tensor hinge_embedding_loss(const Tensor &input, const Tensor &target, double margin = 1.0,
                                   const detail::Text &reduction = "mean") {
    const ct_hinge_embedding_loss_options filled = {sizeof(ct_hinge_embedding_loss_options), margin,
                                                    reduction.c()};
    return detail::Call().take<Tensor>(
        ct_hinge_embedding_loss_with(input.handle(), target.handle(), &filled));
}
inline Tensor hinge_embedding_loss(const Tensor &input, const Tensor &target,
                                   const HingeEmbeddingLossOptions &options) {
    const ct_hinge_embedding_loss_options filled = options.c_options();
    return detail::Call().take<Tensor>(
        ct_hinge_embedding_loss_with(input.handle(), target.handle(), &filled));
}

/* Counts in equal bins from `min` to `max`, or if those are equal over the elements' range. Others are not
 * counted. */
inline Tensor histc(const Tensor &input, int64_t bins = 100, double min = 0.0, double max = 0.0) {
    const ct_histc_options filled = {sizeof(ct_histc_options), bins, min, max};
    return detail::Call().take<Tensor>(ct_histc_with(input.handle(), &filled));
}
inline Tensor histc(const Tensor &input, const HistcOptions &options) {
    const ct_histc_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_histc_with(input.handle(), &filled));
}

/* The counts or summed weights in equal bins over `range`, or between `edges`, and the edges. The last bin
 * has its upper edge. */
inline HistogramResult histogram(const Tensor &input, int64_t bins = 100) {
    const ct_histogram_options filled = {
        sizeof(ct_histogram_options), bins, CT_NO_FLOATS, CT_NONE, false, CT_NONE};
    return detail::Call().take<HistogramResult>(ct_histogram_with(input.handle(), &filled));
}
inline HistogramResult histogram(const Tensor &input, const HistogramOptions &options) {
    const ct_histogram_options filled = options.c_options();
    return detail::Call().take<HistogramResult>(ct_histogram_with(input.handle(), &filled));
}
inline HistogramResult histogram(const Tensor &input, const Tensor &bins,
                                 const detail::Maybe<ct_tensor> &weight = {},
                                 const detail::Flag &density = false) {
    return detail::Call().take<HistogramResult>(
        detail::by_name<ct_histogram_result>("histogram", {{"input", input.handle()},
                                                           {"bins", bins.handle()},
                                                           {"weight", weight.handle()},
                                                           {"density", density.c() != 0}}));
}

/* Equal parts along dimension 1, or a vector along 0. */
inline std::vector<Tensor> hsplit(const Tensor &input, int64_t sections) {
    return detail::Call().take<std::vector<Tensor>>(
        detail::by_name<ct_list *>("hsplit", {{"input", input.handle()}, {"sections", sections}}));
}
inline std::vector<Tensor> hsplit(const Tensor &input, const Ints &indices) {
    return detail::Call().take<std::vector<Tensor>>(
        detail::by_name<ct_list *>("hsplit", {{"input", input.handle()}, {"indices", indices.c()}}));
}
inline std::vector<Tensor> hsplit(const Tensor &input, std::initializer_list<int64_t> indices) {
    return detail::Call().take<std::vector<Tensor>>(
        detail::by_name<ct_list *>("hsplit", {{"input", input.handle()}, {"indices", Ints(indices).c()}}));
}

/* Joins vectors end to end, and others along dimension 1. */
inline Tensor hstack(const TensorList &tensors) {
    return detail::Call().take<Tensor>(ct_hstack(tensors.c()));
}

/* Half the squared difference, which from `delta` on grows in a straight line. */
inline Tensor huber_loss(const Tensor &input, const Tensor &target, const detail::Text &reduction = "mean",
                         double delta = 1.0, const detail::Maybe<ct_tensor> &weight = {}) {
    const ct_huber_loss_options filled = {sizeof(ct_huber_loss_options), reduction.c(), delta,
                                          weight.handle()};
    return detail::Call().take<Tensor>(ct_huber_loss_with(input.handle(), target.handle(), &filled));
}
inline Tensor huber_loss(const Tensor &input, const Tensor &target, const HuberLossOptions &options) {
    const ct_huber_loss_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_huber_loss_with(input.handle(), target.handle(), &filled));
}

/* sqrt(input^2 + other^2), without overflow. */
inline Tensor hypot(const Tensor &input, const Tensor &other) {
    return detail::Call().take<Tensor>(ct_hypot(input.handle(), other.handle()));
}

/* As hypot, in place. */
inline Tensor hypot_(const Tensor &input, const Tensor &other) {
    detail::Call().check(ct_hypot_(input.handle(), other.handle()));
    return input;
}

/* The modified Bessel function of the first kind, of order 0. */
inline Tensor i0(const Tensor &input) { return detail::Call().take<Tensor>(ct_i0(input.handle())); }

/* As i0, in place. */
inline Tensor i0_(const Tensor &input) {
    detail::Call().check(ct_i0_(input.handle()));
    return input;
}

/* The regularised lower incomplete gamma function, P(input, other). Only `other` has a gradient. */
inline Tensor igamma(const Tensor &input, const Tensor &other) {
    return detail::Call().take<Tensor>(ct_igamma(input.handle(), other.handle()));
}

/* As igamma, in place. */
inline Tensor igamma_(const Tensor &input, const Tensor &other) {
    detail::Call().check(ct_igamma_(input.handle(), other.handle()));
    return input;
}

/* 1 - igamma, accurate where that is small. */
inline Tensor igammac(const Tensor &input, const Tensor &other) {
    return detail::Call().take<Tensor>(ct_igammac(input.handle(), other.handle()));
}

/* As igammac, in place. */
inline Tensor igammac_(const Tensor &input, const Tensor &other) {
    detail::Call().check(ct_igammac_(input.handle(), other.handle()));
    return input;
}

/* Each window of input[N, C, H, W] or [C, H, W] as a column: [N, C kH kW, windows]. */
inline Tensor im2col(const Tensor &input, const Ints &kernel_size, const Ints &dilation = 1,
                     const Ints &padding = 0, const Ints &stride = 1) {
    const ct_im2col_options filled = {sizeof(ct_im2col_options), dilation.c(), padding.c(), stride.c()};
    return detail::Call().take<Tensor>(ct_im2col_with(input.handle(), kernel_size.c(), &filled));
}
inline Tensor im2col(const Tensor &input, const Ints &kernel_size, const Im2colOptions &options) {
    const ct_im2col_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_im2col_with(input.handle(), kernel_size.c(), &filled));
}

/* A view of the imaginary parts of a complex tensor. */
inline Tensor imag(const Tensor &input) { return detail::Call().take<Tensor>(ct_imag(input.handle())); }

/* input[indices]: a view, or a copy if any index is a tensor of positions or a mask. */
inline Tensor index(const Tensor &input, const detail::Indices &indices) {
    return detail::Call().take<Tensor>(ct_index(input.handle(), indices.c()));
}

/* A copy with alpha * source added at the positions of `dim` that a vector lists. */
inline Tensor index_add(const Tensor &input, int64_t dim, const Tensor &index, const Tensor &source,
                        const detail::Optional<Scalar> &alpha = {}) {
    const ct_index_add_options filled = {sizeof(ct_index_add_options), alpha.c()};
    return detail::Call().take<Tensor>(
        ct_index_add_with(input.handle(), dim, index.handle(), source.handle(), &filled));
}

/* As index_add, in place. */
inline Tensor index_add_(const Tensor &input, int64_t dim, const Tensor &index, const Tensor &source,
                         const detail::Optional<Scalar> &alpha = {}) {
    const ct_index_add_options filled = {sizeof(ct_index_add_options), alpha.c()};
    detail::Call().check(ct_index_add_with_(input.handle(), dim, index.handle(), source.handle(), &filled));
    return input;
}

/* A copy with `source` at the positions of `dim` that a vector lists. */
inline Tensor index_copy(const Tensor &input, int64_t dim, const Tensor &index, const Tensor &source) {
    return detail::Call().take<Tensor>(ct_index_copy(input.handle(), dim, index.handle(), source.handle()));
}

/* As index_copy, in place. */
inline Tensor index_copy_(const Tensor &input, int64_t dim, const Tensor &index, const Tensor &source) {
    detail::Call().check(ct_index_copy_(input.handle(), dim, index.handle(), source.handle()));
    return input;
}

/* A copy with `value` at the positions of `dim` that a vector lists. */
inline Tensor index_fill(const Tensor &input, int64_t dim, const Tensor &index, const Scalar &value) {
    return detail::Call().take<Tensor>(ct_index_fill(input.handle(), dim, index.handle(), value.c()));
}

/* As index_fill, in place. */
inline Tensor index_fill_(const Tensor &input, int64_t dim, const Tensor &index, const Scalar &value) {
    detail::Call().check(ct_index_fill_(input.handle(), dim, index.handle(), value.c()));
    return input;
}

/* A copy with result[indices] = values, or += if it accumulates. */
inline Tensor index_put(const Tensor &input, const TensorList &indices, const Tensor &values,
                        const detail::Flag &accumulate = false) {
    const ct_index_put_options filled = {sizeof(ct_index_put_options), accumulate.c()};
    return detail::Call().take<Tensor>(
        ct_index_put_with(input.handle(), indices.c(), values.handle(), &filled));
}

/* As index_put, in place. */
inline Tensor index_put_(const Tensor &input, const TensorList &indices, const Tensor &values,
                         const detail::Flag &accumulate = false) {
    const ct_index_put_options filled = {sizeof(ct_index_put_options), accumulate.c()};
    detail::Call().check(ct_index_put_with_(input.handle(), indices.c(), values.handle(), &filled));
    return input;
}

/* As index_add, combining in another way. */
inline Tensor index_reduce(const Tensor &input, int64_t dim, const Tensor &index, const Tensor &source,
                           const detail::Text &reduce, const detail::Flag &include_self = true) {
    const ct_index_reduce_options filled = {sizeof(ct_index_reduce_options), include_self.c()};
    return detail::Call().take<Tensor>(
        ct_index_reduce_with(input.handle(), dim, index.handle(), source.handle(), reduce.c(), &filled));
}

/* As index_reduce, in place. */
inline Tensor index_reduce_(const Tensor &input, int64_t dim, const Tensor &index, const Tensor &source,
                            const detail::Text &reduce, const detail::Flag &include_self = true) {
    const ct_index_reduce_options filled = {sizeof(ct_index_reduce_options), include_self.c()};
    detail::Call().check(
        ct_index_reduce_with_(input.handle(), dim, index.handle(), source.handle(), reduce.c(), &filled));
    return input;
}

/* The positions of `dim` that a vector lists. */
inline Tensor index_select(const Tensor &input, int64_t dim, const Tensor &index) {
    return detail::Call().take<Tensor>(ct_index_select(input.handle(), dim, index.handle()));
}

/* input[indices] = value, which is broadcast. Where positions repeat, the last one stays. */
inline Tensor index_set_(const Tensor &input, const detail::Indices &indices, const Scalar &value) {
    detail::Call().check(ct_index_set_(input.handle(), indices.c(), value.c()));
    return input;
}

/* Of the default generator. */
inline uint64_t initial_seed() {
    return detail::Call().take<uint64_t>(detail::by_name<uint64_t>("initial_seed", {}));
}

/* Sums products over the last dimension of each. */
inline Tensor inner(const Tensor &input, const Tensor &other) {
    return detail::Call().take<Tensor>(ct_inner(input.handle(), other.handle()));
}

/* As batch_norm, with statistics for each sample. */
inline Tensor instance_norm(const Tensor &input, const detail::Maybe<ct_tensor> &running_mean = {},
                            const detail::Maybe<ct_tensor> &running_var = {},
                            const detail::Maybe<ct_tensor> &weight = {},
                            const detail::Maybe<ct_tensor> &bias = {},
                            const detail::Flag &use_input_stats = true, double momentum = 0.1,
                            double eps = 1e-05) {
    const ct_instance_norm_options filled = {sizeof(ct_instance_norm_options),
                                             running_mean.handle(),
                                             running_var.handle(),
                                             weight.handle(),
                                             bias.handle(),
                                             use_input_stats.c(),
                                             momentum,
                                             eps};
    return detail::Call().take<Tensor>(ct_instance_norm_with(input.handle(), &filled));
}
inline Tensor instance_norm(const Tensor &input, const InstanceNormOptions &options) {
    const ct_instance_norm_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_instance_norm_with(input.handle(), &filled));
}

/* The product of two int8 matrices, summed in int32. */
inline Tensor int_mm(const Tensor &input, const Tensor &mat2) {
    return detail::Call().take<Tensor>(ct_int_mm(input.handle(), mat2.handle()));
}

/* Resizes the axes of input[N, C, ...] to `size`, or by `scale_factor`. */
inline Tensor interpolate(const Tensor &input, const detail::Optional<Ints> &size = {},
                          const detail::Optional<Floats> &scale_factor = {},
                          const detail::Text &mode = "nearest",
                          const detail::Optional<detail::Flag> &align_corners = {},
                          const detail::Optional<detail::Flag> &recompute_scale_factor = false,
                          const detail::Flag &antialias = false) {
    const ct_interpolate_options filled = {
        sizeof(ct_interpolate_options), size.c(),     scale_factor.c(), mode.c(), align_corners.c(),
        recompute_scale_factor.c(),     antialias.c()};
    return detail::Call().take<Tensor>(ct_interpolate_with(input.handle(), &filled));
}
inline Tensor interpolate(const Tensor &input, const InterpolateOptions &options) {
    const ct_interpolate_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_interpolate_with(input.handle(), &filled));
}

/* The inverse. */
inline Tensor inverse(const Tensor &A) { return detail::Call().take<Tensor>(ct_linalg_inv(A.handle())); }

/* Whether a sparse tensor is known to be as coalesce would make it. */
inline bool is_coalesced(const Tensor &input) {
    return detail::Call().take<bool>(ct_is_coalesced(input.handle()));
}

/* Whether the dtype is complex. */
inline bool is_complex(const Tensor &input) {
    return detail::Call().take<bool>(detail::by_name<bool>("is_complex", {{"input", input.handle()}}));
}

/* Whether the dtype is floating. */
inline bool is_floating_point(const Tensor &input) {
    return detail::Call().take<bool>(detail::by_name<bool>("is_floating_point", {{"input", input.handle()}}));
}

/* Whether `parameter` made it, or a module has had it as one. */
inline bool is_parameter(const Tensor &input) {
    return detail::Call().take<bool>(ct_is_parameter(input.handle()));
}

/* Whether it is stored in blocks. */
inline bool is_quantized(const Tensor &input) {
    return detail::Call().take<bool>(ct_is_quantized(input.handle()));
}

/* Where |input - other| <= atol + rtol * |other|. */
inline Tensor isclose(const Tensor &input, const Tensor &other, double rtol = 1e-05, double atol = 1e-08,
                      const detail::Flag &equal_nan = false) {
    const ct_isclose_options filled = {sizeof(ct_isclose_options), rtol, atol, equal_nan.c()};
    return detail::Call().take<Tensor>(ct_isclose_with(input.handle(), other.handle(), &filled));
}
inline Tensor isclose(const Tensor &input, const Tensor &other, const IscloseOptions &options) {
    const ct_isclose_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_isclose_with(input.handle(), other.handle(), &filled));
}

/* Which elements are neither NaN nor infinite. */
inline Tensor isfinite(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_isfinite(input.handle()));
}

/* Which elements are among the test elements. */
inline Tensor isin(const Scalar &elements, const Scalar &test_elements,
                   const detail::Flag &assume_unique = false) {
    const ct_isin_options filled = {sizeof(ct_isin_options), assume_unique.c(), false};
    return detail::Call().take<Tensor>(ct_isin_with(elements.c(), test_elements.c(), &filled));
}
inline Tensor isin(const Scalar &elements, const Scalar &test_elements, const IsinOptions &options) {
    const ct_isin_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_isin_with(elements.c(), test_elements.c(), &filled));
}

/* Which elements are infinite. */
inline Tensor isinf(const Tensor &input) { return detail::Call().take<Tensor>(ct_isinf(input.handle())); }

/* Which elements are NaN. */
inline Tensor isnan(const Tensor &input) { return detail::Call().take<Tensor>(ct_isnan(input.handle())); }

/* Whether each element is -infinity. */
inline Tensor isneginf(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_isneginf(input.handle()));
}

/* Whether each element is infinity. */
inline Tensor isposinf(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_isposinf(input.handle()));
}

/* Whether each element has no imaginary part. */
inline Tensor isreal(const Tensor &input) { return detail::Call().take<Tensor>(ct_isreal(input.handle())); }

/* The inverse of stft. */
inline Tensor istft(const Tensor &input, int64_t n_fft, std::optional<int64_t> hop_length = {},
                    std::optional<int64_t> win_length = {}, const detail::Maybe<ct_tensor> &window = {},
                    const detail::Flag &center = true, const detail::Flag &normalized = false,
                    const detail::Optional<detail::Flag> &onesided = {}, std::optional<int64_t> length = {},
                    const detail::Flag &return_complex = false) {
    const ct_istft_options filled = {sizeof(ct_istft_options),
                                     detail::c_int(hop_length),
                                     detail::c_int(win_length),
                                     window.handle(),
                                     center.c(),
                                     normalized.c(),
                                     onesided.c(),
                                     detail::c_int(length),
                                     return_complex.c()};
    return detail::Call().take<Tensor>(ct_istft_with(input.handle(), n_fft, &filled));
}
inline Tensor istft(const Tensor &input, int64_t n_fft, const IstftOptions &options) {
    const ct_istft_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_istft_with(input.handle(), n_fft, &filled));
}

/* Kaiser's window. */
inline Tensor kaiser_window(int64_t window_length, const detail::Flag &periodic = true, double beta = 12.0,
                            const TensorOptions &options = {}) {
    const ct_kaiser_window_options filled = {
        sizeof(ct_kaiser_window_options), periodic.c(),        beta,
        detail::c_dtype(options.dtype_),  options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_kaiser_window_with(window_length, &filled));
}
inline Tensor kaiser_window(int64_t window_length, const TensorOptions &options) {
    const ct_kaiser_window_options filled = {
        sizeof(ct_kaiser_window_options), true, 12.0, detail::c_dtype(options.dtype_), options.device_.c(),
        options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_kaiser_window_with(window_length, &filled));
}
inline Tensor kaiser_window(int64_t window_length, const KaiserWindowOptions &options) {
    const ct_kaiser_window_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_kaiser_window_with(window_length, &filled));
}

/* target * (log(target) - input), for an input of log-probabilities. */
inline Tensor kl_div(const Tensor &input, const Tensor &target, const detail::Text &reduction = "mean",
                     const detail::Flag &log_target = false) {
    const ct_kl_div_options filled = {sizeof(ct_kl_div_options), reduction.c(), log_target.c()};
    return detail::Call().take<Tensor>(ct_kl_div_with(input.handle(), target.handle(), &filled));
}
inline Tensor kl_div(const Tensor &input, const Tensor &target, const KlDivOptions &options) {
    const ct_kl_div_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_kl_div_with(input.handle(), target.handle(), &filled));
}

/* The Kronecker product: a block of `other` times each element of `input`. */
inline Tensor kron(const Tensor &input, const Tensor &other) {
    return detail::Call().take<Tensor>(ct_kron(input.handle(), other.handle()));
}

/* The k-th smallest along `dim`, counting from 1. */
inline ValuesIndicesResult kthvalue(const Tensor &input, int64_t k, int64_t dim = -1,
                                    const detail::Flag &keepdim = false) {
    const ct_kthvalue_options filled = {sizeof(ct_kthvalue_options), dim, keepdim.c()};
    return detail::Call().take<ValuesIndicesResult>(ct_kthvalue_with(input.handle(), k, &filled));
}
inline ValuesIndicesResult kthvalue(const Tensor &input, int64_t k, const KthvalueOptions &options) {
    const ct_kthvalue_options filled = options.c_options();
    return detail::Call().take<ValuesIndicesResult>(ct_kthvalue_with(input.handle(), k, &filled));
}

/* The magnitude of the difference. With `weight`, the mean is a weighted one. */
inline Tensor l1_loss(const Tensor &input, const Tensor &target, const detail::Text &reduction = "mean",
                      const detail::Maybe<ct_tensor> &weight = {}) {
    const ct_l1_loss_options filled = {sizeof(ct_l1_loss_options), reduction.c(), weight.handle()};
    return detail::Call().take<Tensor>(ct_l1_loss_with(input.handle(), target.handle(), &filled));
}
inline Tensor l1_loss(const Tensor &input, const Tensor &target, const L1LossOptions &options) {
    const ct_l1_loss_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_l1_loss_with(input.handle(), target.handle(), &filled));
}

/* Standardises over the last dimensions, whose sizes are `normalized_shape`, then scales and shifts. */
inline Tensor layer_norm(const Tensor &input, const Ints &normalized_shape,
                         const detail::Maybe<ct_tensor> &weight = {},
                         const detail::Maybe<ct_tensor> &bias = {}, double eps = 1e-05) {
    const ct_layer_norm_options filled = {sizeof(ct_layer_norm_options), weight.handle(), bias.handle(), eps};
    return detail::Call().take<Tensor>(ct_layer_norm_with(input.handle(), normalized_shape.c(), &filled));
}
inline Tensor layer_norm(const Tensor &input, const Ints &normalized_shape, const LayerNormOptions &options) {
    const ct_layer_norm_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_layer_norm_with(input.handle(), normalized_shape.c(), &filled));
}

/* A static string: "strided", "sparse_coo", "sparse_csr", or a quantised format such as "q4_0". */
inline std::string layout_of(const Tensor &input) {
    return detail::Call().take<std::string>(ct_layout_of(input.handle()));
}

/* Their least common multiple. */
inline Tensor lcm(const Tensor &input, const Tensor &other) {
    return detail::Call().take<Tensor>(ct_lcm(input.handle(), other.handle()));
}

/* input * 2^other. */
inline Tensor ldexp(const Tensor &input, const Tensor &other) {
    return detail::Call().take<Tensor>(ct_ldexp(input.handle(), other.handle()));
}

/* input <= other. */
inline Tensor le(const Scalar &input, const Scalar &other) {
    return detail::Call().take<Tensor>(ct_le(input.c(), other.c()));
}

/* As le, in place. */
inline Tensor le_(const Tensor &input, const Scalar &other) {
    detail::Call().check(ct_le_(input.handle(), other.c()));
    return input;
}

/* input if it is positive, else input * negative_slope. */
inline Tensor leaky_relu(const Tensor &input, double negative_slope = 0.01) {
    const ct_leaky_relu_options filled = {sizeof(ct_leaky_relu_options), negative_slope};
    return detail::Call().take<Tensor>(ct_leaky_relu_with(input.handle(), &filled));
}

/* As leaky_relu, in place. */
inline Tensor leaky_relu_(const Tensor &input, double negative_slope = 0.01) {
    const ct_leaky_relu_options filled = {sizeof(ct_leaky_relu_options), negative_slope};
    detail::Call().check(ct_leaky_relu_with_(input.handle(), &filled));
    return input;
}

/* input + weight * (end - input), exact at both ends. */
inline Tensor lerp(const Tensor &input, const Tensor &end, const Scalar &weight) {
    return detail::Call().take<Tensor>(ct_lerp(input.handle(), end.handle(), weight.c()));
}

/* As lerp, in place. */
inline Tensor lerp_(const Tensor &input, const Tensor &end, const Scalar &weight) {
    detail::Call().check(ct_lerp_(input.handle(), end.handle(), weight.c()));
    return input;
}

/* input < other. */
inline Tensor less(const Scalar &input, const Scalar &other) {
    return detail::Call().take<Tensor>(ct_lt(input.c(), other.c()));
}

/* input <= other. */
inline Tensor less_equal(const Scalar &input, const Scalar &other) {
    return detail::Call().take<Tensor>(ct_le(input.c(), other.c()));
}

/* The logarithm of the magnitude of the gamma function. */
inline Tensor lgamma(const Tensor &input) { return detail::Call().take<Tensor>(ct_lgamma(input.handle())); }

/* As lgamma, in place. */
inline Tensor lgamma_(const Tensor &input) {
    detail::Call().check(ct_lgamma_(input.handle()));
    return input;
}

/* input[..., in] times the transpose of weight[out, in], plus bias[out]. With a float32 input, the weight may
 * be quantised or 16-bit. */
inline Tensor linear(const Tensor &input, const Tensor &weight, const detail::Maybe<ct_tensor> &bias = {}) {
    const ct_linear_options filled = {sizeof(ct_linear_options), bias.handle()};
    return detail::Call().take<Tensor>(ct_linear_with(input.handle(), weight.handle(), &filled));
}

/* Evenly spaced values that include both ends exactly. */
inline Tensor linspace(const Scalar &start, const Scalar &end, int64_t steps,
                       const TensorOptions &options = {}) {
    const ct_linspace_options filled = {sizeof(ct_linspace_options), detail::c_dtype(options.dtype_),
                                        options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_linspace_with(start.c(), end.c(), steps, &filled));
}

/* Reads safetensors or its index of shards, GGUF, .npy, .npz, PyTorch's files or IDX, by their content; or
 * the weights in a model's folder. A lone tensor with no name is named "". With `mmap`, the tensors follow
 * their file, so it must not be rewritten in place. */
inline Dict load(const detail::Text &path, const detail::Optional<detail::Text> &device = {}) {
    const ct_load_options filled = {sizeof(ct_load_options), device.c(), false};
    return detail::Call().take<Dict>(ct_load_with(path.c(), &filled));
}
inline Dict load(const detail::Text &path, const LoadOptions &options) {
    const ct_load_options filled = options.c_options();
    return detail::Call().take<Dict>(ct_load_with(path.c(), &filled));
}

/* Restores those that are given, and the default generator. A mismatch changes none. Gives what was `extra`.
 */
inline Dict load_checkpoint(const nn::Module &model, const detail::Text &path,
                            const detail::Maybe<ct_optimizer> &optimizer = {},
                            const detail::Maybe<ct_scheduler> &scheduler = {},
                            const detail::Maybe<ct_generator> &generator = {}) {
    const ct_load_checkpoint_options filled = {sizeof(ct_load_checkpoint_options), optimizer.handle(),
                                               scheduler.handle(), generator.handle()};
    return detail::Call().take<Dict>(ct_load_checkpoint_with(model.handle(), path.c(), &filled));
}
inline Dict load_checkpoint(const nn::Module &model, const detail::Text &path,
                            const LoadCheckpointOptions &options) {
    const ct_load_checkpoint_options filled = options.c_options();
    return detail::Call().take<Dict>(ct_load_checkpoint_with(model.handle(), path.c(), &filled));
}

/* The same from a file's bytes, which it copies. */
inline Dict load_from_memory(const Span &data, const detail::Optional<detail::Text> &device = {}) {
    const ct_load_from_memory_options filled = {sizeof(ct_load_from_memory_options), device.c()};
    return detail::Call().take<Dict>(ct_load_from_memory_with(data.c(), &filled));
}

/* The same, for a file that holds one tensor. */
inline Tensor load_tensor(const detail::Text &path, const detail::Optional<detail::Text> &device = {}) {
    const ct_load_tensor_options filled = {sizeof(ct_load_tensor_options), device.c()};
    return detail::Call().take<Tensor>(ct_load_tensor_with(path.c(), &filled));
}

/* Divides by (k + alpha * the mean square over `size` neighbouring channels)^beta. */
inline Tensor local_response_norm(const Tensor &input, int64_t size, double alpha = 0.0001,
                                  double beta = 0.75, double k = 1.0) {
    const ct_local_response_norm_options filled = {sizeof(ct_local_response_norm_options), alpha, beta, k};
    return detail::Call().take<Tensor>(ct_local_response_norm_with(input.handle(), size, &filled));
}
inline Tensor local_response_norm(const Tensor &input, int64_t size,
                                  const LocalResponseNormOptions &options) {
    const ct_local_response_norm_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_local_response_norm_with(input.handle(), size, &filled));
}

/* The natural logarithm. */
inline Tensor log(const Tensor &input) { return detail::Call().take<Tensor>(ct_log(input.handle())); }

/* The logarithm to base 10. */
inline Tensor log10(const Tensor &input) { return detail::Call().take<Tensor>(ct_log10(input.handle())); }

/* As log10, in place. */
inline Tensor log10_(const Tensor &input) {
    detail::Call().check(ct_log10_(input.handle()));
    return input;
}

/* log(1 + input), accurate near 0. */
inline Tensor log1p(const Tensor &input) { return detail::Call().take<Tensor>(ct_log1p(input.handle())); }

/* As log1p, in place. */
inline Tensor log1p_(const Tensor &input) {
    detail::Call().check(ct_log1p_(input.handle()));
    return input;
}

/* The logarithm to base 2. */
inline Tensor log2(const Tensor &input) { return detail::Call().take<Tensor>(ct_log2(input.handle())); }

/* As log2, in place. */
inline Tensor log2_(const Tensor &input) {
    detail::Call().check(ct_log2_(input.handle()));
    return input;
}

/* As log, in place. */
inline Tensor log_(const Tensor &input) {
    detail::Call().check(ct_log_(input.handle()));
    return input;
}

/* Fills with the exponentials of normal numbers. */
inline Tensor log_normal_(const Tensor &input, double mean = 1.0, double std = 2.0) {
    const ct_log_normal_inplace_options filled = {sizeof(ct_log_normal_inplace_options), mean, std, CT_NONE};
    detail::Call().check(ct_log_normal_with_(input.handle(), &filled));
    return input;
}
inline Tensor log_normal_(const Tensor &input, const LogNormalInplaceOptions &options) {
    const ct_log_normal_inplace_options filled = options.c_options();
    detail::Call().check(ct_log_normal_with_(input.handle(), &filled));
    return input;
}

/* The logarithm of softmax, computed without overflow. */
inline Tensor log_softmax(const Tensor &input, int64_t dim, std::optional<Dtype> dtype = {}) {
    const ct_log_softmax_options filled = {sizeof(ct_log_softmax_options), detail::c_dtype(dtype)};
    return detail::Call().take<Tensor>(ct_log_softmax_with(input.handle(), dim, &filled));
}

/* log(exp(input) + exp(other)), without overflow. */
inline Tensor logaddexp(const Tensor &input, const Tensor &other) {
    return detail::Call().take<Tensor>(ct_logaddexp(input.handle(), other.handle()));
}

/* log2(2^input + 2^other), without overflow. */
inline Tensor logaddexp2(const Tensor &input, const Tensor &other) {
    return detail::Call().take<Tensor>(ct_logaddexp2(input.handle(), other.handle()));
}

/* log(cumsum(exp(input))), without overflow. */
inline Tensor logcumsumexp(const Tensor &input, int64_t dim) {
    return detail::Call().take<Tensor>(ct_logcumsumexp(input.handle(), dim));
}

/* The logarithm of the determinant, which is NaN if that is negative. */
inline Tensor logdet(const Tensor &input) { return detail::Call().take<Tensor>(ct_logdet(input.handle())); }

/* Where both are nonzero. */
inline Tensor logical_and(const Tensor &input, const Tensor &other) {
    return detail::Call().take<Tensor>(ct_logical_and(input.handle(), other.handle()));
}

/* As logical_and, in place. */
inline Tensor logical_and_(const Tensor &input, const Tensor &other) {
    detail::Call().check(ct_logical_and_(input.handle(), other.handle()));
    return input;
}

/* Which elements are zero. */
inline Tensor logical_not(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_logical_not(input.handle()));
}

/* As logical_not, in place. */
inline Tensor logical_not_(const Tensor &input) {
    detail::Call().check(ct_logical_not_(input.handle()));
    return input;
}

/* Where either is nonzero. */
inline Tensor logical_or(const Tensor &input, const Tensor &other) {
    return detail::Call().take<Tensor>(ct_logical_or(input.handle(), other.handle()));
}

/* As logical_or, in place. */
inline Tensor logical_or_(const Tensor &input, const Tensor &other) {
    detail::Call().check(ct_logical_or_(input.handle(), other.handle()));
    return input;
}

/* Where exactly one is nonzero. */
inline Tensor logical_xor(const Tensor &input, const Tensor &other) {
    return detail::Call().take<Tensor>(ct_logical_xor(input.handle(), other.handle()));
}

/* As logical_xor, in place. */
inline Tensor logical_xor_(const Tensor &input, const Tensor &other) {
    detail::Call().check(ct_logical_xor_(input.handle(), other.handle()));
    return input;
}

/* The inverse of sigmoid, of input clamped to [eps, 1 - eps] if `eps` is given. */
inline Tensor logit(const Tensor &input, std::optional<double> eps = {}) {
    const ct_logit_options filled = {sizeof(ct_logit_options), detail::c_float(eps)};
    return detail::Call().take<Tensor>(ct_logit_with(input.handle(), &filled));
}

/* As logit, in place. */
inline Tensor logit_(const Tensor &input, std::optional<double> eps = {}) {
    const ct_logit_options filled = {sizeof(ct_logit_options), detail::c_float(eps)};
    detail::Call().check(ct_logit_with_(input.handle(), &filled));
    return input;
}

/* log(sigmoid(input)), without overflow. */
inline Tensor logsigmoid(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_logsigmoid(input.handle()));
}

/* `base` to the power of each value of linspace. */
inline Tensor logspace(const Scalar &start, const Scalar &end, int64_t steps, double base = 10.0,
                       const TensorOptions &options = {}) {
    const ct_logspace_options filled = {sizeof(ct_logspace_options), base, detail::c_dtype(options.dtype_),
                                        options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_logspace_with(start.c(), end.c(), steps, &filled));
}
inline Tensor logspace(const Scalar &start, const Scalar &end, int64_t steps, const TensorOptions &options) {
    const ct_logspace_options filled = {sizeof(ct_logspace_options), 10.0, detail::c_dtype(options.dtype_),
                                        options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_logspace_with(start.c(), end.c(), steps, &filled));
}
inline Tensor logspace(const Scalar &start, const Scalar &end, int64_t steps,
                       const LogspaceOptions &options) {
    const ct_logspace_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_logspace_with(start.c(), end.c(), steps, &filled));
}

/* log(sum(exp(input))) over `dim`, without overflow. */
inline Tensor logsumexp(const Tensor &input, const Ints &dim, const detail::Flag &keepdim = false) {
    const ct_logsumexp_options filled = {sizeof(ct_logsumexp_options), keepdim.c()};
    return detail::Call().take<Tensor>(ct_logsumexp_with(input.handle(), dim.c(), &filled));
}

/* The root of the sum of each window's powers. */
inline Tensor lp_pool1d(const Tensor &input, double norm_type, const Ints &kernel_size,
                        const detail::Optional<Ints> &stride = {}, const detail::Flag &ceil_mode = false) {
    const ct_lp_pool1d_options filled = {sizeof(ct_lp_pool1d_options), stride.c(), ceil_mode.c()};
    return detail::Call().take<Tensor>(
        ct_lp_pool1d_with(input.handle(), norm_type, kernel_size.c(), &filled));
}
inline Tensor lp_pool1d(const Tensor &input, double norm_type, const Ints &kernel_size,
                        const LpPool1dOptions &options) {
    const ct_lp_pool1d_options filled = options.c_options();
    return detail::Call().take<Tensor>(
        ct_lp_pool1d_with(input.handle(), norm_type, kernel_size.c(), &filled));
}

/* The root of the sum of each window's powers. */
inline Tensor lp_pool2d(const Tensor &input, double norm_type, const Ints &kernel_size,
                        const detail::Optional<Ints> &stride = {}, const detail::Flag &ceil_mode = false) {
    const ct_lp_pool2d_options filled = {sizeof(ct_lp_pool2d_options), stride.c(), ceil_mode.c()};
    return detail::Call().take<Tensor>(
        ct_lp_pool2d_with(input.handle(), norm_type, kernel_size.c(), &filled));
}
inline Tensor lp_pool2d(const Tensor &input, double norm_type, const Ints &kernel_size,
                        const LpPool2dOptions &options) {
    const ct_lp_pool2d_options filled = options.c_options();
    return detail::Call().take<Tensor>(
        ct_lp_pool2d_with(input.handle(), norm_type, kernel_size.c(), &filled));
}

/* The root of the sum of each window's powers. */
inline Tensor lp_pool3d(const Tensor &input, double norm_type, const Ints &kernel_size,
                        const detail::Optional<Ints> &stride = {}, const detail::Flag &ceil_mode = false) {
    const ct_lp_pool3d_options filled = {sizeof(ct_lp_pool3d_options), stride.c(), ceil_mode.c()};
    return detail::Call().take<Tensor>(
        ct_lp_pool3d_with(input.handle(), norm_type, kernel_size.c(), &filled));
}
inline Tensor lp_pool3d(const Tensor &input, double norm_type, const Ints &kernel_size,
                        const LpPool3dOptions &options) {
    const ct_lp_pool3d_options filled = options.c_options();
    return detail::Call().take<Tensor>(
        ct_lp_pool3d_with(input.handle(), norm_type, kernel_size.c(), &filled));
}

/* input < other. */
inline Tensor lt(const Scalar &input, const Scalar &other) {
    return detail::Call().take<Tensor>(ct_lt(input.c(), other.c()));
}

/* As lt, in place. */
inline Tensor lt_(const Tensor &input, const Scalar &other) {
    detail::Call().check(ct_lt_(input.handle(), other.c()));
    return input;
}

/* Restarts the default generator, and gives it. */
inline Generator manual_seed(uint64_t seed) {
    return detail::Call().take<Generator>(detail::by_name<ct_generator *>("manual_seed", {{"seed", seed}}));
}

/* max(0, margin - target * (input1 - input2)). */
inline Tensor margin_ranking_loss(const Tensor &input1, const Tensor &input2, const Tensor &target,
                                  double margin = 0.0, const detail::Text &reduction = "mean") {
    const ct_margin_ranking_loss_options filled = {sizeof(ct_margin_ranking_loss_options), margin,
                                                   reduction.c()};
    return detail::Call().take<Tensor>(
        ct_margin_ranking_loss_with(input1.handle(), input2.handle(), target.handle(), &filled));
}
inline Tensor margin_ranking_loss(const Tensor &input1, const Tensor &input2, const Tensor &target,
                                  const MarginRankingLossOptions &options) {
    const ct_margin_ranking_loss_options filled = options.c_options();
    return detail::Call().take<Tensor>(
        ct_margin_ranking_loss_with(input1.handle(), input2.handle(), target.handle(), &filled));
}

/* `value` where the bool mask holds, else `input`, in the dtype of `input`. */
inline Tensor masked_fill(const Tensor &input, const Tensor &mask, const Scalar &value) {
    return detail::Call().take<Tensor>(ct_masked_fill(input.handle(), mask.handle(), value.c()));
}

/* As masked_fill, in place. */
inline Tensor masked_fill_(const Tensor &input, const Tensor &mask, const Scalar &value) {
    detail::Call().check(ct_masked_fill_(input.handle(), mask.handle(), value.c()));
    return input;
}

/* A copy with the first elements of `source`, in order, where the mask is true. */
inline Tensor masked_scatter(const Tensor &input, const Tensor &mask, const Tensor &source) {
    return detail::Call().take<Tensor>(ct_masked_scatter(input.handle(), mask.handle(), source.handle()));
}

/* As masked_scatter, in place. */
inline Tensor masked_scatter_(const Tensor &input, const Tensor &mask, const Tensor &source) {
    detail::Call().check(ct_masked_scatter_(input.handle(), mask.handle(), source.handle()));
    return input;
}

/* The elements where the broadcast mask is true, as a vector. */
inline Tensor masked_select(const Tensor &input, const Tensor &mask) {
    return detail::Call().take<Tensor>(ct_masked_select(input.handle(), mask.handle()));
}

/* The matrix product over the last two dimensions, broadcasting the rest. A vector acts as a row on the left
 * and a column on the right. */
inline Tensor matmul(const Tensor &input, const Tensor &other) {
    return detail::Call().take<Tensor>(ct_matmul(input.handle(), other.handle()));
}

/* The sum of A^k / k!. */
inline Tensor matrix_exp(const Tensor &A) {
    return detail::Call().take<Tensor>(ct_linalg_matrix_exp(A.handle()));
}

/* The product of `n` copies, of the inverse if `n` is negative. */
inline Tensor matrix_power(const Tensor &A, int64_t n) {
    return detail::Call().take<Tensor>(ct_linalg_matrix_power(A.handle(), n));
}

/* The largest values along `dim`, and their first positions. */
/* As amax. */
/* As maximum. */
inline ValuesIndicesResult max(const Tensor &input, int64_t dim, const detail::Flag &keepdim = false) {
    const ct_max_options filled = {sizeof(ct_max_options), keepdim.c()};
    return detail::Call().take<ValuesIndicesResult>(ct_max_with(input.handle(), dim, &filled));
}
inline Tensor max(const Tensor &input) { return detail::Call().take<Tensor>(ct_amax(input.handle())); }
inline Tensor max(const Tensor &input, const Tensor &other) {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("max", {{"input", input.handle()}, {"other", other.handle()}}));
}

/* The most bytes in live tensors since the last reset. */
inline int64_t max_memory_allocated(const detail::Optional<detail::Text> &device = {}) {
    return detail::Call().take<int64_t>(ct_max_memory_allocated(device.c()));
}

/* The largest value in each window of input[N, C, ...] or [C, ...]. The stride is the kernel size by default.
 */
inline Tensor max_pool1d(const Tensor &input, const Ints &kernel_size,
                         const detail::Optional<Ints> &stride = {}, const Ints &padding = 0,
                         const Ints &dilation = 1, const detail::Flag &ceil_mode = false) {
    const ct_max_pool1d_options filled = {sizeof(ct_max_pool1d_options), stride.c(), padding.c(),
                                          dilation.c(), ceil_mode.c()};
    return detail::Call().take<Tensor>(ct_max_pool1d_with(input.handle(), kernel_size.c(), &filled));
}
inline Tensor max_pool1d(const Tensor &input, const Ints &kernel_size, const MaxPool1dOptions &options) {
    const ct_max_pool1d_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_max_pool1d_with(input.handle(), kernel_size.c(), &filled));
}

/* As max_pool1d, with each value's row-major position in its channel. */
inline ValuesIndicesResult max_pool1d_with_indices(const Tensor &input, const Ints &kernel_size,
                                                   const detail::Optional<Ints> &stride = {},
                                                   const Ints &padding = 0, const Ints &dilation = 1,
                                                   const detail::Flag &ceil_mode = false) {
    const ct_max_pool1d_with_indices_options filled = {sizeof(ct_max_pool1d_with_indices_options), stride.c(),
                                                       padding.c(), dilation.c(), ceil_mode.c()};
    return detail::Call().take<ValuesIndicesResult>(
        ct_max_pool1d_with_indices_with(input.handle(), kernel_size.c(), &filled));
}
inline ValuesIndicesResult max_pool1d_with_indices(const Tensor &input, const Ints &kernel_size,
                                                   const MaxPool1dWithIndicesOptions &options) {
    const ct_max_pool1d_with_indices_options filled = options.c_options();
    return detail::Call().take<ValuesIndicesResult>(
        ct_max_pool1d_with_indices_with(input.handle(), kernel_size.c(), &filled));
}

/* The largest value in each window of input[N, C, ...] or [C, ...]. The stride is the kernel size by default.
 */
inline Tensor max_pool2d(const Tensor &input, const Ints &kernel_size,
                         const detail::Optional<Ints> &stride = {}, const Ints &padding = 0,
                         const Ints &dilation = 1, const detail::Flag &ceil_mode = false) {
    const ct_max_pool2d_options filled = {sizeof(ct_max_pool2d_options), stride.c(), padding.c(),
                                          dilation.c(), ceil_mode.c()};
    return detail::Call().take<Tensor>(ct_max_pool2d_with(input.handle(), kernel_size.c(), &filled));
}
inline Tensor max_pool2d(const Tensor &input, const Ints &kernel_size, const MaxPool2dOptions &options) {
    const ct_max_pool2d_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_max_pool2d_with(input.handle(), kernel_size.c(), &filled));
}

/* As max_pool2d, with each value's row-major position in its channel. */
inline ValuesIndicesResult max_pool2d_with_indices(const Tensor &input, const Ints &kernel_size,
                                                   const detail::Optional<Ints> &stride = {},
                                                   const Ints &padding = 0, const Ints &dilation = 1,
                                                   const detail::Flag &ceil_mode = false) {
    const ct_max_pool2d_with_indices_options filled = {sizeof(ct_max_pool2d_with_indices_options), stride.c(),
                                                       padding.c(), dilation.c(), ceil_mode.c()};
    return detail::Call().take<ValuesIndicesResult>(
        ct_max_pool2d_with_indices_with(input.handle(), kernel_size.c(), &filled));
}
inline ValuesIndicesResult max_pool2d_with_indices(const Tensor &input, const Ints &kernel_size,
                                                   const MaxPool2dWithIndicesOptions &options) {
    const ct_max_pool2d_with_indices_options filled = options.c_options();
    return detail::Call().take<ValuesIndicesResult>(
        ct_max_pool2d_with_indices_with(input.handle(), kernel_size.c(), &filled));
}

/* The largest value in each window of input[N, C, ...] or [C, ...]. The stride is the kernel size by default.
 */
inline Tensor max_pool3d(const Tensor &input, const Ints &kernel_size,
                         const detail::Optional<Ints> &stride = {}, const Ints &padding = 0,
                         const Ints &dilation = 1, const detail::Flag &ceil_mode = false) {
    const ct_max_pool3d_options filled = {sizeof(ct_max_pool3d_options), stride.c(), padding.c(),
                                          dilation.c(), ceil_mode.c()};
    return detail::Call().take<Tensor>(ct_max_pool3d_with(input.handle(), kernel_size.c(), &filled));
}
inline Tensor max_pool3d(const Tensor &input, const Ints &kernel_size, const MaxPool3dOptions &options) {
    const ct_max_pool3d_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_max_pool3d_with(input.handle(), kernel_size.c(), &filled));
}

/* As max_pool3d, with each value's row-major position in its channel. */
inline ValuesIndicesResult max_pool3d_with_indices(const Tensor &input, const Ints &kernel_size,
                                                   const detail::Optional<Ints> &stride = {},
                                                   const Ints &padding = 0, const Ints &dilation = 1,
                                                   const detail::Flag &ceil_mode = false) {
    const ct_max_pool3d_with_indices_options filled = {sizeof(ct_max_pool3d_with_indices_options), stride.c(),
                                                       padding.c(), dilation.c(), ceil_mode.c()};
    return detail::Call().take<ValuesIndicesResult>(
        ct_max_pool3d_with_indices_with(input.handle(), kernel_size.c(), &filled));
}
inline ValuesIndicesResult max_pool3d_with_indices(const Tensor &input, const Ints &kernel_size,
                                                   const MaxPool3dWithIndicesOptions &options) {
    const ct_max_pool3d_with_indices_options filled = options.c_options();
    return detail::Call().take<ValuesIndicesResult>(
        ct_max_pool3d_with_indices_with(input.handle(), kernel_size.c(), &filled));
}

/* Puts each maximum back where max_pool1d found it, among zeros. */
inline Tensor max_unpool1d(const Tensor &input, const Tensor &indices, const Ints &kernel_size,
                           const detail::Optional<Ints> &stride = {}, const Ints &padding = 0,
                           const detail::Optional<Ints> &output_size = {}) {
    const ct_max_unpool1d_options filled = {sizeof(ct_max_unpool1d_options), stride.c(), padding.c(),
                                            output_size.c()};
    return detail::Call().take<Tensor>(
        ct_max_unpool1d_with(input.handle(), indices.handle(), kernel_size.c(), &filled));
}
inline Tensor max_unpool1d(const Tensor &input, const Tensor &indices, const Ints &kernel_size,
                           const MaxUnpool1dOptions &options) {
    const ct_max_unpool1d_options filled = options.c_options();
    return detail::Call().take<Tensor>(
        ct_max_unpool1d_with(input.handle(), indices.handle(), kernel_size.c(), &filled));
}

/* Puts each maximum back where max_pool2d found it, among zeros. */
inline Tensor max_unpool2d(const Tensor &input, const Tensor &indices, const Ints &kernel_size,
                           const detail::Optional<Ints> &stride = {}, const Ints &padding = 0,
                           const detail::Optional<Ints> &output_size = {}) {
    const ct_max_unpool2d_options filled = {sizeof(ct_max_unpool2d_options), stride.c(), padding.c(),
                                            output_size.c()};
    return detail::Call().take<Tensor>(
        ct_max_unpool2d_with(input.handle(), indices.handle(), kernel_size.c(), &filled));
}
inline Tensor max_unpool2d(const Tensor &input, const Tensor &indices, const Ints &kernel_size,
                           const MaxUnpool2dOptions &options) {
    const ct_max_unpool2d_options filled = options.c_options();
    return detail::Call().take<Tensor>(
        ct_max_unpool2d_with(input.handle(), indices.handle(), kernel_size.c(), &filled));
}

/* Puts each maximum back where max_pool3d found it, among zeros. */
inline Tensor max_unpool3d(const Tensor &input, const Tensor &indices, const Ints &kernel_size,
                           const detail::Optional<Ints> &stride = {}, const Ints &padding = 0,
                           const detail::Optional<Ints> &output_size = {}) {
    const ct_max_unpool3d_options filled = {sizeof(ct_max_unpool3d_options), stride.c(), padding.c(),
                                            output_size.c()};
    return detail::Call().take<Tensor>(
        ct_max_unpool3d_with(input.handle(), indices.handle(), kernel_size.c(), &filled));
}
inline Tensor max_unpool3d(const Tensor &input, const Tensor &indices, const Ints &kernel_size,
                           const MaxUnpool3dOptions &options) {
    const ct_max_unpool3d_options filled = options.c_options();
    return detail::Call().take<Tensor>(
        ct_max_unpool3d_with(input.handle(), indices.handle(), kernel_size.c(), &filled));
}

/* The larger of each pair, or NaN if either is. A tie shares the gradient. */
inline Tensor maximum(const Scalar &input, const Scalar &other) {
    return detail::Call().take<Tensor>(ct_maximum(input.c(), other.c()));
}

/* The mean over `dim`, or over everything. Integers need a floating `dtype`. */
inline Tensor mean(const Tensor &input, const detail::Optional<Ints> &dim = {},
                   const detail::Flag &keepdim = false) {
    const ct_mean_options filled = {sizeof(ct_mean_options), dim.c(), keepdim.c(), CT_NO_DTYPE};
    return detail::Call().take<Tensor>(ct_mean_with(input.handle(), &filled));
}
inline Tensor mean(const Tensor &input, const MeanOptions &options) {
    const ct_mean_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_mean_with(input.handle(), &filled));
}

/* The middle value along `dim`, or the lower of the two, or the first NaN. */
/* Of all the elements. */
inline ValuesIndicesResult median(const Tensor &input, int64_t dim, const detail::Flag &keepdim = false) {
    const ct_median_options filled = {sizeof(ct_median_options), keepdim.c()};
    return detail::Call().take<ValuesIndicesResult>(ct_median_with(input.handle(), dim, &filled));
}
inline Tensor median(const Tensor &input) {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>("median", {{"input", input.handle()}}));
}

/* Bytes in live tensors. */
inline int64_t memory_allocated(const detail::Optional<detail::Text> &device = {}) {
    return detail::Call().take<int64_t>(ct_memory_allocated(device.c()));
}

/* Bytes in live tensors and in the cache. */
inline int64_t memory_reserved(const detail::Optional<detail::Text> &device = {}) {
    return detail::Call().take<int64_t>(ct_memory_reserved(device.c()));
}

/* Each vector, expanded along the dimensions of the others. 'xy' swaps the first two dimensions. */
inline std::vector<Tensor> meshgrid(const TensorList &tensors,
                                    const detail::Optional<detail::Text> &indexing = "ij") {
    const ct_meshgrid_options filled = {sizeof(ct_meshgrid_options), indexing.c()};
    return detail::Call().take<std::vector<Tensor>>(ct_meshgrid_with(tensors.c(), &filled));
}

/* The smallest values along `dim`, and their first positions. */
/* As amin. */
/* As minimum. */
inline ValuesIndicesResult min(const Tensor &input, int64_t dim, const detail::Flag &keepdim = false) {
    const ct_min_options filled = {sizeof(ct_min_options), keepdim.c()};
    return detail::Call().take<ValuesIndicesResult>(ct_min_with(input.handle(), dim, &filled));
}
inline Tensor min(const Tensor &input) { return detail::Call().take<Tensor>(ct_amin(input.handle())); }
inline Tensor min(const Tensor &input, const Tensor &other) {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("min", {{"input", input.handle()}, {"other", other.handle()}}));
}

/* The smaller of each pair, or NaN if either is. A tie shares the gradient. */
inline Tensor minimum(const Scalar &input, const Scalar &other) {
    return detail::Call().take<Tensor>(ct_minimum(input.c(), other.c()));
}

/* input * tanh(softplus(input)). */
inline Tensor mish(const Tensor &input) { return detail::Call().take<Tensor>(ct_mish(input.handle())); }

/* As mish, in place. */
inline Tensor mish_(const Tensor &input) {
    detail::Call().check(ct_mish_(input.handle()));
    return input;
}

/* The product of two matrices. */
inline Tensor mm(const Tensor &input, const Tensor &mat2) {
    return detail::Call().take<Tensor>(ct_mm(input.handle(), mat2.handle()));
}

/* The least of the commonest values, and its last position. */
inline ValuesIndicesResult mode(const Tensor &input, int64_t dim = -1, const detail::Flag &keepdim = false) {
    const ct_mode_options filled = {sizeof(ct_mode_options), dim, keepdim.c()};
    return detail::Call().take<ValuesIndicesResult>(ct_mode_with(input.handle(), &filled));
}
inline ValuesIndicesResult mode(const Tensor &input, const ModeOptions &options) {
    const ct_mode_options filled = options.c_options();
    return detail::Call().take<ValuesIndicesResult>(ct_mode_with(input.handle(), &filled));
}

/* Moves some dimensions, and keeps the order of the rest. */
inline Tensor moveaxis(const Tensor &input, const Ints &source, const Ints &destination) {
    return detail::Call().take<Tensor>(ct_movedim(input.handle(), source.c(), destination.c()));
}

/* Moves some dimensions, and keeps the order of the rest. */
inline Tensor movedim(const Tensor &input, const Ints &source, const Ints &destination) {
    return detail::Call().take<Tensor>(ct_movedim(input.handle(), source.c(), destination.c()));
}

/* The squared difference. With `weight`, the mean is a weighted one. */
inline Tensor mse_loss(const Tensor &input, const Tensor &target, const detail::Text &reduction = "mean",
                       const detail::Maybe<ct_tensor> &weight = {}) {
    const ct_mse_loss_options filled = {sizeof(ct_mse_loss_options), reduction.c(), weight.handle()};
    return detail::Call().take<Tensor>(ct_mse_loss_with(input.handle(), target.handle(), &filled));
}
inline Tensor mse_loss(const Tensor &input, const Tensor &target, const MseLossOptions &options) {
    const ct_mse_loss_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_mse_loss_with(input.handle(), target.handle(), &filled));
}

/* Sorts along dimension 0. */
inline Tensor msort(const Tensor &input) {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>("msort", {{"input", input.handle()}}));
}

/* input * other. */
inline Tensor mul(const Scalar &input, const Scalar &other) {
    return detail::Call().take<Tensor>(ct_mul(input.c(), other.c()));
}

/* As mul, in place. */
inline Tensor mul_(const Tensor &input, const Scalar &other) {
    detail::Call().check(ct_mul_(input.handle(), other.c()));
    return input;
}

/* What an attention layer does before its last projection. The weights are one for all, or those of the
 * query, the key and the value. */
inline AttentionResult multi_head_attention(
    const Tensor &query, const Tensor &key, const Tensor &value, const TensorList &in_proj_weights,
    int64_t num_heads, const detail::Maybe<ct_tensor> &in_proj_bias = {},
    const detail::Maybe<ct_tensor> &bias_k = {}, const detail::Maybe<ct_tensor> &bias_v = {},
    const detail::Flag &add_zero_attn = false, double dropout_p = 0.0,
    const detail::Flag &batch_first = false, const detail::Maybe<ct_tensor> &key_padding_mask = {},
    const detail::Flag &need_weights = true, const detail::Maybe<ct_tensor> &attn_mask = {},
    const detail::Flag &average_attn_weights = true, const detail::Flag &is_causal = false,
    std::optional<double> rotary_base = {}, const detail::Maybe<ct_dict> &cache = {}) {
    const ct_multi_head_attention_options filled = {sizeof(ct_multi_head_attention_options),
                                                    in_proj_bias.handle(),
                                                    bias_k.handle(),
                                                    bias_v.handle(),
                                                    add_zero_attn.c(),
                                                    dropout_p,
                                                    batch_first.c(),
                                                    key_padding_mask.handle(),
                                                    need_weights.c(),
                                                    attn_mask.handle(),
                                                    average_attn_weights.c(),
                                                    is_causal.c(),
                                                    detail::c_float(rotary_base),
                                                    cache.handle()};
    return detail::Call().take<AttentionResult>(ct_multi_head_attention_with(
        query.handle(), key.handle(), value.handle(), in_proj_weights.c(), num_heads, &filled));
}
inline AttentionResult multi_head_attention(const Tensor &query, const Tensor &key, const Tensor &value,
                                            const TensorList &in_proj_weights, int64_t num_heads,
                                            const MultiHeadAttentionOptions &options) {
    const ct_multi_head_attention_options filled = options.c_options();
    return detail::Call().take<AttentionResult>(ct_multi_head_attention_with(
        query.handle(), key.handle(), value.handle(), in_proj_weights.c(), num_heads, &filled));
}

/* The mean over the classes of max(0, margin - the target's score + another's)^p. */
inline Tensor multi_margin_loss(const Tensor &input, const Tensor &target, int64_t p = 1, double margin = 1.0,
                                const detail::Maybe<ct_tensor> &weight = {},
                                const detail::Text &reduction = "mean") {
    const ct_multi_margin_loss_options filled = {sizeof(ct_multi_margin_loss_options), p, margin,
                                                 weight.handle(), reduction.c()};
    return detail::Call().take<Tensor>(ct_multi_margin_loss_with(input.handle(), target.handle(), &filled));
}
inline Tensor multi_margin_loss(const Tensor &input, const Tensor &target,
                                const MultiMarginLossOptions &options) {
    const ct_multi_margin_loss_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_multi_margin_loss_with(input.handle(), target.handle(), &filled));
}

/* The same with a margin of 1, for each of several classes. A row of `target` lists them up to its first
 * negative number. */
inline Tensor multilabel_margin_loss(const Tensor &input, const Tensor &target,
                                     const detail::Text &reduction = "mean") {
    const ct_multilabel_margin_loss_options filled = {sizeof(ct_multilabel_margin_loss_options),
                                                      reduction.c()};
    return detail::Call().take<Tensor>(
        ct_multilabel_margin_loss_with(input.handle(), target.handle(), &filled));
}

/* The mean of binary_cross_entropy_with_logits over the last dimension. */
inline Tensor multilabel_soft_margin_loss(const Tensor &input, const Tensor &target,
                                          const detail::Maybe<ct_tensor> &weight = {},
                                          const detail::Text &reduction = "mean") {
    const ct_multilabel_soft_margin_loss_options filled = {sizeof(ct_multilabel_soft_margin_loss_options),
                                                           weight.handle(), reduction.c()};
    return detail::Call().take<Tensor>(
        ct_multilabel_soft_margin_loss_with(input.handle(), target.handle(), &filled));
}
inline Tensor multilabel_soft_margin_loss(const Tensor &input, const Tensor &target,
                                          const MultilabelSoftMarginLossOptions &options) {
    const ct_multilabel_soft_margin_loss_options filled = options.c_options();
    return detail::Call().take<Tensor>(
        ct_multilabel_soft_margin_loss_with(input.handle(), target.handle(), &filled));
}

/* Positions in a vector of weights, or in each row of a matrix, drawn in proportion to them. */
inline Tensor multinomial(const Tensor &input, int64_t num_samples, const detail::Flag &replacement = false) {
    const ct_multinomial_options filled = {sizeof(ct_multinomial_options), replacement.c(), CT_NONE};
    return detail::Call().take<Tensor>(ct_multinomial_with(input.handle(), num_samples, &filled));
}
inline Tensor multinomial(const Tensor &input, int64_t num_samples, const MultinomialOptions &options) {
    const ct_multinomial_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_multinomial_with(input.handle(), num_samples, &filled));
}

/* input * other. */
inline Tensor multiply(const Scalar &input, const Scalar &other) {
    return detail::Call().take<Tensor>(ct_mul(input.c(), other.c()));
}

/* Normal vectors, [sample_shape..., batch..., n], from their mean and either their covariance or its Cholesky
 * factor. A GPU takes only the factor. It has gradients. */
inline Tensor multivariate_normal(const Tensor &loc, const detail::Maybe<ct_tensor> &covariance_matrix = {}) {
    const ct_multivariate_normal_options filled = {sizeof(ct_multivariate_normal_options),
                                                   covariance_matrix.handle(), CT_NONE, CT_NO_INTS, CT_NONE};
    return detail::Call().take<Tensor>(ct_multivariate_normal_with(loc.handle(), &filled));
}
inline Tensor multivariate_normal(const Tensor &loc, const MultivariateNormalOptions &options) {
    const ct_multivariate_normal_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_multivariate_normal_with(loc.handle(), &filled));
}

/* A matrix times a vector. */
inline Tensor mv(const Tensor &input, const Tensor &vec) {
    return detail::Call().take<Tensor>(ct_mv(input.handle(), vec.handle()));
}

/* The logarithm of the multivariate gamma function of dimension `p`. */
inline Tensor mvlgamma(const Tensor &input, int64_t p) {
    return detail::Call().take<Tensor>(ct_mvlgamma(input.handle(), p));
}

/* Replaces NaN, and each infinity, by default with the dtype's largest number of that sign. */
inline Tensor nan_to_num(const Tensor &input, std::optional<double> nan = 0.0,
                         std::optional<double> posinf = {}, std::optional<double> neginf = {}) {
    const ct_nan_to_num_options filled = {sizeof(ct_nan_to_num_options), detail::c_float(nan),
                                          detail::c_float(posinf), detail::c_float(neginf)};
    return detail::Call().take<Tensor>(ct_nan_to_num_with(input.handle(), &filled));
}
inline Tensor nan_to_num(const Tensor &input, const NanToNumOptions &options) {
    const ct_nan_to_num_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_nan_to_num_with(input.handle(), &filled));
}

/* As nan_to_num, in place. */
inline Tensor nan_to_num_(const Tensor &input, std::optional<double> nan = 0.0,
                          std::optional<double> posinf = {}, std::optional<double> neginf = {}) {
    const ct_nan_to_num_options filled = {sizeof(ct_nan_to_num_options), detail::c_float(nan),
                                          detail::c_float(posinf), detail::c_float(neginf)};
    detail::Call().check(ct_nan_to_num_with_(input.handle(), &filled));
    return input;
}
inline Tensor nan_to_num_(const Tensor &input, const NanToNumOptions &options) {
    const ct_nan_to_num_options filled = options.c_options();
    detail::Call().check(ct_nan_to_num_with_(input.handle(), &filled));
    return input;
}

/* The mean of the elements that are not NaN. */
inline Tensor nanmean(const Tensor &input, const detail::Optional<Ints> &dim = {},
                      const detail::Flag &keepdim = false) {
    const ct_nanmean_options filled = {sizeof(ct_nanmean_options), dim.c(), keepdim.c(), CT_NO_DTYPE};
    return detail::Call().take<Tensor>(ct_nanmean_with(input.handle(), &filled));
}
inline Tensor nanmean(const Tensor &input, const NanmeanOptions &options) {
    const ct_nanmean_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_nanmean_with(input.handle(), &filled));
}

/* As median, of the elements that are not NaN. */
/* Of all of them. */
inline ValuesIndicesResult nanmedian(const Tensor &input, int64_t dim, const detail::Flag &keepdim = false) {
    const ct_nanmedian_options filled = {sizeof(ct_nanmedian_options), keepdim.c()};
    return detail::Call().take<ValuesIndicesResult>(ct_nanmedian_with(input.handle(), dim, &filled));
}
inline Tensor nanmedian(const Tensor &input) {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("nanmedian", {{"input", input.handle()}}));
}

/* As quantile, of the elements that are not NaN. */
inline Tensor nanquantile(const Tensor &input, const Scalar &q, std::optional<int64_t> dim = {},
                          const detail::Flag &keepdim = false) {
    const ct_nanquantile_options filled = {sizeof(ct_nanquantile_options), detail::c_int(dim), keepdim.c(),
                                           "linear"};
    return detail::Call().take<Tensor>(ct_nanquantile_with(input.handle(), q.c(), &filled));
}
inline Tensor nanquantile(const Tensor &input, const Scalar &q, const NanquantileOptions &options) {
    const ct_nanquantile_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_nanquantile_with(input.handle(), q.c(), &filled));
}

/* As sum, with 0 for NaN. */
inline Tensor nansum(const Tensor &input, const detail::Optional<Ints> &dim = {},
                     const detail::Flag &keepdim = false) {
    const ct_nansum_options filled = {sizeof(ct_nansum_options), dim.c(), keepdim.c(), CT_NO_DTYPE};
    return detail::Call().take<Tensor>(ct_nansum_with(input.handle(), &filled));
}
inline Tensor nansum(const Tensor &input, const NansumOptions &options) {
    const ct_nansum_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_nansum_with(input.handle(), &filled));
}

/* A range of a dimension. */
inline Tensor narrow(const Tensor &input, int64_t dim, int64_t start, int64_t length) {
    return detail::Call().take<Tensor>(ct_narrow(input.handle(), dim, start, length));
}
inline Tensor narrow(const Tensor &input, int64_t dim, const Tensor &start, int64_t length) {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>(
        "narrow", {{"input", input.handle()}, {"dim", dim}, {"start", start.handle()}, {"length", length}}));
}

/* input != other. */
inline Tensor ne(const Scalar &input, const Scalar &other) {
    return detail::Call().take<Tensor>(ct_ne(input.c(), other.c()));
}

/* As ne, in place. */
inline Tensor ne_(const Tensor &input, const Scalar &other) {
    detail::Call().check(ct_ne_(input.handle(), other.c()));
    return input;
}

/* -input. */
inline Tensor neg(const Tensor &input) { return detail::Call().take<Tensor>(ct_neg(input.handle())); }

/* As neg, in place. */
inline Tensor neg_(const Tensor &input) {
    detail::Call().check(ct_neg_(input.handle()));
    return input;
}

/* -input. */
inline Tensor negative(const Tensor &input) { return detail::Call().take<Tensor>(ct_neg(input.handle())); }

/* As empty, with the dtype and device of `input`. */
inline Tensor new_empty(const Tensor &input, const Ints &size, const TensorOptions &options = {}) {
    const ct_new_empty_options filled = {sizeof(ct_new_empty_options), detail::c_dtype(options.dtype_),
                                         options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_new_empty_with(input.handle(), size.c(), &filled));
}

/* As full, with the dtype and device of `input`. */
inline Tensor new_full(const Tensor &input, const Ints &size, const Scalar &fill_value,
                       const TensorOptions &options = {}) {
    const ct_new_full_options filled = {sizeof(ct_new_full_options), detail::c_dtype(options.dtype_),
                                        options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_new_full_with(input.handle(), size.c(), fill_value.c(), &filled));
}

/* As ones, with the dtype and device of `input`. */
inline Tensor new_ones(const Tensor &input, const Ints &size, const TensorOptions &options = {}) {
    const ct_new_ones_options filled = {sizeof(ct_new_ones_options), detail::c_dtype(options.dtype_),
                                        options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_new_ones_with(input.handle(), size.c(), &filled));
}

/* As zeros, with the dtype and device of `input`. */
inline Tensor new_zeros(const Tensor &input, const Ints &size, const TensorOptions &options = {}) {
    const ct_new_zeros_options filled = {sizeof(ct_new_zeros_options), detail::c_dtype(options.dtype_),
                                         options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_new_zeros_with(input.handle(), size.c(), &filled));
}

/* The number next to `input`, towards `other`. */
inline Tensor nextafter(const Tensor &input, const Tensor &other) {
    return detail::Call().take<Tensor>(ct_nextafter(input.handle(), other.handle()));
}

/* As cross_entropy with classes, for an input of log-probabilities. */
inline Tensor nll_loss(const Tensor &input, const Tensor &target, const detail::Maybe<ct_tensor> &weight = {},
                       int64_t ignore_index = -100, const detail::Text &reduction = "mean") {
    const ct_nll_loss_options filled = {sizeof(ct_nll_loss_options), weight.handle(), ignore_index,
                                        reduction.c()};
    return detail::Call().take<Tensor>(ct_nll_loss_with(input.handle(), target.handle(), &filled));
}
inline Tensor nll_loss(const Tensor &input, const Tensor &target, const NllLossOptions &options) {
    const ct_nll_loss_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_nll_loss_with(input.handle(), target.handle(), &filled));
}

/* The positions of the boxes [count, 4] that overlap no better one by more than the threshold, best first,
 * and at most `limit`. A box is two corners, the lesser first. It runs on the host. */
inline Tensor nms(const Tensor &boxes, const Tensor &scores, double iou_threshold,
                  std::optional<int64_t> limit = {}) {
    const ct_nms_options filled = {sizeof(ct_nms_options), detail::c_int(limit)};
    return detail::Call().take<Tensor>(ct_nms_with(boxes.handle(), scores.handle(), iou_threshold, &filled));
}

/* How many elements a sparse tensor stores. */
inline int64_t nnz(const Tensor &input) { return detail::Call().take<int64_t>(ct_nnz(input.handle())); }

/* The positions of the nonzero elements, one per row. */
inline Tensor nonzero(const Tensor &input) { return detail::Call().take<Tensor>(ct_nonzero(input.handle())); }

/* As linalg.vector_norm. */
inline Tensor norm(const Tensor &input, std::optional<double> p = 2.0, const detail::Optional<Ints> &dim = {},
                   const detail::Flag &keepdim = false, std::optional<Dtype> dtype = {}) {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("norm", {{"input", input.handle()},
                                              {"p", detail::c_float(p)},
                                              {"dim", dim.c()},
                                              {"keepdim", keepdim.c() != 0},
                                              {"dtype", detail::c_dtype(dtype)}}));
}
inline Tensor norm(const Tensor &input, const detail::Text &p, const detail::Optional<Ints> &dim = {},
                   const detail::Flag &keepdim = false, std::optional<Dtype> dtype = {}) {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("norm", {{"input", input.handle()},
                                              {"p", p.c()},
                                              {"dim", dim.c()},
                                              {"keepdim", keepdim.c() != 0},
                                              {"dtype", detail::c_dtype(dtype)}}));
}

/* Normal values, in the shape that `mean`, `std` and `size` broadcast to. No gradient passes through. */
inline Tensor normal(const Scalar &mean, const Scalar &std, const detail::Optional<Ints> &size = {},
                     const TensorOptions &options = {}) {
    const ct_normal_options filled = {
        sizeof(ct_normal_options), size.c(), CT_NONE, detail::c_dtype(options.dtype_), options.device_.c(),
        options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_normal_with(mean.c(), std.c(), &filled));
}
inline Tensor normal(const Scalar &mean, const Scalar &std, const TensorOptions &options) {
    const ct_normal_options filled = {
        sizeof(ct_normal_options),       CT_NO_INTS,          CT_NONE,
        detail::c_dtype(options.dtype_), options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_normal_with(mean.c(), std.c(), &filled));
}
inline Tensor normal(const Scalar &mean, const Scalar &std, const NormalOptions &options) {
    const ct_normal_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_normal_with(mean.c(), std.c(), &filled));
}

/* Fills with normal values. */
inline Tensor normal_(const Tensor &input, double mean = 0.0, double std = 1.0) {
    const ct_normal_inplace_options filled = {sizeof(ct_normal_inplace_options), mean, std, CT_NONE};
    detail::Call().check(ct_normal_with_(input.handle(), &filled));
    return input;
}
inline Tensor normal_(const Tensor &input, const NormalInplaceOptions &options) {
    const ct_normal_inplace_options filled = options.c_options();
    detail::Call().check(ct_normal_with_(input.handle(), &filled));
    return input;
}

/* Divides by the norm over `dim`, or by `eps` if that is more. */
inline Tensor normalize(const Tensor &input, double p = 2.0, const Ints &dim = 1, double eps = 1e-12) {
    const ct_normalize_options filled = {sizeof(ct_normalize_options), p, dim.c(), eps};
    return detail::Call().take<Tensor>(ct_normalize_with(input.handle(), &filled));
}
inline Tensor normalize(const Tensor &input, const NormalizeOptions &options) {
    const ct_normalize_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_normalize_with(input.handle(), &filled));
}

/* input != other. */
inline Tensor not_equal(const Scalar &input, const Scalar &other) {
    return detail::Call().take<Tensor>(ct_ne(input.c(), other.c()));
}

/* The number of elements. */
inline int64_t numel(const Tensor &input) { return detail::Call().take<int64_t>(ct_numel(input.handle())); }

/* A new last dimension of int64 with a 1 at each class, and by default just long enough. */
inline Tensor one_hot(const Tensor &input, int64_t num_classes = -1) {
    const ct_one_hot_options filled = {sizeof(ct_one_hot_options), num_classes};
    return detail::Call().take<Tensor>(ct_one_hot_with(input.handle(), &filled));
}

/* Ones, float32 by default. */
inline Tensor ones(const Ints &size, const TensorOptions &options = {}) {
    const ct_ones_options filled = {sizeof(ct_ones_options), detail::c_dtype(options.dtype_),
                                    options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_ones_with(size.c(), &filled));
}

/* As ones, with the shape, memory order, dtype and device of `input`. */
inline Tensor ones_like(const Tensor &input, const TensorOptions &options = {}) {
    const ct_ones_like_options filled = {sizeof(ct_ones_like_options), detail::c_dtype(options.dtype_),
                                         options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_ones_like_with(input.handle(), &filled));
}

/* The matrix of every product of two vectors' elements. */
inline Tensor outer(const Tensor &input, const Tensor &vec2) {
    return detail::Call().take<Tensor>(ct_outer(input.handle(), vec2.handle()));
}

/* Adds elements before and after each of the last dimensions, last first: `value` or 0, or copies. A negative
 * amount removes. */
inline Tensor pad(const Tensor &input, const Ints &pad, const detail::Text &mode = "constant",
                  const detail::Optional<Scalar> &value = {}) {
    const ct_pad_options filled = {sizeof(ct_pad_options), mode.c(), value.c()};
    return detail::Call().take<Tensor>(ct_pad_with(input.handle(), pad.c(), &filled));
}
inline Tensor pad(const Tensor &input, const Ints &pad, const PadOptions &options) {
    const ct_pad_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_pad_with(input.handle(), pad.c(), &filled));
}

/* The norm of x1 - x2 + eps along the last dimension. */
inline Tensor pairwise_distance(const Tensor &x1, const Tensor &x2, double p = 2.0, double eps = 1e-06,
                                const detail::Flag &keepdim = false) {
    const ct_pairwise_distance_options filled = {sizeof(ct_pairwise_distance_options), p, eps, keepdim.c()};
    return detail::Call().take<Tensor>(ct_pairwise_distance_with(x1.handle(), x2.handle(), &filled));
}
inline Tensor pairwise_distance(const Tensor &x1, const Tensor &x2, const PairwiseDistanceOptions &options) {
    const ct_pairwise_distance_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_pairwise_distance_with(x1.handle(), x2.handle(), &filled));
}

/* The distance between each two of a matrix's rows, in the order of triu_indices. */
inline Tensor pdist(const Tensor &input, double p = 2.0) {
    const ct_pdist_options filled = {sizeof(ct_pdist_options), p};
    return detail::Call().take<Tensor>(ct_pdist_with(input.handle(), &filled));
}

/* Reorders the dimensions. */
inline Tensor permute(const Tensor &input, const Ints &dims) {
    return detail::Call().take<Tensor>(ct_permute(input.handle(), dims.c()));
}

/* The pseudo-inverse. Singular values up to max(atol, rtol times the largest) count as 0; by default rtol is
 * the longer side times the precision. */
inline Tensor pinverse(const Tensor &A) {
    const ct_linalg_pinv_options filled = {sizeof(ct_linalg_pinv_options), CT_NONE, CT_NONE, false};
    return detail::Call().take<Tensor>(ct_linalg_pinv_with(A.handle(), &filled));
}
inline Tensor pinverse(const Tensor &A, const linalg::PinvOptions &options) {
    const ct_linalg_pinv_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_linalg_pinv_with(A.handle(), &filled));
}

/* [..., C r r, H, W] to [..., C, H r, W r]. */
inline Tensor pixel_shuffle(const Tensor &input, int64_t upscale_factor) {
    return detail::Call().take<Tensor>(ct_pixel_shuffle(input.handle(), upscale_factor));
}

/* The inverse of pixel_shuffle. */
inline Tensor pixel_unshuffle(const Tensor &input, int64_t downscale_factor) {
    return detail::Call().take<Tensor>(ct_pixel_unshuffle(input.handle(), downscale_factor));
}

/* A Poisson count for each rate. */
inline Tensor poisson(const Tensor &input, const detail::Maybe<ct_generator> &generator = {}) {
    const ct_poisson_options filled = {sizeof(ct_poisson_options), generator.handle()};
    return detail::Call().take<Tensor>(ct_poisson_with(input.handle(), &filled));
}

/* The negative log-likelihood of counts, from their rates or those's logarithms. `full` adds Stirling's term.
 */
inline Tensor poisson_nll_loss(const Tensor &input, const Tensor &target,
                               const detail::Flag &log_input = true, const detail::Flag &full = false,
                               double eps = 1e-08, const detail::Text &reduction = "mean") {
    const ct_poisson_nll_loss_options filled = {sizeof(ct_poisson_nll_loss_options), log_input.c(), full.c(),
                                                eps, reduction.c()};
    return detail::Call().take<Tensor>(ct_poisson_nll_loss_with(input.handle(), target.handle(), &filled));
}
inline Tensor poisson_nll_loss(const Tensor &input, const Tensor &target,
                               const PoissonNllLossOptions &options) {
    const ct_poisson_nll_loss_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_poisson_nll_loss_with(input.handle(), target.handle(), &filled));
}

/* abs * exp(i angle). */
inline Tensor polar(const Tensor &abs, const Tensor &angle) {
    return detail::Call().take<Tensor>(ct_polar(abs.handle(), angle.handle()));
}

/* Derivative `n` of digamma. */
inline Tensor polygamma(int64_t n, const Tensor &input) {
    return detail::Call().take<Tensor>(ct_polygamma(n, input.handle()));
}

/* Gives its input. */
inline Tensor positive(const Tensor &input) { return detail::Call().take<Tensor>(ct_ref(input.handle())); }

/* input to the power of exponent. */
inline Tensor pow(const Scalar &input, const Scalar &exponent) {
    return detail::Call().take<Tensor>(ct_pow(input.c(), exponent.c()));
}

/* As pow, in place. */
inline Tensor pow_(const Tensor &input, const Scalar &exponent) {
    detail::Call().check(ct_pow_(input.handle(), exponent.c()));
    return input;
}

/* As leaky_relu, with one slope, or one for each position of dimension 1. */
inline Tensor prelu(const Tensor &input, const Tensor &weight) {
    return detail::Call().take<Tensor>(ct_prelu(input.handle(), weight.handle()));
}

/* The product over `dim`, or over everything, with the dtypes of sum. */
inline Tensor prod(const Tensor &input, const detail::Optional<Ints> &dim = {},
                   const detail::Flag &keepdim = false) {
    const ct_prod_options filled = {sizeof(ct_prod_options), dim.c(), keepdim.c(), CT_NO_DTYPE};
    return detail::Call().take<Tensor>(ct_prod_with(input.handle(), &filled));
}
inline Tensor prod(const Tensor &input, const ProdOptions &options) {
    const ct_prod_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_prod_with(input.handle(), &filled));
}

/* A copy with `source` written, or added, at row-major positions. */
inline Tensor put(const Tensor &input, const Tensor &index, const Tensor &source,
                  const detail::Flag &accumulate = false) {
    const ct_put_options filled = {sizeof(ct_put_options), accumulate.c()};
    return detail::Call().take<Tensor>(ct_put_with(input.handle(), index.handle(), source.handle(), &filled));
}

/* As put, in place. */
inline Tensor put_(const Tensor &input, const Tensor &index, const Tensor &source,
                   const detail::Flag &accumulate = false) {
    const ct_put_options filled = {sizeof(ct_put_options), accumulate.c()};
    detail::Call().check(ct_put_with_(input.handle(), index.handle(), source.handle(), &filled));
    return input;
}

/* The values that fractions `q` of the way through the sorted elements have, or NaN if any element is. A
 * vector `q` becomes the first dimension. */
inline Tensor quantile(const Tensor &input, const Scalar &q, std::optional<int64_t> dim = {},
                       const detail::Flag &keepdim = false) {
    const ct_quantile_options filled = {sizeof(ct_quantile_options), detail::c_int(dim), keepdim.c(),
                                        "linear"};
    return detail::Call().take<Tensor>(ct_quantile_with(input.handle(), q.c(), &filled));
}
inline Tensor quantile(const Tensor &input, const Scalar &q, const QuantileOptions &options) {
    const ct_quantile_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_quantile_with(input.handle(), q.c(), &filled));
}

/* A float32 tensor that is stored in blocks along its last dimension, as "q8_0", "q4_0", "q4_k" or "q6_k". It
 * has no gradient. */
inline Tensor quantize(const Tensor &input, const detail::Text &format) {
    return detail::Call().take<Tensor>(ct_quantize(input.handle(), format.c()));
}

/* Quantises the tensor itself, so that all its handles see the change. It then no longer requires grad. */
inline Tensor quantize_(const Tensor &input, const detail::Text &format) {
    detail::Call().check(ct_quantize_(input.handle(), format.c()));
    return input;
}

/* The blocks of a quantised tensor, as uint8 [..., bytes of a row]. They share its memory. */
inline Tensor quantized_bytes(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_quantized_bytes(input.handle()));
}

/* Radians as degrees. */
inline Tensor rad2deg(const Tensor &input) { return detail::Call().take<Tensor>(ct_rad2deg(input.handle())); }

/* As rad2deg, in place. */
inline Tensor rad2deg_(const Tensor &input) {
    detail::Call().check(ct_rad2deg_(input.handle()));
    return input;
}

/* Uniform on [0, 1). */
inline Tensor rand(const Ints &size, const TensorOptions &options = {}) {
    const ct_rand_options filled = {sizeof(ct_rand_options), CT_NONE, detail::c_dtype(options.dtype_),
                                    options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_rand_with(size.c(), &filled));
}
inline Tensor rand(const Ints &size, const RandOptions &options) {
    const ct_rand_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_rand_with(size.c(), &filled));
}

/* A beta variable for each pair, with mean concentration1 over their sum. It has gradients. */
inline Tensor rand_beta(const Tensor &concentration1, const Tensor &concentration0,
                        const detail::Maybe<ct_generator> &generator = {}) {
    const ct_rand_beta_options filled = {sizeof(ct_rand_beta_options), generator.handle()};
    return detail::Call().take<Tensor>(
        ct_rand_beta_with(concentration1.handle(), concentration0.handle(), &filled));
}

/* A gamma variable for each concentration, with rate 1 by default. It has gradients. */
inline Tensor rand_gamma(const Tensor &concentration, const detail::Optional<Scalar> &rate = {}) {
    const ct_rand_gamma_options filled = {sizeof(ct_rand_gamma_options), rate.c(), CT_NONE};
    return detail::Call().take<Tensor>(ct_rand_gamma_with(concentration.handle(), &filled));
}
inline Tensor rand_gamma(const Tensor &concentration, const RandGammaOptions &options) {
    const ct_rand_gamma_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_rand_gamma_with(concentration.handle(), &filled));
}

/* As rand, with the shape, dtype and device of `input`. */
inline Tensor rand_like(const Tensor &input, const TensorOptions &options = {}) {
    const ct_rand_like_options filled = {sizeof(ct_rand_like_options), CT_NONE,
                                         detail::c_dtype(options.dtype_), options.device_.c(),
                                         options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_rand_like_with(input.handle(), &filled));
}
inline Tensor rand_like(const Tensor &input, const RandLikeOptions &options) {
    const ct_rand_like_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_rand_like_with(input.handle(), &filled));
}

/* Uniform whole numbers from `low` up to but not including `high`, int64 by default. */
/* From 0. */
inline Tensor randint(int64_t low, int64_t high, const Ints &size, const TensorOptions &options = {}) {
    const ct_randint_options filled = {sizeof(ct_randint_options), CT_NONE, detail::c_dtype(options.dtype_),
                                       options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_randint_with(low, high, size.c(), &filled));
}
inline Tensor randint(int64_t low, int64_t high, const Ints &size, const RandintOptions &options) {
    const ct_randint_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_randint_with(low, high, size.c(), &filled));
}
inline Tensor randint(int64_t high, const Ints &size, const TensorOptions &options = {}) {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("randint", {{"high", high},
                                                 {"size", size.c()},
                                                 {"dtype", detail::c_dtype(options.dtype_)},
                                                 {"device", options.device_.c()},
                                                 {"requires_grad", options.requires_grad_.c() != 0}}));
}
inline Tensor randint(int64_t high, std::initializer_list<int64_t> size, const TensorOptions &options = {}) {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("randint", {{"high", high},
                                                 {"size", Ints(size).c()},
                                                 {"dtype", detail::c_dtype(options.dtype_)},
                                                 {"device", options.device_.c()},
                                                 {"requires_grad", options.requires_grad_.c() != 0}}));
}

/* As randint, shaped as `input`. */
inline Tensor randint_like(const Tensor &input, int64_t low, int64_t high,
                           const TensorOptions &options = {}) {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("randint_like", {{"input", input.handle()},
                                                      {"low", low},
                                                      {"high", high},
                                                      {"dtype", detail::c_dtype(options.dtype_)},
                                                      {"device", options.device_.c()},
                                                      {"requires_grad", options.requires_grad_.c() != 0}}));
}
inline Tensor randint_like(const Tensor &input, int64_t high, const TensorOptions &options = {}) {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("randint_like", {{"input", input.handle()},
                                                      {"high", high},
                                                      {"dtype", detail::c_dtype(options.dtype_)},
                                                      {"device", options.device_.c()},
                                                      {"requires_grad", options.requires_grad_.c() != 0}}));
}

/* Normal, with mean 0 and variance 1. */
inline Tensor randn(const Ints &size, const TensorOptions &options = {}) {
    const ct_randn_options filled = {sizeof(ct_randn_options), CT_NONE, detail::c_dtype(options.dtype_),
                                     options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_randn_with(size.c(), &filled));
}
inline Tensor randn(const Ints &size, const RandnOptions &options) {
    const ct_randn_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_randn_with(size.c(), &filled));
}

/* As randn, with the shape, dtype and device of `input`. */
inline Tensor randn_like(const Tensor &input, const TensorOptions &options = {}) {
    const ct_randn_like_options filled = {sizeof(ct_randn_like_options), CT_NONE,
                                          detail::c_dtype(options.dtype_), options.device_.c(),
                                          options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_randn_like_with(input.handle(), &filled));
}
inline Tensor randn_like(const Tensor &input, const RandnLikeOptions &options) {
    const ct_randn_like_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_randn_like_with(input.handle(), &filled));
}

/* Fills with whole numbers from `from` up to `to`. One number alone is `to`, and by default that is as far as
 * the dtype is exact. */
inline Tensor random_(const Tensor &input, std::optional<int64_t> from = {}, std::optional<int64_t> to = {}) {
    const ct_random_inplace_options filled = {sizeof(ct_random_inplace_options), detail::c_int(from),
                                              detail::c_int(to), CT_NONE};
    detail::Call().check(ct_random_with_(input.handle(), &filled));
    return input;
}
inline Tensor random_(const Tensor &input, const RandomInplaceOptions &options) {
    const ct_random_inplace_options filled = options.c_options();
    detail::Call().check(ct_random_with_(input.handle(), &filled));
    return input;
}

/* 0 to n - 1 in random order, int64 by default. */
inline Tensor randperm(int64_t n, const TensorOptions &options = {}) {
    const ct_randperm_options filled = {sizeof(ct_randperm_options), CT_NONE, detail::c_dtype(options.dtype_),
                                        options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_randperm_with(n, &filled));
}
inline Tensor randperm(int64_t n, const RandpermOptions &options) {
    const ct_randperm_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_randperm_with(n, &filled));
}

/* A contiguous vector. */
inline Tensor ravel(const Tensor &input) {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>("ravel", {{"input", input.handle()}}));
}

/* A view of the real parts. A real tensor is its own. */
inline Tensor real(const Tensor &input) { return detail::Call().take<Tensor>(ct_real(input.handle())); }

/* 1 / input. */
inline Tensor reciprocal(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_reciprocal(input.handle()));
}

/* As reciprocal, in place. */
inline Tensor reciprocal_(const Tensor &input) {
    detail::Call().check(ct_reciprocal_(input.handle()));
    return input;
}

/* What a recurrent layer does, with its parameters in their order. With `batch_sizes` the input is packed:
 * each step's rows follow the last's, longest sequence first. */
inline RecurrentResult recurrence(const Tensor &input, const TensorList &weights, const detail::Text &mode,
                                  const detail::Maybe<ct_tensor> &h_0 = {},
                                  const detail::Maybe<ct_tensor> &c_0 = {}, int64_t num_layers = 1,
                                  double dropout = 0.0, const detail::Flag &bidirectional = false,
                                  const detail::Flag &batch_first = false,
                                  const detail::Optional<Ints> &batch_sizes = {}) {
    const ct_recurrence_options filled = {sizeof(ct_recurrence_options),
                                          h_0.handle(),
                                          c_0.handle(),
                                          num_layers,
                                          dropout,
                                          bidirectional.c(),
                                          batch_first.c(),
                                          batch_sizes.c()};
    return detail::Call().take<RecurrentResult>(
        ct_recurrence_with(input.handle(), weights.c(), mode.c(), &filled));
}
inline RecurrentResult recurrence(const Tensor &input, const TensorList &weights, const detail::Text &mode,
                                  const RecurrenceOptions &options) {
    const ct_recurrence_options filled = options.c_options();
    return detail::Call().take<RecurrentResult>(
        ct_recurrence_with(input.handle(), weights.c(), mode.c(), &filled));
}

/* What a cell does. The output is the new h. */
inline RecurrentResult recurrence_step(const Tensor &input, const TensorList &weights,
                                       const detail::Text &mode, const detail::Maybe<ct_tensor> &h = {},
                                       const detail::Maybe<ct_tensor> &c = {}) {
    const ct_recurrence_step_options filled = {sizeof(ct_recurrence_step_options), h.handle(), c.handle()};
    return detail::Call().take<RecurrentResult>(
        ct_recurrence_step_with(input.handle(), weights.c(), mode.c(), &filled));
}
inline RecurrentResult recurrence_step(const Tensor &input, const TensorList &weights,
                                       const detail::Text &mode, const RecurrenceStepOptions &options) {
    const ct_recurrence_step_options filled = options.c_options();
    return detail::Call().take<RecurrentResult>(
        ct_recurrence_step_with(input.handle(), weights.c(), mode.c(), &filled));
}

/* Calls `hook` with the tensor's gradient each time backward has found it. The hook gives another in its
 * place, or nothing. */
inline Hook register_hook(const Tensor &input, const Function &hook) {
    return detail::Call().take<Hook>(ct_register_hook(input.handle(), hook.handle()));
}

/* max(input, 0). */
inline Tensor relu(const Tensor &input) { return detail::Call().take<Tensor>(ct_relu(input.handle())); }

/* input clamped to [0, 6]. */
inline Tensor relu6(const Tensor &input) { return detail::Call().take<Tensor>(ct_relu6(input.handle())); }

/* As relu6, in place. */
inline Tensor relu6_(const Tensor &input) {
    detail::Call().check(ct_relu6_(input.handle()));
    return input;
}

/* As relu, in place. */
inline Tensor relu_(const Tensor &input) {
    detail::Call().check(ct_relu_(input.handle()));
    return input;
}

/* What floored division leaves, with the sign of `other`. */
inline Tensor remainder(const Scalar &input, const Scalar &other) {
    return detail::Call().take<Tensor>(ct_remainder(input.c(), other.c()));
}

/* As remainder, in place. */
inline Tensor remainder_(const Tensor &input, const Scalar &other) {
    detail::Call().check(ct_remainder_(input.handle(), other.c()));
    return input;
}

/* Scales down each slice along `dim` whose norm is above `maxnorm`. */
inline Tensor renorm(const Tensor &input, double p, int64_t dim, double maxnorm) {
    return detail::Call().take<Tensor>(ct_renorm(input.handle(), p, dim, maxnorm));
}

/* As renorm, in place. */
inline Tensor renorm_(const Tensor &input, double p, int64_t dim, double maxnorm) {
    detail::Call().check(ct_renorm_(input.handle(), p, dim, maxnorm));
    return input;
}

/* Tiles the whole tensor so many times along each dimension. */
inline Tensor repeat(const Tensor &input, const Ints &repeats) {
    return detail::Call().take<Tensor>(ct_repeat(input.handle(), repeats.c()));
}

/* Repeats each position of `dim`, or of the flattened tensor, by one count or by its own. `output_size` is
 * checked. */
inline Tensor repeat_interleave(const Tensor &input, const Scalar &repeats, std::optional<int64_t> dim = {}) {
    const ct_repeat_interleave_options filled = {sizeof(ct_repeat_interleave_options), detail::c_int(dim),
                                                 CT_NO_INT};
    return detail::Call().take<Tensor>(ct_repeat_interleave_with(input.handle(), repeats.c(), &filled));
}
inline Tensor repeat_interleave(const Tensor &input, const Scalar &repeats,
                                const RepeatInterleaveOptions &options) {
    const ct_repeat_interleave_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_repeat_interleave_with(input.handle(), repeats.c(), &filled));
}

/* Starts or stops gathering gradients in a floating leaf. */
inline Tensor requires_grad_(const Tensor &input, const detail::Flag &requires_grad = true) {
    const ct_requires_grad_inplace_options filled = {sizeof(ct_requires_grad_inplace_options),
                                                     requires_grad.c()};
    detail::Call().check(ct_requires_grad_with_(input.handle(), &filled));
    return input;
}

/* Starts max_memory_allocated afresh. */
inline void reset_peak_memory_stats(const detail::Optional<detail::Text> &device = {}) {
    detail::Call().check(ct_reset_peak_memory_stats(device.c()));
}

/* As view, but copies if it must. */
inline Tensor reshape(const Tensor &input, const Ints &shape) {
    return detail::Call().take<Tensor>(ct_reshape(input.handle(), shape.c()));
}

/* Reshapes the tensor itself, with its gradient, so that all its handles see the change. */
inline Tensor reshape_(const Tensor &input, const Ints &shape) {
    detail::Call().check(ct_reshape_(input.handle(), shape.c()));
    return input;
}

/* The same tensor, since no conjugation is ever pending. */
inline Tensor resolve_conj(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_ref(input.handle()));
}

/* Makes backward keep the gradient of a tensor that is no leaf. */
inline void retain_grad(const Tensor &input) { detail::Call().check(ct_retain_grad(input.handle())); }

/* Divides by the root mean square over the last dimensions, then scales. `eps` is by default that of the
 * dtype computed in. */
inline Tensor rms_norm(const Tensor &input, const Ints &normalized_shape,
                       const detail::Maybe<ct_tensor> &weight = {}, std::optional<double> eps = {}) {
    const ct_rms_norm_options filled = {sizeof(ct_rms_norm_options), weight.handle(), detail::c_float(eps)};
    return detail::Call().take<Tensor>(ct_rms_norm_with(input.handle(), normalized_shape.c(), &filled));
}
inline Tensor rms_norm(const Tensor &input, const Ints &normalized_shape, const RmsNormOptions &options) {
    const ct_rms_norm_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_rms_norm_with(input.handle(), normalized_shape.c(), &filled));
}

/* Pools bilinear samples from each box, which is a row of its image's position, x1, y1, x2 and y2. As in
 * ONNX, `max` takes the largest weighted neighbour of any sample. The boxes are read on the host, and have no
 * gradient. */
inline Tensor roi_align(const Tensor &input, const Tensor &boxes, const Ints &output_size,
                        double spatial_scale = 1.0, int64_t sampling_ratio = -1,
                        const detail::Flag &aligned = false, const detail::Text &mode = "avg") {
    const ct_roi_align_options filled = {sizeof(ct_roi_align_options), spatial_scale, sampling_ratio,
                                         aligned.c(), mode.c()};
    return detail::Call().take<Tensor>(
        ct_roi_align_with(input.handle(), boxes.handle(), output_size.c(), &filled));
}
inline Tensor roi_align(const Tensor &input, const Tensor &boxes, const Ints &output_size,
                        const RoiAlignOptions &options) {
    const ct_roi_align_options filled = options.c_options();
    return detail::Call().take<Tensor>(
        ct_roi_align_with(input.handle(), boxes.handle(), output_size.c(), &filled));
}

/* Rotates along `dims`, or through the flattened tensor. */
inline Tensor roll(const Tensor &input, const Ints &shifts, const detail::Optional<Ints> &dims = {}) {
    const ct_roll_options filled = {sizeof(ct_roll_options), dims.c()};
    return detail::Call().take<Tensor>(ct_roll_with(input.handle(), shifts.c(), &filled));
}

/* Turns by `k` right angles, from the first of `dims` towards the second. */
inline Tensor rot90(const Tensor &input, int64_t k = 1, const Ints &dims = {0, 1}) {
    const ct_rot90_options filled = {sizeof(ct_rot90_options), k, dims.c()};
    return detail::Call().take<Tensor>(ct_rot90_with(input.handle(), &filled));
}
inline Tensor rot90(const Tensor &input, const Rot90Options &options) {
    const ct_rot90_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_rot90_with(input.handle(), &filled));
}

/* Turns each pair of features of input[..., positions, features] by an angle that grows with the position,
 * which starts at `offset`. A pair is one from each half, or if `interleaved` two neighbours. `positions`
 * broadcasts to all but the last dimension, and is added to `offset` in place of a count. `frequencies` has
 * an angle per position for each pair, in place of the powers of `base`; if it has fewer, the later features
 * stay as they are. */
inline Tensor rotary_embedding(const Tensor &input, int64_t offset = 0, double base = 10000.0,
                               const detail::Flag &interleaved = false,
                               const detail::Maybe<ct_tensor> &positions = {},
                               const detail::Maybe<ct_tensor> &frequencies = {}) {
    const ct_rotary_embedding_options filled = {sizeof(ct_rotary_embedding_options),
                                                offset,
                                                base,
                                                interleaved.c(),
                                                positions.handle(),
                                                frequencies.handle()};
    return detail::Call().take<Tensor>(ct_rotary_embedding_with(input.handle(), &filled));
}
inline Tensor rotary_embedding(const Tensor &input, const RotaryEmbeddingOptions &options) {
    const ct_rotary_embedding_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_rotary_embedding_with(input.handle(), &filled));
}

/* Rounds to so many decimal places, ties to even. */
inline Tensor round(const Tensor &input, int64_t decimals = 0) {
    const ct_round_options filled = {sizeof(ct_round_options), decimals};
    return detail::Call().take<Tensor>(ct_round_with(input.handle(), &filled));
}

/* As round, in place. */
inline Tensor round_(const Tensor &input, int64_t decimals = 0) {
    const ct_round_options filled = {sizeof(ct_round_options), decimals};
    detail::Call().check(ct_round_with_(input.handle(), &filled));
    return input;
}

/* Joins along dimension 0, with vectors as rows. */
inline Tensor row_stack(const TensorList &tensors) {
    return detail::Call().take<Tensor>(ct_vstack(tensors.c()));
}

/* leaky_relu with a random slope for each element, or out of training the mean slope. */
inline Tensor rrelu(const Tensor &input, double lower = 0.125, double upper = 0.3333333333333333,
                    const detail::Flag &training = false) {
    const ct_rrelu_options filled = {sizeof(ct_rrelu_options), lower, upper, training.c()};
    return detail::Call().take<Tensor>(ct_rrelu_with(input.handle(), &filled));
}
inline Tensor rrelu(const Tensor &input, const RreluOptions &options) {
    const ct_rrelu_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_rrelu_with(input.handle(), &filled));
}

/* As rrelu, in place. */
inline Tensor rrelu_(const Tensor &input, double lower = 0.125, double upper = 0.3333333333333333,
                     const detail::Flag &training = false) {
    const ct_rrelu_options filled = {sizeof(ct_rrelu_options), lower, upper, training.c()};
    detail::Call().check(ct_rrelu_with_(input.handle(), &filled));
    return input;
}
inline Tensor rrelu_(const Tensor &input, const RreluOptions &options) {
    const ct_rrelu_options filled = options.c_options();
    detail::Call().check(ct_rrelu_with_(input.handle(), &filled));
    return input;
}

/* 1 / sqrt(input). */
inline Tensor rsqrt(const Tensor &input) { return detail::Call().take<Tensor>(ct_rsqrt(input.handle())); }

/* As rsqrt, in place. */
inline Tensor rsqrt_(const Tensor &input) {
    detail::Call().check(ct_rsqrt_(input.handle()));
    return input;
}

/* Writes the format that the path's extension names. The old file stays whole until the new one is on disk.
 * Only GGUF holds quantised tensors. NumPy's formats keep no metadata and no bfloat16. It refuses while its
 * scope has a failure pending, as do the other saves. */
inline void save(const Dict &tensors, const detail::Text &path,
                 const detail::Optional<detail::Text> &format = {}) {
    const ct_save_options filled = {sizeof(ct_save_options), format.c()};
    detail::Call().check(ct_save_with(tensors.handle(), path.c(), &filled));
}

/* Saves all that training needs to go on as if it had never stopped, with the default generator's state and
 * any tensors of your own, as safetensors. */
inline void save_checkpoint(const nn::Module &model, const detail::Text &path,
                            const detail::Maybe<ct_optimizer> &optimizer = {},
                            const detail::Maybe<ct_scheduler> &scheduler = {},
                            const detail::Maybe<ct_generator> &generator = {},
                            const detail::Maybe<ct_dict> &extra = {}) {
    const ct_save_checkpoint_options filled = {sizeof(ct_save_checkpoint_options), optimizer.handle(),
                                               scheduler.handle(), generator.handle(), extra.handle()};
    detail::Call().check(ct_save_checkpoint_with(model.handle(), path.c(), &filled));
}
inline void save_checkpoint(const nn::Module &model, const detail::Text &path,
                            const SaveCheckpointOptions &options) {
    const ct_save_checkpoint_options filled = options.c_options();
    detail::Call().check(ct_save_checkpoint_with(model.handle(), path.c(), &filled));
}

/* The same, for one tensor with no name. */
inline void save_tensor(const Tensor &tensor, const detail::Text &path) {
    detail::Call().check(ct_save_tensor(tensor.handle(), path.c()));
}

/* The bytes of such a file, as a uint8 vector on the CPU. */
inline Tensor save_to_memory(const Dict &tensors, const detail::Text &format = "safetensors") {
    const ct_save_to_memory_options filled = {sizeof(ct_save_to_memory_options), format.c()};
    return detail::Call().take<Tensor>(ct_save_to_memory_with(tensors.handle(), &filled));
}

/* softmax(scale query[..., L, E] key[..., S, E]^T + mask) value[..., S, V], with no [L, S] matrix in memory.
 * A bool mask is true where a key is seen, and a query that sees none gives 0. With `enable_gqa`,
 * neighbouring heads share keys and values. With `is_causal`, the first query lines up with the first key, as
 * in PyTorch, or the last with the last if `align_to_last_key`; and a query sees at most `window` keys. Those
 * two need an [L, S] mask, except in float32 inference on the CPU. */
inline Tensor scaled_dot_product_attention(const Tensor &query, const Tensor &key, const Tensor &value,
                                           const detail::Maybe<ct_tensor> &attn_mask = {},
                                           double dropout_p = 0.0, const detail::Flag &is_causal = false) {
    const ct_scaled_dot_product_attention_options filled = {sizeof(ct_scaled_dot_product_attention_options),
                                                            attn_mask.handle(),
                                                            dropout_p,
                                                            is_causal.c(),
                                                            NAN,
                                                            false,
                                                            false,
                                                            CT_NO_INT};
    return detail::Call().take<Tensor>(
        ct_scaled_dot_product_attention_with(query.handle(), key.handle(), value.handle(), &filled));
}
inline Tensor scaled_dot_product_attention(const Tensor &query, const Tensor &key, const Tensor &value,
                                           const ScaledDotProductAttentionOptions &options) {
    const ct_scaled_dot_product_attention_options filled = options.c_options();
    return detail::Call().take<Tensor>(
        ct_scaled_dot_product_attention_with(query.handle(), key.handle(), value.handle(), &filled));
}

/* A copy in which, for dim 0, result[index[i][j]][j] = src[i][j]. */
inline Tensor scatter(const Tensor &input, int64_t dim, const Tensor &index, const Scalar &src) {
    return detail::Call().take<Tensor>(ct_scatter(input.handle(), dim, index.handle(), src.c()));
}

/* As scatter, in place. */
inline Tensor scatter_(const Tensor &input, int64_t dim, const Tensor &index, const Scalar &src) {
    detail::Call().check(ct_scatter_(input.handle(), dim, index.handle(), src.c()));
    return input;
}

/* As scatter, but adds, in a fixed order. */
inline Tensor scatter_add(const Tensor &input, int64_t dim, const Tensor &index, const Tensor &src) {
    return detail::Call().take<Tensor>(ct_scatter_add(input.handle(), dim, index.handle(), src.handle()));
}

/* As scatter_add, in place. */
inline Tensor scatter_add_(const Tensor &input, int64_t dim, const Tensor &index, const Tensor &src) {
    detail::Call().check(ct_scatter_add_(input.handle(), dim, index.handle(), src.handle()));
    return input;
}

/* As scatter, but combines the values that meet, and with `include_self` the one already there. */
inline Tensor scatter_reduce(const Tensor &input, int64_t dim, const Tensor &index, const Tensor &src,
                             const detail::Text &reduce, const detail::Flag &include_self = true) {
    const ct_scatter_reduce_options filled = {sizeof(ct_scatter_reduce_options), include_self.c()};
    return detail::Call().take<Tensor>(
        ct_scatter_reduce_with(input.handle(), dim, index.handle(), src.handle(), reduce.c(), &filled));
}

/* As scatter_reduce, in place. */
inline Tensor scatter_reduce_(const Tensor &input, int64_t dim, const Tensor &index, const Tensor &src,
                              const detail::Text &reduce, const detail::Flag &include_self = true) {
    const ct_scatter_reduce_options filled = {sizeof(ct_scatter_reduce_options), include_self.c()};
    detail::Call().check(
        ct_scatter_reduce_with_(input.handle(), dim, index.handle(), src.handle(), reduce.c(), &filled));
    return input;
}

/* Where each value would go in the last dimension to keep it sorted: before its equals, or on the `right` of
 * them. */
inline Tensor searchsorted(const Tensor &sorted_sequence, const Scalar &values,
                           const detail::Flag &out_int32 = false) {
    const ct_searchsorted_options filled = {sizeof(ct_searchsorted_options), out_int32.c(), false, NULL,
                                            CT_NONE};
    return detail::Call().take<Tensor>(ct_searchsorted_with(sorted_sequence.handle(), values.c(), &filled));
}
inline Tensor searchsorted(const Tensor &sorted_sequence, const Scalar &values,
                           const SearchsortedOptions &options) {
    const ct_searchsorted_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_searchsorted_with(sorted_sequence.handle(), values.c(), &filled));
}

/* One position of a dimension, which is dropped. */
inline Tensor select(const Tensor &input, int64_t dim, int64_t index) {
    return detail::Call().take<Tensor>(ct_select(input.handle(), dim, index));
}

/* A copy with `src` in place of that slice. */
inline Tensor select_scatter(const Tensor &input, const Tensor &src, int64_t dim, int64_t index) {
    return detail::Call().take<Tensor>(ct_select_scatter(input.handle(), src.handle(), dim, index));
}

/* elu, with the constants that keep a network's activations standardised. */
inline Tensor selu(const Tensor &input) { return detail::Call().take<Tensor>(ct_selu(input.handle())); }

/* As selu, in place. */
inline Tensor selu_(const Tensor &input) {
    detail::Call().check(ct_selu_(input.handle()));
    return input;
}

/* Sets one element, by its position in each dimension. */
inline Tensor set_at_(const Tensor &input, const Ints &position, const Scalar &value) {
    detail::Call().check(ct_set_at_(input.handle(), position.c(), value.c()));
    return input;
}

/* Makes a leaf itself share the memory of `data`, and take its shape, dtype and device. */
inline Tensor set_data_(const Tensor &input, const Tensor &data) {
    detail::Call().check(ct_set_data_(input.handle(), data.handle()));
    return input;
}

/* Sets the floating dtype of new tensors and layers, and of functions of integers, for every thread. It
 * starts as float32. */
inline void set_default_dtype(Dtype dtype) {
    detail::Call().check(ct_set_default_dtype(detail::c_dtype(dtype)));
}

/* Sets one element, by its position in row-major order. */
inline Tensor set_flat_(const Tensor &input, int64_t position, const Scalar &value) {
    detail::Call().check(ct_set_flat_(input.handle(), position, value.c()));
    return input;
}

/* Anything but the highest lets float32 matmul and convolution on CUDA use TensorFloat-32. */
inline void set_float32_matmul_precision(const detail::Text &precision) {
    detail::Call().check(ct_set_float32_matmul_precision(precision.c()));
}

/* Of the default generator. */
inline void set_rng_state(const Tensor &new_state) {
    detail::Call().check(detail::by_name<ct_status>("set_rng_state", {{"new_state", new_state.handle()}}));
}

/* input / |input|, and 0 at 0. */
inline Tensor sgn(const Tensor &input) { return detail::Call().take<Tensor>(ct_sgn(input.handle())); }

/* 1 / (1 + exp(-input)). */
inline Tensor sigmoid(const Tensor &input) { return detail::Call().take<Tensor>(ct_sigmoid(input.handle())); }

/* As sigmoid, in place. */
inline Tensor sigmoid_(const Tensor &input) {
    detail::Call().check(ct_sigmoid_(input.handle()));
    return input;
}

/* -1, 0 or 1. */
inline Tensor sign(const Tensor &input) { return detail::Call().take<Tensor>(ct_sign(input.handle())); }

/* As sign, in place. */
inline Tensor sign_(const Tensor &input) {
    detail::Call().check(ct_sign_(input.handle()));
    return input;
}

/* Which elements are negative, -0.0 included. */
inline Tensor signbit(const Tensor &input) { return detail::Call().take<Tensor>(ct_signbit(input.handle())); }

/* input * sigmoid(input). */
inline Tensor silu(const Tensor &input) { return detail::Call().take<Tensor>(ct_silu(input.handle())); }

/* As silu, in place. */
inline Tensor silu_(const Tensor &input) {
    detail::Call().check(ct_silu_(input.handle()));
    return input;
}

/* The sine of an angle in radians. */
inline Tensor sin(const Tensor &input) { return detail::Call().take<Tensor>(ct_sin(input.handle())); }

/* As sin, in place. */
inline Tensor sin_(const Tensor &input) {
    detail::Call().check(ct_sin_(input.handle()));
    return input;
}

/* sin(pi input) / (pi input), and 1 at 0. */
inline Tensor sinc(const Tensor &input) { return detail::Call().take<Tensor>(ct_sinc(input.handle())); }

/* As sinc, in place. */
inline Tensor sinc_(const Tensor &input) {
    detail::Call().check(ct_sinc_(input.handle()));
    return input;
}

/* The hyperbolic sine. */
inline Tensor sinh(const Tensor &input) { return detail::Call().take<Tensor>(ct_sinh(input.handle())); }

/* As sinh, in place. */
inline Tensor sinh_(const Tensor &input) {
    detail::Call().check(ct_sinh_(input.handle()));
    return input;
}

/* A copy with `src` in place of that range. */
inline Tensor slice_scatter(const Tensor &input, const Tensor &src, int64_t dim = 0,
                            std::optional<int64_t> start = {}, std::optional<int64_t> end = {},
                            int64_t step = 1) {
    const ct_slice_scatter_options filled = {sizeof(ct_slice_scatter_options), dim, detail::c_int(start),
                                             detail::c_int(end), step};
    return detail::Call().take<Tensor>(ct_slice_scatter_with(input.handle(), src.handle(), &filled));
}
inline Tensor slice_scatter(const Tensor &input, const Tensor &src, const SliceScatterOptions &options) {
    const ct_slice_scatter_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_slice_scatter_with(input.handle(), src.handle(), &filled));
}

/* The determinant's sign, and the logarithm of its magnitude. */
inline SlogdetResult slogdet(const Tensor &A) {
    return detail::Call().take<SlogdetResult>(ct_linalg_slogdet(A.handle()));
}

/* huber_loss with `beta` for delta, over `beta`. */
inline Tensor smooth_l1_loss(const Tensor &input, const Tensor &target,
                             const detail::Text &reduction = "mean", double beta = 1.0) {
    const ct_smooth_l1_loss_options filled = {sizeof(ct_smooth_l1_loss_options), reduction.c(), beta};
    return detail::Call().take<Tensor>(ct_smooth_l1_loss_with(input.handle(), target.handle(), &filled));
}
inline Tensor smooth_l1_loss(const Tensor &input, const Tensor &target, const SmoothL1LossOptions &options) {
    const ct_smooth_l1_loss_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_smooth_l1_loss_with(input.handle(), target.handle(), &filled));
}

/* log(1 + exp(-target * input)). */
inline Tensor soft_margin_loss(const Tensor &input, const Tensor &target,
                               const detail::Text &reduction = "mean") {
    const ct_soft_margin_loss_options filled = {sizeof(ct_soft_margin_loss_options), reduction.c()};
    return detail::Call().take<Tensor>(ct_soft_margin_loss_with(input.handle(), target.handle(), &filled));
}

/* exp(input), scaled to sum to 1 along `dim`. */
inline Tensor softmax(const Tensor &input, int64_t dim, std::optional<Dtype> dtype = {}) {
    const ct_softmax_options filled = {sizeof(ct_softmax_options), detail::c_dtype(dtype)};
    return detail::Call().take<Tensor>(ct_softmax_with(input.handle(), dim, &filled));
}

/* softmax of -input. */
inline Tensor softmin(const Tensor &input, int64_t dim, std::optional<Dtype> dtype = {}) {
    const ct_softmin_options filled = {sizeof(ct_softmin_options), detail::c_dtype(dtype)};
    return detail::Call().take<Tensor>(ct_softmin_with(input.handle(), dim, &filled));
}

/* log(1 + exp(beta * input)) / beta, or input where beta * input passes `threshold`. */
inline Tensor softplus(const Tensor &input, double beta = 1.0, double threshold = 20.0) {
    const ct_softplus_options filled = {sizeof(ct_softplus_options), beta, threshold};
    return detail::Call().take<Tensor>(ct_softplus_with(input.handle(), &filled));
}
inline Tensor softplus(const Tensor &input, const SoftplusOptions &options) {
    const ct_softplus_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_softplus_with(input.handle(), &filled));
}

/* input moved towards 0 by `lambd`, and no further. */
inline Tensor softshrink(const Tensor &input, double lambd = 0.5) {
    const ct_softshrink_options filled = {sizeof(ct_softshrink_options), lambd};
    return detail::Call().take<Tensor>(ct_softshrink_with(input.handle(), &filled));
}

/* input / (1 + |input|). */
inline Tensor softsign(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_softsign(input.handle()));
}

/* Sorts along `dim`, always stably, with NaN as the largest. */
inline ValuesIndicesResult sort(const Tensor &input, int64_t dim = -1,
                                const detail::Flag &descending = false) {
    const ct_sort_options filled = {sizeof(ct_sort_options), dim, descending.c(), false};
    return detail::Call().take<ValuesIndicesResult>(ct_sort_with(input.handle(), &filled));
}
inline ValuesIndicesResult sort(const Tensor &input, const SortOptions &options) {
    const ct_sort_options filled = options.c_options();
    return detail::Call().take<ValuesIndicesResult>(ct_sort_with(input.handle(), &filled));
}

/* From indices [rank, count], which are checked and copied, and values [count], which are shared. Values at
 * one position add up. With no `size`, it is the least that holds them. */
inline Tensor sparse_coo_tensor(const Tensor &indices, const Tensor &values,
                                const detail::Optional<Ints> &size = {}, const TensorOptions &options = {}) {
    const ct_sparse_coo_tensor_options filled = {sizeof(ct_sparse_coo_tensor_options), size.c(),
                                                 detail::c_dtype(options.dtype_), options.device_.c(),
                                                 options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_sparse_coo_tensor_with(indices.handle(), values.handle(), &filled));
}
inline Tensor sparse_coo_tensor(const Tensor &indices, const Tensor &values, const TensorOptions &options) {
    const ct_sparse_coo_tensor_options filled = {sizeof(ct_sparse_coo_tensor_options), CT_NO_INTS,
                                                 detail::c_dtype(options.dtype_), options.device_.c(),
                                                 options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_sparse_coo_tensor_with(indices.handle(), values.handle(), &filled));
}
inline Tensor sparse_coo_tensor(const Tensor &indices, const Tensor &values,
                                const SparseCooTensorOptions &options) {
    const ct_sparse_coo_tensor_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_sparse_coo_tensor_with(indices.handle(), values.handle(), &filled));
}

/* A matrix whose row i has the elements from crow_indices[i] up to crow_indices[i + 1]. Columns that are out
 * of order or repeated are sorted and added up. */
inline Tensor sparse_csr_tensor(const Tensor &crow_indices, const Tensor &col_indices, const Tensor &values,
                                const detail::Optional<Ints> &size = {}, const TensorOptions &options = {}) {
    const ct_sparse_csr_tensor_options filled = {sizeof(ct_sparse_csr_tensor_options), size.c(),
                                                 detail::c_dtype(options.dtype_), options.device_.c(),
                                                 options.requires_grad_.c()};
    return detail::Call().take<Tensor>(
        ct_sparse_csr_tensor_with(crow_indices.handle(), col_indices.handle(), values.handle(), &filled));
}
inline Tensor sparse_csr_tensor(const Tensor &crow_indices, const Tensor &col_indices, const Tensor &values,
                                const TensorOptions &options) {
    const ct_sparse_csr_tensor_options filled = {sizeof(ct_sparse_csr_tensor_options), CT_NO_INTS,
                                                 detail::c_dtype(options.dtype_), options.device_.c(),
                                                 options.requires_grad_.c()};
    return detail::Call().take<Tensor>(
        ct_sparse_csr_tensor_with(crow_indices.handle(), col_indices.handle(), values.handle(), &filled));
}
inline Tensor sparse_csr_tensor(const Tensor &crow_indices, const Tensor &col_indices, const Tensor &values,
                                const SparseCsrTensorOptions &options) {
    const ct_sparse_csr_tensor_options filled = options.c_options();
    return detail::Call().take<Tensor>(
        ct_sparse_csr_tensor_with(crow_indices.handle(), col_indices.handle(), values.handle(), &filled));
}

/* Pieces of one size; the last may be smaller. */
/* As split_with_sizes. */
inline std::vector<Tensor> split(const Tensor &input, int64_t split_size, int64_t dim = 0) {
    const ct_split_options filled = {sizeof(ct_split_options), dim};
    return detail::Call().take<std::vector<Tensor>>(ct_split_with(input.handle(), split_size, &filled));
}
inline std::vector<Tensor> split(const Tensor &input, const Ints &split_size, int64_t dim = 0) {
    return detail::Call().take<std::vector<Tensor>>(detail::by_name<ct_list *>(
        "split", {{"input", input.handle()}, {"split_size", split_size.c()}, {"dim", dim}}));
}
inline std::vector<Tensor> split(const Tensor &input, std::initializer_list<int64_t> split_size,
                                 int64_t dim = 0) {
    return detail::Call().take<std::vector<Tensor>>(detail::by_name<ct_list *>(
        "split", {{"input", input.handle()}, {"split_size", Ints(split_size).c()}, {"dim", dim}}));
}

/* Pieces of the given sizes, which must add up to the whole. */
inline std::vector<Tensor> split_with_sizes(const Tensor &input, const Ints &split_sizes, int64_t dim = 0) {
    const ct_split_with_sizes_options filled = {sizeof(ct_split_with_sizes_options), dim};
    return detail::Call().take<std::vector<Tensor>>(
        ct_split_with_sizes_with(input.handle(), split_sizes.c(), &filled));
}

/* As mm. */
inline Tensor spmm(const Tensor &mat1, const Tensor &mat2) {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("spmm", {{"mat1", mat1.handle()}, {"mat2", mat2.handle()}}));
}

/* The square root. */
inline Tensor sqrt(const Tensor &input) { return detail::Call().take<Tensor>(ct_sqrt(input.handle())); }

/* As sqrt, in place. */
inline Tensor sqrt_(const Tensor &input) {
    detail::Call().check(ct_sqrt_(input.handle()));
    return input;
}

/* input * input. */
inline Tensor square(const Tensor &input) { return detail::Call().take<Tensor>(ct_square(input.handle())); }

/* As square, in place. */
inline Tensor square_(const Tensor &input) {
    detail::Call().check(ct_square_(input.handle()));
    return input;
}

/* Drops the dimensions of size 1, or those of them in `dim`. */
inline Tensor squeeze(const Tensor &input, const detail::Optional<Ints> &dim = {}) {
    const ct_squeeze_options filled = {sizeof(ct_squeeze_options), dim.c()};
    return detail::Call().take<Tensor>(ct_squeeze_with(input.handle(), &filled));
}

/* As squeeze, in the way of reshape_. */
inline Tensor squeeze_(const Tensor &input, const detail::Optional<Ints> &dim = {}) {
    const ct_squeeze_inplace_options filled = {sizeof(ct_squeeze_inplace_options), dim.c()};
    detail::Call().check(ct_squeeze_with_(input.handle(), &filled));
    return input;
}

/* Joins tensors of one shape along a new dimension. */
inline Tensor stack(const TensorList &tensors, int64_t dim = 0) {
    const ct_stack_options filled = {sizeof(ct_stack_options), dim};
    return detail::Call().take<Tensor>(ct_stack_with(tensors.c(), &filled));
}

/* The square root of var. */
inline Tensor std(const Tensor &input, const detail::Optional<Ints> &dim = {}) {
    const ct_std_options filled = {sizeof(ct_std_options), dim.c(), 1.0, false};
    return detail::Call().take<Tensor>(ct_std_with(input.handle(), &filled));
}
inline Tensor std(const Tensor &input, const StdOptions &options) {
    const ct_std_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_std_with(input.handle(), &filled));
}
inline Tensor std(const Tensor &input, const detail::Optional<Ints> &dim, const detail::Flag &unbiased,
                  const detail::Flag &keepdim = false) {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>("std", {{"input", input.handle()},
                                                                            {"dim", dim.c()},
                                                                            {"unbiased", unbiased.c() != 0},
                                                                            {"keepdim", keepdim.c() != 0}}));
}
inline Tensor std(const Tensor &input, const detail::Flag &unbiased) {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("std", {{"input", input.handle()}, {"unbiased", unbiased.c() != 0}}));
}

/* Both std and mean. */
inline StdMeanResult std_mean(const Tensor &input, const detail::Optional<Ints> &dim = {}) {
    const ct_std_mean_options filled = {sizeof(ct_std_mean_options), dim.c(), 1.0, false};
    return detail::Call().take<StdMeanResult>(ct_std_mean_with(input.handle(), &filled));
}
inline StdMeanResult std_mean(const Tensor &input, const StdMeanOptions &options) {
    const ct_std_mean_options filled = options.c_options();
    return detail::Call().take<StdMeanResult>(ct_std_mean_with(input.handle(), &filled));
}
inline StdMeanResult std_mean(const Tensor &input, const detail::Optional<Ints> &dim,
                              const detail::Flag &unbiased, const detail::Flag &keepdim = false) {
    return detail::Call().take<StdMeanResult>(
        detail::by_name<ct_std_mean_result>("std_mean", {{"input", input.handle()},
                                                         {"dim", dim.c()},
                                                         {"unbiased", unbiased.c() != 0},
                                                         {"keepdim", keepdim.c() != 0}}));
}
inline StdMeanResult std_mean(const Tensor &input, const detail::Flag &unbiased) {
    return detail::Call().take<StdMeanResult>(detail::by_name<ct_std_mean_result>(
        "std_mean", {{"input", input.handle()}, {"unbiased", unbiased.c() != 0}}));
}

/* The transforms of windowed frames of [length] or [batch, length], as [..., frequencies, frames]. The hop is
 * n_fft / 4 by default. */
inline Tensor stft(const Tensor &input, int64_t n_fft, std::optional<int64_t> hop_length = {},
                   std::optional<int64_t> win_length = {}, const detail::Maybe<ct_tensor> &window = {},
                   const detail::Flag &center = true, const detail::Text &pad_mode = "reflect",
                   const detail::Flag &normalized = false,
                   const detail::Optional<detail::Flag> &onesided = {},
                   const detail::Optional<detail::Flag> &return_complex = {}) {
    const ct_stft_options filled = {sizeof(ct_stft_options),
                                    detail::c_int(hop_length),
                                    detail::c_int(win_length),
                                    window.handle(),
                                    center.c(),
                                    pad_mode.c(),
                                    normalized.c(),
                                    onesided.c(),
                                    return_complex.c()};
    return detail::Call().take<Tensor>(ct_stft_with(input.handle(), n_fft, &filled));
}
inline Tensor stft(const Tensor &input, int64_t n_fft, const StftOptions &options) {
    const ct_stft_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_stft_with(input.handle(), n_fft, &filled));
}

/* The address of the device's native stream or queue. */
inline int64_t stream_handle(const detail::Optional<detail::Text> &device = {}) {
    return detail::Call().take<int64_t>(detail::by_name<int64_t>("stream_handle", {{"device", device.c()}}));
}

/* input - alpha * other, with alpha 1 by default. */
inline Tensor sub(const Scalar &input, const Scalar &other, const detail::Optional<Scalar> &alpha = {}) {
    const ct_sub_options filled = {sizeof(ct_sub_options), alpha.c()};
    return detail::Call().take<Tensor>(ct_sub_with(input.c(), other.c(), &filled));
}

/* As sub, in place. */
inline Tensor sub_(const Tensor &input, const Scalar &other, const detail::Optional<Scalar> &alpha = {}) {
    const ct_sub_options filled = {sizeof(ct_sub_options), alpha.c()};
    detail::Call().check(ct_sub_with_(input.handle(), other.c(), &filled));
    return input;
}

/* input - alpha * other, with alpha 1 by default. */
inline Tensor subtract(const Scalar &input, const Scalar &other, const detail::Optional<Scalar> &alpha = {}) {
    const ct_sub_options filled = {sizeof(ct_sub_options), alpha.c()};
    return detail::Call().take<Tensor>(ct_sub_with(input.c(), other.c(), &filled));
}

/* The sum over `dim`, or over everything. Integers and bool give int64 (uint16 to uint64 give uint64). */
inline Tensor sum(const Tensor &input, const detail::Optional<Ints> &dim = {},
                  const detail::Flag &keepdim = false) {
    const ct_sum_options filled = {sizeof(ct_sum_options), dim.c(), keepdim.c(), CT_NO_DTYPE};
    return detail::Call().take<Tensor>(ct_sum_with(input.handle(), &filled));
}
inline Tensor sum(const Tensor &input, const SumOptions &options) {
    const ct_sum_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_sum_with(input.handle(), &filled));
}

/* Sums over the dimensions that `size` would be broadcast along. */
inline Tensor sum_to_size(const Tensor &input, const Ints &size) {
    return detail::Call().take<Tensor>(ct_sum_to_size(input.handle(), size.c()));
}

/* Swaps two dimensions. */
inline Tensor swapaxes(const Tensor &input, int64_t dim0, int64_t dim1) {
    return detail::Call().take<Tensor>(ct_transpose(input.handle(), dim0, dim1));
}

/* Swaps two dimensions. */
inline Tensor swapdims(const Tensor &input, int64_t dim0, int64_t dim1) {
    return detail::Call().take<Tensor>(ct_transpose(input.handle(), dim0, dim1));
}

/* Waits until all the ops queued on the device have run. */
inline void synchronize(const detail::Optional<detail::Text> &device = {}) {
    detail::Call().check(ct_synchronize(device.c()));
}

/* Transposes a matrix; leaves a vector or a 0-d tensor as it is. */
inline Tensor t(const Tensor &input) { return detail::Call().take<Tensor>(ct_t(input.handle())); }

/* As t, in the way of transpose_. */
inline Tensor t_(const Tensor &input) {
    detail::Call().check(ct_t_(input.handle()));
    return input;
}

/* The elements at row-major positions, in the shape of `index`. */
inline Tensor take(const Tensor &input, const Tensor &index) {
    return detail::Call().take<Tensor>(ct_take(input.handle(), index.handle()));
}

/* As gather, but the other dimensions broadcast. With no `dim`, both are flattened. */
inline Tensor take_along_dim(const Tensor &input, const Tensor &indices, std::optional<int64_t> dim = {}) {
    const ct_take_along_dim_options filled = {sizeof(ct_take_along_dim_options), detail::c_int(dim)};
    return detail::Call().take<Tensor>(ct_take_along_dim_with(input.handle(), indices.handle(), &filled));
}

/* The tangent of an angle in radians. */
inline Tensor tan(const Tensor &input) { return detail::Call().take<Tensor>(ct_tan(input.handle())); }

/* As tan, in place. */
inline Tensor tan_(const Tensor &input) {
    detail::Call().check(ct_tan_(input.handle()));
    return input;
}

/* The hyperbolic tangent. */
inline Tensor tanh(const Tensor &input) { return detail::Call().take<Tensor>(ct_tanh(input.handle())); }

/* As tanh, in place. */
inline Tensor tanh_(const Tensor &input) {
    detail::Call().check(ct_tanh_(input.handle()));
    return input;
}

/* input - tanh(input). */
inline Tensor tanhshrink(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_tanhshrink(input.handle()));
}

/* Exactly `sections` pieces, whose sizes differ by at most 1. */
/* The slices between neighbouring positions, and those at both ends. */
inline std::vector<Tensor> tensor_split(const Tensor &input, int64_t sections, int64_t dim = 0) {
    const ct_tensor_split_options filled = {sizeof(ct_tensor_split_options), dim};
    return detail::Call().take<std::vector<Tensor>>(ct_tensor_split_with(input.handle(), sections, &filled));
}
inline std::vector<Tensor> tensor_split(const Tensor &input, const Ints &indices, int64_t dim = 0) {
    const ct_tensor_split_indices_options filled = {sizeof(ct_tensor_split_indices_options), dim};
    return detail::Call().take<std::vector<Tensor>>(
        ct_tensor_split_indices_with(input.handle(), indices.c(), &filled));
}
inline std::vector<Tensor> tensor_split(const Tensor &input, const Tensor &tensor_indices_or_sections,
                                        int64_t dim = 0) {
    return detail::Call().take<std::vector<Tensor>>(detail::by_name<ct_list *>(
        "tensor_split", {{"input", input.handle()},
                         {"tensor_indices_or_sections", tensor_indices_or_sections.handle()},
                         {"dim", dim}}));
}
inline std::vector<Tensor> tensor_split(const Tensor &input, std::initializer_list<int64_t> indices,
                                        int64_t dim = 0) {
    const ct_tensor_split_indices_options filled = {sizeof(ct_tensor_split_indices_options), dim};
    return detail::Call().take<std::vector<Tensor>>(
        ct_tensor_split_indices_with(input.handle(), Ints(indices).c(), &filled));
}

/* Sums products over pairs of dimensions. The result has the rest of those of `a`, and then of `b`. */
/* Over the last `dims` of `a` and the first of `b`. */
inline Tensor tensordot(const Tensor &a, const Tensor &b, const Ints &dims_a, const Ints &dims_b) {
    return detail::Call().take<Tensor>(ct_tensordot(a.handle(), b.handle(), dims_a.c(), dims_b.c()));
}
inline Tensor tensordot(const Tensor &a, const Tensor &b, int64_t dims = 2) {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("tensordot", {{"a", a.handle()}, {"b", b.handle()}, {"dims", dims}}));
}
inline Tensor tensordot(const Tensor &a, const Tensor &b, std::initializer_list<int64_t> dims_a,
                        const Ints &dims_b) {
    return detail::Call().take<Tensor>(ct_tensordot(a.handle(), b.handle(), Ints(dims_a).c(), dims_b.c()));
}

/* input where it is above `threshold`, and else `value`. */
inline Tensor threshold(const Tensor &input, double threshold, double value) {
    return detail::Call().take<Tensor>(ct_threshold(input.handle(), threshold, value));
}

/* As threshold, in place. */
inline Tensor threshold_(const Tensor &input, double threshold, double value) {
    detail::Call().check(ct_threshold_(input.handle(), threshold, value));
    return input;
}

/* As repeat, where missing counts at the front are 1. */
inline Tensor tile(const Tensor &input, const Ints &dims) {
    return detail::Call().take<Tensor>(ct_tile(input.handle(), dims.c()));
}

/* On another device, or in another dtype, where integers wrap. The same tensor if nothing changes, unless
 * `copy`. With `non_blocking`, a copy to a GPU does not wait for it. */
inline Tensor to(const Tensor &input, const detail::Optional<detail::Text> &device = {},
                 std::optional<Dtype> dtype = {}, const detail::Flag &non_blocking = false,
                 const detail::Flag &copy = false) {
    const ct_to_options filled = {sizeof(ct_to_options), device.c(), detail::c_dtype(dtype), non_blocking.c(),
                                  copy.c()};
    return detail::Call().take<Tensor>(ct_to_with(input.handle(), &filled));
}
inline Tensor to(const Tensor &input, const ToOptions &options) {
    const ct_to_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_to_with(input.handle(), &filled));
}

/* Moves or converts the tensor itself, with its gradient, so that all its handles see the change. Earlier
 * views keep the old storage. */
inline Tensor to_(const Tensor &input, const detail::Optional<detail::Text> &device = {},
                  std::optional<Dtype> dtype = {}, const detail::Flag &non_blocking = false) {
    const ct_to_inplace_options filled = {sizeof(ct_to_inplace_options), device.c(), detail::c_dtype(dtype),
                                          non_blocking.c()};
    detail::Call().check(ct_to_with_(input.handle(), &filled));
    return input;
}
inline Tensor to_(const Tensor &input, const ToInplaceOptions &options) {
    const ct_to_inplace_options filled = options.c_options();
    detail::Call().check(ct_to_with_(input.handle(), &filled));
    return input;
}

/* With its zeros stored. A dense tensor is given back. */
inline Tensor to_dense(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_to_dense(input.handle()));
}

/* As COO. Of a dense tensor, it keeps the elements that are not 0. */
inline Tensor to_sparse(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_to_sparse(input.handle()));
}

/* A matrix as CSR. */
inline Tensor to_sparse_csr(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_to_sparse_csr(input.handle()));
}

/* The k largest or smallest along `dim`, always in order, with ties by position. */
inline ValuesIndicesResult topk(const Tensor &input, int64_t k, int64_t dim = -1,
                                const detail::Flag &largest = true, const detail::Flag &sorted = true) {
    const ct_topk_options filled = {sizeof(ct_topk_options), dim, largest.c(), sorted.c()};
    return detail::Call().take<ValuesIndicesResult>(ct_topk_with(input.handle(), k, &filled));
}
inline ValuesIndicesResult topk(const Tensor &input, int64_t k, const TopkOptions &options) {
    const ct_topk_options filled = options.c_options();
    return detail::Call().take<ValuesIndicesResult>(ct_topk_with(input.handle(), k, &filled));
}

/* The sum of a matrix's diagonal. */
inline Tensor trace(const Tensor &input) { return detail::Call().take<Tensor>(ct_trace(input.handle())); }

/* Swaps two dimensions. */
inline Tensor transpose(const Tensor &input, int64_t dim0, int64_t dim1) {
    return detail::Call().take<Tensor>(ct_transpose(input.handle(), dim0, dim1));
}

/* Swaps two dimensions of the tensor itself, which must not be a leaf that requires grad. */
inline Tensor transpose_(const Tensor &input, int64_t dim0, int64_t dim1) {
    detail::Call().check(ct_transpose_(input.handle(), dim0, dim1));
    return input;
}

/* The integral by the trapezoid rule, over points at `x`, or `dx` apart, by default 1. */
inline Tensor trapezoid(const Tensor &y, const detail::Maybe<ct_tensor> &x = {}) {
    const ct_trapezoid_options filled = {sizeof(ct_trapezoid_options), x.handle(), CT_NONE, -1};
    return detail::Call().take<Tensor>(ct_trapezoid_with(y.handle(), &filled));
}
inline Tensor trapezoid(const Tensor &y, const TrapezoidOptions &options) {
    const ct_trapezoid_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_trapezoid_with(y.handle(), &filled));
}

/* The integral by the trapezoid rule, over points at `x`, or `dx` apart, by default 1. */
inline Tensor trapz(const Tensor &y, const detail::Maybe<ct_tensor> &x = {}) {
    const ct_trapezoid_options filled = {sizeof(ct_trapezoid_options), x.handle(), CT_NONE, -1};
    return detail::Call().take<Tensor>(ct_trapezoid_with(y.handle(), &filled));
}
inline Tensor trapz(const Tensor &y, const TrapezoidOptions &options) {
    const ct_trapezoid_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_trapezoid_with(y.handle(), &filled));
}

/* Zeroes what lies above a diagonal of the last two dimensions. */
inline Tensor tril(const Tensor &input, int64_t diagonal = 0) {
    const ct_tril_options filled = {sizeof(ct_tril_options), diagonal};
    return detail::Call().take<Tensor>(ct_tril_with(input.handle(), &filled));
}

/* As tril, in place. */
inline Tensor tril_(const Tensor &input, int64_t diagonal = 0) {
    const ct_tril_options filled = {sizeof(ct_tril_options), diagonal};
    detail::Call().check(ct_tril_with_(input.handle(), &filled));
    return input;
}

/* The rows and columns, [2, count], of what tril keeps. */
inline Tensor tril_indices(int64_t row, int64_t col, int64_t offset = 0) {
    const ct_tril_indices_options filled = {sizeof(ct_tril_indices_options), offset, CT_NO_DTYPE, NULL};
    return detail::Call().take<Tensor>(ct_tril_indices_with(row, col, &filled));
}
inline Tensor tril_indices(int64_t row, int64_t col, const TrilIndicesOptions &options) {
    const ct_tril_indices_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_tril_indices_with(row, col, &filled));
}

/* max(0, margin + the distance to the positive - that to the negative). */
inline Tensor triplet_margin_loss(const Tensor &anchor, const Tensor &positive, const Tensor &negative,
                                  double margin = 1.0, double p = 2.0, double eps = 1e-06,
                                  const detail::Flag &swap = false, const detail::Text &reduction = "mean") {
    const ct_triplet_margin_loss_options filled = {
        sizeof(ct_triplet_margin_loss_options), margin, p, eps, swap.c(), reduction.c()};
    return detail::Call().take<Tensor>(
        ct_triplet_margin_loss_with(anchor.handle(), positive.handle(), negative.handle(), &filled));
}
inline Tensor triplet_margin_loss(const Tensor &anchor, const Tensor &positive, const Tensor &negative,
                                  const TripletMarginLossOptions &options) {
    const ct_triplet_margin_loss_options filled = options.c_options();
    return detail::Call().take<Tensor>(
        ct_triplet_margin_loss_with(anchor.handle(), positive.handle(), negative.handle(), &filled));
}

/* Zeroes what lies below a diagonal of the last two dimensions. */
inline Tensor triu(const Tensor &input, int64_t diagonal = 0) {
    const ct_triu_options filled = {sizeof(ct_triu_options), diagonal};
    return detail::Call().take<Tensor>(ct_triu_with(input.handle(), &filled));
}

/* As triu, in place. */
inline Tensor triu_(const Tensor &input, int64_t diagonal = 0) {
    const ct_triu_options filled = {sizeof(ct_triu_options), diagonal};
    detail::Call().check(ct_triu_with_(input.handle(), &filled));
    return input;
}

/* The rows and columns, [2, count], of what triu keeps. */
inline Tensor triu_indices(int64_t row, int64_t col, int64_t offset = 0) {
    const ct_triu_indices_options filled = {sizeof(ct_triu_indices_options), offset, CT_NO_DTYPE, NULL};
    return detail::Call().take<Tensor>(ct_triu_indices_with(row, col, &filled));
}
inline Tensor triu_indices(int64_t row, int64_t col, const TriuIndicesOptions &options) {
    const ct_triu_indices_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_triu_indices_with(row, col, &filled));
}

/* True division, or with a rounding mode whole division, where an integer divisor of 0 is an error. */
inline Tensor true_divide(const Scalar &input, const Scalar &other,
                          const detail::Optional<detail::Text> &rounding_mode = {}) {
    const ct_div_options filled = {sizeof(ct_div_options), rounding_mode.c()};
    return detail::Call().take<Tensor>(ct_div_with(input.c(), other.c(), &filled));
}

/* Rounds towards zero. */
inline Tensor trunc(const Tensor &input) { return detail::Call().take<Tensor>(ct_trunc(input.handle())); }

/* As trunc, in place. */
inline Tensor trunc_(const Tensor &input) {
    detail::Call().check(ct_trunc_(input.handle()));
    return input;
}

/* Every position of a dimension, which is dropped. */
inline std::vector<Tensor> unbind(const Tensor &input, int64_t dim = 0) {
    const ct_unbind_options filled = {sizeof(ct_unbind_options), dim};
    return detail::Call().take<std::vector<Tensor>>(ct_unbind_with(input.handle(), &filled));
}

/* Splits a dimension into several, of which one size may be -1. */
inline Tensor unflatten(const Tensor &input, int64_t dim, const Ints &sizes) {
    return detail::Call().take<Tensor>(ct_unflatten(input.handle(), dim, sizes.c()));
}

/* Sliding windows along a dimension. Their elements become a new last dimension. */
inline Tensor unfold(const Tensor &input, int64_t dimension, int64_t size, int64_t step) {
    return detail::Call().take<Tensor>(ct_unfold(input.handle(), dimension, size, step));
}

/* Fills with values uniform on [from, to). */
inline Tensor uniform_(const Tensor &input, double from = 0.0, double to = 1.0) {
    const ct_uniform_inplace_options filled = {sizeof(ct_uniform_inplace_options), from, to, CT_NONE};
    detail::Call().check(ct_uniform_with_(input.handle(), &filled));
    return input;
}
inline Tensor uniform_(const Tensor &input, const UniformInplaceOptions &options) {
    const ct_uniform_inplace_options filled = options.c_options();
    detail::Call().check(ct_uniform_with_(input.handle(), &filled));
    return input;
}

/* The distinct elements, or slices along `dim`, always sorted; and if asked, which each one is and how often
 * each occurs. */
inline UniqueResult unique(const Tensor &input, const detail::Flag &sorted = true,
                           const detail::Flag &return_inverse = false,
                           const detail::Flag &return_counts = false, std::optional<int64_t> dim = {}) {
    const ct_unique_options filled = {sizeof(ct_unique_options), sorted.c(), return_inverse.c(),
                                      return_counts.c(), detail::c_int(dim)};
    return detail::Call().take<UniqueResult>(ct_unique_with(input.handle(), &filled));
}
inline UniqueResult unique(const Tensor &input, const UniqueOptions &options) {
    const ct_unique_options filled = options.c_options();
    return detail::Call().take<UniqueResult>(ct_unique_with(input.handle(), &filled));
}

/* The first of each run of equal elements or slices, and if asked which run each is in and how long each run
 * is. */
inline UniqueResult unique_consecutive(const Tensor &input, const detail::Flag &return_inverse = false,
                                       const detail::Flag &return_counts = false,
                                       std::optional<int64_t> dim = {}) {
    const ct_unique_consecutive_options filled = {sizeof(ct_unique_consecutive_options), return_inverse.c(),
                                                  return_counts.c(), detail::c_int(dim)};
    return detail::Call().take<UniqueResult>(ct_unique_consecutive_with(input.handle(), &filled));
}
inline UniqueResult unique_consecutive(const Tensor &input, const UniqueConsecutiveOptions &options) {
    const ct_unique_consecutive_options filled = options.c_options();
    return detail::Call().take<UniqueResult>(ct_unique_consecutive_with(input.handle(), &filled));
}

/* The coordinates of row-major positions in a shape. */
inline std::vector<Tensor> unravel_index(const Tensor &indices, const Ints &shape) {
    return detail::Call().take<std::vector<Tensor>>(ct_unravel_index(indices.handle(), shape.c()));
}

/* Inserts a dimension of size 1. */
inline Tensor unsqueeze(const Tensor &input, int64_t dim) {
    return detail::Call().take<Tensor>(ct_unsqueeze(input.handle(), dim));
}

/* As unsqueeze, in the way of reshape_. */
inline Tensor unsqueeze_(const Tensor &input, int64_t dim) {
    detail::Call().check(ct_unsqueeze_(input.handle(), dim));
    return input;
}

/* A view of the elements that a sparse tensor stores. */
inline Tensor values(const Tensor &input) { return detail::Call().take<Tensor>(ct_values(input.handle())); }

/* The variance over `dim`: the squared deviations over (count - correction). */
inline Tensor var(const Tensor &input, const detail::Optional<Ints> &dim = {}) {
    const ct_var_options filled = {sizeof(ct_var_options), dim.c(), 1.0, false};
    return detail::Call().take<Tensor>(ct_var_with(input.handle(), &filled));
}
inline Tensor var(const Tensor &input, const VarOptions &options) {
    const ct_var_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_var_with(input.handle(), &filled));
}
inline Tensor var(const Tensor &input, const detail::Optional<Ints> &dim, const detail::Flag &unbiased,
                  const detail::Flag &keepdim = false) {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>("var", {{"input", input.handle()},
                                                                            {"dim", dim.c()},
                                                                            {"unbiased", unbiased.c() != 0},
                                                                            {"keepdim", keepdim.c() != 0}}));
}
inline Tensor var(const Tensor &input, const detail::Flag &unbiased) {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("var", {{"input", input.handle()}, {"unbiased", unbiased.c() != 0}}));
}

/* Both var and mean. */
inline VarMeanResult var_mean(const Tensor &input, const detail::Optional<Ints> &dim = {}) {
    const ct_var_mean_options filled = {sizeof(ct_var_mean_options), dim.c(), 1.0, false};
    return detail::Call().take<VarMeanResult>(ct_var_mean_with(input.handle(), &filled));
}
inline VarMeanResult var_mean(const Tensor &input, const VarMeanOptions &options) {
    const ct_var_mean_options filled = options.c_options();
    return detail::Call().take<VarMeanResult>(ct_var_mean_with(input.handle(), &filled));
}
inline VarMeanResult var_mean(const Tensor &input, const detail::Optional<Ints> &dim,
                              const detail::Flag &unbiased, const detail::Flag &keepdim = false) {
    return detail::Call().take<VarMeanResult>(
        detail::by_name<ct_var_mean_result>("var_mean", {{"input", input.handle()},
                                                         {"dim", dim.c()},
                                                         {"unbiased", unbiased.c() != 0},
                                                         {"keepdim", keepdim.c() != 0}}));
}
inline VarMeanResult var_mean(const Tensor &input, const detail::Flag &unbiased) {
    return detail::Call().take<VarMeanResult>(detail::by_name<ct_var_mean_result>(
        "var_mean", {{"input", input.handle()}, {"unbiased", unbiased.c() != 0}}));
}

/* As dot, with `input` conjugated. */
inline Tensor vdot(const Tensor &input, const Tensor &other) {
    return detail::Call().take<Tensor>(ct_vdot(input.handle(), other.handle()));
}

/* The same elements in another shape, of which one size may be -1. Fails if that needs a copy. */
inline Tensor view(const Tensor &input, const Ints &shape) {
    return detail::Call().take<Tensor>(ct_view(input.handle(), shape.c()));
}

/* The reverse of view_as_real. The last dimension must have size 2 and stride 1, and the other strides and
 * the offset must be even. */
inline Tensor view_as_complex(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_view_as_complex(input.handle()));
}

/* A view of a complex tensor with its parts along a new last dimension. */
inline Tensor view_as_real(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_view_as_real(input.handle()));
}

/* The same bytes as another dtype. If its size differs, so does that of the last dimension. No gradient
 * passes. */
inline Tensor view_dtype(const Tensor &input, Dtype dtype) {
    return detail::Call().take<Tensor>(ct_view_dtype(input.handle(), detail::c_dtype(dtype)));
}

/* Equal parts along dimension 0. */
inline std::vector<Tensor> vsplit(const Tensor &input, int64_t sections) {
    return detail::Call().take<std::vector<Tensor>>(
        detail::by_name<ct_list *>("vsplit", {{"input", input.handle()}, {"sections", sections}}));
}
inline std::vector<Tensor> vsplit(const Tensor &input, const Ints &indices) {
    return detail::Call().take<std::vector<Tensor>>(
        detail::by_name<ct_list *>("vsplit", {{"input", input.handle()}, {"indices", indices.c()}}));
}
inline std::vector<Tensor> vsplit(const Tensor &input, std::initializer_list<int64_t> indices) {
    return detail::Call().take<std::vector<Tensor>>(
        detail::by_name<ct_list *>("vsplit", {{"input", input.handle()}, {"indices", Ints(indices).c()}}));
}

/* Joins along dimension 0, with vectors as rows. */
inline Tensor vstack(const TensorList &tensors) {
    return detail::Call().take<Tensor>(ct_vstack(tensors.c()));
}

/* `input` where the bool condition holds, else `other`. */
/* The columns of nonzero: a vector for each dimension. */
inline Tensor where(const Tensor &condition, const Scalar &input, const Scalar &other) {
    return detail::Call().take<Tensor>(ct_where(condition.handle(), input.c(), other.c()));
}
inline std::vector<Tensor> where(const Tensor &input) {
    return detail::Call().take<std::vector<Tensor>>(ct_nonzero_coordinates(input.handle()));
}

/* input * log(other), and 0 where input is 0. */
inline Tensor xlogy(const Scalar &input, const Scalar &other) {
    return detail::Call().take<Tensor>(ct_xlogy(input.c(), other.c()));
}

/* As xlogy, in place. */
inline Tensor xlogy_(const Tensor &input, const Scalar &other) {
    detail::Call().check(ct_xlogy_(input.handle(), other.c()));
    return input;
}

/* Overwrites with zeros. */
inline Tensor zero_(const Tensor &input) {
    detail::Call().check(ct_zero_(input.handle()));
    return input;
}

/* Zeros, float32 by default. */
inline Tensor zeros(const Ints &size, const TensorOptions &options = {}) {
    const ct_zeros_options filled = {sizeof(ct_zeros_options), detail::c_dtype(options.dtype_),
                                     options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_zeros_with(size.c(), &filled));
}

/* As zeros, with the shape, memory order, dtype and device of `input`. */
inline Tensor zeros_like(const Tensor &input, const TensorOptions &options = {}) {
    const ct_zeros_like_options filled = {sizeof(ct_zeros_like_options), detail::c_dtype(options.dtype_),
                                          options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_zeros_like_with(input.handle(), &filled));
}

} // namespace corten

namespace corten::autograd {

/* As backward, from several tensors at once. */
inline void backward(const TensorList &tensors, const detail::Optional<TensorList> &grad_tensors = {},
                     const detail::Optional<detail::Flag> &retain_graph = false) {
    const ct_autograd_backward_options filled = {sizeof(ct_autograd_backward_options), grad_tensors.c(),
                                                 retain_graph.c(), CT_NONE};
    detail::Call().check(ct_autograd_backward_with(tensors.c(), &filled));
}
inline void backward(const TensorList &tensors, const autograd::BackwardOptions &options) {
    const ct_autograd_backward_options filled = options.c_options();
    detail::Call().check(ct_autograd_backward_with(tensors.c(), &filled));
}

/* Runs `function` and keeps none of its intermediate values. Backward runs it again, with the same random
 * numbers. */
inline std::vector<Tensor> checkpoint(const Function &function, const TensorList &inputs) {
    return detail::Call().take<std::vector<Tensor>>(ct_checkpoint(function.handle(), inputs.c()));
}

/* Gives the gradient of each input, and changes none. With `create_graph` they are recorded in turn, and the
 * graph is kept. An input that is not reached is an error, unless it is allowed (none) or materialised
 * (zeros). */
inline std::vector<Tensor> grad(const TensorList &outputs, const TensorList &inputs,
                                const detail::Optional<TensorList> &grad_outputs = {},
                                const detail::Optional<detail::Flag> &retain_graph = {},
                                const detail::Flag &create_graph = false) {
    const ct_autograd_grad_options filled = {
        sizeof(ct_autograd_grad_options), grad_outputs.c(), retain_graph.c(), create_graph.c(), false, false};
    return detail::Call().take<std::vector<Tensor>>(ct_autograd_grad_with(outputs.c(), inputs.c(), &filled));
}
inline std::vector<Tensor> grad(const TensorList &outputs, const TensorList &inputs,
                                const autograd::GradOptions &options) {
    const ct_autograd_grad_options filled = options.c_options();
    return detail::Call().take<std::vector<Tensor>>(ct_autograd_grad_with(outputs.c(), inputs.c(), &filled));
}

/* Fails, naming an element, unless the gradients by the inputs that require grad match finite differences. It
 * moves each element in turn and puts it back. The defaults suit float64. */
inline void gradcheck(const Function &func, const TensorList &inputs, double eps = 1e-06) {
    const ct_gradcheck_options filled = {sizeof(ct_gradcheck_options), eps, 1e-05, 0.001};
    detail::Call().check(ct_gradcheck_with(func.handle(), inputs.c(), &filled));
}
inline void gradcheck(const Function &func, const TensorList &inputs,
                      const autograd::GradcheckOptions &options) {
    const ct_gradcheck_options filled = options.c_options();
    detail::Call().check(ct_gradcheck_with(func.handle(), inputs.c(), &filled));
}

/* As gradcheck, for the gradients of the gradients. */
inline void gradgradcheck(const Function &func, const TensorList &inputs, double eps = 1e-06) {
    const ct_gradgradcheck_options filled = {sizeof(ct_gradgradcheck_options), eps, 1e-05, 0.001};
    detail::Call().check(ct_gradgradcheck_with(func.handle(), inputs.c(), &filled));
}
inline void gradgradcheck(const Function &func, const TensorList &inputs,
                          const autograd::GradgradcheckOptions &options) {
    const ct_gradgradcheck_options filled = options.c_options();
    detail::Call().check(ct_gradgradcheck_with(func.handle(), inputs.c(), &filled));
}

/* The jacobian of the gradient of a function that gives one number. */
inline std::vector<Tensor> hessian(const Function &func, const TensorList &inputs,
                                   const detail::Flag &create_graph = false) {
    const ct_hessian_options filled = {sizeof(ct_hessian_options), create_graph.c()};
    return detail::Call().take<std::vector<Tensor>>(ct_hessian_with(func.handle(), inputs.c(), &filled));
}

/* func(inputs), which is one number, and its Hessian times `v`. */
inline OutputsProductsResult hvp(const Function &func, const TensorList &inputs,
                                 const detail::Optional<TensorList> &v = {},
                                 const detail::Flag &create_graph = false) {
    const ct_hvp_options filled = {sizeof(ct_hvp_options), v.c(), create_graph.c()};
    return detail::Call().take<OutputsProductsResult>(ct_hvp_with(func.handle(), inputs.c(), &filled));
}
inline OutputsProductsResult hvp(const Function &func, const TensorList &inputs,
                                 const autograd::HvpOptions &options) {
    const ct_hvp_options filled = options.c_options();
    return detail::Call().take<OutputsProductsResult>(ct_hvp_with(func.handle(), inputs.c(), &filled));
}

/* For each output in turn, its derivatives by each input, shaped as the output and then the input. */
inline std::vector<Tensor> jacobian(const Function &func, const TensorList &inputs,
                                    const detail::Flag &create_graph = false) {
    const ct_jacobian_options filled = {sizeof(ct_jacobian_options), create_graph.c()};
    return detail::Call().take<std::vector<Tensor>>(ct_jacobian_with(func.handle(), inputs.c(), &filled));
}

/* func(inputs), and how fast each output changes as the inputs move along `v`. */
inline OutputsProductsResult jvp(const Function &func, const TensorList &inputs,
                                 const detail::Optional<TensorList> &v = {},
                                 const detail::Flag &create_graph = false) {
    const ct_jvp_options filled = {sizeof(ct_jvp_options), v.c(), create_graph.c()};
    return detail::Call().take<OutputsProductsResult>(ct_jvp_with(func.handle(), inputs.c(), &filled));
}
inline OutputsProductsResult jvp(const Function &func, const TensorList &inputs,
                                 const autograd::JvpOptions &options) {
    const ct_jvp_options filled = options.c_options();
    return detail::Call().take<OutputsProductsResult>(ct_jvp_with(func.handle(), inputs.c(), &filled));
}

/* Makes an op of your own: gives back `outputs`, which you computed from `inputs`, with a history. `backward`
 * gets each output's gradient and then the `saved` tensors, and gives a gradient or none for each input. */
inline std::vector<Tensor> record(const TensorList &outputs, const TensorList &inputs,
                                  const Function &backward, const detail::Optional<TensorList> &saved = {}) {
    const ct_autograd_record_options filled = {sizeof(ct_autograd_record_options), saved.c(), "function"};
    return detail::Call().take<std::vector<Tensor>>(
        ct_autograd_record_with(outputs.c(), inputs.c(), backward.handle(), &filled));
}
inline std::vector<Tensor> record(const TensorList &outputs, const TensorList &inputs,
                                  const Function &backward, const autograd::RecordOptions &options) {
    const ct_autograd_record_options filled = options.c_options();
    return detail::Call().take<std::vector<Tensor>>(
        ct_autograd_record_with(outputs.c(), inputs.c(), backward.handle(), &filled));
}

/* func(inputs), and for each input its gradient, with `v` weighting the outputs. Without `v`, each has one
 * element. */
inline OutputsProductsResult vjp(const Function &func, const TensorList &inputs,
                                 const detail::Optional<TensorList> &v = {},
                                 const detail::Flag &create_graph = false) {
    const ct_vjp_options filled = {sizeof(ct_vjp_options), v.c(), create_graph.c()};
    return detail::Call().take<OutputsProductsResult>(ct_vjp_with(func.handle(), inputs.c(), &filled));
}
inline OutputsProductsResult vjp(const Function &func, const TensorList &inputs,
                                 const autograd::VjpOptions &options) {
    const ct_vjp_options filled = options.c_options();
    return detail::Call().take<OutputsProductsResult>(ct_vjp_with(func.handle(), inputs.c(), &filled));
}

} // namespace corten::autograd

namespace corten::compiler {

/* Calls `function` once, with none of its ops run, and gives a plan that does their work on the same tensors.
 */
inline Plan capture(const Function &function, const TensorList &inputs) {
    return detail::Call().take<Plan>(ct_capture(function.handle(), inputs.c()));
}

/* Runs `function` in a fused scope, and gives the plans that did its work, to be shown. */
inline Plan explain(const Function &function, const TensorList &inputs) {
    return detail::Call().take<Plan>(ct_explain(function.handle(), inputs.c()));
}

/* Whether this thread's ops are put off, to be run together. */
inline bool is_enabled() { return detail::Call().take<bool>(ct_is_fusion_enabled()); }

/* Starts or stops fusing on this thread. Stopping runs what is waiting, and reports its first failure. */
inline void set_enabled(const detail::Flag &enabled) {
    detail::Call().check(ct_set_fusion_enabled(enabled.c()));
}

} // namespace corten::compiler

namespace corten::distributed {

/* The ranks' tensors, stacked along a new first dimension. */
inline Tensor all_gather(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_dist_all_gather(input.handle()));
}

/* Combines the ranks' tensors, element by element, and overwrites each with the result. */
inline Tensor all_reduce(const Tensor &tensor, const detail::Text &op = "sum") {
    const ct_dist_all_reduce_inplace_options filled = {sizeof(ct_dist_all_reduce_inplace_options), op.c()};
    detail::Call().check(ct_dist_all_reduce_with_(tensor.handle(), &filled));
    return tensor;
}

/* As data_parallel, for tensors that are in no module. The wrapper has no child. */
inline nn::Module average_gradients(const TensorList &parameters, const TensorList &buffers,
                                    double bucket_cap_mb = 25.0) {
    const ct_dist_average_gradients_options filled = {sizeof(ct_dist_average_gradients_options),
                                                      bucket_cap_mb};
    return detail::Call().take<nn::Module>(
        ct_dist_average_gradients_with(parameters.c(), buffers.c(), &filled));
}

/* Waits until every rank has called it. */
inline void barrier() { detail::Call().check(ct_dist_barrier()); }

/* Overwrites each rank's tensor with that of rank `src`. */
inline Tensor broadcast(const Tensor &tensor, int64_t src = 0) {
    const ct_dist_broadcast_inplace_options filled = {sizeof(ct_dist_broadcast_inplace_options), src};
    detail::Call().check(ct_dist_broadcast_with_(tensor.handle(), &filled));
    return tensor;
}

/* Gives every rank the parameters and buffers of rank 0. While the wrapper lives, each backward averages the
 * parameters' gradients over the ranks. Its one child is named "module". */
inline nn::Module data_parallel(const nn::Module &module, double bucket_cap_mb = 25.0) {
    const ct_dist_data_parallel_options filled = {sizeof(ct_dist_data_parallel_options), bucket_cap_mb};
    return detail::Call().take<nn::Module>(ct_dist_data_parallel_with(module.handle(), &filled));
}

/* Waits for the other ranks to do the same, and leaves the job for good. A process that exits with status 0
 * does so by itself. */
inline void finalize() { detail::Call().check(ct_dist_finalize()); }

/* This process's number, from 0. */
inline int64_t get_rank() { return detail::Call().take<int64_t>(ct_dist_rank()); }

/* How many ranks there are. */
inline int64_t get_world_size() { return detail::Call().take<int64_t>(ct_dist_world_size()); }

/* Joins the ranks that an MPI launcher started; with no launcher this process is the only rank. The other
 * calls here do so too, at first use. */
inline void init() { detail::Call().check(ct_dist_init()); }

/* Overwrites the tensor with the next one that rank `src` sends, which must have its shape and dtype. */
inline Tensor recv(const Tensor &tensor, int64_t src) {
    detail::Call().check(ct_dist_recv_(tensor.handle(), src));
    return tensor;
}

/* Combines the ranks' tensors, cuts the first dimension into equal parts, and gives each rank its own. */
inline Tensor reduce_scatter(const Tensor &input, const detail::Text &op = "sum") {
    const ct_dist_reduce_scatter_options filled = {sizeof(ct_dist_reduce_scatter_options), op.c()};
    return detail::Call().take<Tensor>(ct_dist_reduce_scatter_with(input.handle(), &filled));
}

/* Sends a tensor to rank `dst`. It may wait until that rank receives it. */
inline void send(const Tensor &tensor, int64_t dst) {
    detail::Call().check(ct_dist_send(tensor.handle(), dst));
}

/* While it is off, gradients gather on each rank alone. The next backward with it on averages them all. */
inline void set_sync(const nn::Module &wrapper, const detail::Flag &enabled) {
    detail::Call().check(ct_dist_set_sync(wrapper.handle(), enabled.c()));
}

} // namespace corten::distributed

namespace corten::fft {

/* The discrete Fourier transform along `dim`, cut or padded with zeros to `n` first. `norm` says which
 * direction divides by n, by default the backward one; with "ortho" both divide by its root. */
inline Tensor fft(const Tensor &input, std::optional<int64_t> n = {}, int64_t dim = -1,
                  const detail::Optional<detail::Text> &norm = {}) {
    const ct_fft_fft_options filled = {sizeof(ct_fft_fft_options), detail::c_int(n), dim, norm.c()};
    return detail::Call().take<Tensor>(ct_fft_fft_with(input.handle(), &filled));
}
inline Tensor fft(const Tensor &input, const fft::FftOptions &options) {
    const ct_fft_fft_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_fft_fft_with(input.handle(), &filled));
}

/* As fft_fftn, by default over the last two dimensions. */
inline Tensor fft2(const Tensor &input, const detail::Optional<Ints> &s = {}, const Ints &dim = {-2, -1},
                   const detail::Optional<detail::Text> &norm = {}) {
    const ct_fft_fft2_options filled = {sizeof(ct_fft_fft2_options), s.c(), dim.c(), norm.c()};
    return detail::Call().take<Tensor>(ct_fft_fft2_with(input.handle(), &filled));
}
inline Tensor fft2(const Tensor &input, const fft::Fft2Options &options) {
    const ct_fft_fft2_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_fft_fft2_with(input.handle(), &filled));
}

/* The frequency of each term of fft, for `n` samples that are `d` apart. */
inline Tensor fftfreq(int64_t n, double d = 1.0, const TensorOptions &options = {}) {
    const ct_fft_fftfreq_options filled = {sizeof(ct_fft_fftfreq_options), d, detail::c_dtype(options.dtype_),
                                           options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_fft_fftfreq_with(n, &filled));
}
inline Tensor fftfreq(int64_t n, const TensorOptions &options) {
    const ct_fft_fftfreq_options filled = {sizeof(ct_fft_fftfreq_options), 1.0,
                                           detail::c_dtype(options.dtype_), options.device_.c(),
                                           options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_fft_fftfreq_with(n, &filled));
}
inline Tensor fftfreq(int64_t n, const fft::FftfreqOptions &options) {
    const ct_fft_fftfreq_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_fft_fftfreq_with(n, &filled));
}

/* fft_fft over several dimensions: by default all, or as many last ones as `s` has sizes. A size of -1 is the
 * input's own. A real transform halves only the last. */
inline Tensor fftn(const Tensor &input, const detail::Optional<Ints> &s = {},
                   const detail::Optional<Ints> &dim = {}, const detail::Optional<detail::Text> &norm = {}) {
    const ct_fft_fftn_options filled = {sizeof(ct_fft_fftn_options), s.c(), dim.c(), norm.c()};
    return detail::Call().take<Tensor>(ct_fft_fftn_with(input.handle(), &filled));
}
inline Tensor fftn(const Tensor &input, const fft::FftnOptions &options) {
    const ct_fft_fftn_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_fft_fftn_with(input.handle(), &filled));
}

/* Moves the term of frequency 0 to the middle. */
inline Tensor fftshift(const Tensor &input, const detail::Optional<Ints> &dim = {}) {
    const ct_fft_fftshift_options filled = {sizeof(ct_fft_fftshift_options), dim.c()};
    return detail::Call().take<Tensor>(ct_fft_fftshift_with(input.handle(), &filled));
}

/* The real spectrum of a Hermitian signal, from its first half. */
inline Tensor hfft(const Tensor &input, std::optional<int64_t> n = {}, int64_t dim = -1,
                   const detail::Optional<detail::Text> &norm = {}) {
    const ct_fft_hfft_options filled = {sizeof(ct_fft_hfft_options), detail::c_int(n), dim, norm.c()};
    return detail::Call().take<Tensor>(ct_fft_hfft_with(input.handle(), &filled));
}
inline Tensor hfft(const Tensor &input, const fft::HfftOptions &options) {
    const ct_fft_hfft_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_fft_hfft_with(input.handle(), &filled));
}

/* The inverse of fft. */
inline Tensor ifft(const Tensor &input, std::optional<int64_t> n = {}, int64_t dim = -1,
                   const detail::Optional<detail::Text> &norm = {}) {
    const ct_fft_ifft_options filled = {sizeof(ct_fft_ifft_options), detail::c_int(n), dim, norm.c()};
    return detail::Call().take<Tensor>(ct_fft_ifft_with(input.handle(), &filled));
}
inline Tensor ifft(const Tensor &input, const fft::IfftOptions &options) {
    const ct_fft_ifft_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_fft_ifft_with(input.handle(), &filled));
}

/* As fft_ifftn, by default over the last two dimensions. */
inline Tensor ifft2(const Tensor &input, const detail::Optional<Ints> &s = {}, const Ints &dim = {-2, -1},
                    const detail::Optional<detail::Text> &norm = {}) {
    const ct_fft_ifft2_options filled = {sizeof(ct_fft_ifft2_options), s.c(), dim.c(), norm.c()};
    return detail::Call().take<Tensor>(ct_fft_ifft2_with(input.handle(), &filled));
}
inline Tensor ifft2(const Tensor &input, const fft::Ifft2Options &options) {
    const ct_fft_ifft2_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_fft_ifft2_with(input.handle(), &filled));
}

/* fft_ifft over several dimensions: by default all, or as many last ones as `s` has sizes. A size of -1 is
 * the input's own. A real transform halves only the last. */
inline Tensor ifftn(const Tensor &input, const detail::Optional<Ints> &s = {},
                    const detail::Optional<Ints> &dim = {}, const detail::Optional<detail::Text> &norm = {}) {
    const ct_fft_ifftn_options filled = {sizeof(ct_fft_ifftn_options), s.c(), dim.c(), norm.c()};
    return detail::Call().take<Tensor>(ct_fft_ifftn_with(input.handle(), &filled));
}
inline Tensor ifftn(const Tensor &input, const fft::IfftnOptions &options) {
    const ct_fft_ifftn_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_fft_ifftn_with(input.handle(), &filled));
}

/* The inverse of fftshift. */
inline Tensor ifftshift(const Tensor &input, const detail::Optional<Ints> &dim = {}) {
    const ct_fft_ifftshift_options filled = {sizeof(ct_fft_ifftshift_options), dim.c()};
    return detail::Call().take<Tensor>(ct_fft_ifftshift_with(input.handle(), &filled));
}

/* The inverse of hfft. */
inline Tensor ihfft(const Tensor &input, std::optional<int64_t> n = {}, int64_t dim = -1,
                    const detail::Optional<detail::Text> &norm = {}) {
    const ct_fft_ihfft_options filled = {sizeof(ct_fft_ihfft_options), detail::c_int(n), dim, norm.c()};
    return detail::Call().take<Tensor>(ct_fft_ihfft_with(input.handle(), &filled));
}
inline Tensor ihfft(const Tensor &input, const fft::IhfftOptions &options) {
    const ct_fft_ihfft_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_fft_ihfft_with(input.handle(), &filled));
}

/* The inverse of rfft, with `n` results: by default twice one less than the terms. */
inline Tensor irfft(const Tensor &input, std::optional<int64_t> n = {}, int64_t dim = -1,
                    const detail::Optional<detail::Text> &norm = {}) {
    const ct_fft_irfft_options filled = {sizeof(ct_fft_irfft_options), detail::c_int(n), dim, norm.c()};
    return detail::Call().take<Tensor>(ct_fft_irfft_with(input.handle(), &filled));
}
inline Tensor irfft(const Tensor &input, const fft::IrfftOptions &options) {
    const ct_fft_irfft_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_fft_irfft_with(input.handle(), &filled));
}

/* As fft_irfftn, by default over the last two dimensions. */
inline Tensor irfft2(const Tensor &input, const detail::Optional<Ints> &s = {}, const Ints &dim = {-2, -1},
                     const detail::Optional<detail::Text> &norm = {}) {
    const ct_fft_irfft2_options filled = {sizeof(ct_fft_irfft2_options), s.c(), dim.c(), norm.c()};
    return detail::Call().take<Tensor>(ct_fft_irfft2_with(input.handle(), &filled));
}
inline Tensor irfft2(const Tensor &input, const fft::Irfft2Options &options) {
    const ct_fft_irfft2_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_fft_irfft2_with(input.handle(), &filled));
}

/* fft_irfft over several dimensions: by default all, or as many last ones as `s` has sizes. A size of -1 is
 * the input's own. A real transform halves only the last. */
inline Tensor irfftn(const Tensor &input, const detail::Optional<Ints> &s = {},
                     const detail::Optional<Ints> &dim = {},
                     const detail::Optional<detail::Text> &norm = {}) {
    const ct_fft_irfftn_options filled = {sizeof(ct_fft_irfftn_options), s.c(), dim.c(), norm.c()};
    return detail::Call().take<Tensor>(ct_fft_irfftn_with(input.handle(), &filled));
}
inline Tensor irfftn(const Tensor &input, const fft::IrfftnOptions &options) {
    const ct_fft_irfftn_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_fft_irfftn_with(input.handle(), &filled));
}

/* The first n / 2 + 1 terms of the fft of real numbers, which determine the rest. */
inline Tensor rfft(const Tensor &input, std::optional<int64_t> n = {}, int64_t dim = -1,
                   const detail::Optional<detail::Text> &norm = {}) {
    const ct_fft_rfft_options filled = {sizeof(ct_fft_rfft_options), detail::c_int(n), dim, norm.c()};
    return detail::Call().take<Tensor>(ct_fft_rfft_with(input.handle(), &filled));
}
inline Tensor rfft(const Tensor &input, const fft::RfftOptions &options) {
    const ct_fft_rfft_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_fft_rfft_with(input.handle(), &filled));
}

/* As fft_rfftn, by default over the last two dimensions. */
inline Tensor rfft2(const Tensor &input, const detail::Optional<Ints> &s = {}, const Ints &dim = {-2, -1},
                    const detail::Optional<detail::Text> &norm = {}) {
    const ct_fft_rfft2_options filled = {sizeof(ct_fft_rfft2_options), s.c(), dim.c(), norm.c()};
    return detail::Call().take<Tensor>(ct_fft_rfft2_with(input.handle(), &filled));
}
inline Tensor rfft2(const Tensor &input, const fft::Rfft2Options &options) {
    const ct_fft_rfft2_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_fft_rfft2_with(input.handle(), &filled));
}

/* The frequency of each term of rfft, for `n` samples that are `d` apart. */
inline Tensor rfftfreq(int64_t n, double d = 1.0, const TensorOptions &options = {}) {
    const ct_fft_rfftfreq_options filled = {sizeof(ct_fft_rfftfreq_options), d,
                                            detail::c_dtype(options.dtype_), options.device_.c(),
                                            options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_fft_rfftfreq_with(n, &filled));
}
inline Tensor rfftfreq(int64_t n, const TensorOptions &options) {
    const ct_fft_rfftfreq_options filled = {sizeof(ct_fft_rfftfreq_options), 1.0,
                                            detail::c_dtype(options.dtype_), options.device_.c(),
                                            options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_fft_rfftfreq_with(n, &filled));
}
inline Tensor rfftfreq(int64_t n, const fft::RfftfreqOptions &options) {
    const ct_fft_rfftfreq_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_fft_rfftfreq_with(n, &filled));
}

/* fft_rfft over several dimensions: by default all, or as many last ones as `s` has sizes. A size of -1 is
 * the input's own. A real transform halves only the last. */
inline Tensor rfftn(const Tensor &input, const detail::Optional<Ints> &s = {},
                    const detail::Optional<Ints> &dim = {}, const detail::Optional<detail::Text> &norm = {}) {
    const ct_fft_rfftn_options filled = {sizeof(ct_fft_rfftn_options), s.c(), dim.c(), norm.c()};
    return detail::Call().take<Tensor>(ct_fft_rfftn_with(input.handle(), &filled));
}
inline Tensor rfftn(const Tensor &input, const fft::RfftnOptions &options) {
    const ct_fft_rfftn_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_fft_rfftn_with(input.handle(), &filled));
}

} // namespace corten::fft

namespace corten::linalg {

/* The lower triangular L with A = L L^H, from the lower triangle of a positive-definite A. With `upper`, L^H,
 * from the upper. */
inline Tensor cholesky(const Tensor &A, const detail::Flag &upper = false) {
    const ct_linalg_cholesky_options filled = {sizeof(ct_linalg_cholesky_options), upper.c()};
    return detail::Call().take<Tensor>(ct_linalg_cholesky_with(A.handle(), &filled));
}

/* As cholesky, but a matrix that is not positive-definite is no failure: its `info` is the order of its first
 * minor that is not. */
inline CholeskyExResult cholesky_ex(const Tensor &A, const detail::Flag &upper = false) {
    const ct_linalg_cholesky_ex_options filled = {sizeof(ct_linalg_cholesky_ex_options), upper.c(), false};
    return detail::Call().take<CholeskyExResult>(ct_linalg_cholesky_ex_with(A.handle(), &filled));
}
inline CholeskyExResult cholesky_ex(const Tensor &A, const linalg::CholeskyExOptions &options) {
    const ct_linalg_cholesky_ex_options filled = options.c_options();
    return detail::Call().take<CholeskyExResult>(ct_linalg_cholesky_ex_with(A.handle(), &filled));
}

/* The condition number: a matrix's norm times its inverse's, by default in the 2-norm. */
inline Tensor cond(const Tensor &A, std::optional<double> p = {}) {
    const ct_linalg_cond_options filled = {sizeof(ct_linalg_cond_options), detail::c_float(p), NULL};
    return detail::Call().take<Tensor>(ct_linalg_cond_with(A.handle(), &filled));
}
inline Tensor cond(const Tensor &A, const linalg::CondOptions &options) {
    const ct_linalg_cond_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_linalg_cond_with(A.handle(), &filled));
}
inline Tensor cond(const Tensor &A, const detail::Text &p) {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("linalg.cond", {{"A", A.handle()}, {"p", p.c()}}));
}

/* As cross. */
inline Tensor cross(const Tensor &input, const Tensor &other, int64_t dim = -1) {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>(
        "linalg.cross", {{"input", input.handle()}, {"other", other.handle()}, {"dim", dim}}));
}

using corten::det;

/* As diagonal. */
inline Tensor diagonal(const Tensor &A, int64_t offset = 0, int64_t dim1 = -2, int64_t dim2 = -1) {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>(
        "linalg.diagonal", {{"A", A.handle()}, {"offset", offset}, {"dim1", dim1}, {"dim2", dim2}}));
}

/* The complex eigenvalues of a square matrix, and its eigenvectors as columns of norm 1. */
inline EigResult eig(const Tensor &A) { return detail::Call().take<EigResult>(ct_linalg_eig(A.handle())); }

/* The ascending eigenvalues of a Hermitian matrix, of which one triangle is read, and its eigenvectors as
 * columns. */
inline EigResult eigh(const Tensor &A, const detail::Text &UPLO = "L") {
    const ct_linalg_eigh_options filled = {sizeof(ct_linalg_eigh_options), UPLO.c()};
    return detail::Call().take<EigResult>(ct_linalg_eigh_with(A.handle(), &filled));
}

/* The eigenvalues of eig. */
inline Tensor eigvals(const Tensor &A) { return detail::Call().take<Tensor>(ct_linalg_eigvals(A.handle())); }

/* The eigenvalues of eigh. */
inline Tensor eigvalsh(const Tensor &A, const detail::Text &UPLO = "L") {
    const ct_linalg_eigvalsh_options filled = {sizeof(ct_linalg_eigvalsh_options), UPLO.c()};
    return detail::Call().take<Tensor>(ct_linalg_eigvalsh_with(A.handle(), &filled));
}

/* The inverse. */
inline Tensor inv(const Tensor &A) { return detail::Call().take<Tensor>(ct_linalg_inv(A.handle())); }

/* As inv, but a singular matrix gives NaN, and as `info` the first zero pivot, counted from 1. */
inline InvExResult inv_ex(const Tensor &A, const detail::Flag &check_errors = false) {
    const ct_linalg_inv_ex_options filled = {sizeof(ct_linalg_inv_ex_options), check_errors.c()};
    return detail::Call().take<InvExResult>(ct_linalg_inv_ex_with(A.handle(), &filled));
}

/* The X of least norm among those that minimise the norm of A X - B, by the SVD whatever the `driver`.
 * Singular values up to `rcond` times the largest count as 0; by default it is the precision times the longer
 * side, but for a very tall or wide A grows only as its root. The residuals are empty unless each A is tall
 * and of full rank. */
inline LstsqResult lstsq(const Tensor &A, const Tensor &B, std::optional<double> rcond = {}) {
    const ct_linalg_lstsq_options filled = {sizeof(ct_linalg_lstsq_options), detail::c_float(rcond), NULL};
    return detail::Call().take<LstsqResult>(ct_linalg_lstsq_with(A.handle(), B.handle(), &filled));
}
inline LstsqResult lstsq(const Tensor &A, const Tensor &B, const linalg::LstsqOptions &options) {
    const ct_linalg_lstsq_options filled = options.c_options();
    return detail::Call().take<LstsqResult>(ct_linalg_lstsq_with(A.handle(), B.handle(), &filled));
}

/* A = P L U, by partial pivoting, which cannot be turned off. */
inline LUResult lu(const Tensor &A, const detail::Flag &pivot = true) {
    const ct_linalg_lu_options filled = {sizeof(ct_linalg_lu_options), pivot.c()};
    return detail::Call().take<LUResult>(ct_linalg_lu_with(A.handle(), &filled));
}

/* L and U in one matrix, and LAPACK's swaps of rows, counted from 1. */
inline LuFactorResult lu_factor(const Tensor &A, const detail::Flag &pivot = true) {
    const ct_linalg_lu_factor_options filled = {sizeof(ct_linalg_lu_factor_options), pivot.c()};
    return detail::Call().take<LuFactorResult>(ct_linalg_lu_factor_with(A.handle(), &filled));
}

/* As solve, from what lu_factor gave. */
inline Tensor lu_solve(const Tensor &LU, const Tensor &pivots, const Tensor &B,
                       const detail::Flag &left = true) {
    const ct_linalg_lu_solve_options filled = {sizeof(ct_linalg_lu_solve_options), left.c(), false};
    return detail::Call().take<Tensor>(
        ct_linalg_lu_solve_with(LU.handle(), pivots.handle(), B.handle(), &filled));
}
inline Tensor lu_solve(const Tensor &LU, const Tensor &pivots, const Tensor &B,
                       const linalg::LuSolveOptions &options) {
    const ct_linalg_lu_solve_options filled = options.c_options();
    return detail::Call().take<Tensor>(
        ct_linalg_lu_solve_with(LU.handle(), pivots.handle(), B.handle(), &filled));
}

using corten::matmul;

using corten::matrix_exp;

/* With `ord` 1, 2 or infinity, the largest column sum, singular value or row sum; with its negative, the
 * least. Otherwise the Frobenius norm, or the one `named`. */
inline Tensor matrix_norm(const Tensor &A, std::optional<double> ord = {}, const Ints &dim = {-2, -1},
                          const detail::Flag &keepdim = false) {
    const ct_linalg_matrix_norm_options filled = {
        sizeof(ct_linalg_matrix_norm_options), detail::c_float(ord), dim.c(), keepdim.c(), CT_NO_DTYPE, NULL};
    return detail::Call().take<Tensor>(ct_linalg_matrix_norm_with(A.handle(), &filled));
}
inline Tensor matrix_norm(const Tensor &A, const linalg::MatrixNormOptions &options) {
    const ct_linalg_matrix_norm_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_linalg_matrix_norm_with(A.handle(), &filled));
}
inline Tensor matrix_norm(const Tensor &A, const detail::Text &ord, const Ints &dim = {-2, -1},
                          const detail::Flag &keepdim = false, std::optional<Dtype> dtype = {}) {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("linalg.matrix_norm", {{"A", A.handle()},
                                                            {"ord", ord.c()},
                                                            {"dim", dim.c()},
                                                            {"keepdim", keepdim.c() != 0},
                                                            {"dtype", detail::c_dtype(dtype)}}));
}

using corten::matrix_power;

/* How many singular values pinv would keep. */
inline Tensor matrix_rank(const Tensor &A) {
    const ct_linalg_matrix_rank_options filled = {sizeof(ct_linalg_matrix_rank_options), CT_NONE, CT_NONE,
                                                  false};
    return detail::Call().take<Tensor>(ct_linalg_matrix_rank_with(A.handle(), &filled));
}
inline Tensor matrix_rank(const Tensor &A, const linalg::MatrixRankOptions &options) {
    const ct_linalg_matrix_rank_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_linalg_matrix_rank_with(A.handle(), &filled));
}
inline Tensor matrix_rank(const Tensor &A, const Scalar &tol, const detail::Flag &hermitian = false) {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>(
        "linalg.matrix_rank", {{"A", A.handle()}, {"tol", tol.c()}, {"hermitian", hermitian.c() != 0}}));
}

/* The product of matrices, in the order that costs least. The first and the last may be vectors. */
inline Tensor multi_dot(const TensorList &tensors) {
    return detail::Call().take<Tensor>(ct_linalg_multi_dot(tensors.c()));
}

/* matrix_norm over two dimensions, or vector_norm over one. With neither `ord` nor `dim`, the 2-norm of all
 * the elements. */
inline Tensor norm(const Tensor &A, std::optional<double> ord = {}, const detail::Optional<Ints> &dim = {},
                   const detail::Flag &keepdim = false) {
    const ct_linalg_norm_options filled = {
        sizeof(ct_linalg_norm_options), detail::c_float(ord), dim.c(), keepdim.c(), CT_NO_DTYPE, NULL};
    return detail::Call().take<Tensor>(ct_linalg_norm_with(A.handle(), &filled));
}
inline Tensor norm(const Tensor &A, const linalg::NormOptions &options) {
    const ct_linalg_norm_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_linalg_norm_with(A.handle(), &filled));
}
inline Tensor norm(const Tensor &A, const detail::Text &ord, const detail::Optional<Ints> &dim = {},
                   const detail::Flag &keepdim = false, std::optional<Dtype> dtype = {}) {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("linalg.norm", {{"A", A.handle()},
                                                     {"ord", ord.c()},
                                                     {"dim", dim.c()},
                                                     {"keepdim", keepdim.c() != 0},
                                                     {"dtype", detail::c_dtype(dtype)}}));
}

/* The pseudo-inverse. Singular values up to max(atol, rtol times the largest) count as 0; by default rtol is
 * the longer side times the precision. */
inline Tensor pinv(const Tensor &A) {
    const ct_linalg_pinv_options filled = {sizeof(ct_linalg_pinv_options), CT_NONE, CT_NONE, false};
    return detail::Call().take<Tensor>(ct_linalg_pinv_with(A.handle(), &filled));
}
inline Tensor pinv(const Tensor &A, const linalg::PinvOptions &options) {
    const ct_linalg_pinv_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_linalg_pinv_with(A.handle(), &filled));
}
inline Tensor pinv(const Tensor &A, const Scalar &rcond, const detail::Flag &hermitian = false) {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>(
        "linalg.pinv", {{"A", A.handle()}, {"rcond", rcond.c()}, {"hermitian", hermitian.c() != 0}}));
}

/* A = Q R, with orthonormal columns in Q. "complete" makes Q square, and "r" leaves it empty. */
inline QRResult qr(const Tensor &A, const detail::Text &mode = "reduced") {
    const ct_linalg_qr_options filled = {sizeof(ct_linalg_qr_options), mode.c()};
    return detail::Call().take<QRResult>(ct_linalg_qr_with(A.handle(), &filled));
}

using corten::slogdet;

/* X with A X = B, or without `left` X A = B. B is a vector for each matrix if it has one dimension, or the
 * shape of A without its last. */
inline Tensor solve(const Tensor &A, const Tensor &B, const detail::Flag &left = true) {
    const ct_linalg_solve_options filled = {sizeof(ct_linalg_solve_options), left.c()};
    return detail::Call().take<Tensor>(ct_linalg_solve_with(A.handle(), B.handle(), &filled));
}

/* The same for solve. */
inline SolveExResult solve_ex(const Tensor &A, const Tensor &B, const detail::Flag &left = true) {
    const ct_linalg_solve_ex_options filled = {sizeof(ct_linalg_solve_ex_options), left.c(), false};
    return detail::Call().take<SolveExResult>(ct_linalg_solve_ex_with(A.handle(), B.handle(), &filled));
}
inline SolveExResult solve_ex(const Tensor &A, const Tensor &B, const linalg::SolveExOptions &options) {
    const ct_linalg_solve_ex_options filled = options.c_options();
    return detail::Call().take<SolveExResult>(ct_linalg_solve_ex_with(A.handle(), B.handle(), &filled));
}

/* As solve, for matrices B, reading one triangle of A. `unitriangular` takes its diagonal to be 1. */
inline Tensor solve_triangular(const Tensor &A, const Tensor &B, const detail::Flag &upper,
                               const detail::Flag &left = true) {
    const ct_linalg_solve_triangular_options filled = {sizeof(ct_linalg_solve_triangular_options), left.c(),
                                                       false};
    return detail::Call().take<Tensor>(
        ct_linalg_solve_triangular_with(A.handle(), B.handle(), upper.c(), &filled));
}
inline Tensor solve_triangular(const Tensor &A, const Tensor &B, const detail::Flag &upper,
                               const linalg::SolveTriangularOptions &options) {
    const ct_linalg_solve_triangular_options filled = options.c_options();
    return detail::Call().take<Tensor>(
        ct_linalg_solve_triangular_with(A.handle(), B.handle(), upper.c(), &filled));
}

/* A = U diag(S) Vh, with S in descending order. With `full_matrices`, U and Vh are square. */
inline SVDResult svd(const Tensor &A, const detail::Flag &full_matrices = true) {
    const ct_linalg_svd_options filled = {sizeof(ct_linalg_svd_options), full_matrices.c()};
    return detail::Call().take<SVDResult>(ct_linalg_svd_with(A.handle(), &filled));
}

/* The singular values, in descending order. */
inline Tensor svdvals(const Tensor &A) { return detail::Call().take<Tensor>(ct_linalg_svdvals(A.handle())); }

/* The inverse under tensordot, of the matrix whose rows are the first `ind` dimensions. */
inline Tensor tensorinv(const Tensor &A, int64_t ind = 2) {
    const ct_linalg_tensorinv_options filled = {sizeof(ct_linalg_tensorinv_options), ind};
    return detail::Call().take<Tensor>(ct_linalg_tensorinv_with(A.handle(), &filled));
}

/* X such that tensordot(A, X) is B, after moving `dims` of A to the end. */
inline Tensor tensorsolve(const Tensor &A, const Tensor &B, const detail::Optional<Ints> &dims = {}) {
    const ct_linalg_tensorsolve_options filled = {sizeof(ct_linalg_tensorsolve_options), dims.c()};
    return detail::Call().take<Tensor>(ct_linalg_tensorsolve_with(A.handle(), B.handle(), &filled));
}

/* The powers 0 to N - 1 of each element, along a new last dimension. */
inline Tensor vander(const Tensor &x, std::optional<int64_t> N = {}) {
    const ct_linalg_vander_options filled = {sizeof(ct_linalg_vander_options), detail::c_int(N)};
    return detail::Call().take<Tensor>(ct_linalg_vander_with(x.handle(), &filled));
}

/* The sum of conj(x) * y along `dim`. */
inline Tensor vecdot(const Tensor &x, const Tensor &y, int64_t dim = -1) {
    const ct_linalg_vecdot_options filled = {sizeof(ct_linalg_vecdot_options), dim};
    return detail::Call().take<Tensor>(ct_linalg_vecdot_with(x.handle(), y.handle(), &filled));
}

/* sum(|x|^ord)^(1 / ord) over `dim`. An infinite `ord` takes the extreme magnitude, and 0 counts the nonzero
 * ones. */
inline Tensor vector_norm(const Tensor &x, double ord = 2.0, const detail::Optional<Ints> &dim = {},
                          const detail::Flag &keepdim = false) {
    const ct_linalg_vector_norm_options filled = {sizeof(ct_linalg_vector_norm_options), ord, dim.c(),
                                                  keepdim.c(), CT_NO_DTYPE};
    return detail::Call().take<Tensor>(ct_linalg_vector_norm_with(x.handle(), &filled));
}
inline Tensor vector_norm(const Tensor &x, const linalg::VectorNormOptions &options) {
    const ct_linalg_vector_norm_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_linalg_vector_norm_with(x.handle(), &filled));
}

} // namespace corten::linalg

namespace corten::nn {

/* A new leaf that shares the memory of `data`. */
inline Tensor Parameter(const Tensor &data, const detail::Flag &requires_grad = true) {
    const ct_parameter_options filled = {sizeof(ct_parameter_options), requires_grad.c()};
    return detail::Call().take<Tensor>(ct_parameter_with(data.handle(), &filled));
}

/* A module that runs a function from one tensor to one tensor. */
inline nn::Module function(const Function &function, const detail::Text &name = "Module") {
    const ct_nn_function_options filled = {sizeof(ct_nn_function_options), name.c()};
    return detail::Call().take<nn::Module>(ct_nn_function_with(function.handle(), &filled));
}

} // namespace corten::nn

namespace corten::nn::functional {

using corten::adaptive_avg_pool1d;

using corten::adaptive_avg_pool2d;

using corten::adaptive_avg_pool3d;

using corten::adaptive_max_pool1d;

using corten::adaptive_max_pool1d_with_indices;

using corten::adaptive_max_pool2d;

using corten::adaptive_max_pool2d_with_indices;

using corten::adaptive_max_pool3d;

using corten::adaptive_max_pool3d_with_indices;

using corten::affine_grid;

using corten::alpha_dropout;

using corten::alpha_dropout_;

using corten::avg_pool1d;

using corten::avg_pool2d;

using corten::avg_pool3d;

using corten::batch_norm;

using corten::bilinear;

using corten::binary_cross_entropy;

using corten::binary_cross_entropy_with_logits;

using corten::cached_attention;

using corten::celu;

using corten::celu_;

using corten::channel_shuffle;

using corten::conv1d;

using corten::conv2d;

using corten::conv3d;

using corten::conv_transpose1d;

using corten::conv_transpose2d;

using corten::conv_transpose3d;

using corten::cosine_embedding_loss;

using corten::cosine_similarity;

using corten::cross_entropy;

using corten::ctc_loss;

using corten::deform_conv2d;

using corten::dropout;

using corten::dropout1d;

using corten::dropout1d_;

using corten::dropout2d;

using corten::dropout2d_;

using corten::dropout3d;

using corten::dropout3d_;

using corten::dropout_;

using corten::elu;

using corten::elu_;

using corten::embedding;

using corten::embedding_bag;

/* Adds each column of im2col's form back into its window. */
inline Tensor fold(const Tensor &input, const Ints &output_size, const Ints &kernel_size,
                   const Ints &dilation = 1, const Ints &padding = 0, const Ints &stride = 1) {
    const ct_col2im_options filled = {sizeof(ct_col2im_options), dilation.c(), padding.c(), stride.c()};
    return detail::Call().take<Tensor>(
        ct_col2im_with(input.handle(), output_size.c(), kernel_size.c(), &filled));
}
inline Tensor fold(const Tensor &input, const Ints &output_size, const Ints &kernel_size,
                   const Col2imOptions &options) {
    const ct_col2im_options filled = options.c_options();
    return detail::Call().take<Tensor>(
        ct_col2im_with(input.handle(), output_size.c(), kernel_size.c(), &filled));
}

using corten::gaussian_nll_loss;

using corten::gelu;

using corten::glu;

using corten::grid_sample;

using corten::group_norm;

using corten::gumbel_softmax;

using corten::hardshrink;

using corten::hardsigmoid;

using corten::hardsigmoid_;

using corten::hardswish;

using corten::hardswish_;

using corten::hardtanh;

using corten::hardtanh_;

using corten::hinge_embedding_loss;

using corten::huber_loss;

using corten::instance_norm;

using corten::interpolate;

using corten::kl_div;

using corten::l1_loss;

using corten::layer_norm;

using corten::leaky_relu;

using corten::leaky_relu_;

using corten::linear;

using corten::local_response_norm;

using corten::log_softmax;

using corten::logsigmoid;

using corten::lp_pool1d;

using corten::lp_pool2d;

using corten::lp_pool3d;

using corten::margin_ranking_loss;

using corten::max_pool1d;

using corten::max_pool1d_with_indices;

using corten::max_pool2d;

using corten::max_pool2d_with_indices;

using corten::max_pool3d;

using corten::max_pool3d_with_indices;

using corten::max_unpool1d;

using corten::max_unpool2d;

using corten::max_unpool3d;

using corten::mish;

using corten::mish_;

using corten::mse_loss;

using corten::multi_margin_loss;

using corten::multilabel_margin_loss;

using corten::multilabel_soft_margin_loss;

using corten::nll_loss;

using corten::nms;

using corten::normalize;

using corten::one_hot;

using corten::pad;

using corten::pairwise_distance;

using corten::pdist;

using corten::pixel_shuffle;

using corten::pixel_unshuffle;

using corten::poisson_nll_loss;

using corten::prelu;

using corten::relu;

using corten::relu6;

using corten::relu6_;

using corten::relu_;

using corten::rms_norm;

using corten::roi_align;

using corten::rotary_embedding;

using corten::rrelu;

using corten::rrelu_;

using corten::scaled_dot_product_attention;

using corten::selu;

using corten::selu_;

using corten::sigmoid;

using corten::silu;

using corten::silu_;

using corten::smooth_l1_loss;

using corten::soft_margin_loss;

using corten::softmax;

using corten::softmin;

using corten::softplus;

using corten::softshrink;

using corten::softsign;

using corten::tanh;

using corten::tanhshrink;

using corten::threshold;

using corten::threshold_;

using corten::triplet_margin_loss;

/* Each window of input[N, C, H, W] or [C, H, W] as a column: [N, C kH kW, windows]. */
inline Tensor unfold(const Tensor &input, const Ints &kernel_size, const Ints &dilation = 1,
                     const Ints &padding = 0, const Ints &stride = 1) {
    const ct_im2col_options filled = {sizeof(ct_im2col_options), dilation.c(), padding.c(), stride.c()};
    return detail::Call().take<Tensor>(ct_im2col_with(input.handle(), kernel_size.c(), &filled));
}
inline Tensor unfold(const Tensor &input, const Ints &kernel_size, const Im2colOptions &options) {
    const ct_im2col_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_im2col_with(input.handle(), kernel_size.c(), &filled));
}

} // namespace corten::nn::functional

namespace corten::nn::init {

/* The factor that makes up for an activation's effect on the variance. */
inline double calculate_gain(const detail::Text &nonlinearity, std::optional<double> param = {}) {
    const ct_calculate_gain_options filled = {sizeof(ct_calculate_gain_options), detail::c_float(param)};
    return detail::Call().take<double>(ct_calculate_gain_with(nonlinearity.c(), &filled));
}

/* Fills a weight with normal values of variance gain^2 / fan. It is never recorded. */
inline Tensor kaiming_normal_(const Tensor &tensor, double a = 0.0, const detail::Text &mode = "fan_in",
                              const detail::Text &nonlinearity = "leaky_relu",
                              const detail::Maybe<ct_generator> &generator = {}) {
    const ct_kaiming_normal_inplace_options filled = {sizeof(ct_kaiming_normal_inplace_options), a, mode.c(),
                                                      nonlinearity.c(), generator.handle()};
    detail::Call().check(ct_kaiming_normal_with_(tensor.handle(), &filled));
    return tensor;
}
inline Tensor kaiming_normal_(const Tensor &tensor, const nn::init::KaimingNormalOptions &options) {
    const ct_kaiming_normal_inplace_options filled = options.c_options();
    detail::Call().check(ct_kaiming_normal_with_(tensor.handle(), &filled));
    return tensor;
}

/* Fills a weight with uniform values of variance gain^2 / fan. It is never recorded. */
inline Tensor kaiming_uniform_(const Tensor &tensor, double a = 0.0, const detail::Text &mode = "fan_in",
                               const detail::Text &nonlinearity = "leaky_relu",
                               const detail::Maybe<ct_generator> &generator = {}) {
    const ct_kaiming_uniform_inplace_options filled = {sizeof(ct_kaiming_uniform_inplace_options), a,
                                                       mode.c(), nonlinearity.c(), generator.handle()};
    detail::Call().check(ct_kaiming_uniform_with_(tensor.handle(), &filled));
    return tensor;
}
inline Tensor kaiming_uniform_(const Tensor &tensor, const nn::init::KaimingUniformOptions &options) {
    const ct_kaiming_uniform_inplace_options filled = options.c_options();
    detail::Call().check(ct_kaiming_uniform_with_(tensor.handle(), &filled));
    return tensor;
}

/* Fills a weight, taken as a matrix of its first dimension by the rest, with random orthonormal rows or
 * columns. It is never recorded. */
inline Tensor orthogonal_(const Tensor &tensor, double gain = 1.0,
                          const detail::Maybe<ct_generator> &generator = {}) {
    const ct_orthogonal_inplace_options filled = {sizeof(ct_orthogonal_inplace_options), gain,
                                                  generator.handle()};
    detail::Call().check(ct_orthogonal_with_(tensor.handle(), &filled));
    return tensor;
}
inline Tensor orthogonal_(const Tensor &tensor, const nn::init::OrthogonalOptions &options) {
    const ct_orthogonal_inplace_options filled = options.c_options();
    detail::Call().check(ct_orthogonal_with_(tensor.handle(), &filled));
    return tensor;
}

/* Fills with normal values that lie in [a, b]. It is never recorded, so it can initialise a parameter. */
inline Tensor trunc_normal_(const Tensor &tensor, double mean = 0.0, double std = 1.0, double a = -2.0,
                            double b = 2.0, const detail::Maybe<ct_generator> &generator = {}) {
    const ct_trunc_normal_inplace_options filled = {
        sizeof(ct_trunc_normal_inplace_options), mean, std, a, b, generator.handle()};
    detail::Call().check(ct_trunc_normal_with_(tensor.handle(), &filled));
    return tensor;
}
inline Tensor trunc_normal_(const Tensor &tensor, const nn::init::TruncNormalOptions &options) {
    const ct_trunc_normal_inplace_options filled = options.c_options();
    detail::Call().check(ct_trunc_normal_with_(tensor.handle(), &filled));
    return tensor;
}

/* Fills a weight with normal values of variance gain^2 * 2 / (fan in + fan out). It is never recorded. */
inline Tensor xavier_normal_(const Tensor &tensor, double gain = 1.0,
                             const detail::Maybe<ct_generator> &generator = {}) {
    const ct_xavier_normal_inplace_options filled = {sizeof(ct_xavier_normal_inplace_options), gain,
                                                     generator.handle()};
    detail::Call().check(ct_xavier_normal_with_(tensor.handle(), &filled));
    return tensor;
}
inline Tensor xavier_normal_(const Tensor &tensor, const nn::init::XavierNormalOptions &options) {
    const ct_xavier_normal_inplace_options filled = options.c_options();
    detail::Call().check(ct_xavier_normal_with_(tensor.handle(), &filled));
    return tensor;
}

/* Fills a weight with uniform values of variance gain^2 * 2 / (fan in + fan out). It is never recorded. */
inline Tensor xavier_uniform_(const Tensor &tensor, double gain = 1.0,
                              const detail::Maybe<ct_generator> &generator = {}) {
    const ct_xavier_uniform_inplace_options filled = {sizeof(ct_xavier_uniform_inplace_options), gain,
                                                      generator.handle()};
    detail::Call().check(ct_xavier_uniform_with_(tensor.handle(), &filled));
    return tensor;
}
inline Tensor xavier_uniform_(const Tensor &tensor, const nn::init::XavierUniformOptions &options) {
    const ct_xavier_uniform_inplace_options filled = options.c_options();
    detail::Call().check(ct_xavier_uniform_with_(tensor.handle(), &filled));
    return tensor;
}

} // namespace corten::nn::init

namespace corten::nn::utils {

/* Scales the gradients down until their joint norm is at most `max_norm`. Gives the norm that they had. */
inline Tensor clip_grad_norm_(const TensorList &parameters, double max_norm, double norm_type = 2.0,
                              const detail::Flag &error_if_nonfinite = false) {
    const ct_clip_grad_norm_inplace_options filled = {sizeof(ct_clip_grad_norm_inplace_options), norm_type,
                                                      error_if_nonfinite.c()};
    return detail::Call().take<Tensor>(ct_clip_grad_norm_with_(parameters.c(), max_norm, &filled));
}
inline Tensor clip_grad_norm_(const TensorList &parameters, double max_norm,
                              const nn::utils::ClipGradNormOptions &options) {
    const ct_clip_grad_norm_inplace_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_clip_grad_norm_with_(parameters.c(), max_norm, &filled));
}

/* Clamps each element of the gradients to [-clip_value, clip_value]. */
inline void clip_grad_value_(const TensorList &parameters, double clip_value) {
    detail::Call().check(ct_clip_grad_value_(parameters.c(), clip_value));
}

} // namespace corten::nn::utils

namespace corten::onnx {

/* The same for a function of several tensors. The metadata NAME.DIM of `inputs` frees a size and labels it,
 * and that of `output_names` names outputs by their positions. Tensors in `weights` keep their names. */
inline void export_function(const Function &function, const Dict &inputs, const detail::Text &path,
                            const detail::Maybe<ct_dict> &weights = {}) {
    const ct_onnx_export_function_options filled = {
        sizeof(ct_onnx_export_function_options), weights.handle(), CT_NONE, CT_NO_INT, 20, false};
    detail::Call().check(ct_onnx_export_function_with(function.handle(), inputs.handle(), path.c(), &filled));
}
inline void export_function(const Function &function, const Dict &inputs, const detail::Text &path,
                            const onnx::ExportFunctionOptions &options) {
    const ct_onnx_export_function_options filled = options.c_options();
    detail::Call().check(ct_onnx_export_function_with(function.handle(), inputs.handle(), path.c(), &filled));
}

/* Writes what the module does to inputs like this one as an ONNX file. The first size is free if the module
 * allows it, unless `free_batch` insists either way. Weights past 2 GiB, or with `external_data`, go in
 * PATH.data. */
inline void export_module(const nn::Module &module, const Tensor &input, const detail::Text &path,
                          const detail::Optional<detail::Flag> &free_batch = {}) {
    const ct_onnx_export_options filled = {sizeof(ct_onnx_export_options), free_batch.c(), 20, false};
    detail::Call().check(ct_onnx_export_with(module.handle(), input.handle(), path.c(), &filled));
}
inline void export_module(const nn::Module &module, const Tensor &input, const detail::Text &path,
                          const onnx::ExportModuleOptions &options) {
    const ct_onnx_export_options filled = options.c_options();
    detail::Call().check(ct_onnx_export_with(module.handle(), input.handle(), path.c(), &filled));
}

/* Each input as a tensor on "meta", in order. A free size is 1, and has its label in the metadata as
 * NAME.DIM. */
inline Dict inputs(const nn::Module &module) {
    return detail::Call().take<Dict>(ct_onnx_inputs(module.handle()));
}

/* An ONNX model as a module, whose floating initialisers are its parameters. With `dtype`, it computes in
 * that. */
inline nn::Module load(const detail::Text &path, const detail::Optional<detail::Text> &device = {},
                       std::optional<Dtype> dtype = {}) {
    const ct_onnx_load_options filled = {sizeof(ct_onnx_load_options), device.c(), detail::c_dtype(dtype)};
    return detail::Call().take<nn::Module>(ct_onnx_load_with(path.c(), &filled));
}
inline nn::Module load(const detail::Text &path, const onnx::LoadOptions &options) {
    const ct_onnx_load_options filled = options.c_options();
    return detail::Call().take<nn::Module>(ct_onnx_load_with(path.c(), &filled));
}

/* The same from a file's bytes. Any external data is in `folder`. */
inline nn::Module load_from_memory(const Span &data, const detail::Optional<detail::Text> &device = {},
                                   std::optional<Dtype> dtype = {},
                                   const detail::Optional<detail::Text> &folder = {}) {
    const ct_onnx_load_from_memory_options filled = {sizeof(ct_onnx_load_from_memory_options), device.c(),
                                                     detail::c_dtype(dtype), folder.c()};
    return detail::Call().take<nn::Module>(ct_onnx_load_from_memory_with(data.c(), &filled));
}
inline nn::Module load_from_memory(const Span &data, const onnx::LoadFromMemoryOptions &options) {
    const ct_onnx_load_from_memory_options filled = options.c_options();
    return detail::Call().take<nn::Module>(ct_onnx_load_from_memory_with(data.c(), &filled));
}

/* The texts that the file keeps beside the model, as a dict's metadata. */
inline Dict metadata(const nn::Module &module) {
    return detail::Call().take<Dict>(ct_onnx_metadata(module.handle()));
}

/* The same for the outputs. Where the file gives no shape or no dtype, the metadata has NAME.shape or
 * NAME.dtype. */
inline Dict outputs(const nn::Module &module) {
    return detail::Call().take<Dict>(ct_onnx_outputs(module.handle()));
}

/* Runs an imported model on its inputs by name, and gives its outputs by name. With one of each, `forward`
 * does too. */
inline Dict run(const nn::Module &module, const Dict &inputs) {
    return detail::Call().take<Dict>(ct_onnx_run(module.handle(), inputs.handle()));
}

} // namespace corten::onnx

namespace corten::optim {

/* Up to `max_iter` moves of L-BFGS. `closure` drops the gradients, runs backward and gives the loss. `state`
 * starts as an empty dict. Gives the first loss. If it fails, the parameters stay where the last evaluation
 * put them. */
inline Tensor lbfgs_step(const TensorList &params, const Function &closure, const Dict &state,
                         double lr = 1.0, int64_t max_iter = 20, std::optional<int64_t> max_eval = {},
                         double tolerance_grad = 1e-07, double tolerance_change = 1e-09,
                         int64_t history_size = 100,
                         const detail::Optional<detail::Text> &line_search_fn = {}) {
    const ct_optim_lbfgs_step_options filled = {sizeof(ct_optim_lbfgs_step_options),
                                                lr,
                                                max_iter,
                                                detail::c_int(max_eval),
                                                tolerance_grad,
                                                tolerance_change,
                                                history_size,
                                                line_search_fn.c(),
                                                false};
    return detail::Call().take<Tensor>(
        ct_optim_lbfgs_step_with(params.c(), closure.handle(), state.handle(), &filled));
}
inline Tensor lbfgs_step(const TensorList &params, const Function &closure, const Dict &state,
                         const optim::LbfgsStepOptions &options) {
    const ct_optim_lbfgs_step_options filled = options.c_options();
    return detail::Call().take<Tensor>(
        ct_optim_lbfgs_step_with(params.c(), closure.handle(), state.handle(), &filled));
}

} // namespace corten::optim

namespace corten::sparse {

/* Solves A x = b by conjugate gradients, for a Hermitian positive-definite matrix of any layout and b [n] or
 * [n, k]. Fails unless each residual's norm falls to max(rtol |b|, atol) within `maxiter` steps, by default
 * 10 n. */
inline Tensor cg(const Tensor &A, const Tensor &b, const detail::Maybe<ct_tensor> &x0 = {}) {
    const ct_sparse_cg_options filled = {sizeof(ct_sparse_cg_options), x0.handle(), 1e-05, 0.0, CT_NO_INT};
    return detail::Call().take<Tensor>(ct_sparse_cg_with(A.handle(), b.handle(), &filled));
}
inline Tensor cg(const Tensor &A, const Tensor &b, const sparse::CgOptions &options) {
    const ct_sparse_cg_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_sparse_cg_with(A.handle(), b.handle(), &filled));
}

/* As mm. */
inline Tensor mm(const Tensor &mat1, const Tensor &mat2) {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("sparse.mm", {{"mat1", mat1.handle()}, {"mat2", mat2.handle()}}));
}

/* As sum. */
inline Tensor sum(const Tensor &input, const detail::Optional<Ints> &dim = {},
                  std::optional<Dtype> dtype = {}) {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>(
        "sparse.sum", {{"input", input.handle()}, {"dim", dim.c()}, {"dtype", detail::c_dtype(dtype)}}));
}

} // namespace corten::sparse

namespace corten::special {

/* The Bessel function of the first kind, of order 0. */
inline Tensor bessel_j0(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_special_bessel_j0(input.handle()));
}

/* The Bessel function of the first kind, of order 1. */
inline Tensor bessel_j1(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_special_bessel_j1(input.handle()));
}

/* The Bessel function of the second kind, of order 0. */
inline Tensor bessel_y0(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_special_bessel_y0(input.handle()));
}

/* The Bessel function of the second kind, of order 1. */
inline Tensor bessel_y1(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_special_bessel_y1(input.handle()));
}

using corten::digamma;

/* -input * log(input): 0 at 0, and -infinity below it. */
inline Tensor entr(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_special_entr(input.handle()));
}

/* As erf. */
inline Tensor erf(const Tensor &input) { return detail::Call().take<Tensor>(ct_erf(input.handle())); }

/* As erfc. */
inline Tensor erfc(const Tensor &input) { return detail::Call().take<Tensor>(ct_erfc(input.handle())); }

/* exp(input^2) erfc(input), without overflow for a large input. */
inline Tensor erfcx(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_special_erfcx(input.handle()));
}

/* As erfinv. */
inline Tensor erfinv(const Tensor &input) { return detail::Call().take<Tensor>(ct_erfinv(input.handle())); }

/* As exp2. */
inline Tensor exp2(const Tensor &input) { return detail::Call().take<Tensor>(ct_exp2(input.handle())); }

/* As sigmoid. */
inline Tensor expit(const Tensor &input) { return detail::Call().take<Tensor>(ct_sigmoid(input.handle())); }

/* As expm1. */
inline Tensor expm1(const Tensor &input) { return detail::Call().take<Tensor>(ct_expm1(input.handle())); }

/* The regularised lower incomplete gamma function, P(input, other). Only `other` has a gradient. */
inline Tensor gammainc(const Tensor &input, const Tensor &other) {
    return detail::Call().take<Tensor>(ct_igamma(input.handle(), other.handle()));
}

/* 1 - igamma, accurate where that is small. */
inline Tensor gammaincc(const Tensor &input, const Tensor &other) {
    return detail::Call().take<Tensor>(ct_igammac(input.handle(), other.handle()));
}

/* The logarithm of the magnitude of the gamma function. */
inline Tensor gammaln(const Tensor &input) { return detail::Call().take<Tensor>(ct_lgamma(input.handle())); }

using corten::i0;

/* i0 times exp(-|input|). */
inline Tensor i0e(const Tensor &input) { return detail::Call().take<Tensor>(ct_special_i0e(input.handle())); }

/* The same, of order 1. */
inline Tensor i1(const Tensor &input) { return detail::Call().take<Tensor>(ct_special_i1(input.handle())); }

/* i1 times exp(-|input|). */
inline Tensor i1e(const Tensor &input) { return detail::Call().take<Tensor>(ct_special_i1e(input.handle())); }

/* As log1p. */
inline Tensor log1p(const Tensor &input) { return detail::Call().take<Tensor>(ct_log1p(input.handle())); }

/* The logarithm of ndtr, accurate in both tails. */
inline Tensor log_ndtr(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_special_log_ndtr(input.handle()));
}

using corten::log_softmax;

using corten::logit;

using corten::logsumexp;

/* The logarithm of the multivariate gamma function of dimension `p`. */
inline Tensor multigammaln(const Tensor &input, int64_t p) {
    return detail::Call().take<Tensor>(ct_mvlgamma(input.handle(), p));
}

/* The chance that a standard normal variable is below input. */
inline Tensor ndtr(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_special_ndtr(input.handle()));
}

/* The inverse of ndtr. */
inline Tensor ndtri(const Tensor &input) {
    return detail::Call().take<Tensor>(ct_special_ndtri(input.handle()));
}

using corten::polygamma;

/* The derivative of lgamma. */
inline Tensor psi(const Tensor &input) { return detail::Call().take<Tensor>(ct_digamma(input.handle())); }

using corten::sinc;

using corten::softmax;

/* input * log1p(other), and 0 where input is 0. */
inline Tensor xlog1py(const Scalar &input, const Scalar &other) {
    return detail::Call().take<Tensor>(ct_special_xlog1py(input.c(), other.c()));
}

using corten::xlogy;

/* The Hurwitz zeta function: the sum of (other + k)^-input over k from 0. Only `other` has a gradient. */
inline Tensor zeta(const Scalar &input, const Scalar &other) {
    return detail::Call().take<Tensor>(ct_special_zeta(input.c(), other.c()));
}

} // namespace corten::special

namespace corten::detail {

inline Tensor TensorMethods::H() const {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>("Tensor.H", {{"input", handle()}}));
}

inline Tensor TensorMethods::T() const { return detail::Call().take<Tensor>(ct_t(handle())); }

inline Tensor TensorMethods::abs() const { return detail::Call().take<Tensor>(ct_abs(handle())); }

inline Tensor TensorMethods::abs_() const {
    detail::Call().check(ct_abs_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::absolute() const { return detail::Call().take<Tensor>(ct_abs(handle())); }

inline Tensor TensorMethods::absolute_() const {
    detail::Call().check(ct_abs_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::acos() const { return detail::Call().take<Tensor>(ct_acos(handle())); }

inline Tensor TensorMethods::acos_() const {
    detail::Call().check(ct_acos_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::acosh() const { return detail::Call().take<Tensor>(ct_acosh(handle())); }

inline Tensor TensorMethods::acosh_() const {
    detail::Call().check(ct_acosh_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::add(const Scalar &other, const detail::Optional<Scalar> &alpha) const {
    const ct_add_options filled = {sizeof(ct_add_options), alpha.c()};
    return detail::Call().take<Tensor>(ct_add_with(handle(), other.c(), &filled));
}

inline Tensor TensorMethods::add_(const Scalar &other, const detail::Optional<Scalar> &alpha) const {
    const ct_add_options filled = {sizeof(ct_add_options), alpha.c()};
    detail::Call().check(ct_add_with_(handle(), other.c(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::addbmm(const Tensor &batch1, const Tensor &batch2,
                                    const detail::Optional<Scalar> &beta) const {
    const ct_addbmm_options filled = {sizeof(ct_addbmm_options), beta.c(), CT_NONE};
    return detail::Call().take<Tensor>(ct_addbmm_with(handle(), batch1.handle(), batch2.handle(), &filled));
}

inline Tensor TensorMethods::addbmm(const Tensor &batch1, const Tensor &batch2,
                                    const AddbmmOptions &options) const {
    const ct_addbmm_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_addbmm_with(handle(), batch1.handle(), batch2.handle(), &filled));
}

inline Tensor TensorMethods::addcdiv(const Tensor &tensor1, const Tensor &tensor2,
                                     const detail::Optional<Scalar> &value) const {
    const ct_addcdiv_options filled = {sizeof(ct_addcdiv_options), value.c()};
    return detail::Call().take<Tensor>(
        ct_addcdiv_with(handle(), tensor1.handle(), tensor2.handle(), &filled));
}

inline Tensor TensorMethods::addcdiv_(const Tensor &tensor1, const Tensor &tensor2,
                                      const detail::Optional<Scalar> &value) const {
    const ct_addcdiv_options filled = {sizeof(ct_addcdiv_options), value.c()};
    detail::Call().check(ct_addcdiv_with_(handle(), tensor1.handle(), tensor2.handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::addcmul(const Tensor &tensor1, const Tensor &tensor2,
                                     const detail::Optional<Scalar> &value) const {
    const ct_addcmul_options filled = {sizeof(ct_addcmul_options), value.c()};
    return detail::Call().take<Tensor>(
        ct_addcmul_with(handle(), tensor1.handle(), tensor2.handle(), &filled));
}

inline Tensor TensorMethods::addcmul_(const Tensor &tensor1, const Tensor &tensor2,
                                      const detail::Optional<Scalar> &value) const {
    const ct_addcmul_options filled = {sizeof(ct_addcmul_options), value.c()};
    detail::Call().check(ct_addcmul_with_(handle(), tensor1.handle(), tensor2.handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::addmm(const Tensor &mat1, const Tensor &mat2,
                                   const detail::Optional<Scalar> &beta) const {
    const ct_addmm_options filled = {sizeof(ct_addmm_options), beta.c(), CT_NONE};
    return detail::Call().take<Tensor>(ct_addmm_with(handle(), mat1.handle(), mat2.handle(), &filled));
}

inline Tensor TensorMethods::addmm(const Tensor &mat1, const Tensor &mat2,
                                   const AddmmOptions &options) const {
    const ct_addmm_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_addmm_with(handle(), mat1.handle(), mat2.handle(), &filled));
}

inline Tensor TensorMethods::addmm_(const Tensor &mat1, const Tensor &mat2,
                                    const detail::Optional<Scalar> &beta) const {
    const ct_addmm_options filled = {sizeof(ct_addmm_options), beta.c(), CT_NONE};
    detail::Call().check(ct_addmm_with_(handle(), mat1.handle(), mat2.handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::addmm_(const Tensor &mat1, const Tensor &mat2,
                                    const AddmmOptions &options) const {
    const ct_addmm_options filled = options.c_options();
    detail::Call().check(ct_addmm_with_(handle(), mat1.handle(), mat2.handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::addmv(const Tensor &mat, const Tensor &vec,
                                   const detail::Optional<Scalar> &beta) const {
    const ct_addmv_options filled = {sizeof(ct_addmv_options), beta.c(), CT_NONE};
    return detail::Call().take<Tensor>(ct_addmv_with(handle(), mat.handle(), vec.handle(), &filled));
}

inline Tensor TensorMethods::addmv(const Tensor &mat, const Tensor &vec, const AddmvOptions &options) const {
    const ct_addmv_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_addmv_with(handle(), mat.handle(), vec.handle(), &filled));
}

inline Tensor TensorMethods::addr(const Tensor &vec1, const Tensor &vec2,
                                  const detail::Optional<Scalar> &beta) const {
    const ct_addr_options filled = {sizeof(ct_addr_options), beta.c(), CT_NONE};
    return detail::Call().take<Tensor>(ct_addr_with(handle(), vec1.handle(), vec2.handle(), &filled));
}

inline Tensor TensorMethods::addr(const Tensor &vec1, const Tensor &vec2, const AddrOptions &options) const {
    const ct_addr_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_addr_with(handle(), vec1.handle(), vec2.handle(), &filled));
}

inline Tensor TensorMethods::adjoint() const {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>("Tensor.adjoint", {{"input", handle()}}));
}

inline Tensor TensorMethods::all(const detail::Optional<Ints> &dim, const detail::Flag &keepdim) const {
    const ct_all_options filled = {sizeof(ct_all_options), dim.c(), keepdim.c()};
    return detail::Call().take<Tensor>(ct_all_with(handle(), &filled));
}

inline Tensor TensorMethods::all(const AllOptions &options) const {
    const ct_all_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_all_with(handle(), &filled));
}

inline bool TensorMethods::allclose(const Tensor &other, double rtol, double atol,
                                    const detail::Flag &equal_nan) const {
    const ct_allclose_options filled = {sizeof(ct_allclose_options), rtol, atol, equal_nan.c()};
    return detail::Call().take<bool>(ct_allclose_with(handle(), other.handle(), &filled));
}

inline bool TensorMethods::allclose(const Tensor &other, const AllcloseOptions &options) const {
    const ct_allclose_options filled = options.c_options();
    return detail::Call().take<bool>(ct_allclose_with(handle(), other.handle(), &filled));
}

inline Tensor TensorMethods::amax(const detail::Optional<Ints> &dim, const detail::Flag &keepdim) const {
    const ct_amax_options filled = {sizeof(ct_amax_options), dim.c(), keepdim.c()};
    return detail::Call().take<Tensor>(ct_amax_with(handle(), &filled));
}

inline Tensor TensorMethods::amax(const AmaxOptions &options) const {
    const ct_amax_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_amax_with(handle(), &filled));
}

inline Tensor TensorMethods::amin(const detail::Optional<Ints> &dim, const detail::Flag &keepdim) const {
    const ct_amin_options filled = {sizeof(ct_amin_options), dim.c(), keepdim.c()};
    return detail::Call().take<Tensor>(ct_amin_with(handle(), &filled));
}

inline Tensor TensorMethods::amin(const AminOptions &options) const {
    const ct_amin_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_amin_with(handle(), &filled));
}

inline AminmaxResult TensorMethods::aminmax(std::optional<int64_t> dim) const {
    const ct_aminmax_options filled = {sizeof(ct_aminmax_options), detail::c_int(dim), false};
    return detail::Call().take<AminmaxResult>(ct_aminmax_with(handle(), &filled));
}

inline AminmaxResult TensorMethods::aminmax(const AminmaxOptions &options) const {
    const ct_aminmax_options filled = options.c_options();
    return detail::Call().take<AminmaxResult>(ct_aminmax_with(handle(), &filled));
}

inline Tensor TensorMethods::angle() const { return detail::Call().take<Tensor>(ct_angle(handle())); }

inline Tensor TensorMethods::any(const detail::Optional<Ints> &dim, const detail::Flag &keepdim) const {
    const ct_any_options filled = {sizeof(ct_any_options), dim.c(), keepdim.c()};
    return detail::Call().take<Tensor>(ct_any_with(handle(), &filled));
}

inline Tensor TensorMethods::any(const AnyOptions &options) const {
    const ct_any_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_any_with(handle(), &filled));
}

inline Tensor TensorMethods::arccos() const { return detail::Call().take<Tensor>(ct_acos(handle())); }

inline Tensor TensorMethods::arccos_() const {
    detail::Call().check(ct_acos_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::arccosh() const { return detail::Call().take<Tensor>(ct_acosh(handle())); }

inline Tensor TensorMethods::arccosh_() const {
    detail::Call().check(ct_acosh_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::arcsin() const { return detail::Call().take<Tensor>(ct_asin(handle())); }

inline Tensor TensorMethods::arcsin_() const {
    detail::Call().check(ct_asin_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::arcsinh() const { return detail::Call().take<Tensor>(ct_asinh(handle())); }

inline Tensor TensorMethods::arcsinh_() const {
    detail::Call().check(ct_asinh_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::arctan() const { return detail::Call().take<Tensor>(ct_atan(handle())); }

inline Tensor TensorMethods::arctan2(const Tensor &other) const {
    return detail::Call().take<Tensor>(ct_atan2(handle(), other.handle()));
}

inline Tensor TensorMethods::arctan2_(const Tensor &other) const {
    detail::Call().check(ct_atan2_(handle(), other.handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::arctan_() const {
    detail::Call().check(ct_atan_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::arctanh() const { return detail::Call().take<Tensor>(ct_atanh(handle())); }

inline Tensor TensorMethods::arctanh_() const {
    detail::Call().check(ct_atanh_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::argmax(std::optional<int64_t> dim, const detail::Flag &keepdim) const {
    const ct_argmax_options filled = {sizeof(ct_argmax_options), detail::c_int(dim), keepdim.c()};
    return detail::Call().take<Tensor>(ct_argmax_with(handle(), &filled));
}

inline Tensor TensorMethods::argmax(const ArgmaxOptions &options) const {
    const ct_argmax_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_argmax_with(handle(), &filled));
}

inline Tensor TensorMethods::argmin(std::optional<int64_t> dim, const detail::Flag &keepdim) const {
    const ct_argmin_options filled = {sizeof(ct_argmin_options), detail::c_int(dim), keepdim.c()};
    return detail::Call().take<Tensor>(ct_argmin_with(handle(), &filled));
}

inline Tensor TensorMethods::argmin(const ArgminOptions &options) const {
    const ct_argmin_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_argmin_with(handle(), &filled));
}

inline Tensor TensorMethods::argsort(int64_t dim, const detail::Flag &descending) const {
    const ct_argsort_options filled = {sizeof(ct_argsort_options), dim, descending.c(), false};
    return detail::Call().take<Tensor>(ct_argsort_with(handle(), &filled));
}

inline Tensor TensorMethods::argsort(const ArgsortOptions &options) const {
    const ct_argsort_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_argsort_with(handle(), &filled));
}

inline Tensor TensorMethods::argwhere() const { return detail::Call().take<Tensor>(ct_nonzero(handle())); }

inline Tensor TensorMethods::as_strided(const Ints &size, const Ints &stride,
                                        std::optional<int64_t> storage_offset) const {
    const ct_as_strided_options filled = {sizeof(ct_as_strided_options), detail::c_int(storage_offset)};
    return detail::Call().take<Tensor>(ct_as_strided_with(handle(), size.c(), stride.c(), &filled));
}

inline Tensor TensorMethods::asin() const { return detail::Call().take<Tensor>(ct_asin(handle())); }

inline Tensor TensorMethods::asin_() const {
    detail::Call().check(ct_asin_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::asinh() const { return detail::Call().take<Tensor>(ct_asinh(handle())); }

inline Tensor TensorMethods::asinh_() const {
    detail::Call().check(ct_asinh_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::atan() const { return detail::Call().take<Tensor>(ct_atan(handle())); }

inline Tensor TensorMethods::atan2(const Tensor &other) const {
    return detail::Call().take<Tensor>(ct_atan2(handle(), other.handle()));
}

inline Tensor TensorMethods::atan2_(const Tensor &other) const {
    detail::Call().check(ct_atan2_(handle(), other.handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::atan_() const {
    detail::Call().check(ct_atan_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::atanh() const { return detail::Call().take<Tensor>(ct_atanh(handle())); }

inline Tensor TensorMethods::atanh_() const {
    detail::Call().check(ct_atanh_(handle()));
    return Tensor::share(handle());
}

inline void TensorMethods::backward(const detail::Maybe<ct_tensor> &gradient,
                                    const detail::Optional<detail::Flag> &retain_graph) const {
    const ct_backward_options filled = {sizeof(ct_backward_options), gradient.handle(), retain_graph.c(),
                                        CT_NONE};
    detail::Call().check(ct_backward_with(handle(), &filled));
}

inline void TensorMethods::backward(const BackwardOptions &options) const {
    const ct_backward_options filled = options.c_options();
    detail::Call().check(ct_backward_with(handle(), &filled));
}

inline Tensor TensorMethods::baddbmm(const Tensor &batch1, const Tensor &batch2,
                                     const detail::Optional<Scalar> &beta) const {
    const ct_baddbmm_options filled = {sizeof(ct_baddbmm_options), beta.c(), CT_NONE};
    return detail::Call().take<Tensor>(ct_baddbmm_with(handle(), batch1.handle(), batch2.handle(), &filled));
}

inline Tensor TensorMethods::baddbmm(const Tensor &batch1, const Tensor &batch2,
                                     const BaddbmmOptions &options) const {
    const ct_baddbmm_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_baddbmm_with(handle(), batch1.handle(), batch2.handle(), &filled));
}

inline Tensor TensorMethods::baddbmm_(const Tensor &batch1, const Tensor &batch2,
                                      const detail::Optional<Scalar> &beta) const {
    const ct_baddbmm_options filled = {sizeof(ct_baddbmm_options), beta.c(), CT_NONE};
    detail::Call().check(ct_baddbmm_with_(handle(), batch1.handle(), batch2.handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::baddbmm_(const Tensor &batch1, const Tensor &batch2,
                                      const BaddbmmOptions &options) const {
    const ct_baddbmm_options filled = options.c_options();
    detail::Call().check(ct_baddbmm_with_(handle(), batch1.handle(), batch2.handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::bernoulli(const detail::Maybe<ct_generator> &generator) const {
    const ct_bernoulli_options filled = {sizeof(ct_bernoulli_options), generator.handle()};
    return detail::Call().take<Tensor>(ct_bernoulli_with(handle(), &filled));
}

inline Tensor TensorMethods::bernoulli_(const detail::Optional<Scalar> &p) const {
    const ct_bernoulli_inplace_options filled = {sizeof(ct_bernoulli_inplace_options), p.c(), CT_NONE};
    detail::Call().check(ct_bernoulli_with_(handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::bernoulli_(const BernoulliInplaceOptions &options) const {
    const ct_bernoulli_inplace_options filled = options.c_options();
    detail::Call().check(ct_bernoulli_with_(handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::bfloat16() const {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("Tensor.bfloat16", {{"input", handle()}}));
}

inline Tensor TensorMethods::bincount(const detail::Maybe<ct_tensor> &weights, int64_t minlength) const {
    const ct_bincount_options filled = {sizeof(ct_bincount_options), weights.handle(), minlength};
    return detail::Call().take<Tensor>(ct_bincount_with(handle(), &filled));
}

inline Tensor TensorMethods::bincount(const BincountOptions &options) const {
    const ct_bincount_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_bincount_with(handle(), &filled));
}

inline Tensor TensorMethods::bitwise_and(const Scalar &other) const {
    return detail::Call().take<Tensor>(ct_bitwise_and(handle(), other.c()));
}

inline Tensor TensorMethods::bitwise_and_(const Scalar &other) const {
    detail::Call().check(ct_bitwise_and_(handle(), other.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::bitwise_left_shift(const Scalar &other) const {
    return detail::Call().take<Tensor>(ct_bitwise_left_shift(handle(), other.c()));
}

inline Tensor TensorMethods::bitwise_left_shift_(const Scalar &other) const {
    detail::Call().check(ct_bitwise_left_shift_(handle(), other.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::bitwise_not() const {
    return detail::Call().take<Tensor>(ct_bitwise_not(handle()));
}

inline Tensor TensorMethods::bitwise_not_() const {
    detail::Call().check(ct_bitwise_not_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::bitwise_or(const Scalar &other) const {
    return detail::Call().take<Tensor>(ct_bitwise_or(handle(), other.c()));
}

inline Tensor TensorMethods::bitwise_or_(const Scalar &other) const {
    detail::Call().check(ct_bitwise_or_(handle(), other.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::bitwise_right_shift(const Scalar &other) const {
    return detail::Call().take<Tensor>(ct_bitwise_right_shift(handle(), other.c()));
}

inline Tensor TensorMethods::bitwise_right_shift_(const Scalar &other) const {
    detail::Call().check(ct_bitwise_right_shift_(handle(), other.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::bitwise_xor(const Scalar &other) const {
    return detail::Call().take<Tensor>(ct_bitwise_xor(handle(), other.c()));
}

inline Tensor TensorMethods::bitwise_xor_(const Scalar &other) const {
    detail::Call().check(ct_bitwise_xor_(handle(), other.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::bmm(const Tensor &mat2) const {
    return detail::Call().take<Tensor>(ct_bmm(handle(), mat2.handle()));
}

inline Tensor TensorMethods::broadcast_to(const Ints &size) const {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("Tensor.broadcast_to", {{"input", handle()}, {"size", size.c()}}));
}

inline int64_t TensorMethods::buffer_handle() const {
    return detail::Call().take<int64_t>(
        detail::by_name<int64_t>("Tensor.buffer_handle", {{"input", handle()}}));
}

inline Tensor TensorMethods::byte() const {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>("Tensor.byte", {{"input", handle()}}));
}

inline Tensor TensorMethods::cauchy_(double median, double sigma) const {
    const ct_cauchy_inplace_options filled = {sizeof(ct_cauchy_inplace_options), median, sigma, CT_NONE};
    detail::Call().check(ct_cauchy_with_(handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::cauchy_(const CauchyInplaceOptions &options) const {
    const ct_cauchy_inplace_options filled = options.c_options();
    detail::Call().check(ct_cauchy_with_(handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::cdouble() const {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>("Tensor.cdouble", {{"input", handle()}}));
}

inline Tensor TensorMethods::ceil() const { return detail::Call().take<Tensor>(ct_ceil(handle())); }

inline Tensor TensorMethods::ceil_() const {
    detail::Call().check(ct_ceil_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::cfloat() const {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>("Tensor.cfloat", {{"input", handle()}}));
}

inline Tensor TensorMethods::cholesky_inverse(const detail::Flag &upper) const {
    const ct_cholesky_inverse_options filled = {sizeof(ct_cholesky_inverse_options), upper.c()};
    return detail::Call().take<Tensor>(ct_cholesky_inverse_with(handle(), &filled));
}

inline Tensor TensorMethods::cholesky_solve(const Tensor &L, const detail::Flag &upper) const {
    const ct_cholesky_solve_options filled = {sizeof(ct_cholesky_solve_options), upper.c()};
    return detail::Call().take<Tensor>(ct_cholesky_solve_with(handle(), L.handle(), &filled));
}

inline std::vector<Tensor> TensorMethods::chunk(int64_t chunks, int64_t dim) const {
    const ct_chunk_options filled = {sizeof(ct_chunk_options), dim};
    return detail::Call().take<std::vector<Tensor>>(ct_chunk_with(handle(), chunks, &filled));
}

inline Tensor TensorMethods::clamp(const detail::Optional<Scalar> &min,
                                   const detail::Optional<Scalar> &max) const {
    const ct_clamp_options filled = {sizeof(ct_clamp_options), min.c(), max.c()};
    return detail::Call().take<Tensor>(ct_clamp_with(handle(), &filled));
}

inline Tensor TensorMethods::clamp(const ClampOptions &options) const {
    const ct_clamp_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_clamp_with(handle(), &filled));
}

inline Tensor TensorMethods::clamp_(const detail::Optional<Scalar> &min,
                                    const detail::Optional<Scalar> &max) const {
    const ct_clamp_options filled = {sizeof(ct_clamp_options), min.c(), max.c()};
    detail::Call().check(ct_clamp_with_(handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::clamp_(const ClampOptions &options) const {
    const ct_clamp_options filled = options.c_options();
    detail::Call().check(ct_clamp_with_(handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::clamp_max(const Scalar &max) const {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("Tensor.clamp_max", {{"input", handle()}, {"max", max.c()}}));
}

inline Tensor TensorMethods::clamp_max_(const Scalar &max) const {
    detail::Call().check(
        detail::by_name<ct_status>("Tensor.clamp_max_", {{"input", handle()}, {"max", max.c()}}));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::clamp_min(const Scalar &min) const {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("Tensor.clamp_min", {{"input", handle()}, {"min", min.c()}}));
}

inline Tensor TensorMethods::clamp_min_(const Scalar &min) const {
    detail::Call().check(
        detail::by_name<ct_status>("Tensor.clamp_min_", {{"input", handle()}, {"min", min.c()}}));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::clip(const detail::Optional<Scalar> &min,
                                  const detail::Optional<Scalar> &max) const {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>(
        "Tensor.clip", {{"input", handle()}, {"min", min.c()}, {"max", max.c()}}));
}

inline Tensor TensorMethods::clip_(const detail::Optional<Scalar> &min,
                                   const detail::Optional<Scalar> &max) const {
    const ct_clamp_options filled = {sizeof(ct_clamp_options), min.c(), max.c()};
    detail::Call().check(ct_clamp_with_(handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::clip_(const ClampOptions &options) const {
    const ct_clamp_options filled = options.c_options();
    detail::Call().check(ct_clamp_with_(handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::clone() const { return detail::Call().take<Tensor>(ct_clone(handle())); }

inline Tensor TensorMethods::coalesce() const { return detail::Call().take<Tensor>(ct_coalesce(handle())); }

inline Tensor TensorMethods::col_indices() const {
    return detail::Call().take<Tensor>(ct_col_indices(handle()));
}

inline Tensor TensorMethods::conj() const { return detail::Call().take<Tensor>(ct_conj(handle())); }

inline Tensor TensorMethods::conj_physical() const { return detail::Call().take<Tensor>(ct_conj(handle())); }

inline Tensor TensorMethods::contiguous() const {
    return detail::Call().take<Tensor>(ct_contiguous(handle()));
}

inline Tensor TensorMethods::copy_(const Scalar &src, const detail::Flag &non_blocking) const {
    const ct_copy_inplace_options filled = {sizeof(ct_copy_inplace_options), non_blocking.c()};
    detail::Call().check(ct_copy_with_(handle(), src.c(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::copysign(const Scalar &other) const {
    return detail::Call().take<Tensor>(ct_copysign(handle(), other.c()));
}

inline Tensor TensorMethods::copysign_(const Scalar &other) const {
    detail::Call().check(ct_copysign_(handle(), other.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::corrcoef() const { return detail::Call().take<Tensor>(ct_corrcoef(handle())); }

inline Tensor TensorMethods::cos() const { return detail::Call().take<Tensor>(ct_cos(handle())); }

inline Tensor TensorMethods::cos_() const {
    detail::Call().check(ct_cos_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::cosh() const { return detail::Call().take<Tensor>(ct_cosh(handle())); }

inline Tensor TensorMethods::cosh_() const {
    detail::Call().check(ct_cosh_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::count_nonzero(const detail::Optional<Ints> &dim) const {
    const ct_count_nonzero_options filled = {sizeof(ct_count_nonzero_options), dim.c()};
    return detail::Call().take<Tensor>(ct_count_nonzero_with(handle(), &filled));
}

inline Tensor TensorMethods::cov(int64_t correction) const {
    const ct_cov_options filled = {sizeof(ct_cov_options), correction, CT_NONE, CT_NONE};
    return detail::Call().take<Tensor>(ct_cov_with(handle(), &filled));
}

inline Tensor TensorMethods::cov(const CovOptions &options) const {
    const ct_cov_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_cov_with(handle(), &filled));
}

inline Tensor TensorMethods::cpu() const {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>("Tensor.cpu", {{"input", handle()}}));
}

inline Tensor TensorMethods::cross(const Tensor &other, std::optional<int64_t> dim) const {
    const ct_cross_options filled = {sizeof(ct_cross_options), detail::c_int(dim)};
    return detail::Call().take<Tensor>(ct_cross_with(handle(), other.handle(), &filled));
}

inline Tensor TensorMethods::crow_indices() const {
    return detail::Call().take<Tensor>(ct_crow_indices(handle()));
}

inline Tensor TensorMethods::cuda(const detail::Optional<detail::Text> &device,
                                  const detail::Flag &non_blocking) const {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>(
        "Tensor.cuda",
        {{"input", handle()}, {"device", device.c()}, {"non_blocking", non_blocking.c() != 0}}));
}

inline ValuesIndicesResult TensorMethods::cummax(int64_t dim) const {
    return detail::Call().take<ValuesIndicesResult>(ct_cummax(handle(), dim));
}

inline ValuesIndicesResult TensorMethods::cummin(int64_t dim) const {
    return detail::Call().take<ValuesIndicesResult>(ct_cummin(handle(), dim));
}

inline Tensor TensorMethods::cumprod(int64_t dim, std::optional<Dtype> dtype) const {
    const ct_cumprod_options filled = {sizeof(ct_cumprod_options), detail::c_dtype(dtype)};
    return detail::Call().take<Tensor>(ct_cumprod_with(handle(), dim, &filled));
}

inline Tensor TensorMethods::cumprod_(int64_t dim, std::optional<Dtype> dtype) const {
    const ct_cumprod_options filled = {sizeof(ct_cumprod_options), detail::c_dtype(dtype)};
    detail::Call().check(ct_cumprod_with_(handle(), dim, &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::cumsum(int64_t dim, std::optional<Dtype> dtype) const {
    const ct_cumsum_options filled = {sizeof(ct_cumsum_options), detail::c_dtype(dtype)};
    return detail::Call().take<Tensor>(ct_cumsum_with(handle(), dim, &filled));
}

inline Tensor TensorMethods::cumsum_(int64_t dim, std::optional<Dtype> dtype) const {
    const ct_cumsum_options filled = {sizeof(ct_cumsum_options), detail::c_dtype(dtype)};
    detail::Call().check(ct_cumsum_with_(handle(), dim, &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::data() const {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>("Tensor.data", {{"input", handle()}}));
}

inline Tensor TensorMethods::deg2rad() const { return detail::Call().take<Tensor>(ct_deg2rad(handle())); }

inline Tensor TensorMethods::deg2rad_() const {
    detail::Call().check(ct_deg2rad_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::dequantize() const {
    return detail::Call().take<Tensor>(ct_dequantize(handle()));
}

inline Tensor TensorMethods::det() const { return detail::Call().take<Tensor>(ct_linalg_det(handle())); }

inline Tensor TensorMethods::detach() const { return detail::Call().take<Tensor>(ct_detach(handle())); }

inline Tensor TensorMethods::detach_() const {
    detail::Call().check(ct_detach_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::diag(int64_t diagonal) const {
    const ct_diag_options filled = {sizeof(ct_diag_options), diagonal};
    return detail::Call().take<Tensor>(ct_diag_with(handle(), &filled));
}

inline Tensor TensorMethods::diag_embed(int64_t offset, int64_t dim1, int64_t dim2) const {
    const ct_diag_embed_options filled = {sizeof(ct_diag_embed_options), offset, dim1, dim2};
    return detail::Call().take<Tensor>(ct_diag_embed_with(handle(), &filled));
}

inline Tensor TensorMethods::diag_embed(const DiagEmbedOptions &options) const {
    const ct_diag_embed_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_diag_embed_with(handle(), &filled));
}

inline Tensor TensorMethods::diagflat(int64_t offset) const {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("Tensor.diagflat", {{"input", handle()}, {"offset", offset}}));
}

inline Tensor TensorMethods::diagonal(int64_t offset, int64_t dim1, int64_t dim2) const {
    const ct_diagonal_options filled = {sizeof(ct_diagonal_options), offset, dim1, dim2};
    return detail::Call().take<Tensor>(ct_diagonal_with(handle(), &filled));
}

inline Tensor TensorMethods::diagonal(const DiagonalOptions &options) const {
    const ct_diagonal_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_diagonal_with(handle(), &filled));
}

inline Tensor TensorMethods::diagonal_scatter(const Tensor &src, int64_t offset, int64_t dim1,
                                              int64_t dim2) const {
    const ct_diagonal_scatter_options filled = {sizeof(ct_diagonal_scatter_options), offset, dim1, dim2};
    return detail::Call().take<Tensor>(ct_diagonal_scatter_with(handle(), src.handle(), &filled));
}

inline Tensor TensorMethods::diagonal_scatter(const Tensor &src,
                                              const DiagonalScatterOptions &options) const {
    const ct_diagonal_scatter_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_diagonal_scatter_with(handle(), src.handle(), &filled));
}

inline Tensor TensorMethods::diff(int64_t n, int64_t dim, const detail::Maybe<ct_tensor> &prepend,
                                  const detail::Maybe<ct_tensor> &append) const {
    const ct_diff_options filled = {sizeof(ct_diff_options), n, dim, prepend.handle(), append.handle()};
    return detail::Call().take<Tensor>(ct_diff_with(handle(), &filled));
}

inline Tensor TensorMethods::diff(const DiffOptions &options) const {
    const ct_diff_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_diff_with(handle(), &filled));
}

inline Tensor TensorMethods::digamma() const { return detail::Call().take<Tensor>(ct_digamma(handle())); }

inline Tensor TensorMethods::digamma_() const {
    detail::Call().check(ct_digamma_(handle()));
    return Tensor::share(handle());
}

inline int64_t TensorMethods::dim() const { return detail::Call().take<int64_t>(ct_ndim(handle())); }

inline Tensor TensorMethods::dist(const Tensor &other, double p) const {
    const ct_dist_options filled = {sizeof(ct_dist_options), p};
    return detail::Call().take<Tensor>(ct_dist_with(handle(), other.handle(), &filled));
}

inline Tensor TensorMethods::div(const Scalar &other,
                                 const detail::Optional<detail::Text> &rounding_mode) const {
    const ct_div_options filled = {sizeof(ct_div_options), rounding_mode.c()};
    return detail::Call().take<Tensor>(ct_div_with(handle(), other.c(), &filled));
}

inline Tensor TensorMethods::div_(const Scalar &other,
                                  const detail::Optional<detail::Text> &rounding_mode) const {
    const ct_div_options filled = {sizeof(ct_div_options), rounding_mode.c()};
    detail::Call().check(ct_div_with_(handle(), other.c(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::divide(const Scalar &other,
                                    const detail::Optional<detail::Text> &rounding_mode) const {
    const ct_div_options filled = {sizeof(ct_div_options), rounding_mode.c()};
    return detail::Call().take<Tensor>(ct_div_with(handle(), other.c(), &filled));
}

inline Tensor TensorMethods::divide_(const Scalar &other,
                                     const detail::Optional<detail::Text> &rounding_mode) const {
    const ct_div_options filled = {sizeof(ct_div_options), rounding_mode.c()};
    detail::Call().check(ct_div_with_(handle(), other.c(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::dot(const Tensor &tensor) const {
    return detail::Call().take<Tensor>(ct_dot(handle(), tensor.handle()));
}

inline std::vector<Tensor> TensorMethods::dsplit(int64_t sections) const {
    return detail::Call().take<std::vector<Tensor>>(
        detail::by_name<ct_list *>("Tensor.dsplit", {{"input", handle()}, {"sections", sections}}));
}

inline std::vector<Tensor> TensorMethods::dsplit(const Ints &indices) const {
    return detail::Call().take<std::vector<Tensor>>(
        detail::by_name<ct_list *>("Tensor.dsplit", {{"input", handle()}, {"indices", indices.c()}}));
}

inline std::vector<Tensor> TensorMethods::dsplit(std::initializer_list<int64_t> indices) const {
    return detail::Call().take<std::vector<Tensor>>(
        detail::by_name<ct_list *>("Tensor.dsplit", {{"input", handle()}, {"indices", Ints(indices).c()}}));
}

inline int64_t TensorMethods::element_size() const {
    return detail::Call().take<int64_t>(
        detail::by_name<int64_t>("Tensor.element_size", {{"input", handle()}}));
}

inline Tensor TensorMethods::eq(const Scalar &other) const {
    return detail::Call().take<Tensor>(ct_eq(handle(), other.c()));
}

inline Tensor TensorMethods::eq_(const Scalar &other) const {
    detail::Call().check(ct_eq_(handle(), other.c()));
    return Tensor::share(handle());
}

inline bool TensorMethods::equal(const Tensor &other) const {
    return detail::Call().take<bool>(ct_equal(handle(), other.handle()));
}

inline Tensor TensorMethods::erf() const { return detail::Call().take<Tensor>(ct_erf(handle())); }

inline Tensor TensorMethods::erf_() const {
    detail::Call().check(ct_erf_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::erfc() const { return detail::Call().take<Tensor>(ct_erfc(handle())); }

inline Tensor TensorMethods::erfc_() const {
    detail::Call().check(ct_erfc_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::erfinv() const { return detail::Call().take<Tensor>(ct_erfinv(handle())); }

inline Tensor TensorMethods::erfinv_() const {
    detail::Call().check(ct_erfinv_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::exp() const { return detail::Call().take<Tensor>(ct_exp(handle())); }

inline Tensor TensorMethods::exp2() const { return detail::Call().take<Tensor>(ct_exp2(handle())); }

inline Tensor TensorMethods::exp2_() const {
    detail::Call().check(ct_exp2_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::exp_() const {
    detail::Call().check(ct_exp_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::expand(const Ints &size) const {
    return detail::Call().take<Tensor>(ct_expand(handle(), size.c()));
}

inline Tensor TensorMethods::expand_as(const Tensor &other) const {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("Tensor.expand_as", {{"input", handle()}, {"other", other.handle()}}));
}

inline Tensor TensorMethods::expm1() const { return detail::Call().take<Tensor>(ct_expm1(handle())); }

inline Tensor TensorMethods::expm1_() const {
    detail::Call().check(ct_expm1_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::exponential_(double lambd) const {
    const ct_exponential_inplace_options filled = {sizeof(ct_exponential_inplace_options), lambd, CT_NONE};
    detail::Call().check(ct_exponential_with_(handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::exponential_(const ExponentialInplaceOptions &options) const {
    const ct_exponential_inplace_options filled = options.c_options();
    detail::Call().check(ct_exponential_with_(handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::fill_(const Scalar &value) const {
    detail::Call().check(ct_fill_(handle(), value.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::fix() const { return detail::Call().take<Tensor>(ct_trunc(handle())); }

inline Tensor TensorMethods::fix_() const {
    detail::Call().check(ct_trunc_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::flatten(int64_t start_dim, int64_t end_dim) const {
    const ct_flatten_options filled = {sizeof(ct_flatten_options), start_dim, end_dim};
    return detail::Call().take<Tensor>(ct_flatten_with(handle(), &filled));
}

inline Tensor TensorMethods::flatten(const FlattenOptions &options) const {
    const ct_flatten_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_flatten_with(handle(), &filled));
}

inline Tensor TensorMethods::flip(const Ints &dims) const {
    return detail::Call().take<Tensor>(ct_flip(handle(), dims.c()));
}

inline Tensor TensorMethods::fliplr() const {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>("Tensor.fliplr", {{"input", handle()}}));
}

inline Tensor TensorMethods::flipud() const {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>("Tensor.flipud", {{"input", handle()}}));
}

inline Tensor TensorMethods::float_power(const Scalar &exponent) const {
    return detail::Call().take<Tensor>(ct_float_power(handle(), exponent.c()));
}

inline Tensor TensorMethods::floor() const { return detail::Call().take<Tensor>(ct_floor(handle())); }

inline Tensor TensorMethods::floor_() const {
    detail::Call().check(ct_floor_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::floor_divide(const Scalar &other) const {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("Tensor.floor_divide", {{"input", handle()}, {"other", other.c()}}));
}

inline Tensor TensorMethods::floor_divide_(const Scalar &other) const {
    detail::Call().check(
        detail::by_name<ct_status>("Tensor.floor_divide_", {{"input", handle()}, {"other", other.c()}}));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::fmax(const Tensor &other) const {
    return detail::Call().take<Tensor>(ct_fmax(handle(), other.handle()));
}

inline Tensor TensorMethods::fmin(const Tensor &other) const {
    return detail::Call().take<Tensor>(ct_fmin(handle(), other.handle()));
}

inline Tensor TensorMethods::fmod(const Scalar &other) const {
    return detail::Call().take<Tensor>(ct_fmod(handle(), other.c()));
}

inline Tensor TensorMethods::fmod_(const Scalar &other) const {
    detail::Call().check(ct_fmod_(handle(), other.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::frac() const { return detail::Call().take<Tensor>(ct_frac(handle())); }

inline Tensor TensorMethods::frac_() const {
    detail::Call().check(ct_frac_(handle()));
    return Tensor::share(handle());
}

inline FrexpResult TensorMethods::frexp() const {
    return detail::Call().take<FrexpResult>(ct_frexp(handle()));
}

inline Tensor TensorMethods::gather(int64_t dim, const Tensor &index) const {
    return detail::Call().take<Tensor>(ct_gather(handle(), dim, index.handle()));
}

inline Tensor TensorMethods::gcd(const Tensor &other) const {
    return detail::Call().take<Tensor>(ct_gcd(handle(), other.handle()));
}

inline Tensor TensorMethods::ge(const Scalar &other) const {
    return detail::Call().take<Tensor>(ct_ge(handle(), other.c()));
}

inline Tensor TensorMethods::ge_(const Scalar &other) const {
    detail::Call().check(ct_ge_(handle(), other.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::geometric_(double p, const detail::Maybe<ct_generator> &generator) const {
    const ct_geometric_inplace_options filled = {sizeof(ct_geometric_inplace_options), generator.handle()};
    detail::Call().check(ct_geometric_with_(handle(), p, &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::ger(const Tensor &vec2) const {
    return detail::Call().take<Tensor>(ct_outer(handle(), vec2.handle()));
}

inline Tensor TensorMethods::greater(const Scalar &other) const {
    return detail::Call().take<Tensor>(ct_gt(handle(), other.c()));
}

inline Tensor TensorMethods::greater_(const Scalar &other) const {
    detail::Call().check(ct_gt_(handle(), other.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::greater_equal(const Scalar &other) const {
    return detail::Call().take<Tensor>(ct_ge(handle(), other.c()));
}

inline Tensor TensorMethods::greater_equal_(const Scalar &other) const {
    detail::Call().check(ct_ge_(handle(), other.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::gt(const Scalar &other) const {
    return detail::Call().take<Tensor>(ct_gt(handle(), other.c()));
}

inline Tensor TensorMethods::gt_(const Scalar &other) const {
    detail::Call().check(ct_gt_(handle(), other.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::half() const {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>("Tensor.half", {{"input", handle()}}));
}

inline Tensor TensorMethods::heaviside(const Tensor &values) const {
    return detail::Call().take<Tensor>(ct_heaviside(handle(), values.handle()));
}

inline Tensor TensorMethods::histc(int64_t bins, double min, double max) const {
    const ct_histc_options filled = {sizeof(ct_histc_options), bins, min, max};
    return detail::Call().take<Tensor>(ct_histc_with(handle(), &filled));
}

inline Tensor TensorMethods::histc(const HistcOptions &options) const {
    const ct_histc_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_histc_with(handle(), &filled));
}

inline HistogramResult TensorMethods::histogram(int64_t bins) const {
    const ct_histogram_options filled = {
        sizeof(ct_histogram_options), bins, CT_NO_FLOATS, CT_NONE, false, CT_NONE};
    return detail::Call().take<HistogramResult>(ct_histogram_with(handle(), &filled));
}

inline HistogramResult TensorMethods::histogram(const HistogramOptions &options) const {
    const ct_histogram_options filled = options.c_options();
    return detail::Call().take<HistogramResult>(ct_histogram_with(handle(), &filled));
}

inline HistogramResult TensorMethods::histogram(const Tensor &bins, const detail::Maybe<ct_tensor> &weight,
                                                const detail::Flag &density) const {
    return detail::Call().take<HistogramResult>(
        detail::by_name<ct_histogram_result>("Tensor.histogram", {{"input", handle()},
                                                                  {"bins", bins.handle()},
                                                                  {"weight", weight.handle()},
                                                                  {"density", density.c() != 0}}));
}

inline std::vector<Tensor> TensorMethods::hsplit(int64_t sections) const {
    return detail::Call().take<std::vector<Tensor>>(
        detail::by_name<ct_list *>("Tensor.hsplit", {{"input", handle()}, {"sections", sections}}));
}

inline std::vector<Tensor> TensorMethods::hsplit(const Ints &indices) const {
    return detail::Call().take<std::vector<Tensor>>(
        detail::by_name<ct_list *>("Tensor.hsplit", {{"input", handle()}, {"indices", indices.c()}}));
}

inline std::vector<Tensor> TensorMethods::hsplit(std::initializer_list<int64_t> indices) const {
    return detail::Call().take<std::vector<Tensor>>(
        detail::by_name<ct_list *>("Tensor.hsplit", {{"input", handle()}, {"indices", Ints(indices).c()}}));
}

inline Tensor TensorMethods::hypot(const Tensor &other) const {
    return detail::Call().take<Tensor>(ct_hypot(handle(), other.handle()));
}

inline Tensor TensorMethods::hypot_(const Tensor &other) const {
    detail::Call().check(ct_hypot_(handle(), other.handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::i0() const { return detail::Call().take<Tensor>(ct_i0(handle())); }

inline Tensor TensorMethods::i0_() const {
    detail::Call().check(ct_i0_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::igamma(const Tensor &other) const {
    return detail::Call().take<Tensor>(ct_igamma(handle(), other.handle()));
}

inline Tensor TensorMethods::igamma_(const Tensor &other) const {
    detail::Call().check(ct_igamma_(handle(), other.handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::igammac(const Tensor &other) const {
    return detail::Call().take<Tensor>(ct_igammac(handle(), other.handle()));
}

inline Tensor TensorMethods::igammac_(const Tensor &other) const {
    detail::Call().check(ct_igammac_(handle(), other.handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::imag() const { return detail::Call().take<Tensor>(ct_imag(handle())); }

inline Tensor TensorMethods::index(const detail::Indices &indices) const {
    return detail::Call().take<Tensor>(ct_index(handle(), indices.c()));
}

inline Tensor TensorMethods::index_add(int64_t dim, const Tensor &index, const Tensor &source,
                                       const detail::Optional<Scalar> &alpha) const {
    const ct_index_add_options filled = {sizeof(ct_index_add_options), alpha.c()};
    return detail::Call().take<Tensor>(
        ct_index_add_with(handle(), dim, index.handle(), source.handle(), &filled));
}

inline Tensor TensorMethods::index_add_(int64_t dim, const Tensor &index, const Tensor &source,
                                        const detail::Optional<Scalar> &alpha) const {
    const ct_index_add_options filled = {sizeof(ct_index_add_options), alpha.c()};
    detail::Call().check(ct_index_add_with_(handle(), dim, index.handle(), source.handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::index_copy(int64_t dim, const Tensor &index, const Tensor &source) const {
    return detail::Call().take<Tensor>(ct_index_copy(handle(), dim, index.handle(), source.handle()));
}

inline Tensor TensorMethods::index_copy_(int64_t dim, const Tensor &index, const Tensor &source) const {
    detail::Call().check(ct_index_copy_(handle(), dim, index.handle(), source.handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::index_fill(int64_t dim, const Tensor &index, const Scalar &value) const {
    return detail::Call().take<Tensor>(ct_index_fill(handle(), dim, index.handle(), value.c()));
}

inline Tensor TensorMethods::index_fill_(int64_t dim, const Tensor &index, const Scalar &value) const {
    detail::Call().check(ct_index_fill_(handle(), dim, index.handle(), value.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::index_put(const TensorList &indices, const Tensor &values,
                                       const detail::Flag &accumulate) const {
    const ct_index_put_options filled = {sizeof(ct_index_put_options), accumulate.c()};
    return detail::Call().take<Tensor>(ct_index_put_with(handle(), indices.c(), values.handle(), &filled));
}

inline Tensor TensorMethods::index_put_(const TensorList &indices, const Tensor &values,
                                        const detail::Flag &accumulate) const {
    const ct_index_put_options filled = {sizeof(ct_index_put_options), accumulate.c()};
    detail::Call().check(ct_index_put_with_(handle(), indices.c(), values.handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::index_reduce(int64_t dim, const Tensor &index, const Tensor &source,
                                          const detail::Text &reduce,
                                          const detail::Flag &include_self) const {
    const ct_index_reduce_options filled = {sizeof(ct_index_reduce_options), include_self.c()};
    return detail::Call().take<Tensor>(
        ct_index_reduce_with(handle(), dim, index.handle(), source.handle(), reduce.c(), &filled));
}

inline Tensor TensorMethods::index_reduce_(int64_t dim, const Tensor &index, const Tensor &source,
                                           const detail::Text &reduce,
                                           const detail::Flag &include_self) const {
    const ct_index_reduce_options filled = {sizeof(ct_index_reduce_options), include_self.c()};
    detail::Call().check(
        ct_index_reduce_with_(handle(), dim, index.handle(), source.handle(), reduce.c(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::index_select(int64_t dim, const Tensor &index) const {
    return detail::Call().take<Tensor>(ct_index_select(handle(), dim, index.handle()));
}

inline Tensor TensorMethods::index_set_(const detail::Indices &indices, const Scalar &value) const {
    detail::Call().check(ct_index_set_(handle(), indices.c(), value.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::indices() const { return detail::Call().take<Tensor>(ct_coo_indices(handle())); }

inline Tensor TensorMethods::inner(const Tensor &other) const {
    return detail::Call().take<Tensor>(ct_inner(handle(), other.handle()));
}

inline Tensor TensorMethods::inverse() const { return detail::Call().take<Tensor>(ct_linalg_inv(handle())); }

inline bool TensorMethods::is_coalesced() const {
    return detail::Call().take<bool>(ct_is_coalesced(handle()));
}

inline bool TensorMethods::is_complex() const {
    return detail::Call().take<bool>(detail::by_name<bool>("Tensor.is_complex", {{"input", handle()}}));
}

inline bool TensorMethods::is_contiguous() const {
    return detail::Call().take<bool>(ct_is_contiguous(handle()));
}

inline bool TensorMethods::is_cpu() const { return detail::Call().take<bool>(ct_is_cpu(handle())); }

inline bool TensorMethods::is_floating_point() const {
    return detail::Call().take<bool>(
        detail::by_name<bool>("Tensor.is_floating_point", {{"input", handle()}}));
}

inline bool TensorMethods::is_gpu() const { return detail::Call().take<bool>(ct_is_gpu(handle())); }

inline bool TensorMethods::is_leaf() const { return detail::Call().take<bool>(ct_is_leaf(handle())); }

inline bool TensorMethods::is_parameter() const {
    return detail::Call().take<bool>(ct_is_parameter(handle()));
}

inline bool TensorMethods::is_quantized() const {
    return detail::Call().take<bool>(ct_is_quantized(handle()));
}

inline bool TensorMethods::is_sparse() const {
    return detail::Call().take<bool>(detail::by_name<bool>("Tensor.is_sparse", {{"input", handle()}}));
}

inline bool TensorMethods::is_sparse_csr() const {
    return detail::Call().take<bool>(detail::by_name<bool>("Tensor.is_sparse_csr", {{"input", handle()}}));
}

inline Tensor TensorMethods::isclose(const Tensor &other, double rtol, double atol,
                                     const detail::Flag &equal_nan) const {
    const ct_isclose_options filled = {sizeof(ct_isclose_options), rtol, atol, equal_nan.c()};
    return detail::Call().take<Tensor>(ct_isclose_with(handle(), other.handle(), &filled));
}

inline Tensor TensorMethods::isclose(const Tensor &other, const IscloseOptions &options) const {
    const ct_isclose_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_isclose_with(handle(), other.handle(), &filled));
}

inline Tensor TensorMethods::isfinite() const { return detail::Call().take<Tensor>(ct_isfinite(handle())); }

inline Tensor TensorMethods::isinf() const { return detail::Call().take<Tensor>(ct_isinf(handle())); }

inline Tensor TensorMethods::isnan() const { return detail::Call().take<Tensor>(ct_isnan(handle())); }

inline Tensor TensorMethods::isneginf() const { return detail::Call().take<Tensor>(ct_isneginf(handle())); }

inline Tensor TensorMethods::isposinf() const { return detail::Call().take<Tensor>(ct_isposinf(handle())); }

inline Tensor TensorMethods::isreal() const { return detail::Call().take<Tensor>(ct_isreal(handle())); }

inline Tensor TensorMethods::istft(int64_t n_fft, std::optional<int64_t> hop_length,
                                   std::optional<int64_t> win_length, const detail::Maybe<ct_tensor> &window,
                                   const detail::Flag &center, const detail::Flag &normalized,
                                   const detail::Optional<detail::Flag> &onesided,
                                   std::optional<int64_t> length, const detail::Flag &return_complex) const {
    const ct_istft_options filled = {sizeof(ct_istft_options),
                                     detail::c_int(hop_length),
                                     detail::c_int(win_length),
                                     window.handle(),
                                     center.c(),
                                     normalized.c(),
                                     onesided.c(),
                                     detail::c_int(length),
                                     return_complex.c()};
    return detail::Call().take<Tensor>(ct_istft_with(handle(), n_fft, &filled));
}

inline Tensor TensorMethods::istft(int64_t n_fft, const IstftOptions &options) const {
    const ct_istft_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_istft_with(handle(), n_fft, &filled));
}

inline Tensor TensorMethods::kron(const Tensor &other) const {
    return detail::Call().take<Tensor>(ct_kron(handle(), other.handle()));
}

inline ValuesIndicesResult TensorMethods::kthvalue(int64_t k, int64_t dim,
                                                   const detail::Flag &keepdim) const {
    const ct_kthvalue_options filled = {sizeof(ct_kthvalue_options), dim, keepdim.c()};
    return detail::Call().take<ValuesIndicesResult>(ct_kthvalue_with(handle(), k, &filled));
}

inline ValuesIndicesResult TensorMethods::kthvalue(int64_t k, const KthvalueOptions &options) const {
    const ct_kthvalue_options filled = options.c_options();
    return detail::Call().take<ValuesIndicesResult>(ct_kthvalue_with(handle(), k, &filled));
}

inline std::string TensorMethods::layout() const {
    return detail::Call().take<std::string>(ct_layout_of(handle()));
}

inline Tensor TensorMethods::lcm(const Tensor &other) const {
    return detail::Call().take<Tensor>(ct_lcm(handle(), other.handle()));
}

inline Tensor TensorMethods::ldexp(const Tensor &other) const {
    return detail::Call().take<Tensor>(ct_ldexp(handle(), other.handle()));
}

inline Tensor TensorMethods::le(const Scalar &other) const {
    return detail::Call().take<Tensor>(ct_le(handle(), other.c()));
}

inline Tensor TensorMethods::le_(const Scalar &other) const {
    detail::Call().check(ct_le_(handle(), other.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::lerp(const Tensor &end, const Scalar &weight) const {
    return detail::Call().take<Tensor>(ct_lerp(handle(), end.handle(), weight.c()));
}

inline Tensor TensorMethods::lerp_(const Tensor &end, const Scalar &weight) const {
    detail::Call().check(ct_lerp_(handle(), end.handle(), weight.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::less(const Scalar &other) const {
    return detail::Call().take<Tensor>(ct_lt(handle(), other.c()));
}

inline Tensor TensorMethods::less_(const Scalar &other) const {
    detail::Call().check(ct_lt_(handle(), other.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::less_equal(const Scalar &other) const {
    return detail::Call().take<Tensor>(ct_le(handle(), other.c()));
}

inline Tensor TensorMethods::less_equal_(const Scalar &other) const {
    detail::Call().check(ct_le_(handle(), other.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::lgamma() const { return detail::Call().take<Tensor>(ct_lgamma(handle())); }

inline Tensor TensorMethods::lgamma_() const {
    detail::Call().check(ct_lgamma_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::log() const { return detail::Call().take<Tensor>(ct_log(handle())); }

inline Tensor TensorMethods::log10() const { return detail::Call().take<Tensor>(ct_log10(handle())); }

inline Tensor TensorMethods::log10_() const {
    detail::Call().check(ct_log10_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::log1p() const { return detail::Call().take<Tensor>(ct_log1p(handle())); }

inline Tensor TensorMethods::log1p_() const {
    detail::Call().check(ct_log1p_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::log2() const { return detail::Call().take<Tensor>(ct_log2(handle())); }

inline Tensor TensorMethods::log2_() const {
    detail::Call().check(ct_log2_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::log_() const {
    detail::Call().check(ct_log_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::log_normal_(double mean, double std) const {
    const ct_log_normal_inplace_options filled = {sizeof(ct_log_normal_inplace_options), mean, std, CT_NONE};
    detail::Call().check(ct_log_normal_with_(handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::log_normal_(const LogNormalInplaceOptions &options) const {
    const ct_log_normal_inplace_options filled = options.c_options();
    detail::Call().check(ct_log_normal_with_(handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::log_softmax(int64_t dim, std::optional<Dtype> dtype) const {
    const ct_log_softmax_options filled = {sizeof(ct_log_softmax_options), detail::c_dtype(dtype)};
    return detail::Call().take<Tensor>(ct_log_softmax_with(handle(), dim, &filled));
}

inline Tensor TensorMethods::logaddexp(const Tensor &other) const {
    return detail::Call().take<Tensor>(ct_logaddexp(handle(), other.handle()));
}

inline Tensor TensorMethods::logaddexp2(const Tensor &other) const {
    return detail::Call().take<Tensor>(ct_logaddexp2(handle(), other.handle()));
}

inline Tensor TensorMethods::logcumsumexp(int64_t dim) const {
    return detail::Call().take<Tensor>(ct_logcumsumexp(handle(), dim));
}

inline Tensor TensorMethods::logdet() const { return detail::Call().take<Tensor>(ct_logdet(handle())); }

inline Tensor TensorMethods::logical_and(const Tensor &other) const {
    return detail::Call().take<Tensor>(ct_logical_and(handle(), other.handle()));
}

inline Tensor TensorMethods::logical_and_(const Tensor &other) const {
    detail::Call().check(ct_logical_and_(handle(), other.handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::logical_not() const {
    return detail::Call().take<Tensor>(ct_logical_not(handle()));
}

inline Tensor TensorMethods::logical_not_() const {
    detail::Call().check(ct_logical_not_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::logical_or(const Tensor &other) const {
    return detail::Call().take<Tensor>(ct_logical_or(handle(), other.handle()));
}

inline Tensor TensorMethods::logical_or_(const Tensor &other) const {
    detail::Call().check(ct_logical_or_(handle(), other.handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::logical_xor(const Tensor &other) const {
    return detail::Call().take<Tensor>(ct_logical_xor(handle(), other.handle()));
}

inline Tensor TensorMethods::logical_xor_(const Tensor &other) const {
    detail::Call().check(ct_logical_xor_(handle(), other.handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::logit(std::optional<double> eps) const {
    const ct_logit_options filled = {sizeof(ct_logit_options), detail::c_float(eps)};
    return detail::Call().take<Tensor>(ct_logit_with(handle(), &filled));
}

inline Tensor TensorMethods::logit_(std::optional<double> eps) const {
    const ct_logit_options filled = {sizeof(ct_logit_options), detail::c_float(eps)};
    detail::Call().check(ct_logit_with_(handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::logsumexp(const Ints &dim, const detail::Flag &keepdim) const {
    const ct_logsumexp_options filled = {sizeof(ct_logsumexp_options), keepdim.c()};
    return detail::Call().take<Tensor>(ct_logsumexp_with(handle(), dim.c(), &filled));
}

inline Tensor TensorMethods::lt(const Scalar &other) const {
    return detail::Call().take<Tensor>(ct_lt(handle(), other.c()));
}

inline Tensor TensorMethods::lt_(const Scalar &other) const {
    detail::Call().check(ct_lt_(handle(), other.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::mH() const {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>("Tensor.mH", {{"input", handle()}}));
}

inline Tensor TensorMethods::mT() const {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>("Tensor.mT", {{"input", handle()}}));
}

inline Tensor TensorMethods::masked_fill(const Tensor &mask, const Scalar &value) const {
    return detail::Call().take<Tensor>(ct_masked_fill(handle(), mask.handle(), value.c()));
}

inline Tensor TensorMethods::masked_fill_(const Tensor &mask, const Scalar &value) const {
    detail::Call().check(ct_masked_fill_(handle(), mask.handle(), value.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::masked_scatter(const Tensor &mask, const Tensor &source) const {
    return detail::Call().take<Tensor>(ct_masked_scatter(handle(), mask.handle(), source.handle()));
}

inline Tensor TensorMethods::masked_scatter_(const Tensor &mask, const Tensor &source) const {
    detail::Call().check(ct_masked_scatter_(handle(), mask.handle(), source.handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::masked_select(const Tensor &mask) const {
    return detail::Call().take<Tensor>(ct_masked_select(handle(), mask.handle()));
}

inline Tensor TensorMethods::matmul(const Tensor &other) const {
    return detail::Call().take<Tensor>(ct_matmul(handle(), other.handle()));
}

inline Tensor TensorMethods::matrix_exp() const {
    return detail::Call().take<Tensor>(ct_linalg_matrix_exp(handle()));
}

inline Tensor TensorMethods::matrix_power(int64_t n) const {
    return detail::Call().take<Tensor>(ct_linalg_matrix_power(handle(), n));
}

inline ValuesIndicesResult TensorMethods::max(int64_t dim, const detail::Flag &keepdim) const {
    const ct_max_options filled = {sizeof(ct_max_options), keepdim.c()};
    return detail::Call().take<ValuesIndicesResult>(ct_max_with(handle(), dim, &filled));
}

inline Tensor TensorMethods::max() const { return detail::Call().take<Tensor>(ct_amax(handle())); }

inline Tensor TensorMethods::max(const Tensor &other) const {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("Tensor.max", {{"input", handle()}, {"other", other.handle()}}));
}

inline Tensor TensorMethods::maximum(const Scalar &other) const {
    return detail::Call().take<Tensor>(ct_maximum(handle(), other.c()));
}

inline Tensor TensorMethods::mean(const detail::Optional<Ints> &dim, const detail::Flag &keepdim) const {
    const ct_mean_options filled = {sizeof(ct_mean_options), dim.c(), keepdim.c(), CT_NO_DTYPE};
    return detail::Call().take<Tensor>(ct_mean_with(handle(), &filled));
}

inline Tensor TensorMethods::mean(const MeanOptions &options) const {
    const ct_mean_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_mean_with(handle(), &filled));
}

inline ValuesIndicesResult TensorMethods::median(int64_t dim, const detail::Flag &keepdim) const {
    const ct_median_options filled = {sizeof(ct_median_options), keepdim.c()};
    return detail::Call().take<ValuesIndicesResult>(ct_median_with(handle(), dim, &filled));
}

inline Tensor TensorMethods::median() const {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>("Tensor.median", {{"input", handle()}}));
}

inline ValuesIndicesResult TensorMethods::min(int64_t dim, const detail::Flag &keepdim) const {
    const ct_min_options filled = {sizeof(ct_min_options), keepdim.c()};
    return detail::Call().take<ValuesIndicesResult>(ct_min_with(handle(), dim, &filled));
}

inline Tensor TensorMethods::min() const { return detail::Call().take<Tensor>(ct_amin(handle())); }

inline Tensor TensorMethods::min(const Tensor &other) const {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("Tensor.min", {{"input", handle()}, {"other", other.handle()}}));
}

inline Tensor TensorMethods::minimum(const Scalar &other) const {
    return detail::Call().take<Tensor>(ct_minimum(handle(), other.c()));
}

inline Tensor TensorMethods::mm(const Tensor &mat2) const {
    return detail::Call().take<Tensor>(ct_mm(handle(), mat2.handle()));
}

inline ValuesIndicesResult TensorMethods::mode(int64_t dim, const detail::Flag &keepdim) const {
    const ct_mode_options filled = {sizeof(ct_mode_options), dim, keepdim.c()};
    return detail::Call().take<ValuesIndicesResult>(ct_mode_with(handle(), &filled));
}

inline ValuesIndicesResult TensorMethods::mode(const ModeOptions &options) const {
    const ct_mode_options filled = options.c_options();
    return detail::Call().take<ValuesIndicesResult>(ct_mode_with(handle(), &filled));
}

inline Tensor TensorMethods::moveaxis(const Ints &source, const Ints &destination) const {
    return detail::Call().take<Tensor>(ct_movedim(handle(), source.c(), destination.c()));
}

inline Tensor TensorMethods::movedim(const Ints &source, const Ints &destination) const {
    return detail::Call().take<Tensor>(ct_movedim(handle(), source.c(), destination.c()));
}

inline Tensor TensorMethods::msort() const {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>("Tensor.msort", {{"input", handle()}}));
}

inline Tensor TensorMethods::mul(const Scalar &other) const {
    return detail::Call().take<Tensor>(ct_mul(handle(), other.c()));
}

inline Tensor TensorMethods::mul_(const Scalar &other) const {
    detail::Call().check(ct_mul_(handle(), other.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::multinomial(int64_t num_samples, const detail::Flag &replacement) const {
    const ct_multinomial_options filled = {sizeof(ct_multinomial_options), replacement.c(), CT_NONE};
    return detail::Call().take<Tensor>(ct_multinomial_with(handle(), num_samples, &filled));
}

inline Tensor TensorMethods::multinomial(int64_t num_samples, const MultinomialOptions &options) const {
    const ct_multinomial_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_multinomial_with(handle(), num_samples, &filled));
}

inline Tensor TensorMethods::multiply(const Scalar &other) const {
    return detail::Call().take<Tensor>(ct_mul(handle(), other.c()));
}

inline Tensor TensorMethods::multiply_(const Scalar &other) const {
    detail::Call().check(ct_mul_(handle(), other.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::mv(const Tensor &vec) const {
    return detail::Call().take<Tensor>(ct_mv(handle(), vec.handle()));
}

inline Tensor TensorMethods::mvlgamma(int64_t p) const {
    return detail::Call().take<Tensor>(ct_mvlgamma(handle(), p));
}

inline Tensor TensorMethods::nan_to_num(std::optional<double> nan, std::optional<double> posinf,
                                        std::optional<double> neginf) const {
    const ct_nan_to_num_options filled = {sizeof(ct_nan_to_num_options), detail::c_float(nan),
                                          detail::c_float(posinf), detail::c_float(neginf)};
    return detail::Call().take<Tensor>(ct_nan_to_num_with(handle(), &filled));
}

inline Tensor TensorMethods::nan_to_num(const NanToNumOptions &options) const {
    const ct_nan_to_num_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_nan_to_num_with(handle(), &filled));
}

inline Tensor TensorMethods::nan_to_num_(std::optional<double> nan, std::optional<double> posinf,
                                         std::optional<double> neginf) const {
    const ct_nan_to_num_options filled = {sizeof(ct_nan_to_num_options), detail::c_float(nan),
                                          detail::c_float(posinf), detail::c_float(neginf)};
    detail::Call().check(ct_nan_to_num_with_(handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::nan_to_num_(const NanToNumOptions &options) const {
    const ct_nan_to_num_options filled = options.c_options();
    detail::Call().check(ct_nan_to_num_with_(handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::nanmean(const detail::Optional<Ints> &dim, const detail::Flag &keepdim) const {
    const ct_nanmean_options filled = {sizeof(ct_nanmean_options), dim.c(), keepdim.c(), CT_NO_DTYPE};
    return detail::Call().take<Tensor>(ct_nanmean_with(handle(), &filled));
}

inline Tensor TensorMethods::nanmean(const NanmeanOptions &options) const {
    const ct_nanmean_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_nanmean_with(handle(), &filled));
}

inline ValuesIndicesResult TensorMethods::nanmedian(int64_t dim, const detail::Flag &keepdim) const {
    const ct_nanmedian_options filled = {sizeof(ct_nanmedian_options), keepdim.c()};
    return detail::Call().take<ValuesIndicesResult>(ct_nanmedian_with(handle(), dim, &filled));
}

inline Tensor TensorMethods::nanmedian() const {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("Tensor.nanmedian", {{"input", handle()}}));
}

inline Tensor TensorMethods::nanquantile(const Scalar &q, std::optional<int64_t> dim,
                                         const detail::Flag &keepdim) const {
    const ct_nanquantile_options filled = {sizeof(ct_nanquantile_options), detail::c_int(dim), keepdim.c(),
                                           "linear"};
    return detail::Call().take<Tensor>(ct_nanquantile_with(handle(), q.c(), &filled));
}

inline Tensor TensorMethods::nanquantile(const Scalar &q, const NanquantileOptions &options) const {
    const ct_nanquantile_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_nanquantile_with(handle(), q.c(), &filled));
}

inline Tensor TensorMethods::nansum(const detail::Optional<Ints> &dim, const detail::Flag &keepdim) const {
    const ct_nansum_options filled = {sizeof(ct_nansum_options), dim.c(), keepdim.c(), CT_NO_DTYPE};
    return detail::Call().take<Tensor>(ct_nansum_with(handle(), &filled));
}

inline Tensor TensorMethods::nansum(const NansumOptions &options) const {
    const ct_nansum_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_nansum_with(handle(), &filled));
}

inline Tensor TensorMethods::narrow(int64_t dim, int64_t start, int64_t length) const {
    return detail::Call().take<Tensor>(ct_narrow(handle(), dim, start, length));
}

inline Tensor TensorMethods::narrow(int64_t dim, const Tensor &start, int64_t length) const {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>(
        "Tensor.narrow", {{"input", handle()}, {"dim", dim}, {"start", start.handle()}, {"length", length}}));
}

inline int64_t TensorMethods::ndim() const { return detail::Call().take<int64_t>(ct_ndim(handle())); }

inline int64_t TensorMethods::ndimension() const { return detail::Call().take<int64_t>(ct_ndim(handle())); }

inline Tensor TensorMethods::ne(const Scalar &other) const {
    return detail::Call().take<Tensor>(ct_ne(handle(), other.c()));
}

inline Tensor TensorMethods::ne_(const Scalar &other) const {
    detail::Call().check(ct_ne_(handle(), other.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::neg() const { return detail::Call().take<Tensor>(ct_neg(handle())); }

inline Tensor TensorMethods::neg_() const {
    detail::Call().check(ct_neg_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::negative() const { return detail::Call().take<Tensor>(ct_neg(handle())); }

inline Tensor TensorMethods::negative_() const {
    detail::Call().check(ct_neg_(handle()));
    return Tensor::share(handle());
}

inline int64_t TensorMethods::nelement() const { return detail::Call().take<int64_t>(ct_numel(handle())); }

inline Tensor TensorMethods::new_empty(const Ints &size, const TensorOptions &options) const {
    const ct_new_empty_options filled = {sizeof(ct_new_empty_options), detail::c_dtype(options.dtype_),
                                         options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_new_empty_with(handle(), size.c(), &filled));
}

inline Tensor TensorMethods::new_full(const Ints &size, const Scalar &fill_value,
                                      const TensorOptions &options) const {
    const ct_new_full_options filled = {sizeof(ct_new_full_options), detail::c_dtype(options.dtype_),
                                        options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_new_full_with(handle(), size.c(), fill_value.c(), &filled));
}

inline Tensor TensorMethods::new_ones(const Ints &size, const TensorOptions &options) const {
    const ct_new_ones_options filled = {sizeof(ct_new_ones_options), detail::c_dtype(options.dtype_),
                                        options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_new_ones_with(handle(), size.c(), &filled));
}

inline Tensor TensorMethods::new_zeros(const Ints &size, const TensorOptions &options) const {
    const ct_new_zeros_options filled = {sizeof(ct_new_zeros_options), detail::c_dtype(options.dtype_),
                                         options.device_.c(), options.requires_grad_.c()};
    return detail::Call().take<Tensor>(ct_new_zeros_with(handle(), size.c(), &filled));
}

inline Tensor TensorMethods::nextafter(const Tensor &other) const {
    return detail::Call().take<Tensor>(ct_nextafter(handle(), other.handle()));
}

inline int64_t TensorMethods::nnz() const { return detail::Call().take<int64_t>(ct_nnz(handle())); }

inline Tensor TensorMethods::nonzero() const { return detail::Call().take<Tensor>(ct_nonzero(handle())); }

inline Tensor TensorMethods::norm(std::optional<double> p, const detail::Optional<Ints> &dim,
                                  const detail::Flag &keepdim, std::optional<Dtype> dtype) const {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("Tensor.norm", {{"input", handle()},
                                                     {"p", detail::c_float(p)},
                                                     {"dim", dim.c()},
                                                     {"keepdim", keepdim.c() != 0},
                                                     {"dtype", detail::c_dtype(dtype)}}));
}

inline Tensor TensorMethods::norm(const detail::Text &p, const detail::Optional<Ints> &dim,
                                  const detail::Flag &keepdim, std::optional<Dtype> dtype) const {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("Tensor.norm", {{"input", handle()},
                                                     {"p", p.c()},
                                                     {"dim", dim.c()},
                                                     {"keepdim", keepdim.c() != 0},
                                                     {"dtype", detail::c_dtype(dtype)}}));
}

inline Tensor TensorMethods::normal_(double mean, double std) const {
    const ct_normal_inplace_options filled = {sizeof(ct_normal_inplace_options), mean, std, CT_NONE};
    detail::Call().check(ct_normal_with_(handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::normal_(const NormalInplaceOptions &options) const {
    const ct_normal_inplace_options filled = options.c_options();
    detail::Call().check(ct_normal_with_(handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::not_equal(const Scalar &other) const {
    return detail::Call().take<Tensor>(ct_ne(handle(), other.c()));
}

inline Tensor TensorMethods::not_equal_(const Scalar &other) const {
    detail::Call().check(ct_ne_(handle(), other.c()));
    return Tensor::share(handle());
}

inline int64_t TensorMethods::numel() const { return detail::Call().take<int64_t>(ct_numel(handle())); }

inline Tensor TensorMethods::outer(const Tensor &vec2) const {
    return detail::Call().take<Tensor>(ct_outer(handle(), vec2.handle()));
}

inline Tensor TensorMethods::permute(const Ints &dims) const {
    return detail::Call().take<Tensor>(ct_permute(handle(), dims.c()));
}

inline Tensor TensorMethods::pinverse() const {
    const ct_linalg_pinv_options filled = {sizeof(ct_linalg_pinv_options), CT_NONE, CT_NONE, false};
    return detail::Call().take<Tensor>(ct_linalg_pinv_with(handle(), &filled));
}

inline Tensor TensorMethods::pinverse(const linalg::PinvOptions &options) const {
    const ct_linalg_pinv_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_linalg_pinv_with(handle(), &filled));
}

inline Tensor TensorMethods::polygamma(int64_t n) const {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("Tensor.polygamma", {{"input", handle()}, {"n", n}}));
}

inline Tensor TensorMethods::positive() const { return detail::Call().take<Tensor>(ct_ref(handle())); }

inline Tensor TensorMethods::pow(const Scalar &exponent) const {
    return detail::Call().take<Tensor>(ct_pow(handle(), exponent.c()));
}

inline Tensor TensorMethods::pow_(const Scalar &exponent) const {
    detail::Call().check(ct_pow_(handle(), exponent.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::prelu(const Tensor &weight) const {
    return detail::Call().take<Tensor>(ct_prelu(handle(), weight.handle()));
}

inline Tensor TensorMethods::prod(const detail::Optional<Ints> &dim, const detail::Flag &keepdim) const {
    const ct_prod_options filled = {sizeof(ct_prod_options), dim.c(), keepdim.c(), CT_NO_DTYPE};
    return detail::Call().take<Tensor>(ct_prod_with(handle(), &filled));
}

inline Tensor TensorMethods::prod(const ProdOptions &options) const {
    const ct_prod_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_prod_with(handle(), &filled));
}

inline Tensor TensorMethods::put(const Tensor &index, const Tensor &source,
                                 const detail::Flag &accumulate) const {
    const ct_put_options filled = {sizeof(ct_put_options), accumulate.c()};
    return detail::Call().take<Tensor>(ct_put_with(handle(), index.handle(), source.handle(), &filled));
}

inline Tensor TensorMethods::put_(const Tensor &index, const Tensor &source,
                                  const detail::Flag &accumulate) const {
    const ct_put_options filled = {sizeof(ct_put_options), accumulate.c()};
    detail::Call().check(ct_put_with_(handle(), index.handle(), source.handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::quantile(const Scalar &q, std::optional<int64_t> dim,
                                      const detail::Flag &keepdim) const {
    const ct_quantile_options filled = {sizeof(ct_quantile_options), detail::c_int(dim), keepdim.c(),
                                        "linear"};
    return detail::Call().take<Tensor>(ct_quantile_with(handle(), q.c(), &filled));
}

inline Tensor TensorMethods::quantile(const Scalar &q, const QuantileOptions &options) const {
    const ct_quantile_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_quantile_with(handle(), q.c(), &filled));
}

inline Tensor TensorMethods::quantize(const detail::Text &format) const {
    return detail::Call().take<Tensor>(ct_quantize(handle(), format.c()));
}

inline Tensor TensorMethods::quantize_(const detail::Text &format) const {
    detail::Call().check(ct_quantize_(handle(), format.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::quantized_bytes() const {
    return detail::Call().take<Tensor>(ct_quantized_bytes(handle()));
}

inline Tensor TensorMethods::rad2deg() const { return detail::Call().take<Tensor>(ct_rad2deg(handle())); }

inline Tensor TensorMethods::rad2deg_() const {
    detail::Call().check(ct_rad2deg_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::random_(std::optional<int64_t> from, std::optional<int64_t> to) const {
    const ct_random_inplace_options filled = {sizeof(ct_random_inplace_options), detail::c_int(from),
                                              detail::c_int(to), CT_NONE};
    detail::Call().check(ct_random_with_(handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::random_(const RandomInplaceOptions &options) const {
    const ct_random_inplace_options filled = options.c_options();
    detail::Call().check(ct_random_with_(handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::ravel() const {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>("Tensor.ravel", {{"input", handle()}}));
}

inline Tensor TensorMethods::real() const { return detail::Call().take<Tensor>(ct_real(handle())); }

inline Tensor TensorMethods::reciprocal() const {
    return detail::Call().take<Tensor>(ct_reciprocal(handle()));
}

inline Tensor TensorMethods::reciprocal_() const {
    detail::Call().check(ct_reciprocal_(handle()));
    return Tensor::share(handle());
}

inline Hook TensorMethods::register_hook(const Function &hook) const {
    return detail::Call().take<Hook>(ct_register_hook(handle(), hook.handle()));
}

inline Tensor TensorMethods::relu() const { return detail::Call().take<Tensor>(ct_relu(handle())); }

inline Tensor TensorMethods::relu_() const {
    detail::Call().check(ct_relu_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::remainder(const Scalar &other) const {
    return detail::Call().take<Tensor>(ct_remainder(handle(), other.c()));
}

inline Tensor TensorMethods::remainder_(const Scalar &other) const {
    detail::Call().check(ct_remainder_(handle(), other.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::renorm(double p, int64_t dim, double maxnorm) const {
    return detail::Call().take<Tensor>(ct_renorm(handle(), p, dim, maxnorm));
}

inline Tensor TensorMethods::renorm_(double p, int64_t dim, double maxnorm) const {
    detail::Call().check(ct_renorm_(handle(), p, dim, maxnorm));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::repeat(const Ints &repeats) const {
    return detail::Call().take<Tensor>(ct_repeat(handle(), repeats.c()));
}

inline Tensor TensorMethods::repeat_interleave(const Scalar &repeats, std::optional<int64_t> dim) const {
    const ct_repeat_interleave_options filled = {sizeof(ct_repeat_interleave_options), detail::c_int(dim),
                                                 CT_NO_INT};
    return detail::Call().take<Tensor>(ct_repeat_interleave_with(handle(), repeats.c(), &filled));
}

inline Tensor TensorMethods::repeat_interleave(const Scalar &repeats,
                                               const RepeatInterleaveOptions &options) const {
    const ct_repeat_interleave_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_repeat_interleave_with(handle(), repeats.c(), &filled));
}

inline Tensor TensorMethods::requires_grad_(const detail::Flag &requires_grad) const {
    const ct_requires_grad_inplace_options filled = {sizeof(ct_requires_grad_inplace_options),
                                                     requires_grad.c()};
    detail::Call().check(ct_requires_grad_with_(handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::reshape(const Ints &shape) const {
    return detail::Call().take<Tensor>(ct_reshape(handle(), shape.c()));
}

inline Tensor TensorMethods::reshape_(const Ints &shape) const {
    detail::Call().check(ct_reshape_(handle(), shape.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::reshape_as(const Tensor &other) const {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("Tensor.reshape_as", {{"input", handle()}, {"other", other.handle()}}));
}

inline Tensor TensorMethods::resolve_conj() const { return detail::Call().take<Tensor>(ct_ref(handle())); }

inline void TensorMethods::retain_grad() const { detail::Call().check(ct_retain_grad(handle())); }

inline Tensor TensorMethods::roll(const Ints &shifts, const detail::Optional<Ints> &dims) const {
    const ct_roll_options filled = {sizeof(ct_roll_options), dims.c()};
    return detail::Call().take<Tensor>(ct_roll_with(handle(), shifts.c(), &filled));
}

inline Tensor TensorMethods::rot90(int64_t k, const Ints &dims) const {
    const ct_rot90_options filled = {sizeof(ct_rot90_options), k, dims.c()};
    return detail::Call().take<Tensor>(ct_rot90_with(handle(), &filled));
}

inline Tensor TensorMethods::rot90(const Rot90Options &options) const {
    const ct_rot90_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_rot90_with(handle(), &filled));
}

inline Tensor TensorMethods::round(int64_t decimals) const {
    const ct_round_options filled = {sizeof(ct_round_options), decimals};
    return detail::Call().take<Tensor>(ct_round_with(handle(), &filled));
}

inline Tensor TensorMethods::round_(int64_t decimals) const {
    const ct_round_options filled = {sizeof(ct_round_options), decimals};
    detail::Call().check(ct_round_with_(handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::rsqrt() const { return detail::Call().take<Tensor>(ct_rsqrt(handle())); }

inline Tensor TensorMethods::rsqrt_() const {
    detail::Call().check(ct_rsqrt_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::scatter(int64_t dim, const Tensor &index, const Scalar &src) const {
    return detail::Call().take<Tensor>(ct_scatter(handle(), dim, index.handle(), src.c()));
}

inline Tensor TensorMethods::scatter_(int64_t dim, const Tensor &index, const Scalar &src) const {
    detail::Call().check(ct_scatter_(handle(), dim, index.handle(), src.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::scatter_add(int64_t dim, const Tensor &index, const Tensor &src) const {
    return detail::Call().take<Tensor>(ct_scatter_add(handle(), dim, index.handle(), src.handle()));
}

inline Tensor TensorMethods::scatter_add_(int64_t dim, const Tensor &index, const Tensor &src) const {
    detail::Call().check(ct_scatter_add_(handle(), dim, index.handle(), src.handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::scatter_reduce(int64_t dim, const Tensor &index, const Tensor &src,
                                            const detail::Text &reduce,
                                            const detail::Flag &include_self) const {
    const ct_scatter_reduce_options filled = {sizeof(ct_scatter_reduce_options), include_self.c()};
    return detail::Call().take<Tensor>(
        ct_scatter_reduce_with(handle(), dim, index.handle(), src.handle(), reduce.c(), &filled));
}

inline Tensor TensorMethods::scatter_reduce_(int64_t dim, const Tensor &index, const Tensor &src,
                                             const detail::Text &reduce,
                                             const detail::Flag &include_self) const {
    const ct_scatter_reduce_options filled = {sizeof(ct_scatter_reduce_options), include_self.c()};
    detail::Call().check(
        ct_scatter_reduce_with_(handle(), dim, index.handle(), src.handle(), reduce.c(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::select(int64_t dim, int64_t index) const {
    return detail::Call().take<Tensor>(ct_select(handle(), dim, index));
}

inline Tensor TensorMethods::select_scatter(const Tensor &src, int64_t dim, int64_t index) const {
    return detail::Call().take<Tensor>(ct_select_scatter(handle(), src.handle(), dim, index));
}

inline Tensor TensorMethods::set_at_(const Ints &position, const Scalar &value) const {
    detail::Call().check(ct_set_at_(handle(), position.c(), value.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::set_data_(const Tensor &data) const {
    detail::Call().check(ct_set_data_(handle(), data.handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::set_flat_(int64_t position, const Scalar &value) const {
    detail::Call().check(ct_set_flat_(handle(), position, value.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::sgn() const { return detail::Call().take<Tensor>(ct_sgn(handle())); }

inline Tensor TensorMethods::sigmoid() const { return detail::Call().take<Tensor>(ct_sigmoid(handle())); }

inline Tensor TensorMethods::sigmoid_() const {
    detail::Call().check(ct_sigmoid_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::sign() const { return detail::Call().take<Tensor>(ct_sign(handle())); }

inline Tensor TensorMethods::sign_() const {
    detail::Call().check(ct_sign_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::signbit() const { return detail::Call().take<Tensor>(ct_signbit(handle())); }

inline Tensor TensorMethods::sin() const { return detail::Call().take<Tensor>(ct_sin(handle())); }

inline Tensor TensorMethods::sin_() const {
    detail::Call().check(ct_sin_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::sinc() const { return detail::Call().take<Tensor>(ct_sinc(handle())); }

inline Tensor TensorMethods::sinc_() const {
    detail::Call().check(ct_sinc_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::sinh() const { return detail::Call().take<Tensor>(ct_sinh(handle())); }

inline Tensor TensorMethods::sinh_() const {
    detail::Call().check(ct_sinh_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::slice_scatter(const Tensor &src, int64_t dim, std::optional<int64_t> start,
                                           std::optional<int64_t> end, int64_t step) const {
    const ct_slice_scatter_options filled = {sizeof(ct_slice_scatter_options), dim, detail::c_int(start),
                                             detail::c_int(end), step};
    return detail::Call().take<Tensor>(ct_slice_scatter_with(handle(), src.handle(), &filled));
}

inline Tensor TensorMethods::slice_scatter(const Tensor &src, const SliceScatterOptions &options) const {
    const ct_slice_scatter_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_slice_scatter_with(handle(), src.handle(), &filled));
}

inline SlogdetResult TensorMethods::slogdet() const {
    return detail::Call().take<SlogdetResult>(ct_linalg_slogdet(handle()));
}

inline Tensor TensorMethods::softmax(int64_t dim, std::optional<Dtype> dtype) const {
    const ct_softmax_options filled = {sizeof(ct_softmax_options), detail::c_dtype(dtype)};
    return detail::Call().take<Tensor>(ct_softmax_with(handle(), dim, &filled));
}

inline ValuesIndicesResult TensorMethods::sort(int64_t dim, const detail::Flag &descending) const {
    const ct_sort_options filled = {sizeof(ct_sort_options), dim, descending.c(), false};
    return detail::Call().take<ValuesIndicesResult>(ct_sort_with(handle(), &filled));
}

inline ValuesIndicesResult TensorMethods::sort(const SortOptions &options) const {
    const ct_sort_options filled = options.c_options();
    return detail::Call().take<ValuesIndicesResult>(ct_sort_with(handle(), &filled));
}

inline std::vector<Tensor> TensorMethods::split(int64_t split_size, int64_t dim) const {
    const ct_split_options filled = {sizeof(ct_split_options), dim};
    return detail::Call().take<std::vector<Tensor>>(ct_split_with(handle(), split_size, &filled));
}

inline std::vector<Tensor> TensorMethods::split(const Ints &split_size, int64_t dim) const {
    return detail::Call().take<std::vector<Tensor>>(detail::by_name<ct_list *>(
        "Tensor.split", {{"input", handle()}, {"split_size", split_size.c()}, {"dim", dim}}));
}

inline std::vector<Tensor> TensorMethods::split(std::initializer_list<int64_t> split_size,
                                                int64_t dim) const {
    return detail::Call().take<std::vector<Tensor>>(detail::by_name<ct_list *>(
        "Tensor.split", {{"input", handle()}, {"split_size", Ints(split_size).c()}, {"dim", dim}}));
}

inline std::vector<Tensor> TensorMethods::split_with_sizes(const Ints &split_sizes, int64_t dim) const {
    const ct_split_with_sizes_options filled = {sizeof(ct_split_with_sizes_options), dim};
    return detail::Call().take<std::vector<Tensor>>(
        ct_split_with_sizes_with(handle(), split_sizes.c(), &filled));
}

inline Tensor TensorMethods::sqrt() const { return detail::Call().take<Tensor>(ct_sqrt(handle())); }

inline Tensor TensorMethods::sqrt_() const {
    detail::Call().check(ct_sqrt_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::square() const { return detail::Call().take<Tensor>(ct_square(handle())); }

inline Tensor TensorMethods::square_() const {
    detail::Call().check(ct_square_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::squeeze(const detail::Optional<Ints> &dim) const {
    const ct_squeeze_options filled = {sizeof(ct_squeeze_options), dim.c()};
    return detail::Call().take<Tensor>(ct_squeeze_with(handle(), &filled));
}

inline Tensor TensorMethods::squeeze_(const detail::Optional<Ints> &dim) const {
    const ct_squeeze_inplace_options filled = {sizeof(ct_squeeze_inplace_options), dim.c()};
    detail::Call().check(ct_squeeze_with_(handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::std(const detail::Optional<Ints> &dim) const {
    const ct_std_options filled = {sizeof(ct_std_options), dim.c(), 1.0, false};
    return detail::Call().take<Tensor>(ct_std_with(handle(), &filled));
}

inline Tensor TensorMethods::std(const StdOptions &options) const {
    const ct_std_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_std_with(handle(), &filled));
}

inline Tensor TensorMethods::std(const detail::Optional<Ints> &dim, const detail::Flag &unbiased,
                                 const detail::Flag &keepdim) const {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("Tensor.std", {{"input", handle()},
                                                    {"dim", dim.c()},
                                                    {"unbiased", unbiased.c() != 0},
                                                    {"keepdim", keepdim.c() != 0}}));
}

inline Tensor TensorMethods::std(const detail::Flag &unbiased) const {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("Tensor.std", {{"input", handle()}, {"unbiased", unbiased.c() != 0}}));
}

inline Tensor TensorMethods::stft(int64_t n_fft, std::optional<int64_t> hop_length,
                                  std::optional<int64_t> win_length, const detail::Maybe<ct_tensor> &window,
                                  const detail::Flag &center, const detail::Text &pad_mode,
                                  const detail::Flag &normalized,
                                  const detail::Optional<detail::Flag> &onesided,
                                  const detail::Optional<detail::Flag> &return_complex) const {
    const ct_stft_options filled = {sizeof(ct_stft_options),
                                    detail::c_int(hop_length),
                                    detail::c_int(win_length),
                                    window.handle(),
                                    center.c(),
                                    pad_mode.c(),
                                    normalized.c(),
                                    onesided.c(),
                                    return_complex.c()};
    return detail::Call().take<Tensor>(ct_stft_with(handle(), n_fft, &filled));
}

inline Tensor TensorMethods::stft(int64_t n_fft, const StftOptions &options) const {
    const ct_stft_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_stft_with(handle(), n_fft, &filled));
}

inline int64_t TensorMethods::storage_offset() const {
    return detail::Call().take<int64_t>(ct_storage_offset(handle()));
}

inline Tensor TensorMethods::sub(const Scalar &other, const detail::Optional<Scalar> &alpha) const {
    const ct_sub_options filled = {sizeof(ct_sub_options), alpha.c()};
    return detail::Call().take<Tensor>(ct_sub_with(handle(), other.c(), &filled));
}

inline Tensor TensorMethods::sub_(const Scalar &other, const detail::Optional<Scalar> &alpha) const {
    const ct_sub_options filled = {sizeof(ct_sub_options), alpha.c()};
    detail::Call().check(ct_sub_with_(handle(), other.c(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::subtract(const Scalar &other, const detail::Optional<Scalar> &alpha) const {
    const ct_sub_options filled = {sizeof(ct_sub_options), alpha.c()};
    return detail::Call().take<Tensor>(ct_sub_with(handle(), other.c(), &filled));
}

inline Tensor TensorMethods::subtract_(const Scalar &other, const detail::Optional<Scalar> &alpha) const {
    const ct_sub_options filled = {sizeof(ct_sub_options), alpha.c()};
    detail::Call().check(ct_sub_with_(handle(), other.c(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::sum(const detail::Optional<Ints> &dim, const detail::Flag &keepdim) const {
    const ct_sum_options filled = {sizeof(ct_sum_options), dim.c(), keepdim.c(), CT_NO_DTYPE};
    return detail::Call().take<Tensor>(ct_sum_with(handle(), &filled));
}

inline Tensor TensorMethods::sum(const SumOptions &options) const {
    const ct_sum_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_sum_with(handle(), &filled));
}

inline Tensor TensorMethods::sum_to_size(const Ints &size) const {
    return detail::Call().take<Tensor>(ct_sum_to_size(handle(), size.c()));
}

inline Tensor TensorMethods::swapaxes(int64_t dim0, int64_t dim1) const {
    return detail::Call().take<Tensor>(ct_transpose(handle(), dim0, dim1));
}

inline Tensor TensorMethods::swapaxes_(int64_t dim0, int64_t dim1) const {
    detail::Call().check(ct_transpose_(handle(), dim0, dim1));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::swapdims(int64_t dim0, int64_t dim1) const {
    return detail::Call().take<Tensor>(ct_transpose(handle(), dim0, dim1));
}

inline Tensor TensorMethods::swapdims_(int64_t dim0, int64_t dim1) const {
    detail::Call().check(ct_transpose_(handle(), dim0, dim1));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::t() const { return detail::Call().take<Tensor>(ct_t(handle())); }

inline Tensor TensorMethods::t_() const {
    detail::Call().check(ct_t_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::take(const Tensor &index) const {
    return detail::Call().take<Tensor>(ct_take(handle(), index.handle()));
}

inline Tensor TensorMethods::take_along_dim(const Tensor &indices, std::optional<int64_t> dim) const {
    const ct_take_along_dim_options filled = {sizeof(ct_take_along_dim_options), detail::c_int(dim)};
    return detail::Call().take<Tensor>(ct_take_along_dim_with(handle(), indices.handle(), &filled));
}

inline Tensor TensorMethods::tan() const { return detail::Call().take<Tensor>(ct_tan(handle())); }

inline Tensor TensorMethods::tan_() const {
    detail::Call().check(ct_tan_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::tanh() const { return detail::Call().take<Tensor>(ct_tanh(handle())); }

inline Tensor TensorMethods::tanh_() const {
    detail::Call().check(ct_tanh_(handle()));
    return Tensor::share(handle());
}

inline std::vector<Tensor> TensorMethods::tensor_split(int64_t sections, int64_t dim) const {
    const ct_tensor_split_options filled = {sizeof(ct_tensor_split_options), dim};
    return detail::Call().take<std::vector<Tensor>>(ct_tensor_split_with(handle(), sections, &filled));
}

inline std::vector<Tensor> TensorMethods::tensor_split(const Ints &indices, int64_t dim) const {
    const ct_tensor_split_indices_options filled = {sizeof(ct_tensor_split_indices_options), dim};
    return detail::Call().take<std::vector<Tensor>>(
        ct_tensor_split_indices_with(handle(), indices.c(), &filled));
}

inline std::vector<Tensor> TensorMethods::tensor_split(const Tensor &tensor_indices_or_sections,
                                                       int64_t dim) const {
    return detail::Call().take<std::vector<Tensor>>(detail::by_name<ct_list *>(
        "Tensor.tensor_split", {{"input", handle()},
                                {"tensor_indices_or_sections", tensor_indices_or_sections.handle()},
                                {"dim", dim}}));
}

inline std::vector<Tensor> TensorMethods::tensor_split(std::initializer_list<int64_t> indices,
                                                       int64_t dim) const {
    const ct_tensor_split_indices_options filled = {sizeof(ct_tensor_split_indices_options), dim};
    return detail::Call().take<std::vector<Tensor>>(
        ct_tensor_split_indices_with(handle(), Ints(indices).c(), &filled));
}

inline Tensor TensorMethods::tile(const Ints &dims) const {
    return detail::Call().take<Tensor>(ct_tile(handle(), dims.c()));
}

inline Tensor TensorMethods::to(const detail::Optional<detail::Text> &device, std::optional<Dtype> dtype,
                                const detail::Flag &non_blocking, const detail::Flag &copy) const {
    const ct_to_options filled = {sizeof(ct_to_options), device.c(), detail::c_dtype(dtype), non_blocking.c(),
                                  copy.c()};
    return detail::Call().take<Tensor>(ct_to_with(handle(), &filled));
}

inline Tensor TensorMethods::to(const ToOptions &options) const {
    const ct_to_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_to_with(handle(), &filled));
}

inline Tensor TensorMethods::to(Dtype dtype, const detail::Flag &non_blocking,
                                const detail::Flag &copy) const {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("Tensor.to", {{"input", handle()},
                                                   {"dtype", detail::c_dtype(dtype)},
                                                   {"non_blocking", non_blocking.c() != 0},
                                                   {"copy", copy.c() != 0}}));
}

inline Tensor TensorMethods::to(const Tensor &other, const detail::Flag &non_blocking,
                                const detail::Flag &copy) const {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("Tensor.to", {{"input", handle()},
                                                   {"other", other.handle()},
                                                   {"non_blocking", non_blocking.c() != 0},
                                                   {"copy", copy.c() != 0}}));
}

inline Tensor TensorMethods::to_(const detail::Optional<detail::Text> &device, std::optional<Dtype> dtype,
                                 const detail::Flag &non_blocking) const {
    const ct_to_inplace_options filled = {sizeof(ct_to_inplace_options), device.c(), detail::c_dtype(dtype),
                                          non_blocking.c()};
    detail::Call().check(ct_to_with_(handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::to_(const ToInplaceOptions &options) const {
    const ct_to_inplace_options filled = options.c_options();
    detail::Call().check(ct_to_with_(handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::to_dense() const { return detail::Call().take<Tensor>(ct_to_dense(handle())); }

inline Tensor TensorMethods::to_sparse() const { return detail::Call().take<Tensor>(ct_to_sparse(handle())); }

inline Tensor TensorMethods::to_sparse_coo() const {
    return detail::Call().take<Tensor>(ct_to_sparse(handle()));
}

inline Tensor TensorMethods::to_sparse_csr() const {
    return detail::Call().take<Tensor>(ct_to_sparse_csr(handle()));
}

inline ValuesIndicesResult TensorMethods::topk(int64_t k, int64_t dim, const detail::Flag &largest,
                                               const detail::Flag &sorted) const {
    const ct_topk_options filled = {sizeof(ct_topk_options), dim, largest.c(), sorted.c()};
    return detail::Call().take<ValuesIndicesResult>(ct_topk_with(handle(), k, &filled));
}

inline ValuesIndicesResult TensorMethods::topk(int64_t k, const TopkOptions &options) const {
    const ct_topk_options filled = options.c_options();
    return detail::Call().take<ValuesIndicesResult>(ct_topk_with(handle(), k, &filled));
}

inline Tensor TensorMethods::trace() const { return detail::Call().take<Tensor>(ct_trace(handle())); }

inline Tensor TensorMethods::transpose(int64_t dim0, int64_t dim1) const {
    return detail::Call().take<Tensor>(ct_transpose(handle(), dim0, dim1));
}

inline Tensor TensorMethods::transpose_(int64_t dim0, int64_t dim1) const {
    detail::Call().check(ct_transpose_(handle(), dim0, dim1));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::tril(int64_t diagonal) const {
    const ct_tril_options filled = {sizeof(ct_tril_options), diagonal};
    return detail::Call().take<Tensor>(ct_tril_with(handle(), &filled));
}

inline Tensor TensorMethods::tril_(int64_t diagonal) const {
    const ct_tril_options filled = {sizeof(ct_tril_options), diagonal};
    detail::Call().check(ct_tril_with_(handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::triu(int64_t diagonal) const {
    const ct_triu_options filled = {sizeof(ct_triu_options), diagonal};
    return detail::Call().take<Tensor>(ct_triu_with(handle(), &filled));
}

inline Tensor TensorMethods::triu_(int64_t diagonal) const {
    const ct_triu_options filled = {sizeof(ct_triu_options), diagonal};
    detail::Call().check(ct_triu_with_(handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::true_divide(const Scalar &other,
                                         const detail::Optional<detail::Text> &rounding_mode) const {
    const ct_div_options filled = {sizeof(ct_div_options), rounding_mode.c()};
    return detail::Call().take<Tensor>(ct_div_with(handle(), other.c(), &filled));
}

inline Tensor TensorMethods::true_divide_(const Scalar &other,
                                          const detail::Optional<detail::Text> &rounding_mode) const {
    const ct_div_options filled = {sizeof(ct_div_options), rounding_mode.c()};
    detail::Call().check(ct_div_with_(handle(), other.c(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::trunc() const { return detail::Call().take<Tensor>(ct_trunc(handle())); }

inline Tensor TensorMethods::trunc_() const {
    detail::Call().check(ct_trunc_(handle()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::type_as(const Tensor &other) const {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("Tensor.type_as", {{"input", handle()}, {"other", other.handle()}}));
}

inline std::vector<Tensor> TensorMethods::unbind(int64_t dim) const {
    const ct_unbind_options filled = {sizeof(ct_unbind_options), dim};
    return detail::Call().take<std::vector<Tensor>>(ct_unbind_with(handle(), &filled));
}

inline Tensor TensorMethods::unflatten(int64_t dim, const Ints &sizes) const {
    return detail::Call().take<Tensor>(ct_unflatten(handle(), dim, sizes.c()));
}

inline Tensor TensorMethods::unfold(int64_t dimension, int64_t size, int64_t step) const {
    return detail::Call().take<Tensor>(ct_unfold(handle(), dimension, size, step));
}

inline Tensor TensorMethods::uniform_(double from, double to) const {
    const ct_uniform_inplace_options filled = {sizeof(ct_uniform_inplace_options), from, to, CT_NONE};
    detail::Call().check(ct_uniform_with_(handle(), &filled));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::uniform_(const UniformInplaceOptions &options) const {
    const ct_uniform_inplace_options filled = options.c_options();
    detail::Call().check(ct_uniform_with_(handle(), &filled));
    return Tensor::share(handle());
}

inline UniqueResult TensorMethods::unique(const detail::Flag &sorted, const detail::Flag &return_inverse,
                                          const detail::Flag &return_counts,
                                          std::optional<int64_t> dim) const {
    const ct_unique_options filled = {sizeof(ct_unique_options), sorted.c(), return_inverse.c(),
                                      return_counts.c(), detail::c_int(dim)};
    return detail::Call().take<UniqueResult>(ct_unique_with(handle(), &filled));
}

inline UniqueResult TensorMethods::unique(const UniqueOptions &options) const {
    const ct_unique_options filled = options.c_options();
    return detail::Call().take<UniqueResult>(ct_unique_with(handle(), &filled));
}

inline UniqueResult TensorMethods::unique_consecutive(const detail::Flag &return_inverse,
                                                      const detail::Flag &return_counts,
                                                      std::optional<int64_t> dim) const {
    const ct_unique_consecutive_options filled = {sizeof(ct_unique_consecutive_options), return_inverse.c(),
                                                  return_counts.c(), detail::c_int(dim)};
    return detail::Call().take<UniqueResult>(ct_unique_consecutive_with(handle(), &filled));
}

inline UniqueResult TensorMethods::unique_consecutive(const UniqueConsecutiveOptions &options) const {
    const ct_unique_consecutive_options filled = options.c_options();
    return detail::Call().take<UniqueResult>(ct_unique_consecutive_with(handle(), &filled));
}

inline Tensor TensorMethods::unsqueeze(int64_t dim) const {
    return detail::Call().take<Tensor>(ct_unsqueeze(handle(), dim));
}

inline Tensor TensorMethods::unsqueeze_(int64_t dim) const {
    detail::Call().check(ct_unsqueeze_(handle(), dim));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::values() const { return detail::Call().take<Tensor>(ct_values(handle())); }

inline Tensor TensorMethods::var(const detail::Optional<Ints> &dim) const {
    const ct_var_options filled = {sizeof(ct_var_options), dim.c(), 1.0, false};
    return detail::Call().take<Tensor>(ct_var_with(handle(), &filled));
}

inline Tensor TensorMethods::var(const VarOptions &options) const {
    const ct_var_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_var_with(handle(), &filled));
}

inline Tensor TensorMethods::var(const detail::Optional<Ints> &dim, const detail::Flag &unbiased,
                                 const detail::Flag &keepdim) const {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("Tensor.var", {{"input", handle()},
                                                    {"dim", dim.c()},
                                                    {"unbiased", unbiased.c() != 0},
                                                    {"keepdim", keepdim.c() != 0}}));
}

inline Tensor TensorMethods::var(const detail::Flag &unbiased) const {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("Tensor.var", {{"input", handle()}, {"unbiased", unbiased.c() != 0}}));
}

inline Tensor TensorMethods::vdot(const Tensor &other) const {
    return detail::Call().take<Tensor>(ct_vdot(handle(), other.handle()));
}

inline Tensor TensorMethods::view(const Ints &shape) const {
    return detail::Call().take<Tensor>(ct_view(handle(), shape.c()));
}

inline Tensor TensorMethods::view(Dtype dtype) const {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>(
        "Tensor.view", {{"input", handle()}, {"dtype", detail::c_dtype(dtype)}}));
}

inline Tensor TensorMethods::view(std::initializer_list<int64_t> shape) const {
    return detail::Call().take<Tensor>(ct_view(handle(), Ints(shape).c()));
}

inline Tensor TensorMethods::view_as(const Tensor &other) const {
    return detail::Call().take<Tensor>(
        detail::by_name<ct_tensor *>("Tensor.view_as", {{"input", handle()}, {"other", other.handle()}}));
}

inline std::vector<Tensor> TensorMethods::vsplit(int64_t sections) const {
    return detail::Call().take<std::vector<Tensor>>(
        detail::by_name<ct_list *>("Tensor.vsplit", {{"input", handle()}, {"sections", sections}}));
}

inline std::vector<Tensor> TensorMethods::vsplit(const Ints &indices) const {
    return detail::Call().take<std::vector<Tensor>>(
        detail::by_name<ct_list *>("Tensor.vsplit", {{"input", handle()}, {"indices", indices.c()}}));
}

inline std::vector<Tensor> TensorMethods::vsplit(std::initializer_list<int64_t> indices) const {
    return detail::Call().take<std::vector<Tensor>>(
        detail::by_name<ct_list *>("Tensor.vsplit", {{"input", handle()}, {"indices", Ints(indices).c()}}));
}

inline Tensor TensorMethods::where(const Tensor &condition, const Scalar &other) const {
    return detail::Call().take<Tensor>(detail::by_name<ct_tensor *>(
        "Tensor.where", {{"input", handle()}, {"condition", condition.handle()}, {"other", other.c()}}));
}

inline Tensor TensorMethods::xlogy(const Scalar &other) const {
    return detail::Call().take<Tensor>(ct_xlogy(handle(), other.c()));
}

inline Tensor TensorMethods::xlogy_(const Scalar &other) const {
    detail::Call().check(ct_xlogy_(handle(), other.c()));
    return Tensor::share(handle());
}

inline Tensor TensorMethods::zero_() const {
    detail::Call().check(ct_zero_(handle()));
    return Tensor::share(handle());
}

inline std::string ModuleMethods::description() const {
    return detail::Call().take<std::string>(ct_module_description(handle()));
}

inline void ModuleMethods::eval() const { detail::Call().check(ct_eval(handle())); }

inline Tensor ModuleMethods::forward(const Tensor &input) const {
    return detail::Call().take<Tensor>(ct_forward(handle(), input.handle()));
}

inline AttentionResult ModuleMethods::forward_attention(
    const Tensor &query, const detail::Maybe<ct_tensor> &key, const detail::Maybe<ct_tensor> &value,
    const detail::Maybe<ct_tensor> &key_padding_mask, const detail::Flag &need_weights,
    const detail::Maybe<ct_tensor> &attn_mask, const detail::Flag &average_attn_weights,
    const detail::Flag &is_causal) const {
    const ct_forward_attention_options filled = {sizeof(ct_forward_attention_options),
                                                 key.handle(),
                                                 value.handle(),
                                                 key_padding_mask.handle(),
                                                 need_weights.c(),
                                                 attn_mask.handle(),
                                                 average_attn_weights.c(),
                                                 is_causal.c(),
                                                 CT_NONE};
    return detail::Call().take<AttentionResult>(ct_forward_attention_with(handle(), query.handle(), &filled));
}

inline AttentionResult ModuleMethods::forward_attention(const Tensor &query,
                                                        const nn::ForwardAttentionOptions &options) const {
    const ct_forward_attention_options filled = options.c_options();
    return detail::Call().take<AttentionResult>(ct_forward_attention_with(handle(), query.handle(), &filled));
}

inline Tensor ModuleMethods::forward_decoder(const Tensor &tgt, const Tensor &memory,
                                             const detail::Maybe<ct_tensor> &tgt_mask,
                                             const detail::Maybe<ct_tensor> &memory_mask,
                                             const detail::Maybe<ct_tensor> &tgt_key_padding_mask,
                                             const detail::Maybe<ct_tensor> &memory_key_padding_mask,
                                             const detail::Flag &tgt_is_causal,
                                             const detail::Flag &memory_is_causal) const {
    const ct_forward_decoder_options filled = {sizeof(ct_forward_decoder_options),
                                               tgt_mask.handle(),
                                               memory_mask.handle(),
                                               tgt_key_padding_mask.handle(),
                                               memory_key_padding_mask.handle(),
                                               tgt_is_causal.c(),
                                               memory_is_causal.c(),
                                               CT_NONE};
    return detail::Call().take<Tensor>(
        ct_forward_decoder_with(handle(), tgt.handle(), memory.handle(), &filled));
}

inline Tensor ModuleMethods::forward_decoder(const Tensor &tgt, const Tensor &memory,
                                             const nn::ForwardDecoderOptions &options) const {
    const ct_forward_decoder_options filled = options.c_options();
    return detail::Call().take<Tensor>(
        ct_forward_decoder_with(handle(), tgt.handle(), memory.handle(), &filled));
}

inline Tensor ModuleMethods::forward_encoder(const Tensor &src, const detail::Maybe<ct_tensor> &src_mask,
                                             const detail::Maybe<ct_tensor> &src_key_padding_mask,
                                             const detail::Flag &is_causal) const {
    const ct_forward_encoder_options filled = {sizeof(ct_forward_encoder_options), src_mask.handle(),
                                               src_key_padding_mask.handle(), is_causal.c(), CT_NONE};
    return detail::Call().take<Tensor>(ct_forward_encoder_with(handle(), src.handle(), &filled));
}

inline Tensor ModuleMethods::forward_encoder(const Tensor &src,
                                             const nn::ForwardEncoderOptions &options) const {
    const ct_forward_encoder_options filled = options.c_options();
    return detail::Call().take<Tensor>(ct_forward_encoder_with(handle(), src.handle(), &filled));
}

inline RecurrentResult ModuleMethods::forward_recurrent(const Tensor &input,
                                                        const detail::Maybe<ct_tensor> &h_0,
                                                        const detail::Maybe<ct_tensor> &c_0) const {
    const ct_forward_recurrent_options filled = {sizeof(ct_forward_recurrent_options), h_0.handle(),
                                                 c_0.handle()};
    return detail::Call().take<RecurrentResult>(ct_forward_recurrent_with(handle(), input.handle(), &filled));
}

inline RecurrentResult ModuleMethods::forward_recurrent(const Tensor &input,
                                                        const nn::ForwardRecurrentOptions &options) const {
    const ct_forward_recurrent_options filled = options.c_options();
    return detail::Call().take<RecurrentResult>(ct_forward_recurrent_with(handle(), input.handle(), &filled));
}

inline Tensor ModuleMethods::get_buffer(const detail::Text &target) const {
    return detail::Call().take<Tensor>(ct_get_buffer(handle(), target.c()));
}

inline Tensor ModuleMethods::get_parameter(const detail::Text &target) const {
    return detail::Call().take<Tensor>(ct_get_parameter(handle(), target.c()));
}

inline nn::Module ModuleMethods::get_submodule(const detail::Text &target) const {
    return detail::Call().take<nn::Module>(ct_get_submodule(handle(), target.c()));
}

inline bool ModuleMethods::is_training() const { return detail::Call().take<bool>(ct_is_training(handle())); }

inline void ModuleMethods::load_state_dict(const Dict &state_dict, const detail::Flag &strict,
                                           const detail::Flag &assign) const {
    const ct_load_state_dict_options filled = {sizeof(ct_load_state_dict_options), strict.c(), assign.c()};
    detail::Call().check(ct_load_state_dict_with(handle(), state_dict.handle(), &filled));
}

inline void ModuleMethods::load_state_dict(const Dict &state_dict,
                                           const nn::LoadStateDictOptions &options) const {
    const ct_load_state_dict_options filled = options.c_options();
    detail::Call().check(ct_load_state_dict_with(handle(), state_dict.handle(), &filled));
}

inline int64_t ModuleMethods::member_count() const {
    return detail::Call().take<int64_t>(ct_member_count(handle()));
}

inline std::optional<std::string> ModuleMethods::member_kind(const detail::Text &target) const {
    return detail::Call().take<std::optional<std::string>>(ct_member_kind(handle(), target.c()));
}

inline std::string ModuleMethods::member_name_at(int64_t position) const {
    return detail::Call().take<std::string>(ct_member_name_at(handle(), position));
}

inline Dict ModuleMethods::named_buffers(const detail::Flag &recurse) const {
    const ct_named_buffers_options filled = {sizeof(ct_named_buffers_options), recurse.c()};
    return detail::Call().take<Dict>(ct_named_buffers_with(handle(), &filled));
}

inline Dict ModuleMethods::named_parameters(const detail::Flag &recurse) const {
    const ct_named_parameters_options filled = {sizeof(ct_named_parameters_options), recurse.c()};
    return detail::Call().take<Dict>(ct_named_parameters_with(handle(), &filled));
}

inline std::vector<Tensor> ModuleMethods::parameters(const detail::Flag &recurse) const {
    const ct_parameters_options filled = {sizeof(ct_parameters_options), recurse.c()};
    return detail::Call().take<std::vector<Tensor>>(ct_parameters_with(handle(), &filled));
}

inline int64_t ModuleMethods::quantize(const detail::Text &format) const {
    return detail::Call().take<int64_t>(ct_module_quantize(handle(), format.c()));
}

inline void ModuleMethods::register_buffer(const detail::Text &name, const detail::Maybe<ct_tensor> &tensor,
                                           const detail::Flag &persistent) const {
    const ct_register_buffer_options filled = {sizeof(ct_register_buffer_options), persistent.c()};
    detail::Call().check(ct_register_buffer_with(handle(), name.c(), tensor.handle(), &filled));
}

inline void ModuleMethods::register_module(const detail::Text &name, const nn::Module &child) const {
    detail::Call().check(ct_register_module(handle(), name.c(), child.handle()));
}

inline void ModuleMethods::register_parameter(const detail::Text &name,
                                              const detail::Maybe<ct_tensor> &param) const {
    detail::Call().check(ct_register_parameter(handle(), name.c(), param.handle()));
}

inline void ModuleMethods::requires_grad_(const detail::Flag &requires_grad) const {
    const ct_module_requires_grad_inplace_options filled = {sizeof(ct_module_requires_grad_inplace_options),
                                                            requires_grad.c()};
    detail::Call().check(ct_module_requires_grad_with_(handle(), &filled));
}

inline Dict ModuleMethods::state_dict() const { return detail::Call().take<Dict>(ct_state_dict(handle())); }

inline void ModuleMethods::to_(const detail::Optional<detail::Text> &device,
                               std::optional<Dtype> dtype) const {
    const ct_module_to_inplace_options filled = {sizeof(ct_module_to_inplace_options), device.c(),
                                                 detail::c_dtype(dtype)};
    detail::Call().check(ct_module_to_with_(handle(), &filled));
}

inline void ModuleMethods::to_(const nn::ToOptions &options) const {
    const ct_module_to_inplace_options filled = options.c_options();
    detail::Call().check(ct_module_to_with_(handle(), &filled));
}

inline void ModuleMethods::train(const detail::Flag &mode) const {
    const ct_train_options filled = {sizeof(ct_train_options), mode.c(), true};
    detail::Call().check(ct_train_with(handle(), &filled));
}

inline void ModuleMethods::train(const nn::TrainOptions &options) const {
    const ct_train_options filled = options.c_options();
    detail::Call().check(ct_train_with(handle(), &filled));
}

inline void ModuleMethods::unregister(const detail::Text &name) const {
    detail::Call().check(ct_unregister(handle(), name.c()));
}

inline int64_t OptimizerMethods::add_param_group(const TensorList &params, std::optional<double> lr,
                                                 std::optional<double> weight_decay) const {
    const ct_optim_add_param_group_options filled = {sizeof(ct_optim_add_param_group_options),
                                                     detail::c_float(lr), detail::c_float(weight_decay)};
    return detail::Call().take<int64_t>(ct_optim_add_param_group_with(handle(), params.c(), &filled));
}

inline int64_t OptimizerMethods::add_param_group(const TensorList &params,
                                                 const optim::AddParamGroupOptions &options) const {
    const ct_optim_add_param_group_options filled = options.c_options();
    return detail::Call().take<int64_t>(ct_optim_add_param_group_with(handle(), params.c(), &filled));
}

inline double OptimizerMethods::get(const detail::Text &name, int64_t group) const {
    const ct_optim_get_options filled = {sizeof(ct_optim_get_options), group};
    return detail::Call().take<double>(ct_optim_get_with(handle(), name.c(), &filled));
}

inline int64_t OptimizerMethods::group_count() const {
    return detail::Call().take<int64_t>(ct_optim_group_count(handle()));
}

inline void OptimizerMethods::load_state_dict(const Dict &state_dict) const {
    detail::Call().check(ct_optim_load_state_dict(handle(), state_dict.handle()));
}

inline std::vector<Tensor> OptimizerMethods::parameters(std::optional<int64_t> group) const {
    const ct_optim_parameters_options filled = {sizeof(ct_optim_parameters_options), detail::c_int(group)};
    return detail::Call().take<std::vector<Tensor>>(ct_optim_parameters_with(handle(), &filled));
}

inline void OptimizerMethods::set(const detail::Text &name, double value,
                                  std::optional<int64_t> group) const {
    const ct_optim_set_options filled = {sizeof(ct_optim_set_options), detail::c_int(group)};
    detail::Call().check(ct_optim_set_with(handle(), name.c(), value, &filled));
}

inline Dict OptimizerMethods::state_dict() const {
    return detail::Call().take<Dict>(ct_optim_state_dict(handle()));
}

inline void OptimizerMethods::step() const { detail::Call().check(ct_optim_step(handle())); }

inline void OptimizerMethods::zero_grad(const detail::Flag &set_to_none) const {
    const ct_optim_zero_grad_options filled = {sizeof(ct_optim_zero_grad_options), set_to_none.c()};
    detail::Call().check(ct_optim_zero_grad_with(handle(), &filled));
}

inline void SchedulerMethods::load_state_dict(const Dict &state_dict) const {
    detail::Call().check(ct_scheduler_load_state_dict(handle(), state_dict.handle()));
}

inline void SchedulerMethods::seek(int64_t epoch) const {
    detail::Call().check(ct_scheduler_seek(handle(), epoch));
}

inline Dict SchedulerMethods::state_dict() const {
    return detail::Call().take<Dict>(ct_scheduler_state_dict(handle()));
}

inline void SchedulerMethods::step() const { detail::Call().check(ct_scheduler_step(handle())); }

inline Tensor GeneratorMethods::get_state() const {
    return detail::Call().take<Tensor>(ct_generator_get_state(handle()));
}

inline uint64_t GeneratorMethods::initial_seed() const {
    return detail::Call().take<uint64_t>(ct_generator_initial_seed(handle()));
}

inline void GeneratorMethods::manual_seed(uint64_t seed) const {
    detail::Call().check(ct_generator_manual_seed_(handle(), seed));
}

inline void GeneratorMethods::set_state(const Tensor &new_state) const {
    detail::Call().check(ct_generator_set_state_(handle(), new_state.handle()));
}

inline Tensor DictMethods::append(const detail::Text &name, const Tensor &input, int64_t dim) const {
    return detail::Call().take<Tensor>(ct_dict_append(handle(), name.c(), input.handle(), dim));
}

inline int64_t DictMethods::count() const { return detail::Call().take<int64_t>(ct_dict_count(handle())); }

inline Tensor DictMethods::get(const detail::Text &name) const {
    return detail::Call().take<Tensor>(ct_dict_get(handle(), name.c()));
}

inline bool DictMethods::has(const detail::Text &name) const {
    return detail::Call().take<bool>(ct_dict_has(handle(), name.c()));
}

inline bool DictMethods::is_plain(const detail::Text &name) const {
    return detail::Call().take<bool>(ct_dict_is_plain(handle(), name.c()));
}

inline std::optional<std::string> DictMethods::metadata(const detail::Text &key) const {
    return detail::Call().take<std::optional<std::string>>(ct_dict_metadata(handle(), key.c()));
}

inline int64_t DictMethods::metadata_count() const {
    return detail::Call().take<int64_t>(ct_dict_metadata_count(handle()));
}

inline std::string DictMethods::metadata_key_at(int64_t position) const {
    return detail::Call().take<std::string>(ct_dict_metadata_key_at(handle(), position));
}

inline std::string DictMethods::name_at(int64_t position) const {
    return detail::Call().take<std::string>(ct_dict_name_at(handle(), position));
}

inline void DictMethods::remove(const detail::Text &name) const {
    detail::Call().check(ct_dict_remove(handle(), name.c()));
}

inline void DictMethods::set(const detail::Text &name, const Tensor &tensor) const {
    detail::Call().check(ct_dict_set(handle(), name.c(), tensor.handle()));
}

inline void DictMethods::set_metadata(const detail::Text &key,
                                      const detail::Optional<detail::Text> &value) const {
    detail::Call().check(ct_dict_set_metadata(handle(), key.c(), value.c()));
}

inline void DictMethods::set_plain(const detail::Text &name, const Tensor &value) const {
    detail::Call().check(ct_dict_set_plain(handle(), name.c(), value.handle()));
}

inline Dict DictMethods::under(const detail::Text &prefix) const {
    return detail::Call().take<Dict>(ct_dict_under(handle(), prefix.c()));
}

inline void DictMethods::update(const Dict &other, const detail::Text &prefix) const {
    const ct_dict_update_options filled = {sizeof(ct_dict_update_options), prefix.c()};
    detail::Call().check(ct_dict_update_with(handle(), other.handle(), &filled));
}

inline void HookMethods::remove() const { detail::Call().check(ct_remove_hook(handle())); }

inline std::string PlanMethods::graphviz() const {
    return detail::Call().take<std::string>(ct_plan_graphviz(handle()));
}

inline std::vector<Tensor> PlanMethods::outputs() const {
    return detail::Call().take<std::vector<Tensor>>(ct_plan_outputs(handle()));
}

inline void PlanMethods::run() const { detail::Call().check(ct_plan_run(handle())); }

inline std::string PlanMethods::text() const {
    return detail::Call().take<std::string>(ct_plan_text(handle()));
}

} // namespace corten::detail

#endif
