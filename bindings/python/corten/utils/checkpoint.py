"""Trading memory for computing."""

from collections.abc import Callable, Iterable
from typing import Any

from corten._native import Tensor
from corten._nesting import put_tensors, take_tensors
from corten.autograd import _ops

__all__ = ["checkpoint", "checkpoint_sequential"]


def checkpoint(
    function: Callable[..., Any],
    *args: Any,
    use_reentrant: bool | None = None,
    preserve_rng_state: bool = True,
    **kwargs: Any,
) -> Any:
    """function(*args, **kwargs), keeping no intermediate values. Backward runs it again, with the same random numbers.

    `use_reentrant` and `preserve_rng_state` change nothing: gradients always reach what the function closes over.
    """
    inputs, input_frame = take_tensors((args, kwargs))
    # The first run gets the caller's own lists and dicts. A later run must not see or repeat what it adds.
    own: list[Any] = [(args, kwargs)]
    input_frame = _with_new_containers(input_frame)
    output_frame = None

    def run(*tensors: Tensor) -> list[Tensor]:
        nonlocal output_frame
        given, named = own.pop() if own else put_tensors(_with_new_containers(input_frame), tensors)
        outputs, frame = take_tensors(function(*given, **named))
        output_frame = frame if output_frame is None else output_frame
        return outputs

    outputs = _ops.checkpoint(run, inputs)
    return put_tensors(output_frame, outputs)


def _with_new_containers(value: Any) -> Any:
    if type(value) is dict:
        return {key: _with_new_containers(item) for key, item in value.items()}
    return type(value)(map(_with_new_containers, value)) if type(value) in (list, tuple) else value


def checkpoint_sequential(
    functions: Iterable[Any], segments: int, input: Any, use_reentrant: bool | None = None
) -> Any:
    """Runs the functions in turn, with each of so many runs of them as a checkpoint, but for the last."""
    steps = list(functions)
    length = len(steps) // segments

    def run(part: list[Any], x: Any) -> Any:
        for function in part:
            x = function(x)
        return x

    for start in range(0, length * (segments - 1), length):
        input = checkpoint(run, steps[start : start + length], input)
    return run(steps[length * (segments - 1) :], input)
