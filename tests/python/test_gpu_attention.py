"""Attention on a GPU against the CPU's in float64: tiles, split keys, dropout and the vendor's kernels."""

import corten
import pytest
from cases import DEVICE, chosen_among
from checks import needs_gpu
from corten.nn import functional

pytestmark = needs_gpu

# Of the largest expected value, or of 1, which is the size of the inputs.
# The vendor's kernels round the weights, and the gradients of the scores, to 16 bits.
BOUNDS = {"float32": 2e-5, "float16": 4e-3, "bfloat16": 3e-2}
each_dtype = pytest.mark.parametrize("dtype", chosen_among(list(BOUNDS)))
attend = functional.scaled_dot_product_attention


def draw(dtype, *shapes):
    corten.manual_seed(len(shapes))
    return [corten.randn(shape, device="cpu").to(getattr(corten, dtype)) for shape in shapes]


def results_of(function, inputs, device, dtype=None):
    leaves = [x.to(device, dtype, copy=True).requires_grad_() for x in inputs]
    output = function(*leaves)
    slope = (corten.arange(output.numel(), device=device) % 5 - 2).view(output.shape).to(output.dtype)
    return [output, *corten.autograd.grad(output, leaves, slope)]


def assert_close(found, expected, dtype):
    for at, (ours, exact) in enumerate(zip(found, expected, strict=True)):
        assert ours.shape == exact.shape
        assert (ours.cpu().double() - exact).abs().max() <= BOUNDS[dtype] * exact.abs().max().clamp(min=1), (
            f"result {at}"
        )


def assert_agrees(function, inputs, dtype):
    assert_close(results_of(function, inputs, DEVICE), results_of(function, inputs, "cpu", corten.float64), dtype)


@each_dtype
@pytest.mark.parametrize("is_causal", [False, True])
@pytest.mark.parametrize(
    ("heads", "shared", "queries", "keys", "depth", "value_depth"),
    [
        (2, 2, 70, 70, 16, 16),
        (4, 2, 33, 130, 64, 64),
        (3, 1, 131, 37, 32, 32),
        (2, 2, 20, 21, 24, 40),
        (2, 2, 20, 21, 5, 3),
        (1, 1, 17, 19, 256, 256),
        (4, 2, 1, 700, 64, 64),
        (2, 2, 8, 257, 13, 130),
    ],
)
def test_heads(dtype, is_causal, heads, shared, queries, keys, depth, value_depth):
    inputs = draw(dtype, (2, heads, queries, depth), (2, shared, keys, depth), (2, shared, keys, value_depth))
    assert_agrees(lambda *x: attend(*x, is_causal=is_causal, enable_gqa=True), inputs, dtype)


@each_dtype
@pytest.mark.parametrize("queries", [2, 40])
@pytest.mark.parametrize("shape", [(2, 3, -1, 67), (-1, 67), (2, 1, 1, 67), (2, 1, -1, 1)], ids=str)
def test_masks(dtype, queries, shape):
    shape = tuple(queries if size < 0 else size for size in shape)
    inputs = draw(dtype, (2, 3, queries, 16), (2, 3, 67, 16), (2, 3, 67, 16))
    added = draw(dtype, shape)[0]
    seen = added > -0.5
    seen.view(-1, shape[-1])[0] = False
    assert_agrees(lambda *x: attend(*x, added.to(x[0].device, x[0].dtype)), inputs, dtype)
    assert_agrees(lambda *x: attend(*x, seen.to(x[0].device)), inputs, dtype)
    assert_agrees(lambda *x: attend(*x, added.to(x[0].device, x[0].dtype), is_causal=True), inputs, dtype)


@each_dtype
def test_heads_cut_from_one_projection(dtype):
    def by_split(x):
        parts = (part.view(2, 50, 2, 16).transpose(1, 2) for part in x.split(32, dim=2))
        return attend(*parts, is_causal=True).transpose(1, 2).reshape(2, 50, 32)

    inputs = draw(dtype, (2, 50, 96))
    assert_agrees(by_split, inputs, dtype)
    assert_agrees(lambda x: attend(*x.view(2, 50, 3, 2, 16).permute(2, 0, 3, 1, 4).unbind()), inputs, dtype)
    assert_agrees(lambda x: attend(x[..., 1:17], x[..., 1:17], x[:1, :, 3:19].expand(2, -1, -1)), inputs, dtype)
    assert_agrees(lambda x: attend(x[0, :, :16], x[1, :, :16], x[1, :, 16:32]), inputs, dtype)


def seeded(*inputs, **options):
    corten.manual_seed(5)
    return attend(*inputs, dropout_p=0.25, enable_gqa=True, **options)


@pytest.mark.parametrize("queries", [3, 70, 200])
def test_float32_dropout_is_the_cpus(queries):
    inputs = draw("float32", (2, 2, queries, 8), (2, 2, 75, 8), (2, 2, 75, 8))
    assert_agrees(seeded, inputs, "float32")
    after = corten.rand(3, device="cpu")
    seeded(*(x.to(DEVICE) for x in inputs))
    assert corten.rand(3, device="cpu").tolist() == after.tolist()


@each_dtype
@pytest.mark.parametrize(("is_causal", "shared"), [(False, 4), (True, 2)])
def test_gradients_drop_what_the_output_dropped(dtype, is_causal, shared):
    inputs = draw(dtype, (2, 4, 64, 64), (2, shared, 64, 64), (2, shared, 64, 64))
    query, key, value = (x.to(DEVICE) for x in inputs)
    identity = corten.eye(64, dtype=value.dtype).expand_as(value)
    kept = seeded(query * 0, key, identity, is_causal=is_causal).cpu() != 0
    visible = corten.ones(64, 64, dtype=corten.bool, device="cpu").tril(0 if is_causal else 64)
    assert abs(kept.sum().item() / (8 * visible.sum().item()) - 0.75) < 0.02
    assert not corten.equal(kept[0, 0], kept[0, 1]) and not corten.equal(kept[0], kept[1])
    assert not corten.equal(attend(query * 0, key, identity, None, 0.25, is_causal, enable_gqa=True).cpu() != 0, kept)

    def by_hand(query, key, value):
        key, value = (x.repeat_interleave(4 // shared, 1) for x in (key, value))
        return ((query @ key.mT / 8).masked_fill(~visible, -float("inf")).softmax(-1) * kept / 0.75) @ value

    def slope_of(function):
        return lambda *x: corten.autograd.grad(function(*x).square().sum(), x[0], create_graph=True)[0]

    for wrap in (lambda function: function, slope_of):
        found = results_of(wrap(lambda *x: seeded(*x, is_causal=is_causal)), inputs, DEVICE)
        assert_close(found, results_of(wrap(by_hand), inputs, "cpu", corten.float64), dtype)


@each_dtype
def test_gradients_repeat(dtype):
    inputs = draw(dtype, *[(1, 2, 400, 32)] * 3)
    first, second = (results_of(attend, inputs, DEVICE) for _ in range(2))
    assert all(corten.equal(a, b) for a, b in zip(first, second, strict=True))
