"""Preparing a distribution's parameters."""

from typing import Any

from corten import _creation, _functions, _native
from corten._native import Tensor
from corten._values import finfo

__all__ = ["broadcast_all", "clamp_probs", "logits_to_probs", "probs_to_logits"]


def broadcast_all(*values: Any) -> tuple[Tensor, ...]:
    """Numbers become tensors like the first tensor among the values."""
    model = next((x for x in values if isinstance(x, Tensor)), None)
    dtype = model.dtype if model is not None and model.is_floating_point() else _native.get_default_dtype()
    device = None if model is None else model.device
    tensors = [x if isinstance(x, Tensor) else _creation.tensor(x, dtype, device) for x in values]
    return tuple(_functions.broadcast_tensors(tensors))


def clamp_probs(probs: Tensor) -> Tensor:
    eps = finfo(probs.dtype).eps
    return probs.clamp(eps, 1 - eps)


def probs_to_logits(probs: Tensor, is_binary: bool = False) -> Tensor:
    return clamp_probs(probs).logit() if is_binary else clamp_probs(probs).log()


def logits_to_probs(logits: Tensor, is_binary: bool = False) -> Tensor:
    return logits.sigmoid() if is_binary else logits.softmax(-1)


def sum_last(x: Tensor, count: int) -> Tensor:
    return x.sum(list(range(-count, 0))) if count else x
