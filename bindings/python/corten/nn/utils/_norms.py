"""Weight norm and spectral norm as hooks, which compute a weight before each forward."""

from typing import Any

from corten import _functions, linalg
from corten._native import Tensor
from corten._settings import no_grad
from corten.nn import functional
from corten.nn.parameter import Parameter


def norm_except(weight: Tensor, dim: int | None) -> Tensor:
    """Over all dimensions but `dim`. With None, or as in PyTorch -1, over all."""
    if dim is None or dim == -1:
        return linalg.vector_norm(weight)
    others = [each for each in range(weight.ndim) if each != dim % weight.ndim]
    return linalg.vector_norm(weight, 2, others, True) if others else weight.abs()


def usual_dim(module: Any) -> int:
    """That of the outputs."""
    return int(getattr(module, "transposed", False))


def random_directions(weight: Tensor, dim: int, eps: float) -> list[Tensor]:
    """Where the search for the left and right singular vectors starts."""
    sizes = weight.shape[dim], weight.numel() // weight.shape[dim]
    return [functional.normalize(weight.detach().new_empty(size).normal_(), dim=0, eps=eps) for size in sizes]


def over_spectral_norm(
    weight: Tensor, dim: int, u: Tensor, v: Tensor, iterations: int, eps: float, starts_with_u: bool = False
) -> Tensor:
    """The weight over its largest singular value. The power iteration moves `u` and `v` in place."""
    matrix = weight.movedim(dim, 0).reshape(weight.shape[dim], -1)
    halves = [(v, matrix.t(), u), (u, matrix, v)][:: -1 if starts_with_u else 1]
    with no_grad():
        for target, factor, source in halves * iterations:
            target.copy_(functional.normalize(factor.mv(source), dim=0, eps=eps))
    return weight / _functions.dot(u.clone(), matrix.mv(v.clone()))


class _Hook:
    name: str
    endings: tuple[str, ...]  # of the members that it adds

    def compute_weight(self, module: Any, is_training: bool) -> Tensor:
        raise NotImplementedError

    def __call__(self, module: Any, inputs: Any) -> None:
        setattr(module, self.name, self.compute_weight(module, module.training))

    def attach(self, module: Any) -> Any:
        with no_grad():  # so that the module can be deep-copied before its first forward
            setattr(module, self.name, self.compute_weight(module, False))
        module.register_forward_pre_hook(self)
        return module

    @classmethod
    def remove(cls, module: Any, name: str) -> Any:
        for key, hook in module._forward_pre_hooks.items():
            if isinstance(hook, cls) and hook.name == name:
                module.register_parameter(name, Parameter(hook.compute_weight(module, False)))
                for ending in hook.endings:
                    delattr(module, name + ending)
                del module._forward_pre_hooks[key]
                return module
        raise ValueError(f"{name!r} has no {cls.__name__}")


class WeightNorm(_Hook):
    endings = ("_g", "_v")

    def __init__(self, name: str, dim: int | None) -> None:
        self.name, self.dim = name, dim

    def compute_weight(self, module: Any, is_training: bool = False) -> Tensor:
        length, direction = (getattr(module, self.name + ending) for ending in self.endings)
        weight: Tensor = direction * (length / norm_except(direction, self.dim))
        return weight


class SpectralNorm(_Hook):
    endings = ("_orig", "_u", "_v")

    def __init__(self, name: str, n_power_iterations: int, dim: int, eps: float) -> None:
        self.name, self.n_power_iterations, self.dim, self.eps = name, n_power_iterations, dim, eps

    def compute_weight(self, module: Any, is_training: bool) -> Tensor:
        weight, u, v = (getattr(module, self.name + ending) for ending in self.endings)
        return over_spectral_norm(weight, self.dim, u, v, self.n_power_iterations if is_training else 0, self.eps)


def weight_norm(module: Any, name: str = "weight", dim: int | None = 0) -> Any:
    """Trains the weight as a length, NAME_g, and a direction, NAME_v."""
    weight = module._parameters.pop(name).detach()
    module.register_parameter(f"{name}_g", Parameter(norm_except(weight, dim)))
    module.register_parameter(f"{name}_v", Parameter(weight))
    return WeightNorm(name, dim).attach(module)


def spectral_norm(
    module: Any, name: str = "weight", n_power_iterations: int = 1, eps: float = 1e-12, dim: int | None = None
) -> Any:
    """Divides the weight, which is kept as NAME_orig, by its largest singular value."""
    weight, dim = module._parameters.pop(name), usual_dim(module) if dim is None else dim
    module.register_parameter(f"{name}_orig", weight)
    for ending, direction in zip("uv", random_directions(weight, dim, eps), strict=True):
        module.register_buffer(f"{name}_{ending}", direction)
    return SpectralNorm(name, n_power_iterations, dim, eps).attach(module)


def remove_weight_norm(module: Any, name: str = "weight") -> Any:
    return WeightNorm.remove(module, name)


def remove_spectral_norm(module: Any, name: str = "weight") -> Any:
    return SpectralNorm.remove(module, name)
