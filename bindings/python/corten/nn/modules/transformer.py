"""The Transformer and its parts. Each calls its children, so they can be replaced or hooked."""

import copy
import functools
import math
from collections.abc import Sequence
from typing import Any, ClassVar

from corten import _functions, _native
from corten._native import Dict, Tensor
from corten.nn import functional as F  # noqa: N812
from corten.nn import init
from corten.nn.modules.attention import MultiheadAttention
from corten.nn.modules.container import ModuleList
from corten.nn.modules.dropout import Dropout
from corten.nn.modules.linear import Linear
from corten.nn.modules.module import Module
from corten.nn.modules.normalization import LayerNorm

__all__ = [
    "Transformer",
    "TransformerDecoder",
    "TransformerDecoderLayer",
    "TransformerEncoder",
    "TransformerEncoderLayer",
]


def _get_activation_fn(activation: Any) -> Any:
    by_name = {"relu": F.relu, "gelu": F.gelu, "gelu_tanh": functools.partial(F.gelu, approximate="tanh")}
    if isinstance(activation, str) and activation not in by_name:
        raise _native.ArgumentError(f"the activation must be a function or one of {list(by_name)}, not {activation!r}")
    return by_name[activation] if isinstance(activation, str) else activation


def _get_clones(module: Module, count: int) -> ModuleList:
    return ModuleList(copy.deepcopy(module) for _ in range(count))


def _with_cache(cache: Dict | None) -> dict[str, Dict]:
    """Only if there is one, since a user's own layer may not take it."""
    return {} if cache is None else {"cache": cache}


class _Layer(Module):
    """Blocks in turn, each with a residual, a norm and a dropout of its own."""

    _block_count: ClassVar[int]

    def __init__(
        self,
        d_model: int,
        nhead: int,
        dim_feedforward: int = 2048,
        dropout: float = 0.1,
        activation: Any = F.relu,
        layer_norm_eps: float = 1e-5,
        batch_first: bool = False,
        norm_first: bool = False,
        bias: bool = True,
        device: Any = None,
        dtype: Any = None,
        *,
        num_kv_heads: int | None = None,
        rotary_base: float | None = None,
    ) -> None:
        super().__init__()
        placed = {"device": device, "dtype": dtype}
        attention = functools.partial(
            MultiheadAttention,
            d_model,
            nhead,
            dropout,
            bias,
            batch_first=batch_first,
            num_kv_heads=num_kv_heads,
            **placed,
        )
        self.self_attn = attention(rotary_base=rotary_base)
        if self._block_count == 3:
            self.multihead_attn = attention()
        self.linear1 = Linear(d_model, dim_feedforward, bias, **placed)
        self.dropout = Dropout(dropout)
        self.linear2 = Linear(dim_feedforward, d_model, bias, **placed)
        self.norm_first = norm_first
        for block in range(self._block_count):
            self.add_module(f"norm{block + 1}", LayerNorm(d_model, layer_norm_eps, bias=bias, **placed))
        for block in range(self._block_count):
            self.add_module(f"dropout{block + 1}", Dropout(dropout))
        self.activation = _get_activation_fn(activation)

    def _residual(self, norm: Module, block: Any, x: Tensor, *args: Any, **kwargs: Any) -> Any:
        return x + block(norm(x), *args, **kwargs) if self.norm_first else norm(x + block(x, *args, **kwargs))

    def _sa_block(
        self,
        x: Tensor,
        attn_mask: Tensor | None,
        key_padding_mask: Tensor | None,
        is_causal: bool = False,
        **cache: Dict,
    ) -> Any:
        masks = {"attn_mask": attn_mask, "key_padding_mask": key_padding_mask}
        return self.dropout1(self.self_attn(x, x, x, **masks, need_weights=False, is_causal=is_causal, **cache)[0])

    def _ff_block(self, x: Tensor) -> Any:
        x = self.linear2(self.dropout(self.activation(self.linear1(x))))
        return (self.dropout3 if self._block_count == 3 else self.dropout2)(x)


class TransformerEncoderLayer(_Layer):
    _block_count = 2

    def forward(
        self,
        src: Tensor,
        src_mask: Tensor | None = None,
        src_key_padding_mask: Tensor | None = None,
        is_causal: bool = False,
        *,
        cache: Dict | None = None,
    ) -> Any:
        x = self._residual(
            self.norm1, self._sa_block, src, src_mask, src_key_padding_mask, is_causal=is_causal, **_with_cache(cache)
        )
        return self._residual(self.norm2, self._ff_block, x)


class TransformerDecoderLayer(_Layer):
    _block_count = 3

    def _mha_block(
        self, x: Tensor, mem: Tensor, attn_mask: Tensor | None, key_padding_mask: Tensor | None, is_causal: bool = False
    ) -> Any:
        masks = {"attn_mask": attn_mask, "key_padding_mask": key_padding_mask}
        return self.dropout2(self.multihead_attn(x, mem, mem, **masks, need_weights=False, is_causal=is_causal)[0])

    def forward(
        self,
        tgt: Tensor,
        memory: Tensor,
        tgt_mask: Tensor | None = None,
        memory_mask: Tensor | None = None,
        tgt_key_padding_mask: Tensor | None = None,
        memory_key_padding_mask: Tensor | None = None,
        tgt_is_causal: bool = False,
        memory_is_causal: bool = False,
        *,
        cache: Dict | None = None,
    ) -> Any:
        x = self._residual(
            self.norm1, self._sa_block, tgt, tgt_mask, tgt_key_padding_mask, tgt_is_causal, **_with_cache(cache)
        )
        x = self._residual(
            self.norm2, self._mha_block, x, memory, memory_mask, memory_key_padding_mask, memory_is_causal
        )
        return self._residual(self.norm3, self._ff_block, x)


class TransformerEncoder(Module):
    """Copies of an encoder layer in turn, and then `norm`. The last two arguments only choose how PyTorch would run."""

    def __init__(
        self,
        encoder_layer: Module,
        num_layers: int,
        norm: Module | None = None,
        enable_nested_tensor: bool = True,
        mask_check: bool = True,
    ) -> None:
        super().__init__()
        self.layers, self.num_layers, self.norm = _get_clones(encoder_layer, num_layers), num_layers, norm

    def forward(
        self,
        src: Tensor,
        mask: Tensor | None = None,
        src_key_padding_mask: Tensor | None = None,
        is_causal: bool | None = None,
        *,
        caches: Sequence[Dict | None] | None = None,
    ) -> Any:
        for layer, cache in zip(self.layers, caches or [None] * len(self.layers), strict=True):
            src = layer(
                src,
                src_mask=mask,
                src_key_padding_mask=src_key_padding_mask,
                is_causal=bool(is_causal),
                **_with_cache(cache),
            )
        return src if self.norm is None else self.norm(src)


class TransformerDecoder(Module):
    def __init__(self, decoder_layer: Module, num_layers: int, norm: Module | None = None) -> None:
        super().__init__()
        self.layers, self.num_layers, self.norm = _get_clones(decoder_layer, num_layers), num_layers, norm

    def forward(
        self,
        tgt: Tensor,
        memory: Tensor,
        tgt_mask: Tensor | None = None,
        memory_mask: Tensor | None = None,
        tgt_key_padding_mask: Tensor | None = None,
        memory_key_padding_mask: Tensor | None = None,
        tgt_is_causal: bool | None = None,
        memory_is_causal: bool = False,
        *,
        caches: Sequence[Dict | None] | None = None,
    ) -> Any:
        for layer, cache in zip(self.layers, caches or [None] * len(self.layers), strict=True):
            tgt = layer(
                tgt,
                memory,
                tgt_mask=tgt_mask,
                memory_mask=memory_mask,
                tgt_key_padding_mask=tgt_key_padding_mask,
                memory_key_padding_mask=memory_key_padding_mask,
                tgt_is_causal=bool(tgt_is_causal),
                memory_is_causal=memory_is_causal,
                **_with_cache(cache),
            )
        return tgt if self.norm is None else self.norm(tgt)


class Transformer(Module):
    def __init__(
        self,
        d_model: int = 512,
        nhead: int = 8,
        num_encoder_layers: int = 6,
        num_decoder_layers: int = 6,
        dim_feedforward: int = 2048,
        dropout: float = 0.1,
        activation: Any = F.relu,
        custom_encoder: Any = None,
        custom_decoder: Any = None,
        layer_norm_eps: float = 1e-5,
        batch_first: bool = False,
        norm_first: bool = False,
        bias: bool = True,
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        super().__init__()
        shared = (
            d_model,
            nhead,
            dim_feedforward,
            dropout,
            activation,
            layer_norm_eps,
            batch_first,
            norm_first,
            bias,
            device,
            dtype,
        )
        norm = functools.partial(LayerNorm, d_model, layer_norm_eps, bias=bias, device=device, dtype=dtype)
        self.encoder = (
            TransformerEncoder(TransformerEncoderLayer(*shared), num_encoder_layers, norm())
            if custom_encoder is None
            else custom_encoder
        )
        self.decoder = (
            TransformerDecoder(TransformerDecoderLayer(*shared), num_decoder_layers, norm())
            if custom_decoder is None
            else custom_decoder
        )
        self._reset_parameters()
        self.d_model, self.nhead, self.batch_first = d_model, nhead, batch_first

    def _reset_parameters(self) -> None:
        for parameter in self.parameters():
            if parameter.ndim > 1:
                init.xavier_uniform_(parameter)

    @staticmethod
    def generate_square_subsequent_mask(sz: int, device: Any = None, dtype: Any = None) -> Tensor:
        return _functions.full((sz, sz), -math.inf, dtype=dtype, device=device).triu(1)

    def forward(
        self,
        src: Tensor,
        tgt: Tensor,
        src_mask: Tensor | None = None,
        tgt_mask: Tensor | None = None,
        memory_mask: Tensor | None = None,
        src_key_padding_mask: Tensor | None = None,
        tgt_key_padding_mask: Tensor | None = None,
        memory_key_padding_mask: Tensor | None = None,
        src_is_causal: bool | None = None,
        tgt_is_causal: bool | None = None,
        memory_is_causal: bool = False,
    ) -> Any:
        memory = self.encoder(src, mask=src_mask, src_key_padding_mask=src_key_padding_mask, is_causal=src_is_causal)
        return self.decoder(
            tgt,
            memory,
            tgt_mask=tgt_mask,
            memory_mask=memory_mask,
            tgt_key_padding_mask=tgt_key_padding_mask,
            memory_key_padding_mask=memory_key_padding_mask,
            tgt_is_causal=tgt_is_causal,
            memory_is_causal=memory_is_causal,
        )
