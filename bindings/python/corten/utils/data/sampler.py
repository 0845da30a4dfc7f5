"""Orders in which to visit a dataset's positions."""

import itertools
from collections.abc import Iterable, Iterator, Sequence, Sized
from typing import Any, Generic, TypeVar

from corten import _creation, _functions
from corten._native import Generator, Tensor, float64

__all__ = [
    "BatchSampler",
    "RandomSampler",
    "Sampler",
    "SequentialSampler",
    "SubsetRandomSampler",
    "WeightedRandomSampler",
]

_Item = TypeVar("_Item", covariant=True)
_AT_A_TIME = 4096  # positions become Python's ints in pieces, since those take four times the memory


def _one_by_one(positions: Tensor) -> Iterator[int]:
    for begin in range(0, len(positions), _AT_A_TIME):
        yield from positions[begin : begin + _AT_A_TIME].tolist()


def _shuffled(count: int, generator: Generator | None) -> Tensor:
    return _functions.randperm(count, generator=generator, device="cpu")


class Sampler(Generic[_Item]):
    """Subclass it with __iter__, and __len__ if that is known."""

    def __iter__(self) -> Iterator[_Item]:
        raise NotImplementedError(f"{type(self).__name__} has no __iter__ method")


class SequentialSampler(Sampler[int]):
    def __init__(self, data_source: Sized) -> None:
        self.data_source = data_source

    def __iter__(self) -> Iterator[int]:
        return iter(range(len(self.data_source)))

    def __len__(self) -> int:
        return len(self.data_source)


class RandomSampler(Sampler[int]):
    def __init__(
        self,
        data_source: Sized,
        replacement: bool = False,
        num_samples: int | None = None,
        generator: Generator | None = None,
    ) -> None:
        self.data_source, self.replacement, self._num_samples, self.generator = (
            data_source,
            replacement,
            num_samples,
            generator,
        )
        if num_samples is not None and (num_samples < 1 or not len(data_source)):
            raise ValueError(f"cannot draw {num_samples} samples from {len(data_source)} items")

    @property
    def num_samples(self) -> int:
        return len(self.data_source) if self._num_samples is None else self._num_samples

    def __iter__(self) -> Iterator[int]:
        count, left = len(self.data_source), self.num_samples
        while left > 0:
            if self.replacement:
                drawn = _functions.randint(0, count, [min(left, _AT_A_TIME)], generator=self.generator, device="cpu")
            else:
                drawn = _shuffled(count, self.generator)[:left]
            yield from _one_by_one(drawn)
            left -= len(drawn)

    def __len__(self) -> int:
        return self.num_samples


class SubsetRandomSampler(Sampler[int]):
    def __init__(self, indices: Sequence[int], generator: Generator | None = None) -> None:
        self.indices, self.generator = indices, generator

    def __iter__(self) -> Iterator[int]:
        return (self.indices[at] for at in _one_by_one(_shuffled(len(self.indices), self.generator)))

    def __len__(self) -> int:
        return len(self.indices)


class WeightedRandomSampler(Sampler[int]):
    def __init__(
        self, weights: Any, num_samples: int, replacement: bool = True, generator: Generator | None = None
    ) -> None:
        self.weights = _creation.as_tensor(weights, float64, "cpu")
        if self.weights.ndim != 1 or num_samples < 1:
            raise ValueError("weights must be a vector, and num_samples at least 1")
        self.num_samples, self.replacement, self.generator = num_samples, replacement, generator

    def __iter__(self) -> Iterator[int]:
        return _one_by_one(self.weights.multinomial(self.num_samples, self.replacement, generator=self.generator))

    def __len__(self) -> int:
        return self.num_samples


class BatchSampler(Sampler[list[Any]]):
    """Lists of `batch_size` items of `sampler`, which may be any iterable."""

    def __init__(self, sampler: Iterable[Any], batch_size: int, drop_last: bool) -> None:
        if batch_size < 1:
            raise ValueError(f"batch_size must be at least 1, not {batch_size}")
        self.sampler: Any = sampler
        self.batch_size, self.drop_last = batch_size, drop_last

    def __iter__(self) -> Iterator[list[Any]]:
        items = iter(self.sampler)
        # A short batch is the last: an iterator that has ended is never asked again.
        while len(batch := list(itertools.islice(items, self.batch_size))) == self.batch_size:
            yield batch
        if batch and not self.drop_last:
            yield batch

    def __len__(self) -> int:
        return (len(self.sampler) + (0 if self.drop_last else self.batch_size - 1)) // self.batch_size
