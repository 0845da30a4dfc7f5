"""Results that the textbook formula, or PyTorch's, loses to overflow, cancellation or coarse random numbers."""

import math

import corten
import numpy as np
import pytest
from checks import to_array
from corten.nn import functional

INF = math.inf
DEVICE = corten.get_default_device()
on_cpu = pytest.mark.skipif(DEVICE.type != "cpu", reason="it always runs on the CPU")


def assert_close(tensor, expected, rtol=1e-5, atol=0):
    """With no absolute slack unless it is asked for, since many of these values are tiny."""
    np.testing.assert_allclose(to_array(tensor), expected, rtol=rtol, atol=atol, equal_nan=True)


def gradient_of(function, values):
    x = corten.tensor(values, requires_grad=True)
    function(x).sum().backward()
    return x.grad


def test_rare_categories_stay_rare():
    corten.manual_seed(3)
    weights = corten.full((64, 2**16), 1e-13)
    weights[:, 7] = 1
    assert all((corten.multinomial(weights, 1) == 7).all() for _ in range(24 if DEVICE.type == "cpu" else 1))


def test_weights_of_any_size_are_drawn_in_proportion():
    corten.manual_seed(4)
    for scale in (1e-30, 1, 1e37):
        drawn = corten.multinomial(corten.tensor([1.0, 0, 3]).mul(scale).expand(20000, 3), 2)
        assert abs((drawn[:, 0] == 2).float().mean().item() - 0.75) < 0.015 and not (drawn == 1).any()
    with pytest.raises(RuntimeError, match="a weight above 0 for each sample"):
        corten.multinomial(corten.tensor([[1.0, 1, 1], [1, 0, 0]]), 2)


@on_cpu
def test_a_draw_is_never_exactly_zero():
    corten.manual_seed(5)
    x, half = corten.empty(2**22), corten.empty(2**22, dtype=corten.float16)
    for _ in range(10):
        assert x.exponential_().amin() > 0 and half.exponential_(100).amin() > 0 and not x.bernoulli_(1e-12).any()
    assert x.bernoulli_(1).all()


@pytest.mark.parametrize("dtype", [corten.bfloat16, corten.float16])
def test_uniform_numbers_of_16_bits_fill_their_range(dtype):
    corten.manual_seed(6)
    unit, wide = corten.rand(300000, dtype=dtype), corten.empty(300000, dtype=dtype).uniform_(-3, -1)
    assert unit.float().unique().numel() > 1000 and (unit == 0).sum() < 3 and unit.amax() < 1
    assert wide.amin() >= -3 and wide.amax() == -1 - (2**-7 if dtype == corten.bfloat16 else 2**-10)
    assert_close(corten.stack([unit.float().mean(), wide.float().mean()]), [0.5, -2], 0, 0.004)


def test_a_wide_range_of_integers_has_no_favourites():
    corten.manual_seed(7)
    drawn = corten.randint(-(6 * 10**18), 6 * 10**18, (50000,))
    assert abs((drawn < 0).float().mean().item() - 0.5) < 0.01


def test_a_certain_prediction_costs_nothing():
    logits, targets = corten.tensor([INF, -INF, INF, -INF]), corten.tensor([1.0, 0, 0, 1])
    assert functional.binary_cross_entropy_with_logits(logits, targets, reduction="none").tolist() == [0, 0, INF, INF]


def test_a_class_that_cannot_be_has_no_effect():
    def loss(x):
        return functional.cross_entropy(x, corten.tensor([[0.25, 0, 0.75]]))

    assert_close(loss(corten.tensor([[1.0, -INF, 1.0]])), math.log(2))
    assert_close(gradient_of(loss, [[1.0, -INF, 1.0]]), [[0.25, 0, -0.25]])


def test_an_impossible_state_has_no_gradient():
    values, expected = [[-INF, -INF], [2.0, 2.0]], [[0, 0], [0.5, 0.5]]
    assert_close(gradient_of(lambda x: x.logsumexp(1).logsumexp(0), values), expected)
    assert_close(gradient_of(lambda x: corten.logaddexp(*x.T).logsumexp(0), values), expected)
    assert_close(gradient_of(lambda x: x.logcumsumexp(1)[:, 1].logsumexp(0), values), expected)


def test_quantiles_next_to_an_infinity():
    found = corten.tensor([-INF, 1, 2, INF]).quantile(corten.tensor([0, 0.1, 0.3, 0.5, 0.7, 0.95, 1]))
    assert found.tolist() == [-INF, -INF, -INF, 1.5, INF, INF, INF]


@pytest.mark.parametrize("mode", ["bilinear", "nearest", "bicubic"])
@pytest.mark.parametrize("padding", ["zeros", "border", "reflection"])
def test_a_nan_coordinate_shows(mode, padding):
    grid = corten.tensor([[[[math.nan, 0], [0, math.nan], [0, 0]]]])
    found = functional.grid_sample(corten.ones(1, 1, 7, 7), grid, mode, padding, True)
    assert_close(found.flatten(), [math.nan, math.nan, 1])


def test_a_query_that_sees_no_key_has_no_weights():
    x, hidden = corten.randn(3, 1, 4), corten.tensor([[False, True, True], [True] * 3, [False] * 3])
    layer = corten.nn.MultiheadAttention(4, 2)
    output, weights = layer(x, x, x, attn_mask=hidden)
    assert_close(weights.sum(-1), [[1, 0, 1]])
    assert_close(output, to_array(layer(x, x, x, attn_mask=hidden, need_weights=False)[0].detach()), atol=1e-6)


def test_the_slope_of_sinc_near_zero():
    x = np.geomspace(1e-6, 0.5, 200, dtype=np.float32)
    angle = np.pi * x.astype(np.float64)
    exact = sum((-1) ** k * 2 * k * angle ** (2 * k - 1) / math.factorial(2 * k + 1) for k in range(1, 15)) * np.pi
    assert_close(gradient_of(corten.sinc, x), exact, 3e-5)


def test_a_large_odd_exponent_keeps_the_sign():
    x, odd = corten.tensor([-1.0, 1, -0.5, -2]), 2**31 + 1
    assert (x**odd).tolist() == (x ** float(odd)).tolist() == (x ** corten.full((4,), odd)).tolist() == [-1, 1, 0, -INF]
    assert (x ** (odd + 1)).tolist() == [1, 1, 0, INF] and (x ** corten.full((4,), 3)).tolist() == [-1, 1, -0.125, -8]


def test_weighted_counts_do_not_stall():
    weights = corten.full((100001,), 0.25)
    weights[0] = 2**24
    assert_close(corten.bincount(corten.zeros(100001, dtype=corten.int32), weights), [2**24 + 25000], 1e-5)


def test_the_upper_gamma_function_of_a_small_shape():
    special = pytest.importorskip("scipy.special")
    a, x = np.meshgrid(np.geomspace(1e-20, 0.5, 30, dtype=np.float32), np.geomspace(1e-9, 3, 20, dtype=np.float32))
    exact = special.gammaincc(a.astype(np.float64), x.astype(np.float64))
    assert_close(corten.igammac(corten.tensor(a), corten.tensor(x)), exact, 5e-5)
    if corten.device_has_dtype(DEVICE, corten.float64):
        assert_close(corten.igammac(corten.tensor(a).double(), corten.tensor(x).double()), exact, 1e-12)


@pytest.mark.parametrize("scale", [1e-30, 1e-22, 1e-13, 1e15, 1e22, 1e36])
@pytest.mark.parametrize("length", [3, 70001])
def test_norms_and_spreads_fit_whenever_their_results_do(scale, length):
    unit = np.random.default_rng(length).uniform(-1, 1, (2, length))
    values = (unit * [[scale], [1]]).astype(np.float32)
    x, exact = corten.tensor(values), values.astype(np.float64)
    lengths = np.linalg.norm(exact, axis=1, keepdims=True)
    assert_close(x.norm(dim=1, keepdim=True), lengths)
    assert_close(x.std(1), exact.std(1, ddof=1))
    assert_close(corten.linalg.vector_norm(x, 5, 1), np.linalg.norm(unit, 5, 1) * [scale, 1])
    assert_close(gradient_of(lambda x: x.norm(dim=1), values), exact / lengths, atol=1e-7)


@pytest.mark.parametrize("scale", [1, 1e15, 1e22, 1e37])
def test_norm_layers_of_huge_numbers(scale):
    unit = np.random.default_rng(0).uniform(-1, 1, (3, 50)).astype(np.float32)
    slope = corten.tensor(unit[::-1].copy())
    for norm in (
        functional.layer_norm,
        functional.rms_norm,
        lambda x, _, eps: functional.batch_norm(x.T, None, None, training=True, eps=eps).T,
    ):

        def weighted(x, norm=norm):
            return norm(x, (50,), eps=1e-12) * slope

        assert_close(
            weighted(corten.tensor(unit * np.float32(scale))), to_array(weighted(corten.tensor(unit))), atol=1e-5
        )
        if scale < 1e30:
            assert_close(
                gradient_of(weighted, unit * np.float32(scale)) * scale,
                to_array(gradient_of(weighted, unit)),
                atol=1e-5,
            )


@pytest.mark.parametrize("value", [123.456, 10000.1, -7e12, 3e38])
def test_a_row_of_equal_numbers_is_standardised_to_zero(value):
    x = corten.full((2, 3, 777), value)
    for found in (functional.layer_norm(x, (777,)), functional.group_norm(x, 1), functional.instance_norm(x)):
        assert_close(found, np.zeros(x.shape), atol=1e-4)


@pytest.mark.parametrize("dtype", [corten.float32, corten.bfloat16])
@pytest.mark.parametrize("hidden", [-1e5, -1e9, -3e38])
@pytest.mark.parametrize("queries", [2, 70])
def test_attention_under_a_huge_finite_mask(dtype, hidden, queries):
    query, key, value = (corten.randn(1, 2, rows, 8, dtype=dtype, requires_grad=True) for rows in (queries, 150, 150))
    mask = corten.zeros(queries, 150, dtype=dtype)
    mask[::2] = hidden
    functional.scaled_dot_product_attention(query, key, value, mask).sum().backward()
    assert_close(value.grad.float().sum(2), np.full((1, 2, 8), queries), 1e-4 if dtype == corten.float32 else 1e-2)


@on_cpu
@pytest.mark.parametrize("kind", ["positive", "hollow", "uneven", "infinite", "overflowing"])
def test_a_large_convolution_is_as_good_as_a_direct_sum(kind):
    corten.manual_seed(8)
    x, weight = corten.rand(4, 24, 40, 40) * (corten.rand(4, 24, 40, 40) < 0.01), corten.randn(24, 24, 3, 3)
    if kind == "positive":
        weight = (8 * weight).exp()
    elif kind == "hollow":
        weight[5, :, 1, 1] = 0
    elif kind == "uneven":
        weight[:, :, 0] *= 1e-6
    else:
        x[3, 0, 20, 19:22] = INF if kind == "infinite" else 2e38
        weight = weight.clamp(-0.4, 0.4)
    found, exact = functional.conv2d(x, weight), functional.conv2d(x.double(), weight.double())
    is_finite = exact.isfinite()
    assert_close(found[~is_finite], exact[~is_finite].numpy())
    assert ((found - exact).abs() <= 1e-6 * functional.conv2d(x.double(), weight.abs().double()))[is_finite].all()


@pytest.mark.parametrize("kind", ["itself", "outlier", "clusters"])
def test_each_distance_is_right_whatever_the_other_points(kind):
    rng = np.random.default_rng(1)
    a, b = rng.standard_normal((2, 60, 40), np.float32), rng.standard_normal((50, 40), np.float32)
    if kind == "itself":
        a[1, :50] = b
    elif kind == "outlier":
        a[0, 3], b[7] = 1e7, 1e7 + 8
    else:
        a[:, ::2] += 1e4
        b[::2] += 1e4
    gaps = a[:, :, None].astype(np.float64) - b
    exact = np.linalg.norm(gaps, axis=-1)
    assert_close(corten.cdist(corten.tensor(a), corten.tensor(b)), exact, 2e-5)
    slopes = (gaps / np.where(exact, exact, 1)[..., None]).sum(2)
    assert_close(gradient_of(lambda x: corten.cdist(x, corten.tensor(b)), a), slopes, 1e-4, 1e-4)


@on_cpu
@pytest.mark.lapack
def test_least_squares_keeps_its_digits_and_its_columns():
    t = np.linspace(-1, 2, 90)
    a, b = np.vander(t, 16), np.cos(t)[:, None]
    assert_close(corten.tensor(a) @ corten.linalg.lstsq(corten.tensor(a), corten.tensor(b)).solution, b, 0, 1e-10)
    tall, exact = np.vander(np.linspace(0, 1, 400000), 5).astype(np.float32), np.float32([[1], [2], [-1], [3], [1]])
    fit = corten.linalg.lstsq(corten.tensor(tall), corten.tensor(tall @ exact))
    assert fit.rank == 5 and corten.linalg.lstsq(corten.tensor(tall[:, [0, 1, 1]]), corten.tensor(tall)).rank == 2
    assert_close(fit.solution, exact, 0, 0.02)


@on_cpu
@pytest.mark.lapack
def test_values_that_repeat_do_not_spoil_another_vector():
    slope = gradient_of(lambda a: corten.linalg.eigh(a)[1][:2, 0].prod(), np.diag(np.float32([1, 3, 3, 3])))
    assert_close(slope[:2, :2], [[0, -0.25], [-0.25, 0]])
    assert not slope[2:].any()


@on_cpu
@pytest.mark.lapack
def test_decompositions_take_autocast_products():
    a = corten.tensor([[2.0, 0], [0, 4]])
    with corten.autocast("cpu"):
        assert_close(corten.linalg.inv(a @ a), np.diag([1 / 4, 1 / 16]))
        assert_close(corten.linalg.svdvals(a @ a), [16, 4])


def test_nearest_at_the_same_size_moves_nothing():
    image = corten.arange(30.0).view(1, 1, 5, 6)
    assert functional.interpolate(image, scale_factor=(1.1, 2)).tolist() == image.repeat_interleave(2, 3).tolist()


def test_batch_norm_loads_without_its_count():
    net = corten.nn.Sequential(corten.nn.BatchNorm1d(2))
    net.load_state_dict({name: value + 1 for name, value in net.state_dict().items() if "tracked" not in name})
    assert net[0].running_var.tolist() == [2, 2] and net[0].num_batches_tracked == 0


@pytest.mark.parametrize("momentum", [0.5, None])
def test_a_checkpoint_counts_a_batch_once(momentum):
    norm, x = corten.nn.BatchNorm1d(1, momentum=momentum), corten.tensor([[2.0], [6.0]], requires_grad=True)
    corten.utils.checkpoint.checkpoint(lambda x: norm(x).sin(), x).sum().backward()
    assert norm.running_mean.item() == (2 if momentum else 4) and norm.num_batches_tracked == 1


@pytest.mark.parametrize("dtype", [corten.bfloat16, corten.int16])
def test_a_few_narrow_rows_are_summed_in_the_wider_type(dtype):
    table, rows = corten.full((5000, 3), 256, dtype=dtype), corten.tensor([7, 9] + [7] * 63)
    table.index_add_(0, rows, corten.ones(65, 3, dtype=dtype))
    assert table[7].tolist() == [320] * 3 and (table != 256).sum() == (3 if dtype == corten.bfloat16 else 6)


def test_many_hooks_run_in_order():
    x, called = corten.ones(1, requires_grad=True), []
    for at in range(3000):
        handle = x.register_hook(lambda _, at=at: called.append(at))
        if at % 3:
            handle.remove()
    x.backward()
    assert called == list(range(0, 3000, 3))


@pytest.mark.parametrize(("dtype", "rule"), [(corten.bfloat16, "SGD"), (corten.float16, "Adagrad")])
def test_steps_too_small_for_a_16_bit_parameter_add_up(dtype, rule):
    narrow, wide = (corten.full((4,), 40.0, dtype=each, requires_grad=True) for each in (dtype, corten.float32))
    optimizer = getattr(corten.optim, rule)([narrow, wide], lr=0.01)
    for step in range(100):
        narrow.grad, wide.grad = corten.ones_like(narrow), corten.ones_like(wide)
        optimizer.step()
        if step == 50:
            narrow.detach()[0] = wide.detach()[0] = 0  # as pruning does
    assert wide[1].item() < 39.9 and corten.equal(narrow, wide.to(dtype))


def test_a_product_is_summed_in_a_wider_out():
    a = corten.full((2, 50), 100, dtype=corten.int8)
    assert corten.matmul(a, a.T, out=corten.empty(2, 2, dtype=corten.int32)).tolist() == [[500000] * 2] * 2
    assert corten.mv(a, a[0], out=corten.empty(2, dtype=corten.int32)).tolist() == [500000] * 2
