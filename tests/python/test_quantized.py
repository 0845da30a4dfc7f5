"""Quantised tensors as a layout: what takes them, what refuses them, and their gradients, on the default device."""

import copy
import pickle

import corten
import numpy as np
import pytest
from block_formats import FORMATS
from corten import nn
from corten.nn import functional


@pytest.fixture(autouse=True)
def seeded():
    corten.manual_seed(0)


def random_weight(name, rows, cols):
    length, size, scales = FORMATS[name]
    rng = np.random.default_rng(0)
    blocks = rng.integers(0, 256, (rows, cols // length, size), np.uint8)
    for at in scales:
        blocks[..., at : at + 2] = rng.normal(0, 0.01, (*blocks.shape[:2], 1)).astype(np.float16).view(np.uint8)
    if not scales:
        blocks[..., 0] = 120 + blocks[..., 0] % 4
    return corten.from_quantized_bytes(corten.tensor(blocks.reshape(rows, -1)), name)


def assert_near(found, expected, share=0.01):
    assert found.shape == expected.shape
    assert (found - expected).norm().item() <= share * expected.norm().item()


@pytest.mark.parametrize("name", FORMATS)
def test_each_format_means_the_same_on_every_device(name):
    weight, ids = random_weight(name, 7, 512), corten.tensor([[6, 0], [6, 2]])
    on_cpu = weight.cpu().dequantize()
    assert (weight.layout, weight.dtype, weight.shape) == (name, corten.float32, (7, 512))
    assert corten.equal(weight.dequantize().cpu(), on_cpu)
    assert corten.equal(functional.embedding(ids, weight).cpu(), on_cpu[ids.cpu()])
    x = corten.randn(3, 512)
    assert_near(functional.linear(x, weight).cpu(), x.cpu() @ on_cpu.T)


PRODUCTS = [
    (lambda x, w: functional.linear(x, w, corten.arange(300.0)), (2, 3, 64)),
    (lambda x, w: functional.linear(x, w, corten.ones(5, 1)), (5, 64)),
    (functional.linear, (64,)),
    (lambda x, w: x @ w.T, (4, 64)),
    (lambda x, w: x @ w, (2, 4, 300)),
    (lambda x, w: w @ x, (64,)),
    (lambda x, w: w @ x, (2, 64, 3)),
    (lambda x, w: w.T @ x, (300, 3)),
]


@pytest.mark.parametrize("fuses", [False, True])
@pytest.mark.parametrize(("product", "shape"), PRODUCTS)
def test_products_pass_two_gradients_to_their_input(product, shape, fuses):
    def derivatives(weight):
        x = start.clone().requires_grad_()
        y = product(x, weight)
        (slope,) = corten.autograd.grad(y.square().sum(), x, create_graph=True)
        return y, slope, *corten.autograd.grad(slope.square().sum(), x)

    weight, start = random_weight("q4_0", 300, 64), corten.randn(shape)
    found = corten.compile(derivatives, disable=not fuses)(weight)
    for pair in zip(found, derivatives(weight.dequantize()), strict=True):
        assert_near(*pair, share=0.02)


@pytest.mark.parametrize("dtype", [corten.float16, corten.bfloat16])
@pytest.mark.parametrize("is_trained", [False, True])
def test_linear_takes_a_16_bit_weight(dtype, is_trained):
    layer, x = nn.Linear(37, 9, dtype=dtype).requires_grad_(is_trained), corten.randn(4, 37, requires_grad=True)
    y = layer(x)
    y.sum().backward()
    assert_near(y, functional.linear(x, layer.weight.float(), layer.bias.float()), 1e-6)
    assert_near(x.grad[0], layer.weight.float().sum(0), 1e-6)
    assert (layer.weight.grad is not None) == is_trained


@pytest.mark.parametrize(("name", "error"), [("q8_0", 0.007), ("q6_k", 0.02), ("q4_k", 0.08), ("Q4_0", 0.09)])
def test_quantize_rounds_little(name, error):
    x = corten.randn(2, 5, 512)
    small = corten.quantize(x, name)
    assert small.is_quantized
    assert_near(corten.dequantize(small), x, error)
    assert_near(small.quantize("q8_0").dequantize(), small.dequantize())
    assert corten.quantize(x[:0], name).dequantize().shape == (0, 5, 512)


def test_one_call_quantises_a_module():
    net = nn.Sequential(nn.Embedding(9, 64), nn.Linear(64, 10), nn.Linear(10, 32), nn.Linear(32, 3))
    ids, weight = corten.tensor([1, 8]), net[1].weight
    before = net(ids)
    before.sum().backward()
    assert nn.utils.quantize_(net, "q8_0") == 3
    assert (weight.layout, weight.requires_grad, weight.grad, net[2].weight.layout) == ("q8_0", False, None, "strided")
    twin = copy.deepcopy(net).cpu().to(ids.device)
    twin.load_state_dict(pickle.loads(pickle.dumps(net.state_dict())), assign=True)
    for module in (net, twin):
        assert_near(module(ids), before, 0.02)
    with pytest.raises(ValueError, match="256"):
        nn.utils.quantize_(net, "q4_k")


def test_it_is_copied_and_printed():
    weight = random_weight("q5_1", 3, 32).T
    for twin in (copy.deepcopy(weight), pickle.loads(pickle.dumps(weight)), weight.clone(), weight.detach()):
        assert twin.layout == "q5_1"
        assert corten.equal(twin.dequantize(), weight.dequantize())
    assert "layout='q5_1'" in repr(weight)


@pytest.mark.parametrize(
    ("use", "message"),
    [
        (corten.exp, "ct_dequantize"),
        (lambda w: w[0], "ct_dequantize"),
        (lambda w: w.tolist(), "ct_dequantize"),
        (lambda w: w.half(), "ct_dequantize"),
        (lambda w: w.zero_(), "ct_dequantize"),
        (lambda w: w @ w.T, "ct_dequantize"),
        (lambda w: corten.zeros(4, 32).copy_(w), "ct_dequantize"),
        (lambda w: corten.cat([w, w]), "ct_dequantize"),
        (lambda w: w.requires_grad_(), "cannot require grad"),
        (lambda w: nn.Linear(32, 4, bias=False).load_state_dict({"weight": w}), "ct_dequantize"),
        (lambda w: functional.embedding(corten.tensor([0]), w, max_norm=1.0), "ct_dequantize"),
        (lambda w: functional.linear(corten.ones(31), w), "same number of features"),
        (lambda w: functional.linear(corten.ones(32).half(), w), "must be float32"),
        (lambda w: w.quantize("q5_0"), "can only be read"),
        (lambda w: w.quantize("q9"), "q4_0 q4_1"),
        (lambda w: w.quantize("q4_k"), "256"),
        (lambda w: (w.dequantize() / 0).quantize("q8_0"), "can be quantised"),
        (lambda w: corten.from_quantized_bytes(w.quantized_bytes(), "q8_0"), "34 bytes"),
    ],
)
def test_refusals_say_why(use, message):
    with pytest.raises(RuntimeError, match=message):
        use(random_weight("q4_0", 4, 32))


@pytest.mark.parametrize("sizes", [(3, 700, 5), (40, 33, 70), (2, 0, 3), (3, 2501, 4)])
def test_int_mm_sums_in_int32(sizes):
    rng = np.random.default_rng(0)
    a, b = rng.integers(-128, 128, sizes[:2], np.int8), rng.integers(-128, 128, sizes[1:], np.int8)
    a[0], b[:, 0] = -128, -128
    a[1], b[:, 1] = 127, 127  # an odd sum that float32 could not hold
    product = corten.int_mm(corten.tensor(a), corten.tensor(b))
    assert product.dtype == corten.int32
    assert product.tolist() == (a.astype(np.int64) @ b).tolist()
