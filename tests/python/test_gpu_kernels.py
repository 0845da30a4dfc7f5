"""The GPU's kernels against the CPU's, at sizes that reach their teams, second stages, tiles and merges.

Most values are small whole numbers, so that the answers are exact whatever the order of the arithmetic.
"""

import corten
import numpy as np
import pytest
from cases import ALL, DEVICE, FLOATS, HELD, LAYOUTS, chosen_among
from checks import assert_matches, needs_gpu, to_array
from corten.nn import functional

pytestmark = needs_gpu

SHAPES = [(1, 1), (5, 15), (17, 64), (3, 4099), (7001, 3), (1, 70001), (40003, 2), (261, 531)]
FORMS = ["contiguous", "transposed", "offset"]
each_dtype = pytest.mark.parametrize(
    "dtype", chosen_among(["float32", "float64", "bfloat16", "uint8", "int16", "int64"])
)
each_float = pytest.mark.parametrize("dtype", chosen_among(FLOATS))


class Given:
    """Random whole numbers, to be laid out alike on either device."""

    def __init__(self, shape, dtype="float32", layout="contiguous", low=-5, high=6):
        base_shape, self.view = LAYOUTS[layout](shape)
        rng = np.random.default_rng([*shape, high])
        values = rng.integers(0 if dtype.startswith("u") else low, high, base_shape)
        self.base = corten.from_numpy(np.asarray(values)).to(getattr(corten, dtype))

    def on(self, device):
        return self.view(self.base.to(device, copy=True))


def assert_agrees(function, *arguments, roundings=0):
    found, expected = (function(*(given.on(device) for given in arguments)) for device in (DEVICE, "cpu"))
    label = str([tuple(given.on("meta").shape) for given in arguments])
    for ours, theirs in zip(found, expected, strict=True):
        assert ours.is_gpu and ours.dtype == theirs.dtype
        assert_matches(ours, to_array(theirs), label, roundings)


def matrices(dtype):
    return [Given(shape, dtype, layout) for shape in SHAPES for layout in FORMS]


def with_gradients(function):
    def run(*inputs):
        leaves = [x.detach().requires_grad_() if x.is_floating_point() else x for x in inputs]
        result = function(*leaves)
        weights = corten.arange(result.numel(), device=result.device).reshape(result.shape) % 3 - 1
        result.backward(weights.to(result.dtype))
        return [result, *(leaf.grad for leaf in leaves if leaf.requires_grad)]

    return run


@each_dtype
def test_map_and_transpose(dtype):
    for x in matrices(dtype):
        rows, cols = x.on("meta").shape
        others = Given((rows, cols), dtype, "transposed"), Given((cols,), dtype)
        assert_agrees(lambda a, b, row: [corten.where(a < b, a + b, a * row), a.T.contiguous()], x, *others)


@each_dtype
def test_reduce_and_scan(dtype):
    wide = corten.float32 if dtype == "bfloat16" else None

    def along_both(x):
        lines = [[x.sum(d, dtype=wide), x.amax(d), x.argmax(d), x.argmin(d), x.cumsum(d, dtype=wide)] for d in (0, 1)]
        return [x.sum(dtype=wide), *lines[0], *lines[1]]

    for x in matrices(dtype):
        assert_agrees(along_both, x)
    assert_agrees(lambda x: [x.sum((0, 2, 4), dtype=wide), x.amin((1, 3))], Given((7, 5, 33, 3, 41), dtype))
    assert_agrees(lambda x: [x + x.permute(5, 4, 3, 2, 1, 0)], Given((3,) * 6, dtype))


def test_the_first_extreme_is_found_in_any_part():
    for at in (0, 12345, 299999):
        x = corten.zeros(300000)
        x[at:] = float("nan") if at % 2 else 1
        assert x.argmax().item() == (-x).argmin().item() == at
    assert corten.full((300000,), -float("inf")).argmax().item() == 0


def test_long_sums_do_not_drift():
    tenths = corten.full((3000000, 2), 0.1)
    assert_matches(tenths.mean(), 0.1, roundings=0.1)
    assert_matches(tenths.mean(0), [0.1, 0.1], roundings=0.1)


@each_dtype
def test_sort(dtype):
    def sorts(x):
        k = min(20, x.shape[1])
        return [x.argsort(stable=True), x.argsort(0, descending=True), x.topk(k).indices]

    for x in matrices(dtype):
        assert_agrees(sorts, x)
    assert_agrees(lambda x: [x.topk(1500, largest=False).indices], Given((2, 5000), dtype, high=100))


@each_dtype
def test_radix_sort(dtype):
    def sorts(x):
        return [x.argsort(stable=True), x.argsort(descending=True, stable=True), x.topk(700).indices]

    length = 2**18 + 77 if dtype in ("int64", "float64") else 2**15 + 77
    for layout in FORMS[:2]:
        assert_agrees(sorts, Given((2, length), dtype, layout, -(2**40), 2**40))


def test_sort_orders_every_kind_of_float():
    x = corten.tensor([np.nan, 0, -np.inf, -0.0, 1e-45, -np.nan, np.inf, -2])
    assert x.argsort().tolist() == [2, 7, 1, 3, 4, 6, 0, 5]


@each_dtype
def test_gather_and_scatter(dtype):
    def picks(x, places, rows):
        zeros, assigned = corten.zeros_like(x), corten.zeros_like(x)
        assigned[rows] = x
        written = [zeros.scatter(1, places, x), zeros.scatter_add(1, places, x), zeros.scatter(1, places, 3), assigned]
        return [x.gather(1, places), x[rows], x[rows[:, None], places], x[x > 2], *written]

    for x in matrices(dtype):
        rows, cols = x.on("meta").shape
        assert_agrees(
            picks, x, Given((rows, cols), "int64", low=0, high=cols), Given((rows,), "int64", low=0, high=rows)
        )


def test_overlapping_windows_gather_their_gradients():
    assert_agrees(with_gradients(lambda x: x.unfold(1, 9, 2)), Given((5, 301)))
    assert_agrees(with_gradients(lambda x: functional.max_pool2d(x, 3, 2, 1)), Given((2, 3, 19, 23)))


def test_scatter_add_keeps_the_order_of_a_few_terms():
    terms, places = corten.randn(5000, device="cpu"), corten.randint(0, 500, (5000,), device="cpu")
    expected = np.zeros(500, np.float32)
    np.add.at(expected, places.numpy(), terms.numpy())
    assert_matches(corten.zeros(500).scatter_add(0, places.to(DEVICE), terms.to(DEVICE)), expected, roundings=0)


@pytest.mark.parametrize(("writes", "bins"), [(257, 1), (5000, 7), (70001, 3), (300007, 2), (40000, 70000)])
def test_scatter_into_few_bins(writes, bins):
    def scatters(terms, places):
        zeros = terms.new_zeros(2, bins)
        extremes = zeros.scatter_reduce(1, places.expand(2, -1), terms, "amax")
        return [
            zeros.index_add(1, places, terms),
            extremes,
            zeros.scatter(1, places.expand(2, -1), terms),
            places.bincount(),
        ]

    assert_agrees(scatters, Given((2, writes)), Given((writes,), "int64", low=0, high=bins))


def test_long_scatters_repeat_and_do_not_drift():
    terms, places = corten.rand(300000), corten.randint(0, 2, (300000,))
    first, second = (corten.zeros(2).scatter_add(0, places, terms) for _ in range(2))
    assert first.tolist() == second.tolist()
    assert_matches(first, np.bincount(to_array(places), to_array(terms).astype(np.float64)), roundings=0.2)


@pytest.mark.parametrize("layout", ["contiguous", "channels_last"])
@pytest.mark.parametrize(
    ("shape", "options"),
    [
        ((2, 3, 19, 23), {"kernel_size": 3, "stride": 2, "padding": 1}),
        ((2, 5, 12, 11), {"kernel_size": (2, 4), "stride": (3, 1), "padding": (1, 2), "ceil_mode": True}),
        ((3, 2, 50), {"kernel_size": 7, "stride": 3}),
        ((2, 2, 5, 6, 7), {"kernel_size": 2, "stride": 1, "padding": 1}),
    ],
)
def test_pooling(shape, options, layout):
    def pools(x):
        x = x.movedim(1, -1).contiguous().movedim(-1, 1) if layout == "channels_last" else x
        largest, mean = (getattr(functional, f"{kind}_pool{len(shape) - 2}d") for kind in ("max", "avg"))
        return [
            largest(x, **options, return_indices=True)[1],
            *with_gradients(lambda x: largest(x, **options, dilation=2))(x),
            *with_gradients(lambda x: mean(x, **options))(x),
            *with_gradients(lambda x: mean(x, **options, count_include_pad=False))(x),
        ]

    assert_agrees(pools, Given(shape), roundings=0.1)


@pytest.mark.parametrize("layout", ["contiguous", "channels_last"])
@pytest.mark.parametrize("shape", [(4, 3, 5, 5), (16, 3, 50, 51), (9, 70, 20, 21), (40000, 2)], ids=str)
def test_batch_norm(shape, layout):
    def normalise(x, weight, bias):
        x = x.movedim(1, -1).contiguous().movedim(-1, 1) if layout == "channels_last" else x
        running = corten.zeros_like(bias), corten.ones_like(bias)
        results = with_gradients(lambda x, w, b: functional.batch_norm(x, *running, w, b, training=True))(
            x, weight, bias
        )
        return [*results[:2], *(total / x[:, 0].numel() for total in results[2:]), *running]

    assert_agrees(normalise, Given(shape), Given(shape[1:2], high=3), Given(shape[1:2], high=4), roundings=4)


def launches_in(function):
    with corten.profiler.profile() as profile:
        function()
    return sum(int(line.split()[0]) for line in profile.table().splitlines() if " by " in line)


@each_float
def test_many_tensors_in_one_launch(dtype):
    def train(*values):
        parameters = [x.detach().clone().requires_grad_() for x in values]
        optimizer = corten.optim.SGD(parameters, lr=0.5, momentum=0.5)
        for _ in range(2):
            for parameter, x in zip(parameters, values, strict=True):
                parameter.grad = x * 2
            corten.nn.utils.clip_grad_value_(parameters, 8)
            largest = corten.nn.utils.clip_grad_norm_(parameters, 100, float("inf"))
            optimizer.step()
        return [largest, corten.cat([x.flatten() for x in values]), *(x.detach() for x in parameters)]

    sizes = [(1,), (3, 5), (70001,), (257,), (9, 1000), *((size,) for size in range(2, 300, 7))]
    assert_agrees(train, *(Given(size, dtype, FORMS[len(size) - 1]) for size in sizes))


def test_joined_launches_are_fewer_and_keep_their_order():
    pieces = [corten.full((5,), float(at)) for at in range(40)]
    assert launches_in(lambda: corten.cat(pieces)) <= 20
    shared = corten.ones(3, requires_grad=True)
    shared.grad = corten.ones(3)
    corten.nn.utils.clip_grad_norm_([shared, shared], 0.5, float("inf"))
    assert_matches(shared.grad, [0.25] * 3, roundings=1)


@each_float
def test_matmul(dtype):
    sizes = [
        (1, 1, 1),
        (4, 4, 4),
        (9, 19, 33),
        (1, 1031, 259),
        (259, 1031, 1),
        (1, 70000, 1),
        (13, 700, 130),
        (133, 3, 141),
    ]
    for m, k, n in sizes:
        for left, right in zip(FORMS, FORMS[1:] + FORMS[:1], strict=True):
            factors = Given((m, k), dtype, left), Given((n, k), dtype, right, low=-1, high=2)
            assert_agrees(lambda x, w, b: [functional.linear(x, w, b), x @ w.T], *factors, Given((n,), dtype))
    for m in (3, 20):
        assert_agrees(lambda a, b: [a.transpose(0, 1) @ b], Given((3, 5, m, 7), dtype), Given((5, 1, 7, m), dtype))
        assert_agrees(lambda a, b: [a @ b], Given((6, m, 7), dtype, "stepped"), Given((6, 7, m), dtype, "expanded"))


def test_matmul_with_large_tiles():
    assert_agrees(lambda a, b: [a @ b], Given((33, 259, 21)), Given((33, 21, 261)))


@each_float
@pytest.mark.parametrize(
    ("image", "weight", "options"),
    [
        ((3, 9, 13, 11), (10, 9, 3, 3), {"padding": 1}),
        ((2, 16, 14, 17), (18, 8, 3, 2), {"stride": (2, 3), "padding": (2, 0), "dilation": (2, 1), "groups": 2}),
        ((2, 6, 9, 9), (6, 1, 3, 3), {"padding": 1, "groups": 6}),
        ((9, 2, 40, 40), (3, 2, 5, 5), {"stride": 2}),
        ((2, 8, 1, 30), (8, 8, 1, 1), {}),
    ],
)
def test_convolution(dtype, image, weight, options):
    convolve = with_gradients(lambda x, w: functional.conv2d(x, w, **options))
    for layout in ("contiguous", "transposed"):
        assert_agrees(convolve, Given(image, dtype, layout, -1, 2), Given(weight, dtype, layout, -1, 2))
    by_pixel = Given((image[0], *image[2:], image[1]), dtype, low=-1, high=2)
    assert_agrees(lambda x, w: convolve(x.movedim(-1, 1), w), by_pixel, Given(weight, dtype, low=-1, high=2))


def test_channels_stay_last():
    x = corten.rand(2, 9, 9, 8).movedim(-1, 1).requires_grad_()
    convolved = functional.conv2d(x, corten.rand(8, 8, 3, 3), corten.rand(8))
    pooled = functional.max_pool2d(functional.batch_norm(convolved, None, None, training=True).relu(), 2)
    assert convolved.stride(1) == pooled.stride(1) == 1


def test_products_with_rows_that_are_not_aligned():
    product = with_gradients(lambda x, w, b: functional.linear(x, w, b))
    x, weight, bias = (Given(shape, "bfloat16", low=-1, high=2) for shape in [(257, 259), (261, 259), (261,)])
    assert_agrees(product, x, weight, bias)


def test_a_batch_past_the_size_of_a_grid():
    assert_agrees(
        lambda a, b, c: [corten.baddbmm(c, a, b)], *(Given((70001, *sizes)) for sizes in [(1, 8), (8, 2), (1, 2)])
    )


def test_autocast_products_give_float32_gradients():
    def layers(x, weight, bias):
        with corten.autocast(DEVICE.type):
            return functional.linear(x, weight, bias).float() + corten.addmm(bias, x[0], weight.T) + x @ weight.T

    given = Given((3, 5, 16), high=2, low=-1), Given((8, 16), high=2, low=-1), Given((8,))
    assert_agrees(with_gradients(layers), *given)

    def second_order(x, weight, bias):
        return corten.autograd.grad(layers(x, weight, bias).square().sum(), x, create_graph=True)[0]

    found, expected = (with_gradients(second_order)(*(x.on(device) for x in given)) for device in (DEVICE, "cpu"))
    for ours, theirs in zip(found, expected, strict=True):
        assert (ours.cpu() - theirs).abs().max() <= theirs.abs().max() / 32


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_row_programs(shape):
    x, row = Given(shape), Given(shape[1:], high=3)
    for dim in (0, 1):
        assert_agrees(with_gradients(lambda x, dim=dim: x.softmax(dim)), x, roundings=1)
        assert_agrees(with_gradients(lambda x, dim=dim: x.log_softmax(dim)), x, roundings=2)
    assert_agrees(
        lambda x, w: with_gradients(lambda x: functional.layer_norm(x, shape[1:], w, w))(x), x, row, roundings=4
    )
    loss = with_gradients(lambda x, y: functional.cross_entropy(x, y, None, 0, "none", 0.25))
    assert_agrees(loss, x, Given(shape[:1], "int64", low=0, high=shape[1]), roundings=2)


def test_random_numbers_are_the_cpus():
    drawn = {}
    for device in (DEVICE, "cpu"):
        corten.manual_seed(2**40 + 7)
        drawn[device] = [corten.rand(1001, device=device), corten.randint(-9, 2**40, (77,), device=device)]
    assert [x.tolist() for x in drawn[DEVICE]] == [x.tolist() for x in drawn["cpu"]]


@pytest.mark.parametrize("source", chosen_among(ALL))
def test_casts_are_the_cpus(source):
    if source in FLOATS:
        ties = [1 + 2**-8, 1 + 3 * 2**-8, 2049, 2051, 65519, 65520, 2**-25, 3 * 2**-25]
        values = corten.tensor(
            [0, -0.0, 0.5, -1.5, 300, -200, 3e9, -3e9, 1e19, 1e30, np.inf, np.nan, *ties], device="cpu"
        )
    else:
        values = corten.tensor([0, 1, -1, 127, 200, -200, 70000, 2**31, 2**32 - 1, 2**40 + 3, -(2**63)], device="cpu")
    values = values.to(getattr(corten, source))
    for target in HELD:
        found, expected = (to_array(values.to(device).to(getattr(corten, target))) for device in (DEVICE, "cpu"))
        np.testing.assert_array_equal(found, expected, err_msg=target)


def spread_floats():
    """Normal numbers of every size and both signs. A GPU may treat smaller ones as zero."""
    x = (np.arange(100003, dtype=np.uint32) * 42947).view(np.float32)
    specials = np.float32([0, np.inf, -np.inf, np.nan] * 50)
    return np.concatenate([x[abs(x) >= 2**-126], np.linspace(-12, 12, 50001, dtype=np.float32), specials])


def assert_within_ulps(found, exact, ulps):
    with np.errstate(all="ignore"):
        rounded = exact.astype(np.float32)
        is_same = (found == rounded) | (np.isnan(found) & np.isnan(exact)) | (abs(found - exact) < 2**-126)
        errors = np.where(is_same, 0, abs(found - exact) / abs(np.spacing(rounded)))
    assert errors.max() <= ulps, f"{found[errors.argmax()]} is not {exact[errors.argmax()]}"


# The bounds are those that OpenCL promises for its own functions.
@pytest.mark.parametrize(
    ("name", "ulps"),
    {"exp": 3, "expm1": 3, "log": 3, "log1p": 2, "sin": 4, "cos": 4, "tanh": 5, "erf": 16, "sqrt": 3}.items(),
)
def test_float32_functions_are_accurate(name, ulps):
    x = corten.from_numpy(spread_floats())
    assert_within_ulps(to_array(getattr(x.to(DEVICE), name)()), getattr(x.double(), name)().numpy(), ulps)


def test_division_is_correctly_rounded():
    whole = corten.arange(1, 1001, dtype=corten.float32)
    assert corten.div(7 * whole, whole, rounding_mode="trunc").tolist() == [7] * 1000
    rng = np.random.default_rng(0)
    a, b = (rng.permutation(spread_floats()) for _ in range(2))
    with np.errstate(all="ignore"):
        expected = a / b
    is_normal = ~(abs(expected) < 2**-126)
    found = to_array(corten.from_numpy(a).to(DEVICE) / corten.from_numpy(b).to(DEVICE))
    np.testing.assert_array_equal(found[is_normal], expected[is_normal])


def test_pow_and_remainder_are_accurate():
    rng = np.random.default_rng(0)
    a, b = (corten.from_numpy(rng.permutation(spread_floats())) for _ in range(2))
    assert_within_ulps(to_array(a.to(DEVICE) % b.to(DEVICE)), (a.double() % b.double()).numpy(), 1)
    b = corten.from_numpy(np.float32(rng.integers(-80, 80, len(a)) / rng.choice([4, 7], len(a))))
    assert_within_ulps(to_array(a.to(DEVICE) ** b.to(DEVICE)), (a.double() ** b.double()).numpy(), 16)


@pytest.mark.skipif(DEVICE.type == "webgpu", reason="its buffers are too small")
def test_offsets_past_32_bits():
    rows, cols = 2**16 + 2, 2**16
    huge = corten.empty(rows, cols, dtype=corten.uint8)
    last, places = huge[-2:, -40:], corten.tensor([rows * cols - 2, rows * cols - 1])
    last.fill_(3)
    huge.view(-1)[places] = corten.tensor([200, 9], dtype=corten.uint8)
    assert huge.view(-1)[places].tolist() == [200, 9]
    assert (last.sum().item(), last.argmax(1).tolist(), last.cumsum(1)[1, -1].item()) == (443, [0, 38], 323)
    assert last[1].argsort()[-2:].tolist() == [39, 38]
