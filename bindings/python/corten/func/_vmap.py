"""Applying a function of one example to a batch."""

import functools
from collections.abc import Callable
from typing import Any

from corten import _functions
from corten._native import Tensor
from corten._nesting import leaves, mapped
from corten.func import _rules  # noqa: F401
from corten.func._batched import Batched, Level, active_levels, stacked, whole


def _at_once(func: Callable[..., Any], args: Any, in_dims: Any, size: int) -> Any:
    outer = active_levels.get()
    level = Level(len(outer), size)
    token = active_levels.set((*outer, level))
    try:
        results = func(*mapped(lambda x, dim: x if dim is None else Batched(x.movedim(dim, 0), level), args, in_dims))
    finally:
        active_levels.reset(token)
    return mapped(lambda x: whole(x, level), results)


def _narrowed(args: Any, in_dims: Any, begin: int, length: int) -> Any:
    return mapped(lambda x, dim: x if dim is None else x.narrow(dim, begin, length), args, in_dims)


def _placed(batch: Any, dim: int | None) -> Any:
    if dim is not None and not isinstance(batch, Tensor):
        raise ValueError(f"vmap: the function must give tensors, not a {type(batch).__name__}")
    if dim is not None:
        return batch.movedim(0, dim)
    if isinstance(batch, Tensor) and len(batch) > 1 and batch.stride(0):
        raise ValueError("vmap: an output whose out_dim is None must be the same for every example")
    return batch[0] if isinstance(batch, Tensor) else batch


def vmap(
    func: Callable[..., Any],
    in_dims: Any = 0,
    out_dims: Any = 0,
    randomness: str = "error",
    *,
    chunk_size: int | None = None,
) -> Callable[..., Any]:
    """`func` over dimension `in_dims` of its arguments; None there passes an argument whole.

    The common ops run once for the batch, and the others once for each example. So does all of a function that draws
    random numbers, which needs `randomness` to be "same" or "different".
    """
    if randomness not in ("error", "same", "different") or (chunk_size is not None and chunk_size < 1):
        raise ValueError('vmap: randomness must be "error", "same" or "different", and chunk_size at least 1')

    def over_batch(*args: Any, **kwargs: Any) -> Any:
        sizes = set(leaves(mapped(lambda x, dim: None if dim is None else x.size(dim), args, in_dims))) - {None}
        if len(sizes) != 1:
            raise ValueError(f"vmap: the mapped dimensions must have one size, not {sorted(sizes)}")
        size, bound, start = sizes.pop(), functools.partial(func, **kwargs), _functions.get_rng_state()

        def example(at: int) -> Any:
            if randomness == "same":
                _functions.set_rng_state(start)
            return bound(*mapped(lambda x, dim: x if dim is None else x.select(dim, at), args, in_dims))

        if randomness != "error":
            results = stacked([example(at) for at in range(size)])
        elif chunk_size is None or chunk_size >= size:
            results = _at_once(bound, args, in_dims, size)
        else:
            spans = [(begin, min(chunk_size, size - begin)) for begin in range(0, size, chunk_size)]
            parts = [_at_once(bound, _narrowed(args, in_dims, *span), in_dims, span[1]) for span in spans]
            results = mapped(lambda *each: _functions.cat(each), *parts)
        if randomness == "error" and not start.equal(_functions.get_rng_state()):
            raise RuntimeError('vmap: the function drew random numbers; pass randomness="same" or "different"')
        return mapped(_placed, results, out_dims)

    return over_batch
