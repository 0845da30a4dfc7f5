"""The names in `__all__` of each public module, and the members of their classes.

A class lists what it inherits too, so a member may move to a base, and an override must keep the base's promise.
"""

import ast
import enum
import importlib
import inspect
import pkgutil
import sys
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType, WrapperDescriptorType
from typing import Any

# Python's machinery, which differs between its versions. A constructor's signature is recorded as its class's.
UNPROMISED = {"init", "new", "init_subclass", "getnewargs", "replace", "reduce", "getattr", "setattr", "delattr"}
UNPROMISED |= {"repr", "str", "format", "annotate_func", "getattribute"}


def public_modules(module: ModuleType) -> Iterator[ModuleType]:
    if not hasattr(module, "__all__"):
        raise SystemExit(f"{module.__name__} needs an __all__, or a name that begins with an underscore")
    yield module
    for found in pkgutil.iter_modules(getattr(module, "__path__", [])):
        if not found.name.startswith("_"):
            yield from public_modules(importlib.import_module(f"{module.__name__}.{found.name}"))


def is_own(value: object) -> bool:
    return isinstance(value, type) and value.__module__.partition(".")[0] == "corten"


def plain(parameter: inspect.Parameter, position: int) -> inspect.Parameter:
    """Without what a caller cannot depend on."""
    unnamed = {"POSITIONAL_ONLY": f"_{position}", "VAR_POSITIONAL": "args", "VAR_KEYWORD": "kwargs"}
    default = parameter.default.value if isinstance(parameter.default, enum.Enum) else parameter.default
    if default is not parameter.empty and callable(default):  # whose own text is no expression
        default = default.__name__
    return parameter.replace(
        name=unnamed.get(parameter.kind.name, parameter.name), default=default, annotation=parameter.empty
    )


def signatures(function: Any, is_method: bool = False) -> list[str]:
    if type(function).__name__ == "Op":  # each paragraph of its text begins with a signature
        return ["(" + part.splitlines()[0].partition("(")[2] for part in function.__doc__.split("\n\n")]
    is_call_in_c = isinstance(function, WrapperDescriptorType) and function.__name__ == "__call__"
    if not inspect.isfunction(function) and not is_call_in_c:
        return ["callable"]
    parameters = list(inspect.signature(function).parameters.values())[is_method:]
    return [str(inspect.Signature([plain(parameter, at) for at, parameter in enumerate(parameters)]))]


def attributes_set_in(owner: type) -> set[str]:
    """Those of its instances, which the class itself does not show."""
    if not any(inspect.isfunction(member) and member.__module__ == owner.__module__ for member in vars(owner).values()):
        return set()
    nodes = ast.walk(ast.parse(inspect.getsource(owner)))
    stored = (node for node in nodes if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store))
    return {node.attr for node in stored if ast.unparse(node.value) == "self"}


def members_of(owner: type) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for base in filter(is_own, reversed(owner.__mro__)):
        members |= dict.fromkeys([*inspect.get_annotations(base), *attributes_set_in(base)]) | dict(vars(base))
    return members


def member_lines(name: str, owner: type, exported: dict[type, str]) -> Iterator[str]:
    for key, member in members_of(owner).items():
        function = getattr(member, "__func__", member)
        if key.startswith("__") and key != "__call__":
            if callable(function) and key.strip("_") not in UNPROMISED:
                yield f"{name}.{key}: callable"
        elif key == "__call__" or not key.startswith("_"):
            if callable(function):
                yield from function_lines(f"{name}.{key}", function, exported, not isinstance(member, staticmethod))
            else:
                yield f"{name}.{key}: attribute"
            if isinstance(member, property) and member.fset:
                yield f"{name}.{key}: settable"


def function_lines(name: str, function: Any, exported: dict[type, str], is_method: bool = False) -> Iterator[str]:
    yield from (f"{name}: {signature}" for signature in signatures(function, is_method))
    result: Any = getattr(function, "__annotations__", {}).get("return")
    if is_own(result) and result not in exported:  # its class has no public name, but users reach its members
        yield from member_lines(f"{name}()", result, exported)


def class_lines(name: str, owner: type, exported: dict[type, str]) -> Iterator[str]:
    yield f"{name}: class"
    for base in owner.__mro__[1:-1]:
        if base in exported or base.__module__ == "builtins":
            yield f"{name}: inherits {exported.get(base, base.__name__)}"
    members = members_of(owner)
    constructor = members.get("__init__") or members.get("__new__")
    if constructor and not issubclass(owner, enum.Enum):
        yield from (f"{name}: {found}" for found in signatures(getattr(constructor, "__func__", constructor), True))
    yield from member_lines(name, owner, exported)


def lines_for(name: str, value: Any, exported: dict[type, str]) -> Iterator[str]:
    if is_own(value) and exported[value].count(".") < name.count("."):
        yield f"{name}: is {exported[value]}"
    elif is_own(value):
        yield from class_lines(name, value, exported)
    elif callable(value):
        yield from function_lines(name, value, exported)
    elif isinstance(value, str) or type(value).__name__ == "dtype":
        yield f"{name}: equals {value!r}"
    else:
        yield f"{name}: {type(value).__name__}"


def read(build: Path) -> set[str]:
    sys.path.insert(0, str(build / "python"))
    modules = public_modules(importlib.import_module("corten"))
    values = {f"{module.__name__}.{name}": getattr(module, name) for module in modules for name in module.__all__}
    # A class with several names is described under the shallowest.
    deepest_first = sorted(values.items(), key=lambda item: -item[0].count("."))
    exported = {value: name for name, value in deepest_first if is_own(value)}
    return {line for name, value in values.items() for line in lines_for(name, value, exported)}
