"""Each of the CPU's ways to multiply, convolve and attend, against NumPy or the composite form."""

import itertools
import random

import corten
import numpy as np
import pytest
from corten.nn import functional

pytestmark = pytest.mark.skipif(corten.get_default_device().type != "cpu", reason="these are the CPU's kernels")

DTYPES = [corten.float32, corten.float64, corten.bfloat16, corten.float16]


def laid_out(array, dtype, order=None):
    """A tensor of these values, whose dimensions lie in memory in this order."""
    order = list(order or range(array.ndim))
    stored = corten.from_numpy(np.ascontiguousarray(array.transpose(order), "float64")).to(dtype)
    return stored.permute([int(at) for at in np.argsort(order)])


def whole_numbers(rng, *shape):
    """Any order of summation is exact for these. None is 0, which would rule out Winograd's method."""
    return rng.choice([-3.0, -2.0, -1.0, 1.0, 2.0, 3.0], shape)


def assert_exact(found, expected, case):
    rounded = corten.from_numpy(np.array(expected)).to(found.dtype)
    np.testing.assert_array_equal(found.detach().double().numpy(), rounded.double().numpy(), str(case))


@pytest.mark.parametrize("dtype", DTYPES)
def test_products_of_awkward_sizes(dtype):
    draw, rng = random.Random(0), np.random.default_rng(0)
    few, many = [*range(1, 20), 31, 33], [47, 64, 65, 131, 300, 517]
    for _ in range(400):
        m, n, k = case = [draw.choice(draw.choice([few, many])) for _ in range(3)]
        a, b, bias = whole_numbers(rng, m, k), whole_numbers(rng, k, n), whole_numbers(rng, n)
        left, right = (laid_out(each, dtype, draw.choice([None, (1, 0)])) for each in (a, b))
        if draw.random() < 0.5:
            assert_exact(left @ right, a @ b, case)
        else:
            assert_exact(corten.addmm(laid_out(bias, dtype), left, right), a @ b + bias, case)


@pytest.mark.parametrize("dtype", DTYPES[:2])
def test_batches_of_tiny_products(dtype):
    rng = np.random.default_rng(1)
    for m, n, k in itertools.product([1, 3, 4, 9], range(1, 6), range(1, 6)):
        a, b = whole_numbers(rng, 3, 7, m, k), whole_numbers(rng, 7, k, n)
        assert_exact(laid_out(a, dtype) @ laid_out(b, dtype), a @ b, (m, n, k))


@pytest.mark.parametrize("dtype", DTYPES[:3])
@pytest.mark.parametrize("turned", [False, True])
def test_an_infinity_reaches_only_its_own_sums(dtype, turned):
    for m, n, k in [(9, 1, 301), (9, 4, 43), (2, 301, 77), (13, 21, 19)]:
        a, b = np.ones((m, k)), np.ones((k, n))
        a[-1, -3] = b[-2, -1] = np.inf
        assert_exact(laid_out(a, dtype) @ laid_out(b, dtype, (1, 0) if turned else None), a @ b, (m, n, k))


@pytest.mark.parametrize("order", [None, (1, 0)])
def test_a_batch_of_dot_products(order):
    rng = np.random.default_rng(2)
    a, b, weights = whole_numbers(rng, 37, 50), whole_numbers(rng, 37, 50), whole_numbers(rng, 37)
    left, right = (laid_out(each, corten.float32, order).requires_grad_() for each in (a, b))
    found = corten.einsum("ij,ij->i", left, right)
    found.backward(laid_out(weights, corten.float32))
    assert_exact(found, (a * b).sum(1), order)
    assert_exact(left.grad, weights[:, None] * b, order)
    assert_exact(right.grad, weights[:, None] * a, order)


def convolve_by_taps(x, weight, stride, padding, dilation, groups, rng):
    """Gives the output, a gradient for it, and the gradients that this gives the input and the weight."""
    padded = np.pad(x, [(0, 0), (0, 0), *((each, each) for each in padding)])
    reaches = (np.array(weight.shape[2:]) - 1) * dilation + 1
    counts = (padded.shape[2:] - reaches) // stride + 1
    images = padded.reshape(len(x), groups, -1, *padded.shape[2:])
    filters = weight.reshape(groups, -1, *weight.shape[1:])
    grad = whole_numbers(rng, len(x), groups, filters.shape[1], counts.prod())
    output, of_images, of_filters = np.zeros(grad.shape), np.zeros(images.shape), np.zeros(filters.shape)
    for tap in np.ndindex(weight.shape[2:]):
        seen = (..., *map(slice, np.multiply(tap, dilation), np.multiply(tap, dilation) + counts * stride, stride))
        values = images[seen].reshape(*images.shape[:3], -1)
        output += filters[(..., *tap)] @ values
        of_images[seen] += (filters[(..., *tap)].swapaxes(1, 2) @ grad).reshape(*images.shape[:3], *counts)
        of_filters[(..., *tap)] = (grad @ values.swapaxes(2, 3)).sum(0)
    inside = (..., *map(slice, padding, np.add(padding, x.shape[2:])))
    shape = (len(x), -1, *counts)
    of_x = of_images.reshape(padded.shape)[inside]
    return output.reshape(shape), grad.reshape(shape), of_x, of_filters.reshape(weight.shape)


# The choices of channels and filters in a group, groups, taps and strides that lead to each form.
FORMS = {
    "depthwise": ([1], [1], [1, 5, 19, 40], [1, 2, 3, 3, 4, 7], [1, 1, 1, 2, 3]),
    "winograd": ([16, 21, 70], [16, 19, 35], [1, 1, 2], [3, 3, 3, 6, 2], [1, 1, 1, 1, 1, 2]),
    "by filters": ([8, 13, 64], [9, 16, 27, 40], [1, 1, 2], [1, 2, 4, 5], [1, 2, 2, 3]),
    "by places": ([1, 3, 9], [2, 3, 8, 14], [1, 3], [1, 2, 3, 5], [1, 1, 2, 5]),
    "pointwise": ([1, 7, 40], [1, 6, 33], [1, 3], [1], [1]),
}


@pytest.mark.parametrize("axes, longest", [(1, 700), (2, 36), (3, 7)])
@pytest.mark.parametrize("form", FORMS)
def test_convolutions(form, axes, longest):
    draw, rng = random.Random(f"{form} {axes}"), np.random.default_rng(3)
    for dtype in DTYPES[:2] * 6 + DTYPES[2:]:
        channels, filters, groups = (draw.choice(each) for each in FORMS[form][:3])
        taps, stride = ([draw.choice(each) for _ in range(axes)] for each in FORMS[form][3:])
        dilation = [draw.choice([1, 1, 1, 2, 3]) for _ in taps]
        padding = [draw.randrange(count) for count in taps] if draw.random() < 0.6 else [0] * axes
        sizes = [(count - 1) * step + draw.randint(1, longest) for count, step in zip(taps, dilation, strict=True)]
        x = whole_numbers(rng, draw.randint(1, 2), groups * channels, *sizes)
        weight, bias = whole_numbers(rng, groups * filters, channels, *taps), whole_numbers(rng, groups * filters)
        options = (stride, padding, dilation, groups)
        output, grad, of_x, of_weight = convolve_by_taps(x, weight, *options, rng)

        channels_last = (0, *range(2, axes + 2), 1)
        orders = [None, None, channels_last, range(axes + 1, -1, -1)]
        tensors = [laid_out(each, dtype, draw.choice(orders)) for each in (x, weight, grad)]
        leaves = [each.requires_grad_() for each in tensors[:2]]
        found = getattr(functional, f"conv{axes}d")(*leaves, laid_out(bias, dtype), *options)
        case = (dtype, x.shape, weight.shape, options)
        assert_exact(found, output + bias.reshape(-1, *[1] * axes), case)
        for ours, theirs in zip(corten.autograd.grad(found, leaves, tensors[2]), (of_x, of_weight), strict=True):
            assert_exact(ours, theirs, case)


@pytest.mark.parametrize("channels, groups", [(20, 1), (2, 1), (6, 6)])
def test_a_transposed_convolution_leaves_its_bias_where_no_tap_reaches(channels, groups):
    weight, bias = corten.ones(channels, channels // groups, 2, 2), corten.arange(float(channels))
    found = functional.conv_transpose2d(corten.ones(2, channels, 9, 11), weight, bias, 3, groups=groups)
    expected = np.zeros(found.shape) + channels // groups
    expected[:, :, 2::3] = expected[..., 2::3] = 0
    assert_exact(found, expected + bias.numpy()[:, None, None], groups)


@pytest.mark.parametrize("spread", [7, 2**31 - 1])
def test_taps_that_reach_far_into_the_padding(spread):
    x, weight = whole_numbers(np.random.default_rng(7), 2, 16, 7, 7), np.ones((32, 16, 3, 3))
    found = functional.conv2d(laid_out(x, corten.float32), laid_out(weight, corten.float32), None, 1, spread, spread)
    assert_exact(found, x.sum(1, keepdims=True).repeat(32, 1), spread)


@pytest.mark.parametrize("dilation", [1, 2])
def test_even_positive_filters_keep_the_digits_of_every_output(dilation):
    rng = np.random.default_rng(4)
    x = np.exp(5 * rng.standard_normal((2, 24, 25, 27))) * (rng.random((2, 24, 25, 27)) < 0.01)
    x, weight = x.astype("float32"), rng.uniform(0.1, 1, (24, 24, 3, 3)).astype("float32")
    exact = convolve_by_taps(x.astype("float64"), weight, [1, 1], [0, 0], [dilation] * 2, 1, rng)[0]
    found = functional.conv2d(corten.from_numpy(x), corten.from_numpy(weight), dilation=dilation)
    np.testing.assert_allclose(found.numpy(), exact, rtol=4e-6, atol=0)


def attend_with_gradients(tensors, mask, grad, **options):
    corten.manual_seed(5)
    leaves = [each.detach().requires_grad_() for each in tensors]
    found = functional.scaled_dot_product_attention(*leaves, mask, enable_gqa=True, **options)
    return [found, *corten.autograd.grad(found, leaves, grad.to(found.dtype))]


@pytest.mark.parametrize("dtype, tolerance", list(zip(DTYPES, [1e-5, 1e-13, 2e-2, 2e-3], strict=True)))
@pytest.mark.parametrize("dropout", [0, 0.3])
def test_attention(dtype, tolerance, dropout):
    draw, rng = random.Random(6), np.random.default_rng(6)
    for queries in [1, 1, 1, 2, 3, 4, 5, 7, 13, 64, 66, 135] * 2:
        keys, depth, width = draw.choice([1, 7, 97, 450]), draw.choice([3, 16, 43]), draw.choice([5, 17, 64])
        heads, is_causal = draw.choice([2, 6]), draw.random() < 0.3
        shapes = [(2, heads, queries, depth), (2, 2, keys, depth), (2, 2, keys, width), (2, heads, queries, width)]
        orders = [None, None, (0, 2, 1, 3), (0, 1, 3, 2), (0, 2, 3, 1)]
        *tensors, grad = (laid_out(rng.standard_normal(shape), dtype, draw.choice(orders)) for shape in shapes)
        has_mask = not is_causal and draw.random() < 0.5
        hidden = np.where(rng.random((draw.choice([1, heads]), queries, keys)) < 0.3 * has_mask, -np.inf, 0)
        options = {"dropout_p": dropout, "is_causal": is_causal}
        found = attend_with_gradients(tensors, laid_out(hidden, dtype) if has_mask else None, grad, **options)
        # A mask that wants a gradient leads to the composite form, which drops the same weights.
        if is_causal:
            hidden += np.triu(np.full((queries, keys), -np.inf), 1)
        mask = laid_out(hidden, corten.float64).requires_grad_()
        expected = attend_with_gradients([each.double() for each in tensors], mask, grad, dropout_p=dropout)
        for ours, theirs in zip(found, expected, strict=True):
            theirs = theirs.detach().numpy()
            most = tolerance * max(np.abs(theirs).max(), 10)
            np.testing.assert_allclose(ours.detach().double().numpy(), theirs, 0, most, err_msg=str(shapes))
