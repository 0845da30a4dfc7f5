"""Quantising the weights of a module."""

from typing import Any

from corten import _functions


def quantize_(module: Any, format: str) -> int:
    """Quantises the weight of each Linear and Embedding in it whose rows are whole blocks, and gives their count."""
    from corten.nn.modules import Embedding, Linear  # which imports this

    length = 256 if format.lower().endswith("_k") else 32
    _functions.quantize(_functions.empty(0, length), format)  # which checks the format
    layers = [layer for layer in module.modules() if isinstance(layer, Linear | Embedding)]
    weights = [weight for layer in layers if (weight := layer._parameters.get("weight")) is not None]
    fitting = [weight for weight in weights if weight.shape[-1] % length == 0]
    if not fitting:
        raise ValueError(f"quantize_: no Linear or Embedding has rows that are a multiple of {length} long")
    for weight in fitting:
        weight.quantize_(format)
    return len(fitting)
