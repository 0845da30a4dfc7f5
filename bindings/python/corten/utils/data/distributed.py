"""Sharing a dataset among ranks."""

from collections.abc import Iterator
from typing import Any

from corten import _functions, distributed
from corten._native import Generator
from corten.utils.data.sampler import Sampler

__all__ = ["DistributedSampler"]


class DistributedSampler(Sampler[int]):
    """This rank's share of the positions. Call set_epoch before each epoch, for a new order."""

    def __init__(
        self,
        dataset: Any,
        num_replicas: int | None = None,
        rank: int | None = None,
        shuffle: bool = True,
        seed: int = 0,
        drop_last: bool = False,
    ) -> None:
        self.num_replicas = distributed.get_world_size() if num_replicas is None else num_replicas
        self.rank = distributed.get_rank() if rank is None else rank
        self.dataset, self.shuffle, self.seed, self.drop_last, self.epoch = dataset, shuffle, seed, drop_last, 0

    def set_epoch(self, epoch: int) -> None:
        self.epoch = epoch

    def __len__(self) -> int:
        return (len(self.dataset) + (0 if self.drop_last else self.num_replicas - 1)) // self.num_replicas

    def __iter__(self) -> Iterator[int]:
        parts = _functions.batches(
            len(self.dataset),
            max(len(self), 1),
            self.shuffle,
            self.drop_last,
            generator=Generator(seed=self.seed + self.epoch),
            device="cpu",
            num_replicas=self.num_replicas,
            rank=self.rank,
        )
        return (position for part in parts for position in part.tolist())
