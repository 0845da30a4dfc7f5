"""What the headers declare and the shared library exports."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .c_probe import Probe, clang
from .commands import output_of

Node = dict[str, Any]  # of clang's syntax tree

# The system's headers are in the same tree. Helpers are CT_NAME_, but ct_name_ is an in-place op, and public.
PUBLIC = re.compile(r"ct_(?!private_)\w+|CT_\w*[^_]|k?DL\w+")
MACROS_WITH_NO_FIXED_VALUE = re.compile(r"CT_API|CT_VERSION_\w+|CT_\w+_DEFAULTS")


def is_public(node: Node) -> bool:
    return bool(PUBLIC.fullmatch(node.get("name", "")))


def children(node: Node, kind: str) -> list[Node]:
    return [child for child in node.get("inner", []) if child["kind"] == kind]


def type_of(node: Node) -> str:
    """Spelled alike by every version of clang, and with no path in it."""
    return re.sub(r" (\w+::)*\((unnamed|anonymous) .*?\)", "", node["type"]["qualType"]).replace("_Bool", "bool")


def fields_of(struct: Node, prefix: str = "") -> Iterator[tuple[str, str]]:
    """Their paths and types. A nested definition comes just before the field that has it as its type."""
    members = struct.get("inner", [])
    for before, member in zip([struct, *members], members, strict=False):
        if member["kind"] == "FieldDecl":
            yield prefix + member["name"], type_of(member)
            if before is not struct and before["kind"] == "RecordDecl":
                yield from fields_of(before, f"{prefix}{member['name']}.")


def structs_in(tree: Node) -> Iterator[tuple[str, Node]]:
    """By their typedefs, since some have no tag."""
    defined = {node["id"]: node for node in children(tree, "RecordDecl") if node.get("completeDefinition")}
    for typedef in filter(is_public, children(tree, "TypedefDecl")):
        if struct := defined.get(typedef["inner"][0].get("ownedTagDecl", {}).get("id")):
            yield typedef["name"], struct


def read_macros() -> dict[str, str]:
    """The parameters of each, if it has any. Their names are no part of the promise."""
    found = re.findall(r"^#define (\w+)(\(.*?\))?", clang("-E", "-dM"), re.MULTILINE)
    return {name: re.sub(r"\w+", "_", parameters) for name, parameters in found if PUBLIC.fullmatch(name)}


def functions(tree: Node, library: Path) -> set[str]:
    declared = {node["name"]: type_of(node) for node in filter(is_public, children(tree, "FunctionDecl"))}
    exported = {line.split()[-1] for line in output_of("nm", "-D", "--defined-only", library).splitlines()}
    exported = {name for name in exported if not name.startswith("ct_private_")}
    problems = [f"{name} is exported, but no public header declares it" for name in sorted(exported - declared.keys())]
    problems += [f"{name} is declared, but {library} does not export it" for name in sorted(declared.keys() - exported)]
    if problems:
        raise SystemExit("\n".join(problems))
    return {f"function {name}: {prototype}" for name, prototype in declared.items()}


def values_and_layouts(tree: Node, macros: dict[str, str]) -> set[str]:
    probe = Probe()
    for enum in children(tree, "EnumDecl"):
        for constant in filter(is_public, children(enum, "EnumConstantDecl")):
            probe.ask(f"enum {constant['name']}: {enum.get('name', 'int')}", constant["name"])
    for name, struct in structs_in(tree):
        probe.ask(f"struct {name}: size", f"sizeof({name})")
        defaults = name.upper().removesuffix("OPTIONS") + "DEFAULTS"
        for path, c_type in fields_of(struct):
            probe.ask(f"field {name}.{path}: {c_type} at", f"offsetof({name}, {path})")
            if defaults in macros and path != "size":
                probe.ask(f"default {name}.{path}:", f"(({name}){{{defaults}}}).{path}")
    for name, parameters in macros.items():
        if not parameters and not MACROS_WITH_NO_FIXED_VALUE.fullmatch(name):
            probe.ask(f"constant {name}:", name)
    return probe.answers()


def read(build: Path) -> set[str]:
    library, macros = build / "libcorten.so", read_macros()
    tree = json.loads(clang("-fsyntax-only", "-Xclang", "-ast-dump=json"))
    return {
        *(f"soname: {name}" for name in re.findall(r"SONAME\s+(\S+)", output_of("objdump", "-p", library))),
        *functions(tree, library),
        *(f"typedef {node['name']}: {type_of(node)}" for node in filter(is_public, children(tree, "TypedefDecl"))),
        *(f"macro {name}: {f'takes {parameters}' if parameters else 'plain'}" for name, parameters in macros.items()),
        *values_and_layouts(tree, macros),
    }
