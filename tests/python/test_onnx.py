"""Importing ONNX. The oracle is the evaluator in ONNX's own package."""

import copy
import io
import pickle
from concurrent.futures import ThreadPoolExecutor

import corten as ct
import numpy as np
import pytest
from onnx.reference import ReferenceEvaluator
from onnx_samples import FUNCTIONS, LOOP, NODES, SHAPE_ARITHMETIC, classifier, floats, model_of, one_node

import onnx


def loaded(model, **options):
    return ct.onnx.load(model.SerializeToString(), **options)


def assert_runs_as_reference(model, feed, net=None):
    found = (net or loaded(model))(**{name: ct.tensor(x) for name, x in feed.items()})
    expected = ReferenceEvaluator(model).run(None, feed)
    for ours, theirs in zip(found if isinstance(found, tuple) else [found], expected, strict=True):
        np.testing.assert_allclose(ours.detach().cpu().numpy(), theirs, rtol=1e-4, atol=2e-5, strict=True)


@pytest.mark.parametrize(("op", "inputs", "keywords"), NODES, ids=[case[0] for case in NODES])
def test_an_operator(op, inputs, keywords):
    assert_runs_as_reference(*one_node(op, inputs, **keywords))


def test_a_tiny_loss_is_not_rounded_to_nothing():
    found = ct.log_softmax(ct.tensor([0.0, -18.0, -18.0]), 0)[0].item()
    assert found == pytest.approx(-2 * np.exp(-18), rel=1e-5)


def test_shape_arithmetic_follows_each_shape():
    model = model_of(SHAPE_ARITHMETIC)
    net = loaded(model)
    for shape in [(2, 3), (4, 1), (2, 3), (3, 2), (0, 5)]:
        assert_runs_as_reference(model, {"x": floats(*shape)}, net)


def test_loops_branches_and_sequences():
    last, shown, joined = loaded(model_of(LOOP))(ct.tensor([1.0, 2.0]), ct.tensor(100))
    assert last.tolist() == [4, 8]
    assert shown.tolist() == [[2, 4], [3, 6], [-4, -8]]
    assert joined.tolist() == [[2, 4], [3, 6], [4, 8]]


def test_a_gradient_goes_through_a_loop():
    x = ct.tensor([1.0, 2.0], requires_grad=True)
    loaded(model_of(LOOP))(x, ct.tensor(2))[0].sum().backward()
    assert x.grad.tolist() == [3, 3]


def test_functions_take_attributes_and_have_defaults():
    assert loaded(model_of(FUNCTIONS))(ct.tensor([-32.0, 3.0])).tolist() == [-1, 3]


def test_nodes_need_not_be_in_order():
    model = model_of("g (float[n] x) => (float[n] y) { y = Neg (a) a = Abs (x) }")
    assert loaded(model)(ct.tensor([-2.0])).tolist() == [-2]


def test_integers_of_four_bits():
    model = model_of("g (float scale) => (float[3] y) { y = DequantizeLinear (codes, scale) }")
    model.graph.initializer.append(onnx.helper.make_tensor("codes", onnx.TensorProto.INT4, [3], [-8, 7, -1]))
    assert loaded(model)(ct.tensor(2.0)).tolist() == [-16, 14, -2]


def test_a_seed_starts_a_stream_that_goes_on():
    model = model_of("g (float[n] x) => (float[n] y) { y = RandomNormalLike <seed = 3.0> (x) }")
    first, second, x = loaded(model), loaded(model), ct.zeros(9)
    drawn = first(x)
    assert ct.equal(drawn, second(x))
    assert not ct.equal(drawn, first(x))


# ---- As a module ----


def test_it_tells_its_ports_and_weights():
    net = loaded(classifier())
    assert net.inputs == (("x", ct.float32, ("n", 4)),)
    assert net.outputs == (("y", ct.float32, ("n", 3)),)
    trained = {name: x.requires_grad for name, x in net.named_parameters()}
    assert trained == {"half": False} | dict.fromkeys(["gain", "shift", "head", "body.0.weight", "body.0.bias"], True)
    assert sorted(dict(net.named_buffers())) == ["mean", "variance"]


def test_gradients_are_those_of_the_same_ops():
    net, x = loaded(classifier()), ct.randn(6, 4)
    own = {
        name: value.clone().requires_grad_(name not in ("mean", "variance")) for name, value in net.state_dict().items()
    }
    h = ct.nn.functional.linear(x, own["body.0.weight"], own["body.0.bias"])
    h = ct.nn.functional.batch_norm(h, own["mean"], own["variance"], own["gain"], own["shift"])
    ((h * 0.5).tanh() @ own["head"].T).square().sum().backward()
    net(x).square().sum().backward()
    for name, weight in net.named_parameters():
        assert not weight.requires_grad or ct.allclose(weight.grad, own[name].grad, atol=1e-4), name


CHANGES = {
    "in place": lambda net: net.head.mul_(2),
    "through data": lambda net: net.head.data.mul_(2),
    "by a state dict": lambda net: net.load_state_dict(net.state_dict() | {"head": net.head * 2}),
    "by assignment": lambda net: setattr(net, "head", ct.nn.Parameter(net.head * 2)),
}


@pytest.mark.parametrize("rows", [2, 200_000])
@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_changed_weight_is_noticed(change, rows):
    net, x = loaded(classifier()), ct.randn(rows, 4)
    with ct.no_grad():
        before = net(x)
        assert ct.equal(net(x), before)
        change(net)
        assert ct.allclose(net(x), 2 * before, atol=1e-5)


def test_an_output_shares_nothing_with_the_model():
    text = "g (float[2] x) => (float[2] a, float[2] b, int64[1] c) { a = Identity (w) b = Identity (x) c = Shape (x) }"
    net, x = loaded(model_of(text, w=np.float32([1, 2]))), ct.ones(2)
    with ct.no_grad():
        for each in net(x):
            each.zero_()
        assert [each.tolist() for each in net(x)] == [[1, 2], [1, 1], [2]]


def test_it_computes_in_another_dtype():
    model, x = classifier(), ct.randn(3, 4)
    expected = loaded(model)(x)
    for net in (loaded(model, dtype=ct.bfloat16), loaded(model).bfloat16()):
        assert net(x.bfloat16()).dtype == ct.bfloat16
        assert ct.allclose(net(x.bfloat16()).float(), expected, atol=0.2)
    assert loaded(model_of(SHAPE_ARITHMETIC), dtype=ct.float16)(ct.zeros(1, 2).half()).dtype == ct.float16


def test_a_copy_has_its_own_weights():
    net, x = loaded(classifier()), ct.randn(3, 4)
    other = copy.deepcopy(net)
    with ct.no_grad():
        other.head.neg_()
        assert ct.allclose(other(x), -net(x))
    with pytest.raises(TypeError, match="state_dict"):
        pickle.dumps(net)


def test_threads_share_a_model():
    net, x = loaded(classifier()).requires_grad_(False), ct.randn(8, 4)
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda i: net(x[: 1 + i % 8]), range(200)))
    assert all(ct.allclose(y, net(x)[: len(y)], atol=1e-5) for y in found)


def test_any_names_can_be_weights():
    text = 'g (float[1] x) => (float[1] y) { y = Sum (x, a, "a.b", "..", training, "inputs.training.w") }'
    weights = {name: np.float32([1]) for name in ("a", "a.b", "..", "training", "inputs.training.w")}
    net = loaded(model_of(text, **weights))
    net.load_state_dict(net.state_dict())
    assert (len(list(net.parameters())), net(ct.ones(1)).item()) == (5, 6)


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        (lambda net: net(), 'the input "x" is missing'),
        (lambda net: net(z=ct.ones(1, 4)), "'z' is not among the inputs"),
        (lambda net: net(ct.ones(1, 5)), r'"x" must have shape \[-1, 4\]'),
        (lambda net: net(ct.ones(1, 4).long()), '"x" must be float32, not int64'),
    ],
)
def test_a_wrong_input_is_named(call, complaint):
    with ct.no_grad(), pytest.raises((TypeError, RuntimeError), match=complaint):
        call(loaded(classifier()))


def test_a_failure_names_its_node():
    net = loaded(model_of("g (int64[n] x) => (float[n] picked) { picked = Gather (w, x) }", w=floats(3)))
    with pytest.raises(IndexError, match=r'Gather "picked".*5'):
        net(ct.tensor([5])).cpu()


# ---- Files ----


def test_all_that_is_lacking_is_listed_at_once():
    text = """g (float[n] x) => (float[n] y) {
        a = Shimmer (x) b = own.Glow (a) c = Relu <tilt = 1> (b) d = Cast <to = 8> (c) y = Pad <mode = "fold"> (d)
    }"""
    lacking = "Shimmer, own.Glow, Relu with tilt, Cast with to string, Pad with mode fold"
    with pytest.raises(RuntimeError, match=f"does not have: {lacking}$"):
        loaded(model_of(text))


def nested_ifs(depth):
    """By hand, since ONNX's own package refuses to nest so deep."""

    def field(number, contents):
        length, size = bytearray(), len(contents)
        while size > 127:
            length.append(size & 127 | 128)
            size >>= 7
        return bytes([number << 3 | 2, *length, size]) + contents

    graph = b""
    for _ in range(depth):
        graph = field(1, field(4, b"If") + field(5, field(6, graph) + b"\xa0\x01\x05"))
    return b"\x08\x0a" + field(7, graph) + field(8, b"\x10\x15")


def doubling_functions(count):
    head = '<domain: "own", opset_import: ["": 21, "own": 1]>'
    bodies = [f"{head} F{i} (x) => (y) {{ a = own.F{i + 1} (x) y = own.F{i + 1} (a) }}" for i in range(count)]
    last = f"{head} F{count} (x) => (y) {{ y = Neg (x) }}"
    return "\n".join(["g (float[n] x) => (float[n] y) { y = own.F0 (x) }", *bodies, last])


def with_huge_weight():
    model = classifier()
    model.graph.initializer[1].dims[0] = 1 << 40
    return model.SerializeToString()


BAD_FILES = {
    "empty": (b"", "it is empty"),
    "truncated": (classifier().SerializeToString()[:200], "damaged or truncated"),
    "pointer": (b"version https://git-lfs.github.com/spec/v1", "git lfs pull"),
    "huge weight": (with_huge_weight(), "its shape .* needs"),
    "deep": (nested_ifs(3000), "nested more than 32 deep"),
    "cycle": ("g (float[n] x) => (float[n] y) { a = Add (x, y) y = Neg (a) }", "cycle through"),
    "undefined": ("g (float[n] x) => (float[n] y) { y = Neg (z) }", 'nothing defines "z"'),
    "twice": ("g (float[n] x) => (float[n] y) { y = Neg (x) y = Abs (x) }", 'defines "y" twice'),
    "inputs": ("g (float[n] x) => (float[n] y) { y = Add (x) }", "cannot have 1 inputs"),
    "attribute": ("g (float[n] x) => (float[n] y) { y = Softmax <axis = 1.0> (x) }", "wrong type"),
    "recursion": (FUNCTIONS.replace("y = own.Leak (once)", "y = own.Twice (once)"), "nested more than"),
    "doubling": (doubling_functions(30), "more than 1000000 nodes|far more memory"),
}


@pytest.mark.parametrize(("contents", "complaint"), BAD_FILES.values(), ids=BAD_FILES)
def test_a_bad_file_is_refused(contents, complaint):
    with pytest.raises(RuntimeError, match=complaint):
        ct.onnx.load(io.BytesIO(model_of(contents).SerializeToString() if isinstance(contents, str) else contents))


@pytest.fixture
def external(tmp_path):
    (tmp_path / "model").mkdir()
    model = classifier()
    onnx.save(
        copy.deepcopy(model), tmp_path / "model/m.onnx", save_as_external_data=True, location="w", size_threshold=0
    )
    return model, tmp_path / "model/m.onnx"


def test_external_data_is_read_even_from_a_cache_of_links(external, tmp_path):
    model, path = external
    (tmp_path / "snapshot").mkdir()
    for name in ("m.onnx", "w"):
        (tmp_path / "snapshot" / name).symlink_to(path.with_name(name))
    for each in (path, tmp_path / "snapshot/m.onnx"):
        assert_runs_as_reference(model, {"x": floats(2, 4)}, ct.onnx.load(each))
    with pytest.raises(RuntimeError, match="load the model by its path"):
        ct.onnx.load(path.read_bytes())


@pytest.mark.parametrize("location", ["../w", "{outside}", "link"])
def test_external_data_must_be_in_the_models_folder(external, tmp_path, location):
    _, path = external
    outside = path.with_name("w").rename(tmp_path / "w")
    path.with_name("link").symlink_to(outside)
    model = onnx.load(path, load_external_data=False)
    for weight in model.graph.initializer:
        weight.external_data[0].value = location.format(outside=outside)
    path.write_bytes(model.SerializeToString())
    with pytest.raises(RuntimeError, match="outside the model's folder"):
        ct.onnx.load(path)


def test_in_a_fused_scope_it_sees_writes_that_are_still_waiting():
    net, x = loaded(classifier()), ct.randn(2, 4)

    def changed_and_run(model):
        before = model(x + 1)
        model.head.mul_(2)
        return before, model(x + 1)

    with ct.no_grad():
        for _ in range(3):
            expected = net(x + 1)
            before, after = ct.compile(changed_and_run)(net)
            assert ct.allclose(before, expected, atol=1e-5)
            assert ct.allclose(after, 2 * expected, atol=1e-5)
        assert "matmul" in str(ct.compiler.explain(net, x))
