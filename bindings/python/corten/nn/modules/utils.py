"""Helpers for writing layers."""

import functools
from collections.abc import Iterable, Sequence
from typing import Any

from corten import _functions, _native
from corten.nn.parameter import Parameter

__all__: list[str] = []

Sizes = int | Sequence[int]


def for_axes(count: int, value: Any) -> tuple[Any, ...]:
    """One value for all the axes, as one for each."""
    return tuple(value) if isinstance(value, Iterable) else (value,) * count


def _ntuple(n: int) -> Any:
    return functools.partial(for_axes, n)


_single, _pair, _triple, _quadruple = map(_ntuple, (1, 2, 3, 4))


def new_parameter(shape: Sequence[int] | None, device: Any, dtype: _native.dtype | None) -> Any:
    """Uninitialised, or None if there is no shape."""
    return None if shape is None else Parameter(_functions.empty(shape, device=device, dtype=dtype))


def consume_prefix_in_state_dict_if_present(state_dict: dict[str, Any], prefix: str) -> None:
    for key in [key for key in state_dict if key.startswith(prefix)]:
        state_dict[key.removeprefix(prefix)] = state_dict.pop(key)
