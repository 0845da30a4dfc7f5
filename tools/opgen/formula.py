"""Compiles a formula, written as Python statements, to the steps of a map program (src/launch/program.h)."""

import ast
import functools
import math
import re
from dataclasses import dataclass
from typing import Any

MAX_VALUES = 192
OPERATORS: dict[type, str] = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.Div: "div",
    ast.FloorDiv: "floor_div",
    ast.Mod: "remainder",
    ast.Pow: "pow",
    ast.BitAnd: "and",
    ast.BitOr: "or",
    ast.BitXor: "xor",
    ast.LShift: "shift_left",
    ast.RShift: "shift_right",
    ast.And: "minimum",  # truth values are 0 and 1
    ast.Or: "maximum",
    ast.Eq: "eq",
    ast.NotEq: "ne",
    ast.Lt: "lt",
    ast.LtE: "le",
    ast.Gt: "lt",
    ast.GtE: "le",
}
FOLDS = {"sum": "add", "amax": "maximum", "amin": "minimum"}  # over a row, and what each combines with
CONSTANTS = {"pi": math.pi, "inf": math.inf, "nan": math.nan, "sqrt": math.sqrt, "log": math.log}

# An input's name, a constant, or a function with its arguments. Equal subexpressions are equal values.
Value = str | float | tuple[Any, ...]


@dataclass(frozen=True)
class Program:
    inputs: list[str]
    constants: list[float]
    steps: list[tuple[str, list[int]]]
    outputs: list[int]


@dataclass(frozen=True)
class Formula:
    name: str
    program: Program
    slopes: dict[str, Program]  # by input; each reads some of the inputs, `result` and `grad`
    promote: str
    accepts: str
    conditions: list[str]
    settings: list[str]
    by_parts: Program | None  # for complex inputs; it reads some of `parts_of` them
    is_analytic: bool
    is_partwise: bool  # `by_parts` is the formula itself, on the real parts and on the imaginary ones


def parts_of(inputs: list[str]) -> list[str]:
    return [f"{name}.{part}" for name in inputs for part in ("re", "im")]


def polynomial(t: Value, coefficients: list[Value]) -> Value:
    """From the constant term up. The higher terms are taken in pairs, which halves the chain of steps that wait for
    each other. The first two are added last, so it rounds as Horner's rule does."""

    def horner(variable: Value, terms: list[Value]) -> Value:
        return functools.reduce(lambda total, term: ("add", ("mul", total, variable), term), reversed(terms))

    pairs = [horner(t, coefficients[at : at + 2]) for at in range(2, len(coefficients), 2)]
    return horner(t, [*coefficients[:2], horner(("mul", t, t), pairs)] if pairs else coefficients)


def evaluate(node: ast.expr, names: dict[str, Value]) -> Value:
    if isinstance(node, ast.Tuple):
        return tuple(evaluate(item, names) for item in node.elts)
    if all(name.id in CONSTANTS for name in ast.walk(node) if isinstance(name, ast.Name)):
        return float(eval(compile(ast.Expression(node), "formula", "eval"), dict(CONSTANTS)))

    def call(function: str, *arguments: ast.expr) -> Value:
        return (function, *(evaluate(argument, names) for argument in arguments))

    match node:
        case ast.Name(id=name):
            return names[name]
        case ast.Attribute():
            return names[ast.unparse(node)]
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return call("neg", operand)
        case ast.BinOp(left=left, op=op, right=right):
            return call(OPERATORS[type(op)], left, right)
        case ast.BoolOp(op=logical, values=values):
            return functools.reduce(lambda a, b: (OPERATORS[type(logical)], a, b), (evaluate(v, names) for v in values))
        case ast.Compare(left=left, ops=[comparison], comparators=[right]):
            is_reversed = isinstance(comparison, ast.Gt | ast.GtE)
            return call(OPERATORS[type(comparison)], *((right, left) if is_reversed else (left, right)))
        case ast.IfExp(test=test, body=body, orelse=orelse):
            return call("where", test, body, orelse)
        case ast.Call(func=ast.Name(id="polynomial"), args=[variable, listed]):
            coefficients = evaluate(listed, names)
            assert isinstance(coefficients, tuple), "a polynomial takes a tuple of coefficients"
            return polynomial(evaluate(variable, names), list(coefficients))
        case ast.Call(func=ast.Name(id=function), args=arguments):
            return call(function, *arguments)
    raise ValueError(f"a formula cannot contain {ast.unparse(node)}")


def list_values(value: Value, found: list[Value]) -> None:
    """Adds `value` after everything that it needs."""
    if value in found:
        return
    for argument in value[1:] if isinstance(value, tuple) else ():
        list_values(argument, found)
    found.append(value)


def compile_program(source: str, available: list[str], always_read: list[str]) -> Program:
    """`source` is assignments, then one expression or a tuple of them."""
    names: dict[str, Value] = {name: name for name in available}
    *assignments, last = ast.parse(source.strip()).body
    for assignment in assignments:
        assert isinstance(assignment, ast.Assign), "only the last statement may be an expression"
        names[ast.unparse(assignment.targets[0])] = evaluate(assignment.value, names)
    assert isinstance(last, ast.Expr), "the last statement must be an expression"
    results = last.value.elts if isinstance(last.value, ast.Tuple) else [last.value]
    outputs = [evaluate(result, names) for result in results]

    used: list[Value] = []
    for output in outputs:
        list_values(output, used)
    inputs = [name for name in available if name in used or name in always_read]
    constants = [value for value in used if isinstance(value, float)]
    steps = [value for value in used if isinstance(value, tuple)]
    order: list[Value] = [*inputs, *constants, *steps]
    assert len(order) <= MAX_VALUES, f"more than {MAX_VALUES} values"
    numbered = [(step[0], [order.index(argument) for argument in step[1:]]) for step in steps]
    return Program(inputs, constants, numbered, [order.index(output) for output in outputs])


def acts_on_each_part(row: dict[str, Any], inputs: list[str]) -> bool:
    def on(part: str) -> str:
        return re.sub(rf"\b({'|'.join(inputs)})\b", rf"\1.{part}", row["value"])

    return bool(row.get("parts") == f"{on('re')}, {on('im')}")


def compile_formula(name: str, inputs: list[str], settings: list[str], row: dict[str, Any]) -> Formula:
    gradients: dict[str, str] = row.get("grad", {})
    conditions: list[str] = row.get("conditions", [])
    assert gradients.keys() <= set(inputs), "a gradient for something that is not an input"
    shared = row.get("let", "").strip() + "\n"
    readable = [*inputs, "result", "grad"]
    slopes = {wrt: compile_program(shared + text, readable, ["grad"]) for wrt, text in gradients.items()}
    program = compile_program(shared + row["value"], inputs, inputs)
    by_parts = compile_program(row["parts"], parts_of(inputs), []) if "parts" in row else None
    return Formula(
        name,
        program,
        slopes,
        promote=row.get("promote", "common"),
        accepts=row.get("accepts", "any"),
        conditions=conditions,
        settings=settings,
        by_parts=by_parts,
        is_analytic=row.get("analytic", False),
        is_partwise=acts_on_each_part(row, inputs),
    )
