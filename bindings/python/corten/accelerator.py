"""The best GPU that is present, of whatever kind."""

from corten import _functions, _values

__all__ = ["current_accelerator", "current_device_index", "device_count", "is_available", "synchronize"]


def is_available() -> bool:
    """A driver that runs on the CPU accelerates nothing, so it does not count."""
    return _functions.device_is_available("gpu") and not _functions.device_is_emulated("gpu")


def current_accelerator(check_available: bool = False) -> _values.device | None:
    return _values.device(_functions.device_name("gpu").partition(":")[0]) if is_available() else None


def current_device_index() -> int:
    return 0


def device_count() -> int:
    kind = current_accelerator()
    return sum(_functions.device_at(at).startswith(f"{kind}:") for at in range(_functions.device_count()))


def synchronize(device: _values.device | str | None = None) -> None:
    _functions.synchronize(device or "gpu")
