"""The base of the optimisers: groups of parameters, the state of each parameter, and hooks."""

import copy
import functools
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from corten._native import ArgumentError, Tensor
from corten.utils.hooks import RemovableHandle, add_hook

__all__ = ["Optimizer"]

ParamsT = Iterable[Tensor] | Iterable[dict[str, Any]] | Iterable[tuple[str, Tensor]]

required: Any = object()
"""The default of a setting that every group must give."""

_MOMENTS = ("before_step", "after_step", "before_save", "after_save", "before_load", "after_load")


def _with_hooks(step: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(step)
    def hooked(self: "Optimizer", *args: Any, **kwargs: Any) -> Any:
        # A step that calls its base class's is still one step.
        if self._is_stepping or not (self._hooks["before_step"] or self._hooks["after_step"]):
            return step(self, *args, **kwargs)
        self._is_stepping = True
        try:
            args = (self, *args)
            for hook in self._hooks_at("before_step"):
                args, kwargs = hook(self, args, kwargs) or (args, kwargs)
            loss = step(*args, **kwargs)
            for hook in self._hooks_at("after_step"):
                hook(self, args, kwargs)
        finally:
            self._is_stepping = False
        return loss

    return hooked


class Optimizer:
    """`params` is parameters, or groups of them as dicts with settings of their own. Subclass it with `step`."""

    _is_stepping = False

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "step" in vars(cls):
            cls.step = _with_hooks(cls.step)  # type: ignore[method-assign]

    def __init__(self, params: ParamsT, defaults: dict[str, Any]) -> None:
        if isinstance(params, Tensor):
            raise TypeError("params must be an iterable of tensors or of dicts, not a tensor")
        self.defaults = defaults
        self.state: defaultdict[Tensor, Any] = defaultdict(dict)
        self.param_groups: list[dict[str, Any]] = []
        groups: list[Any] = list(params)
        if not groups:
            raise ArgumentError("optimizer got an empty parameter list")
        for group in groups if isinstance(groups[0], dict) else [{"params": groups}]:
            self.add_param_group(group)

    def add_param_group(self, param_group: dict[str, Any]) -> None:
        given = param_group["params"]
        if isinstance(given, set):
            raise TypeError("params must have an order that stays the same between runs, which a set has not")
        members = [given] if isinstance(given, Tensor) else list(given)
        if members and all(isinstance(member, tuple) for member in members):
            param_group["param_names"] = [name for name, _ in members]
            members = [parameter for _, parameter in members]
        taken = {id(parameter) for group in self.param_groups for parameter in group["params"]}
        for member in members:
            if not isinstance(member, Tensor):
                raise TypeError(f"an optimizer takes tensors, not a {type(member).__name__}")
            if not member.is_leaf:
                raise ArgumentError("an optimizer can change only leaf tensors")
            if id(member) in taken:
                raise ArgumentError("a parameter appears twice among the groups")
            taken.add(id(member))
        for name, default in self.defaults.items():
            if param_group.setdefault(name, default) is required:
                raise ArgumentError(f"the group needs a value for {name}")
        param_group["params"] = members
        self.param_groups.append(param_group)

    def step(self, closure: Callable[[], Any] | None = None) -> Any:
        raise NotImplementedError(f"{type(self).__name__} has no step method")

    def zero_grad(self, set_to_none: bool = True) -> None:
        for group in self.param_groups:
            for parameter in group["params"]:
                parameter.grad = None if set_to_none or parameter.grad is None else parameter.grad.detach().zero_()

    # Saving. A parameter is known by its position among all the groups' parameters.

    def state_dict(self) -> dict[str, Any]:
        for hook in self._hooks_at("before_save"):
            hook(self)
        positions: dict[int, int] = {}
        groups = [
            {**group, "params": [positions.setdefault(id(x), len(positions)) for x in group["params"]]}
            for group in self.param_groups
        ]
        state = {
            positions[id(key)] if isinstance(key, Tensor) else key: value
            for key, value in self.state.items()
            if not isinstance(key, Tensor) or id(key) in positions
        }
        saved = {"state": state, "param_groups": groups}
        for hook in self._hooks_at("after_save"):
            saved = hook(self, saved) or saved
        return saved

    def load_state_dict(self, state_dict: Mapping[str, Any]) -> None:
        """Copies the state. One that does not suit changes nothing."""
        saved = dict(state_dict)
        for hook in self._hooks_at("before_load"):
            saved = hook(self, saved) or saved
        if len(saved["param_groups"]) != len(self.param_groups):
            raise ArgumentError(
                f"the state has {len(saved['param_groups'])} parameter groups, not {len(self.param_groups)}"
            )
        parameters: dict[Any, Tensor] = {}
        groups = []
        for at, (own, group) in enumerate(zip(self.param_groups, saved["param_groups"], strict=True)):
            if len(own["params"]) != len(group["params"]):
                raise ArgumentError(
                    f"group {at} has {len(own['params'])} parameters, but its state is for {len(group['params'])}"
                )
            parameters.update(zip(group["params"], own["params"], strict=True))
            groups.append({**own, **copy.deepcopy(dict(group)), "params": own["params"]})
        state: defaultdict[Any, Any] = defaultdict(dict)
        for key, value in saved["state"].items():
            if key in parameters:
                state[parameters[key]] = self._copy_for(parameters[key], value, "")
            else:
                state[key] = copy.deepcopy(value)
        self.__setstate__({"state": state, "param_groups": groups})
        for hook in self._hooks_at("after_load"):
            hook(self)

    def _copy_for(self, parameter: Tensor, value: Any, name: str) -> Any:
        """A copy of some state, with its tensors on the parameter's device and in its dtype."""
        if isinstance(value, Mapping):
            return {key: self._copy_for(parameter, item, key) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return type(value)(self._copy_for(parameter, item, name) for item in value)
        if not isinstance(value, Tensor):
            return value
        if name == "step":
            return value.clone()
        follows = value.is_floating_point() and parameter.is_floating_point()
        return value.detach().to(parameter.device, parameter.dtype if follows else value.dtype, copy=True)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name not in ("_hooks", "_is_stepping")}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)

    def __repr__(self) -> str:
        lines = [f"{type(self).__name__} ("]
        for at, group in enumerate(self.param_groups):
            lines.append(f"Parameter Group {at}")
            lines += [f"    {name}: {group[name]}" for name in sorted(group) if name != "params"]
        return "\n".join([*lines, ")"])

    # Hooks. They are made on first use, since wrappers such as Lookahead never call __init__.

    @functools.cached_property
    def _hooks(self) -> dict[str, OrderedDict[int, Any]]:
        return {moment: OrderedDict() for moment in _MOMENTS}

    def _hooks_at(self, moment: str) -> list[Any]:
        return list(self._hooks[moment].values())

    def register_step_pre_hook(self, hook: Callable[..., Any], prepend: bool = False) -> RemovableHandle:
        return add_hook(self._hooks["before_step"], hook, prepend)

    def register_step_post_hook(self, hook: Callable[..., Any], prepend: bool = False) -> RemovableHandle:
        return add_hook(self._hooks["after_step"], hook, prepend)

    def register_state_dict_pre_hook(self, hook: Callable[..., Any], prepend: bool = False) -> RemovableHandle:
        return add_hook(self._hooks["before_save"], hook, prepend)

    def register_state_dict_post_hook(self, hook: Callable[..., Any], prepend: bool = False) -> RemovableHandle:
        return add_hook(self._hooks["after_save"], hook, prepend)

    def register_load_state_dict_pre_hook(self, hook: Callable[..., Any], prepend: bool = False) -> RemovableHandle:
        return add_hook(self._hooks["before_load"], hook, prepend)

    def register_load_state_dict_post_hook(self, hook: Callable[..., Any], prepend: bool = False) -> RemovableHandle:
        return add_hook(self._hooks["after_load"], hook, prepend)
