"""Copies, flips, triangles and ranges against NumPy, at the sizes and strides where their kernels change."""

import itertools

import corten
import numpy as np
import pytest
from checks import to_array

DTYPES = [np.uint8, np.int16, np.float32, np.int64]
SIDES = [1, 2, 3, 4, 5, 9, 16, 17, 37, 70]


def drawn(dtype, *shape):
    array = np.random.default_rng(0).integers(1, 120, shape).astype(dtype)
    return array, corten.tensor(array)


def assert_equal(found, expected):
    assert (found.shape, found.dtype) == (expected.shape, corten.tensor(expected[:0].copy()).dtype)
    np.testing.assert_array_equal(to_array(found), expected)


@pytest.mark.parametrize("dtype", DTYPES)
def test_copies_between_any_strides(dtype):
    views = [
        lambda x, rows, cols: x[1 : rows + 1, 1 : cols + 1],
        lambda x, rows, cols: x.T[1 : rows + 1, 1 : cols + 1],
        lambda x, rows, cols: x.reshape(-1)[3 : rows * cols + 3].reshape(rows, cols),
        lambda x, rows, cols: x.reshape(-1)[3 : rows * cols + 3].reshape(cols, rows).T,
        lambda x, rows, cols: x[:rows, : 3 * cols : 3],
    ]
    repeats = [
        lambda x, rows, cols: x[:rows, :1],
        lambda x, rows, cols: x[:1, :cols],
        lambda x, rows, cols: x[0, :rows, None],
    ]
    array, tensor = drawn(dtype, 72, 210)
    step = 1 if tensor.is_cpu else 23
    for rows, cols, target, source in [*itertools.product(SIDES, SIDES, views, views + repeats)][::step]:
        expected, found = np.zeros_like(array), corten.zeros_like(tensor)
        target(expected, rows, cols)[...] = source(array, rows, cols)
        target(found, rows, cols).copy_(source(tensor, rows, cols))
        assert np.array_equal(to_array(found), expected), (rows, cols)


@pytest.mark.parametrize("dtype", DTYPES)
def test_flips_and_stacks(dtype):
    for cols in [1, 3, 8, 33, 67, 3000]:
        array, tensor = drawn(dtype, 4, 5, cols)
        for dims in [(2,), (1,), (0, 2), (0, 1, 2)]:
            assert_equal(tensor.flip(dims), np.flip(array, dims))
            assert_equal(tensor.mT[1:, ::2].flip(dims), np.flip(array.swapaxes(1, 2)[1:, ::2], dims))
        for count in 2, 3, 4:
            assert_equal(corten.stack([*tensor[:count]], -1), np.stack(array[:count], -1))


@pytest.mark.parametrize("shape", [(5, 5), (2, 9, 3), (2, 3, 40), (2, 500, 37), (40, 450), (0, 4), (3, 0), (0, 3, 3)])
def test_triangles_at_every_diagonal(shape):
    array, tensor = drawn(np.float32, *shape)
    for diagonal in [-(2**62), *range(-10, 11), 39, 40, -470, 420, 2**62]:
        near = max(-999, min(diagonal, 999))
        assert_equal(tensor.tril(diagonal), np.tril(array, near))
        assert_equal(tensor.triu(diagonal), np.triu(array, near))


@pytest.mark.parametrize("count", [0, 1, 16383, 16384, 16385, 50001])
def test_long_ranges(count):
    assert_equal(corten.arange(7, 7 - 3 * count, -3), np.arange(7, 7 - 3 * count, -3))
    assert_equal(
        corten.arange(2**24, 2**24 + count, dtype=corten.float32), (2**24 + np.arange(count)).astype(np.float32)
    )
    assert_equal(corten.arange(0.5, count / 4 + 0.5, 0.25), (0.5 + np.arange(count) / 4).astype(np.float32))
    assert_equal(corten.linspace(3, 2 + count, count), np.arange(3, 3 + count, dtype=np.float32))


@pytest.mark.parametrize("dtype", DTYPES)
def test_tiny_inner_dimensions(dtype):
    array, tensor = drawn(dtype, 2, 3001, 2, 5, 3)
    assert_equal(tensor.repeat_interleave(2, 3), array.repeat(2, 3))
    assert_equal(tensor.mT.contiguous(), array.swapaxes(3, 4))
    assert_equal(tensor[:, :, :, :4] + tensor[:, :, :1, 1:, 2:], array[:, :, :, :4] + array[:, :, :1, 1:, 2:])
