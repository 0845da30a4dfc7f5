"""Each way in which the CPU divides work for many threads gives the right values, and the same bits as one thread."""

import ctypes
import os

import corten
import numpy as np
import pytest
from checks import normal_array
from corten.nn import functional

pytestmark = pytest.mark.skipif(corten.get_default_device().type != "cpu", reason="these are the CPU's threads")


def on_any_threads(function, *arrays):
    """Gives the results as arrays, having checked that the count of threads changes none of their bits."""
    usual, found = corten.get_num_threads(), []
    try:
        for threads in (1, 2, 7, 64):
            corten.set_num_threads(threads)
            results = function(*(corten.from_numpy(array) for array in arrays))
            results = results if isinstance(results, tuple | list) else [results]
            found.append([each.detach().numpy().copy() for each in results])
    finally:
        corten.set_num_threads(usual)
    for other in found[1:]:
        assert [each.tobytes() for each in other] == [each.tobytes() for each in found[0]]
    return found[0]


def floats(*shape, seed=0):
    return normal_array(shape, "float32", seed)


def assert_close(found, expected, tolerance=1e-5):
    expected = np.asarray(expected)
    np.testing.assert_allclose(found, expected, rtol=0, atol=tolerance * np.abs(expected).max())


def with_gradients(function):
    def run(*tensors):
        leaves = [each.requires_grad_() for each in tensors]
        result = function(*leaves)
        weights = corten.linspace(-1, 1, result.numel(), dtype=result.dtype).view(result.shape)
        return [result, *corten.autograd.grad(result, leaves, weights)]

    return run


def assert_like_float64(function, *arrays, reference=None):
    found = on_any_threads(with_gradients(function), *arrays)
    expected = with_gradients(reference or function)(*(corten.from_numpy(each).double() for each in arrays))
    for ours, theirs in zip(found, expected, strict=True):
        assert_close(ours, theirs.detach().numpy(), 3e-5)


PRODUCTS = [(1, 500, 301, 777), (1, 50, 40000, 70), (3, 200, 2500, 130), (1, 1, 300000, 1), (1, 3, 5000, 900)]
PRODUCTS += [(1, 700, 9000, 2), (2, 5, 20000, 5)]


@pytest.mark.parametrize("turned", [(False, False), (True, False), (False, True), (True, True)])
@pytest.mark.parametrize("batch, m, k, n", PRODUCTS)
def test_products(batch, m, k, n, turned):
    a = floats(batch, k, m).swapaxes(1, 2) if turned[0] else floats(batch, m, k)
    b = floats(batch, n, k, seed=1).swapaxes(1, 2) if turned[1] else floats(batch, k, n, seed=1)
    bias = floats(n, seed=2)
    (found,) = on_any_threads(corten.baddbmm, bias, a, b)
    assert_close(found, a.astype("float64") @ b + bias)


def test_a_deep_product_in_bfloat16_is_rounded_once():
    a, b = np.ones((9, 20000), "float32"), np.ones((20000, 70), "float32")
    b[::2] = 1 / 128
    (found,) = on_any_threads(lambda a, b: (a.bfloat16() @ b.bfloat16()).float(), a, b)
    assert (found == 10048).all()  # the bfloat16 that is nearest to 10078.125


def convolve_by_windows(x, weight, bias, stride, groups):
    side = weight.shape[-1]
    windows = functional.pad(x, [side // 2] * 4).unfold(2, side, stride).unfold(3, side, stride)
    sums = corten.einsum("ngcyxij,gkcij->ngkyx", windows.unflatten(1, (groups, -1)), weight.unflatten(0, (groups, -1)))
    return sums.flatten(1, 2) + bias[:, None, None]


CONVOLUTIONS = [(1, 40, 50, 37, 3, 1, 1), (1, 130, 70, 15, 1, 1, 1), (9, 50, 34, 30, 3, 2, 2), (40, 3, 20, 33, 5, 1, 1)]
CONVOLUTIONS += [(2, 100, 3, 40, 3, 1, 1), (1, 20, 17, 150, 3, 1, 1)]


@pytest.mark.parametrize("images, channels, filters, size, side, stride, groups", CONVOLUTIONS)
def test_convolutions(images, channels, filters, size, side, stride, groups):
    assert_like_float64(
        lambda x, weight, bias: functional.conv2d(x, weight, bias, stride, side // 2, groups=groups),
        floats(images, channels, size, size),
        floats(filters, channels // groups, side, side, seed=1),
        floats(filters, seed=2),
        reference=lambda *tensors: convolve_by_windows(*tensors, stride, groups),
    )


@pytest.mark.parametrize(
    "heads, queries, keys, is_causal",
    [(3, 1, 3001, False), (1, 450, 450, True), (2, 300, 3200, False), (1, 330, 100, True)],
)
def test_attention(heads, queries, keys, is_causal):
    assert_like_float64(
        lambda *tensors: functional.scaled_dot_product_attention(*tensors, is_causal=is_causal),
        floats(heads, queries, 24),
        floats(heads, keys, 24, seed=1),
        floats(heads, keys, 40, seed=2),
    )


def test_attention_whose_mask_hides_whole_parts():
    mask = np.ones((3, 2000), bool)
    mask[0, :1500] = mask[1, 100:] = mask[2] = False
    shown = corten.from_numpy(mask)
    assert_like_float64(
        lambda *tensors: functional.scaled_dot_product_attention(*tensors, attn_mask=shown),
        floats(1, 3, 16),
        floats(1, 2000, 16, seed=1),
        floats(1, 2000, 16, seed=2),
    )


LONG = 200_003


@pytest.mark.parametrize("dtype", ["float32", "float64", "int32", "int8"])
def test_the_first_extreme_of_long_lines(dtype):
    x = (floats(LONG, 3) * 3).round().astype(dtype)
    found = on_any_threads(lambda x: (x.argmax(0), x.argmin(0), x.argmax()), x)
    assert [each.tolist() for each in found] == [x.argmax(0).tolist(), x.argmin(0).tolist(), x.argmax()]


def test_nan_is_the_extreme_of_a_long_line():
    x = floats(LONG)
    x[[150_000, 190_000]] = np.nan
    assert on_any_threads(lambda x: (x.argmax(), x.argmin()), x) == [150_000, 150_000]


@pytest.mark.parametrize("dtype", ["float32", "float64", "int64"])
def test_running_sums_of_long_lines(dtype):
    x = (floats(3, LONG) * 100).astype(dtype)
    for found in on_any_threads(lambda x: (x.cumsum(1), x.T.cumsum(0).T), x):
        assert_close(found, x.astype("float64").cumsum(1), {"float32": 1e-7, "float64": 1e-13, "int64": 0}[dtype])


@pytest.mark.parametrize("dtype, tolerance", [("float32", 2e-6), ("float16", 1e-3)])
def test_softmax_of_long_lines(dtype, tolerance):
    x = (floats(4, LONG) * 4).astype(dtype)
    x[1, :70_000] = x[2] = -np.inf
    x[3, 100_000] = np.nan
    shares, logs = on_any_threads(lambda x: (x.softmax(1), x.log_softmax(1)), x)
    expected = x[:2].astype("float64")
    expected -= np.log(np.exp(expected).sum(1, keepdims=True))
    np.testing.assert_allclose(shares[:2], np.exp(expected), rtol=tolerance, atol=tolerance**2 * 0.1)
    np.testing.assert_allclose(logs[:2], expected, rtol=tolerance)
    assert np.isnan(shares[2:]).all() and np.isnan(logs[2:]).all()


LINES = {
    "random": lambda: floats(5 * LONG),
    "rising": lambda: np.arange(5 * LONG, dtype="float32"),
    "ties": lambda: floats(5 * LONG).round(),
    "equal": lambda: np.full(5 * LONG, np.iinfo("int32").max, "int32"),
    "wide": lambda: normal_array((LONG,)),
}


@pytest.mark.parametrize("kept", [1, 50, 3000, None])
@pytest.mark.parametrize("line", LINES)
def test_sorting_a_long_line(line, kept):
    x = LINES[line]() + 0
    (found,) = on_any_threads(lambda x: x.topk(kept or len(x)).indices, x)
    np.testing.assert_array_equal(found, np.argsort(-x.astype("float64"), kind="stable")[:kept])


@pytest.mark.parametrize(
    "shape, writes", [((50,), 400_000), ((300_000,), 200_000), ((900, 70), 3000), ((9, 5), 90_000)]
)
def test_scatters(shape, writes):
    index = np.random.default_rng(0).integers(shape[0], size=writes)
    table, values = floats(*shape), floats(writes, *shape[1:], seed=1)
    added, replaced, raised = on_any_threads(
        lambda table, index, values: (
            table.index_add(0, index, values),
            table.index_put((index,), values),
            table.index_reduce(0, index, values, "amax"),
        ),
        table,
        index,
        values,
    )
    sums, last, highest = table.astype("float64"), table.copy(), table.copy()
    np.add.at(sums, index, values)
    last[index] = values
    np.maximum.at(highest, index, values)
    assert_close(added, sums)
    np.testing.assert_array_equal(replaced, last)
    np.testing.assert_array_equal(raised, highest)


def test_many_sums_leave_the_gaps_of_a_view_alone():
    def count(index):
        table = corten.full((20, 2), -0.0)
        table[:, 0].index_add_(0, index, corten.ones(len(index)))
        return table

    (found,) = on_any_threads(count, np.arange(400_000) % 20)
    assert (found[:, 0] == 20_000).all() and np.signbit(found[:, 1]).all()


def test_the_first_bad_index_is_the_one_reported():
    def look_up(index):
        with pytest.raises(IndexError, match="index 77 is out of range"):
            corten.ones(10).index_select(0, index)
        return index

    index = np.zeros(500_000, "int64")
    index[[300_000, 490_000]] = 77, 88
    on_any_threads(look_up, index)


def test_batches_of_decompositions():
    a = normal_array((300, 12, 12))
    a = a @ a.swapaxes(1, 2) + np.eye(12)
    inverse, values = on_any_threads(lambda a: (corten.linalg.inv(a), corten.linalg.eigvalsh(a)), a)
    assert_close(inverse, np.linalg.inv(a), 1e-12)
    assert_close(values, np.linalg.eigvalsh(a), 1e-12)
    a[[170, 290]] = 0
    with pytest.raises(RuntimeError, match=r"matrix \[170\]"):
        corten.linalg.cholesky(corten.from_numpy(a))


def test_joining_more_pieces_than_one_launch_takes():
    pieces = [floats(300, i % 4, seed=i) for i in range(101)]
    (found,) = on_any_threads(lambda *pieces: corten.cat(pieces, 1), *pieces)
    np.testing.assert_array_equal(found, np.concatenate(pieces, 1))


def test_a_batch_leaves_openblas_with_its_threads():
    corten.linalg.inv(corten.eye(2))
    try:
        count_threads = ctypes.CDLL("liblapack.so.3", os.RTLD_NOLOAD).openblas_get_num_threads
    except (OSError, AttributeError):
        pytest.skip("LAPACK is not the system's OpenBLAS")
    before = count_threads()
    corten.linalg.inv(corten.eye(16).expand(100, 16, 16))
    assert count_threads() == before
