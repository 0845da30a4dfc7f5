"""Derivatives as functions. They nest in each other and in vmap, and leave no `grad` on any tensor."""

from collections.abc import Callable
from typing import Any

from corten import _functions, _native
from corten._native import Tensor
from corten._nesting import leaves, mapped, refilled
from corten._settings import enable_grad
from corten.autograd import _ops
from corten.func._batched import Batched, active_levels, whole

_Function = Callable[..., Any]
_Argnums = int | tuple[int, ...]


def _physical(x: Any) -> Any:
    """With a dimension for each vmap around it, the outermost first."""
    for level in reversed(active_levels.get()):
        x = whole(x, level)
    return x


def _logical(x: Any) -> Any:
    for level in active_levels.get():
        x = Batched(x, level)
    return x


class _Recording:
    """One run of a function. Each example of a vmap has its own view of the inputs, and so its own gradients."""

    def __init__(self, func: _Function, primals: Any, has_aux: bool) -> None:
        was_recording = _native.is_grad_enabled()
        self.primals, self.levels = primals, active_levels.get()
        given = [_physical(x) for x in leaves(primals)]
        with enable_grad():
            self.inputs = [
                x.view_as(x) if x.requires_grad and was_recording else x.detach().requires_grad_() for x in given
            ]
            result = func(*refilled(primals, map(_logical, self.inputs)))
            if has_aux and not (isinstance(result, tuple) and len(result) == 2):
                raise RuntimeError("with has_aux, the function must give a pair: its output and the extra values")
            self.tree, aux = result if has_aux else (result, None)
            self.outputs = [_physical(y) for y in leaves(self.tree)]
        # Results keep their history only if something outside this call could ask for their gradients.
        own = [x for x in self.inputs if x.is_leaf]
        self.is_nested = was_recording and _ops._reaches_other_leaves(self.outputs, own)
        self.value, self.aux = mapped(
            lambda y: y.detach() if isinstance(y, Tensor) and not self.is_nested else y, (self.tree, aux)
        )

    def pull_back(self, weights: list[Any]) -> Any:
        """`weights` has one for each output, or None to leave that out."""
        if active_levels.get() != self.levels:  # inside a vmap that the recording was not
            return refilled(self.primals, self._gradients(weights))
        return refilled(self.primals, map(_logical, self._gradients([_physical(w) for w in weights])))

    def _gradients(self, weights: list[Any]) -> Any:
        pairs = [(y, w) for y, w in zip(self.outputs, weights, strict=True) if y.requires_grad and w is not None]
        if not pairs:
            return [_functions.zeros_like(x) for x in self.inputs]
        keeps = self.is_nested or (_native.is_grad_enabled() and any(w.requires_grad for _, w in pairs))
        return _ops.grad([y for y, _ in pairs], self.inputs, [w for _, w in pairs], True, keeps, materialize_grads=True)


def _record_some(
    func: _Function, argnums: _Argnums, has_aux: bool, args: tuple[Any, ...], kwargs: dict[str, Any]
) -> _Recording:
    chosen = [range(len(args))[at] for at in leaves(argnums)]

    def of_chosen(*values: Any) -> Any:
        replaced = dict(zip(chosen, values, strict=True))
        return func(*(replaced.get(at, x) for at, x in enumerate(args)), **kwargs)

    return _Recording(of_chosen, tuple(args[at] for at in chosen), has_aux)


def vjp(func: _Function, *primals: Any, has_aux: bool = False) -> tuple[Any, ...]:
    """The output, and a function from weights for it to the gradient of each of `primals`."""
    run = _Recording(func, primals, has_aux)

    def pull_back(cotangents: Any) -> Any:
        if run.levels and active_levels.get() != run.levels:
            raise NotImplementedError("a vjp made inside vmap must be called inside the same vmap")
        return run.pull_back(leaves(cotangents))

    return (run.value, pull_back, run.aux) if has_aux else (run.value, pull_back)


def jvp(
    func: _Function, primals: tuple[Any, ...], tangents: tuple[Any, ...], *, has_aux: bool = False
) -> tuple[Any, ...]:
    """The output, and how fast it changes as `primals` move along `tangents`."""
    value, pull_back, *aux = vjp(func, *primals, has_aux=has_aux)
    # pull_back is linear, so its own vjp is its transpose.
    _, push_forward = vjp(pull_back, mapped(_functions.zeros_like, value))
    return (value, push_forward(tangents)[0], *aux)


def grad_and_value(func: _Function, argnums: _Argnums = 0, has_aux: bool = False) -> _Function:
    def with_gradient(*args: Any, **kwargs: Any) -> Any:
        run = _record_some(func, argnums, has_aux, args, kwargs)
        if not isinstance(run.tree, Tensor) or run.tree.ndim:
            raise RuntimeError("grad needs a function that gives one number, as a tensor with no dimensions")
        gradients = run.pull_back([_functions.ones_like(run.value)])
        return gradients[0] if isinstance(argnums, int) else gradients, (run.value, run.aux) if has_aux else run.value

    return with_gradient


def grad(func: _Function, argnums: _Argnums = 0, has_aux: bool = False) -> _Function:
    """The function that gives `func`'s gradient with respect to the arguments at `argnums`."""

    def gradient(*args: Any, **kwargs: Any) -> Any:
        gradients, value = grad_and_value(func, argnums, has_aux)(*args, **kwargs)
        return (gradients, value[1]) if has_aux else gradients

    return gradient


def jacrev(
    func: _Function, argnums: _Argnums = 0, *, has_aux: bool = False, chunk_size: int | None = None
) -> _Function:
    """The function that gives result[output][input], shaped as the output and then the input.

    It takes one backward pass for each element of the output, so `chunk_size` changes nothing.
    """

    def jacobian(*args: Any, **kwargs: Any) -> Any:
        run = _record_some(func, argnums, has_aux, args, kwargs)
        outputs = leaves(run.value)

        def row(which: int, element: int) -> Any:
            y = outputs[which]
            unit = (_functions.arange(y.numel(), device=y.device) == element).to(y.dtype).view(y.shape)
            return run.pull_back([unit if at == which else None for at in range(len(outputs))])

        def block(which: int) -> Any:
            y = outputs[which]
            rows = [row(which, element) for element in range(max(y.numel(), 1))]
            found = mapped(lambda *each: _functions.stack(each)[: y.numel()].reshape([*y.shape, *each[0].shape]), *rows)
            return found[0] if isinstance(argnums, int) else found

        blocks = refilled(run.value, map(block, range(len(outputs))))
        return (blocks, run.aux) if has_aux else blocks

    return jacobian


def jacfwd(func: _Function, argnums: _Argnums = 0, has_aux: bool = False) -> _Function:
    """The same as jacrev, since there is no forward mode."""
    return jacrev(func, argnums, has_aux=has_aux)


def hessian(func: _Function, argnums: _Argnums = 0) -> _Function:
    return jacrev(jacrev(func, argnums), argnums)
