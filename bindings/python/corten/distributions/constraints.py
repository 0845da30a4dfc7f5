"""The sets in which parameters and samples must lie."""

from collections.abc import Callable
from typing import Any, NamedTuple

from corten._native import Tensor

__all__ = [
    "Constraint",
    "boolean",
    "greater_than",
    "integer_interval",
    "interval",
    "lower_cholesky",
    "nonnegative",
    "nonnegative_integer",
    "one_hot",
    "positive",
    "real",
    "real_vector",
    "simplex",
    "unit_interval",
]


class Constraint(NamedTuple):
    name: str
    check: Callable[[Tensor], Tensor]

    def __repr__(self) -> str:
        return self.name


def interval(lower_bound: Any, upper_bound: Any) -> Constraint:
    return Constraint("between its bounds", lambda x: (x >= lower_bound) & (x <= upper_bound))


def integer_interval(lower_bound: Any, upper_bound: Any) -> Constraint:
    return Constraint(
        "a whole number within its bounds", lambda x: (x % 1 == 0) & (x >= lower_bound) & (x <= upper_bound)
    )


def greater_than(lower_bound: Any) -> Constraint:
    return Constraint("above its bound", lambda x: x > lower_bound)


real = real_vector = Constraint("a number", lambda x: x == x)
positive = Constraint("positive", lambda x: x > 0)
nonnegative = Constraint("at least 0", lambda x: x >= 0)
nonnegative_integer = Constraint("a count", lambda x: (x % 1 == 0) & (x >= 0))
boolean = Constraint("0 or 1", lambda x: (x == 0) | (x == 1))
unit_interval = Constraint("in [0, 1]", interval(0, 1).check)
simplex = Constraint("shares that add up to 1", lambda x: (x >= 0).all(-1) & ((x.sum(-1) - 1).abs() < 1e-5))
one_hot = Constraint("one-hot", lambda x: boolean.check(x).all(-1) & (x.sum(-1) == 1))
lower_cholesky = Constraint("a Cholesky factor", lambda x: (x == x.tril()).all() & (x.diagonal(0, -2, -1) > 0).all())
