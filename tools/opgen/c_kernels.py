"""Writes the CPU's float32 loop for each program that needs only inline functions."""

from .formula import FOLDS, Formula, Program
from .table import Family

INLINE = {"add", "sub", "mul", "div", "neg", "abs", "eq", "ne", "lt", "le", "where", "maximum", "minimum", "sqrt",
          "exp", "log", "sin", "cos", "tanh", "erf"}  # fmt: skip


def c_number(value: float) -> str:
    return repr(value).replace("inf", "INFINITY").replace("nan", "NAN")


class LoopWriter:
    """Values are numbered as in the program. Those that are `outside` are in variables already."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.first_input = len(program.outputs)
        self.operands = self.first_input + len(program.inputs)
        self.steps = dict(enumerate(program.steps, len(program.inputs) + len(program.constants)))
        self.outside: set[int] = set()

    def expression(self, value: int) -> str:
        if value in self.steps:
            function, reads = self.steps[value]
            return f"{function}_f32({', '.join(f'v{at}' for at in reads)})"
        if value < len(self.program.inputs):
            return f"READ({self.first_input + value})"
        return f"splat_f32((float){c_number(self.program.constants[value - len(self.program.inputs)])})"

    def needs(self, value: int) -> set[int]:
        if value in self.outside:
            return set()
        return {value}.union(*map(self.needs, self.steps[value][1] if value in self.steps else ()))

    def find(self, values: list[int]) -> str:
        return " ".join(f"vf32 v{at} = {self.expression(at)};" for at in sorted(set().union(*map(self.needs, values))))

    def write_outputs(self, ahead: str) -> str:
        outputs = {at: value for at, value in enumerate(self.program.outputs) if value not in self.outside}
        writes = " ".join(f"WRITE({at}, v{value});" for at, value in outputs.items())
        return writes and f"EACH_VECTOR({self.operands}, 0, n, {ahead}, {self.find([*outputs.values()])} {writes})"

    def take_folds(self, folds: list[int], ahead: str) -> str:
        """One pass over the row, in blocks."""
        parts = [(value, self.steps[value][0], self.steps[value][1][0]) for value in folds]

        def each(text: str) -> str:
            return " ".join(text.format(at=at, fold=fold, term=term) for at, fold, term in parts)

        body = self.find([term for _, _, term in parts]) + each("part{at} = {fold}_with(part{at}, v{term}, bytes);")
        self.outside.update(folds)
        return " ".join(
            [
                each("vf32 v{at} = {fold}_start();"),
                "for (int64_t first = 0; first < n; first += FOLD_BLOCK) {",
                each("vf32 part{at} = {fold}_start();"),
                f"EACH_VECTOR({self.operands}, first, min64(FOLD_BLOCK, n - first), {ahead}, {body})",
                each("v{at} = {fold}_with(v{at}, part{at}, VECTOR_BYTES);") + "}",
                each("v{at} = {fold}_across(v{at});"),
            ]
        )

    def write_row(self, settings: list[str]) -> str:
        """What is the same all along the row is found once, between the passes."""
        given = [self.program.inputs.index(name) for name in settings]
        constants = range(len(self.program.inputs), min(self.steps))
        lines = [f"vf32 v{at} = load(operands[{self.first_input + at}]);" for at in given] + [self.find([*constants])]
        self.outside = {*given, *constants}
        ahead = "PREFETCH_BYTES"
        while True:
            for value, (function, reads) in self.steps.items():
                if function not in FOLDS and value not in self.outside and self.outside.issuperset(reads):
                    lines.append(self.find([value]))
                    self.outside.add(value)
            waiting = {value for value, (function, _) in self.steps.items() if function in FOLDS} - self.outside
            if not waiting:
                break
            lines.append(self.take_folds([at for at in sorted(waiting) if self.needs(at) & waiting == {at}], ahead))
            ahead = "next_row(n)"
        lines += [f"store(operands[{at}], v{v});" for at, v in enumerate(self.program.outputs) if v in self.outside]
        return " ".join([*lines, self.write_outputs(ahead)])


def loop_of(program: Program) -> str:
    """Its body, or nothing if the program is left to the interpreter."""
    if not program.steps or any(function not in INLINE for function, _ in program.steps):
        return ""
    assert min(program.outputs) >= len(program.inputs) + len(program.constants), "each output must be a step"
    return LoopWriter(program).write_outputs("PREFETCH_BYTES")


def row_loop_of(formula: Formula) -> str:
    """The same for a row program."""
    functions = {function for function, _ in formula.program.steps}
    is_compiled = functions & FOLDS.keys() and functions <= INLINE | {"sum", "amax"}
    return LoopWriter(formula.program).write_row(formula.settings) if is_compiled else ""


def numbered_loops(families: list[Family]) -> dict[str, int]:
    """From 1. Programs that are alike share one."""
    formulas = [formula for family in families for formula in family.formulas]
    loops = [loop_of(program) for formula in formulas for program in (formula.program, *formula.slopes.values())]
    loops += map(row_loop_of, formulas)
    return {loop: at for at, loop in enumerate(dict.fromkeys(filter(None, loops)), 1)}


def write(families: list[Family]) -> str:
    loops = numbered_loops(families)
    lines = ['#include "device/cpu/kernels/compiled.h"']
    for loop, at in loops.items():
        lines += ["", f"static void loop_{at}(int64_t n, float *const *operands, uint64_t fixed) {{ {loop} }}"]
    table = ", ".join(f"loop_{at}" for at in loops.values())
    return "\n".join([*lines, "", f"const compiled_loop PER_ISA(compiled)[] = {{NULL, {table}}};", ""])
