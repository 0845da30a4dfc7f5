"""Checkpoints in the C library's format, which src/io/checkpoint.c also reads and writes.

What C has no place for, such as a schedule's attributes, is outlined in the metadata, which C passes over.
"""

import os
from collections.abc import Mapping
from typing import Any

from corten import _creation, _functions
from corten._dicts import Tensors, from_dict, to_dict, under
from corten._native import ArgumentError, Generator, Tensor
from corten.optim._rules import ByRule
from corten.serialization import _outline

Path = str | bytes | os.PathLike[str]

_VERSION_KEY, _VERSION = "corten.checkpoint", "1"
_OUTLINE_KEY = "corten.checkpoint.python"


def _given(**parts: Any) -> dict[str, Any]:
    return {name: part for name, part in parts.items() if part is not None}


def save_checkpoint(
    model: Any,
    f: Path,
    optimizer: Any = None,
    scheduler: Any = None,
    generator: Generator | None = None,
    extra: Mapping[str, Tensor] | None = None,
) -> None:
    """Saves all that training needs to go on as if it had never stopped. A C program can resume from it."""
    parts = _given(model=model, optimizer=optimizer, scheduler=scheduler)
    tensors, outline = _outline.flatten({name: part.state_dict() for name, part in parts.items()})
    if isinstance(optimizer, ByRule):
        tensors = {f"optimizer.{name}": x for name, x in optimizer._settings_as_tensors().items()} | tensors
    if isinstance(epoch := getattr(scheduler, "last_epoch", None), int):
        tensors["scheduler.last_epoch"] = _creation.tensor(epoch, device="cpu")
    for name, source in _given(default=_functions._default_generator(), own=generator).items():
        tensors[f"random.{name}"] = source.get_state()
    tensors |= {f"extra.{name}": x for name, x in (extra or {}).items()}
    _functions._save(to_dict(tensors, {_VERSION_KEY: _VERSION, _OUTLINE_KEY: outline}), os.fsencode(f), "safetensors")


def _check_model(model: Any, state: Mapping[str, Any]) -> None:
    own = model.state_dict()
    faults = {
        "missing": [name for name in own if name not in state],
        "unexpected": [name for name in state if name not in own],
        "misshapen": [
            name for name, x in own.items() if isinstance(x, Tensor) and name in state and x.shape != state[name].shape
        ],
    }
    if any(faults.values()):
        raise ArgumentError("; ".join(f"{kind}: {', '.join(names)}" for kind, names in faults.items() if names))


def _restore(found: Tensors, parts: dict[str, Any], generators: dict[str, Generator], source: str) -> None:
    if _OUTLINE_KEY in found.metadata:
        states = _outline.restore(found, found.metadata[_OUTLINE_KEY], source)
    else:
        states = {"model": {}} | {name: state for name in parts if (state := under(found, name))}
    for name in parts:
        if name not in states:
            raise ArgumentError(f"it was saved with no {name}")
    for name in generators:
        if f"random.{name}" not in found:
            raise ArgumentError(f"it was saved with no {name} generator")
        Generator().set_state(found[f"random.{name}"])
    _check_model(parts["model"], states["model"])
    # The optimiser loads whole or not at all, so it is the last thing that can fail and the first to change.
    for name in sorted(parts, key=lambda name: name != "optimizer"):
        parts[name].load_state_dict(states[name])
    for name, generator in generators.items():
        generator.set_state(found[f"random.{name}"])


def load_checkpoint(
    model: Any, f: Path, optimizer: Any = None, scheduler: Any = None, generator: Generator | None = None
) -> Tensors:
    """Restores those that are given, and the default generator. A mismatch changes none. Gives what was `extra`."""
    found, source = from_dict(_functions._load(os.fsencode(f), "cpu")), os.fsdecode(f)
    version = found.metadata.get(_VERSION_KEY)
    if version is None:
        raise ArgumentError(f"load_checkpoint: {source}: it is not a checkpoint; read it with load")
    if version != _VERSION:
        raise NotImplementedError(
            f"load_checkpoint: {source}: it is a checkpoint of version {version}, which needs a later Corten"
        )
    parts = _given(model=model, optimizer=optimizer, scheduler=scheduler)
    try:
        _restore(found, parts, _given(default=_functions._default_generator(), own=generator), source)
    except ArgumentError as error:
        raise ArgumentError(f"load_checkpoint: {source}: {error}") from error
    return under(found, "extra")
