"""Values nested in tuples, lists and dicts."""

from collections.abc import Callable, Iterable
from typing import Any


def mapped(function: Callable[..., Any], tree: Any, *others: Any) -> Any:
    """`others` are nested as `tree` is, except that a lone value stands for all the values below its place."""
    if isinstance(tree, dict):
        return {
            key: mapped(function, item, *(o[key] if isinstance(o, dict) else o for o in others))
            for key, item in tree.items()
        }
    if not isinstance(tree, tuple | list):
        return function(tree, *others)
    columns = [o if isinstance(o, tuple | list) else [o] * len(tree) for o in others]
    items = [mapped(function, *row) for row in zip(tree, *columns, strict=True)]
    return getattr(tree, "_make", type(tree))(items)


def leaves(tree: Any) -> list[Any]:
    found: list[Any] = []
    mapped(found.append, tree)
    return found


def refilled(tree: Any, values: Iterable[Any]) -> Any:
    remaining = iter(values)
    return mapped(lambda _: next(remaining), tree)
