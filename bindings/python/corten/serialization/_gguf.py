"""GGUF's typed metadata, between Python's values and the plain values of the library's Dict.

Numbers come as tensors, so that they keep their types when they are saved again. Arrays of strings or of arrays are
lists. docs/files.md has the names that those have in a Dict.
"""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from typing import Any

from corten import _creation, _native
from corten._dicts import Tensors, set_plain, to_dict
from corten._native import Dict, Tensor

_OFFSETS, _COUNT = ":offsets", ":count"


def _take(plain: dict[str, Tensor], key: str) -> Any:
    """Removes all that belongs to the key, and gives its value."""
    if key + _COUNT in plain:
        return [_take(plain, f"{key}:{at}") for at in range(int(plain.pop(key + _COUNT)))]
    if key + _OFFSETS not in plain:
        return plain.pop(key)
    letters, starts = _native.to_bytes(plain.pop(key)), plain.pop(key + _OFFSETS).tolist()
    return [letters[start : end - 1].decode(errors="surrogateescape") for start, end in pairwise(starts)]


def move_to_metadata(found: Tensors, names: Sequence[str]) -> None:
    """`names` are those of the plain values, in the file's order."""
    plain = {name: found.pop(name) for name in names}
    for name in names:
        if name in plain:
            key = name.removesuffix(_COUNT)
            found.metadata[key] = _take(plain, key)


def _numbers(numbers: Sequence[Any], usual_whole: _native.dtype, usual_range: range) -> Tensor:
    """A vector, in 32 bits if they fit, since llama.cpp takes no other width."""
    if all(isinstance(number, bool) for number in numbers):
        dtype = _native.bool
    elif not all(isinstance(number, int) for number in numbers):
        dtype = _native.float32
    elif min(numbers) in usual_range and max(numbers) in usual_range:
        dtype = usual_whole
    else:
        dtype = _native.int64 if max(numbers) < 2**63 else _native.uint64
    return _creation.tensor(numbers, dtype=dtype, device="cpu")


def _put(made: Dict, key: str, value: Any) -> None:
    if isinstance(value, int | float):
        set_plain(made, key, _numbers([value], _native.uint32, range(2**32))[0])
    elif isinstance(value, Tensor):
        set_plain(made, key, value)
    elif hasattr(value, "__array__"):
        set_plain(made, key, _creation.tensor(value, device="cpu"))
    elif not isinstance(value, list | tuple):
        raise TypeError(f"save: the metadata {key!r} is a {type(value).__name__}, which GGUF cannot hold there")
    elif all(isinstance(item, str) for item in value):
        texts = [item.encode(errors="surrogateescape") + b"\0" for item in value]
        set_plain(made, key, _native.from_buffer(b"".join(texts), _native.uint8))
        set_plain(made, key + _OFFSETS, _creation.tensor([0, *accumulate(map(len, texts))], device="cpu"))
    elif all(isinstance(item, int | float) for item in value):
        set_plain(made, key, _numbers(value, _native.int32, range(-(2**31), 2**31)))
    else:
        set_plain(made, key + _COUNT, _creation.tensor(len(value), device="cpu"))
        for at, item in enumerate(value):
            _put(made, f"{key}:{at}", item)


def with_typed_metadata(tensors: Mapping[str, Tensor], metadata: Mapping[str, Any]) -> Dict:
    made = to_dict(tensors, {key: value for key, value in metadata.items() if isinstance(value, str)})
    for key, value in metadata.items():
        if isinstance(value, str):
            continue
        if key in tensors:
            raise _native.ArgumentError(f"save: {key!r} names both a tensor and metadata")
        _put(made, key, value)
    return made
