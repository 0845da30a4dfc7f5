"""FloatTensor and its siblings, which make tensors of one dtype and tell them by isinstance."""

from typing import Any

from corten import _creation, _native
from corten._native import Tensor

DTYPES = {
    "Bool": _native.bool, "Byte": _native.uint8, "Char": _native.int8, "Short": _native.int16, "Int": _native.int32,
    "Long": _native.int64, "Half": _native.float16, "BFloat16": _native.bfloat16, "Float": _native.float32,
    "Double": _native.float64, "ComplexFloat": _native.complex64, "ComplexDouble": _native.complex128,
}  # fmt: skip


class TensorType(type):
    dtype: _native.dtype
    is_cuda: bool

    def __call__(cls, *args: Any, device: Any = None) -> Tensor:
        return _creation.from_data_or_sizes(args, cls.dtype, device or ("cuda" if cls.is_cuda else None))

    def __instancecheck__(cls, value: Any) -> bool:
        return isinstance(value, Tensor) and (value.dtype, value.is_cuda) == (cls.dtype, cls.is_cuda)


def typed(kind: str, is_cuda: bool = False) -> Any:
    module = "corten.cuda" if is_cuda else "corten"
    return TensorType(f"{kind}Tensor", (), {"dtype": DTYPES[kind], "is_cuda": is_cuda, "__module__": module})


def tensor_type(self: Tensor, dtype: Any = None, non_blocking: bool = False) -> Any:
    """With no argument, a name such as "torch.FloatTensor". Otherwise it converts to a dtype, name or class."""
    if dtype is None:
        kind = next(
            (kind for kind, each in DTYPES.items() if each == self.dtype), str(self.dtype).removeprefix("corten.")
        )
        return f"torch.{'cuda.' * self.is_cuda}{kind}Tensor"
    if dtype is Tensor:
        dtype = _native.get_default_dtype()
    if isinstance(dtype, str):
        dtype = typed(dtype.rpartition(".")[2].removesuffix("Tensor"), ".cuda." in dtype)
    if not isinstance(dtype, TensorType):
        return self.to(dtype, non_blocking)
    return self.to(
        self.device if self.is_cuda == dtype.is_cuda else "cuda" if dtype.is_cuda else "cpu", dtype.dtype, non_blocking
    )


BoolTensor, ByteTensor, CharTensor, ShortTensor, IntTensor = map(typed, ("Bool", "Byte", "Char", "Short", "Int"))
LongTensor, HalfTensor, BFloat16Tensor, FloatTensor, DoubleTensor = map(
    typed, ("Long", "Half", "BFloat16", "Float", "Double")
)
