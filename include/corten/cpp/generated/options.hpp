/* Generated from the op table by `make generate`. Do not edit. */
/* The builders, which set an op's options by name: sum(x, SumOptions().dim(0).keepdim(true)). c_options gives
 * C's struct, which is valid while the builder is unchanged. */
#ifndef CORTEN_CPP_GENERATED_OPTIONS_HPP
#define CORTEN_CPP_GENERATED_OPTIONS_HPP

#include <corten/cpp/arguments.hpp>

namespace corten {

class ArangeOptions {
  public:
    ArangeOptions &step(const detail::Optional<Scalar> &value) {
        step_ = value;
        return *this;
    }
    ArangeOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ArangeOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    ArangeOptions &requires_grad(const detail::Flag &value) {
        requires_grad_ = value;
        return *this;
    }
    ct_arange_options c_options() const {
        return {sizeof(ct_arange_options), step_.c(), detail::c_dtype(dtype_), device_.c(),
                requires_grad_.c()};
    }

  private:
    detail::Optional<Scalar> step_;
    std::optional<Dtype> dtype_;
    detail::Optional<detail::Text> device_;
    detail::Flag requires_grad_ = false;
};

class EyeOptions {
  public:
    EyeOptions &m(std::optional<int64_t> value) {
        m_ = value;
        return *this;
    }
    EyeOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    EyeOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    EyeOptions &requires_grad(const detail::Flag &value) {
        requires_grad_ = value;
        return *this;
    }
    ct_eye_options c_options() const {
        return {sizeof(ct_eye_options), detail::c_int(m_), detail::c_dtype(dtype_), device_.c(),
                requires_grad_.c()};
    }

  private:
    std::optional<int64_t> m_;
    std::optional<Dtype> dtype_;
    detail::Optional<detail::Text> device_;
    detail::Flag requires_grad_ = false;
};

class LogspaceOptions {
  public:
    LogspaceOptions &base(double value) {
        base_ = value;
        return *this;
    }
    LogspaceOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    LogspaceOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    LogspaceOptions &requires_grad(const detail::Flag &value) {
        requires_grad_ = value;
        return *this;
    }
    ct_logspace_options c_options() const {
        return {sizeof(ct_logspace_options), base_, detail::c_dtype(dtype_), device_.c(), requires_grad_.c()};
    }

  private:
    double base_ = 10.0;
    std::optional<Dtype> dtype_;
    detail::Optional<detail::Text> device_;
    detail::Flag requires_grad_ = false;
};

class RandOptions {
  public:
    RandOptions &generator(const detail::Maybe<ct_generator> &value) {
        generator_ = value;
        return *this;
    }
    RandOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    RandOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    RandOptions &requires_grad(const detail::Flag &value) {
        requires_grad_ = value;
        return *this;
    }
    ct_rand_options c_options() const {
        return {sizeof(ct_rand_options), generator_.handle(), detail::c_dtype(dtype_), device_.c(),
                requires_grad_.c()};
    }

  private:
    detail::Maybe<ct_generator> generator_;
    std::optional<Dtype> dtype_;
    detail::Optional<detail::Text> device_;
    detail::Flag requires_grad_ = false;
};

class RandnOptions {
  public:
    RandnOptions &generator(const detail::Maybe<ct_generator> &value) {
        generator_ = value;
        return *this;
    }
    RandnOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    RandnOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    RandnOptions &requires_grad(const detail::Flag &value) {
        requires_grad_ = value;
        return *this;
    }
    ct_randn_options c_options() const {
        return {sizeof(ct_randn_options), generator_.handle(), detail::c_dtype(dtype_), device_.c(),
                requires_grad_.c()};
    }

  private:
    detail::Maybe<ct_generator> generator_;
    std::optional<Dtype> dtype_;
    detail::Optional<detail::Text> device_;
    detail::Flag requires_grad_ = false;
};

class RandintOptions {
  public:
    RandintOptions &generator(const detail::Maybe<ct_generator> &value) {
        generator_ = value;
        return *this;
    }
    RandintOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    RandintOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    RandintOptions &requires_grad(const detail::Flag &value) {
        requires_grad_ = value;
        return *this;
    }
    ct_randint_options c_options() const {
        return {sizeof(ct_randint_options), generator_.handle(), detail::c_dtype(dtype_), device_.c(),
                requires_grad_.c()};
    }

  private:
    detail::Maybe<ct_generator> generator_;
    std::optional<Dtype> dtype_;
    detail::Optional<detail::Text> device_;
    detail::Flag requires_grad_ = false;
};

class RandpermOptions {
  public:
    RandpermOptions &generator(const detail::Maybe<ct_generator> &value) {
        generator_ = value;
        return *this;
    }
    RandpermOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    RandpermOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    RandpermOptions &requires_grad(const detail::Flag &value) {
        requires_grad_ = value;
        return *this;
    }
    ct_randperm_options c_options() const {
        return {sizeof(ct_randperm_options), generator_.handle(), detail::c_dtype(dtype_), device_.c(),
                requires_grad_.c()};
    }

  private:
    detail::Maybe<ct_generator> generator_;
    std::optional<Dtype> dtype_;
    detail::Optional<detail::Text> device_;
    detail::Flag requires_grad_ = false;
};

class RandLikeOptions {
  public:
    RandLikeOptions &generator(const detail::Maybe<ct_generator> &value) {
        generator_ = value;
        return *this;
    }
    RandLikeOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    RandLikeOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    RandLikeOptions &requires_grad(const detail::Flag &value) {
        requires_grad_ = value;
        return *this;
    }
    ct_rand_like_options c_options() const {
        return {sizeof(ct_rand_like_options), generator_.handle(), detail::c_dtype(dtype_), device_.c(),
                requires_grad_.c()};
    }

  private:
    detail::Maybe<ct_generator> generator_;
    std::optional<Dtype> dtype_;
    detail::Optional<detail::Text> device_;
    detail::Flag requires_grad_ = false;
};

class RandnLikeOptions {
  public:
    RandnLikeOptions &generator(const detail::Maybe<ct_generator> &value) {
        generator_ = value;
        return *this;
    }
    RandnLikeOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    RandnLikeOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    RandnLikeOptions &requires_grad(const detail::Flag &value) {
        requires_grad_ = value;
        return *this;
    }
    ct_randn_like_options c_options() const {
        return {sizeof(ct_randn_like_options), generator_.handle(), detail::c_dtype(dtype_), device_.c(),
                requires_grad_.c()};
    }

  private:
    detail::Maybe<ct_generator> generator_;
    std::optional<Dtype> dtype_;
    detail::Optional<detail::Text> device_;
    detail::Flag requires_grad_ = false;
};

class NormalOptions {
  public:
    NormalOptions &size(const detail::Optional<Ints> &value) {
        size_ = value;
        return *this;
    }
    NormalOptions &generator(const detail::Maybe<ct_generator> &value) {
        generator_ = value;
        return *this;
    }
    NormalOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    NormalOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    NormalOptions &requires_grad(const detail::Flag &value) {
        requires_grad_ = value;
        return *this;
    }
    ct_normal_options c_options() const {
        return {sizeof(ct_normal_options), size_.c(),   generator_.handle(),
                detail::c_dtype(dtype_),   device_.c(), requires_grad_.c()};
    }

  private:
    detail::Optional<Ints> size_;
    detail::Maybe<ct_generator> generator_;
    std::optional<Dtype> dtype_;
    detail::Optional<detail::Text> device_;
    detail::Flag requires_grad_ = false;
};

class MultinomialOptions {
  public:
    MultinomialOptions &replacement(const detail::Flag &value) {
        replacement_ = value;
        return *this;
    }
    MultinomialOptions &generator(const detail::Maybe<ct_generator> &value) {
        generator_ = value;
        return *this;
    }
    ct_multinomial_options c_options() const {
        return {sizeof(ct_multinomial_options), replacement_.c(), generator_.handle()};
    }

  private:
    detail::Flag replacement_ = false;
    detail::Maybe<ct_generator> generator_;
};

class UniformInplaceOptions {
  public:
    UniformInplaceOptions &from(double value) {
        from_ = value;
        return *this;
    }
    UniformInplaceOptions &to(double value) {
        to_ = value;
        return *this;
    }
    UniformInplaceOptions &generator(const detail::Maybe<ct_generator> &value) {
        generator_ = value;
        return *this;
    }
    ct_uniform_inplace_options c_options() const {
        return {sizeof(ct_uniform_inplace_options), from_, to_, generator_.handle()};
    }

  private:
    double from_ = 0.0;
    double to_ = 1.0;
    detail::Maybe<ct_generator> generator_;
};

class NormalInplaceOptions {
  public:
    NormalInplaceOptions &mean(double value) {
        mean_ = value;
        return *this;
    }
    NormalInplaceOptions &std(double value) {
        std_ = value;
        return *this;
    }
    NormalInplaceOptions &generator(const detail::Maybe<ct_generator> &value) {
        generator_ = value;
        return *this;
    }
    ct_normal_inplace_options c_options() const {
        return {sizeof(ct_normal_inplace_options), mean_, std_, generator_.handle()};
    }

  private:
    double mean_ = 0.0;
    double std_ = 1.0;
    detail::Maybe<ct_generator> generator_;
};

class BernoulliInplaceOptions {
  public:
    BernoulliInplaceOptions &p(const detail::Optional<Scalar> &value) {
        p_ = value;
        return *this;
    }
    BernoulliInplaceOptions &generator(const detail::Maybe<ct_generator> &value) {
        generator_ = value;
        return *this;
    }
    ct_bernoulli_inplace_options c_options() const {
        return {sizeof(ct_bernoulli_inplace_options), p_.c(), generator_.handle()};
    }

  private:
    detail::Optional<Scalar> p_;
    detail::Maybe<ct_generator> generator_;
};

class ExponentialInplaceOptions {
  public:
    ExponentialInplaceOptions &lambd(double value) {
        lambd_ = value;
        return *this;
    }
    ExponentialInplaceOptions &generator(const detail::Maybe<ct_generator> &value) {
        generator_ = value;
        return *this;
    }
    ct_exponential_inplace_options c_options() const {
        return {sizeof(ct_exponential_inplace_options), lambd_, generator_.handle()};
    }

  private:
    double lambd_ = 1.0;
    detail::Maybe<ct_generator> generator_;
};

class RandomInplaceOptions {
  public:
    RandomInplaceOptions &from(std::optional<int64_t> value) {
        from_ = value;
        return *this;
    }
    RandomInplaceOptions &to(std::optional<int64_t> value) {
        to_ = value;
        return *this;
    }
    RandomInplaceOptions &generator(const detail::Maybe<ct_generator> &value) {
        generator_ = value;
        return *this;
    }
    ct_random_inplace_options c_options() const {
        return {sizeof(ct_random_inplace_options), detail::c_int(from_), detail::c_int(to_),
                generator_.handle()};
    }

  private:
    std::optional<int64_t> from_;
    std::optional<int64_t> to_;
    detail::Maybe<ct_generator> generator_;
};

class LogNormalInplaceOptions {
  public:
    LogNormalInplaceOptions &mean(double value) {
        mean_ = value;
        return *this;
    }
    LogNormalInplaceOptions &std(double value) {
        std_ = value;
        return *this;
    }
    LogNormalInplaceOptions &generator(const detail::Maybe<ct_generator> &value) {
        generator_ = value;
        return *this;
    }
    ct_log_normal_inplace_options c_options() const {
        return {sizeof(ct_log_normal_inplace_options), mean_, std_, generator_.handle()};
    }

  private:
    double mean_ = 1.0;
    double std_ = 2.0;
    detail::Maybe<ct_generator> generator_;
};

class CauchyInplaceOptions {
  public:
    CauchyInplaceOptions &median(double value) {
        median_ = value;
        return *this;
    }
    CauchyInplaceOptions &sigma(double value) {
        sigma_ = value;
        return *this;
    }
    CauchyInplaceOptions &generator(const detail::Maybe<ct_generator> &value) {
        generator_ = value;
        return *this;
    }
    ct_cauchy_inplace_options c_options() const {
        return {sizeof(ct_cauchy_inplace_options), median_, sigma_, generator_.handle()};
    }

  private:
    double median_ = 0.0;
    double sigma_ = 1.0;
    detail::Maybe<ct_generator> generator_;
};

class DropoutOptions {
  public:
    DropoutOptions &p(double value) {
        p_ = value;
        return *this;
    }
    DropoutOptions &training(const detail::Flag &value) {
        training_ = value;
        return *this;
    }
    DropoutOptions &generator(const detail::Maybe<ct_generator> &value) {
        generator_ = value;
        return *this;
    }
    ct_dropout_options c_options() const {
        return {sizeof(ct_dropout_options), p_, training_.c(), generator_.handle()};
    }

  private:
    double p_ = 0.5;
    detail::Flag training_ = true;
    detail::Maybe<ct_generator> generator_;
};

class Dropout1dOptions {
  public:
    Dropout1dOptions &p(double value) {
        p_ = value;
        return *this;
    }
    Dropout1dOptions &training(const detail::Flag &value) {
        training_ = value;
        return *this;
    }
    ct_dropout1d_options c_options() const { return {sizeof(ct_dropout1d_options), p_, training_.c()}; }

  private:
    double p_ = 0.5;
    detail::Flag training_ = true;
};

class Dropout2dOptions {
  public:
    Dropout2dOptions &p(double value) {
        p_ = value;
        return *this;
    }
    Dropout2dOptions &training(const detail::Flag &value) {
        training_ = value;
        return *this;
    }
    ct_dropout2d_options c_options() const { return {sizeof(ct_dropout2d_options), p_, training_.c()}; }

  private:
    double p_ = 0.5;
    detail::Flag training_ = true;
};

class Dropout3dOptions {
  public:
    Dropout3dOptions &p(double value) {
        p_ = value;
        return *this;
    }
    Dropout3dOptions &training(const detail::Flag &value) {
        training_ = value;
        return *this;
    }
    ct_dropout3d_options c_options() const { return {sizeof(ct_dropout3d_options), p_, training_.c()}; }

  private:
    double p_ = 0.5;
    detail::Flag training_ = true;
};

class AlphaDropoutOptions {
  public:
    AlphaDropoutOptions &p(double value) {
        p_ = value;
        return *this;
    }
    AlphaDropoutOptions &training(const detail::Flag &value) {
        training_ = value;
        return *this;
    }
    ct_alpha_dropout_options c_options() const {
        return {sizeof(ct_alpha_dropout_options), p_, training_.c()};
    }

  private:
    double p_ = 0.5;
    detail::Flag training_ = false;
};

class RandGammaOptions {
  public:
    RandGammaOptions &rate(const detail::Optional<Scalar> &value) {
        rate_ = value;
        return *this;
    }
    RandGammaOptions &generator(const detail::Maybe<ct_generator> &value) {
        generator_ = value;
        return *this;
    }
    ct_rand_gamma_options c_options() const {
        return {sizeof(ct_rand_gamma_options), rate_.c(), generator_.handle()};
    }

  private:
    detail::Optional<Scalar> rate_;
    detail::Maybe<ct_generator> generator_;
};

class MultivariateNormalOptions {
  public:
    MultivariateNormalOptions &covariance_matrix(const detail::Maybe<ct_tensor> &value) {
        covariance_matrix_ = value;
        return *this;
    }
    MultivariateNormalOptions &scale_tril(const detail::Maybe<ct_tensor> &value) {
        scale_tril_ = value;
        return *this;
    }
    MultivariateNormalOptions &sample_shape(const detail::Optional<Ints> &value) {
        sample_shape_ = value;
        return *this;
    }
    MultivariateNormalOptions &generator(const detail::Maybe<ct_generator> &value) {
        generator_ = value;
        return *this;
    }
    ct_multivariate_normal_options c_options() const {
        return {sizeof(ct_multivariate_normal_options), covariance_matrix_.handle(), scale_tril_.handle(),
                sample_shape_.c(), generator_.handle()};
    }

  private:
    detail::Maybe<ct_tensor> covariance_matrix_;
    detail::Maybe<ct_tensor> scale_tril_;
    detail::Optional<Ints> sample_shape_;
    detail::Maybe<ct_generator> generator_;
};

class ToOptions {
  public:
    ToOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    ToOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ToOptions &non_blocking(const detail::Flag &value) {
        non_blocking_ = value;
        return *this;
    }
    ToOptions &copy(const detail::Flag &value) {
        copy_ = value;
        return *this;
    }
    ct_to_options c_options() const {
        return {sizeof(ct_to_options), device_.c(), detail::c_dtype(dtype_), non_blocking_.c(), copy_.c()};
    }

  private:
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
    detail::Flag non_blocking_ = false;
    detail::Flag copy_ = false;
};

class ToInplaceOptions {
  public:
    ToInplaceOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    ToInplaceOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ToInplaceOptions &non_blocking(const detail::Flag &value) {
        non_blocking_ = value;
        return *this;
    }
    ct_to_inplace_options c_options() const {
        return {sizeof(ct_to_inplace_options), device_.c(), detail::c_dtype(dtype_), non_blocking_.c()};
    }

  private:
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
    detail::Flag non_blocking_ = false;
};

class FlattenOptions {
  public:
    FlattenOptions &start_dim(int64_t value) {
        start_dim_ = value;
        return *this;
    }
    FlattenOptions &end_dim(int64_t value) {
        end_dim_ = value;
        return *this;
    }
    ct_flatten_options c_options() const { return {sizeof(ct_flatten_options), start_dim_, end_dim_}; }

  private:
    int64_t start_dim_ = 0;
    int64_t end_dim_ = -1;
};

class DiagonalOptions {
  public:
    DiagonalOptions &offset(int64_t value) {
        offset_ = value;
        return *this;
    }
    DiagonalOptions &dim1(int64_t value) {
        dim1_ = value;
        return *this;
    }
    DiagonalOptions &dim2(int64_t value) {
        dim2_ = value;
        return *this;
    }
    ct_diagonal_options c_options() const { return {sizeof(ct_diagonal_options), offset_, dim1_, dim2_}; }

  private:
    int64_t offset_ = 0;
    int64_t dim1_ = 0;
    int64_t dim2_ = 1;
};

class CombinationsOptions {
  public:
    CombinationsOptions &r(int64_t value) {
        r_ = value;
        return *this;
    }
    CombinationsOptions &with_replacement(const detail::Flag &value) {
        with_replacement_ = value;
        return *this;
    }
    ct_combinations_options c_options() const {
        return {sizeof(ct_combinations_options), r_, with_replacement_.c()};
    }

  private:
    int64_t r_ = 2;
    detail::Flag with_replacement_ = false;
};

class DiagonalScatterOptions {
  public:
    DiagonalScatterOptions &offset(int64_t value) {
        offset_ = value;
        return *this;
    }
    DiagonalScatterOptions &dim1(int64_t value) {
        dim1_ = value;
        return *this;
    }
    DiagonalScatterOptions &dim2(int64_t value) {
        dim2_ = value;
        return *this;
    }
    ct_diagonal_scatter_options c_options() const {
        return {sizeof(ct_diagonal_scatter_options), offset_, dim1_, dim2_};
    }

  private:
    int64_t offset_ = 0;
    int64_t dim1_ = 0;
    int64_t dim2_ = 1;
};

class SliceScatterOptions {
  public:
    SliceScatterOptions &dim(int64_t value) {
        dim_ = value;
        return *this;
    }
    SliceScatterOptions &start(std::optional<int64_t> value) {
        start_ = value;
        return *this;
    }
    SliceScatterOptions &end(std::optional<int64_t> value) {
        end_ = value;
        return *this;
    }
    SliceScatterOptions &step(int64_t value) {
        step_ = value;
        return *this;
    }
    ct_slice_scatter_options c_options() const {
        return {sizeof(ct_slice_scatter_options), dim_, detail::c_int(start_), detail::c_int(end_), step_};
    }

  private:
    int64_t dim_ = 0;
    std::optional<int64_t> start_;
    std::optional<int64_t> end_;
    int64_t step_ = 1;
};

class RepeatInterleaveOptions {
  public:
    RepeatInterleaveOptions &dim(std::optional<int64_t> value) {
        dim_ = value;
        return *this;
    }
    RepeatInterleaveOptions &output_size(std::optional<int64_t> value) {
        output_size_ = value;
        return *this;
    }
    ct_repeat_interleave_options c_options() const {
        return {sizeof(ct_repeat_interleave_options), detail::c_int(dim_), detail::c_int(output_size_)};
    }

  private:
    std::optional<int64_t> dim_;
    std::optional<int64_t> output_size_;
};

class Rot90Options {
  public:
    Rot90Options &k(int64_t value) {
        k_ = value;
        return *this;
    }
    Rot90Options &dims(const Ints &value) {
        dims_ = value;
        return *this;
    }
    ct_rot90_options c_options() const { return {sizeof(ct_rot90_options), k_, dims_.c()}; }

  private:
    int64_t k_ = 1;
    Ints dims_ = {0, 1};
};

class PadOptions {
  public:
    PadOptions &mode(const detail::Text &value) {
        mode_ = value;
        return *this;
    }
    PadOptions &value(const detail::Optional<Scalar> &value) {
        value_ = value;
        return *this;
    }
    ct_pad_options c_options() const { return {sizeof(ct_pad_options), mode_.c(), value_.c()}; }

  private:
    detail::Text mode_ = "constant";
    detail::Optional<Scalar> value_;
};

class DiagEmbedOptions {
  public:
    DiagEmbedOptions &offset(int64_t value) {
        offset_ = value;
        return *this;
    }
    DiagEmbedOptions &dim1(int64_t value) {
        dim1_ = value;
        return *this;
    }
    DiagEmbedOptions &dim2(int64_t value) {
        dim2_ = value;
        return *this;
    }
    ct_diag_embed_options c_options() const { return {sizeof(ct_diag_embed_options), offset_, dim1_, dim2_}; }

  private:
    int64_t offset_ = 0;
    int64_t dim1_ = -2;
    int64_t dim2_ = -1;
};

class TrilIndicesOptions {
  public:
    TrilIndicesOptions &offset(int64_t value) {
        offset_ = value;
        return *this;
    }
    TrilIndicesOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    TrilIndicesOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    ct_tril_indices_options c_options() const {
        return {sizeof(ct_tril_indices_options), offset_, detail::c_dtype(dtype_), device_.c()};
    }

  private:
    int64_t offset_ = 0;
    std::optional<Dtype> dtype_;
    detail::Optional<detail::Text> device_;
};

class TriuIndicesOptions {
  public:
    TriuIndicesOptions &offset(int64_t value) {
        offset_ = value;
        return *this;
    }
    TriuIndicesOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    TriuIndicesOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    ct_triu_indices_options c_options() const {
        return {sizeof(ct_triu_indices_options), offset_, detail::c_dtype(dtype_), device_.c()};
    }

  private:
    int64_t offset_ = 0;
    std::optional<Dtype> dtype_;
    detail::Optional<detail::Text> device_;
};

class EmbeddingOptions {
  public:
    EmbeddingOptions &padding_idx(std::optional<int64_t> value) {
        padding_idx_ = value;
        return *this;
    }
    EmbeddingOptions &max_norm(std::optional<double> value) {
        max_norm_ = value;
        return *this;
    }
    EmbeddingOptions &norm_type(double value) {
        norm_type_ = value;
        return *this;
    }
    EmbeddingOptions &scale_grad_by_freq(const detail::Flag &value) {
        scale_grad_by_freq_ = value;
        return *this;
    }
    EmbeddingOptions &sparse(const detail::Flag &value) {
        sparse_ = value;
        return *this;
    }
    ct_embedding_options c_options() const {
        return {sizeof(ct_embedding_options), detail::c_int(padding_idx_),
                detail::c_float(max_norm_),   norm_type_,
                scale_grad_by_freq_.c(),      sparse_.c()};
    }

  private:
    std::optional<int64_t> padding_idx_;
    std::optional<double> max_norm_;
    double norm_type_ = 2.0;
    detail::Flag scale_grad_by_freq_ = false;
    detail::Flag sparse_ = false;
};

class EmbeddingBagOptions {
  public:
    EmbeddingBagOptions &offsets(const detail::Maybe<ct_tensor> &value) {
        offsets_ = value;
        return *this;
    }
    EmbeddingBagOptions &max_norm(std::optional<double> value) {
        max_norm_ = value;
        return *this;
    }
    EmbeddingBagOptions &norm_type(double value) {
        norm_type_ = value;
        return *this;
    }
    EmbeddingBagOptions &scale_grad_by_freq(const detail::Flag &value) {
        scale_grad_by_freq_ = value;
        return *this;
    }
    EmbeddingBagOptions &mode(const detail::Text &value) {
        mode_ = value;
        return *this;
    }
    EmbeddingBagOptions &sparse(const detail::Flag &value) {
        sparse_ = value;
        return *this;
    }
    EmbeddingBagOptions &per_sample_weights(const detail::Maybe<ct_tensor> &value) {
        per_sample_weights_ = value;
        return *this;
    }
    EmbeddingBagOptions &include_last_offset(const detail::Flag &value) {
        include_last_offset_ = value;
        return *this;
    }
    EmbeddingBagOptions &padding_idx(std::optional<int64_t> value) {
        padding_idx_ = value;
        return *this;
    }
    ct_embedding_bag_options c_options() const {
        return {sizeof(ct_embedding_bag_options),
                offsets_.handle(),
                detail::c_float(max_norm_),
                norm_type_,
                scale_grad_by_freq_.c(),
                mode_.c(),
                sparse_.c(),
                per_sample_weights_.handle(),
                include_last_offset_.c(),
                detail::c_int(padding_idx_)};
    }

  private:
    detail::Maybe<ct_tensor> offsets_;
    std::optional<double> max_norm_;
    double norm_type_ = 2.0;
    detail::Flag scale_grad_by_freq_ = false;
    detail::Text mode_ = "mean";
    detail::Flag sparse_ = false;
    detail::Maybe<ct_tensor> per_sample_weights_;
    detail::Flag include_last_offset_ = false;
    std::optional<int64_t> padding_idx_;
};

class ClampOptions {
  public:
    ClampOptions &min(const detail::Optional<Scalar> &value) {
        min_ = value;
        return *this;
    }
    ClampOptions &max(const detail::Optional<Scalar> &value) {
        max_ = value;
        return *this;
    }
    ct_clamp_options c_options() const { return {sizeof(ct_clamp_options), min_.c(), max_.c()}; }

  private:
    detail::Optional<Scalar> min_;
    detail::Optional<Scalar> max_;
};

class NanToNumOptions {
  public:
    NanToNumOptions &nan(std::optional<double> value) {
        nan_ = value;
        return *this;
    }
    NanToNumOptions &posinf(std::optional<double> value) {
        posinf_ = value;
        return *this;
    }
    NanToNumOptions &neginf(std::optional<double> value) {
        neginf_ = value;
        return *this;
    }
    ct_nan_to_num_options c_options() const {
        return {sizeof(ct_nan_to_num_options), detail::c_float(nan_), detail::c_float(posinf_),
                detail::c_float(neginf_)};
    }

  private:
    std::optional<double> nan_ = 0.0;
    std::optional<double> posinf_;
    std::optional<double> neginf_;
};

class IscloseOptions {
  public:
    IscloseOptions &rtol(double value) {
        rtol_ = value;
        return *this;
    }
    IscloseOptions &atol(double value) {
        atol_ = value;
        return *this;
    }
    IscloseOptions &equal_nan(const detail::Flag &value) {
        equal_nan_ = value;
        return *this;
    }
    ct_isclose_options c_options() const {
        return {sizeof(ct_isclose_options), rtol_, atol_, equal_nan_.c()};
    }

  private:
    double rtol_ = 1e-05;
    double atol_ = 1e-08;
    detail::Flag equal_nan_ = false;
};

class AllcloseOptions {
  public:
    AllcloseOptions &rtol(double value) {
        rtol_ = value;
        return *this;
    }
    AllcloseOptions &atol(double value) {
        atol_ = value;
        return *this;
    }
    AllcloseOptions &equal_nan(const detail::Flag &value) {
        equal_nan_ = value;
        return *this;
    }
    ct_allclose_options c_options() const {
        return {sizeof(ct_allclose_options), rtol_, atol_, equal_nan_.c()};
    }

  private:
    double rtol_ = 1e-05;
    double atol_ = 1e-08;
    detail::Flag equal_nan_ = false;
};

class SumOptions {
  public:
    SumOptions &dim(const detail::Optional<Ints> &value) {
        dim_ = value;
        return *this;
    }
    SumOptions &keepdim(const detail::Flag &value) {
        keepdim_ = value;
        return *this;
    }
    SumOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_sum_options c_options() const {
        return {sizeof(ct_sum_options), dim_.c(), keepdim_.c(), detail::c_dtype(dtype_)};
    }

  private:
    detail::Optional<Ints> dim_;
    detail::Flag keepdim_ = false;
    std::optional<Dtype> dtype_;
};

class MeanOptions {
  public:
    MeanOptions &dim(const detail::Optional<Ints> &value) {
        dim_ = value;
        return *this;
    }
    MeanOptions &keepdim(const detail::Flag &value) {
        keepdim_ = value;
        return *this;
    }
    MeanOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_mean_options c_options() const {
        return {sizeof(ct_mean_options), dim_.c(), keepdim_.c(), detail::c_dtype(dtype_)};
    }

  private:
    detail::Optional<Ints> dim_;
    detail::Flag keepdim_ = false;
    std::optional<Dtype> dtype_;
};

class ProdOptions {
  public:
    ProdOptions &dim(const detail::Optional<Ints> &value) {
        dim_ = value;
        return *this;
    }
    ProdOptions &keepdim(const detail::Flag &value) {
        keepdim_ = value;
        return *this;
    }
    ProdOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_prod_options c_options() const {
        return {sizeof(ct_prod_options), dim_.c(), keepdim_.c(), detail::c_dtype(dtype_)};
    }

  private:
    detail::Optional<Ints> dim_;
    detail::Flag keepdim_ = false;
    std::optional<Dtype> dtype_;
};

class AmaxOptions {
  public:
    AmaxOptions &dim(const detail::Optional<Ints> &value) {
        dim_ = value;
        return *this;
    }
    AmaxOptions &keepdim(const detail::Flag &value) {
        keepdim_ = value;
        return *this;
    }
    ct_amax_options c_options() const { return {sizeof(ct_amax_options), dim_.c(), keepdim_.c()}; }

  private:
    detail::Optional<Ints> dim_;
    detail::Flag keepdim_ = false;
};

class AminOptions {
  public:
    AminOptions &dim(const detail::Optional<Ints> &value) {
        dim_ = value;
        return *this;
    }
    AminOptions &keepdim(const detail::Flag &value) {
        keepdim_ = value;
        return *this;
    }
    ct_amin_options c_options() const { return {sizeof(ct_amin_options), dim_.c(), keepdim_.c()}; }

  private:
    detail::Optional<Ints> dim_;
    detail::Flag keepdim_ = false;
};

class AllOptions {
  public:
    AllOptions &dim(const detail::Optional<Ints> &value) {
        dim_ = value;
        return *this;
    }
    AllOptions &keepdim(const detail::Flag &value) {
        keepdim_ = value;
        return *this;
    }
    ct_all_options c_options() const { return {sizeof(ct_all_options), dim_.c(), keepdim_.c()}; }

  private:
    detail::Optional<Ints> dim_;
    detail::Flag keepdim_ = false;
};

class AnyOptions {
  public:
    AnyOptions &dim(const detail::Optional<Ints> &value) {
        dim_ = value;
        return *this;
    }
    AnyOptions &keepdim(const detail::Flag &value) {
        keepdim_ = value;
        return *this;
    }
    ct_any_options c_options() const { return {sizeof(ct_any_options), dim_.c(), keepdim_.c()}; }

  private:
    detail::Optional<Ints> dim_;
    detail::Flag keepdim_ = false;
};

class NansumOptions {
  public:
    NansumOptions &dim(const detail::Optional<Ints> &value) {
        dim_ = value;
        return *this;
    }
    NansumOptions &keepdim(const detail::Flag &value) {
        keepdim_ = value;
        return *this;
    }
    NansumOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_nansum_options c_options() const {
        return {sizeof(ct_nansum_options), dim_.c(), keepdim_.c(), detail::c_dtype(dtype_)};
    }

  private:
    detail::Optional<Ints> dim_;
    detail::Flag keepdim_ = false;
    std::optional<Dtype> dtype_;
};

class NanmeanOptions {
  public:
    NanmeanOptions &dim(const detail::Optional<Ints> &value) {
        dim_ = value;
        return *this;
    }
    NanmeanOptions &keepdim(const detail::Flag &value) {
        keepdim_ = value;
        return *this;
    }
    NanmeanOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_nanmean_options c_options() const {
        return {sizeof(ct_nanmean_options), dim_.c(), keepdim_.c(), detail::c_dtype(dtype_)};
    }

  private:
    detail::Optional<Ints> dim_;
    detail::Flag keepdim_ = false;
    std::optional<Dtype> dtype_;
};

class AminmaxOptions {
  public:
    AminmaxOptions &dim(std::optional<int64_t> value) {
        dim_ = value;
        return *this;
    }
    AminmaxOptions &keepdim(const detail::Flag &value) {
        keepdim_ = value;
        return *this;
    }
    ct_aminmax_options c_options() const {
        return {sizeof(ct_aminmax_options), detail::c_int(dim_), keepdim_.c()};
    }

  private:
    std::optional<int64_t> dim_;
    detail::Flag keepdim_ = false;
};

class VarOptions {
  public:
    VarOptions &dim(const detail::Optional<Ints> &value) {
        dim_ = value;
        return *this;
    }
    VarOptions &correction(std::optional<double> value) {
        correction_ = value;
        return *this;
    }
    VarOptions &keepdim(const detail::Flag &value) {
        keepdim_ = value;
        return *this;
    }
    ct_var_options c_options() const {
        return {sizeof(ct_var_options), dim_.c(), detail::c_float(correction_), keepdim_.c()};
    }

  private:
    detail::Optional<Ints> dim_;
    std::optional<double> correction_ = 1.0;
    detail::Flag keepdim_ = false;
};

class StdOptions {
  public:
    StdOptions &dim(const detail::Optional<Ints> &value) {
        dim_ = value;
        return *this;
    }
    StdOptions &correction(std::optional<double> value) {
        correction_ = value;
        return *this;
    }
    StdOptions &keepdim(const detail::Flag &value) {
        keepdim_ = value;
        return *this;
    }
    ct_std_options c_options() const {
        return {sizeof(ct_std_options), dim_.c(), detail::c_float(correction_), keepdim_.c()};
    }

  private:
    detail::Optional<Ints> dim_;
    std::optional<double> correction_ = 1.0;
    detail::Flag keepdim_ = false;
};

class VarMeanOptions {
  public:
    VarMeanOptions &dim(const detail::Optional<Ints> &value) {
        dim_ = value;
        return *this;
    }
    VarMeanOptions &correction(std::optional<double> value) {
        correction_ = value;
        return *this;
    }
    VarMeanOptions &keepdim(const detail::Flag &value) {
        keepdim_ = value;
        return *this;
    }
    ct_var_mean_options c_options() const {
        return {sizeof(ct_var_mean_options), dim_.c(), detail::c_float(correction_), keepdim_.c()};
    }

  private:
    detail::Optional<Ints> dim_;
    std::optional<double> correction_ = 1.0;
    detail::Flag keepdim_ = false;
};

class DiffOptions {
  public:
    DiffOptions &n(int64_t value) {
        n_ = value;
        return *this;
    }
    DiffOptions &dim(int64_t value) {
        dim_ = value;
        return *this;
    }
    DiffOptions &prepend(const detail::Maybe<ct_tensor> &value) {
        prepend_ = value;
        return *this;
    }
    DiffOptions &append(const detail::Maybe<ct_tensor> &value) {
        append_ = value;
        return *this;
    }
    ct_diff_options c_options() const {
        return {sizeof(ct_diff_options), n_, dim_, prepend_.handle(), append_.handle()};
    }

  private:
    int64_t n_ = 1;
    int64_t dim_ = -1;
    detail::Maybe<ct_tensor> prepend_;
    detail::Maybe<ct_tensor> append_;
};

class ArgmaxOptions {
  public:
    ArgmaxOptions &dim(std::optional<int64_t> value) {
        dim_ = value;
        return *this;
    }
    ArgmaxOptions &keepdim(const detail::Flag &value) {
        keepdim_ = value;
        return *this;
    }
    ct_argmax_options c_options() const {
        return {sizeof(ct_argmax_options), detail::c_int(dim_), keepdim_.c()};
    }

  private:
    std::optional<int64_t> dim_;
    detail::Flag keepdim_ = false;
};

class ArgminOptions {
  public:
    ArgminOptions &dim(std::optional<int64_t> value) {
        dim_ = value;
        return *this;
    }
    ArgminOptions &keepdim(const detail::Flag &value) {
        keepdim_ = value;
        return *this;
    }
    ct_argmin_options c_options() const {
        return {sizeof(ct_argmin_options), detail::c_int(dim_), keepdim_.c()};
    }

  private:
    std::optional<int64_t> dim_;
    detail::Flag keepdim_ = false;
};

class SortOptions {
  public:
    SortOptions &dim(int64_t value) {
        dim_ = value;
        return *this;
    }
    SortOptions &descending(const detail::Flag &value) {
        descending_ = value;
        return *this;
    }
    SortOptions &stable(const detail::Flag &value) {
        stable_ = value;
        return *this;
    }
    ct_sort_options c_options() const {
        return {sizeof(ct_sort_options), dim_, descending_.c(), stable_.c()};
    }

  private:
    int64_t dim_ = -1;
    detail::Flag descending_ = false;
    detail::Flag stable_ = false;
};

class ArgsortOptions {
  public:
    ArgsortOptions &dim(int64_t value) {
        dim_ = value;
        return *this;
    }
    ArgsortOptions &descending(const detail::Flag &value) {
        descending_ = value;
        return *this;
    }
    ArgsortOptions &stable(const detail::Flag &value) {
        stable_ = value;
        return *this;
    }
    ct_argsort_options c_options() const {
        return {sizeof(ct_argsort_options), dim_, descending_.c(), stable_.c()};
    }

  private:
    int64_t dim_ = -1;
    detail::Flag descending_ = false;
    detail::Flag stable_ = false;
};

class TopkOptions {
  public:
    TopkOptions &dim(int64_t value) {
        dim_ = value;
        return *this;
    }
    TopkOptions &largest(const detail::Flag &value) {
        largest_ = value;
        return *this;
    }
    TopkOptions &sorted(const detail::Flag &value) {
        sorted_ = value;
        return *this;
    }
    ct_topk_options c_options() const { return {sizeof(ct_topk_options), dim_, largest_.c(), sorted_.c()}; }

  private:
    int64_t dim_ = -1;
    detail::Flag largest_ = true;
    detail::Flag sorted_ = true;
};

class KthvalueOptions {
  public:
    KthvalueOptions &dim(int64_t value) {
        dim_ = value;
        return *this;
    }
    KthvalueOptions &keepdim(const detail::Flag &value) {
        keepdim_ = value;
        return *this;
    }
    ct_kthvalue_options c_options() const { return {sizeof(ct_kthvalue_options), dim_, keepdim_.c()}; }

  private:
    int64_t dim_ = -1;
    detail::Flag keepdim_ = false;
};

class SearchsortedOptions {
  public:
    SearchsortedOptions &out_int32(const detail::Flag &value) {
        out_int32_ = value;
        return *this;
    }
    SearchsortedOptions &right(const detail::Flag &value) {
        right_ = value;
        return *this;
    }
    SearchsortedOptions &side(const detail::Optional<detail::Text> &value) {
        side_ = value;
        return *this;
    }
    SearchsortedOptions &sorter(const detail::Maybe<ct_tensor> &value) {
        sorter_ = value;
        return *this;
    }
    ct_searchsorted_options c_options() const {
        return {sizeof(ct_searchsorted_options), out_int32_.c(), right_.c(), side_.c(), sorter_.handle()};
    }

  private:
    detail::Flag out_int32_ = false;
    detail::Flag right_ = false;
    detail::Optional<detail::Text> side_;
    detail::Maybe<ct_tensor> sorter_;
};

class IsinOptions {
  public:
    IsinOptions &assume_unique(const detail::Flag &value) {
        assume_unique_ = value;
        return *this;
    }
    IsinOptions &invert(const detail::Flag &value) {
        invert_ = value;
        return *this;
    }
    ct_isin_options c_options() const { return {sizeof(ct_isin_options), assume_unique_.c(), invert_.c()}; }

  private:
    detail::Flag assume_unique_ = false;
    detail::Flag invert_ = false;
};

class UniqueOptions {
  public:
    UniqueOptions &sorted(const detail::Flag &value) {
        sorted_ = value;
        return *this;
    }
    UniqueOptions &return_inverse(const detail::Flag &value) {
        return_inverse_ = value;
        return *this;
    }
    UniqueOptions &return_counts(const detail::Flag &value) {
        return_counts_ = value;
        return *this;
    }
    UniqueOptions &dim(std::optional<int64_t> value) {
        dim_ = value;
        return *this;
    }
    ct_unique_options c_options() const {
        return {sizeof(ct_unique_options), sorted_.c(), return_inverse_.c(), return_counts_.c(),
                detail::c_int(dim_)};
    }

  private:
    detail::Flag sorted_ = true;
    detail::Flag return_inverse_ = false;
    detail::Flag return_counts_ = false;
    std::optional<int64_t> dim_;
};

class BincountOptions {
  public:
    BincountOptions &weights(const detail::Maybe<ct_tensor> &value) {
        weights_ = value;
        return *this;
    }
    BincountOptions &minlength(int64_t value) {
        minlength_ = value;
        return *this;
    }
    ct_bincount_options c_options() const {
        return {sizeof(ct_bincount_options), weights_.handle(), minlength_};
    }

  private:
    detail::Maybe<ct_tensor> weights_;
    int64_t minlength_ = 0;
};

class UniqueConsecutiveOptions {
  public:
    UniqueConsecutiveOptions &return_inverse(const detail::Flag &value) {
        return_inverse_ = value;
        return *this;
    }
    UniqueConsecutiveOptions &return_counts(const detail::Flag &value) {
        return_counts_ = value;
        return *this;
    }
    UniqueConsecutiveOptions &dim(std::optional<int64_t> value) {
        dim_ = value;
        return *this;
    }
    ct_unique_consecutive_options c_options() const {
        return {sizeof(ct_unique_consecutive_options), return_inverse_.c(), return_counts_.c(),
                detail::c_int(dim_)};
    }

  private:
    detail::Flag return_inverse_ = false;
    detail::Flag return_counts_ = false;
    std::optional<int64_t> dim_;
};

class QuantileOptions {
  public:
    QuantileOptions &dim(std::optional<int64_t> value) {
        dim_ = value;
        return *this;
    }
    QuantileOptions &keepdim(const detail::Flag &value) {
        keepdim_ = value;
        return *this;
    }
    QuantileOptions &interpolation(const detail::Text &value) {
        interpolation_ = value;
        return *this;
    }
    ct_quantile_options c_options() const {
        return {sizeof(ct_quantile_options), detail::c_int(dim_), keepdim_.c(), interpolation_.c()};
    }

  private:
    std::optional<int64_t> dim_;
    detail::Flag keepdim_ = false;
    detail::Text interpolation_ = "linear";
};

class NanquantileOptions {
  public:
    NanquantileOptions &dim(std::optional<int64_t> value) {
        dim_ = value;
        return *this;
    }
    NanquantileOptions &keepdim(const detail::Flag &value) {
        keepdim_ = value;
        return *this;
    }
    NanquantileOptions &interpolation(const detail::Text &value) {
        interpolation_ = value;
        return *this;
    }
    ct_nanquantile_options c_options() const {
        return {sizeof(ct_nanquantile_options), detail::c_int(dim_), keepdim_.c(), interpolation_.c()};
    }

  private:
    std::optional<int64_t> dim_;
    detail::Flag keepdim_ = false;
    detail::Text interpolation_ = "linear";
};

class ModeOptions {
  public:
    ModeOptions &dim(int64_t value) {
        dim_ = value;
        return *this;
    }
    ModeOptions &keepdim(const detail::Flag &value) {
        keepdim_ = value;
        return *this;
    }
    ct_mode_options c_options() const { return {sizeof(ct_mode_options), dim_, keepdim_.c()}; }

  private:
    int64_t dim_ = -1;
    detail::Flag keepdim_ = false;
};

class CovOptions {
  public:
    CovOptions &correction(int64_t value) {
        correction_ = value;
        return *this;
    }
    CovOptions &fweights(const detail::Maybe<ct_tensor> &value) {
        fweights_ = value;
        return *this;
    }
    CovOptions &aweights(const detail::Maybe<ct_tensor> &value) {
        aweights_ = value;
        return *this;
    }
    ct_cov_options c_options() const {
        return {sizeof(ct_cov_options), correction_, fweights_.handle(), aweights_.handle()};
    }

  private:
    int64_t correction_ = 1;
    detail::Maybe<ct_tensor> fweights_;
    detail::Maybe<ct_tensor> aweights_;
};

class StdMeanOptions {
  public:
    StdMeanOptions &dim(const detail::Optional<Ints> &value) {
        dim_ = value;
        return *this;
    }
    StdMeanOptions &correction(std::optional<double> value) {
        correction_ = value;
        return *this;
    }
    StdMeanOptions &keepdim(const detail::Flag &value) {
        keepdim_ = value;
        return *this;
    }
    ct_std_mean_options c_options() const {
        return {sizeof(ct_std_mean_options), dim_.c(), detail::c_float(correction_), keepdim_.c()};
    }

  private:
    detail::Optional<Ints> dim_;
    std::optional<double> correction_ = 1.0;
    detail::Flag keepdim_ = false;
};

class HistcOptions {
  public:
    HistcOptions &bins(int64_t value) {
        bins_ = value;
        return *this;
    }
    HistcOptions &min(double value) {
        min_ = value;
        return *this;
    }
    HistcOptions &max(double value) {
        max_ = value;
        return *this;
    }
    ct_histc_options c_options() const { return {sizeof(ct_histc_options), bins_, min_, max_}; }

  private:
    int64_t bins_ = 100;
    double min_ = 0.0;
    double max_ = 0.0;
};

class HistogramOptions {
  public:
    HistogramOptions &bins(int64_t value) {
        bins_ = value;
        return *this;
    }
    HistogramOptions &range(const detail::Optional<Floats> &value) {
        range_ = value;
        return *this;
    }
    HistogramOptions &weight(const detail::Maybe<ct_tensor> &value) {
        weight_ = value;
        return *this;
    }
    HistogramOptions &density(const detail::Flag &value) {
        density_ = value;
        return *this;
    }
    HistogramOptions &edges(const detail::Maybe<ct_tensor> &value) {
        edges_ = value;
        return *this;
    }
    ct_histogram_options c_options() const {
        return {
            sizeof(ct_histogram_options), bins_, range_.c(), weight_.handle(), density_.c(), edges_.handle()};
    }

  private:
    int64_t bins_ = 100;
    detail::Optional<Floats> range_;
    detail::Maybe<ct_tensor> weight_;
    detail::Flag density_ = false;
    detail::Maybe<ct_tensor> edges_;
};

class CdistOptions {
  public:
    CdistOptions &p(double value) {
        p_ = value;
        return *this;
    }
    CdistOptions &compute_mode(const detail::Text &value) {
        compute_mode_ = value;
        return *this;
    }
    ct_cdist_options c_options() const { return {sizeof(ct_cdist_options), p_, compute_mode_.c()}; }

  private:
    double p_ = 2.0;
    detail::Text compute_mode_ = "use_mm_for_euclid_dist_if_necessary";
};

class PairwiseDistanceOptions {
  public:
    PairwiseDistanceOptions &p(double value) {
        p_ = value;
        return *this;
    }
    PairwiseDistanceOptions &eps(double value) {
        eps_ = value;
        return *this;
    }
    PairwiseDistanceOptions &keepdim(const detail::Flag &value) {
        keepdim_ = value;
        return *this;
    }
    ct_pairwise_distance_options c_options() const {
        return {sizeof(ct_pairwise_distance_options), p_, eps_, keepdim_.c()};
    }

  private:
    double p_ = 2.0;
    double eps_ = 1e-06;
    detail::Flag keepdim_ = false;
};

class TrapezoidOptions {
  public:
    TrapezoidOptions &x(const detail::Maybe<ct_tensor> &value) {
        x_ = value;
        return *this;
    }
    TrapezoidOptions &dx(const detail::Optional<Scalar> &value) {
        dx_ = value;
        return *this;
    }
    TrapezoidOptions &dim(int64_t value) {
        dim_ = value;
        return *this;
    }
    ct_trapezoid_options c_options() const {
        return {sizeof(ct_trapezoid_options), x_.handle(), dx_.c(), dim_};
    }

  private:
    detail::Maybe<ct_tensor> x_;
    detail::Optional<Scalar> dx_;
    int64_t dim_ = -1;
};

class GradientOptions {
  public:
    GradientOptions &spacing(const detail::Optional<Scalar> &value) {
        spacing_ = value;
        return *this;
    }
    GradientOptions &edge_order(int64_t value) {
        edge_order_ = value;
        return *this;
    }
    ct_gradient_options c_options() const { return {sizeof(ct_gradient_options), spacing_.c(), edge_order_}; }

  private:
    detail::Optional<Scalar> spacing_;
    int64_t edge_order_ = 1;
};

class CumulativeTrapezoidOptions {
  public:
    CumulativeTrapezoidOptions &x(const detail::Maybe<ct_tensor> &value) {
        x_ = value;
        return *this;
    }
    CumulativeTrapezoidOptions &dx(const detail::Optional<Scalar> &value) {
        dx_ = value;
        return *this;
    }
    CumulativeTrapezoidOptions &dim(int64_t value) {
        dim_ = value;
        return *this;
    }
    ct_cumulative_trapezoid_options c_options() const {
        return {sizeof(ct_cumulative_trapezoid_options), x_.handle(), dx_.c(), dim_};
    }

  private:
    detail::Maybe<ct_tensor> x_;
    detail::Optional<Scalar> dx_;
    int64_t dim_ = -1;
};

class AddmmOptions {
  public:
    AddmmOptions &beta(const detail::Optional<Scalar> &value) {
        beta_ = value;
        return *this;
    }
    AddmmOptions &alpha(const detail::Optional<Scalar> &value) {
        alpha_ = value;
        return *this;
    }
    ct_addmm_options c_options() const { return {sizeof(ct_addmm_options), beta_.c(), alpha_.c()}; }

  private:
    detail::Optional<Scalar> beta_;
    detail::Optional<Scalar> alpha_;
};

class BaddbmmOptions {
  public:
    BaddbmmOptions &beta(const detail::Optional<Scalar> &value) {
        beta_ = value;
        return *this;
    }
    BaddbmmOptions &alpha(const detail::Optional<Scalar> &value) {
        alpha_ = value;
        return *this;
    }
    ct_baddbmm_options c_options() const { return {sizeof(ct_baddbmm_options), beta_.c(), alpha_.c()}; }

  private:
    detail::Optional<Scalar> beta_;
    detail::Optional<Scalar> alpha_;
};

class AddmvOptions {
  public:
    AddmvOptions &beta(const detail::Optional<Scalar> &value) {
        beta_ = value;
        return *this;
    }
    AddmvOptions &alpha(const detail::Optional<Scalar> &value) {
        alpha_ = value;
        return *this;
    }
    ct_addmv_options c_options() const { return {sizeof(ct_addmv_options), beta_.c(), alpha_.c()}; }

  private:
    detail::Optional<Scalar> beta_;
    detail::Optional<Scalar> alpha_;
};

class AddbmmOptions {
  public:
    AddbmmOptions &beta(const detail::Optional<Scalar> &value) {
        beta_ = value;
        return *this;
    }
    AddbmmOptions &alpha(const detail::Optional<Scalar> &value) {
        alpha_ = value;
        return *this;
    }
    ct_addbmm_options c_options() const { return {sizeof(ct_addbmm_options), beta_.c(), alpha_.c()}; }

  private:
    detail::Optional<Scalar> beta_;
    detail::Optional<Scalar> alpha_;
};

class AddrOptions {
  public:
    AddrOptions &beta(const detail::Optional<Scalar> &value) {
        beta_ = value;
        return *this;
    }
    AddrOptions &alpha(const detail::Optional<Scalar> &value) {
        alpha_ = value;
        return *this;
    }
    ct_addr_options c_options() const { return {sizeof(ct_addr_options), beta_.c(), alpha_.c()}; }

  private:
    detail::Optional<Scalar> beta_;
    detail::Optional<Scalar> alpha_;
};

class SoftplusOptions {
  public:
    SoftplusOptions &beta(double value) {
        beta_ = value;
        return *this;
    }
    SoftplusOptions &threshold(double value) {
        threshold_ = value;
        return *this;
    }
    ct_softplus_options c_options() const { return {sizeof(ct_softplus_options), beta_, threshold_}; }

  private:
    double beta_ = 1.0;
    double threshold_ = 20.0;
};

class HardtanhOptions {
  public:
    HardtanhOptions &min_val(double value) {
        min_val_ = value;
        return *this;
    }
    HardtanhOptions &max_val(double value) {
        max_val_ = value;
        return *this;
    }
    ct_hardtanh_options c_options() const { return {sizeof(ct_hardtanh_options), min_val_, max_val_}; }

  private:
    double min_val_ = -1.0;
    double max_val_ = 1.0;
};

class RreluOptions {
  public:
    RreluOptions &lower(double value) {
        lower_ = value;
        return *this;
    }
    RreluOptions &upper(double value) {
        upper_ = value;
        return *this;
    }
    RreluOptions &training(const detail::Flag &value) {
        training_ = value;
        return *this;
    }
    ct_rrelu_options c_options() const { return {sizeof(ct_rrelu_options), lower_, upper_, training_.c()}; }

  private:
    double lower_ = 0.125;
    double upper_ = 0.3333333333333333;
    detail::Flag training_ = false;
};

class GumbelSoftmaxOptions {
  public:
    GumbelSoftmaxOptions &tau(double value) {
        tau_ = value;
        return *this;
    }
    GumbelSoftmaxOptions &hard(const detail::Flag &value) {
        hard_ = value;
        return *this;
    }
    GumbelSoftmaxOptions &dim(int64_t value) {
        dim_ = value;
        return *this;
    }
    ct_gumbel_softmax_options c_options() const {
        return {sizeof(ct_gumbel_softmax_options), tau_, hard_.c(), dim_};
    }

  private:
    double tau_ = 1.0;
    detail::Flag hard_ = false;
    int64_t dim_ = -1;
};

class LayerNormOptions {
  public:
    LayerNormOptions &weight(const detail::Maybe<ct_tensor> &value) {
        weight_ = value;
        return *this;
    }
    LayerNormOptions &bias(const detail::Maybe<ct_tensor> &value) {
        bias_ = value;
        return *this;
    }
    LayerNormOptions &eps(double value) {
        eps_ = value;
        return *this;
    }
    ct_layer_norm_options c_options() const {
        return {sizeof(ct_layer_norm_options), weight_.handle(), bias_.handle(), eps_};
    }

  private:
    detail::Maybe<ct_tensor> weight_;
    detail::Maybe<ct_tensor> bias_;
    double eps_ = 1e-05;
};

class RmsNormOptions {
  public:
    RmsNormOptions &weight(const detail::Maybe<ct_tensor> &value) {
        weight_ = value;
        return *this;
    }
    RmsNormOptions &eps(std::optional<double> value) {
        eps_ = value;
        return *this;
    }
    ct_rms_norm_options c_options() const {
        return {sizeof(ct_rms_norm_options), weight_.handle(), detail::c_float(eps_)};
    }

  private:
    detail::Maybe<ct_tensor> weight_;
    std::optional<double> eps_;
};

class GroupNormOptions {
  public:
    GroupNormOptions &weight(const detail::Maybe<ct_tensor> &value) {
        weight_ = value;
        return *this;
    }
    GroupNormOptions &bias(const detail::Maybe<ct_tensor> &value) {
        bias_ = value;
        return *this;
    }
    GroupNormOptions &eps(double value) {
        eps_ = value;
        return *this;
    }
    ct_group_norm_options c_options() const {
        return {sizeof(ct_group_norm_options), weight_.handle(), bias_.handle(), eps_};
    }

  private:
    detail::Maybe<ct_tensor> weight_;
    detail::Maybe<ct_tensor> bias_;
    double eps_ = 1e-05;
};

class BatchNormOptions {
  public:
    BatchNormOptions &weight(const detail::Maybe<ct_tensor> &value) {
        weight_ = value;
        return *this;
    }
    BatchNormOptions &bias(const detail::Maybe<ct_tensor> &value) {
        bias_ = value;
        return *this;
    }
    BatchNormOptions &training(const detail::Flag &value) {
        training_ = value;
        return *this;
    }
    BatchNormOptions &momentum(double value) {
        momentum_ = value;
        return *this;
    }
    BatchNormOptions &eps(double value) {
        eps_ = value;
        return *this;
    }
    ct_batch_norm_options c_options() const {
        return {
            sizeof(ct_batch_norm_options), weight_.handle(), bias_.handle(), training_.c(), momentum_, eps_};
    }

  private:
    detail::Maybe<ct_tensor> weight_;
    detail::Maybe<ct_tensor> bias_;
    detail::Flag training_ = false;
    double momentum_ = 0.1;
    double eps_ = 1e-05;
};

class InstanceNormOptions {
  public:
    InstanceNormOptions &running_mean(const detail::Maybe<ct_tensor> &value) {
        running_mean_ = value;
        return *this;
    }
    InstanceNormOptions &running_var(const detail::Maybe<ct_tensor> &value) {
        running_var_ = value;
        return *this;
    }
    InstanceNormOptions &weight(const detail::Maybe<ct_tensor> &value) {
        weight_ = value;
        return *this;
    }
    InstanceNormOptions &bias(const detail::Maybe<ct_tensor> &value) {
        bias_ = value;
        return *this;
    }
    InstanceNormOptions &use_input_stats(const detail::Flag &value) {
        use_input_stats_ = value;
        return *this;
    }
    InstanceNormOptions &momentum(double value) {
        momentum_ = value;
        return *this;
    }
    InstanceNormOptions &eps(double value) {
        eps_ = value;
        return *this;
    }
    ct_instance_norm_options c_options() const {
        return {sizeof(ct_instance_norm_options),
                running_mean_.handle(),
                running_var_.handle(),
                weight_.handle(),
                bias_.handle(),
                use_input_stats_.c(),
                momentum_,
                eps_};
    }

  private:
    detail::Maybe<ct_tensor> running_mean_;
    detail::Maybe<ct_tensor> running_var_;
    detail::Maybe<ct_tensor> weight_;
    detail::Maybe<ct_tensor> bias_;
    detail::Flag use_input_stats_ = true;
    double momentum_ = 0.1;
    double eps_ = 1e-05;
};

class NormalizeOptions {
  public:
    NormalizeOptions &p(double value) {
        p_ = value;
        return *this;
    }
    NormalizeOptions &dim(const Ints &value) {
        dim_ = value;
        return *this;
    }
    NormalizeOptions &eps(double value) {
        eps_ = value;
        return *this;
    }
    ct_normalize_options c_options() const { return {sizeof(ct_normalize_options), p_, dim_.c(), eps_}; }

  private:
    double p_ = 2.0;
    Ints dim_ = 1;
    double eps_ = 1e-12;
};

class CosineSimilarityOptions {
  public:
    CosineSimilarityOptions &dim(int64_t value) {
        dim_ = value;
        return *this;
    }
    CosineSimilarityOptions &eps(double value) {
        eps_ = value;
        return *this;
    }
    ct_cosine_similarity_options c_options() const {
        return {sizeof(ct_cosine_similarity_options), dim_, eps_};
    }

  private:
    int64_t dim_ = 1;
    double eps_ = 1e-08;
};

class ScaledDotProductAttentionOptions {
  public:
    ScaledDotProductAttentionOptions &attn_mask(const detail::Maybe<ct_tensor> &value) {
        attn_mask_ = value;
        return *this;
    }
    ScaledDotProductAttentionOptions &dropout_p(double value) {
        dropout_p_ = value;
        return *this;
    }
    ScaledDotProductAttentionOptions &is_causal(const detail::Flag &value) {
        is_causal_ = value;
        return *this;
    }
    ScaledDotProductAttentionOptions &scale(std::optional<double> value) {
        scale_ = value;
        return *this;
    }
    ScaledDotProductAttentionOptions &enable_gqa(const detail::Flag &value) {
        enable_gqa_ = value;
        return *this;
    }
    ScaledDotProductAttentionOptions &align_to_last_key(const detail::Flag &value) {
        align_to_last_key_ = value;
        return *this;
    }
    ScaledDotProductAttentionOptions &window(std::optional<int64_t> value) {
        window_ = value;
        return *this;
    }
    ct_scaled_dot_product_attention_options c_options() const {
        return {sizeof(ct_scaled_dot_product_attention_options),
                attn_mask_.handle(),
                dropout_p_,
                is_causal_.c(),
                detail::c_float(scale_),
                enable_gqa_.c(),
                align_to_last_key_.c(),
                detail::c_int(window_)};
    }

  private:
    detail::Maybe<ct_tensor> attn_mask_;
    double dropout_p_ = 0.0;
    detail::Flag is_causal_ = false;
    std::optional<double> scale_;
    detail::Flag enable_gqa_ = false;
    detail::Flag align_to_last_key_ = false;
    std::optional<int64_t> window_;
};

class CachedAttentionOptions {
  public:
    CachedAttentionOptions &window(std::optional<int64_t> value) {
        window_ = value;
        return *this;
    }
    CachedAttentionOptions &scale(std::optional<double> value) {
        scale_ = value;
        return *this;
    }
    ct_cached_attention_options c_options() const {
        return {sizeof(ct_cached_attention_options), detail::c_int(window_), detail::c_float(scale_)};
    }

  private:
    std::optional<int64_t> window_;
    std::optional<double> scale_;
};

class LocalResponseNormOptions {
  public:
    LocalResponseNormOptions &alpha(double value) {
        alpha_ = value;
        return *this;
    }
    LocalResponseNormOptions &beta(double value) {
        beta_ = value;
        return *this;
    }
    LocalResponseNormOptions &k(double value) {
        k_ = value;
        return *this;
    }
    ct_local_response_norm_options c_options() const {
        return {sizeof(ct_local_response_norm_options), alpha_, beta_, k_};
    }

  private:
    double alpha_ = 0.0001;
    double beta_ = 0.75;
    double k_ = 1.0;
};

class Conv1dOptions {
  public:
    Conv1dOptions &bias(const detail::Maybe<ct_tensor> &value) {
        bias_ = value;
        return *this;
    }
    Conv1dOptions &stride(const Ints &value) {
        stride_ = value;
        return *this;
    }
    Conv1dOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    Conv1dOptions &dilation(const Ints &value) {
        dilation_ = value;
        return *this;
    }
    Conv1dOptions &groups(int64_t value) {
        groups_ = value;
        return *this;
    }
    ct_conv1d_options c_options() const {
        return {sizeof(ct_conv1d_options), bias_.handle(), stride_.c(), padding_.c(), dilation_.c(), groups_};
    }

  private:
    detail::Maybe<ct_tensor> bias_;
    Ints stride_ = 1;
    Ints padding_ = 0;
    Ints dilation_ = 1;
    int64_t groups_ = 1;
};

class Conv2dOptions {
  public:
    Conv2dOptions &bias(const detail::Maybe<ct_tensor> &value) {
        bias_ = value;
        return *this;
    }
    Conv2dOptions &stride(const Ints &value) {
        stride_ = value;
        return *this;
    }
    Conv2dOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    Conv2dOptions &dilation(const Ints &value) {
        dilation_ = value;
        return *this;
    }
    Conv2dOptions &groups(int64_t value) {
        groups_ = value;
        return *this;
    }
    ct_conv2d_options c_options() const {
        return {sizeof(ct_conv2d_options), bias_.handle(), stride_.c(), padding_.c(), dilation_.c(), groups_};
    }

  private:
    detail::Maybe<ct_tensor> bias_;
    Ints stride_ = 1;
    Ints padding_ = 0;
    Ints dilation_ = 1;
    int64_t groups_ = 1;
};

class Conv3dOptions {
  public:
    Conv3dOptions &bias(const detail::Maybe<ct_tensor> &value) {
        bias_ = value;
        return *this;
    }
    Conv3dOptions &stride(const Ints &value) {
        stride_ = value;
        return *this;
    }
    Conv3dOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    Conv3dOptions &dilation(const Ints &value) {
        dilation_ = value;
        return *this;
    }
    Conv3dOptions &groups(int64_t value) {
        groups_ = value;
        return *this;
    }
    ct_conv3d_options c_options() const {
        return {sizeof(ct_conv3d_options), bias_.handle(), stride_.c(), padding_.c(), dilation_.c(), groups_};
    }

  private:
    detail::Maybe<ct_tensor> bias_;
    Ints stride_ = 1;
    Ints padding_ = 0;
    Ints dilation_ = 1;
    int64_t groups_ = 1;
};

class ConvTranspose1dOptions {
  public:
    ConvTranspose1dOptions &bias(const detail::Maybe<ct_tensor> &value) {
        bias_ = value;
        return *this;
    }
    ConvTranspose1dOptions &stride(const Ints &value) {
        stride_ = value;
        return *this;
    }
    ConvTranspose1dOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    ConvTranspose1dOptions &output_padding(const Ints &value) {
        output_padding_ = value;
        return *this;
    }
    ConvTranspose1dOptions &groups(int64_t value) {
        groups_ = value;
        return *this;
    }
    ConvTranspose1dOptions &dilation(const Ints &value) {
        dilation_ = value;
        return *this;
    }
    ct_conv_transpose1d_options c_options() const {
        return {sizeof(ct_conv_transpose1d_options),
                bias_.handle(),
                stride_.c(),
                padding_.c(),
                output_padding_.c(),
                groups_,
                dilation_.c()};
    }

  private:
    detail::Maybe<ct_tensor> bias_;
    Ints stride_ = 1;
    Ints padding_ = 0;
    Ints output_padding_ = 0;
    int64_t groups_ = 1;
    Ints dilation_ = 1;
};

class ConvTranspose2dOptions {
  public:
    ConvTranspose2dOptions &bias(const detail::Maybe<ct_tensor> &value) {
        bias_ = value;
        return *this;
    }
    ConvTranspose2dOptions &stride(const Ints &value) {
        stride_ = value;
        return *this;
    }
    ConvTranspose2dOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    ConvTranspose2dOptions &output_padding(const Ints &value) {
        output_padding_ = value;
        return *this;
    }
    ConvTranspose2dOptions &groups(int64_t value) {
        groups_ = value;
        return *this;
    }
    ConvTranspose2dOptions &dilation(const Ints &value) {
        dilation_ = value;
        return *this;
    }
    ct_conv_transpose2d_options c_options() const {
        return {sizeof(ct_conv_transpose2d_options),
                bias_.handle(),
                stride_.c(),
                padding_.c(),
                output_padding_.c(),
                groups_,
                dilation_.c()};
    }

  private:
    detail::Maybe<ct_tensor> bias_;
    Ints stride_ = 1;
    Ints padding_ = 0;
    Ints output_padding_ = 0;
    int64_t groups_ = 1;
    Ints dilation_ = 1;
};

class ConvTranspose3dOptions {
  public:
    ConvTranspose3dOptions &bias(const detail::Maybe<ct_tensor> &value) {
        bias_ = value;
        return *this;
    }
    ConvTranspose3dOptions &stride(const Ints &value) {
        stride_ = value;
        return *this;
    }
    ConvTranspose3dOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    ConvTranspose3dOptions &output_padding(const Ints &value) {
        output_padding_ = value;
        return *this;
    }
    ConvTranspose3dOptions &groups(int64_t value) {
        groups_ = value;
        return *this;
    }
    ConvTranspose3dOptions &dilation(const Ints &value) {
        dilation_ = value;
        return *this;
    }
    ct_conv_transpose3d_options c_options() const {
        return {sizeof(ct_conv_transpose3d_options),
                bias_.handle(),
                stride_.c(),
                padding_.c(),
                output_padding_.c(),
                groups_,
                dilation_.c()};
    }

  private:
    detail::Maybe<ct_tensor> bias_;
    Ints stride_ = 1;
    Ints padding_ = 0;
    Ints output_padding_ = 0;
    int64_t groups_ = 1;
    Ints dilation_ = 1;
};

class MaxPool1dOptions {
  public:
    MaxPool1dOptions &stride(const detail::Optional<Ints> &value) {
        stride_ = value;
        return *this;
    }
    MaxPool1dOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    MaxPool1dOptions &dilation(const Ints &value) {
        dilation_ = value;
        return *this;
    }
    MaxPool1dOptions &ceil_mode(const detail::Flag &value) {
        ceil_mode_ = value;
        return *this;
    }
    ct_max_pool1d_options c_options() const {
        return {sizeof(ct_max_pool1d_options), stride_.c(), padding_.c(), dilation_.c(), ceil_mode_.c()};
    }

  private:
    detail::Optional<Ints> stride_;
    Ints padding_ = 0;
    Ints dilation_ = 1;
    detail::Flag ceil_mode_ = false;
};

class MaxPool2dOptions {
  public:
    MaxPool2dOptions &stride(const detail::Optional<Ints> &value) {
        stride_ = value;
        return *this;
    }
    MaxPool2dOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    MaxPool2dOptions &dilation(const Ints &value) {
        dilation_ = value;
        return *this;
    }
    MaxPool2dOptions &ceil_mode(const detail::Flag &value) {
        ceil_mode_ = value;
        return *this;
    }
    ct_max_pool2d_options c_options() const {
        return {sizeof(ct_max_pool2d_options), stride_.c(), padding_.c(), dilation_.c(), ceil_mode_.c()};
    }

  private:
    detail::Optional<Ints> stride_;
    Ints padding_ = 0;
    Ints dilation_ = 1;
    detail::Flag ceil_mode_ = false;
};

class MaxPool3dOptions {
  public:
    MaxPool3dOptions &stride(const detail::Optional<Ints> &value) {
        stride_ = value;
        return *this;
    }
    MaxPool3dOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    MaxPool3dOptions &dilation(const Ints &value) {
        dilation_ = value;
        return *this;
    }
    MaxPool3dOptions &ceil_mode(const detail::Flag &value) {
        ceil_mode_ = value;
        return *this;
    }
    ct_max_pool3d_options c_options() const {
        return {sizeof(ct_max_pool3d_options), stride_.c(), padding_.c(), dilation_.c(), ceil_mode_.c()};
    }

  private:
    detail::Optional<Ints> stride_;
    Ints padding_ = 0;
    Ints dilation_ = 1;
    detail::Flag ceil_mode_ = false;
};

class MaxPool1dWithIndicesOptions {
  public:
    MaxPool1dWithIndicesOptions &stride(const detail::Optional<Ints> &value) {
        stride_ = value;
        return *this;
    }
    MaxPool1dWithIndicesOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    MaxPool1dWithIndicesOptions &dilation(const Ints &value) {
        dilation_ = value;
        return *this;
    }
    MaxPool1dWithIndicesOptions &ceil_mode(const detail::Flag &value) {
        ceil_mode_ = value;
        return *this;
    }
    ct_max_pool1d_with_indices_options c_options() const {
        return {sizeof(ct_max_pool1d_with_indices_options), stride_.c(), padding_.c(), dilation_.c(),
                ceil_mode_.c()};
    }

  private:
    detail::Optional<Ints> stride_;
    Ints padding_ = 0;
    Ints dilation_ = 1;
    detail::Flag ceil_mode_ = false;
};

class MaxPool2dWithIndicesOptions {
  public:
    MaxPool2dWithIndicesOptions &stride(const detail::Optional<Ints> &value) {
        stride_ = value;
        return *this;
    }
    MaxPool2dWithIndicesOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    MaxPool2dWithIndicesOptions &dilation(const Ints &value) {
        dilation_ = value;
        return *this;
    }
    MaxPool2dWithIndicesOptions &ceil_mode(const detail::Flag &value) {
        ceil_mode_ = value;
        return *this;
    }
    ct_max_pool2d_with_indices_options c_options() const {
        return {sizeof(ct_max_pool2d_with_indices_options), stride_.c(), padding_.c(), dilation_.c(),
                ceil_mode_.c()};
    }

  private:
    detail::Optional<Ints> stride_;
    Ints padding_ = 0;
    Ints dilation_ = 1;
    detail::Flag ceil_mode_ = false;
};

class MaxPool3dWithIndicesOptions {
  public:
    MaxPool3dWithIndicesOptions &stride(const detail::Optional<Ints> &value) {
        stride_ = value;
        return *this;
    }
    MaxPool3dWithIndicesOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    MaxPool3dWithIndicesOptions &dilation(const Ints &value) {
        dilation_ = value;
        return *this;
    }
    MaxPool3dWithIndicesOptions &ceil_mode(const detail::Flag &value) {
        ceil_mode_ = value;
        return *this;
    }
    ct_max_pool3d_with_indices_options c_options() const {
        return {sizeof(ct_max_pool3d_with_indices_options), stride_.c(), padding_.c(), dilation_.c(),
                ceil_mode_.c()};
    }

  private:
    detail::Optional<Ints> stride_;
    Ints padding_ = 0;
    Ints dilation_ = 1;
    detail::Flag ceil_mode_ = false;
};

class AvgPool1dOptions {
  public:
    AvgPool1dOptions &stride(const detail::Optional<Ints> &value) {
        stride_ = value;
        return *this;
    }
    AvgPool1dOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    AvgPool1dOptions &ceil_mode(const detail::Flag &value) {
        ceil_mode_ = value;
        return *this;
    }
    AvgPool1dOptions &count_include_pad(const detail::Flag &value) {
        count_include_pad_ = value;
        return *this;
    }
    AvgPool1dOptions &divisor_override(std::optional<int64_t> value) {
        divisor_override_ = value;
        return *this;
    }
    ct_avg_pool1d_options c_options() const {
        return {sizeof(ct_avg_pool1d_options),
                stride_.c(),
                padding_.c(),
                ceil_mode_.c(),
                count_include_pad_.c(),
                detail::c_int(divisor_override_)};
    }

  private:
    detail::Optional<Ints> stride_;
    Ints padding_ = 0;
    detail::Flag ceil_mode_ = false;
    detail::Flag count_include_pad_ = true;
    std::optional<int64_t> divisor_override_;
};

class AvgPool2dOptions {
  public:
    AvgPool2dOptions &stride(const detail::Optional<Ints> &value) {
        stride_ = value;
        return *this;
    }
    AvgPool2dOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    AvgPool2dOptions &ceil_mode(const detail::Flag &value) {
        ceil_mode_ = value;
        return *this;
    }
    AvgPool2dOptions &count_include_pad(const detail::Flag &value) {
        count_include_pad_ = value;
        return *this;
    }
    AvgPool2dOptions &divisor_override(std::optional<int64_t> value) {
        divisor_override_ = value;
        return *this;
    }
    ct_avg_pool2d_options c_options() const {
        return {sizeof(ct_avg_pool2d_options),
                stride_.c(),
                padding_.c(),
                ceil_mode_.c(),
                count_include_pad_.c(),
                detail::c_int(divisor_override_)};
    }

  private:
    detail::Optional<Ints> stride_;
    Ints padding_ = 0;
    detail::Flag ceil_mode_ = false;
    detail::Flag count_include_pad_ = true;
    std::optional<int64_t> divisor_override_;
};

class AvgPool3dOptions {
  public:
    AvgPool3dOptions &stride(const detail::Optional<Ints> &value) {
        stride_ = value;
        return *this;
    }
    AvgPool3dOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    AvgPool3dOptions &ceil_mode(const detail::Flag &value) {
        ceil_mode_ = value;
        return *this;
    }
    AvgPool3dOptions &count_include_pad(const detail::Flag &value) {
        count_include_pad_ = value;
        return *this;
    }
    AvgPool3dOptions &divisor_override(std::optional<int64_t> value) {
        divisor_override_ = value;
        return *this;
    }
    ct_avg_pool3d_options c_options() const {
        return {sizeof(ct_avg_pool3d_options),
                stride_.c(),
                padding_.c(),
                ceil_mode_.c(),
                count_include_pad_.c(),
                detail::c_int(divisor_override_)};
    }

  private:
    detail::Optional<Ints> stride_;
    Ints padding_ = 0;
    detail::Flag ceil_mode_ = false;
    detail::Flag count_include_pad_ = true;
    std::optional<int64_t> divisor_override_;
};

class InterpolateOptions {
  public:
    InterpolateOptions &size(const detail::Optional<Ints> &value) {
        size_ = value;
        return *this;
    }
    InterpolateOptions &scale_factor(const detail::Optional<Floats> &value) {
        scale_factor_ = value;
        return *this;
    }
    InterpolateOptions &mode(const detail::Text &value) {
        mode_ = value;
        return *this;
    }
    InterpolateOptions &align_corners(const detail::Optional<detail::Flag> &value) {
        align_corners_ = value;
        return *this;
    }
    InterpolateOptions &recompute_scale_factor(const detail::Optional<detail::Flag> &value) {
        recompute_scale_factor_ = value;
        return *this;
    }
    InterpolateOptions &antialias(const detail::Flag &value) {
        antialias_ = value;
        return *this;
    }
    ct_interpolate_options c_options() const {
        return {
            sizeof(ct_interpolate_options), size_.c(),     scale_factor_.c(), mode_.c(), align_corners_.c(),
            recompute_scale_factor_.c(),    antialias_.c()};
    }

  private:
    detail::Optional<Ints> size_;
    detail::Optional<Floats> scale_factor_;
    detail::Text mode_ = "nearest";
    detail::Optional<detail::Flag> align_corners_;
    detail::Optional<detail::Flag> recompute_scale_factor_ = false;
    detail::Flag antialias_ = false;
};

class Im2colOptions {
  public:
    Im2colOptions &dilation(const Ints &value) {
        dilation_ = value;
        return *this;
    }
    Im2colOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    Im2colOptions &stride(const Ints &value) {
        stride_ = value;
        return *this;
    }
    ct_im2col_options c_options() const {
        return {sizeof(ct_im2col_options), dilation_.c(), padding_.c(), stride_.c()};
    }

  private:
    Ints dilation_ = 1;
    Ints padding_ = 0;
    Ints stride_ = 1;
};

class Col2imOptions {
  public:
    Col2imOptions &dilation(const Ints &value) {
        dilation_ = value;
        return *this;
    }
    Col2imOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    Col2imOptions &stride(const Ints &value) {
        stride_ = value;
        return *this;
    }
    ct_col2im_options c_options() const {
        return {sizeof(ct_col2im_options), dilation_.c(), padding_.c(), stride_.c()};
    }

  private:
    Ints dilation_ = 1;
    Ints padding_ = 0;
    Ints stride_ = 1;
};

class GridSampleOptions {
  public:
    GridSampleOptions &mode(const detail::Text &value) {
        mode_ = value;
        return *this;
    }
    GridSampleOptions &padding_mode(const detail::Text &value) {
        padding_mode_ = value;
        return *this;
    }
    GridSampleOptions &align_corners(const detail::Optional<detail::Flag> &value) {
        align_corners_ = value;
        return *this;
    }
    ct_grid_sample_options c_options() const {
        return {sizeof(ct_grid_sample_options), mode_.c(), padding_mode_.c(), align_corners_.c()};
    }

  private:
    detail::Text mode_ = "bilinear";
    detail::Text padding_mode_ = "zeros";
    detail::Optional<detail::Flag> align_corners_ = false;
};

class MaxUnpool1dOptions {
  public:
    MaxUnpool1dOptions &stride(const detail::Optional<Ints> &value) {
        stride_ = value;
        return *this;
    }
    MaxUnpool1dOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    MaxUnpool1dOptions &output_size(const detail::Optional<Ints> &value) {
        output_size_ = value;
        return *this;
    }
    ct_max_unpool1d_options c_options() const {
        return {sizeof(ct_max_unpool1d_options), stride_.c(), padding_.c(), output_size_.c()};
    }

  private:
    detail::Optional<Ints> stride_;
    Ints padding_ = 0;
    detail::Optional<Ints> output_size_;
};

class MaxUnpool2dOptions {
  public:
    MaxUnpool2dOptions &stride(const detail::Optional<Ints> &value) {
        stride_ = value;
        return *this;
    }
    MaxUnpool2dOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    MaxUnpool2dOptions &output_size(const detail::Optional<Ints> &value) {
        output_size_ = value;
        return *this;
    }
    ct_max_unpool2d_options c_options() const {
        return {sizeof(ct_max_unpool2d_options), stride_.c(), padding_.c(), output_size_.c()};
    }

  private:
    detail::Optional<Ints> stride_;
    Ints padding_ = 0;
    detail::Optional<Ints> output_size_;
};

class MaxUnpool3dOptions {
  public:
    MaxUnpool3dOptions &stride(const detail::Optional<Ints> &value) {
        stride_ = value;
        return *this;
    }
    MaxUnpool3dOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    MaxUnpool3dOptions &output_size(const detail::Optional<Ints> &value) {
        output_size_ = value;
        return *this;
    }
    ct_max_unpool3d_options c_options() const {
        return {sizeof(ct_max_unpool3d_options), stride_.c(), padding_.c(), output_size_.c()};
    }

  private:
    detail::Optional<Ints> stride_;
    Ints padding_ = 0;
    detail::Optional<Ints> output_size_;
};

class LpPool1dOptions {
  public:
    LpPool1dOptions &stride(const detail::Optional<Ints> &value) {
        stride_ = value;
        return *this;
    }
    LpPool1dOptions &ceil_mode(const detail::Flag &value) {
        ceil_mode_ = value;
        return *this;
    }
    ct_lp_pool1d_options c_options() const {
        return {sizeof(ct_lp_pool1d_options), stride_.c(), ceil_mode_.c()};
    }

  private:
    detail::Optional<Ints> stride_;
    detail::Flag ceil_mode_ = false;
};

class LpPool2dOptions {
  public:
    LpPool2dOptions &stride(const detail::Optional<Ints> &value) {
        stride_ = value;
        return *this;
    }
    LpPool2dOptions &ceil_mode(const detail::Flag &value) {
        ceil_mode_ = value;
        return *this;
    }
    ct_lp_pool2d_options c_options() const {
        return {sizeof(ct_lp_pool2d_options), stride_.c(), ceil_mode_.c()};
    }

  private:
    detail::Optional<Ints> stride_;
    detail::Flag ceil_mode_ = false;
};

class LpPool3dOptions {
  public:
    LpPool3dOptions &stride(const detail::Optional<Ints> &value) {
        stride_ = value;
        return *this;
    }
    LpPool3dOptions &ceil_mode(const detail::Flag &value) {
        ceil_mode_ = value;
        return *this;
    }
    ct_lp_pool3d_options c_options() const {
        return {sizeof(ct_lp_pool3d_options), stride_.c(), ceil_mode_.c()};
    }

  private:
    detail::Optional<Ints> stride_;
    detail::Flag ceil_mode_ = false;
};

class RoiAlignOptions {
  public:
    RoiAlignOptions &spatial_scale(double value) {
        spatial_scale_ = value;
        return *this;
    }
    RoiAlignOptions &sampling_ratio(int64_t value) {
        sampling_ratio_ = value;
        return *this;
    }
    RoiAlignOptions &aligned(const detail::Flag &value) {
        aligned_ = value;
        return *this;
    }
    RoiAlignOptions &mode(const detail::Text &value) {
        mode_ = value;
        return *this;
    }
    ct_roi_align_options c_options() const {
        return {sizeof(ct_roi_align_options), spatial_scale_, sampling_ratio_, aligned_.c(), mode_.c()};
    }

  private:
    double spatial_scale_ = 1.0;
    int64_t sampling_ratio_ = -1;
    detail::Flag aligned_ = false;
    detail::Text mode_ = "avg";
};

class DeformConv2dOptions {
  public:
    DeformConv2dOptions &bias(const detail::Maybe<ct_tensor> &value) {
        bias_ = value;
        return *this;
    }
    DeformConv2dOptions &stride(const Ints &value) {
        stride_ = value;
        return *this;
    }
    DeformConv2dOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    DeformConv2dOptions &dilation(const Ints &value) {
        dilation_ = value;
        return *this;
    }
    DeformConv2dOptions &mask(const detail::Maybe<ct_tensor> &value) {
        mask_ = value;
        return *this;
    }
    ct_deform_conv2d_options c_options() const {
        return {sizeof(ct_deform_conv2d_options),
                bias_.handle(),
                stride_.c(),
                padding_.c(),
                dilation_.c(),
                mask_.handle()};
    }

  private:
    detail::Maybe<ct_tensor> bias_;
    Ints stride_ = 1;
    Ints padding_ = 0;
    Ints dilation_ = 1;
    detail::Maybe<ct_tensor> mask_;
};

class CrossEntropyOptions {
  public:
    CrossEntropyOptions &weight(const detail::Maybe<ct_tensor> &value) {
        weight_ = value;
        return *this;
    }
    CrossEntropyOptions &ignore_index(int64_t value) {
        ignore_index_ = value;
        return *this;
    }
    CrossEntropyOptions &reduction(const detail::Text &value) {
        reduction_ = value;
        return *this;
    }
    CrossEntropyOptions &label_smoothing(double value) {
        label_smoothing_ = value;
        return *this;
    }
    ct_cross_entropy_options c_options() const {
        return {sizeof(ct_cross_entropy_options), weight_.handle(), ignore_index_, reduction_.c(),
                label_smoothing_};
    }

  private:
    detail::Maybe<ct_tensor> weight_;
    int64_t ignore_index_ = -100;
    detail::Text reduction_ = "mean";
    double label_smoothing_ = 0.0;
};

class NllLossOptions {
  public:
    NllLossOptions &weight(const detail::Maybe<ct_tensor> &value) {
        weight_ = value;
        return *this;
    }
    NllLossOptions &ignore_index(int64_t value) {
        ignore_index_ = value;
        return *this;
    }
    NllLossOptions &reduction(const detail::Text &value) {
        reduction_ = value;
        return *this;
    }
    ct_nll_loss_options c_options() const {
        return {sizeof(ct_nll_loss_options), weight_.handle(), ignore_index_, reduction_.c()};
    }

  private:
    detail::Maybe<ct_tensor> weight_;
    int64_t ignore_index_ = -100;
    detail::Text reduction_ = "mean";
};

class MseLossOptions {
  public:
    MseLossOptions &reduction(const detail::Text &value) {
        reduction_ = value;
        return *this;
    }
    MseLossOptions &weight(const detail::Maybe<ct_tensor> &value) {
        weight_ = value;
        return *this;
    }
    ct_mse_loss_options c_options() const {
        return {sizeof(ct_mse_loss_options), reduction_.c(), weight_.handle()};
    }

  private:
    detail::Text reduction_ = "mean";
    detail::Maybe<ct_tensor> weight_;
};

class L1LossOptions {
  public:
    L1LossOptions &reduction(const detail::Text &value) {
        reduction_ = value;
        return *this;
    }
    L1LossOptions &weight(const detail::Maybe<ct_tensor> &value) {
        weight_ = value;
        return *this;
    }
    ct_l1_loss_options c_options() const {
        return {sizeof(ct_l1_loss_options), reduction_.c(), weight_.handle()};
    }

  private:
    detail::Text reduction_ = "mean";
    detail::Maybe<ct_tensor> weight_;
};

class SmoothL1LossOptions {
  public:
    SmoothL1LossOptions &reduction(const detail::Text &value) {
        reduction_ = value;
        return *this;
    }
    SmoothL1LossOptions &beta(double value) {
        beta_ = value;
        return *this;
    }
    ct_smooth_l1_loss_options c_options() const {
        return {sizeof(ct_smooth_l1_loss_options), reduction_.c(), beta_};
    }

  private:
    detail::Text reduction_ = "mean";
    double beta_ = 1.0;
};

class HuberLossOptions {
  public:
    HuberLossOptions &reduction(const detail::Text &value) {
        reduction_ = value;
        return *this;
    }
    HuberLossOptions &delta(double value) {
        delta_ = value;
        return *this;
    }
    HuberLossOptions &weight(const detail::Maybe<ct_tensor> &value) {
        weight_ = value;
        return *this;
    }
    ct_huber_loss_options c_options() const {
        return {sizeof(ct_huber_loss_options), reduction_.c(), delta_, weight_.handle()};
    }

  private:
    detail::Text reduction_ = "mean";
    double delta_ = 1.0;
    detail::Maybe<ct_tensor> weight_;
};

class KlDivOptions {
  public:
    KlDivOptions &reduction(const detail::Text &value) {
        reduction_ = value;
        return *this;
    }
    KlDivOptions &log_target(const detail::Flag &value) {
        log_target_ = value;
        return *this;
    }
    ct_kl_div_options c_options() const {
        return {sizeof(ct_kl_div_options), reduction_.c(), log_target_.c()};
    }

  private:
    detail::Text reduction_ = "mean";
    detail::Flag log_target_ = false;
};

class BinaryCrossEntropyOptions {
  public:
    BinaryCrossEntropyOptions &weight(const detail::Maybe<ct_tensor> &value) {
        weight_ = value;
        return *this;
    }
    BinaryCrossEntropyOptions &reduction(const detail::Text &value) {
        reduction_ = value;
        return *this;
    }
    ct_binary_cross_entropy_options c_options() const {
        return {sizeof(ct_binary_cross_entropy_options), weight_.handle(), reduction_.c()};
    }

  private:
    detail::Maybe<ct_tensor> weight_;
    detail::Text reduction_ = "mean";
};

class BinaryCrossEntropyWithLogitsOptions {
  public:
    BinaryCrossEntropyWithLogitsOptions &weight(const detail::Maybe<ct_tensor> &value) {
        weight_ = value;
        return *this;
    }
    BinaryCrossEntropyWithLogitsOptions &reduction(const detail::Text &value) {
        reduction_ = value;
        return *this;
    }
    BinaryCrossEntropyWithLogitsOptions &pos_weight(const detail::Maybe<ct_tensor> &value) {
        pos_weight_ = value;
        return *this;
    }
    ct_binary_cross_entropy_with_logits_options c_options() const {
        return {sizeof(ct_binary_cross_entropy_with_logits_options), weight_.handle(), reduction_.c(),
                pos_weight_.handle()};
    }

  private:
    detail::Maybe<ct_tensor> weight_;
    detail::Text reduction_ = "mean";
    detail::Maybe<ct_tensor> pos_weight_;
};

class MarginRankingLossOptions {
  public:
    MarginRankingLossOptions &margin(double value) {
        margin_ = value;
        return *this;
    }
    MarginRankingLossOptions &reduction(const detail::Text &value) {
        reduction_ = value;
        return *this;
    }
    ct_margin_ranking_loss_options c_options() const {
        return {sizeof(ct_margin_ranking_loss_options), margin_, reduction_.c()};
    }

  private:
    double margin_ = 0.0;
    detail::Text reduction_ = "mean";
};

class HingeEmbeddingLossOptions {
  public:
    HingeEmbeddingLossOptions &margin(double value) {
        margin_ = value;
        return *this;
    }
    HingeEmbeddingLossOptions &reduction(const detail::Text &value) {
        reduction_ = value;
        return *this;
    }
    ct_hinge_embedding_loss_options c_options() const {
        return {sizeof(ct_hinge_embedding_loss_options), margin_, reduction_.c()};
    }

  private:
    double margin_ = 1.0;
    detail::Text reduction_ = "mean";
};

class CosineEmbeddingLossOptions {
  public:
    CosineEmbeddingLossOptions &margin(double value) {
        margin_ = value;
        return *this;
    }
    CosineEmbeddingLossOptions &reduction(const detail::Text &value) {
        reduction_ = value;
        return *this;
    }
    ct_cosine_embedding_loss_options c_options() const {
        return {sizeof(ct_cosine_embedding_loss_options), margin_, reduction_.c()};
    }

  private:
    double margin_ = 0.0;
    detail::Text reduction_ = "mean";
};

class MultiMarginLossOptions {
  public:
    MultiMarginLossOptions &p(int64_t value) {
        p_ = value;
        return *this;
    }
    MultiMarginLossOptions &margin(double value) {
        margin_ = value;
        return *this;
    }
    MultiMarginLossOptions &weight(const detail::Maybe<ct_tensor> &value) {
        weight_ = value;
        return *this;
    }
    MultiMarginLossOptions &reduction(const detail::Text &value) {
        reduction_ = value;
        return *this;
    }
    ct_multi_margin_loss_options c_options() const {
        return {sizeof(ct_multi_margin_loss_options), p_, margin_, weight_.handle(), reduction_.c()};
    }

  private:
    int64_t p_ = 1;
    double margin_ = 1.0;
    detail::Maybe<ct_tensor> weight_;
    detail::Text reduction_ = "mean";
};

class MultilabelSoftMarginLossOptions {
  public:
    MultilabelSoftMarginLossOptions &weight(const detail::Maybe<ct_tensor> &value) {
        weight_ = value;
        return *this;
    }
    MultilabelSoftMarginLossOptions &reduction(const detail::Text &value) {
        reduction_ = value;
        return *this;
    }
    ct_multilabel_soft_margin_loss_options c_options() const {
        return {sizeof(ct_multilabel_soft_margin_loss_options), weight_.handle(), reduction_.c()};
    }

  private:
    detail::Maybe<ct_tensor> weight_;
    detail::Text reduction_ = "mean";
};

class TripletMarginLossOptions {
  public:
    TripletMarginLossOptions &margin(double value) {
        margin_ = value;
        return *this;
    }
    TripletMarginLossOptions &p(double value) {
        p_ = value;
        return *this;
    }
    TripletMarginLossOptions &eps(double value) {
        eps_ = value;
        return *this;
    }
    TripletMarginLossOptions &swap(const detail::Flag &value) {
        swap_ = value;
        return *this;
    }
    TripletMarginLossOptions &reduction(const detail::Text &value) {
        reduction_ = value;
        return *this;
    }
    ct_triplet_margin_loss_options c_options() const {
        return {sizeof(ct_triplet_margin_loss_options), margin_, p_, eps_, swap_.c(), reduction_.c()};
    }

  private:
    double margin_ = 1.0;
    double p_ = 2.0;
    double eps_ = 1e-06;
    detail::Flag swap_ = false;
    detail::Text reduction_ = "mean";
};

class PoissonNllLossOptions {
  public:
    PoissonNllLossOptions &log_input(const detail::Flag &value) {
        log_input_ = value;
        return *this;
    }
    PoissonNllLossOptions &full(const detail::Flag &value) {
        full_ = value;
        return *this;
    }
    PoissonNllLossOptions &eps(double value) {
        eps_ = value;
        return *this;
    }
    PoissonNllLossOptions &reduction(const detail::Text &value) {
        reduction_ = value;
        return *this;
    }
    ct_poisson_nll_loss_options c_options() const {
        return {sizeof(ct_poisson_nll_loss_options), log_input_.c(), full_.c(), eps_, reduction_.c()};
    }

  private:
    detail::Flag log_input_ = true;
    detail::Flag full_ = false;
    double eps_ = 1e-08;
    detail::Text reduction_ = "mean";
};

class GaussianNllLossOptions {
  public:
    GaussianNllLossOptions &full(const detail::Flag &value) {
        full_ = value;
        return *this;
    }
    GaussianNllLossOptions &eps(double value) {
        eps_ = value;
        return *this;
    }
    GaussianNllLossOptions &reduction(const detail::Text &value) {
        reduction_ = value;
        return *this;
    }
    ct_gaussian_nll_loss_options c_options() const {
        return {sizeof(ct_gaussian_nll_loss_options), full_.c(), eps_, reduction_.c()};
    }

  private:
    detail::Flag full_ = false;
    double eps_ = 1e-06;
    detail::Text reduction_ = "mean";
};

class CtcLossOptions {
  public:
    CtcLossOptions &blank(int64_t value) {
        blank_ = value;
        return *this;
    }
    CtcLossOptions &reduction(const detail::Text &value) {
        reduction_ = value;
        return *this;
    }
    CtcLossOptions &zero_infinity(const detail::Flag &value) {
        zero_infinity_ = value;
        return *this;
    }
    ct_ctc_loss_options c_options() const {
        return {sizeof(ct_ctc_loss_options), blank_, reduction_.c(), zero_infinity_.c()};
    }

  private:
    int64_t blank_ = 0;
    detail::Text reduction_ = "mean";
    detail::Flag zero_infinity_ = false;
};

class BackwardOptions {
  public:
    BackwardOptions &gradient(const detail::Maybe<ct_tensor> &value) {
        gradient_ = value;
        return *this;
    }
    BackwardOptions &retain_graph(const detail::Optional<detail::Flag> &value) {
        retain_graph_ = value;
        return *this;
    }
    BackwardOptions &inputs(const detail::Optional<TensorList> &value) {
        inputs_ = value;
        return *this;
    }
    ct_backward_options c_options() const {
        return {sizeof(ct_backward_options), gradient_.handle(), retain_graph_.c(), inputs_.c()};
    }

  private:
    detail::Maybe<ct_tensor> gradient_;
    detail::Optional<detail::Flag> retain_graph_ = false;
    detail::Optional<TensorList> inputs_;
};

class StftOptions {
  public:
    StftOptions &hop_length(std::optional<int64_t> value) {
        hop_length_ = value;
        return *this;
    }
    StftOptions &win_length(std::optional<int64_t> value) {
        win_length_ = value;
        return *this;
    }
    StftOptions &window(const detail::Maybe<ct_tensor> &value) {
        window_ = value;
        return *this;
    }
    StftOptions &center(const detail::Flag &value) {
        center_ = value;
        return *this;
    }
    StftOptions &pad_mode(const detail::Text &value) {
        pad_mode_ = value;
        return *this;
    }
    StftOptions &normalized(const detail::Flag &value) {
        normalized_ = value;
        return *this;
    }
    StftOptions &onesided(const detail::Optional<detail::Flag> &value) {
        onesided_ = value;
        return *this;
    }
    StftOptions &return_complex(const detail::Optional<detail::Flag> &value) {
        return_complex_ = value;
        return *this;
    }
    ct_stft_options c_options() const {
        return {sizeof(ct_stft_options),
                detail::c_int(hop_length_),
                detail::c_int(win_length_),
                window_.handle(),
                center_.c(),
                pad_mode_.c(),
                normalized_.c(),
                onesided_.c(),
                return_complex_.c()};
    }

  private:
    std::optional<int64_t> hop_length_;
    std::optional<int64_t> win_length_;
    detail::Maybe<ct_tensor> window_;
    detail::Flag center_ = true;
    detail::Text pad_mode_ = "reflect";
    detail::Flag normalized_ = false;
    detail::Optional<detail::Flag> onesided_;
    detail::Optional<detail::Flag> return_complex_;
};

class IstftOptions {
  public:
    IstftOptions &hop_length(std::optional<int64_t> value) {
        hop_length_ = value;
        return *this;
    }
    IstftOptions &win_length(std::optional<int64_t> value) {
        win_length_ = value;
        return *this;
    }
    IstftOptions &window(const detail::Maybe<ct_tensor> &value) {
        window_ = value;
        return *this;
    }
    IstftOptions &center(const detail::Flag &value) {
        center_ = value;
        return *this;
    }
    IstftOptions &normalized(const detail::Flag &value) {
        normalized_ = value;
        return *this;
    }
    IstftOptions &onesided(const detail::Optional<detail::Flag> &value) {
        onesided_ = value;
        return *this;
    }
    IstftOptions &length(std::optional<int64_t> value) {
        length_ = value;
        return *this;
    }
    IstftOptions &return_complex(const detail::Flag &value) {
        return_complex_ = value;
        return *this;
    }
    ct_istft_options c_options() const {
        return {sizeof(ct_istft_options),
                detail::c_int(hop_length_),
                detail::c_int(win_length_),
                window_.handle(),
                center_.c(),
                normalized_.c(),
                onesided_.c(),
                detail::c_int(length_),
                return_complex_.c()};
    }

  private:
    std::optional<int64_t> hop_length_;
    std::optional<int64_t> win_length_;
    detail::Maybe<ct_tensor> window_;
    detail::Flag center_ = true;
    detail::Flag normalized_ = false;
    detail::Optional<detail::Flag> onesided_;
    std::optional<int64_t> length_;
    detail::Flag return_complex_ = false;
};

class HannWindowOptions {
  public:
    HannWindowOptions &periodic(const detail::Flag &value) {
        periodic_ = value;
        return *this;
    }
    HannWindowOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    HannWindowOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    HannWindowOptions &requires_grad(const detail::Flag &value) {
        requires_grad_ = value;
        return *this;
    }
    ct_hann_window_options c_options() const {
        return {sizeof(ct_hann_window_options), periodic_.c(), detail::c_dtype(dtype_), device_.c(),
                requires_grad_.c()};
    }

  private:
    detail::Flag periodic_ = true;
    std::optional<Dtype> dtype_;
    detail::Optional<detail::Text> device_;
    detail::Flag requires_grad_ = false;
};

class HammingWindowOptions {
  public:
    HammingWindowOptions &periodic(const detail::Flag &value) {
        periodic_ = value;
        return *this;
    }
    HammingWindowOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    HammingWindowOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    HammingWindowOptions &requires_grad(const detail::Flag &value) {
        requires_grad_ = value;
        return *this;
    }
    ct_hamming_window_options c_options() const {
        return {sizeof(ct_hamming_window_options), periodic_.c(), detail::c_dtype(dtype_), device_.c(),
                requires_grad_.c()};
    }

  private:
    detail::Flag periodic_ = true;
    std::optional<Dtype> dtype_;
    detail::Optional<detail::Text> device_;
    detail::Flag requires_grad_ = false;
};

class BlackmanWindowOptions {
  public:
    BlackmanWindowOptions &periodic(const detail::Flag &value) {
        periodic_ = value;
        return *this;
    }
    BlackmanWindowOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    BlackmanWindowOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    BlackmanWindowOptions &requires_grad(const detail::Flag &value) {
        requires_grad_ = value;
        return *this;
    }
    ct_blackman_window_options c_options() const {
        return {sizeof(ct_blackman_window_options), periodic_.c(), detail::c_dtype(dtype_), device_.c(),
                requires_grad_.c()};
    }

  private:
    detail::Flag periodic_ = true;
    std::optional<Dtype> dtype_;
    detail::Optional<detail::Text> device_;
    detail::Flag requires_grad_ = false;
};

class BartlettWindowOptions {
  public:
    BartlettWindowOptions &periodic(const detail::Flag &value) {
        periodic_ = value;
        return *this;
    }
    BartlettWindowOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    BartlettWindowOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    BartlettWindowOptions &requires_grad(const detail::Flag &value) {
        requires_grad_ = value;
        return *this;
    }
    ct_bartlett_window_options c_options() const {
        return {sizeof(ct_bartlett_window_options), periodic_.c(), detail::c_dtype(dtype_), device_.c(),
                requires_grad_.c()};
    }

  private:
    detail::Flag periodic_ = true;
    std::optional<Dtype> dtype_;
    detail::Optional<detail::Text> device_;
    detail::Flag requires_grad_ = false;
};

class KaiserWindowOptions {
  public:
    KaiserWindowOptions &periodic(const detail::Flag &value) {
        periodic_ = value;
        return *this;
    }
    KaiserWindowOptions &beta(double value) {
        beta_ = value;
        return *this;
    }
    KaiserWindowOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    KaiserWindowOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    KaiserWindowOptions &requires_grad(const detail::Flag &value) {
        requires_grad_ = value;
        return *this;
    }
    ct_kaiser_window_options c_options() const {
        return {sizeof(ct_kaiser_window_options), periodic_.c(), beta_,
                detail::c_dtype(dtype_),          device_.c(),   requires_grad_.c()};
    }

  private:
    detail::Flag periodic_ = true;
    double beta_ = 12.0;
    std::optional<Dtype> dtype_;
    detail::Optional<detail::Text> device_;
    detail::Flag requires_grad_ = false;
};

class SparseCooTensorOptions {
  public:
    SparseCooTensorOptions &size(const detail::Optional<Ints> &value) {
        size_ = value;
        return *this;
    }
    SparseCooTensorOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    SparseCooTensorOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    SparseCooTensorOptions &requires_grad(const detail::Flag &value) {
        requires_grad_ = value;
        return *this;
    }
    ct_sparse_coo_tensor_options c_options() const {
        return {sizeof(ct_sparse_coo_tensor_options), size_.c(), detail::c_dtype(dtype_), device_.c(),
                requires_grad_.c()};
    }

  private:
    detail::Optional<Ints> size_;
    std::optional<Dtype> dtype_;
    detail::Optional<detail::Text> device_;
    detail::Flag requires_grad_ = false;
};

class SparseCsrTensorOptions {
  public:
    SparseCsrTensorOptions &size(const detail::Optional<Ints> &value) {
        size_ = value;
        return *this;
    }
    SparseCsrTensorOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    SparseCsrTensorOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    SparseCsrTensorOptions &requires_grad(const detail::Flag &value) {
        requires_grad_ = value;
        return *this;
    }
    ct_sparse_csr_tensor_options c_options() const {
        return {sizeof(ct_sparse_csr_tensor_options), size_.c(), detail::c_dtype(dtype_), device_.c(),
                requires_grad_.c()};
    }

  private:
    detail::Optional<Ints> size_;
    std::optional<Dtype> dtype_;
    detail::Optional<detail::Text> device_;
    detail::Flag requires_grad_ = false;
};

class RotaryEmbeddingOptions {
  public:
    RotaryEmbeddingOptions &offset(int64_t value) {
        offset_ = value;
        return *this;
    }
    RotaryEmbeddingOptions &base(double value) {
        base_ = value;
        return *this;
    }
    RotaryEmbeddingOptions &interleaved(const detail::Flag &value) {
        interleaved_ = value;
        return *this;
    }
    RotaryEmbeddingOptions &positions(const detail::Maybe<ct_tensor> &value) {
        positions_ = value;
        return *this;
    }
    RotaryEmbeddingOptions &frequencies(const detail::Maybe<ct_tensor> &value) {
        frequencies_ = value;
        return *this;
    }
    ct_rotary_embedding_options c_options() const {
        return {sizeof(ct_rotary_embedding_options),
                offset_,
                base_,
                interleaved_.c(),
                positions_.handle(),
                frequencies_.handle()};
    }

  private:
    int64_t offset_ = 0;
    double base_ = 10000.0;
    detail::Flag interleaved_ = false;
    detail::Maybe<ct_tensor> positions_;
    detail::Maybe<ct_tensor> frequencies_;
};

class MultiHeadAttentionOptions {
  public:
    MultiHeadAttentionOptions &in_proj_bias(const detail::Maybe<ct_tensor> &value) {
        in_proj_bias_ = value;
        return *this;
    }
    MultiHeadAttentionOptions &bias_k(const detail::Maybe<ct_tensor> &value) {
        bias_k_ = value;
        return *this;
    }
    MultiHeadAttentionOptions &bias_v(const detail::Maybe<ct_tensor> &value) {
        bias_v_ = value;
        return *this;
    }
    MultiHeadAttentionOptions &add_zero_attn(const detail::Flag &value) {
        add_zero_attn_ = value;
        return *this;
    }
    MultiHeadAttentionOptions &dropout_p(double value) {
        dropout_p_ = value;
        return *this;
    }
    MultiHeadAttentionOptions &batch_first(const detail::Flag &value) {
        batch_first_ = value;
        return *this;
    }
    MultiHeadAttentionOptions &key_padding_mask(const detail::Maybe<ct_tensor> &value) {
        key_padding_mask_ = value;
        return *this;
    }
    MultiHeadAttentionOptions &need_weights(const detail::Flag &value) {
        need_weights_ = value;
        return *this;
    }
    MultiHeadAttentionOptions &attn_mask(const detail::Maybe<ct_tensor> &value) {
        attn_mask_ = value;
        return *this;
    }
    MultiHeadAttentionOptions &average_attn_weights(const detail::Flag &value) {
        average_attn_weights_ = value;
        return *this;
    }
    MultiHeadAttentionOptions &is_causal(const detail::Flag &value) {
        is_causal_ = value;
        return *this;
    }
    MultiHeadAttentionOptions &rotary_base(std::optional<double> value) {
        rotary_base_ = value;
        return *this;
    }
    MultiHeadAttentionOptions &cache(const detail::Maybe<ct_dict> &value) {
        cache_ = value;
        return *this;
    }
    ct_multi_head_attention_options c_options() const {
        return {sizeof(ct_multi_head_attention_options),
                in_proj_bias_.handle(),
                bias_k_.handle(),
                bias_v_.handle(),
                add_zero_attn_.c(),
                dropout_p_,
                batch_first_.c(),
                key_padding_mask_.handle(),
                need_weights_.c(),
                attn_mask_.handle(),
                average_attn_weights_.c(),
                is_causal_.c(),
                detail::c_float(rotary_base_),
                cache_.handle()};
    }

  private:
    detail::Maybe<ct_tensor> in_proj_bias_;
    detail::Maybe<ct_tensor> bias_k_;
    detail::Maybe<ct_tensor> bias_v_;
    detail::Flag add_zero_attn_ = false;
    double dropout_p_ = 0.0;
    detail::Flag batch_first_ = false;
    detail::Maybe<ct_tensor> key_padding_mask_;
    detail::Flag need_weights_ = true;
    detail::Maybe<ct_tensor> attn_mask_;
    detail::Flag average_attn_weights_ = true;
    detail::Flag is_causal_ = false;
    std::optional<double> rotary_base_;
    detail::Maybe<ct_dict> cache_;
};

class RecurrenceOptions {
  public:
    RecurrenceOptions &h_0(const detail::Maybe<ct_tensor> &value) {
        h_0_ = value;
        return *this;
    }
    RecurrenceOptions &c_0(const detail::Maybe<ct_tensor> &value) {
        c_0_ = value;
        return *this;
    }
    RecurrenceOptions &num_layers(int64_t value) {
        num_layers_ = value;
        return *this;
    }
    RecurrenceOptions &dropout(double value) {
        dropout_ = value;
        return *this;
    }
    RecurrenceOptions &bidirectional(const detail::Flag &value) {
        bidirectional_ = value;
        return *this;
    }
    RecurrenceOptions &batch_first(const detail::Flag &value) {
        batch_first_ = value;
        return *this;
    }
    RecurrenceOptions &batch_sizes(const detail::Optional<Ints> &value) {
        batch_sizes_ = value;
        return *this;
    }
    ct_recurrence_options c_options() const {
        return {sizeof(ct_recurrence_options),
                h_0_.handle(),
                c_0_.handle(),
                num_layers_,
                dropout_,
                bidirectional_.c(),
                batch_first_.c(),
                batch_sizes_.c()};
    }

  private:
    detail::Maybe<ct_tensor> h_0_;
    detail::Maybe<ct_tensor> c_0_;
    int64_t num_layers_ = 1;
    double dropout_ = 0.0;
    detail::Flag bidirectional_ = false;
    detail::Flag batch_first_ = false;
    detail::Optional<Ints> batch_sizes_;
};

class RecurrenceStepOptions {
  public:
    RecurrenceStepOptions &h(const detail::Maybe<ct_tensor> &value) {
        h_ = value;
        return *this;
    }
    RecurrenceStepOptions &c(const detail::Maybe<ct_tensor> &value) {
        c_ = value;
        return *this;
    }
    ct_recurrence_step_options c_options() const {
        return {sizeof(ct_recurrence_step_options), h_.handle(), c_.handle()};
    }

  private:
    detail::Maybe<ct_tensor> h_;
    detail::Maybe<ct_tensor> c_;
};

class BatchesOptions {
  public:
    BatchesOptions &shuffle(const detail::Flag &value) {
        shuffle_ = value;
        return *this;
    }
    BatchesOptions &drop_last(const detail::Flag &value) {
        drop_last_ = value;
        return *this;
    }
    BatchesOptions &generator(const detail::Maybe<ct_generator> &value) {
        generator_ = value;
        return *this;
    }
    BatchesOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    BatchesOptions &num_replicas(int64_t value) {
        num_replicas_ = value;
        return *this;
    }
    BatchesOptions &rank(int64_t value) {
        rank_ = value;
        return *this;
    }
    ct_batches_options c_options() const {
        return {sizeof(ct_batches_options),
                shuffle_.c(),
                drop_last_.c(),
                generator_.handle(),
                device_.c(),
                num_replicas_,
                rank_};
    }

  private:
    detail::Flag shuffle_ = false;
    detail::Flag drop_last_ = false;
    detail::Maybe<ct_generator> generator_;
    detail::Optional<detail::Text> device_;
    int64_t num_replicas_ = 1;
    int64_t rank_ = 0;
};

class LoadOptions {
  public:
    LoadOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    LoadOptions &mmap(const detail::Flag &value) {
        mmap_ = value;
        return *this;
    }
    ct_load_options c_options() const { return {sizeof(ct_load_options), device_.c(), mmap_.c()}; }

  private:
    detail::Optional<detail::Text> device_;
    detail::Flag mmap_ = false;
};

class SaveCheckpointOptions {
  public:
    SaveCheckpointOptions &optimizer(const detail::Maybe<ct_optimizer> &value) {
        optimizer_ = value;
        return *this;
    }
    SaveCheckpointOptions &scheduler(const detail::Maybe<ct_scheduler> &value) {
        scheduler_ = value;
        return *this;
    }
    SaveCheckpointOptions &generator(const detail::Maybe<ct_generator> &value) {
        generator_ = value;
        return *this;
    }
    SaveCheckpointOptions &extra(const detail::Maybe<ct_dict> &value) {
        extra_ = value;
        return *this;
    }
    ct_save_checkpoint_options c_options() const {
        return {sizeof(ct_save_checkpoint_options), optimizer_.handle(), scheduler_.handle(),
                generator_.handle(), extra_.handle()};
    }

  private:
    detail::Maybe<ct_optimizer> optimizer_;
    detail::Maybe<ct_scheduler> scheduler_;
    detail::Maybe<ct_generator> generator_;
    detail::Maybe<ct_dict> extra_;
};

class LoadCheckpointOptions {
  public:
    LoadCheckpointOptions &optimizer(const detail::Maybe<ct_optimizer> &value) {
        optimizer_ = value;
        return *this;
    }
    LoadCheckpointOptions &scheduler(const detail::Maybe<ct_scheduler> &value) {
        scheduler_ = value;
        return *this;
    }
    LoadCheckpointOptions &generator(const detail::Maybe<ct_generator> &value) {
        generator_ = value;
        return *this;
    }
    ct_load_checkpoint_options c_options() const {
        return {sizeof(ct_load_checkpoint_options), optimizer_.handle(), scheduler_.handle(),
                generator_.handle()};
    }

  private:
    detail::Maybe<ct_optimizer> optimizer_;
    detail::Maybe<ct_scheduler> scheduler_;
    detail::Maybe<ct_generator> generator_;
};

} // namespace corten

namespace corten::autograd {

class BackwardOptions {
  public:
    BackwardOptions &grad_tensors(const detail::Optional<TensorList> &value) {
        grad_tensors_ = value;
        return *this;
    }
    BackwardOptions &retain_graph(const detail::Optional<detail::Flag> &value) {
        retain_graph_ = value;
        return *this;
    }
    BackwardOptions &inputs(const detail::Optional<TensorList> &value) {
        inputs_ = value;
        return *this;
    }
    ct_autograd_backward_options c_options() const {
        return {sizeof(ct_autograd_backward_options), grad_tensors_.c(), retain_graph_.c(), inputs_.c()};
    }

  private:
    detail::Optional<TensorList> grad_tensors_;
    detail::Optional<detail::Flag> retain_graph_ = false;
    detail::Optional<TensorList> inputs_;
};

class GradOptions {
  public:
    GradOptions &grad_outputs(const detail::Optional<TensorList> &value) {
        grad_outputs_ = value;
        return *this;
    }
    GradOptions &retain_graph(const detail::Optional<detail::Flag> &value) {
        retain_graph_ = value;
        return *this;
    }
    GradOptions &create_graph(const detail::Flag &value) {
        create_graph_ = value;
        return *this;
    }
    GradOptions &allow_unused(const detail::Optional<detail::Flag> &value) {
        allow_unused_ = value;
        return *this;
    }
    GradOptions &materialize_grads(const detail::Flag &value) {
        materialize_grads_ = value;
        return *this;
    }
    ct_autograd_grad_options c_options() const {
        return {sizeof(ct_autograd_grad_options),
                grad_outputs_.c(),
                retain_graph_.c(),
                create_graph_.c(),
                allow_unused_.c(),
                materialize_grads_.c()};
    }

  private:
    detail::Optional<TensorList> grad_outputs_;
    detail::Optional<detail::Flag> retain_graph_;
    detail::Flag create_graph_ = false;
    detail::Optional<detail::Flag> allow_unused_ = false;
    detail::Flag materialize_grads_ = false;
};

class RecordOptions {
  public:
    RecordOptions &saved(const detail::Optional<TensorList> &value) {
        saved_ = value;
        return *this;
    }
    RecordOptions &name(const detail::Text &value) {
        name_ = value;
        return *this;
    }
    ct_autograd_record_options c_options() const {
        return {sizeof(ct_autograd_record_options), saved_.c(), name_.c()};
    }

  private:
    detail::Optional<TensorList> saved_;
    detail::Text name_ = "function";
};

class VjpOptions {
  public:
    VjpOptions &v(const detail::Optional<TensorList> &value) {
        v_ = value;
        return *this;
    }
    VjpOptions &create_graph(const detail::Flag &value) {
        create_graph_ = value;
        return *this;
    }
    ct_vjp_options c_options() const { return {sizeof(ct_vjp_options), v_.c(), create_graph_.c()}; }

  private:
    detail::Optional<TensorList> v_;
    detail::Flag create_graph_ = false;
};

class JvpOptions {
  public:
    JvpOptions &v(const detail::Optional<TensorList> &value) {
        v_ = value;
        return *this;
    }
    JvpOptions &create_graph(const detail::Flag &value) {
        create_graph_ = value;
        return *this;
    }
    ct_jvp_options c_options() const { return {sizeof(ct_jvp_options), v_.c(), create_graph_.c()}; }

  private:
    detail::Optional<TensorList> v_;
    detail::Flag create_graph_ = false;
};

class HvpOptions {
  public:
    HvpOptions &v(const detail::Optional<TensorList> &value) {
        v_ = value;
        return *this;
    }
    HvpOptions &create_graph(const detail::Flag &value) {
        create_graph_ = value;
        return *this;
    }
    ct_hvp_options c_options() const { return {sizeof(ct_hvp_options), v_.c(), create_graph_.c()}; }

  private:
    detail::Optional<TensorList> v_;
    detail::Flag create_graph_ = false;
};

class GradcheckOptions {
  public:
    GradcheckOptions &eps(double value) {
        eps_ = value;
        return *this;
    }
    GradcheckOptions &atol(double value) {
        atol_ = value;
        return *this;
    }
    GradcheckOptions &rtol(double value) {
        rtol_ = value;
        return *this;
    }
    ct_gradcheck_options c_options() const { return {sizeof(ct_gradcheck_options), eps_, atol_, rtol_}; }

  private:
    double eps_ = 1e-06;
    double atol_ = 1e-05;
    double rtol_ = 0.001;
};

class GradgradcheckOptions {
  public:
    GradgradcheckOptions &eps(double value) {
        eps_ = value;
        return *this;
    }
    GradgradcheckOptions &atol(double value) {
        atol_ = value;
        return *this;
    }
    GradgradcheckOptions &rtol(double value) {
        rtol_ = value;
        return *this;
    }
    ct_gradgradcheck_options c_options() const {
        return {sizeof(ct_gradgradcheck_options), eps_, atol_, rtol_};
    }

  private:
    double eps_ = 1e-06;
    double atol_ = 1e-05;
    double rtol_ = 0.001;
};

} // namespace corten::autograd

namespace corten::fft {

class FftOptions {
  public:
    FftOptions &n(std::optional<int64_t> value) {
        n_ = value;
        return *this;
    }
    FftOptions &dim(int64_t value) {
        dim_ = value;
        return *this;
    }
    FftOptions &norm(const detail::Optional<detail::Text> &value) {
        norm_ = value;
        return *this;
    }
    ct_fft_fft_options c_options() const {
        return {sizeof(ct_fft_fft_options), detail::c_int(n_), dim_, norm_.c()};
    }

  private:
    std::optional<int64_t> n_;
    int64_t dim_ = -1;
    detail::Optional<detail::Text> norm_;
};

class IfftOptions {
  public:
    IfftOptions &n(std::optional<int64_t> value) {
        n_ = value;
        return *this;
    }
    IfftOptions &dim(int64_t value) {
        dim_ = value;
        return *this;
    }
    IfftOptions &norm(const detail::Optional<detail::Text> &value) {
        norm_ = value;
        return *this;
    }
    ct_fft_ifft_options c_options() const {
        return {sizeof(ct_fft_ifft_options), detail::c_int(n_), dim_, norm_.c()};
    }

  private:
    std::optional<int64_t> n_;
    int64_t dim_ = -1;
    detail::Optional<detail::Text> norm_;
};

class RfftOptions {
  public:
    RfftOptions &n(std::optional<int64_t> value) {
        n_ = value;
        return *this;
    }
    RfftOptions &dim(int64_t value) {
        dim_ = value;
        return *this;
    }
    RfftOptions &norm(const detail::Optional<detail::Text> &value) {
        norm_ = value;
        return *this;
    }
    ct_fft_rfft_options c_options() const {
        return {sizeof(ct_fft_rfft_options), detail::c_int(n_), dim_, norm_.c()};
    }

  private:
    std::optional<int64_t> n_;
    int64_t dim_ = -1;
    detail::Optional<detail::Text> norm_;
};

class IrfftOptions {
  public:
    IrfftOptions &n(std::optional<int64_t> value) {
        n_ = value;
        return *this;
    }
    IrfftOptions &dim(int64_t value) {
        dim_ = value;
        return *this;
    }
    IrfftOptions &norm(const detail::Optional<detail::Text> &value) {
        norm_ = value;
        return *this;
    }
    ct_fft_irfft_options c_options() const {
        return {sizeof(ct_fft_irfft_options), detail::c_int(n_), dim_, norm_.c()};
    }

  private:
    std::optional<int64_t> n_;
    int64_t dim_ = -1;
    detail::Optional<detail::Text> norm_;
};

class Fft2Options {
  public:
    Fft2Options &s(const detail::Optional<Ints> &value) {
        s_ = value;
        return *this;
    }
    Fft2Options &dim(const Ints &value) {
        dim_ = value;
        return *this;
    }
    Fft2Options &norm(const detail::Optional<detail::Text> &value) {
        norm_ = value;
        return *this;
    }
    ct_fft_fft2_options c_options() const {
        return {sizeof(ct_fft_fft2_options), s_.c(), dim_.c(), norm_.c()};
    }

  private:
    detail::Optional<Ints> s_;
    Ints dim_ = {-2, -1};
    detail::Optional<detail::Text> norm_;
};

class Ifft2Options {
  public:
    Ifft2Options &s(const detail::Optional<Ints> &value) {
        s_ = value;
        return *this;
    }
    Ifft2Options &dim(const Ints &value) {
        dim_ = value;
        return *this;
    }
    Ifft2Options &norm(const detail::Optional<detail::Text> &value) {
        norm_ = value;
        return *this;
    }
    ct_fft_ifft2_options c_options() const {
        return {sizeof(ct_fft_ifft2_options), s_.c(), dim_.c(), norm_.c()};
    }

  private:
    detail::Optional<Ints> s_;
    Ints dim_ = {-2, -1};
    detail::Optional<detail::Text> norm_;
};

class Rfft2Options {
  public:
    Rfft2Options &s(const detail::Optional<Ints> &value) {
        s_ = value;
        return *this;
    }
    Rfft2Options &dim(const Ints &value) {
        dim_ = value;
        return *this;
    }
    Rfft2Options &norm(const detail::Optional<detail::Text> &value) {
        norm_ = value;
        return *this;
    }
    ct_fft_rfft2_options c_options() const {
        return {sizeof(ct_fft_rfft2_options), s_.c(), dim_.c(), norm_.c()};
    }

  private:
    detail::Optional<Ints> s_;
    Ints dim_ = {-2, -1};
    detail::Optional<detail::Text> norm_;
};

class Irfft2Options {
  public:
    Irfft2Options &s(const detail::Optional<Ints> &value) {
        s_ = value;
        return *this;
    }
    Irfft2Options &dim(const Ints &value) {
        dim_ = value;
        return *this;
    }
    Irfft2Options &norm(const detail::Optional<detail::Text> &value) {
        norm_ = value;
        return *this;
    }
    ct_fft_irfft2_options c_options() const {
        return {sizeof(ct_fft_irfft2_options), s_.c(), dim_.c(), norm_.c()};
    }

  private:
    detail::Optional<Ints> s_;
    Ints dim_ = {-2, -1};
    detail::Optional<detail::Text> norm_;
};

class FftnOptions {
  public:
    FftnOptions &s(const detail::Optional<Ints> &value) {
        s_ = value;
        return *this;
    }
    FftnOptions &dim(const detail::Optional<Ints> &value) {
        dim_ = value;
        return *this;
    }
    FftnOptions &norm(const detail::Optional<detail::Text> &value) {
        norm_ = value;
        return *this;
    }
    ct_fft_fftn_options c_options() const {
        return {sizeof(ct_fft_fftn_options), s_.c(), dim_.c(), norm_.c()};
    }

  private:
    detail::Optional<Ints> s_;
    detail::Optional<Ints> dim_;
    detail::Optional<detail::Text> norm_;
};

class IfftnOptions {
  public:
    IfftnOptions &s(const detail::Optional<Ints> &value) {
        s_ = value;
        return *this;
    }
    IfftnOptions &dim(const detail::Optional<Ints> &value) {
        dim_ = value;
        return *this;
    }
    IfftnOptions &norm(const detail::Optional<detail::Text> &value) {
        norm_ = value;
        return *this;
    }
    ct_fft_ifftn_options c_options() const {
        return {sizeof(ct_fft_ifftn_options), s_.c(), dim_.c(), norm_.c()};
    }

  private:
    detail::Optional<Ints> s_;
    detail::Optional<Ints> dim_;
    detail::Optional<detail::Text> norm_;
};

class RfftnOptions {
  public:
    RfftnOptions &s(const detail::Optional<Ints> &value) {
        s_ = value;
        return *this;
    }
    RfftnOptions &dim(const detail::Optional<Ints> &value) {
        dim_ = value;
        return *this;
    }
    RfftnOptions &norm(const detail::Optional<detail::Text> &value) {
        norm_ = value;
        return *this;
    }
    ct_fft_rfftn_options c_options() const {
        return {sizeof(ct_fft_rfftn_options), s_.c(), dim_.c(), norm_.c()};
    }

  private:
    detail::Optional<Ints> s_;
    detail::Optional<Ints> dim_;
    detail::Optional<detail::Text> norm_;
};

class IrfftnOptions {
  public:
    IrfftnOptions &s(const detail::Optional<Ints> &value) {
        s_ = value;
        return *this;
    }
    IrfftnOptions &dim(const detail::Optional<Ints> &value) {
        dim_ = value;
        return *this;
    }
    IrfftnOptions &norm(const detail::Optional<detail::Text> &value) {
        norm_ = value;
        return *this;
    }
    ct_fft_irfftn_options c_options() const {
        return {sizeof(ct_fft_irfftn_options), s_.c(), dim_.c(), norm_.c()};
    }

  private:
    detail::Optional<Ints> s_;
    detail::Optional<Ints> dim_;
    detail::Optional<detail::Text> norm_;
};

class FftfreqOptions {
  public:
    FftfreqOptions &d(double value) {
        d_ = value;
        return *this;
    }
    FftfreqOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    FftfreqOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    FftfreqOptions &requires_grad(const detail::Flag &value) {
        requires_grad_ = value;
        return *this;
    }
    ct_fft_fftfreq_options c_options() const {
        return {sizeof(ct_fft_fftfreq_options), d_, detail::c_dtype(dtype_), device_.c(), requires_grad_.c()};
    }

  private:
    double d_ = 1.0;
    std::optional<Dtype> dtype_;
    detail::Optional<detail::Text> device_;
    detail::Flag requires_grad_ = false;
};

class RfftfreqOptions {
  public:
    RfftfreqOptions &d(double value) {
        d_ = value;
        return *this;
    }
    RfftfreqOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    RfftfreqOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    RfftfreqOptions &requires_grad(const detail::Flag &value) {
        requires_grad_ = value;
        return *this;
    }
    ct_fft_rfftfreq_options c_options() const {
        return {sizeof(ct_fft_rfftfreq_options), d_, detail::c_dtype(dtype_), device_.c(),
                requires_grad_.c()};
    }

  private:
    double d_ = 1.0;
    std::optional<Dtype> dtype_;
    detail::Optional<detail::Text> device_;
    detail::Flag requires_grad_ = false;
};

class HfftOptions {
  public:
    HfftOptions &n(std::optional<int64_t> value) {
        n_ = value;
        return *this;
    }
    HfftOptions &dim(int64_t value) {
        dim_ = value;
        return *this;
    }
    HfftOptions &norm(const detail::Optional<detail::Text> &value) {
        norm_ = value;
        return *this;
    }
    ct_fft_hfft_options c_options() const {
        return {sizeof(ct_fft_hfft_options), detail::c_int(n_), dim_, norm_.c()};
    }

  private:
    std::optional<int64_t> n_;
    int64_t dim_ = -1;
    detail::Optional<detail::Text> norm_;
};

class IhfftOptions {
  public:
    IhfftOptions &n(std::optional<int64_t> value) {
        n_ = value;
        return *this;
    }
    IhfftOptions &dim(int64_t value) {
        dim_ = value;
        return *this;
    }
    IhfftOptions &norm(const detail::Optional<detail::Text> &value) {
        norm_ = value;
        return *this;
    }
    ct_fft_ihfft_options c_options() const {
        return {sizeof(ct_fft_ihfft_options), detail::c_int(n_), dim_, norm_.c()};
    }

  private:
    std::optional<int64_t> n_;
    int64_t dim_ = -1;
    detail::Optional<detail::Text> norm_;
};

} // namespace corten::fft

namespace corten::linalg {

class VectorNormOptions {
  public:
    VectorNormOptions &ord(double value) {
        ord_ = value;
        return *this;
    }
    VectorNormOptions &dim(const detail::Optional<Ints> &value) {
        dim_ = value;
        return *this;
    }
    VectorNormOptions &keepdim(const detail::Flag &value) {
        keepdim_ = value;
        return *this;
    }
    VectorNormOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_linalg_vector_norm_options c_options() const {
        return {sizeof(ct_linalg_vector_norm_options), ord_, dim_.c(), keepdim_.c(), detail::c_dtype(dtype_)};
    }

  private:
    double ord_ = 2.0;
    detail::Optional<Ints> dim_;
    detail::Flag keepdim_ = false;
    std::optional<Dtype> dtype_;
};

class LuSolveOptions {
  public:
    LuSolveOptions &left(const detail::Flag &value) {
        left_ = value;
        return *this;
    }
    LuSolveOptions &adjoint(const detail::Flag &value) {
        adjoint_ = value;
        return *this;
    }
    ct_linalg_lu_solve_options c_options() const {
        return {sizeof(ct_linalg_lu_solve_options), left_.c(), adjoint_.c()};
    }

  private:
    detail::Flag left_ = true;
    detail::Flag adjoint_ = false;
};

class CholeskyExOptions {
  public:
    CholeskyExOptions &upper(const detail::Flag &value) {
        upper_ = value;
        return *this;
    }
    CholeskyExOptions &check_errors(const detail::Flag &value) {
        check_errors_ = value;
        return *this;
    }
    ct_linalg_cholesky_ex_options c_options() const {
        return {sizeof(ct_linalg_cholesky_ex_options), upper_.c(), check_errors_.c()};
    }

  private:
    detail::Flag upper_ = false;
    detail::Flag check_errors_ = false;
};

class SolveTriangularOptions {
  public:
    SolveTriangularOptions &left(const detail::Flag &value) {
        left_ = value;
        return *this;
    }
    SolveTriangularOptions &unitriangular(const detail::Flag &value) {
        unitriangular_ = value;
        return *this;
    }
    ct_linalg_solve_triangular_options c_options() const {
        return {sizeof(ct_linalg_solve_triangular_options), left_.c(), unitriangular_.c()};
    }

  private:
    detail::Flag left_ = true;
    detail::Flag unitriangular_ = false;
};

class LstsqOptions {
  public:
    LstsqOptions &rcond(std::optional<double> value) {
        rcond_ = value;
        return *this;
    }
    LstsqOptions &driver(const detail::Optional<detail::Text> &value) {
        driver_ = value;
        return *this;
    }
    ct_linalg_lstsq_options c_options() const {
        return {sizeof(ct_linalg_lstsq_options), detail::c_float(rcond_), driver_.c()};
    }

  private:
    std::optional<double> rcond_;
    detail::Optional<detail::Text> driver_;
};

class PinvOptions {
  public:
    PinvOptions &atol(const detail::Optional<Scalar> &value) {
        atol_ = value;
        return *this;
    }
    PinvOptions &rtol(const detail::Optional<Scalar> &value) {
        rtol_ = value;
        return *this;
    }
    PinvOptions &hermitian(const detail::Flag &value) {
        hermitian_ = value;
        return *this;
    }
    ct_linalg_pinv_options c_options() const {
        return {sizeof(ct_linalg_pinv_options), atol_.c(), rtol_.c(), hermitian_.c()};
    }

  private:
    detail::Optional<Scalar> atol_;
    detail::Optional<Scalar> rtol_;
    detail::Flag hermitian_ = false;
};

class MatrixRankOptions {
  public:
    MatrixRankOptions &atol(const detail::Optional<Scalar> &value) {
        atol_ = value;
        return *this;
    }
    MatrixRankOptions &rtol(const detail::Optional<Scalar> &value) {
        rtol_ = value;
        return *this;
    }
    MatrixRankOptions &hermitian(const detail::Flag &value) {
        hermitian_ = value;
        return *this;
    }
    ct_linalg_matrix_rank_options c_options() const {
        return {sizeof(ct_linalg_matrix_rank_options), atol_.c(), rtol_.c(), hermitian_.c()};
    }

  private:
    detail::Optional<Scalar> atol_;
    detail::Optional<Scalar> rtol_;
    detail::Flag hermitian_ = false;
};

class SolveExOptions {
  public:
    SolveExOptions &left(const detail::Flag &value) {
        left_ = value;
        return *this;
    }
    SolveExOptions &check_errors(const detail::Flag &value) {
        check_errors_ = value;
        return *this;
    }
    ct_linalg_solve_ex_options c_options() const {
        return {sizeof(ct_linalg_solve_ex_options), left_.c(), check_errors_.c()};
    }

  private:
    detail::Flag left_ = true;
    detail::Flag check_errors_ = false;
};

class MatrixNormOptions {
  public:
    MatrixNormOptions &ord(std::optional<double> value) {
        ord_ = value;
        return *this;
    }
    MatrixNormOptions &dim(const Ints &value) {
        dim_ = value;
        return *this;
    }
    MatrixNormOptions &keepdim(const detail::Flag &value) {
        keepdim_ = value;
        return *this;
    }
    MatrixNormOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    MatrixNormOptions &named(const detail::Optional<detail::Text> &value) {
        named_ = value;
        return *this;
    }
    ct_linalg_matrix_norm_options c_options() const {
        return {sizeof(ct_linalg_matrix_norm_options),
                detail::c_float(ord_),
                dim_.c(),
                keepdim_.c(),
                detail::c_dtype(dtype_),
                named_.c()};
    }

  private:
    std::optional<double> ord_;
    Ints dim_ = {-2, -1};
    detail::Flag keepdim_ = false;
    std::optional<Dtype> dtype_;
    detail::Optional<detail::Text> named_;
};

class NormOptions {
  public:
    NormOptions &ord(std::optional<double> value) {
        ord_ = value;
        return *this;
    }
    NormOptions &dim(const detail::Optional<Ints> &value) {
        dim_ = value;
        return *this;
    }
    NormOptions &keepdim(const detail::Flag &value) {
        keepdim_ = value;
        return *this;
    }
    NormOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    NormOptions &named(const detail::Optional<detail::Text> &value) {
        named_ = value;
        return *this;
    }
    ct_linalg_norm_options c_options() const {
        return {sizeof(ct_linalg_norm_options),
                detail::c_float(ord_),
                dim_.c(),
                keepdim_.c(),
                detail::c_dtype(dtype_),
                named_.c()};
    }

  private:
    std::optional<double> ord_;
    detail::Optional<Ints> dim_;
    detail::Flag keepdim_ = false;
    std::optional<Dtype> dtype_;
    detail::Optional<detail::Text> named_;
};

class CondOptions {
  public:
    CondOptions &p(std::optional<double> value) {
        p_ = value;
        return *this;
    }
    CondOptions &named(const detail::Optional<detail::Text> &value) {
        named_ = value;
        return *this;
    }
    ct_linalg_cond_options c_options() const {
        return {sizeof(ct_linalg_cond_options), detail::c_float(p_), named_.c()};
    }

  private:
    std::optional<double> p_;
    detail::Optional<detail::Text> named_;
};

} // namespace corten::linalg

namespace corten::nn {

class TrainOptions {
  public:
    TrainOptions &mode(const detail::Flag &value) {
        mode_ = value;
        return *this;
    }
    TrainOptions &recurse(const detail::Flag &value) {
        recurse_ = value;
        return *this;
    }
    ct_train_options c_options() const { return {sizeof(ct_train_options), mode_.c(), recurse_.c()}; }

  private:
    detail::Flag mode_ = true;
    detail::Flag recurse_ = true;
};

class ToOptions {
  public:
    ToOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    ToOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_module_to_inplace_options c_options() const {
        return {sizeof(ct_module_to_inplace_options), device_.c(), detail::c_dtype(dtype_)};
    }

  private:
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
};

class LoadStateDictOptions {
  public:
    LoadStateDictOptions &strict(const detail::Flag &value) {
        strict_ = value;
        return *this;
    }
    LoadStateDictOptions &assign(const detail::Flag &value) {
        assign_ = value;
        return *this;
    }
    ct_load_state_dict_options c_options() const {
        return {sizeof(ct_load_state_dict_options), strict_.c(), assign_.c()};
    }

  private:
    detail::Flag strict_ = true;
    detail::Flag assign_ = false;
};

class LinearOptions {
  public:
    LinearOptions &bias(const detail::Flag &value) {
        bias_ = value;
        return *this;
    }
    LinearOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    LinearOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_nn_linear_options c_options() const {
        return {sizeof(ct_nn_linear_options), bias_.c(), device_.c(), detail::c_dtype(dtype_)};
    }

  private:
    detail::Flag bias_ = true;
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
};

class EmbeddingOptions {
  public:
    EmbeddingOptions &padding_idx(std::optional<int64_t> value) {
        padding_idx_ = value;
        return *this;
    }
    EmbeddingOptions &max_norm(std::optional<double> value) {
        max_norm_ = value;
        return *this;
    }
    EmbeddingOptions &norm_type(double value) {
        norm_type_ = value;
        return *this;
    }
    EmbeddingOptions &scale_grad_by_freq(const detail::Flag &value) {
        scale_grad_by_freq_ = value;
        return *this;
    }
    EmbeddingOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    EmbeddingOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_nn_embedding_options c_options() const {
        return {sizeof(ct_nn_embedding_options), detail::c_int(padding_idx_),
                detail::c_float(max_norm_),      norm_type_,
                scale_grad_by_freq_.c(),         device_.c(),
                detail::c_dtype(dtype_)};
    }

  private:
    std::optional<int64_t> padding_idx_;
    std::optional<double> max_norm_;
    double norm_type_ = 2.0;
    detail::Flag scale_grad_by_freq_ = false;
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
};

class Conv1dOptions {
  public:
    Conv1dOptions &stride(const Ints &value) {
        stride_ = value;
        return *this;
    }
    Conv1dOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    Conv1dOptions &dilation(const Ints &value) {
        dilation_ = value;
        return *this;
    }
    Conv1dOptions &groups(int64_t value) {
        groups_ = value;
        return *this;
    }
    Conv1dOptions &bias(const detail::Flag &value) {
        bias_ = value;
        return *this;
    }
    Conv1dOptions &padding_mode(const detail::Text &value) {
        padding_mode_ = value;
        return *this;
    }
    Conv1dOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    Conv1dOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_nn_conv1d_options c_options() const {
        return {sizeof(ct_nn_conv1d_options),
                stride_.c(),
                padding_.c(),
                dilation_.c(),
                groups_,
                bias_.c(),
                padding_mode_.c(),
                device_.c(),
                detail::c_dtype(dtype_)};
    }

  private:
    Ints stride_ = 1;
    Ints padding_ = 0;
    Ints dilation_ = 1;
    int64_t groups_ = 1;
    detail::Flag bias_ = true;
    detail::Text padding_mode_ = "zeros";
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
};

class Conv2dOptions {
  public:
    Conv2dOptions &stride(const Ints &value) {
        stride_ = value;
        return *this;
    }
    Conv2dOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    Conv2dOptions &dilation(const Ints &value) {
        dilation_ = value;
        return *this;
    }
    Conv2dOptions &groups(int64_t value) {
        groups_ = value;
        return *this;
    }
    Conv2dOptions &bias(const detail::Flag &value) {
        bias_ = value;
        return *this;
    }
    Conv2dOptions &padding_mode(const detail::Text &value) {
        padding_mode_ = value;
        return *this;
    }
    Conv2dOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    Conv2dOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_nn_conv2d_options c_options() const {
        return {sizeof(ct_nn_conv2d_options),
                stride_.c(),
                padding_.c(),
                dilation_.c(),
                groups_,
                bias_.c(),
                padding_mode_.c(),
                device_.c(),
                detail::c_dtype(dtype_)};
    }

  private:
    Ints stride_ = 1;
    Ints padding_ = 0;
    Ints dilation_ = 1;
    int64_t groups_ = 1;
    detail::Flag bias_ = true;
    detail::Text padding_mode_ = "zeros";
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
};

class Conv3dOptions {
  public:
    Conv3dOptions &stride(const Ints &value) {
        stride_ = value;
        return *this;
    }
    Conv3dOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    Conv3dOptions &dilation(const Ints &value) {
        dilation_ = value;
        return *this;
    }
    Conv3dOptions &groups(int64_t value) {
        groups_ = value;
        return *this;
    }
    Conv3dOptions &bias(const detail::Flag &value) {
        bias_ = value;
        return *this;
    }
    Conv3dOptions &padding_mode(const detail::Text &value) {
        padding_mode_ = value;
        return *this;
    }
    Conv3dOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    Conv3dOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_nn_conv3d_options c_options() const {
        return {sizeof(ct_nn_conv3d_options),
                stride_.c(),
                padding_.c(),
                dilation_.c(),
                groups_,
                bias_.c(),
                padding_mode_.c(),
                device_.c(),
                detail::c_dtype(dtype_)};
    }

  private:
    Ints stride_ = 1;
    Ints padding_ = 0;
    Ints dilation_ = 1;
    int64_t groups_ = 1;
    detail::Flag bias_ = true;
    detail::Text padding_mode_ = "zeros";
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
};

class ConvTranspose1dOptions {
  public:
    ConvTranspose1dOptions &stride(const Ints &value) {
        stride_ = value;
        return *this;
    }
    ConvTranspose1dOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    ConvTranspose1dOptions &output_padding(const Ints &value) {
        output_padding_ = value;
        return *this;
    }
    ConvTranspose1dOptions &groups(int64_t value) {
        groups_ = value;
        return *this;
    }
    ConvTranspose1dOptions &bias(const detail::Flag &value) {
        bias_ = value;
        return *this;
    }
    ConvTranspose1dOptions &dilation(const Ints &value) {
        dilation_ = value;
        return *this;
    }
    ConvTranspose1dOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    ConvTranspose1dOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_nn_conv_transpose1d_options c_options() const {
        return {sizeof(ct_nn_conv_transpose1d_options),
                stride_.c(),
                padding_.c(),
                output_padding_.c(),
                groups_,
                bias_.c(),
                dilation_.c(),
                device_.c(),
                detail::c_dtype(dtype_)};
    }

  private:
    Ints stride_ = 1;
    Ints padding_ = 0;
    Ints output_padding_ = 0;
    int64_t groups_ = 1;
    detail::Flag bias_ = true;
    Ints dilation_ = 1;
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
};

class ConvTranspose2dOptions {
  public:
    ConvTranspose2dOptions &stride(const Ints &value) {
        stride_ = value;
        return *this;
    }
    ConvTranspose2dOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    ConvTranspose2dOptions &output_padding(const Ints &value) {
        output_padding_ = value;
        return *this;
    }
    ConvTranspose2dOptions &groups(int64_t value) {
        groups_ = value;
        return *this;
    }
    ConvTranspose2dOptions &bias(const detail::Flag &value) {
        bias_ = value;
        return *this;
    }
    ConvTranspose2dOptions &dilation(const Ints &value) {
        dilation_ = value;
        return *this;
    }
    ConvTranspose2dOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    ConvTranspose2dOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_nn_conv_transpose2d_options c_options() const {
        return {sizeof(ct_nn_conv_transpose2d_options),
                stride_.c(),
                padding_.c(),
                output_padding_.c(),
                groups_,
                bias_.c(),
                dilation_.c(),
                device_.c(),
                detail::c_dtype(dtype_)};
    }

  private:
    Ints stride_ = 1;
    Ints padding_ = 0;
    Ints output_padding_ = 0;
    int64_t groups_ = 1;
    detail::Flag bias_ = true;
    Ints dilation_ = 1;
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
};

class ConvTranspose3dOptions {
  public:
    ConvTranspose3dOptions &stride(const Ints &value) {
        stride_ = value;
        return *this;
    }
    ConvTranspose3dOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    ConvTranspose3dOptions &output_padding(const Ints &value) {
        output_padding_ = value;
        return *this;
    }
    ConvTranspose3dOptions &groups(int64_t value) {
        groups_ = value;
        return *this;
    }
    ConvTranspose3dOptions &bias(const detail::Flag &value) {
        bias_ = value;
        return *this;
    }
    ConvTranspose3dOptions &dilation(const Ints &value) {
        dilation_ = value;
        return *this;
    }
    ConvTranspose3dOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    ConvTranspose3dOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_nn_conv_transpose3d_options c_options() const {
        return {sizeof(ct_nn_conv_transpose3d_options),
                stride_.c(),
                padding_.c(),
                output_padding_.c(),
                groups_,
                bias_.c(),
                dilation_.c(),
                device_.c(),
                detail::c_dtype(dtype_)};
    }

  private:
    Ints stride_ = 1;
    Ints padding_ = 0;
    Ints output_padding_ = 0;
    int64_t groups_ = 1;
    detail::Flag bias_ = true;
    Ints dilation_ = 1;
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
};

class MaxPool1dOptions {
  public:
    MaxPool1dOptions &stride(const detail::Optional<Ints> &value) {
        stride_ = value;
        return *this;
    }
    MaxPool1dOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    MaxPool1dOptions &dilation(const Ints &value) {
        dilation_ = value;
        return *this;
    }
    MaxPool1dOptions &ceil_mode(const detail::Flag &value) {
        ceil_mode_ = value;
        return *this;
    }
    ct_nn_max_pool1d_options c_options() const {
        return {sizeof(ct_nn_max_pool1d_options), stride_.c(), padding_.c(), dilation_.c(), ceil_mode_.c()};
    }

  private:
    detail::Optional<Ints> stride_;
    Ints padding_ = 0;
    Ints dilation_ = 1;
    detail::Flag ceil_mode_ = false;
};

class MaxPool2dOptions {
  public:
    MaxPool2dOptions &stride(const detail::Optional<Ints> &value) {
        stride_ = value;
        return *this;
    }
    MaxPool2dOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    MaxPool2dOptions &dilation(const Ints &value) {
        dilation_ = value;
        return *this;
    }
    MaxPool2dOptions &ceil_mode(const detail::Flag &value) {
        ceil_mode_ = value;
        return *this;
    }
    ct_nn_max_pool2d_options c_options() const {
        return {sizeof(ct_nn_max_pool2d_options), stride_.c(), padding_.c(), dilation_.c(), ceil_mode_.c()};
    }

  private:
    detail::Optional<Ints> stride_;
    Ints padding_ = 0;
    Ints dilation_ = 1;
    detail::Flag ceil_mode_ = false;
};

class MaxPool3dOptions {
  public:
    MaxPool3dOptions &stride(const detail::Optional<Ints> &value) {
        stride_ = value;
        return *this;
    }
    MaxPool3dOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    MaxPool3dOptions &dilation(const Ints &value) {
        dilation_ = value;
        return *this;
    }
    MaxPool3dOptions &ceil_mode(const detail::Flag &value) {
        ceil_mode_ = value;
        return *this;
    }
    ct_nn_max_pool3d_options c_options() const {
        return {sizeof(ct_nn_max_pool3d_options), stride_.c(), padding_.c(), dilation_.c(), ceil_mode_.c()};
    }

  private:
    detail::Optional<Ints> stride_;
    Ints padding_ = 0;
    Ints dilation_ = 1;
    detail::Flag ceil_mode_ = false;
};

class AvgPool1dOptions {
  public:
    AvgPool1dOptions &stride(const detail::Optional<Ints> &value) {
        stride_ = value;
        return *this;
    }
    AvgPool1dOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    AvgPool1dOptions &ceil_mode(const detail::Flag &value) {
        ceil_mode_ = value;
        return *this;
    }
    AvgPool1dOptions &count_include_pad(const detail::Flag &value) {
        count_include_pad_ = value;
        return *this;
    }
    AvgPool1dOptions &divisor_override(std::optional<int64_t> value) {
        divisor_override_ = value;
        return *this;
    }
    ct_nn_avg_pool1d_options c_options() const {
        return {sizeof(ct_nn_avg_pool1d_options),
                stride_.c(),
                padding_.c(),
                ceil_mode_.c(),
                count_include_pad_.c(),
                detail::c_int(divisor_override_)};
    }

  private:
    detail::Optional<Ints> stride_;
    Ints padding_ = 0;
    detail::Flag ceil_mode_ = false;
    detail::Flag count_include_pad_ = true;
    std::optional<int64_t> divisor_override_;
};

class AvgPool2dOptions {
  public:
    AvgPool2dOptions &stride(const detail::Optional<Ints> &value) {
        stride_ = value;
        return *this;
    }
    AvgPool2dOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    AvgPool2dOptions &ceil_mode(const detail::Flag &value) {
        ceil_mode_ = value;
        return *this;
    }
    AvgPool2dOptions &count_include_pad(const detail::Flag &value) {
        count_include_pad_ = value;
        return *this;
    }
    AvgPool2dOptions &divisor_override(std::optional<int64_t> value) {
        divisor_override_ = value;
        return *this;
    }
    ct_nn_avg_pool2d_options c_options() const {
        return {sizeof(ct_nn_avg_pool2d_options),
                stride_.c(),
                padding_.c(),
                ceil_mode_.c(),
                count_include_pad_.c(),
                detail::c_int(divisor_override_)};
    }

  private:
    detail::Optional<Ints> stride_;
    Ints padding_ = 0;
    detail::Flag ceil_mode_ = false;
    detail::Flag count_include_pad_ = true;
    std::optional<int64_t> divisor_override_;
};

class AvgPool3dOptions {
  public:
    AvgPool3dOptions &stride(const detail::Optional<Ints> &value) {
        stride_ = value;
        return *this;
    }
    AvgPool3dOptions &padding(const Ints &value) {
        padding_ = value;
        return *this;
    }
    AvgPool3dOptions &ceil_mode(const detail::Flag &value) {
        ceil_mode_ = value;
        return *this;
    }
    AvgPool3dOptions &count_include_pad(const detail::Flag &value) {
        count_include_pad_ = value;
        return *this;
    }
    AvgPool3dOptions &divisor_override(std::optional<int64_t> value) {
        divisor_override_ = value;
        return *this;
    }
    ct_nn_avg_pool3d_options c_options() const {
        return {sizeof(ct_nn_avg_pool3d_options),
                stride_.c(),
                padding_.c(),
                ceil_mode_.c(),
                count_include_pad_.c(),
                detail::c_int(divisor_override_)};
    }

  private:
    detail::Optional<Ints> stride_;
    Ints padding_ = 0;
    detail::Flag ceil_mode_ = false;
    detail::Flag count_include_pad_ = true;
    std::optional<int64_t> divisor_override_;
};

class UpsampleOptions {
  public:
    UpsampleOptions &size(const detail::Optional<Ints> &value) {
        size_ = value;
        return *this;
    }
    UpsampleOptions &scale_factor(const detail::Optional<Floats> &value) {
        scale_factor_ = value;
        return *this;
    }
    UpsampleOptions &mode(const detail::Text &value) {
        mode_ = value;
        return *this;
    }
    UpsampleOptions &align_corners(const detail::Optional<detail::Flag> &value) {
        align_corners_ = value;
        return *this;
    }
    ct_nn_upsample_options c_options() const {
        return {sizeof(ct_nn_upsample_options), size_.c(), scale_factor_.c(), mode_.c(), align_corners_.c()};
    }

  private:
    detail::Optional<Ints> size_;
    detail::Optional<Floats> scale_factor_;
    detail::Text mode_ = "nearest";
    detail::Optional<detail::Flag> align_corners_;
};

class BatchNorm1dOptions {
  public:
    BatchNorm1dOptions &eps(double value) {
        eps_ = value;
        return *this;
    }
    BatchNorm1dOptions &momentum(std::optional<double> value) {
        momentum_ = value;
        return *this;
    }
    BatchNorm1dOptions &affine(const detail::Flag &value) {
        affine_ = value;
        return *this;
    }
    BatchNorm1dOptions &track_running_stats(const detail::Flag &value) {
        track_running_stats_ = value;
        return *this;
    }
    BatchNorm1dOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    BatchNorm1dOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_nn_batch_norm1d_options c_options() const {
        return {sizeof(ct_nn_batch_norm1d_options), eps_,        detail::c_float(momentum_), affine_.c(),
                track_running_stats_.c(),           device_.c(), detail::c_dtype(dtype_)};
    }

  private:
    double eps_ = 1e-05;
    std::optional<double> momentum_ = 0.1;
    detail::Flag affine_ = true;
    detail::Flag track_running_stats_ = true;
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
};

class BatchNorm2dOptions {
  public:
    BatchNorm2dOptions &eps(double value) {
        eps_ = value;
        return *this;
    }
    BatchNorm2dOptions &momentum(std::optional<double> value) {
        momentum_ = value;
        return *this;
    }
    BatchNorm2dOptions &affine(const detail::Flag &value) {
        affine_ = value;
        return *this;
    }
    BatchNorm2dOptions &track_running_stats(const detail::Flag &value) {
        track_running_stats_ = value;
        return *this;
    }
    BatchNorm2dOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    BatchNorm2dOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_nn_batch_norm2d_options c_options() const {
        return {sizeof(ct_nn_batch_norm2d_options), eps_,        detail::c_float(momentum_), affine_.c(),
                track_running_stats_.c(),           device_.c(), detail::c_dtype(dtype_)};
    }

  private:
    double eps_ = 1e-05;
    std::optional<double> momentum_ = 0.1;
    detail::Flag affine_ = true;
    detail::Flag track_running_stats_ = true;
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
};

class BatchNorm3dOptions {
  public:
    BatchNorm3dOptions &eps(double value) {
        eps_ = value;
        return *this;
    }
    BatchNorm3dOptions &momentum(std::optional<double> value) {
        momentum_ = value;
        return *this;
    }
    BatchNorm3dOptions &affine(const detail::Flag &value) {
        affine_ = value;
        return *this;
    }
    BatchNorm3dOptions &track_running_stats(const detail::Flag &value) {
        track_running_stats_ = value;
        return *this;
    }
    BatchNorm3dOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    BatchNorm3dOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_nn_batch_norm3d_options c_options() const {
        return {sizeof(ct_nn_batch_norm3d_options), eps_,        detail::c_float(momentum_), affine_.c(),
                track_running_stats_.c(),           device_.c(), detail::c_dtype(dtype_)};
    }

  private:
    double eps_ = 1e-05;
    std::optional<double> momentum_ = 0.1;
    detail::Flag affine_ = true;
    detail::Flag track_running_stats_ = true;
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
};

class LayerNormOptions {
  public:
    LayerNormOptions &eps(double value) {
        eps_ = value;
        return *this;
    }
    LayerNormOptions &elementwise_affine(const detail::Flag &value) {
        elementwise_affine_ = value;
        return *this;
    }
    LayerNormOptions &bias(const detail::Flag &value) {
        bias_ = value;
        return *this;
    }
    LayerNormOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    LayerNormOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_nn_layer_norm_options c_options() const {
        return {sizeof(ct_nn_layer_norm_options), eps_, elementwise_affine_.c(), bias_.c(), device_.c(),
                detail::c_dtype(dtype_)};
    }

  private:
    double eps_ = 1e-05;
    detail::Flag elementwise_affine_ = true;
    detail::Flag bias_ = true;
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
};

class GroupNormOptions {
  public:
    GroupNormOptions &eps(double value) {
        eps_ = value;
        return *this;
    }
    GroupNormOptions &affine(const detail::Flag &value) {
        affine_ = value;
        return *this;
    }
    GroupNormOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    GroupNormOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_nn_group_norm_options c_options() const {
        return {sizeof(ct_nn_group_norm_options), eps_, affine_.c(), device_.c(), detail::c_dtype(dtype_)};
    }

  private:
    double eps_ = 1e-05;
    detail::Flag affine_ = true;
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
};

class RMSNormOptions {
  public:
    RMSNormOptions &eps(std::optional<double> value) {
        eps_ = value;
        return *this;
    }
    RMSNormOptions &elementwise_affine(const detail::Flag &value) {
        elementwise_affine_ = value;
        return *this;
    }
    RMSNormOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    RMSNormOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_nn_rms_norm_options c_options() const {
        return {sizeof(ct_nn_rms_norm_options), detail::c_float(eps_), elementwise_affine_.c(), device_.c(),
                detail::c_dtype(dtype_)};
    }

  private:
    std::optional<double> eps_;
    detail::Flag elementwise_affine_ = true;
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
};

class DropoutOptions {
  public:
    DropoutOptions &p(double value) {
        p_ = value;
        return *this;
    }
    DropoutOptions &inplace(const detail::Flag &value) {
        inplace_ = value;
        return *this;
    }
    ct_nn_dropout_options c_options() const { return {sizeof(ct_nn_dropout_options), p_, inplace_.c()}; }

  private:
    double p_ = 0.5;
    detail::Flag inplace_ = false;
};

class FlattenOptions {
  public:
    FlattenOptions &start_dim(int64_t value) {
        start_dim_ = value;
        return *this;
    }
    FlattenOptions &end_dim(int64_t value) {
        end_dim_ = value;
        return *this;
    }
    ct_nn_flatten_options c_options() const { return {sizeof(ct_nn_flatten_options), start_dim_, end_dim_}; }

  private:
    int64_t start_dim_ = 1;
    int64_t end_dim_ = -1;
};

class LeakyReLUOptions {
  public:
    LeakyReLUOptions &negative_slope(double value) {
        negative_slope_ = value;
        return *this;
    }
    LeakyReLUOptions &inplace(const detail::Flag &value) {
        inplace_ = value;
        return *this;
    }
    ct_nn_leaky_relu_options c_options() const {
        return {sizeof(ct_nn_leaky_relu_options), negative_slope_, inplace_.c()};
    }

  private:
    double negative_slope_ = 0.01;
    detail::Flag inplace_ = false;
};

class ELUOptions {
  public:
    ELUOptions &alpha(double value) {
        alpha_ = value;
        return *this;
    }
    ELUOptions &inplace(const detail::Flag &value) {
        inplace_ = value;
        return *this;
    }
    ct_nn_elu_options c_options() const { return {sizeof(ct_nn_elu_options), alpha_, inplace_.c()}; }

  private:
    double alpha_ = 1.0;
    detail::Flag inplace_ = false;
};

class HardtanhOptions {
  public:
    HardtanhOptions &min_val(double value) {
        min_val_ = value;
        return *this;
    }
    HardtanhOptions &max_val(double value) {
        max_val_ = value;
        return *this;
    }
    HardtanhOptions &inplace(const detail::Flag &value) {
        inplace_ = value;
        return *this;
    }
    ct_nn_hardtanh_options c_options() const {
        return {sizeof(ct_nn_hardtanh_options), min_val_, max_val_, inplace_.c()};
    }

  private:
    double min_val_ = -1.0;
    double max_val_ = 1.0;
    detail::Flag inplace_ = false;
};

class SoftplusOptions {
  public:
    SoftplusOptions &beta(double value) {
        beta_ = value;
        return *this;
    }
    SoftplusOptions &threshold(double value) {
        threshold_ = value;
        return *this;
    }
    ct_nn_softplus_options c_options() const { return {sizeof(ct_nn_softplus_options), beta_, threshold_}; }

  private:
    double beta_ = 1.0;
    double threshold_ = 20.0;
};

class PReLUOptions {
  public:
    PReLUOptions &num_parameters(int64_t value) {
        num_parameters_ = value;
        return *this;
    }
    PReLUOptions &init(double value) {
        init_ = value;
        return *this;
    }
    PReLUOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    PReLUOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_nn_prelu_options c_options() const {
        return {sizeof(ct_nn_prelu_options), num_parameters_, init_, device_.c(), detail::c_dtype(dtype_)};
    }

  private:
    int64_t num_parameters_ = 1;
    double init_ = 0.25;
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
};

class InstanceNorm1dOptions {
  public:
    InstanceNorm1dOptions &eps(double value) {
        eps_ = value;
        return *this;
    }
    InstanceNorm1dOptions &momentum(double value) {
        momentum_ = value;
        return *this;
    }
    InstanceNorm1dOptions &affine(const detail::Flag &value) {
        affine_ = value;
        return *this;
    }
    InstanceNorm1dOptions &track_running_stats(const detail::Flag &value) {
        track_running_stats_ = value;
        return *this;
    }
    InstanceNorm1dOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    InstanceNorm1dOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_nn_instance_norm1d_options c_options() const {
        return {sizeof(ct_nn_instance_norm1d_options),
                eps_,
                momentum_,
                affine_.c(),
                track_running_stats_.c(),
                device_.c(),
                detail::c_dtype(dtype_)};
    }

  private:
    double eps_ = 1e-05;
    double momentum_ = 0.1;
    detail::Flag affine_ = false;
    detail::Flag track_running_stats_ = false;
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
};

class InstanceNorm2dOptions {
  public:
    InstanceNorm2dOptions &eps(double value) {
        eps_ = value;
        return *this;
    }
    InstanceNorm2dOptions &momentum(double value) {
        momentum_ = value;
        return *this;
    }
    InstanceNorm2dOptions &affine(const detail::Flag &value) {
        affine_ = value;
        return *this;
    }
    InstanceNorm2dOptions &track_running_stats(const detail::Flag &value) {
        track_running_stats_ = value;
        return *this;
    }
    InstanceNorm2dOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    InstanceNorm2dOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_nn_instance_norm2d_options c_options() const {
        return {sizeof(ct_nn_instance_norm2d_options),
                eps_,
                momentum_,
                affine_.c(),
                track_running_stats_.c(),
                device_.c(),
                detail::c_dtype(dtype_)};
    }

  private:
    double eps_ = 1e-05;
    double momentum_ = 0.1;
    detail::Flag affine_ = false;
    detail::Flag track_running_stats_ = false;
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
};

class InstanceNorm3dOptions {
  public:
    InstanceNorm3dOptions &eps(double value) {
        eps_ = value;
        return *this;
    }
    InstanceNorm3dOptions &momentum(double value) {
        momentum_ = value;
        return *this;
    }
    InstanceNorm3dOptions &affine(const detail::Flag &value) {
        affine_ = value;
        return *this;
    }
    InstanceNorm3dOptions &track_running_stats(const detail::Flag &value) {
        track_running_stats_ = value;
        return *this;
    }
    InstanceNorm3dOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    InstanceNorm3dOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_nn_instance_norm3d_options c_options() const {
        return {sizeof(ct_nn_instance_norm3d_options),
                eps_,
                momentum_,
                affine_.c(),
                track_running_stats_.c(),
                device_.c(),
                detail::c_dtype(dtype_)};
    }

  private:
    double eps_ = 1e-05;
    double momentum_ = 0.1;
    detail::Flag affine_ = false;
    detail::Flag track_running_stats_ = false;
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
};

class LocalResponseNormOptions {
  public:
    LocalResponseNormOptions &alpha(double value) {
        alpha_ = value;
        return *this;
    }
    LocalResponseNormOptions &beta(double value) {
        beta_ = value;
        return *this;
    }
    LocalResponseNormOptions &k(double value) {
        k_ = value;
        return *this;
    }
    ct_nn_local_response_norm_options c_options() const {
        return {sizeof(ct_nn_local_response_norm_options), alpha_, beta_, k_};
    }

  private:
    double alpha_ = 0.0001;
    double beta_ = 0.75;
    double k_ = 1.0;
};

class ForwardAttentionOptions {
  public:
    ForwardAttentionOptions &key(const detail::Maybe<ct_tensor> &value) {
        key_ = value;
        return *this;
    }
    ForwardAttentionOptions &value(const detail::Maybe<ct_tensor> &value) {
        value_ = value;
        return *this;
    }
    ForwardAttentionOptions &key_padding_mask(const detail::Maybe<ct_tensor> &value) {
        key_padding_mask_ = value;
        return *this;
    }
    ForwardAttentionOptions &need_weights(const detail::Flag &value) {
        need_weights_ = value;
        return *this;
    }
    ForwardAttentionOptions &attn_mask(const detail::Maybe<ct_tensor> &value) {
        attn_mask_ = value;
        return *this;
    }
    ForwardAttentionOptions &average_attn_weights(const detail::Flag &value) {
        average_attn_weights_ = value;
        return *this;
    }
    ForwardAttentionOptions &is_causal(const detail::Flag &value) {
        is_causal_ = value;
        return *this;
    }
    ForwardAttentionOptions &cache(const detail::Maybe<ct_dict> &value) {
        cache_ = value;
        return *this;
    }
    ct_forward_attention_options c_options() const {
        return {sizeof(ct_forward_attention_options),
                key_.handle(),
                value_.handle(),
                key_padding_mask_.handle(),
                need_weights_.c(),
                attn_mask_.handle(),
                average_attn_weights_.c(),
                is_causal_.c(),
                cache_.handle()};
    }

  private:
    detail::Maybe<ct_tensor> key_;
    detail::Maybe<ct_tensor> value_;
    detail::Maybe<ct_tensor> key_padding_mask_;
    detail::Flag need_weights_ = true;
    detail::Maybe<ct_tensor> attn_mask_;
    detail::Flag average_attn_weights_ = true;
    detail::Flag is_causal_ = false;
    detail::Maybe<ct_dict> cache_;
};

class MultiheadAttentionOptions {
  public:
    MultiheadAttentionOptions &dropout(double value) {
        dropout_ = value;
        return *this;
    }
    MultiheadAttentionOptions &bias(const detail::Flag &value) {
        bias_ = value;
        return *this;
    }
    MultiheadAttentionOptions &add_bias_kv(const detail::Flag &value) {
        add_bias_kv_ = value;
        return *this;
    }
    MultiheadAttentionOptions &add_zero_attn(const detail::Flag &value) {
        add_zero_attn_ = value;
        return *this;
    }
    MultiheadAttentionOptions &kdim(std::optional<int64_t> value) {
        kdim_ = value;
        return *this;
    }
    MultiheadAttentionOptions &vdim(std::optional<int64_t> value) {
        vdim_ = value;
        return *this;
    }
    MultiheadAttentionOptions &batch_first(const detail::Flag &value) {
        batch_first_ = value;
        return *this;
    }
    MultiheadAttentionOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    MultiheadAttentionOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    MultiheadAttentionOptions &num_kv_heads(std::optional<int64_t> value) {
        num_kv_heads_ = value;
        return *this;
    }
    MultiheadAttentionOptions &rotary_base(std::optional<double> value) {
        rotary_base_ = value;
        return *this;
    }
    ct_nn_multihead_attention_options c_options() const {
        return {sizeof(ct_nn_multihead_attention_options),
                dropout_,
                bias_.c(),
                add_bias_kv_.c(),
                add_zero_attn_.c(),
                detail::c_int(kdim_),
                detail::c_int(vdim_),
                batch_first_.c(),
                device_.c(),
                detail::c_dtype(dtype_),
                detail::c_int(num_kv_heads_),
                detail::c_float(rotary_base_)};
    }

  private:
    double dropout_ = 0.0;
    detail::Flag bias_ = true;
    detail::Flag add_bias_kv_ = false;
    detail::Flag add_zero_attn_ = false;
    std::optional<int64_t> kdim_;
    std::optional<int64_t> vdim_;
    detail::Flag batch_first_ = false;
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
    std::optional<int64_t> num_kv_heads_;
    std::optional<double> rotary_base_;
};

class ForwardEncoderOptions {
  public:
    ForwardEncoderOptions &src_mask(const detail::Maybe<ct_tensor> &value) {
        src_mask_ = value;
        return *this;
    }
    ForwardEncoderOptions &src_key_padding_mask(const detail::Maybe<ct_tensor> &value) {
        src_key_padding_mask_ = value;
        return *this;
    }
    ForwardEncoderOptions &is_causal(const detail::Flag &value) {
        is_causal_ = value;
        return *this;
    }
    ForwardEncoderOptions &cache(const detail::Maybe<ct_dict> &value) {
        cache_ = value;
        return *this;
    }
    ct_forward_encoder_options c_options() const {
        return {sizeof(ct_forward_encoder_options), src_mask_.handle(), src_key_padding_mask_.handle(),
                is_causal_.c(), cache_.handle()};
    }

  private:
    detail::Maybe<ct_tensor> src_mask_;
    detail::Maybe<ct_tensor> src_key_padding_mask_;
    detail::Flag is_causal_ = false;
    detail::Maybe<ct_dict> cache_;
};

class ForwardDecoderOptions {
  public:
    ForwardDecoderOptions &tgt_mask(const detail::Maybe<ct_tensor> &value) {
        tgt_mask_ = value;
        return *this;
    }
    ForwardDecoderOptions &memory_mask(const detail::Maybe<ct_tensor> &value) {
        memory_mask_ = value;
        return *this;
    }
    ForwardDecoderOptions &tgt_key_padding_mask(const detail::Maybe<ct_tensor> &value) {
        tgt_key_padding_mask_ = value;
        return *this;
    }
    ForwardDecoderOptions &memory_key_padding_mask(const detail::Maybe<ct_tensor> &value) {
        memory_key_padding_mask_ = value;
        return *this;
    }
    ForwardDecoderOptions &tgt_is_causal(const detail::Flag &value) {
        tgt_is_causal_ = value;
        return *this;
    }
    ForwardDecoderOptions &memory_is_causal(const detail::Flag &value) {
        memory_is_causal_ = value;
        return *this;
    }
    ForwardDecoderOptions &cache(const detail::Maybe<ct_dict> &value) {
        cache_ = value;
        return *this;
    }
    ct_forward_decoder_options c_options() const {
        return {sizeof(ct_forward_decoder_options),
                tgt_mask_.handle(),
                memory_mask_.handle(),
                tgt_key_padding_mask_.handle(),
                memory_key_padding_mask_.handle(),
                tgt_is_causal_.c(),
                memory_is_causal_.c(),
                cache_.handle()};
    }

  private:
    detail::Maybe<ct_tensor> tgt_mask_;
    detail::Maybe<ct_tensor> memory_mask_;
    detail::Maybe<ct_tensor> tgt_key_padding_mask_;
    detail::Maybe<ct_tensor> memory_key_padding_mask_;
    detail::Flag tgt_is_causal_ = false;
    detail::Flag memory_is_causal_ = false;
    detail::Maybe<ct_dict> cache_;
};

class TransformerEncoderLayerOptions {
  public:
    TransformerEncoderLayerOptions &dim_feedforward(int64_t value) {
        dim_feedforward_ = value;
        return *this;
    }
    TransformerEncoderLayerOptions &dropout(double value) {
        dropout_ = value;
        return *this;
    }
    TransformerEncoderLayerOptions &activation(const detail::Text &value) {
        activation_ = value;
        return *this;
    }
    TransformerEncoderLayerOptions &layer_norm_eps(double value) {
        layer_norm_eps_ = value;
        return *this;
    }
    TransformerEncoderLayerOptions &batch_first(const detail::Flag &value) {
        batch_first_ = value;
        return *this;
    }
    TransformerEncoderLayerOptions &norm_first(const detail::Flag &value) {
        norm_first_ = value;
        return *this;
    }
    TransformerEncoderLayerOptions &bias(const detail::Flag &value) {
        bias_ = value;
        return *this;
    }
    TransformerEncoderLayerOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    TransformerEncoderLayerOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    TransformerEncoderLayerOptions &num_kv_heads(std::optional<int64_t> value) {
        num_kv_heads_ = value;
        return *this;
    }
    TransformerEncoderLayerOptions &rotary_base(std::optional<double> value) {
        rotary_base_ = value;
        return *this;
    }
    ct_nn_transformer_encoder_layer_options c_options() const {
        return {sizeof(ct_nn_transformer_encoder_layer_options),
                dim_feedforward_,
                dropout_,
                activation_.c(),
                layer_norm_eps_,
                batch_first_.c(),
                norm_first_.c(),
                bias_.c(),
                device_.c(),
                detail::c_dtype(dtype_),
                detail::c_int(num_kv_heads_),
                detail::c_float(rotary_base_)};
    }

  private:
    int64_t dim_feedforward_ = 2048;
    double dropout_ = 0.1;
    detail::Text activation_ = "relu";
    double layer_norm_eps_ = 1e-05;
    detail::Flag batch_first_ = false;
    detail::Flag norm_first_ = false;
    detail::Flag bias_ = true;
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
    std::optional<int64_t> num_kv_heads_;
    std::optional<double> rotary_base_;
};

class TransformerDecoderLayerOptions {
  public:
    TransformerDecoderLayerOptions &dim_feedforward(int64_t value) {
        dim_feedforward_ = value;
        return *this;
    }
    TransformerDecoderLayerOptions &dropout(double value) {
        dropout_ = value;
        return *this;
    }
    TransformerDecoderLayerOptions &activation(const detail::Text &value) {
        activation_ = value;
        return *this;
    }
    TransformerDecoderLayerOptions &layer_norm_eps(double value) {
        layer_norm_eps_ = value;
        return *this;
    }
    TransformerDecoderLayerOptions &batch_first(const detail::Flag &value) {
        batch_first_ = value;
        return *this;
    }
    TransformerDecoderLayerOptions &norm_first(const detail::Flag &value) {
        norm_first_ = value;
        return *this;
    }
    TransformerDecoderLayerOptions &bias(const detail::Flag &value) {
        bias_ = value;
        return *this;
    }
    TransformerDecoderLayerOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    TransformerDecoderLayerOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    TransformerDecoderLayerOptions &num_kv_heads(std::optional<int64_t> value) {
        num_kv_heads_ = value;
        return *this;
    }
    TransformerDecoderLayerOptions &rotary_base(std::optional<double> value) {
        rotary_base_ = value;
        return *this;
    }
    ct_nn_transformer_decoder_layer_options c_options() const {
        return {sizeof(ct_nn_transformer_decoder_layer_options),
                dim_feedforward_,
                dropout_,
                activation_.c(),
                layer_norm_eps_,
                batch_first_.c(),
                norm_first_.c(),
                bias_.c(),
                device_.c(),
                detail::c_dtype(dtype_),
                detail::c_int(num_kv_heads_),
                detail::c_float(rotary_base_)};
    }

  private:
    int64_t dim_feedforward_ = 2048;
    double dropout_ = 0.1;
    detail::Text activation_ = "relu";
    double layer_norm_eps_ = 1e-05;
    detail::Flag batch_first_ = false;
    detail::Flag norm_first_ = false;
    detail::Flag bias_ = true;
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
    std::optional<int64_t> num_kv_heads_;
    std::optional<double> rotary_base_;
};

class ForwardRecurrentOptions {
  public:
    ForwardRecurrentOptions &h_0(const detail::Maybe<ct_tensor> &value) {
        h_0_ = value;
        return *this;
    }
    ForwardRecurrentOptions &c_0(const detail::Maybe<ct_tensor> &value) {
        c_0_ = value;
        return *this;
    }
    ct_forward_recurrent_options c_options() const {
        return {sizeof(ct_forward_recurrent_options), h_0_.handle(), c_0_.handle()};
    }

  private:
    detail::Maybe<ct_tensor> h_0_;
    detail::Maybe<ct_tensor> c_0_;
};

class LSTMOptions {
  public:
    LSTMOptions &num_layers(int64_t value) {
        num_layers_ = value;
        return *this;
    }
    LSTMOptions &bias(const detail::Flag &value) {
        bias_ = value;
        return *this;
    }
    LSTMOptions &batch_first(const detail::Flag &value) {
        batch_first_ = value;
        return *this;
    }
    LSTMOptions &dropout(double value) {
        dropout_ = value;
        return *this;
    }
    LSTMOptions &bidirectional(const detail::Flag &value) {
        bidirectional_ = value;
        return *this;
    }
    LSTMOptions &proj_size(int64_t value) {
        proj_size_ = value;
        return *this;
    }
    LSTMOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    LSTMOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_nn_lstm_options c_options() const {
        return {sizeof(ct_nn_lstm_options), num_layers_, bias_.c(),   batch_first_.c(),       dropout_,
                bidirectional_.c(),         proj_size_,  device_.c(), detail::c_dtype(dtype_)};
    }

  private:
    int64_t num_layers_ = 1;
    detail::Flag bias_ = true;
    detail::Flag batch_first_ = false;
    double dropout_ = 0.0;
    detail::Flag bidirectional_ = false;
    int64_t proj_size_ = 0;
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
};

class GRUOptions {
  public:
    GRUOptions &num_layers(int64_t value) {
        num_layers_ = value;
        return *this;
    }
    GRUOptions &bias(const detail::Flag &value) {
        bias_ = value;
        return *this;
    }
    GRUOptions &batch_first(const detail::Flag &value) {
        batch_first_ = value;
        return *this;
    }
    GRUOptions &dropout(double value) {
        dropout_ = value;
        return *this;
    }
    GRUOptions &bidirectional(const detail::Flag &value) {
        bidirectional_ = value;
        return *this;
    }
    GRUOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    GRUOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_nn_gru_options c_options() const {
        return {sizeof(ct_nn_gru_options),
                num_layers_,
                bias_.c(),
                batch_first_.c(),
                dropout_,
                bidirectional_.c(),
                device_.c(),
                detail::c_dtype(dtype_)};
    }

  private:
    int64_t num_layers_ = 1;
    detail::Flag bias_ = true;
    detail::Flag batch_first_ = false;
    double dropout_ = 0.0;
    detail::Flag bidirectional_ = false;
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
};

class RNNOptions {
  public:
    RNNOptions &num_layers(int64_t value) {
        num_layers_ = value;
        return *this;
    }
    RNNOptions &nonlinearity(const detail::Text &value) {
        nonlinearity_ = value;
        return *this;
    }
    RNNOptions &bias(const detail::Flag &value) {
        bias_ = value;
        return *this;
    }
    RNNOptions &batch_first(const detail::Flag &value) {
        batch_first_ = value;
        return *this;
    }
    RNNOptions &dropout(double value) {
        dropout_ = value;
        return *this;
    }
    RNNOptions &bidirectional(const detail::Flag &value) {
        bidirectional_ = value;
        return *this;
    }
    RNNOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    RNNOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_nn_rnn_options c_options() const {
        return {sizeof(ct_nn_rnn_options), num_layers_, nonlinearity_.c(),  bias_.c(),
                batch_first_.c(),          dropout_,    bidirectional_.c(), device_.c(),
                detail::c_dtype(dtype_)};
    }

  private:
    int64_t num_layers_ = 1;
    detail::Text nonlinearity_ = "tanh";
    detail::Flag bias_ = true;
    detail::Flag batch_first_ = false;
    double dropout_ = 0.0;
    detail::Flag bidirectional_ = false;
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
};

class RNNCellOptions {
  public:
    RNNCellOptions &bias(const detail::Flag &value) {
        bias_ = value;
        return *this;
    }
    RNNCellOptions &nonlinearity(const detail::Text &value) {
        nonlinearity_ = value;
        return *this;
    }
    RNNCellOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    RNNCellOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_nn_rnn_cell_options c_options() const {
        return {sizeof(ct_nn_rnn_cell_options), bias_.c(), nonlinearity_.c(), device_.c(),
                detail::c_dtype(dtype_)};
    }

  private:
    detail::Flag bias_ = true;
    detail::Text nonlinearity_ = "tanh";
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
};

class LSTMCellOptions {
  public:
    LSTMCellOptions &bias(const detail::Flag &value) {
        bias_ = value;
        return *this;
    }
    LSTMCellOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    LSTMCellOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_nn_lstm_cell_options c_options() const {
        return {sizeof(ct_nn_lstm_cell_options), bias_.c(), device_.c(), detail::c_dtype(dtype_)};
    }

  private:
    detail::Flag bias_ = true;
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
};

class GRUCellOptions {
  public:
    GRUCellOptions &bias(const detail::Flag &value) {
        bias_ = value;
        return *this;
    }
    GRUCellOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    GRUCellOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_nn_gru_cell_options c_options() const {
        return {sizeof(ct_nn_gru_cell_options), bias_.c(), device_.c(), detail::c_dtype(dtype_)};
    }

  private:
    detail::Flag bias_ = true;
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
};

} // namespace corten::nn

namespace corten::nn::init {

class TruncNormalOptions {
  public:
    TruncNormalOptions &mean(double value) {
        mean_ = value;
        return *this;
    }
    TruncNormalOptions &std(double value) {
        std_ = value;
        return *this;
    }
    TruncNormalOptions &a(double value) {
        a_ = value;
        return *this;
    }
    TruncNormalOptions &b(double value) {
        b_ = value;
        return *this;
    }
    TruncNormalOptions &generator(const detail::Maybe<ct_generator> &value) {
        generator_ = value;
        return *this;
    }
    ct_trunc_normal_inplace_options c_options() const {
        return {sizeof(ct_trunc_normal_inplace_options), mean_, std_, a_, b_, generator_.handle()};
    }

  private:
    double mean_ = 0.0;
    double std_ = 1.0;
    double a_ = -2.0;
    double b_ = 2.0;
    detail::Maybe<ct_generator> generator_;
};

class XavierUniformOptions {
  public:
    XavierUniformOptions &gain(double value) {
        gain_ = value;
        return *this;
    }
    XavierUniformOptions &generator(const detail::Maybe<ct_generator> &value) {
        generator_ = value;
        return *this;
    }
    ct_xavier_uniform_inplace_options c_options() const {
        return {sizeof(ct_xavier_uniform_inplace_options), gain_, generator_.handle()};
    }

  private:
    double gain_ = 1.0;
    detail::Maybe<ct_generator> generator_;
};

class XavierNormalOptions {
  public:
    XavierNormalOptions &gain(double value) {
        gain_ = value;
        return *this;
    }
    XavierNormalOptions &generator(const detail::Maybe<ct_generator> &value) {
        generator_ = value;
        return *this;
    }
    ct_xavier_normal_inplace_options c_options() const {
        return {sizeof(ct_xavier_normal_inplace_options), gain_, generator_.handle()};
    }

  private:
    double gain_ = 1.0;
    detail::Maybe<ct_generator> generator_;
};

class KaimingUniformOptions {
  public:
    KaimingUniformOptions &a(double value) {
        a_ = value;
        return *this;
    }
    KaimingUniformOptions &mode(const detail::Text &value) {
        mode_ = value;
        return *this;
    }
    KaimingUniformOptions &nonlinearity(const detail::Text &value) {
        nonlinearity_ = value;
        return *this;
    }
    KaimingUniformOptions &generator(const detail::Maybe<ct_generator> &value) {
        generator_ = value;
        return *this;
    }
    ct_kaiming_uniform_inplace_options c_options() const {
        return {sizeof(ct_kaiming_uniform_inplace_options), a_, mode_.c(), nonlinearity_.c(),
                generator_.handle()};
    }

  private:
    double a_ = 0.0;
    detail::Text mode_ = "fan_in";
    detail::Text nonlinearity_ = "leaky_relu";
    detail::Maybe<ct_generator> generator_;
};

class KaimingNormalOptions {
  public:
    KaimingNormalOptions &a(double value) {
        a_ = value;
        return *this;
    }
    KaimingNormalOptions &mode(const detail::Text &value) {
        mode_ = value;
        return *this;
    }
    KaimingNormalOptions &nonlinearity(const detail::Text &value) {
        nonlinearity_ = value;
        return *this;
    }
    KaimingNormalOptions &generator(const detail::Maybe<ct_generator> &value) {
        generator_ = value;
        return *this;
    }
    ct_kaiming_normal_inplace_options c_options() const {
        return {sizeof(ct_kaiming_normal_inplace_options), a_, mode_.c(), nonlinearity_.c(),
                generator_.handle()};
    }

  private:
    double a_ = 0.0;
    detail::Text mode_ = "fan_in";
    detail::Text nonlinearity_ = "leaky_relu";
    detail::Maybe<ct_generator> generator_;
};

class OrthogonalOptions {
  public:
    OrthogonalOptions &gain(double value) {
        gain_ = value;
        return *this;
    }
    OrthogonalOptions &generator(const detail::Maybe<ct_generator> &value) {
        generator_ = value;
        return *this;
    }
    ct_orthogonal_inplace_options c_options() const {
        return {sizeof(ct_orthogonal_inplace_options), gain_, generator_.handle()};
    }

  private:
    double gain_ = 1.0;
    detail::Maybe<ct_generator> generator_;
};

} // namespace corten::nn::init

namespace corten::nn::utils {

class ClipGradNormOptions {
  public:
    ClipGradNormOptions &norm_type(double value) {
        norm_type_ = value;
        return *this;
    }
    ClipGradNormOptions &error_if_nonfinite(const detail::Flag &value) {
        error_if_nonfinite_ = value;
        return *this;
    }
    ct_clip_grad_norm_inplace_options c_options() const {
        return {sizeof(ct_clip_grad_norm_inplace_options), norm_type_, error_if_nonfinite_.c()};
    }

  private:
    double norm_type_ = 2.0;
    detail::Flag error_if_nonfinite_ = false;
};

} // namespace corten::nn::utils

namespace corten::onnx {

class LoadOptions {
  public:
    LoadOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    LoadOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    ct_onnx_load_options c_options() const {
        return {sizeof(ct_onnx_load_options), device_.c(), detail::c_dtype(dtype_)};
    }

  private:
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
};

class LoadFromMemoryOptions {
  public:
    LoadFromMemoryOptions &device(const detail::Optional<detail::Text> &value) {
        device_ = value;
        return *this;
    }
    LoadFromMemoryOptions &dtype(std::optional<Dtype> value) {
        dtype_ = value;
        return *this;
    }
    LoadFromMemoryOptions &folder(const detail::Optional<detail::Text> &value) {
        folder_ = value;
        return *this;
    }
    ct_onnx_load_from_memory_options c_options() const {
        return {sizeof(ct_onnx_load_from_memory_options), device_.c(), detail::c_dtype(dtype_), folder_.c()};
    }

  private:
    detail::Optional<detail::Text> device_;
    std::optional<Dtype> dtype_;
    detail::Optional<detail::Text> folder_;
};

class ExportModuleOptions {
  public:
    ExportModuleOptions &free_batch(const detail::Optional<detail::Flag> &value) {
        free_batch_ = value;
        return *this;
    }
    ExportModuleOptions &opset(int64_t value) {
        opset_ = value;
        return *this;
    }
    ExportModuleOptions &external_data(const detail::Flag &value) {
        external_data_ = value;
        return *this;
    }
    ct_onnx_export_options c_options() const {
        return {sizeof(ct_onnx_export_options), free_batch_.c(), opset_, external_data_.c()};
    }

  private:
    detail::Optional<detail::Flag> free_batch_;
    int64_t opset_ = 20;
    detail::Flag external_data_ = false;
};

class ExportFunctionOptions {
  public:
    ExportFunctionOptions &weights(const detail::Maybe<ct_dict> &value) {
        weights_ = value;
        return *this;
    }
    ExportFunctionOptions &output_names(const detail::Maybe<ct_dict> &value) {
        output_names_ = value;
        return *this;
    }
    ExportFunctionOptions &free_batch(const detail::Optional<detail::Flag> &value) {
        free_batch_ = value;
        return *this;
    }
    ExportFunctionOptions &opset(int64_t value) {
        opset_ = value;
        return *this;
    }
    ExportFunctionOptions &external_data(const detail::Flag &value) {
        external_data_ = value;
        return *this;
    }
    ct_onnx_export_function_options c_options() const {
        return {sizeof(ct_onnx_export_function_options),
                weights_.handle(),
                output_names_.handle(),
                free_batch_.c(),
                opset_,
                external_data_.c()};
    }

  private:
    detail::Maybe<ct_dict> weights_;
    detail::Maybe<ct_dict> output_names_;
    detail::Optional<detail::Flag> free_batch_;
    int64_t opset_ = 20;
    detail::Flag external_data_ = false;
};

} // namespace corten::onnx

namespace corten::optim {

class SGDOptions {
  public:
    SGDOptions &lr(double value) {
        lr_ = value;
        return *this;
    }
    SGDOptions &momentum(double value) {
        momentum_ = value;
        return *this;
    }
    SGDOptions &dampening(double value) {
        dampening_ = value;
        return *this;
    }
    SGDOptions &weight_decay(double value) {
        weight_decay_ = value;
        return *this;
    }
    SGDOptions &nesterov(const detail::Flag &value) {
        nesterov_ = value;
        return *this;
    }
    SGDOptions &maximize(const detail::Flag &value) {
        maximize_ = value;
        return *this;
    }
    ct_optim_sgd_options c_options() const {
        return {sizeof(ct_optim_sgd_options),
                lr_,
                momentum_,
                dampening_,
                weight_decay_,
                nesterov_.c(),
                maximize_.c()};
    }

  private:
    double lr_ = 0.001;
    double momentum_ = 0.0;
    double dampening_ = 0.0;
    double weight_decay_ = 0.0;
    detail::Flag nesterov_ = false;
    detail::Flag maximize_ = false;
};

class AdamOptions {
  public:
    AdamOptions &lr(double value) {
        lr_ = value;
        return *this;
    }
    AdamOptions &betas(const Floats &value) {
        betas_ = value;
        return *this;
    }
    AdamOptions &eps(double value) {
        eps_ = value;
        return *this;
    }
    AdamOptions &weight_decay(double value) {
        weight_decay_ = value;
        return *this;
    }
    AdamOptions &amsgrad(const detail::Flag &value) {
        amsgrad_ = value;
        return *this;
    }
    AdamOptions &maximize(const detail::Flag &value) {
        maximize_ = value;
        return *this;
    }
    AdamOptions &decoupled_weight_decay(const detail::Flag &value) {
        decoupled_weight_decay_ = value;
        return *this;
    }
    ct_optim_adam_options c_options() const {
        return {
            sizeof(ct_optim_adam_options), lr_, betas_.c(), eps_, weight_decay_, amsgrad_.c(), maximize_.c(),
            decoupled_weight_decay_.c()};
    }

  private:
    double lr_ = 0.001;
    Floats betas_ = {0.9, 0.999};
    double eps_ = 1e-08;
    double weight_decay_ = 0.0;
    detail::Flag amsgrad_ = false;
    detail::Flag maximize_ = false;
    detail::Flag decoupled_weight_decay_ = false;
};

class AdamWOptions {
  public:
    AdamWOptions &lr(double value) {
        lr_ = value;
        return *this;
    }
    AdamWOptions &betas(const Floats &value) {
        betas_ = value;
        return *this;
    }
    AdamWOptions &eps(double value) {
        eps_ = value;
        return *this;
    }
    AdamWOptions &weight_decay(double value) {
        weight_decay_ = value;
        return *this;
    }
    AdamWOptions &amsgrad(const detail::Flag &value) {
        amsgrad_ = value;
        return *this;
    }
    AdamWOptions &maximize(const detail::Flag &value) {
        maximize_ = value;
        return *this;
    }
    ct_optim_adamw_options c_options() const {
        return {sizeof(ct_optim_adamw_options),
                lr_,
                betas_.c(),
                eps_,
                weight_decay_,
                amsgrad_.c(),
                maximize_.c()};
    }

  private:
    double lr_ = 0.001;
    Floats betas_ = {0.9, 0.999};
    double eps_ = 1e-08;
    double weight_decay_ = 0.01;
    detail::Flag amsgrad_ = false;
    detail::Flag maximize_ = false;
};

class RMSpropOptions {
  public:
    RMSpropOptions &lr(double value) {
        lr_ = value;
        return *this;
    }
    RMSpropOptions &alpha(double value) {
        alpha_ = value;
        return *this;
    }
    RMSpropOptions &eps(double value) {
        eps_ = value;
        return *this;
    }
    RMSpropOptions &weight_decay(double value) {
        weight_decay_ = value;
        return *this;
    }
    RMSpropOptions &momentum(double value) {
        momentum_ = value;
        return *this;
    }
    RMSpropOptions &centered(const detail::Flag &value) {
        centered_ = value;
        return *this;
    }
    RMSpropOptions &maximize(const detail::Flag &value) {
        maximize_ = value;
        return *this;
    }
    ct_optim_rmsprop_options c_options() const {
        return {sizeof(ct_optim_rmsprop_options),
                lr_,
                alpha_,
                eps_,
                weight_decay_,
                momentum_,
                centered_.c(),
                maximize_.c()};
    }

  private:
    double lr_ = 0.01;
    double alpha_ = 0.99;
    double eps_ = 1e-08;
    double weight_decay_ = 0.0;
    double momentum_ = 0.0;
    detail::Flag centered_ = false;
    detail::Flag maximize_ = false;
};

class AdagradOptions {
  public:
    AdagradOptions &lr(double value) {
        lr_ = value;
        return *this;
    }
    AdagradOptions &lr_decay(double value) {
        lr_decay_ = value;
        return *this;
    }
    AdagradOptions &weight_decay(double value) {
        weight_decay_ = value;
        return *this;
    }
    AdagradOptions &initial_accumulator_value(double value) {
        initial_accumulator_value_ = value;
        return *this;
    }
    AdagradOptions &eps(double value) {
        eps_ = value;
        return *this;
    }
    AdagradOptions &maximize(const detail::Flag &value) {
        maximize_ = value;
        return *this;
    }
    ct_optim_adagrad_options c_options() const {
        return {sizeof(ct_optim_adagrad_options), lr_,  lr_decay_,    weight_decay_,
                initial_accumulator_value_,       eps_, maximize_.c()};
    }

  private:
    double lr_ = 0.01;
    double lr_decay_ = 0.0;
    double weight_decay_ = 0.0;
    double initial_accumulator_value_ = 0.0;
    double eps_ = 1e-10;
    detail::Flag maximize_ = false;
};

class AdadeltaOptions {
  public:
    AdadeltaOptions &lr(double value) {
        lr_ = value;
        return *this;
    }
    AdadeltaOptions &rho(double value) {
        rho_ = value;
        return *this;
    }
    AdadeltaOptions &eps(double value) {
        eps_ = value;
        return *this;
    }
    AdadeltaOptions &weight_decay(double value) {
        weight_decay_ = value;
        return *this;
    }
    AdadeltaOptions &maximize(const detail::Flag &value) {
        maximize_ = value;
        return *this;
    }
    ct_optim_adadelta_options c_options() const {
        return {sizeof(ct_optim_adadelta_options), lr_, rho_, eps_, weight_decay_, maximize_.c()};
    }

  private:
    double lr_ = 1.0;
    double rho_ = 0.9;
    double eps_ = 1e-06;
    double weight_decay_ = 0.0;
    detail::Flag maximize_ = false;
};

class AdamaxOptions {
  public:
    AdamaxOptions &lr(double value) {
        lr_ = value;
        return *this;
    }
    AdamaxOptions &betas(const Floats &value) {
        betas_ = value;
        return *this;
    }
    AdamaxOptions &eps(double value) {
        eps_ = value;
        return *this;
    }
    AdamaxOptions &weight_decay(double value) {
        weight_decay_ = value;
        return *this;
    }
    AdamaxOptions &maximize(const detail::Flag &value) {
        maximize_ = value;
        return *this;
    }
    ct_optim_adamax_options c_options() const {
        return {sizeof(ct_optim_adamax_options), lr_, betas_.c(), eps_, weight_decay_, maximize_.c()};
    }

  private:
    double lr_ = 0.002;
    Floats betas_ = {0.9, 0.999};
    double eps_ = 1e-08;
    double weight_decay_ = 0.0;
    detail::Flag maximize_ = false;
};

class NAdamOptions {
  public:
    NAdamOptions &lr(double value) {
        lr_ = value;
        return *this;
    }
    NAdamOptions &betas(const Floats &value) {
        betas_ = value;
        return *this;
    }
    NAdamOptions &eps(double value) {
        eps_ = value;
        return *this;
    }
    NAdamOptions &weight_decay(double value) {
        weight_decay_ = value;
        return *this;
    }
    NAdamOptions &momentum_decay(double value) {
        momentum_decay_ = value;
        return *this;
    }
    NAdamOptions &decoupled_weight_decay(const detail::Flag &value) {
        decoupled_weight_decay_ = value;
        return *this;
    }
    NAdamOptions &maximize(const detail::Flag &value) {
        maximize_ = value;
        return *this;
    }
    ct_optim_nadam_options c_options() const {
        return {
            sizeof(ct_optim_nadam_options), lr_,          betas_.c(), eps_, weight_decay_, momentum_decay_,
            decoupled_weight_decay_.c(),    maximize_.c()};
    }

  private:
    double lr_ = 0.002;
    Floats betas_ = {0.9, 0.999};
    double eps_ = 1e-08;
    double weight_decay_ = 0.0;
    double momentum_decay_ = 0.004;
    detail::Flag decoupled_weight_decay_ = false;
    detail::Flag maximize_ = false;
};

class RAdamOptions {
  public:
    RAdamOptions &lr(double value) {
        lr_ = value;
        return *this;
    }
    RAdamOptions &betas(const Floats &value) {
        betas_ = value;
        return *this;
    }
    RAdamOptions &eps(double value) {
        eps_ = value;
        return *this;
    }
    RAdamOptions &weight_decay(double value) {
        weight_decay_ = value;
        return *this;
    }
    RAdamOptions &decoupled_weight_decay(const detail::Flag &value) {
        decoupled_weight_decay_ = value;
        return *this;
    }
    RAdamOptions &maximize(const detail::Flag &value) {
        maximize_ = value;
        return *this;
    }
    ct_optim_radam_options c_options() const {
        return {sizeof(ct_optim_radam_options), lr_,          betas_.c(), eps_, weight_decay_,
                decoupled_weight_decay_.c(),    maximize_.c()};
    }

  private:
    double lr_ = 0.001;
    Floats betas_ = {0.9, 0.999};
    double eps_ = 1e-08;
    double weight_decay_ = 0.0;
    detail::Flag decoupled_weight_decay_ = false;
    detail::Flag maximize_ = false;
};

class RpropOptions {
  public:
    RpropOptions &lr(double value) {
        lr_ = value;
        return *this;
    }
    RpropOptions &etas(const Floats &value) {
        etas_ = value;
        return *this;
    }
    RpropOptions &step_sizes(const Floats &value) {
        step_sizes_ = value;
        return *this;
    }
    RpropOptions &maximize(const detail::Flag &value) {
        maximize_ = value;
        return *this;
    }
    ct_optim_rprop_options c_options() const {
        return {sizeof(ct_optim_rprop_options), lr_, etas_.c(), step_sizes_.c(), maximize_.c()};
    }

  private:
    double lr_ = 0.01;
    Floats etas_ = {0.5, 1.2};
    Floats step_sizes_ = {1e-06, 50.0};
    detail::Flag maximize_ = false;
};

class ASGDOptions {
  public:
    ASGDOptions &lr(double value) {
        lr_ = value;
        return *this;
    }
    ASGDOptions &lambd(double value) {
        lambd_ = value;
        return *this;
    }
    ASGDOptions &alpha(double value) {
        alpha_ = value;
        return *this;
    }
    ASGDOptions &t0(double value) {
        t0_ = value;
        return *this;
    }
    ASGDOptions &weight_decay(double value) {
        weight_decay_ = value;
        return *this;
    }
    ASGDOptions &maximize(const detail::Flag &value) {
        maximize_ = value;
        return *this;
    }
    ct_optim_asgd_options c_options() const {
        return {sizeof(ct_optim_asgd_options), lr_, lambd_, alpha_, t0_, weight_decay_, maximize_.c()};
    }

  private:
    double lr_ = 0.01;
    double lambd_ = 0.0001;
    double alpha_ = 0.75;
    double t0_ = 1000000.0;
    double weight_decay_ = 0.0;
    detail::Flag maximize_ = false;
};

class AdafactorOptions {
  public:
    AdafactorOptions &lr(double value) {
        lr_ = value;
        return *this;
    }
    AdafactorOptions &beta2_decay(double value) {
        beta2_decay_ = value;
        return *this;
    }
    AdafactorOptions &eps1(std::optional<double> value) {
        eps1_ = value;
        return *this;
    }
    AdafactorOptions &eps2(double value) {
        eps2_ = value;
        return *this;
    }
    AdafactorOptions &d(double value) {
        d_ = value;
        return *this;
    }
    AdafactorOptions &weight_decay(double value) {
        weight_decay_ = value;
        return *this;
    }
    AdafactorOptions &maximize(const detail::Flag &value) {
        maximize_ = value;
        return *this;
    }
    ct_optim_adafactor_options c_options() const {
        return {sizeof(ct_optim_adafactor_options),
                lr_,
                beta2_decay_,
                detail::c_float(eps1_),
                eps2_,
                d_,
                weight_decay_,
                maximize_.c()};
    }

  private:
    double lr_ = 0.01;
    double beta2_decay_ = -0.8;
    std::optional<double> eps1_;
    double eps2_ = 0.001;
    double d_ = 1.0;
    double weight_decay_ = 0.0;
    detail::Flag maximize_ = false;
};

class MuonOptions {
  public:
    MuonOptions &lr(double value) {
        lr_ = value;
        return *this;
    }
    MuonOptions &weight_decay(double value) {
        weight_decay_ = value;
        return *this;
    }
    MuonOptions &momentum(double value) {
        momentum_ = value;
        return *this;
    }
    MuonOptions &nesterov(const detail::Flag &value) {
        nesterov_ = value;
        return *this;
    }
    MuonOptions &ns_coefficients(const Floats &value) {
        ns_coefficients_ = value;
        return *this;
    }
    MuonOptions &eps(double value) {
        eps_ = value;
        return *this;
    }
    MuonOptions &ns_steps(int64_t value) {
        ns_steps_ = value;
        return *this;
    }
    MuonOptions &adjust_lr_fn(const detail::Text &value) {
        adjust_lr_fn_ = value;
        return *this;
    }
    ct_optim_muon_options c_options() const {
        return {sizeof(ct_optim_muon_options), lr_,  weight_decay_, momentum_,        nesterov_.c(),
                ns_coefficients_.c(),          eps_, ns_steps_,     adjust_lr_fn_.c()};
    }

  private:
    double lr_ = 0.001;
    double weight_decay_ = 0.1;
    double momentum_ = 0.95;
    detail::Flag nesterov_ = true;
    Floats ns_coefficients_ = {3.4445, -4.775, 2.0315};
    double eps_ = 1e-07;
    int64_t ns_steps_ = 5;
    detail::Text adjust_lr_fn_ = "original";
};

class LbfgsStepOptions {
  public:
    LbfgsStepOptions &lr(double value) {
        lr_ = value;
        return *this;
    }
    LbfgsStepOptions &max_iter(int64_t value) {
        max_iter_ = value;
        return *this;
    }
    LbfgsStepOptions &max_eval(std::optional<int64_t> value) {
        max_eval_ = value;
        return *this;
    }
    LbfgsStepOptions &tolerance_grad(double value) {
        tolerance_grad_ = value;
        return *this;
    }
    LbfgsStepOptions &tolerance_change(double value) {
        tolerance_change_ = value;
        return *this;
    }
    LbfgsStepOptions &history_size(int64_t value) {
        history_size_ = value;
        return *this;
    }
    LbfgsStepOptions &line_search_fn(const detail::Optional<detail::Text> &value) {
        line_search_fn_ = value;
        return *this;
    }
    LbfgsStepOptions &maximize(const detail::Flag &value) {
        maximize_ = value;
        return *this;
    }
    ct_optim_lbfgs_step_options c_options() const {
        return {sizeof(ct_optim_lbfgs_step_options),
                lr_,
                max_iter_,
                detail::c_int(max_eval_),
                tolerance_grad_,
                tolerance_change_,
                history_size_,
                line_search_fn_.c(),
                maximize_.c()};
    }

  private:
    double lr_ = 1.0;
    int64_t max_iter_ = 20;
    std::optional<int64_t> max_eval_;
    double tolerance_grad_ = 1e-07;
    double tolerance_change_ = 1e-09;
    int64_t history_size_ = 100;
    detail::Optional<detail::Text> line_search_fn_;
    detail::Flag maximize_ = false;
};

class AddParamGroupOptions {
  public:
    AddParamGroupOptions &lr(std::optional<double> value) {
        lr_ = value;
        return *this;
    }
    AddParamGroupOptions &weight_decay(std::optional<double> value) {
        weight_decay_ = value;
        return *this;
    }
    ct_optim_add_param_group_options c_options() const {
        return {sizeof(ct_optim_add_param_group_options), detail::c_float(lr_),
                detail::c_float(weight_decay_)};
    }

  private:
    std::optional<double> lr_;
    std::optional<double> weight_decay_;
};

} // namespace corten::optim

namespace corten::optim::lr_scheduler {

class StepLROptions {
  public:
    StepLROptions &gamma(double value) {
        gamma_ = value;
        return *this;
    }
    StepLROptions &warmup(int64_t value) {
        warmup_ = value;
        return *this;
    }
    ct_scheduler_step_lr_options c_options() const {
        return {sizeof(ct_scheduler_step_lr_options), gamma_, warmup_};
    }

  private:
    double gamma_ = 0.1;
    int64_t warmup_ = 0;
};

class CosineAnnealingLROptions {
  public:
    CosineAnnealingLROptions &eta_min(double value) {
        eta_min_ = value;
        return *this;
    }
    CosineAnnealingLROptions &warmup(int64_t value) {
        warmup_ = value;
        return *this;
    }
    ct_scheduler_cosine_annealing_lr_options c_options() const {
        return {sizeof(ct_scheduler_cosine_annealing_lr_options), eta_min_, warmup_};
    }

  private:
    double eta_min_ = 0.0;
    int64_t warmup_ = 0;
};

class LinearLROptions {
  public:
    LinearLROptions &start_factor(double value) {
        start_factor_ = value;
        return *this;
    }
    LinearLROptions &end_factor(double value) {
        end_factor_ = value;
        return *this;
    }
    LinearLROptions &total_iters(int64_t value) {
        total_iters_ = value;
        return *this;
    }
    LinearLROptions &warmup(int64_t value) {
        warmup_ = value;
        return *this;
    }
    ct_scheduler_linear_lr_options c_options() const {
        return {sizeof(ct_scheduler_linear_lr_options), start_factor_, end_factor_, total_iters_, warmup_};
    }

  private:
    double start_factor_ = 0.3333333333333333;
    double end_factor_ = 1.0;
    int64_t total_iters_ = 5;
    int64_t warmup_ = 0;
};

class MultiStepLROptions {
  public:
    MultiStepLROptions &gamma(double value) {
        gamma_ = value;
        return *this;
    }
    MultiStepLROptions &warmup(int64_t value) {
        warmup_ = value;
        return *this;
    }
    ct_scheduler_multi_step_lr_options c_options() const {
        return {sizeof(ct_scheduler_multi_step_lr_options), gamma_, warmup_};
    }

  private:
    double gamma_ = 0.1;
    int64_t warmup_ = 0;
};

class ConstantLROptions {
  public:
    ConstantLROptions &factor(double value) {
        factor_ = value;
        return *this;
    }
    ConstantLROptions &total_iters(int64_t value) {
        total_iters_ = value;
        return *this;
    }
    ct_scheduler_constant_lr_options c_options() const {
        return {sizeof(ct_scheduler_constant_lr_options), factor_, total_iters_};
    }

  private:
    double factor_ = 0.3333333333333333;
    int64_t total_iters_ = 5;
};

class PolynomialLROptions {
  public:
    PolynomialLROptions &total_iters(int64_t value) {
        total_iters_ = value;
        return *this;
    }
    PolynomialLROptions &power(double value) {
        power_ = value;
        return *this;
    }
    PolynomialLROptions &warmup(int64_t value) {
        warmup_ = value;
        return *this;
    }
    ct_scheduler_polynomial_lr_options c_options() const {
        return {sizeof(ct_scheduler_polynomial_lr_options), total_iters_, power_, warmup_};
    }

  private:
    int64_t total_iters_ = 5;
    double power_ = 1.0;
    int64_t warmup_ = 0;
};

class CosineAnnealingWarmRestartsOptions {
  public:
    CosineAnnealingWarmRestartsOptions &T_mult(int64_t value) {
        T_mult_ = value;
        return *this;
    }
    CosineAnnealingWarmRestartsOptions &eta_min(double value) {
        eta_min_ = value;
        return *this;
    }
    CosineAnnealingWarmRestartsOptions &warmup(int64_t value) {
        warmup_ = value;
        return *this;
    }
    ct_scheduler_cosine_annealing_warm_restarts_options c_options() const {
        return {sizeof(ct_scheduler_cosine_annealing_warm_restarts_options), T_mult_, eta_min_, warmup_};
    }

  private:
    int64_t T_mult_ = 1;
    double eta_min_ = 0.0;
    int64_t warmup_ = 0;
};

class OneCycleLROptions {
  public:
    OneCycleLROptions &pct_start(double value) {
        pct_start_ = value;
        return *this;
    }
    OneCycleLROptions &div_factor(double value) {
        div_factor_ = value;
        return *this;
    }
    OneCycleLROptions &final_div_factor(double value) {
        final_div_factor_ = value;
        return *this;
    }
    ct_scheduler_one_cycle_lr_options c_options() const {
        return {sizeof(ct_scheduler_one_cycle_lr_options), pct_start_, div_factor_, final_div_factor_};
    }

  private:
    double pct_start_ = 0.3;
    double div_factor_ = 25.0;
    double final_div_factor_ = 10000.0;
};

class CyclicLROptions {
  public:
    CyclicLROptions &step_size_up(int64_t value) {
        step_size_up_ = value;
        return *this;
    }
    CyclicLROptions &step_size_down(std::optional<int64_t> value) {
        step_size_down_ = value;
        return *this;
    }
    ct_scheduler_cyclic_lr_options c_options() const {
        return {sizeof(ct_scheduler_cyclic_lr_options), step_size_up_, detail::c_int(step_size_down_)};
    }

  private:
    int64_t step_size_up_ = 2000;
    std::optional<int64_t> step_size_down_;
};

} // namespace corten::optim::lr_scheduler

namespace corten::sparse {

class CgOptions {
  public:
    CgOptions &x0(const detail::Maybe<ct_tensor> &value) {
        x0_ = value;
        return *this;
    }
    CgOptions &rtol(double value) {
        rtol_ = value;
        return *this;
    }
    CgOptions &atol(double value) {
        atol_ = value;
        return *this;
    }
    CgOptions &maxiter(std::optional<int64_t> value) {
        maxiter_ = value;
        return *this;
    }
    ct_sparse_cg_options c_options() const {
        return {sizeof(ct_sparse_cg_options), x0_.handle(), rtol_, atol_, detail::c_int(maxiter_)};
    }

  private:
    detail::Maybe<ct_tensor> x0_;
    double rtol_ = 1e-05;
    double atol_ = 0.0;
    std::optional<int64_t> maxiter_;
};

} // namespace corten::sparse

#endif
