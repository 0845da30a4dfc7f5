"""Writes docs/reference.md."""

from .c_header import default_value
from .python_stubs import short_signature
from .table import Family, Op

INTRODUCTION = """# Op reference

Each op has PyTorch's meaning, apart from the [listed differences](pytorch.md). In C, the arguments written
`.name = default` are [keywords](tutorial.md#keyword-arguments). `include/corten/ops.h` has the exact C types.

"By name" is what `ct_call` takes, and also the spelling in Python, except under `Module`, `Optimizer`, `Scheduler`,
`Dict`, `autograd` and `distributed`, for `nn.function` and for names that begin with `_`. The package wraps those in
[PyTorch's own interfaces](python.md).

An op that takes `out` in Python has the form `ct_<name>_out(out, ...)` in C.
Its entry says if it also takes complex, 8-bit float, sparse or quantised tensors; see \
[numerical computing](numerics.md).
"""


def c_signature(op: Op) -> str:
    parts = [f".{p.field} = {default_value(p, static=False)}" if p.is_option else p.name for p in op.parameters]
    return f"ct_{op.name}({', '.join(parts)})"


def python_signatures(op: Op) -> str:
    """One name in full, and the op's other names after it."""
    if not op.bound_names:
        return ""
    first, *others = op.bound_names
    return ", ".join(f"`{text}`" for text in (short_signature(first, op), *others))


def write(families: list[Family]) -> str:
    lines = [INTRODUCTION]
    for family in families:
        lines += [f"## {family.title}", "", "| C | By name | Meaning |", "|---|---|---|"]
        in_place = {op.pure.name for op in family.ops if op.pure}
        for op in (op for op in family.ops + family.aliases if not op.pure):
            c_form = "" if op.call else f"`{c_signature(op)}`"
            note = f" In place: `{op.name}_`." if op.name in in_place and not op.call else ""
            note += (
                f" Takes: {', '.join(op.takes)}." if op.takes and any(p.kind.has_forms for p in op.parameters) else ""
            )
            doc = op.doc.replace("|", "\\|").replace("*", "\\*")
            lines.append(f"| {c_form} | {python_signatures(op)} | {doc}{note} |")
        lines.append("")
    return "\n".join(lines)
