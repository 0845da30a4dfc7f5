# Generated from the op table by `make generate`. Do not edit.
# mypy: disable-error-code="overload-cannot-match,overload-overlap"
from builtins import bool as _bool, complex as _complex, float as _float, int as _int
from collections.abc import Callable, Sequence
from typing import Any, Literal, overload

from corten._native import Dict, Generator, Hook, Module, Optimizer, Plan, Scheduler, Tensor, ValuesIndices
from corten._native import device as _device, dtype as _dtype

def cg(A: Tensor, b: Tensor, x0: Tensor | None = None, *, rtol: _float = 1e-05, atol: _float = 0.0, maxiter: _int | None = None) -> Tensor: ...
def mm(mat1: Tensor, mat2: Tensor) -> Tensor: ...
def sum(input: Tensor, dim: _int | Sequence[_int] | None = None, dtype: _dtype | None = None) -> Tensor: ...
