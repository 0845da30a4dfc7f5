"""Writes the CPU's float32 loop for each program that needs only inline functions."""

from .formula import Program
from .table import Family

INLINE = {"add", "sub", "mul", "div", "neg", "abs", "eq", "ne", "lt", "le", "where", "maximum", "minimum", "sqrt",
          "exp", "log", "sin", "cos", "tanh", "erf"}  # fmt: skip


def c_number(value: float) -> str:
    return repr(value).replace("inf", "INFINITY").replace("nan", "NAN")


def loop_of(program: Program) -> str:
    """Its body, or nothing if the program has no loop. Values are numbered as in the program."""
    if not program.steps or any(function not in INLINE for function, _ in program.steps):
        return ""
    assert min(program.outputs) >= len(program.inputs) + len(program.constants), "each output must be a step"
    operands = len(program.outputs) + len(program.inputs)
    values = [f"READ({at})" for at in range(len(program.outputs), operands)]
    values += [f"splat_f32((float){c_number(constant)})" for constant in program.constants]
    values += [f"{function}_f32({', '.join(f'v{at}' for at in reads)})" for function, reads in program.steps]
    needed = {*program.outputs, *(at for _, reads in program.steps for at in reads)}
    statements = [f"vf32 v{at} = {values[at]};" for at in sorted(needed)]
    statements += [f"WRITE({at}, v{value});" for at, value in enumerate(program.outputs)]
    return f"EACH_VECTOR({operands}, {' '.join(statements)})"


def numbered_loops(families: list[Family]) -> dict[str, int]:
    """From 1. Programs that are alike share one."""
    formulas = [formula for family in families for formula in family.formulas]
    loops = [loop_of(program) for formula in formulas for program in (formula.program, *formula.slopes.values())]
    return {loop: at for at, loop in enumerate(dict.fromkeys(filter(None, loops)), 1)}


def write(families: list[Family]) -> str:
    loops = numbered_loops(families)
    lines = ['#include "device/cpu/kernels/compiled.h"']
    for loop, at in loops.items():
        lines += ["", f"static void loop_{at}(int64_t n, float *const *operands, uint64_t fixed) {{ {loop} }}"]
    table = ", ".join(f"loop_{at}" for at in loops.values())
    return "\n".join([*lines, "", f"const compiled_loop PER_ISA(compiled)[] = {{NULL, {table}}};", ""])
