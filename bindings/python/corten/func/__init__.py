"""Transforms of functions: gradients as functions, and a function of one example applied to a batch."""

from corten.func._derivatives import grad, grad_and_value, hessian, jacfwd, jacrev, jvp, vjp
from corten.func._modules import functional_call, stack_module_state
from corten.func._vmap import vmap

__all__ = [
    "functional_call",
    "grad",
    "grad_and_value",
    "hessian",
    "jacfwd",
    "jacrev",
    "jvp",
    "stack_module_state",
    "vjp",
    "vmap",
]
