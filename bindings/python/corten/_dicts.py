"""Between Python's mappings and the library's Dict."""

from collections.abc import Mapping
from typing import Any

from corten._native import Dict, Tensor, ops_in

_OPS = ops_in("Dict.")


class Tensors(dict[str, Any]):
    """Tensors by name, and the metadata that came with them. `tensors["model"]` gives those under "model."."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.metadata: dict[str, Any] = {}  # text, but for GGUF's typed values

    def __missing__(self, name: str) -> "Tensors":
        if not (part := under(self, name)):
            raise KeyError(name)
        return part


def under(tensors: Tensors, name: str) -> Tensors:
    """Those whose names begin with `name` and a dot, without that. There may be none."""
    prefix = f"{name}."
    return Tensors((str(key).removeprefix(prefix), x) for key, x in tensors.items() if str(key).startswith(prefix))


def from_dict(source: Dict) -> Tensors:
    names = (_OPS["name_at"](source, at) for at in range(_OPS["count"](source)))
    keys = (_OPS["metadata_key_at"](source, at) for at in range(_OPS["metadata_count"](source)))
    found = Tensors((name, source.get(name)) for name in names)
    found.metadata = {key: _OPS["metadata"](source, key) or "" for key in keys}
    return found


def is_plain(source: Dict, name: str) -> bool:
    return bool(_OPS["is_plain"](source, name))


def set_plain(made: Dict, name: str, value: Tensor) -> None:
    _OPS["set_plain"](made, name, value)


def to_dict(tensors: Mapping[str, Any], metadata: Mapping[str, str] | None = None) -> Dict:
    made = Dict()
    for name, tensor in tensors.items():
        if not isinstance(tensor, Tensor):
            raise TypeError(f"{name!r} must be a Tensor, not {type(tensor).__name__}")
        made.set(name, tensor)
    for key, value in (getattr(tensors, "metadata", {}) if metadata is None else metadata).items():
        _OPS["set_metadata"](made, key, value)
    return made
