"""Ops that are a few lines over others, against NumPy and SciPy, with their gradients."""

import itertools

import corten
import numpy as np
import pytest
import scipy.linalg
import scipy.spatial
import scipy.special
import scipy.stats
from corten import linalg, nn, special
from corten.nn import functional

pytestmark = pytest.mark.skipif(corten.get_default_device().type != "cpu", reason="they run in float64")


def normal(*shape):
    return np.random.default_rng(shape).normal(size=shape)


A, B, V, W, CUBE, IMAGES = normal(3, 4), normal(4, 3).T, normal(4), normal(3), normal(2, 4, 2), normal(2, 4, 6)
SQUARE = normal(3, 3) @ normal(3, 3).T + np.eye(3)
SIGNS, HOLES = np.array([1.0, -1, 1]), np.array([[1, np.nan, 4, 2], [7, 3, np.nan, np.nan]])
COUNTS, CLASSES = np.array([12, -18, 0, 7]), np.array([2, 0, 3])


def written(x, place, values):
    x = x.copy()
    x[place] = values
    return x


def distance(a, b):
    return np.linalg.norm(a - b + 1e-6, axis=-1)


def cosine(a, b):
    return (a * b).sum(1) / np.linalg.norm(a, axis=1) / np.linalg.norm(b, axis=1)


def pooled(x, axes):
    """The 2-norm of each window of 2 along the last `axes` dimensions."""
    for axis in range(-axes, 0):
        x = np.hypot(x.take(range(0, x.shape[axis], 2), axis), x.take(range(1, x.shape[axis], 2), axis))
    return x


SMOOTH = [
    (corten.addbmm, lambda x, a, b: x + (a @ b).sum(0), normal(4, 6), CUBE, normal(2, 2, 6)),
    (corten.addmv, lambda x, a, v: x + a @ v, W, A, V),
    (corten.addr, lambda x, u, v: x + np.outer(u, v), A, W, V),
    (corten.aminmax, lambda x: (x.min(), x.max()), A),
    (corten.atleast_1d, np.atleast_1d, normal()),
    (corten.atleast_2d, np.atleast_2d, V),
    (corten.atleast_3d, np.atleast_3d, V),
    (corten.block_diag, scipy.linalg.block_diag, A, V),
    (corten.cartesian_prod, lambda a, b: np.array(list(itertools.product(a, b))), V, W),
    (corten.combinations, lambda a: np.array(list(itertools.combinations(a, 2))), V),
    (lambda a, b: corten.column_stack([a, b]), lambda a, b: np.column_stack([a, b]), A, W),
    (lambda a, b: corten.dstack([a, b]), lambda a, b: np.dstack([a, b]), A, B),
    (corten.cumulative_trapezoid, lambda x: ((x[:, 1:] + x[:, :-1]) / 2).cumsum(1), A),
    (corten.deg2rad, np.deg2rad, A),
    (corten.rad2deg, np.rad2deg, A),
    (corten.diagflat, np.diagflat, A),
    (corten.diagonal_scatter, lambda x, v: written(x, np.diag_indices(3), v), A, W),
    (corten.select_scatter, lambda x, v, *_: written(x, np.s_[:, 2], v), A, W, 1, 2),
    (corten.slice_scatter, lambda x, v, *_: written(x, np.s_[:, 1:4:2], v), A, normal(3, 2), 1, 1, 4, 2),
    (corten.dist, lambda a, b, p: np.linalg.norm((a - b).ravel(), p), A, B, 3),
    (corten.dsplit, np.dsplit, CUBE, 2),
    (corten.hsplit, np.hsplit, CUBE, 2),
    (corten.vsplit, np.vsplit, A, [1]),
    (corten.fliplr, np.fliplr, A),
    (corten.flipud, np.flipud, A),
    (corten.float_power, np.float_power, abs(A), V),
    (corten.inner, np.inner, A, B),
    (corten.vdot, np.vdot, V, A[0]),
    (corten.logaddexp2, np.logaddexp2, A, V),
    (corten.logdet, lambda a: np.linalg.slogdet(a)[1], SQUARE),
    (corten.msort, lambda a: np.sort(a, 0), A),
    (corten.mvlgamma, scipy.special.multigammaln, abs(A) + 1, 3),
    (special.multigammaln, scipy.special.multigammaln, abs(A) + 1, 2),
    (corten.ravel, np.ravel, B),
    (corten.renorm, lambda a, *_: a / np.maximum(1, np.linalg.norm(a, axis=1, keepdims=True) + 1e-7), A, 2, 0, 1),
    (corten.std_mean, lambda a, dim: (a.std(dim, ddof=1), a.mean(dim)), A, 1),
    (corten.Tensor.sum_to_size, lambda a, _: a.sum(0, keepdims=True), A, (1, 4)),
    (lambda a: a.H, np.transpose, A),
    (lambda a: corten.cholesky_inverse(a.tril()), lambda a: np.linalg.inv(a @ a.T), np.linalg.cholesky(SQUARE)),
    (lambda a: linalg.cholesky_ex(a @ a.T)[0], lambda a: np.linalg.cholesky(a @ a.T), A),
    (lambda a: linalg.inv_ex(a)[0], np.linalg.inv, SQUARE),
    (lambda a, b: linalg.solve_ex(a, b)[0], np.linalg.solve, SQUARE, A),
    (lambda a, b: linalg.lu_solve(*linalg.lu_factor(a), b), np.linalg.solve, normal(3, 3), A),
    (lambda *all: linalg.multi_dot(all), lambda *all: np.linalg.multi_dot(all), SQUARE, A, B.T),
    (linalg.tensorinv, np.linalg.tensorinv, normal(2, 2, 4)),
    (linalg.tensorsolve, np.linalg.tensorsolve, normal(4, 2, 2), V),
    (linalg.vecdot, np.vecdot, A, B),
    (special.entr, scipy.special.entr, abs(A)),
    (special.xlog1py, scipy.special.xlog1py, A, abs(B)),
    (functional.celu, lambda x, alpha: np.where(x > 0, x, alpha * np.expm1(x / alpha)), A, 0.5),
    (functional.hardshrink, lambda x: x * (abs(x) > 0.5), A),
    (functional.softshrink, lambda x: x - x.clip(-0.5, 0.5), A),
    (functional.tanhshrink, lambda x: x - np.tanh(x), A),
    (functional.softsign, lambda x: x / (1 + abs(x)), A),
    (functional.softmin, lambda x, dim: scipy.special.softmax(-x, dim), A, 1),
    (functional.rrelu, lambda x: np.where(x > 0, x, x * (1 / 8 + 1 / 3) / 2), A),
    (functional.channel_shuffle, lambda x, _: x[:, [0, 2, 1, 3]], IMAGES, 2),
    (functional.local_response_norm, lambda x, *_: x / (1 + x**2) ** 0.75, IMAGES, 1, 1.0),
    (functional.lp_pool1d, lambda x, *_: pooled(x, 1), IMAGES, 2, 2),
    (functional.lp_pool2d, lambda x, *_: pooled(x, 2), IMAGES, 2, 2),
    (functional.lp_pool3d, lambda x, *_: pooled(x, 3), IMAGES[None], 2, 2),
    (
        functional.affine_grid,
        lambda t, *_: np.array([[[[-1, -1, 1], [1, -1, 1]], [[-1, 1, 1], [1, 1, 1]]]]) @ t[0].T,
        normal(1, 2, 3),
        (1, 1, 2, 2),
        True,
    ),
    (functional.pairwise_distance, distance, A, B),
    (functional.pdist, scipy.spatial.distance.pdist, A),
    (
        functional.triplet_margin_loss,
        lambda a, p, n: np.maximum(distance(a, p) - distance(a, n) + 1, 0).mean(),
        A,
        B,
        A * B,
    ),
    (functional.gaussian_nll_loss, lambda x, y, v: (np.log(v) + (x - y) ** 2 / v).mean() / 2, A, B, abs(A) + 1),
    (functional.poisson_nll_loss, lambda x, y: (np.exp(x) - y * x).mean(), A, abs(B)),
    (functional.soft_margin_loss, lambda x, y: np.logaddexp(0, -x * y).mean(), W, SIGNS),
    (functional.multilabel_soft_margin_loss, lambda x, y: (np.logaddexp(0, x) - x * y).mean(), A, (B > 0) * 1.0),
    (functional.margin_ranking_loss, lambda a, b, y: np.maximum(y * (b - a), 0).mean(), W, V[:3], SIGNS),
    (
        functional.multi_margin_loss,
        lambda x, y: np.maximum(1 - x[range(3), y][:, None] + x, 0).mean() - 1 / 4,
        A,
        CLASSES,
    ),
    (
        functional.multilabel_margin_loss,
        lambda x, _: np.maximum(1 - x[[3, 0], None] + x[[1, 2]], 0).sum() / 4,
        V,
        np.array([3, 0, -1, 1]),
    ),
]
OTHERS = [
    (functional.hinge_embedding_loss, lambda x, y: np.where(y > 0, x, np.maximum(1 - x, 0)).mean(), W, SIGNS),
    (
        functional.cosine_embedding_loss,
        lambda a, b, y: np.where(y > 0, 1 - cosine(a, b), cosine(a, b).clip(0)).mean(),
        A,
        B,
        SIGNS,
    ),
    (corten.bucketize, lambda x, edges: edges.searchsorted(x), A, np.sort(V)),
    (corten.frexp, np.frexp, A),
    (corten.ldexp, np.ldexp, V, COUNTS),
    (corten.gcd, np.gcd, COUNTS, COUNTS[::-1] + 9),
    (corten.lcm, np.lcm, COUNTS, COUNTS[::-1] + 9),
    (corten.heaviside, np.heaviside, COUNTS * 1.0, V),
    (corten.isneginf, np.isneginf, np.array([np.inf, -np.inf, np.nan])),
    (corten.isposinf, np.isposinf, np.array([np.inf, -np.inf, np.nan])),
    (corten.isreal, np.isreal, np.array([1, 1j])),
    (lambda x: corten.nanmedian(x, 1).values, lambda x: np.nanquantile(x, 0.5, 1, method="lower"), HOLES),
    (corten.nanquantile, np.nanquantile, HOLES, 0.3, 1),
    (
        corten.index_reduce,
        lambda x, *_: written(x, [3, 0], [x[3] * W[0] * W[2], x[0] * W[1]]),
        V,
        0,
        np.array([3, 0, 3]),
        W,
        "prod",
    ),
    (corten.tril_indices, lambda r, c, k: np.array(np.tril_indices(r, k, c)), 3, 4, 1),
    (corten.triu_indices, lambda r, c, k: np.array(np.triu_indices(r, k, c)), 3, 4, 1),
    (corten.unique_consecutive, lambda _: np.array([1, 2, 1]), np.array([1, 1, 2, 1])),
    (corten.unravel_index, np.unravel_index, abs(COUNTS), (4, 5)),
    (lambda n: corten.bartlett_window(n, False, dtype=corten.float64), np.bartlett, 7),
    (lambda n: corten.blackman_window(n, False, dtype=corten.float64), np.blackman, 7),
    (lambda n: corten.kaiser_window(n, False, 5, dtype=corten.float64), lambda n: np.kaiser(n, 5), 7),
    (corten.fft.hfft, np.fft.hfft, A + 1j * B),
    (corten.fft.ihfft, np.fft.ihfft, A),
    (lambda x: corten.istft(corten.stft(x, 8, return_complex=True), 8), np.asarray, normal(32)),
]


def as_tensors(args):
    return [corten.tensor(x) if isinstance(x, np.ndarray) else x for x in args]


def several(results):
    return list(results) if isinstance(results, tuple | list) else [results]


@pytest.mark.parametrize("entry", SMOOTH + OTHERS, ids=lambda entry: entry[0].__name__)
def test_values(entry):
    function, reference, *args = entry
    for found, expected in zip(several(function(*as_tensors(args))), several(reference(*args)), strict=True):
        assert found.shape == np.shape(expected)
        np.testing.assert_allclose(found.numpy(), expected, rtol=1e-9, atol=1e-12)


@pytest.mark.parametrize("entry", SMOOTH, ids=lambda entry: entry[0].__name__)
def test_gradients(entry):
    function, _, first, *others = entry
    assert corten.autograd.gradcheck(
        lambda x: function(x, *as_tensors(others)), corten.tensor(first, requires_grad=True)
    )


@pytest.mark.parametrize(
    ("synonym", "name", "args"),
    [
        ("arccos", "acos", ()),
        ("arcsin", "asin", ()),
        ("arctan", "atan", ()),
        ("arccosh", "acosh", ()),
        ("arcsinh", "asinh", ()),
        ("arctanh", "atanh", ()),
        ("absolute", "abs", ()),
        ("fix", "trunc", ()),
        ("negative", "neg", ()),
        ("nelement", "numel", ()),
        ("ndimension", "dim", ()),
        ("arctan2", "atan2", (V,)),
        ("divide", "div", (V,)),
        ("true_divide", "div", (V,)),
        ("multiply", "mul", (V,)),
        ("subtract", "sub", (V,)),
        ("greater", "gt", (V,)),
        ("greater_equal", "ge", (A,)),
        ("less", "lt", (V,)),
        ("less_equal", "le", (A,)),
        ("not_equal", "ne", (V,)),
        ("swapaxes", "transpose", (0, 1)),
        ("swapdims", "transpose", (0, 1)),
        ("moveaxis", "movedim", (0, 1)),
    ],
)
def test_a_synonym_is_the_same_op(synonym, name, args):
    for suffix in ("", "_") if hasattr(corten.Tensor, f"{name}_") else ("",):
        found, expected = (getattr(corten.tensor(A), each + suffix)(*as_tensors(args)) for each in (synonym, name))
        np.testing.assert_array_equal(np.asarray(found), np.asarray(expected))


def test_synonyms_that_are_only_functions():
    a, v = as_tensors([A, V])
    assert corten.equal(corten.ger(v, v), corten.outer(v, v))
    assert corten.equal(corten.row_stack([a, v]), corten.vstack([a, v]))
    assert corten.equal(corten.trapz(a), corten.trapezoid(a))
    assert corten.allclose(corten.spmm(a.to_sparse(), a.T), a @ a.T)


@pytest.mark.parametrize(
    ("name", "args"),
    [
        ("deg2rad", ()),
        ("rad2deg", ()),
        ("renorm", (2, 0, 1)),
        ("index_reduce", (0, CLASSES % 3, B, "amax")),
        ("celu", ()),
        ("threshold", (0.1, 5)),
        ("rrelu", ()),
        ("alpha_dropout", (0.5, True)),
        ("dropout1d", ()),
    ],
)
def test_in_place_forms(name, args):
    owner = corten.Tensor if hasattr(corten.Tensor, f"{name}_") else functional
    x, state = corten.tensor(A), corten.get_rng_state()
    expected = getattr(owner, name)(x, *as_tensors(args))
    corten.set_rng_state(state)
    assert getattr(owner, f"{name}_")(x, *as_tensors(args)) is x
    assert corten.equal(x, expected)


@pytest.mark.parametrize(
    ("unpool", "axes"), [(functional.max_unpool1d, 1), (functional.max_unpool2d, 2), (functional.max_unpool3d, 3)]
)
def test_unpooling_puts_the_maxima_back(unpool, axes):
    x = (corten.rand(2, 3, *[4] * axes) + 1).requires_grad_()
    maxima, places = getattr(functional, f"max_pool{axes}d")(x, 2, return_indices=True)
    spread = unpool(maxima, places, 2)
    spread.backward(x.detach())
    assert (spread.count_nonzero().item(), corten.equal(spread, x * (spread != 0))) == (maxima.numel(), True)
    assert corten.equal(x.grad, spread)


def test_ctc_adds_up_every_alignment():
    scores = corten.tensor(normal(4, 1, 3)).log_softmax(-1)
    paths = [
        path for path in itertools.product(range(3), repeat=4) if [c for c, _ in itertools.groupby(path) if c] == [2, 2]
    ]
    expected = -scipy.special.logsumexp([scores.numpy()[range(4), 0, path].sum() for path in paths])
    assert functional.ctc_loss(scores, corten.tensor([[2, 2]]), [4], [2], reduction="sum").item() == pytest.approx(
        expected
    )


@pytest.mark.parametrize(
    ("draw", "law"),
    [
        (lambda x: x.cauchy_(1, 2), scipy.stats.cauchy(1, 2)),
        (lambda x: x.log_normal_(0, 0.5), scipy.stats.lognorm(0.5)),
        (lambda x: x.geometric_(0.001), scipy.stats.geom(0.001)),
        (lambda x: x.random_(5, 5000), scipy.stats.randint(5, 5000)),
        (lambda x: corten.randint_like(x, 5000), scipy.stats.randint(0, 5000)),
    ],
)
def test_draws_follow_their_law(draw, law):
    assert scipy.stats.kstest(draw(corten.empty(5000)).numpy(), law.cdf).pvalue > 1e-4


@pytest.mark.parametrize(
    ("drop", "axes"),
    [
        (functional.dropout1d, 1),
        (functional.dropout2d, 2),
        (functional.dropout3d, 3),
        (functional.dropout1d_, 1),
        (functional.dropout2d_, 2),
        (functional.dropout3d_, 3),
    ],
)
def test_whole_channels_are_dropped(drop, axes):
    channels = drop(corten.ones(40, 50, *[2] * axes), 0.75).flatten(2)
    assert (channels.amin(2).equal(channels.amax(2)), channels.unique().tolist()) == (True, [0, 4])
    assert channels.mean().item() == pytest.approx(1, abs=0.2)


def test_alpha_dropout_keeps_the_mean_and_variance():
    assert [
        x.item() for x in corten.std_mean(functional.alpha_dropout(corten.randn(50000), 0.3, True))
    ] == pytest.approx([1, 0], abs=0.03)


def test_gumbel_softmax_picks_by_probability():
    picks = functional.gumbel_softmax(corten.tensor([0.1, 0.9]).log().expand(10000, 2), hard=True)
    assert picks.mean(0).tolist() == pytest.approx([0.1, 0.9], abs=0.02)


@pytest.mark.parametrize("shape", [(3, 5), (5, 3), (2, 3, 2)])
def test_orthogonal_initialisation(shape):
    assert linalg.svdvals(nn.init.orthogonal_(corten.empty(shape), 2).flatten(1)).sub(2).abs().max() < 1e-5


def test_gcd_needs_one_device():
    with pytest.raises(RuntimeError, match="meta"):
        corten.gcd(corten.tensor([4], device="meta"), corten.tensor([6]))
