"""Distributions over real numbers and vectors."""

import math
from typing import Any, ClassVar

from corten import _functions, linalg, special
from corten._native import Tensor
from corten._values import finfo
from corten.distributions import constraints
from corten.distributions.distribution import Distribution, Shape

_LOG_ROOT_2PI = math.log(2 * math.pi) / 2
EULER = 0.5772156649015329


def log_beta(concentration: Tensor) -> Tensor:
    """Of the last dimension."""
    return concentration.lgamma().sum(-1) - concentration.sum(-1).lgamma()


class Normal(Distribution):
    arg_constraints: ClassVar = {"loc": constraints.real, "scale": constraints.positive}
    has_rsample = True
    loc: Tensor
    scale: Tensor

    def __init__(self, loc: Any, scale: Any, validate_args: bool | None = None) -> None:
        self._take(validate_args, loc=loc, scale=scale)

    @property
    def mean(self) -> Tensor:
        return self.loc

    @property
    def mode(self) -> Tensor:
        return self.loc

    @property
    def variance(self) -> Tensor:
        return self.scale.square()

    @property
    def stddev(self) -> Tensor:
        return self.scale

    def rsample(self, sample_shape: Shape = ()) -> Tensor:
        return self.loc + self.scale * self.loc.new_empty(self._extended_shape(sample_shape)).normal_()

    def _log_prob(self, value: Tensor) -> Tensor:
        return ((value - self.loc) / self.scale).square() * -0.5 - self.scale.log() - _LOG_ROOT_2PI

    def entropy(self) -> Tensor:
        return self.scale.log() + (0.5 + _LOG_ROOT_2PI)

    def cdf(self, value: Tensor) -> Tensor:
        return special.ndtr((value - self.loc) / self.scale)

    def icdf(self, value: Tensor) -> Tensor:
        return self.loc + self.scale * special.ndtri(value)


class Uniform(Distribution):
    arg_constraints: ClassVar = {"low": constraints.real, "high": constraints.real}
    has_rsample = True

    low: Tensor
    high: Tensor

    def __init__(self, low: Any, high: Any, validate_args: bool | None = None) -> None:
        self._take(validate_args, low=low, high=high)
        self._expect(constraints.positive, self.high - self.low, "high - low")

    @property
    def support(self) -> constraints.Constraint:
        return constraints.interval(self.low, self.high)

    @property
    def mean(self) -> Tensor:
        return (self.low + self.high) / 2

    @property
    def variance(self) -> Tensor:
        return (self.high - self.low).square() / 12

    def rsample(self, sample_shape: Shape = ()) -> Tensor:
        return self.icdf(self.low.new_empty(self._extended_shape(sample_shape)).uniform_())

    def _log_prob(self, value: Tensor) -> Tensor:
        return _functions.where((value >= self.low) & (value < self.high), -self.entropy(), -math.inf)

    def entropy(self) -> Tensor:
        return (self.high - self.low).log()

    def cdf(self, value: Tensor) -> Tensor:
        return ((value - self.low) / (self.high - self.low)).clamp(0, 1)

    def icdf(self, value: Tensor) -> Tensor:
        return self.low + value * (self.high - self.low)


class Exponential(Distribution):
    arg_constraints: ClassVar = {"rate": constraints.positive}
    support = constraints.nonnegative
    has_rsample = True
    rate: Tensor

    def __init__(self, rate: Any, validate_args: bool | None = None) -> None:
        self._take(validate_args, rate=rate)

    @property
    def mean(self) -> Tensor:
        return self.rate.reciprocal()

    @property
    def variance(self) -> Tensor:
        return self.rate.pow(-2)

    def rsample(self, sample_shape: Shape = ()) -> Tensor:
        return self.rate.new_empty(self._extended_shape(sample_shape)).exponential_() / self.rate

    def _log_prob(self, value: Tensor) -> Tensor:
        return self.rate.log() - self.rate * value

    def entropy(self) -> Tensor:
        return 1 - self.rate.log()

    def cdf(self, value: Tensor) -> Tensor:
        return -(-self.rate * value).expm1()

    def icdf(self, value: Tensor) -> Tensor:
        return -(-value).log1p() / self.rate


class Laplace(Distribution):
    arg_constraints: ClassVar = {"loc": constraints.real, "scale": constraints.positive}
    has_rsample = True
    loc: Tensor
    scale: Tensor

    def __init__(self, loc: Any, scale: Any, validate_args: bool | None = None) -> None:
        self._take(validate_args, loc=loc, scale=scale)

    @property
    def mean(self) -> Tensor:
        return self.loc

    @property
    def mode(self) -> Tensor:
        return self.loc

    @property
    def variance(self) -> Tensor:
        return 2 * self.scale.square()

    def rsample(self, sample_shape: Shape = ()) -> Tensor:
        noise = self.loc.new_empty(2, *self._extended_shape(sample_shape)).exponential_()
        return self.loc + self.scale * (noise[0] - noise[1])

    def _log_prob(self, value: Tensor) -> Tensor:
        return -(2 * self.scale).log() - (value - self.loc).abs() / self.scale

    def entropy(self) -> Tensor:
        return 1 + (2 * self.scale).log()

    def cdf(self, value: Tensor) -> Tensor:
        return 0.5 - 0.5 * (value - self.loc).sign() * (-(value - self.loc).abs() / self.scale).expm1()

    def icdf(self, value: Tensor) -> Tensor:
        return self.loc - self.scale * (value - 0.5).sign() * (-2 * (value - 0.5).abs()).log1p()


class Cauchy(Distribution):
    arg_constraints: ClassVar = {"loc": constraints.real, "scale": constraints.positive}
    has_rsample = True
    loc: Tensor
    scale: Tensor

    def __init__(self, loc: Any, scale: Any, validate_args: bool | None = None) -> None:
        self._take(validate_args, loc=loc, scale=scale)

    @property
    def mode(self) -> Tensor:
        return self.loc

    def rsample(self, sample_shape: Shape = ()) -> Tensor:
        return self.loc + self.scale * self.loc.new_empty(self._extended_shape(sample_shape)).cauchy_()

    def _log_prob(self, value: Tensor) -> Tensor:
        return -(math.pi * self.scale).log() - ((value - self.loc) / self.scale).square().log1p()

    def entropy(self) -> Tensor:
        return (4 * math.pi * self.scale).log()

    def cdf(self, value: Tensor) -> Tensor:
        return ((value - self.loc) / self.scale).atan() / math.pi + 0.5

    def icdf(self, value: Tensor) -> Tensor:
        return self.loc + self.scale * (math.pi * (value - 0.5)).tan()


class Gumbel(Distribution):
    arg_constraints: ClassVar = {"loc": constraints.real, "scale": constraints.positive}
    has_rsample = True
    loc: Tensor
    scale: Tensor

    def __init__(self, loc: Any, scale: Any, validate_args: bool | None = None) -> None:
        self._take(validate_args, loc=loc, scale=scale)

    @property
    def mean(self) -> Tensor:
        return self.loc + self.scale * EULER

    @property
    def mode(self) -> Tensor:
        return self.loc

    @property
    def variance(self) -> Tensor:
        return (math.pi * self.scale).square() / 6

    def rsample(self, sample_shape: Shape = ()) -> Tensor:
        return self.loc - self.scale * self.loc.new_empty(self._extended_shape(sample_shape)).exponential_().log()

    def _log_prob(self, value: Tensor) -> Tensor:
        below = (self.loc - value) / self.scale
        return below - below.exp() - self.scale.log()

    def entropy(self) -> Tensor:
        return self.scale.log() + (1 + EULER)

    def cdf(self, value: Tensor) -> Tensor:
        return (-((self.loc - value) / self.scale).exp()).exp()


class Gamma(Distribution):
    arg_constraints: ClassVar = {"concentration": constraints.positive, "rate": constraints.positive}
    support = constraints.nonnegative
    has_rsample = True
    concentration: Tensor
    rate: Tensor

    def __init__(self, concentration: Any, rate: Any, validate_args: bool | None = None) -> None:
        self._take(validate_args, concentration=concentration, rate=rate)

    @property
    def mean(self) -> Tensor:
        return self.concentration / self.rate

    @property
    def variance(self) -> Tensor:
        return self.concentration / self.rate.square()

    def rsample(self, sample_shape: Shape = ()) -> Tensor:
        return _functions.rand_gamma(self.concentration.expand(self._extended_shape(sample_shape)), self.rate)

    def _log_prob(self, value: Tensor) -> Tensor:
        a = self.concentration
        return a.xlogy(self.rate) + (a - 1).xlogy(value) - self.rate * value - a.lgamma()

    def entropy(self) -> Tensor:
        a = self.concentration
        return a - self.rate.log() + a.lgamma() + (1 - a) * a.digamma()

    def cdf(self, value: Tensor) -> Tensor:
        return special.gammainc(self.concentration, self.rate * value)


class StudentT(Distribution):
    arg_constraints: ClassVar = {"df": constraints.positive, "loc": constraints.real, "scale": constraints.positive}
    has_rsample = True

    df: Tensor
    loc: Tensor
    scale: Tensor

    def __init__(self, df: Any, loc: Any = 0.0, scale: Any = 1.0, validate_args: bool | None = None) -> None:
        self._take(validate_args, df=df, loc=loc, scale=scale)

    def _log_normalizer(self) -> Tensor:
        return self.scale.log() + (math.pi * self.df).log() / 2 + (self.df / 2).lgamma() - ((self.df + 1) / 2).lgamma()

    @property
    def mean(self) -> Tensor:
        return self.loc.where(self.df > 1, math.nan)

    @property
    def variance(self) -> Tensor:
        return (self.scale.square() * self.df / (self.df - 2)).where(self.df > 2, math.inf).where(self.df > 1, math.nan)

    def rsample(self, sample_shape: Shape = ()) -> Tensor:
        half = self.df.expand(self._extended_shape(sample_shape)) / 2
        return self.loc + self.scale * _functions.randn_like(half) * _functions.rand_gamma(half, half).rsqrt()

    def _log_prob(self, value: Tensor) -> Tensor:
        return (self.df + 1) / -2 * (
            ((value - self.loc) / self.scale).square() / self.df
        ).log1p() - self._log_normalizer()

    def entropy(self) -> Tensor:
        half = (self.df + 1) / 2
        return self._log_normalizer() + half * (half.digamma() - (self.df / 2).digamma())


class Dirichlet(Distribution):
    arg_constraints: ClassVar = {"concentration": constraints.positive}
    support = constraints.simplex
    has_rsample = True

    def __init__(self, concentration: Tensor, validate_args: bool | None = None) -> None:
        if not concentration.ndim:
            raise ValueError("Dirichlet: concentration needs at least one dimension")
        self.concentration = concentration
        super().__init__(concentration.shape[:-1], concentration.shape[-1:], validate_args)

    @property
    def mean(self) -> Tensor:
        return self.concentration / self.concentration.sum(-1, True)

    @property
    def variance(self) -> Tensor:
        return self.mean * (1 - self.mean) / (self.concentration.sum(-1, True) + 1)

    def rsample(self, sample_shape: Shape = ()) -> Tensor:
        # Gamma(a) is Gamma(a + 1) U^(1 / a), whose logarithm does not underflow for a small `a`.
        a = self.concentration.expand(self._extended_shape(sample_shape))
        logs = _functions.rand_gamma(a + 1).log() - _functions.empty_like(a).exponential_() / a
        return logs.softmax(-1).clamp_min(finfo(a.dtype).tiny)

    def _log_prob(self, value: Tensor) -> Tensor:
        return (self.concentration - 1).xlogy(value).sum(-1) - log_beta(self.concentration)

    def entropy(self) -> Tensor:
        a = self.concentration
        return log_beta(a) - ((a - 1) * (a.digamma() - a.sum(-1, True).digamma())).sum(-1)


class Beta(Distribution):
    arg_constraints: ClassVar = {"concentration1": constraints.positive, "concentration0": constraints.positive}
    support = constraints.unit_interval
    has_rsample = True

    concentration1: Tensor
    concentration0: Tensor

    def __init__(self, concentration1: Any, concentration0: Any, validate_args: bool | None = None) -> None:
        self._take(validate_args, concentration1=concentration1, concentration0=concentration0)

    @property
    def _dirichlet(self) -> Dirichlet:
        return Dirichlet(_functions.stack([self.concentration1, self.concentration0], -1), validate_args=False)

    @property
    def mean(self) -> Tensor:
        return self._dirichlet.mean[..., 0]

    @property
    def variance(self) -> Tensor:
        return self._dirichlet.variance[..., 0]

    def rsample(self, sample_shape: Shape = ()) -> Tensor:
        return _functions.rand_beta(self.concentration1.expand(self._extended_shape(sample_shape)), self.concentration0)

    def _log_prob(self, value: Tensor) -> Tensor:
        return self._dirichlet.log_prob(_functions.stack([value, 1 - value], -1))

    def entropy(self) -> Tensor:
        return self._dirichlet.entropy()


class MultivariateNormal(Distribution):
    arg_constraints: ClassVar = {"loc": constraints.real_vector, "scale_tril": constraints.lower_cholesky}
    has_rsample = True

    def __init__(
        self,
        loc: Tensor,
        covariance_matrix: Tensor | None = None,
        precision_matrix: Tensor | None = None,
        scale_tril: Tensor | None = None,
        validate_args: bool | None = None,
    ) -> None:
        if sum(x is not None for x in (covariance_matrix, precision_matrix, scale_tril)) != 1:
            raise ValueError("MultivariateNormal takes one of covariance_matrix, precision_matrix and scale_tril")
        if precision_matrix is not None:
            covariance_matrix = linalg.inv(precision_matrix)
        factor: Any = scale_tril
        if covariance_matrix is not None:
            factor, failures = linalg.cholesky_ex(covariance_matrix)
            if failures.any():
                raise ValueError("MultivariateNormal: the matrix must be positive definite")
        self.loc = _functions.broadcast_tensors([loc, factor[..., 0]])[0]
        self.scale_tril: Tensor = factor.expand(*self.loc.shape, -1)
        super().__init__(self.loc.shape[:-1], self.loc.shape[-1:], validate_args)

    def _whitened(self, columns: Tensor) -> Tensor:
        return linalg.solve_triangular(self.scale_tril, columns, upper=False)

    def _log_normalizer(self) -> Tensor:
        return (self.scale_tril.diagonal(0, -2, -1).log() + _LOG_ROOT_2PI).sum(-1)

    @property
    def mean(self) -> Tensor:
        return self.loc

    @property
    def mode(self) -> Tensor:
        return self.loc

    @property
    def variance(self) -> Tensor:
        return self.scale_tril.square().sum(-1)

    @property
    def covariance_matrix(self) -> Tensor:
        return self.scale_tril @ self.scale_tril.mT

    @property
    def precision_matrix(self) -> Tensor:
        return self.scale_tril.cholesky_inverse()

    def rsample(self, sample_shape: Shape = ()) -> Tensor:
        return self.loc + (
            self.scale_tril @ self.loc.new_empty(*self._extended_shape(sample_shape), 1).normal_()
        ).squeeze(-1)

    def _log_prob(self, value: Tensor) -> Tensor:
        return self._whitened((value - self.loc)[..., None]).square().sum([-2, -1]) / -2 - self._log_normalizer()

    def entropy(self) -> Tensor:
        return self._log_normalizer() + self.event_shape.numel() / 2
