"""Ways to initialise parameters. None is recorded for autograd."""

from corten._native import Generator, Tensor
from corten._native import ops_in as _ops_in
from corten._settings import no_grad
from corten.nn._init_ops import *  # noqa: F403

__all__ = ["constant_", "dirac_", "eye_", "normal_", "ones_", "uniform_", "zeros_"]
__all__ += list(_ops_in("nn.init."))


@no_grad()
def uniform_(tensor: Tensor, a: float = 0.0, b: float = 1.0, generator: Generator | None = None) -> Tensor:
    return tensor.uniform_(a, b, generator=generator)


@no_grad()
def normal_(tensor: Tensor, mean: float = 0.0, std: float = 1.0, generator: Generator | None = None) -> Tensor:
    return tensor.normal_(mean, std, generator=generator)


@no_grad()
def constant_(tensor: Tensor, val: float) -> Tensor:
    return tensor.fill_(val)


def zeros_(tensor: Tensor) -> Tensor:
    return constant_(tensor, 0)


def ones_(tensor: Tensor) -> Tensor:
    return constant_(tensor, 1)


@no_grad()
def eye_(tensor: Tensor) -> Tensor:
    return tensor.zero_().fill_diagonal_(1)


@no_grad()
def dirac_(tensor: Tensor, groups: int = 1) -> Tensor:
    """A convolution's weight that passes each channel through."""
    centres = tensor.zero_()[(..., *(size // 2 for size in tensor.shape[2:]))]
    centres.unflatten(0, (groups, -1)).diagonal(0, 1, 2).fill_(1)
    return tensor


def _calculate_fan_in_and_fan_out(tensor: Tensor) -> tuple[int, int]:
    if tensor.ndim < 2:
        raise ValueError("a tensor with fewer than 2 dimensions has no fans")
    area = tensor.shape[2:].numel()
    return tensor.shape[1] * area, tensor.shape[0] * area
