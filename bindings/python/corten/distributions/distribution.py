"""The base of the distributions. A sample has the shape sample_shape + batch_shape + event_shape."""

import copy
from collections.abc import Sequence
from typing import Any, ClassVar, Self

from corten._native import Tensor
from corten._settings import no_grad
from corten._values import Size
from corten.distributions import constraints
from corten.distributions.utils import broadcast_all

__all__ = ["Distribution"]

Shape = Sequence[int]


class Distribution:
    has_rsample = False
    arg_constraints: ClassVar[dict[str, constraints.Constraint]] = {}
    support: Any = constraints.real
    _validate_args = True

    @staticmethod
    def set_default_validate_args(value: bool) -> None:
        Distribution._validate_args = value

    def __init__(self, batch_shape: Shape = (), event_shape: Shape = (), validate_args: bool | None = None) -> None:
        self.batch_shape, self.event_shape = Size(batch_shape), Size(event_shape)
        if validate_args is not None:
            self._validate_args = validate_args
        for name, constraint in self.arg_constraints.items():
            if name in vars(self):
                self._expect(constraint, vars(self)[name], name)

    def _take(self, validate_args: bool | None, **parameters: Any) -> None:
        """Starts a distribution of single numbers, whose parameters broadcast together."""
        values = broadcast_all(*parameters.values())
        vars(self).update(zip(parameters, values, strict=True))
        Distribution.__init__(self, values[0].shape, (), validate_args)

    def _expect(self, constraint: constraints.Constraint, value: Any, name: str) -> None:
        if self._validate_args and not value.is_meta and not _everywhere(constraint.check(value)):
            raise ValueError(f"{type(self).__name__}: {name} must be {constraint}")

    def _validate_sample(self, value: Tensor) -> None:
        if not isinstance(value, Tensor):
            raise ValueError(f"{type(self).__name__}: the value must be a tensor, not {type(value).__name__}")
        self._expect(self.support, value, "the value")

    def _extended_shape(self, sample_shape: Shape = ()) -> Size:
        return Size((*sample_shape, *self.batch_shape, *self.event_shape))

    def expand(self, batch_shape: Shape) -> Self:
        def expanded(x: Any) -> Any:
            if isinstance(x, Distribution):
                return x.expand((*batch_shape, *x.batch_shape[len(self.batch_shape) :]))
            return x.expand((*batch_shape, *x.shape[len(self.batch_shape) :])) if isinstance(x, Tensor) else x

        twin = copy.copy(self)
        vars(twin).update({name: expanded(x) for name, x in vars(self).items()}, batch_shape=Size(batch_shape))
        return twin

    def sample(self, sample_shape: Shape = ()) -> Tensor:
        with no_grad():
            return self.rsample(sample_shape)

    def rsample(self, sample_shape: Shape = ()) -> Tensor:
        """A sample that has gradients with respect to the parameters."""
        raise NotImplementedError(f"{type(self).__name__} has no rsample")

    def log_prob(self, value: Tensor) -> Tensor:
        self._validate_sample(value)
        return self._log_prob(value)

    def _log_prob(self, value: Tensor) -> Tensor:
        raise NotImplementedError(f"{type(self).__name__} has no log_prob")

    def entropy(self) -> Tensor:
        raise NotImplementedError(f"{type(self).__name__} has no entropy")

    def perplexity(self) -> Tensor:
        return self.entropy().exp()

    @property
    def mean(self) -> Tensor:
        raise NotImplementedError(f"{type(self).__name__} has no mean")

    @property
    def variance(self) -> Tensor:
        raise NotImplementedError(f"{type(self).__name__} has no variance")

    @property
    def stddev(self) -> Any:
        return self.variance.sqrt()

    def __repr__(self) -> str:
        shown = [
            f"{name}: {x if x.numel() == 1 else x.shape}"
            for name, x in vars(self).items()
            if name in self.arg_constraints
        ]
        return f"{type(self).__name__}({', '.join(shown)})"


def _everywhere(holds: Any) -> bool:
    while hasattr(holds, "batch"):  # inside vmap
        holds = holds.batch
    return bool(holds.all())
