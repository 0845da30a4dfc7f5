"""Gradients as values, ops of your own, and checks of both."""

from corten._native import Hook, Tensor
from corten._settings import detect_anomaly, enable_grad, no_grad, set_detect_anomaly, set_grad_enabled
from corten.autograd import functional
from corten.autograd._checks import gradcheck, gradgradcheck
from corten.autograd._function import Function, FunctionCtx
from corten.autograd._ops import backward, grad

__all__ = [
    "Function",
    "FunctionCtx",
    "Hook",
    "Variable",
    "backward",
    "detect_anomaly",
    "enable_grad",
    "functional",
    "grad",
    "gradcheck",
    "gradgradcheck",
    "no_grad",
    "set_detect_anomaly",
    "set_grad_enabled",
]


def Variable(data: Tensor, requires_grad: bool = False) -> Tensor:  # noqa: N802
    """PyTorch's older way to make a leaf."""
    return data.detach().requires_grad_(requires_grad)
