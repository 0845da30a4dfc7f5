"""Writes each op's exported functions, which check the arguments and run its body in a scope of its own."""

import json
from dataclasses import replace

from .c_header import default_value, options_type, out_prototype, prototype
from .table import Family, Op, Parameter


def c_ops(families: list[Family]) -> list[Op]:
    return [op for family in families for op in family.ops]


def value_of(parameter: Parameter) -> str:
    return f"o->{parameter.field}" if parameter.is_option else parameter.name


def check(op: Op, parameter: Parameter) -> str:
    value, name = value_of(parameter), json.dumps(parameter.name)
    if parameter.choices:
        test = f"check_choice({value}, {name}, {json.dumps(' '.join(parameter.choices))})"
    elif parameter.kind.check.startswith("KIND_"):
        test = f"expect_handle(NULL, {value}, {parameter.kind.check}, {name})"
    elif parameter.kind.has_forms:
        test = (
            f"{parameter.kind.check}({value}, {name}, {' | '.join(f'FORM_{form.upper()}' for form in op.takes) or 0})"
        )
    else:
        test = parameter.kind.check and f"{parameter.kind.check}({value}, {name})"
    if not test or not parameter.takes_none:
        return test
    is_array = parameter.kind.member in ("ints", "floats")
    is_none = f"is_no_{parameter.kind.member}({value})" if is_array else f"{value} == {parameter.kind.none}"
    return f"({is_none} || {test})"


def body_call(op: Op) -> str:
    """Quantised or sparse arguments choose the body first, and then complex ones."""

    def asking(question: str) -> list[str]:
        tensors = [(p.takes_none, value_of(p)) for p in op.parameters if p.type in ("Tensor", "Operand", "Scalar")]
        return [
            f"({x} != CT_NONE && {question}({x}))" if is_optional else f"{question}({x})" for is_optional, x in tensors
        ]

    dtypes = [f"is_complex((ct_dtype){value_of(p)})" for p in op.parameters if p.type == "DType"]
    choices = [(op.if_sparse, asking("is_sparse")), (op.if_complex, asking("holds_complex") + dtypes)]
    choices.insert(0, (op.if_quantized, asking("is_quantized")))
    chosen = "".join(f"{' || '.join(tests)} ? {body} : " for body, tests in choices if body)
    return f"({chosen}{usual_body_call(op)})" if chosen else usual_body_call(op)


def usual_body_call(op: Op) -> str:
    if op.formula:
        inputs = (f"ct_float({value_of(p)})" if p.type == "float" else value_of(p) for p in op.parameters)
        return f"pointwise(&{op.name}_formula, TENSORS({', '.join(inputs)}))"
    return f"op_{op.name}({', '.join([p.name for p in op.required] + ['o'] * bool(op.options))})"


def checker(op: Op) -> list[str]:
    """A function that all the op's forms share."""
    checks = ["o"] * bool(op.options) + [test for p in op.parameters if (test := check(op, p))]
    parameters = prototype(replace(op, returns="None"), "", "o").removeprefix("ct_status ")
    return ["", f"static inline bool suits_{op.name}{parameters} {{ return {' && '.join(checks) or 'true'}; }}"]


def opening(op: Op, name: str) -> list[str]:
    lines = ["ct_scope scope;", f"op_begin(&scope, {json.dumps(name)});"]
    if op.options:
        lines += [f"{options_type(op)} room;"]
        lines += [f"const {options_type(op)} *o = read_options(options, &{op.options_name}_defaults, &room);"]
    arguments = ", ".join([p.name for p in op.required] + ["o"] * bool(op.options))
    return [*lines, f"bool is_valid = suits_{(op.pure or op).name}({arguments});"]


def autocasting(op: Op) -> list[str]:
    casts = [
        f"autocast_{p.kind.boxed[5:].lower()}(&{'room.' * p.is_option}{p.name}, cast)"
        for p in op.parameters
        if p.kind.boxed in ("TYPE_TENSOR", "TYPE_TENSORS")
    ]
    narrows = json.dumps(op.autocast == "narrow")
    lines = [f"ct_dtype cast = is_valid && this_thread.settings.autocast ? begin_autocast({narrows}) : CT_NO_DTYPE;"]
    return [
        *lines,
        "if (cast) {",
        *["room = *o;", "o = &room;"] * bool(op.options),
        f"is_valid = {' && '.join(casts)};",
        "}",
    ]


def entry(op: Op) -> list[str]:
    lines = [""] if op.pure else [*checker(op), ""]
    if op.options:
        arguments = "".join(f"{p.name}, " for p in op.required)
        lines += [f"{prototype(op, f'(ct_{op.name})')} {{ return {op.with_name}({arguments}NULL); }}", ""]
    lines += [prototype(op, op.with_name if op.options else f"ct_{op.name}", "options") + " {", *opening(op, op.name)]
    lines += autocasting(op) if op.autocast in ("narrow", "float32") else []
    if op.pure:
        first = op.parameters[0].name
        outcome = f"if (is_valid && aim_at({first})) write_result({first}, {body_call(op.pure)})"
    elif op.result.c == "ct_status":
        outcome = f"if (is_valid) {body_call(op)}"
    else:
        outcome = f"is_valid ? {body_call(op)} : {op.result.failure}"
    return [*lines, op.result.end.format(outcome), "}", *(out_entry(op) if op.has_out else [])]


def out_entry(op: Op) -> list[str]:
    lines, name = [""], f"ct_{op.name}_out"
    if op.options:
        arguments = "".join(f"{p.name}, " for p in op.required)
        lines += [f"{out_prototype(op, f'({name})')} {{ return {name}_with(out, {arguments}NULL); }}", ""]
    lines += [out_prototype(op, f"{name}_with" if op.options else name, "options") + " {", *opening(op, op.name)]
    parts = [f".{field}" for field in op.result.fields] or [""]
    lines += [f"ct_tensor *outs[] = {{{', '.join(f'out{part}' for part in parts)}}};"]
    lines += [f"if (is_valid && aim_at_outs({len(parts)}, outs)) {{"]
    inherited = {"dtype": "dtype_of(out)", "device": "device_of(out)->name"}
    unset = [f"if (!room.{p.name}) room.{p.name} = {inherited[p.name]};" for p in op.options if p.name in inherited]
    lines += ["room = *o;", *unset, "o = &room;"] * bool(unset)
    if op.autocast in ("narrow", "own"):  # a product, whose sums would wrap or round in its factors' dtype
        lines += [f"{p.name} = as_wide_as(out, {p.name});" for p in op.required if p.type == "Tensor"]
    lines += [f"{'const ' * (not op.result.fields)}{op.result.c} result = {body_call(op)};"]
    results = ", ".join(f"result{part}" for part in parts)
    lines += [f"write_outs({len(parts)}, outs, (const ct_tensor *[]){{{results}}});", "}"]
    return [*lines, "return op_end_status(&scope);", "}"]


def with_own_options(families: list[Family]) -> list[Op]:
    return [op for op in c_ops(families) if op.options and not op.pure]


def write_entries(families: list[Family]) -> str:
    lines = [
        '#include "core/options.h"',
        '#include "ops/elementwise/complex.h"',
        '#include "ops/support/entry.h"',
        '#include "ops/quantized/quantized.h"',
        '#include "ops/sparse/sparse.h"',
        "",
    ]
    for op in with_own_options(families):
        values = "".join(f", {default_value(p, static=True)}" for p in op.options)
        lines.append(f"const {options_type(op)} {op.options_name}_defaults = {{sizeof({options_type(op)}){values}}};")
    return "\n".join(lines + [line for op in c_ops(families) for line in entry(op)]) + "\n"


def write_bodies(families: list[Family]) -> str:
    lines = ["/* The bodies that the op table promises. Their arguments are valid, and a scope is open. */"]
    lines += ["#ifndef GENERATED_BODIES_H\n#define GENERATED_BODIES_H\n\n#include <corten/ops.h>\n"]
    for op in c_ops(families):
        if not op.formula and not op.pure:
            returns_borrowed = "const " * (op.returns == "Tensor")
            lines.append(f"{returns_borrowed}{prototype(op, f'op_{op.name}', 'o')};")
    lines.append("")
    lines += [f"extern const {options_type(op)} {op.options_name}_defaults;" for op in with_own_options(families)]
    return "\n".join([*lines, "", "#endif", ""])
