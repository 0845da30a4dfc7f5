"""Calling a module that has hooks."""

from collections.abc import Callable
from typing import Any

from corten._native import Tensor, is_grad_enabled
from corten.autograd import _ops


def _watched(values: tuple[Any, ...], on_gradients: Callable[[tuple[Any, ...]], Any]) -> tuple[Any, ...]:
    """Copies of the values that require grad. `on_gradients` may replace their gradients; the rest get None."""
    places = [at for at, x in enumerate(values) if isinstance(x, Tensor) and x.requires_grad]
    tensors, count = [values[at] for at in places], len(values)

    def backward(*grads: Tensor) -> list[Any]:
        changed = on_gradients(tuple(map(dict(zip(places, grads, strict=True)).get, range(count))))
        return [changed[at] for at in places]

    copies = dict(zip(places, _ops.record(tensors, tensors, backward, name="hook"), strict=True)) if places else {}
    return tuple(copies.get(at, x) for at, x in enumerate(values))


def _forward_with_backward_hooks(module: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    grad_output: list[tuple[Any, ...]] = []
    count, has_inputs = len(args), any(isinstance(x, Tensor) and x.requires_grad for x in args)

    def after(grad_input: tuple[Any, ...]) -> tuple[Any, ...]:
        for hook in list(module._backward_hooks.values()) if grad_output else ():
            grad_input = hook(module, grad_input, grad_output[0]) or grad_input
        grad_output.clear()
        return grad_input

    def before(grads: tuple[Any, ...]) -> tuple[Any, ...]:
        for hook in list(module._backward_pre_hooks.values()):
            grads = hook(module, grads) or grads
        grad_output[:] = [grads]
        if not has_inputs:
            after((None,) * count)
        return grads

    output = module.forward(*_watched(args, after), **kwargs)
    if isinstance(output, tuple):
        return getattr(output, "_make", tuple)(_watched(output, before))
    return _watched((output,), before)[0]


def call_with_hooks(module: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    for key, hook in list(module._forward_pre_hooks.items()):
        if key in module._forward_pre_hooks_with_kwargs:
            args, kwargs = hook(module, args, kwargs) or (args, kwargs)
        elif (changed := hook(module, args)) is not None:
            args = changed if isinstance(changed, tuple) else (changed,)

    def run_hook(key: int, output: Any) -> Any:
        given = (args, kwargs) if key in module._forward_hooks_with_kwargs else (args,)
        changed = module._forward_hooks[key](module, *given, output) if key in module._forward_hooks else None
        return output if changed is None else changed

    try:
        is_watched = (module._backward_hooks or module._backward_pre_hooks) and is_grad_enabled()
        output = _forward_with_backward_hooks(module, args, kwargs) if is_watched else module.forward(*args, **kwargs)
    except Exception:
        for key in list(module._forward_hooks_always_called):
            run_hook(key, None)
        raise
    for key in list(module._forward_hooks):
        output = run_hook(key, output)
    return output
