"""PyTorch's torch.cuda, over the functions that serve every kind of device."""

from corten import _functions, _native, _values
from corten._typed_tensors import typed as _typed
from corten.cuda import amp

__all__ = [
    "ByteTensor",
    "FloatTensor",
    "HalfTensor",
    "LongTensor",
    "amp",
    "current_device",
    "device_count",
    "empty_cache",
    "get_device_name",
    "is_available",
    "is_bf16_supported",
    "manual_seed",
    "manual_seed_all",
    "max_memory_allocated",
    "memory_allocated",
    "memory_reserved",
    "reset_peak_memory_stats",
    "set_device",
    "synchronize",
]

_Device = _values.device | str | int | None


def is_available() -> bool:
    return _functions.device_is_available("cuda")


def device_count() -> int:
    count = 0
    while _functions.device_is_available(_values.cuda_device(count)):
        count += 1
    return count


def current_device() -> int:
    """What "cuda" stands for."""
    return 0


def set_device(device: _Device) -> None:
    if _values.device(_values.cuda_device(device)).index:
        raise NotImplementedError(
            f'"cuda" is always cuda:0; name the device in full, as "{_values.cuda_device(device)}"'
        )


def is_bf16_supported() -> bool:
    return is_available()


def get_device_name(device: _Device = None) -> str:
    return _functions.device_description(_values.cuda_device(device))


def synchronize(device: _Device = None) -> None:
    _functions.synchronize(_values.cuda_device(device))


def memory_allocated(device: _Device = None) -> int:
    return _functions.memory_allocated(_values.cuda_device(device))


def max_memory_allocated(device: _Device = None) -> int:
    return _functions.max_memory_allocated(_values.cuda_device(device))


def memory_reserved(device: _Device = None) -> int:
    return _functions.memory_reserved(_values.cuda_device(device))


def reset_peak_memory_stats(device: _Device = None) -> None:
    _functions.reset_peak_memory_stats(_values.cuda_device(device))


empty_cache = _native.empty_cache
manual_seed = manual_seed_all = _functions.manual_seed  # all devices share one stream of random numbers
ByteTensor, FloatTensor, HalfTensor, LongTensor = (_typed(kind, True) for kind in ("Byte", "Float", "Half", "Long"))
