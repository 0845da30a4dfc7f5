"""There is no device "mps". Metal is reached as "webgpu"."""

__all__ = ["is_available", "is_built"]


def is_available() -> bool:
    return False


def is_built() -> bool:
    return False
