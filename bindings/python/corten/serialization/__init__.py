"""Loading and saving. docs/files.md describes the formats."""

import os
from collections import OrderedDict
from collections.abc import Callable, Mapping
from typing import IO, Any

from corten import _functions, _native
from corten._dicts import Tensors, from_dict, is_plain, to_dict
from corten._native import ArgumentError, Tensor
from corten.serialization import _gguf, _outline, _pickling
from corten.serialization._checkpoint import load_checkpoint, save_checkpoint
from corten.serialization._listed import add_safe_globals, clear_safe_globals, get_safe_globals, safe_globals
from corten.serialization._tape import Tape, take_texts

__all__ = ["add_safe_globals", "clear_safe_globals", "get_safe_globals", "load", "safe_globals", "save"]

_File = str | bytes | os.PathLike[str] | IO[bytes]


def _path_of(f: Any) -> bytes | None:
    """None for a file object."""
    return os.fsencode(f) if isinstance(f, str | bytes | os.PathLike) else None


def _save_by_names(obj: Any, path: bytes, notes: dict[str, Any]) -> None:
    is_gguf = path.lower().endswith(b".gguf")
    if isinstance(obj, Tensor):
        tensors = {"": obj}
    elif isinstance(obj, Mapping) and all(isinstance(k, str) and k and isinstance(x, Tensor) for k, x in obj.items()):
        tensors = dict(obj)
    elif path.lower().endswith(b".safetensors"):
        tensors, notes[_outline.KEY] = _outline.flatten(obj)
    else:
        formats = "GGUF holds" if is_gguf else "NumPy's formats hold"
        raise TypeError(f"save: {formats} only a tensor or a flat dict of them; use .safetensors or .pt")
    _functions._save(_gguf.with_typed_metadata(tensors, notes) if is_gguf else to_dict(tensors, notes), path)


def _refuse_what_needs_gguf(obj: Any, notes: dict[str, Any]) -> None:
    for name, x in obj.items() if isinstance(obj, Mapping) else ():
        if isinstance(x, Tensor) and x.is_quantized:
            raise NotImplementedError(
                f'save: "{name}" is quantised, which only .gguf can hold; or use its dequantize()'
            )
    for key, value in notes.items():
        if not isinstance(value, str | None):
            raise TypeError(f"save: the metadata {key!r} is not text, so only .gguf can hold it; or pass metadata={{}}")


def save(
    obj: Any, f: _File, *, pickle_protocol: int = _pickling.PYTORCH_PROTOCOL, metadata: Mapping[str, Any] | None = None
) -> None:
    """Saves in PyTorch's format, unless the name ends in .safetensors, .gguf, .npy or .npz.

    An old file stays until the new one is whole. safetensors takes tensors, numbers and text in dicts and lists.
    `metadata` is text; for GGUF, it may also have numbers, tensors and lists.
    """
    path = _path_of(f)
    notes = dict(metadata or (obj.metadata if isinstance(obj, Tensors) and metadata is None else {}))
    if path and path.lower().endswith((b".npy", b".npz")) and metadata:
        raise ArgumentError("save: NumPy's formats hold no metadata; use .safetensors")
    if not (path and path.lower().endswith(b".gguf")):
        _refuse_what_needs_gguf(obj, notes)
    if path and path.lower().endswith((b".safetensors", b".gguf", b".npy", b".npz")):
        _save_by_names(obj, path, notes)
        return
    storages = to_dict({}, notes)
    contents = _functions._save_pickled(_pickling.pickled(obj, pickle_protocol, storages), storages, path)
    if path is None:
        f.write(_native.to_bytes(contents))  # type: ignore[union-attr]


def _placer(map_location: Any) -> Callable[[Tensor], Tensor]:
    """Every tensor is read to the CPU, so that is the location that a dict or a function is asked about."""
    if isinstance(map_location, Mapping):
        map_location = map_location.get("cpu", "cpu")
    if callable(map_location):
        return lambda x: x if (placed := map_location(x, "cpu")) is None else placed
    device = map_location or _native.get_default_device()
    return lambda x: x.to(device) if x.is_cpu else x


def _described(found: Tensors) -> dict[str, str]:
    """What the metadata says that each entry is, for those that are not ordinary tensors."""
    notes = found.metadata.items()
    return {key.removesuffix(".dtype"): kind for key, kind in notes if key.endswith(".dtype") and isinstance(kind, str)}


def _with_other_values(found: Tensors, place: Callable[[Tensor], Tensor], keeps_arrays: bool) -> dict[str, Any]:
    """The tensors on their device, and the pickles and arrays of text as Python's values."""
    kinds = _described(found)
    order = list(found)
    others = {
        name: Tape(found, name, place, keeps_arrays).root()
        for name, kind in kinds.items()
        if kind == "pickle" and name in found
    }
    for name, kind in kinds.items():
        if kind == "text" and f"{name}.shape" in found.metadata:
            others[name] = take_texts(found.metadata, name)
    values = {
        name: others[name] if name in others else place(found[name])
        for name in order
        if name in found or name in others
    }
    return values | others


def load(
    f: _File,
    map_location: Any = None,
    *,
    weights_only: bool | None = None,
    mmap: bool | None = None,
    encoding: str = "utf-8",
) -> Any:
    """Reads safetensors, GGUF, .npy, .npz, PyTorch's files or IDX. A dict that it gives has the file's `.metadata`.

    Whatever `weights_only` says, it runs no code but that of the classes in safe_globals.
    """
    path = _path_of(f)
    if encoding.lower().replace("-", "") != "utf8":
        raise ArgumentError("load: text from Python 2 is read as UTF-8, and other bytes are kept as surrogates")
    if path is None and mmap:
        raise ArgumentError("load: `mmap` needs a path, not a file object")
    if path is None:
        whole = _functions._load_whole(_native.from_buffer(f.read(), _native.uint8))  # type: ignore[union-attr]
    else:
        whole = _functions._load_whole(path, bool(mmap))
    found = from_dict(whole)
    # A pickle's values are plain too, and so is an array that has no dtype here. The metadata describes those.
    described = _described(found)
    typed = [] if "pickle" in described.values() else [x for x in found if is_plain(whole, x) and x not in described]
    source = "the data" if path is None else os.fsdecode(path)
    try:
        _gguf.move_to_metadata(found, typed)
        values = _with_other_values(found, _placer(map_location), keeps_arrays=weights_only is False)
    except RecursionError:
        raise ArgumentError(f"load: {source}: its values are nested deeper than Python's recursion limit") from None
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise ArgumentError(f"load: {source}: cannot make its values: {error}") from error

    value = values[""] if list(values) == [""] else values
    if nesting := found.metadata.pop(_outline.KEY, None):
        value = _outline.restore(Tensors(value if isinstance(value, dict) else values), nesting, source)
    if type(value) is dict or (type(value) is OrderedDict and found.metadata):
        value = Tensors(value)
        value.metadata = found.metadata
    return value
