"""The CPU's products with quantised and 16-bit weights, against NumPy on the weights' values."""

import itertools

import corten
import numpy as np
import pytest
from block_formats import FORMATS
from corten.nn import functional

pytestmark = pytest.mark.skipif(corten.get_default_device().type != "cpu", reason="these are the CPU's kernels")

HALVES = ["float16", "bfloat16"]


def weights(rng, name, n, k, fill=None):
    """Random weights at an odd address, and their values. With `fill`, that is every byte but the scales'."""
    if name in HALVES:
        weight = corten.from_numpy(rng.normal(size=(n, k))).to(getattr(corten, name))
        return weight, weight.double().numpy()
    length, size, scales = FORMATS[name]
    blocks = rng.integers(0, 256, (n * k // length, size), "uint8")
    if fill is not None:
        blocks[:] = fill
    for at in scales:
        blocks[:, at : at + 2] = (rng.normal(size=(len(blocks), 1)) / 100).astype("float16").view("uint8")
    if not scales:
        blocks[:, 0] = rng.integers(120, 128, len(blocks))
    shifted = corten.from_numpy(np.append(np.uint8(0), blocks))[1:]
    weight = corten.from_quantized_bytes(shifted.view(n, -1), name)
    return weight, weight.dequantize().double().numpy()


def exact_rows(rng, m, k):
    """Rounding loses nothing of these, since any 16 are multiples of a 127th of their largest."""
    rows = rng.integers(-127, 128, (m, k))
    rows[:, ::16] = 127
    return (rows * 2.0 ** rng.integers(-9, -5, (m, -(-k // 32))).repeat(32, 1)[:, :k]).astype("float32")


def assert_product(found, rows, values, tolerance=2e-6):
    rows = rows.astype("float64")
    bound = tolerance * np.abs(rows).sum(1, keepdims=True) * np.abs(values).max()
    assert (np.abs(found.numpy() - rows @ values.T) <= bound).all(), (rows.shape, values.shape)


@pytest.mark.parametrize("name", [*FORMATS, *HALVES])
def test_awkward_sizes(name):
    rng = np.random.default_rng(0)
    step = FORMATS[name][0] if name in FORMATS else 1
    depths = [step, 3 * step, 9 * step, 2304 + step]
    for m, n, k in itertools.product([1, 2, 5, 7, 19], [1, 7, 17, 70], depths):
        (weight, values), rows = weights(rng, name, n, k), exact_rows(rng, m, k + 32)
        assert_product(functional.linear(corten.from_numpy(rows)[:, :k], weight), rows[:, :k], values)


@pytest.mark.parametrize("name", FORMATS)
def test_the_largest_sums_do_not_overflow(name):
    rng = np.random.default_rng(1)
    for fill, m, sign in itertools.product([0, 0x77, 0x7F, 0x80, 0xFF], [1, 5], [1, -1]):
        (weight, values), rows = weights(rng, name, 9, 256, fill), np.full((m, 256), sign, "float32")
        assert_product(functional.linear(corten.from_numpy(rows), weight), rows, values)


@pytest.mark.parametrize("name", ["q4_0", "q8_0", "q4_k", "q6_k", *HALVES])
@pytest.mark.parametrize("m", [1, 9])
def test_rows_of_any_magnitude(name, m):
    rng = np.random.default_rng(2)
    weight, values = weights(rng, name, 20, 256)
    for size in [0, 1e-39, 1e-30, 1, 1e34]:
        rows = (rng.normal(size=(m, 256)) * size).astype("float32")
        assert_product(functional.linear(corten.from_numpy(rows), weight), rows, values, 1e-3)
    for odd in [np.nan, np.inf, -np.inf]:
        rows = rng.normal(size=(m, 256)).astype("float32")
        rows[-1, 77] = odd
        is_finite = np.isfinite(functional.linear(corten.from_numpy(rows), weight).numpy())
        assert is_finite[:-1].all()
        assert not is_finite[-1].any()


ENDINGS = [
    lambda y, bias, other: y + bias,
    lambda y, bias, other: (y + bias + other).relu(),
    lambda y, bias, other: functional.silu(y) * other,
    lambda y, bias, other: (y * bias + other[:, :1]).tanh(),
    lambda y, bias, other: (y + other).half(),
]


@pytest.mark.parametrize("name", ["q4_0", "q6_k", *HALVES])
@pytest.mark.parametrize(("m", "n"), [(1, 4500), (3, 37), (270, 150)])
def test_epilogues(name, m, n):
    rng = np.random.default_rng(3)
    weight, values = weights(rng, name, n, 256)
    rows = exact_rows(rng, m, 256)
    x, bias, other = (
        corten.from_numpy(a.astype("float32")) for a in (rows, rng.normal(size=n), rng.normal(size=(m, n)))
    )
    sums = functional.linear(x, weight)
    assert_product(sums, rows, values)
    for ending in ENDINGS:
        planned = corten.compile(
            lambda x, bias, other, ending=ending: ending(functional.linear(x, weight), bias, other)
        )
        expected = ending(sums, bias, other).numpy()
        for _ in range(3):
            np.testing.assert_allclose(planned(x, bias, other).numpy(), expected, 1e-6, 1e-5)


@pytest.mark.parametrize("name", ["q8_0", "q4_k", *HALVES])
def test_threads_change_no_bit(name):
    rng = np.random.default_rng(4)
    weight, _ = weights(rng, name, 301, 2304)
    threads = corten.get_num_threads()
    try:
        for m in [1, 3, 40]:
            x, results = corten.from_numpy(rng.normal(size=(m, 2304)).astype("float32")), []
            for count in [1, 2, 7]:
                corten.set_num_threads(count)
                results.append(functional.linear(x, weight).numpy().tobytes())
            assert len(set(results)) == 1
    finally:
        corten.set_num_threads(threads)
