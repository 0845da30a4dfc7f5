"""Schedules that follow a curve or a function. `warmup` is a number of steps that rise to the curve's start."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from corten._native import ArgumentError
from corten.optim._schedule import LRScheduler, for_each_group
from corten.optim.optimizer import Optimizer


def _expect_at_least(least: float, **values: float) -> None:
    for name, value in values.items():
        if not least <= value < math.inf:
            raise ArgumentError(f"`{name}` must be finite and at least {least}, but is {value}")


class _Curve(LRScheduler):
    """rate = eta_min + (initial rate - eta_min) * curve(step), as in the C library.

    A step multiplies the current rate by the curve's change, so schedules combine and a rate set by hand lasts.
    """

    eta_min = 0.0

    def __init__(self, optimizer: Optimizer, last_epoch: int, warmup: int) -> None:
        _expect_at_least(0, warmup=warmup)
        self.warmup = warmup
        super().__init__(optimizer, last_epoch)

    def _curve(self, step: float) -> float:
        raise NotImplementedError

    def _change(self, step: int) -> float | None:
        """From the step before. None where the curve was 0."""
        before = self._curve(step - 1)
        return self._curve(step) / before if before > 0 else None

    def _height(self, epoch: float) -> float:
        if epoch >= self.warmup:
            return self._curve(epoch - self.warmup)
        return self._curve(0) * (epoch + 1) / (self.warmup + 1)

    def _scaled(self, rates: list[float], factor: float) -> list[float]:
        floor = self.eta_min if self.last_epoch > self.warmup or not self.warmup else 0
        return [floor + (rate - floor) * factor for rate in rates]

    def _get_closed_form_lr(self) -> list[float]:
        return self._scaled(self.base_lrs, self._height(self.last_epoch))

    def get_lr(self) -> list[float]:
        epoch = self.last_epoch
        if epoch == 0:
            return self._scaled(self._rates(), self._height(0))
        change = self._change(epoch - self.warmup) if epoch > self.warmup else (epoch + 1) / epoch
        if change is None or self._step_count == 1:  # the second when resuming at last_epoch
            return self._get_closed_form_lr()
        return self._scaled(self._rates(), change)


class StepLR(_Curve):
    """Multiplies the rates by `gamma` every `step_size` steps."""

    def __init__(
        self, optimizer: Optimizer, step_size: int, gamma: float = 0.1, last_epoch: int = -1, *, warmup: int = 0
    ) -> None:
        _expect_at_least(1, step_size=step_size)
        _expect_at_least(0, gamma=gamma)
        self.step_size, self.gamma = step_size, gamma
        super().__init__(optimizer, last_epoch, warmup)

    def _curve(self, step: float) -> float:
        return float(self.gamma ** (step // self.step_size))

    def _change(self, step: int) -> float:
        return 1 if step % self.step_size else self.gamma


class MultiStepLR(_Curve):
    """Multiplies the rates by `gamma` at each milestone."""

    def __init__(
        self,
        optimizer: Optimizer,
        milestones: Iterable[int],
        gamma: float = 0.1,
        last_epoch: int = -1,
        *,
        warmup: int = 0,
    ) -> None:
        _expect_at_least(0, gamma=gamma)
        self.milestones, self.gamma = Counter(milestones), gamma
        super().__init__(optimizer, last_epoch, warmup)

    def _curve(self, step: float) -> float:
        return self.gamma ** sum(count for milestone, count in self.milestones.items() if milestone <= step)

    def _change(self, step: int) -> float:
        return self.gamma ** self.milestones.get(step, 0)


class ExponentialLR(_Curve):
    """Multiplies the rates by `gamma` at each step."""

    def __init__(self, optimizer: Optimizer, gamma: float, last_epoch: int = -1, *, warmup: int = 0) -> None:
        _expect_at_least(0, gamma=gamma)
        self.gamma = gamma
        super().__init__(optimizer, last_epoch, warmup)

    def _curve(self, step: float) -> float:
        return float(self.gamma**step)

    def _change(self, step: int) -> float:
        return self.gamma


class ConstantLR(_Curve):
    """Multiplies the rates by `factor` for the first `total_iters` steps."""

    def __init__(
        self,
        optimizer: Optimizer,
        factor: float = 1 / 3,
        total_iters: int = 5,
        last_epoch: int = -1,
        *,
        warmup: int = 0,
    ) -> None:
        _expect_at_least(0, factor=factor)
        self.factor, self.total_iters = factor, total_iters
        super().__init__(optimizer, last_epoch, warmup)

    def _curve(self, step: float) -> float:
        return self.factor if step < self.total_iters else 1


class LinearLR(_Curve):
    """Multiplies the rates by a factor that moves in a line for `total_iters` steps."""

    def __init__(
        self,
        optimizer: Optimizer,
        start_factor: float = 1 / 3,
        end_factor: float = 1.0,
        total_iters: int = 5,
        last_epoch: int = -1,
        *,
        warmup: int = 0,
    ) -> None:
        _expect_at_least(0, start_factor=start_factor, end_factor=end_factor, total_iters=total_iters)
        self.start_factor, self.end_factor, self.total_iters = start_factor, end_factor, total_iters
        super().__init__(optimizer, last_epoch, warmup)

    def _curve(self, step: float) -> float:
        share = min(step / self.total_iters, 1) if self.total_iters else 1
        return self.start_factor + (self.end_factor - self.start_factor) * share


class PolynomialLR(_Curve):
    """Falls to 0 in `total_iters` steps."""

    def __init__(
        self, optimizer: Optimizer, total_iters: int = 5, power: float = 1.0, last_epoch: int = -1, *, warmup: int = 0
    ) -> None:
        _expect_at_least(1, total_iters=total_iters)
        self.total_iters, self.power = total_iters, power
        super().__init__(optimizer, last_epoch, warmup)

    def _curve(self, step: float) -> float:
        return float((1 - min(step / self.total_iters, 1)) ** self.power)


class CosineAnnealingLR(_Curve):
    """Falls to `eta_min` in `T_max` steps, along half a cosine."""

    def __init__(
        self, optimizer: Optimizer, T_max: int, eta_min: float = 0.0, last_epoch: int = -1, *, warmup: int = 0
    ) -> None:
        _expect_at_least(1, T_max=T_max)
        _expect_at_least(0, eta_min=eta_min)
        self.T_max, self.eta_min = T_max, eta_min
        super().__init__(optimizer, last_epoch, warmup)

    def _curve(self, step: float) -> float:
        return (1 + math.cos(math.pi * step / self.T_max)) / 2


class CosineAnnealingWarmRestarts(LRScheduler):
    """Half cosines, the first of `T_0` steps and each `T_mult` times the last. `step` takes fractions of epochs."""

    def __init__(
        self, optimizer: Optimizer, T_0: int, T_mult: int = 1, eta_min: float = 0.0, last_epoch: int = -1
    ) -> None:
        _expect_at_least(1, T_0=T_0, T_mult=T_mult)
        self.T_0, self.T_mult, self.eta_min = T_0, T_mult, eta_min
        super().__init__(optimizer, last_epoch)

    def get_lr(self) -> list[float]:
        self.T_i = self.T_0
        self.T_cur = self.last_epoch % self.T_0 if self.T_mult == 1 else self.last_epoch
        while self.T_cur >= self.T_i:
            self.T_cur, self.T_i = self.T_cur - self.T_i, self.T_i * self.T_mult
        height = (1 + math.cos(math.pi * self.T_cur / self.T_i)) / 2
        return [self.eta_min + (rate - self.eta_min) * height for rate in self.base_lrs]


class _ByFunction(LRScheduler):
    def __init__(self, optimizer: Optimizer, lr_lambda: Any, last_epoch: int = -1) -> None:
        self.lr_lambdas = for_each_group(optimizer, lr_lambda, "lr_lambda")
        super().__init__(optimizer, last_epoch)

    def _times(self, rates: list[float]) -> list[float]:
        return [rate * factor(self.last_epoch) for rate, factor in zip(rates, self.lr_lambdas, strict=False)]

    def state_dict(self) -> dict[str, Any]:
        """Of a function that is an object, it holds the attributes."""
        attributes = [None if hasattr(f, "__name__") else dict(getattr(f, "__dict__", {})) for f in self.lr_lambdas]
        return super().state_dict() | {"lr_lambdas": attributes}

    def load_state_dict(self, state_dict: Mapping[str, Any]) -> None:
        own = dict(state_dict)
        for function, attributes in zip(self.lr_lambdas, own.pop("lr_lambdas", []), strict=False):
            if attributes:
                vars(function).update(attributes)
        super().load_state_dict(own)


class LambdaLR(_ByFunction):
    """Multiplies the initial rates by a function of the epoch: one for all the groups, or one for each."""

    def get_lr(self) -> list[float]:
        return self._times(self.base_lrs)


class MultiplicativeLR(_ByFunction):
    """Multiplies the current rates by a function of the epoch."""

    def get_lr(self) -> list[float]:
        return self._times(self._rates()) if self.last_epoch > 0 and self._step_count > 1 else self._rates()
