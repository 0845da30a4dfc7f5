"""PyTorch's older names for corten.amp."""

import functools

from corten import _native, amp
from corten.amp import custom_bwd, custom_fwd

__all__ = ["GradScaler", "autocast", "custom_bwd", "custom_fwd"]

GradScaler = functools.partial(amp.GradScaler, "cuda")


def autocast(enabled: bool = True, dtype: _native.dtype = _native.float16, cache_enabled: bool = True) -> amp.autocast:
    return amp.autocast("cuda", dtype, enabled)
