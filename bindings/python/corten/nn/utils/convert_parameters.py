"""All the parameters as one vector, and back."""

from collections.abc import Iterable

from corten import _functions
from corten._native import Tensor

__all__ = ["parameters_to_vector", "vector_to_parameters"]


def parameters_to_vector(parameters: Iterable[Tensor]) -> Tensor:
    return _functions.cat([x.reshape(-1) for x in parameters])


def vector_to_parameters(vec: Tensor, parameters: Iterable[Tensor]) -> None:
    """The parameters then share the vector's memory."""
    tensors = list(parameters)
    for x, values in zip(tensors, vec.detach().split([x.numel() for x in tensors]), strict=True):
        x.set_data_(values.view(x.shape))
