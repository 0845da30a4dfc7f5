"""Writes the bodies of the [[layer]] rows, over src/nn/module.h."""

import json
import re

from .c_entries import value_of
from .c_header import declare, prototype
from .table import Family, Op, Parameter

PLACEMENT = {"device": "NULL", "dtype": "CT_NO_DTYPE"}  # these are not settings, since they can change


def layers(families: list[Family]) -> list[Op]:
    return [op for family in families for op in family.ops if op.forward]


def settings_of(op: Op) -> list[Parameter]:
    return [p for p in op.parameters if p.name not in PLACEMENT]


def with_settings(op: Op, expression: str) -> str:
    values = {p.name: f"s->{p.name}" for p in settings_of(op)} | {"training": "self->is_training"}
    return re.sub(r'(?<![."])\b\w+\b', lambda word: values.get(word[0], word[0]), expression)


def forward_expression(op: Op) -> str:
    if not any(p.name == "inplace" for p in op.parameters):
        return with_settings(op, op.forward)
    written = op.forward.replace("(input", "_((ct_tensor *)input", 1)
    return with_settings(op, f"!inplace ? {op.forward} : {written} ? NULL : input")


def returning(op: Op, expression: str) -> str:
    return f"const {op.name}_settings *s = self->settings;" * ("s->" in expression) + f"return {expression};"


def definition(op: Op) -> list[str]:
    settings, struct = settings_of(op), f"{op.name}_settings"
    fields = [json.dumps(op.bound_names[0].removeprefix("nn.")), f".forward = run_{op.name}"]
    if settings:
        listed = "".join(
            f'{{"{p.name}", SETTING_{p.kind.boxed[5:]}, offsetof({struct}, {p.name})}}, ' for p in settings
        )
        fields += [f"sizeof({struct})", f"(const setting[]){{{listed}{{0}}}}"]
    given = f"&({struct}){{{', '.join(map(value_of, settings))}}}" if settings else "NULL"
    placed = [f"o->{name}" if op.parameters != tuple(settings) else none for name, none in PLACEMENT.items()]
    body = f"return layer_new(&{op.name}_class, {given}, {', '.join(placed)});"
    lines = ["", f"static const ct_tensor *run_{op.name}(const module *self, const ct_tensor *input) {{"]
    lines += [returning(op, forward_expression(op)), "}"]
    if op.build:
        lines += [f"static bool build_{op.name}(module *self) {{ {returning(op, with_settings(op, op.build))} }}"]
        fields.append(f".build = build_{op.name}")
    lines.append(f"const layer_class {op.name}_class = {{{', '.join(fields)}}};")
    return [*lines, f"{prototype(op, f'op_{op.name}', 'o')} {{ {body} }}"]


def write_source(families: list[Family]) -> str:
    return "\n".join(['#include "nn/layers.h"', *(line for op in layers(families) for line in definition(op)), ""])


def write_header(families: list[Family]) -> str:
    lines = ['#ifndef GENERATED_LAYER_SETTINGS_H\n#define GENERATED_LAYER_SETTINGS_H\n\n#include "nn/module.h"']
    for op in layers(families):
        fields = "".join(f"{declare(p.kind.field or p.kind.c, p.name)};" for p in settings_of(op))
        lines += ["", f"extern const layer_class {op.name}_class;"]
        lines += [f"typedef struct {{ {fields} }} {op.name}_settings;"] * bool(fields)
    return "\n".join([*lines, "", "#endif", ""])
