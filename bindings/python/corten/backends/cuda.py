"""The switch for TensorFloat-32, which is set_float32_matmul_precision by another name."""

from corten import _functions

__all__ = ["is_built", "matmul"]


class _Matmul:
    __slots__ = ()

    @property
    def allow_tf32(self) -> bool:
        return _functions.get_float32_matmul_precision() != "highest"

    @allow_tf32.setter
    def allow_tf32(self, is_allowed: bool) -> None:
        _functions.set_float32_matmul_precision("high" if is_allowed else "highest")


matmul = _Matmul()


def is_built() -> bool:
    return True
