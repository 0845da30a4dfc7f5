"""Data-parallel training."""

import contextlib
from collections.abc import Iterator
from typing import Any

from corten.distributed import _ops
from corten.nn.modules.module import Module

__all__ = ["DataParallel", "DistributedDataParallel"]


class DataParallel(Module):
    """Runs the module on the one device where it is. For several, use DistributedDataParallel."""

    def __init__(self, module: Module, device_ids: Any = None, output_device: Any = None, dim: int = 0) -> None:
        super().__init__()
        self.module = module

    def forward(self, *args: Any, **kwargs: Any) -> Any:
        return self.module(*args, **kwargs)


class DistributedDataParallel(Module):
    """Starts every rank from rank 0's parameters and buffers. Each backward then averages the gradients.

    The arguments about devices and unused parameters change nothing: the module stays where it is, and any parameter
    may go unused.
    """

    def __init__(
        self,
        module: Module,
        device_ids: Any = None,
        output_device: Any = None,
        *,
        bucket_cap_mb: float = 25,
        find_unused_parameters: bool = False,
    ) -> None:
        super().__init__()
        self.module = module
        self._averager = _ops.average_gradients(
            list(module.parameters()), list(module.buffers()), bucket_cap_mb=bucket_cap_mb
        )
        self.require_backward_grad_sync = True

    def __setattr__(self, name: str, value: Any) -> None:
        if name == "require_backward_grad_sync":
            _ops.set_sync(self._averager, bool(value))
        super().__setattr__(name, value)

    def forward(self, *args: Any, **kwargs: Any) -> Any:
        return self.module(*args, **kwargs)

    @contextlib.contextmanager
    def no_sync(self) -> Iterator[None]:
        """Inside it, gradients gather on each rank alone. The first backward after it averages them all."""
        synced, self.require_backward_grad_sync = self.require_backward_grad_sync, False
        try:
            yield
        finally:
            self.require_backward_grad_sync = synced
