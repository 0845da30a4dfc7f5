"""The small value types."""

import collections
import functools
import math
from collections.abc import Iterator
from typing import Any, ClassVar, Self, TypeGuard

from corten import _native
from corten._native import Tensor


class Size(tuple[int, ...]):
    """A tensor's shape."""

    __slots__ = ()

    def numel(self) -> int:
        return math.prod(self)

    def __getitem__(self, at: Any) -> Any:
        found = tuple.__getitem__(self, at)
        return Size(found) if type(at) is slice else found

    def __add__(self, other: tuple[Any, ...]) -> "Size":
        return Size(tuple.__add__(self, other))

    def __radd__(self, other: tuple[int, ...]) -> "Size":
        return Size((*other, *self)) if isinstance(other, tuple) else NotImplemented

    def __repr__(self) -> str:
        return f"corten.Size({list(self)})"


class Container:
    """The base of a module that ops take as a sequence of tensors."""

    def __iter__(self) -> Iterator[Any]:
        raise NotImplementedError


class memory_format:  # noqa: N801
    """An order of dimensions in memory. `rank` is that of the tensors whose channels it puts last."""

    def __init__(self, name: str, rank: int | None = None) -> None:
        self._name, self._rank = name, rank

    def holds_for(self, x: Tensor) -> bool:
        if self._rank is None:
            return x.is_contiguous()
        return x.ndim == self._rank and x.movedim(1, -1).is_contiguous()

    def applied_to(self, x: Tensor) -> Tensor:
        if self._rank not in (None, x.ndim):
            raise _native.ArgumentError(f"{self._name} needs {self._rank} dimensions, not {x.ndim}")
        if self is preserve_format or self.holds_for(x):
            return x
        return x.contiguous() if self._rank is None else x.movedim(1, -1).contiguous().movedim(-1, 1)

    def __repr__(self) -> str:
        return f"corten.{self._name}"

    def __reduce__(self) -> str:
        return self._name


preserve_format, contiguous_format = memory_format("preserve_format"), memory_format("contiguous_format")
channels_last, channels_last_3d = memory_format("channels_last", 4), memory_format("channels_last_3d", 5)


class finfo:  # noqa: N801
    """The limits of a floating dtype, or of the parts of a complex one."""

    # The bits of the exponent and of the fraction.
    _FIELDS: ClassVar = {
        "float8_e4m3fn": (4, 3),
        "float8_e5m2": (5, 2),
        "float16": (5, 10),
        "bfloat16": (8, 7),
        "float32": (8, 23),
        "float64": (11, 52),
    }

    def __init__(self, type: _native.dtype | None = None) -> None:
        name = str(type or _native.get_default_dtype()).removeprefix("corten.")
        self.dtype = {"complex64": "float32", "complex128": "float64"}.get(name, name)
        if self.dtype not in self._FIELDS:
            raise TypeError(f"finfo needs a floating dtype, not {name}; use iinfo")
        exponent_bits, fraction_bits = self._FIELDS[self.dtype]
        highest = 2 ** (exponent_bits - 1) - 1
        self.bits = 1 + exponent_bits + fraction_bits
        self.eps = math.ldexp(1, -fraction_bits)
        self.max = 448.0 if name == "float8_e4m3fn" else math.ldexp(2 - self.eps, highest)
        self.min = -self.max
        self.tiny = self.smallest_normal = math.ldexp(1, 1 - highest)
        self.resolution = 10.0 ** -int(fraction_bits * math.log10(2))


class iinfo:  # noqa: N801
    """The limits of an integer dtype."""

    def __init__(self, type: _native.dtype) -> None:
        self.dtype, self.bits = str(type).removeprefix("corten."), 8 * type.itemsize
        if "int" not in self.dtype:
            raise TypeError(f"iinfo needs an integer dtype, not {self.dtype}; use finfo")
        self.min = 0 if self.dtype.startswith("u") else -(1 << self.bits - 1)
        self.max = self.min + (1 << self.bits) - 1


class device:  # noqa: N801
    """Where a tensor lives. The name is checked when the device is used. In a `with` block it is the default."""

    __slots__ = ("_outer", "index", "type")
    type: str
    index: int | None

    def __init__(self, type: "str | int | device", index: int | None = None) -> None:
        self.type, _, number = str(cuda_device(type)).partition(":")
        self.index = int(number) if number else index

    def __str__(self) -> str:
        return self.type if self.index is None else f"{self.type}:{self.index}"

    def __repr__(self) -> str:
        return f"device(type={self.type!r}{'' if self.index is None else f', index={self.index}'})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, device) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))

    def __enter__(self) -> Self:
        self._outer = _native.get_default_device()
        _native.set_default_device(str(self))
        return self

    def __exit__(self, *exception: object) -> None:
        _native.set_default_device(self._outer)


def cuda_device(given: device | str | int | None) -> device | str:
    """Where PyTorch asks for a CUDA device, a number or None may stand for one."""
    return f"cuda:{given or 0}" if given is None or isinstance(given, int) else given


def is_tensor(value: object, /) -> TypeGuard[Tensor]:
    return isinstance(value, Tensor)


@functools.cache
def results_class(fields: tuple[str, ...]) -> type:
    """The named tuple for an op's several results, such as ValuesIndices."""
    return collections.namedtuple("".join(field.title().replace("_", "") for field in fields), fields)
