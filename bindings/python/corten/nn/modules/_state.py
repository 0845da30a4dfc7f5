"""Loading a state dict into a tree of modules."""

from collections import OrderedDict
from collections.abc import Mapping
from typing import Any, NamedTuple

from corten._native import ArgumentError, Tensor
from corten._settings import no_grad

EXTRA_STATE = "_extra_state"


class IncompatibleKeys(NamedTuple):
    missing_keys: list[str]
    unexpected_keys: list[str]

    def __repr__(self) -> str:
        return f"IncompatibleKeys{tuple(self)}" if any(self) else "<All keys matched successfully>"


def saved_tensors(module: Any) -> dict[str, Tensor]:
    """Its own parameters and persistent buffers."""
    members = {**module._parameters, **module._buffers}
    return {name: x for name, x in members.items() if x is not None and name not in module._non_persistent_buffers_set}


def complaint_about(name: str, own: Tensor, given: Any, assigns: bool) -> str | None:
    if not isinstance(given, Tensor):
        return f'"{name}" is a {type(given).__name__}, not a tensor'
    if given.shape != own.shape and (own.ndim or given.shape != (1,)):
        return f"size mismatch for {name}: it is {list(given.shape)}, not {list(own.shape)}"
    if assigns and own.requires_grad and not (given.is_floating_point() or given.is_complex()):
        return f'"{name}" requires grad, so it cannot become {given.dtype}'
    if not assigns and (own.is_meta or given.is_meta):
        return f'"{name}" is on meta, which has no values to copy; use `assign`'
    return None


@no_grad()
def load_own(
    module: Any,
    state: Mapping[str, Any],
    prefix: str,
    how: Mapping[str, Any],
    missing: list[str],
    unexpected: list[str],
    errors: list[str],
) -> None:
    """One module's part. With `only_checks` in `how`, it changes nothing."""
    own, assigns = saved_tensors(module), how.get("assign_to_params_buffers", False)
    for name, x in own.items():
        if (key := prefix + name) not in state:
            missing += [key] * (name != "num_batches_tracked")  # which older files lack
        elif complaint := complaint_about(key, x, state[key], assigns):
            errors.append(complaint)
        elif not how.get("only_checks"):
            values = state[key] if state[key].shape == x.shape else state[key].reshape(x.shape)
            x.set_data_(values) if assigns else x.copy_(values)
    takes_extra = hasattr(module, "set_extra_state")
    if takes_extra and prefix + EXTRA_STATE not in state:
        missing.append(prefix + EXTRA_STATE)
    elif takes_extra and not how.get("only_checks"):
        module.set_extra_state(state[prefix + EXTRA_STATE])
    for key in state:
        name, dot, _ = key.removeprefix(prefix).partition(".")
        is_known = (
            module._modules.get(name) is not None if dot else name in own or (takes_extra and name == EXTRA_STATE)
        )
        if key.startswith(prefix) and not is_known:
            unexpected.append(key)


def _load_tree(root: Any, state: Mapping[str, Any], strict: bool, how: dict[str, Any]) -> IncompatibleKeys:
    keys, errors = IncompatibleKeys([], []), list[str]()
    versions = getattr(state, "_metadata", None) or {}

    def visit(module: Any, part: dict[str, Any], prefix: str) -> None:
        module._load_from_state_dict(part, prefix, {**versions.get(prefix[:-1], {}), **how}, True, *keys, errors)
        by_child: dict[str, dict[str, Any]] = {}
        for key, value in part.items():
            by_child.setdefault(key.removeprefix(prefix).partition(".")[0], OrderedDict())[key] = value
        for name, child in module._modules.items():
            if child is not None:
                below = f"{prefix}{name}."
                visit(
                    child, OrderedDict((k, x) for k, x in by_child.get(name, {}).items() if k.startswith(below)), below
                )
        for hook in module._load_state_dict_post_hooks.values():
            hook(module, keys)

    visit(root, OrderedDict(state), "")
    for heading, names in zip(("Missing", "Unexpected"), keys, strict=True):
        if strict and names:
            errors.append(f"{heading} key(s) in state_dict: " + ", ".join(f'"{name}"' for name in names))
    if errors:
        raise ArgumentError("\n  ".join([f"the state does not suit this {type(root).__name__}", *errors]))
    return keys


def load_state(root: Any, state: Mapping[str, Any], strict: bool, assign: bool, usual_loader: Any) -> IncompatibleKeys:
    """A mismatch changes nothing, unless a module has a loader or hooks of its own, which may be run only once."""
    if not isinstance(state, Mapping):
        raise TypeError(f"a state dict must be a mapping, not {type(state).__name__}")
    modules, how = list(root.modules()), {"assign_to_params_buffers": assign}
    if not any(
        type(m)._load_from_state_dict is not usual_loader
        or m._load_state_dict_pre_hooks
        or m._load_state_dict_post_hooks
        for m in modules
    ):
        _load_tree(root, state, strict, how | {"only_checks": True})

    # A source that is one of the module's own tensors could be overwritten before it is read.
    written = {x._storage_id() for module in modules for x in saved_tensors(module).values()} if not assign else set()
    safe: Any = OrderedDict(
        (key, x.clone() if isinstance(x, Tensor) and x._storage_id() in written else x) for key, x in state.items()
    )
    safe._metadata = getattr(state, "_metadata", None)
    return _load_tree(root, safe, strict, how)
