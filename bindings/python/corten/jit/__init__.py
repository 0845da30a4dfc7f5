"""TorchScript's decorators. There is no compiler here, so each leaves its function or module as it is."""

from typing import Any, Final

__all__ = [
    "Final", "annotate", "export", "ignore", "interface", "is_scripting", "is_tracing", "script", "script_if_tracing",
    "script_method", "trace", "unused",
]  # fmt: skip


def script(obj: Any = None, *args: Any, **kwargs: Any) -> Any:
    return obj if callable(obj) or isinstance(obj, property) else script


export = ignore = interface = script_if_tracing = script_method = trace = unused = _overload_method = script


def annotate(the_type: Any, the_value: Any) -> Any:
    return the_value


def is_scripting() -> bool:
    return False


def is_tracing() -> bool:
    return False
