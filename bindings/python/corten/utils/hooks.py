"""Handles that remove a module's or an optimiser's hook."""

import itertools
from typing import Any, Self

__all__ = ["RemovableHandle"]

_KEYS = itertools.count()


class RemovableHandle:
    """Removes its hook when asked, or at the end of a `with` block. The hook is kept under `id`."""

    def __init__(self, hooks_dict: dict[int, Any]) -> None:
        self._hooks, self.id = hooks_dict, next(_KEYS)
        while self.id in hooks_dict:  # as after unpickling
            self.id = next(_KEYS)

    def remove(self) -> None:
        self._hooks.pop(self.id, None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.remove()


def add_hook(hooks: Any, hook: Any, prepend: bool = False) -> RemovableHandle:
    """`hooks` is an OrderedDict."""
    handle = RemovableHandle(hooks)
    hooks[handle.id] = hook
    hooks.move_to_end(handle.id, last=not prepend)
    return handle
