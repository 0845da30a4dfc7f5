"""Top-level functions whose arguments or results are not tensors alone."""

import itertools
from collections.abc import Sequence
from typing import Any

from corten import _functions, _native, linalg
from corten._native import Generator, Tensor
from corten._values import Size


def broadcast_shapes(*shapes: int | Sequence[int]) -> Size:
    columns = itertools.zip_longest(
        *(reversed((shape,) if isinstance(shape, int) else shape) for shape in shapes), fillvalue=1
    )
    sizes = [set(column) - {1} or {1} for column in columns]
    if any(len(each) > 1 or min(each) < 0 for each in sizes):
        raise _native.ArgumentError(f"broadcast_shapes: {shapes} do not broadcast")
    return Size(min(each) for each in reversed(sizes))


def gradient(input: Tensor, *, spacing: Any = None, dim: Any = None, edge_order: int = 1) -> tuple[Tensor, ...]:
    """The derivative along each of `dim`, by default all. `spacing` is one step, or a step or coordinates for each."""
    dims = range(input.ndim) if dim is None else [dim] if isinstance(dim, int) else dim
    spacings = spacing if isinstance(spacing, list | tuple) else [spacing] * len(dims)
    return tuple(_functions._gradient(input, *each, edge_order) for each in zip(dims, spacings, strict=True))


def manual_seed(seed: int) -> Generator:
    """Restarts the default generator, and gives it."""
    _functions.manual_seed(int(seed))
    return _functions._default_generator()


def svd(input: Tensor, some: bool = True) -> tuple[Tensor, Tensor, Tensor]:
    """PyTorch's older form of linalg.svd, which gives V and not its transpose."""
    u, s, vh = linalg.svd(input, full_matrices=not some)
    return u, s, vh.mH


def promote_types(type1: _native.dtype, type2: _native.dtype) -> _native.dtype:
    return result_type(*(_functions.empty(1, dtype=each, device="meta") for each in (type1, type2)))


def result_type(tensor1: Any, tensor2: Any) -> _native.dtype:
    first, second = (x.to("meta").flatten()[:0] if isinstance(x, Tensor) and x.ndim else x for x in (tensor1, tensor2))
    return _functions.mul(first, second).dtype


def use_deterministic_algorithms(mode: bool, *, warn_only: bool = False) -> None:
    """Results always repeat, so there is nothing to choose."""


def _assert(condition: Any, message: str) -> None:
    if not condition:
        raise AssertionError(message)
