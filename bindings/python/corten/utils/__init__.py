"""Helpers for training. `tensorboard` needs the package of that name, so it is imported only on request."""

from corten.utils import checkpoint, data, hooks

__all__ = ["checkpoint", "data", "hooks"]
