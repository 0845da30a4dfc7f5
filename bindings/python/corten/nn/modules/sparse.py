"""Tables of vectors. Their gradients are dense, so `sparse` only chooses how PyTorch would run."""

from collections.abc import Callable
from typing import Any, Self

from corten import _native
from corten._native import Tensor
from corten.nn import functional as F  # noqa: N812
from corten.nn import init
from corten.nn.modules.module import Module, shown
from corten.nn.modules.utils import new_parameter
from corten.nn.parameter import Parameter

__all__ = ["Embedding", "EmbeddingBag"]


class _Table(Module):
    def _add_table(
        self, count: int, width: int, padding_idx: int | None, weight: Tensor | None, device: Any, dtype: Any
    ) -> None:
        if padding_idx is not None and not -count <= padding_idx < count:
            raise _native.OutOfRangeError(f"padding_idx {padding_idx} is out of range for {count} rows")
        if weight is not None and weight.shape != (count, width):
            raise _native.ArgumentError(f"the weight is {list(weight.shape)}, not {[count, width]}")
        self.num_embeddings, self.embedding_dim = count, width
        self.padding_idx = None if padding_idx is None else padding_idx % count
        self.weight = new_parameter((count, width), device, dtype) if weight is None else Parameter(weight)
        if weight is None:
            self.reset_parameters()

    def reset_parameters(self) -> None:
        init.normal_(self.weight)
        if self.padding_idx is not None:
            init.zeros_(self.weight.detach()[self.padding_idx])

    @classmethod
    def from_pretrained(cls, embeddings: Tensor, freeze: bool = True, *args: Any, **kwargs: Any) -> Self:
        make: Callable[..., Self] = cls
        return make(*embeddings.shape, *args, _weight=embeddings, **kwargs).requires_grad_(not freeze)

    def extra_repr(self) -> str:
        given = [name for name in ("padding_idx", "max_norm", "mode") if getattr(self, name, None) is not None]
        return ", ".join(filter(None, [f"{self.num_embeddings}, {self.embedding_dim}", shown(self, *given)]))


class Embedding(_Table):
    def __init__(
        self,
        num_embeddings: int,
        embedding_dim: int,
        padding_idx: int | None = None,
        max_norm: float | None = None,
        norm_type: float = 2.0,
        scale_grad_by_freq: bool = False,
        sparse: bool = False,
        _weight: Tensor | None = None,
        _freeze: bool = False,
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        super().__init__()
        self.max_norm, self.norm_type, self.scale_grad_by_freq, self.sparse = (
            max_norm,
            norm_type,
            scale_grad_by_freq,
            sparse,
        )
        self._add_table(num_embeddings, embedding_dim, padding_idx, _weight, device, dtype)
        self.weight.requires_grad_(not _freeze)

    def forward(self, input: Tensor) -> Tensor:
        return F.embedding(input, self.weight, self.padding_idx, self.max_norm, self.norm_type, self.scale_grad_by_freq)


class EmbeddingBag(_Table):
    def __init__(
        self,
        num_embeddings: int,
        embedding_dim: int,
        max_norm: float | None = None,
        norm_type: float = 2.0,
        scale_grad_by_freq: bool = False,
        mode: Any = "mean",
        sparse: bool = False,
        _weight: Tensor | None = None,
        include_last_offset: bool = False,
        padding_idx: int | None = None,
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        super().__init__()
        self.max_norm, self.norm_type, self.scale_grad_by_freq, self.sparse = (
            max_norm,
            norm_type,
            scale_grad_by_freq,
            sparse,
        )
        self.mode, self.include_last_offset = mode, include_last_offset
        self._add_table(num_embeddings, embedding_dim, padding_idx, _weight, device, dtype)

    def forward(self, input: Tensor, offsets: Tensor | None = None, per_sample_weights: Tensor | None = None) -> Tensor:
        return F.embedding_bag(
            input,
            self.weight,
            offsets,
            self.max_norm,
            self.norm_type,
            self.scale_grad_by_freq,
            self.mode,
            False,
            per_sample_weights,
            self.include_last_offset,
            self.padding_idx,
        )
