"""How the types of kinds.py are spelled in C++. include/corten/cpp/arguments.hpp defines the classes."""

import json
from dataclasses import dataclass, replace

from .table import Op, Parameter


@dataclass(frozen=True)
class Spelling:
    type: str
    optional: str  # the type that also takes None
    to_c: str  # makes the C value of the variable {}
    takes: frozenset[str]  # the sorts of argument that convert to it; overloads that share one could be confused
    optional_to_c: str = ""  # where that differs
    is_plain: bool = False  # built in or an enum, and so passed by value


def spelling(name: str, *takes: str) -> Spelling:
    return Spelling(name, f"detail::Optional<{name}>", "{}.c()", frozenset(takes))


def plain(name: str, to_c: str, optional_to_c: str, *takes: str) -> Spelling:
    return Spelling(name, f"std::optional<{name}>", to_c, frozenset(takes), optional_to_c, is_plain=True)


# The classes that own a handle, by the name that the op table gives their methods: the class, and what it owns.
OWNERS = {
    "Tensor": ("Tensor", "ct_tensor"),
    "Module": ("nn::Module", "ct_module"),
    "Optimizer": ("optim::Optimizer", "ct_optimizer"),
    "Scheduler": ("optim::lr_scheduler::LRScheduler", "ct_scheduler"),
    "Generator": ("Generator", "ct_generator"),
    "Dict": ("Dict", "ct_dict"),
    "Hook": ("Hook", "ct_hook"),
    "Plan": ("Plan", "ct_plan"),
}

# By a kind's spelling in C, without `const`. A Scalar is the exception, since in C it is a tensor.
SPELLINGS = {
    **{
        f"{c} *": Spelling(name, f"detail::Maybe<{c}>", "{}.handle()", frozenset([name]))
        for name, c in [*OWNERS.values(), ("Function", "ct_function")]
    },
    "ct_list *": spelling("TensorList", "tensors"),
    "bool": spelling("detail::Flag", "bool"),
    "int64_t": plain("int64_t", "{}", "detail::c_int({})", "number"),
    "uint64_t": plain("uint64_t", "{}", "", "number"),
    "double": plain("double", "{}", "detail::c_float({})", "number"),
    "ct_dtype": plain("Dtype", "detail::c_dtype({})", "", "dtype"),
    "ct_ints": spelling("Ints", "list"),
    "ct_floats": spelling("Floats", "list"),
    "char *": spelling("detail::Text", "text"),
    "ct_indices": spelling("detail::Indices", "indices"),
    "ct_span": spelling("Span", "span"),
}
SCALAR = spelling("Scalar", "Tensor", "number", "bool")

PLAIN_RESULTS = {
    "Tensors": "std::vector<Tensor>",
    "MaybeTensors": "std::vector<Tensor>",
    "str": "std::string",
    "MaybeStr": "std::optional<std::string>",
    "None": "void",
}


def spelling_of(parameter: Parameter) -> Spelling:
    is_scalar = parameter.type in ("Scalar", "Operand")
    found = SCALAR if is_scalar else SPELLINGS[parameter.kind.c.removeprefix("const ")]
    if not parameter.takes_none:
        return found
    return replace(found, type=found.optional, to_c=found.optional_to_c or found.to_c)


def default_of(parameter: Parameter) -> str:
    if parameter.default is None:
        return "{}"
    if isinstance(parameter.default, tuple):
        return f"{{{', '.join(map(repr, parameter.default))}}}"
    return json.dumps(parameter.default)


def result_of(op: Op) -> str:
    """An in-place op gives a tensor back, for chaining, and nothing otherwise."""
    if op.returns == "Self":
        return "Tensor" if op.parameters[0].type == "Tensor" else "void"
    if op.returns in OWNERS:
        return OWNERS[op.returns][0]
    return struct_name(op.returns) if op.result.fields else PLAIN_RESULTS.get(op.returns, op.result.c)


def struct_name(result: str) -> str:
    return f"{result}Result"
