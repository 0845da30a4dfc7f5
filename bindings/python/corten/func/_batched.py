"""What a function sees in place of a tensor inside vmap.

It holds the whole batch along dimension 0, and shows the shape of one example. An op that meets it hands the call to
`__corten_call__`. With one vmap inside another, the inner one's values are the outer one's stand-ins.
"""

import contextvars
from collections.abc import Callable
from typing import Any, NamedTuple

from corten import _functions
from corten._native import Tensor
from corten._nesting import leaves, mapped
from corten._values import Size


class Level(NamedTuple):
    depth: int
    size: int


active_levels: contextvars.ContextVar[tuple[Level, ...]] = contextvars.ContextVar("levels", default=())

Rule = Callable[..., Any]
RULES: dict[str, Rule] = {}
"""By the op's name. A rule takes the level, the op and its arguments. It gives whole batches, or NotImplemented."""

_AS_THE_BATCH = {
    "dtype",
    "device",
    "requires_grad",
    "layout",
    "is_floating_point",
    "is_complex",
    "element_size",
    "is_cpu",
    "is_gpu",
    "is_sparse",
}


class Batched:
    def __init__(self, batch: Any, level: Level) -> None:
        self.batch, self.level = batch, level

    @property  # type: ignore[misc]
    def __class__(self) -> Any:
        """So that isinstance takes it for a tensor, as the library's ops do not."""
        return Tensor

    @property
    def shape(self) -> Size:
        return Size(self.batch.shape[1:])

    @property
    def ndim(self) -> int:
        return len(self.shape)

    def dim(self) -> int:
        return self.ndim

    def numel(self) -> int:
        return self.shape.numel()

    def __len__(self) -> int:
        return int(self.shape[0])

    def __iter__(self) -> Any:
        return iter(self.unbind())

    def __repr__(self) -> str:
        return f"Batched({self.batch!r})"

    def item(self) -> Any:
        raise RuntimeError("inside vmap a tensor has a value for each example, so Python cannot use it as one")

    tolist = numpy = __bool__ = __int__ = __float__ = __index__ = item

    def __getattr__(self, name: str) -> Any:
        if name in _AS_THE_BATCH:
            return getattr(self.batch, name)
        member = getattr(Tensor, name)
        if isinstance(member, property):
            return member.fget(self)  # type: ignore[misc]
        return lambda *args, **kwargs: member(self, *args, **kwargs)

    def __getitem__(self, index: Any) -> Any:
        return call("getitem", lambda x, at: x[at], (self, index), {})

    def __setitem__(self, index: Any, value: Any) -> None:
        call("setitem_", lambda x, at, new: x.__setitem__(at, new), (self, index, value), {})

    def __corten_index__(self, x: Tensor, index: Any, assigns: bool) -> Any:
        """x[index], for a plain tensor and an index that holds this."""
        return call("setitem_" if assigns else "getitem", lambda x, at: x[at], (x, index), {})

    def __corten_call__(self, op: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        name = op.dotted_name.removeprefix("Tensor.").removeprefix("nn.functional.")
        return call(name, op, args, {"dim" if key == "axis" else key: value for key, value in kwargs.items()})


def _add_operators() -> None:
    bits = {
        "and": "bitwise_and",
        "or": "bitwise_or",
        "xor": "bitwise_xor",
        "lshift": "bitwise_left_shift",
        "rshift": "bitwise_right_shift",
    }
    others = {"truediv": "div", "floordiv": "floor_divide", "mod": "remainder", "invert": "bitwise_not"}
    same = ("add", "sub", "mul", "pow", "matmul", "lt", "le", "eq", "ne", "gt", "ge", "neg", "abs")
    for symbol, name in ({name: name for name in same} | bits | others).items():
        op = getattr(_functions, name)
        setattr(Batched, f"__{symbol}__", lambda self, *other, op=op: op(self, *other))
        setattr(Batched, f"__r{symbol}__", lambda self, other, op=op: op(other, self))
        if hasattr(Tensor, f"__i{symbol}__"):
            setattr(Batched, f"__i{symbol}__", lambda self, other, name=name: getattr(self, f"{name}_")(other))


_add_operators()


def varies(value: Any, level: Level) -> bool:
    return type(value) is Batched and value.level == level


def whole(value: Any, level: Level) -> Any:
    """The batch of a tensor. One that is the same for every example is expanded, without a copy."""
    if varies(value, level):
        return value.batch
    return value.expand(level.size, *value.shape) if isinstance(value, Tensor) else value


def stacked(results: list[Any]) -> Any:
    return mapped(lambda *each: _functions.stack(each) if isinstance(each[0], Tensor) else each[0], *results)


def _one_by_one(level: Level, op: Any, /, *args: Any, **kwargs: Any) -> Any:
    """The rule for any op that has no better one."""

    def example(at: int) -> Any:
        some, named = mapped(lambda x: x.batch[at] if varies(x, level) else x, (args, kwargs))
        return op(*some, **named)

    return stacked([example(at) for at in range(level.size)])


def call(name: str, op: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    level = max(x.level for x in leaves((args, kwargs)) if type(x) is Batched)
    if level not in active_levels.get():
        raise RuntimeError("a tensor from inside vmap is used after vmap returned")
    is_in_place = name.endswith("_")
    if "out" in kwargs or (is_in_place and not varies(args[0], level)):
        raise RuntimeError(
            f"vmap: {name} cannot write each example's values into one tensor; use the form that gives a new one"
        )
    rule = RULES.get(name.removesuffix("_")) if args else None
    result = rule(level, op, *args, **kwargs) if rule else NotImplemented
    if result is NotImplemented:
        result = _one_by_one(level, op, *args, **kwargs)
    if is_in_place:
        return args[0]
    return mapped(lambda x: Batched(x, level) if isinstance(x, Tensor) else x, result)
