"""PyTorch's interface to the ranks that `mpirun` started. With no launcher, this process is the only rank."""

import enum
from collections.abc import Sequence

from corten import _functions
from corten._native import Tensor
from corten._settings import no_grad
from corten.distributed import _ops
from corten.distributed._ops import barrier, broadcast, get_rank, get_world_size, recv, send

__all__ = [
    "ReduceOp",
    "all_gather",
    "all_gather_into_tensor",
    "all_reduce",
    "barrier",
    "broadcast",
    "destroy_process_group",
    "get_rank",
    "get_world_size",
    "init_process_group",
    "is_available",
    "is_initialized",
    "recv",
    "reduce_scatter",
    "reduce_scatter_tensor",
    "send",
]

_is_initialized = False


class ReduceOp(enum.StrEnum):
    SUM, AVG, PRODUCT, MIN, MAX = "sum", "avg", "product", "min", "max"


def is_available() -> bool:
    return True


def init_process_group(
    backend: str | None = None, init_method: str | None = None, *, world_size: int = -1, rank: int = -1
) -> None:
    """Whatever `backend` and `init_method` say, the ranks meet and talk through MPI."""
    global _is_initialized
    _ops.init()
    if world_size not in (-1, get_world_size()) or rank not in (-1, get_rank()):
        raise ValueError(f"this is rank {get_rank()} of {get_world_size()}; start the ranks with mpirun")
    _is_initialized = True


def destroy_process_group() -> None:
    global _is_initialized
    _ops.finalize()
    _is_initialized = False


def is_initialized() -> bool:
    return _is_initialized


def all_reduce(tensor: Tensor, op: ReduceOp = ReduceOp.SUM) -> None:
    _ops.all_reduce(tensor, ReduceOp(op).value)


def _write(output: Tensor, values: Tensor) -> None:
    if output.numel() != values.numel():
        raise ValueError(f"an output of shape {list(output.shape)} cannot take {list(values.shape)}")
    with no_grad():
        output.copy_(values.view(output.shape))


def all_gather_into_tensor(output_tensor: Tensor, input_tensor: Tensor) -> None:
    _write(output_tensor, _ops.all_gather(input_tensor))


def all_gather(tensor_list: Sequence[Tensor], tensor: Tensor) -> None:
    gathered = _ops.all_gather(tensor)
    if len(tensor_list) != len(gathered):
        raise ValueError(f"tensor_list has {len(tensor_list)} tensors, for {len(gathered)} ranks")
    for output, values in zip(tensor_list, gathered, strict=True):
        _write(output, values)


def reduce_scatter_tensor(output: Tensor, input: Tensor, op: ReduceOp = ReduceOp.SUM) -> None:
    _write(output, _ops.reduce_scatter(input, ReduceOp(op).value))


def reduce_scatter(output: Tensor, input_list: Sequence[Tensor], op: ReduceOp = ReduceOp.SUM) -> None:
    reduce_scatter_tensor(output, _functions.stack(input_list), op)
