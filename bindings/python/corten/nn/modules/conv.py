"""Convolutions."""

from collections.abc import Sequence
from typing import Any, ClassVar

from corten import _native
from corten._native import Tensor
from corten.nn import functional as F  # noqa: N812
from corten.nn.modules.linear import draw_uniformly
from corten.nn.modules.module import Module, shown
from corten.nn.modules.utils import Sizes, for_axes, new_parameter

__all__ = ["Conv1d", "Conv2d", "Conv3d", "ConvTranspose1d", "ConvTranspose2d", "ConvTranspose3d"]


class _ConvNd(Module):
    _axes: ClassVar[int]
    transposed = False

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        kernel_size: Sizes,
        stride: Sizes = 1,
        padding: Sizes | str = 0,
        dilation: Sizes = 1,
        groups: int = 1,
        bias: bool = True,
        padding_mode: str = "zeros",
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        super().__init__()
        if groups < 1 or in_channels % groups or out_channels % groups:
            raise _native.ArgumentError(f"{groups} groups must divide both {in_channels} and {out_channels} channels")
        if padding_mode not in ("zeros", *(() if self.transposed else ("reflect", "replicate", "circular"))):
            raise _native.ArgumentError(f"this layer has no padding_mode {padding_mode!r}")
        if isinstance(padding, str) and (self.transposed or padding not in ("valid", "same")):
            raise _native.ArgumentError(f"this layer has no padding {padding!r}")
        self.in_channels, self.out_channels, self.groups, self.padding_mode = (
            in_channels,
            out_channels,
            groups,
            padding_mode,
        )
        self.kernel_size, self.stride, self.dilation = (
            for_axes(self._axes, each) for each in (kernel_size, stride, dilation)
        )
        self.padding: Any = padding if isinstance(padding, str) else for_axes(self._axes, padding)
        self.output_padding = for_axes(self._axes, 0)
        outer, inner = (in_channels, out_channels) if self.transposed else (out_channels, in_channels)
        self.weight = new_parameter((outer, inner // groups, *self.kernel_size), device, dtype)
        self.register_parameter("bias", new_parameter((out_channels,) if bias else None, device, dtype))
        self.reset_parameters()

    def reset_parameters(self) -> None:
        draw_uniformly(self.weight.shape[1:].numel(), self.weight, self.bias)

    @property
    def _reversed_padding_repeated_twice(self) -> list[int]:
        """The amounts for `pad`."""
        if isinstance(self.padding, str):
            totals = [
                gap * (size - 1) * (self.padding == "same")
                for gap, size in zip(self.dilation, self.kernel_size, strict=True)
            ]
        else:
            totals = [2 * amount for amount in self.padding]
        return [amount for total in reversed(totals) for amount in (total // 2, total - total // 2)]

    def _conv_forward(self, input: Tensor, weight: Tensor, bias: Tensor | None) -> Any:
        convolve: Any = (F.conv1d, F.conv2d, F.conv3d)[self._axes - 1]
        if self.padding_mode == "zeros":
            return convolve(input, weight, bias, self.stride, self.padding, self.dilation, self.groups)
        mode: Any = self.padding_mode
        return convolve(
            F.pad(input, self._reversed_padding_repeated_twice, mode),
            weight,
            bias,
            self.stride,
            0,
            self.dilation,
            self.groups,
        )

    def forward(self, input: Tensor) -> Any:
        return self._conv_forward(input, self.weight, self.bias)

    def extra_repr(self) -> str:
        usual = {"padding": 0, "dilation": 1, "output_padding": 0}
        unusual = [name for name, value in usual.items() if getattr(self, name) != for_axes(self._axes, value)]
        names = [
            "kernel_size",
            "stride",
            *unusual,
            *["groups"] * (self.groups != 1),
            *["padding_mode"] * (self.padding_mode != "zeros"),
        ]
        return f"{self.in_channels}, {self.out_channels}, {shown(self, *names)}{', bias=False' * (self.bias is None)}"


class _ConvTransposeNd(_ConvNd):
    transposed = True

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        kernel_size: Sizes,
        stride: Sizes = 1,
        padding: Sizes = 0,
        output_padding: Sizes = 0,
        groups: int = 1,
        bias: bool = True,
        dilation: Sizes = 1,
        padding_mode: str = "zeros",
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        super().__init__(
            in_channels, out_channels, kernel_size, stride, padding, dilation, groups, bias, padding_mode, device, dtype
        )
        self.output_padding = for_axes(self._axes, output_padding)

    def forward(self, input: Tensor, output_size: Sequence[int] | None = None) -> Any:
        extra = self.output_padding
        if output_size is not None:
            axes = zip(
                output_size[-self._axes :],
                input.shape[-self._axes :],
                self.stride,
                self.padding,
                self.dilation,
                self.kernel_size,
                strict=True,
            )
            extra = tuple(
                wanted - ((size - 1) * step - 2 * pad + gap * (taps - 1) + 1)
                for wanted, size, step, pad, gap, taps in axes
            )
        convolve = (F.conv_transpose1d, F.conv_transpose2d, F.conv_transpose3d)[self._axes - 1]
        return convolve(input, self.weight, self.bias, self.stride, self.padding, extra, self.groups, self.dilation)


class Conv1d(_ConvNd):
    _axes = 1


class Conv2d(_ConvNd):
    _axes = 2


class Conv3d(_ConvNd):
    _axes = 3


class ConvTranspose1d(_ConvTransposeNd):
    _axes = 1


class ConvTranspose2d(_ConvTransposeNd):
    _axes = 2


class ConvTranspose3d(_ConvTransposeNd):
    _axes = 3
