"""ONNX beside ONNX Runtime, and imported models and detection ops beside PyTorch."""

import corten as ct
import numpy as np
import onnxruntime
import pytest
import torch
import torchvision
import transformers
from onnx_samples import CODES, IMAGE, NODES, RNG, floats, ints, one_node
from test_onnx_export import FUNCTIONS, exported, flattened, made


def int32(values):
    return np.array(values, np.int32)


def octets(*shape):
    return RNG.integers(0, 256, shape).astype(np.uint8)


ROWS, COS, SIN = floats(2, 3, 32), np.cos(floats(16, 8)), np.sin(floats(16, 8))
MASK = int32([[1, 1, 1], [1, 1, 0]])
SCALE, ZERO = np.float32(0.02), np.uint8(120)
BITS = {"K": 64, "N": 5, "bits": 4, "block_size": 32}
GROUPED = {"num_heads": 2, "kv_num_heads": 1, "outputs": 3}
PAST = [floats(2, 1, 4, 16), floats(2, 1, 4, 16)]
RUNTIME_NODES = [
    ("BiasGelu", [ROWS, floats(32)], {}),
    ("FastGelu", [ROWS, floats(32)], {}),
    ("QuickGelu", [ROWS], {}),
    ("SkipLayerNormalization", [ROWS, ROWS**2, *floats(3, 32)], {"outputs": ["y", "", "", "sum"]}),
    ("SkipSimplifiedLayerNormalization", [ROWS, ROWS**2, floats(32)], {"epsilon": 1e-5}),
    ("EmbedLayerNormalization", [MASK + 2, MASK, *floats(3, 5, 8), *floats(2, 8), MASK], {"outputs": 2}),
    ("FusedMatMul", [ROWS, ROWS], {"transB": 1, "alpha": 0.5}),
    ("FusedGemm", [ROWS[0], floats(32, 4), floats(4)], {"activation": "LeakyRelu", "activation_alpha": 0.3}),
    ("FusedConv", [IMAGE, floats(3, 4, 2, 2)], {"activation": "Clip", "activation_params": [0.0, 1.0]}),
    ("Attention", [ROWS, floats(32, 48) / 4, floats(48), MASK], {"num_heads": 2}),
    ("Attention", [ROWS, floats(32, 48) / 4, floats(48), int32([3, 2])], {"num_heads": 2, "scale": 0.1}),
    (
        "Attention",
        [ROWS, floats(32, 48) / 4, floats(48), None, floats(2, 2, 2, 4, 8)],
        {"num_heads": 2, "unidirectional": 1, "outputs": 2},
    ),
    ("MultiHeadAttention", [*floats(3, 2, 3, 32), floats(96), MASK, floats(1, 2, 3, 3)], {"num_heads": 2}),
    (
        "MultiHeadAttention",
        [*floats(3, 2, 3, 16), None, None, None, *PAST],
        {"num_heads": 1, "unidirectional": 1, "outputs": 3},
    ),
    ("RotaryEmbedding", [ROWS, ints(2), COS, SIN], {}),
    ("RotaryEmbedding", [ROWS, ints([0, 1, 2], [5, 3, 1]), COS, SIN], {"interleaved": 1}),
    (
        "GroupQueryAttention",
        [floats(2, 3, 64), None, None, None, None, int32([2, 2]), int32(3), COS, SIN],
        GROUPED | {"do_rotary": 1},
    ),
    (
        "GroupQueryAttention",
        [ROWS[:, :1], *floats(2, 2, 1, 16), *PAST, int32([4, 4]), int32(5), COS, SIN],
        GROUPED | {"do_rotary": 1, "local_window_size": 2},
    ),
    (
        "GroupQueryAttention",
        [ROWS, *floats(2, 2, 3, 16), None, None, int32([2, 2]), int32(3), *[None] * 4, floats(2)],
        GROUPED | {"softcap": 3.0},
    ),
    ("MatMulNBits", [floats(3, 64), octets(5, 2, 16), floats(5, 2) / 8], BITS),
    ("MatMulNBits", [floats(3, 64), octets(5, 2, 16), floats(5, 2) / 8, octets(5, 1), None, floats(5)], BITS),
    (
        "MatMulNBits",
        [floats(3, 40), octets(5, 3, 16), floats(5, 3) / 64],
        {"K": 40, "N": 5, "bits": 8, "block_size": 16},
    ),
    ("GatherBlockQuantized", [octets(5, 16), ints([4, 0]), floats(5, 2), octets(5, 1)], {"block_size": 16}),
    ("DynamicQuantizeMatMul", [ROWS, octets(32, 4), SCALE, ZERO, floats(4)], {}),
    ("MatMulIntegerToFloat", [CODES, CODES.T, SCALE, abs(floats(3)), ZERO, octets(3)], {}),
    ("QGemm", [CODES, SCALE, ZERO, CODES, SCALE, ZERO, int32([900, 0, -5000])], {"transB": 1}),
    ("QLinearAdd", [CODES, SCALE, ZERO, CODES[:1], 2.3 * SCALE, ZERO, 3.1 * SCALE, ZERO], {}),
    ("QLinearSigmoid", [CODES, SCALE, ZERO, np.float32(1 / 256), np.uint8(0)], {}),
    ("QLinearGlobalAveragePool", [octets(2, 3, 5, 5), SCALE, ZERO, SCALE, ZERO], {}),
    ("QLinearConcat", [SCALE, ZERO, CODES, SCALE / 3, ZERO, CODES, SCALE, ZERO], {"axis": 0}),
]
UNEVEN = [floats(5, 2, 3), floats(2, 16, 3), floats(2, 16, 4), floats(2, 32), int32([5, 2])]
STANDARD_NODES = [
    *(case for case in NODES if case[0] != "Pack"),
    (
        "LSTM",
        [*UNEVEN, *floats(2, 2, 2, 4), floats(2, 12)],
        {"hidden_size": 4, "direction": "bidirectional", "outputs": 3},
    ),
    ("AveragePool", [IMAGE], {"kernel_shape": [3, 3], "strides": [2, 2], "ceil_mode": 1, "count_include_pad": 1}),
    ("Softmax", [IMAGE], {"axis": 2, "opset": 11}),
    ("Resize", [IMAGE, np.float32([1, 1, 0.6, 3])], {"opset": 10}),
    ("Upsample", [IMAGE, np.float32([1, 1, 2, 3])], {"opset": 9, "mode": "linear"}),
    ("Slice", [IMAGE], {"starts": [1], "ends": [-1], "axes": [2], "opset": 9}),
]
ALL_NODES = STANDARD_NODES + [(op, inputs, more | {"domain": "com.microsoft"}) for op, inputs, more in RUNTIME_NODES]


def both_ways(model, feed):
    found = ct.onnx.load(model.SerializeToString())(*map(ct.tensor, feed.values()))
    expected = onnxruntime.InferenceSession(model.SerializeToString()).run(None, feed)
    return zip((x.numpy() for x in flattened(found)), expected, strict=True)


@pytest.mark.parametrize(("op", "inputs", "keywords"), ALL_NODES, ids=[case[0] for case in ALL_NODES])
def test_an_operator(op, inputs, keywords):
    for ours, theirs in both_ways(*one_node(op, inputs, **keywords)):
        np.testing.assert_allclose(ours, theirs, rtol=1e-4, atol=5e-5, strict=True)


@pytest.mark.parametrize("zeros", [None, octets(5, 1)])
def test_weights_stay_in_blocks_where_rows_may_be_rounded(zeros):
    inputs = [floats(3, 64), octets(5, 2, 16), floats(5, 2), zeros]
    ((ours, theirs),) = both_ways(*one_node("MatMulNBits", inputs, domain="com.microsoft", accuracy_level=4, **BITS))
    assert np.linalg.norm(ours - theirs) < 0.015 * np.linalg.norm(theirs)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_it_runs_an_export(name):
    model, x = made(name), ct.randn(3, 4, 6)
    found = onnxruntime.InferenceSession(exported(model, ct.randn(2, 4, 6))).run(None, {"input": x.numpy()})
    for theirs, ours in zip(found, flattened(model(x)), strict=True):
        np.testing.assert_allclose(theirs, ours.detach().numpy(), rtol=1e-4, atol=1e-5, strict=True)


class Encoder(torch.nn.Module):
    def __init__(self):
        super().__init__()
        sizes = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 4, "intermediate_size": 48}
        self.bert = transformers.BertModel(transformers.BertConfig(vocab_size=50, **sizes), add_pooling_layer=False)

    def forward(self, ids):
        return self.bert(ids, attention_mask=(ids > 5).long())[0]


@pytest.mark.parametrize("is_bert", [False, True])
def test_gradients_through_an_imported_model_are_pytorchs(tmp_path, is_bert):
    torch.manual_seed(0)
    model = (Encoder() if is_bert else torchvision.models.resnet18()).eval()
    x = torch.randint(1, 50, (2, 9)) if is_bert else torch.randn(2, 3, 32, 32)
    with torch.no_grad():
        for weight in model.parameters():  # or the exporter would merge those that are equal
            weight += 0.02 * torch.randn_like(weight)
    torch.onnx.export(model, (x,), tmp_path / "m.onnx", optimize=False, verbose=False)
    net = ct.onnx.load(tmp_path / "m.onnx")
    model(x).sin().sum().backward()
    net(ct.from_numpy(x.numpy())).sin().sum().backward()
    ours = dict(net.named_parameters())
    largest = max(weight.grad.abs().max() for weight in model.parameters()).item()
    for name, weight in model.named_parameters():
        np.testing.assert_allclose(ours[name].grad.numpy(), weight.grad.numpy(), rtol=1e-3, atol=1e-5 * largest)


def corners(count):
    starts = RNG.uniform(-1, 5, (count, 2))
    return np.hstack([starts, starts + RNG.uniform(0, 5, (count, 2))]).astype(np.float32)


REGIONS = np.hstack([np.float32([[1], [0], [1]]), corners(3)])
DETECTION = [
    ("nms", [corners(60), floats(60)], {"iou_threshold": 0.3}),
    ("roi_align", [IMAGE, REGIONS], {"output_size": (2, 3)}),
    ("roi_align", [IMAGE, REGIONS], {"output_size": 2, "spatial_scale": 0.7, "sampling_ratio": 2, "aligned": True}),
    ("deform_conv2d", [IMAGE, floats(2, 24, 4, 7), floats(6, 2, 3, 2), floats(6)], {"stride": (2, 1), "padding": 1}),
]


@pytest.mark.parametrize(("name", "inputs", "options"), DETECTION)
def test_a_detection_op_is_torchvisions(name, inputs, options):
    def results(lib, op):
        first = lib.tensor(inputs[0], requires_grad=name != "nms")
        y = op(first, *map(lib.tensor, inputs[1:]), **options)
        return [y, *lib.autograd.grad(y.sin().sum(), first)] if y.requires_grad else [y]

    expected = results(torch, getattr(torchvision.ops, name))
    for ours, theirs in zip(results(ct, getattr(ct.nn.functional, name)), expected, strict=True):
        np.testing.assert_allclose(ours.detach().numpy(), theirs.detach().numpy(), atol=5e-5, strict=True)
