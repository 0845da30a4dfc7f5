"""Pooling, resizing, padding, unfolding, shuffling and grid sampling against NumPy, at sizes on both sides of a vector.

Most values are small multiples of a quarter, which every floating dtype holds exactly.
"""

import itertools

import corten
import numpy as np
import pytest
import references
from checks import assert_gradients, assert_matches, to_array
from corten.nn import functional

pytestmark = pytest.mark.skipif(corten.get_default_device().type != "cpu", reason="these are the CPU's kernels")

SHAPES = [(1, 1, 4, 4), (2, 3, 7, 5), (1, 8, 9, 18), (2, 19, 6, 35), (1, 70, 5, 4), (1, 2, 37, 131)]
each_dtype = pytest.mark.parametrize("dtype", ["float32", "float64", "bfloat16", "float16"])
each_layout = pytest.mark.parametrize("layout", ["contiguous", "channels_last", "stepped"])


def quarters(shape, seed=0):
    return np.random.default_rng([seed, *shape]).integers(-8, 9, shape) / 4


def laid_out(array, dtype="float64", layout="contiguous"):
    x = corten.tensor(array).to(getattr(corten, dtype))
    if layout == "channels_last":
        return x.movedim(1, -1).contiguous().movedim(-1, 1)
    return corten.stack([x, x], -1)[..., 1] if layout == "stepped" else x


def check(function, array, dtype, layout, expected, gradient_from):
    """The result, and the gradient, which `gradient_from` finds from the result's."""
    x = laid_out(array, dtype, layout).requires_grad_()
    result = function(x)
    assert_matches(result, expected, str(array.shape))
    weights = quarters(expected.shape, 1)
    (gradient,) = corten.autograd.grad(result, x, laid_out(weights, dtype, layout))
    assert_matches(gradient, gradient_from(weights), str(array.shape), roundings=4)


# ---- Linear maps, each as a dense matrix [new size, old size] along an axis ----


def window_means(size, kernel, stride, padding, counts_padding):
    starts = np.arange(-padding, size + padding - kernel + 1, stride)[:, None]
    inside = (np.arange(size) >= starts) & (np.arange(size) < starts + kernel)
    return inside / (kernel if counts_padding else inside.sum(1, keepdims=True))


def cell_means(size, count):
    cells = np.arange(count)[:, None]
    inside = (np.arange(size) >= cells * size // count) & (np.arange(size) < -(-(cells + 1) * size // count))
    return inside / inside.sum(1, keepdims=True)


def cubic(distance):
    d = np.abs(distance)
    return np.where(d < 1, (1.25 * d - 2.25) * d * d + 1, np.where(d < 2, ((3.75 - 0.75 * d) * d - 6) * d + 3, 0))


def tent(distance):
    return np.maximum(1 - np.abs(distance), 0)


def filtered(size, factor, weight_at):
    centres = (np.arange(int(size * factor)) + 0.5) / factor - 0.5
    return weight_at(np.arange(-3, size + 3) - centres[:, None]) @ padded(size, 3, 3, "edge")


def padded(size, before, after, mode):
    return np.eye(size)[np.pad(np.arange(size), (before, after), mode)]


def resize(factor, mode):
    return lambda x: functional.interpolate(x, scale_factor=factor, mode=mode)


def pad(mode):
    return lambda x: functional.pad(x, (2, 3) * (x.ndim - 2), mode)


def pool(name, *arguments):
    return lambda x: getattr(functional, f"{name}{x.ndim - 2}d")(x, *arguments)


LINEAR_MAPS = {
    "avg_pool": (pool("avg_pool", 3, 2), lambda n: window_means(n, 3, 2, 0, True)),
    "avg_pool padded": (pool("avg_pool", 3, 1, 1, False, False), lambda n: window_means(n, 3, 1, 1, False)),
    "adaptive": (pool("adaptive_avg_pool", 3), lambda n: cell_means(n, 3)),
    "nearest": (resize(2, "nearest"), lambda n: np.eye(n).repeat(2, 0)),
    "reflect": (pad("reflect"), lambda n: padded(n, 2, 3, "reflect")),
    "replicate": (pad("replicate"), lambda n: padded(n, 2, 3, "edge")),
    "circular": (pad("circular"), lambda n: padded(n, 2, 3, "wrap")),
    "bilinear": (resize(1.5, "bilinear"), lambda n: filtered(n, 1.5, tent)),
    "bicubic": (resize(0.5, "bicubic"), lambda n: filtered(n, 0.5, cubic)),
}


def along_axes(matrices, array):
    for matrix in matrices:
        array = np.tensordot(array, matrix, (2, 1))
    return array


@each_dtype
@each_layout
@pytest.mark.parametrize("name", LINEAR_MAPS)
def test_linear_maps(name, layout, dtype):
    function, matrix_for = LINEAR_MAPS[name]
    for shape in SHAPES + ([] if name.startswith("bi") else [(2, 9, 45), (2, 9, 4, 5, 11)]):
        array, matrices = quarters(shape), [matrix_for(size) for size in shape[2:]]
        turned = [matrix.T for matrix in matrices]
        check(function, array, dtype, layout, along_axes(matrices, array), lambda w, m=turned: along_axes(m, w))


@each_layout
@pytest.mark.parametrize("name", LINEAR_MAPS)
def test_an_infinity_reaches_only_the_samples_that_use_it(name, layout):
    function, matrix_for = LINEAR_MAPS[name]
    array = quarters((1, 9, 12, 21))
    array[0, 4, 5, 10] = np.inf
    uses = along_axes([np.abs(matrix_for(size)) > 1e-9 for size in (12, 21)], np.isinf(array))
    result = to_array(function(laid_out(array, "float32", layout)))
    assert not np.isnan(result).any()
    np.testing.assert_array_equal(np.isinf(result), uses)


@each_layout
@pytest.mark.parametrize("dtype", ["bool", "uint8", "int16", "int32", "int64", "float32", "float64", "complex128"])
def test_copies_keep_every_bit(dtype, layout):
    for shape in (2, 4, 5, 4), (1, 36, 4, 19):
        array = np.random.default_rng(0).integers(-(2**63), 2**63, shape).astype(dtype)
        if dtype.startswith("float"):
            array.flat[:3] = -0.0, np.nan, np.finfo(dtype).smallest_subnormal
        x = laid_out(array, dtype, layout)
        cases = [(pad("reflect")(x), np.pad(array, [(0, 0), (0, 0), (2, 3), (2, 3)], "reflect"))]
        cases += [(functional.pixel_shuffle(x, 2), references.pixel_shuffle(array, 2))]
        if dtype != "complex128":
            cases += [(resize(2, "nearest")(x), array.repeat(2, 2).repeat(2, 3))]
        for result, expected in cases:
            assert result.contiguous().numpy().tobytes() == expected.tobytes()


def test_a_mean_is_divided_only_once():
    x = corten.arange(81.0).reshape(1, 1, 9, 9)
    assert corten.equal(functional.avg_pool2d(x, 3), x[..., 1::3, 1::3])
    assert corten.equal(functional.adaptive_avg_pool2d(x, 3), x[..., 1::3, 1::3])


def test_channels_stay_last_where_they_do_in_pytorch():
    x = laid_out(quarters((2, 8, 6, 6)), layout="channels_last")
    others = [pool("max_pool", 2), lambda x: functional.pixel_shuffle(x, 2)]
    for function in others + [function for name, (function, _) in LINEAR_MAPS.items() if name != "circular"]:
        assert function(x).movedim(1, -1).is_contiguous()
        assert function(x.contiguous()).is_contiguous()
    assert pad("circular")(x).is_contiguous()


# ---- Windows ----


def window_positions(sizes, kernel, stride, padding, dilation):
    """[taps, rows, cols] of row-major positions in a channel, with -1 in the padding."""
    numbers = np.pad(np.arange(np.prod(sizes)).reshape(sizes), padding, constant_values=-1)
    reach = (kernel - 1) * dilation + 1
    windows = np.lib.stride_tricks.sliding_window_view(numbers, (reach, reach))[
        ::stride, ::stride, ::dilation, ::dilation
    ]
    return np.moveaxis(windows.reshape(*windows.shape[:2], -1), -1, 0)


def added_at(shape, positions, values):
    sums = np.zeros((shape[0] * shape[1], shape[2] * shape[3] + 1))
    positions = np.broadcast_to(positions, values.shape).reshape(len(sums), -1)
    np.add.at(sums, (np.arange(len(sums))[:, None], positions), values.reshape(len(sums), -1))
    return sums[:, :-1].reshape(shape)


WINDOWS = [(2, 2, 0, 1), (3, 2, 1, 1), (3, 1, 1, 1), (2, 3, 0, 2), (4, 4, 2, 1)]  # kernel, stride, padding, dilation


@each_dtype
@each_layout
def test_max_pool_finds_the_first_of_the_largest(layout, dtype):
    for shape, window in itertools.product(SHAPES, WINDOWS):
        array = np.minimum(quarters(shape), 0)
        array[quarters(shape, 2) > 0] *= -0.0
        array[quarters(shape, 3) > 1] = -np.inf
        array.flat[::41] = np.nan
        positions = window_positions(shape[2:], *window)
        taps = np.maximum(array.reshape(*shape[:2], -1)[:, :, positions], -1e9)
        first = np.where(positions < 0, -np.inf, taps).argmax(2)
        winners = np.take_along_axis(positions[None, None], first[:, :, None], 2)[:, :, 0]
        flat = np.take_along_axis(array.reshape(*shape[:2], -1), winners.reshape(*shape[:2], -1), 2)
        expected = flat.reshape(winners.shape)

        x = laid_out(array, dtype, layout)
        values, indices = functional.max_pool2d(x, *window, return_indices=True)
        assert_matches(indices, winners)
        for found in values, functional.max_pool2d(x, *window):
            np.testing.assert_array_equal(to_array(found), expected)
            np.testing.assert_array_equal(
                np.signbit(to_array(found))[expected == 0], np.signbit(expected)[expected == 0]
            )
        check(
            pool("max_pool", *window), array, dtype, layout, expected, lambda w, s=shape, p=winners: added_at(s, p, w)
        )


@each_layout
@pytest.mark.parametrize("sizes", [(1, 1), (2, 2), (3, 7), (7, 1)])
def test_adaptive_max_pool(sizes, layout):
    for shape in SHAPES:
        array = quarters(shape)
        inside = np.kron(cell_means(shape[2], sizes[0]), cell_means(shape[3], sizes[1])) > 0
        taps = np.where(inside, array.reshape(*shape[:2], 1, -1), -np.inf).reshape(*shape[:2], *sizes, -1)
        winners = taps.argmax(-1)
        assert_matches(functional.adaptive_max_pool2d(laid_out(array, layout=layout), sizes, True)[1], winners)
        function = pool("adaptive_max_pool", sizes)
        check(function, array, "float32", layout, taps.max(-1), lambda w, s=shape, p=winners: added_at(s, p, w))


@each_layout
@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_unfold_and_its_gradient(layout, dtype):
    for shape, (kernel, stride, padding, dilation) in itertools.product([*SHAPES, (1, 1, 190, 140)], WINDOWS):
        array = quarters(shape)
        positions = window_positions(shape[2:], kernel, stride, padding, dilation)
        taps = np.where(positions < 0, 0, array.reshape(*shape[:2], -1)[:, :, positions])
        options = {"kernel_size": kernel, "stride": stride, "padding": padding, "dilation": dilation}
        columns = taps.reshape(shape[0], -1, positions[0].size)

        def folded(weights, shape=shape, positions=positions, taps=taps):
            return added_at(shape, positions, weights.reshape(taps.shape))

        check(lambda x, o=options: functional.unfold(x, **o), array, dtype, layout, columns, folded)
        assert_matches(functional.fold(laid_out(columns, dtype, layout), shape[2:], **options), folded(columns))


@each_dtype
@each_layout
@pytest.mark.parametrize("factor", [1, 2, 3])
def test_pixel_shuffle_and_its_gradient(factor, layout, dtype):
    for images, channels, rows, cols in SHAPES:
        array = quarters((images, channels * factor**2, rows, cols))
        expected = references.pixel_shuffle(array, factor)
        check(
            lambda x: functional.pixel_shuffle(x, factor),
            array,
            dtype,
            layout,
            expected,
            lambda w: references.pixel_unshuffle(w, factor),
        )


# ---- Grids ----


def grid_weights(coordinates, size, mode, padding, aligns):
    """[..., size]: what each pixel of an axis gives to each point."""

    def kept_inside(places):
        if padding == "reflection":
            low, span = (0, size - 1) if aligns else (-0.5, size)
            places = low + span - np.abs((places - low) % (2 * span) - span)
        return places if padding == "zeros" else np.clip(places, 0, size - 1)

    places = (coordinates[..., None] + 1) * (size - aligns) / 2 - (0 if aligns else 0.5)
    if mode == "bicubic":
        taps = np.floor(places) + np.arange(-1, 3)
        return (cubic(taps - places)[..., None] * (kept_inside(taps)[..., None] == np.arange(size))).sum(-2)
    places = kept_inside(places)
    return tent((np.round(places) if mode == "nearest" else places) - np.arange(size))


@pytest.mark.parametrize("dtype", ["float32", "float64", "bfloat16"])
@pytest.mark.parametrize("padding", ["zeros", "border", "reflection"])
@pytest.mark.parametrize("mode", ["nearest", "bilinear", "bicubic"])
def test_grid_sample(mode, padding, dtype):
    """Gradients that are recorded come from the composite form."""
    layouts = itertools.cycle(["contiguous", "channels_last", "stepped"])
    for shape, aligns in itertools.product([*SHAPES[:5], (2, 5, 3, 4, 6)], [False, True]):
        axes, layout = len(shape) - 2, next(layouts)
        array = quarters(shape)
        points = np.random.default_rng(0).integers(-100, 101, (shape[0], *(3, 7, 19)[-axes:], axes)) / 64
        expected = np.broadcast_to(array[:, None], (shape[0], points[0].size // axes, *shape[1:]))
        for axis in range(axes):
            weights = grid_weights(
                points.reshape(shape[0], -1, axes)[..., axis], shape[-1 - axis], mode, padding, aligns
            )
            expected = np.einsum("np...k,npk->np...", expected, weights)
        inputs = [laid_out(each, dtype, layout).requires_grad_() for each in (array, points)]
        result = functional.grid_sample(*inputs, mode, padding, aligns)
        assert_matches(result.flatten(2), expected.transpose(0, 2, 1), roundings=4)

        weights = laid_out(quarters(tuple(result.shape), 1), dtype, layout)
        recorded = corten.autograd.grad(result, inputs, weights, create_graph=True)
        for fused, composite in zip(corten.autograd.grad(result, inputs, weights), recorded, strict=True):
            scale = max(np.abs(to_array(composite)).max(), 1)
            assert_matches(fused / scale, to_array(composite) / scale, roundings=4)


def test_grid_sample_of_what_is_not_finite():
    x = corten.ones(1, 9, 3, 3)
    x[:, :, 0, 0] = np.inf
    points = corten.tensor([[[[0.0, 0.0], [5.0, 5.0], [np.inf, 0.0], [np.nan, 0.0], [-1.0, -1.0], [1e30, -1e30]]]])
    result = functional.grid_sample(x, points, align_corners=True)
    assert_matches(result, np.broadcast_to([1, 0, 0, np.nan, np.inf, 0], (1, 9, 1, 6)))


# ---- All of them ----


def sampled_by_itself(x):
    return functional.grid_sample(x, x[:, :2].permute(0, 2, 3, 1) / 3, align_corners=False)


EVERY_OP = [function for function, _ in LINEAR_MAPS.values()]
EVERY_OP += [
    pool("max_pool", 3, 2, 1),
    lambda x: functional.unfold(x, 3),
    lambda x: functional.pixel_shuffle(x, 2),
    sampled_by_itself,
]


@pytest.mark.parametrize("function", EVERY_OP)
def test_second_derivatives(function):
    assert_gradients(lambda x: function(x).square(), np.random.default_rng(0).standard_normal((1, 4, 4, 4)))


@pytest.mark.parametrize("layout", ["contiguous", "channels_last"])
@pytest.mark.parametrize("function", EVERY_OP)
def test_threads_change_no_bit(function, layout):
    x = laid_out(np.random.default_rng(0).standard_normal((1, 44, 61, 59)), "float32", layout).requires_grad_()
    usual, found = corten.get_num_threads(), set()
    try:
        for threads in 1, 7:
            corten.set_num_threads(threads)
            result = function(x)
            (gradient,) = corten.autograd.grad(result, x, result.detach())
            found.add(to_array(result).tobytes() + to_array(gradient).tobytes())
    finally:
        corten.set_num_threads(usual)
    assert len(found) == 1
