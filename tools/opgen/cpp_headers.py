"""Writes the generated headers of the C++ layer, include/corten/cpp/generated."""

from itertools import groupby

from .c_header import options_type
from .cpp_forms import Form, body_of, forms_of, has_builder, options_literal, parameter_list
from .cpp_kinds import OWNERS, default_of, result_of, spelling_of, struct_name
from .cpp_names import HAND_WRITTEN, builder_of, cpp_overloads, namespace_of, owner_of
from .kinds import RESULTS
from .table import Family, Op

Placed = list[tuple[str, list[str]]]  # lines, each with its namespace within corten
STRUCTS = {struct_name(name): result for name, result in RESULTS.items() if result.fields}


def header(name: str, about: str, includes: list[str], parts: Placed) -> str:
    guard = f"CORTEN_CPP_GENERATED_{name.upper()}_HPP"
    lines = [f"/* {about} */", f"#ifndef {guard}", f"#define {guard}", ""]
    lines += [f"#include <corten/{include}>" for include in includes]
    for namespace, group in groupby(parts, key=lambda part: part[0]):
        lines += ["", f"namespace {'::'.join(filter(None, ['corten', namespace]))} {{"]
        lines += [line for _, part in group for line in ("", *part)]
        lines += ["", "}"]
    return "\n".join([*lines, "", "#endif", ""])


def by_namespace(parts: Placed) -> Placed:
    return sorted(parts, key=lambda part: part[0])


def last_of(name: str) -> str:
    return name.rpartition(".")[2]


def doc_of(ops: list[Op]) -> list[str]:
    docs = dict.fromkeys(f"As {op.pure.name}, in place." if op.pure else op.doc for op in ops)
    return [f"/* {doc} */" for doc in docs if doc]


def builder(op: Op, name: str) -> list[str]:
    setters, fields, values = [], [], {}
    for p in op.options:
        found = spelling_of(p)
        parameter = f"{found.type} value" if found.is_plain else f"const {found.type} &value"
        setters.append(f"{name} &{p.name}({parameter}) {{ {p.name}_ = value; return *this; }}")
        fields.append(f"{found.type} {p.name}_" + f" = {default_of(p)}" * (p.default is not None) + ";")
        values[p.name] = found.to_c.format(f"{p.name}_")
    to_c = f"{options_type(op)} c_options() const {{ return {options_literal(op, values)}; }}"
    return [f"class {name} {{", "public:", *setters, to_c, "", "private:", *fields, "};"]


def write_options(families: list[Family]) -> str:
    ops = [op for family in families for op in family.ops if op.name not in HAND_WRITTEN]
    builders = [(*builder_of(op), op) for op in ops if has_builder(op) and not op.pure]
    names = [(namespace, name) for namespace, name, _ in builders]
    assert len(set(names)) == len(names), f"two builders are {max(names, key=names.count)}"
    about = (
        "The builders, which set an op's options by name: sum(x, SumOptions().dim(0).keepdim(true)). c_options gives "
        "C's struct, which is valid while the builder is unchanged."
    )
    parts = [(namespace, builder(op, name)) for namespace, name, op in builders]
    return header("options", about, ["cpp/arguments.hpp"], by_namespace(parts))


def methods_of(named: dict[str, list[Op]], owner: str) -> list[tuple[str, list[Op], list[Form]]]:
    return [(name, ops, forms_of(ops, True)) for name, ops in sorted(named.items()) if owner_of(name) == owner]


def write_methods(families: list[Family]) -> str:
    named = cpp_overloads(families)
    classes = [name.rpartition("::") for name, _ in OWNERS.values()]
    parts: Placed = by_namespace([(namespace, [f"class {name};"]) for namespace, _, name in classes])
    parts.insert(0, ("", ["class Function;", *(f"struct {name};" for name in STRUCTS)]))
    for owner, (cpp, c) in OWNERS.items():
        lines = [f"class {owner}Methods : public Owner<{cpp}, {c}> {{", "public:", "using Owner::Owner;"]
        for name, ops, forms in methods_of(named, owner):
            lines += ["", *doc_of(ops)]
            lines += [f"inline {result_of(form.op)} {last_of(name)}({parameter_list(form)}) const;" for form in forms]
        parts.append(("detail", [*lines, "};"]))
    includes = ["cpp/generated/options.hpp", "cpp/indexing.hpp", "cpp/tensor_options.hpp"]
    return header("methods", "The ops as methods. Each class here is the base of a public one.", includes, parts)


def result_structs() -> Placed:
    structs: Placed = []
    makers: Placed = []
    for name, result in STRUCTS.items():
        item = "std::vector<Tensor>" if "CT_VALUE_LIST" in result.give else "Tensor"
        structs.append(("", [f"struct {name} {{", *(f"{item} {field};" for field in result.fields), "};"]))
        taken = ", ".join(f"Result<{item}>::from(made.{field})" for field in result.fields)
        maker = f"static {name} from(const {result.c} &made) {{ return {{{taken}}}; }}"
        makers.append(("detail", [f"template <> struct Result<{name}> {{", maker, "};"]))
    return structs + makers


def is_class(name: str, ops: list[Op]) -> bool:
    return last_of(name)[0].isupper() and not owner_of(name) and ops[0].returns != "Tensor"


def functions(named: dict[str, list[Op]]) -> Placed:
    parts: Placed = []
    for name, ops in sorted(named.items()):
        if owner_of(name) or is_class(name, ops):
            continue
        last = last_of(name)
        if name != last and named.get(last) == ops:
            lines = [f"using corten::{last};"]
        else:
            lines = doc_of(ops)
            for form in forms_of(ops, False):
                body = body_of(form, name, is_method=False)
                lines.append(f"inline {result_of(form.op)} {last}({parameter_list(form)}) {{ {body} }}")
        parts.append((namespace_of(name), lines))
    return by_namespace(parts)


def write_functions(families: list[Family]) -> str:
    named = cpp_overloads(families)
    parts = result_structs() + functions(named)
    for owner in OWNERS:
        for name, _, forms in methods_of(named, owner):
            for form in forms:
                head = f"{owner}Methods::{last_of(name)}({parameter_list(form, with_defaults=False)}) const"
                body = body_of(form, name, is_method=True)
                parts.append(("detail", [f"inline {result_of(form.op)} {head} {{ {body} }}"]))
    includes = ["corten.h", "cpp/boxed.hpp", "cpp/function.hpp", "cpp/module.hpp", "cpp/objects.hpp"]
    about = "The structs of several results, the ops as functions, and the bodies of the methods."
    return header("functions", about, includes, parts)


def class_of(name: str, ops: list[Op]) -> list[str]:
    own, base = last_of(name), result_of(ops[0]).rpartition("::")[2]
    lines = [*doc_of(ops), f"class {own} : public {base} {{", "public:"]
    lines.append(f"explicit {own}(detail::Null none) : {base}(none) {{}}")
    forms = forms_of(ops, False)
    for form in forms:
        body = body_of(form, name, is_method=False, give=f"{base}::operator=({{}});")
        lines.append(f"explicit {own}({parameter_list(form)}) : {base}(nullptr) {{ {body} }}")
    # Braces alone would fit the copy constructor as well as they fit a list.
    for first in (form.arguments[0] for form in forms if form.fewest == 1 and form.arguments[0].type == "const Ints &"):
        head = f"template <size_t count> explicit {own}(const int64_t (&{first.name})[count])"
        lines.append(f"{head} : {own}(Ints({first.name})) {{}}")
    return [*lines, "};"]


def write_classes(families: list[Family]) -> str:
    named = sorted(cpp_overloads(families).items())
    parts = [(namespace_of(name), class_of(name, ops)) for name, ops in named if is_class(name, ops)]
    about = "Layers, optimisers and schedules. Made from nullptr, one refers to nothing until it is assigned."
    return header("classes", about, ["cpp/generated/functions.hpp"], by_namespace(parts))
