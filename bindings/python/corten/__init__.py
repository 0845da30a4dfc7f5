"""Tensors, autograd and neural networks, with PyTorch's names and meaning."""

from corten import (
    _members,
    amp,
    autograd,
    cuda,
    distributed,
    fft,
    linalg,
    nn,
    optim,
    profiler,
    serialization,
    sparse,
    special,
    utils,
)
from corten._creation import as_tensor, from_dlpack, from_numpy, sparse_coo_tensor, sparse_csr_tensor, tensor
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
    get_default_device,
    is_autocast_enabled,
    no_grad,
    set_default_device,
    set_grad_enabled,
)
from corten._values import Size, device, is_tensor
from corten._vendors import add_pip_folders as _add_pip_folders
from corten.amp import autocast
from corten.serialization import load, load_checkpoint, save, save_checkpoint

half, float, double = float16, float32, float64
short, int, long = int16, int32, int64
cfloat, cdouble = complex64, complex128
strided, sparse_coo, sparse_csr = "strided", "sparse_coo", "sparse_csr"
inference_mode = no_grad
default_generator = _default_generator()
_add_pip_folders()

# Type checkers read only a list that is written out.
__all__ = [
    "ArgumentError", "Dict", "Generator", "OutOfMemoryError", "OutOfRangeError", "Size", "Tensor", "amp", "as_tensor",
    "autocast", "autograd", "bfloat16", "bool", "cdouble", "cfloat", "complex64", "complex128", "cpu_isa", "cuda",
    "default_generator", "device", "distributed", "double", "dtype", "empty_cache", "enable_grad", "fft", "float",
    "float8_e4m3fn", "float8_e5m2", "float16", "float32", "float64", "from_dlpack", "from_numpy", "get_default_device",
    "get_num_threads", "half", "inference_mode", "int", "int8", "int16", "int32", "int64", "is_anomaly_enabled",
    "is_autocast_enabled", "is_grad_enabled", "is_tensor", "linalg", "load", "load_checkpoint", "long", "nn", "no_grad",
    "optim", "profiler", "save", "save_checkpoint", "set_default_device", "set_grad_enabled", "set_num_threads",
    "short", "sparse", "sparse_coo", "sparse_coo_tensor", "sparse_csr", "sparse_csr_tensor", "special", "strided",
    "tensor", "uint8", "uint16", "uint32", "uint64", "utils", "serialization",
]  # fmt: skip
__all__ += [name for name in _ops_in("") if name[0].islower()]
