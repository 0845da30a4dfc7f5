"""What programs ask of PyTorch's compiler. Nothing is being compiled, so functions stay as they are."""

from typing import Any

__all__ = ["disable", "is_compiling", "is_dynamo_compiling", "is_exporting"]


def is_compiling() -> bool:
    return False


is_dynamo_compiling = is_exporting = is_compiling


def disable(fn: Any = None, recursive: bool = True) -> Any:
    return disable if fn is None else fn


def compile(model: Any = None, **options: Any) -> Any:
    """Gives the model, which runs an op at a time. The options only choose how PyTorch would run it."""
    return compile if model is None else model
