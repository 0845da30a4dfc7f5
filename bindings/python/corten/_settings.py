"""The grad, anomaly and autocast modes, which are per thread, and the default device."""

import contextlib
import functools
import inspect
from collections.abc import Callable, Iterator
from typing import Any, ParamSpec, TypeVar, overload

from corten import _native, _values

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")


def in_context(make_context: Callable[[], Any], function: Callable[Parameters, Result]) -> Callable[Parameters, Result]:
    """The function, run inside a new context each time. A generator is inside one only while it runs."""

    @functools.wraps(function)
    def call(*args: Parameters.args, **kwargs: Parameters.kwargs) -> Result:
        with make_context():
            return function(*args, **kwargs)

    @functools.wraps(function)
    def generate(*args: Any, **kwargs: Any) -> Any:
        inner: Any = function(*args, **kwargs)
        resume, message = inner.send, None
        while True:
            try:
                with make_context():
                    item = resume(message)
            except StopIteration as end:
                return end.value
            try:
                resume, message = inner.send, (yield item)
            except BaseException as error:
                resume, message = inner.throw, error

    return generate if inspect.isgeneratorfunction(function) else call


class _GradMode:
    """A context manager, or a decorator."""

    def __init__(self, mode: bool) -> None:
        self._mode = mode
        self._outer: list[bool] = []

    def __enter__(self) -> None:
        self._outer.append(_native.is_grad_enabled())
        _native.set_grad_enabled(self._mode)

    def __exit__(self, *exception: object) -> None:
        _native.set_grad_enabled(self._outer.pop())

    def __call__(self, function: Callable[Parameters, Result], /) -> Callable[Parameters, Result]:
        return in_context(lambda: _GradMode(self._mode), function)


@overload
def no_grad() -> _GradMode: ...
@overload
def no_grad(function: Callable[Parameters, Result], /) -> Callable[Parameters, Result]: ...
def no_grad(function: Any = None, /) -> Any:
    """Records nothing for autograd, in a `with` block or a decorated function."""
    return _GradMode(False) if function is None else _GradMode(False)(function)


@overload
def enable_grad() -> _GradMode: ...
@overload
def enable_grad(function: Callable[Parameters, Result], /) -> Callable[Parameters, Result]: ...
def enable_grad(function: Any = None, /) -> Any:
    """Records again, inside no_grad."""
    return _GradMode(True) if function is None else _GradMode(True)(function)


def inference_mode(mode: Any = True) -> Any:
    """As no_grad, or if `mode` is false, as enable_grad."""
    return no_grad(mode) if callable(mode) else _GradMode(not mode)


class set_grad_enabled(_GradMode):  # noqa: N801
    """Sets the mode at once. In a `with` statement or as a decorator, the change lasts only that long."""

    def __init__(self, mode: bool) -> None:
        super().__init__(bool(mode))
        super().__enter__()

    def __enter__(self) -> None:
        pass

    def __call__(self, function: Callable[Parameters, Result], /) -> Callable[Parameters, Result]:
        self.__exit__()
        return super().__call__(function)


def is_autocast_enabled(device_type: str | None = None) -> bool:
    return _native.get_autocast_dtype() is not None


def get_autocast_dtype(device_type: str | None = None) -> _native.dtype:
    return _native.get_autocast_dtype() or _native.bfloat16


def get_default_device() -> _values.device:
    return _values.device(_native.get_default_device())


def set_default_device(device: _values.device | str | None) -> None:
    _native.set_default_device(str(device or "cpu"))


class set_detect_anomaly:  # noqa: N801
    """Looks for NaN on this thread from now on, or in a `with` statement only that long."""

    def __init__(self, mode: bool) -> None:
        self._outer = _native.is_anomaly_enabled()
        _native.set_detect_anomaly(bool(mode))

    def __enter__(self) -> None:
        pass

    def __exit__(self, *exception: object) -> None:
        _native.set_detect_anomaly(self._outer)


@contextlib.contextmanager
def detect_anomaly() -> Iterator[None]:
    """Makes backward fail at a NaN, and name the op that made the first one. Run the forward pass in it too."""
    with set_detect_anomaly(True):
        yield
