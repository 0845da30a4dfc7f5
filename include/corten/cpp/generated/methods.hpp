/* Generated from the op table by `make generate`. Do not edit. */
/* The ops as methods. Each class here is the base of a public one. */
#ifndef CORTEN_CPP_GENERATED_METHODS_HPP
#define CORTEN_CPP_GENERATED_METHODS_HPP

#include <corten/cpp/generated/options.hpp>
#include <corten/cpp/indexing.hpp>
#include <corten/cpp/tensor_options.hpp>

namespace corten {

class Function;
struct AttentionResult;
struct RecurrentResult;
struct ValuesIndicesResult;
struct VarMeanResult;
struct StdMeanResult;
struct AminmaxResult;
struct HistogramResult;
struct FrexpResult;
struct LuFactorResult;
struct CholeskyExResult;
struct InvExResult;
struct SolveExResult;
struct UniqueResult;
struct LUResult;
struct QRResult;
struct SVDResult;
struct EigResult;
struct SlogdetResult;
struct LstsqResult;
struct OutputsProductsResult;

class Tensor;

class Generator;

class Dict;

class Hook;

class Plan;

} // namespace corten

namespace corten::nn {

class Module;

}

namespace corten::optim {

class Optimizer;

}

namespace corten::optim::lr_scheduler {

class LRScheduler;

}

namespace corten::detail {

class TensorMethods : public Owner<Tensor, ct_tensor> {
  public:
    using Owner::Owner;

    /* A matrix's conjugate transpose. */
    inline Tensor H() const;

    /* As t. */
    inline Tensor T() const;

    /* The magnitude. */
    inline Tensor abs() const;

    /* As abs, in place. */
    inline Tensor abs_() const;

    /* The magnitude. */
    inline Tensor absolute() const;

    /* As abs, in place. */
    inline Tensor absolute_() const;

    /* The angle with this cosine. */
    inline Tensor acos() const;

    /* As acos, in place. */
    inline Tensor acos_() const;

    /* The inverse of cosh. */
    inline Tensor acosh() const;

    /* As acosh, in place. */
    inline Tensor acosh_() const;

    /* input + alpha * other, with alpha 1 by default. */
    inline Tensor add(const Scalar &other, const detail::Optional<Scalar> &alpha = {}) const;

    /* As add, in place. */
    inline Tensor add_(const Scalar &other, const detail::Optional<Scalar> &alpha = {}) const;

    /* beta * input + alpha * the sum of the batches' products. */
    inline Tensor addbmm(const Tensor &batch1, const Tensor &batch2,
                         const detail::Optional<Scalar> &beta = {}) const;
    inline Tensor addbmm(const Tensor &batch1, const Tensor &batch2, const AddbmmOptions &options) const;

    /* input + value * tensor1 / tensor2, with value 1 by default. */
    inline Tensor addcdiv(const Tensor &tensor1, const Tensor &tensor2,
                          const detail::Optional<Scalar> &value = {}) const;

    /* As addcdiv, in place. */
    inline Tensor addcdiv_(const Tensor &tensor1, const Tensor &tensor2,
                           const detail::Optional<Scalar> &value = {}) const;

    /* input + value * tensor1 * tensor2, with value 1 by default. */
    inline Tensor addcmul(const Tensor &tensor1, const Tensor &tensor2,
                          const detail::Optional<Scalar> &value = {}) const;

    /* As addcmul, in place. */
    inline Tensor addcmul_(const Tensor &tensor1, const Tensor &tensor2,
                           const detail::Optional<Scalar> &value = {}) const;

    /* beta * input + alpha * mm(mat1, mat2). Both factors are 1 by default, and with beta 0 the input is not
     * read. */
    inline Tensor addmm(const Tensor &mat1, const Tensor &mat2,
                        const detail::Optional<Scalar> &beta = {}) const;
    inline Tensor addmm(const Tensor &mat1, const Tensor &mat2, const AddmmOptions &options) const;

    /* As addmm, in place. */
    inline Tensor addmm_(const Tensor &mat1, const Tensor &mat2,
                         const detail::Optional<Scalar> &beta = {}) const;
    inline Tensor addmm_(const Tensor &mat1, const Tensor &mat2, const AddmmOptions &options) const;

    /* beta * input + alpha * (mat @ vec). */
    inline Tensor addmv(const Tensor &mat, const Tensor &vec,
                        const detail::Optional<Scalar> &beta = {}) const;
    inline Tensor addmv(const Tensor &mat, const Tensor &vec, const AddmvOptions &options) const;

    /* beta * input + alpha * outer(vec1, vec2). */
    inline Tensor addr(const Tensor &vec1, const Tensor &vec2,
                       const detail::Optional<Scalar> &beta = {}) const;
    inline Tensor addr(const Tensor &vec1, const Tensor &vec2, const AddrOptions &options) const;

    /* As mH. */
    inline Tensor adjoint() const;

    /* Whether all the elements over `dim` are nonzero. */
    inline Tensor all(const detail::Optional<Ints> &dim = {}, const detail::Flag &keepdim = false) const;
    inline Tensor all(const AllOptions &options) const;

    /* Whether isclose holds everywhere. False after a failure. */
    inline bool allclose(const Tensor &other, double rtol = 1e-05, double atol = 1e-08,
                         const detail::Flag &equal_nan = false) const;
    inline bool allclose(const Tensor &other, const AllcloseOptions &options) const;

    /* The largest value over `dim`, or over everything; NaN if there is one. Ties share the gradient. */
    inline Tensor amax(const detail::Optional<Ints> &dim = {}, const detail::Flag &keepdim = false) const;
    inline Tensor amax(const AmaxOptions &options) const;

    /* The smallest value, as amax finds the largest. */
    inline Tensor amin(const detail::Optional<Ints> &dim = {}, const detail::Flag &keepdim = false) const;
    inline Tensor amin(const AminOptions &options) const;

    /* Both amin and amax. */
    inline AminmaxResult aminmax(std::optional<int64_t> dim = {}) const;
    inline AminmaxResult aminmax(const AminmaxOptions &options) const;

    /* The argument, from -pi to pi. */
    inline Tensor angle() const;

    /* Whether any element over `dim` is nonzero. */
    inline Tensor any(const detail::Optional<Ints> &dim = {}, const detail::Flag &keepdim = false) const;
    inline Tensor any(const AnyOptions &options) const;

    /* The angle with this cosine. */
    inline Tensor arccos() const;

    /* As acos, in place. */
    inline Tensor arccos_() const;

    /* The inverse of cosh. */
    inline Tensor arccosh() const;

    /* As acosh, in place. */
    inline Tensor arccosh_() const;

    /* The angle with this sine. */
    inline Tensor arcsin() const;

    /* As asin, in place. */
    inline Tensor arcsin_() const;

    /* The inverse of sinh. */
    inline Tensor arcsinh() const;

    /* As asinh, in place. */
    inline Tensor arcsinh_() const;

    /* The angle with this tangent. */
    inline Tensor arctan() const;

    /* The angle of the point (other, input), from -pi to pi. */
    inline Tensor arctan2(const Tensor &other) const;

    /* As atan2, in place. */
    inline Tensor arctan2_(const Tensor &other) const;

    /* As atan, in place. */
    inline Tensor arctan_() const;

    /* The inverse of tanh. */
    inline Tensor arctanh() const;

    /* As atanh, in place. */
    inline Tensor arctanh_() const;

    /* The first position of the largest value or of NaN, along `dim` or in the flattened tensor. */
    inline Tensor argmax(std::optional<int64_t> dim = {}, const detail::Flag &keepdim = false) const;
    inline Tensor argmax(const ArgmaxOptions &options) const;

    /* The first position of the smallest value or of NaN, along `dim` or in the flattened tensor. */
    inline Tensor argmin(std::optional<int64_t> dim = {}, const detail::Flag &keepdim = false) const;
    inline Tensor argmin(const ArgminOptions &options) const;

    /* The indices of sort. */
    inline Tensor argsort(int64_t dim = -1, const detail::Flag &descending = false) const;
    inline Tensor argsort(const ArgsortOptions &options) const;

    /* As nonzero. */
    inline Tensor argwhere() const;

    /* Any layout over the same storage. The offset counts from the storage's start, and by default is that of
     * `input`. */
    inline Tensor as_strided(const Ints &size, const Ints &stride,
                             std::optional<int64_t> storage_offset = {}) const;

    /* The angle with this sine. */
    inline Tensor asin() const;

    /* As asin, in place. */
    inline Tensor asin_() const;

    /* The inverse of sinh. */
    inline Tensor asinh() const;

    /* As asinh, in place. */
    inline Tensor asinh_() const;

    /* The angle with this tangent. */
    inline Tensor atan() const;

    /* The angle of the point (other, input), from -pi to pi. */
    inline Tensor atan2(const Tensor &other) const;

    /* As atan2, in place. */
    inline Tensor atan2_(const Tensor &other) const;

    /* As atan, in place. */
    inline Tensor atan_() const;

    /* The inverse of tanh. */
    inline Tensor atanh() const;

    /* As atanh, in place. */
    inline Tensor atanh_() const;

    /* Adds the gradient of `input` to every leaf that it depends on, or only to `inputs`, or on failure to
     * none. `gradient` weights the elements, and may be left out if there is one. Saved values are freed
     * unless `retain_graph`. */
    inline void backward(const detail::Maybe<ct_tensor> &gradient = {},
                         const detail::Optional<detail::Flag> &retain_graph = false) const;
    inline void backward(const BackwardOptions &options) const;

    /* As addmm, with bmm. */
    inline Tensor baddbmm(const Tensor &batch1, const Tensor &batch2,
                          const detail::Optional<Scalar> &beta = {}) const;
    inline Tensor baddbmm(const Tensor &batch1, const Tensor &batch2, const BaddbmmOptions &options) const;

    /* As baddbmm, in place. */
    inline Tensor baddbmm_(const Tensor &batch1, const Tensor &batch2,
                           const detail::Optional<Scalar> &beta = {}) const;
    inline Tensor baddbmm_(const Tensor &batch1, const Tensor &batch2, const BaddbmmOptions &options) const;

    /* 1 with the probability that each element gives, else 0. */
    inline Tensor bernoulli(const detail::Maybe<ct_generator> &generator = {}) const;

    /* Fills with 1 with probability `p`, or a half, and else with 0. */
    inline Tensor bernoulli_(const detail::Optional<Scalar> &p = {}) const;
    inline Tensor bernoulli_(const BernoulliInplaceOptions &options) const;

    /* To bfloat16. */
    inline Tensor bfloat16() const;

    /* How often each whole number from 0 up occurs in a vector, or the sum of its weights. */
    inline Tensor bincount(const detail::Maybe<ct_tensor> &weights = {}, int64_t minlength = 0) const;
    inline Tensor bincount(const BincountOptions &options) const;

    /* input & other. */
    inline Tensor bitwise_and(const Scalar &other) const;

    /* As bitwise_and, in place. */
    inline Tensor bitwise_and_(const Scalar &other) const;

    /* input << other. A count that is negative or too large shifts every bit out. */
    inline Tensor bitwise_left_shift(const Scalar &other) const;

    /* As bitwise_left_shift, in place. */
    inline Tensor bitwise_left_shift_(const Scalar &other) const;

    /* ~input; for bool, logical not. */
    inline Tensor bitwise_not() const;

    /* As bitwise_not, in place. */
    inline Tensor bitwise_not_() const;

    /* input | other. */
    inline Tensor bitwise_or(const Scalar &other) const;

    /* As bitwise_or, in place. */
    inline Tensor bitwise_or_(const Scalar &other) const;

    /* input >> other, keeping the sign. */
    inline Tensor bitwise_right_shift(const Scalar &other) const;

    /* As bitwise_right_shift, in place. */
    inline Tensor bitwise_right_shift_(const Scalar &other) const;

    /* input ^ other. */
    inline Tensor bitwise_xor(const Scalar &other) const;

    /* As bitwise_xor, in place. */
    inline Tensor bitwise_xor_(const Scalar &other) const;

    /* The products of two equally long batches of matrices. */
    inline Tensor bmm(const Tensor &mat2) const;

    /* As expand. */
    inline Tensor broadcast_to(const Ints &size) const;

    /* The address of the storage's native buffer. */
    inline int64_t buffer_handle() const;

    /* To uint8. */
    inline Tensor byte() const;

    /* Fills with numbers from Cauchy's distribution. */
    inline Tensor cauchy_(double median = 0.0, double sigma = 1.0) const;
    inline Tensor cauchy_(const CauchyInplaceOptions &options) const;

    /* To complex128. */
    inline Tensor cdouble() const;

    /* Rounds up. */
    inline Tensor ceil() const;

    /* As ceil, in place. */
    inline Tensor ceil_() const;

    /* To complex64. */
    inline Tensor cfloat() const;

    /* The inverse of the matrix whose Cholesky factor this is. */
    inline Tensor cholesky_inverse(const detail::Flag &upper = false) const;

    /* X with A X = B, from the Cholesky factor of A. */
    inline Tensor cholesky_solve(const Tensor &L, const detail::Flag &upper = false) const;

    /* At most `chunks` pieces of one size; the last may be smaller. */
    inline std::vector<Tensor> chunk(int64_t chunks, int64_t dim = 0) const;

    /* Limits to a range, of which at least one end must be given. */
    inline Tensor clamp(const detail::Optional<Scalar> &min = {},
                        const detail::Optional<Scalar> &max = {}) const;
    inline Tensor clamp(const ClampOptions &options) const;

    /* As clamp, in place. */
    inline Tensor clamp_(const detail::Optional<Scalar> &min = {},
                         const detail::Optional<Scalar> &max = {}) const;
    inline Tensor clamp_(const ClampOptions &options) const;

    /* As clamp. */
    inline Tensor clamp_max(const Scalar &max) const;

    /* As clamp_. */
    inline Tensor clamp_max_(const Scalar &max) const;

    /* As clamp. */
    inline Tensor clamp_min(const Scalar &min) const;

    /* As clamp_. */
    inline Tensor clamp_min_(const Scalar &min) const;

    /* As clamp. */
    inline Tensor clip(const detail::Optional<Scalar> &min = {},
                       const detail::Optional<Scalar> &max = {}) const;

    /* As clamp, in place. */
    inline Tensor clip_(const detail::Optional<Scalar> &min = {},
                        const detail::Optional<Scalar> &max = {}) const;
    inline Tensor clip_(const ClampOptions &options) const;

    /* A copy, with the dimensions in the same order in memory. */
    inline Tensor clone() const;

    /* A sparse tensor with its elements in row-major order, and those at one position added up. */
    inline Tensor coalesce() const;

    /* A copy of the columns of a CSR matrix's elements. */
    inline Tensor col_indices() const;

    /* The conjugate, in new memory. A real tensor is its own. */
    inline Tensor conj() const;

    /* As conj. */
    inline Tensor conj_physical() const;

    /* The same tensor if it is row-major without gaps; otherwise such a copy. */
    inline Tensor contiguous() const;

    /* Overwrites with `src`, which is broadcast and may have any dtype and device. */
    inline Tensor copy_(const Scalar &src, const detail::Flag &non_blocking = false) const;

    /* The magnitude of `input` with the sign bit of `other`. */
    inline Tensor copysign(const Scalar &other) const;

    /* As copysign, in place. */
    inline Tensor copysign_(const Scalar &other) const;

    /* Pearson's correlations of the rows. */
    inline Tensor corrcoef() const;

    /* The cosine of an angle in radians. */
    inline Tensor cos() const;

    /* As cos, in place. */
    inline Tensor cos_() const;

    /* The hyperbolic cosine. */
    inline Tensor cosh() const;

    /* As cosh, in place. */
    inline Tensor cosh_() const;

    /* How many elements over `dim` are nonzero. */
    inline Tensor count_nonzero(const detail::Optional<Ints> &dim = {}) const;

    /* The covariances of the rows. Each column is an observation, repeated `fweights` times and weighted by
     * `aweights`. */
    inline Tensor cov(int64_t correction = 1) const;
    inline Tensor cov(const CovOptions &options) const;

    /* To the CPU. */
    inline Tensor cpu() const;

    /* The vector product along `dim`, or the first dimension of size 3. */
    inline Tensor cross(const Tensor &other, std::optional<int64_t> dim = {}) const;

    /* A copy of where each row of a CSR matrix starts, and of where the last ends. */
    inline Tensor crow_indices() const;

    /* To `device`, or the first CUDA device. */
    inline Tensor cuda(const detail::Optional<detail::Text> &device = {},
                       const detail::Flag &non_blocking = false) const;

    /* The running maximum along `dim`, and its last position so far. */
    inline ValuesIndicesResult cummax(int64_t dim) const;

    /* The running minimum along `dim`, and its last position so far. */
    inline ValuesIndicesResult cummin(int64_t dim) const;

    /* The running product along `dim`, with the dtypes of sum. */
    inline Tensor cumprod(int64_t dim, std::optional<Dtype> dtype = {}) const;

    /* As cumprod, in place. */
    inline Tensor cumprod_(int64_t dim, std::optional<Dtype> dtype = {}) const;

    /* The running sum along `dim`, with the dtypes of sum. */
    inline Tensor cumsum(int64_t dim, std::optional<Dtype> dtype = {}) const;

    /* As cumsum, in place. */
    inline Tensor cumsum_(int64_t dim, std::optional<Dtype> dtype = {}) const;

    /* As detach. */
    inline Tensor data() const;

    /* Degrees as radians. */
    inline Tensor deg2rad() const;

    /* As deg2rad, in place. */
    inline Tensor deg2rad_() const;

    /* The numbers that a quantised tensor stands for, in float32. Any other tensor is converted to that. */
    inline Tensor dequantize() const;

    /* The determinant. */
    inline Tensor det() const;

    /* The same memory with no history. */
    inline Tensor detach() const;

    /* Makes the tensor itself forget its history. */
    inline Tensor detach_() const;

    /* A matrix with a vector on a diagonal, or a copy of a diagonal of a matrix. */
    inline Tensor diag(int64_t diagonal = 0) const;

    /* Replaces the last dimension with two, which have it on a diagonal. */
    inline Tensor diag_embed(int64_t offset = 0, int64_t dim1 = -2, int64_t dim2 = -1) const;
    inline Tensor diag_embed(const DiagEmbedOptions &options) const;

    /* A matrix with all the elements on one diagonal. */
    inline Tensor diagflat(int64_t offset = 0) const;

    /* Replaces two dimensions with their diagonal, as the last. A positive offset is above the main one. */
    inline Tensor diagonal(int64_t offset = 0, int64_t dim1 = 0, int64_t dim2 = 1) const;
    inline Tensor diagonal(const DiagonalOptions &options) const;

    /* A copy with `src` on that diagonal. */
    inline Tensor diagonal_scatter(const Tensor &src, int64_t offset = 0, int64_t dim1 = 0,
                                   int64_t dim2 = 1) const;
    inline Tensor diagonal_scatter(const Tensor &src, const DiagonalScatterOptions &options) const;

    /* Each element less the one before it along `dim`, `n` times over. */
    inline Tensor diff(int64_t n = 1, int64_t dim = -1, const detail::Maybe<ct_tensor> &prepend = {},
                       const detail::Maybe<ct_tensor> &append = {}) const;
    inline Tensor diff(const DiffOptions &options) const;

    /* The derivative of lgamma. */
    inline Tensor digamma() const;

    /* As digamma, in place. */
    inline Tensor digamma_() const;

    /* The number of dimensions. */
    inline int64_t dim() const;

    /* The norm of the difference. */
    inline Tensor dist(const Tensor &other, double p = 2.0) const;

    /* True division, or with a rounding mode whole division, where an integer divisor of 0 is an error. */
    inline Tensor div(const Scalar &other, const detail::Optional<detail::Text> &rounding_mode = {}) const;

    /* As div, in place. */
    inline Tensor div_(const Scalar &other, const detail::Optional<detail::Text> &rounding_mode = {}) const;

    /* True division, or with a rounding mode whole division, where an integer divisor of 0 is an error. */
    inline Tensor divide(const Scalar &other, const detail::Optional<detail::Text> &rounding_mode = {}) const;

    /* As div, in place. */
    inline Tensor divide_(const Scalar &other,
                          const detail::Optional<detail::Text> &rounding_mode = {}) const;

    /* The sum of the products of two vectors' elements. */
    inline Tensor dot(const Tensor &tensor) const;

    /* Equal parts along dimension 2. */
    inline std::vector<Tensor> dsplit(int64_t sections) const;
    inline std::vector<Tensor> dsplit(const Ints &indices) const;
    inline std::vector<Tensor> dsplit(std::initializer_list<int64_t> indices) const;

    /* Bytes per element. */
    inline int64_t element_size() const;

    /* input == other. */
    inline Tensor eq(const Scalar &other) const;

    /* As eq, in place. */
    inline Tensor eq_(const Scalar &other) const;

    /* Whether the shapes and all the elements are equal. False after a failure. */
    inline bool equal(const Tensor &other) const;

    /* The error function. */
    inline Tensor erf() const;

    /* As erf, in place. */
    inline Tensor erf_() const;

    /* 1 - erf(input), accurate where that is small. */
    inline Tensor erfc() const;

    /* As erfc, in place. */
    inline Tensor erfc_() const;

    /* The inverse of erf. */
    inline Tensor erfinv() const;

    /* As erfinv, in place. */
    inline Tensor erfinv_() const;

    /* e to the power of input. */
    inline Tensor exp() const;

    /* 2 to the power of input. */
    inline Tensor exp2() const;

    /* As exp2, in place. */
    inline Tensor exp2_() const;

    /* As exp, in place. */
    inline Tensor exp_() const;

    /* Broadcasts without copying. A size of -1 stays as it is. */
    inline Tensor expand(const Ints &size) const;

    /* To the shape of `other`. */
    inline Tensor expand_as(const Tensor &other) const;

    /* exp(input) - 1, accurate near 0. */
    inline Tensor expm1() const;

    /* As expm1, in place. */
    inline Tensor expm1_() const;

    /* Fills with exponential values, whose mean is 1 / lambd. */
    inline Tensor exponential_(double lambd = 1.0) const;
    inline Tensor exponential_(const ExponentialInplaceOptions &options) const;

    /* Overwrites with one value, which must fit the dtype. */
    inline Tensor fill_(const Scalar &value) const;

    /* Rounds towards zero. */
    inline Tensor fix() const;

    /* As trunc, in place. */
    inline Tensor fix_() const;

    /* Merges a range of dimensions, both ends included. Copies if it must. */
    inline Tensor flatten(int64_t start_dim = 0, int64_t end_dim = -1) const;
    inline Tensor flatten(const FlattenOptions &options) const;

    /* A copy, reversed along `dims`. */
    inline Tensor flip(const Ints &dims) const;

    /* Reverses dimension 1. */
    inline Tensor fliplr() const;

    /* Reverses dimension 0. */
    inline Tensor flipud() const;

    /* As pow, in float64 or complex128. */
    inline Tensor float_power(const Scalar &exponent) const;

    /* Rounds down. */
    inline Tensor floor() const;

    /* As floor, in place. */
    inline Tensor floor_() const;

    /* As div, rounding down. */
    inline Tensor floor_divide(const Scalar &other) const;

    /* As floor_divide, in place. */
    inline Tensor floor_divide_(const Scalar &other) const;

    /* The larger of each pair, and not NaN unless both are. */
    inline Tensor fmax(const Tensor &other) const;

    /* The smaller of each pair, and not NaN unless both are. */
    inline Tensor fmin(const Tensor &other) const;

    /* What truncated division leaves, with the sign of `input`. */
    inline Tensor fmod(const Scalar &other) const;

    /* As fmod, in place. */
    inline Tensor fmod_(const Scalar &other) const;

    /* What lies after the point, with the sign of input. */
    inline Tensor frac() const;

    /* As frac, in place. */
    inline Tensor frac_() const;

    /* A mantissa whose magnitude is in [0.5, 1), and the int32 power of 2 that it is multiplied by. */
    inline FrexpResult frexp() const;

    /* For dim 0: result[i][j] = input[index[i][j]][j]. */
    inline Tensor gather(int64_t dim, const Tensor &index) const;

    /* The greatest common divisor of integers. */
    inline Tensor gcd(const Tensor &other) const;

    /* input >= other. */
    inline Tensor ge(const Scalar &other) const;

    /* As ge, in place. */
    inline Tensor ge_(const Scalar &other) const;

    /* Fills with the count of trials up to the first success. */
    inline Tensor geometric_(double p, const detail::Maybe<ct_generator> &generator = {}) const;

    /* The matrix of every product of two vectors' elements. */
    inline Tensor ger(const Tensor &vec2) const;

    /* input > other. */
    inline Tensor greater(const Scalar &other) const;

    /* As gt, in place. */
    inline Tensor greater_(const Scalar &other) const;

    /* input >= other. */
    inline Tensor greater_equal(const Scalar &other) const;

    /* As ge, in place. */
    inline Tensor greater_equal_(const Scalar &other) const;

    /* input > other. */
    inline Tensor gt(const Scalar &other) const;

    /* As gt, in place. */
    inline Tensor gt_(const Scalar &other) const;

    /* To float16. */
    inline Tensor half() const;

    /* 0 below 0, 1 above it, and `values` at it. */
    inline Tensor heaviside(const Tensor &values) const;

    /* Counts in equal bins from `min` to `max`, or if those are equal over the elements' range. Others are
     * not counted. */
    inline Tensor histc(int64_t bins = 100, double min = 0.0, double max = 0.0) const;
    inline Tensor histc(const HistcOptions &options) const;

    /* The counts or summed weights in equal bins over `range`, or between `edges`, and the edges. The last
     * bin has its upper edge. */
    inline HistogramResult histogram(int64_t bins = 100) const;
    inline HistogramResult histogram(const HistogramOptions &options) const;
    inline HistogramResult histogram(const Tensor &bins, const detail::Maybe<ct_tensor> &weight = {},
                                     const detail::Flag &density = false) const;

    /* Equal parts along dimension 1, or a vector along 0. */
    inline std::vector<Tensor> hsplit(int64_t sections) const;
    inline std::vector<Tensor> hsplit(const Ints &indices) const;
    inline std::vector<Tensor> hsplit(std::initializer_list<int64_t> indices) const;

    /* sqrt(input^2 + other^2), without overflow. */
    inline Tensor hypot(const Tensor &other) const;

    /* As hypot, in place. */
    inline Tensor hypot_(const Tensor &other) const;

    /* The modified Bessel function of the first kind, of order 0. */
    inline Tensor i0() const;

    /* As i0, in place. */
    inline Tensor i0_() const;

    /* The regularised lower incomplete gamma function, P(input, other). Only `other` has a gradient. */
    inline Tensor igamma(const Tensor &other) const;

    /* As igamma, in place. */
    inline Tensor igamma_(const Tensor &other) const;

    /* 1 - igamma, accurate where that is small. */
    inline Tensor igammac(const Tensor &other) const;

    /* As igammac, in place. */
    inline Tensor igammac_(const Tensor &other) const;

    /* As imag. */
    inline Tensor imag() const;

    /* input[indices]: a view, or a copy if any index is a tensor of positions or a mask. */
    inline Tensor index(const detail::Indices &indices) const;

    /* A copy with alpha * source added at the positions of `dim` that a vector lists. */
    inline Tensor index_add(int64_t dim, const Tensor &index, const Tensor &source,
                            const detail::Optional<Scalar> &alpha = {}) const;

    /* As index_add, in place. */
    inline Tensor index_add_(int64_t dim, const Tensor &index, const Tensor &source,
                             const detail::Optional<Scalar> &alpha = {}) const;

    /* A copy with `source` at the positions of `dim` that a vector lists. */
    inline Tensor index_copy(int64_t dim, const Tensor &index, const Tensor &source) const;

    /* As index_copy, in place. */
    inline Tensor index_copy_(int64_t dim, const Tensor &index, const Tensor &source) const;

    /* A copy with `value` at the positions of `dim` that a vector lists. */
    inline Tensor index_fill(int64_t dim, const Tensor &index, const Scalar &value) const;

    /* As index_fill, in place. */
    inline Tensor index_fill_(int64_t dim, const Tensor &index, const Scalar &value) const;

    /* A copy with result[indices] = values, or += if it accumulates. */
    inline Tensor index_put(const TensorList &indices, const Tensor &values,
                            const detail::Flag &accumulate = false) const;

    /* As index_put, in place. */
    inline Tensor index_put_(const TensorList &indices, const Tensor &values,
                             const detail::Flag &accumulate = false) const;

    /* As index_add, combining in another way. */
    inline Tensor index_reduce(int64_t dim, const Tensor &index, const Tensor &source,
                               const detail::Text &reduce, const detail::Flag &include_self = true) const;

    /* As index_reduce, in place. */
    inline Tensor index_reduce_(int64_t dim, const Tensor &index, const Tensor &source,
                                const detail::Text &reduce, const detail::Flag &include_self = true) const;

    /* The positions of `dim` that a vector lists. */
    inline Tensor index_select(int64_t dim, const Tensor &index) const;

    /* input[indices] = value, which is broadcast. Where positions repeat, the last one stays. */
    inline Tensor index_set_(const detail::Indices &indices, const Scalar &value) const;

    /* A copy of their positions, [rank, count]. */
    inline Tensor indices() const;

    /* Sums products over the last dimension of each. */
    inline Tensor inner(const Tensor &other) const;

    /* The inverse. */
    inline Tensor inverse() const;

    /* Whether a sparse tensor is known to be as coalesce would make it. */
    inline bool is_coalesced() const;

    /* Whether the dtype is complex. */
    inline bool is_complex() const;

    /* Whether it is row-major without gaps. */
    inline bool is_contiguous() const;

    /* Whether it is on the CPU. */
    inline bool is_cpu() const;

    /* Whether the dtype is floating. */
    inline bool is_floating_point() const;

    /* Whether it is on a GPU of any kind. */
    inline bool is_gpu() const;

    /* Whether no recorded op made it. */
    inline bool is_leaf() const;

    /* Whether `parameter` made it, or a module has had it as one. */
    inline bool is_parameter() const;

    /* Whether it is stored in blocks. */
    inline bool is_quantized() const;

    /* Whether the layout is COO. */
    inline bool is_sparse() const;

    /* Whether the layout is CSR. */
    inline bool is_sparse_csr() const;

    /* Where |input - other| <= atol + rtol * |other|. */
    inline Tensor isclose(const Tensor &other, double rtol = 1e-05, double atol = 1e-08,
                          const detail::Flag &equal_nan = false) const;
    inline Tensor isclose(const Tensor &other, const IscloseOptions &options) const;

    /* Which elements are neither NaN nor infinite. */
    inline Tensor isfinite() const;

    /* Which elements are infinite. */
    inline Tensor isinf() const;

    /* Which elements are NaN. */
    inline Tensor isnan() const;

    /* Whether each element is -infinity. */
    inline Tensor isneginf() const;

    /* Whether each element is infinity. */
    inline Tensor isposinf() const;

    /* Whether each element has no imaginary part. */
    inline Tensor isreal() const;

    /* The inverse of stft. */
    inline Tensor istft(int64_t n_fft, std::optional<int64_t> hop_length = {},
                        std::optional<int64_t> win_length = {}, const detail::Maybe<ct_tensor> &window = {},
                        const detail::Flag &center = true, const detail::Flag &normalized = false,
                        const detail::Optional<detail::Flag> &onesided = {},
                        std::optional<int64_t> length = {}, const detail::Flag &return_complex = false) const;
    inline Tensor istft(int64_t n_fft, const IstftOptions &options) const;

    /* The Kronecker product: a block of `other` times each element of `input`. */
    inline Tensor kron(const Tensor &other) const;

    /* The k-th smallest along `dim`, counting from 1. */
    inline ValuesIndicesResult kthvalue(int64_t k, int64_t dim = -1,
                                        const detail::Flag &keepdim = false) const;
    inline ValuesIndicesResult kthvalue(int64_t k, const KthvalueOptions &options) const;

    /* "strided", "sparse_coo" or "sparse_csr". */
    inline std::string layout() const;

    /* Their least common multiple. */
    inline Tensor lcm(const Tensor &other) const;

    /* input * 2^other. */
    inline Tensor ldexp(const Tensor &other) const;

    /* input <= other. */
    inline Tensor le(const Scalar &other) const;

    /* As le, in place. */
    inline Tensor le_(const Scalar &other) const;

    /* input + weight * (end - input), exact at both ends. */
    inline Tensor lerp(const Tensor &end, const Scalar &weight) const;

    /* As lerp, in place. */
    inline Tensor lerp_(const Tensor &end, const Scalar &weight) const;

    /* input < other. */
    inline Tensor less(const Scalar &other) const;

    /* As lt, in place. */
    inline Tensor less_(const Scalar &other) const;

    /* input <= other. */
    inline Tensor less_equal(const Scalar &other) const;

    /* As le, in place. */
    inline Tensor less_equal_(const Scalar &other) const;

    /* The logarithm of the magnitude of the gamma function. */
    inline Tensor lgamma() const;

    /* As lgamma, in place. */
    inline Tensor lgamma_() const;

    /* The natural logarithm. */
    inline Tensor log() const;

    /* The logarithm to base 10. */
    inline Tensor log10() const;

    /* As log10, in place. */
    inline Tensor log10_() const;

    /* log(1 + input), accurate near 0. */
    inline Tensor log1p() const;

    /* As log1p, in place. */
    inline Tensor log1p_() const;

    /* The logarithm to base 2. */
    inline Tensor log2() const;

    /* As log2, in place. */
    inline Tensor log2_() const;

    /* As log, in place. */
    inline Tensor log_() const;

    /* Fills with the exponentials of normal numbers. */
    inline Tensor log_normal_(double mean = 1.0, double std = 2.0) const;
    inline Tensor log_normal_(const LogNormalInplaceOptions &options) const;

    /* The logarithm of softmax, computed without overflow. */
    inline Tensor log_softmax(int64_t dim, std::optional<Dtype> dtype = {}) const;

    /* log(exp(input) + exp(other)), without overflow. */
    inline Tensor logaddexp(const Tensor &other) const;

    /* log2(2^input + 2^other), without overflow. */
    inline Tensor logaddexp2(const Tensor &other) const;

    /* log(cumsum(exp(input))), without overflow. */
    inline Tensor logcumsumexp(int64_t dim) const;

    /* The logarithm of the determinant, which is NaN if that is negative. */
    inline Tensor logdet() const;

    /* Where both are nonzero. */
    inline Tensor logical_and(const Tensor &other) const;

    /* As logical_and, in place. */
    inline Tensor logical_and_(const Tensor &other) const;

    /* Which elements are zero. */
    inline Tensor logical_not() const;

    /* As logical_not, in place. */
    inline Tensor logical_not_() const;

    /* Where either is nonzero. */
    inline Tensor logical_or(const Tensor &other) const;

    /* As logical_or, in place. */
    inline Tensor logical_or_(const Tensor &other) const;

    /* Where exactly one is nonzero. */
    inline Tensor logical_xor(const Tensor &other) const;

    /* As logical_xor, in place. */
    inline Tensor logical_xor_(const Tensor &other) const;

    /* The inverse of sigmoid, of input clamped to [eps, 1 - eps] if `eps` is given. */
    inline Tensor logit(std::optional<double> eps = {}) const;

    /* As logit, in place. */
    inline Tensor logit_(std::optional<double> eps = {}) const;

    /* log(sum(exp(input))) over `dim`, without overflow. */
    inline Tensor logsumexp(const Ints &dim, const detail::Flag &keepdim = false) const;

    /* input < other. */
    inline Tensor lt(const Scalar &other) const;

    /* As lt, in place. */
    inline Tensor lt_(const Scalar &other) const;

    /* As mT, conjugated. */
    inline Tensor mH() const;

    /* Swaps the last two dimensions. */
    inline Tensor mT() const;

    /* `value` where the bool mask holds, else `input`, in the dtype of `input`. */
    inline Tensor masked_fill(const Tensor &mask, const Scalar &value) const;

    /* As masked_fill, in place. */
    inline Tensor masked_fill_(const Tensor &mask, const Scalar &value) const;

    /* A copy with the first elements of `source`, in order, where the mask is true. */
    inline Tensor masked_scatter(const Tensor &mask, const Tensor &source) const;

    /* As masked_scatter, in place. */
    inline Tensor masked_scatter_(const Tensor &mask, const Tensor &source) const;

    /* The elements where the broadcast mask is true, as a vector. */
    inline Tensor masked_select(const Tensor &mask) const;

    /* The matrix product over the last two dimensions, broadcasting the rest. A vector acts as a row on the
     * left and a column on the right. */
    inline Tensor matmul(const Tensor &other) const;

    /* The sum of A^k / k!. */
    inline Tensor matrix_exp() const;

    /* The product of `n` copies, of the inverse if `n` is negative. */
    inline Tensor matrix_power(int64_t n) const;

    /* The largest values along `dim`, and their first positions. */
    /* As amax. */
    /* As maximum. */
    inline ValuesIndicesResult max(int64_t dim, const detail::Flag &keepdim = false) const;
    inline Tensor max() const;
    inline Tensor max(const Tensor &other) const;

    /* The larger of each pair, or NaN if either is. A tie shares the gradient. */
    inline Tensor maximum(const Scalar &other) const;

    /* The mean over `dim`, or over everything. Integers need a floating `dtype`. */
    inline Tensor mean(const detail::Optional<Ints> &dim = {}, const detail::Flag &keepdim = false) const;
    inline Tensor mean(const MeanOptions &options) const;

    /* The middle value along `dim`, or the lower of the two, or the first NaN. */
    /* Of all the elements. */
    inline ValuesIndicesResult median(int64_t dim, const detail::Flag &keepdim = false) const;
    inline Tensor median() const;

    /* The smallest values along `dim`, and their first positions. */
    /* As amin. */
    /* As minimum. */
    inline ValuesIndicesResult min(int64_t dim, const detail::Flag &keepdim = false) const;
    inline Tensor min() const;
    inline Tensor min(const Tensor &other) const;

    /* The smaller of each pair, or NaN if either is. A tie shares the gradient. */
    inline Tensor minimum(const Scalar &other) const;

    /* The product of two matrices. */
    inline Tensor mm(const Tensor &mat2) const;

    /* The least of the commonest values, and its last position. */
    inline ValuesIndicesResult mode(int64_t dim = -1, const detail::Flag &keepdim = false) const;
    inline ValuesIndicesResult mode(const ModeOptions &options) const;

    /* Moves some dimensions, and keeps the order of the rest. */
    inline Tensor moveaxis(const Ints &source, const Ints &destination) const;

    /* Moves some dimensions, and keeps the order of the rest. */
    inline Tensor movedim(const Ints &source, const Ints &destination) const;

    /* Sorts along dimension 0. */
    inline Tensor msort() const;

    /* input * other. */
    inline Tensor mul(const Scalar &other) const;

    /* As mul, in place. */
    inline Tensor mul_(const Scalar &other) const;

    /* Positions in a vector of weights, or in each row of a matrix, drawn in proportion to them. */
    inline Tensor multinomial(int64_t num_samples, const detail::Flag &replacement = false) const;
    inline Tensor multinomial(int64_t num_samples, const MultinomialOptions &options) const;

    /* input * other. */
    inline Tensor multiply(const Scalar &other) const;

    /* As mul, in place. */
    inline Tensor multiply_(const Scalar &other) const;

    /* A matrix times a vector. */
    inline Tensor mv(const Tensor &vec) const;

    /* The logarithm of the multivariate gamma function of dimension `p`. */
    inline Tensor mvlgamma(int64_t p) const;

    /* Replaces NaN, and each infinity, by default with the dtype's largest number of that sign. */
    inline Tensor nan_to_num(std::optional<double> nan = 0.0, std::optional<double> posinf = {},
                             std::optional<double> neginf = {}) const;
    inline Tensor nan_to_num(const NanToNumOptions &options) const;

    /* As nan_to_num, in place. */
    inline Tensor nan_to_num_(std::optional<double> nan = 0.0, std::optional<double> posinf = {},
                              std::optional<double> neginf = {}) const;
    inline Tensor nan_to_num_(const NanToNumOptions &options) const;

    /* The mean of the elements that are not NaN. */
    inline Tensor nanmean(const detail::Optional<Ints> &dim = {}, const detail::Flag &keepdim = false) const;
    inline Tensor nanmean(const NanmeanOptions &options) const;

    /* As median, of the elements that are not NaN. */
    /* Of all of them. */
    inline ValuesIndicesResult nanmedian(int64_t dim, const detail::Flag &keepdim = false) const;
    inline Tensor nanmedian() const;

    /* As quantile, of the elements that are not NaN. */
    inline Tensor nanquantile(const Scalar &q, std::optional<int64_t> dim = {},
                              const detail::Flag &keepdim = false) const;
    inline Tensor nanquantile(const Scalar &q, const NanquantileOptions &options) const;

    /* As sum, with 0 for NaN. */
    inline Tensor nansum(const detail::Optional<Ints> &dim = {}, const detail::Flag &keepdim = false) const;
    inline Tensor nansum(const NansumOptions &options) const;

    /* A range of a dimension. */
    inline Tensor narrow(int64_t dim, int64_t start, int64_t length) const;
    inline Tensor narrow(int64_t dim, const Tensor &start, int64_t length) const;

    /* The number of dimensions. */
    inline int64_t ndim() const;

    /* The number of dimensions. */
    inline int64_t ndimension() const;

    /* input != other. */
    inline Tensor ne(const Scalar &other) const;

    /* As ne, in place. */
    inline Tensor ne_(const Scalar &other) const;

    /* -input. */
    inline Tensor neg() const;

    /* As neg, in place. */
    inline Tensor neg_() const;

    /* -input. */
    inline Tensor negative() const;

    /* As neg, in place. */
    inline Tensor negative_() const;

    /* The number of elements. */
    inline int64_t nelement() const;

    /* As empty, with the dtype and device of `input`. */
    inline Tensor new_empty(const Ints &size, const TensorOptions &options = {}) const;

    /* As full, with the dtype and device of `input`. */
    inline Tensor new_full(const Ints &size, const Scalar &fill_value,
                           const TensorOptions &options = {}) const;

    /* As ones, with the dtype and device of `input`. */
    inline Tensor new_ones(const Ints &size, const TensorOptions &options = {}) const;

    /* As zeros, with the dtype and device of `input`. */
    inline Tensor new_zeros(const Ints &size, const TensorOptions &options = {}) const;

    /* The number next to `input`, towards `other`. */
    inline Tensor nextafter(const Tensor &other) const;

    /* How many elements a sparse tensor stores. */
    inline int64_t nnz() const;

    /* The positions of the nonzero elements, one per row. */
    inline Tensor nonzero() const;

    /* As linalg.vector_norm. */
    inline Tensor norm(std::optional<double> p = 2.0, const detail::Optional<Ints> &dim = {},
                       const detail::Flag &keepdim = false, std::optional<Dtype> dtype = {}) const;
    inline Tensor norm(const detail::Text &p, const detail::Optional<Ints> &dim = {},
                       const detail::Flag &keepdim = false, std::optional<Dtype> dtype = {}) const;

    /* Fills with normal values. */
    inline Tensor normal_(double mean = 0.0, double std = 1.0) const;
    inline Tensor normal_(const NormalInplaceOptions &options) const;

    /* input != other. */
    inline Tensor not_equal(const Scalar &other) const;

    /* As ne, in place. */
    inline Tensor not_equal_(const Scalar &other) const;

    /* The number of elements. */
    inline int64_t numel() const;

    /* The matrix of every product of two vectors' elements. */
    inline Tensor outer(const Tensor &vec2) const;

    /* Reorders the dimensions. */
    inline Tensor permute(const Ints &dims) const;

    /* The pseudo-inverse. Singular values up to max(atol, rtol times the largest) count as 0; by default rtol
     * is the longer side times the precision. */
    inline Tensor pinverse() const;
    inline Tensor pinverse(const linalg::PinvOptions &options) const;

    inline Tensor polygamma(int64_t n) const;

    /* Gives its input. */
    inline Tensor positive() const;

    /* input to the power of exponent. */
    inline Tensor pow(const Scalar &exponent) const;

    /* As pow, in place. */
    inline Tensor pow_(const Scalar &exponent) const;

    /* As leaky_relu, with one slope, or one for each position of dimension 1. */
    inline Tensor prelu(const Tensor &weight) const;

    /* The product over `dim`, or over everything, with the dtypes of sum. */
    inline Tensor prod(const detail::Optional<Ints> &dim = {}, const detail::Flag &keepdim = false) const;
    inline Tensor prod(const ProdOptions &options) const;

    /* A copy with `source` written, or added, at row-major positions. */
    inline Tensor put(const Tensor &index, const Tensor &source,
                      const detail::Flag &accumulate = false) const;

    /* As put, in place. */
    inline Tensor put_(const Tensor &index, const Tensor &source,
                       const detail::Flag &accumulate = false) const;

    /* The values that fractions `q` of the way through the sorted elements have, or NaN if any element is. A
     * vector `q` becomes the first dimension. */
    inline Tensor quantile(const Scalar &q, std::optional<int64_t> dim = {},
                           const detail::Flag &keepdim = false) const;
    inline Tensor quantile(const Scalar &q, const QuantileOptions &options) const;

    /* A float32 tensor that is stored in blocks along its last dimension, as "q8_0", "q4_0", "q4_k" or
     * "q6_k". It has no gradient. */
    inline Tensor quantize(const detail::Text &format) const;

    /* Quantises the tensor itself, so that all its handles see the change. It then no longer requires grad.
     */
    inline Tensor quantize_(const detail::Text &format) const;

    /* The blocks of a quantised tensor, as uint8 [..., bytes of a row]. They share its memory. */
    inline Tensor quantized_bytes() const;

    /* Radians as degrees. */
    inline Tensor rad2deg() const;

    /* As rad2deg, in place. */
    inline Tensor rad2deg_() const;

    /* Fills with whole numbers from `from` up to `to`. One number alone is `to`, and by default that is as
     * far as the dtype is exact. */
    inline Tensor random_(std::optional<int64_t> from = {}, std::optional<int64_t> to = {}) const;
    inline Tensor random_(const RandomInplaceOptions &options) const;

    /* A contiguous vector. */
    inline Tensor ravel() const;

    /* As real. */
    inline Tensor real() const;

    /* 1 / input. */
    inline Tensor reciprocal() const;

    /* As reciprocal, in place. */
    inline Tensor reciprocal_() const;

    /* Calls `hook` with the tensor's gradient each time backward has found it. The hook gives another in its
     * place, or nothing. */
    inline Hook register_hook(const Function &hook) const;

    /* max(input, 0). */
    inline Tensor relu() const;

    /* As relu, in place. */
    inline Tensor relu_() const;

    /* What floored division leaves, with the sign of `other`. */
    inline Tensor remainder(const Scalar &other) const;

    /* As remainder, in place. */
    inline Tensor remainder_(const Scalar &other) const;

    /* Scales down each slice along `dim` whose norm is above `maxnorm`. */
    inline Tensor renorm(double p, int64_t dim, double maxnorm) const;

    /* As renorm, in place. */
    inline Tensor renorm_(double p, int64_t dim, double maxnorm) const;

    /* Tiles the whole tensor so many times along each dimension. */
    inline Tensor repeat(const Ints &repeats) const;

    /* Repeats each position of `dim`, or of the flattened tensor, by one count or by its own. `output_size`
     * is checked. */
    inline Tensor repeat_interleave(const Scalar &repeats, std::optional<int64_t> dim = {}) const;
    inline Tensor repeat_interleave(const Scalar &repeats, const RepeatInterleaveOptions &options) const;

    /* Starts or stops gathering gradients in a floating leaf. */
    inline Tensor requires_grad_(const detail::Flag &requires_grad = true) const;

    /* As view, but copies if it must. */
    inline Tensor reshape(const Ints &shape) const;

    /* Reshapes the tensor itself, with its gradient, so that all its handles see the change. */
    inline Tensor reshape_(const Ints &shape) const;

    /* In the shape of `other`. */
    inline Tensor reshape_as(const Tensor &other) const;

    /* The same tensor, since no conjugation is ever pending. */
    inline Tensor resolve_conj() const;

    /* Makes backward keep the gradient of a tensor that is no leaf. */
    inline void retain_grad() const;

    /* Rotates along `dims`, or through the flattened tensor. */
    inline Tensor roll(const Ints &shifts, const detail::Optional<Ints> &dims = {}) const;

    /* Turns by `k` right angles, from the first of `dims` towards the second. */
    inline Tensor rot90(int64_t k = 1, const Ints &dims = {0, 1}) const;
    inline Tensor rot90(const Rot90Options &options) const;

    /* Rounds to so many decimal places, ties to even. */
    inline Tensor round(int64_t decimals = 0) const;

    /* As round, in place. */
    inline Tensor round_(int64_t decimals = 0) const;

    /* 1 / sqrt(input). */
    inline Tensor rsqrt() const;

    /* As rsqrt, in place. */
    inline Tensor rsqrt_() const;

    /* A copy in which, for dim 0, result[index[i][j]][j] = src[i][j]. */
    inline Tensor scatter(int64_t dim, const Tensor &index, const Scalar &src) const;

    /* As scatter, in place. */
    inline Tensor scatter_(int64_t dim, const Tensor &index, const Scalar &src) const;

    /* As scatter, but adds, in a fixed order. */
    inline Tensor scatter_add(int64_t dim, const Tensor &index, const Tensor &src) const;

    /* As scatter_add, in place. */
    inline Tensor scatter_add_(int64_t dim, const Tensor &index, const Tensor &src) const;

    /* As scatter, but combines the values that meet, and with `include_self` the one already there. */
    inline Tensor scatter_reduce(int64_t dim, const Tensor &index, const Tensor &src,
                                 const detail::Text &reduce, const detail::Flag &include_self = true) const;

    /* As scatter_reduce, in place. */
    inline Tensor scatter_reduce_(int64_t dim, const Tensor &index, const Tensor &src,
                                  const detail::Text &reduce, const detail::Flag &include_self = true) const;

    /* One position of a dimension, which is dropped. */
    inline Tensor select(int64_t dim, int64_t index) const;

    /* A copy with `src` in place of that slice. */
    inline Tensor select_scatter(const Tensor &src, int64_t dim, int64_t index) const;

    /* Sets one element, by its position in each dimension. */
    inline Tensor set_at_(const Ints &position, const Scalar &value) const;

    /* Makes a leaf itself share the memory of `data`, and take its shape, dtype and device. */
    inline Tensor set_data_(const Tensor &data) const;

    /* Sets one element, by its position in row-major order. */
    inline Tensor set_flat_(int64_t position, const Scalar &value) const;

    /* input / |input|, and 0 at 0. */
    inline Tensor sgn() const;

    /* 1 / (1 + exp(-input)). */
    inline Tensor sigmoid() const;

    /* As sigmoid, in place. */
    inline Tensor sigmoid_() const;

    /* -1, 0 or 1. */
    inline Tensor sign() const;

    /* As sign, in place. */
    inline Tensor sign_() const;

    /* Which elements are negative, -0.0 included. */
    inline Tensor signbit() const;

    /* The sine of an angle in radians. */
    inline Tensor sin() const;

    /* As sin, in place. */
    inline Tensor sin_() const;

    /* sin(pi input) / (pi input), and 1 at 0. */
    inline Tensor sinc() const;

    /* As sinc, in place. */
    inline Tensor sinc_() const;

    /* The hyperbolic sine. */
    inline Tensor sinh() const;

    /* As sinh, in place. */
    inline Tensor sinh_() const;

    /* A copy with `src` in place of that range. */
    inline Tensor slice_scatter(const Tensor &src, int64_t dim = 0, std::optional<int64_t> start = {},
                                std::optional<int64_t> end = {}, int64_t step = 1) const;
    inline Tensor slice_scatter(const Tensor &src, const SliceScatterOptions &options) const;

    /* The determinant's sign, and the logarithm of its magnitude. */
    inline SlogdetResult slogdet() const;

    /* exp(input), scaled to sum to 1 along `dim`. */
    inline Tensor softmax(int64_t dim, std::optional<Dtype> dtype = {}) const;

    /* Sorts along `dim`, always stably, with NaN as the largest. */
    inline ValuesIndicesResult sort(int64_t dim = -1, const detail::Flag &descending = false) const;
    inline ValuesIndicesResult sort(const SortOptions &options) const;

    /* Pieces of one size; the last may be smaller. */
    /* As split_with_sizes. */
    inline std::vector<Tensor> split(int64_t split_size, int64_t dim = 0) const;
    inline std::vector<Tensor> split(const Ints &split_size, int64_t dim = 0) const;
    inline std::vector<Tensor> split(std::initializer_list<int64_t> split_size, int64_t dim = 0) const;

    /* Pieces of the given sizes, which must add up to the whole. */
    inline std::vector<Tensor> split_with_sizes(const Ints &split_sizes, int64_t dim = 0) const;

    /* The square root. */
    inline Tensor sqrt() const;

    /* As sqrt, in place. */
    inline Tensor sqrt_() const;

    /* input * input. */
    inline Tensor square() const;

    /* As square, in place. */
    inline Tensor square_() const;

    /* Drops the dimensions of size 1, or those of them in `dim`. */
    inline Tensor squeeze(const detail::Optional<Ints> &dim = {}) const;

    /* As squeeze, in the way of reshape_. */
    inline Tensor squeeze_(const detail::Optional<Ints> &dim = {}) const;

    /* The square root of var. */
    inline Tensor std(const detail::Optional<Ints> &dim = {}) const;
    inline Tensor std(const StdOptions &options) const;
    inline Tensor std(const detail::Optional<Ints> &dim, const detail::Flag &unbiased,
                      const detail::Flag &keepdim = false) const;
    inline Tensor std(const detail::Flag &unbiased) const;

    /* The transforms of windowed frames of [length] or [batch, length], as [..., frequencies, frames]. The
     * hop is n_fft / 4 by default. */
    inline Tensor stft(int64_t n_fft, std::optional<int64_t> hop_length = {},
                       std::optional<int64_t> win_length = {}, const detail::Maybe<ct_tensor> &window = {},
                       const detail::Flag &center = true, const detail::Text &pad_mode = "reflect",
                       const detail::Flag &normalized = false,
                       const detail::Optional<detail::Flag> &onesided = {},
                       const detail::Optional<detail::Flag> &return_complex = {}) const;
    inline Tensor stft(int64_t n_fft, const StftOptions &options) const;

    /* Where the first element lies in the storage. */
    inline int64_t storage_offset() const;

    /* input - alpha * other, with alpha 1 by default. */
    inline Tensor sub(const Scalar &other, const detail::Optional<Scalar> &alpha = {}) const;

    /* As sub, in place. */
    inline Tensor sub_(const Scalar &other, const detail::Optional<Scalar> &alpha = {}) const;

    /* input - alpha * other, with alpha 1 by default. */
    inline Tensor subtract(const Scalar &other, const detail::Optional<Scalar> &alpha = {}) const;

    /* As sub, in place. */
    inline Tensor subtract_(const Scalar &other, const detail::Optional<Scalar> &alpha = {}) const;

    /* The sum over `dim`, or over everything. Integers and bool give int64 (uint16 to uint64 give uint64). */
    inline Tensor sum(const detail::Optional<Ints> &dim = {}, const detail::Flag &keepdim = false) const;
    inline Tensor sum(const SumOptions &options) const;

    /* Sums over the dimensions that `size` would be broadcast along. */
    inline Tensor sum_to_size(const Ints &size) const;

    /* Swaps two dimensions. */
    inline Tensor swapaxes(int64_t dim0, int64_t dim1) const;

    /* Swaps two dimensions of the tensor itself, which must not be a leaf that requires grad. */
    inline Tensor swapaxes_(int64_t dim0, int64_t dim1) const;

    /* Swaps two dimensions. */
    inline Tensor swapdims(int64_t dim0, int64_t dim1) const;

    /* Swaps two dimensions of the tensor itself, which must not be a leaf that requires grad. */
    inline Tensor swapdims_(int64_t dim0, int64_t dim1) const;

    /* Transposes a matrix; leaves a vector or a 0-d tensor as it is. */
    inline Tensor t() const;

    /* As t, in the way of transpose_. */
    inline Tensor t_() const;

    /* The elements at row-major positions, in the shape of `index`. */
    inline Tensor take(const Tensor &index) const;

    /* As gather, but the other dimensions broadcast. With no `dim`, both are flattened. */
    inline Tensor take_along_dim(const Tensor &indices, std::optional<int64_t> dim = {}) const;

    /* The tangent of an angle in radians. */
    inline Tensor tan() const;

    /* As tan, in place. */
    inline Tensor tan_() const;

    /* The hyperbolic tangent. */
    inline Tensor tanh() const;

    /* As tanh, in place. */
    inline Tensor tanh_() const;

    /* Exactly `sections` pieces, whose sizes differ by at most 1. */
    /* The slices between neighbouring positions, and those at both ends. */
    inline std::vector<Tensor> tensor_split(int64_t sections, int64_t dim = 0) const;
    inline std::vector<Tensor> tensor_split(const Ints &indices, int64_t dim = 0) const;
    inline std::vector<Tensor> tensor_split(const Tensor &tensor_indices_or_sections, int64_t dim = 0) const;
    inline std::vector<Tensor> tensor_split(std::initializer_list<int64_t> indices, int64_t dim = 0) const;

    /* As repeat, where missing counts at the front are 1. */
    inline Tensor tile(const Ints &dims) const;

    /* On another device, or in another dtype, where integers wrap. The same tensor if nothing changes, unless
     * `copy`. With `non_blocking`, a copy to a GPU does not wait for it. */
    /* To the device and dtype of `other`. */
    inline Tensor to(const detail::Optional<detail::Text> &device = {}, std::optional<Dtype> dtype = {},
                     const detail::Flag &non_blocking = false, const detail::Flag &copy = false) const;
    inline Tensor to(const ToOptions &options) const;
    inline Tensor to(Dtype dtype, const detail::Flag &non_blocking = false,
                     const detail::Flag &copy = false) const;
    inline Tensor to(const Tensor &other, const detail::Flag &non_blocking = false,
                     const detail::Flag &copy = false) const;

    /* Moves or converts the tensor itself, with its gradient, so that all its handles see the change. Earlier
     * views keep the old storage. */
    inline Tensor to_(const detail::Optional<detail::Text> &device = {}, std::optional<Dtype> dtype = {},
                      const detail::Flag &non_blocking = false) const;
    inline Tensor to_(const ToInplaceOptions &options) const;

    /* With its zeros stored. A dense tensor is given back. */
    inline Tensor to_dense() const;

    /* As COO. Of a dense tensor, it keeps the elements that are not 0. */
    inline Tensor to_sparse() const;

    /* As COO. Of a dense tensor, it keeps the elements that are not 0. */
    inline Tensor to_sparse_coo() const;

    /* A matrix as CSR. */
    inline Tensor to_sparse_csr() const;

    /* The k largest or smallest along `dim`, always in order, with ties by position. */
    inline ValuesIndicesResult topk(int64_t k, int64_t dim = -1, const detail::Flag &largest = true,
                                    const detail::Flag &sorted = true) const;
    inline ValuesIndicesResult topk(int64_t k, const TopkOptions &options) const;

    /* The sum of a matrix's diagonal. */
    inline Tensor trace() const;

    /* Swaps two dimensions. */
    inline Tensor transpose(int64_t dim0, int64_t dim1) const;

    /* Swaps two dimensions of the tensor itself, which must not be a leaf that requires grad. */
    inline Tensor transpose_(int64_t dim0, int64_t dim1) const;

    /* Zeroes what lies above a diagonal of the last two dimensions. */
    inline Tensor tril(int64_t diagonal = 0) const;

    /* As tril, in place. */
    inline Tensor tril_(int64_t diagonal = 0) const;

    /* Zeroes what lies below a diagonal of the last two dimensions. */
    inline Tensor triu(int64_t diagonal = 0) const;

    /* As triu, in place. */
    inline Tensor triu_(int64_t diagonal = 0) const;

    /* True division, or with a rounding mode whole division, where an integer divisor of 0 is an error. */
    inline Tensor true_divide(const Scalar &other,
                              const detail::Optional<detail::Text> &rounding_mode = {}) const;

    /* As div, in place. */
    inline Tensor true_divide_(const Scalar &other,
                               const detail::Optional<detail::Text> &rounding_mode = {}) const;

    /* Rounds towards zero. */
    inline Tensor trunc() const;

    /* As trunc, in place. */
    inline Tensor trunc_() const;

    /* To the device and dtype of `other`. */
    inline Tensor type_as(const Tensor &other) const;

    /* Every position of a dimension, which is dropped. */
    inline std::vector<Tensor> unbind(int64_t dim = 0) const;

    /* Splits a dimension into several, of which one size may be -1. */
    inline Tensor unflatten(int64_t dim, const Ints &sizes) const;

    /* Sliding windows along a dimension. Their elements become a new last dimension. */
    inline Tensor unfold(int64_t dimension, int64_t size, int64_t step) const;

    /* Fills with values uniform on [from, to). */
    inline Tensor uniform_(double from = 0.0, double to = 1.0) const;
    inline Tensor uniform_(const UniformInplaceOptions &options) const;

    /* The distinct elements, or slices along `dim`, always sorted; and if asked, which each one is and how
     * often each occurs. */
    inline UniqueResult unique(const detail::Flag &sorted = true, const detail::Flag &return_inverse = false,
                               const detail::Flag &return_counts = false,
                               std::optional<int64_t> dim = {}) const;
    inline UniqueResult unique(const UniqueOptions &options) const;

    /* The first of each run of equal elements or slices, and if asked which run each is in and how long each
     * run is. */
    inline UniqueResult unique_consecutive(const detail::Flag &return_inverse = false,
                                           const detail::Flag &return_counts = false,
                                           std::optional<int64_t> dim = {}) const;
    inline UniqueResult unique_consecutive(const UniqueConsecutiveOptions &options) const;

    /* Inserts a dimension of size 1. */
    inline Tensor unsqueeze(int64_t dim) const;

    /* As unsqueeze, in the way of reshape_. */
    inline Tensor unsqueeze_(int64_t dim) const;

    /* A view of the elements that a sparse tensor stores. */
    inline Tensor values() const;

    /* The variance over `dim`: the squared deviations over (count - correction). */
    inline Tensor var(const detail::Optional<Ints> &dim = {}) const;
    inline Tensor var(const VarOptions &options) const;
    inline Tensor var(const detail::Optional<Ints> &dim, const detail::Flag &unbiased,
                      const detail::Flag &keepdim = false) const;
    inline Tensor var(const detail::Flag &unbiased) const;

    /* As dot, with `input` conjugated. */
    inline Tensor vdot(const Tensor &other) const;

    /* The same elements in another shape, of which one size may be -1. Fails if that needs a copy. */
    /* As view_dtype. */
    inline Tensor view(const Ints &shape) const;
    inline Tensor view(Dtype dtype) const;
    inline Tensor view(std::initializer_list<int64_t> shape) const;

    /* In the shape of `other`. */
    inline Tensor view_as(const Tensor &other) const;

    /* Equal parts along dimension 0. */
    inline std::vector<Tensor> vsplit(int64_t sections) const;
    inline std::vector<Tensor> vsplit(const Ints &indices) const;
    inline std::vector<Tensor> vsplit(std::initializer_list<int64_t> indices) const;

    inline Tensor where(const Tensor &condition, const Scalar &other) const;

    /* input * log(other), and 0 where input is 0. */
    inline Tensor xlogy(const Scalar &other) const;

    /* As xlogy, in place. */
    inline Tensor xlogy_(const Scalar &other) const;

    /* Overwrites with zeros. */
    inline Tensor zero_() const;
};

class ModuleMethods : public Owner<nn::Module, ct_module> {
  public:
    using Owner::Owner;

    /* The call that makes such a layer, in Python's syntax, or the name of a module of your own. Valid while
     * the module is. */
    inline std::string description() const;

    /* Turns them off. */
    inline void eval() const;

    /* Runs a module, in a scope of its own. */
    inline Tensor forward(const Tensor &input) const;

    /* Runs an attention layer. The key is the query by default, and the value the key. In a mask, true hides
     * a key. `cache` starts as an empty dict, and gathers "key" and "value" as [batch, heads, positions,
     * features]; the queries follow those positions. */
    inline AttentionResult forward_attention(const Tensor &query, const detail::Maybe<ct_tensor> &key = {},
                                             const detail::Maybe<ct_tensor> &value = {},
                                             const detail::Maybe<ct_tensor> &key_padding_mask = {},
                                             const detail::Flag &need_weights = true,
                                             const detail::Maybe<ct_tensor> &attn_mask = {},
                                             const detail::Flag &average_attn_weights = true,
                                             const detail::Flag &is_causal = false) const;
    inline AttentionResult forward_attention(const Tensor &query,
                                             const nn::ForwardAttentionOptions &options) const;

    /* Runs a decoder layer, with the options of forward_attention. The cache is that of its self-attention.
     */
    inline Tensor forward_decoder(const Tensor &tgt, const Tensor &memory,
                                  const detail::Maybe<ct_tensor> &tgt_mask = {},
                                  const detail::Maybe<ct_tensor> &memory_mask = {},
                                  const detail::Maybe<ct_tensor> &tgt_key_padding_mask = {},
                                  const detail::Maybe<ct_tensor> &memory_key_padding_mask = {},
                                  const detail::Flag &tgt_is_causal = false,
                                  const detail::Flag &memory_is_causal = false) const;
    inline Tensor forward_decoder(const Tensor &tgt, const Tensor &memory,
                                  const nn::ForwardDecoderOptions &options) const;

    /* Runs an encoder layer, with the options of forward_attention. */
    inline Tensor forward_encoder(const Tensor &src, const detail::Maybe<ct_tensor> &src_mask = {},
                                  const detail::Maybe<ct_tensor> &src_key_padding_mask = {},
                                  const detail::Flag &is_causal = false) const;
    inline Tensor forward_encoder(const Tensor &src, const nn::ForwardEncoderOptions &options) const;

    /* Runs a recurrent layer or a cell from a state, and also gives the last state. */
    inline RecurrentResult forward_recurrent(const Tensor &input, const detail::Maybe<ct_tensor> &h_0 = {},
                                             const detail::Maybe<ct_tensor> &c_0 = {}) const;
    inline RecurrentResult forward_recurrent(const Tensor &input,
                                             const nn::ForwardRecurrentOptions &options) const;

    /* A buffer by its dotted name. */
    inline Tensor get_buffer(const detail::Text &target) const;

    /* A parameter by its dotted name, such as "0.weight". One that was turned off, such as a bias, is none.
     */
    inline Tensor get_parameter(const detail::Text &target) const;

    /* A child by its dotted name. */
    inline nn::Module get_submodule(const detail::Text &target) const;

    /* Whether they are on. */
    inline bool is_training() const;

    /* Copies the values in. With `assign` the module's tensors share their memory instead, and take their
     * dtypes and devices. A mismatch changes nothing, and the message lists every misshapen name, and if
     * `strict` every missing and unexpected one. */
    inline void load_state_dict(const Dict &state_dict, const detail::Flag &strict = true,
                                const detail::Flag &assign = false) const;
    inline void load_state_dict(const Dict &state_dict, const nn::LoadStateDictOptions &options) const;

    /* How many parameters, buffers and children it has of its own. */
    inline int64_t member_count() const;

    /* A static string: "parameter", "buffer", "transient" for a buffer that is not persistent, or "module";
     * or none, with no failure. */
    inline std::optional<std::string> member_kind(const detail::Text &target) const;

    /* Valid while that is a member. */
    inline std::string member_name_at(int64_t position) const;

    /* The buffers of a module and its children, each once, by their dotted names. */
    inline Dict named_buffers(const detail::Flag &recurse = true) const;

    /* The parameters of a module and its children, each once, by their dotted names. */
    inline Dict named_parameters(const detail::Flag &recurse = true) const;

    /* The parameters of a module and its children, each once, in PyTorch's order. */
    inline std::vector<Tensor> parameters(const detail::Flag &recurse = true) const;

    /* As quantize_ on the weight of each Linear and Embedding in it whose rows are whole blocks. Gives how
     * many those are, and fails if there are none. */
    inline int64_t quantize(const detail::Text &format) const;

    /* The same for a tensor that is not trained. Only a persistent one is in the state dict. */
    inline void register_buffer(const detail::Text &name, const detail::Maybe<ct_tensor> &tensor,
                                const detail::Flag &persistent = true) const;

    /* The same for a child. */
    inline void register_module(const detail::Text &name, const nn::Module &child) const;

    /* Makes a leaf a member, in place of any that had the name. */
    inline void register_parameter(const detail::Text &name, const detail::Maybe<ct_tensor> &param) const;

    /* Thaws or freezes every parameter. */
    inline void requires_grad_(const detail::Flag &requires_grad = true) const;

    /* The parameters and persistent buffers, by all their dotted names. They share the module's memory, and
     * have no history. */
    inline Dict state_dict() const;

    /* As to_ on each parameter and buffer, of which only the floating ones change dtype. All move or none
     * does, so the old and the new must fit in memory together. */
    inline void to_(const detail::Optional<detail::Text> &device = {}, std::optional<Dtype> dtype = {}) const;
    inline void to_(const nn::ToOptions &options) const;

    /* Turns dropout and the gathering of batch statistics on or off. They start on. */
    inline void train(const detail::Flag &mode = true) const;
    inline void train(const nn::TrainOptions &options) const;

    /* Drops the member with this name, if there is one. */
    inline void unregister(const detail::Text &name) const;
};

class OptimizerMethods : public Owner<optim::Optimizer, ct_optimizer> {
  public:
    using Owner::Owner;

    /* Adds parameters with settings of their own, which start as the optimiser's did. Gives the group's
     * number; the first parameters are group 0. */
    inline int64_t add_param_group(const TensorList &params, std::optional<double> lr = {},
                                   std::optional<double> weight_decay = {}) const;
    inline int64_t add_param_group(const TensorList &params,
                                   const optim::AddParamGroupOptions &options) const;

    /* A setting, by the name of its option. `betas` is "beta1" and "beta2". "initial_lr" is what schedules
     * start from, or NaN before there is one. */
    inline double get(const detail::Text &name, int64_t group = 0) const;

    /* How many groups it has. */
    inline int64_t group_count() const;

    /* Takes a copy of the state, and such settings as are there. A mismatch changes nothing. */
    inline void load_state_dict(const Dict &state_dict) const;

    /* Those of one group, or all. */
    inline std::vector<Tensor> parameters(std::optional<int64_t> group = {}) const;

    /* Changes a setting in one group, or in all. */
    inline void set(const detail::Text &name, double value, std::optional<int64_t> group = {}) const;

    /* PyTorch's, with dots for its nesting: "state.0.exp_avg", "param_groups.0.lr". It shares the optimiser's
     * memory. */
    inline Dict state_dict() const;

    /* Updates every parameter that has a gradient, or on failure none. Refuses while the caller's scope has a
     * failure pending. */
    inline void step() const;

    /* Drops the parameters' gradients, or zeroes them. */
    inline void zero_grad(const detail::Flag &set_to_none = true) const;
};

class SchedulerMethods : public Owner<optim::lr_scheduler::LRScheduler, ct_scheduler> {
  public:
    using Owner::Owner;

    /* Goes back to a saved state. */
    inline void load_state_dict(const Dict &state_dict) const;

    /* Goes to a step, and sets the rates that this schedule alone gives there. */
    inline void seek(int64_t epoch) const;

    /* "last_epoch", the steps that it has taken. The rates are in the optimiser's state. */
    inline Dict state_dict() const;

    /* Goes on by one step. It changes the rates as they are, so the factors of several schedules multiply. */
    inline void step() const;
};

class GeneratorMethods : public Owner<Generator, ct_generator> {
  public:
    using Owner::Owner;

    /* Where the stream has reached, as uint8 on the CPU, which any later version accepts. */
    inline Tensor get_state() const;

    /* The seed that the stream started from. */
    inline uint64_t initial_seed() const;

    /* Restarts the stream. */
    inline void manual_seed(uint64_t seed) const;

    /* Goes back to a saved state. */
    inline void set_state(const Tensor &new_state) const;
};

class DictMethods : public Owner<Dict, ct_dict> {
  public:
    using Owner::Owner;

    /* Joins `input` to the tensor with this name, if there is one, and gives the whole. It keeps room to
     * spare, so it seldom copies the old part: what it gave before may be a view of the start of the whole.
     */
    inline Tensor append(const detail::Text &name, const Tensor &input, int64_t dim) const;

    /* How many tensors it has. */
    inline int64_t count() const;

    /* Fails if no tensor has the name. */
    inline Tensor get(const detail::Text &name) const;

    /* Whether a tensor has the name. */
    inline bool has(const detail::Text &name) const;

    /* Whether a plain value has the name. */
    inline bool is_plain(const detail::Text &name) const;

    /* The text, valid until the dict is changed or freed; or none, with no failure. */
    inline std::optional<std::string> metadata(const detail::Text &key) const;

    /* How many keys the metadata has. */
    inline int64_t metadata_count() const;

    /* A key, valid until the dict is changed or freed. */
    inline std::string metadata_key_at(int64_t position) const;

    /* A tensor's name, valid until the dict is changed or freed. */
    inline std::string name_at(int64_t position) const;

    /* Drops the tensor with this name, if there is one. */
    inline void remove(const detail::Text &name) const;

    /* Shares a tensor under a name, in place of any that had it. */
    inline void set(const detail::Text &name, const Tensor &tensor) const;

    /* Copies the text. With none, it drops the key. */
    inline void set_metadata(const detail::Text &key, const detail::Optional<detail::Text> &value) const;

    /* The same for a number or a vector that a file is to hold as a plain value, such as GGUF's metadata. The
     * name stays plain until it is removed. */
    inline void set_plain(const detail::Text &name, const Tensor &value) const;

    /* The tensors and metadata whose names begin with `prefix`, without it. */
    inline Dict under(const detail::Text &prefix) const;

    /* Sets all the tensors and metadata of `other`, with `prefix` before each name. */
    inline void update(const Dict &other, const detail::Text &prefix = "") const;
};

class HookMethods : public Owner<Hook, ct_hook> {
  public:
    using Owner::Owner;

    /* Stops the calls, and lets go of the function. Freeing the handle does not. */
    inline void remove() const;
};

class PlanMethods : public Owner<Plan, ct_plan> {
  public:
    using Owner::Owner;

    /* The launches as a graph in Graphviz's language. Valid while the plan is. */
    inline std::string graphviz() const;

    /* What the captured function gave. Each run overwrites these. */
    inline std::vector<Tensor> outputs() const;

    /* Does the captured work on what its tensors now hold. On one CPU thread it makes no allocation, takes no
     * lock and makes no system call. */
    inline void run() const;

    /* A line for each launch, with the ops in it, and the memory that they need. Valid while the plan is. */
    inline std::string text() const;
};

} // namespace corten::detail

#endif
