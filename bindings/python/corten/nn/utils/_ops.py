"""Gradient clipping."""

from corten._native import ops_in as _ops_in

globals().update(_ops_in("nn.utils."))
