"""A second try at a call that an op refused, with the arguments that PyTorch also takes put in the library's terms.

It costs nothing until a call fails, so the usual spellings stay fast.
"""

from collections.abc import Iterator, KeysView, Set, ValuesView
from typing import Any

from corten import _creation, _native, _values
from corten._native import Tensor

DTYPES_OF_TYPES = {float: _native.float64, int: _native.int64, bool: _native.bool, complex: _native.complex128}
# Keywords that ask for nothing at these values.
IDLE = {
    "layout": (None, "strided"),
    "create_graph": (False,),
    "out": (None,),
    "names": (None,),
    "sparse_grad": (False,),
}
WAYS_TO_RUN = ("pin_memory", "foreach", "_stacklevel")


def reduction_of(size_average: bool | None, reduce: bool | None, reduction: str) -> str:
    """The two flags are PyTorch's older way to say it."""
    if size_average is None and reduce is None:
        return reduction
    return "none" if reduce is False else "sum" if size_average is False else "mean"


def dim_or_usual(dim: int | None, x: Tensor) -> int:
    """With none, PyTorch's softmax takes the channels, where 0, 1 or 3 dimensions mean that there is no batch."""
    return int(x.ndim not in (0, 1, 3)) if dim is None else dim


def _stand_in(values: Any) -> Any:
    """The first value that handles calls itself, as those inside vmap do, or None."""
    for value in values:
        found = _stand_in(value) if isinstance(value, list | tuple) else value
        if hasattr(type(found), "__corten_call__"):
            return found
    return None


def _respelled(value: Any, device: _values.device | None) -> Any:
    if isinstance(value, Iterator | KeysView | ValuesView | Set | _values.Container):
        return tuple(value)
    if isinstance(value, type):
        return DTYPES_OF_TYPES.get(value, value)
    if hasattr(value, "__array_interface__"):
        if value.ndim == 0:
            return value.item()
        return value.tolist() if device is None else _creation.as_tensor(value, device=device)
    return value


def call_respelled(op: Any, values: tuple[Any, ...], names: tuple[str, ...] | None, error: TypeError) -> Any:
    """The last of `values` go with `names`. Raises `error` if it knows no other spelling."""
    count = len(values) - len(names or ())
    args, kwargs = values[:count], dict(zip(names or (), values[count:], strict=True))
    if (handler := _stand_in(values)) is not None:
        return handler.__corten_call__(op, args, kwargs)

    device = next((value.device for value in values if isinstance(value, Tensor)), None)
    others = [_respelled(value, device) for value in args]
    named = {name: _respelled(value, device) for name, value in kwargs.items() if name not in WAYS_TO_RUN}
    named = {
        name: value
        for name, value in named.items()
        if not any(value is idle or (type(value) is str and value == idle) for idle in IDLE.get(name, ()))
    }
    if "size_average" in named or isinstance(named.get("reduce"), bool):
        named["reduction"] = reduction_of(
            named.pop("size_average", None), named.pop("reduce", None), named.get("reduction", "mean")
        )
    if op.__name__ in ("softmax", "log_softmax", "softmin") and len(others) == 1 and isinstance(others[0], Tensor):
        named["dim"] = dim_or_usual(named.get("dim"), others[0])
    if type(named.get("device")) is int:
        named["device"] = _values.cuda_device(named["device"])
    if op.__name__ in ("to", "cuda") and len(others) > 1 and type(others[1]) is int:
        others[1] = _values.cuda_device(others[1])

    if "memory_format" in named:
        wanted = named.pop("memory_format") or _values.preserve_format
        if op.__name__ == "is_contiguous":
            return wanted.holds_for(*others)
        return wanted.applied_to(others[0] if op.__name__ == "contiguous" else op(*others, **named))
    is_same = len(named) == len(kwargs) and all(kwargs.get(name, error) is value for name, value in named.items())
    if is_same and all(a is b for a, b in zip(args, others, strict=True)):
        raise error
    return op(*others, **named)
