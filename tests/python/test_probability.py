"""corten.distributions, against SciPy."""

import importlib

import corten
import numpy as np
import pytest
from corten import distributions as laws
from scipy import stats

pytestmark = pytest.mark.skipif(corten.get_default_device().type != "cpu", reason="they run in float64")

COVARIANCE = [[2, 0.5], [0.5, 1]]
# A name, its parameters, others of the same kind, and SciPy's form of the first.
LAWS = [
    ("Normal", (1, 2), (0, 1.5), stats.norm(1, 2)),
    ("LogNormal", (0, 0.5), (0.3, 0.7), stats.lognorm(0.5)),
    ("Uniform", (1, 3), (0, 4), stats.uniform(1, 2)),
    ("Exponential", (2,), (1,), stats.expon(scale=0.5)),
    ("Laplace", (1, 2), (0, 1.5), stats.laplace(1, 2)),
    ("Gumbel", (1, 2), None, stats.gumbel_r(1, 2)),
    ("Gamma", (2.5, 2), (2, 1), stats.gamma(2.5, scale=0.5)),
    ("StudentT", (9, 1, 2), None, stats.t(9, 1, 2)),
    ("Beta", (2, 3), (1.5, 1), stats.beta(2, 3)),
    ("Dirichlet", ([1, 2, 3],), ([2, 2, 2],), stats.dirichlet([1, 2, 3])),
    ("MultivariateNormal", ([1, 2], COVARIANCE), ([0, 2], np.eye(2)), stats.multivariate_normal([1, 2], COVARIANCE)),
    ("Bernoulli", (0.3,), (0.6,), stats.bernoulli(0.3)),
    ("Binomial", (7, 0.3), None, stats.binom(7, 0.3)),
    ("Poisson", (3,), (2,), stats.poisson(3)),
    ("Categorical", ([1, 2, 1],), ([5, 1, 1],), stats.binom(2, 0.5)),
    ("OneHotCategorical", ([1, 3],), ([1, 1],), stats.multinomial(1, [0.25, 0.75])),
]
each_law = pytest.mark.parametrize(("name", "parameters", "others", "reference"), LAWS, ids=[law[0] for law in LAWS])


def made(name, parameters, requires_grad=False):
    tensors = [corten.tensor(x, corten.float64, requires_grad=requires_grad) for x in parameters]
    return getattr(laws, name)(*tensors), tensors


@each_law
def test_samples_and_densities(name, parameters, others, reference):
    law, _ = made(name, parameters)
    samples = law.sample([40000])
    values = samples[:20].numpy()
    density = getattr(reference, "logpmf", None) or reference.logpdf
    np.testing.assert_allclose(law.log_prob(samples[:20]), density(values.T if name == "Dirichlet" else values), 1e-9)
    assert -law.log_prob(samples).mean().item() == pytest.approx(reference.entropy(), abs=0.03)
    if name not in ("Binomial", "Poisson"):
        assert law.entropy().item() == pytest.approx(reference.entropy())
    if name != "Categorical":
        np.testing.assert_allclose(samples.mean(0), law.mean, atol=0.06)
        np.testing.assert_allclose(samples.var(0), law.variance, rtol=0.1)
    if others:
        other, _ = made(name, others)
        estimate = (law.log_prob(samples) - other.log_prob(samples)).mean().item()
        assert laws.kl_divergence(law, other).item() == pytest.approx(estimate, abs=0.04)


@each_law
def test_shapes_and_gradients(name, parameters, others, reference):
    law, tensors = made(name, parameters, True)
    wide = law.expand([3, 2])
    assert (wide.sample([4]).shape, wide.log_prob(law.sample()).shape) == ((4, 3, 2, *law.event_shape), (3, 2))
    if law.has_rsample:
        first = (..., 0) if law.event_shape else ...
        found, expected = (
            corten.autograd.grad(x[first].mean(), tensors, retain_graph=True, materialize_grads=True)
            for x in (law.rsample([40000]), law.mean)
        )
        for a, b in zip(found, expected, strict=True):
            np.testing.assert_allclose(a, b, atol=0.05)


def test_masked_classes_are_never_drawn_and_add_nothing():
    logits = corten.tensor([[0, -np.inf, 0]], requires_grad=True)
    law = laws.Categorical(logits=logits)
    (law.entropy() + laws.kl_divergence(law, laws.Categorical(corten.ones(3)))).backward()
    assert (law.sample([500]).unique().tolist(), law.entropy().item()) == ([0, 2], pytest.approx(np.log(2)))
    assert logits.grad.isfinite().all()


def test_composed_distributions():
    x = corten.tensor([0.25, -0.5])
    normal = laws.Normal(corten.tensor([0.0, 1]), 2)
    each = stats.norm([0, 1], 2).pdf
    squashed = laws.TransformedDistribution(normal, [laws.TanhTransform(), laws.AffineTransform(0, 2)])
    mixture = laws.MixtureSameFamily(laws.Categorical(corten.tensor([1.0, 3])), normal)
    assert laws.Independent(normal, 1).log_prob(x).exp().item() == pytest.approx(each(x).prod())
    np.testing.assert_allclose(squashed.log_prob(x).exp(), each(np.arctanh(x / 2)) / (2 - x.numpy() ** 2 / 2), 1e-5)
    assert mixture.log_prob(x[0]).exp().item() == pytest.approx(each(0.25) @ [0.25, 0.75])
    assert mixture.sample([20000]).mean().item() == pytest.approx(0.75, abs=0.06)


def test_cauchy_and_multinomial():
    x, counts = corten.tensor(0.5), laws.Multinomial(5, corten.tensor([1.0, 3]))
    assert [f(x).item() for f in (laws.Cauchy(1, 2).log_prob, laws.Cauchy(1, 2).icdf)] == pytest.approx(
        [stats.cauchy(1, 2).logpdf(0.5), 1]
    )
    assert counts.log_prob(corten.tensor([2.0, 3])).item() == pytest.approx(stats.binom(5, 0.25).logpmf(2), 1e-5)
    assert counts.sample([5000]).mean(0).tolist() == pytest.approx([1.25, 3.75], abs=0.06)


@pytest.mark.parametrize(
    "make",
    [
        lambda: laws.Normal(np.nan, 1),
        lambda: laws.Normal(0, 0),
        lambda: laws.Bernoulli(),
        lambda: laws.Uniform(2, 1),
        lambda: laws.Categorical(corten.ones(2)).log_prob(corten.tensor(2)),
    ],
)
def test_bad_values_are_refused(make):
    with pytest.raises(ValueError, match=r"must be|either"):
        make()


def test_each_has_pytorchs_module():
    assert (
        importlib.import_module("corten.distributions.multivariate_normal").MultivariateNormal
        is laws.MultivariateNormal
    )
