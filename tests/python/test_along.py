"""Work along dimensions, over the shapes and layouts that take each of the CPU's ways of laying lines over lanes:
along, across, staged, in groups, woven and in parts. NumPy in float64 is the oracle."""

import itertools

import corten as ct
import numpy as np
import pytest
from corten.nn import functional

SHAPES = [(1,), (5,), (70,), (4100,), (70001,), (3, 2), (9, 17), (130, 3), (67, 64), (33, 300), (2500, 10), (24001, 3),
          (1100, 131), (3, 9000), (16, 21, 3), (40, 16, 10), (7, 16, 37), (16, 35, 70),
          (3, 700, 10), (2, 3, 5, 7)]  # fmt: skip
TOLERANCES = {ct.float64: 1e-11, ct.float32: 2e-5, ct.bfloat16: 1e-2, ct.float16: 2e-3}
FLOATS = [ct.float32, ct.float64, ct.bfloat16, ct.float16]


def array(x):
    return x.detach().cpu().double().numpy()


def cases(dtype, draw):
    """Each shape with each dimension, as a tensor in one of three layouts and as an array of the same values."""
    if dtype == ct.float64 and ct.get_default_device().type == "webgpu":
        pytest.skip("no float64")
    rng = np.random.default_rng(0)
    for shape in SHAPES:
        dense = ct.tensor(draw(rng, shape)).to(dtype)
        turned = dense.transpose(-1, -2).contiguous().transpose(-1, -2) if len(shape) > 1 else dense
        stepped = ct.stack([dense, dense], -1)[..., 1]
        for x, dim in itertools.product(
            [dense, turned, stepped][: 3 if dense.numel() < 9000 else 2], range(len(shape))
        ):
            yield x, array(x), dim


def normal(rng, shape):
    return rng.standard_normal(shape).astype(np.float32)


def with_ties(rng, shape):
    return rng.integers(-50, 50, shape).astype(np.float32)


def with_specials(rng, shape):
    values = with_ties(rng, shape)
    for special in np.nan, np.inf, -np.inf:
        values[rng.random(shape) < 0.3 / max(shape)] = special
    return values


def check(actual, expected, dtype, where, scale=1.0):
    tolerance = TOLERANCES[dtype]
    np.testing.assert_allclose(array(actual), expected, rtol=tolerance, atol=tolerance * scale, err_msg=str(where))


def logsumexp(a, dim):
    top = a.max(dim, keepdims=True)
    return np.log(np.exp(a - top).sum(dim, keepdims=True)) + top


def length(a, dim):
    return np.sqrt((a * a).sum(dim, keepdims=True))


FOLDS = {
    "sum": (lambda x, d: x.sum(d) / x.shape[d] ** 0.5, lambda a, d: a.sum(d) / a.shape[d] ** 0.5),
    "mean": (ct.mean, np.mean),
    "var": (lambda x, d: x.var(d, correction=0), np.var),
    "norm": (lambda x, d: x.norm(dim=d, keepdim=True), length),
    "logsumexp": (lambda x, d: x.logsumexp(d, True), logsumexp),
    "softmax": (ct.softmax, lambda a, d: np.exp(a - logsumexp(a, d))),
    "log_softmax": (ct.log_softmax, lambda a, d: a - logsumexp(a, d)),
    "normalize": (lambda x, d: functional.normalize(x, dim=d), lambda a, d: a / length(a, d)),
    "cosine": (
        lambda x, d: functional.cosine_similarity(x, x.abs().contiguous(), d),
        lambda a, d: (a * abs(a)).sum(d) / (a * a).sum(d),
    ),
    "cumsum": (lambda x, d: x.cumsum(d) / x.shape[d] ** 0.5, lambda a, d: a.cumsum(d) / a.shape[d] ** 0.5),
    "logcumsumexp": (ct.logcumsumexp, np.logaddexp.accumulate),
}


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("name", FOLDS)
def test_floats(name, dtype):
    ours, theirs = FOLDS[name]
    for x, a, dim in cases(dtype, normal):
        check(ours(x, dim), theirs(a, dim), dtype, (x.shape, x.stride(), dim))


@pytest.mark.parametrize("dtype", [ct.float32, ct.float64, ct.bfloat16, ct.int32, ct.int64, ct.int8])
def test_extremes(dtype):
    for x, a, dim in cases(dtype, with_specials if dtype.is_floating_point else with_ties):
        for name, running in ("max", np.maximum), ("min", np.minimum):
            where = str((name, x.shape, x.stride(), dim))
            values, indices = getattr(x, name)(dim)
            np.testing.assert_array_equal(array(values), getattr(a, name)(dim), where)
            np.testing.assert_array_equal(array(getattr(x, "a" + name)(dim)), getattr(a, name)(dim), where)
            np.testing.assert_array_equal(array(indices), getattr(a, "arg" + name)(dim), where)
            assert ct.equal(getattr(x, "arg" + name)(dim), indices), where

            values, indices = getattr(x, "cum" + name)(dim)
            expected = running.accumulate(a, dim)
            leads = (a == expected) | np.isnan(a)
            np.testing.assert_array_equal(array(values), expected, where)
            np.testing.assert_array_equal(array(indices), np.maximum.accumulate(leads * np.indices(a.shape)[dim], dim))


@pytest.mark.parametrize("dtype", [ct.bool, ct.int32, ct.int64, ct.float32, ct.bfloat16])
def test_counts(dtype):
    for x, a, dim in cases(dtype, lambda rng, shape: rng.random(shape) < rng.choice([0.002, 0.5, 0.998])):
        for name in ["count_nonzero", "any", "all", "prod"] + ["sum", "cumsum"] * (not dtype.is_floating_point):
            where = str((name, x.shape, x.stride(), dim))
            np.testing.assert_array_equal(array(getattr(ct, name)(x, dim)), getattr(np, name)(a, dim), where)


def test_several_dimensions():
    for x, a, kept in cases(ct.float32, normal):
        dims = tuple(d for d in range(x.dim()) if d != kept) or (0,)
        check(x.mean(dims), a.mean(dims), ct.float32, (x.shape, dims))
        check(x.std(dims, correction=0), a.std(dims), ct.float32, (x.shape, dims))
        check(functional.mse_loss(x, ct.ones(x.shape)), ((a - 1) ** 2).mean(), ct.float32, x.shape)


def test_running_products():
    for x, a, dim in cases(ct.float32, lambda rng, shape: 1 + normal(rng, shape) / 1000):
        check(x.cumprod(dim), a.cumprod(dim), ct.float32, (x.shape, dim))


@pytest.mark.parametrize("name", ["logsumexp", "logcumsumexp"])
def test_logarithms_of_special_values(name):
    with np.errstate(invalid="ignore"):
        for x, a, dim in cases(ct.float32, with_specials):
            expected = np.logaddexp.accumulate(a, dim) if name == "logcumsumexp" else np.logaddexp.reduce(a, dim)
            check(getattr(x, name)(dim), expected, ct.float32, (x.shape, dim))


COMPOSITES = {
    "var": lambda x, d: (x - x.sum(d, True) / x.shape[d]).square().sum(d) / x.shape[d],
    "logsumexp": lambda x, d: x.exp().sum(d, True).log(),
    "softmax": lambda x, d: x.exp() / x.exp().sum(d, True),
    "normalize": lambda x, d: x / x.square().sum(d, True).sqrt(),
    "cosine": lambda x, d: (x * x.abs()).sum(d) / x.square().sum(d),
    "cumsum": lambda x, d: (x.sum(d, True) - x.flip(d).cumsum(d).flip(d) + x) / x.shape[d] ** 0.5,
    "logcumsumexp": lambda x, d: x.exp().cumsum(d).log(),
}


@pytest.mark.parametrize("name", COMPOSITES)
def test_gradients(name):
    """Against the composite form, whose gradient is recorded so that it takes no fused kernel."""
    for x, _, dim in cases(ct.float64, normal):
        x = x.detach().requires_grad_()
        result = FOLDS[name][0](x, dim)
        weights = ct.tensor(normal(np.random.default_rng(1), tuple(result.shape))).to(x.dtype)
        (expected,) = ct.autograd.grad(COMPOSITES[name](x, dim), x, weights.requires_grad_(), create_graph=True)
        check(ct.autograd.grad(result, x, weights)[0], array(expected), x.dtype, (x.shape, dim), scale=100)


@pytest.mark.parametrize("shape", [(2, 8, 5, 7), (3, 32, 14, 15), (8, 8, 57, 58), (40, 12, 3, 3)])
@pytest.mark.parametrize("channels_last", [False, True])
def test_norms_of_images(shape, channels_last):
    rng = np.random.default_rng(0)
    a, weight, bias = normal(rng, shape), normal(rng, shape[1]), normal(rng, shape[1])
    x = ct.tensor(a)
    if channels_last:
        x = x.permute(0, 2, 3, 1).contiguous().permute(0, 3, 1, 2)

    def expected(rows, dims):
        unit = (rows - rows.mean(dims, keepdims=True)) / np.sqrt(rows.var(dims, keepdims=True) + 1e-5)
        return unit.reshape(shape) * weight[:, None, None] + bias[:, None, None]

    affine = ct.tensor(weight), ct.tensor(bias)
    result = functional.batch_norm(x, None, None, *affine, training=True)
    check(result, expected(array(x), (0, 2, 3)), ct.float32, "batch")
    check(functional.group_norm(x, 4, *affine), expected(array(x).reshape(shape[0], 4, -1), 2), ct.float32, "group")


@pytest.mark.parametrize("shape", [(300001,), (70001, 3), (3, 70001), (1500, 300), (600, 16, 10), (16, 90, 70)])
def test_any_thread_count_gives_the_same_bits(shape):
    x = ct.tensor(normal(np.random.default_rng(0), shape))
    before = ct.get_num_threads()
    results = []
    try:
        for threads in 1, 2, 7:
            ct.set_num_threads(threads)
            results.append([ours(x, dim) for ours, _ in FOLDS.values() for dim in range(x.dim())])
    finally:
        ct.set_num_threads(before)
    for one, *others in zip(*results, strict=True):
        assert all(ct.equal(one, other) for other in others)
