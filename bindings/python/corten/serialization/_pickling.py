"""Pickling values as PyTorch does. The library writes the opcodes for each tensor."""

import collections
import io
import pickle
import types
from typing import Any

from corten import _functions, _native, _values, nn
from corten._dicts import Tensors
from corten._native import Dict, Tensor
from corten.serialization._listed import name_in_files

PYTORCH_PROTOCOL = 2  # the only one that torch.load takes with weights_only
_PythonPickler: Any = pickle._Pickler  # the one in C cannot write a name that it cannot import


class _Pickler(_PythonPickler):  # type: ignore[misc]
    def __init__(self, file: io.BytesIO, protocol: int, storages: Dict) -> None:
        super().__init__(file, protocol)
        self._storages = storages

    def _write_name(self, module: str, name: str) -> None:
        self.write(pickle.GLOBAL + f"{module}\n{name}\n".encode())

    def _write_tensor(self, x: Tensor) -> None:
        attributes = vars(x)
        if isinstance(x, nn.Parameter):
            self._write_name("torch._utils", "_rebuild_parameter_with_state" if attributes else "_rebuild_parameter")
            self.write(pickle.MARK + self._opcodes_for(x.detach()))
            for argument in (x.requires_grad, collections.OrderedDict(), *[attributes] * bool(attributes)):
                self.save(argument)
            self.write(pickle.TUPLE + pickle.REDUCE)
        elif attributes:
            # The maker and its arguments are arguments themselves, so the call that ends their opcodes is left out.
            self._write_name("torch._tensor", "_rebuild_from_type_v2")
            module, maker, arguments = self._opcodes_for(x).removesuffix(pickle.REDUCE).split(b"\n", 2)
            self.write(pickle.MARK + module + b"\n" + maker + b"\n")
            self._write_name("torch", "Tensor")
            self.write(arguments)
            self.save(attributes)
            self.write(pickle.TUPLE + pickle.REDUCE)
        else:
            self.write(self._opcodes_for(x))

    def _opcodes_for(self, x: Tensor) -> bytes:
        return _native.to_bytes(_functions._pickle_of_tensor(self._storages, x))

    def _write_own(self, value: Any) -> bool:
        """Whether it is one of Corten's values, which PyTorch has another name for."""
        if isinstance(value, Tensor):
            self._write_tensor(value)
        elif isinstance(value, _native.dtype):
            self._write_name("torch", str(value).removeprefix("corten."))
        elif isinstance(value, _values.device | _values.Size):
            self._write_name("torch", type(value).__name__)
            self.save((str(value) if isinstance(value, _values.device) else tuple(value),))
            self.write(pickle.REDUCE)
        elif isinstance(value, type | types.FunctionType | _native.Op) and name_in_files(value)[0].startswith("torch"):
            self._write_name(*name_in_files(value))
        else:
            return False
        self.memoize(value)
        return True

    def save(self, value: Any, save_persistent_id: bool = True) -> None:
        if id(value) in self.memo:
            super().save(value)
        elif type(value) is Tensors:
            self.save_dict(value)
        elif not self._write_own(value):
            super().save(value)


def pickled(value: Any, protocol: int, storages: Dict) -> Tensor:
    """Its pickle, as uint8. `storages` gains those of its tensors."""
    _Pickler(file := io.BytesIO(), protocol, storages).dump(value)
    return _native.from_buffer(file.getvalue(), _native.uint8)
