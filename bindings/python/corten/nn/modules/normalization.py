"""Norms that keep no running statistics."""

from collections.abc import Sequence
from typing import Any

from corten import _native
from corten._native import Tensor
from corten.nn import functional as F  # noqa: N812
from corten.nn import init
from corten.nn.modules.module import Module, Stateless, settings, shown
from corten.nn.modules.utils import Sizes, for_axes, new_parameter

__all__ = ["GroupNorm", "LayerNorm", "LocalResponseNorm", "RMSNorm"]


def add_affine(module: Module, shape: Sequence[int] | None, has_bias: bool, device: Any, dtype: Any) -> None:
    module.register_parameter("weight", new_parameter(shape, device, dtype))
    module.register_parameter("bias", new_parameter(shape if has_bias else None, device, dtype))


def reset_affine(module: Module) -> None:
    for name, value in (("weight", 1), ("bias", 0)):
        if (parameter := getattr(module, name, None)) is not None:
            init.constant_(parameter, value)


class LayerNorm(Module):
    def __init__(
        self,
        normalized_shape: Sizes,
        eps: float = 1e-5,
        elementwise_affine: bool = True,
        bias: bool = True,
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        super().__init__()
        self.normalized_shape, self.eps, self.elementwise_affine = (
            for_axes(1, normalized_shape),
            eps,
            elementwise_affine,
        )
        add_affine(self, self.normalized_shape if elementwise_affine else None, bias, device, dtype)
        self.reset_parameters()

    reset_parameters = reset_affine

    def forward(self, input: Tensor) -> Tensor:
        return F.layer_norm(input, self.normalized_shape, self.weight, self.bias, self.eps)

    def extra_repr(self) -> str:
        return f"{self.normalized_shape}, {shown(self, 'eps', 'elementwise_affine')}"


class RMSNorm(Module):
    def __init__(
        self,
        normalized_shape: Sizes,
        eps: float | None = None,
        elementwise_affine: bool = True,
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        super().__init__()
        self.normalized_shape, self.eps, self.elementwise_affine = (
            for_axes(1, normalized_shape),
            eps,
            elementwise_affine,
        )
        self.register_parameter(
            "weight", new_parameter(self.normalized_shape if elementwise_affine else None, device, dtype)
        )
        self.reset_parameters()

    reset_parameters = reset_affine

    def forward(self, input: Tensor) -> Tensor:
        return F.rms_norm(input, self.normalized_shape, self.weight, self.eps)

    def extra_repr(self) -> str:
        return f"{self.normalized_shape}, {shown(self, 'eps', 'elementwise_affine')}"


class GroupNorm(Module):
    def __init__(
        self,
        num_groups: int,
        num_channels: int,
        eps: float = 1e-5,
        affine: bool = True,
        device: Any = None,
        dtype: Any = None,
        *,
        bias: bool = True,
    ) -> None:
        super().__init__()
        if num_groups < 1 or num_channels % num_groups:
            raise _native.ArgumentError(f"{num_groups} groups must divide {num_channels} channels")
        self.num_groups, self.num_channels, self.eps, self.affine = num_groups, num_channels, eps, affine
        add_affine(self, (num_channels,) if affine else None, bias, device, dtype)
        self.reset_parameters()

    reset_parameters = reset_affine

    def forward(self, input: Tensor) -> Tensor:
        return F.group_norm(input, self.num_groups, self.weight, self.bias, self.eps)

    def extra_repr(self) -> str:
        return f"{self.num_groups}, {self.num_channels}, {shown(self, 'eps', 'affine')}"


@settings
class LocalResponseNorm(Stateless):
    size: int
    alpha: float = 1e-4
    beta: float = 0.75
    k: float = 1.0

    def forward(self, input: Tensor) -> Tensor:
        return F.local_response_norm(input, self.size, self.alpha, self.beta, self.k)
