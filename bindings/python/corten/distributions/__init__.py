"""Probability distributions, with samples, densities and divergences that have gradients."""

import re as _re
import sys as _sys

from corten.distributions import constraints, kl, transforms, utils
from corten.distributions._composed import Independent, LogNormal, MixtureSameFamily, TransformedDistribution
from corten.distributions._continuous import (
    Beta,
    Cauchy,
    Dirichlet,
    Exponential,
    Gamma,
    Gumbel,
    Laplace,
    MultivariateNormal,
    Normal,
    StudentT,
    Uniform,
)
from corten.distributions._discrete import Bernoulli, Binomial, Categorical, Multinomial, OneHotCategorical, Poisson
from corten.distributions.distribution import Distribution
from corten.distributions.kl import kl_divergence, register_kl
from corten.distributions.transforms import AffineTransform, ExpTransform, SigmoidTransform, TanhTransform, Transform

__all__ = [
    "AffineTransform",
    "Bernoulli",
    "Beta",
    "Binomial",
    "Categorical",
    "Cauchy",
    "Dirichlet",
    "Distribution",
    "ExpTransform",
    "Exponential",
    "Gamma",
    "Gumbel",
    "Independent",
    "Laplace",
    "LogNormal",
    "MixtureSameFamily",
    "Multinomial",
    "MultivariateNormal",
    "Normal",
    "OneHotCategorical",
    "Poisson",
    "SigmoidTransform",
    "StudentT",
    "TanhTransform",
    "Transform",
    "TransformedDistribution",
    "Uniform",
    "constraints",
    "kl_divergence",
    "register_kl",
    "transforms",
]


def _name_modules_after_classes() -> None:
    """PyTorch has a module for each, and programs import from those, as from `distributions.normal`."""
    for kind in (globals()[name] for name in __all__):
        if isinstance(kind, type) and issubclass(kind, Distribution):
            name = _re.sub("(?<=.)(?=[A-Z].)", "_", kind.__name__).lower().replace("studentt", "studentT")
            globals()[name] = _sys.modules[f"{__name__}.{name}"] = _sys.modules[kind.__module__]


_name_modules_after_classes()
