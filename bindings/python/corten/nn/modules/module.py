"""Module: a plain Python object that owns its parameters, buffers, children and hooks, under PyTorch's names."""

import builtins
import dataclasses
import textwrap
from collections import OrderedDict
from collections.abc import Callable, Iterator, Mapping
from typing import Any, Self, TypeVar, dataclass_transform

from corten import _functions, _native, _values, compiler
from corten._native import Tensor
from corten._settings import no_grad
from corten.nn.modules import _state
from corten.nn.modules._hooked_call import call_with_hooks
from corten.nn.parameter import Buffer, Parameter
from corten.utils.hooks import RemovableHandle, add_hook

__all__ = ["Module"]

_Hook = Callable[..., Any]
_HOOK_TABLES = (
    "_forward_pre_hooks", "_forward_pre_hooks_with_kwargs", "_forward_hooks", "_forward_hooks_with_kwargs",
    "_forward_hooks_always_called", "_backward_pre_hooks", "_backward_hooks", "_state_dict_pre_hooks",
    "_state_dict_hooks", "_load_state_dict_pre_hooks", "_load_state_dict_post_hooks",
)  # fmt: skip


def _dotted(prefix: str, name: str) -> str:
    return f"{prefix}.{name}" if prefix else name


def _forward_is_missing(self: Any, *args: Any, **kwargs: Any) -> Any:
    raise NotImplementedError(f"{type(self).__name__} has no forward method")


class Module(_native.ModuleBase):
    """Subclass it, call its __init__, and write forward. Parameters and modules that you assign are registered."""

    training: bool
    _parameters: dict[str, Any]
    _buffers: dict[str, Any]
    _modules: dict[str, Any]
    _non_persistent_buffers_set: set[str]
    forward: Callable[..., Any] = _forward_is_missing

    def __init__(self) -> None:
        vars(self).update(training=True, _parameters={}, _buffers={}, _non_persistent_buffers_set=set(), _modules={})
        vars(self).update((name, OrderedDict()) for name in _HOOK_TABLES)

    def __setstate__(self, state: dict[str, Any]) -> None:
        Module.__init__(self)  # for the tables that an older file lacks
        vars(self).update(state)

    def _call_with_hooks(self, /, *args: Any, **kwargs: Any) -> Any:
        """A call comes here if there are any hooks, and otherwise goes straight to forward."""
        return call_with_hooks(self, args, kwargs)

    def compile(self, *args: Any, **kwargs: Any) -> None:
        """Makes its calls fused, as corten.compile does for a twin of it."""
        self.__class__ = type(compiler.compile(self, *args, **kwargs))

    # Hooks

    def register_forward_pre_hook(
        self, hook: _Hook, *, prepend: bool = False, with_kwargs: bool = False
    ) -> RemovableHandle:
        """hook(module, args) may give other arguments."""
        handle = add_hook(self._forward_pre_hooks, hook, prepend)
        self._forward_pre_hooks_with_kwargs.update({handle.id: True} if with_kwargs else {})
        return handle

    def register_forward_hook(
        self, hook: _Hook, *, prepend: bool = False, with_kwargs: bool = False, always_call: bool = False
    ) -> RemovableHandle:
        """hook(module, args, output) may give another output."""
        handle = add_hook(self._forward_hooks, hook, prepend)
        self._forward_hooks_with_kwargs.update({handle.id: True} if with_kwargs else {})
        self._forward_hooks_always_called.update({handle.id: True} if always_call else {})
        return handle

    def register_full_backward_pre_hook(self, hook: _Hook, prepend: bool = False) -> RemovableHandle:
        """hook(module, grad_output) may give other gradients."""
        return add_hook(self._backward_pre_hooks, hook, prepend)

    def register_full_backward_hook(self, hook: _Hook, prepend: bool = False) -> RemovableHandle:
        """hook(module, grad_input, grad_output) may give another grad_input."""
        return add_hook(self._backward_hooks, hook, prepend)

    register_backward_hook = register_full_backward_hook

    def register_state_dict_pre_hook(self, hook: _Hook) -> RemovableHandle:
        return add_hook(self._state_dict_pre_hooks, hook)

    def register_state_dict_post_hook(self, hook: _Hook) -> RemovableHandle:
        return add_hook(self._state_dict_hooks, hook)

    _register_state_dict_hook = register_state_dict_post_hook

    def _register_load_state_dict_pre_hook(self, hook: _Hook, with_module: bool = False) -> RemovableHandle:
        return add_hook(self._load_state_dict_pre_hooks, (hook, with_module))

    def register_load_state_dict_pre_hook(self, hook: _Hook) -> RemovableHandle:
        return self._register_load_state_dict_pre_hook(hook, with_module=True)

    def register_load_state_dict_post_hook(self, hook: _Hook) -> RemovableHandle:
        return add_hook(self._load_state_dict_post_hooks, hook)

    # Members

    def _register(self, table: str, name: str, value: Any, kind: Any) -> None:
        own = vars(self)
        if table not in own:
            raise AttributeError(f"cannot register {name!r} before Module.__init__() is called")
        if not isinstance(name, str) or not name or "." in name:
            raise KeyError(f"a member's name must be text with no dot, not {name!r}")
        if value is not None and not isinstance(value, kind):
            raise TypeError(f"{name} must be a {kind.__name__} or None, not {type(value).__name__}")
        for other in (own, *(own[each] for each in ("_parameters", "_buffers", "_modules") if each != table)):
            other.pop(name, None)
        self._non_persistent_buffers_set.discard(name)
        own[table][name] = value

    def register_parameter(self, name: str, param: Tensor | None) -> None:
        if isinstance(param, Tensor) and not param.is_leaf:
            raise ValueError(
                f"{name} is the result of an op, so it cannot be a parameter; detach it, or compute it in forward"
            )
        self._register("_parameters", name, param, Tensor)

    def register_buffer(self, name: str, tensor: Tensor | None, persistent: bool = True) -> None:
        self._register("_buffers", name, tensor, Tensor)
        if not persistent:
            self._non_persistent_buffers_set.add(name)

    def add_module(self, name: str, module: "Module | None") -> None:
        self._register("_modules", name, module, Module)

    register_module = add_module

    def __getattr__(self, name: str) -> Any:
        own = self.__dict__
        if "_parameters" not in own:
            raise AttributeError(f"{type(self).__name__} has no attribute {name!r}; call super().__init__() first")
        if (
            name in (table := own["_parameters"])
            or name in (table := own["_modules"])
            or name in (table := own["_buffers"])
        ):
            return table[name]
        raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")

    _find_in_tables = __getattr__  # while the two are the same, the base class looks for itself

    def __setattr__(self, name: str, value: Any) -> None:
        own = self.__dict__
        if isinstance(value, Parameter) or (value is None and name in own.get("_parameters", ())):
            self.register_parameter(name, value)
        elif name in own.get("_parameters", ()):
            raise TypeError(f"{name} must be a Parameter or None, not {type(value).__name__}")
        elif isinstance(value, Module) or name in own.get("_modules", ()):
            self.add_module(name, value)
        elif isinstance(value, Buffer):
            self.register_buffer(name, value, value.persistent)
        elif name in own.get("_buffers", ()):
            self.register_buffer(name, value, name not in self._non_persistent_buffers_set)
        else:
            object.__setattr__(self, name, value)

    def __delattr__(self, name: str) -> None:
        for table in (self._parameters, self._buffers, self._modules):
            if name in table:
                del table[name]
                self._non_persistent_buffers_set.discard(name)
                return
        object.__delattr__(self, name)

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *self._parameters, *self._buffers, *self._modules})

    def get_submodule(self, target: str) -> "Module":
        module = self
        for name in target.split(".") if target else ():
            if not isinstance(module := getattr(module, name), Module):
                raise AttributeError(f"{name!r} is not a module")
        return module

    def set_submodule(self, target: str, module: "Module") -> None:
        path, _, name = target.rpartition(".")
        self.get_submodule(path).add_module(name, module)

    def _get_member(self, table: str, target: str) -> Any:
        path, _, name = target.rpartition(".")
        if name not in (members := getattr(self.get_submodule(path), table)):
            raise AttributeError(f"{target!r} is not among the {table[1:]}")
        return members[name]

    def get_parameter(self, target: str) -> Any:
        return self._get_member("_parameters", target)

    def get_buffer(self, target: str) -> Any:
        return self._get_member("_buffers", target)

    def _named_tensors(
        self, table: str, prefix: str, recurse: bool, remove_duplicate: bool
    ) -> Iterator[tuple[str, Any]]:
        seen = set()
        for path, module in self.named_modules(None, prefix, remove_duplicate) if recurse else [(prefix, self)]:
            for name, x in list(getattr(module, table).items()):
                if x is not None and not (remove_duplicate and id(x) in seen):
                    seen.add(id(x))
                    yield _dotted(path, name), x

    def named_parameters(
        self, prefix: str = "", recurse: bool = True, remove_duplicate: bool = True
    ) -> Iterator[tuple[str, Parameter]]:
        return self._named_tensors("_parameters", prefix, recurse, remove_duplicate)

    def named_buffers(
        self, prefix: str = "", recurse: bool = True, remove_duplicate: bool = True
    ) -> Iterator[tuple[str, Tensor]]:
        return self._named_tensors("_buffers", prefix, recurse, remove_duplicate)

    def parameters(self, recurse: bool = True) -> Iterator[Parameter]:
        return (x for _, x in self.named_parameters(recurse=recurse))

    def buffers(self, recurse: bool = True) -> Iterator[Tensor]:
        return (x for _, x in self.named_buffers(recurse=recurse))

    def named_children(self) -> Iterator[tuple[str, "Module"]]:
        seen = set()
        for name, child in list(self._modules.items()):
            if child is not None and id(child) not in seen:
                seen.add(id(child))
                yield name, child

    def children(self) -> Iterator["Module"]:
        return (child for _, child in self.named_children())

    def named_modules(
        self, memo: set["Module"] | None = None, prefix: str = "", remove_duplicate: bool = True
    ) -> Iterator[tuple[str, "Module"]]:
        memo = set() if memo is None else memo
        if self in memo:
            return
        if remove_duplicate:
            memo.add(self)
        yield prefix, self
        for name, child in list(self._modules.items()):
            if child is not None:
                yield from child.named_modules(memo, _dotted(prefix, name), remove_duplicate)

    def modules(self) -> Iterator["Module"]:
        return (module for _, module in self.named_modules())

    def apply(self, fn: Callable[["Module"], Any]) -> Self:
        for child in self.children():
            child.apply(fn)
        fn(self)
        return self

    # State

    def _save_to_state_dict(self, destination: dict[str, Any], prefix: str, keep_vars: bool) -> None:
        for name, x in _state.saved_tensors(self).items():
            destination[prefix + name] = x if keep_vars else x.detach()
        if hasattr(self, "get_extra_state"):
            destination[prefix + _state.EXTRA_STATE] = self.get_extra_state()

    def state_dict(self, destination: Any = None, prefix: str = "", keep_vars: bool = False) -> dict[str, Any]:
        """Its tensors by their dotted names, sharing their memory, and whatever each module's get_extra_state gives."""
        state: dict[str, Any] = OrderedDict() if destination is None else destination
        for hook in self._state_dict_pre_hooks.values():
            hook(self, prefix, keep_vars)
        self._save_to_state_dict(state, prefix, keep_vars)
        for name, child in self._modules.items():
            if child is not None:
                child.state_dict(destination=state, prefix=f"{prefix}{name}.", keep_vars=keep_vars)
        for hook in self._state_dict_hooks.values():
            state = hook(self, state, prefix, {}) or state
        return state

    def _load_from_state_dict(
        self,
        state_dict: dict[str, Any],
        prefix: str,
        local_metadata: dict[str, Any],
        strict: bool,
        missing_keys: list[str],
        unexpected_keys: list[str],
        error_msgs: list[str],
    ) -> None:
        for hook, with_module in self._load_state_dict_pre_hooks.values():
            hook(
                *[self] * with_module,
                state_dict,
                prefix,
                local_metadata,
                strict,
                missing_keys,
                unexpected_keys,
                error_msgs,
            )
        _state.load_own(
            self, state_dict, prefix, local_metadata, missing_keys, unexpected_keys if strict else [], error_msgs
        )

    def load_state_dict(
        self, state_dict: Mapping[str, Any], strict: bool = True, assign: bool = False
    ) -> _state.IncompatibleKeys:
        return _state.load_state(self, state_dict, strict, assign, Module._load_from_state_dict)

    def train(self, mode: bool = True) -> Self:
        if not isinstance(mode, bool):
            raise ValueError(f"the mode must be a bool, not {type(mode).__name__}")
        self.training = mode
        for child in self.children():
            child.train(mode)
        return self

    def eval(self) -> Self:
        return self.train(False)

    def requires_grad_(self, requires_grad: bool = True) -> Self:
        for parameter in self.parameters():
            parameter.requires_grad_(requires_grad)
        return self

    def zero_grad(self, set_to_none: bool = True) -> None:
        for parameter in self.parameters():
            parameter.grad = None if set_to_none or parameter.grad is None else parameter.grad.zero_()

    # Conversions. A parameter stays the same object, so ties and optimisers stay valid.

    def _apply(self, fn: Callable[[Tensor], Tensor], recurse: bool = True) -> Self:
        for child in self.children() if recurse else ():
            child._apply(fn)
        for x in self._parameters.values():
            with no_grad():
                if x is not None and (changed := fn(x)) is not x:
                    grad = None if x.grad is None else fn(x.grad)
                    x.grad = None
                    x.set_data_(changed).grad = grad
        for name, x in self._buffers.items():
            self._buffers[name] = None if x is None else fn(x)
        return self

    def to(
        self,
        device: Any = None,
        dtype: _native.dtype | None = None,
        non_blocking: bool = False,
        *,
        memory_format: Any = None,
    ) -> Self:
        """The first argument may also be a dtype, or a tensor to be like. Integer tensors keep their dtype."""
        if isinstance(device, Tensor):
            device, dtype = device.device, device.dtype
        elif isinstance(device, _native.dtype | builtins.type):
            device, dtype = None, device
        dtype = _functions.empty(0, dtype=dtype, device="meta").dtype if dtype else None
        if dtype and not (dtype.is_floating_point or dtype.is_complex):
            raise TypeError(f"a module can only be converted to a floating or complex dtype, not {dtype}")
        place = None if device is None else _values.device(device)

        def convert(x: Tensor) -> Tensor:
            changes = dtype and (x.is_floating_point() or (x.is_complex() and dtype.is_complex))
            x = x.to(place, dtype if changes else None, non_blocking)
            return memory_format.applied_to(x) if memory_format and memory_format._rank in (None, x.ndim) else x

        return self._apply(convert)

    def to_empty(self, *, device: Any, recurse: bool = True) -> Self:
        return self._apply(lambda x: _functions.empty_like(x, device=device), recurse)

    def type(self, dst_type: Any) -> Self:
        return self._apply(lambda x: x.type(dst_type))

    def cpu(self) -> Self:
        return self.to("cpu")

    def cuda(self, device: Any = None) -> Self:
        return self.to(_values.cuda_device(device))

    def float(self) -> Self:
        return self.to(_native.float32)

    def double(self) -> Self:
        return self.to(_native.float64)

    def half(self) -> Self:
        return self.to(_native.float16)

    def bfloat16(self) -> Self:
        return self.to(_native.bfloat16)

    # Printing

    def _get_name(self) -> str:
        return type(self).__name__

    def extra_repr(self) -> str:
        return ""

    def __repr__(self) -> str:
        lines = [*self.extra_repr().splitlines(), *(f"({name}): {child}" for name, child in self._modules.items())]
        inside = "\n" + textwrap.indent("\n".join(lines), "  ") + "\n" if self._modules else self.extra_repr()
        return f"{self._get_name()}({inside})"


def shown(module: Module, *names: str) -> str:
    """Those of its settings, for extra_repr."""
    return ", ".join(f"{name}={getattr(module, name)!r}" for name in names)


class Stateless(Module):
    """A layer that has only settings. With @settings, its annotations are its arguments and its attributes."""

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        self = super().__new__(cls)
        Module.__init__(self)  # which a dataclass does not call
        return self

    def extra_repr(self) -> str:
        return shown(self, *getattr(self, "__match_args__", ()))


_Layer = TypeVar("_Layer", bound=Stateless)


@dataclass_transform(eq_default=False)
def settings(cls: type[_Layer]) -> type[_Layer]:
    return dataclasses.dataclass(eq=False, repr=False)(cls)
