"""Padding, by one amount or one for each side, starting from the last dimension."""

from typing import Any, ClassVar

from corten._native import Tensor
from corten.nn import functional as F  # noqa: N812
from corten.nn.modules.module import Stateless, settings
from corten.nn.modules.utils import for_axes

__all__ = [
    "CircularPad1d",
    "CircularPad2d",
    "CircularPad3d",
    "ConstantPad1d",
    "ConstantPad2d",
    "ConstantPad3d",
    "ReflectionPad1d",
    "ReflectionPad2d",
    "ReflectionPad3d",
    "ReplicationPad1d",
    "ReplicationPad2d",
    "ReplicationPad3d",
    "ZeroPad1d",
    "ZeroPad2d",
    "ZeroPad3d",
]


@settings
class _PadNd(Stateless):
    padding: Any
    _axes: ClassVar[int]
    _mode: ClassVar[Any] = "constant"

    def __post_init__(self) -> None:
        self.padding = for_axes(2 * self._axes, self.padding)

    def forward(self, input: Tensor) -> Tensor:
        return F.pad(input, self.padding, self._mode)


@settings
class _ConstantPadNd(_PadNd):
    value: float

    def forward(self, input: Tensor) -> Tensor:
        return F.pad(input, self.padding, "constant", self.value)


class ConstantPad1d(_ConstantPadNd):
    _axes = 1


class ConstantPad2d(_ConstantPadNd):
    _axes = 2


class ConstantPad3d(_ConstantPadNd):
    _axes = 3


class ZeroPad1d(_PadNd):
    _axes = 1


class ZeroPad2d(_PadNd):
    _axes = 2


class ZeroPad3d(_PadNd):
    _axes = 3


class ReflectionPad1d(_PadNd):
    _axes, _mode = 1, "reflect"


class ReflectionPad2d(_PadNd):
    _axes, _mode = 2, "reflect"


class ReflectionPad3d(_PadNd):
    _axes, _mode = 3, "reflect"


class ReplicationPad1d(_PadNd):
    _axes, _mode = 1, "replicate"


class ReplicationPad2d(_PadNd):
    _axes, _mode = 2, "replicate"


class ReplicationPad3d(_PadNd):
    _axes, _mode = 3, "replicate"


class CircularPad1d(_PadNd):
    _axes, _mode = 1, "circular"


class CircularPad2d(_PadNd):
    _axes, _mode = 2, "circular"


class CircularPad3d(_PadNd):
    _axes, _mode = 3, "circular"
