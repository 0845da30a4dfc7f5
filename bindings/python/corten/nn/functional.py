"""The ops of torch.nn.functional."""

from collections.abc import Callable
from typing import Any

from corten._native import Tensor
from corten._native import ops_in as _ops_in
from corten.nn import _functional_ops as _ops
from corten.nn._functional_ops import *  # noqa: F403

__all__ = ["multi_head_attention_forward", "triplet_margin_with_distance_loss", "upsample"]
__all__ += [name for name in _ops_in("nn.functional.") if name[0] != "_"]

upsample = _ops.interpolate


def triplet_margin_with_distance_loss(
    anchor: Tensor,
    positive: Tensor,
    negative: Tensor,
    *,
    distance_function: Callable[[Tensor, Tensor], Tensor] | None = None,
    margin: float = 1.0,
    swap: bool = False,
    reduction: Any = "mean",
) -> Tensor:
    """As triplet_margin_loss, with a distance of your own."""
    distance = distance_function or _ops.pairwise_distance
    near, far = distance(anchor, positive), distance(anchor, negative)
    if swap:
        far = far.minimum(distance(positive, negative))
    return _ops.margin_ranking_loss(far, near, near.new_ones(near.shape), margin, reduction)


def multi_head_attention_forward(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    embed_dim_to_check: int,
    num_heads: int,
    in_proj_weight: Tensor | None,
    in_proj_bias: Tensor | None,
    bias_k: Tensor | None,
    bias_v: Tensor | None,
    add_zero_attn: bool,
    dropout_p: float,
    out_proj_weight: Tensor,
    out_proj_bias: Tensor | None,
    training: bool = True,
    key_padding_mask: Tensor | None = None,
    need_weights: bool = True,
    attn_mask: Tensor | None = None,
    use_separate_proj_weight: bool = False,
    q_proj_weight: Tensor | None = None,
    k_proj_weight: Tensor | None = None,
    v_proj_weight: Tensor | None = None,
    *,
    average_attn_weights: bool = True,
    is_causal: bool = False,
) -> tuple[Tensor, Tensor | None]:
    """What MultiheadAttention does, on [L, N, E]."""
    if query.shape[-1] != embed_dim_to_check:
        raise ValueError(f"the query has {query.shape[-1]} features, not {embed_dim_to_check}")
    weights: Any = (q_proj_weight, k_proj_weight, v_proj_weight) if use_separate_proj_weight else (in_proj_weight,)
    found = _ops._multi_head_attention(
        query,
        key,
        value,
        weights,
        num_heads,
        in_proj_bias,
        bias_k,
        bias_v,
        add_zero_attn,
        dropout_p if training else 0.0,
        False,
        key_padding_mask,
        need_weights,
        attn_mask,
        average_attn_weights,
        is_causal,
    )
    output, attention = found if need_weights else (found, None)
    return _ops.linear(output, out_proj_weight, out_proj_bias), attention
