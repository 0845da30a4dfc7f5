"""Signal processing."""

from corten.signal import windows

__all__ = ["windows"]
