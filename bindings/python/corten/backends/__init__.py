"""PyTorch's switches for its back ends. Those that only choose how to run are kept and change nothing."""

from corten.backends import cuda, cudnn, mps

__all__ = ["cuda", "cudnn", "mps"]
