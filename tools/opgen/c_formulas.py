"""Writes the compiled formulas as constant data."""

from .c_kernels import c_number, loop_of, numbered_loops
from .formula import FOLDS, Formula, Program, parts_of
from .table import Family


def braces(items: list[str] | list[int]) -> str:
    return f"{{{', '.join(map(str, items))}}}"


def step_literal(function: str, reads: list[int]) -> str:
    folds = str(function in FOLDS).lower()
    return braces([f"MAP_{FOLDS.get(function, function).upper()}", braces((reads + reads[:1] * 2)[:3]), folds])


def program_literal(program: Program, loops: dict[str, int]) -> str:
    if len(program.inputs) == 1 and program.outputs == [0]:
        return "{.input_count = 1, .output_count = 1}"
    constants = [c_number(value) for value in program.constants]
    steps = [step_literal(function, reads) for function, reads in program.steps]
    counts = [len(program.inputs), len(constants), len(steps), len(program.outputs)]
    fields = [
        *map(str, counts),
        f"(const double[]){braces(constants)}" if constants else "NULL",
        f"(const map_step[]){braces(steps)}" if steps else "NULL",
        braces(program.outputs),
        str(loops.get(loop_of(program), 0)),
    ]
    return braces(fields)


def selective(name: str, program: Program, readable: list[str], loops: dict[str, int]) -> str:
    reads = braces([readable.index(read) for read in program.inputs])
    return f"static const selective_program {name} = {{{program_literal(program, loops)}, {reads}}};"


def definition(formula: Formula, loops: dict[str, int]) -> list[str]:
    inputs = formula.program.inputs
    readable = [*inputs, "result", "grad"]
    lines = [
        "",
        *(selective(f"{formula.name}_by_{wrt}", slope, readable, loops) for wrt, slope in formula.slopes.items()),
    ]
    if formula.by_parts:
        lines.append(selective(f"{formula.name}_by_parts", formula.by_parts, parts_of(inputs), {}))
    fields = [
        program_literal(formula.program, loops),
        f"PROMOTE_{formula.promote.upper()}",
        f"ACCEPTS_{formula.accepts.upper()}",
        *(str(sum(1 << inputs.index(name) for name in names)) for names in (formula.conditions, formula.settings)),
        braces([f"[{inputs.index(wrt)}] = &{formula.name}_by_{wrt}" for wrt in formula.slopes] or ["NULL"]),
        f"&{formula.name}_by_parts" if formula.by_parts else "NULL",
        str(formula.is_analytic).lower(),
        str(formula.is_partwise).lower(),
    ]
    return [*lines, f"const formula {formula.name}_formula = {braces(fields)};"]


def write_source(families: list[Family]) -> str:
    loops = numbered_loops(families)
    lines = [line for family in families for formula in family.formulas for line in definition(formula, loops)]
    return "\n".join(['#include "generated/formulas.h"', *lines, ""])


def write_header(families: list[Family]) -> str:
    lines = ['#ifndef GENERATED_FORMULAS_H\n#define GENERATED_FORMULAS_H\n\n#include "dispatch/apply.h"\n']
    for formula in (formula for family in families for formula in family.formulas):
        lines.append(f"extern const formula {formula.name}_formula; /* {', '.join(formula.program.inputs)} */")
    return "\n".join([*lines, "", "#endif", ""])
