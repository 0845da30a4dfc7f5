"""Copying and pickling tensors and generators."""

import copy
import functools
import sys
from typing import Any

from corten import _creation, _functions, _native
from corten._native import Generator, Tensor


def _as_class(cls: type, values: Tensor, requires_grad: bool) -> Any:
    return _native.tensor_as_class(cls, values).requires_grad_(requires_grad)


def deep_copy(self: Tensor, memo: dict[Any, Any]) -> Any:
    """Tensors that share memory, and are copied together, go on sharing it."""
    if not self.is_leaf:
        raise RuntimeError("only a leaf can be deep-copied; detach it first")
    if self.layout != "strided":
        values = self.to(copy=True) if self.dtype == _native.bool or self.is_quantized else self.detach() * 1
    else:
        if (key := (self._storage_id(), self.dtype)) not in memo:
            memo[key] = self._whole_storage().clone()
        values = memo[key].as_strided(self.shape, self.stride(), self.storage_offset())
    twin = memo[id(self)] = _as_class(type(self), values, self.requires_grad)
    if self.grad is not None:
        twin.grad = copy.deepcopy(self.grad, memo)
    vars(twin).update(copy.deepcopy(vars(self), memo))
    return twin


def shallow_copy(self: Tensor) -> Any:
    twin = _as_class(type(self), self, self.requires_grad)
    vars(twin).update(vars(self))
    return twin


def dense_from_bytes(data: bytes, dtype: _native.dtype, shape: tuple[int, ...], device: str) -> Tensor:
    if device == "meta":
        return _creation.from_data_or_sizes((0,), dtype, device).new_empty(shape)
    return _native.from_buffer(data, dtype).view(shape).to(device, copy=True)


def quantized_from_bytes(blocks: Tensor, layout: str, is_transposed: bool) -> Tensor:
    made = _functions.from_quantized_bytes(blocks, layout)
    return made.t() if is_transposed else made


def from_parts(cls: type, parts: tuple[Any, ...], layout: str, requires_grad: bool) -> Any:
    """Pickles name this function, so it must stay as it is."""
    make: Any = {
        "strided": dense_from_bytes,
        "sparse_coo": _creation.sparse_coo_tensor,
        "sparse_csr": _creation.sparse_csr_tensor,
    }
    return _as_class(cls, make.get(layout, quantized_from_bytes)(*parts), requires_grad)


def reduce_tensor(self: Tensor, protocol: int) -> Any:
    """Only its own elements are pickled, so a view no longer shares memory. corten.save keeps that too."""
    x, shape = self.detach(), tuple(self.shape)
    parts: tuple[Any, ...]
    if x.layout == "strided":
        parts = b"" if x.is_meta else _native.to_bytes(x), x.dtype, shape, str(x.device)
    elif x.is_quantized:
        is_transposed = x._is_stored_transposed()
        parts = (x.t() if is_transposed else x).quantized_bytes(), x.layout, is_transposed
    else:
        parts = (*((x.crow_indices(), x.col_indices()) if x.is_sparse_csr else (x.indices(),)), x.values(), shape)
    return from_parts, (type(self), parts, x.layout, self.requires_grad), vars(self) or None


def generator_in_state(state: Tensor) -> Generator:
    generator = Generator()
    generator.set_state(state)
    return generator


def reduce_generator(self: Generator) -> Any:
    return generator_in_state, (self.get_state(),)


def op_named(dotted_name: str) -> Any:
    return functools.reduce(getattr, dotted_name.split("."), sys.modules["corten"])
