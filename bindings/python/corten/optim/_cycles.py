"""Schedules that rise and fall, and move the momentum the other way."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from corten._native import ArgumentError
from corten.optim._schedule import LRScheduler, for_each_group
from corten.optim.optimizer import Optimizer

_Each = float | Sequence[float]


def _set_for_each_group(optimizer: Optimizer, **values: Any) -> None:
    for name, value in values.items():
        for group, item in zip(optimizer.param_groups, for_each_group(optimizer, value, name), strict=True):
            group[name] = item


def _set_momentum(group: dict[str, Any], height: float) -> None:
    """It is greatest where the rate's `height` is 0, and least where that is 1."""
    value = group["max_momentum"] + (group["base_momentum"] - group["max_momentum"]) * height
    if "betas" in group:
        group["betas"] = (value, *group["betas"][1:])
    elif "momentum" in group:
        group["momentum"] = value
    else:
        raise ArgumentError("cycle_momentum needs an optimizer with a momentum or betas")


class CyclicLR(LRScheduler):
    """Moves the rates between `base_lr` and `max_lr` in triangles, whose height `mode` or `scale_fn` may shrink."""

    def __init__(
        self,
        optimizer: Optimizer,
        base_lr: _Each,
        max_lr: _Each,
        step_size_up: int = 2000,
        step_size_down: int | None = None,
        mode: str = "triangular",
        gamma: float = 1.0,
        scale_fn: Callable[[float], float] | None = None,
        scale_mode: str = "cycle",
        cycle_momentum: bool = True,
        base_momentum: _Each = 0.8,
        max_momentum: _Each = 0.9,
        last_epoch: int = -1,
    ) -> None:
        if scale_fn is None and mode not in ("triangular", "triangular2", "exp_range"):
            raise ArgumentError(f"mode must be triangular, triangular2 or exp_range, not {mode!r}")
        self.max_lrs = for_each_group(optimizer, max_lr, "max_lr")
        self.total_size = float(step_size_up + (step_size_up if step_size_down is None else step_size_down))
        self.step_ratio = step_size_up / self.total_size
        self.mode, self.gamma, self.cycle_momentum = mode, gamma, cycle_momentum
        self._scale_fn_custom, self.scale_mode = scale_fn, scale_mode
        if last_epoch == -1:
            _set_for_each_group(optimizer, lr=base_lr, initial_lr=base_lr)
        if cycle_momentum:
            _set_for_each_group(optimizer, base_momentum=base_momentum, max_momentum=max_momentum)
        super().__init__(optimizer, last_epoch)

    def _scale(self, cycle: int) -> float:
        if self._scale_fn_custom:
            return self._scale_fn_custom(cycle + 1 if self.scale_mode == "cycle" else self.last_epoch)
        return float({"triangular2": 0.5**cycle, "exp_range": self.gamma**self.last_epoch}.get(self.mode, 1))

    def get_lr(self) -> list[float]:
        cycle, share = divmod(self.last_epoch / self.total_size, 1)
        height = share / self.step_ratio if share <= self.step_ratio else (1 - share) / (1 - self.step_ratio)
        height *= self._scale(int(cycle))
        for group in self.optimizer.param_groups if self.cycle_momentum else ():
            _set_momentum(group, height)
        return [low + (high - low) * height for low, high in zip(self.base_lrs, self.max_lrs, strict=True)]


class OneCycleLR(LRScheduler):
    """Rises from max_lr / div_factor to `max_lr`, and then falls to `final_div_factor` below where it began."""

    def __init__(
        self,
        optimizer: Optimizer,
        max_lr: _Each,
        total_steps: int | None = None,
        epochs: int | None = None,
        steps_per_epoch: int | None = None,
        pct_start: float = 0.3,
        anneal_strategy: str = "cos",
        cycle_momentum: bool = True,
        base_momentum: _Each = 0.85,
        max_momentum: _Each = 0.95,
        div_factor: float = 25.0,
        final_div_factor: float = 1e4,
        three_phase: bool = False,
        last_epoch: int = -1,
    ) -> None:
        self.total_steps = total_steps or (epochs or 0) * (steps_per_epoch or 0)
        if self.total_steps < 1:
            raise ArgumentError("OneCycleLR needs a positive total_steps, or epochs and steps_per_epoch")
        if not 0 <= pct_start <= 1 or anneal_strategy not in ("cos", "linear"):
            raise ArgumentError("pct_start must be in [0, 1], and anneal_strategy 'cos' or 'linear'")
        self.anneal_strategy, self.cycle_momentum = anneal_strategy, cycle_momentum
        # The corners of the path: a step, and the key of the rate there.
        peak = pct_start * self.total_steps - 1
        back = [(2 * peak, "initial_lr")] if three_phase else []
        self.corners = [(0, "initial_lr"), (peak, "max_lr"), *back, (self.total_steps - 1, "min_lr")]
        if last_epoch == -1:
            starts = [rate / div_factor for rate in for_each_group(optimizer, max_lr, "max_lr")]
            ends = [rate / final_div_factor for rate in starts]
            _set_for_each_group(optimizer, initial_lr=starts, max_lr=max_lr, min_lr=ends)
        if cycle_momentum:
            _set_for_each_group(optimizer, base_momentum=base_momentum, max_momentum=max_momentum)
        super().__init__(optimizer, last_epoch)

    def get_lr(self) -> list[float]:
        if self.last_epoch > self.total_steps:
            raise ArgumentError(f"this is step {self.last_epoch}, but the cycle has only {self.total_steps}")
        last = len(self.corners) - 1
        leg = next((at for at in range(1, last) if self.last_epoch <= self.corners[at][0]), last)
        (begin, source), (end, target) = self.corners[leg - 1 : leg + 1]
        share = (self.last_epoch - begin) / (end - begin) if end > begin else 1
        if self.anneal_strategy == "cos":
            share = (1 - math.cos(math.pi * share)) / 2
        for group in self.optimizer.param_groups if self.cycle_momentum else ():
            _set_momentum(group, share * (target == "max_lr") + (1 - share) * (source == "max_lr"))
        return [group[source] + (group[target] - group[source]) * share for group in self.optimizer.param_groups]
