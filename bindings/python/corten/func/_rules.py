"""How the common ops run on a whole batch at once. B is the batch's size; other shapes are one example's."""

import string
from collections.abc import Callable
from typing import Any

from corten import _functions
from corten._native import Tensor, int64
from corten._nesting import leaves, mapped
from corten.func._batched import RULES, Level, Rule, varies, whole


def _rule(names: str) -> Callable[[Rule], Rule]:
    def register(rule: Rule) -> Rule:
        RULES.update(dict.fromkeys(names.split(), rule))
        return rule

    return register


def _any_varies(values: Any, level: Level) -> bool:
    return any(varies(x, level) for x in leaves(values))


def _shifted(dims: Any) -> Any:
    return mapped(lambda dim: dim + (dim >= 0), dims)


def _are_dims(value: Any) -> bool:
    return all(type(dim) is int for dim in leaves(value)) and bool(leaves(value))


def _sizes(given: tuple[Any, ...]) -> list[int]:
    """They come one by one, or as one sequence."""
    return [int(size) for size in leaves(given)]


@_rule("""
    abs acos acosh add addcdiv addcmul asin asinh atan atan2 atanh bfloat16 bitwise_and bitwise_not bitwise_or
    bitwise_xor bool ceil celu clamp clamp_max clamp_min clip clone conj contiguous copy copysign cos cosh cpu cuda
    detach digamma div double dropout elu eq erf erfc erfinv exp exp2 expm1 fill float floor floor_divide fmax fmin
    fmod frac ge gelu gt half hardsigmoid hardswish hardtanh hypot imag int isfinite isinf isnan le leaky_relu lerp
    lgamma log log10 log1p log2 logaddexp logical_and logical_not logical_or logical_xor logit logsigmoid long lt
    masked_fill maximum minimum mish mul nan_to_num ne neg ones_like pow real reciprocal relu relu6 remainder round
    rsqrt selu sigmoid sign silu sin sinh softplus softsign sqrt square sub tan tanh threshold true_divide trunc
    xlogy zero zeros_like full_like""")
def _elementwise(level: Level, op: Any, /, *args: Any, **kwargs: Any) -> Any:
    """[B, 1, ..., 1, *shape], so that broadcasting lines up what it would for one example."""
    rank = max(x.ndim for x in leaves((args, kwargs)) if isinstance(x, Tensor))

    def lined_up(x: Any) -> Any:
        return x.batch[(slice(None), *[None] * (rank - x.ndim))] if varies(x, level) else x

    return op(*mapped(lined_up, args), **mapped(lined_up, kwargs))


@_rule("where")
def _where(level: Level, op: Any, /, *args: Any, **kwargs: Any) -> Any:
    return _elementwise(level, op, *args, **kwargs) if len(args) + len(kwargs) == 3 else NotImplemented


@_rule("to type_as")
def _converted(level: Level, op: Any, /, *args: Any, **kwargs: Any) -> Any:
    return op(*mapped(lambda x: whole(x, level), args), **kwargs)


@_rule("new_zeros new_ones new_full new_empty")
def _made_like(level: Level, op: Any, x: Any, /, *args: Any, **kwargs: Any) -> Any:
    return whole(op(x.batch, *args, **kwargs), level).clone() if varies(x, level) else NotImplemented


# ---- Ops that name dimensions ----


def _along(*places: tuple[int, str, Any], operands: int = 1) -> Rule:
    """A place is the position, keyword and default of an argument that holds dimensions.

    The first `operands` tensors go along with the batch, and no other may vary.
    """

    def rule(level: Level, op: Any, /, *given: Any, **kwargs: Any) -> Any:
        args = list(given)
        tensors = [at for at, x in enumerate(args) if any(isinstance(each, Tensor) for each in leaves(x))]
        if _any_varies(([args[at] for at in tensors[operands:]], kwargs), level):
            return NotImplemented
        if operands > 1 and any(isinstance(x, Tensor) for x in kwargs.values()):
            return NotImplemented
        rank = leaves(args[0])[0].ndim + (op.__name__ in ("unsqueeze", "stack"))
        for position, keyword, default in places:
            dims = args[position] if position < len(args) else kwargs.get(keyword, default)
            # One that is out of range could name the batch; a single example gets the op's own answer or error.
            if not _are_dims(dims) or not all(-rank <= dim < rank for dim in leaves(dims)):
                return NotImplemented
            if position < len(args):
                args[position] = _shifted(dims)
            else:
                kwargs[keyword] = _shifted(dims)
        for at in tensors[:operands]:
            args[at] = mapped(lambda x: whole(x, level), args[at])
        return op(*args, **kwargs)

    return rule


def _reduction(position: int) -> Rule:
    along = _along((position, "dim", None))

    def rule(level: Level, op: Any, x: Any, /, *args: Any, **kwargs: Any) -> Any:
        if len(args) >= position or kwargs.get("dim") is not None or kwargs.get("keepdim"):
            return along(level, op, x, *args, **kwargs)
        if any(isinstance(each, Tensor) for each in (*args, *kwargs.values())) or (
            op.__name__ == "norm" and "nuc" in (*args, *kwargs.values())
        ):
            return NotImplemented
        result = op(x.batch.reshape(level.size, x.numel()), *args, **kwargs | {"dim": 1})
        return result.values if op.__name__ in ("max", "min") else result

    return rule


_rule("all amax amin any argmax argmin count_nonzero logsumexp max mean min nanmean nansum prod std sum var")(
    _reduction(1)
)
_rule("norm linalg.vector_norm")(_reduction(2))
_rule("cummax cummin cumprod cumsum log_softmax logcumsumexp narrow select softmax unflatten unsqueeze")(
    _along((1, "dim", None))
)
_rule("cat concat stack unbind")(_along((1, "dim", 0)))
_rule("argsort glu sort")(_along((1, "dim", -1)))
_rule("chunk split")(_along((2, "dim", 0)))
_rule("topk")(_along((2, "dim", -1)))
_rule("normalize")(_along((2, "dim", 1)))
_rule("roll")(_along((2, "dims", None)))
_rule("index_select")(_along((1, "dim", None)))
_rule("gather scatter scatter_add")(_along((1, "dim", None), operands=3))
_rule("transpose")(_along((1, "dim0", None), (2, "dim1", None)))
_rule("movedim")(_along((1, "source", None), (2, "destination", None)))
_rule("flatten")(_along((1, "start_dim", 0), (2, "end_dim", -1)))
_rule("diagonal")(_along((2, "dim1", 0), (3, "dim2", 1)))


# ---- Shapes and indexing ----


@_rule("reshape view")
def _reshaped(level: Level, op: Any, x: Any, /, *shape: Any, **kwargs: Any) -> Any:
    if kwargs or any(type(size) is not int for size in leaves(shape)):
        return NotImplemented
    return op(x.batch, [level.size, *_sizes(shape)])


@_rule("reshape_as view_as expand_as")
def _shaped_as(level: Level, op: Any, x: Any, other: Any, /) -> Any:
    return whole(getattr(x, op.__name__.removesuffix("_as"))(other.shape), level)


@_rule("expand broadcast_to repeat")
def _expanded(level: Level, op: Any, x: Any, /, *shape: Any, **kwargs: Any) -> Any:
    sizes = _sizes((*shape, *kwargs.values()))
    padded = x.batch[(slice(None), *[None] * (len(sizes) - x.ndim))]
    return op(padded, [1 if op.__name__ == "repeat" else level.size, *sizes])


@_rule("squeeze")
def _squeezed(level: Level, op: Any, x: Any, /, dim: Any = None) -> Any:
    dims = [at for at, size in enumerate(x.shape) if size == 1] if dim is None else dim
    return x.batch.squeeze(_shifted(dims)) if x.ndim and leaves(dims) else x.batch


@_rule("permute flip")
def _permuted(level: Level, op: Any, x: Any, /, *dims: Any, **kwargs: Any) -> Any:
    return op(x.batch, [0] * (op.__name__ == "permute") + _shifted(_sizes((*dims, *kwargs.values()))))


@_rule("t T")
def _reversed(level: Level, op: Any, x: Any, /) -> Any:
    return x.batch.permute(0, *range(x.ndim, 0, -1)) if x.ndim <= 2 or op.__name__ == "T" else NotImplemented


@_rule("getitem")
def _indexed(level: Level, op: Any, x: Any, index: Any, /) -> Any:
    parts = index if isinstance(index, tuple) else (index,)
    if all(part is None or part is ... or type(part) in (int, slice) for part in parts):
        return x.batch[(slice(None), *parts)]
    if not all(isinstance(part, Tensor) and part.dtype == int64 for part in parts):
        return NotImplemented
    # The batch is indexed as one more dimension.
    rank = max(part.ndim for part in parts)
    examples = _functions.arange(level.size, device=x.device).view([-1] + [1] * rank)
    lined_up = [p.batch[(slice(None), *[None] * (rank - p.ndim))] if varies(p, level) else p for p in parts]
    return whole(x, level)[(examples, *lined_up)]


# ---- Products ----


@_rule("matmul mm bmm mv dot")
def _product(level: Level, op: Any, a: Any, /, *others: Any, **kwargs: Any) -> Any:
    (b,) = (*others, *kwargs.values())
    ranks = {"mm": (2, 2), "bmm": (3, 3), "mv": (2, 1), "dot": (1, 1)}.get(op.__name__, (a.ndim, b.ndim))
    if ranks != (a.ndim, b.ndim) or 0 in ranks:
        return NotImplemented
    result = _elementwise(level, _functions.matmul, a[None] if a.ndim == 1 else a, b[:, None] if b.ndim == 1 else b)
    result = result.squeeze(-2) if a.ndim == 1 else result
    return result.squeeze(-1) if b.ndim == 1 else result


@_rule("outer")
def _outer(level: Level, op: Any, a: Any, b: Any, /) -> Any:
    return whole(a[:, None] * b, level) if a.ndim == b.ndim == 1 else NotImplemented


@_rule("einsum")
def _einsum(level: Level, op: Any, equation: Any, /, *operands: Any) -> Any:
    if not isinstance(equation, str) or "->" not in equation:
        return NotImplemented
    letter = next(letter for letter in string.ascii_letters if letter not in equation)
    inputs, output = equation.split("->")
    tensors = leaves(operands)
    terms = [letter * varies(x, level) + term for x, term in zip(tensors, inputs.split(","), strict=True)]
    return op(f"{','.join(terms)}->{letter}{output}", [x.batch if varies(x, level) else x for x in tensors])


@_rule("scaled_dot_product_attention")
def _attention(level: Level, op: Any, /, *args: Any, **kwargs: Any) -> Any:
    if len(args) < 3 or not all(varies(x, level) for x in args[:3]):
        return NotImplemented
    return _elementwise(level, op, *args, **kwargs)


# ---- Layers ----


def _on_last(least_rank: int) -> Rule:
    """For ops that work on the last dimensions, and take any before those."""

    def rule(level: Level, op: Any, x: Any, /, *args: Any, **kwargs: Any) -> Any:
        if _any_varies((args, kwargs), level) or x.ndim < least_rank:
            return NotImplemented
        return op(x.batch, *args, **kwargs)

    return rule


_rule("diag_embed")(_on_last(1))
_rule("det inverse linalg.cholesky linalg.det linalg.eigh linalg.inv linalg.slogdet logdet mT tril triu")(_on_last(2))


@_rule("linear")
def _linear(level: Level, op: Any, x: Any, /, weight: Any, bias: Any = None) -> Any:
    if not _any_varies((weight, bias), level):
        return op(x.batch, weight, bias)
    return whole(x @ weight.t() if bias is None else x @ weight.t() + bias, level)


@_rule("embedding")
def _embedding(level: Level, op: Any, x: Any, /, weight: Any, *args: Any, **kwargs: Any) -> Any:
    if not varies(weight, level):
        return op(x.batch, weight, *args, **kwargs)
    if any(option not in (None, False, 2.0) or type(option) is int for option in (*args, *kwargs.values())):
        return NotImplemented
    return whole(weight[x.long()], level)


@_rule("layer_norm")
def _layer_norm(
    level: Level, op: Any, x: Any, /, normalized_shape: Any, weight: Any = None, bias: Any = None, eps: float = 1e-5
) -> Any:
    if not _any_varies((weight, bias), level):
        return op(x.batch, normalized_shape, weight, bias, eps)
    result = op(x, normalized_shape, None, None, eps)
    result = result if weight is None else result * weight
    return whole(result if bias is None else result + bias, level)


@_rule("""
    adaptive_avg_pool1d adaptive_avg_pool2d avg_pool1d avg_pool2d avg_pool3d group_norm interpolate max_pool1d
    max_pool2d max_pool3d pixel_shuffle""")
def _on_each_image(level: Level, op: Any, x: Any, /, *args: Any, **kwargs: Any) -> Any:
    """[B, N, ...] runs as [B * N, ...]."""
    if _any_varies((args, kwargs), level) or x.ndim < (4 if op.__name__ == "pixel_shuffle" else 2):
        return NotImplemented
    return mapped(lambda y: y.unflatten(0, [level.size, len(x)]), op(x.batch.flatten(0, 1), *args, **kwargs))


@_rule("conv1d conv2d conv3d")
def _convolution(
    level: Level,
    op: Any,
    x: Any,
    /,
    weight: Any,
    bias: Any = None,
    stride: Any = 1,
    padding: Any = 0,
    dilation: Any = 1,
    groups: int = 1,
) -> Any:
    images = x if x.ndim == weight.ndim else x[None]
    if not _any_varies((weight, bias), level):
        result = _on_each_image(level, op, images, weight, bias, stride, padding, dilation, groups)
    else:
        # Each example is a set of groups with weights of its own: [N, B * C, ...].
        merged = whole(images, level).transpose(0, 1).flatten(1, 2)
        biases = None if bias is None else whole(bias, level).flatten()
        result = op(merged, whole(weight, level).flatten(0, 1), biases, stride, padding, dilation, groups * level.size)
        result = result.unflatten(1, [level.size, -1]).transpose(0, 1)
    return result if x.ndim == weight.ndim else result.squeeze(1)


def _reduced(losses: Any, reduction: str) -> Any:
    return losses if reduction == "none" else getattr(losses.reshape(len(losses), -1), reduction)(1)


@_rule("binary_cross_entropy binary_cross_entropy_with_logits huber_loss l1_loss mse_loss smooth_l1_loss")
def _elementwise_loss(level: Level, op: Any, /, *args: Any, reduction: str = "mean", **kwargs: Any) -> Any:
    if (
        len(args) != 2
        or reduction not in ("none", "mean", "sum")
        or kwargs.get("weight") is not None
        or args[0].shape != args[1].shape
    ):
        return NotImplemented
    if _any_varies(kwargs, level):
        return NotImplemented
    return _reduced(op(whole(args[0], level), whole(args[1], level), reduction="none", **kwargs), reduction)


@_rule("cross_entropy nll_loss")
def _class_loss(level: Level, op: Any, /, *args: Any, reduction: str = "mean", **kwargs: Any) -> Any:
    if len(args) != 2 or reduction not in ("none", "mean", "sum") or kwargs.get("weight") is not None:
        return NotImplemented
    scores, target = whole(args[0], level), whole(args[1], level)
    if scores.ndim == 2:
        losses = op(scores, target, reduction="none", **kwargs)
    else:
        losses = op(scores.flatten(0, 1), target.flatten(0, 1), reduction="none", **kwargs).unflatten(
            0, scores.shape[:2]
        )
    if reduction != "mean" or target.is_floating_point():
        return _reduced(losses, reduction)
    return _reduced(losses, "sum") / _reduced(target != kwargs.get("ignore_index", -100), "sum")
