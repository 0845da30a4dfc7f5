"""The types that TorchScript's annotations use."""

from typing import Any, Dict, List, Optional, Tuple  # noqa: UP035

__all__ = ["Any", "Dict", "List", "Optional", "Tuple"]
