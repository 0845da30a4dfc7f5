# Generated from the op table by `make generate`. Do not edit.
# mypy: disable-error-code="overload-cannot-match,overload-overlap"
from builtins import bool as _bool, complex as _complex, float as _float, int as _int
from collections.abc import Callable, Sequence
from typing import Any, Literal, overload

from corten._native import Dict, Generator, Hook, Module, Optimizer, Plan, Scheduler, Tensor, ValuesIndices
from corten._native import device as _device, dtype as _dtype

def clip_grad_norm_(parameters: Tensor | Sequence[Tensor], max_norm: _float, norm_type: _float = 2.0, error_if_nonfinite: _bool = False) -> Tensor: ...
def clip_grad_value_(parameters: Tensor | Sequence[Tensor], clip_value: _float) -> None: ...
