"""Folding batch norm into the layer before it."""

import copy
from typing import Any

from corten._settings import no_grad
from corten.nn.parameter import Parameter

__all__ = ["fuse_conv_bn_eval"]


@no_grad()
def fuse_conv_bn_eval(conv: Any, bn: Any, transpose: bool = False) -> Any:
    """A copy of `conv` that gives what both do, out of training."""
    if conv.training or bn.training:
        raise ValueError("both layers must be in eval mode")
    scale = (bn.running_var + bn.eps).rsqrt() * (1 if bn.weight is None else bn.weight)
    shift = ((0 if conv.bias is None else conv.bias) - bn.running_mean) * scale + (0 if bn.bias is None else bn.bias)
    fused = copy.deepcopy(conv)
    fused.weight = Parameter(
        conv.weight * scale.view(-1, *[1] * (conv.weight.ndim - 1 - transpose)), conv.weight.requires_grad
    )
    fused.bias = Parameter(shift, conv.weight.requires_grad)
    return fused
