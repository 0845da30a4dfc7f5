"""Fusion, under the names of PyTorch's compiler. Nothing is traced: a function always runs, with its ops put off."""

import copyreg
import functools
from collections.abc import Callable
from typing import Any

from corten import _native
from corten._native import Plan, Tensor

__all__ = [
    "Plan",
    "capture",
    "compile",
    "disable",
    "explain",
    "is_compiling",
    "is_dynamo_compiling",
    "is_exporting",
    "reset",
]

_OPTIONS = {
    *("fullgraph", "dynamic", "backend", "mode", "options", "name"),
    *("recompile_limit", "isolate_recompiles", "dynamic_shapes"),
}
_ops = _native.ops_in("compiler.")
_is_enabled, _set_enabled = _ops["is_enabled"], _ops["set_enabled"]


def _with_fusion(function: Callable[..., Any], enabled: bool) -> Callable[..., Any]:
    @functools.wraps(function, updated=())
    def call(*args: Any, **kwargs: Any) -> Any:
        if _is_enabled() == enabled:
            return function(*args, **kwargs)
        try:
            _set_enabled(enabled)
            return function(*args, **kwargs)
        finally:
            _set_enabled(not enabled)

    return call


def _new_fusing(plain: type) -> Any:
    return object.__new__(fusing_class(plain))


def _reduce_fusing(module: Any, protocol: int) -> Any:
    """The class has no name of its own to be found by."""
    make, arguments, *state = super(type(module), module).__reduce_ex__(max(protocol, 2))
    if make is copyreg.__newobj__:  # type: ignore[attr-defined]
        return _new_fusing, (type(module).__base__,), *state
    return make, arguments, *state


@functools.cache
def fusing_class(plain: type) -> type:
    """A class of modules that is `plain` but for fusing when called."""
    if vars(plain).get("__reduce_ex__") is _reduce_fusing:
        return plain
    members = {
        "__call__": _with_fusion(plain.__call__, True),
        "__reduce_ex__": _reduce_fusing,
        "__module__": plain.__module__,
        "_orig_mod": property(lambda module: _twin(module, plain)),
    }
    return type(plain)(plain.__name__, (plain,), members)


def _twin(module: Any, kind: type) -> Any:
    """Another module with the very same attributes, so that a change to either is a change to both."""
    twin: Any = object.__new__(kind)
    object.__setattr__(twin, "__dict__", vars(module))
    return twin


def compile(model: Any = None, *, disable: bool = False, **options: Any) -> Any:
    """Gives a function or a module that does the same, with its ops fused.

    The other options are torch.compile's. They only choose how it traces and makes code, and change no result.
    """
    from corten.nn import Module  # which imports this

    if unknown := sorted(options.keys() - _OPTIONS):
        raise TypeError(f"compile: torch.compile has no option {unknown[0]!r}")
    if model is None:
        return functools.partial(compile, disable=disable)
    if not callable(model):
        raise TypeError(f"compile: expected a function or a module, but got {type(model).__name__}")
    if disable:
        return model
    kind: type = type(model)
    return _twin(model, fusing_class(kind)) if isinstance(model, Module) else _with_fusion(model, True)


def disable(fn: Any = None, recursive: bool = True, *, reason: str | None = None) -> Any:
    """Gives a function whose ops, and those of all that it calls, run one at a time even in a compiled one."""
    if fn is None:
        return disable
    is_function = hasattr(fn, "__code__")
    return _with_fusion(fn, False) if is_function else fn


def capture(function: Callable[..., Any], *inputs: Tensor | None) -> Plan:
    """Calls function(*inputs) with none of its ops run. The plan's run() does their work on the same tensors."""
    return _ops["capture"](function, inputs)  # type: ignore[no-any-return]


def explain(function: Callable[..., Any], *args: Any, **kwargs: Any) -> Plan:
    """Runs the function fused, and gives its plans, to be printed or drawn."""
    results = []  # which must outlast the run, to be computed
    return _ops["explain"](lambda: results.append(function(*args, **kwargs)), ())  # type: ignore[no-any-return]


def reset() -> None:
    """Forgets the kept plans and packed weights, with the rest of the cache."""
    _native.empty_cache()


def is_compiling() -> bool:
    """Never, since the function itself always runs, and needs no other path."""
    return False


is_dynamo_compiling = is_exporting = is_compiling
