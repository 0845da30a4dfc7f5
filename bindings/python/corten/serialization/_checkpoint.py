"""Checkpoints in the C library's format."""

import os
from collections.abc import Mapping
from typing import Any

from corten import _functions
from corten._dicts import Tensors, from_dict, to_dict
from corten._native import Generator, Tensor

Path = str | bytes | os.PathLike[str]


def _core(part: Any) -> Any:
    if part is not None and not hasattr(part, "_core"):
        raise TypeError(
            f"a checkpoint cannot hold a {type(part).__name__}, which is Python's; pass its state_dict() to save"
        )
    return part and part._core


def save_checkpoint(
    model: Any,
    f: Path,
    optimizer: Any = None,
    scheduler: Any = None,
    generator: Generator | None = None,
    extra: Mapping[str, Tensor] | None = None,
) -> None:
    """Saves all that training needs to go on as if it had never stopped, as a C program would."""
    _functions._save_checkpoint(
        model._core, os.fsencode(f), _core(optimizer), _core(scheduler), generator, extra=to_dict(extra or {})
    )


def load_checkpoint(
    model: Any, f: Path, optimizer: Any = None, scheduler: Any = None, generator: Generator | None = None
) -> Tensors:
    """Restores those that are given, and the default generator. Gives what was `extra`."""
    return from_dict(
        _functions._load_checkpoint(model._core, os.fsencode(f), _core(optimizer), _core(scheduler), generator)
    )
