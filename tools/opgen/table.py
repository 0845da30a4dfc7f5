"""Reads the op table. docs/architecture.md describes its rows."""

import ast
import json
import re
import tomllib
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from .bodies import bodies_in
from .formula import Formula, compile_formula
from .kinds import PARAMETER_KINDS, RESULTS, Kind, Result

FORMULA_KEYS = {"let", "value", "grad", "promote", "accepts", "conditions", "parts", "analytic"}
ROW_KEYS = {
    "op": {"signature", "doc", "binds", "inplace", "out", "each", "autocast", "takes", "complex", "sparse"}
    | {"quantized", *FORMULA_KEYS},
    "layer": {"signature", "doc", "each", "build", "forward"},
    "alias": {"signature", "doc", "binds", "call", "when", "out", "each"},
    "formula": {"signature", "fits"} | FORMULA_KEYS,
}
FILE_KEYS = {"out", "takes", "synonyms", *ROW_KEYS}
DEFAULT_BINDS = ["corten", "Tensor"]


@dataclass(frozen=True)
class Parameter:
    name: str
    type: str
    is_option: bool
    default: Any
    takes_none: bool
    keyword_only: bool
    choices: tuple[str, ...]

    @property
    def kind(self) -> Kind:
        return PARAMETER_KINDS[self.type]

    @property
    def field(self) -> str:
        """An option's name in its struct, whose first field has taken `size`."""
        return "output_size" if self.name == "size" else self.name


@dataclass(frozen=True)
class Op:
    name: str
    parameters: tuple[Parameter, ...]
    returns: str
    doc: str
    bound_names: tuple[str, ...]  # such as "sum", "Tensor.sum" and "nn.Linear"
    is_property: bool = False
    formula: Formula | None = None
    call: str = ""  # an alias: the C expression that it stands for
    when: str = ""  # and a C condition on its arguments, without which it does not match
    call_in_place: str = ""  # and the one that it stands for with inplace=True
    pure: "Op | None" = None  # a generated in-place form: the op that it runs
    has_out: bool = False
    autocast: str = ""
    takes: tuple[str, ...] = ()  # of "complex", "float8", "sparse" and "quantized"
    if_complex: str = ""  # the C expression that takes the body's place for such arguments
    if_sparse: str = ""
    if_quantized: str = ""
    build: str = ""  # a layer: the C expressions that add its members, and that run it
    forward: str = ""

    @property
    def required(self) -> list[Parameter]:
        return [p for p in self.parameters if not p.is_option]

    @property
    def options(self) -> list[Parameter]:
        return [p for p in self.parameters if p.is_option]

    @property
    def needs_body(self) -> bool:
        """Whether `op_<name>` is written by hand. The generator writes those of formulas, in-place forms and layers."""
        return not (self.formula or self.pure or self.forward)

    @property
    def result(self) -> Result:
        return RESULTS[self.returns]

    @property
    def options_name(self) -> str:
        """The middle of the options struct's name. An in-place form shares its pure op's struct."""
        if self.pure:
            return self.pure.name
        return f"{self.name}inplace" if self.name.endswith("_") else self.name

    @property
    def with_name(self) -> str:
        """The function that takes options. An in-place op's underscore stays last."""
        return f"ct_{self.name.removesuffix('_')}_with{'_' * self.name.endswith('_')}"


@dataclass
class Family:
    title: str
    ops: list[Op] = field(default_factory=list)
    aliases: list[Op] = field(default_factory=list)
    formulas: list[Formula] = field(default_factory=list)
    synonyms: dict[str, str] = field(default_factory=dict)  # another name, and the one that it stands for


def parse_parameter(node: ast.arg, default: ast.expr | None, keyword_only: bool) -> Parameter:
    annotation, choices = node.annotation, ()
    assert annotation, f"{node.arg} has no type"
    takes_none = isinstance(annotation, ast.BinOp)
    if isinstance(annotation, ast.BinOp):
        annotation = annotation.left
    if isinstance(annotation, ast.Subscript):
        choices = ast.literal_eval(f"[{ast.unparse(annotation.slice).strip('()')}]")
    kind = "str" if choices else ast.unparse(annotation)
    assert kind in PARAMETER_KINDS, f"unknown type {kind}"
    value = ast.literal_eval(default) if default else None
    assert takes_none or default is None or value is not None, f"{node.arg}: `= None` needs `| None`"
    return Parameter(
        node.arg.removesuffix("_"), kind, default is not None, value, takes_none, keyword_only, tuple(choices)
    )


def parse_signature(text: str) -> tuple[str, ast.FunctionDef]:
    name, rest = text.split("(", 1)
    function = ast.parse(f"def f({rest}: ...").body[0]
    assert isinstance(function, ast.FunctionDef)
    return name, function


def bound_name(place: str, name: str) -> str:
    """A place is a namespace, `property`, or a whole dotted name such as nn.Linear."""
    namespaces = {"corten": "", "Tensor": "Tensor.", "property": "Tensor.", "functional": "nn.functional."}
    return namespaces[place] + name if place in namespaces else place


def read_formula(row: dict[str, Any]) -> Formula:
    name, function = parse_signature(row["signature"])
    inputs = function.args.args + function.args.kwonlyargs
    settings = [a.arg for a in inputs if a.annotation and ast.unparse(a.annotation) == "float"]
    return compile_formula(name, [a.arg for a in inputs], settings, row)


def read_op(row: dict[str, Any], out_by_default: bool) -> Op:
    name, function = parse_signature(row["signature"])
    args = function.args
    defaults = [None] * (len(args.args) - len(args.defaults)) + list(args.defaults)
    parameters = [parse_parameter(a, d, False) for a, d in zip(args.args, defaults, strict=True)]
    parameters += [parse_parameter(a, d, True) for a, d in zip(args.kwonlyargs, args.kw_defaults, strict=True)]
    returns = ast.unparse(function.returns) if function.returns else ""
    assert returns in RESULTS, f"unknown result {returns!r}"
    binds = row.get("binds", DEFAULT_BINDS)
    implied = {"complex": row.keys() & {"complex", "parts", "analytic"}, "sparse": "sparse" in row}
    implied["quantized"] = "quantized" in row
    return Op(
        name,
        tuple(parameters),
        returns,
        row.get("doc", "") if "call" in row else row["doc"],
        tuple(bound_name(place, name) for place in binds),
        is_property="property" in binds,
        formula=read_formula(row) if "value" in row else None,
        call=row.get("call", ""),
        when=row.get("when", ""),
        has_out=row.get("out", out_by_default and "corten" in binds and returns in ("Tensor", "ValuesIndices")),
        autocast=row.get("autocast", ""),
        takes=tuple(sorted({*row.get("takes", []), *(form for form in implied if implied[form])})),
        if_complex=row.get("complex", ""),
        if_sparse=row.get("sparse", ""),
        if_quantized=row.get("quantized", ""),
        build=row.get("build", ""),
        forward=row.get("forward", ""),
    )


def in_place_form(op: Op) -> Op:
    """It is a method, unless the op is only in nn.functional."""
    name = f"{op.name}_"
    first = replace(op.parameters[0], type="Tensor")
    namespace = "nn.functional" if op.bound_names == (f"nn.functional.{op.name}",) else "Tensor"
    return Op(name, (first, *op.parameters[1:]), "Self", "", (f"{namespace}.{name}",), pure=op)


def switched_form(op: Op) -> Op:
    """nn.functional's spelling of the choice: relu(x, inplace=True)."""
    arguments = ", ".join(p.name for p in op.parameters)
    call, in_place = (f"ct_{op.name}{suffix}({arguments})" for suffix in ("", "_"))
    switch = Parameter("inplace", "bool", True, False, False, False, ())
    parameters = (
        *(p for p in op.parameters if not p.keyword_only),
        switch,
        *(p for p in op.parameters if p.keyword_only),
    )
    return Op(
        op.name, parameters, "Tensor", "", (f"nn.functional.{op.name}",), call=call, call_in_place=in_place, pure=op
    )


def layer_as_op(row: dict[str, Any]) -> dict[str, Any]:
    """MaxPool2d becomes nn_max_pool2d, and LeakyReLU nn_leaky_relu."""
    name, parameters = row["signature"].split("(", 1)
    words = re.sub(r"(?<=[a-z])(?=[A-Z])(?!LU)|(?<=RMS)|(?<=[A-Z])(?=Cell)", "_", name)
    return row | {"signature": f"nn_{words.lower()}({parameters} -> Module", "binds": [f"nn.{name}"]}


def add_row(family: Family, section: str, row: dict[str, Any], out_by_default: bool) -> None:
    assert row.keys() <= ROW_KEYS[section], f"unknown keys {sorted(row.keys() - ROW_KEYS[section])}"
    if section == "formula":
        family.formulas.append(read_formula(row))
        return
    op = read_op(layer_as_op(row) if section == "layer" else row, out_by_default)
    (family.aliases if section == "alias" else family.ops).append(op)
    if op.formula:
        family.formulas.append(op.formula)
    if row.get("inplace"):
        family.ops.append(in_place_form(op))
    if row.get("inplace") == "switch":
        family.aliases.append(switched_form(op))


def variants(row: dict[str, Any]) -> list[dict[str, Any]]:
    """A row with `each` stands for one row for each of those words, which take the place of `{n}`. One with
    `fits` stands for a formula for each precision, which begins with those assignments."""
    if fits := row.get("fits"):
        return [row | {"signature": row["signature"].replace("{n}", lane), "let": fits[lane]} for lane in fits]
    return [json.loads(json.dumps(row).replace("{n}", str(word))) for word in row.get("each", [""])]


def add_file(family: Family, path: Path) -> None:
    """Adds the rows of one .toml file, whose bodies must be in the .c file beside it."""
    document = tomllib.loads(path.read_text())
    if unknown := document.keys() - FILE_KEYS:
        raise SystemExit(f"{path}: unknown keys {sorted(unknown)}")
    family.synonyms |= document.get("synonyms", {})
    first_new = len(family.ops)
    for section in ROW_KEYS:
        for row in (variant for given in document.get(section, []) for variant in variants(given)):
            try:
                shared = {"takes": document.get("takes", [])} if section == "op" else {}
                add_row(family, section, shared | row, document.get("out", False))
            except (AssertionError, KeyError, SyntaxError, ValueError) as error:
                raise SystemExit(f"{path}: {row.get('signature')}: {error!r}") from error

    beside = path.with_suffix(".c")
    defined = bodies_in(beside.read_text()) if beside.exists() else set()
    for op in family.ops[first_new:]:
        if op.needs_body and op.name not in defined:
            raise SystemExit(f"{path}: {op.name}: its body, op_{op.name}, must be in {beside.name}, beside the row")


def read_table(source: Path) -> list[Family]:
    """The families that families.toml lists, in its order. Every other .toml file must be in exactly one."""
    index = source / "families.toml"
    unread = set(source.rglob("*.toml")) - {index}
    families = []
    for listed in tomllib.loads(index.read_text())["family"]:
        family = Family(listed["title"])
        for name in listed["files"]:
            path = source / f"{name}.toml"
            if path not in unread:
                raise SystemExit(f"{index}: {name}.toml is listed twice, or does not exist")
            unread.remove(path)
            add_file(family, path)
        families.append(family)
    if unread:
        raise SystemExit(f"{min(unread)}: is in no family; list it in {index}")
    return families


def overloads_by_name(families: list[Family]) -> dict[str, list[Op]]:
    """What each bound name may mean. An op's own signature is tried before its aliases."""
    found: dict[str, list[Op]] = {}
    for op in [op for f in families for op in f.ops] + [op for f in families for op in f.aliases]:
        for name in op.bound_names:
            found.setdefault(name, []).append(op)
    for synonym, name in (pair for family in families for pair in family.synonyms.items()):
        forms = ["{}"] if "." in synonym + name else ["{}", "Tensor.{}", "Tensor.{}_"]
        found |= {form.format(synonym): found[form.format(name)] for form in forms if form.format(name) in found}
    return dict(sorted(found.items()))
