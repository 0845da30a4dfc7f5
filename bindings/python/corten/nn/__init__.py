"""Layers, and the ops behind them."""

from corten.nn import attention, functional, init, modules, parallel, parameter, utils
from corten.nn.modules import *
from corten.nn.parallel import DataParallel
from corten.nn.parameter import Buffer, Parameter

__all__ = ["Buffer", "DataParallel", "Parameter", "attention", "functional", "init", "parallel", "utils"]
__all__ += modules.__all__
