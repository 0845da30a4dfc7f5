"""Between Python's nested values and the flat sequences of tensors that the library's functions take."""

from collections.abc import Iterable, Iterator
from typing import Any

from corten._native import Tensor

_PLACE = object()


def _replaced(value: Any, is_wanted: Any, replacement: Any) -> Any:
    """A container in which nothing is replaced stays the same object."""
    if is_wanted(value):
        return replacement(value)
    if not isinstance(value, dict | list | tuple):
        return value
    old = list(value.values() if isinstance(value, dict) else value)
    new = [_replaced(item, is_wanted, replacement) for item in old]
    if all(a is b for a, b in zip(old, new, strict=True)):
        return value
    return (
        type(value)(zip(value, new, strict=True))
        if isinstance(value, dict)
        else getattr(value, "_make", type(value))(new)
    )


def take_tensors(value: Any) -> tuple[list[Tensor], Any]:
    """The tensors in nested lists, tuples and dicts, and a frame that has everything else."""
    tensors: list[Tensor] = []

    def take(tensor: Tensor) -> object:
        tensors.append(tensor)
        return _PLACE

    return tensors, _replaced(value, lambda item: isinstance(item, Tensor), take)


def put_tensors(frame: Any, tensors: Iterable[Tensor]) -> Any:
    remaining: Iterator[Tensor] = iter(tensors)
    return _replaced(frame, lambda item: item is _PLACE, lambda _: next(remaining))
