"""Special functions, against SciPy."""

import itertools

import corten
import numpy as np
import pytest
import scipy.special
from checks import assert_gradients, held, to_array
from corten import special

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")
# A device without float64 also works in float32, and loses more.
(WIDEST,) = held("float32", "float64")[-1:]
TOLERANCE = {"float64": 1e-13, "float32": 2e-4}[WIDEST]
POSITIVE = np.concatenate([np.geomspace(1e-8, 1e4, 150), np.linspace(0.01, 30, 300)])
ANY = np.concatenate([POSITIVE, -np.linspace(0.013, 30, 200)])
FUNCTIONS = {
    "gammaln": ANY, "digamma": ANY, "i0": ANY, "i1": ANY, "i0e": ANY, "i1e": ANY, "bessel_j0": ANY, "bessel_j1": ANY,
    "bessel_y0": POSITIVE, "bessel_y1": POSITIVE, "sinc": ANY, "erfcx": ANY, "ndtr": ANY, "log_ndtr": ANY, "psi": ANY,
    "expit": ANY, "ndtri": np.concatenate([np.geomspace(1e-30, 0.5, 100), np.linspace(0.5, 0.9999, 50)]),
}  # fmt: skip


def reference(name):
    return np.sinc if name == "sinc" else getattr(scipy.special, name.removeprefix("bessel_"))


def assert_agree(ours, theirs, *arrays, scale=1, floor=1):
    """Below `floor`, the error is measured against that and not against the value."""
    arrays = [np.asarray(array, WIDEST) for array in arrays]
    found, expected = ours(*map(corten.tensor, arrays)), theirs(*(array.astype(float) for array in arrays))
    np.testing.assert_allclose(to_array(found), expected.astype(WIDEST), scale * TOLERANCE, floor * TOLERANCE)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_values_and_gradients(name):
    assert_agree(getattr(special, name), reference(name), FUNCTIONS[name], scale=3)
    assert_gradients(getattr(special, name), [0.1, 0.6] * np.array([1, 1] if name == "ndtri" else [3, 4.5]))


@pytest.mark.parametrize(
    ("name", "given", "expected"),
    [
        ("gammaln", [1, 2, 0, -3, np.inf, np.nan], [0, 0, np.inf, np.inf, np.inf, np.nan]),
        ("digamma", [0, -0.0, -2, np.inf], [-np.inf, np.inf, np.nan, np.inf]),
        ("i1", [0, -np.inf, 1000], [0, -np.inf, np.inf]),
        ("bessel_j0", [0, np.inf], [1, 0]),
        ("bessel_y1", [0, -1], [-np.inf, np.nan]),
        ("erfcx", [np.inf, -30], [0, np.inf]),
        ("log_ndtr", [np.inf, -np.inf], [0, -np.inf]),
        ("ndtri", [0, 0.5, 1, 2], [-np.inf, 0, np.inf, np.nan]),
    ],
)
def test_poles_and_limits(name, given, expected):
    np.testing.assert_array_equal(to_array(getattr(special, name)(corten.tensor(given, corten.float32))), expected)


def test_zeta_and_polygamma():
    assert_agree(special.zeta, scipy.special.zeta, [[1.1], [2], [3.5], [40]], np.geomspace(0.2, 1e4, 60), floor=1e-20)
    assert_agree(special.zeta, scipy.special.zeta, [1, 0.5, 2, 2.5, 3], [1, 1, -3, -0.5, -7.3])
    for n in (0, 1, 2, 5):
        assert_agree(lambda x: x.polygamma(n), lambda x: scipy.special.polygamma(n, x), ANY[ANY > 0.01])  # noqa: B023
    assert_gradients(lambda q: special.zeta(3, q), np.array([0.7, -1.4]))
    with pytest.raises(RuntimeError, match="first argument has no gradient"):
        special.zeta(corten.tensor(2.0, requires_grad=True), 1).backward()


@pytest.mark.parametrize("name", ["gammainc", "gammaincc"])
def test_incomplete_gamma(name):
    a = np.geomspace(1e-2, 1e7, 37)[:, None]
    x = np.abs(a + np.sqrt(a + 1) * np.linspace(-4.4, 4.4, 25))  # SciPy loses digits further out, for a large a
    assert_agree(getattr(special, name), reference(name), a, x, scale=1000 if WIDEST == "float64" else 5)
    assert_agree(getattr(special, name), reference(name), [2, 2, 0, np.inf, -1, 3], [0, np.inf, 1, 1, 1, np.nan])
    assert_gradients(lambda x: getattr(special, name)(corten.tensor(2.5, device="cpu"), x), np.array([0.5, 6]))


def test_other_dtypes_and_forms():
    whole = corten.tensor([1, 5])
    assert (whole.lgamma().dtype, corten.i0(whole.half()).dtype) == (corten.float32, corten.float16)
    assert corten.igamma(whole, whole).dtype is corten.igammac(whole, whole).dtype is corten.float32
    x = corten.tensor([0.5, 3.0])
    for name in ("lgamma_", "digamma_", "i0_", "sinc_"):
        assert corten.equal(getattr(x.clone(), name)(), getattr(x, name[:-1])())
    assert corten.allclose(x.clone().igamma_(x) + x.clone().igammac_(x), corten.ones(2))
    assert special.bessel_j0(x.to("meta")).shape == corten.igamma(x.to("meta"), x.to("meta")).shape == (2,)


def spread_over(dtype, low, high):
    """Evenly, and then ever closer to each end."""
    gaps = (high - low) * np.geomspace(1e-30, 0.5, 400)
    return np.concatenate([np.linspace(low, high, 4001), low + gaps, high - gaps]).astype(dtype)


@pytest.mark.parametrize("dtype", sorted({np.float32, WIDEST}, key=str))
@pytest.mark.parametrize(
    ("name", "ends"), [("erfinv", (-1, 0, 1)), ("gammaln", (0, 1, 2, 5.5, 40, 1e20))], ids=["erfinv", "gammaln"]
)
def test_fits_keep_their_digits(name, ends, dtype):
    given = np.concatenate([spread_over(dtype, low, high) for low, high in itertools.pairwise(ends)])
    expected = getattr(scipy.special, name)(given.astype(float))
    if name == "gammaln":  # SciPy's loses digits beside its zeros
        for zero, slope in (1, -np.euler_gamma), (2, 1 - np.euler_gamma):
            gap = (given.astype(float) - zero).clip(-1, 1)
            series = slope * gap + sum((-gap) ** k * scipy.special.zeta(k, zero) / k for k in range(59, 1, -1))
            expected = np.where(abs(gap) <= 0.5, series, expected)
    tolerance = (12 if corten.tensor(given).is_cpu else 64) * np.finfo(dtype).eps
    np.testing.assert_allclose(to_array(getattr(special, name)(corten.tensor(given))), expected, tolerance)
