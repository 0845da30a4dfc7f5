"""The tensors that a module registers when they are assigned to it."""

from typing import Self

from corten import _functions, _native
from corten._native import Tensor

__all__ = ["Buffer", "Parameter"]


class Parameter(Tensor):
    """A tensor that a module trains. It shares the memory of `data`."""

    def __new__(cls, data: Tensor | None = None, requires_grad: bool = True) -> Self:
        made: Self = _native.tensor_as_class(cls, _functions.empty(0) if data is None else data)
        made.requires_grad_(requires_grad)
        return made

    def __repr__(self) -> str:
        return f"Parameter containing:\n{super().__repr__()}"


class Buffer(Tensor):
    """A tensor that a module keeps, and unless it is not `persistent`, saves."""

    persistent: bool

    def __new__(cls, data: Tensor, *, persistent: bool = True) -> Self:
        made: Self = _native.tensor_as_class(cls, data)
        made.persistent = persistent
        return made
