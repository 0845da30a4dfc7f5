"""A running average of a model's weights."""

import copy
import itertools
from collections.abc import Callable, Iterable
from typing import Any

from corten import _creation
from corten._native import Tensor
from corten._settings import no_grad
from corten.nn import Module
from corten.nn.modules.batchnorm import _BatchNorm

__all__ = ["AveragedModel", "get_ema_avg_fn", "get_ema_multi_avg_fn", "update_bn"]

_Average = Callable[[Any, Any, Tensor], Any]  # of the average so far, the latest values and the count


def get_ema_avg_fn(decay: float = 0.999) -> _Average:
    return lambda average, latest, count: average.lerp(latest, 1 - decay)


def get_ema_multi_avg_fn(decay: float = 0.999) -> _Average:
    return lambda averages, latest, count: [a.lerp_(x, 1 - decay) for a, x in zip(averages, latest, strict=True)]


class AveragedModel(Module):
    """A copy of `model` that update_parameters moves: by default, to the mean of all that it has been shown."""

    def __init__(
        self,
        model: Module,
        device: Any = None,
        avg_fn: _Average | None = None,
        multi_avg_fn: _Average | None = None,
        use_buffers: bool = False,
    ) -> None:
        if avg_fn and multi_avg_fn:
            raise ValueError("give avg_fn or multi_avg_fn, not both")
        super().__init__()
        self.module = copy.deepcopy(model).to(device)
        self.register_buffer("n_averaged", _creation.tensor(0, device=device))
        self.avg_fn, self.multi_avg_fn, self.use_buffers = avg_fn, multi_avg_fn, use_buffers

    def forward(self, *args: Any, **kwargs: Any) -> Any:
        return self.module(*args, **kwargs)

    @no_grad()
    def update_parameters(self, model: Module) -> None:
        count, parameter_count = int(self.n_averaged), len(list(model.parameters()))
        own, theirs = (itertools.chain(each.parameters(), each.buffers()) for each in (self.module, model))
        averages, latest = [], []
        for at, (average, x) in enumerate(zip(own, theirs, strict=True)):
            if count and average.is_floating_point() and (at < parameter_count or self.use_buffers):
                averages.append(average)
                latest.append(x.to(average.device))
            else:
                average.copy_(x)
        if self.multi_avg_fn:
            self.multi_avg_fn(averages, latest, self.n_averaged)
        else:
            for average, x in zip(averages, latest, strict=True):
                average.copy_(
                    self.avg_fn(average, x, self.n_averaged) if self.avg_fn else average.lerp(x, 1 / (count + 1))
                )
        self.n_averaged += 1


@no_grad()
def update_bn(loader: Iterable[Any], model: Module, device: Any = None) -> None:
    """Sets each batch norm's statistics to their mean over the loader's batches."""
    momenta = {norm: norm.momentum for norm in model.modules() if isinstance(norm, _BatchNorm)}
    was_training = model.training
    try:
        for norm in momenta:
            norm.reset_running_stats()
            norm.momentum = None
        model.train()
        for batch in loader if momenta else ():
            model((batch[0] if isinstance(batch, list | tuple) else batch).to(device))
    finally:
        for norm, momentum in momenta.items():
            norm.momentum = momentum
        model.train(was_training)
