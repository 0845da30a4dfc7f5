"""Windows of M points, as SciPy names them. One that is not `sym` is periodic."""

from typing import Any

from corten import _functions
from corten._native import Tensor

__all__ = ["bartlett", "blackman", "hamming", "hann", "kaiser"]


def bartlett(M: int, *, sym: bool = True, **options: Any) -> Tensor:  # noqa: N803
    return _functions.bartlett_window(M, not sym, **options)


def blackman(M: int, *, sym: bool = True, **options: Any) -> Tensor:  # noqa: N803
    return _functions.blackman_window(M, not sym, **options)


def hamming(M: int, *, sym: bool = True, **options: Any) -> Tensor:  # noqa: N803
    return _functions.hamming_window(M, not sym, **options)


def hann(M: int, *, sym: bool = True, **options: Any) -> Tensor:  # noqa: N803
    return _functions.hann_window(M, not sym, **options)


def kaiser(M: int, *, beta: float = 12.0, sym: bool = True, **options: Any) -> Tensor:  # noqa: N803
    return _functions.kaiser_window(M, not sym, beta, **options)
