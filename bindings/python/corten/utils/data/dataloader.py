"""Batches of a dataset, made in this process or by workers."""

import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Generic, TypeVar

from corten import _creation, _functions
from corten._native import Generator, Tensor
from corten.utils.data._collate import default_collate, default_convert
from corten.utils.data._workers import Workers
from corten.utils.data.dataset import IterableDataset, Subset, TensorDataset
from corten.utils.data.sampler import BatchSampler, RandomSampler, SequentialSampler

__all__ = ["DataLoader"]

_Item = TypeVar("_Item", covariant=True)


def _rows(dataset: Any, positions: Iterable[Any]) -> list[Tensor] | None:
    """A whole batch in one gather for each tensor, where the dataset allows that."""
    if type(dataset) is Subset:
        return _rows(dataset.dataset, (dataset.indices[at] for at in positions))
    if type(dataset) is TensorDataset:
        return list(dataset[_creation.tensor(list(positions), device="cpu")])
    return None


class _Reader:
    """Makes batches. Each worker has a copy."""

    def __init__(self, loader: "DataLoader[Any]") -> None:
        self.dataset, self.collate = loader.dataset, loader.collate_fn
        self.batch_size, self.drop_last = loader.batch_size, loader.drop_last
        self.is_batched = loader.batch_sampler is not None

    def fetch(self, request: Any) -> Any:
        if not self.is_batched:
            return self.collate(self.dataset[request])
        if self.collate is default_collate and (rows := _rows(self.dataset, request)):
            return rows
        if many := getattr(self.dataset, "__getitems__", None):
            return self.collate(many(request))
        return self.collate([self.dataset[at] for at in request])

    def stream(self) -> Iterator[Any]:
        """All the batches of an IterableDataset."""
        items = self.dataset if self.batch_size is None else BatchSampler(self.dataset, self.batch_size, self.drop_last)
        return map(self.collate, items)


class DataLoader(Generic[_Item]):
    """Gives batches, in order. With `num_workers`, that many processes make them ahead of time.

    Pinning and `in_order` only choose how to run, and change nothing.
    """

    def __init__(
        self,
        dataset: Any,
        batch_size: int | None = 1,
        shuffle: bool | None = None,
        sampler: Iterable[Any] | None = None,
        batch_sampler: Iterable[list[Any]] | None = None,
        num_workers: int = 0,
        collate_fn: Callable[[Any], Any] | None = None,
        pin_memory: bool = False,
        drop_last: bool = False,
        timeout: float = 0,
        worker_init_fn: Callable[[int], None] | None = None,
        multiprocessing_context: Any = None,
        generator: Generator | None = None,
        *,
        prefetch_factor: int | None = None,
        persistent_workers: bool = False,
        pin_memory_device: str = "",
        in_order: bool = True,
    ) -> None:
        is_stream = isinstance(dataset, IterableDataset)
        if num_workers < 0 or timeout < 0 or (prefetch_factor is not None and prefetch_factor < 1):
            raise ValueError("num_workers and timeout cannot be negative, and prefetch_factor must be at least 1")
        if bool(shuffle) + (sampler is not None) + (batch_sampler is not None) + is_stream > 1:
            raise ValueError("shuffle, a sampler, a batch_sampler and an IterableDataset each give an order; use one")
        if batch_sampler is not None and (batch_size != 1 or drop_last):
            raise ValueError("a batch_sampler decides the batches, so it takes no batch_size or drop_last")
        if batch_size is None and drop_last:
            raise ValueError("drop_last needs a batch_size")
        if sampler is None:
            sampler = RandomSampler(dataset, generator=generator) if shuffle else SequentialSampler(dataset)
        if batch_sampler is not None:
            batch_size = None
        elif batch_size is not None:
            batch_sampler = BatchSampler(sampler, batch_size, drop_last)
        self.dataset, self.batch_size, self.drop_last, self.generator = dataset, batch_size, drop_last, generator
        self.sampler: Any = sampler
        self.batch_sampler: Any = batch_sampler
        self.collate_fn = collate_fn or (default_convert if batch_sampler is None else default_collate)
        self.num_workers, self.worker_init_fn, self.timeout = num_workers, worker_init_fn, timeout
        self.multiprocessing_context, self.prefetch_factor = multiprocessing_context, prefetch_factor or 2
        self.persistent_workers, self.pin_memory = persistent_workers, pin_memory
        self._idle: list[Workers] = []

    def __setattr__(self, name: str, value: Any) -> None:
        if name in ("batch_size", "batch_sampler", "sampler", "drop_last", "dataset") and name in vars(self):
            raise ValueError(f"the batches already depend on {name}; make a new DataLoader")
        super().__setattr__(name, value)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_idle": []}

    def _requests(self) -> Any:
        return self.sampler if self.batch_sampler is None else self.batch_sampler

    def __len__(self) -> int:
        return len(self._requests())

    def __iter__(self) -> Iterator[Any]:
        is_stream = isinstance(self.dataset, IterableDataset)
        if self.num_workers:
            return self._from_workers(None if is_stream else iter(self._requests()))
        return _Reader(self).stream() if is_stream else map(_Reader(self).fetch, self._requests())

    def _from_workers(self, requests: Iterator[Any] | None) -> Iterator[Any]:
        if self._idle:
            workers = self._idle.pop()
        else:
            seed = int(_functions.randint(0, sys.maxsize // 2, [], generator=self.generator, device="cpu"))
            workers = Workers(_Reader(self), self.num_workers, seed, self.worker_init_fn, self.multiprocessing_context)
        try:
            yield from workers.epoch(requests, self.prefetch_factor, self.timeout or None)
        finally:
            if self.persistent_workers and workers.are_idle():
                self._idle.append(workers)
            else:
                workers.stop()
