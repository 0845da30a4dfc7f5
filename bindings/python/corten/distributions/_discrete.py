"""Distributions over counts and classes."""

import functools
import math
from typing import Any, ClassVar

from corten import _functions
from corten._native import Tensor
from corten._settings import no_grad
from corten._values import finfo
from corten.distributions import constraints
from corten.distributions.distribution import Distribution, Shape
from corten.distributions.utils import logits_to_probs, probs_to_logits
from corten.nn import functional


class _ByChance(Distribution):
    """It is given `probs` or `logits`, and finds the other when asked."""

    arg_constraints: ClassVar = {"probs": constraints.unit_interval, "logits": constraints.real}
    _is_binary = True

    def _one_of(self, probs: Any, logits: Any) -> dict[str, Any]:
        if (probs is None) == (logits is None):
            raise ValueError(f"{type(self).__name__} takes either probs or logits")
        return {"probs": probs} if logits is None else {"logits": logits}

    @functools.cached_property
    def probs(self) -> Tensor:
        return logits_to_probs(self.logits, self._is_binary)

    @functools.cached_property
    def logits(self) -> Tensor:
        return probs_to_logits(self.probs, self._is_binary)


class _OverClasses(_ByChance):
    _is_binary = False

    def _take_classes(
        self, probs: Tensor | None, logits: Tensor | None, is_vector: bool, validate_args: bool | None
    ) -> None:
        ((name, given),) = self._one_of(probs, logits).items()
        if not given.ndim:
            raise ValueError(f"{type(self).__name__}: {name} needs at least one dimension")
        setattr(self, name, given / given.sum(-1, True) if logits is None else given.log_softmax(-1))
        Distribution.__init__(self, given.shape[:-1], given.shape[-1:] if is_vector else (), validate_args)

    @no_grad()
    def _draw(self, sample_shape: Shape) -> Tensor:
        rows = self.probs.reshape(-1, self.probs.shape[-1])
        return rows.multinomial(math.prod(sample_shape), True).T.reshape((*sample_shape, *self.batch_shape))

    def _finite_logits(self) -> Tensor:
        """So that a class that is masked out adds 0, not NaN."""
        return self.logits.clamp_min(finfo(self.logits.dtype).min)

    def _entropy(self) -> Tensor:
        return -(self.probs * self._finite_logits()).sum(-1)


class Bernoulli(_ByChance):
    support = constraints.boolean

    def __init__(self, probs: Any = None, logits: Any = None, validate_args: bool | None = None) -> None:
        self._take(validate_args, **self._one_of(probs, logits))

    @property
    def mean(self) -> Tensor:
        return self.probs

    @property
    def mode(self) -> Tensor:
        return (self.probs > 0.5).to(self.probs.dtype)

    @property
    def variance(self) -> Tensor:
        return self.probs * (1 - self.probs)

    @no_grad()
    def sample(self, sample_shape: Shape = ()) -> Tensor:
        return self.probs.expand(self._extended_shape(sample_shape)).bernoulli()

    def _log_prob(self, value: Tensor) -> Tensor:
        logits, value = _functions.broadcast_tensors([self.logits, value.to(self.logits.dtype)])
        return -functional.binary_cross_entropy_with_logits(logits, value, reduction="none")

    def entropy(self) -> Tensor:
        return -self._log_prob(self.probs)


class Binomial(_ByChance):
    total_count: Tensor

    def __init__(
        self, total_count: Any = 1, probs: Any = None, logits: Any = None, validate_args: bool | None = None
    ) -> None:
        self._take(validate_args, **self._one_of(probs, logits), total_count=total_count)
        self._expect(constraints.nonnegative_integer, self.total_count, "total_count")
        self.total_count = self.total_count.to(self.probs.dtype)

    @property
    def support(self) -> constraints.Constraint:
        return constraints.integer_interval(0, self.total_count)

    @property
    def mean(self) -> Tensor:
        return self.total_count * self.probs

    @property
    def variance(self) -> Tensor:
        return self.mean * (1 - self.probs)

    @no_grad()
    def sample(self, sample_shape: Shape = ()) -> Tensor:
        shape = self._extended_shape(sample_shape)
        return _functions.binomial(self.total_count.expand(shape), self.probs.expand(shape))

    def _log_prob(self, value: Tensor) -> Tensor:
        misses = self.total_count - value
        ways = (self.total_count + 1).lgamma() - (value + 1).lgamma() - (misses + 1).lgamma()
        return ways + value * functional.logsigmoid(self.logits) + misses * functional.logsigmoid(-self.logits)


class Poisson(Distribution):
    arg_constraints: ClassVar = {"rate": constraints.nonnegative}
    support = constraints.nonnegative_integer
    rate: Tensor

    def __init__(self, rate: Any, validate_args: bool | None = None) -> None:
        self._take(validate_args, rate=rate)

    @property
    def mean(self) -> Tensor:
        return self.rate

    @property
    def variance(self) -> Tensor:
        return self.rate

    @no_grad()
    def sample(self, sample_shape: Shape = ()) -> Tensor:
        return _functions.poisson(self.rate.expand(self._extended_shape(sample_shape)))

    def _log_prob(self, value: Tensor) -> Tensor:
        return value.xlogy(self.rate) - self.rate - (value + 1).lgamma()


class Categorical(_OverClasses):
    def __init__(
        self, probs: Tensor | None = None, logits: Tensor | None = None, validate_args: bool | None = None
    ) -> None:
        self._take_classes(probs, logits, False, validate_args)

    @property
    def support(self) -> constraints.Constraint:
        return constraints.integer_interval(0, self.logits.shape[-1] - 1)

    @property
    def mode(self) -> Tensor:
        return self.probs.argmax(-1)

    @no_grad()
    def sample(self, sample_shape: Shape = ()) -> Tensor:
        return self._draw(sample_shape)

    def _log_prob(self, value: Tensor) -> Tensor:
        classes, logits = _functions.broadcast_tensors([value.long()[..., None], self.logits])
        return logits.gather(-1, classes[..., :1]).squeeze(-1)

    def entropy(self) -> Tensor:
        return self._entropy()


class OneHotCategorical(_OverClasses):
    support = constraints.one_hot

    def __init__(
        self, probs: Tensor | None = None, logits: Tensor | None = None, validate_args: bool | None = None
    ) -> None:
        self._take_classes(probs, logits, True, validate_args)

    @property
    def mean(self) -> Tensor:
        return self.probs

    @property
    def mode(self) -> Tensor:
        return functional.one_hot(self.probs.argmax(-1), self.event_shape[0]).to(self.probs.dtype)

    @property
    def variance(self) -> Tensor:
        return self.probs * (1 - self.probs)

    @no_grad()
    def sample(self, sample_shape: Shape = ()) -> Tensor:
        return functional.one_hot(self._draw(sample_shape), self.event_shape[0]).to(self.probs.dtype)

    def _log_prob(self, value: Tensor) -> Tensor:
        return self.logits.where(value != 0, 0).sum(-1)

    def entropy(self) -> Tensor:
        return self._entropy()


class Multinomial(_OverClasses):
    support = constraints.nonnegative

    def __init__(
        self,
        total_count: int = 1,
        probs: Tensor | None = None,
        logits: Tensor | None = None,
        validate_args: bool | None = None,
    ) -> None:
        self.total_count = total_count
        self._take_classes(probs, logits, True, validate_args)

    @property
    def mean(self) -> Tensor:
        return self.total_count * self.probs

    @property
    def variance(self) -> Tensor:
        return self.mean * (1 - self.probs)

    @no_grad()
    def sample(self, sample_shape: Shape = ()) -> Tensor:
        classes = self._draw((self.total_count, *sample_shape)).movedim(0, -1)
        return self.probs.new_zeros(self._extended_shape(sample_shape)).scatter_add(
            -1, classes, self.probs.new_ones(classes.shape)
        )

    def _log_prob(self, value: Tensor) -> Tensor:
        ways = (value.sum(-1) + 1).lgamma() - (value + 1).lgamma().sum(-1)
        return ways + (self.logits.where(value != 0, 0) * value).sum(-1)
