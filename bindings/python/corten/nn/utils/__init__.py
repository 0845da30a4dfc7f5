"""Helpers for parameters and their gradients."""

from corten.nn.utils import parametrizations, parametrize, rnn
from corten.nn.utils._norms import remove_spectral_norm, remove_weight_norm, spectral_norm, weight_norm
from corten.nn.utils._ops import clip_grad_norm_, clip_grad_value_
from corten.nn.utils._quantize import quantize_
from corten.nn.utils.convert_parameters import parameters_to_vector, vector_to_parameters
from corten.nn.utils.fusion import fuse_conv_bn_eval

__all__ = [
    "clip_grad_norm_", "clip_grad_value_", "fuse_conv_bn_eval", "parameters_to_vector", "parametrizations",
    "parametrize", "quantize_", "remove_spectral_norm", "remove_weight_norm", "rnn", "spectral_norm",
    "vector_to_parameters", "weight_norm",
]  # fmt: skip
