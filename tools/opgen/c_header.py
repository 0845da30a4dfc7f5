"""Writes the public header, include/corten/ops.h, and holds the C spellings that the other writers share."""

import json
import re

from .table import Family, Op, Parameter


def declare(c_type: str, name: str) -> str:
    return f"{c_type}{'' if c_type.endswith('*') else ' '}{name}"


def default_value(parameter: Parameter, *, static: bool) -> str:
    """A static initialiser needs braces where the macros use compound literals."""
    default, member = parameter.default, parameter.kind.member
    if member not in ("ints", "floats"):
        return parameter.kind.none if default is None else json.dumps(default)
    if default is None:
        return "{NULL, -1}" if static else parameter.kind.none
    items = default if isinstance(default, tuple) else (default,)
    listed = ", ".join(map(repr, items))
    if static:
        return f"{{(const {'int64_t' if member == 'ints' else 'double'}[]){{{listed}}}, {len(items)}}}"
    return f"CT_{member.upper()}({listed})"


def options_type(op: Op) -> str:
    return f"ct_{op.options_name}_options"


def parameter_list(op: Op, options_name: str = "") -> str:
    declared = [declare(p.kind.c, p.name) for p in op.required]
    if op.returns == "Self":
        declared[0] = declared[0].removeprefix("const ")
    if options_name and op.options:
        declared.append(f"const {options_type(op)} *{options_name}")
    return ", ".join(declared) or "void"


def prototype(op: Op, name: str, options_name: str = "") -> str:
    return declare(op.result.c, f"{name}({parameter_list(op, options_name)})")


def out_prototype(op: Op, name: str, options_name: str = "") -> str:
    """The `out` form takes first what the op would return."""
    others = parameter_list(op, options_name)
    return f"ct_status {name}({declare(op.result.c, 'out')}{'' if others == 'void' else f', {others}'})"


def defaults_macro(op: Op) -> str:
    return f"CT_{op.options_name.upper()}_DEFAULTS"


def options_struct(op: Op) -> list[str]:
    lines = [f"typedef struct {options_type(op)} {{", "size_t size;"]
    for p in op.options:
        choices = " | ".join(map(json.dumps, p.choices))
        lines.append(declare(p.kind.field or p.kind.c, p.field) + (f"; /* {choices} */" if choices else ";"))
    defaults = [f".{p.field} = {default_value(p, static=False)}" for p in op.options]
    lines.append(f"}} {options_type(op)};")
    lines.append(f"#define {defaults_macro(op)} {', '.join(defaults)}, .size = sizeof({options_type(op)})")
    return lines


def declarations(op: Op) -> list[str]:
    lines = [] if op.pure else ["", f"/* {op.doc} */"]
    if op.options and not op.pure:
        lines += options_struct(op)
    lines.append(f"CT_API {prototype(op, f'ct_{op.name}')};")
    if op.options:
        lines.append(f"CT_API {prototype(op, op.with_name, 'options')};")
    if op.has_out:
        lines.append(f"CT_API {out_prototype(op, f'ct_{op.name}_out')};")
    if op.has_out and op.options:
        lines.append(f"CT_API {out_prototype(op, f'ct_{op.name}_out_with', 'options')};")
    return lines


def keyword_macro(op: Op, name: str, function: str, required: list[str]) -> list[str]:
    leading = "".join(f"{parameter}_, " for parameter in required)
    call = f"{function}({leading}&({options_type(op)}){{{defaults_macro(op)}, __VA_ARGS__}})"
    if not required:
        return [f"#define ct_{name}(...) {call}"]
    helper = f"CT_{name.upper()}{'INPLACE' * name.endswith('_')}_"
    return [f"#define ct_{name}(...) {helper}(__VA_ARGS__, )", f"#define {helper}({leading}...) {call}"]


def keyword_macros(op: Op) -> list[str]:
    required = [p.name for p in op.required]
    out_form = keyword_macro(op, f"{op.name}_out", f"ct_{op.name}_out_with", ["out", *required])
    return keyword_macro(op, op.name, op.with_name, required) + out_form * op.has_out


def literal_overload(declaration: str) -> list[str]:
    """For a function that takes counted arrays, the C++ overload that takes CT_INTS and the like in their place."""
    found = re.fullmatch(r"CT_API (.*?(\w+))\((.*)\);", declaration)
    if not found:
        return []
    head, function, listed = found.groups()
    types: list[str] = []
    parameters, arguments = [], []
    for parameter in listed.split(", "):
        name = re.split(r"\W", parameter)[-1]
        c_type = parameter.removesuffix(name).strip()
        if c_type in ("ct_ints", "ct_floats", "ct_indices"):
            types.append(f"class Array{len(types)}")
            parameters.append(f"const Array{len(types) - 1} &{name}")
            arguments.append(f"ct_private_view<{c_type}>({name})")
        else:
            parameters.append(parameter)
            arguments.append(name)
    body = f"{{ return {function}({', '.join(arguments)}); }}"
    return [f"template <{', '.join(types)}> {head}({', '.join(parameters)}) {body}"] if types else []


def write(families: list[Family]) -> str:
    lines = [
        "/* The ops, with PyTorch's names and meaning. <corten/types.h> explains options. A name that ends in an",
        " * underscore writes the result of the op above it to its first argument. One that ends in _out writes",
        " * it to `out`, which has the result's shape, or else no elements and then takes that shape. */",
        "#ifndef CORTEN_OPS_H\n#define CORTEN_OPS_H\n\n#include <corten/handle.h>",
    ]
    for family in families:
        lines += ["", f"/* ---- {family.title} ---- */"]
        lines += [line for op in family.ops for line in declarations(op)]
    overloads = [overload for line in lines for overload in literal_overload(line)]
    lines += ["", "/* ---- Keyword arguments ---- */", "", "#ifndef __cplusplus"]
    lines += [line for family in families for op in family.ops if op.options for line in keyword_macros(op)]
    lines += ["#endif", "", "/* ---- Literal arrays as arguments in C++; see <corten/cpp/literals.hpp> ---- */", ""]
    lines += ["#ifdef __cplusplus", 'extern "C++" {', *overloads, "}"]
    return "\n".join([*lines, "#endif", "", "#endif", ""])
