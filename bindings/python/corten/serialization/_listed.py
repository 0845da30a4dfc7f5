"""The classes and functions that the caller allows a file to name."""

import contextlib
from collections.abc import Iterable, Iterator
from typing import Any

from corten import _native

_LISTED: dict[str, Any] = {}


def name_in_files(named: Any) -> tuple[str, str]:
    """The module and name of a class or function. Corten's own go by PyTorch's, so that both can open the file."""
    module, name = getattr(named, "__module__", None) or "corten", named.__qualname__
    if isinstance(named, _native.Op):
        module, _, name = f"corten.{named.dotted_name}".rpartition(".")
    if module.partition(".")[0] != "corten":
        return module, name
    public = [part for part in module.split(".")[1:] if not part.startswith("_")]
    return ".".join(["torch", *(public[:1] if public[:2] == ["nn", "modules"] else public)]), name


def _key(module: str, name: str) -> str:
    """PyTorch names a layer by the file that defines it, such as torch.nn.modules.linear."""
    return f"{'torch.nn' if module.startswith('torch.nn.modules.') else module}.{name}"


def find_listed(module: str, name: str) -> Any:
    return _LISTED.get(_key(module, name))


def add_safe_globals(safe_globals: Iterable[Any]) -> None:
    """Lets `load` make these classes and call these functions. Each may come in a pair with its name in the file."""
    for each in safe_globals:
        named, path = each if isinstance(each, tuple) else (each, _key(*name_in_files(each)))
        _LISTED[path] = named


def get_safe_globals() -> list[Any]:
    return list(_LISTED.values())


def clear_safe_globals() -> None:
    _LISTED.clear()


@contextlib.contextmanager
def safe_globals(safe_globals: Iterable[Any]) -> Iterator[None]:
    """As add_safe_globals, until the block ends."""
    before = dict(_LISTED)
    add_safe_globals(safe_globals)
    try:
        yield
    finally:
        _LISTED.clear()
        _LISTED.update(before)
