"""Instance norm."""

from typing import Any

from corten import _native
from corten._native import Tensor
from corten.nn import functional as F  # noqa: N812
from corten.nn.modules.batchnorm import _NormBase

__all__ = ["InstanceNorm1d", "InstanceNorm2d", "InstanceNorm3d"]


class _InstanceNorm(_NormBase):
    def __init__(
        self,
        num_features: int,
        eps: float = 1e-5,
        momentum: float | None = 0.1,
        affine: bool = False,
        track_running_stats: bool = False,
        device: Any = None,
        dtype: Any = None,
        *,
        bias: bool = True,
    ) -> None:
        super().__init__(num_features, eps, momentum, affine, track_running_stats, device, dtype, bias=bias)

    def forward(self, input: Tensor) -> Tensor:
        if self._axes and input.ndim == self._axes + 1:
            return _InstanceNorm.forward(self, input.unsqueeze(0)).squeeze(0)
        if self._axes and input.ndim != self._axes + 2:
            raise _native.ArgumentError(f"`input` must have {self._axes + 2} dimensions or one fewer, not {input.ndim}")
        uses_own = self.training or not self.track_running_stats
        return F.instance_norm(
            input, self.running_mean, self.running_var, self.weight, self.bias, uses_own, self.momentum or 0, self.eps
        )


class InstanceNorm1d(_InstanceNorm):
    _axes = 1


class InstanceNorm2d(_InstanceNorm):
    _axes = 2


class InstanceNorm3d(_InstanceNorm):
    _axes = 3
