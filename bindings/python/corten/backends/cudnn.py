"""Results always repeat, and plans are never chosen by timing. For TF32, see set_float32_matmul_precision."""

from corten import _functions

__all__ = ["allow_tf32", "benchmark", "deterministic", "enabled", "is_available"]

enabled, benchmark, deterministic, allow_tf32 = True, False, True, False


def is_available() -> bool:
    return _functions.device_is_available("cuda")
