"""The ops that sweep.py draws cases for. Each is written once for Corten and PyTorch."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

FLOATS = ("float32", "float32", "float64", "bfloat16")
WIDE_FLOATS = ("float32", "float32", "float64")
NUMBERS = (*FLOATS, "int32", "int64")


@dataclass
class Arguments:
    lib: Any
    functional: Any
    x: Any  # from 0.05 to 0.95, or 500 times that in integers
    y: Any  # the same
    dim: int
    mask: Any  # shaped as x
    picks: Any  # a position along `dim` for each of its own
    places: Any  # such positions, shaped as x
    filters: Any  # [channels, channels, 3, 3], for an image


Run = Callable[[Arguments], Any]


@dataclass(frozen=True)
class Group:
    name: str
    form: str  # of x: "array", "matrix" or "image"
    dtypes: tuple[str, ...]
    has_gradient: bool
    ops: dict[str, Run]
    is_random: bool = False  # so the libraries' answers differ
    is_signed: bool = False  # x and y run from -3 to 3, as activations do


GROUPS = [
    Group(
        "Elementwise",
        "array",
        FLOATS,
        has_gradient=True,
        ops={
            "add": lambda a: a.x + a.y,
            "scale and shift": lambda a: a.lib.add(a.y, a.x, alpha=2.5),
            "divide": lambda a: a.x / a.y,
            "inverse square": lambda a: a.x**-2,
            "power": lambda a: a.x**1.7,
            "sqrt": lambda a: a.x.sqrt(),
            "exp": lambda a: a.x.exp(),
            "exp2": lambda a: a.x.exp2(),
            "log": lambda a: a.x.log(),
            "log10": lambda a: a.x.log10(),
            "log1p": lambda a: a.x.log1p(),
            "sin": lambda a: a.x.sin(),
            "acos": lambda a: a.x.acos(),
            "cosh": lambda a: a.x.cosh(),
            "tanh": lambda a: a.x.tanh(),
            "atanh": lambda a: a.x.atanh(),
            "erfc": lambda a: a.x.erfc(),
            "erfinv": lambda a: a.x.erfinv(),
            "digamma": lambda a: a.x.digamma(),
            "logit": lambda a: a.x.logit(),
            "xlogy": lambda a: a.lib.xlogy(a.x, a.y),
            "atan2": lambda a: a.lib.atan2(a.x, a.y),
            "addcdiv": lambda a: a.x.addcdiv(a.y, a.x),
        },
    ),
    Group(
        "Elementwise",
        "array",
        FLOATS,
        has_gradient=True,
        is_signed=True,
        ops={
            "relu": lambda a: a.x.relu(),
            "gelu": lambda a: a.functional.gelu(a.x),
            "selu": lambda a: a.functional.selu(a.x),
            "logsigmoid": lambda a: a.functional.logsigmoid(a.x),
            "leaky_relu": lambda a: a.functional.leaky_relu(a.x),
            "hardsigmoid": lambda a: a.functional.hardsigmoid(a.x),
        },
    ),
    Group(
        "Elementwise",
        "array",
        NUMBERS,
        has_gradient=False,
        ops={
            "negate": lambda a: -a.x,
            "fmod": lambda a: a.x.fmod(11),
            "minimum": lambda a: a.lib.minimum(a.x, a.y),
            "less or equal": lambda a: a.x <= a.y,
            "where": lambda a: a.lib.where(a.mask, a.x, a.y),
            "isfinite": lambda a: a.x.isfinite(),
            "to int16": lambda a: a.x.to(a.lib.int16),
            "to float16": lambda a: a.x.to(a.lib.float16),
            "broadcast multiply": lambda a: a.x * a.y.select(a.dim, 0).unsqueeze(a.dim),
            "not of a mask": lambda a: ~a.mask,
        },
    ),
    Group(
        "Reductions",
        "array",
        FLOATS,
        has_gradient=True,
        ops={
            "sum": lambda a: a.x.sum(a.dim),
            "mean of all": lambda a: a.x.mean(),
            "var": lambda a: a.x.var(a.dim),
            "1-norm": lambda a: a.x.norm(p=1, dim=a.dim),
            "logsumexp": lambda a: a.x.logsumexp(a.dim),
            "softmax": lambda a: a.x.softmax(a.dim),
            "log_softmax": lambda a: a.x.log_softmax(a.dim),
            "cumsum": lambda a: a.x.cumsum(a.dim),
            "layer_norm": lambda a: a.functional.layer_norm(a.x, a.x.shape[-1:]),
            "l1_loss": lambda a: a.functional.l1_loss(a.x, a.y),
            "huber_loss": lambda a: a.functional.huber_loss(a.x, a.y),
            "binary_cross_entropy": lambda a: a.functional.binary_cross_entropy(a.x, a.y),
        },
    ),
    Group(
        "Reductions",
        "array",
        NUMBERS,
        has_gradient=False,
        ops={
            "amin": lambda a: a.x.amin(a.dim),
            "max": lambda a: a.x.max(a.dim)[0],
            "argmax": lambda a: a.x.argmax(a.dim),
            "cummin": lambda a: a.x.cummin(a.dim)[0],
            "all": lambda a: a.mask.all(a.dim),
            "count a mask": lambda a: a.mask.sum(),
        },
    ),
    Group(
        "Sorting and indexing",
        "array",
        NUMBERS,
        has_gradient=False,
        ops={
            "sort": lambda a: a.x.sort(a.dim, descending=True)[0],
            "argsort": lambda a: a.x.argsort(dim=a.dim, stable=True),
            "topk": lambda a: a.x.topk(2, a.dim)[0],
            "kthvalue": lambda a: a.x.kthvalue(2, a.dim)[0],
            "bucketize": lambda a: a.lib.bucketize(a.x.contiguous(), a.y.flatten()[:50].sort()[0]),
            "index_select": lambda a: a.x.index_select(a.dim, a.picks),
            "gather": lambda a: a.x.gather(a.dim, a.places),
            "scatter": lambda a: a.x.scatter(a.dim, a.places, 1),
            "masked_select": lambda a: a.x.masked_select(a.mask),
            "nonzero": lambda a: a.mask.nonzero(),
        },
    ),
    Group(
        "Sorting and indexing",
        "array",
        (*WIDE_FLOATS, "int64"),
        has_gradient=False,
        ops={
            "index_add": lambda a: a.x.index_add(a.dim, a.picks, a.y),
            "scatter_add": lambda a: a.x.scatter_add(a.dim, a.places, a.y),
        },
    ),
    Group(
        "Copies",
        "array",
        NUMBERS,
        has_gradient=False,
        ops={
            "clone": lambda a: a.x.clone(),
            "transpose": lambda a: a.x.transpose(0, -1).clone().contiguous(),
            "every other": lambda a: a.x[..., ::2].contiguous(),
            "flip": lambda a: a.x.flip(a.dim),
            "roll": lambda a: a.x.roll(2, a.dim),
            "cat": lambda a: a.lib.cat([a.x, a.y, a.x], a.dim),
            "stack": lambda a: a.lib.stack([a.x, a.y], -1),
            "repeat": lambda a: a.x.repeat(2, 1, 1),
            "triu": lambda a: a.x.triu(1),
            "pad": lambda a: a.functional.pad(a.x, (2, 0, 0, 1)),
            "full_like": lambda a: a.lib.full_like(a.x, 3),
        },
    ),
    Group(
        "Random",
        "array",
        WIDE_FLOATS,
        has_gradient=False,
        is_random=True,
        ops={
            "uniform": lambda a: a.x.clone().uniform_(-1, 1),
            "normal": lambda a: a.lib.randn_like(a.x),
            "bernoulli": lambda a: a.lib.bernoulli(a.x),
            "randint": lambda a: a.lib.randint(1000, a.x.shape),
            "dropout": lambda a: a.functional.dropout(a.x, 0.2),
        },
    ),
    Group(
        "Products",
        "matrix",
        WIDE_FLOATS,
        has_gradient=True,
        ops={
            "matmul": lambda a: a.x @ a.y.T,
            "Gram matrix": lambda a: a.x.T @ a.x,
            "vector times matrix": lambda a: a.y[:, 0] @ a.x,
            "linear of a few rows": lambda a: a.functional.linear(a.y[:3], a.x),
            "batch of small products": lambda a: a.x[:48, :48].reshape(-1, 6, 6) @ a.y[:48, :48].reshape(-1, 6, 6),
            "cross_entropy": lambda a: a.functional.cross_entropy(a.x, a.places[:, 0] % a.x.shape[1]),
            "embedding": lambda a: a.functional.embedding(a.picks % len(a.x), a.x),
        },
    ),
    Group(
        "Images",
        "image",
        WIDE_FLOATS,
        has_gradient=True,
        ops={
            "conv2d": lambda a: a.functional.conv2d(a.x, a.filters, padding=1),
            "strided conv2d": lambda a: a.functional.conv2d(a.x, a.filters, stride=2, padding=1),
            "1x1 conv2d": lambda a: a.functional.conv2d(a.x, a.filters[..., :1, :1].contiguous()),
            "grouped conv2d": lambda a: a.functional.conv2d(
                a.x, a.filters[:, :4].contiguous(), groups=len(a.filters) // 4
            ),
            "conv_transpose2d": lambda a: a.functional.conv_transpose2d(a.x, a.filters),
            "max_pool2d": lambda a: a.functional.max_pool2d(a.x, 3, 2, 1),
            "avg_pool2d": lambda a: a.functional.avg_pool2d(a.x, 2),
            "adaptive_avg_pool2d": lambda a: a.functional.adaptive_avg_pool2d(a.x, 5),
            "bilinear resize": lambda a: a.functional.interpolate(a.x, scale_factor=2.0, mode="bilinear"),
            "nearest resize": lambda a: a.functional.interpolate(a.x, scale_factor=0.7),
            "replicate pad": lambda a: a.functional.pad(a.x, (1, 1, 1, 1), "replicate"),
            "instance_norm": lambda a: a.functional.instance_norm(a.x),
            "batch_norm": lambda a: a.functional.batch_norm(a.x, None, None, training=True),
            "causal attention": lambda a: a.functional.scaled_dot_product_attention(a.x, a.y, a.y, is_causal=True),
        },
    ),
]
