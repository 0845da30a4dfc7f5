"""Mixed precision."""

import functools
import threading
from collections.abc import Callable
from typing import Any, Self

from corten import _functions, _native
from corten._native import Tensor
from corten._nesting import put_tensors, take_tensors
from corten._settings import in_context, no_grad

__all__ = ["GradScaler", "autocast", "custom_bwd", "custom_fwd"]


class autocast:  # noqa: N801
    """Runs products, convolutions and attention in bfloat16, or `dtype`, and losses in float32.

    It applies to every device, provided that `device_type` is there. With float32 it is off.
    """

    def __init__(
        self,
        device_type: str = "cpu",
        dtype: _native.dtype | None = None,
        enabled: bool = True,
        cache_enabled: bool | None = None,
    ) -> None:
        self._applies = not enabled or _functions.device_is_available(device_type)
        self._dtype = (dtype or _native.bfloat16) if enabled and dtype != _native.float32 else None
        self._outer: dict[int, list[_native.dtype | None]] = {}  # by thread

    def __enter__(self) -> Self:
        outer = _native.get_autocast_dtype()
        if self._applies:
            _native.set_autocast_dtype(self._dtype)
        self._outer.setdefault(threading.get_ident(), []).append(outer)
        return self

    def __exit__(self, *exception: object) -> None:
        _native.set_autocast_dtype(self._outer[threading.get_ident()].pop())

    def __call__(self, function: Callable[..., Any]) -> Callable[..., Any]:
        return in_context(lambda: self, function)


def custom_fwd(fwd: Any = None, *, device_type: str = "cpu", cast_inputs: _native.dtype | None = None) -> Any:
    """For a Function's forward. With `cast_inputs`, under autocast it gets that dtype and runs with autocast off."""
    if fwd is None:
        return functools.partial(custom_fwd, cast_inputs=cast_inputs)

    @functools.wraps(fwd)
    def forward(ctx: Any, *args: Any) -> Any:
        ctx._autocast_dtype = None if cast_inputs else _native.get_autocast_dtype()
        if cast_inputs and _native.get_autocast_dtype():
            args = tuple(x.to(cast_inputs) if isinstance(x, Tensor) and x.is_floating_point() else x for x in args)
        with autocast(dtype=ctx._autocast_dtype, enabled=bool(ctx._autocast_dtype)):
            return fwd(ctx, *args)

    return forward


def custom_bwd(bwd: Any = None, *, device_type: str = "cpu") -> Any:
    """For its backward, which then runs under autocast if forward did."""
    if bwd is None:
        return custom_bwd

    @functools.wraps(bwd)
    def backward(ctx: Any, *grads: Any) -> Any:
        with autocast(dtype=ctx._autocast_dtype, enabled=bool(ctx._autocast_dtype)):
            return bwd(ctx, *grads)

    return backward


class GradScaler:
    """Scales the loss up so that small float16 gradients are not lost, and skips a step whose gradients overflowed.

    It is off if `device` is not there.
    """

    def __init__(
        self,
        device: str = "cuda",
        init_scale: float = 65536.0,
        growth_factor: float = 2.0,
        backoff_factor: float = 0.5,
        growth_interval: int = 2000,
        enabled: bool = True,
    ) -> None:
        self._enabled = enabled and _functions.device_is_available(device)
        self._state: dict[str, Any] = {
            "scale": init_scale,
            "growth_factor": growth_factor,
            "backoff_factor": backoff_factor,
            "growth_interval": growth_interval,
            "_growth_tracker": 0,
        }
        self._are_finite: dict[int, bool] = {}  # for each optimiser that has been unscaled since the last update

    def scale(self, outputs: Any) -> Any:
        if not self._enabled:
            return outputs
        tensors, frame = take_tensors(outputs)
        return put_tensors(frame, (x * self._state["scale"] for x in tensors))

    @no_grad()
    def unscale_(self, optimizer: Any) -> None:
        if not self._enabled:
            return
        if id(optimizer) in self._are_finite:
            raise RuntimeError("this optimiser's gradients have been unscaled already, since the last update")
        grads = [p.grad for group in optimizer.param_groups for p in group["params"] if p.grad is not None]
        checks = [grad.div_(self._state["scale"]).isfinite().all().to(grads[0].device) for grad in grads]
        self._are_finite[id(optimizer)] = not checks or bool(_functions.stack(checks).all())

    def step(self, optimizer: Any, *args: Any, **kwargs: Any) -> Any:
        if self._enabled and ("closure" in kwargs or args):
            raise RuntimeError("a closure would make gradients that are not unscaled")
        if id(optimizer) not in self._are_finite:
            self.unscale_(optimizer)
        return optimizer.step(*args, **kwargs) if self._are_finite.get(id(optimizer), True) else None

    def update(self, new_scale: float | None = None) -> None:
        state, went_well = self._state, all(self._are_finite.values())
        self._are_finite.clear()
        state["_growth_tracker"] = (state["_growth_tracker"] + 1) % state["growth_interval"] if went_well else 0
        if new_scale is not None:
            state["scale"] = float(new_scale)
        elif not went_well:
            state["scale"] *= state["backoff_factor"]
        elif not state["_growth_tracker"] and state["scale"] * state["growth_factor"] < 2.0**128:
            state["scale"] *= state["growth_factor"]

    def get_scale(self) -> float:
        return float(self._state["scale"]) if self._enabled else 1.0

    def is_enabled(self) -> bool:
        return self._enabled

    def state_dict(self) -> dict[str, Any]:
        return dict(self._state) if self._enabled else {}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        if self._enabled:
            self._state = {name: state_dict[name] for name in self._state}
