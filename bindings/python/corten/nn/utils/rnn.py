"""Batches of sequences of different lengths."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from corten import _creation, _functions, _native
from corten._native import Tensor

__all__ = [
    "PackedSequence",
    "pack_padded_sequence",
    "pack_sequence",
    "pad_packed_sequence",
    "pad_sequence",
    "unpack_sequence",
    "unpad_sequence",
]


class PackedSequence(NamedTuple):
    """Each step's rows after the last's, with the longest sequence first. `batch_sizes` counts them, on the CPU."""

    data: Tensor
    batch_sizes: Tensor
    sorted_indices: Tensor | None = None
    unsorted_indices: Tensor | None = None

    def to(self, *args: Any, **kwargs: Any) -> "PackedSequence":
        data = self.data.to(*args, **kwargs)
        return PackedSequence(data, self.batch_sizes, *(None if x is None else x.to(data.device) for x in self[2:]))


def pack_padded_sequence(
    input: Tensor, lengths: Any, batch_first: bool = False, enforce_sorted: bool = True
) -> PackedSequence:
    steps = input.transpose(0, 1) if batch_first else input
    lengths = _creation.as_tensor(lengths, _native.int64, "cpu")
    if lengths.shape != steps.shape[1:2] or lengths.min() < 1 or lengths.max() > len(steps):
        raise _native.ArgumentError(
            f"there must be a length from 1 to {len(steps)} for each of {steps.shape[1]} sequences"
        )
    order = None
    if not enforce_sorted:
        lengths, order = lengths.sort(descending=True, stable=True)
        steps = steps.index_select(1, order := order.to(input.device))
    elif (lengths.diff() > 0).any():
        raise _native.ArgumentError("the lengths must be sorted, longest first, unless enforce_sorted is false")
    is_there = _functions.arange(lengths[0].item(), device="cpu")[:, None] < lengths
    return PackedSequence(
        steps[: len(is_there)][is_there.to(input.device)],
        is_there.sum(1),
        order,
        None if order is None else order.argsort(),
    )


def pad_packed_sequence(
    sequence: PackedSequence, batch_first: bool = False, padding_value: float = 0.0, total_length: int | None = None
) -> tuple[Tensor, Tensor]:
    """The padded batch, in its first order, and the lengths."""
    data, batch_sizes, _, order = sequence
    is_there = _functions.arange(batch_sizes[0].item(), device="cpu") < batch_sizes[:, None]
    if total_length is not None and total_length < len(is_there):
        raise _native.ArgumentError(f"total_length is {total_length}, but a sequence has {len(is_there)} steps")
    padded = data.new_full((total_length or len(is_there), is_there.shape[1], *data.shape[1:]), padding_value)
    padded[: len(is_there)][is_there.to(data.device)] = data
    lengths = is_there.sum(0)
    if order is not None:
        padded, lengths = padded.index_select(1, order), lengths[order.cpu()]
    return padded.transpose(0, 1).contiguous() if batch_first else padded, lengths


def pad_sequence(
    sequences: Sequence[Tensor], batch_first: bool = False, padding_value: float = 0.0, padding_side: str = "right"
) -> Tensor:
    if padding_side not in ("left", "right"):
        raise _native.ArgumentError(f'padding_side must be "left" or "right", not {padding_side!r}')
    longest = max(map(len, sequences))
    pairs = [(x, x.new_full((longest - len(x), *x.shape[1:]), padding_value)) for x in sequences]
    return _functions.stack(
        [_functions.cat(pair[:: 1 if padding_side == "right" else -1]) for pair in pairs], 0 if batch_first else 1
    )


def unpad_sequence(padded_sequences: Tensor, lengths: Tensor, batch_first: bool = False) -> list[Tensor]:
    return [
        x[:length] for x, length in zip(padded_sequences.unbind(0 if batch_first else 1), lengths.tolist(), strict=True)
    ]


def pack_sequence(sequences: Sequence[Tensor], enforce_sorted: bool = True) -> PackedSequence:
    return pack_padded_sequence(pad_sequence(sequences), list(map(len, sequences)), enforce_sorted=enforce_sorted)


def unpack_sequence(packed_sequences: PackedSequence) -> list[Tensor]:
    return unpad_sequence(*pad_packed_sequence(packed_sequences))
