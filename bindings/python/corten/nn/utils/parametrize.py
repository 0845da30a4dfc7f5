"""A module's tensor as a function of others, computed whenever it is read."""

from typing import Any

from corten._native import Tensor
from corten._settings import no_grad
from corten.nn.modules.container import ModuleDict, ModuleList
from corten.nn.modules.module import Module
from corten.nn.parameter import Parameter

__all__ = ["ParametrizationList", "is_parametrized", "register_parametrization", "remove_parametrizations"]


class ParametrizationList(ModuleList):
    """Functions in turn. The first takes `original`, or `original0` and so on if its right_inverse gave several."""

    def __init__(self, first: Module, tensor: Tensor) -> None:
        super().__init__([first])
        with no_grad():
            found = first.right_inverse(tensor) if hasattr(first, "right_inverse") else tensor
        parts = (
            {"original": tensor.set_data_(found)}
            if isinstance(found, Tensor)
            else {f"original{at}": x for at, x in enumerate(found)}
        )
        self._names = list(parts)
        for name, x in parts.items():
            if isinstance(tensor, Parameter):
                self.register_parameter(name, x if x is tensor else Parameter(x, tensor.requires_grad))
            else:
                self.register_buffer(name, x)

    def forward(self) -> Any:
        values = [getattr(self, name) for name in self._names]
        for function in self:
            values = [function(*values)]
        return values[0]


def is_parametrized(module: Module, tensor_name: str | None = None) -> bool:
    lists = module._modules.get("parametrizations") or ()
    return tensor_name in lists if tensor_name else bool(lists)


def register_parametrization(module: Any, tensor_name: str, parametrization: Module, *, unsafe: bool = False) -> Any:
    parametrization.train(module.training)
    if is_parametrized(module, tensor_name):
        module.parametrizations[tensor_name].append(parametrization)
        return module
    functions = ParametrizationList(parametrization, getattr(module, tensor_name))
    delattr(module, tensor_name)
    if not is_parametrized(module):
        module.parametrizations = ModuleDict()
    module.parametrizations[tensor_name] = functions
    # A property belongs to a class, so the module gets one of its own.
    name = f"Parametrized{type(module).__name__.removeprefix('Parametrized')}"
    module.__class__ = type(
        name, (type(module),), {tensor_name: property(lambda self: self.parametrizations[tensor_name]())}
    )
    return module


def remove_parametrizations(module: Any, tensor_name: str, leave_parametrized: bool = True) -> Any:
    """The tensor is then a plain parameter, with its present value or else with the original's."""
    with no_grad():
        functions = module.parametrizations.pop(tensor_name)
        value, original = functions(), getattr(functions, "original", None)
    names = list(module.parametrizations)
    while type(module).__name__.startswith("Parametrized"):
        module.__class__ = type(module).__base__
    if names:
        getters = {name: property(lambda self, name=name: self.parametrizations[name]()) for name in names}  # type: ignore[misc]
        module.__class__ = type(f"Parametrized{type(module).__name__}", (type(module),), getters)
    else:
        del module.parametrizations
    kept = Parameter(value) if original is None else original.set_data_(value) if leave_parametrized else original
    (module.register_parameter if isinstance(kept, Parameter) else module.register_buffer)(tensor_name, kept)
    return module
