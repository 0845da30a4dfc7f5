"""Exporting to ONNX. Each file must pass the checker, and give the right answers at other sizes than the example."""

import io

import corten as ct
import numpy as np
import pytest
from corten import nn

import onnx

F = nn.functional


def written_through_views(x):
    y = x.clone()
    y[:, 1::2] += 1
    y[:, :2, 3] = x[:, 2:, 0]
    y.transpose(1, 2)[:, 0].relu_()
    return y, y.diagonal(0, 1, 2)


# Each takes [batch, 4, 6].
FUNCTIONS = {
    "arithmetic": lambda x: (x.abs().log1p() + x.expm1() * x.atan2(x.flip(1)) - (x * 3) // 2 + x % 0.7).trunc(),
    "comparisons": lambda x: ct.where((x > 0) & ~(x > 1), x, x.long() * 2),
    "views": lambda x: x.permute(2, 0, 1)[1:5, :, -1].T.reshape(-1, 2, 2).unsqueeze(1).expand(-1, 3, -1, -1),
    "windows": lambda x: x.unfold(2, 3, 1).sum(-1),
    "writes": written_through_views,
    "joins": lambda x: ct.cat([ct.stack([x, -x], 1).flatten(1, 2), x.roll(1, 2), x[:, :1]], 1),
    "along the batch": lambda x: ct.cat([x, x[:1]]).mean(0) + ct.arange(len(x)).sum(),
    "padding": lambda x: F.pad(x, (1, 2, 0, 1), value=3) + F.pad(x, (2, 1), "reflect")[:, :1],
    "reductions": lambda x: (x.var(1), x.amax((1, 2)), x.argmin(2), x.cumsum(1), x.logsumexp(2)),
    "sorting": lambda x: (*x.topk(2), x.sort(1, descending=True).values),
    "indexing": lambda x: (x[:, [3, 0], [1, -1]], x.gather(2, x.argsort(2)), x.scatter_add(1, x.argsort(1), x)),
    "norms": lambda x: F.layer_norm(x, (6,)) + F.group_norm(x, 2) + F.rms_norm(x, (6,)) + x.log_softmax(1),
    "attention": lambda x: F.scaled_dot_product_attention(x, x, x, is_causal=True),
    "pooling": lambda x: (
        *F.max_pool1d(x, 3, 2, 1, ceil_mode=True, return_indices=True),
        F.avg_pool2d(x[:, None], 3, 2, 1),
    ),
    "resizing": lambda x: F.interpolate(x[:, None], scale_factor=1.5, mode="bilinear"),
    "convolution": lambda: nn.Sequential(
        nn.Conv1d(4, 6, 3, 2, 1, groups=2), nn.BatchNorm1d(6), nn.ConvTranspose1d(6, 2, 3, 2)
    ),
    "encoder": lambda: nn.TransformerEncoderLayer(6, 2, 8, batch_first=True, activation="gelu"),
    "lstm": lambda: nn.LSTM(6, 5, batch_first=True, bidirectional=True),
}


def made(name):
    return FUNCTIONS[name] if FUNCTIONS[name].__code__.co_argcount else FUNCTIONS[name]().eval()


def exported(model, *args, **options):
    file = io.BytesIO()
    ct.onnx.export(model, args, file, **options)
    onnx.checker.check_model(file.getvalue(), full_check=True)
    return file.getvalue()


def flattened(results):
    return [results] if isinstance(results, ct.Tensor) else [x for each in results for x in flattened(each)]


def assert_same(found, expected):
    for ours, theirs in zip(flattened(found), flattened(expected), strict=True):
        np.testing.assert_allclose(ours.detach().cpu(), theirs.detach().cpu(), rtol=1e-4, atol=1e-5, strict=True)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_the_batch_is_free(name):
    model = made(name)
    net = ct.onnx.load(exported(model, ct.randn(2, 4, 6), dynamic_axes={"input": {0: "n"}}))
    assert net.inputs[0].shape == ("n", 4, 6)
    for batch in (1, 5):
        x = ct.randn(batch, 4, 6)
        assert_same(net(x), model(x))


@pytest.mark.parametrize("opset", [14, 17, 23])
def test_other_operator_sets(opset):
    model, x = made("encoder"), ct.randn(2, 4, 6)
    contents = exported(model, x, opset_version=opset)
    assert onnx.load_from_string(contents).opset_import[0].version == opset
    assert_same(ct.onnx.load(contents)(x), model(x))


def test_a_length_can_be_free_too():
    model = nn.Sequential(nn.Embedding(9, 6), made("encoder"), nn.Flatten()).eval()
    options = {"input_names": ["ids"], "output_names": ["all"], "dynamic_axes": {"ids": {0: "n", 1: "length"}}}
    net = ct.onnx.load(exported(model, ct.randint(9, (2, 4)), **options))
    assert (net.inputs, net.outputs) == ((("ids", ct.int64, ("n", "length")),), (("all", ct.float32, ("n", None)),))
    ids = ct.randint(9, (3, 11))
    assert_same(net(ids), model(ids))


def test_weights_keep_their_names_and_the_model_its_mode(tmp_path):
    model, x = nn.Sequential(nn.Linear(3, 4), nn.Dropout(), nn.Linear(4, 2)), ct.randn(5, 3)
    ct.onnx.export(model, x, tmp_path / "m.onnx", external_data=True)
    assert model[1].training
    assert sorted(path.name for path in tmp_path.iterdir()) == ["m.onnx", "m.onnx.data"]
    net = ct.onnx.load(tmp_path / "m.onnx")
    assert net.inputs[0].shape == ("batch", 3)
    assert_same(dict(net.named_parameters()).values(), dict(model.named_parameters()).values())
    assert_same(ct.onnx.load(exported(net, x))(x[:2]), model.eval()(x[:2]))


def test_a_model_that_needs_one_batch_size_keeps_it():
    def model(x):
        return x + x.view(1, -1)

    assert ct.onnx.load(exported(model, ct.ones(1, 3))).inputs[0].shape == (1, 3)
    with pytest.raises(RuntimeError, match="add"):
        exported(model, ct.ones(1, 3), dynamic_axes={"input": [0]})


COUNT = ct.zeros(3)


@pytest.mark.parametrize(
    ("model", "complaint"),
    [
        (lambda x: x * x.sum().item(), "cannot be exported, since it uses a tensor's values"),
        (lambda x: x[x > 0], "cannot be exported"),
        (lambda x: x.cumprod(0), "cumprod cannot be exported"),
        (F.dropout, "dropout cannot be exported, since it draws random numbers"),
        (lambda x: x + COUNT.add_(1), "add_ cannot be exported, since it changes a tensor that outlives the call"),
        (lambda x: x * len(x) ** 0.5, "mul cannot be exported, since it does other work at other sizes"),
    ],
)
def test_what_cannot_be_exported_is_refused_by_name(tmp_path, model, complaint):
    with pytest.raises(RuntimeError, match=complaint):
        ct.onnx.export(model, ct.ones(2, 3), tmp_path / "m.onnx", dynamic_axes={"input": [0]})
    assert not list(tmp_path.iterdir())
