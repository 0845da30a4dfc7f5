"""Multi-head attention."""

from typing import Any

from corten import _native
from corten._native import Dict, Tensor
from corten.nn import _functional_ops as _ops
from corten.nn import init
from corten.nn.modules.linear import Linear
from corten.nn.modules.module import Module
from corten.nn.modules.utils import new_parameter

__all__ = ["MultiheadAttention"]


class MultiheadAttention(Module):
    """With fewer `num_kv_heads`, heads share keys and values. With `rotary_base`, queries and keys are turned."""

    # What a layer that PyTorch saved lacks.
    num_kv_heads: int | None = None
    rotary_base: float | None = None

    def __init__(
        self,
        embed_dim: int,
        num_heads: int,
        dropout: float = 0.0,
        bias: bool = True,
        add_bias_kv: bool = False,
        add_zero_attn: bool = False,
        kdim: int | None = None,
        vdim: int | None = None,
        batch_first: bool = False,
        device: Any = None,
        dtype: Any = None,
        *,
        num_kv_heads: int | None = None,
        rotary_base: float | None = None,
    ) -> None:
        super().__init__()
        if embed_dim < 1 or num_heads < 1 or embed_dim % num_heads or num_heads % (num_kv_heads or 1):
            raise _native.ArgumentError("`num_heads` must divide `embed_dim`, and `num_kv_heads` must divide it")
        self.embed_dim, self.kdim, self.vdim = embed_dim, kdim or embed_dim, vdim or embed_dim
        self.num_heads, self.head_dim, self.num_kv_heads, self.rotary_base = (
            num_heads,
            embed_dim // num_heads,
            num_kv_heads,
            rotary_base,
        )
        self.dropout, self.add_zero_attn, self.batch_first = dropout, add_zero_attn, batch_first
        shared = self.head_dim * (num_kv_heads or num_heads)
        is_packed = self._qkv_same_embed_dim = self.kdim == self.vdim == shared == embed_dim
        shapes = {
            "q_proj_weight": None if is_packed else (embed_dim, embed_dim),
            "k_proj_weight": None if is_packed else (shared, self.kdim),
            "v_proj_weight": None if is_packed else (shared, self.vdim),
            "in_proj_weight": (3 * embed_dim, embed_dim) if is_packed else None,
            "in_proj_bias": (embed_dim + 2 * shared,) if bias else None,
            "bias_k": (1, 1, shared) if add_bias_kv else None,
            "bias_v": (1, 1, shared) if add_bias_kv else None,
        }
        for name, shape in shapes.items():
            self.register_parameter(name, new_parameter(shape, device, dtype))
        self.out_proj = Linear(embed_dim, embed_dim, bias, device, dtype)
        self._reset_parameters()

    def _in_weights(self) -> list[Tensor]:
        return (
            [self.in_proj_weight]
            if self._qkv_same_embed_dim
            else [self.q_proj_weight, self.k_proj_weight, self.v_proj_weight]
        )

    def _reset_parameters(self) -> None:
        for weight in self._in_weights():
            init.xavier_uniform_(weight)
        if self.in_proj_bias is not None:
            init.zeros_(self.in_proj_bias)
            init.zeros_(self.out_proj.bias)
        if self.bias_k is not None:
            init.xavier_normal_(self.bias_k)
            init.xavier_normal_(self.bias_v)

    def forward(
        self,
        query: Tensor,
        key: Tensor | None = None,
        value: Tensor | None = None,
        key_padding_mask: Tensor | None = None,
        need_weights: bool = True,
        attn_mask: Tensor | None = None,
        average_attn_weights: bool = True,
        is_causal: bool = False,
        *,
        cache: Dict | None = None,
    ) -> tuple[Tensor, Tensor | None]:
        """The key is the query by default, and the value the key. `cache` starts as an empty Dict."""
        key = query if key is None else key
        found = _ops._multi_head_attention(
            query,
            key,
            key if value is None else value,
            self._in_weights(),
            self.num_heads,
            self.in_proj_bias,
            self.bias_k,
            self.bias_v,
            self.add_zero_attn,
            self.dropout if self.training else 0.0,
            self.batch_first,
            key_padding_mask,
            need_weights,
            attn_mask,
            average_attn_weights,
            is_causal,
            self.rotary_base,
            cache,
        )
        output, weights = found if need_weights else (found, None)
        return self.out_proj(output), weights
