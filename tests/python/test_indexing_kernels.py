"""Each path of the kernels that gather, scatter, compact, sort and search, against NumPy."""

import corten
import numpy as np
import pytest
from corten.nn import functional

IS_CPU = corten.get_default_device().type == "cpu"
DTYPES = ["float32", "float64", "int32", "int64"]
SHAPES = [(700, 3), (3, 700), (40, 37), (5, 16, 300), (70, 16, 10), (9000, 8), (130, 600)]


@pytest.fixture(params=[1, 2, 16] if IS_CPU else [1])
def threads(request):
    usual = corten.get_num_threads()
    corten.set_num_threads(request.param)
    yield
    corten.set_num_threads(usual)


def tensor(array, turned=False):
    if turned and array.ndim > 1:
        return tensor(np.swapaxes(array, -1, -2)).mT
    return corten.from_numpy(array.copy()).to(corten.get_default_device())


def assert_same(found, expected):
    found = found.detach().cpu()
    found = (found.float() if found.dtype == corten.bfloat16 else found).numpy()
    assert found.shape == expected.shape
    assert np.array_equal(found, expected, equal_nan=True)


def whole_numbers(rng, shape, dtype):
    return rng.integers(-100, 100, shape).astype(dtype)


def scattered(combine, x, dim, index, source):
    result, where = x.copy(), list(np.indices(index.shape))
    where[dim] = index
    if combine:
        combine.at(result, tuple(where), source)
    else:
        result[tuple(where)] = source
    return result


# ---- Gather and scatter ----


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("turned", [False, True])
def test_moves(shape, turned, threads):
    rng = np.random.default_rng(0)
    for dim, size in enumerate(shape):
        dtype = rng.choice([*DTYPES, "int16", "int8"])
        x, y = whole_numbers(rng, shape, dtype), whole_numbers(rng, shape, dtype)
        each, listed = rng.integers(0, size, shape), rng.integers(0, size, size)
        spread = np.broadcast_to(listed.reshape([-1 if d == dim else 1 for d in range(len(shape))]), shape)
        a, b, j, i = tensor(x, turned), tensor(y, dim == 1), tensor(each), tensor(listed)
        assert_same(a.gather(dim, j), np.take_along_axis(x, each, dim))
        assert_same(a.take_along_dim(j - size * (j % 2), dim), np.take_along_axis(x, each, dim))
        assert_same(a.index_select(dim, i), x.take(listed, dim))
        assert_same(a.index_select(dim, i.repeat(3)), x.take(np.tile(listed, 3), dim))
        assert_same(a.scatter(dim, j, b), scattered(None, x, dim, each, y))
        assert_same(a.index_copy(dim, i, b), scattered(None, x, dim, spread, y))
        assert_same(a.clone().index_fill_(dim, i, -7), scattered(None, x, dim, spread, -7))
        assert_same(a.scatter_add(dim, j, b), scattered(np.add, x, dim, each, y))
        assert_same(a.index_add(dim, i, b), scattered(np.add, x, dim, spread, y))
        assert_same(a.index_add(dim, i, a.new_ones(()).expand(shape)), scattered(np.add, x, dim, spread, 1))
        assert_same(a.scatter_reduce(dim, j, b, "amax"), scattered(np.maximum, x, dim, each, y))
        assert_same(a.index_reduce(dim, i, b, "amin"), scattered(np.minimum, x, dim, spread, y))


@pytest.mark.parametrize("trailing", [(), (3,), (20,), (20, 30)])
def test_several_indices(trailing, threads):
    rng = np.random.default_rng(1)
    x = whole_numbers(rng, (20, 30, *trailing), "float32")
    count = 200_000 // x[0, 0].size
    rows, cols = rng.integers(-20, 20, count), rng.integers(-30, 30, count)
    values, indices = whole_numbers(rng, (count, *trailing), "float32"), (tensor(rows), tensor(cols))
    added, replaced = x.copy(), x.copy()
    np.add.at(added, (rows, cols), values)
    replaced[rows, cols] = values
    for turned in False, True:
        assert_same(tensor(x, turned)[indices], x[rows, cols])
        assert_same(tensor(x, turned).index_put(indices, tensor(values), accumulate=True), added)
        assert_same(tensor(x, turned).index_put(indices, tensor(values)), replaced)


@pytest.mark.parametrize("size, step", [(3, 1), (70, 9), (300, 299)])
def test_overlapping_windows_add_up(size, step, threads):
    x = corten.zeros(40_000, requires_grad=True)
    windows = x.unfold(0, size, step)
    grad = whole_numbers(np.random.default_rng(12), tuple(windows.shape), "float32")
    places = step * np.arange(len(grad))[:, None] + np.arange(size)
    assert_same(corten.autograd.grad(windows, x, tensor(grad))[0], np.bincount(places.flat, grad.flat, 40_000))


@pytest.mark.parametrize("dtype", ["float32", "int64"])
def test_many_writes_to_many_places(dtype, threads):
    rng = np.random.default_rng(13)
    places, values = rng.integers(0, 300_000, 400_001), whole_numbers(rng, 400_001, dtype)
    x = np.zeros(300_000, dtype)
    assert_same(tensor(x).scatter_add_(0, tensor(places), tensor(values)), np.bincount(places, values, len(x)))
    assert_same(tensor(x).scatter_(0, tensor(places), tensor(values)), scattered(None, x, 0, places, values))


@pytest.mark.parametrize("width", [1, 40])
def test_extremes_keep_nan(width):
    rng = np.random.default_rng(2)
    x, y = rng.choice([np.nan, -np.inf, np.inf, *range(20)], (2, 50, width))
    listed = rng.integers(0, 50, 50)
    for name, combine in ("amax", np.maximum), ("amin", np.minimum):
        with np.errstate(invalid="ignore"):
            expected = scattered(combine, x, 0, np.repeat(listed[:, None], width, 1), y)
        assert_same(tensor(x).index_reduce(0, tensor(listed), tensor(y), name), expected)


@pytest.mark.skipif(not IS_CPU, reason="a GPU reports a bad index later")
@pytest.mark.parametrize("shape", [(5,), (300_000,), (2000, 64), (3, 64)])
@pytest.mark.parametrize("bad", [-1, 2**62, -(2**63)])
def test_a_bad_index_writes_nothing(shape, bad, threads):
    x, count = corten.zeros(shape), 200_000 // int(np.prod(shape[1:]))
    index, source = corten.arange(count) % shape[0], corten.ones(count, *shape[1:])
    index[-9] = bad
    for call in x.index_add_, x.index_add, x.index_copy_, lambda *given: x.index_select(*given[:2]):
        with pytest.raises(IndexError, match=f"index {bad} is out of range"):
            call(0, index, source)
    assert not x.any()


# ---- Masks ----


@pytest.mark.parametrize("shape", [(1,), (31,), (2049,), (3, 1, 7001), (1, 70_001), (40, 3, 5, 77), (0, 3)])
def test_masks(shape, threads):
    rng = np.random.default_rng(3)
    for share, dtype in (0, "int8"), (0.01, "int16"), (0.5, "float32"), (0.9, "int8"), (1, "int64"):
        mask, x = rng.random(shape) < share, whole_numbers(rng, shape, dtype)
        assert_same(tensor(mask).nonzero(), np.argwhere(mask))
        assert_same(tensor(x, turned=True)[tensor(mask)], x[mask])
        expected = x.copy()
        expected[mask] = x.reshape(-1)[: mask.sum()]
        assert_same(tensor(x, turned=True).masked_scatter(tensor(mask), tensor(x)), expected)


# ---- Sorting ----


def awkward_values(rng, shape, dtype):
    """Arrays whose keys are spread, repeated, special, and crowded beside an outlier."""
    yield whole_numbers(rng, shape, dtype)
    if dtype.startswith("float"):
        yield rng.standard_normal(shape).astype(dtype)
        yield rng.choice([np.nan, -np.nan, np.inf, -np.inf, 0.0, -0.0, 1, -1], shape).astype(dtype)
        crowded = 1 + np.finfo(dtype).eps * rng.integers(0, 500, shape)
        yield np.where(rng.random(shape) < 0.01, -1e30, crowded).astype(dtype)
    else:
        limits = np.iinfo(dtype)
        spread = rng.integers(limits.min, limits.max, shape, dtype, endpoint=True)
        yield spread
        yield np.where(rng.random(shape) < 0.01, limits.max, spread % 500).astype(dtype)


def check_ranks(x, a, dim):
    size = x.shape[dim]
    rising = np.argsort(x, dim, kind="stable")
    falling = size - 1 - np.flip(np.argsort(np.flip(x, dim), dim, kind="stable"), dim)

    def check(found, expected):
        assert_same(found.indices, expected)
        assert_same(found.values, np.take_along_axis(x, expected, dim))

    check(a.sort(dim), rising)
    assert_same(a.argsort(dim, descending=True), falling)
    for k in {1, min(size, 5), size // 60, size // 3}:
        check(a.topk(k, dim), falling.take(range(k), dim))
    for k in {min(size, 2), size}:
        check(a.kthvalue(k, dim, keepdim=True), rising.take([k - 1], dim))
    is_nan = x != x
    middle = rising.take([(size - 1) // 2], dim)
    check(a.median(dim, True), np.where(is_nan.any(dim, keepdims=True), is_nan.argmax(dim, keepdims=True), middle))


@pytest.mark.parametrize("dtype", [*DTYPES, "uint64", "int16"])
def test_lines_of_every_length(dtype):
    rng = np.random.default_rng(4)
    for size in [1, 2, 3, 8, 9, 11, 17, 33, 65, 128, 129, 190, 300, 700, 1025, 4096, 4097][:: 1 if IS_CPU else 5]:
        lines = rng.choice([1, 3]) if size > 300 else rng.choice([2, 5, 37])
        for x in awkward_values(rng, (lines, size), dtype):
            check_ranks(x, tensor(x, turned=rng.random() < 0.3), 1)


@pytest.mark.parametrize(
    "shape, dim", [((40_000,), 0), ((17_000, 2), 0), ((7, 300, 19), 1), ((90, 16, 10), 1), ((10, 1500), 0)]
)
def test_ranks_on_threads(shape, dim, threads):
    rng = np.random.default_rng(5)
    for dtype in "float32", "int64":
        for x in awkward_values(rng, shape, dtype):
            check_ranks(x, tensor(x), dim)


def test_narrow_floats():
    x = whole_numbers(np.random.default_rng(6), (20, 200), "float32")
    x[3, 5] = np.nan
    for dim in 0, 1:
        check_ranks(x, tensor(x).bfloat16(), dim)


@pytest.mark.parametrize("high", [10, 10**6])
def test_unique(high):
    x = np.random.default_rng(7).integers(0, high, (60, 50), "int32")
    for array in x, x - 3, x.astype("float32"):
        expected = np.unique(array, return_inverse=True, return_counts=True)
        assert_same(tensor(array, turned=True).unique(), expected[0])
        found = tensor(array, turned=True).unique(return_inverse=True, return_counts=True)
        for each, wanted in zip(found, (expected[0], expected[1].reshape(x.shape), expected[2]), strict=True):
            assert_same(each, wanted)


# ---- Searching and counting ----


@pytest.mark.parametrize("dtype", [*DTYPES, "uint64", "int16"])
@pytest.mark.parametrize("length, count", [(1, 9), (7, 300), (99, 5000), (3000, 20_000)])
def test_searchsorted(dtype, length, count):
    rng = np.random.default_rng(8)
    for both in awkward_values(rng, (2, length + count), dtype):
        sequences, values = np.sort(both[:, :length]), both[:, length // 2 :]
        for side in "left", "right":
            expected = np.stack([np.searchsorted(*pair, side) for pair in zip(sequences, values, strict=True)])
            assert_same(corten.searchsorted(tensor(sequences), tensor(values, True), side=side), expected)
            assert_same(corten.searchsorted(tensor(sequences[0]), tensor(values[0]), side=side), expected[0])


@pytest.mark.parametrize("bins", [3, 1000, 200_000])
def test_bincount(bins, threads):
    rng = np.random.default_rng(9)
    x, weights = rng.integers(0, bins, 150_001), whole_numbers(rng, 150_001, "float32")
    assert_same(tensor(x).bincount(), np.bincount(x))
    assert_same(tensor(x).int().bincount(tensor(weights)), np.bincount(x, weights))


@pytest.mark.parametrize("rows, width", [(50, 1), (50, 65), (30, 250), (3000, 37)])
@pytest.mark.parametrize("padding", [None, 2])
def test_bag_sums(rows, width, padding, threads):
    rng = np.random.default_rng(10)
    table, words = whole_numbers(rng, (rows, width), "float32"), rng.integers(0, rows, (80, 30))
    scales, grad = rng.integers(-3, 3, words.shape).astype("float32"), whole_numbers(rng, (80, width), "float32")
    uses = np.zeros((80, rows), "float32")
    np.add.at(uses, (np.arange(80)[:, None], words), scales * (words != padding))
    weight = tensor(table, turned=width == 65).requires_grad_()
    sums = functional.embedding_bag(
        tensor(words), weight, mode="sum", per_sample_weights=tensor(scales), padding_idx=padding
    )
    assert_same(sums, uses @ table)
    assert_same(corten.autograd.grad(sums, weight, tensor(grad))[0], uses.T @ grad)


@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_a_few_samples_begin_a_whole_race(dtype):
    rng = np.random.default_rng(11)
    even, shape = rng.random((4, 5000)), (4, 5000)
    for weights in even, np.exp(10 * rng.standard_normal(shape)), even * 1e37, even * (rng.random(shape) < 0.1):
        drawn = []
        for count in 1, 20, 300:
            corten.manual_seed(0)
            drawn.append(tensor(weights.astype(dtype)).multinomial(count).cpu().numpy())
        assert all(np.array_equal(few, drawn[-1][:, : few.shape[1]]) for few in drawn)
