"""Modules as functions of their parameters."""

from collections.abc import Mapping, Sequence
from typing import Any

from corten import _functions
from corten._native import Tensor
from corten.nn import Module

_Named = Mapping[str, Tensor]


def functional_call(
    module: Module,
    parameter_and_buffer_dicts: _Named | Sequence[_Named],
    args: Any = None,
    kwargs: Mapping[str, Any] | None = None,
    *,
    tie_weights: bool = True,
    strict: bool = False,
) -> Any:
    """Calls `module` with the given tensors in place of its own. With `tie_weights`, one name stands for its ties."""
    parts = (
        [parameter_and_buffer_dicts] if isinstance(parameter_and_buffer_dicts, Mapping) else parameter_and_buffer_dicts
    )
    given = {name: x for part in parts for name, x in part.items()}
    places = {
        f"{prefix}.{key}".removeprefix("."): (table, key, own)
        for prefix, each in module.named_modules(remove_duplicate=False)
        for table in (each._parameters, each._buffers)
        for key, own in table.items()
    }
    if strangers := [name for name in given if name not in places]:
        raise RuntimeError(f"the module has no parameter or buffer named {', '.join(strangers)}")
    ties = {id(places[name][2]): x for name, x in given.items() if tie_weights and places[name][2] is not None}
    if any(ties.get(id(places[name][2]), x) is not x for name, x in given.items()):
        raise ValueError("tied tensors were given different values; pass tie_weights=False")
    values = {name: given.get(name, ties.get(id(own))) for name, (_, _, own) in places.items()}
    if strict and (missing := [name for name, x in values.items() if x is None and places[name][2] is not None]):
        raise RuntimeError(f"no value was given for {', '.join(missing)}")
    try:
        for name, (table, key, _) in places.items():
            if values[name] is not None:
                table[key] = values[name]
        return module(*(args if isinstance(args, tuple) else () if args is None else (args,)), **(kwargs or {}))
    finally:
        for table, key, own in places.values():
            table[key] = own


def stack_module_state(models: Sequence[Module]) -> tuple[dict[str, Tensor], dict[str, Tensor]]:
    """The parameters and the buffers of like modules, stacked for vmap."""

    def stacked(tables: list[dict[str, Tensor]]) -> dict[str, Tensor]:
        return {
            name: _functions.stack([table[name] for table in tables]).detach().requires_grad_(x.requires_grad)
            for name, x in tables[0].items()
        }

    return stacked([dict(each.named_parameters()) for each in models]), stacked(
        [dict(each.named_buffers()) for each in models]
    )
