"""Loading and saving. docs/files.md describes the formats."""

import json
import os
from collections.abc import Mapping
from typing import Any

from corten import _functions, _values
from corten._dicts import Tensors, from_dict, to_dict
from corten._native import ArgumentError, Generator, Tensor

Path = str | bytes | os.PathLike[str]
NESTING_KEY, NESTING_VERSION = "corten.nesting", 1
PYTORCH_ENDINGS = (b".pt", b".pth", b".bin", b".ckpt", b".tar")


def _outline(value: Any, name: str, tensors: dict[str, Tensor]) -> Any:
    """`value` as JSON, in which each container and tensor is {kind: contents}. Its tensors go to `tensors`."""

    def inside(key: Any, item: Any) -> Any:
        return _outline(item, f"{name}.{key}" if name else str(key), tensors)

    if isinstance(value, Tensor):
        if tensors.setdefault(name, value) is not value:
            raise ArgumentError(f"save: two tensors would be named {name!r}")
        return {"tensor": name}
    if isinstance(value, Mapping):
        return {"dict": [[inside("", key), inside(key, item)] for key, item in value.items()]}
    if isinstance(value, list | tuple):
        return {"list" if isinstance(value, list) else "tuple": [inside(*each) for each in enumerate(value)]}
    if value is None or isinstance(value, str | int | float):
        return value
    if getattr(value, "shape", None) == ():  # one of NumPy's scalars
        return _outline(value.item(), name, tensors)
    raise TypeError(
        f"save: {name or 'the object'} is a {type(value).__name__}, not a tensor, number, text, list or dict"
    )


def _filled(outline: Any, tensors: Tensors) -> Any:
    match outline:
        case {"tensor": name}:
            return tensors[name]
        case {"dict": pairs}:
            return {_filled(key, tensors): _filled(item, tensors) for key, item in pairs}
        case {"list": items} | {"tuple": items}:
            return (list if "list" in outline else tuple)(_filled(item, tensors) for item in items)
    return outline


def save(obj: Any, f: Path, *, metadata: Mapping[str, str] | None = None) -> None:
    """Saves a tensor or a dict of them as .safetensors, .npy or .npz. The old file stays until the new one is whole.

    safetensors also takes nested dicts, lists, numbers and text. PyTorch's endings, such as .pt, get safetensors too.
    """
    path, tensors = os.fsencode(f), dict[str, Tensor]()
    notes = dict(getattr(obj, "metadata", {}) if metadata is None else metadata)
    is_numpys = path.lower().endswith((b".npy", b".npz"))
    if isinstance(obj, Tensor):
        tensors[""] = obj
    elif isinstance(obj, Mapping) and all(isinstance(k, str) and k and isinstance(x, Tensor) for k, x in obj.items()):
        tensors.update(obj)
    elif is_numpys:
        raise TypeError("save: NumPy's formats hold only a tensor or a flat dict of them; use .safetensors")
    else:
        notes[NESTING_KEY] = json.dumps({"version": NESTING_VERSION, "value": _outline(obj, "", tensors)})
    if is_numpys and metadata:
        raise ArgumentError("save: NumPy's formats hold no metadata; use .safetensors")
    _functions._save(to_dict(tensors, notes), path, "safetensors" if path.lower().endswith(PYTORCH_ENDINGS) else None)


def load(
    f: Path, map_location: _values.device | str | None = None, *, weights_only: bool = True, mmap: bool = False
) -> Any:
    """Reads safetensors, .npy, .npz, PyTorch's zip files or IDX: a tensor if there is one with no name, else a dict.

    It never runs code from the file, whatever `weights_only` says.
    """
    tensors = from_dict(_functions._load(os.fsencode(f), map_location, mmap=mmap))
    if NESTING_KEY not in tensors.metadata:
        return tensors[""] if list(tensors) == [""] else tensors
    try:
        nesting = json.loads(tensors.metadata[NESTING_KEY])
        if nesting["version"] == NESTING_VERSION:
            return _filled(nesting["value"], tensors)
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise ArgumentError(f"load: {os.fsdecode(f)}: its metadata {NESTING_KEY} is damaged: {error!r}") from error
    raise NotImplementedError(
        f"load: {os.fsdecode(f)}: its nesting has version {nesting['version']}, which needs a later Corten"
    )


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
