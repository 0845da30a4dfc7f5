"""Which names the ops have in C++, and what each name may mean.

They are PyTorch's, with namespaces for its modules. An op that PyTorch has only as a method or in nn.functional,
or not at all, is also a function with its C name. That is also where a name that Python keeps private goes.
"""

from .cpp_kinds import OWNERS
from .table import Family, Op, overloads_by_name

# These take or make what no table describes: a pointer with its destructor, or a class with more to it.
HAND_WRITTEN = {"wrap", "nn_module", "nn_sequential", "dict_new", "generator_new"}
# As function names, where the C name is not fit to be one. `export` is a keyword.
RENAMED = {"onnx_export": "onnx.export_module"}
KEYWORDS = {"bool", "char", "double", "float", "int", "long", "short"}


def owner_of(name: str) -> str:
    """The class whose method it is, or nothing for a function."""
    first = name.partition(".")[0]
    return first if first in OWNERS else ""


def is_usable(name: str) -> bool:
    last = name.rpartition(".")[2]
    return not last.startswith("_") and last not in KEYWORDS and name not in OWNERS


def c_name_of(op: Op) -> str:
    """ONNX has no ops in PyTorch's spelling to give it a namespace, so its prefix does."""
    return RENAMED.get(op.name, op.name.replace("onnx_", "onnx."))


def names_of(op: Op) -> list[str]:
    """Those of an op, not an alias. The first is its home, where its builder is."""
    names = [name for name in op.bound_names if is_usable(name)]
    if any(owner_of(name) not in ("", "Tensor") for name in names):
        return names
    is_index = any(name.startswith("Tensor.__") for name in op.bound_names)
    if is_index or (op.returns == "Self" and not op.bound_names):
        names.append(f"Tensor.{op.name}")
    homes = [name for name in names if not name.startswith(("Tensor.", "nn.functional."))] or [c_name_of(op)]
    return homes + [name for name in names if name not in homes]


def has_one_result_type(op: Op, relatives: list[Op]) -> bool:
    """In C++ the value of an argument, such as return_indices, cannot choose what is returned."""
    return not any(p.name == other.when for p in op.parameters for other in relatives)


def cpp_overloads(families: list[Family]) -> dict[str, list[Op]]:
    """By dotted name. An op comes before its aliases."""
    found: dict[str, list[Op]] = {}
    for op in (op for family in families for op in family.ops if op.name not in HAND_WRITTEN):
        for name in names_of(op):
            found.setdefault(name, []).append(op)
    for name, ops in overloads_by_name(families).items():
        for op in ops:
            # An inplace=True says no more than the op's underscore does.
            is_left_out = op.name in HAND_WRITTEN or op.call_in_place or not has_one_result_type(op, ops)
            has_spelling = all(p.type != "IntsPair" for p in op.parameters)
            if is_usable(name) and has_spelling and not is_left_out and op not in found.get(name, []):
                found.setdefault(name, []).append(op)
    return found


def namespace_of(name: str) -> str:
    """Within corten. That of a method is its class's."""
    if owner := owner_of(name):
        return OWNERS[owner][0].rpartition("::")[0]
    return name.rpartition(".")[0].replace(".", "::")


def builder_of(op: Op) -> tuple[str, str]:
    """The namespace and the name of its options' class. A generated in-place form shares its pure op's."""
    home = names_of(op.pure or op)[0]
    namespace, last = namespace_of(home), home.rpartition(".")[2]
    words = "".join(word[:1].upper() + word[1:] for word in last.split("_"))
    # As normal_ is to normal, an op on tensors may be to one with other options.
    is_in_place = last.endswith("_") and not namespace
    return namespace, f"{words}{'Inplace' * is_in_place}Options"
