"""Optimisers whose arithmetic is one of the library's rules. The settings and the state stay in Python."""

import functools
import math
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, NamedTuple

from corten import _creation, _native
from corten._dicts import from_dict
from corten._native import ArgumentError, Tensor
from corten._settings import enable_grad
from corten.optim import _ops
from corten.optim.optimizer import Optimizer, ParamsT

_WAYS_TO_RUN = ("foreach", "fused", "capturable")  # every step here is fused
_MUON_SCALINGS = (None, "original", "match_rms_adamw")


class Setting(NamedTuple):
    """One number that a rule takes."""

    name: str  # the library's
    key: str  # in a group
    position: int | None  # within that key's tuple

    def read(self, group: Mapping[str, Any]) -> float:
        if self.name == "match_rms_adamw":
            if group["adjust_lr_fn"] not in _MUON_SCALINGS:
                raise ArgumentError(f"adjust_lr_fn must be one of {_MUON_SCALINGS}")
            return float(group["adjust_lr_fn"] == self.name)
        value = group[self.key] if self.position is None else group[self.key][self.position]
        return math.nan if value is None else float(value)

    def write(self, group: dict[str, Any], value: float) -> None:
        if self.name == "match_rms_adamw":
            group["adjust_lr_fn"] = self.name if value else None
        elif self.position is None:
            kind: Any = type(group.get(self.key))
            group[self.key] = kind(value) if kind is bool or self.name == "ns_steps" else value
        else:
            group[self.key] = (*group[self.key][: self.position], value, *group[self.key][self.position + 1 :])


class Rule(NamedTuple):
    settings: list[Setting]
    slots: list[str]  # the names of a parameter's state; "" where the rule has none


@functools.cache
def rule_named(name: str) -> Rule:
    about = from_dict(_ops._describe_rule(name)).metadata
    slots = about.pop("state").split(",")
    places = {own: place.partition(".") for own, place in about.items()}
    return Rule([Setting(own, key, int(at) if at else None) for own, (key, _, at) in places.items()], slots)


class ByRule(Optimizer):
    _rule: ClassVar[str]

    def __init__(self, params: ParamsT, ways_to_run: Mapping[str, Any], **defaults: Any) -> None:
        for name, value in ways_to_run.items():
            if name == "differentiable" and value:
                raise NotImplementedError("a step cannot be differentiated")
            if name not in (*_WAYS_TO_RUN, "differentiable"):
                raise TypeError(f"{type(self).__name__} has no argument {name!r}")
        super().__init__(params, {**defaults, **ways_to_run})

    def add_param_group(self, param_group: dict[str, Any]) -> None:
        self._check({**self.defaults, **param_group})
        super().add_param_group(param_group)

    def _check(self, group: Mapping[str, Any]) -> None:
        """A step of no parameters refuses what a real one would."""
        _ops._step_by_rule(self._rule, [], [], [setting.read(group) for setting in rule_named(self._rule).settings])
        if group.get("nesterov") and self._rule == "sgd" and (not group["momentum"] or group["dampening"]):
            raise ArgumentError("nesterov needs a momentum, and no dampening")

    def step(self, closure: Callable[[], Any] | None = None) -> Any:
        loss = None if closure is None else enable_grad()(closure)()
        settings, slots = rule_named(self._rule)
        for group in self.param_groups:
            parameters = [parameter for parameter in group["params"] if parameter.grad is not None]
            states = [self.state[parameter] for parameter in parameters]
            values = [state.get(name) for state in states for name in slots]
            numbers = [setting.read(group) for setting in settings]
            # The step changes state in place, and gives it all back only if it had to make or replace some.
            for at, value in enumerate(_ops._step_by_rule(self._rule, parameters, values, numbers)):
                if value is not None:
                    states[at // len(slots)][slots[at % len(slots)]] = value
        return loss

    def _copy_for(self, parameter: Tensor, value: Any, name: str) -> Any:
        """The next step gives the state its dtype, which may be wider than the parameter's."""
        if isinstance(value, Tensor):
            return value.detach().to(parameter.device if value.ndim else "cpu", copy=True)
        if isinstance(value, int | float) and name in rule_named(self._rule).slots:
            return _creation.tensor(value, _native.float64, "cpu")
        return super()._copy_for(parameter, value, name)

    def load_state_dict(self, state_dict: Mapping[str, Any]) -> None:
        """Also takes a C optimiser's state, which has dots for its nesting."""
        saved = state_dict if isinstance(state_dict.get("param_groups"), list) else self._nested(state_dict)
        parameters: dict[Any, Tensor] = {}
        for own, group in zip(self.param_groups, saved["param_groups"], strict=False):
            self._check({**own, **group})
            parameters.update(zip(group["params"], own["params"], strict=False))
        for at, state in saved["state"].items():
            if at in parameters:
                self._check_state(parameters[at], state, f"state.{at}")
        super().load_state_dict(saved)

    def _check_state(self, parameter: Tensor, state: Mapping[str, Any], place: str) -> None:
        slots = rule_named(self._rule).slots
        has_own_step = type(self).step is not ByRule.step  # and so perhaps state of its own
        for name, value in state.items():
            if name not in slots and not has_own_step:
                raise ArgumentError(f'this optimiser has no place for "{place}.{name}"')
            is_like_parameter = name in slots and isinstance(value, Tensor) and value.ndim and self._rule != "adafactor"
            if is_like_parameter and value.shape != parameter.shape:
                raise ArgumentError(f"{place}.{name} has shape {list(value.shape)}, not {list(parameter.shape)}")

    # The form that C's optimisers read and write.

    def _settings_as_tensors(self) -> dict[str, Tensor]:
        flat = {}
        for at, group in enumerate(self.state_dict()["param_groups"]):
            numbers = {setting.name: setting.read(group) for setting in rule_named(self._rule).settings}
            numbers["initial_lr"] = float(group.get("initial_lr", math.nan))
            flat[f"param_groups.{at}.params"] = _creation.tensor(group["params"], _native.int64, "cpu")
            for name, value in numbers.items():
                if not math.isnan(value):
                    flat[f"param_groups.{at}.{name}"] = _creation.tensor(value, _native.float64, "cpu")
        return flat

    def _nested(self, flat: Mapping[str, Tensor]) -> dict[str, Any]:
        settings = {setting.name: setting for setting in rule_named(self._rule).settings}
        settings["initial_lr"] = Setting("initial_lr", "initial_lr", None)
        state: dict[int, dict[str, Tensor]] = {}
        groups: dict[int, dict[str, Any]] = {}
        strangers = []
        for key, value in flat.items():
            part, at, name = key.split(".", 2)
            if part == "state":
                state.setdefault(int(at), {})[name] = value
                continue
            group = groups.setdefault(int(at), dict(self.defaults))
            if name == "params":
                group[name] = value.tolist()
            elif name in settings:
                settings[name].write(group, float(value))
            else:
                strangers.append(key)
        if strangers:
            raise ArgumentError(f'this optimiser has no place for "{strangers[0]}"')
        return {"state": state, "param_groups": [groups[at] for at in sorted(groups)]}
