"""Activations."""

from typing import Any

from corten._native import Tensor
from corten._respelling import dim_or_usual
from corten.nn import functional as F  # noqa: N812
from corten.nn import init
from corten.nn.modules.attention import MultiheadAttention  # noqa: F401  (where PyTorch has it)
from corten.nn.modules.module import Module, Stateless, settings, shown
from corten.nn.modules.utils import new_parameter

__all__ = [
    "CELU",
    "ELU",
    "GELU",
    "GLU",
    "SELU",
    "Hardshrink",
    "Hardsigmoid",
    "Hardswish",
    "Hardtanh",
    "LeakyReLU",
    "LogSigmoid",
    "LogSoftmax",
    "Mish",
    "PReLU",
    "RReLU",
    "ReLU",
    "ReLU6",
    "SiLU",
    "Sigmoid",
    "Softmax",
    "Softmax2d",
    "Softmin",
    "Softplus",
    "Softshrink",
    "Softsign",
    "Tanh",
    "Tanhshrink",
    "Threshold",
]


@settings
class ReLU(Stateless):
    inplace: bool = False

    def forward(self, input: Tensor) -> Tensor:
        return F.relu(input, self.inplace)


@settings
class ReLU6(Stateless):
    inplace: bool = False

    def forward(self, input: Tensor) -> Tensor:
        return F.relu6(input, self.inplace)


@settings
class SiLU(Stateless):
    inplace: bool = False

    def forward(self, input: Tensor) -> Tensor:
        return F.silu(input, self.inplace)


@settings
class SELU(Stateless):
    inplace: bool = False

    def forward(self, input: Tensor) -> Tensor:
        return F.selu(input, self.inplace)


@settings
class Mish(Stateless):
    inplace: bool = False

    def forward(self, input: Tensor) -> Tensor:
        return F.mish(input, self.inplace)


@settings
class Hardsigmoid(Stateless):
    inplace: bool = False

    def forward(self, input: Tensor) -> Tensor:
        return F.hardsigmoid(input, self.inplace)


@settings
class Hardswish(Stateless):
    inplace: bool = False

    def forward(self, input: Tensor) -> Tensor:
        return F.hardswish(input, self.inplace)


@settings
class Tanh(Stateless):
    def forward(self, input: Tensor) -> Tensor:
        return F.tanh(input)


@settings
class Sigmoid(Stateless):
    def forward(self, input: Tensor) -> Tensor:
        return F.sigmoid(input)


@settings
class LogSigmoid(Stateless):
    def forward(self, input: Tensor) -> Tensor:
        return F.logsigmoid(input)


@settings
class Softsign(Stateless):
    def forward(self, input: Tensor) -> Tensor:
        return F.softsign(input)


@settings
class Tanhshrink(Stateless):
    def forward(self, input: Tensor) -> Tensor:
        return F.tanhshrink(input)


@settings
class LeakyReLU(Stateless):
    negative_slope: float = 0.01
    inplace: bool = False

    def forward(self, input: Tensor) -> Tensor:
        return F.leaky_relu(input, self.negative_slope, self.inplace)


@settings
class ELU(Stateless):
    alpha: float = 1.0
    inplace: bool = False

    def forward(self, input: Tensor) -> Tensor:
        return F.elu(input, self.alpha, self.inplace)


@settings
class CELU(Stateless):
    alpha: float = 1.0
    inplace: bool = False

    def forward(self, input: Tensor) -> Tensor:
        return F.celu(input, self.alpha, self.inplace)


@settings
class Hardtanh(Stateless):
    min_val: float = -1.0
    max_val: float = 1.0
    inplace: bool = False

    def forward(self, input: Tensor) -> Tensor:
        return F.hardtanh(input, self.min_val, self.max_val, self.inplace)


@settings
class Threshold(Stateless):
    threshold: float
    value: float
    inplace: bool = False

    def forward(self, input: Tensor) -> Tensor:
        return F.threshold(input, self.threshold, self.value, self.inplace)


@settings
class RReLU(Stateless):
    lower: float = 1 / 8
    upper: float = 1 / 3
    inplace: bool = False

    def forward(self, input: Tensor) -> Tensor:
        return F.rrelu(input, self.lower, self.upper, self.training, self.inplace)


@settings
class GELU(Stateless):
    approximate: Any = "none"

    def forward(self, input: Tensor) -> Tensor:
        return F.gelu(input, self.approximate)


@settings
class Softplus(Stateless):
    beta: float = 1.0
    threshold: float = 20.0

    def forward(self, input: Tensor) -> Tensor:
        return F.softplus(input, self.beta, self.threshold)


@settings
class Softshrink(Stateless):
    lambd: float = 0.5

    def forward(self, input: Tensor) -> Tensor:
        return F.softshrink(input, self.lambd)


@settings
class Hardshrink(Stateless):
    lambd: float = 0.5

    def forward(self, input: Tensor) -> Tensor:
        return F.hardshrink(input, self.lambd)


@settings
class GLU(Stateless):
    dim: int = -1

    def forward(self, input: Tensor) -> Tensor:
        return F.glu(input, self.dim)


@settings
class Softmax2d(Stateless):
    def forward(self, input: Tensor) -> Tensor:
        return F.softmax(input, -3)


@settings
class Softmax(Stateless):
    dim: int | None = None

    def forward(self, input: Tensor) -> Tensor:
        return F.softmax(input, dim_or_usual(self.dim, input))


@settings
class Softmin(Stateless):
    dim: int | None = None

    def forward(self, input: Tensor) -> Tensor:
        return F.softmin(input, dim_or_usual(self.dim, input))


@settings
class LogSoftmax(Stateless):
    dim: int | None = None

    def forward(self, input: Tensor) -> Tensor:
        return F.log_softmax(input, dim_or_usual(self.dim, input))


class PReLU(Module):
    def __init__(self, num_parameters: int = 1, init: float = 0.25, device: Any = None, dtype: Any = None) -> None:
        super().__init__()
        self.num_parameters, self.init = num_parameters, init
        self.weight = new_parameter((num_parameters,), device, dtype)
        self.reset_parameters()

    def reset_parameters(self) -> None:
        init.constant_(self.weight, self.init)

    def forward(self, input: Tensor) -> Tensor:
        return F.prelu(input, self.weight)

    def extra_repr(self) -> str:
        return shown(self, "num_parameters")
