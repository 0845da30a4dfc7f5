"""Modules that hold others, or parameters, as a list or a dict does."""

import operator
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Self

from corten import _values
from corten._native import Tensor
from corten.nn.modules.module import Module
from corten.nn.parameter import Parameter

__all__ = ["ModuleDict", "ModuleList", "ParameterDict", "ParameterList", "Sequential"]


class _Numbered(Module):
    """Its members are named by their positions, until some are given names."""

    def _table(self) -> dict[str, Any]:
        return self._modules

    def _put(self, name: str, item: Any) -> None:
        self.add_module(name, item)

    def _renumber(self, items: list[Any]) -> None:
        self._table().clear()
        self.extend(items)

    def append(self, item: Any, /) -> Self:
        number = len(self)
        while str(number) in self._table():  # as in a slice, which keeps its names
            number += 1
        self._put(str(number), item)
        return self

    def extend(self, items: Iterable[Any], /) -> Self:
        for item in list(items):
            self.append(item)
        return self

    __iadd__ = extend

    def __add__(self, other: Iterable[Any]) -> Self:
        return type(self)().extend([*self, *other])

    def insert(self, index: int, module: Any) -> Self:
        (items := list(self)).insert(index, module)
        self._renumber(items)
        return self

    def pop(self, key: int | slice) -> Any:
        taken = self[key]
        del self[key]
        return taken

    def __len__(self) -> int:
        return len(self._table())

    def __iter__(self) -> Iterator[Any]:
        return iter(self._table().values())

    def _name_at(self, at: int) -> str:
        """Nearly always its number, which is quick to check."""
        table, at = self._table(), range(len(self))[operator.index(at)]
        is_in_order = next(iter(table)) == "0" and next(reversed(table)) == str(len(table) - 1)
        return str(at) if is_in_order and not isinstance(self, Sequential) else list(table)[at]

    def __getitem__(self, at: int | slice) -> Any:
        return type(self)().extend(list(self)[at]) if isinstance(at, slice) else self._table()[self._name_at(at)]

    def __setitem__(self, at: int, item: Any) -> None:
        self._put(self._name_at(at), item)

    def __delitem__(self, at: int | slice) -> None:
        del (items := list(self))[at]
        self._renumber(items)


class _Keyed(Module):
    def _table(self) -> dict[str, Any]:
        return self._modules

    def __setitem__(self, key: str, item: Any) -> None:
        self.add_module(key, item)

    def update(self, modules: Any, /) -> None:
        for key, item in modules.items() if hasattr(modules, "items") else modules:
            self[key] = item

    def __getitem__(self, key: str) -> Any:
        return self._table()[key]

    def __delitem__(self, key: str) -> None:
        del self._table()[key]

    def __contains__(self, key: object) -> bool:
        return key in self._table()

    def __len__(self) -> int:
        return len(self._table())

    def __iter__(self) -> Iterator[str]:
        return iter(self._table())

    def get(self, key: str, default: Any = None) -> Any:
        return self._table().get(key, default)

    def pop(self, key: str) -> Any:
        return self._table().pop(key)

    def clear(self) -> None:
        self._table().clear()

    def keys(self) -> Iterable[str]:
        return self._table().keys()

    def values(self) -> Iterable[Any]:
        return self._table().values()

    def items(self) -> Iterable[tuple[str, Any]]:
        return self._table().items()


def _as_parameter(value: Any) -> Any:
    return Parameter(value) if isinstance(value, Tensor) and not isinstance(value, Parameter) else value


class Sequential(_Numbered):
    """Runs its modules in turn. They may come as one mapping, which names them."""

    def __init__(self, *modules: Any) -> None:
        super().__init__()
        is_named = len(modules) == 1 and isinstance(modules[0], Mapping)
        for name, module in modules[0].items() if is_named else enumerate(modules):
            self.add_module(str(name), module)

    def __getitem__(self, at: int | slice) -> Any:
        return Sequential(dict(list(self._modules.items())[at])) if isinstance(at, slice) else super().__getitem__(at)

    def forward(self, input: Any) -> Any:
        for module in self._modules.values():
            input = module(input)
        return input


class ModuleList(_Numbered):
    """A list whose modules are registered."""

    def __init__(self, modules: Iterable[Module] | None = None) -> None:
        super().__init__()
        self.extend(modules or ())


class ParameterList(_Numbered, _values.Container):
    """A list whose tensors are registered as parameters."""

    def __init__(self, values: Iterable[Tensor] | None = None) -> None:
        super().__init__()
        self.extend(() if values is None else values)

    def _table(self) -> dict[str, Any]:
        return self._parameters

    def _put(self, name: str, item: Any) -> None:
        self.register_parameter(name, _as_parameter(item))


class ModuleDict(_Keyed):
    """A dict whose modules are registered."""

    def __init__(self, modules: Any = None) -> None:
        super().__init__()
        self.update(modules or ())


class ParameterDict(_Keyed):
    """A dict whose tensors are registered as parameters."""

    def __init__(self, parameters: Any = None) -> None:
        super().__init__()
        self.update(parameters or ())

    def _table(self) -> dict[str, Any]:
        return self._parameters

    def __setitem__(self, key: str, item: Any) -> None:
        self.register_parameter(key, _as_parameter(item))
