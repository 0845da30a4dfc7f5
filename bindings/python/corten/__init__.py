"""Tensors, autograd and neural networks, with PyTorch's names and meaning."""

import importlib as _importlib
from math import e, inf, nan, pi
from typing import Any as _Any

from corten import (
    _members,
    accelerator,
    amp,
    autograd,
    backends,
    compiler,
    cuda,
    distributed,
    fft,
    fx,
    jit,
    linalg,
    nn,
    optim,
    profiler,
    serialization,
    signal,
    sparse,
    special,
    utils,
)
from corten._creation import (
    as_tensor,
    from_dlpack,
    from_numpy,
    frombuffer,
    sparse_coo_tensor,
    sparse_csr_tensor,
    tensor,
)
from corten._functions import *
from corten._functions import _default_generator
from corten._native import (
    ArgumentError,
    Dict,
    Generator,
    OutOfMemoryError,
    OutOfRangeError,
    Tensor,
    __version__,
    bfloat16,
    bool,
    complex64,
    complex128,
    cpu_isa,
    dtype,
    empty_cache,
    float8_e4m3fn,
    float8_e5m2,
    float16,
    float32,
    float64,
    get_default_dtype,
    get_num_threads,
    int8,
    int16,
    int32,
    int64,
    is_anomaly_enabled,
    is_grad_enabled,
    set_num_threads,
    uint8,
    uint16,
    uint32,
    uint64,
)
from corten._native import ops_in as _ops_in
from corten._settings import (
    enable_grad,
    get_autocast_dtype,
    get_default_device,
    inference_mode,
    is_autocast_enabled,
    no_grad,
    set_default_device,
    set_grad_enabled,
)
from corten._typed_tensors import (
    BFloat16Tensor,
    BoolTensor,
    ByteTensor,
    CharTensor,
    DoubleTensor,
    FloatTensor,
    HalfTensor,
    IntTensor,
    LongTensor,
    ShortTensor,
)
from corten._values import (
    Size,
    channels_last,
    channels_last_3d,
    contiguous_format,
    device,
    finfo,
    iinfo,
    is_tensor,
    memory_format,
    preserve_format,
)
from corten._vendors import add_pip_folders as _add_pip_folders
from corten.amp import GradScaler, autocast
from corten.compiler import compile
from corten.serialization import load, load_checkpoint, save, save_checkpoint

# isort: split
# After the ops, since it has its own manual_seed.
from corten._extras import (
    _assert,
    broadcast_shapes,
    gradient,
    manual_seed,
    promote_types,
    result_type,
    svd,
    use_deterministic_algorithms,
)

half, float, double = float16, float32, float64
short, int, long = int16, int32, int64
cfloat, cdouble = complex64, complex128
strided, sparse_coo, sparse_csr = "strided", "sparse_coo", "sparse_csr"
newaxis = None
layout = str
default_generator = _default_generator()
_add_pip_folders()


def __getattr__(name: str) -> _Any:
    """Modules that most programs do without are imported when they are first named."""
    if name in ("vmap", "seed"):
        return getattr(__getattr__("func" if name == "vmap" else "random"), name)
    if name in ("distributions", "func", "hub", "onnx", "random"):
        return _importlib.import_module(f"corten.{name}")
    if name.endswith("_") and not name.startswith("_") and hasattr(Tensor, name):
        return getattr(Tensor, name)  # PyTorch also has the in-place methods as functions
    raise AttributeError(f"module 'corten' has no attribute {name!r}")


# Type checkers read only a list that is written out.
__all__ = [
    "ArgumentError",
    "BFloat16Tensor",
    "BoolTensor",
    "ByteTensor",
    "CharTensor",
    "Dict",
    "DoubleTensor",
    "FloatTensor",
    "Generator",
    "GradScaler",
    "HalfTensor",
    "IntTensor",
    "LongTensor",
    "OutOfMemoryError",
    "OutOfRangeError",
    "ShortTensor",
    "Size",
    "Tensor",
    "accelerator",
    "amp",
    "as_tensor",
    "autocast",
    "autograd",
    "backends",
    "bfloat16",
    "bool",
    "broadcast_shapes",
    "cdouble",
    "cfloat",
    "channels_last",
    "channels_last_3d",
    "compile",
    "compiler",
    "complex64",
    "complex128",
    "contiguous_format",
    "cpu_isa",
    "cuda",
    "default_generator",
    "device",
    "distributed",
    "double",
    "dtype",
    "e",
    "empty_cache",
    "enable_grad",
    "fft",
    "finfo",
    "float",
    "float8_e4m3fn",
    "float8_e5m2",
    "float16",
    "float32",
    "float64",
    "from_dlpack",
    "from_numpy",
    "frombuffer",
    "fx",
    "get_autocast_dtype",
    "get_default_device",
    "get_default_dtype",
    "get_num_threads",
    "gradient",
    "half",
    "iinfo",
    "inf",
    "inference_mode",
    "int",
    "int8",
    "int16",
    "int32",
    "int64",
    "is_anomaly_enabled",
    "is_autocast_enabled",
    "is_grad_enabled",
    "is_tensor",
    "jit",
    "layout",
    "linalg",
    "load",
    "load_checkpoint",
    "long",
    "memory_format",
    "nan",
    "newaxis",
    "nn",
    "no_grad",
    "optim",
    "pi",
    "preserve_format",
    "profiler",
    "promote_types",
    "result_type",
    "save",
    "save_checkpoint",
    "serialization",
    "set_default_device",
    "set_grad_enabled",
    "set_num_threads",
    "short",
    "signal",
    "sparse",
    "sparse_coo",
    "sparse_coo_tensor",
    "sparse_csr",
    "sparse_csr_tensor",
    "special",
    "strided",
    "svd",
    "tensor",
    "uint8",
    "uint16",
    "uint32",
    "uint64",
    "use_deterministic_algorithms",
    "utils",
]  # fmt: skip
__all__ += [name for name in _ops_in("") if name[0].islower()]
