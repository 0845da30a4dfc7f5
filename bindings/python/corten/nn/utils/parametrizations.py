"""Weight norm and spectral norm as parametrisations."""

from typing import Any

from corten._native import Tensor
from corten.nn.modules.module import Module
from corten.nn.utils import _norms
from corten.nn.utils.parametrize import register_parametrization

__all__ = ["spectral_norm", "weight_norm"]


class _WeightNorm(Module):
    def __init__(self, dim: int | None) -> None:
        super().__init__()
        self.dim = dim

    def forward(self, length: Tensor, direction: Tensor) -> Tensor:
        return direction * (length / _norms.norm_except(direction, self.dim))

    def right_inverse(self, weight: Tensor) -> tuple[Tensor, Tensor]:
        return _norms.norm_except(weight, self.dim), weight.detach()


class _SpectralNorm(Module):
    def __init__(self, weight: Tensor, n_power_iterations: int, dim: int, eps: float) -> None:
        super().__init__()
        self.n_power_iterations, self.dim, self.eps = n_power_iterations, dim, eps
        for name, direction in zip(("_u", "_v"), _norms.random_directions(weight, dim, eps), strict=True):
            self.register_buffer(name, direction)
        _norms.over_spectral_norm(weight, dim, self._u, self._v, 15, eps, starts_with_u=True)  # so that it starts close

    def forward(self, weight: Tensor) -> Tensor:
        iterations = self.n_power_iterations if self.training else 0
        return _norms.over_spectral_norm(weight, self.dim, self._u, self._v, iterations, self.eps, starts_with_u=True)


def weight_norm(module: Any, name: str = "weight", dim: int | None = 0) -> Any:
    return register_parametrization(module, name, _WeightNorm(dim))


def spectral_norm(
    module: Any, name: str = "weight", n_power_iterations: int = 1, eps: float = 1e-12, dim: int | None = None
) -> Any:
    norm = _SpectralNorm(
        getattr(module, name), n_power_iterations, _norms.usual_dim(module) if dim is None else dim, eps
    )
    return register_parametrization(module, name, norm)
