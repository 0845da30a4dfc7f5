"""The base of the schedules, those that are made of others, and the one that follows a measure."""

import bisect
import copy
import math
from collections.abc import Mapping, Sequence
from typing import Any

from corten._native import ArgumentError, Tensor
from corten.optim.optimizer import Optimizer


def for_each_group(optimizer: Optimizer, value: Any, name: str) -> list[Any]:
    """`value` is one for all the groups, or a list with one for each."""
    count = len(optimizer.param_groups)
    if not isinstance(value, list | tuple):
        return [value] * count
    if len(value) != count:
        raise ArgumentError(f"{name} has {len(value)} values, for {count} groups")
    return list(value)


class LRScheduler:
    """For a schedule of your own, subclass it and write get_lr, from `last_epoch` and `base_lrs`."""

    def __init__(self, optimizer: Optimizer, last_epoch: int = -1) -> None:
        if not hasattr(optimizer, "param_groups"):
            raise TypeError(f"{type(optimizer).__name__} is not an Optimizer")
        if last_epoch != -1 and any("initial_lr" not in group for group in optimizer.param_groups):
            raise KeyError("to resume at last_epoch, each group needs its initial_lr; load the optimiser's state first")
        self.optimizer = optimizer
        self.base_lrs = [group.setdefault("initial_lr", float(group["lr"])) for group in optimizer.param_groups]
        self.last_epoch: Any = last_epoch
        self._start()

    def _start(self) -> None:
        self._step_count = 0
        self.step()

    def get_lr(self) -> list[float]:
        raise NotImplementedError(f"{type(self).__name__} has no get_lr method")

    def _get_closed_form_lr(self) -> list[float]:
        """The rates at `last_epoch`, whatever they were before."""
        return self.get_lr()

    def step(self, epoch: Any = None) -> None:
        self._step_count += 1
        self.last_epoch = self.last_epoch + 1 if epoch is None else epoch
        self._set_rates(self.get_lr() if epoch is None else self._get_closed_form_lr())

    def _rates(self) -> list[float]:
        return [float(group["lr"]) for group in self.optimizer.param_groups]

    def _set_rates(self, rates: Sequence[float]) -> None:
        # A group that was added after the schedule was made may have no rate here, and keeps its own.
        for group, rate in zip(self.optimizer.param_groups, rates, strict=False):
            if isinstance(group["lr"], Tensor):
                group["lr"].fill_(rate)
            else:
                group["lr"] = rate
        self._last_lr = self._rates()

    def get_last_lr(self) -> list[float]:
        return self._last_lr

    def state_dict(self) -> dict[str, Any]:
        """Every attribute but the optimiser and functions."""
        return {
            name: copy.copy(value) for name, value in vars(self).items() if name != "optimizer" and not callable(value)
        }

    def load_state_dict(self, state_dict: Mapping[str, Any]) -> None:
        """Also sets the rates, so that it does not matter whether the optimiser's state is loaded first."""
        vars(self).update(copy.deepcopy(dict(state_dict)))
        if isinstance(self.last_epoch, Tensor):  # from a C schedule
            self.last_epoch = self.last_epoch.item()
        if "base_lrs" not in state_dict and hasattr(self, "base_lrs"):
            self.base_lrs = [group["initial_lr"] for group in self.optimizer.param_groups]
        self._set_rates(state_dict.get("_last_lr", []))


class _Combination(LRScheduler):
    def __init__(self, optimizer: Optimizer, schedulers: Sequence[LRScheduler]) -> None:
        for scheduler in schedulers:
            if isinstance(scheduler, ReduceLROnPlateau):
                raise ArgumentError("ReduceLROnPlateau needs a measure at each step, so it cannot be combined")
            if scheduler.optimizer is not optimizer:
                raise ArgumentError("the schedulers must all belong to one optimizer")
        self.optimizer, self._schedulers, self.last_epoch = optimizer, list(schedulers), 0
        self._last_lr = self._rates()

    def state_dict(self) -> dict[str, Any]:
        return super().state_dict() | {"_schedulers": [scheduler.state_dict() for scheduler in self._schedulers]}

    def load_state_dict(self, state_dict: Mapping[str, Any]) -> None:
        own = dict(state_dict)
        for scheduler, state in zip(self._schedulers, own.pop("_schedulers", []), strict=False):
            scheduler.load_state_dict(state)
        super().load_state_dict(own)


class SequentialLR(_Combination):
    """Follows each schedule in turn, and begins the next from the initial rates at each milestone."""

    def __init__(
        self, optimizer: Optimizer, schedulers: Sequence[LRScheduler], milestones: Sequence[int], last_epoch: int = -1
    ) -> None:
        if len(schedulers) != len(milestones) + 1:
            raise ArgumentError(
                f"{len(schedulers)} schedulers need {len(schedulers) - 1} milestones, not {len(milestones)}"
            )
        super().__init__(optimizer, schedulers)
        self._milestones = list(milestones)
        self.step(last_epoch + 1)

    def step(self, epoch: Any = None) -> None:
        self.last_epoch = self.last_epoch + 1 if epoch is None else epoch
        turn = bisect.bisect_right(self._milestones, self.last_epoch)
        current, within = self._schedulers[turn], self.last_epoch - [0, *self._milestones][turn]
        if within == 0 or epoch is not None:
            self._set_rates([group["initial_lr"] for group in self.optimizer.param_groups])
            current.step(within)
        else:
            current.last_epoch = within - 1  # a loaded state may have held only this schedule's own count
            current.step()
        self._last_lr = self._rates()


class ChainedScheduler(_Combination):
    """Applies all the schedules at each step."""

    def __init__(self, schedulers: Sequence[LRScheduler], optimizer: Optimizer | None = None) -> None:
        if not schedulers:
            raise ArgumentError("ChainedScheduler needs at least one scheduler")
        super().__init__(optimizer or schedulers[0].optimizer, schedulers)

    def step(self, epoch: Any = None) -> None:
        self.last_epoch = self.last_epoch + 1 if epoch is None else epoch
        for scheduler in self._schedulers:
            scheduler.step(epoch)
        self._last_lr = self._rates()


class ReduceLROnPlateau(LRScheduler):
    """Multiplies the rates by `factor` when the measure given to `step` has not improved for `patience` steps."""

    def __init__(
        self,
        optimizer: Optimizer,
        mode: str = "min",
        factor: float = 0.1,
        patience: int = 10,
        threshold: float = 1e-4,
        threshold_mode: str = "rel",
        cooldown: int = 0,
        min_lr: float | Sequence[float] = 0,
        eps: float = 1e-8,
    ) -> None:
        if mode not in ("min", "max") or threshold_mode not in ("rel", "abs") or factor >= 1:
            raise ArgumentError("mode must be 'min' or 'max', threshold_mode 'rel' or 'abs', and factor below 1")
        self.optimizer, self.mode, self.factor, self.patience = optimizer, mode, factor, patience
        self.threshold, self.threshold_mode, self.cooldown, self.eps = threshold, threshold_mode, cooldown, eps
        self.min_lrs = for_each_group(optimizer, min_lr, "min_lr")
        self.best = math.inf if mode == "min" else -math.inf
        self.last_epoch = self.num_bad_epochs = self.cooldown_counter = 0
        self._last_lr = self._rates()

    @property
    def in_cooldown(self) -> bool:
        return self.cooldown_counter > 0

    def is_better(self, a: float, best: float) -> bool:
        margin = -self.threshold if self.mode == "min" else self.threshold
        bar = best * (1 + margin) if self.threshold_mode == "rel" else best + margin
        return a < bar if self.mode == "min" else a > bar

    def step(self, metrics: Any, epoch: Any = None) -> None:  # type: ignore[override]
        self.last_epoch = self.last_epoch + 1 if epoch is None else epoch
        self.num_bad_epochs += 1
        if self.is_better(float(metrics), self.best):
            self.best, self.num_bad_epochs = float(metrics), 0
        if self.in_cooldown:
            self.cooldown_counter, self.num_bad_epochs = self.cooldown_counter - 1, 0
        rates = self._rates()
        if self.num_bad_epochs > self.patience:
            self.cooldown_counter, self.num_bad_epochs = self.cooldown, 0
            for at, rate in enumerate(rates):
                lower = max(rate * self.factor, self.min_lrs[min(at, len(self.min_lrs) - 1)])
                rates[at] = lower if rate - lower > self.eps else rate
        self._set_rates(rates)
