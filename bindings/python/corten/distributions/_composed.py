"""Distributions that are made of others."""

from collections.abc import Sequence
from typing import Any

from corten._extras import broadcast_shapes
from corten._native import Tensor
from corten._settings import no_grad
from corten.distributions import constraints
from corten.distributions._continuous import Normal
from corten.distributions._discrete import Categorical
from corten.distributions.distribution import Distribution, Shape
from corten.distributions.transforms import ExpTransform, Transform
from corten.distributions.utils import sum_last


class Independent(Distribution):
    """Takes the last dimensions of another's batch as one event."""

    def __init__(
        self, base_distribution: Distribution, reinterpreted_batch_ndims: int, validate_args: bool | None = None
    ) -> None:
        kept = len(base_distribution.batch_shape) - reinterpreted_batch_ndims
        if kept < 0:
            raise ValueError(f"Independent: the batch has fewer than {reinterpreted_batch_ndims} dimensions")
        self.base_dist = base_distribution
        self.reinterpreted_batch_ndims, self.has_rsample = reinterpreted_batch_ndims, base_distribution.has_rsample
        shape = base_distribution._extended_shape()
        super().__init__(shape[:kept], shape[kept:], validate_args)

    @property
    def mean(self) -> Tensor:
        return self.base_dist.mean

    @property
    def mode(self) -> Tensor:
        return self.base_dist.mode  # type: ignore[attr-defined,no-any-return]

    @property
    def variance(self) -> Tensor:
        return self.base_dist.variance

    @no_grad()
    def sample(self, sample_shape: Shape = ()) -> Tensor:
        return self.base_dist.sample(sample_shape)

    def rsample(self, sample_shape: Shape = ()) -> Tensor:
        return self.base_dist.rsample(sample_shape)

    def _log_prob(self, value: Tensor) -> Tensor:
        return sum_last(self.base_dist.log_prob(value), self.reinterpreted_batch_ndims)

    def entropy(self) -> Tensor:
        return sum_last(self.base_dist.entropy(), self.reinterpreted_batch_ndims)


class TransformedDistribution(Distribution):
    """Another's samples, passed through each transform in turn."""

    def __init__(
        self,
        base_distribution: Distribution,
        transforms: Transform | Sequence[Transform],
        validate_args: bool | None = None,
    ) -> None:
        self.transforms = [transforms] if isinstance(transforms, Transform) else list(transforms)
        # A transform's own tensors may widen the batch, and each new member needs samples of its own.
        shapes = [x.shape for each in self.transforms for x in vars(each).values() if isinstance(x, Tensor)]
        shape = broadcast_shapes(base_distribution._extended_shape(), *shapes)
        batch_shape = shape[: len(shape) - len(base_distribution.event_shape)]
        is_wider = batch_shape != base_distribution.batch_shape
        self.base_dist = base_distribution.expand(batch_shape) if is_wider else base_distribution
        self.has_rsample = base_distribution.has_rsample
        super().__init__(batch_shape, base_distribution.event_shape, validate_args)

    def _transformed(self, x: Tensor) -> Tensor:
        for transform in self.transforms:
            x = transform(x)
        return x

    @no_grad()
    def sample(self, sample_shape: Shape = ()) -> Tensor:
        return self._transformed(self.base_dist.sample(sample_shape))

    def rsample(self, sample_shape: Shape = ()) -> Tensor:
        return self._transformed(self.base_dist.rsample(sample_shape))

    def _log_prob(self, value: Tensor) -> Tensor:
        stretch: Any = 0
        for transform in reversed(self.transforms):
            source = transform.inv(value)
            stretch = stretch + sum_last(transform.log_abs_det_jacobian(source, value), len(self.event_shape))
            value = source
        return self.base_dist.log_prob(value).sub(stretch)


class LogNormal(TransformedDistribution):
    support = constraints.positive

    def __init__(self, loc: Any, scale: Any, validate_args: bool | None = None) -> None:
        normal = Normal(loc, scale, validate_args)
        self.loc, self.scale = normal.loc, normal.scale
        super().__init__(normal, ExpTransform(), validate_args)

    @property
    def mean(self) -> Tensor:
        return (self.loc + self.scale.square() / 2).exp()

    @property
    def variance(self) -> Tensor:
        return self.scale.square().expm1() * self.mean.square()

    def entropy(self) -> Tensor:
        return self.base_dist.entropy() + self.loc


class MixtureSameFamily(Distribution):
    """Chooses among the components that lie along the last dimension of a batch."""

    def __init__(
        self, mixture_distribution: Categorical, component_distribution: Distribution, validate_args: bool | None = None
    ) -> None:
        if mixture_distribution.logits.shape[-1:] != component_distribution.batch_shape[-1:]:
            raise ValueError("MixtureSameFamily needs one weight for each component")
        batch_shape = component_distribution.batch_shape[:-1]
        self.mixture_distribution = mixture_distribution.expand(batch_shape)
        self.component_distribution = component_distribution
        self._dim = -1 - len(component_distribution.event_shape)  # of the components, in their samples
        super().__init__(batch_shape, component_distribution.event_shape, validate_args)

    def _averaged(self, values: Tensor) -> Tensor:
        return (self.mixture_distribution.probs[(..., *[None] * len(self.event_shape))] * values).sum(self._dim)

    @property
    def mean(self) -> Tensor:
        return self._averaged(self.component_distribution.mean)

    @property
    def variance(self) -> Tensor:
        spread = (self.component_distribution.mean - self.mean.unsqueeze(self._dim)).square()
        return self._averaged(self.component_distribution.variance + spread)

    @no_grad()
    def sample(self, sample_shape: Shape = ()) -> Tensor:
        chosen = self.mixture_distribution.sample(sample_shape)[(..., *[None] * -self._dim)]
        return self.component_distribution.sample(sample_shape).take_along_dim(chosen, self._dim).squeeze(self._dim)

    def _log_prob(self, value: Tensor) -> Tensor:
        each = self.component_distribution.log_prob(value.unsqueeze(self._dim))
        return (each + self.mixture_distribution.logits).logsumexp(-1)
