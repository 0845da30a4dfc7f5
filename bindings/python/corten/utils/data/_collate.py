"""From a dataset's items to tensors."""

from collections.abc import Mapping, Sequence
from typing import Any

from corten import _creation, _functions
from corten._native import Tensor, float64


def _is_numpys_numbers(value: Any) -> bool:
    return getattr(getattr(value, "dtype", None), "kind", "O") in "biufc"


def _like(mapping: Mapping[Any, Any], items: dict[Any, Any]) -> Any:
    try:
        return type(mapping)(items)  # type: ignore[call-arg]
    except TypeError:  # as for a defaultdict
        return items


def default_convert(data: Any) -> Any:
    """Turns NumPy's arrays and scalars into tensors, within tuples, lists and dicts."""
    if isinstance(data, Mapping):
        return _like(data, {key: default_convert(value) for key, value in data.items()})
    if isinstance(data, tuple | list):
        return getattr(data, "_make", list)([default_convert(field) for field in data])
    return _creation.as_tensor(data, device="cpu") if _is_numpys_numbers(data) else data


def default_collate(batch: Sequence[Any]) -> Any:
    """Stacks tensors, arrays and numbers, field by field within tuples, lists and dicts."""
    first = batch[0]
    if isinstance(first, Tensor):
        return _functions.stack(batch)
    if isinstance(first, str | bytes):
        return batch
    if isinstance(first, Mapping):
        return _like(first, {key: default_collate([item[key] for item in batch]) for key in first})
    if isinstance(first, tuple | list):
        if any(len(item) != len(first) for item in batch):
            raise RuntimeError("the items of a batch must have one length; give a collate_fn that pads them")
        return getattr(first, "_make", list)([default_collate(field) for field in zip(*batch, strict=True)])
    if _is_numpys_numbers(first):
        return _functions.stack([_creation.as_tensor(item, device="cpu") for item in batch])
    if isinstance(first, int | float | complex):
        return _creation.tensor(batch, float64 if isinstance(first, float) else None, "cpu")
    raise TypeError(f"a batch must hold tensors, arrays, numbers, text, dicts or lists, not {type(first).__name__}")
