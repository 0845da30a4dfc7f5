"""The row programs and maps that fusion makes for the CPU, against NumPy in float64 and on any number of threads.

tests/c/planned_programs.c has the random ones, whose sums are exact. These have sums that round.
"""

import corten
import numpy as np
import pytest
from checks import normal_array
from corten.nn import functional
from test_many_cores import assert_close, floats, on_any_threads

pytestmark = pytest.mark.skipif(corten.get_default_device().type != "cpu", reason="these are the CPU's kernels")


def fused(function, *arrays):
    return on_any_threads(corten.compile(function), *arrays)


def standardized(x, axes):
    x = x.astype("float64")
    return (x - x.mean(axes, keepdims=True)) / np.sqrt(x.var(axes, keepdims=True) + 1e-5)


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize("shape", [(2, 700, 8, 2), (1, 9000, 5, 3), (3, 130, 40, 24), (1, 4099, 4, 48)])
def test_groups_with_the_channels_last(shape, dtype):
    def run(x, weight):
        centred = x - x.mean((1, 3), keepdim=True)
        unit = centred * (centred.square().mean((1, 3), keepdim=True) + 1e-5).rsqrt()
        return functional.silu(unit * weight), x.amax((1, 3))

    x, weight = normal_array(shape, dtype) + 3, normal_array(shape[2:], dtype)
    found, tops = fused(run, x, weight)
    expected = standardized(x, (1, 3)) * weight
    assert_close(found, expected / (1 + np.exp(-expected)))
    np.testing.assert_array_equal(tops, x.max((1, 3)))


@pytest.mark.parametrize("shape", [(3, 7), (70, 49), (33, 389), (5, 9001), (1, 300_007)])
@pytest.mark.parametrize("dim", [0, 1])
def test_softmax_of_a_long_formula(shape, dim):
    def run(x, mask):
        return ((x * 3).sin() * x + x.tanh()).masked_fill(mask, -np.inf).softmax(dim)

    x, mask = floats(*shape), floats(*shape, seed=1) > 1
    mask[0], mask[:, 0] = False, False
    exact = x.astype("float64")
    powers = np.where(mask, 0, np.exp(np.sin(x * 3) * exact + np.tanh(exact)))
    assert_close(fused(run, x, mask)[0], powers / powers.sum(dim, keepdims=True))


@pytest.mark.parametrize("scale", [1e-30, 1, 1e13, 1e15, 3e18, 1e20, 5e37])
def test_norms_of_any_size(scale):
    def run(x, other):
        return functional.layer_norm(x + other, (389,)), functional.rms_norm(x + other, (389,), eps=1e-5)

    x = floats(9, 389) * np.float32(scale)
    by_layer, by_root = fused(run, x, np.zeros_like(x))
    exact = x.astype("float64")
    assert_close(by_layer, standardized(x, 1))
    assert_close(by_root, exact / np.sqrt(np.mean(exact * exact, 1, keepdims=True) + 1e-5))


@pytest.mark.parametrize("counts, depth", [((700, 30), 6), ((30, 700), 17), ((150, 140), 63), ((131, 20), 200)])
def test_distances_between_all_pairs(counts, depth):
    a, b = floats(counts[0], depth), floats(counts[1], depth)
    (found,) = fused(lambda a, b: (a[:, None] - b).square().sum(-1), a, b)
    assert_close(found, np.square(a[:, None].astype("float64") - b).sum(-1))


@pytest.mark.parametrize("dim", [0, 1])
def test_long_sums_of_products_stay_accurate(dim):
    x = np.full((2, 1_000_003) if dim else (1_000_003, 2), 0.1, "float32")
    (found,) = fused(lambda x: ((x + 1) * x).sum(dim), x)
    assert_close(found, np.full(2, 1_000_003 * 1.1 * 0.1), 3e-6)


@pytest.mark.parametrize("cols", [1, 3, 8, 13, 50, 203, 1031])
def test_a_stencil_in_place(cols):
    def run(x, y):
        y = y.clone()
        y[1:-1, 1:-1] += x[2:, 1:-1] + x[:-2, 1:-1] - x[1:-1, 2:] * x[1:-1, :-2]
        return y

    x, y = floats(67, cols + 2), floats(67, cols + 2, seed=1)
    (found,) = fused(run, x, y)
    y[1:-1, 1:-1] += x[2:, 1:-1] + x[:-2, 1:-1] - x[1:-1, 2:] * x[1:-1, :-2]
    np.testing.assert_array_equal(found, y)
