"""The C++ overloads of one name, and their bodies.

An op has a form with its options in PyTorch's order and, if it has several, one with a builder, which sets them
by name. A factory's dtype, device and requires_grad are one TensorOptions. An option that is added to a released
op must only add to its forms, so no rule here takes a form away because of a later option.
"""

import json
import re
from dataclasses import dataclass, replace

from .c_header import default_value, options_type
from .cpp_kinds import default_of, result_of, spelling_of
from .cpp_names import builder_of
from .table import Op, Parameter

TENSOR_OPTIONS = {"dtype", "device", "requires_grad"}
# First options whose position PyTorch gives to another: pinv's rcond and matrix_rank's tol.
DISPLACED = {"atol"}


@dataclass(frozen=True)
class Argument:
    name: str
    type: str  # as it is declared
    takes: frozenset[str]
    values: dict[str, str]  # the C value of each parameter that it gives
    default: str = ""
    is_plain: bool = False


@dataclass(frozen=True)
class Form:
    op: Op
    arguments: tuple[Argument, ...]
    has_builder: bool = False

    @property
    def fewest(self) -> int:
        return sum(not argument.default for argument in self.arguments)


def is_factory(op: Op) -> bool:
    return TENSOR_OPTIONS.issubset(p.name for p in op.options)


def has_builder(op: Op) -> bool:
    return not op.call and len(op.options) > (len(TENSOR_OPTIONS) if is_factory(op) else 1)


def positional_options(op: Op) -> list[Parameter]:
    """A keyword-only option is left to the builder, since PyTorch may mean something else by its position. But
    LibTorch's add(a, b, 2) is common, so a first option is not. An alias has no builder to leave any to."""
    if is_factory(op):
        return [p for p in op.options if not p.keyword_only]
    first = [p for p in op.options[:1] if p.name not in DISPLACED]
    return [p for p in op.options if op.call or not p.keyword_only or p in first]


def argument_of(parameter: Parameter) -> Argument:
    found = spelling_of(parameter)
    return Argument(
        name=parameter.name,
        type=f"{found.type} " if found.is_plain else f"const {found.type} &",
        takes=found.takes,
        values={parameter.name: found.to_c.format(parameter.name)},
        default=default_of(parameter) if parameter.is_option else "",
        is_plain=found.is_plain and not parameter.takes_none,
    )


def own_forms(op: Op, is_method: bool) -> list[Form]:
    required = tuple(argument_of(p) for p in op.required[is_method:])
    positional = tuple(argument_of(p) for p in positional_options(op))
    forms = [Form(op, required + positional)]
    if is_factory(op):
        shared = [p for p in op.options if p.name in TENSOR_OPTIONS]
        values = {p.name: spelling_of(p).to_c.format(f"options.{p.name}_") for p in shared}
        last = Argument("options", "const TensorOptions &", frozenset(["dtype", "text"]), values)
        forms = [Form(op, (*required, *positional, replace(last, default="{}")))]
        forms += [Form(op, (*required, last))] * bool(positional)
    if has_builder(op):
        builder = "::".join(filter(None, builder_of(op)))
        forms.append(Form(op, (*required, Argument("options", f"const {builder} &", frozenset([builder]), {})), True))
    return forms


def could_be_confused(form: Form, other: Form, count: int) -> bool:
    """Whether a call with that many arguments could fit both."""
    pairs = zip(form.arguments[:count], other.arguments, strict=False)
    return other.fewest <= count <= len(other.arguments) and all(a.takes & b.takes for a, b in pairs)


def told_apart(form: Form, earlier: list[Form]) -> list[Form]:
    """The form, with as few of its defaults taken away as leaves every call one meaning; or nothing."""
    counts = range(form.fewest, len(form.arguments) + 1)
    confused = [count for count in counts if any(could_be_confused(form, other, count) for other in earlier)]
    fewest = max(confused, default=-1) + 1
    if fewest > len(form.arguments):
        return []
    arguments = (replace(a, default="") if at < fewest else a for at, a in enumerate(form.arguments))
    return [replace(form, arguments=tuple(arguments))]


def for_braces(form: Form, others: list[Form]) -> list[Form]:
    """C++ would rather make {2} an integer than a list, and {} a dtype, unless a form takes the braces as they are."""
    for at, argument in enumerate(form.arguments[: form.fewest]):
        has_rival = any(at < len(other.arguments) and other.arguments[at].is_plain for other in others)
        if argument.type == "const Ints &" and has_rival:
            values = {argument.name: f"Ints({argument.name}).c()"}
            braces = replace(argument, type="std::initializer_list<int64_t> ", values=values)
            return [replace(form, arguments=(*form.arguments[:at], braces, *form.arguments[at + 1 :]))]
    return []


def forms_of(ops: list[Op], is_method: bool) -> list[Form]:
    forms: list[Form] = []
    for op in ops:
        kept = [kept for form in own_forms(op, is_method) for kept in told_apart(form, forms)]
        assert kept or op.call, f"{op.name}: C++ cannot tell it from another op of the same name"
        forms += kept
    return forms + [twin for form in forms for twin in for_braces(form, forms)]


def parameter_list(form: Form, *, with_defaults: bool = True) -> str:
    return ", ".join(
        f"{a.type}{a.name}" + f" = {a.default}" * bool(a.default and with_defaults) for a in form.arguments
    )


def options_literal(op: Op, values: dict[str, str]) -> str:
    fields = (values.get(p.name) or default_value(p, static=False) for p in op.options)
    return f"{{sizeof({options_type(op)}), {', '.join(fields)}}}"


def alias_call(op: Op, name: str, values: dict[str, str]) -> str:
    """One that only passes its one parameter to a C function needs no box."""
    direct = re.fullmatch(r"(ct_\w+)\((\w*)\)", op.call)
    if direct and direct[2] == "".join(values):
        return f"{direct[1]}({''.join(values.values())})"
    flags = {p.name for p in op.parameters if p.type == "bool"}
    boxes = (f"{{{json.dumps(key)}, {value}{' != 0' * (key in flags)}}}" for key, value in values.items())
    return f"detail::by_name<{op.result.c}>({json.dumps(name)}, {{{', '.join(boxes)}}})"


def body_of(form: Form, name: str, *, is_method: bool, give: str = "return {};") -> str:
    """`name` is the dotted one, and `give` the statement that takes the result."""
    op = form.op
    values = {op.parameters[0].name: "handle()"} if is_method else {}
    for argument in form.arguments:
        values |= argument.values

    preamble = ""
    arguments = [values[p.name] for p in op.required]
    if op.call:
        call = alias_call(op, name, values)
    elif op.options:
        filled = "options.c_options()" if form.has_builder else options_literal(op, values)
        preamble = f"const {options_type(op)} filled = {filled};"
        call = f"{op.with_name}({', '.join([*arguments, '&filled'])})"
    else:
        call = f"ct_{op.name}({', '.join(arguments)})"

    result = result_of(op)
    if op.result.c != "ct_status":
        return preamble + give.format(f"detail::Call().take<{result}>({call})")
    again = "Tensor::share(handle())" if is_method else op.parameters[0].name if op.parameters else ""
    return f"{preamble}detail::Call().check({call});" + give.format(again) * (result != "void")
