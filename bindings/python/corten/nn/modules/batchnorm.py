"""Batch norm, and what instance norm shares with it."""

from typing import Any, ClassVar

from corten import _functions, _native, distributed
from corten._native import Tensor
from corten.autograd import _ops
from corten.nn import functional as F  # noqa: N812
from corten.nn.modules.module import Module, shown
from corten.nn.modules.normalization import add_affine, reset_affine

__all__ = ["BatchNorm1d", "BatchNorm2d", "BatchNorm3d", "SyncBatchNorm"]


class _NormBase(Module):
    _axes: ClassVar[int | None] = None
    running_mean: Any
    running_var: Any

    def __init__(
        self,
        num_features: int,
        eps: float = 1e-5,
        momentum: float | None = 0.1,
        affine: bool = True,
        track_running_stats: bool = True,
        device: Any = None,
        dtype: Any = None,
        *,
        bias: bool = True,
    ) -> None:
        super().__init__()
        self.num_features, self.eps, self.momentum = num_features, eps, momentum
        self.affine, self.track_running_stats = affine, track_running_stats
        add_affine(self, (num_features,) if affine else None, bias, device, dtype)
        for name in ("running_mean", "running_var"):
            self.register_buffer(
                name, _functions.empty(num_features, device=device, dtype=dtype) if track_running_stats else None
            )
        self.register_buffer(
            "num_batches_tracked",
            _functions.zeros((), dtype=_native.int64, device=device) if track_running_stats else None,
        )
        self.reset_parameters()

    def reset_running_stats(self) -> None:
        if self.running_mean is not None:
            self.running_mean.zero_()
            self.running_var.fill_(1)
            self.num_batches_tracked.zero_()

    def reset_parameters(self) -> None:
        self.reset_running_stats()
        reset_affine(self)

    def extra_repr(self) -> str:
        return f"{self.num_features}, {shown(self, 'eps', 'momentum', 'affine', 'track_running_stats')}"


class _BatchNorm(_NormBase):
    def _check_input_dim(self, input: Tensor) -> None:
        if self._axes and input.ndim != self._axes + 2 and (self._axes, input.ndim) != (1, 2):
            raise _native.ArgumentError(
                f"`input` must have {self._axes + 2} dimensions, but its shape is {list(input.shape)}"
            )

    def forward(self, input: Tensor) -> Tensor:
        """With no momentum, the running statistics are the mean over all the batches."""
        self._check_input_dim(input)
        if not self.training:
            mean = self.running_mean
            return F.batch_norm(input, mean, self.running_var, self.weight, self.bias, mean is None, 0.0, self.eps)
        is_tracking = self.track_running_stats
        mean, variance = (self.running_mean, self.running_var) if is_tracking else (None, None)
        count = self.num_batches_tracked if is_tracking and not _ops._is_running_again() else None
        momentum = self.momentum if self.momentum is not None else 0 if count is None else 1 / (count.item() + 1)
        output = F.batch_norm(input, mean, variance, self.weight, self.bias, True, momentum, self.eps)
        if count is not None:
            count.add_(1)
        return output


class BatchNorm1d(_BatchNorm):
    _axes = 1


class BatchNorm2d(_BatchNorm):
    _axes = 2


class BatchNorm3d(_BatchNorm):
    _axes = 3


class SyncBatchNorm(_BatchNorm):
    """For one rank. Statistics are not shared, so training it on several is an error."""

    def __init__(self, *args: Any, process_group: None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)

    def forward(self, input: Tensor) -> Tensor:
        if self.training and distributed.is_initialized() and distributed.get_world_size() > 1:
            raise NotImplementedError("batch statistics cannot be shared among ranks; use BatchNorm or GroupNorm")
        return super().forward(input)
