"""Programs import this whether or not they export. Nothing is traced, so nothing can be exported."""

from typing import Any, NoReturn

__all__ = ["export", "is_in_onnx_export"]


def is_in_onnx_export() -> bool:
    return False


def export(*args: Any, **kwargs: Any) -> NoReturn:
    raise NotImplementedError("Corten cannot export to ONNX; save the weights, and export them with PyTorch")
