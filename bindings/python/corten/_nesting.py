"""Between Python's nested values and the flat sequences of tensors that the library's functions take."""

import copy
from collections.abc import Callable, Iterable
from typing import Any

from corten._native import Tensor

_PLACE = object()


def mapped(function: Callable[..., Any], tree: Any, *others: Any) -> Any:
    """`function` of each value in nested lists, tuples and dicts. A container with no change stays the same object.

    `others` are nested as `tree` is, except that a lone value stands for all the values below its place.
    """
    if isinstance(tree, dict):
        old = list(tree.values())
        columns = [[other[key] if isinstance(other, dict) else other for key in tree] for other in others]
    elif isinstance(tree, list | tuple):
        old = list(tree)
        columns = [list(other) if isinstance(other, list | tuple) else [other] * len(tree) for other in others]
    else:
        return function(tree, *others)
    new = [mapped(function, *row) for row in zip(old, *columns, strict=True)]
    if all(a is b for a, b in zip(old, new, strict=True)):
        return tree
    if not isinstance(tree, dict):
        return getattr(tree, "_make", type(tree))(new)
    twin = copy.copy(tree)  # since a dict's subclass may have any constructor
    for key, item in zip(tree, new, strict=True):
        twin[key] = item
    return twin


def leaves(tree: Any) -> list[Any]:
    if not isinstance(tree, dict | list | tuple):
        return [tree]
    return [leaf for item in (tree.values() if isinstance(tree, dict) else tree) for leaf in leaves(item)]


def refilled(tree: Any, values: Iterable[Any]) -> Any:
    remaining = iter(values)
    return mapped(lambda _: next(remaining), tree)


def take_tensors(value: Any) -> tuple[list[Tensor], Any]:
    """The tensors in nested lists, tuples and dicts, and a frame that has everything else."""
    tensors = [item for item in leaves(value) if isinstance(item, Tensor)]
    return tensors, mapped(lambda item: _PLACE if isinstance(item, Tensor) else item, value)


def put_tensors(frame: Any, tensors: Iterable[Tensor]) -> Any:
    remaining = iter(tensors)
    return mapped(lambda item: next(remaining) if item is _PLACE else item, frame)
