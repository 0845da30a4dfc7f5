"""Tensors from Python's data and from other libraries' arrays. NumPy is never imported for them."""

from collections.abc import Sequence
from typing import Any

from corten import _functions, _native, _values
from corten._native import Tensor

# DLPack's numbers for the default streams of CUDA and ROCm, by its kinds of device. The producer makes that stream
# wait for its own, and Corten's keeps in order with it.
_DEFAULT_STREAMS = {2: 1, 10: 0}


def from_dlpack(source: Any, /, *, device: "_values.device | str | None" = None, copy: bool | None = None) -> Tensor:
    """Shares the memory of an object with __dlpack__, or of a DLPack capsule.

    It copies if `copy` is true, or if `device` is another one and `copy` is None.
    """
    shared = _shared_through_dlpack(source)
    placed = shared.to(device or shared.device, copy=bool(copy))
    if placed is not shared and copy is False:
        raise ValueError(f"from_dlpack: memory on {shared.device} cannot be on {device} without a copy")
    return placed


def _shared_through_dlpack(source: Any) -> Tensor:
    if not hasattr(source, "__dlpack__"):
        return _native.from_capsule(source)
    kind = source.__dlpack_device__()[0] if hasattr(source, "__dlpack_device__") else None
    ordering = {"stream": _DEFAULT_STREAMS[kind]} if kind in _DEFAULT_STREAMS else {}
    try:
        capsule = source.__dlpack__(max_version=(1, 0), **ordering)
    except TypeError:  # the protocol's way to find a producer from before version 1.0
        capsule = source.__dlpack__(**ordering)
    return _native.from_capsule(capsule)


def _is_numpy(data: Any) -> bool:
    return hasattr(data, "__array_interface__") and hasattr(data, "astype")


def from_numpy(array: Any, /) -> Tensor:
    """Shares the memory of a NumPy array, which must be aligned, in native byte order and not reversed."""
    if isinstance(array, Tensor):  # `load` gives a file's arrays as tensors
        return array.detach()
    if not _is_numpy(array):
        raise TypeError(f"from_numpy needs a NumPy array, not {type(array).__name__}")
    try:
        return from_dlpack(array)
    except BufferError as error:
        raise ValueError(f"cannot share this array: {error}; corten.tensor copies") from error


def _as_item(value: Any) -> Any:
    """In a sequence, a tensor with one element is a number."""
    return value.reshape(()) if isinstance(value, Tensor) and value.numel() == 1 else value


def _gather(data: Any, dtype: _native.dtype | None, device: str | None) -> Tensor:
    """The values of `data` in new memory."""
    if (made := _native.from_nested(data, dtype, device)) is not None:
        return made
    if isinstance(data, Tensor):
        return data.detach().to(device, dtype, copy=True)
    if _is_numpy(data):
        array = data.__array__()
        can_share = array.flags.aligned and array.flags.writeable and all(stride >= 0 for stride in array.strides)
        plain = array.astype(data.dtype.newbyteorder("="), order="C", copy=not can_share)
        return from_dlpack(plain).to(device or _native.get_default_device(), dtype, copy=True)
    if hasattr(data, "__dlpack__"):
        return _gather(from_dlpack(data), dtype, device)
    if isinstance(data, list | tuple):
        return _functions.stack([_gather(_as_item(item), dtype, device) for item in data])
    if isinstance(data, Sequence) and not isinstance(data, str | bytes):
        return _gather(list(data), dtype, device)
    raise TypeError(f"cannot make a tensor from {type(data).__name__}")


def tensor(
    data: Any,
    dtype: _native.dtype | None = None,
    device: _values.device | str | None = None,
    requires_grad: bool = False,
    pin_memory: bool = False,
) -> Tensor:
    """A copy of a number, an array, a tensor, or nested sequences of them."""
    return _gather(data, dtype, None if device is None else str(device)).requires_grad_(requires_grad)


def as_tensor(data: Any, dtype: _native.dtype | None = None, device: _values.device | str | None = None) -> Tensor:
    """As tensor, but shares memory and history where it can."""
    if isinstance(data, Tensor):
        return data.to(device, dtype)
    is_array = _is_numpy(data) and hasattr(data, "__dlpack__")
    if is_array and data.dtype.isnative and data.flags.aligned and all(stride >= 0 for stride in data.strides):
        return from_numpy(data).to(device or _native.get_default_device(), dtype)
    return tensor(data, dtype, device)


def frombuffer(
    buffer: Any, *, dtype: _native.dtype, count: int = -1, offset: int = 0, requires_grad: bool = False
) -> Tensor:
    """A vector over the memory of a bytes-like object."""
    data = memoryview(buffer).cast("B")[offset:]
    if count * dtype.itemsize > len(data):
        raise ValueError(f"the buffer has {len(data)} bytes, too few for {count} elements")
    return _native.from_buffer(data if count < 0 else data[: count * dtype.itemsize], dtype).requires_grad_(
        requires_grad
    )


def from_data_or_sizes(args: Sequence[Any], dtype: _native.dtype | None, device: Any) -> Tensor:
    """As in PyTorch's older constructors, sizes give an uninitialised tensor, and anything else its values."""
    if len(args) == 1 and isinstance(args[0], Tensor):
        return args[0].to(device, dtype).view_as(args[0])
    sizes = args[0] if len(args) == 1 and isinstance(args[0], _values.Size) else args
    if all(hasattr(size, "__index__") and not getattr(size, "ndim", 0) for size in sizes):
        return _functions.empty(sizes if args else (0,), dtype=dtype, device=device)
    if len(args) > 1 or isinstance(args[0], float):
        raise TypeError("a tensor's constructor takes sizes, or one sequence of values")
    return tensor(args[0], dtype or _native.get_default_dtype(), device)


def construct(cls: type, args: tuple[Any, ...], kwargs: dict[str, Any] | None) -> Any:
    """Tensor(...), and the same for a subclass."""
    made = _construct_plain(*args, **(kwargs or {}))
    return made if cls is Tensor else _native.tensor_as_class(cls, made)


def _construct_plain(*args: Any, device: Any = None) -> Tensor:
    return from_data_or_sizes(args, None, device)


def _as_values(data: Any, options: dict[str, Any]) -> Tensor:
    return as_tensor(data, options.get("dtype"), options.get("device"))


def sparse_coo_tensor(indices: Any, values: Any, size: Sequence[int] | None = None, **options: Any) -> Tensor:
    """From indices [rank, count] and values [count], each a tensor, an array or sequences."""
    return _functions._sparse_coo_tensor(as_tensor(indices), _as_values(values, options), size, **options)


def sparse_csr_tensor(
    crow_indices: Any, col_indices: Any, values: Any, size: Sequence[int] | None = None, **options: Any
) -> Tensor:
    """From where each row starts, the columns and the values, each a tensor, an array or sequences."""
    indices = as_tensor(crow_indices), as_tensor(col_indices)
    return _functions._sparse_csr_tensor(*indices, _as_values(values, options), size, **options)
