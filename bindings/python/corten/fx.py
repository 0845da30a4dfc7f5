"""torch.fx's decorator. Nothing is traced here, so it leaves its function as it is."""

from typing import TypeVar

__all__ = ["wrap"]

_Wrapped = TypeVar("_Wrapped")


def wrap(fn_or_name: _Wrapped) -> _Wrapped:
    return fn_or_name
