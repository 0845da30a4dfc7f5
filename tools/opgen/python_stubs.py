"""Writes the Python stubs, one per namespace of bound names."""

import keyword

from .table import Op, Parameter

# Inside a stub, methods such as Tensor.float hide the built-in types of the same name.
PRELUDE = """# mypy: disable-error-code="overload-cannot-match,overload-overlap"
from builtins import bool as _bool, complex as _complex, float as _float, int as _int
from collections.abc import Callable, Sequence
from typing import Any, Literal, overload

from corten._native import Dict, Generator, Hook, Module, Optimizer, Plan, Scheduler, Tensor, ValuesIndices
from corten._native import device as _device, dtype as _dtype
"""
OWNERS = ("Tensor", "Module", "Optimizer", "Generator", "Hook", "Dict", "Scheduler", "Plan")
SHADOWED = {"bool", "complex", "int", "float", "device", "dtype"}


def unshadowed(annotation: str) -> str:
    words = annotation.replace("[", "[ ").replace("]", " ]").split()
    return " ".join(f"_{w}" if w in SHADOWED else w for w in words).replace("[ ", "[").replace(" ]", "]")


def annotation_of(parameter: Parameter) -> str:
    choices = f"Literal[{', '.join(map(repr, parameter.choices))}]"
    return (choices if parameter.choices else parameter.kind.python) + " | None" * parameter.takes_none


def parameter_list(op: Op, *, is_method: bool, typed: bool, spread: bool = False) -> str:
    """With `spread`, the variadic parameter is written as *items."""
    parts, has_star = ["self"] * (is_method and typed), False
    for p in op.parameters[is_method:]:
        name = p.name + "_" * keyword.iskeyword(p.name)
        if spread and p.kind.item:
            parts.append(f"*{name}: {unshadowed(p.kind.item)}")
            has_star = True
            continue
        if p.keyword_only and not has_star:
            parts.append("*")
            has_star = True
        default = f"{' = ' if typed else '='}{p.default!r}" if p.is_option else ""
        parts.append(f"{name}: {unshadowed(annotation_of(p))}{default}" if typed else name + default)
    if op.has_out and not is_method:
        annotation = "Sequence[Tensor]" if op.result.fields else "Tensor"
        parts += ["*"] * (not has_star) + [f"out: {annotation} | None = None" if typed else "out=None"]
    return ", ".join(parts)


def is_method_name(bound_name: str) -> bool:
    return bound_name.split(".")[0] in OWNERS


def short_signature(bound_name: str, op: Op) -> str:
    if op.is_property:
        return bound_name
    return f"{bound_name}({parameter_list(op, is_method=is_method_name(bound_name), typed=False)})"


def describe(bound_name: str, op: Op) -> str:
    doc = f"As {op.pure.name}, in place{' if asked' * bool(op.call)}." if op.pure else op.doc
    return "\n".join(filter(None, [short_signature(bound_name, op), doc]))


def definitions(bound_name: str, ops: list[Op]) -> list[str]:
    name, is_method = bound_name.rpartition(".")[2], is_method_name(bound_name)
    forms = []
    for op in ops:
        for spread in [False, True][: 1 + any(p.kind.item for p in op.parameters)]:
            parameters = parameter_list(op, is_method=is_method, typed=True, spread=spread)
            result = op.parameters[0].kind.python if op.returns == "Self" else op.result.python
            forms.append(f"def {name}({parameters}) -> {unshadowed(result)}: ...")
    decorators = ["@property"] * ops[0].is_property + ["@overload"] * (len(forms) > 1)
    return [line for form in forms for line in (*decorators, form)]


def in_namespace(named: dict[str, list[Op]], namespace: str) -> list[str]:
    members = {name: ops for name, ops in named.items() if name.rpartition(".")[0] == namespace and name not in OWNERS}
    return [line for name, ops in members.items() for line in definitions(name, ops)]


def write_functions(named: dict[str, list[Op]], namespace: str) -> str:
    return "\n".join([PRELUDE, *in_namespace(named, namespace), ""])


def write_methods(named: dict[str, list[Op]]) -> str:
    lines = [PRELUDE]
    for owner in (owner for owner in OWNERS if owner in ("Tensor", "Generator", "Hook", "Plan")):  # users meet no other
        lines += [f"class {owner}Methods:", *(f"    {line}" for line in in_namespace(named, owner)), ""]
    return "\n".join(lines)
