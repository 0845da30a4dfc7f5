"""Nested values in safetensors: the tensors under dotted names, and the rest as JSON in the metadata."""

import json
from collections.abc import Mapping
from typing import Any

from corten._dicts import Tensors
from corten._native import ArgumentError, Tensor

KEY, VERSION = "corten.nesting", 1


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


def flatten(value: Any) -> tuple[dict[str, Tensor], str]:
    """Its tensors by name, and the text to keep under KEY."""
    tensors: dict[str, Tensor] = {}
    return tensors, json.dumps({"version": VERSION, "value": _outline(value, "", tensors)})


def restore(tensors: Tensors, text: str, source: str) -> Any:
    try:
        nesting = json.loads(text)
        if nesting["version"] == VERSION:
            return _filled(nesting["value"], tensors)
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise ArgumentError(f"load: {source}: its metadata {KEY} is damaged: {error!r}") from error
    raise NotImplementedError(
        f"load: {source}: its nesting has version {nesting['version']}, which needs a later Corten"
    )
