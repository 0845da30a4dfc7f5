"""Completes the native classes: their ops, and the members that are simplest in Python."""

import copyreg
import functools
from collections.abc import Iterator
from typing import Any

from corten import _copying, _creation, _functions, _native, _respelling, _typed_tensors
from corten._native import Dict, Generator, Hook, Plan, Tensor
from corten._values import Size, device, results_class
from corten.nn.parameter import Parameter

DLPACK_DEVICE_TYPES = {"cpu": 1, "cuda": 2, "opencl": 4, "hip": 10, "webgpu": 15}
DLPACK_OTHER_DEVICE = 12  # kDLExtDev, for "meta" and plug-ins
# A consumer's streams that need no wait: the legacy default one, with which Corten's keeps in order, or -1 for none.
ORDERED_STREAMS = {"cuda": (None, 1, -1), "hip": (None, 0, -1)}


def _one_or_all(values: tuple[int, ...], dim: int | None) -> Any:
    if dim is not None and not -len(values) <= dim < len(values):
        raise IndexError(f"a tensor with {len(values)} dimensions has no dimension {dim}")
    return values if dim is None else values[dim]


def size(self: Tensor, dim: int | None = None) -> Any:
    """The shape, or one size."""
    return _one_or_all(self.shape, dim)


def stride(self: Tensor, dim: int | None = None) -> Any:
    """The strides in elements, or one of them."""
    return _one_or_all(self._strides, dim)


def numpy(self: Tensor, *, force: bool = False) -> Any:
    """A NumPy array over the same memory. With `force`, the tensor is first detached and brought to the CPU."""
    import numpy as np

    shared = self.detach().cpu() if force else self
    if shared.requires_grad:
        raise RuntimeError("cannot share a tensor that requires grad; use detach().numpy()")
    if shared.dtype in (_native.bfloat16, _native.float8_e4m3fn, _native.float8_e5m2) or not shared.is_cpu:
        raise TypeError(f"NumPy cannot hold a {shared.dtype} tensor on {shared.device}; convert it first")
    return np.from_dlpack(shared)


def to_array(self: Tensor, dtype: Any = None, copy: bool | None = None) -> Any:
    import numpy as np

    return np.asarray(self.numpy(), dtype) if copy is None else np.array(self.numpy(), dtype, copy=copy)


def dlpack_device(self: Tensor) -> tuple[int, int]:
    return DLPACK_DEVICE_TYPES.get(self.device.type, DLPACK_OTHER_DEVICE), self.device.index or 0


def to_dlpack(
    self: Tensor,
    *,
    stream: Any = None,
    max_version: tuple[int, int] | None = None,
    dl_device: tuple[int, int] | None = None,
    copy: bool | None = None,
) -> Any:
    if dl_device not in (None, dlpack_device(self)):
        if dl_device != (DLPACK_DEVICE_TYPES["cpu"], 0) or copy is False:
            raise BufferError(f"a tensor on {self.device} cannot be shared on DLPack's device {dl_device}")
        return to_dlpack(self.cpu(), max_version=max_version, copy=True)
    if self.is_cpu and stream is not None:
        raise BufferError("a tensor on the CPU has no stream")
    is_versioned = max_version is not None and max_version[0] >= 1
    capsule = _native.to_capsule(self.clone() if copy else self, is_versioned, bool(copy))
    if self.is_gpu and stream not in ORDERED_STREAMS[self.device.type]:
        _functions.synchronize(self.device)
    return capsule


def data_ptr(self: Tensor) -> int:
    """The address of the first element, or 0 on a device whose buffers are not addresses."""
    has_address = self.is_cpu or self.device.type in ORDERED_STREAMS
    return self.buffer_handle() + self.storage_offset() * self.element_size() if has_address and self.numel() else 0


def set_data(self: Tensor, values: Tensor) -> None:
    self.set_data_(values)


def iterate(self: Tensor) -> Iterator[Tensor]:
    """Rows that are recorded come from one op, since each would otherwise have a gradient as large as the whole."""
    rows = range(len(self))
    return iter(self.unbind()) if self.requires_grad and _native.is_grad_enabled() else map(self.__getitem__, rows)


def to_index(self: Tensor) -> int:
    if self.is_floating_point() or self.is_complex() or self.numel() != 1:
        raise TypeError("only an integer tensor with one element can be an index")
    return int(self.item())


def to_text(self: Tensor, specification: str) -> str:
    is_number = self.ndim == 0 and self.device.type != "meta"
    return format(self.item() if is_number else str(self), specification)


class Node:
    """What `grad_fn` gives: the name of the op that made a tensor. The graph behind it cannot be walked."""

    def name(self) -> str:
        return type(self).__name__

    def __repr__(self) -> str:
        return f"<{self.name()}>"


@functools.cache
def node_for(maker: str) -> Node:
    made: Node = type(f"{maker[:1].upper()}{maker[1:].rstrip('_')}Backward0", (Node,), {})()
    return made


def new_tensor(
    self: Tensor, data: Any, *, dtype: Any = None, device: Any = None, requires_grad: bool = False
) -> Tensor:
    """As corten.tensor, by default with this tensor's dtype and device."""
    return _creation.tensor(data, dtype or self.dtype, device or self.device, requires_grad)


def resize_(self: Tensor, *sizes: Any) -> Tensor:
    """Keeps the elements that still fit, in row-major order."""
    resized = self.new_empty(*sizes)
    count = min(self.numel(), resized.numel())
    resized.view(-1)[:count] = self.reshape(-1)[:count]
    return self.set_data_(
        self.view(resized.shape) if resized.numel() == self.numel() and self.is_contiguous() else resized
    )


def fill_diagonal_(self: Tensor, fill_value: float) -> Tensor:
    self.diagonal().fill_(fill_value)
    return self


TENSOR_MEMBERS: dict[str, Any] = {
    "size": size,
    "stride": stride,
    "numpy": numpy,
    "__array__": to_array,
    "__array_priority__": 1000,  # so that a NumPy scalar on the left defers to the tensor
    "__dlpack__": to_dlpack,
    "__dlpack_device__": dlpack_device,
    "data_ptr": data_ptr,
    "data": _native.ops_in("Tensor.")["data"].setter(set_data),
    "is_cuda": property(lambda self: self.device.type == "cuda"),
    "__iter__": iterate,
    "__contains__": lambda self, value: bool(self.eq(value).any()),
    "__bool__": lambda self: bool(self.item()),
    "__int__": lambda self: int(self.item()),
    "__float__": lambda self: float(self.item()),
    "__complex__": lambda self: complex(self.item()),
    "__index__": to_index,
    "__format__": to_text,
    "__reversed__": lambda self: self.flip(0) if self.ndim else self,
    "__deepcopy__": _copying.deep_copy,
    "__copy__": _copying.shallow_copy,
    "__reduce_ex__": _copying.reduce_tensor,
    "_make_subclass": staticmethod(
        lambda cls, data, require_grad=False: _native.tensor_as_class(cls, data).requires_grad_(require_grad)
    ),
    "grad_fn": property(lambda self: (maker := self._maker()) and node_for(maker)),
    "type": _typed_tensors.tensor_type,
    "new": lambda self, *args, device=None: _creation.from_data_or_sizes(args, self.dtype, device or self.device),
    "new_tensor": new_tensor,
    "resize_": resize_,
    "resize_as_": lambda self, other: resize_(self, other.shape),
    "fill_diagonal_": fill_diagonal_,
    "is_meta": property(lambda self: self.device.type == "meta"),
    **dict.fromkeys(("is_nested", "is_mps", "is_xpu"), False),
    "itemsize": property(lambda self: self.element_size()),
    "nbytes": property(lambda self: self.numel() * self.element_size()),
    "get_device": lambda self: self.device.index if self.is_gpu else -1,
    "pin_memory": lambda self, device=None: self,  # copies to a GPU go through pinned memory of the library's own
    "is_parameter": lambda self: isinstance(self, Parameter),
    "is_pinned": lambda self: False,
}


def complete(owner: type, members: dict[str, Any]) -> None:
    for name, member in {**_native.ops_in(f"{owner.__name__}."), **members}.items():
        if name not in vars(owner):
            setattr(owner, name, member)


_native.register_classes(Size, device, _creation.tensor, results_class, _respelling.call_respelled, _creation.construct)
complete(Tensor, TENSOR_MEMBERS)
complete(Generator, {"__reduce__": _copying.reduce_generator, "device": device("cpu")})
# Users meet a Dict only as a cache. Its other ops serve to turn it into a mapping.
for name in ("append", "get", "has", "remove", "set", "update"):
    setattr(Dict, name, _native.ops_in("Dict.")[name])
# An op is pickled and copied by its name, as a function is.
copyreg.pickle(_native.Op, lambda op: (_copying.op_named, (op.dotted_name,)))
complete(Plan, {"__str__": lambda self: self.text()})
complete(Hook, {"__enter__": lambda self: self, "__exit__": lambda self, *exception: self.remove()})
